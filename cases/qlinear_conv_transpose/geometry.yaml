# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv_transpose
tags: [extended, geometry]
since: 2
cases:
- id: qlinear_conv_transpose/geometry/pointwise-padded-u8u8
  why: &w1 A 1x1 kernel is no plain matrix product when pads crop its result.
  clauses: &c1 [window.pads]
  dtypes: [uint8]
  attrs: &a1 {pads: [1,0,0,2]}
  inputs:
    x: {shape: [1,5,3,5], formula: &f1 {seed: 9769, low: 0, high: 255}}
    x_scale: &x1 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: &x2 {shape: [], dtype: uint8, data: "109"}
    w: {shape: [5,3,1,1], formula: &f2 {seed: 1352, low: 0, high: 255}, dtype: uint8}
    w_scale: &w2 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: &w3 {shape: [], dtype: uint8, data: "133"}
    y_scale: &y1 {shape: [], dtype: float32, data: "0.1064453125"}
    y_zero_point: &y2 {shape: [], dtype: uint8, data: "131"}
    b: {shape: [3], dtype: int32, formula: &f3 {seed: 973, low: -9000, high: 9000}}
  expect:
    shape: [1,3,2,3]
    data: |
      71 184 140 118 75 75 39 106 118 139 72 71 80 110 45 14.5 142 93
    bound: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0.5 0 0
- id: qlinear_conv_transpose/geometry/pointwise-padded-s8s8
  why: *w1
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,5,3,5], formula: &f4 {seed: 9769, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x3 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [5,3,1,1], formula: &f5 {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: &w4 {shape: [3], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875}
    w_zero_point: &w5 {shape: [3], dtype: int8, data: 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.05322265625"}
    y_zero_point: &y3 {shape: [], dtype: int8, data: "-5"}
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [1,3,2,3], data: -26 -14 1 -12 -24 -14 -64 -41 -24 -41 -44 -52 -29 -47 -71 -76 -45 -49}
- id: qlinear_conv_transpose/geometry/output-padding-past-the-taps-u8s8
  why: &w6 No tap reaches the last row, nor the last two columns.
  clauses: &c2 [qlinear_conv_transpose.uncovered, conv_transpose.output-padding, qlinear_conv_transpose.shape]
  dtypes: [uint8]
  attrs: &a2 {strides: [2,3], output_padding: [1,2]}
  inputs:
    x: {shape: [1,3,2,2], formula: *f1}
    x_scale: *x1
    x_zero_point: &x4 {shape: [], dtype: uint8, data: "141"}
    w: {shape: [3,2,3,3], formula: *f5, dtype: int8}
    w_scale: *w2
    w_zero_point: &w7 {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.0771484375"}
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "125"}
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,6,8], digest: "77ed802677ea4dc70c18302b8aa48951385ac2205092e26a349e41d5ea383e59", ties: 60 114}
- id: qlinear_conv_transpose/geometry/output-padding-past-the-taps-s8s8
  why: *w6
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,3,2,2], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,2,3,3], formula: *f5, dtype: int8}
    w_scale: &w8 {shape: [2], dtype: float32, data: 0.00390625 0.009521484375}
    w_zero_point: &w9 {shape: [2], dtype: int8, data: 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.03564453125"}
    y_zero_point: *y3
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,6,8], digest: "1a477a9b4773db50270e687afdbfe114972e18dcb256201c7069675b5450d4e7", ties: 84 -65}
- id: qlinear_conv_transpose/geometry/output-padding-over-stride-u8s8
  why: &w10 With dilation, output_padding may reach the stride.
  clauses: &c3 [conv_transpose.output-padding, qlinear_conv_transpose.shape, window.dilation]
  dtypes: [uint8]
  attrs: &a3 {dilations: [3,2], pads: [0,0,1,0], output_padding: [2,1]}
  inputs:
    x: {shape: [1,2,2,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [2,3,2,2], formula: *f5, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.0849609375"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [1,3,6,7], digest: "07c411b253fa4c6aee2ce55c5478a9f6ac0cebdf53c1fb379e3e0963073919f9", ties: 24 88}
- id: qlinear_conv_transpose/geometry/output-padding-over-stride-s8s8
  why: *w10
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,2,2,4], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,3,2,2], formula: *f5, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.05908203125"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [1,3,6,7], digest: fd3cbd06e6550d9b908a0e4684ec72c15d6e1c924e6bc3c40ddf72aeb93525f3, ties: 115 -28 117 -46}
- id: qlinear_conv_transpose/geometry/pointwise-strided-u8s8
  why: &w11 A 1x1 kernel is no plain matrix product when it has a stride.
  clauses: *c2
  dtypes: [uint8]
  attrs: &a4 {strides: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [2,5,2,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [5,3,1,1], formula: *f5, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: &y5 {shape: [], dtype: float32, data: "0.0966796875"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [2,3,3,6], digest: e6ddec77f351672da8721630756252aed40e8b189dd57f90314e55f0d6871798}
- id: qlinear_conv_transpose/geometry/pads-over-kernel-u8u8
  why: &w12 The pads crop all that the outer inputs give.
  clauses: *c1
  dtypes: [uint8]
  attrs: &a5 {strides: [2,2], pads: [3,4,2,3]}
  inputs:
    x: {shape: [1,2,5,6], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,3,2,3], formula: *f2, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.150390625"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [1,3,5,6], digest: "85c56993b46794f3c9eec83b62c2f44f51f3add5d6b06e89af99ebc4d62f0f9a"}
- id: qlinear_conv_transpose/geometry/pointwise-strided-s8s8
  why: *w11
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [2,5,2,3], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [5,3,1,1], formula: *f5, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: &y6 {shape: [], dtype: float32, data: "0.0654296875"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [2,3,3,6], digest: "20617e55e614310117ac46f512863656280a0a72056616af1c2db9e884a1b783"}
- id: qlinear_conv_transpose/geometry/pads-over-kernel-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,2,5,6], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,3,2,3], formula: *f5, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: *y6
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [1,3,5,6], digest: "95a1fe0f8fc64003fac0ca609ca748f88f2ab9360f0799e5460d6efec83794f5"}
- id: qlinear_conv_transpose/geometry/doubling-1d-u8u8
  why: &w13 One phase of the stride has a tap more than the other.
  clauses: &c4 [qlinear_conv_transpose.zero-point]
  dtypes: [uint8]
  attrs: &a6 {strides: [2], pads: [1,2]}
  inputs:
    x: {shape: [2,3,6], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,5], formula: *f2, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.193359375"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: {shape: [2,4,12], digest: "5a3d0165f18e05c8306d24fe1710373d7bbac31b245a4f186c5191a2cbad5ad5"}
- id: qlinear_conv_transpose/geometry/doubling-1d-s8s8
  why: *w13
  clauses: *c4
  dtypes: [int8]
  attrs: *a6
  inputs:
    x: {shape: [2,3,6], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,4,5], formula: *f5, dtype: int8}
    w_scale: &w14 {shape: [4], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875 0.005859375}
    w_zero_point: &w15 {shape: [4], dtype: int8, data: 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0869140625"}
    y_zero_point: *y3
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: {shape: [2,4,12], digest: "75e8c020be759352333f2c1e2a49792b80fb25337076a1e5f9b20cb446419a0c"}
- id: qlinear_conv_transpose/geometry/dilation-as-stride-u8u8
  why: &w16 All taps fall on one phase of the stride.
  clauses: &c5 [qlinear_conv_transpose.uncovered, window.dilation]
  dtypes: [uint8]
  attrs: &a7 {strides: [2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,2,3,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,3,2,3], formula: *f2, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.138671875"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [1,3,7,9], digest: "7a53a10b0825800155253eb25ccedbd3fb902dc2d19ee0082d3730190ebeee15"}
- id: qlinear_conv_transpose/geometry/dilation-as-stride-s8s8
  why: *w16
  clauses: *c5
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [1,2,3,3], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,3,2,3], formula: *f5, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [1,3,7,9], digest: "9fd80ece91678af8b704edede4e2483a5ab2c5c13dc698dc588f89439628f724"}
- id: qlinear_conv_transpose/geometry/stride-over-kernel-u8u8
  why: &w17 Whole phases of the stride have no tap.
  clauses: &c6 [qlinear_conv_transpose.uncovered]
  dtypes: [uint8]
  attrs: &a8 {strides: [3,4]}
  inputs:
    x: {shape: [1,3,3,2], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,2,2], formula: *f2, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: &y7 {shape: [], dtype: float32, data: "0.1123046875"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: {shape: [1,4,8,6], digest: "09076af5b61f1f9646d3165db3adfe3ec4def54ae94f6e57d6ac7d6d3cdcbadc"}
- id: qlinear_conv_transpose/geometry/stride-over-kernel-s8s8
  why: *w17
  clauses: *c6
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,3,3,2], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,4,2,2], formula: *f5, dtype: int8}
    w_scale: *w14
    w_zero_point: *w15
    y_scale: {shape: [], dtype: float32, data: "0.05517578125"}
    y_zero_point: *y3
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: {shape: [1,4,8,6], digest: "508298690ed73407108fff902b3ac689526bebdf529b7f0aaf23ab46325823d5"}
- id: qlinear_conv_transpose/geometry/stride-1-u8u8
  why: &w18 Without a stride it is a forward convolution with the kernel flipped.
  clauses: &c7 [qlinear_conv_transpose.formula]
  dtypes: [uint8]
  attrs: &a9 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,3,3,3], formula: *f2, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: &y8 {shape: [], dtype: float32, data: "0.35546875"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [1,3,4,5], digest: "2044103351b1a1e5cbfbe88eeefe874638958603fc6b29c0ec06f2bf3671f2bc", ties: 15 132}
- id: qlinear_conv_transpose/geometry/stride-1-s8s8
  why: *w18
  clauses: *c7
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,5,4,5], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [5,3,3,3], formula: *f5, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.236328125"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [1,3,4,5], digest: ca4d18e623c664f5078ae6a6d5eef7a4b34e2f8ea3c54a4587392a31553b53fa}
- id: qlinear_conv_transpose/geometry/everything-1d-u8s8
  why: &w19 Stride, dilation, unequal pads, output_padding and groups at once.
  clauses: &c8 [qlinear_conv_transpose.formula, conv_transpose.output-padding, qlinear_conv_transpose.shape]
  dtypes: [uint8]
  attrs: &a10 {strides: [3], pads: [2,1], dilations: [2], groups: 2, output_padding: [2]}
  inputs:
    x: {shape: [2,4,6], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [4,3,3], formula: *f5, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.0732421875"}
    y_zero_point: *y4
    b: {shape: [6], dtype: int32, formula: *f3}
  expect: {shape: [2,6,19], digest: "34962a9f4a18260edd44b68661bde03b4d33affd755da2a565ce03e0ea166161", ties: 26 57 100 107 103 85 126 78}
- id: qlinear_conv_transpose/geometry/everything-1d-s8s8
  why: *w19
  clauses: *c8
  dtypes: [int8]
  attrs: *a10
  inputs:
    x: {shape: [2,4,6], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,3,3], formula: *f5, dtype: int8}
    w_scale: {shape: [6], dtype: float32, patterns: &p1 {first: "0", step: "0", offsets: 3B800000 3C1C0000 3C780000 3BC00000 3C3C0000 3C8C0000 3C000000 3C5C0000 3B880000 3C200000 3C7C0000 3BC80000 3C400000 3C8E0000 3C040000 3C600000 3B900000 3C240000 3C800000 3BD00000 3C440000 3C900000 3C080000 3C640000 3B980000 3C280000 3C820000 3BD80000 3C480000 3C920000 3C0C0000 3C680000 3BA00000 3C2C0000 3C840000 3BE00000 3C4C0000 3C940000 3C100000 3C6C0000 3BA80000 3C300000 3C860000 3BE80000 3C500000 3C960000 3C140000 3C700000 3BB00000 3C340000 3C880000 3BF00000 3C540000 3C980000 3C180000 3C740000 3BB80000 3C380000 3C8A0000 3BF80000 3C580000}}
    w_zero_point: {shape: [6], dtype: int8, patterns: &p2 {first: "0", step: "0", offsets: "00"}}
    y_scale: &y9 {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: *y3
    b: {shape: [6], dtype: int32, formula: *f3}
  expect: {shape: [2,6,19], digest: "324b6754146edab86ea0ab685b02b015f505772de0fe545f326ea3c2f83aaeef", ties: 45 -41}
- id: qlinear_conv_transpose/geometry/depthwise-multiplier-u8u8
  why: &w20 Two outputs per input channel.
  clauses: &c9 [conv_transpose.groups]
  dtypes: [uint8]
  attrs: &a11 {strides: [2,2], pads: [0,1,1,0], groups: 3}
  inputs:
    x: {shape: [1,3,3,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,2,3,2], formula: *f2, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.1005859375"}
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: *f3}
  expect: {shape: [1,6,6,7], digest: "1f16cfde76106350a87609b3af87b0ad36dccdbe09346ca381abfaa652107a71"}
- id: qlinear_conv_transpose/geometry/wide-stride-1d-u8s8
  why: &w21 A kernel of twice the stride, as in audio decoders.
  clauses: &c10 [qlinear_conv_transpose.zero-point, window.stride]
  dtypes: [uint8]
  attrs: &a12 {strides: [8], pads: [4,4]}
  inputs:
    x: {shape: [1,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [4,3,16], formula: *f5, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: *y7
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [1,3,40], digest: "28435b7f324d5ea9114b47a64548cf1d45dce0d8c35db805cc42353e279d37cb", ties: 68 97}
- id: qlinear_conv_transpose/geometry/wide-stride-1d-s8s8
  why: *w21
  clauses: *c10
  dtypes: [int8]
  attrs: *a12
  inputs:
    x: {shape: [1,4,5], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,3,16], formula: *f5, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.0830078125"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [1,3,40], digest: e74f5230a8d68ca0aaa941ff0b1e1eb921ba806671fecd91432680f560e56c36}
- id: qlinear_conv_transpose/geometry/depthwise-multiplier-s8s8
  why: *w20
  clauses: *c9
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,3,3,4], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,2,3,2], formula: *f5, dtype: int8}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.06103515625"}
    y_zero_point: *y3
    b: {shape: [6], dtype: int32, formula: *f3}
  expect: {shape: [1,6,6,7], digest: "11666ac96f3c3e0509e449637f20642a89602dc36facad40ff79659ed9321e52", ties: 139 -4 184 -35}
- id: qlinear_conv_transpose/geometry/kernel-5-stride-3-u8s8
  why: &w22 The stride does not divide the kernel, and the pads start on different phases.
  clauses: *c10
  dtypes: [uint8]
  attrs: &a13 {strides: [3,3], pads: [2,1,0,1]}
  inputs:
    x: {shape: [1,3,3,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [3,2,5,4], formula: *f5, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: *y1
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,9,11], digest: fc167bbd37eb5fb80b25c8a4282838f87a4a99dc37210095933a06cb7f2ddf1c, ties: 70 106}
- id: qlinear_conv_transpose/geometry/kernel-5-stride-3-s8s8
  why: *w22
  clauses: *c10
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,3,3,4], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,2,5,4], formula: *f5, dtype: int8}
    w_scale: *w8
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.05126953125"}
    y_zero_point: *y3
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,9,11], digest: "8cf6fa797d11d7d182938f1b72c9ce795b0810e80690371ac7a08f68d034bdd0", ties: 128 -28}
- id: qlinear_conv_transpose/geometry/depthwise-u8s8
  why: &w23 A depthwise kernel has its own code, as for bilinear upsampling.
  clauses: &c11 [conv_transpose.groups, qlinear_conv_transpose.zero-point]
  dtypes: [uint8]
  attrs: &a14 {strides: [2,2], pads: [1,1,1,1], groups: 5}
  inputs:
    x: {shape: [1,5,3,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [5,1,4,4], formula: *f5, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: *y5
    y_zero_point: *y4
    b: {shape: [5], dtype: int32, formula: *f3}
  expect: {shape: [1,5,6,8], digest: "09f3053736d4a854496c236417924b3b99ca816599db57a2c420ab81711034c0", ties: 109 72 122 89 141 107 153 74}
- id: qlinear_conv_transpose/geometry/kernel-3-stride-2-u8u8
  why: &w24 The four phases of the stride have 4, 2, 2 and 1 taps.
  clauses: *c4
  dtypes: [uint8]
  attrs: &a15 {strides: [2,2]}
  inputs:
    x: {shape: [1,5,3,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,3,3,3], formula: *f2, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.26171875"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [1,3,7,9], digest: f28b63e0ddadb65a0c07cbcab602d6e9de5ffc8b6e0f6a27855f8b6f1feff367}
- id: qlinear_conv_transpose/geometry/kernel-3-stride-2-s8s8
  why: *w24
  clauses: *c4
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [1,5,3,4], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [5,3,3,3], formula: *f5, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: *y1
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [1,3,7,9], digest: dc68c938a678ef575ad1e7bd1c57af64d21bdda21711e0708aafac159b2920df, ties: 183 -34}
- id: qlinear_conv_transpose/geometry/doubling-3d-u8s8
  why: &w25 The stride has eight phases.
  clauses: *c4
  dtypes: [uint8]
  attrs: &a16 {strides: [2,2,2], pads: [1,1,1,1,1,1], output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,3,2,3,2], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [3,2,3,3,3], formula: *f5, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.126953125"}
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,4,6,4], digest: d4a7fbfd9ce75c47ac2ab899072152e6016f809e3695915220080cb3c3272209}
- id: qlinear_conv_transpose/geometry/depthwise-s8s8
  why: *w23
  clauses: *c11
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [1,5,3,4], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [5,1,4,4], formula: *f5, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p2}
    y_scale: &y10 {shape: [], dtype: float32, data: "0.0810546875"}
    y_zero_point: *y3
    b: {shape: [5], dtype: int32, formula: *f3}
  expect: {shape: [1,5,6,8], digest: "414d939db406fc1e64d7d4a23d468c52ccd78b2e15747a5129a1402838d1091e"}
- id: qlinear_conv_transpose/geometry/doubling-3d-s8s8
  why: *w25
  clauses: *c4
  dtypes: [int8]
  attrs: *a16
  inputs:
    x: {shape: [1,3,2,3,2], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,2,3,3,3], formula: *f5, dtype: int8}
    w_scale: *w8
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.06005859375"}
    y_zero_point: *y3
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,4,6,4], digest: "4be9fc9e150ef49768cd8bfce09e7979934bca924d7c38a857bddcdf852d74c3", ties: 35 -7 116 -60 158 -57}
- id: qlinear_conv_transpose/geometry/stride-down-only-u8s8
  why: &w26 One axis has phases and the other has none.
  clauses: &c12 [window.axes, window.stride]
  dtypes: [uint8]
  attrs: &a17 {strides: [2,1], pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,3,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [3,4,4,3], formula: *f5, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.185546875"}
    y_zero_point: *y4
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: {shape: [1,4,8,7], digest: d6053e12b6cef51d6deb29204023e212f8565129260b01026473754bde4bd1a4, ties: 223 108}
- id: qlinear_conv_transpose/geometry/stride-down-only-s8s8
  why: *w26
  clauses: *c12
  dtypes: [int8]
  attrs: *a17
  inputs:
    x: {shape: [1,3,4,5], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,4,4,3], formula: *f5, dtype: int8}
    w_scale: *w14
    w_zero_point: *w15
    y_scale: {shape: [], dtype: float32, data: "0.142578125"}
    y_zero_point: *y3
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: {shape: [1,4,8,7], digest: de3e6fcc18ec73e3446dbf8772f9c013de194dc602378ab44bda6fc3bc874bb6}
- id: qlinear_conv_transpose/geometry/one-cell-image-u8s8
  why: &w27 The result is the kernel, scaled, as in a generator's first layer.
  clauses: &c13 [tensor.sizes]
  dtypes: [uint8]
  inputs:
    x: {shape: [2,7,1,1], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [7,3,4,4], formula: *f5, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.0986328125"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [2,3,4,4], digest: "9fe6d31b6134c6b143be6487a9f4d7204adcb9993050dcba4405d8f0e3447205"}
- id: qlinear_conv_transpose/geometry/one-cell-image-s8s8
  why: *w27
  clauses: *c13
  dtypes: [int8]
  inputs:
    x: {shape: [2,7,1,1], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [7,3,4,4], formula: *f5, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: *y9
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [2,3,4,4], digest: c3bfdda03582126e308125d6f42439e9af598293ca5427601d019354b07b13f4}
- id: qlinear_conv_transpose/geometry/kernel-5-same-u8u8
  why: &w28 The begin pads are odd and the end pads even.
  clauses: &c14 [qlinear_conv_transpose.zero-point, window.pads]
  dtypes: [uint8]
  attrs: &a18 {strides: [2,2], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,3,4,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,5,5], formula: *f2, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.29296875"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: {shape: [1,4,8,6], digest: c7e42829a2af86ca011ba27a533eaaf849e3de3d5915bde8863ee6e74f51279b}
- id: qlinear_conv_transpose/geometry/kernel-5-same-s8s8
  why: *w28
  clauses: *c14
  dtypes: [int8]
  attrs: *a18
  inputs:
    x: {shape: [1,3,4,3], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,4,5,5], formula: *f5, dtype: int8}
    w_scale: *w14
    w_zero_point: *w15
    y_scale: {shape: [], dtype: float32, data: "0.130859375"}
    y_zero_point: *y3
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: {shape: [1,4,8,6], digest: "085ea78983e0fd493453e5c65e2627d25fffcb45112a42c56c180f651bfb565b"}
- id: qlinear_conv_transpose/geometry/equal-extents-u8u8
  why: &w29 With all extents equal, a mixed-up axis raises no error.
  clauses: &c15 [tensor.sizes, qlinear_conv_transpose.shape, qlinear_conv_transpose.per-channel]
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [3,3,3,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,3,3], formula: *f2, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.244140625"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [3,3,7,7], digest: "1518bfa5e0b4873d263fffd61f978836e0d95b6d4bc145c2d59bcde874e78705"}
- id: qlinear_conv_transpose/geometry/equal-extents-s8s8
  why: *w29
  clauses: *c15
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [3,3,3,3], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,3,3,3], formula: *f5, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.0908203125"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [3,3,7,7], digest: f59f8c4c3c6429ee67c4ea1f1d6a712dfec7e9980353c2c992ecd9ac34e9a09f, ties: 316 -11}
- id: qlinear_conv_transpose/geometry/everything-2d-u8u8
  why: &w30 Every attribute differs between the two axes.
  clauses: &c16 [window.axes, window.dilation]
  dtypes: [uint8]
  attrs: &a19 {strides: [2,3], pads: [1,2,3,0], dilations: [3,2], groups: 2, output_padding: [1,2]}
  inputs:
    x: {shape: [2,6,3,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: *f2, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.169921875"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: {shape: [2,4,5,14], digest: f59d227c238b9c46d2a8b034a83596eb0f4ca47063f4294194491b18b0b3ce83}
- id: qlinear_conv_transpose/geometry/everything-2d-s8s8
  why: *w30
  clauses: *c16
  dtypes: [int8]
  attrs: *a19
  inputs:
    x: {shape: [2,6,3,4], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [6,2,2,3], formula: *f5, dtype: int8}
    w_scale: *w14
    w_zero_point: *w15
    y_scale: *y10
    y_zero_point: *y3
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: {shape: [2,4,5,14], digest: cc0ea660190f2951de8710b1ab99f9502814f1f7b2c0adbe63f261e6ddf469fb}
- id: qlinear_conv_transpose/geometry/everything-3d-u8s8
  why: &w31 Every attribute differs between the three axes.
  clauses: &c17 [window.axes, tensor.batch]
  dtypes: [uint8]
  attrs: &a20 {strides: [1,2,3], pads: [0,2,1,1,0,3], dilations: [3,2,1], groups: 2, output_padding: [0,1,2]}
  inputs:
    x: {shape: [2,4,3,2,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [4,1,2,3,4], formula: *f5, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: *y1
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [2,2,5,6,8], digest: "06ef34924bf7ea48f146a8f5de39b5cd455c47bc3ed3371984be81b8ef10ee39", ties: 7 153 193 165 209 83 290 157}
- id: qlinear_conv_transpose/geometry/everything-3d-s8s8
  why: *w31
  clauses: *c17
  dtypes: [int8]
  attrs: *a20
  inputs:
    x: {shape: [2,4,3,2,3], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,1,2,3,4], formula: *f5, dtype: int8}
    w_scale: *w8
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.05224609375"}
    y_zero_point: *y3
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [2,2,5,6,8], digest: "907fa90343639bcd9dd623290c5cfcde289f1801d0e4a58e04835314705626bc", ties: 402 -59 726 -18 871 -33}
- id: qlinear_conv_transpose/geometry/kernel-4-stride-2-u8s8
  why: &w32 Four taps reach an inner cell, two an edge and one a corner.
  clauses: *c4
  dtypes: [uint8]
  attrs: &a21 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,8,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [8,5,4,4], formula: *f5, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.201171875"}
    y_zero_point: *y4
    b: {shape: [5], dtype: int32, formula: *f3}
  expect: {shape: [1,5,8,10], digest: "0dee80c6c9fc9b5668c6a40a07619585810832b679a75c6a077edf7fb57ff685"}
- id: qlinear_conv_transpose/geometry/kernel-4-stride-2-s8s8
  why: *w32
  clauses: *c4
  dtypes: [int8]
  attrs: *a21
  inputs:
    x: {shape: [1,8,4,5], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,5,4,4], formula: *f5, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.173828125"}
    y_zero_point: *y3
    b: {shape: [5], dtype: int32, formula: *f3}
  expect: {shape: [1,5,8,10], digest: "6f4e0687d440880221f440ff8531f914095bdb8d949d69c85467a404ef4c3e6e", ties: 167 -8}
- id: qlinear_conv_transpose/geometry/kernel-2-stride-2-u8u8
  why: &w33 One tap reaches each cell, so its correction is that tap's alone.
  clauses: *c4
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [2,16,3,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,9,2,2], formula: *f2, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y8
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: *f3}
  expect: {shape: [2,9,6,10], digest: b5e84cf86e32d738768e654105dff159a2a84d22ec1d1f26726ba53b1a722223, ties: 807 180 854 68}
- id: qlinear_conv_transpose/geometry/kernel-2-stride-2-s8s8
  why: *w33
  clauses: *c4
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [2,16,3,5], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,9,2,2], formula: *f5, dtype: int8}
    w_scale: {shape: [9], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.166015625"}
    y_zero_point: *y3
    b: {shape: [9], dtype: int32, formula: *f3}
  expect: {shape: [2,9,6,10], digest: fe8e4e9095261f0bb41f33fbd85b8886df302ddf946611079776f70bab3d92fc, ties: 793 -7 859 -8 894 -8}
- id: qlinear_conv_transpose/geometry/kernel-3-doubling-u8s8
  why: &w34 An odd pad moves the phases, and output_padding brings back a cropped cell.
  clauses: &c18 [qlinear_conv_transpose.zero-point, conv_transpose.output-padding, qlinear_conv_transpose.shape]
  dtypes: [uint8]
  attrs: &a22 {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [1,64,3,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [64,8,3,3], formula: *f5, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.6328125"}
    y_zero_point: *y4
    b: {shape: [8], dtype: int32, formula: *f3}
  expect: {shape: [1,8,6,8], digest: "6e603cce0f829cc18ce0a43365f16ca4cc868bcce554aa4209d23fb5f1c3ecbe"}
- id: qlinear_conv_transpose/geometry/kernel-3-doubling-s8s8
  why: *w34
  clauses: *c18
  dtypes: [int8]
  attrs: *a22
  inputs:
    x: {shape: [1,64,3,4], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,8,3,3], formula: *f5, dtype: int8}
    w_scale: {shape: [8], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.42578125"}
    y_zero_point: *y3
    b: {shape: [8], dtype: int32, formula: *f3}
  expect: {shape: [1,8,6,8], digest: c8393d7d2216460d971f09a97fdb3134c2743deb44d4191d9858e4d5903a9d40}
