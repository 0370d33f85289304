# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv_transpose
tags: [extended, clamp]
since: 2
cases:
- id: qlinear_conv_transpose/clamp/far-past-s8s8
  why: Values pass the limits by more than 16 bits, and must not wrap first.
  clauses: &c1 [epilogue.quantized]
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: -40, clamp_max: 50}
  inputs:
    x: {shape: [1,1,1,10], data: -123 -88 -56 -39 -24 -22 -7 10 42 77}
    x_scale: &x1 {shape: [], dtype: float32, data: "16"}
    x_zero_point: &x2 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [1,2,3,1], data: 0 1 0 0 63 0, dtype: int8}
    w_scale: &w1 {shape: [], dtype: float32, data: "1"}
    w_zero_point: &w2 {shape: [], dtype: int8, data: "0"}
    y_scale: *w1
    y_zero_point: &y1 {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1,2,1,10], data: -40 -40 -40 -40 -21 11 50 50 50 50 -40 -40 -40 -40 -40 50 50 50 50 50}
- id: qlinear_conv_transpose/clamp/ties-s8s8
  why: A tie next to a limit has two lawful values inside the limits, and one outside them.
  clauses: [epilogue.quantized, quant.gap]
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: -7, clamp_max: -3}
  inputs:
    x: {shape: [1,1,1,17], data: -31 -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15}
    x_scale: *w1
    x_zero_point: *x2
    w: &w3 {shape: [1,1,3,1], data: 0 1 0, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2"}
    y_zero_point: *y1
  expect:
    shape: [1,1,1,17]
    data: |
      -7 -7 -7 -7 -7 -6.5 -6 -5.5 -5 -4.5 -4 -3.5 -3 -3 -3 -3 -3
    bound: 0 0 0 0 0 0.5 0 0.5 0 0.5 0 0.5 0 0 0 0 0
- id: qlinear_conv_transpose/clamp/no-tap-max-s8s8
  why: &w4 A cell that no tap reaches is clamped too.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], clamp_min: -60, clamp_max: -9}
  inputs:
    x: {shape: [1,2,2,2], formula: &f1 {seed: 9769, low: -128, high: 127}}
    x_scale: &x3 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: *x2
    w: {shape: [2,3,1,1], formula: &f2 {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: &w5 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0115966796875"}
    y_zero_point: *y1
  expect:
    shape: [1,3,3,3]
    data: |
      -46 -9 -9 -9 -9 -9 -60 -9 -60
      -9 -9 -18.5 -9 -9 -9 -40 -9 -9
      -27 -9 -9 -9 -9 -9 -9 -9 -31
    bound: |
      0 0 0 0 0 0 0 0 0
      0 0 0.5 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
- id: qlinear_conv_transpose/clamp/no-tap-relu-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: &a1 {strides: [2,2], clamp_min: -5}
  inputs:
    x: {shape: [1,2,2,2], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [2,3,1,1], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0625"}
    y_zero_point: *y1
    b: {shape: [3], dtype: int32, data: -900 700 -2000}
  expect:
    shape: [1,3,3,3]
    data: |
      -5 -5 8 -5 -5 -5 -5 -5 -5 22 0 -2 0 0 0 -5 0 22 -5 -5 -5 -5 -5 -5 -5 -5 -5
- id: qlinear_conv_transpose/clamp/relu-s8s8
  why: A ReLU's limit is the zero point of y, and not 0.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: -37}
  inputs:
    x: &x4 {shape: [1,1,1,21], data: -73 -68 -63 -58 -53 -48 -43 -38 -33 -28 -23 -18 -13 -8 -3 2 7 12 17 22 27}
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y2 {shape: [], dtype: float32, data: "3"}
    y_zero_point: {shape: [], dtype: int8, data: "-37"}
  expect:
    shape: [1,1,1,21]
    data: |
      -37 -37 -37 -37 -37 -37 -37 -37 -37 -37 -37 -10 16 43 70 96 123 127 127 127 127
- id: qlinear_conv_transpose/clamp/relu6-s8s8
  why: The zero point and the lower limit are both -128, as converters make them.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: -128, clamp_max: 22}
  inputs:
    x: *x4
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "-128"}
  expect:
    shape: [1,1,1,21]
    data: |
      -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -101 -75 -48 -21 5 22 22 22 22
      22
- id: qlinear_conv_transpose/clamp/max-alone-s8s8
  why: The lower end still saturates.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_max: 60}
  inputs:
    x: *x4
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "11"}
  expect:
    shape: [1,1,1,21]
    data: |
      -128 -128 -128 -128 -128 -122 -96 -69 -42 -16 11 38 60 60 60 60 60 60 60 60
      60
- id: qlinear_conv_transpose/clamp/min-0-s8s8
  why: &w6 A limit of 0 is not an absent one.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: 0}
  inputs:
    x: *x4
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "20"}
  expect: {shape: [1,1,1,21], data: 0 0 0 0 0 0 0 0 0 0 20 47 73 100 127 127 127 127 127 127 127}
- id: qlinear_conv_transpose/clamp/max-0-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: &a2 {strides: [2,1], pads: [1,0,1,0], clamp_max: 0}
  inputs:
    x: *x4
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "-20"}
  expect:
    shape: [1,1,1,21]
    data: |
      -128 -128 -128 -128 -128 -128 -127 -100 -73 -47 -20 0 0 0 0 0 0 0 0 0
      0
- id: qlinear_conv_transpose/clamp/both-0-s8s8
  why: Two limits of 0 are not absent ones.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: 0, clamp_max: 0}
  inputs:
    x: *x4
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "9"}
  expect: &e1 {shape: [1,1,1,21], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
- id: qlinear_conv_transpose/clamp/under-the-zero-point-s8s8
  why: Both limits are negative, and the real value 0 is outside them.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: -90, clamp_max: -17}
  inputs:
    x: *x4
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "30"}
  expect:
    shape: [1,1,1,21]
    data: |
      -90 -90 -90 -90 -90 -90 -77 -50 -23 -17 -17 -17 -17 -17 -17 -17 -17 -17 -17 -17 -17
- id: qlinear_conv_transpose/clamp/over-the-zero-point-s8s8
  why: Less the zero point, neither limit fits int8.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: 35, clamp_max: 66}
  inputs:
    x: *x4
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "-100"}
  expect: {shape: [1,1,1,21], data: 35 35 35 35 35 35 35 35 35 35 35 35 35 35 35 35 60 66 66 66 66}
- id: qlinear_conv_transpose/clamp/equal-s8s8
  why: Equal limits are valid, and give a constant.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: 17, clamp_max: 17}
  inputs:
    x: *x4
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
  expect: {shape: [1,1,1,21], data: 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17}
- id: qlinear_conv_transpose/clamp/one-short-s8s8
  why: Each limit is one step inside the dtype's range.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: -127, clamp_max: 126}
  inputs:
    x: *x4
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
  expect:
    shape: [1,1,1,21]
    data: |
      -127 -127 -127 -127 -127 -127 -112 -85 -58 -32 -5 22 48 75 102 126 126 126 126 126
      126
- id: qlinear_conv_transpose/clamp/whole-range-s8s8
  why: &w7 The limits are the dtype's own, and change nothing.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: -128, clamp_max: 127}
  inputs:
    x: *x4
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
  expect:
    shape: [1,1,1,21]
    data: |
      -128 -128 -128 -128 -128 -128 -112 -85 -58 -32 -5 22 48 75 102 127 127 127 127 127
      127
- id: qlinear_conv_transpose/clamp/relu-u8u8
  why: Read as int8, the limit would be negative.
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: 131}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        59 64 69 74 79 84 89 94 99 104 109 114 119 124 129 134 139 144 149 154 159
    x_scale: *x1
    x_zero_point: &x5 {shape: [], dtype: uint8, data: "109"}
    w: &w8 {shape: [1,1,3,1], data: 0 134 0, dtype: uint8}
    w_scale: *w1
    w_zero_point: &w9 {shape: [], dtype: uint8, data: "133"}
    y_scale: *y2
    y_zero_point: &y3 {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [1,1,1,21]
    data: |
      131 131 131 131 131 131 131 131 131 131 131 158 184 211 238 255 255 255 255 255 255
- id: qlinear_conv_transpose/clamp/around-128-u8s8
  why: A signed comparison puts these limits in the wrong order.
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: 100, clamp_max: 200}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    x_scale: *x1
    x_zero_point: &x6 {shape: [], dtype: uint8, data: "141"}
    w: &w10 {shape: [1,1,3,1], data: 0 4 0, dtype: int8}
    w_scale: *w1
    w_zero_point: &w11 {shape: [], dtype: int8, data: "3"}
    y_scale: *y2
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "125"}
  expect:
    shape: [1,1,1,21]
    data: |
      100 100 100 100 100 100 100 100 100 100 125 152 178 200 200 200 200 200 200 200 200
- id: qlinear_conv_transpose/clamp/under-128-u8u8
  why: A signed comparison takes results over 127 for small ones.
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: 3, clamp_max: 90}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        59 64 69 74 79 84 89 94 99 104 109 114 119 124 129 134 139 144 149 154 159
    x_scale: *x1
    x_zero_point: *x5
    w: *w8
    w_scale: *w1
    w_zero_point: *w9
    y_scale: *y2
    y_zero_point: {shape: [], dtype: uint8, data: "60"}
  expect: {shape: [1,1,1,21], data: 3 3 3 3 3 3 3 3 7 33 60 87 90 90 90 90 90 90 90 90 90}
- id: qlinear_conv_transpose/clamp/max-0-u8u8
  why: *w6
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        59 64 69 74 79 84 89 94 99 104 109 114 119 124 129 134 139 144 149 154 159
    x_scale: *x1
    x_zero_point: *x5
    w: *w8
    w_scale: *w1
    w_zero_point: *w9
    y_scale: *y2
    y_zero_point: {shape: [], dtype: uint8, data: "40"}
  expect: *e1
- id: qlinear_conv_transpose/clamp/whole-range-u8s8
  why: *w7
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: 0, clamp_max: 255}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    x_scale: *x1
    x_zero_point: *x6
    w: *w10
    w_scale: *w1
    w_zero_point: *w11
    y_scale: *y2
    y_zero_point: *y4
  expect: {shape: [1,1,1,21], data: 0 0 0 0 0 0 18 45 72 98 125 152 178 205 232 255 255 255 255 255 255}
- id: qlinear_conv_transpose/clamp/to-uint8-s8s8
  why: The limits are values of y, which is unsigned though x is not.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: 140, clamp_max: 250}
  inputs:
    x: *x4
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: uint8, data: "120"}
  expect:
    shape: [1,1,1,21]
    data: |
      140 140 140 140 140 140 140 140 140 140 140 147 173 200 227 250 250 250 250 250 250
- id: qlinear_conv_transpose/clamp/to-int8-u8s8
  why: The limits are values of y, which is signed though x is not.
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: -70, clamp_max: 40}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    x_scale: *x1
    x_zero_point: *x6
    w: *w10
    w_scale: *w1
    w_zero_point: *w11
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "-9"}
  expect:
    shape: [1,1,1,21]
    data: |
      -70 -70 -70 -70 -70 -70 -70 -70 -62 -36 -9 18 40 40 40 40 40 40 40 40 40
- id: qlinear_conv_transpose/clamp/pointwise-narrow-s8s8
  why: &w12 Nearly every element is clamped.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,9,3,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [9,11,1,1], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: &y5 {shape: [], dtype: float32, data: "0.0986328125"}
    y_zero_point: *y1
  expect: {shape: [1,11,3,3], digest: "677aad925c43ae894de44de29fce1699cc7963cf8328cf87a94f93cab3047c90"}
- id: qlinear_conv_transpose/clamp/pointwise-wide-s8s8
  why: &w13 Each routine and tail must apply both limits.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,9,3,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [9,11,1,1], formula: *f2, dtype: int8}
    w_scale: {shape: [11], dtype: float32, patterns: &p1 {first: "0", step: "0", offsets: 3B800000 3C1C0000 3C780000 3BC00000 3C3C0000 3C8C0000 3C000000 3C5C0000 3B880000 3C200000 3C7C0000 3BC80000 3C400000 3C8E0000 3C040000 3C600000 3B900000 3C240000 3C800000 3BD00000 3C440000 3C900000 3C080000 3C640000 3B980000 3C280000 3C820000 3BD80000 3C480000 3C920000 3C0C0000 3C680000 3BA00000 3C2C0000 3C840000 3BE00000 3C4C0000 3C940000 3C100000 3C6C0000 3BA80000 3C300000 3C860000 3BE80000 3C500000 3C960000 3C140000 3C700000 3BB00000 3C340000 3C880000 3BF00000 3C540000 3C980000 3C180000 3C740000 3BB80000 3C380000 3C8A0000 3BF80000 3C580000}}
    w_zero_point: {shape: [11], dtype: int8, patterns: &p2 {first: "0", step: "0", offsets: "00"}}
    y_scale: &y6 {shape: [], dtype: float32, data: "0.1162109375"}
    y_zero_point: *y1
    b: {shape: [11], dtype: int32, formula: &f3 {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [1,11,3,3], digest: "410c32ac075c4f2df56f083de7bcaf2cd9146989ea416142417d42077f86503d"}
- id: qlinear_conv_transpose/clamp/pointwise-relu-u8s8
  why: &w14 A ReLU often has code of its own.
  clauses: *c1
  dtypes: [uint8]
  attrs: {clamp_min: 125}
  inputs:
    x: {shape: [1,9,3,3], formula: &f4 {seed: 9769, low: 0, high: 255}}
    x_scale: *x3
    x_zero_point: *x6
    w: {shape: [9,11,1,1], formula: *f2, dtype: int8}
    w_scale: {shape: [11], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [11], dtype: int8, patterns: &p3 {first: "0", step: "0", offsets: "03"}}
    y_scale: &y7 {shape: [], dtype: float32, data: "0.1123046875"}
    y_zero_point: *y4
    b: {shape: [11], dtype: int32, formula: *f3}
  expect: {shape: [1,11,3,3], digest: "9686e5d8318817538160a85d3fc331f19d70fa2b650ccd2bcba53d7c14e1a2e6"}
- id: qlinear_conv_transpose/clamp/1d-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,3,9], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [3,5,4], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: &y8 {shape: [], dtype: float32, data: "0.0927734375"}
    y_zero_point: *y1
  expect: {shape: [2,5,20], digest: b8d88f2b4e04315afea11d2b2a0920ef78cebcd19931fa6d787a4185a964fcb7}
- id: qlinear_conv_transpose/clamp/1d-relu-u8s8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], clamp_min: 125}
  inputs:
    x: {shape: [2,3,9], formula: *f4}
    x_scale: *x3
    x_zero_point: *x6
    w: {shape: [3,5,4], formula: *f2, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p3}
    y_scale: {shape: [], dtype: float32, data: "0.05517578125"}
    y_zero_point: *y4
  expect: {shape: [2,5,20], digest: "71c0367207a6f535b3222c7f344122b1991063d35946c2762892800eced5139a"}
- id: qlinear_conv_transpose/clamp/1d-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,3,9], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [3,5,4], formula: *f2, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p2}
    y_scale: *y5
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: *f3}
  expect: {shape: [2,5,20], digest: "23536c0b90fdd0998c7e2407c1c0bd8db784fe49a6aabec9aeb325157c34a7a8"}
- id: qlinear_conv_transpose/clamp/stride-1-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,4,4,5], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [4,7,3,3], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.138671875"}
    y_zero_point: *y1
  expect: {shape: [1,7,4,5], digest: ba9fcd28c03f9eb146a5c23d6def703895eba4cabaa5b4c56406339e6753c2e9}
- id: qlinear_conv_transpose/clamp/stride-1-relu-u8u8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], clamp_min: 131}
  inputs:
    x: {shape: [1,4,4,5], formula: *f4}
    x_scale: *x3
    x_zero_point: *x5
    w: {shape: [4,7,3,3], formula: &f5 {seed: 1352, low: 0, high: 255}, dtype: uint8}
    w_scale: *w5
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.46484375"}
    y_zero_point: *y3
  expect: {shape: [1,7,4,5], digest: "195528b88bd359355523d9a7e98f47f7d180b287f963f2454e54bc18f22c9d32"}
- id: qlinear_conv_transpose/clamp/stride-1-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,4,4,5], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [4,7,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [7], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [7], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.154296875"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: *f3}
  expect: {shape: [1,7,4,5], digest: a1b6c2286c024226530efbfafea0f8c9fd0f36ed92a58925f8b9894c6b6ab672}
- id: qlinear_conv_transpose/clamp/uncovered-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], output_padding: [1,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,3,2,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [3,9,2,2], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: *y8
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: *f3}
  expect: {shape: [1,9,6,10], digest: "38babf707784845e7e15112edbc988e1b0b254434c21039978adbb70ec19864e"}
- id: qlinear_conv_transpose/clamp/uncovered-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], output_padding: [1,2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,3,2,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [3,9,2,2], formula: *f2, dtype: int8}
    w_scale: {shape: [9], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: &y9 {shape: [], dtype: float32, data: "0.05126953125"}
    y_zero_point: *y1
  expect: {shape: [1,9,6,10], digest: a95c68ce825f49b7659557fc663feec648b875a0c70efdaeeb4819f518fc8e24}
- id: qlinear_conv_transpose/clamp/uncovered-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], output_padding: [1,2], clamp_min: -5}
  inputs:
    x: {shape: [1,3,2,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [3,9,2,2], formula: *f2, dtype: int8}
    w_scale: {shape: [9], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: *y9
    y_zero_point: *y1
  expect: {shape: [1,9,6,10], digest: "2e5d0dcb840329bbaa1ddaa9679424c1ee772c3a4ef9c919075624b1e48d24d5", ties: 456 18}
- id: qlinear_conv_transpose/clamp/3d-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,2,2,2,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [2,5,2,2,3], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: &y10 {shape: [], dtype: float32, data: "0.0849609375"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: *f3}
  expect: {shape: [1,5,4,4,7], digest: dfecd1e36adec48d3fc99601462a80d109a18f531943a33f36adf317ef10a97d}
- id: qlinear_conv_transpose/clamp/3d-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], clamp_min: -5}
  inputs:
    x: {shape: [1,2,2,2,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [2,5,2,2,3], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: *y10
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: *f3}
  expect: {shape: [1,5,4,4,7], digest: "4c49285e152b797816470c3928f1822556d08a9135b371f1d607bc542ca45a0a"}
- id: qlinear_conv_transpose/clamp/3d-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,2,2,2,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [2,5,2,2,3], formula: *f2, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.03955078125"}
    y_zero_point: *y1
  expect: {shape: [1,5,4,4,7], digest: "7cbe3c10eec607e1e6f451181ff2b3aed81316fbd39035deb712994296f03c74"}
- id: qlinear_conv_transpose/clamp/kernel-3-doubling-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,5,3,4], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [5,9,3,3], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.142578125"}
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: *f3}
  expect: {shape: [1,9,6,8], digest: eda212e02921a4c73efcf80b97f14d0427d08bbf8afa4ce780f32dfc958eee03}
- id: qlinear_conv_transpose/clamp/kernel-3-doubling-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,5,3,4], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [5,9,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [9], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: *y8
    y_zero_point: *y1
  expect: {shape: [1,9,6,8], digest: bc268c18b0dd2c339b1231a1d6b652dd667e3e93056827b3f01d7ee4753d2b52}
- id: qlinear_conv_transpose/clamp/kernel-3-doubling-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: -5}
  inputs:
    x: {shape: [1,5,3,4], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [5,9,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [9], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1240234375"}
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: *f3}
  expect: {shape: [1,9,6,8], digest: ab44884528912b747cf5555a48129b78085ec73057fce4162d107f673be4052e}
- id: qlinear_conv_transpose/clamp/depthwise-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,19,3,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [19,1,4,4], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.1044921875"}
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,6,6], digest: "32ea17dcdd74810ff10fbf3156775dae5f8077228d7edfffe402eec31be1e818"}
- id: qlinear_conv_transpose/clamp/depthwise-relu-u8s8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 125}
  inputs:
    x: {shape: [1,19,3,3], formula: *f4}
    x_scale: *x3
    x_zero_point: *x6
    w: {shape: [19,1,4,4], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, data: "0.1005859375"}
    y_zero_point: *y4
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,6,6], digest: "766b796a41fe66e4c6479505f4050d1759d66decb462daf108b935f6e5b75a1a", ties: 323 160 372 156 599 163}
- id: qlinear_conv_transpose/clamp/grouped-uncovered-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], output_padding: [1,1], groups: 2, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,16,2,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [16,8,2,2], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: &y11 {shape: [], dtype: float32, data: "0.166015625"}
    y_zero_point: *y1
    b: {shape: [16], dtype: int32, formula: *f3}
  expect: {shape: [1,16,5,7], digest: b5b3c5f551d0c17b16cc327a1983408f94070bce8b3f2a58e072a1d17e0493d4}
- id: qlinear_conv_transpose/clamp/depthwise-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,19,3,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [19,1,4,4], formula: *f2, dtype: int8}
    w_scale: {shape: [19], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [19], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.06201171875"}
    y_zero_point: *y1
  expect: {shape: [1,19,6,6], digest: "113657fe6639e9ba814370b58c300f8a5bdb59bc724d2b6aa7755276c9cac3d1"}
- id: qlinear_conv_transpose/clamp/grouped-uncovered-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], output_padding: [1,1], groups: 2, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,16,2,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [16,8,2,2], formula: *f2, dtype: int8}
    w_scale: {shape: [16], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: *y6
    y_zero_point: *y1
  expect: {shape: [1,16,5,7], digest: f47406aa96377201f9661ac74403c25b71256c7f24e371e8baac8355a1564f97}
- id: qlinear_conv_transpose/clamp/grouped-uncovered-relu-u8s8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], output_padding: [1,1], groups: 2, clamp_min: 125}
  inputs:
    x: {shape: [1,16,2,3], formula: *f4}
    x_scale: *x3
    x_zero_point: *x6
    w: {shape: [16,8,2,2], formula: *f2, dtype: int8}
    w_scale: {shape: [16], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p3}
    y_scale: {shape: [], dtype: float32, data: "0.1181640625"}
    y_zero_point: *y4
  expect: {shape: [1,16,5,7], digest: df2b0c4094400f5ae3b73895e3e8af6af6c9bfd9a396c61828991b2321077401}
- id: qlinear_conv_transpose/clamp/grouped-dilated-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [2,3], groups: 2, clamp_min: -5}
  inputs:
    x: {shape: [2,8,3,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8,5,2,3], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: *y7
    y_zero_point: *y1
  expect: {shape: [2,10,7,11], digest: "027fa60953cc78d1456729cddd0261281c4f7678ac0da811e23984b9f2fa508e", ties: 4 4 1236 30}
- id: qlinear_conv_transpose/clamp/grouped-dilated-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [2,3], groups: 2, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,8,3,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8,5,2,3], formula: *f2, dtype: int8}
    w_scale: {shape: [10], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [10], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0966796875"}
    y_zero_point: *y1
  expect: {shape: [2,10,7,11], digest: "458b7ea31b003469792a100c5e2361552343dff10304a022291d51d924aa3c71", ties: 854 7 1080 7 1221 -5}
- id: qlinear_conv_transpose/clamp/grouped-dilated-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [2,3], groups: 2, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,8,3,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8,5,2,3], formula: *f2, dtype: int8}
    w_scale: {shape: [10], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [10], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.126953125"}
    y_zero_point: *y1
    b: {shape: [10], dtype: int32, formula: *f3}
  expect: {shape: [2,10,7,11], digest: "9188155684ce3865c5ba47f840e0ad02f672e4ef280716585327ae2a37d98859"}
- id: qlinear_conv_transpose/clamp/kernel-2-stride-2-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,16,3,5], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [16,19,2,2], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: &y12 {shape: [], dtype: float32, data: "0.185546875"}
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,6,10], digest: "33a08961f80a7a8f97c89988badcd54d2069c49884365b2435982e978a622d60", ties: 247 12 947 7 1120 -5}
- id: qlinear_conv_transpose/clamp/kernel-2-stride-2-per-tensor-s8s8
  why: &w15 A routine has an ending for each signedness, and for scales per channel.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], clamp_min: -9, clamp_max: 2}
  inputs:
    x: {shape: [1,16,3,5], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [16,19,2,2], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: *y12
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,6,10], digest: e8a75380662eb3a9f8d2c1ffccffe7cc4dc8232be0ad29c2cfe6699a242072ea, ties: 1120 -5}
- id: qlinear_conv_transpose/clamp/kernel-2-stride-2-per-tensor-u8u8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], clamp_min: 120, clamp_max: 135}
  inputs:
    x: {shape: [1,16,3,5], formula: *f4}
    x_scale: *x3
    x_zero_point: *x5
    w: {shape: [16,19,2,2], formula: *f5, dtype: uint8}
    w_scale: *w5
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.36328125"}
    y_zero_point: *y3
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,6,10], digest: ec7534043e100f6e573bd4542822bd985a12c6f1011bb7e4228af8288638d03a}
- id: qlinear_conv_transpose/clamp/kernel-2-stride-2-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: &a3 {strides: [2,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,16,3,5], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [16,19,2,2], formula: *f2, dtype: int8}
    w_scale: {shape: [19], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [19], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: *y1
  expect: {shape: [1,19,6,10], digest: d5036c8b9f6dba0149540ded112c1475fcd115dda807b9c0e1af945978ef6990}
- id: qlinear_conv_transpose/clamp/kernel-2-stride-2-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: &a4 {strides: [2,2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,16,3,5], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [16,19,2,2], formula: *f2, dtype: int8}
    w_scale: {shape: [19], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [19], dtype: int8, patterns: *p2}
    y_scale: *y11
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,6,10], digest: c8f6b1ad643bb1bb75691ecb35ea0b509c668a5c9c7286fedfa2fe7097d8bf81, ties: 489 -11}
- id: qlinear_conv_transpose/clamp/kernel-4-stride-2-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,8,4,4], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8,16,4,4], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.232421875"}
    y_zero_point: *y1
    b: {shape: [16], dtype: int32, formula: *f3}
  expect: {shape: [2,16,8,8], digest: a7426d63295b646d48c03afad8993b6386e2067af5f4c8e8c5be3dff1ee40bd2}
- id: qlinear_conv_transpose/clamp/kernel-4-stride-2-per-tensor-u8s8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: 120, clamp_max: 135}
  inputs:
    x: {shape: [2,8,4,4], formula: *f4}
    x_scale: *x3
    x_zero_point: *x6
    w: {shape: [8,16,4,4], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, data: "0.236328125"}
    y_zero_point: *y4
    b: {shape: [16], dtype: int32, formula: *f3}
  expect: {shape: [2,16,8,8], digest: "89c334b19e231d88d7d45591f58e756ba5c1974fad7832f5c31c1739c718a7bd"}
- id: qlinear_conv_transpose/clamp/kernel-4-stride-2-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,8,4,4], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8,16,4,4], formula: *f2, dtype: int8}
    w_scale: {shape: [16], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.173828125"}
    y_zero_point: *y1
  expect: {shape: [2,16,8,8], digest: "753d680298db10f629837dba548bf51f1df2380ea745aa79bfa226166b318420", ties: 572 -15 963 -17 1721 -9 1881 12 2030 2}
- id: qlinear_conv_transpose/clamp/kernel-4-stride-2-relu-u8s8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: 125}
  inputs:
    x: {shape: [2,8,4,4], formula: *f4}
    x_scale: *x3
    x_zero_point: *x6
    w: {shape: [8,16,4,4], formula: *f2, dtype: int8}
    w_scale: {shape: [16], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p3}
    y_scale: {shape: [], dtype: float32, data: "0.181640625"}
    y_zero_point: *y4
  expect: {shape: [2,16,8,8], digest: "16a10a07fe4daff6e30796aa2d92e18f865b5e63e45bd32d9a5002a2dad1948f", ties: 454 130 1210 139 2033 143}
- id: qlinear_conv_transpose/clamp/kernel-4-stride-2-per-channel-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -9, clamp_max: 2}
  inputs:
    x: {shape: [2,8,4,4], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8,16,4,4], formula: *f2, dtype: int8}
    w_scale: {shape: [16], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.205078125"}
    y_zero_point: *y1
    b: {shape: [16], dtype: int32, formula: *f3}
  expect: {shape: [2,16,8,8], digest: b029f9cfb0c1a5e502f337b1a9f7c794380a051c7cf957395dda3fe4c26fbd0c, ties: 186 -7 806 1 1149 0}
- id: qlinear_conv_transpose/clamp/long-sum-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,300,2,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [300,5,3,3], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.8203125"}
    y_zero_point: *y1
  expect: {shape: [1,5,5,7], digest: "0d2752be34452dd8321fc8b2a26f092f1f32e2fe28f43063f2777d10ee420678"}
- id: qlinear_conv_transpose/clamp/long-sum-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,300,2,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [300,5,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.6640625"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: *f3}
  expect: {shape: [1,5,5,7], digest: "6d243edc770f8302fa87539d668aed782ab77a3181b032fcc2dca48bd0999779"}
- id: qlinear_conv_transpose/clamp/long-sum-relu-u8u8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], clamp_min: 131}
  inputs:
    x: {shape: [1,300,2,3], formula: *f4}
    x_scale: *x3
    x_zero_point: *x5
    w: {shape: [300,5,3,3], formula: *f5, dtype: uint8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: uint8, patterns: {first: "0", step: "0", offsets: "85"}}
    y_scale: {shape: [], dtype: float32, data: "1.703125"}
    y_zero_point: *y3
    b: {shape: [5], dtype: int32, formula: *f3}
  expect: {shape: [1,5,5,7], digest: "62b100f3bcefc0ea254f01655c16bb8e7bf42a1a34e191bf3e9677393cdd6b30"}
- id: qlinear_conv_transpose/clamp/longer-sum-relu-s8s8
  why: Some sums are negative after many terms and positive at the end, so a ReLU must wait for the last.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: -5}
  inputs:
    x: {shape: [1,8500,1,3], formula: *f1}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8500,7,3,1], formula: *f2, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.09375"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: *f3}
  expect: {shape: [1,7,1,3], data: -5 -5 -5 44 38 -5 -5 -5 -5 -5 -5 45 -5 -5 -5 -5 -5 -5 58 48 51}
