# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: qlinear_conv
tags: [layers, extended]
since: 2
cases:
- id: qlinear_conv/layers/g3-c192to3-in8x16-k5x5-s5x5-u8s8u8-z0.0.127-x-padded-rows
  clauses: &c1 [qlinear_conv.formula, memory.views, quant.requantize]
  dtypes: [uint8]
  attrs: {strides: [5,5], groups: 3}
  inputs:
    x: {shape: [1,192,8,16], formula: &f1 {seed: 0, low: 0, high: 255}, view: padded-rows}
    x_scale: &x1 {shape: [], dtype: float32, bits: "3CC0C0BA"}
    x_zero_point: &x2 {shape: [], data: "0"}
    w: {shape: [3,64,5,5], dtype: int8, formula: &f2 {seed: 1, low: -63, high: 63}}
    w_scale: &w1 {shape: [], dtype: float32, bits: "3B87958B"}
    w_zero_point: &w2 {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, bits: "3E748A07"}
    y_zero_point: &y1 {shape: [], data: "127"}
  expect: {shape: [1,3,1,3], digest: "9611967f4b2b72214ef5613e8e23c774fad721077317faa401ea5940044d004d"}
- id: qlinear_conv/layers/n16-c3to64-in1x4-k7x7-s2x2-p3x3-bias-u8u8u8-z0.130.127-x-channels-last
  clauses: &c2 [qlinear_conv.formula, qlinear_conv.bias, memory.views, quant.requantize]
  dtypes: [uint8]
  attrs: &a1 {strides: [2,2], pads: [3,3,3,3]}
  inputs:
    x: {shape: [16,3,1,4], formula: &f3 {seed: 3, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,3,7,7], formula: &f4 {seed: 4, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: &w3 {shape: [], data: "130"}
    y_scale: {shape: [], dtype: float32, bits: "3DB23118"}
    y_zero_point: *y1
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: -34820, high: 34820}}
  expect: {shape: [16,64,1,2], digest: "066dc4f0f3c0d4c10f61db3aaebe4c4720601ea5a7a1c5839d15119b1215779a", ties: 3 108 589 154 1130 121 1348 163 1701 88}
- id: qlinear_conv/layers/n8-c1to29-in12x16-k3x3-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,1,12,16], formula: &f5 {seed: 6, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x3 {shape: [], data: "-128"}
    w: {shape: [29,1,3,3], formula: &f6 {seed: 7, low: -63, high: 63}, view: channels-last}
    w_scale: {shape: [29], dtype: float32, patterns: &p1 {first: "3B87958B", step: CCCCC, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [29], patterns: &p2 {first: "00", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3E3BA8E3"}
    y_zero_point: *x3
    b: {shape: [29], dtype: int32, formula: {seed: 10, low: 34566, high: 69132}}
  out: &o1 {fill: finite}
  expect: {shape: [8,29,10,14], digest: "38e8ddfb76f1979d6efeee9b07ed3d5c2e084791193cb57e555aeb80df3001bf", ties: 3508 -46 3718 -41 4799 -67 5853 -65 6251 -77 7752 -44 9061 -102 9294 -59 9348 -68 9797 -78 10787 -6 11040 -85 11767 -65 11804 -36 12746 -105 13117 -105 13175 -97 14926 -12 16059 -110 17017 -59 17035 -65 18695 -91 18866 -77 19852 -53 24918 -64 25452 -89 25830 -65 26782 -110 27034 3 28058 -56 28510 -110 29351 -95 29607 -55 29718 -97 29951 -63 30200 -101}
- id: qlinear_conv/layers/c32to32-in24x24-k2x2-s2x2-bias-s8s8u8-zm128.0.128-per-channel-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: &a2 {strides: [2,2]}
  inputs:
    x: {shape: [1,32,24,24], formula: &f7 {seed: 0, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,32,2,2], formula: *f2, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E863F24"}
    y_zero_point: &y2 {shape: [], dtype: uint8, data: "128"}
    b: {shape: [32], dtype: int32, formula: {seed: 4, low: -49944, high: 49944}}
  out: &o2 {view: padded-rows, fill: finite}
  expect: {shape: [1,32,12,12], digest: ebb29aec456254d83298281235825165ddde3114807bec31560029ac249d0797, ties: 469 49 1483 195 1783 223 2757 179 3320 74 3389 95 3733 120}
- id: qlinear_conv/layers/g2-c6to32-in5x8x8-k5x5x5-bias-u8s8s8-z94.0.m128-per-channel-w-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: &a3 {groups: 2}
  inputs:
    x: {shape: [1,6,5,8,8], formula: &f8 {seed: 6, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x4 {shape: [], data: "94"}
    w: {shape: [32,3,5,5,5], dtype: int8, formula: *f6, view: stepped}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EB1E74D"}
    y_zero_point: &y3 {shape: [], dtype: int8, data: "-128"}
    b: {shape: [32], dtype: int32, formula: {seed: 10, low: 115052, high: 230104}}
  out: &o3 {view: transposed}
  expect: {shape: [1,32,1,4,4], digest: eebef55707de67d3c65776690fdfb997b01a0f39c8a8911ce6da5af48f5b2554}
- id: qlinear_conv/layers/c8to143-in1x130-k1x4-s4x4-s8s8s8-z0.0.0-per-channel-x-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a4 {strides: [4,4]}
  inputs:
    x: {shape: [1,8,1,130], formula: &f9 {seed: 1, low: -3, high: 3}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [143,8,1,4], formula: &f10 {seed: 2, low: -3, high: 3}}
    w_scale: {shape: [143], dtype: float32, patterns: &p3 {first: "3B87958B", step: "30C30", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [143], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3901C65B"}
    y_zero_point: *x2
  expect: {shape: [1,143,1,32], digest: a26af450639151235f936f06dad0e467328d2f3d55dff2437eb94a4410ccf3bf}
- id: qlinear_conv/layers/n16-c1to128-in37x37-k10x10-d4x4-bias-u8u8u8-z119.133.0-per-channel-zeros
  clauses: &c3 [qlinear_conv.formula, qlinear_conv.bias, quant.requantize]
  dtypes: [uint8]
  attrs: &a5 {dilations: [4,4]}
  inputs:
    x: {shape: [16,1,37,37], formula: *f1}
    x_scale: *x1
    x_zero_point: &x5 {shape: [], data: "119"}
    w: {shape: [128,1,10,10], formula: &f11 {seed: 1, low: 11, high: 255}}
    w_scale: {shape: [128], dtype: float32, patterns: &p4 {first: "3B87958B", step: "35E50", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [128], formula: &f12 {seed: 2, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3E983297"}
    y_zero_point: *x2
    b: {shape: [128], dtype: int32, formula: {seed: 4, low: 104174, high: 208348}}
  expect: {shape: [16,128,1,1], digest: f54d63db372510a34c40c3c22692da66055a6c9531d0ee5f6c488adc014d2f8a, ties: 100 112 764 116}
- id: qlinear_conv/layers/g129-c129to129-in1x37-k1x1-s3x3-s8s8s8-z0.0.0-w-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], groups: 129}
  inputs:
    x: {shape: [1,129,1,37], formula: &f13 {seed: 6, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [129,1,1,1], formula: &f14 {seed: 7, low: -3, high: 3}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: &y4 {shape: [], dtype: float32, bits: "374ED3F3"}
    y_zero_point: *x2
  out: *o1
  expect: {shape: [1,129,1,13], digest: "4df6b81f5b8afb52f6fca0b9834ad993ccb83105c60195a2f218e63b08f0392e"}
- id: qlinear_conv/layers/g2-c2to2-in72x72-k1x1-bias-s8s8s8-zm128.0.m128-x-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,2,72,72], formula: &f15 {seed: 1, low: -128, high: -125}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,1,1], formula: *f10}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y4
    y_zero_point: *x3
    b: {shape: [2], dtype: int32, formula: {seed: 5, low: 10, high: 20}}
  expect: {shape: [1,2,72,72], digest: b37d95886666210bb32147060b132f54fd982a3cf5a2cf0389ac431ec6b090c2}
- id: qlinear_conv/layers/n16-g48-c48to144-in1x9-k2x2-s3x3-d2x2-p1x1-u8s8u8-z0.0.117-per-channel-tiny
  clauses: &c4 [qlinear_conv.formula, quant.requantize]
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,1,1,1], dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [16,48,1,9], formula: &f16 {seed: 1, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [144,1,2,2], dtype: int8, formula: *f10}
    w_scale: {shape: [144], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [144], dtype: int8, patterns: *p2}
    y_scale: &y5 {shape: [], dtype: float32, bits: "3830DC47"}
    y_zero_point: &y6 {shape: [], data: "117"}
  expect: {shape: [16,144,1,3], digest: "34b2d26f58a93cc413c2457ca587df5274ce36cd34257fe8e1085486aca467c4"}
- id: qlinear_conv/layers/g2-c2to2-in17x128-k7x7-s2x2-p3x3-bias-u8u8u8-z135.133.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 2}
  inputs:
    x: {shape: [1,2,17,128], formula: {seed: 4, low: 132, high: 138}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x6 {shape: [], data: "135"}
    w: {shape: [2,1,7,7], formula: &f17 {seed: 5, low: 130, high: 136}, view: channels-last}
    w_scale: *w1
    w_zero_point: &w4 {shape: [], data: "133"}
    y_scale: {shape: [], dtype: float32, bits: "385EC156"}
    y_zero_point: *x2
    b: {shape: [2], dtype: int32, formula: {seed: 8, low: 46, high: 92}}
  out: &o4 {view: channels-last, fill: finite}
  expect: {shape: [1,2,9,64], digest: "4731781c1b205910890cea29eaa480e32398295a42a0f988ac9cd85d6773b48d"}
- id: qlinear_conv/layers/n16-c45to3-in12-k1-s4-s8u8s8-zm128.130.0-w-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a6 {strides: [4]}
  inputs:
    x: {shape: [16,45,12], formula: &f18 {seed: 3, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,45,1], dtype: uint8, formula: &f19 {seed: 4, low: 127, high: 133}, view: channel-slice}
    w_scale: *w1
    w_zero_point: &w5 {shape: [], dtype: uint8, data: "130"}
    y_scale: {shape: [], dtype: float32, bits: "3829D8E0"}
    y_zero_point: *x2
  expect: {shape: [16,3,3], digest: "0d50be0212945924b848ea3816b9dc703f3e449ff607a531ceb4bb7effaa3ddd"}
- id: qlinear_conv/layers/c96to96-in1x8x8-k1x2x1-s4x4x4-d6x6x6-p0x3x0-u8s8u8-z117.0.104-w-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [0,3,0,0,3,0], dilations: [6,6,6]}
  inputs:
    x: {shape: [1,96,1,8,8], formula: *f8}
    x_scale: *x1
    x_zero_point: *y6
    w: {shape: [96,96,1,2,1], dtype: int8, formula: *f6, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D9AC92D"}
    y_zero_point: &y7 {shape: [], data: "104"}
  expect: {shape: [1,96,1,2,2], digest: daf377feddf2d497c6c077ec360956974c85e69a02f807ca4b33dceadad750ad}
- id: qlinear_conv/layers/n3-c31to1-in8x28-k4x4-s4x4-bias-s8s8u8-zm32.0.0-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [3,31,8,28], formula: &f20 {seed: 3, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x7 {shape: [], data: "-32"}
    w: {shape: [1,31,4,4], formula: &f21 {seed: 4, low: -63, high: 63}}
    w_scale: {shape: [1], dtype: float32, patterns: &p5 {first: "3B87958B", step: "400000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DBBF6A1"}
    y_zero_point: &y8 {shape: [], dtype: uint8, data: "0"}
    b: {shape: [1], dtype: int32, formula: {seed: 7, low: 109560, high: 219120}}
  expect: {shape: [3,1,2,7], digest: "136dc8e9226c6ab3e304d904746f66ad02a2d952aa22b9882348c5b2436b3ea1"}
- id: qlinear_conv/layers/c3to32-in1x65x32-k1x1x1-s2x2x2-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a7 {strides: [2,2,2]}
  inputs:
    x: {shape: [1,3,1,65,32], formula: &f22 {seed: 5, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,3,1,1,1], formula: *f13, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: &y9 {shape: [], dtype: float32, bits: "38296C14"}
    y_zero_point: *x2
  out: *o1
  expect: {shape: [1,32,1,33,16], digest: "2e7229abdf33b3c5b5850d91c0e60e8e6c5fb7439c4ac593fb8254e73e0e0474"}
- id: qlinear_conv/layers/n8-g16-c16to16-in16x16-k4x4-s3x3-d4x2-u8u8s8-z140.121.m6-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], dilations: [4,2], groups: 16}
  inputs:
    x: {shape: [8,16,16,16], formula: {seed: 4, low: 137, high: 143}}
    x_scale: *x1
    x_zero_point: &x8 {shape: [], data: "140"}
    w: {shape: [16,1,4,4], formula: &f23 {seed: 5, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: &w6 {shape: [], data: "121"}
    y_scale: {shape: [], dtype: float32, bits: "38110881"}
    y_zero_point: &y10 {shape: [], dtype: int8, data: "-6"}
  out: &o5 {view: channels-last}
  expect: {shape: [8,16,2,4], digest: c218314e6f3b9718da6a59f794a07be3dbdfded311717ae708190ed719ec91a4}
- id: qlinear_conv/layers/g16-c16to16-in10x109-k1x9-s2x2-d2x2-s8u8s8-zm128.130.36-y-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,10,109], formula: *f22}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,1,9], dtype: uint8, formula: &f24 {seed: 6, low: 127, high: 133}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "37E28960"}
    y_zero_point: &y11 {shape: [], data: "36"}
  out: *o2
  expect: {shape: [1,16,5,47], digest: edea74cffb3eb26e09bf797b468f591d0bda074fa080371b9da3cce2a2023205}
- id: qlinear_conv/layers/n3-c64to45-in3x3-k1x1-bias-s8s8u8-zm128.0.150-w-transposed-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [3,64,3,3], formula: &f25 {seed: 2, low: -128, high: -125}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [45,64,1,1], formula: &f26 {seed: 3, low: -3, high: 3}, view: transposed}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "389ECDC5"}
    y_zero_point: {shape: [], dtype: uint8, data: "150"}
    b: {shape: [45], dtype: int32, formula: {seed: 6, low: -30, high: 30}}
  expect: {shape: [3,45,3,3], digest: fb8c527f36a9cff230a050da0fc605bdbc177e2317687cbdf5e49ee5694921da}
- id: qlinear_conv/layers/c31to4-in21x21-k6x6-d4x4-u8s8u8-z128.0.136-per-channel-y-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [1,31,21,21], formula: *f1}
    x_scale: *x1
    x_zero_point: &x9 {shape: [], data: "128"}
    w: {shape: [4,31,6,6], dtype: int8, formula: *f2}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E529921"}
    y_zero_point: &y12 {shape: [], data: "136"}
  out: &o6 {view: offset, fill: finite}
  expect: {shape: [1,4,1,1], data: 121 255 70 179}
- id: qlinear_conv/layers/n3-g16-c16to16-in2x61-k7x7-s2x2-p3x3-bias-u8u8s8-z0.121.m128-per-channel-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 16}
  inputs:
    x: {shape: [3,16,2,61], formula: &f27 {seed: 7, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,7,7], formula: &f28 {seed: 8, low: 118, high: 124}}
    w_scale: {shape: [16], dtype: float32, patterns: &p6 {first: "3B87958B", step: "155555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [16], patterns: &p7 {first: "79", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "38AB9498"}
    y_zero_point: *y3
    b: {shape: [16], dtype: int32, formula: {seed: 11, low: 28, high: 56}}
  expect: {shape: [3,16,1,31], digest: "848d827110b81f083b5353d8bf97483476c4e9e17980a9f3eb51ed1b918d9fcd"}
- id: qlinear_conv/layers/g129-c129to387-in1x45-k7x1-s2x2-p3x0-bias-u8u8u8-z0.121.128-per-channel-zeros-w-transposed-x-channel-slice-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [3,0,3,0], groups: 129}
  inputs:
    x: {shape: [1,129,1,45], formula: &f29 {seed: 4, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [387,1,7,1], formula: *f23, view: transposed}
    w_scale: {shape: [387], dtype: float32, patterns: {first: "3B87958B", step: "12492", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [387], formula: &f30 {seed: 6, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "383E1D7E"}
    y_zero_point: *x9
    b: {shape: [387], dtype: int32, formula: &f31 {seed: 8, low: -7, high: 7}}
  out: &o7 {view: channel-slice}
  expect: {shape: [1,387,1,23], digest: "9806449b4b2aab6a266a603c4d7104bb88beae2796b500ddd6a86ea8aa595621"}
- id: qlinear_conv/layers/g3-c288to39-in64-k7-s2-p1to2-s8s8s8-z0.0.m25
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,2], groups: 3}
  inputs:
    x: {shape: [1,288,64], formula: &f32 {seed: 4, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [39,96,7], formula: &f33 {seed: 5, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E2FE8ED"}
    y_zero_point: &y13 {shape: [], data: "-25"}
  expect: {shape: [1,39,31], digest: eccf8cc2c0fb65a6a340e7a7ff613ad352dae1030f4ad957ba5ef9afed45d8e6, ties: 789 14 1117 -51}
- id: qlinear_conv/layers/c21to16-in65x15-k3x3-s2x2-p0x0to1x1-bias-s8s8s8-zm128.0.m128-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: &a8 {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,21,65,15], formula: *f32}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,21,3,3], formula: *f33}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E156C51"}
    y_zero_point: *x3
    b: {shape: [16], dtype: int32, formula: {seed: 8, low: 148360, high: 296720}}
  out: *o7
  expect: {shape: [1,16,32,7], digest: aacd74d7f76c989d20eafe176aff1391f33e50a12e3ea9df1c614140901ee471, ties: 2377 56 2730 33}
- id: qlinear_conv/layers/n8-c1to16-in8x31-k3x3-bias-s8s8s8-z0.0.m128-x-offset-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,1,8,31], formula: *f7, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,3,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E14CBB2"}
    y_zero_point: *x3
    b: {shape: [16], dtype: int32, formula: {seed: 4, low: 16320, high: 32640}}
  out: *o4
  expect: {shape: [8,16,6,29], digest: d27da453aa12001b9e3555f743626118519e95933babd43b25c0ca0cfb1d3c09, ties: 628 -120 832 -112 1685 -113 1896 -115 2647 -101 3030 -110 3514 -99 4073 -112 4117 -107 4389 -111 5474 -114 5514 -106 5665 -116 7424 -110 8199 -106 9896 -114 10579 -121 11270 -126 11829 -121 13634 -110 14256 -110 14307 -124 15813 -111 16038 -112 18000 -112 18459 -106 19042 -110 19259 -111 19482 -105 20532 -105 20778 -105}
- id: qlinear_conv/layers/c13to31-in8x71-k5x5-s2x2-p2x2-bias-u8u8u8-z153.130.0-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: &a9 {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,13,8,71], formula: *f3}
    x_scale: *x1
    x_zero_point: &x10 {shape: [], data: "153"}
    w: {shape: [31,13,5,5], formula: *f4}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3E59EBF4"}
    y_zero_point: *x2
    b: {shape: [31], dtype: int32, formula: {seed: 7, low: 188286, high: 376572}}
  out: *o7
  expect: {shape: [1,31,4,36], digest: "2549051859a85cb79f8e625da2cb71b0ea4af82382e7ad389ff542d188c306b6", ties: 2263 122 2327 115 3812 166 3868 104 3973 183}
- id: qlinear_conv/layers/g130-c130to130-in12-k1-s4-s8s8s8-zm128.0.0-per-channel-y-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4], groups: 130}
  inputs:
    x: {shape: [1,130,12], formula: &f34 {seed: 4, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [130,1,1], formula: &f35 {seed: 5, low: -3, high: 3}}
    w_scale: {shape: [130], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [130], patterns: *p2}
    y_scale: &y14 {shape: [], dtype: float32, bits: "38309DA4"}
    y_zero_point: *x2
  out: &o8 {view: offset}
  expect: {shape: [1,130,3], digest: "96cdb0c04c714107c7522707f3f342525198501ecdfe154681d0255ba8d868c6"}
- id: qlinear_conv/layers/g33-c33to8646-in2x2-k1x1-s3x2-bias-u8s8u8-z128.5.0-per-channel-zeros-w-channels-last-y-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,2], groups: 33}
  inputs:
    x: {shape: [1,33,2,2], formula: &f36 {seed: 0, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [8646,1,1,1], dtype: int8, formula: &f37 {seed: 1, low: 2, high: 8}, view: channels-last}
    w_scale: {shape: [8646], dtype: float32, patterns: {first: "3B87958B", step: D41, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [8646], dtype: int8, formula: &f38 {seed: 2, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "38331986"}
    y_zero_point: *x2
    b: {shape: [8646], dtype: int32, formula: &f39 {seed: 4, low: 12, high: 24}}
  out: &o9 {view: stepped}
  expect: {shape: [1,8646,1,1], digest: d47598e80def9eebf90a20addd428a6cc8ebe48ab0eaa1661642e0060685c6d4, ties: 350 39 6609 82}
- id: qlinear_conv/layers/n16-g9-c9to9-in8x1-k3x3-s3x3-p1x1to4x4-s8u8s8-zm128.121.m11-w-offset-x-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,1,4,4], groups: 9}
  inputs:
    x: {shape: [16,9,8,1], formula: *f7, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [9,1,3,3], dtype: uint8, formula: &f40 {seed: 1, low: 0, high: 242}, view: offset}
    w_scale: *w1
    w_zero_point: &w7 {shape: [], dtype: uint8, data: "121"}
    y_scale: {shape: [], dtype: float32, bits: "3CC476CF"}
    y_zero_point: &y15 {shape: [], data: "-11"}
  expect: {shape: [16,9,4,2], digest: cc67d6c260fabcbc218d8eeaba45250f894fb05d9a593594403ed5478a7d1f68, ties: 586 -71 676 2 872 -46 920 35 1114 -22}
- id: qlinear_conv/layers/n3-c192to3-in2x6-k2x2-s2x2-bias-s8u8s8-zm128.130.m128-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [3,192,2,6], formula: *f32}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,192,2,2], dtype: uint8, formula: &f41 {seed: 5, low: 5, high: 255}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3EF11BD1"}
    y_zero_point: *x3
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 483544, high: 967088}}
  out: *o4
  expect: {shape: [3,3,1,3], digest: "14ccc5d200db4b638ccac87b5f52538175c4a16e79a9a7ba7a818e88ec718724"}
- id: qlinear_conv/layers/n3-c20to160-in1x33x3-k1x1x3-s4x4x4-p0x0x1-u8u8u8-z128.121.128-per-channel-zeros-y-transposed-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [0,0,1,0,0,1]}
  inputs:
    x: {shape: [3,20,1,33,3], formula: &f42 {seed: 2, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [160,20,1,1,3], formula: &f43 {seed: 3, low: 118, high: 124}}
    w_scale: {shape: [160], dtype: float32, patterns: &p8 {first: "3B87958B", step: "2C859", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [160], formula: &f44 {seed: 4, low: 117, high: 125}}
    y_scale: &y16 {shape: [], dtype: float32, bits: "393E1B18"}
    y_zero_point: *x9
  out: *o3
  expect: {shape: [3,160,1,9,1], digest: a67f5cbdf7948c17d4f43f58bbb1c59f0229c5af044819287d6caaaeb28b59a3}
- id: qlinear_conv/layers/n16-c4to29-in8x1-k7x7-p3x3-s8u8s8-z25.133.27-x-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: &a10 {pads: [3,3,3,3]}
  inputs:
    x: {shape: [16,4,8,1], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: &x11 {shape: [], data: "25"}
    w: {shape: [29,4,7,7], dtype: uint8, formula: *f11}
    w_scale: *w1
    w_zero_point: &w8 {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, bits: "3D83B2D4"}
    y_zero_point: &y17 {shape: [], data: "27"}
  out: *o7
  expect: {shape: [16,29,8,1], digest: "7a1cc6c5b11029b5d70e9a20dc25c9eef5be43ff2588f52977d8fa20add389fe", ties: 368 0 433 49 667 39 1184 33 1789 24 2187 35 2321 76 3038 18}
- id: qlinear_conv/layers/n16-g2-c2to8-in1x263-k1x1-s2x2-bias-s8s8s8-z0.m3.6-per-channel-zeros-w-channels-last-x-transposed-y-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a11 {strides: [2,2], groups: 2}
  inputs:
    x: {shape: [16,2,1,263], formula: &f45 {seed: 0, low: -3, high: 3}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,1,1,1], formula: &f46 {seed: 1, low: -6, high: 0}, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: &p9 {first: "3B87958B", step: "200000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [8], formula: &f47 {seed: 2, low: -7, high: 1}}
    y_scale: &y18 {shape: [], dtype: float32, bits: "38025ED9"}
    y_zero_point: &y19 {shape: [], data: "6"}
    b: {shape: [8], dtype: int32, formula: &f48 {seed: 4, low: -6, high: 6}}
  out: &o10 {view: padded-rows}
  expect: {shape: [16,8,1,132], digest: "5e2ef9bfb2c74766c515b62bb0d81903c0aa3cc0384315fd71569a43183a8872"}
- id: qlinear_conv/layers/n8-g33-c33to33-in5x4-k5x3-s5x3-bias-s8u8u8-zm32.133.0-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,3], groups: 33}
  inputs:
    x: {shape: [8,33,5,4], formula: {seed: 3, low: -35, high: -29}}
    x_scale: *x1
    x_zero_point: *x7
    w: {shape: [33,1,5,3], dtype: uint8, formula: &f49 {seed: 4, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3802B943"}
    y_zero_point: *y8
    b: {shape: [33], dtype: int32, formula: &f50 {seed: 7, low: 28, high: 56}}
  out: *o9
  expect: {shape: [8,33,1,1], digest: db2ab6986262953b51536169dcfbbd92f2eda709b97ad0a6f5a789de5eabfc2b}
- id: qlinear_conv/layers/n9-c64to64-in8x1-k1x1-bias-s8s8s8-z0.0.m128-per-channel-w-channels-last-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [9,64,8,1], formula: *f7}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,64,1,1], formula: *f2, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: &p10 {first: "3B87958B", step: "66666", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E008A35"}
    y_zero_point: *x3
    b: {shape: [64], dtype: int32, formula: {seed: 4, low: 43162, high: 86324}}
  out: *o9
  expect: {shape: [9,64,8,1], digest: f68633c7489e34f69ec89d24fe52ed27f07762452cb75cef91c32ad3403e003f, ties: 485 9 863 70 1216 88 1348 27 1774 58 1831 61 1976 -33 2073 -43 2148 -19 2475 -6 2608 -71 2934 -25 3516 -16 3572 25 3590 -106 3887 -26 3909 23}
- id: qlinear_conv/layers/n8-c1to64-in2x2x65-k3x3x3-s1x1x3-p1x1x1to0x0x0-bias-u8u8u8-z0.130.0-per-channel-x-channel-slice-y-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a12 {strides: [1,1,3], pads: [1,1,1,0,0,0]}
  inputs:
    x: {shape: [8,1,2,2,65], formula: &f51 {seed: 0, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,3,3,3], formula: &f52 {seed: 1, low: 127, high: 133}}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: &p11 {first: "82", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "389E5471"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 4, low: 28, high: 56}}
  out: *o9
  expect: {shape: [8,64,1,1,22], digest: "4f88579bf325e3607c46acf4df682d277131e768043a9943a6a132cce93bc3c9", ties: 1746 155 3165 155 4575 155 5977 155 7385 155 8798 155}
- id: qlinear_conv/layers/n8-g9-c9to9-in8x32-k3x3-s2x2-p0x1to0x0-u8s8u8-z0.0.160-per-channel-w-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,1,0,0], groups: 9}
  inputs:
    x: {shape: [8,9,8,32], formula: &f53 {seed: 2, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,3], dtype: int8, formula: *f26, view: channels-last}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3863B8AD"}
    y_zero_point: &y20 {shape: [], data: "160"}
  expect: {shape: [8,9,3,16], digest: "95876692faae1adba9dfe9d853ff2e97e83703fec99f37196246b82c3a482cf4"}
- id: qlinear_conv/layers/n3-c3to29-in9x9-k5x5-s2x2-p2x2-s8u8u8-z0.125.159-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [3,3,9,9], formula: *f32}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [29,3,5,5], dtype: uint8, formula: &f54 {seed: 5, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: &w9 {shape: [], dtype: uint8, data: "125"}
    y_scale: {shape: [], dtype: float32, bits: "3DD7787E"}
    y_zero_point: &y21 {shape: [], dtype: uint8, data: "159"}
  out: *o5
  expect: {shape: [3,29,5,5], digest: "60b79e47d401436143617e769afa6d5b19ac90f4f2e4dd3a9f4c8f2f28f10866", ties: 583 185 1005 173 1357 203 1857 234 1880 173}
- id: qlinear_conv/layers/n8-g48-c48to48-in3x8-k5x5-s2x2-p2x2to1x1-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,1,1], groups: 48}
  inputs:
    x: {shape: [8,48,3,8], formula: *f18}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,5,5], formula: &f55 {seed: 4, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3803C2BA"}
    y_zero_point: *x3
    b: {shape: [48], dtype: int32, formula: {seed: 7, low: 26, high: 52}}
  expect: {shape: [8,48,1,4], digest: b922b7aa1d8eab13450404196d72de53f8706ab441890bde709361d0522047ef}
- id: qlinear_conv/layers/n17-g33-c33to33-in1x1-k7x7-p3x3-s8s8s8-zm128.0.0-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [3,3,3,3], groups: 33}
  inputs:
    x: {shape: [17,33,1,1], formula: *f18}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,7,7], formula: *f55}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], patterns: *p2}
    y_scale: *y9
    y_zero_point: *x2
  expect: {shape: [17,33,1,1], digest: "0dd0c995c86adb77109275d94861b4407de19844ebbd8eee5a32cda74ef99982"}
- id: qlinear_conv/layers/c288to2-in1x28-k3x3-p1x1-u8s8s8-z109.0.0-per-channel-w-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: &a13 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,288,1,28], formula: *f8}
    x_scale: *x1
    x_zero_point: &x12 {shape: [], data: "109"}
    w: {shape: [2,288,3,3], dtype: int8, formula: *f6, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E93BB25"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [1,2,1,28], digest: de3e8e58f1460810ab9d615366a0255f727bc5597766f81b191a49cff89711e3}
- id: qlinear_conv/layers/n3-c64to1-in41x4-k1x1-p1x4-bias-s8s8s8-z0.0.m128-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a14 {pads: [1,4,1,4]}
  inputs:
    x: {shape: [3,64,41,4], formula: *f45, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,1,1], formula: *f9}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3854AD58"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: &f56 {seed: 4, low: 38, high: 76}}
  out: *o1
  expect: {shape: [3,1,43,12], digest: f46a6a4f7531165a5cf8ce24d955da773adaab68313a35c753d0a474ea4b2691}
- id: qlinear_conv/layers/c64to79-in1x1-k2x2-p1x3to1x0-s8s8s8-zm128.0.0-per-channel-w-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,3,1,0]}
  inputs:
    x: {shape: [1,64,1,1], formula: *f7}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [79,64,2,2], formula: *f2, view: padded-rows}
    w_scale: {shape: [79], dtype: float32, patterns: &p12 {first: "3B87958B", step: "55555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [79], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E2F6335"}
    y_zero_point: *x2
  expect: {shape: [1,79,2,3], digest: "385a59cc13fc562987d89f6ece869d2bcc225b727971e6b6d3bd0e7332f57517"}
- id: qlinear_conv/layers/n2-g2-c2to64-in65x2-k3x3-d1x2-p2x4to0x0-u8u8u8-z166.133.104-per-channel-zeros-w-channel-slice-y-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [2,4,0,0], dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [2,2,65,2], formula: {seed: 2, low: 163, high: 169}}
    x_scale: *x1
    x_zero_point: &x13 {shape: [], data: "166"}
    w: {shape: [64,1,3,3], formula: &f57 {seed: 3, low: 130, high: 136}, view: channel-slice}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], formula: &f58 {seed: 4, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "388E75FB"}
    y_zero_point: *y7
  out: *o10
  expect: {shape: [2,64,65,2], digest: c07ad6a21186e92a5627ec68efb2bff8f76be9a89da6688196a2fae3f3be2000}
- id: qlinear_conv/layers/g16-c16to336-in3x1x1-k3x3x3-s2x2x2-d2x2x1-p1x0x0to1x5x4-s8s8s8-z0.m3.m26-per-channel-zeros-w-transposed-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [1,0,0,1,5,4], dilations: [2,2,1], groups: 16}
  inputs:
    x: {shape: [1,16,3,1,1], formula: *f45}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [336,1,3,3,3], formula: *f46, view: transposed}
    w_scale: {shape: [336], dtype: float32, patterns: {first: "3B87958B", step: "15555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [336], formula: *f47}
    y_scale: {shape: [], dtype: float32, bits: "38322B02"}
    y_zero_point: {shape: [], data: "-26"}
  out: *o1
  expect: {shape: [1,336,1,1,2], digest: "7ebd7060d4cf184fda39ddb5b80469ff369a7b6f394caa941aa94aac672dded7"}
- id: qlinear_conv/layers/n17-c64to1-in1x29-k1x1-s2x2-bias-u8u8u8-z159.125.0-per-channel-zeros-w-channels-last-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [17,64,1,29], formula: {seed: 2, low: 156, high: 162}, view: transposed}
    x_scale: *x1
    x_zero_point: &x14 {shape: [], data: "159"}
    w: {shape: [1,64,1,1], formula: &f59 {seed: 3, low: 122, high: 128}, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: &f60 {seed: 4, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "390273C9"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 6, low: 114, high: 228}}
  out: *o1
  expect: {shape: [17,1,1,15], digest: "334ed414aeb24b73d2847b5aa66782f3e0f0d4b62e030435fb0df12092549889"}
- id: qlinear_conv/layers/c32to32-in3x3x13-k3x3x3-s3x3x3-u8s8s8-z101.m7.0-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: &a15 {strides: [3,3,3]}
  inputs:
    x: {shape: [1,32,3,3,13], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: &x15 {shape: [], data: "101"}
    w: {shape: [32,32,3,3,3], dtype: int8, formula: &f61 {seed: 4, low: -63, high: 49}, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], dtype: int8, formula: &f62 {seed: 5, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "3ED0D1D3"}
    y_zero_point: *w2
  expect: {shape: [1,32,1,1,4], digest: "0072f1501256397345117af61d74c02fff12c329e75fc86ae41cb11fe5cf1457"}
- id: qlinear_conv/layers/n8-c4to3-in143-k1-bias-s8u8s8-zm128.130.m128-per-channel-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,4,143], formula: *f34}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,4,1], dtype: uint8, formula: &f63 {seed: 5, low: 127, high: 133}, view: transposed}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, bits: "37CAFD80"}
    y_zero_point: *x3
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 16, high: 32}}
  expect: {shape: [8,3,143], digest: "7f7d42408efc76deb039dc1a92b2eae286ab4baf37a9054b228c501609cbaddd"}
- id: qlinear_conv/layers/n8-c3to268-in8x8-k1x1-s4x2-s8s8s8-z0.0.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a16 {strides: [4,2]}
  inputs:
    x: {shape: [8,3,8,8], formula: *f26, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [268,3,1,1], formula: *f55, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: &y22 {shape: [], dtype: float32, bits: "37887A29"}
    y_zero_point: *x2
  out: *o4
  expect: {shape: [8,268,2,4], digest: "9d177a54b6d920621d72a8c83987680317978ff680309ffae0162ba01f5e681f"}
- id: qlinear_conv/layers/c133to64-in1x43-k1x1-s3x3-p1x0to4x4-bias-u8s8s8-z0.0.20-per-channel-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,0,4,4]}
  inputs:
    x: {shape: [1,133,1,43], formula: &f64 {seed: 4, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,133,1,1], dtype: int8, formula: *f33}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: *y9
    y_zero_point: {shape: [], dtype: int8, data: "20"}
    b: {shape: [64], dtype: int32, formula: {seed: 8, low: -2, high: 2}}
  out: *o10
  expect: {shape: [1,64,2,16], digest: c755b7d79ec829a16672624076499e3f79015748f6c98cf86da04de4f0fe87cd}
- id: qlinear_conv/layers/n2-g8-c8to24-in38x38-k1x1-s3x3-bias-u8s8u8-z134.5.0-per-channel-zeros-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 8}
  inputs:
    x: {shape: [2,8,38,38], formula: &f65 {seed: 2, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x16 {shape: [], data: "134"}
    w: {shape: [24,1,1,1], dtype: int8, formula: &f66 {seed: 3, low: -53, high: 63}, view: channels-last}
    w_scale: {shape: [24], dtype: float32, patterns: &p13 {first: "3B87958B", step: "100000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [24], dtype: int8, formula: &f67 {seed: 4, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3DDAFF30"}
    y_zero_point: *x2
    b: {shape: [24], dtype: int32, formula: {seed: 6, low: 4828, high: 9656}}
  out: *o1
  expect: {shape: [2,24,13,13], digest: a53cd72eb4115eebcf12a892d7129e95e90fafa99ca4e3b903a7650af0f818b1, ties: 16 5 918 7 1907 12 1931 12 1940 12 2097 17 3187 2 4162 5 4992 7 5048 7 5151 12 7674 6 7744 6}
- id: qlinear_conv/layers/g2-c2to6-in5x2x271-k5x5x5-s3x2x2-p0x2x0to0x1x0-u8s8u8-z0.0.112-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,2,2], pads: [0,2,0,0,1,0], groups: 2}
  inputs:
    x: {shape: [1,2,5,2,271], formula: *f8}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,1,5,5,5], dtype: int8, formula: *f6}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DB4C030"}
    y_zero_point: &y23 {shape: [], data: "112"}
  out: &o11 {view: channel-slice, fill: finite}
  expect: {shape: [1,6,1,1,134], digest: "7f900495bf2c536fa3559ff364104bc47f90809355b6759e054d4641c081b777", ties: 135 81 143 137 267 114 615 120}
- id: qlinear_conv/layers/g2-c2to16-in33x32-k1x1-s8s8s8-zm128.0.30-per-channel-w-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,2,33,32], formula: &f68 {seed: 2, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,1,1], formula: &f69 {seed: 3, low: -63, high: 63}, view: stepped}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DCD4D76"}
    y_zero_point: &y24 {shape: [], data: "30"}
  expect: {shape: [1,16,33,32], digest: "56a1373f7079b2de66e3a13030d9858ae6cb7f40af92392342e1fcdf3ae5a4b2", ties: 3256 38 3369 38 3549 44 3649 38 3831 38 3883 38 4222 38 5335 20 5643 20 5755 20 5861 20 5908 20 6248 20 6592 43 7383 43 7746 32 9526 28 9618 29 9866 28 9881 29 10178 28 12858 35 13039 35 13088 35 13095 35 13212 35 13492 35 13698 35 13786 33 14132 33 14467 33 14530 33}
- id: qlinear_conv/layers/n3-g3-c96to3-in1x2x16-k3x3x3-s4x4x4-p1x1x1-bias-s8s8s8-z15.0.m128-w-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1], groups: 3}
  inputs:
    x: {shape: [3,96,1,2,16], formula: *f5}
    x_scale: *x1
    x_zero_point: &x17 {shape: [], data: "15"}
    w: {shape: [3,32,3,3,3], formula: *f6, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DB677AF"}
    y_zero_point: *x3
    b: {shape: [3], dtype: int32, formula: {seed: 10, low: 76410, high: 152820}}
  out: *o10
  expect: {shape: [3,3,1,1,4], digest: ac3d3842b1bf8d67cbbd133c4a51c3fa16b76b439a33b2d72e2f1e586c7c1024}
- id: qlinear_conv/layers/c1to64-in10x271-k3x3-s2x1-d6x3-p2x2to1x2-s8s8s8-z0.0.0-per-channel-w-channels-last-x-transposed-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [2,2,1,2], dilations: [6,3]}
  inputs:
    x: {shape: [1,1,10,271], formula: &f70 {seed: 7, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,3,3], formula: &f71 {seed: 8, low: -63, high: 63}, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E3BBA5D"}
    y_zero_point: *x2
  out: *o8
  expect: {shape: [1,64,1,269], digest: "30083de336332c38d4277e953782e1af52ba7f865e65aee14a253d2e11ce7780", ties: 644 -1 858 -5 2713 -11 2854 -14 3166 2 3185 -2 3384 -2 4258 1 4273 2 4645 3 4698 5 5142 -8 5350 2 6421 -4 7872 -3 8274 3 8627 -6 8926 -15 9077 5 9305 0 10150 -4 13380 2 14616 9 15049 0 16195 8}
- id: qlinear_conv/layers/n2-g48-c48to96-in8x48-k1x1-s2x2-p1x1to2x1-u8s8u8-z88.0.145-per-channel-x-offset-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,2,1], groups: 48}
  inputs:
    x: {shape: [2,48,8,48], formula: &f72 {seed: 7, low: 85, high: 91}, view: offset}
    x_scale: *x1
    x_zero_point: &x18 {shape: [], data: "88"}
    w: {shape: [96,1,1,1], dtype: int8, formula: &f73 {seed: 8, low: -3, high: 3}}
    w_scale: {shape: [96], dtype: float32, patterns: &p14 {first: "3B87958B", step: "49249", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [96], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382FB2C8"}
    y_zero_point: &y25 {shape: [], data: "145"}
  out: *o5
  expect: {shape: [2,96,6,25], digest: "6d2bb4208764ebba79c05f6fd9a9adbe2fec739e167f558b5b59646d8a2ef758"}
- id: qlinear_conv/layers/c32to3-in256-k1-u8s8u8-z0.0.129-per-channel-w-channel-slice-x-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [1,32,256], formula: &f74 {seed: 5, low: 0, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,32,1], dtype: int8, formula: *f13, view: channel-slice}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38574CB8"}
    y_zero_point: &y26 {shape: [], data: "129"}
  expect: {shape: [1,3,256], digest: "4d6545a992622e545c7326e652c3c597cf7d59c88c58d46038ca55c199105277"}
- id: qlinear_conv/layers/n2-g2-c522to2-in1x29-k1x5-s2x2-p0x2-u8s8u8-z94.0.128-per-channel-w-transposed
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,2,0,2], groups: 2}
  inputs:
    x: {shape: [2,522,1,29], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [2,261,1,5], dtype: int8, formula: *f2, view: transposed}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E8C369F"}
    y_zero_point: *x9
  expect: {shape: [2,2,1,15], digest: "3f5f7372368a7f3254ee2fd9844fdd626e3099006ebd0ce13607a299e74d4662"}
- id: qlinear_conv/layers/n8-c22to44-in3x8-k3x3-s2x2-u8u8u8-z0.130.116-per-channel-zeros-x-padded-rows
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [8,22,3,8], formula: *f64, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [44,22,3,3], formula: *f41}
    w_scale: {shape: [44], dtype: float32, patterns: &p15 {first: "3B87958B", step: "92492", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [44], formula: &f75 {seed: 6, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "3F5444CC"}
    y_zero_point: &y27 {shape: [], data: "116"}
  out: *o1
  expect: {shape: [8,44,1,3], digest: "33b13c8792503b0f2d950337b2a5b146e7b53082b5e7494203352291b70eb005"}
- id: qlinear_conv/layers/n16-c20to3-in1x3x29-k1x1x1-s2x2x2-bias-u8s8s8-z159.2.12-per-channel-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a7
  inputs:
    x: {shape: [16,20,1,3,29], formula: {seed: 0, low: 156, high: 162}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x14
    w: {shape: [3,20,1,1,1], dtype: int8, formula: &f76 {seed: 1, low: -1, high: 5}}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: int8, patterns: &p16 {first: "02", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "38433DCE"}
    y_zero_point: {shape: [], dtype: int8, data: "12"}
    b: {shape: [3], dtype: int32, formula: {seed: 4, low: -15, high: 15}}
  expect: {shape: [16,3,1,2,15], digest: "75172a186535dfe98b57accaf82e9c0cd00c7cd093b47cc10cd1893bd4010f5f"}
- id: qlinear_conv/layers/n2-g33-c33to33-in1x12x12-k1x1x1-s8u8u8-zm31.130.124-w-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a17 {groups: 33}
  inputs:
    x: {shape: [2,33,1,12,12], formula: {seed: 2, low: -34, high: -28}}
    x_scale: *x1
    x_zero_point: &x19 {shape: [], data: "-31"}
    w: {shape: [33,1,1,1,1], dtype: uint8, formula: &f77 {seed: 3, low: 127, high: 133}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y4
    y_zero_point: {shape: [], dtype: uint8, data: "124"}
  out: *o1
  expect: {shape: [2,33,1,12,12], digest: c61d9272ad50752f4b134db2551d9bd7c699682d255c3f5ef5c728b5cbf69ed4}
- id: qlinear_conv/layers/g34-c34to102-in55-k10-d3-u8s8s8-z0.0.0-x-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [3], groups: 34}
  inputs:
    x: {shape: [1,34,55], formula: &f78 {seed: 5, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [102,1,10], dtype: int8, formula: &f79 {seed: 6, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3CFF2383"}
    y_zero_point: *w2
  expect: {shape: [1,102,28], digest: "17a385a57e19a4eb86b840da058a11d56549656b1794b106b12c5170c15bf3f7", ties: 128 -108 152 58 566 -68 1274 -25 1966 -26 2671 44 2788 -30}
- id: qlinear_conv/layers/n8-g9-c9to27-in15x15-k7x3-d3x2-p4x2to0x3-u8u8s8-z150.133.2-x-offset-y-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [4,2,0,3], dilations: [3,2], groups: 9}
  inputs:
    x: {shape: [8,9,15,15], formula: {seed: 1, low: 147, high: 153}, view: offset}
    x_scale: *x1
    x_zero_point: &x20 {shape: [], data: "150"}
    w: {shape: [27,1,7,3], formula: &f80 {seed: 2, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "37FAE68E"}
    y_zero_point: &y28 {shape: [], dtype: int8, data: "2"}
  out: *o9
  expect: {shape: [8,27,1,16], digest: "4235c6708afb6954c894ccbf2dbe5906aed4a023faeb141ed6c7cc82f161cc2e"}
- id: qlinear_conv/layers/n8-c32to32-in31-k7-s3-d4-s8s8s8-zm128.0.m4-per-channel-w-padded-rows-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3], dilations: [4]}
  inputs:
    x: {shape: [8,32,31], formula: *f5, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,32,7], formula: *f6, view: padded-rows}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EA3C625"}
    y_zero_point: &y29 {shape: [], data: "-4"}
  out: *o5
  expect: {shape: [8,32,3], digest: "7bd822c160a14197078e8e633bbe1e6c25ff9bbedba6150d6f28ad08411f606b"}
- id: qlinear_conv/layers/c1to31-in38x17-k3x3-p1x1-bias-u8s8u8-z0.m7.0-per-channel-zeros-w-channel-slice-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,1,38,17], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,1,3,3], dtype: int8, formula: &f81 {seed: 1, low: -63, high: 49}, view: channel-slice}
    w_scale: {shape: [31], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [31], dtype: int8, formula: &f82 {seed: 2, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "3E1A2A06"}
    y_zero_point: *x2
    b: {shape: [31], dtype: int32, formula: {seed: 4, low: 27314, high: 54628}}
  out: &o12 {view: stepped, fill: finite}
  expect: {shape: [1,31,38,17], digest: "1ef3d161a8e22fe85d1ff08b2fa1e231481810e9302b2c41e54eb135385cf1bc", ties: 777 83 913 79 2036 69 3125 64 3266 62 3275 62 3539 75 5097 31 6829 102 7025 105 7683 20 8156 11 8175 27 9646 13 9745 68 10380 31 10503 35 10553 23 10658 25 10981 30 11204 77 12177 46 12912 55 12919 97 13297 41 14020 36 14196 28 14342 28 15139 22 15257 27 16345 27 16375 21 17852 64 19366 70}
- id: qlinear_conv/layers/c29to29-in13x13-k2x7-s2x7-u8u8u8-z128.133.128-w-channels-last-x-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,7]}
  inputs:
    x: {shape: [1,29,13,13], formula: *f1, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [29,29,2,7], formula: *f11, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3E3A307E"}
    y_zero_point: *x9
  expect: {shape: [1,29,6,1], digest: "00f442eefc16100b5938b0c13c9078c35d1585300e0eeb971681bc8558a48855"}
- id: qlinear_conv/layers/c13to96-in3x128-k1x1-s1x2-bias-s8s8s8-z0.2.m32-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a18 {strides: [1,2]}
  inputs:
    x: {shape: [1,13,3,128], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [96,13,1,1], formula: &f83 {seed: 7, low: -59, high: 63}}
    w_scale: {shape: [96], dtype: float32, patterns: *p14}
    w_zero_point: {shape: [96], formula: &f84 {seed: 8, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "3E121CBD"}
    y_zero_point: *x7
    b: {shape: [96], dtype: int32, formula: {seed: 10, low: -9429, high: 9429}}
  out: *o4
  expect: {shape: [1,96,3,64], digest: ac84fa8997fc2263bd817af930d1d857ede5a1b6c989742bc10b984d6fad3b7f, ties: 1892 -42 2386 -17 2827 -30 2893 -28 4000 -29 4016 -41 6236 -25 7677 -47 7947 -28 8773 -37 10798 -46 11430 -54 12695 -5 12834 -48 13032 -44 14028 -36 14689 -12 16380 -57 16708 -75 17388 -54 17399 -55 17546 -52 17847 -29 18184 -15 18258 -42}
- id: qlinear_conv/layers/n8-g2-c2to2-in65x13-k3x3-s4x4-p4x1to1x0-bias-s8s8s8-z0.2.m128-per-channel-zeros-w-channels-last-x-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [4,1,1,0], groups: 2}
  inputs:
    x: {shape: [8,2,65,13], formula: *f35, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,3,3], formula: &f85 {seed: 6, low: -1, high: 5}, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], formula: {seed: 7, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "3891FA9E"}
    y_zero_point: *x3
    b: {shape: [2], dtype: int32, formula: {seed: 9, low: 48, high: 96}}
  expect: {shape: [8,2,17,3], digest: e2cc011a354ff6e46be2c54dd892efbea287b39e17a556e4f59dda887d486a7d}
- id: qlinear_conv/layers/n8-g3-c813to96-in1x1-k1x1-s2x2-bias-s8s8u8-z0.0.137-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a19 {strides: [2,2], groups: 3}
  inputs:
    x: {shape: [8,813,1,1], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [96,271,1,1], formula: *f6, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DD4D487"}
    y_zero_point: &y30 {shape: [], dtype: uint8, data: "137"}
    b: {shape: [96], dtype: int32, formula: {seed: 10, low: -46082, high: 46082}}
  out: *o5
  expect: {shape: [8,96,1,1], digest: "82db165d4d489a857a7f6a38c0c96e44aa691720f8f5e1e4df3c91e5a893d2ff"}
- id: qlinear_conv/layers/n16-g144-c144to144-in1x2-k3x3-s2x2-p1x1-s8s8s8-zm128.5.0-w-channels-last-x-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: &a20 {strides: [2,2], pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [16,144,1,2], formula: &f86 {seed: 1, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,3], formula: &f87 {seed: 2, low: -53, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: &w10 {shape: [], data: "5"}
    y_scale: {shape: [], dtype: float32, bits: "3C7D18BE"}
    y_zero_point: *x2
  expect: {shape: [16,144,1,1], digest: e585f83c726e0b714b189a4dc4a73a81b59a1d1a6da46aa0f4c775ac12646601, ties: 7 31 125 -6 413 -21 718 -85 804 36 970 -29 1098 40 1111 30 1380 28 1382 -31 1479 16 1537 58 1998 -25 2050 28 2194 28 2264 51}
- id: qlinear_conv/layers/c64to4-in8x5-k7x7-s2x2-p3x3-u8s8s8-z128.0.35-per-channel-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,64,8,5], formula: *f8, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [4,64,7,7], dtype: int8, formula: *f6, view: channel-slice}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3ECE32DC"}
    y_zero_point: {shape: [], dtype: int8, data: "35"}
  out: *o5
  expect: {shape: [1,4,4,3], digest: "063ee5278f8fcceafe325b131378bed6cd30980dc21b05b0dc14f8d6f00f9540"}
- id: qlinear_conv/layers/n2-g2-c30to6-in8x71-k1x1-bias-s8s8s8-zm35.2.0-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [2,30,8,71], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: &x21 {shape: [], data: "-35"}
    w: {shape: [6,15,1,1], formula: *f83, view: stepped}
    w_scale: *w1
    w_zero_point: &w11 {shape: [], data: "2"}
    y_scale: {shape: [], dtype: float32, bits: "3CE26947"}
    y_zero_point: *x2
    b: {shape: [6], dtype: int32, formula: {seed: 10, low: -11745, high: 11745}}
  out: *o1
  expect: {shape: [2,6,8,71], digest: "75c082fa7443225102272a58a35f3aa85ca0019885385d44e5b741b2daf73d41", ties: 109 -42 179 29 193 3 721 9 1139 -5 1230 10 1292 3 2054 37 2328 -48 2359 2 2483 12 3138 -67 3379 4 3548 -27 3883 17 4003 63 4078 62 4357 46 4362 12 4464 49 4470 63 4529 15 4860 5 4877 23 4898 -27 5080 -24 5250 45 5953 -65}
- id: qlinear_conv/layers/n3-g2-c2to8-in12x128-k3x3-s2x1-d1x2-s8s8s8-zm128.5.0-per-channel-zeros-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [3,2,12,128], formula: *f20}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,3,3], formula: &f88 {seed: 4, low: -53, high: 63}}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], formula: &f89 {seed: 5, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3DDED243"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [3,8,5,124], digest: a0e48f317f17f54be7f2b2e2681a1602e4fc1bfaef72322bbd552e6b181f2d07, ties: 600 3 768 -17 1265 3 1397 -7 1485 14 1976 43 2259 8 2322 23 3966 -12 4006 -5 4039 -12 5013 -10 5076 -10 5761 -9 6264 0 6297 10 7650 10 8807 -12 8963 -11 10682 -20 11104 -22 11432 14 11468 11 11909 48 12250 -10 12800 11 14212 -6}
- id: qlinear_conv/layers/g4-c12to1024-in3x3-k1x1-s4x4-s8s8u8-z0.0.134-w-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: &a21 {strides: [4,4], groups: 4}
  inputs:
    x: {shape: [1,12,3,3], formula: *f7}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1024,3,1,1], formula: *f2, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3C460E23"}
    y_zero_point: {shape: [], dtype: uint8, data: "134"}
  expect: {shape: [1,1024,1,1], digest: cafc812f0387f176f4360ad21c1395fbf4ffe8923addad05fdd3ad78a65b7f08, ties: 19 169 117 176 149 114 300 131 409 49 474 122 503 180 547 86 572 178 592 61 621 82 646 61 696 165 700 124 779 100 900 105 968 162 976 177 1014 104}
- id: qlinear_conv/layers/g3-c60to3-in2x8x1-k3x3x3-p1x1x1to0x0x2-s8s8s8-z0.0.0-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,0,0,2], groups: 3}
  inputs:
    x: {shape: [1,60,2,8,1], formula: *f20}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,20,3,3,3], formula: *f21, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D36F475"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [1,3,1,7,2], digest: "53fa0ecdf69e9e33d63c3a376e26893d6149d9bece8a38c908ec811d3e65aacf"}
- id: qlinear_conv/layers/n8-c4to1-in17x32-k3x3-p1x1-bias-u8s8u8-z128.0.0-per-channel-x-stepped-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [8,4,17,32], formula: &f90 {seed: 6, low: 125, high: 131}, view: stepped}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [1,4,3,3], dtype: int8, formula: *f14}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "385F9907"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: 52, high: 104}}
  out: *o5
  expect: {shape: [8,1,17,32], digest: a9600a72f781479c89f7b5e916bbfff3a88c80c6009eaa80b95dc736e19e1fc3}
- id: qlinear_conv/layers/n17-c1to1-in8x128-k1x1-s2x2-s8s8s8-zm128.0.m11-x-channel-slice-y-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [17,1,8,128], formula: &f91 {seed: 6, low: -128, high: -125}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,1,1], formula: *f14}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y4
    y_zero_point: *y15
  out: *o8
  expect: {shape: [17,1,4,64], digest: "57805191019889777bf7887b0894552a61403733a80e87552dc03fd1a8bd5416"}
- id: qlinear_conv/layers/n16-g2-c6to90-in2x28-k3x3-s2x2-d2x2-p2x2-u8s8u8-z0.0.114-per-channel-x-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: &a22 {strides: [2,2], pads: [2,2,2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,6,2,28], formula: *f16, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [90,3,3,3], dtype: int8, formula: *f10}
    w_scale: {shape: [90], dtype: float32, patterns: &p17 {first: "3B87958B", step: "4EC4E", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [90], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "389E4AB0"}
    y_zero_point: &y31 {shape: [], data: "114"}
  out: *o7
  expect: {shape: [16,90,1,14], digest: bbeaac73dd52334c4324ad0e2fe45ab39dab6f9cf704a49a41a3ec91c933b559}
- id: qlinear_conv/layers/c13to15-in16x16-k3x3-p1x1-s8s8s8-zm128.0.m33-per-channel-w-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,13,16,16], formula: *f70}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [15,13,3,3], formula: *f71, view: channel-slice}
    w_scale: {shape: [15], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [15], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E9FF756"}
    y_zero_point: &y32 {shape: [], data: "-33"}
  out: *o1
  expect: {shape: [1,15,16,16], digest: "3d44b69c60b37a8425bebf1a63edc8be379840c302b291199fe16280858280b4", ties: 2700 2 3640 -55}
- id: qlinear_conv/layers/g33-c33to33-in11x23-k6x6-d2x2-u8u8u8-z0.125.157-per-channel-zeros-w-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,11,23], formula: *f29}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,6,6], formula: &f92 {seed: 5, low: 122, high: 128}, view: offset}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], formula: &f93 {seed: 6, low: 121, high: 129}}
    y_scale: *y16
    y_zero_point: &y33 {shape: [], data: "157"}
  expect: {shape: [1,33,1,13], digest: "75731c4725cc3b909f2dae6bd4c7244f90d555836c3b07edd380d6fabec88757"}
- id: qlinear_conv/layers/n9-c3to224-in7-k3-s4-p6to0-s8s8s8-z0.0.0-w-offset-x-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4], pads: [6,0]}
  inputs:
    x: {shape: [9,3,7], formula: *f14, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [224,3,3], formula: *f73, view: offset}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37C7E564"}
    y_zero_point: *x2
  expect: {shape: [9,224,3], digest: ff966dc6cab72c14642230b9cf4707f2441ed8005a47a92a87b5c47bb22f330b}
- id: qlinear_conv/layers/n17-c29to64-in4-k7-s2-d3-p9-bias-u8s8u8-z128.0.95-per-channel-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], pads: [9,9], dilations: [3]}
  inputs:
    x: {shape: [17,29,4], formula: *f65}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [64,29,7], dtype: int8, formula: *f69, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E00FDFF"}
    y_zero_point: &y34 {shape: [], data: "95"}
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: -17010, high: 17010}}
  out: *o1
  expect: {shape: [17,64,2], digest: "98657bf0b057dc2b8b7f20d7856042b2acee3ba3ee437e306b5a2da65c2be98f", ties: 52 73 366 112 465 63 516 124 600 92 882 96 969 122 1151 97 1300 92 1691 67 1800 85}
- id: qlinear_conv/layers/g4-c116to4-in8x4-k7x7-s3x5-d1x2-p3x6-bias-s8u8s8-zm8.125.m128-per-channel-zeros-x-padded-rows-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,5], pads: [3,6,3,6], dilations: [1,2], groups: 4}
  inputs:
    x: {shape: [1,116,8,4], formula: *f32, view: padded-rows}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-8"}
    w: {shape: [4,29,7,7], dtype: uint8, formula: *f54}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], dtype: uint8, formula: *f93}
    y_scale: {shape: [], dtype: float32, bits: "3E9F995D"}
    y_zero_point: *x3
    b: {shape: [4], dtype: int32, formula: {seed: 8, low: 157666, high: 315332}}
  out: *o10
  expect: {shape: [1,4,3,1], digest: "4db63c014dd5ddd5f4403b3dbadc789bfa69a20b52ba2526651e3a5d4335d2d7"}
- id: qlinear_conv/layers/c1to67-in4x79-k3x3-bias-s8s8s8-zm128.0.m128-w-channels-last-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,4,79], formula: *f18}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [67,1,3,3], formula: *f55, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37D91DDE"}
    y_zero_point: *x3
    b: {shape: [67], dtype: int32, formula: &f94 {seed: 7, low: 22, high: 44}}
  out: *o9
  expect: {shape: [1,67,2,77], digest: "7423446ffa93b46ff0c1d8dffc789fae6600ca41aa97c045a1ed8f20cd6eeb3c"}
- id: qlinear_conv/layers/n5-c64to3-in8x8-k3x3-s2x2-u8u8u8-z134.130.128-w-channel-slice-x-channels-last-y-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [5,64,8,8], formula: *f78, view: channels-last}
    x_scale: *x1
    x_zero_point: *x16
    w: {shape: [3,64,3,3], formula: &f95 {seed: 6, low: 5, high: 255}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3E947051"}
    y_zero_point: *x9
  out: *o6
  expect: {shape: [5,3,3,3], digest: d3840185046708e59ca140463d7bc7a513986afedda5fda82872482e1fbbeb21, ties: 66 126 99 105}
- id: qlinear_conv/layers/n16-c4to3-in67x1-k2x2-d3x3-p0x5to0x1-bias-u8s8u8-z105.0.0-per-channel-w-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,5,0,1], dilations: [3,3]}
  inputs:
    x: {shape: [16,4,67,1], formula: {seed: 7, low: 102, high: 108}}
    x_scale: *x1
    x_zero_point: &x22 {shape: [], data: "105"}
    w: {shape: [3,4,2,2], dtype: int8, formula: *f73, view: offset}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "37F39699"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: 14, high: 28}}
  out: *o1
  expect: {shape: [16,3,64,4], digest: "7333dc43b885fd7acc8701ea35c163542236752af0838d867ed0a15ac10270ce"}
- id: qlinear_conv/layers/n16-g2-c2to128-in19x3-k7x1-s2x2-d3x3-p0x4to0x0-bias-u8s8s8-z0.0.m128-w-channels-last-x-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,4,0,0], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [16,2,19,3], formula: *f16, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,1,7,1], dtype: int8, formula: *f10, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y35 {shape: [], dtype: float32, bits: "37A8822A"}
    y_zero_point: *y3
    b: {shape: [128], dtype: int32, formula: &f96 {seed: 5, low: 16, high: 32}}
  out: *o1
  expect: {shape: [16,128,1,4], digest: "2f94227614d7fd67f11ec5a834439392abbaa1bc1308c4c05df10541e7cf47ac"}
- id: qlinear_conv/layers/g2-c282to6-in78-k3-s2-d4-p4-bias-s8s8s8-z0.0.0-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [4,4], dilations: [4], groups: 2}
  inputs:
    x: {shape: [1,282,78], formula: *f70, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,141,3], formula: *f71}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DE97808"}
    y_zero_point: *x2
    b: {shape: [6], dtype: int32, formula: {seed: 11, low: -55827, high: 55827}}
  out: *o5
  expect: {shape: [1,6,39], digest: "407c523e154d3a7f659fb6bcdab7aa6d629cbebbf928848f9011e162ceab5fc6"}
- id: qlinear_conv/layers/n3-g16-c16to16-in3x132-k6x6-s2x1-p1x1to2x1-bias-u8u8u8-z128.130.145-per-channel-zeros-w-channels-last-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,1,2,1], groups: 16}
  inputs:
    x: {shape: [3,16,3,132], formula: *f42, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [16,1,6,6], formula: *f77, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], formula: &f97 {seed: 4, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "39369E6D"}
    y_zero_point: *y25
    b: {shape: [16], dtype: int32, formula: {seed: 6, low: -26, high: 26}}
  expect: {shape: [3,16,1,129], digest: a4d68eb238a988777604d824cb99111d2fbec286caa6ef2e835cc59b9e727bf7}
- id: qlinear_conv/layers/n8-c64to70-in31-k1-p5-bias-s8u8s8-zm128.130.0-per-channel-zeros
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [5,5]}
  inputs:
    x: {shape: [8,64,31], formula: *f68}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [70,64,1], dtype: uint8, formula: &f98 {seed: 3, low: 5, high: 255}}
    w_scale: {shape: [70], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [70], dtype: uint8, formula: *f97}
    y_scale: {shape: [], dtype: float32, bits: "3EEE0B29"}
    y_zero_point: *x2
    b: {shape: [70], dtype: int32, formula: {seed: 6, low: -73135, high: 73135}}
  out: *o1
  expect: {shape: [8,70,41], digest: a8f5691f49aefcb06aee0c844baef4de0a05f97ee40312bc7970492e51e53bbe, ties: 2022 -12 4187 -49 6838 10 6995 -30 8805 -15 18220 50 19504 22 19587 4 22168 18 22292 -11 22830 -51}
- id: qlinear_conv/layers/n16-c1to3-in65x8-k4x4-s1x2-d4x2-p2x1to2x2-s8s8s8-zm128.0.14-per-channel-w-transposed-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,2], pads: [2,1,2,2], dilations: [4,2]}
  inputs:
    x: {shape: [16,1,65,8], formula: *f20, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,4,4], formula: *f21, view: transposed}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D996DFD"}
    y_zero_point: &y36 {shape: [], data: "14"}
  out: *o4
  expect: {shape: [16,3,57,3], digest: "8d88315f16d7f2855aa3a67c9b9b7eb1012bf5d8c35cbe595875f374bc45a3ca", ties: 418 -6 442 -1 942 28 1926 30 2048 4 2248 8 2295 1 3744 18 4435 -43 4833 -23 4844 4 5106 9 5161 10 5313 -1 6340 -70 6839 -14 7138 8 7268 -10}
- id: qlinear_conv/layers/c140to4-in1x264-k1x1-s2x1-d3x3-p1x0to1x4-u8u8u8-z0.125.110
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,0,1,4], dilations: [3,3]}
  inputs:
    x: {shape: [1,140,1,264], formula: &f99 {seed: 7, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,140,1,1], formula: &f100 {seed: 8, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: &w12 {shape: [], data: "125"}
    y_scale: *y4
    y_zero_point: &y37 {shape: [], data: "110"}
  expect: {shape: [1,4,2,268], digest: "475021ac829a18a36d67abe2ef24eb614329c5be924db99b2ec087bbbbab068c"}
- id: qlinear_conv/layers/c32to1-in12x66-k3x3-u8s8u8-z166.0.128
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [1,32,12,66], formula: &f101 {seed: 1, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x13
    w: {shape: [1,32,3,3], dtype: int8, formula: &f102 {seed: 2, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DB983DE"}
    y_zero_point: *x9
  out: *o1
  expect: {shape: [1,1,10,64], digest: "952f7e76a5903b203c87ea1b54cd8bc5c9de3402d29890caf7fd9ef832b7990d", ties: 370 152}
- id: qlinear_conv/layers/c64to1-in9x61-k1x4-p0x1-bias-u8u8s8-z0.121.m128-per-channel-zeros-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a23 {pads: [0,1,0,1]}
  inputs:
    x: {shape: [1,64,9,61], formula: *f64, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,1,4], formula: &f103 {seed: 5, low: 0, high: 242}, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f30}
    y_scale: {shape: [], dtype: float32, bits: "3E1032A5"}
    y_zero_point: *y3
    b: {shape: [1], dtype: int32, formula: {seed: 8, low: 164320, high: 328640}}
  out: *o5
  expect: {shape: [1,1,9,60], digest: "86ff9ebf21671195e45ba4870b3ba13289df453734923809e175e46b6deb4ad2"}
- id: qlinear_conv/layers/c64to37-in3-k5-s3-d3-p6-bias-u8u8u8-z0.133.128-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3], pads: [6,6], dilations: [3]}
  inputs:
    x: {shape: [1,64,3], formula: *f101, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [37,64,5], formula: &f104 {seed: 2, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3E3069EB"}
    y_zero_point: *x9
    b: {shape: [37], dtype: int32, formula: {seed: 5, low: -90767, high: 90767}}
  expect: {shape: [1,37,1], digest: "86c466e36ce325c7159e3f967d8955f6a684eddbf4c99c0381fa885ebc5dbe3e"}
- id: qlinear_conv/layers/c79to3-in1x29-k5x5-p2x2-bias-s8s8s8-z0.0.m128-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a24 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,79,1,29], formula: &f105 {seed: 5, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,79,5,5], formula: *f79}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E387D28"}
    y_zero_point: *x3
    b: {shape: [3], dtype: int32, formula: {seed: 9, low: 108356, high: 216712}}
  out: *o4
  expect: {shape: [1,3,1,29], digest: "4ae9fcbe6f0bae819f003a5e3d3a1817a6bf1e87bafbf9e49f8b47fb7427b3da"}
- id: qlinear_conv/layers/g9-c9to9-in14x53-k3x7-d4x4-p2x2to1x1-bias-s8u8s8-zm12.121.0-w-transposed-x-channel-slice-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,2,1,1], dilations: [4,4], groups: 9}
  inputs:
    x: {shape: [1,9,14,53], formula: {seed: 2, low: -15, high: -9}, view: channel-slice}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-12"}
    w: {shape: [9,1,3,7], dtype: uint8, formula: *f43, view: transposed}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "382AE0FE"}
    y_zero_point: *x2
    b: {shape: [9], dtype: int32, formula: &f106 {seed: 6, low: -16, high: 16}}
  out: *o8
  expect: {shape: [1,9,9,32], digest: "75e97108ff9a842350059644ae02cfe7f8735f0806661853ce5431e4ad89e81a"}
- id: qlinear_conv/layers/g3-c204to48-in8x8-k1x1-p2x4-bias-s8s8u8-zm1.0.0-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,4,2,4], groups: 3}
  inputs:
    x: {shape: [1,204,8,8], formula: *f105}
    x_scale: *x1
    x_zero_point: &x23 {shape: [], data: "-1"}
    w: {shape: [48,68,1,1], formula: *f79, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D9375C9"}
    y_zero_point: *y8
    b: {shape: [48], dtype: int32, formula: {seed: 9, low: 25814, high: 51628}}
  expect: {shape: [1,48,12,16], digest: b96f62edac445d2402afbed7a980b9707ed22671dd48eba23546d332720eec01, ties: 2187 81 7241 92 7783 80}
- id: qlinear_conv/layers/n3-g2-c2to264-in3x8-k3x9-p0x3to0x0-bias-u8u8u8-z107.133.0-w-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,3,0,0], groups: 2}
  inputs:
    x: {shape: [3,2,3,8], formula: {seed: 6, low: 104, high: 110}}
    x_scale: *x1
    x_zero_point: &x24 {shape: [], data: "107"}
    w: {shape: [264,1,3,9], formula: &f107 {seed: 7, low: 130, high: 136}, view: stepped}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "383A54DB"}
    y_zero_point: *x2
    b: {shape: [264], dtype: int32, formula: &f108 {seed: 10, low: 38, high: 76}}
  out: *o1
  expect: {shape: [3,264,1,3], digest: "543d0349482196591732b0d3a231a1dc80cee6b56f691f15beed9bf500a315b5"}
- id: qlinear_conv/layers/n16-c12to1-in64-k5-s3-p1to2-u8u8u8-z168.121.128-per-channel-zeros-w-channels-last-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3], pads: [1,2]}
  inputs:
    x: {shape: [16,12,64], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: &x25 {shape: [], data: "168"}
    w: {shape: [1,12,5], formula: &f109 {seed: 4, low: 0, high: 242}, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: &f110 {seed: 5, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3DD3D50F"}
    y_zero_point: *x9
  out: *o9
  expect: {shape: [16,1,21], digest: "1763bb917635d26aabf69c715a932d2def8bb41d42a1af4e818e0ef35349479a"}
- id: qlinear_conv/layers/c4to1-in4x131-k5x5-p2x2-u8u8u8-z128.130.92-w-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [1,4,4,131], formula: *f78}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [1,4,5,5], formula: *f95, view: offset}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3DF72F21"}
    y_zero_point: &y38 {shape: [], data: "92"}
  out: *o1
  expect: {shape: [1,1,4,131], digest: d1e94bc0bc89b84647385ce7b7b131359d89a111ff70884163a2126635ad67cf}
- id: qlinear_conv/layers/g2-c64to2-in9x9x9-k5x5x5-d2x2x2-u8u8u8-z0.133.128-per-channel-x-channels-last-y-transposed
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,64,9,9,9], formula: *f65, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,32,5,5,5], formula: &f111 {seed: 3, low: 11, high: 255}}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], patterns: &p18 {first: "85", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3F76AAA1"}
    y_zero_point: *x9
  out: *o3
  expect: {shape: [1,2,1,1,1], data: 139 255}
- id: qlinear_conv/layers/g16-c16to16-in34x18-k3x3-p1x0to0x0-bias-s8s8s8-zm128.0.m128-per-channel-w-stepped-x-channels-last-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0,0,0], groups: 16}
  inputs:
    x: {shape: [1,16,34,18], formula: *f91, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,3,3], formula: *f14, view: stepped}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "384C432E"}
    y_zero_point: *x3
    b: {shape: [16], dtype: int32, formula: {seed: 10, low: 26, high: 52}}
  out: *o12
  expect: {shape: [1,16,33,16], digest: "571a21c1c949c53dec67c374e533c8c1a2f5dfa79e74e43a779553deedd5393a"}
- id: qlinear_conv/layers/c8to16-in49x49-k3x3-s2x2-p1x1-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a25 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,8,49,49], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,8,3,3], formula: *f21, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E518238"}
    y_zero_point: *x3
    b: {shape: [16], dtype: int32, formula: {seed: 7, low: 102836, high: 205672}}
  out: *o4
  expect: {shape: [1,16,25,25], digest: "277659f2e3ed8696e87b40a79eca67770f356704766bb4c6d3c5297124edb744", ties: 697 -76 900 -78 1773 -42 2096 14 3007 -61 3584 7 5441 16 5793 -71 6163 -89 9567 121 9576 25}
- id: qlinear_conv/layers/c4to271-in15x15-k3x3-s4x4-p1x1-bias-u8u8u8-z0.130.0-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,4,15,15], formula: *f74}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [271,4,3,3], formula: *f24}
    w_scale: {shape: [271], dtype: float32, patterns: &p19 {first: "3B87958B", step: "1A41A", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [271], formula: &f112 {seed: 7, low: 126, high: 134}}
    y_scale: *y16
    y_zero_point: *x2
    b: {shape: [271], dtype: int32, formula: {seed: 9, low: 324, high: 648}}
  expect: {shape: [1,271,4,4], digest: "921cb316dfe20cd572cfc33751bb3103ebdda99a5eaad343a2b411940211b0c3"}
- id: qlinear_conv/layers/n16-g16-c16to16-in1x45-k3x3-s2x2-p1x1-bias-u8s8s8-z139.m7.0-x-transposed-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [16,16,1,45], formula: {seed: 7, low: 136, high: 142}, view: transposed}
    x_scale: *x1
    x_zero_point: &x26 {shape: [], data: "139"}
    w: {shape: [16,1,3,3], dtype: int8, formula: &f113 {seed: 8, low: -10, high: -4}}
    w_scale: *w1
    w_zero_point: &w13 {shape: [], dtype: int8, data: "-7"}
    y_scale: &y39 {shape: [], dtype: float32, bits: "378EF9E2"}
    y_zero_point: *w2
    b: {shape: [16], dtype: int32, formula: {seed: 11, low: -6, high: 6}}
  out: *o5
  expect: {shape: [16,16,1,23], digest: "877b39c4c7cf8907b7126d384b9f88ccd6b3523fe4aa2093210ac3b503ff060c"}
- id: qlinear_conv/layers/n16-c32to1-in8x8-k4x3-s4x2-p1x1to2x1-bias-u8s8u8-z0.0.91-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,2], pads: [1,1,2,1]}
  inputs:
    x: {shape: [16,32,8,8], formula: *f99, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,32,4,3], dtype: int8, formula: *f71, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E4E55AD"}
    y_zero_point: &y40 {shape: [], data: "91"}
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: -112066, high: 112066}}
  expect: {shape: [16,1,2,4], digest: bcc247a1b676d3a83207349008052434737f346e7592367d5e5925fef919b250}
- id: qlinear_conv/layers/n16-g48-c48to48-in2x4-k2x2-s2x2-bias-u8s8u8-z0.0.91-w-channel-slice-x-channel-slice-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a26 {strides: [2,2], groups: 48}
  inputs:
    x: {shape: [16,48,2,4], formula: *f51, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,2,2], dtype: int8, formula: *f9, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37EB991C"}
    y_zero_point: *y40
    b: {shape: [48], dtype: int32, formula: &f114 {seed: 4, low: -10, high: 10}}
  out: *o5
  expect: {shape: [16,48,1,2], digest: "26563442b6d5556f2231d2c03df8915ba2b63ea9c511b7fb5b6964d362f0e4f3"}
- id: qlinear_conv/layers/c16to64-in2x268-k1x1-u8s8u8-z0.0.150-w-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [1,16,2,268], formula: &f115 {seed: 6, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,16,1,1], dtype: int8, formula: *f14, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3834B451"}
    y_zero_point: *x20
  out: *o5
  expect: {shape: [1,64,2,268], digest: "188b1df543ddc87c069869ffcc1ae8796e628ca23f96e802d0ed3c0116eb6ad9"}
- id: qlinear_conv/layers/n3-c8to8-in14x40-k1x9-s3x1-d2x1-s8s8s8-zm128.0.0-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,1], dilations: [2,1]}
  inputs:
    x: {shape: [3,8,14,40], formula: *f32, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,8,1,9], formula: *f33}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DBEDC0D"}
    y_zero_point: *x2
  out: *o4
  expect: {shape: [3,8,5,32], digest: f66b99ae9114ca01f0b090f75fe2a764b9a36ca8aafc6262366de6cfcf48deef, ties: 289 -47 369 -33 554 82 1045 24 1275 8 1882 61 2716 -28 2992 -39 3125 37 3738 3}
- id: qlinear_conv/layers/n16-g48-c48to576-in1x3x3-k1x3x3-s3x3x3-p0x1x1-bias-u8s8u8-z0.0.123-w-offset-x-stepped-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [0,1,1,0,1,1], groups: 48}
  inputs:
    x: {shape: [16,48,1,3,3], formula: *f53, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [576,1,1,3,3], dtype: int8, formula: *f26, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37B529C4"}
    y_zero_point: &y41 {shape: [], data: "123"}
    b: {shape: [576], dtype: int32, formula: {seed: 6, low: -9, high: 9}}
  out: *o5
  expect: {shape: [16,576,1,1,1], digest: f6a50284b644190d7b0e80086e48b7efe34ef0b1300c3c0b870709a7d9cf03c8}
- id: qlinear_conv/layers/n17-c44to64-in1x3-k1x1-s4x4-bias-s8s8s8-zm128.5.m30-per-channel-zeros-w-channels-last-x-offset-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [17,44,1,3], formula: *f15, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,44,1,1], formula: &f116 {seed: 2, low: 2, high: 8}, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], formula: &f117 {seed: 3, low: 1, high: 9}}
    y_scale: *y16
    y_zero_point: &y42 {shape: [], data: "-30"}
    b: {shape: [64], dtype: int32, formula: {seed: 5, low: -182, high: 182}}
  out: *o5
  expect: {shape: [17,64,1,1], digest: "1f0d3a388a864fdadc4dfc53adee39aac660b647101f57086544f526a021f406"}
- id: qlinear_conv/layers/n3-g33-c33to33-in1x141-k1x1-bias-u8s8u8-z0.5.111-w-channels-last-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a17
  inputs:
    x: {shape: [3,33,1,141], formula: *f74, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,1,1], dtype: int8, formula: {seed: 6, low: 2, high: 8}, view: channels-last}
    w_scale: *w1
    w_zero_point: &w14 {shape: [], dtype: int8, data: "5"}
    y_scale: *y4
    y_zero_point: &y43 {shape: [], data: "111"}
    b: {shape: [33], dtype: int32, formula: &f118 {seed: 9, low: -4, high: 4}}
  out: *o1
  expect: {shape: [3,33,1,141], digest: "5ded65ad1b6bdc84c6aea1d0fcdcffe07dd79e4c4d38b11b418ab6345d33a6e1"}
- id: qlinear_conv/layers/n8-c32to71-in25-k3-s2-d2-p2-u8u8u8-z0.130.161-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], pads: [2,2], dilations: [2]}
  inputs:
    x: {shape: [8,32,25], formula: *f99, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [71,32,3], formula: &f119 {seed: 8, low: 5, high: 255}}
    w_scale: {shape: [71], dtype: float32, patterns: &p20 {first: "3B87958B", step: "5D174", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [71], formula: &f120 {seed: 9, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "3F0C25C8"}
    y_zero_point: &y44 {shape: [], data: "161"}
  out: *o4
  expect: {shape: [8,71,13], digest: "8f86587b0ead8913dbfde6009840bc691f56919a510181659d3d988d012b3a77", ties: 801 244 2832 136 4825 163 5420 164 6360 168}
- id: qlinear_conv/layers/n16-g2-c534to92-in1x1-k1x1-bias-u8s8u8-z0.0.151-per-channel-w-channels-last-x-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [16,534,1,1], formula: *f3, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [92,267,1,1], dtype: int8, formula: *f21, view: channels-last}
    w_scale: {shape: [92], dtype: float32, patterns: *p14}
    w_zero_point: {shape: [92], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F26051A"}
    y_zero_point: &y45 {shape: [], data: "151"}
    b: {shape: [92], dtype: int32, formula: {seed: 7, low: -94478, high: 94478}}
  expect: {shape: [16,92,1,1], digest: b8c2d138669611a5384df37a8a36f5563cb182c02eeca3581fbf714e0af96768, ties: 605 179 647 132 929 130}
- id: qlinear_conv/layers/g16-c16to16-in1x1x64-k4x4x4-s2x2x2-p2x2x2to1x1x1-s8u8s8-zm34.121.0-per-channel-zeros
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [2,2,2,1,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,1,1,64], formula: *f70}
    x_scale: *x1
    x_zero_point: &x27 {shape: [], data: "-34"}
    w: {shape: [16,1,4,4,4], dtype: uint8, formula: &f121 {seed: 8, low: 0, high: 242}}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], dtype: uint8, formula: &f122 {seed: 9, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3D69D503"}
    y_zero_point: *x2
  expect: {shape: [1,16,1,1,32], digest: da0972e135711eeff61af7ecc4f9614c9290d9a3e27d5b972ad431df7b8b5377}
- id: qlinear_conv/layers/n3-c133to64-in32-k1-bias-s8s8s8-zm128.5.10-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [3,133,32], formula: *f68}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,133,1], formula: *f66}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "3DFA9DEB"}
    y_zero_point: &y46 {shape: [], data: "10"}
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: -53942, high: 53942}}
  out: *o5
  expect: {shape: [3,64,32], digest: a44b7dddbc3d0119c5536a192463918fe660d679189d9ceed9f028c48f614566, ties: 511 -61 1935 105 2988 51 4328 5 4656 80 4872 1}
- id: qlinear_conv/layers/g2-c128to6-in13x39-k1x1-s2x2-bias-s8s8s8-zm128.0.m128-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,128,13,39], formula: *f105}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [6,64,1,1], formula: *f79, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DAADDD7"}
    y_zero_point: *x3
    b: {shape: [6], dtype: int32, formula: {seed: 9, low: 87260, high: 174520}}
  out: *o5
  expect: {shape: [1,6,7,20], digest: e38bb622d0300139967ec33394922d2ae7976681524cb28ff1aa59ca8974d1b9, ties: 200 -4 696 61}
- id: qlinear_conv/layers/g2-c2to2-in71x71-k1x1-s2x2-bias-u8u8s8-z128.133.0-per-channel-zeros-w-channels-last-x-stepped-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [1,2,71,71], formula: &f123 {seed: 5, low: 125, high: 131}, view: stepped}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [2,1,1,1], formula: &f124 {seed: 6, low: 130, high: 136}, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], formula: &f125 {seed: 7, low: 129, high: 137}}
    y_scale: &y47 {shape: [], dtype: float32, bits: "37B91566"}
    y_zero_point: *w2
    b: {shape: [2], dtype: int32, formula: &f126 {seed: 9, low: -5, high: 5}}
  out: *o10
  expect: {shape: [1,2,36,36], digest: d13866826d18915e1a18eee1547dcf5ef54a3d244e0902bf532314b2e7f277ef}
- id: qlinear_conv/layers/n16-g48-c48to48-in4x4-k1x1-s3x3-u8u8u8-z0.125.163-per-channel-zeros-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 48}
  inputs:
    x: {shape: [16,48,4,4], formula: *f115, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,1], formula: &f127 {seed: 7, low: 122, high: 128}}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], formula: &f128 {seed: 8, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "384310C5"}
    y_zero_point: &y48 {shape: [], data: "163"}
  out: *o1
  expect: {shape: [16,48,2,2], digest: "5285800c7b521c48e6933f115f75ce66ca101bf86ff4cbeea590a67e83bada8e"}
- id: qlinear_conv/layers/n3-c47to192-in37-k1-s4-d6-p1to8-bias-u8s8u8-z128.0.0-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4], pads: [1,8], dilations: [6]}
  inputs:
    x: {shape: [3,47,37], formula: &f129 {seed: 7, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [192,47,1], dtype: int8, formula: *f73}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38833DFF"}
    y_zero_point: *x2
    b: {shape: [192], dtype: int32, formula: {seed: 11, low: 52, high: 104}}
  out: *o5
  expect: {shape: [3,192,12], digest: "2b5f57dc69ebe0e59d645249fb12408cb9cdb8e8b3ef07d94ba37a6a45e51392"}
- id: qlinear_conv/layers/n16-c1to8-in4x3x61-k5x5x5-s2x1x2-p0x1x0to1x1x1-s8s8s8-z0.0.13-per-channel-w-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1,2], pads: [0,1,0,1,1,1]}
  inputs:
    x: {shape: [16,1,4,3,61], formula: *f20}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,1,5,5,5], formula: *f21, view: offset}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DAF51DE"}
    y_zero_point: &y49 {shape: [], data: "13"}
  expect: {shape: [16,8,1,1,29], digest: "970c17cf9fa1dec91594f3e6e957a7c45f739883944c9466743d0c95a3a94df8", ties: 163 68 1224 49 2120 35 2133 -15 2238 68 2378 76 3359 -31 3372 14 3627 60}
- id: qlinear_conv/layers/n3-c28to31-in8x8-k1x1-u8u8s8-z0.125.9-y-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [3,28,8,8], formula: &f130 {seed: 3, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,28,1,1], formula: &f131 {seed: 4, low: 122, high: 128}}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3851CCD3"}
    y_zero_point: &y50 {shape: [], dtype: int8, data: "9"}
  out: *o2
  expect: {shape: [3,31,8,8], digest: "90d0a5ac8095e6285d6a236c4e5be45d0eaae092537f9bd1a86d07fe0bd3cacb"}
- id: qlinear_conv/layers/n3-c4to45-in3x3x64-k3x3x3-s3x3x3-s8s8u8-z0.0.113
  clauses: *c4
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [3,4,3,3,64], formula: *f86}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [45,4,3,3,3], formula: *f102}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D8254C1"}
    y_zero_point: {shape: [], dtype: uint8, data: "113"}
  expect: {shape: [3,45,1,1,21], digest: "81086a9e8723f987cf924cdca731c3d3bac1b5d12bdd06bb4ffc34a70cc42b02", ties: 992 168 2194 39}
- id: qlinear_conv/layers/c64to17-in68x8-k1x7-s2x2-p0x2to0x3-bias-u8s8u8-z108.m3.94-per-channel-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,2,0,3]}
  inputs:
    x: {shape: [1,64,68,8], formula: *f3}
    x_scale: *x1
    x_zero_point: &x28 {shape: [], data: "108"}
    w: {shape: [17,64,1,7], dtype: int8, formula: &f132 {seed: 4, low: -63, high: 57}}
    w_scale: {shape: [17], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [17], dtype: int8, patterns: &p21 {first: FD, step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3EB96A52"}
    y_zero_point: *x4
    b: {shape: [17], dtype: int32, formula: {seed: 7, low: -51310, high: 51310}}
  out: *o2
  expect: {shape: [1,17,34,4], digest: eab7ebe2b76b82ec314ee4fa9bdf955ced7cbcff2e70458166f1fc1fca54413d, ties: 1764 146 2177 87}
- id: qlinear_conv/layers/n8-c64to1-in4x16-k4x4-s4x4-bias-u8u8u8-z0.121.118-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [8,64,4,16], formula: *f99, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,4,4], formula: *f121, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3F0E0B50"}
    y_zero_point: &y51 {shape: [], data: "118"}
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: -382931, high: 382931}}
  out: *o4
  expect: {shape: [8,1,1,4], digest: f84434741ed90b8ea77c2cb22122510e7b4908fbaf0037e57a2a93aaefe67c00}
- id: qlinear_conv/layers/c64to4-in8x80-k2x2-d3x3-p1x1-s8s8s8-zm128.m7.0-x-channels-last-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], dilations: [3,3]}
  inputs:
    x: {shape: [1,64,8,80], formula: *f70, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,64,2,2], formula: &f133 {seed: 8, low: -63, high: 49}}
    w_scale: *w1
    w_zero_point: &w15 {shape: [], data: "-7"}
    y_scale: {shape: [], dtype: float32, bits: "3E0925FB"}
    y_zero_point: *x2
  out: &o13 {view: transposed, fill: finite}
  expect: {shape: [1,4,7,79], digest: "643434ff4f048195be40758c32320ee5549b2544e633c278832d37e7008ab515", ties: 967 -23 1616 29}
- id: qlinear_conv/layers/c29to3-in5x266-k4x4-s2x2-s8s8s8-zm128.0.m15-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,29,5,266], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,29,4,4], formula: *f21, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E6D0296"}
    y_zero_point: &y52 {shape: [], data: "-15"}
  out: *o5
  expect: {shape: [1,3,1,132], digest: "9c33f637ee5198b216443e615e3da0f54dfd615bd809f9c2334353c8d6677d65"}
- id: qlinear_conv/layers/n8-g2-c128to72-in5-k3-s2-p1-bias-u8s8s8-z114.0.0-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], pads: [1,1], groups: 2}
  inputs:
    x: {shape: [8,128,5], formula: *f99, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [72,64,3], dtype: int8, formula: *f71}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D91BB99"}
    y_zero_point: *w2
    b: {shape: [72], dtype: int32, formula: {seed: 11, low: -33578, high: 33578}}
  out: *o7
  expect: {shape: [8,72,3], digest: "9bce6db4b5cd936f34c4b9f396fcef4bcb8dd9f81559e5dbb8de9413d979a139"}
- id: qlinear_conv/layers/g9-c9to9-in67x8-k3x4-p1x1to1x2-s8u8s8-z0.121.0-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,2], groups: 9}
  inputs:
    x: {shape: [1,9,67,8], formula: *f10, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,4], dtype: uint8, formula: *f43, view: channels-last}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "37E9F5FD"}
    y_zero_point: *x2
  expect: {shape: [1,9,67,8], digest: e0274feeea2ad15ebaa8d0137efc004ca1e5ad017b12963f3f8621b925f8daa1}
- id: qlinear_conv/layers/c32to28-in5x5-k5x5-s8s8s8-zm128.0.0-per-channel
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [1,32,5,5], formula: *f86}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [28,32,5,5], formula: *f102}
    w_scale: {shape: [28], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [28], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F09A29B"}
    y_zero_point: *x2
  expect: {shape: [1,28,1,1], digest: b6502e93a9c197e2f29e586264a1d5fb8fd4451a25cab5d9502b23fb8fad9ab1}
- id: qlinear_conv/layers/c1to31-in66x32-k3x3-s2x2-p1x0to1x1-bias-u8s8s8-z106.0.m128-w-offset-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,0,1,1]}
  inputs:
    x: {shape: [1,1,66,32], formula: &f134 {seed: 6, low: 103, high: 109}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x29 {shape: [], data: "106"}
    w: {shape: [31,1,3,3], dtype: int8, formula: *f14, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37E61430"}
    y_zero_point: *y3
    b: {shape: [31], dtype: int32, formula: &f135 {seed: 10, low: 24, high: 48}}
  expect: {shape: [1,31,33,16], digest: "56d4cee36886536517fb430161ff190401c14a7b5be49f21bb149dd9a6a46b77"}
- id: qlinear_conv/layers/c64to45-in1x25x19-k1x1x1-s3x1x3-s8s8s8-zm128.0.0-w-transposed-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: &a27 {strides: [3,1,3]}
  inputs:
    x: {shape: [1,64,1,25,19], formula: *f105, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [45,64,1,1,1], formula: *f79, view: transposed}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DBE053C"}
    y_zero_point: *x2
  out: *o1
  expect: {shape: [1,45,1,25,7], digest: "5963c3536a52a924a51859e0c581f3af613599c53a4755520c393de342b95492", ties: 235 -9 276 -46 667 10 738 -22 1834 7 2598 -21 4988 25 5733 -15 5843 51 5970 45 7108 -46 7136 -69 7229 -117 7358 17 7480 35 7545 -16}
- id: qlinear_conv/layers/n3-c1to16-in32x32-k3x3-s4x1-d2x2-bias-u8u8u8-z0.121.0-per-channel-zeros-x-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,1], dilations: [2,2]}
  inputs:
    x: {shape: [3,1,32,32], formula: *f51, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,3,3], formula: &f136 {seed: 1, low: 118, high: 124}}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], formula: &f137 {seed: 2, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "39293580"}
    y_zero_point: *x2
    b: {shape: [16], dtype: int32, formula: {seed: 4, low: 92, high: 184}}
  expect: {shape: [3,16,7,28], digest: "123524b296c67edb93c2d3c9a8b16ca248c1e7f7766e89e735de00fedf2e3d1e"}
- id: qlinear_conv/layers/n8-c1to3-in28x28-k3x3-p1x1-s8s8s8-zm128.0.m13-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [8,1,28,28], formula: *f91, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,3,3], formula: *f14}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37D74248"}
    y_zero_point: &y53 {shape: [], data: "-13"}
  out: *o1
  expect: {shape: [8,3,28,28], digest: "366a3143db195b1f5261787c24ab26ec2446630b919c600500382afbd28d6df9"}
- id: qlinear_conv/layers/c12to1-in5x4x80-k4x4x4-bias-s8s8s8-zm128.m7.m128-per-channel-zeros-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,12,5,4,80], formula: *f5, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,12,4,4,4], formula: &f138 {seed: 7, low: -63, high: 49}}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: &f139 {seed: 8, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "3E580886"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: 183110, high: 366220}}
  expect: {shape: [1,1,2,1,77], digest: "566f454416287e852b97eb341e877eb5fb44210e2c9231152678fdb021e7fdc5"}
- id: qlinear_conv/layers/g39-c39to39-in68x3-k3x3-s3x3-u8u8u8-z0.130.133-per-channel-zeros-w-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 39}
  inputs:
    x: {shape: [1,39,68,3], formula: *f74}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [39,1,3,3], formula: *f24, view: channels-last}
    w_scale: {shape: [39], dtype: float32, patterns: &p22 {first: "3B87958B", step: AAAAA, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [39], formula: *f112}
    y_scale: {shape: [], dtype: float32, bits: "39229D9E"}
    y_zero_point: *w4
  expect: {shape: [1,39,22,1], digest: ce9368fcf11387ae9c30dd53f0bb69050772529c1f76710056a04e8af3cda881}
- id: qlinear_conv/layers/n3-c47to3-in64-k3-s4-p1-u8s8s8-z128.0.0-per-channel-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: &a28 {strides: [4], pads: [1,1]}
  inputs:
    x: {shape: [3,47,64], formula: *f64, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [3,47,3], dtype: int8, formula: *f33, view: channel-slice}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DCE1761"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [3,3,16], digest: fb35b89d8b90d2b12cfaec922477fdd5fb3657109de90b707693678a8d31fbb9}
- id: qlinear_conv/layers/c141to3-in1x64-k3x4-s2x1-p1x1-bias-s8s8s8-zm128.0.m128-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: &a29 {strides: [2,1], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,141,1,64], formula: *f70}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,141,3,4], formula: *f71}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E47CEFF"}
    y_zero_point: *x3
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: 185006, high: 370012}}
  out: *o9
  expect: {shape: [1,3,1,63], digest: "69542fae47ead66e02658abeb75b48f2511eb378083714e9c5f4cba7ab4f8f1d", ties: 144 53}
- id: qlinear_conv/layers/n3-c23to3-in6x70-k3x3-s2x1-d4x6-p3x3to0x3-bias-u8u8u8-z142.125.0-per-channel-zeros-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [3,3,0,3], dilations: [4,6]}
  inputs:
    x: {shape: [3,23,6,70], formula: *f99}
    x_scale: *x1
    x_zero_point: &x30 {shape: [], data: "142"}
    w: {shape: [3,23,3,3], formula: *f100, view: stepped}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: &f140 {seed: 9, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "3E624296"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: 123790, high: 247580}}
  out: *o5
  expect: {shape: [3,3,1,64], digest: a68a6680b55beff7e81ff9e28ecadae4c0e6def16ef08552e3780c27f6095a5d, ties: 9 79 354 124}
- id: qlinear_conv/layers/g8-c8to8-in271-k1-bias-u8u8u8-z0.121.166-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: &a30 {groups: 8}
  inputs:
    x: {shape: [1,8,271], formula: *f51}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,1,1], formula: *f136}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], formula: *f137}
    y_scale: *y18
    y_zero_point: *x13
    b: {shape: [8], dtype: int32, formula: *f48}
  expect: {shape: [1,8,271], digest: "1cf13c257c8c7b371b8e71bd39837bf78a4220c10885638914af252aa2420996"}
- id: qlinear_conv/layers/n17-c1to3-in8x128-k1x9-s4x4-p8x0to2x2-s8s8s8-zm128.0.3-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [8,0,2,2]}
  inputs:
    x: {shape: [17,1,8,128], formula: *f18}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,1,9], formula: *f55}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382ECB18"}
    y_zero_point: &y54 {shape: [], data: "3"}
  out: *o1
  expect: {shape: [17,3,5,31], digest: "96552272fb8b549131e26588c1b4aeffeb7c5414229f7af395e17d785a8d9992"}
- id: qlinear_conv/layers/n3-c32to64-in8-k8-bias-u8s8u8-z0.0.0-w-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [3,32,8], formula: *f8}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,32,8], dtype: int8, formula: *f6, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E3E39A6"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 10, low: 170140, high: 340280}}
  out: *o7
  expect: {shape: [3,64,1], digest: "731c72e176117ef9c4f924b02c7eabafaf0190ce0b3c4bc2399dc24484cfd52d", ties: 41 137}
- id: qlinear_conv/layers/n16-g8-c8to8-in8x8-k1x1-s8u8u8-z33.130.128-per-channel-w-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [16,8,8,8], formula: {seed: 2, low: 30, high: 36}}
    x_scale: *x1
    x_zero_point: &x31 {shape: [], data: "33"}
    w: {shape: [8,1,1,1], dtype: uint8, formula: *f77, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], dtype: uint8, patterns: *p11}
    y_scale: *y18
    y_zero_point: *y2
  out: *o5
  expect: {shape: [16,8,8,8], digest: "913e1bc27518f2e32ec511f2238312a834c205496396cd39754c6a63cf7ef261"}
- id: qlinear_conv/layers/n8-c4to64-in20x20-k7x7-d4x4-p2x2to3x3-bias-u8s8u8-z128.0.0-per-channel-w-channels-last-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,2,3,3], dilations: [4,4]}
  inputs:
    x: {shape: [8,4,20,20], formula: *f65, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [64,4,7,7], dtype: int8, formula: *f69, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E0F8916"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: 53056, high: 106112}}
  out: *o12
  expect: {shape: [8,64,1,1], digest: "12a6ccbd76a06e87a34574c671db2fb06ff2187e5d11480d98ea3d20292dc0a1", ties: 63 54 77 115}
- id: qlinear_conv/layers/c4to1-in3x8x64-k1x1x1-bias-s8s8s8-zm128.0.0-per-channel-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,4,3,8,64], formula: *f22}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,4,1,1,1], formula: *f13}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: *y4
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: -7, high: 7}}
  out: *o5
  expect: {shape: [1,1,3,8,64], digest: "088da1110b64e4db83d64ba7349f371051969ab6e4eb409c84b4a4ca83c9c565"}
- id: qlinear_conv/layers/c1to25-in40x13-k7x7-p3x3-bias-u8u8u8-z0.133.0-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [1,1,40,13], formula: *f51, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [25,1,7,7], formula: &f141 {seed: 1, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "389B8BD8"}
    y_zero_point: *x2
    b: {shape: [25], dtype: int32, formula: &f142 {seed: 4, low: 60, high: 120}}
  expect: {shape: [1,25,40,13], digest: "13ccae6bdf912b10eecd9202e12929ab5ee21bcde73a678b0d6f60bb79820431"}
- id: qlinear_conv/layers/n3-c1to29-in14x13x13-k4x3x4-d3x3x3-bias-u8u8u8-z0.121.0-w-channels-last-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: &a31 {dilations: [3,3,3]}
  inputs:
    x: {shape: [3,1,14,13,13], formula: *f64, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [29,1,4,3,4], formula: *f103, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3E215E7F"}
    y_zero_point: *x2
    b: {shape: [29], dtype: int32, formula: {seed: 8, low: 133870, high: 267740}}
  expect: {shape: [3,29,5,7,4], digest: f734e4fab37ebe2bd94586efbd063c27ef97d0414b01f61e876a690f521144bd, ties: 127 108 843 186 2657 100 2937 120 4161 101 4205 136 4266 138 5190 155 6109 86 7091 146 7460 153 8968 210 10075 166 10604 48}
- id: qlinear_conv/layers/g2-c2to536-in25x17-k5x5-s3x3-d6x4-bias-u8s8s8-z0.0.13-w-channels-last-x-channel-slice-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], dilations: [6,4], groups: 2}
  inputs:
    x: {shape: [1,2,25,17], formula: *f53, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [536,1,5,5], dtype: int8, formula: *f26, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3885D4FC"}
    y_zero_point: &y55 {shape: [], dtype: int8, data: "13"}
    b: {shape: [536], dtype: int32, formula: {seed: 6, low: -24, high: 24}}
  out: *o4
  expect: {shape: [1,536,1,1], digest: e9ff75a9250bb7f8a3d19cf71128338439801e77390ce6a884dbc05b7015613d}
- id: qlinear_conv/layers/c3to320-in7x55-k4x4-s3x3-d2x2-u8s8s8-z0.0.m18-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], dilations: [2,2]}
  inputs:
    x: {shape: [1,3,7,55], formula: *f53, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [320,3,4,4], dtype: int8, formula: *f26, view: channels-last}
    w_scale: {shape: [320], dtype: float32, patterns: &p23 {first: "3B87958B", step: "1642C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [320], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "393BB7FA"}
    y_zero_point: {shape: [], dtype: int8, data: "-18"}
  out: *o5
  expect: {shape: [1,320,1,17], digest: f9557f93bdc4deae9fd7fbdbf5ea90f455cb5b6e2de30d46915553a93537237a}
- id: qlinear_conv/layers/g144-c144to144-in3x13-k5x5-p2x1to0x2-bias-s8s8s8-zm128.5.m128-per-channel-zeros-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,1,0,2], groups: 144}
  inputs:
    x: {shape: [1,144,3,13], formula: &f143 {seed: 7, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,5,5], formula: &f144 {seed: 8, low: 2, high: 8}}
    w_scale: {shape: [144], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [144], formula: &f145 {seed: 9, low: 1, high: 9}}
    y_scale: *y16
    y_zero_point: *x3
    b: {shape: [144], dtype: int32, formula: {seed: 11, low: 122, high: 244}}
  out: *o4
  expect: {shape: [1,144,1,12], digest: "5d78289f87c82c67381e965eb03a3dad8d8d42ead6cbdc9613d65260fee754ed"}
- id: qlinear_conv/layers/n3-c3to64-in5x140-k4x4-s4x4-bias-u8u8u8-z128.125.125-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [3,3,5,140], formula: *f90, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [64,3,4,4], formula: *f127, view: offset}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "388D4586"}
    y_zero_point: *w12
    b: {shape: [64], dtype: int32, formula: &f146 {seed: 10, low: -28, high: 28}}
  out: *o5
  expect: {shape: [3,64,1,35], digest: "812ca3a4b98ac20357bb589849a4a02c57ddd8254d598bad7f24022386096634"}
- id: qlinear_conv/layers/g144-c144to144-in64-k2-s2-bias-s8u8s8-zm128.121.m23-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], groups: 144}
  inputs:
    x: {shape: [1,144,64], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,2], dtype: uint8, formula: &f147 {seed: 6, low: 118, high: 124}, view: channels-last}
    w_scale: {shape: [144], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [144], dtype: uint8, patterns: *p7}
    y_scale: *y5
    y_zero_point: &y56 {shape: [], data: "-23"}
    b: {shape: [144], dtype: int32, formula: *f126}
  out: *o5
  expect: {shape: [1,144,32], digest: "9a44d0df1fb38cf118e4e4db0a99f7b3d8a3f295f79a0b608c39dc5f8f977679"}
- id: qlinear_conv/layers/g2-c2to2-in67x67-k1x4-p1x3to3x8-bias-u8s8s8-z0.0.0-per-channel-x-stepped-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,3,3,8], groups: 2}
  inputs:
    x: {shape: [1,2,67,67], formula: *f27, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,1,4], dtype: int8, formula: *f73}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: *y47
    y_zero_point: *w2
    b: {shape: [2], dtype: int32, formula: {seed: 11, low: -7, high: 7}}
  out: *o10
  expect: {shape: [1,2,71,75], digest: dee395e65223245994fa6120918fcf0491fb7177cdb4a47374980353a0953aad}
- id: qlinear_conv/layers/c1to31-in132x64-k3x3-s4x4-d6x1-p5x0to4x0-u8u8u8-z0.133.138-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [5,0,4,0], dilations: [6,1]}
  inputs:
    x: {shape: [1,1,132,64], formula: *f74, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,1,3,3], formula: *f124}
    w_scale: {shape: [31], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [31], formula: *f125}
    y_scale: {shape: [], dtype: float32, bits: "3933CDF5"}
    y_zero_point: &y57 {shape: [], data: "138"}
  out: *o5
  expect: {shape: [1,31,33,16], digest: "184816a8b9ef8d6b36248dca0ead44f442649e24ac0fea828a606fc256e7aa6e"}
- id: qlinear_conv/layers/c3to288-in1x1-k3x3-s2x1-p1x1to3x2-bias-u8u8u8-z88.133.128-per-channel-zeros-x-channels-last-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,1,3,2]}
  inputs:
    x: {shape: [1,3,1,1], formula: {seed: 3, low: 85, high: 91}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x18
    w: {shape: [288,3,3,3], formula: *f49}
    w_scale: {shape: [288], dtype: float32, patterns: &p24 {first: "3B87958B", step: "18618", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [288], formula: &f148 {seed: 5, low: 129, high: 137}}
    y_scale: *y5
    y_zero_point: *x9
    b: {shape: [288], dtype: int32, formula: *f14}
  out: *o2
  expect: {shape: [1,288,2,2], digest: a4be5fdffaca2151ffce0c079370d490e5a6df901425806852fc5b6e7c77a221}
- id: qlinear_conv/layers/n8-c3to16-in6x2x12-k1x1x1-bias-s8s8s8-z37.2.m128-per-channel-zeros-w-offset-x-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,3,6,2,12], formula: {seed: 6, low: 34, high: 40}, view: channel-slice}
    x_scale: *x1
    x_zero_point: &x32 {shape: [], data: "37"}
    w: {shape: [16,3,1,1,1], formula: {seed: 7, low: -1, high: 5}, view: offset}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], formula: *f84}
    y_scale: {shape: [], dtype: float32, bits: "3881BA16"}
    y_zero_point: *x3
    b: {shape: [16], dtype: int32, formula: *f135}
  expect: {shape: [8,16,6,2,12], digest: c1118f9c77f83faa832e0267fedfc5d78b7e4d2d9aabe2616e5b60207d1493c1}
- id: qlinear_conv/layers/n17-g33-c33to99-in5-k3-p0to1-s8u8s8-zm4.130.0-w-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,1], groups: 33}
  inputs:
    x: {shape: [17,33,5], formula: {seed: 6, low: -7, high: -1}}
    x_scale: *x1
    x_zero_point: *y29
    w: {shape: [99,1,3], dtype: uint8, formula: &f149 {seed: 7, low: 127, high: 133}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "37682329"}
    y_zero_point: *x2
  out: *o4
  expect: {shape: [17,99,4], digest: "90d4e19f4d704ea4ad1266acf1be57157c75b01372872eb7458489296ab6ee71"}
- id: qlinear_conv/layers/g8-c200to128-in2x2-k3x3-s7x3-d4x4-p4x4-bias-s8s8s8-z24.m7.m128-per-channel-zeros-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [7,3], pads: [4,4,4,4], dilations: [4,4], groups: 8}
  inputs:
    x: {shape: [1,200,2,2], formula: *f68}
    x_scale: *x1
    x_zero_point: &x33 {shape: [], data: "24"}
    w: {shape: [128,25,3,3], formula: &f150 {seed: 3, low: -63, high: 49}, view: channels-last}
    w_scale: {shape: [128], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [128], formula: {seed: 4, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "3D83AD36"}
    y_zero_point: *x3
    b: {shape: [128], dtype: int32, formula: {seed: 6, low: 23020, high: 46040}}
  expect: {shape: [1,128,1,1], digest: ccb08e629abcc1f24b6e7c0d24d1b6c45e6a737d28765f416d0956d43af2db02}
- id: qlinear_conv/layers/n3-c21to1-in8x47-k5x5-s2x2-bias-s8s8s8-zm128.5.0-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [3,21,8,47], formula: *f20, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,21,5,5], formula: *f88}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "3DE850AE"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 7, low: -68104, high: 68104}}
  expect: {shape: [3,1,2,22], digest: "3431a44027d265fb0097caa17ea5d09c042eb223c7fcb241a71c818e8b81fd5d"}
- id: qlinear_conv/layers/n3-g2-c8to128-in32-k1-u8u8u8-z0.130.128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [3,8,32], formula: *f115, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,4,1], formula: *f149, view: channels-last}
    w_scale: {shape: [128], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [128], patterns: *p11}
    y_scale: {shape: [], dtype: float32, bits: "384998E3"}
    y_zero_point: *x9
  out: *o4
  expect: {shape: [3,128,32], digest: "84ba6c69fef9e724af067d2b30235df95a9ab170c8cb545ab4eb5a7f4dedd1a7"}
- id: qlinear_conv/layers/c1to31-in5x28x28-k3x3x3-d2x2x2-u8u8u8-z97.133.138-per-channel-zeros-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: &a32 {dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,5,28,28], formula: *f8}
    x_scale: *x1
    x_zero_point: &x34 {shape: [], data: "97"}
    w: {shape: [31,1,3,3,3], formula: &f151 {seed: 7, low: 11, high: 255}}
    w_scale: {shape: [31], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [31], formula: &f152 {seed: 8, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3E14E5B7"}
    y_zero_point: *y57
  out: *o5
  expect: {shape: [1,31,1,24,24], digest: "4979c286b3f03ff37db64f1c5a6986342d85d73206a8b45f85abf9a3f7b9ce3d", ties: 302 64 819 138 2266 185 2978 133 3278 184 3854 146 4831 173 5862 205 6405 213 6557 153 9071 187 9422 126 10063 194 10506 109 10836 98 10901 104 11017 111 12261 132 13472 137 13758 90 13984 101 14211 153 14602 97 15113 100 15944 106 16994 146 17345 78 17436 114 17545 155}
- id: qlinear_conv/layers/c32to45-in1x61-k3x3-s2x2-p1x1-u8s8s8-z0.0.0-w-offset-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,32,1,61], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [45,32,3,3], dtype: int8, formula: *f2, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DCED7CA"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [1,45,1,31], digest: a9ecce2b07eb373e06ca4811aafdf800a6c8e78cc656b09646775c86c9ba3a7f, ties: 157 -21 884 -5 1316 -47}
- id: qlinear_conv/layers/g3-c9to396-in2x32-k3x3-d3x4-p2x2to3x3-bias-u8s8s8-z154.0.0-per-channel-w-padded-rows-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,2,3,3], dilations: [3,4], groups: 3}
  inputs:
    x: {shape: [1,9,2,32], formula: {seed: 5, low: 151, high: 157}}
    x_scale: *x1
    x_zero_point: &x35 {shape: [], data: "154"}
    w: {shape: [396,3,3,3], dtype: int8, formula: *f13, view: padded-rows}
    w_scale: {shape: [396], dtype: float32, patterns: &p25 {first: "3B87958B", step: "11F70", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [396], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "389642ED"}
    y_zero_point: *w2
    b: {shape: [396], dtype: int32, formula: {seed: 9, low: -13, high: 13}}
  out: *o5
  expect: {shape: [1,396,1,29], digest: "061f509ae9d31dfe372d5539ef87bee9b93eaacf746cb9c533197549bd696cd0"}
- id: qlinear_conv/layers/c12to4-in12x62-k2x2-s2x2-u8s8u8-z0.0.111-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,12,12,62], formula: *f51}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,12,2,2], dtype: int8, formula: *f9}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "387D111A"}
    y_zero_point: *y43
  expect: {shape: [1,4,6,31], digest: "43b9496e1924b406a847f3b160b2a0c6418a33c1731999ab16860926f2b82818"}
- id: qlinear_conv/layers/n3-g33-c33to33-in11x11-k3x3-s3x3-p1x1-bias-s8s8u8-z20.0.0-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 33}
  inputs:
    x: {shape: [3,33,11,11], formula: *f5}
    x_scale: *x1
    x_zero_point: &x36 {shape: [], data: "20"}
    w: {shape: [33,1,3,3], formula: *f6, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3C928B33"}
    y_zero_point: *y8
    b: {shape: [33], dtype: int32, formula: {seed: 10, low: 15828, high: 31656}}
  out: *o5
  expect: {shape: [3,33,4,4], digest: "8b66eca4a201b4aa89a33ee16c4e7dcf8365e7e95b79a3c63791157c30b3efd7", ties: 168 135 268 106 424 176 564 65 737 130 800 109 1027 147 1034 113 1113 178 1167 119 1372 112 1441 123 1462 187}
- id: qlinear_conv/layers/n8-c46to32-in1x4x4-k1x1x4-s2x2x2-bias-s8s8u8-zm128.0.0-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [8,46,1,4,4], formula: *f105}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,46,1,1,4], formula: *f79, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E122A2C"}
    y_zero_point: *y8
    b: {shape: [32], dtype: int32, formula: {seed: 9, low: 129998, high: 259996}}
  out: *o5
  expect: {shape: [8,32,1,2,1], digest: de1076689f65d3ffc06b43cdb2fcc7e2ba043194c4a526c99e0116aa480ac519}
- id: qlinear_conv/layers/n3-c8to64-in7x13-k7x7-s2x2-s8s8s8-zm128.2.12-per-channel-zeros-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [3,8,7,13], formula: *f7}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,8,7,7], formula: &f153 {seed: 1, low: -59, high: 63}}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], formula: &f154 {seed: 2, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "3F2C23E4"}
    y_zero_point: &y58 {shape: [], data: "12"}
  out: *o8
  expect: {shape: [3,64,1,4], digest: f586c8129e110d06f042b26b3ffb1970d467991514e2ce2720e00abdaec1611e, ties: 259 11}
- id: qlinear_conv/layers/g2-c16to138-in9x64-k1x1-u8s8u8-z0.0.128-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,16,9,64], formula: *f51}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [138,8,1,1], dtype: int8, formula: *f9}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37DCF68C"}
    y_zero_point: *x9
  out: *o1
  expect: {shape: [1,138,9,64], digest: f44d3f3f41b0a6819371b5c10c2a9e321ffe2b413c033d90ca71764b79bbf8ab}
- id: qlinear_conv/layers/c143to1-in10x10-k7x7-bias-s8s8u8-z1.m3.0-w-channels-last-x-offset-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,143,10,10], formula: *f105, view: offset}
    x_scale: *x1
    x_zero_point: &x37 {shape: [], data: "1"}
    w: {shape: [1,143,7,7], formula: &f155 {seed: 6, low: -63, high: 57}, view: channels-last}
    w_scale: *w1
    w_zero_point: &w16 {shape: [], data: "-3"}
    y_scale: {shape: [], dtype: float32, bits: "3EE6683A"}
    y_zero_point: *y8
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: 444812, high: 889624}}
  out: *o4
  expect: {shape: [1,1,4,4], digest: ffba3a8f9c8278c55709ab883a16ae155e4a1fa6efc4afdb283c2b79ec9d5a0a}
- id: qlinear_conv/layers/n8-g2-c16to128-in8x4-k2x2-s3x1-d3x3-p1x1-bias-u8u8s8-z0.133.m31-per-channel-zeros-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1], pads: [1,1,1,1], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [8,16,8,4], formula: *f29}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,8,2,2], formula: *f17, view: channels-last}
    w_scale: {shape: [128], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [128], formula: &f156 {seed: 6, low: 129, high: 137}}
    y_scale: *y16
    y_zero_point: {shape: [], dtype: int8, data: "-31"}
    b: {shape: [128], dtype: int32, formula: {seed: 8, low: -89, high: 89}}
  out: *o5
  expect: {shape: [8,128,3,3], digest: "07d3dce0ebb583a82ae946a9c167bc41c1de577dee363ceb07c4fcc0cce51d16"}
- id: qlinear_conv/layers/n16-c1to16-in8x128-k1x8-s3x3-p0x10-bias-u8u8u8-z0.130.0-w-transposed-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,10,0,10]}
  inputs:
    x: {shape: [16,1,8,128], formula: *f29}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1,8], formula: *f63, view: transposed}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "37BBF3A5"}
    y_zero_point: *x2
    b: {shape: [16], dtype: int32, formula: &f157 {seed: 8, low: 20, high: 40}}
  out: *o7
  expect: {shape: [16,16,3,47], digest: "42393609db9e7b36ada73da2041953460667f8b7285b45f7d3c1e4ca4fc183b6", ties: 420 182 1178 182 1208 182 1214 182 1993 182 2000 182 2008 182 2122 182 3385 182 3408 182 3427 182 3432 182 3542 182 4241 182 4272 182 4306 182 4348 182 4383 182 4391 182 4445 182 4507 182 4510 182 4896 182 5118 182 5172 182 5644 182 5688 182 5775 182 6484 182 6542 182 6613 182 6657 182 6697 182 6710 182 6752 182 7073 182 7141 182 7335 182 7368 182 7382 182 7944 182 8031 182 8151 182 8740 182 8757 182 8777 182 8779 182 8801 182 8975 182 9140 182 9284 182 9637 182 9709 182 10324 182 10996 182 11026 182 11048 182 11054 182 11088 182 11195 182 11227 182 11273 182 11331 182 11694 182 11955 182 13152 182 13309 182 13327 182 13336 182 13342 182 13350 182 13386 182 13419 182 13444 182 13454 182 13487 182 13850 182 13903 182 14212 182 14525 182 14712 182 14723 182 14866 182 14873 182 15573 182 15591 182 15737 182 15857 182 16138 182 16142 182 16921 182 16955 182 16968 182 17065 182 17717 182 17910 182 17931 182 18003 182 18422 182 18452 182 18456 182 18711 182 19244 182 19263 182 19266 182 19330 182 19391 182 19452 182 20045 182 20118 182 20145 182 20151 182 20168 182 20691 182 21480 182 21506 182 21527 182 21612 182 21709 182 22280 182 22290 182 22379 182 22413 182 22422 182 22519 182 22533 182 22554 182 22895 182 22934 182 23137 182 23689 182 23736 182 23906 182 23933 182 24421 182 24456 182 24610 182 24630 182 24683 182 24689 182 24718 182 24747 182 24888 182 24904 182 25413 182 25429 182 25975 182 26081 182 26147 182 26694 182 26798 182 26827 182 26862 182 26966 182 27029 182 27461 182 27493 182 27651 182 27654 182 28220 182 28248 182 28295 182 29098 182 29101 182 29261 182 29284 182 29302 182 29330 182 29377 182 29655 182 29717 182 30005 182 30551 182 30685 182 31245 182 31253 182 31345 182 31416 182 31460 182 31482 182 31493 182 31568 182 31712 182 31905 182 31911 182 31958 182 32150 182 32197 182 32245 182 33594 182 33607 182 33632 182 33655 182 33659 182 33828 182 34094 182 34508 182 34524 182 35081 182 35196 182 35684 182 35850 182 35891 182 35935 182 35940 182 35943 182 35982 182 35997 182 36014 182}
- id: qlinear_conv/layers/n8-c15to12-in1x9x16-k1x1x1-s8s8u8-zm128.0.145-w-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [8,15,1,9,16], formula: &f158 {seed: 0, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [12,15,1,1,1], formula: *f9, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3837C383"}
    y_zero_point: &y59 {shape: [], dtype: uint8, data: "145"}
  out: *o1
  expect: {shape: [8,12,1,9,16], digest: "99f9dd5a732a1a1b31ee955c5f866a6357dcebeb339f1fd7a0dd401a45785835"}
- id: qlinear_conv/layers/c3to32-in1x44-k7x7-p3x3-s8u8s8-zm128.121.m5-per-channel-zeros-w-transposed-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a10
  inputs:
    x: {shape: [1,3,1,44], formula: *f7}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,3,7,7], dtype: uint8, formula: *f40, view: transposed}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], dtype: uint8, formula: *f137}
    y_scale: {shape: [], dtype: float32, bits: "3E674A00"}
    y_zero_point: &y60 {shape: [], data: "-5"}
  out: *o10
  expect: {shape: [1,32,1,44], digest: "1095ffe7f31990587aaf268083368c9af4e34d072d857780ad61bf11db123c75", ties: 256 -55 757 -27 933 -16}
- id: qlinear_conv/layers/n3-g32-c96to128-in4x4-k1x1-s8s8s8-z0.0.0-per-channel-w-channel-slice-x-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {groups: 32}
  inputs:
    x: {shape: [3,96,4,4], formula: *f45, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,3,1,1], formula: *f9, view: channel-slice}
    w_scale: {shape: [128], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [128], patterns: *p2}
    y_scale: &y61 {shape: [], dtype: float32, bits: "382E0BEE"}
    y_zero_point: *x2
  expect: {shape: [3,128,4,4], digest: "26bce381a172387c6e0041db439a1ea256a3ac66eef697b3a76bdcbe2c9f68c5", ties: 898 22 911 -23 2955 22}
- id: qlinear_conv/layers/g48-c48to192-in5x33-k1x9-s2x1-d4x4-s8s8s8-zm128.0.0-w-padded-rows-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], dilations: [4,4], groups: 48}
  inputs:
    x: {shape: [1,48,5,33], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [192,1,1,9], formula: *f13, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37C486F3"}
    y_zero_point: *x2
  expect: {shape: [1,192,3,1], digest: e6ffdc60ad3880e946cc12f12a93119b3bfc6dea0f43b98ab4955f879580671d}
- id: qlinear_conv/layers/n3-g2-c2to2-in1x72x30-k1x1x3-s3x2x1-d2x2x2-p0x0x1to0x0x2-s8u8s8-z2.133.9-per-channel-zeros-x-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,2,1], pads: [0,0,1,0,0,2], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [3,2,1,72,30], formula: *f85, view: channel-slice}
    x_scale: *x1
    x_zero_point: *w11
    w: {shape: [2,1,1,1,3], dtype: uint8, formula: *f107}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: uint8, formula: *f152}
    y_scale: {shape: [], dtype: float32, bits: "38868CA3"}
    y_zero_point: &y62 {shape: [], data: "9"}
  out: *o1
  expect: {shape: [3,2,1,36,29], digest: "67f578080ef980c2deec4287297dba63e9a24c09a090e97812acfb633280e24d"}
- id: qlinear_conv/layers/c3to4-in9x268-k3x3-s2x2-bias-s8s8s8-z0.0.0-x-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,3,9,268], formula: *f13, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,3], formula: *f14}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3862D98B"}
    y_zero_point: *x2
    b: {shape: [4], dtype: int32, formula: &f159 {seed: 10, low: -24, high: 24}}
  expect: {shape: [1,4,4,133], digest: b2ea62cde2f26f57d3b6542320035da5585bb646f0311c4224e6b687f80d6d8d}
- id: qlinear_conv/layers/n8-c75to32-in8x2-k3x3-s2x2-p1x1-bias-s8s8s8-zm128.0.m128-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [8,75,8,2], formula: *f70}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,75,3,3], formula: *f71, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E8477D1"}
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: {seed: 11, low: 228992, high: 457984}}
  expect: {shape: [8,32,4,1], digest: "622236cdcfc8cef0fb3132e1383cabfc84863d957bd8a809c0d4d0b6057fc145"}
- id: qlinear_conv/layers/c3to3-in32x32-k3x3-s3x1-d2x2-p0x2to5x5-s8s8s8-z0.0.0-w-channel-slice-x-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [0,2,5,5], dilations: [2,2]}
  inputs:
    x: {shape: [1,3,32,32], formula: *f5, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,3,3], formula: *f6, view: channel-slice}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3CEF5753"}
    y_zero_point: *x2
  expect: {shape: [1,3,11,35], digest: "01934cd58cc69f19374318707edc9e7f54c1eb6e8216be18d6e0b95b302abab1", ties: 80 22 475 -62 662 14}
- id: qlinear_conv/layers/g9-c9to9-in32x32-k3x3-s2x2-bias-s8s8s8-zm128.0.0-per-channel-w-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a33 {strides: [2,2], groups: 9}
  inputs:
    x: {shape: [1,9,32,32], formula: *f158}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [9,1,3,3], formula: *f9, view: channels-last}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "386CF96E"}
    y_zero_point: *x2
    b: {shape: [9], dtype: int32, formula: *f114}
  expect: {shape: [1,9,15,15], digest: "6d284659e488d5105294bbee72119a4c9715901dacca83df5a1122b9eae604f8"}
- id: qlinear_conv/layers/n2-c12to31-in43x43-k1x1-s2x1-p1x1to3x1-bias-s8s8s8-z2.0.0-per-channel-x-transposed-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,1,3,1]}
  inputs:
    x: {shape: [2,12,43,43], formula: &f160 {seed: 2, low: -1, high: 5}, view: transposed}
    x_scale: *x1
    x_zero_point: *w11
    w: {shape: [31,12,1,1], formula: *f26}
    w_scale: {shape: [31], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [31], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "389E8459"}
    y_zero_point: *x2
    b: {shape: [31], dtype: int32, formula: {seed: 6, low: -13, high: 13}}
  out: *o4
  expect: {shape: [2,31,24,45], digest: "3f600edf30a8dec72bde21a7b3d8dc592f73c2b9dd9e4c1d51eb6404a69a2838"}
- id: qlinear_conv/layers/n16-c3to13-in69x4-k4x4-s4x4-s8s8u8-zm128.0.132-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [16,3,69,4], formula: *f143}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [13,3,4,4], formula: *f73}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "386E322D"}
    y_zero_point: &y63 {shape: [], dtype: uint8, data: "132"}
  expect: {shape: [16,13,17,1], digest: e1d2e3b5eaa14011085ff33cf17d399177b4c089948677026ffefec3e8fc69e8}
- id: qlinear_conv/layers/g33-c33to33-in129x1-k3x3-p1x1-s8s8s8-z0.0.35-per-channel-w-stepped-x-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,129,1], formula: *f20, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,3,3], formula: *f21, view: stepped}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D5613BE"}
    y_zero_point: &y64 {shape: [], data: "35"}
  expect: {shape: [1,33,129,1], digest: a0612ee509ae01127b3e9774807764b737089df9053476b13023a6e007b9c494, ties: 92 28 221 1 1055 47 1076 43 1310 14 1357 60 1672 38 1675 14 2122 29 2474 45 2574 4 2607 57 2667 25 2672 32 3231 47 3387 60 3411 42 3690 51 3698 33 3877 56 4047 29}
- id: qlinear_conv/layers/c12to1-in9x64-k3x3-p1x1-u8u8u8-z94.125.118-per-channel-zeros-x-stepped-y-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,12,9,64], formula: *f64, view: stepped}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [1,12,3,3], formula: *f54}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f93}
    y_scale: {shape: [], dtype: float32, bits: "3E165B79"}
    y_zero_point: *y51
  out: *o12
  expect: {shape: [1,1,9,64], digest: "19328934c49498a2b702f5f8b72d0aea073c9d4db9a5b6127df7bd2dde63ad53", ties: 438 94}
- id: qlinear_conv/layers/n16-g16-c16to16-in4x2x2-k2x2x2-d4x4x4-p1x1x1to0x2x2-u8s8s8-z0.5.m9-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1,1,0,2,2], dilations: [4,4,4], groups: 16}
  inputs:
    x: {shape: [16,16,4,2,2], formula: *f65, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,2,2,2], dtype: int8, formula: *f66, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], dtype: int8, formula: *f67}
    y_scale: &y65 {shape: [], dtype: float32, bits: "3812A45D"}
    y_zero_point: {shape: [], dtype: int8, data: "-9"}
  out: *o5
  expect: {shape: [16,16,1,1,1], digest: "1cda9eae7ddacaff2b2efca0a7f6e9027032a69bfc7be43fc0c74b178fe3e8c2"}
- id: qlinear_conv/layers/n17-c4to3-in1x65x3-k1x4x3-s4x4x4-s8s8s8-z0.m3.m40-per-channel-zeros-x-channels-last-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a34 {strides: [4,4,4]}
  inputs:
    x: {shape: [17,4,1,65,3], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,1,4,3], formula: {seed: 2, low: -6, high: 0}}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: &f161 {seed: 3, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "3927AFA8"}
    y_zero_point: &y66 {shape: [], data: "-40"}
  out: *o9
  expect: {shape: [17,3,1,16,1], digest: "6f834ebc2d09dd7df518bddcd7b4f0ea425fe175f7b1a53b94719b5214833ec0"}
- id: qlinear_conv/layers/g2-c128to128-in63-k2-s2-p0to1-u8u8u8-z90.125.164-per-channel-zeros
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2], pads: [0,1], groups: 2}
  inputs:
    x: {shape: [1,128,63], formula: *f65}
    x_scale: *x1
    x_zero_point: &x38 {shape: [], data: "90"}
    w: {shape: [128,64,2], formula: &f162 {seed: 3, low: 0, high: 250}}
    w_scale: {shape: [128], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [128], formula: *f60}
    y_scale: {shape: [], dtype: float32, bits: "3EF6CBED"}
    y_zero_point: &y67 {shape: [], data: "164"}
  out: *o1
  expect: {shape: [1,128,32], digest: c41f9e7e304201dfa1d7f2ac3a558644ce1363c976b8ade3f6076754e2a9ae8f}
- id: qlinear_conv/layers/c46to64-in1x272-k1x4-s2x2-bias-s8u8s8-zm128.125.3-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,46,1,272], formula: *f105}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,46,1,4], dtype: uint8, formula: &f163 {seed: 6, low: 0, high: 250}}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: uint8, patterns: &p26 {first: "7D", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3F6B6F9F"}
    y_zero_point: *y54
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: -145787, high: 145787}}
  out: *o1
  expect: {shape: [1,64,1,135], digest: f37dd9b3b2d443b8a8bd842e3c78cf7e62ab37295039c014657d5dd4be7a53d3, ties: 4908 62 5513 -41 5553 -74 6994 63 8464 37}
- id: qlinear_conv/layers/n3-c16to4-in2x64-k3x5-s3x2-p0x1to1x2-s8s8u8-z0.0.114-w-offset-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [0,1,1,2]}
  inputs:
    x: {shape: [3,16,2,64], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,16,3,5], formula: *f2, view: offset}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D848717"}
    y_zero_point: {shape: [], dtype: uint8, data: "114"}
  expect: {shape: [3,4,1,32], digest: b27287e83914395d2e3678833e64f088dcf893778a6287174ba093f141f85ef3, ties: 228 125}
- id: qlinear_conv/layers/g33-c33to33-in17x17-k3x3-s2x1-p1x0to1x1-s8s8s8-zm128.0.m30-per-channel-w-transposed-x-offset-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,17,17], formula: *f68, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,3,3], formula: *f69, view: transposed}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DA0A1CE"}
    y_zero_point: *y42
  out: *o3
  expect: {shape: [1,33,9,16], digest: ff421c7e0b5a325714ef18093c0c50b74827ed4268f6d4905275f5bb88e1ab06, ties: 318 -32 494 7 1675 -81 2097 -58 2367 24 2637 21 2829 43 2940 7 3263 -58 3563 28 3791 -74 3909 -9 4298 19 4582 -51}
- id: qlinear_conv/layers/c29to1-in1x8x141-k1x1x1-bias-u8s8u8-z0.0.114-w-channels-last-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,29,1,8,141], formula: *f53, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,29,1,1,1], dtype: int8, formula: *f26, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37D48283"}
    y_zero_point: *y31
    b: {shape: [1], dtype: int32, formula: {seed: 6, low: -21, high: 21}}
  expect: {shape: [1,1,1,8,141], digest: "12d57d03340f0d8e2536e39d83e4419fb081d004b5058852bb58618f35aa8407"}
- id: qlinear_conv/layers/n2-g16-c16to16-in33x17-k3x3-p1x1-u8u8s8-z145.133.m1-w-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: &a35 {pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [2,16,33,17], formula: {seed: 7, low: 142, high: 148}}
    x_scale: *x1
    x_zero_point: *y25
    w: {shape: [16,1,3,3], formula: &f164 {seed: 8, low: 130, high: 136}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: &y68 {shape: [], dtype: float32, bits: "37C2F7A8"}
    y_zero_point: {shape: [], dtype: int8, data: "-1"}
  expect: {shape: [2,16,33,17], digest: "696d31942e155acbd3e4893e65d30900a6f0844e51bbb2e3b70acf11828f22d7"}
- id: qlinear_conv/layers/c3to192-in1x3-k5x5-s4x4-p4x1to0x3-bias-s8s8s8-z0.0.0-per-channel-w-channels-last-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [4,1,0,3]}
  inputs:
    x: {shape: [1,3,1,3], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,3,5,5], formula: *f102, view: channels-last}
    w_scale: {shape: [192], dtype: float32, patterns: &p27 {first: "3B87958B", step: "24924", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [192], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D4C7A90"}
    y_zero_point: *x2
    b: {shape: [192], dtype: int32, formula: {seed: 5, low: -8009, high: 8009}}
  out: *o12
  expect: {shape: [1,192,1,1], digest: "10701714da8684ac34fc16b2ef3f111ca30109dd8d618dcdf1bd482f45402d1d", ties: 41 -44}
- id: qlinear_conv/layers/n8-c32to32-in68x1-k1x1-s3x1-p2x3to0x0-bias-s8u8s8-zm11.133.m128-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [2,3,0,0]}
  inputs:
    x: {shape: [8,32,68,1], formula: {seed: 7, low: -14, high: -8}}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [32,32,1,1], dtype: uint8, formula: *f164}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "37F64817"}
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: &f165 {seed: 11, low: 20, high: 40}}
  out: *o7
  expect: {shape: [8,32,24,4], digest: adbe706c25fa22108ec6d8e8e359f99cee0cbf1c93c8c231ee66d5ced5a7faf0}
- id: qlinear_conv/layers/g160-c160to160-in3x8-k3x3-s2x2-u8u8u8-z0.133.133-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], groups: 160}
  inputs:
    x: {shape: [1,160,3,8], formula: *f99}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [160,1,3,3], formula: &f166 {seed: 8, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3D8C6A1F"}
    y_zero_point: *w4
  out: *o5
  expect: {shape: [1,160,1,3], digest: ea80b776a862643991335bd5e8909354676ea056042c902e2f32ad90d43cb072}
- id: qlinear_conv/layers/g2-c32to160-in36x9-k1x9-s2x2-p3x0to1x0-u8u8u8-z150.130.146
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [3,0,1,0], groups: 2}
  inputs:
    x: {shape: [1,32,36,9], formula: *f78}
    x_scale: *x1
    x_zero_point: *x20
    w: {shape: [160,16,1,9], formula: *f95}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3E20C1E3"}
    y_zero_point: &y69 {shape: [], data: "146"}
  expect: {shape: [1,160,20,1], digest: f1779a033087dd300ec844ddb2c0bf321e4b60aaa3644906a5b66cb4d2f882da}
- id: qlinear_conv/layers/g9-c9to27-in69x5-k2x2-d2x2-bias-s8s8u8-zm128.0.118-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {dilations: [2,2], groups: 9}
  inputs:
    x: {shape: [1,9,69,5], formula: *f25}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [27,1,2,2], formula: *f26}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37C3D03D"}
    y_zero_point: &y70 {shape: [], dtype: uint8, data: "118"}
    b: {shape: [27], dtype: int32, formula: &f167 {seed: 6, low: -7, high: 7}}
  out: *o12
  expect: {shape: [1,27,67,3], digest: "8cc4c5f3990ad24c3316b8aa11c0c8e8a16f0ea100a41c3b0f9f9d5abddb1b18"}
- id: qlinear_conv/layers/n2-g2-c160to38-in8x8-k3x3-s3x3-p1x1-bias-u8u8s8-z128.130.40-per-channel-zeros-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a36 {strides: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [2,160,8,8], formula: *f64, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [38,80,3,3], formula: *f41}
    w_scale: {shape: [38], dtype: float32, patterns: *p22}
    w_zero_point: {shape: [38], formula: *f75}
    y_scale: {shape: [], dtype: float32, bits: "3F6F92DD"}
    y_zero_point: {shape: [], dtype: int8, data: "40"}
    b: {shape: [38], dtype: int32, formula: {seed: 8, low: -125606, high: 125606}}
  out: *o5
  expect: {shape: [2,38,3,3], digest: ab69d197a4e38cbe4c63293c0ac73e5b3adffb2a82091f4a86cadbf1a063c157}
- id: qlinear_conv/layers/c266to32-in3x3-k1x1-s3x2-bias-s8u8u8-zm128.130.0-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: &a37 {strides: [3,2]}
  inputs:
    x: {shape: [1,266,3,3], formula: *f86}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,266,1,1], dtype: uint8, formula: &f168 {seed: 2, low: 5, high: 255}, view: transposed}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], dtype: uint8, formula: &f169 {seed: 3, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "3F5D64FC"}
    y_zero_point: *y8
    b: {shape: [32], dtype: int32, formula: {seed: 5, low: 390310, high: 780620}}
  expect: {shape: [1,32,1,2], digest: c5c8e6ba1f8a351a7958396d25c32c47315d252b6b211134c1dd95832b6eff52}
- id: qlinear_conv/layers/n8-c1to1-in68x64-k3x3-s2x2-p0x0to1x1-bias-u8s8u8-z0.0.128-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a8
  inputs:
    x: {shape: [8,1,68,64], formula: *f53}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,3,3], dtype: int8, formula: *f26, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y71 {shape: [], dtype: float32, bits: "377508AC"}
    y_zero_point: *x9
    b: {shape: [1], dtype: int32, formula: *f106}
  out: *o5
  expect: {shape: [8,1,34,32], digest: "98dac967535406b4dafc133294b9c68057011f25a18c80d72ddc22809b75fad4"}
- id: qlinear_conv/layers/n8-g4-c12to60-in5x15-k5x5-s5x5-bias-s8u8s8-zm128.130.0-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,5], groups: 4}
  inputs:
    x: {shape: [8,12,5,15], formula: *f68, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [60,3,5,5], dtype: uint8, formula: *f98}
    w_scale: {shape: [60], dtype: float32, patterns: &p28 {first: "3B87958B", step: "71C71", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [60], dtype: uint8, formula: *f97}
    y_scale: {shape: [], dtype: float32, bits: "3F0CD6B5"}
    y_zero_point: *x2
    b: {shape: [60], dtype: int32, formula: {seed: 6, low: -91454, high: 91454}}
  out: *o1
  expect: {shape: [8,60,1,3], digest: a374eb4cda777ad82bd54099c2effbf2c633cd3b9a95321f7d61f3b848a29e59, ties: 971 17}
- id: qlinear_conv/layers/n8-g2-c2to2-in8x43-k5x5-bias-u8s8u8-z0.0.128-w-padded-rows-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [8,2,8,43], formula: *f16, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,5,5], dtype: int8, formula: *f10, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37F6F56F"}
    y_zero_point: *x9
    b: {shape: [2], dtype: int32, formula: &f170 {seed: 5, low: -10, high: 10}}
  expect: {shape: [8,2,4,39], digest: "03ff6edc56b3ef1a09e28732c4764562658d033589bad89ba472bd997668a111"}
- id: qlinear_conv/layers/n16-c29to4-in6x6-k3x3-s2x2-p0x0to1x1-bias-s8s8s8-z0.0.0-per-channel-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [16,29,6,6], formula: *f68}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,29,3,3], formula: *f69}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E1BF41D"}
    y_zero_point: *x2
    b: {shape: [4], dtype: int32, formula: {seed: 6, low: -38141, high: 38141}}
  out: *o4
  expect: {shape: [16,4,3,3], digest: c654c47e5ca8bbed06695534e18b3708d13cee6d0202827cff02e2298550d8e3}
- id: qlinear_conv/layers/c64to32-in267-k3-s2-d2-p1to2-bias-u8u8u8-z0.121.0
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2], pads: [1,2], dilations: [2]}
  inputs:
    x: {shape: [1,64,267], formula: *f99}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,64,3], formula: *f121}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3EB03157"}
    y_zero_point: *x2
    b: {shape: [32], dtype: int32, formula: {seed: 11, low: 304844, high: 609688}}
  expect: {shape: [1,32,133], digest: "5bae6953d90012579c15e399fc373a7866f65a89ebdc88a9aac7dd2433f571d5", ties: 592 226}
- id: qlinear_conv/layers/g34-c34to34-in14x14-k3x3-s2x2-p1x1-bias-u8u8u8-z131.130.96-per-channel-zeros-x-stepped-y-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 34}
  inputs:
    x: {shape: [1,34,14,14], formula: &f171 {seed: 1, low: 128, high: 134}, view: stepped}
    x_scale: *x1
    x_zero_point: &x39 {shape: [], data: "131"}
    w: {shape: [34,1,3,3], formula: &f172 {seed: 2, low: 127, high: 133}}
    w_scale: {shape: [34], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [34], formula: *f169}
    y_scale: {shape: [], dtype: float32, bits: "391887B7"}
    y_zero_point: &y72 {shape: [], data: "96"}
    b: {shape: [34], dtype: int32, formula: &f173 {seed: 5, low: -19, high: 19}}
  out: *o9
  expect: {shape: [1,34,7,7], digest: ce9e8ed3a31337ad58c4c7220fe9170626f32d0452ff1c42b7fe454b35d8a655, ties: 176 109}
- id: qlinear_conv/layers/c3to79-in1x64-k5x5-p2x0to2x2-s8s8u8-zm19.m3.132-per-channel-zeros-w-padded-rows-x-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,0,2,2]}
  inputs:
    x: {shape: [1,3,1,64], formula: *f5, view: channel-slice}
    x_scale: *x1
    x_zero_point: &x40 {shape: [], data: "-19"}
    w: {shape: [79,3,5,5], formula: &f174 {seed: 7, low: -63, high: 57}, view: padded-rows}
    w_scale: {shape: [79], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [79], formula: &f175 {seed: 8, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "3D3E4E7A"}
    y_zero_point: *y63
  expect: {shape: [1,79,1,62], digest: "689e9f1645bd55a9bf6bf91cd4162869a070261ee6c616b7e59d0047f4e663db", ties: 963 159 1000 152 1855 243 1944 157 2256 136 2613 128 2922 179 2973 223 3080 134 3154 122 3177 169 3467 202 3708 132 3993 76 4533 214 4568 133 4803 129}
- id: qlinear_conv/layers/n3-c80to1-in5x12-k5x5-u8s8u8-z152.0.91-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [3,80,5,12], formula: *f1, view: channels-last}
    x_scale: *x1
    x_zero_point: &x41 {shape: [], data: "152"}
    w: {shape: [1,80,5,5], dtype: int8, formula: *f2}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3EB5EAE5"}
    y_zero_point: *y40
  out: *o4
  expect: {shape: [3,1,1,8], digest: "2819a1c595f60bb85ccd7a81d116b467340a796ae8ea23fe0c75fc8c4832b5a9"}
- id: qlinear_conv/layers/n3-c32to16-in1x64-k1x5-p0x2-s8u8s8-zm128.133.27-x-channels-last-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,2,0,2]}
  inputs:
    x: {shape: [3,32,1,64], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,32,1,5], dtype: uint8, formula: *f11}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E6FFD32"}
    y_zero_point: *y17
  out: *o8
  expect: {shape: [3,16,1,64], digest: ab9e85d1846d24e47520ba62035f92cb842c2598c1650a15dc68c4e474bc30e0, ties: 194 -56}
- id: qlinear_conv/layers/g129-c129to258-in16-k4-d4-u8s8u8-z128.0.160-w-channels-last-x-offset-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [4], groups: 129}
  inputs:
    x: {shape: [1,129,16], formula: *f90, view: offset}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [258,1,4], dtype: int8, formula: *f14, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37D058DD"}
    y_zero_point: *y20
  out: *o5
  expect: {shape: [1,258,4], digest: "4bdb6dea42490e1029ca364272022f2053dd445bc94255a1e66606338ced8c8b"}
- id: qlinear_conv/layers/g3-c795to3-in13-k3-s4-p1-bias-u8u8u8-z103.125.117-per-channel-zeros-x-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4], pads: [1,1], groups: 3}
  inputs:
    x: {shape: [1,795,13], formula: *f1, view: channel-slice}
    x_scale: *x1
    x_zero_point: {shape: [], data: "103"}
    w: {shape: [3,265,3], formula: &f176 {seed: 1, low: 0, high: 250}}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: &f177 {seed: 2, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "3F0868E0"}
    y_zero_point: *y6
    b: {shape: [3], dtype: int32, formula: {seed: 4, low: -199300, high: 199300}}
  expect: {shape: [1,3,4], digest: c54391e4a4471a583b166d5d7bf5f8ba1055c5c9911a529a025605b4fcb24299}
- id: qlinear_conv/layers/n16-c69to32-in1x4-k2x2-p0x1to1x0-bias-s8s8s8-zm128.5.m128-per-channel-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: &a38 {pads: [0,1,1,0]}
  inputs:
    x: {shape: [16,69,1,4], formula: *f32, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,69,2,2], formula: &f178 {seed: 5, low: -53, high: 63}}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: &p29 {first: "05", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3E9BA020"}
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: {seed: 8, low: 107716, high: 215432}}
  out: *o3
  expect: {shape: [16,32,1,4], digest: "6b30974e0264b12f52ccdca49e256fc40a50cfd5ec2c4794b2bdf50dbb50b5b6", ties: 218 -43 1760 49}
- id: qlinear_conv/layers/n16-g129-c129to129-in1x1-k3x3-p1x1-bias-u8u8s8-z132.121.m128-per-channel-zeros-w-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a39 {pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [16,129,1,1], formula: {seed: 0, low: 129, high: 135}}
    x_scale: *x1
    x_zero_point: &x42 {shape: [], data: "132"}
    w: {shape: [129,1,3,3], formula: *f136, view: stepped}
    w_scale: {shape: [129], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [129], formula: *f137}
    y_scale: *y61
    y_zero_point: *y3
    b: {shape: [129], dtype: int32, formula: *f39}
  expect: {shape: [16,129,1,1], digest: d765595efc2c4eecf5e160e2426afdf8425585332ac3c50a531f8e5828a1757a, ties: 830 -61 1733 -61}
- id: qlinear_conv/layers/g33-c33to33-in66x4-k2x2-s4x4-d2x2-s8s8u8-zm128.0.163-w-channels-last-x-channels-last-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,66,4], formula: *f25, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,2,2], formula: *f26, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37A156D8"}
    y_zero_point: &y73 {shape: [], dtype: uint8, data: "163"}
  out: *o9
  expect: {shape: [1,33,16,1], digest: "0d7c7a8537a3e39a84efcc96256131299d704499902c2b813387b54ddab9c774"}
- id: qlinear_conv/layers/g2-c2to144-in2x2x2-k3x3x3-s3x3x3-p0x1x0to1x1x1-bias-u8s8s8-z160.0.0-w-stepped-x-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [0,1,0,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,2,2,2], formula: {seed: 2, low: 157, high: 163}, view: stepped}
    x_scale: *x1
    x_zero_point: *y20
    w: {shape: [144,1,3,3,3], dtype: int8, formula: *f26, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38008C6B"}
    y_zero_point: *w2
    b: {shape: [144], dtype: int32, formula: {seed: 6, low: -12, high: 12}}
  out: *o1
  expect: {shape: [1,144,1,1,1], digest: "383641188a61550f0bb7cbe093bb02c2c24755cbedc94090c7b5325ac3216708"}
- id: qlinear_conv/layers/g48-c48to3072-in1x1-k1x1-bias-u8s8s8-z0.0.m128-per-channel-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a40 {groups: 48}
  inputs:
    x: {shape: [1,48,1,1], formula: *f130}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3072,1,1,1], dtype: int8, formula: *f55, view: channels-last}
    w_scale: {shape: [3072], dtype: float32, patterns: &p30 {first: "3B87958B", step: "2552", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [3072], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "383312A4"}
    y_zero_point: *y3
    b: {shape: [3072], dtype: int32, formula: {seed: 7, low: 8, high: 16}}
  out: *o5
  expect: {shape: [1,3072,1,1], digest: "9cd6a8adcee21b42568d9e6a746d0041c7587dcb0428c22ab77ac108325cadb0"}
- id: qlinear_conv/layers/c142to1-in9x4-k11x3-s2x2-d3x3-p14x1to15x2-bias-s8u8s8-zm128.125.3
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [14,1,15,2], dilations: [3,3]}
  inputs:
    x: {shape: [1,142,9,4], formula: *f105}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,142,11,3], dtype: uint8, formula: *f163}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, bits: "3DEA5520"}
    y_zero_point: *y54
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: -100905, high: 100905}}
  expect: {shape: [1,1,4,1], data: -127 -86 65 40}
- id: qlinear_conv/layers/c1to64-in13x13-k5x5-p2x2-bias-u8s8u8-z141.0.128-w-padded-rows-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [1,1,13,13], formula: *f8, view: stepped}
    x_scale: *x1
    x_zero_point: &x43 {shape: [], data: "141"}
    w: {shape: [64,1,5,5], dtype: int8, formula: *f6, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3CE4EB23"}
    y_zero_point: *x9
    b: {shape: [64], dtype: int32, formula: {seed: 10, low: -11615, high: 11615}}
  out: *o5
  expect: {shape: [1,64,13,13], digest: "00a58cae7a490835a4d8a5d0e39ded0ed39a6019974c1f0d61a475f827c24b28", ties: 47 123 163 105 312 81 316 212 317 166 634 98 924 150 1126 144 1505 166 1774 154 1978 125 2118 91 2318 203 2411 107 2942 74 3085 116 3206 127 3254 166 3445 142 4245 199 5788 118 5789 100 5951 116 6106 127 6494 57 6845 247 7039 142 7165 126 8273 229 9098 140 9174 122 9358 137 9473 147 9625 98 9887 127 9978 124 10217 121 10347 207 10388 143 10653 168}
- id: qlinear_conv/layers/g2-c2to2-in39x144-k3x3-s4x2-p1x1to1x3-bias-s8s8s8-zm128.0.m128-w-offset-x-stepped-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,2], pads: [1,1,1,3], groups: 2}
  inputs:
    x: {shape: [1,2,39,144], formula: *f15, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,3,3], formula: *f10, view: offset}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: &y74 {shape: [], dtype: float32, bits: "378B57F2"}
    y_zero_point: *x3
    b: {shape: [2], dtype: int32, formula: *f96}
  out: *o5
  expect: {shape: [1,2,10,73], digest: d1f9ceeadc7ce963bb19e39f50f0cd7b331bc88579faaf5ceb9724ca4251ab24}
- id: qlinear_conv/layers/n2-c16to4-in37x37-k2x1-p0x0to3x4-bias-u8u8s8-z0.130.14-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,0,3,4]}
  inputs:
    x: {shape: [2,16,37,37], formula: *f74}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,16,2,1], formula: *f24}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], formula: *f112}
    y_scale: *y16
    y_zero_point: &y75 {shape: [], dtype: int8, data: "14"}
    b: {shape: [4], dtype: int32, formula: {seed: 9, low: -48, high: 48}}
  expect: {shape: [2,4,39,41], digest: c6a19a2f527f4bbc04d7064a1f6677919eba82463b310b5128871f2504f82e82}
- id: qlinear_conv/layers/c3to3-in2x43x43-k2x2x2-s2x2x2-u8s8u8-z88.0.125-w-channels-last-x-channels-last-y-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a7
  inputs:
    x: {shape: [1,3,2,43,43], formula: *f72, view: channels-last}
    x_scale: *x1
    x_zero_point: *x18
    w: {shape: [3,3,2,2,2], dtype: int8, formula: *f73, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38338AE1"}
    y_zero_point: *w12
  out: *o2
  expect: {shape: [1,3,1,21,21], digest: a9aa653936642a421114e2b19e95dc9813b5597d4fb7c77df714fa3ce1e326a5}
- id: qlinear_conv/layers/n8-g48-c48to48-in2x2-k7x7-s2x2-p3x3-bias-s8s8s8-zm128.0.m128-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 48}
  inputs:
    x: {shape: [8,48,2,2], formula: *f86}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,7,7], formula: *f102, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3CE13FFC"}
    y_zero_point: *x3
    b: {shape: [48], dtype: int32, formula: {seed: 5, low: 23502, high: 47004}}
  expect: {shape: [8,48,1,1], digest: ce074eb318f269e48133428239f2d47f8b72f49051d8ce14873a02338f413a51}
- id: qlinear_conv/layers/n3-c4to69-in2x127-k1x7-s4x2-d3x3-p0x9-bias-u8u8u8-z146.130.0-per-channel-w-channel-slice-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,2], pads: [0,9,0,9], dilations: [3,3]}
  inputs:
    x: {shape: [3,4,2,127], formula: {seed: 0, low: 143, high: 149}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y69
    w: {shape: [69,4,1,7], formula: *f52, view: channel-slice}
    w_scale: {shape: [69], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [69], patterns: *p11}
    y_scale: {shape: [], dtype: float32, bits: "39011231"}
    y_zero_point: *x2
    b: {shape: [69], dtype: int32, formula: &f179 {seed: 4, low: 40, high: 80}}
  out: *o1
  expect: {shape: [3,69,1,64], digest: "3768126701f08423ce14a0979ef4db9d0cbb7b5c4a11b0ef4609bf98d20631ac", ties: 178 61 4555 61 4586 61}
- id: qlinear_conv/layers/g132-c132to132-in8x29-k3x3-u8u8u8-z128.130.132-per-channel-zeros-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {groups: 132}
  inputs:
    x: {shape: [1,132,8,29], formula: &f180 {seed: 3, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [132,1,3,3], formula: *f19}
    w_scale: {shape: [132], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [132], formula: &f181 {seed: 5, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "38DF8FFE"}
    y_zero_point: *x42
  out: *o1
  expect: {shape: [1,132,6,27], digest: f6e15822256e97334348b04c50d6ea0743c8b4606c0871266b78940cd7b40567}
- id: qlinear_conv/layers/c261to1-in31-k7-s2-p6to0-s8u8s8-zm128.133.29-x-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [6,0]}
  inputs:
    x: {shape: [1,261,31], formula: *f5, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,261,7], dtype: uint8, formula: *f151}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3F38DC29"}
    y_zero_point: &y76 {shape: [], data: "29"}
  out: *o1
  expect: {shape: [1,1,16], digest: "4ce4ba52145e934738150d60984d04f4924e55f85446f3b0776aef22d9f13f24"}
- id: qlinear_conv/layers/g2-c2to2-in1x68x16-k5x3x1-p2x1x0-bias-u8s8u8-z117.0.90-per-channel
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [2,1,0,2,1,0], groups: 2}
  inputs:
    x: {shape: [1,2,1,68,16], formula: *f99}
    x_scale: *x1
    x_zero_point: *y6
    w: {shape: [2,1,5,3,1], dtype: int8, formula: *f71}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3C5D7BB6"}
    y_zero_point: *x38
    b: {shape: [2], dtype: int32, formula: {seed: 11, low: -4622, high: 4622}}
  expect: {shape: [1,2,1,68,16], digest: d9d1b830334529cde301ef46aece1cd95db0c2a961e6eccac4ae7349ccb2dc9d, ties: 344 41 353 61 739 111 1200 111 1218 36 1247 200 1371 90 1463 185 1472 95 1532 203 1695 98 1771 155 1941 52 1974 196 2090 80}
- id: qlinear_conv/layers/n3-g8-c8to8-in2x9x21-k4x3x4-p1x1x1-u8s8u8-z128.m7.128-per-channel-zeros-w-transposed-y-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1,1,1], groups: 8}
  inputs:
    x: {shape: [3,8,2,9,21], formula: *f129}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [8,1,4,3,4], dtype: int8, formula: *f113, view: transposed}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], dtype: int8, formula: &f182 {seed: 9, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "38F2EE65"}
    y_zero_point: *x9
  out: *o12
  expect: {shape: [3,8,1,9,20], digest: "0a520472fb135005cf54d946ca591918e5a932bb999262c43e4a463565c8fd7a"}
- id: qlinear_conv/layers/n8-c1to28-in37x77-k10x3-d4x1-s8s8s8-zm128.0.m33-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {dilations: [4,1]}
  inputs:
    x: {shape: [8,1,37,77], formula: *f91}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [28,1,10,3], formula: *f14}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "38868EBA"}
    y_zero_point: *y32
  expect: {shape: [8,28,1,75], digest: "9a04ab152b2e18debddeaf4e37edef575decc6509ecae76a06263f92e74a0329"}
- id: qlinear_conv/layers/c1to3-in56x56-k7x7-s2x2-p3x3to2x2-bias-s8s8s8-zm38.0.m128-per-channel-w-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,3,2,2]}
  inputs:
    x: {shape: [1,1,56,56], formula: {seed: 0, low: -41, high: -35}}
    x_scale: *x1
    x_zero_point: &x44 {shape: [], data: "-38"}
    w: {shape: [3,1,7,7], formula: *f9, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38CFB021"}
    y_zero_point: *x3
    b: {shape: [3], dtype: int32, formula: {seed: 4, low: 56, high: 112}}
  out: *o3
  expect: {shape: [1,3,28,28], digest: edc830dfc668abe1a5a0be3b4bc3db88e2fdcbdff97161b9bea3be41cd000257}
- id: qlinear_conv/layers/n3-g2-c8to64-in239-k4-s4-bias-s8u8s8-zm128.121.m128-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4], groups: 2}
  inputs:
    x: {shape: [3,8,239], formula: *f25}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,4,4], dtype: uint8, formula: *f43}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "38254496"}
    y_zero_point: *x3
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: 32, high: 64}}
  out: *o1
  expect: {shape: [3,64,59], digest: "2013f4d141a00becf4c2ef51e50f98b3a4d8930d66c7dfc70a8f91a41f0b4599"}
- id: qlinear_conv/layers/n3-c1to4-in47x47-k5x5-s2x2-p1x1to1x2-bias-u8s8s8-z0.0.m128-per-channel-w-offset-x-padded-rows-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,2]}
  inputs:
    x: {shape: [3,1,47,47], formula: *f29, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,1,5,5], dtype: int8, formula: *f35, view: offset}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "392573DB"}
    y_zero_point: *y3
    b: {shape: [4], dtype: int32, formula: {seed: 8, low: 68, high: 136}}
  out: *o5
  expect: {shape: [3,4,23,23], digest: "7284b619f63fb5feac27894dfb3eddcff0652fe05be882bad01b3066d75e349e"}
- id: qlinear_conv/layers/c320to64-in7x7-k1x1-s4x2-bias-s8s8s8-z0.0.m128-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: *a16
  inputs:
    x: {shape: [1,320,7,7], formula: *f20}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,320,1,1], formula: *f21}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DDA168A"}
    y_zero_point: *x3
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: 96232, high: 192464}}
  out: *o8
  expect: {shape: [1,64,2,4], digest: f90ee58f965a33bd35e15ef20cadf71f572e6e259491b91133ccbcce78e0c96c, ties: 145 -15}
- id: qlinear_conv/layers/g9-c9to27-in68x2-k1x1-s3x3-s8u8s8-zm13.121.0-per-channel-w-channel-slice-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], groups: 9}
  inputs:
    x: {shape: [1,9,68,2], formula: {seed: 7, low: -16, high: -10}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y53
    w: {shape: [27,1,1,1], dtype: uint8, formula: *f28, view: channel-slice}
    w_scale: {shape: [27], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [27], dtype: uint8, patterns: *p7}
    y_scale: &y77 {shape: [], dtype: float32, bits: "3826FB43"}
    y_zero_point: *x2
  out: *o1
  expect: {shape: [1,27,23,1], digest: e677a3f426e056635acfc45d60a5672e5d31f462c516a63c52c8941b1bf98150}
- id: qlinear_conv/layers/c1to1-in65x65-k3x3-p1x1-s8u8s8-z0.121.m27-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,1,65,65], formula: *f35}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,3,3], dtype: uint8, formula: *f147}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "380A53E2"}
    y_zero_point: &y78 {shape: [], data: "-27"}
  expect: {shape: [1,1,65,65], digest: "1a776b8c006976e7d8e1d2690f22d4c6bdc5047080792f13d7b49445f56964eb"}
- id: qlinear_conv/layers/n3-c45to2-in14x14-k3x3-bias-u8s8u8-z158.0.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [3,45,14,14], formula: *f65, view: transposed}
    x_scale: *x1
    x_zero_point: &x45 {shape: [], data: "158"}
    w: {shape: [2,45,3,3], dtype: int8, formula: *f69}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E444646"}
    y_zero_point: *x2
    b: {shape: [2], dtype: int32, formula: {seed: 6, low: 106848, high: 213696}}
  expect: {shape: [3,2,12,12], digest: "224820c0a83bc926fe82a3716dee49514788b502bc70b616ff78529deec56623", ties: 233 199 545 179 559 143}
- id: qlinear_conv/layers/c144to1-in16x16-k1x1-s3x3-bias-u8s8u8-z149.2.100-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a41 {strides: [3,3]}
  inputs:
    x: {shape: [1,144,16,16], formula: *f64, view: channels-last}
    x_scale: *x1
    x_zero_point: &x46 {shape: [], data: "149"}
    w: {shape: [1,144,1,1], dtype: int8, formula: &f183 {seed: 5, low: -59, high: 63}}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], dtype: int8, formula: &f184 {seed: 6, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "3D2FC836"}
    y_zero_point: &y79 {shape: [], data: "100"}
    b: {shape: [1], dtype: int32, formula: {seed: 8, low: -29387, high: 29387}}
  out: *o4
  expect: {shape: [1,1,6,6], digest: "818660a1fa303653d0022f2dd6024b97c2c004a4a3a9a22b8c3b5c2ccee69a7d"}
- id: qlinear_conv/layers/n16-g8-c24to1024-in1-k1-bias-s8s8u8-z0.0.128-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [16,24,1], formula: *f55}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1024,3,1], formula: *f35}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: &y80 {shape: [], dtype: float32, bits: "379BF954"}
    y_zero_point: *y2
    b: {shape: [1024], dtype: int32, formula: {seed: 8, low: -8, high: 8}}
  out: *o11
  expect: {shape: [16,1024,1], digest: eeebb92394ac94e0d6b10ef48b0c4bfa82adcc59bef101a3b075ff04eb1855e7}
- id: qlinear_conv/layers/n8-c128to3-in1x16-k3x3-s1x5-p1x1-s8s8u8-zm15.m3.137-per-channel-w-channels-last-x-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,5], pads: [1,1,1,1]}
  inputs:
    x: {shape: [8,128,1,16], formula: *f20, view: offset}
    x_scale: *x1
    x_zero_point: *y52
    w: {shape: [3,128,3,3], formula: *f132, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p21}
    y_scale: {shape: [], dtype: float32, bits: "3E1B374E"}
    y_zero_point: *y30
  expect: {shape: [8,3,1,4], digest: ff658461b90a84e080c175be509338f9a69aff5f8aeb39f1fb78393c81f6ac3d}
- id: qlinear_conv/layers/c64to8-in1x258-k3x3-s2x2-p1x1-bias-s8s8s8-zm128.m7.m128-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [1,64,1,258], formula: *f70, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,64,3,3], formula: *f133}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], formula: *f182}
    y_scale: {shape: [], dtype: float32, bits: "3EB1D1BA"}
    y_zero_point: *x3
    b: {shape: [8], dtype: int32, formula: {seed: 11, low: 193708, high: 387416}}
  expect: {shape: [1,8,1,129], digest: "0f721c2562fb1783a70928e89a577da563fd3c6c9b84977fbc824ec4f61ce478", ties: 431 63}
- id: qlinear_conv/layers/n2-g48-c48to48-in1x9x32-k1x5x3-d2x2x2-bias-u8s8u8-z0.0.0-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [2,2,2], groups: 48}
  inputs:
    x: {shape: [2,48,1,9,32], formula: *f115, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,5,3], dtype: int8, formula: *f14}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3823A5CC"}
    y_zero_point: *x2
    b: {shape: [48], dtype: int32, formula: {seed: 10, low: 34, high: 68}}
  expect: {shape: [2,48,1,1,28], digest: "05a45583ee28cd7e0026bcb1300d7e2f4baa31870e9b1526e93b684230866ddc"}
- id: qlinear_conv/layers/c64to64-in1x4-k3x4-p1x1-bias-s8u8s8-zm38.125.0-per-channel-zeros
  clauses: *c3
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,64,1,4], formula: *f5}
    x_scale: *x1
    x_zero_point: *x44
    w: {shape: [64,64,3,4], dtype: uint8, formula: &f185 {seed: 7, low: 0, high: 250}}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: uint8, formula: *f128}
    y_scale: {shape: [], dtype: float32, bits: "3EE6AB44"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 10, low: -84447, high: 84447}}
  expect: {shape: [1,64,1,3], digest: "61cd8f864f78bb3bc05f91757f05826deb3a702723747e49eec880393ebfed40"}
- id: qlinear_conv/layers/g48-c48to384-in2-k2-s2-s8u8s8-zm128.130.0-per-channel-zeros-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], groups: 48}
  inputs:
    x: {shape: [1,48,2], formula: *f34, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [384,1,2], dtype: uint8, formula: *f63}
    w_scale: {shape: [384], dtype: float32, patterns: {first: "3B87958B", step: "129E4", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [384], dtype: uint8, formula: *f75}
    y_scale: {shape: [], dtype: float32, bits: "38878857"}
    y_zero_point: *x2
  expect: {shape: [1,384,1], digest: ef894cd532b874488940a73d6739b43e6ceb020d9c6e7aae8f301c2b530be17a}
- id: qlinear_conv/layers/n16-g9-c9to27-in1x1x4-k3x3x3-s3x3x3-p2x2x3to5x0x1-bias-s8s8s8-zm25.0.m128-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [2,2,3,5,0,1], groups: 9}
  inputs:
    x: {shape: [16,9,1,1,4], formula: *f7}
    x_scale: *x1
    x_zero_point: *y13
    w: {shape: [27,1,3,3,3], formula: *f2, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3BEC950D"}
    y_zero_point: *x3
    b: {shape: [27], dtype: int32, formula: {seed: 4, low: 5198, high: 10396}}
  expect: {shape: [16,27,2,1,2], digest: ec058f2890b82d1eae3a24b66a8b60b3218c67579134359c296bc756c9947051, ties: 277 -75 973 -29 1693 -54}
- id: qlinear_conv/layers/c79to16-in36x3-k3x3-s3x3-bias-u8s8s8-z0.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [1,79,36,3], formula: *f65, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,79,3,3], dtype: int8, formula: *f69, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F19D0D3"}
    y_zero_point: *y3
    b: {shape: [16], dtype: int32, formula: {seed: 6, low: 277060, high: 554120}}
  out: *o5
  expect: {shape: [1,16,12,1], digest: "88d9798aff82d699d8faba805e930f799c32df9cf5dfbef2656333c51e21f97d"}
- id: qlinear_conv/layers/n2-g2-c2to8-in102x16-k3x3-s3x3-d2x2-bias-u8u8s8-z98.125.m11-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [2,2,102,16], formula: *f65, view: transposed}
    x_scale: *x1
    x_zero_point: &x47 {shape: [], data: "98"}
    w: {shape: [8,1,3,3], formula: *f162}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], patterns: *p26}
    y_scale: {shape: [], dtype: float32, bits: "3D7C59A0"}
    y_zero_point: {shape: [], dtype: int8, data: "-11"}
    b: {shape: [8], dtype: int32, formula: {seed: 6, low: -16212, high: 16212}}
  expect: {shape: [2,8,33,4], digest: e1211c3cfb79935f9dc25dad70687ad5a8cf79d21091c9c2f5b5ceb584e3705f, ties: 461 19 535 18 781 -48 1835 -91 2074 1}
- id: qlinear_conv/layers/c132to4-in68x3-k3x3-bias-u8s8u8-z0.0.0-per-channel-w-channel-slice-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,132,68,3], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,132,3,3], dtype: int8, formula: *f21, view: channel-slice}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3ECB3A5C"}
    y_zero_point: *x2
    b: {shape: [4], dtype: int32, formula: {seed: 7, low: 239326, high: 478652}}
  out: *o9
  expect: {shape: [1,4,66,1], digest: b67ef885ca032f7ef5c6769d6f57457f406f1b1fd64b57136f71752d64760db5}
- id: qlinear_conv/layers/n16-g2-c128to6-in1x1-k3x3-s5x1-p1x1-bias-s8s8s8-z0.m7.m128-per-channel-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,1], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [16,128,1,1], formula: *f70}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,64,3,3], formula: *f133, view: padded-rows}
    w_scale: {shape: [6], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [6], patterns: &p31 {first: F9, step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3D9E1C55"}
    y_zero_point: *x3
    b: {shape: [6], dtype: int32, formula: {seed: 11, low: 36156, high: 72312}}
  out: *o5
  expect: {shape: [16,6,1,1], digest: "246594aefc5b7d30b01136780abc2e2486e9245d84d34fc21d58df4f587540c4"}
- id: qlinear_conv/layers/g9-c9to9-in4x140-k1x1-bias-s8u8s8-z27.125.m14-per-channel-zeros-w-stepped-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a42 {groups: 9}
  inputs:
    x: {shape: [1,9,4,140], formula: *f7, view: stepped}
    x_scale: *x1
    x_zero_point: *y17
    w: {shape: [9,1,1,1], dtype: uint8, formula: *f176, view: stepped}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], dtype: uint8, formula: *f177}
    y_scale: {shape: [], dtype: float32, bits: "3CBACED0"}
    y_zero_point: &y81 {shape: [], data: "-14"}
    b: {shape: [9], dtype: int32, formula: {seed: 4, low: -5974, high: 5974}}
  out: *o5
  expect: {shape: [1,9,4,140], digest: "98e998ef67d56c5b68ad281e869ee9f0464d3b49b3ac3c0dae47ba38c121d167", ties: 31 10 44 5 141 5 292 10 399 5 628 49 1179 -19 1273 -28 1375 -28 1772 -122 1851 -91 2447 -10 2554 -10 2707 -10 2762 -10 2812 6 2951 -76 2978 -76 3106 6 3109 6 3245 6 3335 -35 3528 3 3633 23 3644 23 3901 23 4056 16 4136 15 4138 15 4354 17 4533 -13 4810 -28 4831 -58 4833 -58 4838 -73 4898 -58 4939 -13 5008 -28}
- id: qlinear_conv/layers/n16-c64to16-in3x3-k4x4-s2x2-d3x3-p4x4-bias-u8s8u8-z94.0.121-per-channel-w-channel-slice-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,4,4,4], dilations: [3,3]}
  inputs:
    x: {shape: [16,64,3,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [16,64,4,4], dtype: int8, formula: *f2, view: channel-slice}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DD26E17"}
    y_zero_point: *w6
    b: {shape: [16], dtype: int32, formula: {seed: 4, low: -23750, high: 23750}}
  out: *o12
  expect: {shape: [16,16,1,1], digest: a63156903e9c898551c6ba7a00615732bfc2a7cea00e9e713e227f06104881e5}
- id: qlinear_conv/layers/n17-c3to64-in9x1-k9x1-s4x4-d2x2-p4x4-bias-s8s8u8-z0.0.139-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    x: {shape: [17,3,9,1], formula: *f9}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,3,9,1], formula: *f10}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "380AB718"}
    y_zero_point: &y82 {shape: [], dtype: uint8, data: "139"}
    b: {shape: [64], dtype: int32, formula: *f170}
  out: *o7
  expect: {shape: [17,64,1,3], digest: a018543805858f62cc70e1841ad1124afc964be7d2699f955ba3ab2f683bfc1e}
- id: qlinear_conv/layers/g9-c9to9-in1x261-k5x5-p2x2-bias-u8s8u8-z128.0.128-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a43 {pads: [2,2,2,2], groups: 9}
  inputs:
    x: {shape: [1,9,1,261], formula: &f186 {seed: 4, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [9,1,5,5], dtype: int8, formula: *f35, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37CE5825"}
    y_zero_point: *x9
    b: {shape: [9], dtype: int32, formula: {seed: 8, low: -9, high: 9}}
  out: *o5
  expect: {shape: [1,9,1,261], digest: "8582d0858bb4b2c472da92113b0d6cc831e5922bbd3c5b15d897cbac1c45507e"}
- id: qlinear_conv/layers/g3-c9to135-in19x41-k4x1-s2x2-d6x6-bias-u8s8s8-z0.0.0-per-channel-w-channel-slice-x-offset-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], dilations: [6,6], groups: 3}
  inputs:
    x: {shape: [1,9,19,41], formula: *f99, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [135,3,4,1], dtype: int8, formula: *f71, view: channel-slice}
    w_scale: {shape: [135], dtype: float32, patterns: &p32 {first: "3B87958B", step: "33333", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [135], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DD576CA"}
    y_zero_point: *w2
    b: {shape: [135], dtype: int32, formula: {seed: 11, low: -19571, high: 19571}}
  out: *o10
  expect: {shape: [1,135,1,21], digest: a196eceefb660900f1d61e9dac5cae36dc1e54ee1667b81c65115a8eb3cc4eb4, ties: 656 -60 864 -56 1110 21 1111 5 1979 -5 2713 -19 2833 -33}
- id: qlinear_conv/layers/n2-c1to16-in1x47x64-k1x1x1-s1x2x3-bias-s8s8s8-zm128.0.m128-per-channel-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,2,3]}
  inputs:
    x: {shape: [2,1,1,47,64], formula: *f32, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,1,1,1], formula: *f33}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E552C0F"}
    y_zero_point: *x3
    b: {shape: [16], dtype: int32, formula: {seed: 8, low: 11168, high: 22336}}
  out: *o10
  expect: {shape: [2,16,1,24,22], digest: "79fe94391fe524fc39e7bb6e60c2631ca482b2f55d99d9e80d7faa7f8ab4d5d0", ties: 2770 -100 2945 -100 3049 -100 6356 -118 6408 -118 6676 -118 6782 -118 11305 -100 11329 -100 11403 -100 11497 -100 14522 -108 14603 -108 14621 -108 14647 -108 14796 -118 14913 -118 14935 -118 15045 -118 15058 -118}
- id: qlinear_conv/layers/n3-g33-c33to33-in7x7-k7x7-s2x2-bias-s8u8s8-zm128.130.m128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a44 {strides: [2,2], groups: 33}
  inputs:
    x: {shape: [3,33,7,7], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,7,7], dtype: uint8, formula: *f24, view: channels-last}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, bits: "390C0060"}
    y_zero_point: *x3
    b: {shape: [33], dtype: int32, formula: {seed: 9, low: 50, high: 100}}
  out: *o5
  expect: {shape: [3,33,1,1], digest: "633d81340df6c26b823adde10ec91c37de26b7770380d8d746cc268a5dd37920"}
- id: qlinear_conv/layers/n3-c320to1-in3x3-k3x3-p1x1-s8s8s8-zm128.0.0-w-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [3,320,3,3], formula: *f68}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,320,3,3], formula: *f69, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3EA7E3D7"}
    y_zero_point: *x2
  out: *o2
  expect: {shape: [3,1,3,3], digest: "5e64f78e8da34c9316d9d0af2fe6f4a5a2cc4b0181c1ed03b1aec5cc442626d4"}
- id: qlinear_conv/layers/c21to64-in271-k3-s2-p0to1-u8s8u8-z99.0.141-y-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], pads: [0,1]}
  inputs:
    x: {shape: [1,21,271], formula: {seed: 4, low: 96, high: 102}}
    x_scale: *x1
    x_zero_point: &x48 {shape: [], data: "99"}
    w: {shape: [64,21,3], dtype: int8, formula: *f35}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "389B9E5A"}
    y_zero_point: *x43
  out: *o8
  expect: {shape: [1,64,135], digest: db5aba81585823c4f562f0c2e8115ab1ae97af384050296018a45461a03dea32}
- id: qlinear_conv/layers/n8-g16-c16to16-in93-k1-s3-bias-u8s8u8-z120.0.146-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a45 {strides: [3], groups: 16}
  inputs:
    x: {shape: [8,16,93], formula: {seed: 7, low: 117, high: 123}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x49 {shape: [], data: "120"}
    w: {shape: [16,1,1], dtype: int8, formula: *f73, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: *y65
    y_zero_point: *y69
    b: {shape: [16], dtype: int32, formula: &f187 {seed: 11, low: -5, high: 5}}
  out: *o5
  expect: {shape: [8,16,31], digest: "41a3293fb0d661b081fd519713e5402b52f1c277c6e19d3ffaeda4ed0a208136"}
- id: qlinear_conv/layers/n3-c257to45-in1x4-k1x1-s2x2-p0x0to1x1-s8s8u8-z35.2.99-x-offset
  clauses: *c1
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [3,257,1,4], formula: *f20, view: offset}
    x_scale: *x1
    x_zero_point: *y64
    w: {shape: [45,257,1,1], formula: &f188 {seed: 4, low: -59, high: 63}}
    w_scale: *w1
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, bits: "3DDF37E2"}
    y_zero_point: &y83 {shape: [], dtype: uint8, data: "99"}
  expect: {shape: [3,45,1,3], digest: "9feaba21192295e803ae94aa0aeb636ccab8488dc4767654b9aff25f159f78c5"}
- id: qlinear_conv/layers/n3-c269to4-in4x4-k5x5-p1x1to1x0-s8s8s8-z0.0.m30-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,0]}
  inputs:
    x: {shape: [3,269,4,4], formula: *f105}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,269,5,5], formula: *f79}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3EA68212"}
    y_zero_point: *y42
  out: *o3
  expect: {shape: [3,4,2,1], digest: e2f096dcb7be0f2971ee5277a2b2dcc40c15e6f35c42ae04f208d29afd40a5e2}
- id: qlinear_conv/layers/c260to3-in8x3-k5x5-s2x2-p1x1to2x2-bias-u8u8u8-z128.125.128-x-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: &a46 {strides: [2,2], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,260,8,3], formula: *f8, view: offset}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [3,260,5,5], formula: *f185}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3F28DA6C"}
    y_zero_point: *x9
    b: {shape: [3], dtype: int32, formula: {seed: 10, low: -330571, high: 330571}}
  expect: {shape: [1,3,4,1], digest: ab7e4af643e60b7063e65c9cda71486b279c247adc0fde3b62833c88a2159936}
- id: qlinear_conv/layers/g2-c536to2-in2-k4-s4-p1-s8s8u8-zm128.0.128-per-channel-x-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4], pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,536,2], formula: *f70, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,268,4], formula: *f71}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E86BE7F"}
    y_zero_point: *y2
  expect: {shape: [1,2,1], data: 176 0}
- id: qlinear_conv/layers/n3-c133to3-in1x64-k1x1-p1x3to0x0-s8s8u8-zm128.0.128-per-channel-y-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,3,0,0]}
  inputs:
    x: {shape: [3,133,1,64], formula: *f70}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,133,1,1], formula: *f71}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E46070F"}
    y_zero_point: *y2
  out: *o9
  expect: {shape: [3,3,2,67], digest: "185a2a7d15d9b285ccf2e3d3683db7e9c0fa639a11d9e0ae2965aab593f626ea", ties: 1182 89}
- id: qlinear_conv/layers/n16-c1to31-in35x1-k5x5-p2x2-bias-s8s8s8-zm25.0.m128-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [16,1,35,1], formula: {seed: 7, low: -28, high: -22}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y13
    w: {shape: [31,1,5,5], formula: *f73}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: &y84 {shape: [], dtype: float32, bits: "379EC96D"}
    y_zero_point: *x3
    b: {shape: [31], dtype: int32, formula: {seed: 11, low: 16, high: 32}}
  expect: {shape: [16,31,35,1], digest: c11e00e826aaedf984dc172d25ef79aefd672115b603cca42b8dbd65244b8867}
- id: qlinear_conv/layers/c3to64-in1x73x28-k1x1x1-s4x4x4-bias-s8u8s8-zm128.133.m128-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a34
  inputs:
    x: {shape: [1,3,1,73,28], formula: *f86}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,3,1,1,1], dtype: uint8, formula: *f104}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3D300642"}
    y_zero_point: *x3
    b: {shape: [64], dtype: int32, formula: {seed: 5, low: 37682, high: 75364}}
  out: *o5
  expect: {shape: [1,64,1,19,7], digest: ea76949b49edf123c2de81fe68eba85113909ccab7e23bdb981be9618081accb, ties: 473 42 712 64 1102 72 1180 75 1276 22 1297 52 1304 29 1646 -14 1738 61 1968 -17 2304 48 2359 34 2725 65 3300 -29 3652 83 3724 -15 3819 2 3888 75 3921 30 4155 43 4315 -27 4860 -46 5034 37 5884 -101 5902 -79 6278 -19 6467 49 6534 -54 6723 36 6894 36 7016 21 7456 47 7572 82 7962 -46 8228 36 8318 15 8497 40}
- id: qlinear_conv/layers/g2-c640to2-in8-k1-s4-p4to0-bias-s8s8s8-zm128.0.m128-per-channel-w-transposed-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], pads: [4,0], groups: 2}
  inputs:
    x: {shape: [1,640,8], formula: *f68, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,320,1], formula: *f69, view: transposed}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E39C452"}
    y_zero_point: *x3
    b: {shape: [2], dtype: int32, formula: {seed: 6, low: 125762, high: 251524}}
  out: *o1
  expect: {shape: [1,2,3], data: -29 26 17 55 39 126}
- id: qlinear_conv/layers/g8-c64to8-in1x1x136-k7x1x1-p5x1x3to2x0x1-s8u8u8-zm40.133.147-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [5,1,3,2,0,1], groups: 8}
  inputs:
    x: {shape: [1,64,1,1,136], formula: {seed: 1, low: -43, high: -37}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y66
    w: {shape: [8,8,7,1,1], dtype: uint8, formula: *f80, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], dtype: uint8, patterns: *p18}
    y_scale: {shape: [], dtype: float32, bits: "383013D5"}
    y_zero_point: &y85 {shape: [], dtype: uint8, data: "147"}
  out: *o5
  expect: {shape: [1,8,2,2,140], digest: "69b4cd1a79fe0bed31a66cebb04031e44b36a2e21508a2fb647abb731879c06b"}
- id: qlinear_conv/layers/g33-c33to66-in1x8x133-k1x9x1-s3x3x3-p0x3x0to0x4x0-bias-s8s8s8-z0.0.m128-per-channel-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [0,3,0,0,4,0], groups: 33}
  inputs:
    x: {shape: [1,33,1,8,133], formula: *f14, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [66,1,1,9,1], formula: *f73}
    w_scale: {shape: [66], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [66], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "387F1057"}
    y_zero_point: *x3
    b: {shape: [66], dtype: int32, formula: {seed: 11, low: 22, high: 44}}
  out: *o1
  expect: {shape: [1,66,1,3,45], digest: "3a15f88059fdc694ed473e3fc12f7dc6ff2c716014aa752f5837a92685208757"}
- id: qlinear_conv/layers/g144-c144to144-in2x80-k3x3-p1x1-bias-s8u8s8-zm128.130.m25-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a47 {pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [1,144,2,80], formula: *f158}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,3], dtype: uint8, formula: *f52}
    w_scale: {shape: [144], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [144], dtype: uint8, formula: &f189 {seed: 2, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "391BBE87"}
    y_zero_point: *y13
    b: {shape: [144], dtype: int32, formula: &f190 {seed: 4, low: -25, high: 25}}
  expect: {shape: [1,144,2,80], digest: "47b2e750bdfc67b8bbd8dd1f19d05114b5ab0b4c92be426c3a973ef7fcf9f6c5"}
- id: qlinear_conv/layers/n3-c1to269-in5x5-k5x5-s5x5-s8s8s8-z24.0.0-w-channels-last-x-channels-last-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [5,5]}
  inputs:
    x: {shape: [3,1,5,5], formula: *f32, view: channels-last}
    x_scale: *x1
    x_zero_point: *x33
    w: {shape: [269,1,5,5], formula: *f33, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3CCFDBF5"}
    y_zero_point: *x2
  out: *o8
  expect: {shape: [3,269,1,1], digest: "61016bb1e4d79173da4c64720687c7293b4ca079ba1beeabd207364e55ce4ff3", ties: 128 43 390 -21 472 -56}
- id: qlinear_conv/layers/g8-c8to24-in4x19x6-k3x3x3-bias-u8u8u8-z163.125.120-per-channel-zeros-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a30
  inputs:
    x: {shape: [1,8,4,19,6], formula: {seed: 7, low: 160, high: 166}}
    x_scale: *x1
    x_zero_point: *y48
    w: {shape: [24,1,3,3,3], formula: &f191 {seed: 8, low: 122, high: 128}}
    w_scale: {shape: [24], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [24], formula: *f140}
    y_scale: *y16
    y_zero_point: *x49
    b: {shape: [24], dtype: int32, formula: {seed: 11, low: -35, high: 35}}
  out: *o8
  expect: {shape: [1,24,2,17,4], digest: "9fe521dcf931aa7e7d321d3f4f224846af2e9eaeeaeae9f14cf8984eebfaefdf"}
- id: qlinear_conv/layers/g2-c256to2-in4x31-k1x4-s2x1-d3x1-p2x3-u8s8s8-z141.0.m28-w-offset-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [2,3,2,3], dilations: [3,1], groups: 2}
  inputs:
    x: {shape: [1,256,4,31], formula: *f101, view: channels-last}
    x_scale: *x1
    x_zero_point: *x43
    w: {shape: [2,128,1,4], dtype: int8, formula: *f102, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E16006E"}
    y_zero_point: &y86 {shape: [], dtype: int8, data: "-28"}
  out: *o4
  expect: {shape: [1,2,4,34], digest: "0fa8cb31bf6eff847851572d996981deccd2fab74955e2024df57352e5b08f7d", ties: 200 -29}
- id: qlinear_conv/layers/g2-c42to2-in1x63-k7x7-s4x2-d2x6-p6x18-u8s8u8-z154.5.128-per-channel-zeros-w-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,2], pads: [6,18,6,18], dilations: [2,6], groups: 2}
  inputs:
    x: {shape: [1,42,1,63], formula: *f99}
    x_scale: *x1
    x_zero_point: *x35
    w: {shape: [2,21,7,7], dtype: int8, formula: &f192 {seed: 8, low: -53, high: 63}, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: int8, formula: *f145}
    y_scale: {shape: [], dtype: float32, bits: "3DCA999E"}
    y_zero_point: *x9
  expect: {shape: [1,2,1,32], digest: "7cc61915e6b58f0a010f8af92f166cb918a06dce880440e2c6fdd698c6f5f5bd"}
- id: qlinear_conv/layers/g16-c16to16-in47x47-k2x2-s2x2-s8s8s8-zm128.0.0-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a48 {strides: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,47,47], formula: *f15}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,2,2], formula: *f10}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: *y65
    y_zero_point: *x2
  expect: {shape: [1,16,23,23], digest: a998f135591b70d6f1a47c8c518f539a88e2ec7543fdf33b016153d2e091393c}
- id: qlinear_conv/layers/n8-g2-c2to90-in4x32-k3x3-d2x2-p0x8to1x0-s8s8s8-zm18.0.0-per-channel-w-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,8,1,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,2,4,32], formula: {seed: 6, low: -21, high: -15}}
    x_scale: *x1
    x_zero_point: &x50 {shape: [], data: "-18"}
    w: {shape: [90,1,3,3], formula: *f14, view: offset}
    w_scale: {shape: [90], dtype: float32, patterns: *p17}
    w_zero_point: {shape: [90], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38421784"}
    y_zero_point: *x2
  expect: {shape: [8,90,1,36], digest: "9e549e810d3cd24cc4c6ef6afd3bcff23ad08d248ebaf2d19ec5697796e9930e"}
- id: qlinear_conv/layers/n3-c44to1-in10x10-k10x10-s4x4-u8u8u8-z135.133.120-per-channel-zeros-x-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [3,44,10,10], formula: *f1, view: channels-last}
    x_scale: *x1
    x_zero_point: *x6
    w: {shape: [1,44,10,10], formula: *f11}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f12}
    y_scale: {shape: [], dtype: float32, bits: "3EC9050C"}
    y_zero_point: *x49
  out: *o7
  expect: {shape: [3,1,1,1], data: 231 0 58}
- id: qlinear_conv/layers/c32to64-in1x13x31-k1x1x1-d3x3x3-p0x3x0to0x1x1-bias-s8u8s8-zm128.130.13-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,3,0,0,1,1], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,32,1,13,31], formula: *f91, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,32,1,1,1], dtype: uint8, formula: *f149}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3863FFD2"}
    y_zero_point: *y49
    b: {shape: [64], dtype: int32, formula: {seed: 10, low: -19, high: 19}}
  expect: {shape: [1,64,1,17,32], digest: d45c93ba159f4add313a5d029f1beecb8aa5270f534ca182076ff8df87322929}
- id: qlinear_conv/layers/n8-c69to45-in31-k2-s2-bias-u8s8s8-z128.0.9-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a49 {strides: [2]}
  inputs:
    x: {shape: [8,69,31], formula: *f78}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [45,69,2], dtype: int8, formula: *f79}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DA264C4"}
    y_zero_point: *y50
    b: {shape: [45], dtype: int32, formula: {seed: 9, low: -32301, high: 32301}}
  out: *o5
  expect: {shape: [8,45,15], digest: "3292cf29b140e1e0d7edef579b2f20128363bbd1a0f46b4314e21f6222e1fe42", ties: 158 -21 1152 10 1897 -14 1995 -1 2661 -28 2967 -32 3283 23 3809 50 4032 30 4074 -54 4140 -4 5029 -51 5088 22}
- id: qlinear_conv/layers/c32to4-in1x32x32-k1x1x5-s4x2x2-p1x0x5to1x1x1-u8s8u8-z0.m7.137-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,2,2], pads: [1,0,5,1,1,1]}
  inputs:
    x: {shape: [1,32,1,32,32], formula: *f101, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,32,1,1,5], dtype: int8, formula: &f193 {seed: 2, low: -63, high: 49}, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], dtype: int8, formula: &f194 {seed: 3, low: -11, high: -3}}
    y_scale: *y18
    y_zero_point: &y87 {shape: [], data: "137"}
  expect: {shape: [1,4,1,17,17], digest: bef0121fceaa7595cc8c74c8840ba3a9bdaefa69face9eb4e72a03670c9ab199}
- id: qlinear_conv/layers/g133-c133to133-in3-k3-s2-d2-p2-u8u8s8-z128.130.0-per-channel-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], pads: [2,2], dilations: [2], groups: 133}
  inputs:
    x: {shape: [1,133,3], formula: *f90, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [133,1,3], formula: *f149}
    w_scale: {shape: [133], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [133], patterns: *p11}
    y_scale: *y14
    y_zero_point: *w2
  expect: {shape: [1,133,2], digest: "8da25b7e665dd2ac6082ce4fb6cc12d3c902052e7bf12d41bd31d8520073b613"}
- id: qlinear_conv/layers/g48-c48to48-in7x7-k5x5-s2x2-p2x2-bias-u8s8u8-z94.0.0-w-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a50 {strides: [2,2], pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,7,7], formula: {seed: 3, low: 91, high: 97}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [48,1,5,5], dtype: int8, formula: *f55, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "381F0BCB"}
    y_zero_point: *x2
    b: {shape: [48], dtype: int32, formula: &f195 {seed: 7, low: 32, high: 64}}
  out: *o1
  expect: {shape: [1,48,4,4], digest: "5046639019c8e45f28667eda97472acf563cb64a984dd2b08135b812e93c1ebd"}
- id: qlinear_conv/layers/n3-c1to320-in1x7x7-k3x1x4-s3x3x3-p1x0x1to1x0x2-u8s8s8-z169.m3.0-per-channel-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [1,0,1,1,0,2]}
  inputs:
    x: {shape: [3,1,1,7,7], formula: &f196 {seed: 0, low: 166, high: 172}}
    x_scale: *x1
    x_zero_point: &x51 {shape: [], data: "169"}
    w: {shape: [320,1,3,1,4], dtype: int8, formula: *f46}
    w_scale: {shape: [320], dtype: float32, patterns: *p23}
    w_zero_point: {shape: [320], dtype: int8, patterns: *p21}
    y_scale: {shape: [], dtype: float32, bits: "38321FAA"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [3,320,1,3,3], digest: "7bf0e06e8d11ef117746c2b5e821d1f30e1296cce947c6feb91e9d6089b64c99"}
- id: qlinear_conv/layers/n16-c269to3-in1x2x2-k5x1x1-s2x2x2-d2x6x1-p4x0x0-s8s8u8-z0.0.91-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [4,0,0,4,0,0], dilations: [2,6,1]}
  inputs:
    x: {shape: [16,269,1,2,2], formula: *f105, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,269,5,1,1], formula: *f79, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DEFE1C0"}
    y_zero_point: {shape: [], dtype: uint8, data: "91"}
  out: *o5
  expect: {shape: [16,3,1,1,1], digest: "0ee0d500cc6d1cfb4ba8caa03e522973098352359e4c5cec382e93a9927c54ca"}
- id: qlinear_conv/layers/n3-g16-c16to16-in2x64-k1x4-s4x4-d4x2-bias-s8s8s8-z0.0.m128-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], dilations: [4,2], groups: 16}
  inputs:
    x: {shape: [3,16,2,64], formula: *f10, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1,4], formula: *f26}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y35
    y_zero_point: *x3
    b: {shape: [16], dtype: int32, formula: {seed: 6, low: 18, high: 36}}
  out: *o1
  expect: {shape: [3,16,1,15], digest: "0708fa65ed72933cde58a389cb952c5c98f71131d736d414308235a9819382a3"}
- id: qlinear_conv/layers/n3-c16to3-in1x267-k1x2-s3x1-p2x2to2x1-bias-u8s8s8-z0.5.m128-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1], pads: [2,2,2,1]}
  inputs:
    x: {shape: [3,16,1,267], formula: *f115}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,16,1,2], dtype: int8, formula: &f197 {seed: 7, low: 2, high: 8}}
    w_scale: *w1
    w_zero_point: *w14
    y_scale: *y4
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: &f198 {seed: 10, low: 4, high: 8}}
  out: *o5
  expect: {shape: [3,3,2,269], digest: "2452dec40f95093dd88bd7d05adbaee4856c5aa71c06cde9fad1de149b4ddb1f"}
- id: qlinear_conv/layers/n3-c64to64-in8x3-k3x3-s3x3-s8s8u8-zm128.0.133-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [3,64,8,3], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,64,3,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E96CC1A"}
    y_zero_point: *w8
  out: *o5
  expect: {shape: [3,64,2,1], digest: "03132219dcee1150cb3ae6d09554d996a86a46805c93431fdc8e69a6422b6dda"}
- id: qlinear_conv/layers/c3to64-in60x60-k1x5-s4x4-p0x0to0x1-bias-s8s8s8-zm128.m3.0-per-channel-w-offset-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a51 {strides: [4,4], pads: [0,0,0,1]}
  inputs:
    x: {shape: [1,3,60,60], formula: *f18, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,3,1,5], formula: {seed: 4, low: -6, high: 0}, view: offset}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p21}
    y_scale: {shape: [], dtype: float32, bits: "38E86929"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: &f199 {seed: 7, low: -18, high: 18}}
  expect: {shape: [1,64,15,15], digest: bfb856684fad078be4cb6d10839e6140f8ddb68647bbbc0b251a6ca764c7f18b, ties: 11927 34 11940 11 11944 34 11954 -12 11966 11 11975 34 11987 -12 11995 11 11996 11 12028 11 12030 11 12037 11 12050 11 12057 11 12058 -12 12076 11 12106 11 12120 11 12123 11 12126 11 12130 34 12134 -12 12139 11 12140 11 12143 11 12147 11 12148 11}
- id: qlinear_conv/layers/c31to64-in20x20-k1x1-s4x1-d3x3-p2x2to0x2-u8s8u8-z152.0.102-per-channel-w-channels-last-x-offset-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,1], pads: [2,2,0,2], dilations: [3,3]}
  inputs:
    x: {shape: [1,31,20,20], formula: *f101, view: offset}
    x_scale: *x1
    x_zero_point: *x41
    w: {shape: [64,31,1,1], dtype: int8, formula: *f102, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DA8FFF1"}
    y_zero_point: &y88 {shape: [], data: "102"}
  out: *o4
  expect: {shape: [1,64,6,24], digest: de85d6dd92bb9c4544ff997cb96c94a1f9630953eb38b9c6d6dbb71d88ac3874, ties: 467 79 484 135 755 114 1269 53 1485 21 2571 144 3252 54 3735 100 4287 140 4313 133 4977 54 5095 107 5395 79 5693 128 6436 121 6573 190 7119 133 7172 68 7443 110 7460 130 8391 59 8549 60}
- id: qlinear_conv/layers/n2-g2-c2to2-in39x39-k3x3-p1x0to1x1-s8s8s8-zm128.0.0-per-channel-w-channels-last-y-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,0,1,1], groups: 2}
  inputs:
    x: {shape: [2,2,39,39], formula: *f15}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,3,3], formula: *f10, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "37E6D043"}
    y_zero_point: *x2
  out: *o8
  expect: {shape: [2,2,39,38], digest: c03638181e25bd4075f578bf220b74f7dee8269377e9f1ef272eeca28007a671}
- id: qlinear_conv/layers/n8-c45to4-in1x37-k3x3-s2x2-p1x1-bias-u8u8u8-z0.130.128-per-channel-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [8,45,1,37], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,45,3,3], formula: &f200 {seed: 1, low: 5, high: 255}}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], patterns: *p11}
    y_scale: {shape: [], dtype: float32, bits: "3EB78030"}
    y_zero_point: *x9
    b: {shape: [4], dtype: int32, formula: {seed: 4, low: -108245, high: 108245}}
  out: *o5
  expect: {shape: [8,4,1,19], digest: "11834a8bfdf03860dccbc3aaa8448375fbdaa69349d2fa04ecc33496009a9778"}
- id: qlinear_conv/layers/n3-g2-c16to6-in3x9x9-k3x9x9-s3x3x3-bias-s8s8s8-zm27.0.0-w-transposed-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a52 {strides: [3,3,3], groups: 2}
  inputs:
    x: {shape: [3,16,3,9,9], formula: *f68, view: stepped}
    x_scale: *x1
    x_zero_point: *y78
    w: {shape: [6,8,3,9,9], formula: *f69, view: transposed}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E82C69C"}
    y_zero_point: *x2
    b: {shape: [6], dtype: int32, formula: {seed: 6, low: -144010, high: 144010}}
  out: *o5
  expect: {shape: [3,6,1,1,1], digest: f96e3e83c1026c44fc55bacd00197e16281c9964e7daf82a789f57ab806f65f0}
- id: qlinear_conv/layers/n8-c16to3-in9x9-k7x7-bias-s8u8s8-zm128.121.m128-per-channel-zeros-w-channel-slice-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,16,9,9], formula: *f7}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,16,7,7], dtype: uint8, formula: *f40, view: channel-slice}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: uint8, formula: *f137}
    y_scale: {shape: [], dtype: float32, bits: "3F51B38D"}
    y_zero_point: *x3
    b: {shape: [3], dtype: int32, formula: {seed: 4, low: 747298, high: 1494596}}
  out: *o3
  expect: {shape: [8,3,3,3], digest: "1994681dda8acf3d9626bb15ce2011b0da67b6588b21493cf9e78d9e7c459868"}
- id: qlinear_conv/layers/n2-c140to32-in1x128-k1x1-s2x1-p1x4to0x1-bias-s8s8s8-z0.0.m128-per-channel-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,4,0,1]}
  inputs:
    x: {shape: [2,140,1,128], formula: *f32, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,140,1,1], formula: *f33}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: *y9
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: &f201 {seed: 8, low: 4, high: 8}}
  expect: {shape: [2,32,1,133], digest: "5b244dae1944156c42cb22c45751d5afca46ddbc9dd869c2ddf5adae4b340b18"}
- id: qlinear_conv/layers/n3-c32to3-in1x32-k5x5-s4x4-d3x3-p6x6-bias-u8u8u8-z169.133.111-per-channel-zeros-x-stepped-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [6,6,6,6], dilations: [3,3]}
  inputs:
    x: {shape: [3,32,1,32], formula: *f101, view: stepped}
    x_scale: *x1
    x_zero_point: *x51
    w: {shape: [3,32,5,5], formula: *f104}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: &f202 {seed: 3, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3E6B872B"}
    y_zero_point: *y43
    b: {shape: [3], dtype: int32, formula: {seed: 5, low: -72324, high: 72324}}
  out: *o12
  expect: {shape: [3,3,1,8], digest: "407baa246b2a1280eab3f6bbd83262389c841d2f31ff117eb0d9961a2282bf37"}
- id: qlinear_conv/layers/c45to16-in2x32-k3x3-p1x1-s8s8s8-z0.0.0-per-channel-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,45,2,32], formula: *f70, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,45,3,3], formula: *f71, view: stepped}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E40782F"}
    y_zero_point: *x2
  expect: {shape: [1,16,2,32], digest: f1283ec483f9664e75b349e22a497263a6ec4614b51243083be9539f1460b978, ties: 600 -5}
- id: qlinear_conv/layers/n16-c288to8-in3x3-k3x3-s3x3-u8u8u8-z128.130.128-per-channel-zeros-w-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [16,288,3,3], formula: *f64}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [8,288,3,3], formula: *f41, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], formula: *f75}
    y_scale: {shape: [], dtype: float32, bits: "3F5C405F"}
    y_zero_point: *x9
  expect: {shape: [16,8,1,1], digest: "237520f327e5ce1c9303dc9db1dc3bb2f04b186b3090329e9f23cd712a62b19c"}
- id: qlinear_conv/layers/g2-c2to84-in14x263-k9x1-s1x2-d2x2-p2x2to1x1-u8u8u8-z0.133.110-per-channel-zeros-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [1,2], pads: [2,2,1,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,2,14,263], formula: *f51, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [84,1,9,1], formula: *f141}
    w_scale: {shape: [84], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [84], formula: *f12}
    y_scale: {shape: [], dtype: float32, bits: "39298E18"}
    y_zero_point: *y37
  expect: {shape: [1,84,1,133], digest: "7b525df673f100c86cd95bba6a9241cb9939832f7bda970b12160ab6a7bdd8d7"}
- id: qlinear_conv/layers/g48-c48to48-in1x31-k2x2-s3x2-p3x0to0x0-u8u8u8-z99.121.128-per-channel-zeros-w-padded-rows-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,2], pads: [3,0,0,0], groups: 48}
  inputs:
    x: {shape: [1,48,1,31], formula: {seed: 3, low: 96, high: 102}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x48
    w: {shape: [48,1,2,2], formula: &f203 {seed: 4, low: 118, high: 124}, view: padded-rows}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], formula: *f110}
    y_scale: &y89 {shape: [], dtype: float32, bits: "382C362C"}
    y_zero_point: *x9
  out: *o5
  expect: {shape: [1,48,1,15], digest: c8dc155db456e36cbe602eb6830c317acb7e1c5ae791f493e37df3dc35849b9a}
- id: qlinear_conv/layers/n8-g2-c64to138-in32-k1-s2-u8s8u8-z129.m3.128-w-channel-slice-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: &a53 {strides: [2], groups: 2}
  inputs:
    x: {shape: [8,64,32], formula: {seed: 0, low: 126, high: 132}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y26
    w: {shape: [138,32,1], dtype: int8, formula: *f46, view: channel-slice}
    w_scale: *w1
    w_zero_point: &w17 {shape: [], dtype: int8, data: "-3"}
    y_scale: {shape: [], dtype: float32, bits: "3825B8E9"}
    y_zero_point: *x9
  expect: {shape: [8,138,16], digest: "0c14eb437e996b045a57239dc2df29af5741be866f1ef5e0a00019a0d73701a8"}
- id: qlinear_conv/layers/g2-c64to58-in32-k8-p4to3-bias-s8s8s8-zm128.0.m16-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [4,3], groups: 2}
  inputs:
    x: {shape: [1,64,32], formula: *f105, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [58,32,8], formula: *f79, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E2A960D"}
    y_zero_point: &y90 {shape: [], data: "-16"}
    b: {shape: [58], dtype: int32, formula: {seed: 9, low: -72869, high: 72869}}
  out: *o4
  expect: {shape: [1,58,32], digest: "814f47e90aca1432dcd04fd99ba39a5fdee02bc742795fff7b76f9923e719b6e", ties: 290 15 1645 63}
- id: qlinear_conv/layers/n3-c28to12-in11x16-k6x6-s2x2-d2x2-s8s8s8-zm11.0.0-w-channels-last-x-channel-slice-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: &a54 {strides: [2,2], dilations: [2,2]}
  inputs:
    x: {shape: [3,28,11,16], formula: *f20, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [12,28,6,6], formula: *f21, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E29B73A"}
    y_zero_point: *x2
  out: *o10
  expect: {shape: [3,12,1,3], digest: dba46547e77bd55f530bfb75a91cfdf3be4f6e8782ef97a5cb40a58b776acacb}
- id: qlinear_conv/layers/n17-g2-c64to32-in1x32-k1x1-s3x3-s8s8s8-zm128.0.5-x-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a55 {strides: [3,3], groups: 2}
  inputs:
    x: {shape: [17,64,1,32], formula: *f25, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,32,1,1], formula: *f26}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3833431C"}
    y_zero_point: *w10
  expect: {shape: [17,32,1,11], digest: "9945e6eb167826a0fcaf19ae346baa4519ca810a4b2cf1a5b29e83e397640ed7"}
- id: qlinear_conv/layers/n3-c8to4-in100x9-k3x3-s3x3-p3x2to0x2-bias-s8s8s8-zm128.0.0-per-channel-w-stepped-x-offset-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [3,2,0,2]}
  inputs:
    x: {shape: [3,8,100,9], formula: *f32, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,8,3,3], formula: *f33, view: stepped}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E453A7F"}
    y_zero_point: *x2
    b: {shape: [4], dtype: int32, formula: {seed: 8, low: -39239, high: 39239}}
  out: *o8
  expect: {shape: [3,4,34,4], digest: "13971bce624a88bc5dbf5727a390fed6c56986c3cf99faf3480e06eb9172a11e", ties: 384 -20 451 52 574 -14 777 -42 894 -64 1442 -42}
- id: qlinear_conv/layers/n16-g16-c16to48-in2x13-k1x1-s4x4-bias-u8s8u8-z0.0.110-w-channels-last-x-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a56 {strides: [4,4], groups: 16}
  inputs:
    x: {shape: [16,16,2,13], formula: *f74, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,1], dtype: int8, formula: *f13, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y4
    y_zero_point: *y37
    b: {shape: [48], dtype: int32, formula: *f118}
  out: *o3
  expect: {shape: [16,48,1,4], digest: "470f230c335f0c74da9390cd3f1a1051f6b506342ed67d6b2521d5f9cec3bb90"}
- id: qlinear_conv/layers/n3-c320to32-in1x8-k1x1-s8u8u8-zm40.125.158-w-channels-last-x-transposed-y-channels-last
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [3,320,1,8], formula: *f105, view: transposed}
    x_scale: *x1
    x_zero_point: *y66
    w: {shape: [32,320,1,1], dtype: uint8, formula: *f163, view: channels-last}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, bits: "3E854239"}
    y_zero_point: {shape: [], dtype: uint8, data: "158"}
  out: *o4
  expect: {shape: [3,32,1,8], digest: "3a03c1c6df6caa4d07a75b02ecf67ff7e6a8bb5885f48927d286e0ff42a3f30b"}
- id: qlinear_conv/layers/c3to16-in64x64-k3x3-s2x2-bias-u8u8u8-z128.130.90-per-channel-zeros-x-offset-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,3,64,64], formula: *f186, view: offset}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [16,3,3,3], formula: *f63}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], formula: *f75}
    y_scale: *y16
    y_zero_point: *x38
    b: {shape: [16], dtype: int32, formula: {seed: 8, low: -31, high: 31}}
  out: *o5
  expect: {shape: [1,16,31,31], digest: "1d6be4f418a31012d5f60a09109b144f7e760cdd9611caa7e925ba7a8281eca8"}
- id: qlinear_conv/layers/n16-c1to1-in7x63-k2x2-p0x8to1x5-bias-u8u8s8-z106.121.0-w-channels-last-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,8,1,5]}
  inputs:
    x: {shape: [16,1,7,63], formula: {seed: 7, low: 103, high: 109}}
    x_scale: *x1
    x_zero_point: *x29
    w: {shape: [1,1,2,2], formula: *f28, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y4
    y_zero_point: *w2
    b: {shape: [1], dtype: int32, formula: &f204 {seed: 11, low: -2, high: 2}}
  out: *o8
  expect: {shape: [16,1,7,75], digest: aceb395221cf9356a205fdfabcc8723609ef9c0754fdd31fe49e257db50872a9}
- id: qlinear_conv/layers/g16-c16to16-in16x16-k3x3-p1x1-s8s8u8-z3.m7.164-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a35
  inputs:
    x: {shape: [1,16,16,16], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: *y54
    w: {shape: [16,1,3,3], formula: *f61, view: channels-last}
    w_scale: *w1
    w_zero_point: *w15
    y_scale: {shape: [], dtype: float32, bits: "3CA95C7B"}
    y_zero_point: &y91 {shape: [], dtype: uint8, data: "164"}
  out: *o5
  expect: {shape: [1,16,16,16], digest: f443ffa4807ca70b312470a1bac95e2b9eb13a5832841fa19322f69da619b66a, ties: 85 142 373 105 466 86 868 182 957 149 1074 199 1539 163 1790 171 1989 151 2014 198 2092 167 2123 168 2125 84 2292 202 2322 74 2413 188 2699 187 2856 151 3031 193 3195 179 3273 174 3471 137 3473 140 3708 112 3982 159 3996 183 4025 166}
- id: qlinear_conv/layers/n3-c1to45-in3x44-k3x3-p1x1-bias-s8s8s8-zm128.5.20-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [3,1,3,44], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [45,1,3,3], formula: &f205 {seed: 1, low: -53, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "3DB6D88E"}
    y_zero_point: *x36
    b: {shape: [45], dtype: int32, formula: {seed: 4, low: -14218, high: 14218}}
  out: *o10
  expect: {shape: [3,45,3,44], digest: "1dec67f3ae2487d62319443d823e3b822d64b2b70dc1a6489658279018032b09", ties: 166 13 618 30 635 42 943 10 991 10 1169 34 1914 16 2034 -1 2293 -11 3598 9 3712 22 4348 51 4363 15 4814 12 7495 48 7759 45 9184 13 9235 3 9327 27 10324 17 10727 28 11707 16 12088 31 12411 25 12651 20 13126 37 13316 24 13416 52 14665 16 15831 59 16694 17 17337 74 17653 23}
- id: qlinear_conv/layers/g48-c48to192-in2x64-k2x2-s2x2-bias-s8s8s8-z0.0.0-per-channel-x-channel-slice-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a26
  inputs:
    x: {shape: [1,48,2,64], formula: *f9, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,1,2,2], formula: *f10}
    w_scale: {shape: [192], dtype: float32, patterns: *p27}
    w_zero_point: {shape: [192], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38521812"}
    y_zero_point: *x2
    b: {shape: [192], dtype: int32, formula: {seed: 5, low: -9, high: 9}}
  out: *o12
  expect: {shape: [1,192,1,32], digest: "0815f9136a405d02cae0b4de72b48fb12812efa1a1278da0ce02e3c385d55904"}
- id: qlinear_conv/layers/c4to320-in1x8x3-k1x9x1-p0x0x0to1x1x1-u8u8s8-z109.125.3-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [0,0,0,1,1,1]}
  inputs:
    x: {shape: [1,4,1,8,3], formula: {seed: 0, low: 106, high: 112}}
    x_scale: *x1
    x_zero_point: *x12
    w: {shape: [320,4,1,9,1], formula: &f206 {seed: 1, low: 122, high: 128}}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "382D0CC7"}
    y_zero_point: &y92 {shape: [], dtype: int8, data: "3"}
  expect: {shape: [1,320,2,1,4], digest: ca3bd7713872ec77158e01c3630e1010401544b4369337756674883e089437b5}
- id: qlinear_conv/layers/n16-c3to128-in3x3-k3x3-s2x2-p1x1to0x1-s8s8s8-zm128.0.0-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,0,1]}
  inputs:
    x: {shape: [16,3,3,3], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,3,3,3], formula: *f6}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D2BA79C"}
    y_zero_point: *x2
  out: *o4
  expect: {shape: [16,128,1,2], digest: "3ba1e18f2e39a45c01e6b1d9e97e035a9a50d0e600ee346163fb30d44214c506", ties: 267 -89 359 21 385 24 805 -37 916 -53 1099 33 1352 -12 1710 17 1916 11 2679 17 3826 17 3962 19}
- id: qlinear_conv/layers/n2-c64to1-in7x16-k7x7-s8s8s8-z0.0.0-w-channels-last-x-channels-last-y-transposed
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [2,64,7,16], formula: *f68, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,7,7], formula: *f69, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E75A20C"}
    y_zero_point: *x2
  out: *o3
  expect: {shape: [2,1,1,10], digest: "0f4217a79964a6bce5bd213322776e11333c533f21c25d38e0863c7a717474fb"}
- id: qlinear_conv/layers/c3to31-in3-k1-s4-u8s8u8-z0.0.128-per-channel-x-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [1,3,3], formula: *f16, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,3,1], dtype: int8, formula: *f10}
    w_scale: {shape: [31], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [31], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "381FA8C5"}
    y_zero_point: *x9
  expect: {shape: [1,31,1], digest: c19e1fa98565f0faf9a6cfcd271eef5e9133744f612320b9c8119ac7704fac7d}
- id: qlinear_conv/layers/n16-c1to28-in2x4x4-k4x4x4-s2x2x2-p1x2x2-u8s8u8-z112.0.88-per-channel-x-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [1,2,2,1,2,2]}
  inputs:
    x: {shape: [16,1,2,4,4], formula: *f101, view: offset}
    x_scale: *x1
    x_zero_point: *y23
    w: {shape: [28,1,4,4,4], dtype: int8, formula: *f102}
    w_scale: {shape: [28], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [28], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D8F2562"}
    y_zero_point: *x18
  expect: {shape: [16,28,1,3,3], digest: c02adaee83fb697aa6b82c9352091bbd0754f6d2f8d23405117ab1d479fa7984, ties: 468 83 505 95 863 98 942 89 1185 80 1225 192 2470 79 2668 88 3021 83 3573 120 3918 58}
- id: qlinear_conv/layers/n2-c4to4-in56x56-k2x2-s5x1-d1x2-p5x5-bias-s8s8u8-zm25.0.0-w-padded-rows-y-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,1], pads: [5,5,5,5], dilations: [1,2]}
  inputs:
    x: {shape: [2,4,56,56], formula: {seed: 2, low: -28, high: -22}}
    x_scale: *x1
    x_zero_point: *y13
    w: {shape: [4,4,2,2], formula: *f26, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "380CF6BC"}
    y_zero_point: *y8
    b: {shape: [4], dtype: int32, formula: {seed: 6, low: 28, high: 56}}
  out: *o10
  expect: {shape: [2,4,13,64], digest: ee6dcf56dee421f63b92bfbb2c54437d84698d24ddf2ba6bb87bfceccbc1f2ae, ties: 220 182 225 182 650 182 708 182 1260 182 1749 182 1769 182 2054 182 2092 182 2121 182 2136 182 2170 182 2190 182 2204 182 2244 182 2351 182 2382 182 2453 182 2477 182 2805 182 2839 182 2957 182 3031 182 3036 182 3100 182 3161 182 3192 182 3444 182 3498 182 3611 182 3762 182 3920 182 3961 182 4473 182 4519 182 4681 182 4722 182 5084 182 5225 182 5303 182 5308 182 5470 182 5618 182 5710 182 5773 182 5798 182 5804 182 5891 182 5994 182 6031 182 6062 182 6096 182 6136 182 6149 182 6242 182 6387 182 6458 182 6476 182 6496 182 6559 182}
- id: qlinear_conv/layers/c288to3-in1x47-k1x9-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,288,1,47], formula: *f32, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,288,1,9], formula: *f33, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F0F135D"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [1,3,1,39], digest: "1a9a923fdfbb5fc4906573cd682e01d4099255ea074f83e8281f06a5d4513e84"}
- id: qlinear_conv/layers/c1to16-in4x10x47-k3x3x3-s1x4x1-p1x1x1-u8u8u8-z92.125.131-per-channel-zeros-x-offset-y-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [1,4,1], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,1,4,10,47], formula: *f65, view: offset}
    x_scale: *x1
    x_zero_point: *y38
    w: {shape: [16,1,3,3,3], formula: *f162}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], formula: *f60}
    y_scale: {shape: [], dtype: float32, bits: "3DE1A8C1"}
    y_zero_point: *x39
  out: *o12
  expect: {shape: [1,16,4,3,47], digest: "229c5fe25f8ab78a4306b1e2be5f1d83b02c1760d9e070b3e11ca1bf54d32778", ties: 377 142 1370 212 1685 110 2104 90 2248 130 2416 173 2842 121 3592 162 3616 31 3677 131 4037 88 5367 160 5399 121 5458 109 5897 160 5977 163 7264 182 7285 176 7348 126 7358 114 7631 112 8565 120 8946 93 8954 171}
- id: qlinear_conv/layers/n17-c1to1-in1x24x24-k3x2x4-s3x3x3-d2x2x2-p4x2x6to0x0x0-bias-s8u8s8-z0.125.m128-per-channel-zeros-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [4,2,6,0,0,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [17,1,1,24,24], formula: *f13}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,3,2,4], dtype: uint8, formula: *f127}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], dtype: uint8, formula: *f128}
    y_scale: {shape: [], dtype: float32, bits: "38426ECE"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: *f108}
  out: *o7
  expect: {shape: [17,1,1,8,8], digest: e8d9b21129a7925b20d792872c1256db3554d0289f5d3023fb8802c643262de5}
- id: qlinear_conv/layers/n2-g11-c11to11-in1x68x7-k2x2x2-s3x1x2-p0x0x0to1x0x0-bias-s8u8s8-zm128.130.m3-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,1,2], pads: [0,0,0,1,0,0], groups: 11}
  inputs:
    x: {shape: [2,11,1,68,7], formula: *f158}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [11,1,2,2,2], dtype: uint8, formula: *f52}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "37BEC020"}
    y_zero_point: *w16
    b: {shape: [11], dtype: int32, formula: {seed: 4, low: -8, high: 8}}
  out: *o1
  expect: {shape: [2,11,1,67,3], digest: cec754778c9e8075c08cc699fd74e45a459c8f6176d3ead19065cca22b7bc876}
- id: qlinear_conv/layers/g2-c2to2-in65x64-k1x1-s2x3-bias-s8s8s8-z0.0.m9-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,3], groups: 2}
  inputs:
    x: {shape: [1,2,65,64], formula: *f45, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,1,1], formula: *f9}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y4
    y_zero_point: &y93 {shape: [], data: "-9"}
    b: {shape: [2], dtype: int32, formula: *f55}
  expect: {shape: [1,2,33,22], digest: d418989b6860afe601ee0034f61145ce71117dc00018958986faa7df9a68c9a9}
- id: qlinear_conv/layers/c269to1-in128-k5-s3-d2-p4-u8u8u8-z0.125.96-per-channel-zeros-w-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3], pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [1,269,128], formula: *f64}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,269,5], formula: *f54, view: offset}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f93}
    y_scale: {shape: [], dtype: float32, bits: "3EFFB174"}
    y_zero_point: *y72
  out: *o1
  expect: {shape: [1,1,43], digest: cbb4d1c29bee3c631b7a3dcc7b049ae3cb9c58ed36c936395ca667cb399abfbc}
- id: qlinear_conv/layers/c141to143-in1x66x3-k1x1x1-s4x4x4-u8u8u8-z151.121.122-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a34
  inputs:
    x: {shape: [1,141,1,66,3], formula: *f78}
    x_scale: *x1
    x_zero_point: *y45
    w: {shape: [143,141,1,1,1], formula: &f207 {seed: 6, low: 0, high: 242}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3E06F26A"}
    y_zero_point: &y94 {shape: [], data: "122"}
  out: *o5
  expect: {shape: [1,143,1,17,1], digest: "850a762f64b53a886564d6dbb5a55036d42aaf5e10996af27815fad0ebe11b28", ties: 93 138 1749 133 2019 101}
- id: qlinear_conv/layers/c1to64-in65x62-k6x6-s7x3-d4x2-p10x5-s8s8s8-zm128.0.0-per-channel
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [7,3], pads: [10,5,10,5], dilations: [4,2]}
  inputs:
    x: {shape: [1,1,65,62], formula: *f68}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,1,6,6], formula: *f69}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E102D5E"}
    y_zero_point: *x2
  out: *o1
  expect: {shape: [1,64,10,21], digest: c1f8bfc8322f355b7872a053d20dcbdcaff05ca9a5c5e2f2d150a4792aed7bdb, ties: 964 35 1255 -11 1866 -33 2603 -38 2940 -1 3305 8 3587 83 4934 -5 4993 19 5617 -45 5812 -3 6610 -112 6864 27 6909 10 7399 3 8458 1 8526 -35 9570 -34 9610 7 10231 -15 10970 28 11159 23 11550 7 11595 33 11775 28 11913 31 12485 2 12870 -56 13100 -51 13168 -32}
- id: qlinear_conv/layers/c16to64-in9x44-k5x5-d2x2-s8s8s8-z0.0.m22-per-channel-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: &a57 {dilations: [2,2]}
  inputs:
    x: {shape: [1,16,9,44], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,16,5,5], formula: *f102}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E93B303"}
    y_zero_point: &y95 {shape: [], data: "-22"}
  expect: {shape: [1,64,1,36], digest: "9d09ed874e273020f792c1533432b090864bbb52564c21279f13296697e69710", ties: 1924 -22}
- id: qlinear_conv/layers/c1to271-in2x269-k3x3-p0x0to1x1-s8s8s8-z0.2.19-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a58 {pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,1,2,269], formula: *f14}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [271,1,3,3], formula: {seed: 8, low: -1, high: 5}}
    w_scale: {shape: [271], dtype: float32, patterns: *p19}
    w_zero_point: {shape: [271], patterns: *p16}
    y_scale: {shape: [], dtype: float32, bits: "38779819"}
    y_zero_point: &y96 {shape: [], data: "19"}
  expect: {shape: [1,271,1,268], digest: bafaf8975dd9d046ca1958c73e79332f1a0098d722f49166ca017e59a144cc6e}
- id: qlinear_conv/layers/n8-g8-c8to8-in4x41-k1x1-bias-s8s8u8-zm128.0.147
  clauses: *c3
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [8,8,4,41], formula: *f32}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,1,1], formula: *f33}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D00CA3E"}
    y_zero_point: *y85
    b: {shape: [8], dtype: int32, formula: {seed: 8, low: -4960, high: 4960}}
  expect: {shape: [8,8,4,41], digest: "5ef285880045746eba276602ef63bdd3115305e86f0b3855ddc41cc6fabd984d", ties: 809 149 1594 139 1807 144 1995 135 2026 149 2058 135 2592 136 2854 139 2866 139 3128 144 3206 144 3257 144 3333 135 3405 149 3431 149 3433 135 3818 136 4111 139 4634 135 4748 135 5501 139 5793 144 5970 149 5994 149 6728 139 6791 139 6922 163 6972 163 7226 135 7310 149 8278 163 8332 163 8368 144 8558 149 9508 139 9649 163}
- id: qlinear_conv/layers/n3-c16to1-in67x3-k3x4-s1x2-p0x1to0x2-s8s8s8-z0.0.0-w-transposed-x-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,2], pads: [0,1,0,2]}
  inputs:
    x: {shape: [3,16,67,3], formula: *f68, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,16,3,4], formula: *f69, view: transposed}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D80BBF2"}
    y_zero_point: *x2
  expect: {shape: [3,1,65,2], digest: "11f25e5f437b7cd72700d282b10f5dbc1bdc59ac884e2f7f9d2844d561fb182e", ties: 266 -112}
- id: qlinear_conv/layers/n17-g3-c9to48-in8x8-k2x2-s3x3-d2x2-p5x5to0x0-s8u8s8-zm128.133.14-w-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [5,5,0,0], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [17,9,8,8], formula: *f15}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,3,2,2], dtype: uint8, formula: *f80, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "37AF3F39"}
    y_zero_point: *y36
  expect: {shape: [17,48,4,4], digest: "69daefc2a915eaef4ae2c09accab952483c247ea6cd285032c27d4eb1149035e"}
- id: qlinear_conv/layers/g2-c128to288-in127-k1-s3-bias-s8s8s8-zm128.0.m128-per-channel-x-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a59 {strides: [3], groups: 2}
  inputs:
    x: {shape: [1,128,127], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [288,64,1], formula: *f13}
    w_scale: {shape: [288], dtype: float32, patterns: *p24}
    w_zero_point: {shape: [288], patterns: *p2}
    y_scale: *y16
    y_zero_point: *x3
    b: {shape: [288], dtype: int32, formula: {seed: 9, low: 64, high: 128}}
  out: *o13
  expect: {shape: [1,288,43], digest: "2bbd102be84850e9b4e7127a826e5dc787bba4934c6c4696083175ec5e0e0196"}
- id: qlinear_conv/layers/n3-g134-c134to1072-in2x1-k2x2-p1x0to0x2-s8s8s8-zm22.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,0,0,2], groups: 134}
  inputs:
    x: {shape: [3,134,2,1], formula: {seed: 1, low: -25, high: -19}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y95
    w: {shape: [1072,1,2,2], formula: *f10, view: channels-last}
    w_scale: {shape: [1072], dtype: float32, patterns: {first: "3B87958B", step: "6A63", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [1072], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38328CC5"}
    y_zero_point: *x2
  out: *o4
  expect: {shape: [3,1072,2,2], digest: b688d3e310d787fd0636910d4125ee2f8edfc7edc1351bc24e58ac8159cd1dc0}
- id: qlinear_conv/layers/n32-c29to47-in1x1-k1x9-d3x2-p0x8-bias-s8s8s8-zm128.0.m128-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,8,0,8], dilations: [3,2]}
  inputs:
    x: {shape: [32,29,1,1], formula: *f86, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [47,29,1,9], formula: *f102}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D8AA1CD"}
    y_zero_point: *x3
    b: {shape: [47], dtype: int32, formula: {seed: 5, low: 62166, high: 124332}}
  out: *o1
  expect: {shape: [32,47,1,1], digest: "13815023642ed89b08af0e8610d2358e7e9ada7cc3a5688432e57b2e8d182725"}
- id: qlinear_conv/layers/c28to32-in14x14-k5x5-s2x2-p2x2-bias-s8s8s8-z0.0.m128-per-channel-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,28,14,14], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,28,5,5], formula: *f102, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EB17EE1"}
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: {seed: 5, low: 129500, high: 259000}}
  expect: {shape: [1,32,7,7], digest: b4aeccb6b0b35ae1cc12f1d3d8fc157b558a0bd516ea96b7f8e17d1cc1fcefe3}
- id: qlinear_conv/layers/c1to64-in37x173-k7x7-d6x6-bias-u8s8u8-z160.0.0-x-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [6,6]}
  inputs:
    x: {shape: [1,1,37,173], formula: {seed: 0, low: 157, high: 163}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y20
    w: {shape: [64,1,7,7], dtype: int8, formula: *f9}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y97 {shape: [], dtype: float32, bits: "389103B6"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: *f142}
  out: *o3
  expect: {shape: [1,64,1,137], digest: "81368348493971b431dca4ab2aeffa9e80dd86cd941a7798d802cfcdf6db649f"}
- id: qlinear_conv/layers/n8-c3to45-in9x16-k1x1-bias-s8u8s8-z0.121.m128-w-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,3,9,16], formula: *f26}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [45,3,1,1], dtype: uint8, formula: *f203, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: &y98 {shape: [], dtype: float32, bits: "37881A5D"}
    y_zero_point: *x3
    b: {shape: [45], dtype: int32, formula: {seed: 7, low: 14, high: 28}}
  expect: {shape: [8,45,9,16], digest: "25e75b9324c1b19853aaeb0fa235a7db1935e425c417473a1ce8b19fb22bea1c"}
- id: qlinear_conv/layers/n3-c64to268-in3x3-k1x1-s3x3-p2x8to0x0-s8s8s8-z0.0.0-x-transposed-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [2,8,0,0]}
  inputs:
    x: {shape: [3,64,3,3], formula: *f45, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [268,64,1,1], formula: *f9}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "38578037"}
    y_zero_point: *x2
  out: *o7
  expect: {shape: [3,268,2,4], digest: e79ee94311e02ab90ea2af11494148dc45621385a877de7a7399a6cf8245250d}
- id: qlinear_conv/layers/n16-g2-c8to2-in14x14-k2x2-bias-u8u8u8-z0.133.0-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [16,8,14,14], formula: *f74, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,4,2,2], formula: *f124}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], formula: *f125}
    y_scale: {shape: [], dtype: float32, bits: "386516C7"}
    y_zero_point: *x2
    b: {shape: [2], dtype: int32, formula: {seed: 9, low: 44, high: 88}}
  out: *o5
  expect: {shape: [16,2,13,13], digest: "01ec27079d4a8affc50faacb8ac22a9f866acb3067a49d2031df007c928ae591"}
- id: qlinear_conv/layers/g8-c4096to8-in1x2x2-k1x1x1-s8s8s8-zm128.0.0
  clauses: *c4
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [1,4096,1,2,2], formula: *f20}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,512,1,1,1], formula: *f21}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E6C7BAE"}
    y_zero_point: *x2
  expect: {shape: [1,8,1,2,2], digest: "1ea2bf317ada8fdac1ec1485f0423aef55fbbab6e7b7df3cfe416874280978e5"}
- id: qlinear_conv/layers/n16-g2-c2to2-in191-k1-s2-bias-u8u8u8-z113.125.0
  clauses: *c3
  dtypes: [uint8]
  attrs: *a53
  inputs:
    x: {shape: [16,2,191], formula: *f3}
    x_scale: *x1
    x_zero_point: &x52 {shape: [], data: "113"}
    w: {shape: [2,1,1], formula: &f208 {seed: 4, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3C666D4D"}
    y_zero_point: *x2
    b: {shape: [2], dtype: int32, formula: {seed: 7, low: 11394, high: 22788}}
  expect: {shape: [16,2,96], digest: "4889594c9828c8d90f85b09f43927d0cd8450fc21cd4ddc231d5ba4a55afd7c1", ties: 1056 81 1525 84 1640 81 1870 81 2070 81 2091 81 2673 81 2793 81 2861 84}
- id: qlinear_conv/layers/n3-c139to269-in1x1x1-k1x1x1-u8s8s8-z0.0.39-per-channel-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [3,139,1,1,1], formula: *f64, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [269,139,1,1,1], dtype: int8, formula: *f33}
    w_scale: {shape: [269], dtype: float32, patterns: *p19}
    w_zero_point: {shape: [269], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EE80088"}
    y_zero_point: {shape: [], dtype: int8, data: "39"}
  expect: {shape: [3,269,1,1,1], digest: "7fb06cd8d747a71211162fd90775650826fc22e44ca6b349db15ad3a711f2527", ties: 189 24 209 26}
- id: qlinear_conv/layers/n3-g8-c768to32-in4-k3-s3-d3-p3-bias-s8s8s8-zm128.0.m128
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3], pads: [3,3], dilations: [3], groups: 8}
  inputs:
    x: {shape: [3,768,4], formula: *f70}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,96,3], formula: *f71}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E308A88"}
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: {seed: 11, low: 161622, high: 323244}}
  expect: {shape: [3,32,2], digest: "50162476a5054e07239aa211280b85b1cc3952013d2f960894a2ff3d60fad0db"}
- id: qlinear_conv/layers/c39to31-in44-k7-d2-bias-s8s8s8-z0.0.m128-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: &a60 {dilations: [2]}
  inputs:
    x: {shape: [1,39,44], formula: *f5}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,39,7], formula: *f6}
    w_scale: {shape: [31], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [31], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E817BBA"}
    y_zero_point: *x3
    b: {shape: [31], dtype: int32, formula: {seed: 10, low: 90524, high: 181048}}
  expect: {shape: [1,31,32], digest: "9a36f8d8344f0ea539a03cf1f53ef6a602ab5b60942615b3b8adb4abfac637d4", ties: 51 -70 526 -63}
- id: qlinear_conv/layers/n16-g16-c16to64-in4x3x3-k3x3x3-s3x3x3-s8s8s8-zm128.0.m21-per-channel-w-offset-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3,3], groups: 16}
  inputs:
    x: {shape: [16,16,4,3,3], formula: *f15, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,1,3,3,3], formula: *f10, view: offset}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38F794AE"}
    y_zero_point: &y99 {shape: [], data: "-21"}
  out: *o1
  expect: {shape: [16,64,1,1,1], digest: "031a6b42f8e932da0cc5b2eb19f5d20ad8b22fcf7e236f90419f83b50fcfd0a2"}
- id: qlinear_conv/layers/n9-g32-c128to96-in3-k7-s2-d2-p6-bias-u8u8u8-z0.121.122-w-channels-last-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], pads: [6,6], dilations: [2], groups: 32}
  inputs:
    x: {shape: [9,128,3], formula: *f51, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [96,4,7], formula: *f136, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "37F20C98"}
    y_zero_point: *y94
    b: {shape: [96], dtype: int32, formula: {seed: 4, low: -11, high: 11}}
  expect: {shape: [9,96,2], digest: bc934bcb1cc2d9655818a1db1e8165b5d5be837ce3a9c7544db158aa9662e4ac}
- id: qlinear_conv/layers/g16-c16to16-in64-k1-s3-s8s8s8-z0.0.0-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a45
  inputs:
    x: {shape: [1,16,64], formula: *f70, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1], formula: *f71, view: stepped}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3BBEBE17"}
    y_zero_point: *x2
  expect: {shape: [1,16,22], digest: "20c1eb4f9f4aeb2db0225c67328c6d4589d588ebf1c1876dd7d16d41a2fa379f", ties: 5 53 20 68 50 -45 75 74 105 37 123 29 135 16 177 -52 226 7 247 10 310 -20 312 -20 321 19}
- id: qlinear_conv/layers/g3-c9to9-in1005-k3-s3-d4-p4-bias-u8s8s8-z128.0.m128-w-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3], pads: [4,4], dilations: [4], groups: 3}
  inputs:
    x: {shape: [1,9,1005], formula: *f129}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [9,3,3], dtype: int8, formula: *f73, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37F985AB"}
    y_zero_point: *y3
    b: {shape: [9], dtype: int32, formula: &f209 {seed: 11, low: 26, high: 52}}
  expect: {shape: [1,9,335], digest: a35ed9af71af5ba0d508c1bcb5f242953f9f4255cf68eaafbaec77dc5de4eea0}
- id: qlinear_conv/layers/n17-c3to320-in1x2x13-k1x1x1-s4x4x4-bias-u8u8s8-z0.121.32-per-channel-zeros-w-transposed-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a34
  inputs:
    x: {shape: [17,3,1,2,13], formula: *f115, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [320,3,1,1,1], formula: &f210 {seed: 7, low: 118, high: 124}, view: transposed}
    w_scale: {shape: [320], dtype: float32, patterns: *p23}
    w_zero_point: {shape: [320], formula: &f211 {seed: 8, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "391C96D4"}
    y_zero_point: {shape: [], dtype: int8, data: "32"}
    b: {shape: [320], dtype: int32, formula: &f212 {seed: 10, low: -17, high: 17}}
  expect: {shape: [17,320,1,1,4], digest: "11629c30eef2280531dc602012a6c2079bf6402f9627ab8a0966f7cb2f12b3e3"}
- id: qlinear_conv/layers/c80to3-in16x16-k3x3-s2x2-s8s8s8-zm128.m7.8
  clauses: *c4
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,80,16,16], formula: *f86}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,80,3,3], formula: *f193}
    w_scale: *w1
    w_zero_point: *w15
    y_scale: {shape: [], dtype: float32, bits: "3E4ABEBE"}
    y_zero_point: &y100 {shape: [], data: "8"}
  out: *o1
  expect: {shape: [1,3,7,7], digest: d8ea909b0b33f961d32dd864ee47b1effdd5bd6cd539182677458438a8f678a2}
- id: qlinear_conv/layers/c1to45-in28x28-k4x4-p2x0to1x0-bias-s8s8u8-zm128.0.0-per-channel-w-offset-x-channel-slice-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,0,1,0]}
  inputs:
    x: {shape: [1,1,28,28], formula: *f32, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [45,1,4,4], formula: *f33, view: offset}
    w_scale: {shape: [45], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [45], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E6CB201"}
    y_zero_point: *y8
    b: {shape: [45], dtype: int32, formula: {seed: 8, low: 38742, high: 77484}}
  out: *o13
  expect: {shape: [1,45,28,25], digest: "939ef3bfac927e09c237512c82311e3a16f137c7f9a122689cda6c36904b8cc8", ties: 266 27 653 30 2337 20 2867 23 3291 27 3373 27 4719 11 5767 47 7523 78 7705 56 9701 29 12080 62 13397 54 13488 27 13750 56 16410 16 16823 70 16884 109 18675 48 20277 33 21886 85 22324 90 23315 82 23748 61 23803 41 24277 28 25447 69 25832 53 26039 71 26637 70 27202 40 27469 66 28258 88 28331 88 28896 42 29800 30 30048 24 30566 47}
- id: qlinear_conv/layers/n3-c96to3-in14-k6-s4-s8s8s8-zm128.0.0-per-channel-x-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: *a6
  inputs:
    x: {shape: [3,96,14], formula: *f68, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,96,6], formula: *f69}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E5EA461"}
    y_zero_point: *x2
  out: *o1
  expect: {shape: [3,3,3], digest: "716b9dd97b00e0251e07a959a7cfd0db86cd93144656e48effe643f678a2988d"}
- id: qlinear_conv/layers/c3to64-in28x28-k3x3-s2x2-p1x1-bias-u8u8s8-z0.133.m128-w-channels-last-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,3,28,28], formula: *f74, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,3,3,3], formula: *f124, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "383FA55E"}
    y_zero_point: *y3
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: 40, high: 80}}
  expect: {shape: [1,64,14,14], digest: "0a094fb0dbae3f261169f8e36ff6132e585fe58cade30ecc016f626c6e07a8c8"}
- id: qlinear_conv/layers/c3to29-in1x270-k7x7-s2x2-p3x3-bias-u8u8u8-z133.125.99-per-channel-zeros-w-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,270], formula: *f65}
    x_scale: *x1
    x_zero_point: *w4
    w: {shape: [29,3,7,7], formula: *f162, view: stepped}
    w_scale: {shape: [29], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [29], formula: *f60}
    y_scale: {shape: [], dtype: float32, bits: "3E158FE7"}
    y_zero_point: *x48
    b: {shape: [29], dtype: int32, formula: {seed: 6, low: -23826, high: 23826}}
  expect: {shape: [1,29,1,135], digest: c894e840e62eace3f08d00559983bd5f3a61d868d8eed53f77299b0b4a32ad7e, ties: 526 100 959 99 1101 119 1109 105 1162 118 1457 187 1879 101 1880 76 2104 111 3530 54}
- id: qlinear_conv/layers/c270to1-in3x64-k3x3-s3x3-bias-u8u8u8-z142.130.0-per-channel-zeros-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [1,270,3,64], formula: *f3}
    x_scale: *x1
    x_zero_point: *x30
    w: {shape: [1,270,3,3], formula: *f4, view: channel-slice}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f181}
    y_scale: {shape: [], dtype: float32, bits: "3ED4C79A"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 7, low: 471208, high: 942416}}
  out: *o5
  expect: {shape: [1,1,1,21], digest: b7cae93ee9ac42525198607505e4b618344fb15ebcf8abedbd12bcb1867ec1b7}
- id: qlinear_conv/layers/n8-g2-c2to138-in1x2x21-k2x2x2-d2x1x2-p1x0x1-s8s8u8-z0.0.107-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,0,1,1,0,1], dilations: [2,1,2], groups: 2}
  inputs:
    x: {shape: [8,2,1,2,21], formula: *f9}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [138,1,2,2,2], formula: *f10}
    w_scale: {shape: [138], dtype: float32, patterns: *p32}
    w_zero_point: {shape: [138], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3830BE8F"}
    y_zero_point: {shape: [], dtype: uint8, data: "107"}
  out: *o1
  expect: {shape: [8,138,1,1,21], digest: da5db7280a6feccd1e67e87287817dc1768b75976aa26543f06af0ed089e6bd4}
- id: qlinear_conv/layers/n3-g48-c48to48-in64-k7-s2-p6to0-s8s8u8-zm128.0.146-per-channel-x-stepped-y-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [6,0], groups: 48}
  inputs:
    x: {shape: [3,48,64], formula: *f18, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,7], formula: *f55}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "385C17ED"}
    y_zero_point: &y101 {shape: [], dtype: uint8, data: "146"}
  out: *o10
  expect: {shape: [3,48,32], digest: "48462c38a05c776a81844c1157bf83bad711d21cf2aa0f9b10c66e44d170dc09"}
- id: qlinear_conv/layers/g16-c16to32-in3x7x64-k1x1x1-s2x3x2-u8u8u8-z0.121.118-w-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,3,2], groups: 16}
  inputs:
    x: {shape: [1,16,3,7,64], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,1,1,1,1], formula: *f40, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3D33DB26"}
    y_zero_point: *y51
  out: *o1
  expect: {shape: [1,32,2,3,32], digest: "9f3e03abedcb3d12503f345cbd25fde53e4685f6679ff25fe18036dc9d11a639", ties: 390 136 461 136 796 108 864 108 957 108 1260 115 1924 120 1982 120 2350 106 2415 106 2723 91 2823 91 3156 83 3159 108 3298 128 3488 86 4090 126 4493 112 4812 165 4858 136 4971 165 5027 108 5099 108}
- id: qlinear_conv/layers/g48-c48to48-in159-k5-s2-p2-bias-s8s8s8-z0.m3.0-per-channel-zeros-w-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,159], formula: *f13}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,5], formula: &f213 {seed: 7, low: -6, high: 0}, view: channels-last}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], formula: *f175}
    y_scale: {shape: [], dtype: float32, bits: "38A62B61"}
    y_zero_point: *x2
    b: {shape: [48], dtype: int32, formula: &f214 {seed: 10, low: -15, high: 15}}
  expect: {shape: [1,48,80], digest: "93099060bc5d7eafa419c11466e79f387c1e95180678f0b095d47fea513bab77"}
- id: qlinear_conv/layers/n3-g3-c420to12-in13-k3-s3-s8s8s8-zm2.m3.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: &a61 {strides: [3], groups: 3}
  inputs:
    x: {shape: [3,420,13], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: &x53 {shape: [], data: "-2"}
    w: {shape: [12,140,3], formula: &f215 {seed: 2, low: -63, high: 57}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w16
    y_scale: {shape: [], dtype: float32, bits: "3DE59A31"}
    y_zero_point: *x2
  out: *o4
  expect: {shape: [3,12,4], digest: b27244bc3151377481234873f9f614c6ab5e5f277bca3294d367197a8ccfa018}
- id: qlinear_conv/layers/n17-g3-c39to3-in2x1-k4x4-s7x1-p2x2to0x4-u8s8s8-z0.m3.0-per-channel-zeros-w-stepped-x-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [7,1], pads: [2,2,0,4], groups: 3}
  inputs:
    x: {shape: [17,39,2,1], formula: *f78, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,13,4,4], dtype: int8, formula: *f155, view: stepped}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: int8, formula: {seed: 7, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "3D841B21"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [17,3,1,4], digest: d513a06b7b198e9498045d33f98d1c3ea81edefc7ed5e56bef4231da30d2a9e5}
- id: qlinear_conv/layers/g36-c36to36-in2x64-k6x6-s2x2-p2x1-bias-u8s8u8-z128.0.128-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,1,2,1], groups: 36}
  inputs:
    x: {shape: [1,36,2,64], formula: *f101}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [36,1,6,6], dtype: int8, formula: *f102, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3CAA33FD"}
    y_zero_point: *x9
    b: {shape: [36], dtype: int32, formula: {seed: 5, low: -9543, high: 9543}}
  out: *o4
  expect: {shape: [1,36,1,31], digest: "1ad7f7f1fb4fe73a650e835602db8aae93007968530d3707107385e86420914a", ties: 12 125 83 134 118 145 302 130 324 24 372 134 549 138 607 47 660 165 779 155 1012 159}
- id: qlinear_conv/layers/n8-c4to1-in28x28-k1x1-bias-s8u8s8-zm128.130.0-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,4,28,28], formula: *f91, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,4,1,1], dtype: uint8, formula: *f149}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y4
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: &f216 {seed: 10, low: -7, high: 7}}
  expect: {shape: [8,1,28,28], digest: f315d4ca1676cacae5855ab5e0132423401736e25afdee5274486577acc11cd5}
- id: qlinear_conv/layers/c4to16-in1x65x32-k2x2x2-s1x1x3-p1x1x1to0x0x0-s8s8s8-z0.0.33-w-channels-last-x-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a12
  inputs:
    x: {shape: [1,4,1,65,32], formula: *f105, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,4,2,2,2], formula: *f79, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D6A10E2"}
    y_zero_point: *x31
  expect: {shape: [1,16,1,65,11], digest: cb037c951d75c9bbf8df0dfe35b2f5618c27cde78518750eba01ef94deaad788, ties: 98 3 188 8 1736 32 2405 57 2920 33 2981 27 3088 48 3718 36 3823 81 4646 41 4774 27 5018 26 5508 18 5568 22 5576 8 6003 39 6249 54 6319 33 6688 56 6813 40 7227 37 7358 39 8565 41 8596 31 9238 6 9869 32 10733 45 10894 30 11262 39 11415 17}
- id: qlinear_conv/layers/g2-c128to32-in40x13-k1x1-bias-s8s8s8-zm128.0.m128-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,128,40,13], formula: *f20}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,64,1,1], formula: *f21}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E7567D7"}
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: {seed: 7, low: 94026, high: 188052}}
  expect: {shape: [1,32,40,13], digest: "8ea0f26352cbdf8da8bb546f12cd2e6e774a84fddc55d8a5b6df20b242992f6d", ties: 1298 -43 1658 2 1736 -3 1925 -38 2054 0 2430 -67 2866 -46 4149 -34 4371 41 4413 60 5208 -29 5572 19 7427 -18 7811 -20 9544 -25 9865 -9 10544 -52 11293 -30 11461 -59 12032 -64 13460 4 13474 12 13917 87 14614 -38 16349 101}
- id: qlinear_conv/layers/c21to32-in3x134-k3x3-s8s8u8-zm32.0.147-w-stepped-x-channels-last-y-offset
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,21,3,134], formula: *f32, view: channels-last}
    x_scale: *x1
    x_zero_point: *x7
    w: {shape: [32,21,3,3], formula: *f33, view: stepped}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DC9AFC7"}
    y_zero_point: *y85
  out: *o8
  expect: {shape: [1,32,1,132], digest: f5a174c94acf1922c5c34e1dda4a9ff19f51fbca6716970355d71b0c7aecd81d, ties: 201 136 275 141 1021 208 1287 95 1670 115 2529 154 2669 202 3182 159 3405 224 3602 97 3894 90}
- id: qlinear_conv/layers/n16-c64to32-in1x16-k1x2-s4x4-p0x0to0x1-bias-s8u8u8-z0.130.160-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a51
  inputs:
    x: {shape: [16,64,1,16], formula: *f5, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,64,1,2], dtype: uint8, formula: &f217 {seed: 7, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3E49B699"}
    y_zero_point: {shape: [], dtype: uint8, data: "160"}
    b: {shape: [32], dtype: int32, formula: {seed: 10, low: -61832, high: 61832}}
  out: *o4
  expect: {shape: [16,32,1,4], digest: f8b18d684ba36e6b0e7eaf1a5e3873fb97e37890766603966fe88e3047bfac20}
- id: qlinear_conv/layers/n8-c1to64-in4x4-k6x6-p1x1to2x8-s8u8s8-z0.121.10-per-channel-zeros-w-channel-slice-x-stepped-y-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,2,8]}
  inputs:
    x: {shape: [8,1,4,4], formula: *f45, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,6,6], dtype: uint8, formula: *f136, view: channel-slice}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: uint8, formula: *f137}
    y_scale: {shape: [], dtype: float32, bits: "38E44B77"}
    y_zero_point: *y46
  out: *o6
  expect: {shape: [8,64,2,8], digest: "663a556bfece55861365a2224e026a01e454185f17d137dc6ae0d2783355e59e"}
- id: qlinear_conv/layers/c1to256-in2x38x16-k4x4x4-s4x4x4-p1x1x1-u8u8u8-z0.121.168-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: &a62 {strides: [4,4,4], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,1,2,38,16], formula: *f29}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [256,1,4,4,4], formula: *f23}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "38870AD4"}
    y_zero_point: *x25
  out: *o1
  expect: {shape: [1,256,1,10,4], digest: d2f88cbaceca451bbf739224a0314058544f88667fe60acd7b8f5d8e0e3ae508}
- id: qlinear_conv/layers/c3to133-in89-k1-s2-s8s8s8-z35.5.0-per-channel-zeros-w-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a49
  inputs:
    x: {shape: [1,3,89], formula: *f7}
    x_scale: *x1
    x_zero_point: *y64
    w: {shape: [133,3,1], formula: *f205, view: channels-last}
    w_scale: {shape: [133], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [133], formula: *f38}
    y_scale: {shape: [], dtype: float32, bits: "3D521F2F"}
    y_zero_point: *x2
  expect: {shape: [1,133,45], digest: a02f3e3f5f8634edbac9092321e16dfd3da92c3d0d4f7cf9ee6952e13ca00e11, ties: 135 -58 195 -19 309 10 550 -16 704 14 877 2 878 -20 1032 -33 1089 -67 1272 -1 1407 -22 1499 -24 1551 -2 1583 4 1790 8 2054 -49 2167 -5 2685 -6 2885 -6 3130 7 3133 7 3203 0 3214 19 3416 -9 3600 -44 3634 -29 3649 36 3726 -10 3963 -36 4153 -27 4546 -12 4556 30 4573 10 4772 3 4791 -18 5124 -20 5433 16 5441 -3 5807 6 5898 6}
- id: qlinear_conv/layers/g2-c6to256-in4x69x4-k3x3x3-s4x4x4-d6x6x6-p4x4x4to5x5x5-s8u8s8-z9.130.0-per-channel
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [4,4,4,5,5,5], dilations: [6,6,6], groups: 2}
  inputs:
    x: {shape: [1,6,4,69,4], formula: *f7}
    x_scale: *x1
    x_zero_point: *y62
    w: {shape: [256,3,3,3,3], dtype: uint8, formula: *f200}
    w_scale: {shape: [256], dtype: float32, patterns: &p33 {first: "3B87958B", step: "1BACF", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [256], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, bits: "3D96AC36"}
    y_zero_point: *x2
  expect: {shape: [1,256,1,17,1], digest: "8bbe6addb021d1be486fb72f7f8b4eb872e8398aa16e618ec0f660c567966f2f", ties: 235 -13 329 26 379 18 502 15 691 31 984 40 2035 56 2135 27 2290 -18 2370 70 2457 -6 3210 -19 3267 14 3335 -39 3453 24 3772 33 3878 17 3985 -14 4113 -21}
- id: qlinear_conv/layers/c129to1-in8x41-k1x1-s4x4-u8s8u8-z0.0.128-per-channel-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [1,129,8,41], formula: *f65, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,129,1,1], dtype: int8, formula: *f69}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D3E31E1"}
    y_zero_point: *x9
  out: *o1
  expect: {shape: [1,1,2,11], digest: "513c662d408cb713939d867b786d6ab104508207c5ef2b53f95683b85e8ab74f"}
- id: qlinear_conv/layers/n8-c29to29-in1x8-k3x3-s2x2-p1x1-bias-s8s8u8-zm128.0.0-w-transposed-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [8,29,1,8], formula: *f68, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [29,29,3,3], formula: *f69, view: transposed}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DC3DE81"}
    y_zero_point: *y8
    b: {shape: [29], dtype: int32, formula: {seed: 6, low: 85988, high: 171976}}
  expect: {shape: [8,29,1,4], digest: bb3f918f55a4e1bc283064092635d0b86c1c68838dd0f71eae7192e3c28d9401, ties: 778 150 910 47}
- id: qlinear_conv/layers/g8-c360to360-in8x3-k1x1-s8s8s8-zm128.0.m39-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [1,360,8,3], formula: *f34}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [360,45,1,1], formula: *f35}
    w_scale: {shape: [360], dtype: float32, patterns: {first: "3B87958B", step: "13B13", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [360], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3938DADF"}
    y_zero_point: &y102 {shape: [], data: "-39"}
  expect: {shape: [1,360,8,3], digest: "7e8a88bfeacb3a18d402a01dd314fd03df2919bd0f318e42ccde0029812d64c2"}
- id: qlinear_conv/layers/n16-c1to3-in3x140-k7x7-s2x2-p2x2to2x1-u8u8u8-z145.130.128-per-channel-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,2,1]}
  inputs:
    x: {shape: [16,1,3,140], formula: {seed: 5, low: 142, high: 148}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y25
    w: {shape: [3,1,7,7], formula: *f24, view: offset}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p11}
    y_scale: {shape: [], dtype: float32, bits: "386E713D"}
    y_zero_point: *x9
  out: *o5
  expect: {shape: [16,3,1,69], digest: a6a41630a15a081ab2e4d238ab9796dccbef3386ecbf432cd3a41a64d7c5071b}
- id: qlinear_conv/layers/n3-c4to4-in67x4-k3x3-bias-u8s8u8-z0.m3.106-per-channel-zeros-x-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [3,4,67,4], formula: *f53, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,4,3,3], dtype: int8, formula: &f218 {seed: 3, low: -6, high: 0}}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], dtype: int8, formula: &f219 {seed: 4, low: -7, high: 1}}
    y_scale: *y16
    y_zero_point: *x29
    b: {shape: [4], dtype: int32, formula: {seed: 6, low: -240, high: 240}}
  expect: {shape: [3,4,65,2], digest: "97a0ef5082d9e0948741779d6e117cc5981bef28779b2c1ea5a006f2737bb6bd"}
- id: qlinear_conv/layers/c64to4-in2x69-k3x3-p1x1-bias-u8u8u8-z128.130.0-per-channel-zeros-w-offset-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,64,2,69], formula: *f1}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [4,64,3,3], formula: *f200, view: offset}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], formula: *f189}
    y_scale: {shape: [], dtype: float32, bits: "3F12B2B4"}
    y_zero_point: *x2
    b: {shape: [4], dtype: int32, formula: {seed: 4, low: 208794, high: 417588}}
  out: *o7
  expect: {shape: [1,4,2,69], digest: dc0517b0cea20ec4c588077a1e71742f596f41074f6a7c81fc977efdb4da53ce, ties: 392 33}
- id: qlinear_conv/layers/g2-c6to46-in65x3-k1x6-d2x1-p1x5-s8s8s8-z0.0.m22-per-channel-y-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,5,1,5], dilations: [2,1], groups: 2}
  inputs:
    x: {shape: [1,6,65,3], formula: *f55}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [46,3,1,6], formula: *f35}
    w_scale: {shape: [46], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [46], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "389036AD"}
    y_zero_point: *y95
  out: *o6
  expect: {shape: [1,46,67,8], digest: a434416095de0403770da9825dca5f32a0ea1799c27c3d30329511a73dfee338}
- id: qlinear_conv/layers/g16-c1264to16-in2x13-k4x4-s1x3-p1x1-s8s8s8-zm128.0.m27-w-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,3], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [1,1264,2,13], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,79,4,4], formula: *f6, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E35EFAB"}
    y_zero_point: *y78
  out: *o1
  expect: {shape: [1,16,1,4], digest: "08cd6cfca148426f8c99a75c42e771c13c2bae10efa51a6d1d4338912e5f5c1a"}
- id: qlinear_conv/layers/c64to3-in2x128-k1x1-s2x2-u8u8u8-z0.133.137-per-channel-zeros-w-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,64,2,128], formula: *f16}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,64,1,1], formula: *f80, view: padded-rows}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: *f202}
    y_scale: *y16
    y_zero_point: *y87
  expect: {shape: [1,3,1,64], digest: "2a11a8bbb381c4f589b82ec810ef9d6422969ef9d15dbe4435b0b8f21e242669"}
- id: qlinear_conv/layers/c3to271-in11x44-k2x2-s2x2-p1x0to0x3-s8s8u8-zm128.0.118-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,0,0,3]}
  inputs:
    x: {shape: [1,3,11,44], formula: *f143}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [271,3,2,2], formula: *f73}
    w_scale: {shape: [271], dtype: float32, patterns: *p19}
    w_zero_point: {shape: [271], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3889A546"}
    y_zero_point: *y70
  expect: {shape: [1,271,6,23], digest: b02e0ca5deab56880c2089738bf38674d68461951b07714c8b18396e756346c8, ties: 28441 41 28447 41 28451 41 28481 41 28553 41 28558 41}
- id: qlinear_conv/layers/n8-c1to192-in2x8-k5x5-s2x2-p2x2-u8u8s8-z169.121.m15-w-channels-last-x-channels-last-y-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a9
  inputs:
    x: {shape: [8,1,2,8], formula: {seed: 4, low: 166, high: 172}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x51
    w: {shape: [192,1,5,5], formula: *f23, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "37D3C1BA"}
    y_zero_point: {shape: [], dtype: int8, data: "-15"}
  out: *o8
  expect: {shape: [8,192,1,4], digest: c790f237e6870c268cc131526f31768e7bdcbc387e9970cf404fa8e7d487721a}
- id: qlinear_conv/layers/n16-c76to1-in29-k4-p1-s8s8s8-zm128.0.0-per-channel-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: &a63 {pads: [1,1]}
  inputs:
    x: {shape: [16,76,29], formula: *f86}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,76,4], formula: *f102}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DBD772A"}
    y_zero_point: *x2
  out: *o3
  expect: {shape: [16,1,28], digest: "3d08f558f7c2b38f6af754514f3bf72662f9519f099c230f802aa6e81b78391b"}
- id: qlinear_conv/layers/g16-c16to16-in14x13x3-k1x1x5-p0x0x2-bias-s8s8s8-z0.0.19-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,0,2,0,0,2], groups: 16}
  inputs:
    x: {shape: [1,16,14,13,3], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1,1,5], formula: *f6, view: channel-slice}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3CD4150A"}
    y_zero_point: *y96
    b: {shape: [16], dtype: int32, formula: {seed: 10, low: -4755, high: 4755}}
  out: *o5
  expect: {shape: [1,16,14,13,3], digest: e2087bef6034acead71a6449dc1057de173f25b372300bc72932db1b32b8ec1e, ties: 336 10 487 8 1167 27 1217 33 2418 -18 2602 40 2690 18 2724 36 3262 61 3815 1 4129 37 4285 21 4354 53 4613 51 4632 21 4771 25 5377 -13 5567 19 5682 55 5713 35 6397 29 6479 12 6787 -15 6789 23 7528 0 8036 4 8414 -7}
- id: qlinear_conv/layers/c29to28-in176x1-k1x1-d2x2-p1x0to1x2-u8u8u8-z121.130.128-per-channel-zeros
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [1,0,1,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,29,176,1], formula: *f99}
    x_scale: *x1
    x_zero_point: *w6
    w: {shape: [28,29,1,1], formula: *f119}
    w_scale: {shape: [28], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [28], formula: *f120}
    y_scale: {shape: [], dtype: float32, bits: "3DDC9231"}
    y_zero_point: *x9
  out: *o1
  expect: {shape: [1,28,178,3], digest: "4d66c1e1782b1aee579b6219b2f234d6d8f89ee1f4351a8fc83c79b65cf6cd82", ties: 3450 148 3651 163 4218 140 5379 77 6390 147 6843 124 7302 85 7674 155 10182 81 10644 65 10752 142 10869 74 12327 140 13791 123 14649 119}
- id: qlinear_conv/layers/g2-c2to30-in1x16x139-k3x3x3-s2x2x2-p1x1x1-bias-u8s8u8-z136.0.0-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,1,16,139], formula: *f99, view: channels-last}
    x_scale: *x1
    x_zero_point: *y12
    w: {shape: [30,1,3,3,3], dtype: int8, formula: *f71}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E1F8CAB"}
    y_zero_point: *x2
    b: {shape: [30], dtype: int32, formula: {seed: 11, low: 16294, high: 32588}}
  expect: {shape: [1,30,1,8,70], digest: "2138c21adcaa42ae7292d6fbf5884210f2b06c54ef2ff936ea854254f4395fc6", ties: 3149 10 3374 5 5159 9 5997 3 8743 17 9111 15 10661 18 12968 19}
- id: qlinear_conv/layers/c256to3-in9x7-k3x3-s2x2-p1x1-bias-u8s8u8-z0.0.0-w-stepped-y-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,256,9,7], formula: *f99}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,256,3,3], dtype: int8, formula: *f71, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3EB8D578"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: 377152, high: 754304}}
  out: *o8
  expect: {shape: [1,3,5,4], digest: e5968559b2c862e98727445211ee3f3232e82e989695d866eb4a4ea2f771f6dd}
- id: qlinear_conv/layers/g2-c24to8-in13x62-k7x7-s2x2-d2x2-bias-u8u8u8-z0.130.0-w-stepped-x-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,24,13,62], formula: *f1, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,12,7,7], formula: *f200, view: stepped}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3EDB46AF"}
    y_zero_point: *x2
    b: {shape: [8], dtype: int32, formula: {seed: 4, low: 412696, high: 825392}}
  out: *o10
  expect: {shape: [1,8,1,25], digest: "6e41b338943a150015bd5944edfc76c4358a06f6978e900592bdb844c1f7dc6a"}
- id: qlinear_conv/layers/c320to31-in1x32-k1x1-p1x0to2x1-bias-s8u8s8-zm128.133.m128-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0,2,1]}
  inputs:
    x: {shape: [1,320,1,32], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [31,320,1,1], dtype: uint8, formula: *f11, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E4EA86C"}
    y_zero_point: *x3
    b: {shape: [31], dtype: int32, formula: {seed: 4, low: 166016, high: 332032}}
  expect: {shape: [1,31,4,33], digest: "864270a152e6487c6da55ca42ffc64cfe89a33eda17074f744722691677af7ea"}
- id: qlinear_conv/layers/g2-c2to2-in67x45-k7x7-s2x2-s8s8u8-z17.0.97-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,2,67,45], formula: {seed: 4, low: 14, high: 20}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "17"}
    w: {shape: [2,1,7,7], formula: *f35}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "38B06E4A"}
    y_zero_point: {shape: [], dtype: uint8, data: "97"}
  expect: {shape: [1,2,31,20], digest: "48d417c9fb1b7510875ed9aa54042db77387050351873079bf9a80352ddc421c"}
- id: qlinear_conv/layers/n17-c1to144-in4x4-k7x7-p2x2to1x1-u8u8u8-z128.121.128-x-transposed-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [2,2,1,1]}
  inputs:
    x: {shape: [17,1,4,4], formula: *f99, view: transposed}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [144,1,7,7], formula: *f121}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3D3A3BCA"}
    y_zero_point: *x9
  out: *o5
  expect: {shape: [17,144,1,1], digest: "4ea1f4b9e8cefb59bcbb3b8e40f58d3c51c44dd1dbaeaaf6234d986dbbeeadc6", ties: 301 127 380 184 490 156 733 182 1234 40 1438 152 1870 130 1968 185 2442 124}
- id: qlinear_conv/layers/g33-c33to33-in1x12x60-k1x1x1-s2x2x2-bias-u8u8u8-z128.125.0-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2,2], groups: 33}
  inputs:
    x: {shape: [1,33,1,12,60], formula: &f220 {seed: 1, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [33,1,1,1,1], formula: &f221 {seed: 2, low: 122, high: 128}}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], formula: &f222 {seed: 3, low: 121, high: 129}}
    y_scale: *y9
    y_zero_point: *x2
    b: {shape: [33], dtype: int32, formula: &f223 {seed: 5, low: 12, high: 24}}
  expect: {shape: [1,33,1,6,30], digest: be09e373d15cbc858ffa84df6ae71f76000845ee494f8fd84cd67228cd1e00ae}
- id: qlinear_conv/layers/g2-c64to24-in9x9-k5x5-s4x4-d3x3-p6x6-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [6,6,6,6], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,64,9,9], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [24,32,5,5], formula: *f21, view: channels-last}
    w_scale: {shape: [24], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [24], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EB5DB4F"}
    y_zero_point: *x2
  out: *o4
  expect: {shape: [1,24,3,3], digest: dfa4e2146529513634b60122ea0599fff35a196d7ea378b0ec62d66aab51023d}
- id: qlinear_conv/layers/n8-c8to64-in1x1x68-k1x1x3-d2x2x2-s8u8s8-z40.121.20-w-channel-slice-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a32
  inputs:
    x: {shape: [8,8,1,1,68], formula: {seed: 3, low: 37, high: 43}}
    x_scale: *x1
    x_zero_point: &x54 {shape: [], data: "40"}
    w: {shape: [64,8,1,1,3], dtype: uint8, formula: *f203, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "383CE6CD"}
    y_zero_point: *x36
  out: *o5
  expect: {shape: [8,64,1,1,64], digest: "9e585a91f78035bb3ab8efff688d8be6baf0f1ac26180e7c72b79e4b33746e30"}
- id: qlinear_conv/layers/n3-g48-c48to48-in16-k3-d6-p6-s8s8s8-zm128.5.0-per-channel-zeros-y-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [6,6], dilations: [6], groups: 48}
  inputs:
    x: {shape: [3,48,16], formula: *f18}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,3], formula: &f224 {seed: 4, low: 2, high: 8}}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], formula: *f89}
    y_scale: {shape: [], dtype: float32, bits: "386B1291"}
    y_zero_point: *x2
  out: *o6
  expect: {shape: [3,48,16], digest: "8cebf584e2f9bccb7b9dcfdce8643ab7805a29f63e985e5a95b3f3165cd4571d"}
- id: qlinear_conv/layers/n17-c1to45-in5x21x21-k3x11x11-d2x2x2-s8s8s8-zm128.m7.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a32
  inputs:
    x: {shape: [17,1,5,21,21], formula: *f105, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [45,1,3,11,11], formula: &f225 {seed: 6, low: -63, high: 49}, view: channels-last}
    w_scale: {shape: [45], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [45], formula: &f226 {seed: 7, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "3F33BA10"}
    y_zero_point: *x2
  out: *o4
  expect: {shape: [17,45,1,1,1], digest: "130886e816790317bc30230214b80774ff553fe18ba2d834f0b952bc25edc1a7"}
- id: qlinear_conv/layers/g2-c128to6-in3x29-k4x4-s4x4-p2x0to1x1-bias-u8u8s8-z135.133.0-per-channel-zeros
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [2,0,1,1], groups: 2}
  inputs:
    x: {shape: [1,128,3,29], formula: *f78}
    x_scale: *x1
    x_zero_point: *x6
    w: {shape: [6,64,4,4], formula: &f227 {seed: 6, low: 11, high: 255}}
    w_scale: {shape: [6], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [6], formula: *f125}
    y_scale: {shape: [], dtype: float32, bits: "3EDA4697"}
    y_zero_point: *w2
    b: {shape: [6], dtype: int32, formula: {seed: 9, low: -93472, high: 93472}}
  expect: {shape: [1,6,1,7], digest: ab8672c78540b3c3bf5680031f87c9f513a609e9fbc8af0d2d61d8a983e17455}
- id: qlinear_conv/layers/n3-c1to3-in8x1485-k1x1-s3x3-u8s8u8-z0.0.165-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [3,1,8,1485], formula: *f99}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,1,1,1], dtype: int8, formula: *f71}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D4F6DDE"}
    y_zero_point: &y103 {shape: [], data: "165"}
  out: *o4
  expect: {shape: [3,3,3,495], digest: "763121882deb2d9b0625c51a299ed16ddb5a674692156847b594237601e8c963", ties: 279 166 827 166 881 166 4562 166 4671 166 4683 166 4974 166 5027 166 5723 166 9052 166 9243 166 9348 166 9351 166 9450 166 10309 166}
- id: qlinear_conv/layers/n16-c271to16-in3-k4-p0to1-bias-u8u8s8-z0.133.m27-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,1]}
  inputs:
    x: {shape: [16,271,3], formula: *f99, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,271,4], formula: *f166}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3F0EA29C"}
    y_zero_point: {shape: [], dtype: int8, data: "-27"}
    b: {shape: [16], dtype: int32, formula: {seed: 11, low: -222416, high: 222416}}
  expect: {shape: [16,16,1], digest: "5bca1269bfe3f06f81bc5b695e5abf8300575f4c92882c49b111762641c73a19"}
- id: qlinear_conv/layers/c41to29-in251-k3-s4-d3-bias-s8s8s8-zm128.0.m128-w-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], dilations: [3]}
  inputs:
    x: {shape: [1,41,251], formula: *f32}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [29,41,3], formula: *f33, view: transposed}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E115C8D"}
    y_zero_point: *x3
    b: {shape: [29], dtype: int32, formula: {seed: 8, low: 123104, high: 246208}}
  out: *o9
  expect: {shape: [1,29,62], digest: bb80bc700c9b22bd2142d46aaa543a5ed4fd4c299ddba71cb5959ae7b6afb117, ties: 1060 -20 1584 54 1622 -70}
- id: qlinear_conv/layers/g3-c24to87-in1x3x46-k1x3x5-s2x2x2-bias-u8u8u8-z0.133.113-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], groups: 3}
  inputs:
    x: {shape: [1,24,1,3,46], formula: *f3, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [87,8,1,3,5], formula: &f228 {seed: 4, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3EB3C4E4"}
    y_zero_point: *x52
    b: {shape: [87], dtype: int32, formula: {seed: 7, low: -119890, high: 119890}}
  out: *o1
  expect: {shape: [1,87,1,1,21], digest: "31b6c344052286041f57a8434a3188580cacf758f1207da542d43e0cba9b4fed", ties: 1510 107}
- id: qlinear_conv/layers/g8-c120to120-in8x8-k2x2-s3x3-p1x0to0x0-u8u8u8-z0.125.128-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,0,0,0], groups: 8}
  inputs:
    x: {shape: [1,120,8,8], formula: *f74, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [120,15,2,2], formula: &f229 {seed: 6, low: 122, high: 128}, view: channels-last}
    w_scale: {shape: [120], dtype: float32, patterns: &p34 {first: "3B87958B", step: "38E38", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [120], formula: &f230 {seed: 7, low: 121, high: 129}}
    y_scale: *y16
    y_zero_point: *x9
  out: *o5
  expect: {shape: [1,120,3,3], digest: "2c15b090c0a04cda124b17d796c63ba9c3cb10577a9c6c9f3abefaab6dcf9bbf"}
- id: qlinear_conv/layers/n3-g129-c129to129-in1x1x7-k1x1x1-s2x2x2-bias-u8s8s8-z0.0.m128-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], groups: 129}
  inputs:
    x: {shape: [3,129,1,1,7], formula: *f64, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [129,1,1,1,1], dtype: int8, formula: *f33, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3C4F7C33"}
    y_zero_point: *y3
    b: {shape: [129], dtype: int32, formula: {seed: 8, low: 11348, high: 22696}}
  out: *o5
  expect: {shape: [3,129,1,1,4], digest: da66533f6bd3578ab05444c054a6131f84003732b7d0e7aec015b1d00c8c9e8d, ties: 91 -29 195 86 196 -1 230 -62 348 16 462 1 729 -14 1160 -13 1355 -12}
- id: qlinear_conv/layers/g12-c12to12-in1x71-k5x5-s2x1-p3x1-u8s8s8-z128.0.0-per-channel-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [3,1,3,1], groups: 12}
  inputs:
    x: {shape: [1,12,1,71], formula: *f123}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [12,1,5,5], dtype: int8, formula: *f13}
    w_scale: {shape: [12], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [12], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38347F17"}
    y_zero_point: *w2
  expect: {shape: [1,12,2,69], digest: "14e443dfc354d54bd2ec22aa4f42c8ab9cec5fe5d516c0527ad5d045e840013b"}
- id: qlinear_conv/layers/c1to272-in1x4-k1x1-s2x2-bias-s8s8s8-z0.0.0-w-channel-slice-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,1,1,4], formula: *f9}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [272,1,1,1], formula: *f10, view: channel-slice}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y4
    y_zero_point: *x2
    b: {shape: [272], dtype: int32, formula: *f35}
  out: *o7
  expect: {shape: [1,272,1,2], digest: "4a6a877fcc5a61e4ff3ec119d9eddb01f5adab2f5e2ee002f75f6e6a8fb73d03"}
- id: qlinear_conv/layers/n2-g33-c33to33-in5x5-k7x7-p2x2to3x3-bias-s8s8s8-z4.m7.m128-per-channel-zeros-x-transposed-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,2,3,3], groups: 33}
  inputs:
    x: {shape: [2,33,5,5], formula: {seed: 4, low: 1, high: 7}, view: transposed}
    x_scale: *x1
    x_zero_point: &x55 {shape: [], data: "4"}
    w: {shape: [33,1,7,7], formula: &f231 {seed: 5, low: -10, high: -4}}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], formula: &f232 {seed: 6, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "3931DDD3"}
    y_zero_point: *x3
    b: {shape: [33], dtype: int32, formula: {seed: 8, low: 64, high: 128}}
  out: *o5
  expect: {shape: [2,33,4,4], digest: df7733aba5c9f358ff9f98ae0cf34adfce01f28d383b12aa1c0d9a3c32f64bdd}
- id: qlinear_conv/layers/c35to4-in2x9x65-k1x1x3-s2x1x1-p0x0x0to0x0x1-s8s8s8-zm128.0.m10-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1,1], pads: [0,0,0,0,0,1]}
  inputs:
    x: {shape: [1,35,2,9,65], formula: *f105, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,35,1,1,3], formula: *f79, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E906ABF"}
    y_zero_point: &y104 {shape: [], data: "-10"}
  out: *o5
  expect: {shape: [1,4,1,9,64], digest: "5b3799a34cf95a7c9bc6f98265ff0173b26109f647cf06d49183bc3791c713a9", ties: 1638 -18 2051 -103}
- id: qlinear_conv/layers/c32to3-in19x32-k3x3-p0x0to0x1-s8s8s8-zm128.0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: &a64 {pads: [0,0,0,1]}
  inputs:
    x: {shape: [1,32,19,32], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,32,3,3], formula: *f102, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DCC2FCB"}
    y_zero_point: *x2
  out: *o4
  expect: {shape: [1,3,17,31], digest: "4e845476ed0293bdb837ff6b649fbdf5557105e8daed707adbaa57ca42a71cec"}
- id: qlinear_conv/layers/n3-c143to1-in66x1-k2x2-s3x1-d2x2-p1x1-bias-s8s8s8-z0.0.m128-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [3,143,66,1], formula: *f32}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,143,2,2], formula: *f33}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y4
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: *f201}
  out: *o9
  expect: {shape: [3,1,22,1], digest: "273d664e13a245540934dd2e28e03a2da9283c877e72ce755ef7968afbb9bba7"}
- id: qlinear_conv/layers/n3-c3to8-in2x224-k3x3-p0x0to1x0-s8u8s8-zm128.133.0-per-channel-zeros-w-channels-last-x-channel-slice-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,0,1,0]}
  inputs:
    x: {shape: [3,3,2,224], formula: *f15, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,3,3,3], dtype: uint8, formula: *f80, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], dtype: uint8, formula: *f202}
    y_scale: {shape: [], dtype: float32, bits: "3922665A"}
    y_zero_point: *x2
  out: *o12
  expect: {shape: [3,8,1,222], digest: f2dcc3de47a182333d003c50a4c59e511b46b459dcc2a02d076ea74072de508c}
- id: qlinear_conv/layers/n3-g144-c144to144-in8x2-k3x3-s2x2-p1x1-bias-s8s8s8-zm128.0.m128-per-channel-w-channel-slice-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a20
  inputs:
    x: {shape: [3,144,8,2], formula: *f91}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,3], formula: *f14, view: channel-slice}
    w_scale: {shape: [144], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [144], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38651E1F"}
    y_zero_point: *x3
    b: {shape: [144], dtype: int32, formula: {seed: 10, low: 18, high: 36}}
  out: *o4
  expect: {shape: [3,144,4,1], digest: "62b6c1aaea943edd2cf5a50d0c9f58aa731bf1a1180fc22e3d52ff476b03dcc9", ties: 400 -14 401 -14}
- id: qlinear_conv/layers/c64to3-in8x8-k5x5-p2x2-s8s8s8-zm128.m3.0
  clauses: *c4
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [1,64,8,8], formula: *f68}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,64,5,5], formula: &f233 {seed: 3, low: -63, high: 57}}
    w_scale: *w1
    w_zero_point: *w16
    y_scale: {shape: [], dtype: float32, bits: "3E8866F2"}
    y_zero_point: *x2
  expect: {shape: [1,3,8,8], digest: "7b49a8a10722b8a55877f3ce81d294c1ea56fc9edd9e74ca37da553a052996fe"}
- id: qlinear_conv/layers/n16-c1to64-in64-k3-s3-d3-p3-bias-s8s8s8-z0.0.m128-w-transposed-x-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3], pads: [3,3], dilations: [3]}
  inputs:
    x: {shape: [16,1,64], formula: *f35, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,3], formula: *f13, view: transposed}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y98
    y_zero_point: *x3
    b: {shape: [64], dtype: int32, formula: &f234 {seed: 9, low: 14, high: 28}}
  expect: {shape: [16,64,22], digest: d09e25c5cae8998d0ae73477db821f3511d23a2a7cf633827be3b3a29e827e2c}
- id: qlinear_conv/layers/n8-c13to8-in10x10-k8x3-bias-s8s8s8-zm128.0.26-per-channel-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,13,10,10], formula: *f68}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,13,8,3], formula: *f69}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EE595E3"}
    y_zero_point: &y105 {shape: [], data: "26"}
    b: {shape: [8], dtype: int32, formula: {seed: 6, low: -99754, high: 99754}}
  out: *o3
  expect: {shape: [8,8,3,8], digest: "9683a471069e40b45967ac06319d180b8483bb4e80725fbfbd3eedc398283437"}
- id: qlinear_conv/layers/g2-c138to2-in2x2x2-k3x6x6-s2x2x2-d3x3x3-p2x7x7to3x7x7-bias-u8u8u8-z97.130.128-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [2,7,7,3,7,7], dilations: [3,3,3], groups: 2}
  inputs:
    x: {shape: [1,138,2,2,2], formula: *f101}
    x_scale: *x1
    x_zero_point: *x34
    w: {shape: [2,69,3,6,6], formula: *f168, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y4
    y_zero_point: *x9
    b: {shape: [2], dtype: int32, formula: {seed: 5, low: -2, high: 2}}
  expect: {shape: [1,2,1,1,1], data: 144 120}
- id: qlinear_conv/layers/n8-g2-c2to2-in65x29-k3x3-s2x2-bias-s8s8s8-zm25.0.0-per-channel-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [8,2,65,29], formula: {seed: 3, low: -28, high: -22}}
    x_scale: *x1
    x_zero_point: *y13
    w: {shape: [2,1,3,3], formula: *f55}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38879A5A"}
    y_zero_point: *x2
    b: {shape: [2], dtype: int32, formula: &f235 {seed: 7, low: -13, high: 13}}
  out: *o7
  expect: {shape: [8,2,32,14], digest: "3b501ba51e8776b351e3f7eabfa3738140701613f803bbd1da2cac3c317816e4"}
- id: qlinear_conv/layers/c3to48-in69x5-k5x5-s2x2-bias-s8u8s8-zm128.133.37-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,3,69,5], formula: *f5, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,3,5,5], dtype: uint8, formula: *f151}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E7C8E6C"}
    y_zero_point: *x32
    b: {shape: [48], dtype: int32, formula: {seed: 10, low: -92120, high: 92120}}
  expect: {shape: [1,48,33,1], digest: b191f66ecf6900dd3032540568a4ff8c13cf8957d72f82e50f41deac8fe31b27, ties: 696 91 704 53 1392 63 1476 94 1526 54}
- id: qlinear_conv/layers/n3-c1to135-in1x32-k3x3-p1x1-bias-s8s8u8-z0.0.0-per-channel-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [3,1,1,32], formula: *f45}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [135,1,3,3], formula: *f9}
    w_scale: {shape: [135], dtype: float32, patterns: *p32}
    w_zero_point: {shape: [135], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "384CA594"}
    y_zero_point: *y8
    b: {shape: [135], dtype: int32, formula: &f236 {seed: 4, low: 16, high: 32}}
  expect: {shape: [3,135,1,32], digest: "365b0ff43ddbf484ce6a29cf3406c67e6b8bf77bda935d9d3b811ceb94e5d537"}
- id: qlinear_conv/layers/n17-c3to268-in1x16-k1x8-s4x4-u8s8u8-z0.0.125-w-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [17,3,1,16], formula: *f130}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [268,3,1,8], dtype: int8, formula: *f55, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38496179"}
    y_zero_point: *w12
  out: *o1
  expect: {shape: [17,268,1,3], digest: "92a74a0e912ce827be4eee68a94da2959d7c5c42c836b6c169ff272005448f0a"}
- id: qlinear_conv/layers/g48-c48to48-in5x32-k1x1-bias-s8s8s8-z0.0.m128-per-channel-w-stepped-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [1,48,5,32], formula: *f14, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,1], formula: *f73, view: stepped}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], patterns: *p2}
    y_scale: *y89
    y_zero_point: *x3
    b: {shape: [48], dtype: int32, formula: {seed: 11, low: 10, high: 20}}
  out: *o1
  expect: {shape: [1,48,5,32], digest: f95a0a0de8e21649fc94e27c6569b198571d38bc7c5dc8a4d623d09f8d89ffbb, ties: 2887 -61 2888 -61 2891 -61 2898 -61 2903 -61 2911 -61 2913 -61 2922 -61 2927 -61 2931 -61 2941 -61 2948 -61 2961 -61 2966 -61 2967 -61 2980 -61 2983 -61 2984 -61 2986 -61 2992 -61 2998 -61 3004 -61 3016 -61 3031 -61 3033 -61}
- id: qlinear_conv/layers/c29to261-in29-k1-u8u8u8-z129.133.111-per-channel-zeros-tiny
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [1,29,29], formula: {seed: 6, low: 126, high: 132}}
    x_scale: *x1
    x_zero_point: *y26
    w: {shape: [261,29,1], formula: *f107}
    w_scale: {shape: [261], dtype: float32, patterns: &p35 {first: "3B87958B", step: "1AF28", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [261], formula: *f152}
    y_scale: *y16
    y_zero_point: *y43
  expect: {shape: [1,261,29], digest: a6dc82dc3ba28af20764dc7ee624f2cec1ea11ebc2d5dbcd158c9326e7aae405}
- id: qlinear_conv/layers/n8-g9-c9to9-in1x32-k5x5-p2x2-bias-s8s8s8-z30.m3.m128-w-channel-slice-x-offset-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a43
  inputs:
    x: {shape: [8,9,1,32], formula: {seed: 7, low: 27, high: 33}, view: offset}
    x_scale: *x1
    x_zero_point: *y24
    w: {shape: [9,1,5,5], formula: &f237 {seed: 8, low: -6, high: 0}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w16
    y_scale: {shape: [], dtype: float32, bits: "3784DCC9"}
    y_zero_point: *x3
    b: {shape: [9], dtype: int32, formula: {seed: 11, low: 12, high: 24}}
  out: *o7
  expect: {shape: [8,9,1,32], digest: "51c6db30db444a980c983168318ede52827254a803528854644d8f66bff77e7f"}
- id: qlinear_conv/layers/n16-g8-c24to24-in13-k7-d2-s8s8s8-zm128.0.0-per-channel-w-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [2], groups: 8}
  inputs:
    x: {shape: [16,24,13], formula: *f22}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [24,3,7], formula: *f13, view: channels-last}
    w_scale: {shape: [24], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [24], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38B008BD"}
    y_zero_point: *x2
  out: *o7
  expect: {shape: [16,24,1], digest: "8a4aaaac5c86ae91b65398ebe6919f4087c2d51e12e2937808875c651796169e"}
- id: qlinear_conv/layers/g8-c8to8-in1x32x32-k1x1x1-s2x2x2-bias-s8s8s8-zm128.5.m128-per-channel-w-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], groups: 8}
  inputs:
    x: {shape: [1,8,1,32,32], formula: *f15}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,1,1,1], formula: *f116, view: stepped}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], patterns: *p29}
    y_scale: *y18
    y_zero_point: *x3
    b: {shape: [8], dtype: int32, formula: {seed: 5, low: 6, high: 12}}
  expect: {shape: [1,8,1,16,16], digest: "6d30ed5cfd90d9c9265d579d4c5c2d23938614f17e23aaa92b3a573bd7562a04"}
- id: qlinear_conv/layers/n2-c144to1-in4x8-k7x7-s2x2-p2x2to1x2-u8u8u8-z0.121.128-w-channel-slice-x-transposed-y-transposed
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,1,2]}
  inputs:
    x: {shape: [2,144,4,8], formula: *f101, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,144,7,7], formula: &f238 {seed: 2, low: 0, high: 242}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3F69AFD1"}
    y_zero_point: *x9
  out: *o13
  expect: {shape: [2,1,1,3], data: 0 75 107 67 63 82}
- id: qlinear_conv/layers/c1to64-in133-k1-s8s8u8-zm128.0.122-per-channel-w-padded-rows-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,133], formula: *f158}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,1,1], formula: *f9, view: padded-rows}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: *y9
    y_zero_point: {shape: [], dtype: uint8, data: "122"}
  out: *o11
  expect: {shape: [1,64,133], digest: "506ad808824191e9202d87ef7321a5771acdbf713f050260ce311f9baaafcbcb"}
- id: qlinear_conv/layers/n17-g2-c64to6-in2x13-k1x7-s3x3-p0x0to0x1-bias-s8s8s8-zm128.5.m128-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,0,0,1], groups: 2}
  inputs:
    x: {shape: [17,64,2,13], formula: *f68}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [6,32,1,7], formula: *f66, view: channels-last}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "3E30911E"}
    y_zero_point: *x3
    b: {shape: [6], dtype: int32, formula: {seed: 6, low: 142994, high: 285988}}
  out: *o5
  expect: {shape: [17,6,1,3], digest: "96a10e3dd7e08db70864282db7e11f554da2988d2914900ca7080ab150c5873d"}
- id: qlinear_conv/layers/c3to269-in13x13-k1x7-s4x4-p0x3to1x0-bias-s8s8s8-z0.0.m128-w-channels-last-x-channels-last-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [0,3,1,0]}
  inputs:
    x: {shape: [1,3,13,13], formula: *f45, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [269,3,1,7], formula: *f9, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "384095F2"}
    y_zero_point: *x3
    b: {shape: [269], dtype: int32, formula: *f179}
  out: *o8
  expect: {shape: [1,269,4,3], digest: f979f39b720612f21d19d5bd7ea73afb4587880da2ad0d894a5f51e6ee17d56e}
- id: qlinear_conv/layers/n8-c64to1-in67x1-k1x1-p0x0to0x2-u8s8u8-z0.m3.93-w-transposed-x-stepped-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,0,0,2]}
  inputs:
    x: {shape: [8,64,67,1], formula: *f27, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,1,1], dtype: int8, formula: *f237, view: transposed}
    w_scale: *w1
    w_zero_point: *w17
    y_scale: {shape: [], dtype: float32, bits: "38478331"}
    y_zero_point: &y106 {shape: [], data: "93"}
  out: *o5
  expect: {shape: [8,1,67,3], digest: "3f8c047305307e40c5260d67c7843da2602ead7fe491dfc1b03c23d88e87a70c"}
- id: qlinear_conv/layers/c8to15-in13x13x19-k3x5x7-s2x2x2-d6x3x3-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], dilations: [6,3,3]}
  inputs:
    x: {shape: [1,8,13,13,19], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [15,8,3,5,7], formula: *f2, view: channels-last}
    w_scale: {shape: [15], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [15], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F0F6151"}
    y_zero_point: *x3
    b: {shape: [15], dtype: int32, formula: {seed: 4, low: 299832, high: 599664}}
  expect: {shape: [1,15,1,1,1], digest: eb48ebf22755d3d6176d533aa177faf312a8a404075d835675f447c38d42e40f}
- id: qlinear_conv/layers/n17-g129-c129to129-in1x3-k1x1-bias-s8s8s8-zm22.0.0-x-stepped-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: &a65 {groups: 129}
  inputs:
    x: {shape: [17,129,1,3], formula: *f105, view: stepped}
    x_scale: *x1
    x_zero_point: *y95
    w: {shape: [129,1,1,1], formula: *f79}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3CDB50FF"}
    y_zero_point: *x2
    b: {shape: [129], dtype: int32, formula: {seed: 9, low: -2930, high: 2930}}
  out: *o9
  expect: {shape: [17,129,1,3], digest: "32420f21428917c86504bb43510d904ae2adf1460444ea274e2429a2a3f0e4a0", ties: 170 3 617 2 669 8 900 -15 1023 -3 1082 1 1314 -19 1341 0 1573 -9 1787 37 2046 -13 2115 0 2319 3 2443 8 3237 12 3474 -9 3681 13 3763 -8 3858 26 4092 18 4109 37 4312 -3 4467 -6 4817 0 4927 -3 5025 -14 5156 4 5249 2 5643 2 5747 -1 5760 -2 5948 8 5959 -15 6250 -34 6387 -2}
- id: qlinear_conv/layers/n8-g33-c33to33-in10x4-k3x7-s3x3-d4x2-p4x6-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [4,6,4,6], dilations: [4,2], groups: 33}
  inputs:
    x: {shape: [8,33,10,4], formula: *f22}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,3,7], formula: *f13}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3793401F"}
    y_zero_point: *x3
    b: {shape: [33], dtype: int32, formula: *f234}
  expect: {shape: [8,33,4,2], digest: "4ed1ddf1f04c370c8785e7bca4c43ea47a188b1b018c0f8e0297388a03e954e5"}
- id: qlinear_conv/layers/n16-c3to32-in8x27-k6x6-s3x3-bias-s8s8u8-zm128.0.155
  clauses: *c3
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [16,3,8,27], formula: *f7}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,3,6,6], formula: *f2}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E17604C"}
    y_zero_point: {shape: [], dtype: uint8, data: "155"}
    b: {shape: [32], dtype: int32, formula: {seed: 4, low: -49951, high: 49951}}
  out: *o1
  expect: {shape: [16,32,1,8], digest: "2db9fac2d473caa809c473e97cfd1fc8b0991804621c15295719549d1e8efdae", ties: 1565 126 2255 172 2987 156 3841 198 3941 161}
- id: qlinear_conv/layers/n3-g48-c48to48-in9x9-k4x4-d2x2-bias-u8u8s8-z157.121.m35-per-channel-zeros-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [3,48,9,9], formula: {seed: 3, low: 154, high: 160}, view: stepped}
    x_scale: *x1
    x_zero_point: *y33
    w: {shape: [48,1,4,4], formula: *f203}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], formula: *f110}
    y_scale: *y16
    y_zero_point: &y107 {shape: [], dtype: int8, data: "-35"}
    b: {shape: [48], dtype: int32, formula: {seed: 7, low: -27, high: 27}}
  out: *o3
  expect: {shape: [3,48,3,3], digest: ee78d4650faefbddcb81660e38eb57e1b5351b61b53ec9989b1da29b0b777a2e}
- id: qlinear_conv/layers/n17-g16-c16to16-in2x16-k3x3-p0x0to1x1-bias-u8u8s8-z110.130.m128-w-stepped-x-offset-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,0,1,1], groups: 16}
  inputs:
    x: {shape: [17,16,2,16], formula: {seed: 0, low: 107, high: 113}, view: offset}
    x_scale: *x1
    x_zero_point: *y37
    w: {shape: [16,1,3,3], formula: *f52, view: stepped}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: &y108 {shape: [], dtype: float32, bits: "37AEFD53"}
    y_zero_point: *y3
    b: {shape: [16], dtype: int32, formula: &f239 {seed: 4, low: 18, high: 36}}
  out: *o5
  expect: {shape: [17,16,1,15], digest: "0fa156f15a5c75201cd7629ec63f9e407fbd005f8e393129c3700c4b3fba2775"}
- id: qlinear_conv/layers/n16-g33-c33to33-in3x3-k5x5-s3x3-d6x6-p12x12-s8s8s8-zm128.5.32-w-padded-rows-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [12,12,12,12], dilations: [6,6], groups: 33}
  inputs:
    x: {shape: [16,33,3,3], formula: *f15, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,5,5], formula: *f116, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: *y4
    y_zero_point: &y109 {shape: [], data: "32"}
  out: *o5
  expect: {shape: [16,33,1,1], digest: ad7d50b3146ff514b085e6df7c6d8264dbccf33de966e7c6ca1dde5de0fbccf7}
- id: qlinear_conv/layers/n3-g48-c48to192-in11x5-k11x3-s3x1-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1], groups: 48}
  inputs:
    x: {shape: [3,48,11,5], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [192,1,11,3], formula: *f6, view: channels-last}
    w_scale: {shape: [192], dtype: float32, patterns: *p27}
    w_zero_point: {shape: [192], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E2DDEC0"}
    y_zero_point: *x3
    b: {shape: [192], dtype: int32, formula: {seed: 10, low: 60914, high: 121828}}
  out: *o5
  expect: {shape: [3,192,1,3], digest: "42c2df36bfd0d67cc0537d6fd0c28d7e36b5cbdb4964cb1031ec03ee0a860ef9", ties: 219 55 1345 -31}
- id: qlinear_conv/layers/n3-g2-c2to2-in67x47-k3x3-s4x1-u8s8u8-z0.0.148-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,1], groups: 2}
  inputs:
    x: {shape: [3,2,67,47], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,3,3], dtype: int8, formula: *f21, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D52B4EA"}
    y_zero_point: &y110 {shape: [], data: "148"}
  out: *o5
  expect: {shape: [3,2,17,45], digest: c19a8e542accb06788edafb196185efa7254a8de1e368f0725adf990b7bc84e9, ties: 247 166 994 226 1010 178 1037 200 1118 230 2347 200 2592 157 2612 156 2797 171 3322 146 3385 139 3733 134 3958 154 4140 188 4151 208 4158 179}
- id: qlinear_conv/layers/n3-g16-c16to16-in67x4-k3x3-p0x0to0x1-bias-u8s8u8-z129.0.128-per-channel-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,0,0,1], groups: 16}
  inputs:
    x: {shape: [3,16,67,4], formula: {seed: 5, low: 126, high: 132}}
    x_scale: *x1
    x_zero_point: *y26
    w: {shape: [16,1,3,3], dtype: int8, formula: *f13}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3878D1B5"}
    y_zero_point: *x9
    b: {shape: [16], dtype: int32, formula: &f240 {seed: 9, low: -11, high: 11}}
  expect: {shape: [3,16,65,3], digest: "469ddca41abfce3e585ca3daea44aa601346fc41bd2a55c54d39837edb5a54e1"}
- id: qlinear_conv/layers/g8-c8to8-in9x67-k7x7-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [1,8,9,67], formula: *f15}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,7,7], formula: *f10}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y97
    y_zero_point: *x3
    b: {shape: [8], dtype: int32, formula: {seed: 5, low: 62, high: 124}}
  out: *o1
  expect: {shape: [1,8,3,61], digest: b69112ea289b77ee29404cab04bdaabcfe7f52ebc0a5330b79a2b24de8cb3ee9}
- id: qlinear_conv/layers/g2-c2to78-in4x265-k5x3-p1x4-bias-s8s8u8-z0.0.141-w-padded-rows-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,4,1,4], groups: 2}
  inputs:
    x: {shape: [1,2,4,265], formula: *f32}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [78,1,5,3], formula: *f33, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DCD4168"}
    y_zero_point: &y111 {shape: [], dtype: uint8, data: "141"}
    b: {shape: [78], dtype: int32, formula: {seed: 8, low: -9462, high: 9462}}
  out: *o13
  expect: {shape: [1,78,2,271], digest: "6398b34beebf1db6323cbba984feb4f857be601cb2557541232b591c41083a3d", ties: 600 152 1864 164 4006 127 5020 129 5128 143 7357 128 9739 138 9994 158 10374 135 10797 137 13229 143 13500 124 14659 133 15288 139 16048 149 16074 136 18909 146 19464 153 20094 164 20702 165 22370 139 22685 144 25008 145 27711 148 28690 136 28696 112 29674 130 29935 128 37763 147 39234 156 39987 163 40199 164 41002 145 41153 155}
- id: qlinear_conv/layers/g2-c130to64-in3x64-k2x2-s2x2-bias-u8s8u8-z128.0.128-per-channel-w-channels-last-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [1,130,3,64], formula: *f78, view: transposed}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [64,65,2,2], dtype: int8, formula: *f79, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E6FB16A"}
    y_zero_point: *x9
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: -43098, high: 43098}}
  out: *o5
  expect: {shape: [1,64,1,32], digest: df6afd652c00def426396e084627ad31d10e812538bb995443ada3ba2b67e8e2, ties: 103 127 720 139}
- id: qlinear_conv/layers/c32to128-in135-k3-s3-d2-p2-bias-s8s8s8-z0.0.m128-x-stepped-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3], pads: [2,2], dilations: [2]}
  inputs:
    x: {shape: [1,32,135], formula: *f86, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,32,3], formula: *f102}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D78B1BD"}
    y_zero_point: *x3
    b: {shape: [128], dtype: int32, formula: {seed: 5, low: 53138, high: 106276}}
  out: *o11
  expect: {shape: [1,128,45], digest: a29a239b5e1a9f9a2a61483c316fac0abef0b09203ec86485ead5913b1228fb3, ties: 924 45 1062 -43 2003 38 2254 19 2782 119 3407 67 3915 -35 3934 39 3976 9 5697 -113}
- id: qlinear_conv/layers/c16to64-in7x7-k5x5-bias-u8u8u8-z105.121.101-per-channel-zeros-w-offset-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,16,7,7], formula: *f3}
    x_scale: *x1
    x_zero_point: *x22
    w: {shape: [64,16,5,5], formula: *f109, view: offset}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], formula: *f110}
    y_scale: {shape: [], dtype: float32, bits: "3F1EC3CF"}
    y_zero_point: *x15
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: -108970, high: 108970}}
  out: *o5
  expect: {shape: [1,64,3,3], digest: "523ccc4d3e2c75db788bc9c759d045d519d808253caebfc85a244865f72d1283"}
- id: qlinear_conv/layers/n16-c3to192-in3x3x3-k2x2x2-d3x3x3-p0x0x0to1x1x1-bias-s8s8u8-zm128.0.153-w-channels-last-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,0,0,1,1,1], dilations: [3,3,3]}
  inputs:
    x: {shape: [16,3,3,3,3], formula: *f18, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [192,3,2,2,2], formula: *f55, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3799A7B8"}
    y_zero_point: &y112 {shape: [], dtype: uint8, data: "153"}
    b: {shape: [192], dtype: int32, formula: {seed: 7, low: -6, high: 6}}
  out: *o1
  expect: {shape: [16,192,1,1,1], digest: e3072c4e1aee20e111051f517a08002a36fb8ea3f0047fa6e983b3d7b94ce1cd}
- id: qlinear_conv/layers/n17-c20to3-in1x1-k7x7-p3x3-u8s8u8-z116.0.126-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [17,20,1,1], formula: *f99, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y27
    w: {shape: [3,20,7,7], dtype: int8, formula: *f71, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3CB33203"}
    y_zero_point: &y113 {shape: [], data: "126"}
  out: *o5
  expect: {shape: [17,3,1,1], digest: ac126821e612f6123b4071e95573840748e1bd2b7daf8252d6679a4fb85c5088}
- id: qlinear_conv/layers/n8-c32to31-in31-k2-s4-d3-p2-bias-s8s8s8-z0.0.m128-per-channel-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4], pads: [2,2], dilations: [3]}
  inputs:
    x: {shape: [8,32,31], formula: *f26}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,32,2], formula: *f55}
    w_scale: {shape: [31], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [31], patterns: *p2}
    y_scale: *y16
    y_zero_point: *x3
    b: {shape: [31], dtype: int32, formula: {seed: 7, low: 72, high: 144}}
  expect: {shape: [8,31,8], digest: e001da74e2945b87c8b936c939759f87f1f00a3611cd538551c2c32cdc056f6a}
- id: qlinear_conv/layers/n3-g48-c48to48-in1x8x8-k1x4x1-s2x2x2-d2x2x2-p0x3x0-s8s8u8-zm36.0.128-per-channel-w-transposed-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,3,0,0,3,0], dilations: [2,2,2], groups: 48}
  inputs:
    x: {shape: [3,48,1,8,8], formula: {seed: 2, low: -39, high: -33}}
    x_scale: *x1
    x_zero_point: &x56 {shape: [], data: "-36"}
    w: {shape: [48,1,1,4,1], formula: *f26, view: transposed}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], patterns: *p2}
    y_scale: *y89
    y_zero_point: *y2
  out: *o9
  expect: {shape: [3,48,1,4,4], digest: f30dbc30dca8b4ef31dd1ce64ad014cd7761e0c19942108b0987b7d27b38ff86}
- id: qlinear_conv/layers/n16-g16-c16to16-in3x16-k3x3-s4x4-s8s8s8-z26.0.0-per-channel-x-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a56
  inputs:
    x: {shape: [16,16,3,16], formula: {seed: 4, low: 23, high: 29}, view: offset}
    x_scale: *x1
    x_zero_point: *y105
    w: {shape: [16,1,3,3], formula: *f35}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38695DFC"}
    y_zero_point: *x2
  expect: {shape: [16,16,1,4], digest: "11e91570937dc1ba06691a71bee272f9cebd09028a1d76bbc33f519f5da12de2"}
- id: qlinear_conv/layers/n3-g3-c6to9-in8x79-k4x4-d2x2-s8s8s8-z28.m3.16-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [3,6,8,79], formula: *f70}
    x_scale: *x1
    x_zero_point: &x57 {shape: [], data: "28"}
    w: {shape: [9,2,4,4], formula: &f241 {seed: 8, low: -63, high: 57}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w16
    y_scale: {shape: [], dtype: float32, bits: "3D028204"}
    y_zero_point: {shape: [], data: "16"}
  out: *o5
  expect: {shape: [3,9,2,73], digest: "864393e6b3414958b8d1b290862f25a00eeff0bc98576454dfa760b0e9c4fa46", ties: 174 -32 488 -8 691 22 801 -17 1171 -32 1816 -56 1834 37 1972 60 2267 28 2850 -3 2889 71 3346 -33 3441 -36 3451 -55 3664 27}
- id: qlinear_conv/layers/c13to268-in13-k5-s2-d3-bias-s8s8s8-zm128.0.m128-w-channel-slice-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], dilations: [3]}
  inputs:
    x: {shape: [1,13,13], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [268,13,5], formula: *f102, view: channel-slice}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DC70554"}
    y_zero_point: *x3
    b: {shape: [268], dtype: int32, formula: {seed: 5, low: 87318, high: 174636}}
  out: *o1
  expect: {shape: [1,268,1], digest: "7740520d4813ea098e387e381eba4e7822a8e23b41690f6a57c5e1a6b8192e63"}
- id: qlinear_conv/layers/g48-c48to48-in2x2-k1x10-s1x10-p0x4-bias-u8u8u8-z0.121.113-x-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,10], pads: [0,4,0,4], groups: 48}
  inputs:
    x: {shape: [1,48,2,2], formula: *f74, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,10], formula: *f147}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y4
    y_zero_point: *x52
    b: {shape: [48], dtype: int32, formula: {seed: 9, low: -6, high: 6}}
  expect: {shape: [1,48,2,1], digest: ade2e19a3cda75bb0d74df7a3cf6aa70d622092e06b3b244ad6768019e81d62e}
- id: qlinear_conv/layers/c44to8-in4x4-k7x7-s2x2-p3x3-s8s8s8-zm128.0.m34-x-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,44,4,4], formula: *f7, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,44,7,7], formula: *f2}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3EA3767C"}
    y_zero_point: *x27
  expect: {shape: [1,8,2,2], digest: f3e7b8de32cd56dd25f7c48d55099c73794ac26f1cd730f90677a38577263181}
- id: qlinear_conv/layers/n16-c1to1-in28x28-k1x1-s2x2-bias-s8s8u8-zm128.0.128-per-channel-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [16,1,28,28], formula: *f32}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,1,1], formula: *f33}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3C87DE30"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 8, low: -8746, high: 8746}}
  out: *o5
  expect: {shape: [16,1,14,14], digest: f91ec4599c53f655a85c285e3aa0d25e538ca9594eef13bed0d0c6f6a9e57c13, ties: 118 231 186 222 374 222 455 222 491 231 600 222 706 222 864 222 884 231 1139 231 1160 231 1258 222 1267 222 1352 222 1379 222 1476 222 1506 222 1520 222 1626 222 1637 222 1736 222 1775 231 1828 222 1910 231 1935 222 1992 231 2056 222 2071 222 2186 222 2352 231 2379 231 2436 231 2526 231 2529 231 2693 231 2708 231 2725 222 2788 231 2857 231 3098 222}
- id: qlinear_conv/layers/n16-c64to38-in1x1-k3x3-p1x1-s8u8s8-zm16.130.0-per-channel-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [16,64,1,1], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *y90
    w: {shape: [38,64,3,3], dtype: uint8, formula: *f168}
    w_scale: {shape: [38], dtype: float32, patterns: *p22}
    w_zero_point: {shape: [38], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, bits: "3E68FFBA"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [16,38,1,1], digest: "61f8b9e3fe06beb9aa06fc8cc57fdfcf851f57136e0fe407db9c6d10540482db", ties: 245 -104 356 30 554 42}
- id: qlinear_conv/layers/g2-c58to64-in129x4-k1x1-s2x2-u8s8u8-z0.0.163-per-channel-w-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [1,58,129,4], formula: *f130}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,29,1,1], dtype: int8, formula: *f55, view: offset}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38F9A2DB"}
    y_zero_point: *y48
  expect: {shape: [1,64,65,2], digest: "6ec3820308f0c1157aaa7bd9d6a1f3a9ebc886dad9401ccffc09c53af5619965"}
- id: qlinear_conv/layers/n16-c16to132-in2x2-k3x3-s2x2-p1x1-u8u8u8-z133.121.120-per-channel-zeros-w-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [16,16,2,2], formula: *f65}
    x_scale: *x1
    x_zero_point: *w4
    w: {shape: [132,16,3,3], formula: &f242 {seed: 3, low: 0, high: 242}, view: stepped}
    w_scale: {shape: [132], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [132], formula: *f44}
    y_scale: {shape: [], dtype: float32, bits: "3E4C406B"}
    y_zero_point: *x49
  expect: {shape: [16,132,1,1], digest: d38b6f1d664ad499152e1fa3bbc20aee7df49af3fa63643e296b44b8ca9084c6, ties: 7 137 285 111 391 48 1342 83}
- id: qlinear_conv/layers/g3-c9to9-in41x13-k5x5-d2x2-p4x4-s8s8s8-zm128.0.12-per-channel-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [4,4,4,4], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,9,41,13], formula: *f70, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [9,3,5,5], formula: *f71}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E13443E"}
    y_zero_point: *y58
  out: *o4
  expect: {shape: [1,9,41,13], digest: "2660bc3db7a5f231d660f0ca3b383865eb5634c39c43fc8cc1449673546d7a54", ties: 221 38 588 74 857 -53 2699 25 2946 59 2978 13 3117 64 3295 -16 3698 -15 3827 38 4738 -26}
- id: qlinear_conv/layers/n17-c47to263-in2x2-k1x1-s3x2-u8s8s8-z164.0.m39-x-offset-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a37
  inputs:
    x: {shape: [17,47,2,2], formula: {seed: 1, low: 161, high: 167}, view: offset}
    x_scale: *x1
    x_zero_point: *y67
    w: {shape: [263,47,1,1], dtype: int8, formula: *f10}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38B6265D"}
    y_zero_point: {shape: [], dtype: int8, data: "-39"}
  out: *o4
  expect: {shape: [17,263,1,1], digest: e9cc2e1abe0c58ab33327dee464369f11428d742d88129ffb04db800ad067356}
- id: qlinear_conv/layers/c1to48-in4x56x56-k3x9x1-s2x2x2-d2x2x2-p1x4x0to0x3x0-s8s8s8-zm128.0.0
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [1,4,0,0,3,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,4,56,56], formula: *f105}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,3,9,1], formula: *f79}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E1752EB"}
    y_zero_point: *x2
  expect: {shape: [1,48,1,24,28], digest: dab5bef09f10a4060bbd002e97de59850de4ea184f1ff185c5c2a4a3ae22dfcd, ties: 175 17 638 17 664 12 3103 -13 4089 10 4453 5 4699 8 5535 8 7102 13 8495 -22 9155 -3 9307 -3 10249 -16 10624 -8 11224 -15 11702 14 12488 -16 12491 -10 13672 -20 14184 -5 14221 -11 17470 12 17680 -11 17915 0 17940 -10 18255 3 19531 -8 20957 -12 23340 7 24091 -10 24434 4 26491 4 26736 -24 27514 11 29902 10 30086 22 30345 3 30555 14 31382 -3 31806 13}
- id: qlinear_conv/layers/n16-c1to3-in65x8-k3x3-p1x1-s8s8s8-zm128.2.0-per-channel-zeros-w-padded-rows-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [16,1,65,8], formula: *f158}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,3,3], formula: *f76, view: padded-rows}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: *f154}
    y_scale: {shape: [], dtype: float32, bits: "38B98D01"}
    y_zero_point: *x2
  out: *o9
  expect: {shape: [16,3,65,8], digest: d48a211a2d11091a43721aa2694b230b5ad46223bd67b261df3a4d393a1895fc}
- id: qlinear_conv/layers/n17-g9-c9to9-in1x10x10-k1x1x1-s3x3x3-u8s8u8-z0.0.146-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3,3], groups: 9}
  inputs:
    x: {shape: [17,9,1,10,10], formula: *f8, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,1,1,1], dtype: int8, formula: *f6}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3C630785"}
    y_zero_point: *y69
  out: *o5
  expect: {shape: [17,9,1,4,4], digest: be7295cc7c2503ec9198e6cc2219537e6795971cf157978f40e55a805cf9c1e7, ties: 146 227 152 216 318 81 446 216 499 150 583 216 585 205 868 205 1300 227 1367 150 1743 205 1749 38 1934 137 2131 137}
- id: qlinear_conv/layers/g8-c512to128-in1x1x3-k1x1x1-s1x1x3-bias-u8u8s8-z0.125.10-w-channels-last-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,1,3], groups: 8}
  inputs:
    x: {shape: [1,512,1,1,3], formula: *f65, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,64,1,1,1], formula: *f162, view: channels-last}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3E7A0ED5"}
    y_zero_point: {shape: [], dtype: int8, data: "10"}
    b: {shape: [128], dtype: int32, formula: {seed: 6, low: -88972, high: 88972}}
  expect: {shape: [1,128,1,1,1], digest: e55e1135367ab4b162d5df365882ecf4260b93d70c55d55b231e76c5adfac3b9}
- id: qlinear_conv/layers/n2-c1to47-in65x31-k3x3-s1x10-d3x2-bias-s8u8s8-zm128.130.m128-w-channels-last-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,10], dilations: [3,2]}
  inputs:
    x: {shape: [2,1,65,31], formula: *f32, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [47,1,3,3], dtype: uint8, formula: *f41, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3E11CF7E"}
    y_zero_point: *x3
    b: {shape: [47], dtype: int32, formula: {seed: 8, low: 62562, high: 125124}}
  out: *o3
  expect: {shape: [2,47,59,3], digest: e08902577db9654a3039c31ae0455221e91d2a4017dcc3b91cc2490f1a75088a, ties: 3216 -68 3308 -65 4018 -58 5474 -62 6037 -62 6623 -94 6782 -105 7417 -64 7510 -18 9220 -72 10877 -26 11535 -76 12441 -72 14623 -59}
- id: qlinear_conv/layers/n16-g16-c16to16-in1x13-k1x1-bias-u8s8u8-z140.0.0-per-channel-w-offset-x-channels-last-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a66 {groups: 16}
  inputs:
    x: {shape: [16,16,1,13], formula: {seed: 5, low: 137, high: 143}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x8
    w: {shape: [16,1,1,1], dtype: int8, formula: *f13, view: offset}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: *y65
    y_zero_point: *x2
    b: {shape: [16], dtype: int32, formula: &f243 {seed: 9, low: 6, high: 12}}
  out: *o7
  expect: {shape: [16,16,1,13], digest: "3df38842924b87f492ec4f3df656f7b47c7fc621a8960f7be7e07849aca29d20"}
- id: qlinear_conv/layers/n16-g2-c2to120-in8x8-k7x7-s7x7-bias-u8u8s8-z0.125.0-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [7,7], groups: 2}
  inputs:
    x: {shape: [16,2,8,8], formula: *f64, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [120,1,7,7], formula: *f54}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3E2EA392"}
    y_zero_point: *w2
    b: {shape: [120], dtype: int32, formula: {seed: 8, low: -74777, high: 74777}}
  expect: {shape: [16,120,1,1], digest: "8dcb6b571f77b461ad0269f552f06a1cb42b7d93ad0370b70ce000d1edbdcf83", ties: 38 -69 227 42 806 40 1070 -2 1302 -37 1552 10}
- id: qlinear_conv/layers/g48-c48to48-in5x64-k1x4-p2x3to1x1-bias-u8u8u8-z0.133.128-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,3,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,5,64], formula: *f29, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,4], formula: *f17}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "37B5F837"}
    y_zero_point: *x9
    b: {shape: [48], dtype: int32, formula: *f31}
  out: *o5
  expect: {shape: [1,48,8,65], digest: "7e717e2a249c44921b6759945f56bfcb121ed062d8e43ae2b640fa18a346bc17"}
- id: qlinear_conv/layers/g8-c360to512-in2x2-k1x1-p0x8to0x0-bias-u8s8u8-z111.0.0-x-stepped-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,8,0,0], groups: 8}
  inputs:
    x: {shape: [1,360,2,2], formula: *f99, view: stepped}
    x_scale: *x1
    x_zero_point: *y43
    w: {shape: [512,45,1,1], dtype: int8, formula: *f71}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D4F790E"}
    y_zero_point: *x2
    b: {shape: [512], dtype: int32, formula: {seed: 11, low: 17408, high: 34816}}
  out: *o7
  expect: {shape: [1,512,2,10], digest: "64e61e38927eed6718dc9e977ba175b9b27ea628acae773ea419a21df51bc346", ties: 1028 64 5049 74 7280 60 7281 60 7282 60 7283 60 7284 60 7285 60 7286 60 7287 60 7290 60 7291 60 7292 60 7293 60 7294 60 7295 60 7296 60 7297 60 7629 24 8468 55}
- id: qlinear_conv/layers/g8-c568to24-in32-k1-s2-u8s8u8-z0.0.137-per-channel-y-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: &a67 {strides: [2], groups: 8}
  inputs:
    x: {shape: [1,568,32], formula: *f99}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [24,71,1], dtype: int8, formula: *f71}
    w_scale: {shape: [24], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [24], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E4F7907"}
    y_zero_point: *y87
  out: *o8
  expect: {shape: [1,24,16], digest: "32abdaa09b4105a4f56fd7d79672d9cfc24218456ce520a74168239578a71cd9"}
- id: qlinear_conv/layers/n17-c32to3-in2x28-k2x2-s2x2-d4x4-p1x1to2x1-bias-u8u8u8-z138.125.0-per-channel-zeros-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,2,1], dilations: [4,4]}
  inputs:
    x: {shape: [17,32,2,28], formula: *f8, view: stepped}
    x_scale: *x1
    x_zero_point: *y57
    w: {shape: [3,32,2,2], formula: *f185}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: *f128}
    y_scale: *y47
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: *f198}
  expect: {shape: [17,3,1,13], digest: "09461133f4ca29dd49224c5f61563213bc23d426dbcfd82db05736b7c380bd37"}
- id: qlinear_conv/layers/c32to1-in35x64-k2x2-s2x2-s8s8s8-zm128.0.0-per-channel-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,32,35,64], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,32,2,2], formula: *f6}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D9455B0"}
    y_zero_point: *x2
  out: *o8
  expect: {shape: [1,1,17,32], digest: c711cf477006917f7a8cd2741c02949cdd37560e23ef1f53ffa128115b0fd669}
- id: qlinear_conv/layers/n2-c1to13-in38x56-k5x5-s2x2-p2x2-bias-s8s8s8-z0.0.m128-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [2,1,38,56], formula: *f68}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [13,1,5,5], formula: *f69, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D802083"}
    y_zero_point: *x3
    b: {shape: [13], dtype: int32, formula: {seed: 6, low: 26386, high: 52772}}
  expect: {shape: [2,13,19,28], digest: b64661a352354444c34ce4a8890c49e777a17f75bdb3de5dd65a04cf0262e0da, ties: 647 -32 821 -31 1189 -58 1400 -36 2079 -52 2138 -69 2150 -26 2795 -78 3570 -56 4576 -49 4616 -72 5383 -65 6233 -75 6343 -75 6702 -56 6733 -66 7079 -86 7122 -93 7906 -60 9529 -78 9576 -57 10695 -14 10740 -38 11785 -46 12251 -67 12883 -30 13151 -55 13764 -6 13796 -70}
- id: qlinear_conv/layers/c32to32-in1x2x1-k3x3x3-d3x2x2-p3x2x2-s8u8s8-z1.125.0-w-channels-last-x-padded-rows-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [3,2,2,3,2,2], dilations: [3,2,2]}
  inputs:
    x: {shape: [1,32,1,2,1], formula: *f86, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x37
    w: {shape: [32,32,3,3,3], dtype: uint8, formula: &f244 {seed: 2, low: 0, high: 250}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, bits: "3D501303"}
    y_zero_point: *x2
  out: *o3
  expect: {shape: [1,32,1,2,1], digest: "24d03bc8a004cc8a5887bbe72ab9858ba016852412519a4dfcd1d6eeefd3c6a7", ties: 56 81}
- id: qlinear_conv/layers/n3-c4to37-in1x66x4-k4x1x1-s3x3x3-p0x2x0to8x1x3-bias-u8s8u8-z111.0.167-w-channels-last-x-offset-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [0,2,0,8,1,3]}
  inputs:
    x: {shape: [3,4,1,66,4], formula: {seed: 7, low: 108, high: 114}, view: offset}
    x_scale: *x1
    x_zero_point: *y43
    w: {shape: [37,4,4,1,1], dtype: int8, formula: *f73, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37A8A5DE"}
    y_zero_point: &y114 {shape: [], data: "167"}
    b: {shape: [37], dtype: int32, formula: &f245 {seed: 11, low: -4, high: 4}}
  out: *o8
  expect: {shape: [3,37,2,23,3], digest: a08347a200887427cb07296958cd02516e31b78ae1ae75c0b7cc036bdc089e30}
- id: qlinear_conv/layers/n3-g2-c58to32-in2x12-k3x3-s3x3-d6x6-p6x5to5x5-bias-s8s8u8-z0.0.149-per-channel-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [6,5,5,5], dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [3,58,2,12], formula: *f105, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,29,3,3], formula: *f79, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DE72918"}
    y_zero_point: {shape: [], dtype: uint8, data: "149"}
    b: {shape: [32], dtype: int32, formula: {seed: 9, low: -21781, high: 21781}}
  expect: {shape: [3,32,1,4], digest: "3d23375fd2a51103a1d2ffd3df22a631d4d8fba228841bf5d31552a0e2cf7f6b", ties: 43 108 288 160 292 122}
- id: qlinear_conv/layers/c64to4-in13x13-k3x4-s5x1-p1x2-s8s8s8-zm15.0.0-w-padded-rows-x-padded-rows-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [5,1], pads: [1,2,1,2]}
  inputs:
    x: {shape: [1,64,13,13], formula: *f7, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y52
    w: {shape: [4,64,3,4], formula: *f2, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E0B1C4B"}
    y_zero_point: *x2
  out: *o13
  expect: {shape: [1,4,3,14], digest: e702e78a2e885cefd7ea064d6111ecb14143f7aa66c814dd36edda695a3ab6de}
- id: qlinear_conv/layers/n8-g2-c2to2-in3x11x11-k3x11x11-s3x11x11-bias-s8s8s8-z0.0.m128-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,11,11], groups: 2}
  inputs:
    x: {shape: [8,2,3,11,11], formula: *f5, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,3,11,11], formula: *f6}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DD59AE2"}
    y_zero_point: *x3
    b: {shape: [2], dtype: int32, formula: {seed: 10, low: 113266, high: 226532}}
  out: *o5
  expect: {shape: [8,2,1,1,1], digest: f44f73e4eb9c623df5b45412ab864472625831579a8e9ddb36d1fddcfa0fffe8, ties: 11 97}
- id: qlinear_conv/layers/g2-c2to6-in7x27x27-k3x3x3-s3x3x3-u8u8s8-z0.125.0-w-padded-rows-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a52
  inputs:
    x: {shape: [1,2,7,27,27], formula: *f74, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,1,3,3,3], formula: *f229, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "38603668"}
    y_zero_point: *w2
  expect: {shape: [1,6,2,9,9], digest: fb5c715ff746ca5496d4ad7636f2cc5db5791d5b81ce71106055c87ef50c23fa}
- id: qlinear_conv/layers/c260to4-in3-k1-s3-bias-u8s8u8-z152.0.0-per-channel-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: &a68 {strides: [3]}
  inputs:
    x: {shape: [1,260,3], formula: *f78, view: channels-last}
    x_scale: *x1
    x_zero_point: *x41
    w: {shape: [4,260,1], dtype: int8, formula: *f79}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D9F076E"}
    y_zero_point: *x2
    b: {shape: [4], dtype: int32, formula: {seed: 9, low: 41922, high: 83844}}
  out: *o7
  expect: {shape: [1,4,1], data: 67 30 51 255}
- id: qlinear_conv/layers/n3-c3to320-in1x32-k3x3-s3x3-p0x2to3x3-bias-s8s8s8-zm128.0.0-per-channel-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,2,3,3]}
  inputs:
    x: {shape: [3,3,1,32], formula: *f34}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [320,3,3,3], formula: *f35}
    w_scale: {shape: [320], dtype: float32, patterns: *p23}
    w_zero_point: {shape: [320], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38816DF6"}
    y_zero_point: *x2
    b: {shape: [320], dtype: int32, formula: {seed: 8, low: -11, high: 11}}
  expect: {shape: [3,320,1,12], digest: d792231b47de1bc7ffc02934e9dc74ba162e270f98aa690546e7bd77d7223045}
- id: qlinear_conv/layers/g144-c144to3168-in3x3-k1x5-s3x1-p0x0to1x2-bias-s8u8s8-zm128.125.0-per-channel-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [0,0,1,2], groups: 144}
  inputs:
    x: {shape: [1,144,3,3], formula: *f143}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3168,1,1,5], dtype: uint8, formula: *f191}
    w_scale: {shape: [3168], dtype: float32, patterns: {first: "3B87958B", step: "242A", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [3168], dtype: uint8, patterns: *p26}
    y_scale: {shape: [], dtype: float32, bits: "38331289"}
    y_zero_point: *x2
    b: {shape: [3168], dtype: int32, formula: *f245}
  out: *o1
  expect: {shape: [1,3168,2,1], digest: "4268c8034a14a60351fa6b810eb8accf15422b37f6f78aec3c094ac55981e7c1"}
- id: qlinear_conv/layers/n17-c8to260-in3x3-k4x3-s4x4-d6x2-p9x2-bias-u8s8s8-z0.0.m128-per-channel-w-stepped-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [9,2,9,2], dilations: [6,2]}
  inputs:
    x: {shape: [17,8,3,3], formula: *f1, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [260,8,4,3], dtype: int8, formula: *f2, view: stepped}
    w_scale: {shape: [260], dtype: float32, patterns: *p35}
    w_zero_point: {shape: [260], dtype: int8, patterns: *p2}
    y_scale: *y14
    y_zero_point: *y3
    b: {shape: [260], dtype: int32, formula: &f246 {seed: 4, low: 4, high: 8}}
  expect: {shape: [17,260,1,1], digest: "55bc8598ce9ac2af1ea740ed7553d8d85fb0a989e3d564479bbc36172578eace"}
- id: qlinear_conv/layers/n3-g3-c75to24-in1x5x5-k2x2x2-s2x2x2-d4x2x4-p2x1x2-bias-s8u8s8-zm128.133.36-per-channel-zeros-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [2,1,2,2,1,2], dilations: [4,2,4], groups: 3}
  inputs:
    x: {shape: [3,75,1,5,5], formula: *f105}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [24,25,2,2,2], dtype: uint8, formula: *f227}
    w_scale: {shape: [24], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [24], dtype: uint8, formula: *f125}
    y_scale: &y115 {shape: [], dtype: float32, bits: "381AC71F"}
    y_zero_point: *y11
    b: {shape: [24], dtype: int32, formula: &f247 {seed: 9, low: -2, high: 2}}
  out: *o8
  expect: {shape: [3,24,1,3,3], digest: d69afa6eeafacc1436fa1d263e2fd2d1496702e1cb4203f595f181ed36e23751}
- id: qlinear_conv/layers/n16-c3to3-in1x191-k4x4-s3x3-p1x1to2x2-bias-u8s8u8-z0.0.128-per-channel-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,1,2,2]}
  inputs:
    x: {shape: [16,3,1,191], formula: *f53}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,4,4], dtype: int8, formula: *f26, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "37DB5BD0"}
    y_zero_point: *x9
    b: {shape: [3], dtype: int32, formula: *f167}
  out: *o5
  expect: {shape: [16,3,1,64], digest: "138bc5b893e4affe306b1fec77b391b03e6e41ebef7648f646592b8f8285a31d"}
- id: qlinear_conv/layers/n3-c3to32-in37x37-k1x7-s3x2-bias-s8s8u8-zm128.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a37
  inputs:
    x: {shape: [3,3,37,37], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,3,1,7], formula: *f13, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38E99820"}
    y_zero_point: *y8
    b: {shape: [32], dtype: int32, formula: {seed: 9, low: 34, high: 68}}
  out: *o5
  expect: {shape: [3,32,13,16], digest: bb62ae26e2e7abe802146a59a0224e11c8c9646cd168ec4a6c2ffab30e0bb5ed}
- id: qlinear_conv/layers/n16-g2-c8to2-in10x14x1-k1x1x1-s2x1x1-p2x3x2to1x2x1-bias-s8s8s8-z0.0.m128
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,1,1], pads: [2,3,2,1,2,1], groups: 2}
  inputs:
    x: {shape: [16,8,10,14,1], formula: *f105}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,4,1,1,1], formula: *f79}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3C49FA90"}
    y_zero_point: *x3
    b: {shape: [2], dtype: int32, formula: {seed: 9, low: 4140, high: 8280}}
  expect: {shape: [16,2,7,19,4], digest: a1291a6518453fec600207eb7b1caee1ac2f17e404e53e888d1b56a54deccf0b, ties: 926 -81 2866 0 2934 -111 3390 -127 3546 -51 4122 -3 4358 -32 4910 -34 5718 -113 6734 -46 6782 -94 7050 -13 7890 -56 8190 -100 8382 -29 8790 -77 9138 -56 9162 -128 10430 -117 10734 -61 10958 -51 12982 -112 13062 -85 13086 -53 14494 52 16782 -67}
- id: qlinear_conv/layers/g3-c48to795-in2x3-k1x1-bias-u8u8s8-z0.125.m128-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a69 {groups: 3}
  inputs:
    x: {shape: [1,48,2,3], formula: *f51}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [795,16,1,1], formula: *f206}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: &y116 {shape: [], dtype: float32, bits: "381B8BD8"}
    y_zero_point: *y3
    b: {shape: [795], dtype: int32, formula: {seed: 4, low: 32, high: 64}}
  out: *o7
  expect: {shape: [1,795,2,3], digest: "708d1ae4aab961d34f5d18fefdc914f2e85a1e9f135a4614f881a01575a2eacc"}
- id: qlinear_conv/layers/n17-c64to192-in13-k3-d6-u8u8u8-z99.125.128-w-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [6]}
  inputs:
    x: {shape: [17,64,13], formula: *f64}
    x_scale: *x1
    x_zero_point: *x48
    w: {shape: [192,64,3], formula: *f54, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3E246EDD"}
    y_zero_point: *x9
  out: *o5
  expect: {shape: [17,192,1], digest: "16fb6e6f8d4cfa85d5db79493aa966c301f46a3ecc5460f8195f1d7245706611", ties: 1068 205 2620 141}
- id: qlinear_conv/layers/n3-g8-c32to1024-in8x3-k1x1-s4x3-u8s8u8-z152.0.116-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,3], groups: 8}
  inputs:
    x: {shape: [3,32,8,3], formula: *f65, view: channels-last}
    x_scale: *x1
    x_zero_point: *x41
    w: {shape: [1024,4,1,1], dtype: int8, formula: *f69, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D4B5B2D"}
    y_zero_point: *y27
  out: *o5
  expect: {shape: [3,1024,2,1], digest: dc4fcf3e00e54bb9fab5d3d146155988810f9a52314ebda00d16f24e9279bf43, ties: 424 127 474 108 719 128 741 98 871 98 935 125 939 122 1319 124 1996 105 2080 121 2629 122 3237 128 3432 118 3554 111 3778 112 3870 124 3930 96 4047 106 4499 109 5002 123 5447 101 5725 112}
- id: qlinear_conv/layers/n16-c3to64-in8x8-k1x1-s5x3-u8s8s8-z139.0.14-x-transposed-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [5,3]}
  inputs:
    x: {shape: [16,3,8,8], formula: {seed: 2, low: 136, high: 142}, view: transposed}
    x_scale: *x1
    x_zero_point: *x26
    w: {shape: [64,3,1,1], dtype: int8, formula: *f26}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "378ABCB8"}
    y_zero_point: *y75
  out: *o7
  expect: {shape: [16,64,2,3], digest: "23a959cefd5d1e476b708c5ab78c0da99818bace452715e56cb465dbea115867"}
- id: qlinear_conv/layers/g2-c2to8-in79x79-k3x3-s3x3-bias-s8s8s8-zm128.5.m128-w-channels-last-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a55
  inputs:
    x: {shape: [1,2,79,79], formula: *f91, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,3,3], formula: *f197, view: channels-last}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "37CC278C"}
    y_zero_point: *x3
    b: {shape: [8], dtype: int32, formula: *f135}
  out: *o1
  expect: {shape: [1,8,26,26], digest: "40d4a54601913dfa49163a03df28070e5a9a679871b0594b5100c8f7e32e05c2"}
- id: qlinear_conv/layers/g192-c192to192-in4-k2-s2-u8s8u8-z106.2.105-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2], groups: 192}
  inputs:
    x: {shape: [1,192,4], formula: {seed: 3, low: 103, high: 109}}
    x_scale: *x1
    x_zero_point: *x29
    w: {shape: [192,1,2], dtype: int8, formula: &f248 {seed: 4, low: -1, high: 5}}
    w_scale: *w1
    w_zero_point: *y28
    y_scale: {shape: [], dtype: float32, bits: "376F78FA"}
    y_zero_point: *x22
  expect: {shape: [1,192,2], digest: "054094f487ba356fd28a4409e5f805e255865e8ba6ec2127adfbdcb6155f8b1e"}
- id: qlinear_conv/layers/n16-c1to1-in12x128-k1x1-s1x3-bias-u8u8u8-z97.125.117-w-offset-x-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a70 {strides: [1,3]}
  inputs:
    x: {shape: [16,1,12,128], formula: {seed: 3, low: 94, high: 100}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x34
    w: {shape: [1,1,1,1], formula: *f131, view: offset}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: *y4
    y_zero_point: *y6
    b: {shape: [1], dtype: int32, formula: *f14}
  out: *o1
  expect: {shape: [16,1,12,43], digest: f0560531d2a582728fd34a2eb27fb6dd7f0f41164df2d04205996ea24f01ca4b}
- id: qlinear_conv/layers/g48-c48to48-in1x1x32-k1x3x4-p0x1x1-u8u8s8-z0.121.41-w-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,1,1,0,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,1,32], formula: *f115}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,3,4], formula: *f210, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "37B6248E"}
    y_zero_point: &y117 {shape: [], dtype: int8, data: "41"}
  expect: {shape: [1,48,1,1,31], digest: e36ead899e20950199805a3e0026049cf844d421f6920b3f5b5c180adfa8cb5c}
- id: qlinear_conv/layers/c3to46-in32x32-k5x5-s2x2-p1x1to2x2-s8s8s8-z11.m3.38-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a46
  inputs:
    x: {shape: [1,3,32,32], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: &x58 {shape: [], data: "11"}
    w: {shape: [46,3,5,5], formula: *f132}
    w_scale: {shape: [46], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [46], formula: &f249 {seed: 5, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "3E0CEAFE"}
    y_zero_point: &y118 {shape: [], data: "38"}
  out: *o5
  expect: {shape: [1,46,16,16], digest: a420f5fd2bd47c10eb154956eb741df824b89ec2e532cdf54dc4b920de697490, ties: 2 49 487 54 1032 19 1137 29 1296 21 3229 10 3262 51 4479 63 4520 108 5051 69 5394 6 5635 51 6087 20 6838 103 7006 20 7650 49 7682 44 7684 32 7912 50 8175 40 9079 63 9589 7 9644 13 10181 46 10571 16 11094 69 11611 51 11703 81}
- id: qlinear_conv/layers/n17-g34-c34to102-in3-k1-bias-s8s8s8-zm128.0.m128-x-padded-rows-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 34}
  inputs:
    x: {shape: [17,34,3], formula: *f34, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [102,1,1], formula: *f35}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y4
    y_zero_point: *x3
    b: {shape: [102], dtype: int32, formula: {seed: 8, low: 6, high: 12}}
  out: *o8
  expect: {shape: [17,102,3], digest: "70e745a38a51c0b8dcbac522c4fae3c8be7ba0a52dd8bdb5d6226896e4f0208c"}
- id: qlinear_conv/layers/n8-c32to1-in13x13-k3x3-s4x4-d1x4-p1x4-bias-s8s8s8-zm128.0.m128-w-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [1,4,1,4], dilations: [1,4]}
  inputs:
    x: {shape: [8,32,13,13], formula: *f7}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,32,3,3], formula: *f2, view: offset}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E7D6541"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: 215554, high: 431108}}
  out: *o1
  expect: {shape: [8,1,4,4], digest: "8d805a90d14ec845af5cacc781780770f3691adba9102b894b06e6ceaacb2d44"}
- id: qlinear_conv/layers/c8to32-in1x272-k1x9-p0x3to0x4-u8s8u8-z128.0.166-per-channel-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,3,0,4]}
  inputs:
    x: {shape: [1,8,1,272], formula: *f65, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [32,8,1,9], dtype: int8, formula: *f69, view: stepped}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E16723E"}
    y_zero_point: *x13
  expect: {shape: [1,32,1,271], digest: b4b5ec19810bef4a871770cb715a82ba6c9ec379f3bba7fb6a609d5d361dbb2c, ties: 146 166 1259 148 1322 156 1359 217 1703 159 1853 152 2524 144 2835 119 3189 169 4196 127 4580 197 5038 153 5202 206 5224 243 6134 113 6280 167 6545 146 6549 201 6630 212 6699 71 7308 114 8127 148 8535 191}
- id: qlinear_conv/layers/n16-c3to128-in8x3-k3x3-s2x2-p0x0to1x1-s8s8s8-z14.5.19-per-channel-zeros-x-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [16,3,8,3], formula: *f68, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y36
    w: {shape: [128,3,3,3], formula: *f66}
    w_scale: {shape: [128], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [128], formula: *f67}
    y_scale: {shape: [], dtype: float32, bits: "3D93AAA5"}
    y_zero_point: *y96
  expect: {shape: [16,128,4,1], digest: "3d615c164c246016fba9966082604a2fec9ad51b1c6b1ab9dc5efac47d942c9e", ties: 241 66 364 25 1107 -20 1511 -11 1813 6 1926 5 2448 44 2754 19 2807 46 2838 22 2874 45 2953 -19 3020 -48 3395 -80 3430 2 3451 43 3540 -24 3942 -76 5269 22 5315 -23 5520 67 5550 41 5619 39 5646 99 5720 22 5834 -56 5871 -49 6088 -19 6426 26 6557 72 6979 -34 7213 48 7386 58 7457 39 7995 3 8058 75}
- id: qlinear_conv/layers/n3-c15to32-in8x8-k5x5-s2x2-p2x2-s8s8s8-z0.0.0-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [3,15,8,8], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,15,5,5], formula: *f2, view: channel-slice}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DCCF934"}
    y_zero_point: *x2
  expect: {shape: [3,32,4,4], digest: c8f025a2843f4ca37aeacad282c684553c9e9293dbd241a2acc6b71d821a7587, ties: 1386 29}
- id: qlinear_conv/layers/n2-c44to2-in9x11x1-k1x1x1-p1x1x1to0x1x2-bias-u8u8u8-z88.133.143-x-padded-rows-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,1,1,0,1,2]}
  inputs:
    x: {shape: [2,44,9,11,1], formula: *f72, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x18
    w: {shape: [2,44,1,1,1], formula: *f164}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3830CEB8"}
    y_zero_point: &y119 {shape: [], data: "143"}
    b: {shape: [2], dtype: int32, formula: {seed: 11, low: -11, high: 11}}
  out: *o8
  expect: {shape: [2,2,10,13,4], digest: bdfbdf4f156bca3045c98060333ce89d8f7f3e977e0baf2a6886b0d8a1cf5b9d}
- id: qlinear_conv/layers/c16to29-in40x40-k3x1-s3x1-p1x0-s8u8u8-zm23.121.106-per-channel-zeros-w-channels-last-x-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,16,40,40], formula: {seed: 7, low: -26, high: -20}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y56
    w: {shape: [29,16,3,1], dtype: uint8, formula: *f28, view: channels-last}
    w_scale: {shape: [29], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [29], dtype: uint8, formula: *f122}
    y_scale: *y16
    y_zero_point: &y120 {shape: [], dtype: uint8, data: "106"}
  out: *o1
  expect: {shape: [1,29,14,40], digest: "7d8322c6b5136ce7c78acdb83a4585727d4ef9f45a8d182c60115135743379cc"}
- id: qlinear_conv/layers/n3-g144-c144to576-in1x1x12-k1x1x1-bias-u8u8u8-z128.125.0-w-padded-rows-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {groups: 144}
  inputs:
    x: {shape: [3,144,1,1,12], formula: *f129}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [576,1,1,1,1], formula: *f191, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: *y4
    y_zero_point: *x2
    b: {shape: [576], dtype: int32, formula: &f250 {seed: 11, low: 6, high: 12}}
  out: *o7
  expect: {shape: [3,576,1,1,12], digest: ccd335633314d0f0451d34d67fa6e6f47b624694b0a89fa815585258ab68e292}
- id: qlinear_conv/layers/c20to128-in3-k5-s2-p2-s8s8u8-zm128.0.128
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2], pads: [2,2]}
  inputs:
    x: {shape: [1,20,3], formula: *f32}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,20,5], formula: *f33}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DAF1FEA"}
    y_zero_point: *y2
  expect: {shape: [1,128,2], digest: eff501d0f896268d477881c1a1427d6af33a64cf4ef571a3498284f07034bc69}
- id: qlinear_conv/layers/n17-g33-c33to33-in1x1x29-k1x1x1-s4x4x4-s8s8s8-zm1.2.5-per-channel-zeros-w-transposed-x-channel-slice-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4,4], groups: 33}
  inputs:
    x: {shape: [17,33,1,1,29], formula: {seed: 1, low: -4, high: 2}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x23
    w: {shape: [33,1,1,1,1], formula: *f160, view: transposed}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], formula: &f251 {seed: 3, low: -2, high: 6}}
    y_scale: *y9
    y_zero_point: *w10
  out: *o5
  expect: {shape: [17,33,1,1,8], digest: cea7296f5991729bdf44c352eadca047f4f0425fe8e01cd02aef731121067f65}
- id: qlinear_conv/layers/n17-c1to16-in142-k3-s2-d2-p4to0-u8u8s8-z95.133.0-per-channel-zeros-w-padded-rows-x-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], pads: [4,0], dilations: [2]}
  inputs:
    x: {shape: [17,1,142], formula: &f252 {seed: 7, low: 92, high: 98}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y34
    w: {shape: [16,1,3], formula: *f164, view: padded-rows}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], formula: &f253 {seed: 9, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "385B87B9"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [17,16,71], digest: "0dd46d09823db18f35f692e810e34ee4a9bd97ebe362e4afe3097e0a67309127"}
- id: qlinear_conv/layers/g16-c16to16-in39x132-k11x1-s2x2-d2x2-p0x4-bias-u8s8u8-z0.0.118-per-channel-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,4,0,4], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,39,132], formula: *f130}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,11,1], dtype: int8, formula: *f55, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "383D63B7"}
    y_zero_point: *y51
    b: {shape: [16], dtype: int32, formula: *f235}
  out: *o5
  expect: {shape: [1,16,10,70], digest: "602a7dbe1d7da6b3739c8ed840609a8f413016973ce409581b96ac14819fb6d2"}
- id: qlinear_conv/layers/n8-g2-c2to16-in5x2x56-k2x2x2-s2x2x2-u8u8u8-z0.130.132-per-channel-zeros-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: &a71 {strides: [2,2,2], groups: 2}
  inputs:
    x: {shape: [8,2,5,2,56], formula: *f16}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,2,2,2], formula: *f172}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], formula: *f169}
    y_scale: {shape: [], dtype: float32, bits: "39086B61"}
    y_zero_point: *x42
  expect: {shape: [8,16,2,1,28], digest: b5c38f10af9faf3fd829cd531b373b3ed6316f89fc7f613ae7ee34d7b7e584d6}
- id: qlinear_conv/layers/g2-c32to58-in1x16x16-k1x1x1-u8s8u8-z93.5.109-w-offset-x-padded-rows-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,32,1,16,16], formula: {seed: 1, low: 90, high: 96}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y106
    w: {shape: [58,16,1,1,1], dtype: int8, formula: *f116, view: offset}
    w_scale: *w1
    w_zero_point: *w14
    y_scale: {shape: [], dtype: float32, bits: "38176238"}
    y_zero_point: *x12
  out: *o5
  expect: {shape: [1,58,1,16,16], digest: "915ad71d5ed0b4dce2950a0cdea92606afdd438a855deee4c2c5dd7e438b0cb9"}
- id: qlinear_conv/layers/n16-c3to320-in5x5-k5x5-bias-s8s8s8-z10.m3.m128-per-channel-zeros-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [16,3,5,5], formula: *f7}
    x_scale: *x1
    x_zero_point: *y46
    w: {shape: [320,3,5,5], formula: {seed: 1, low: -63, high: 57}}
    w_scale: {shape: [320], dtype: float32, patterns: *p23}
    w_zero_point: {shape: [320], formula: *f47}
    y_scale: {shape: [], dtype: float32, bits: "3E136CFB"}
    y_zero_point: *x3
    b: {shape: [320], dtype: int32, formula: {seed: 4, low: 45432, high: 90864}}
  out: *o4
  expect: {shape: [16,320,1,1], digest: "5cc7a955a11f627c731b77f5d327e8a7e6d03e48012210908e6f591cd492ee2b", ties: 1526 -29 2596 -80 3039 -31 3112 -41}
- id: qlinear_conv/layers/n17-c1to141-in6x10-k6x6-s2x2-bias-u8s8u8-z0.0.0-per-channel-w-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [17,1,6,10], formula: *f8}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [141,1,6,6], dtype: int8, formula: *f6, view: channels-last}
    w_scale: {shape: [141], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [141], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E3340DD"}
    y_zero_point: *x2
    b: {shape: [141], dtype: int32, formula: {seed: 10, low: 63108, high: 126216}}
  out: *o9
  expect: {shape: [17,141,1,3], digest: "7c2d4624a0521974d736b0f309caef5490703d04b9d677501ea79a1693b812e3", ties: 899 26 2399 140 2461 88 3002 89 3035 114 4428 200 5170 73 5427 178 5738 99 6868 144}
- id: qlinear_conv/layers/n16-c4to13-in16x16-k1x5-p0x1to0x2-bias-s8s8s8-zm128.0.m128-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,1,0,2]}
  inputs:
    x: {shape: [16,4,16,16], formula: *f158}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [13,4,1,5], formula: *f9, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "382EFD53"}
    y_zero_point: *x3
    b: {shape: [13], dtype: int32, formula: *f56}
  out: *o4
  expect: {shape: [16,13,16,15], digest: ed7d89f8737ce7026671a6f80f1c6c72822df8d665afe1c6a42ac289b2903c13}
- id: qlinear_conv/layers/n16-c261to1-in1x4-k3x3-s2x1-d1x2-p1x1to2x2-bias-s8s8s8-z2.0.m128-per-channel-w-channel-slice-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,1,2,2], dilations: [1,2]}
  inputs:
    x: {shape: [16,261,1,4], formula: *f70, view: channel-slice}
    x_scale: *x1
    x_zero_point: *w11
    w: {shape: [1,261,3,3], formula: *f71, view: channel-slice}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E1AC532"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: 120962, high: 241924}}
  out: *o1
  expect: {shape: [16,1,1,3], digest: "88d8a21bff1bd062e5783d24cacdfd451581bb04096481b0ccaa28a566ad8206"}
- id: qlinear_conv/layers/n3-c64to1-in1x224-k1x5-s1x5-bias-s8s8u8-zm128.0.0-per-channel-w-padded-rows-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,5]}
  inputs:
    x: {shape: [3,64,1,224], formula: *f105}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,64,1,5], formula: *f79, view: padded-rows}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DBF9516"}
    y_zero_point: *y8
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: 170962, high: 341924}}
  out: *o10
  expect: {shape: [3,1,1,44], digest: "7c429f9de8eb50cf5dfbb9cad9cb6d2eddec51c34890d9b2b5c9a7da6dd53851"}
- id: qlinear_conv/layers/g144-c144to1152-in8x3-k5x3-s5x3-p2x1-bias-s8u8s8-zm9.130.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,3], pads: [2,1,2,1], groups: 144}
  inputs:
    x: {shape: [1,144,8,3], formula: {seed: 6, low: -12, high: -6}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y93
    w: {shape: [1152,1,5,3], dtype: uint8, formula: *f149, view: channels-last}
    w_scale: {shape: [1152], dtype: float32, patterns: {first: "3B87958B", step: "634C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [1152], dtype: uint8, formula: &f254 {seed: 8, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "38E5C375"}
    y_zero_point: *x2
    b: {shape: [1152], dtype: int32, formula: *f212}
  out: *o4
  expect: {shape: [1,1152,2,1], digest: "0e6d2aedb13e164abb545d9e0f81e7688762a5bdc48ab58092c82a5b7269374b"}
- id: qlinear_conv/layers/n16-g129-c129to129-in1-k1-u8u8u8-z0.121.128-x-channel-slice-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a65
  inputs:
    x: {shape: [16,129,1], formula: *f16, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [129,1,1], formula: &f255 {seed: 2, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y4
    y_zero_point: *x9
  out: *o5
  expect: {shape: [16,129,1], digest: e412c795b34c37396ae2aa3fcd35f732f7ae49437e03dcbb9bf29c1e00f7f5b8}
- id: qlinear_conv/layers/n3-c1to16-in3x386-k3x3-bias-s8s8u8-z0.0.129-w-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [3,1,3,386], formula: *f70}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,3,3], formula: *f71, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D95E91C"}
    y_zero_point: {shape: [], dtype: uint8, data: "129"}
    b: {shape: [16], dtype: int32, formula: {seed: 11, low: -8264, high: 8264}}
  expect: {shape: [3,16,1,384], digest: "112e274aa0347242526033a271747a725c2c2d79339e00b007033bc945f56e71", ties: 410 159 595 111 680 120 1397 132 2470 147 2502 118 2656 132 3335 135 3840 133 4036 130 4060 106 5486 123 5770 120 6233 138 6991 123 7250 122 8469 137 8996 123 9453 135 9912 145 10215 106 11550 111 11688 106 12110 127 12148 128 12945 135 14396 117 15004 124 15772 133 15813 159 16681 145 16865 132 17107 147 17219 139 17298 110 18110 133 18226 128}
- id: qlinear_conv/layers/n16-c3to32-in1x32-k1x1-s8s8s8-zm128.0.25-w-channels-last-x-channels-last-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [16,3,1,32], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,3,1,1], formula: *f13, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37729D08"}
    y_zero_point: *x11
  out: *o9
  expect: {shape: [16,32,1,32], digest: "9f3aae3ce4b201bd9196dd9da040bacf017146005f99e882b1a1d67fcf131255"}
- id: qlinear_conv/layers/g2-c158to64-in13x13-k1x9-s3x3-p0x4-s8s8s8-z0.0.31-per-channel
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,4,0,4], groups: 2}
  inputs:
    x: {shape: [1,158,13,13], formula: *f105}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,79,1,9], formula: *f79}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3ED27CCA"}
    y_zero_point: &y121 {shape: [], data: "31"}
  out: *o1
  expect: {shape: [1,64,5,5], digest: e3262e6c318e45504cfe23c56a5b904c9adfe74b51308fb975d0be545705cee3, ties: 96 54}
- id: qlinear_conv/layers/g48-c48to48-in3x5x5-k5x5x5-s3x1x1-p0x0x0to3x0x0-bias-u8s8s8-z158.0.m128-per-channel-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1,1], pads: [0,0,0,3,0,0], groups: 48}
  inputs:
    x: {shape: [1,48,3,5,5], formula: *f65}
    x_scale: *x1
    x_zero_point: *x45
    w: {shape: [48,1,5,5,5], dtype: int8, formula: *f69}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DFEDDC0"}
    y_zero_point: *y3
    b: {shape: [48], dtype: int32, formula: {seed: 6, low: 47766, high: 95532}}
  out: *o4
  expect: {shape: [1,48,1,1,1], digest: "9e12fedfbe00636411a6f9c1bacff052327cb50dea610d77db48694f8018e683"}
- id: qlinear_conv/layers/c29to1-in28x28-k4x4-p0x0to1x4-bias-s8u8s8-z0.121.10-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,0,1,4]}
  inputs:
    x: {shape: [1,29,28,28], formula: *f5}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,29,4,4], dtype: uint8, formula: &f256 {seed: 7, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "3E82F7F6"}
    y_zero_point: *y46
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: -109573, high: 109573}}
  out: *o4
  expect: {shape: [1,1,26,29], digest: d449f581f0f983a13b6449a459374d428255e7a5c520efe3b30be4a670506f32}
- id: qlinear_conv/layers/n2-c1to261-in7x5x32-k3x3x3-s2x2x2-d3x2x3-bias-s8u8s8-zm128.125.m128-w-channels-last-x-offset-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], dilations: [3,2,3]}
  inputs:
    x: {shape: [2,1,7,5,32], formula: *f20, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [261,1,3,3,3], dtype: uint8, formula: *f208, view: channels-last}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, bits: "3DFCD4BA"}
    y_zero_point: *x3
    b: {shape: [261], dtype: int32, formula: {seed: 7, low: 111968, high: 223936}}
  out: *o5
  expect: {shape: [2,261,1,1,13], digest: d2a14fe33fc4a194c0f365dc99f5f08c252c8cef23b4d849146da2b06e56b776, ties: 254 77 1265 3 1739 -74 2281 11 4089 -87 4477 9 4512 -25 4869 -17}
- id: qlinear_conv/layers/g33-c33to33-in65x5-k5x5-s4x4-bias-u8s8s8-z95.0.m128-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a72 {strides: [4,4], groups: 33}
  inputs:
    x: {shape: [1,33,65,5], formula: *f252}
    x_scale: *x1
    x_zero_point: *y34
    w: {shape: [33,1,5,5], dtype: int8, formula: *f73}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38405BE0"}
    y_zero_point: *y3
    b: {shape: [33], dtype: int32, formula: {seed: 11, low: 42, high: 84}}
  out: *o4
  expect: {shape: [1,33,16,1], digest: "41ab4ccf3e82bc117758b61dd0c91b9b833ecd2839923b3179b33455e42bd5ed"}
- id: qlinear_conv/layers/g16-c16to32-in154-k3-d6-p1to0-bias-s8u8u8-z19.121.140-x-channels-last-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0], dilations: [6], groups: 16}
  inputs:
    x: {shape: [1,16,154], formula: {seed: 4, low: 16, high: 22}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y96
    w: {shape: [32,1,3], dtype: uint8, formula: *f23}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "378127C5"}
    y_zero_point: {shape: [], dtype: uint8, data: "140"}
    b: {shape: [32], dtype: int32, formula: &f257 {seed: 8, low: -6, high: 6}}
  out: *o9
  expect: {shape: [1,32,143], digest: "44bc1635b5fafe69a174c9014215bbeb96d500a5ef4371b7a139181e60ae0d28"}
- id: qlinear_conv/layers/g2-c2to288-in1x69-k1x1-bias-u8u8u8-z128.121.144-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,2,1,69], formula: *f42, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [288,1,1,1], formula: *f43}
    w_scale: {shape: [288], dtype: float32, patterns: *p24}
    w_zero_point: {shape: [288], formula: *f44}
    y_scale: *y5
    y_zero_point: &y122 {shape: [], data: "144"}
    b: {shape: [288], dtype: int32, formula: &f258 {seed: 6, low: -6, high: 6}}
  out: *o4
  expect: {shape: [1,288,1,69], digest: "73ef85b2263eeccd1b563afe225ac02e0f8692512f3b38bc614b3bd3abb69c09"}
- id: qlinear_conv/layers/g16-c128to16-in39x5-k1x1-s1x2-bias-u8u8s8-z0.121.0-per-channel-zeros-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a73 {strides: [1,2], groups: 16}
  inputs:
    x: {shape: [1,128,39,5], formula: *f74}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,8,1,1], formula: *f147}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], formula: &f259 {seed: 7, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "393444C1"}
    y_zero_point: *w2
    b: {shape: [16], dtype: int32, formula: {seed: 9, low: -37, high: 37}}
  out: *o4
  expect: {shape: [1,16,39,3], digest: "2cf939a4d4321d1d77f82b4d1d0d23ede7c6657c46bf95ed5b11dc8ba3a8512e"}
- id: qlinear_conv/layers/g16-c16to16-in5x9x4-k5x5x5-d2x2x2-p2x0x1to2x0x4-bias-s8s8s8-zm32.0.m128-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,0,1,2,0,4], dilations: [2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,5,9,4], formula: *f70}
    x_scale: *x1
    x_zero_point: *x7
    w: {shape: [16,1,5,5,5], formula: *f71, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3CD57608"}
    y_zero_point: *x3
    b: {shape: [16], dtype: int32, formula: {seed: 11, low: 26992, high: 53984}}
  out: *o1
  expect: {shape: [1,16,1,1,1], digest: a11e9245d095b64a2588a46231949f550a27dcb98162ea7363856528ca2ad8d6}
- id: qlinear_conv/layers/c1to8-in9x64-k7x7-p3x3-bias-s8s8s8-z0.0.0-per-channel-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a10
  inputs:
    x: {shape: [1,1,9,64], formula: *f13}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,1,7,7], formula: *f14}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3903165E"}
    y_zero_point: *x2
    b: {shape: [8], dtype: int32, formula: *f146}
  expect: {shape: [1,8,9,64], digest: "5f183931bf5edebe4b8db43a38e31ff3647cfd07e0bb3660a125bdc9ffa7e0a7"}
- id: qlinear_conv/layers/n17-g2-c18to256-in1-k3-p4to1-bias-u8u8u8-z0.133.0-w-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [4,1], groups: 2}
  inputs:
    x: {shape: [17,18,1], formula: *f51}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [256,9,3], formula: *f141, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: *y108
    y_zero_point: *x2
    b: {shape: [256], dtype: int32, formula: *f236}
  expect: {shape: [17,256,4], digest: "5bba6e3ff111c30d4c1a28c88f3eac1c514f36c897877ea9dd851f11a238ac14"}
- id: qlinear_conv/layers/n16-g129-c129to129-in1x2x2-k1x1x1-s4x4x4-s8u8s8-zm128.130.31-w-channels-last-y-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4,4], groups: 129}
  inputs:
    x: {shape: [16,129,1,2,2], formula: *f34}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [129,1,1,1,1], dtype: uint8, formula: *f63, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y4
    y_zero_point: *y121
  out: *o2
  expect: {shape: [16,129,1,1,1], digest: "8b6575799e8d1561b7af7bb09b89076eef51a6d8e56af9f68a3ad8448508a8f2"}
- id: qlinear_conv/layers/c32to65-in64-k7-s2-bias-s8s8u8-zm128.0.0-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a49
  inputs:
    x: {shape: [1,32,64], formula: *f20}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [65,32,7], formula: *f21, view: channel-slice}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E4EDC99"}
    y_zero_point: *y8
    b: {shape: [65], dtype: int32, formula: {seed: 7, low: 181526, high: 363052}}
  expect: {shape: [1,65,29], digest: "85919ddcb30037e6fcc4f9be772488f2cdb7d1ca8a8468192e1bcf48d9194801", ties: 172 61 622 180 1209 245}
- id: qlinear_conv/layers/g2-c2to6-in65x137-k3x3-s4x4-p1x1-s8s8s8-z0.2.0-per-channel-zeros
  clauses: *c4
  dtypes: [int8]
  attrs: &a74 {strides: [4,4], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,65,137], formula: *f68}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,1,3,3], formula: &f260 {seed: 3, low: -59, high: 63}}
    w_scale: {shape: [6], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [6], formula: {seed: 4, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "3CFA6B0B"}
    y_zero_point: *x2
  out: *o1
  expect: {shape: [1,6,17,35], digest: "5e6d7f71f8f487bb48af0db8f69bf810f6c1f5c3b7f5a2ed1a9e84b6a3e54c7f", ties: 201 20 269 22 284 5 502 1 629 16 698 4 774 80 795 17 881 51 1011 9 1040 -50 1150 6 1169 67 1463 9 1622 24 1805 74 1806 87 1966 -53 1980 -44 2107 91 2302 -31 2310 17 2395 63 2482 36 2485 -4 2694 9 3359 24}
- id: qlinear_conv/layers/c137to3-in1x8x3-k3x3x3-s4x2x4-p1x1x1-u8s8u8-z128.0.128-per-channel
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,2,4], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,137,1,8,3], formula: *f65}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [3,137,3,3,3], dtype: int8, formula: *f69}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E80B098"}
    y_zero_point: *x9
  out: *o1
  expect: {shape: [1,3,1,4,1], digest: "05e3131142faea7d96c43738528973bc2755258f87153c4350ec96d363807772"}
- id: qlinear_conv/layers/c4to32-in77x27-k4x4-s2x2-d2x4-p3x6-u8u8s8-z166.121.24-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [3,6,3,6], dilations: [2,4]}
  inputs:
    x: {shape: [1,4,77,27], formula: {seed: 6, low: 163, high: 169}}
    x_scale: *x1
    x_zero_point: *x13
    w: {shape: [32,4,4,4], formula: *f210}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "389A2B7F"}
    y_zero_point: &y123 {shape: [], dtype: int8, data: "24"}
  out: *o7
  expect: {shape: [1,32,39,14], digest: "0568559eb893a9a00d5b7c11a49d89c2a28efe976f85ab83ed1c06c14eaf8fd3"}
- id: qlinear_conv/layers/n3-g3-c9to192-in1x1x28-k3x1x3-s2x2x2-d2x2x2-p2x0x2-bias-u8u8u8-z0.121.0-w-channels-last-x-offset-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [2,0,2,2,0,2], dilations: [2,2,2], groups: 3}
  inputs:
    x: {shape: [3,9,1,1,28], formula: *f1, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,3,3,1,3], formula: *f40, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3D91DC13"}
    y_zero_point: *x2
    b: {shape: [192], dtype: int32, formula: {seed: 4, low: 60636, high: 121272}}
  out: *o5
  expect: {shape: [3,192,1,1,14], digest: a61a5f44e92c1d8f757d089c911ddc3ce1996cf491f35fc8b22c3fc40dee7230, ties: 442 93 510 84 846 209 893 107 2013 117 2342 64 2360 230 2899 110 2993 135 3253 119 3407 122 3613 87 3654 151 5151 209 5421 82 6679 187 7550 142 7636 136}
- id: qlinear_conv/layers/n16-g48-c48to144-in3x3x3-k3x3x3-bias-s8s8s8-z0.5.0-w-padded-rows-x-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [16,48,3,3,3], formula: *f32, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [144,1,3,3,3], formula: *f178, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "3CF32825"}
    y_zero_point: *x2
    b: {shape: [144], dtype: int32, formula: {seed: 8, low: -12841, high: 12841}}
  expect: {shape: [16,144,1,1,1], digest: "6bee15dd2cfde456ee9cd55e6386c59674835b21fb17219a0fa4e0ccd90bd9bd", ties: 89 -19 163 -49 197 19 831 40 1033 -3 1063 -29 1168 -102 1472 -41 1676 -20 1785 -92}
- id: qlinear_conv/layers/c3to47-in40x40-k1x2-s3x1-d2x2-p1x0to1x1-u8s8u8-z143.0.108-per-channel-w-channels-last-x-channel-slice-y-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,1], pads: [1,0,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,3,40,40], formula: {seed: 6, low: 140, high: 146}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y119
    w: {shape: [47,3,1,2], dtype: int8, formula: *f14, view: channels-last}
    w_scale: {shape: [47], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [47], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38753177"}
    y_zero_point: *x28
  out: *o2
  expect: {shape: [1,47,14,39], digest: e737091347cf829c4a3aac1b1a816e644bfd7c5d0c1f010db530382250ad359e}
- id: qlinear_conv/layers/n3-g2-c58to64-in1x1x89-k1x1x1-s2x2x2-bias-u8u8s8-z0.121.0-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a71
  inputs:
    x: {shape: [3,58,1,1,89], formula: *f51}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,29,1,1,1], formula: *f136}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "38839A5E"}
    y_zero_point: *w2
    b: {shape: [64], dtype: int32, formula: *f190}
  expect: {shape: [3,64,1,1,45], digest: "432415b345a5637148d1e86ddc28f0ea6509a19315d17466744df90d28b0a34e"}
- id: qlinear_conv/layers/n3-c8to4-in20x20-k10x8-s10x8-bias-s8u8s8-z0.133.m128
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [10,8]}
  inputs:
    x: {shape: [3,8,20,20], formula: *f68}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,8,10,8], dtype: uint8, formula: *f111}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E9FE9CB"}
    y_zero_point: *x3
    b: {shape: [4], dtype: int32, formula: {seed: 6, low: 251274, high: 502548}}
  expect: {shape: [3,4,2,2], digest: "644962aa9977bfbcac93f48601fcdb90492913a98f25390a2a55c217a40fca75"}
- id: qlinear_conv/layers/c32to133-in2x80-k1x1-s8u8s8-zm128.133.m14-per-channel-zeros-w-offset-x-channels-last-y-transposed-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,32,2,80], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [133,32,1,1], dtype: uint8, formula: *f124, view: offset}
    w_scale: {shape: [133], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [133], dtype: uint8, formula: *f125}
    y_scale: *y16
    y_zero_point: *y81
  out: *o3
  expect: {shape: [1,133,2,80], digest: "366a78135aedd3a57c53c4fed6d253f8e0acf95a090403ce60d63dddec47accb"}
- id: qlinear_conv/layers/c1to1-in66x259-k3x3-s2x2-p1x1-bias-u8u8u8-z94.130.128-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,1,66,259], formula: *f8, view: channels-last}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [1,1,3,3], formula: *f217, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f254}
    y_scale: {shape: [], dtype: float32, bits: "3D313140"}
    y_zero_point: *x9
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: -15871, high: 15871}}
  out: *o5
  expect: {shape: [1,1,33,130], digest: fb56abc2eb5cb01f6dcf4538fa3ab793bc11662acc306b102fd360f147fcb574, ties: 99 101 700 63 1100 24 1207 87 1445 106 1490 90 1640 66 2020 54 2107 109 2341 125 2616 125 2792 68 3091 12 3126 94 3419 41 3731 111 3897 62 4119 47 4167 28 4227 59}
- id: qlinear_conv/layers/n16-c1to4-in5x35x3-k1x1x1-s8s8s8-zm6.m3.0-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [16,1,5,35,3], formula: {seed: 6, low: -9, high: -3}}
    x_scale: *x1
    x_zero_point: &x59 {shape: [], data: "-6"}
    w: {shape: [4,1,1,1,1], formula: *f213}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], patterns: *p21}
    y_scale: *y18
    y_zero_point: *x2
  expect: {shape: [16,4,5,35,3], digest: d7bfb02b6c8cbb09720f67a4d951c5e88292430c5ae902d8fab4436eb1e1316c}
- id: qlinear_conv/layers/g129-c129to129-in16x16-k4x4-s4x4-s8s8s8-zm128.2.0-per-channel-zeros-x-channels-last-y-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], groups: 129}
  inputs:
    x: {shape: [1,129,16,16], formula: *f18, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [129,1,4,4], formula: *f248}
    w_scale: {shape: [129], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [129], formula: &f261 {seed: 5, low: -2, high: 6}}
    y_scale: *y16
    y_zero_point: *x2
  out: *o10
  expect: {shape: [1,129,4,4], digest: f8d08fa2169c87d95cd39c1043c9a8ba2c3f69e7313db7c9841127e2f081bc0c, ties: 1253 -69}
- id: qlinear_conv/layers/c64to1-in5x1x32-k5x1x3-bias-u8u8u8-z0.121.114-per-channel-zeros
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [1,64,5,1,32], formula: *f8}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,5,1,3], formula: *f256}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f211}
    y_scale: {shape: [], dtype: float32, bits: "3E89AC9F"}
    y_zero_point: *y31
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: -132369, high: 132369}}
  expect: {shape: [1,1,1,1,30], digest: "96aa07a56a9a1441adb625a627d668682adf34848d6122baa305ae37bb6499f9"}
- id: qlinear_conv/layers/g144-c144to144-in3x3-k3x3-p1x1-bias-s8s8s8-zm128.0.m128-w-channels-last-x-padded-rows-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a47
  inputs:
    x: {shape: [1,144,3,3], formula: *f22, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,3], formula: *f13, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37AD6F21"}
    y_zero_point: *x3
    b: {shape: [144], dtype: int32, formula: {seed: 9, low: 18, high: 36}}
  out: *o5
  expect: {shape: [1,144,3,3], digest: f9a84386838707d23337e2144d84f02c0074d41aa44412ce63afbf98214fdaa1}
- id: qlinear_conv/layers/n2-c33to29-in271-k1-s3-bias-u8s8u8-z0.5.117-w-offset-x-stepped-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a68
  inputs:
    x: {shape: [2,33,271], formula: *f115, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [29,33,1], dtype: int8, formula: *f197, view: offset}
    w_scale: *w1
    w_zero_point: *w14
    y_scale: {shape: [], dtype: float32, bits: "38443D62"}
    y_zero_point: *y6
    b: {shape: [29], dtype: int32, formula: *f159}
  out: *o8
  expect: {shape: [2,29,91], digest: "376fd7900c8cbdfe5dd9accf620aff54575367c61ca3cd21794782edba8dc6a1"}
- id: qlinear_conv/layers/c31to261-in1x8x29-k1x1x1-s4x4x4-bias-u8s8u8-z0.0.0-w-padded-rows-x-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a34
  inputs:
    x: {shape: [1,31,1,8,29], formula: *f53, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [261,31,1,1,1], dtype: int8, formula: *f26, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "387679DD"}
    y_zero_point: *x2
    b: {shape: [261], dtype: int32, formula: &f262 {seed: 6, low: 50, high: 100}}
  expect: {shape: [1,261,1,2,8], digest: "9c4a49e5ff14f0288741e4157d1d77ae84d26052d934d82678939c613a624aad"}
- id: qlinear_conv/layers/c3to128-in259x4-k1x4-s2x2-p2x0to0x0-bias-u8s8u8-z128.2.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,0,0,0]}
  inputs:
    x: {shape: [1,3,259,4], formula: *f123, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [128,3,1,4], dtype: int8, formula: *f85, view: channels-last}
    w_scale: *w1
    w_zero_point: *y28
    y_scale: {shape: [], dtype: float32, bits: "38019F34"}
    y_zero_point: *x2
    b: {shape: [128], dtype: int32, formula: &f263 {seed: 9, low: 26, high: 52}}
  out: *o4
  expect: {shape: [1,128,131,1], digest: "20c46dc06c9cd03c38aebda694d2a3ab184e3201fd0739ebc2599a8395b6f061"}
- id: qlinear_conv/layers/c64to4-in65x1-k5x5-p2x2-bias-u8u8u8-z128.121.117-per-channel-w-transposed-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [1,64,65,1], formula: *f99, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [4,64,5,5], formula: *f121, view: transposed}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], patterns: *p7}
    y_scale: {shape: [], dtype: float32, bits: "3ED69805"}
    y_zero_point: *y6
    b: {shape: [4], dtype: int32, formula: {seed: 11, low: -91158, high: 91158}}
  out: *o5
  expect: {shape: [1,4,65,1], digest: ffc27cdb63c7b70e2284ddf76e947c2d11faa78bad5d7c63bce4bcc128aada32}
- id: qlinear_conv/layers/c32to1-in7x28-k7x7-bias-s8s8s8-zm128.0.0-per-channel-x-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,32,7,28], formula: *f68, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,32,7,7], formula: *f69}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EBA7816"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 6, low: -136369, high: 136369}}
  out: *o1
  expect: {shape: [1,1,1,22], digest: b7650970f8b488f0f0ebf714476de5decf639cb3550bee556fbaf84c8e6c2734}
- id: qlinear_conv/layers/g16-c16to48-in133x8-k1x5-u8u8u8-z0.125.128-w-channels-last-x-channel-slice-y-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a66
  inputs:
    x: {shape: [1,16,133,8], formula: *f53, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,5], formula: *f59, view: channels-last}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "37A7A79E"}
    y_zero_point: *x9
  out: *o10
  expect: {shape: [1,48,133,4], digest: "6b0ba86e48811cf18cece8b106a336a092a9e335c13b4b4ce425c71a32d3e802"}
- id: qlinear_conv/layers/n16-c224to1-in8-k3-s3-p3to0-u8s8u8-z0.0.155
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3], pads: [3,0]}
  inputs:
    x: {shape: [16,224,8], formula: *f78}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,224,3], dtype: int8, formula: *f79}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E49E844"}
    y_zero_point: &y124 {shape: [], data: "155"}
  expect: {shape: [16,1,3], digest: "8f05dc928111dbc839ea429313bbf4cf97a1bd9b95124396c21f564069c3b9bf"}
- id: qlinear_conv/layers/n16-g133-c133to133-in1x6-k1x3-s2x2-d2x2-bias-u8u8s8-z0.125.m35-w-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], dilations: [2,2], groups: 133}
  inputs:
    x: {shape: [16,133,1,6], formula: *f53}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [133,1,1,3], formula: *f59, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "37BA362E"}
    y_zero_point: *y107
    b: {shape: [133], dtype: int32, formula: *f167}
  expect: {shape: [16,133,1,1], digest: e5f3e950a6b157915b14231fbca7d9dbdc7641756290ba3d0177e2d0d7a4370d}
- id: qlinear_conv/layers/n3-c3to2-in1x49x49-k1x1x1-u8s8u8-z0.0.122-w-stepped-y-offset
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [3,3,1,49,49], formula: *f3}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,3,1,1,1], dtype: int8, formula: *f21, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DB3B2A0"}
    y_zero_point: *y94
  out: *o8
  expect: {shape: [3,2,1,49,49], digest: bf7e55e48a5513bc08d3255e82b5fc78670049ed99c908339c5ccdceaee4041b, ties: 1394 125 2164 119 2741 112 3120 126 3370 132 3379 119 3834 125 3854 122 4189 121 4237 118 4411 121 4683 124 4960 110 5330 123 5416 125 5659 122 6168 116 6817 116 7074 122 7501 109 8242 121 9035 115 9469 126 10234 119 10811 117 10818 110 11080 132 11121 129 11591 130 12056 121 12707 110 12903 125 13749 126 14338 113}
- id: qlinear_conv/layers/n16-c4to128-in9x2-k2x2-s2x2-s8s8s8-z0.m3.m4-per-channel-zeros-w-channel-slice-x-stepped-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [16,4,9,2], formula: *f68, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,4,2,2], formula: *f233, view: channel-slice}
    w_scale: {shape: [128], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [128], formula: *f219}
    y_scale: {shape: [], dtype: float32, bits: "3D47A56E"}
    y_zero_point: *y29
  out: *o5
  expect: {shape: [16,128,4,1], digest: "57cd651e97c3f92a233ffb8e1fcdcd14ae8f81113d8f1fe069b90ef8f575ebd8", ties: 103 -9 521 70 577 36 582 80 1297 63 1542 -48 1633 43 1709 18 1804 -18 1894 -25 1940 34 1976 34 2223 61 2616 9 2694 -27 3592 13 3689 32 3739 36 3802 -68 4291 -6 5146 -19 5149 8 5238 -21 5256 20 5437 -43 5703 -48 6163 -32 6194 59 6278 -44 6318 -35 6438 27 6488 -15 7004 95 7313 46 7448 -30 7755 -15 8171 -65}
- id: qlinear_conv/layers/n16-c80to8-in1x1-k5x5-p2x2-bias-u8u8s8-z0.121.m12-x-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [16,80,1,1], formula: *f64, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,80,5,5], formula: *f103}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3E7C0F24"}
    y_zero_point: {shape: [], dtype: int8, data: "-12"}
    b: {shape: [8], dtype: int32, formula: {seed: 8, low: -107117, high: 107117}}
  out: *o1
  expect: {shape: [16,8,1,1], digest: "28b3ff407581ff1c7b068eda16904bde935195ced9be6bed4c2a19053dd648f4", ties: 40 -89}
- id: qlinear_conv/layers/n16-g2-c6to526-in12-k4-d4-p0to1-u8u8u8-z156.121.154-per-channel-zeros-x-transposed-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,1], dilations: [4], groups: 2}
  inputs:
    x: {shape: [16,6,12], formula: {seed: 6, low: 153, high: 159}, view: transposed}
    x_scale: *x1
    x_zero_point: &x60 {shape: [], data: "156"}
    w: {shape: [526,3,4], formula: *f210}
    w_scale: {shape: [526], dtype: float32, patterns: {first: "3B87958B", step: D794, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [526], formula: *f211}
    y_scale: {shape: [], dtype: float32, bits: "3908B824"}
    y_zero_point: *x35
  out: *o1
  expect: {shape: [16,526,1], digest: "3f9e563a4d35de9ce624de53c1120224805bc3de9ae060ec4352d9f477fa375f"}
- id: qlinear_conv/layers/g3-c96to48-in2x64-k1x9-s3x2-p0x4-u8u8u8-z0.121.128-per-channel-zeros-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,2], pads: [0,4,0,4], groups: 3}
  inputs:
    x: {shape: [1,96,2,64], formula: *f99, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,32,1,9], formula: *f121}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], formula: *f122}
    y_scale: {shape: [], dtype: float32, bits: "3F62940A"}
    y_zero_point: *x9
  out: *o4
  expect: {shape: [1,48,1,32], digest: "829940ab9c8f251baf0e703e017f1ee4606b2d3c9b633f86309630df17eadba9", ties: 607 77 1055 183 1114 61 1287 83}
- id: qlinear_conv/layers/g2-c2to2-in78x61-k11x3-s11x3-u8s8u8-z151.0.162-w-channels-last-x-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [11,3], groups: 2}
  inputs:
    x: {shape: [1,2,78,61], formula: {seed: 1, low: 148, high: 154}, view: stepped}
    x_scale: *x1
    x_zero_point: *y45
    w: {shape: [2,1,11,3], dtype: int8, formula: *f10, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "388CFD23"}
    y_zero_point: &y125 {shape: [], data: "162"}
  expect: {shape: [1,2,7,20], digest: "36e58e0c9d7d41915340370a0cdb3012c8ad7bacc094f9e962631da38b6d8ae6"}
- id: qlinear_conv/layers/n8-g2-c2to2-in2x128-k3x3-p1x1-bias-s8s8s8-z0.0.0-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: &a75 {pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [8,2,2,128], formula: *f86}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,3,3], formula: *f102}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D306383"}
    y_zero_point: *x2
    b: {shape: [2], dtype: int32, formula: {seed: 5, low: -6855, high: 6855}}
  out: *o1
  expect: {shape: [8,2,2,128], digest: "961a421fe3a66ab0e0d8e1f9bcaa6777e168410412ef70df609a3386b6a662c5", ties: 435 45 442 38 708 8 871 -8 1180 2 1198 25 1206 -6 1537 7 1930 45 2023 24 2053 5 2101 -11 2124 11 2520 22 2890 7 2920 -37 3264 -9 3303 16 3311 5 3387 4 3484 13 3553 23}
- id: qlinear_conv/layers/c47to29-in1x32-k3x3-p1x1-u8u8u8-z0.125.149-y-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,47,1,32], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [29,47,3,3], formula: *f176}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3EA190B6"}
    y_zero_point: *x46
  out: *o6
  expect: {shape: [1,29,1,32], digest: "2b66be0ff7b9771c5a733b100de6cbd9796eea62da0d7a9f03f15c6a6d9b5064"}
- id: qlinear_conv/layers/n3-g8-c8to8-in66x4-k5x5-s2x2-p2x2-u8u8s8-z0.121.0-x-channels-last-y-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 8}
  inputs:
    x: {shape: [3,8,66,4], formula: *f27, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,1,5,5], formula: *f28}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: &y126 {shape: [], dtype: float32, bits: "380EF9E2"}
    y_zero_point: *w2
  out: *o10
  expect: {shape: [3,8,33,2], digest: "50877a797e7249df2d1164a2c8fb771fd5c5b85cfdfc33e095423a891bebecb3"}
- id: qlinear_conv/layers/n16-c1to3-in28x28-k5x5-s2x2-p2x2-u8s8u8-z166.0.139-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a9
  inputs:
    x: {shape: [16,1,28,28], formula: {seed: 1, low: 163, high: 169}}
    x_scale: *x1
    x_zero_point: *x13
    w: {shape: [3,1,5,5], dtype: int8, formula: *f10}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "383C82AA"}
    y_zero_point: *x26
  expect: {shape: [16,3,14,14], digest: "81583983591e387fc8679852c27901ae04a67356729890ee0f5d24bbaf9fdd15"}
- id: qlinear_conv/layers/c1to320-in1x1x13-k3x3x3-s4x4x4-p1x1x1-bias-u8s8u8-z128.0.128-per-channel-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a62
  inputs:
    x: {shape: [1,1,1,1,13], formula: *f90, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [320,1,3,3,3], dtype: int8, formula: *f14, view: offset}
    w_scale: {shape: [320], dtype: float32, patterns: *p23}
    w_zero_point: {shape: [320], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "383FF86A"}
    y_zero_point: *x9
    b: {shape: [320], dtype: int32, formula: *f216}
  out: *o4
  expect: {shape: [1,320,1,1,4], digest: "8790fd7f95a69ad52efc16972ebbdafddc47d593d07bf879ae17717989e2911e"}
- id: qlinear_conv/layers/g32-c800to512-in8-k2-s3-p0to1-bias-u8u8u8-z114.125.128-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3], pads: [0,1], groups: 32}
  inputs:
    x: {shape: [1,800,8], formula: {seed: 6, low: 111, high: 117}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [512,25,2], formula: *f127}
    w_scale: {shape: [512], dtype: float32, patterns: &p36 {first: "3B87958B", step: DD67, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [512], formula: *f128}
    y_scale: *y16
    y_zero_point: *x9
    b: {shape: [512], dtype: int32, formula: {seed: 10, low: -48, high: 48}}
  out: *o5
  expect: {shape: [1,512,3], digest: "9e61993358c57ff9ee468dd4e7bd7bcb7446a25e4c7a72d16b48e0038836b23e"}
- id: qlinear_conv/layers/g130-c130to130-in3-k3-s3-u8u8u8-z0.125.128-per-channel-zeros-y-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3], groups: 130}
  inputs:
    x: {shape: [1,130,3], formula: *f74}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [130,1,3], formula: *f229}
    w_scale: {shape: [130], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [130], formula: *f230}
    y_scale: {shape: [], dtype: float32, bits: "389C3FB6"}
    y_zero_point: *x9
  out: *o12
  expect: {shape: [1,130,1], digest: ab92c1865d27e8f52a738c2f2f9d8427a9a3a5c50167ec8cba4a660b82bec0b4}
- id: qlinear_conv/layers/n2-g48-c48to48-in8x3-k5x5-s2x2-p2x2-s8s8s8-zm128.m3.10-per-channel-zeros-w-stepped-x-stepped-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a50
  inputs:
    x: {shape: [2,48,8,3], formula: *f143, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,5,5], formula: *f237, view: stepped}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], formula: &f264 {seed: 9, low: -7, high: 1}}
    y_scale: *y16
    y_zero_point: *y46
  out: *o5
  expect: {shape: [2,48,4,2], digest: ba4212477db1a4b7a0b65520f6d28f14a87b7deae39c032c2dfcfe4194c7077e}
- id: qlinear_conv/layers/g135-c135to135-in1x111-k3x3-s3x3-p1x1-s8u8s8-zm128.133.m20-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 135}
  inputs:
    x: {shape: [1,135,1,111], formula: *f70}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [135,1,3,3], dtype: uint8, formula: *f166}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3D29254E"}
    y_zero_point: &y127 {shape: [], data: "-20"}
  out: *o5
  expect: {shape: [1,135,1,37], digest: "82b7495ec00ac08863b7fae5624d713091891b845b776467bd3223eedd92896e", ties: 679 28 1101 -21 1225 -58 1375 -75 1494 -27 1501 -55 1782 20 2094 25 2514 -68 2777 6 3239 -34 4122 -55 4293 -118 4388 -84 4393 -78 4401 -94 4771 -34}
- id: qlinear_conv/layers/g33-c33to33-in70x1-k3x3-p3x4-bias-u8u8u8-z0.130.140-x-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,4,3,4], groups: 33}
  inputs:
    x: {shape: [1,33,70,1], formula: *f51, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,3,3], formula: *f52}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "37659C08"}
    y_zero_point: *x8
    b: {shape: [33], dtype: int32, formula: {seed: 4, low: -4, high: 4}}
  out: *o1
  expect: {shape: [1,33,74,7], digest: "1e4463f1cc7695971a856ee863e6fa0e8ba9899af1ddf5cda3bbceaceb3fc62c"}
- id: qlinear_conv/layers/n16-g8-c8to8-in7x7-k5x5-p0x1to0x0-s8s8s8-zm128.0.m40-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,1,0,0], groups: 8}
  inputs:
    x: {shape: [16,8,7,7], formula: *f91, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,5,5], formula: *f14, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "38858350"}
    y_zero_point: *y66
  expect: {shape: [16,8,3,4], digest: c897ae34070c729ab8956203c2938d740251a9a5607c9104f55b98a78e1c3b3c}
- id: qlinear_conv/layers/c3to31-in32x32-k5x5-s2x2-p2x2-bias-s8s8s8-zm128.2.0-per-channel-zeros-w-offset-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,3,32,32], formula: *f70, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [31,3,5,5], formula: &f265 {seed: 8, low: -59, high: 63}, view: offset}
    w_scale: {shape: [31], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [31], formula: {seed: 9, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "3E9CC6EA"}
    y_zero_point: *x2
    b: {shape: [31], dtype: int32, formula: {seed: 11, low: -50223, high: 50223}}
  out: *o1
  expect: {shape: [1,31,16,16], digest: "21b69177d8dcc8e7431ff0022c45577ced07be33b91f70531e4923b0d3ea690a", ties: 636 -27 1623 -15 2146 18 2838 -22 3175 60 7096 -14 7677 39}
- id: qlinear_conv/layers/n2-c1to64-in17x41-k3x3-bias-u8s8u8-z0.0.0-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [2,1,17,41], formula: *f27, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,3,3], dtype: int8, formula: *f73}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3819ED0E"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 11, low: 30, high: 60}}
  out: *o4
  expect: {shape: [2,64,15,39], digest: "424ffcbd4d55a72dd5fd60dadc5bc32f59176e77437d95e3958457c8f1bd5570"}
- id: qlinear_conv/layers/g2-c2to2-in6x9x261-k3x3x3-d4x4x4-p2x0x2-bias-s8s8s8-zm128.0.m128-per-channel-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,0,2,2,0,2], dilations: [4,4,4], groups: 2}
  inputs:
    x: {shape: [1,2,6,9,261], formula: *f34, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,3,3,3], formula: *f35}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "37DC63AF"}
    y_zero_point: *x3
    b: {shape: [2], dtype: int32, formula: *f157}
  expect: {shape: [1,2,2,1,257], digest: "75f74231e37981c1b42f1679479608b30163c46d179ef2c492f37d15aa82db27"}
- id: qlinear_conv/layers/c64to12-in8x8-k4x4-s3x2-d4x4-p5x6to5x5-bias-s8s8s8-z0.0.m128-per-channel-w-channels-last-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [5,6,5,5], dilations: [4,4]}
  inputs:
    x: {shape: [1,64,8,8], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [12,64,4,4], formula: *f102, view: channels-last}
    w_scale: {shape: [12], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [12], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E397A8A"}
    y_zero_point: *x3
    b: {shape: [12], dtype: int32, formula: {seed: 5, low: 77184, high: 154368}}
  out: *o9
  expect: {shape: [1,12,2,4], digest: eac44dd1a71416d6988fd2022d3401507898941fafc6620e3588694da2658437}
- id: qlinear_conv/layers/n3-c1to16-in11x38x16-k6x1x2-d2x2x2-p0x0x0to0x3x1-s8u8s8-zm128.130.m15-w-channel-slice-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,0,0,0,3,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,1,11,38,16], formula: *f34, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,6,1,2], dtype: uint8, formula: *f63, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "37E88DE3"}
    y_zero_point: *y52
  out: *o5
  expect: {shape: [3,16,1,41,15], digest: f1d51b9674be7de3762b07036de3db515c3b268a7c26fb363053a99da23af0e9}
- id: qlinear_conv/layers/n17-g2-c156to66-in8-k1-s2-bias-s8u8s8-z0.133.0-per-channel-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a53
  inputs:
    x: {shape: [17,156,8], formula: *f20}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [66,78,1], dtype: uint8, formula: *f228}
    w_scale: {shape: [66], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [66], dtype: uint8, patterns: *p18}
    y_scale: {shape: [], dtype: float32, bits: "3E7FB817"}
    y_zero_point: *x2
    b: {shape: [66], dtype: int32, formula: {seed: 7, low: -47060, high: 47060}}
  out: *o5
  expect: {shape: [17,66,4], digest: "5bc4baec33fd8354857689138415bb5d7928e76ec9d0f551ed21afbb08c9a9d1", ties: 991 -28 1862 -2 1919 -82 2203 -46 2356 25 2584 -102 2668 40 2737 19 3758 -77}
- id: qlinear_conv/layers/c192to64-in1x6x6-k1x1x1-s2x2x2-s8s8s8-zm128.0.0
  clauses: *c4
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [1,192,1,6,6], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,192,1,1,1], formula: *f6}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E136602"}
    y_zero_point: *x2
  out: *o1
  expect: {shape: [1,64,1,3,3], digest: "65d8b9b607da4737ff016ff3f0875586f2bdbd788de85d2e97bf4e0029a9a2b4"}
- id: qlinear_conv/layers/c32to31-in5x63-k5x5-s2x2-p1x2to2x2-s8s8u8-zm128.0.163
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,2,2,2]}
  inputs:
    x: {shape: [1,32,5,63], formula: *f70}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [31,32,5,5], formula: *f71}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3ECEB4DA"}
    y_zero_point: *y73
  out: *o1
  expect: {shape: [1,31,2,32], digest: "90f9f38b072d18a93c37fd3b5074f934c884571e1c78c8ea5bc3b61a934c1359"}
- id: qlinear_conv/layers/n3-c133to47-in1x1x44-k1x1x1-s3x3x3-bias-s8s8s8-zm128.0.0
  clauses: *c3
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [3,133,1,1,44], formula: *f68}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [47,133,1,1,1], formula: *f69}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E0E1A32"}
    y_zero_point: *x2
    b: {shape: [47], dtype: int32, formula: {seed: 6, low: -64429, high: 64429}}
  expect: {shape: [3,47,1,1,15], digest: "732ab395df4962ee7d4e8cff842bf4d2ef4ebf28aeac2230dda9ed54f039b760", ties: 822 -13}
- id: qlinear_conv/layers/n3-g48-c48to48-in1x133-k1x3-s3x3-d2x6-p3x9-bias-s8s8s8-zm128.0.m128-per-channel-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [3,9,3,9], dilations: [2,6], groups: 48}
  inputs:
    x: {shape: [3,48,1,133], formula: *f32, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,1,3], formula: *f33}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D68E0FA"}
    y_zero_point: *x3
    b: {shape: [48], dtype: int32, formula: {seed: 8, low: 10640, high: 21280}}
  out: *o3
  expect: {shape: [3,48,3,47], digest: "8525e4fd0c4503f7b7298ddee9cf69a56a7a92d3697e9bce8e77ccf967ae0857", ties: 773 -28 3329 -106 3755 -112 3873 -54 4309 -81 5425 47 5703 -69 7252 -93 7684 -109 8540 -45 8552 -54 8659 -63 9105 -98 9387 -56 10907 -101 11778 -116 11920 -94 12041 -64 12050 -87 12194 -34 13584 -115 14754 -41 14877 -87 15015 -88 15164 -58 15573 -125 16441 -92 17002 -118 17136 -100 17252 -127 17558 -81 17985 -74 18111 -54 19674 -25}
- id: qlinear_conv/layers/n8-g33-c33to33-in32-k2-s2-bias-s8s8u8-zm128.0.153
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2], groups: 33}
  inputs:
    x: {shape: [8,33,32], formula: *f20}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,2], formula: *f21}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D448F8F"}
    y_zero_point: *y112
    b: {shape: [33], dtype: int32, formula: {seed: 7, low: -7526, high: 7526}}
  expect: {shape: [8,33,16], digest: "2d6b5863f3dfb807fd7bf7db8323e43ea30643a4358e6725261b62255f2c0f35", ties: 125 152 414 123 984 136 1171 156 1313 172 1741 148 2088 203 2690 149 2720 185 3440 172 3673 200 3713 147 4135 152}
- id: qlinear_conv/layers/c45to2-in3x3x32-k3x3x3-s3x3x3-s8s8u8-zm128.2.128-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [1,45,3,3,32], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,45,3,3,3], formula: *f83}
    w_scale: *w1
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, bits: "3E93FF37"}
    y_zero_point: *y2
  out: *o10
  expect: {shape: [1,2,1,1,10], digest: dcc84f8d59c090f676db3ba265c30382c04eb66ed73b46e4d9ff9927b273100c}
- id: qlinear_conv/layers/n16-c29to8-in1x16-k3x3-s2x2-p1x1-s8u8s8-zm28.121.m10-w-padded-rows-x-channels-last-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [16,29,1,16], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: &x61 {shape: [], data: "-28"}
    w: {shape: [8,29,3,3], dtype: uint8, formula: *f109, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "3DD0026E"}
    y_zero_point: *y104
  out: *o3
  expect: {shape: [16,8,1,8], digest: "3ec423a0e6a2ed77a7f62bdfb211aa097b330aac947c6811dd1e39ba93ffb38f", ties: 926 0}
- id: qlinear_conv/layers/n16-c1to8-in3x65x9-k3x3x3-s3x3x3-s8s8s8-zm128.0.0-w-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [16,1,3,65,9], formula: *f70}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,3,3,3], formula: *f71, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D403687"}
    y_zero_point: *x2
  expect: {shape: [16,8,1,21,3], digest: "535f805d3e9e0dabcd2409589e459b58a3d66990d26e50e1b09ce772b78b117b", ties: 469 -76 655 -68 1464 -38 1530 64 1851 48 1985 -59 2185 -51 2470 -49 3434 35 3871 98 3958 38 4699 -30 4782 -10 5823 54 5824 55 6084 40 6592 39 6993 -48 7491 57 7499 -39 7518 -20}
- id: qlinear_conv/layers/n3-c32to3-in36x36-k2x1-s2x1-p1x1-s8s8s8-zm128.0.9-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a29
  inputs:
    x: {shape: [3,32,36,36], formula: *f158, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,32,2,1], formula: *f9, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "38D1CCD3"}
    y_zero_point: *y62
  expect: {shape: [3,3,19,38], digest: a61f6376e7f89e8038b4941e9311cb46b01d1630fa22a267a1cfa439ee7ff19f}
- id: qlinear_conv/layers/g130-c130to130-in8x14-k7x7-s2x1-p0x0to2x0-bias-s8s8s8-z0.0.m128-per-channel-w-offset-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [0,0,2,0], groups: 130}
  inputs:
    x: {shape: [1,130,8,14], formula: *f105, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [130,1,7,7], formula: *f79, view: offset}
    w_scale: {shape: [130], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [130], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DF6DC7A"}
    y_zero_point: *x3
    b: {shape: [130], dtype: int32, formula: {seed: 9, low: 36412, high: 72824}}
  expect: {shape: [1,130,2,8], digest: d9d80fad185e3c87dac0abb6c8825c65e72c1cb42226aeebcb6cf565e1aec5ee, ties: 243 -107 806 -29 959 -67}
- id: qlinear_conv/layers/c3to32-in5x269-k5x5-u8u8s8-z128.125.0-per-channel-w-channels-last-x-channels-last-y-transposed
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [1,3,5,269], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [32,3,5,5], formula: *f208, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p26}
    y_scale: {shape: [], dtype: float32, bits: "3E576309"}
    y_zero_point: *w2
  out: *o3
  expect: {shape: [1,32,1,265], digest: "9830bf6506d573bdf755b0521925cdcc6b489faf69ac78ae2f1f787043b8c71c", ties: 426 -14 750 44 897 18 1217 25 1433 51 1693 13 2705 -94 3625 38 7018 90 7579 -14}
- id: qlinear_conv/layers/g33-c33to33-in3x3x25-k3x3x3-s3x3x3-bias-s8u8s8-z0.130.11-per-channel-zeros-w-channel-slice-x-channels-last-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3,3], groups: 33}
  inputs:
    x: {shape: [1,33,3,3,25], formula: *f26, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,3,3,3], dtype: uint8, formula: *f19, view: channel-slice}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], dtype: uint8, formula: *f181}
    y_scale: *y16
    y_zero_point: *x58
    b: {shape: [33], dtype: int32, formula: {seed: 7, low: -41, high: 41}}
  out: *o9
  expect: {shape: [1,33,1,1,8], digest: "2ce7d272b1ba35de35ce302824ef88d9991f250d6f0fe959dd923671934beca4"}
- id: qlinear_conv/layers/n3-c3to4-in9x69-k3x3-p1x1to0x0-s8u8s8-zm128.133.0-per-channel-zeros-w-transposed-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,0,0]}
  inputs:
    x: {shape: [3,3,9,69], formula: *f86}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,3,3,3], dtype: uint8, formula: *f104, view: transposed}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], dtype: uint8, formula: *f202}
    y_scale: {shape: [], dtype: float32, bits: "3ED5E837"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [3,4,8,68], digest: "41950fe85754ead12231c5e157936009acd45569c93235516946533d9d4767b5", ties: 1564 -7 5530 -6 5561 14}
- id: qlinear_conv/layers/n2-g2-c2to2-in64x64-k7x7-s4x4-p8x2to2x0-s8s8u8-z0.0.128-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [8,2,2,0], groups: 2}
  inputs:
    x: {shape: [2,2,64,64], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,7,7], formula: *f102, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D0E07B7"}
    y_zero_point: *y2
  out: *o5
  expect: {shape: [2,2,17,15], digest: "7c42f500e75e9697071ce8babc8a3619e5886a8265ac71fe8e42c395b2a549f5", ties: 154 159 325 84}
- id: qlinear_conv/layers/n8-g4-c64to256-in4-k3-d2-p2-s8s8u8-z0.2.139-per-channel-zeros-x-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,2], dilations: [2], groups: 4}
  inputs:
    x: {shape: [8,64,4], formula: *f9, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [256,16,3], formula: *f160}
    w_scale: {shape: [256], dtype: float32, patterns: *p33}
    w_zero_point: {shape: [256], formula: *f251}
    y_scale: *y16
    y_zero_point: *y82
  expect: {shape: [8,256,4], digest: "4582c0fa6fd1da2960f75c3bdab74261dd98bbd10a22df2777900e84ab10c75e"}
- id: qlinear_conv/layers/n8-c1to1-in11x47-k5x5-p2x2-s8s8u8-zm128.0.98-per-channel
  clauses: *c4
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [8,1,11,47], formula: *f105}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,5,5], formula: *f79}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D10F1DB"}
    y_zero_point: {shape: [], dtype: uint8, data: "98"}
  expect: {shape: [8,1,11,47], digest: bcb1153bf74fbb6d392fd3103fdada443153c3f08a914303e61d693d5ffd718c, ties: 136 137 564 86 603 105 1060 169 1169 132 1707 91 1735 143 2298 83 2461 68 2961 62 3400 33 3517 123}
- id: qlinear_conv/layers/n16-g16-c16to16-in32-k1-d2-p1to0-u8u8s8-z128.130.m21-per-channel-zeros-w-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,0], dilations: [2], groups: 16}
  inputs:
    x: {shape: [16,16,32], formula: *f90}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [16,1,1], formula: *f149, view: stepped}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], formula: *f254}
    y_scale: {shape: [], dtype: float32, bits: "382B6517"}
    y_zero_point: {shape: [], dtype: int8, data: "-21"}
  expect: {shape: [16,16,33], digest: ef95720c6f866dd993b221b0957e1e3a58340239ec5b89f10021248251eb7bee}
- id: qlinear_conv/layers/n16-g9-c9to9-in8x3-k1x1-s4x4-bias-s8u8u8-z0.125.121-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a76 {strides: [4,4], groups: 9}
  inputs:
    x: {shape: [16,9,8,3], formula: *f55}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,1,1], dtype: uint8, formula: *f92}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: *y4
    y_zero_point: *w7
    b: {shape: [9], dtype: int32, formula: {seed: 8, low: -4, high: 4}}
  out: *o6
  expect: {shape: [16,9,2,1], digest: aad73612c46b5ade18c1b73834c1945f69503ee94fd1ac5869f85e5e86628daf}
- id: qlinear_conv/layers/g33-c33to33-in19x19-k1x1-p0x0to0x2-s8s8s8-zm128.0.4-w-channels-last-x-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,0,0,2], groups: 33}
  inputs:
    x: {shape: [1,33,19,19], formula: *f68, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,1,1], formula: *f69, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DB4749A"}
    y_zero_point: *x55
  expect: {shape: [1,33,19,21], digest: "9dc3ea548349b26465d8c552995f1f1a4f07e1ba7ddf85039884ca1d8a640d14", ties: 1317 6 1403 6 1538 6 1603 1 1614 1 1622 1 5047 7 5131 7 5169 7 5660 10 5991 6 6165 6 6702 1 6914 5 8973 1 10387 2 10767 2}
- id: qlinear_conv/layers/n3-c69to77-in128-k1-s3-s8u8s8-zm128.130.38-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a68
  inputs:
    x: {shape: [3,69,128], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [77,69,1], dtype: uint8, formula: *f4, view: channels-last}
    w_scale: {shape: [77], dtype: float32, patterns: *p20}
    w_zero_point: {shape: [77], dtype: uint8, formula: *f181}
    y_scale: {shape: [], dtype: float32, bits: "3F0065F5"}
    y_zero_point: *y118
  out: *o5
  expect: {shape: [3,77,43], digest: bbeaae8f8ab28bf9978acabde1585e58f54b7a810389cc4ad7697234f3be164a, ties: 1729 64 2126 55 2684 54 3386 11 3545 26 6756 35 7243 4 7352 51 8842 40 9883 49}
- id: qlinear_conv/layers/g16-c16to16-in3x14x14-k1x1x1-bias-s8s8s8-zm128.0.m33-per-channel-w-channels-last-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a66
  inputs:
    x: {shape: [1,16,3,14,14], formula: *f143, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,1,1,1], formula: *f73, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: *y65
    y_zero_point: *y32
    b: {shape: [16], dtype: int32, formula: *f245}
  out: *o1
  expect: {shape: [1,16,3,14,14], digest: "32ffcd2d51435cdd811b809cab9e92921978d96a48c6804f397efc887c7d77f3"}
- id: qlinear_conv/layers/n8-g2-c2to16-in32x32-k4x3-s2x2-d1x2-p1x2-s8s8s8-zm128.0.m27-per-channel-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,2,1,2], dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [8,2,32,32], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,4,3], formula: *f13, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38902420"}
    y_zero_point: *y78
  expect: {shape: [8,16,16,16], digest: f1a9c309feda6ed05b972eec751a6657133bea8e5a7b38337f88ca2b432f0e4f}
- id: qlinear_conv/layers/n16-c12to31-in16-k5-d2-p2to3-bias-u8s8u8-z0.0.110-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,3], dilations: [2]}
  inputs:
    x: {shape: [16,12,16], formula: *f130, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,12,5], dtype: int8, formula: *f55, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "389422D4"}
    y_zero_point: *y37
    b: {shape: [31], dtype: int32, formula: {seed: 7, low: -38, high: 38}}
  out: *o5
  expect: {shape: [16,31,13], digest: ded37e3e02f404dcc24a7e2cea6f83feda17bfbef602cdd0e02ea517fae96bdf}
- id: qlinear_conv/layers/n16-c29to3-in3x5x3-k3x5x3-bias-s8s8s8-zm128.0.m38-per-channel-w-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [16,29,3,5,3], formula: *f20}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,29,3,5,3], formula: *f21, view: transposed}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F01F1E5"}
    y_zero_point: *x44
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: -155491, high: 155491}}
  out: *o8
  expect: {shape: [16,3,1,1,1], digest: "8d0fa3bc43c2bcb3a0d8b57302f3de90933a5e9bbe100772ab17199151e73fd8"}
- id: qlinear_conv/layers/n8-g2-c2to2-in49x64-k1x1-s2x2-bias-s8s8u8-z36.0.128-per-channel-w-channels-last-y-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [8,2,49,64], formula: {seed: 5, low: 33, high: 39}}
    x_scale: *x1
    x_zero_point: *y11
    w: {shape: [2,1,1,1], formula: *f13, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], patterns: *p2}
    y_scale: *y47
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: *f247}
  out: *o2
  expect: {shape: [8,2,25,32], digest: b8f9c1a353be6d18426f3ab9b0df01b9156bc0f25b9b7eac259d512f11d4e438}
- id: qlinear_conv/layers/c32to129-in1x9x79-k1x1x1-s3x3x3-d2x2x2-p0x0x1to0x4x2-bias-u8u8s8-z119.133.m20-w-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [0,0,1,0,4,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,32,1,9,79], formula: {seed: 5, low: 116, high: 122}}
    x_scale: *x1
    x_zero_point: *x5
    w: {shape: [129,32,1,1,1], formula: *f124, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "38652C17"}
    y_zero_point: {shape: [], dtype: int8, data: "-20"}
    b: {shape: [129], dtype: int32, formula: {seed: 9, low: -17, high: 17}}
  out: *o3
  expect: {shape: [1,129,1,5,28], digest: "58ff9a7cf10021923ce95bd132f9cc5386bd215ab1d38f2ce56a5d006696d7b1"}
- id: qlinear_conv/layers/n2-g8-c8to8-in32x32-k3x3-bias-s8s8s8-z12.m7.38-per-channel-zeros-w-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [2,8,32,32], formula: {seed: 3, low: 9, high: 15}}
    x_scale: *x1
    x_zero_point: *y58
    w: {shape: [8,1,3,3], formula: &f266 {seed: 4, low: -10, high: -4}, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], formula: *f62}
    y_scale: {shape: [], dtype: float32, bits: "38EF6D1C"}
    y_zero_point: *y118
    b: {shape: [8], dtype: int32, formula: *f199}
  out: *o13
  expect: {shape: [2,8,30,30], digest: "0408e7d67f550143ac91bc36f3a11f03e80a040f70b4e092bb59657b419713f3"}
- id: qlinear_conv/layers/n16-c36to69-in13-k5-s5-bias-u8u8s8-z126.121.m128-w-channel-slice-x-channel-slice-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [5]}
  inputs:
    x: {shape: [16,36,13], formula: *f65, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y113
    w: {shape: [69,36,5], formula: *f242, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3E1FCDE9"}
    y_zero_point: *y3
    b: {shape: [69], dtype: int32, formula: {seed: 6, low: 137922, high: 275844}}
  out: *o9
  expect: {shape: [16,69,2], digest: "88373da17a5558fb192c02c9d39ea3281d7b35cefa52743874a2060ff7116adc", ties: 247 26 1547 22}
- id: qlinear_conv/layers/c1to3-in72x72-k1x9-u8s8u8-z146.2.131
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [1,1,72,72], formula: *f8}
    x_scale: *x1
    x_zero_point: *y69
    w: {shape: [3,1,1,9], dtype: int8, formula: *f83}
    w_scale: *w1
    w_zero_point: *y28
    y_scale: {shape: [], dtype: float32, bits: "3D954ECF"}
    y_zero_point: *x39
  expect: {shape: [1,3,72,64], digest: a651228588ff3b2a190dd41441e8bfa6c859b81ca5b48800cc536662a9ac40ea, ties: 304 126 653 144 739 126 1933 142 2496 108 2884 121 3389 137 3439 127 3532 142 4101 128 4190 129 4315 115 5603 115 5748 128 5820 126 5926 138 6133 126 6998 143 8171 150 8215 114 8392 120 9532 122 10625 144 10808 123 10853 121 10941 148 11490 130 12113 142 12761 133}
- id: qlinear_conv/layers/n3-c1to1-in65x141-k2x2-s3x1-d2x1-p1x0-bias-s8u8s8-zm128.133.m128-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [1,0,1,0], dilations: [2,1]}
  inputs:
    x: {shape: [3,1,65,141], formula: *f91}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,2,2], dtype: uint8, formula: *f107}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: *y84
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: 16, high: 32}}
  expect: {shape: [3,1,22,140], digest: b381486290c9fc3b170cb06887729480b78af5eac542c97d0143f5c33dc98b6e}
- id: qlinear_conv/layers/n3-c288to1-in1x3-k4x3-p1x0to2x0-u8s8u8-z0.0.124-per-channel-x-offset-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,0,2,0]}
  inputs:
    x: {shape: [3,288,1,3], formula: *f1, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,288,4,3], dtype: int8, formula: *f2}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DEBA519"}
    y_zero_point: &y128 {shape: [], data: "124"}
  out: *o5
  expect: {shape: [3,1,1,1], data: 174 91 0}
- id: qlinear_conv/layers/n17-c1to1-in256-k1-s8s8u8-zm128.0.126-per-channel-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [17,1,256], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,1], formula: *f2}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3C98BB28"}
    y_zero_point: &y129 {shape: [], dtype: uint8, data: "126"}
  out: *o5
  expect: {shape: [17,1,256], digest: ee74771c7823d611ec7ad5990ea527a95e55b08e33b6fb3697ad2ad1dd2eebfc, ties: 135 112 205 112 683 85 689 112 851 112 999 112 1011 112 1097 85 1205 112 1317 112 1651 85 1698 85 1745 112 1809 112 1882 85 2085 85 2221 85 2261 112 2297 112 2399 85 2407 85 2452 85 2781 112 2816 85 3063 112 3256 85 3348 112 3956 85 3990 112 4147 112 4216 85 4329 112}
- id: qlinear_conv/layers/n8-g2-c2to2-in4x264-k3x3-bias-u8s8u8-z88.0.167-per-channel-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [8,2,4,264], formula: {seed: 6, low: 85, high: 91}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x18
    w: {shape: [2,1,3,3], dtype: int8, formula: *f14}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38862620"}
    y_zero_point: *y114
    b: {shape: [2], dtype: int32, formula: *f214}
  out: *o5
  expect: {shape: [8,2,2,262], digest: "00275fdf46f722cea9b4494088981c795ac4ad53db64324a97dce16fc4cd9c8e"}
- id: qlinear_conv/layers/c261to1-in1x1-k3x3-s3x3-p4x4to0x2-s8s8s8-z0.0.0-per-channel-x-transposed-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [4,4,0,2]}
  inputs:
    x: {shape: [1,261,1,1], formula: *f20, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,261,3,3], formula: *f21}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: *y4
    y_zero_point: *x2
  out: *o4
  expect: {shape: [1,1,1,2], data: 0 0}
- id: qlinear_conv/layers/n8-c1to3-in65x63-k1x1-s4x2-u8u8u8-z119.130.119-per-channel-zeros-w-stepped-x-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a16
  inputs:
    x: {shape: [8,1,65,63], formula: {seed: 1, low: 116, high: 122}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x5
    w: {shape: [3,1,1,1], formula: *f172, view: stepped}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: *f169}
    y_scale: *y47
    y_zero_point: *x5
  expect: {shape: [8,3,17,32], digest: bba2c376e9f11228960b96d04029edff3d98f656bd8ba00e165232af83ae1622}
- id: qlinear_conv/layers/c25to3-in34x34-k2x2-d1x2-u8u8u8-z115.130.128-per-channel-zeros-w-transposed-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [1,2]}
  inputs:
    x: {shape: [1,25,34,34], formula: *f8, view: channels-last}
    x_scale: *x1
    x_zero_point: &x62 {shape: [], data: "115"}
    w: {shape: [3,25,2,2], formula: *f217, view: transposed}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: *f254}
    y_scale: {shape: [], dtype: float32, bits: "3E1A8169"}
    y_zero_point: *x9
  expect: {shape: [1,3,33,32], digest: "0485b63871292afb977780fb10704e99c52089832ba099283e50f782d5fd3214", ties: 155 131 1248 102 1363 63 1450 149}
- id: qlinear_conv/layers/n3-c132to261-in1x1-k1x1-s2x2-p0x0to2x0-bias-s8s8s8-z0.0.m128-per-channel-w-padded-rows-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,0,2,0]}
  inputs:
    x: {shape: [3,132,1,1], formula: *f86, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [261,132,1,1], formula: *f102, view: padded-rows}
    w_scale: {shape: [261], dtype: float32, patterns: *p35}
    w_zero_point: {shape: [261], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E15755A"}
    y_zero_point: *x3
    b: {shape: [261], dtype: int32, formula: {seed: 5, low: 44328, high: 88656}}
  out: *o1
  expect: {shape: [3,261,2,1], digest: "8451134a5ef631be24ed9f1e3c5c621337fb0ae4ed329fd9687df1d4df79d3a3", ties: 398 -11 441 39 963 39 1485 39}
- id: qlinear_conv/layers/n16-g33-c33to33-in1x17-k5x5-s5x5-p4x4to0x0-bias-s8s8s8-z0.0.6-x-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,5], pads: [4,4,0,0], groups: 33}
  inputs:
    x: {shape: [16,33,1,17], formula: *f45, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,5,5], formula: *f9}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37B454AD"}
    y_zero_point: *y19
    b: {shape: [33], dtype: int32, formula: {seed: 4, low: -9, high: 9}}
  out: *o3
  expect: {shape: [16,33,1,4], digest: a0adb906d53471f294db4dba5fe57e68380dfc4f900548be0d6ddb82910bd12d}
- id: qlinear_conv/layers/g3-c9to288-in8x64-k5x3-s2x2-d2x2-p1x2to0x1-bias-s8s8s8-zm128.0.m128-w-stepped-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,2,0,1], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,9,8,64], formula: *f86, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [288,3,5,3], formula: *f102, view: stepped}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D99DCF1"}
    y_zero_point: *x3
    b: {shape: [288], dtype: int32, formula: {seed: 5, low: 66654, high: 133308}}
  out: *o5
  expect: {shape: [1,288,1,32], digest: "3ab6157f7cc8d632e0d5371a6c1d41f32fce6476ea0933d938155301c13ba667", ties: 217 25 557 34 1741 49 1962 -1 2047 45 2323 6 2530 -50 3148 71 4073 77 4084 55 4399 70 5273 98 5415 -1 5982 -12 6456 47 7944 24 8521 -41 8646 23 8915 2}
- id: qlinear_conv/layers/n3-c129to64-in30-k2-d2-bias-s8s8s8-zm128.0.m128-per-channel-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a60
  inputs:
    x: {shape: [3,129,30], formula: *f105}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,129,2], formula: *f79, view: channel-slice}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EDE816D"}
    y_zero_point: *x3
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: 158056, high: 316112}}
  out: *o1
  expect: {shape: [3,64,28], digest: "5cc05d06e478007f96e37af251f7f8d5995ad5458bddf6b987f323c33cc9004f", ties: 2724 -50 3314 -14 5050 -52}
- id: qlinear_conv/layers/g2-c94to6-in2x272-k1x1-s8s8s8-z5.0.0-per-channel-w-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,94,2,272], formula: *f37}
    x_scale: *x1
    x_zero_point: *w10
    w: {shape: [6,47,1,1], formula: *f10, view: channels-last}
    w_scale: {shape: [6], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [6], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38EF5427"}
    y_zero_point: *x2
  out: *o7
  expect: {shape: [1,6,2,272], digest: "27e929c8eff9da3dfc8d87ce23bda193b559cb1e5f08a646aedd7ff1d03efc5d"}
- id: qlinear_conv/layers/g2-c2to8-in13x23x5-k1x10x3-d2x2x2-p0x4x1to0x5x1-bias-u8u8s8-z0.121.5-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,4,1,0,5,1], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,13,23,5], formula: *f16}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,1,1,10,3], formula: *f255}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "38291D80"}
    y_zero_point: *w14
    b: {shape: [8], dtype: int32, formula: *f173}
  out: *o5
  expect: {shape: [1,8,13,14,3], digest: "6e535bf0ae2ee4202e6197c081fce6def0a547657b39f5dd4f984be4e394f5cc"}
- id: qlinear_conv/layers/c1to47-in1x264-k7x7-s2x2-p3x3-s8s8s8-z0.m3.0-per-channel-zeros-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,1,1,264], formula: *f13, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [47,1,7,7], formula: *f213}
    w_scale: {shape: [47], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [47], formula: *f175}
    y_scale: {shape: [], dtype: float32, bits: "38D12B49"}
    y_zero_point: *x2
  expect: {shape: [1,47,1,132], digest: "2a0761672e97ddb15140688922e1bb79f95461807af5026fa86be93c278a26cf"}
- id: qlinear_conv/layers/n32-g10-c10to80-in6-k7-s2-p6to0-bias-s8s8s8-zm128.0.m128-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [6,0], groups: 10}
  inputs:
    x: {shape: [32,10,6], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [80,1,7], formula: *f6}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D21209A"}
    y_zero_point: *x3
    b: {shape: [80], dtype: int32, formula: {seed: 10, low: 17458, high: 34916}}
  out: *o12
  expect: {shape: [32,80,3], digest: "827d39aa4f0a3bcec9f1f9d6bd9b9683a9dea6f40f3de0b156ac88c26eced93e", ties: 509 -41 606 -65 612 -69 940 -80 986 -20 1498 -67 1918 -12 2340 -59 2518 -77 2535 -48 2782 -51 3005 -63 3062 -70 3202 -24 3903 -62 3968 -51 4357 -68 4561 -58 5128 -78 5580 -37 5829 -77 6074 -42 6303 -63 6391 -47 6912 -41 7144 -87}
- id: qlinear_conv/layers/n8-c3to3-in1x4x4-k1x1x1-s3x3x3-bias-u8s8s8-z128.0.3-w-channels-last-x-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [8,3,1,4,4], formula: *f42, view: stepped}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [3,3,1,1,1], dtype: int8, formula: *f26, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3750AFCC"}
    y_zero_point: *y92
    b: {shape: [3], dtype: int32, formula: *f258}
  out: *o1
  expect: {shape: [8,3,1,2,2], digest: b5b40ccf3a3bcec635565d82575c8931b6eff383b7dccedc4a8ae457e78ef572}
- id: qlinear_conv/layers/g16-c16to64-in257-k1-s2-bias-u8u8u8-z123.130.0-per-channel-zeros-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], groups: 16}
  inputs:
    x: {shape: [1,16,257], formula: {seed: 6, low: 120, high: 126}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y41
    w: {shape: [64,1,1], formula: *f149, view: offset}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], formula: *f254}
    y_scale: *y9
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: &f267 {seed: 10, low: 12, high: 24}}
  out: *o5
  expect: {shape: [1,64,129], digest: "2dda1332a79d1b8677a00387bac0496fbdc477492c4940c12027eb8a1db6e5d8"}
- id: qlinear_conv/layers/n8-c4to32-in1x69-k3x3-p1x1-bias-s8s8s8-zm128.0.m128-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [8,4,1,69], formula: *f18}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,4,3,3], formula: *f55}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "38081A5D"}
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: *f50}
  out: *o11
  expect: {shape: [8,32,1,69], digest: "1b1c192e69c2eea2d1f236d4c2c8c3b74137802a9c82fb6bd8e404a700f2efad"}
- id: qlinear_conv/layers/n8-g2-c32to128-in60-k1-s2-s8s8s8-z0.0.0-w-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a53
  inputs:
    x: {shape: [8,32,60], formula: *f14}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,16,1], formula: *f73, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "381BF954"}
    y_zero_point: *x2
  expect: {shape: [8,128,30], digest: "71a7b88384b8dfe462906ff9d494e35b78e4be2183856d61c4779a8f15b9d9c4"}
- id: qlinear_conv/layers/n3-c45to4-in1x64-k3x3-p1x0-u8s8u8-z154.0.136-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: &a77 {pads: [1,0,1,0]}
  inputs:
    x: {shape: [3,45,1,64], formula: *f1}
    x_scale: *x1
    x_zero_point: *x35
    w: {shape: [4,45,3,3], dtype: int8, formula: *f2, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D8CBE10"}
    y_zero_point: *y12
  out: *o5
  expect: {shape: [3,4,1,62], digest: b6ccb5ba33caa17edf7512c683ec456fbe812ad524180bdb96518fcfe7d307ea, ties: 20 82 638 37}
- id: qlinear_conv/layers/n8-c3to96-in1x5-k3x3-s2x2-p1x1-bias-s8s8u8-zm128.0.0-per-channel-w-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [8,3,1,5], formula: *f143}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [96,3,3,3], formula: *f73, view: channels-last}
    w_scale: {shape: [96], dtype: float32, patterns: *p14}
    w_zero_point: {shape: [96], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "386E2E58"}
    y_zero_point: *y8
    b: {shape: [96], dtype: int32, formula: *f165}
  expect: {shape: [8,96,1,3], digest: "9db43fe5c35e4455b00cf7ab89ed12fb862d21ca6ef6c71e0f27cfe7c1b046ff"}
- id: qlinear_conv/layers/g129-c129to129-in2x2-k7x7-p3x3-u8u8u8-z102.133.118-per-channel-zeros-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [3,3,3,3], groups: 129}
  inputs:
    x: {shape: [1,129,2,2], formula: {seed: 0, low: 99, high: 105}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y88
    w: {shape: [129,1,7,7], formula: *f141, view: channels-last}
    w_scale: {shape: [129], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [129], formula: *f12}
    y_scale: {shape: [], dtype: float32, bits: "38AA25DC"}
    y_zero_point: *y51
  expect: {shape: [1,129,2,2], digest: f30e8ffe0f7003c04809501f60f342af2898144437a206cd342dfbe0cfb9fb2a}
- id: qlinear_conv/layers/c8to64-in8x72-k3x1-s3x1-bias-u8u8s8-z128.130.0-per-channel-zeros-w-channels-last-x-channels-last-y-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1]}
  inputs:
    x: {shape: [1,8,8,72], formula: *f8, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [64,8,3,1], formula: *f217, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], formula: *f254}
    y_scale: {shape: [], dtype: float32, bits: "3E0ADA8A"}
    y_zero_point: *w2
    b: {shape: [64], dtype: int32, formula: {seed: 10, low: -26171, high: 26171}}
  out: *o8
  expect: {shape: [1,64,2,72], digest: "6c6c23b42ec73c8fe8b161cb42dd1185ba69667f5bee3d8f3cad03fa3b7bb18f", ties: 1139 31 1655 -1 1814 -62 2391 -13 2655 13 2666 -18 2952 23 3592 56 4543 38 5183 -45 5427 -19 6854 -42 6928 -40 7242 -49 7284 15 7345 14 7548 -15 8740 -6 9016 7 9082 -12}
- id: qlinear_conv/layers/n8-g2-c2to2-in2x79-k7x7-s2x2-p2x2to3x3-bias-u8s8u8-z128.0.159-per-channel-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,3,3], groups: 2}
  inputs:
    x: {shape: [8,2,2,79], formula: *f1}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [2,1,7,7], dtype: int8, formula: *f2}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D1449D1"}
    y_zero_point: *x14
    b: {shape: [2], dtype: int32, formula: {seed: 4, low: -9416, high: 9416}}
  out: *o12
  expect: {shape: [8,2,1,39], digest: fb93bb8bde66f5d03cd3ab61a575f57a768339ba95c7311a495b81859a8088fe, ties: 18 175 207 96 620 134}
- id: qlinear_conv/layers/g16-c16to16-in33x33-k2x2-s2x1-d4x3-p2x1-u8s8s8-z0.0.16-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [2,1,2,1], dilations: [4,3], groups: 16}
  inputs:
    x: {shape: [1,16,33,33], formula: *f99, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,2,2], dtype: int8, formula: *f71}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3CDA3ED2"}
    y_zero_point: &y130 {shape: [], dtype: int8, data: "16"}
  expect: {shape: [1,16,17,32], digest: "4e198ebbcac171699ec630dfa2f64e02a8a441be32dfb12177a1f3ca9344cf8a", ties: 341 104 954 7 1010 21 1017 20 1488 58 1717 59 2645 37 2700 31 2784 36 2919 0 2989 3 3228 -13 3416 -15 3886 0 4319 13 4519 14 4893 61 4944 81 5679 -47 5689 -3 6059 3 6129 29 6756 2 7216 7 7342 -6 7471 12 8266 -22 8354 19 8448 7}
- id: qlinear_conv/layers/n3-g9-c9to9-in5x31-k3x3-p1x1-u8u8s8-z0.130.0-per-channel-y-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: &a78 {pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [3,9,5,31], formula: *f8}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,3], formula: *f217}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], patterns: *p11}
    y_scale: {shape: [], dtype: float32, bits: "3E210D26"}
    y_zero_point: *w2
  out: *o8
  expect: {shape: [3,9,5,31], digest: "5427754a228966a6ffa299506c85705496411421854c78d4f68bff2061866eaa", ties: 255 29 1238 4 2370 -23 2696 35}
- id: qlinear_conv/layers/n16-g33-c33to33-in4-k6-s2-p5to0-s8s8u8-zm128.0.145-w-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [5,0], groups: 33}
  inputs:
    x: {shape: [16,33,4], formula: *f143}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,6], formula: *f73, view: offset}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37870294"}
    y_zero_point: *y59
  out: *o1
  expect: {shape: [16,33,2], digest: "1dd682ca55702abfbbdc83aa64d984d9b756354a7a2071acede61208e938efbc"}
- id: qlinear_conv/layers/n3-g129-c129to129-in1x6-k3x3-s3x2-p1x1-s8s8s8-z0.0.0-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [3,129,1,6], formula: *f26, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [129,1,3,3], formula: *f55, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y71
    y_zero_point: *x2
  expect: {shape: [3,129,1,3], digest: "36c05267783d6db2bbbf6cfb6faf2e0c1fba12ec9cfc5358dcfca95fb52b1ec8"}
- id: qlinear_conv/layers/c3to77-in8x4-k7x7-s2x2-p3x3-s8s8s8-z6.m7.0-w-channel-slice-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,8,4], formula: *f105}
    x_scale: *x1
    x_zero_point: *y19
    w: {shape: [77,3,7,7], formula: *f225, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w15
    y_scale: {shape: [], dtype: float32, bits: "3D209258"}
    y_zero_point: *x2
  out: *o2
  expect: {shape: [1,77,4,2], digest: "7fd20668e336463c8fb143bddae500e864331387e26b339baceb6976989e704b", ties: 30 -39 58 61 76 100 110 23}
- id: qlinear_conv/layers/n8-c1to3-in3x192-k1x1-bias-u8u8s8-z128.121.m128-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [8,1,3,192], formula: *f123}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [3,1,1,1], formula: *f147}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y4
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: &f268 {seed: 9, low: 8, high: 16}}
  out: *o13
  expect: {shape: [8,3,3,192], digest: "6bc89f2e2dd79dabc0077c50e6dd8fc7f253b1c054a35235f9603092875af1d3"}
- id: qlinear_conv/layers/c4to1-in1x3x46-k3x3x3-s3x1x1-d2x3x2-p2x3x2-bias-s8s8s8-z0.0.0-w-channels-last-x-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1,1], pads: [2,3,2,2,3,2], dilations: [2,3,2]}
  inputs:
    x: {shape: [1,4,1,3,46], formula: *f68, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,4,3,3,3], formula: *f69, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3CAC1DDB"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 6, low: -8348, high: 8348}}
  out: *o1
  expect: {shape: [1,1,1,3,46], digest: "45cff549d8f7818229fed82cf3773d3a3d93ed2335e106b5bab0990a01e770ca", ties: 85 74}
- id: qlinear_conv/layers/n2-c13to32-in20x20-k3x3-s3x2-d2x2-s8s8s8-z0.m3.m31
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,2], dilations: [2,2]}
  inputs:
    x: {shape: [2,13,20,20], formula: *f20}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,13,3,3], formula: *f132}
    w_scale: *w1
    w_zero_point: *w16
    y_scale: {shape: [], dtype: float32, bits: "3D96638B"}
    y_zero_point: *x19
  expect: {shape: [2,32,6,8], digest: "9165faad0fa49307bc008dcf451f39672b5f3977e1bd272d04e12811fc77d67d", ties: 809 -93 1055 -25 1271 -38 1466 -68 1561 -17 1740 -26 1792 -29 1819 -95 2718 -56}
- id: qlinear_conv/layers/n8-c32to32-in2x45-k1x9-s3x3-bias-s8s8s8-z0.0.0-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [8,32,2,45], formula: *f68}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,32,1,9], formula: *f69}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E8FB0AB"}
    y_zero_point: *x2
    b: {shape: [32], dtype: int32, formula: {seed: 6, low: -46426, high: 46426}}
  out: *o1
  expect: {shape: [8,32,1,13], digest: "09b8147bd1e9362fb438377f59ad3defd31ccb26c749f93a4c5949492f5d922a", ties: 349 -60 523 9 845 -12 1265 45 2256 -4}
- id: qlinear_conv/layers/g2-c128to128-in3x46-k1x1-u8s8u8-z97.0.128-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,128,3,46], formula: {seed: 7, low: 94, high: 100}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x34
    w: {shape: [128,64,1,1], dtype: int8, formula: *f73, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "389014B7"}
    y_zero_point: *x9
  expect: {shape: [1,128,3,46], digest: "47aed9f547a6326bc1050d5dae6d3c28550e3c786b60f4b9969e215fa2ef4e0d"}
- id: qlinear_conv/layers/n3-g16-c16to16-in14x32-k2x2-d2x2-p3x1to1x2-bias-s8s8s8-z0.0.m37-w-offset-x-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [3,1,1,2], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [3,16,14,32], formula: *f35, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,2,2], formula: *f13, view: offset}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37F4A8D8"}
    y_zero_point: {shape: [], data: "-37"}
    b: {shape: [16], dtype: int32, formula: {seed: 9, low: -8, high: 8}}
  out: *o1
  expect: {shape: [3,16,16,33], digest: "7961eb827cb3c8e7eb8752f919fc53d6fe6f5094e36d878437a03f84dfd4698c"}
- id: qlinear_conv/layers/n3-c64to1-in6x7-k7x7-s2x2-p1x1to0x0-bias-s8s8s8-z0.0.m128-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: &a79 {strides: [2,2], pads: [1,1,0,0]}
  inputs:
    x: {shape: [3,64,6,7], formula: *f105, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,7,7], formula: *f79}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D5E71A1"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: 93598, high: 187196}}
  expect: {shape: [3,1,1,1], data: 103 124 -34}
- id: qlinear_conv/layers/n8-c47to31-in3x3-k3x3-s3x3-bias-s8s8s8-z0.0.m128
  clauses: *c3
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [8,47,3,3], formula: *f86}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,47,3,3], formula: *f102}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DFE3FDC"}
    y_zero_point: *x3
    b: {shape: [31], dtype: int32, formula: {seed: 5, low: 118204, high: 236408}}
  expect: {shape: [8,31,1,1], digest: "60410b91f3902a7b88a06aa302375d34578cc4de721f2d87644101c4f90f65e9", ties: 94 -41}
- id: qlinear_conv/layers/n16-c16to20-in5x4-k7x7-p0x1to2x2-bias-s8s8s8-zm128.0.0-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,1,2,2]}
  inputs:
    x: {shape: [16,16,5,4], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [20,16,7,7], formula: *f2}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E7022BA"}
    y_zero_point: *x2
    b: {shape: [20], dtype: int32, formula: {seed: 4, low: -101298, high: 101298}}
  out: *o4
  expect: {shape: [16,20,1,1], digest: "31ed9d97ac80f321a984701eec2213373dbc327454a0feea8f38024efd73a3fd"}
- id: qlinear_conv/layers/n3-c64to64-in2x25-k1x9-s3x1-d1x3-s8s8s8-zm128.0.37-per-channel-w-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,1], dilations: [1,3]}
  inputs:
    x: {shape: [3,64,2,25], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,64,1,9], formula: *f6, view: offset}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F06594B"}
    y_zero_point: *x32
  expect: {shape: [3,64,1,1], digest: c582155ae66d2010e4fa276712cd0a0502ac1501e05639c45b5b96938e580889}
- id: qlinear_conv/layers/g8-c768to8-in1x1-k3x3-s3x1-d2x2-p2x8to3x3-u8s8u8-z131.0.99-per-channel-x-offset-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,1], pads: [2,8,3,3], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [1,768,1,1], formula: *f99, view: offset}
    x_scale: *x1
    x_zero_point: *x39
    w: {shape: [8,96,3,3], dtype: int8, formula: *f71}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DB711A6"}
    y_zero_point: *x48
  out: *o7
  expect: {shape: [1,8,1,8], digest: b5247159c9ec0b4b32cdd5de2bcf6309348c80a0ffd1aaf2660e5e749809fe8f}
- id: qlinear_conv/layers/g9-c9to9-in7x130-k3x3-s8s8s8-z0.0.m22-per-channel-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: *a42
  inputs:
    x: {shape: [1,9,7,130], formula: *f70}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,3], formula: *f71}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D0E30B4"}
    y_zero_point: *y95
  out: *o3
  expect: {shape: [1,9,5,128], digest: "1e3320bbf1f56a5f923abf51e800f59e1816cf5fcc5ac52cd40434326b2aed0b", ties: 178 -1 387 -13 538 -47 661 -36 673 -31 686 29 867 -49 1011 -10 1075 -44 1191 -45 1296 -6 1420 9 1471 -18 1838 -2 1931 -105 1958 59 2090 -106 2679 22 2712 -12 2944 -83 2982 -55 3014 -26 3038 4 3162 20 3252 -38 3318 -11 3389 -71 3405 -74 3570 37 3788 0 4090 10 4152 -23 4276 -47 4664 -36 4772 -21 5324 -48 5395 0 5446 14 5689 -45}
- id: qlinear_conv/layers/n8-g16-c16to16-in128-k2-s3-p0to3-s8s8s8-zm128.0.0
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3], pads: [0,3], groups: 16}
  inputs:
    x: {shape: [8,16,128], formula: *f70}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,2], formula: *f71}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3CEC7643"}
    y_zero_point: *x2
  expect: {shape: [8,16,44], digest: "8e8aeb9724b810b5e5d00b9d5c0dc00912396b1ca038211e39975d9b16af199f", ties: 64 25 93 -20 657 -8 805 0 977 29 2828 33 2913 -26 2945 -21 3195 0 3222 0 3968 -25 4195 3 4420 -23 4449 37 5261 19 5316 13 5437 15 5490 -18}
- id: qlinear_conv/layers/n3-c1to64-in70x9-k3x3-s2x2-s8s8s8-zm33.5.m15-per-channel-zeros
  clauses: *c4
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [3,1,70,9], formula: *f5}
    x_scale: *x1
    x_zero_point: *y32
    w: {shape: [64,1,3,3], formula: &f269 {seed: 7, low: -53, high: 63}}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], formula: {seed: 8, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3EA151B5"}
    y_zero_point: *y52
  out: *o1
  expect: {shape: [3,64,34,4], digest: e3c73eefa290ad2b882e823a8536cbbcf7240c4edb32204208b871d6ce9f116a, ties: 619 -13 2986 -10 3137 -15 3733 -18 7117 -5 7125 -17 8302 -13 9033 -16 9468 -19 9852 -17 11258 -21 12773 -17 12798 -9 13456 -15 14602 -14 14895 -10 15213 -12 15775 -16 16303 -13 18125 -11 18986 -17 21704 -15 22513 -30 24895 -19}
- id: qlinear_conv/layers/n3-g9-c9to36-in1x1x16-k5x5x5-s4x4x4-p2x2x2-s8s8s8-zm128.0.9-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [2,2,2,2,2,2], groups: 9}
  inputs:
    x: {shape: [3,9,1,1,16], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [36,1,5,5,5], formula: *f6}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3CE6F204"}
    y_zero_point: *y62
  out: *o5
  expect: {shape: [3,36,1,1,4], digest: "59e9e1a34d68e31050124cf8afe0f331e4df35eb9e3aa0c5e19dc9b9143261ba", ties: 65 49 111 40 139 18}
- id: qlinear_conv/layers/n8-g8-c1024to24-in1x1-k1x3-p0x1-s8u8s8-zm128.130.m22-per-channel-w-stepped-x-transposed-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,1,0,1], groups: 8}
  inputs:
    x: {shape: [8,1024,1,1], formula: *f68, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [24,128,1,3], dtype: uint8, formula: *f98, view: stepped}
    w_scale: {shape: [24], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [24], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, bits: "3F0DC918"}
    y_zero_point: *y95
  out: *o13
  expect: {shape: [8,24,1,1], digest: "1944f6273cee9c3f4510869394e3926215f2f2e395a0a0bced45deb8d4c5fa2e"}
- id: qlinear_conv/layers/n8-c21to132-in1x33x1-k1x5x1-s3x3x3-d6x6x6-u8s8u8-z0.0.159-per-channel-x-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3,3], dilations: [6,6,6]}
  inputs:
    x: {shape: [8,21,1,33,1], formula: *f64, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [132,21,1,5,1], dtype: int8, formula: *f33}
    w_scale: {shape: [132], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [132], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E9805D2"}
    y_zero_point: *x14
  expect: {shape: [8,132,1,3,1], digest: "63cac1ba833d9bf879b4e0cc1ff2657677f616531bf17a3cd0152bb9fbb80a8b", ties: 163 173 1842 154 1896 146}
- id: qlinear_conv/layers/g33-c33to33-in269-k4-s4-d2-p1to2-bias-u8s8u8-z0.0.0-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4], pads: [1,2], dilations: [2], groups: 33}
  inputs:
    x: {shape: [1,33,269], formula: *f74}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,4], dtype: int8, formula: *f13, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y98
    y_zero_point: *x2
    b: {shape: [33], dtype: int32, formula: {seed: 9, low: 16, high: 32}}
  out: *o5
  expect: {shape: [1,33,67], digest: "8a5eb43ea854fcdb7d7785374879bf3eed03c551a0416090389b89ff22582330"}
- id: qlinear_conv/layers/n3-g40-c40to40-in128-k7-s4-p3-u8u8u8-z0.121.118-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4], pads: [3,3], groups: 40}
  inputs:
    x: {shape: [3,40,128], formula: *f99, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [40,1,7], formula: *f121, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3D1936A7"}
    y_zero_point: *y51
  expect: {shape: [3,40,32], digest: fbcc74f02fb03c82260f963e6818842f8ea20314a37691d0d592bc98164a537f, ties: 41 52 232 125 620 164 659 123 799 91 1287 198 1674 96 1675 61 2200 196 2288 94 2946 57 2988 122 3438 68 3476 157 3592 178}
- id: qlinear_conv/layers/n3-g16-c16to16-in16x16-k7x1-s7x1-bias-u8s8u8-z133.m3.118-w-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [7,1], groups: 16}
  inputs:
    x: {shape: [3,16,16,16], formula: *f8}
    x_scale: *x1
    x_zero_point: *w4
    w: {shape: [16,1,7,1], dtype: int8, formula: *f174, view: channels-last}
    w_scale: *w1
    w_zero_point: *w17
    y_scale: {shape: [], dtype: float32, bits: "3C7290D3"}
    y_zero_point: *y51
    b: {shape: [16], dtype: int32, formula: {seed: 10, low: -6515, high: 6515}}
  out: *o9
  expect: {shape: [3,16,2,16], digest: a36c8a59159e52f0138dea4b7cea3c9e5e5d75699f85ba23625c56c1b2871903, ties: 135 110 278 158 360 112 559 145 582 167 619 142 959 111 966 136 1150 103 1210 153 1320 158}
- id: qlinear_conv/layers/n16-c3to29-in1x69-k3x3-s3x3-p0x0to3x3-bias-s8u8s8-z28.121.m128-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,0,3,3]}
  inputs:
    x: {shape: [16,3,1,69], formula: {seed: 3, low: 25, high: 31}}
    x_scale: *x1
    x_zero_point: *x57
    w: {shape: [29,3,3,3], dtype: uint8, formula: *f203, view: channels-last}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "37E2D69C"}
    y_zero_point: *x3
    b: {shape: [29], dtype: int32, formula: *f94}
  out: *o5
  expect: {shape: [16,29,1,24], digest: "7d36e21b7fd24a9dcbcbbf0fb0a20f04d3d4af43f7492a80d251be53357c380d"}
- id: qlinear_conv/layers/c45to3-in65x4-k3x3-p0x0to0x1-s8s8s8-zm128.0.5-x-offset
  clauses: *c1
  dtypes: [int8]
  attrs: *a64
  inputs:
    x: {shape: [1,45,65,4], formula: *f105, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,45,3,3], formula: *f79}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E468326"}
    y_zero_point: *w10
  out: *o1
  expect: {shape: [1,3,63,3], digest: f5b6352fb622024623be8ee06915c1ea9688cb704bebfa837fb97ac1f111477e, ties: 556 53}
- id: qlinear_conv/layers/c512to4-in1x14-k1x1-s2x2-u8u8u8-z139.121.128-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,512,1,14], formula: *f78, view: channels-last}
    x_scale: *x1
    x_zero_point: *x26
    w: {shape: [4,512,1,1], formula: *f207}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3E2AB64E"}
    y_zero_point: *x9
  out: *o1
  expect: {shape: [1,4,1,7], digest: "6261718c6259c12d34186d6be6285886fca4797b1951c0a23abcc73d04b83bc7"}
- id: qlinear_conv/layers/n8-c21to4-in8x5-k7x7-p2x1to1x1-bias-u8u8u8-z94.121.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,1,1,1]}
  inputs:
    x: {shape: [8,21,8,5], formula: *f78, view: channels-last}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [4,21,7,7], formula: *f207, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], formula: *f259}
    y_scale: {shape: [], dtype: float32, bits: "3F52B04F"}
    y_zero_point: *x2
    b: {shape: [4], dtype: int32, formula: {seed: 9, low: 287814, high: 575628}}
  out: *o4
  expect: {shape: [8,4,5,1], digest: cba0bab9feb2617dd2c67f5ba630755589a11130c93246497c5c7b630ce0c735}
- id: qlinear_conv/layers/n8-c64to32-in64-k3-s4-p1-bias-u8s8u8-z0.0.0-w-transposed-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a28
  inputs:
    x: {shape: [8,64,64], formula: *f8}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,64,3], dtype: int8, formula: *f6, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E2D2199"}
    y_zero_point: *x2
    b: {shape: [32], dtype: int32, formula: {seed: 10, low: 150032, high: 300064}}
  out: *o5
  expect: {shape: [8,32,16], digest: "1036f660114b5536d8e0b0e1cf92e6a11ad12a7835ce6a9738cce4f6eb3be1d3", ties: 937 228 1400 203 1420 73 1771 162 2475 203 2534 162 2736 124}
- id: qlinear_conv/layers/c1to16-in13x64-k5x5-bias-s8s8s8-zm128.m3.m23-w-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,13,64], formula: *f34}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,5,5], formula: &f270 {seed: 5, low: -6, high: 0}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w16
    y_scale: {shape: [], dtype: float32, bits: "38935037"}
    y_zero_point: *y56
    b: {shape: [16], dtype: int32, formula: {seed: 8, low: -25, high: 25}}
  expect: {shape: [1,16,9,60], digest: "4605f2de57c32096c3ca989e0e1cb0d0edc5229143a563002207c73998a9b282"}
- id: qlinear_conv/layers/n16-c144to16-in1x3-k1x2-u8u8s8-z0.133.13-per-channel-w-channels-last-y-offset
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [16,144,1,3], formula: *f8}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,144,1,2], formula: *f151, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p18}
    y_scale: {shape: [], dtype: float32, bits: "3F74EFE2"}
    y_zero_point: *y55
  out: *o8
  expect: {shape: [16,16,1,2], digest: "0d46f427bf6afacef63e6813f2a0d60a079bc283d57bb62c9100756fa0b18cee"}
- id: qlinear_conv/layers/n16-g2-c530to62-in1x1-k1x1-s2x1-bias-u8s8u8-z136.2.128-per-channel-zeros-w-transposed-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,1], groups: 2}
  inputs:
    x: {shape: [16,530,1,1], formula: *f64}
    x_scale: *x1
    x_zero_point: *y12
    w: {shape: [62,265,1,1], dtype: int8, formula: *f183, view: transposed}
    w_scale: {shape: [62], dtype: float32, patterns: *p28}
    w_zero_point: {shape: [62], dtype: int8, formula: *f184}
    y_scale: {shape: [], dtype: float32, bits: "3E7430AD"}
    y_zero_point: *x9
    b: {shape: [62], dtype: int32, formula: {seed: 8, low: -44335, high: 44335}}
  out: *o10
  expect: {shape: [16,62,1,1], digest: cb1f501fecff024fe1892408703878f6815e7df7d6d273e44df8c96bd38e45b9}
- id: qlinear_conv/layers/n3-c1to263-in40-k4-p1to0-bias-s8s8s8-zm128.0.24-per-channel-w-channel-slice-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0]}
  inputs:
    x: {shape: [3,1,40], formula: *f70}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [263,1,4], formula: *f71, view: channel-slice}
    w_scale: {shape: [263], dtype: float32, patterns: *p35}
    w_zero_point: {shape: [263], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EA3D1C8"}
    y_zero_point: *x33
    b: {shape: [263], dtype: int32, formula: {seed: 11, low: -11628, high: 11628}}
  out: *o8
  expect: {shape: [3,263,38], digest: "4164ef97f6683556dcb7d85f04dfef13736c6c35d057fef7e16b3a755aaa992b", ties: 2549 26 2609 15 2831 22 3372 31 6309 27 6926 28 7002 24 8148 29 9460 46 9807 22 12366 30 13116 25 15759 17 16167 20 16805 22 17826 31 18149 28 18267 22 18733 35 19181 12 19198 38 19792 18 19981 39 20627 27 22345 32 24573 35 24744 17 25697 13 25973 24 26000 17 26090 34 28087 23 29602 31}
- id: qlinear_conv/layers/n3-c1to68-in8x64-k7x7-s4x4-d2x3-p6x9-bias-s8u8s8-zm128.125.26-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [6,9,6,9], dilations: [2,3]}
  inputs:
    x: {shape: [3,1,8,64], formula: *f34}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [68,1,7,7], dtype: uint8, formula: *f92}
    w_scale: {shape: [68], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [68], dtype: uint8, formula: *f93}
    y_scale: *y16
    y_zero_point: *y105
    b: {shape: [68], dtype: int32, formula: {seed: 8, low: -105, high: 105}}
  expect: {shape: [3,68,2,16], digest: b83954ec356bdca6dbd2678637ccc4729ff594742ece0098390224c5e6888d2e}
- id: qlinear_conv/layers/n16-c1to3-in72x7-k3x3-s2x2-p1x1-s8s8u8-zm128.0.159-x-stepped-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [16,1,72,7], formula: *f143, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,3,3], formula: *f73}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37E7F4E1"}
    y_zero_point: *y21
  out: *o5
  expect: {shape: [16,3,36,4], digest: cb531c419aec17b7ce067d773a29295909bea081f7c0dd72600f084a3b139ea6}
- id: qlinear_conv/layers/g129-c129to387-in4x8x4-k3x3x3-s2x2x2-d2x2x2-p0x0x5to1x1x1-u8u8u8-z128.125.136-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [0,0,5,1,1,1], dilations: [2,2,2], groups: 129}
  inputs:
    x: {shape: [1,129,4,8,4], formula: *f42, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [387,1,3,3,3], formula: *f59, view: channels-last}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "37C91B57"}
    y_zero_point: *y12
  out: *o5
  expect: {shape: [1,387,1,3,3], digest: "2d4babf820a7f88aa1aa0c9e0e7dbbbfaf8c30459f312746dbe6cb3529df00d9"}
- id: qlinear_conv/layers/n16-c1to1-in24x22x1-k1x1x1-u8u8s8-z158.121.0-per-channel-w-channel-slice-x-transposed-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [16,1,24,22,1], formula: {seed: 3, low: 155, high: 161}, view: transposed}
    x_scale: *x1
    x_zero_point: *x45
    w: {shape: [1,1,1,1,1], formula: *f203, view: channel-slice}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], patterns: *p7}
    y_scale: *y4
    y_zero_point: *w2
  expect: {shape: [16,1,24,22,1], digest: "578214265442e8bafa9019c90e06087a3cb487bcebad991e97257465396ae534"}
- id: qlinear_conv/layers/n8-g16-c16to16-in1x32-k3x3-s2x1-p1x1to3x0-s8u8s8-zm128.125.27-per-channel-zeros-x-transposed-y-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,1,3,0], groups: 16}
  inputs:
    x: {shape: [8,16,1,32], formula: *f20, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,3,3], dtype: uint8, formula: *f208}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], dtype: uint8, formula: &f271 {seed: 5, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "3DB283CE"}
    y_zero_point: *y17
  out: *o9
  expect: {shape: [8,16,2,31], digest: d96b07cb26ce995ce975ec81b73ee5350e4d876dfd4561ff086a7798f3dfce2a, ties: 507 84 754 85 4220 7 5218 12 5294 11 5467 87 6152 98 7895 42}
- id: qlinear_conv/layers/g2-c256to6-in136-k5-s3-d3-p6-bias-s8u8u8-zm128.125.108-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3], pads: [6,6], dilations: [3], groups: 2}
  inputs:
    x: {shape: [1,256,136], formula: *f68}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [6,128,5], dtype: uint8, formula: *f162}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, bits: "3EE4CC06"}
    y_zero_point: {shape: [], dtype: uint8, data: "108"}
    b: {shape: [6], dtype: int32, formula: {seed: 6, low: -224903, high: 224903}}
  out: *o5
  expect: {shape: [1,6,46], digest: "5410afbb48e08807abbd40093b7ed78e91e343c984ba8665a5c0788801459c41"}
- id: qlinear_conv/layers/n2-c8to42-in72x31-k1x1-s2x2-s8s8u8-z0.0.121-w-channel-slice-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,8,72,31], formula: *f55}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [42,8,1,1], formula: *f35, view: channel-slice}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37E7E490"}
    y_zero_point: *w7
  out: *o5
  expect: {shape: [2,42,36,16], digest: dedafb95da467715ac02bd40adcc5083757278eabae20e9ad798cc252e3e1518}
- id: qlinear_conv/layers/n16-g2-c2to4-in16x16-k3x3-s2x2-d2x2-p1x1to2x2-bias-u8u8s8-z0.121.m128-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,2,16,16], formula: *f64, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,1,3,3], formula: *f103, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3D4B31FA"}
    y_zero_point: *y3
    b: {shape: [4], dtype: int32, formula: {seed: 8, low: 45624, high: 91248}}
  out: *o5
  expect: {shape: [16,4,8,8], digest: "57db96bcfa9db2f51e880fce87bd42a2e49c9926636406dc88c645bb684e46ed", ties: 96 -3 169 -24 197 84 839 32 1104 9 1845 41 2117 9 2382 -32 3323 72 3336 -39 3544 54 3545 44 3732 53 3814 73}
- id: qlinear_conv/layers/c1to31-in11x48-k5x5-p2x2-bias-u8s8s8-z128.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [1,1,11,48], formula: *f186, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [31,1,5,5], dtype: int8, formula: *f35, view: channels-last}
    w_scale: {shape: [31], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [31], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "39007121"}
    y_zero_point: *y3
    b: {shape: [31], dtype: int32, formula: {seed: 8, low: 38, high: 76}}
  out: *o4
  expect: {shape: [1,31,11,48], digest: ae1870f2f6e540d9c919700b511a9063330136641846311a5c4ff56fea11fcd8}
- id: qlinear_conv/layers/c45to3-in1x141-k3x3-p1x1-bias-s8u8u8-zm128.133.0-w-stepped-x-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,45,1,141], formula: *f32, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,45,3,3], dtype: uint8, formula: &f272 {seed: 5, low: 11, high: 255}, view: stepped}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E1B9BC6"}
    y_zero_point: *y8
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 195214, high: 390428}}
  expect: {shape: [1,3,1,141], digest: "77f677127eca1d3e99413760d6e461b14b334a835bd414e08fbeba432a5215b5"}
- id: qlinear_conv/layers/n3-g9-c9to9-in3x266-k3x3-s2x2-bias-s8s8s8-z0.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a33
  inputs:
    x: {shape: [3,9,3,266], formula: *f13, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,3], formula: *f14, view: channels-last}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "388E2591"}
    y_zero_point: *x3
    b: {shape: [9], dtype: int32, formula: {seed: 10, low: 28, high: 56}}
  out: *o5
  expect: {shape: [3,9,1,132], digest: fb57e32cb5f8a298c9549c3f7f02a1c7b9fefd65beaf582cadf6670a14990a9c, ties: 1030 -6 3351 -6 3377 -6}
- id: qlinear_conv/layers/n9-g9-c9to9-in4-k11-s4-p4to3-bias-u8u8u8-z132.130.128-per-channel-zeros-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4], pads: [4,3], groups: 9}
  inputs:
    x: {shape: [9,9,4], formula: *f65}
    x_scale: *x1
    x_zero_point: *x42
    w: {shape: [9,1,11], formula: *f98, view: channels-last}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], formula: *f97}
    y_scale: {shape: [], dtype: float32, bits: "3D49814F"}
    y_zero_point: *x9
    b: {shape: [9], dtype: int32, formula: {seed: 6, low: -8892, high: 8892}}
  expect: {shape: [9,9,1], digest: "5e046539f35a20cec0ab5843a232fd09b27657c51eeccdf61079bc051e14e5bb", ties: 57 151}
- id: qlinear_conv/layers/n8-g2-c16to2-in1x8x28-k1x1x1-s1x3x1-d2x2x2-p1x5x5to1x1x4-bias-s8s8s8-z15.5.m128-per-channel-zeros-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,3,1], pads: [1,5,5,1,1,4], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [8,16,1,8,28], formula: *f20}
    x_scale: *x1
    x_zero_point: *x17
    w: {shape: [2,8,1,1,1], formula: *f88}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], formula: *f89}
    y_scale: {shape: [], dtype: float32, bits: "3C89992F"}
    y_zero_point: *x3
    b: {shape: [2], dtype: int32, formula: {seed: 7, low: 6414, high: 12828}}
  out: *o10
  expect: {shape: [8,2,3,5,37], digest: edce474adac833bddd840f71b7d8b115fd859f7d8d2dd4c78d3ae5582ca8d0f1, ties: 323 -3 344 -21 1468 -55 1948 125 4186 -39 4729 -25 4745 -120 4782 -91 6395 -70 6446 9 6927 -3 7019 -25 7524 57 7533 -46 8053 -101 8683 36}
- id: qlinear_conv/layers/c32to12-in1x70x7-k7x1x1-s3x3x3-p3x0x0-u8u8u8-z0.133.168
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [3,0,0,3,0,0]}
  inputs:
    x: {shape: [1,32,1,70,7], formula: *f65}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [12,32,7,1,1], formula: *f111}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3E509F7F"}
    y_zero_point: *x25
  expect: {shape: [1,12,1,24,3], digest: ae183c43e5656026674babd24f868430f3b111b4de3805689db4234334149efb}
- id: qlinear_conv/layers/c47to15-in3x8x8-k3x1x3-s3x1x3-bias-u8s8u8-z107.0.0-per-channel-w-channel-slice-x-stepped-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: *a27
  inputs:
    x: {shape: [1,47,3,8,8], formula: *f64, view: stepped}
    x_scale: *x1
    x_zero_point: *x24
    w: {shape: [15,47,3,1,3], dtype: int8, formula: *f33, view: channel-slice}
    w_scale: {shape: [15], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [15], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E96A0E6"}
    y_zero_point: *x2
    b: {shape: [15], dtype: int32, formula: {seed: 8, low: 113834, high: 227668}}
  out: *o10
  expect: {shape: [1,15,1,8,2], digest: c8503d2c99fb05665443eeadfc91b9b89f8dbf491538e424c8537a4b9a8b1d9b, ties: 189 71}
- id: qlinear_conv/layers/n9-c1to47-in10x63-k9x3-s3x3-u8u8s8-z0.125.41-w-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [9,1,10,63], formula: *f78}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [47,1,9,3], formula: *f163, view: channels-last}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3E3656B7"}
    y_zero_point: *y117
  expect: {shape: [9,47,1,21], digest: e029eb2b46bae5050d9f929b806e8682b72735b0992863b43e82338939942e1b, ties: 11 32 1956 95 2775 39 7681 -11}
- id: qlinear_conv/layers/c1to287-in3x146-k3x3-bias-u8u8s8-z0.133.0-per-channel-zeros-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,1,3,146], formula: *f64, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [287,1,3,3], formula: *f272}
    w_scale: {shape: [287], dtype: float32, patterns: {first: "3B87958B", step: "18F9C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [287], formula: *f156}
    y_scale: {shape: [], dtype: float32, bits: "3EA338F6"}
    y_zero_point: *w2
    b: {shape: [287], dtype: int32, formula: {seed: 8, low: -30169, high: 30169}}
  out: *o5
  expect: {shape: [1,287,1,144], digest: "4f920a175506f1eb8546d7266bd5377ead6ed36b9297278a2d8f34608adbfc45", ties: 3264 -20 3676 -15 7823 -17 7870 -21 8343 8 9611 -18 9747 4 12774 24 13301 22 14835 15 15135 13 16274 -5 17518 12 18188 4 19288 -1 24446 19 25779 4 30098 -14 30494 -5 32349 -32 32712 -14 37783 17 38629 -16 39118 -3 39506 20 39861 39 40145 1 40837 15 41011 -9 41104 -1}
- id: qlinear_conv/layers/n8-c1to144-in71-k5-s4-d2-bias-u8u8s8-z113.130.0
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4], dilations: [2]}
  inputs:
    x: {shape: [8,1,71], formula: *f1}
    x_scale: *x1
    x_zero_point: *x52
    w: {shape: [144,1,5], formula: *f200}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3D685C3C"}
    y_zero_point: *w2
    b: {shape: [144], dtype: int32, formula: {seed: 4, low: -12535, high: 12535}}
  out: *o1
  expect: {shape: [8,144,16], digest: "721af04e20444fd6cca4de9da32e83aeb377ccb3baf2d185c66b2faedaee0203", ties: 85 16 576 2 607 43 729 -13 2130 -14 2498 8 3677 -3 4373 9 4935 12 5282 19 5400 -18 7001 6 8064 -6 8821 13 9398 -32 10524 -35 10570 14 10946 65 11033 1 11074 -59 11431 28 11577 -43 12031 28 12302 16 12634 -13 12920 -16 13246 5 13361 -28 13614 12 14881 26 15286 -34 15633 -7 15733 -37 16188 -27 16726 9 17419 -8}
- id: qlinear_conv/layers/n2-g2-c2to2-in77x111-k4x4-s4x4-bias-u8u8u8-z127.121.0-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: &a80 {strides: [4,4], groups: 2}
  inputs:
    x: {shape: [2,2,77,111], formula: {seed: 3, low: 124, high: 130}}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [2,1,4,4], formula: *f203}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], formula: *f110}
    y_scale: {shape: [], dtype: float32, bits: "38F33617"}
    y_zero_point: *x2
    b: {shape: [2], dtype: int32, formula: {seed: 7, low: 52, high: 104}}
  out: *o1
  expect: {shape: [2,2,19,27], digest: "0306a0b24ec5b8acc7f137bb5a74412c25b2f8552fc99cd67a9af5e45345872b"}
- id: qlinear_conv/layers/g33-c33to132-in17x17-k1x2-s2x1-bias-u8s8u8-z159.0.0
  clauses: *c3
  dtypes: [uint8]
  attrs: &a81 {strides: [2,1], groups: 33}
  inputs:
    x: {shape: [1,33,17,17], formula: *f78}
    x_scale: *x1
    x_zero_point: *x14
    w: {shape: [132,1,1,2], dtype: int8, formula: *f79}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DA83770"}
    y_zero_point: *x2
    b: {shape: [132], dtype: int32, formula: {seed: 9, low: 8698, high: 17396}}
  expect: {shape: [1,132,9,16], digest: d61775615572ab955f9abe5cc30eedacc3395740cbbc2f431e87cf750e571784, ties: 263 23 392 6 722 15 1306 27 1389 31 1707 9 2135 12 2508 14 3429 21 3472 15 3768 31 3965 0 4069 13 4580 13 4632 13 6064 14 7863 8 8132 19 10521 19 10955 9 10973 12 12051 24 13234 22 13685 19 14150 20 15540 16 16087 15 16294 16 16562 12 16712 22 17129 25}
- id: qlinear_conv/layers/n3-g4-c12to4-in5x5x5-k5x5x5-s2x1x2-bias-u8u8u8-z125.130.93-per-channel-zeros
  clauses: *c3
  dtypes: [uint8]
  attrs: &a82 {strides: [2,1,2], groups: 4}
  inputs:
    x: {shape: [3,12,5,5,5], formula: *f64}
    x_scale: *x1
    x_zero_point: *w12
    w: {shape: [4,3,5,5,5], formula: *f41}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], formula: *f75}
    y_scale: {shape: [], dtype: float32, bits: "3F26D8C9"}
    y_zero_point: *y106
    b: {shape: [4], dtype: int32, formula: {seed: 8, low: -155101, high: 155101}}
  expect: {shape: [3,4,1,1,1], digest: "9a3c8cb93830bf1bdaf2489283764bf767deed26c70ebf766e5f9b0d13e2e53c"}
- id: qlinear_conv/layers/n2-g144-c144to288-in8x8-k3x3-d4x4-p4x0to3x1-s8s8u8-zm128.0.148-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [4,0,3,1], dilations: [4,4], groups: 144}
  inputs:
    x: {shape: [2,144,8,8], formula: *f70}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [288,1,3,3], formula: *f71, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3CC7ED9B"}
    y_zero_point: &y131 {shape: [], dtype: uint8, data: "148"}
  out: *o5
  expect: {shape: [2,288,7,1], digest: c024ef339b8ecd4c94df8df93d49a204c3c06d89b2ded6f7d3936d8ef5dc960a, ties: 21 145 179 123 296 150 317 154 405 151 418 106 475 133 558 224 1266 63 1396 164 1409 135 1417 138 1479 146 1616 221 1709 181 1791 163 1833 82 1858 194 1933 141 2086 170 2318 186 2330 103 2742 150 2747 98 2810 169 2815 164 2878 170 2912 106 3069 111 3119 65 3127 118 3232 154 3319 162 3380 157 3385 188 3878 177 3949 150 3997 158}
- id: qlinear_conv/layers/n8-g3-c12to12-in5x32-k2x2-d4x2-s8u8s8-zm128.133.0-w-padded-rows-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [4,2], groups: 3}
  inputs:
    x: {shape: [8,12,5,32], formula: *f105, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [12,4,2,2], dtype: uint8, formula: *f227, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3D9A0EBD"}
    y_zero_point: *x2
  expect: {shape: [8,12,1,30], digest: "34457381cd5f43c54cfb6a2a545d1fbb7f5dfba9af266a467f911f73a57b481a", ties: 1090 -64 1523 -101 1680 47 2871 16}
- id: qlinear_conv/layers/c96to64-in1x1x47-k1x1x1-bias-u8u8u8-z0.125.0-w-channel-slice-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,96,1,1,47], formula: *f78, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,96,1,1,1], formula: *f163, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3E5939E4"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: 191000, high: 382000}}
  expect: {shape: [1,64,1,1,47], digest: b81bc4da8e7f3aa4c59c046387287da8fdfa917bbf2b1bf3d04056163f9209d9, ties: 505 91}
- id: qlinear_conv/layers/n3-g9-c9to144-in45-k1-u8s8u8-z119.0.128-per-channel-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a42
  inputs:
    x: {shape: [3,9,45], formula: {seed: 6, low: 116, high: 122}}
    x_scale: *x1
    x_zero_point: *x5
    w: {shape: [144,1,1], dtype: int8, formula: *f14}
    w_scale: {shape: [144], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [144], dtype: int8, patterns: *p2}
    y_scale: *y5
    y_zero_point: *x9
  expect: {shape: [3,144,45], digest: "4ee172e4462b2106c9790c3d601ce190abba4ea9cc164f5ac6872d6fced9d4a4"}
- id: qlinear_conv/layers/n3-g3-c6to192-in8x62-k9x1-p1x2to0x0-bias-s8s8u8-z32.0.0-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,2,0,0], groups: 3}
  inputs:
    x: {shape: [3,6,8,62], formula: {seed: 3, low: 29, high: 35}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y109
    w: {shape: [192,2,9,1], formula: *f55}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "38206837"}
    y_zero_point: *y8
    b: {shape: [192], dtype: int32, formula: *f195}
  expect: {shape: [3,192,1,64], digest: "511b9624c26d3e3d997341aed045e680ade1ca539a16441c5e95207051e8353f"}
- id: qlinear_conv/layers/c4to32-in28x28-k1x1-s3x3-s8u8s8-z0.121.0-w-channels-last-x-offset-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [1,4,28,28], formula: *f10, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,4,1,1], dtype: uint8, formula: *f43, view: channels-last}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: *y22
    y_zero_point: *x2
  out: *o7
  expect: {shape: [1,32,10,10], digest: f317197260c7b89ec843c50b2e8d909f650bde80c5007ca28c7c453c87bc5de7}
- id: qlinear_conv/layers/n3-c8to96-in65x32-k1x1-s4x4-s8s8s8-z0.0.0-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [3,8,65,32], formula: *f45}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [96,8,1,1], formula: *f9}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37D676D3"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [3,96,17,8], digest: f81363db3a83788449d359477260b040d2e749e3922576e7852fe6e3ae7f644c}
- id: qlinear_conv/layers/n3-c32to1-in1x4x64-k3x6x6-s4x4x4-p3x1x4to1x1x0-bias-s8s8s8-zm128.m3.m128-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [3,1,4,1,1,0]}
  inputs:
    x: {shape: [3,32,1,4,64], formula: *f68, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,32,3,6,6], formula: *f233, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f219}
    y_scale: *y4
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: &f273 {seed: 6, low: 4, high: 8}}
  out: *o5
  expect: {shape: [3,1,1,1,16], digest: da3f3dad67b6759ac2748cde301c3b37a62817c61e516ea0f97dd2eca7127d88}
- id: qlinear_conv/layers/n16-g16-c16to128-in9x3-k3x3-s3x3-u8s8u8-z136.0.93-w-padded-rows-x-padded-rows-y-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 16}
  inputs:
    x: {shape: [16,16,9,3], formula: {seed: 1, low: 133, high: 139}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y12
    w: {shape: [128,1,3,3], dtype: int8, formula: *f10, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38124F24"}
    y_zero_point: *y106
  out: *o8
  expect: {shape: [16,128,3,1], digest: "6a8cac163e8b479b50526c88fc66ef25b90675c9c414f78fac2a71ccdbe03fa3"}
- id: qlinear_conv/layers/n17-c144to3-in1-k1-bias-u8u8s8-z0.121.m128-per-channel-zeros-w-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [17,144,1], formula: *f64}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,144,1], formula: *f103, view: stepped}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: *f30}
    y_scale: {shape: [], dtype: float32, bits: "3E971E48"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 235268, high: 470536}}
  expect: {shape: [17,3,1], digest: cf16a691ba3b801771284a1718c097a0020d2e55c1459f3dafa30bf54eb3b691}
- id: qlinear_conv/layers/n16-g9-c9to9-in2x76-k3x3-s2x2-p1x1-u8s8u8-z0.m7.128-per-channel-zeros
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [16,9,2,76], formula: *f101}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,3], dtype: int8, formula: *f193}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], dtype: int8, formula: *f194}
    y_scale: {shape: [], dtype: float32, bits: "3D4D85F8"}
    y_zero_point: *x9
  out: *o1
  expect: {shape: [16,9,1,38], digest: "15409f6869a715b31fe606d7950f934dec6ee2ebf80f3f88acf77a9f79790cd0", ties: 138 155 190 203 201 174 205 194 265 67 460 233 533 214 993 116 1210 148 1482 187 1546 189 2045 76 2253 152 2443 141 2887 195 2949 151 3348 161 3627 183 3665 66 3991 113 4044 162 4463 122 4569 207 4669 185 4763 138 4844 123 4912 172 4930 194}
- id: qlinear_conv/layers/c1to64-in15x130-k7x7-s2x2-p3x3-bias-s8s8s8-zm128.0.25-w-channels-last-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,1,15,130], formula: *f7, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,1,7,7], formula: *f2, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E2EE8EF"}
    y_zero_point: *x11
    b: {shape: [64], dtype: int32, formula: {seed: 4, low: -32284, high: 32284}}
  out: *o1
  expect: {shape: [1,64,8,65], digest: b9ead9a16db069b57b6f6ea0b6940233f5c12f29b98b2edfc4d4409e4b9a8acd, ties: 1273 14 2679 53 5189 60 5357 15 9185 -2 9373 29 9502 73 10917 53 13624 6 13770 14 14374 48 14436 21 14492 37 15839 46 16645 24 19472 30 19590 34 19911 11 20043 0 20914 46 21537 0 23248 -2 24111 37 24671 10 25119 65 25626 1}
- id: qlinear_conv/layers/c128to69-in14x14-k1x2-s4x1-bias-u8u8u8-z158.133.0-per-channel-zeros-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a83 {strides: [4,1]}
  inputs:
    x: {shape: [1,128,14,14], formula: *f99}
    x_scale: *x1
    x_zero_point: *x45
    w: {shape: [69,128,1,2], formula: *f166}
    w_scale: {shape: [69], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [69], formula: *f253}
    y_scale: {shape: [], dtype: float32, bits: "3F051FC4"}
    y_zero_point: *x2
    b: {shape: [69], dtype: int32, formula: {seed: 11, low: 175572, high: 351144}}
  out: *o5
  expect: {shape: [1,69,4,13], digest: "9efa8e969ae3b18878906db2fe6ee466a356bf5a42f9607904cf67df9a88e05e", ties: 1505 2 3094 247}
- id: qlinear_conv/layers/g4-c12to420-in16x16-k1x1-s4x4-u8s8s8-z100.0.m28-per-channel-x-channel-slice-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a21
  inputs:
    x: {shape: [1,12,16,16], formula: &f274 {seed: 5, low: 97, high: 103}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y79
    w: {shape: [420,3,1,1], dtype: int8, formula: *f13}
    w_scale: {shape: [420], dtype: float32, patterns: {first: "3B87958B", step: "11111", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [420], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38405292"}
    y_zero_point: *y86
  out: *o7
  expect: {shape: [1,420,4,4], digest: "82d1165f1bd4faac7c258ec9c00a9587269a6db1ac27630c90c222cc38d7fa7d", ties: 6485 -13 6491 -13 6494 -13}
- id: qlinear_conv/layers/n3-g8-c8to8-in3x3x136-k3x3x3-s3x3x3-bias-u8s8u8-z132.0.0-per-channel-x-padded-rows-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3], groups: 8}
  inputs:
    x: {shape: [3,8,3,3,136], formula: &f275 {seed: 1, low: 129, high: 135}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x42
    w: {shape: [8,1,3,3,3], dtype: int8, formula: *f10}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38E80AC8"}
    y_zero_point: *x2
    b: {shape: [8], dtype: int32, formula: {seed: 5, low: 44, high: 88}}
  out: *o6
  expect: {shape: [3,8,1,1,45], digest: a356593f47afa8f0974e4cfa6a564df6c91713c82545635712b5fecdbc73c671}
- id: qlinear_conv/layers/n2-c3to3-in48x48-k3x3-s2x2-p1x1-bias-s8u8u8-zm128.125.165-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [2,3,48,48], formula: *f25}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,3,3,3], dtype: uint8, formula: *f59}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: uint8, formula: *f60}
    y_scale: *y16
    y_zero_point: &y132 {shape: [], dtype: uint8, data: "165"}
    b: {shape: [3], dtype: int32, formula: {seed: 6, low: -64, high: 64}}
  out: *o1
  expect: {shape: [2,3,24,24], digest: "252217eaabb421d5c8dddb9ef5b2ce47d35bbefff2de26a51d958c0518876cb1"}
- id: qlinear_conv/layers/n16-c2to1-in131x3-k3x3-u8u8u8-z136.125.95-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [16,2,131,3], formula: {seed: 2, low: 133, high: 139}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y12
    w: {shape: [1,2,3,3], formula: *f59, view: channels-last}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3827E4A0"}
    y_zero_point: *y34
  out: *o4
  expect: {shape: [16,1,129,1], digest: fe089f09da98de5d0fc10d41fca3a9160c2af91d6d3b6e8bd0b1ad84e7f88ac2}
- id: qlinear_conv/layers/g16-c16to16-in1x64-k7x7-p3x3-bias-s8s8s8-zm128.0.0-per-channel-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a84 {pads: [3,3,3,3], groups: 16}
  inputs:
    x: {shape: [1,16,1,64], formula: *f7}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,7,7], formula: *f2, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DBAE93A"}
    y_zero_point: *x2
    b: {shape: [16], dtype: int32, formula: {seed: 4, low: -12991, high: 12991}}
  out: *o5
  expect: {shape: [1,16,1,64], digest: e1c421b665ff4a2bb531006c1a9eb4a36d8fef825a2393bc5b9388f86ef8e083, ties: 323 64 423 -25}
- id: qlinear_conv/layers/n16-c320to1-in1x3-k3x3-p1x0-bias-s8s8s8-z0.0.m17-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a77
  inputs:
    x: {shape: [16,320,1,3], formula: *f7}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,320,3,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E1EE969"}
    y_zero_point: {shape: [], data: "-17"}
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: -89303, high: 89303}}
  out: *o5
  expect: {shape: [16,1,1,1], digest: aadb36cb6f8d0e3b416f8164809258573e70d752fe28d96d8a191f5d771a482b}
- id: qlinear_conv/layers/g144-c144to288-in2x4x4-k4x4x4-s2x4x1-p1x1x1-bias-s8s8s8-zm128.0.m128-x-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,4,1], pads: [1,1,1,1,1,1], groups: 144}
  inputs:
    x: {shape: [1,144,2,4,4], formula: *f18, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [288,1,4,4,4], formula: *f55}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "38229C54"}
    y_zero_point: *x3
    b: {shape: [288], dtype: int32, formula: {seed: 7, low: 34, high: 68}}
  expect: {shape: [1,288,1,1,3], digest: ce2cf93460fd81c037242c3670335c923d16a0f79c7501fef48b2904fc1dd72f}
- id: qlinear_conv/layers/n2-c36to64-in1x14x14-k1x1x1-s8u8s8-zm2.130.m38-per-channel-zeros-y-offset-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [2,36,1,14,14], formula: {seed: 5, low: -5, high: 1}}
    x_scale: *x1
    x_zero_point: *x53
    w: {shape: [64,36,1,1,1], dtype: uint8, formula: *f24}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: uint8, formula: *f112}
    y_scale: *y16
    y_zero_point: *x44
  out: *o6
  expect: {shape: [2,64,1,14,14], digest: d5747af1da3ffe2f5dac13cbc522937873250f0b038aa73be468949b2b7d3196}
- id: qlinear_conv/layers/g2-c64to64-in132-k3-s3-bias-s8s8s8-zm18.0.0-w-offset-x-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: *a59
  inputs:
    x: {shape: [1,64,132], formula: *f105, view: transposed}
    x_scale: *x1
    x_zero_point: *x50
    w: {shape: [64,32,3], formula: *f79, view: offset}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D7F36DD"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: -27793, high: 27793}}
  out: *o8
  expect: {shape: [1,64,44], digest: a92f91b5ed6f5bc86e462279f41c26cb3f833cac3d31447a1cf34a96adca1f79, ties: 371 -8 775 -7 1714 19 2640 17}
- id: qlinear_conv/layers/n3-g2-c16to58-in2x109-k3x3-s4x4-p1x1-u8s8u8-z90.5.100
  clauses: *c4
  dtypes: [uint8]
  attrs: *a74
  inputs:
    x: {shape: [3,16,2,109], formula: *f101}
    x_scale: *x1
    x_zero_point: *x38
    w: {shape: [58,8,3,3], dtype: int8, formula: *f87}
    w_scale: *w1
    w_zero_point: *w14
    y_scale: {shape: [], dtype: float32, bits: "3D5A5972"}
    y_zero_point: *y79
  expect: {shape: [3,58,1,28], digest: "13dfd131dcdba0846368765f44aa5c22bd92d76b240d35ef2319b07e20b787e4", ties: 1296 32 1585 52 1818 83 2017 44 3190 149 3220 116 3345 77 3607 102 3885 125 4162 120}
- id: qlinear_conv/layers/n17-c3to29-in1x3-k3x3-s2x2-p1x1-u8s8u8-z128.0.162-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [17,3,1,3], formula: *f129, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [29,3,3,3], dtype: int8, formula: *f73, view: channels-last}
    w_scale: {shape: [29], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [29], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3858A0CB"}
    y_zero_point: *y125
  out: *o5
  expect: {shape: [17,29,1,2], digest: "5666ccfbcc7c02053fc7ad6967d907425f24000976e73db852b8f90948ddfd27"}
- id: qlinear_conv/layers/g8-c8to32-in4x18x71-k1x1x1-s1x5x2-bias-s8s8u8-zm16.0.0-per-channel-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,5,2], groups: 8}
  inputs:
    x: {shape: [1,8,4,18,71], formula: *f68}
    x_scale: *x1
    x_zero_point: *y90
    w: {shape: [32,1,1,1,1], formula: *f69}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E1669E3"}
    y_zero_point: *y8
    b: {shape: [32], dtype: int32, formula: {seed: 6, low: 5566, high: 11132}}
  out: *o10
  expect: {shape: [1,32,4,4,36], digest: "211ecaa6bc4e3850bee10d96e1e5d52cfa00b05809d2c40f57e5d35e1c9f49e8", ties: 598 10 1016 10 4089 7 4130 7 4373 7 4920 10 5841 11 5862 11 6212 11 6226 11 6282 11 6302 11 7637 8 7807 8 7838 8 7942 8 7998 8 9938 13 13006 12 13042 12 13089 12 14204 19 14456 9 14664 9 14717 9 15938 10 16724 15 16740 16 16785 16 16907 15 16982 16 17021 15 17206 15 17858 30 18000 30 18311 30}
- id: qlinear_conv/layers/c4to32-in1x65x39-k2x2x2-s2x2x2-p1x1x1-bias-s8s8u8-z0.0.128-per-channel-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,4,1,65,39], formula: *f14, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,4,2,2,2], formula: *f73}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38BECD6A"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 11, low: -17, high: 17}}
  expect: {shape: [1,32,1,33,20], digest: "6715489005fdcd4a59b77687ef34f774ca59220c03dc4ec3b910e8ed37052a9e"}
- id: qlinear_conv/layers/n8-c32to32-in8x35-k1x1-s4x1-p8x3to0x1-u8s8u8-z117.m7.128-per-channel-zeros-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,1], pads: [8,3,0,1]}
  inputs:
    x: {shape: [8,32,8,35], formula: *f8, view: channels-last}
    x_scale: *x1
    x_zero_point: *y6
    w: {shape: [32,32,1,1], dtype: int8, formula: *f138, view: channel-slice}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], dtype: int8, formula: *f139}
    y_scale: {shape: [], dtype: float32, bits: "3E50B400"}
    y_zero_point: *x9
  out: *o1
  expect: {shape: [8,32,4,39], digest: "9eb54729801446858a8b79180f536382906ddd50c2caea1d3c2128363795c457", ties: 568 146 3859 104 4940 141 5608 132 8095 113 9200 139 12145 116 13543 150 14126 147 14179 131 14971 140 19174 129 22438 122 24421 112 28328 120 29610 115 35369 130 37591 130 38010 132}
- id: qlinear_conv/layers/g9-c9to9-in69x8-k7x7-s2x2-p3x3-bias-s8s8s8-z0.5.0-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 9}
  inputs:
    x: {shape: [1,9,69,8], formula: *f26}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,7,7], formula: *f224}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "387D181D"}
    y_zero_point: *x2
    b: {shape: [9], dtype: int32, formula: {seed: 7, low: -25, high: 25}}
  out: *o1
  expect: {shape: [1,9,35,4], digest: "12ac6243631aa615cdebc8caf113c5b9c968454dec92469ac87b4729ad0b2f12"}
- id: qlinear_conv/layers/n3-g16-c16to16-in2x12-k7x7-p3x3-u8s8u8-z0.0.128-x-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: *a84
  inputs:
    x: {shape: [3,16,2,12], formula: *f78, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,7,7], dtype: int8, formula: *f79}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D1EB32E"}
    y_zero_point: *x9
  expect: {shape: [3,16,2,12], digest: "844ce8ce44df05037e345302bbf8d3cf749ac0e1616e5d9711b0c4329abf4be6", ties: 129 85 555 47 714 97 778 57 1144 105}
- id: qlinear_conv/layers/n17-g48-c48to48-in8x1-k1x1-u8s8u8-z142.0.168-per-channel-x-padded-rows
  clauses: *c1
  dtypes: [uint8]
  attrs: *a40
  inputs:
    x: {shape: [17,48,8,1], formula: *f101, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x30
    w: {shape: [48,1,1,1], dtype: int8, formula: *f102}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D82E73C"}
    y_zero_point: *x25
  out: *o1
  expect: {shape: [17,48,8,1], digest: d6a976543313ddf02f77ca94b6998aca6abd3840dd84f4ba0676cdcf3de0bf84, ties: 202 172 756 174 1203 169 1207 169 1263 164 1363 169 1679 170 1685 186 1807 181 1820 169 1914 177 2216 166 2242 165 2507 154 2552 187 2677 174 2711 168 2893 181 3066 177 3122 166 3656 163 3711 153 4160 165 4333 164 4366 165 5750 161 5868 178 6522 158}
- id: qlinear_conv/layers/c1to29-in32x32-k2x2-p1x1-bias-u8s8u8-z0.0.128-x-offset-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,1,32,32], formula: *f27, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [29,1,2,2], dtype: int8, formula: *f73}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y68
    y_zero_point: *x9
    b: {shape: [29], dtype: int32, formula: {seed: 11, low: -8, high: 8}}
  out: *o4
  expect: {shape: [1,29,33,33], digest: "26d2ee2ac8a2b69e1db5ab8ec10111ae8246e5e89723a7b52006cfae81835956"}
- id: qlinear_conv/layers/c74to64-in1x129x1-k1x1x1-s8s8s8-zm128.0.40-per-channel-w-padded-rows-x-offset-y-channels-last
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,74,1,129,1], formula: *f5, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,74,1,1,1], formula: *f6, view: padded-rows}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EB96CCB"}
    y_zero_point: *x54
  out: *o5
  expect: {shape: [1,64,1,129,1], digest: b621bf283baf57ec04566752e86ab563a568c09d8b2c37a6c37d669004b42646, ties: 488 25 1931 73 2523 65 5157 27 5621 57 7636 108}
- id: qlinear_conv/layers/n16-c16to1-in1x8x8-k3x3x3-s3x3x3-d4x3x2-p4x3x2-s8u8s8-zm28.133.0-per-channel-zeros
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [4,3,2,4,3,2], dilations: [4,3,2]}
  inputs:
    x: {shape: [16,16,1,8,8], formula: *f86}
    x_scale: *x1
    x_zero_point: *x61
    w: {shape: [1,16,3,3,3], dtype: uint8, formula: *f104}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], dtype: uint8, formula: *f202}
    y_scale: {shape: [], dtype: float32, bits: "3DDEB883"}
    y_zero_point: *x2
  expect: {shape: [16,1,1,3,3], digest: "03021c7a213d6dc0bca5efe0529161cae0a61396350cdb7d43c4e5b1f0f8dfb3"}
- id: qlinear_conv/layers/c3to3-in8x192-k3x2-s3x2-p1x0-u8u8u8-z0.133.134-x-channel-slice-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: &a85 {strides: [3,2], pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,3,8,192], formula: *f74, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,3,2], formula: *f124}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "37F46F91"}
    y_zero_point: *x16
  out: *o7
  expect: {shape: [1,3,3,96], digest: fb228fbe3c5a92824213186dbb62e5d323121863fa580e1184df3667068c8fe4}
- id: qlinear_conv/layers/n2-c15to16-in8x13x17-k1x3x1-s1x3x1-s8s8s8-zm128.0.m38-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [1,3,1]}
  inputs:
    x: {shape: [2,15,8,13,17], formula: *f15}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,15,1,3,1], formula: *f10}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "38ABC8B4"}
    y_zero_point: *x44
  out: *o1
  expect: {shape: [2,16,8,4,17], digest: "07f2fe69f7b85eecc58a3299a09d9614fa6d6a03974195c38fae36e5e8ae2778"}
- id: qlinear_conv/layers/g14-c14to14-in8x32-k5x5-s2x2-u8u8u8-z106.121.160-per-channel-zeros-x-offset-y-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], groups: 14}
  inputs:
    x: {shape: [1,14,8,32], formula: *f134, view: offset}
    x_scale: *x1
    x_zero_point: *x29
    w: {shape: [14,1,5,5], formula: *f210}
    w_scale: {shape: [14], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [14], formula: *f211}
    y_scale: *y16
    y_zero_point: *y20
  out: *o6
  expect: {shape: [1,14,2,14], digest: c24a25f5ea07f63158ca734fd4c5de4cabdcd204d0faa4f9fec507c6f05dace8}
- id: qlinear_conv/layers/n16-c4to3-in2x8x16-k2x2x2-s4x4x4-u8s8u8-z97.0.114-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a34
  inputs:
    x: {shape: [16,4,2,8,16], formula: *f101, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x34
    w: {shape: [3,4,2,2,2], dtype: int8, formula: *f102}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D1A7858"}
    y_zero_point: *y31
  out: *o5
  expect: {shape: [16,3,1,2,4], digest: "9fdede45a500f24e949d59526c8d5f2c779a26fac6aef50973674e8e5fcdd68a"}
- id: qlinear_conv/layers/n3-c8to4-in11x64-k3x3-p1x1-bias-u8s8s8-z0.0.26-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [3,8,11,64], formula: *f8, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,8,3,3], dtype: int8, formula: *f6}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DAFA5F2"}
    y_zero_point: &y133 {shape: [], dtype: int8, data: "26"}
    b: {shape: [4], dtype: int32, formula: {seed: 10, low: -42146, high: 42146}}
  expect: {shape: [3,4,11,64], digest: "9868bedc92ba9b2fd63de936267f2104d788a620c88d5ce7289c697a668d7aa2", ties: 91 45 270 97 650 83 866 71 947 25 1298 42 1624 -28 1911 -20 2231 -62 2756 31 2952 70 3210 83 3224 70 3325 66 3590 -4 4804 -15 5157 -29 5649 94 7180 -18 7186 -45 7321 -34 7581 -39 7594 -17 8164 -37 8170 -42 8421 38}
- id: qlinear_conv/layers/n2-c1to32-in136x7-k1x4-s8s8s8-zm31.0.36-w-channels-last-x-stepped-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [2,1,136,7], formula: {seed: 3, low: -34, high: -28}, view: stepped}
    x_scale: *x1
    x_zero_point: *x19
    w: {shape: [32,1,1,4], formula: *f55, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37D069E7"}
    y_zero_point: *y11
  out: *o9
  expect: {shape: [2,32,136,4], digest: "3f6212f5917a9b60103a8296e75057b8d65651d28d6a8aca5324e2b1d8ccf01d"}
- id: qlinear_conv/layers/g4-c8to12-in64x64-k1x1-s3x2-bias-s8s8s8-zm10.0.0-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], groups: 4}
  inputs:
    x: {shape: [1,8,64,64], formula: {seed: 4, low: -13, high: -7}, view: transposed}
    x_scale: *x1
    x_zero_point: *y104
    w: {shape: [12,2,1,1], formula: *f35}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "378769D8"}
    y_zero_point: *x2
    b: {shape: [12], dtype: int32, formula: *f257}
  expect: {shape: [1,12,22,32], digest: "48cf90e1577198508cf5591fc106dc1026b4bee4d47ffb6f9731273e87732532"}
- id: qlinear_conv/layers/n3-g2-c6to6-in262-k8-p3-bias-u8s8u8-z0.0.0-per-channel-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,3], groups: 2}
  inputs:
    x: {shape: [3,6,262], formula: *f53}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,3,8], dtype: int8, formula: *f26}
    w_scale: {shape: [6], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [6], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38CD4DDE"}
    y_zero_point: *x2
    b: {shape: [6], dtype: int32, formula: {seed: 6, low: 42, high: 84}}
  out: *o8
  expect: {shape: [3,6,261], digest: d1abd45b7e02d494c544c1b312606ab33489a166526e224af54f1705f629a067}
- id: qlinear_conv/layers/n3-g16-c16to16-in8x39-k1x1-s1x2-s8s8s8-z0.0.0-per-channel-w-offset-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a73
  inputs:
    x: {shape: [3,16,8,39], formula: *f13, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1,1], formula: *f14, view: offset}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: *y65
    y_zero_point: *x2
  out: *o1
  expect: {shape: [3,16,8,20], digest: "676a66494fd3651b0d3c99479d742efc0d361a017e3f851e501327d4145b2f31"}
- id: qlinear_conv/layers/n16-c192to3-in8x1-k1x1-s8s8s8-zm128.0.14-per-channel-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [16,192,8,1], formula: *f20, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,192,1,1], formula: *f21}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EA15EB6"}
    y_zero_point: *y36
  out: *o4
  expect: {shape: [16,3,8,1], digest: "8ae0be0d48a96b1310c4dc3c51b443cc201693139f418be4e1387ad5a75dd996"}
- id: qlinear_conv/layers/c64to64-in1x31-k3x4-s2x2-p1x2to1x1-bias-u8s8u8-z122.0.128-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a86 {strides: [2,2], pads: [1,2,1,1]}
  inputs:
    x: {shape: [1,64,1,31], formula: *f64}
    x_scale: *x1
    x_zero_point: *y94
    w: {shape: [64,64,3,4], dtype: int8, formula: *f33, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DC74482"}
    y_zero_point: *x9
    b: {shape: [64], dtype: int32, formula: {seed: 8, low: -44482, high: 44482}}
  out: *o1
  expect: {shape: [1,64,1,16], digest: "27325b2034cd6130d4c1851e8cfed840352d3fe25ba9ab7c0046ad2afe6e0cac", ties: 810 71}
- id: qlinear_conv/layers/g2-c16to128-in3x3x96-k3x3x3-s3x3x3-bias-s8s8s8-z0.0.m128-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a52
  inputs:
    x: {shape: [1,16,3,3,96], formula: *f7}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,8,3,3,3], formula: *f2}
    w_scale: {shape: [128], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [128], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E80525E"}
    y_zero_point: *x3
    b: {shape: [128], dtype: int32, formula: {seed: 4, low: 80922, high: 161844}}
  expect: {shape: [1,128,1,1,32], digest: "6a946f6752ba53638870d32ada3eac5264dcfc32bdf2b11e7ba1c9258bd335f0", ties: 114 48 943 2 1953 32 1982 29 2167 -66 2472 -71 2641 7}
- id: qlinear_conv/layers/n9-g2-c6to6-in159-k2-s2-u8s8u8-z0.0.146-x-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a53
  inputs:
    x: {shape: [9,6,159], formula: *f53, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,3,2], dtype: int8, formula: *f26}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37B4F4EF"}
    y_zero_point: *y69
  expect: {shape: [9,6,79], digest: "59f67268e1d220202bbdb984005bc3432e938ef01fafd3818e12f3685ef6cf5c"}
- id: qlinear_conv/layers/g48-c48to48-in3x8x13-k3x3x3-s3x3x3-bias-s8s8s8-zm128.0.m128-w-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,3,8,13], formula: *f91}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,3,3,3], formula: *f14, view: stepped}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "38560178"}
    y_zero_point: *x3
    b: {shape: [48], dtype: int32, formula: {seed: 10, low: 44, high: 88}}
  expect: {shape: [1,48,1,2,4], digest: f497c0d73d736b4670b2292225655b1735d3d934e3d8e03caaf28124154ac44c}
- id: qlinear_conv/layers/c264to4-in39-k6-d2-p1to2-u8u8s8-z128.130.m5-per-channel-zeros-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,2], dilations: [2]}
  inputs:
    x: {shape: [1,264,39], formula: *f8, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [4,264,6], formula: *f217}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], formula: *f254}
    y_scale: {shape: [], dtype: float32, bits: "3F5102BE"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: *o1
  expect: {shape: [1,4,32], digest: "6825f1fd9567f61114d7d320d18e465d6c57289a7fcbae86aee695cc6c72aede"}
- id: qlinear_conv/layers/g16-c16to64-in1x34x8-k5x1x5-s3x3x3-d4x4x4-p8x0x8-bias-u8s8u8-z108.0.0-per-channel-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [8,0,8,8,0,8], dilations: [4,4,4], groups: 16}
  inputs:
    x: {shape: [1,16,1,34,8], formula: *f65, view: stepped}
    x_scale: *x1
    x_zero_point: *x28
    w: {shape: [64,1,5,1,5], dtype: int8, formula: *f69}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CC851AE"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: 8008, high: 16016}}
  expect: {shape: [1,64,1,12,3], digest: cac5957646ceec4ab4743e507173e82d944c8a577fbefc47a5b811ac3f4770ef, ties: 40 51 160 90 417 75 499 92 583 61 632 154 685 124 742 60 921 70 940 127 1013 47 1211 146 1329 109 1405 96 1603 43 1733 65 1915 101 1982 109 2214 191}
- id: qlinear_conv/layers/n17-c1to1-in5x45-k5x5-bias-s8s8s8-zm128.0.0-w-channels-last-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [17,1,5,45], formula: *f68, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,5,5], formula: *f69, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D1F7975"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 6, low: -16379, high: 16379}}
  expect: {shape: [17,1,1,41], digest: b45e6fdeed47f8b495b629f3d6eac4eb4e37d8b521eda8a28abfa7ff0b2e2d95, ties: 91 -21 386 5 485 32}
- id: qlinear_conv/layers/g2-c6to62-in3x5x144-k3x3x3-s4x1x1-d1x2x1-u8u8u8-z102.125.145-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,1,1], dilations: [1,2,1], groups: 2}
  inputs:
    x: {shape: [1,6,3,5,144], formula: *f99, view: channels-last}
    x_scale: *x1
    x_zero_point: *y88
    w: {shape: [62,3,3,3,3], formula: *f100, view: channels-last}
    w_scale: {shape: [62], dtype: float32, patterns: *p28}
    w_zero_point: {shape: [62], formula: *f140}
    y_scale: {shape: [], dtype: float32, bits: "3E9AAE3F"}
    y_zero_point: *y25
  expect: {shape: [1,62,1,1,142], digest: "80600dc64d3c1a38f9aeaed3f81211f48cb70b0b063b5ef7d269fb42201dbf1f", ties: 984 116 1214 173 2126 159 4937 125 7389 159 8321 154}
- id: qlinear_conv/layers/n3-c32to27-in8x2-k5x5-p2x2-u8s8u8-z128.0.99-w-stepped-x-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [3,32,8,2], formula: *f64, view: offset}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [27,32,5,5], dtype: int8, formula: *f33, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DD924A9"}
    y_zero_point: *x48
  out: *o1
  expect: {shape: [3,27,8,2], digest: "47ed18f84426f2834b80702260832427d042f3372c89a23cfac4452baac3f8e1", ties: 1071 78}
- id: qlinear_conv/layers/n2-c29to15-in65x3-k9x1-s3x3-p2x0to3x0-u8s8s8-z131.0.0-per-channel-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,0,3,0]}
  inputs:
    x: {shape: [2,29,65,3], formula: *f8, view: channels-last}
    x_scale: *x1
    x_zero_point: *x39
    w: {shape: [15,29,9,1], dtype: int8, formula: *f6}
    w_scale: {shape: [15], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [15], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E2E3322"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [2,15,21,1], digest: "2f34861c52cc86acfbb55e5ea8b267d15c4c0402a113a5a4724b1333e7a22a02", ties: 105 15}
- id: qlinear_conv/layers/n16-c1to46-in8x32-k9x1-s9x1-p1x3to1x1-s8s8s8-z0.0.m39-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [9,1], pads: [1,3,1,1]}
  inputs:
    x: {shape: [16,1,8,32], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [46,1,9,1], formula: *f102, view: channels-last}
    w_scale: {shape: [46], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [46], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3ECF1768"}
    y_zero_point: *y102
  out: *o4
  expect: {shape: [16,46,1,36], digest: "677abb046396aa770c7e9c5785b1cc84a49fa4e12c8e31a85e18d2965819ee3b", ties: 675 -42 3607 -37 4547 -39 4687 -37 9049 -41 9158 -46 9772 -42 11408 -26 12927 -43 15959 -42 16046 -35 17488 -38 19665 -44 25046 -41 25572 -41}
- id: qlinear_conv/layers/g3-c9to192-in128-k5-s2-d3-p6-s8u8s8-zm128.121.m40-x-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [6,6], dilations: [3], groups: 3}
  inputs:
    x: {shape: [1,9,128], formula: *f143, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [192,3,5], dtype: uint8, formula: *f28}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "3836B3B0"}
    y_zero_point: *y66
  out: *o11
  expect: {shape: [1,192,64], digest: dfcd6ecd4bbb189b3fe1522915b0754d16bec17038957060d3d5cc6c32b18e3b}
- id: qlinear_conv/layers/n3-c37to141-in4x4-k2x2-s2x2-s8u8s8-z0.133.0-per-channel-zeros-w-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [3,37,4,4], formula: *f68}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [141,37,2,2], dtype: uint8, formula: *f111, view: channels-last}
    w_scale: {shape: [141], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [141], dtype: uint8, formula: *f58}
    y_scale: {shape: [], dtype: float32, bits: "3EA3A248"}
    y_zero_point: *x2
  out: *o7
  expect: {shape: [3,141,2,2], digest: a5d17c43b3bc912bea0f04ea17058360408af46eeb3c168b20b3b8155ee86df7}
- id: qlinear_conv/layers/n16-g2-c8to2-in8x8-k3x3-d2x2-p4x4to0x0-bias-u8u8u8-z0.130.109-per-channel-zeros
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [4,4,0,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,8,8,8], formula: *f101}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,4,3,3], formula: *f168}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], formula: *f169}
    y_scale: {shape: [], dtype: float32, bits: "3DAE17C0"}
    y_zero_point: *x12
    b: {shape: [2], dtype: int32, formula: {seed: 5, low: -34060, high: 34060}}
  expect: {shape: [16,2,8,8], digest: "700db3e78b22577bff83f6512ce855667612fac8023f38092f5309c616d4fb5e", ties: 483 110 1078 145 1462 161 1995 154 2010 162}
- id: qlinear_conv/layers/c32to32-in14x14-k3x3-s2x2-p1x1to0x0-u8u8u8-z130.125.133-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a79
  inputs:
    x: {shape: [1,32,14,14], formula: *f99}
    x_scale: *x1
    x_zero_point: *w3
    w: {shape: [32,32,3,3], formula: *f100, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], formula: *f140}
    y_scale: {shape: [], dtype: float32, bits: "3EC8C1C4"}
    y_zero_point: *w4
  out: *o5
  expect: {shape: [1,32,7,7], digest: d4a7291674ef1de7656d0f12185c592971fd5fe9c747ce875822a62dfd4b6d1a, ties: 153 92 313 158}
- id: qlinear_conv/layers/g8-c64to24-in2x8-k7x7-d1x2-p5x5to2x2-bias-u8s8u8-z126.0.0
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [5,5,2,2], dilations: [1,2], groups: 8}
  inputs:
    x: {shape: [1,64,2,8], formula: *f78}
    x_scale: *x1
    x_zero_point: *y113
    w: {shape: [24,8,7,7], dtype: int8, formula: *f79}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D4CD9C3"}
    y_zero_point: *x2
    b: {shape: [24], dtype: int32, formula: {seed: 9, low: 48278, high: 96556}}
  expect: {shape: [1,24,3,3], digest: bdc6c97acfce0b68285b6baa4412c7f708c465de9294649658aeb02619aae034}
- id: qlinear_conv/layers/g144-c144to144-in2x5x1-k3x9x3-p1x4x4to0x0x0-s8s8s8-zm128.0.38
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,4,4,0,0,0], groups: 144}
  inputs:
    x: {shape: [1,144,2,5,1], formula: *f32}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,9,3], formula: *f33}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D29B1C9"}
    y_zero_point: *y118
  expect: {shape: [1,144,1,1,3], digest: fddfde41b5e439d33c880f6d3b82c37a81cc6ed8fb15d1947551d88c0826e053}
- id: qlinear_conv/layers/n8-c1to1-in68x68-k1x9-s3x3-p0x4-bias-s8s8s8-zm128.0.0-per-channel-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: &a87 {strides: [3,3], pads: [0,4,0,4]}
  inputs:
    x: {shape: [8,1,68,68], formula: *f32, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,1,9], formula: *f33}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CBA9407"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 8, low: -10295, high: 10295}}
  expect: {shape: [8,1,23,23], digest: "13363a76f124b7cc7dea293b8c2f6fb89e778ea6b6d9886721d2628f710b0413", ties: 73 39 141 58 176 10 260 30 309 51 330 114 521 35 640 18 708 44 748 54 906 9 1696 64 1773 17 1860 45 1889 24 2531 63 2539 38 2839 43 2843 28 2865 50 2900 93 2927 -2 3376 31 3439 35 3538 24 3547 51 3555 60 3625 59 3646 -13 3670 71 3774 75 3847 37 4042 76 4155 49 4167 28 4177 47}
- id: qlinear_conv/layers/n16-g4-c8to12-in1x2x61-k1x1x1-s2x1x2-u8u8u8-z128.130.106-per-channel-zeros-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a82
  inputs:
    x: {shape: [16,8,1,2,61], formula: *f42}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [12,2,1,1,1], formula: *f77}
    w_scale: {shape: [12], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [12], formula: *f97}
    y_scale: {shape: [], dtype: float32, bits: "385D51B6"}
    y_zero_point: *x29
  expect: {shape: [16,12,1,2,31], digest: "51bcf3a554e1f669a28ef4cfd4d0a602a3190fae9c4f4ffc9e296068ac177cb9"}
- id: qlinear_conv/layers/n5-c3to64-in5x12x12-k3x6x6-d3x3x3-p1x2x2-s8s8s8-zm38.0.21-per-channel-w-offset-x-offset-y-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,2,2,1,2,2], dilations: [3,3,3]}
  inputs:
    x: {shape: [5,3,5,12,12], formula: *f32, view: offset}
    x_scale: *x1
    x_zero_point: *x44
    w: {shape: [64,3,3,6,6], formula: *f33, view: offset}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DBDA890"}
    y_zero_point: &y134 {shape: [], data: "21"}
  out: *o9
  expect: {shape: [5,64,1,1,1], digest: dd2bf8c4aa818fdef44ab4d3b53b25498ef50b164c60f7042964338d30fa2456, ties: 7 23 195 12}
- id: qlinear_conv/layers/g2-c40to74-in1x4x4-k1x3x9-s2x2x2-p0x1x4-s8s8s8-z24.m7.0-per-channel-zeros-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,1,4,0,1,4], groups: 2}
  inputs:
    x: {shape: [1,40,1,4,4], formula: *f70}
    x_scale: *x1
    x_zero_point: *x33
    w: {shape: [74,20,1,3,9], formula: *f133}
    w_scale: {shape: [74], dtype: float32, patterns: *p20}
    w_zero_point: {shape: [74], formula: *f182}
    y_scale: {shape: [], dtype: float32, bits: "3E3B5142"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [1,74,1,2,2], digest: a4dfd510cbd9680188adf7ba89d842dd6617af334be194ad3b3b1d5c6cf72c2f}
- id: qlinear_conv/layers/c33to3-in94x8-k3x3-s2x2-bias-u8s8u8-z155.0.0-w-channels-last-x-channels-last-y-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,33,94,8], formula: *f64, view: channels-last}
    x_scale: *x1
    x_zero_point: *y124
    w: {shape: [3,33,3,3], dtype: int8, formula: *f33, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DCE6A47"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 97044, high: 194088}}
  out: *o8
  expect: {shape: [1,3,46,3], digest: "01a4090eb0aab639bf685fc739687d46a05deb91dce90ec1b3cb587ed93dc704"}
- id: qlinear_conv/layers/g2-c64to82-in62-k5-s2-p2-s8u8s8-zm128.133.0-w-transposed-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [2,2], groups: 2}
  inputs:
    x: {shape: [1,64,62], formula: *f105}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [82,32,5], dtype: uint8, formula: *f227, view: transposed}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3EA4CF8C"}
    y_zero_point: *x2
  out: *o8
  expect: {shape: [1,82,31], digest: "1e3d3ff39479e99e8779d393cb0498633451fb45a629107d6d2dcc175338dd3c", ties: 628 -18 1847 70}
- id: qlinear_conv/layers/c1to1-in4x64x64-k2x2x2-d3x3x3-bias-s8u8s8-zm128.125.m128-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a31
  inputs:
    x: {shape: [1,1,4,64,64], formula: *f7}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,2,2,2], dtype: uint8, formula: *f176, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], dtype: uint8, formula: *f177}
    y_scale: {shape: [], dtype: float32, bits: "3D296436"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: 38298, high: 76596}}
  out: *o5
  expect: {shape: [1,1,1,61,61], digest: "4e04541dae2a2f224d4d708607c2a7db853c6416fbc0e7e8ac603bf80f7e56ee", ties: 291 17 444 -9 720 3 1042 -7 1162 65 1254 35 1571 51 1825 68 1885 39 2007 10 2148 75 2917 32 3104 105 3269 99 3352 5 3354 71 3441 19}
- id: qlinear_conv/layers/n16-g129-c129to129-in1x1x8-k1x1x3-s2x2x2-d2x2x2-p0x0x2-bias-s8s8u8-zm21.0.0-per-channel-w-channels-last-x-transposed-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,0,2,0,0,2], dilations: [2,2,2], groups: 129}
  inputs:
    x: {shape: [16,129,1,1,8], formula: {seed: 1, low: -24, high: -18}, view: transposed}
    x_scale: *x1
    x_zero_point: *y99
    w: {shape: [129,1,1,1,3], formula: *f10, view: channels-last}
    w_scale: {shape: [129], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [129], patterns: *p2}
    y_scale: *y61
    y_zero_point: *y8
    b: {shape: [129], dtype: int32, formula: *f223}
  out: *o5
  expect: {shape: [16,129,1,1,4], digest: "65588ea326d0e7f6f52c4933474702d38f61f74d33219f7145dcdcaecaa12feb", ties: 741 22 4868 67 6934 22 6935 22}
- id: qlinear_conv/layers/n2-c64to64-in8x17-k1x9-s2x2-d2x2-bias-u8u8u8-z0.121.128-per-channel-zeros-w-offset-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a54
  inputs:
    x: {shape: [2,64,8,17], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,64,1,9], formula: *f109, view: offset}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], formula: *f110}
    y_scale: {shape: [], dtype: float32, bits: "3FDBA3BE"}
    y_zero_point: *x9
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: -315970, high: 315970}}
  out: *o7
  expect: {shape: [2,64,4,1], digest: "908d26769dff6ced6dedd93d38be04013a7a96f2939e76e92f9aaa883bd298f0"}
- id: qlinear_conv/layers/c76to3-in16x16-k9x1-p1x4-bias-s8s8u8-zm128.0.0-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [1,76,16,16], formula: *f7}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,76,9,1], formula: *f2, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E69CF1E"}
    y_zero_point: *y8
    b: {shape: [3], dtype: int32, formula: {seed: 4, low: 191010, high: 382020}}
  out: *o4
  expect: {shape: [1,3,10,24], digest: "460a3d61aa5e502c96d58c79eea9abc85728f9236795014d7a672ffc098c0419"}
- id: qlinear_conv/layers/n17-c1to28-in6x28-k7x7-s3x3-p0x0to1x1-u8u8u8-z101.121.127-w-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,0,1,1]}
  inputs:
    x: {shape: [17,1,6,28], formula: {seed: 2, low: 98, high: 104}}
    x_scale: *x1
    x_zero_point: *x15
    w: {shape: [28,1,7,7], formula: *f43, view: stepped}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: &y135 {shape: [], dtype: float32, bits: "3859B6AF"}
    y_zero_point: *y1
  expect: {shape: [17,28,1,8], digest: cc922d7a34c34e8a35ada53b9f319c1c82badc4500abcbc5896ae64b51913a71}
- id: qlinear_conv/layers/n3-g8-c64to128-in1x45-k2x2-s2x2-p1x0to0x0-u8s8u8-z0.0.91-w-channel-slice-y-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,0,0,0], groups: 8}
  inputs:
    x: {shape: [3,64,1,45], formula: *f130}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,8,2,2], dtype: int8, formula: *f55, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "383E4A6F"}
    y_zero_point: *y40
  out: *o9
  expect: {shape: [3,128,1,22], digest: "7e39affb2c38c6a7b0fbf0fdcb2b566bf52ca291d054f8df96eb661dcd7f33b2"}
- id: qlinear_conv/layers/g2-c2to6-in2x72x32-k2x2x2-s2x2x2-bias-s8s8s8-z23.5.m128-w-transposed-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a71
  inputs:
    x: {shape: [1,2,2,72,32], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: &x63 {shape: [], data: "23"}
    w: {shape: [6,1,2,2,2], formula: *f269, view: transposed}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "3C86B6A6"}
    y_zero_point: *x3
    b: {shape: [6], dtype: int32, formula: {seed: 10, low: 15182, high: 30364}}
  out: *o3
  expect: {shape: [1,6,1,36,16], digest: "40db9d31f9394e1e1297a2a3eee858c99207fb36ca9956816426e5c2e897753e", ties: 153 -94 228 46 331 -30 514 24 646 10 655 81 748 23 750 44 787 -3 1159 1 1166 22 1197 42 1222 68 1334 -30 1373 6 1420 35 1606 34 1619 3 1632 -15 1642 -8 1723 -21 1964 57 2016 -11 2316 -42 2397 49 2577 -18 2701 34 2711 -56 2739 45 2754 77 3003 23 3023 30 3056 19 3081 41}
- id: qlinear_conv/layers/n8-c44to1-in1x1-k6x6-s2x1-p5x5to0x0-u8u8s8-z128.125.0-w-offset-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [5,5,0,0]}
  inputs:
    x: {shape: [8,44,1,1], formula: *f8}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [1,44,6,6], formula: *f185, view: offset}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3D48143C"}
    y_zero_point: *w2
  out: *o11
  expect: {shape: [8,1,1,1], data: -54 -128 67 0 -75 47 -7 51}
- id: qlinear_conv/layers/n3-c75to32-in1x71-k1x1-p0x1to1x0-bias-s8u8u8-zm128.130.0-w-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a38
  inputs:
    x: {shape: [3,75,1,71], formula: *f7}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,75,1,1], dtype: uint8, formula: *f200, view: stepped}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3E2DA8D2"}
    y_zero_point: *y8
    b: {shape: [32], dtype: int32, formula: {seed: 4, low: 127744, high: 255488}}
  out: *o1
  expect: {shape: [3,32,2,72], digest: "2b872602c0effb5adbfb41b3b4652f7af92d201c5de8099a0166c911ac50a4e2", ties: 492 140 2375 88 5253 129 5399 98 9544 96 9666 149 13721 86}
- id: qlinear_conv/layers/c3to160-in2x16-k3x11-s4x2-p0x0to8x0-bias-s8s8s8-zm128.0.m128-per-channel-x-channels-last-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,2], pads: [0,0,8,0]}
  inputs:
    x: {shape: [1,3,2,16], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [160,3,3,11], formula: *f6}
    w_scale: {shape: [160], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [160], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E451F9C"}
    y_zero_point: *x3
    b: {shape: [160], dtype: int32, formula: {seed: 10, low: 57036, high: 114072}}
  out: *o6
  expect: {shape: [1,160,2,3], digest: e38aef51d2ef4c0bf3904c0c37e9cd3e8526b5ee73024d7376b96ee44de4e20f}
- id: qlinear_conv/layers/g144-c144to288-in18-k3-s2-d6-bias-s8u8s8-z0.125.0-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2], dilations: [6], groups: 144}
  inputs:
    x: {shape: [1,144,18], formula: *f13}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [288,1,3], dtype: uint8, formula: *f127}
    w_scale: {shape: [288], dtype: float32, patterns: *p24}
    w_zero_point: {shape: [288], dtype: uint8, formula: *f128}
    y_scale: {shape: [], dtype: float32, bits: "389200F7"}
    y_zero_point: *x2
    b: {shape: [288], dtype: int32, formula: {seed: 10, low: -11, high: 11}}
  expect: {shape: [1,288,3], digest: f4d632bfad20bc58d0b2295eb2cee27aa792325d17a3592888ef77e574dc603b}
- id: qlinear_conv/layers/g16-c16to3072-in1-k3-p5to0-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [5,0], groups: 16}
  inputs:
    x: {shape: [1,16,1], formula: *f105, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3072,1,3], formula: *f79, view: channels-last}
    w_scale: {shape: [3072], dtype: float32, patterns: *p30}
    w_zero_point: {shape: [3072], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DAF0FD4"}
    y_zero_point: *x3
    b: {shape: [3072], dtype: int32, formula: {seed: 9, low: 5988, high: 11976}}
  expect: {shape: [1,3072,4], digest: "684e0f331ba0631692d58150a4fccd80cf0395244a4291d1ffb42c5048981fba", ties: 620 -113 621 -113 622 -113 639 -114 1972 -105 1973 -105 1974 -105 2691 -114 2899 -125 3527 -109 4052 -101 4053 -101 4054 -101 4695 -113 6447 -78 8760 -114 8761 -114 8762 -114 8883 -71 9152 -108 9153 -108 9154 -108 9287 -100 9831 -97 10040 -110 10041 -110 10042 -110 10143 -115 11072 -103 11073 -103 11074 -103 11123 -102 11968 -96 11969 -96 11970 -96 12095 -103}
- id: qlinear_conv/layers/n3-g129-c129to258-in3x3-k1x11-s2x2-p0x5-s8s8u8-z0.m3.148-per-channel-zeros-x-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,5,0,5], groups: 129}
  inputs:
    x: {shape: [3,129,3,3], formula: *f86, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [258,1,1,11], formula: *f215}
    w_scale: {shape: [258], dtype: float32, patterns: *p33}
    w_zero_point: {shape: [258], formula: *f161}
    y_scale: {shape: [], dtype: float32, bits: "3CD0D54B"}
    y_zero_point: *y131
  expect: {shape: [3,258,2,2], digest: bf9ed5e63d65d312fc55c83c1a3beb1595cd2b3c1a0324e50242c6d3ef0091f8, ties: 219 152 267 175 298 127 437 155 447 148 673 132 763 226 817 196 859 176 874 66 1128 114 1184 173 1247 140 1298 124 1366 199 1438 60 1699 186 2002 161 2192 81 2233 145 2253 236 2342 180 2451 148 2549 162 2552 91 2594 164 2608 208 2693 237 2712 230 2764 151 2932 132 2955 228 2984 171 3063 129 3089 152}
- id: qlinear_conv/layers/g144-c144to144-in3x3-k3x3-s2x2-p0x0to1x1-bias-u8s8s8-z0.0.m128-per-channel-x-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 144}
  inputs:
    x: {shape: [1,144,3,3], formula: *f74, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [144,1,3,3], dtype: int8, formula: *f13}
    w_scale: {shape: [144], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [144], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "389A7DCF"}
    y_zero_point: *y3
    b: {shape: [144], dtype: int32, formula: *f263}
  out: *o13
  expect: {shape: [1,144,1,1], digest: "0af8730c6f5f89631aee6e2af8d88e3a65d4807527450a2d02be0148c3b2375a"}
- id: qlinear_conv/layers/n9-c37to4-in5x4-k7x7-s2x2-p1x2to1x1-u8s8u8-z138.0.98-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a86
  inputs:
    x: {shape: [9,37,5,4], formula: *f99, view: channels-last}
    x_scale: *x1
    x_zero_point: *y57
    w: {shape: [4,37,7,7], dtype: int8, formula: *f71}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DF9C539"}
    y_zero_point: *x47
  out: *o1
  expect: {shape: [9,4,1,1], digest: b4ab4b01495b1c3265116826aecb38824dc68f74daab4aa9255de300e1b8478f}
- id: qlinear_conv/layers/g144-c144to144-in2x8x3-k2x2x2-s2x2x2-bias-u8u8s8-z0.133.m128-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2,2], groups: 144}
  inputs:
    x: {shape: [1,144,2,8,3], formula: *f74}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [144,1,2,2,2], formula: *f124}
    w_scale: {shape: [144], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [144], formula: *f125}
    y_scale: *y16
    y_zero_point: *y3
    b: {shape: [144], dtype: int32, formula: {seed: 9, low: 84, high: 168}}
  out: *o1
  expect: {shape: [1,144,1,4,1], digest: "94b99231a52bebfdd6ee56e1b20bfa1b878a464877b6d6b2ced6ba9b9501d5d1"}
- id: qlinear_conv/layers/n3-c64to65-in1x2x16-k1x4x1-p0x1x0-s8s8s8-zm128.0.0-per-channel-w-channel-slice-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,1,0,0,1,0]}
  inputs:
    x: {shape: [3,64,1,2,16], formula: *f105}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [65,64,1,4,1], formula: *f79, view: channel-slice}
    w_scale: {shape: [65], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [65], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E8896FB"}
    y_zero_point: *x2
  out: *o8
  expect: {shape: [3,65,1,1,16], digest: "9581fdc2b075ac94e34a6e2bae990a70e784080f0e8662687ff96579697b6fc2", ties: 1438 26 2138 -35}
- id: qlinear_conv/layers/g49-c49to49-in72x3-k1x1-u8u8s8-z88.125.0-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {groups: 49}
  inputs:
    x: {shape: [1,49,72,3], formula: {seed: 2, low: 85, high: 91}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x18
    w: {shape: [49,1,1,1], formula: *f59, view: offset}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: *y4
    y_zero_point: *w2
  out: *o5
  expect: {shape: [1,49,72,3], digest: "1cd7daf0ade86dd2191ab7479d167d05d6c4f61a07db81183e876a82b6d2022e"}
- id: qlinear_conv/layers/c1to38-in13x259-k5x5-s2x2-bias-u8u8u8-z0.121.0-per-channel-zeros
  clauses: *c3
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,1,13,259], formula: *f65}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [38,1,5,5], formula: *f242}
    w_scale: {shape: [38], dtype: float32, patterns: *p22}
    w_zero_point: {shape: [38], formula: *f44}
    y_scale: {shape: [], dtype: float32, bits: "3E8B267B"}
    y_zero_point: *x2
    b: {shape: [38], dtype: int32, formula: {seed: 6, low: 97874, high: 195748}}
  expect: {shape: [1,38,5,128], digest: afb8801937a3370733adb0bc5ae9e39bcc4861be2a16f6c09ccdf5da34c972d3, ties: 2523 93 2695 73 4196 64 4373 36 5905 78 7043 104 7715 164 8025 135 10781 56 10963 194 11360 221 11817 98 11844 72 12149 81 12173 132 12881 59 14283 44 14738 81 15441 80 15555 85 15630 37 15649 60 15803 69 19388 125 19943 148 20033 140 20309 86 20738 109 21377 74 21917 96 22776 46}
- id: qlinear_conv/layers/g144-c144to144-in2x64-k1x1-s4x2-bias-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,2], groups: 144}
  inputs:
    x: {shape: [1,144,2,64], formula: *f34, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,1,1], formula: *f35, view: channels-last}
    w_scale: {shape: [144], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [144], patterns: *p2}
    y_scale: *y5
    y_zero_point: *x2
    b: {shape: [144], dtype: int32, formula: *f73}
  out: *o5
  expect: {shape: [1,144,1,32], digest: ee35307913ba918a1f7bdddb1e31c3882af5b86842f28e7fd24c468b178bc98a}
- id: qlinear_conv/layers/g2-c6to64-in51x51-k2x2-s2x2-bias-u8s8u8-z128.0.120-per-channel
  clauses: *c3
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [1,6,51,51], formula: *f65}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [64,3,2,2], dtype: int8, formula: *f69}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3ED4DA05"}
    y_zero_point: *x49
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: -9104, high: 9104}}
  out: *o1
  expect: {shape: [1,64,25,25], digest: b27f2df06d3a31a4f67a388636564aaa14c9bd8fda6700ed5990d3182d73fe23, ties: 332 119 791 122 1182 120 3586 122 6766 116 8696 123 8790 122 10420 116 11140 110 15128 133 15619 129 17503 125 19484 119 19580 121 19822 112 22047 120 22728 123 23352 120 23774 128 23895 124 25408 120 25721 119 25989 119 28437 110 29562 109 29603 111 30308 123 31278 120 31285 120 32649 123 32808 124 33554 116 34257 129 35765 127 36264 116 36274 120 36552 112 37045 127}
- id: qlinear_conv/layers/n16-g3-c24to12-in2x2x2-k4x4x4-d3x3x3-p4x4x4-bias-u8s8u8-z123.0.0-per-channel-w-stepped-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [4,4,4,4,4,4], dilations: [3,3,3], groups: 3}
  inputs:
    x: {shape: [16,24,2,2,2], formula: *f3, view: transposed}
    x_scale: *x1
    x_zero_point: *y41
    w: {shape: [12,8,4,4,4], dtype: int8, formula: *f21, view: stepped}
    w_scale: {shape: [12], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [12], dtype: int8, patterns: *p2}
    y_scale: *y115
    y_zero_point: *x2
    b: {shape: [12], dtype: int32, formula: &f276 {seed: 7, low: 4, high: 8}}
  expect: {shape: [16,12,1,1,1], digest: "534cde86dfe327ab5c956ccf6ba7b57be72b46950eeba991aa215b179ac416db"}
- id: qlinear_conv/layers/n16-c3to3-in237-k1-s4-u8s8u8-z0.0.128-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [16,3,237], formula: *f51, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,1], dtype: int8, formula: *f9, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y4
    y_zero_point: *x9
  out: *o5
  expect: {shape: [16,3,60], digest: "5776e84bd1aa316914fe2bf00d814d0ca610717e387b00dcedee3f83efd2bc41"}
- id: qlinear_conv/layers/g33-c33to33-in70x1-k5x3-p3x1to3x3-bias-u8u8u8-z0.121.161-per-channel-zeros-w-channel-slice-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,1,3,3], groups: 33}
  inputs:
    x: {shape: [1,33,70,1], formula: *f16}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,5,3], formula: *f255, view: channel-slice}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], formula: &f277 {seed: 3, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3932D041"}
    y_zero_point: *y44
    b: {shape: [33], dtype: int32, formula: {seed: 5, low: -22, high: 22}}
  out: *o2
  expect: {shape: [1,33,72,3], digest: e121159ee8349e6c0993f8511c52027b9cd25cc9b9685851eb689e5ff4bf6f41}
- id: qlinear_conv/layers/n8-g2-c6to6-in1x9x31-k7x1x1-s2x1x2-d6x6x6-p18x0x0-bias-s8s8s8-zm128.0.0-per-channel-w-channel-slice-x-channel-slice-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1,2], pads: [18,0,0,18,0,0], dilations: [6,6,6], groups: 2}
  inputs:
    x: {shape: [8,6,1,9,31], formula: *f70, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [6,3,7,1,1], formula: *f71, view: channel-slice}
    w_scale: {shape: [6], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [6], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D96606E"}
    y_zero_point: *x2
    b: {shape: [6], dtype: int32, formula: {seed: 11, low: -9953, high: 9953}}
  out: *o3
  expect: {shape: [8,6,1,9,16], digest: "0521939790f6c31b8d3bcb9150169de1093d5ee320f58b71e26d30cd9adb6848", ties: 187 37 391 -3 609 -3 642 -13 723 24 1158 -8 1232 -17 2399 19 2744 28 2769 38 3050 16 3072 48 3827 -9 3917 18 3927 51 3943 25 4313 -3 4445 17 4720 -18 4977 -7 4984 12 5075 -7 5096 -1 5182 -3 5374 13 5900 2 6347 -11 6399 -9 6532 14 6712 -13 6828 -2}
- id: qlinear_conv/layers/n3-c64to32-in4-k6-p4to0-bias-s8s8s8-zm128.0.0-per-channel-w-channel-slice-x-stepped-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [4,0]}
  inputs:
    x: {shape: [3,64,4], formula: *f70, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,64,6], formula: *f71, view: channel-slice}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3ECB3E3D"}
    y_zero_point: *x2
    b: {shape: [32], dtype: int32, formula: {seed: 11, low: -74005, high: 74005}}
  out: *o7
  expect: {shape: [3,32,3], digest: "31d44554115515fe5842ab6b39310e6c99426006f2c53aa932be0327f96d5df4"}
- id: qlinear_conv/layers/c64to73-in27x63-k1x1-s1x3-u8u8u8-z102.125.141-per-channel-zeros-x-transposed
  clauses: *c1
  dtypes: [uint8]
  attrs: *a70
  inputs:
    x: {shape: [1,64,27,63], formula: *f3, view: transposed}
    x_scale: *x1
    x_zero_point: *y88
    w: {shape: [73,64,1,1], formula: *f208}
    w_scale: {shape: [73], dtype: float32, patterns: *p20}
    w_zero_point: {shape: [73], formula: *f271}
    y_scale: {shape: [], dtype: float32, bits: "3EE88DDB"}
    y_zero_point: *x43
  expect: {shape: [1,73,27,21], digest: "10aa244735dc5d13cb48aa5e0a807360d6bbebcc019b80deedbe46d75ef87d07", ties: 6473 143 9984 129 10635 130 10678 132 11073 136 11129 164 11239 125 14966 153 16241 136 17616 160 17773 153 18338 150 20302 143 21007 134 25646 104 28166 137 32871 148 35617 135 38948 112 39450 100 41351 111}
- id: qlinear_conv/layers/c1to261-in3x3-k7x7-p3x3-u8s8u8-z0.0.152-w-padded-rows-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [1,1,3,3], formula: *f65, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [261,1,7,7], dtype: int8, formula: *f69, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D352F08"}
    y_zero_point: *x41
  expect: {shape: [1,261,3,3], digest: ebb048f354a78abeb4ddd99045974483c22887652845538c36dda580b53994e7, ties: 128 155 138 127 343 169 1721 119 1818 133 2080 193}
- id: qlinear_conv/layers/n2-g16-c16to432-in13x13-k1x1-s4x4-s8s8s8-zm128.0.m30-y-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a56
  inputs:
    x: {shape: [2,16,13,13], formula: *f91}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [432,1,1,1], formula: *f14}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y4
    y_zero_point: *y42
  out: *o2
  expect: {shape: [2,432,4,4], digest: d5762b03d4767023a61b2156f600afa477414a7fcbac12aac85bc6c4a2d13e50}
- id: qlinear_conv/layers/n16-c1to37-in19x2x21-k7x1x7-d3x4x3-bias-s8s8u8-z0.0.117-w-padded-rows-x-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {dilations: [3,4,3]}
  inputs:
    x: {shape: [16,1,19,2,21], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [37,1,7,1,7], formula: *f10, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "38A781F9"}
    y_zero_point: {shape: [], dtype: uint8, data: "117"}
    b: {shape: [37], dtype: int32, formula: {seed: 5, low: -33, high: 33}}
  out: *o3
  expect: {shape: [16,37,1,2,3], digest: "78436f7a0642d764d4fb4ab854306041a55ae9c33cace1d36f50b4610f653f03"}
- id: qlinear_conv/layers/g3-c9to3-in1914-k3-s2-d3-p3-bias-s8s8s8-zm128.5.m5-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [3,3], dilations: [3], groups: 3}
  inputs:
    x: {shape: [1,9,1914], formula: *f32}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,3,3], formula: *f178}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "3C893F13"}
    y_zero_point: *y60
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: -9917, high: 9917}}
  out: *o7
  expect: {shape: [1,3,957], digest: "92109b68f8841a0d2bffa0bc82a53d0b3bd410962f61f97116d5d882e1876b7c", ties: 128 -92 208 1 324 -50 438 -13 502 -81 559 -114 811 -85 859 2 880 -14 999 -59 1005 -34 1293 -38 1319 11 1781 -97 2181 -67 2624 -48 2653 -79 2867 -37}
- id: qlinear_conv/layers/c132to12-in1x112-k1x9-s3x3-p0x4-bias-u8s8u8-z159.0.0-x-transposed-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a87
  inputs:
    x: {shape: [1,132,1,112], formula: *f78, view: transposed}
    x_scale: *x1
    x_zero_point: *x14
    w: {shape: [12,132,1,9], dtype: int8, formula: *f79}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E584E1F"}
    y_zero_point: *x2
    b: {shape: [12], dtype: int32, formula: {seed: 9, low: 202344, high: 404688}}
  out: *o7
  expect: {shape: [1,12,1,38], digest: eb78ee064532e6f694e10d81e6062ef6b4398923f0e668ea1cbd40562fc1a7d9}
- id: qlinear_conv/layers/g16-c16to16-in13x13-k4x4-s4x4-u8u8s8-z124.130.m30-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a56
  inputs:
    x: {shape: [1,16,13,13], formula: {seed: 0, low: 121, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y128
    w: {shape: [16,1,4,4], formula: *f52, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "383722E8"}
    y_zero_point: {shape: [], dtype: int8, data: "-30"}
  out: *o5
  expect: {shape: [1,16,3,3], digest: "22794c09865967142fd901dff761668dd20da87d76568a6b8d6fd6b7839021cc"}
- id: qlinear_conv/layers/c32to64-in103-k5-s4-p8-bias-s8s8u8-z0.m7.128-per-channel-zeros-w-channels-last-x-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], pads: [8,8]}
  inputs:
    x: {shape: [1,32,103], formula: *f7, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,32,5], formula: *f81, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], formula: *f82}
    y_scale: {shape: [], dtype: float32, bits: "3E298664"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 4, low: -28358, high: 28358}}
  out: *o2
  expect: {shape: [1,64,29], digest: "1a84e3c3df28476613811ebed3631e66cbb7aa0781518a9157e1f4338132d00f", ties: 1369 29 1584 127}
- id: qlinear_conv/layers/g2-c2to2-in67x80-k5x5-s4x4-p0x0to1x1-bias-u8s8u8-z0.0.141-per-channel
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [0,0,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,67,80], formula: *f64}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,5,5], dtype: int8, formula: *f33}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D802A40"}
    y_zero_point: *x43
    b: {shape: [2], dtype: int32, formula: {seed: 8, low: -18618, high: 18618}}
  expect: {shape: [1,2,16,20], digest: ef5ab301c203e290922d42b4f3248c48aa51c9e227547acdb6174a3ae2b15c08, ties: 532 100 537 137 615 174}
- id: qlinear_conv/layers/g3-c9to3-in4x45x3-k3x3x3-d4x4x4-p4x4x4-bias-u8s8u8-z0.0.128-per-channel-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [4,4,4,4,4,4], dilations: [4,4,4], groups: 3}
  inputs:
    x: {shape: [1,9,4,45,3], formula: *f101, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,3,3,3], dtype: int8, formula: *f102}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D105A19"}
    y_zero_point: *x9
    b: {shape: [3], dtype: int32, formula: {seed: 5, low: -11166, high: 11166}}
  out: *o1
  expect: {shape: [1,3,4,45,3], digest: "432a97378c17a616f17907de6b3074e568e7d2f53f5debd01dd47d3e9d772176", ties: 41 134 250 162 432 75 621 103 630 131 690 138 769 106 1601 90}
- id: qlinear_conv/layers/n8-c1to3-in16x16-k7x7-s2x2-p3x3-bias-s8s8s8-z0.0.0-per-channel-w-stepped-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [8,1,16,16], formula: *f20, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,1,7,7], formula: *f21, view: stepped}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D614B2A"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: -17407, high: 17407}}
  out: *o1
  expect: {shape: [8,3,8,8], digest: "385f20b5b409e9cf3f9a33162acc2e1a778429726d0b9934cc55dd858a56f505", ties: 35 21 105 -12 937 25 950 -64}
- id: qlinear_conv/layers/c2to45-in13x13-k7x7-bias-u8u8s8-z154.125.m128-per-channel-x-offset-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,2,13,13], formula: *f99, view: offset}
    x_scale: *x1
    x_zero_point: *x35
    w: {shape: [45,2,7,7], formula: *f100}
    w_scale: {shape: [45], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [45], patterns: *p26}
    y_scale: {shape: [], dtype: float32, bits: "3E9F4428"}
    y_zero_point: *y3
    b: {shape: [45], dtype: int32, formula: {seed: 11, low: 111082, high: 222164}}
  out: *o5
  expect: {shape: [1,45,7,7], digest: e91eee48ec5ebfd4ad2919e656532a675f1299405d95d85f314ad709a73322d9}
- id: qlinear_conv/layers/n3-c38to320-in1x2x13-k1x1x1-s4x4x4-s8u8s8-zm128.125.m28-x-channel-slice-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a34
  inputs:
    x: {shape: [3,38,1,2,13], formula: *f18, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [320,38,1,1,1], dtype: uint8, formula: *f131}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, bits: "387353B5"}
    y_zero_point: *x61
  out: *o5
  expect: {shape: [3,320,1,1,4], digest: aab49794dfa1b54596a33c2c766d6104942bd069e8013e0b82f3bd69a88bb5bf}
- id: qlinear_conv/layers/n3-c261to16-in8x1-k1x2-s3x3-d2x2-p6x6-s8u8s8-zm128.133.0-per-channel-zeros-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [6,6,6,6], dilations: [2,2]}
  inputs:
    x: {shape: [3,261,8,1], formula: *f68, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,261,1,2], dtype: uint8, formula: *f111}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], dtype: uint8, formula: *f58}
    y_scale: {shape: [], dtype: float32, bits: "3F300293"}
    y_zero_point: *x2
  out: *o12
  expect: {shape: [3,16,7,4], digest: e1a094aef6a31514866316a560c48e131e9f89a7e9dafce27032ee38561dee51}
- id: qlinear_conv/layers/n2-c32to13-in67x11-k1x1-bias-u8u8u8-z0.125.128-per-channel-zeros-w-channel-slice-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [2,32,67,11], formula: *f99}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [13,32,1,1], formula: *f100, view: channel-slice}
    w_scale: {shape: [13], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [13], formula: *f140}
    y_scale: {shape: [], dtype: float32, bits: "3E7AF26F"}
    y_zero_point: *x9
    b: {shape: [13], dtype: int32, formula: {seed: 11, low: -54114, high: 54114}}
  out: *o7
  expect: {shape: [2,13,67,11], digest: "1054d4f1f086a056a8d1bcbc6b579c6be37fe8743ad418eddb35ddb4bcbe197e", ties: 37 156 8502 182 8723 225 8930 109 9212 76 10092 126 10747 90 13315 123 14807 119 14980 139 15033 136 16727 121 17538 137 17585 62 18897 51}
- id: qlinear_conv/layers/n2-g2-c6to8-in1x39x64-k1x1x1-s2x2x2-bias-s8u8s8-z0.130.m128-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a71
  inputs:
    x: {shape: [2,6,1,39,64], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,3,1,1,1], dtype: uint8, formula: *f4, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3D2CA027"}
    y_zero_point: *x3
    b: {shape: [8], dtype: int32, formula: {seed: 7, low: 19764, high: 39528}}
  out: *o5
  expect: {shape: [2,8,1,20,32], digest: "762063bdd17aad067dedc86b955c17e257a52a570082195a07a2eae8efa43170", ties: 334 -43 557 -83 596 -58 849 -65 1252 -71 1776 -45 2024 -91 2145 -36 2220 -95 2634 -46 2684 -46 2949 -5 3234 -106 3344 -119 3500 -49 3527 -117 3586 -34 3834 -73 3886 -82 4400 -84 4776 -40 4824 -65 4859 -39 5298 -89 5326 -26 5664 -4 5753 -57 6338 -87 7622 -117 7825 -100 8068 -59 8100 -5 8717 -53 8755 -67 8912 -96 8952 -67 9708 -58 10156 -39 10228 -36}
- id: qlinear_conv/layers/n16-c46to3-in1x5x4-k3x7x1-s4x4x4-p1x1x4to1x1x1-bias-s8s8s8-z0.2.m128
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [1,1,4,1,1,1]}
  inputs:
    x: {shape: [16,46,1,5,4], formula: *f86}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,46,3,7,1], formula: {seed: 2, low: -59, high: 63}}
    w_scale: *w1
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, bits: "3D70420F"}
    y_zero_point: *x3
    b: {shape: [3], dtype: int32, formula: {seed: 5, low: 42798, high: 85596}}
  expect: {shape: [16,3,1,1,3], digest: "4308c9c30088605acabfabc03d62d5006cff27e4ca8068c9eb76855f5c2d6586"}
- id: qlinear_conv/layers/n8-g2-c32to6-in34x3-k3x3-s3x3-u8u8u8-z0.133.153-w-offset-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a55
  inputs:
    x: {shape: [8,32,34,3], formula: *f64}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,16,3,3], formula: *f272, view: offset}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3E0980C2"}
    y_zero_point: *x10
  out: *o4
  expect: {shape: [8,6,11,1], digest: c581cb9cd15df6a3b19919938ea2cc1d459e8a96a9029a78a6463941f79fe6df}
- id: qlinear_conv/layers/n3-g2-c8to64-in65x3-k5x5-s3x2-p1x1to1x2-bias-u8u8u8-z128.121.0-per-channel-zeros-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,2], pads: [1,1,1,2], groups: 2}
  inputs:
    x: {shape: [3,8,65,3], formula: *f3}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [64,4,5,5], formula: *f109, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], formula: *f110}
    y_scale: {shape: [], dtype: float32, bits: "3E7AD09B"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: 80470, high: 160940}}
  expect: {shape: [3,64,21,1], digest: ecd9ea225dd0d8c3a7a65ac8e445b7c04006a00a448972c8eafed7fdcfdf8815, ties: 276 86 841 172 2752 142 3757 154}
- id: qlinear_conv/layers/g16-c16to32-in8x265-k5x1-s5x1-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [5,1], groups: 16}
  inputs:
    x: {shape: [1,16,8,265], formula: *f15}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,1,5,1], formula: *f10}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y98
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: &f278 {seed: 5, low: 14, high: 28}}
  expect: {shape: [1,32,1,265], digest: "5d824e6fd0eb6cd7a0d90f9f43460f7f5f656b94ce9efe37e132682f1fd124fb"}
- id: qlinear_conv/layers/c64to25-in1x137-k2x2-s2x1-p1x1-s8s8s8-z0.0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a29
  inputs:
    x: {shape: [1,64,1,137], formula: *f105, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [25,64,2,2], formula: *f79, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D80FB75"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [1,25,1,138], digest: "527bea9391507a6b240a5b9f08dc6ded449ed8c86f284bd496bd470cc2932514", ties: 176 102 881 -37 1555 28 1564 15 2513 62 2734 -45}
- id: qlinear_conv/layers/c77to4-in4x4x4-k4x4x4-s4x4x4-s8s8s8-z0.0.0-per-channel-x-channel-slice-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: *a34
  inputs:
    x: {shape: [1,77,4,4,4], formula: *f86, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,77,4,4,4], formula: *f102}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E5A07E7"}
    y_zero_point: *x2
  out: *o3
  expect: {shape: [1,4,1,1,1], data: -67 127 -111 -41}
- id: qlinear_conv/layers/n2-c160to192-in1x29-k1x1-s2x2-u8s8u8-z137.0.92-x-offset-y-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [2,160,1,29], formula: *f1, view: offset}
    x_scale: *x1
    x_zero_point: *y87
    w: {shape: [192,160,1,1], dtype: int8, formula: *f2}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DC1B4BC"}
    y_zero_point: *y38
  out: *o12
  expect: {shape: [2,192,1,15], digest: "126f218350571156f2437cacab0475af03fdeb9bbcff59520d504f08d8b19985", ties: 48 120 294 21 396 92 632 117 1604 130 1801 119 3074 84 3467 92 4553 102 4609 67 5588 86}
- id: qlinear_conv/layers/g3-c12to960-in9x9-k3x3-s4x1-d3x1-p0x3-bias-s8u8s8-zm128.130.m128-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,1], pads: [0,3,0,3], dilations: [3,1], groups: 3}
  inputs:
    x: {shape: [1,12,9,9], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [960,4,3,3], dtype: uint8, formula: *f217, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3E038DE0"}
    y_zero_point: *x3
    b: {shape: [960], dtype: int32, formula: {seed: 10, low: 105930, high: 211860}}
  out: *o1
  expect: {shape: [1,960,1,13], digest: ff38c0d9f35cb65445e0081714b9c30f20b0c3e99c41ae267b5b6d5a35344647, ties: 309 -35 367 33 479 -68 1714 -50 3202 -27 4672 1 4713 39 7049 -3 7836 -105 8600 65 12407 11}
- id: qlinear_conv/layers/n3-g144-c144to144-in3-k1-d2-p8to0-bias-s8s8s8-z0.0.m128-per-channel-x-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [8,0], dilations: [2], groups: 144}
  inputs:
    x: {shape: [3,144,3], formula: *f45, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [144,1,1], formula: *f9}
    w_scale: {shape: [144], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [144], patterns: *p2}
    y_scale: *y5
    y_zero_point: *x3
    b: {shape: [144], dtype: int32, formula: *f246}
  expect: {shape: [3,144,11], digest: "63f3186d7bfa0c02f0ceffa4e508ad12e68834475d8f2d08835daa8849c91285"}
- id: qlinear_conv/layers/c23to3-in65x16-k3x4-d4x4-u8s8u8-z111.0.114-per-channel
  clauses: *c4
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [1,23,65,16], formula: *f8}
    x_scale: *x1
    x_zero_point: *y43
    w: {shape: [3,23,3,4], dtype: int8, formula: *f6}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E1274E4"}
    y_zero_point: *y31
  expect: {shape: [1,3,57,4], digest: "2a21ca9cd85dd2e80e7b9dff9d0c5180913970a84c38a4e847bcd2398371d1c3", ties: 298 59 302 55 600 120}
- id: qlinear_conv/layers/n17-c29to288-in3-k1-s3-bias-s8s8u8-z0.0.132-per-channel-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a68
  inputs:
    x: {shape: [17,29,3], formula: *f14}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [288,29,1], formula: *f73}
    w_scale: {shape: [288], dtype: float32, patterns: *p24}
    w_zero_point: {shape: [288], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "390E68BC"}
    y_zero_point: *y63
    b: {shape: [288], dtype: int32, formula: {seed: 11, low: -25, high: 25}}
  out: *o5
  expect: {shape: [17,288,1], digest: "511dd66277bc89cc684687ebb86d2a396cfbe5a9a3448c592a12402b6c714e02"}
- id: qlinear_conv/layers/n3-g48-c48to2064-in1-k1-s8u8s8-zm128.125.m16-per-channel-zeros-w-channels-last-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [3,48,1], formula: *f91}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2064,1,1], dtype: uint8, formula: *f127, view: channels-last}
    w_scale: {shape: [2064], dtype: float32, patterns: {first: "3B87958B", step: "3789", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [2064], dtype: uint8, formula: *f128}
    y_scale: {shape: [], dtype: float32, bits: "3833042E"}
    y_zero_point: *y90
  out: *o9
  expect: {shape: [3,2064,1], digest: da7a530a091d2ea4697a555caa5553d8f390bf0f8d070ffaa98820b8d83b5910}
- id: qlinear_conv/layers/n8-g129-c129to129-in1x13-k3x3-p1x1-bias-u8s8u8-z132.0.0-y-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a39
  inputs:
    x: {shape: [8,129,1,13], formula: *f275}
    x_scale: *x1
    x_zero_point: *x42
    w: {shape: [129,1,3,3], dtype: int8, formula: *f10}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y74
    y_zero_point: *x2
    b: {shape: [129], dtype: int32, formula: *f278}
  out: *o9
  expect: {shape: [8,129,1,13], digest: "56d659f0fd27d7417d70d9b62ff8d5e7be9a8ebeef8207f7cc3e7b6f1fc6cf05"}
- id: qlinear_conv/layers/c256to4-in3x3-k3x3-s2x2-bias-u8s8s8-z0.0.m128-per-channel-w-channels-last-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,256,3,3], formula: *f78, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,256,3,3], dtype: int8, formula: *f79, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F2A0032"}
    y_zero_point: *y3
    b: {shape: [4], dtype: int32, formula: {seed: 9, low: 285154, high: 570308}}
  out: *o12
  expect: {shape: [1,4,1,1], data: -103 -92 -29 127}
- id: qlinear_conv/layers/n3-c1to320-in9x15x13-k4x4x4-d6x6x6-p5x2x4to5x2x3-bias-s8s8s8-z0.0.0-w-channels-last-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [5,2,4,5,2,3], dilations: [6,6,6]}
  inputs:
    x: {shape: [3,1,9,15,13], formula: *f45}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [320,1,4,4,4], formula: *f9, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "380769D8"}
    y_zero_point: *x2
    b: {shape: [320], dtype: int32, formula: {seed: 4, low: -14, high: 14}}
  out: *o6
  expect: {shape: [3,320,1,1,2], digest: ac3d272b4a14c56fb5972c0587cc092b2275f2cc8f0381fa3494d2bb7bdd1e2d}
- id: qlinear_conv/layers/c64to38-in13-k6-s2-d3-p2to1-s8s8u8-z0.0.130-per-channel-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [2,1], dilations: [3]}
  inputs:
    x: {shape: [1,64,13], formula: *f86}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [38,64,6], formula: *f102, view: channels-last}
    w_scale: {shape: [38], dtype: float32, patterns: *p22}
    w_zero_point: {shape: [38], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E165732"}
    y_zero_point: *w5
  out: *o4
  expect: {shape: [1,38,1], digest: "6ea74a7aa0f62f09a9f2bc6106ca497521b979450db2bc2bda9711457b9a2553"}
- id: qlinear_conv/layers/g2-c2to128-in23x23-k3x3-s3x3-p0x0to2x3-bias-u8u8u8-z0.130.0-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,0,2,3], groups: 2}
  inputs:
    x: {shape: [1,2,23,23], formula: *f27}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,1,3,3], formula: &f279 {seed: 8, low: 127, high: 133}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "37FCC340"}
    y_zero_point: *x2
    b: {shape: [128], dtype: int32, formula: {seed: 11, low: 24, high: 48}}
  out: *o7
  expect: {shape: [1,128,8,8], digest: "7e133614d6481a313b5a4cb4e75ce2dc2028dfc7abdbc2a325c23049456a5bca"}
- id: qlinear_conv/layers/n17-c128to28-in1x6-k1x1-p0x1-bias-u8s8u8-z151.0.135-per-channel-w-padded-rows-x-stepped-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a23
  inputs:
    x: {shape: [17,128,1,6], formula: *f3, view: stepped}
    x_scale: *x1
    x_zero_point: *y45
    w: {shape: [28,128,1,1], dtype: int8, formula: *f21, view: padded-rows}
    w_scale: {shape: [28], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [28], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E430213"}
    y_zero_point: *x6
    b: {shape: [28], dtype: int32, formula: {seed: 7, low: -28083, high: 28083}}
  out: *o12
  expect: {shape: [17,28,1,8], digest: "62236f30104ca200ac12942393498b91913636bd16209c0991e5812ce8cf8180", ties: 403 223 489 150 1218 167 1308 146 2082 147 2237 110 2586 144}
- id: qlinear_conv/layers/n16-c1to261-in3-k2-s2-u8u8u8-z128.121.113-per-channel-zeros-w-channels-last-x-channels-last-y-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a49
  inputs:
    x: {shape: [16,1,3], formula: *f36, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [261,1,2], formula: *f136, view: channels-last}
    w_scale: {shape: [261], dtype: float32, patterns: *p35}
    w_zero_point: {shape: [261], formula: *f137}
    y_scale: {shape: [], dtype: float32, bits: "384F67DA"}
    y_zero_point: *x52
  out: *o9
  expect: {shape: [16,261,1], digest: "601c55dc475fd457489b059ee78b035962c668856f93bdf4b35b90030e1f51cb"}
- id: qlinear_conv/layers/c32to64-in1x39-k3x3-p1x1-s8s8s8-z0.0.0-w-transposed-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,32,1,39], formula: *f105, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,32,3,3], formula: *f79, view: transposed}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D5D15AA"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [1,64,1,39], digest: "741c6f1cb00eaeea5fbe70297a98c83c38efb955303ec06271904850ff673d1b", ties: 7 10 342 8 529 73 535 -14 808 -34 1369 76 1934 85 2246 39}
- id: qlinear_conv/layers/n16-g33-c33to264-in4x4-k3x3-d6x6-p4x4to5x5-s8s8s8-zm128.m3.m25-per-channel-zeros-x-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [4,4,5,5], dilations: [6,6], groups: 33}
  inputs:
    x: {shape: [16,33,4,4], formula: *f25, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [264,1,3,3], formula: *f218}
    w_scale: {shape: [264], dtype: float32, patterns: *p35}
    w_zero_point: {shape: [264], formula: *f219}
    y_scale: {shape: [], dtype: float32, bits: "3831E67F"}
    y_zero_point: *y13
  out: *o1
  expect: {shape: [16,264,1,1], digest: d8a3d9b3829819c74c5010118fe52fdb51c1705a1d4098b8d56ea2edd454ec35}
- id: qlinear_conv/layers/g2-c32to6-in2x16x16-k4x4x4-s4x4x4-d2x2x2-p2x2x2to3x3x3-bias-s8s8s8-zm128.2.32-w-channel-slice-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [2,2,2,3,3,3], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,32,2,16,16], formula: *f68, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [6,16,4,4,4], formula: *f260, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, bits: "3E6EE336"}
    y_zero_point: *y109
    b: {shape: [6], dtype: int32, formula: {seed: 6, low: -74956, high: 74956}}
  expect: {shape: [1,6,1,4,4], digest: "5cc685a8bc7616f33fd021b8ab868d7b2dec6d5c4442c45c9c84b0552990bf47"}
- id: qlinear_conv/layers/g4-c8to4-in68x36-k2x2-p2x2to1x0-s8s8s8-zm128.0.m9-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,2,1,0], groups: 4}
  inputs:
    x: {shape: [1,8,68,36], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,2,2,2], formula: *f102, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DAC5FF2"}
    y_zero_point: *y93
  expect: {shape: [1,4,70,37], digest: "003bc289d1399a78a14d3793d39bdf602cd33848ab8c1ea1e6db73431dc2abbf", ties: 1220 -17 1403 -10 1842 -12 3894 -15 4866 -18 5388 -14 5634 -22 7258 3 7347 -15 7442 -8 7993 -14 8556 11 8661 -23 9808 -4 10054 -3}
- id: qlinear_conv/layers/c32to64-in1x16x16-k1x1x1-bias-u8s8u8-z0.0.0-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,32,1,16,16], formula: *f27}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,32,1,1,1], dtype: int8, formula: *f73}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "387E620A"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 11, low: 54, high: 108}}
  out: *o5
  expect: {shape: [1,64,1,16,16], digest: "201a985ac0a63101d61d48f1886ecc451ec9f4420fffd6b29aa115cf42d28729"}
- id: qlinear_conv/layers/n5-g2-c2to6-in257-k4-p1-u8s8u8-z0.0.128-w-padded-rows-x-transposed-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1], groups: 2}
  inputs:
    x: {shape: [5,2,257], formula: *f27, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,1,4], dtype: int8, formula: *f73, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3769F5FD"}
    y_zero_point: *x9
  expect: {shape: [5,6,256], digest: e50ce0c2ad80d346d016242a5aa9b3e00cfac464bcdb0434d0038e612cf6770e}
- id: qlinear_conv/layers/c64to21-in1x224-k1x1-s2x2-p4x0-bias-u8u8u8-z0.130.0-w-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,0,4,0]}
  inputs:
    x: {shape: [1,64,1,224], formula: *f16}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [21,64,1,1], formula: *f172, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y116
    y_zero_point: *x2
    b: {shape: [21], dtype: int32, formula: {seed: 5, low: 26, high: 52}}
  expect: {shape: [1,21,5,112], digest: cd3eab8d9e4bbaca02d262b58a15038d0f1cca05ba79989d02ed8c751f8fd76a}
- id: qlinear_conv/layers/g2-c2to2-in70x70-k3x3-s2x1-p1x3to1x1-u8u8u8-z111.133.128-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,3,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,70,70], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *y43
    w: {shape: [2,1,3,3], formula: *f228, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3D127C08"}
    y_zero_point: *x9
  out: *o5
  expect: {shape: [1,2,35,72], digest: "305792282d723cabe3a1662fbfb39a832fdec418d27a46b6dffed878783ea46a", ties: 27 166 74 155 233 178 322 89 412 181 755 137 977 20 1035 101 1039 92 1557 56 1565 53 1752 64 1797 104 1990 91 2200 85 3160 65 3394 111 3591 172 3621 178 3764 122 3825 143 4221 149 4365 221 4526 148 4634 122 4850 192 4856 188}
- id: qlinear_conv/layers/n16-g16-c16to400-in3x21-k3x3-s5x5-d2x2-p1x0to1x1-bias-u8u8u8-z158.133.0-x-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [5,5], pads: [1,0,1,1], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [16,16,3,21], formula: {seed: 2, low: 155, high: 161}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x45
    w: {shape: [400,1,3,3], formula: *f57}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "37764817"}
    y_zero_point: *x2
    b: {shape: [400], dtype: int32, formula: &f280 {seed: 6, low: 12, high: 24}}
  out: *o1
  expect: {shape: [16,400,1,4], digest: ad66e32c26f5f2fe0bcfa20967374ce9ff6a4c7eeb8936437a636fce06fa71b8}
- id: qlinear_conv/layers/c1to133-in5x134x5-k4x4x4-d4x4x4-p4x4x4-bias-s8u8s8-zm128.130.m128-w-padded-rows-x-transposed-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [4,4,4,4,4,4], dilations: [4,4,4]}
  inputs:
    x: {shape: [1,1,5,134,5], formula: *f20, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [133,1,4,4,4], dtype: uint8, formula: *f4, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3DD5BADC"}
    y_zero_point: *x3
    b: {shape: [133], dtype: int32, formula: {seed: 7, low: 91582, high: 183164}}
  out: *o11
  expect: {shape: [1,133,1,130,1], digest: d7177ed61fb69be3e1832ca1079a155620030e3872fc9154678dc18fb1ea70bd, ties: 1098 -93 3295 -34 4395 -83 4940 5 5414 60 5430 125 6232 88 6756 -36 7505 -4 8697 42 9529 77 10719 1 11239 -39 11925 56 13180 -55 13542 16 15301 -53}
- id: qlinear_conv/layers/n16-c47to1-in1x16-k3x3-p1x1-s8s8u8-zm128.2.90-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [16,47,1,16], formula: *f32, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,47,3,3], formula: *f183}
    w_scale: *w1
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, bits: "3E0E9FD1"}
    y_zero_point: {shape: [], dtype: uint8, data: "90"}
  out: *o5
  expect: {shape: [16,1,1,16], digest: "98a48bf7e4be601bc3b86b5b29af6ae494697a1d8bcc68a195143e85b2880869", ties: 14 78}
- id: qlinear_conv/layers/n8-c3to29-in1x47-k1x11-u8u8u8-z128.130.128-per-channel-zeros-w-channels-last-x-transposed-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [8,3,1,47], formula: *f64, view: transposed}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [29,3,1,11], formula: *f41, view: channels-last}
    w_scale: {shape: [29], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [29], formula: *f75}
    y_scale: {shape: [], dtype: float32, bits: "3E05220F"}
    y_zero_point: *x9
  out: *o11
  expect: {shape: [8,29,1,37], digest: "26490740f343b99e70071ea64c1641c72620c1d5d8a1a840f79ed79d4826e073", ties: 319 202 1121 133 1511 211 1570 79 1825 95 2241 133 2516 230 2576 173 3361 95 3584 135 4300 140 4562 171 4947 246 5315 136 6028 232 6324 122 6497 110 6559 83 7065 173 8364 212 8483 30 8498 125}
- id: qlinear_conv/layers/n8-g144-c144to144-in3x3-k1x1-s3x2-u8s8u8-z128.0.116-x-channel-slice-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,2], groups: 144}
  inputs:
    x: {shape: [8,144,3,3], formula: *f186, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [144,1,1,1], dtype: int8, formula: *f35}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y4
    y_zero_point: *y27
  out: *o7
  expect: {shape: [8,144,1,2], digest: "3ae488d3e1b0345a58ddb391308106615d97a4b214d6ad914a2f0f98e0b22346"}
- id: qlinear_conv/layers/c32to69-in2x96-k2x2-s2x2-bias-s8s8s8-z7.0.m128-per-channel-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,32,2,96], formula: *f20, view: padded-rows}
    x_scale: *x1
    x_zero_point: &x64 {shape: [], data: "7"}
    w: {shape: [69,32,2,2], formula: *f21}
    w_scale: {shape: [69], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [69], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E490E95"}
    y_zero_point: *x3
    b: {shape: [69], dtype: int32, formula: {seed: 7, low: 62348, high: 124696}}
  out: *o5
  expect: {shape: [1,69,1,48], digest: "93064a984a1ec4a4d5ee8b27c56f41f11a82417c6a0c538982aea93f1fcb4b9c", ties: 525 -74 2618 -2}
- id: qlinear_conv/layers/n8-c64to1-in3-k1-s2-s8s8s8-z0.0.0-x-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a49
  inputs:
    x: {shape: [8,64,3], formula: *f70, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,1], formula: *f71}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D173233"}
    y_zero_point: *x2
  out: *o1
  expect: {shape: [8,1,2], digest: a4a5ae491d043b9f047e5c62cedafa4ad93ed7a2f5e64931305578373f69a5dd}
- id: qlinear_conv/layers/n8-c32to3-in79-k3-d2-bias-u8u8s8-z128.130.m128-per-channel-zeros
  clauses: *c3
  dtypes: [uint8]
  attrs: *a60
  inputs:
    x: {shape: [8,32,79], formula: *f8}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [3,32,3], formula: *f217}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: *f254}
    y_scale: {shape: [], dtype: float32, bits: "3E2736A7"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: {seed: 10, low: 105226, high: 210452}}
  expect: {shape: [8,3,75], digest: "29f0b2b3835afcc343dbbac098ec7c905d65f7a2a31b71b34fbc65975a5c9209", ties: 1019 -58 1214 9}
- id: qlinear_conv/layers/g48-c48to48-in3x8x8-k3x3x3-s4x2x1-p0x0x1to0x1x1-bias-s8s8u8-z0.0.0-w-channels-last-x-channels-last-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,2,1], pads: [0,0,1,0,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,3,8,8], formula: *f45, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,3,3,3], formula: *f9, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3860A27E"}
    y_zero_point: *y8
    b: {shape: [48], dtype: int32, formula: {seed: 4, low: 44, high: 88}}
  out: *o8
  expect: {shape: [1,48,1,4,8], digest: e389b2a9e30c024c8fae16b3f3e93eb5838f3438bdf53dcd48dda0a6543f031d}
- id: qlinear_conv/layers/n16-c128to3-in2-k3-s3-p0to1-bias-s8u8u8-z0.125.0-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3], pads: [0,1]}
  inputs:
    x: {shape: [16,128,2], formula: *f105, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,128,3], dtype: uint8, formula: *f163, view: channels-last}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, bits: "3E358908"}
    y_zero_point: *y8
    b: {shape: [3], dtype: int32, formula: {seed: 9, low: 159372, high: 318744}}
  out: *o5
  expect: {shape: [16,3,1], digest: "9fcb3c8aa8e685b73473e793dca9a56bda7920b70c0881028727e4878fb77ff0"}
- id: qlinear_conv/layers/c4to16-in1x64-k6x6-p2x2to3x3-s8s8s8-z0.0.40-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,2,3,3]}
  inputs:
    x: {shape: [1,4,1,64], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,4,6,6], formula: *f6, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D9BC7C5"}
    y_zero_point: *x54
  out: *o5
  expect: {shape: [1,16,1,64], digest: "9d518d093a0dfd9b352ea25f9f9ea0d8eacae42a110cecdbd0825e0405a690f7", ties: 764 102 787 3}
- id: qlinear_conv/layers/g131-c131to131-in6x6-k3x3-s2x2-p0x0to1x1-s8s8s8-z0.0.m21-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 131}
  inputs:
    x: {shape: [1,131,6,6], formula: *f35}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [131,1,3,3], formula: *f13}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37E74EDB"}
    y_zero_point: *y99
  out: *o1
  expect: {shape: [1,131,3,3], digest: d6134fd42b0fa72c519b02c80151bca6b696fe75c4255bdd5d097ec9b1eabcd9}
- id: qlinear_conv/layers/n8-c16to64-in65x2-k2x2-s2x2-bias-u8s8u8-z0.0.0-per-channel-w-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [8,16,65,2], formula: *f130}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,16,2,2], dtype: int8, formula: *f55, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: *y16
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: 78, high: 156}}
  out: *o1
  expect: {shape: [8,64,32,1], digest: "0ec38c6a216f65028b161c5c72d1cff6f1b30c6172c01558cf28e85fc1b7e40f"}
- id: qlinear_conv/layers/n16-c37to32-in1x2x16-k1x3x1-s3x1x2-p0x1x0-bias-s8s8s8-zm128.0.m128-per-channel-w-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1,2], pads: [0,1,0,0,1,0]}
  inputs:
    x: {shape: [16,37,1,2,16], formula: *f86}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,37,1,3,1], formula: *f102, view: offset}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E7C0ED9"}
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: {seed: 5, low: 88212, high: 176424}}
  out: *o1
  expect: {shape: [16,32,1,2,8], digest: "49b6f3ac66646e39b03114cdbe736301b42a981c99b2f1ea24a4b44b03e89bc5", ties: 96 -42 210 -45 774 -86 1523 30 1597 -73 1810 75 3294 -29 3471 27 3734 -102 3977 92 5551 19 6091 -78}
- id: qlinear_conv/layers/g2-c160to2-in1x3x3-k5x5x5-s4x4x4-p2x2x2-bias-s8u8s8-z27.125.m2-per-channel-zeros-w-channels-last-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [2,2,2,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,160,1,3,3], formula: *f105, view: offset}
    x_scale: *x1
    x_zero_point: *y17
    w: {shape: [2,80,5,5,5], dtype: uint8, formula: *f163, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: uint8, formula: *f230}
    y_scale: {shape: [], dtype: float32, bits: "3ED07339"}
    y_zero_point: *x53
    b: {shape: [2], dtype: int32, formula: {seed: 9, low: -389509, high: 389509}}
  out: *o1
  expect: {shape: [1,2,1,1,1], data: -68 -127}
- id: qlinear_conv/layers/c1to64-in2x4x4-k4x3x4-p1x5x5-u8s8u8-z97.0.119-per-channel-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,5,5,1,5,5]}
  inputs:
    x: {shape: [1,1,2,4,4], formula: *f101}
    x_scale: *x1
    x_zero_point: *x34
    w: {shape: [64,1,4,3,4], dtype: int8, formula: *f102, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D090430"}
    y_zero_point: *x5
  out: *o5
  expect: {shape: [1,64,1,12,11], digest: f6960da199a30cc74f2dd87715bea23b459a5164d7acdc46d8710a304fd3e68e, ties: 194 86 1653 155 2160 122 2448 78 2593 107 2725 158 4787 109 5481 152 6250 106 6899 138 7070 156 7164 101 7185 135 7452 212 8132 112 8144 63}
- id: qlinear_conv/layers/n16-c272to3-in1x1-k1x1-bias-s8u8u8-zm128.130.130-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [16,272,1,1], formula: *f68, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,272,1,1], dtype: uint8, formula: *f98, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: uint8, formula: *f97}
    y_scale: {shape: [], dtype: float32, bits: "3E9D8355"}
    y_zero_point: *w5
    b: {shape: [3], dtype: int32, formula: {seed: 6, low: -262035, high: 262035}}
  expect: {shape: [16,3,1,1], digest: "7288edc8d59884a445c3541768c71948c71012fb62b7b32a4569b5d47a24c642"}
- id: qlinear_conv/layers/n3-g2-c2to2-in56x56-k5x5-s2x2-s8s8s8-zm128.5.0-per-channel-zeros-w-channel-slice-x-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [3,2,56,56], formula: *f143, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,5,5], formula: *f144, view: channel-slice}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], formula: *f145}
    y_scale: *y16
    y_zero_point: *x2
  out: *o7
  expect: {shape: [3,2,26,26], digest: "1ae30e73a405d4664cf31d2d905d11050afc9572874630381e24065bfcf19865"}
- id: qlinear_conv/layers/n8-c4to16-in1x45-k5x5-p2x2-bias-s8s8s8-zm128.0.0-per-channel-w-stepped-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [8,4,1,45], formula: *f70, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,4,5,5], formula: *f71, view: stepped}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DFFB7AB"}
    y_zero_point: *x2
    b: {shape: [16], dtype: int32, formula: {seed: 11, low: -23337, high: 23337}}
  out: *o7
  expect: {shape: [8,16,1,45], digest: a3045c01b81cf81b3720de0f3a31b9decf0ceae0a08647aa6c9f223ae84148c3, ties: 1154 -11 1401 -22 2333 -118 2614 -84 2909 14 3295 -11 3503 -5 4131 13 5375 -21 5385 -4 5701 -39}
- id: qlinear_conv/layers/g2-c146to282-in16x16-k1x1-s4x4-bias-s8s8s8-zm128.m3.m20
  clauses: *c3
  dtypes: [int8]
  attrs: *a80
  inputs:
    x: {shape: [1,146,16,16], formula: *f32}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [282,73,1,1], formula: {seed: 5, low: -63, high: 57}}
    w_scale: *w1
    w_zero_point: *w16
    y_scale: {shape: [], dtype: float32, bits: "3DF38FC9"}
    y_zero_point: *y127
    b: {shape: [282], dtype: int32, formula: {seed: 8, low: -43164, high: 43164}}
  expect: {shape: [1,282,4,4], digest: "830bd790e7ff946411f5718e2700156d619f742db21786cce68e53aa92211279", ties: 1098 -42 1565 -36 3823 -13 3911 -52}
- id: qlinear_conv/layers/g2-c16to158-in152-k4-d3-bias-s8s8s8-zm128.0.m128-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {dilations: [3], groups: 2}
  inputs:
    x: {shape: [1,16,152], formula: *f15, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [158,8,4], formula: *f10}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "38647566"}
    y_zero_point: *x3
    b: {shape: [158], dtype: int32, formula: {seed: 5, low: 46, high: 92}}
  out: *o5
  expect: {shape: [1,158,143], digest: "157dc53b840cafb44ae34070a009bd3a8099d9cc81c8e095b207fc53b6fb067f"}
- id: qlinear_conv/layers/n3-c1to1-in65x31-k4x4-d3x6-s8s8s8-zm128.0.0-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {dilations: [3,6]}
  inputs:
    x: {shape: [3,1,65,31], formula: *f15}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,4,4], formula: *f10}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37B51130"}
    y_zero_point: *x2
  expect: {shape: [3,1,56,13], digest: d0f0d54c736d6ebad75d822d225dcf16abb7959313be9608381e6713470b1d69}
- id: qlinear_conv/layers/c3to64-in33x128-k5x1-s4x2-p2x0-s8u8s8-zm128.130.19-per-channel-zeros-w-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,2], pads: [2,0,2,0]}
  inputs:
    x: {shape: [1,3,33,128], formula: *f22}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,3,5,1], dtype: uint8, formula: *f24, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: uint8, formula: *f112}
    y_scale: *y16
    y_zero_point: *y96
  out: *o1
  expect: {shape: [1,64,9,64], digest: "836028dddc12036716afba061a7c7dcb571e1d9549dcc640413fb28f450fb55d"}
- id: qlinear_conv/layers/c1to32-in64x64-k9x1-s2x2-d3x3-bias-s8s8s8-z0.0.m128-per-channel-w-padded-rows-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [3,3]}
  inputs:
    x: {shape: [1,1,64,64], formula: *f14}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,1,9,1], formula: *f73, view: padded-rows}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38B5C4AC"}
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: *f209}
  out: *o5
  expect: {shape: [1,32,20,32], digest: "5dcede44169c658c9f5c85c3f5161f8eec24f74a72028dbb2084848e98a2ead6", ties: 3206 -31 3246 -31 3250 -31 3255 -31 3267 -31 3346 -31 3415 -31 3449 -31 3493 -31 3521 -31 3621 -31 3622 -31 3681 -31 3684 -31 3686 -31 3709 -31 3825 -31}
- id: qlinear_conv/layers/n2-g8-c8to8-in1x128-k5x5-p2x2-u8u8s8-z162.121.0-per-channel-zeros-x-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: &a88 {pads: [2,2,2,2], groups: 8}
  inputs:
    x: {shape: [2,8,1,128], formula: {seed: 1, low: 159, high: 165}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y125
    w: {shape: [8,1,5,5], formula: *f255}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], formula: *f277}
    y_scale: {shape: [], dtype: float32, bits: "3842B759"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [2,8,1,128], digest: ae91cbb42f58c211d2ae62c2c8da257335577c449f2aee5194eefecf6dc1bd31}
- id: qlinear_conv/layers/n16-c1to4-in2x257-k3x3-p1x1-u8u8s8-z108.125.26-w-channels-last-x-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [16,1,2,257], formula: *f65, view: offset}
    x_scale: *x1
    x_zero_point: *x28
    w: {shape: [4,1,3,3], formula: *f162, view: channels-last}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3DF2AB06"}
    y_zero_point: *y133
  out: *o1
  expect: {shape: [16,4,2,257], digest: "94f91846886f9f1da1bb0137e5d8dd49a39a8d0d79a3ff23a11a2739508b996c", ties: 264 15 1608 25 2248 24 3687 20 3961 24 5184 27 5425 16 5631 13 7141 43 9108 15 9279 20 9636 20 10360 26 11101 32 12873 19 12977 15 15688 25 16677 33 17384 37 17787 43 18295 17 19772 19 20886 40 20888 28 21347 27 22008 2 23913 10 27373 23 28855 10 30219 27 30462 8 30785 36 31203 26 31233 28 31641 35 31873 36 32875 22}
- id: qlinear_conv/layers/g2-c4to256-in5x69-k5x5-d1x2-s8s8s8-z0.0.21-per-channel-w-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [1,4,5,69], formula: *f5}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [256,2,5,5], formula: *f6, view: offset}
    w_scale: {shape: [256], dtype: float32, patterns: *p33}
    w_zero_point: {shape: [256], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DE03F57"}
    y_zero_point: *y134
  expect: {shape: [1,256,1,61], digest: d22472ab74406e1b47c285bb05119f747ef69172de6935effc37e3f7eb72a0f6, ties: 784 16 1258 36 1682 48 1974 -49 1990 20 2543 46 2895 106 3260 27 3653 -10 4309 13 5043 52 5135 -1 5665 26 6791 13 6867 29 7053 -25 7894 23 8042 29 8658 21 8967 21 9160 61 9182 53 9631 63 10283 3 10440 17 11506 40 11706 -33 11813 -26 11877 4 11961 -26 13171 9 13305 -56 13369 31 13589 -15 14087 57 14321 118 14370 37 15160 15 15289 57 15593 28}
- id: qlinear_conv/layers/c132to32-in32-k4-d2-p7-u8u8s8-z121.133.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [7,7], dilations: [2]}
  inputs:
    x: {shape: [1,132,32], formula: *f65, view: channels-last}
    x_scale: *x1
    x_zero_point: *w6
    w: {shape: [32,132,4], formula: *f111, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], formula: *f58}
    y_scale: {shape: [], dtype: float32, bits: "3F09293A"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [1,32,40], digest: "97c55cb629a6290c69b79c5efb016a46b063a4b23ba12ecaaea62a59d7d1e970", ties: 76 -31}
- id: qlinear_conv/layers/c8to3-in40x40-k3x3-p1x1-u8s8u8-z0.0.128-per-channel-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,8,40,40], formula: *f101}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,8,3,3], dtype: int8, formula: *f102, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E0A5549"}
    y_zero_point: *x9
  out: *o5
  expect: {shape: [1,3,40,40], digest: "6a49575beef187c20af96020cac9d570f6a33275a4bc55c87254360fafe98a37", ties: 134 129 1114 126 1704 101 2030 104 3198 81}
- id: qlinear_conv/layers/n3-c1to3-in29x29-k5x5-p2x2-u8u8u8-z101.130.134-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [3,1,29,29], formula: {seed: 0, low: 98, high: 104}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x15
    w: {shape: [3,1,5,5], formula: *f52}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: *f189}
    y_scale: {shape: [], dtype: float32, bits: "38DBB852"}
    y_zero_point: *x16
  out: *o4
  expect: {shape: [3,3,29,29], digest: "79b4f5bd047768d158f57fe0286b347ffbe8b4c8c69aa9ed58b6dbd090efde5f", ties: 123 35 210 35 2717 232 3084 35 3237 232 5696 232}
- id: qlinear_conv/layers/n3-g2-c2to2-in2x75-k7x7-p3x3-s8u8s8-zm7.130.m35-w-stepped-x-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [3,3,3,3], groups: 2}
  inputs:
    x: {shape: [3,2,2,75], formula: *f231, view: channels-last}
    x_scale: *x1
    x_zero_point: *w15
    w: {shape: [2,1,7,7], dtype: uint8, formula: *f24, view: stepped}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "383C6DAF"}
    y_zero_point: *x21
  out: *o7
  expect: {shape: [3,2,2,75], digest: "7096a1a9a44bb749c5d4519c0112b59a54ec9ed66099d830590c011512f50b4d"}
- id: qlinear_conv/layers/n17-g2-c64to522-in1x1-k1x1-s8s8s8-z0.0.0-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [17,64,1,1], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [522,32,1,1], formula: *f10}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y135
    y_zero_point: *x2
  expect: {shape: [17,522,1,1], digest: "299e7bfb61f473f84ef0926be551cab943d5f1f7951ed7ea042e7f06fe8f7e79"}
- id: qlinear_conv/layers/c4to47-in69x69-k1x9-s3x3-p0x4-bias-u8u8u8-z0.133.128-per-channel-zeros-w-transposed-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a87
  inputs:
    x: {shape: [1,4,69,69], formula: *f29, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [47,4,1,9], formula: *f17, view: transposed}
    w_scale: {shape: [47], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [47], formula: *f156}
    y_scale: *y16
    y_zero_point: *x9
    b: {shape: [47], dtype: int32, formula: {seed: 8, low: -182, high: 182}}
  out: *o5
  expect: {shape: [1,47,23,23], digest: "65ac519cefbe99b1764bda6d783bf2817e4e6686520fc691b2d3d827c7c5e356"}
- id: qlinear_conv/layers/n2-g2-c8to82-in5x48-k3x11-d2x2-s8u8u8-z0.133.103-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: &a89 {dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [2,8,5,48], formula: *f32, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [82,4,3,11], dtype: uint8, formula: *f272}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E161608"}
    y_zero_point: &y136 {shape: [], dtype: uint8, data: "103"}
  out: *o5
  expect: {shape: [2,82,1,28], digest: a344f5b2eb20a59ff708852f0c6c429e2b8592adf372b4fc3496e52899d78caa, ties: 309 111 1142 80 2011 69 3528 149}
- id: qlinear_conv/layers/c8to1-in8x112-k5x5-p0x0to1x1-bias-s8s8s8-z0.0.m128-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a58
  inputs:
    x: {shape: [1,8,8,112], formula: *f105}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,8,5,5], formula: *f79}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DA1C11C"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: 75148, high: 150296}}
  expect: {shape: [1,1,5,109], digest: "1c8b36123d78e2b538dd07473a1db97753c6e163bab8b5b808cde43aa55e7214", ties: 304 -58 458 -24}
- id: qlinear_conv/layers/c4to262-in169x9-k1x1-s4x4-u8u8u8-z102.121.139-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [1,4,169,9], formula: {seed: 7, low: 99, high: 105}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y88
    w: {shape: [262,4,1,1], formula: *f28}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "379562B7"}
    y_zero_point: *x26
  out: *o1
  expect: {shape: [1,262,43,3], digest: "202055017b389f080ddf372895cab29e3ba749b6966b14c4b87c715d1c8c661c"}
- id: qlinear_conv/layers/n16-g16-c16to16-in8x6-k2x2-s2x2-s8s8u8-zm128.0.128-w-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a48
  inputs:
    x: {shape: [16,16,8,6], formula: *f32}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,2,2], formula: *f33, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3CDA3D77"}
    y_zero_point: *y2
  expect: {shape: [16,16,4,3], digest: "94fe000cbd04eb1768f1d897c4cb57487f3a888c76c24ded154e1bc99a379bbe", ties: 592 170 627 127 937 71 964 119 1004 130 1134 49 1249 115 1410 139 1688 160 2056 64 2883 113}
- id: qlinear_conv/layers/g48-c48to192-in65x2-k1x1-bias-u8s8s8-z100.0.m128-per-channel-w-channel-slice-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a40
  inputs:
    x: {shape: [1,48,65,2], formula: *f274, view: channels-last}
    x_scale: *x1
    x_zero_point: *y79
    w: {shape: [192,1,1,1], dtype: int8, formula: *f13, view: channel-slice}
    w_scale: {shape: [192], dtype: float32, patterns: *p27}
    w_zero_point: {shape: [192], dtype: int8, patterns: *p2}
    y_scale: &y137 {shape: [], dtype: float32, bits: "382FB2BE"}
    y_zero_point: *y3
    b: {shape: [192], dtype: int32, formula: *f268}
  out: *o5
  expect: {shape: [1,192,65,2], digest: "78215a790fe53f5d480f007ddb0d75adada271ce9896ce85b46b1c238c6ccb6e"}
- id: qlinear_conv/layers/n16-c3to32-in128-k2-s2-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a49
  inputs:
    x: {shape: [16,3,128], formula: *f158}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,3,2], formula: *f9}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37A54496"}
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: *f239}
  expect: {shape: [16,32,64], digest: "648e4a1d45e09ad9865a78bc2c52cdcf4789ae16229d3e7c8bac96f8dea90286"}
- id: qlinear_conv/layers/c31to32-in528-k4-s4-p4to5-bias-s8s8s8-zm128.0.m128-w-channel-slice-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], pads: [4,5]}
  inputs:
    x: {shape: [1,31,528], formula: *f7, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,31,4], formula: *f2, view: channel-slice}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DF7B112"}
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: {seed: 4, low: 104396, high: 208792}}
  out: *o5
  expect: {shape: [1,32,134], digest: "3d159683a035b14cd3e962a3eb8e236b82044519245d4e3ba6f70c3372d1e383", ties: 1708 29 1841 26 1865 63 2359 26 2611 -16 2751 -22 3851 -47 4028 21 4033 1 4194 15}
- id: qlinear_conv/layers/c4to320-in2-k10-s2-p4to5-bias-s8s8s8-zm128.5.m128-per-channel-w-channels-last-x-channel-slice-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [4,5]}
  inputs:
    x: {shape: [1,4,2], formula: *f91, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [320,4,10], formula: *f197, view: channels-last}
    w_scale: {shape: [320], dtype: float32, patterns: *p23}
    w_zero_point: {shape: [320], patterns: *p29}
    y_scale: {shape: [], dtype: float32, bits: "388A413D"}
    y_zero_point: *x3
    b: {shape: [320], dtype: int32, formula: {seed: 10, low: 22, high: 44}}
  out: *o5
  expect: {shape: [1,320,1], digest: "3e3ec3f2212d972fd52d2617a5dec5b2f37a365156d39cb8d26c5677795c37a0"}
- id: qlinear_conv/layers/g144-c144to144-in35x1-k3x3-p1x1-s8s8s8-zm128.0.0-per-channel-x-transposed-y-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: *a47
  inputs:
    x: {shape: [1,144,35,1], formula: *f5, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,3], formula: *f6}
    w_scale: {shape: [144], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [144], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D3A2B3F"}
    y_zero_point: *x2
  out: *o7
  expect: {shape: [1,144,35,1], digest: "03f2ab269a6c7ee210c3144c4bf45e28ba4d6accf3a906abb351f40e0aba5e19", ties: 155 -33 384 39 452 9 624 -86 786 -10 805 12 864 -36 921 -51 969 -7 1267 6 1294 -29 1315 12 1342 -116 1790 29 1867 6 2745 86 2796 -18 2847 -14 3232 -29 3490 34 3520 -1 3552 28 3685 -14 3843 -51 4317 9 4477 -51 4569 -25}
- id: qlinear_conv/layers/c263to1-in1x61-k1x1-s4x4-bias-u8u8s8-z104.121.m128-per-channel-zeros-w-offset-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [1,263,1,61], formula: *f64}
    x_scale: *x1
    x_zero_point: *y7
    w: {shape: [1,263,1,1], formula: *f103, view: offset}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f30}
    y_scale: {shape: [], dtype: float32, bits: "3E162B28"}
    y_zero_point: *y3
    b: {shape: [1], dtype: int32, formula: {seed: 8, low: 151296, high: 302592}}
  out: *o11
  expect: {shape: [1,1,1,16], digest: "542c61c3cc2542cd2f1db7bd4da6fe88a62efe7fc446b3c50d6a412273503ec5"}
- id: qlinear_conv/layers/n17-c9to32-in1x1-k7x7-p3x3-bias-u8u8u8-z108.133.128-per-channel-zeros-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [17,9,1,1], formula: *f78}
    x_scale: *x1
    x_zero_point: *x28
    w: {shape: [32,9,7,7], formula: *f227, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], formula: *f125}
    y_scale: {shape: [], dtype: float32, bits: "3DCBB356"}
    y_zero_point: *x9
    b: {shape: [32], dtype: int32, formula: {seed: 9, low: -16649, high: 16649}}
  expect: {shape: [17,32,1,1], digest: "8599d1e8bfa5ab80b4d945b279976a408f0f09ffc5f3b16936e7e13470400a33"}
- id: qlinear_conv/layers/n8-c1to47-in8x128-k1x4-s3x3-d4x4-p0x6-u8u8u8-z0.130.128-w-channels-last-x-channel-slice-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,6,0,6], dilations: [4,4]}
  inputs:
    x: {shape: [8,1,8,128], formula: *f74, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [47,1,1,4], formula: *f24, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y39
    y_zero_point: *x9
  out: *o5
  expect: {shape: [8,47,3,43], digest: "78284569a364cfd9875d9e7b18daa0979d21db6d5c854b7b9d0d94a59a04e782"}
- id: qlinear_conv/layers/c29to31-in19x26-k3x3-s2x2-p1x1-bias-u8u8u8-z115.130.0-per-channel-zeros-x-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,29,19,26], formula: *f78, view: offset}
    x_scale: *x1
    x_zero_point: *x62
    w: {shape: [31,29,3,3], formula: *f95}
    w_scale: {shape: [31], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [31], formula: *f112}
    y_scale: {shape: [], dtype: float32, bits: "3EF95167"}
    y_zero_point: *x2
    b: {shape: [31], dtype: int32, formula: {seed: 9, low: 165270, high: 330540}}
  expect: {shape: [1,31,10,13], digest: "674635c9e98f4fa1c29261f92584188b5cdf21f602c746bd0602156573139484"}
- id: qlinear_conv/layers/c32to260-in2x1x79-k1x1x1-s2x1x2-s8s8u8-z0.0.109-w-channel-slice-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1,2]}
  inputs:
    x: {shape: [1,32,2,1,79], formula: *f13}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [260,32,1,1,1], formula: *f14, view: channel-slice}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "387D9151"}
    y_zero_point: {shape: [], dtype: uint8, data: "109"}
  out: *o7
  expect: {shape: [1,260,1,1,40], digest: "23a7ba102e77849bec3d54d2a12820448752b04a075ead745b9523ef4af91845"}
- id: qlinear_conv/layers/n16-c31to3-in1x19-k1x10-s7x3-bias-s8s8s8-z0.5.0-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [7,3]}
  inputs:
    x: {shape: [16,31,1,19], formula: *f70, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,31,1,10], formula: *f192, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: *f145}
    y_scale: {shape: [], dtype: float32, bits: "3E0FA64F"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: -43190, high: 43190}}
  expect: {shape: [16,3,1,4], digest: e640039985f39b5f9c4dd85aaa3baa548d9eeb5fb115b5c38b2ede7e2736ee53}
- id: qlinear_conv/layers/g3-c399to9-in2x32-k1x1-u8u8u8-z0.121.141-per-channel-zeros-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a69
  inputs:
    x: {shape: [1,399,2,32], formula: *f8, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,133,1,1], formula: *f256}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], formula: *f211}
    y_scale: {shape: [], dtype: float32, bits: "3EB04CF6"}
    y_zero_point: *x43
  expect: {shape: [1,9,2,32], digest: "89482c8112ed5446533ce4f2cec290e13dfa6f2db2a88fa4e2fc6458799a0ddb"}
- id: qlinear_conv/layers/g40-c40to40-in9x64-k1x1-s8s8s8-zm128.0.0
  clauses: *c4
  dtypes: [int8]
  attrs: {groups: 40}
  inputs:
    x: {shape: [1,40,9,64], formula: *f86}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [40,1,1,1], formula: *f102}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DB2C013"}
    y_zero_point: *x2
  expect: {shape: [1,40,9,64], digest: f90d1cedb7b48b3577166bfbe797a69d3e096d44f4d5afde7b8eb7cb42294530, ties: 616 1 838 1 997 1 1006 0 1138 1 1749 8 1971 8 5209 -15 5298 -15 7264 1 7318 1 8090 -3 8407 -3 8803 6 8845 6 8990 6 9213 6 9627 5 9987 0 9999 0 10138 1 10249 1 10279 0 10526 -7 10559 -7 10897 -7 11247 -6 11475 -6 11515 -6 14082 13 17567 5 17977 9 18151 9 18293 9 18748 -9 18949 -9 18958 -9 18971 -9 19084 -2 19175 -2 19521 -2 19556 -2 22549 0 22569 0 22769 1 22927 1 22983 1}
- id: qlinear_conv/layers/g2-c2to2-in2x128-k5x5-p2x2-u8s8u8-z0.0.128-w-channel-slice-y-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,2,128], formula: *f51}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,5,5], dtype: int8, formula: *f9, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3795799B"}
    y_zero_point: *x9
  out: *o8
  expect: {shape: [1,2,2,128], digest: "69380cd6c309ec4078a3577d111da18bd9260dadc936279c6076c1577d2ac98a"}
- id: qlinear_conv/layers/c78to263-in6-k2-s3-p1-bias-u8u8s8-z136.121.m128
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3], pads: [1,1]}
  inputs:
    x: {shape: [1,78,6], formula: *f64}
    x_scale: *x1
    x_zero_point: *y12
    w: {shape: [263,78,2], formula: *f103}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3DDBCFA6"}
    y_zero_point: *y3
    b: {shape: [263], dtype: int32, formula: {seed: 8, low: 96848, high: 193696}}
  expect: {shape: [1,263,3], digest: "27be34f2b73bfbb35e35dc143c11f747441c6b823af472cda593d9e8004e3c58", ties: 618 41}
- id: qlinear_conv/layers/g48-c48to192-in32-k4-p1-u8u8u8-z0.130.147-per-channel-zeros-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1], groups: 48}
  inputs:
    x: {shape: [1,48,32], formula: *f115}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,1,4], formula: *f149}
    w_scale: {shape: [192], dtype: float32, patterns: *p27}
    w_zero_point: {shape: [192], formula: *f254}
    y_scale: {shape: [], dtype: float32, bits: "390577A5"}
    y_zero_point: &y138 {shape: [], data: "147"}
  out: *o5
  expect: {shape: [1,192,31], digest: "3b7fa78e2bba3f7ac91f79453d823f9b0ba35234df3c68c5b3688a1685d62de3"}
- id: qlinear_conv/layers/n8-g8-c256to256-in7-k2-s2-s8u8s8-zm128.130.m6-per-channel-zeros-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: *a67
  inputs:
    x: {shape: [8,256,7], formula: *f105}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [256,32,2], dtype: uint8, formula: *f95}
    w_scale: {shape: [256], dtype: float32, patterns: *p33}
    w_zero_point: {shape: [256], dtype: uint8, formula: *f112}
    y_scale: {shape: [], dtype: float32, bits: "3ED4F955"}
    y_zero_point: *x59
  out: *o8
  expect: {shape: [8,256,3], digest: a6ef45cb546d6e3c6f0b307ab1810572aa3b9ef23d364b0de65cd9cf168f0ed9, ties: 1915 -53 2949 -31 3918 -92 4579 57}
- id: qlinear_conv/layers/n16-c64to64-in1x1-k1x2-p0x4to0x0-bias-u8u8u8-z92.130.0-per-channel-zeros-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,4,0,0]}
  inputs:
    x: {shape: [16,64,1,1], formula: *f64}
    x_scale: *x1
    x_zero_point: *y38
    w: {shape: [64,64,1,2], formula: *f41}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], formula: *f75}
    y_scale: {shape: [], dtype: float32, bits: "3E301FDB"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 8, low: 48894, high: 97788}}
  out: *o10
  expect: {shape: [16,64,1,4], digest: a18de56ae9809976272d9dca3128d23882aa4d18959013bce6ff4fcba23c2121, ties: 503 175 1199 84}
- id: qlinear_conv/layers/n17-c192to1-in4x4-k3x3-s2x2-bias-s8u8s8-zm128.130.m128-per-channel-zeros-x-padded-rows-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [17,192,4,4], formula: *f105, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,192,3,3], dtype: uint8, formula: *f95}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], dtype: uint8, formula: *f112}
    y_scale: {shape: [], dtype: float32, bits: "3F320EEA"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: 1343104, high: 2686208}}
  out: *o9
  expect: {shape: [17,1,1,1], digest: "54eac0c4a02ba89a6b6e6d2684ba0e0e99c75d2c57fe623f4bc05e92a533e8ca"}
- id: qlinear_conv/layers/g33-c33to1056-in8x16-k3x3-s4x4-p4x0to1x1-bias-u8s8u8-z0.0.156-w-channels-last-x-channels-last-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [4,0,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,8,16], formula: *f74, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1056,1,3,3], dtype: int8, formula: *f13, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "381A21B0"}
    y_zero_point: *x60
    b: {shape: [1056], dtype: int32, formula: *f240}
  out: *o2
  expect: {shape: [1,1056,3,4], digest: "8e81b64b67644eac41f8ac05daa65f07baa460149075933b29077abfd9fe6c05"}
- id: qlinear_conv/layers/n8-g2-c24to16-in3x128-k1x1-s3x3-d2x2-p4x4to0x0-bias-s8s8s8-zm128.m7.m128-x-channels-last-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [4,4,0,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,24,3,128], formula: *f32, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,12,1,1], formula: &f281 {seed: 5, low: -63, high: 49}}
    w_scale: *w1
    w_zero_point: *w15
    y_scale: {shape: [], dtype: float32, bits: "3CB466CA"}
    y_zero_point: *x3
    b: {shape: [16], dtype: int32, formula: {seed: 8, low: 17690, high: 35380}}
  out: *o8
  expect: {shape: [8,16,3,44], digest: "1594d5793a94ddf5c8f7d08e04d2ba516d90e07273cbd6539e8fe398b4b87957", ties: 232 54 259 -22 918 115 1042 97 1970 -29 2617 -65 3687 -26 3950 108 4317 -96 4324 -93 4868 -122 5138 71 5543 -75 5785 -27 6198 48 6202 -87 7246 16 7615 -76 7633 -44 7654 -64 8306 -36 9354 107 10256 86 10944 3 11986 -120 12236 -57 12370 3 12533 -39 12644 -77 13308 -114 13989 -76 14374 -30 14479 91 14503 56 14514 53 15838 120 16627 57}
- id: qlinear_conv/layers/g2-c254to32-in12-k3-s4-p1to0-u8u8s8-z155.125.0-per-channel-zeros-w-channels-last-x-channel-slice-y-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4], pads: [1,0], groups: 2}
  inputs:
    x: {shape: [1,254,12], formula: *f99, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y124
    w: {shape: [32,127,3], formula: *f100, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], formula: *f140}
    y_scale: {shape: [], dtype: float32, bits: "3EC6348C"}
    y_zero_point: *w2
  out: *o9
  expect: {shape: [1,32,3], digest: "14174dfd3bb81da0ca6fadd2dcce234212a01918ea586c3ae5a1b450fe5db692"}
- id: qlinear_conv/layers/g33-c33to33-in73x25-k1x1-s4x4-u8s8u8-z94.0.90-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a72
  inputs:
    x: {shape: [1,33,73,25], formula: {seed: 0, low: 91, high: 97}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [33,1,1,1], dtype: int8, formula: *f9}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y4
    y_zero_point: *x38
  out: *o1
  expect: {shape: [1,33,19,7], digest: "07ebd2a9887d113b3d38ebdbfa99fa91c7d75c2ca98b0c2733c18d97273a03f2"}
- id: qlinear_conv/layers/n8-c32to28-in61-k7-s3-d2-p6-u8u8s8-z117.121.0-per-channel-zeros-w-transposed-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3], pads: [6,6], dilations: [2]}
  inputs:
    x: {shape: [8,32,61], formula: *f78, view: channels-last}
    x_scale: *x1
    x_zero_point: *y6
    w: {shape: [28,32,7], formula: *f207, view: transposed}
    w_scale: {shape: [28], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [28], formula: *f259}
    y_scale: {shape: [], dtype: float32, bits: "3EB59FC5"}
    y_zero_point: *w2
  expect: {shape: [8,28,21], digest: a52a7a52af5b590eaec7ab92549407116fd20e6b94dc3b323b2ac6ff7aa884ab, ties: 775 62 2206 -23 4055 -23}
- id: qlinear_conv/layers/c144to3-in1x143-k1x1-p3x0to1x1-bias-s8s8u8-zm128.0.128-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [3,0,1,1]}
  inputs:
    x: {shape: [1,144,1,143], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,144,1,1], formula: *f102, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DFF4293"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 5, low: -20100, high: 20100}}
  out: *o5
  expect: {shape: [1,3,5,144], digest: f35cda6ba793f29fea7a276a4b6712279e4a971335233c8ebe0c08c481166145}
- id: qlinear_conv/layers/c288to8-in55-k6-s2-d2-p5-bias-u8s8u8-z0.0.0-per-channel-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], pads: [5,5], dilations: [2]}
  inputs:
    x: {shape: [1,288,55], formula: *f101, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,288,6], dtype: int8, formula: *f102}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F021040"}
    y_zero_point: *x2
    b: {shape: [8], dtype: int32, formula: {seed: 5, low: 434610, high: 869220}}
  out: *o12
  expect: {shape: [1,8,28], digest: "0d0eb0f07d36d06528926130e178a43e972e09081de7ff37bdc7647ed1ced5ce"}
- id: qlinear_conv/layers/n3-c1to3-in65x32-k1x1-s8u8s8-zm128.121.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [3,1,65,32], formula: *f91, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,1,1], dtype: uint8, formula: *f210, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: uint8, formula: *f211}
    y_scale: *y47
    y_zero_point: *x2
  out: *o5
  expect: {shape: [3,3,65,32], digest: "5161bc1aebd7ac2b890df054ff1570160fa3a7361d76f25a7d6938b0cca110fe"}
- id: qlinear_conv/layers/n3-c1to1-in65x140-k1x1-bias-s8s8u8-zm128.0.105-x-channels-last-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [3,1,65,140], formula: *f18, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,1,1], formula: *f55}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y4
    y_zero_point: {shape: [], dtype: uint8, data: "105"}
    b: {shape: [1], dtype: int32, formula: *f14}
  out: *o8
  expect: {shape: [3,1,65,140], digest: "03cc81d4b67e93f15ab61cb42c84ed171310383e868247e132ce40d9074d401a"}
- id: qlinear_conv/layers/c64to3-in6x7x13-k1x1x1-s8s8s8-zm128.0.3-w-offset-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,64,6,7,13], formula: *f22}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,64,1,1,1], formula: *f13, view: offset}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "38692262"}
    y_zero_point: *y54
  out: *o9
  expect: {shape: [1,3,6,7,13], digest: "2eca5886d067874115670ba293e34402c59cb8a449df1fc79ac5b26456bca20a"}
- id: qlinear_conv/layers/c257to3-in3x31-k3x3-u8u8u8-z167.125.128-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [1,257,3,31], formula: *f64, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y114
    w: {shape: [3,257,3,3], formula: *f54}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3F21ABB0"}
    y_zero_point: *x9
  out: *o5
  expect: {shape: [1,3,1,29], digest: "0110648bffaa8523269c20d677fb11122d89d8fbcf1fbba123acdc7b8cc340d4"}
- id: qlinear_conv/layers/n16-c1to1-in65x64-k1x1-s3x1-p4x2to1x3-bias-u8u8u8-z96.121.126-per-channel-zeros-w-stepped-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1], pads: [4,2,1,3]}
  inputs:
    x: {shape: [16,1,65,64], formula: &f282 {seed: 5, low: 93, high: 99}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y72
    w: {shape: [1,1,1,1], formula: *f147, view: stepped}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f259}
    y_scale: *y4
    y_zero_point: *y113
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: -3, high: 3}}
  expect: {shape: [16,1,24,69], digest: a33bf416c97d0e438076ffafc1a70ce75fbdcdd756f6cf4450b943681bece0c6}
- id: qlinear_conv/layers/g2-c540to58-in7x7-k1x1-s3x3-bias-s8s8s8-zm128.0.m128-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a55
  inputs:
    x: {shape: [1,540,7,7], formula: *f105, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [58,270,1,1], formula: *f79}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E490CAF"}
    y_zero_point: *x3
    b: {shape: [58], dtype: int32, formula: {seed: 9, low: 163280, high: 326560}}
  out: *o5
  expect: {shape: [1,58,3,3], digest: fc2e3eababb64d8e9f221824cf20e25918a626ae478b219b11c28ca1091f4d72}
- id: qlinear_conv/layers/n9-g132-c132to132-in8x3-k1x1-s3x3-bias-u8u8u8-z108.130.0-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 132}
  inputs:
    x: {shape: [9,132,8,3], formula: *f65, view: transposed}
    x_scale: *x1
    x_zero_point: *x28
    w: {shape: [132,1,1,1], formula: *f98}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3CC8F424"}
    y_zero_point: *x2
    b: {shape: [132], dtype: int32, formula: {seed: 6, low: 10588, high: 21176}}
  expect: {shape: [9,132,3,1], digest: "8fb7d54b67ad2a0933c817085b34b4af782f4af399c5dbe64250289a0d0c08f8", ties: 70 55 172 44 184 112 206 50 219 41 611 60 873 83 935 63 985 49 1529 35 1541 21 1629 86 1823 74 2091 40 2194 61 2430 33 2637 58 2721 103 2743 76 2832 34 2842 90 2916 102 3052 16 3148 81 3550 49}
- id: qlinear_conv/layers/c13to4-in4x267-k5x5-p1x0to1x1-u8u8u8-z138.133.120-x-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,0,1,1]}
  inputs:
    x: {shape: [1,13,4,267], formula: *f64, view: stepped}
    x_scale: *x1
    x_zero_point: *y57
    w: {shape: [4,13,5,5], formula: *f272}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3E354CFF"}
    y_zero_point: *x49
  out: *o1
  expect: {shape: [1,4,2,264], digest: "0d94b95c6be2dc343a7adc6e76e323abbfe3910a783cedab739526961bc418fe"}
- id: qlinear_conv/layers/g3-c111to24-in12x12-k2x2-s2x2-bias-u8u8u8-z164.121.0-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a19
  inputs:
    x: {shape: [1,111,12,12], formula: *f8, view: channels-last}
    x_scale: *x1
    x_zero_point: *y67
    w: {shape: [24,37,2,2], formula: *f256}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3E1FD912"}
    y_zero_point: *x2
    b: {shape: [24], dtype: int32, formula: {seed: 10, low: 143584, high: 287168}}
  out: *o1
  expect: {shape: [1,24,6,6], digest: "2c336ed4b540b75197aedb5d9ce124e75d0dc79d6fe9843186a5326f4e82e303", ties: 461 98 833 107}
- id: qlinear_conv/layers/g2-c82to16-in65x4-k4x4-s4x4-u8s8u8-z92.0.128-w-transposed-x-stepped-y-transposed
  clauses: *c1
  dtypes: [uint8]
  attrs: *a80
  inputs:
    x: {shape: [1,82,65,4], formula: *f101, view: stepped}
    x_scale: *x1
    x_zero_point: *y38
    w: {shape: [16,41,4,4], dtype: int8, formula: *f102, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E3F894B"}
    y_zero_point: *x9
  out: *o3
  expect: {shape: [1,16,16,1], digest: f24aa9046f71312cb569ae4a42ebeb0fc058dd2d863a1031f4413157ac5c66cf}
- id: qlinear_conv/layers/n3-c271to12-in1x8-k3x2-s3x2-p1x0-s8s8s8-zm128.0.0-per-channel-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a85
  inputs:
    x: {shape: [3,271,1,8], formula: *f105, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [12,271,3,2], formula: *f79}
    w_scale: {shape: [12], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [12], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EBB67E6"}
    y_zero_point: *x2
  out: *o9
  expect: {shape: [3,12,1,4], digest: "43edbaebe57da2d966e7c405859a35c7c75a30e62280f74a47fff777377f0ee9"}
- id: qlinear_conv/layers/c1to8-in67x29-k3x3-p1x1-s8s8s8-zm128.0.m30-per-channel-w-offset-x-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,1,67,29], formula: *f20, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,3,3], formula: *f21, view: offset}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E02B586"}
    y_zero_point: *y42
  expect: {shape: [1,8,67,29], digest: "1affcaddac9dfb3c88597949de300880f3a9eb6e0ff54cbe482d4b90f468dc8b", ties: 177 -32 296 -42 547 -31 1213 -42 1307 -36 1444 -19 2058 -30 2200 -28 2216 -30 6471 -10 6799 3 6831 -29 6958 -8 7069 23 7574 -30 7711 17 8003 -39 8027 -48 8264 -39 8374 -45 8552 -47 8558 -50 8616 -41 10993 -54 12337 -19 12384 -19 12509 -24 13412 -25 13959 -30 14215 -37 15124 -40}
- id: qlinear_conv/layers/g142-c142to142-in3-k3-d2-p1-u8s8u8-z0.m3.126-per-channel-zeros-w-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1], dilations: [2], groups: 142}
  inputs:
    x: {shape: [1,142,3], formula: *f29}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [142,1,3], dtype: int8, formula: *f270, view: offset}
    w_scale: {shape: [142], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [142], dtype: int8, formula: {seed: 6, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "382E8935"}
    y_zero_point: *y113
  out: *o1
  expect: {shape: [1,142,1], digest: "285b4e5c2b3b434396f8ceda17630ecc28b29caa80bc0c8a87401e4d22284e36"}
- id: qlinear_conv/layers/c37to1-in70x29-k3x3-s2x2-p1x1-bias-u8s8u8-z128.0.0-per-channel-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,37,70,29], formula: *f8}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [1,37,3,3], dtype: int8, formula: *f6}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DD8B4EE"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: 96682, high: 193364}}
  out: *o7
  expect: {shape: [1,1,35,15], digest: dafcefa641fdcef3e8e27044ceebfa21c8b76c3fb65a77a538f06af2edb9dafb}
- id: qlinear_conv/layers/c32to3-in7x268-k1x1-s2x2-bias-s8s8u8-zm128.0.165-w-transposed-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,32,7,268], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,32,1,1], formula: *f102, view: transposed}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D9E47D6"}
    y_zero_point: *y132
    b: {shape: [3], dtype: int32, formula: {seed: 5, low: -31499, high: 31499}}
  out: *o5
  expect: {shape: [1,3,4,134], digest: "2e307736185a412070e1b952243c81d7eceb3f11e1e303370e17ac2552d14c7b", ties: 105 209 542 200 1074 132}
- id: qlinear_conv/layers/g3-c231to9-in133-k3-s3-s8s8s8-z0.0.m36-per-channel-w-stepped-x-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: *a61
  inputs:
    x: {shape: [1,231,133], formula: *f5, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,77,3], formula: *f6, view: stepped}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E50A71B"}
    y_zero_point: *x56
  expect: {shape: [1,9,44], digest: d6a4461e7d71ffb702ebd487f8ef44268cda81ef32ecfe6d599457b6443a9798}
- id: qlinear_conv/layers/n3-g9-c9to18-in65x7-k4x4-s2x2-d2x2-bias-u8s8u8-z0.0.136-per-channel-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], dilations: [2,2], groups: 9}
  inputs:
    x: {shape: [3,9,65,7], formula: *f101}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [18,1,4,4], dtype: int8, formula: *f102}
    w_scale: {shape: [18], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [18], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DC6388C"}
    y_zero_point: *y12
    b: {shape: [18], dtype: int32, formula: {seed: 5, low: -18452, high: 18452}}
  out: *o4
  expect: {shape: [3,18,30,1], digest: "233a18f7ed6b6dbec52b6ffd9e9a53e46b705258e16dfb5f7e4ba05b49fc9a25", ties: 280 81 448 79 1440 217 1531 132}
- id: qlinear_conv/layers/c64to39-in136-k2-p1-u8s8u8-z0.0.144-per-channel-w-transposed-x-stepped-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a63
  inputs:
    x: {shape: [1,64,136], formula: *f99, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [39,64,2], dtype: int8, formula: *f71, view: transposed}
    w_scale: {shape: [39], dtype: float32, patterns: *p22}
    w_zero_point: {shape: [39], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E98FF15"}
    y_zero_point: *y122
  out: *o4
  expect: {shape: [1,39,137], digest: "6f4c22df2d70fa40f27244c91532555abe919e8457dc6003b7dca91d21d421f9", ties: 1698 124 2448 219 2688 176 4202 155}
- id: qlinear_conv/layers/n3-g8-c72to512-in9x3-k1x1-s4x4-bias-s8s8s8-zm128.0.23-per-channel-w-transposed-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a90 {strides: [4,4], groups: 8}
  inputs:
    x: {shape: [3,72,9,3], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [512,9,1,1], formula: *f13, view: transposed}
    w_scale: {shape: [512], dtype: float32, patterns: *p36}
    w_zero_point: {shape: [512], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38A1229C"}
    y_zero_point: *x63
    b: {shape: [512], dtype: int32, formula: {seed: 9, low: -12, high: 12}}
  expect: {shape: [3,512,3,1], digest: "0978be381c4de145259d76db4db03c99251266b0320fe3da5e7acdf2b678c946", ties: 4258 2}
- id: qlinear_conv/layers/c1to29-in39x63-k5x5-s2x2-d2x2-p4x4-bias-u8s8u8-z153.0.115-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    x: {shape: [1,1,39,63], formula: *f65}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [29,1,5,5], dtype: int8, formula: *f69}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D8A5E78"}
    y_zero_point: *x62
    b: {shape: [29], dtype: int32, formula: {seed: 6, low: -12927, high: 12927}}
  out: *o9
  expect: {shape: [1,29,20,32], digest: ed86a0bb35f42dfe87b70547d10cabb84808c9691030bf9464f88fe858ad4498, ties: 776 118 1008 132 1530 106 2126 116 3398 111 3886 141 3960 94 4737 102 4855 129 5154 128 5209 105 5372 125 6661 107 7181 126 7307 134 7394 83 7865 100 8733 97 9332 95 9356 113 9693 108 10240 74 11427 104 11451 99 11461 125 11507 67 12869 90 12996 96 14285 123 14998 116 16680 98 16731 95 16794 90 17468 90 17594 73 18064 98}
- id: qlinear_conv/layers/c64to4-in224-k6-s3-p2to3-s8s8u8-zm128.0.130-per-channel-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3], pads: [2,3]}
  inputs:
    x: {shape: [1,64,224], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,64,6], formula: *f6}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3ED82E8F"}
    y_zero_point: *w5
  out: *o5
  expect: {shape: [1,4,75], digest: "7f51d101d27de6ced214df9d0fca2e848063e1e7b763f162fea24f83ed7efc38"}
- id: qlinear_conv/layers/g144-c144to432-in45-k5-s4-d2-p8to0-s8s8s8-zm128.m3.0-per-channel-zeros-w-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4], pads: [8,0], dilations: [2], groups: 144}
  inputs:
    x: {shape: [1,144,45], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [432,1,5], formula: *f174, view: channel-slice}
    w_scale: {shape: [432], dtype: float32, patterns: {first: "3B87958B", step: "10842", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [432], formula: *f175}
    y_scale: {shape: [], dtype: float32, bits: "3D775775"}
    y_zero_point: *x2
  out: *o4
  expect: {shape: [1,432,12], digest: bc6d5143571ca5edf94192eddf94009d992d50d693a663c65fa781dd5754d12c, ties: 68 -13 264 4 446 -15 1131 -10 1918 43 1933 -5 2002 98 2080 12 2184 8 2199 15 2501 -39 2687 -12 2724 -64 3079 0 3605 -24 3678 -39 3986 -72 4038 -3 4182 21 4354 45 4532 1 4692 5 5056 24}
- id: qlinear_conv/layers/c16to4-in26x26-k3x9-s3x1-p0x3to1x4-bias-s8s8s8-z22.0.m128-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [0,3,1,4]}
  inputs:
    x: {shape: [1,16,26,26], formula: *f32}
    x_scale: *x1
    x_zero_point: {shape: [], data: "22"}
    w: {shape: [4,16,3,9], formula: *f33}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E6B3129"}
    y_zero_point: *x3
    b: {shape: [4], dtype: int32, formula: {seed: 8, low: 117774, high: 235548}}
  expect: {shape: [1,4,9,25], digest: "358382b28ac896f0da95120622fcd0456ac83b02cf0f3ad10b8c8cd048b957e3", ties: 601 -31}
- id: qlinear_conv/layers/c3to128-in4x4-k5x5-p2x2-bias-s8s8s8-zm128.0.m14-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [1,3,4,4], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,3,5,5], formula: *f6}
    w_scale: {shape: [128], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [128], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E3862E6"}
    y_zero_point: *y81
    b: {shape: [128], dtype: int32, formula: {seed: 10, low: -30584, high: 30584}}
  expect: {shape: [1,128,4,4], digest: "99ccbf38f1710d4faf318bb05dc9ca69f44480617eb435da762dc530ae221270", ties: 86 54 168 -61 1414 -72 1415 -20 1818 22}
- id: qlinear_conv/layers/c3to64-in4x4-k3x3-p1x1-bias-s8s8u8-zm128.5.146-per-channel-zeros-x-transposed-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,3,4,4], formula: *f143, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,3,3,3], formula: *f144}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], formula: *f145}
    y_scale: *y16
    y_zero_point: *y101
    b: {shape: [64], dtype: int32, formula: {seed: 11, low: -77, high: 77}}
  out: *o12
  expect: {shape: [1,64,4,4], digest: b17495bf2678000485e4334165cbbcfafe54b7a2a5a711946daf509e51a12c38}
- id: qlinear_conv/layers/n3-c80to16-in3x4x4-k2x2x2-s2x2x2-bias-s8s8s8-zm128.0.m128-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [3,80,3,4,4], formula: *f105, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,80,2,2,2], formula: *f79, view: channel-slice}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3EAAAE2E"}
    y_zero_point: *x3
    b: {shape: [16], dtype: int32, formula: {seed: 9, low: 304910, high: 609820}}
  out: *o5
  expect: {shape: [3,16,1,2,2], digest: bca1fe93676c10d9b2d1a7834576aa8b3dbb5f37c2f8c02558122c7a1804fa81}
- id: qlinear_conv/layers/g129-c129to129-in112-k5-s5-bias-s8s8s8-zm14.m3.m128-per-channel-zeros-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5], groups: 129}
  inputs:
    x: {shape: [1,129,112], formula: {seed: 2, low: -17, high: -11}, view: transposed}
    x_scale: *x1
    x_zero_point: *y81
    w: {shape: [129,1,5], formula: *f218, view: transposed}
    w_scale: {shape: [129], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [129], formula: *f219}
    y_scale: {shape: [], dtype: float32, bits: "38AE97ED"}
    y_zero_point: *x3
    b: {shape: [129], dtype: int32, formula: {seed: 6, low: 26, high: 52}}
  expect: {shape: [1,129,22], digest: f021150462447e0f32c313c0375138f87ae641eb381f3a8d53479e07c5313e37}
- id: qlinear_conv/layers/g3-c807to24-in38-k3-s2-d6-bias-u8u8u8-z128.121.128-w-offset-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], dilations: [6], groups: 3}
  inputs:
    x: {shape: [1,807,38], formula: *f3}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [24,269,3], formula: *f109, view: offset}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3EB8E14D"}
    y_zero_point: *x9
    b: {shape: [24], dtype: int32, formula: {seed: 7, low: -151513, high: 151513}}
  out: *o3
  expect: {shape: [1,24,13], digest: ecc590b314d621f1a735eca90b306d0551931b302c5a6bdb41bfaec0767c03aa}
- id: qlinear_conv/layers/n3-c64to8-in269-k1-s8s8s8-zm128.0.0-w-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [3,64,269], formula: *f25}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,64,1], formula: *f26, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "388293C7"}
    y_zero_point: *x2
  expect: {shape: [3,8,269], digest: "50e58c5f2a73c1796875062b15dabb7596e91123c91fd49e6ce5fd2f35feb58c"}
- id: qlinear_conv/layers/n17-c64to1-in1x8-k3x9-s3x3-p1x1to3x1-bias-u8u8u8-z124.125.152-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,1,3,1]}
  inputs:
    x: {shape: [17,64,1,8], formula: *f78, view: channels-last}
    x_scale: *x1
    x_zero_point: *y128
    w: {shape: [1,64,3,9], formula: *f163}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f230}
    y_scale: {shape: [], dtype: float32, bits: "3E3A8356"}
    y_zero_point: *x41
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: -113855, high: 113855}}
  expect: {shape: [17,1,1,1], digest: "94ce8352ff3dee95b261a1f0cdd772836983c551fbd9bf8ed0359fef1593d286"}
- id: qlinear_conv/layers/g129-c129to129-in2x63-k3x3-p0x0to1x1-bias-u8u8u8-z116.125.0-per-channel-zeros-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,0,1,1], groups: 129}
  inputs:
    x: {shape: [1,129,2,63], formula: *f64, view: stepped}
    x_scale: *x1
    x_zero_point: *y27
    w: {shape: [129,1,3,3], formula: *f54, view: channels-last}
    w_scale: {shape: [129], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [129], formula: *f93}
    y_scale: {shape: [], dtype: float32, bits: "3DA614DC"}
    y_zero_point: *x2
    b: {shape: [129], dtype: int32, formula: {seed: 8, low: 26646, high: 53292}}
  out: *o5
  expect: {shape: [1,129,1,62], digest: "23323e6c9c5d1293e2e9b4995ed400c198763aff1f595fc129288b66744032c4", ties: 27 49 178 55 316 106 654 153 949 47 1998 90 2714 63 2948 31 3532 26 3948 28 4653 122 4961 130 5097 92 5750 97 5828 70 5865 108 6390 88 6495 115 6505 113 6750 188 6781 101 6842 60 7316 27 7994 35}
- id: qlinear_conv/layers/c31to101-in8x3-k3x3-bias-s8s8s8-zm31.0.0-per-channel-w-channels-last-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,31,8,3], formula: *f20}
    x_scale: *x1
    x_zero_point: *x19
    w: {shape: [101,31,3,3], formula: *f21, view: channels-last}
    w_scale: {shape: [101], dtype: float32, patterns: {first: "3B87958B", step: "44444", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [101], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E9B3666"}
    y_zero_point: *x2
    b: {shape: [101], dtype: int32, formula: {seed: 7, low: -53922, high: 53922}}
  out: *o8
  expect: {shape: [1,101,6,1], digest: "8f9248d9442f0c786c043205e57bddf294f76775583381c25101974f2493c747", ties: 283 7}
- id: qlinear_conv/layers/g48-c48to144-in14x14-k1x1-s8u8s8-zm128.130.7-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [1,48,14,14], formula: *f18}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,1,1], dtype: uint8, formula: *f19}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y4
    y_zero_point: *x64
  expect: {shape: [1,144,14,14], digest: fff7a50217ceddfe9dcd76b3f457b4c64c302c5724df1344f25d8b61e1bbcd77}
- id: qlinear_conv/layers/c3to144-in1x143-k3x3-s2x2-p1x1-u8u8u8-z128.130.143-w-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,3,1,143], formula: *f65}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [144,3,3,3], formula: *f98, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3D1B67EF"}
    y_zero_point: *y119
  out: *o1
  expect: {shape: [1,144,1,72], digest: "414aa640efc3d4b5ea81696c17e8ff14918688fb829983f198411a2288b61758", ties: 368 132 422 83 538 201 816 185 1013 130 1020 138 1341 165 1373 129 1790 225 1793 216 2710 169 2738 126 3158 164 3166 188 3537 157 3649 158 4503 130 5657 137 5940 131 6048 146 6757 171 7248 141 7353 202 7404 182 7491 123 7675 140 8013 205 9009 133 9441 121}
- id: qlinear_conv/layers/n8-g9-c9to9-in6x16-k1x4-p0x0to1x8-u8s8u8-z131.0.111-per-channel-w-offset-x-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,0,1,8], groups: 9}
  inputs:
    x: {shape: [8,9,6,16], formula: *f171, view: offset}
    x_scale: *x1
    x_zero_point: *x39
    w: {shape: [9,1,1,4], dtype: int8, formula: *f10, view: offset}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: *y18
    y_zero_point: *y43
  expect: {shape: [8,9,7,21], digest: e4fd9ba78d6b7c6a631328e524b69860bd469580c391178a2b35cc29be1900e6}
- id: qlinear_conv/layers/g2-c32to158-in128-k3-s2-p1to0-bias-s8u8s8-zm128.130.m128-per-channel-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,0], groups: 2}
  inputs:
    x: {shape: [1,32,128], formula: *f25}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [158,16,3], dtype: uint8, formula: *f77, view: transposed}
    w_scale: {shape: [158], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [158], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, bits: "3914362A"}
    y_zero_point: *x3
    b: {shape: [158], dtype: int32, formula: *f262}
  expect: {shape: [1,158,64], digest: "8b4b0dd9cba555e3fe5316cc22e906b9486fb08da0c3de9266c16cc557cb0d75"}
- id: qlinear_conv/layers/n8-g33-c33to33-in1x64-k1x1-s2x2-d2x2-p0x2to0x0-s8u8s8-zm20.133.0-per-channel-zeros-w-channels-last-x-offset-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,2,0,0], dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [8,33,1,64], formula: {seed: 7, low: -23, high: -17}, view: offset}
    x_scale: *x1
    x_zero_point: *y127
    w: {shape: [33,1,1,1], dtype: uint8, formula: *f164, view: channels-last}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], dtype: uint8, formula: *f253}
    y_scale: *y9
    y_zero_point: *x2
  out: *o5
  expect: {shape: [8,33,1,33], digest: abed2165862f79a5248270a1953a96deaae47743d564f7ae69a28d64a6b45b21}
- id: qlinear_conv/layers/n3-c3to265-in2x4-k3x3-p1x1-u8s8u8-z0.0.128-w-offset-x-transposed-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [3,3,2,4], formula: *f53, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [265,3,3,3], dtype: int8, formula: *f26, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y126
    y_zero_point: *x9
  out: *o7
  expect: {shape: [3,265,2,4], digest: "68666199975e2198b2dea07c4249e5fdc05cba891943403434013c7c38b97755"}
- id: qlinear_conv/layers/c263to3-in5-k9-p1to3-bias-u8s8u8-z96.0.0-per-channel
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,3]}
  inputs:
    x: {shape: [1,263,5], formula: *f3}
    x_scale: *x1
    x_zero_point: *y72
    w: {shape: [3,263,9], dtype: int8, formula: *f21}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E9592A3"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: 233708, high: 467416}}
  out: *o1
  expect: {shape: [1,3,1], data: 155 253 87}
- id: qlinear_conv/layers/g33-c33to99-in10x53-k9x3-s2x2-d2x2-p8x2-bias-s8s8s8-zm30.0.0-w-stepped-x-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [8,2,8,2], dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,10,53], formula: *f105, view: transposed}
    x_scale: *x1
    x_zero_point: *y42
    w: {shape: [99,1,9,3], formula: *f79, view: stepped}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D4DE212"}
    y_zero_point: *x2
    b: {shape: [99], dtype: int32, formula: {seed: 9, low: -10883, high: 10883}}
  expect: {shape: [1,99,5,27], digest: "94790181b693a981b15c1629ab891e516bdb9820ce03ab00e0be5cbb9abb07d8", ties: 466 45 858 35 879 11 1292 -7 2692 -40 2858 -7 3034 -39 3858 -1 4117 -24 4323 -38 4907 -49 5017 -6 5495 44 5711 9 5981 30 6255 11 7428 15 8298 22 8388 -6 8448 -5 8958 -14 9872 -36 10129 -9 10535 -3 11219 12 11399 8 12120 7 12168 -14 12724 -11 13145 -4 13242 21}
- id: qlinear_conv/layers/c41to31-in61-k6-s2-p3to2-bias-s8u8s8-zm128.121.0-w-channels-last-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [3,2]}
  inputs:
    x: {shape: [1,41,61], formula: *f20, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [31,41,6], dtype: uint8, formula: *f109, view: channels-last}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "3EAD2241"}
    y_zero_point: *x2
    b: {shape: [31], dtype: int32, formula: {seed: 7, low: -152374, high: 152374}}
  expect: {shape: [1,31,31], digest: c5864c003e5a5e45cc122ab289565b3e75aa577eb83d8fda3222ebb3ce5a0317}
- id: qlinear_conv/layers/c1to21-in7x1x135-k5x5x5-s3x3x3-d4x4x4-p8x8x8-s8s8s8-zm128.0.29-x-channel-slice-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [8,8,8,8,8,8], dilations: [4,4,4]}
  inputs:
    x: {shape: [1,1,7,1,135], formula: *f20, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [21,1,5,5,5], formula: *f21}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D21E654"}
    y_zero_point: *y76
  out: *o10
  expect: {shape: [1,21,3,1,45], digest: "6ec2240a604c3e32c61642626eb4a59f9d23bfd81e890c005f38a748277cf711", ties: 91 89 521 72 1313 35 1346 3 1418 52 1600 18 1858 74 2042 2 2179 58 2267 55 2308 56 2461 70 2491 70 2518 41 2555 -9 2781 53}
- id: qlinear_conv/layers/g2-c192to2-in16x16-k2x2-p1x0to0x0-bias-s8s8s8-zm29.2.0-w-offset-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0,0,0], groups: 2}
  inputs:
    x: {shape: [1,192,16,16], formula: *f32}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-29"}
    w: {shape: [2,96,2,2], formula: *f183, view: offset}
    w_scale: *w1
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, bits: "3DF9ECAE"}
    y_zero_point: *x2
    b: {shape: [2], dtype: int32, formula: {seed: 8, low: -51783, high: 51783}}
  out: *o10
  expect: {shape: [1,2,16,15], digest: "0cdbd75ca042f0d68544de5fe35b8c2f9c92b4b0e3a420d84363b41d0394ae09"}
- id: qlinear_conv/layers/n17-g2-c2to2-in1x2x133-k1x1x1-p0x1x2-bias-u8u8u8-z0.130.167-w-offset-x-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,1,2,0,1,2], groups: 2}
  inputs:
    x: {shape: [17,2,1,2,133], formula: *f74, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,1,1,1], formula: *f24, view: offset}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y4
    y_zero_point: *y114
    b: {shape: [2], dtype: int32, formula: *f247}
  out: *o1
  expect: {shape: [17,2,1,4,137], digest: "58d5e00e4c4afdd6fe5cebb8a1bda48da059c380a3e673decc4ee240239db24b"}
- id: qlinear_conv/layers/g33-c33to33-in133-k1-s8s8s8-zm128.0.m30-per-channel-x-channel-slice-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a17
  inputs:
    x: {shape: [1,33,133], formula: *f143, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,1], formula: *f73}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], patterns: *p2}
    y_scale: *y9
    y_zero_point: *y42
  out: *o4
  expect: {shape: [1,33,133], digest: c2f74eecf61a79b12c0c3afa3785a008d7d1ebc31c5897a4fa10d1e9b228c37f}
- id: qlinear_conv/layers/n8-c9to3-in133-k7-p2to0-bias-u8s8s8-z162.0.m128-w-stepped-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,0]}
  inputs:
    x: {shape: [8,9,133], formula: {seed: 0, low: 159, high: 165}}
    x_scale: *x1
    x_zero_point: *y125
    w: {shape: [3,9,7], dtype: int8, formula: *f9, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3893DDBE"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: {seed: 4, low: 64, high: 128}}
  out: *o5
  expect: {shape: [8,3,129], digest: "6f5776e09a02b647a0ca131b0f7c357d37f0b1d6e4cb8b7faeaa8d079009cab1"}
- id: qlinear_conv/layers/n2-c8to64-in41x53-k1x1-s2x2-bias-u8u8s8-z128.125.m128-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [2,8,41,53], formula: *f220}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [64,8,1,1], formula: *f221, view: channels-last}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "37D2A2B5"}
    y_zero_point: *y3
    b: {shape: [64], dtype: int32, formula: {seed: 5, low: 22, high: 44}}
  out: *o4
  expect: {shape: [2,64,21,27], digest: "739bfb9f3102155061abd2f2aff68dac80dc38422d2ab2f3397c4d3edeff81eb"}
- id: qlinear_conv/layers/c16to25-in32x32-k2x2-s2x2-bias-s8u8s8-z0.130.0-per-channel-zeros-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,16,32,32], formula: *f9, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [25,16,2,2], dtype: uint8, formula: *f172}
    w_scale: {shape: [25], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [25], dtype: uint8, formula: *f169}
    y_scale: *y16
    y_zero_point: *x2
    b: {shape: [25], dtype: int32, formula: {seed: 5, low: -58, high: 58}}
  out: *o1
  expect: {shape: [1,25,16,16], digest: "5817d8e93e8dd63bb3e7e28efd99015ac5119e4b74e2f4d1890a607100425820"}
- id: qlinear_conv/layers/c1to267-in1x46-k3x3-s2x2-p1x1-s8s8u8-z0.0.153-w-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [1,1,1,46], formula: *f13}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [267,1,3,3], formula: *f14, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37A9D453"}
    y_zero_point: *y112
  out: *o5
  expect: {shape: [1,267,1,23], digest: acfd6b9cb4c0d22e61c6cd833c15f459a49bb5836a14ce3a2a307c891bbddb13}
- id: qlinear_conv/layers/c31to128-in1x4-k2x2-s4x4-p0x0to1x1-s8s8s8-zm128.m7.m14-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,31,1,4], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,31,2,2], formula: *f81, view: channels-last}
    w_scale: *w1
    w_zero_point: *w15
    y_scale: {shape: [], dtype: float32, bits: "3DAA4C17"}
    y_zero_point: *y81
  out: *o5
  expect: {shape: [1,128,1,1], digest: c38ae9b0cdf2b1c7a58c1d14d2be7cbcc7ea3b9f08538dd293c323bca2e3901d}
- id: qlinear_conv/layers/g2-c34to8-in73x32-k1x5-s2x2-d2x2-p0x4to1x2-s8u8s8-z0.121.m33-per-channel-zeros-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,4,1,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,34,73,32], formula: *f32}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,17,1,5], dtype: uint8, formula: *f103}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], dtype: uint8, formula: *f30}
    y_scale: {shape: [], dtype: float32, bits: "3E7C791B"}
    y_zero_point: *y32
  out: *o2
  expect: {shape: [1,8,37,15], digest: "36c7c46ea87aa1db6cf29b8fa1f7c21bcc821bd49e44fd0c981acbab7ce86552", ties: 935 -61 1001 -34 2069 -65 2187 -86 2421 -80 2936 -46 3172 -82}
- id: qlinear_conv/layers/n17-c1to77-in8x7-k4x4-bias-s8s8s8-z6.m3.m128-per-channel-w-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [17,1,8,7], formula: *f105}
    x_scale: *x1
    x_zero_point: *y19
    w: {shape: [77,1,4,4], formula: *f155, view: channels-last}
    w_scale: {shape: [77], dtype: float32, patterns: *p20}
    w_zero_point: {shape: [77], patterns: *p21}
    y_scale: {shape: [], dtype: float32, bits: "3E838A6D"}
    y_zero_point: *x3
    b: {shape: [77], dtype: int32, formula: {seed: 9, low: 20918, high: 41836}}
  expect: {shape: [17,77,5,4], digest: "3f64cf16e9a6cdff5d290ebdd5f594e529ab7f4c6e36083b51d9e778a6996187", ties: 312 -114 1238 -102 1304 -114 2074 -111 2176 -95 3998 -78 4559 -66 6399 -108 6735 -113 7560 -124 8085 -95 11716 -105 11793 -85 12470 -119 14064 -104 16316 -81 16861 -91 17117 -107 19230 -113 19525 -126 20925 -84 22669 -94 23612 -105 24100 -103 24183 -97 24261 -107 24359 -110 26070 -91}
- id: qlinear_conv/layers/n3-g9-c9to9-in143-k5-s3-d3-p6-u8s8u8-z128.0.128-per-channel-w-channels-last-x-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3], pads: [6,6], dilations: [3], groups: 9}
  inputs:
    x: {shape: [3,9,143], formula: *f180, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [9,1,5], dtype: int8, formula: *f55, view: channels-last}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "381ADD10"}
    y_zero_point: *x9
  expect: {shape: [3,9,48], digest: "477988ad92a05b13575f85ba8561bc70f20417fc02fee322f2b05607d0a1ef89"}
- id: qlinear_conv/layers/n3-c1to143-in28x28-k3x3-s2x2-p1x0to0x0-s8s8s8-zm128.0.0-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,0,0,0]}
  inputs:
    x: {shape: [3,1,28,28], formula: *f68, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [143,1,3,3], formula: *f69}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E871D92"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [3,143,14,13], digest: "14eadf6c1ef916683c7d82988108a89b2ea01ce4b11c8574abfec78c58a04673", ties: 3924 -6 5432 0 8612 2 9388 0 12026 -1 14584 -9 17419 1 20220 -3 21117 -2 23227 -3 23522 3 25814 -1 30924 -3 33750 0 35438 -4 35888 -1 38087 -1 38433 1 39027 10 40997 0 42543 1 43900 -14 45698 7 55614 4 56549 5 56831 -11 58133 -12 60455 -2 61599 -7 62847 -8 63298 -3 63393 -11 66058 5 66953 -10 69272 -5 70998 4 72709 4 72882 7 73078 -11}
- id: qlinear_conv/layers/n9-g33-c33to33-in4x4-k5x5-s2x2-p1x1to1x0-u8s8u8-z0.0.128-per-channel-y-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,0], groups: 33}
  inputs:
    x: {shape: [9,33,4,4], formula: *f53}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,5,5], dtype: int8, formula: *f26}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38DFE8A6"}
    y_zero_point: *x9
  out: *o6
  expect: {shape: [9,33,1,1], digest: "63c46d3fe7c99c037feeb6413cb5cb30cf8344dbe3b3c118ebde3804dfc7ef86"}
- id: qlinear_conv/layers/g48-c48to48-in3x130-k3x3-s2x2-p1x1-u8s8s8-z0.0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,3,130], formula: *f1, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,3,3], dtype: int8, formula: *f2, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3CE57322"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [1,48,2,65], digest: "6c68a025d9555e751974649534ed5ca34793bb0abbc604d7a37d99a4f39444ba", ties: 183 13 642 54 1215 70 1224 59 1305 46 1802 -17 1947 -28 2249 9 2257 11 2258 -18 3226 26 3289 69 3323 37 3534 48 3682 8 3706 14 3718 50 3742 0 3756 12 3950 92 4417 87 4792 -28 5059 -17 5256 14 5296 -32 5466 31 5944 35 6008 14 6127 -121 6201 -54}
- id: qlinear_conv/layers/n17-g16-c16to48-in8x3-k6x6-s3x3-p0x4to2x1-bias-u8s8u8-z0.0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,4,2,1], groups: 16}
  inputs:
    x: {shape: [17,16,8,3], formula: *f64, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,6,6], dtype: int8, formula: *f33, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D246687"}
    y_zero_point: *x2
    b: {shape: [48], dtype: int32, formula: {seed: 8, low: 38178, high: 76356}}
  out: *o5
  expect: {shape: [17,48,2,1], digest: f98643702775c03921ed28d80a87e840889ab588454c135b391b319baea54f01, ties: 189 120 1219 82 1392 90 1414 177 1492 191}
- id: qlinear_conv/layers/n16-c73to3-in7x5-k5x5-s2x1-d2x2-p2x2to1x2-bias-s8s8s8-zm13.0.m128-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [2,2,1,2], dilations: [2,2]}
  inputs:
    x: {shape: [16,73,7,5], formula: *f7}
    x_scale: *x1
    x_zero_point: *y53
    w: {shape: [3,73,5,5], formula: *f2}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E5D6FE8"}
    y_zero_point: *x3
    b: {shape: [3], dtype: int32, formula: {seed: 4, low: 153828, high: 307656}}
  out: *o1
  expect: {shape: [16,3,1,1], digest: "3e1af17edb6e20db9cb614c9d3087780a96e0f1f7529ebedac08d19647fbc087"}
- id: qlinear_conv/layers/n2-c1to3-in12x44-k7x7-p3x3-bias-u8s8s8-z123.0.m128-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [2,1,12,44], formula: *f99, view: channels-last}
    x_scale: *x1
    x_zero_point: *y41
    w: {shape: [3,1,7,7], dtype: int8, formula: *f71}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D93DAD2"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: 35344, high: 70688}}
  out: *o5
  expect: {shape: [2,3,12,44], digest: f1600bf6dc9a6b4247ae0cc18afed8f1ff125b7c97ae85f648c9038eb56a265b, ties: 9 -59 605 -16 704 -13 749 21 2240 52 2342 33 2569 15 2921 -34 3041 29 3089 -41 3113 -70}
- id: qlinear_conv/layers/g9-c9to9-in65x3-k3x3-s2x1-p2x2to4x1-s8s8u8-zm128.0.99-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [2,2,4,1], groups: 9}
  inputs:
    x: {shape: [1,9,65,3], formula: *f68, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [9,1,3,3], formula: *f69, view: channels-last}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D392A4D"}
    y_zero_point: *y83
  out: *o5
  expect: {shape: [1,9,35,4], digest: "27e2bfe8a2d204be4e2ba33429b1800571647da2bd9aa578ab8598792cee6afd", ties: 494 173 512 65 618 30}
- id: qlinear_conv/layers/n3-c37to16-in8x32-k1x4-s2x2-u8u8s8-z0.125.0-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [3,37,8,32], formula: *f99, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,37,1,4], formula: *f100, view: channels-last}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3EA3DE82"}
    y_zero_point: *w2
  expect: {shape: [3,16,4,15], digest: "256f285d9bdaa02f866088bbd01a99839a3a2ddd5bbaf812fa8d8370b91f1650", ties: 972 24 1765 -37}
- id: qlinear_conv/layers/c320to1-in2x1x28-k3x3x3-s3x6x6-p0x0x4to1x4x0-bias-s8s8s8-zm128.m3.m25-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,6,6], pads: [0,0,4,1,4,0]}
  inputs:
    x: {shape: [1,320,2,1,28], formula: *f70, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,320,3,3,3], formula: *f241}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f264}
    y_scale: {shape: [], dtype: float32, bits: "3E006EA4"}
    y_zero_point: *y13
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: -106884, high: 106884}}
  out: *o5
  expect: {shape: [1,1,1,1,5], data: 9 -127 30 -107 -32}
- id: qlinear_conv/layers/n17-c1to8-in66x3-k10x3-p4x0to4x1-bias-s8s8s8-zm128.0.0-per-channel-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [4,0,4,1]}
  inputs:
    x: {shape: [17,1,66,3], formula: *f34}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,10,3], formula: *f35}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3865D814"}
    y_zero_point: *x2
    b: {shape: [8], dtype: int32, formula: {seed: 8, low: -18, high: 18}}
  expect: {shape: [17,8,65,2], digest: "9dcf875991e57c52bdf8cb6cdc4373da8828a787f036e3d7765529e74adf179e"}
- id: qlinear_conv/layers/g2-c6to26-in3x38x19-k3x7x7-s3x4x3-d3x3x3-p4x2x0to0x2x0-bias-u8u8s8-z128.130.m128-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,4,3], pads: [4,2,0,0,2,0], dilations: [3,3,3], groups: 2}
  inputs:
    x: {shape: [1,6,3,38,19], formula: *f99, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [26,3,3,7,7], formula: *f119}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3E23152C"}
    y_zero_point: *y3
    b: {shape: [26], dtype: int32, formula: {seed: 11, low: 133712, high: 267424}}
  out: *o5
  expect: {shape: [1,26,1,6,1], digest: bf4e91c7f57f1630a13e252b81a17c164415a440134763d99696e0a0619cf3a8}
- id: qlinear_conv/layers/n16-g9-c9to9-in45-k4-s2-p1to2-bias-s8s8s8-z0.0.m128-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,2], groups: 9}
  inputs:
    x: {shape: [16,9,45], formula: *f55}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,4], formula: *f35, view: transposed}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37C3DBD2"}
    y_zero_point: *x3
    b: {shape: [9], dtype: int32, formula: *f157}
  out: *o3
  expect: {shape: [16,9,23], digest: d752f97ee95c2ce53e5b0589dfdbae71d00c2a247ae71b8ad22ff934159a6302}
- id: qlinear_conv/layers/c3to135-in1x32-k1x1-s1x11-p2x4to2x2-bias-s8s8s8-zm128.0.m128-per-channel-x-padded-rows-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,11], pads: [2,4,2,2]}
  inputs:
    x: {shape: [1,3,1,32], formula: *f18, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [135,3,1,1], formula: *f55}
    w_scale: {shape: [135], dtype: float32, patterns: *p32}
    w_zero_point: {shape: [135], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382E4DBB"}
    y_zero_point: *x3
    b: {shape: [135], dtype: int32, formula: *f276}
  out: *o7
  expect: {shape: [1,135,5,4], digest: "041cfe75ed609b69eb6058617e956d6abe6bd4518b0a16e820ad3811b0763e19"}
- id: qlinear_conv/layers/n8-c1to1-in1908-k3-s4-bias-u8u8s8-z159.133.m6-x-channel-slice-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [8,1,1908], formula: {seed: 1, low: 156, high: 162}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x14
    w: {shape: [1,1,3], formula: *f80}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: *y4
    y_zero_point: *y10
    b: {shape: [1], dtype: int32, formula: {seed: 5, low: -6, high: 6}}
  out: *o7
  expect: {shape: [8,1,477], digest: b174f2f15790acf82d8a2db667ba80b8a1b8c4d6bc123e3486671f465a929ccb}
- id: qlinear_conv/layers/c13to64-in2x8-k5x5-s2x2-p2x0to1x1-u8u8u8-z112.133.128-y-transposed
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,0,1,1]}
  inputs:
    x: {shape: [1,13,2,8], formula: *f1}
    x_scale: *x1
    x_zero_point: *y23
    w: {shape: [64,13,5,5], formula: *f11}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3E146EB9"}
    y_zero_point: *x9
  out: *o3
  expect: {shape: [1,64,1,3], digest: "1a95c8ba4e1ec333de05e6e27860be89d1814c87428b1622d2c0b540bb50259e"}
- id: qlinear_conv/layers/n8-c268to64-in3-k3-s3-s8s8s8-z0.0.0-per-channel-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a68
  inputs:
    x: {shape: [8,268,3], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,268,3], formula: *f102, view: channel-slice}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EBC3B41"}
    y_zero_point: *x2
  out: *o1
  expect: {shape: [8,64,1], digest: cd19883536719ef2e714926326f0bd41dacbbd38a5f050fd2f7bb533cf085bf3}
- id: qlinear_conv/layers/n8-g2-c30to256-in2x2-k2x2-s2x2-bias-s8u8u8-z0.125.163-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [8,30,2,2], formula: *f26}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [256,15,2,2], dtype: uint8, formula: *f131}
    w_scale: {shape: [256], dtype: float32, patterns: *p33}
    w_zero_point: {shape: [256], dtype: uint8, formula: *f271}
    y_scale: *y16
    y_zero_point: *y73
    b: {shape: [256], dtype: int32, formula: {seed: 7, low: -47, high: 47}}
  expect: {shape: [8,256,1,1], digest: "98528417d475ce4c53a925be519fef86294dbbf5120b19d1065bb6d07610cc73"}
- id: qlinear_conv/layers/n16-g9-c9to9-in8x3-k3x3-p1x1-s8u8s8-z0.121.0-x-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a78
  inputs:
    x: {shape: [16,9,8,3], formula: *f68, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,3], dtype: uint8, formula: *f242}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "3CD70015"}
    y_zero_point: *x2
  expect: {shape: [16,9,8,3], digest: "2dd2b7d728ef0494a814e2f5530c1fa1562f01f486ca528ca7dd3e767c3c65d2", ties: 234 2 433 29 752 18 1372 -23 1740 -1 1870 -44 1882 -24 2178 12 2423 -3 2529 26 3437 -42}
- id: qlinear_conv/layers/c29to76-in8x17-k1x4-d4x4-p0x6-u8u8u8-z128.133.89-per-channel-zeros-w-padded-rows-x-transposed
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,6,0,6], dilations: [4,4]}
  inputs:
    x: {shape: [1,29,8,17], formula: *f64, view: transposed}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [76,29,1,4], formula: *f272, view: padded-rows}
    w_scale: {shape: [76], dtype: float32, patterns: *p20}
    w_zero_point: {shape: [76], formula: *f156}
    y_scale: {shape: [], dtype: float32, bits: "3EB53832"}
    y_zero_point: &y139 {shape: [], data: "89"}
  expect: {shape: [1,76,8,17], digest: c7331c451699010e10f24b652aca0250b9da6c1f0e7c5729808284089e0eb4e4, ties: 2412 85 3943 96 4523 115 4735 70 8165 81 8291 42 8590 118}
- id: qlinear_conv/layers/n8-c29to29-in1x4x3-k3x3x3-d2x2x2-p4x0x1to1x1x1-bias-s8s8u8-zm128.5.0
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [4,0,1,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [8,29,1,4,3], formula: *f105}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [29,29,3,3,3], formula: {seed: 6, low: -53, high: 63}}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "3D87399C"}
    y_zero_point: *y8
    b: {shape: [29], dtype: int32, formula: {seed: 9, low: 51600, high: 103200}}
  expect: {shape: [8,29,2,1,1], digest: a62aaf736b1dca26a115ed59f5976475e63e83d28ce04cf2d0c204a44a0ea013}
- id: qlinear_conv/layers/g48-c48to192-in3x7-k4x4-s2x2-d2x2-p3x3-s8s8s8-z1.0.0-per-channel-w-channels-last-x-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,3,3,3], dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,3,7], formula: {seed: 3, low: -2, high: 4}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x37
    w: {shape: [192,1,4,4], formula: *f55, view: channels-last}
    w_scale: {shape: [192], dtype: float32, patterns: *p27}
    w_zero_point: {shape: [192], patterns: *p2}
    y_scale: *y137
    y_zero_point: *x2
  expect: {shape: [1,192,2,4], digest: c1f5395c84a2621be1e7ae51c336f3c597aeed73d11b7685a0978cb87fb24337}
- id: qlinear_conv/layers/c45to4-in40x40-k1x1-d2x2-p0x0to1x4-u8s8u8-z105.0.142-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,0,1,4], dilations: [2,2]}
  inputs:
    x: {shape: [1,45,40,40], formula: {seed: 0, low: 102, high: 108}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x22
    w: {shape: [4,45,1,1], dtype: int8, formula: *f9, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "387F9189"}
    y_zero_point: *x30
  out: *o5
  expect: {shape: [1,4,41,44], digest: b215f4a499d124960e659d911ada388b9cc315ba2c917acecd98903e13805da4}
- id: qlinear_conv/layers/n8-g8-c8to8-in1x128-k3x3-s2x2-p1x1-bias-u8u8s8-z128.121.m128-per-channel-zeros-w-transposed-x-channels-last-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [8,8,1,128], formula: *f186, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [8,1,3,3], formula: *f23, view: transposed}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], formula: *f30}
    y_scale: {shape: [], dtype: float32, bits: "3866E5F3"}
    y_zero_point: *y3
    b: {shape: [8], dtype: int32, formula: {seed: 8, low: 18, high: 36}}
  out: *o8
  expect: {shape: [8,8,1,64], digest: "7fa7865d3015c040281ed55a5863f13684b50572264dcbb4af81eec3fdb04976"}
- id: qlinear_conv/layers/g2-c142to26-in5x7-k3x3-d2x2-bias-s8u8s8-z0.121.m128-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a89
  inputs:
    x: {shape: [1,142,5,7], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [26,71,3,3], dtype: uint8, formula: *f256}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "3E962BD4"}
    y_zero_point: *x3
    b: {shape: [26], dtype: int32, formula: {seed: 10, low: 247870, high: 495740}}
  out: *o3
  expect: {shape: [1,26,1,3], digest: "37dc1dee870d9d9d94696c44362052419417eff9856d28696157a1558e7bae03"}
- id: qlinear_conv/layers/g8-c120to200-in1x35x2-k2x2x2-s2x2x2-d4x4x4-p2x2x2-bias-u8u8u8-z0.125.149-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [2,2,2,2,2,2], dilations: [4,4,4], groups: 8}
  inputs:
    x: {shape: [1,120,1,35,2], formula: *f99, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [200,15,2,2,2], formula: *f100, view: channels-last}
    w_scale: {shape: [200], dtype: float32, patterns: {first: "3B87958B", step: "234F7", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [200], formula: *f140}
    y_scale: {shape: [], dtype: float32, bits: "38318078"}
    y_zero_point: *x46
    b: {shape: [200], dtype: int32, formula: *f204}
  out: *o4
  expect: {shape: [1,200,1,18,1], digest: "60343bcd5b31cb15f5fb73e8995a0ca6253046a37b6473b8cec019e4902bb304"}
- id: qlinear_conv/layers/g5-c15to120-in1x16-k7x7-s3x3-p3x3-bias-u8u8u8-z158.133.128-per-channel-zeros-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [3,3,3,3], groups: 5}
  inputs:
    x: {shape: [1,15,1,16], formula: *f1}
    x_scale: *x1
    x_zero_point: *x45
    w: {shape: [120,3,7,7], formula: *f11}
    w_scale: {shape: [120], dtype: float32, patterns: *p34}
    w_zero_point: {shape: [120], formula: *f12}
    y_scale: {shape: [], dtype: float32, bits: "3DEB31E6"}
    y_zero_point: *x9
    b: {shape: [120], dtype: int32, formula: {seed: 4, low: -23048, high: 23048}}
  out: *o9
  expect: {shape: [1,120,1,6], digest: "5a0f527b77f9559a76a8250861f2e041df374cbb1a47c22d897cfabe4f31d2df"}
- id: qlinear_conv/layers/n16-g2-c2to60-in11x14-k6x6-d2x2-u8u8u8-z0.133.100-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a89
  inputs:
    x: {shape: [16,2,11,14], formula: *f53}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [60,1,6,6], formula: *f57}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "38D46545"}
    y_zero_point: *y79
  out: *o5
  expect: {shape: [16,60,1,4], digest: "83e8a5e7f5816008b51c9477dcf2ddfd79f9d39ad64805cf489331b8deafa4d0"}
- id: qlinear_conv/layers/g2-c90to32-in14x14-k3x3-s4x4-p1x1-u8u8u8-z126.133.91-w-transposed-x-transposed-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a74
  inputs:
    x: {shape: [1,90,14,14], formula: *f64, view: transposed}
    x_scale: *x1
    x_zero_point: *y113
    w: {shape: [32,45,3,3], formula: *f272, view: transposed}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3E8D3D85"}
    y_zero_point: *y40
  out: *o5
  expect: {shape: [1,32,4,4], digest: "481028de9fdc88885822cc07895bbad290a631504d6278f95929c25c5f496837"}
- id: qlinear_conv/layers/n3-c288to13-in13-k4-s4-bias-s8s8s8-zm128.0.m128-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a6
  inputs:
    x: {shape: [3,288,13], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [13,288,4], formula: *f6}
    w_scale: {shape: [13], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [13], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F2445FF"}
    y_zero_point: *x3
    b: {shape: [13], dtype: int32, formula: {seed: 10, low: 268222, high: 536444}}
  expect: {shape: [3,13,3], digest: b2ea216724ba49c5006fa8b549fb7c6738d6375f9b4dd7561972ccdcb1b64b5c}
- id: qlinear_conv/layers/n9-g16-c16to32-in64-k5-s5-s8s8s8-z38.0.6-w-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [5], groups: 16}
  inputs:
    x: {shape: [9,16,64], formula: {seed: 6, low: 35, high: 41}}
    x_scale: *x1
    x_zero_point: *y118
    w: {shape: [32,1,5], formula: *f14, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37B1546E"}
    y_zero_point: *y19
  out: *o1
  expect: {shape: [9,32,12], digest: "0b863a4f7fc9858851227cb9a6d887f9f96175e5a745580cb7268c760c83af5e"}
- id: qlinear_conv/layers/c32to4-in23x23-k3x3-p1x1-bias-s8s8s8-z0.0.m128-per-channel-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,32,23,23], formula: *f7}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,32,3,3], formula: *f2, view: transposed}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E8300CF"}
    y_zero_point: *x3
    b: {shape: [4], dtype: int32, formula: {seed: 4, low: 91018, high: 182036}}
  out: *o1
  expect: {shape: [1,4,23,23], digest: edcebc0c259c381ba17ccdaf869600682fda1506f7f79d19ca27d0c98d79a3d3, ties: 1194 -119}
- id: qlinear_conv/layers/n3-g2-c24to128-in1x2x32-k1x5x3-s2x2x2-p0x2x1-bias-s8s8u8-zm128.2.128-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,2,1,0,2,1], groups: 2}
  inputs:
    x: {shape: [3,24,1,2,32], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,12,1,5,3], formula: *f153}
    w_scale: {shape: [128], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [128], formula: *f154}
    y_scale: {shape: [], dtype: float32, bits: "3E934C9B"}
    y_zero_point: *y2
    b: {shape: [128], dtype: int32, formula: {seed: 4, low: -49306, high: 49306}}
  out: *o1
  expect: {shape: [3,128,1,1,16], digest: "7592921df2415156fd3b59d785a13458c6d03986da11473fb3273b6914c15d07", ties: 1675 157 1740 92 2533 131 3896 164}
- id: qlinear_conv/layers/n16-c3to269-in8-k3-d6-p6-s8s8u8-z10.0.128-w-channels-last-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [6,6], dilations: [6]}
  inputs:
    x: {shape: [16,3,8], formula: {seed: 4, low: 7, high: 13}}
    x_scale: *x1
    x_zero_point: *y46
    w: {shape: [269,3,3], formula: *f35, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y80
    y_zero_point: *y2
  out: *o12
  expect: {shape: [16,269,8], digest: f4556e6ea80dd3c362fc3c5b46af60aa9e7a70031a1f5c5f3d8165820dca0cb8}
- id: qlinear_conv/layers/g2-c128to16-in133-k5-p5to6-bias-u8s8u8-z0.0.168
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [5,6], groups: 2}
  inputs:
    x: {shape: [1,128,133], formula: *f78}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,64,5], dtype: int8, formula: *f79}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E941426"}
    y_zero_point: *x25
    b: {shape: [16], dtype: int32, formula: {seed: 9, low: -90941, high: 90941}}
  expect: {shape: [1,16,140], digest: bb2dc7bb1593aa2272d122f26fba369c2e7334829c5c1ed8b9331a04816f3e89, ties: 1734 145 2090 161}
- id: qlinear_conv/layers/n8-g8-c8to8-in8x16-k5x5-s4x4-bias-s8u8s8-zm128.130.m128-per-channel-w-offset-x-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a90
  inputs:
    x: {shape: [8,8,8,16], formula: *f15, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,5,5], dtype: uint8, formula: *f172, view: offset}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, bits: "389C6221"}
    y_zero_point: *x3
    b: {shape: [8], dtype: int32, formula: {seed: 5, low: 36, high: 72}}
  expect: {shape: [8,8,1,3], digest: defe858cc1862dfb9eef02c293299ad07fd5bc53c3f25b73f2e0ad037379291c}
- id: qlinear_conv/layers/n16-c8to4-in64-k3-p5to1-u8s8u8-z0.m7.157-per-channel-zeros-w-channels-last-x-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [5,1]}
  inputs:
    x: {shape: [16,8,64], formula: *f29, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,8,3], dtype: int8, formula: *f231, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], dtype: int8, formula: *f232}
    y_scale: *y16
    y_zero_point: *y33
  out: *o7
  expect: {shape: [16,4,68], digest: b9f7aac909668123dd005edc530948a539c25261b775ea808648aff89e2228f3}
- id: qlinear_conv/layers/c4to64-in8x45-k7x7-s2x2-p0x2to1x1-bias-s8s8s8-z0.0.0-per-channel-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,2,1,1]}
  inputs:
    x: {shape: [1,4,8,45], formula: *f86}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,4,7,7], formula: *f102, view: channel-slice}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E512104"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 5, low: -37198, high: 37198}}
  expect: {shape: [1,64,2,21], digest: "9acecfa9bc19f0e38bf5aab78348d0ea431613ae2973a8725faa3a2979385914", ties: 453 -61 861 -43 1723 -22 2210 14 2238 -53 2408 14}
- id: qlinear_conv/layers/c1to192-in1x29-k5x5-p2x2-bias-u8u8u8-z0.125.0-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [1,1,1,29], formula: *f130}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,1,5,5], formula: *f131}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "379257D6"}
    y_zero_point: *x2
    b: {shape: [192], dtype: int32, formula: {seed: 7, low: 16, high: 32}}
  out: *o11
  expect: {shape: [1,192,1,29], digest: "9676547aafec02abed49dbd0db5679f552072ed098c9af7c7878c759eb793474"}
- id: qlinear_conv/layers/n16-c64to3-in8x1-k3x3-p1x1-bias-u8u8u8-z0.130.0
  clauses: *c3
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [16,64,8,1], formula: *f64}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,64,3,3], formula: *f41}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3E9F32B0"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 372210, high: 744420}}
  expect: {shape: [16,3,8,1], digest: c1c249bc865920f4dc4f24cd8c5af3208be6e8e8cb65a698ad28c306b6a1fb0d, ties: 198 159}
- id: qlinear_conv/layers/n17-c3to69-in3x32-k3x3-bias-u8u8u8-z134.130.128-tiny
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [17,3,3,32], formula: {seed: 7, low: 131, high: 137}}
    x_scale: *x1
    x_zero_point: *x16
    w: {shape: [69,3,3,3], formula: *f279}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "38497761"}
    y_zero_point: *x9
    b: {shape: [69], dtype: int32, formula: {seed: 11, low: -20, high: 20}}
  expect: {shape: [17,69,1,30], digest: c51868007046185121001bbd250fb92d533c42801a6fff28baa14f622ba3b17f}
- id: qlinear_conv/layers/n8-g2-c2to2-in27x27-k3x3-p1x1-bias-u8s8s8-z149.m3.m17-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a75
  inputs:
    x: {shape: [8,2,27,27], formula: *f8, view: channels-last}
    x_scale: *x1
    x_zero_point: *x46
    w: {shape: [2,1,3,3], dtype: int8, formula: *f174}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: int8, formula: *f175}
    y_scale: {shape: [], dtype: float32, bits: "3D96305D"}
    y_zero_point: {shape: [], dtype: int8, data: "-17"}
    b: {shape: [2], dtype: int32, formula: {seed: 10, low: -6561, high: 6561}}
  out: *o5
  expect: {shape: [8,2,27,27], digest: "5bd1652f72f0456e57e1ef5d46d88a9b139701ebbb27bbddaacd6d43f0e9d151", ties: 163 -21 379 -8 581 -23 993 -37 1414 -32 1429 -20 1869 2 1870 -14 2039 -12 3730 -36 4173 -16 5145 -6 5357 -46 5424 -18 5430 -32 5469 -35 5828 -27 6724 -23 6950 -60 7017 -11 7209 -29 7387 -4 7478 -9 7611 -14 8191 -31 8485 -30 8771 -10 9100 -12 9537 -74 9649 -15 9765 -42 9792 -21 9912 -26 10389 -13 10879 -11 11121 -24}
- id: qlinear_conv/layers/g2-c128to66-in8x21-k1x1-bias-u8s8s8-z0.0.0-per-channel-w-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,128,8,21], formula: *f3}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [66,64,1,1], dtype: int8, formula: *f21, view: channel-slice}
    w_scale: {shape: [66], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [66], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E6EFFCA"}
    y_zero_point: *w2
    b: {shape: [66], dtype: int32, formula: {seed: 7, low: -47789, high: 47789}}
  expect: {shape: [1,66,8,21], digest: "13a3df50fe15b025e4c29965baf6b5ae2ca44090d9b59834861e6020c3f41ada", ties: 1655 28 4565 44 5049 -19 6613 61 6618 22 7251 0 7558 -34 8275 3 8678 -24 8770 -27 9068 27 9206 72 9417 -12 9957 -54 10737 -46}
- id: qlinear_conv/layers/n2-c1to133-in134-k6-p2-s8u8s8-zm5.121.m1-per-channel-zeros-w-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,2]}
  inputs:
    x: {shape: [2,1,134], formula: {seed: 1, low: -8, high: -2}}
    x_scale: *x1
    x_zero_point: *y60
    w: {shape: [133,1,6], dtype: uint8, formula: *f255, view: stepped}
    w_scale: {shape: [133], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [133], dtype: uint8, formula: *f277}
    y_scale: {shape: [], dtype: float32, bits: "38977B2F"}
    y_zero_point: *x23
  expect: {shape: [2,133,133], digest: "3009304128f983fc9223b1152f3860c87cbe5114f27fc3d291ec392be2571975"}
- id: qlinear_conv/layers/c64to264-in4-k3-s4-d6-p6-bias-s8s8s8-zm128.0.m128-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], pads: [6,6], dilations: [6]}
  inputs:
    x: {shape: [1,64,4], formula: *f86, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [264,64,3], formula: *f102}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DBEE2D6"}
    y_zero_point: *x3
    b: {shape: [264], dtype: int32, formula: {seed: 5, low: 83200, high: 166400}}
  expect: {shape: [1,264,1], digest: "425f33feb273a66b1912860f37fa66c551a5f71e68e71d82ba3e04e92f257423"}
- id: qlinear_conv/layers/g2-c8to16-in68x32-k1x1-s2x2-u8u8u8-z142.130.116-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [1,8,68,32], formula: *f78}
    x_scale: *x1
    x_zero_point: *x30
    w: {shape: [16,4,1,1], formula: *f95, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3D43B571"}
    y_zero_point: *y27
  out: *o5
  expect: {shape: [1,16,34,16], digest: "81e5023fbb0bb160efac4df0d8a2c3e85dec6ce02bfa4b511f2d1bc3a418c185", ties: 654 81 768 92 1077 112 1128 94 1374 137 1497 95 1796 74 1876 98 2269 141 2914 148 3098 137 3396 137 3497 75 3883 164 4324 75 5225 84 5609 110 5772 105 6524 84 7292 92 7903 149 8027 114 8078 135 8338 159}
- id: qlinear_conv/layers/n2-g33-c33to33-in38x27-k1x1-s2x1-u8u8u8-z148.121.128-per-channel-zeros-x-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: *a81
  inputs:
    x: {shape: [2,33,38,27], formula: *f64, view: offset}
    x_scale: *x1
    x_zero_point: *y110
    w: {shape: [33,1,1,1], formula: *f103}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], formula: *f30}
    y_scale: {shape: [], dtype: float32, bits: "3E633286"}
    y_zero_point: *x9
  expect: {shape: [2,33,19,27], digest: e1fabac9f35722060ea70a48efb4fc1cb155ac45fd6eed8756bc071bece28b1b, ties: 5180 144 5207 144 5526 144 5577 144 12349 133 22102 144 22445 144 22506 144 29295 133 29348 133 29402 122 29513 133 29576 133 29723 133}
- id: qlinear_conv/layers/c16to1-in68x14-k4x4-d2x2-p1x1to0x1-s8s8s8-z5.2.m35-per-channel-zeros-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,0,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,16,68,14], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *w10
    w: {shape: [1,16,4,4], formula: *f153}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f154}
    y_scale: {shape: [], dtype: float32, bits: "3DE178BB"}
    y_zero_point: *x21
  expect: {shape: [1,1,63,10], digest: a40dad23c505cc6ea8c36620ebf7cba7a11fbfefffafbf0aceccc50e8454f14c}
- id: qlinear_conv/layers/n2-c32to3-in9x64-k3x3-s2x2-p1x1-bias-u8s8s8-z0.0.24-per-channel-x-channel-slice-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [2,32,9,64], formula: *f99, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,32,3,3], dtype: int8, formula: *f71}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EAE2F9E"}
    y_zero_point: *y123
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: -88658, high: 88658}}
  out: *o11
  expect: {shape: [2,3,5,32], digest: "14b62cd70271f428533253163b62f63ed707df7d5544bf7bb0c5fc084715fe48"}
- id: qlinear_conv/layers/g33-c33to33-in33x13-k7x7-s2x2-bias-u8s8u8-z0.0.0-x-transposed-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a44
  inputs:
    x: {shape: [1,33,33,13], formula: *f27, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,7,7], dtype: int8, formula: *f73}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38A37405"}
    y_zero_point: *x2
    b: {shape: [33], dtype: int32, formula: {seed: 11, low: 70, high: 140}}
  out: *o4
  expect: {shape: [1,33,14,4], digest: b8e63b649d42abdc56d814f9c2de0ce0adea335b2b28163348c3032b2305de03}
- id: qlinear_conv/layers/n8-c1to1-in72x72-k1x1-s4x1-bias-u8s8u8-z0.0.165-per-channel-w-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a83
  inputs:
    x: {shape: [8,1,72,72], formula: *f3}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,1,1], dtype: int8, formula: *f21, view: offset}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D672827"}
    y_zero_point: *y103
    b: {shape: [1], dtype: int32, formula: {seed: 7, low: -9150, high: 9150}}
  expect: {shape: [8,1,18,72], digest: b9a6a0c560f92696f4f23122d44060db5b8976917e10fd0af63c3fd312ed4daf, ties: 67 155 200 175 205 155 361 175 471 155 508 155 559 175 948 175 1057 155 1061 175 1126 175 1306 155 1329 155 1396 155 1416 175 1521 175 2122 175 2124 155 2152 155 2184 175 2311 155 2316 155 2940 155 3549 175 3851 175 4004 175 4154 175 4190 175 4192 175 4279 175 4782 175 4857 155 4995 175 5240 155 5305 155 5454 175 5640 155 5853 175 5914 155 6090 155 6093 155 6121 155 6135 175 6294 175 6368 155 6433 175 6534 155 6574 175 6668 175 6759 175 6953 155 7013 175 7108 175 7175 175 7417 155 7751 155 7761 155 7876 155 7955 155 8011 155 8100 155 8317 175 8441 175 8628 175 8749 175 9140 155 9347 155 9477 155 9565 175 9605 175 9653 175 9803 155 9904 175 9949 175 10101 155}
- id: qlinear_conv/layers/g32-c128to2048-in1x1-k3x1-d1x2-p1x0-bias-s8s8s8-zm128.m7.m128-w-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0,1,0], dilations: [1,2], groups: 32}
  inputs:
    x: {shape: [1,128,1,1], formula: *f22}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2048,4,3,1], formula: &f283 {seed: 6, low: -10, high: -4}, view: offset}
    w_scale: *w1
    w_zero_point: *w15
    y_scale: *y74
    y_zero_point: *x3
    b: {shape: [2048], dtype: int32, formula: *f234}
  out: *o1
  expect: {shape: [1,2048,1,1], digest: "8429a816ee0469648e2dff4e4419875c08b50a18c2d004c3f6203efecb819adf"}
- id: qlinear_conv/layers/n3-g2-c32to384-in8x31-k4x1-s3x1-d2x2-p0x1to0x0-bias-s8s8s8-z0.0.m128-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [0,1,0,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,32,8,31], formula: *f9}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [384,16,4,1], formula: *f10}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "38AEFD53"}
    y_zero_point: *x3
    b: {shape: [384], dtype: int32, formula: {seed: 5, low: 72, high: 144}}
  out: *o5
  expect: {shape: [3,384,1,32], digest: f308abaa3bc514064c8097cea651e29723b7fc093a0d4ca5577526190d508bc2}
- id: qlinear_conv/layers/n2-c1to73-in12x48-k6x6-s2x2-d2x1-p4x2to5x2-bias-s8s8s8-z6.0.m128-x-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [4,2,5,2], dilations: [2,1]}
  inputs:
    x: {shape: [2,1,12,48], formula: {seed: 0, low: 3, high: 9}, view: stepped}
    x_scale: *x1
    x_zero_point: *y19
    w: {shape: [73,1,6,6], formula: *f9}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "385103EB"}
    y_zero_point: *x3
    b: {shape: [73], dtype: int32, formula: {seed: 4, low: 42, high: 84}}
  expect: {shape: [2,73,6,24], digest: "9500c28b5b1a3300745d1c01d020dd8ed366855ef2780ea30c2ecb15b05f890b"}
- id: qlinear_conv/layers/c33to8-in23x23-k3x3-s2x2-p1x1-bias-u8u8u8-z0.125.128-per-channel-zeros-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,33,23,23], formula: *f1, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,33,3,3], formula: *f176}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], formula: *f177}
    y_scale: {shape: [], dtype: float32, bits: "3F3DE5C6"}
    y_zero_point: *x9
    b: {shape: [8], dtype: int32, formula: {seed: 4, low: -200921, high: 200921}}
  out: *o9
  expect: {shape: [1,8,12,12], digest: "9fba91718f2cd3ec0b32f3d652197849eade1b178c2e1ef7821bcfd0ca689e3e"}
- id: qlinear_conv/layers/c71to143-in64-k1-s2-bias-s8u8s8-zm128.133.m24
  clauses: *c3
  dtypes: [int8]
  attrs: *a49
  inputs:
    x: {shape: [1,71,64], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [143,71,1], dtype: uint8, formula: *f151}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E73746D"}
    y_zero_point: &y140 {shape: [], data: "-24"}
    b: {shape: [143], dtype: int32, formula: {seed: 10, low: -89538, high: 89538}}
  expect: {shape: [1,143,32], digest: "3bdbd400234615b97b45fe078b48dbfc2b06cf822520ea19e51f19480aab468c", ties: 2023 -46 2963 -49 4178 -53 4434 43}
- id: qlinear_conv/layers/g48-c48to192-in16-k7-d2-bias-u8u8u8-z0.121.0-w-channel-slice-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [2], groups: 48}
  inputs:
    x: {shape: [1,48,16], formula: *f8, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,1,7], formula: *f256, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3D819A6B"}
    y_zero_point: *x2
    b: {shape: [192], dtype: int32, formula: {seed: 10, low: 59184, high: 118368}}
  out: *o10
  expect: {shape: [1,192,4], digest: ada7d76e574aa7fb5acae583a15e8b992d6fb072ca4acbdc4a5c7aa1992fe885, ties: 629 51 630 57}
- id: qlinear_conv/layers/c69to3-in1x1-k7x7-p3x3-bias-s8s8s8-zm128.0.m128
  clauses: *c3
  dtypes: [int8]
  attrs: *a10
  inputs:
    x: {shape: [1,69,1,1], formula: *f7}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,69,7,7], formula: *f2}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D58E408"}
    y_zero_point: *x3
    b: {shape: [3], dtype: int32, formula: {seed: 4, low: 65576, high: 131152}}
  out: *o1
  expect: {shape: [1,3,1,1], data: 124 -42 113}
- id: qlinear_conv/layers/g9-c9to9-in16x16-k7x7-s4x4-u8s8s8-z0.0.11-per-channel-w-channels-last-y-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: *a76
  inputs:
    x: {shape: [1,9,16,16], formula: *f8}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,7,7], dtype: int8, formula: *f6, view: channels-last}
    w_scale: {shape: [9], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E1A72D1"}
    y_zero_point: {shape: [], dtype: int8, data: "11"}
  out: *o9
  expect: {shape: [1,9,3,3], digest: "3f8479e29bf94967fafed1535b5dc5919b0b9bb8b7adef6e61c2f2a24fa7a8d1"}
- id: qlinear_conv/layers/n8-g8-c8to8-in1x29-k5x5-p2x2-bias-s8s8s8-zm128.0.m128-per-channel-x-channel-slice-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a88
  inputs:
    x: {shape: [8,8,1,29], formula: *f25, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,5,5], formula: *f26}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: *y18
    y_zero_point: *x3
    b: {shape: [8], dtype: int32, formula: *f280}
  out: *o4
  expect: {shape: [8,8,1,29], digest: a7c1013a1e0ea225530a0821c8256270e5d59cc14cdea30267dc012abdea390c}
- id: qlinear_conv/layers/n17-g2-c2to142-in25x25-k5x5-s4x3-d4x4-u8s8u8-z163.0.151-per-channel
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,3], dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [17,2,25,25], formula: *f1}
    x_scale: *x1
    x_zero_point: *y48
    w: {shape: [142,1,5,5], dtype: int8, formula: *f2}
    w_scale: {shape: [142], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [142], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EA886AE"}
    y_zero_point: *y45
  expect: {shape: [17,142,3,3], digest: "5cd8c99b576e4f18baa09566fac3db2eeced00a1b20c770285b131ea58419125", ties: 3503 152 5079 133 7586 147 7616 154 8018 139 10895 155 10971 143 12439 155 13596 146 13647 161 15479 153 15617 171 16874 145 17129 139 17601 160 19558 149}
- id: qlinear_conv/layers/g33-c33to33-in2x2x32-k9x1x9-s2x2x2-d2x2x2-p7x0x7to8x0x8-bias-u8u8s8-z165.133.m128-w-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [7,0,7,8,0,8], dilations: [2,2,2], groups: 33}
  inputs:
    x: {shape: [1,33,2,2,32], formula: *f78}
    x_scale: *x1
    x_zero_point: *y103
    w: {shape: [33,1,9,1,9], formula: *f227, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3D0D2D21"}
    y_zero_point: *y3
    b: {shape: [33], dtype: int32, formula: {seed: 9, low: 30914, high: 61828}}
  out: *o12
  expect: {shape: [1,33,1,1,16], digest: "6514012433f859dc24f0733270c00bc54f956441ccac12b387c29e5a4864f4a6", ties: 179 -23}
- id: qlinear_conv/layers/n8-c1to64-in1x88-k5x5-s2x2-p2x2-bias-u8u8u8-z0.125.123-per-channel-zeros-x-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a9
  inputs:
    x: {shape: [8,1,1,88], formula: *f1, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,5,5], formula: *f176}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], formula: *f177}
    y_scale: {shape: [], dtype: float32, bits: "3E5B7F22"}
    y_zero_point: *y41
    b: {shape: [64], dtype: int32, formula: {seed: 4, low: -23358, high: 23358}}
  expect: {shape: [8,64,1,44], digest: "863a276e357b219c2af25db3e052826a4fdc9189e7d25557b683faf63973d61e", ties: 1773 67 2322 148 2557 97 2835 119 2856 126 4006 129 5132 110 5336 113 5383 92 5579 105 6118 89 6191 81 6483 165 6609 112 7255 111 7611 114 10238 80 11169 102 12434 149 12665 133 12909 139 13368 109 13543 126 17721 123 17889 109 18468 123 18830 167 20059 140 21699 133 21833 165 22336 111}
- id: qlinear_conv/layers/n3-c1to1-in73x73-k1x1-s2x2-u8u8u8-z0.130.159-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [3,1,73,73], formula: *f27}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,1,1], formula: *f279}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y4
    y_zero_point: *x14
  out: *o5
  expect: {shape: [3,1,37,37], digest: "7c7b8f6aba39d07465c05dd9e09aec3bb3dc04869c67ebbd5b368813e2e0bb3b"}
- id: qlinear_conv/layers/n3-c3to3-in7x259-k1x7-s2x2-p0x3-bias-s8s8s8-zm4.0.0-per-channel-x-offset-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,3,0,3]}
  inputs:
    x: {shape: [3,3,7,259], formula: *f32, view: offset}
    x_scale: *x1
    x_zero_point: *y29
    w: {shape: [3,3,1,7], formula: *f33}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D3E8DDC"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: -12997, high: 12997}}
  out: *o5
  expect: {shape: [3,3,4,130], digest: b4eaff07e3459a1c29da2cbea75c888333089a4c6d9000730293aa08e70e6d67, ties: 63 -44 400 15 524 -42 626 -44 637 48 1096 -29 1321 -39 1733 -38 2668 -39 2888 23 3401 -12 4060 43}
- id: qlinear_conv/layers/c1to22-in261-k1-bias-s8s8s8-zm128.m7.0-per-channel-zeros-x-channels-last-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,261], formula: *f143, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [22,1,1], formula: *f113}
    w_scale: {shape: [22], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [22], formula: *f182}
    y_scale: {shape: [], dtype: float32, bits: "3826E861"}
    y_zero_point: *x2
    b: {shape: [22], dtype: int32, formula: *f187}
  out: *o7
  expect: {shape: [1,22,261], digest: d5cd43c258b56c5c4a7dc9cfcca4e38a939b4b37a442b1e8bf69df7d4a78b289}
- id: qlinear_conv/layers/n16-g2-c2to144-in3x3x15-k3x3x3-d2x2x2-p1x1x1-bias-s8s8s8-zm128.0.m128-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1,1,1], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [16,2,3,3,15], formula: *f20}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,3,3], formula: *f21}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E2D1C97"}
    y_zero_point: *x3
    b: {shape: [144], dtype: int32, formula: {seed: 7, low: 18298, high: 36596}}
  out: *o4
  expect: {shape: [16,144,1,1,13], digest: "4d9a6f34d057603dba59997eace84d8eb5c3b06cbf2435269e8133a47dd1938d", ties: 330 -114 404 -109 2333 -113 2553 -116 2820 -115 5237 -115 5957 -118 8762 -102 9124 -122 9728 -114 10265 -103 11395 -108 11868 -116 12558 -110 13902 -118 14519 -104 14672 -112 15227 -110 16089 -117 17851 -101 20133 -105 21153 -110 21914 -121 24545 -113 27804 -114 28423 -120}
- id: qlinear_conv/layers/n16-c13to32-in1x13-k5x5-s5x5-p4x4to0x0-s8u8u8-z27.125.128-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [5,5], pads: [4,4,0,0]}
  inputs:
    x: {shape: [16,13,1,13], formula: *f32, view: channels-last}
    x_scale: *x1
    x_zero_point: *y17
    w: {shape: [32,13,5,5], dtype: uint8, formula: *f54, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], dtype: uint8, formula: *f93}
    y_scale: {shape: [], dtype: float32, bits: "3E3D94D9"}
    y_zero_point: *y2
  out: *o5
  expect: {shape: [16,32,1,3], digest: ec4a937922582a780f20374e930339e454a8ae07821a8ad931f47b1302e202fb, ties: 134 134 259 242 384 138}
- id: qlinear_conv/layers/c8to45-in3x225-k3x5-s3x5-s8s8s8-zm128.0.m23-w-channels-last-x-offset-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,5]}
  inputs:
    x: {shape: [1,8,3,225], formula: *f7, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [45,8,3,5], formula: *f2, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E06AC72"}
    y_zero_point: *y56
  out: *o2
  expect: {shape: [1,45,1,45], digest: "512e59e0c3594eb635bace33f5721c7af07b674532177bd5ea73c0207802aa53", ties: 607 -2 1237 30 1761 -57 1923 -120}
- id: qlinear_conv/layers/n17-c21to3-in1x8x4-k1x1x1-bias-s8s8s8-zm128.m7.m128-per-channel-zeros-x-stepped-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [17,21,1,8,4], formula: *f105, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,21,1,1,1], formula: *f225}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: *f226}
    y_scale: {shape: [], dtype: float32, bits: "3D90FE4B"}
    y_zero_point: *x3
    b: {shape: [3], dtype: int32, formula: {seed: 9, low: 54638, high: 109276}}
  out: *o9
  expect: {shape: [17,3,1,8,4], digest: fcef1a89623290ab8f65dc9a18963da6170f6845bdda0d196613d1c185cf4fa3, ties: 738 96 1048 102 1141 75}
- id: qlinear_conv/layers/c320to3-in8x13-k3x3-s2x2-p1x1-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [1,320,8,13], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,320,3,3], formula: *f102, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F7ED559"}
    y_zero_point: *x3
    b: {shape: [3], dtype: int32, formula: {seed: 5, low: 755598, high: 1511196}}
  out: *o5
  expect: {shape: [1,3,4,7], digest: "0caf840455ee18293ad2d0c4b6a2b619efb49803286dcc368ec5b83955477734"}
- id: qlinear_conv/layers/g8-c512to32-in1x67x1-k1x1x1-bias-s8s8u8-zm128.0.128-per-channel-w-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [1,512,1,67,1], formula: *f143}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,64,1,1,1], formula: *f73, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: *y16
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 11, low: -34, high: 34}}
  expect: {shape: [1,32,1,67,1], digest: "957392eef6462b48b898f96ce869cdd0d1bd2a367f1da587670ce570391fb30e"}
- id: qlinear_conv/layers/g8-c128to24-in1x1x59-k3x3x3-s2x2x2-d3x3x3-p3x3x3-s8s8s8-zm128.0.0-w-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [3,3,3,3,3,3], dilations: [3,3,3], groups: 8}
  inputs:
    x: {shape: [1,128,1,1,59], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [24,16,3,3,3], formula: *f6, view: offset}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DA14360"}
    y_zero_point: *x2
  expect: {shape: [1,24,1,1,30], digest: dc5952b345f9f796f7f03856db2d87c784cdfb42a5480dd07f77626d5a1c9ab9, ties: 5 -25 162 61}
- id: qlinear_conv/layers/n2-c3to64-in2x68-k3x3-p1x1-bias-s8s8s8-z0.0.m128-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [2,3,2,68], formula: *f105, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,3,3,3], formula: *f79}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E0A749C"}
    y_zero_point: *x3
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: 23426, high: 46852}}
  out: *o5
  expect: {shape: [2,64,2,68], digest: b8ab2fb41019865ec819f9fe4b12ecdb375f3d6e8121ffc8381d5e0c6e691d13, ties: 444 -43 531 -95 1711 -66 2627 -88 2737 -77 3126 -68 3267 -65 3410 -111 3571 -68 3664 -58 4277 -57 4931 -68 6955 -80 7093 -72 7423 -39 8353 -9 8601 -99 10735 -121 11593 -111 12206 -87 12458 -84 12705 -73 12743 -85 13763 -109 13887 -36 14175 -43 15046 -94 15898 -92 16354 -100}
- id: qlinear_conv/layers/c33to64-in65x8-k1x1-s8s8s8-z0.m7.0-per-channel-x-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,33,65,8], formula: *f26, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,33,1,1], formula: *f266}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], patterns: *p31}
    y_scale: {shape: [], dtype: float32, bits: "38F0C72B"}
    y_zero_point: *x2
  expect: {shape: [1,64,65,8], digest: fecc9d67d16317b7820be2f7c92556a5711748e34e145ca661b63469c93a0bf6}
- id: qlinear_conv/layers/c137to1-in3x3x3-k4x4x4-s3x3x3-p1x1x1to0x0x0-s8s8s8-z0.0.27-per-channel
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [1,1,1,0,0,0]}
  inputs:
    x: {shape: [1,137,3,3,3], formula: *f20}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,137,4,4,4], formula: *f21}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D752284"}
    y_zero_point: *y17
  expect: {shape: [1,1,1,1,1], data: "-127"}
- id: qlinear_conv/layers/g16-c16to16-in102x8-k5x5-s3x1-u8s8u8-z150.0.101-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,1], groups: 16}
  inputs:
    x: {shape: [1,16,102,8], formula: {seed: 0, low: 147, high: 153}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x20
    w: {shape: [16,1,5,5], dtype: int8, formula: *f9}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "385C047E"}
    y_zero_point: *x15
  out: *o5
  expect: {shape: [1,16,33,4], digest: "62f5641295bde6ff9ab39ba1b02f1384ca9f3694d4431cdddbf8099e75e28058"}
- id: qlinear_conv/layers/c64to3-in2x2x22-k4x4x4-p1x1x1-bias-s8s8s8-z0.0.0-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,64,2,2,22], formula: *f86}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,64,4,4,4], formula: *f102}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E22FD75"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 5, low: -71339, high: 71339}}
  out: *o6
  expect: {shape: [1,3,1,1,21], digest: "826134364b917b701ca54b05ad8fef7219dcd52fc5a0729ccb59991f4df906aa"}
- id: qlinear_conv/layers/g16-c16to32-in36x64-k4x4-s2x2-s8s8u8-zm24.m7.164-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a48
  inputs:
    x: {shape: [1,16,36,64], formula: {seed: 3, low: -27, high: -21}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y140
    w: {shape: [32,1,4,4], formula: *f266, view: channels-last}
    w_scale: *w1
    w_zero_point: *w15
    y_scale: {shape: [], dtype: float32, bits: "3839C291"}
    y_zero_point: *y91
  expect: {shape: [1,32,17,31], digest: "81b3a9cd2d833c8bad5df53f65b1c56ebc883db1c899d8b573a08f6a5f3c9760"}
- id: qlinear_conv/layers/n16-c3to1-in33x3-k3x3-s2x2-p0x0to1x1-bias-u8u8u8-z0.133.0-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a8
  inputs:
    x: {shape: [16,3,33,3], formula: *f64}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,3,3,3], formula: *f272}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3D7ED957"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 8, low: 60474, high: 120948}}
  out: *o9
  expect: {shape: [16,1,16,1], digest: "68e5667320322be9d81fbf532b811f1b31808c55f3d5271fe2b9b9db9682f360", ties: 47 181 91 172}
- id: qlinear_conv/layers/n17-c64to128-in1x4-k1x1-s4x4-bias-u8u8u8-z0.130.0-per-channel-zeros-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [17,64,1,4], formula: *f74, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,64,1,1], formula: *f24, view: offset}
    w_scale: {shape: [128], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [128], formula: *f112}
    y_scale: *y16
    y_zero_point: *x2
    b: {shape: [128], dtype: int32, formula: {seed: 9, low: 686, high: 1372}}
  out: *o5
  expect: {shape: [17,128,1,1], digest: d06d666af944fb34af4f5ccebd1116a53cc164016917eb6f79089122d74b2226}
- id: qlinear_conv/layers/n3-c8to3-in1x141-k5x5-p2x2-bias-u8s8u8-z132.0.0-per-channel-w-channels-last-x-offset-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [3,8,1,141], formula: *f99, view: offset}
    x_scale: *x1
    x_zero_point: *x42
    w: {shape: [3,8,5,5], dtype: int8, formula: *f71, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D9BE4E3"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: 36582, high: 73164}}
  out: *o5
  expect: {shape: [3,3,1,141], digest: "1397db60774e6d618294477c2579bff044f8548f79891f7a031d756b63594630", ties: 1021 252 1093 112 1261 107}
- id: qlinear_conv/layers/n3-g16-c16to16-in8x29-k3x3-s4x4-p4x2to2x2-bias-u8s8u8-z169.0.0-y-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [4,2,2,2], groups: 16}
  inputs:
    x: {shape: [3,16,8,29], formula: *f196}
    x_scale: *x1
    x_zero_point: *x51
    w: {shape: [16,1,3,3], dtype: int8, formula: *f9}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37C9B111"}
    y_zero_point: *x2
    b: {shape: [16], dtype: int32, formula: {seed: 4, low: 20, high: 40}}
  out: *o9
  expect: {shape: [3,16,3,8], digest: a5e0009f2ea78acae30467913ac02ea0e9593abeb3809e828ce088982613152b}
- id: qlinear_conv/layers/n3-g2-c2to2-in45x45-k1x1-bias-s8s8s8-zm128.5.m128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [3,2,45,45], formula: *f25, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,1,1], formula: {seed: 3, low: 2, high: 8}, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], patterns: *p29}
    y_scale: *y47
    y_zero_point: *x3
    b: {shape: [2], dtype: int32, formula: *f273}
  out: *o4
  expect: {shape: [3,2,45,45], digest: "55df28b6036f4a7633cdb901ad43b3a63ea058b8d44f9890d9bc949ba6bdd39c"}
- id: qlinear_conv/layers/n2-g2-c2to2-in3x17x62-k3x3x3-s2x2x2-d4x4x4-p4x4x4-u8u8u8-z0.121.128-per-channel-w-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [4,4,4,4,4,4], dilations: [4,4,4], groups: 2}
  inputs:
    x: {shape: [2,2,3,17,62], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,3,3,3], formula: *f40, view: padded-rows}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], patterns: *p7}
    y_scale: {shape: [], dtype: float32, bits: "3DC0D70F"}
    y_zero_point: *x9
  out: *o5
  expect: {shape: [2,2,2,9,31], digest: "4e4d7f28490d64eb810e436835a7b57f4f83f31b396b692bc245d663995f48e0", ties: 189 96 200 105 1002 19 1182 107 1660 126}
- id: qlinear_conv/layers/g129-c129to129-in29-k9-s9-u8u8u8-z128.133.132-per-channel-zeros-w-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [9], groups: 129}
  inputs:
    x: {shape: [1,129,29], formula: *f180}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [129,1,9], formula: *f49, view: padded-rows}
    w_scale: {shape: [129], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [129], formula: *f148}
    y_scale: {shape: [], dtype: float32, bits: "38CCC547"}
    y_zero_point: *x42
  out: *o1
  expect: {shape: [1,129,3], digest: ccc877e583bc385d08624f19a0c0933ea1de0f8a21063a02306078e0e9d3cf22}
- id: qlinear_conv/layers/g192-c192to192-in1x64-k3x3-s3x3-p3x1to0x1-bias-u8s8u8-z0.0.89-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [3,1,0,1], groups: 192}
  inputs:
    x: {shape: [1,192,1,64], formula: *f74, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,1,3,3], dtype: int8, formula: *f13}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y4
    y_zero_point: *y139
    b: {shape: [192], dtype: int32, formula: *f247}
  expect: {shape: [1,192,1,22], digest: "51a35d96c248dd8f48205199faed3f13cbf1747924a91994e55c16c3ce09bd43"}
- id: qlinear_conv/layers/n16-g2-c4to8-in24x24-k1x1-s2x2-s8s8s8-zm128.0.0-per-channel-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [16,4,24,24], formula: *f143, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,2,1,1], formula: *f73}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: *y18
    y_zero_point: *x2
  expect: {shape: [16,8,12,12], digest: bf928050e6242a511afec5a9b04ad6947402f3f79000fcd0ce57c8bfd252155f}
- id: qlinear_conv/layers/n8-g48-c48to48-in3x32-k3x3-bias-s8s8s8-z0.0.m128-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [8,48,3,32], formula: *f105, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,3,3], formula: *f79}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D9A2808"}
    y_zero_point: *x3
    b: {shape: [48], dtype: int32, formula: {seed: 9, low: 16502, high: 33004}}
  expect: {shape: [8,48,1,30], digest: c2ba03ac48202408fbfa1c262c937cc454356cd5290c912e910c8663af5206a3, ties: 866 -94 1058 -115 1178 -93 1313 -94 2129 -102 2553 -93 2875 -97 4593 -94 6361 -92 6558 -111 7388 -84 7500 -79 7580 -96 7798 -103 8059 -93 8111 -92 8396 -82 8692 -101 9447 -112 10197 -79 10533 -93 10761 -113 11300 -104 11447 -107}
- id: qlinear_conv/layers/c3to128-in1x63-k1x3-s1x3-u8s8u8-z0.0.159-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a70
  inputs:
    x: {shape: [1,3,1,63], formula: *f74, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,3,1,3], dtype: int8, formula: *f13, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38120BF6"}
    y_zero_point: *x14
  expect: {shape: [1,128,1,21], digest: b7c3ab1e1483d92a7c195f5978f75d31fea008352242c7172aed1e88e7abb1a2}
- id: qlinear_conv/layers/n2-c288to1-in8x8-k7x7-s2x2-u8s8u8-z128.0.149-per-channel-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [2,288,8,8], formula: *f1}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [1,288,7,7], dtype: int8, formula: *f2}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E56E0C1"}
    y_zero_point: *x46
  out: *o5
  expect: {shape: [2,1,1,1], data: 192 0}
- id: qlinear_conv/layers/n8-g33-c33to99-in66x2-k1x4-s4x4-d2x2-p0x3-bias-s8s8s8-zm128.0.0-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [0,3,0,3], dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [8,33,66,2], formula: *f15}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [99,1,1,4], formula: *f10}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y4
    y_zero_point: *x2
    b: {shape: [99], dtype: int32, formula: {seed: 5, low: -4, high: 4}}
  expect: {shape: [8,99,17,1], digest: "0a662a55a47191cfa875ebcaeff1a3a81cf6b08d620f2a6c17f6e209c44ad573"}
- id: qlinear_conv/layers/n16-c3to32-in4x4-k1x1-u8s8u8-z0.5.95-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [16,3,4,4], formula: *f1, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,3,1,1], dtype: int8, formula: *f205}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], dtype: int8, formula: *f38}
    y_scale: {shape: [], dtype: float32, bits: "3DBB9245"}
    y_zero_point: *y34
  out: *o4
  expect: {shape: [16,32,4,4], digest: fd403c703ca29d2ada6d460c54d19ca27d1e1c19a95974450210db835671b59e, ties: 69 89 1104 122 1780 116 2344 105 2386 80 3264 113 3869 87 4213 108 5072 128 5120 105 5433 91 6187 103 6239 113 6387 122 6426 94 6949 110 7049 102 7210 107 7542 91 7546 85 7644 127 7703 98 7922 116 8109 119}
- id: qlinear_conv/layers/c2to3-in8x272-k7x7-s8s8s8-z0.5.0-per-channel-zeros-w-channels-last
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,2,8,272], formula: *f32}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,2,7,7], formula: *f178, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], formula: {seed: 6, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3D9D01A6"}
    y_zero_point: *x2
  out: *o1
  expect: {shape: [1,3,2,266], digest: aad93c37268035af04dac5ec2450703aa12ef56fb38b06d1d0a6b2c8a5d9ec03, ties: 159 -39 368 54 498 4}
- id: qlinear_conv/layers/c1to64-in511-k5-s2-d2-p4-s8u8s8-z0.125.m28-per-channel-zeros-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [1,1,511], formula: *f86, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,5], dtype: uint8, formula: *f244, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], dtype: uint8, formula: *f222}
    y_scale: {shape: [], dtype: float32, bits: "3E8AC1A6"}
    y_zero_point: *x61
  out: *o4
  expect: {shape: [1,64,256], digest: "70589961aac4a8c48f5cd4a8c5a0214c3ede60987438d6738b177abd54bf6875", ties: 1158 -39 1291 -48 1332 -52 1707 -27 2831 -33 4470 -32 4765 -30 4876 -32 5641 -34 6336 -28 7778 -28 10865 -24 12115 -5 12251 -16 12274 -13 14052 -7 15743 -38 15865 -45 16152 -28}
- id: qlinear_conv/layers/c1to64-in33x64-k3x3-s2x2-p1x1-s8s8s8-zm128.0.0-w-offset-x-transposed-y-transposed-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [1,1,33,64], formula: *f18, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,1,3,3], formula: *f55, view: offset}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "37B48D20"}
    y_zero_point: *x2
  out: *o3
  expect: {shape: [1,64,17,32], digest: dfa1722b643c5077f460f6bf02937178ab8e6ce362ff0f753b284bb96fd5b798}
- id: qlinear_conv/layers/n16-c45to3-in1x4x4-k1x1x1-s3x3x3-u8u8u8-z0.125.119-x-stepped-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [16,45,1,4,4], formula: *f74, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,45,1,1,1], formula: *f229}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3831875C"}
    y_zero_point: *x5
  out: *o7
  expect: {shape: [16,3,1,2,2], digest: "85570d93db551790dfb754ae6d349f92b05dee6231ef3412869b628ab446bc1c"}
- id: qlinear_conv/layers/c32to128-in64-k4-s4-d3-p4to5-s8s8u8-z0.0.128-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4], pads: [4,5], dilations: [3]}
  inputs:
    x: {shape: [1,32,64], formula: *f86}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,32,4], formula: *f102}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D7C7A64"}
    y_zero_point: *y2
  out: *o5
  expect: {shape: [1,128,16], digest: "2a828fc6da70c635bfa2b1b5772c1cc11a15fd4e906f9a21a534ee682dd285ba", ties: 179 158 1182 144}
- id: qlinear_conv/layers/c32to4-in72x5-k5x5-s2x2-s8s8s8-z0.m7.0-per-channel-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,32,72,5], formula: *f68, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,32,5,5], formula: *f150}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], patterns: *p31}
    y_scale: {shape: [], dtype: float32, bits: "3E93B4EC"}
    y_zero_point: *x2
  expect: {shape: [1,4,34,1], digest: "723c40d46da1122583dd0fc05ebb8ba1b26ae3dd7161a2a9f35db91d216abf1d"}
- id: qlinear_conv/layers/n3-g32-c256to128-in1x4x4-k1x1x1-s4x4x4-u8u8s8-z116.121.9-per-channel-zeros-x-channels-last-y-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4,4], groups: 32}
  inputs:
    x: {shape: [3,256,1,4,4], formula: {seed: 4, low: 113, high: 119}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y27
    w: {shape: [128,8,1,1,1], formula: *f23}
    w_scale: {shape: [128], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [128], formula: *f30}
    y_scale: {shape: [], dtype: float32, bits: "38CB9348"}
    y_zero_point: *y50
  out: *o9
  expect: {shape: [3,128,1,1,1], digest: "8fdc97f8cce35be9109fba9e87c27406e6f27c2e2b169a71cc7053bdca87ab51"}
- id: qlinear_conv/layers/n8-g48-c48to48-in13-k2-d2-p5-u8u8u8-z111.130.147-per-channel-zeros-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [5,5], dilations: [2], groups: 48}
  inputs:
    x: {shape: [8,48,13], formula: {seed: 5, low: 108, high: 114}}
    x_scale: *x1
    x_zero_point: *y43
    w: {shape: [48,1,2], formula: *f24}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], formula: *f112}
    y_scale: {shape: [], dtype: float32, bits: "38584223"}
    y_zero_point: *y138
  out: *o5
  expect: {shape: [8,48,21], digest: a7bc9ba3b79dcea366c5441333ea3459665f34a570f7b114903559b64f25c53e}
- id: qlinear_conv/layers/n16-g2-c2to2-in8x31-k7x7-s3x2-bias-u8s8u8-z165.0.0-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,2], groups: 2}
  inputs:
    x: {shape: [16,2,8,31], formula: *f1, view: channels-last}
    x_scale: *x1
    x_zero_point: *y103
    w: {shape: [2,1,7,7], dtype: int8, formula: *f2}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D747869"}
    y_zero_point: *x2
    b: {shape: [2], dtype: int32, formula: {seed: 4, low: 43480, high: 86960}}
  out: *o5
  expect: {shape: [16,2,1,13], digest: dca6928c35c070d45cf73d19c01e2ced0e3a3d21d85aa55f505228f1ac8d2d12, ties: 241 103 342 76 402 81}
- id: qlinear_conv/layers/c1to28-in1x4x265-k4x4x4-s3x3x3-d4x2x4-p6x3x6-s8u8u8-zm13.121.141-per-channel-zeros-x-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [6,3,6,6,3,6], dilations: [4,2,4]}
  inputs:
    x: {shape: [1,1,1,4,265], formula: {seed: 2, low: -16, high: -10}, view: offset}
    x_scale: *x1
    x_zero_point: *y53
    w: {shape: [28,1,4,4,4], dtype: uint8, formula: *f43}
    w_scale: {shape: [28], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [28], dtype: uint8, formula: *f44}
    y_scale: *y77
    y_zero_point: *y111
  expect: {shape: [1,28,1,2,89], digest: abbbfaa7486aaea4b5946c3a37d8ed0501de011cd1194690e7dd2d2d7b7dea69}
- id: qlinear_conv/layers/n16-c32to4-in4x37-k1x1-bias-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channel-slice-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [16,32,4,37], formula: *f158, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,32,1,1], formula: *f9, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38B98192"}
    y_zero_point: *x2
    b: {shape: [4], dtype: int32, formula: {seed: 4, low: -20, high: 20}}
  out: *o5
  expect: {shape: [16,4,4,37], digest: "383b2688d4d8ed3f2cf5ec969ad0a7e113787db8b21db4417501524360142420"}
- id: qlinear_conv/layers/n9-c3to3-in507-k1-p9-s8s8s8-zm128.0.m19-per-channel
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [9,9]}
  inputs:
    x: {shape: [9,3,507], formula: *f86}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,3,1], formula: *f102}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E0D9BF5"}
    y_zero_point: *x40
  expect: {shape: [9,3,525], digest: afcb9aea6d3da727d83ebe6cf3183da414cbd13db516d4f8ab720da6266f689a, ties: 1101 -21 1921 -18 3276 -18 3712 -37 4449 -19 5654 -24 5918 -21 6185 -16 7185 -42 8508 -32 8549 -33 10431 -36 10471 -29 10815 -30 11076 -16 12519 -24 12722 -18}
- id: qlinear_conv/layers/n8-c17to1-in36x16-k2x2-bias-s8s8s8-z5.2.11
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [8,17,36,16], formula: *f70}
    x_scale: *x1
    x_zero_point: *w10
    w: {shape: [1,17,2,2], formula: *f265}
    w_scale: *w1
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, bits: "3D6684A6"}
    y_zero_point: *x58
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: -21456, high: 21456}}
  expect: {shape: [8,1,35,15], digest: "8288d4e70f2a496569e0a779a585f65ea257bfb10de8df8f09499a85e4def625", ties: 323 50 888 35 916 16 1307 19 1603 35 2837 18}
- id: qlinear_conv/layers/c3to3-in4x8x29-k4x4x4-s4x4x4-s8s8s8-z0.0.m34-w-channels-last-x-offset-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a34
  inputs:
    x: {shape: [1,3,4,8,29], formula: *f70, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,4,4,4], formula: *f71, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D92F17D"}
    y_zero_point: *x27
  out: *o5
  expect: {shape: [1,3,1,2,7], digest: cece4e990c9724784d1a0d96a4c0b753c5b25c5c79252637476cdbeb412189d9}
- id: qlinear_conv/layers/n3-g8-c256to8-in8x8-k1x1-s2x2-bias-u8s8u8-z117.0.0-w-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], groups: 8}
  inputs:
    x: {shape: [3,256,8,8], formula: {seed: 2, low: 114, high: 120}}
    x_scale: *x1
    x_zero_point: *y6
    w: {shape: [8,32,1,1], dtype: int8, formula: *f26, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "386B541B"}
    y_zero_point: *x2
    b: {shape: [8], dtype: int32, formula: {seed: 6, low: 48, high: 96}}
  expect: {shape: [3,8,4,4], digest: e4f5ffd7d89de084fdacd8202b57afe5c2ebb6d6ae9bdfedf9550e907b176e2c}
- id: qlinear_conv/layers/n17-c1to1-in65x16-k5x5-s2x2-bias-u8s8u8-z128.0.122-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [17,1,65,16], formula: *f90, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [1,1,5,5], dtype: int8, formula: *f14, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38631F71"}
    y_zero_point: *y94
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: -25, high: 25}}
  out: *o5
  expect: {shape: [17,1,31,6], digest: "1ebbacc1ca5ca2e88fb56d58b33e16af00aa95a6878d35ff4974c635b5ca93e9"}
- id: qlinear_conv/layers/g131-c131to393-in32-k5-bias-u8u8s8-z0.121.m128-per-channel-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {groups: 131}
  inputs:
    x: {shape: [1,131,32], formula: *f29, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [393,1,5], formula: *f23}
    w_scale: {shape: [393], dtype: float32, patterns: *p25}
    w_zero_point: {shape: [393], patterns: *p7}
    y_scale: {shape: [], dtype: float32, bits: "3886924D"}
    y_zero_point: *y3
    b: {shape: [393], dtype: int32, formula: *f157}
  expect: {shape: [1,393,28], digest: "9fa3767ee38bb23815d93f4fa5fb490eb9939082628d82d5e371900f8da46954", ties: 1960 -71 1968 -71}
- id: qlinear_conv/layers/n5-g9-c9to36-in32-k3-d2-u8s8s8-z130.0.6-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [2], groups: 9}
  inputs:
    x: {shape: [5,9,32], formula: *f64, view: channels-last}
    x_scale: *x1
    x_zero_point: *w3
    w: {shape: [36,1,3], dtype: int8, formula: *f33}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3CA46317"}
    y_zero_point: {shape: [], dtype: int8, data: "6"}
  out: *o5
  expect: {shape: [5,36,28], digest: cf792d1710f75c736f91381b08abb0f07442d9628f5ab11a667a393950f8ec9f, ties: 91 17 147 -11 229 -8 422 37 749 29 783 -19 785 -16 1015 12 1158 17 1192 31 1310 30 1412 17 1415 42 1815 24 1857 46 2011 -14 2295 -8 2329 -22 2991 9 3153 -14 3382 13 3417 -18 3532 13 3558 -26 3621 1 4308 -9 4323 -50 4451 10 4668 3 4721 30 4744 18 4855 -27 4864 26 5010 -35}
- id: qlinear_conv/layers/c32to1-in5x7x7-k5x5x5-bias-s8s8s8-z0.0.0-w-channels-last-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,32,5,7,7], formula: *f86, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,32,5,5,5], formula: *f102, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E7D2D08"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 5, low: -125421, high: 125421}}
  out: *o2
  expect: {shape: [1,1,1,3,3], digest: "265a4899619f3b6bd1ccf0f59f23601cd2ae7a39b43af73e9d86cd772976d179"}
- id: qlinear_conv/layers/g16-c16to16-in16x16-k3x3-p0x1to0x0-bias-u8u8s8-z0.130.0-per-channel-w-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,1,0,0], groups: 16}
  inputs:
    x: {shape: [1,16,16,16], formula: *f29}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,3,3], formula: *f63, view: stepped}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p11}
    y_scale: {shape: [], dtype: float32, bits: "38426562"}
    y_zero_point: *w2
    b: {shape: [16], dtype: int32, formula: {seed: 8, low: -12, high: 12}}
  expect: {shape: [1,16,14,15], digest: a783afe37b71efb6b878f601bbe5b1f565c8da4b82109cfd9df37e60c4a2fa9a}
- id: qlinear_conv/layers/n16-g2-c2to6-in71x15-k1x1-s3x3-d2x1-p4x4to0x4-u8u8u8-z0.121.128-per-channel-zeros-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [4,4,0,4], dilations: [2,1], groups: 2}
  inputs:
    x: {shape: [16,2,71,15], formula: *f29, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,1,1,1], formula: *f23, view: channels-last}
    w_scale: {shape: [6], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [6], formula: *f30}
    y_scale: *y18
    y_zero_point: *x9
  expect: {shape: [16,6,25,8], digest: "4affbb41f6b82cd93bfc4810f6ee58d332920468c9e9978c42ade3575112782a"}
- id: qlinear_conv/layers/c288to29-in1x134-k1x1-s3x3-bias-s8u8s8-z0.133.m128-x-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [1,288,1,134], formula: *f7, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [29,288,1,1], dtype: uint8, formula: *f11}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E50A876"}
    y_zero_point: *x3
    b: {shape: [29], dtype: int32, formula: {seed: 4, low: 179222, high: 358444}}
  out: *o1
  expect: {shape: [1,29,1,45], digest: "5384c958cfe581efe6e9096857e97e96d97e94e711f84c6507f6c83898fe49c8"}
- id: qlinear_conv/layers/c320to3-in1x60-k1x1-s2x2-p4x1-bias-s8s8s8-zm128.0.m128-w-channels-last-x-channel-slice-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [4,1,4,1]}
  inputs:
    x: {shape: [1,320,1,60], formula: *f32, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,320,1,1], formula: *f33, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DAF77FF"}
    y_zero_point: *x3
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 55364, high: 110728}}
  out: *o6
  expect: {shape: [1,3,5,31], digest: "3261a75b226c81aafe725075954770d77a91f5dd7f5354279eb4deecc4143638"}
- id: qlinear_conv/layers/n3-g16-c16to16-in33x4-k1x1-s8s8s8-z0.m7.0-per-channel-zeros-w-stepped-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a66
  inputs:
    x: {shape: [3,16,33,4], formula: *f14}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1,1], formula: *f113, view: stepped}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], formula: *f182}
    y_scale: *y65
    y_zero_point: *x2
  out: *o9
  expect: {shape: [3,16,33,4], digest: c9123ac372c76dd336637395a2de37f655ca9970e251e1c3d9c63929f567b9f2}
- id: qlinear_conv/layers/n8-c64to45-in1x69-k1x1-u8s8u8-z120.0.128-w-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [8,64,1,69], formula: {seed: 1, low: 117, high: 123}}
    x_scale: *x1
    x_zero_point: *x49
    w: {shape: [45,64,1,1], dtype: int8, formula: *f10, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3892B2AA"}
    y_zero_point: *x9
  out: *o1
  expect: {shape: [8,45,1,69], digest: "88491645292031d03ea4232ead91b8f4e9d99a680cc8fd11cd09eb15fd010286"}
- id: qlinear_conv/layers/n8-c16to4-in16x16-k1x1-bias-s8u8s8-zm128.130.m128-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,16,16,16], formula: *f70, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,16,1,1], dtype: uint8, formula: *f119}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3DAF09A6"}
    y_zero_point: *x3
    b: {shape: [4], dtype: int32, formula: {seed: 11, low: 89380, high: 178760}}
  out: *o4
  expect: {shape: [8,4,16,16], digest: "73b606bd886486617223bdfaa7e32bcb18bd04f7daac28c9681f72d6608c6c51", ties: 1049 -13 1173 -2 1431 42 2330 107 2401 112 2658 69 2976 -83 3007 -55 3043 -15 3286 -4 3502 98 3633 87 3975 -32 4894 -55 5137 59 5357 32 6864 35 6945 -33 7360 41}
- id: qlinear_conv/layers/g2-c128to24-in3x3-k3x3-s3x3-s8s8s8-z0.2.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a55
  inputs:
    x: {shape: [1,128,3,3], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [24,64,3,3], formula: *f188, view: channels-last}
    w_scale: {shape: [24], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [24], formula: *f261}
    y_scale: {shape: [], dtype: float32, bits: "3EA69E9E"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [1,24,1,1], digest: ed144d6b4cbbe88fd33562ec8905f9a621f37ed586c9b0b9f6b92d02020b5680}
- id: qlinear_conv/layers/n8-g2-c2to2-in69x16-k3x3-s2x2-bias-s8s8s8-zm128.0.m128-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [8,2,69,16], formula: *f68, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,3,3], formula: *f69}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3CF40DA8"}
    y_zero_point: *x3
    b: {shape: [2], dtype: int32, formula: {seed: 6, low: 29668, high: 59336}}
  expect: {shape: [8,2,34,7], digest: "186c6b45a2d893b75d3bb0f56aab7b755cb4eacfdf2895ff5639a68ee3a1282e", ties: 366 53 389 30 395 16 563 -29 853 68 891 101 982 -46 1362 94 1425 49 1523 -22 1928 -53 2058 -35 2105 -48 2283 100 2308 81 2400 -90 2627 39 2800 79 3499 -8 3512 -46 3800 64}
- id: qlinear_conv/layers/c32to64-in48x9-k1x3-s1x3-s8s8s8-z0.0.0-x-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a70
  inputs:
    x: {shape: [1,32,48,9], formula: *f68, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,32,1,3], formula: *f69}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D5BF01F"}
    y_zero_point: *x2
  expect: {shape: [1,64,48,3], digest: "2241666a5e9752ab47e75c76ecae4d750baa25716994aef4531f4d22a2568dbe", ties: 468 23 506 76 1626 16 3265 -39 4455 41 4461 1 4918 41 5027 48 5658 73 6059 -68 7746 -87 8149 59 8199 5 9129 -108}
- id: qlinear_conv/layers/n5-g2-c2to2-in67x7-k3x3-s3x3-p1x1-bias-u8u8u8-z0.130.128-w-channels-last-y-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a36
  inputs:
    x: {shape: [5,2,67,7], formula: *f101}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,3,3], formula: *f168, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3D4A8B58"}
    y_zero_point: *x9
    b: {shape: [2], dtype: int32, formula: {seed: 5, low: -17417, high: 17417}}
  out: *o8
  expect: {shape: [5,2,23,3], digest: "5e605cd3dda3acfbe8992c9dfdbdb9fd6d2fbfb800e65c1ce13f41b87a061cb8", ties: 88 62 588 107 667 73}
- id: qlinear_conv/layers/n17-c4to1-in8x8-k3x3-bias-s8s8s8-zm128.0.0-w-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [17,4,8,8], formula: *f105}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,4,3,3], formula: *f79, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D32C399"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: -18907, high: 18907}}
  out: *o1
  expect: {shape: [17,1,6,6], digest: a1239e7bb5326f782d41757ff016f201267eafe48b59a0ae0e76fb663980fd1d, ties: 150 4 271 -94}
- id: qlinear_conv/layers/n16-c3to16-in135-k1-s3-bias-u8s8u8-z128.m7.158-per-channel-zeros-w-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a68
  inputs:
    x: {shape: [16,3,135], formula: *f64}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [16,3,1], dtype: int8, formula: *f281, view: channel-slice}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], dtype: int8, formula: *f232}
    y_scale: {shape: [], dtype: float32, bits: "3DCD1490"}
    y_zero_point: *x45
    b: {shape: [16], dtype: int32, formula: {seed: 8, low: -3665, high: 3665}}
  expect: {shape: [16,16,45], digest: "6707b3f961109a6b4e2710a2239ace0346cd0b442b014f359bff22bc9e955f76", ties: 850 157 1156 157 1290 157 1616 161 2368 167 2392 166 2745 146 3198 155 3536 161 3579 162 4317 157 4515 160 5213 157 5279 142 5309 135 5626 152 6240 155 6477 156 6708 160 6917 147 7140 160 8460 173 9092 164 9183 157 9203 159 9315 152 9365 160 9436 150 10256 150 10270 166 10310 163 10796 147}
- id: qlinear_conv/layers/n16-c29to1-in8x8-k7x7-s7x7-bias-u8u8u8-z0.133.146-w-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [7,7]}
  inputs:
    x: {shape: [16,29,8,8], formula: *f99}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,29,7,7], formula: *f166, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3E9DB0D4"}
    y_zero_point: *y69
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: -310648, high: 310648}}
  out: *o1
  expect: {shape: [16,1,1,1], digest: "9d482658b4ff62d7701937b2a6ca5da9538c4db3bba3db7d54ed8fa30f394ea9"}
- id: qlinear_conv/layers/g8-c24to8-in64-k1-s8u8s8-zm11.133.m7-per-channel-zeros-w-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [1,24,64], formula: {seed: 4, low: -14, high: -8}}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [8,3,1], dtype: uint8, formula: *f17, view: padded-rows}
    w_scale: {shape: [8], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [8], dtype: uint8, formula: *f156}
    y_scale: {shape: [], dtype: float32, bits: "38498AD1"}
    y_zero_point: *w15
  out: *o1
  expect: {shape: [1,8,64], digest: "6a1c529918a538338a77ea74aba0321d1fad5a3576c1e1591cc36a97ee2e83a6"}
- id: qlinear_conv/layers/n3-c4to1-in33x16-k3x4-d2x2-p2x3-bias-u8u8u8-z0.130.0-per-channel-zeros-w-offset-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,3,2,3], dilations: [2,2]}
  inputs:
    x: {shape: [3,4,33,16], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,4,3,4], formula: *f200, view: offset}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f189}
    y_scale: {shape: [], dtype: float32, bits: "3E478D04"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: 187192, high: 374384}}
  out: *o2
  expect: {shape: [3,1,33,16], digest: c4c41672ddd78b3ffc4df334cce88f85d39fcc86bc00cab3c7291076fabc98c3}
- id: qlinear_conv/layers/c8to15-in67x64-k2x2-s4x4-d3x2-p2x1to1x1-s8s8s8-zm3.0.0-per-channel-x-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [2,1,1,1], dilations: [3,2]}
  inputs:
    x: {shape: [1,8,67,64], formula: *f213, view: offset}
    x_scale: *x1
    x_zero_point: *w16
    w: {shape: [15,8,2,2], formula: *f73}
    w_scale: {shape: [15], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [15], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38C20B0E"}
    y_zero_point: *x2
  expect: {shape: [1,15,17,16], digest: a047bad0fdb4403ef4dcb60d3fac07a4411f2d2e32507d236d9042fba72e961e}
- id: qlinear_conv/layers/n17-c1to257-in1x7-k1x1-s2x2-bias-s8s8s8-z0.m3.m128-per-channel-zeros-w-channels-last-x-stepped-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [17,1,1,7], formula: *f13, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [257,1,1,1], formula: *f213, view: channels-last}
    w_scale: {shape: [257], dtype: float32, patterns: *p33}
    w_zero_point: {shape: [257], formula: *f175}
    y_scale: {shape: [], dtype: float32, bits: "3831DD98"}
    y_zero_point: *x3
    b: {shape: [257], dtype: int32, formula: *f267}
  out: *o5
  expect: {shape: [17,257,1,4], digest: cc8ffe9901a9481954b899b6638e05bd8fc7cb0f7c95c98a33b23b867c41d418}
- id: qlinear_conv/layers/n3-c261to1-in1x4-k3x3-p1x1-bias-u8u8u8-z165.121.157-per-channel-zeros-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [3,261,1,4], formula: *f101}
    x_scale: *x1
    x_zero_point: *y103
    w: {shape: [1,261,3,3], formula: *f238, view: stepped}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f277}
    y_scale: {shape: [], dtype: float32, bits: "3E3B51C0"}
    y_zero_point: *y33
    b: {shape: [1], dtype: int32, formula: {seed: 5, low: -74907, high: 74907}}
  out: *o5
  expect: {shape: [3,1,1,4], digest: "3e6003ab823d5231c5ffca00708419cc9b9964c98ad099f80767ebf105806c04"}
- id: qlinear_conv/layers/c3to96-in192-k1-bias-u8u8s8-z92.130.33-per-channel-w-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,3,192], formula: *f3}
    x_scale: *x1
    x_zero_point: *y38
    w: {shape: [96,3,1], formula: *f4, view: offset}
    w_scale: {shape: [96], dtype: float32, patterns: *p14}
    w_zero_point: {shape: [96], patterns: *p11}
    y_scale: {shape: [], dtype: float32, bits: "3E0F594E"}
    y_zero_point: {shape: [], dtype: int8, data: "33"}
    b: {shape: [96], dtype: int32, formula: {seed: 7, low: -10541, high: 10541}}
  expect: {shape: [1,96,192], digest: "84b9ca6327e4c7545507c06a24802fc5757a6e845f688b53f41924c71c086a90", ties: 1038 64 2204 -1 2499 45 2758 26 3369 5 5425 34 7801 31 9137 35 9352 27 10254 58 11060 67 11878 47 12017 48 12705 41 13048 18 14397 31 15382 35 15756 28 15831 85 16884 12 17459 51 17919 30}
- id: qlinear_conv/layers/c45to13-in11x64-k1x5-d4x4-s8u8s8-zm128.133.0-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,45,11,64], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [13,45,1,5], dtype: uint8, formula: *f11, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E9ECA06"}
    y_zero_point: *x2
  out: *o1
  expect: {shape: [1,13,11,48], digest: "2beba127f2779a14287088101e3ac4efe3646b195b9b9deba6a4195b56c87071", ties: 2397 -1}
- id: qlinear_conv/layers/n16-c8to16-in1x4-k7x7-p3x3-u8s8u8-z0.m7.128-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [16,8,1,4], formula: *f8}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,8,7,7], dtype: int8, formula: *f138}
    w_scale: *w1
    w_zero_point: *w13
    y_scale: {shape: [], dtype: float32, bits: "3D914A3D"}
    y_zero_point: *x9
  out: *o5
  expect: {shape: [16,16,1,4], digest: ad6964339a7878c8adc7873964bc0e71db9ae4a80898c01cb6ed311a65088b2a}
- id: qlinear_conv/layers/n16-c64to140-in1x3-k4x1-s3x3-p2x0-bias-u8u8u8-z128.125.105-per-channel-zeros
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,0,2,0]}
  inputs:
    x: {shape: [16,64,1,3], formula: *f78}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [140,64,4,1], formula: *f163}
    w_scale: {shape: [140], dtype: float32, patterns: *p32}
    w_zero_point: {shape: [140], formula: *f230}
    y_scale: {shape: [], dtype: float32, bits: "3E8818F9"}
    y_zero_point: *x22
    b: {shape: [140], dtype: int32, formula: {seed: 9, low: -42442, high: 42442}}
  expect: {shape: [16,140,1,1], digest: fa4ed0e813743d32d2f61308378afb005c22e3860b9554b38636177948a54fc2, ties: 11 143 714 116 1310 97}
- id: qlinear_conv/layers/g16-c16to32-in65x8-k1x1-bias-s8s8s8-z0.m3.m128-x-channel-slice-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a66
  inputs:
    x: {shape: [1,16,65,8], formula: *f35, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,1,1,1], formula: {seed: 6, low: -6, high: 0}}
    w_scale: *w1
    w_zero_point: *w16
    y_scale: *y4
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: *f243}
  out: *o5
  expect: {shape: [1,32,65,8], digest: "4d7886a2c5bf223b4a3f5437d4cdaa44b55175b4a0bf59d304574acb52c13ea7"}
- id: qlinear_conv/layers/n8-g2-c2to24-in1x268-k1x1-bias-s8u8s8-zm128.121.0-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [8,2,1,268], formula: *f91, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [24,1,1,1], dtype: uint8, formula: *f210}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: *y4
    y_zero_point: *x2
    b: {shape: [24], dtype: int32, formula: {seed: 10, low: -4, high: 4}}
  out: *o4
  expect: {shape: [8,24,1,268], digest: "21a52a78e1a509d83d2df01d5574854548ad3acbbb176c032ec15135a549bf80"}
- id: qlinear_conv/layers/c8to13-in66x66-k1x1-s3x1-d4x4-p1x0to0x2-bias-s8u8s8-z0.125.0-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [1,0,0,2], dilations: [4,4]}
  inputs:
    x: {shape: [1,8,66,66], formula: *f105}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [13,8,1,1], dtype: uint8, formula: *f163}
    w_scale: {shape: [13], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [13], dtype: uint8, patterns: *p26}
    y_scale: {shape: [], dtype: float32, bits: "3E1D77D2"}
    y_zero_point: *x2
    b: {shape: [13], dtype: int32, formula: {seed: 9, low: -14415, high: 14415}}
  expect: {shape: [1,13,23,68], digest: "279cbc05bad6c337c6b382f1f61f3058603123faba945ad75d14da960727b9c3", ties: 234 -11 441 -9 1436 4 2897 4 3743 -19 4185 7 5032 29 5624 51 6045 -4 6917 -11 8332 5 8377 -40 8392 -14 8729 -39 8930 -24 9071 -6 9289 -11 9543 16 11397 3 11802 4 13696 4 15862 -15 15996 -18 16962 -58 17894 1 17897 5 18536 4 18667 15}
- id: qlinear_conv/layers/c4to70-in43-k7-s4-d6-bias-s8s8u8-zm128.m3.0-x-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], dilations: [6]}
  inputs:
    x: {shape: [1,4,43], formula: *f158, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [70,4,7], formula: *f46}
    w_scale: *w1
    w_zero_point: *w16
    y_scale: {shape: [], dtype: float32, bits: "383E0EE0"}
    y_zero_point: *y8
    b: {shape: [70], dtype: int32, formula: {seed: 4, low: 52, high: 104}}
  expect: {shape: [1,70,2], digest: "9ab86ff313e3e0af9f15467e8ef1f4aa9caf8025347b3ffaadb5b3fb5e16ffc4"}
- id: qlinear_conv/layers/n17-c8to64-in5x5-k5x5-s2x2-p0x0to0x1-u8u8s8-z123.130.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,0,0,1]}
  inputs:
    x: {shape: [17,8,5,5], formula: *f8, view: channels-last}
    x_scale: *x1
    x_zero_point: *y41
    w: {shape: [64,8,5,5], formula: *f217, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3E135AC6"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [17,64,1,1], digest: d7756978bd8584dd46efde60c0431a66afa2c39c173278bcef9d9ba2c24822ed, ties: 560 15 932 -37 934 -21 968 -42}
- id: qlinear_conv/layers/n8-g2-c128to32-in9x9-k5x5-s2x1-d2x2-bias-s8s8s8-zm128.0.m128-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,128,9,9], formula: *f70}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,64,5,5], formula: *f71}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3F163A45"}
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: {seed: 11, low: 474014, high: 948028}}
  out: *o9
  expect: {shape: [8,32,1,1], digest: "4c4d8fb65062575262a147d0fbf9f1cbadd2f30b0d504cbed0404129eb1d9c68"}
- id: qlinear_conv/layers/g2-c8to160-in16x16-k3x3-s2x2-d2x2-p4x4to0x0-u8s8u8-z0.0.128-per-channel-w-offset-x-channels-last-y-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,4,0,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,8,16,16], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [160,4,3,3], dtype: int8, formula: *f21, view: offset}
    w_scale: {shape: [160], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [160], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E1952FD"}
    y_zero_point: *x9
  out: *o8
  expect: {shape: [1,160,8,8], digest: "37ff9cc270edb572d531e6b87bcade63a5dffe2ec12b6e2da9eb1ddc4dc9f0e5", ties: 469 125 504 148 596 112 2440 119 3699 227 4189 89 5847 145 6099 164 6177 203 6943 204 7389 102 7818 146 7991 168 8476 130 8966 143 9870 177 10206 136 10224 128}
- id: qlinear_conv/layers/n8-c1to4-in30x1x29-k3x3x3-s2x2x2-p4x4x4to1x1x0-s8s8u8-z0.5.128-per-channel-zeros-w-channels-last-x-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [4,4,4,1,1,0]}
  inputs:
    x: {shape: [8,1,30,1,29], formula: *f70, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,1,3,3,3], formula: *f192, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], formula: *f145}
    y_scale: {shape: [], dtype: float32, bits: "3D4E43DD"}
    y_zero_point: *y2
  expect: {shape: [8,4,17,2,16], digest: "7321a7a2bff3a6d2e7c8d01c4ddbf9feda849ce173cbf5860eb4da1ec2f1143a", ties: 247 125 1022 148 1043 119 1752 75 1822 136 2804 95 3198 130 3412 133 3928 100 5526 143 5690 134 6200 104 6645 118 8061 110 8309 169 8378 148 9501 110 10166 129 10551 113 10814 67 11222 140 11420 107 13048 129 13210 131 13751 117 13886 90 14812 146 15154 116 15473 138 16053 88}
- id: qlinear_conv/layers/g3-c24to36-in9x40-k5x5-s3x1-bias-u8s8u8-z0.0.0-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1], groups: 3}
  inputs:
    x: {shape: [1,24,9,40], formula: *f101, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [36,8,5,5], dtype: int8, formula: *f102}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E213D84"}
    y_zero_point: *x2
    b: {shape: [36], dtype: int32, formula: {seed: 5, low: 161676, high: 323352}}
  expect: {shape: [1,36,2,36], digest: "822576bed4dcd1a3df809aa8aa0517eb53a98c1943f8bbcc44b9dff5203c5cf2", ties: 848 183}
- id: qlinear_conv/layers/c3to142-in67x56-k1x1-s4x4-bias-u8u8s8-z128.125.0-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,67,56], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [142,3,1,1], formula: *f208}
    w_scale: {shape: [142], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [142], formula: *f271}
    y_scale: {shape: [], dtype: float32, bits: "3E4C5042"}
    y_zero_point: *w2
    b: {shape: [142], dtype: int32, formula: {seed: 7, low: -9304, high: 9304}}
  out: *o1
  expect: {shape: [1,142,17,14], digest: "42585b5c93ec1e2cee9e385414ccab4e76b9816732d6d27171f08a69449a0df9", ties: 666 -2 1072 -1 1260 13 1749 -2 3382 2 3795 -9 4208 5 4448 3 4727 -2 4749 -8 6460 -6 8361 3 9652 -9 10172 -4 12113 -16 14615 10 15014 1 15286 10 15633 -4 16930 7 17078 -2 17140 -13 18559 1 20744 -11 21542 11 22525 3 23974 7 25749 18 27227 -6 27535 48 28134 9 28764 -18 30325 4 30360 -3 32067 9 32571 -15 32673 5 32977 -10 33041 27 33622 -9}
- id: qlinear_conv/layers/n3-c1to4-in66x93-k3x3-s3x3-s8s8u8-zm15.0.126-per-channel-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [3,1,66,93], formula: *f68, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y52
    w: {shape: [4,1,3,3], formula: *f69, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D072B6A"}
    y_zero_point: *y129
  out: *o5
  expect: {shape: [3,4,22,31], digest: "133e56ffcb92574fcd2f2940208879c34c64171b6ef673f735bf9cda30283eff", ties: 102 128 167 140 379 122 714 133 892 161 903 118 931 120 1121 100 2346 98 2350 79 2361 141 2411 73 2942 138 3017 137 3365 103 3691 125 3741 141 3805 157 3948 187 4087 91 4216 128 4368 128 5191 140 5241 93 5328 132 6139 163 6272 166 6384 136 6418 125 6555 232 6789 172 7510 145 7611 162 7702 207 7781 89 7947 192 8147 151 8177 198}
- id: qlinear_conv/layers/g9-c9to36-in34x34-k6x6-s2x2-p2x2to3x3-s8s8s8-zm6.m7.0-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,3,3], groups: 9}
  inputs:
    x: {shape: [1,9,34,34], formula: {seed: 5, low: -9, high: -3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x59
    w: {shape: [36,1,6,6], formula: *f283}
    w_scale: *w1
    w_zero_point: *w15
    y_scale: {shape: [], dtype: float32, bits: "3842F7A8"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [1,36,17,17], digest: "25d648d602ac723d3586612030564e4882b93823ff82e219d4c6ee80c01623d0"}
- id: qlinear_conv/layers/n16-g8-c8to128-in16-k1-s2-d2-p1to8-s8s8s8-zm128.0.0
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,8], dilations: [2], groups: 8}
  inputs:
    x: {shape: [16,8,16], formula: *f32}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,1,1], formula: *f33}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DAE8F16"}
    y_zero_point: *x2
  out: *o1
  expect: {shape: [16,128,13], digest: c4426bea3f3fd36553fa6d65a00b2f30d27b402e6da1ab24974fa7fa805ea9dc, ties: 1282 -3 3804 -2 3908 -1 5462 -1 5541 -5 5544 -5 6449 -1 6501 0 6936 13 7023 -2 7287 5 7429 -13 10785 1 11846 7 12445 1 16268 0 16830 13 20416 5 20494 5 21494 -1 22573 -1 25186 -5 25277 -5}
- id: qlinear_conv/layers/g2-c6to128-in67x9-k3x3-d4x4-s8u8s8-zm128.130.0-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [1,6,67,9], formula: *f32, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,3,3,3], dtype: uint8, formula: *f41, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3DFE0D96"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [1,128,59,1], digest: e90cfbd4aa9811ca864760e50961ad39657f4971cc878afe5a1c06a8eab512b8, ties: 341 75 662 58 1503 28 2109 37 2786 -66 3093 -61 3236 -22 4027 95 4459 57 4757 8 5401 -36 6786 -9 7507 -34}
- id: qlinear_conv/layers/n3-c1to128-in3x2x32-k4x4x4-s2x2x2-p2x2x2to0x0x0-u8u8s8-z128.125.0-per-channel-x-padded-rows-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [2,2,2,0,0,0]}
  inputs:
    x: {shape: [3,1,3,2,32], formula: *f129, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [128,1,4,4,4], formula: *f191}
    w_scale: {shape: [128], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [128], patterns: *p26}
    y_scale: {shape: [], dtype: float32, bits: "389C740C"}
    y_zero_point: *w2
  out: *o4
  expect: {shape: [3,128,1,1,16], digest: "11efed7316ea824df5c88ea607ad57d7655e77c3b43e291ee0a59d0436a3816e"}
- id: qlinear_conv/layers/c21to24-in68x1-k5x5-p2x2-s8s8s8-z1.2.m32-per-channel-w-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [1,21,68,1], formula: *f5}
    x_scale: *x1
    x_zero_point: *x37
    w: {shape: [24,21,5,5], formula: *f83, view: stepped}
    w_scale: {shape: [24], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [24], patterns: *p16}
    y_scale: {shape: [], dtype: float32, bits: "3E240900"}
    y_zero_point: *x7
  out: *o1
  expect: {shape: [1,24,68,1], digest: d0e240fbaaeaa7f528de1ad07d4e734cb2df5f0522f2e3b53d5219359b79acc8, ties: 546 -8 843 -35}
- id: qlinear_conv/layers/g48-c48to192-in8x2-k6x6-p2x2-s8s8s8-z0.0.5-w-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: &a91 {pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,8,2], formula: *f70}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,1,6,6], formula: *f71, view: transposed}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3C981917"}
    y_zero_point: *w10
  expect: {shape: [1,192,7,1], digest: "6c22f1bf8e84c9335d6d11904d375e364eaf131102ca38a62bf7f9ed000d70a8", ties: 156 -3 510 5 642 55 831 -36 840 -13 900 -53 1074 25 1130 8}
- id: qlinear_conv/layers/n3-g2-c2to140-in85x6-k3x3-s2x2-d2x2-p2x2-u8s8u8-z126.0.159-per-channel-x-offset-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a22
  inputs:
    x: {shape: [3,2,85,6], formula: *f1, view: offset}
    x_scale: *x1
    x_zero_point: *y113
    w: {shape: [140,1,3,3], dtype: int8, formula: *f2}
    w_scale: {shape: [140], dtype: float32, patterns: *p32}
    w_zero_point: {shape: [140], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EB9DEBE"}
    y_zero_point: *x14
  out: *o5
  expect: {shape: [3,140,43,3], digest: e0c3519ac2731e9025384d2b814c52a64f3baca5e525061a614c0d78629772cf, ties: 1664 157 1993 157 3779 158 4095 156 4896 160 6476 161 6719 154 8550 151 12229 165 15761 150 16764 156 16913 159 19378 159 20424 162 22927 161 24349 157 24378 157 27541 154 28236 164 30877 162 31457 164 31558 154 32126 158 39197 163 40195 155 40252 159 41386 158 44084 161 44351 158 45375 158 46191 165 49448 150 50423 163 51915 161 52767 152 53741 158}
- id: qlinear_conv/layers/c64to3-in1x66x13-k2x2x2-s4x2x4-d2x2x2-p1x1x1-s8s8s8-zm128.0.8-per-channel-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,2,4], pads: [1,1,1,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,64,1,66,13], formula: *f32}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,64,2,2,2], formula: *f33}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: *y47
    y_zero_point: *y100
  out: *o5
  expect: {shape: [1,3,1,33,4], digest: "112ea8ebe806f581c1879d60aab2bf3c54a2024e72691304fccdbfb321bf29aa"}
- id: qlinear_conv/layers/n16-g48-c48to48-in1x1-k5x5-p2x2-u8u8u8-z102.130.128-per-channel-zeros-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a91
  inputs:
    x: {shape: [16,48,1,1], formula: {seed: 6, low: 99, high: 105}}
    x_scale: *x1
    x_zero_point: *y88
    w: {shape: [48,1,5,5], formula: *f149}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], formula: *f254}
    y_scale: *y89
    y_zero_point: *x9
  expect: {shape: [16,48,1,1], digest: "2d2b31b64c6be349a6fdcdbc26bae617f43cff713de9832a887463b4f55671dd"}
- id: qlinear_conv/layers/n16-c8to37-in3x15-k3x3-s2x2-u8s8s8-z94.0.0-per-channel
  clauses: *c4
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [16,8,3,15], formula: *f99}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [37,8,3,3], dtype: int8, formula: *f71}
    w_scale: {shape: [37], dtype: float32, patterns: *p22}
    w_zero_point: {shape: [37], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DF60D5F"}
    y_zero_point: *w2
  expect: {shape: [16,37,1,7], digest: "0fda20ca4bbce34c75158acf2a24c18e63c6773dac11e5d6c40484aedfa36ca8", ties: 665 5 707 71 823 -13 917 -47 1065 -31 1434 -59 2701 -68 3597 -5}
- id: qlinear_conv/layers/c1to288-in65x3-k3x3-p1x1-u8u8u8-z0.133.128-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,1,65,3], formula: *f53, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [288,1,3,3], formula: *f57, view: channels-last}
    w_scale: {shape: [288], dtype: float32, patterns: *p24}
    w_zero_point: {shape: [288], formula: *f58}
    y_scale: {shape: [], dtype: float32, bits: "39324A62"}
    y_zero_point: *x9
  out: *o5
  expect: {shape: [1,288,65,3], digest: "8e7c1d07c224c7f3eddab8216c97d13f565f976fc85b99817bc0f6589cd85b5e"}
- id: qlinear_conv/layers/n17-c4to265-in3x3-k2x2-s3x3-u8s8s8-z96.m7.37-per-channel-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [17,4,3,3], formula: *f282, view: channels-last}
    x_scale: *x1
    x_zero_point: *y72
    w: {shape: [265,4,2,2], dtype: int8, formula: *f283, view: channels-last}
    w_scale: {shape: [265], dtype: float32, patterns: *p35}
    w_zero_point: {shape: [265], dtype: int8, patterns: *p31}
    y_scale: {shape: [], dtype: float32, bits: "38EE5E73"}
    y_zero_point: {shape: [], dtype: int8, data: "37"}
  out: *o1
  expect: {shape: [17,265,1,1], digest: "892133b42c9cf56f0db11f7db4e55d117c05b13a74e574bdff2a31ddf0e9629c"}
- id: qlinear_conv/layers/n3-g2-c2to2-in71x71-k5x5-s2x2-bias-u8s8s8-z120.0.m128-per-channel-w-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [3,2,71,71], formula: *f8}
    x_scale: *x1
    x_zero_point: *x49
    w: {shape: [2,1,5,5], dtype: int8, formula: *f6, view: padded-rows}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D708115"}
    y_zero_point: *y3
    b: {shape: [2], dtype: int32, formula: {seed: 10, low: 27568, high: 55136}}
  out: *o1
  expect: {shape: [3,2,34,34], digest: "910bb354f3799ab1444f465f68778210747875b5933de2be6cea083955917bd4", ties: 649 -77 1665 66 1700 -36 2187 68 2906 -61 3535 46 4199 41 4223 -34 4537 0 4702 -101 5291 -67 5498 -87 5940 89 6293 61 6490 15 6531 -62 6673 66 6779 38 6869 77}
- id: qlinear_conv/layers/n8-c17to32-in11x11-k6x6-d2x2-s8s8s8-z0.2.6-per-channel-zeros-x-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a57
  inputs:
    x: {shape: [8,17,11,11], formula: *f5, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,17,6,6], formula: *f83}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], formula: *f84}
    y_scale: {shape: [], dtype: float32, bits: "3E83E129"}
    y_zero_point: *y19
  expect: {shape: [8,32,1,1], digest: d9fe78eb57e99684b537e3a913d470d7558055c1d8dd5e24e76884b19f71ab04}
- id: qlinear_conv/layers/n16-c288to64-in1x2-k1x2-s1x2-bias-s8s8s8-zm33.m3.m128-per-channel-zeros-w-channels-last-x-channel-slice-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a18
  inputs:
    x: {shape: [16,288,1,2], formula: *f20, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y32
    w: {shape: [64,288,1,2], formula: *f132, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [64], formula: *f249}
    y_scale: {shape: [], dtype: float32, bits: "3EFA5204"}
    y_zero_point: *x3
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: 166854, high: 333708}}
  out: *o7
  expect: {shape: [16,64,1,1], digest: "0adfe8c0154049d55cfef627e0b31d598a95e08c07eedf27941c3c83e43a7798", ties: 175 -37}
- id: qlinear_conv/layers/c13to256-in1x64-k1x1-s3x3-u8u8s8-z0.133.16-w-transposed-x-offset-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [1,13,1,64], formula: *f65, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [256,13,1,1], formula: *f111, view: transposed}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3DA8BBAB"}
    y_zero_point: *y130
  out: *o7
  expect: {shape: [1,256,1,22], digest: c81603fa1fcee64821ae8ac1e81c6bef0cca3e53da130526d4669048e767b1cb, ties: 895 40 1872 54 3017 61 3731 17 4790 65}
- id: qlinear_conv/layers/g10-c10to30-in17x8-k7x7-d3x3-p9x9-s8s8s8-zm128.5.2-per-channel-zeros-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [9,9,9,9], dilations: [3,3], groups: 10}
  inputs:
    x: {shape: [1,10,17,8], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [30,1,7,7], formula: *f87, view: channels-last}
    w_scale: {shape: [30], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [30], formula: *f117}
    y_scale: {shape: [], dtype: float32, bits: "3DB5135C"}
    y_zero_point: *w11
  out: *o10
  expect: {shape: [1,30,17,8], digest: "7490726a48c963a85cf0598fea558aaade1990fc987dab7378d6f25bdee25cc7", ties: 283 -37 392 6 1140 13 1176 -17 1380 8 1935 -20 2107 30 3498 28}
- id: qlinear_conv/layers/n3-c129to1-in1x13-k5x5-d1x2-p2x4-bias-u8u8u8-z0.121.161-per-channel-zeros-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,4,2,4], dilations: [1,2]}
  inputs:
    x: {shape: [3,129,1,13], formula: *f101, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,129,5,5], formula: *f238, view: stepped}
    w_scale: {shape: [1], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [1], formula: *f277}
    y_scale: {shape: [], dtype: float32, bits: "3F2B673A"}
    y_zero_point: *y44
    b: {shape: [1], dtype: int32, formula: {seed: 5, low: -307541, high: 307541}}
  expect: {shape: [3,1,1,13], digest: e1bcc6b6fe00a366990e501c2269aad2963ef9fc3b9d2fc1a3ef0ed0973e4773}
- id: qlinear_conv/layers/n3-g48-c48to48-in3-k1-bias-u8u8u8-z119.133.0-per-channel-w-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a40
  inputs:
    x: {shape: [3,48,3], formula: {seed: 7, low: 116, high: 122}}
    x_scale: *x1
    x_zero_point: *x5
    w: {shape: [48,1,1], formula: *f164, view: channels-last}
    w_scale: {shape: [48], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [48], patterns: *p18}
    y_scale: *y89
    y_zero_point: *x2
    b: {shape: [48], dtype: int32, formula: *f250}
  expect: {shape: [3,48,3], digest: "385aaa7c26aefe5a8165f1013ae4189b023ff954c813f3f59bde99a17cddffc2"}
- id: qlinear_conv/layers/n16-c1to16-in1x34x34-k3x3x3-s4x4x4-p4x1x0-bias-u8s8s8-z120.0.m128-w-transposed-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [4,1,0,4,1,0]}
  inputs:
    x: {shape: [16,1,1,34,34], formula: *f1, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x49
    w: {shape: [16,1,3,3,3], dtype: int8, formula: *f2, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D73E8E0"}
    y_zero_point: *y3
    b: {shape: [16], dtype: int32, formula: {seed: 4, low: 11850, high: 23700}}
  expect: {shape: [16,16,2,9,8], digest: "1a02af71985546c1f70338b2fa7e3957e03013b97f6a6ae265197d62f276d1e4", ties: 2277 -108 2953 -116 3691 -94 5851 -120 5899 -114 6577 -102 6593 -88 7012 -81 10453 -122 12645 -92 12799 -127 13181 -118 13224 -69 14245 -90 16066 -100 16219 -82 18404 -96 19397 -83 19803 -103 20443 -70 20809 -67 20993 -119 21134 -83 21295 -97 22602 -104 23003 -105 24889 -116 27611 -92 30797 -97 31180 -110 31522 -124 34062 -82 34260 -78 34847 -127 35961 -107 36792 -96}
- id: qlinear_conv/layers/n17-g2-c2to2-in14x14-k3x3-s3x2-p4x1to1x1-s8u8s8-zm128.125.0-per-channel-zeros-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [4,1,1,1], groups: 2}
  inputs:
    x: {shape: [17,2,14,14], formula: *f70}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,3,3], dtype: uint8, formula: *f100}
    w_scale: {shape: [2], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [2], dtype: uint8, formula: *f140}
    y_scale: {shape: [], dtype: float32, bits: "3D956459"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [17,2,6,7], digest: "963d7656bb2c7a1fdc6470d0bc15501fa4fbe3fcb1b45c537d0846c5d97fe8d0", ties: 1123 -6 1152 18 1269 -19}
- id: qlinear_conv/layers/c47to4-in14x14-k3x3-s2x2-p1x1-s8s8s8-z0.0.m2-per-channel-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [1,47,14,14], formula: *f70}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,47,3,3], formula: *f71}
    w_scale: {shape: [4], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E3D5558"}
    y_zero_point: *x53
  out: *o10
  expect: {shape: [1,4,7,7], digest: "5c43b0bbf868e88aff9f69b9b5a36769b9de2a1afad4ed74a32120f227176ff9"}
- id: qlinear_conv/layers/c3to265-in6x6-k1x5-s4x2-p0x1to0x2-bias-s8s8u8-z0.0.103-per-channel-w-transposed-x-stepped-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,2], pads: [0,1,0,2]}
  inputs:
    x: {shape: [1,3,6,6], formula: *f55, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [265,3,1,5], formula: *f35, view: transposed}
    w_scale: {shape: [265], dtype: float32, patterns: *p35}
    w_zero_point: {shape: [265], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38F7A534"}
    y_zero_point: *y136
    b: {shape: [265], dtype: int32, formula: {seed: 8, low: -16, high: 16}}
  out: *o5
  expect: {shape: [1,265,2,3], digest: "622f937456faf0ea36c9b9eacfc424b774f14ac61601271999221fc0b6ffcc61"}
- id: qlinear_conv/layers/c41to3-in2x92-k5x5-s2x2-p2x2-s8s8u8-zm128.0.106-per-channel-x-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,41,2,92], formula: *f20, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,41,5,5], formula: *f21}
    w_scale: {shape: [3], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EDFFA90"}
    y_zero_point: *y120
  expect: {shape: [1,3,1,46], digest: "87d70a474c28fe0b0fb8a178c8137127fa73ea7ae46c61b7a92dc8740d920bd8"}
