# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv_transpose
tags: [extended, channels]
since: 2
cases:
- id: qlinear_conv_transpose/channels/square-grouped-s8s8
  why: &w1 There are as many inputs as outputs, so vectors that run along axis 0 of w raise no error.
  clauses: &c1 [qlinear_conv_transpose.per-channel]
  dtypes: [int8]
  attrs: &a1 {strides: [2,2], groups: 2}
  inputs:
    x: {shape: [1,6,2,2], formula: &f1 {seed: 9769, low: -128, high: 127}}
    x_scale: &x1 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: &x2 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6,3,2,3], formula: &f2 {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [6], dtype: float32, patterns: &p1 {first: "0", step: "0", offsets: 3B800000 3C1C0000 3C780000 3BC00000 3C3C0000 3C8C0000 3C000000 3C5C0000 3B880000 3C200000 3C7C0000 3BC80000 3C400000 3C8E0000 3C040000 3C600000 3B900000 3C240000 3C800000 3BD00000 3C440000 3C900000 3C080000 3C640000 3B980000 3C280000 3C820000 3BD80000 3C480000 3C920000 3C0C0000 3C680000 3BA00000 3C2C0000 3C840000 3BE00000 3C4C0000 3C940000 3C100000 3C6C0000 3BA80000 3C300000 3C860000 3BE80000 3C500000 3C960000 3C140000 3C700000 3BB00000 3C340000 3C880000 3BF00000 3C540000 3C980000 3C180000 3C740000 3BB80000 3C380000 3C8A0000 3BF80000 3C580000}}
    w_zero_point: {shape: [6], dtype: int8, patterns: &p2 {first: "0", step: "0", offsets: "00"}}
    y_scale: &y1 {shape: [], dtype: float32, data: "0.0751953125"}
    y_zero_point: &y2 {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: &f3 {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [1,6,4,5], digest: af7d3d3af4a5b299053fd39561742ecb95dc1f35130fed619c78f029fad45224}
- id: qlinear_conv_transpose/channels/square-grouped-u8u8
  why: *w1
  clauses: *c1
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,6,2,2], formula: &f4 {seed: 9769, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x3 {shape: [], dtype: uint8, data: "109"}
    w: {shape: [6,3,2,3], formula: &f5 {seed: 1352, low: 0, high: 255}, dtype: uint8}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: &w2 {shape: [6], dtype: uint8, data: 122 129 136 143 127 134}
    y_scale: {shape: [], dtype: float32, data: "0.166015625"}
    y_zero_point: &y3 {shape: [], dtype: uint8, data: "131"}
    b: {shape: [6], dtype: int32, formula: *f3}
  expect: {shape: [1,6,4,5], digest: "425c6a7481ec7db369f6787d6ed71b9ea0cf48202f990cd0f730f54fc564f5a8"}
- id: qlinear_conv_transpose/channels/square-s8s8
  why: *w1
  clauses: *c1
  dtypes: [int8]
  attrs: &a2 {strides: [2,2], groups: 1}
  inputs:
    x: {shape: [1,5,2,2], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,5,2,3], formula: *f2, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0849609375"}
    y_zero_point: *y2
    b: {shape: [5], dtype: int32, formula: *f3}
  expect: {shape: [1,5,4,5], digest: "277ebc4e271dc8312933c349f3f74416e2096607d7ec248cbc7f850aeada77c1"}
- id: qlinear_conv_transpose/channels/square-u8u8
  why: *w1
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,5,2,2], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [5,5,2,3], formula: *f5, dtype: uint8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: uint8, data: 122 129 136 143 127}
    y_scale: {shape: [], dtype: float32, data: "0.1201171875"}
    y_zero_point: *y3
    b: {shape: [5], dtype: int32, formula: *f3}
  expect: {shape: [1,5,4,5], digest: "4eaee0e399e59428159d4bf0db199bda882a4add7dd39be125dac3464c97b92a"}
- id: qlinear_conv_transpose/channels/scales-u8s8
  why: Each output channel has its own scale, counted across the groups.
  clauses: &c2 [qlinear_conv_transpose.per-channel, qlinear_conv_transpose.bias]
  dtypes: [uint8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2,4,4,5], formula: *f4}
    x_scale: *x1
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], dtype: int8, patterns: {first: "0", step: "0", offsets: "03"}}
    y_scale: {shape: [], dtype: float32, data: "0.1181640625"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
    b: {shape: [6], dtype: int32, formula: *f3}
  expect: {shape: [2,6,5,7], digest: bafc82388dd199448a5372eb8bc204d836ba9bce785c2e6c462e36a1ba2cd303, ties: 162 138}
- id: qlinear_conv_transpose/channels/scales-s8s8
  why: Each output channel has its own scale and bias, counted across the groups.
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], groups: 3}
  inputs:
    x: {shape: [1,6,2,2], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,5,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [15], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [15], dtype: int8, patterns: *p2}
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [15], dtype: int32, formula: *f3}
  expect: {shape: [1,15,5,5], digest: "7cd0c00fb1064bebed21e553205bda0d3a90b07e5411c82c00f93d7a524ea3d5", ties: 101 -47}
- id: qlinear_conv_transpose/channels/zero-points-s8s8
  why: &w3 Each output channel has its own zero point, counted across the groups.
  clauses: *c1
  dtypes: [int8]
  attrs: &a3 {groups: 2, pads: [1,1,1,1], strides: [2,2]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], dtype: int8, data: -11 -4 3 10 -6 1}
    y_scale: {shape: [], dtype: float32, data: "0.0888671875"}
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: *f3}
  expect: {shape: [2,6,6,9], digest: "9a0e7c0e44addece8a8c610db55e8e5371349173b0f0982083664e7d453db5b2", ties: 139 -37 152 -55 387 -13 459 -38}
- id: qlinear_conv_transpose/channels/zero-points-u8u8
  why: *w3
  clauses: *c1
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [2,4,4,5], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,3,2,3], formula: *f5, dtype: uint8}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.154296875"}
    y_zero_point: *y3
    b: {shape: [6], dtype: int32, formula: *f3}
  expect: {shape: [2,6,6,9], digest: f5edf4e2f60844ea1b940e0eeb6f1bddd1e291fc0ee29f6606bd73b07f313b5a, ties: 141 119}
