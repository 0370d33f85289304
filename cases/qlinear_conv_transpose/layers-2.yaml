# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: qlinear_conv_transpose
tags: [layers, epilogue, extended]
since: 2
cases:
- id: qlinear_conv_transpose/layers/n20-c265to5-in3x5-k1x1-bias-s8s8s8-z0.0.0-relu
  clauses: &c1 [qlinear_conv_transpose.formula, qlinear_conv_transpose.bias, epilogue.quantized, quant.requantize]
  dtypes: [int8]
  attrs: {clamp_min: 0}
  inputs:
    x: {shape: [20,265,3,5], formula: &f1 {seed: 4, low: -128, high: 127}}
    x_scale: &x1 {shape: [], dtype: float32, bits: "3CC0C0BA"}
    x_zero_point: &x2 {shape: [], data: "0"}
    w: {shape: [265,5,1,1], formula: &f2 {seed: 5, low: -63, high: 63}}
    w_scale: &w1 {shape: [], dtype: float32, bits: "3B87958B"}
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DE428FD"}
    y_zero_point: *x2
    b: {shape: [5], dtype: int32, formula: {seed: 8, low: -45866, high: 45866}}
  expect: {shape: [20,5,3,5], digest: "8bf4d97f4dec74dc0a350f2191cd270178b83ee2906c9dd13511770e9b413cc2", ties: 950 65 971 12 1166 11}
- id: qlinear_conv_transpose/layers/c269to266-in3x5-k1x1-bias-s8s8s8-zm128.0.0-min-max
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -38, clamp_max: 40}
  inputs:
    x: {shape: [1,269,3,5], formula: &f3 {seed: 0, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x3 {shape: [], data: "-128"}
    w: {shape: [269,266,1,1], formula: &f4 {seed: 1, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E65F7A4"}
    y_zero_point: *x2
    b: {shape: [266], dtype: int32, formula: {seed: 4, low: -85232, high: 85232}}
  expect: {shape: [1,266,3,5], digest: b329156db4d8fe6459119336268c8513677f76bd60be6d18666ff986a15a38fb, ties: 3319 29}
- id: qlinear_conv_transpose/layers/c258to5-in23x33-k1x1-bias-s8s8s8-z0.0.0-min-max
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -43, clamp_max: 41}
  inputs:
    x: {shape: [1,258,23,33], formula: *f3}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [258,5,1,1], formula: *f4}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DD1C278"}
    y_zero_point: *x2
    b: {shape: [5], dtype: int32, formula: {seed: 4, low: -43901, high: 43901}}
  expect: {shape: [1,5,23,33], digest: d5ac0c46e264d6ca4dc9daa8f8d3032fff9c58be28a5ce55dfa7b6072bdced79, ties: 1807 3 2770 -14 2963 0}
- id: qlinear_conv_transpose/layers/c268to5-in2x130-k1x1-bias-s8s8s8-zm128.0.m24-per-channel-min-max
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -60, clamp_max: -3}
  inputs:
    x: {shape: [1,268,2,130], formula: *f3}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [268,5,1,1], formula: *f4}
    w_scale: {shape: [5], dtype: float32, patterns: &p1 {first: "3B87958B", step: "400000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [5], patterns: &p2 {first: "00", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3ED17135"}
    y_zero_point: {shape: [], data: "-24"}
    b: {shape: [5], dtype: int32, formula: {seed: 4, low: -95391, high: 95391}}
  expect: {shape: [1,5,2,130], digest: f4644d3071c481adc115a87313573d0da1dcfa6d02cf1028122f21d816a6a173}
- id: qlinear_conv_transpose/layers/c259to5-in65x3-k1x1-s8s8s8-zm34.0.0-min-max
  clauses: &c2 [qlinear_conv_transpose.formula, epilogue.quantized, quant.requantize]
  dtypes: [int8]
  attrs: {clamp_min: -38, clamp_max: 51}
  inputs:
    x: {shape: [1,259,65,3], formula: *f3}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-34"}
    w: {shape: [259,5,1,1], formula: *f4}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DBA9E9A"}
    y_zero_point: *x2
  out: &o1 {fill: finite}
  expect: {shape: [1,5,65,3], digest: "8b74af19297639cedf6f459b5c4950786788afeadf26953839d81227dd975f34", ties: 512 8}
- id: qlinear_conv_transpose/layers/n20-c76to5-in3x5-k3x3-p1x1-bias-s8s8s8-z0.0.m128-min-max
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -28, clamp_max: 50}
  inputs:
    x: {shape: [20,76,3,5], formula: &f5 {seed: 6, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [76,5,3,3], formula: &f6 {seed: 7, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E0C9C0D"}
    y_zero_point: *x3
    b: {shape: [5], dtype: int32, formula: {seed: 10, low: 117026, high: 234052}}
  expect: {shape: [20,5,3,5], digest: c5b99fedb8b14b188ee084e6118a20f893f3cb143f2e3463860ace642514b1a7, ties: 574 47 617 41}
- id: qlinear_conv_transpose/layers/n20-c3to73-in3x5-k3x3-p1x1-bias-s8s8s8-z0.0.0-per-channel-min-max
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -8, clamp_max: 8}
  inputs:
    x: {shape: [20,3,3,5], formula: *f3}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,73,3,3], formula: *f4}
    w_scale: {shape: [73], dtype: float32, patterns: {first: "3B87958B", step: "5D174", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [73], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E71EC3B"}
    y_zero_point: *x2
    b: {shape: [73], dtype: int32, formula: {seed: 4, low: -11497, high: 11497}}
  expect: {shape: [20,73,3,5], digest: a91121f4cc89b86d0e118dd4ebfdf854a9adb5da0c6e3847aa60378f45ddac79, ties: 3 6 3038 4 4525 -2 9708 -6 9904 5 11000 -2 13415 7 13760 -7 15160 5 15621 3 16133 3 16521 -2 16637 -7 16950 -1 20182 -8 21477 -2 21664 5}
- id: qlinear_conv_transpose/layers/c74to69-in3x5-k3x3-p1x1-s8s8s8-zm128.0.m40-per-channel-min-max
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -63, clamp_max: 10}
  inputs:
    x: {shape: [1,74,3,5], formula: &f7 {seed: 7, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [74,69,3,3], formula: &f8 {seed: 8, low: -63, high: 63}}
    w_scale: {shape: [69], dtype: float32, patterns: &p3 {first: "3B87958B", step: "66666", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [69], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F073925"}
    y_zero_point: &y1 {shape: [], data: "-40"}
  out: *o1
  expect: {shape: [1,69,3,5], digest: "2c3dea1c0632cc18dcc8d45e2a1ae2fe5bb8356ac04ef01524f6cef899845bc5"}
- id: qlinear_conv_transpose/layers/n24-c3to5-in70x3-k3x3-p1x1-s8s8s8-zm128.0.m13-relu
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -13}
  inputs:
    x: {shape: [24,3,70,3], formula: *f3}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,5,3,3], formula: *f4}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3DDFA363"}
    y_zero_point: {shape: [], data: "-13"}
  expect: {shape: [24,5,70,3], digest: d876e87a179f227f194ed8815ab8db44e9d533cdfa2da099ad79b5777527690c, ties: 16 4 2017 -5 2427 22 4099 -8 4389 -12 6531 17 6896 4 7823 0 14078 -10 15378 -4 15987 19 17192 14 19249 30 21247 54 21387 34 21425 7}
- id: qlinear_conv_transpose/layers/c70to5-in23x27-k3x3-p1x1-s8s8s8-zm5.0.0-max
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_max: 40}
  inputs:
    x: {shape: [1,70,23,27], formula: *f1}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-5"}
    w: {shape: [70,5,3,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E1209CE"}
    y_zero_point: *x2
  expect: {shape: [1,5,23,27], digest: "161ec87f2dd58c276620c7b790716f840376de4377695930b24a8e9b0462efa2", ties: 349 22}
- id: qlinear_conv_transpose/layers/c68to5-in2x131-k3x3-p1x1-bias-s8s8s8-z12.0.41-min0-max
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: 41, clamp_max: 85}
  inputs:
    x: {shape: [1,68,2,131], formula: {seed: 1, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x4 {shape: [], data: "12"}
    w: {shape: [68,5,3,3], formula: &f9 {seed: 2, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E5DF12E"}
    y_zero_point: &y2 {shape: [], data: "41"}
    b: {shape: [5], dtype: int32, formula: {seed: 5, low: -57155, high: 57155}}
  out: *o1
  expect: {shape: [1,5,2,131], digest: "1846bd6ea382e193617e8099b980f3857a770b249a2bbdd7eb30d43f7ec93c4c"}
- id: qlinear_conv_transpose/layers/c65to5-in70x3-k3x3-p1x1-bias-s8s8s8-zm128.0.41-relu
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: 41}
  inputs:
    x: {shape: [1,65,70,3], formula: {seed: 3, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [65,5,3,3], formula: {seed: 4, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3E6781AF"}
    y_zero_point: *y2
    b: {shape: [5], dtype: int32, formula: {seed: 7, low: -91166, high: 91166}}
  expect: {shape: [1,5,70,3], digest: "6c240dd5e3ca677853fe2cd9f18a4b55890283cc5cd379cf08e9acaa00f3bf94", ties: 439 107 734 64}
- id: qlinear_conv_transpose/layers/c3to69-in2x132-k3x3-p1x1-s8s8s8-z19.0.12-per-channel-relu
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: 12}
  inputs:
    x: {shape: [1,3,2,132], formula: *f1}
    x_scale: *x1
    x_zero_point: {shape: [], data: "19"}
    w: {shape: [3,69,3,3], formula: *f2}
    w_scale: {shape: [69], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [69], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E7D2AF0"}
    y_zero_point: *x4
  out: *o1
  expect: {shape: [1,69,2,132], digest: bb95e4897ca75102763fd6af905603f931e6c5c10b29687afc703e9d4b56b6ef, ties: 1850 12 6437 19 8169 27 11786 14 12697 13 14562 21 15049 25 15677 12 16071 12 18087 15}
- id: qlinear_conv_transpose/layers/c3to70-in70x3-k3x3-p1x1-s8s8s8-z22.0.5-min-max
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -13, clamp_max: 26}
  inputs:
    x: {shape: [1,3,70,3], formula: &f10 {seed: 5, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "22"}
    w: {shape: [3,70,3,3], formula: {seed: 6, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D67E636"}
    y_zero_point: {shape: [], data: "5"}
  expect: {shape: [1,70,70,3], digest: "859664b2c10f8e8ada7e35b05f4ecc8f91dbd3aecb3575b12cf40ec1db3048e7", ties: 346 24 1214 16 1642 -11 2342 -13 4671 22 5201 -6 6353 4 8467 -8 8506 15 8813 12 9263 12 9764 12 12122 24}
- id: qlinear_conv_transpose/layers/n26-g3-c3to3-in65x3-k3x3-p1x1-s8s8s8-z16.0.0-relu
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: 0}
  inputs:
    x: {shape: [26,3,65,3], formula: *f1}
    x_scale: *x1
    x_zero_point: {shape: [], data: "16"}
    w: {shape: [3,1,3,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D8AC7E5"}
    y_zero_point: *x2
  expect: {shape: [26,3,65,3], digest: "68778781cfe08d2bb711d585894c1b9f5b27f57f5dbe5ecdfbe1498f0da8ea94", ties: 2002 19 3063 10 3299 16 3832 6 3922 1 3931 21 4034 11 4184 3 4612 19 4614 11 5092 15 7364 8 7393 0 7929 15 8694 0 10723 18 11693 5 11780 11 15190 15}
- id: qlinear_conv_transpose/layers/g65-c65to65-in77x3-k3x3-p1x1-bias-s8s8s8-zm40.0.m8-per-channel-min-max
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 65, clamp_min: -19, clamp_max: 8}
  inputs:
    x: {shape: [1,65,77,3], formula: *f5}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [65,1,3,3], formula: *f6}
    w_scale: {shape: [65], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [65], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DCB8088"}
    y_zero_point: {shape: [], data: "-8"}
    b: {shape: [65], dtype: int32, formula: {seed: 10, low: -8063, high: 8063}}
  expect: {shape: [1,65,77,3], digest: bf03634627ff7ba09963161d855c1a165679b3da8c7529897f5e08846feeb49f, ties: 48 -11 430 -3 2193 -8 3039 4 3834 -3 4623 -11 5731 -19 6924 0 7067 -6 10553 -16 11522 -7 12883 -13}
- id: qlinear_conv_transpose/layers/n3-c23to1-in1x32-k2x5-s4x4-p0x1to1x2-op0x1-bias-u8s8u8-z128.0.128-per-channel-min0-max-w-channels-last-x-channels-last-y-channels-last
  clauses: &c3 [qlinear_conv_transpose.formula, qlinear_conv_transpose.bias, conv_transpose.output-padding, epilogue.quantized, memory.views, quant.requantize]
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [0,1,1,2], output_padding: [0,1], clamp_min: 128, clamp_max: 186}
  inputs:
    x: {shape: [3,23,1,32], formula: {seed: 7, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x5 {shape: [], data: "128"}
    w: {shape: [23,1,2,5], dtype: int8, formula: *f8, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CF0D033"}
    y_zero_point: *x5
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: -13290, high: 13290}}
  out: &o2 {view: channels-last}
  expect: {shape: [3,1,1,127], digest: a62a9f2339ff9549c5155a202b5cfe3fd6934d1c8527fa816d15ce029e653a5d, ties: 139 169}
- id: qlinear_conv_transpose/layers/g2-c2to2-in12x48-k1x1-d2x2-p0x1to0x2-u8u8u8-z0.125.134-per-channel-zeros-min0-max-w-padded-rows-x-padded-rows-tiny
  clauses: &c4 [qlinear_conv_transpose.formula, epilogue.quantized, memory.views, quant.requantize]
  dtypes: [uint8]
  attrs: {pads: [0,1,0,2], dilations: [2,2], groups: 2, clamp_min: 134, clamp_max: 146}
  inputs:
    x: {shape: [1,2,12,48], formula: {seed: 4, low: 0, high: 3}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,1,1], formula: {seed: 5, low: 122, high: 128}, view: padded-rows}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], formula: {seed: 6, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "37B91566"}
    y_zero_point: {shape: [], data: "134"}
  expect: {shape: [1,2,12,45], digest: "6fbca0b8fe4eaa7fd6ee5679bfe997fdd28ec876510c4452fde6f07d28abba0c"}
- id: qlinear_conv_transpose/layers/c32to1-in2x80-k1x1-s1x2-p0x0to1x0-s8u8s8-zm128.121.m21-relu-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [1,2], pads: [0,0,1,0], clamp_min: -21}
  inputs:
    x: {shape: [1,32,2,80], formula: *f1, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,1,1,1], dtype: uint8, formula: {seed: 5, low: 0, high: 242}, view: channels-last}
    w_scale: *w1
    w_zero_point: {shape: [], dtype: uint8, data: "121"}
    y_scale: {shape: [], dtype: float32, bits: "3D6076EF"}
    y_zero_point: {shape: [], data: "-21"}
  out: &o3 {view: channels-last, fill: finite}
  expect: {shape: [1,1,1,159], digest: f069d4ef810f5b4aa918c73581949bafc18cd0d569f0bacb97a7890be49c7130}
- id: qlinear_conv_transpose/layers/n8-c64to4-in2x2-k1x3-s2x2-d2x2-p0x2-op1x1-bias-u8u8u8-z0.125.0-max-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,2,0,2], dilations: [2,2], output_padding: [1,1], clamp_max: 195}
  inputs:
    x: {shape: [8,64,2,2], formula: {seed: 4, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,4,1,3], formula: {seed: 5, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: {shape: [], data: "125"}
    y_scale: {shape: [], dtype: float32, bits: "3DDB65C0"}
    y_zero_point: *x2
    b: {shape: [4], dtype: int32, formula: {seed: 8, low: 116394, high: 232788}}
  out: &o4 {view: stepped}
  expect: {shape: [8,4,4,4], digest: cf8e0f586ab094c1ec9fecff0e120b541379ef2b76555ee3ea16251e912e4a70}
- id: qlinear_conv_transpose/layers/n3-c32to32-in1-k3-bias-s8u8s8-zm128.121.m28-per-channel-zeros-max-w-padded-rows-x-transposed-y-channels-last
  clauses: &c5 [qlinear_conv_transpose.formula, qlinear_conv_transpose.bias, epilogue.quantized, memory.views, quant.requantize]
  dtypes: [int8]
  attrs: {clamp_max: 0}
  inputs:
    x: {shape: [3,32,1], formula: *f7, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,32,3], dtype: uint8, formula: {seed: 8, low: 0, high: 242}, view: padded-rows}
    w_scale: {shape: [32], dtype: float32, patterns: &p4 {first: "3B87958B", step: CCCCC, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [32], dtype: uint8, formula: {seed: 9, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3ECA01C0"}
    y_zero_point: {shape: [], data: "-28"}
    b: {shape: [32], dtype: int32, formula: {seed: 11, low: -61871, high: 61871}}
  out: *o2
  expect: {shape: [3,32,3], digest: "1b6bc4754e45e1c40b991e9866a4e6bd867d2105ee7ef2800bc2e1c2d5fa0e12", ties: 9 -68}
- id: qlinear_conv_transpose/layers/n3-g16-c16to32-in2x4x1-k1x1x9-p1x2x1to0x1x0-bias-s8s8s8-z0.0.0-relu-w-channels-last-x-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {pads: [1,2,1,0,1,0], groups: 16, clamp_min: 0}
  inputs:
    x: {shape: [3,16,2,4,1], formula: {seed: 5, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,2,1,1,9], formula: &f11 {seed: 6, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: &y3 {shape: [], dtype: float32, bits: "374ED3F3"}
    y_zero_point: *x2
    b: {shape: [32], dtype: int32, formula: {seed: 9, low: -4, high: 4}}
  expect: {shape: [3,32,1,1,8], digest: "1c17be550fa2ba27758ebdda3aede580da28249f3a14982c999cfc774e98c6d3"}
- id: qlinear_conv_transpose/layers/c16to1-in12x12-k3x4-s3x3-op1x0-u8s8u8-z0.0.166-max-x-channel-slice-y-channel-slice
  clauses: [qlinear_conv_transpose.formula, conv_transpose.output-padding, epilogue.quantized, memory.views, quant.requantize]
  dtypes: [uint8]
  attrs: {strides: [3,3], output_padding: [1,0], clamp_max: 197}
  inputs:
    x: {shape: [1,16,12,12], formula: &f12 {seed: 6, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,3,4], dtype: int8, formula: *f6}
    w_scale: *w1
    w_zero_point: &w2 {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, bits: "3D5DD05D"}
    y_zero_point: {shape: [], data: "166"}
  out: &o5 {view: channel-slice}
  expect: {shape: [1,1,37,37], digest: f943696f793f275d45fe07e5d4d63d81aab775cf9f539a17b32ce446e05f3641, ties: 631 147 899 193}
- id: qlinear_conv_transpose/layers/c47to4-in47-k5-d4-p4to0-op2-bias-s8u8s8-zm128.130.m10-per-channel-zeros-relu-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [4,0], dilations: [4], output_padding: [2], clamp_min: -10}
  inputs:
    x: {shape: [1,47,47], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [47,4,5], dtype: uint8, formula: {seed: 7, low: 5, high: 255}, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: uint8, formula: {seed: 8, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "3F4932C4"}
    y_zero_point: {shape: [], data: "-10"}
    b: {shape: [4], dtype: int32, formula: {seed: 10, low: -178602, high: 178602}}
  out: *o4
  expect: {shape: [1,4,61], digest: a29a9c0fa2f9d9b9ebad95a896238a45e919b1d55abc4581e53d24112eef453a}
- id: qlinear_conv_transpose/layers/g4-c32to4-in1x32-k5x5-d4x4-p8x8-op3x3-bias-s8s8u8-z25.0.0-per-channel-max-w-padded-rows-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [8,8,8,8], dilations: [4,4], groups: 4, output_padding: [3,3], clamp_max: 143}
  inputs:
    x: {shape: [1,32,1,32], formula: *f5, view: channel-slice}
    x_scale: *x1
    x_zero_point: {shape: [], data: "25"}
    w: {shape: [32,1,5,5], formula: *f6, view: padded-rows}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D5DA9BC"}
    y_zero_point: {shape: [], dtype: uint8, data: "0"}
    b: {shape: [4], dtype: int32, formula: {seed: 10, low: 17134, high: 34268}}
  out: *o2
  expect: {shape: [1,4,4,35], digest: aa2bace4c6a0510c34bbe0bfe3d678407e2ed23c3000424ebd2339bf381d543b}
- id: qlinear_conv_transpose/layers/g16-c16to16-in135-k1-s2-bias-u8s8s8-z0.5.0-min0-max-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [2], groups: 16, clamp_min: 0, clamp_max: 15}
  inputs:
    x: {shape: [1,16,135], formula: &f13 {seed: 2, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1], dtype: int8, formula: {seed: 3, low: 2, high: 8}, view: channels-last}
    w_scale: *w1
    w_zero_point: {shape: [], dtype: int8, data: "5"}
    y_scale: *y3
    y_zero_point: *w2
    b: {shape: [16], dtype: int32, formula: {seed: 6, low: -2, high: 2}}
  out: *o2
  expect: {shape: [1,16,269], digest: "33a84a62682c0deabfd08230fdb0f7cdc02ddbd015f699c07ced3699f405ebad"}
- id: qlinear_conv_transpose/layers/n16-c64to64-in1x1-k1x1-s5x1-bias-u8s8u8-z128.0.163-per-channel-relu-w-padded-rows-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [5,1], clamp_min: 163}
  inputs:
    x: {shape: [16,64,1,1], formula: {seed: 5, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x5
    w: {shape: [64,64,1,1], dtype: int8, formula: *f11, view: padded-rows}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: &y4 {shape: [], dtype: float32, bits: "393E1B18"}
    y_zero_point: {shape: [], data: "163"}
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: -35, high: 35}}
  expect: {shape: [16,64,1,1], digest: ad5e4e07e9150dbaf235b7f4c546f7cbd8ed450e585989dbbf421d6ace67ae7b}
- id: qlinear_conv_transpose/layers/n3-g48-c48to48-in1x3-k3x3-p1x2-bias-u8u8u8-z142.125.0-per-channel-zeros-max-w-channels-last-y-channel-slice-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {pads: [1,2,1,2], groups: 48, clamp_max: 146}
  inputs:
    x: {shape: [3,48,1,3], formula: {seed: 5, low: 139, high: 145}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "142"}
    w: {shape: [48,1,3,3], formula: {seed: 6, low: 122, high: 128}, view: channels-last}
    w_scale: {shape: [48], dtype: float32, patterns: {first: "3B87958B", step: "92492", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [48], formula: {seed: 7, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "388C8441"}
    y_zero_point: *x2
    b: {shape: [48], dtype: int32, formula: {seed: 9, low: 22, high: 44}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3,48,1,1], digest: de7bfa783de201bea60cc07a6907492b2853c151e7f8450bc19b2276d0bf6bad}
- id: qlinear_conv_transpose/layers/c12to32-in64-k1-s2-op1-bias-u8u8u8-z0.121.0-per-channel-zeros-max-tiny
  clauses: [qlinear_conv_transpose.formula, qlinear_conv_transpose.bias, conv_transpose.output-padding, epilogue.quantized, quant.requantize]
  dtypes: [uint8]
  attrs: {strides: [2], output_padding: [1], clamp_max: 174}
  inputs:
    x: {shape: [1,12,64], formula: *f13}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [12,32,1], formula: &f14 {seed: 3, low: 118, high: 124}}
    w_scale: {shape: [32], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [32], formula: &f15 {seed: 4, low: 117, high: 125}}
    y_scale: *y4
    y_zero_point: *x2
    b: {shape: [32], dtype: int32, formula: {seed: 6, low: 84, high: 168}}
  out: *o1
  expect: {shape: [1,32,128], digest: fc03a19d64d94b558bd8c623ff56d49c339f09a600715ba87c7b86b1b15fa2b8}
- id: qlinear_conv_transpose/layers/g2-c6to128-in2x3-k10x1-s2x2-p4x4to0x0-u8u8s8-z128.121.m24-per-channel-zeros-relu-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,4,0,0], groups: 2, clamp_min: -24}
  inputs:
    x: {shape: [1,6,2,3], formula: {seed: 3, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x5
    w: {shape: [6,64,10,1], formula: {seed: 4, low: 118, high: 124}}
    w_scale: {shape: [128], dtype: float32, patterns: {first: "3B87958B", step: "35E50", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [128], formula: {seed: 5, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "389B9040"}
    y_zero_point: {shape: [], dtype: int8, data: "-24"}
  out: *o2
  expect: {shape: [1,128,8,1], digest: "185efdc7b1af7c6071c013db0f6f56d117520b62af55f0477e9fa12617fe006b"}
- id: qlinear_conv_transpose/layers/c79to3-in1x63-k3x3-d2x1-p1x0to2x1-bias-u8u8s8-z95.121.m128-min-x-channel-slice-y-channels-last
  clauses: *c5
  dtypes: [uint8]
  attrs: {pads: [1,0,2,1], dilations: [2,1], clamp_min: -40}
  inputs:
    x: {shape: [1,79,1,63], formula: {seed: 2, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: {shape: [], data: "95"}
    w: {shape: [79,3,3,3], formula: {seed: 3, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: &w3 {shape: [], data: "121"}
    y_scale: {shape: [], dtype: float32, bits: "3DFE9B55"}
    y_zero_point: {shape: [], dtype: int8, data: "-128"}
    b: {shape: [3], dtype: int32, formula: {seed: 6, low: 110640, high: 221280}}
  out: *o3
  expect: {shape: [1,3,2,64], digest: "5bd5caedf9e88f21c4f3fec9b79b097ffc563df55302e4efe4c5c40f214474a3"}
- id: qlinear_conv_transpose/layers/n8-c1to1-in7x32-k3x3-bias-s8s8s8-zm38.5.m128-per-channel-zeros-max-w-channels-last-x-stepped-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {clamp_max: 26}
  inputs:
    x: {shape: [8,1,7,32], formula: {seed: 5, low: -41, high: -35}, view: stepped}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-38"}
    w: {shape: [1,1,3,3], formula: {seed: 6, low: 2, high: 8}, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: {seed: 7, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "37C822DE"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: 24, high: 48}}
  expect: {shape: [8,1,9,34], digest: c23c603e1c17344d4dc4f7b1a5e59c1da2b9786751ebba57582884ddc1a6f244}
- id: qlinear_conv_transpose/layers/n3-c3to1-in1x140-k7x7-s2x2-p2x2to3x3-u8s8u8-z0.0.156-per-channel-relu
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,3,3], clamp_min: 156}
  inputs:
    x: {shape: [3,3,1,140], formula: &f16 {seed: 1, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,1,7,7], dtype: int8, formula: *f9}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D777D75"}
    y_zero_point: {shape: [], data: "156"}
  expect: {shape: [3,1,2,280], digest: "524cba88389f96e03ef651afd76411b851bd69e56353bd3f2116a638e9d10495", ties: 440 163}
- id: qlinear_conv_transpose/layers/c1to4-in1x1x8-k3x10x10-p1x4x4-bias-u8u8u8-z152.133.126-min0-max-w-channels-last-x-offset-y-offset
  clauses: *c5
  dtypes: [uint8]
  attrs: {pads: [1,4,4,1,4,4], clamp_min: 126, clamp_max: 178}
  inputs:
    x: {shape: [1,1,1,1,8], formula: *f12, view: offset}
    x_scale: *x1
    x_zero_point: {shape: [], data: "152"}
    w: {shape: [1,4,3,10,10], formula: {seed: 7, low: 11, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: {shape: [], data: "133"}
    y_scale: {shape: [], dtype: float32, bits: "3CD2B433"}
    y_zero_point: {shape: [], data: "126"}
    b: {shape: [4], dtype: int32, formula: {seed: 10, low: -13270, high: 13270}}
  out: {view: offset}
  expect: {shape: [1,4,1,2,9], digest: "78d14ce448ca878656fd20ba1f2e5f2efdc29a678702631f86871df31a015b11"}
- id: qlinear_conv_transpose/layers/g2-c128to16-in28-k3-s4-p1-bias-s8s8s8-z0.0.m128-min-max-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [4], pads: [1,1], groups: 2, clamp_min: -33, clamp_max: 44}
  inputs:
    x: {shape: [1,128,28], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,8,3], formula: *f8, view: channels-last}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D3018F4"}
    y_zero_point: *x3
    b: {shape: [16], dtype: int32, formula: {seed: 11, low: 37236, high: 74472}}
  expect: {shape: [1,16,109], digest: "9bc08155f18e0aabee298a6ae72c3799358b9cd9c60ba6cfffafaf8453bf5b51", ties: 476 -6 648 -15 1530 -4 1743 -13}
- id: qlinear_conv_transpose/layers/n3-c1to1-in2x268-k1x5-s8s8s8-zm128.0.m27-per-channel-relu-w-transposed-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {clamp_min: -27}
  inputs:
    x: {shape: [3,1,2,268], formula: {seed: 1, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,1,5], formula: &f17 {seed: 2, low: -3, high: 3}, view: transposed}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3793014B"}
    y_zero_point: {shape: [], data: "-27"}
  out: *o2
  expect: {shape: [3,1,2,272], digest: "58a3d9ec2925b6cd95d759f2db53db66c73a52d6c037d0152ca1a50eb1da86b8"}
- id: qlinear_conv_transpose/layers/c69to1-in13x1-k5x5-s5x5-u8u8u8-z0.130.128-per-channel-zeros-min0-max-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [5,5], clamp_min: 128, clamp_max: 167}
  inputs:
    x: {shape: [1,69,13,1], formula: *f16, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [69,1,5,5], formula: {seed: 2, low: 5, high: 255}, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: {seed: 3, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "3E559A06"}
    y_zero_point: *x5
  out: *o1
  expect: {shape: [1,1,65,5], digest: ebe02b3e2a971e708fa9f0bb529daeefa79c2466fb55fdba0f2d3f9b62f2770f}
- id: qlinear_conv_transpose/layers/n16-c4to141-in1x1-k1x1-bias-u8u8u8-z107.121.0-min-max-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {clamp_min: 83, clamp_max: 175}
  inputs:
    x: {shape: [16,4,1,1], formula: {seed: 0, low: 104, high: 110}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "107"}
    w: {shape: [4,141,1,1], formula: {seed: 1, low: 118, high: 124}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "378B57F2"}
    y_zero_point: *x2
    b: {shape: [141], dtype: int32, formula: {seed: 4, low: 14, high: 28}}
  out: *o2
  expect: {shape: [16,141,1,1], digest: "9f859e6bc969955740b6636f1378c166caaa7960fe0dad574b49281e20e3ec92"}
- id: qlinear_conv_transpose/layers/c3to64-in2x2-k3x3-d2x2-p1x1to2x2-s8s8s8-z0.0.0-per-channel-max-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,1,2,2], dilations: [2,2], clamp_max: 35}
  inputs:
    x: {shape: [1,3,2,2], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,64,3,3], formula: *f6, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CB6FB58"}
    y_zero_point: *x2
  out: *o5
  expect: {shape: [1,64,3,3], digest: bb44599508db03322f4f81e30dc08fab3a3bdcefa2efb79a79c924a8e5d79799, ties: 234 -77 312 -46 450 -97}
- id: qlinear_conv_transpose/layers/n16-g144-c144to144-in1x1-k1x1-s8s8s8-zm128.0.m26-relu-x-stepped-y-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {groups: 144, clamp_min: -26}
  inputs:
    x: {shape: [16,144,1,1], formula: {seed: 5, low: -128, high: -125}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,1,1], formula: *f11}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: *y3
    y_zero_point: {shape: [], data: "-26"}
  out: {view: padded-rows}
  expect: {shape: [16,144,1,1], digest: "647a4749685150c6c8eed1a2ffab7455c27e9b40afcbc327d08513bafebdaee0"}
- id: qlinear_conv_transpose/layers/g2-c2to8-in33x16-k1x1-bias-u8s8u8-z131.0.0-max-y-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {groups: 2, clamp_max: 157}
  inputs:
    x: {shape: [1,2,33,16], formula: {seed: 1, low: 128, high: 134}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "131"}
    w: {shape: [2,4,1,1], dtype: int8, formula: *f17}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *x2
    b: {shape: [8], dtype: int32, formula: {seed: 5, low: 10, high: 20}}
  out: *o2
  expect: {shape: [1,8,33,16], digest: "6136fadc6cc7dac5ddec62e530c05e5773c7cdf61c946236e489f6b98fab6e79"}
- id: qlinear_conv_transpose/layers/c64to1-in4x9x4-k2x2x2-s2x2x2-op0x1x0-bias-s8s8s8-z0.0.m128-min-w-stepped-x-stepped-y-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2,2], output_padding: [0,1,0], clamp_min: -16}
  inputs:
    x: {shape: [1,64,4,9,4], formula: *f7, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,2,2,2], formula: *f8, view: stepped}
    w_scale: *w1
    w_zero_point: *x2
    y_scale: {shape: [], dtype: float32, bits: "3D4CB9F4"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: 43018, high: 86036}}
  out: {view: transposed}
  expect: {shape: [1,1,8,19,8], digest: "44ebe31f13d3715450fa8314d6bed49974b009115d29fb9aa4a58e439a5ac2de", ties: 398 72 407 1 565 8 864 3 1074 27}
- id: qlinear_conv_transpose/layers/g2-c138to26-in1x1x13-k1x1x1-s3x3x3-bias-s8s8s8-z13.m7.0-per-channel-relu-x-stepped
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [3,3,3], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [1,138,1,1,13], formula: *f10, view: stepped}
    x_scale: *x1
    x_zero_point: {shape: [], data: "13"}
    w: {shape: [138,13,1,1,1], formula: {seed: 6, low: -63, high: 49}}
    w_scale: {shape: [26], dtype: float32, patterns: {first: "3B87958B", step: "100000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [26], patterns: {first: F9, step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3D99C0C6"}
    y_zero_point: *x2
    b: {shape: [26], dtype: int32, formula: {seed: 9, low: -11753, high: 11753}}
  expect: {shape: [1,26,1,1,37], digest: e7209e356f4d3d4ca7c5d5eab6ee48187956c0345bd44f79fd05206996a667f3, ties: 863 15}
- id: qlinear_conv_transpose/layers/g2-c2to124-in3x1-k3x4-s2x1-p3x1-op1x0-bias-s8u8s8-zm128.121.m128-per-channel-zeros-max-w-offset-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [3,1,3,1], groups: 2, output_padding: [1,0], clamp_max: -54}
  inputs:
    x: {shape: [1,2,3,1], formula: {seed: 2, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,62,3,4], dtype: uint8, formula: *f14, view: offset}
    w_scale: {shape: [124], dtype: float32, patterns: {first: "3B87958B", step: "38E38", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [124], dtype: uint8, formula: *f15}
    y_scale: {shape: [], dtype: float32, bits: "3830791A"}
    y_zero_point: *x3
    b: {shape: [124], dtype: int32, formula: {seed: 6, low: 8, high: 16}}
  out: *o2
  expect: {shape: [1,124,2,2], digest: "20a6831e9c620871bb76886aad20cecf3e427093fe3dcb44de24917976dd5c9a"}
- id: qlinear_conv_transpose/layers/n16-g2-c8to128-in4-k2-p2-u8s8u8-z0.0.160-min0-max-x-channel-slice-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [2,2], groups: 2, clamp_min: 160, clamp_max: 201}
  inputs:
    x: {shape: [16,8,4], formula: {seed: 3, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,64,2], dtype: int8, formula: {seed: 4, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "381B37F7"}
    y_zero_point: {shape: [], data: "160"}
  out: *o1
  expect: {shape: [16,128,1], digest: "023739691ab3c5ce0abb8455b4910875bc56ec1914bc79235164ecf3662a8444"}
