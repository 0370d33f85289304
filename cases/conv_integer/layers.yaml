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
    x: {shape: [27,262,3,5], formula: {seed: 435, low: -128, high: 127}}
    w: {shape: [5,262,1,1], dtype: int8, formula: {seed: 436, low: -63, high: 63}}
  expect: {shape: [27,5,3,5], digest: f91bbf60aacf0468c4ab55d5ad102b0ff797bb93793d94d8445af88beacb92d0}
- id: conv_integer/layers/n17-c3to260-in3x5-k1x1-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [17,3,3,5], formula: &f1 {seed: 667, low: -128, high: 127}}
    w: {shape: [260,3,1,1], dtype: int8, formula: &f2 {seed: 668, low: -63, high: 63}}
    x_zero_point: &x1 {shape: [], data: "-128"}
    w_zero_point: {shape: [260], dtype: int8, patterns: &p1 {first: "00", step: "0"}}
  expect: {shape: [17,260,3,5], digest: "979d743389c29ea6ff71cdb2833af781cf68b7f66a4e8aea3262ff6bfae7a41d"}
- id: conv_integer/layers/c262to268-in3x5-k1x1-s8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,262,3,5], formula: {seed: 905, low: -128, high: 127}}
    w: {shape: [268,262,1,1], dtype: int8, formula: {seed: 906, low: -63, high: 63}}
    w_zero_point: {shape: [268], dtype: int8, patterns: *p1}
  expect: {shape: [1,268,3,5], digest: "5495621b606eeeefa618c8ddf6b82b09df767ce4cb97d112b91ce3cc2043f69d"}
- id: conv_integer/layers/n29-c3to5-in23x32-k1x1-s8s8-z17.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [29,3,23,32], formula: {seed: 150, low: -128, high: 127}}
    w: {shape: [5,3,1,1], dtype: int8, formula: {seed: 151, low: -63, high: 63}}
    x_zero_point: &x2 {shape: [], data: "17"}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p1}
  expect: {shape: [29,5,23,32], digest: "33407ad88784ad4b6049197d2d8c9cdf5ca27fa1c2d375e91844c0ef2666b4fb"}
- id: conv_integer/layers/n27-c3to5-in2x140-k1x1-s8s8-z40.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [27,3,2,140], formula: {seed: 570, low: -128, high: 127}}
    w: {shape: [5,3,1,1], dtype: int8, formula: {seed: 571, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "40"}
  expect: {shape: [27,5,2,140], digest: a14ad7e55b18dbe756613c61ab70ede7d92111e0572a0910ddfe2a3d9ac5b105}
- id: conv_integer/layers/n28-c3to5-in67x3-k1x1-s8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [28,3,67,3], formula: {seed: 696, low: -128, high: 127}}
    w: {shape: [5,3,1,1], dtype: int8, formula: {seed: 697, low: -63, high: 63}}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p1}
  expect: {shape: [28,5,67,3], digest: "2f208d1e23e4e3a71e0403faafef94edeaf43f2cb8c2ae08be15595ac80052e9"}
- id: conv_integer/layers/c265to5-in23x31-k1x1-s8s8-zm32.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,265,23,31], formula: {seed: 967, low: -128, high: 127}}
    w: {shape: [5,265,1,1], dtype: int8, formula: {seed: 968, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "-32"}
  expect: {shape: [1,5,23,31], digest: "4a40655eb33a6a420bbedb6f191543bdccf41b9f74ebdba664f0b42ff38c7432"}
- id: conv_integer/layers/c261to5-in2x137-k1x1-s8s8-z19.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,261,2,137], formula: {seed: 512, low: -128, high: 127}}
    w: {shape: [5,261,1,1], dtype: int8, formula: {seed: 513, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "19"}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p1}
  out: &o1 {fill: finite}
  expect: {shape: [1,5,2,137], digest: "55b56d79e41729bf2ba4b08fa9b1b4b2707120acd4522494f87e65cd634bdc1d"}
- id: conv_integer/layers/c262to5-in68x3-k1x1-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,262,68,3], formula: {seed: 205, low: -128, high: 127}}
    w: {shape: [5,262,1,1], dtype: int8, formula: {seed: 206, low: -63, high: 63}}
  expect: {shape: [1,5,68,3], digest: "6162c6cd60ec03fc3bb162abde8e9b708439bda5a9a8fe7608d40ea35c2cd8be"}
- id: conv_integer/layers/c3to261-in23x29-k1x1-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,3,23,29], formula: {seed: 106, low: -128, high: 127}}
    w: {shape: [261,3,1,1], dtype: int8, formula: {seed: 107, low: -63, high: 63}}
    x_zero_point: *x1
  expect: {shape: [1,261,23,29], digest: "4d90ed1f2e3ada6ff8c56f9ff297b95b9a658d484e9d9c5a766899d117ef1a35"}
- id: conv_integer/layers/c3to257-in2x131-k1x1-s8s8-zm3.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,3,2,131], formula: {seed: 630, low: -128, high: 127}}
    w: {shape: [257,3,1,1], dtype: int8, formula: {seed: 631, low: -63, high: 63}}
    x_zero_point: &x3 {shape: [], data: "-3"}
  expect: {shape: [1,257,2,131], digest: "45ecdfcd1771897803537cc2a5376f2b10686aa3b530079f2a31f059e62fa4a8"}
- id: conv_integer/layers/c3to269-in71x3-k1x1-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,3,71,3], formula: &f3 {seed: 895, low: -128, high: 127}}
    w: {shape: [269,3,1,1], dtype: int8, formula: &f4 {seed: 896, low: -63, high: 63}}
  out: *o1
  expect: {shape: [1,269,71,3], digest: "05a38b2d223b866def37e826dbfe62c9154e23b7ace42c4ee29339839dbeca47"}
- id: conv_integer/layers/n22-c74to5-in3x5-k3x3-p1x1-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: &a1 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [22,74,3,5], formula: {seed: 12, low: -128, high: 127}}
    w: {shape: [5,74,3,3], dtype: int8, formula: {seed: 13, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [5], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [22,5,3,5], digest: "6edf15c69132257a54d5825c28e05c825d556419dcf534b02b31454be7aba557"}
- id: conv_integer/layers/n18-c3to68-in3x5-k3x3-p1x1-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [18,3,3,5], formula: {seed: 875, low: -128, high: 127}}
    w: {shape: [68,3,3,3], dtype: int8, formula: {seed: 876, low: -63, high: 63}}
  out: *o1
  expect: {shape: [18,68,3,5], digest: c0e3c9592fc65098dee6d8dc7307342ce6b96c8b1a3d40041cd3714f8e55d3db}
- id: conv_integer/layers/c68to67-in3x5-k3x3-p1x1-s8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,68,3,5], formula: {seed: 697, low: -128, high: 127}}
    w: {shape: [67,68,3,3], dtype: int8, formula: {seed: 698, low: -63, high: 63}}
    w_zero_point: {shape: [67], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [1,67,3,5], digest: "159ac838f32517acd909cc89bc4bd71a3e9cfee919b726768659911151b17bc6"}
- id: conv_integer/layers/n28-c3to5-in23x29-k3x3-p1x1-s8s8-zm17.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [28,3,23,29], formula: {seed: 331, low: -128, high: 127}}
    w: {shape: [5,3,3,3], dtype: int8, formula: {seed: 332, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "-17"}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p1}
  expect: {shape: [28,5,23,29], digest: "68975708a1d13a5d0b587c4f2c4b1153ac57cdeaff9f1abfe81e49ce0bab96a7"}
- id: conv_integer/layers/n25-c3to5-in2x135-k3x3-p1x1-s8s8-zm10.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [25,3,2,135], formula: &f5 {seed: 777, low: -128, high: 127}}
    w: {shape: [5,3,3,3], dtype: int8, formula: {seed: 778, low: -63, high: 63}}
    x_zero_point: &x4 {shape: [], data: "-10"}
  expect: {shape: [25,5,2,135], digest: bf71858f2d143dc4ffb58891fa5ccc4bb9beb83ad154a5a9d8714f3cd545fd6d}
- id: conv_integer/layers/n18-c3to5-in67x3-k3x3-p1x1-s8s8-z1.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [18,3,67,3], formula: {seed: 273, low: -128, high: 127}}
    w: {shape: [5,3,3,3], dtype: int8, formula: {seed: 274, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "1"}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p1}
  expect: {shape: [18,5,67,3], digest: "3559283c4f3d6d861659c03c763f82a0e781a56a2e09ff940205a84669a154a4"}
- id: conv_integer/layers/c70to5-in23x35-k3x3-p1x1-s8s8-z37.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,70,23,35], formula: {seed: 999, low: -128, high: 127}}
    w: {shape: [5,70,3,3], dtype: int8, formula: {seed: 1000, low: -63, high: 63}}
    x_zero_point: &x5 {shape: [], data: "37"}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p1}
  expect: {shape: [1,5,23,35], digest: d8b03c38ca3e33e54b8f272684b41b7a7b44536957ae7be1765d22f49502b26c}
- id: conv_integer/layers/c70to5-in2x141-k3x3-p1x1-s8s8-zm27.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,70,2,141], formula: {seed: 265, low: -128, high: 127}}
    w: {shape: [5,70,3,3], dtype: int8, formula: {seed: 266, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "-27"}
  out: *o1
  expect: {shape: [1,5,2,141], digest: "0053b9912381d324b01bb859efa213296347e223777f9b93ce5489d2593a4bfc"}
- id: conv_integer/layers/c71to5-in69x3-k3x3-p1x1-s8s8-z5.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,71,69,3], formula: {seed: 28, low: -128, high: 127}}
    w: {shape: [5,71,3,3], dtype: int8, formula: {seed: 29, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "5"}
  out: *o1
  expect: {shape: [1,5,69,3], digest: d90e46a4523e42b245e10aa43f9afd25ccf20c56f81f6b004aadab3b591c7595}
- id: conv_integer/layers/c3to70-in23x30-k3x3-p1x1-s8s8-z39.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,23,30], formula: {seed: 213, low: -128, high: 127}}
    w: {shape: [70,3,3,3], dtype: int8, formula: {seed: 214, low: -63, high: 63}}
    x_zero_point: &x6 {shape: [], data: "39"}
    w_zero_point: {shape: [70], dtype: int8, patterns: *p1}
  expect: {shape: [1,70,23,30], digest: "59e2adfef682a7ab228acb8220658195d255477de2fe8a1690784db3df0936e0"}
- id: conv_integer/layers/c3to69-in2x129-k3x3-p1x1-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,2,129], formula: &f6 {seed: 75, low: -128, high: 127}}
    w: {shape: [69,3,3,3], dtype: int8, formula: {seed: 76, low: -63, high: 63}}
  expect: {shape: [1,69,2,129], digest: "5bafc78763a2b8e410e37848113be8e0afe0075f4ba58fbf5064103826d2fc38"}
- id: conv_integer/layers/c3to77-in65x3-k3x3-p1x1-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,65,3], formula: {seed: 660, low: -128, high: 127}}
    w: {shape: [77,3,3,3], dtype: int8, formula: {seed: 661, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [77], dtype: int8, patterns: *p1}
  expect: {shape: [1,77,65,3], digest: "4ddd78d186d16844b1b8df59e3298a8e8feedf3f86970868281933a1c4a7871b"}
- id: conv_integer/layers/n21-g74-c74to74-in3x5-k3x3-p1x1-s8s8-zm5.0
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 74}
  inputs:
    x: {shape: [21,74,3,5], formula: {seed: 526, low: -128, high: 127}}
    w: {shape: [74,1,3,3], dtype: int8, formula: {seed: 527, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "-5"}
  expect: {shape: [21,74,3,5], digest: "1d5a30ab6b87543afac317fe374c6d09b50019b3587244651d05be1b7552ef63"}
- id: conv_integer/layers/n23-g3-c3to3-in23x26-k3x3-p1x1-s8s8-zm4.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: &a2 {pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [23,3,23,26], formula: {seed: 984, low: -128, high: 127}}
    w: {shape: [3,1,3,3], dtype: int8, formula: &f7 {seed: 985, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "-4"}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  expect: {shape: [23,3,23,26], digest: fcdad563ed61ec79769c124ed7d73ff2575946b24ddf4ea23b20753c6fccf3c6}
- id: conv_integer/layers/n21-g3-c3to3-in2x129-k3x3-p1x1-s8s8-zm3.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [21,3,2,129], formula: {seed: 516, low: -128, high: 127}}
    w: {shape: [3,1,3,3], dtype: int8, formula: {seed: 517, low: -63, high: 63}}
    x_zero_point: *x3
    w_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  expect: {shape: [21,3,2,129], digest: ffe6cf7a96a08851f0d89fd785b8b51c784ed1d2d97793ec3e8772e5538e508f}
- id: conv_integer/layers/n22-g3-c3to3-in67x3-k3x3-p1x1-s8s8-z17.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [22,3,67,3], formula: {seed: 893, low: -128, high: 127}}
    w: {shape: [3,1,3,3], dtype: int8, formula: {seed: 894, low: -63, high: 63}}
    x_zero_point: *x2
  expect: {shape: [22,3,67,3], digest: b6ecb4f391fca5e8471c42ac3f1d63620a45d31c434317c7dffdee9549218335}
- id: conv_integer/layers/g65-c65to65-in23x23-k3x3-p1x1-s8s8-zm10.0
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 65}
  inputs:
    x: {shape: [1,65,23,23], formula: {seed: 55, low: -128, high: 127}}
    w: {shape: [65,1,3,3], dtype: int8, formula: {seed: 56, low: -63, high: 63}}
    x_zero_point: *x4
  expect: {shape: [1,65,23,23], digest: "8e6ff4936136aa64aa9b610940a7531d5fc9691c57ec805bc755a25c947522f7"}
- id: conv_integer/layers/g68-c68to68-in2x135-k3x3-p1x1-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 68}
  inputs:
    x: {shape: [1,68,2,135], formula: {seed: 935, low: -128, high: 127}}
    w: {shape: [68,1,3,3], dtype: int8, formula: {seed: 936, low: -63, high: 63}}
  expect: {shape: [1,68,2,135], digest: "938c3f587ccb101439f08fc2d4b0d5415e9ebd50f5f47476fe3a0f114f3689ac"}
- id: conv_integer/layers/g69-c69to69-in69x3-k3x3-p1x1-s8s8-zm22.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 69}
  inputs:
    x: {shape: [1,69,69,3], formula: {seed: 414, low: -128, high: 127}}
    w: {shape: [69,1,3,3], dtype: int8, formula: {seed: 415, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "-22"}
    w_zero_point: {shape: [69], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [1,69,69,3], digest: "8df27c8675d4347e8ac5f31fe1f905ae5174ea0bfd190cb3bfd4f9be02087e8c"}
- id: conv_integer/layers/c1to32-in1x128-k4x1-s2x2-p5x2to0x0-s8s8-zm128.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: &c2 [conv_integer.sum, memory.views]
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [5,2,0,0]}
  inputs:
    x: {shape: [1,1,1,128], formula: {seed: 251, low: -128, high: 127}, view: channels-last}
    w: {shape: [32,1,4,1], dtype: int8, formula: {seed: 252, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  out: &o2 {view: channels-last}
  expect: {shape: [1,32,2,65], digest: "2c14a3117dafab7a48236b2e08fcac928ee70d32edd1607e1e9b028f294acba3"}
- id: conv_integer/layers/c1to32-in28x28-k1x7-s2x2-p0x3-u8s8-z129.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,3,0,3]}
  inputs:
    x: {shape: [1,1,28,28], formula: {seed: 94, low: 0, high: 255}}
    w: {shape: [32,1,1,7], dtype: int8, formula: {seed: 95, low: -63, high: 63}}
    x_zero_point: &x7 {shape: [], data: "129"}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  expect: {shape: [1,32,14,14], digest: "269fa2499b1abf62c768dead589e32fe0e250c224c25cf324b93cd81d49be5f4"}
- id: conv_integer/layers/n8-g8-c8to8-in1x71-k1x1-s2x2-u8s8-z165.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a3 {strides: [2,2], groups: 8}
  inputs:
    x: {shape: [8,8,1,71], formula: {seed: 252, low: 0, high: 255}, view: channels-last}
    w: {shape: [8,1,1,1], dtype: int8, formula: {seed: 253, low: -63, high: 63}, view: channels-last}
    x_zero_point: &x8 {shape: [], data: "165"}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [8,8,1,36], digest: e55189f8e3007538a4b82807ffac0e1d5743194d1e131c063d64ac69137296a9}
- id: conv_integer/layers/n8-c1to64-in17x17-k5x5-d4x4-s8s8-zm128.0-per-channel-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a4 {dilations: [4,4]}
  inputs:
    x: {shape: [8,1,17,17], formula: &f8 {seed: 755, low: -128, high: 127}}
    w: {shape: [64,1,5,5], dtype: int8, formula: &f9 {seed: 756, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [8,64,1,1], digest: "6132d50243c8be47f3d1d710c606f0b57ac851edd8cba2c1902423aab8f4019a"}
- id: conv_integer/layers/n8-c32to32-in4x4-k1x4-s2x2-p1x0to3x1-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,0,3,1]}
  inputs:
    x: {shape: [8,32,4,4], formula: {seed: 784, low: -128, high: 127}}
    w: {shape: [32,32,1,4], dtype: int8, formula: {seed: 785, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  expect: {shape: [8,32,4,1], digest: "6b1015f2bb566b83c10f18622efed9883719d3360a962afb8b71bcfdd8aec1e1"}
- id: conv_integer/layers/n8-c1to64-in1x12-k3x3-s3x3-p2x0to2x2-u8u8-z101.133-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,0,2,2]}
  inputs:
    x: {shape: [8,1,1,12], formula: {seed: 511, low: 0, high: 255}}
    w: {shape: [64,1,3,3], dtype: uint8, formula: {seed: 512, low: 11, high: 255}}
    x_zero_point: &x9 {shape: [], data: "101"}
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 513, low: 129, high: 137}}
  expect: {shape: [8,64,1,4], digest: cccf6229ea75180d3ec49f679105410f0adc55cf1ec92fb4a36ca2139ea08dc3}
- id: conv_integer/layers/g8-c8to8-in4x191-k3x3-s2x2-d2x1-p2x1-s8s8-zm3.5-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,1,2,1], dilations: [2,1], groups: 8}
  inputs:
    x: {shape: [1,8,4,191], formula: {seed: 412, low: -128, high: 127}}
    w: {shape: [8,1,3,3], dtype: int8, formula: {seed: 413, low: -53, high: 63}}
    x_zero_point: *x3
    w_zero_point: {shape: [8], dtype: int8, formula: {seed: 414, low: 1, high: 9}}
  expect: {shape: [1,8,2,96], digest: ab952d2932e80f8c7d50d54267f6f2a9d4895f187d119e40d3d41a24e221b4cc}
- id: conv_integer/layers/n16-c64to1-in2x2-k7x1-p4x1to1x0-u8u8-z166.125-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [4,1,1,0]}
  inputs:
    x: {shape: [16,64,2,2], formula: {seed: 605, low: 0, high: 255}, view: channels-last}
    w: {shape: [1,64,7,1], dtype: uint8, formula: {seed: 606, low: 0, high: 250}, view: channels-last}
    x_zero_point: &x10 {shape: [], data: "166"}
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 607, low: 121, high: 129}}
  out: &o3 {view: channels-last, fill: finite}
  expect: {shape: [16,1,1,3], digest: bfc609aa5732ad6e70db8d51b1c071d1b8bd5ceff9864210da7a18b797e14e46}
- id: conv_integer/layers/n17-c1to1-in1x61-k3x3-s2x2-p4x4to4x3-u8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,4,4,3]}
  inputs:
    x: {shape: [17,1,1,61], formula: &f10 {seed: 563, low: 0, high: 255}}
    w: {shape: [1,1,3,3], dtype: int8, formula: {seed: 564, low: -63, high: 63}}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  expect: {shape: [17,1,4,33], digest: "8339cd2bc523870f979256e99e5d55a79467f2b0eb476d06f997aa70848375b1"}
- id: conv_integer/layers/c1to1-in12x45-k4x1-p1x1-u8u8-z148.125-per-channel-zeros-w-channels-last-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,1,12,45], formula: {seed: 630, low: 0, high: 255}, view: stepped}
    w: {shape: [1,1,4,1], dtype: uint8, formula: {seed: 631, low: 0, high: 250}, view: channels-last}
    x_zero_point: &x11 {shape: [], data: "148"}
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 632, low: 121, high: 129}}
  expect: {shape: [1,1,11,47], digest: "24f28ecf710220df8229d55521bd163e795c9e00e0da2ba0b52ed1a90faccb60"}
- id: conv_integer/layers/c64to64-in1x48-k1x1-s2x2-u8u8-z166.121-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: &a5 {strides: [2,2]}
  inputs:
    x: {shape: [1,64,1,48], formula: {seed: 602, low: 0, high: 255}}
    w: {shape: [64,64,1,1], dtype: uint8, formula: {seed: 603, low: 0, high: 242}}
    x_zero_point: *x10
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 604, low: 117, high: 125}}
  expect: {shape: [1,64,1,24], digest: a02774ec79334c67d449e8b81716291143c4e63ffbff4740664c36bced585c6e}
- id: conv_integer/layers/n8-c1to1-in28x28-k3x3-s3x2-p1x4to2x4-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [1,4,2,4]}
  inputs:
    x: {shape: [8,1,28,28], formula: {seed: 1, low: -128, high: 127}, view: channels-last}
    w: {shape: [1,1,3,3], dtype: int8, formula: {seed: 2, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [8,1,10,17], digest: "75ec17f1a006aca7b878d3bdd361a2513396de66eacfe377cfa151ca826b0dd2"}
- id: conv_integer/layers/g16-c16to16-in2x64-k5x5-s1x2-p1x1to2x2-u8s8-z128.0-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,2], pads: [1,1,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,2,64], formula: &f11 {seed: 940, low: 0, high: 255}}
    w: {shape: [16,1,5,5], dtype: int8, formula: &f12 {seed: 941, low: -63, high: 63}}
    x_zero_point: &x12 {shape: [], data: "128"}
  out: &o4 {view: transposed, fill: finite}
  expect: {shape: [1,16,1,32], digest: f1c10db6dcfebc4c05ce83935bc919ecc0bdd226f5a14d6fdca77353f7c8117b}
- id: conv_integer/layers/c64to44-in1x10x13-k1x1x1-s4x4x4-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4,4]}
  inputs:
    x: {shape: [1,64,1,10,13], formula: {seed: 977, low: -128, high: 127}}
    w: {shape: [44,64,1,1,1], dtype: int8, formula: {seed: 978, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [44], dtype: int8, patterns: *p1}
  expect: {shape: [1,44,1,3,4], digest: "4e73217674e970998b9d3e48c9a425bd80c20eff6f9fabeee267cfdbef6868e6"}
- id: conv_integer/layers/c16to32-in1x46-k3x3-p1x0-s8s8-zm128.0-per-channel-w-channel-slice-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,16,1,46], formula: {seed: 568, low: -128, high: 127}}
    w: {shape: [32,16,3,3], dtype: int8, formula: {seed: 569, low: -63, high: 63}, view: channel-slice}
    x_zero_point: *x1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  out: &o5 {view: stepped, fill: finite}
  expect: {shape: [1,32,1,44], digest: cde57dd914f5addd891b500cd6e1e3d5552dc8c344ee5edd913f7f9a2e3afe4b}
- id: conv_integer/layers/g48-c48to48-in8x3-k1x7-s3x3-p0x3-s8s8-z0.0-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,3,0,3], groups: 48}
  inputs:
    x: {shape: [1,48,8,3], formula: {seed: 250, low: -128, high: 127}}
    w: {shape: [48,1,1,7], dtype: int8, formula: {seed: 251, low: -63, high: 63}, view: channel-slice}
  out: *o1
  expect: {shape: [1,48,3,1], digest: "438e123e3556dc655cbab981a8a920e3fc7921556e0087510b2edd20bda039f7"}
- id: conv_integer/layers/c4to64-in24x29-k7x1-d4x4-p0x1to1x1-s8s8-z0.2-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,1,1,1], dilations: [4,4]}
  inputs:
    x: {shape: [1,4,24,29], formula: {seed: 771, low: -128, high: 127}}
    w: {shape: [64,4,7,1], dtype: int8, formula: {seed: 772, low: -59, high: 63}, view: channels-last}
    w_zero_point: &w1 {shape: [], dtype: int8, data: "2"}
  expect: {shape: [1,64,1,31], digest: "1b0a3abc059d435944669b7298d39900c8611bdb8fad82ab5f6d2f39608363c5"}
- id: conv_integer/layers/n16-c64to64-in1x1x1-k1x1x1-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [16,64,1,1,1], formula: {seed: 842, low: -128, high: 127}, view: channels-last}
    w: {shape: [64,64,1,1,1], dtype: int8, formula: {seed: 843, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [16,64,1,1,1], digest: "67b490f8258830b00f38208bcbd971067c42d0eadb7bf13e270d62fcc77451d1"}
- id: conv_integer/layers/c1to1-in66x45-k1x1-s2x2-u8u8-z128.121-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [1,1,66,45], formula: {seed: 246, low: 0, high: 255}}
    w: {shape: [1,1,1,1], dtype: uint8, formula: {seed: 247, low: 0, high: 242}, view: channel-slice}
    x_zero_point: *x12
    w_zero_point: &w2 {shape: [], dtype: uint8, data: "121"}
  out: *o2
  expect: {shape: [1,1,33,23], digest: fb96d5156e1cdb5f6f394a599a40c36406ded33e969ccfec8eb7e6895ab2311b}
- id: conv_integer/layers/c64to3-in1x48-k1x5-s2x1-d3x3-p0x5to0x6-s8s8-zm128.0-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [0,5,0,6], dilations: [3,3]}
  inputs:
    x: {shape: [1,64,1,48], formula: {seed: 87, low: -128, high: 127}, view: channel-slice}
    w: {shape: [3,64,1,5], dtype: int8, formula: {seed: 88, low: -63, high: 63}}
    x_zero_point: *x1
  expect: {shape: [1,3,1,47], digest: "4e05d20916863a71f5ea70d91a52f38ee0af19340a110b38c5f9f1096f4e39a0"}
- id: conv_integer/layers/c1to32-in8x267-k3x3-s3x3-u8u8-z0.121-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a6 {strides: [3,3]}
  inputs:
    x: {shape: [1,1,8,267], formula: {seed: 208, low: 0, high: 255}, view: channels-last}
    w: {shape: [32,1,3,3], dtype: uint8, formula: {seed: 209, low: 0, high: 242}}
    w_zero_point: *w2
  expect: {shape: [1,32,2,89], digest: ee86fa2ac66542a79321e015dc488c6b0c8b34689ce5afed9fc982e3558be172}
- id: conv_integer/layers/n8-c1to3-in1x1x96-k4x2x4-s2x2x2-p1x0x1to2x1x2-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [1,0,1,2,1,2]}
  inputs:
    x: {shape: [8,1,1,1,96], formula: {seed: 18, low: -128, high: 127}}
    w: {shape: [3,1,4,2,4], dtype: int8, formula: {seed: 19, low: -63, high: 63}}
    x_zero_point: *x1
  expect: {shape: [8,3,1,1,48], digest: c790dc2dfb8198cd1b486f34756a68ea56bfd57443672cb44997a5cc4db5450e}
- id: conv_integer/layers/n16-g16-c16to16-in1x4-k1x4-p0x1-s8s8-z0.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,1,0,1], groups: 16}
  inputs:
    x: {shape: [16,16,1,4], formula: {seed: 34, low: -128, high: 127}, view: channels-last}
    w: {shape: [16,1,1,4], dtype: int8, formula: {seed: 35, low: -63, high: 63}, view: channels-last}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p1}
  out: *o3
  expect: {shape: [16,16,1,3], digest: d8ed1cbad293e48a965a4a2c474157c7f805d041da40d0d0d177b9aa1016a976}
- id: conv_integer/layers/c1to3-in5x12x64-k1x4x1-d4x4x4-p3x1x1to0x0x0-u8u8-z0.130-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [3,1,1,0,0,0], dilations: [4,4,4]}
  inputs:
    x: {shape: [1,1,5,12,64], formula: {seed: 754, low: 0, high: 255}}
    w: {shape: [3,1,1,4,1], dtype: uint8, formula: {seed: 755, low: 5, high: 255}}
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 756, low: 126, high: 134}}
  expect: {shape: [1,3,8,1,65], digest: c2ebcf3fcd3e819ef810bf5c07c2acd53036e764c34ad67c215e9ac18bc846b0}
- id: conv_integer/layers/g16-c16to16-in32x32-k1x1-s3x2-s8u8-z35.125-per-channel-zeros-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], groups: 16}
  inputs:
    x: {shape: [1,16,32,32], formula: {seed: 535, low: -128, high: 127}}
    w: {shape: [16,1,1,1], dtype: uint8, formula: {seed: 536, low: 0, high: 250}}
    x_zero_point: {shape: [], data: "35"}
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 537, low: 121, high: 129}}
  out: &o6 {view: padded-rows}
  expect: {shape: [1,16,11,16], digest: bf4299015feaed8e7c28bf696d016abb6ff43d596917907cdd89777d09eed7ed}
- id: conv_integer/layers/c64to17-in3x3-k3x3-s3x3-u8s8-z104.0-per-channel-w-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [1,64,3,3], formula: {seed: 652, low: 0, high: 255}}
    w: {shape: [17,64,3,3], dtype: int8, formula: {seed: 653, low: -63, high: 63}, view: channels-last}
    x_zero_point: &x13 {shape: [], data: "104"}
    w_zero_point: {shape: [17], dtype: int8, patterns: *p1}
  out: &o7 {view: channel-slice, fill: finite}
  expect: {shape: [1,17,1,1], digest: "5b2ee8ddef7cb0bba656cdd5013cc0c8bc65920895068fae302e65476ea3ed1d"}
- id: conv_integer/layers/c3to64-in35x35-k1x1-s3x3-s8s8-z0.0-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a6
  inputs:
    x: {shape: [1,3,35,35], formula: {seed: 405, low: -128, high: 127}, view: stepped}
    w: {shape: [64,3,1,1], dtype: int8, formula: {seed: 406, low: -63, high: 63}}
  out: *o2
  expect: {shape: [1,64,12,12], digest: "4fc377829147fadc2f997914c2c299b0a49804e1c3f3e164bf6fc0b728e00066"}
- id: conv_integer/layers/n17-c4to128-in4x4-k4x4-s2x2-u8u8-z0.125
  clauses: *c1
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [17,4,4,4], formula: {seed: 450, low: 0, high: 255}}
    w: {shape: [128,4,4,4], dtype: uint8, formula: {seed: 451, low: 0, high: 250}}
    w_zero_point: &w3 {shape: [], dtype: uint8, data: "125"}
  expect: {shape: [17,128,1,1], digest: a0d0acce9e35acf3a7da465b2ea70d54ff2fd69a68638ec0ff2a177f15beaebd}
- id: conv_integer/layers/n16-c1to39-in15x15-k5x5-s1x2-d4x4-p1x4to2x2-u8s8-z0.0-per-channel-w-stepped-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,2], pads: [1,4,2,2], dilations: [4,4]}
  inputs:
    x: {shape: [16,1,15,15], formula: {seed: 862, low: 0, high: 255}, view: padded-rows}
    w: {shape: [39,1,5,5], dtype: int8, formula: {seed: 863, low: -63, high: 63}, view: stepped}
    w_zero_point: {shape: [39], dtype: int8, patterns: *p1}
  expect: {shape: [16,39,2,3], digest: "88b4dd9633ae0b3da166263669cae8f4877f1fd1ca3356bf9e4128a19b1635ba"}
- id: conv_integer/layers/n8-c1to4-in8x64-k8x1-p2x0to1x1-u8s8-z128.0-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,0,1,1]}
  inputs:
    x: {shape: [8,1,8,64], formula: {seed: 304, low: 0, high: 255}}
    w: {shape: [4,1,8,1], dtype: int8, formula: &f13 {seed: 305, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x12
  out: *o2
  expect: {shape: [8,4,4,65], digest: "0da1f99572736fbeb45667318d5c28ece0755cd1acfa989133f568263f1775b0"}
- id: conv_integer/layers/n17-c1to47-in5x16-k4x4-s4x4-s8s8-zm128.0-per-channel-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a7 {strides: [4,4]}
  inputs:
    x: {shape: [17,1,5,16], formula: {seed: 304, low: -128, high: 127}, view: channels-last}
    w: {shape: [47,1,4,4], dtype: int8, formula: *f13, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [47], dtype: int8, patterns: *p1}
  expect: {shape: [17,47,1,4], digest: "1af7b20af61c90a166be9d6d99220c6b8311f567c7449fc1668000292ab0e8f0"}
- id: conv_integer/layers/n19-c1to271-in2x2-k3x3-s2x2-d2x3-p2x3-s8s8-zm128.0-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,3,2,3], dilations: [2,3]}
  inputs:
    x: {shape: [19,1,2,2], formula: {seed: 934, low: -128, high: 127}}
    w: {shape: [271,1,3,3], dtype: int8, formula: {seed: 935, low: -63, high: 63}, view: channel-slice}
    x_zero_point: *x1
  out: *o3
  expect: {shape: [19,271,1,1], digest: cc538786cfb748445c2126b4c61e971cea7aa89c9d55cf074a3ebda1803feb47}
- id: conv_integer/layers/c32to64-in32-k3-p1to0-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,0]}
  inputs:
    x: {shape: [1,32,32], formula: &f14 {seed: 949, low: -128, high: 127}}
    w: {shape: [64,32,3], dtype: int8, formula: {seed: 950, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  expect: {shape: [1,64,31], digest: "7ae1079cca8fca5851c6cfdfb5d6906f0f440523277c26a0de89738968beb4fd"}
- id: conv_integer/layers/n8-c1to1-in45x45-k1x1-s2x2-s8u8-zm128.121-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [8,1,45,45], formula: {seed: 951, low: -128, high: 127}, view: channels-last}
    w: {shape: [1,1,1,1], dtype: uint8, formula: {seed: 952, low: 0, high: 242}}
    x_zero_point: *x1
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 953, low: 117, high: 125}}
  out: *o1
  expect: {shape: [8,1,23,23], digest: "4ac26cdcfb255f5a8962577479affc7e891794c4f6a773ea59b36696acb66dbc"}
- id: conv_integer/layers/g2-c94to8-in60-k1-s2-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: &a8 {strides: [2], groups: 2}
  inputs:
    x: {shape: [1,94,60], formula: {seed: 738, low: -128, high: 127}}
    w: {shape: [8,47,1], dtype: int8, formula: {seed: 739, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [8], dtype: int8, patterns: *p1}
  expect: {shape: [1,8,30], digest: f9075625af919cc19e67d3068bbcfb7f215ca62a7981085e7ae02ee41230e616}
- id: conv_integer/layers/c4to31-in66x8-k5x1-s2x2-d2x2-p4x0-u8u8-z0.121-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,0,4,0], dilations: [2,2]}
  inputs:
    x: {shape: [1,4,66,8], formula: {seed: 311, low: 0, high: 255}}
    w: {shape: [31,4,5,1], dtype: uint8, formula: {seed: 312, low: 0, high: 242}}
    w_zero_point: {shape: [31], dtype: uint8, patterns: {first: "79", step: "0"}}
  expect: {shape: [1,31,33,4], digest: "4c3fcb3e2d4051f021ae2eee015967b36b3f524281e56fb7325f696e210fd85c"}
- id: conv_integer/layers/g48-c48to48-in47-k3-s8s8-zm128.5-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a9 {groups: 48}
  inputs:
    x: {shape: [1,48,47], formula: {seed: 260, low: -128, high: 127}, view: channels-last}
    w: {shape: [48,1,3], dtype: int8, formula: {seed: 261, low: -53, high: 63}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [48], dtype: int8, formula: {seed: 262, low: 1, high: 9}}
  out: *o2
  expect: {shape: [1,48,45], digest: e3cd9d6b28f87114b930632d2577be0ab9b94948084fc3eafd72d7f7f267e573}
- id: conv_integer/layers/n8-g16-c16to16-in5x5-k5x5-p0x0to1x0-s8s8-zm128.m3-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,0,1,0], groups: 16}
  inputs:
    x: {shape: [8,16,5,5], formula: {seed: 723, low: -128, high: 127}}
    w: {shape: [16,1,5,5], dtype: int8, formula: {seed: 724, low: -63, high: 57}}
    x_zero_point: *x1
    w_zero_point: {shape: [16], dtype: int8, formula: {seed: 725, low: -7, high: 1}}
  expect: {shape: [8,16,2,1], digest: d8fd80c3d0e3afd5e630f1651572b95035790edba8cb487209c7681178f088bb}
- id: conv_integer/layers/g3-c96to96-in1x32-k1x1-u8s8-z0.0-per-channel-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a10 {groups: 3}
  inputs:
    x: {shape: [1,96,1,32], formula: {seed: 859, low: 0, high: 255}, view: channels-last}
    w: {shape: [96,32,1,1], dtype: int8, formula: {seed: 860, low: -63, high: 63}}
    w_zero_point: {shape: [96], dtype: int8, patterns: *p1}
  expect: {shape: [1,96,1,32], digest: e733c1f3f7fb34241d24fb41b8c1da4bfc8cfffdbc1bcf1b8ee0534efb4b1f34}
- id: conv_integer/layers/n3-c48to4-in8x8-k3x3-s2x2-p1x1-u8s8-z0.0-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: &a11 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [3,48,8,8], formula: {seed: 846, low: 0, high: 255}, view: padded-rows}
    w: {shape: [4,48,3,3], dtype: int8, formula: &f15 {seed: 847, low: -63, high: 63}}
  expect: {shape: [3,4,4,4], digest: f495fbcc93b5ea41ce0e9de93304bb3d568be0678f17986cc721c1545e42e300}
- id: conv_integer/layers/g144-c144to144-in4x4-k4x3-d2x2-p2x1to3x2-u8s8-z128.0-per-channel-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,1,3,2], dilations: [2,2], groups: 144}
  inputs:
    x: {shape: [1,144,4,4], formula: {seed: 782, low: 0, high: 255}}
    w: {shape: [144,1,4,3], dtype: int8, formula: {seed: 783, low: -63, high: 63}}
    x_zero_point: *x12
    w_zero_point: {shape: [144], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [1,144,3,3], digest: "7db30e510708ecd3a471f20afe49503773fdf1e42abeb67a4fb1b7d8e1577628"}
- id: conv_integer/layers/n16-c64to32-in2-k4-p1-u8u8-z131.133-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: &a12 {pads: [1,1]}
  inputs:
    x: {shape: [16,64,2], formula: {seed: 683, low: 0, high: 255}}
    w: {shape: [32,64,4], dtype: uint8, formula: {seed: 684, low: 11, high: 255}}
    x_zero_point: &x14 {shape: [], data: "131"}
    w_zero_point: {shape: [32], dtype: uint8, formula: {seed: 685, low: 129, high: 137}}
  expect: {shape: [16,32,1], digest: "2ac48e7e3f3a8e527d6ef89964a3299af28b1b3e1eea8a028ce746cbac4a3a2a"}
- id: conv_integer/layers/c32to1-in10x17-k3x3-p0x0to1x1-s8u8-zm128.121-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: &a13 {pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,32,10,17], formula: *f5, view: channels-last}
    w: {shape: [1,32,3,3], dtype: uint8, formula: {seed: 778, low: 0, high: 242}}
    x_zero_point: *x1
    w_zero_point: *w2
  out: &o8 {view: transposed}
  expect: {shape: [1,1,9,16], digest: "1fbce85a1d945cc9a2fe064aa00e5573d3ebc67fd888c1a6afeeaa782c4d1f22"}
- id: conv_integer/layers/g2-c8to64-in18x31-k2x2-s2x2-s8s8-zm128.0-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a14 {strides: [2,2], groups: 2}
  inputs:
    x: {shape: [1,8,18,31], formula: {seed: 530, low: -128, high: 127}}
    w: {shape: [64,4,2,2], dtype: int8, formula: {seed: 531, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
  expect: {shape: [1,64,9,15], digest: "9744931b2117a8c4b9174cd71c36af887c736b6a7e1042eb20eb0c1a98c87db3"}
- id: conv_integer/layers/n3-g2-c64to128-in2x1x1-k1x1x1-s3x1x1-p2x0x2to0x0x1-u8u8-z128.133-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,1,1], pads: [2,0,2,0,0,1], groups: 2}
  inputs:
    x: {shape: [3,64,2,1,1], formula: {seed: 30, low: 0, high: 255}}
    w: {shape: [128,32,1,1,1], dtype: uint8, formula: {seed: 31, low: 11, high: 255}}
    x_zero_point: *x12
    w_zero_point: {shape: [128], dtype: uint8, formula: {seed: 32, low: 129, high: 137}}
  expect: {shape: [3,128,2,1,4], digest: b67c8b8379c4660aac0f4f454dfe426673caecda6fca101bf88a1e38e08d6f56}
- id: conv_integer/layers/c140to45-in8x8-k1x1-s4x3-u8s8-z0.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,3]}
  inputs:
    x: {shape: [1,140,8,8], formula: &f16 {seed: 385, low: 0, high: 255}, view: channels-last}
    w: {shape: [45,140,1,1], dtype: int8, formula: &f17 {seed: 386, low: -63, high: 63}, view: channels-last}
    w_zero_point: {shape: [45], dtype: int8, patterns: *p1}
  out: *o3
  expect: {shape: [1,45,2,3], digest: "5a5bf159874c0ee195900c9e32eb6f32ba5a34dd24659d5af5fee6845ecca0e7"}
- id: conv_integer/layers/n17-g48-c48to96-in3x3-k1x1-s4x4-u8s8-z128.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4], groups: 48}
  inputs:
    x: {shape: [17,48,3,3], formula: {seed: 4, low: 0, high: 255}}
    w: {shape: [96,1,1,1], dtype: int8, formula: {seed: 5, low: -63, high: 63}}
    x_zero_point: *x12
    w_zero_point: {shape: [96], dtype: int8, patterns: *p1}
  expect: {shape: [17,96,1,1], digest: "3f977231fcfb382c63a43bd99ac50297c2e1764175a3ac7b6e63bbea2c74dc9f"}
- id: conv_integer/layers/c1to1-in66x32-k3x3-p0x0to0x1-u8s8-z0.0-w-transposed-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,0,0,1]}
  inputs:
    x: {shape: [1,1,66,32], formula: {seed: 231, low: 0, high: 255}, view: channels-last}
    w: {shape: [1,1,3,3], dtype: int8, formula: &f18 {seed: 232, low: -63, high: 63}, view: transposed}
  expect: {shape: [1,1,64,31], digest: "18ba0f8dfc309073983e4c2f45370be88fc516b5c7fc99084ad797556ee803dd"}
- id: conv_integer/layers/n2-c1to4-in14x61-k1x5-d3x4-u8u8-z128.125-per-channel-zeros-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [3,4]}
  inputs:
    x: {shape: [2,1,14,61], formula: {seed: 314, low: 0, high: 255}}
    w: {shape: [4,1,1,5], dtype: uint8, formula: {seed: 315, low: 0, high: 250}}
    x_zero_point: *x12
    w_zero_point: {shape: [4], dtype: uint8, formula: {seed: 316, low: 121, high: 129}}
  out: &o9 {view: channel-slice}
  expect: {shape: [2,4,14,45], digest: bd3146adc96cb42fc45f40d29d5065bcd7910ae647e32c5b8176349d06475390}
- id: conv_integer/layers/n8-g2-c2to2-in1x128-k3x3-s4x1-p1x4-s8u8-zm128.133-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,1], pads: [1,4,1,4], groups: 2}
  inputs:
    x: {shape: [8,2,1,128], formula: {seed: 136, low: -128, high: 127}}
    w: {shape: [2,1,3,3], dtype: uint8, formula: {seed: 137, low: 11, high: 255}, view: transposed}
    x_zero_point: *x1
    w_zero_point: &w4 {shape: [], dtype: uint8, data: "133"}
  expect: {shape: [8,2,1,134], digest: "955e9682913c7f2115351c24d0e28cb7f1a66665192127248ec968f71bf93a56"}
- id: conv_integer/layers/n3-c3to76-in5x28-k7x1-s2x2-p1x2to1x1-s8s8-z0.0-per-channel-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,2,1,1]}
  inputs:
    x: {shape: [3,3,5,28], formula: {seed: 86, low: -128, high: 127}}
    w: {shape: [76,3,7,1], dtype: int8, formula: {seed: 87, low: -63, high: 63}}
    w_zero_point: {shape: [76], dtype: int8, patterns: *p1}
  out: &o10 {view: stepped}
  expect: {shape: [3,76,1,16], digest: "9eaa13020ae26e4d814bc6a626f44013c2f1986b628e791d7d72072b90a2b519"}
- id: conv_integer/layers/g8-c8to8-in15x15-k3x3-p2x2to0x1-s8s8-zm128.m3-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,2,0,1], groups: 8}
  inputs:
    x: {shape: [1,8,15,15], formula: {seed: 589, low: -128, high: 127}, view: stepped}
    w: {shape: [8,1,3,3], dtype: int8, formula: {seed: 590, low: -63, high: 57}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: &w5 {shape: [], dtype: int8, data: "-3"}
  out: *o2
  expect: {shape: [1,8,15,16], digest: "449b7877af611497e04467379362e9e5b7400cea5da781efab862679785a6389"}
- id: conv_integer/layers/g2-c64to128-in4x4-k4x1-s3x2-p1x0-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [1,0,1,0], groups: 2}
  inputs:
    x: {shape: [1,64,4,4], formula: {seed: 994, low: -128, high: 127}, view: channels-last}
    w: {shape: [128,32,4,1], dtype: int8, formula: {seed: 995, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [1,128,1,2], digest: f871ee1dfad667f19bcf91eab2188391d45f095a4accb436dc8e2626148b2773}
- id: conv_integer/layers/n16-c47to16-in1x3-k3x3-s4x4-d2x2-p2x2-u8s8-z128.0-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [16,47,1,3], formula: &f19 {seed: 879, low: 0, high: 255}, view: channels-last}
    w: {shape: [16,47,3,3], dtype: int8, formula: &f20 {seed: 880, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x12
  expect: {shape: [16,16,1,1], digest: "7a5d73af5b34277f4b8e6e64661113d19d2129afa393dd001b4f1f42cf62c517"}
- id: conv_integer/layers/n3-c32to3-in1x139-k2x2-s2x1-p1x1to1x4-u8s8-z126.0-w-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,1,1,4]}
  inputs:
    x: {shape: [3,32,1,139], formula: {seed: 868, low: 0, high: 255}}
    w: {shape: [3,32,2,2], dtype: int8, formula: {seed: 869, low: -63, high: 63}, view: channel-slice}
    x_zero_point: &x15 {shape: [], data: "126"}
  expect: {shape: [3,3,1,143], digest: "5081cd75a773fe0fcce88422eac2dcd5d61dfe0cf79502059b94293ec25f7e15"}
- id: conv_integer/layers/n3-g48-c48to48-in1x32-k3x3-s2x2-p1x1-u8u8-z0.125-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [3,48,1,32], formula: {seed: 427, low: 0, high: 255}}
    w: {shape: [48,1,3,3], dtype: uint8, formula: {seed: 428, low: 0, high: 250}, view: channels-last}
    w_zero_point: {shape: [48], dtype: uint8, formula: {seed: 429, low: 121, high: 129}}
  out: *o2
  expect: {shape: [3,48,1,16], digest: "0b75d434de745ca2cb87b908c0b17b1170670b17c864018928cb13da31d6d4ed"}
- id: conv_integer/layers/c32to1-in95-k7-s2-p3-s8s8-zm128.2
  clauses: *c1
  dtypes: [int8]
  attrs: &a15 {strides: [2], pads: [3,3]}
  inputs:
    x: {shape: [1,32,95], formula: &f21 {seed: 601, low: -128, high: 127}}
    w: {shape: [1,32,7], dtype: int8, formula: {seed: 602, low: -59, high: 63}}
    x_zero_point: *x1
    w_zero_point: *w1
  expect: {shape: [1,1,48], digest: c746f8c4da515a92d3600ae0891a208e0eef28288db435fa14bf32ffe7655296}
- id: conv_integer/layers/c32to4-in14x14-k1x4-p0x1-u8u8-z0.133-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,1,0,1]}
  inputs:
    x: {shape: [1,32,14,14], formula: {seed: 8, low: 0, high: 255}, view: channels-last}
    w: {shape: [4,32,1,4], dtype: uint8, formula: {seed: 9, low: 11, high: 255}}
    w_zero_point: {shape: [4], dtype: uint8, formula: {seed: 10, low: 129, high: 137}}
  out: *o2
  expect: {shape: [1,4,14,13], digest: "749687aaf87af5924592c7495afa3a0c69383fed0ecf1f5614fbada2e73428e6"}
- id: conv_integer/layers/g36-c36to36-in64-k5-s3-u8s8-z151.0
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3], groups: 36}
  inputs:
    x: {shape: [1,36,64], formula: &f22 {seed: 173, low: 0, high: 255}}
    w: {shape: [36,1,5], dtype: int8, formula: &f23 {seed: 174, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "151"}
  expect: {shape: [1,36,20], digest: bedff725810dc75de04778da94b16a075be891a28ccae6db8c208778f9ddd7b2}
- id: conv_integer/layers/c71to4-in8x8-k1x9-s2x2-p0x4to0x3-s8s8-zm30.5-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,4,0,3]}
  inputs:
    x: {shape: [1,71,8,8], formula: {seed: 4, low: -128, high: 127}}
    w: {shape: [4,71,1,9], dtype: int8, formula: {seed: 5, low: -53, high: 63}}
    x_zero_point: {shape: [], data: "-30"}
    w_zero_point: {shape: [4], dtype: int8, formula: {seed: 6, low: 1, high: 9}}
  out: *o1
  expect: {shape: [1,4,4,4], digest: "7511eaeabe41c8e092b5da9614b08d19d726773ddbad4e933852dad1c6c9c2f2"}
- id: conv_integer/layers/n8-g48-c48to48-in4-k1-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [8,48,4], formula: {seed: 684, low: -128, high: 127}}
    w: {shape: [48,1,1], dtype: int8, formula: {seed: 685, low: -63, high: 63}}
  expect: {shape: [8,48,4], digest: "7d070a3026780128c61d9c1d8b105545181a578570a5670f32ebca9cd8117aea"}
- id: conv_integer/layers/g48-c48to48-in1x1x132-k1x1x1-p0x0x0to0x0x1-u8u8-z128.125-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,0,0,0,0,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,1,132], formula: {seed: 484, low: 0, high: 255}, view: transposed}
    w: {shape: [48,1,1,1,1], dtype: uint8, formula: {seed: 485, low: 0, high: 250}}
    x_zero_point: *x12
    w_zero_point: *w3
  expect: {shape: [1,48,1,1,133], digest: "94178f78f9f4ee29e5ef173876f20899e2268c464bf328b2b6af98c0c53ed400"}
- id: conv_integer/layers/n17-g9-c9to9-in12x4-k3x3-s7x1-p0x1to1x0-s8s8-zm128.0-per-channel-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [7,1], pads: [0,1,1,0], groups: 9}
  inputs:
    x: {shape: [17,9,12,4], formula: &f24 {seed: 262, low: -128, high: 127}, view: transposed}
    w: {shape: [9,1,3,3], dtype: int8, formula: {seed: 263, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [9], dtype: int8, patterns: *p1}
  out: *o8
  expect: {shape: [17,9,2,3], digest: fab6ed61de672cca6d434f26a6cd4dd790ed3cc20620e62e65c87a8882352797}
- id: conv_integer/layers/n9-c15to96-in3-k4-s2-p1-u8s8-z0.0-per-channel-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], pads: [1,1]}
  inputs:
    x: {shape: [9,15,3], formula: {seed: 234, low: 0, high: 255}}
    w: {shape: [96,15,4], dtype: int8, formula: {seed: 235, low: -63, high: 63}}
    w_zero_point: {shape: [96], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [9,96,1], digest: "4e7b5e51ef4ae506bbba09a687764de04330e794ae45c2570ef3a61534555f36"}
- id: conv_integer/layers/n3-g16-c16to32-in23-k7-d4-p16-s8s8-zm128.0-per-channel-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [16,16], dilations: [4], groups: 16}
  inputs:
    x: {shape: [3,16,23], formula: {seed: 768, low: -128, high: 127}}
    w: {shape: [32,1,7], dtype: int8, formula: {seed: 769, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  expect: {shape: [3,32,31], digest: ec63f2808e410c7a8f06d35e5230c8e8a2587d30483d80d8787c9a8ad552122e}
- id: conv_integer/layers/c4to64-in5x9x9-k3x3x3-s2x2x2-d2x2x2-s8s8-zm128.0-per-channel-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a16 {strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,4,5,9,9], formula: {seed: 64, low: -128, high: 127}, view: channels-last}
    w: {shape: [64,4,3,3,3], dtype: int8, formula: &f25 {seed: 65, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  expect: {shape: [1,64,1,3,3], digest: "2c1eb5f4e5769a30e47ef85933a1897fe2c5dddbe9687ef57d9231710ba11f29"}
- id: conv_integer/layers/c1to3-in43x43-k3x4-s1x3-d4x4-p4x6-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,3], pads: [4,6,4,6], dilations: [4,4]}
  inputs:
    x: {shape: [1,1,43,43], formula: {seed: 139, low: -128, high: 127}, view: channels-last}
    w: {shape: [3,1,3,4], dtype: int8, formula: {seed: 140, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [1,3,43,15], digest: "2a3bc6c0aa693057dd6364ceae50879f6c9b8b2c3e0091cee6ac7e1edf8ca919"}
- id: conv_integer/layers/c3to128-in2x45-k10x1-s2x2-p4x0to5x0-s8u8-zm128.121-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [4,0,5,0]}
  inputs:
    x: {shape: [1,3,2,45], formula: *f21}
    w: {shape: [128,3,10,1], dtype: uint8, formula: {seed: 602, low: 0, high: 242}}
    x_zero_point: *x1
    w_zero_point: *w2
  out: *o4
  expect: {shape: [1,128,1,23], digest: b0aabc107029f7fee4d60ae4945e692f89218172db1bb34b206f7b42a72a3263}
- id: conv_integer/layers/n3-c28to45-in1x64-k1x1-s2x2-s8s8-zm128.0-w-channels-last-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [3,28,1,64], formula: *f1, view: stepped}
    w: {shape: [45,28,1,1], dtype: int8, formula: *f2, view: channels-last}
    x_zero_point: *x1
  expect: {shape: [3,45,1,32], digest: f09dd2ef95cee6364b136a029058903fa0ffde862aa2f0b6b4030bba22b39e0a}
- id: conv_integer/layers/n16-c64to47-in5-k3-s3-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: &a17 {strides: [3]}
  inputs:
    x: {shape: [16,64,5], formula: {seed: 506, low: -128, high: 127}}
    w: {shape: [47,64,3], dtype: int8, formula: {seed: 507, low: -63, high: 63}}
    x_zero_point: *x1
  expect: {shape: [16,47,1], digest: "6f659aded5169b0902bf02182481ea04bf33aa80f1a0ca21566aae69b32f01a1"}
- id: conv_integer/layers/c17to39-in1x63-k3x3-s2x2-p1x0to1x1-u8u8-z159.130-per-channel-zeros-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,0,1,1]}
  inputs:
    x: {shape: [1,17,1,63], formula: {seed: 877, low: 0, high: 255}, view: padded-rows}
    w: {shape: [39,17,3,3], dtype: uint8, formula: {seed: 878, low: 5, high: 255}, view: channels-last}
    x_zero_point: {shape: [], data: "159"}
    w_zero_point: {shape: [39], dtype: uint8, formula: {seed: 879, low: 126, high: 134}}
  out: *o2
  expect: {shape: [1,39,1,31], digest: e3e90f910dfde67cb5e86755cbd0d0c9df12a9183ec1cf9d4dd5b57c673a2683}
- id: conv_integer/layers/g48-c48to48-in8x8-k2x2-s2x2-u8u8-z118.130-per-channel-zeros-w-transposed-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: &a18 {strides: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,8,8], formula: {seed: 638, low: 0, high: 255}, view: padded-rows}
    w: {shape: [48,1,2,2], dtype: uint8, formula: {seed: 639, low: 5, high: 255}, view: transposed}
    x_zero_point: &x16 {shape: [], data: "118"}
    w_zero_point: {shape: [48], dtype: uint8, formula: {seed: 640, low: 126, high: 134}}
  expect: {shape: [1,48,4,4], digest: "3899b96f558936b9e2489812b48d5653775ba56bea3adf8ac0773ca24b2ef687"}
- id: conv_integer/layers/g16-c16to16-in14x47-k3x3-s7x1-p1x1to4x0-u8s8-z0.0-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [7,1], pads: [1,1,4,0], groups: 16}
  inputs:
    x: {shape: [1,16,14,47], formula: {seed: 745, low: 0, high: 255}, view: channels-last}
    w: {shape: [16,1,3,3], dtype: int8, formula: {seed: 746, low: -63, high: 63}}
  expect: {shape: [1,16,3,46], digest: "63f05f066253db24ca6002e3b56f1df6819765465a1fe27fc1d400b61ebd856f"}
- id: conv_integer/layers/g2-c2to2-in33x141-k1x1-s3x3-s8s8-zm128.0-per-channel-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: &a19 {strides: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,33,141], formula: &f26 {seed: 208, low: -128, high: 127}}
    w: {shape: [2,1,1,1], dtype: int8, formula: &f27 {seed: 209, low: -63, high: 63}, view: transposed}
    x_zero_point: *x1
    w_zero_point: {shape: [2], dtype: int8, patterns: *p1}
  expect: {shape: [1,2,11,47], digest: "9508ef94d2be887ab9b1a1088c804aaa57e20806578f1e6b04e071f83d21e685"}
- id: conv_integer/layers/n16-c4to64-in3x3-k3x3-u8s8-z95.0-x-stepped-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [16,4,3,3], formula: {seed: 410, low: 0, high: 255}, view: stepped}
    w: {shape: [64,4,3,3], dtype: int8, formula: &f28 {seed: 411, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "95"}
  out: *o5
  expect: {shape: [16,64,1,1], digest: "300034fd4d3c3eb96d1dfdf6d7deb1dbe49fe61ae71a0e80b810ec16d98e0675"}
- id: conv_integer/layers/n8-c1to1-in47x47-k1x4-s4x1-p0x2-u8u8-z128.125
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,1], pads: [0,2,0,2]}
  inputs:
    x: {shape: [8,1,47,47], formula: {seed: 720, low: 0, high: 255}}
    w: {shape: [1,1,1,4], dtype: uint8, formula: {seed: 721, low: 0, high: 250}}
    x_zero_point: *x12
    w_zero_point: *w3
  expect: {shape: [8,1,12,48], digest: "8bd13065c560bf98a0af3479ccfe94fc7c5464538774fc0bc6c8afe0298211e4"}
- id: conv_integer/layers/n3-c32to1-in67x2-k1x1-p5x5to2x2-s8s8-zm128.0-per-channel-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [5,5,2,2]}
  inputs:
    x: {shape: [3,32,67,2], formula: {seed: 27, low: -128, high: 127}, view: channel-slice}
    w: {shape: [1,32,1,1], dtype: int8, formula: {seed: 28, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [3,1,74,9], digest: "9dd562dba54d899c8e25dcf9bf8483c36a6bcaaeb2723d79cf8474da17db71da"}
- id: conv_integer/layers/n3-g3-c192to12-in3x3-k3x3-s3x3-s8s8-z0.m7-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], groups: 3}
  inputs:
    x: {shape: [3,192,3,3], formula: &f29 {seed: 616, low: -128, high: 127}}
    w: {shape: [12,64,3,3], dtype: int8, formula: {seed: 617, low: -63, high: 49}}
    w_zero_point: {shape: [12], dtype: int8, formula: {seed: 618, low: -11, high: -3}}
  expect: {shape: [3,12,1,1], digest: "0a061b0a4206a94ae6d32bbc7c1178e70d5ff3bcb93572cc1590f71996e2a820"}
- id: conv_integer/layers/n17-c1to1-in14x14-k4x4-s4x4-s8u8-zm128.130-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [17,1,14,14], formula: {seed: 227, low: -128, high: 127}}
    w: {shape: [1,1,4,4], dtype: uint8, formula: {seed: 228, low: 5, high: 255}}
    x_zero_point: *x1
    w_zero_point: &w6 {shape: [], dtype: uint8, data: "130"}
  out: *o2
  expect: {shape: [17,1,3,3], digest: "7319130f6a53d85f1e5aa4e6ad1f84545c7e27730adcb1133d9867c3d73608c0"}
- id: conv_integer/layers/n3-c20to32-in143-k1-s4-s8s8-zm128.0-per-channel-x-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: &a20 {strides: [4]}
  inputs:
    x: {shape: [3,20,143], formula: {seed: 14, low: -128, high: 127}, view: channels-last}
    w: {shape: [32,20,1], dtype: int8, formula: {seed: 15, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  out: *o6
  expect: {shape: [3,32,36], digest: f2e25bb4b707a6ce01fc6044746e959872ce1dc1a684a193e047a5ae895da50a}
- id: conv_integer/layers/c31to45-in1x16-k3x3-d2x1-p2x1-u8s8-z128.0-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,1,2,1], dilations: [2,1]}
  inputs:
    x: {shape: [1,31,1,16], formula: {seed: 115, low: 0, high: 255}, view: channels-last}
    w: {shape: [45,31,3,3], dtype: int8, formula: {seed: 116, low: -63, high: 63}}
    x_zero_point: *x12
  out: *o2
  expect: {shape: [1,45,1,16], digest: "2aabd9a1f76dd411c13358c6a83368426fc992b2bf9d19a87c11f09ef46b1047"}
- id: conv_integer/layers/c256to4-in1x2x2-k1x4x1-s3x1x3-p0x1x0-u8s8-z128.0-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1,3], pads: [0,1,0,0,1,0]}
  inputs:
    x: {shape: [1,256,1,2,2], formula: {seed: 342, low: 0, high: 255}}
    w: {shape: [4,256,1,4,1], dtype: int8, formula: {seed: 343, low: -63, high: 63}}
    x_zero_point: *x12
  out: *o6
  expect: {shape: [1,4,1,1,1], data: 45675 -24917 -161735 35130}
- id: conv_integer/layers/g2-c64to56-in47-k3-u8u8-z0.121
  clauses: *c1
  dtypes: [uint8]
  attrs: &a21 {groups: 2}
  inputs:
    x: {shape: [1,64,47], formula: &f30 {seed: 270, low: 0, high: 255}}
    w: {shape: [56,32,3], dtype: uint8, formula: {seed: 271, low: 0, high: 242}}
    w_zero_point: *w2
  expect: {shape: [1,56,45], digest: "1d99658a85e830fbe2583e544f59150ec9ac4a279a6110fdacac22ea27b5bf81"}
- id: conv_integer/layers/n3-c3to96-in8x3-k3x3-u8u8-z124.133-per-channel-zeros-w-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [3,3,8,3], formula: {seed: 353, low: 0, high: 255}}
    w: {shape: [96,3,3,3], dtype: uint8, formula: {seed: 354, low: 11, high: 255}, view: stepped}
    x_zero_point: &x17 {shape: [], data: "124"}
    w_zero_point: {shape: [96], dtype: uint8, formula: {seed: 355, low: 129, high: 137}}
  expect: {shape: [3,96,6,1], digest: "3a5d590a2b1915e8db005548572427e139d1096a818a39c6bca5862639de516c"}
- id: conv_integer/layers/g8-c8to32-in4x39-k1x1-s8u8-zm128.130-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a22 {groups: 8}
  inputs:
    x: {shape: [1,8,4,39], formula: {seed: 941, low: -128, high: 127}}
    w: {shape: [32,1,1,1], dtype: uint8, formula: {seed: 942, low: 5, high: 255}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: *w6
  out: *o1
  expect: {shape: [1,32,4,39], digest: "59e6297728bca0e723aacb0ca57f573291f469820730f6d6b1ab5cedf3e79cf7"}
- id: conv_integer/layers/n3-c1to1-in32x32-k3x3-d2x2-s8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [2,2]}
  inputs:
    x: {shape: [3,1,32,32], formula: {seed: 218, low: -128, high: 127}}
    w: {shape: [1,1,3,3], dtype: int8, formula: {seed: 219, low: -63, high: 63}}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  expect: {shape: [3,1,28,28], digest: f9fe4fa5b72a11c9dde9a8b87ced8dd3cc9b2117176e656a6139d67e6ec46215}
- id: conv_integer/layers/c1to48-in1x32-k5x5-p2x2-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: &a23 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,1,1,32], formula: {seed: 11, low: -128, high: 127}}
    w: {shape: [48,1,5,5], dtype: int8, formula: {seed: 12, low: -63, high: 63}}
    x_zero_point: *x1
  out: *o1
  expect: {shape: [1,48,1,32], digest: "36cb30025f7ffd5c1664864916a4f495cb8b1c8119339f8f3d29bcf2ceb6e787"}
- id: conv_integer/layers/g2-c64to64-in8x8-k1x7-s3x3-d6x6-p0x18-u8u8-z118.121-w-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,18,0,18], dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [1,64,8,8], formula: {seed: 604, low: 0, high: 255}}
    w: {shape: [64,32,1,7], dtype: uint8, formula: {seed: 605, low: 0, high: 242}, view: transposed}
    x_zero_point: *x16
    w_zero_point: *w2
  out: *o1
  expect: {shape: [1,64,3,3], digest: a8483ae8c8709c1a8e28b67c280d98a3527e85d2aecb683699f8d4478bf3682a}
- id: conv_integer/layers/g33-c33to33-in8x13-k7x7-s2x2-s8s8-z0.0-per-channel-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,8,13], formula: {seed: 395, low: -128, high: 127}, view: channels-last}
    w: {shape: [33,1,7,7], dtype: int8, formula: {seed: 396, low: -63, high: 63}}
    w_zero_point: {shape: [33], dtype: int8, patterns: *p1}
  expect: {shape: [1,33,1,4], digest: d832321e801c0a67fa38653ed3c144e9a2a8a2171c4035158d5eb13bcb3f7133}
- id: conv_integer/layers/n3-c45to32-in1x20-k1x1-p0x0to0x8-s8s8-zm128.m3-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,0,0,8]}
  inputs:
    x: {shape: [3,45,1,20], formula: {seed: 538, low: -128, high: 127}, view: channels-last}
    w: {shape: [32,45,1,1], dtype: int8, formula: {seed: 539, low: -63, high: 57}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [32], dtype: int8, formula: {seed: 540, low: -7, high: 1}}
  out: *o2
  expect: {shape: [3,32,1,28], digest: d0703d604e0a2458ad609fcdae0673a0d0af9ace9bad30c1c698ba7873c24d9c}
- id: conv_integer/layers/n16-c77to64-in1x1-k1x1-s2x1-s8s8-zm128.0-w-padded-rows-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: &a24 {strides: [2,1]}
  inputs:
    x: {shape: [16,77,1,1], formula: &f31 {seed: 53, low: -128, high: 127}}
    w: {shape: [64,77,1,1], dtype: int8, formula: &f32 {seed: 54, low: -63, high: 63}, view: padded-rows}
    x_zero_point: *x1
  out: *o7
  expect: {shape: [16,64,1,1], digest: "39d338ec22a672fffa3c46937b14d8355995bd42f9cc7ca074915056494a164b"}
- id: conv_integer/layers/c32to25-in3x44-k3x3-s2x2-s8s8-zm128.0-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,32,3,44], formula: {seed: 416, low: -128, high: 127}}
    w: {shape: [25,32,3,3], dtype: int8, formula: {seed: 417, low: -63, high: 63}}
    x_zero_point: *x1
  out: *o3
  expect: {shape: [1,25,1,21], digest: "94e0e6c35f682c88ca2705a31b8d9fe2d439d6829767a027e430d9e6ef0995e4"}
- id: conv_integer/layers/c64to3-in2x47-k3x3-d1x2-p1x2to0x1-u8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,2,0,1], dilations: [1,2]}
  inputs:
    x: {shape: [1,64,2,47], formula: {seed: 643, low: 0, high: 255}}
    w: {shape: [3,64,3,3], dtype: int8, formula: {seed: 644, low: -63, high: 63}}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  expect: {shape: [1,3,1,46], digest: bca6a9ac0fd0860ad935f080eeb1b29a3b15bc925341d720d064dc266ab9e8da}
- id: conv_integer/layers/c3to4-in72x22-k1x7-s2x1-s8s8-zm128.0-per-channel-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [1,3,72,22], formula: &f33 {seed: 610, low: -128, high: 127}, view: channel-slice}
    w: {shape: [4,3,1,7], dtype: int8, formula: &f34 {seed: 611, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [4], dtype: int8, patterns: *p1}
  expect: {shape: [1,4,36,16], digest: e49704c5ee92cf784d69bfc8d70a97633197e6fc6f11f5ee93a2fd5eaae693c7}
- id: conv_integer/layers/c47to76-in1x8x8-k1x1x1-s3x3x3-u8u8-z90.121-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3]}
  inputs:
    x: {shape: [1,47,1,8,8], formula: {seed: 63, low: 0, high: 255}, view: channels-last}
    w: {shape: [76,47,1,1,1], dtype: uint8, formula: {seed: 64, low: 0, high: 242}, view: channels-last}
    x_zero_point: &x18 {shape: [], data: "90"}
    w_zero_point: *w2
  expect: {shape: [1,76,1,3,3], digest: d316b21bca7de28041a8e77325c628d9b510f75944bfd38b24f31bcbfd0e74a9}
- id: conv_integer/layers/g9-c9to18-in70x4-k4x1-s1x2-p1x0-u8u8-z160.121-per-channel-zeros-w-channels-last-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,2], pads: [1,0,1,0], groups: 9}
  inputs:
    x: {shape: [1,9,70,4], formula: {seed: 966, low: 0, high: 255}, view: channels-last}
    w: {shape: [18,1,4,1], dtype: uint8, formula: {seed: 967, low: 0, high: 242}, view: channels-last}
    x_zero_point: &x19 {shape: [], data: "160"}
    w_zero_point: {shape: [18], dtype: uint8, formula: {seed: 968, low: 117, high: 125}}
  out: *o8
  expect: {shape: [1,18,69,2], digest: "1e0cb3a2b2a6f8ecec60df21cbf56b5362815af0ff24b84a4a9cfc8a7821fa25"}
- id: conv_integer/layers/n8-c32to31-in1x41-k1x1-s2x2-u8s8-z0.0-per-channel-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [8,32,1,41], formula: *f16}
    w: {shape: [31,32,1,1], dtype: int8, formula: *f17, view: channels-last}
    w_zero_point: {shape: [31], dtype: int8, patterns: *p1}
  expect: {shape: [8,31,1,21], digest: "36f954c52fcc56f96e9219cad73c7219d4fcf0689f3fcda536763bce83a58d45"}
- id: conv_integer/layers/n3-c4to77-in13x13-k3x4-d4x4-s8s8-zm128.0-w-transposed-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [3,4,13,13], formula: {seed: 621, low: -128, high: 127}, view: channels-last}
    w: {shape: [77,4,3,4], dtype: int8, formula: {seed: 622, low: -63, high: 63}, view: transposed}
    x_zero_point: *x1
  out: *o1
  expect: {shape: [3,77,5,1], digest: "25720199c6d4043909ae690248eb343df01df369b52fd748d4cede109e09ecef"}
- id: conv_integer/layers/g2-c64to94-in13x13-k1x1-s2x2-s8s8-zm128.0-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [1,64,13,13], formula: {seed: 957, low: -128, high: 127}}
    w: {shape: [94,32,1,1], dtype: int8, formula: {seed: 958, low: -63, high: 63}}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [1,94,7,7], digest: "5626f872cdb73468086a3f11b9fb5f231db8e7aa796084a538de1d3117ed6cd8"}
- id: conv_integer/layers/c96to4-in1x32-k3x3-s2x2-p1x1-s8s8-z0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,96,1,32], formula: &f35 {seed: 978, low: -128, high: 127}, view: channels-last}
    w: {shape: [4,96,3,3], dtype: int8, formula: {seed: 979, low: -63, high: 63}, view: channels-last}
  out: *o2
  expect: {shape: [1,4,1,16], digest: "7cee33bbca628376108795216a1d038dde27732c94b18a0818f6b27cdbd78f3a"}
- id: conv_integer/layers/n8-g2-c2to2-in2x267-k2x2-s2x2-u8u8-z140.125-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: *a14
  inputs:
    x: {shape: [8,2,2,267], formula: {seed: 900, low: 0, high: 255}}
    w: {shape: [2,1,2,2], dtype: uint8, formula: {seed: 901, low: 0, high: 250}}
    x_zero_point: &x20 {shape: [], data: "140"}
    w_zero_point: {shape: [2], dtype: uint8, formula: {seed: 902, low: 121, high: 129}}
  expect: {shape: [8,2,1,133], digest: "9b9cc35a32484c05ea75ad783969969ba29069bb632afbc9acc3782da1fb24f0"}
- id: conv_integer/layers/c21to96-in68x2-k2x2-s2x2-u8s8-z162.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [1,21,68,2], formula: {seed: 633, low: 0, high: 255}}
    w: {shape: [96,21,2,2], dtype: int8, formula: {seed: 634, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "162"}
    w_zero_point: {shape: [96], dtype: int8, patterns: *p1}
  expect: {shape: [1,96,34,1], digest: "1554d84e12955dc80f3a32132b6529c4ac554cd254860741bcbbe9c73d6daa01"}
- id: conv_integer/layers/n8-c71to45-in4-k1-u8u8-z0.121-per-channel-zeros-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [8,71,4], formula: {seed: 620, low: 0, high: 255}}
    w: {shape: [45,71,1], dtype: uint8, formula: {seed: 621, low: 0, high: 242}, view: channels-last}
    w_zero_point: {shape: [45], dtype: uint8, formula: {seed: 622, low: 117, high: 125}}
  expect: {shape: [8,45,4], digest: "8b2c696a94ab901a4ef6e76fdaadaa710db0f232af9860c7ff50b508a91305f7"}
- id: conv_integer/layers/n16-g2-c2to96-in4x4-k1x8-p0x4to3x0-s8s8-zm128.0-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,4,3,0], groups: 2}
  inputs:
    x: {shape: [16,2,4,4], formula: {seed: 879, low: -128, high: 127}, view: stepped}
    w: {shape: [96,1,1,8], dtype: int8, formula: *f20}
    x_zero_point: *x1
  expect: {shape: [16,96,7,1], digest: c802ff8e0cef732a250b2e58144601ae93b9692459068ac6ca65515416522aac}
- id: conv_integer/layers/c1to64-in7x70-k7x7-u8u8-z0.121-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,1,7,70], formula: {seed: 76, low: 0, high: 255}, view: channels-last}
    w: {shape: [64,1,7,7], dtype: uint8, formula: {seed: 77, low: 0, high: 242}, view: channels-last}
    w_zero_point: *w2
  out: *o2
  expect: {shape: [1,64,1,64], digest: a83fb87a10073a7e76819f465fa23f48eb5ee43b7d154bc61d347002f7a3570d}
- id: conv_integer/layers/c64to32-in13x13-k1x1-u8s8-z136.0-per-channel-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,64,13,13], formula: {seed: 475, low: 0, high: 255}}
    w: {shape: [32,64,1,1], dtype: int8, formula: {seed: 476, low: -63, high: 63}, view: padded-rows}
    x_zero_point: &x21 {shape: [], data: "136"}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [1,32,13,13], digest: "33272f8b22e060d0f67d52beefb651c8df8fb01047b4ca5532a963f51b4f78d7"}
- id: conv_integer/layers/c3to64-in4x112-k4x4-s4x4-s8s8-z0.m3-per-channel-zeros-w-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [1,3,4,112], formula: {seed: 93, low: -128, high: 127}}
    w: {shape: [64,3,4,4], dtype: int8, formula: {seed: 94, low: -63, high: 57}, view: stepped}
    w_zero_point: {shape: [64], dtype: int8, formula: {seed: 95, low: -7, high: 1}}
  expect: {shape: [1,64,1,28], digest: "132e29e7fd859fc69817d19dd71a1ad2fd0196cca192a78ab9f1ce118d84614b"}
- id: conv_integer/layers/g130-c130to130-in4-k5-s2-p1to2-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,2], groups: 130}
  inputs:
    x: {shape: [1,130,4], formula: {seed: 894, low: -128, high: 127}, view: channels-last}
    w: {shape: [130,1,5], dtype: int8, formula: {seed: 895, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [1,130,2], digest: "1a6974ed49476ab9def9103e61ae3afa1e632ed109eabc4b0976d07f8b1a69a1"}
- id: conv_integer/layers/n16-c1to1-in16x16-k1x1-u8u8-z0.133-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [16,1,16,16], formula: {seed: 388, low: 0, high: 255}, view: channels-last}
    w: {shape: [1,1,1,1], dtype: uint8, formula: {seed: 389, low: 11, high: 255}}
    w_zero_point: *w4
  out: *o10
  expect: {shape: [16,1,16,16], digest: "7721832780416122907d51ecd3e4fabcab1954620e4ebddb798e1bb52097c0e7"}
- id: conv_integer/layers/n3-c44to45-in1x45-k2x2-s3x3-d4x4-p4x4to0x0-s8s8-zm128.2-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [4,4,0,0], dilations: [4,4]}
  inputs:
    x: {shape: [3,44,1,45], formula: &f36 {seed: 25, low: -128, high: 127}}
    w: {shape: [45,44,2,2], dtype: int8, formula: {seed: 26, low: -59, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [45], dtype: int8, formula: {seed: 27, low: -2, high: 6}}
  expect: {shape: [3,45,1,15], digest: b27ec53ddc991cc5057b35fd0150cee75aee4ec0d0a3d5bb3bc84cd065789318}
- id: conv_integer/layers/g2-c62to8-in5x29-k1x4-d3x3-p0x4-s8s8-zm128.0-per-channel-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,4,0,4], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,62,5,29], formula: {seed: 953, low: -128, high: 127}, view: channels-last}
    w: {shape: [8,31,1,4], dtype: int8, formula: {seed: 954, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [8], dtype: int8, patterns: *p1}
  expect: {shape: [1,8,5,28], digest: d9d1e40e96f0cd69cf1736c079c47b2e20555f7b74e8d7fe7b4038c8233443cc}
- id: conv_integer/layers/n8-g34-c34to34-in8x4-k5x5-s5x5-p2x2-s8s8-zm128.m3-w-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,5], pads: [2,2,2,2], groups: 34}
  inputs:
    x: {shape: [8,34,8,4], formula: *f14}
    w: {shape: [34,1,5,5], dtype: int8, formula: {seed: 950, low: -63, high: 57}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: *w5
  out: *o9
  expect: {shape: [8,34,2,1], digest: a54e437f38aaf23db91688345daf8e8b38ec2e9f5255cb6af7e8fe1004683374}
- id: conv_integer/layers/g2-c2to4-in8x80-k1x4-p0x1-s8s8-z0.0-per-channel-w-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,1,0,1], groups: 2}
  inputs:
    x: {shape: [1,2,8,80], formula: {seed: 254, low: -128, high: 127}}
    w: {shape: [4,1,1,4], dtype: int8, formula: {seed: 255, low: -63, high: 63}, view: channels-last}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p1}
  out: *o9
  expect: {shape: [1,4,8,79], digest: "5d2e32759fad76925d958b4043ee246ed4e82345ec91648b233dda4dfa688cc1"}
- id: conv_integer/layers/n3-g48-c48to48-in1x25-k1x4-d3x3-p0x4-u8u8-z0.130-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,4,0,4], dilations: [3,3], groups: 48}
  inputs:
    x: {shape: [3,48,1,25], formula: {seed: 204, low: 0, high: 255}, view: channels-last}
    w: {shape: [48,1,1,4], dtype: uint8, formula: {seed: 205, low: 5, high: 255}}
    w_zero_point: {shape: [48], dtype: uint8, formula: {seed: 206, low: 126, high: 134}}
  expect: {shape: [3,48,1,24], digest: a8ecde7b8511f90a7b07f8b8af9fbc33d726cd5639182eb1ee0d4a92c7b3a6b6}
- id: conv_integer/layers/g2-c64to64-in1x128-k1x1-s3x3-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a19
  inputs:
    x: {shape: [1,64,1,128], formula: &f37 {seed: 798, low: -128, high: 127}}
    w: {shape: [64,32,1,1], dtype: int8, formula: {seed: 799, low: -63, high: 63}}
  expect: {shape: [1,64,1,43], digest: "9725e69655d6aae8668957738da537861c6579d9c53aa43306e9c9fa05bca18d"}
- id: conv_integer/layers/n3-g48-c48to48-in8x8-k3x3-s2x2-s8s8-zm128.0-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a18
  inputs:
    x: {shape: [3,48,8,8], formula: {seed: 682, low: -128, high: 127}}
    w: {shape: [48,1,3,3], dtype: int8, formula: &f38 {seed: 683, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
  out: *o1
  expect: {shape: [3,48,3,3], digest: "0f17ef21a4ef12b14ecf722f1b6f46c613b33e1c56da2fa6070e818d13fefa9d"}
- id: conv_integer/layers/n16-c32to3-in1x6-k5x5-s2x2-p2x2-s8s8-zm128.2-per-channel-zeros-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a25 {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [16,32,1,6], formula: &f39 {seed: 539, low: -128, high: 127}, view: channels-last}
    w: {shape: [3,32,5,5], dtype: int8, formula: {seed: 540, low: -59, high: 63}, view: stepped}
    x_zero_point: *x1
    w_zero_point: {shape: [3], dtype: int8, formula: {seed: 541, low: -2, high: 6}}
  out: *o1
  expect: {shape: [16,3,1,3], digest: bfa18c89b04739126c5be5f0623cb0bcacab34d4a6ece521138c41fd53680267}
- id: conv_integer/layers/n16-g9-c9to9-in1x3x3-k3x3x3-s4x4x4-p1x1x1-u8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [16,9,1,3,3], formula: {seed: 104, low: 0, high: 255}}
    w: {shape: [9,1,3,3,3], dtype: int8, formula: {seed: 105, low: -63, high: 63}}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p1}
  expect: {shape: [16,9,1,1,1], digest: fa6409da21dc424d112f2f128b6c2720c1454122b01c87dcf93914b5d234fe76}
- id: conv_integer/layers/n16-c1to1-in160-k8-p3-u8s8-z107.0-per-channel-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,3]}
  inputs:
    x: {shape: [16,1,160], formula: {seed: 110, low: 0, high: 255}, view: stepped}
    w: {shape: [1,1,8], dtype: int8, formula: {seed: 111, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "107"}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  expect: {shape: [16,1,159], digest: "8395068b023edee71574b205f3df6f28eae02dcc7283d64be3c331f70f41e973"}
- id: conv_integer/layers/n3-c1to13-in7x48-k5x5-u8u8-z120.133-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [3,1,7,48], formula: {seed: 109, low: 0, high: 255}}
    w: {shape: [13,1,5,5], dtype: uint8, formula: {seed: 110, low: 11, high: 255}}
    x_zero_point: {shape: [], data: "120"}
    w_zero_point: {shape: [13], dtype: uint8, formula: {seed: 111, low: 129, high: 137}}
  expect: {shape: [3,13,3,44], digest: f8d9c5a5730efdb4359a439f3b228525641a0a226f50fed6275edb79c6dbbe98}
- id: conv_integer/layers/c1to16-in69x69-k3x3-s3x3-p2x5to0x1-s8s8-zm128.0-per-channel-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [2,5,0,1]}
  inputs:
    x: {shape: [1,1,69,69], formula: {seed: 578, low: -128, high: 127}, view: stepped}
    w: {shape: [16,1,3,3], dtype: int8, formula: {seed: 579, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [16], dtype: int8, patterns: *p1}
  expect: {shape: [1,16,23,25], digest: d063df09212ff074b5e926d4d17505bb80379c3dbab19a705fc978acf78555d0}
- id: conv_integer/layers/n16-c1to3-in67x7-k3x3-s2x2-d2x4-p2x4-s8u8-z37.130-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,4,2,4], dilations: [2,4]}
  inputs:
    x: {shape: [16,1,67,7], formula: {seed: 387, low: -128, high: 127}}
    w: {shape: [3,1,3,3], dtype: uint8, formula: {seed: 388, low: 5, high: 255}, view: channels-last}
    x_zero_point: *x5
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 389, low: 126, high: 134}}
  out: *o2
  expect: {shape: [16,3,34,4], digest: "94c74a8ae40aa7de2ee97660a6080828b203e2b0f3575ecf4f9e083b2b965aec"}
- id: conv_integer/layers/n16-c3to1-in1x57-k5x5-s2x2-p2x2-u8u8-z0.133-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [16,3,1,57], formula: {seed: 296, low: 0, high: 255}}
    w: {shape: [1,3,5,5], dtype: uint8, formula: {seed: 297, low: 11, high: 255}}
    w_zero_point: *w4
  out: *o5
  expect: {shape: [16,1,1,29], digest: "0a1d57abfdd0ba7ba1efb7692ec98a1e08c00b603c56f1bc0de43f8dd9fbde4a"}
- id: conv_integer/layers/n3-c3to144-in13x13-k3x3-d6x6-p1x0to0x0-u8s8-z135.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,0,0,0], dilations: [6,6]}
  inputs:
    x: {shape: [3,3,13,13], formula: {seed: 368, low: 0, high: 255}, view: channels-last}
    w: {shape: [144,3,3,3], dtype: int8, formula: {seed: 369, low: -63, high: 63}, view: channels-last}
    x_zero_point: {shape: [], data: "135"}
    w_zero_point: {shape: [144], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [3,144,2,1], digest: "661089735cd4fd4c0dcf33ad7adcbf1dbe99bfaff6f9244b776b89bb0d76f440"}
- id: conv_integer/layers/n8-c3to3-in1x96-k3x3-s3x3-p1x1-s8s8-zm128.0-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,1,1,1]}
  inputs:
    x: {shape: [8,3,1,96], formula: {seed: 704, low: -128, high: 127}, view: channels-last}
    w: {shape: [3,3,3,3], dtype: int8, formula: {seed: 705, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  out: *o3
  expect: {shape: [8,3,1,32], digest: "90eaaa4fbb96980592c25be1ed4c9a2028efaa1298d5f0bc7605ac91fdee88cd"}
- id: conv_integer/layers/c3to256-in2x80-k1x7-s2x2-d1x4-p0x12-u8s8-z114.0
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,12,0,12], dilations: [1,4]}
  inputs:
    x: {shape: [1,3,2,80], formula: {seed: 308, low: 0, high: 255}}
    w: {shape: [256,3,1,7], dtype: int8, formula: {seed: 309, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "114"}
  expect: {shape: [1,256,1,40], digest: "8c119002362af1fa7136523037779431f9f443bfb62a70cb38582188aae7cc9f"}
- id: conv_integer/layers/g16-c16to16-in8x31-k1x1-s8s8-zm128.0-per-channel-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a26 {groups: 16}
  inputs:
    x: {shape: [1,16,8,31], formula: {seed: 888, low: -128, high: 127}, view: stepped}
    w: {shape: [16,1,1,1], dtype: int8, formula: {seed: 889, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [16], dtype: int8, patterns: *p1}
  out: *o3
  expect: {shape: [1,16,8,31], digest: d999f8f22bc0fb996d50f9b95f4d95c04ea6bce1be9a7d89671dedf1aeef55ce}
- id: conv_integer/layers/c32to64-in37-k4-d3-p4-u8s8-z163.0-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [4,4], dilations: [3]}
  inputs:
    x: {shape: [1,32,37], formula: {seed: 825, low: 0, high: 255}}
    w: {shape: [64,32,4], dtype: int8, formula: &f40 {seed: 826, low: -63, high: 63}, view: channels-last}
    x_zero_point: &x22 {shape: [], data: "163"}
  out: *o2
  expect: {shape: [1,64,36], digest: "2de31169d22467e2ea09c928706dcf1b51e36c9bfa27651bf3de80f548fde00f"}
- id: conv_integer/layers/n17-c64to64-in3-k1-s4-u8u8-z90.130-w-stepped-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: *a20
  inputs:
    x: {shape: [17,64,3], formula: {seed: 469, low: 0, high: 255}, view: padded-rows}
    w: {shape: [64,64,1], dtype: uint8, formula: {seed: 470, low: 5, high: 255}, view: stepped}
    x_zero_point: *x18
    w_zero_point: *w6
  expect: {shape: [17,64,1], digest: cd4b039c46a69e97b0f3bc9ef3910411162e994344ab2e548f0fce09491a5f04}
- id: conv_integer/layers/c45to3-in14x14-k4x4-s4x4-u8s8-z128.0-x-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: *a7
  inputs:
    x: {shape: [1,45,14,14], formula: {seed: 981, low: 0, high: 255}, view: channel-slice}
    w: {shape: [3,45,4,4], dtype: int8, formula: {seed: 982, low: -63, high: 63}}
    x_zero_point: *x12
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1,3,3,3], digest: b9079749cdd1aba7312eaedd93a52e03eb09edb7c28f96626637b26429d82c08}
- id: conv_integer/layers/n16-c8to3-in8x4-k7x7-p1x3to0x0-s8s8-z39.0
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,3,0,0]}
  inputs:
    x: {shape: [16,8,8,4], formula: {seed: 173, low: -128, high: 127}}
    w: {shape: [3,8,7,7], dtype: int8, formula: *f23}
    x_zero_point: *x6
  expect: {shape: [16,3,3,1], digest: "9d35f82b21b036c09ee1e102db0cbff9362a332a7a32817be561dd87d76ad0d1"}
- id: conv_integer/layers/c41to32-in128-k3-s2-d2-p1to2-s8s8-z0.0-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,2], dilations: [2]}
  inputs:
    x: {shape: [1,41,128], formula: {seed: 164, low: -128, high: 127}}
    w: {shape: [32,41,3], dtype: int8, formula: {seed: 165, low: -63, high: 63}, view: channel-slice}
  expect: {shape: [1,32,64], digest: c00b0d841fcf432b3e7fbdc002523f8165606f35bcadaab5d42ed10bc91c4c0f}
- id: conv_integer/layers/n16-g16-c16to16-in6x6-k1x1-s2x2-u8u8-z0.125-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], groups: 16}
  inputs:
    x: {shape: [16,16,6,6], formula: {seed: 581, low: 0, high: 255}, view: padded-rows}
    w: {shape: [16,1,1,1], dtype: uint8, formula: {seed: 582, low: 0, high: 250}}
    w_zero_point: *w3
  out: *o1
  expect: {shape: [16,16,3,3], digest: c554dbd89605d3bb60df1e98d7931e9776e39da3f63d0d38a557ac8fc0f55478}
- id: conv_integer/layers/n3-c1to1-in2x12x40-k2x2x2-p0x1x0to0x2x0-s8s8-zm128.0-per-channel-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,1,0,0,2,0]}
  inputs:
    x: {shape: [3,1,2,12,40], formula: {seed: 231, low: -128, high: 127}, view: channels-last}
    w: {shape: [1,1,2,2,2], dtype: int8, formula: *f18}
    x_zero_point: *x1
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  expect: {shape: [3,1,1,14,39], digest: "4cda90f093f3153457bab70dddaf8b9d18dcb1e0bdc8570bac78f25c2ce56721"}
- id: conv_integer/layers/n16-c1to64-in12x54-k3x11-s3x2-d6x6-p1x4to0x3-s8u8-z0.130-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [1,4,0,3], dilations: [6,6]}
  inputs:
    x: {shape: [16,1,12,54], formula: {seed: 729, low: -128, high: 127}}
    w: {shape: [64,1,3,11], dtype: uint8, formula: {seed: 730, low: 5, high: 255}}
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 731, low: 126, high: 134}}
  expect: {shape: [16,64,1,1], digest: a6f0b49c3fd9ecb38945dfc7b4d2ce27a82d2f955e3f7944ecdcc175e0b839a9}
- id: conv_integer/layers/n3-c32to4-in3x47-k3x3-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [3,32,3,47], formula: {seed: 825, low: -128, high: 127}, view: channels-last}
    w: {shape: [4,32,3,3], dtype: int8, formula: *f40, view: channels-last}
    x_zero_point: *x1
  out: *o3
  expect: {shape: [3,4,1,45], digest: edd32ad2ac61b9ee25fc792b964a08bec1177986fc6cb94731a2b1296d581999}
- id: conv_integer/layers/g9-c9to27-in269-k3-s2-p3to4-u8u8-z101.121-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], pads: [3,4], groups: 9}
  inputs:
    x: {shape: [1,9,269], formula: {seed: 743, low: 0, high: 255}}
    w: {shape: [27,1,3], dtype: uint8, formula: {seed: 744, low: 0, high: 242}}
    x_zero_point: *x9
    w_zero_point: {shape: [27], dtype: uint8, formula: {seed: 745, low: 117, high: 125}}
  out: *o1
  expect: {shape: [1,27,137], digest: "8aab5e808f2a162b1641e6718c21b2cad89d6c5cdcf1048f0b0f4fd5611abe1d"}
- id: conv_integer/layers/n3-c32to320-in8x9-k1x1-s4x4-u8u8-z0.125
  clauses: *c1
  dtypes: [uint8]
  attrs: *a7
  inputs:
    x: {shape: [3,32,8,9], formula: *f10}
    w: {shape: [320,32,1,1], dtype: uint8, formula: {seed: 564, low: 0, high: 250}}
    w_zero_point: *w3
  expect: {shape: [3,320,2,3], digest: d8e471383271a35f836629ca88af1a7f55a548133d15a725b4d04b9a7e043d96}
- id: conv_integer/layers/c64to3-in13x13-k4x4-d3x3-s8s8-zm128.5-per-channel-zeros-x-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {dilations: [3,3]}
  inputs:
    x: {shape: [1,64,13,13], formula: {seed: 950, low: -128, high: 127}, view: channel-slice}
    w: {shape: [3,64,4,4], dtype: int8, formula: {seed: 951, low: -53, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [3], dtype: int8, formula: {seed: 952, low: 1, high: 9}}
  out: *o6
  expect: {shape: [1,3,4,4], digest: "898f38b21d8c769dbd80424d4fc277a3c8a10c29d7ff5d018c4ec306c6307b9d"}
- id: conv_integer/layers/g48-c48to48-in46-k4-p1-s8s8-zm128.0-w-channel-slice-x-channel-slice-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1], groups: 48}
  inputs:
    x: {shape: [1,48,46], formula: {seed: 594, low: -128, high: 127}, view: channel-slice}
    w: {shape: [48,1,4], dtype: int8, formula: {seed: 595, low: -63, high: 63}, view: channel-slice}
    x_zero_point: *x1
  out: *o7
  expect: {shape: [1,48,45], digest: "6216bb6497ecb0df5a62ac369b926b964fda486a10c17f5cb35ad2ac9ef1f226"}
- id: conv_integer/layers/n9-c4to32-in1x1x41-k1x4x1-s2x2x2-p0x1x0to0x2x0-u8u8-z138.125-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [0,1,0,0,2,0]}
  inputs:
    x: {shape: [9,4,1,1,41], formula: {seed: 915, low: 0, high: 255}, view: channels-last}
    w: {shape: [32,4,1,4,1], dtype: uint8, formula: {seed: 916, low: 0, high: 250}, view: channels-last}
    x_zero_point: &x23 {shape: [], data: "138"}
    w_zero_point: *w3
  out: *o2
  expect: {shape: [9,32,1,1,21], digest: fcb75b17f5a4c0261809522e372a86d08d5ad6dd838ebbd1f68dee79741b394e}
- id: conv_integer/layers/c1to320-in1x1x1-k3x3x3-p1x1x1-u8s8-z0.5-per-channel-zeros-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,1,1,1,1], formula: {seed: 197, low: 0, high: 255}}
    w: {shape: [320,1,3,3,3], dtype: int8, formula: {seed: 198, low: -53, high: 63}, view: channels-last}
    w_zero_point: {shape: [320], dtype: int8, formula: {seed: 199, low: 1, high: 9}}
  expect: {shape: [1,320,1,1,1], digest: "0122bbbb5bbf7be3ecbd14209fb8d285e9974242621cc77059c5a1dc5ab64b87"}
- id: conv_integer/layers/n8-c1to3-in1x8x37-k3x3x3-s3x3x3-p1x1x1-s8u8-zm128.133-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [8,1,1,8,37], formula: {seed: 613, low: -128, high: 127}}
    w: {shape: [3,1,3,3,3], dtype: uint8, formula: {seed: 614, low: 11, high: 255}}
    x_zero_point: *x1
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 615, low: 129, high: 137}}
  expect: {shape: [8,3,1,3,13], digest: "5762a9644358aacd4b43973890b1551ac88de99a57ed72ba8fd35ccef981ad45"}
- id: conv_integer/layers/n16-c79to4-in1x1-k3x3-p1x1-u8s8-z0.0-per-channel-w-channels-last-x-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [16,79,1,1], formula: {seed: 180, low: 0, high: 255}, view: channel-slice}
    w: {shape: [4,79,3,3], dtype: int8, formula: {seed: 181, low: -63, high: 63}, view: channels-last}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p1}
  out: *o6
  expect: {shape: [16,4,1,1], digest: "9ca322e7082078057a9e93a093f2fcc4ddadba7c2fc3965884f85f9c1da71652"}
- id: conv_integer/layers/c1to47-in2x260-k1x8-s2x2-p0x0to1x2-u8s8-z164.m3-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,0,1,2]}
  inputs:
    x: {shape: [1,1,2,260], formula: {seed: 66, low: 0, high: 255}, view: channels-last}
    w: {shape: [47,1,1,8], dtype: int8, formula: {seed: 67, low: -63, high: 57}}
    x_zero_point: {shape: [], data: "164"}
    w_zero_point: {shape: [47], dtype: int8, formula: {seed: 68, low: -7, high: 1}}
  expect: {shape: [1,47,2,128], digest: e203113a3996de7d57f1545d6657d6b652da3d0db027f3f490406903885f671f}
- id: conv_integer/layers/c92to3-in4x4-k3x3-s2x2-p1x1-u8u8-z90.125-per-channel-zeros-w-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [1,92,4,4], formula: {seed: 67, low: 0, high: 255}}
    w: {shape: [3,92,3,3], dtype: uint8, formula: {seed: 68, low: 0, high: 250}, view: channel-slice}
    x_zero_point: *x18
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 69, low: 121, high: 129}}
  expect: {shape: [1,3,2,2], digest: "0b310239f55f50e6edb29141b9ff01e33099590c650341a7edaaded5e97fa153"}
- id: conv_integer/layers/g48-c48to192-in16-k7-s4-d4-p12-s8s8-zm16.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4], pads: [12,12], dilations: [4], groups: 48}
  inputs:
    x: {shape: [1,48,16], formula: {seed: 470, low: -128, high: 127}}
    w: {shape: [192,1,7], dtype: int8, formula: {seed: 471, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "-16"}
    w_zero_point: {shape: [192], dtype: int8, patterns: *p1}
  expect: {shape: [1,192,4], digest: e30b018c15f481a5088db37f666e2e6176658517e785d29387f0efeb9ccb31c2}
- id: conv_integer/layers/n3-g144-c144to144-in1x4-k1x1-s2x2-s8s8-z0.0-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], groups: 144}
  inputs:
    x: {shape: [3,144,1,4], formula: {seed: 874, low: -128, high: 127}}
    w: {shape: [144,1,1,1], dtype: int8, formula: {seed: 875, low: -63, high: 63}}
  out: *o4
  expect: {shape: [3,144,1,2], digest: "53b395fac48ece7fc852aa81065ace302e12476aeda737082743ca2d3832aba7"}
- id: conv_integer/layers/g2-c2to2-in56x56-k3x3-s2x2-p1x1-u8s8-z136.0-per-channel-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,56,56], formula: {seed: 774, low: 0, high: 255}}
    w: {shape: [2,1,3,3], dtype: int8, formula: {seed: 775, low: -63, high: 63}}
    x_zero_point: *x21
    w_zero_point: {shape: [2], dtype: int8, patterns: *p1}
  out: *o9
  expect: {shape: [1,2,28,28], digest: "53f450a9e01746b754756ff56dea9a1b158c1c086b0ed90ebd1e30310a18606c"}
- id: conv_integer/layers/n9-g33-c33to33-in2x4-k3x3-s3x3-p1x2to0x3-u8s8-z121.0-w-transposed-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,2,0,3], groups: 33}
  inputs:
    x: {shape: [9,33,2,4], formula: {seed: 964, low: 0, high: 255}, view: channels-last}
    w: {shape: [33,1,3,3], dtype: int8, formula: {seed: 965, low: -63, high: 63}, view: transposed}
    x_zero_point: &x24 {shape: [], data: "121"}
  out: *o2
  expect: {shape: [9,33,1,3], digest: "59b785bf01150697b36ca982586baa51a0aa5bc861ab80b7593d524285e959c6"}
- id: conv_integer/layers/g16-c16to16-in1x12x12-k3x10x10-s4x4x4-p1x4x4-s8s8-zm128.0-per-channel-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [1,4,4,1,4,4], groups: 16}
  inputs:
    x: {shape: [1,16,1,12,12], formula: {seed: 369, low: -128, high: 127}}
    w: {shape: [16,1,3,10,10], dtype: int8, formula: {seed: 370, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [16], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [1,16,1,3,3], digest: "2d23878de5c34730239b0c95e78de2c4023a1c870db8dccf836e2e1077e41e01"}
- id: conv_integer/layers/c64to29-in1x5-k3x3-s2x2-p1x1-s8u8-zm9.121-per-channel-zeros-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,64,1,5], formula: *f6, view: channel-slice}
    w: {shape: [29,64,3,3], dtype: uint8, formula: {seed: 76, low: 0, high: 242}}
    x_zero_point: &x25 {shape: [], data: "-9"}
    w_zero_point: {shape: [29], dtype: uint8, formula: {seed: 77, low: 117, high: 125}}
  expect: {shape: [1,29,1,3], digest: ce88f9e98a22543f70532dcdd6e8c01f90a90911d2e9657ec5674ece6ef48552}
- id: conv_integer/layers/g2-c2to2-in3x16x16-k1x1x1-u8s8-z0.0
  clauses: *c1
  dtypes: [uint8]
  attrs: *a21
  inputs:
    x: {shape: [1,2,3,16,16], formula: {seed: 183, low: 0, high: 255}}
    w: {shape: [2,1,1,1,1], dtype: int8, formula: {seed: 184, low: -63, high: 63}}
  expect: {shape: [1,2,3,16,16], digest: "225193e91113f3e0ffed694c0be52d26645819990f250d6b0418c237fde03522"}
- id: conv_integer/layers/c143to16-in25-k5-s2-d6-u8u8-z160.133-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], dilations: [6]}
  inputs:
    x: {shape: [1,143,25], formula: *f19}
    w: {shape: [16,143,5], dtype: uint8, formula: {seed: 880, low: 11, high: 255}}
    x_zero_point: *x19
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 881, low: 129, high: 137}}
  out: *o1
  expect: {shape: [1,16,1], digest: da1db6e682c0f1c92f326b717e9dd6592b4f8c9aeab3c707ac724a7743b64907}
- id: conv_integer/layers/c8to3-in12x64-k2x8-s2x2-d6x6-p3x21-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,21,3,21], dilations: [6,6]}
  inputs:
    x: {shape: [1,8,12,64], formula: {seed: 410, low: -128, high: 127}}
    w: {shape: [3,8,2,8], dtype: int8, formula: *f28}
  out: *o1
  expect: {shape: [1,3,6,32], digest: "240c8c3ad7e651497b712b61f7651be9617b62bb4a5523e4e86fc0b8134e3a70"}
- id: conv_integer/layers/c80to32-in3x3x8-k1x1x1-d6x6x6-p0x3x1to0x0x0-s8s8-zm128.0-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,3,1,0,0,0], dilations: [6,6,6]}
  inputs:
    x: {shape: [1,80,3,3,8], formula: {seed: 126, low: -128, high: 127}}
    w: {shape: [32,80,1,1,1], dtype: int8, formula: {seed: 127, low: -63, high: 63}, view: transposed}
    x_zero_point: *x1
  expect: {shape: [1,32,3,6,9], digest: e2435792978d88a8771728e0cc0a8f5499f612317834cc10a9ebeadf5d7898d7}
- id: conv_integer/layers/n3-c1to64-in1x16x7-k11x1x3-s3x3x3-p5x0x1-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [5,0,1,5,0,1]}
  inputs:
    x: {shape: [3,1,1,16,7], formula: {seed: 562, low: -128, high: 127}}
    w: {shape: [64,1,11,1,3], dtype: int8, formula: {seed: 563, low: -63, high: 63}}
    x_zero_point: *x1
  expect: {shape: [3,64,1,6,3], digest: f1103b2495a49f242e843932c02fe0aa2aa7fc077961c31ab6b7f9d6469f3825}
- id: conv_integer/layers/n17-c256to1-in1x1-k2x2-p0x0to1x1-s8s8-z0.0-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [17,256,1,1], formula: &f41 {seed: 291, low: -128, high: 127}}
    w: {shape: [1,256,2,2], dtype: int8, formula: &f42 {seed: 292, low: -63, high: 63}, view: stepped}
  out: *o2
  expect: {shape: [17,1,1,1], digest: "17d498e665a1b34de46aa4a45163988518a1d647f65ffd425d2802f2111ebea5"}
- id: conv_integer/layers/g48-c48to144-in3x3-k3x3-s3x3-u8u8-z0.125-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 48}
  inputs:
    x: {shape: [1,48,3,3], formula: {seed: 874, low: 0, high: 255}, view: channels-last}
    w: {shape: [144,1,3,3], dtype: uint8, formula: {seed: 875, low: 0, high: 250}, view: channels-last}
    w_zero_point: *w3
  out: *o2
  expect: {shape: [1,144,1,1], digest: "52b038d9adbf19132788b658d855970310295d3c03ac85c14a1b3b3d85df8fd4"}
- id: conv_integer/layers/n3-c269to3-in3x3-k1x7-s2x2-p0x2to0x3-s8s8-z0.0-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,2,0,3]}
  inputs:
    x: {shape: [3,269,3,3], formula: *f3, view: channels-last}
    w: {shape: [3,269,1,7], dtype: int8, formula: *f4, view: channels-last}
  expect: {shape: [3,3,2,1], digest: "09ec09bda6d570aa26dd65eabf12583f7bc54ceab6d3895c580237c6f45fc1e6"}
- id: conv_integer/layers/n16-g131-c131to131-in1x1-k1x1-u8u8-z128.125-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {groups: 131}
  inputs:
    x: {shape: [16,131,1,1], formula: {seed: 456, low: 0, high: 255}}
    w: {shape: [131,1,1,1], dtype: uint8, formula: {seed: 457, low: 0, high: 250}, view: transposed}
    x_zero_point: *x12
    w_zero_point: {shape: [131], dtype: uint8, formula: {seed: 458, low: 121, high: 129}}
  expect: {shape: [16,131,1,1], digest: d181a80c7e1136d7b10b471723d8bca2cd0f0f7a027c9c131eee06fe5a7bc0e6}
- id: conv_integer/layers/c1to4-in1x66x45-k1x1x1-s2x2x2-s8s8-z0.0-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: &a27 {strides: [2,2,2]}
  inputs:
    x: {shape: [1,1,1,66,45], formula: {seed: 871, low: -128, high: 127}}
    w: {shape: [4,1,1,1,1], dtype: int8, formula: {seed: 872, low: -63, high: 63}}
  out: *o9
  expect: {shape: [1,4,1,33,23], digest: ff3b419ee6b8b257e8db8f6328f9ef05db603ff488d513e319d5ccc3afc6b762}
- id: conv_integer/layers/n17-g3-c192to3-in1x3-k1x5-s2x2-p0x2to1x1-u8s8-z0.0-w-stepped-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,2,1,1], groups: 3}
  inputs:
    x: {shape: [17,192,1,3], formula: {seed: 619, low: 0, high: 255}, view: channels-last}
    w: {shape: [3,64,1,5], dtype: int8, formula: &f43 {seed: 620, low: -63, high: 63}, view: stepped}
  out: *o10
  expect: {shape: [17,3,1,1], digest: "9c042b9bcad57f29886dd501da5650f1293e13536339522e98c861aa7c2b3485"}
- id: conv_integer/layers/c1to47-in5x13x64-k3x3x3-s2x2x2-d2x2x2-s8s8-z34.m7-w-stepped-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a16
  inputs:
    x: {shape: [1,1,5,13,64], formula: {seed: 625, low: -128, high: 127}}
    w: {shape: [47,1,3,3,3], dtype: int8, formula: {seed: 626, low: -63, high: 49}, view: stepped}
    x_zero_point: {shape: [], data: "34"}
    w_zero_point: &w7 {shape: [], dtype: int8, data: "-7"}
  out: *o8
  expect: {shape: [1,47,1,5,30], digest: "0d59ca851b779031d5dcb2457b93d13ae110ecdfa601e4f71df9da9826bbb1b9"}
- id: conv_integer/layers/g8-c8to16-in3x68x3-k1x1x1-s2x2x2-s8s8-zm128.m7-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], groups: 8}
  inputs:
    x: {shape: [1,8,3,68,3], formula: {seed: 639, low: -128, high: 127}, view: channels-last}
    w: {shape: [16,1,1,1,1], dtype: int8, formula: {seed: 640, low: -63, high: 49}}
    x_zero_point: *x1
    w_zero_point: {shape: [16], dtype: int8, patterns: {first: F9, step: "0"}}
  out: *o2
  expect: {shape: [1,16,2,34,2], digest: f37a0fcdf4d7967566862146b7f0b3fa05c58f7fd9572bae2ca60a78b04a460e}
- id: conv_integer/layers/c4to3-in64x64-k1x1-u8s8-z128.0-per-channel-w-channels-last-x-channel-slice
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,4,64,64], formula: {seed: 51, low: 0, high: 255}, view: channel-slice}
    w: {shape: [3,4,1,1], dtype: int8, formula: {seed: 52, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x12
    w_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  expect: {shape: [1,3,64,64], digest: "92f8d50361635da880034ca4388dbd933b4f2dc7e42a2e947852a6f4202c0ebf"}
- id: conv_integer/layers/c4to64-in65x4-k5x5-s4x4-d4x4-p8x8-s8u8-zm34.133-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [8,8,8,8], dilations: [4,4]}
  inputs:
    x: {shape: [1,4,65,4], formula: {seed: 7, low: -128, high: 127}, view: channels-last}
    w: {shape: [64,4,5,5], dtype: uint8, formula: {seed: 8, low: 11, high: 255}, view: channels-last}
    x_zero_point: {shape: [], data: "-34"}
    w_zero_point: {shape: [64], dtype: uint8, patterns: &p2 {first: "85", step: "0"}}
  out: *o2
  expect: {shape: [1,64,17,1], digest: "02239354f23ce473dfdca6d36e21bdb1aa5340d9af44c2b2c86acf3382d51e6e"}
- id: conv_integer/layers/n17-g2-c2to2-in5x32-k5x5-u8s8-z124.0-w-channels-last-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: *a21
  inputs:
    x: {shape: [17,2,5,32], formula: {seed: 322, low: 0, high: 255}, view: transposed}
    w: {shape: [2,1,5,5], dtype: int8, formula: {seed: 323, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x17
  expect: {shape: [17,2,1,28], digest: "4e5125c1b012e45d68d0cbe6cb0da3010712b4ceae2e6106bee77b6b3baa786a"}
- id: conv_integer/layers/n3-g16-c16to16-in133-k3-s3-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: &a28 {strides: [3], groups: 16}
  inputs:
    x: {shape: [3,16,133], formula: {seed: 383, low: -128, high: 127}}
    w: {shape: [16,1,3], dtype: int8, formula: {seed: 384, low: -63, high: 63}}
    x_zero_point: *x1
  expect: {shape: [3,16,44], digest: bc0a43419740e3a4263cc08a30ef94ddea6ca31e3b7819cfc3657562c94475d8}
- id: conv_integer/layers/n8-c47to79-in29-k1-s2-u8u8-z143.133-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a29 {strides: [2]}
  inputs:
    x: {shape: [8,47,29], formula: {seed: 759, low: 0, high: 255}}
    w: {shape: [79,47,1], dtype: uint8, formula: {seed: 760, low: 11, high: 255}}
    x_zero_point: {shape: [], data: "143"}
    w_zero_point: *w4
  out: *o2
  expect: {shape: [8,79,15], digest: "21a82f0df6bd2e0c13c60852d794349cad55b363ac23f75e0a7c33793b4ccce5"}
- id: conv_integer/layers/c45to29-in18x32-k1x1-s2x2-u8s8-z126.0
  clauses: *c1
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [1,45,18,32], formula: {seed: 303, low: 0, high: 255}}
    w: {shape: [29,45,1,1], dtype: int8, formula: &f44 {seed: 304, low: -63, high: 63}}
    x_zero_point: *x15
  expect: {shape: [1,29,9,16], digest: "18c97f4beefe34b8b156984d649fd0df06c7ba45ac815b6e36f558fbb4c607ab"}
- id: conv_integer/layers/c1to64-in2x7x7-k10x3x3-s2x2x2-p4x0x0to4x1x1-u8u8-z0.121-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [4,0,0,4,1,1]}
  inputs:
    x: {shape: [1,1,2,7,7], formula: {seed: 80, low: 0, high: 255}}
    w: {shape: [64,1,10,3,3], dtype: uint8, formula: {seed: 81, low: 0, high: 242}}
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 82, low: 117, high: 125}}
  expect: {shape: [1,64,1,3,3], digest: be3128a418354523b1584abe3acf54fe0ee20a0a6acee3cf49257969f032f57a}
- id: conv_integer/layers/c28to32-in1x5x32-k1x1x1-u8u8-z155.121-per-channel-zeros-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,28,1,5,32], formula: {seed: 5, low: 0, high: 255}}
    w: {shape: [32,28,1,1,1], dtype: uint8, formula: {seed: 6, low: 0, high: 242}}
    x_zero_point: {shape: [], data: "155"}
    w_zero_point: {shape: [32], dtype: uint8, formula: {seed: 7, low: 117, high: 125}}
  out: *o10
  expect: {shape: [1,32,1,5,32], digest: "6aaebf0793f042205e590c2b7b49ffd1a76c6589421df3a0fe96d31b96a62e6f"}
- id: conv_integer/layers/n8-g3-c228to12-in1x1-k1x7-s2x1-p1x4-u8s8-z165.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,4,1,4], groups: 3}
  inputs:
    x: {shape: [8,228,1,1], formula: {seed: 960, low: 0, high: 255}}
    w: {shape: [12,76,1,7], dtype: int8, formula: {seed: 961, low: -63, high: 63}}
    x_zero_point: *x8
    w_zero_point: {shape: [12], dtype: int8, patterns: *p1}
  expect: {shape: [8,12,2,3], digest: "606f558e014930f9c1669f03c71c28945c4631568e39cd308c6c7f4077c7bfb9"}
- id: conv_integer/layers/n3-g2-c2to2-in68x32-k1x7-s2x2-d3x3-p0x8to0x9-s8s8-zm128.0-per-channel-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,8,0,9], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [3,2,68,32], formula: {seed: 584, low: -128, high: 127}}
    w: {shape: [2,1,1,7], dtype: int8, formula: {seed: 585, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [2], dtype: int8, patterns: *p1}
  expect: {shape: [3,2,34,16], digest: cca4a9d42d181e4b1ab4db6c56d3f3cb442c492339e4ca4ee0fcf8797ded68a7}
- id: conv_integer/layers/n3-c1to1-in7x33x8-k1x5x1-s2x1x2-p0x2x0-u8s8-z0.0-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,1,2], pads: [0,2,0,0,2,0]}
  inputs:
    x: {shape: [3,1,7,33,8], formula: &f45 {seed: 90, low: 0, high: 255}, view: channels-last}
    w: {shape: [1,1,1,5,1], dtype: int8, formula: &f46 {seed: 91, low: -63, high: 63}, view: channels-last}
  out: *o1
  expect: {shape: [3,1,4,33,4], digest: "50ebbe0fd93216ba96a87f590692be00d1f8bb36d8bf2dd2455966b9104123a5"}
- id: conv_integer/layers/c32to32-in1x32-k3x3-s1x3-d2x2-p2x2-u8u8-z128.121-per-channel-zeros-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,3], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,32,1,32], formula: {seed: 490, low: 0, high: 255}, view: channels-last}
    w: {shape: [32,32,3,3], dtype: uint8, formula: {seed: 491, low: 0, high: 242}}
    x_zero_point: *x12
    w_zero_point: {shape: [32], dtype: uint8, formula: {seed: 492, low: 117, high: 125}}
  out: *o8
  expect: {shape: [1,32,1,11], digest: "67a72fa46fa5c3c62fb3b28a88be1d80815f5638f1a5b4bd7bca8a7ab4b32972"}
- id: conv_integer/layers/g2-c2to2-in37x37-k3x3-d2x3-u8u8-z131.121-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [2,3], groups: 2}
  inputs:
    x: {shape: [1,2,37,37], formula: {seed: 699, low: 0, high: 255}}
    w: {shape: [2,1,3,3], dtype: uint8, formula: {seed: 700, low: 0, high: 242}, view: channels-last}
    x_zero_point: *x14
    w_zero_point: *w2
  expect: {shape: [1,2,33,31], digest: dd3be8dc699a092049c1de38b2003ffb7369bf9ffc88544bdfc2b52891b7741d}
- id: conv_integer/layers/n2-c64to32-in12x12-k1x1-s8s8-zm128.5-x-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [2,64,12,12], formula: {seed: 740, low: -128, high: 127}, view: padded-rows}
    w: {shape: [32,64,1,1], dtype: int8, formula: {seed: 741, low: -53, high: 63}}
    x_zero_point: *x1
    w_zero_point: &w8 {shape: [], dtype: int8, data: "5"}
  expect: {shape: [2,32,12,12], digest: a599a6e41c190b17418d8679e8b15e31230de52d6308d449f58f2e6b049d4c3d}
- id: conv_integer/layers/c64to39-in64-k2-u8u8-z104.125-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,64,64], formula: {seed: 451, low: 0, high: 255}, view: channels-last}
    w: {shape: [39,64,2], dtype: uint8, formula: {seed: 452, low: 0, high: 250}, view: channels-last}
    x_zero_point: *x13
    w_zero_point: {shape: [39], dtype: uint8, formula: {seed: 453, low: 121, high: 129}}
  out: *o2
  expect: {shape: [1,39,63], digest: "868f756c2a0e918503399853e41c4f83722b01d57a1aac1c3231bc13cc989366"}
- id: conv_integer/layers/g2-c2to2-in172x13-k4x4-s4x4-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], groups: 2}
  inputs:
    x: {shape: [1,2,172,13], formula: {seed: 321, low: -128, high: 127}}
    w: {shape: [2,1,4,4], dtype: int8, formula: {seed: 322, low: -63, high: 63}}
    x_zero_point: *x1
  out: *o1
  expect: {shape: [1,2,43,3], digest: "14a6c20de93b4c5b921071f64570d7005dd2b821d86f6b1b35cd33899b30e6d6"}
- id: conv_integer/layers/n3-g3-c192to9-in32-k1-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a10
  inputs:
    x: {shape: [3,192,32], formula: *f39}
    w: {shape: [9,64,1], dtype: int8, formula: {seed: 540, low: -63, high: 63}}
    x_zero_point: *x1
  expect: {shape: [3,9,32], digest: df7d6ea9938a5f2ec7492470ab3ec4689334d3bb0506fd330ad5caa18f34db68}
- id: conv_integer/layers/c64to3-in8x5-k5x5-s2x2-s8s8-z3.0-per-channel-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,64,8,5], formula: {seed: 438, low: -128, high: 127}}
    w: {shape: [3,64,5,5], dtype: int8, formula: {seed: 439, low: -63, high: 63}, view: channels-last}
    x_zero_point: {shape: [], data: "3"}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  expect: {shape: [1,3,2,1], data: 73171 -59563 137695 -93370 43084 -37722}
- id: conv_integer/layers/c3to256-in61-k1-s2-s8s8-z0.0-per-channel-w-channels-last-x-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a29
  inputs:
    x: {shape: [1,3,61], formula: *f31, view: transposed}
    w: {shape: [256,3,1], dtype: int8, formula: *f32, view: channels-last}
    w_zero_point: {shape: [256], dtype: int8, patterns: *p1}
  expect: {shape: [1,256,31], digest: "0b756253500912e6d2938416d85c80c29973320eebbb7327a93271490f967e29"}
- id: conv_integer/layers/n16-c1to3-in2x64-k2x2-s2x2-s8s8-zm128.0-per-channel-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [16,1,2,64], formula: {seed: 380, low: -128, high: 127}}
    w: {shape: [3,1,2,2], dtype: int8, formula: {seed: 381, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  out: &o11 {view: offset}
  expect: {shape: [16,3,1,32], digest: b9ea6dfa6b7abc12c1490c69010484f5193750224ff493716c9fa400560d2319}
- id: conv_integer/layers/g3-c192to45-in20x1-k1x1-p3x2-s8u8-z0.125-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [3,2,3,2], groups: 3}
  inputs:
    x: {shape: [1,192,20,1], formula: {seed: 976, low: -128, high: 127}, view: channels-last}
    w: {shape: [45,64,1,1], dtype: uint8, formula: {seed: 977, low: 0, high: 250}, view: channels-last}
    w_zero_point: {shape: [45], dtype: uint8, formula: {seed: 978, low: 121, high: 129}}
  out: *o1
  expect: {shape: [1,45,26,5], digest: "7c0889e1b3b72cf5bdb2cc3fa06800f1635dab07007d04742d3768736d94a2a2"}
- id: conv_integer/layers/g9-c9to9-in8x21-k7x7-p0x1to0x0-u8s8-z109.0-per-channel-w-transposed-y-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,1,0,0], groups: 9}
  inputs:
    x: {shape: [1,9,8,21], formula: {seed: 670, low: 0, high: 255}}
    w: {shape: [9,1,7,7], dtype: int8, formula: {seed: 671, low: -63, high: 63}, view: transposed}
    x_zero_point: {shape: [], data: "109"}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p1}
  out: *o11
  expect: {shape: [1,9,2,16], digest: ecf60eb8550fbd06095543d6a7d7db2233d7e5ab7b188da6521624107efd238b}
- id: conv_integer/layers/n17-c4to4-in1x32-k3x3-p1x1-u8u8-z128.125-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [17,4,1,32], formula: {seed: 379, low: 0, high: 255}, view: channels-last}
    w: {shape: [4,4,3,3], dtype: uint8, formula: {seed: 380, low: 0, high: 250}, view: channels-last}
    x_zero_point: *x12
    w_zero_point: {shape: [4], dtype: uint8, formula: {seed: 381, low: 121, high: 129}}
  out: *o2
  expect: {shape: [17,4,1,32], digest: "34d0c2781b805a4b934633d2bfaa84a054a446ea7642547084ebced4abd3afb5"}
- id: conv_integer/layers/g4-c16to148-in2x64-k4x4-p1x0to1x1-u8u8-z123.125-per-channel-zeros-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,0,1,1], groups: 4}
  inputs:
    x: {shape: [1,16,2,64], formula: {seed: 299, low: 0, high: 255}}
    w: {shape: [148,4,4,4], dtype: uint8, formula: {seed: 300, low: 0, high: 250}}
    x_zero_point: &x26 {shape: [], data: "123"}
    w_zero_point: {shape: [148], dtype: uint8, formula: {seed: 301, low: 121, high: 129}}
  out: *o9
  expect: {shape: [1,148,1,62], digest: "786fb66756297229962baf6b8a4ba3aeba28c131f717b5dbfeb3f23d41985616"}
- id: conv_integer/layers/c32to1-in1x2x5-k3x6x6-p1x2x2-s8s8-z0.0-per-channel-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,2,2,1,2,2]}
  inputs:
    x: {shape: [1,32,1,2,5], formula: {seed: 522, low: -128, high: 127}, view: padded-rows}
    w: {shape: [1,32,3,6,6], dtype: int8, formula: {seed: 523, low: -63, high: 63}}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [1,1,1,1,4], data: 16 -17525 16593 44851}
- id: conv_integer/layers/g2-c160to2-in2x5-k6x6-s2x2-d3x2-p7x5to8x5-s8s8-zm128.0-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [7,5,8,5], dilations: [3,2], groups: 2}
  inputs:
    x: {shape: [1,160,2,5], formula: {seed: 705, low: -128, high: 127}}
    w: {shape: [2,80,6,6], dtype: int8, formula: {seed: 706, low: -63, high: 63}}
    x_zero_point: *x1
  out: *o4
  expect: {shape: [1,2,1,3], data: 0 0 0 0 0 0}
- id: conv_integer/layers/n8-c3to32-in3x47-k3x3-s2x2-u8s8-z166.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [8,3,3,47], formula: {seed: 679, low: 0, high: 255}}
    w: {shape: [32,3,3,3], dtype: int8, formula: {seed: 680, low: -63, high: 63}}
    x_zero_point: *x10
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  expect: {shape: [8,32,1,23], digest: dd260df4cefd061ef3604fbeea6e9f0dbdd0902e5b105edb3ee597a40e4a3380}
- id: conv_integer/layers/c1to32-in13x61-k5x5-p1x2to1x1-s8s8-zm128.0-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,2,1,1]}
  inputs:
    x: {shape: [1,1,13,61], formula: {seed: 889, low: -128, high: 127}, view: channels-last}
    w: {shape: [32,1,5,5], dtype: int8, formula: {seed: 890, low: -63, high: 63}}
    x_zero_point: *x1
  out: *o10
  expect: {shape: [1,32,11,60], digest: "057fb2949e11b650b28d9963be77bbee1b38dbb69e0a0012746b99dc33ee3f8a"}
- id: conv_integer/layers/n16-g144-c144to144-in1x1-k3x3-p1x1-s8s8-zm128.0-per-channel-w-channel-slice-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [16,144,1,1], formula: {seed: 800, low: -128, high: 127}, view: channels-last}
    w: {shape: [144,1,3,3], dtype: int8, formula: {seed: 801, low: -63, high: 63}, view: channel-slice}
    x_zero_point: *x1
    w_zero_point: {shape: [144], dtype: int8, patterns: *p1}
  expect: {shape: [16,144,1,1], digest: "74b0a6f2418ad1a76e8f93e8b7a9402e62d786e2993ff1239a9123c3e8a6bca0"}
- id: conv_integer/layers/n3-g3-c135to192-in4x4-k1x1-s5x2-u8u8-z128.133-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [5,2], groups: 3}
  inputs:
    x: {shape: [3,135,4,4], formula: {seed: 91, low: 0, high: 255}, view: channels-last}
    w: {shape: [192,45,1,1], dtype: uint8, formula: {seed: 92, low: 11, high: 255}}
    x_zero_point: *x12
    w_zero_point: *w4
  out: *o2
  expect: {shape: [3,192,1,2], digest: "12f881f02533021c87871b12484b08596532a792bc0cf67bf742260efee3188e"}
- id: conv_integer/layers/n8-g2-c2to16-in3x25-k2x2-d2x2-u8s8-z0.0-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,2,3,25], formula: {seed: 802, low: 0, high: 255}}
    w: {shape: [16,1,2,2], dtype: int8, formula: {seed: 803, low: -63, high: 63}}
  out: *o2
  expect: {shape: [8,16,1,23], digest: "2633a823362222efd4baf47542387e15967e9840c6be3956068f666b43eb00c2"}
- id: conv_integer/layers/n3-c268to3-in3x3-k4x1-s3x3-d2x2-p2x0to3x0-u8u8-z0.130-per-channel-zeros-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,0,3,0], dilations: [2,2]}
  inputs:
    x: {shape: [3,268,3,3], formula: {seed: 513, low: 0, high: 255}, view: transposed}
    w: {shape: [3,268,4,1], dtype: uint8, formula: {seed: 514, low: 5, high: 255}}
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 515, low: 126, high: 134}}
  expect: {shape: [3,3,1,1], digest: "302e23111263ef7f7a31cbaad5d90992eb7dc66e6a0cd8b2fb58f1f149e431fc"}
- id: conv_integer/layers/n16-c32to32-in12-k3-s3-p1-s8s8-z0.0-per-channel-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3], pads: [1,1]}
  inputs:
    x: {shape: [16,32,12], formula: {seed: 201, low: -128, high: 127}}
    w: {shape: [32,32,3], dtype: int8, formula: {seed: 202, low: -63, high: 63}, view: channel-slice}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  expect: {shape: [16,32,4], digest: "767c74bccaec57c2046ccc169c12308a1e5dfb522f08b26233557795cbaa56f0"}
- id: conv_integer/layers/n16-g9-c9to9-in1x8-k3x3-s2x2-p1x1-s8u8-z0.125-x-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [16,9,1,8], formula: {seed: 439, low: -128, high: 127}, view: transposed}
    w: {shape: [9,1,3,3], dtype: uint8, formula: {seed: 440, low: 0, high: 250}}
    w_zero_point: *w3
  out: *o1
  expect: {shape: [16,9,1,4], digest: "5bcde0dd6d4d04689755f83d10a2f1bf49c35f75088a84c275e600fd26d28495"}
- id: conv_integer/layers/g2-c2to2-in1x65x65-k1x1x7-s2x2x2-d2x2x2-p0x0x6-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,0,6,0,0,6], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,1,65,65], formula: {seed: 959, low: -128, high: 127}}
    w: {shape: [2,1,1,1,7], dtype: int8, formula: {seed: 960, low: -63, high: 63}}
  expect: {shape: [1,2,1,33,33], digest: f4942dc99e2f612bea776f924b18e4ec90fe158f51114dec1b30f94f5c804382}
- id: conv_integer/layers/n3-g2-c2to6-in8x71-k1x8-s2x2-p0x3to0x4-u8u8-z0.133-w-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,3,0,4], groups: 2}
  inputs:
    x: {shape: [3,2,8,71], formula: {seed: 911, low: 0, high: 255}}
    w: {shape: [6,1,1,8], dtype: uint8, formula: {seed: 912, low: 11, high: 255}, view: transposed}
    w_zero_point: *w4
  out: *o1
  expect: {shape: [3,6,4,36], digest: "3763b179fda3e93dae10e697a0a64b604f83aba46e54305b524f6676b2ac2f85"}
- id: conv_integer/layers/n16-g16-c16to16-in8x4-k1x5-s4x4-d2x2-p0x4-u8u8-z149.130-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [0,4,0,4], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [16,16,8,4], formula: {seed: 382, low: 0, high: 255}}
    w: {shape: [16,1,1,5], dtype: uint8, formula: {seed: 383, low: 5, high: 255}}
    x_zero_point: {shape: [], data: "149"}
    w_zero_point: *w6
  out: *o2
  expect: {shape: [16,16,2,1], digest: "6ff1147fd51cf536c4366f4d73fc261332cf55914faf575166ca43c62fefe914"}
- id: conv_integer/layers/g9-c9to9-in3x74-k1x1-s3x1-d2x2-p9x9to10x10-u8s8-z128.m7-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1], pads: [9,9,10,10], dilations: [2,2], groups: 9}
  inputs:
    x: {shape: [1,9,3,74], formula: *f10, view: channels-last}
    w: {shape: [9,1,1,1], dtype: int8, formula: {seed: 564, low: -63, high: 49}, view: channels-last}
    x_zero_point: *x12
    w_zero_point: {shape: [9], dtype: int8, formula: {seed: 565, low: -11, high: -3}}
  expect: {shape: [1,9,8,93], digest: bde033df01f83d136cf110d105f9d8e44625a63a640bcff84997315835937abf}
- id: conv_integer/layers/c3to256-in1x3-k3x3-s2x1-p1x1to2x2-s8s8-zm128.m7-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,3,1,3], formula: *f36}
    w: {shape: [256,3,3,3], dtype: int8, formula: {seed: 26, low: -63, high: 49}}
    x_zero_point: *x1
    w_zero_point: {shape: [256], dtype: int8, formula: {seed: 27, low: -11, high: -3}}
  expect: {shape: [1,256,1,4], digest: "38ae497dbaa36adbb3f00bfcc60c65c084e4f71d873c440946d2b389b33840fa"}
- id: conv_integer/layers/g33-c33to33-in8-k9-p16-u8u8-z124.133-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [16,16], groups: 33}
  inputs:
    x: {shape: [1,33,8], formula: {seed: 907, low: 0, high: 255}}
    w: {shape: [33,1,9], dtype: uint8, formula: {seed: 908, low: 11, high: 255}}
    x_zero_point: *x17
    w_zero_point: *w4
  out: *o2
  expect: {shape: [1,33,32], digest: "4e83d8244c50caa1b9e2d50079960c5aa5f261e7a976348502ebecd8f3f3ce84"}
- id: conv_integer/layers/c1to47-in5x76x8-k3x3x3-d2x6x4-p1x1x1to0x0x0-u8u8-z128.130
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1,1,0,0,0], dilations: [2,6,4]}
  inputs:
    x: {shape: [1,1,5,76,8], formula: &f47 {seed: 441, low: 0, high: 255}}
    w: {shape: [47,1,3,3,3], dtype: uint8, formula: {seed: 442, low: 5, high: 255}}
    x_zero_point: *x12
    w_zero_point: *w6
  expect: {shape: [1,47,2,65,1], digest: e4ab19fcc94d6586a398d6b71c064870ad2343c94d74a47f8a3747a186447efb}
- id: conv_integer/layers/c69to15-in141-k4-p1-s8s8-zm128.0-per-channel-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a12
  inputs:
    x: {shape: [1,69,141], formula: {seed: 181, low: -128, high: 127}}
    w: {shape: [15,69,4], dtype: int8, formula: {seed: 182, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [15], dtype: int8, patterns: *p1}
  expect: {shape: [1,15,140], digest: cb82f27246112c17589704992a0fe777df546e7c65420d373b4678f77011d05b}
- id: conv_integer/layers/n8-c3to12-in14x14-k3x3-s2x2-p1x1-u8s8-z0.m3-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [8,3,14,14], formula: {seed: 698, low: 0, high: 255}}
    w: {shape: [12,3,3,3], dtype: int8, formula: {seed: 699, low: -63, high: 57}}
    w_zero_point: *w5
  out: *o8
  expect: {shape: [8,12,7,7], digest: "331aac3165cd5a695233e750ce0abf069db55ccd253af66e2e7c50b6229b5cf3"}
- id: conv_integer/layers/c8to32-in65x7-k3x3-s2x2-p1x1-s8s8-zm128.0-x-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,8,65,7], formula: {seed: 406, low: -128, high: 127}, view: offset}
    w: {shape: [32,8,3,3], dtype: int8, formula: {seed: 407, low: -63, high: 63}}
    x_zero_point: *x1
  out: *o8
  expect: {shape: [1,32,33,4], digest: "7b1e58cb020f08dd2c4ed8c876da67e3d7cc8384e6448d1a5e1cce94a09a1829"}
- id: conv_integer/layers/n16-c4to64-in8-k2-s2-u8s8-z160.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a29
  inputs:
    x: {shape: [16,4,8], formula: {seed: 319, low: 0, high: 255}, view: channels-last}
    w: {shape: [64,4,2], dtype: int8, formula: {seed: 320, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x19
  out: *o2
  expect: {shape: [16,64,4], digest: "6d7a49002117572108877e96f24cada891aba049327c5ea1ff4e1e671c228934"}
- id: conv_integer/layers/c39to28-in2x7x7-k4x1x3-s3x3x3-d3x3x3-p4x0x3to5x0x3-s8s8-zm128.0-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [4,0,3,5,0,3], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,39,2,7,7], formula: {seed: 469, low: -128, high: 127}, view: channel-slice}
    w: {shape: [28,39,4,1,3], dtype: int8, formula: {seed: 470, low: -63, high: 63}}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [1,28,1,3,3], digest: d263c7c60b6f980623510b23a02228fd669b558f1957db7883b706b247133c92}
- id: conv_integer/layers/c4to32-in33x63-k1x7-s2x2-d2x2-p0x5to0x6-u8s8-z0.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,5,0,6], dilations: [2,2]}
  inputs:
    x: {shape: [1,4,33,63], formula: {seed: 463, low: 0, high: 255}, view: channels-last}
    w: {shape: [32,4,1,7], dtype: int8, formula: {seed: 464, low: -63, high: 63}, view: channels-last}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  out: *o3
  expect: {shape: [1,32,17,31], digest: e95b1d5f2ea1f9ce07ce5f56450ba2a2900f8142b2df5b3352a430da1b6ccf00}
- id: conv_integer/layers/g2-c2to6-in68x64-k1x1-s2x2-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [1,2,68,64], formula: *f8, view: channels-last}
    w: {shape: [6,1,1,1], dtype: int8, formula: *f9, view: channels-last}
    x_zero_point: *x1
  out: *o3
  expect: {shape: [1,6,34,32], digest: "8d312ecf28c89e5e71b2a89d6b8c56cbcce2728aed0345daf9e45441f9c96b2c"}
- id: conv_integer/layers/c48to71-in60-k3-s4-p1-u8s8-z128.0-w-channel-slice-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4], pads: [1,1]}
  inputs:
    x: {shape: [1,48,60], formula: &f48 {seed: 294, low: 0, high: 255}, view: channels-last}
    w: {shape: [71,48,3], dtype: int8, formula: {seed: 295, low: -63, high: 63}, view: channel-slice}
    x_zero_point: *x12
  expect: {shape: [1,71,15], digest: bbd68d8619377a0c3aa8063e905af5242d1ef267b7d56b16f21a84c7f0040bd8}
- id: conv_integer/layers/n16-c3to45-in1x8-k7x7-s3x3-p3x3-u8s8-z0.0
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [3,3,3,3]}
  inputs:
    x: {shape: [16,3,1,8], formula: {seed: 146, low: 0, high: 255}}
    w: {shape: [45,3,7,7], dtype: int8, formula: {seed: 147, low: -63, high: 63}}
  expect: {shape: [16,45,1,3], digest: "58d58207772fe98416f1b8db9e4f4db922d834cb67d1536f55e9831f2ebb721e"}
- id: conv_integer/layers/n16-g2-c40to128-in4-k3-d3-p1to2-s8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,2], dilations: [3], groups: 2}
  inputs:
    x: {shape: [16,40,4], formula: &f49 {seed: 846, low: -128, high: 127}}
    w: {shape: [128,20,3], dtype: int8, formula: *f15}
    w_zero_point: {shape: [128], dtype: int8, patterns: *p1}
  expect: {shape: [16,128,1], digest: c1bd5e64f3aff2ad094c0603e4bf18e865d9c329ffd0583d8394470fc36c1fd1}
- id: conv_integer/layers/g8-c8to8-in3x263-k3x3-s4x1-p4x4to0x3-s8s8-z0.0-per-channel-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,1], pads: [4,4,0,3], groups: 8}
  inputs:
    x: {shape: [1,8,3,263], formula: {seed: 446, low: -128, high: 127}}
    w: {shape: [8,1,3,3], dtype: int8, formula: {seed: 447, low: -63, high: 63}}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [1,8,2,268], digest: a7ab932aa6293c91d64a95bbb25ea0c9ec8a2a1eaf309ba947852b1dd2be9804}
- id: conv_integer/layers/g2-c6to144-in133-k1-u8s8-z125.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a21
  inputs:
    x: {shape: [1,6,133], formula: {seed: 596, low: 0, high: 255}, view: channels-last}
    w: {shape: [144,3,1], dtype: int8, formula: {seed: 597, low: -63, high: 63}, view: channels-last}
    x_zero_point: &x27 {shape: [], data: "125"}
  out: *o2
  expect: {shape: [1,144,133], digest: "0c2d4e02b93fd64a2b5717def21263025aeef04a0df206b17f6a4ab247967d54"}
- id: conv_integer/layers/n3-c1to32-in128x3-k3x5-p1x1to2x1-u8u8-z128.133-per-channel-zeros-w-stepped-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,1,2,1]}
  inputs:
    x: {shape: [3,1,128,3], formula: *f30}
    w: {shape: [32,1,3,5], dtype: uint8, formula: {seed: 271, low: 11, high: 255}, view: stepped}
    x_zero_point: *x12
    w_zero_point: {shape: [32], dtype: uint8, formula: {seed: 272, low: 129, high: 137}}
  out: *o6
  expect: {shape: [3,32,129,1], digest: dd113eea96a1e2e549c2fae21c1864bc5464caa6837f36b236fb565a49c65911}
- id: conv_integer/layers/c1to128-in1x64-k3x3-p1x0to1x1-s8s8-z0.m7-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0,1,1]}
  inputs:
    x: {shape: [1,1,1,64], formula: {seed: 315, low: -128, high: 127}, view: padded-rows}
    w: {shape: [128,1,3,3], dtype: int8, formula: {seed: 316, low: -63, high: 49}}
    w_zero_point: *w7
  out: *o2
  expect: {shape: [1,128,1,63], digest: f5717f5818f3e9badd5f2bf5d35289e4c8e9b7b71593a5a19e71594e9aa3f67c}
- id: conv_integer/layers/n16-c1to3-in143-k4-u8s8-z0.0-per-channel-w-stepped-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [16,1,143], formula: &f50 {seed: 987, low: 0, high: 255}}
    w: {shape: [3,1,4], dtype: int8, formula: {seed: 988, low: -63, high: 63}, view: stepped}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  out: *o9
  expect: {shape: [16,3,140], digest: "5431bdd5504172f32975ee96cb02c19351f781c3c56959b1aadce1ceb78d06aa"}
- id: conv_integer/layers/g2-c128to2-in128-k4-s2-p1to2-u8s8-z0.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], pads: [1,2], groups: 2}
  inputs:
    x: {shape: [1,128,128], formula: {seed: 190, low: 0, high: 255}, view: transposed}
    w: {shape: [2,64,4], dtype: int8, formula: {seed: 191, low: -63, high: 63}}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p1}
  expect: {shape: [1,2,64], digest: "09d4aa57c4425f6d930caedfe17e18394a30e9ed11ba9887e6b36628d35aad49"}
- id: conv_integer/layers/n24-c64to80-in1x3-k1x1-s1x3-s8s8-zm128.m3-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,3]}
  inputs:
    x: {shape: [24,64,1,3], formula: {seed: 475, low: -128, high: 127}}
    w: {shape: [80,64,1,1], dtype: int8, formula: {seed: 476, low: -63, high: 57}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [80], dtype: int8, formula: {seed: 477, low: -7, high: 1}}
  out: *o3
  expect: {shape: [24,80,1,1], digest: "2cd34705bbe73aa9252533d916d8b827071af2a6e048685a48e3a4192af97a6b"}
- id: conv_integer/layers/g48-c48to48-in1x2x61-k1x1x1-s2x2x2-u8s8-z110.m7-per-channel-zeros-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,2,61], formula: *f48}
    w: {shape: [48,1,1,1,1], dtype: int8, formula: {seed: 295, low: -63, high: 49}}
    x_zero_point: {shape: [], data: "110"}
    w_zero_point: {shape: [48], dtype: int8, formula: {seed: 296, low: -11, high: -3}}
  out: *o2
  expect: {shape: [1,48,1,1,31], digest: b8ddd2eba2b393168018da4022a21757c45588a4f112370fc5aad7511a6672be}
- id: conv_integer/layers/n8-c64to80-in1x1-k1x1-p0x0to1x3-u8s8-z145.0-per-channel-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,0,1,3]}
  inputs:
    x: {shape: [8,64,1,1], formula: {seed: 372, low: 0, high: 255}}
    w: {shape: [80,64,1,1], dtype: int8, formula: {seed: 373, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "145"}
    w_zero_point: {shape: [80], dtype: int8, patterns: *p1}
  out: *o9
  expect: {shape: [8,80,2,4], digest: c46c589e17fb5a7d0e5aef58fb61e7600be8da068cf2cfde3f59a4dc43a6cce1}
- id: conv_integer/layers/n3-c12to64-in1x48-k3x3-s2x2-p1x1-s8u8-zm128.125
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [3,12,1,48], formula: {seed: 607, low: -128, high: 127}}
    w: {shape: [64,12,3,3], dtype: uint8, formula: {seed: 608, low: 0, high: 250}}
    x_zero_point: *x1
    w_zero_point: *w3
  expect: {shape: [3,64,1,24], digest: "30917bfda90350e9ccc0081c345f4fe86cdfbebf76957f87fa45158540c121ef"}
- id: conv_integer/layers/n16-g16-c16to48-in3x3x3-k3x3x3-s2x1x1-s8s8-zm128.0-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1,1], groups: 16}
  inputs:
    x: {shape: [16,16,3,3,3], formula: {seed: 523, low: -128, high: 127}}
    w: {shape: [48,1,3,3,3], dtype: int8, formula: {seed: 524, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
  expect: {shape: [16,48,1,1,1], digest: "81559a42cc62cdf19d5eb89e84a11f6aea606c8d3dd5fe30710d58f041244824"}
- id: conv_integer/layers/g3-c9to141-in8x4-k3x3-s4x4-d1x2-p2x4to0x0-u8u8-z0.125-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [2,4,0,0], dilations: [1,2], groups: 3}
  inputs:
    x: {shape: [1,9,8,4], formula: {seed: 521, low: 0, high: 255}}
    w: {shape: [141,3,3,3], dtype: uint8, formula: {seed: 522, low: 0, high: 250}}
    w_zero_point: {shape: [141], dtype: uint8, formula: {seed: 523, low: 121, high: 129}}
  expect: {shape: [1,141,2,1], digest: "340829c053f1ca5bbf91603561c2ea44bec8be679cef4b6d4c123c22f92541f4"}
- id: conv_integer/layers/n8-g2-c8to8-in80-k4-d3-s8u8-zm128.125
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [3], groups: 2}
  inputs:
    x: {shape: [8,8,80], formula: {seed: 142, low: -128, high: 127}}
    w: {shape: [8,4,4], dtype: uint8, formula: {seed: 143, low: 0, high: 250}}
    x_zero_point: *x1
    w_zero_point: *w3
  out: *o1
  expect: {shape: [8,8,71], digest: "075c07a3235458286ec4d1cff3703b29404796370f7b4007d3636c4e73556637"}
- id: conv_integer/layers/g3-c12to192-in1x8x16-k3x3x3-s4x4x4-p1x1x1-s8s8-zm128.0-w-transposed-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1], groups: 3}
  inputs:
    x: {shape: [1,12,1,8,16], formula: {seed: 940, low: -128, high: 127}, view: transposed}
    w: {shape: [192,4,3,3,3], dtype: int8, formula: *f12, view: transposed}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [1,192,1,2,4], digest: "21c2f48c262fea4de133a6f1069bf52063a3f602f426127f8369ed8bd8a2b721"}
- id: conv_integer/layers/c45to32-in3x3-k3x3-s8s8-z0.5-per-channel-zeros-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,45,3,3], formula: {seed: 948, low: -128, high: 127}, view: channels-last}
    w: {shape: [32,45,3,3], dtype: int8, formula: {seed: 949, low: -53, high: 63}, view: stepped}
    w_zero_point: {shape: [32], dtype: int8, formula: {seed: 950, low: 1, high: 9}}
  out: *o1
  expect: {shape: [1,32,1,1], digest: "60f7cb8e851df9cf8605dbbc2002fe4a03b28176cee4279dc425d14dcba69848"}
- id: conv_integer/layers/g144-c144to144-in3x3-k5x5-s2x2-p2x2to1x2-u8s8-z0.0-per-channel-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,1,2], groups: 144}
  inputs:
    x: {shape: [1,144,3,3], formula: &f51 {seed: 535, low: 0, high: 255}}
    w: {shape: [144,1,5,5], dtype: int8, formula: {seed: 536, low: -63, high: 63}, view: channels-last}
    w_zero_point: {shape: [144], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [1,144,1,2], digest: "8358d2360130cff8f5fd1aab916fb788e0ff54e2c951d1f5c776dbc339f65032"}
- id: conv_integer/layers/c47to1-in8x32-k3x3-u8u8-z0.121-per-channel-zeros-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,47,8,32], formula: *f51}
    w: {shape: [1,47,3,3], dtype: uint8, formula: {seed: 536, low: 0, high: 242}}
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 537, low: 117, high: 125}}
  out: *o9
  expect: {shape: [1,1,6,30], digest: "08092f30780a8efeeb16d7c7c628cd67863d23e6ef6e1b15dcb4782f62efd82c"}
- id: conv_integer/layers/c64to8-in2x133-k1x1-d2x2-p1x4to1x2-u8u8-z0.121-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,4,1,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,64,2,133], formula: {seed: 963, low: 0, high: 255}, view: transposed}
    w: {shape: [8,64,1,1], dtype: uint8, formula: {seed: 964, low: 0, high: 242}}
    w_zero_point: *w2
  expect: {shape: [1,8,4,139], digest: "4964080a93b88dd4ce65c07af6bbd1b2a066cd63897b626d3884b3f50ab0db04"}
- id: conv_integer/layers/n16-c44to28-in1x13-k1x6-s4x4-p0x3to0x2-s8s8-zm128.0-per-channel-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [0,3,0,2]}
  inputs:
    x: {shape: [16,44,1,13], formula: {seed: 290, low: -128, high: 127}}
    w: {shape: [28,44,1,6], dtype: int8, formula: {seed: 291, low: -63, high: 63}, view: transposed}
    x_zero_point: *x1
    w_zero_point: {shape: [28], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [16,28,1,4], digest: a9e9950e7e3f8abe9828012f9531d695bc16f29dccaf1c363675488865476d5a}
- id: conv_integer/layers/n3-c1to4-in66x8-k3x3-p1x1-u8s8-z0.m3-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [3,1,66,8], formula: {seed: 522, low: 0, high: 255}, view: channels-last}
    w: {shape: [4,1,3,3], dtype: int8, formula: {seed: 523, low: -63, high: 57}}
    w_zero_point: {shape: [4], dtype: int8, formula: {seed: 524, low: -7, high: 1}}
  expect: {shape: [3,4,66,8], digest: ac73f8ca0ed42a555cdc41689ef0aabd598b88130900f1f8c93994eba00085a7}
- id: conv_integer/layers/g2-c90to2-in8x9-k3x3-s3x3-s8u8-zm128.130-per-channel-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a19
  inputs:
    x: {shape: [1,90,8,9], formula: {seed: 673, low: -128, high: 127}}
    w: {shape: [2,45,3,3], dtype: uint8, formula: {seed: 674, low: 5, high: 255}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [2], dtype: uint8, patterns: {first: "82", step: "0"}}
  out: *o2
  expect: {shape: [1,2,2,3], digest: "1aa2877262f93697623fe83559a928c9ffd598d385d14cb4a67b428c488620d4"}
- id: conv_integer/layers/n8-c1to1-in41x41-k1x3-s3x1-d2x2-s8s8-zm128.0-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1], dilations: [2,2]}
  inputs:
    x: {shape: [8,1,41,41], formula: {seed: 356, low: -128, high: 127}}
    w: {shape: [1,1,1,3], dtype: int8, formula: {seed: 357, low: -63, high: 63}}
    x_zero_point: *x1
  out: *o7
  expect: {shape: [8,1,14,37], digest: "666f0e77316227a3de15ff4381818f8d2e1828f611778f5ba1ff967deaea71b1"}
- id: conv_integer/layers/n16-g16-c208to464-in1x1-k1x1-s8s8-zm128.0-per-channel-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a26
  inputs:
    x: {shape: [16,208,1,1], formula: {seed: 502, low: -128, high: 127}}
    w: {shape: [464,13,1,1], dtype: int8, formula: {seed: 503, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [464], dtype: int8, patterns: *p1}
  out: *o7
  expect: {shape: [16,464,1,1], digest: a03c4a3625be9a5e991e7d4d57fae0aa64b6c9adbebb1fbc59d46b738e9411d2}
- id: conv_integer/layers/c64to95-in2x63-k1x1-s3x2-s8s8-zm128.0-w-channel-slice-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a30 {strides: [3,2]}
  inputs:
    x: {shape: [1,64,2,63], formula: {seed: 485, low: -128, high: 127}, view: channels-last}
    w: {shape: [95,64,1,1], dtype: int8, formula: {seed: 486, low: -63, high: 63}, view: channel-slice}
    x_zero_point: *x1
  out: *o1
  expect: {shape: [1,95,1,32], digest: cc682e9918f0d50bfc82fa7d793417be16bb599d0ffe4a17aa4179d90ce2ae08}
- id: conv_integer/layers/n16-g33-c33to33-in3-k4-p4to0-s8u8-z0.130-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [4,0], groups: 33}
  inputs:
    x: {shape: [16,33,3], formula: {seed: 966, low: -128, high: 127}}
    w: {shape: [33,1,4], dtype: uint8, formula: {seed: 967, low: 5, high: 255}}
    w_zero_point: {shape: [33], dtype: uint8, formula: {seed: 968, low: 126, high: 134}}
  expect: {shape: [16,33,4], digest: b5c1ae2f4438c352231c47d277f7fc7fc475d033a39e21af952dfd248c922c85}
- id: conv_integer/layers/n3-c1to45-in3x14x14-k3x8x1-s3x8x1-u8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,8,1]}
  inputs:
    x: {shape: [3,1,3,14,14], formula: {seed: 54, low: 0, high: 255}}
    w: {shape: [45,1,3,8,1], dtype: int8, formula: {seed: 55, low: -63, high: 63}}
    w_zero_point: {shape: [45], dtype: int8, patterns: *p1}
  expect: {shape: [3,45,1,1,14], digest: c5d5a24cd648bff4a184c5cd4f4c4424d0f91cf55f6445a60f6a91a48837679c}
- id: conv_integer/layers/c76to3-in1x13-k5x5-p2x2-u8u8-z128.130-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a23
  inputs:
    x: {shape: [1,76,1,13], formula: {seed: 22, low: 0, high: 255}, view: channels-last}
    w: {shape: [3,76,5,5], dtype: uint8, formula: {seed: 23, low: 5, high: 255}, view: channels-last}
    x_zero_point: *x12
    w_zero_point: *w6
  expect: {shape: [1,3,1,13], digest: "808892f6e14e7cabc6fb2b7ae0af703991529886c3457cf08260ef4aafe020ef"}
- id: conv_integer/layers/c32to96-in1x64-k1x1-s8u8-zm9.121-per-channel-zeros-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,32,1,64], formula: {seed: 248, low: -128, high: 127}}
    w: {shape: [96,32,1,1], dtype: uint8, formula: {seed: 249, low: 0, high: 242}, view: padded-rows}
    x_zero_point: *x25
    w_zero_point: {shape: [96], dtype: uint8, formula: {seed: 250, low: 117, high: 125}}
  out: *o2
  expect: {shape: [1,96,1,64], digest: "68a69de96106de02a148a87523e359893e6e4fb3c051f1c116e234b266f5ba69"}
- id: conv_integer/layers/c3to133-in8x48-k11x1-s2x2-p0x4to3x1-u8u8-z123.121-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,4,3,1]}
  inputs:
    x: {shape: [1,3,8,48], formula: {seed: 70, low: 0, high: 255}, view: padded-rows}
    w: {shape: [133,3,11,1], dtype: uint8, formula: {seed: 71, low: 0, high: 242}, view: channels-last}
    x_zero_point: *x26
    w_zero_point: *w2
  out: *o3
  expect: {shape: [1,133,1,27], digest: c3c916e0fe8077177e1d3ad2467e6f493b7cebcb525cf3ad1eae78b5e4a7b32f}
- id: conv_integer/layers/n17-c32to143-in2-k3-d2-p1to2-u8u8-z136.133-per-channel-zeros-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,2], dilations: [2]}
  inputs:
    x: {shape: [17,32,2], formula: &f52 {seed: 982, low: 0, high: 255}}
    w: {shape: [143,32,3], dtype: uint8, formula: &f53 {seed: 983, low: 11, high: 255}}
    x_zero_point: *x21
    w_zero_point: {shape: [143], dtype: uint8, formula: &f54 {seed: 984, low: 129, high: 137}}
  out: *o10
  expect: {shape: [17,143,1], digest: cb7bbe5ceaa46e528a9430e45d9ffbd1b8afab9f0bed7a98eeda1ea992928321}
- id: conv_integer/layers/c3to48-in64x64-k1x4-s4x4-u8u8-z158.133-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a7
  inputs:
    x: {shape: [1,3,64,64], formula: {seed: 920, low: 0, high: 255}}
    w: {shape: [48,3,1,4], dtype: uint8, formula: {seed: 921, low: 11, high: 255}, view: channels-last}
    x_zero_point: &x28 {shape: [], data: "158"}
    w_zero_point: *w4
  expect: {shape: [1,48,16,16], digest: "2809eb544211a4df1d3b6136e38a60d229bff1dbc17fda09005c9871570dcf3c"}
- id: conv_integer/layers/n8-g129-c129to129-in5-k1-s2-s8s8-zm128.0-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], groups: 129}
  inputs:
    x: {shape: [8,129,5], formula: {seed: 199, low: -128, high: 127}, view: channels-last}
    w: {shape: [129,1,1], dtype: int8, formula: {seed: 200, low: -63, high: 63}}
    x_zero_point: *x1
  expect: {shape: [8,129,3], digest: "31f95677d1eb2e7dc412bc4070d866c03dad796e36b288433f5dfe195053b7b7"}
- id: conv_integer/layers/g9-c9to9-in1x142-k5x5-p2x2-s8s8-z0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,2,2,2], groups: 9}
  inputs:
    x: {shape: [1,9,1,142], formula: {seed: 991, low: -128, high: 127}, view: channels-last}
    w: {shape: [9,1,5,5], dtype: int8, formula: {seed: 992, low: -63, high: 63}, view: channels-last}
  out: *o2
  expect: {shape: [1,9,1,142], digest: "5a073abdd75db16c947f424382c7114f9d03d6dbf8dc4f74c1e02c840ca88021"}
- id: conv_integer/layers/n8-g2-c2to6-in17x32-k1x1-u8s8-z142.m3-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: *a21
  inputs:
    x: {shape: [8,2,17,32], formula: &f55 {seed: 479, low: 0, high: 255}}
    w: {shape: [6,1,1,1], dtype: int8, formula: {seed: 480, low: -63, high: 57}}
    x_zero_point: {shape: [], data: "142"}
    w_zero_point: {shape: [6], dtype: int8, formula: {seed: 481, low: -7, high: 1}}
  expect: {shape: [8,6,17,32], digest: c753006eabca295c08169fbb610338cdd3208c553d859f2e5420f4c972a24ade}
- id: conv_integer/layers/n16-c1to1-in3x3x32-k3x3x3-d2x2x2-p3x0x0to3x2x0-u8u8-z154.130-per-channel-zeros-w-channel-slice-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,0,0,3,2,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [16,1,3,3,32], formula: {seed: 568, low: 0, high: 255}, view: padded-rows}
    w: {shape: [1,1,3,3,3], dtype: uint8, formula: {seed: 569, low: 5, high: 255}, view: channel-slice}
    x_zero_point: &x29 {shape: [], data: "154"}
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 570, low: 126, high: 134}}
  expect: {shape: [16,1,5,1,28], digest: "9d9f26d4f4b0aa6e80366f4c5050278397791b4620a3fde0b17ac85f0843ff34"}
- id: conv_integer/layers/g16-c16to48-in8x65-k4x3-s2x2-d2x2-s8s8-zm128.0-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,8,65], formula: {seed: 81, low: -128, high: 127}, view: channels-last}
    w: {shape: [48,1,4,3], dtype: int8, formula: {seed: 82, low: -63, high: 63}}
    x_zero_point: *x1
  expect: {shape: [1,48,1,31], digest: d14fc0fe5197b9f41be1e771a63b85b8216ab6224a392f1eb53e34b4b10ccf8d}
- id: conv_integer/layers/g2-c8to94-in8x32-k5x5-d3x3-p3x9to2x8-s8s8-zm128.0-per-channel-w-channels-last-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [3,9,2,8], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,8,8,32], formula: {seed: 515, low: -128, high: 127}, view: stepped}
    w: {shape: [94,4,5,5], dtype: int8, formula: {seed: 516, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [94], dtype: int8, patterns: *p1}
  expect: {shape: [1,94,1,37], digest: "7957246171662dc2b41eab21158b3d0f0c70cb2a6d58f8db38842db5975987aa"}
- id: conv_integer/layers/n3-g8-c64to256-in1x23-k1x1-s2x2-u8s8-z128.0-w-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [3,64,1,23], formula: {seed: 130, low: 0, high: 255}}
    w: {shape: [256,8,1,1], dtype: int8, formula: {seed: 131, low: -63, high: 63}, view: offset}
    x_zero_point: *x12
  expect: {shape: [3,256,1,12], digest: a0e12f6c557f85d0e30f85d63aa11731419778b28f0f0c2139033e0c474cd4cf}
- id: conv_integer/layers/c64to8-in12x4-k4x4-s4x4-s8s8-z0.0-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [1,64,12,4], formula: {seed: 597, low: -128, high: 127}, view: channels-last}
    w: {shape: [8,64,4,4], dtype: int8, formula: {seed: 598, low: -63, high: 63}, view: channels-last}
  out: *o9
  expect: {shape: [1,8,3,1], digest: d36461b19e3c7f4dbc8ebaa265077e0cee45a35ac5af3c88b3305e37c5d70b36}
- id: conv_integer/layers/c141to79-in1x93-k1x1-s3x2-u8s8-z0.2-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a30
  inputs:
    x: {shape: [1,141,1,93], formula: {seed: 827, low: 0, high: 255}, view: channels-last}
    w: {shape: [79,141,1,1], dtype: int8, formula: {seed: 828, low: -59, high: 63}}
    w_zero_point: {shape: [79], dtype: int8, formula: {seed: 829, low: -2, high: 6}}
  expect: {shape: [1,79,1,47], digest: "0ef1cb99cb4c2c87d20d5b5bea3d0050d81b705296a2696da80ff9337f83e6a3"}
- id: conv_integer/layers/c8to4-in10x64-k7x7-s2x2-u8u8-z105.125-per-channel-zeros-x-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [1,8,10,64], formula: {seed: 324, low: 0, high: 255}, view: offset}
    w: {shape: [4,8,7,7], dtype: uint8, formula: {seed: 325, low: 0, high: 250}}
    x_zero_point: &x30 {shape: [], data: "105"}
    w_zero_point: {shape: [4], dtype: uint8, formula: {seed: 326, low: 121, high: 129}}
  expect: {shape: [1,4,2,29], digest: "746a2e4e1762c498dfe52ebed49db1537036612365ce87e6a615caad52a1fcdf"}
- id: conv_integer/layers/g48-c48to48-in66x3-k3x3-s2x2-u8u8-z128.130-per-channel-zeros-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a18
  inputs:
    x: {shape: [1,48,66,3], formula: {seed: 79, low: 0, high: 255}, view: channels-last}
    w: {shape: [48,1,3,3], dtype: uint8, formula: {seed: 80, low: 5, high: 255}}
    x_zero_point: *x12
    w_zero_point: {shape: [48], dtype: uint8, formula: {seed: 81, low: 126, high: 134}}
  out: *o9
  expect: {shape: [1,48,32,1], digest: "834f0c0ed1d17537427fd5551a247d27697d974d1ef1bf9d4624492b796471b3"}
- id: conv_integer/layers/n3-c1to3-in65x64-k3x3-s2x2-u8u8-z0.130-y-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [3,1,65,64], formula: &f56 {seed: 16, low: 0, high: 255}}
    w: {shape: [3,1,3,3], dtype: uint8, formula: &f57 {seed: 17, low: 5, high: 255}}
    w_zero_point: *w6
  out: *o11
  expect: {shape: [3,3,32,31], digest: e3d679769526619ff15036276645f1b9272ed4d20d6d0492a5907bcd2ce0f67d}
- id: conv_integer/layers/n17-c8to1-in1x63-k11x1-s3x3-p5x0-s8s8-zm128.0-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [5,0,5,0]}
  inputs:
    x: {shape: [17,8,1,63], formula: {seed: 619, low: -128, high: 127}, view: channels-last}
    w: {shape: [1,8,11,1], dtype: int8, formula: *f43}
    x_zero_point: *x1
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [17,1,1,21], digest: f115935518eaf8eda1247b1cc7669feb5cafde329bc2b7c16e28943f9e2097dd}
- id: conv_integer/layers/n16-c64to47-in3x3-k2x2-s2x2-u8u8-z147.130-per-channel-zeros-w-padded-rows-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [16,64,3,3], formula: {seed: 359, low: 0, high: 255}, view: stepped}
    w: {shape: [47,64,2,2], dtype: uint8, formula: {seed: 360, low: 5, high: 255}, view: padded-rows}
    x_zero_point: {shape: [], data: "147"}
    w_zero_point: {shape: [47], dtype: uint8, formula: {seed: 361, low: 126, high: 134}}
  out: *o2
  expect: {shape: [16,47,1,1], digest: "79ed50541ccff1f656f1e2540bebddc8d4ed47bb671d81b6a45caa21b64ad644"}
- id: conv_integer/layers/n3-g2-c8to6-in24x24-k1x1-s2x2-u8u8-z0.125-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a14
  inputs:
    x: {shape: [3,8,24,24], formula: {seed: 363, low: 0, high: 255}}
    w: {shape: [6,4,1,1], dtype: uint8, formula: {seed: 364, low: 0, high: 250}, view: channels-last}
    w_zero_point: {shape: [6], dtype: uint8, formula: {seed: 365, low: 121, high: 129}}
  out: *o2
  expect: {shape: [3,6,12,12], digest: "2fb4f19367c87618bb9f60c6077570737e1522e569e6c953c6cdc0159c8fcec2"}
- id: conv_integer/layers/c160to1-in1x1x21-k3x3x3-s3x3x3-p3x2x1to0x0x0-u8s8-z157.0-per-channel-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [3,2,1,0,0,0]}
  inputs:
    x: {shape: [1,160,1,1,21], formula: {seed: 612, low: 0, high: 255}}
    w: {shape: [1,160,3,3,3], dtype: int8, formula: {seed: 613, low: -63, high: 63}, view: channels-last}
    x_zero_point: &x31 {shape: [], data: "157"}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  expect: {shape: [1,1,1,1,7], data: 0 0 0 0 0 0 0}
- id: conv_integer/layers/c79to128-in4-k1-s8s8-zm128.0-x-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,79,4], formula: *f33, view: stepped}
    w: {shape: [128,79,1], dtype: int8, formula: *f34}
    x_zero_point: *x1
  expect: {shape: [1,128,4], digest: bfeb62a365a850a3a1b8e7f99ff5f91a1a5242cf307db6b4179ddec462e6640e}
- id: conv_integer/layers/g33-c33to33-in2x2x2-k3x8x8-d2x3x2-p1x10x6to2x10x7-s8u8-zm128.130-per-channel-zeros-w-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,10,6,2,10,7], dilations: [2,3,2], groups: 33}
  inputs:
    x: {shape: [1,33,2,2,2], formula: {seed: 933, low: -128, high: 127}}
    w: {shape: [33,1,3,8,8], dtype: uint8, formula: {seed: 934, low: 5, high: 255}, view: transposed}
    x_zero_point: *x1
    w_zero_point: {shape: [33], dtype: uint8, formula: {seed: 935, low: 126, high: 134}}
  out: *o6
  expect: {shape: [1,33,1,1,1], digest: "44b8aa4d28701168922acf61435ea4bb442f97b0b14ad7a2510ed68874ee2a72"}
- id: conv_integer/layers/c64to1-in12x12-k3x10-s3x10-u8u8-z156.133
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,10]}
  inputs:
    x: {shape: [1,64,12,12], formula: *f50}
    w: {shape: [1,64,3,10], dtype: uint8, formula: {seed: 988, low: 11, high: 255}}
    x_zero_point: {shape: [], data: "156"}
    w_zero_point: *w4
  out: *o1
  expect: {shape: [1,1,4,1], data: -41567 -176259 13511 7114}
- id: conv_integer/layers/g16-c16to64-in1x161-k3x3-p1x1to1x0-u8s8-z128.0-per-channel-w-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,1,1,0], groups: 16}
  inputs:
    x: {shape: [1,16,1,161], formula: {seed: 984, low: 0, high: 255}}
    w: {shape: [64,1,3,3], dtype: int8, formula: *f7, view: padded-rows}
    x_zero_point: *x12
    w_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  expect: {shape: [1,64,1,160], digest: "06fd7f4cf392c70bc4e9cfc163ffef226d4ae4ee40fb37518371aadf664764b1"}
- id: conv_integer/layers/n2-c48to1-in2x2x8-k5x5x5-s2x2x2-p2x2x2to1x1x1-s8s8-zm128.2-per-channel-zeros-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [2,2,2,1,1,1]}
  inputs:
    x: {shape: [2,48,2,2,8], formula: {seed: 295, low: -128, high: 127}, view: channel-slice}
    w: {shape: [1,48,5,5,5], dtype: int8, formula: {seed: 296, low: -59, high: 63}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [1], dtype: int8, formula: {seed: 297, low: -2, high: 6}}
  out: *o3
  expect: {shape: [2,1,1,1,4], data: -49478 122347 87585 130783 -102721 131949 146497 -17945}
- id: conv_integer/layers/g2-c2to2-in52x52-k3x3-s2x2-p1x3to2x4-s8u8-zm128.125-per-channel-zeros-w-channels-last-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,3,2,4], groups: 2}
  inputs:
    x: {shape: [1,2,52,52], formula: {seed: 36, low: -128, high: 127}, view: offset}
    w: {shape: [2,1,3,3], dtype: uint8, formula: {seed: 37, low: 0, high: 250}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [2], dtype: uint8, formula: {seed: 38, low: 121, high: 129}}
  expect: {shape: [1,2,27,29], digest: "7f586ec6db23c8897ef24df967328ab39d0f7f7c239ab874ac5977443c305f0b"}
- id: conv_integer/layers/c16to29-in24x24-k1x1-p4x4to0x2-u8s8-z129.0-w-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [4,4,0,2]}
  inputs:
    x: {shape: [1,16,24,24], formula: &f58 {seed: 985, low: 0, high: 255}}
    w: {shape: [29,16,1,1], dtype: int8, formula: &f59 {seed: 986, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x7
  out: *o6
  expect: {shape: [1,29,28,30], digest: "7b379b5a43cd05cdaca38c9b0d5c8da31dd1075c78f062c4cf1421b70ce561a4"}
- id: conv_integer/layers/n8-c1to1-in18x126-k2x2-s2x2-s8s8-z0.0-x-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [8,1,18,126], formula: {seed: 790, low: -128, high: 127}, view: transposed}
    w: {shape: [1,1,2,2], dtype: int8, formula: {seed: 791, low: -63, high: 63}}
  expect: {shape: [8,1,9,63], digest: c236d9d32bebad0a7979157c52a711adb4b07b0c731a0344cc81ca197f87e29c}
- id: conv_integer/layers/g2-c90to8-in1x63-k2x2-s2x2-p1x0-u8s8-z0.0-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,0,1,0], groups: 2}
  inputs:
    x: {shape: [1,90,1,63], formula: *f58}
    w: {shape: [8,45,2,2], dtype: int8, formula: *f59, view: channels-last}
  expect: {shape: [1,8,1,31], digest: "062aa6525ea71a18ba12cb06b5b88ec2d1a014c9a16a660edb161c93bef0a8e6"}
- id: conv_integer/layers/n8-c32to47-in1x1-k3x3-p1x1-s8s8-zm128.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [8,32,1,1], formula: *f41, view: channels-last}
    w: {shape: [47,32,3,3], dtype: int8, formula: *f42, view: channels-last}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [8,47,1,1], digest: "5bfbaa030e047f72b3a2efdee3b01f88e8b9d66e3df0263bc58e00745411745a"}
- id: conv_integer/layers/n3-c1to3-in33x37-k4x3-p2x1to1x0-s8s8-zm128.5-w-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,1,1,0]}
  inputs:
    x: {shape: [3,1,33,37], formula: {seed: 282, low: -128, high: 127}}
    w: {shape: [3,1,4,3], dtype: int8, formula: {seed: 283, low: -53, high: 63}, view: padded-rows}
    x_zero_point: *x1
    w_zero_point: *w8
  expect: {shape: [3,3,33,36], digest: fa150224702f0069d52241864862182f1a1f821f7ca14d532a348403f2ff3d53}
- id: conv_integer/layers/c32to3-in12x45-k3x3-s2x2-p1x1-s8s8-z0.0-per-channel-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,32,12,45], formula: {seed: 467, low: -128, high: 127}}
    w: {shape: [3,32,3,3], dtype: int8, formula: {seed: 468, low: -63, high: 63}}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  out: *o5
  expect: {shape: [1,3,6,23], digest: b0ae1a61428fc4c6520a6faaadfed27ce9a25dd2c06576f57d6e020652940efd}
- id: conv_integer/layers/g9-c9to9-in13x25-k5x5-s2x1-p2x1to1x1-u8u8-z128.133-per-channel-zeros-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [2,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,13,25], formula: *f47}
    w: {shape: [9,1,5,5], dtype: uint8, formula: {seed: 442, low: 11, high: 255}}
    x_zero_point: *x12
    w_zero_point: {shape: [9], dtype: uint8, formula: {seed: 443, low: 129, high: 137}}
  out: *o3
  expect: {shape: [1,9,6,23], digest: "4fd94ffe0aa542fc56f7b2c373257b1a5550f0864cdd7e80457283066c3cc3f3"}
- id: conv_integer/layers/n3-c69to64-in10x3-k1x1-s2x2-s8s8-zm128.0-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [3,69,10,3], formula: *f26, view: channels-last}
    w: {shape: [64,69,1,1], dtype: int8, formula: *f27}
    x_zero_point: *x1
    w_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [3,64,5,2], digest: "7b954571a1109a01f725d611a9f4a2a3a13c5c0848701955d9ac7270989de5e1"}
- id: conv_integer/layers/n16-c3to29-in8x8-k8x3-s3x3-p1x1to0x3-s8s8-zm128.m7-w-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,1,0,3]}
  inputs:
    x: {shape: [16,3,8,8], formula: {seed: 612, low: -128, high: 127}}
    w: {shape: [29,3,8,3], dtype: int8, formula: {seed: 613, low: -63, high: 49}, view: offset}
    x_zero_point: *x1
    w_zero_point: *w7
  expect: {shape: [16,29,1,4], digest: "1b197b7821c85376c1c4ae8f0a8d44fc5e529aa53333f426b381efd7df200711"}
- id: conv_integer/layers/n3-g48-c48to48-in3x3-k1x1-s8u8-zm128.133-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [3,48,3,3], formula: {seed: 105, low: -128, high: 127}, view: channels-last}
    w: {shape: [48,1,1,1], dtype: uint8, formula: {seed: 106, low: 11, high: 255}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: *w4
  out: *o2
  expect: {shape: [3,48,3,3], digest: "6ba920b602fda377104ca4e543881606d9254bc59458268070b47f7e20d6ef8f"}
- id: conv_integer/layers/c3to16-in14x37-k3x3-p1x1-u8u8-z121.130-per-channel-zeros-w-transposed-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,14,37], formula: {seed: 75, low: 0, high: 255}}
    w: {shape: [16,3,3,3], dtype: uint8, formula: {seed: 76, low: 5, high: 255}, view: transposed}
    x_zero_point: *x24
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 77, low: 126, high: 134}}
  out: *o2
  expect: {shape: [1,16,14,37], digest: "1878307578818b63720b12788ef0335fde76868addaedaaaf1690bbad2720419"}
- id: conv_integer/layers/c32to32-in1x258-k1x1-s3x2-s8s8-z0.m3-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [1,32,1,258], formula: {seed: 556, low: -128, high: 127}}
    w: {shape: [32,32,1,1], dtype: int8, formula: {seed: 557, low: -63, high: 57}}
    w_zero_point: {shape: [32], dtype: int8, formula: {seed: 558, low: -7, high: 1}}
  expect: {shape: [1,32,1,129], digest: "009e9b28d456975a0d1dd8abe035032f5f23b6820cbff827da013e6e1d96539a"}
- id: conv_integer/layers/c64to32-in1x65x3-k1x1x1-s2x2x2-d2x2x2-p0x3x3to1x1x1-s8s8-zm128.m7
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,3,3,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,64,1,65,3], formula: {seed: 476, low: -128, high: 127}}
    w: {shape: [32,64,1,1,1], dtype: int8, formula: {seed: 477, low: -63, high: 49}}
    x_zero_point: *x1
    w_zero_point: *w7
  out: *o1
  expect: {shape: [1,32,1,35,4], digest: "24a02bc43e9a51031b103ea17eac42c462da176b16cf885117d89b4b099c9884"}
- id: conv_integer/layers/n3-c160to1-in1x1-k5x5-p2x2-u8s8-z158.0-per-channel-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: *a23
  inputs:
    x: {shape: [3,160,1,1], formula: {seed: 682, low: 0, high: 255}}
    w: {shape: [1,160,5,5], dtype: int8, formula: *f38}
    x_zero_point: *x28
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  out: *o6
  expect: {shape: [3,1,1,1], data: -12177 21324 36964}
- id: conv_integer/layers/n8-c4to4-in5x32-k5x5-s8s8-zm128.0-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,4,5,32], formula: {seed: 303, low: -128, high: 127}}
    w: {shape: [4,4,5,5], dtype: int8, formula: *f44, view: stepped}
    x_zero_point: *x1
  out: *o3
  expect: {shape: [8,4,1,28], digest: "715db55e5fec829e1d92401885f1045b2c5da47990a46039848ceb60e6fc3aca"}
- id: conv_integer/layers/n8-c4to1-in135-k3-d2-p0to1-s8u8-z0.133-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,1], dilations: [2]}
  inputs:
    x: {shape: [8,4,135], formula: *f24, view: channels-last}
    w: {shape: [1,4,3], dtype: uint8, formula: {seed: 263, low: 11, high: 255}, view: channels-last}
    w_zero_point: *w4
  expect: {shape: [8,1,132], digest: "61775e01a3124053282c1414132a49dc6655847de1e93a3d3ebbd0bf8aa49a14"}
- id: conv_integer/layers/c4to96-in67x27-k1x9-s3x3-s8s8-zm128.0-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a6
  inputs:
    x: {shape: [1,4,67,27], formula: {seed: 510, low: -128, high: 127}, view: channels-last}
    w: {shape: [96,4,1,9], dtype: int8, formula: {seed: 511, low: -63, high: 63}}
    x_zero_point: *x1
  expect: {shape: [1,96,23,7], digest: "746c9d94f25aacb31440fb6cc81d1d0f3da2b4414d375a700c23a8cde09ebc15"}
- id: conv_integer/layers/n5-g9-c9to9-in67x3-k3x3-u8s8-z0.0-per-channel-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a31 {groups: 9}
  inputs:
    x: {shape: [5,9,67,3], formula: *f45, view: stepped}
    w: {shape: [9,1,3,3], dtype: int8, formula: *f46, view: channels-last}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [5,9,65,1], digest: "6a5257215e99f2e36f5c7a240b6ec77c383e6e80a69946a8cc8b4222487b917a"}
- id: conv_integer/layers/g16-c16to1024-in7-k1-s3-s8s8-zm128.m7-per-channel-zeros-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a28
  inputs:
    x: {shape: [1,16,7], formula: {seed: 750, low: -128, high: 127}}
    w: {shape: [1024,1,1], dtype: int8, formula: {seed: 751, low: -63, high: 49}, view: channel-slice}
    x_zero_point: *x1
    w_zero_point: {shape: [1024], dtype: int8, formula: {seed: 752, low: -11, high: -3}}
  out: *o1
  expect: {shape: [1,1024,3], digest: "0e6694f6e476e50276873a685385a3f86ffed8935859f38940bca2de1b6c6337"}
- id: conv_integer/layers/n3-c1to8-in1x133-k7x7-p3x3-s8s8-zm128.0-per-channel-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: &a32 {pads: [3,3,3,3]}
  inputs:
    x: {shape: [3,1,1,133], formula: {seed: 488, low: -128, high: 127}}
    w: {shape: [8,1,7,7], dtype: int8, formula: {seed: 489, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [8], dtype: int8, patterns: *p1}
  out: {view: offset, fill: finite}
  expect: {shape: [3,8,1,133], digest: "019943100c4fd6332ee004d7cd8ce0468fee2b14bc68a3692a407d23336591e3"}
- id: conv_integer/layers/n8-c1to271-in8-k7-s2-p3-u8u8-z165.125-per-channel-zeros-w-channels-last-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [8,1,8], formula: {seed: 594, low: 0, high: 255}, view: channels-last}
    w: {shape: [271,1,7], dtype: uint8, formula: {seed: 595, low: 0, high: 250}, view: channels-last}
    x_zero_point: *x8
    w_zero_point: {shape: [271], dtype: uint8, formula: {seed: 596, low: 121, high: 129}}
  out: *o10
  expect: {shape: [8,271,4], digest: d0106d0e47e05a11dfde064fa53e48e1348f0d35c6eae9ade17820abbfb4deaf}
- id: conv_integer/layers/n16-c8to96-in2x16-k1x4-s4x4-d2x2-u8s8-z140.0-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], dilations: [2,2]}
  inputs:
    x: {shape: [16,8,2,16], formula: {seed: 828, low: 0, high: 255}, view: channels-last}
    w: {shape: [96,8,1,4], dtype: int8, formula: {seed: 829, low: -63, high: 63}}
    x_zero_point: *x20
    w_zero_point: {shape: [96], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [16,96,1,3], digest: "453c65a39615af0e000b2fb5f606fb23eca6476399aaa6b6a04acdf6b644c5f7"}
- id: conv_integer/layers/n3-g2-c8to256-in7x7-k3x3-s4x2-d3x3-p1x2to2x3-s8s8-z0.0-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,2], pads: [1,2,2,3], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [3,8,7,7], formula: {seed: 373, low: -128, high: 127}, view: channels-last}
    w: {shape: [256,4,3,3], dtype: int8, formula: {seed: 374, low: -63, high: 63}, view: channels-last}
  out: *o9
  expect: {shape: [3,256,1,3], digest: "170bbc4788a2bb99fe52f64ec48bfe6ed54c7c8e0234a854cbebf7100ac4e3ab"}
- id: conv_integer/layers/g33-c33to33-in1x1x192-k1x1x1-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {groups: 33}
  inputs:
    x: {shape: [1,33,1,1,192], formula: {seed: 135, low: -128, high: 127}}
    w: {shape: [33,1,1,1,1], dtype: int8, formula: {seed: 136, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [33], dtype: int8, patterns: *p1}
  expect: {shape: [1,33,1,1,192], digest: abf2b15884708e0f76103c0f547f5732f7c56ea5723098ce2d523c086a44d6b7}
- id: conv_integer/layers/c3to3-in58x58-k3x3-s2x2-p1x1to1x0-s8s8-zm128.0-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,0]}
  inputs:
    x: {shape: [1,3,58,58], formula: {seed: 147, low: -128, high: 127}}
    w: {shape: [3,3,3,3], dtype: int8, formula: {seed: 148, low: -63, high: 63}, view: channel-slice}
    x_zero_point: *x1
  expect: {shape: [1,3,29,29], digest: b451c88bba70661c5d9f0aa7edc85721dcf74a5ec90e619f13be64704a5809d3}
- id: conv_integer/layers/c1to4-in75x75-k2x2-s3x2-d2x2-u8u8-z0.133-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,1,75,75], formula: {seed: 813, low: 0, high: 255}}
    w: {shape: [4,1,2,2], dtype: uint8, formula: {seed: 814, low: 11, high: 255}}
    w_zero_point: {shape: [4], dtype: uint8, formula: {seed: 815, low: 129, high: 137}}
  out: *o1
  expect: {shape: [1,4,25,37], digest: "65ef080bd4a1c4bc587a5ef0783f6cefa2b0dc38d255dc586131f0a751208d85"}
- id: conv_integer/layers/n17-c1to3-in1x14x39-k1x1x1-s2x2x2-u8u8-z154.121-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a27
  inputs:
    x: {shape: [17,1,1,14,39], formula: {seed: 779, low: 0, high: 255}, view: stepped}
    w: {shape: [3,1,1,1,1], dtype: uint8, formula: {seed: 780, low: 0, high: 242}}
    x_zero_point: *x29
    w_zero_point: *w2
  expect: {shape: [17,3,1,7,20], digest: b7cb3b7c20dc3e17be6f09febb3397353d66b9e43b75f2818300f87b92660fa9}
- id: conv_integer/layers/c29to1-in2x63-k5x5-s2x2-p1x1to2x2-s8s8-zm128.0-x-channel-slice-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: &a33 {strides: [2,2], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,29,2,63], formula: {seed: 57, low: -128, high: 127}, view: channel-slice}
    w: {shape: [1,29,5,5], dtype: int8, formula: {seed: 58, low: -63, high: 63}}
    x_zero_point: *x1
  out: *o11
  expect: {shape: [1,1,1,31], digest: "08cb21dc950b740baab66123edd54c96531a7f446fcb1294f9b9be37d52d8ff6"}
- id: conv_integer/layers/n3-c13to64-in8x8-k3x3-s2x2-p0x0to1x1-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [3,13,8,8], formula: {seed: 634, low: -128, high: 127}}
    w: {shape: [64,13,3,3], dtype: int8, formula: {seed: 635, low: -63, high: 63}}
    x_zero_point: *x1
  expect: {shape: [3,64,4,4], digest: dbe1410c854e960a4e2ff9202313da044f0c214e2adefbdc2fd307e32e1b4edf}
- id: conv_integer/layers/g4-c12to176-in4x2x17-k4x1x4-s4x1x4-u8s8-z0.0-w-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,1,4], groups: 4}
  inputs:
    x: {shape: [1,12,4,2,17], formula: {seed: 437, low: 0, high: 255}}
    w: {shape: [176,3,4,1,4], dtype: int8, formula: {seed: 438, low: -63, high: 63}, view: transposed}
  expect: {shape: [1,176,1,2,4], digest: "9d0632aaebdc3de1683d368b55fef22d718ffedd64c21dd9ed12f2d650517b19"}
- id: conv_integer/layers/n3-c32to45-in65x1-k1x1-u8u8-z0.133-per-channel-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [3,32,65,1], formula: {seed: 756, low: 0, high: 255}}
    w: {shape: [45,32,1,1], dtype: uint8, formula: {seed: 757, low: 11, high: 255}}
    w_zero_point: {shape: [45], dtype: uint8, patterns: *p2}
  out: *o2
  expect: {shape: [3,45,65,1], digest: "0ef0a65dae42c85913aaa7a911faa4aaf57f835ef1d960d31762785eb52d006d"}
- id: conv_integer/layers/g3-c9to288-in8x8-k2x2-s2x2-s8s8-zm128.0-per-channel-w-channels-last-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], groups: 3}
  inputs:
    x: {shape: [1,9,8,8], formula: {seed: 98, low: -128, high: 127}, view: channels-last}
    w: {shape: [288,3,2,2], dtype: int8, formula: {seed: 99, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [288], dtype: int8, patterns: *p1}
  out: *o10
  expect: {shape: [1,288,4,4], digest: ad00381e328de01a54ce169319d83779ff0a41f1a2c979ba6f6430635bd3841b}
- id: conv_integer/layers/c8to8-in1x257-k5x5-p2x1to2x2-s8s8-zm128.0-per-channel-w-offset-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,1,2,2]}
  inputs:
    x: {shape: [1,8,1,257], formula: {seed: 320, low: -128, high: 127}, view: channels-last}
    w: {shape: [8,8,5,5], dtype: int8, formula: {seed: 321, low: -63, high: 63}, view: offset}
    x_zero_point: *x1
    w_zero_point: {shape: [8], dtype: int8, patterns: *p1}
  expect: {shape: [1,8,1,256], digest: ff7200aced7c603c6ccb4511e6c78bbfdaf9dd867db363e5a528681747d3bb47}
- id: conv_integer/layers/c4to29-in1x25x25-k3x5x1-s1x2x2-p1x2x0-s8s8-z29.m7-per-channel-zeros-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,2,2], pads: [1,2,0,1,2,0]}
  inputs:
    x: {shape: [1,4,1,25,25], formula: {seed: 50, low: -128, high: 127}}
    w: {shape: [29,4,3,5,1], dtype: int8, formula: {seed: 51, low: -63, high: 49}}
    x_zero_point: {shape: [], data: "29"}
    w_zero_point: {shape: [29], dtype: int8, formula: {seed: 52, low: -11, high: -3}}
  out: *o2
  expect: {shape: [1,29,1,13,13], digest: "5fdc58111dcb7205684bbda2bf3ce5ac71e8d76aa8d1507e084e6881511a8647"}
- id: conv_integer/layers/n8-g2-c2to4-in6x8x8-k3x3x3-d4x4x4-p2x0x2to1x1x1-s8s8-zm128.2-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,0,2,1,1,1], dilations: [4,4,4], groups: 2}
  inputs:
    x: {shape: [8,2,6,8,8], formula: {seed: 571, low: -128, high: 127}, view: channels-last}
    w: {shape: [4,1,3,3,3], dtype: int8, formula: {seed: 572, low: -59, high: 63}}
    x_zero_point: *x1
    w_zero_point: *w1
  out: *o10
  expect: {shape: [8,4,1,1,3], digest: d8005b3142699461ecccbd0574c2073e58acaf531a2c86912d4f56df57775f80}
- id: conv_integer/layers/n3-g2-c128to64-in6x2-k4x1-d3x3-p1x2to3x0-s8s8-zm128.0-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,2,3,0], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [3,128,6,2], formula: {seed: 462, low: -128, high: 127}}
    w: {shape: [64,64,4,1], dtype: int8, formula: {seed: 463, low: -63, high: 63}, view: channel-slice}
    x_zero_point: *x1
  expect: {shape: [3,64,1,4], digest: "15295034d40ca03d0ad95f70d2c5ed3d6d3da79d6525675c0e5430ccb6e67b89"}
- id: conv_integer/layers/n16-c1to64-in19x21-k7x7-s1x3-d3x3-s8s8-zm128.0-w-stepped-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,3], dilations: [3,3]}
  inputs:
    x: {shape: [16,1,19,21], formula: {seed: 89, low: -128, high: 127}, view: stepped}
    w: {shape: [64,1,7,7], dtype: int8, formula: {seed: 90, low: -63, high: 63}, view: stepped}
    x_zero_point: *x1
  expect: {shape: [16,64,1,1], digest: "731f30bbd6959a8cca6437ddf4b36d471d2195f500af50452962df2c1d8cc41a"}
- id: conv_integer/layers/n3-g48-c48to48-in2x32-k3x3-p0x0to1x0-u8u8-z154.133-x-stepped-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,0,1,0], groups: 48}
  inputs:
    x: {shape: [3,48,2,32], formula: {seed: 462, low: 0, high: 255}, view: stepped}
    w: {shape: [48,1,3,3], dtype: uint8, formula: {seed: 463, low: 11, high: 255}}
    x_zero_point: *x29
    w_zero_point: *w4
  out: *o9
  expect: {shape: [3,48,1,30], digest: "379edf71bc8f4fed085d1a7d8c3e25aea30d1d5f3e1486bd47e6aec7b94d5135"}
- id: conv_integer/layers/n16-g2-c2to4-in8x16-k5x5-s3x3-d2x2-p2x2to1x1-u8s8-z0.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,2,1,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,2,8,16], formula: *f11, view: channels-last}
    w: {shape: [4,1,5,5], dtype: int8, formula: *f12, view: channels-last}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [16,4,1,4], digest: "0e019606f8238044b47f6e18fbecf4a13e10fde60de3c83f3fc52a093372fe2e"}
- id: conv_integer/layers/n2-c1to20-in16x64-k6x6-s3x2-p2x2-s8s8-zm128.m3-per-channel-zeros-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [2,1,16,64], formula: *f29}
    w: {shape: [20,1,6,6], dtype: int8, formula: {seed: 617, low: -63, high: 57}, view: channel-slice}
    x_zero_point: *x1
    w_zero_point: {shape: [20], dtype: int8, formula: {seed: 618, low: -7, high: 1}}
  expect: {shape: [2,20,5,32], digest: "2c3a47b9fcbd36aa3be4ddadf2fab03e6d9499054dfcfb8343e6aaa967572f19"}
- id: conv_integer/layers/g16-c16to16-in88x4-k2x2-s2x2-d2x2-p1x2to2x1-s8s8-zm128.0-w-transposed-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,2,2,1], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,88,4], formula: {seed: 221, low: -128, high: 127}}
    w: {shape: [16,1,2,2], dtype: int8, formula: {seed: 222, low: -63, high: 63}, view: transposed}
    x_zero_point: *x1
  out: *o3
  expect: {shape: [1,16,45,3], digest: "1107a6f861ef776ec251a3780ea9c183d8109d171dfc62d969c316f008cbcdb3"}
- id: conv_integer/layers/g3-c9to96-in32x32-k1x1-s3x2-p3x0to0x0-s8s8-zm128.0-per-channel-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [3,0,0,0], groups: 3}
  inputs:
    x: {shape: [1,9,32,32], formula: {seed: 883, low: -128, high: 127}, view: channels-last}
    w: {shape: [96,3,1,1], dtype: int8, formula: {seed: 884, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [96], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [1,96,12,16], digest: "32836fb63618da0b9270e820e748be255f7d96acf420e1fb426e24853c705415"}
- id: conv_integer/layers/c4to4-in14x6x58-k2x2x2-s2x2x2-s8u8-zm128.133-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a27
  inputs:
    x: {shape: [1,4,14,6,58], formula: {seed: 224, low: -128, high: 127}}
    w: {shape: [4,4,2,2,2], dtype: uint8, formula: {seed: 225, low: 11, high: 255}, view: transposed}
    x_zero_point: *x1
    w_zero_point: {shape: [4], dtype: uint8, formula: {seed: 226, low: 129, high: 137}}
  expect: {shape: [1,4,7,3,29], digest: fd8e411698f38f4c6471d4881edcf7aa3043963f86a8c3e16e934fa6d8741525}
- id: conv_integer/layers/n3-g9-c9to9-in1x64-k4x4-s2x2-d3x3-p5x5to4x4-u8s8-z148.0-per-channel-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [5,5,4,4], dilations: [3,3], groups: 9}
  inputs:
    x: {shape: [3,9,1,64], formula: {seed: 881, low: 0, high: 255}, view: stepped}
    w: {shape: [9,1,4,4], dtype: int8, formula: {seed: 882, low: -63, high: 63}}
    x_zero_point: *x11
    w_zero_point: {shape: [9], dtype: int8, patterns: *p1}
  out: *o3
  expect: {shape: [3,9,1,32], digest: "71c642b31e5890a15ef92f3cbeba34edfb6e2e9f63079ecbda13a89d426f7d8b"}
- id: conv_integer/layers/c4to4-in65x64-k2x2-s3x2-p0x0to1x1-s8s8-zm128.m3-x-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,4,65,64], formula: {seed: 615, low: -128, high: 127}, view: transposed}
    w: {shape: [4,4,2,2], dtype: int8, formula: {seed: 616, low: -63, high: 57}}
    x_zero_point: *x1
    w_zero_point: *w5
  expect: {shape: [1,4,22,32], digest: "7e4db9f6269ee2c59394541082324b03b803b46189092084ce8b8867896dfc42"}
- id: conv_integer/layers/n16-c13to31-in2x2-k4x4-p1x1-s8u8-zm128.125
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [16,13,2,2], formula: {seed: 429, low: -128, high: 127}}
    w: {shape: [31,13,4,4], dtype: uint8, formula: {seed: 430, low: 0, high: 250}}
    x_zero_point: *x1
    w_zero_point: *w3
  out: *o1
  expect: {shape: [16,31,1,1], digest: "9c5ee8c11b795da452962b38312944edf06222263f12d6e18761ae1bb7dfa0d7"}
- id: conv_integer/layers/n17-g12-c12to48-in8-k1-s2-u8s8-z0.0-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], groups: 12}
  inputs:
    x: {shape: [17,12,8], formula: {seed: 836, low: 0, high: 255}}
    w: {shape: [48,1,1], dtype: int8, formula: {seed: 837, low: -63, high: 63}, view: channels-last}
  out: *o2
  expect: {shape: [17,48,4], digest: e4c8ba3daca44f1355edcf3e8cab2aed1103ffe4f454b0d4aa29cb30d3c2ce3e}
- id: conv_integer/layers/g48-c48to48-in4x4-k5x5-p2x2-u8u8-z0.133
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,4,4], formula: {seed: 664, low: 0, high: 255}}
    w: {shape: [48,1,5,5], dtype: uint8, formula: {seed: 665, low: 11, high: 255}}
    w_zero_point: *w4
  expect: {shape: [1,48,4,4], digest: "4243d38046906c8b8cbaca433c7641a402f497e1a2eb60de5e320afc23afbf09"}
- id: conv_integer/layers/n16-g2-c6to282-in3-k2-s2-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [16,6,3], formula: {seed: 38, low: -128, high: 127}}
    w: {shape: [282,3,2], dtype: int8, formula: {seed: 39, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [282], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [16,282,1], digest: "5579276a624fee7cb38ccf553bff6c345ec7aef7aac00b457df5b89472aa1c01"}
- id: conv_integer/layers/n16-c32to45-in3x3-k3x3-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [16,32,3,3], formula: {seed: 122, low: -128, high: 127}}
    w: {shape: [45,32,3,3], dtype: int8, formula: {seed: 123, low: -63, high: 63}}
  out: *o1
  expect: {shape: [16,45,1,1], digest: "5dd37b8209ff055f49aa572f7b8cc279a9c2212d2279a43d8ffd8e28f8584f07"}
- id: conv_integer/layers/c79to32-in8x8-k6x1-s3x3-p2x0-s8u8-zm128.125-per-channel-x-padded-rows-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [2,0,2,0]}
  inputs:
    x: {shape: [1,79,8,8], formula: {seed: 396, low: -128, high: 127}, view: padded-rows}
    w: {shape: [32,79,6,1], dtype: uint8, formula: {seed: 397, low: 0, high: 250}}
    x_zero_point: *x1
    w_zero_point: {shape: [32], dtype: uint8, patterns: {first: "7D", step: "0"}}
  out: *o6
  expect: {shape: [1,32,3,3], digest: "3b8fc27e905b7481219830f0acd2be4308dc7f87cf5f448ec0d7d55fc015f970"}
- id: conv_integer/layers/n8-g2-c2to2-in9x16-k3x3-p1x1-u8u8-z105.125-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [8,2,9,16], formula: &f60 {seed: 210, low: 0, high: 255}, view: channels-last}
    w: {shape: [2,1,3,3], dtype: uint8, formula: {seed: 211, low: 0, high: 250}, view: stepped}
    x_zero_point: *x30
    w_zero_point: *w3
  out: *o1
  expect: {shape: [8,2,9,16], digest: "1b821d4567512755fd518a6997c6bef87a211385770dfe7c8c017c7cc6e50db3"}
- id: conv_integer/layers/g129-c129to129-in3x1x15-k3x3x3-s4x4x4-d2x1x2-p0x4x0to2x1x1-u8u8-z93.125-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [0,4,0,2,1,1], dilations: [2,1,2], groups: 129}
  inputs:
    x: {shape: [1,129,3,1,15], formula: {seed: 356, low: 0, high: 255}}
    w: {shape: [129,1,3,3,3], dtype: uint8, formula: {seed: 357, low: 0, high: 250}}
    x_zero_point: {shape: [], data: "93"}
    w_zero_point: *w3
  out: *o2
  expect: {shape: [1,129,1,1,3], digest: "9077a7b633be5045840169c6b10fbec400fe3dcb1ffe071fc12c7a5a915fa592"}
- id: conv_integer/layers/n3-c4to3-in5x8x32-k1x5x1-s8s8-z0.0-per-channel-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [3,4,5,8,32], formula: {seed: 402, low: -128, high: 127}}
    w: {shape: [3,4,1,5,1], dtype: int8, formula: {seed: 403, low: -63, high: 63}, view: stepped}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [3,3,5,4,32], digest: "46f55e2e84ce84da0be3c06920d74af9d83779493550ad57b55cc86bb5527104"}
- id: conv_integer/layers/c288to4-in13-k3-s3-s8s8-zm128.m7-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a17
  inputs:
    x: {shape: [1,288,13], formula: {seed: 545, low: -128, high: 127}, view: channels-last}
    w: {shape: [4,288,3], dtype: int8, formula: {seed: 546, low: -63, high: 49}}
    x_zero_point: *x1
    w_zero_point: {shape: [4], dtype: int8, formula: {seed: 547, low: -11, high: -3}}
  out: *o2
  expect: {shape: [1,4,4], digest: "4fa0b9bd41cc30527a5359fc55f7c32a101f15f272adfb2e144219e1ea090f78"}
- id: conv_integer/layers/n3-g16-c16to16-in4x8x4-k5x5x5-s4x4x4-d6x6x6-p10x10x10to11x11x11-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [10,10,10,11,11,11], dilations: [6,6,6], groups: 16}
  inputs:
    x: {shape: [3,16,4,8,4], formula: {seed: 314, low: -128, high: 127}}
    w: {shape: [16,1,5,5,5], dtype: int8, formula: {seed: 315, low: -63, high: 63}}
    x_zero_point: *x1
  expect: {shape: [3,16,1,2,1], digest: ffa0464a78e8c5fba5f396a1cfa2f752c99e96c65f82a4de3675dc6837446d01}
- id: conv_integer/layers/c3to288-in1x64-k1x1-s3x3-u8s8-z134.0-per-channel-x-transposed-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [1,3,1,64], formula: {seed: 354, low: 0, high: 255}, view: transposed}
    w: {shape: [288,3,1,1], dtype: int8, formula: {seed: 355, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "134"}
    w_zero_point: {shape: [288], dtype: int8, patterns: *p1}
  out: *o10
  expect: {shape: [1,288,1,22], digest: eb5f090322cd75ca897615f18ca1e7537a92960d287e1d25bd8d229d3f473839}
- id: conv_integer/layers/c1to1-in65x65-k1x1-s8s8-zm128.0-per-channel-w-channels-last-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,65,65], formula: {seed: 119, low: -128, high: 127}, view: channels-last}
    w: {shape: [1,1,1,1], dtype: int8, formula: {seed: 120, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [1,1,65,65], digest: "05baba034b256c2bdfd904b7a6c69633ca7505c385a312e0810e9923fbe7648a"}
- id: conv_integer/layers/g33-c33to66-in12x16-k1x1-s4x4-s8u8-zm128.125-per-channel-zeros-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], groups: 33}
  inputs:
    x: {shape: [1,33,12,16], formula: {seed: 674, low: -128, high: 127}, view: channel-slice}
    w: {shape: [66,1,1,1], dtype: uint8, formula: {seed: 675, low: 0, high: 250}}
    x_zero_point: *x1
    w_zero_point: {shape: [66], dtype: uint8, formula: {seed: 676, low: 121, high: 129}}
  expect: {shape: [1,66,3,4], digest: "662e8da9793e952300fb595c11ec7f7707e70d13cd5f8a344ea71ee720aa261a"}
- id: conv_integer/layers/c32to32-in1x11x11-k1x3x4-d6x6x6-p2x1x4-u8s8-z157.0-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,1,4,2,1,4], dilations: [6,6,6]}
  inputs:
    x: {shape: [1,32,1,11,11], formula: *f60, view: channels-last}
    w: {shape: [32,32,1,3,4], dtype: int8, formula: {seed: 211, low: -63, high: 63}}
    x_zero_point: *x31
  expect: {shape: [1,32,5,1,1], digest: "8a93bd1ff5bdf629e2c17f103875fb8986472e1f4d9133edb7911fb849c10238"}
- id: conv_integer/layers/n16-c1to8-in2x1x29-k5x5x5-s2x2x2-d2x2x2-p4x4x4-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [4,4,4,4,4,4], dilations: [2,2,2]}
  inputs:
    x: {shape: [16,1,2,1,29], formula: {seed: 663, low: -128, high: 127}}
    w: {shape: [8,1,5,5,5], dtype: int8, formula: {seed: 664, low: -63, high: 63}}
    x_zero_point: *x1
  expect: {shape: [16,8,1,1,15], digest: e26b79afff22e97b6cab77ac6267ad911495c1538338c7d5a2deb7be92f4f3a9}
- id: conv_integer/layers/n2-c32to32-in1x8x32-k1x1x1-s2x2x2-p2x0x2to0x0x0-u8s8-z0.0-per-channel-w-padded-rows-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [2,0,2,0,0,0]}
  inputs:
    x: {shape: [2,32,1,8,32], formula: {seed: 442, low: 0, high: 255}, view: channels-last}
    w: {shape: [32,32,1,1,1], dtype: int8, formula: {seed: 443, low: -63, high: 63}, view: padded-rows}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  expect: {shape: [2,32,2,4,17], digest: "8b0cd76db810720ee62a24d1993d3e81fc0a5d1f0810fe47229850cca13c0f74"}
- id: conv_integer/layers/n8-c32to68-in1x13-k1x1-s4x4-p0x2to0x1-s8s8-zm128.0-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [0,2,0,1]}
  inputs:
    x: {shape: [8,32,1,13], formula: {seed: 820, low: -128, high: 127}, view: offset}
    w: {shape: [68,32,1,1], dtype: int8, formula: {seed: 821, low: -63, high: 63}}
    x_zero_point: *x1
  expect: {shape: [8,68,1,4], digest: "05dd75c45c107861251db1a20cb5b64e47a24512a34ee629c81a8632483b544b"}
- id: conv_integer/layers/g33-c33to99-in2x41-k4x3-s3x1-p2x2to2x4-s8s8-zm128.0-per-channel-w-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [2,2,2,4], groups: 33}
  inputs:
    x: {shape: [1,33,2,41], formula: {seed: 683, low: -128, high: 127}}
    w: {shape: [99,1,4,3], dtype: int8, formula: {seed: 684, low: -63, high: 63}, view: stepped}
    x_zero_point: *x1
    w_zero_point: {shape: [99], dtype: int8, patterns: *p1}
  expect: {shape: [1,99,1,45], digest: "3d26ade640003572231b5ca92f466dcf22819ef1d93ac1d1528a755d99d438fa"}
- id: conv_integer/layers/n16-g9-c9to9-in7x7-k7x7-s8s8-zm128.2-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a31
  inputs:
    x: {shape: [16,9,7,7], formula: *f35}
    w: {shape: [9,1,7,7], dtype: int8, formula: {seed: 979, low: -59, high: 63}, view: channels-last}
    x_zero_point: *x1
    w_zero_point: {shape: [9], dtype: int8, formula: {seed: 980, low: -2, high: 6}}
  out: *o2
  expect: {shape: [16,9,1,1], digest: fb4e228b03f6ef7fa104a2fd853f487eac825df2beef4feb1d8934e72d66942a}
- id: conv_integer/layers/g16-c16to16-in5x47-k3x3-u8u8-z0.133-per-channel-zeros-w-channel-slice-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: *a26
  inputs:
    x: {shape: [1,16,5,47], formula: {seed: 595, low: 0, high: 255}}
    w: {shape: [16,1,3,3], dtype: uint8, formula: {seed: 596, low: 11, high: 255}, view: channel-slice}
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 597, low: 129, high: 137}}
  out: *o8
  expect: {shape: [1,16,3,45], digest: b5d63b7ebee3c027852ab28fa588b988d7d4a245ab9e43d7c51a70d2e1d9e0fc}
- id: conv_integer/layers/c1to28-in6x1x6-k3x3x3-p1x1x0to0x8x0-s8s8-z0.0-w-channels-last-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,0,0,8,0]}
  inputs:
    x: {shape: [1,1,6,1,6], formula: {seed: 542, low: -128, high: 127}, view: channel-slice}
    w: {shape: [28,1,3,3,3], dtype: int8, formula: {seed: 543, low: -63, high: 63}, view: channels-last}
  expect: {shape: [1,28,5,8,4], digest: aa667b828bc117f7ccd0feaea7babb1e00cfe7665a0e5d0f55c7a6dfbdd45552}
- id: conv_integer/layers/c1to64-in70x61-k1x11-d2x6-u8s8-z0.0-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [2,6]}
  inputs:
    x: {shape: [1,1,70,61], formula: {seed: 9, low: 0, high: 255}}
    w: {shape: [64,1,1,11], dtype: int8, formula: {seed: 10, low: -63, high: 63}}
  out: *o9
  expect: {shape: [1,64,70,1], digest: fb39f33794950d44a1e265bbd9c248f2866aa553188a0a59a8c9167d2f874159}
- id: conv_integer/layers/n16-c32to32-in8-k5-s2-d3-p12to0-u8u8-z0.125
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], pads: [12,0], dilations: [3]}
  inputs:
    x: {shape: [16,32,8], formula: *f55}
    w: {shape: [32,32,5], dtype: uint8, formula: {seed: 480, low: 0, high: 250}}
    w_zero_point: *w3
  expect: {shape: [16,32,4], digest: c13b36af475e042de2d3d7285a13fd3fe1c2e1d6382726e3c964ad6d2f1eb557}
- id: conv_integer/layers/n8-g48-c48to144-in12-k4-s4-s8s8-z0.0-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], groups: 48}
  inputs:
    x: {shape: [8,48,12], formula: {seed: 736, low: -128, high: 127}, view: transposed}
    w: {shape: [144,1,4], dtype: int8, formula: {seed: 737, low: -63, high: 63}}
  out: *o3
  expect: {shape: [8,144,3], digest: "4c54a7f304f9453e1fc3f2dfad40465cc330b86848a96df72310ee2bfc559cc4"}
- id: conv_integer/layers/n8-g2-c6to128-in64-k3-s3-s8s8-zm128.m7-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3], groups: 2}
  inputs:
    x: {shape: [8,6,64], formula: *f37}
    w: {shape: [128,3,3], dtype: int8, formula: {seed: 799, low: -63, high: 49}}
    x_zero_point: *x1
    w_zero_point: *w7
  out: *o2
  expect: {shape: [8,128,21], digest: "6345156b4f1a436f7156cb91d17bfd4ebcb9bc55dda7f860d27e6b30e71e1c3e"}
- id: conv_integer/layers/n17-c64to20-in3x3-k9x1-s4x3-d4x6-p16x0-s8s8-z0.0-per-channel-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,3], pads: [16,0,16,0], dilations: [4,6]}
  inputs:
    x: {shape: [17,64,3,3], formula: {seed: 492, low: -128, high: 127}, view: padded-rows}
    w: {shape: [20,64,9,1], dtype: int8, formula: {seed: 493, low: -63, high: 63}}
    w_zero_point: {shape: [20], dtype: int8, patterns: *p1}
  out: *o3
  expect: {shape: [17,20,1,1], digest: "9f185b119d91d31837b5691931b36677e08dc32d239e5e7a463e128f501ad19a"}
- id: conv_integer/layers/c268to1-in1x3-k3x3-s3x3-p8x8to4x3-s8s8-z0.0-x-padded-rows-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [8,8,4,3]}
  inputs:
    x: {shape: [1,268,1,3], formula: *f49, view: padded-rows}
    w: {shape: [1,268,3,3], dtype: int8, formula: *f15}
  out: *o9
  expect: {shape: [1,1,4,4], digest: cc29087a869cf5b7dd5aae74a121b4f57054e0fdb33b39532a613ed21b2e4687}
- id: conv_integer/layers/g2-c154to2-in3x64-k3x3-s3x3-u8s8-z165.0-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a19
  inputs:
    x: {shape: [1,154,3,64], formula: {seed: 64, low: 0, high: 255}}
    w: {shape: [2,77,3,3], dtype: int8, formula: *f25}
    x_zero_point: *x8
  out: *o2
  expect: {shape: [1,2,1,21], digest: d1326ca6d906d9e3e6f317ef9dab7a3c790d9bc013b9038c4c1ed874f5c50e2a}
- id: conv_integer/layers/n8-c1to4-in4x130-k3x3-s8s8-z0.0-per-channel-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,1,4,130], formula: {seed: 258, low: -128, high: 127}, view: channels-last}
    w: {shape: [4,1,3,3], dtype: int8, formula: {seed: 259, low: -63, high: 63}, view: channels-last}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p1}
  expect: {shape: [8,4,2,128], digest: c6df591d79bf0c66a8cd91605a1d7a5373df9460db10a20f6480e91b6abbadb1}
- id: conv_integer/layers/n17-c1to1-in1x96-k1x10-p0x4-s8s8-zm128.m7-w-stepped-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,4,0,4]}
  inputs:
    x: {shape: [17,1,1,96], formula: {seed: 129, low: -128, high: 127}, view: channels-last}
    w: {shape: [1,1,1,10], dtype: int8, formula: {seed: 130, low: -63, high: 49}, view: stepped}
    x_zero_point: *x1
    w_zero_point: *w7
  out: *o9
  expect: {shape: [17,1,1,95], digest: faca4386109ddf6f9962e2683547eb70b59ea0a69119d3561f9e6d2dc5c6642d}
- id: conv_integer/layers/c16to31-in68x8-k1x1-s2x2-s8s8-zm128.0-per-channel-w-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,16,68,8], formula: {seed: 310, low: -128, high: 127}}
    w: {shape: [31,16,1,1], dtype: int8, formula: {seed: 311, low: -63, high: 63}, view: transposed}
    x_zero_point: *x1
    w_zero_point: {shape: [31], dtype: int8, patterns: *p1}
  out: *o10
  expect: {shape: [1,31,34,4], digest: "0345718903513249d94e6f2b965c971f6882ad3753aacb3998506232fb858c1f"}
- id: conv_integer/layers/n17-c3to128-in8x2-k3x3-s2x2-p1x1-u8s8-z128.0-per-channel-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [17,3,8,2], formula: {seed: 910, low: 0, high: 255}, view: channels-last}
    w: {shape: [128,3,3,3], dtype: int8, formula: {seed: 911, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x12
    w_zero_point: {shape: [128], dtype: int8, patterns: *p1}
  expect: {shape: [17,128,4,1], digest: "0e9ab5e2c4e814289192c4a549d961131a0f10a730bfbaa4d1bc3a66854ee11a"}
- id: conv_integer/layers/g2-c138to64-in45-k2-p1-s8u8-z17.133
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,138,45], formula: {seed: 525, low: -128, high: 127}}
    w: {shape: [64,69,2], dtype: uint8, formula: {seed: 526, low: 11, high: 255}}
    x_zero_point: *x2
    w_zero_point: *w4
  expect: {shape: [1,64,46], digest: "421919863dd7a02fe2707593d7e28981751c104aa677f8ffd6481bde94cecf9c"}
- id: conv_integer/layers/g16-c16to16-in17x32-k1x1-u8u8-z130.125-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a26
  inputs:
    x: {shape: [1,16,17,32], formula: {seed: 395, low: 0, high: 255}}
    w: {shape: [16,1,1,1], dtype: uint8, formula: {seed: 396, low: 0, high: 250}}
    x_zero_point: {shape: [], data: "130"}
    w_zero_point: *w3
  out: *o2
  expect: {shape: [1,16,17,32], digest: "83dc7e705d6b6b0ce3099778a9f22aefde26e03606deacf3eb01f0a8ea8d8654"}
- id: conv_integer/layers/n8-g2-c2to2-in8x96-k3x3-s2x2-u8s8-z0.0-per-channel-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a14
  inputs:
    x: {shape: [8,2,8,96], formula: {seed: 927, low: 0, high: 255}}
    w: {shape: [2,1,3,3], dtype: int8, formula: {seed: 928, low: -63, high: 63}, view: channel-slice}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p1}
  out: *o3
  expect: {shape: [8,2,3,47], digest: "14e3afb9b42f73647aa819a829ba66edd9ecfe776c2cab5c6b05846b4ceeef0a"}
- id: conv_integer/layers/c32to64-in1x4-k2x2-p3x0-u8s8-z0.m7-x-offset-y-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,0,3,0]}
  inputs:
    x: {shape: [1,32,1,4], formula: {seed: 646, low: 0, high: 255}, view: offset}
    w: {shape: [64,32,2,2], dtype: int8, formula: {seed: 647, low: -63, high: 49}}
    w_zero_point: *w7
  out: *o11
  expect: {shape: [1,64,6,3], digest: "0ee278ac48e5fc1e8fdd14dcd834b746b9eda3da16034b0fe1a5b43688966ab7"}
- id: conv_integer/layers/c31to32-in2x126-k4x1-s4x1-p2x4to0x2-u8u8-z0.121-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,1], pads: [2,4,0,2]}
  inputs:
    x: {shape: [1,31,2,126], formula: {seed: 662, low: 0, high: 255}}
    w: {shape: [32,31,4,1], dtype: uint8, formula: {seed: 663, low: 0, high: 242}, view: channels-last}
    w_zero_point: {shape: [32], dtype: uint8, formula: {seed: 664, low: 117, high: 125}}
  out: *o2
  expect: {shape: [1,32,1,132], digest: e11f383fe19655e5ec4ac5315cade533c34c60474411df7910410ab82d8f7336}
- id: conv_integer/layers/g3-c9to12-in3x8x28-k1x1x1-u8u8-z0.121-per-channel-zeros-x-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [1,9,3,8,28], formula: {seed: 184, low: 0, high: 255}, view: channel-slice}
    w: {shape: [12,3,1,1,1], dtype: uint8, formula: {seed: 185, low: 0, high: 242}}
    w_zero_point: {shape: [12], dtype: uint8, formula: {seed: 186, low: 117, high: 125}}
  out: *o1
  expect: {shape: [1,12,3,8,28], digest: d91c182aa96660422ddd276c0ce92f6bde18334cb8f98ac3a3149a548a08d097}
- id: conv_integer/layers/c1to32-in16x16-k3x3-p1x1-s8s8-z0.0-per-channel-w-transposed-x-transposed-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,1,16,16], formula: {seed: 936, low: -128, high: 127}, view: transposed}
    w: {shape: [32,1,3,3], dtype: int8, formula: {seed: 937, low: -63, high: 63}, view: transposed}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  out: *o7
  expect: {shape: [1,32,16,16], digest: "892e3a96a305f8771483c9692b82ed81c4c593da67dbdcbdf257bfdfe692d033"}
- id: conv_integer/layers/n8-g8-c24to768-in1-k1-u8u8-z88.121-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: *a22
  inputs:
    x: {shape: [8,24,1], formula: {seed: 269, low: 0, high: 255}}
    w: {shape: [768,3,1], dtype: uint8, formula: {seed: 270, low: 0, high: 242}}
    x_zero_point: {shape: [], data: "88"}
    w_zero_point: {shape: [768], dtype: uint8, formula: {seed: 271, low: 117, high: 125}}
  expect: {shape: [8,768,1], digest: c4c0bfe21de3ceb70f9d68ccbad6de3baed7be6d7e05951af0f8162bae975d6f}
- id: conv_integer/layers/c1to268-in69x3-k5x5-s2x2-p1x1to2x2-u8s8-z128.0-w-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: *a33
  inputs:
    x: {shape: [1,1,69,3], formula: {seed: 217, low: 0, high: 255}}
    w: {shape: [268,1,5,5], dtype: int8, formula: {seed: 218, low: -63, high: 63}, view: padded-rows}
    x_zero_point: *x12
  expect: {shape: [1,268,34,1], digest: aee6d35773359a6cf03e3c9b6316143f03f28bdab07cfcad018be74fc8fc98be}
- id: conv_integer/layers/n3-c4to1-in2x19x19-k1x1x1-u8u8-z0.125-w-channel-slice
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [3,4,2,19,19], formula: {seed: 642, low: 0, high: 255}}
    w: {shape: [1,4,1,1,1], dtype: uint8, formula: {seed: 643, low: 0, high: 250}, view: channel-slice}
    w_zero_point: *w3
  expect: {shape: [3,1,2,19,19], digest: "544b007848d31594196053c8bce40cc02b03d9a555f01406db6cc8cc52a671ae"}
- id: conv_integer/layers/n16-c47to3-in1x1-k5x5-p2x2-s8s8-zm128.0-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a23
  inputs:
    x: {shape: [16,47,1,1], formula: {seed: 872, low: -128, high: 127}, view: stepped}
    w: {shape: [3,47,5,5], dtype: int8, formula: {seed: 873, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x1
  out: *o2
  expect: {shape: [16,3,1,1], digest: "6722bee68d180d96bc371cb0b26db3a947184557ac66de7e3b814f15a88c853d"}
- id: conv_integer/layers/c64to1-in8x8-k7x7-s3x2-d4x4-p11x11to11x12-u8s8-z101.0-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,2], pads: [11,11,11,12], dilations: [4,4]}
  inputs:
    x: {shape: [1,64,8,8], formula: {seed: 992, low: 0, high: 255}}
    w: {shape: [1,64,7,7], dtype: int8, formula: {seed: 993, low: -63, high: 63}, view: channels-last}
    x_zero_point: *x9
  out: *o2
  expect: {shape: [1,1,2,4], data: -87797 -53201 50390 25158 26995 -44145 17310 103479}
- id: conv_integer/layers/n17-g48-c48to48-in1x17-k1x9-s2x2-d2x2-s8s8-zm128.5-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [17,48,1,17], formula: {seed: 557, low: -128, high: 127}}
    w: {shape: [48,1,1,9], dtype: int8, formula: {seed: 558, low: -53, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [48], dtype: int8, formula: {seed: 559, low: 1, high: 9}}
  out: *o1
  expect: {shape: [17,48,1,1], digest: "43aa9f07ae4692f7d1cf9e5f85d91a0d15bdef063dc4f8d9eacb122db56203bd"}
- id: conv_integer/layers/g8-c24to8-in1x61-k1x9-s3x3-d2x2-u8u8-z0.130-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [1,24,1,61], formula: *f56, view: channels-last}
    w: {shape: [8,3,1,9], dtype: uint8, formula: *f57, view: channels-last}
    w_zero_point: {shape: [8], dtype: uint8, formula: {seed: 18, low: 126, high: 134}}
  expect: {shape: [1,8,1,15], digest: "2375d97ed51be8ee49e538c296cc002cf14f32012eab2ab590918789b2a6b2df"}
- id: conv_integer/layers/c80to64-in45-k1-u8s8-z119.0-per-channel-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,80,45], formula: {seed: 464, low: 0, high: 255}}
    w: {shape: [64,80,1], dtype: int8, formula: {seed: 465, low: -63, high: 63}}
    x_zero_point: {shape: [], data: "119"}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  out: *o6
  expect: {shape: [1,64,45], digest: b310a068c1ecbb2f8f8ac0a1193e305032e53b806d73154a978d121ba86223fb}
- id: conv_integer/layers/n8-g8-c8to8-in67x1-k3x3-s3x3-p1x5to0x0-u8u8-z0.130-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,5,0,0], groups: 8}
  inputs:
    x: {shape: [8,8,67,1], formula: {seed: 156, low: 0, high: 255}}
    w: {shape: [8,1,3,3], dtype: uint8, formula: {seed: 157, low: 5, high: 255}}
    w_zero_point: {shape: [8], dtype: uint8, formula: {seed: 158, low: 126, high: 134}}
  expect: {shape: [8,8,22,2], digest: "91499bf45ef7c767ee7fc4a738895676b973df1807324d19c4c2a266f0c092d4"}
- id: conv_integer/layers/n3-c48to48-in63-k1-s2-s8u8-z0.125-per-channel-zeros-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a29
  inputs:
    x: {shape: [3,48,63], formula: {seed: 332, low: -128, high: 127}}
    w: {shape: [48,48,1], dtype: uint8, formula: {seed: 333, low: 0, high: 250}}
    w_zero_point: {shape: [48], dtype: uint8, formula: {seed: 334, low: 121, high: 129}}
  out: *o2
  expect: {shape: [3,48,32], digest: d1baf0e14ca2242928f1b3332ccc64f03784dc5277c457a9b1d8eeb3aec1066b}
- id: conv_integer/layers/n3-g2-c32to56-in1x31-k3x3-s1x9-d1x6-p1x6-u8s8-z138.0-per-channel-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,9], pads: [1,6,1,6], dilations: [1,6], groups: 2}
  inputs:
    x: {shape: [3,32,1,31], formula: *f22, view: stepped}
    w: {shape: [56,16,3,3], dtype: int8, formula: *f23}
    x_zero_point: *x23
    w_zero_point: {shape: [56], dtype: int8, patterns: *p1}
  expect: {shape: [3,56,1,4], digest: "91086b37f3fbb125a5a7c7e1d59d7f65988eeb726583893d47b41eb36f739907"}
- id: conv_integer/layers/n3-c192to1-in1x8x3-k1x8x3-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [3,192,1,8,3], formula: {seed: 76, low: -128, high: 127}}
    w: {shape: [1,192,1,8,3], dtype: int8, formula: {seed: 77, low: -63, high: 63}}
    x_zero_point: *x1
    w_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  expect: {shape: [3,1,1,1,1], data: 458517 270484 253679}
- id: conv_integer/layers/g37-c37to111-in1x1x1-k7x1x7-d1x4x1-p3x0x3-u8u8-z125.133-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,0,3,3,0,3], dilations: [1,4,1], groups: 37}
  inputs:
    x: {shape: [1,37,1,1,1], formula: *f52, view: channels-last}
    w: {shape: [111,1,7,1,7], dtype: uint8, formula: *f53, view: channels-last}
    x_zero_point: *x27
    w_zero_point: {shape: [111], dtype: uint8, formula: *f54}
  out: *o2
  expect: {shape: [1,111,1,1,1], digest: "8c5907bc89be10df722605ab68e05c512c890b80b1c340e8eaaf47abdd32c7b1"}
- id: conv_integer/layers/c1to269-in3x3-k7x7-p3x3-u8u8-z115.121-per-channel-zeros-w-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a32
  inputs:
    x: {shape: [1,1,3,3], formula: {seed: 278, low: 0, high: 255}}
    w: {shape: [269,1,7,7], dtype: uint8, formula: {seed: 279, low: 0, high: 242}, view: offset}
    x_zero_point: {shape: [], data: "115"}
    w_zero_point: {shape: [269], dtype: uint8, formula: {seed: 280, low: 117, high: 125}}
  out: *o1
  expect: {shape: [1,269,3,3], digest: "3e7407c8ada457dcc1bfd85a11b37713cb5c6a73ead001bdec258b77b428bda8"}
- id: conv_integer/layers/c1to3-in66x8-k5x5-d2x2-p4x4-u8u8-z163.121-per-channel-zeros-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    x: {shape: [1,1,66,8], formula: {seed: 924, low: 0, high: 255}, view: channel-slice}
    w: {shape: [3,1,5,5], dtype: uint8, formula: {seed: 925, low: 0, high: 242}}
    x_zero_point: *x22
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 926, low: 117, high: 125}}
  out: *o2
  expect: {shape: [1,3,66,8], digest: f4b58895295427b89308f0103aac49263c84e8e5562cee4cf3d6bb5c05861d2c}
