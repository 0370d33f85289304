# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: qlinear_conv
tags: [layers, epilogue, extended]
since: 2
cases:
- id: qlinear_conv/layers/n24-c259to5-in3x5-k1x1-s8s8s8-zm128.0.0-per-channel-max
  clauses: &c1 [qlinear_conv.formula, epilogue.quantized, quant.requantize]
  dtypes: [int8]
  attrs: {clamp_max: 42}
  inputs:
    x: {shape: [24,259,3,5], formula: &f1 {seed: 0, low: -128, high: 127}}
    x_scale: &x1 {shape: [], dtype: float32, bits: "3CC0C0BA"}
    x_zero_point: &x2 {shape: [], data: "-128"}
    w: {shape: [5,259,1,1], formula: &f2 {seed: 1, low: -63, high: 63}}
    w_scale: {shape: [5], dtype: float32, patterns: &p1 {first: "3B87958B", step: "400000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [5], patterns: &p2 {first: "00", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3E546207"}
    y_zero_point: &y1 {shape: [], data: "0"}
  out: &o1 {fill: finite}
  expect: {shape: [24,5,3,5], digest: "804c696ca3d13dd2490cd888e9a413fa02c08e0eab1b88e67e97b8682bc4b6a4", ties: 1255 -10}
- id: qlinear_conv/layers/c258to267-in3x5-k1x1-bias-s8s8s8-z0.0.m8-per-channel-max
  clauses: &c2 [qlinear_conv.formula, qlinear_conv.bias, epilogue.quantized, quant.requantize]
  dtypes: [int8]
  attrs: {clamp_max: 22}
  inputs:
    x: {shape: [1,258,3,5], formula: &f3 {seed: 6, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [267,258,1,1], formula: &f4 {seed: 7, low: -63, high: 63}}
    w_scale: {shape: [267], dtype: float32, patterns: {first: "3B87958B", step: "1A41A", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [267], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E81F8A2"}
    y_zero_point: &y2 {shape: [], data: "-8"}
    b: {shape: [267], dtype: int32, formula: {seed: 10, low: -43815, high: 43815}}
  expect: {shape: [1,267,3,5], digest: ee51835ada1111f2e6433250b3a5b9ce78bdcff4769db36417a66a371838f260, ties: 646 5 1738 -91 2717 -15 3303 -40}
- id: qlinear_conv/layers/c267to5-in23x23-k1x1-s8s8s8-zm128.0.m28-per-channel-min-max
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -37, clamp_max: 43}
  inputs:
    x: {shape: [1,267,23,23], formula: *f3}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,267,1,1], formula: *f4}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E98F053"}
    y_zero_point: {shape: [], data: "-28"}
  expect: {shape: [1,5,23,23], digest: "55673a691ce28e0131d802fbb128e9f8db77c3b9c4ecccd2828857ad0a7d5665", ties: 2605 10}
- id: qlinear_conv/layers/c259to5-in2x133-k1x1-s8s8s8-zm10.0.m30-min-max
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -60, clamp_max: 5}
  inputs:
    x: {shape: [1,259,2,133], formula: &f5 {seed: 4, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-10"}
    w: {shape: [5,259,1,1], formula: &f6 {seed: 5, low: -63, high: 63}}
    w_scale: &w1 {shape: [], dtype: float32, bits: "3B87958B"}
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3DFA97E7"}
    y_zero_point: {shape: [], data: "-30"}
  out: *o1
  expect: {shape: [1,5,2,133], digest: "50571e6dd00b1b8687ddaf3b55935438f913c0b37724f71158629418776c5e9d"}
- id: qlinear_conv/layers/c268to5-in67x3-k1x1-s8s8s8-z32.0.0-per-channel-relu
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: 0}
  inputs:
    x: {shape: [1,268,67,3], formula: *f5}
    x_scale: *x1
    x_zero_point: &x3 {shape: [], data: "32"}
    w: {shape: [5,268,1,1], formula: *f6}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E6A12D5"}
    y_zero_point: *y1
  expect: {shape: [1,5,67,3], digest: "82749d74fee28ed30761c41853c01c6abf31fbd4c462bffd60401ba1cc857338"}
- id: qlinear_conv/layers/n27-c66to5-in3x5-k3x3-p1x1-bias-s8s8s8-z15.0.m19-relu
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -19}
  inputs:
    x: {shape: [27,66,3,5], formula: *f1}
    x_scale: *x1
    x_zero_point: {shape: [], data: "15"}
    w: {shape: [5,66,3,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3E15F95A"}
    y_zero_point: {shape: [], data: "-19"}
    b: {shape: [5], dtype: int32, formula: {seed: 4, low: -56210, high: 56210}}
  expect: {shape: [27,5,3,5], digest: aaa70659b7edc7231dacf7e910ef564aeeb8abb34d88bdbe7195db5d18d51af3, ties: 1472 -18}
- id: qlinear_conv/layers/n23-c3to76-in3x5-k3x3-p1x1-s8s8s8-zm128.0.16-min0-max
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: 16, clamp_max: 43}
  inputs:
    x: {shape: [23,3,3,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [76,3,3,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3DCD5AA0"}
    y_zero_point: {shape: [], data: "16"}
  expect: {shape: [23,76,3,5], digest: "5faebfb1b2e3be9cce7deee40b65ea83690c1f90289a26153363f359f39aeb99", ties: 135 38 6915 31 8074 19 9466 35 13370 37 13577 33 17719 38}
- id: qlinear_conv/layers/c73to74-in3x5-k3x3-p1x1-s8s8s8-z0.0.6-min
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -31}
  inputs:
    x: {shape: [1,73,3,5], formula: *f3}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [74,73,3,3], formula: *f4}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3DFA5997"}
    y_zero_point: {shape: [], data: "6"}
  expect: {shape: [1,74,3,5], digest: f8aaebb59313d5fc89f40510cc41a5c0bbc4452837e1972956ebcc4101ae9ebb, ties: 283 36}
- id: qlinear_conv/layers/n19-c3to5-in2x141-k3x3-p1x1-bias-s8s8s8-zm128.0.0-per-channel-min-max
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -14, clamp_max: 9}
  inputs:
    x: {shape: [19,3,2,141], formula: &f7 {seed: 2, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,3,3,3], formula: &f8 {seed: 3, low: -63, high: 63}}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E802776"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: {seed: 6, low: -19913, high: 19913}}
  expect: {shape: [19,5,2,141], digest: "403b4970a1ed5d5c8ae7ea1bd3954c2a29b995deb41faff27acd9a645adcf336", ties: 593 -6 2768 4 3594 -10 6289 -7 7049 1 7523 -3 8092 -6 8195 -2 9173 -11 9566 -7 11228 4 15145 0 15236 2 15537 6 16838 4 17441 5 17463 5 18442 8 21412 8 23599 0 25924 7 26177 -6}
- id: qlinear_conv/layers/n18-c3to5-in66x3-k3x3-p1x1-bias-s8s8s8-zm128.0.m18-relu
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -18}
  inputs:
    x: {shape: [18,3,66,3], formula: &f9 {seed: 3, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,3,3,3], formula: &f10 {seed: 4, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3D5EC771"}
    y_zero_point: &y3 {shape: [], data: "-18"}
    b: {shape: [5], dtype: int32, formula: {seed: 7, low: -21705, high: 21705}}
  expect: {shape: [18,5,66,3], digest: "02f31becf8095cb4af03dc76ab5708593a8d40f7d7166905a3e5fb40123cdc77", ties: 2017 -5 3094 -12 3774 -7 4442 20 9034 2 11904 66 17246 2}
- id: qlinear_conv/layers/c75to5-in23x26-k3x3-p1x1-bias-s8s8s8-z35.0.39-min0-max
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: 39, clamp_max: 85}
  inputs:
    x: {shape: [1,75,23,26], formula: &f11 {seed: 5, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x4 {shape: [], data: "35"}
    w: {shape: [5,75,3,3], formula: &f12 {seed: 6, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3E5C74F9"}
    y_zero_point: {shape: [], data: "39"}
    b: {shape: [5], dtype: int32, formula: {seed: 9, low: -74837, high: 74837}}
  expect: {shape: [1,5,23,26], digest: aaef98059e426cbcb9cb39b476e063bdee4ab1dcc746ace3533eb3db189950ff, ties: 92 57 1776 56 2272 75}
- id: qlinear_conv/layers/c66to5-in2x141-k3x3-p1x1-bias-s8s8s8-zm18.0.m128-per-channel-min-max
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -75, clamp_max: 38}
  inputs:
    x: {shape: [1,66,2,141], formula: *f7}
    x_scale: *x1
    x_zero_point: *y3
    w: {shape: [5,66,3,3], formula: *f8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E6ABF11"}
    y_zero_point: *x2
    b: {shape: [5], dtype: int32, formula: {seed: 6, low: 110026, high: 220052}}
  expect: {shape: [1,5,2,141], digest: "7813246cac44d6f6f6968605fe8dc302b4cc3b9d9c6b7a24a2ea905307cd5ded", ties: 951 -30 1020 20 1179 1}
- id: qlinear_conv/layers/c72to5-in73x3-k3x3-p1x1-s8s8s8-z21.0.0-per-channel-min
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -39}
  inputs:
    x: {shape: [1,72,73,3], formula: *f3}
    x_scale: *x1
    x_zero_point: {shape: [], data: "21"}
    w: {shape: [5,72,3,3], formula: *f4}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E74D238"}
    y_zero_point: *y1
  expect: {shape: [1,5,73,3], digest: "0243725cb3ce37f47394f5872320ec5679df02806ce63adcaab42ed165607d49"}
- id: qlinear_conv/layers/c3to75-in2x138-k3x3-p1x1-s8s8s8-z14.0.35-per-channel-relu
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: 35}
  inputs:
    x: {shape: [1,3,2,138], formula: *f11}
    x_scale: *x1
    x_zero_point: &x5 {shape: [], data: "14"}
    w: {shape: [75,3,3,3], formula: *f12}
    w_scale: {shape: [75], dtype: float32, patterns: {first: "3B87958B", step: "5D174", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [75], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E955BFA"}
    y_zero_point: *x4
  expect: {shape: [1,75,2,138], digest: "801a793e3fed05eda629d483d42a136046558472c41d240d0613fedebf046ade", ties: 357 43 488 44 2241 55 4409 41 8901 40 10507 57 10607 52 10608 52 13242 46 13287 35 14342 38}
- id: qlinear_conv/layers/c3to69-in68x3-k3x3-p1x1-bias-s8s8s8-zm8.0.m128-min-max
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -85, clamp_max: -42}
  inputs:
    x: {shape: [1,3,68,3], formula: &f13 {seed: 1, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [69,3,3,3], formula: &f14 {seed: 2, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3D6F4B14"}
    y_zero_point: *x2
    b: {shape: [69], dtype: int32, formula: {seed: 5, low: 25502, high: 51004}}
  out: *o1
  expect: {shape: [1,69,68,3], digest: "95dae164b695d1afa85c7d98424785cfcc063344f6b823297af13194c31aff79", ties: 253 -61 1382 -46 4834 -62 5402 -84 6888 -63 7309 -51 8325 -49 9110 -65 9141 -77 9300 -73 9557 -53 9885 -82 11212 -75 11892 -64 11954 -62 12498 -81}
- id: qlinear_conv/layers/n20-g3-c3to3-in77x3-k3x3-p1x1-s8s8s8-z41.0.23-min-max
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: 15, clamp_max: 33}
  inputs:
    x: {shape: [20,3,77,3], formula: *f13}
    x_scale: *x1
    x_zero_point: {shape: [], data: "41"}
    w: {shape: [3,1,3,3], formula: *f14}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3D9C003C"}
    y_zero_point: {shape: [], data: "23"}
  expect: {shape: [20,3,77,3], digest: "61c646c1968dbba56765c2e030b409d6e8f03630d74f8a830c114b702274d812", ties: 1215 23 2362 24 3492 16 6556 15 6569 32 8028 27 8248 19 8327 27 9205 32 9845 24 10740 19 11081 19 11591 19 12343 21}
- id: qlinear_conv/layers/g70-c70to70-in77x3-k3x3-p1x1-s8s8s8-z29.0.0-per-channel-relu
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 70, clamp_min: 0}
  inputs:
    x: {shape: [1,70,77,3], formula: *f11}
    x_scale: *x1
    x_zero_point: {shape: [], data: "29"}
    w: {shape: [70,1,3,3], formula: *f12}
    w_scale: {shape: [70], dtype: float32, patterns: &p3 {first: "3B87958B", step: "66666", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [70], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E16A807"}
    y_zero_point: *y1
  expect: {shape: [1,70,77,3], digest: c41b88995345a53d8978ea2ad85d73c737728fef109d45bc9ae7774ce114d019, ties: 260 4 626 3 905 1 950 3 963 3 2125 1 3640 4 5206 5 5630 20 8460 4 8779 10 9048 0 9414 13 10491 4 13358 13 14179 14 15255 20 16121 1}
- id: qlinear_conv/layers/n8-c1to1-in1x208-k3x3-s3x3-p4x4to2x8-bias-u8s8u8-z0.0.104-per-channel-min0-max-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: &c3 [qlinear_conv.formula, qlinear_conv.bias, epilogue.quantized, memory.views, quant.requantize]
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [4,4,2,8], clamp_min: 104, clamp_max: 218}
  inputs:
    x: {shape: [8,1,1,208], formula: {seed: 6, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [1,1,3,3], dtype: int8, formula: &f15 {seed: 7, low: -3, high: 3}, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "377097CD"}
    y_zero_point: {shape: [], data: "104"}
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: -11, high: 11}}
  out: &o2 {view: channels-last}
  expect: {shape: [8,1,2,73], digest: "9a19cf056b218191d12c1f12c66e02e955752dd0d5592720680981e80336ccfa"}
- id: qlinear_conv/layers/c1to64-in10x56-k4x1-s2x2-d4x4-p1x0to2x0-s8u8s8-zm128.121.10-per-channel-zeros-relu-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: &c4 [qlinear_conv.formula, epilogue.quantized, memory.views, quant.requantize]
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,0,2,0], dilations: [4,4], clamp_min: 10}
  inputs:
    x: {shape: [1,1,10,56], formula: &f16 {seed: 7, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,4,1], dtype: uint8, formula: &f17 {seed: 8, low: 118, high: 124}, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], dtype: uint8, formula: &f18 {seed: 9, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3865D6F1"}
    y_zero_point: {shape: [], data: "10"}
  out: *o2
  expect: {shape: [1,64,1,28], digest: b5be5c93d58e0b8abad267787bdd20b037089ce6aff7ecd000042c435a34e33b}
- id: qlinear_conv/layers/n16-c64to4-in1x1-k1x9-s2x2-p0x4-u8u8u8-z0.130.122-per-channel-zeros-min0-max-w-transposed-x-channel-slice-y-transposed
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,4,0,4], clamp_min: 122, clamp_max: 219}
  inputs:
    x: {shape: [16,64,1,1], formula: {seed: 6, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [4,64,1,9], formula: {seed: 7, low: 5, high: 255}, view: transposed}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: {seed: 8, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "3EBEA171"}
    y_zero_point: {shape: [], data: "122"}
  out: &o3 {view: transposed}
  expect: {shape: [16,4,1,1], digest: "726b6ba83d3cf3ccabfcc3a81b9144590622e132a9405200be5f1e707d5353fa"}
- id: qlinear_conv/layers/n3-g2-c2to8-in13x13-k8x8-s2x1-d2x2-p1x1to2x1-bias-u8s8u8-z128.0.0-max-w-stepped-x-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,1,2,1], dilations: [2,2], groups: 2, clamp_max: 172}
  inputs:
    x: {shape: [3,2,13,13], formula: {seed: 6, low: 125, high: 131}, view: channel-slice}
    x_scale: *x1
    x_zero_point: &x6 {shape: [], data: "128"}
    w: {shape: [8,1,8,8], dtype: int8, formula: *f15, view: stepped}
    w_scale: *w1
    w_zero_point: &w2 {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, bits: "385270EF"}
    y_zero_point: *y1
    b: {shape: [8], dtype: int32, formula: {seed: 10, low: 46, high: 92}}
  expect: {shape: [3,8,1,1], digest: "6a3badb836be3dbffa878aa0cae3f673f9c0304ca6914858d9331cd71dcb8439"}
- id: qlinear_conv/layers/g2-c46to64-in64-k1-s4-bias-s8s8s8-zm15.0.0-relu-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [1,46,64], formula: {seed: 2, low: -18, high: -12}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-15"}
    w: {shape: [64,23,1], formula: &f19 {seed: 3, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3835F837"}
    y_zero_point: *y1
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: -19, high: 19}}
  expect: {shape: [1,64,16], digest: "8f1948b640b757293b9c6ac9ba91cb6caa305b7ed0818a8f1a546e8a0be8de8d"}
- id: qlinear_conv/layers/c32to32-in12x12-k1x3-s3x3-d3x3-p0x3-u8s8s8-z0.0.m35-max-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,3,0,3], dilations: [3,3], clamp_max: -3}
  inputs:
    x: {shape: [1,32,12,12], formula: {seed: 4, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [32,32,1,3], dtype: int8, formula: *f6, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DFDA94C"}
    y_zero_point: {shape: [], dtype: int8, data: "-35"}
  out: *o2
  expect: {shape: [1,32,4,4], digest: b28236c633619ba9950a9abaa0b9dbe87a8c211c124ba44dca79436de25b356d, ties: 122 -38}
- id: qlinear_conv/layers/g2-c2to2-in6x96-k4x4-s1x2-bias-s8s8s8-z0.5.m34-per-channel-zeros-min0-max-w-channel-slice-x-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [1,2], groups: 2, clamp_min: -34, clamp_max: 14}
  inputs:
    x: {shape: [1,2,6,96], formula: &f20 {seed: 1, low: -3, high: 3}, view: transposed}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [2,1,4,4], formula: {seed: 2, low: 2, high: 8}, view: channel-slice}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], formula: {seed: 3, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "38C99C10"}
    y_zero_point: {shape: [], data: "-34"}
    b: {shape: [2], dtype: int32, formula: {seed: 5, low: -21, high: 21}}
  expect: {shape: [1,2,3,47], digest: "17daeda7bb15723544296c713f08d6b6cc7705081900fe3efe694b9b67697e52"}
- id: qlinear_conv/layers/n16-c1to64-in3x3-k3x3-s3x3-bias-s8s8s8-zm128.m3.0-max-w-channels-last-x-channels-last-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], clamp_max: 18}
  inputs:
    x: {shape: [16,1,3,3], formula: &f21 {seed: 2, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,3,3], formula: {seed: 3, low: -6, high: 0}, view: channels-last}
    w_scale: *w1
    w_zero_point: {shape: [], data: "-3"}
    y_scale: {shape: [], dtype: float32, bits: "37DB3DA7"}
    y_zero_point: *y1
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: -11, high: 11}}
  out: *o3
  expect: {shape: [16,64,1,1], digest: b0673f20df818c52035c31ac2fb7176f622f594d68fcf69f621a49266ae8c840}
- id: qlinear_conv/layers/c1to1-in35x96-k1x4-s3x2-d2x2-p0x2to0x3-bias-u8u8s8-z154.121.m17-per-channel-zeros-relu-y-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,2], pads: [0,2,0,3], dilations: [2,2], clamp_min: -17}
  inputs:
    x: {shape: [1,1,35,96], formula: {seed: 4, low: 151, high: 157}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "154"}
    w: {shape: [1,1,1,4], formula: {seed: 5, low: 118, high: 124}}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: {seed: 6, low: 117, high: 125}}
    y_scale: &y4 {shape: [], dtype: float32, bits: "374ED3F3"}
    y_zero_point: {shape: [], dtype: int8, data: "-17"}
    b: {shape: [1], dtype: int32, formula: {seed: 8, low: -5, high: 5}}
  out: *o3
  expect: {shape: [1,1,12,48], digest: bedeafe327c758c95ff88fdbe6f10a953cf95c3d602f0f5fdc1a3ffa439d631a}
- id: qlinear_conv/layers/c31to3-in5x27-k3x3-d2x2-u8u8u8-z118.125.128-per-channel-zeros-min0-max-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {dilations: [2,2], clamp_min: 128, clamp_max: 177}
  inputs:
    x: {shape: [1,31,5,27], formula: &f22 {seed: 0, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "118"}
    w: {shape: [3,31,3,3], formula: {seed: 1, low: 0, high: 250}, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: {seed: 2, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "3E83EEC5"}
    y_zero_point: *x6
  out: *o2
  expect: {shape: [1,3,1,23], digest: a45544c7a87e0fc2796744278d3767e0a7f13b43b7bcce3df004c3a625a0a967}
- id: qlinear_conv/layers/n16-g16-c16to16-in1x15-k1x1-s4x4-s8u8s8-zm128.125.18-relu-w-transposed-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,4], groups: 16, clamp_min: 18}
  inputs:
    x: {shape: [16,16,1,15], formula: *f21}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1,1], dtype: uint8, formula: {seed: 3, low: 122, high: 128}, view: transposed}
    w_scale: *w1
    w_zero_point: {shape: [], dtype: uint8, data: "125"}
    y_scale: *y4
    y_zero_point: &y5 {shape: [], data: "18"}
  out: *o2
  expect: {shape: [16,16,1,4], digest: a478847cdff09cbd51bce960ad5b9b33b859f1ade44d7cd5cc1f224ffc3a8803}
- id: qlinear_conv/layers/n3-g16-c16to16-in8x4-k3x3-s2x1-p1x1to1x0-s8u8u8-zm128.133.164-per-channel-max-x-transposed-y-transposed-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,1,1,0], groups: 16, clamp_max: 184}
  inputs:
    x: {shape: [3,16,8,4], formula: &f23 {seed: 3, low: -128, high: -125}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,3,3], dtype: uint8, formula: {seed: 4, low: 130, high: 136}}
    w_scale: {shape: [16], dtype: float32, patterns: &p4 {first: "3B87958B", step: "155555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [16], dtype: uint8, patterns: &p5 {first: "85", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "386FE4A4"}
    y_zero_point: {shape: [], dtype: uint8, data: "164"}
  out: *o3
  expect: {shape: [3,16,4,3], digest: d01652dac8698d645d62c41bf193db791f2c411bf58a5e4e90b19c794d16451e}
- id: qlinear_conv/layers/n8-g2-c2to2-in1x28-k3x3-p2x4to5x2-u8u8s8-z128.125.0-min0-max-w-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [2,4,5,2], groups: 2, clamp_min: 0, clamp_max: 70}
  inputs:
    x: {shape: [8,2,1,28], formula: {seed: 1, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x6
    w: {shape: [2,1,3,3], formula: {seed: 2, low: 122, high: 128}, view: channels-last}
    w_scale: *w1
    w_zero_point: &w3 {shape: [], data: "125"}
    y_scale: *y4
    y_zero_point: *w2
  expect: {shape: [8,2,6,32], digest: "907b33742583b7383134e747844baa21ce7a920752e5766ebd2b8b8002b4f07d"}
- id: qlinear_conv/layers/n3-g2-c138to6-in1x3-k3x4-s3x3-d2x2-p2x3-bias-u8u8u8-z0.121.158-per-channel-relu-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,3,2,3], dilations: [2,2], groups: 2, clamp_min: 158}
  inputs:
    x: {shape: [3,138,1,3], formula: {seed: 7, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [6,69,3,4], formula: {seed: 8, low: 0, high: 242}}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], patterns: {first: "79", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3E275C3B"}
    y_zero_point: {shape: [], data: "158"}
    b: {shape: [6], dtype: int32, formula: {seed: 11, low: -42907, high: 42907}}
  expect: {shape: [3,6,1,1], digest: "8e71892a73b1c2df5f5a469e50b4c7cd8d578aab3ce53bbca02761224528423b"}
- id: qlinear_conv/layers/n2-c4to3-in2x128-k3x3-s2x2-p0x0to1x1-bias-s8s8s8-z0.0.0-max-w-transposed-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,0,1,1], clamp_max: 63}
  inputs:
    x: {shape: [2,4,2,128], formula: &f24 {seed: 4, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [3,4,3,3], formula: &f25 {seed: 5, low: -3, high: 3}, view: transposed}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3878C746"}
    y_zero_point: *y1
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: -23, high: 23}}
  out: *o2
  expect: {shape: [2,3,1,64], digest: "012bbeee0bac0dcdab660090b7c41252e36a51ac46af220271e2dad7e05a2843"}
- id: qlinear_conv/layers/n3-g48-c48to48-in1x1x1-k1x3x1-s2x2x2-p1x2x4to2x1x0-bias-s8s8s8-z0.0.0-relu-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [1,2,4,2,1,0], groups: 48, clamp_min: 0}
  inputs:
    x: {shape: [3,48,1,1,1], formula: &f26 {seed: 6, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [48,1,1,3,1], formula: *f15, view: channels-last}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: *y4
    y_zero_point: *y1
    b: {shape: [48], dtype: int32, formula: {seed: 10, low: -2, high: 2}}
  out: *o2
  expect: {shape: [3,48,2,1,3], digest: "454af6131bcc1a67eb975ff348d5f0072ceaac2e87044057ed546db16f442831"}
- id: qlinear_conv/layers/c3to64-in65x4-k4x4-s4x4-u8s8u8-z0.0.121-per-channel-min0-max-x-channel-slice-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,4], clamp_min: 121, clamp_max: 159}
  inputs:
    x: {shape: [1,3,65,4], formula: &f27 {seed: 1, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [64,3,4,4], dtype: int8, formula: &f28 {seed: 2, low: -3, high: 3}}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "392FDB44"}
    y_zero_point: &y6 {shape: [], data: "121"}
  expect: {shape: [1,64,16,1], digest: f1f4f26d87ee9c2b3af734748bacfae3f581eb126769a02b6a188a60a167155f}
- id: qlinear_conv/layers/n8-g9-c9to9-in47-k2-s2-u8u8s8-z0.133.0-per-channel-min0-max-y-stepped-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2], groups: 9, clamp_min: 0, clamp_max: 40}
  inputs:
    x: {shape: [8,9,47], formula: &f29 {seed: 4, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [9,1,2], formula: &f30 {seed: 5, low: 130, high: 136}}
    w_scale: {shape: [9], dtype: float32, patterns: &p6 {first: "3B87958B", step: "200000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [9], patterns: *p5}
    y_scale: {shape: [], dtype: float32, bits: "38025ED9"}
    y_zero_point: *w2
  out: &o4 {view: stepped}
  expect: {shape: [8,9,23], digest: c23f7e5d77a89b9b3baa54999fb03d70f7143e3cc23c017c4663305bd682fd57}
- id: qlinear_conv/layers/g2-c128to2-in9x3-k11x3-p1x1to1x0-bias-s8u8s8-z28.125.m128-per-channel-zeros-min-max-w-stepped-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [1,1,1,0], groups: 2, clamp_min: 76, clamp_max: 124}
  inputs:
    x: {shape: [1,128,9,3], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "28"}
    w: {shape: [2,64,11,3], dtype: uint8, formula: {seed: 7, low: 0, high: 250}, view: stepped}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], dtype: uint8, formula: {seed: 8, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "3EC887A2"}
    y_zero_point: *x2
    b: {shape: [2], dtype: int32, formula: {seed: 10, low: 381300, high: 762600}}
  out: *o2
  expect: {shape: [1,2,1,2], data: 87 76 124 76}
- id: qlinear_conv/layers/c64to64-in1x29-k1x1-d2x2-p0x4-bias-s8s8s8-z0.0.0-relu-w-channels-last-x-transposed-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [0,4,0,4], dilations: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,64,1,29], formula: *f28, view: transposed}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [64,64,1,1], formula: *f19, view: channels-last}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "38A31395"}
    y_zero_point: *y1
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: -32, high: 32}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1,64,1,37], digest: "032f47bc0b013b79617402fe6faf7086e1c35e7810debaa667fe19ab3ed98032"}
- id: qlinear_conv/layers/n16-c1to142-in13x13-k7x7-s2x2-d2x2-bias-u8u8s8-z148.121.0-per-channel-zeros-min0-max-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], dilations: [2,2], clamp_min: 0, clamp_max: 73}
  inputs:
    x: {shape: [16,1,13,13], formula: {seed: 7, low: 145, high: 151}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "148"}
    w: {shape: [142,1,7,7], formula: *f17, view: offset}
    w_scale: {shape: [142], dtype: float32, patterns: &p7 {first: "3B87958B", step: "30C30", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [142], formula: *f18}
    y_scale: &y7 {shape: [], dtype: float32, bits: "393E1B18"}
    y_zero_point: *w2
    b: {shape: [142], dtype: int32, formula: {seed: 11, low: -47, high: 47}}
  out: *o2
  expect: {shape: [16,142,1,1], digest: "652925c747aec915e0f2b284f0963dc18999c106336ecef2fec0cc5a6e304440", ties: 1276 68}
- id: qlinear_conv/layers/n17-g2-c62to64-in1x1-k1x1-u8s8u8-z0.0.165-relu-w-channel-slice-y-stepped-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {groups: 2, clamp_min: 165}
  inputs:
    x: {shape: [17,62,1,1], formula: {seed: 3, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [64,31,1,1], dtype: int8, formula: *f24, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38B986D7"}
    y_zero_point: {shape: [], data: "165"}
  out: *o4
  expect: {shape: [17,64,1,1], digest: "2f4725676a92659138aeb5b5f24b24b78ae59ce7b1b091fc7a6ead9fac50682b"}
- id: qlinear_conv/layers/n8-c31to3-in4x4-k1x4-s2x3-p0x1-bias-s8s8s8-zm128.0.m128-per-channel-min-max-w-channels-last-x-offset-y-offset
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,3], pads: [0,1,0,1], clamp_min: -34, clamp_max: 69}
  inputs:
    x: {shape: [8,31,4,4], formula: *f5, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,31,1,4], formula: *f6, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E187181"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 95478, high: 190956}}
  out: &o5 {view: offset, fill: finite}
  expect: {shape: [8,3,2,1], digest: "6a267e98498f5df54294283f4987fdde49b93d2123d6843d1e2a94bbec3731ae"}
- id: qlinear_conv/layers/g33-c33to33-in129x1-k1x1-bias-u8u8u8-z0.121.150-per-channel-zeros-max-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {groups: 33, clamp_max: 172}
  inputs:
    x: {shape: [1,33,129,1], formula: *f27, view: channels-last}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [33,1,1,1], formula: &f31 {seed: 2, low: 118, high: 124}, view: channels-last}
    w_scale: {shape: [33], dtype: float32, patterns: &p8 {first: "3B87958B", step: CCCCC, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [33], formula: {seed: 3, low: 117, high: 125}}
    y_scale: &y8 {shape: [], dtype: float32, bits: "38296C14"}
    y_zero_point: {shape: [], data: "150"}
    b: {shape: [33], dtype: int32, formula: {seed: 5, low: -6, high: 6}}
  out: *o2
  expect: {shape: [1,33,129,1], digest: "3da161e36bc2baf558e3ea1b1ac53ca09f408a63e80a4f7d4a3146647090d953"}
- id: qlinear_conv/layers/n16-c4to64-in1x1-k3x3-p1x1-bias-u8u8s8-z166.130.m10-per-channel-zeros-relu-x-transposed-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], clamp_min: -10}
  inputs:
    x: {shape: [16,4,1,1], formula: {seed: 0, low: 163, high: 169}, view: transposed}
    x_scale: *x1
    x_zero_point: {shape: [], data: "166"}
    w: {shape: [64,4,3,3], formula: &f32 {seed: 1, low: 127, high: 133}}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], formula: {seed: 2, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "38B6A843"}
    y_zero_point: {shape: [], dtype: int8, data: "-10"}
    b: {shape: [64], dtype: int32, formula: {seed: 4, low: -15, high: 15}}
  out: *o2
  expect: {shape: [16,64,1,1], digest: d9d86d6d114bd1f07f89c94eb2d9fbb7ac718ecbc238dab863d624c324e3ada8}
- id: qlinear_conv/layers/c16to16-in1x263-k1x1-s1x2-u8s8s8-z128.0.28-per-channel-relu-w-stepped-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [1,2], clamp_min: 28}
  inputs:
    x: {shape: [1,16,1,263], formula: {seed: 4, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x6
    w: {shape: [16,16,1,1], dtype: int8, formula: *f25, view: stepped}
    w_scale: {shape: [16], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38C15968"}
    y_zero_point: {shape: [], dtype: int8, data: "28"}
  expect: {shape: [1,16,1,132], digest: "1e5434f673f1c5a207621104dc9ec7059dcc0a3973d34784fbe3977d967a3978"}
- id: qlinear_conv/layers/c37to78-in1x32-k1x1-s3x2-s8u8s8-zm11.121.0-min0-max-w-channels-last-x-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,2], clamp_min: 0, clamp_max: 54}
  inputs:
    x: {shape: [1,37,1,32], formula: {seed: 7, low: -14, high: -8}, view: stepped}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-11"}
    w: {shape: [78,37,1,1], dtype: uint8, formula: *f17, view: channels-last}
    w_scale: *w1
    w_zero_point: {shape: [], dtype: uint8, data: "121"}
    y_scale: {shape: [], dtype: float32, bits: "385CF68C"}
    y_zero_point: *y1
  expect: {shape: [1,78,1,16], digest: "46aee1c79af83e68b31c176baf5ced84ba47e91ce1e678e737a54c685eb94121"}
- id: qlinear_conv/layers/n3-c32to1-in1x8-k5x5-s2x2-p2x2-bias-s8s8s8-z0.0.m128-max-x-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,2,2], clamp_max: 99}
  inputs:
    x: {shape: [3,32,1,8], formula: *f11, view: channels-last}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [1,32,5,5], formula: *f12}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3D74F276"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: 65892, high: 131784}}
  expect: {shape: [3,1,1,4], digest: "88058ec90884ced92101d32f1b9a107f7e2604a88ac026f31aa16818516345af"}
- id: qlinear_conv/layers/g2-c256to6-in3-k3-s5-d2-p9-bias-s8s8u8-z14.0.112-per-channel-max-w-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [5], pads: [9,9], dilations: [2], groups: 2, clamp_max: 156}
  inputs:
    x: {shape: [1,256,3], formula: *f11}
    x_scale: *x1
    x_zero_point: *x5
    w: {shape: [6,128,3], formula: *f12, view: channels-last}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DC5026D"}
    y_zero_point: {shape: [], dtype: uint8, data: "112"}
    b: {shape: [6], dtype: int32, formula: {seed: 9, low: -24918, high: 24918}}
  expect: {shape: [1,6,4], digest: "14b8c54d36db9299dd047a67d1730bdd7187c9909264d4da009f011b2674aee4"}
- id: qlinear_conv/layers/c1to3-in68x68-k1x2-s2x2-p1x2to5x5-bias-s8s8u8-z0.0.0-max-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,2,5,5], clamp_max: 178}
  inputs:
    x: {shape: [1,1,68,68], formula: *f26, view: channels-last}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [3,1,1,2], formula: *f15}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "37764817"}
    y_zero_point: {shape: [], dtype: uint8, data: "0"}
    b: {shape: [3], dtype: int32, formula: {seed: 10, low: 12, high: 24}}
  out: &o6 {view: channels-last, fill: finite}
  expect: {shape: [1,3,37,37], digest: "60070cc3e16279d0e6c2b94ff9ba2e98f596e95861fdf13331b2e09da26b586f"}
- id: qlinear_conv/layers/n3-g2-c2to78-in140-k3-s3-bias-s8s8s8-zm21.0.m128-min-w-padded-rows-x-stepped-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3], groups: 2, clamp_min: -49}
  inputs:
    x: {shape: [3,2,140], formula: {seed: 6, low: -24, high: -18}, view: stepped}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-21"}
    w: {shape: [78,1,3], formula: *f15, view: padded-rows}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "37881A5D"}
    y_zero_point: *x2
    b: {shape: [78], dtype: int32, formula: {seed: 10, low: 14, high: 28}}
  out: *o2
  expect: {shape: [3,78,46], digest: "002b6a7ec5ff5a723ce48bae925797b517e4745e2dd04019a13fb48ca77a3670"}
- id: qlinear_conv/layers/g8-c8to32-in16x16-k3x5-d2x2-p0x2-s8s8s8-zm128.0.0-relu-x-channels-last-y-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [0,2,0,2], dilations: [2,2], groups: 8, clamp_min: 0}
  inputs:
    x: {shape: [1,8,16,16], formula: {seed: 6, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,1,3,5], formula: *f15}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "37EE95EB"}
    y_zero_point: *y1
  out: &o7 {view: channel-slice}
  expect: {shape: [1,32,12,12], digest: "9c290155eb7c9c14ead094586eae87233493586ec05ba3167ca4e593111cdd96"}
- id: qlinear_conv/layers/n8-g48-c48to192-in2x8-k1x1-s3x3-u8u8u8-z0.133.109-per-channel-zeros-min0-max-w-offset-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 48, clamp_min: 109, clamp_max: 152}
  inputs:
    x: {shape: [8,48,2,8], formula: *f29}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [192,1,1,1], formula: *f30, view: offset}
    w_scale: {shape: [192], dtype: float32, patterns: {first: "3B87958B", step: "24924", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [192], formula: {seed: 6, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "382FB2BE"}
    y_zero_point: {shape: [], data: "109"}
  expect: {shape: [8,192,1,3], digest: c14427b5e5aa1a941cdbe5963cfbee003beb25b52eb9590f42e8091552ab77e3}
- id: qlinear_conv/layers/c1to4-in1x33x139-k3x4x3-s3x3x3-p1x1x1-u8u8u8-z103.125.143-per-channel-zeros-max-w-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1], clamp_max: 159}
  inputs:
    x: {shape: [1,1,1,33,139], formula: {seed: 3, low: 100, high: 106}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "103"}
    w: {shape: [4,1,3,4,3], formula: &f33 {seed: 4, low: 122, high: 128}, view: transposed}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: &f34 {seed: 5, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "39193D90"}
    y_zero_point: {shape: [], data: "143"}
  expect: {shape: [1,4,1,11,47], digest: "632e40f6d730ceda4364048c398d87d2f99d4ebf94b0513403f3ba63c6fb6486"}
- id: qlinear_conv/layers/n3-c1to1-in65x33-k5x5-s2x2-d4x4-p8x8-u8u8u8-z89.133.128-min0-max-w-channels-last-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [8,8,8,8], dilations: [4,4], clamp_min: 128, clamp_max: 190}
  inputs:
    x: {shape: [3,1,65,33], formula: {seed: 6, low: 86, high: 92}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x7 {shape: [], data: "89"}
    w: {shape: [1,1,5,5], formula: {seed: 7, low: 130, high: 136}, view: channels-last}
    w_scale: *w1
    w_zero_point: {shape: [], data: "133"}
    y_scale: {shape: [], dtype: float32, bits: "3828F8C5"}
    y_zero_point: *x6
  expect: {shape: [3,1,33,17], digest: "9cc665e7b64dc5305ba381f4b6a53e01cfc1a7a60f8033feba24ca2812d818f5"}
- id: qlinear_conv/layers/g9-c9to9-in8x143-k1x1-s3x3-bias-s8s8s8-z0.0.m128-min-max-x-channels-last-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], groups: 9, clamp_min: -48, clamp_max: 53}
  inputs:
    x: {shape: [1,9,8,143], formula: *f15, view: channels-last}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [9,1,1,1], formula: &f35 {seed: 8, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: *y4
    y_zero_point: *x2
    b: {shape: [9], dtype: int32, formula: {seed: 11, low: 10, high: 20}}
  out: *o3
  expect: {shape: [1,9,3,48], digest: "8b00a2f7251362b58ad37a8a94ab09331e077a4606153165c3a9290f9a15e5cb"}
- id: qlinear_conv/layers/n8-g2-c16to58-in2x13-k1x9-s1x9-bias-s8s8u8-z32.0.128-min0-max-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [1,9], groups: 2, clamp_min: 128, clamp_max: 192}
  inputs:
    x: {shape: [8,16,2,13], formula: *f9}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [58,8,1,9], formula: *f10}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3D7FD2A0"}
    y_zero_point: &y9 {shape: [], dtype: uint8, data: "128"}
    b: {shape: [58], dtype: int32, formula: {seed: 7, low: -26503, high: 26503}}
  out: *o6
  expect: {shape: [8,58,2,1], digest: a2465b0af93e79a917bad4818bbfc225452fec15c3b1702f08637f00e711da41, ties: 136 155}
- id: qlinear_conv/layers/c128to3-in62-k2-s2-bias-s8u8s8-zm128.121.0-per-channel-zeros-relu-w-offset-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2], clamp_min: 0}
  inputs:
    x: {shape: [1,128,62], formula: *f11}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,128,2], dtype: uint8, formula: {seed: 6, low: 0, high: 242}, view: offset}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 7, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3ECD3092"}
    y_zero_point: *y1
    b: {shape: [3], dtype: int32, formula: {seed: 9, low: -113677, high: 113677}}
  out: *o2
  expect: {shape: [1,3,31], digest: "16b999c5741330383d2deead3e24ae0112090ddf065c9bfa99780b02abe49464"}
- id: qlinear_conv/layers/c1to45-in8x132-k4x4-d3x2-p1x1-bias-u8s8u8-z89.0.105-relu-w-channels-last-y-offset-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], dilations: [3,2], clamp_min: 105}
  inputs:
    x: {shape: [1,1,8,132], formula: {seed: 3, low: 86, high: 92}}
    x_scale: *x1
    x_zero_point: *x7
    w: {shape: [45,1,4,4], dtype: int8, formula: *f24, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38115963"}
    y_zero_point: {shape: [], data: "105"}
    b: {shape: [45], dtype: int32, formula: {seed: 7, low: -12, high: 12}}
  out: &o8 {view: offset}
  expect: {shape: [1,45,1,128], digest: "8b10c964fdf852c3106c23a0763f39c5d4af703df2648fa991bf06fa11de903a"}
- id: qlinear_conv/layers/c32to64-in1x5x5-k1x1x1-s2x2x2-bias-u8u8s8-z0.130.0-per-channel-zeros-max-x-channel-slice-y-padded-rows-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2,2], clamp_max: 126}
  inputs:
    x: {shape: [1,32,1,5,5], formula: *f27, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [64,32,1,1,1], formula: {seed: 2, low: 127, high: 133}}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], formula: {seed: 3, low: 126, high: 134}}
    y_scale: *y7
    y_zero_point: *w2
    b: {shape: [64], dtype: int32, formula: {seed: 5, low: -180, high: 180}}
  out: &o9 {view: padded-rows}
  expect: {shape: [1,64,1,3,3], digest: "7f0c759791ab0b93ed43462e0e03846909034671ec2d3601261f7e109169f102"}
- id: qlinear_conv/layers/c265to1-in1x4-k3x3-s2x2-p1x1to1x0-bias-u8s8s8-z149.0.12-per-channel-relu-x-offset-y-padded-rows
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,0], clamp_min: 12}
  inputs:
    x: {shape: [1,265,1,4], formula: *f22, view: offset}
    x_scale: *x1
    x_zero_point: {shape: [], data: "149"}
    w: {shape: [1,265,3,3], dtype: int8, formula: *f2}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CC3539F"}
    y_zero_point: {shape: [], dtype: int8, data: "12"}
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: -28906, high: 28906}}
  out: *o9
  expect: {shape: [1,1,1,2], data: 127 12}
- id: qlinear_conv/layers/c1to64-in1x32-k5x5-p2x2-s8s8s8-zm128.0.m4-per-channel-relu-w-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [2,2,2,2], clamp_min: -4}
  inputs:
    x: {shape: [1,1,1,32], formula: {seed: 0, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,5,5], formula: *f20, view: offset}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: *y8
    y_zero_point: {shape: [], data: "-4"}
  expect: {shape: [1,64,1,32], digest: "03f5faf0899eef2b42153a9c2c4a53bccacfad96a36000e2ffec9be991c42b4f"}
- id: qlinear_conv/layers/n16-g144-c144to432-in1x1-k1x1-bias-s8s8s8-zm128.0.m128-per-channel-max-x-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 144, clamp_max: -72}
  inputs:
    x: {shape: [16,144,1,1], formula: &f36 {seed: 5, low: -128, high: -125}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [432,1,1,1], formula: *f26}
    w_scale: {shape: [432], dtype: float32, patterns: {first: "3B87958B", step: "10842", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [432], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "383265D4"}
    y_zero_point: *x2
    b: {shape: [432], dtype: int32, formula: {seed: 9, low: 6, high: 12}}
  expect: {shape: [16,432,1,1], digest: e2d7028652a5ca329455ad667a72aefbb861beea3dc0333218dae1f69fb2c9f2}
- id: qlinear_conv/layers/n16-c1to32-in4x4x4-k3x3x11-s4x4x4-d2x3x6-p0x1x28to1x2x29-bias-s8s8s8-zm128.0.m8-min0-max-x-offset
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [0,1,28,1,2,29], dilations: [2,3,6], clamp_min: -8, clamp_max: 59}
  inputs:
    x: {shape: [16,1,4,4,4], formula: *f5, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,1,3,3,11], formula: *f6}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3C862065"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 8, low: -7207, high: 7207}}
  expect: {shape: [16,32,1,1,1], digest: f2875cff624203bec9aeaa209149dc0680c1650311b81253cc7580ffc55573f2, ties: 487 53}
- id: qlinear_conv/layers/n3-c3to32-in3x8x14-k3x3x3-s3x3x3-bias-u8u8s8-z128.121.0-relu-w-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3,3], clamp_min: 0}
  inputs:
    x: {shape: [3,3,3,8,14], formula: &f37 {seed: 1, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x6
    w: {shape: [32,3,3,3,3], formula: {seed: 2, low: 0, high: 242}, view: channels-last}
    w_scale: *w1
    w_zero_point: *y6
    y_scale: {shape: [], dtype: float32, bits: "3DDC2E5E"}
    y_zero_point: *w2
    b: {shape: [32], dtype: int32, formula: {seed: 5, low: -44854, high: 44854}}
  out: *o1
  expect: {shape: [3,32,1,2,4], digest: "6d006caeba31f29e5c928463a7de8fd1c6a6bd6fd102e94d7bee291e3eeed170"}
- id: qlinear_conv/layers/n3-g9-c9to9-in5x32-k5x5-u8u8s8-z128.130.0-per-channel-relu-w-transposed-x-channel-slice-y-channel-slice-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {groups: 9, clamp_min: 0}
  inputs:
    x: {shape: [3,9,5,32], formula: {seed: 0, low: 125, high: 131}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x6
    w: {shape: [9,1,5,5], formula: *f32, view: transposed}
    w_scale: {shape: [9], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [9], patterns: {first: "82", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3899C59C"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [3,9,1,28], digest: "1f9fe6eff9bcbb7d5caa6e7c9007e550debbf68511f4b79f8d7a83df7a3d20c3"}
- id: qlinear_conv/layers/g2-c2to2-in8x259-k3x3-s2x2-p1x1-u8u8u8-z0.125.128-relu-w-offset-x-channel-slice-y-channel-slice
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_min: 128}
  inputs:
    x: {shape: [1,2,8,259], formula: *f37, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [2,1,3,3], formula: {seed: 2, low: 0, high: 250}, view: offset}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3D4AEBC4"}
    y_zero_point: *x6
  out: *o7
  expect: {shape: [1,2,4,130], digest: "7d8c8522778e0ccac5969ba2ad09e30ea885df5e23942a4cd05bfe9bd27429a2", ties: 38 209 74 215 119 213 124 193 203 226}
- id: qlinear_conv/layers/c29to1-in143-k4-p1to0-s8u8s8-z0.130.0-max
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,0], clamp_max: 54}
  inputs:
    x: {shape: [1,29,143], formula: *f1}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [1,29,4], dtype: uint8, formula: {seed: 1, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: {shape: [], dtype: uint8, data: "130"}
    y_scale: {shape: [], dtype: float32, bits: "3DD443BC"}
    y_zero_point: *y1
  expect: {shape: [1,1,141], digest: "8d004b0837584501ebc14ab4f59e7b419f028198baee9386bc62d3dbe3f89be0"}
- id: qlinear_conv/layers/n16-c3to76-in8x3-k2x2-s4x4-d3x3-p1x1-s8s8s8-zm128.0.m1-min0-max-w-stepped-x-channels-last-y-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [1,1,1,1], dilations: [3,3], clamp_min: -1, clamp_max: 53}
  inputs:
    x: {shape: [16,3,8,3], formula: *f36, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [76,3,2,2], formula: *f26, view: stepped}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "37946F69"}
    y_zero_point: {shape: [], data: "-1"}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [16,76,2,1], digest: "46ab8eabb20e90b5788a51185b00e7ce5c3aeb746531333038ac7864659882ca"}
- id: qlinear_conv/layers/n3-g33-c33to33-in1x45-k1x1-s4x4-bias-u8s8s8-z136.0.m12-per-channel-max-w-channels-last-x-padded-rows-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,4], groups: 33, clamp_max: 2}
  inputs:
    x: {shape: [3,33,1,45], formula: {seed: 2, low: 133, high: 139}, view: padded-rows}
    x_scale: *x1
    x_zero_point: {shape: [], data: "136"}
    w: {shape: [33,1,1,1], dtype: int8, formula: *f19, view: channels-last}
    w_scale: {shape: [33], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [33], dtype: int8, patterns: *p2}
    y_scale: *y8
    y_zero_point: {shape: [], dtype: int8, data: "-12"}
    b: {shape: [33], dtype: int32, formula: *f26}
  expect: {shape: [3,33,1,12], digest: "27a6103dc0a82630711d182e5e13f0c062e3fb3ef8d115561c2bb46188309794"}
- id: qlinear_conv/layers/n16-c3to2-in1x32-k7x7-s2x2-p3x3-bias-s8s8s8-zm128.5.0-per-channel-zeros-relu-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,3,3,3], clamp_min: 0}
  inputs:
    x: {shape: [16,3,1,32], formula: *f11, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,3,7,7], formula: {seed: 6, low: -53, high: 63}}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], formula: {seed: 7, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3D464064"}
    y_zero_point: *y1
    b: {shape: [2], dtype: int32, formula: {seed: 9, low: -16698, high: 16698}}
  out: *o6
  expect: {shape: [16,2,1,16], digest: a0c84faa62b2dda6282ce9c907da1746739fa743dde63af9dc94f7781869e393, ties: 397 20}
- id: qlinear_conv/layers/c128to8-in1x64-k1x2-s1x2-bias-u8s8s8-z157.0.6-max-w-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [1,2], clamp_max: 56}
  inputs:
    x: {shape: [1,128,1,64], formula: *f22}
    x_scale: *x1
    x_zero_point: {shape: [], data: "157"}
    w: {shape: [8,128,1,2], dtype: int8, formula: *f2, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DE6971D"}
    y_zero_point: {shape: [], dtype: int8, data: "6"}
    b: {shape: [8], dtype: int32, formula: {seed: 4, low: -45996, high: 45996}}
  expect: {shape: [1,8,1,32], digest: "81704a785a315133eaacfd964df69943a6b422a8786ef9a84c04e48845125bbc"}
- id: qlinear_conv/layers/n16-g5-c320to5-in1x1x1-k1x1x1-s2x2x2-s8s8u8-zm128.0.128-max-w-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2,2], groups: 5, clamp_max: 177}
  inputs:
    x: {shape: [16,320,1,1,1], formula: *f16}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,64,1,1,1], formula: *f35, view: channels-last}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "387B820A"}
    y_zero_point: *y9
  out: *o2
  expect: {shape: [16,5,1,1,1], digest: eb7d49b3ed4ce7fc21003cda5371807feafc7c1aeee2e67132a865e3571ec8be}
- id: qlinear_conv/layers/g144-c144to144-in6x6-k5x5-s5x5-s8u8s8-z0.121.m13-per-channel-zeros-relu-x-offset-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [5,5], groups: 144, clamp_min: -13}
  inputs:
    x: {shape: [1,144,6,6], formula: *f19, view: offset}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [144,1,5,5], dtype: uint8, formula: {seed: 4, low: 118, high: 124}}
    w_scale: {shape: [144], dtype: float32, patterns: *p7}
    w_zero_point: {shape: [144], dtype: uint8, formula: {seed: 5, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3926D289"}
    y_zero_point: {shape: [], data: "-13"}
  out: *o6
  expect: {shape: [1,144,1,1], digest: ef46d44e2d896c0ce08c5405d31ceceefa69479f5945b95865dbb9582e6e5a17}
- id: qlinear_conv/layers/n8-g33-c33to33-in15-k7-s3-d2-p2to3-bias-u8s8u8-z0.0.107-min0-max-w-stepped-x-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3], pads: [2,3], dilations: [2], groups: 33, clamp_min: 107, clamp_max: 166}
  inputs:
    x: {shape: [8,33,15], formula: *f29, view: channels-last}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [33,1,7], dtype: int8, formula: *f25, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37D83227"}
    y_zero_point: {shape: [], data: "107"}
    b: {shape: [33], dtype: int32, formula: {seed: 8, low: -11, high: 11}}
  expect: {shape: [8,33,3], digest: e669acb737995f87a041d078d796dbe34e98958730915db99e3f63a8fedb127e}
- id: qlinear_conv/layers/n3-c13to288-in32-k1-s3-d2-p4to1-bias-s8u8s8-z0.125.m128-per-channel-zeros-min-max-w-channel-slice-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3], pads: [4,1], dilations: [2], clamp_min: -73, clamp_max: 9}
  inputs:
    x: {shape: [3,13,32], formula: *f19}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [288,13,1], dtype: uint8, formula: *f33, view: channel-slice}
    w_scale: {shape: [288], dtype: float32, patterns: {first: "3B87958B", step: "18618", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [288], dtype: uint8, formula: *f34}
    y_scale: {shape: [], dtype: float32, bits: "39168936"}
    y_zero_point: *x2
    b: {shape: [288], dtype: int32, formula: {seed: 7, low: 46, high: 92}}
  out: *o2
  expect: {shape: [3,288,13], digest: adebe3c30354df67128a983344297a1eecf942a9a7e6b6a972ffac29e0671813}
- id: qlinear_conv/layers/g2-c2to522-in3x3-k2x2-s4x4-p1x1-u8u8s8-z93.125.0-max-w-padded-rows-x-offset-y-offset-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [1,1,1,1], groups: 2, clamp_max: 23}
  inputs:
    x: {shape: [1,2,3,3], formula: {seed: 6, low: 90, high: 96}, view: offset}
    x_scale: *x1
    x_zero_point: {shape: [], data: "93"}
    w: {shape: [522,1,2,2], formula: {seed: 7, low: 122, high: 128}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y4
    y_zero_point: *w2
  out: *o8
  expect: {shape: [1,522,1,1], digest: "85516857ccea847f0169d0213a0fedac2b19bae5616617d59d859ee50d690236"}
- id: qlinear_conv/layers/g16-c512to208-in1x8-k1x1-bias-u8u8u8-z0.121.0-max-w-channels-last-x-channel-slice-y-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {groups: 16, clamp_max: 173}
  inputs:
    x: {shape: [1,512,1,8], formula: {seed: 2, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [208,32,1,1], formula: &f38 {seed: 3, low: 118, high: 124}, view: channels-last}
    w_scale: *w1
    w_zero_point: *y6
    y_scale: {shape: [], dtype: float32, bits: "387B2475"}
    y_zero_point: *y1
    b: {shape: [208], dtype: int32, formula: {seed: 6, low: 52, high: 104}}
  out: *o7
  expect: {shape: [1,208,1,8], digest: "7f8d3c511265bc287512ec092ae9e304f61cb47e1f9659e4239210eaf5b52417"}
- id: qlinear_conv/layers/g16-c16to16-in2x64-k3x3-s2x2-p1x0to0x0-u8s8u8-z169.0.114-min0-max-w-transposed-x-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,0,0,0], groups: 16, clamp_min: 114, clamp_max: 175}
  inputs:
    x: {shape: [1,16,2,64], formula: &f39 {seed: 3, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "169"}
    w: {shape: [16,1,3,3], dtype: int8, formula: *f10, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3C827465"}
    y_zero_point: {shape: [], data: "114"}
  expect: {shape: [1,16,1,31], digest: "865d3c9fdd2210bc84781abef6dfc657e4587c726c9fed1f6572c40f4526d589", ties: 209 134}
- id: qlinear_conv/layers/c3to3-in8x64-k5x5-u8s8u8-z0.0.108-per-channel-max-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {clamp_max: 110}
  inputs:
    x: {shape: [1,3,8,64], formula: {seed: 5, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [3,3,5,5], dtype: int8, formula: *f12, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E1BC57B"}
    y_zero_point: {shape: [], data: "108"}
  out: *o2
  expect: {shape: [1,3,4,60], digest: "2924d77597329cc5face4acf9a689b534d91d624dd9bb9cdb7f8355e6ac94538"}
- id: qlinear_conv/layers/c269to16-in9x3-k1x1-s2x2-bias-s8s8s8-zm128.m7.m128-per-channel-zeros-max-w-offset-x-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], clamp_max: -5}
  inputs:
    x: {shape: [1,269,9,3], formula: *f13, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,269,1,1], formula: {seed: 2, low: -63, high: 49}, view: offset}
    w_scale: {shape: [16], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [16], formula: {seed: 3, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "3F1C0B63"}
    y_zero_point: *x2
    b: {shape: [16], dtype: int32, formula: {seed: 5, low: 244430, high: 488860}}
  out: *o6
  expect: {shape: [1,16,5,2], digest: c03b99893ad003e01b3cb4a923ea653127db9fefefc5fe21724d0233854db928}
- id: qlinear_conv/layers/n17-c64to16-in4-k5-p0to1-s8s8s8-zm128.m7.0-min0-max-w-channels-last-x-channels-last-y-offset
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [0,1], clamp_min: 0, clamp_max: 44}
  inputs:
    x: {shape: [17,64,4], formula: *f11, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,64,5], formula: {seed: 6, low: -63, high: 49}, view: channels-last}
    w_scale: *w1
    w_zero_point: {shape: [], data: "-7"}
    y_scale: {shape: [], dtype: float32, bits: "3E494AB4"}
    y_zero_point: *y1
  out: *o5
  expect: {shape: [17,16,1], digest: e359dfabed2a6c111a2aab78b617b45c8f80ed1670cd642954cdb78c708116dc}
- id: qlinear_conv/layers/n2-c32to3-in2x2x29-k1x1x1-d3x1x3-p1x1x1to0x3x0-bias-s8s8s8-zm128.0.m128-min-x-padded-rows-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [1,1,1,0,3,0], dilations: [3,1,3], clamp_min: 76}
  inputs:
    x: {shape: [2,32,2,2,29], formula: {seed: 4, low: -128, high: -125}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,32,1,1,1], formula: *f25}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "379510AF"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 22, high: 44}}
  out: *o3
  expect: {shape: [2,3,3,6,30], digest: "9826a52bf4a60459113d7356246264b63d5891b843076a1cf832b56f0e530ca1"}
- id: qlinear_conv/layers/c1to143-in66x3-k7x7-s2x2-p2x2to3x3-bias-s8u8s8-zm128.125.m128-per-channel-zeros-min-w-channels-last-y-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,3,3], clamp_min: 25}
  inputs:
    x: {shape: [1,1,66,3], formula: *f23}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [143,1,7,7], dtype: uint8, formula: *f33, view: channels-last}
    w_scale: {shape: [143], dtype: float32, patterns: *p7}
    w_zero_point: {shape: [143], dtype: uint8, formula: *f34}
    y_scale: *y7
    y_zero_point: *x2
    b: {shape: [143], dtype: int32, formula: {seed: 7, low: 178, high: 356}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1,143,33,1], digest: b438631721dcb904cb679a0a639babbfb13bb9a0f07ffd5e9e9754ec2257c299}
- id: qlinear_conv/layers/c64to9-in64-k8-s2-d2-p7-u8u8u8-z92.125.128-per-channel-zeros-relu-x-offset
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2], pads: [7,7], dilations: [2], clamp_min: 128}
  inputs:
    x: {shape: [1,64,64], formula: *f39, view: offset}
    x_scale: *x1
    x_zero_point: {shape: [], data: "92"}
    w: {shape: [9,64,8], formula: &f40 {seed: 4, low: 0, high: 250}}
    w_scale: {shape: [9], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [9], formula: *f34}
    y_scale: {shape: [], dtype: float32, bits: "3F0D1DE6"}
    y_zero_point: *x6
  out: *o1
  expect: {shape: [1,9,32], digest: "0ad2c176a4ce46b174dab1ed9fb3019c3974dc907d6f661892a2717bcadf3f39"}
- id: qlinear_conv/layers/g9-c9to9-in3x8x8-k3x8x8-u8s8s8-z126.0.m34-per-channel-relu-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {groups: 9, clamp_min: -34}
  inputs:
    x: {shape: [1,9,3,8,8], formula: *f37, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "126"}
    w: {shape: [9,1,3,8,8], dtype: int8, formula: *f14, view: channels-last}
    w_scale: {shape: [9], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E14E8FC"}
    y_zero_point: {shape: [], dtype: int8, data: "-34"}
  expect: {shape: [1,9,1,1,1], digest: bb3a8f287f4bce9ea63c28e48070de676c095365f8a5179c83241f282c1c5599}
- id: qlinear_conv/layers/n3-c128to3-in4x4-k4x4-s4x4-p0x0to1x1-s8u8u8-z18.125.167-per-channel-zeros-relu-w-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [0,0,1,1], clamp_min: 167}
  inputs:
    x: {shape: [3,128,4,4], formula: *f9}
    x_scale: *x1
    x_zero_point: *y5
    w: {shape: [3,128,4,4], dtype: uint8, formula: *f40, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: uint8, formula: *f34}
    y_scale: {shape: [], dtype: float32, bits: "3E8A53AA"}
    y_zero_point: {shape: [], dtype: uint8, data: "167"}
  out: *o1
  expect: {shape: [3,3,1,1], digest: d34c663f2f84097ae1aadb45fadbc0f0700143d9837dcbc989d3c7ea22efc524}
- id: qlinear_conv/layers/n16-c3to3-in266-k1-s2-bias-s8s8s8-z0.m3.m128-per-channel-zeros-max-x-channels-last-y-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2], clamp_max: 23}
  inputs:
    x: {shape: [16,3,266], formula: *f26, view: channels-last}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [3,3,1], formula: {seed: 7, low: -6, high: 0}}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: {seed: 8, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "386DC9DF"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 10, low: 28, high: 56}}
  out: *o4
  expect: {shape: [16,3,133], digest: e93e204cca8cc4f0c05d6b4b82b8a10f4ccb23fde7429c78d04f4108a4f75f44}
- id: qlinear_conv/layers/c3to76-in22x39-k9x1-s2x3-d3x3-p3x0to0x1-u8u8u8-z0.121.113-min0-max-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,3], pads: [3,0,0,1], dilations: [3,3], clamp_min: 113, clamp_max: 163}
  inputs:
    x: {shape: [1,3,22,39], formula: *f27, view: channels-last}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [76,3,9,1], formula: *f31}
    w_scale: *w1
    w_zero_point: *y6
    y_scale: {shape: [], dtype: float32, bits: "38368C86"}
    y_zero_point: {shape: [], data: "113"}
  out: *o1
  expect: {shape: [1,76,1,14], digest: dcb6fb79a9a046dad8b3c573e527de2c648312b954389be710f3a9a6fcccb6de}
- id: qlinear_conv/layers/n3-g16-c16to16-in1x1-k1x1-s8s8s8-zm128.0.2-min0-max
  clauses: *c1
  dtypes: [int8]
  attrs: {groups: 16, clamp_min: 2, clamp_max: 69}
  inputs:
    x: {shape: [3,16,1,1], formula: {seed: 7, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1,1], formula: {seed: 8, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3C2B708A"}
    y_zero_point: {shape: [], data: "2"}
  out: *o1
  expect: {shape: [3,16,1,1], digest: "84f54d40bacfa5c0d4677f093945c9d633cabd38fad62b37fbf9e758b1761003", ties: 24 37 28 55}
- id: qlinear_conv/layers/c13to22-in128x3-k1x1-d2x2-p1x0to0x1-u8s8s8-z89.0.0-per-channel-min0-max-w-stepped-x-channel-slice-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [1,0,0,1], dilations: [2,2], clamp_min: 0, clamp_max: 55}
  inputs:
    x: {shape: [1,13,128,3], formula: {seed: 0, low: 86, high: 92}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x7
    w: {shape: [22,13,1,1], dtype: int8, formula: *f20, view: stepped}
    w_scale: {shape: [22], dtype: float32, patterns: {first: "3B87958B", step: "100000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [22], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3883165E"}
    y_zero_point: *w2
  out: *o2
  expect: {shape: [1,22,129,4], digest: c2be7bdf33d9aedace04b4be9bdb639d965e40365a8ee4aa16606cf1a078fe8c}
- id: qlinear_conv/layers/n3-g2-c2to4-in1x69x16-k3x3x3-s2x3x2-d1x3x2-p1x3x2-s8s8s8-z0.0.0-per-channel-min0-max-w-channels-last-y-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,3,2], pads: [1,3,2,1,3,2], dilations: [1,3,2], groups: 2, clamp_min: 0, clamp_max: 41}
  inputs:
    x: {shape: [3,2,1,69,16], formula: *f19}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [4,1,3,3,3], formula: *f24, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38934F37"}
    y_zero_point: *y1
  out: *o7
  expect: {shape: [3,4,1,23,8], digest: "78a38bfcdc23ee377703dca27d7005c61d268a8f18ec1516a423f45f8cd9eba6"}
- id: qlinear_conv/layers/g2-c2to2-in4x270-k3x3-bias-s8u8s8-zm128.121.m128-per-channel-zeros-max-w-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, clamp_max: 84}
  inputs:
    x: {shape: [1,2,4,270], formula: *f21}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,3,3], dtype: uint8, formula: *f38, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], dtype: uint8, formula: {seed: 4, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3870B03C"}
    y_zero_point: *x2
    b: {shape: [2], dtype: int32, formula: {seed: 6, low: 48, high: 96}}
  out: *o2
  expect: {shape: [1,2,2,268], digest: "73364af34d6baa31a68468a77c2b51b6ee0c8bfddc4138f04e539509eb3ab666", ties: 103 70 294 70 315 70 450 70 520 70}
