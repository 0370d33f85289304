# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv_transpose
tags: [extended, sizes]
since: 2
cases:
- id: qlinear_conv_transpose/sizes/width-7-s8s8
  why: &w1 An output row leaves a tail after the last full vector.
  clauses: &c1 [tensor.sizes]
  dtypes: [int8]
  attrs: &a1 {strides: [1,2], pads: [0,1,0,1]}
  inputs:
    x: {shape: [1,2,1,7], formula: &f1 {seed: 9769, low: -128, high: 127}}
    x_scale: &x1 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: &x2 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2,2,1,3], formula: &f2 {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: &w2 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: &w3 {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: &y1 {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: &f3 {seed: 973, low: -9000, high: 9000}}
  expect:
    shape: [1,2,1,13]
    data: |
      -31 8 -18 -80 -69 -22 -3 -19 -30 -58 -79 -28 -23
      -74 -17 -11 -108 -105 -12 -56 -48 -32 -88 -84 -27 -66
- id: qlinear_conv_transpose/sizes/width-9-s8s8
  why: *w1
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,2,1,9], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,2,1,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.0693359375"}
    y_zero_point: *y1
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,1,17], digest: "74f16f19a909cfd6e48870ce90f9e20c974d317e0738c26e2882a3b0509c757e"}
- id: qlinear_conv_transpose/sizes/width-15-u8u8
  why: *w1
  clauses: *c1
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,2,1,15], formula: &f4 {seed: 9769, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x3 {shape: [], dtype: uint8, data: "109"}
    w: {shape: [2,2,1,3], formula: &f5 {seed: 1352, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: &w4 {shape: [], dtype: uint8, data: "133"}
    y_scale: &y2 {shape: [], dtype: float32, data: "0.1220703125"}
    y_zero_point: &y3 {shape: [], dtype: uint8, data: "131"}
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,1,29], digest: c4e313505931d43fd35f726c36c93dee2d89b5dcb9d51ce4224a94f9451d7d2d}
- id: qlinear_conv_transpose/sizes/width-17-s8s8
  why: *w1
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,2,1,17], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,2,1,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.0771484375"}
    y_zero_point: *y1
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,1,33], digest: f1f78edf4fe2ecbaa34c42893591fb9277de7b46f6df1b79b8cd9e5fc3e2e017, ties: 35 -6}
- id: qlinear_conv_transpose/sizes/width-31-s8s8
  why: *w1
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,2,1,31], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,2,1,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.0830078125"}
    y_zero_point: *y1
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,1,61], digest: "9e0d402864c20f9a615089ab7132630ddd1e178744e3fce1156796e53afcd5b0"}
- id: qlinear_conv_transpose/sizes/width-33-u8u8
  why: *w1
  clauses: *c1
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,2,1,33], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,2,1,3], formula: *f5, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.126953125"}
    y_zero_point: *y3
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,1,65], digest: "5ec015a61385f3f34c1dd1a64b7f5592a6aff9b8601f5030246ec5f760438b9c"}
- id: qlinear_conv_transpose/sizes/channels-33-to-7-u8s8
  why: &w5 Input and output channels leave a tail after the last full vector.
  clauses: *c1
  dtypes: [uint8]
  attrs: &a2 {strides: [1,2]}
  inputs:
    x: {shape: [1,33,1,3], formula: *f4}
    x_scale: *x1
    x_zero_point: &x4 {shape: [], dtype: uint8, data: "141"}
    w: {shape: [33,7,1,2], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: &w6 {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.158203125"}
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "125"}
    b: {shape: [7], dtype: int32, formula: *f3}
  expect: {shape: [1,7,1,6], digest: "7043df22afe9ee3fcd5744b443f74f2bef161cf7cd7cc0ffd434d323ea939b11"}
- id: qlinear_conv_transpose/sizes/channels-65-to-3-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,65,1,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [65,3,1,2], formula: *f2, dtype: int8}
    w_scale: {shape: [3], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875}
    w_zero_point: {shape: [3], dtype: int8, data: 0 0 0}
    y_scale: &y5 {shape: [], dtype: float32, data: "0.150390625"}
    y_zero_point: *y1
    b: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [1,3,1,6], data: 6 -7 -2 -3 2 -11 -77 -46 -49 -22 -8 -37 -29 -69 -9 -71 13 57}
- id: qlinear_conv_transpose/sizes/channels-33-to-7-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,33,1,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,7,1,2], formula: *f2, dtype: int8}
    w_scale: {shape: [7], dtype: float32, patterns: &p1 {first: "0", step: "0", offsets: 3B800000 3C1C0000 3C780000 3BC00000 3C3C0000 3C8C0000 3C000000 3C5C0000 3B880000 3C200000 3C7C0000 3BC80000 3C400000 3C8E0000 3C040000 3C600000 3B900000 3C240000 3C800000 3BD00000 3C440000 3C900000 3C080000 3C640000 3B980000 3C280000 3C820000 3BD80000 3C480000 3C920000 3C0C0000 3C680000 3BA00000 3C2C0000 3C840000 3BE00000 3C4C0000 3C940000 3C100000 3C6C0000 3BA80000 3C300000 3C860000 3BE80000 3C500000 3C960000 3C140000 3C700000 3BB00000 3C340000 3C880000 3BF00000 3C540000 3C980000 3C180000 3C740000 3BB80000 3C380000 3C8A0000 3BF80000 3C580000}}
    w_zero_point: {shape: [7], dtype: int8, patterns: &p2 {first: "0", step: "0", offsets: "00"}}
    y_scale: *y5
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: *f3}
  expect: {shape: [1,7,1,6], digest: c84a2a076286df7e079628d09f39e697c554e168e047bee3387a22d51ec2aa19}
- id: qlinear_conv_transpose/sizes/channels-17-to-15-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,17,1,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [17,15,1,2], formula: *f2, dtype: int8}
    w_scale: {shape: [15], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [15], dtype: int8, patterns: *p2}
    y_scale: &y6 {shape: [], dtype: float32, data: "0.142578125"}
    y_zero_point: *y1
    b: {shape: [15], dtype: int32, formula: *f3}
  expect: {shape: [1,15,1,6], digest: ad5adb84ee4c8e67a28895302b390905b2cd4db5217b79eee341c97847b0b4ac}
- id: qlinear_conv_transpose/sizes/channels-15-to-17-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,15,1,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [15,17,1,2], formula: *f2, dtype: int8}
    w_scale: {shape: [17], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [17], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1162109375"}
    y_zero_point: *y1
    b: {shape: [17], dtype: int32, formula: *f3}
  expect: {shape: [1,17,1,6], digest: b1c2c1602ecce9e5ac3f5e777f5b4b8867a7ff582a60bc8403d67b50b44f23e6}
- id: qlinear_conv_transpose/sizes/channels-7-to-33-u8s8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,7,1,3], formula: *f4}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [7,33,1,2], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.1123046875"}
    y_zero_point: *y4
    b: {shape: [33], dtype: int32, formula: *f3}
  expect: {shape: [1,33,1,6], digest: "289bb4561fc690d6c67f20fc225e38e3feec87fade97c712e9510c502c1060bc", ties: 66 181}
- id: qlinear_conv_transpose/sizes/channels-31-to-9-u8u8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,31,1,3], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [31,9,1,2], formula: *f5, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.33203125"}
    y_zero_point: *y3
    b: {shape: [9], dtype: int32, formula: *f3}
  expect: {shape: [1,9,1,6], digest: "9fbbc49261ff70a58d9cc3f3ce7db075285d4b6728f8ed267044801154d9ab24"}
- id: qlinear_conv_transpose/sizes/channels-31-to-9-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,31,1,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,9,1,2], formula: *f2, dtype: int8}
    w_scale: {shape: [9], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: *y6
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: *f3}
  expect: {shape: [1,9,1,6], digest: db56d142d417503af8859b4c44e20837e7a8b8517e0ca29b9d453b91de156ba9, ties: 27 -24}
- id: qlinear_conv_transpose/sizes/channels-7-to-33-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,7,1,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [7,33,1,2], formula: *f2, dtype: int8}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0927734375"}
    y_zero_point: *y1
    b: {shape: [33], dtype: int32, formula: *f3}
  expect: {shape: [1,33,1,6], digest: db423225e7f087a1c73117a25618a188576843e315491684eb122c41af35d8ec}
- id: qlinear_conv_transpose/sizes/channels-9-to-31-u8u8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,9,1,3], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [9,31,1,2], formula: *f5, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.212890625"}
    y_zero_point: *y3
    b: {shape: [31], dtype: int32, formula: *f3}
  expect: {shape: [1,31,1,6], digest: "8e19b40075a798f50042eb94ddeef3633f64fd421c502c13a197935c316623ac", ties: 98 105}
- id: qlinear_conv_transpose/sizes/channels-9-to-31-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,9,1,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,31,1,2], formula: *f2, dtype: int8}
    w_scale: {shape: [31], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [31], dtype: int8, patterns: *p2}
    y_scale: *y2
    y_zero_point: *y1
    b: {shape: [31], dtype: int32, formula: *f3}
  expect: {shape: [1,31,1,6], digest: f514f06ad20ccdb85b6db35e218f7e8c6801181507195473940623dee0c8b097}
- id: qlinear_conv_transpose/sizes/channels-63-to-5-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,63,1,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [63,5,1,2], formula: *f2, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.181640625"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: *f3}
  expect:
    shape: [1,5,1,6]
    data: |
      -1 -2 8 -4 -31 -5
      -41 -21 -18 1 -24 -22
      -33 0 37 -73 -86 13
      -17 -10 -12 -19 31 -3
      -25 -5 7 -32 -57 24
- id: qlinear_conv_transpose/sizes/channels-3-to-65-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,3,1,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,65,1,2], formula: *f2, dtype: int8}
    w_scale: {shape: [65], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [65], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: *y1
    b: {shape: [65], dtype: int32, formula: *f3}
  expect: {shape: [1,65,1,6], digest: "01537087f40c328afaa786d470a7676137f2a52ec99080814cd451199c485057", ties: 17 -53 140 -29 235 1}
- id: qlinear_conv_transpose/sizes/depthwise-15-s8s8
  why: &w7 Depthwise channels leave a tail after the last full vector.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,2], groups: 15}
  inputs:
    x: {shape: [1,15,3,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [15,1,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [15], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [15], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0888671875"}
    y_zero_point: *y1
    b: {shape: [15], dtype: int32, formula: *f3}
  expect: {shape: [1,15,5,9], digest: "397a4304103f9c0932ac515e1d560bfefde4d56caecf3426f629f126ed7f4313"}
- id: qlinear_conv_transpose/sizes/depthwise-17-u8u8
  why: *w7
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [1,2], groups: 17}
  inputs:
    x: {shape: [1,17,3,4], formula: *f4}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [17,1,3,3], formula: *f5, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.224609375"}
    y_zero_point: *y3
    b: {shape: [17], dtype: int32, formula: *f3}
  expect: {shape: [1,17,5,9], digest: "16e945afbd03a966a19fcfd6f6290c1fbc97e9d48e217b3c9286b7986c838d30", ties: 16 129 196 110 344 136 508 107}
- id: qlinear_conv_transpose/sizes/channels-5-to-63-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,5,1,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,63,1,2], formula: *f2, dtype: int8}
    w_scale: {shape: [63], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [63], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0966796875"}
    y_zero_point: *y1
    b: {shape: [63], dtype: int32, formula: *f3}
  expect: {shape: [1,63,1,6], digest: "16920094111dcb79256eee9be9e2fef6571e7029cd51b3e920fce5344e12305c", ties: 206 1 213 -29}
- id: qlinear_conv_transpose/sizes/depthwise-33-s8s8
  why: *w7
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,2], groups: 33}
  inputs:
    x: {shape: [1,33,3,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [33], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [33], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1025390625"}
    y_zero_point: *y1
    b: {shape: [33], dtype: int32, formula: *f3}
  expect: {shape: [1,33,5,9], digest: "1680439315d9fb71c82be5c50399023047813286f9cc62938ca7b43e9636f0c7", ties: 570 5 986 -11 1163 17}
- id: qlinear_conv_transpose/sizes/long-batch-s8s8
  why: &w8 A 16-bit index or launch dimension overflows.
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [65537,1,1,1], formula: {seed: 1292, low: -28, high: -18}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,1,1], formula: {seed: 18, low: -3, high: 3}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: &y7 {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: *y1
    b: {shape: [1], dtype: int32, formula: {seed: 3208, low: -20, high: 20}}
  expect: {shape: [65537,1,1,1], digest: "95f94984097ec00dc26846d9a005473df26b1706dd26a464fedd3a0c83496978"}
- id: qlinear_conv_transpose/sizes/long-width-s8s8
  why: *w8
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,1,65538], formula: {seed: 2882, low: -28, high: -18}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,1,2], formula: {seed: 2593, low: -3, high: 3}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y7
    y_zero_point: *y1
    b: {shape: [1], dtype: int32, formula: {seed: 3755, low: -20, high: 20}}
  expect: {shape: [1,1,1,65539], digest: fd217fea2beafeb715a3057b12d635cafe9cd2e2bc151433edec34151c560bb1}
- id: qlinear_conv_transpose/sizes/long-output-channels-s8s8
  why: *w8
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,1,1], formula: {seed: 9332, low: -28, high: -18}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,65537,1,1], formula: {seed: 7707, low: -3, high: 3}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y7
    y_zero_point: *y1
    b: {shape: [65537], dtype: int32, formula: {seed: 1426, low: -20, high: 20}}
  expect: {shape: [1,65537,1,1], digest: "0b3a28eba8b3cb4ddbba00a19363eef554c95fc6a1de434e9514c07a8ff2386e"}
