# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv_integer
tags: [layers, extended]
since: 2
cases:
- id: conv_integer/layers/n27-c262to5-in3x5-k1x1-s8s8-z0.0
  clauses: &c1 [conv_integer.sum]
  dtypes: [int8]
  inputs:
    x: {shape: [27,262,3,5], formula: &f1 {seed: 3, low: -128, high: 127}}
    w: {shape: [5,262,1,1], formula: &f2 {seed: 4, low: -63, high: 63}}
  expect: {shape: [27,5,3,5], digest: "2f314a7404c3dad760ea4dbe08b709316a314ae624ccf656f7395b49fde9d138"}
- id: conv_integer/layers/n17-c3to260-in3x5-k1x1-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [17,3,3,5], formula: *f1}
    w: {shape: [260,3,1,1], formula: *f2}
    x_zero_point: &x1 {shape: [], data: "-128"}
    w_zero_point: {shape: [260], patterns: &p1 {first: "00", step: "0"}}
  expect: {shape: [17,260,3,5], digest: e65264f9b14473300dbd64a5a857eb47a115756d32be567980ea2cd953fa899f}
- id: conv_integer/layers/c262to268-in3x5-k1x1-s8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,262,3,5], formula: &f3 {seed: 1, low: -128, high: 127}}
    w: {shape: [268,262,1,1], formula: &f4 {seed: 2, low: -63, high: 63}}
    w_zero_point: {shape: [268], patterns: *p1}
  expect: {shape: [1,268,3,5], digest: "5179e580482dd2ddfece29e82c8b4f2cfb40876fffa0b5832c46139aafded503"}
- id: conv_integer/layers/n29-c3to5-in23x32-k1x1-s8s8-z17.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [29,3,23,32], formula: &f5 {seed: 6, low: -128, high: 127}}
    w: {shape: [5,3,1,1], formula: &f6 {seed: 7, low: -63, high: 63}}
    x_zero_point: &x2 {shape: [], data: "17"}
    w_zero_point: {shape: [5], patterns: *p1}
  expect: {shape: [29,5,23,32], digest: "5a17ca5c79fc9cd9bb60dfa05b3ff74c8a7f7c881b51bf04152cad045f5e4844"}
- id: conv_integer/layers/n27-c3to5-in2x140-k1x1-s8s8-z40.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [27,3,2,140], formula: &f7 {seed: 2, low: -128, high: 127}}
    w: {shape: [5,3,1,1], formula: &f8 {seed: 3, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "40"}
  expect: {shape: [27,5,2,140], digest: be2778024ea0357f6ba1d98afa033ee91712e157a7ac24c0414844f07c816dcc}
- id: conv_integer/layers/n28-c3to5-in67x3-k1x1-s8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [28,3,67,3], formula: &f9 {seed: 0, low: -128, high: 127}}
    w: {shape: [5,3,1,1], formula: &f10 {seed: 1, low: -63, high: 63}}
    w_zero_point: {shape: [5], patterns: *p1}
  expect: {shape: [28,5,67,3], digest: f88881b8d0637b493d8465fe1cc4851b708818fa7b36f57fb36af91eac992fb2}
- id: conv_integer/layers/c265to5-in23x31-k1x1-s8s8-zm32.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,265,23,31], formula: &f11 {seed: 7, low: -128, high: 127}}
    w: {shape: [5,265,1,1], formula: &f12 {seed: 8, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "-32"}
  expect: {shape: [1,5,23,31], digest: "51c2e2771391951d8aedea8486fc5b98cc84f09e134f69d77ac95facf76aa63a"}
- id: conv_integer/layers/c261to5-in2x137-k1x1-s8s8-z19.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,261,2,137], formula: *f9}
    w: {shape: [5,261,1,1], formula: *f10}
    x_zero_point: {shape: [], data: "19"}
    w_zero_point: {shape: [5], patterns: *p1}
  out: &o1 {fill: finite}
  expect: {shape: [1,5,2,137], digest: ff0977384aba32584846142f6b6f43647bf55e632dbbcc57c03b7ca6bea6b125}
- id: conv_integer/layers/c262to5-in68x3-k1x1-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,262,68,3], formula: &f13 {seed: 5, low: -128, high: 127}}
    w: {shape: [5,262,1,1], formula: &f14 {seed: 6, low: -63, high: 63}}
  expect: {shape: [1,5,68,3], digest: "8031abf825efb3efed8cbd0973abbebbdd8852da8ddd99372ba5e555ff5dfc1f"}
- id: conv_integer/layers/c3to261-in23x29-k1x1-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,3,23,29], formula: *f7}
    w: {shape: [261,3,1,1], formula: *f8}
    x_zero_point: *x1
  expect: {shape: [1,261,23,29], digest: "62af91ae828dfc8df06e3fe2b2aa5b9f0862dc95929ffe876a9307a55c03375e"}
- id: conv_integer/layers/c3to257-in2x131-k1x1-s8s8-zm3.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,3,2,131], formula: *f5}
    w: {shape: [257,3,1,1], formula: *f6}
    x_zero_point: &x3 {shape: [], data: "-3"}
  expect: {shape: [1,257,2,131], digest: "74ce31da8e0f56c7540baceba9c3ea5ca5fbc0b22312d0ed7af79ed795a611cc"}
- id: conv_integer/layers/c3to269-in71x3-k1x1-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,3,71,3], formula: *f11}
    w: {shape: [269,3,1,1], formula: *f12}
  out: *o1
  expect: {shape: [1,269,71,3], digest: c96a1fa1f1d6cc1053af606903d94c3701d38ab6abf65bfddf1c903d07aa7c0e}
- id: conv_integer/layers/n22-c74to5-in3x5-k3x3-p1x1-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: &a1 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [22,74,3,5], formula: &f15 {seed: 4, low: -128, high: 127}}
    w: {shape: [5,74,3,3], formula: &f16 {seed: 5, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [5], patterns: *p1}
  out: *o1
  expect: {shape: [22,5,3,5], digest: "390cb52fe873052359175aa95db592748b2b304f2c14ad96a3934ddcc16a25b5"}
- id: conv_integer/layers/n18-c3to68-in3x5-k3x3-p1x1-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [18,3,3,5], formula: *f1}
    w: {shape: [68,3,3,3], formula: *f2}
  out: *o1
  expect: {shape: [18,68,3,5], digest: "4d5b4fbe57bbad732165c4d677eb82da0e931c0f114cbcae7f1ca9b8fbb07af7"}
- id: conv_integer/layers/c68to67-in3x5-k3x3-p1x1-s8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,68,3,5], formula: *f3}
    w: {shape: [67,68,3,3], formula: *f4}
    w_zero_point: {shape: [67], patterns: *p1}
  out: *o1
  expect: {shape: [1,67,3,5], digest: d5d1a7584f9e088de1020bfb0e72a9d352d7ef2b8e914529e7bf49d8cea987e4}
- id: conv_integer/layers/n28-c3to5-in23x29-k3x3-p1x1-s8s8-zm17.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [28,3,23,29], formula: *f1}
    w: {shape: [5,3,3,3], formula: *f2}
    x_zero_point: {shape: [], data: "-17"}
    w_zero_point: {shape: [5], patterns: *p1}
  expect: {shape: [28,5,23,29], digest: e472916a863aa3dd518ad2c8939a71be93a1812fb8a686fa3224817892fd37f4}
- id: conv_integer/layers/n25-c3to5-in2x135-k3x3-p1x1-s8s8-zm10.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [25,3,2,135], formula: *f3}
    w: {shape: [5,3,3,3], formula: *f4}
    x_zero_point: &x4 {shape: [], data: "-10"}
  expect: {shape: [25,5,2,135], digest: fdb9ce7a0e324788832dfa3ae31f09e49c32e97ed5dbd7071c8f012c425d18aa}
- id: conv_integer/layers/n18-c3to5-in67x3-k3x3-p1x1-s8s8-z1.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [18,3,67,3], formula: *f3}
    w: {shape: [5,3,3,3], formula: *f4}
    x_zero_point: {shape: [], data: "1"}
    w_zero_point: {shape: [5], patterns: *p1}
  expect: {shape: [18,5,67,3], digest: f6d7e631766dc59fa5175833d6594821b919868c53819ede6fac5fd57c2ee936}
- id: conv_integer/layers/c70to5-in23x35-k3x3-p1x1-s8s8-z37.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,70,23,35], formula: *f11}
    w: {shape: [5,70,3,3], formula: *f12}
    x_zero_point: &x5 {shape: [], data: "37"}
    w_zero_point: {shape: [5], patterns: *p1}
  expect: {shape: [1,5,23,35], digest: "501c7cf9eed2377b55006cfef5fbb9540af0ab62af7baf531d466f2ca419faa0"}
- id: conv_integer/layers/c70to5-in2x141-k3x3-p1x1-s8s8-zm27.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,70,2,141], formula: *f3}
    w: {shape: [5,70,3,3], formula: *f4}
    x_zero_point: {shape: [], data: "-27"}
  out: *o1
  expect: {shape: [1,5,2,141], digest: efadf47f3afde3053fd554f49421b1fc78d37a98347b39bffc935d3920728538}
- id: conv_integer/layers/c71to5-in69x3-k3x3-p1x1-s8s8-z5.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,71,69,3], formula: *f15}
    w: {shape: [5,71,3,3], formula: *f16}
    x_zero_point: &x6 {shape: [], data: "5"}
  out: *o1
  expect: {shape: [1,5,69,3], digest: "35c8b1d3d811b41dd0ace7f9134b6bbcf4ce73ceda697b076574b2da1afad8f9"}
- id: conv_integer/layers/c3to70-in23x30-k3x3-p1x1-s8s8-z39.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,23,30], formula: *f13}
    w: {shape: [70,3,3,3], formula: *f14}
    x_zero_point: &x7 {shape: [], data: "39"}
    w_zero_point: {shape: [70], patterns: *p1}
  expect: {shape: [1,70,23,30], digest: a70d64c01f7f06350c6e2f99e2515b7906f7bde818abf79f0b4b4079a2e3bddb}
- id: conv_integer/layers/c3to69-in2x129-k3x3-p1x1-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,2,129], formula: *f1}
    w: {shape: [69,3,3,3], formula: *f2}
  expect: {shape: [1,69,2,129], digest: "1a0f6990b1f63aed662aeb8dd3a66b8c5645232fbaf8dc15ab144c85b57b9391"}
- id: conv_integer/layers/c3to77-in65x3-k3x3-p1x1-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,65,3], formula: *f15}
    w: {shape: [77,3,3,3], formula: *f16}
    x_zero_point: *x1
    w_zero_point: {shape: [77], patterns: *p1}
  expect: {shape: [1,77,65,3], digest: d19502cf4ddd9df796def0ae41308ee76c14482c6edab10cf546ddffde69231f}
- id: conv_integer/layers/n21-g74-c74to74-in3x5-k3x3-p1x1-s8s8-zm5.0
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 74}
  inputs:
    x: {shape: [21,74,3,5], formula: *f5}
    w: {shape: [74,1,3,3], formula: *f6}
    x_zero_point: {shape: [], data: "-5"}
  expect: {shape: [21,74,3,5], digest: "7bd6e93e1845f8bf238254c2e1ca7401613b625e80b4e222d0bada8e1442290a"}
- id: conv_integer/layers/n23-g3-c3to3-in23x26-k3x3-p1x1-s8s8-zm4.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: &a2 {pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [23,3,23,26], formula: *f9}
    w: {shape: [3,1,3,3], formula: *f10}
    x_zero_point: {shape: [], data: "-4"}
    w_zero_point: {shape: [3], patterns: *p1}
  expect: {shape: [23,3,23,26], digest: cf8d1695e2cb2ba9c5feebc0a910961f97e72796593534d910f8fb95c913548b}
- id: conv_integer/layers/n21-g3-c3to3-in2x129-k3x3-p1x1-s8s8-zm3.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [21,3,2,129], formula: *f15}
    w: {shape: [3,1,3,3], formula: *f16}
    x_zero_point: *x3
    w_zero_point: {shape: [3], patterns: *p1}
  expect: {shape: [21,3,2,129], digest: df3814aae092b0231a9cd54fb1e1533f82e7a08d3e731693047ba35b510e2b14}
- id: conv_integer/layers/n22-g3-c3to3-in67x3-k3x3-p1x1-s8s8-z17.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [22,3,67,3], formula: *f13}
    w: {shape: [3,1,3,3], formula: *f14}
    x_zero_point: *x2
  expect: {shape: [22,3,67,3], digest: ccfafdf6b283cd0161935b0c34a96725b759f0c18cacc6262de11f840c4e5dc2}
- id: conv_integer/layers/g65-c65to65-in23x23-k3x3-p1x1-s8s8-zm10.0
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 65}
  inputs:
    x: {shape: [1,65,23,23], formula: *f11}
    w: {shape: [65,1,3,3], formula: *f12}
    x_zero_point: *x4
  expect: {shape: [1,65,23,23], digest: "6ec786f1aa06b39fc1607a83fe914aa6feb5798bc4445fd7497d7de3f07fb17b"}
- id: conv_integer/layers/g68-c68to68-in2x135-k3x3-p1x1-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 68}
  inputs:
    x: {shape: [1,68,2,135], formula: *f11}
    w: {shape: [68,1,3,3], formula: *f12}
  expect: {shape: [1,68,2,135], digest: be1276bb9057ea26b4ec5bb4a461c6a3b1293d89c48bfd7bb6866442978d2f00}
- id: conv_integer/layers/g69-c69to69-in69x3-k3x3-p1x1-s8s8-zm22.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 69}
  inputs:
    x: {shape: [1,69,69,3], formula: *f5}
    w: {shape: [69,1,3,3], formula: *f6}
    x_zero_point: {shape: [], data: "-22"}
    w_zero_point: {shape: [69], patterns: *p1}
  out: *o1
  expect: {shape: [1,69,69,3], digest: e7fb088806ee32d6c93b32558fe4d56a85c4d074c8e6fbb628bde52077b4c152}
- id: conv_integer/layers/c1to32-in1x128-k4x1-s2x2-p5x2to0x0-s8s8-zm128.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: &c2 [conv_integer.sum, memory.views]
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [5,2,0,0]}
  inputs:
    x: {shape: [1,1,1,128], formula: *f1, view: channels-last}
    w: {shape: [32,1,4,1], formula: *f2, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [32], patterns: *p1}
  out: &o2 {view: channels-last}
  expect: {shape: [1,32,2,65], digest: "7c63022d2d18fb6557794a309657bd6f3357dee60f3cdb77753e7647b9b2e15f"}
- id: conv_integer/layers/c1to32-in28x28-k1x7-s2x2-p0x3-u8s8-z129.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,3,0,3]}
  inputs:
    x: {shape: [1,1,28,28], formula: &f17 {seed: 6, low: 0, high: 255}}
    w: {shape: [32,1,1,7], dtype: int8, formula: *f6}
    x_zero_point: &x8 {shape: [], data: "129"}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  expect: {shape: [1,32,14,14], digest: "0089dbbac17e3eb28842299296caae46ce2fb07e2fa70d9c1a2d4f11dcb8393c"}
- id: conv_integer/layers/n8-g8-c8to8-in1x71-k1x1-s2x2-u8s8-z165.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a3 {strides: [2,2], groups: 8}
  inputs:
    x: {shape: [8,8,1,71], formula: &f18 {seed: 4, low: 0, high: 255}, view: channels-last}
    w: {shape: [8,1,1,1], dtype: int8, formula: *f16, view: channels-last}
    x_zero_point: &x9 {shape: [], data: "165"}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [8,8,1,36], digest: "80fb2d43de71e25f830587fa7e3cbb0fb41eb11b12246416969a3ea031a77d12"}
- id: conv_integer/layers/n8-c1to64-in17x17-k5x5-d4x4-s8s8-zm128.0-per-channel-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a4 {dilations: [4,4]}
  inputs:
    x: {shape: [8,1,17,17], formula: *f1}
    w: {shape: [64,1,5,5], formula: *f2}
    x_zero_point: *x1
    w_zero_point: {shape: [64], patterns: *p1}
  out: *o2
  expect: {shape: [8,64,1,1], digest: "8b02039c1cf19a27cd8e2d4c1a4e75605de4faa52345aa3d107af66278d04d31"}
- id: conv_integer/layers/n8-c32to32-in4x4-k1x4-s2x2-p1x0to3x1-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,0,3,1]}
  inputs:
    x: {shape: [8,32,4,4], formula: *f9}
    w: {shape: [32,32,1,4], formula: *f10}
    x_zero_point: *x1
    w_zero_point: {shape: [32], patterns: *p1}
  expect: {shape: [8,32,4,1], digest: b8edc398e8e81b6236a875531e8ea8b8fea2b608e0c1519dae0cc2266538a8c7}
- id: conv_integer/layers/n8-c1to64-in1x12-k3x3-s3x3-p2x0to2x2-u8u8-z101.133-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,0,2,2]}
  inputs:
    x: {shape: [8,1,1,12], formula: &f19 {seed: 7, low: 0, high: 255}}
    w: {shape: [64,1,3,3], formula: &f20 {seed: 8, low: 11, high: 255}}
    x_zero_point: &x10 {shape: [], data: "101"}
    w_zero_point: {shape: [64], formula: &f21 {seed: 9, low: 129, high: 137}}
  expect: {shape: [8,64,1,4], digest: "64a4a937080172a7fd4efe54479a2434db5dd9c0fb3f5e726915f4ec7e0aa8d0"}
- id: conv_integer/layers/g8-c8to8-in4x191-k3x3-s2x2-d2x1-p2x1-s8s8-zm3.5-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,1,2,1], dilations: [2,1], groups: 8}
  inputs:
    x: {shape: [1,8,4,191], formula: *f15}
    w: {shape: [8,1,3,3], formula: &f22 {seed: 5, low: -53, high: 63}}
    x_zero_point: *x3
    w_zero_point: {shape: [8], formula: &f23 {seed: 6, low: 1, high: 9}}
  expect: {shape: [1,8,2,96], digest: f979daf17ec7536fc3536a31c62ed53295271e1e79eb295ae7cfaf8d5c1184ff}
- id: conv_integer/layers/n16-c64to1-in2x2-k7x1-p4x1to1x0-u8u8-z166.125-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [4,1,1,0]}
  inputs:
    x: {shape: [16,64,2,2], formula: &f24 {seed: 5, low: 0, high: 255}, view: channels-last}
    w: {shape: [1,64,7,1], formula: &f25 {seed: 6, low: 0, high: 250}, view: channels-last}
    x_zero_point: &x11 {shape: [], data: "166"}
    w_zero_point: {shape: [1], formula: {seed: 7, low: 121, high: 129}}
  out: &o3 {view: channels-last, fill: finite}
  expect: {shape: [16,1,1,3], digest: "060ceea622a22884969b0d874b104f0262a9f0a4ef7216cb44a314ff3ed51ef8"}
- id: conv_integer/layers/n17-c1to1-in1x61-k3x3-s2x2-p4x4to4x3-u8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,4,4,3]}
  inputs:
    x: {shape: [17,1,1,61], formula: &f26 {seed: 3, low: 0, high: 255}}
    w: {shape: [1,1,3,3], dtype: int8, formula: *f2}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  expect: {shape: [17,1,4,33], digest: "6b917d431716c8b3617bd9120f261d7d73e5d132359a1f42faeb6a6ab2085a70"}
- id: conv_integer/layers/c1to1-in12x45-k4x1-p1x1-u8u8-z148.125-per-channel-zeros-w-channels-last-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,1,12,45], formula: *f17, view: stepped}
    w: {shape: [1,1,4,1], formula: &f27 {seed: 7, low: 0, high: 250}, view: channels-last}
    x_zero_point: &x12 {shape: [], data: "148"}
    w_zero_point: {shape: [1], formula: {seed: 8, low: 121, high: 129}}
  expect: {shape: [1,1,11,47], digest: "7b5e66d2a041e151f2a549c0eb4b1d62ae41344d93033fd7d08714402eea0c0d"}
- id: conv_integer/layers/c64to64-in1x48-k1x1-s2x2-u8u8-z166.121-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: &a5 {strides: [2,2]}
  inputs:
    x: {shape: [1,64,1,48], formula: &f28 {seed: 2, low: 0, high: 255}}
    w: {shape: [64,64,1,1], formula: &f29 {seed: 3, low: 0, high: 242}}
    x_zero_point: *x11
    w_zero_point: {shape: [64], formula: &f30 {seed: 4, low: 117, high: 125}}
  expect: {shape: [1,64,1,24], digest: "6af09352d30e751722d908d686f65925f5a5cc5860afa2c3954817cfa1c26755"}
- id: conv_integer/layers/n8-c1to1-in28x28-k3x3-s3x2-p1x4to2x4-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [1,4,2,4]}
  inputs:
    x: {shape: [8,1,28,28], formula: *f3, view: channels-last}
    w: {shape: [1,1,3,3], formula: *f4, view: channels-last}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [8,1,10,17], digest: "75ec17f1a006aca7b878d3bdd361a2513396de66eacfe377cfa151ca826b0dd2"}
- id: conv_integer/layers/g16-c16to16-in2x64-k5x5-s1x2-p1x1to2x2-u8s8-z128.0-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,2], pads: [1,1,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,2,64], formula: *f18}
    w: {shape: [16,1,5,5], dtype: int8, formula: *f16}
    x_zero_point: &x13 {shape: [], data: "128"}
  out: &o4 {view: transposed, fill: finite}
  expect: {shape: [1,16,1,32], digest: "97e1d053ef54e740ee12e5fc8d8def3fcc7ceebf1c9d63e6e9c007d6b8b2c751"}
- id: conv_integer/layers/c64to44-in1x10x13-k1x1x1-s4x4x4-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4,4]}
  inputs:
    x: {shape: [1,64,1,10,13], formula: *f3}
    w: {shape: [44,64,1,1,1], formula: *f4}
    x_zero_point: *x1
    w_zero_point: {shape: [44], patterns: *p1}
  expect: {shape: [1,44,1,3,4], digest: "3edbe7177e3c41bef89c9a3b2a9f677d6d00be700df79ac044e6ac430238bacd"}
- id: conv_integer/layers/c16to32-in1x46-k3x3-p1x0-s8s8-zm128.0-per-channel-w-channel-slice-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,16,1,46], formula: *f9}
    w: {shape: [32,16,3,3], formula: *f10, view: channel-slice}
    x_zero_point: *x1
    w_zero_point: {shape: [32], patterns: *p1}
  out: &o5 {view: stepped, fill: finite}
  expect: {shape: [1,32,1,44], digest: "7d37ec90ac18817d5ba7f17557a7088877476e3cd6d95d3329004295f683d35d"}
- id: conv_integer/layers/g48-c48to48-in8x3-k1x7-s3x3-p0x3-s8s8-z0.0-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,3,0,3], groups: 48}
  inputs:
    x: {shape: [1,48,8,3], formula: *f7}
    w: {shape: [48,1,1,7], formula: *f8, view: channel-slice}
  out: *o1
  expect: {shape: [1,48,3,1], digest: "4001a6ed0304ec78646b8f40973dc7cf60d612fd8bdf6be2ad0a3e92d65551ab"}
- id: conv_integer/layers/c4to64-in24x29-k7x1-d4x4-p0x1to1x1-s8s8-z0.2-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,1,1,1], dilations: [4,4]}
  inputs:
    x: {shape: [1,4,24,29], formula: *f1}
    w: {shape: [64,4,7,1], formula: &f31 {seed: 4, low: -59, high: 63}, view: channels-last}
    w_zero_point: &w1 {shape: [], data: "2"}
  expect: {shape: [1,64,1,31], digest: "7e6a08bd1290cdc0b811b7cae416acff79a457b21b791dad9d379cb48f59412f"}
- id: conv_integer/layers/n16-c64to64-in1x1x1-k1x1x1-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [16,64,1,1,1], formula: *f7, view: channels-last}
    w: {shape: [64,64,1,1,1], formula: *f8, view: channels-last}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [16,64,1,1,1], digest: "18463a4b8810ba526007a4f7d34caadd46e624c0d9222e8994ac8e7e2ffcc393"}
- id: conv_integer/layers/c1to1-in66x45-k1x1-s2x2-u8u8-z128.121-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [1,1,66,45], formula: *f17}
    w: {shape: [1,1,1,1], formula: &f32 {seed: 7, low: 0, high: 242}, view: channel-slice}
    x_zero_point: *x13
    w_zero_point: &w2 {shape: [], data: "121"}
  out: *o2
  expect: {shape: [1,1,33,23], digest: "59727bec25f3d12c0d427eaf90ccc0ffe0101970cb8a739c01fe79351e43f10b"}
- id: conv_integer/layers/c64to3-in1x48-k1x5-s2x1-d3x3-p0x5to0x6-s8s8-zm128.0-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [0,5,0,6], dilations: [3,3]}
  inputs:
    x: {shape: [1,64,1,48], formula: *f11, view: channel-slice}
    w: {shape: [3,64,1,5], formula: *f12}
    x_zero_point: *x1
  expect: {shape: [1,3,1,47], digest: "0941213fbe3917463565a84b3f28a7a5fb9d9ce28797cc914c6cdb5ec7871ab6"}
- id: conv_integer/layers/c1to32-in8x267-k3x3-s3x3-u8u8-z0.121-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a6 {strides: [3,3]}
  inputs:
    x: {shape: [1,1,8,267], formula: &f33 {seed: 0, low: 0, high: 255}, view: channels-last}
    w: {shape: [32,1,3,3], formula: &f34 {seed: 1, low: 0, high: 242}}
    w_zero_point: *w2
  expect: {shape: [1,32,2,89], digest: b846be161cfbdc196cba909c70806e01b778b626df66023943a3760b33cb79da}
- id: conv_integer/layers/n8-c1to3-in1x1x96-k4x2x4-s2x2x2-p1x0x1to2x1x2-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [1,0,1,2,1,2]}
  inputs:
    x: {shape: [8,1,1,1,96], formula: *f7}
    w: {shape: [3,1,4,2,4], formula: *f8}
    x_zero_point: *x1
  expect: {shape: [8,3,1,1,48], digest: "1ddda4869d658b0be5de45543c536ee51f8bca1caf8943ba1de0c91468e09a85"}
- id: conv_integer/layers/n16-g16-c16to16-in1x4-k1x4-p0x1-s8s8-z0.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,1,0,1], groups: 16}
  inputs:
    x: {shape: [16,16,1,4], formula: *f7, view: channels-last}
    w: {shape: [16,1,1,4], formula: *f8, view: channels-last}
    w_zero_point: {shape: [16], patterns: *p1}
  out: *o3
  expect: {shape: [16,16,1,3], digest: b0bad32886981020c9a2486a911a46c1b2ff5dfedb747040d6a492e60f45ff99}
- id: conv_integer/layers/c1to3-in5x12x64-k1x4x1-d4x4x4-p3x1x1to0x0x0-u8u8-z0.130-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [3,1,1,0,0,0], dilations: [4,4,4]}
  inputs:
    x: {shape: [1,1,5,12,64], formula: *f28}
    w: {shape: [3,1,1,4,1], formula: {seed: 3, low: 5, high: 255}}
    w_zero_point: {shape: [3], formula: {seed: 4, low: 126, high: 134}}
  expect: {shape: [1,3,8,1,65], digest: "5e1a5cfe3a7ee6e466c1cbffad11c0a5a118e3e774f2b4e9cb92f3111a6195f6"}
- id: conv_integer/layers/g16-c16to16-in32x32-k1x1-s3x2-s8u8-z35.125-per-channel-zeros-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], groups: 16}
  inputs:
    x: {shape: [1,16,32,32], formula: *f11}
    w: {shape: [16,1,1,1], dtype: uint8, formula: &f35 {seed: 8, low: 0, high: 250}}
    x_zero_point: {shape: [], data: "35"}
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 9, low: 121, high: 129}}
  out: &o6 {view: padded-rows}
  expect: {shape: [1,16,11,16], digest: "1ff70857fc49eac52ed9b63aad04ccd26da73c3daa847a2416b37360170a87c4"}
- id: conv_integer/layers/c64to17-in3x3-k3x3-s3x3-u8s8-z104.0-per-channel-w-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [1,64,3,3], formula: *f18}
    w: {shape: [17,64,3,3], dtype: int8, formula: *f16, view: channels-last}
    x_zero_point: &x14 {shape: [], data: "104"}
    w_zero_point: {shape: [17], dtype: int8, patterns: *p1}
  out: &o7 {view: channel-slice, fill: finite}
  expect: {shape: [1,17,1,1], digest: "47e9adbb9d41b9bb9bb17218851ed265b799779c95f342b65f41195e53391d2b"}
- id: conv_integer/layers/c3to64-in35x35-k1x1-s3x3-s8s8-z0.0-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a6
  inputs:
    x: {shape: [1,3,35,35], formula: *f13, view: stepped}
    w: {shape: [64,3,1,1], formula: *f14}
  out: *o2
  expect: {shape: [1,64,12,12], digest: "134721716532fbbe73f16ce1c4d4e4be874de4f1828b4ed9962ce6dbbdcaf041"}
- id: conv_integer/layers/n17-c4to128-in4x4-k4x4-s2x2-u8u8-z0.125
  clauses: *c1
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [17,4,4,4], formula: *f28}
    w: {shape: [128,4,4,4], formula: &f36 {seed: 3, low: 0, high: 250}}
    w_zero_point: &w3 {shape: [], data: "125"}
  expect: {shape: [17,128,1,1], digest: beac863cfca8a36fad8563de9bf8736887048a24dd11e10ee8379f2ca4a7c74d}
- id: conv_integer/layers/n16-c1to39-in15x15-k5x5-s1x2-d4x4-p1x4to2x2-u8s8-z0.0-per-channel-w-stepped-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,2], pads: [1,4,2,2], dilations: [4,4]}
  inputs:
    x: {shape: [16,1,15,15], formula: *f17, view: padded-rows}
    w: {shape: [39,1,5,5], dtype: int8, formula: *f6, view: stepped}
    w_zero_point: {shape: [39], dtype: int8, patterns: *p1}
  expect: {shape: [16,39,2,3], digest: bf3da0aca5744d66a6bfb41bde8bc469577ead01b52f35a1c1998a327bdb369b}
- id: conv_integer/layers/n8-c1to4-in8x64-k8x1-p2x0to1x1-u8s8-z128.0-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,0,1,1]}
  inputs:
    x: {shape: [8,1,8,64], formula: *f33}
    w: {shape: [4,1,8,1], dtype: int8, formula: *f10, view: channels-last}
    x_zero_point: *x13
  out: *o2
  expect: {shape: [8,4,4,65], digest: "8516652d04ad7b27180deddaf73a2cc72f07f8eb17632586a9d9a464fe58d5bf"}
- id: conv_integer/layers/n17-c1to47-in5x16-k4x4-s4x4-s8s8-zm128.0-per-channel-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a7 {strides: [4,4]}
  inputs:
    x: {shape: [17,1,5,16], formula: *f9, view: channels-last}
    w: {shape: [47,1,4,4], formula: *f10, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [47], patterns: *p1}
  expect: {shape: [17,47,1,4], digest: d8093e350973b63374cf82c03bab2108f4cc583bdb6be39d7f66c177f425df3d}
- id: conv_integer/layers/n19-c1to271-in2x2-k3x3-s2x2-d2x3-p2x3-s8s8-zm128.0-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,3,2,3], dilations: [2,3]}
  inputs:
    x: {shape: [19,1,2,2], formula: *f5}
    w: {shape: [271,1,3,3], formula: *f6, view: channel-slice}
    x_zero_point: *x1
  out: *o3
  expect: {shape: [19,271,1,1], digest: "5683d1c365d5d472c7a690aa085187fe3a8f27361264af3c1a20696b5f686ef0"}
- id: conv_integer/layers/c32to64-in32-k3-p1to0-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,0]}
  inputs:
    x: {shape: [1,32,32], formula: *f13}
    w: {shape: [64,32,3], formula: *f14}
    x_zero_point: *x1
    w_zero_point: {shape: [64], patterns: *p1}
  expect: {shape: [1,64,31], digest: "6b475b81f5801101ebebe9e0b75a5024e18a31d07f36a999533911e722182f4a"}
- id: conv_integer/layers/n8-c1to1-in45x45-k1x1-s2x2-s8u8-zm128.121-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [8,1,45,45], formula: *f11, view: channels-last}
    w: {shape: [1,1,1,1], dtype: uint8, formula: &f37 {seed: 8, low: 0, high: 242}}
    x_zero_point: *x1
    w_zero_point: {shape: [1], dtype: uint8, formula: &f38 {seed: 9, low: 117, high: 125}}
  out: *o1
  expect: {shape: [8,1,23,23], digest: "145cec58ee39b6e0ac9a4f6556a8ed958cb3e0cb8f6295f8fa0f634e7f3efd0a"}
- id: conv_integer/layers/g2-c94to8-in60-k1-s2-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: &a8 {strides: [2], groups: 2}
  inputs:
    x: {shape: [1,94,60], formula: *f7}
    w: {shape: [8,47,1], formula: *f8}
    x_zero_point: *x1
    w_zero_point: {shape: [8], patterns: *p1}
  expect: {shape: [1,8,30], digest: "19662dc8ff69b6af53233a0090ab57553ef2eebd570eea0bb8544990246c06ba"}
- id: conv_integer/layers/c4to31-in66x8-k5x1-s2x2-d2x2-p4x0-u8u8-z0.121-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,0,4,0], dilations: [2,2]}
  inputs:
    x: {shape: [1,4,66,8], formula: *f19}
    w: {shape: [31,4,5,1], formula: *f37}
    w_zero_point: {shape: [31], patterns: {first: "79", step: "0"}}
  expect: {shape: [1,31,33,4], digest: e4299f4f94c683075339f84fd34afe174e4b41feaf93faf523957245f7a79dfb}
- id: conv_integer/layers/g48-c48to48-in47-k3-s8s8-zm128.5-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a9 {groups: 48}
  inputs:
    x: {shape: [1,48,47], formula: *f15, view: channels-last}
    w: {shape: [48,1,3], formula: *f22, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [48], formula: *f23}
  out: *o2
  expect: {shape: [1,48,45], digest: d4eeced92321528116bf63c360e9db5cfb80f9d494a01c698d458ddfb60d571f}
- id: conv_integer/layers/n8-g16-c16to16-in5x5-k5x5-p0x0to1x0-s8s8-zm128.m3-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,0,1,0], groups: 16}
  inputs:
    x: {shape: [8,16,5,5], formula: *f1}
    w: {shape: [16,1,5,5], formula: &f39 {seed: 4, low: -63, high: 57}}
    x_zero_point: *x1
    w_zero_point: {shape: [16], formula: &f40 {seed: 5, low: -7, high: 1}}
  expect: {shape: [8,16,2,1], digest: bad395a8f169ec3161a3327da11d2f440ea4cb9b9291bc2df30a8b4c874518e6}
- id: conv_integer/layers/g3-c96to96-in1x32-k1x1-u8s8-z0.0-per-channel-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a10 {groups: 3}
  inputs:
    x: {shape: [1,96,1,32], formula: *f26, view: channels-last}
    w: {shape: [96,32,1,1], dtype: int8, formula: *f2}
    w_zero_point: {shape: [96], dtype: int8, patterns: *p1}
  expect: {shape: [1,96,1,32], digest: "5e4b34e613b6a948fb071de6019c10ce1fa583a87f7288ef6e4145929a0be226"}
- id: conv_integer/layers/n3-c48to4-in8x8-k3x3-s2x2-p1x1-u8s8-z0.0-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: &a11 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [3,48,8,8], formula: *f17, view: padded-rows}
    w: {shape: [4,48,3,3], dtype: int8, formula: *f6}
  expect: {shape: [3,4,4,4], digest: "010ef1a4a7451b39c61785cbb70d72e4d1e8903823c4e080fb4053197bddf460"}
- id: conv_integer/layers/g144-c144to144-in4x4-k4x3-d2x2-p2x1to3x2-u8s8-z128.0-per-channel-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,1,3,2], dilations: [2,2], groups: 144}
  inputs:
    x: {shape: [1,144,4,4], formula: *f17}
    w: {shape: [144,1,4,3], dtype: int8, formula: *f6}
    x_zero_point: *x13
    w_zero_point: {shape: [144], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [1,144,3,3], digest: "2fa653e94ac09db31e9dc490f22ae281e2af8ddfb1ef76ee301c3e76a0bd34f8"}
- id: conv_integer/layers/n16-c64to32-in2-k4-p1-u8u8-z131.133-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: &a12 {pads: [1,1]}
  inputs:
    x: {shape: [16,64,2], formula: *f26}
    w: {shape: [32,64,4], formula: &f41 {seed: 4, low: 11, high: 255}}
    x_zero_point: &x15 {shape: [], data: "131"}
    w_zero_point: {shape: [32], formula: &f42 {seed: 5, low: 129, high: 137}}
  expect: {shape: [16,32,1], digest: d1483bd801eea4a18fad61fefb41d82b6f76038348718c357cb4d58bdce75600}
- id: conv_integer/layers/c32to1-in10x17-k3x3-p0x0to1x1-s8u8-zm128.121-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: &a13 {pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,32,10,17], formula: *f3, view: channels-last}
    w: {shape: [1,32,3,3], dtype: uint8, formula: &f43 {seed: 2, low: 0, high: 242}}
    x_zero_point: *x1
    w_zero_point: &w4 {shape: [], dtype: uint8, data: "121"}
  out: &o8 {view: transposed}
  expect: {shape: [1,1,9,16], digest: "99c7ce3253cdbac48b473d20dce4b539e431ee606fd50f3f8b456e01f440d062"}
- id: conv_integer/layers/g2-c8to64-in18x31-k2x2-s2x2-s8s8-zm128.0-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a14 {strides: [2,2], groups: 2}
  inputs:
    x: {shape: [1,8,18,31], formula: *f7}
    w: {shape: [64,4,2,2], formula: *f8, view: channels-last}
    x_zero_point: *x1
  expect: {shape: [1,64,9,15], digest: b7858e511ba114abac1b17b28235e3f3af53cf6007cb681195611704d4f48804}
- id: conv_integer/layers/n3-g2-c64to128-in2x1x1-k1x1x1-s3x1x1-p2x0x2to0x0x1-u8u8-z128.133-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,1,1], pads: [2,0,2,0,0,1], groups: 2}
  inputs:
    x: {shape: [3,64,2,1,1], formula: *f17}
    w: {shape: [128,32,1,1,1], formula: &f44 {seed: 7, low: 11, high: 255}}
    x_zero_point: *x13
    w_zero_point: {shape: [128], formula: &f45 {seed: 8, low: 129, high: 137}}
  expect: {shape: [3,128,2,1,4], digest: eac16d2a16f6e0ecbd1b6fc45fed231c6b2a9a91977cedbb8b8ac18ecc076fc6}
- id: conv_integer/layers/c140to45-in8x8-k1x1-s4x3-u8s8-z0.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,3]}
  inputs:
    x: {shape: [1,140,8,8], formula: &f46 {seed: 1, low: 0, high: 255}, view: channels-last}
    w: {shape: [45,140,1,1], dtype: int8, formula: *f4, view: channels-last}
    w_zero_point: {shape: [45], dtype: int8, patterns: *p1}
  out: *o3
  expect: {shape: [1,45,2,3], digest: "6c1214aecaad2af491eecff8eb05dd62790cfed23fed184e1d47c97e0048d0bc"}
- id: conv_integer/layers/n17-g48-c48to96-in3x3-k1x1-s4x4-u8s8-z128.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4], groups: 48}
  inputs:
    x: {shape: [17,48,3,3], formula: *f18}
    w: {shape: [96,1,1,1], dtype: int8, formula: *f16}
    x_zero_point: *x13
    w_zero_point: {shape: [96], dtype: int8, patterns: *p1}
  expect: {shape: [17,96,1,1], digest: "3f977231fcfb382c63a43bd99ac50297c2e1764175a3ac7b6e63bbea2c74dc9f"}
- id: conv_integer/layers/c1to1-in66x32-k3x3-p0x0to0x1-u8s8-z0.0-w-transposed-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,0,0,1]}
  inputs:
    x: {shape: [1,1,66,32], formula: *f19, view: channels-last}
    w: {shape: [1,1,3,3], dtype: int8, formula: *f12, view: transposed}
  expect: {shape: [1,1,64,31], digest: e5dee5572d626844b6fd43c2a2c79b7ece9fb948035d495052e295679d1fa256}
- id: conv_integer/layers/n2-c1to4-in14x61-k1x5-d3x4-u8u8-z128.125-per-channel-zeros-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [3,4]}
  inputs:
    x: {shape: [2,1,14,61], formula: *f28}
    w: {shape: [4,1,1,5], formula: *f36}
    x_zero_point: *x13
    w_zero_point: {shape: [4], formula: &f47 {seed: 4, low: 121, high: 129}}
  out: &o9 {view: channel-slice}
  expect: {shape: [2,4,14,45], digest: f5955ed58e688148952b2675b6613dc3777a6002390c0e4b233582b15bb7a15f}
- id: conv_integer/layers/n8-g2-c2to2-in1x128-k3x3-s4x1-p1x4-s8u8-zm128.133-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,1], pads: [1,4,1,4], groups: 2}
  inputs:
    x: {shape: [8,2,1,128], formula: *f9}
    w: {shape: [2,1,3,3], dtype: uint8, formula: &f48 {seed: 1, low: 11, high: 255}, view: transposed}
    x_zero_point: *x1
    w_zero_point: &w5 {shape: [], dtype: uint8, data: "133"}
  expect: {shape: [8,2,1,134], digest: ea9cbdb286eccb5db6b125850d81984c752e835fcb79e968bba9ed81e2aa5472}
- id: conv_integer/layers/n3-c3to76-in5x28-k7x1-s2x2-p1x2to1x1-s8s8-z0.0-per-channel-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,2,1,1]}
  inputs:
    x: {shape: [3,3,5,28], formula: *f5}
    w: {shape: [76,3,7,1], formula: *f6}
    w_zero_point: {shape: [76], patterns: *p1}
  out: &o10 {view: stepped}
  expect: {shape: [3,76,1,16], digest: ab5b50bbbeded408c62feffdcc2d93cf4a4b0bfb6499cec687149a2ff5ff3617}
- id: conv_integer/layers/g8-c8to8-in15x15-k3x3-p2x2to0x1-s8s8-zm128.m3-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,2,0,1], groups: 8}
  inputs:
    x: {shape: [1,8,15,15], formula: *f13, view: stepped}
    w: {shape: [8,1,3,3], formula: &f49 {seed: 6, low: -63, high: 57}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: *x3
  out: *o2
  expect: {shape: [1,8,15,16], digest: a156712205651ac88207cfa463ca6b4b2e5c46b5d7b94456c2f576a65abd4a33}
- id: conv_integer/layers/g2-c64to128-in4x4-k4x1-s3x2-p1x0-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [1,0,1,0], groups: 2}
  inputs:
    x: {shape: [1,64,4,4], formula: *f7, view: channels-last}
    w: {shape: [128,32,4,1], formula: *f8, view: channels-last}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [1,128,1,2], digest: "4d11bdb93c83821f98998d103f3d2b05891479c48837eb0030f70f669eb1149a"}
- id: conv_integer/layers/n16-c47to16-in1x3-k3x3-s4x4-d2x2-p2x2-u8s8-z128.0-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [16,47,1,3], formula: *f19, view: channels-last}
    w: {shape: [16,47,3,3], dtype: int8, formula: *f12, view: channels-last}
    x_zero_point: *x13
  expect: {shape: [16,16,1,1], digest: "6aedd5025223a0e2efe4d6a510f8a4f0c091f289d410a8da54598152b01a5ecd"}
- id: conv_integer/layers/n3-c32to3-in1x139-k2x2-s2x1-p1x1to1x4-u8s8-z126.0-w-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,1,1,4]}
  inputs:
    x: {shape: [3,32,1,139], formula: *f18}
    w: {shape: [3,32,2,2], dtype: int8, formula: *f16, view: channel-slice}
    x_zero_point: &x16 {shape: [], data: "126"}
  expect: {shape: [3,3,1,143], digest: "94de7d0709a8aef18057eb4015179cb61bcccac79f209bea04c592e6d40cc648"}
- id: conv_integer/layers/n3-g48-c48to48-in1x32-k3x3-s2x2-p1x1-u8u8-z0.125-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [3,48,1,32], formula: *f26}
    w: {shape: [48,1,3,3], formula: &f50 {seed: 4, low: 0, high: 250}, view: channels-last}
    w_zero_point: {shape: [48], formula: &f51 {seed: 5, low: 121, high: 129}}
  out: *o2
  expect: {shape: [3,48,1,16], digest: "8a6c504b08cebd0725c2a5149a0a103f2cea4796c05b5115e484b1abbd6832b6"}
- id: conv_integer/layers/c32to1-in95-k7-s2-p3-s8s8-zm128.2
  clauses: *c1
  dtypes: [int8]
  attrs: &a15 {strides: [2], pads: [3,3]}
  inputs:
    x: {shape: [1,32,95], formula: *f3}
    w: {shape: [1,32,7], formula: &f52 {seed: 2, low: -59, high: 63}}
    x_zero_point: *x1
    w_zero_point: *w1
  expect: {shape: [1,1,48], digest: "7f71c2f4fd9af73fe909ac2e29ef5d71182e74ce52a0fa027fed5c5148d80123"}
- id: conv_integer/layers/c32to4-in14x14-k1x4-p0x1-u8u8-z0.133-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,1,0,1]}
  inputs:
    x: {shape: [1,32,14,14], formula: *f33, view: channels-last}
    w: {shape: [4,32,1,4], formula: *f48}
    w_zero_point: {shape: [4], formula: &f53 {seed: 2, low: 129, high: 137}}
  out: *o2
  expect: {shape: [1,4,14,13], digest: "6eafcc8f07fe0a7aa3043670552024bbcd013669b7972faba2007140c7cc11fc"}
- id: conv_integer/layers/g36-c36to36-in64-k5-s3-u8s8-z151.0
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3], groups: 36}
  inputs:
    x: {shape: [1,36,64], formula: *f24}
    w: {shape: [36,1,5], dtype: int8, formula: *f14}
    x_zero_point: {shape: [], data: "151"}
  expect: {shape: [1,36,20], digest: aba3a2904b569f6241b0c5c3110bf2b46137279f29d6cc9b8a11f7a73288b2c7}
- id: conv_integer/layers/c71to4-in8x8-k1x9-s2x2-p0x4to0x3-s8s8-zm30.5-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,4,0,3]}
  inputs:
    x: {shape: [1,71,8,8], formula: *f15}
    w: {shape: [4,71,1,9], formula: *f22}
    x_zero_point: {shape: [], data: "-30"}
    w_zero_point: {shape: [4], formula: *f23}
  out: *o1
  expect: {shape: [1,4,4,4], digest: "7511eaeabe41c8e092b5da9614b08d19d726773ddbad4e933852dad1c6c9c2f2"}
- id: conv_integer/layers/n8-g48-c48to48-in4-k1-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [8,48,4], formula: *f15}
    w: {shape: [48,1,1], formula: *f16}
  expect: {shape: [8,48,4], digest: afb481e236d1c8aadc6580ae10ecf2c4c0f057a77766330809d7f286db5353e8}
- id: conv_integer/layers/g48-c48to48-in1x1x132-k1x1x1-p0x0x0to0x0x1-u8u8-z128.125-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,0,0,0,0,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,1,132], formula: *f18, view: transposed}
    w: {shape: [48,1,1,1,1], formula: &f54 {seed: 5, low: 0, high: 250}}
    x_zero_point: *x13
    w_zero_point: *w3
  expect: {shape: [1,48,1,1,133], digest: f6a2602fbce1e8b78efe795dc74a1f824b5ef727cb490659a557f554399d6bad}
- id: conv_integer/layers/n17-g9-c9to9-in12x4-k3x3-s7x1-p0x1to1x0-s8s8-zm128.0-per-channel-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [7,1], pads: [0,1,1,0], groups: 9}
  inputs:
    x: {shape: [17,9,12,4], formula: *f5, view: transposed}
    w: {shape: [9,1,3,3], formula: *f6}
    x_zero_point: *x1
    w_zero_point: {shape: [9], patterns: *p1}
  out: *o8
  expect: {shape: [17,9,2,3], digest: "390ecfcd647b6693a7915a09c7501b45b99a5dc7517c7c74474ea8a05b88debc"}
- id: conv_integer/layers/n9-c15to96-in3-k4-s2-p1-u8s8-z0.0-per-channel-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], pads: [1,1]}
  inputs:
    x: {shape: [9,15,3], formula: *f28}
    w: {shape: [96,15,4], dtype: int8, formula: *f8}
    w_zero_point: {shape: [96], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [9,96,1], digest: "62a09fed3107ff533fb18efd199f5ce269ee1764996e2fc051a38da76fa636b7"}
- id: conv_integer/layers/n3-g16-c16to32-in23-k7-d4-p16-s8s8-zm128.0-per-channel-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [16,16], dilations: [4], groups: 16}
  inputs:
    x: {shape: [3,16,23], formula: *f9}
    w: {shape: [32,1,7], formula: *f10, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [32], patterns: *p1}
  expect: {shape: [3,32,31], digest: "074601cedb86c1017454f647f139f6e7cc716f0c30d3c8684ef7d34593169e5e"}
- id: conv_integer/layers/c4to64-in5x9x9-k3x3x3-s2x2x2-d2x2x2-s8s8-zm128.0-per-channel-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a16 {strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,4,5,9,9], formula: *f9, view: channels-last}
    w: {shape: [64,4,3,3,3], formula: *f10}
    x_zero_point: *x1
    w_zero_point: {shape: [64], patterns: *p1}
  expect: {shape: [1,64,1,3,3], digest: ae464659b5b54080ad5c13338e71c6fea489e559c1dbf81fc0f83ac1fe2e4e3d}
- id: conv_integer/layers/c1to3-in43x43-k3x4-s1x3-d4x4-p4x6-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,3], pads: [4,6,4,6], dilations: [4,4]}
  inputs:
    x: {shape: [1,1,43,43], formula: *f1, view: channels-last}
    w: {shape: [3,1,3,4], formula: *f2, view: channels-last}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [1,3,43,15], digest: "6f84a5385e37f4408f61f5e6bd82a521436cef33361f9bde1722e4887478e2e4"}
- id: conv_integer/layers/c3to128-in2x45-k10x1-s2x2-p4x0to5x0-s8u8-zm128.121-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [4,0,5,0]}
  inputs:
    x: {shape: [1,3,2,45], formula: *f3}
    w: {shape: [128,3,10,1], dtype: uint8, formula: *f43}
    x_zero_point: *x1
    w_zero_point: *w4
  out: *o4
  expect: {shape: [1,128,1,23], digest: "3acedf75b86f1f3de434d896f221c95ed3766da01da3695d51f8b81f4251963b"}
- id: conv_integer/layers/n3-c28to45-in1x64-k1x1-s2x2-s8s8-zm128.0-w-channels-last-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [3,28,1,64], formula: *f1, view: stepped}
    w: {shape: [45,28,1,1], formula: *f2, view: channels-last}
    x_zero_point: *x1
  expect: {shape: [3,45,1,32], digest: e7789fe21c15f1ba075eb7f660bdcbb9ad3a314eb2e9b86572224546104a2d93}
- id: conv_integer/layers/n16-c64to47-in5-k3-s3-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: &a17 {strides: [3]}
  inputs:
    x: {shape: [16,64,5], formula: *f7}
    w: {shape: [47,64,3], formula: *f8}
    x_zero_point: *x1
  expect: {shape: [16,47,1], digest: "35e58cc083bd0e02ef7877f7067f2dd90286cf2841a0269a4ed4df4c0fa7639d"}
- id: conv_integer/layers/c17to39-in1x63-k3x3-s2x2-p1x0to1x1-u8u8-z159.130-per-channel-zeros-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,0,1,1]}
  inputs:
    x: {shape: [1,17,1,63], formula: *f24, view: padded-rows}
    w: {shape: [39,17,3,3], formula: &f55 {seed: 6, low: 5, high: 255}, view: channels-last}
    x_zero_point: {shape: [], data: "159"}
    w_zero_point: {shape: [39], formula: &f56 {seed: 7, low: 126, high: 134}}
  out: *o2
  expect: {shape: [1,39,1,31], digest: "5ee6926fc8c903566ff6e87680be882d7462ab8df35aa105298003c36f040bb1"}
- id: conv_integer/layers/g48-c48to48-in8x8-k2x2-s2x2-u8u8-z118.130-per-channel-zeros-w-transposed-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: &a18 {strides: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,8,8], formula: *f17, view: padded-rows}
    w: {shape: [48,1,2,2], formula: &f57 {seed: 7, low: 5, high: 255}, view: transposed}
    x_zero_point: &x17 {shape: [], data: "118"}
    w_zero_point: {shape: [48], formula: &f58 {seed: 8, low: 126, high: 134}}
  expect: {shape: [1,48,4,4], digest: "474dbc54c9715a1f24d05abe45f34595ffe6190b84048b75359d29105121b39d"}
- id: conv_integer/layers/g16-c16to16-in14x47-k3x3-s7x1-p1x1to4x0-u8s8-z0.0-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [7,1], pads: [1,1,4,0], groups: 16}
  inputs:
    x: {shape: [1,16,14,47], formula: *f46, view: channels-last}
    w: {shape: [16,1,3,3], dtype: int8, formula: *f4}
  expect: {shape: [1,16,3,46], digest: ed67e3f6dfc5e812873a99e448e3344cc6a0a9f964147e3d9484400bcafffd95}
- id: conv_integer/layers/g2-c2to2-in33x141-k1x1-s3x3-s8s8-zm128.0-per-channel-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: &a19 {strides: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,33,141], formula: *f9}
    w: {shape: [2,1,1,1], formula: *f10, view: transposed}
    x_zero_point: *x1
    w_zero_point: {shape: [2], patterns: *p1}
  expect: {shape: [1,2,11,47], digest: e4e769b89fbcb42206dac1d3ea24dde9cbf3d35cbae3c94713f95b890ba7c9ab}
- id: conv_integer/layers/n16-c4to64-in3x3-k3x3-u8s8-z95.0-x-stepped-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [16,4,3,3], formula: *f28, view: stepped}
    w: {shape: [64,4,3,3], dtype: int8, formula: *f8}
    x_zero_point: {shape: [], data: "95"}
  out: *o5
  expect: {shape: [16,64,1,1], digest: aa8892bced9d838af39259e93f51b2fa7fa3cf259f0a903f87a5c8c471f2c319}
- id: conv_integer/layers/n8-c1to1-in47x47-k1x4-s4x1-p0x2-u8u8-z128.125
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,1], pads: [0,2,0,2]}
  inputs:
    x: {shape: [8,1,47,47], formula: *f33}
    w: {shape: [1,1,1,4], formula: &f59 {seed: 1, low: 0, high: 250}}
    x_zero_point: *x13
    w_zero_point: *w3
  expect: {shape: [8,1,12,48], digest: "4b6c58b02db13494842d9eceef71664b149afb7c450379b15abb78f9efb7cbdd"}
- id: conv_integer/layers/n3-c32to1-in67x2-k1x1-p5x5to2x2-s8s8-zm128.0-per-channel-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [5,5,2,2]}
  inputs:
    x: {shape: [3,32,67,2], formula: *f1, view: channel-slice}
    w: {shape: [1,32,1,1], formula: *f2}
    x_zero_point: *x1
    w_zero_point: {shape: [1], patterns: *p1}
  out: *o2
  expect: {shape: [3,1,74,9], digest: "5fcab86218057c9c20de45739c44fc5323f4c7d4d325a92ed28a8d0d4c0e732c"}
- id: conv_integer/layers/n3-g3-c192to12-in3x3-k3x3-s3x3-s8s8-z0.m7-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], groups: 3}
  inputs:
    x: {shape: [3,192,3,3], formula: *f9}
    w: {shape: [12,64,3,3], formula: {seed: 1, low: -63, high: 49}}
    w_zero_point: {shape: [12], formula: {seed: 2, low: -11, high: -3}}
  expect: {shape: [3,12,1,1], digest: "9258a486664eec20c0bdb03cbd7f23edcfaba5d5cb1d1003a1e026134fbab1a8"}
- id: conv_integer/layers/n17-c1to1-in14x14-k4x4-s4x4-s8u8-zm128.130-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [17,1,14,14], formula: *f1}
    w: {shape: [1,1,4,4], dtype: uint8, formula: &f60 {seed: 4, low: 5, high: 255}}
    x_zero_point: *x1
    w_zero_point: &w6 {shape: [], dtype: uint8, data: "130"}
  out: *o2
  expect: {shape: [17,1,3,3], digest: a7b9af9f2beb772614d3b16cde88ded48719a4b2395b433e1b330af449930437}
- id: conv_integer/layers/n3-c20to32-in143-k1-s4-s8s8-zm128.0-per-channel-x-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: &a20 {strides: [4]}
  inputs:
    x: {shape: [3,20,143], formula: *f5, view: channels-last}
    w: {shape: [32,20,1], formula: *f6}
    x_zero_point: *x1
    w_zero_point: {shape: [32], patterns: *p1}
  out: *o6
  expect: {shape: [3,32,36], digest: b234c41446ca7327d5558b9221bdef7bd3aa090e1ecfcd8e11467148f0a4b9d2}
- id: conv_integer/layers/c31to45-in1x16-k3x3-d2x1-p2x1-u8s8-z128.0-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,1,2,1], dilations: [2,1]}
  inputs:
    x: {shape: [1,31,1,16], formula: *f26, view: channels-last}
    w: {shape: [45,31,3,3], dtype: int8, formula: *f2}
    x_zero_point: *x13
  out: *o2
  expect: {shape: [1,45,1,16], digest: d67b7525c1dfd50d0b46012c82ac84d5f3cde24da0ec87701531b44a11c009b1}
- id: conv_integer/layers/c256to4-in1x2x2-k1x4x1-s3x1x3-p0x1x0-u8s8-z128.0-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1,3], pads: [0,1,0,0,1,0]}
  inputs:
    x: {shape: [1,256,1,2,2], formula: *f17}
    w: {shape: [4,256,1,4,1], dtype: int8, formula: *f6}
    x_zero_point: *x13
  out: *o6
  expect: {shape: [1,4,1,1,1], data: 10690 -194609 151405 -25260}
- id: conv_integer/layers/g2-c64to56-in47-k3-u8u8-z0.121
  clauses: *c1
  dtypes: [uint8]
  attrs: &a21 {groups: 2}
  inputs:
    x: {shape: [1,64,47], formula: *f17}
    w: {shape: [56,32,3], formula: *f32}
    w_zero_point: *w2
  expect: {shape: [1,56,45], digest: e5390f9e9807884f0b5325c354b158e78118d2871990f17ce06780a2d585041e}
- id: conv_integer/layers/n3-c3to96-in8x3-k3x3-u8u8-z124.133-per-channel-zeros-w-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [3,3,8,3], formula: *f46}
    w: {shape: [96,3,3,3], formula: &f61 {seed: 2, low: 11, high: 255}, view: stepped}
    x_zero_point: &x18 {shape: [], data: "124"}
    w_zero_point: {shape: [96], formula: &f62 {seed: 3, low: 129, high: 137}}
  expect: {shape: [3,96,6,1], digest: cba36597beef3103567d0a55cf6a0e52f3b910f36f786d5ed67fe9f3a2f0199c}
- id: conv_integer/layers/g8-c8to32-in4x39-k1x1-s8u8-zm128.130-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a22 {groups: 8}
  inputs:
    x: {shape: [1,8,4,39], formula: *f13}
    w: {shape: [32,1,1,1], dtype: uint8, formula: *f55, view: channels-last}
    x_zero_point: *x1
    w_zero_point: *w6
  out: *o1
  expect: {shape: [1,32,4,39], digest: "4549347497434559bf4e7f43b017986719d352889a1dc8296563d3deb6135ec6"}
- id: conv_integer/layers/n3-c1to1-in32x32-k3x3-d2x2-s8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [2,2]}
  inputs:
    x: {shape: [3,1,32,32], formula: *f7}
    w: {shape: [1,1,3,3], formula: *f8}
    w_zero_point: {shape: [1], patterns: *p1}
  expect: {shape: [3,1,28,28], digest: "39cb9e88201e8266efa883874abbe5b9a750fba30ca4c6a20cfd44b28729c5e0"}
- id: conv_integer/layers/c1to48-in1x32-k5x5-p2x2-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: &a23 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,1,1,32], formula: *f1}
    w: {shape: [48,1,5,5], formula: *f2}
    x_zero_point: *x1
  out: *o1
  expect: {shape: [1,48,1,32], digest: "1d8ddbfda3f1b1f0a958cbac7fc3496c83d8835bc887fd7669e97d8de1e52b24"}
- id: conv_integer/layers/g2-c64to64-in8x8-k1x7-s3x3-d6x6-p0x18-u8u8-z118.121-w-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,18,0,18], dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [1,64,8,8], formula: *f18}
    w: {shape: [64,32,1,7], formula: &f63 {seed: 5, low: 0, high: 242}, view: transposed}
    x_zero_point: *x17
    w_zero_point: *w2
  out: *o1
  expect: {shape: [1,64,3,3], digest: afb81086e185175c5a19464e717635ac42ef5f9dda1e6f67a1342ccdd85c4adb}
- id: conv_integer/layers/g33-c33to33-in8x13-k7x7-s2x2-s8s8-z0.0-per-channel-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,8,13], formula: *f1, view: channels-last}
    w: {shape: [33,1,7,7], formula: *f2}
    w_zero_point: {shape: [33], patterns: *p1}
  expect: {shape: [1,33,1,4], digest: "0f6138d782e71c5f5f25bf22f334f61170c2bee94df6e1bd698650f3aa80626f"}
- id: conv_integer/layers/n3-c45to32-in1x20-k1x1-p0x0to0x8-s8s8-zm128.m3-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,0,0,8]}
  inputs:
    x: {shape: [3,45,1,20], formula: *f7, view: channels-last}
    w: {shape: [32,45,1,1], formula: &f64 {seed: 3, low: -63, high: 57}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [32], formula: &f65 {seed: 4, low: -7, high: 1}}
  out: *o2
  expect: {shape: [3,32,1,28], digest: "8b8eac1b63537f9fcd1a26dc7aa52b9e055bcfc445879228ece1b2ec0196a483"}
- id: conv_integer/layers/n16-c77to64-in1x1-k1x1-s2x1-s8s8-zm128.0-w-padded-rows-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: &a24 {strides: [2,1]}
  inputs:
    x: {shape: [16,77,1,1], formula: *f13}
    w: {shape: [64,77,1,1], formula: *f14, view: padded-rows}
    x_zero_point: *x1
  out: *o7
  expect: {shape: [16,64,1,1], digest: "39de663f269dbaffd985046aaf0b86d5bcfcbc618e68efca653e05642410bcd2"}
- id: conv_integer/layers/c32to25-in3x44-k3x3-s2x2-s8s8-zm128.0-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,32,3,44], formula: *f9}
    w: {shape: [25,32,3,3], formula: *f10}
    x_zero_point: *x1
  out: *o3
  expect: {shape: [1,25,1,21], digest: aed28db43ae927f5a38853f33285a33e8c95e73c9235e9fe6470dbecffe7dc47}
- id: conv_integer/layers/c64to3-in2x47-k3x3-d1x2-p1x2to0x1-u8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,2,0,1], dilations: [1,2]}
  inputs:
    x: {shape: [1,64,2,47], formula: *f26}
    w: {shape: [3,64,3,3], dtype: int8, formula: *f2}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  expect: {shape: [1,3,1,46], digest: "14476feb9fefdfafd3d48cf9f51a272e963110aa7306864339855b0f2e5f2ee2"}
- id: conv_integer/layers/c3to4-in72x22-k1x7-s2x1-s8s8-zm128.0-per-channel-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [1,3,72,22], formula: *f7, view: channel-slice}
    w: {shape: [4,3,1,7], formula: *f8}
    x_zero_point: *x1
    w_zero_point: {shape: [4], patterns: *p1}
  expect: {shape: [1,4,36,16], digest: d721e0c5dfa2c245d55bd596ab98d3aa99fa86a6e5ded5a4b07354072b912318}
- id: conv_integer/layers/c47to76-in1x8x8-k1x1x1-s3x3x3-u8u8-z90.121-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3]}
  inputs:
    x: {shape: [1,47,1,8,8], formula: *f19, view: channels-last}
    w: {shape: [76,47,1,1,1], formula: *f37, view: channels-last}
    x_zero_point: &x19 {shape: [], data: "90"}
    w_zero_point: *w2
  expect: {shape: [1,76,1,3,3], digest: "4f97107fbb600d2fbf407bd42e0bdcb76e441b11a64b688da2df442aa5830758"}
- id: conv_integer/layers/g9-c9to18-in70x4-k4x1-s1x2-p1x0-u8u8-z160.121-per-channel-zeros-w-channels-last-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,2], pads: [1,0,1,0], groups: 9}
  inputs:
    x: {shape: [1,9,70,4], formula: *f17, view: channels-last}
    w: {shape: [18,1,4,1], formula: *f32, view: channels-last}
    x_zero_point: &x20 {shape: [], data: "160"}
    w_zero_point: {shape: [18], formula: &f66 {seed: 8, low: 117, high: 125}}
  out: *o8
  expect: {shape: [1,18,69,2], digest: "50e4397bbed39da02ca1700350ce846c02eafe82def0a45d98713379d1d854c7"}
- id: conv_integer/layers/n8-c32to31-in1x41-k1x1-s2x2-u8s8-z0.0-per-channel-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [8,32,1,41], formula: *f46}
    w: {shape: [31,32,1,1], dtype: int8, formula: *f4, view: channels-last}
    w_zero_point: {shape: [31], dtype: int8, patterns: *p1}
  expect: {shape: [8,31,1,21], digest: "774a0787ef84f12c7d05f6bc77d8ff3614dc1be43246f5e4f873c3668521ac20"}
- id: conv_integer/layers/n3-c4to77-in13x13-k3x4-d4x4-s8s8-zm128.0-w-transposed-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [3,4,13,13], formula: *f13, view: channels-last}
    w: {shape: [77,4,3,4], formula: *f14, view: transposed}
    x_zero_point: *x1
  out: *o1
  expect: {shape: [3,77,5,1], digest: ad5b460aaa16cd57d7a1652e25a2901f7e73788554c3e58f669bcd59f9e5db55}
- id: conv_integer/layers/g2-c64to94-in13x13-k1x1-s2x2-s8s8-zm128.0-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [1,64,13,13], formula: *f13}
    w: {shape: [94,32,1,1], formula: *f14}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [1,94,7,7], digest: ed9c16eedddaaa61ce1bf8afc3d0067d4c1b88a1f712d8919d13ee6f3cdc9ca5}
- id: conv_integer/layers/c96to4-in1x32-k3x3-s2x2-p1x1-s8s8-z0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,96,1,32], formula: *f7, view: channels-last}
    w: {shape: [4,96,3,3], formula: *f8, view: channels-last}
  out: *o2
  expect: {shape: [1,4,1,16], digest: "89d55ecaff6656c9ac55f90db7689ab454633d29f63f4fb258ad5d4b43c10948"}
- id: conv_integer/layers/n8-g2-c2to2-in2x267-k2x2-s2x2-u8u8-z140.125-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: *a14
  inputs:
    x: {shape: [8,2,2,267], formula: *f18}
    w: {shape: [2,1,2,2], formula: *f54}
    x_zero_point: &x21 {shape: [], data: "140"}
    w_zero_point: {shape: [2], formula: &f67 {seed: 6, low: 121, high: 129}}
  expect: {shape: [8,2,1,133], digest: "3abd1f43decc866ee2c38b23e1385720b102cee5135d731346f95c63fca58e02"}
- id: conv_integer/layers/c21to96-in68x2-k2x2-s2x2-u8s8-z162.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [1,21,68,2], formula: *f46}
    w: {shape: [96,21,2,2], dtype: int8, formula: *f4}
    x_zero_point: {shape: [], data: "162"}
    w_zero_point: {shape: [96], dtype: int8, patterns: *p1}
  expect: {shape: [1,96,34,1], digest: "9d1c4dd9f2e6e4647b6d7568de2bac75b09f4cac2d854ef02616d6d4f5cd8b4b"}
- id: conv_integer/layers/n8-c71to45-in4-k1-u8u8-z0.121-per-channel-zeros-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [8,71,4], formula: *f18}
    w: {shape: [45,71,1], formula: *f63, view: channels-last}
    w_zero_point: {shape: [45], formula: &f68 {seed: 6, low: 117, high: 125}}
  expect: {shape: [8,45,4], digest: cac69294ef0df0f1d57bd371c5bee66e9d7fc94ea445e24fdf1aeb491353ee0a}
- id: conv_integer/layers/n16-g2-c2to96-in4x4-k1x8-p0x4to3x0-s8s8-zm128.0-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,4,3,0], groups: 2}
  inputs:
    x: {shape: [16,2,4,4], formula: *f11, view: stepped}
    w: {shape: [96,1,1,8], formula: *f12}
    x_zero_point: *x1
  expect: {shape: [16,96,7,1], digest: "510f67c52f8c3d6c0d13eae69a7fe89e542d95449dcf2f6dcbf6735064141d2b"}
- id: conv_integer/layers/c1to64-in7x70-k7x7-u8u8-z0.121-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,1,7,70], formula: *f18, view: channels-last}
    w: {shape: [64,1,7,7], formula: *f63, view: channels-last}
    w_zero_point: *w2
  out: *o2
  expect: {shape: [1,64,1,64], digest: "70614ab6f60dee68e414a746e1b9360bc4b2c17405d804c22c2407494ac6d44a"}
- id: conv_integer/layers/c64to32-in13x13-k1x1-u8s8-z136.0-per-channel-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,64,13,13], formula: *f26}
    w: {shape: [32,64,1,1], dtype: int8, formula: *f2, view: padded-rows}
    x_zero_point: &x22 {shape: [], data: "136"}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [1,32,13,13], digest: d7cdd19b8688115754006130a6dba3a27b856aaf3d91efb9dc3889fefb483bf3}
- id: conv_integer/layers/c3to64-in4x112-k4x4-s4x4-s8s8-z0.m3-per-channel-zeros-w-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [1,3,4,112], formula: *f13}
    w: {shape: [64,3,4,4], formula: *f49, view: stepped}
    w_zero_point: {shape: [64], formula: {seed: 7, low: -7, high: 1}}
  expect: {shape: [1,64,1,28], digest: ace088f7706484d082bba80df9b5b9fa1efc8d71d957c151e768e70af71c73c4}
- id: conv_integer/layers/g130-c130to130-in4-k5-s2-p1to2-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,2], groups: 130}
  inputs:
    x: {shape: [1,130,4], formula: *f5, view: channels-last}
    w: {shape: [130,1,5], formula: *f6, view: channels-last}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [1,130,2], digest: a8863b0d3f1eff45bd45a7bfd248eab01fe15070d17a12904a3a2e3f2b2027f1}
- id: conv_integer/layers/n16-c1to1-in16x16-k1x1-u8u8-z0.133-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [16,1,16,16], formula: *f18, view: channels-last}
    w: {shape: [1,1,1,1], formula: &f69 {seed: 5, low: 11, high: 255}}
    w_zero_point: &w7 {shape: [], data: "133"}
  out: *o10
  expect: {shape: [16,1,16,16], digest: a8bc8e9677cac5baf606eca728e5e656ecb37341d9db83155cb0fa09f64b284d}
- id: conv_integer/layers/n3-c44to45-in1x45-k2x2-s3x3-d4x4-p4x4to0x0-s8s8-zm128.2-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [4,4,0,0], dilations: [4,4]}
  inputs:
    x: {shape: [3,44,1,45], formula: *f3}
    w: {shape: [45,44,2,2], formula: *f52}
    x_zero_point: *x1
    w_zero_point: {shape: [45], formula: {seed: 3, low: -2, high: 6}}
  expect: {shape: [3,45,1,15], digest: "9e973612f687fc6752e112269b08235a78f92beda5b0eaa64f343024b3bf89c3"}
- id: conv_integer/layers/g2-c62to8-in5x29-k1x4-d3x3-p0x4-s8s8-zm128.0-per-channel-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,4,0,4], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,62,5,29], formula: *f3, view: channels-last}
    w: {shape: [8,31,1,4], formula: *f4}
    x_zero_point: *x1
    w_zero_point: {shape: [8], patterns: *p1}
  expect: {shape: [1,8,5,28], digest: "3b65867dde7055d3e6f338fa97bb345bc45b531da619429bd9d46365319288b4"}
- id: conv_integer/layers/n8-g34-c34to34-in8x4-k5x5-s5x5-p2x2-s8s8-zm128.m3-w-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,5], pads: [2,2,2,2], groups: 34}
  inputs:
    x: {shape: [8,34,8,4], formula: *f13}
    w: {shape: [34,1,5,5], formula: *f49, view: channels-last}
    x_zero_point: *x1
    w_zero_point: *x3
  out: *o9
  expect: {shape: [8,34,2,1], digest: "3c48a37ef4b210d6120a9cd5a71f0cdfa723d2c1731f5dfc67a7c6cd7adbbaea"}
- id: conv_integer/layers/g2-c2to4-in8x80-k1x4-p0x1-s8s8-z0.0-per-channel-w-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,1,0,1], groups: 2}
  inputs:
    x: {shape: [1,2,8,80], formula: *f5}
    w: {shape: [4,1,1,4], formula: *f6, view: channels-last}
    w_zero_point: {shape: [4], patterns: *p1}
  out: *o9
  expect: {shape: [1,4,8,79], digest: f67916c53c875d5f8304fdc4ff285ad186427121e844ecb64945da7c65a26620}
- id: conv_integer/layers/n3-g48-c48to48-in1x25-k1x4-d3x3-p0x4-u8u8-z0.130-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,4,0,4], dilations: [3,3], groups: 48}
  inputs:
    x: {shape: [3,48,1,25], formula: *f18, view: channels-last}
    w: {shape: [48,1,1,4], formula: &f70 {seed: 5, low: 5, high: 255}}
    w_zero_point: {shape: [48], formula: &f71 {seed: 6, low: 126, high: 134}}
  expect: {shape: [3,48,1,24], digest: ef7e51dcb2e6fc769b2f63c22b523ea0c334ac1649b5d57c6b398c0e51029127}
- id: conv_integer/layers/g2-c64to64-in1x128-k1x1-s3x3-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a19
  inputs:
    x: {shape: [1,64,1,128], formula: *f5}
    w: {shape: [64,32,1,1], formula: *f6}
  expect: {shape: [1,64,1,43], digest: "8d18aa86ce8d4d5bbe005c2726abf736f24ff03348a50defdd44580434c6664e"}
- id: conv_integer/layers/n3-g48-c48to48-in8x8-k3x3-s2x2-s8s8-zm128.0-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a18
  inputs:
    x: {shape: [3,48,8,8], formula: *f7}
    w: {shape: [48,1,3,3], formula: *f8, view: channels-last}
    x_zero_point: *x1
  out: *o1
  expect: {shape: [3,48,3,3], digest: "49d99180b456e1ec8235f22e5b88edef92c0c850b0bfe6672df555f9dd520b3d"}
- id: conv_integer/layers/n16-c32to3-in1x6-k5x5-s2x2-p2x2-s8s8-zm128.2-per-channel-zeros-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a25 {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [16,32,1,6], formula: *f1, view: channels-last}
    w: {shape: [3,32,5,5], formula: *f31, view: stepped}
    x_zero_point: *x1
    w_zero_point: {shape: [3], formula: &f72 {seed: 5, low: -2, high: 6}}
  out: *o1
  expect: {shape: [16,3,1,3], digest: "3758b0fd1c141ce468cf4013a341a854aaf84257d7c4b7dc056fe9ee4d8f7e8e"}
- id: conv_integer/layers/n16-g9-c9to9-in1x3x3-k3x3x3-s4x4x4-p1x1x1-u8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [16,9,1,3,3], formula: *f33}
    w: {shape: [9,1,3,3,3], dtype: int8, formula: *f10}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p1}
  expect: {shape: [16,9,1,1,1], digest: "24c4cf6406cdf45fe5f55162f8910321968252ee823102d0752e19303e69db6e"}
- id: conv_integer/layers/n16-c1to1-in160-k8-p3-u8s8-z107.0-per-channel-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,3]}
  inputs:
    x: {shape: [16,1,160], formula: *f17, view: stepped}
    w: {shape: [1,1,8], dtype: int8, formula: *f6}
    x_zero_point: {shape: [], data: "107"}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  expect: {shape: [16,1,159], digest: "86003960d1b4557d1fdf9eed772af385700eb90a52c3a642076df9af896710e2"}
- id: conv_integer/layers/n3-c1to13-in7x48-k5x5-u8u8-z120.133-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [3,1,7,48], formula: *f24}
    w: {shape: [13,1,5,5], formula: &f73 {seed: 6, low: 11, high: 255}}
    x_zero_point: {shape: [], data: "120"}
    w_zero_point: {shape: [13], formula: &f74 {seed: 7, low: 129, high: 137}}
  expect: {shape: [3,13,3,44], digest: "428932603a2a45cacc4ff2b26219cee4ed4949f4985d9a2b08c178dbb62fb5aa"}
- id: conv_integer/layers/c1to16-in69x69-k3x3-s3x3-p2x5to0x1-s8s8-zm128.0-per-channel-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [2,5,0,1]}
  inputs:
    x: {shape: [1,1,69,69], formula: *f7, view: stepped}
    w: {shape: [16,1,3,3], formula: *f8}
    x_zero_point: *x1
    w_zero_point: {shape: [16], patterns: *p1}
  expect: {shape: [1,16,23,25], digest: "080217db1f0c017286f531cb1ba4d94d8bae8dd899f0513089970e118fa8347d"}
- id: conv_integer/layers/n16-c1to3-in67x7-k3x3-s2x2-d2x4-p2x4-s8u8-z37.130-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,4,2,4], dilations: [2,4]}
  inputs:
    x: {shape: [16,1,67,7], formula: *f1}
    w: {shape: [3,1,3,3], dtype: uint8, formula: *f60, view: channels-last}
    x_zero_point: *x5
    w_zero_point: {shape: [3], dtype: uint8, formula: &f75 {seed: 5, low: 126, high: 134}}
  out: *o2
  expect: {shape: [16,3,34,4], digest: bd0367a55f7826d68a6f0a2304f0319d47e490f54627ffaee9ada20f25cf6890}
- id: conv_integer/layers/n16-c3to1-in1x57-k5x5-s2x2-p2x2-u8u8-z0.133-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [16,3,1,57], formula: *f33}
    w: {shape: [1,3,5,5], formula: *f48}
    w_zero_point: *w7
  out: *o5
  expect: {shape: [16,1,1,29], digest: e24625706d909fa46b21d9ef80d198ac21d7c15e2f0febbcfd7bb241a84311ec}
- id: conv_integer/layers/n3-c3to144-in13x13-k3x3-d6x6-p1x0to0x0-u8s8-z135.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,0,0,0], dilations: [6,6]}
  inputs:
    x: {shape: [3,3,13,13], formula: *f33, view: channels-last}
    w: {shape: [144,3,3,3], dtype: int8, formula: *f10, view: channels-last}
    x_zero_point: {shape: [], data: "135"}
    w_zero_point: {shape: [144], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [3,144,2,1], digest: d8688f9a1fcfa6345144bf1344e3a78405e188ce0394d525bdd7f48fdba171ac}
- id: conv_integer/layers/n8-c3to3-in1x96-k3x3-s3x3-p1x1-s8s8-zm128.0-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,1,1,1]}
  inputs:
    x: {shape: [8,3,1,96], formula: *f9, view: channels-last}
    w: {shape: [3,3,3,3], formula: *f10}
    x_zero_point: *x1
    w_zero_point: {shape: [3], patterns: *p1}
  out: *o3
  expect: {shape: [8,3,1,32], digest: e720c0bfbc60fbeb0ab5327b0e835fd1b17d14fdf019c0a9b15cc77c9cb592f1}
- id: conv_integer/layers/c3to256-in2x80-k1x7-s2x2-d1x4-p0x12-u8s8-z114.0
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,12,0,12], dilations: [1,4]}
  inputs:
    x: {shape: [1,3,2,80], formula: *f18}
    w: {shape: [256,3,1,7], dtype: int8, formula: *f16}
    x_zero_point: {shape: [], data: "114"}
  expect: {shape: [1,256,1,40], digest: "3e511b5c7eb06f8e2edfbfa623a72d16e171b128081044a7590cb06fe1a8cbe5"}
- id: conv_integer/layers/g16-c16to16-in8x31-k1x1-s8s8-zm128.0-per-channel-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a26 {groups: 16}
  inputs:
    x: {shape: [1,16,8,31], formula: *f9, view: stepped}
    w: {shape: [16,1,1,1], formula: *f10}
    x_zero_point: *x1
    w_zero_point: {shape: [16], patterns: *p1}
  out: *o3
  expect: {shape: [1,16,8,31], digest: "4c40bc4e82bfafbd98f7abba09e47fccbbadd32cf42fd4544c65c02a6308dc05"}
- id: conv_integer/layers/c32to64-in37-k4-d3-p4-u8s8-z163.0-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [4,4], dilations: [3]}
  inputs:
    x: {shape: [1,32,37], formula: *f46}
    w: {shape: [64,32,4], dtype: int8, formula: *f4, view: channels-last}
    x_zero_point: &x23 {shape: [], data: "163"}
  out: *o2
  expect: {shape: [1,64,36], digest: "5c4142b6907b981dea7272a97bc13dd09364a3ad094116eadf4dcc386cdc30da"}
- id: conv_integer/layers/n17-c64to64-in3-k1-s4-u8u8-z90.130-w-stepped-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: *a20
  inputs:
    x: {shape: [17,64,3], formula: *f24, view: padded-rows}
    w: {shape: [64,64,1], formula: *f55, view: stepped}
    x_zero_point: *x19
    w_zero_point: &w8 {shape: [], data: "130"}
  expect: {shape: [17,64,1], digest: "807104ecd485f5273676c848e064c9a721fdf04194d782124db0a958aa4f4911"}
- id: conv_integer/layers/c45to3-in14x14-k4x4-s4x4-u8s8-z128.0-x-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: *a7
  inputs:
    x: {shape: [1,45,14,14], formula: *f24, view: channel-slice}
    w: {shape: [3,45,4,4], dtype: int8, formula: *f14}
    x_zero_point: *x13
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1,3,3,3], digest: a202daf95178f2333ed37b48adca00880e6d52c7f359e4c6872a7608fe979837}
- id: conv_integer/layers/n16-c8to3-in8x4-k7x7-p1x3to0x0-s8s8-z39.0
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,3,0,0]}
  inputs:
    x: {shape: [16,8,8,4], formula: *f13}
    w: {shape: [3,8,7,7], formula: *f14}
    x_zero_point: *x7
  expect: {shape: [16,3,3,1], digest: "4f272ca54c141f91720aa7c49c8bd23fdb86d968fd68fda2eeb80f4753ef7f63"}
- id: conv_integer/layers/c41to32-in128-k3-s2-d2-p1to2-s8s8-z0.0-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,2], dilations: [2]}
  inputs:
    x: {shape: [1,41,128], formula: *f15}
    w: {shape: [32,41,3], formula: *f16, view: channel-slice}
  expect: {shape: [1,32,64], digest: e0c7882c84adc10607d7c88493d438410f03b86ca677b0a37e25d3a4ab1e36e5}
- id: conv_integer/layers/n16-g16-c16to16-in6x6-k1x1-s2x2-u8u8-z0.125-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], groups: 16}
  inputs:
    x: {shape: [16,16,6,6], formula: *f24, view: padded-rows}
    w: {shape: [16,1,1,1], formula: *f25}
    w_zero_point: *w3
  out: *o1
  expect: {shape: [16,16,3,3], digest: c18f82aab22070afa3b0a80a7a01f8eb07c716fec3531ef28e7e3354d5e7b94e}
- id: conv_integer/layers/n3-c1to1-in2x12x40-k2x2x2-p0x1x0to0x2x0-s8s8-zm128.0-per-channel-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,1,0,0,2,0]}
  inputs:
    x: {shape: [3,1,2,12,40], formula: *f11, view: channels-last}
    w: {shape: [1,1,2,2,2], formula: *f12}
    x_zero_point: *x1
    w_zero_point: {shape: [1], patterns: *p1}
  expect: {shape: [3,1,1,14,39], digest: bf494a10ecd4b8d746ceba5ab44422ce5b7d65f9a11d9e6889762ecf0983dcb1}
- id: conv_integer/layers/n16-c1to64-in12x54-k3x11-s3x2-d6x6-p1x4to0x3-s8u8-z0.130-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [1,4,0,3], dilations: [6,6]}
  inputs:
    x: {shape: [16,1,12,54], formula: *f3}
    w: {shape: [64,1,3,11], dtype: uint8, formula: &f76 {seed: 2, low: 5, high: 255}}
    w_zero_point: {shape: [64], dtype: uint8, formula: &f77 {seed: 3, low: 126, high: 134}}
  expect: {shape: [16,64,1,1], digest: "655671a03f14edf3446c62c091d8371b82acf5965ea7593cd8a59f155457f656"}
- id: conv_integer/layers/n3-c32to4-in3x47-k3x3-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [3,32,3,47], formula: *f3, view: channels-last}
    w: {shape: [4,32,3,3], formula: *f4, view: channels-last}
    x_zero_point: *x1
  out: *o3
  expect: {shape: [3,4,1,45], digest: "74a3ae546ebe20e43bc1cd7e84afab2be53972330560b0a5329c5c908c5596c1"}
- id: conv_integer/layers/g9-c9to27-in269-k3-s2-p3to4-u8u8-z101.121-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], pads: [3,4], groups: 9}
  inputs:
    x: {shape: [1,9,269], formula: *f19}
    w: {shape: [27,1,3], formula: *f37}
    x_zero_point: *x10
    w_zero_point: {shape: [27], formula: *f38}
  out: *o1
  expect: {shape: [1,27,137], digest: "585b1c0e5bfe6e37f401eff630d2cde420e91e67e9083ad75e034dca3d122619"}
- id: conv_integer/layers/n3-c32to320-in8x9-k1x1-s4x4-u8u8-z0.125
  clauses: *c1
  dtypes: [uint8]
  attrs: *a7
  inputs:
    x: {shape: [3,32,8,9], formula: *f26}
    w: {shape: [320,32,1,1], formula: *f50}
    w_zero_point: *w3
  expect: {shape: [3,320,2,3], digest: d258a1ad398c34feb5aefc515d7b468ef1ff160880815d2d47a6a7b7711ff216}
- id: conv_integer/layers/c64to3-in13x13-k4x4-d3x3-s8s8-zm128.5-per-channel-zeros-x-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {dilations: [3,3]}
  inputs:
    x: {shape: [1,64,13,13], formula: *f5, view: channel-slice}
    w: {shape: [3,64,4,4], formula: {seed: 7, low: -53, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [3], formula: {seed: 8, low: 1, high: 9}}
  out: *o6
  expect: {shape: [1,3,4,4], digest: "1c6db0b841d46f4303f7774516fb3038761a6562def7b5f7a3e727a8427704ed"}
- id: conv_integer/layers/g48-c48to48-in46-k4-p1-s8s8-zm128.0-w-channel-slice-x-channel-slice-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1], groups: 48}
  inputs:
    x: {shape: [1,48,46], formula: *f7, view: channel-slice}
    w: {shape: [48,1,4], formula: *f8, view: channel-slice}
    x_zero_point: *x1
  out: *o7
  expect: {shape: [1,48,45], digest: a890070c901edf70e73247ca841f839df446e0f0e8f50d8e5b8781ed14aeccf5}
- id: conv_integer/layers/n9-c4to32-in1x1x41-k1x4x1-s2x2x2-p0x1x0to0x2x0-u8u8-z138.125-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [0,1,0,0,2,0]}
  inputs:
    x: {shape: [9,4,1,1,41], formula: *f26, view: channels-last}
    w: {shape: [32,4,1,4,1], formula: *f50, view: channels-last}
    x_zero_point: &x24 {shape: [], data: "138"}
    w_zero_point: *w3
  out: *o2
  expect: {shape: [9,32,1,1,21], digest: "048170488405baa187765d4ae7c9560917adc1ead9a6d8c76dd0725d311359a2"}
- id: conv_integer/layers/c1to320-in1x1x1-k3x3x3-p1x1x1-u8s8-z0.5-per-channel-zeros-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,1,1,1,1], formula: *f24}
    w: {shape: [320,1,3,3,3], dtype: int8, formula: &f78 {seed: 6, low: -53, high: 63}, view: channels-last}
    w_zero_point: {shape: [320], dtype: int8, formula: &f79 {seed: 7, low: 1, high: 9}}
  expect: {shape: [1,320,1,1,1], digest: f6e4ce04feb396b612b27ea40e868dd82934d8422763eb80178d993768cfdb71}
- id: conv_integer/layers/n8-c1to3-in1x8x37-k3x3x3-s3x3x3-p1x1x1-s8u8-zm128.133-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [8,1,1,8,37], formula: *f13}
    w: {shape: [3,1,3,3,3], dtype: uint8, formula: *f73}
    x_zero_point: *x1
    w_zero_point: {shape: [3], dtype: uint8, formula: *f74}
  expect: {shape: [8,3,1,3,13], digest: eebbea7317e4b308adb80e60d0e3318635f9d2618c495ede5cafa355e7f37aae}
- id: conv_integer/layers/n16-c79to4-in1x1-k3x3-p1x1-u8s8-z0.0-per-channel-w-channels-last-x-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [16,79,1,1], formula: *f18, view: channel-slice}
    w: {shape: [4,79,3,3], dtype: int8, formula: *f16, view: channels-last}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p1}
  out: *o6
  expect: {shape: [16,4,1,1], digest: "00bba0f35ab0b38d2fe6183a5969b717d8d0c8a05d8d28501b96f74ed8bdc8e1"}
- id: conv_integer/layers/c1to47-in2x260-k1x8-s2x2-p0x0to1x2-u8s8-z164.m3-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,0,1,2]}
  inputs:
    x: {shape: [1,1,2,260], formula: *f28, view: channels-last}
    w: {shape: [47,1,1,8], dtype: int8, formula: *f64}
    x_zero_point: {shape: [], data: "164"}
    w_zero_point: {shape: [47], dtype: int8, formula: *f65}
  expect: {shape: [1,47,2,128], digest: "3adf05f65acf4f8a26604672913a5edfb182fbe2f77f5efbafb50479e76d30a7"}
- id: conv_integer/layers/c92to3-in4x4-k3x3-s2x2-p1x1-u8u8-z90.125-per-channel-zeros-w-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [1,92,4,4], formula: *f26}
    w: {shape: [3,92,3,3], formula: *f50, view: channel-slice}
    x_zero_point: *x19
    w_zero_point: {shape: [3], formula: *f51}
  expect: {shape: [1,3,2,2], digest: a72a10a114da97d552152f54eef0674cac4e92a7013b0ea3724c7ca06e2a8acd}
- id: conv_integer/layers/g48-c48to192-in16-k7-s4-d4-p12-s8s8-zm16.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4], pads: [12,12], dilations: [4], groups: 48}
  inputs:
    x: {shape: [1,48,16], formula: *f5}
    w: {shape: [192,1,7], formula: *f6}
    x_zero_point: {shape: [], data: "-16"}
    w_zero_point: {shape: [192], patterns: *p1}
  expect: {shape: [1,192,4], digest: "984a77987ca6c98a7a1e593cc7b44263307fe5085eb4dbb8ca110a390690cf84"}
- id: conv_integer/layers/n3-g144-c144to144-in1x4-k1x1-s2x2-s8s8-z0.0-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], groups: 144}
  inputs:
    x: {shape: [3,144,1,4], formula: *f7}
    w: {shape: [144,1,1,1], formula: *f8}
  out: *o4
  expect: {shape: [3,144,1,2], digest: "4f9358951c9de747d81ff633cd1ff06485457de77524375f48713d7067473ade"}
- id: conv_integer/layers/g2-c2to2-in56x56-k3x3-s2x2-p1x1-u8s8-z136.0-per-channel-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,56,56], formula: *f17}
    w: {shape: [2,1,3,3], dtype: int8, formula: *f6}
    x_zero_point: *x22
    w_zero_point: {shape: [2], dtype: int8, patterns: *p1}
  out: *o9
  expect: {shape: [1,2,28,28], digest: "21cdace7f8d81c7e3c61be7017147ca8e3755f1b027cd8824fde803279b29fcb"}
- id: conv_integer/layers/n9-g33-c33to33-in2x4-k3x3-s3x3-p1x2to0x3-u8s8-z121.0-w-transposed-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,2,0,3], groups: 33}
  inputs:
    x: {shape: [9,33,2,4], formula: *f18, view: channels-last}
    w: {shape: [33,1,3,3], dtype: int8, formula: *f16, view: transposed}
    x_zero_point: *w2
  out: *o2
  expect: {shape: [9,33,1,3], digest: "0e0e443c1369f8af1b7afda4ee076bf4e8864668746047db0cc8209ee59c4d18"}
- id: conv_integer/layers/g16-c16to16-in1x12x12-k3x10x10-s4x4x4-p1x4x4-s8s8-zm128.0-per-channel-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [1,4,4,1,4,4], groups: 16}
  inputs:
    x: {shape: [1,16,1,12,12], formula: *f3}
    w: {shape: [16,1,3,10,10], formula: *f4, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [16], patterns: *p1}
  out: *o2
  expect: {shape: [1,16,1,3,3], digest: d501344e2f4d3d4d3ea144f8392d70bdecf4c512095b4ac89f3461f43e3c919d}
- id: conv_integer/layers/c64to29-in1x5-k3x3-s2x2-p1x1-s8u8-zm9.121-per-channel-zeros-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,64,1,5], formula: *f1, view: channel-slice}
    w: {shape: [29,64,3,3], dtype: uint8, formula: &f80 {seed: 4, low: 0, high: 242}}
    x_zero_point: &x25 {shape: [], data: "-9"}
    w_zero_point: {shape: [29], dtype: uint8, formula: {seed: 5, low: 117, high: 125}}
  expect: {shape: [1,29,1,3], digest: "8925f9bf8fcb3bc32fcb74bff823692c47d4cac9917164961c54bb566ad065f6"}
- id: conv_integer/layers/g2-c2to2-in3x16x16-k1x1x1-u8s8-z0.0
  clauses: *c1
  dtypes: [uint8]
  attrs: *a21
  inputs:
    x: {shape: [1,2,3,16,16], formula: *f19}
    w: {shape: [2,1,1,1,1], dtype: int8, formula: *f12}
  expect: {shape: [1,2,3,16,16], digest: f89e5c70cd2c9b5b19e130e714ac98b8f3155e8438ee98796b66aee408290f1f}
- id: conv_integer/layers/c143to16-in25-k5-s2-d6-u8u8-z160.133-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], dilations: [6]}
  inputs:
    x: {shape: [1,143,25], formula: *f19}
    w: {shape: [16,143,5], formula: *f20}
    x_zero_point: *x20
    w_zero_point: {shape: [16], formula: *f21}
  out: *o1
  expect: {shape: [1,16,1], digest: "78fd05a2e1b4a0a38c877c47bd4688b84c21ec430a6894492e4d6e758e7a0e36"}
- id: conv_integer/layers/c8to3-in12x64-k2x8-s2x2-d6x6-p3x21-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,21,3,21], dilations: [6,6]}
  inputs:
    x: {shape: [1,8,12,64], formula: *f7}
    w: {shape: [3,8,2,8], formula: *f8}
  out: *o1
  expect: {shape: [1,3,6,32], digest: c30a2d47702b83ac0df12e46f9fb7881909b24da6c7d8b39898b287237bcbf89}
- id: conv_integer/layers/c80to32-in3x3x8-k1x1x1-d6x6x6-p0x3x1to0x0x0-s8s8-zm128.0-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,3,1,0,0,0], dilations: [6,6,6]}
  inputs:
    x: {shape: [1,80,3,3,8], formula: *f5}
    w: {shape: [32,80,1,1,1], formula: *f6, view: transposed}
    x_zero_point: *x1
  expect: {shape: [1,32,3,6,9], digest: "8ae939f4f8bbccffcc46fd37a77aab8869f95b27f8dd90659e13fec6276605d9"}
- id: conv_integer/layers/n3-c1to64-in1x16x7-k11x1x3-s3x3x3-p5x0x1-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [5,0,1,5,0,1]}
  inputs:
    x: {shape: [3,1,1,16,7], formula: *f7}
    w: {shape: [64,1,11,1,3], formula: *f8}
    x_zero_point: *x1
  expect: {shape: [3,64,1,6,3], digest: "3c665faa574ad2c726848ad74ff7cd42ba5a592ab89b04d87374551a0cc3ae92"}
- id: conv_integer/layers/n17-c256to1-in1x1-k2x2-p0x0to1x1-s8s8-z0.0-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [17,256,1,1], formula: *f1}
    w: {shape: [1,256,2,2], formula: *f2, view: stepped}
  out: *o2
  expect: {shape: [17,1,1,1], digest: "9d415602b693b3a6de61154601c5cf5dd863644fa12413331e2f793a83d78f54"}
- id: conv_integer/layers/g48-c48to144-in3x3-k3x3-s3x3-u8u8-z0.125-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 48}
  inputs:
    x: {shape: [1,48,3,3], formula: *f28, view: channels-last}
    w: {shape: [144,1,3,3], formula: *f36, view: channels-last}
    w_zero_point: *w3
  out: *o2
  expect: {shape: [1,144,1,1], digest: "034760718818591398c223103279b763eecadaff2ccbe22d2c91760ea8d63298"}
- id: conv_integer/layers/n3-c269to3-in3x3-k1x7-s2x2-p0x2to0x3-s8s8-z0.0-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,2,0,3]}
  inputs:
    x: {shape: [3,269,3,3], formula: *f11, view: channels-last}
    w: {shape: [3,269,1,7], formula: *f12, view: channels-last}
  expect: {shape: [3,3,2,1], digest: ff3fb6a8cbea197596b9e6f7a4e58dae7e078a9c916a5deded134305a4cf5051}
- id: conv_integer/layers/n16-g131-c131to131-in1x1-k1x1-u8u8-z128.125-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {groups: 131}
  inputs:
    x: {shape: [16,131,1,1], formula: *f33}
    w: {shape: [131,1,1,1], formula: *f59, view: transposed}
    x_zero_point: *x13
    w_zero_point: {shape: [131], formula: &f81 {seed: 2, low: 121, high: 129}}
  expect: {shape: [16,131,1,1], digest: "0ebc2dad6125de02516a8590848b1826e44d6b3c4c3cbd36df697b542a2981af"}
- id: conv_integer/layers/c1to4-in1x66x45-k1x1x1-s2x2x2-s8s8-z0.0-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: &a27 {strides: [2,2,2]}
  inputs:
    x: {shape: [1,1,1,66,45], formula: *f11}
    w: {shape: [4,1,1,1,1], formula: *f12}
  out: *o9
  expect: {shape: [1,4,1,33,23], digest: "5c9103ed2764a7e360d95959b2fdeb189ab6588683c5e8177f52140b1aada766"}
- id: conv_integer/layers/n17-g3-c192to3-in1x3-k1x5-s2x2-p0x2to1x1-u8s8-z0.0-w-stepped-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,2,1,1], groups: 3}
  inputs:
    x: {shape: [17,192,1,3], formula: *f26, view: channels-last}
    w: {shape: [3,64,1,5], dtype: int8, formula: *f2, view: stepped}
  out: *o10
  expect: {shape: [17,3,1,1], digest: f48bbede3d0b41c00ebfca0a1694e0ec6bbfd55180f4ad7529d6dad8f763e209}
- id: conv_integer/layers/c1to47-in5x13x64-k3x3x3-s2x2x2-d2x2x2-s8s8-z34.m7-w-stepped-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a16
  inputs:
    x: {shape: [1,1,5,13,64], formula: *f3}
    w: {shape: [47,1,3,3,3], formula: &f82 {seed: 2, low: -63, high: 49}, view: stepped}
    x_zero_point: {shape: [], data: "34"}
    w_zero_point: &w9 {shape: [], data: "-7"}
  out: *o8
  expect: {shape: [1,47,1,5,30], digest: "9da207df64538b0b56ed113351a22b3fbbd643d3265e3e62a90d20e0c848d6bf"}
- id: conv_integer/layers/g8-c8to16-in3x68x3-k1x1x1-s2x2x2-s8s8-zm128.m7-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], groups: 8}
  inputs:
    x: {shape: [1,8,3,68,3], formula: *f11, view: channels-last}
    w: {shape: [16,1,1,1,1], formula: {seed: 8, low: -63, high: 49}}
    x_zero_point: *x1
    w_zero_point: {shape: [16], patterns: {first: F9, step: "0"}}
  out: *o2
  expect: {shape: [1,16,2,34,2], digest: "8d25fdc434d1cbb5649915215e2251d323f024b2e5805aafe6d95bbd24c30973"}
- id: conv_integer/layers/c4to3-in64x64-k1x1-u8s8-z128.0-per-channel-w-channels-last-x-channel-slice
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,4,64,64], formula: *f26, view: channel-slice}
    w: {shape: [3,4,1,1], dtype: int8, formula: *f2, view: channels-last}
    x_zero_point: *x13
    w_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  expect: {shape: [1,3,64,64], digest: "30a6e5205d7a3758de316f731245667fb52ac1f7662887cd141fc4c37220483c"}
- id: conv_integer/layers/c4to64-in65x4-k5x5-s4x4-d4x4-p8x8-s8u8-zm34.133-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [8,8,8,8], dilations: [4,4]}
  inputs:
    x: {shape: [1,4,65,4], formula: *f11, view: channels-last}
    w: {shape: [64,4,5,5], dtype: uint8, formula: *f20, view: channels-last}
    x_zero_point: {shape: [], data: "-34"}
    w_zero_point: {shape: [64], dtype: uint8, patterns: &p2 {first: "85", step: "0"}}
  out: *o2
  expect: {shape: [1,64,17,1], digest: "02239354f23ce473dfdca6d36e21bdb1aa5340d9af44c2b2c86acf3382d51e6e"}
- id: conv_integer/layers/n17-g2-c2to2-in5x32-k5x5-u8s8-z124.0-w-channels-last-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: *a21
  inputs:
    x: {shape: [17,2,5,32], formula: *f28, view: transposed}
    w: {shape: [2,1,5,5], dtype: int8, formula: *f8, view: channels-last}
    x_zero_point: *x18
  expect: {shape: [17,2,1,28], digest: "7248431f5eb4e228393a3b3509a2938f45e34edddb77b02ea2b8613b768eef48"}
- id: conv_integer/layers/n3-g16-c16to16-in133-k3-s3-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: &a28 {strides: [3], groups: 16}
  inputs:
    x: {shape: [3,16,133], formula: *f11}
    w: {shape: [16,1,3], formula: *f12}
    x_zero_point: *x1
  expect: {shape: [3,16,44], digest: "3dc8a283ddf75d92b2c9dd6618aef21d707c4516f9545370e6eaafaf967806d8"}
- id: conv_integer/layers/n8-c47to79-in29-k1-s2-u8u8-z143.133-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a29 {strides: [2]}
  inputs:
    x: {shape: [8,47,29], formula: *f19}
    w: {shape: [79,47,1], formula: *f20}
    x_zero_point: {shape: [], data: "143"}
    w_zero_point: *w7
  out: *o2
  expect: {shape: [8,79,15], digest: ce48c307bc8d71d3108b6e42724b13c7317dec4b76dc9b48ea1a219eca9e976d}
- id: conv_integer/layers/c45to29-in18x32-k1x1-s2x2-u8s8-z126.0
  clauses: *c1
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [1,45,18,32], formula: *f19}
    w: {shape: [29,45,1,1], dtype: int8, formula: *f12}
    x_zero_point: *x16
  expect: {shape: [1,29,9,16], digest: "64907028912a254887e4ce4db691124f0f3a330e23b44d46a8c749e5c58f0665"}
- id: conv_integer/layers/c1to64-in2x7x7-k10x3x3-s2x2x2-p4x0x0to4x1x1-u8u8-z0.121-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [4,0,0,4,1,1]}
  inputs:
    x: {shape: [1,1,2,7,7], formula: *f33}
    w: {shape: [64,1,10,3,3], formula: *f34}
    w_zero_point: {shape: [64], formula: &f83 {seed: 2, low: 117, high: 125}}
  expect: {shape: [1,64,1,3,3], digest: "1b1ce8a6a6b72e453ffc61023da63d370ab4e6fbbffdea680f41edb85514c9b5"}
- id: conv_integer/layers/c28to32-in1x5x32-k1x1x1-u8u8-z155.121-per-channel-zeros-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,28,1,5,32], formula: *f24}
    w: {shape: [32,28,1,1,1], formula: &f84 {seed: 6, low: 0, high: 242}}
    x_zero_point: {shape: [], data: "155"}
    w_zero_point: {shape: [32], formula: &f85 {seed: 7, low: 117, high: 125}}
  out: *o10
  expect: {shape: [1,32,1,5,32], digest: "6aaebf0793f042205e590c2b7b49ffd1a76c6589421df3a0fe96d31b96a62e6f"}
- id: conv_integer/layers/n8-g3-c228to12-in1x1-k1x7-s2x1-p1x4-u8s8-z165.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,4,1,4], groups: 3}
  inputs:
    x: {shape: [8,228,1,1], formula: *f33}
    w: {shape: [12,76,1,7], dtype: int8, formula: *f10}
    x_zero_point: *x9
    w_zero_point: {shape: [12], dtype: int8, patterns: *p1}
  expect: {shape: [8,12,2,3], digest: "606f558e014930f9c1669f03c71c28945c4631568e39cd308c6c7f4077c7bfb9"}
- id: conv_integer/layers/n3-g2-c2to2-in68x32-k1x7-s2x2-d3x3-p0x8to0x9-s8s8-zm128.0-per-channel-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,8,0,9], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [3,2,68,32], formula: *f9}
    w: {shape: [2,1,1,7], formula: *f10, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [2], patterns: *p1}
  expect: {shape: [3,2,34,16], digest: "77db5a8f331558284efae0986e9108a0462bd4b2ea8e3410158da227500e786e"}
- id: conv_integer/layers/n3-c1to1-in7x33x8-k1x5x1-s2x1x2-p0x2x0-u8s8-z0.0-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,1,2], pads: [0,2,0,0,2,0]}
  inputs:
    x: {shape: [3,1,7,33,8], formula: *f28, view: channels-last}
    w: {shape: [1,1,1,5,1], dtype: int8, formula: *f8, view: channels-last}
  out: *o1
  expect: {shape: [3,1,4,33,4], digest: "9a27653b48eb270c4233146dd1e9e18c79c9d227ca223b1ab9cb8681b795439b"}
- id: conv_integer/layers/c32to32-in1x32-k3x3-s1x3-d2x2-p2x2-u8u8-z128.121-per-channel-zeros-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,3], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,32,1,32], formula: *f28, view: channels-last}
    w: {shape: [32,32,3,3], formula: *f29}
    x_zero_point: *x13
    w_zero_point: {shape: [32], formula: *f30}
  out: *o8
  expect: {shape: [1,32,1,11], digest: d0b556d7aa923f7d5f777b3a969dce84c19a0e2b6513269d5840f5c8c25246f8}
- id: conv_integer/layers/g2-c2to2-in37x37-k3x3-d2x3-u8u8-z131.121-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [2,3], groups: 2}
  inputs:
    x: {shape: [1,2,37,37], formula: *f26}
    w: {shape: [2,1,3,3], formula: *f80, view: channels-last}
    x_zero_point: *x15
    w_zero_point: *w2
  expect: {shape: [1,2,33,31], digest: aea66c619ad5c178456c04545b73e56735b3c9d6e49bb9e2f92d5542bc6de631}
- id: conv_integer/layers/n2-c64to32-in12x12-k1x1-s8s8-zm128.5-x-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [2,64,12,12], formula: *f15, view: padded-rows}
    w: {shape: [32,64,1,1], formula: *f22}
    x_zero_point: *x1
    w_zero_point: *x6
  expect: {shape: [2,32,12,12], digest: bcb8db45f9365290b6cb76d5de4e7d72da10d71357b5fc9764775a4d3d71f33a}
- id: conv_integer/layers/c64to39-in64-k2-u8u8-z104.125-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,64,64], formula: *f26, view: channels-last}
    w: {shape: [39,64,2], formula: *f50, view: channels-last}
    x_zero_point: *x14
    w_zero_point: {shape: [39], formula: *f51}
  out: *o2
  expect: {shape: [1,39,63], digest: "4baaa882a47a1b3631e402059364e3bd02c6a167ab35beded1cad53de0cb3abf"}
- id: conv_integer/layers/g2-c2to2-in172x13-k4x4-s4x4-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], groups: 2}
  inputs:
    x: {shape: [1,2,172,13], formula: *f3}
    w: {shape: [2,1,4,4], formula: *f4}
    x_zero_point: *x1
  out: *o1
  expect: {shape: [1,2,43,3], digest: "8fae11b921e4fd2de7427eadfb44b7cfc5b55b0ffd72e1c01e4f625b14c7e63c"}
- id: conv_integer/layers/n3-g3-c192to9-in32-k1-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a10
  inputs:
    x: {shape: [3,192,32], formula: *f1}
    w: {shape: [9,64,1], formula: *f2}
    x_zero_point: *x1
  expect: {shape: [3,9,32], digest: bb0dad0db2ccf385ed38bd388249febde7f7c2d999b81179e2e7130f047d6524}
- id: conv_integer/layers/c64to3-in8x5-k5x5-s2x2-s8s8-z3.0-per-channel-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,64,8,5], formula: *f5}
    w: {shape: [3,64,5,5], formula: *f6, view: channels-last}
    x_zero_point: {shape: [], data: "3"}
    w_zero_point: {shape: [3], patterns: *p1}
  expect: {shape: [1,3,2,1], data: -22341 117375 32609 2367 91176 -34993}
- id: conv_integer/layers/c3to256-in61-k1-s2-s8s8-z0.0-per-channel-w-channels-last-x-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a29
  inputs:
    x: {shape: [1,3,61], formula: *f13, view: transposed}
    w: {shape: [256,3,1], formula: *f14, view: channels-last}
    w_zero_point: {shape: [256], patterns: *p1}
  expect: {shape: [1,256,31], digest: "4d9645f4a12814e8268e8380b9437af7aa75a8ddad6494a3618fcb3d08ab4a4a"}
- id: conv_integer/layers/n16-c1to3-in2x64-k2x2-s2x2-s8s8-zm128.0-per-channel-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [16,1,2,64], formula: *f15}
    w: {shape: [3,1,2,2], formula: *f16}
    x_zero_point: *x1
    w_zero_point: {shape: [3], patterns: *p1}
  out: &o11 {view: offset}
  expect: {shape: [16,3,1,32], digest: "43c7549d197ec10e4f4d80a2f76745e5481e682e2b1cc1cf771a2fa26df0246c"}
- id: conv_integer/layers/g3-c192to45-in20x1-k1x1-p3x2-s8u8-z0.125-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [3,2,3,2], groups: 3}
  inputs:
    x: {shape: [1,192,20,1], formula: *f9, view: channels-last}
    w: {shape: [45,64,1,1], dtype: uint8, formula: *f59, view: channels-last}
    w_zero_point: {shape: [45], dtype: uint8, formula: *f81}
  out: *o1
  expect: {shape: [1,45,26,5], digest: "270bde015513b26c126397ef5a1b90027955b3ca723c1356337cfdf015940d1d"}
- id: conv_integer/layers/g9-c9to9-in8x21-k7x7-p0x1to0x0-u8s8-z109.0-per-channel-w-transposed-y-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,1,0,0], groups: 9}
  inputs:
    x: {shape: [1,9,8,21], formula: *f17}
    w: {shape: [9,1,7,7], dtype: int8, formula: *f6, view: transposed}
    x_zero_point: {shape: [], data: "109"}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p1}
  out: *o11
  expect: {shape: [1,9,2,16], digest: "547501ebb17fc5de38b2cde386daa7aec0c301c37ce41bc39567d906fbf417b4"}
- id: conv_integer/layers/n17-c4to4-in1x32-k3x3-p1x1-u8u8-z128.125-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [17,4,1,32], formula: *f26, view: channels-last}
    w: {shape: [4,4,3,3], formula: *f50, view: channels-last}
    x_zero_point: *x13
    w_zero_point: {shape: [4], formula: *f51}
  out: *o2
  expect: {shape: [17,4,1,32], digest: "9a9ded43a4da14344a832cf9471afb47b6792c2d03618b77187e41560712608a"}
- id: conv_integer/layers/g4-c16to148-in2x64-k4x4-p1x0to1x1-u8u8-z123.125-per-channel-zeros-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,0,1,1], groups: 4}
  inputs:
    x: {shape: [1,16,2,64], formula: *f26}
    w: {shape: [148,4,4,4], formula: *f50}
    x_zero_point: &x26 {shape: [], data: "123"}
    w_zero_point: {shape: [148], formula: *f51}
  out: *o9
  expect: {shape: [1,148,1,62], digest: "1148af99ff5516247a53498092d717496bca43852e1e98791e339b8031782e62"}
- id: conv_integer/layers/c32to1-in1x2x5-k3x6x6-p1x2x2-s8s8-z0.0-per-channel-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,2,2,1,2,2]}
  inputs:
    x: {shape: [1,32,1,2,5], formula: *f7, view: padded-rows}
    w: {shape: [1,32,3,6,6], formula: *f8}
    w_zero_point: {shape: [1], patterns: *p1}
  out: *o2
  expect: {shape: [1,1,1,1,4], data: -21842 9378 -8328 16080}
- id: conv_integer/layers/g2-c160to2-in2x5-k6x6-s2x2-d3x2-p7x5to8x5-s8s8-zm128.0-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [7,5,8,5], dilations: [3,2], groups: 2}
  inputs:
    x: {shape: [1,160,2,5], formula: *f3}
    w: {shape: [2,80,6,6], formula: *f4}
    x_zero_point: *x1
  out: *o4
  expect: {shape: [1,2,1,3], data: 0 0 0 0 0 0}
- id: conv_integer/layers/n8-c3to32-in3x47-k3x3-s2x2-u8s8-z166.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [8,3,3,47], formula: *f19}
    w: {shape: [32,3,3,3], dtype: int8, formula: *f12}
    x_zero_point: *x11
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  expect: {shape: [8,32,1,23], digest: "4cec9a480e3740684e200290bd6228cfad07e4bf906733eca4a4b205d9eb2cdf"}
- id: conv_integer/layers/c1to32-in13x61-k5x5-p1x2to1x1-s8s8-zm128.0-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,2,1,1]}
  inputs:
    x: {shape: [1,1,13,61], formula: *f3, view: channels-last}
    w: {shape: [32,1,5,5], formula: *f4}
    x_zero_point: *x1
  out: *o10
  expect: {shape: [1,32,11,60], digest: "05d8150c1b8e928cd7c93a94d9e3068c7ab9a011166fe14e02dd82818a5f3770"}
- id: conv_integer/layers/n16-g144-c144to144-in1x1-k3x3-p1x1-s8s8-zm128.0-per-channel-w-channel-slice-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [16,144,1,1], formula: *f9, view: channels-last}
    w: {shape: [144,1,3,3], formula: *f10, view: channel-slice}
    x_zero_point: *x1
    w_zero_point: {shape: [144], patterns: *p1}
  expect: {shape: [16,144,1,1], digest: "4b5dc18f19b55c309b4c975fd2896b49f78d8b3c4191bedd64990ad110eca43e"}
- id: conv_integer/layers/n3-g3-c135to192-in4x4-k1x1-s5x2-u8u8-z128.133-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [5,2], groups: 3}
  inputs:
    x: {shape: [3,135,4,4], formula: *f26, view: channels-last}
    w: {shape: [192,45,1,1], formula: *f41}
    x_zero_point: *x13
    w_zero_point: *w7
  out: *o2
  expect: {shape: [3,192,1,2], digest: "6f26a58cda51240bdeb8c7b80c98568919e1909cb82674e0cafb7bc82c591a5f"}
- id: conv_integer/layers/n8-g2-c2to16-in3x25-k2x2-d2x2-u8s8-z0.0-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,2,3,25], formula: *f28}
    w: {shape: [16,1,2,2], dtype: int8, formula: *f8}
  out: *o2
  expect: {shape: [8,16,1,23], digest: ee61b9b1866c130e210dda634a484f381a39e8758f0d3893b592452e910ec698}
- id: conv_integer/layers/n3-c268to3-in3x3-k4x1-s3x3-d2x2-p2x0to3x0-u8u8-z0.130-per-channel-zeros-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,0,3,0], dilations: [2,2]}
  inputs:
    x: {shape: [3,268,3,3], formula: *f46, view: transposed}
    w: {shape: [3,268,4,1], formula: *f76}
    w_zero_point: {shape: [3], formula: *f77}
  expect: {shape: [3,3,1,1], digest: "5140db0e4e16affb2a360c44f1e0216a295d0ed68a25728c8e10b8fe0c4e9243"}
- id: conv_integer/layers/n16-c32to32-in12-k3-s3-p1-s8s8-z0.0-per-channel-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3], pads: [1,1]}
  inputs:
    x: {shape: [16,32,12], formula: *f3}
    w: {shape: [32,32,3], formula: *f4, view: channel-slice}
    w_zero_point: {shape: [32], patterns: *p1}
  expect: {shape: [16,32,4], digest: "62cd279bb0252fac5bf61801622a2eb8b6c043bad7d88a01a436da58e485dbce"}
- id: conv_integer/layers/n16-g9-c9to9-in1x8-k3x3-s2x2-p1x1-s8u8-z0.125-x-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [16,9,1,8], formula: *f11, view: transposed}
    w: {shape: [9,1,3,3], dtype: uint8, formula: *f35}
    w_zero_point: &w10 {shape: [], dtype: uint8, data: "125"}
  out: *o1
  expect: {shape: [16,9,1,4], digest: "051af95db24ff010b74523dbee881d9ad5dc4c055ebedb9f3165492ad194f5ae"}
- id: conv_integer/layers/g2-c2to2-in1x65x65-k1x1x7-s2x2x2-d2x2x2-p0x0x6-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,0,6,0,0,6], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,1,65,65], formula: *f11}
    w: {shape: [2,1,1,1,7], formula: *f12}
  expect: {shape: [1,2,1,33,33], digest: e42d38e7649cabd2fb9ee2bd3a70672b2b4287c821614e1cd2892d834dfc494a}
- id: conv_integer/layers/n3-g2-c2to6-in8x71-k1x8-s2x2-p0x3to0x4-u8u8-z0.133-w-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,3,0,4], groups: 2}
  inputs:
    x: {shape: [3,2,8,71], formula: *f19}
    w: {shape: [6,1,1,8], formula: *f20, view: transposed}
    w_zero_point: *w7
  out: *o1
  expect: {shape: [3,6,4,36], digest: c787e37fc06d66f18769e6149c53f27a3ba3b6d1f399e4f9841ecd4e23737296}
- id: conv_integer/layers/n16-g16-c16to16-in8x4-k1x5-s4x4-d2x2-p0x4-u8u8-z149.130-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [0,4,0,4], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [16,16,8,4], formula: *f17}
    w: {shape: [16,1,1,5], formula: *f57}
    x_zero_point: {shape: [], data: "149"}
    w_zero_point: *w8
  out: *o2
  expect: {shape: [16,16,2,1], digest: "7cae20989075b102b78530f7b734ab98a232b2828a7e8552035a881dd41b959b"}
- id: conv_integer/layers/g9-c9to9-in3x74-k1x1-s3x1-d2x2-p9x9to10x10-u8s8-z128.m7-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1], pads: [9,9,10,10], dilations: [2,2], groups: 9}
  inputs:
    x: {shape: [1,9,3,74], formula: *f26, view: channels-last}
    w: {shape: [9,1,1,1], dtype: int8, formula: &f86 {seed: 4, low: -63, high: 49}, view: channels-last}
    x_zero_point: *x13
    w_zero_point: {shape: [9], dtype: int8, formula: {seed: 5, low: -11, high: -3}}
  expect: {shape: [1,9,8,93], digest: d7364bdd41c26b73a8b5bec16cc4bacdf97e7032ecbbf1e30fda974ec56c1550}
- id: conv_integer/layers/c3to256-in1x3-k3x3-s2x1-p1x1to2x2-s8s8-zm128.m7-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,3,1,3], formula: *f3}
    w: {shape: [256,3,3,3], formula: *f82}
    x_zero_point: *x1
    w_zero_point: {shape: [256], formula: &f87 {seed: 3, low: -11, high: -3}}
  expect: {shape: [1,256,1,4], digest: "986602c3cb1489d39a4610399912dad8a9ad8169ae0693230374de28ba04456b"}
- id: conv_integer/layers/g33-c33to33-in8-k9-p16-u8u8-z124.133-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [16,16], groups: 33}
  inputs:
    x: {shape: [1,33,8], formula: *f26}
    w: {shape: [33,1,9], formula: *f41}
    x_zero_point: *x18
    w_zero_point: *w7
  out: *o2
  expect: {shape: [1,33,32], digest: "94d8f5c4d2f48dbb7341f628e2ba255ccbab01903f2a2f1625fe4bc6caace37f"}
- id: conv_integer/layers/c1to47-in5x76x8-k3x3x3-d2x6x4-p1x1x1to0x0x0-u8u8-z128.130
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1,1,0,0,0], dilations: [2,6,4]}
  inputs:
    x: {shape: [1,1,5,76,8], formula: *f46}
    w: {shape: [47,1,3,3,3], formula: *f76}
    x_zero_point: *x13
    w_zero_point: *w8
  expect: {shape: [1,47,2,65,1], digest: "09eb99c8be2666dfb01cd304c9f7999b89133e7dbb50593120f63b6a5d65a322"}
- id: conv_integer/layers/c69to15-in141-k4-p1-s8s8-zm128.0-per-channel-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a12
  inputs:
    x: {shape: [1,69,141], formula: *f13}
    w: {shape: [15,69,4], formula: *f14, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [15], patterns: *p1}
  expect: {shape: [1,15,140], digest: cf876d311532e2d0f6fc868f4c876738aea2caa4bc4d52a663a1f20fca17be1f}
- id: conv_integer/layers/n8-c3to12-in14x14-k3x3-s2x2-p1x1-u8s8-z0.m3-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [8,3,14,14], formula: *f28}
    w: {shape: [12,3,3,3], dtype: int8, formula: *f64}
    w_zero_point: {shape: [], dtype: int8, data: "-3"}
  out: *o8
  expect: {shape: [8,12,7,7], digest: "16d99e2777a75d9be5589bec4eab7559549e085a5eee31f294ad4dec43c63d66"}
- id: conv_integer/layers/c8to32-in65x7-k3x3-s2x2-p1x1-s8s8-zm128.0-x-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,8,65,7], formula: *f5, view: offset}
    w: {shape: [32,8,3,3], formula: *f6}
    x_zero_point: *x1
  out: *o8
  expect: {shape: [1,32,33,4], digest: "611a94981ef5bdf31924aa728503d2b89af70d50a9755707c0b99220b4922b7b"}
- id: conv_integer/layers/n16-c4to64-in8-k2-s2-u8s8-z160.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a29
  inputs:
    x: {shape: [16,4,8], formula: *f19, view: channels-last}
    w: {shape: [64,4,2], dtype: int8, formula: *f12, view: channels-last}
    x_zero_point: *x20
  out: *o2
  expect: {shape: [16,64,4], digest: "174d242a90029ac4ee96fe42d69e80552b3d5dd8b9dd9c182ad48b2716423f51"}
- id: conv_integer/layers/c39to28-in2x7x7-k4x1x3-s3x3x3-d3x3x3-p4x0x3to5x0x3-s8s8-zm128.0-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [4,0,3,5,0,3], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,39,2,7,7], formula: *f13, view: channel-slice}
    w: {shape: [28,39,4,1,3], formula: *f14}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [1,28,1,3,3], digest: d263c7c60b6f980623510b23a02228fd669b558f1957db7883b706b247133c92}
- id: conv_integer/layers/c4to32-in33x63-k1x7-s2x2-d2x2-p0x5to0x6-u8s8-z0.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,5,0,6], dilations: [2,2]}
  inputs:
    x: {shape: [1,4,33,63], formula: *f19, view: channels-last}
    w: {shape: [32,4,1,7], dtype: int8, formula: *f12, view: channels-last}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  out: *o3
  expect: {shape: [1,32,17,31], digest: f2ed853d96748bcabdefed5889294f187a26ec3a3902e653cc8b6c6208f758a5}
- id: conv_integer/layers/g2-c2to6-in68x64-k1x1-s2x2-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [1,2,68,64], formula: *f1, view: channels-last}
    w: {shape: [6,1,1,1], formula: *f2, view: channels-last}
    x_zero_point: *x1
  out: *o3
  expect: {shape: [1,6,34,32], digest: e0c7cabd372f3c9de36d8bf2ec3a70a93160ec4469660970cf68c8490ac2251b}
- id: conv_integer/layers/c48to71-in60-k3-s4-p1-u8s8-z128.0-w-channel-slice-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4], pads: [1,1]}
  inputs:
    x: {shape: [1,48,60], formula: *f17, view: channels-last}
    w: {shape: [71,48,3], dtype: int8, formula: *f6, view: channel-slice}
    x_zero_point: *x13
  expect: {shape: [1,71,15], digest: "8a63256516ab99ab5af79831ce4e1f1aa6aa5a215002ef76434fbd3aee1dd0d3"}
- id: conv_integer/layers/n16-c3to45-in1x8-k7x7-s3x3-p3x3-u8s8-z0.0
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [3,3,3,3]}
  inputs:
    x: {shape: [16,3,1,8], formula: *f28}
    w: {shape: [45,3,7,7], dtype: int8, formula: *f8}
  expect: {shape: [16,45,1,3], digest: a58c27d8f9571ca6948fc30e55e58f9da452a6e1f63bbe585816b14cdb33a473}
- id: conv_integer/layers/n16-g2-c40to128-in4-k3-d3-p1to2-s8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,2], dilations: [3], groups: 2}
  inputs:
    x: {shape: [16,40,4], formula: *f5}
    w: {shape: [128,20,3], formula: *f6}
    w_zero_point: {shape: [128], patterns: *p1}
  expect: {shape: [16,128,1], digest: "2db7c083dc7ca3874bdc2bac90256bca75a6c0788d19d0030e2b913f08915a8e"}
- id: conv_integer/layers/g8-c8to8-in3x263-k3x3-s4x1-p4x4to0x3-s8s8-z0.0-per-channel-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,1], pads: [4,4,0,3], groups: 8}
  inputs:
    x: {shape: [1,8,3,263], formula: *f5}
    w: {shape: [8,1,3,3], formula: *f6}
    w_zero_point: {shape: [8], patterns: *p1}
  out: *o2
  expect: {shape: [1,8,2,268], digest: "334e01ed8fc7d208c45efb70149fcf2bf45c8b176aa4e07ff771aa9faa2d06a7"}
- id: conv_integer/layers/g2-c6to144-in133-k1-u8s8-z125.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a21
  inputs:
    x: {shape: [1,6,133], formula: *f18, view: channels-last}
    w: {shape: [144,3,1], dtype: int8, formula: *f16, view: channels-last}
    x_zero_point: *w3
  out: *o2
  expect: {shape: [1,144,133], digest: "380d861a4acdb11eca7c7ca710ff203b5812acb22632e28199dcdb0d6314c630"}
- id: conv_integer/layers/n3-c1to32-in128x3-k3x5-p1x1to2x1-u8u8-z128.133-per-channel-zeros-w-stepped-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,1,2,1]}
  inputs:
    x: {shape: [3,1,128,3], formula: *f17}
    w: {shape: [32,1,3,5], formula: *f44, view: stepped}
    x_zero_point: *x13
    w_zero_point: {shape: [32], formula: *f45}
  out: *o6
  expect: {shape: [3,32,129,1], digest: "08af9eb9f710a65eaceb312b3e70fc49b969861a502d1a44b68627fef26b625c"}
- id: conv_integer/layers/c1to128-in1x64-k3x3-p1x0to1x1-s8s8-z0.m7-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0,1,1]}
  inputs:
    x: {shape: [1,1,1,64], formula: *f1, view: padded-rows}
    w: {shape: [128,1,3,3], formula: *f86}
    w_zero_point: *w9
  out: *o2
  expect: {shape: [1,128,1,63], digest: ecb2f36ebe168fd6bc4df9a2b0dd1a7f6a4a7b79ae1c31150707ae7a96024488}
- id: conv_integer/layers/n16-c1to3-in143-k4-u8s8-z0.0-per-channel-w-stepped-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [16,1,143], formula: *f26}
    w: {shape: [3,1,4], dtype: int8, formula: *f2, view: stepped}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  out: *o9
  expect: {shape: [16,3,140], digest: c977891e023105761a69f54c3702147b643fbfc89f5435c1e5f4c8bfcdb10fb0}
- id: conv_integer/layers/g2-c128to2-in128-k4-s2-p1to2-u8s8-z0.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], pads: [1,2], groups: 2}
  inputs:
    x: {shape: [1,128,128], formula: *f17, view: transposed}
    w: {shape: [2,64,4], dtype: int8, formula: *f6}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p1}
  expect: {shape: [1,2,64], digest: "8b4e683d14310f3f5f78195ef178820a9c32303f066c50d1f509c525f8119f65"}
- id: conv_integer/layers/n24-c64to80-in1x3-k1x1-s1x3-s8s8-zm128.m3-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,3]}
  inputs:
    x: {shape: [24,64,1,3], formula: *f1}
    w: {shape: [80,64,1,1], formula: *f39, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [80], formula: *f40}
  out: *o3
  expect: {shape: [24,80,1,1], digest: "0751193464f42212ec38f883bdfb92056a06a43a512c7dcb344085d55f811029"}
- id: conv_integer/layers/g48-c48to48-in1x2x61-k1x1x1-s2x2x2-u8s8-z110.m7-per-channel-zeros-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,2,61], formula: *f17}
    w: {shape: [48,1,1,1,1], dtype: int8, formula: &f88 {seed: 7, low: -63, high: 49}}
    x_zero_point: {shape: [], data: "110"}
    w_zero_point: {shape: [48], dtype: int8, formula: &f89 {seed: 8, low: -11, high: -3}}
  out: *o2
  expect: {shape: [1,48,1,1,31], digest: "688e1cddc6f43e30a005117033f65c21d199f38534306c646d2839a5df3ab1e4"}
- id: conv_integer/layers/n8-c64to80-in1x1-k1x1-p0x0to1x3-u8s8-z145.0-per-channel-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,0,1,3]}
  inputs:
    x: {shape: [8,64,1,1], formula: *f18}
    w: {shape: [80,64,1,1], dtype: int8, formula: *f16}
    x_zero_point: {shape: [], data: "145"}
    w_zero_point: {shape: [80], dtype: int8, patterns: *p1}
  out: *o9
  expect: {shape: [8,80,2,4], digest: f389f27c8053fd601ff90549d5f79419318bec460a36f6c1b5700112f2fdb624}
- id: conv_integer/layers/n3-c12to64-in1x48-k3x3-s2x2-p1x1-s8u8-zm128.125
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [3,12,1,48], formula: *f11}
    w: {shape: [64,12,3,3], dtype: uint8, formula: *f35}
    x_zero_point: *x1
    w_zero_point: *w10
  expect: {shape: [3,64,1,24], digest: "172c53b1806069de8062324cc8eb73f179ec2b784da2dda4bb5085a355785335"}
- id: conv_integer/layers/n16-g16-c16to48-in3x3x3-k3x3x3-s2x1x1-s8s8-zm128.0-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1,1], groups: 16}
  inputs:
    x: {shape: [16,16,3,3,3], formula: *f1}
    w: {shape: [48,1,3,3,3], formula: *f2, view: channels-last}
    x_zero_point: *x1
  expect: {shape: [16,48,1,1,1], digest: "8c6bab8060e6e44989135c454daab9ac5a058d5f1ee0f418510fc33ef471d3ba"}
- id: conv_integer/layers/g3-c9to141-in8x4-k3x3-s4x4-d1x2-p2x4to0x0-u8u8-z0.125-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [2,4,0,0], dilations: [1,2], groups: 3}
  inputs:
    x: {shape: [1,9,8,4], formula: *f46}
    w: {shape: [141,3,3,3], formula: {seed: 2, low: 0, high: 250}}
    w_zero_point: {shape: [141], formula: {seed: 3, low: 121, high: 129}}
  expect: {shape: [1,141,2,1], digest: "8a8c6566a2f624c7946a45c0b6ff505a432a2e1b651b24d077a26134ac516b3b"}
- id: conv_integer/layers/n8-g2-c8to8-in80-k4-d3-s8u8-zm128.125
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [3], groups: 2}
  inputs:
    x: {shape: [8,8,80], formula: *f5}
    w: {shape: [8,4,4], dtype: uint8, formula: *f27}
    x_zero_point: *x1
    w_zero_point: *w10
  out: *o1
  expect: {shape: [8,8,71], digest: "3cafbade09de485ea74c9d1f652d6c143aa84915c67280fbb6df47ed856eb7b8"}
- id: conv_integer/layers/g3-c12to192-in1x8x16-k3x3x3-s4x4x4-p1x1x1-s8s8-zm128.0-w-transposed-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1], groups: 3}
  inputs:
    x: {shape: [1,12,1,8,16], formula: *f15, view: transposed}
    w: {shape: [192,4,3,3,3], formula: *f16, view: transposed}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [1,192,1,2,4], digest: "848e3ea09b51ee4430cf2db2763a62cc78b8a184ba5411088c028b789d54f64d"}
- id: conv_integer/layers/c45to32-in3x3-k3x3-s8s8-z0.5-per-channel-zeros-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,45,3,3], formula: *f15, view: channels-last}
    w: {shape: [32,45,3,3], formula: *f22, view: stepped}
    w_zero_point: {shape: [32], formula: *f23}
  out: *o1
  expect: {shape: [1,32,1,1], digest: "772910b004c22f5c51c4d513f9f72bb735ba9319da9903824e19718e87650bcb"}
- id: conv_integer/layers/g144-c144to144-in3x3-k5x5-s2x2-p2x2to1x2-u8s8-z0.0-per-channel-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,1,2], groups: 144}
  inputs:
    x: {shape: [1,144,3,3], formula: *f19}
    w: {shape: [144,1,5,5], dtype: int8, formula: *f12, view: channels-last}
    w_zero_point: {shape: [144], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [1,144,1,2], digest: "4197f7ff178618c4bde1d8ce3d8cd5ce3abaefcafcb9b7c12d69867f14e7adc0"}
- id: conv_integer/layers/c47to1-in8x32-k3x3-u8u8-z0.121-per-channel-zeros-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,47,8,32], formula: *f19}
    w: {shape: [1,47,3,3], formula: *f37}
    w_zero_point: {shape: [1], formula: *f38}
  out: *o9
  expect: {shape: [1,1,6,30], digest: b21af9452e499100012c8c1a219ee37f5da0f8ff3b34a3c718ff2f8f9a81ed62}
- id: conv_integer/layers/c64to8-in2x133-k1x1-d2x2-p1x4to1x2-u8u8-z0.121-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,4,1,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,64,2,133], formula: *f26, view: transposed}
    w: {shape: [8,64,1,1], formula: *f80}
    w_zero_point: *w2
  expect: {shape: [1,8,4,139], digest: edff6a7cb95cfed4f19cbc9b5f8a1eda0b12e96811a4d9910543a67bcdd874cc}
- id: conv_integer/layers/n16-c44to28-in1x13-k1x6-s4x4-p0x3to0x2-s8s8-zm128.0-per-channel-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [0,3,0,2]}
  inputs:
    x: {shape: [16,44,1,13], formula: *f7}
    w: {shape: [28,44,1,6], formula: *f8, view: transposed}
    x_zero_point: *x1
    w_zero_point: {shape: [28], patterns: *p1}
  out: *o1
  expect: {shape: [16,28,1,4], digest: dcf7fad4d44e4f9d62b606ba2488dafa7d14a5ebe92aaa7e3cf4273da7441afe}
- id: conv_integer/layers/n3-c1to4-in66x8-k3x3-p1x1-u8s8-z0.m3-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [3,1,66,8], formula: *f28, view: channels-last}
    w: {shape: [4,1,3,3], dtype: int8, formula: *f64}
    w_zero_point: {shape: [4], dtype: int8, formula: *f65}
  expect: {shape: [3,4,66,8], digest: "6b33533cbab309433e1b2d1fa1afcea7692859faffb545423375e42c8a658fa2"}
- id: conv_integer/layers/g2-c90to2-in8x9-k3x3-s3x3-s8u8-zm128.130-per-channel-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a19
  inputs:
    x: {shape: [1,90,8,9], formula: *f3}
    w: {shape: [2,45,3,3], dtype: uint8, formula: *f76, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [2], dtype: uint8, patterns: {first: "82", step: "0"}}
  out: *o2
  expect: {shape: [1,2,2,3], digest: b06a95b8e8e93e4e770a0c6dd89bcd7da496ff1ed2300b90a1ed01fc26b7dea2}
- id: conv_integer/layers/n8-c1to1-in41x41-k1x3-s3x1-d2x2-s8s8-zm128.0-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1], dilations: [2,2]}
  inputs:
    x: {shape: [8,1,41,41], formula: *f15}
    w: {shape: [1,1,1,3], formula: *f16}
    x_zero_point: *x1
  out: *o7
  expect: {shape: [8,1,14,37], digest: "330f045eba979f4523959423d3559b8e3c908a4f5bbb4c3ca6fe707254d6c88b"}
- id: conv_integer/layers/n16-g16-c208to464-in1x1-k1x1-s8s8-zm128.0-per-channel-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a26
  inputs:
    x: {shape: [16,208,1,1], formula: *f5}
    w: {shape: [464,13,1,1], formula: *f6}
    x_zero_point: *x1
    w_zero_point: {shape: [464], patterns: *p1}
  out: *o7
  expect: {shape: [16,464,1,1], digest: "1b78f8d7db00abe969920ac1c3d621bc38a4576a45f4e63b7f87bcad22033bf2"}
- id: conv_integer/layers/c64to95-in2x63-k1x1-s3x2-s8s8-zm128.0-w-channel-slice-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a30 {strides: [3,2]}
  inputs:
    x: {shape: [1,64,2,63], formula: *f13, view: channels-last}
    w: {shape: [95,64,1,1], formula: *f14, view: channel-slice}
    x_zero_point: *x1
  out: *o1
  expect: {shape: [1,95,1,32], digest: "7d8955b3f03fd5de4f72abd7af0a056a16b45ca17ac0d721f943321050960996"}
- id: conv_integer/layers/n16-g33-c33to33-in3-k4-p4to0-s8u8-z0.130-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [4,0], groups: 33}
  inputs:
    x: {shape: [16,33,3], formula: *f5}
    w: {shape: [33,1,4], dtype: uint8, formula: *f57}
    w_zero_point: {shape: [33], dtype: uint8, formula: *f58}
  expect: {shape: [16,33,4], digest: "687d7f0af2e32e9824120c3b310f4e783a38e3f94074ee97a4b48e176aa2ffee"}
- id: conv_integer/layers/n3-c1to45-in3x14x14-k3x8x1-s3x8x1-u8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,8,1]}
  inputs:
    x: {shape: [3,1,3,14,14], formula: *f17}
    w: {shape: [45,1,3,8,1], dtype: int8, formula: *f6}
    w_zero_point: {shape: [45], dtype: int8, patterns: *p1}
  expect: {shape: [3,45,1,1,14], digest: "4ababa61c9c99a8e7d7c2b675d8f898c0d1ee694531399dfc1345e71a8839ce5"}
- id: conv_integer/layers/c76to3-in1x13-k5x5-p2x2-u8u8-z128.130-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a23
  inputs:
    x: {shape: [1,76,1,13], formula: *f17, view: channels-last}
    w: {shape: [3,76,5,5], formula: *f57, view: channels-last}
    x_zero_point: *x13
    w_zero_point: *w8
  expect: {shape: [1,3,1,13], digest: "6f282cb50bd3b323c25d9a08619437c5567b4491378e711c74d757586e2350df"}
- id: conv_integer/layers/c32to96-in1x64-k1x1-s8u8-zm9.121-per-channel-zeros-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,32,1,64], formula: *f9}
    w: {shape: [96,32,1,1], dtype: uint8, formula: *f34, view: padded-rows}
    x_zero_point: *x25
    w_zero_point: {shape: [96], dtype: uint8, formula: *f83}
  out: *o2
  expect: {shape: [1,96,1,64], digest: "209ead4b93caaea8467d7ac471db0194352132b5e944c7ca1c530b0790a0e27c"}
- id: conv_integer/layers/c3to133-in8x48-k11x1-s2x2-p0x4to3x1-u8u8-z123.121-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,4,3,1]}
  inputs:
    x: {shape: [1,3,8,48], formula: *f17, view: padded-rows}
    w: {shape: [133,3,11,1], formula: *f32, view: channels-last}
    x_zero_point: *x26
    w_zero_point: *w2
  out: *o3
  expect: {shape: [1,133,1,27], digest: "1dff82a9b7f72d375a64312d24e1fec43a1bdd5ab5e909952e0f4f32501d5c9f"}
- id: conv_integer/layers/n17-c32to143-in2-k3-d2-p1to2-u8u8-z136.133-per-channel-zeros-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,2], dilations: [2]}
  inputs:
    x: {shape: [17,32,2], formula: *f17}
    w: {shape: [143,32,3], formula: *f44}
    x_zero_point: *x22
    w_zero_point: {shape: [143], formula: *f45}
  out: *o10
  expect: {shape: [17,143,1], digest: "5fe3d531f4834c73494fd9fb5138b0522135c5743e8504d6b74a193cb98ae421"}
- id: conv_integer/layers/c3to48-in64x64-k1x4-s4x4-u8u8-z158.133-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a7
  inputs:
    x: {shape: [1,3,64,64], formula: *f33}
    w: {shape: [48,3,1,4], formula: *f48, view: channels-last}
    x_zero_point: &x27 {shape: [], data: "158"}
    w_zero_point: *w7
  expect: {shape: [1,48,16,16], digest: b01882ba0341d17ffb085cd54ad83697ed8e177261f2bfad36ad75b195e1d5fc}
- id: conv_integer/layers/n8-g129-c129to129-in5-k1-s2-s8s8-zm128.0-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], groups: 129}
  inputs:
    x: {shape: [8,129,5], formula: *f11, view: channels-last}
    w: {shape: [129,1,1], formula: *f12}
    x_zero_point: *x1
  expect: {shape: [8,129,3], digest: b4a51446ec507e432ad36451d225923bb553b24886afaf3ebb20d33667ee555d}
- id: conv_integer/layers/g9-c9to9-in1x142-k5x5-p2x2-s8s8-z0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,2,2,2], groups: 9}
  inputs:
    x: {shape: [1,9,1,142], formula: *f11, view: channels-last}
    w: {shape: [9,1,5,5], formula: *f12, view: channels-last}
  out: *o2
  expect: {shape: [1,9,1,142], digest: be4b5b36add482246b3df66c5f458d2562aafad73dca06136a2f9d8437f20d04}
- id: conv_integer/layers/n8-g2-c2to6-in17x32-k1x1-u8s8-z142.m3-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: *a21
  inputs:
    x: {shape: [8,2,17,32], formula: *f19}
    w: {shape: [6,1,1,1], dtype: int8, formula: &f90 {seed: 8, low: -63, high: 57}}
    x_zero_point: {shape: [], data: "142"}
    w_zero_point: {shape: [6], dtype: int8, formula: {seed: 9, low: -7, high: 1}}
  expect: {shape: [8,6,17,32], digest: "901965a6fdc7383593645c41f28f7c1cad52adede9d5f934e4638a9914184219"}
- id: conv_integer/layers/n16-c1to1-in3x3x32-k3x3x3-d2x2x2-p3x0x0to3x2x0-u8u8-z154.130-per-channel-zeros-w-channel-slice-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,0,0,3,2,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [16,1,3,3,32], formula: *f33, view: padded-rows}
    w: {shape: [1,1,3,3,3], formula: &f91 {seed: 1, low: 5, high: 255}, view: channel-slice}
    x_zero_point: &x28 {shape: [], data: "154"}
    w_zero_point: {shape: [1], formula: &f92 {seed: 2, low: 126, high: 134}}
  expect: {shape: [16,1,5,1,28], digest: "8647df79ee99934e6decbcd45bcce9047930f40e6e2e4415a359ee4c544f1746"}
- id: conv_integer/layers/g16-c16to48-in8x65-k4x3-s2x2-d2x2-s8s8-zm128.0-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,8,65], formula: *f3, view: channels-last}
    w: {shape: [48,1,4,3], formula: *f4}
    x_zero_point: *x1
  expect: {shape: [1,48,1,31], digest: "67946735d77d5bf75e52fb7f0378ed940cd4080180b502aa73320b5e5479b61b"}
- id: conv_integer/layers/g2-c8to94-in8x32-k5x5-d3x3-p3x9to2x8-s8s8-zm128.0-per-channel-w-channels-last-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [3,9,2,8], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,8,8,32], formula: *f1, view: stepped}
    w: {shape: [94,4,5,5], formula: *f2, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [94], patterns: *p1}
  expect: {shape: [1,94,1,37], digest: "4af52e408a1a656d636e9ef9d0e6d9a1ee0bb55b84f1ccab98ec27a200ba540a"}
- id: conv_integer/layers/n3-g8-c64to256-in1x23-k1x1-s2x2-u8s8-z128.0-w-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [3,64,1,23], formula: *f28}
    w: {shape: [256,8,1,1], dtype: int8, formula: *f8, view: offset}
    x_zero_point: *x13
  expect: {shape: [3,256,1,12], digest: "429c69774b9e8bb7dfc1fcc3909b7fc071416ea8e29cd066e3cec8c42ebf7b35"}
- id: conv_integer/layers/c64to8-in12x4-k4x4-s4x4-s8s8-z0.0-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [1,64,12,4], formula: *f13, view: channels-last}
    w: {shape: [8,64,4,4], formula: *f14, view: channels-last}
  out: *o9
  expect: {shape: [1,8,3,1], digest: defef068b9a4667aa5448466845f8a941f2e4bebf04383e7cf6d7c5c4c4d35f3}
- id: conv_integer/layers/c141to79-in1x93-k1x1-s3x2-u8s8-z0.2-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a30
  inputs:
    x: {shape: [1,141,1,93], formula: *f26, view: channels-last}
    w: {shape: [79,141,1,1], dtype: int8, formula: *f31}
    w_zero_point: {shape: [79], dtype: int8, formula: *f72}
  expect: {shape: [1,79,1,47], digest: "6c021e1285db9939b7e15cdcbb696cc0036df0e5716439ac686743e88feff4c9"}
- id: conv_integer/layers/c8to4-in10x64-k7x7-s2x2-u8u8-z105.125-per-channel-zeros-x-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [1,8,10,64], formula: *f18, view: offset}
    w: {shape: [4,8,7,7], formula: *f54}
    x_zero_point: &x29 {shape: [], data: "105"}
    w_zero_point: {shape: [4], formula: *f67}
  expect: {shape: [1,4,2,29], digest: c411355eac438393d72cff2b3d760d72731a01c5b1d012bdcd0b75146e86c7de}
- id: conv_integer/layers/g48-c48to48-in66x3-k3x3-s2x2-u8u8-z128.130-per-channel-zeros-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a18
  inputs:
    x: {shape: [1,48,66,3], formula: *f19, view: channels-last}
    w: {shape: [48,1,3,3], formula: &f93 {seed: 8, low: 5, high: 255}}
    x_zero_point: *x13
    w_zero_point: {shape: [48], formula: &f94 {seed: 9, low: 126, high: 134}}
  out: *o9
  expect: {shape: [1,48,32,1], digest: ebe9944f7756f6f7914bbd4d6c903fc0e1acaa6858c5d7c30dc36017709d0251}
- id: conv_integer/layers/n3-c1to3-in65x64-k3x3-s2x2-u8u8-z0.130-y-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [3,1,65,64], formula: *f33}
    w: {shape: [3,1,3,3], formula: *f91}
    w_zero_point: *w8
  out: *o11
  expect: {shape: [3,3,32,31], digest: a5c5cd755bdda6cd9df7208727dcf0d33a53ec166b0f915d66df158d34e02744}
- id: conv_integer/layers/n17-c8to1-in1x63-k11x1-s3x3-p5x0-s8s8-zm128.0-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [5,0,5,0]}
  inputs:
    x: {shape: [17,8,1,63], formula: *f1, view: channels-last}
    w: {shape: [1,8,11,1], formula: *f2}
    x_zero_point: *x1
    w_zero_point: {shape: [1], patterns: *p1}
  out: *o2
  expect: {shape: [17,1,1,21], digest: e831ace3123478b009c85365f0e8b6d14728311f468fa18eea5a0770771af361}
- id: conv_integer/layers/n16-c64to47-in3x3-k2x2-s2x2-u8u8-z147.130-per-channel-zeros-w-padded-rows-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [16,64,3,3], formula: *f19, view: stepped}
    w: {shape: [47,64,2,2], formula: *f93, view: padded-rows}
    x_zero_point: {shape: [], data: "147"}
    w_zero_point: {shape: [47], formula: *f94}
  out: *o2
  expect: {shape: [16,47,1,1], digest: "92da892f1e8633cf9f89ecd16a69bf91f9b9816d9aca1194b86ad52c3cd3f706"}
- id: conv_integer/layers/n3-g2-c8to6-in24x24-k1x1-s2x2-u8u8-z0.125-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a14
  inputs:
    x: {shape: [3,8,24,24], formula: *f26}
    w: {shape: [6,4,1,1], formula: *f50, view: channels-last}
    w_zero_point: {shape: [6], formula: *f51}
  out: *o2
  expect: {shape: [3,6,12,12], digest: c6cb9461a7aa08bb30f7292a9b7fe01aa2cfadcf71345a4b17c09242bba2427a}
- id: conv_integer/layers/c160to1-in1x1x21-k3x3x3-s3x3x3-p3x2x1to0x0x0-u8s8-z157.0-per-channel-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [3,2,1,0,0,0]}
  inputs:
    x: {shape: [1,160,1,1,21], formula: *f18}
    w: {shape: [1,160,3,3,3], dtype: int8, formula: *f16, view: channels-last}
    x_zero_point: &x30 {shape: [], data: "157"}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  expect: {shape: [1,1,1,1,7], data: 0 0 0 0 0 0 0}
- id: conv_integer/layers/c79to128-in4-k1-s8s8-zm128.0-x-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,79,4], formula: *f7, view: stepped}
    w: {shape: [128,79,1], formula: *f8}
    x_zero_point: *x1
  expect: {shape: [1,128,4], digest: "843f44e169c697424f53a75d8d797d0748df39fb04cb0a7c064c0cb246cecdf2"}
- id: conv_integer/layers/g33-c33to33-in2x2x2-k3x8x8-d2x3x2-p1x10x6to2x10x7-s8u8-zm128.130-per-channel-zeros-w-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,10,6,2,10,7], dilations: [2,3,2], groups: 33}
  inputs:
    x: {shape: [1,33,2,2,2], formula: *f13}
    w: {shape: [33,1,3,8,8], dtype: uint8, formula: *f55, view: transposed}
    x_zero_point: *x1
    w_zero_point: {shape: [33], dtype: uint8, formula: *f56}
  out: *o6
  expect: {shape: [1,33,1,1,1], digest: "44b8aa4d28701168922acf61435ea4bb442f97b0b14ad7a2510ed68874ee2a72"}
- id: conv_integer/layers/c64to1-in12x12-k3x10-s3x10-u8u8-z156.133
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,10]}
  inputs:
    x: {shape: [1,64,12,12], formula: *f26}
    w: {shape: [1,64,3,10], formula: *f41}
    x_zero_point: {shape: [], data: "156"}
    w_zero_point: *w7
  out: *o1
  expect: {shape: [1,1,4,1], data: -27887 485989 -8176 17394}
- id: conv_integer/layers/g16-c16to64-in1x161-k3x3-p1x1to1x0-u8s8-z128.0-per-channel-w-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,1,1,0], groups: 16}
  inputs:
    x: {shape: [1,16,1,161], formula: *f33}
    w: {shape: [64,1,3,3], dtype: int8, formula: *f10, view: padded-rows}
    x_zero_point: *x13
    w_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  expect: {shape: [1,64,1,160], digest: "61794984f8c44b6736122bd137f58e809d5a89d450c86b5f0289c6e620d828f1"}
- id: conv_integer/layers/n2-c48to1-in2x2x8-k5x5x5-s2x2x2-p2x2x2to1x1x1-s8s8-zm128.2-per-channel-zeros-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [2,2,2,1,1,1]}
  inputs:
    x: {shape: [2,48,2,2,8], formula: *f11, view: channel-slice}
    w: {shape: [1,48,5,5,5], formula: {seed: 8, low: -59, high: 63}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [1], formula: {seed: 9, low: -2, high: 6}}
  out: *o3
  expect: {shape: [2,1,1,1,4], data: -30482 -130998 54420 143643 -124101 8590 -22789 66029}
- id: conv_integer/layers/g2-c2to2-in52x52-k3x3-s2x2-p1x3to2x4-s8u8-zm128.125-per-channel-zeros-w-channels-last-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,3,2,4], groups: 2}
  inputs:
    x: {shape: [1,2,52,52], formula: *f15, view: offset}
    w: {shape: [2,1,3,3], dtype: uint8, formula: *f54, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [2], dtype: uint8, formula: *f67}
  expect: {shape: [1,2,27,29], digest: "5eff9224b6481e0a0050be69773504d93d09d02ad302da1cc0df53c040f5f55c"}
- id: conv_integer/layers/c16to29-in24x24-k1x1-p4x4to0x2-u8s8-z129.0-w-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [4,4,0,2]}
  inputs:
    x: {shape: [1,16,24,24], formula: *f46}
    w: {shape: [29,16,1,1], dtype: int8, formula: *f4, view: channels-last}
    x_zero_point: *x8
  out: *o6
  expect: {shape: [1,29,28,30], digest: e2e4fc51e6d5c8bc5ab20daa15f41bdf1f51d4a14cf2ea4cd5041055b51c9678}
- id: conv_integer/layers/n8-c1to1-in18x126-k2x2-s2x2-s8s8-z0.0-x-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [8,1,18,126], formula: *f5, view: transposed}
    w: {shape: [1,1,2,2], formula: *f6}
  expect: {shape: [8,1,9,63], digest: abecf98e64597a6e26dd8d6115334e6141e61bd8d25ce85ea182bf149ab27569}
- id: conv_integer/layers/g2-c90to8-in1x63-k2x2-s2x2-p1x0-u8s8-z0.0-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,0,1,0], groups: 2}
  inputs:
    x: {shape: [1,90,1,63], formula: *f46}
    w: {shape: [8,45,2,2], dtype: int8, formula: *f4, view: channels-last}
  expect: {shape: [1,8,1,31], digest: b0187b0b25e85c50b35fd13bfd6dafbe68a5e8108632f2eb98585a1bc4ca6355}
- id: conv_integer/layers/n8-c32to47-in1x1-k3x3-p1x1-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [8,32,1,1], formula: *f1, view: channels-last}
    w: {shape: [47,32,3,3], formula: *f2, view: channels-last}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [8,47,1,1], digest: de2d2195a9072ab306d735bc779c7f2706f0f2737c6572280ff54d3233c78803}
- id: conv_integer/layers/n3-c1to3-in33x37-k4x3-p2x1to1x0-s8s8-zm128.5-w-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,1,1,0]}
  inputs:
    x: {shape: [3,1,33,37], formula: *f7}
    w: {shape: [3,1,4,3], formula: {seed: 3, low: -53, high: 63}, view: padded-rows}
    x_zero_point: *x1
    w_zero_point: *x6
  expect: {shape: [3,3,33,36], digest: fd14d5b1d406124cae4ef04ea8fec77b343b298490a71dbcee342b926c025db9}
- id: conv_integer/layers/c32to3-in12x45-k3x3-s2x2-p1x1-s8s8-z0.0-per-channel-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,32,12,45], formula: *f1}
    w: {shape: [3,32,3,3], formula: *f2}
    w_zero_point: {shape: [3], patterns: *p1}
  out: *o5
  expect: {shape: [1,3,6,23], digest: "05f8c2ebd001ab75e343c4cf7d1f93500b204921c551bb6d0977130e9717de4c"}
- id: conv_integer/layers/g9-c9to9-in13x25-k5x5-s2x1-p2x1to1x1-u8u8-z128.133-per-channel-zeros-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [2,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,13,25], formula: *f46}
    w: {shape: [9,1,5,5], formula: *f61}
    x_zero_point: *x13
    w_zero_point: {shape: [9], formula: *f62}
  out: *o3
  expect: {shape: [1,9,6,23], digest: "25e64720a2b055f4d66d983e0f5a97d64eb63216675e7822d8bc56a99a8fc7fa"}
- id: conv_integer/layers/n3-c69to64-in10x3-k1x1-s2x2-s8s8-zm128.0-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [3,69,10,3], formula: *f9, view: channels-last}
    w: {shape: [64,69,1,1], formula: *f10}
    x_zero_point: *x1
    w_zero_point: {shape: [64], patterns: *p1}
  out: *o2
  expect: {shape: [3,64,5,2], digest: "87c02f3056bb4edaeb7ba6c4e1c54a38ccc1b85c01d37bfb8e1d3c61be2287db"}
- id: conv_integer/layers/n16-c3to29-in8x8-k8x3-s3x3-p1x1to0x3-s8s8-zm128.m7-w-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,1,0,3]}
  inputs:
    x: {shape: [16,3,8,8], formula: *f15}
    w: {shape: [29,3,8,3], formula: &f95 {seed: 5, low: -63, high: 49}, view: offset}
    x_zero_point: *x1
    w_zero_point: *w9
  expect: {shape: [16,29,1,4], digest: "8eec3dc777455625025307a2d2bb4bd5e220ec66c8c8f000ed14705d1ff68ab2"}
- id: conv_integer/layers/n3-g48-c48to48-in3x3-k1x1-s8u8-zm128.133-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [3,48,3,3], formula: *f3, view: channels-last}
    w: {shape: [48,1,1,1], dtype: uint8, formula: *f61, view: channels-last}
    x_zero_point: *x1
    w_zero_point: *w5
  out: *o2
  expect: {shape: [3,48,3,3], digest: ac16b8e88a0d8690a424b6baef91e8f801f6b0a8ad667daef9b3196f81e2cd23}
- id: conv_integer/layers/c3to16-in14x37-k3x3-p1x1-u8u8-z121.130-per-channel-zeros-w-transposed-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,14,37], formula: *f26}
    w: {shape: [16,3,3,3], formula: *f60, view: transposed}
    x_zero_point: *w2
    w_zero_point: {shape: [16], formula: *f75}
  out: *o2
  expect: {shape: [1,16,14,37], digest: f50f6c58c739e99bd35e1db4755dcca184cf7b16235019e80e713b78e99a93c0}
- id: conv_integer/layers/c32to32-in1x258-k1x1-s3x2-s8s8-z0.m3-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [1,32,1,258], formula: *f15}
    w: {shape: [32,32,1,1], formula: {seed: 5, low: -63, high: 57}}
    w_zero_point: {shape: [32], formula: {seed: 6, low: -7, high: 1}}
  expect: {shape: [1,32,1,129], digest: ce8c03cb5344343210e51b38bd37317f593d147a068b0f069107d5e146ef001a}
- id: conv_integer/layers/c64to32-in1x65x3-k1x1x1-s2x2x2-d2x2x2-p0x3x3to1x1x1-s8s8-zm128.m7
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,3,3,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,64,1,65,3], formula: *f15}
    w: {shape: [32,64,1,1,1], formula: *f95}
    x_zero_point: *x1
    w_zero_point: *w9
  out: *o1
  expect: {shape: [1,32,1,35,4], digest: "34035ed493186e91463cb26de73f8fb33bb6d063553a1cfbd85f7d549c7f548b"}
- id: conv_integer/layers/n3-c160to1-in1x1-k5x5-p2x2-u8s8-z158.0-per-channel-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: *a23
  inputs:
    x: {shape: [3,160,1,1], formula: *f28}
    w: {shape: [1,160,5,5], dtype: int8, formula: *f8}
    x_zero_point: *x27
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  out: *o6
  expect: {shape: [3,1,1,1], data: 3342 48609 61787}
- id: conv_integer/layers/n8-c4to4-in5x32-k5x5-s8s8-zm128.0-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,4,5,32], formula: *f11}
    w: {shape: [4,4,5,5], formula: *f12, view: stepped}
    x_zero_point: *x1
  out: *o3
  expect: {shape: [8,4,1,28], digest: b75c6850e0ea1e3f96f9aa6df1005ad43a577cfedd36045dcaead19caf8c9f74}
- id: conv_integer/layers/n8-c4to1-in135-k3-d2-p0to1-s8u8-z0.133-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,1], dilations: [2]}
  inputs:
    x: {shape: [8,4,135], formula: *f5, view: channels-last}
    w: {shape: [1,4,3], dtype: uint8, formula: *f44, view: channels-last}
    w_zero_point: *w5
  expect: {shape: [8,1,132], digest: "59781ce125bf8013e79b8451da27c95db4d8d778d8b1179e4b2851c0d3c100bc"}
- id: conv_integer/layers/c4to96-in67x27-k1x9-s3x3-s8s8-zm128.0-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a6
  inputs:
    x: {shape: [1,4,67,27], formula: *f5, view: channels-last}
    w: {shape: [96,4,1,9], formula: *f6}
    x_zero_point: *x1
  expect: {shape: [1,96,23,7], digest: b6b0cf10474ef41b4eaec52ba8781b60aa9cc4fd87578de4d35b3104330fe0d3}
- id: conv_integer/layers/n5-g9-c9to9-in67x3-k3x3-u8s8-z0.0-per-channel-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a31 {groups: 9}
  inputs:
    x: {shape: [5,9,67,3], formula: *f28, view: stepped}
    w: {shape: [9,1,3,3], dtype: int8, formula: *f8, view: channels-last}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [5,9,65,1], digest: "64b2829cdf1564e59af1c2ccd93ce98fd681490faae1c1a7d35c6bf6d19a4283"}
- id: conv_integer/layers/g16-c16to1024-in7-k1-s3-s8s8-zm128.m7-per-channel-zeros-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a28
  inputs:
    x: {shape: [1,16,7], formula: *f5}
    w: {shape: [1024,1,1], formula: *f88, view: channel-slice}
    x_zero_point: *x1
    w_zero_point: {shape: [1024], formula: *f89}
  out: *o1
  expect: {shape: [1,1024,3], digest: "0e67e58d1b68bb92867019c762af8cde6dbcc6f5b3a82dcd7dcce30275dcfe31"}
- id: conv_integer/layers/n3-c1to8-in1x133-k7x7-p3x3-s8s8-zm128.0-per-channel-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: &a32 {pads: [3,3,3,3]}
  inputs:
    x: {shape: [3,1,1,133], formula: *f9}
    w: {shape: [8,1,7,7], formula: *f10}
    x_zero_point: *x1
    w_zero_point: {shape: [8], patterns: *p1}
  out: {view: offset, fill: finite}
  expect: {shape: [3,8,1,133], digest: "2f218b5d14137705e75b5408603fe73ded47eac95f1aaf8302f39a86f56b09be"}
- id: conv_integer/layers/n8-c1to271-in8-k7-s2-p3-u8u8-z165.125-per-channel-zeros-w-channels-last-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [8,1,8], formula: *f28, view: channels-last}
    w: {shape: [271,1,7], formula: *f36, view: channels-last}
    x_zero_point: *x9
    w_zero_point: {shape: [271], formula: *f47}
  out: *o10
  expect: {shape: [8,271,4], digest: "9f9fc590af9ec3ebe8f85079909078c0117089120b489e02d0461462234e0df2"}
- id: conv_integer/layers/n16-c8to96-in2x16-k1x4-s4x4-d2x2-u8s8-z140.0-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], dilations: [2,2]}
  inputs:
    x: {shape: [16,8,2,16], formula: *f18, view: channels-last}
    w: {shape: [96,8,1,4], dtype: int8, formula: *f16}
    x_zero_point: *x21
    w_zero_point: {shape: [96], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [16,96,1,3], digest: d0bf0541476ce516a7e88b5d1eabb6e05c33db039e39d416d2ec4d7823c65a99}
- id: conv_integer/layers/n3-g2-c8to256-in7x7-k3x3-s4x2-d3x3-p1x2to2x3-s8s8-z0.0-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,2], pads: [1,2,2,3], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [3,8,7,7], formula: *f13, view: channels-last}
    w: {shape: [256,4,3,3], formula: *f14, view: channels-last}
  out: *o9
  expect: {shape: [3,256,1,3], digest: "35b87ae95fd1c50529f53b5cbfb98abab30814f7d617f3e16c64937940f04edf"}
- id: conv_integer/layers/g33-c33to33-in1x1x192-k1x1x1-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {groups: 33}
  inputs:
    x: {shape: [1,33,1,1,192], formula: *f11}
    w: {shape: [33,1,1,1,1], formula: *f12}
    x_zero_point: *x1
    w_zero_point: {shape: [33], patterns: *p1}
  expect: {shape: [1,33,1,1,192], digest: "20cbe4c205273aea68b93713378d82c7d846b43876854cac171e224bd3f5078b"}
- id: conv_integer/layers/c3to3-in58x58-k3x3-s2x2-p1x1to1x0-s8s8-zm128.0-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,0]}
  inputs:
    x: {shape: [1,3,58,58], formula: *f1}
    w: {shape: [3,3,3,3], formula: *f2, view: channel-slice}
    x_zero_point: *x1
  expect: {shape: [1,3,29,29], digest: b44f75221ccdbaefc1a7e048c4ce6f1e842134dc6c5e3ac265f275832a9cdf43}
- id: conv_integer/layers/c1to4-in75x75-k2x2-s3x2-d2x2-u8u8-z0.133-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,1,75,75], formula: *f24}
    w: {shape: [4,1,2,2], formula: *f73}
    w_zero_point: {shape: [4], formula: *f74}
  out: *o1
  expect: {shape: [1,4,25,37], digest: "67b2df09600e61ecc2de3adb1a506a34a219353c14469f9b66fa49e81993124c"}
- id: conv_integer/layers/n17-c1to3-in1x14x39-k1x1x1-s2x2x2-u8u8-z154.121-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a27
  inputs:
    x: {shape: [17,1,1,14,39], formula: *f26, view: stepped}
    w: {shape: [3,1,1,1,1], formula: *f80}
    x_zero_point: *x28
    w_zero_point: *w2
  expect: {shape: [17,3,1,7,20], digest: "59c1ce34dff1c269bec602786cc3506396332242e2425084e11558beeb1e78fc"}
- id: conv_integer/layers/c29to1-in2x63-k5x5-s2x2-p1x1to2x2-s8s8-zm128.0-x-channel-slice-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: &a33 {strides: [2,2], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,29,2,63], formula: *f3, view: channel-slice}
    w: {shape: [1,29,5,5], formula: *f4}
    x_zero_point: *x1
  out: *o11
  expect: {shape: [1,1,1,31], digest: "2b23d2943f14f01d187ed4ab854556b9ce1afc937f4615ec2f3bc9936f2c1773"}
- id: conv_integer/layers/n3-c13to64-in8x8-k3x3-s2x2-p0x0to1x1-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [3,13,8,8], formula: *f7}
    w: {shape: [64,13,3,3], formula: *f8}
    x_zero_point: *x1
  expect: {shape: [3,64,4,4], digest: "59a7061deb6d8d40511505bbeeb77cd1a423a831827e10b0be5266074441defc"}
- id: conv_integer/layers/g4-c12to176-in4x2x17-k4x1x4-s4x1x4-u8s8-z0.0-w-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,1,4], groups: 4}
  inputs:
    x: {shape: [1,12,4,2,17], formula: *f24}
    w: {shape: [176,3,4,1,4], dtype: int8, formula: *f14, view: transposed}
  expect: {shape: [1,176,1,2,4], digest: "6ea876a4228b486c79f3a091f4845caaf06ae80d84fcdaff686795eb5af68289"}
- id: conv_integer/layers/n3-c32to45-in65x1-k1x1-u8u8-z0.133-per-channel-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [3,32,65,1], formula: *f18}
    w: {shape: [45,32,1,1], formula: *f69}
    w_zero_point: {shape: [45], patterns: *p2}
  out: *o2
  expect: {shape: [3,45,65,1], digest: "7a6ad7b0b2c4d64d9fc29c02228acf31343b6555dd572bc7dac865dcb324197a"}
- id: conv_integer/layers/g3-c9to288-in8x8-k2x2-s2x2-s8s8-zm128.0-per-channel-w-channels-last-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], groups: 3}
  inputs:
    x: {shape: [1,9,8,8], formula: *f7, view: channels-last}
    w: {shape: [288,3,2,2], formula: *f8, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [288], patterns: *p1}
  out: *o10
  expect: {shape: [1,288,4,4], digest: "60d92992f7f02b2bb9567ee73f719c7e364acdf83b775335525aecb7d87f7ccf"}
- id: conv_integer/layers/c8to8-in1x257-k5x5-p2x1to2x2-s8s8-zm128.0-per-channel-w-offset-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,1,2,2]}
  inputs:
    x: {shape: [1,8,1,257], formula: *f9, view: channels-last}
    w: {shape: [8,8,5,5], formula: *f10, view: offset}
    x_zero_point: *x1
    w_zero_point: {shape: [8], patterns: *p1}
  expect: {shape: [1,8,1,256], digest: "1308739731000f8fb2bac8927032f3f69fd98444467679bbd0c5a0a55de6cdbb"}
- id: conv_integer/layers/c4to29-in1x25x25-k3x5x1-s1x2x2-p1x2x0-s8s8-z29.m7-per-channel-zeros-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,2,2], pads: [1,2,0,1,2,0]}
  inputs:
    x: {shape: [1,4,1,25,25], formula: *f7}
    w: {shape: [29,4,3,5,1], formula: {seed: 3, low: -63, high: 49}}
    x_zero_point: {shape: [], data: "29"}
    w_zero_point: {shape: [29], formula: {seed: 4, low: -11, high: -3}}
  out: *o2
  expect: {shape: [1,29,1,13,13], digest: "49b4c84670d8d0550ef40b058b5f4ff1b251c3aaef02b0b642a042c5fdfba7d6"}
- id: conv_integer/layers/n8-g2-c2to4-in6x8x8-k3x3x3-d4x4x4-p2x0x2to1x1x1-s8s8-zm128.2-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,0,2,1,1,1], dilations: [4,4,4], groups: 2}
  inputs:
    x: {shape: [8,2,6,8,8], formula: *f1, view: channels-last}
    w: {shape: [4,1,3,3,3], formula: *f31}
    x_zero_point: *x1
    w_zero_point: *w1
  out: *o10
  expect: {shape: [8,4,1,1,3], digest: "33fa2ae535d1c1a4049fef9a2018d4c83ba2b7c839d79e5629569fbb9ec68064"}
- id: conv_integer/layers/n3-g2-c128to64-in6x2-k4x1-d3x3-p1x2to3x0-s8s8-zm128.0-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,2,3,0], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [3,128,6,2], formula: *f5}
    w: {shape: [64,64,4,1], formula: *f6, view: channel-slice}
    x_zero_point: *x1
  expect: {shape: [3,64,1,4], digest: "2f2abe18270d5172b68a408d535c7e03048c4c474c707552e6fd0c5f4785bf28"}
- id: conv_integer/layers/n16-c1to64-in19x21-k7x7-s1x3-d3x3-s8s8-zm128.0-w-stepped-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,3], dilations: [3,3]}
  inputs:
    x: {shape: [16,1,19,21], formula: *f3, view: stepped}
    w: {shape: [64,1,7,7], formula: *f4, view: stepped}
    x_zero_point: *x1
  expect: {shape: [16,64,1,1], digest: "90284cfa47d6932769dd72a6161f2d877c96d954c7bd0ae999c8434a5f68a008"}
- id: conv_integer/layers/n3-g48-c48to48-in2x32-k3x3-p0x0to1x0-u8u8-z154.133-x-stepped-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,0,1,0], groups: 48}
  inputs:
    x: {shape: [3,48,2,32], formula: *f17, view: stepped}
    w: {shape: [48,1,3,3], formula: *f44}
    x_zero_point: *x28
    w_zero_point: *w7
  out: *o9
  expect: {shape: [3,48,1,30], digest: ce1af39f29e58a57c335d08ce91da9448d0152aa1c2fc4daf6f834f0e2dc475f}
- id: conv_integer/layers/n16-g2-c2to4-in8x16-k5x5-s3x3-d2x2-p2x2to1x1-u8s8-z0.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,2,1,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,2,8,16], formula: *f18, view: channels-last}
    w: {shape: [4,1,5,5], dtype: int8, formula: *f16, view: channels-last}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [16,4,1,4], digest: "545e7ebe2502977a0eeb99cefbc2c930e2ee9d77221e84cbf2f1d50ac55dab37"}
- id: conv_integer/layers/n2-c1to20-in16x64-k6x6-s3x2-p2x2-s8s8-zm128.m3-per-channel-zeros-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [2,1,16,64], formula: *f9}
    w: {shape: [20,1,6,6], formula: {seed: 1, low: -63, high: 57}, view: channel-slice}
    x_zero_point: *x1
    w_zero_point: {shape: [20], formula: {seed: 2, low: -7, high: 1}}
  expect: {shape: [2,20,5,32], digest: "68a33936bc8a0a7972bfb33d35b882ef2e08f229bc2dad72ec705c1f4f06237f"}
- id: conv_integer/layers/g16-c16to16-in88x4-k2x2-s2x2-d2x2-p1x2to2x1-s8s8-zm128.0-w-transposed-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,2,2,1], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,88,4], formula: *f13}
    w: {shape: [16,1,2,2], formula: *f14, view: transposed}
    x_zero_point: *x1
  out: *o3
  expect: {shape: [1,16,45,3], digest: fe1aa7a3bef94c5e0cc057c448e57314334b39e6d0f39af1f491d52a541bff26}
- id: conv_integer/layers/g3-c9to96-in32x32-k1x1-s3x2-p3x0to0x0-s8s8-zm128.0-per-channel-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [3,0,0,0], groups: 3}
  inputs:
    x: {shape: [1,9,32,32], formula: *f1, view: channels-last}
    w: {shape: [96,3,1,1], formula: *f2}
    x_zero_point: *x1
    w_zero_point: {shape: [96], patterns: *p1}
  out: *o1
  expect: {shape: [1,96,12,16], digest: "6b96193d316c54b166681c8670c70accb97c6ec335cf4c5235d650393a618db4"}
- id: conv_integer/layers/c4to4-in14x6x58-k2x2x2-s2x2x2-s8u8-zm128.133-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a27
  inputs:
    x: {shape: [1,4,14,6,58], formula: *f9}
    w: {shape: [4,4,2,2,2], dtype: uint8, formula: *f48, view: transposed}
    x_zero_point: *x1
    w_zero_point: {shape: [4], dtype: uint8, formula: *f53}
  expect: {shape: [1,4,7,3,29], digest: "30a37700061739ff54c1ff8dd93dd7a6af63666397236a92681873d6ecddeb68"}
- id: conv_integer/layers/n3-g9-c9to9-in1x64-k4x4-s2x2-d3x3-p5x5to4x4-u8s8-z148.0-per-channel-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [5,5,4,4], dilations: [3,3], groups: 9}
  inputs:
    x: {shape: [3,9,1,64], formula: *f46, view: stepped}
    w: {shape: [9,1,4,4], dtype: int8, formula: *f4}
    x_zero_point: *x12
    w_zero_point: {shape: [9], dtype: int8, patterns: *p1}
  out: *o3
  expect: {shape: [3,9,1,32], digest: "71c642b31e5890a15ef92f3cbeba34edfb6e2e9f63079ecbda13a89d426f7d8b"}
- id: conv_integer/layers/c4to4-in65x64-k2x2-s3x2-p0x0to1x1-s8s8-zm128.m3-x-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,4,65,64], formula: *f11, view: transposed}
    w: {shape: [4,4,2,2], formula: *f90}
    x_zero_point: *x1
    w_zero_point: *x3
  expect: {shape: [1,4,22,32], digest: da8286b52f8ff7d953a11757456a04ea96cc9871e1f60c556bbf8aa449247bc1}
- id: conv_integer/layers/n16-c13to31-in2x2-k4x4-p1x1-s8u8-zm128.125
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [16,13,2,2], formula: *f13}
    w: {shape: [31,13,4,4], dtype: uint8, formula: *f25}
    x_zero_point: *x1
    w_zero_point: *w10
  out: *o1
  expect: {shape: [16,31,1,1], digest: "9f6be647d34882081b3b867ffeb57a2df026564c6dc6bf62e0bc0092ebdc16d5"}
- id: conv_integer/layers/n17-g12-c12to48-in8-k1-s2-u8s8-z0.0-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], groups: 12}
  inputs:
    x: {shape: [17,12,8], formula: *f18}
    w: {shape: [48,1,1], dtype: int8, formula: *f16, view: channels-last}
  out: *o2
  expect: {shape: [17,48,4], digest: fd6154ac13c4a68f8cc4876f278febc4398926e6aa14885b2734102dd4f8975f}
- id: conv_integer/layers/g48-c48to48-in4x4-k5x5-p2x2-u8u8-z0.133
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,4,4], formula: *f33}
    w: {shape: [48,1,5,5], formula: *f48}
    w_zero_point: *w7
  expect: {shape: [1,48,4,4], digest: caa33d697fa77dc8eb9ee4185f82f9de8e88c0a6d9a130835f3cac3ec25a5338}
- id: conv_integer/layers/n16-g2-c6to282-in3-k2-s2-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [16,6,3], formula: *f5}
    w: {shape: [282,3,2], formula: *f6}
    x_zero_point: *x1
    w_zero_point: {shape: [282], patterns: *p1}
  out: *o1
  expect: {shape: [16,282,1], digest: f1bcc9f9d40183fecf56033a11577a3122f8fd0fc4030e97d56239a0f4579b92}
- id: conv_integer/layers/n16-c32to45-in3x3-k3x3-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [16,32,3,3], formula: *f7}
    w: {shape: [45,32,3,3], formula: *f8}
  out: *o1
  expect: {shape: [16,45,1,1], digest: "7bb88998df909df49d9d13d037182c07e8dc4bad3b52d4d7983c4ed0dbee48b9"}
- id: conv_integer/layers/c79to32-in8x8-k6x1-s3x3-p2x0-s8u8-zm128.125-per-channel-x-padded-rows-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [2,0,2,0]}
  inputs:
    x: {shape: [1,79,8,8], formula: *f15, view: padded-rows}
    w: {shape: [32,79,6,1], dtype: uint8, formula: *f54}
    x_zero_point: *x1
    w_zero_point: {shape: [32], dtype: uint8, patterns: {first: "7D", step: "0"}}
  out: *o6
  expect: {shape: [1,32,3,3], digest: bfb029d75f312b3395ec8e0fc42d5c485c606a1389ec12d61345a083a98a6dc5}
- id: conv_integer/layers/n8-g2-c2to2-in9x16-k3x3-p1x1-u8u8-z105.125-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [8,2,9,16], formula: *f28, view: channels-last}
    w: {shape: [2,1,3,3], formula: *f36, view: stepped}
    x_zero_point: *x29
    w_zero_point: *w3
  out: *o1
  expect: {shape: [8,2,9,16], digest: "6dc50d2ef477902b12bb94a0342d6d6bb04eabfd80bac18c4e8bfa367a52704e"}
- id: conv_integer/layers/g129-c129to129-in3x1x15-k3x3x3-s4x4x4-d2x1x2-p0x4x0to2x1x1-u8u8-z93.125-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [0,4,0,2,1,1], dilations: [2,1,2], groups: 129}
  inputs:
    x: {shape: [1,129,3,1,15], formula: *f18}
    w: {shape: [129,1,3,3,3], formula: *f54}
    x_zero_point: {shape: [], data: "93"}
    w_zero_point: *w3
  out: *o2
  expect: {shape: [1,129,1,1,3], digest: "9077a7b633be5045840169c6b10fbec400fe3dcb1ffe071fc12c7a5a915fa592"}
- id: conv_integer/layers/n3-c4to3-in5x8x32-k1x5x1-s8s8-z0.0-per-channel-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [3,4,5,8,32], formula: *f7}
    w: {shape: [3,4,1,5,1], formula: *f8, view: stepped}
    w_zero_point: {shape: [3], patterns: *p1}
  out: *o2
  expect: {shape: [3,3,5,4,32], digest: "0adc1e0f661a2ee87e7980881c97c95ee7279275cbc323927be2764f2e8298df"}
- id: conv_integer/layers/c288to4-in13-k3-s3-s8s8-zm128.m7-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a17
  inputs:
    x: {shape: [1,288,13], formula: *f3, view: channels-last}
    w: {shape: [4,288,3], formula: *f82}
    x_zero_point: *x1
    w_zero_point: {shape: [4], formula: *f87}
  out: *o2
  expect: {shape: [1,4,4], digest: "76b1c3d240f1a2d3349a7377cc20b0ac46556dce15cfc1cb636bfb3fa59e360f"}
- id: conv_integer/layers/n3-g16-c16to16-in4x8x4-k5x5x5-s4x4x4-d6x6x6-p10x10x10to11x11x11-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [10,10,10,11,11,11], dilations: [6,6,6], groups: 16}
  inputs:
    x: {shape: [3,16,4,8,4], formula: *f7}
    w: {shape: [16,1,5,5,5], formula: *f8}
    x_zero_point: *x1
  expect: {shape: [3,16,1,2,1], digest: fa9239194a6c4ceada9548526fceb862228dd89738021201472c9a49412f5f30}
- id: conv_integer/layers/c3to288-in1x64-k1x1-s3x3-u8s8-z134.0-per-channel-x-transposed-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [1,3,1,64], formula: *f28, view: transposed}
    w: {shape: [288,3,1,1], dtype: int8, formula: *f8}
    x_zero_point: {shape: [], data: "134"}
    w_zero_point: {shape: [288], dtype: int8, patterns: *p1}
  out: *o10
  expect: {shape: [1,288,1,22], digest: a4b5b13ecfd71fab4a828c572429db4b50f94823c1ce81c981c3af18b034c965}
- id: conv_integer/layers/c1to1-in65x65-k1x1-s8s8-zm128.0-per-channel-w-channels-last-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,65,65], formula: *f11, view: channels-last}
    w: {shape: [1,1,1,1], formula: *f12, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [1], patterns: *p1}
  out: *o4
  expect: {shape: [1,1,65,65], digest: e0cc6d8413ce1b9183abec528aba7ff069fa3b70ba3a9d67e33ddadf64120958}
- id: conv_integer/layers/g33-c33to66-in12x16-k1x1-s4x4-s8u8-zm128.125-per-channel-zeros-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], groups: 33}
  inputs:
    x: {shape: [1,33,12,16], formula: *f7, view: channel-slice}
    w: {shape: [66,1,1,1], dtype: uint8, formula: *f36}
    x_zero_point: *x1
    w_zero_point: {shape: [66], dtype: uint8, formula: *f47}
  expect: {shape: [1,66,3,4], digest: "405f07acb02b257816a4091c867a2eb1f603ca05829c76009bf2c72c6dff810b"}
- id: conv_integer/layers/c32to32-in1x11x11-k1x3x4-d6x6x6-p2x1x4-u8s8-z157.0-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,1,4,2,1,4], dilations: [6,6,6]}
  inputs:
    x: {shape: [1,32,1,11,11], formula: *f28, view: channels-last}
    w: {shape: [32,32,1,3,4], dtype: int8, formula: *f8}
    x_zero_point: *x30
  expect: {shape: [1,32,5,1,1], digest: "13adf6773c7ce3e2bd554b8d923c401b2b660aa0c9e41c83a0bc49d51258c90c"}
- id: conv_integer/layers/n16-c1to8-in2x1x29-k5x5x5-s2x2x2-d2x2x2-p4x4x4-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [4,4,4,4,4,4], dilations: [2,2,2]}
  inputs:
    x: {shape: [16,1,2,1,29], formula: *f11}
    w: {shape: [8,1,5,5,5], formula: *f12}
    x_zero_point: *x1
  expect: {shape: [16,8,1,1,15], digest: "1ec56ee5a171a58912c6473c20f15320416c78790a3c321763a8b089002e7acc"}
- id: conv_integer/layers/n2-c32to32-in1x8x32-k1x1x1-s2x2x2-p2x0x2to0x0x0-u8s8-z0.0-per-channel-w-padded-rows-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [2,0,2,0,0,0]}
  inputs:
    x: {shape: [2,32,1,8,32], formula: *f28, view: channels-last}
    w: {shape: [32,32,1,1,1], dtype: int8, formula: *f8, view: padded-rows}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  expect: {shape: [2,32,2,4,17], digest: "33aa0dc7a9257709ee8c69d6dba328af136bae810c97c6b43aaa790df64adbba"}
- id: conv_integer/layers/n8-c32to68-in1x13-k1x1-s4x4-p0x2to0x1-s8s8-zm128.0-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [0,2,0,1]}
  inputs:
    x: {shape: [8,32,1,13], formula: *f15, view: offset}
    w: {shape: [68,32,1,1], formula: *f16}
    x_zero_point: *x1
  expect: {shape: [8,68,1,4], digest: "00eb344f449932ca28b3dcc1fe62b3117cdb7f1a9de1f5f2293734996b242628"}
- id: conv_integer/layers/g33-c33to99-in2x41-k4x3-s3x1-p2x2to2x4-s8s8-zm128.0-per-channel-w-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [2,2,2,4], groups: 33}
  inputs:
    x: {shape: [1,33,2,41], formula: *f1}
    w: {shape: [99,1,4,3], formula: *f2, view: stepped}
    x_zero_point: *x1
    w_zero_point: {shape: [99], patterns: *p1}
  expect: {shape: [1,99,1,45], digest: eba4d2882108b8c73eb02c9ec5b09f642eeb0a8328487de4d38011698575742a}
- id: conv_integer/layers/n16-g9-c9to9-in7x7-k7x7-s8s8-zm128.2-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a31
  inputs:
    x: {shape: [16,9,7,7], formula: *f7}
    w: {shape: [9,1,7,7], formula: {seed: 3, low: -59, high: 63}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [9], formula: {seed: 4, low: -2, high: 6}}
  out: *o2
  expect: {shape: [16,9,1,1], digest: "6d1afc6095fab4838bb154d056e33efbcc3a3cd5fa1b0e06dc13133098fd2a86"}
- id: conv_integer/layers/g16-c16to16-in5x47-k3x3-u8u8-z0.133-per-channel-zeros-w-channel-slice-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: *a26
  inputs:
    x: {shape: [1,16,5,47], formula: *f26}
    w: {shape: [16,1,3,3], formula: *f41, view: channel-slice}
    w_zero_point: {shape: [16], formula: *f42}
  out: *o8
  expect: {shape: [1,16,3,45], digest: ddfc7224a695862d733662dfa921bd9e023c9606963b1f62a63e9fd9b1eeade7}
- id: conv_integer/layers/c1to28-in6x1x6-k3x3x3-p1x1x0to0x8x0-s8s8-z0.0-w-channels-last-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,0,0,8,0]}
  inputs:
    x: {shape: [1,1,6,1,6], formula: *f5, view: channel-slice}
    w: {shape: [28,1,3,3,3], formula: *f6, view: channels-last}
  expect: {shape: [1,28,5,8,4], digest: e1c9512286bfea7c29c325a3dc46731f281f2cacb7e27786213c7cdd442a53af}
- id: conv_integer/layers/c1to64-in70x61-k1x11-d2x6-u8s8-z0.0-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [2,6]}
  inputs:
    x: {shape: [1,1,70,61], formula: *f46}
    w: {shape: [64,1,1,11], dtype: int8, formula: *f4}
  out: *o9
  expect: {shape: [1,64,70,1], digest: dec648c185b2b79d761244ed0954a802e4f122bc61214c9d59c6a93b1d8b2ff4}
- id: conv_integer/layers/n16-c32to32-in8-k5-s2-d3-p12to0-u8u8-z0.125
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], pads: [12,0], dilations: [3]}
  inputs:
    x: {shape: [16,32,8], formula: *f19}
    w: {shape: [32,32,5], formula: *f35}
    w_zero_point: *w3
  expect: {shape: [16,32,4], digest: "49938c5ecb18370065b80dc2cde164d1ed33a716aa3728d6240af69f42792851"}
- id: conv_integer/layers/n8-g48-c48to144-in12-k4-s4-s8s8-z0.0-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], groups: 48}
  inputs:
    x: {shape: [8,48,12], formula: *f9, view: transposed}
    w: {shape: [144,1,4], formula: *f10}
  out: *o3
  expect: {shape: [8,144,3], digest: be682180911da88d0bddea77aaa79716a7b3cb6abbeb5e8a88a8adfae350a84b}
- id: conv_integer/layers/n8-g2-c6to128-in64-k3-s3-s8s8-zm128.m7-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3], groups: 2}
  inputs:
    x: {shape: [8,6,64], formula: *f5}
    w: {shape: [128,3,3], formula: *f88}
    x_zero_point: *x1
    w_zero_point: *w9
  out: *o2
  expect: {shape: [8,128,21], digest: "768c4e35670c7640f0fd47b7685bb778da30b14e563e8f43d4e800a977b68eec"}
- id: conv_integer/layers/n17-c64to20-in3x3-k9x1-s4x3-d4x6-p16x0-s8s8-z0.0-per-channel-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,3], pads: [16,0,16,0], dilations: [4,6]}
  inputs:
    x: {shape: [17,64,3,3], formula: *f15, view: padded-rows}
    w: {shape: [20,64,9,1], formula: *f16}
    w_zero_point: {shape: [20], patterns: *p1}
  out: *o3
  expect: {shape: [17,20,1,1], digest: cade848266da25158dc3f13c3fb1bbf63f54e9709aa6d9cb693152e1eeb1c09b}
- id: conv_integer/layers/c268to1-in1x3-k3x3-s3x3-p8x8to4x3-s8s8-z0.0-x-padded-rows-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [8,8,4,3]}
  inputs:
    x: {shape: [1,268,1,3], formula: *f5, view: padded-rows}
    w: {shape: [1,268,3,3], formula: *f6}
  out: *o9
  expect: {shape: [1,1,4,4], digest: a2a1761aa0c58d585f2ebd16931d4742a8208fea0d40a039855e20a2824780d4}
- id: conv_integer/layers/g2-c154to2-in3x64-k3x3-s3x3-u8s8-z165.0-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a19
  inputs:
    x: {shape: [1,154,3,64], formula: *f33}
    w: {shape: [2,77,3,3], dtype: int8, formula: *f10}
    x_zero_point: *x9
  out: *o2
  expect: {shape: [1,2,1,21], digest: cfc77f46ce07dcddef6c16727d9cfba00e0e4239b2cd67df1823f9b7c40c22a3}
- id: conv_integer/layers/n8-c1to4-in4x130-k3x3-s8s8-z0.0-per-channel-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,1,4,130], formula: *f7, view: channels-last}
    w: {shape: [4,1,3,3], formula: *f8, view: channels-last}
    w_zero_point: {shape: [4], patterns: *p1}
  expect: {shape: [8,4,2,128], digest: b549097edc3bf4d65bf8e3d51a55ef50a253da1d780a1b368611fe9d8888fd08}
- id: conv_integer/layers/n17-c1to1-in1x96-k1x10-p0x4-s8s8-zm128.m7-w-stepped-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,4,0,4]}
  inputs:
    x: {shape: [17,1,1,96], formula: *f3, view: channels-last}
    w: {shape: [1,1,1,10], formula: *f82, view: stepped}
    x_zero_point: *x1
    w_zero_point: *w9
  out: *o9
  expect: {shape: [17,1,1,95], digest: "45340b0844239048498e2ce971fe14a65651a24cbad6df142cbc5072e1c83ed5"}
- id: conv_integer/layers/c16to31-in68x8-k1x1-s2x2-s8s8-zm128.0-per-channel-w-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,16,68,8], formula: *f5}
    w: {shape: [31,16,1,1], formula: *f6, view: transposed}
    x_zero_point: *x1
    w_zero_point: {shape: [31], patterns: *p1}
  out: *o10
  expect: {shape: [1,31,34,4], digest: "973a943f082a0540c21605740c9203a6e6c301b19fdea342333b940ee1135c02"}
- id: conv_integer/layers/n17-c3to128-in8x2-k3x3-s2x2-p1x1-u8s8-z128.0-per-channel-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [17,3,8,2], formula: *f17, view: channels-last}
    w: {shape: [128,3,3,3], dtype: int8, formula: *f6, view: channels-last}
    x_zero_point: *x13
    w_zero_point: {shape: [128], dtype: int8, patterns: *p1}
  expect: {shape: [17,128,4,1], digest: dff2b1873275bd94c7231e8aa3ac29dad2d8da41153b73163363181e66092499}
- id: conv_integer/layers/g2-c138to64-in45-k2-p1-s8u8-z17.133
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,138,45], formula: *f13}
    w: {shape: [64,69,2], dtype: uint8, formula: *f73}
    x_zero_point: *x2
    w_zero_point: *w5
  expect: {shape: [1,64,46], digest: a63a74acddd14711ca1a360d5a8e07f8c57ae804b973c3339542be4778ca7da5}
- id: conv_integer/layers/g16-c16to16-in17x32-k1x1-u8u8-z130.125-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a26
  inputs:
    x: {shape: [1,16,17,32], formula: *f26}
    w: {shape: [16,1,1,1], formula: *f50}
    x_zero_point: *w8
    w_zero_point: *w3
  out: *o2
  expect: {shape: [1,16,17,32], digest: e05bbd285be1ea5caf2360d2a20a94ffba7eb53edf453a7ac4f05712be734815}
- id: conv_integer/layers/n8-g2-c2to2-in8x96-k3x3-s2x2-u8s8-z0.0-per-channel-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a14
  inputs:
    x: {shape: [8,2,8,96], formula: *f19}
    w: {shape: [2,1,3,3], dtype: int8, formula: *f12, view: channel-slice}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p1}
  out: *o3
  expect: {shape: [8,2,3,47], digest: "38021eadaaf874d6921e75aa2d8a753b25d818f6ac1ad69b1a795da21b8ebb08"}
- id: conv_integer/layers/c32to64-in1x4-k2x2-p3x0-u8s8-z0.m7-x-offset-y-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,0,3,0]}
  inputs:
    x: {shape: [1,32,1,4], formula: *f17, view: offset}
    w: {shape: [64,32,2,2], dtype: int8, formula: *f88}
    w_zero_point: {shape: [], dtype: int8, data: "-7"}
  out: *o11
  expect: {shape: [1,64,6,3], digest: cc33b972294633bc6349d1edc0b91fa3d34cdbd3580d69e55fec9194a1be03d5}
- id: conv_integer/layers/c31to32-in2x126-k4x1-s4x1-p2x4to0x2-u8u8-z0.121-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,1], pads: [2,4,0,2]}
  inputs:
    x: {shape: [1,31,2,126], formula: *f17}
    w: {shape: [32,31,4,1], formula: *f32, view: channels-last}
    w_zero_point: {shape: [32], formula: *f66}
  out: *o2
  expect: {shape: [1,32,1,132], digest: "90108549e491c45d54052d9c75b2b9a885eb7e4058a8e3a6b242dc168c8336c4"}
- id: conv_integer/layers/g3-c9to12-in3x8x28-k1x1x1-u8u8-z0.121-per-channel-zeros-x-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [1,9,3,8,28], formula: *f33, view: channel-slice}
    w: {shape: [12,3,1,1,1], formula: *f34}
    w_zero_point: {shape: [12], formula: *f83}
  out: *o1
  expect: {shape: [1,12,3,8,28], digest: b19abc0ec35d8fc9df10dc3988129f3549956abbc3fa9ee7d587aa606e7941d9}
- id: conv_integer/layers/c1to32-in16x16-k3x3-p1x1-s8s8-z0.0-per-channel-w-transposed-x-transposed-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,1,16,16], formula: *f9, view: transposed}
    w: {shape: [32,1,3,3], formula: *f10, view: transposed}
    w_zero_point: {shape: [32], patterns: *p1}
  out: *o7
  expect: {shape: [1,32,16,16], digest: "282b4a198e2e74656acdd2e719b02c17a991c08b77b5ee4293f8670f3365de44"}
- id: conv_integer/layers/n8-g8-c24to768-in1-k1-u8u8-z88.121-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: *a22
  inputs:
    x: {shape: [8,24,1], formula: *f24}
    w: {shape: [768,3,1], formula: *f84}
    x_zero_point: {shape: [], data: "88"}
    w_zero_point: {shape: [768], formula: *f85}
  expect: {shape: [8,768,1], digest: "75e17668cddd21e71a7a1a03a40d66c8621abc7908efcf180c339e13d6a928b8"}
- id: conv_integer/layers/c1to268-in69x3-k5x5-s2x2-p1x1to2x2-u8s8-z128.0-w-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: *a33
  inputs:
    x: {shape: [1,1,69,3], formula: *f46}
    w: {shape: [268,1,5,5], dtype: int8, formula: *f4, view: padded-rows}
    x_zero_point: *x13
  expect: {shape: [1,268,34,1], digest: "4645203482812f34b0e6915df435aef33275e77d21ea09bb41a1df8c63097aa1"}
- id: conv_integer/layers/n3-c4to1-in2x19x19-k1x1x1-u8u8-z0.125-w-channel-slice
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [3,4,2,19,19], formula: *f28}
    w: {shape: [1,4,1,1,1], formula: *f36, view: channel-slice}
    w_zero_point: *w3
  expect: {shape: [3,1,2,19,19], digest: "199a5d7f618ff987f1a5eeaf50708254c43b9c5521e28c0f447ae0515b83e85c"}
- id: conv_integer/layers/n16-c47to3-in1x1-k5x5-p2x2-s8s8-zm128.0-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a23
  inputs:
    x: {shape: [16,47,1,1], formula: *f9, view: stepped}
    w: {shape: [3,47,5,5], formula: *f10, view: channels-last}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [16,3,1,1], digest: eb037f7dd35d66329248bbab79f31ce60464a924480f20fec7b36237b4d4db18}
- id: conv_integer/layers/c64to1-in8x8-k7x7-s3x2-d4x4-p11x11to11x12-u8s8-z101.0-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,2], pads: [11,11,11,12], dilations: [4,4]}
  inputs:
    x: {shape: [1,64,8,8], formula: *f33}
    w: {shape: [1,64,7,7], dtype: int8, formula: *f10, view: channels-last}
    x_zero_point: *x10
  out: *o2
  expect: {shape: [1,1,2,4], data: -31549 48676 -830 6821 97189 28943 -7034 177}
- id: conv_integer/layers/n17-g48-c48to48-in1x17-k1x9-s2x2-d2x2-s8s8-zm128.5-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [17,48,1,17], formula: *f13}
    w: {shape: [48,1,1,9], formula: *f78}
    x_zero_point: *x1
    w_zero_point: {shape: [48], formula: *f79}
  out: *o1
  expect: {shape: [17,48,1,1], digest: "7f2c6c72be034ff52bdd84acdc9dc0545033521584eb6bc52237e28e9e39e22b"}
- id: conv_integer/layers/g8-c24to8-in1x61-k1x9-s3x3-d2x2-u8u8-z0.130-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [1,24,1,61], formula: *f33, view: channels-last}
    w: {shape: [8,3,1,9], formula: *f91, view: channels-last}
    w_zero_point: {shape: [8], formula: *f92}
  expect: {shape: [1,8,1,15], digest: "671f460445bcc0f81c5d6c0f4c488f4b7af4fdbb8b5d5df120a8186bdc4c449d"}
- id: conv_integer/layers/c80to64-in45-k1-u8s8-z119.0-per-channel-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,80,45], formula: *f33}
    w: {shape: [64,80,1], dtype: int8, formula: *f10}
    x_zero_point: {shape: [], data: "119"}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  out: *o6
  expect: {shape: [1,64,45], digest: "60cf52ff740aaee3bd1a3c371a212c270c8030da03b250761b9b101134c99ff4"}
- id: conv_integer/layers/n8-g8-c8to8-in67x1-k3x3-s3x3-p1x5to0x0-u8u8-z0.130-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,5,0,0], groups: 8}
  inputs:
    x: {shape: [8,8,67,1], formula: *f18}
    w: {shape: [8,1,3,3], formula: *f70}
    w_zero_point: {shape: [8], formula: *f71}
  expect: {shape: [8,8,22,2], digest: f384e058299b83e4d3008acb504bdca2ac60378f164faea154995ab242765fc1}
- id: conv_integer/layers/n3-c48to48-in63-k1-s2-s8u8-z0.125-per-channel-zeros-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a29
  inputs:
    x: {shape: [3,48,63], formula: *f15}
    w: {shape: [48,48,1], dtype: uint8, formula: *f54}
    w_zero_point: {shape: [48], dtype: uint8, formula: *f67}
  out: *o2
  expect: {shape: [3,48,32], digest: bc1feb6fe44a0d6b371c5d97136359df2f1ebf29111dc7faba75904a61f94d09}
- id: conv_integer/layers/n3-g2-c32to56-in1x31-k3x3-s1x9-d1x6-p1x6-u8s8-z138.0-per-channel-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,9], pads: [1,6,1,6], dilations: [1,6], groups: 2}
  inputs:
    x: {shape: [3,32,1,31], formula: *f24, view: stepped}
    w: {shape: [56,16,3,3], dtype: int8, formula: *f14}
    x_zero_point: *x24
    w_zero_point: {shape: [56], dtype: int8, patterns: *p1}
  expect: {shape: [3,56,1,4], digest: e959fbb33eef6f9d15148da574ef16c30e04a7cd7296dc82159c05f05589f7a4}
- id: conv_integer/layers/n3-c192to1-in1x8x3-k1x8x3-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [3,192,1,8,3], formula: *f15}
    w: {shape: [1,192,1,8,3], formula: *f16}
    x_zero_point: *x1
    w_zero_point: {shape: [1], patterns: *p1}
  expect: {shape: [3,1,1,1,1], data: 307548 119513 -307335}
- id: conv_integer/layers/g37-c37to111-in1x1x1-k7x1x7-d1x4x1-p3x0x3-u8u8-z125.133-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,0,3,3,0,3], dilations: [1,4,1], groups: 37}
  inputs:
    x: {shape: [1,37,1,1,1], formula: *f17, view: channels-last}
    w: {shape: [111,1,7,1,7], formula: *f44, view: channels-last}
    x_zero_point: *w3
    w_zero_point: {shape: [111], formula: *f45}
  out: *o2
  expect: {shape: [1,111,1,1,1], digest: cea6b35ac28cc2f368dd0878331053edd05c18b4c58f9a63d136fbeb8e14b0d6}
- id: conv_integer/layers/c1to269-in3x3-k7x7-p3x3-u8u8-z115.121-per-channel-zeros-w-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a32
  inputs:
    x: {shape: [1,1,3,3], formula: *f17}
    w: {shape: [269,1,7,7], formula: *f32, view: offset}
    x_zero_point: {shape: [], data: "115"}
    w_zero_point: {shape: [269], formula: *f66}
  out: *o1
  expect: {shape: [1,269,3,3], digest: "8b0016f68193fd5984493facbc7c17bbd0d23de430155a31902c2246550b5564"}
- id: conv_integer/layers/c1to3-in66x8-k5x5-d2x2-p4x4-u8u8-z163.121-per-channel-zeros-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    x: {shape: [1,1,66,8], formula: *f18, view: channel-slice}
    w: {shape: [3,1,5,5], formula: *f63}
    x_zero_point: *x23
    w_zero_point: {shape: [3], formula: *f68}
  out: *o2
  expect: {shape: [1,3,66,8], digest: "92a68ce19926a08bd27c0d686e463cfc017c76508c2de904f0eedff482fb4c42"}
