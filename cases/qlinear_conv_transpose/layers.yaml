# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: qlinear_conv_transpose
tags: [layers, extended]
since: 2
cases:
- id: qlinear_conv_transpose/layers/n26-c261to5-in3x5-k1x1-bias-s8s8s8-zm128.0.m16-per-channel
  clauses: &c1 [qlinear_conv_transpose.formula, qlinear_conv_transpose.bias, quant.requantize]
  dtypes: [int8]
  inputs:
    x: {shape: [26,261,3,5], formula: &f1 {seed: 5, low: -128, high: 127}}
    x_scale: &x1 {shape: [], dtype: float32, bits: "3CC0C0BA"}
    x_zero_point: &x2 {shape: [], data: "-128"}
    w: {shape: [261,5,1,1], formula: &f2 {seed: 6, low: -63, high: 63}}
    w_scale: {shape: [5], dtype: float32, patterns: &p1 {first: "3B87958B", step: "400000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [5], patterns: &p2 {first: "00", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3EFBD3BB"}
    y_zero_point: &y1 {shape: [], data: "-16"}
    b: {shape: [5], dtype: int32, formula: {seed: 9, low: -65188, high: 65188}}
  expect: {shape: [26,5,3,5], digest: cdf96f53ec4dd8049a0b83cd42e02b7fca67c941936bde81bab68b0034a385f8, ties: 450 -43 1926 -123}
- id: qlinear_conv_transpose/layers/c257to267-in3x5-k1x1-bias-s8s8s8-z0.0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,257,3,5], formula: &f3 {seed: 1, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x3 {shape: [], data: "0"}
    w: {shape: [257,267,1,1], formula: &f4 {seed: 2, low: -63, high: 63}}
    w_scale: {shape: [267], dtype: float32, patterns: {first: "3B87958B", step: "1A41A", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [267], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E74172D"}
    y_zero_point: *x3
    b: {shape: [267], dtype: int32, formula: {seed: 5, low: -43077, high: 43077}}
  expect: {shape: [1,267,3,5], digest: c80c323ded5c3250513f85072a96ac8b0bbc2958436ee5d21cd1eea6e75ecd40, ties: 2927 -93 3626 -21}
- id: qlinear_conv_transpose/layers/c257to5-in23x27-k1x1-s8s8s8-zm128.0.28
  clauses: &c2 [qlinear_conv_transpose.formula, quant.requantize]
  dtypes: [int8]
  inputs:
    x: {shape: [1,257,23,27], formula: *f3}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [257,5,1,1], formula: *f4}
    w_scale: &w1 {shape: [], dtype: float32, bits: "3B87958B"}
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3E18FB45"}
    y_zero_point: &y2 {shape: [], data: "28"}
  expect: {shape: [1,5,23,27], digest: "25a457b9c20a4a6d73f314f35827c6590c5856ce1f17d84f5761459dd1e44302", ties: 434 -10 1206 -27 2057 46}
- id: qlinear_conv_transpose/layers/c269to5-in2x140-k1x1-s8s8s8-zm25.0.m39
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,269,2,140], formula: &f5 {seed: 6, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-25"}
    w: {shape: [269,5,1,1], formula: &f6 {seed: 7, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3E021250"}
    y_zero_point: &y3 {shape: [], data: "-39"}
  expect: {shape: [1,5,2,140], digest: "3589dfb89187239e0013e0195548564d2b6dfb754d5fad518a637b669646ead2", ties: 985 -79}
- id: qlinear_conv_transpose/layers/c269to5-in68x3-k1x1-s8s8s8-zm20.0.15
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,269,68,3], formula: &f7 {seed: 3, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x4 {shape: [], data: "-20"}
    w: {shape: [269,5,1,1], formula: &f8 {seed: 4, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3DCA7770"}
    y_zero_point: &y4 {shape: [], data: "15"}
  expect: {shape: [1,5,68,3], digest: d8068dc7b189bd597ce9826c4626413fd96faf128ce90c62ff6503690595b678, ties: 790 -8 888 13 907 -13}
- id: qlinear_conv_transpose/layers/n27-c66to5-in3x5-k3x3-p1x1-bias-s8s8s8-z32.0.m32
  clauses: *c1
  dtypes: [int8]
  attrs: &a1 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [27,66,3,5], formula: &f9 {seed: 2, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x5 {shape: [], data: "32"}
    w: {shape: [66,5,3,3], formula: &f10 {seed: 3, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3E1DA30A"}
    y_zero_point: {shape: [], data: "-32"}
    b: {shape: [5], dtype: int32, formula: {seed: 6, low: -55902, high: 55902}}
  out: &o1 {fill: finite}
  expect: {shape: [27,5,3,5], digest: c4d23600592750f638a539b41f1e319f813d8aa5456f88f4e39d837447dc8d73, ties: 1516 26}
- id: qlinear_conv_transpose/layers/n24-c3to66-in3x5-k3x3-p1x1-bias-s8s8s8-zm20.0.19-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [24,3,3,5], formula: &f11 {seed: 4, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [3,66,3,3], formula: &f12 {seed: 5, low: -63, high: 63}}
    w_scale: {shape: [66], dtype: float32, patterns: &p3 {first: "3B87958B", step: "66666", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [66], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EA18C1C"}
    y_zero_point: {shape: [], data: "19"}
    b: {shape: [66], dtype: int32, formula: {seed: 8, low: -12357, high: 12357}}
  expect: {shape: [24,66,3,5], digest: "180f4ba2b925964f145e1212b430733d357f1233f65a03849ba466e0192fbfbe", ties: 57 15 984 11 1465 28 1620 15 1909 11 2238 47 3138 22 3354 13 3484 20 3793 12 3872 21 4345 16 5456 21 6799 37 7003 9 7019 12 7869 5 8331 9 8544 12 9142 14 9625 9 11195 15 13496 23 14662 25 14724 29 15577 15 21514 27 22351 28}
- id: qlinear_conv_transpose/layers/c76to73-in3x5-k3x3-p1x1-bias-s8s8s8-zm28.0.13-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,76,3,5], formula: *f3}
    x_scale: *x1
    x_zero_point: &x6 {shape: [], data: "-28"}
    w: {shape: [76,73,3,3], formula: *f4}
    w_scale: {shape: [73], dtype: float32, patterns: &p4 {first: "3B87958B", step: "5D174", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [73], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EB6F6A2"}
    y_zero_point: &y5 {shape: [], data: "13"}
    b: {shape: [73], dtype: int32, formula: {seed: 5, low: -62573, high: 62573}}
  expect: {shape: [1,73,3,5], digest: f515cdd9c6447331eee7ea378398fbb356f10162ff436dcb7a02d2e519604543, ties: 647 -2}
- id: qlinear_conv_transpose/layers/n29-c3to5-in67x3-k3x3-p1x1-bias-s8s8s8-zm37.0.m11
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [29,3,67,3], formula: *f9}
    x_scale: *x1
    x_zero_point: &x7 {shape: [], data: "-37"}
    w: {shape: [3,5,3,3], formula: *f10}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D705E0A"}
    y_zero_point: {shape: [], data: "-11"}
    b: {shape: [5], dtype: int32, formula: {seed: 6, low: -13877, high: 13877}}
  expect: {shape: [29,5,67,3], digest: "87b50c9af1f278c60a521b5766ceb6f03738a5f472b40c5f222f52bb0e3a9603", ties: 469 -28 1080 -20 3119 -13 3838 -14 4039 15 6175 -16 7043 -24 7646 13 8788 5 8947 -53 9502 -18 10079 -18 11320 -10 13086 -22 13603 1 14436 -41 15209 -41 15308 18 15362 -8 15525 -41 16009 -29 16444 -7 17032 8 17170 -5 17327 -28 18565 -22 19093 -18 19215 27 20622 -16 21794 -7 21796 35 22187 -4 22803 -4 23822 31 24581 -27 25881 26 26722 1 27074 -16 27298 -37 27607 -2}
- id: qlinear_conv_transpose/layers/c68to5-in23x33-k3x3-p1x1-bias-s8s8s8-zm128.0.35
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,68,23,33], formula: *f5}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [68,5,3,3], formula: *f6}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3E93F5A1"}
    y_zero_point: &y6 {shape: [], data: "35"}
    b: {shape: [5], dtype: int32, formula: {seed: 10, low: -127953, high: 127953}}
  expect: {shape: [1,5,23,33], digest: "0de701f93827d1b2bfb525e7dd019b50b906795823d01fd50ab56da63ec39deb", ties: 3793 78}
- id: qlinear_conv_transpose/layers/c72to5-in2x129-k3x3-p1x1-bias-s8s8s8-zm36.0.m128
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,72,2,129], formula: *f1}
    x_scale: *x1
    x_zero_point: &x8 {shape: [], data: "-36"}
    w: {shape: [72,5,3,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3E1956FF"}
    y_zero_point: *x2
    b: {shape: [5], dtype: int32, formula: {seed: 9, low: 125904, high: 251808}}
  out: *o1
  expect: {shape: [1,5,2,129], digest: "8daab32d6e993088604ee321262be630bf2313c79ca40d0542c461cd41859648", ties: 368 53 1015 37}
- id: qlinear_conv_transpose/layers/c70to5-in71x3-k3x3-p1x1-bias-s8s8s8-zm128.0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,70,71,3], formula: *f9}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [70,5,3,3], formula: *f10}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EBE870A"}
    y_zero_point: *x3
    b: {shape: [5], dtype: int32, formula: {seed: 6, low: -89922, high: 89922}}
  out: *o1
  expect: {shape: [1,5,71,3], digest: "9b202487b1924049829fbc249dd643bbd374b0a064cdb9893142077ecd8f2e93"}
- id: qlinear_conv_transpose/layers/c3to77-in2x136-k3x3-p1x1-bias-s8s8s8-zm8.0.5
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,2,136], formula: *f11}
    x_scale: *x1
    x_zero_point: &x9 {shape: [], data: "-8"}
    w: {shape: [3,77,3,3], formula: *f12}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D649633"}
    y_zero_point: &y7 {shape: [], data: "5"}
    b: {shape: [77], dtype: int32, formula: {seed: 8, low: -11725, high: 11725}}
  expect: {shape: [1,77,2,136], digest: "8c505a6cb535392a3ce681fe987597f717ae2c2e47159723083fae3fc940ac54", ties: 98 39 434 -47 518 37 1762 88 2369 -27 3121 -1 3185 -5 3241 2 3337 -42 3411 0 5270 31 7536 -34 7663 -23 7830 -18 7975 5 8491 9 8565 31 8968 13 9437 -5 9776 -35 11126 40 11522 6 12379 -27 12803 2 13277 -2 13759 30 15140 24 15284 -14 15913 9 15965 0 16452 -13 16856 6 17456 -29 18788 -1 19412 -10}
- id: qlinear_conv_transpose/layers/c3to70-in65x3-k3x3-p1x1-s8s8s8-z0.0.m24
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,65,3], formula: *f7}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,70,3,3], formula: *f8}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D7BE6FC"}
    y_zero_point: {shape: [], data: "-24"}
  expect: {shape: [1,70,65,3], digest: "8e024049cdaa2415f2ac9d3b82b87e07ca836a41802eaf267117422cb7093d67", ties: 177 -27 1036 -34 1636 -9 2361 -14 2792 -34 3121 -18 3243 -10 4884 -17 5081 -32 5403 6 6449 -4 8533 -36 9030 6 9271 5 9488 -43 10199 -23 11300 -23 13063 -42 13068 -15}
- id: qlinear_conv_transpose/layers/n26-g3-c3to3-in65x3-k3x3-p1x1-s8s8s8-z6.0.8-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [26,3,65,3], formula: *f3}
    x_scale: *x1
    x_zero_point: &x10 {shape: [], data: "6"}
    w: {shape: [3,1,3,3], formula: *f4}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DC98F64"}
    y_zero_point: {shape: [], data: "8"}
  expect: {shape: [26,3,65,3], digest: "28352f4b6945e288b46adc76d09f2376f9dd8512fe28e0b32d8448f32be9b8ab", ties: 68 8 311 -3 842 13 962 8 1007 14 1972 16 2253 13 2838 14 3271 10 3898 13 4851 7 6786 0 7256 21 7357 -14 7430 0 9069 -33 9776 -4 10905 12 10929 25 11029 10 11049 14 11731 15 11800 15 12176 17 12695 -3 14017 -12 14444 -11 14577 11 14863 30}
- id: qlinear_conv_transpose/layers/g67-c67to67-in2x134-k3x3-p1x1-s8s8s8-z11.0.m8
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 67}
  inputs:
    x: {shape: [1,67,2,134], formula: *f9}
    x_scale: *x1
    x_zero_point: &x11 {shape: [], data: "11"}
    w: {shape: [67,1,3,3], formula: *f10}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D65FC20"}
    y_zero_point: *x9
  expect: {shape: [1,67,2,134], digest: "08bb7c1582fe760a65610fe4406ab16bb384de6c9803ef00cbf2440216ad12f0", ties: 232 -12 264 -22 602 -1 694 10 1042 -10 1900 -1 2762 -14 3563 -5 3879 -6 4063 -10 5930 -15 6048 -1 7168 -19 7383 -5 7479 -18 8315 -11 8772 -5 9022 -13 9522 -7 9539 1 10400 -2 10759 -2 12061 -5 12926 -7 13495 -4 13629 -5 13979 3 14231 -9 14254 -23 14895 -5 15292 -9 16370 7 16941 34 17108 7}
- id: qlinear_conv_transpose/layers/g68-c68to68-in73x3-k3x3-p1x1-bias-s8s8s8-z37.0.m29
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 68}
  inputs:
    x: {shape: [1,68,73,3], formula: *f1}
    x_scale: *x1
    x_zero_point: {shape: [], data: "37"}
    w: {shape: [68,1,3,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3DBE6AF3"}
    y_zero_point: {shape: [], data: "-29"}
    b: {shape: [68], dtype: int32, formula: {seed: 9, low: -7992, high: 7992}}
  expect: {shape: [1,68,73,3], digest: fb5b26122e4e23726184d6c8cb1ccf04b216c833b31b2b73905d86f4432c7607, ties: 704 -25 1935 -40 2648 -34 2731 -42 3321 -41 3571 -41 4180 -40 4965 -37 6381 -30 6846 -35 7768 -17 7848 -28 8284 -20 8437 -18 8700 -21 9566 -37 9795 -24 10516 -14 10621 -31 10720 -24 11504 -44 12397 -23 13035 -32 13619 -33 14031 -36 14294 -37 14577 -26}
- id: qlinear_conv_transpose/layers/n16-g16-c16to16-in1x1-k3x3-p1x1-u8s8u8-z146.0.113-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: &c3 [qlinear_conv_transpose.formula, memory.views, quant.requantize]
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [16,16,1,1], formula: {seed: 4, low: 143, high: 149}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x12 {shape: [], data: "146"}
    w: {shape: [16,1,3,3], dtype: int8, formula: &f13 {seed: 5, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: &w2 {shape: [], dtype: int8, data: "0"}
    y_scale: &y8 {shape: [], dtype: float32, bits: "374ED3F3"}
    y_zero_point: &y9 {shape: [], data: "113"}
  out: &o2 {view: channels-last}
  expect: {shape: [16,16,1,1], digest: "39bcb4a168c9feefe17c1466ee32e4357894efffd4437ee1c129f3fc094997b0"}
- id: qlinear_conv_transpose/layers/c32to32-in1x40-k1x1-s2x2-s8s8s8-zm128.0.m16-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a2 {strides: [2,2]}
  inputs:
    x: {shape: [1,32,1,40], formula: &f14 {seed: 4, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,32,1,1], formula: *f13, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: &p5 {first: "3B87958B", step: CCCCC, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: &y10 {shape: [], dtype: float32, bits: "393E1B18"}
    y_zero_point: *y1
  out: &o3 {view: channels-last, fill: finite}
  expect: {shape: [1,32,1,79], digest: "3b9befa042adaf043a800e0e6b77e8c7f0ba718af469608f2c804831a828e10a"}
- id: qlinear_conv_transpose/layers/n3-c1to1-in7x77-k1x6-s2x2-p1x2to0x0-op0x1-u8u8u8-z147.130.109-per-channel-zeros-tiny
  clauses: &c4 [qlinear_conv_transpose.formula, conv_transpose.output-padding, quant.requantize]
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,2,0,0], output_padding: [0,1]}
  inputs:
    x: {shape: [3,1,7,77], formula: {seed: 3, low: 144, high: 150}}
    x_scale: *x1
    x_zero_point: &x13 {shape: [], data: "147"}
    w: {shape: [1,1,1,6], formula: &f15 {seed: 4, low: 127, high: 133}}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: &f16 {seed: 5, low: 126, high: 134}}
    y_scale: *y8
    y_zero_point: &y11 {shape: [], data: "109"}
  expect: {shape: [3,1,12,157], digest: caefe3ccdac2fdd02affcb208eef11bc72a83aa0b310e95a3393ce8903707874}
- id: qlinear_conv_transpose/layers/n8-c1to1-in4x45-k7x1-s2x2-p6x9-bias-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: &c5 [qlinear_conv_transpose.formula, qlinear_conv_transpose.bias, memory.views, quant.requantize]
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [6,9,6,9]}
  inputs:
    x: {shape: [8,1,4,45], formula: &f17 {seed: 7, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,7,1], formula: &f18 {seed: 8, low: -3, high: 3}, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: &y12 {shape: [], dtype: float32, bits: "3769F5FD"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: -5, high: 5}}
  out: *o2
  expect: {shape: [8,1,1,71], digest: b206d2fa712b9b47b21daa11e92da480ef0d9b1dadb5bc0c65d8610650db34f6}
- id: qlinear_conv_transpose/layers/c1to1-in11x48-k3x3-p3x2to2x1-u8s8u8-z0.0.162-per-channel-w-transposed-x-stepped-y-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [3,2,2,1]}
  inputs:
    x: {shape: [1,1,11,48], formula: &f19 {seed: 3, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,3,3], dtype: int8, formula: *f8, view: transposed}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CB7FEF2"}
    y_zero_point: &y13 {shape: [], data: "162"}
  out: &o4 {view: stepped}
  expect: {shape: [1,1,8,47], digest: "96ae5a7a2da12c38310cf0343b1035e6684026349b08790beda365f1a409b28f", ties: 79 191}
- id: qlinear_conv_transpose/layers/n16-c64to48-in1x1-k1x1-bias-u8u8u8-z164.121.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  inputs:
    x: {shape: [16,64,1,1], formula: {seed: 5, low: 161, high: 167}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x14 {shape: [], data: "164"}
    w: {shape: [64,48,1,1], formula: &f20 {seed: 6, low: 118, high: 124}, view: channels-last}
    w_scale: *w1
    w_zero_point: &w3 {shape: [], data: "121"}
    y_scale: {shape: [], dtype: float32, bits: "3894C606"}
    y_zero_point: *x3
    b: {shape: [48], dtype: int32, formula: {seed: 9, low: 64, high: 128}}
  out: *o2
  expect: {shape: [16,48,1,1], digest: "56751f3558c535154ef13833ab898934b52996c0f2e192be66382725f7b46294"}
- id: qlinear_conv_transpose/layers/n3-c4to32-in1x37-k1x7-d6x6-p0x6-s8s8s8-z0.0.m22-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,6,0,6], dilations: [6,6]}
  inputs:
    x: {shape: [3,4,1,37], formula: &f21 {seed: 2, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,32,1,7], formula: &f22 {seed: 3, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "38467620"}
    y_zero_point: &y14 {shape: [], data: "-22"}
  out: *o1
  expect: {shape: [3,32,1,61], digest: "8e2e5bcde8ba0eacf049db278d38bee44e2ae00d64045c6ca10c9f8cee8f4950"}
- id: qlinear_conv_transpose/layers/c64to16-in1x32-k5x1-s2x2-d2x2-p4x0-bias-s8u8s8-zm128.121.m128-per-channel-y-stepped
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [4,0,4,0], dilations: [2,2]}
  inputs:
    x: {shape: [1,64,1,32], formula: *f9}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,16,5,1], dtype: uint8, formula: {seed: 3, low: 0, high: 242}}
    w_scale: {shape: [16], dtype: float32, patterns: &p6 {first: "3B87958B", step: "155555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [16], dtype: uint8, patterns: &p7 {first: "79", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3EC295BB"}
    y_zero_point: *x2
    b: {shape: [16], dtype: int32, formula: {seed: 6, low: 128754, high: 257508}}
  out: &o5 {view: stepped, fill: finite}
  expect: {shape: [1,16,1,63], digest: "23798ec3a5ec5471c1f497cc4d3f79963f3ed97f8688c1b6815952411881fbb9"}
- id: qlinear_conv_transpose/layers/c32to4-in1x133-k3x3-p0x0to1x0-u8u8u8-z122.125.128-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,0,1,0]}
  inputs:
    x: {shape: [1,32,1,133], formula: &f23 {seed: 4, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "122"}
    w: {shape: [32,4,3,3], formula: &f24 {seed: 5, low: 0, high: 250}, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: &f25 {seed: 6, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "3E68FE95"}
    y_zero_point: &y15 {shape: [], data: "128"}
  out: *o2
  expect: {shape: [1,4,2,135], digest: "51cb5331706927967cf0108c19c4093d18e6f0142b2d335183799d3353c9cd8e", ties: 1035 204}
- id: qlinear_conv_transpose/layers/n3-g16-c16to16-in2x48-k3x3-p3x3to0x2-bias-s8u8s8-zm128.125.0-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [3,3,0,2], groups: 16}
  inputs:
    x: {shape: [3,16,2,48], formula: &f26 {seed: 1, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,3,3], dtype: uint8, formula: &f27 {seed: 2, low: 122, high: 128}}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 3, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "38496AAF"}
    y_zero_point: *x3
    b: {shape: [16], dtype: int32, formula: {seed: 5, low: -14, high: 14}}
  expect: {shape: [3,16,1,45], digest: "6dc3eafea98b195e28844392363f939dc5df95d6afffaf87299b22ea89d6b7aa"}
- id: qlinear_conv_transpose/layers/c1to1-in24x28-k9x1-s4x4-d2x2-p19x19to18x18-op3x3-bias-u8s8u8-z0.0.0-tiny
  clauses: &c6 [qlinear_conv_transpose.formula, qlinear_conv_transpose.bias, conv_transpose.output-padding, quant.requantize]
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [19,19,18,18], dilations: [2,2], output_padding: [3,3]}
  inputs:
    x: {shape: [1,1,24,28], formula: &f28 {seed: 1, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,9,1], dtype: int8, formula: *f21}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y8
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 5, low: 6, high: 12}}
  expect: {shape: [1,1,75,75], digest: "9841ffcda06ccb9aad638c6ea077eb34ce8cff1a0befcaac1481f9df1ac16542"}
- id: qlinear_conv_transpose/layers/n32-c32to32-in1-k3-p1-u8u8u8-z0.133.106-per-channel-zeros
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,1]}
  inputs:
    x: {shape: [32,32,1], formula: &f29 {seed: 7, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,32,3], formula: &f30 {seed: 8, low: 11, high: 255}}
    w_scale: {shape: [32], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [32], formula: &f31 {seed: 9, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3EDD7E42"}
    y_zero_point: &y16 {shape: [], data: "106"}
  expect: {shape: [32,32,1], digest: "86bd37c0f1be7c90ee13d632b597d9c7e24a4345c58581085540bc86d0dadd79"}
- id: qlinear_conv_transpose/layers/n16-g2-c64to128-in1x1-k1x1-s2x2-op1x1-u8s8u8-z128.0.147-per-channel-x-channel-slice-tiny
  clauses: &c7 [qlinear_conv_transpose.formula, conv_transpose.output-padding, memory.views, quant.requantize]
  dtypes: [uint8]
  attrs: {strides: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [16,64,1,1], formula: &f32 {seed: 7, low: 125, high: 131}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [64,64,1,1], dtype: int8, formula: *f18}
    w_scale: {shape: [128], dtype: float32, patterns: &p8 {first: "3B87958B", step: "35E50", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [128], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38C836E5"}
    y_zero_point: *x13
  out: *o1
  expect: {shape: [16,128,2,2], digest: "6ebbbda51da51821499deba693feb7525d041c2fb4330020601efff837b589a6"}
- id: qlinear_conv_transpose/layers/g3-c3to3-in2x271-k3x3-p1x0to0x1-bias-s8s8s8-z0.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {pads: [1,0,0,1], groups: 3}
  inputs:
    x: {shape: [1,3,2,271], formula: &f33 {seed: 7, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,3,3], formula: *f18, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3833CA96"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: 22, high: 44}}
  out: *o2
  expect: {shape: [1,3,3,272], digest: "2e0068da36c7dd34af6967c041c284c9c2a99b263ef6aad969e32c2e279a79d0"}
- id: qlinear_conv_transpose/layers/c1to1-in36x32-k1x1-s2x2-bias-u8u8u8-z0.121.147-per-channel-zeros-x-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,1,36,32], formula: &f34 {seed: 3, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,1,1], formula: {seed: 4, low: 118, high: 124}}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: {seed: 5, low: 117, high: 125}}
    y_scale: *y8
    y_zero_point: *x13
    b: {shape: [1], dtype: int32, formula: {seed: 7, low: -2, high: 2}}
  expect: {shape: [1,1,71,63], digest: f2ab8a82ddbb9c485ddd29bcca0422923a4e84d5d00fc7eecd70cff686268e70}
- id: qlinear_conv_transpose/layers/g16-c16to16-in135-k1-s2-op1-s8s8s8-zm128.0.m36-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2], groups: 16, output_padding: [1]}
  inputs:
    x: {shape: [1,16,135], formula: &f35 {seed: 6, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1], formula: *f33}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: &y17 {shape: [], dtype: float32, bits: "3812A45D"}
    y_zero_point: *x8
  expect: {shape: [1,16,270], digest: "3d26f68eae99f7c26edce457a6824db62f2e85c2fa7006c5ecdc7e60499c7e9e"}
- id: qlinear_conv_transpose/layers/n8-c1to64-in1x1x5-k7x1x1-p2x0x2-s8s8s8-zm128.0.11-per-channel-w-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [2,0,2,2,0,2]}
  inputs:
    x: {shape: [8,1,1,1,5], formula: *f26}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,7,1,1], formula: *f21, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: &y18 {shape: [], dtype: float32, bits: "38296C14"}
    y_zero_point: *x11
  expect: {shape: [8,64,3,1,1], digest: "415d4569f5cd070f17d07e595cfb02c113ceed7cc018b1c90085dcfeca2caf58"}
- id: qlinear_conv_transpose/layers/n16-c64to1-in4x1-k4x4-s3x1-d2x4-p5x5to3x1-op1x2-bias-s8s8s8-zm128.0.m128-w-channels-last-x-channels-last-y-channels-last
  clauses: &c8 [qlinear_conv_transpose.formula, qlinear_conv_transpose.bias, conv_transpose.output-padding, memory.views, quant.requantize]
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [5,5,3,1], dilations: [2,4], output_padding: [1,2]}
  inputs:
    x: {shape: [16,64,4,1], formula: &f36 {seed: 0, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,4,4], formula: &f37 {seed: 1, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D801F01"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: 39608, high: 79216}}
  out: *o2
  expect: {shape: [16,1,9,9], digest: b38ea7c67458e006e0d16350b2f5c2204f9abaaaeac4a6093c84cf512b4bf06e}
- id: qlinear_conv_transpose/layers/c3to1-in16x45-k3x4-s2x2-op1x1-s8s8s8-zm128.m3.0-per-channel-zeros-w-padded-rows-y-stepped-tiny
  clauses: *c7
  dtypes: [int8]
  attrs: &a3 {strides: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,3,16,45], formula: &f38 {seed: 3, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,1,3,4], formula: &f39 {seed: 4, low: -6, high: 0}, view: padded-rows}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: &f40 {seed: 5, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "38D19185"}
    y_zero_point: *x3
  out: *o4
  expect: {shape: [1,1,34,93], digest: a8e1e2ff7d7ca91dc22cc2e6b8df57e36a003aebbffcb2d4602c91b97e3751b8}
- id: qlinear_conv_transpose/layers/n8-c31to1-in32-k3-s3-op1-s8s8s8-z0.0.m28-y-channels-last
  clauses: *c7
  dtypes: [int8]
  attrs: &a4 {strides: [3], output_padding: [1]}
  inputs:
    x: {shape: [8,31,32], formula: *f9}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [31,1,3], formula: *f10}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D095880"}
    y_zero_point: *x6
  out: *o2
  expect: {shape: [8,1,97], digest: "169676d1369fb429fdf214cf3b699dfc27d001dc33cf2a2425138e495a1b2181", ties: 226 -78}
- id: qlinear_conv_transpose/layers/c64to64-in28-k3-p1to0-bias-s8s8s8-zm128.0.0-x-padded-rows
  clauses: *c5
  dtypes: [int8]
  attrs: {pads: [1,0]}
  inputs:
    x: {shape: [1,64,28], formula: *f11, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,64,3], formula: *f12}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3E255492"}
    y_zero_point: *x3
    b: {shape: [64], dtype: int32, formula: {seed: 8, low: -65245, high: 65245}}
  expect: {shape: [1,64,29], digest: "47355a8c3ccc44ca41ce00ec32b1dcf415624914f7fe33d4709c4c4da593560f", ties: 846 -18}
- id: qlinear_conv_transpose/layers/n8-g2-c2to2-in268-k4-bias-u8s8u8-z0.0.0-w-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: &a5 {groups: 2}
  inputs:
    x: {shape: [8,2,268], formula: &f41 {seed: 6, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,4], dtype: int8, formula: *f33, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y19 {shape: [], dtype: float32, bits: "37C26ECE"}
    y_zero_point: *x3
    b: {shape: [2], dtype: int32, formula: {seed: 10, low: 22, high: 44}}
  expect: {shape: [8,2,271], digest: ac95929adf5112eaa13e358cfa47264665783d51f2f8de245baea05fed9124ac}
- id: qlinear_conv_transpose/layers/c64to1-in1x9x21-k1x1x1-s3x3x3-u8s8u8-z128.0.128-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: &a6 {strides: [3,3,3]}
  inputs:
    x: {shape: [1,64,1,9,21], formula: &f42 {seed: 6, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [64,1,1,1,1], dtype: int8, formula: *f33}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38609E64"}
    y_zero_point: *y15
  out: *o3
  expect: {shape: [1,1,1,25,61], digest: "1dd94c570412d33acc56ff982949460fd4c22a4cba1bdfeb8693f0151632afe6"}
- id: qlinear_conv_transpose/layers/n3-c1to1-in9x64-k1x5-s2x2-p0x1to0x2-s8s8u8-zm128.0.128-per-channel-x-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,1,0,2]}
  inputs:
    x: {shape: [3,1,9,64], formula: &f43 {seed: 0, low: -128, high: -125}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,1,5], formula: &f44 {seed: 1, low: -3, high: 3}}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: *y8
    y_zero_point: &y20 {shape: [], dtype: uint8, data: "128"}
  expect: {shape: [3,1,17,128], digest: "1b9cf34cb1775c506c02f9f3cb06de42039df1463e0a11307c83adac103a7cdd"}
- id: qlinear_conv_transpose/layers/n8-g2-c2to2-in34x4-k5x5-s2x1-p4x4to2x3-u8u8u8-z128.130.123-per-channel-zeros-y-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [4,4,2,3], groups: 2}
  inputs:
    x: {shape: [8,2,34,4], formula: *f32}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [2,1,5,5], formula: &f45 {seed: 8, low: 127, high: 133}}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], formula: &f46 {seed: 9, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "38CDF2DB"}
    y_zero_point: {shape: [], data: "123"}
  out: *o4
  expect: {shape: [8,2,65,1], digest: c0090f4ec89d9a9a5bc7bc9609a4af366a5cb8d38db2a2d06eec21d50e129be9}
- id: qlinear_conv_transpose/layers/c31to3-in4x41-k3x3-d4x4-p0x0to1x1-u8u8u8-z135.130.133-per-channel-zeros-x-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,0,1,1], dilations: [4,4]}
  inputs:
    x: {shape: [1,31,4,41], formula: *f23, view: channel-slice}
    x_scale: *x1
    x_zero_point: &x15 {shape: [], data: "135"}
    w: {shape: [31,3,3,3], formula: {seed: 5, low: 5, high: 255}}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: &f47 {seed: 6, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "3E18C907"}
    y_zero_point: &y21 {shape: [], data: "133"}
  expect: {shape: [1,3,11,48], digest: "34efb9765557c7aa11888772278865c63eb697a8821b524eb346d9e73e2f63f7", ties: 259 119 790 159 819 110}
- id: qlinear_conv_transpose/layers/n17-c4to44-in2x4-k2x2-p1x1-bias-s8s8s8-z0.m3.m128-per-channel-zeros-w-channel-slice-x-channels-last-y-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [17,4,2,4], formula: *f33, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,44,2,2], formula: &f48 {seed: 8, low: -6, high: 0}, view: channel-slice}
    w_scale: {shape: [44], dtype: float32, patterns: &p9 {first: "3B87958B", step: "92492", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [44], formula: &f49 {seed: 9, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "393DDA32"}
    y_zero_point: *x2
    b: {shape: [44], dtype: int32, formula: {seed: 11, low: 56, high: 112}}
  out: *o3
  expect: {shape: [17,44,1,3], digest: "18a3038f673242a965221b4eaa99230362532ed92b0aa5a2f19eef01343480af"}
- id: qlinear_conv_transpose/layers/g16-c16to16-in4x48-k1x1-s2x2-op1x1-bias-s8s8s8-zm128.0.m128-w-stepped-x-channels-last-y-stepped-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: &a7 {strides: [2,2], groups: 16, output_padding: [1,1]}
  inputs:
    x: {shape: [1,16,4,48], formula: &f50 {seed: 2, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1,1], formula: *f22, view: stepped}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y8
    y_zero_point: *x2
    b: {shape: [16], dtype: int32, formula: &f51 {seed: 6, low: 4, high: 8}}
  out: *o4
  expect: {shape: [1,16,8,96], digest: "7e8229f1aa5c0796f2df21f48c34e01eb82952e431e7c158511be80cc6aab7ba"}
- id: qlinear_conv_transpose/layers/g8-c8to8-in7x28-k5x5-d2x2-p4x4-op1x1-s8s8s8-zm128.0.0-per-channel-y-channels-last-tiny
  clauses: *c7
  dtypes: [int8]
  attrs: {pads: [4,4,4,4], dilations: [2,2], groups: 8, output_padding: [1,1]}
  inputs:
    x: {shape: [1,8,7,28], formula: *f35}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,1,5,5], formula: *f33}
    w_scale: {shape: [8], dtype: float32, patterns: &p10 {first: "3B87958B", step: "200000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "386423E1"}
    y_zero_point: *x3
  out: *o2
  expect: {shape: [1,8,8,29], digest: a9737500d2950a177a2cf0856f420fb1514af197b51b39a6eaab6ab338856dfa}
- id: qlinear_conv_transpose/layers/n2-c32to1-in1x135-k5x5-s2x2-d3x2-p6x4-bias-u8s8u8-z0.0.124-per-channel-w-transposed
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [6,4,6,4], dilations: [3,2]}
  inputs:
    x: {shape: [2,32,1,135], formula: &f52 {seed: 2, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,1,5,5], dtype: int8, formula: *f10, view: transposed}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DDA1688"}
    y_zero_point: &y22 {shape: [], data: "124"}
    b: {shape: [1], dtype: int32, formula: {seed: 6, low: -45139, high: 45139}}
  expect: {shape: [2,1,1,269], digest: "16eba163451ee6594fa994563cd0b7af3af90c170c3bf737e2203eb57c4b5649"}
- id: qlinear_conv_transpose/layers/c128to1-in1x47-k10x1-s4x4-p4x0-op3x3-s8s8s8-zm128.0.32-w-channels-last-x-transposed
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [4,0,4,0], output_padding: [3,3]}
  inputs:
    x: {shape: [1,128,1,47], formula: *f3, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,1,10,1], formula: *f4, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D6C15D1"}
    y_zero_point: *x5
  expect: {shape: [1,1,5,188], digest: "1ab7cdb1613764940df7004026df620853229bda436bbf4f7a36dbd64ed52c9d"}
- id: qlinear_conv_transpose/layers/c32to1-in34x16-k1x9-s2x2-p0x4-bias-u8s8u8-z115.0.128-w-channels-last-y-channel-slice
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,4,0,4]}
  inputs:
    x: {shape: [1,32,34,16], formula: *f52}
    x_scale: *x1
    x_zero_point: &x16 {shape: [], data: "115"}
    w: {shape: [32,1,1,9], dtype: int8, formula: *f10, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D8771E9"}
    y_zero_point: *y15
    b: {shape: [1], dtype: int32, formula: {seed: 6, low: -22151, high: 22151}}
  out: &o6 {view: channel-slice}
  expect: {shape: [1,1,67,31], digest: "889cb21ba1f10c7d290f1cf288d65f743d34feee46025692273957dc5af03ce3"}
- id: qlinear_conv_transpose/layers/n16-c143to1-in1x1-k3x3-s3x3-op1x1-s8u8s8-zm128.133.0-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [3,3], output_padding: [1,1]}
  inputs:
    x: {shape: [16,143,1,1], formula: &f53 {seed: 7, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [143,1,3,3], dtype: uint8, formula: *f30, view: channels-last}
    w_scale: *w1
    w_zero_point: &w4 {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, bits: "3E3B0ACD"}
    y_zero_point: *x3
  expect: {shape: [16,1,4,4], digest: "5be4fdcac59028a5a3a84ab84a6c1422404d7cb9bbb7f582c0f3b72370fa0a2e", ties: 66 -53}
- id: qlinear_conv_transpose/layers/n3-c29to64-in1x4-k5x1-p0x0to4x3-u8u8s8-z128.121.m35-w-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,0,4,3]}
  inputs:
    x: {shape: [3,29,1,4], formula: &f54 {seed: 6, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [29,64,5,1], formula: &f55 {seed: 7, low: 0, high: 242}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3D863AE6"}
    y_zero_point: {shape: [], dtype: int8, data: "-35"}
  expect: {shape: [3,64,1,1], digest: e024beb4d6b21566672cf3591267eac141df2e8b7701e32130ee8193c377472b, ties: 66 -71}
- id: qlinear_conv_transpose/layers/g2-c90to16-in12x12-k1x1-s2x2-bias-s8s8s8-z0.0.m128-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a8 {strides: [2,2], groups: 2}
  inputs:
    x: {shape: [1,90,12,12], formula: *f44}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [90,8,1,1], formula: *f21}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38CE5DCE"}
    y_zero_point: *x2
    b: {shape: [16], dtype: int32, formula: {seed: 5, low: 32, high: 64}}
  expect: {shape: [1,16,23,23], digest: "54b9f2d293e331fb766d30425ca35333b869e4a7d1d3567e22dd4822ec7a1777", ties: 2833 -51 3017 -51}
- id: qlinear_conv_transpose/layers/c16to64-in2x2x39-k1x1x1-p1x1x2to0x0x1-bias-s8u8s8-z0.130.m33-w-padded-rows-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {pads: [1,1,2,0,0,1]}
  inputs:
    x: {shape: [1,16,2,2,39], formula: *f44}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,64,1,1,1], dtype: uint8, formula: &f56 {seed: 2, low: 127, high: 133}, view: padded-rows}
    w_scale: *w1
    w_zero_point: &w5 {shape: [], dtype: uint8, data: "130"}
    y_scale: {shape: [], dtype: float32, bits: "3854B00D"}
    y_zero_point: {shape: [], data: "-33"}
    b: {shape: [64], dtype: int32, formula: {seed: 5, low: -16, high: 16}}
  expect: {shape: [1,64,1,1,36], digest: "92871dea937341e839104a019f60d967a7ac2a5018379ed117ced65466809f61"}
- id: qlinear_conv_transpose/layers/n3-c109to20-in1x23-k1x1-s3x2-bias-u8s8u8-z112.0.0-per-channel-y-channel-slice
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [3,2]}
  inputs:
    x: {shape: [3,109,1,23], formula: &f57 {seed: 0, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x17 {shape: [], data: "112"}
    w: {shape: [109,20,1,1], dtype: int8, formula: *f37}
    w_scale: {shape: [20], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [20], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DF909EA"}
    y_zero_point: *x3
    b: {shape: [20], dtype: int32, formula: {seed: 4, low: 41312, high: 82624}}
  out: *o6
  expect: {shape: [3,20,1,45], digest: d4990919e48096606044b10addc556c2f6afe2d6d33dcd9d9835860a22572a61, ties: 1597 92 2669 12}
- id: qlinear_conv_transpose/layers/c64to1-in3x61-k3x3-s3x3-op2x2-bias-u8u8u8-z0.125.0-per-channel-zeros-w-channels-last
  clauses: *c8
  dtypes: [uint8]
  attrs: {strides: [3,3], output_padding: [2,2]}
  inputs:
    x: {shape: [1,64,3,61], formula: *f29}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,1,3,3], formula: &f58 {seed: 8, low: 0, high: 250}, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: &f59 {seed: 9, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "3DD5068D"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: 108458, high: 216916}}
  expect: {shape: [1,1,11,185], digest: "25f2f1f13b5cf56bc62d6195a2541b0d51bf5ef78db5205b933749d6ca1a91a7", ties: 661 72 679 87 996 81 1632 93}
- id: qlinear_conv_transpose/layers/c4to32-in7x79-k1x1-s1x3-p3x2-op0x2-u8s8s8-z128.0.m18-per-channel-w-transposed-x-channels-last-tiny
  clauses: *c7
  dtypes: [uint8]
  attrs: {strides: [1,3], pads: [3,2,3,2], output_padding: [0,2]}
  inputs:
    x: {shape: [1,4,7,79], formula: &f60 {seed: 1, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [4,32,1,1], dtype: int8, formula: *f21, view: transposed}
    w_scale: {shape: [32], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: *y18
    y_zero_point: {shape: [], dtype: int8, data: "-18"}
  expect: {shape: [1,32,1,233], digest: "80034bf4b8d2bc78078413f85ccf7d79b7a3ca539a9bbdcd760602735c670ec7"}
- id: qlinear_conv_transpose/layers/n3-g2-c2to2-in21x32-k3x3-d6x6-u8u8u8-z142.125.104-w-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [3,2,21,32], formula: {seed: 5, low: 139, high: 145}}
    x_scale: *x1
    x_zero_point: &x18 {shape: [], data: "142"}
    w: {shape: [2,1,3,3], formula: &f61 {seed: 6, low: 122, high: 128}, view: channel-slice}
    w_scale: *w1
    w_zero_point: &w6 {shape: [], data: "125"}
    y_scale: {shape: [], dtype: float32, bits: "37AE813F"}
    y_zero_point: {shape: [], data: "104"}
  expect: {shape: [3,2,33,44], digest: "26034c0ce9e87cc3f0b4df7778664d131f316b6b9734946514dbbae0af9cd910"}
- id: qlinear_conv_transpose/layers/c69to3-in64-k7-s2-p3-op1-bias-s8s8s8-zm128.m3.m128-per-channel
  clauses: *c6
  dtypes: [int8]
  attrs: {strides: [2], pads: [3,3], output_padding: [1]}
  inputs:
    x: {shape: [1,69,64], formula: *f3}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [69,3,7], formula: {seed: 2, low: -63, high: 57}}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: {first: FD, step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3EB4920C"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 5, low: 191772, high: 383544}}
  expect: {shape: [1,3,128], digest: "6f07400bc3e06f518b210dea0abb4a5f34ac3f2a740de5363b806a78049bbed3"}
- id: qlinear_conv_transpose/layers/g48-c48to48-in1x35-k3x3-s4x4-p1x1-bias-u8u8s8-z102.130.m128-per-channel-zeros-y-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,35], formula: {seed: 0, low: 99, high: 105}}
    x_scale: *x1
    x_zero_point: &x19 {shape: [], data: "102"}
    w: {shape: [48,1,3,3], formula: &f62 {seed: 1, low: 127, high: 133}}
    w_scale: {shape: [48], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [48], formula: &f63 {seed: 2, low: 126, high: 134}}
    y_scale: &y23 {shape: [], dtype: float32, bits: "382C362C"}
    y_zero_point: &y24 {shape: [], dtype: int8, data: "-128"}
    b: {shape: [48], dtype: int32, formula: &f64 {seed: 4, low: 10, high: 20}}
  out: *o2
  expect: {shape: [1,48,1,137], digest: "2d624c63d5cd131619695032604e2ed72c637f42d212a5f93cfa492699599943"}
- id: qlinear_conv_transpose/layers/c64to1-in4x48-k2x2-s2x2-op1x0-u8s8s8-z0.m3.4-x-channels-last
  clauses: *c7
  dtypes: [uint8]
  attrs: &a9 {strides: [2,2], output_padding: [1,0]}
  inputs:
    x: {shape: [1,64,4,48], formula: *f54, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,1,2,2], dtype: int8, formula: {seed: 7, low: -63, high: 57}}
    w_scale: *w1
    w_zero_point: &w7 {shape: [], dtype: int8, data: "-3"}
    y_scale: {shape: [], dtype: float32, bits: "3DC29F7D"}
    y_zero_point: {shape: [], dtype: int8, data: "4"}
  expect: {shape: [1,1,9,96], digest: "2a0e1e8383e6014e2af74c699385b4ae6feed4fe00f1b131d27dd26b30d4a736", ties: 97 20}
- id: qlinear_conv_transpose/layers/n8-g2-c2to2-in1x71-k5x5-s2x2-p1x1to2x2-op1x1-s8s8s8-z0.0.m21-y-stepped-tiny
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,2,2], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [8,2,1,71], formula: *f21}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,5,5], formula: *f22}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: &y25 {shape: [], dtype: float32, bits: "37A1EA66"}
    y_zero_point: {shape: [], data: "-21"}
  out: *o5
  expect: {shape: [8,2,3,143], digest: "05c0edb7f16035e37fce29b3ae956eff9e22d0270a8921ee9e6c9126e5906e80"}
- id: qlinear_conv_transpose/layers/n16-g48-c48to48-in3-k10-s2-p4to5-bias-s8s8s8-zm128.0.0-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [4,5], groups: 48}
  inputs:
    x: {shape: [16,48,3], formula: *f50}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,10], formula: *f22}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3780F717"}
    y_zero_point: *x3
    b: {shape: [48], dtype: int32, formula: {seed: 6, low: -6, high: 6}}
  out: *o1
  expect: {shape: [16,48,5], digest: "5a873101cc2449da946e1416a15fa6471b024cdb5c38af258d2d98f61425f74e"}
- id: qlinear_conv_transpose/layers/n8-c45to1-in1x29-k3x10-p1x4-bias-u8u8u8-z128.130.128-x-padded-rows
  clauses: *c5
  dtypes: [uint8]
  attrs: {pads: [1,4,1,4]}
  inputs:
    x: {shape: [8,45,1,29], formula: &f65 {seed: 5, low: 0, high: 255}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [45,1,3,10], formula: {seed: 6, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: &w8 {shape: [], data: "130"}
    y_scale: {shape: [], dtype: float32, bits: "3E938C08"}
    y_zero_point: *y15
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: -105991, high: 105991}}
  expect: {shape: [8,1,1,30], digest: "76808a6aa89e092dc3471fbff71c84cd786ee3573ce102b867722f8da871db12", ties: 73 160}
- id: qlinear_conv_transpose/layers/n8-c32to4-in1x16-k3x3-s2x2-d2x2-p2x2-bias-u8s8u8-z169.0.0-y-channels-last
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [8,32,1,16], formula: *f29}
    x_scale: *x1
    x_zero_point: &x20 {shape: [], data: "169"}
    w: {shape: [32,4,3,3], dtype: int8, formula: &f66 {seed: 8, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D46C4A5"}
    y_zero_point: *x3
    b: {shape: [4], dtype: int32, formula: {seed: 11, low: 43100, high: 86200}}
  out: *o2
  expect: {shape: [8,4,1,31], digest: ef2738b8da51d10c013ced8505022acc6174dfefc4b6976374e1197de625f2c8, ties: 376 107 407 27}
- id: qlinear_conv_transpose/layers/g33-c33to132-in1x3x3-k3x4x1-p1x1x0to1x2x0-s8s8s8-zm128.0.38-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [1,1,0,1,2,0], groups: 33}
  inputs:
    x: {shape: [1,33,1,3,3], formula: *f35, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,4,3,4,1], formula: *f33}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "379E0D02"}
    y_zero_point: &y26 {shape: [], data: "38"}
  out: *o2
  expect: {shape: [1,132,1,3,3], digest: f0b1a2f111a4a9be9f62a95210d3449f40f20699fa5fe8d859cdf9c406b334e4}
- id: qlinear_conv_transpose/layers/c173to64-in1x1x8-k1x1x1-s4x4x4-bias-u8u8u8-z128.125.0-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: &a10 {strides: [4,4,4]}
  inputs:
    x: {shape: [1,173,1,1,8], formula: *f65}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [173,64,1,1,1], formula: &f67 {seed: 6, low: 0, high: 250}}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], formula: &f68 {seed: 7, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "3E5DEE68"}
    y_zero_point: *x3
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: 70970, high: 141940}}
  expect: {shape: [1,64,1,1,29], digest: "6243f2ec5d28ee60d853da954abb05ecafd12aac5ce61aceeb81fcf0b0535f83"}
- id: qlinear_conv_transpose/layers/n8-c32to3-in1x1x40-k1x1x1-s4x4x4-s8u8s8-zm128.130.m17-per-channel-zeros-x-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a10
  inputs:
    x: {shape: [8,32,1,1,40], formula: *f50, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,3,1,1,1], dtype: uint8, formula: {seed: 3, low: 127, high: 133}}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: uint8, formula: &f69 {seed: 4, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "38E6C3AD"}
    y_zero_point: &y27 {shape: [], data: "-17"}
  expect: {shape: [8,3,1,1,157], digest: "60bdc3583ba5f363fae6f8206868bdd37070d0dfe004d41a1dc348a050d785b5"}
- id: qlinear_conv_transpose/layers/n16-c1to1-in5x27-k4x3-s8u8s8-z0.125.7-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [16,1,5,27], formula: *f13, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,4,3], dtype: uint8, formula: *f61, view: channels-last}
    w_scale: *w1
    w_zero_point: &w9 {shape: [], dtype: uint8, data: "125"}
    y_scale: {shape: [], dtype: float32, bits: "37FE739F"}
    y_zero_point: &y28 {shape: [], data: "7"}
  out: *o2
  expect: {shape: [16,1,8,29], digest: "79bac5c2d24d0e45b98ed76537a0fbee8729f818b498bedf6d6aae67ee765db7"}
- id: qlinear_conv_transpose/layers/g2-c8to64-in1x2x32-k2x2x2-p0x1x2-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {pads: [0,1,2,0,1,2], groups: 2}
  inputs:
    x: {shape: [1,8,1,2,32], formula: *f50, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,32,2,2,2], formula: *f22, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38C518FB"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: &f70 {seed: 6, low: 32, high: 64}}
  out: *o2
  expect: {shape: [1,64,2,1,29], digest: a70699430174d9fb57709e0e8528c54822b6676197a3fee8d658d8c672bece08, ties: 3259 -60 3283 -60}
- id: qlinear_conv_transpose/layers/n16-g2-c128to128-in1x1-k1x1-bias-s8s8s8-zm128.0.m128-w-padded-rows-y-transposed-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [16,128,1,1], formula: &f71 {seed: 5, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,64,1,1], formula: &f72 {seed: 6, low: -3, high: 3}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "388E63C0"}
    y_zero_point: *x2
    b: {shape: [128], dtype: int32, formula: {seed: 9, low: 62, high: 124}}
  out: &o7 {view: transposed}
  expect: {shape: [16,128,1,1], digest: "54738cf333a9aeff9d1e1db3297c8267a1783e7362749412160f2aa744c9443f", ties: 42 121 1194 121}
- id: qlinear_conv_transpose/layers/g2-c66to90-in15-k3-s3-s8s8s8-zm128.m3.m39-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: &a11 {strides: [3], groups: 2}
  inputs:
    x: {shape: [1,66,15], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [66,45,3], formula: &f73 {seed: 3, low: -63, high: 57}, view: channels-last}
    w_scale: *w1
    w_zero_point: &w10 {shape: [], data: "-3"}
    y_scale: {shape: [], dtype: float32, bits: "3DC1D659"}
    y_zero_point: *y3
  out: *o3
  expect: {shape: [1,90,45], digest: "6a1993137224cc5c696fa05e9656ba03cdb4d7ea124e58970a6b53a81baac78f", ties: 87 -33 783 -54 885 -80 1617 -82 2209 -35}
- id: qlinear_conv_transpose/layers/c1to192-in1x1-k3x3-p1x1-bias-s8u8s8-zm128.133.m128-per-channel-zeros-w-channels-last-x-channel-slice-y-padded-rows-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,1,1,1], formula: *f71, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,192,3,3], dtype: uint8, formula: &f74 {seed: 6, low: 130, high: 136}, view: channels-last}
    w_scale: {shape: [192], dtype: float32, patterns: &p11 {first: "3B87958B", step: "24924", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [192], dtype: uint8, formula: &f75 {seed: 7, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "384EE331"}
    y_zero_point: *x2
    b: {shape: [192], dtype: int32, formula: &f76 {seed: 9, low: 18, high: 36}}
  out: &o8 {view: padded-rows}
  expect: {shape: [1,192,1,1], digest: a390c99b5836d3c742451201330087b8c91fb7c18aeeabcdfc94975e4c12aaaf}
- id: qlinear_conv_transpose/layers/n3-c64to45-in2x4-k1x1-s2x1-p1x1to1x0-bias-s8s8s8-zm128.m3.m128-x-padded-rows
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,1,1,0]}
  inputs:
    x: {shape: [3,64,2,4], formula: *f1, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,45,1,1], formula: &f77 {seed: 6, low: -63, high: 57}}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: *y8
    y_zero_point: *x2
    b: {shape: [45], dtype: int32, formula: {seed: 9, low: 4, high: 8}}
  out: *o1
  expect: {shape: [3,45,1,3], digest: "55b1e3e0e484f141d78061ed480a3245bce3ff4ccf3544a59ffaa668bcf440b5"}
- id: qlinear_conv_transpose/layers/g2-c40to2-in4x141-k4x3-p1x0to3x3-bias-s8u8s8-zm128.121.m128
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,0,3,3], groups: 2}
  inputs:
    x: {shape: [1,40,4,141], formula: *f53}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [40,1,4,3], dtype: uint8, formula: &f78 {seed: 8, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: &w11 {shape: [], dtype: uint8, data: "121"}
    y_scale: {shape: [], dtype: float32, bits: "3E809784"}
    y_zero_point: *x2
    b: {shape: [2], dtype: int32, formula: {seed: 11, low: 249324, high: 498648}}
  expect: {shape: [1,2,3,140], digest: "0d271d63a23b3e87fd349cf14e8ae3f0ee4086e7f5ada54968c752c7a3855deb", ties: 59 3 491 21}
- id: qlinear_conv_transpose/layers/n16-g48-c48to48-in1x4-k1x1-s8s8s8-z0.m7.0-per-channel-zeros-x-padded-rows-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 48}
  inputs:
    x: {shape: [16,48,1,4], formula: &f79 {seed: 4, low: -3, high: 3}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,1,1], formula: &f80 {seed: 5, low: -10, high: -4}}
    w_scale: {shape: [48], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [48], formula: {seed: 6, low: -11, high: -3}}
    y_scale: *y23
    y_zero_point: *x3
  expect: {shape: [16,48,1,4], digest: "9fe5b2f2c225b99954a4ed80edd207867c6b852dd3fea53d0b49beeff8123efd"}
- id: qlinear_conv_transpose/layers/n3-c1to1-in4x8x23-k1x7x1-s2x2x2-p0x3x0-op0x1x0-bias-s8s8s8-z0.0.0-tiny
  clauses: *c6
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,3,0,0,3,0], output_padding: [0,1,0]}
  inputs:
    x: {shape: [3,1,4,8,23], formula: *f22}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,1,7,1], formula: *f79}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: &y29 {shape: [], dtype: float32, bits: "378769D8"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: &f81 {seed: 7, low: -4, high: 4}}
  out: *o1
  expect: {shape: [3,1,7,16,45], digest: "6d1596326837719d2e00eb9d4421502bbae366cfebc81f2608bc443d95b4f62c"}
- id: qlinear_conv_transpose/layers/g3-c192to12-in24x1-k1x5-s3x1-p0x0to1x2-op1x0-s8s8s8-zm128.0.0-per-channel-y-channels-last
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [0,0,1,2], groups: 3, output_padding: [1,0]}
  inputs:
    x: {shape: [1,192,24,1], formula: *f5}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,4,1,5], formula: *f6}
    w_scale: {shape: [12], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [12], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E045714"}
    y_zero_point: *x3
  out: *o2
  expect: {shape: [1,12,70,3], digest: cec9a8b9f51aaa3c606fef8b20e7f09709a1b2519db2a00b4494ea9974ca4966}
- id: qlinear_conv_transpose/layers/n16-g16-c16to16-in1x1-k7x7-s2x1-d2x2-p6x6-s8s8s8-zm128.0.0-w-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [6,6,6,6], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [16,16,1,1], formula: *f43}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,7,7], formula: *f44, view: transposed}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y8
    y_zero_point: *x3
  expect: {shape: [16,16,1,1], digest: a2afd760cf8ea16df30f7410452366d70587299384ef8763ea569528e11ccc9a}
- id: qlinear_conv_transpose/layers/c96to69-in1x15-k1x1-s3x3-op0x1-bias-s8s8s8-zm35.0.m128-w-transposed
  clauses: *c8
  dtypes: [int8]
  attrs: &a12 {strides: [3,3], output_padding: [0,1]}
  inputs:
    x: {shape: [1,96,1,15], formula: *f53}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-35"}
    w: {shape: [96,69,1,1], formula: *f66, view: transposed}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D424DD1"}
    y_zero_point: *x2
    b: {shape: [69], dtype: int32, formula: {seed: 11, low: 35648, high: 71296}}
  out: *o1
  expect: {shape: [1,69,1,44], digest: "24bbed505673249d4076ebc16b56f8fa72ccdb948497fb4541005595cade5083", ties: 1400 23 2092 -127 2180 -38 2773 -48 2774 -48 2776 -48 2777 -48 2779 -48 2780 -48 2782 -48 2783 -48 2785 -48 2786 -48 2788 -48 2789 -48 2791 -48 2792 -48 2794 -48 2795 -48 2797 -48 2798 -48 2800 -48 2801 -48 2803 -48 2804 -48 2806 -48 2807 -48 2809 -48 2810 -48 2812 -48 2813 -48 2815 -48}
- id: qlinear_conv_transpose/layers/c1to4-in22x31-k4x4-p1x1-bias-u8u8u8-z135.130.0-per-channel-zeros-x-channels-last-y-channel-slice-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,1,22,31], formula: {seed: 0, low: 132, high: 138}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x15
    w: {shape: [1,4,4,4], formula: *f62}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: *f63}
    y_scale: {shape: [], dtype: float32, bits: "38D91711"}
    y_zero_point: *x3
    b: {shape: [4], dtype: int32, formula: {seed: 4, low: 52, high: 104}}
  out: *o6
  expect: {shape: [1,4,23,32], digest: "75d3a4b81e14606cfd9afedcd5f39bc4b1780d609c04d7ef563f87a1e7f87087"}
- id: qlinear_conv_transpose/layers/n17-c79to1-in1x1-k3x3-u8s8u8-z0.0.115-per-channel-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [17,79,1,1], formula: *f54}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [79,1,3,3], dtype: int8, formula: *f6, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DA8B0C0"}
    y_zero_point: *x16
  out: *o2
  expect: {shape: [17,1,3,3], digest: dd9bf61549dd34dd069a9538e364ad614331620807cb967640e1a699073d4069}
- id: qlinear_conv_transpose/layers/n3-c16to1-in3x64-k3x3-s1x3-d1x2-p1x2-op0x1-s8s8u8-zm128.0.113-per-channel-w-channels-last
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [1,3], pads: [1,2,1,2], dilations: [1,2], output_padding: [0,1]}
  inputs:
    x: {shape: [3,16,3,64], formula: *f36}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,3,3], formula: *f37, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D354769"}
    y_zero_point: {shape: [], dtype: uint8, data: "113"}
  expect: {shape: [3,1,3,191], digest: "77f40293c4bd48bfb0e5800aaa7ac899275b6d2beb4d83292847516c5082f078", ties: 2 154 51 165 220 161 260 167 469 200 790 140 791 118 979 181 980 154 1442 49 1481 80}
- id: qlinear_conv_transpose/layers/g2-c62to64-in1x21-k2x2-s2x2-p0x0to1x1-u8s8u8-z0.0.110
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 2}
  inputs:
    x: {shape: [1,62,1,21], formula: *f57}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [62,32,2,2], dtype: int8, formula: *f37}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D9E22DD"}
    y_zero_point: &y30 {shape: [], data: "110"}
  out: *o1
  expect: {shape: [1,64,1,41], digest: a32369349691e2bc8fc5ea1a2c6417c1d0bcbb2b7af72dbbac7107b60e439793, ties: 486 74 710 126 952 150 1537 35 1711 104 2042 126}
- id: qlinear_conv_transpose/layers/n16-g144-c144to144-in1x1-k1x1-bias-u8u8u8-z95.125.160-per-channel-zeros-w-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {groups: 144}
  inputs:
    x: {shape: [16,144,1,1], formula: {seed: 7, low: 92, high: 98}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "95"}
    w: {shape: [144,1,1,1], formula: &f82 {seed: 8, low: 122, high: 128}, view: channels-last}
    w_scale: {shape: [144], dtype: float32, patterns: &p12 {first: "3B87958B", step: "30C30", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [144], formula: *f59}
    y_scale: {shape: [], dtype: float32, bits: "386AD3C2"}
    y_zero_point: &y31 {shape: [], data: "160"}
    b: {shape: [144], dtype: int32, formula: {seed: 11, low: -7, high: 7}}
  expect: {shape: [16,144,1,1], digest: eb318ba5c30ac5850ec69ec5c8e929c9641675cb8f4d2c007e0caadd26c9e1ad}
- id: qlinear_conv_transpose/layers/c64to16-in1x29-k3x3-bias-s8s8u8-zm128.0.131-x-channels-last
  clauses: *c5
  dtypes: [int8]
  inputs:
    x: {shape: [1,64,1,29], formula: *f36, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,16,3,3], formula: *f37}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3E1E7B12"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [16], dtype: int32, formula: {seed: 4, low: -68221, high: 68221}}
  expect: {shape: [1,16,3,31], digest: "0c126a247eacba56939f788381a010bcae6d65e554154517bb9b93e8e4dbd228", ties: 276 157 1169 102}
- id: qlinear_conv_transpose/layers/n17-g2-c128to2-in1x1x1-k3x4x3-p1x1x1to1x2x1-u8s8u8-z91.m3.140-per-channel-zeros-w-padded-rows
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1,2,1], groups: 2}
  inputs:
    x: {shape: [17,128,1,1,1], formula: *f65}
    x_scale: *x1
    x_zero_point: &x21 {shape: [], data: "91"}
    w: {shape: [128,1,3,4,3], dtype: int8, formula: *f77, view: padded-rows}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], dtype: int8, formula: &f83 {seed: 7, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "3D6C5C99"}
    y_zero_point: &y32 {shape: [], data: "140"}
  expect: {shape: [17,2,1,1,1], digest: "29c70ffce0095f220c5cd0432a88c90286e468f7c68ca96dafaabdaeff81a21e"}
- id: qlinear_conv_transpose/layers/n3-g16-c16to64-in1x1x31-k1x1x1-s2x2x2-bias-s8s8s8-zm128.0.m128-per-channel-w-padded-rows-y-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [2,2,2], groups: 16}
  inputs:
    x: {shape: [3,16,1,1,31], formula: *f35}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,4,1,1,1], formula: *f33, view: padded-rows}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: *y18
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: &f84 {seed: 10, low: 6, high: 12}}
  out: *o2
  expect: {shape: [3,64,1,1,61], digest: b4c10f3e7d84e8786a17365ecf3cc404874105196a626b4f712bf09a53865d02}
- id: qlinear_conv_transpose/layers/c1to1-in32x32-k3x3-s3x3-s8s8s8-zm128.0.0-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a13 {strides: [3,3]}
  inputs:
    x: {shape: [1,1,32,32], formula: *f17, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,3,3], formula: *f18}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y8
    y_zero_point: *x3
  out: *o2
  expect: {shape: [1,1,96,96], digest: "2b5d371395979eb398c04ae7f0a39da1bddc1d02a2e280069538d13b6227227a"}
- id: qlinear_conv_transpose/layers/n8-c47to77-in1x4-k1x1-s11x1-d4x4-p1x0to1x1-op10x0-u8s8u8-z167.0.166-per-channel-x-channels-last-tiny
  clauses: *c7
  dtypes: [uint8]
  attrs: {strides: [11,1], pads: [1,0,1,1], dilations: [4,4], output_padding: [10,0]}
  inputs:
    x: {shape: [8,47,1,4], formula: {seed: 4, low: 164, high: 170}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x22 {shape: [], data: "167"}
    w: {shape: [47,77,1,1], dtype: int8, formula: *f13}
    w_scale: {shape: [77], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [77], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382EBF56"}
    y_zero_point: {shape: [], data: "166"}
  out: *o1
  expect: {shape: [8,77,9,3], digest: "15e3ace139217c9bcbb7a7460b44ba03996065659a2c325c83121a397d27677d"}
- id: qlinear_conv_transpose/layers/n16-g2-c32to2-in7x1-k5x8-p1x2to2x2-bias-u8s8s8-z98.0.0
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,2,2,2], groups: 2}
  inputs:
    x: {shape: [16,32,7,1], formula: *f57}
    x_scale: *x1
    x_zero_point: &x23 {shape: [], data: "98"}
    w: {shape: [32,1,5,8], dtype: int8, formula: *f37}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D4FAA41"}
    y_zero_point: *w2
    b: {shape: [2], dtype: int32, formula: {seed: 4, low: -21160, high: 21160}}
  expect: {shape: [16,2,8,4], digest: "15c790a289cb32b76228eda66278312303f1fce3ea068611813ba9107f62b4a7", ties: 437 5}
- id: qlinear_conv_transpose/layers/c1to71-in1x15-k7x7-s2x2-p3x3-bias-u8s8u8-z0.0.117-per-channel-w-channels-last-y-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: &a14 {strides: [2,2], pads: [3,3,3,3]}
  inputs:
    x: {shape: [1,1,1,15], formula: &f85 {seed: 2, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,71,7,7], dtype: int8, formula: *f22, view: channels-last}
    w_scale: {shape: [71], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [71], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3866E386"}
    y_zero_point: {shape: [], data: "117"}
    b: {shape: [71], dtype: int32, formula: {seed: 6, low: -9, high: 9}}
  out: *o2
  expect: {shape: [1,71,1,29], digest: "78d77bbbc19a8b8478e54e990fbacf1f287ce4fe3ea6369a61027e9f5419a8a5"}
- id: qlinear_conv_transpose/layers/c3to32-in4x4-k5x5-p2x2-s8s8s8-zm128.m3.0-w-channel-slice-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: &a15 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,3,4,4], formula: *f9, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,32,5,5], formula: *f73, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "3D8D129C"}
    y_zero_point: *x3
  out: *o3
  expect: {shape: [1,32,4,4], digest: ed73ecd6398e8af3166d0a2a9d50180828647e46fa4b77125fce6ca59e567dd1, ties: 236 4 461 -70}
- id: qlinear_conv_transpose/layers/c4to1-in64x13-k5x5-bias-s8s8s8-z1.0.m128-per-channel-x-transposed-y-channels-last
  clauses: *c5
  dtypes: [int8]
  inputs:
    x: {shape: [1,4,64,13], formula: *f36, view: transposed}
    x_scale: *x1
    x_zero_point: &x24 {shape: [], data: "1"}
    w: {shape: [4,1,5,5], formula: *f37}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D458BE2"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: 46210, high: 92420}}
  out: *o3
  expect: {shape: [1,1,68,17], digest: "2d9c9f0b211064f8f68f18ef18b1b7194e0c8658dc660a444bd5e95d18f902ca", ties: 268 0 420 -112 430 -61 580 60 651 -43 680 -24 744 18 1135 -13}
- id: qlinear_conv_transpose/layers/n3-c1to16-in12x12-k3x3-p1x1-bias-u8s8u8-z0.0.0-per-channel-x-transposed-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [3,1,12,12], formula: &f86 {seed: 0, low: 0, high: 3}, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,16,3,3], dtype: int8, formula: *f44}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38800DFE"}
    y_zero_point: *x3
    b: {shape: [16], dtype: int32, formula: {seed: 4, low: 26, high: 52}}
  expect: {shape: [3,16,12,12], digest: "68d2e2c447fe2cc59d38c36645bd2f658290670813c17fa43e25aa526df1b912"}
- id: qlinear_conv_transpose/layers/n9-c32to140-in3-k1-s2-s8s8s8-zm128.0.38-y-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a16 {strides: [2]}
  inputs:
    x: {shape: [9,32,3], formula: *f35}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,140,1], formula: *f33}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "38943B05"}
    y_zero_point: *y26
  out: *o6
  expect: {shape: [9,140,5], digest: afa9d2a0c1b5bef3461a08892eab9791514131f7cda8469e36a282f1d959b0fe}
- id: qlinear_conv_transpose/layers/n8-c4to64-in1x8-k2x2-s4x1-p1x4-op1x0-bias-s8s8u8-z0.5.0-per-channel-zeros-tiny
  clauses: *c6
  dtypes: [int8]
  attrs: {strides: [4,1], pads: [1,4,1,4], output_padding: [1,0]}
  inputs:
    x: {shape: [8,4,1,8], formula: *f21}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,64,2,2], formula: {seed: 3, low: 2, high: 8}}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], formula: {seed: 4, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "38CDFD24"}
    y_zero_point: &y33 {shape: [], dtype: uint8, data: "0"}
    b: {shape: [64], dtype: int32, formula: *f70}
  expect: {shape: [8,64,1,1], digest: ef8f21141d033a131f0257e83c23253370eddc1bdc8beda8c194f2055375f047}
- id: qlinear_conv_transpose/layers/g2-c2to2-in3x14x14-k1x1x5-p0x0x2-u8s8u8-z0.0.131-per-channel-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,0,2,0,0,2], groups: 2}
  inputs:
    x: {shape: [1,2,3,14,14], formula: {seed: 4, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,1,1,5], dtype: int8, formula: *f13}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: &y34 {shape: [], dtype: float32, bits: "37B91566"}
    y_zero_point: {shape: [], data: "131"}
  expect: {shape: [1,2,3,14,14], digest: fdd8b7f91d09a093f7812969f4ecce2c9022209e181ab885ae83575dc34a3a55}
- id: qlinear_conv_transpose/layers/c21to32-in1x32-k3x3-d2x2-p4x12to0x0-op1x0-s8s8s8-zm128.0.0-w-transposed
  clauses: *c7
  dtypes: [int8]
  attrs: {pads: [4,12,0,0], dilations: [2,2], output_padding: [1,0]}
  inputs:
    x: {shape: [1,21,1,32], formula: *f9}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [21,32,3,3], formula: *f10, view: transposed}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3DA60F37"}
    y_zero_point: *x3
  expect: {shape: [1,32,2,24], digest: "6b921c91ac31be21e3f09f54b4a7d5770a1c19f2e5593206d85351ec865dc261", ties: 353 77}
- id: qlinear_conv_transpose/layers/n3-g9-c9to27-in33x4-k1x1-u8s8u8-z163.0.142-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: &a17 {groups: 9}
  inputs:
    x: {shape: [3,9,33,4], formula: {seed: 2, low: 160, high: 166}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x25 {shape: [], data: "163"}
    w: {shape: [9,3,1,1], dtype: int8, formula: *f22, view: channels-last}
    w_scale: {shape: [27], dtype: float32, patterns: &p13 {first: "3B87958B", step: "100000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [27], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3826FB43"}
    y_zero_point: *x18
  out: *o3
  expect: {shape: [3,27,33,4], digest: "9fcfc027852cc6b5a2ada9d6bfad112a186c5a2dc9ed88866c5aafcd2794eb16"}
- id: qlinear_conv_transpose/layers/c76to4-in4x37-k3x3-s2x2-d3x3-p2x2to3x3-op1x1-s8u8u8-z0.133.128-per-channel-zeros
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,3,3], dilations: [3,3], output_padding: [1,1]}
  inputs:
    x: {shape: [1,76,4,37], formula: *f3}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [76,4,3,3], dtype: uint8, formula: {seed: 2, low: 11, high: 255}}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: uint8, formula: &f87 {seed: 3, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3E8B19F0"}
    y_zero_point: *y20
  out: *o1
  expect: {shape: [1,4,9,75], digest: dcbbb35ac6a71a9d44fd8f0957bd9a357874502bccb8793d533dd4290e0139b8, ties: 2646 196}
- id: qlinear_conv_transpose/layers/n16-c16to3-in1x20-k3x3-s2x2-p1x1-s8s8s8-zm128.0.1-per-channel-w-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: &a18 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [16,16,1,20], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,3,3,3], formula: *f2, view: transposed}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D81F1F4"}
    y_zero_point: *x24
  expect: {shape: [16,3,1,39], digest: "33addd90fb7c864255007f7b8b88b88d94df86c44613979ed7127774ff3f502e", ties: 406 21}
- id: qlinear_conv_transpose/layers/n17-g16-c16to48-in4-k3-d2-p5to2-bias-s8s8s8-z0.0.m128-per-channel-x-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {pads: [5,2], dilations: [2], groups: 16}
  inputs:
    x: {shape: [17,16,4], formula: *f33, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,3,3], formula: *f18}
    w_scale: {shape: [48], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [48], patterns: *p2}
    y_scale: *y23
    y_zero_point: *x2
    b: {shape: [48], dtype: int32, formula: {seed: 11, low: 12, high: 24}}
  expect: {shape: [17,48,1], digest: bad8a730a92f1c2a72375eb3747f7d25d20049725059fe07a28a616eb0f5bf3e}
- id: qlinear_conv_transpose/layers/c64to23-in47-k2-d2-p4to2-op1-bias-u8u8u8-z128.133.140-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c8
  dtypes: [uint8]
  attrs: {pads: [4,2], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [1,64,47], formula: *f52, view: channels-last}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [64,23,2], formula: {seed: 3, low: 11, high: 255}, view: channels-last}
    w_scale: {shape: [23], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [23], formula: &f88 {seed: 4, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3E9713B3"}
    y_zero_point: *y32
    b: {shape: [23], dtype: int32, formula: {seed: 6, low: -56362, high: 56362}}
  out: *o2
  expect: {shape: [1,23,44], digest: d390d048f6686134e1edcd14cafff697b180daae727f480b2845f2b3945670b8}
- id: qlinear_conv_transpose/layers/g33-c33to33-in1x32-k1x8-s3x3-p0x2to0x3-op1x0-bias-u8s8u8-z93.0.115-per-channel-w-channels-last-x-stepped-tiny
  clauses: *c8
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,2,0,3], groups: 33, output_padding: [1,0]}
  inputs:
    x: {shape: [1,33,1,32], formula: {seed: 3, low: 90, high: 96}, view: stepped}
    x_scale: *x1
    x_zero_point: &x26 {shape: [], data: "93"}
    w: {shape: [33,1,1,8], dtype: int8, formula: *f79, view: channels-last}
    w_scale: {shape: [33], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [33], dtype: int8, patterns: *p2}
    y_scale: *y18
    y_zero_point: *x16
    b: {shape: [33], dtype: int32, formula: {seed: 7, low: -5, high: 5}}
  out: *o1
  expect: {shape: [1,33,2,96], digest: bef5541d65e512ebb44af8e71e760d5d7b82f52d1e8ce4f43210674512c9223f}
- id: qlinear_conv_transpose/layers/c77to64-in5x1-k1x1-s2x2-op0x1-bias-s8s8s8-z0.0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c8
  dtypes: [int8]
  attrs: &a19 {strides: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [1,77,5,1], formula: *f53, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [77,64,1,1], formula: *f66, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D2B4403"}
    y_zero_point: *x3
    b: {shape: [64], dtype: int32, formula: {seed: 11, low: -12260, high: 12260}}
  out: *o2
  expect: {shape: [1,64,9,2], digest: d02110bdaf2fa06fd43b69b0162592e6db53aedd9c7d3894a0798d8ef001169b, ties: 181 24 182 24 183 24 185 24 186 24 187 24 189 24 190 24 191 24 193 24 194 24 195 24 197 24 451 21 452 21 453 21 455 21 456 21 457 21 459 21 460 21 461 21 463 21 464 21 465 21 467 21}
- id: qlinear_conv_transpose/layers/n17-c1to64-in1x1-k8x3-s4x4-p3x1to4x1-s8s8s8-z0.0.m36-per-channel-y-padded-rows
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [3,1,4,1]}
  inputs:
    x: {shape: [17,1,1,1], formula: *f36}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,64,8,3], formula: *f37}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3C99889F"}
    y_zero_point: *x8
  out: *o8
  expect: {shape: [17,64,1,1], digest: "066584954ded649f6fb03dfa388d32024ef258b8573d3699e3198ed6f1090156", ties: 15 -34 155 -57 213 -36 484 -73 505 -94 506 -96 629 -18 756 -53 784 -28 948 -74}
- id: qlinear_conv_transpose/layers/n17-c71to31-in1x1-k4x1-s2x2-p1x0to2x0-op1x1-bias-u8u8u8-z0.121.106-per-channel-zeros-w-stepped-x-channels-last-y-channels-last
  clauses: *c8
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,0,2,0], output_padding: [1,1]}
  inputs:
    x: {shape: [17,71,1,1], formula: *f29, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [71,31,4,1], formula: *f78, view: stepped}
    w_scale: {shape: [31], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [31], formula: &f89 {seed: 9, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3EEEDF97"}
    y_zero_point: *y16
    b: {shape: [31], dtype: int32, formula: {seed: 11, low: -66546, high: 66546}}
  out: *o2
  expect: {shape: [17,31,2,2], digest: "8e9260bde7b43176862cb06e06183673fec40c45193912278a88080857244e29"}
- id: qlinear_conv_transpose/layers/g2-c2to256-in1x1-k3x3-s4x2-d4x4-p4x4-u8u8u8-z169.130.102-per-channel-zeros-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,2], pads: [4,4,4,4], dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [1,2,1,1], formula: *f19, view: channels-last}
    x_scale: *x1
    x_zero_point: *x20
    w: {shape: [2,128,3,3], formula: &f90 {seed: 4, low: 5, high: 255}}
    w_scale: {shape: [256], dtype: float32, patterns: {first: "3B87958B", step: "1BACF", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [256], formula: *f16}
    y_scale: {shape: [], dtype: float32, bits: "3D13CA1E"}
    y_zero_point: *x19
  out: *o1
  expect: {shape: [1,256,1,1], digest: "2e6e5d978ab876aa62c37c0edaacc03866b7f096f672ec014ed480cd92c183f6", ties: 67 34}
- id: qlinear_conv_transpose/layers/n8-g33-c33to33-in7x1-k3x3-d2x6-p2x6-op1x3-bias-s8s8s8-zm128.0.m128-w-channels-last-x-padded-rows-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: {pads: [2,6,2,6], dilations: [2,6], groups: 33, output_padding: [1,3]}
  inputs:
    x: {shape: [8,33,7,1], formula: *f17, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,3,3], formula: *f18, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y8
    y_zero_point: *x2
    b: {shape: [33], dtype: int32, formula: &f91 {seed: 11, low: 4, high: 8}}
  expect: {shape: [8,33,8,4], digest: "47553b45df3367214473e28e7cd580f6a763aed77c1025a4501a6f4afbff67b2"}
- id: qlinear_conv_transpose/layers/n2-c143to2-in1x4x4-k1x1x1-s4x4x4-u8s8u8-z168.0.89-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [2,143,1,4,4], formula: *f23, view: channels-last}
    x_scale: *x1
    x_zero_point: &x27 {shape: [], data: "168"}
    w: {shape: [143,2,1,1,1], dtype: int8, formula: *f12, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D364F47"}
    y_zero_point: &y35 {shape: [], data: "89"}
  expect: {shape: [2,2,1,13,13], digest: "14d8a53b2a2bda5825ee9646a5e033b912a654320e07f7b79855d2f9d14b099a"}
- id: qlinear_conv_transpose/layers/g16-c16to16-in4x64-k1x4-s2x2-p0x2to0x1-op1x1-u8u8u8-z128.133.128-y-channels-last-tiny
  clauses: *c7
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,2,0,1], groups: 16, output_padding: [1,1]}
  inputs:
    x: {shape: [1,16,4,64], formula: *f60}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [16,1,1,4], formula: &f92 {seed: 2, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *y21
    y_scale: *y8
    y_zero_point: *y15
  out: *o2
  expect: {shape: [1,16,8,128], digest: "31c894b85bfdcadb045fbe1c48c602e17a9d77517db4415be96df082b05deca5"}
- id: qlinear_conv_transpose/layers/c3to44-in143-k1-s2-u8u8u8-z92.121.128-per-channel-zeros-w-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a16
  inputs:
    x: {shape: [1,3,143], formula: {seed: 6, low: 89, high: 95}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "92"}
    w: {shape: [3,44,1], formula: {seed: 7, low: 118, high: 124}, view: channels-last}
    w_scale: {shape: [44], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [44], formula: {seed: 8, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "382F03B1"}
    y_zero_point: *y15
  expect: {shape: [1,44,285], digest: "1a6a52a3c6dcd55190ed0972234c0ae204ed7f78740e30ebb82e1372109574ae"}
- id: qlinear_conv_transpose/layers/c45to4-in140-k5-d2-p4-op1-u8s8u8-z119.0.143-y-channel-slice
  clauses: *c7
  dtypes: [uint8]
  attrs: {pads: [4,4], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [1,45,140], formula: *f29}
    x_scale: *x1
    x_zero_point: &x28 {shape: [], data: "119"}
    w: {shape: [45,4,5], dtype: int8, formula: *f66}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DB66834"}
    y_zero_point: &y36 {shape: [], data: "143"}
  out: *o6
  expect: {shape: [1,4,141], digest: ca906080e0dadf25c1f5d1a8b21f1c8f1d4a59f16950818b3ede80a7aa1b59cc, ties: 38 127}
- id: qlinear_conv_transpose/layers/n16-c1to1-in14x37-k1x1-d3x4-p3x4-bias-u8s8s8-z124.m7.m25-per-channel-zeros-y-stepped-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {pads: [3,4,3,4], dilations: [3,4]}
  inputs:
    x: {shape: [16,1,14,37], formula: {seed: 1, low: 121, high: 127}}
    x_scale: *x1
    x_zero_point: *y22
    w: {shape: [1,1,1,1], dtype: int8, formula: {seed: 2, low: -10, high: -4}}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, formula: &f93 {seed: 3, low: -11, high: -3}}
    y_scale: *y8
    y_zero_point: {shape: [], dtype: int8, data: "-25"}
    b: {shape: [1], dtype: int32, formula: &f94 {seed: 5, low: -2, high: 2}}
  out: *o4
  expect: {shape: [16,1,8,29], digest: a7bd6b46e4e9a7ab42b2b7c523b24a7788e5bf11e872e26582418250728e145e}
- id: qlinear_conv_transpose/layers/n3-g144-c144to144-in1x3-k3x3-s3x3-p1x4-op1x1-u8s8u8-z0.0.128-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,4,1,4], groups: 144, output_padding: [1,1]}
  inputs:
    x: {shape: [3,144,1,3], formula: *f86}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,3], dtype: int8, formula: *f44}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y8
    y_zero_point: *y15
  expect: {shape: [3,144,2,2], digest: "34d39541a9225209182403a6c00b4fa84886aa933ce08aff6423e9d7d83a796b"}
- id: qlinear_conv_transpose/layers/c47to21-in5x32-k1x5-d2x2-p3x2to0x0-bias-s8s8s8-zm128.0.0-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [int8]
  attrs: {pads: [3,2,0,0], dilations: [2,2]}
  inputs:
    x: {shape: [1,47,5,32], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [47,21,1,5], formula: *f10, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3E34C628"}
    y_zero_point: *x3
    b: {shape: [21], dtype: int32, formula: {seed: 6, low: -75906, high: 75906}}
  out: *o1
  expect: {shape: [1,21,2,38], digest: a356509f355ca2bf62e62679b03f0f25abdd2a5b20a754c52ec266b2f06867a9, ties: 232 86 1422 25}
- id: qlinear_conv_transpose/layers/n3-g2-c128to8-in1x13-k7x1-d2x2-p0x1to2x8-s8s8s8-zm128.m3.0-per-channel-zeros-w-channels-last-y-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [0,1,2,8], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,128,1,13], formula: *f11}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,4,7,1], formula: &f95 {seed: 5, low: -63, high: 57}, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [8], formula: {seed: 6, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "3E1183F1"}
    y_zero_point: *x3
  out: *o7
  expect: {shape: [3,8,11,4], digest: "8a0d11ecf678cdfd3730e16d87c30ed7c99490dd696ea2acf5cdf3afa4727e22", ties: 175 21}
- id: qlinear_conv_transpose/layers/g134-c134to134-in32-k1-bias-s8s8s8-zm128.0.m128-y-stepped-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {groups: 134}
  inputs:
    x: {shape: [1,134,32], formula: *f71}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [134,1,1], formula: *f72}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y8
    y_zero_point: *x2
    b: {shape: [134], dtype: int32, formula: {seed: 9, low: 6, high: 12}}
  out: *o4
  expect: {shape: [1,134,32], digest: "2def4f5dbda706e6d8083e91f1eefc17b1829299471a4634294ad7a1dbb0d06a"}
- id: qlinear_conv_transpose/layers/c192to32-in4x4-k1x1-s2x2-op1x1-u8u8u8-z0.130.101-per-channel-y-padded-rows
  clauses: *c7
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,192,4,4], formula: *f52}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [192,32,1,1], formula: &f96 {seed: 3, low: 5, high: 255}}
    w_scale: {shape: [32], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [32], patterns: &p14 {first: "82", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3F110C2E"}
    y_zero_point: {shape: [], data: "101"}
  out: &o9 {view: padded-rows, fill: finite}
  expect: {shape: [1,32,8,8], digest: "0982561e63da769f60fc6bb1a4a0df284a91b89c473a71be07e5f80e67d2f62b", ties: 1716 14}
- id: qlinear_conv_transpose/layers/c3to32-in25x25-k1x1-bias-s8u8s8-zm128.125.15-per-channel-zeros-y-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  inputs:
    x: {shape: [1,3,25,25], formula: *f50}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,32,1,1], dtype: uint8, formula: &f97 {seed: 3, low: 122, high: 128}}
    w_scale: {shape: [32], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [32], dtype: uint8, formula: &f98 {seed: 4, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "38C0F96B"}
    y_zero_point: *y4
    b: {shape: [32], dtype: int32, formula: {seed: 6, low: -13, high: 13}}
  out: *o3
  expect: {shape: [1,32,25,25], digest: "4611bdb08f86dfe20c1fc884d59d0f6eb8c3314c582ff80b301fd20c176ea91f"}
- id: qlinear_conv_transpose/layers/g2-c64to64-in1x32-k1x4-s4x1-p0x1-bias-u8u8u8-z128.133.0-w-transposed-x-transposed
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [4,1], pads: [0,1,0,1], groups: 2}
  inputs:
    x: {shape: [1,64,1,32], formula: *f54, view: transposed}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [64,32,1,4], formula: &f99 {seed: 7, low: 11, high: 255}, view: transposed}
    w_scale: *w1
    w_zero_point: *y21
    y_scale: {shape: [], dtype: float32, bits: "3E053076"}
    y_zero_point: *x3
    b: {shape: [64], dtype: int32, formula: {seed: 10, low: 113718, high: 227436}}
  expect: {shape: [1,64,1,33], digest: e384598df92268491f12b09f34cefda3e4b2ad9271dad8cf737db1a43841e120, ties: 827 136 1064 198 1360 129}
- id: qlinear_conv_transpose/layers/n16-c32to29-in1x1-k3x3-p1x1-u8s8s8-z128.0.m4-x-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [16,32,1,1], formula: *f19, view: channels-last}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [32,29,3,3], dtype: int8, formula: *f8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3CFE2882"}
    y_zero_point: {shape: [], dtype: int8, data: "-4"}
  out: *o8
  expect: {shape: [16,29,1,1], digest: "7647d05b310edeecaf6b7e6529f37e7f1100a267885d88a7db6894f80c426b3c", ties: 154 124 246 -4 248 -23}
- id: qlinear_conv_transpose/layers/n3-c64to3-in1x29-k3x3-s3x3-p1x0to0x0-s8s8s8-z10.0.0-per-channel-x-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,0,0,0]}
  inputs:
    x: {shape: [3,64,1,29], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: &x29 {shape: [], data: "10"}
    w: {shape: [64,3,3,3], formula: *f6}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D94EA04"}
    y_zero_point: *x3
  expect: {shape: [3,3,2,87], digest: "928d12cf01031b4200a9b670e174cf8bde130aa1aae057219475d7f911e49e70", ties: 160 47 297 114 1101 27 1107 6 1377 -55 1407 2}
- id: qlinear_conv_transpose/layers/n3-c64to4-in16x1-k4x4-s4x4-op1x0-bias-s8s8s8-z0.0.m128-w-channels-last
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [4,4], output_padding: [1,0]}
  inputs:
    x: {shape: [3,64,16,1], formula: *f9}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,4,4,4], formula: *f10, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D4D539F"}
    y_zero_point: *x2
    b: {shape: [4], dtype: int32, formula: {seed: 6, low: 42330, high: 84660}}
  expect: {shape: [3,4,65,4], digest: "719468777cc498fa2fa2222a5f49f775cffc60c77cac45a41b18d5226c4810c9", ties: 407 -58 456 -27 1183 71 1735 64 2534 -7 2613 121 2648 -10}
- id: qlinear_conv_transpose/layers/n16-c1to1-in1x48-k7x7-s5x2-d2x2-p4x6to4x5-u8u8u8-z0.133.110-per-channel-zeros-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [5,2], pads: [4,6,4,5], dilations: [2,2]}
  inputs:
    x: {shape: [16,1,1,48], formula: *f28}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,7,7], formula: *f92}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f87}
    y_scale: {shape: [], dtype: float32, bits: "37A51EE7"}
    y_zero_point: *y30
  expect: {shape: [16,1,5,96], digest: bf234a8e8d83ae5bff873272b8cd74525afd5d43b3716eb4a9b3ef65acf3f153}
- id: qlinear_conv_transpose/layers/g144-c144to144-in1x4-k1x9-s2x2-d6x6-p0x4-s8s8s8-zm128.m3.14-per-channel-zeros-w-channels-last-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,4,0,4], dilations: [6,6], groups: 144}
  inputs:
    x: {shape: [1,144,1,4], formula: *f17, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [144,1,1,9], formula: *f48, view: channels-last}
    w_scale: {shape: [144], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [144], formula: *f49}
    y_scale: &y37 {shape: [], dtype: float32, bits: "3830DC47"}
    y_zero_point: &y38 {shape: [], data: "14"}
  out: *o1
  expect: {shape: [1,144,1,47], digest: dbcb37a29f4e2ed5b552aac11971b59f0babf9373f585555deb0d41a2eb4f366}
- id: qlinear_conv_transpose/layers/c29to1-in131x1-k5x5-p2x2-bias-u8u8u8-z164.130.128-w-transposed-y-channels-last
  clauses: *c5
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [1,29,131,1], formula: *f54}
    x_scale: *x1
    x_zero_point: *x14
    w: {shape: [29,1,5,5], formula: &f100 {seed: 7, low: 5, high: 255}, view: transposed}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E388D25"}
    y_zero_point: *y15
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: -62852, high: 62852}}
  out: *o2
  expect: {shape: [1,1,131,1], digest: e285ef455c8ff9e9dd4c560525691c26037a632832973991a5dc1095f8084390}
- id: qlinear_conv_transpose/layers/c1to1-in2x25x71-k1x1x1-s3x3x3-p0x3x3to4x4x4-op1x0x1-bias-s8s8s8-zm128.0.m128-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [0,3,3,4,4,4], output_padding: [1,0,1]}
  inputs:
    x: {shape: [1,1,2,25,71], formula: *f35, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,1,1,1], formula: *f33, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y8
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: 4, high: 8}}
  out: *o2
  expect: {shape: [1,1,1,66,205], digest: "7687a270e1cdeeece85d79145719a4038f55f07379fe29f8a20f355a9543516b"}
- id: qlinear_conv_transpose/layers/c1to96-in36-k3-s3-op1-bias-s8u8s8-zm128.130.m128-y-channel-slice-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,1,36], formula: *f35}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,96,3], dtype: uint8, formula: &f101 {seed: 7, low: 127, high: 133}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y8
    y_zero_point: *x2
    b: {shape: [96], dtype: int32, formula: *f84}
  out: *o6
  expect: {shape: [1,96,109], digest: "37dcd63c2c28f161457b36799d61a64821e57aa53adf6613e28fb46f30638794"}
- id: qlinear_conv_transpose/layers/n3-g2-c2to2-in1x9x64-k1x1x1-s2x2x2-s8s8s8-zm19.m7.0-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], groups: 2}
  inputs:
    x: {shape: [3,2,1,9,64], formula: {seed: 4, low: -22, high: -16}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-19"}
    w: {shape: [2,1,1,1,1], formula: *f80}
    w_scale: *w1
    w_zero_point: &w12 {shape: [], data: "-7"}
    y_scale: *y8
    y_zero_point: *x3
  expect: {shape: [3,2,1,17,127], digest: ebcfb3af7df86f1cf8834627c54156bc6900241f9071c0179e7459505ccf055f}
- id: qlinear_conv_transpose/layers/n8-c3to4-in7x29-k3x3-u8s8u8-z128.5.160-w-channel-slice-x-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [8,3,7,29], formula: *f60, view: stepped}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [3,4,3,3], dtype: int8, formula: &f102 {seed: 2, low: 2, high: 8}, view: channel-slice}
    w_scale: *w1
    w_zero_point: &w13 {shape: [], dtype: int8, data: "5"}
    y_scale: {shape: [], dtype: float32, bits: "38408C27"}
    y_zero_point: *y31
  expect: {shape: [8,4,9,31], digest: "3339d8f8c2e15901c0a6a10e9f0cae6499094e3ba16d2c3dbeaf291ab25fff5f"}
- id: qlinear_conv_transpose/layers/n16-c68to1-in1x1-k7x7-s2x2-d2x2-s8s8s8-zm128.0.0-x-stepped-y-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [2,2]}
  inputs:
    x: {shape: [16,68,1,1], formula: *f9, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [68,1,7,7], formula: *f10}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D94556A"}
    y_zero_point: *x3
  out: *o7
  expect: {shape: [16,1,13,13], digest: "96544bdcc8f8d786dc6eed17c647936da0415a3066f386398ab5a9002a913df5", ties: 273 -14 1937 -15}
- id: qlinear_conv_transpose/layers/n8-g48-c48to48-in1x1-k5x5-p2x2-bias-s8s8u8-z0.0.161-w-channel-slice-x-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [8,48,1,1], formula: *f72, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,5,5], formula: *f33, view: channel-slice}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3753F5D3"}
    y_zero_point: {shape: [], dtype: uint8, data: "161"}
    b: {shape: [48], dtype: int32, formula: {seed: 10, low: -4, high: 4}}
  expect: {shape: [8,48,1,1], digest: "9f77b23b429b90990b8b92e57404bbab4f41ebc34fcbb15d3fc1b25cc2253a99"}
- id: qlinear_conv_transpose/layers/g2-c2to8-in5x160-k4x1-s2x1-p8x2to2x2-s8s8s8-z0.0.0-w-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [8,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,5,160], formula: *f44}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,4,4,1], formula: *f21, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y8
    y_zero_point: *x3
  expect: {shape: [1,8,2,156], digest: "4e44216044fcf22e12d67bac6f2bbecdd2fd34aed6476c5398d1e636656f4de4"}
- id: qlinear_conv_transpose/layers/c61to3-in144-k3-s2-p1-u8s8u8-z0.0.128-per-channel-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2], pads: [1,1]}
  inputs:
    x: {shape: [1,61,144], formula: &f103 {seed: 1, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [61,3,3], dtype: int8, formula: *f4}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E48FA06"}
    y_zero_point: *y15
  out: *o2
  expect: {shape: [1,3,287], digest: "09d9af100cf5b26db4d8b237becfd0ec69ed7867b98d47b8148badcd189a0cc6"}
- id: qlinear_conv_transpose/layers/c32to1-in20x32-k1x9-s4x2-d2x2-op2x0-bias-s8u8s8-zm128.130.m128
  clauses: *c6
  dtypes: [int8]
  attrs: {strides: [4,2], dilations: [2,2], output_padding: [2,0]}
  inputs:
    x: {shape: [1,32,20,32], formula: *f5}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,1,1,9], dtype: uint8, formula: *f100}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3DD756B6"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: 155694, high: 311388}}
  expect: {shape: [1,1,79,79], digest: "57d8f1637c67b0e81f0ff993e94109e40d9ee8d6b7751426b6ca682751eaadfb"}
- id: qlinear_conv_transpose/layers/n16-c80to1-in1x1x1-k3x3x3-s3x3x3-bias-s8u8s8-zm128.130.m128-per-channel-zeros-y-channels-last
  clauses: *c5
  dtypes: [int8]
  attrs: *a6
  inputs:
    x: {shape: [16,80,1,1,1], formula: *f36}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [80,1,3,3,3], dtype: uint8, formula: &f104 {seed: 1, low: 5, high: 255}}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: uint8, formula: *f63}
    y_scale: {shape: [], dtype: float32, bits: "3E55111E"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: 198452, high: 396904}}
  out: *o3
  expect: {shape: [16,1,3,3,3], digest: cce537810c39e489ef7afc33de455d3976ba04259f8638955022bc08b70f8253}
- id: qlinear_conv_transpose/layers/g48-c48to48-in2x28-k1x1-s2x2-bias-u8u8u8-z0.130.0-x-stepped-y-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,2,28], formula: {seed: 7, low: 0, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,1,1], formula: *f45}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: *y8
    y_zero_point: *x3
    b: {shape: [48], dtype: int32, formula: *f91}
  out: *o3
  expect: {shape: [1,48,3,55], digest: "3cc5bc70701479cab80ae93a8f9db13b2e3a74ceb4e7477d12869cfbe03e7373"}
- id: qlinear_conv_transpose/layers/c32to1-in1x15x13-k4x3x4-s2x2x2-d1x2x1-s8s8u8-z0.0.106-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], dilations: [1,2,1]}
  inputs:
    x: {shape: [1,32,1,15,13], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,1,4,3,4], formula: *f6}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D9D85D8"}
    y_zero_point: {shape: [], dtype: uint8, data: "106"}
  expect: {shape: [1,1,4,33,28], digest: a38f342bc9936ccfce61620cbb561b85c8a183fd33da556941c23d5fcaf3d2cb, ties: 1434 144 1659 175 2641 116 3638 104}
- id: qlinear_conv_transpose/layers/n17-g9-c9to9-in4x4-k3x3-s2x2-p1x1-op1x1-bias-u8u8u8-z0.133.128-per-channel-zeros-tiny
  clauses: *c6
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 9, output_padding: [1,1]}
  inputs:
    x: {shape: [17,9,4,4], formula: *f28}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [9,1,3,3], formula: *f92}
    w_scale: {shape: [9], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [9], formula: *f87}
    y_scale: {shape: [], dtype: float32, bits: "38AE6004"}
    y_zero_point: *y15
    b: {shape: [9], dtype: int32, formula: {seed: 5, low: -13, high: 13}}
  expect: {shape: [17,9,8,8], digest: bdc60570b94160df798d4cecb91cd618351ba1aed7a789add4dbc0bc21fb9f88}
- id: qlinear_conv_transpose/layers/c3to32-in7x1-k10x3-s10x3-u8s8u8-z161.0.128-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [10,3]}
  inputs:
    x: {shape: [1,3,7,1], formula: *f52, view: channels-last}
    x_scale: *x1
    x_zero_point: &x30 {shape: [], data: "161"}
    w: {shape: [3,32,10,3], dtype: int8, formula: *f10}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D3B932D"}
    y_zero_point: *y15
  expect: {shape: [1,32,70,3], digest: "56cb595fcc1058f51a067e739c1880e0d8ee488c3d8ac4c8433336612075a4bc", ties: 314 120 444 128 635 142 866 121 1067 124 1280 127 1790 138 2419 144 2581 142 2676 118 2784 124 3413 120 3788 124 4059 149 4124 134 4329 136 4444 136 4528 121 5378 132 5499 131 6134 123 6329 137}
- id: qlinear_conv_transpose/layers/n16-c4to47-in1x1-k5x5-p2x2-s8s8s8-zm128.0.m17-x-offset
  clauses: *c3
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [16,4,1,1], formula: *f7, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,47,5,5], formula: *f8}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3CAD1BBD"}
    y_zero_point: *y27
  expect: {shape: [16,47,1,1], digest: c3c6c6f9aaf61a15d97bf8693860495b8e78ddeb1bca3d1f4b2a72bccf2a65b9, ties: 28 -70 32 21 39 -107 184 -41 261 19 405 -54 505 -13 745 25}
- id: qlinear_conv_transpose/layers/n3-c1to1-in32x48-k2x2-s2x2-op1x0-bias-s8s8s8-zm128.0.m128-per-channel-tiny
  clauses: *c6
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [3,1,32,48], formula: *f43}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,2,2], formula: *f44}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: *y8
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: 4, high: 8}}
  expect: {shape: [3,1,65,96], digest: c00cde20bfa625e8ac957a35835f90f91f71701a9608aebd04f7aaa55a3aac6c}
- id: qlinear_conv_transpose/layers/n3-g2-c2to2-in4x160-k3x3-p4x6to0x0-bias-u8s8u8-z116.0.0-x-channels-last-y-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {pads: [4,6,0,0], groups: 2}
  inputs:
    x: {shape: [3,2,4,160], formula: {seed: 3, low: 113, high: 119}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "116"}
    w: {shape: [2,1,3,3], dtype: int8, formula: *f79}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37ADD2AD"}
    y_zero_point: *x3
    b: {shape: [2], dtype: int32, formula: {seed: 7, low: 20, high: 40}}
  out: *o3
  expect: {shape: [3,2,2,156], digest: "738c70aa36e8b5d5b8d9e600a86d812c6aac2b039d17835475b00cdbb271cbba"}
- id: qlinear_conv_transpose/layers/c45to47-in32-k5-u8s8u8-z128.0.133-per-channel-w-channel-slice-x-stepped
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [1,45,32], formula: *f54, view: stepped}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [45,47,5], dtype: int8, formula: *f6, view: channel-slice}
    w_scale: {shape: [47], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [47], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E379B33"}
    y_zero_point: *y21
  expect: {shape: [1,47,36], digest: dd6e27ec0951bd217ccd8c8c2b093e0832cc2fe8cdc21b133d1cc2e066057002, ties: 580 169 1121 129 1571 232}
- id: qlinear_conv_transpose/layers/n8-c45to1-in1x32-k1x7-s1x7-bias-s8s8s8-z0.m3.m128-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [1,7]}
  inputs:
    x: {shape: [8,45,1,32], formula: *f11, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [45,1,1,7], formula: *f95, view: channels-last}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "3D1910FD"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 8, low: 35884, high: 71768}}
  out: *o2
  expect: {shape: [8,1,1,224], digest: e06254b6a8b1423da15fb8073e1e573b0cb4d22b01e8ef329149f5a19d5b959d, ties: 194 42 1000 4 1013 81 1237 32 1255 30 1318 69 1457 66 1578 63 1776 -26}
- id: qlinear_conv_transpose/layers/n3-c64to1-in1x21-k8x3-s8x3-bias-s8s8u8-zm128.0.128-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [8,3]}
  inputs:
    x: {shape: [3,64,1,21], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,8,3], formula: *f8, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DC5335C"}
    y_zero_point: *y20
    b: {shape: [1], dtype: int32, formula: {seed: 7, low: -47807, high: 47807}}
  out: *o3
  expect: {shape: [3,1,8,63], digest: e9f184c772b3520762f6c6120cb63e670b0e9d14958544754030af7ce7b27e20, ties: 33 97 603 46 747 169}
- id: qlinear_conv_transpose/layers/c64to4-in45x3-k3x3-s2x2-d2x2-p4x4to5x2-op1x1-bias-u8s8u8-z128.0.114-per-channel-w-channel-slice-x-channel-slice-y-channel-slice
  clauses: *c8
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,4,5,2], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,64,45,3], formula: *f54, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [64,4,3,3], dtype: int8, formula: *f6, view: channel-slice}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E4442F4"}
    y_zero_point: &y39 {shape: [], data: "114"}
    b: {shape: [4], dtype: int32, formula: {seed: 10, low: -29466, high: 29466}}
  out: *o6
  expect: {shape: [1,4,85,4], digest: "180a0318e9832814846ab8d2dfe33302ecc5830ad11bf17ba8acd4d093085179"}
- id: qlinear_conv_transpose/layers/n3-c3to143-in3x3-k1x1-bias-u8s8s8-z128.0.m24-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  inputs:
    x: {shape: [3,3,3,3], formula: &f105 {seed: 0, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [3,143,1,1], dtype: int8, formula: *f44, view: channels-last}
    w_scale: {shape: [143], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [143], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38392A65"}
    y_zero_point: {shape: [], dtype: int8, data: "-24"}
    b: {shape: [143], dtype: int32, formula: {seed: 4, low: -7, high: 7}}
  out: *o2
  expect: {shape: [3,143,3,3], digest: "11e8662d0a86466771a64f13bc077b77997fbb237f9958093f53b2cc1739c5b0", ties: 787 -11 788 -119 791 -92 2072 -11 2074 16 2076 43 3362 -11}
- id: qlinear_conv_transpose/layers/c96to1-in4x4-k5x5-bias-u8u8u8-z0.125.112-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [uint8]
  inputs:
    x: {shape: [1,96,4,4], formula: *f23, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [96,1,5,5], formula: *f24, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f25}
    y_scale: {shape: [], dtype: float32, bits: "3F116CB8"}
    y_zero_point: *x17
    b: {shape: [1], dtype: int32, formula: {seed: 8, low: -251883, high: 251883}}
  out: *o2
  expect: {shape: [1,1,8,8], digest: "4c445ca3a498e6136b4a614598abe0ca41ee4d198491039cff4e90f21a4b848f"}
- id: qlinear_conv_transpose/layers/c3to4-in6x95-k3x3-s2x2-p1x1-op1x0-bias-s8s8s8-zm128.5.m128-per-channel-zeros-w-channels-last-x-channels-last-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,0]}
  inputs:
    x: {shape: [1,3,6,95], formula: *f71, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,3,3], formula: &f106 {seed: 6, low: 2, high: 8}, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: &f107 {seed: 7, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "385C9A7A"}
    y_zero_point: *x2
    b: {shape: [4], dtype: int32, formula: {seed: 9, low: 28, high: 56}}
  expect: {shape: [1,4,12,189], digest: ee1037c120ce7a05b19713217080ec38f7797723717bd8212ff3395c73fda8a4}
- id: qlinear_conv_transpose/layers/n2-c8to4-in129x4-k1x4-p0x1-bias-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {pads: [0,1,0,1]}
  inputs:
    x: {shape: [2,8,129,4], formula: *f71, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,4,1,4], formula: *f72, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38AA527C"}
    y_zero_point: *x3
    b: {shape: [4], dtype: int32, formula: {seed: 9, low: -19, high: 19}}
  expect: {shape: [2,4,129,5], digest: "24337a11ca727e31853ea1bcbba4a5ba4c36548ce21a8c4f25ddf440be80eac4"}
- id: qlinear_conv_transpose/layers/c16to64-in1x20-k1x5-d2x2-p0x4-op1x1-u8s8u8-z0.0.168-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [uint8]
  attrs: {pads: [0,4,0,4], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,16,1,20], formula: *f103, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,64,1,5], dtype: int8, formula: *f4, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DDEEB80"}
    y_zero_point: *x27
  out: *o2
  expect: {shape: [1,64,2,21], digest: "3b4f32912084c4fc87e6e8455d5fd4ef2c1a6a7dd138c799e386bb79f02d0797", ties: 229 206}
- id: qlinear_conv_transpose/layers/c64to32-in141-k2-d3-bias-s8s8s8-zm128.0.m128-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [3]}
  inputs:
    x: {shape: [1,64,141], formula: *f7}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,32,2], formula: *f8}
    w_scale: {shape: [32], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EB1F7FE"}
    y_zero_point: *x2
    b: {shape: [32], dtype: int32, formula: {seed: 7, low: 111732, high: 223464}}
  out: *o1
  expect: {shape: [1,32,144], digest: "8931de2fc04ccd36fc4153b4495f8559c69ec3b47fc89341520f13071c87c9a2", ties: 305 -84}
- id: qlinear_conv_transpose/layers/c69to47-in31-k3-s2-d3-p3-op2-bias-s8s8s8-z0.0.m128-per-channel-x-channel-slice
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [2], pads: [3,3], dilations: [3], output_padding: [2]}
  inputs:
    x: {shape: [1,69,31], formula: *f53, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [69,47,3], formula: *f66}
    w_scale: {shape: [47], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [47], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E351D23"}
    y_zero_point: *x2
    b: {shape: [47], dtype: int32, formula: {seed: 11, low: 55738, high: 111476}}
  expect: {shape: [1,47,63], digest: a118b06b0c1fd197e6f1a35935fd811044ca36dafa43cab096da284dc4edc2a6, ties: 782 -40 1565 62 1839 -56 1886 -21 2735 -16}
- id: qlinear_conv_transpose/layers/g16-c16to48-in1x143-k1x1-bias-u8s8u8-z0.0.145-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: &a20 {groups: 16}
  inputs:
    x: {shape: [1,16,1,143], formula: *f34}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,3,1,1], dtype: int8, formula: *f79}
    w_scale: {shape: [48], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: *y23
    y_zero_point: &y40 {shape: [], data: "145"}
    b: {shape: [48], dtype: int32, formula: *f81}
  expect: {shape: [1,48,1,143], digest: "6521d842245443cd8752356719a582e44a462978fe35991c1044493f91be0b1b"}
- id: qlinear_conv_transpose/layers/n3-c3to80-in1x1-k1x9-s2x2-p0x4-op1x1-bias-u8u8s8-z157.125.0-y-transposed
  clauses: *c8
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,4,0,4], output_padding: [1,1]}
  inputs:
    x: {shape: [3,3,1,1], formula: *f29}
    x_scale: *x1
    x_zero_point: {shape: [], data: "157"}
    w: {shape: [3,80,1,9], formula: *f58}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3C78C3A8"}
    y_zero_point: *w2
    b: {shape: [80], dtype: int32, formula: {seed: 11, low: -5565, high: 5565}}
  out: *o7
  expect: {shape: [3,80,2,2], digest: c88b937e7f784807d8d4c733b96b5bd27bf89a5aed704744b284b2662beccf43, ties: 310 -12 311 -12 604 -12 630 -12 631 -12 816 -42 857 115 950 -12 951 -12}
- id: qlinear_conv_transpose/layers/c1to13-in3x64-k3x8-p3x1to0x1-u8u8u8-z128.125.138-per-channel-zeros-w-offset-y-padded-rows-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [3,1,0,1]}
  inputs:
    x: {shape: [1,1,3,64], formula: {seed: 3, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [1,13,3,8], formula: &f108 {seed: 4, low: 122, high: 128}, view: offset}
    w_scale: {shape: [13], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [13], formula: &f109 {seed: 5, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "38E77199"}
    y_zero_point: &y41 {shape: [], data: "138"}
  out: *o9
  expect: {shape: [1,13,2,69], digest: "5bf85258ff24a63e6d6c42d31a8e4f555f03dd73688468fcf70e1bc9f595f2d2"}
- id: qlinear_conv_transpose/layers/g34-c34to34-in1x1x12-k3x3x3-s4x1x4-p1x1x1-u8s8u8-z0.5.113-w-transposed-y-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,1,4], pads: [1,1,1,1,1,1], groups: 34}
  inputs:
    x: {shape: [1,34,1,1,12], formula: *f41}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [34,1,3,3,3], dtype: int8, formula: &f110 {seed: 7, low: 2, high: 8}, view: transposed}
    w_scale: *w1
    w_zero_point: *w13
    y_scale: *y8
    y_zero_point: *y9
  out: *o4
  expect: {shape: [1,34,1,1,45], digest: "39c49d1af15c946ee078b1ea03b639010c42e596ecc9bfae9238942f6965c1e5"}
- id: qlinear_conv_transpose/layers/n16-c64to4-in1x1-k3x3-d2x4-p2x4-op1x1-s8u8u8-zm128.121.112-y-channels-last
  clauses: *c7
  dtypes: [int8]
  attrs: {pads: [2,4,2,4], dilations: [2,4], output_padding: [1,1]}
  inputs:
    x: {shape: [16,64,1,1], formula: *f11}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,4,3,3], dtype: uint8, formula: &f111 {seed: 5, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, bits: "3DBB5750"}
    y_zero_point: {shape: [], dtype: uint8, data: "112"}
  out: *o2
  expect: {shape: [16,4,2,2], digest: a6ef6e1392bfebd4d4378628e8c83e7226a08a7ce25629b87cfe18527dd8c2f5}
- id: qlinear_conv_transpose/layers/g2-c2to2-in17x47-k2x2-s2x2-s8s8s8-zm128.0.41-x-channel-slice-y-offset-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,2,17,47], formula: *f38, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,2,2], formula: *f79}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y8
    y_zero_point: &y42 {shape: [], data: "41"}
  out: &o10 {view: offset}
  expect: {shape: [1,2,34,94], digest: c53ca2baa85d25287618fdfa19bf7008ce235cf75adf7faba86a402fdbf936ca}
- id: qlinear_conv_transpose/layers/n3-c143to3-in1x47-k1x1-s4x4-s8s8s8-z0.0.0-w-channel-slice
  clauses: *c3
  dtypes: [int8]
  attrs: &a21 {strides: [4,4]}
  inputs:
    x: {shape: [3,143,1,47], formula: *f53}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [143,3,1,1], formula: *f66, view: channel-slice}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D5CFFB9"}
    y_zero_point: *x3
  expect: {shape: [3,3,1,185], digest: f7ca08eab7d0bc0a4a49b6ce8f8bdce173a3395611f0dafe996b064245191d6f}
- id: qlinear_conv_transpose/layers/n16-g2-c2to8-in1x47-k1x1-s2x2-s8u8u8-zm128.133.128-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [16,2,1,47], formula: *f14}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,4,1,1], dtype: uint8, formula: &f112 {seed: 5, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: *y8
    y_zero_point: *y20
  out: *o1
  expect: {shape: [16,8,1,93], digest: "41535817c56f40812b6457283ba505eb1e381bd7677d084be196ea6257bd0344"}
- id: qlinear_conv_transpose/layers/g2-c64to8-in141-k4-s2-d2-op1-u8s8u8-z128.5.165-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [uint8]
  attrs: {strides: [2], dilations: [2], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [1,64,141], formula: *f57, view: channels-last}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [64,4,4], dtype: int8, formula: {seed: 1, low: -53, high: 63}, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [8], dtype: int8, formula: {seed: 2, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3E089D21"}
    y_zero_point: &y43 {shape: [], data: "165"}
  out: *o3
  expect: {shape: [1,8,288], digest: "49f22430e50d34f74824a43a431720e4048ca7ed9664d1783d34c043101ec995", ties: 498 163 1010 229 2122 231}
- id: qlinear_conv_transpose/layers/n3-c4to1-in1x256-k3x3-d1x2-p1x2-op0x1-bias-u8u8u8-z0.130.0-x-channels-last-tiny
  clauses: *c8
  dtypes: [uint8]
  attrs: {pads: [1,2,1,2], dilations: [1,2], output_padding: [0,1]}
  inputs:
    x: {shape: [3,4,1,256], formula: *f41, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,1,3,3], formula: *f101}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "388B7604"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: 64, high: 128}}
  expect: {shape: [3,1,1,257], digest: "38684704ec23326dd33af340af3e552393cc2277ef2c29cc41ab725e17c8e9b1"}
- id: qlinear_conv_transpose/layers/n9-g33-c33to33-in1-k8-p4to1-u8u8u8-z0.125.111-w-channel-slice-x-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [4,1], groups: 33}
  inputs:
    x: {shape: [9,33,1], formula: *f34, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,8], formula: *f108, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y8
    y_zero_point: {shape: [], data: "111"}
  expect: {shape: [9,33,3], digest: "170527205bddd5d3e561b8d5e1460c768cae9597fda0d95948db25644ede2234"}
- id: qlinear_conv_transpose/layers/c3to256-in1x4-k1x9-s3x3-p0x4-op1x1-bias-s8s8s8-zm128.0.m128-w-padded-rows-y-channels-last-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,4,0,4], output_padding: [1,1]}
  inputs:
    x: {shape: [1,3,1,4], formula: *f71}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,256,1,9], formula: *f72, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y19
    y_zero_point: *x2
    b: {shape: [256], dtype: int32, formula: *f76}
  out: *o2
  expect: {shape: [1,256,2,11], digest: "9acf521eefb2107dadcb6560a8951296da86df30e8d2394e74b212d053a626e1"}
- id: qlinear_conv_transpose/layers/c32to1-in19x28-k3x3-s4x1-p0x1to0x0-bias-s8s8s8-z0.2.m128-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,1], pads: [0,1,0,0]}
  inputs:
    x: {shape: [1,32,19,28], formula: *f1}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,1,3,3], formula: {seed: 6, low: -59, high: 63}}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: &f113 {seed: 7, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "3D44F20E"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: 43910, high: 87820}}
  expect: {shape: [1,1,75,29], digest: "1b5e33daaec9bfb26de55db5b6022b5101ff617d3fcf8668cb87c5a0b3229f49", ties: 202 -11 596 11 753 -21 1209 14 1300 -15 1330 -24 1703 -39 1975 11}
- id: qlinear_conv_transpose/layers/n16-c3to1-in1x192-k3x3-s2x2-p1x1-u8s8u8-z145.0.112-x-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: *a18
  inputs:
    x: {shape: [16,3,1,192], formula: *f103, view: stepped}
    x_scale: *x1
    x_zero_point: *y40
    w: {shape: [3,1,3,3], dtype: int8, formula: *f4}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3C61DF6B"}
    y_zero_point: *x17
  expect: {shape: [16,1,1,383], digest: e2f5e9cc777a650cd6210d057b75f9d74d4fa75aa58fc79b8f8e4f5800957d03, ties: 647 61 831 107 837 88 850 4 935 85 1162 111 1343 93 1373 63 1849 126 1879 67 2138 164 2194 158 2272 100 2445 127 2620 90 2700 81 2760 122 3026 62 3068 101 3086 55 3140 181 3154 76 3179 158 3514 156 3516 85 3652 164 3868 49 4068 148 4153 171 4504 165 4756 165 4831 126 4903 119 5216 86 5275 120 5420 109 5719 212 5774 125 6089 123}
- id: qlinear_conv_transpose/layers/n3-c4to1-in3x61x3-k1x10x1-p1x1x1to1x0x1-u8u8u8-z0.133.167-per-channel-zeros-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1,0,1]}
  inputs:
    x: {shape: [3,4,3,61,3], formula: *f54}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,1,1,10,1], formula: *f99}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: {seed: 8, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3E07E7EA"}
    y_zero_point: *x22
  out: *o2
  expect: {shape: [3,1,1,69,1], digest: "0112335cc5fbe3b8bd37d7ef4d54df7d8cdfe7d5422a484ca31e7f0f77a8702d"}
- id: qlinear_conv_transpose/layers/n16-g2-c2to4-in1x1x32-k1x1x1-s2x2x2-op0x0x1-u8s8u8-z147.0.88-w-channels-last-tiny
  clauses: *c7
  dtypes: [uint8]
  attrs: {strides: [2,2,2], groups: 2, output_padding: [0,0,1]}
  inputs:
    x: {shape: [16,2,1,1,32], formula: {seed: 1, low: 144, high: 150}}
    x_scale: *x1
    x_zero_point: *x13
    w: {shape: [2,2,1,1,1], dtype: int8, formula: *f21, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y8
    y_zero_point: {shape: [], data: "88"}
  expect: {shape: [16,4,1,1,64], digest: fc873d89cfafdbccf88de0553d725cf35362e3ba77fa43ac4f763c9df44a87bf}
- id: qlinear_conv_transpose/layers/g2-c2to2-in12x47-k5x5-d6x3-op2x2-bias-u8u8u8-z139.125.142-per-channel-zeros-w-channels-last-y-channels-last-tiny
  clauses: *c8
  dtypes: [uint8]
  attrs: {dilations: [6,3], groups: 2, output_padding: [2,2]}
  inputs:
    x: {shape: [1,2,12,47], formula: {seed: 3, low: 136, high: 142}}
    x_scale: *x1
    x_zero_point: &x31 {shape: [], data: "139"}
    w: {shape: [2,1,5,5], formula: *f108, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], formula: *f109}
    y_scale: {shape: [], dtype: float32, bits: "38C9F987"}
    y_zero_point: *x18
    b: {shape: [2], dtype: int32, formula: {seed: 7, low: -16, high: 16}}
  out: *o2
  expect: {shape: [1,2,38,61], digest: f3cb8029ece68aeef0158264174d7e6a2bff7cc699065c4aed1d542ef04f1cda}
- id: qlinear_conv_transpose/layers/c3to45-in1x32-k3x3-s3x3-bias-u8u8s8-z0.130.16-per-channel-x-channel-slice-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,3,1,32], formula: *f34, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,45,3,3], formula: *f15}
    w_scale: {shape: [45], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [45], patterns: *p14}
    y_scale: {shape: [], dtype: float32, bits: "3831C8D0"}
    y_zero_point: {shape: [], dtype: int8, data: "16"}
    b: {shape: [45], dtype: int32, formula: {seed: 7, low: -7, high: 7}}
  expect: {shape: [1,45,3,96], digest: "28b6a46ff039f98f2f8c5e8bddbfbb2a5a262cccad4877d301bf657208312808"}
- id: qlinear_conv_transpose/layers/n3-c140to32-in8-k1-bias-s8s8s8-zm128.0.m128-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [int8]
  inputs:
    x: {shape: [3,140,8], formula: *f11, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [140,32,1], formula: *f12, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3E09D74A"}
    y_zero_point: *x2
    b: {shape: [32], dtype: int32, formula: {seed: 8, low: 114358, high: 228716}}
  expect: {shape: [3,32,8], digest: "66ae36f55124d613e8be2ef85af7e212c0b94fb879a39f68e190aba173393646"}
- id: qlinear_conv_transpose/layers/n9-g16-c16to64-in3x3-k1x1-s8u8s8-zm128.121.14-per-channel-x-channel-slice-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a20
  inputs:
    x: {shape: [9,16,3,3], formula: *f50, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,4,1,1], dtype: uint8, formula: &f114 {seed: 3, low: 118, high: 124}}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], dtype: uint8, patterns: *p7}
    y_scale: *y18
    y_zero_point: *y38
  out: *o2
  expect: {shape: [9,64,3,3], digest: "59961457b2b7dc8d7d913d9fce3f928584ffede227e5806e782c52a2bfe45285"}
- id: qlinear_conv_transpose/layers/c20to96-in3x2-k2x2-s2x2-p5x3to0x0-u8s8s8-z103.0.0-per-channel-x-padded-rows-y-transposed
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [5,3,0,0]}
  inputs:
    x: {shape: [1,20,3,2], formula: *f52, view: padded-rows}
    x_scale: *x1
    x_zero_point: {shape: [], data: "103"}
    w: {shape: [20,96,2,2], dtype: int8, formula: *f10}
    w_scale: {shape: [96], dtype: float32, patterns: &p15 {first: "3B87958B", step: "49249", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [96], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D96ADBD"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [1,96,1,1], digest: e0b2cf4623a99e6c9004f3dec227d1e07b47c50a5522dd7ca819b8bfec0423fb}
- id: qlinear_conv_transpose/layers/n2-c64to48-in16-k3-s3-p1-op1-s8s8s8-zm128.5.0-per-channel-zeros-w-channels-last
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [3], pads: [1,1], output_padding: [1]}
  inputs:
    x: {shape: [2,64,16], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,48,3], formula: {seed: 6, low: -53, high: 63}, view: channels-last}
    w_scale: {shape: [48], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [48], formula: *f107}
    y_scale: {shape: [], dtype: float32, bits: "3E484DAE"}
    y_zero_point: *x3
  expect: {shape: [2,48,47], digest: "15cb711001425f0618faefb79a702210d11d48831c18451f749ec5745c23abac", ties: 703 -2 930 -94 956 -17 1151 6 1440 24 1872 3 2404 -15 2409 45}
- id: qlinear_conv_transpose/layers/g16-c16to16-in9x15-k3x3-s2x2-p1x1to0x0-bias-s8s8u8-zm128.0.128-y-transposed-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,0,0], groups: 16}
  inputs:
    x: {shape: [1,16,9,15], formula: *f71}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,3,3], formula: *f72}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y12
    y_zero_point: *y20
    b: {shape: [16], dtype: int32, formula: {seed: 9, low: -5, high: 5}}
  out: *o7
  expect: {shape: [1,16,18,30], digest: b7c4865453e0f0c70ab1254e71bc7ef3363e67479cc46e5526056e44b041b894}
- id: qlinear_conv_transpose/layers/n17-g8-c632to8-in1-k7-d4-bias-s8s8s8-z41.0.m128
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [4], groups: 8}
  inputs:
    x: {shape: [17,632,1], formula: *f11}
    x_scale: *x1
    x_zero_point: *y42
    w: {shape: [632,1,7], formula: *f12}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D26F533"}
    y_zero_point: *x2
    b: {shape: [8], dtype: int32, formula: {seed: 8, low: 30222, high: 60444}}
  expect: {shape: [17,8,25], digest: eb9c1f4bfba665819245022914264bff54c2dddb034a5638746fe6934eaa183f, ties: 1337 -98 3112 -33}
- id: qlinear_conv_transpose/layers/c96to69-in4x4-k1x1-s8s8s8-z0.0.0-per-channel-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [1,96,4,4], formula: *f36, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [96,69,1,1], formula: *f37, view: channels-last}
    w_scale: {shape: [69], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [69], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DFD7739"}
    y_zero_point: *x3
  out: *o6
  expect: {shape: [1,69,4,4], digest: f0df190f96e11b169aa087a5332fc83aa46ea94b94ffa29086cbc2409125d8d0, ties: 672 -20}
- id: qlinear_conv_transpose/layers/n16-g16-c16to16-in4-k4-s4-s8s8u8-z10.0.142-per-channel-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], groups: 16}
  inputs:
    x: {shape: [16,16,4], formula: {seed: 7, low: 7, high: 13}}
    x_scale: *x1
    x_zero_point: *x29
    w: {shape: [16,1,4], formula: *f18}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: *y17
    y_zero_point: {shape: [], dtype: uint8, data: "142"}
  out: *o1
  expect: {shape: [16,16,16], digest: "1a0299bee0afc26a7c5ad275f06b7dbfc7f5739b7fa32df20a2e62b5df5896f0"}
- id: qlinear_conv_transpose/layers/c1to64-in8x1-k7x7-p3x3-bias-s8s8s8-zm8.0.m128-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a22 {pads: [3,3,3,3]}
  inputs:
    x: {shape: [1,1,8,1], formula: {seed: 6, low: -11, high: -5}}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [1,64,7,7], formula: *f33}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "37C09E3E"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 10, low: 20, high: 40}}
  out: *o1
  expect: {shape: [1,64,8,1], digest: "02d83e5b4196d36d0eab7ab9e2026743bd5040e4862e6ed2cdaa85734301f2b9"}
- id: qlinear_conv_transpose/layers/n3-c95to3-in1x32-k7x1-s3x2-d2x2-p6x0-op1x1-bias-s8s8s8-z0.0.m128-per-channel-x-channels-last-y-padded-rows
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [6,0,6,0], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [3,95,1,32], formula: *f11, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [95,3,7,1], formula: *f12}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D79FE1F"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 28364, high: 56728}}
  out: *o8
  expect: {shape: [3,3,2,64], digest: "64db5f92750b1994617f3066e1223038a8b8baa7090013cd41a3c0f40af0deae", ties: 406 -71 802 -66}
- id: qlinear_conv_transpose/layers/n16-c4to8-in3x47-k1x1-s2x1-d2x1-p1x3to2x3-bias-u8s8u8-z0.2.158-w-channels-last-y-channel-slice-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,3,2,3], dilations: [2,1]}
  inputs:
    x: {shape: [16,4,3,47], formula: *f85}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,8,1,1], dtype: int8, formula: {seed: 3, low: -1, high: 5}, view: channels-last}
    w_scale: *w1
    w_zero_point: {shape: [], dtype: int8, data: "2"}
    y_scale: {shape: [], dtype: float32, bits: "37908BB5"}
    y_zero_point: {shape: [], data: "158"}
    b: {shape: [8], dtype: int32, formula: {seed: 6, low: -4, high: 4}}
  out: *o6
  expect: {shape: [16,8,2,41], digest: "17812b50876e89568dc821fa6fc7d684f381ccdcc82af92f0f8ee107a3f57508"}
- id: qlinear_conv_transpose/layers/c43to4-in5x31-k1x7-s2x1-d2x2-op0x1-bias-u8s8s8-z165.0.m29-x-channel-slice
  clauses: *c8
  dtypes: [uint8]
  attrs: {strides: [2,1], dilations: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [1,43,5,31], formula: *f57, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y43
    w: {shape: [43,4,1,7], dtype: int8, formula: *f37}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DC8268C"}
    y_zero_point: {shape: [], dtype: int8, data: "-29"}
    b: {shape: [4], dtype: int32, formula: {seed: 4, low: -32402, high: 32402}}
  expect: {shape: [1,4,9,44], digest: "25fadfa0d43ed8e41bde0320264a78cbfce4019b98715b7efb1c71aec14b5149", ties: 130 -23 358 -27}
- id: qlinear_conv_transpose/layers/g5-c160to5-in1x1x79-k3x3x3-s2x2x2-d6x2x6-p6x2x6-bias-u8s8u8-z128.0.0
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [6,2,6,6,2,6], dilations: [6,2,6], groups: 5}
  inputs:
    x: {shape: [1,160,1,1,79], formula: *f23}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [160,1,3,3,3], dtype: int8, formula: *f12}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D2C4BCF"}
    y_zero_point: *x3
    b: {shape: [5], dtype: int32, formula: {seed: 8, low: 37444, high: 74888}}
  expect: {shape: [1,5,1,1,157], digest: "6bfbc6d679bc2d9cd7bc6a6a55e2218eb4936c02068bc68ba586b33e9a27bbe1", ties: 452 226}
- id: qlinear_conv_transpose/layers/n16-c1to1-in3x4x45-k2x2x2-s2x2x2-p3x3x3to2x5x2-op0x1x0-bias-s8s8s8-zm128.0.m128-per-channel-x-channels-last-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [3,3,3,2,5,2], output_padding: [0,1,0]}
  inputs:
    x: {shape: [16,1,3,4,45], formula: *f43, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,2,2,2], formula: *f44}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: *y8
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: &f115 {seed: 4, low: 8, high: 16}}
  out: *o1
  expect: {shape: [16,1,1,1,85], digest: "6d993ee46fae595a615eaa24efebe667c2d1a23e84a35733f0b776e68d93c5a9"}
- id: qlinear_conv_transpose/layers/n2-c4to64-in48-k3-s2-d2-p2-bias-u8u8s8-z128.125.m128-y-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [2], pads: [2,2], dilations: [2]}
  inputs:
    x: {shape: [2,4,48], formula: &f116 {seed: 2, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [4,64,3], formula: *f97}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "37C5AC63"}
    y_zero_point: *y24
    b: {shape: [64], dtype: int32, formula: &f117 {seed: 6, low: 18, high: 36}}
  out: *o3
  expect: {shape: [2,64,95], digest: "2d6f470aebef2ac21f7f35b0ca23688d0854dd595d16e35f8415f7bd68a0e511"}
- id: qlinear_conv_transpose/layers/n8-c64to23-in23x1-k1x1-s3x1-op2x0-bias-u8u8s8-z124.133.m128-tiny
  clauses: *c6
  dtypes: [uint8]
  attrs: {strides: [3,1], output_padding: [2,0]}
  inputs:
    x: {shape: [8,64,23,1], formula: {seed: 4, low: 121, high: 127}}
    x_scale: *x1
    x_zero_point: *y22
    w: {shape: [64,23,1,1], formula: *f112}
    w_scale: *w1
    w_zero_point: *y21
    y_scale: {shape: [], dtype: float32, bits: "38440D99"}
    y_zero_point: *y24
    b: {shape: [23], dtype: int32, formula: {seed: 8, low: 36, high: 72}}
  expect: {shape: [8,23,69,1], digest: d1c2ae85a9800e9a38347f0fd0d79f1466684c3ea922e025baea0c7c24107c2f}
- id: qlinear_conv_transpose/layers/n17-c32to21-in1x1-k7x1-s2x2-p2x0to3x0-op0x1-s8s8s8-zm128.0.0-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,0,3,0], output_padding: [0,1]}
  inputs:
    x: {shape: [17,32,1,1], formula: *f5}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,21,7,1], formula: *f6, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D6BF045"}
    y_zero_point: *x3
  out: *o3
  expect: {shape: [17,21,2,2], digest: "79659b41d3565370a3d4eeb2e9eeec57f3aad9f1477f9fadab595ab171292f0f", ties: 174 -63 882 23}
- id: qlinear_conv_transpose/layers/c64to1-in2x80-k3x3-s4x4-d6x6-p4x4to5x5-s8s8s8-z0.0.0-per-channel-y-channel-slice
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [4,4,5,5], dilations: [6,6]}
  inputs:
    x: {shape: [1,64,2,80], formula: *f5}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,1,3,3], formula: *f6}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D2A127D"}
    y_zero_point: *x3
  out: *o6
  expect: {shape: [1,1,8,320], digest: ed64d07213004de5201d47f8346d5c76c1f0177ddecf0e637b5094e010f50d7e, ties: 864 -56 932 -49 2154 -2}
- id: qlinear_conv_transpose/layers/n3-g2-c128to32-in4-k5-s5-op1-bias-u8u8u8-z128.130.138-per-channel-zeros-x-channels-last
  clauses: *c8
  dtypes: [uint8]
  attrs: {strides: [5], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [3,128,4], formula: *f52, view: channels-last}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [128,16,5], formula: *f96}
    w_scale: {shape: [32], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [32], formula: *f69}
    y_scale: {shape: [], dtype: float32, bits: "3E60FA79"}
    y_zero_point: *y41
    b: {shape: [32], dtype: int32, formula: {seed: 6, low: -41452, high: 41452}}
  expect: {shape: [3,32,21], digest: "4e514dc3e985890763eefcba80dd1e4036f6e25c3e98f636f7e94b62fac0da6a", ties: 1096 174}
- id: qlinear_conv_transpose/layers/g8-c1112to8-in4-k3-d4-p3to4-bias-u8s8u8-z118.0.0-per-channel-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [uint8]
  attrs: {pads: [3,4], dilations: [4], groups: 8}
  inputs:
    x: {shape: [1,1112,4], formula: *f103}
    x_scale: *x1
    x_zero_point: &x32 {shape: [], data: "118"}
    w: {shape: [1112,1,3], dtype: int8, formula: *f4, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E077B89"}
    y_zero_point: *x3
    b: {shape: [8], dtype: int32, formula: {seed: 5, low: 56404, high: 112808}}
  out: *o3
  expect: {shape: [1,8,5], digest: c3a4537d6d1098a9d7b92fbb9dae1cd76b979f5d705f5f7115f97b3188718fac}
- id: qlinear_conv_transpose/layers/g2-c154to90-in2x2-k1x1-s2x2-u8u8u8-z128.121.135-w-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: *a8
  inputs:
    x: {shape: [1,154,2,2], formula: *f57}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [154,45,1,1], formula: {seed: 1, low: 0, high: 242}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3DA99DFB"}
    y_zero_point: *x15
  out: *o1
  expect: {shape: [1,90,3,3], digest: "861ba21f26ad977acdc6652fb5fe39a7f2e61286edc2a439b13ad9197c73a5e7"}
- id: qlinear_conv_transpose/layers/n3-c4to269-in1x1-k3x3-d3x2-p6x4to0x0-bias-u8s8u8-z0.0.128-w-channels-last
  clauses: *c5
  dtypes: [uint8]
  attrs: {pads: [6,4,0,0], dilations: [3,2]}
  inputs:
    x: {shape: [3,4,1,1], formula: *f65}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,269,3,3], dtype: int8, formula: *f2, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3CBC2A84"}
    y_zero_point: *y15
    b: {shape: [269], dtype: int32, formula: {seed: 9, low: -10991, high: 10991}}
  expect: {shape: [3,269,1,1], digest: "868d0a6e727ca53093de8c34e71b738cd8584da2c8144fb004dce3eb7a49f648", ties: 422 116 447 122 516 98 637 87 664 160 699 201 737 69}
- id: qlinear_conv_transpose/layers/g135-c135to135-in1x1-k5x5-bias-u8s8s8-z128.0.m128-per-channel-w-transposed-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {groups: 135}
  inputs:
    x: {shape: [1,135,1,1], formula: *f105}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [135,1,5,5], dtype: int8, formula: *f44, view: transposed}
    w_scale: {shape: [135], dtype: float32, patterns: {first: "3B87958B", step: "33333", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [135], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382E4DBB"}
    y_zero_point: *y24
    b: {shape: [135], dtype: int32, formula: *f115}
  expect: {shape: [1,135,5,5], digest: f3b1d2d40aa258396e52690e3639b207e61cd9b85b27fbd4c98d496af6358da8}
- id: qlinear_conv_transpose/layers/c64to17-in61-k4-u8u8u8-z0.125.128
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,64,61], formula: *f19}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,17,4], formula: {seed: 4, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3E9938C2"}
    y_zero_point: *y15
  expect: {shape: [1,17,64], digest: cb42a820e7b1471f2f713bf3a4a204edf425490b58434f615bc0e026e1f8e2a2}
- id: qlinear_conv_transpose/layers/n16-c192to4-in1x1-k3x3-p1x1-bias-s8s8s8-z0.0.m128-per-channel-w-offset-x-channel-slice-y-channels-last
  clauses: *c5
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [16,192,1,1], formula: *f1, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [192,4,3,3], formula: *f2, view: offset}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E3B92E4"}
    y_zero_point: *x2
    b: {shape: [4], dtype: int32, formula: {seed: 9, low: 75182, high: 150364}}
  out: *o2
  expect: {shape: [16,4,1,1], digest: "0c15c9f412ed225ebc8c15f01d3e10412190b3164484c4606e3395212de826d5"}
- id: qlinear_conv_transpose/layers/g2-c2to2-in32x32-k3x3-p1x1to0x0-u8u8s8-z0.133.27-per-channel-zeros-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,1,0,0], groups: 2}
  inputs:
    x: {shape: [1,2,32,32], formula: *f28}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,3,3], formula: *f92}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], formula: *f87}
    y_scale: {shape: [], dtype: float32, bits: "384CFC80"}
    y_zero_point: {shape: [], dtype: int8, data: "27"}
  expect: {shape: [1,2,33,33], digest: d6c6d262ff35cb65ea07032c634261e5e2b5e14be0812fea80e772519e63cabc}
- id: qlinear_conv_transpose/layers/c3to1-in25x42-k4x4-s3x3-d2x4-p1x0to1x1-s8s8s8-z0.0.m10-w-stepped-x-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,0,1,1], dilations: [2,4]}
  inputs:
    x: {shape: [1,3,25,42], formula: *f33, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,4,4], formula: *f18, view: stepped}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "37D8CB1F"}
    y_zero_point: &y44 {shape: [], data: "-10"}
  expect: {shape: [1,1,77,135], digest: a267a89591cc596d4b34ea4b290304e45292829f70cb0ff991e104fadd9f604c}
- id: qlinear_conv_transpose/layers/n8-c15to4-in1x4-k5x5-s8s8s8-zm128.0.25-per-channel-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [8,15,1,4], formula: *f9}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [15,4,5,5], formula: *f10, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E4D925A"}
    y_zero_point: &y45 {shape: [], data: "25"}
  out: *o4
  expect: {shape: [8,4,5,8], digest: "70c95e06530253a35cf90b6f01b9200974bd10d1dc8478815eb78c455b5e540b", ties: 281 -10 962 -18}
- id: qlinear_conv_transpose/layers/g144-c144to144-in1x1-k3x3-s3x4-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-padded-rows-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,4], groups: 144}
  inputs:
    x: {shape: [1,144,1,1], formula: *f35, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [144,1,3,3], formula: *f33, view: channels-last}
    w_scale: {shape: [144], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [144], patterns: *p2}
    y_scale: *y37
    y_zero_point: *x3
  out: *o3
  expect: {shape: [1,144,3,3], digest: afa3d975ca3e6794b8260a36a4a8466309f1c822c764d7e83a3c9bca8631c157}
- id: qlinear_conv_transpose/layers/g9-c9to9-in137-k7-s3-p3-bias-s8s8s8-zm128.5.0-per-channel-zeros-x-transposed-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [3], pads: [3,3], groups: 9}
  inputs:
    x: {shape: [1,9,137], formula: *f14, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,7], formula: {seed: 5, low: 2, high: 8}}
    w_scale: {shape: [9], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [9], formula: {seed: 6, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3895F66A"}
    y_zero_point: *x3
    b: {shape: [9], dtype: int32, formula: {seed: 8, low: -12, high: 12}}
  expect: {shape: [1,9,409], digest: "52bb4f7894dbfec9968bae939771bb94532e21c317513d89e02675da143c0b69"}
- id: qlinear_conv_transpose/layers/g2-c128to6-in64-k2-p1-s8s8u8-z10.0.147-w-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,128,64], formula: *f11}
    x_scale: *x1
    x_zero_point: *x29
    w: {shape: [128,3,2], formula: *f12, view: transposed}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3DA328A1"}
    y_zero_point: {shape: [], dtype: uint8, data: "147"}
  expect: {shape: [1,6,63], digest: "63fe36d3df7b7e5c05d84fd0ca0fb9a259d44ca7063e425e257407840dd70a41"}
- id: qlinear_conv_transpose/layers/c3to64-in34x4-k1x1-s2x1-bias-s8s8s8-zm128.m3.m6-per-channel-zeros-w-channels-last-x-transposed-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [2,1]}
  inputs:
    x: {shape: [1,3,34,4], formula: *f38, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,64,1,1], formula: *f39, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], formula: *f40}
    y_scale: {shape: [], dtype: float32, bits: "389658A1"}
    y_zero_point: {shape: [], data: "-6"}
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: -9, high: 9}}
  expect: {shape: [1,64,67,4], digest: c5c643a413d3bfee7f7e56179684fdf18ed37a4ced65054b95612bc8641e577b}
- id: qlinear_conv_transpose/layers/n3-g2-c2to8-in1x137-k3x3-s3x3-op0x2-bias-u8s8u8-z164.0.0-per-channel-tiny
  clauses: *c6
  dtypes: [uint8]
  attrs: &a23 {strides: [3,3], groups: 2, output_padding: [0,2]}
  inputs:
    x: {shape: [3,2,1,137], formula: {seed: 3, low: 161, high: 167}}
    x_scale: *x1
    x_zero_point: *x14
    w: {shape: [2,4,3,3], dtype: int8, formula: *f79}
    w_scale: {shape: [8], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: &y46 {shape: [], dtype: float32, bits: "38025ED9"}
    y_zero_point: *x3
    b: {shape: [8], dtype: int32, formula: {seed: 7, low: 8, high: 16}}
  out: *o1
  expect: {shape: [3,8,3,413], digest: "4224b50f223ffae90f75297d713372933940eacb7d13301eef4c8fc40d3a3cf1"}
- id: qlinear_conv_transpose/layers/n3-c32to96-in1x3-k5x1-s2x2-d2x2-p0x2to1x2-s8s8s8-z0.m7.m22-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,2,1,2], dilations: [2,2]}
  inputs:
    x: {shape: [3,32,1,3], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,96,5,1], formula: {seed: 4, low: -63, high: 49}}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3CE787F1"}
    y_zero_point: *y14
  out: *o2
  expect: {shape: [3,96,8,1], digest: d266be03f8b7fe5581fcc6cc4c98a2d9e227857ed621a518bb69c3a2586c5cc8, ties: 158 -94 518 -89 694 -7 1448 7 1452 57 1576 41 1594 -82 2152 -6}
- id: qlinear_conv_transpose/layers/n8-c32to32-in3-k7-s2-d2-p5to6-op1-bias-u8u8u8-z130.125.128-per-channel-zeros-w-channels-last-x-padded-rows
  clauses: *c8
  dtypes: [uint8]
  attrs: {strides: [2], pads: [5,6], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [8,32,3], formula: *f65, view: padded-rows}
    x_scale: *x1
    x_zero_point: *w8
    w: {shape: [32,32,7], formula: *f67, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [32], formula: *f68}
    y_scale: {shape: [], dtype: float32, bits: "3E43D65F"}
    y_zero_point: *y15
    b: {shape: [32], dtype: int32, formula: {seed: 9, low: -33597, high: 33597}}
  out: *o1
  expect: {shape: [8,32,7], digest: b6314571785a075ce659f404c35fcbe13ec5fbfcab30e07fe832d80b40125cb2, ties: 999 146 1135 87}
- id: qlinear_conv_transpose/layers/n3-c69to8-in1x27-k10x1-s3x3-d2x2-p9x0-u8u8u8-z99.133.142-per-channel-zeros-w-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [9,0,9,0], dilations: [2,2]}
  inputs:
    x: {shape: [3,69,1,27], formula: *f65}
    x_scale: *x1
    x_zero_point: &x33 {shape: [], data: "99"}
    w: {shape: [69,8,10,1], formula: {seed: 6, low: 11, high: 255}, view: stepped}
    w_scale: {shape: [8], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [8], formula: *f75}
    y_scale: *y46
    y_zero_point: *x18
  expect: {shape: [3,8,1,79], digest: "3b27c3da768c5d7c40247c4814d1ffdbec9188b777c605955e0e14acd611252b"}
- id: qlinear_conv_transpose/layers/c3to47-in11x47-k1x1-p2x1to1x0-s8s8s8-zm128.0.0-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [2,1,1,0]}
  inputs:
    x: {shape: [1,3,11,47], formula: *f35}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,47,1,1], formula: *f33}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y29
    y_zero_point: *x3
  out: *o2
  expect: {shape: [1,47,8,46], digest: d3b7e0749fc738898b8a06470dadcaa9c976b77554d070fb9da4cbc682ba7ebf}
- id: qlinear_conv_transpose/layers/g2-c6to40-in5x128-k1x1-p2x0to2x1-bias-s8s8s8-zm128.0.m128-per-channel-x-offset-y-channel-slice-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {pads: [2,0,2,1], groups: 2}
  inputs:
    x: {shape: [1,6,5,128], formula: *f71, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,20,1,1], formula: *f72}
    w_scale: {shape: [40], dtype: float32, patterns: &p16 {first: "3B87958B", step: AAAAA, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [40], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382B0CA1"}
    y_zero_point: *x2
    b: {shape: [40], dtype: int32, formula: {seed: 9, low: 14, high: 28}}
  out: *o6
  expect: {shape: [1,40,1,127], digest: "122f3e9b46d49536cc0bc3beaaaa2764885a0348e2103a1e75ab8ef51cbb44c3"}
- id: qlinear_conv_transpose/layers/g144-c144to144-in1x1-k5x5-p2x2-bias-u8u8u8-z128.125.0-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [2,2,2,2], groups: 144}
  inputs:
    x: {shape: [1,144,1,1], formula: *f116}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [144,1,5,5], formula: *f97}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y8
    y_zero_point: *x3
    b: {shape: [144], dtype: int32, formula: {seed: 6, low: 6, high: 12}}
  out: *o1
  expect: {shape: [1,144,1,1], digest: "895166d215abe2cda183a14f268996c6ff83bc5f79b4b101f898f58464fa85ef"}
- id: qlinear_conv_transpose/layers/c29to1-in129x4-k3x3-s2x2-p0x1to0x0-op0x1-u8u8u8-z163.121.115-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,1,0,0], output_padding: [0,1]}
  inputs:
    x: {shape: [1,29,129,4], formula: *f23, view: channels-last}
    x_scale: *x1
    x_zero_point: *x25
    w: {shape: [29,1,3,3], formula: *f111, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: {seed: 6, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3DC63E77"}
    y_zero_point: *x16
  out: *o2
  expect: {shape: [1,1,259,9], digest: c77acd2276018cd4c544ac6ae62ea5dd1d5593e9e8a3c3822079f4bfce74bfd3, ties: 1347 148 1586 70 1609 125 1758 105 2026 138}
- id: qlinear_conv_transpose/layers/c64to3-in1x144-k1x8-bias-u8u8s8-z128.133.0-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [1,64,1,144], formula: *f19}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [64,3,1,8], formula: {seed: 4, low: 11, high: 255}}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: {seed: 5, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3F0AB30E"}
    y_zero_point: *w2
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: -115709, high: 115709}}
  expect: {shape: [1,3,1,151], digest: "349eca38ff8ebb9c9dea9dadee1261156e6b6fc55f7820080df7097c764c4da1"}
- id: qlinear_conv_transpose/layers/n16-c128to3-in4-k1-s4-bias-s8s8u8-z7.5.152-per-channel-zeros-w-stepped-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [4]}
  inputs:
    x: {shape: [16,128,4], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *y28
    w: {shape: [128,3,1], formula: {seed: 4, low: -53, high: 63}, view: stepped}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: {seed: 5, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3D803AFA"}
    y_zero_point: {shape: [], dtype: uint8, data: "152"}
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: -15358, high: 15358}}
  out: *o3
  expect: {shape: [16,3,13], digest: "44850aee662ef0894830588c7abe5f5b6fdebfa0bcb5ade52efa114dea4c6b32"}
- id: qlinear_conv_transpose/layers/g48-c48to48-in1x1-k7x7-d2x2-op1x1-u8s8s8-z128.0.0-per-channel-x-channels-last-tiny
  clauses: *c7
  dtypes: [uint8]
  attrs: {dilations: [2,2], groups: 48, output_padding: [1,1]}
  inputs:
    x: {shape: [1,48,1,1], formula: &f118 {seed: 4, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [48,1,7,7], dtype: int8, formula: *f13}
    w_scale: {shape: [48], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: *y23
    y_zero_point: *w2
  out: *o1
  expect: {shape: [1,48,14,14], digest: "77f32151c8628e1347fbd0e306d72371063b7edb031faffef642131c17169980"}
- id: qlinear_conv_transpose/layers/n3-g9-c9to9-in1x32-k5x5-s4x4-p2x2-bias-s8s8s8-zm128.0.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [2,2,2,2], groups: 9}
  inputs:
    x: {shape: [3,9,1,32], formula: *f14, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,5,5], formula: *f13, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y8
    y_zero_point: *x3
    b: {shape: [9], dtype: int32, formula: {seed: 8, low: -4, high: 4}}
  out: *o2
  expect: {shape: [3,9,1,125], digest: f6b62b099140a7eb1467bc7dfef92b5f32e431cf65d6cf871a3a44021a43bb65}
- id: qlinear_conv_transpose/layers/n16-c1to3-in8x8-k3x3-bias-s8s8s8-zm128.2.m128-w-transposed-tiny
  clauses: *c5
  dtypes: [int8]
  inputs:
    x: {shape: [16,1,8,8], formula: *f35}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,3,3,3], formula: &f119 {seed: 7, low: -1, high: 5}, view: transposed}
    w_scale: *w1
    w_zero_point: &w14 {shape: [], data: "2"}
    y_scale: {shape: [], dtype: float32, bits: "37CF6520"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 10, low: 24, high: 48}}
  out: *o1
  expect: {shape: [16,3,10,10], digest: "3e612678015571e637d81ede2c3dd6ec30754b4a1831409b13259f6a7094a391"}
- id: qlinear_conv_transpose/layers/g48-c48to96-in1x32-k3x3-d2x6-p2x6-op1x5-s8s8s8-zm128.m3.13-y-channel-slice-tiny
  clauses: *c7
  dtypes: [int8]
  attrs: {pads: [2,6,2,6], dilations: [2,6], groups: 48, output_padding: [1,5]}
  inputs:
    x: {shape: [1,48,1,32], formula: *f35}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,2,3,3], formula: {seed: 7, low: -6, high: 0}}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: *y8
    y_zero_point: *y5
  out: *o6
  expect: {shape: [1,96,2,37], digest: "376b3d831a6fe9d51747f87ee31bda0ccafaf21fde7ac2260b5d4b06bad0c1d9"}
- id: qlinear_conv_transpose/layers/n3-c1to1-in1x35x23-k1x9x1-s2x2x2-p0x4x0-op0x0x1-bias-u8u8u8-z89.121.167-x-channel-slice-y-transposed-tiny
  clauses: *c8
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [0,4,0,0,4,0], output_padding: [0,0,1]}
  inputs:
    x: {shape: [3,1,1,35,23], formula: {seed: 5, low: 86, high: 92}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y35
    w: {shape: [1,1,1,9,1], formula: *f20}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "37CE200F"}
    y_zero_point: *x22
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: -6, high: 6}}
  out: *o7
  expect: {shape: [3,1,1,69,46], digest: c112f9bbd2803d82ebd6f607663bf30cd6ea432a30efabd68ae97add893312b7}
- id: qlinear_conv_transpose/layers/g35-c35to35-in6x3-k3x3-s1x2-p0x3to0x4-op0x1-bias-u8u8u8-z149.133.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c8
  dtypes: [uint8]
  attrs: {strides: [1,2], pads: [0,3,0,4], groups: 35, output_padding: [0,1]}
  inputs:
    x: {shape: [1,35,6,3], formula: {seed: 0, low: 146, high: 152}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "149"}
    w: {shape: [35,1,3,3], formula: {seed: 1, low: 130, high: 136}, view: channels-last}
    w_scale: *w1
    w_zero_point: *y21
    y_scale: {shape: [], dtype: float32, bits: "37603EF1"}
    y_zero_point: *x3
    b: {shape: [35], dtype: int32, formula: *f64}
  out: *o2
  expect: {shape: [1,35,8,1], digest: "23cf34ee6ebbc12b5743e41da93bb8ffb475d29b2cd132d1eac8c1234269cb45"}
- id: qlinear_conv_transpose/layers/c3to68-in1x1x3-k3x3x3-d3x4x3-p0x0x8to0x0x0-bias-u8s8u8-z128.m7.0-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,0,8,0,0,0], dilations: [3,4,3]}
  inputs:
    x: {shape: [1,3,1,1,3], formula: *f29}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [3,68,3,3,3], dtype: int8, formula: {seed: 8, low: -63, high: 49}}
    w_scale: {shape: [68], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [68], dtype: int8, formula: {seed: 9, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "3D3B5CA5"}
    y_zero_point: *x3
    b: {shape: [68], dtype: int32, formula: {seed: 11, low: 1620, high: 3240}}
  expect: {shape: [1,68,7,9,1], digest: b482ff9049b154f552c5aa619a1df2b6f990d34e309960fdfc405a2b8a3016f2, ties: 1255 21 1696 10 3240 7}
- id: qlinear_conv_transpose/layers/c28to64-in8x1-k3x3-s8s8s8-zm128.0.30-per-channel-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [1,28,8,1], formula: *f7, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [28,64,3,3], formula: *f8}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E9E7A28"}
    y_zero_point: {shape: [], data: "30"}
  out: *o3
  expect: {shape: [1,64,10,3], digest: "362d829de7e6f3ff6e2e240af59caf456743db0cd8cf82a24b66cc68e9d28736", ties: 1003 53 1449 24 1552 41}
- id: qlinear_conv_transpose/layers/n8-c1to4-in1x65x8-k1x1x1-bias-u8s8u8-z140.0.0-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [8,1,1,65,8], formula: {seed: 4, low: 137, high: 143}}
    x_scale: *x1
    x_zero_point: *y32
    w: {shape: [1,4,1,1,1], dtype: int8, formula: *f13}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: *y46
    y_zero_point: *x3
    b: {shape: [4], dtype: int32, formula: {seed: 8, low: 8, high: 16}}
  expect: {shape: [8,4,1,65,8], digest: "905b2cb9efa2a8e1361e1a94c9138e4b7be2888f5354b0386e65ce0f3daf1dbc"}
- id: qlinear_conv_transpose/layers/n3-c192to3-in1x14-k1x9-s3x2-p0x4to0x3-u8s8u8-z0.0.162-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,2], pads: [0,4,0,3]}
  inputs:
    x: {shape: [3,192,1,14], formula: *f19, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [192,3,1,9], dtype: int8, formula: *f8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3EB5F196"}
    y_zero_point: *y13
  out: *o2
  expect: {shape: [3,3,1,28], digest: "3920b9e837188fcc80e54408c0fc60d6e6f95e55334839a60f20affa78ba7c6c", ties: 185 167}
- id: qlinear_conv_transpose/layers/n16-c79to9-in1x1-k3x3-p1x1-s8u8s8-zm128.125.0-per-channel-zeros-w-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [16,79,1,1], formula: *f36}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [79,9,3,3], dtype: uint8, formula: &f120 {seed: 1, low: 0, high: 250}, view: channel-slice}
    w_scale: {shape: [9], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [9], dtype: uint8, formula: {seed: 2, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "3EAA965F"}
    y_zero_point: *x3
  out: *o2
  expect: {shape: [16,9,1,1], digest: "4c2d39462df1da5595a75a5bd649ac7e23f20458613917a4be4c57aa7afdf8dd"}
- id: qlinear_conv_transpose/layers/c64to32-in32-k3-s4-op1-bias-u8s8u8-z124.0.143
  clauses: *c6
  dtypes: [uint8]
  attrs: {strides: [4], output_padding: [1]}
  inputs:
    x: {shape: [1,64,32], formula: *f54}
    x_scale: *x1
    x_zero_point: *y22
    w: {shape: [64,32,3], dtype: int8, formula: *f6}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D55C95C"}
    y_zero_point: *y36
    b: {shape: [32], dtype: int32, formula: {seed: 10, low: -18977, high: 18977}}
  expect: {shape: [1,32,128], digest: c1114708a925ab11291918ed6cbbc60e85729f1cb77694df1f1f0b34d3a5990b, ties: 97 166 105 173 2052 114 2245 157 2712 192 3888 169}
- id: qlinear_conv_transpose/layers/n3-c47to1-in4x40-k3x3-s2x2-p0x1to1x1-bias-u8u8u8-z99.125.0-w-stepped-y-padded-rows
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,1,1,1]}
  inputs:
    x: {shape: [3,47,4,40], formula: *f54}
    x_scale: *x1
    x_zero_point: *x33
    w: {shape: [47,1,3,3], formula: {seed: 7, low: 0, high: 250}, view: stepped}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3DF0458F"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: 107062, high: 214124}}
  out: *o8
  expect: {shape: [3,1,8,79], digest: "658529da681b8e30421576e1b6b3a156fd7a9cc9243d8ba729352a81057287b7", ties: 1024 22}
- id: qlinear_conv_transpose/layers/n3-c32to29-in10x1-k3x3-p1x1-bias-u8u8s8-z153.121.m128-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [3,32,10,1], formula: *f29}
    x_scale: *x1
    x_zero_point: &x34 {shape: [], data: "153"}
    w: {shape: [32,29,3,3], formula: *f78}
    w_scale: {shape: [29], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [29], formula: *f89}
    y_scale: {shape: [], dtype: float32, bits: "3E9E52AE"}
    y_zero_point: *y24
    b: {shape: [29], dtype: int32, formula: {seed: 11, low: 101476, high: 202952}}
  expect: {shape: [3,29,10,1], digest: "4b05c3673250c050bde70599edeb0444bedb5d95fb530f61a8b26410a66fc2e0", ties: 73 -83 682 -63 756 103}
- id: qlinear_conv_transpose/layers/c16to320-in2x15-k1x1-s2x2-bias-u8u8u8-z128.133.0-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,16,2,15], formula: *f32}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [16,320,1,1], formula: {seed: 8, low: 130, high: 136}}
    w_scale: {shape: [320], dtype: float32, patterns: &p17 {first: "3B87958B", step: "1642C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [320], formula: *f31}
    y_scale: {shape: [], dtype: float32, bits: "38D72A0F"}
    y_zero_point: *x3
    b: {shape: [320], dtype: int32, formula: {seed: 11, low: 32, high: 64}}
  expect: {shape: [1,320,3,29], digest: aa64c5816a3f63bd39ccf2e5c57864c0142ffcd1daef6c27334e5137f3e8f671}
- id: qlinear_conv_transpose/layers/g16-c16to16-in49x3-k1x1-s2x2-u8s8u8-z128.5.106-w-channels-last-x-offset-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,49,3], formula: *f42, view: offset}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [16,1,1,1], dtype: int8, formula: *f110, view: channels-last}
    w_scale: *w1
    w_zero_point: *w13
    y_scale: *y8
    y_zero_point: *y16
  out: *o1
  expect: {shape: [1,16,97,5], digest: "2497609b7492857856166d0ed2b6800b8b6c2d77a44349008bf7cc8b1135c639"}
- id: qlinear_conv_transpose/layers/c64to1-in1x8x8-k2x2x2-s2x2x2-bias-s8s8s8-z40.0.0-w-padded-rows
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [2,2,2]}
  inputs:
    x: {shape: [1,64,1,8,8], formula: *f53}
    x_scale: *x1
    x_zero_point: &x35 {shape: [], data: "40"}
    w: {shape: [64,1,2,2,2], formula: *f66, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D523F52"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: -22820, high: 22820}}
  expect: {shape: [1,1,2,16,16], digest: fc02aa01e70be5f517abab5c677823613810335a2378995f7b484a4ac85e6a34}
- id: qlinear_conv_transpose/layers/n2-c4to1-in24x24-k5x5-bias-s8s8s8-z0.0.m128
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [2,4,24,24], formula: *f1}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,1,5,5], formula: *f2}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D3D32C6"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: 48578, high: 97156}}
  expect: {shape: [2,1,28,28], digest: "838fae8a304d54f5f85031a156c920a7feb96413546fe2134bbd6bef3b4b22b2", ties: 223 -14 326 76 744 -46 870 15 1429 -13}
- id: qlinear_conv_transpose/layers/n8-g2-c128to64-in1x1-k2x2-s2x2-s8u8s8-z0.130.0
  clauses: *c2
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [8,128,1,1], formula: *f9}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,32,2,2], dtype: uint8, formula: *f96}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3DAD09F3"}
    y_zero_point: *x3
  out: *o1
  expect: {shape: [8,64,2,2], digest: "2d8b4a0d5ac0cb545ee19a58468ae38a32f702c52e97c3d00a586d204f8ad3c4", ties: 0 -1 45 -90 318 23 960 -105 1654 -74}
- id: qlinear_conv_transpose/layers/n16-c4to1-in1x44-k3x3-bias-u8u8u8-z0.130.98-per-channel-zeros-x-channels-last-y-channel-slice-tiny
  clauses: *c5
  dtypes: [uint8]
  inputs:
    x: {shape: [16,4,1,44], formula: *f34, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,1,3,3], formula: *f15}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f16}
    y_scale: {shape: [], dtype: float32, bits: "3798862B"}
    y_zero_point: *x23
    b: {shape: [1], dtype: int32, formula: {seed: 7, low: -10, high: 10}}
  out: &o11 {view: channel-slice, fill: finite}
  expect: {shape: [16,1,3,46], digest: ff41b3b41b6c6c42ba0c742f4918b51fce2da78f5e5fa427c6ab530466bd3b5a}
- id: qlinear_conv_transpose/layers/g8-c8to8-in1x133-k3x3-s2x1-op1x0-bias-s8u8s8-z0.125.m128-per-channel-zeros-w-transposed-x-stepped-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [2,1], groups: 8, output_padding: [1,0]}
  inputs:
    x: {shape: [1,8,1,133], formula: *f33, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,3,3], dtype: uint8, formula: *f82, view: transposed}
    w_scale: {shape: [8], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [8], dtype: uint8, formula: *f59}
    y_scale: {shape: [], dtype: float32, bits: "382B177E"}
    y_zero_point: *x2
    b: {shape: [8], dtype: int32, formula: {seed: 11, low: 20, high: 40}}
  out: *o1
  expect: {shape: [1,8,4,135], digest: "78fca37adb3a514568f9590f30bce6c45516507e8ea5c60c506bae7bc0f16760"}
- id: qlinear_conv_transpose/layers/c64to64-in24x2-k1x1-s3x3-bias-u8s8s8-z148.0.m128-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,64,24,2], formula: {seed: 3, low: 145, high: 151}}
    x_scale: *x1
    x_zero_point: &x36 {shape: [], data: "148"}
    w: {shape: [64,64,1,1], dtype: int8, formula: *f79}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38323AE8"}
    y_zero_point: *y24
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: 28, high: 56}}
  expect: {shape: [1,64,70,4], digest: "50b7fcacf9b3b7536cbfde064300ba7f5f2f396ff5b5893cbf73565a3deb1c6a"}
- id: qlinear_conv_transpose/layers/c64to3-in1x137-k3x3-s2x2-p1x1-u8u8s8-z128.130.m38-w-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: *a18
  inputs:
    x: {shape: [1,64,1,137], formula: *f57}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [64,3,3,3], formula: *f104, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E170549"}
    y_zero_point: {shape: [], dtype: int8, data: "-38"}
  out: *o6
  expect: {shape: [1,3,1,273], digest: "18760e23941eabbe68e779e6c8263067c8815fe8bf47b9abd9b3f225fa794895"}
- id: qlinear_conv_transpose/layers/c16to1-in5x107-k1x1-s4x3-op1x1-bias-s8s8s8-z12.0.0-x-stepped-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [4,3], output_padding: [1,1]}
  inputs:
    x: {shape: [1,16,5,107], formula: {seed: 4, low: 9, high: 15}, view: stepped}
    x_scale: *x1
    x_zero_point: &x37 {shape: [], data: "12"}
    w: {shape: [16,1,1,1], formula: *f13}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "37D676D3"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 8, low: -5, high: 5}}
  expect: {shape: [1,1,18,320], digest: "8b08a6e983e5365e0e94f143f7f4528d85f031abded704275ff08063cb38d949"}
- id: qlinear_conv_transpose/layers/g2-c128to46-in1x1x1-k1x5x1-p0x2x0-bias-s8s8u8-z0.0.169-per-channel-x-transposed
  clauses: *c5
  dtypes: [int8]
  attrs: {pads: [0,2,0,0,2,0], groups: 2}
  inputs:
    x: {shape: [1,128,1,1,1], formula: *f7, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,23,1,5,1], formula: *f8}
    w_scale: {shape: [46], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [46], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DC0307B"}
    y_zero_point: {shape: [], dtype: uint8, data: "169"}
    b: {shape: [46], dtype: int32, formula: {seed: 7, low: -22242, high: 22242}}
  out: *o1
  expect: {shape: [1,46,1,1,1], digest: "8a145929ee3a12b0b5ad3274a496dced4f137194492e11b1a60e51996267ea5a"}
- id: qlinear_conv_transpose/layers/c69to4-in1x22x1-k3x3x3-s4x4x4-p1x1x0to1x2x1-op1x2x1-s8u8s8-zm128.121.38-x-channel-slice
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [1,1,0,1,2,1], output_padding: [1,2,1]}
  inputs:
    x: {shape: [1,69,1,22,1], formula: *f1, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [69,4,3,3,3], dtype: uint8, formula: &f121 {seed: 6, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, bits: "3E4CE5CF"}
    y_zero_point: *y26
  expect: {shape: [1,4,2,86,3], digest: "3fcd69448eba4f4fd97e9be39a762179da2a7a2c2b39d767177e316daff0dbec", ties: 1966 79}
- id: qlinear_conv_transpose/layers/n3-g48-c48to48-in3x1-k7x7-p0x4to1x1-bias-u8u8u8-z125.125.128-x-transposed-y-offset-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {pads: [0,4,1,1], groups: 48}
  inputs:
    x: {shape: [3,48,3,1], formula: {seed: 1, low: 122, high: 128}, view: transposed}
    x_scale: *x1
    x_zero_point: *w6
    w: {shape: [48,1,7,7], formula: *f27}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "377D329B"}
    y_zero_point: *y15
    b: {shape: [48], dtype: int32, formula: {seed: 5, low: -6, high: 6}}
  out: *o10
  expect: {shape: [3,48,8,2], digest: d8cab568f2f9566a6846b1c202bd6979ad4730b5ec29e61d9da690826294d87c}
- id: qlinear_conv_transpose/layers/g8-c1152to24-in1x4-k1x1-s3x3-op1x2-bias-u8s8u8-z128.0.0-x-channels-last-y-channels-last
  clauses: *c8
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 8, output_padding: [1,2]}
  inputs:
    x: {shape: [1,1152,1,4], formula: *f19, view: channels-last}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [1152,3,1,1], dtype: int8, formula: *f8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D1FD093"}
    y_zero_point: *x3
    b: {shape: [24], dtype: int32, formula: {seed: 7, low: 26086, high: 52172}}
  out: *o2
  expect: {shape: [1,24,2,12], digest: d3e6739d4a3e856b4304571535c87279e49020363c0c5919b73c4e8c26bdee94, ties: 339 87}
- id: qlinear_conv_transpose/layers/n3-g8-c8to8-in9x57-k1x1-s8s8u8-zm128.0.128-per-channel-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 8}
  inputs:
    x: {shape: [3,8,9,57], formula: *f38}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,1,1,1], formula: *f79}
    w_scale: {shape: [8], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: *y46
    y_zero_point: *y20
  expect: {shape: [3,8,9,57], digest: "80bb2372b08d07b4913d4d0663652589b0f404afe222b8dde5294d692e7ab172"}
- id: qlinear_conv_transpose/layers/n16-g48-c48to48-in1x5-k3x3-s2x2-p2x5to0x5-op1x1-bias-s8s8s8-z25.0.m128-per-channel-w-channels-last-x-channels-last-y-channel-slice-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,5,0,5], groups: 48, output_padding: [1,1]}
  inputs:
    x: {shape: [16,48,1,5], formula: {seed: 3, low: 22, high: 28}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y45
    w: {shape: [48,1,3,3], formula: *f79, view: channels-last}
    w_scale: {shape: [48], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [48], patterns: *p2}
    y_scale: *y23
    y_zero_point: *x2
    b: {shape: [48], dtype: int32, formula: {seed: 7, low: 6, high: 12}}
  out: *o6
  expect: {shape: [16,48,2,2], digest: cb9612951926d72c3e3bff4c6c1b45194474398cf6df291c0d8cd9c92f147171, ties: 73 -61 840 -61 1801 -61 2376 -61}
- id: qlinear_conv_transpose/layers/n8-g9-c9to9-in3x3-k7x7-s8s8s8-z0.0.28-per-channel-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a17
  inputs:
    x: {shape: [8,9,3,3], formula: &f122 {seed: 0, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [9,1,7,7], formula: *f44}
    w_scale: {shape: [9], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38608AFB"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [8,9,9,9], digest: "9194e186d2c00b95c38199ffa06a9f27c50afc6fdbcf6b099b5fef2b7a247580"}
- id: qlinear_conv_transpose/layers/g2-c2to8-in8x65-k1x1-bias-s8s8s8-zm128.0.0-w-offset-x-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,2,8,65], formula: *f17, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,4,1,1], formula: *f18, view: offset}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y8
    y_zero_point: *x3
    b: {shape: [8], dtype: int32, formula: {seed: 11, low: -4, high: 4}}
  out: *o1
  expect: {shape: [1,8,8,65], digest: "36515a7a4790253a0ebee13373d56a56bdca2b139a41d3531b901e91a7fe8a8f"}
- id: qlinear_conv_transpose/layers/n2-c141to32-in39-k1-p0to2-s8s8s8-zm128.m7.40-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [0,2]}
  inputs:
    x: {shape: [2,141,39], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [141,32,1], formula: {seed: 2, low: -63, high: 49}, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [32], formula: *f93}
    y_scale: {shape: [], dtype: float32, bits: "3EB8E89F"}
    y_zero_point: *x35
  out: *o2
  expect: {shape: [2,32,37], digest: "5e04417fb82aad505490f76710650f397a00bffd034b6b3efd24df8d5f647fa5", ties: 133 65 1151 -41 1239 24}
- id: qlinear_conv_transpose/layers/c45to1-in2x4x68-k2x2x2-s2x2x2-p0x0x5to1x0x3-s8s8s8-zm128.0.m22-per-channel-w-channels-last-y-offset
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,0,5,1,0,3]}
  inputs:
    x: {shape: [1,45,2,4,68], formula: *f11}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [45,1,2,2,2], formula: *f12, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DE112AE"}
    y_zero_point: *y14
  out: *o10
  expect: {shape: [1,1,3,8,128], digest: "9dda24e3c786477e39d04f82c16516e652c12a3bbfbe7d385a78bfc64d1bc6c9", ties: 462 -37 1656 26 1987 -53 2496 9}
- id: qlinear_conv_transpose/layers/n16-c64to8-in2x1-k4x4-s4x4-d3x1-p4x1to5x2-op3x3-u8s8u8-z0.0.139-per-channel-w-offset
  clauses: *c7
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [4,1,5,2], dilations: [3,1], output_padding: [3,3]}
  inputs:
    x: {shape: [16,64,2,1], formula: *f65}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,8,4,4], dtype: int8, formula: *f2, view: offset}
    w_scale: {shape: [8], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E432D2E"}
    y_zero_point: *x31
  expect: {shape: [16,8,8,4], digest: eaba27a7c8d7a6660f8c78f3b55a4ff7b26ff59b5c052c6712eda8580feb7386, ties: 3656 134}
- id: qlinear_conv_transpose/layers/n8-c143to32-in1x4-k1x1-s4x4-bias-s8s8s8-z0.0.m128-x-transposed
  clauses: *c5
  dtypes: [int8]
  attrs: *a21
  inputs:
    x: {shape: [8,143,1,4], formula: *f7, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [143,32,1,1], formula: *f8}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D4BA4FC"}
    y_zero_point: *x2
    b: {shape: [32], dtype: int32, formula: {seed: 7, low: 36588, high: 73176}}
  out: *o1
  expect: {shape: [8,32,1,13], digest: "4c008a36e2100dc32c4acdfcfdac7c03b46dd506b8a7cdbe01173ce8fde5e277", ties: 849 -50}
- id: qlinear_conv_transpose/layers/c1to64-in3x64-k1x4-s2x2-d2x2-p4x1to0x0-op0x1-bias-s8s8s8-z23.0.0-per-channel-tiny
  clauses: *c6
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [4,1,0,0], dilations: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [1,1,3,64], formula: {seed: 7, low: 20, high: 26}}
    x_scale: *x1
    x_zero_point: &x38 {shape: [], data: "23"}
    w: {shape: [1,64,1,4], formula: *f18}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: *y18
    y_zero_point: *x3
    b: {shape: [64], dtype: int32, formula: {seed: 11, low: -6, high: 6}}
  expect: {shape: [1,64,1,133], digest: "5e61db25c72f3ff69c45909ba11ec326d8651ac3b471abdbef2844f366b3ee17"}
- id: qlinear_conv_transpose/layers/c64to47-in8x8-k1x2-d2x2-p0x1-op1x1-s8u8s8-z26.125.0-per-channel-zeros-x-channel-slice
  clauses: *c7
  dtypes: [int8]
  attrs: {pads: [0,1,0,1], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,64,8,8], formula: *f11, view: channel-slice}
    x_scale: *x1
    x_zero_point: {shape: [], data: "26"}
    w: {shape: [64,47,1,2], dtype: uint8, formula: *f24}
    w_scale: {shape: [47], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [47], dtype: uint8, formula: *f25}
    y_scale: {shape: [], dtype: float32, bits: "3E913F09"}
    y_zero_point: *x3
  expect: {shape: [1,47,9,9], digest: "0b51ffd66ab01922dbb874a597d5ec2603eb97b1177c1053a7c364c0cbda5fcf", ties: 294 -51 988 -44 1014 -43 1987 50 2414 25}
- id: qlinear_conv_transpose/layers/n16-c1to1-in6x8x12-k1x3x1-d2x2x2-p1x0x4to1x2x4-bias-u8s8u8-z138.0.136-w-channels-last-y-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {pads: [1,0,4,1,2,4], dilations: [2,2,2]}
  inputs:
    x: {shape: [16,1,6,8,12], formula: {seed: 1, low: 135, high: 141}}
    x_scale: *x1
    x_zero_point: *y41
    w: {shape: [1,1,1,3,1], dtype: int8, formula: *f21, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3780ADF0"}
    y_zero_point: {shape: [], data: "136"}
    b: {shape: [1], dtype: int32, formula: {seed: 5, low: -8, high: 8}}
  out: *o2
  expect: {shape: [16,1,4,10,4], digest: "30a73fa93dbc2ed41e857c491954833ae8a685a9f7c5ac6dad0eb9e0719db389"}
- id: qlinear_conv_transpose/layers/n17-g2-c6to2-in27x4-k3x3-s3x2-p2x4to2x3-bias-s8s8u8-z29.0.0-w-channels-last-x-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [2,4,2,3], groups: 2}
  inputs:
    x: {shape: [17,6,27,4], formula: {seed: 6, low: 26, high: 32}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "29"}
    w: {shape: [6,1,3,3], formula: *f33, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "37BF313A"}
    y_zero_point: *y33
    b: {shape: [2], dtype: int32, formula: {seed: 10, low: 18, high: 36}}
  expect: {shape: [17,2,77,2], digest: "934941a05afde738ec0f2de30ba6369ae9366d0c5879a08eacfe771934bf648a"}
- id: qlinear_conv_transpose/layers/c3to1-in61x61-k3x3-d2x2-op1x1-s8s8s8-zm128.0.0-per-channel-w-channels-last-tiny
  clauses: *c7
  dtypes: [int8]
  attrs: {dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,3,61,61], formula: *f17}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,1,3,3], formula: *f18, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38053A4D"}
    y_zero_point: *x3
  expect: {shape: [1,1,66,66], digest: "5e3635c25899c457be27f1c57c5b857aca194d64bb9a3f63be89a5a7ec0f6009"}
- id: qlinear_conv_transpose/layers/n3-c141to44-in1x8x1-k1x1x1-u8u8s8-z0.130.m31-per-channel-zeros-x-stepped
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [3,141,1,8,1], formula: *f19, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [141,44,1,1,1], formula: *f90}
    w_scale: {shape: [44], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [44], formula: *f16}
    y_scale: {shape: [], dtype: float32, bits: "3F469491"}
    y_zero_point: {shape: [], dtype: int8, data: "-31"}
  expect: {shape: [3,44,1,8,1], digest: "82563143881a38edee54e7828e8eafd10fa6c0bf9f6c3997736f34b176b4a6f7"}
- id: qlinear_conv_transpose/layers/c32to32-in1x32-k3x3-p1x1-bias-s8u8s8-z0.130.2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,32,1,32], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,32,3,3], dtype: uint8, formula: *f90, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3DEA3084"}
    y_zero_point: *w14
    b: {shape: [32], dtype: int32, formula: {seed: 7, low: -52210, high: 52210}}
  out: *o2
  expect: {shape: [1,32,1,32], digest: b95f3c64f6db71d644852d75097e9e8085580ca396d2cd85c01eec5e93167e75, ties: 19 -70 45 31 946 -7}
- id: qlinear_conv_transpose/layers/n3-g3-c807to9-in2x2-k1x1-s3x3-bias-s8s8s8-zm128.0.m128-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [3,3], groups: 3}
  inputs:
    x: {shape: [3,807,2,2], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [807,3,1,1], formula: *f4, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3DADCB18"}
    y_zero_point: *x2
    b: {shape: [9], dtype: int32, formula: {seed: 5, low: 81286, high: 162572}}
  out: *o2
  expect: {shape: [3,9,4,4], digest: bdbf31c7cf6c294478aa1bb638795a9608e40b4d370b03ac0e0f3c133fe9d981}
- id: qlinear_conv_transpose/layers/c143to4-in1x136-k1x1-s3x2-op1x1-bias-u8u8u8-z0.130.0-per-channel-zeros-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c8
  dtypes: [uint8]
  attrs: {strides: [3,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,143,1,136], formula: *f54, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [143,4,1,1], formula: *f100, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: &f123 {seed: 8, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "3E597A24"}
    y_zero_point: *x3
    b: {shape: [4], dtype: int32, formula: {seed: 10, low: 129144, high: 258288}}
  out: *o2
  expect: {shape: [1,4,2,272], digest: "1824945b3e07a5c4f119523e291d0dcc01dc6e1c8394b120b26174288a52e595"}
- id: qlinear_conv_transpose/layers/g9-c9to9-in5x31-k3x3-s2x2-p1x1-op0x1-s8s8s8-zm128.0.0-x-transposed-tiny
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 9, output_padding: [0,1]}
  inputs:
    x: {shape: [1,9,5,31], formula: *f71, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,3], formula: *f72}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y8
    y_zero_point: *x3
  out: *o1
  expect: {shape: [1,9,9,62], digest: "60d22d6caefc74c7f7a08be5bba6eb502f1878e8fdf90e2d312e83f5fe2d99ec"}
- id: qlinear_conv_transpose/layers/c3to45-in2x15-k3x3-s3x3-p3x0to2x0-op0x2-s8s8u8-zm39.0.145-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [3,0,2,0], output_padding: [0,2]}
  inputs:
    x: {shape: [1,3,2,15], formula: {seed: 1, low: -42, high: -36}}
    x_scale: *x1
    x_zero_point: *y3
    w: {shape: [3,45,3,3], formula: *f21}
    w_scale: {shape: [45], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [45], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382A4F49"}
    y_zero_point: {shape: [], dtype: uint8, data: "145"}
  out: *o1
  expect: {shape: [1,45,1,47], digest: d231196bb95b08035c052a09a682a9f28bccf12e8a5a56e33af2860966d2e7a0}
- id: qlinear_conv_transpose/layers/n3-g2-c64to32-in6x9-k1x1-s2x1-p2x4to1x4-op1x0-bias-u8u8u8-z114.130.0-per-channel-zeros-y-channels-last
  clauses: *c8
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [2,4,1,4], groups: 2, output_padding: [1,0]}
  inputs:
    x: {shape: [3,64,6,9], formula: *f19}
    x_scale: *x1
    x_zero_point: *y39
    w: {shape: [64,16,1,1], formula: *f90}
    w_scale: {shape: [32], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [32], formula: *f16}
    y_scale: {shape: [], dtype: float32, bits: "3E170DE9"}
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: {seed: 7, low: 45024, high: 90048}}
  out: *o2
  expect: {shape: [3,32,9,1], digest: b708c2d80983088101d7ddd9e9fef73695e567a5d4bf48d438218012e1196c2d, ties: 60 57 308 55}
- id: qlinear_conv_transpose/layers/n3-c3to1-in1x65x2-k3x3x3-s2x2x2-d4x4x4-p4x4x4-s8s8s8-zm128.0.m4-x-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [4,4,4,4,4,4], dilations: [4,4,4]}
  inputs:
    x: {shape: [3,3,1,65,2], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,1,3,3,3], formula: *f8}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3C56DBF1"}
    y_zero_point: {shape: [], data: "-4"}
  out: *o8
  expect: {shape: [3,1,1,129,3], digest: a7e915c50788131347bba2833c8a465af3a66b0164a986b2bf006b7f8c9a84b9, ties: 98 21 122 5}
- id: qlinear_conv_transpose/layers/c4to96-in1x2x1-k5x1x5-s2x1x1-d2x2x2-p4x0x4to3x0x3-bias-s8s8s8-zm128.0.0-per-channel-x-channels-last-y-channel-slice
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [2,1,1], pads: [4,0,4,3,0,3], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,4,1,2,1], formula: *f1, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,96,5,1,5], formula: *f2}
    w_scale: {shape: [96], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [96], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CFD3363"}
    y_zero_point: *x3
    b: {shape: [96], dtype: int32, formula: {seed: 9, low: -4842, high: 4842}}
  out: *o11
  expect: {shape: [1,96,2,2,2], digest: "26e0dbe06a266affd9ce43834e0cc65fcf8b5dde485a96c302c6b5ff0da4dcde", ties: 89 -19 91 -19 92 -19 93 -19 94 -19 95 -19 425 -3 427 -3 428 -3 429 -3 430 -3 431 -3}
- id: qlinear_conv_transpose/layers/n8-g16-c16to16-in1x14-k3x3-s3x3-p1x1-u8u8u8-z118.121.119-w-transposed-x-channels-last-y-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [8,16,1,14], formula: {seed: 4, low: 115, high: 121}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x32
    w: {shape: [16,1,3,3], formula: {seed: 5, low: 118, high: 124}, view: transposed}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y8
    y_zero_point: *x28
  out: *o6
  expect: {shape: [8,16,1,40], digest: "8a6899fa488925bd2f5032977368661b5f79de749766aadfc427820d7c6a9e97"}
- id: qlinear_conv_transpose/layers/c32to64-in1x3x3-k1x1x7-s2x2x2-p0x0x3-bias-u8u8u8-z128.133.108-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [0,0,3,0,0,3]}
  inputs:
    x: {shape: [1,32,1,3,3], formula: *f29, view: channels-last}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [32,64,1,1,7], formula: *f30, view: channels-last}
    w_scale: *w1
    w_zero_point: *y21
    y_scale: {shape: [], dtype: float32, bits: "3DF855CF"}
    y_zero_point: {shape: [], data: "108"}
    b: {shape: [64], dtype: int32, formula: {seed: 11, low: -37401, high: 37401}}
  out: *o2
  expect: {shape: [1,64,1,5,5], digest: "5d99ecdaa53abe611eeeacd23a8d00e227b131f239174811fd2d4f46e3af40a3", ties: 937 62}
- id: qlinear_conv_transpose/layers/c40to64-in1x7x20-k1x1x1-u8s8u8-z102.m3.137-per-channel-zeros-y-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [1,40,1,7,20], formula: {seed: 7, low: 99, high: 105}}
    x_scale: *x1
    x_zero_point: *x19
    w: {shape: [40,64,1,1,1], dtype: int8, formula: *f48}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], dtype: int8, formula: *f49}
    y_scale: *y10
    y_zero_point: {shape: [], data: "137"}
  out: *o6
  expect: {shape: [1,64,1,7,20], digest: "1a96893de6c8dc69414978429ba2415a05d65bd2c02057ef8cb7ebd3eaacd819"}
- id: qlinear_conv_transpose/layers/g4-c124to4-in12x12-k1x1-u8u8u8-z0.121.128-w-channels-last-x-transposed-y-padded-rows
  clauses: *c3
  dtypes: [uint8]
  attrs: {groups: 4}
  inputs:
    x: {shape: [1,124,12,12], formula: *f54, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [124,1,1,1], formula: *f55, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3DD44F41"}
    y_zero_point: *y15
  out: *o8
  expect: {shape: [1,4,12,12], digest: d2782d6e4b72a5658c124028c438989ae30a955421872c795873d299565f67ad, ties: 166 127}
- id: qlinear_conv_transpose/layers/c32to8-in1x16-k5x5-s2x2-p1x1to2x2-op1x0-s8s8s8-zm128.5.25-per-channel-zeros-w-channel-slice
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,2,2], output_padding: [1,0]}
  inputs:
    x: {shape: [1,32,1,16], formula: *f53}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,8,5,5], formula: {seed: 8, low: -53, high: 63}, view: channel-slice}
    w_scale: {shape: [8], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [8], formula: {seed: 9, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3E7D95F5"}
    y_zero_point: *y45
  expect: {shape: [1,8,3,32], digest: f2710f9737e8c185e4750fe8938770d0e96ff0936e9a0ba691fc8e15c0675a08}
- id: qlinear_conv_transpose/layers/g33-c33to33-in4x4-k1x1-s4x4-bias-s8s8s8-zm128.m7.15-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [4,4], groups: 33}
  inputs:
    x: {shape: [1,33,4,4], formula: *f43, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,1,1], formula: {seed: 1, low: -10, high: -4}}
    w_scale: {shape: [33], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [33], formula: {seed: 2, low: -11, high: -3}}
    y_scale: *y18
    y_zero_point: *y4
    b: {shape: [33], dtype: int32, formula: {seed: 4, low: -2, high: 2}}
  out: *o2
  expect: {shape: [1,33,13,13], digest: "17a547bfc186e4b66e0d63cfc69245db659d0700f1d1df5e9fbba76077584e8d"}
- id: qlinear_conv_transpose/layers/c272to3-in1x7x7-k1x1x1-s3x3x3-op1x1x1-bias-s8u8u8-z41.125.92-per-channel-zeros-y-channel-slice
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [3,3,3], output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,272,1,7,7], formula: *f53}
    x_scale: *x1
    x_zero_point: *y42
    w: {shape: [272,3,1,1,1], dtype: uint8, formula: *f58}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: uint8, formula: *f59}
    y_scale: {shape: [], dtype: float32, bits: "3E7FF535"}
    y_zero_point: {shape: [], dtype: uint8, data: "92"}
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: -26551, high: 26551}}
  out: *o11
  expect: {shape: [1,3,2,20,20], digest: "2e312e833be867a566a71a7be73929d22dfeb942ca1f80dc27735515db5fefd8"}
- id: qlinear_conv_transpose/layers/c32to3-in66x2-k4x4-s3x3-d4x4-p6x6-s8u8s8-zm128.121.0-x-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [6,6,6,6], dilations: [4,4]}
  inputs:
    x: {shape: [1,32,66,2], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,3,4,4], dtype: uint8, formula: *f55}
    w_scale: *w1
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, bits: "3DEF9F26"}
    y_zero_point: *x3
  expect: {shape: [1,3,196,4], digest: "5a956bd92df8c75394368783d2de972aa3dd8242f9c385f045c2f5897a0af9f3"}
- id: qlinear_conv_transpose/layers/c32to4-in3x4x45-k1x1x2-s2x2x2-d2x2x2-p1x3x3-s8s8s8-z0.0.0-per-channel-w-channels-last-x-channel-slice-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [1,3,3,1,3,3], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,32,3,4,45], formula: *f22, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,4,1,1,2], formula: *f79, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: *y46
    y_zero_point: *x3
  out: *o2
  expect: {shape: [1,4,3,1,85], digest: ea57129a181083808880401faeb2d2ff1c145e81226b9d9321f80cc1da296164}
- id: qlinear_conv_transpose/layers/g48-c48to48-in1x2x2-k3x11x3-s2x2x2-p1x5x1-bias-u8s8u8-z0.0.0-per-channel-w-channel-slice-x-padded-rows
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [1,5,1,1,5,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,2,2], formula: *f103, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,3,11,3], dtype: int8, formula: *f4, view: channel-slice}
    w_scale: {shape: [48], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D48756A"}
    y_zero_point: *x3
    b: {shape: [48], dtype: int32, formula: {seed: 5, low: 17824, high: 35648}}
  expect: {shape: [1,48,1,3,3], digest: "40242bdc6f8e2378512c27bf71e088063a5d34bda7232e7aa402c73e1a82857c", ties: 261 41 425 235}
- id: qlinear_conv_transpose/layers/c20to64-in1x8-k3x3-p1x1-bias-u8s8s8-z0.0.0-per-channel-w-channel-slice
  clauses: *c5
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,20,1,8], formula: *f29}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [20,64,3,3], dtype: int8, formula: *f66, view: channel-slice}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E5AE0D7"}
    y_zero_point: *w2
    b: {shape: [64], dtype: int32, formula: {seed: 11, low: -43136, high: 43136}}
  out: *o1
  expect: {shape: [1,64,1,8], digest: "40e6a09580aff4e4f30e1e0ec10dfb80ff67ccd4289f8aff19f0b643a5abc53d", ties: 107 13 485 -29 498 -53}
- id: qlinear_conv_transpose/layers/c75to1-in16x16-k4x4-s4x4-d6x6-u8s8u8-z115.0.142-per-channel
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], dilations: [6,6]}
  inputs:
    x: {shape: [1,75,16,16], formula: *f57}
    x_scale: *x1
    x_zero_point: *x16
    w: {shape: [75,1,4,4], dtype: int8, formula: *f37}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D977243"}
    y_zero_point: *x18
  expect: {shape: [1,1,79,79], digest: cc00b1f716344ea68415f717158923616df68620a781029a9a205d8937b1acd0, ties: 26 114 988 84 3044 70 6200 183}
- id: qlinear_conv_transpose/layers/n16-g2-c8to2-in1x64-k1x1-s2x2-op0x1-bias-s8u8s8-zm37.133.m128-per-channel-zeros-y-padded-rows-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: &a24 {strides: [2,2], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [16,8,1,64], formula: {seed: 2, low: -40, high: -34}}
    x_scale: *x1
    x_zero_point: *x7
    w: {shape: [8,1,1,1], dtype: uint8, formula: {seed: 3, low: 130, high: 136}}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], dtype: uint8, formula: *f88}
    y_scale: *y34
    y_zero_point: *x2
    b: {shape: [2], dtype: int32, formula: {seed: 6, low: 14, high: 28}}
  out: *o8
  expect: {shape: [16,2,1,128], digest: "9865eb0bacc9c9dea6f8904e0c5071053e02884cf765779f1952285e64549d9c"}
- id: qlinear_conv_transpose/layers/c4to64-in4x160-k1x1-p3x3to0x0-u8s8u8-z0.0.96-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,3,0,0]}
  inputs:
    x: {shape: [1,4,4,160], formula: *f85}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,64,1,1], dtype: int8, formula: *f22}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37D6C64C"}
    y_zero_point: {shape: [], data: "96"}
  expect: {shape: [1,64,1,157], digest: c5e2eea1512f930de76c17eac44db429d0f3078f9893d164796dbab16317b03a}
- id: qlinear_conv_transpose/layers/n2-g2-c32to40-in31-k5-d4-p4to3-op1-s8s8s8-z0.0.0-per-channel
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [4,3], dilations: [4], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [2,32,31], formula: *f36}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,20,5], formula: *f37}
    w_scale: {shape: [40], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [40], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DD3EB87"}
    y_zero_point: *x3
  expect: {shape: [2,40,41], digest: "82431706ba2ede55f30c3d2a8fcd9705a4a817ab47dac9e4e10432c725d8cd16", ties: 101 21 360 -4 619 -44 622 -38 685 5 912 -32 1790 60 2165 9 2189 41 2420 -3 3087 -4}
- id: qlinear_conv_transpose/layers/c4to15-in6x3x8-k1x7x1-s1x1x2-p0x3x0-op0x0x1-u8s8s8-z139.0.0-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [1,1,2], pads: [0,3,0,0,3,0], output_padding: [0,0,1]}
  inputs:
    x: {shape: [1,4,6,3,8], formula: {seed: 4, low: 136, high: 142}}
    x_scale: *x1
    x_zero_point: *x31
    w: {shape: [4,15,1,7,1], dtype: int8, formula: *f13}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37EE95EB"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [1,15,6,3,16], digest: d0ac6b5ff980f7896b1139a10d93c6a62b22432d43c89931161a6034a0174177}
- id: qlinear_conv_transpose/layers/n3-c32to128-in1x29-k1x1-s8s8s8-zm128.2.0-per-channel-zeros-w-transposed-x-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [3,32,1,29], formula: *f43, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,128,1,1], formula: {seed: 1, low: -1, high: 5}, view: transposed}
    w_scale: {shape: [128], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [128], formula: {seed: 2, low: -2, high: 6}}
    y_scale: *y10
    y_zero_point: *x3
  expect: {shape: [3,128,1,29], digest: "0a7a700581e7728312cda02ee65e357aa76e46a78689557ed3bd8cbf7119a87b"}
- id: qlinear_conv_transpose/layers/c31to1-in30x30-k3x3-s2x2-p0x0to1x1-bias-s8s8s8-zm128.0.m128-per-channel-w-offset-x-channels-last-y-channel-slice
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,31,30,30], formula: *f36, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,1,3,3], formula: *f37, view: offset}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DFACDFA"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: 100098, high: 200196}}
  out: *o11
  expect: {shape: [1,1,60,60], digest: "8acb35bfd8ccc28344761d8fe0c864c0a638baa93785416a45c3a79de247e069", ties: 346 20 1589 18 1844 50 2012 20 2336 82}
- id: qlinear_conv_transpose/layers/n16-g33-c33to33-in1x2-k1x1-s4x2-op3x1-s8s8s8-z0.0.0-w-transposed-tiny
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [4,2], groups: 33, output_padding: [3,1]}
  inputs:
    x: {shape: [16,33,1,2], formula: *f21}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,1,1], formula: *f22, view: transposed}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y8
    y_zero_point: *x3
  expect: {shape: [16,33,4,4], digest: "0cdf670e06ae73b51b081665f2315068828917f2e995a8919d405184a7fc8222"}
- id: qlinear_conv_transpose/layers/n8-c25to64-in1-k6-s2-p2-op1-bias-s8s8s8-zm128.0.m128-w-transposed
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [2], pads: [2,2], output_padding: [1]}
  inputs:
    x: {shape: [8,25,1], formula: *f3}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [25,64,6], formula: *f4, view: transposed}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D864A92"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 5, low: 56632, high: 113264}}
  out: *o1
  expect: {shape: [8,64,3], digest: ed008de800961a2b6743e6c7b359cad822515c593c7ef14920a9dabbb4483f11, ties: 343 -95 407 -45 427 -14 1486 -30 1532 -58}
- id: qlinear_conv_transpose/layers/g16-c16to16-in3x1x48-k3x5x2-p1x2x0-bias-s8s8s8-zm128.0.m128-x-padded-rows-y-channel-slice-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {pads: [1,2,0,1,2,0], groups: 16}
  inputs:
    x: {shape: [1,16,3,1,48], formula: *f43, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,3,5,2], formula: *f44}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "378B57F2"}
    y_zero_point: *x2
    b: {shape: [16], dtype: int32, formula: {seed: 4, low: 16, high: 32}}
  out: *o6
  expect: {shape: [1,16,3,1,49], digest: c1cce7428b2da6c0e42220147b7b2c991f6b4e89c782e91f143610dfb8deb61a}
- id: qlinear_conv_transpose/layers/c3to4-in72x2-k7x7-p3x3-u8u8u8-z100.121.105-per-channel-zeros-x-offset
  clauses: *c3
  dtypes: [uint8]
  attrs: *a22
  inputs:
    x: {shape: [1,3,72,2], formula: *f103, view: offset}
    x_scale: *x1
    x_zero_point: &x39 {shape: [], data: "100"}
    w: {shape: [3,4,7,7], formula: {seed: 2, low: 0, high: 242}}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: {seed: 3, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3E09A7AE"}
    y_zero_point: {shape: [], data: "105"}
  out: *o1
  expect: {shape: [1,4,72,2], digest: "853adb9ccb16a32e6f4f0a0eb471247f437dce42ade603de28ac55616dde5c2a"}
- id: qlinear_conv_transpose/layers/c71to31-in4x44-k1x1-s2x2-p4x8to2x3-op0x1-s8s8u8-z6.m7.128-x-padded-rows-y-channels-last
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [4,8,2,3], output_padding: [0,1]}
  inputs:
    x: {shape: [1,71,4,44], formula: *f5, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [71,31,1,1], formula: &f124 {seed: 7, low: -63, high: 49}}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3D21CA55"}
    y_zero_point: *y20
  out: *o3
  expect: {shape: [1,31,1,77], digest: c8af0aa4d45c5ba5a85adf42412d4e5cd64320ebb160305036eaad9814fb2850, ties: 168 115 591 151 1929 188 2001 118 2220 133}
- id: qlinear_conv_transpose/layers/g33-c33to33-in133-k4-s4-op3-u8u8u8-z0.130.134-per-channel-zeros-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4], groups: 33, output_padding: [3]}
  inputs:
    x: {shape: [1,33,133], formula: *f41}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,4], formula: *f101}
    w_scale: {shape: [33], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [33], formula: *f123}
    y_scale: {shape: [], dtype: float32, bits: "384F9B16"}
    y_zero_point: {shape: [], data: "134"}
  expect: {shape: [1,33,535], digest: f537ab36fb6e909864a1666add5320de81849472ee9d1cb48c788fe8a392783c}
- id: qlinear_conv_transpose/layers/g2-c16to74-in4x3-k3x3-d2x2-p3x2to1x1-u8s8u8-z0.0.146-y-offset
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [3,2,1,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,16,4,3], formula: *f23}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,37,3,3], dtype: int8, formula: *f12}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D8903D2"}
    y_zero_point: *x12
  out: *o10
  expect: {shape: [1,74,4,4], digest: "1e220f17ff83af5a333d56f4ec635553310bec84a60811db81af4eab0b4e57be", ties: 462 150}
- id: qlinear_conv_transpose/layers/c3to3-in34x4-k7x7-s2x2-op1x1-u8s8u8-z0.0.107-per-channel-w-channel-slice-y-channel-slice
  clauses: *c7
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,3,34,4], formula: *f19}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,3,7,7], dtype: int8, formula: *f8, view: channel-slice}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DD2BCCC"}
    y_zero_point: {shape: [], data: "107"}
  out: *o11
  expect: {shape: [1,3,74,14], digest: a11401f9e0a8a14d6e0b3b221f63d143802906e68b5b6197c06e5cfeb1af5481, ties: 911 90 1101 89 1762 130 3001 84}
- id: qlinear_conv_transpose/layers/c32to1-in3x64-k5x5-s3x3-d1x2-u8u8u8-z113.133.124-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3], dilations: [1,2]}
  inputs:
    x: {shape: [1,32,3,64], formula: *f23, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,1,5,5], formula: {seed: 5, low: 11, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *y21
    y_scale: {shape: [], dtype: float32, bits: "3DC7FC64"}
    y_zero_point: *y22
  expect: {shape: [1,1,11,198], digest: "097e90519f7b948b946726ca27e200303702d888d5897167502cae9792fcae6d", ties: 1041 120 1160 159}
- id: qlinear_conv_transpose/layers/c271to1-in1x47-k4x3-s4x3-op1x0-s8s8s8-zm128.0.m13-x-channels-last
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [4,3], output_padding: [1,0]}
  inputs:
    x: {shape: [1,271,1,47], formula: *f53, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [271,1,4,3], formula: *f66}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3E3B74A9"}
    y_zero_point: {shape: [], data: "-13"}
  expect: {shape: [1,1,5,141], digest: "0e6fc1076b6bf9f3475c9c935bb4ca9c23fdd1d42a4782cb01466c11f599fe94", ties: 361 61}
- id: qlinear_conv_transpose/layers/n2-c32to1-in1x141-k7x7-s2x2-p1x2to1x1-op0x1-bias-s8s8s8-z21.0.m128-x-offset
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,2,1,1], output_padding: [0,1]}
  inputs:
    x: {shape: [2,32,1,141], formula: *f1, view: offset}
    x_scale: *x1
    x_zero_point: {shape: [], data: "21"}
    w: {shape: [32,1,7,7], formula: *f2}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D96B4B1"}
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: 57940, high: 115880}}
  expect: {shape: [2,1,5,285], digest: "0d292e0c86e3b897a95f8d3de7df9b8c2fbae160757c0d14cdae4de5673f34eb", ties: 111 64 218 12 323 18 736 75 1036 103 1375 62 1618 0 1667 -17 1801 -10}
- id: qlinear_conv_transpose/layers/n3-g2-c2to2-in65x8-k3x3-s1x4-p1x1-op0x2-s8s8s8-z0.0.20-w-channels-last-y-channels-last-tiny
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [1,4], pads: [1,1,1,1], groups: 2, output_padding: [0,2]}
  inputs:
    x: {shape: [3,2,65,8], formula: *f44}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,3,3], formula: *f21, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y25
    y_zero_point: {shape: [], data: "20"}
  out: *o2
  expect: {shape: [3,2,65,31], digest: "099079dfedd1944a75c67dd050e898a5e32c7fbbbdc4e21ddc09dd7487c8ff1d"}
- id: qlinear_conv_transpose/layers/n16-g129-c129to129-in1x1-k3x3-p1x1-u8u8u8-z115.121.93-per-channel-zeros-w-channels-last-y-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [16,129,1,1], formula: {seed: 2, low: 112, high: 118}}
    x_scale: *x1
    x_zero_point: *x16
    w: {shape: [129,1,3,3], formula: *f114, view: channels-last}
    w_scale: {shape: [129], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [129], formula: {seed: 4, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "38466C24"}
    y_zero_point: *x26
  out: *o7
  expect: {shape: [16,129,1,1], digest: b9e64e6324ea118823484c855b9fc8c964a5a82fd0d94fdfe7049e531c8eac9d}
- id: qlinear_conv_transpose/layers/c64to16-in5x5-k3x3-s2x2-op1x1-s8s8s8-zm128.0.34-per-channel-w-channel-slice-x-offset-y-channels-last
  clauses: *c7
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,64,5,5], formula: *f53, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,16,3,3], formula: *f66, view: channel-slice}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EC507A6"}
    y_zero_point: {shape: [], data: "34"}
  out: *o2
  expect: {shape: [1,16,12,12], digest: b76d5b1f1703331df728f7e514bcdf7529dc8a9e72df2b48464358b52d637523}
- id: qlinear_conv_transpose/layers/g2-c2to2-in8x79-k3x3-s10x1-p3x4to0x0-bias-u8s8u8-z150.0.128-w-padded-rows-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [10,1], pads: [3,4,0,0], groups: 2}
  inputs:
    x: {shape: [1,2,8,79], formula: {seed: 2, low: 147, high: 153}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "150"}
    w: {shape: [2,1,3,3], dtype: int8, formula: *f22, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y8
    y_zero_point: *y15
    b: {shape: [2], dtype: int32, formula: *f72}
  expect: {shape: [1,2,70,77], digest: c5953433eb55a49ca0a8de37a53754fa3ef6ce465cc7d230d1f5066c7c976fe5}
- id: qlinear_conv_transpose/layers/c29to32-in1x47-k3x3-p0x0to1x1-u8s8s8-z0.m3.0
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,29,1,47], formula: *f57}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [29,32,3,3], dtype: int8, formula: {seed: 1, low: -63, high: 57}}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "3DB474F6"}
    y_zero_point: *w2
  expect: {shape: [1,32,2,48], digest: d4f05b212815f5b868dc75328198b466cd9f25e6100c5734901da459b659fbba, ties: 75 -82 201 -2 1486 -13 1944 -5 1946 -4 2065 -8 2071 5 2439 -51 2777 -32}
- id: qlinear_conv_transpose/layers/n3-g16-c16to16-in1x136-k1x4-s2x2-p0x1to0x2-bias-s8s8s8-z0.0.m128-per-channel-y-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,1,0,2], groups: 16}
  inputs:
    x: {shape: [3,16,1,136], formula: *f79}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,1,4], formula: *f13}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "383335C4"}
    y_zero_point: *x2
    b: {shape: [16], dtype: int32, formula: {seed: 8, low: 14, high: 28}}
  out: *o2
  expect: {shape: [3,16,1,271], digest: "742dfd1a8cf0cdf5478b8828a013021dd9bd252a9f030f3fba84b6c9f222434b"}
- id: qlinear_conv_transpose/layers/n8-g2-c2to2-in3x47-k1x9-d2x2-op0x1-bias-s8s8s8-zm128.0.m128-x-channels-last-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: {dilations: [2,2], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [8,2,3,47], formula: *f50, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,1,9], formula: *f22}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "37881A5D"}
    y_zero_point: *x2
    b: {shape: [2], dtype: int32, formula: *f117}
  out: *o1
  expect: {shape: [8,2,3,64], digest: "1eab69135fdb246fd9b880b73bbca390dc9da34b16cfae5a2f8212b0fd538c6d"}
- id: qlinear_conv_transpose/layers/n3-g2-c128to8-in31-k3-s3-bias-s8s8s8-z0.0.1-per-channel-w-channels-last-y-channel-slice
  clauses: *c5
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [3,128,31], formula: *f9}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,4,3], formula: *f10, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DC7D3CF"}
    y_zero_point: *x24
    b: {shape: [8], dtype: int32, formula: {seed: 6, low: -21049, high: 21049}}
  out: *o6
  expect: {shape: [3,8,93], digest: fa9000fb7a5294ab6f507b894aa8a6bc105020908c770bde3a0aa3895ee98a91, ties: 31 6 1024 78 1181 1 1465 -7 2027 -47}
- id: qlinear_conv_transpose/layers/n2-c64to45-in1x32-k1x1-s2x2-op1x1-bias-s8s8s8-zm128.0.m8-per-channel-y-channels-last-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [2,64,1,32], formula: *f71}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,45,1,1], formula: *f72}
    w_scale: {shape: [45], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [45], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38D9412A"}
    y_zero_point: *x9
    b: {shape: [45], dtype: int32, formula: {seed: 9, low: -14, high: 14}}
  out: *o2
  expect: {shape: [2,45,2,64], digest: c402306cb0e5e70a5e05c4034980d4774c6ec21206f4231ae3491452fef29c2c}
- id: qlinear_conv_transpose/layers/g2-c128to46-in31-k1-s2-bias-u8u8u8-z153.130.0-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], groups: 2}
  inputs:
    x: {shape: [1,128,31], formula: {seed: 6, low: 150, high: 156}}
    x_scale: *x1
    x_zero_point: *x34
    w: {shape: [128,23,1], formula: *f101}
    w_scale: {shape: [46], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [46], formula: *f123}
    y_scale: *y10
    y_zero_point: *x3
    b: {shape: [46], dtype: int32, formula: {seed: 10, low: 74, high: 148}}
  expect: {shape: [1,46,61], digest: cd9467b92b7a980c1ca83486b88b3fa884122a34bb2a3a13d3a3d989bda44606}
- id: qlinear_conv_transpose/layers/n8-c77to1-in1x32-k1x1-s3x3-op0x1-u8s8u8-z128.0.167-per-channel-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [uint8]
  attrs: *a12
  inputs:
    x: {shape: [8,77,1,32], formula: *f103, view: channels-last}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [77,1,1,1], dtype: int8, formula: *f4, view: channel-slice}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D70D486"}
    y_zero_point: *x22
  out: *o2
  expect: {shape: [8,1,1,95], digest: f5b7237bb5208567e073d363354ee01b16fd1d5e214ebb7f6aafee2f0cedd062, ties: 45 214}
- id: qlinear_conv_transpose/layers/n16-g16-c16to32-in3x1-k1x9-s3x3-p2x3-bias-u8s8u8-z0.2.155-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,3,2,3], groups: 16}
  inputs:
    x: {shape: [16,16,3,1], formula: &f125 {seed: 5, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,2,1,9], dtype: int8, formula: {seed: 6, low: -1, high: 5}}
    w_scale: {shape: [32], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [32], dtype: int8, formula: *f113}
    y_scale: *y18
    y_zero_point: &y47 {shape: [], data: "155"}
    b: {shape: [32], dtype: int32, formula: {seed: 9, low: -4, high: 4}}
  expect: {shape: [16,32,3,3], digest: "3d87faab4e0bb351a8ba8d604e5fc231e3cf205a37ca9dea1eb03d0f140f872d"}
- id: qlinear_conv_transpose/layers/n3-g16-c16to16-in4x4-k3x3-s3x3-op1x1-u8s8u8-z141.0.119-per-channel-y-stepped-tiny
  clauses: *c7
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 16, output_padding: [1,1]}
  inputs:
    x: {shape: [3,16,4,4], formula: {seed: 5, low: 138, high: 144}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "141"}
    w: {shape: [16,1,3,3], dtype: int8, formula: *f72}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: *y17
    y_zero_point: *x28
  out: *o4
  expect: {shape: [3,16,13,13], digest: ddb6098c56fb5aa5fbdf74dead85698211a47fb0fc85e0d8eae51293aeeb369d}
- id: qlinear_conv_transpose/layers/g48-c48to576-in2x3-k1x1-s4x4-d2x4-p2x4-op3x3-bias-s8u8u8-z35.130.103-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [2,4,2,4], dilations: [2,4], groups: 48, output_padding: [3,3]}
  inputs:
    x: {shape: [1,48,2,3], formula: {seed: 1, low: 32, high: 38}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y6
    w: {shape: [48,12,1,1], dtype: uint8, formula: *f56, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y8
    y_zero_point: {shape: [], dtype: uint8, data: "103"}
    b: {shape: [576], dtype: int32, formula: *f94}
  out: *o3
  expect: {shape: [1,576,4,4], digest: cda4b64e0393b01ec852e0165379d0761c3c8fb8532162fce33a03bd7bff1b26}
- id: qlinear_conv_transpose/layers/g2-c88to24-in1x29-k1x4-s3x3-p0x4to0x5-bias-u8u8u8-z0.125.91-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,4,0,5], groups: 2}
  inputs:
    x: {shape: [1,88,1,29], formula: *f103, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [88,12,1,4], formula: {seed: 2, low: 0, high: 250}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3E580B66"}
    y_zero_point: *x21
    b: {shape: [24], dtype: int32, formula: {seed: 5, low: -73553, high: 73553}}
  out: *o2
  expect: {shape: [1,24,1,79], digest: cfe2d007ada2199fef2181be90f7b6941e0bd58074f634363a429ab6095bdee4}
- id: qlinear_conv_transpose/layers/n16-c3to64-in1x2-k3x3-s2x2-p1x1to0x0-bias-s8u8s8-zm128.121.m128-per-channel-zeros-x-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,0,0]}
  inputs:
    x: {shape: [16,3,1,2], formula: *f71, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,64,3,3], dtype: uint8, formula: *f20}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 7, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "38D9B753"}
    y_zero_point: *x2
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: 36, high: 72}}
  expect: {shape: [16,64,2,4], digest: "78e7121966069beeea4dba483733194a8ee551cbbbc28e1cb82bc60b767af9ce"}
- id: qlinear_conv_transpose/layers/g8-c8to2048-in2x1-k1x4-d2x1-p0x0to1x1-bias-s8s8s8-zm40.2.m128-w-channel-slice-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {pads: [0,0,1,1], dilations: [2,1], groups: 8}
  inputs:
    x: {shape: [1,8,2,1], formula: {seed: 7, low: -43, high: -37}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-40"}
    w: {shape: [8,256,1,4], formula: {seed: 8, low: -1, high: 5}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w14
    y_scale: *y8
    y_zero_point: *x2
    b: {shape: [2048], dtype: int32, formula: &f126 {seed: 11, low: 10, high: 20}}
  expect: {shape: [1,2048,1,3], digest: "02393d55d94ed028bc58462db3eb9801aef31a1a0591c34c07b9bc9b0264d6ce"}
- id: qlinear_conv_transpose/layers/c1to132-in4x4-k3x6-s2x2-bias-u8u8s8-z0.133.0-per-channel-w-padded-rows-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,1,4,4], formula: *f34}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,132,3,6], formula: {seed: 4, low: 130, high: 136}, view: padded-rows}
    w_scale: {shape: [132], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [132], patterns: &p18 {first: "85", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "38309DA4"}
    y_zero_point: *w2
    b: {shape: [132], dtype: int32, formula: {seed: 7, low: -6, high: 6}}
  expect: {shape: [1,132,9,12], digest: "04e81c7ab18912722bbc0016154e46d62bc143434d98c60daa165e454bb5e681"}
- id: qlinear_conv_transpose/layers/c21to32-in8x4-k9x1-s1x5-p4x0-s8s8s8-z0.0.0-w-channel-slice-x-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [1,5], pads: [4,0,4,0]}
  inputs:
    x: {shape: [1,21,8,4], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [21,32,9,1], formula: *f4, view: channel-slice}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D4DB162"}
    y_zero_point: *x3
  out: *o1
  expect: {shape: [1,32,8,16], digest: "157f94900eaa622d013ac66b5ef1ce57088e2f11889473d3875e1bda2fde8f34"}
- id: qlinear_conv_transpose/layers/c23to3-in17x32-k2x2-d2x4-s8s8u8-zm128.0.122-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {dilations: [2,4]}
  inputs:
    x: {shape: [1,23,17,32], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [23,3,2,2], formula: *f10, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3DCE310E"}
    y_zero_point: {shape: [], dtype: uint8, data: "122"}
  out: *o3
  expect: {shape: [1,3,19,36], digest: "8090b2837bcfd6d4732d35616efc42c168cb8dba86232b1acd278d6bf864beb8", ties: 68 161 1180 185 1292 144 2010 106}
- id: qlinear_conv_transpose/layers/c28to47-in1x45-k1x7-s3x3-d2x1-p0x3-bias-s8u8u8-zm128.121.109
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,3,0,3], dilations: [2,1]}
  inputs:
    x: {shape: [1,28,1,45], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [28,47,1,7], dtype: uint8, formula: *f121}
    w_scale: *w1
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, bits: "3E4CB58B"}
    y_zero_point: {shape: [], dtype: uint8, data: "109"}
    b: {shape: [47], dtype: int32, formula: {seed: 9, low: -90289, high: 90289}}
  expect: {shape: [1,47,1,133], digest: "62e8cd3c39d47141615ef299b1b2d1a44d77f0fea34e3c995237fac92e1d0043", ties: 931 151 1438 52 3564 74 3912 156 4681 155 6062 68}
- id: qlinear_conv_transpose/layers/n3-c4to32-in16x16-k1x1-bias-u8u8u8-z0.125.0-per-channel-zeros-w-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  inputs:
    x: {shape: [3,4,16,16], formula: *f41}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,32,1,1], formula: &f127 {seed: 7, low: 122, high: 128}, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [32], formula: {seed: 8, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "3929E300"}
    y_zero_point: *x3
    b: {shape: [32], dtype: int32, formula: {seed: 10, low: 48, high: 96}}
  out: *o1
  expect: {shape: [3,32,16,16], digest: d3d0962cb26f92f561f73bd4adbb96ff9770a227843d1464378744421e2efe10}
- id: qlinear_conv_transpose/layers/n3-c41to64-in1x1-k3x3-s2x2-p1x1-op1x1-u8s8u8-z0.m7.128-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [3,41,1,1], formula: *f54, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [41,64,3,3], dtype: int8, formula: *f124, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [64], dtype: int8, formula: {seed: 8, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "3E21BB39"}
    y_zero_point: *y15
  expect: {shape: [3,64,2,2], digest: b9ca1d419d4e81fc4df436619f7eeade201ab2d445e0f7d34ea14b7f2f6629bb, ties: 446 117 601 65}
- id: qlinear_conv_transpose/layers/n16-c1to3-in1x1x1-k5x5x5-s2x2x2-p2x2x2to1x1x1-op1x1x1-bias-s8s8s8-z0.0.m128-x-transposed
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [2,2,2,1,1,1], output_padding: [1,1,1]}
  inputs:
    x: {shape: [16,1,1,1,1], formula: *f1, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,3,5,5,5], formula: *f2}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3BF1C291"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 9, low: 6462, high: 12924}}
  expect: {shape: [16,3,3,3,3], digest: "05efd5448390ad11454c93393f87aff1c962aa0f22419dc3a7dbc1e3aabe9222", ties: 188 -65 221 25 343 -26 411 -124 424 -106 475 62 481 -10 624 28 632 66 675 79 681 -49 691 79 699 -49 768 16 948 62 954 -28 957 80 963 80 975 -109 1079 -1 1094 35 1158 50}
- id: qlinear_conv_transpose/layers/g16-c16to16-in32x1-k2x2-s2x2-op1x1-bias-s8s8s8-zm128.2.0-per-channel-zeros-tiny
  clauses: *c6
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [1,16,32,1], formula: *f35}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,2,2], formula: *f119}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], formula: {seed: 8, low: -2, high: 6}}
    y_scale: *y17
    y_zero_point: *x3
    b: {shape: [16], dtype: int32, formula: {seed: 10, low: -5, high: 5}}
  expect: {shape: [1,16,65,3], digest: "00dcb2dad00b08c6f5aaf63218ee697cde6de867bdb72ce0c99d91a8985d8362"}
- id: qlinear_conv_transpose/layers/c32to32-in1x5x4-k1x4x3-d2x1x2-p0x0x4-op0x0x1-bias-s8s8s8-z0.0.m128-per-channel
  clauses: *c6
  dtypes: [int8]
  attrs: {pads: [0,0,4,0,0,4], dilations: [2,1,2], output_padding: [0,0,1]}
  inputs:
    x: {shape: [1,32,1,5,4], formula: *f7}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,32,1,4,3], formula: *f8}
    w_scale: {shape: [32], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E488F24"}
    y_zero_point: *x2
    b: {shape: [32], dtype: int32, formula: {seed: 7, low: 65098, high: 130196}}
  expect: {shape: [1,32,1,8,1], digest: "1da85c87e85d3c8706a8aa43164ff066d04b19f4e39e930f1b1fa659e84a05ed"}
- id: qlinear_conv_transpose/layers/n8-c3to1-in33x16-k4x4-s2x2-p1x1to2x2-bias-u8u8u8-z0.121.128-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,2,2]}
  inputs:
    x: {shape: [8,3,33,16], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,4,4], formula: {seed: 1, low: 118, high: 124}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3837C681"}
    y_zero_point: *y15
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: -18, high: 18}}
  out: *o2
  expect: {shape: [8,1,65,31], digest: "75302871500a138d5ffd4adcfd3b81ffca6ab6de53f71ba3c4f5309124efb666"}
- id: qlinear_conv_transpose/layers/n16-c1to1-in1x39x20-k1x1x1-s2x1x2-bias-s8u8s8-z5.125.m128-w-channels-last-tiny
  clauses: *c5
  dtypes: [int8]
  attrs: {strides: [2,1,2]}
  inputs:
    x: {shape: [16,1,1,39,20], formula: *f102}
    x_scale: *x1
    x_zero_point: *y7
    w: {shape: [1,1,1,1,1], dtype: uint8, formula: *f97, view: channels-last}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: *y8
    y_zero_point: *x2
    b: {shape: [1], dtype: int32, formula: *f51}
  out: *o1
  expect: {shape: [16,1,1,39,39], digest: "512b63084017a074b13a01e84234d7f9df8b5f50ba0aafcd81d94e0bb79bba4b"}
- id: qlinear_conv_transpose/layers/c1to320-in8x20-k1x1-s1x2-p4x4to3x3-s8u8s8-z0.130.12-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [1,2], pads: [4,4,3,3]}
  inputs:
    x: {shape: [1,1,8,20], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,320,1,1], dtype: uint8, formula: *f15, view: channels-last}
    w_scale: {shape: [320], dtype: float32, patterns: *p17}
    w_zero_point: {shape: [320], dtype: uint8, formula: *f16}
    y_scale: {shape: [], dtype: float32, bits: "38321FAA"}
    y_zero_point: *x37
  out: *o2
  expect: {shape: [1,320,1,32], digest: "76e5c3f982e69d86f20ab3d15fc39b98487924a91d5c219dd99186b954835182"}
- id: qlinear_conv_transpose/layers/n3-g2-c2to2-in23x23-k1x1-bias-u8s8u8-z0.5.161-y-channel-slice-tiny
  clauses: *c5
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [3,2,23,23], formula: *f125}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,1,1], dtype: int8, formula: *f106}
    w_scale: *w1
    w_zero_point: *w13
    y_scale: *y8
    y_zero_point: *x30
    b: {shape: [2], dtype: int32, formula: {seed: 9, low: -3, high: 3}}
  out: *o6
  expect: {shape: [3,2,23,23], digest: "70a1ae3e3336992faa77fc2ad09632db82c10b561099254a7cfe587e2887e9da"}
- id: qlinear_conv_transpose/layers/n3-g16-c16to16-in1x4x1-k5x5x5-s1x3x1-d6x6x6-p12x12x12-s8s8s8-zm128.0.23-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [1,3,1], pads: [12,12,12,12,12,12], dilations: [6,6,6], groups: 16}
  inputs:
    x: {shape: [3,16,1,4,1], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,5,5,5], formula: *f10, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CB57CE1"}
    y_zero_point: *x38
  out: *o2
  expect: {shape: [3,16,1,10,1], digest: "21be7c88fe8c25eff92ff7002c377c779c07aef672b447f15423fe3a7206396f"}
- id: qlinear_conv_transpose/layers/n3-g2-c2to32-in129x4-k1x1-p1x2to3x1-s8s8u8-zm128.0.117-x-padded-rows-y-padded-rows-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [1,2,3,1], groups: 2}
  inputs:
    x: {shape: [3,2,129,4], formula: *f38, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,16,1,1], formula: *f79}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: *y8
    y_zero_point: {shape: [], dtype: uint8, data: "117"}
  out: *o8
  expect: {shape: [3,32,125,1], digest: d97dad63dffbe516198bbf92bb23f36b251956595b545573544a8e7cc9e70963}
- id: qlinear_conv_transpose/layers/n17-c32to32-in1x1-k3x3-s3x3-s8s8u8-z0.0.107-w-stepped-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [17,32,1,1], formula: *f11}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,32,3,3], formula: *f12, view: stepped}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3D10DDED"}
    y_zero_point: {shape: [], dtype: uint8, data: "107"}
  out: *o3
  expect: {shape: [17,32,3,3], digest: "732690ea04f17a46f0a4c79f3db57b85a00e8a6f172b60a42aa635e7c0f6f937", ties: 572 52 811 59 1088 80 1557 150 1633 117 1861 2 2177 105 2688 107 2750 42 2909 75 3085 68 3364 97 3439 58 3597 114 3917 94 4044 131 4068 52 4122 117 4411 143}
- id: qlinear_conv_transpose/layers/g2-c32to78-in1x135-k1x1-s4x2-s8s8u8-zm128.0.128-per-channel-y-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,2], groups: 2}
  inputs:
    x: {shape: [1,32,1,135], formula: *f50}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,39,1,1], formula: *f22}
    w_scale: {shape: [78], dtype: float32, patterns: {first: "3B87958B", step: "55555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [78], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "389EB98C"}
    y_zero_point: *y20
  out: *o11
  expect: {shape: [1,78,1,269], digest: e5e95d68e33dcce7331be6fcf911128ba2b3d84554da5e4c77a8269249c84122}
- id: qlinear_conv_transpose/layers/g8-c8to584-in1x4-k4x4-p0x4to0x0-u8u8u8-z109.125.155-per-channel-zeros-x-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,4,0,0], groups: 8}
  inputs:
    x: {shape: [1,8,1,4], formula: {seed: 2, low: 106, high: 112}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y11
    w: {shape: [8,73,4,4], formula: *f97}
    w_scale: {shape: [584], dtype: float32, patterns: {first: "3B87958B", step: C30C, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [584], formula: *f98}
    y_scale: {shape: [], dtype: float32, bits: "386E12ED"}
    y_zero_point: *y47
  expect: {shape: [1,584,4,3], digest: f06e8a0917a41c1732cbeb5abb844a25c2b671784d3cde6417009dc4cec54d81}
- id: qlinear_conv_transpose/layers/g3-c96to3-in2x64-k3x3-s3x3-d6x4-p6x4-op4x3-bias-s8s8s8-z0.0.m128-w-transposed-x-channels-last-y-channels-last
  clauses: *c8
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [6,4,6,4], dilations: [6,4], groups: 3, output_padding: [4,3]}
  inputs:
    x: {shape: [1,96,2,64], formula: *f53, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [96,1,3,3], formula: *f66, view: transposed}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "3CC8B730"}
    y_zero_point: *x2
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: 18734, high: 37468}}
  out: *o2
  expect: {shape: [1,3,8,193], digest: "2dd5d3aeeda33f5fcb8002be0158a0d68cc221cc156f447cf0958c6eb4c34e7d", ties: 9 -25 717 -10 1257 -26 2729 -33 2781 30 2830 -67 3225 55 3742 -27 3804 2 4432 27}
- id: qlinear_conv_transpose/layers/n16-c1to1-in1x4x45-k1x5x3-bias-s8s8u8-z0.0.0-per-channel-y-transposed-tiny
  clauses: *c5
  dtypes: [int8]
  inputs:
    x: {shape: [16,1,1,4,45], formula: *f122}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,1,5,3], formula: *f44}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "379EC96D"}
    y_zero_point: *y33
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: 20, high: 40}}
  out: *o7
  expect: {shape: [16,1,1,8,47], digest: "87f075af122db51d305e6ed3fa4a9559f717f4426bad8fddacad484920952ac5"}
- id: qlinear_conv_transpose/layers/n3-c3to25-in1x143-k1x1-s2x2-op0x1-bias-s8s8s8-zm128.0.m128-w-channels-last-x-channel-slice-y-stepped-tiny
  clauses: *c8
  dtypes: [int8]
  attrs: *a19
  inputs:
    x: {shape: [3,3,1,143], formula: *f17, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,25,1,1], formula: *f18, view: channels-last}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "37764817"}
    y_zero_point: *x2
    b: {shape: [25], dtype: int32, formula: *f126}
  out: *o4
  expect: {shape: [3,25,1,286], digest: "6bfd86123e58f330d9963157b822f4ca1a773d986fbc4a195dc004fb6df6aaa0"}
- id: qlinear_conv_transpose/layers/n8-c4to3-in1x16-k7x7-s2x2-p3x3-s8u8s8-z41.133.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [8,4,1,16], formula: *f53, view: channels-last}
    x_scale: *x1
    x_zero_point: *y42
    w: {shape: [4,3,7,7], dtype: uint8, formula: *f30, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: uint8, patterns: *p18}
    y_scale: {shape: [], dtype: float32, bits: "3D865DEC"}
    y_zero_point: *x3
  out: *o2
  expect: {shape: [8,3,1,31], digest: "67637cd2e26deee2aa5a7725d604749ce64f31c2f30f7d40dd60cadc24f63957", ties: 410 -7 434 -13 607 83}
- id: qlinear_conv_transpose/layers/c64to1-in40x13-k2x2-s2x2-p2x0to0x0-bias-u8s8u8-z162.0.0-x-channels-last-y-channel-slice
  clauses: *c5
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,0,0,0]}
  inputs:
    x: {shape: [1,64,40,13], formula: *f103, view: channels-last}
    x_scale: *x1
    x_zero_point: *y13
    w: {shape: [64,1,2,2], dtype: int8, formula: *f4}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D87D4B3"}
    y_zero_point: *x3
    b: {shape: [1], dtype: int32, formula: {seed: 5, low: 53926, high: 107852}}
  out: *o6
  expect: {shape: [1,1,78,26], digest: "0c2800ae4e176cd501952516966c78ef9e39428eb1d63a6935a67b6f3d28eaf6", ties: 120 141 492 94 677 110 696 136 1135 109 1502 184}
- id: qlinear_conv_transpose/layers/n8-c32to320-in1x4-k1x1-s4x1-p0x1to0x2-op1x0-u8s8u8-z0.0.93-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,1], pads: [0,1,0,2], output_padding: [1,0]}
  inputs:
    x: {shape: [8,32,1,4], formula: *f125}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,320,1,1], dtype: int8, formula: *f72}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "389017A4"}
    y_zero_point: *x26
  expect: {shape: [8,320,2,1], digest: "9b4b2b1fb80d213a215d01d11ea2917f6259f8481360e815a5a5c490350b88bf"}
- id: qlinear_conv_transpose/layers/c32to8-in11x48-k2x2-d2x2-p1x3to0x1-op0x1-bias-u8s8u8-z127.m3.161-per-channel-zeros-x-stepped-y-stepped
  clauses: *c8
  dtypes: [uint8]
  attrs: {pads: [1,3,0,1], dilations: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [1,32,11,48], formula: *f65, view: stepped}
    x_scale: *x1
    x_zero_point: {shape: [], data: "127"}
    w: {shape: [32,8,2,2], dtype: int8, formula: *f77}
    w_scale: {shape: [8], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [8], dtype: int8, formula: *f83}
    y_scale: {shape: [], dtype: float32, bits: "3E457B70"}
    y_zero_point: *x30
    b: {shape: [8], dtype: int32, formula: {seed: 9, low: -26573, high: 26573}}
  out: *o5
  expect: {shape: [1,8,12,47], digest: bdc9f4594a1e44615ddfdddf74b72b17a2ea43495e22aa9ba89e8837e3005a5d, ties: 173 135 433 159 481 154 1396 145 1711 187 2744 174 3357 144}
- id: qlinear_conv_transpose/layers/n16-c3to3-in144-k1-s8s8s8-zm128.0.0-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [16,3,144], formula: *f26, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,1], formula: *f21}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "37AE1A5F"}
    y_zero_point: *x3
  out: *o3
  expect: {shape: [16,3,144], digest: "2348dfee00bbfc9d3e53cc9d44251d9df97f1eaf9b36f3220801476c5dc57c10"}
- id: qlinear_conv_transpose/layers/n8-c80to3-in1x2x4-k2x2x2-s2x2x2-d6x3x2-p1x0x4-op5x2x1-u8u8u8-z152.130.148-w-transposed
  clauses: *c7
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [1,0,4,1,0,4], dilations: [6,3,2], output_padding: [5,2,1]}
  inputs:
    x: {shape: [8,80,1,2,4], formula: *f57}
    x_scale: *x1
    x_zero_point: {shape: [], data: "152"}
    w: {shape: [80,3,2,2,2], formula: *f104, view: transposed}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3D87AF61"}
    y_zero_point: *x36
  expect: {shape: [8,3,10,8,2], digest: "6170bd26299702bfd867ddd1b487fd01bd6a5c456891f6426b939c3dd70704b2", ties: 726 123}
- id: qlinear_conv_transpose/layers/g2-c8to2-in33x39-k2x2-s2x2-op0x1-u8u8u8-z128.133.154-per-channel-zeros-x-channel-slice-tiny
  clauses: *c7
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [1,8,33,39], formula: {seed: 5, low: 125, high: 131}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [8,1,2,2], formula: *f74}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], formula: *f75}
    y_scale: {shape: [], dtype: float32, bits: "380ADBBE"}
    y_zero_point: {shape: [], data: "154"}
  out: *o1
  expect: {shape: [1,2,66,79], digest: "24dd20f664ccce2033bcb4adf365a961bba0fb51c9d7025c8f2e2bf55d456ca9"}
- id: qlinear_conv_transpose/layers/n8-g2-c62to2-in22x1-k3x3-s3x3-op0x2-bias-s8u8s8-z0.121.0-per-channel-x-offset
  clauses: *c8
  dtypes: [int8]
  attrs: *a23
  inputs:
    x: {shape: [8,62,22,1], formula: *f7, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [62,1,3,3], dtype: uint8, formula: {seed: 4, low: 0, high: 242}}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], dtype: uint8, patterns: *p7}
    y_scale: {shape: [], dtype: float32, bits: "3DCB88DA"}
    y_zero_point: *x3
    b: {shape: [2], dtype: int32, formula: {seed: 7, low: -22034, high: 22034}}
  expect: {shape: [8,2,66,5], digest: "200a09c58e433d055a6455c5951d5fb8af0459b3e9221aa08b9d45c05e173b0d", ties: 731 31 767 59 1891 -105 2790 20 3427 44 3685 -42 4266 4 4900 20 5271 89}
- id: qlinear_conv_transpose/layers/g16-c16to16-in3x2x32-k1x3x2-d3x3x3-p0x3x1-u8u8u8-z132.125.90-per-channel-x-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,3,1,0,3,1], dilations: [3,3,3], groups: 16}
  inputs:
    x: {shape: [1,16,3,2,32], formula: {seed: 6, low: 129, high: 135}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x40 {shape: [], data: "132"}
    w: {shape: [16,1,1,3,2], formula: *f127}
    w_scale: {shape: [16], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [16], patterns: {first: "7D", step: "0"}}
    y_scale: *y17
    y_zero_point: {shape: [], data: "90"}
  expect: {shape: [1,16,3,2,33], digest: c47c892a322538980486beba233163c32efe9e1e1f256110171bdfea9f146974}
- id: qlinear_conv_transpose/layers/n3-g34-c34to34-in1x45-k1x9-s2x2-d1x6-p0x22to0x23-s8s8s8-zm128.0.m10-y-offset-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,22,0,23], dilations: [1,6], groups: 34}
  inputs:
    x: {shape: [3,34,1,45], formula: *f14}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [34,1,1,9], formula: *f13}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "37B5D3A6"}
    y_zero_point: *y44
  out: {view: offset, fill: finite}
  expect: {shape: [3,34,1,92], digest: e73d0a2b0d8257a2b1604e49195b7206384d767edd67c6f856bf230a9b3a21dc}
- id: qlinear_conv_transpose/layers/c133to1-in1x32-k5x5-s2x2-p2x2-op1x1-s8u8s8-zm38.125.41-y-channels-last
  clauses: *c7
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,133,1,32], formula: *f36}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-38"}
    w: {shape: [133,1,5,5], dtype: uint8, formula: *f120}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, bits: "3E89FF9A"}
    y_zero_point: *y42
  out: *o2
  expect: {shape: [1,1,2,64], digest: "26a69cb8c47b18c95f8b0c7679fa517f5a26bbf16aa3c2ba48f9a4a7bf9385d0"}
- id: qlinear_conv_transpose/layers/n3-g16-c48to1024-in1-k1-s8u8s8-zm128.130.m14-per-channel-zeros-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a20
  inputs:
    x: {shape: [3,48,1], formula: *f17}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,64,1], dtype: uint8, formula: *f45}
    w_scale: {shape: [1024], dtype: float32, patterns: {first: "3B87958B", step: "6F74", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [1024], dtype: uint8, formula: *f46}
    y_scale: {shape: [], dtype: float32, bits: "388CD987"}
    y_zero_point: {shape: [], data: "-14"}
  out: *o1
  expect: {shape: [3,1024,1], digest: c5275c792907c6dfa8100edb98d2ac3b85760c78d7566b44c6ba26716afbcdbe}
- id: qlinear_conv_transpose/layers/n3-c1to192-in1x1-k5x5-p2x2-bias-u8s8u8-z161.0.0-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [3,1,1,1], formula: {seed: 0, low: 158, high: 164}}
    x_scale: *x1
    x_zero_point: *x30
    w: {shape: [1,192,5,5], dtype: int8, formula: *f44}
    w_scale: {shape: [192], dtype: float32, patterns: *p11}
    w_zero_point: {shape: [192], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382FB2BE"}
    y_zero_point: *x3
    b: {shape: [192], dtype: int32, formula: *f115}
  expect: {shape: [3,192,1,1], digest: "0897c945f22f27f7528b8a3a2d9bca17aaa64414b859016fef2c4a7bed155b31"}
- id: qlinear_conv_transpose/layers/n8-g2-c2to2-in6x94-k3x3-s8s8s8-zm128.0.32-w-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [8,2,6,94], formula: *f43}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,3,3], formula: *f44, view: transposed}
    w_scale: *w1
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, bits: "380AE5E9"}
    y_zero_point: *x5
  expect: {shape: [8,2,8,96], digest: a2123b3a73ac7ce8422a98d78a000d9427d47258b660323839d4c44400e395b7}
- id: qlinear_conv_transpose/layers/g2-c256to8-in7x7-k1x5-s2x2-p0x2-op1x1-u8s8s8-z0.0.32-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,2,0,2], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [1,256,7,7], formula: *f23, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [256,4,1,5], dtype: int8, formula: *f12, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E9710C3"}
    y_zero_point: {shape: [], dtype: int8, data: "32"}
  out: *o2
  expect: {shape: [1,8,14,14], digest: f88b2df2933c4a137d966205910b86286209a6b3a99ad76c858f112751c68a5b}
- id: qlinear_conv_transpose/layers/c44to47-in1x4x1-k2x2x2-s2x2x2-op0x0x1-u8s8u8-z0.0.132-w-channels-last
  clauses: *c7
  dtypes: [uint8]
  attrs: {strides: [2,2,2], output_padding: [0,0,1]}
  inputs:
    x: {shape: [1,44,1,4,1], formula: *f29}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [44,47,2,2,2], dtype: int8, formula: *f66, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DA05C7A"}
    y_zero_point: *x40
  out: *o1
  expect: {shape: [1,47,2,8,3], digest: b7018e388575355f01993b8c1ae8c7e31ab6afc5859ce7f5e94a285e4974a32d, ties: 262 112 927 122 1726 72 2004 148}
- id: qlinear_conv_transpose/layers/g9-c9to9-in8x73-k4x3-d2x2-p0x0to0x1-op1x1-u8s8u8-z0.0.169-per-channel-w-stepped-x-channels-last-y-transposed-tiny
  clauses: *c7
  dtypes: [uint8]
  attrs: {pads: [0,0,0,1], dilations: [2,2], groups: 9, output_padding: [1,1]}
  inputs:
    x: {shape: [1,9,8,73], formula: *f28, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [9,1,4,3], dtype: int8, formula: *f21, view: stepped}
    w_scale: {shape: [9], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382B8EFC"}
    y_zero_point: *x20
  out: {view: transposed, fill: finite}
  expect: {shape: [1,9,15,77], digest: "3ecd7156f3ab220f6c4f7c610ede83aed54e435452d0247b72ba56a3cee0b881"}
- id: qlinear_conv_transpose/layers/n3-c64to3-in33x4-k1x1-s2x2-u8u8u8-z128.130.100-per-channel-zeros-y-offset-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [3,64,33,4], formula: *f118}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [64,3,1,1], formula: {seed: 5, low: 127, high: 133}}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: *f47}
    y_scale: {shape: [], dtype: float32, bits: "39088BD8"}
    y_zero_point: *x39
  out: *o10
  expect: {shape: [3,3,65,7], digest: "72cc88e7f65222985d42ee9a795cdcc0c13ca75ad1fd0911270cd88701823faa"}
