# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv
tags: [extended, clamp]
since: 2
cases:
- id: qlinear_conv/clamp/far-past-s8s8
  why: Values pass the limits by more than 16 bits, and must not wrap first.
  clauses: &c1 [epilogue.quantized]
  dtypes: [int8]
  attrs: {clamp_min: -40, clamp_max: 50}
  inputs:
    x: {shape: [1,1,1,10], data: -123 -88 -56 -39 -24 -22 -7 10 42 77}
    x_scale: &x1 {shape: [], dtype: float32, data: "16"}
    x_zero_point: &x2 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2,1,1,1], data: 1 63, dtype: int8}
    w_scale: &w1 {shape: [], dtype: float32, data: "1"}
    w_zero_point: &w2 {shape: [], dtype: int8, data: "0"}
    y_scale: *w1
    y_zero_point: &y1 {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1,2,1,10], data: -40 -40 -40 -40 -21 11 50 50 50 50 -40 -40 -40 -40 -40 50 50 50 50 50}
- id: qlinear_conv/clamp/ties-s8s8
  why: A tie next to a limit has two lawful values inside the limits, and one outside them.
  clauses: [epilogue.quantized, quant.gap]
  dtypes: [int8]
  attrs: {clamp_min: -7, clamp_max: -3}
  inputs:
    x: {shape: [1,1,1,17], data: -31 -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15}
    x_scale: *w1
    x_zero_point: *x2
    w: &w3 {shape: [1,1,1,1], data: "1", dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2"}
    y_zero_point: *y1
  expect:
    shape: [1,1,1,17]
    data: |
      -7 -7 -7 -7 -7 -6.5 -6 -5.5 -5 -4.5 -4 -3.5 -3 -3 -3 -3 -3
    bound: 0 0 0 0 0 0.5 0 0.5 0 0.5 0 0.5 0 0 0 0 0
- id: qlinear_conv/clamp/relu-s8s8
  why: A ReLU's limit is the zero point of y, and not 0.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -37}
  inputs:
    x: &x3 {shape: [1,1,1,21], data: -73 -68 -63 -58 -53 -48 -43 -38 -33 -28 -23 -18 -13 -8 -3 2 7 12 17 22 27}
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
- id: qlinear_conv/clamp/relu6-s8s8
  why: The zero point and the lower limit are both -128, as converters make them.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -128, clamp_max: 22}
  inputs:
    x: *x3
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
- id: qlinear_conv/clamp/max-alone-s8s8
  why: The lower end still saturates.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_max: 60}
  inputs:
    x: *x3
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
- id: qlinear_conv/clamp/min-0-s8s8
  why: &w4 A limit of 0 is not an absent one.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: 0}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "20"}
  expect: {shape: [1,1,1,21], data: 0 0 0 0 0 0 0 0 0 0 20 47 73 100 127 127 127 127 127 127 127}
- id: qlinear_conv/clamp/max-0-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: &a1 {clamp_max: 0}
  inputs:
    x: *x3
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
- id: qlinear_conv/clamp/both-0-s8s8
  why: Two limits of 0 are not absent ones.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: 0, clamp_max: 0}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "9"}
  expect: &e1 {shape: [1,1,1,21], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
- id: qlinear_conv/clamp/under-the-zero-point-s8s8
  why: Both limits are negative, and the real value 0 is outside them.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -90, clamp_max: -17}
  inputs:
    x: *x3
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
- id: qlinear_conv/clamp/over-the-zero-point-s8s8
  why: Less the zero point, neither limit fits int8.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: 35, clamp_max: 66}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "-100"}
  expect: {shape: [1,1,1,21], data: 35 35 35 35 35 35 35 35 35 35 35 35 35 35 35 35 60 66 66 66 66}
- id: qlinear_conv/clamp/equal-s8s8
  why: Equal limits are valid, and give a constant.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: 17, clamp_max: 17}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
  expect: {shape: [1,1,1,21], data: 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17}
- id: qlinear_conv/clamp/one-short-s8s8
  why: Each limit is one step inside the dtype's range.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -127, clamp_max: 126}
  inputs:
    x: *x3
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
- id: qlinear_conv/clamp/whole-range-s8s8
  why: &w5 The limits are the dtype's own, and change nothing.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -128, clamp_max: 127}
  inputs:
    x: *x3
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
- id: qlinear_conv/clamp/relu-u8u8
  why: Read as int8, the limit would be negative.
  clauses: *c1
  dtypes: [uint8]
  attrs: &a2 {clamp_min: 131}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        59 64 69 74 79 84 89 94 99 104 109 114 119 124 129 134 139 144 149 154 159
    x_scale: *x1
    x_zero_point: &x4 {shape: [], dtype: uint8, data: "109"}
    w: &w6 {shape: [1,1,1,1], data: "134", dtype: uint8}
    w_scale: *w1
    w_zero_point: &w7 {shape: [], dtype: uint8, data: "133"}
    y_scale: *y2
    y_zero_point: &y3 {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [1,1,1,21]
    data: |
      131 131 131 131 131 131 131 131 131 131 131 158 184 211 238 255 255 255 255 255 255
- id: qlinear_conv/clamp/around-128-u8s8
  why: A signed comparison puts these limits in the wrong order.
  clauses: *c1
  dtypes: [uint8]
  attrs: {clamp_min: 100, clamp_max: 200}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    x_scale: *x1
    x_zero_point: &x5 {shape: [], dtype: uint8, data: "141"}
    w: &w8 {shape: [1,1,1,1], data: "4", dtype: int8}
    w_scale: *w1
    w_zero_point: &w9 {shape: [], dtype: int8, data: "3"}
    y_scale: *y2
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "125"}
  expect:
    shape: [1,1,1,21]
    data: |
      100 100 100 100 100 100 100 100 100 100 125 152 178 200 200 200 200 200 200 200 200
- id: qlinear_conv/clamp/under-128-u8u8
  why: A signed comparison takes results over 127 for small ones.
  clauses: *c1
  dtypes: [uint8]
  attrs: {clamp_min: 3, clamp_max: 90}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        59 64 69 74 79 84 89 94 99 104 109 114 119 124 129 134 139 144 149 154 159
    x_scale: *x1
    x_zero_point: *x4
    w: *w6
    w_scale: *w1
    w_zero_point: *w7
    y_scale: *y2
    y_zero_point: {shape: [], dtype: uint8, data: "60"}
  expect: {shape: [1,1,1,21], data: 3 3 3 3 3 3 3 3 7 33 60 87 90 90 90 90 90 90 90 90 90}
- id: qlinear_conv/clamp/max-0-u8u8
  why: *w4
  clauses: *c1
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        59 64 69 74 79 84 89 94 99 104 109 114 119 124 129 134 139 144 149 154 159
    x_scale: *x1
    x_zero_point: *x4
    w: *w6
    w_scale: *w1
    w_zero_point: *w7
    y_scale: *y2
    y_zero_point: {shape: [], dtype: uint8, data: "40"}
  expect: *e1
- id: qlinear_conv/clamp/whole-range-u8s8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: {clamp_min: 0, clamp_max: 255}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    x_scale: *x1
    x_zero_point: *x5
    w: *w8
    w_scale: *w1
    w_zero_point: *w9
    y_scale: *y2
    y_zero_point: *y4
  expect: {shape: [1,1,1,21], data: 0 0 0 0 0 0 18 45 72 98 125 152 178 205 232 255 255 255 255 255 255}
- id: qlinear_conv/clamp/to-uint8-s8s8
  why: The limits are values of y, which is unsigned though x is not.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: 140, clamp_max: 250}
  inputs:
    x: *x3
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
- id: qlinear_conv/clamp/to-int8-u8s8
  why: The limits are values of y, which is signed though x is not.
  clauses: *c1
  dtypes: [uint8]
  attrs: {clamp_min: -70, clamp_max: 40}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    x_scale: *x1
    x_zero_point: *x5
    w: *w8
    w_scale: *w1
    w_zero_point: *w9
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "-9"}
  expect:
    shape: [1,1,1,21]
    data: |
      -70 -70 -70 -70 -70 -70 -70 -70 -62 -36 -9 18 40 40 40 40 40 40 40 40 40
- id: qlinear_conv/clamp/no-tap-max-s8s8
  why: &w10 A cell that no tap reaches is clamped too.
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -60, clamp_max: -9}
  inputs:
    x: {shape: [1,2,2,2], formula: {seed: 9610, low: -128, high: 127}}
    x_scale: &x6 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: *x2
    w: {shape: [3,2,1,1], formula: {seed: 1115, low: -63, high: 63}, dtype: int8}
    w_scale: &w11 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.028564453125"}
    y_zero_point: *y1
  expect:
    shape: [1,3,4,4]
    data: |
      -9 -9 -9 -9 -9 -60 -23 -9 -9 -60 -60 -9 -9 -9 -9 -9
      -9 -9 -9 -9 -9 -9 -34 -9 -9 -27 -32 -9 -9 -9 -9 -9
      -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9
- id: qlinear_conv/clamp/no-tap-relu-s8s8
  why: *w10
  clauses: *c1
  dtypes: [int8]
  attrs: &a3 {pads: [1,1,1,1], clamp_min: -5}
  inputs:
    x: {shape: [1,2,2,2], formula: {seed: 8082, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [3,2,1,1], formula: {seed: 7219, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0625"}
    y_zero_point: *y1
    b: {shape: [3], dtype: int32, data: -900 700 -2000}
  expect:
    shape: [1,3,4,4]
    data: |
      -5 -5 -5 -5 -5 -5 2 -5 -5 -5 13 -5 -5 -5 -5 -5
      0 0 0 0 0 13 -5 0 0 -5 24 0 0 0 0 0
      -5 -5 -5 -5 -5 -5 -5 -5 -5 -5 -5 -5 -5 -5 -5 -5
- id: qlinear_conv/clamp/3d-wide-s8s8
  why: &w12 Each routine and tail must apply both limits.
  clauses: *c1
  dtypes: [int8]
  attrs: &a4 {clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,2,3,4,5], formula: &f1 {seed: 9769, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [5,2,2,2,2], formula: &f2 {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.154296875"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: &f3 {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [1,5,2,3,4], digest: "9b01ff074b12eb6381149193e273cc904817706c6aef4380e951ad155ca7325c"}
- id: qlinear_conv/clamp/3d-narrow-s8s8
  why: &w13 Nearly every element is clamped.
  clauses: *c1
  dtypes: [int8]
  attrs: &a5 {clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,2,3,4,5], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [5,2,2,2,2], formula: *f2, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: &p1 {first: "0", step: "0", offsets: 3B800000 3C1C0000 3C780000 3BC00000 3C3C0000 3C8C0000 3C000000 3C5C0000 3B880000 3C200000 3C7C0000 3BC80000 3C400000 3C8E0000 3C040000 3C600000 3B900000 3C240000 3C800000 3BD00000 3C440000 3C900000 3C080000 3C640000 3B980000 3C280000 3C820000 3BD80000 3C480000 3C920000 3C0C0000 3C680000 3BA00000 3C2C0000 3C840000 3BE00000 3C4C0000 3C940000 3C100000 3C6C0000 3BA80000 3C300000 3C860000 3BE80000 3C500000 3C960000 3C140000 3C700000 3BB00000 3C340000 3C880000 3BF00000 3C540000 3C980000 3C180000 3C740000 3BB80000 3C380000 3C8A0000 3BF80000 3C580000}}
    w_zero_point: {shape: [5], dtype: int8, patterns: &p2 {first: "0", step: "0", offsets: "00"}}
    y_scale: {shape: [], dtype: float32, data: "0.0908203125"}
    y_zero_point: *y1
  expect: {shape: [1,5,2,3,4], digest: b51fbd98e97ddbf3f15d45307563d314ee922a469376e1c17ba29870e0eedc7f}
- id: qlinear_conv/clamp/3d-relu-u8s8
  why: &w14 A ReLU often has code of its own.
  clauses: *c1
  dtypes: [uint8]
  attrs: &a6 {clamp_min: 125}
  inputs:
    x: {shape: [1,2,3,4,5], formula: &f4 {seed: 9769, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [5,2,2,2,2], formula: *f2, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: &p3 {first: "0", step: "0", offsets: "03"}}
    y_scale: {shape: [], dtype: float32, data: "0.1240234375"}
    y_zero_point: *y4
    b: {shape: [5], dtype: int32, formula: *f3}
  expect: {shape: [1,5,2,3,4], digest: dbbe898e95f5db393b86e96bea1f38193adcfc9dc3e7ed44924d5c9986d5b996}
- id: qlinear_conv/clamp/depthwise-multiplier-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {groups: 3, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,3,5,6], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [12,1,2,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: &y5 {shape: [], dtype: float32, data: "0.146484375"}
    y_zero_point: *y1
    b: {shape: [12], dtype: int32, formula: *f3}
  expect: {shape: [1,12,4,4], digest: "6685473d1a3bc5594c080a89adee32a3b69cc58bf9fbbd5485f77481470ac2a6", ties: 80 -14}
- id: qlinear_conv/clamp/depthwise-multiplier-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: {groups: 3, clamp_min: -5}
  inputs:
    x: {shape: [1,3,5,6], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [12,1,2,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y1
    b: {shape: [12], dtype: int32, formula: *f3}
  expect: {shape: [1,12,4,4], digest: "459d37b8b0a116c71984e1091befc716efc876183ae5eceedd78af362c8223db"}
- id: qlinear_conv/clamp/depthwise-multiplier-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {groups: 3, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,3,5,6], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [12,1,2,3], formula: *f2, dtype: int8}
    w_scale: {shape: [12], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [12], dtype: int8, patterns: *p2}
    y_scale: &y6 {shape: [], dtype: float32, data: "0.0966796875"}
    y_zero_point: *y1
  expect: {shape: [1,12,4,4], digest: d75bbd8d9226610f27dc14f52a6d40d76242c9e191a6af2aa1bf459c2e337b26}
- id: qlinear_conv/clamp/1d-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,3,21], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [5,3,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: &y7 {shape: [], dtype: float32, data: "0.1201171875"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: *f3}
  expect: {shape: [2,5,21], digest: "33b58a835b660e25fe4ab6edd27546471e2ee88fb486c12c3a1d379661cce7ae"}
- id: qlinear_conv/clamp/1d-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,3,21], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [5,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p2}
    y_scale: &y8 {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: *y1
  expect: {shape: [2,5,21], digest: "3b1f740e6dfd323021946c9d380234f3493fa01b4a17077d1eb1644604f94442"}
- id: qlinear_conv/clamp/1d-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1], clamp_min: -5}
  inputs:
    x: {shape: [2,3,21], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [5,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p2}
    y_scale: *y8
    y_zero_point: *y1
  expect: {shape: [2,5,21], digest: "70addb615253c82ee40a3982a0abfbedfa27e2ccce85abb59052ff77b489695b"}
- id: qlinear_conv/clamp/one-row-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,2,0,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,4,1,36], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,4,1,5], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: &y9 {shape: [], dtype: float32, data: "0.193359375"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: *f3}
  expect: {shape: [1,7,1,36], digest: d0abc7cb8fc6a5f2994847b7cec8245415357c35a859b76e9dd2756eccb37afc}
- id: qlinear_conv/clamp/one-row-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,2,0,2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,4,1,36], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,4,1,5], formula: *f2, dtype: int8}
    w_scale: {shape: [7], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [7], dtype: int8, patterns: *p2}
    y_scale: &y10 {shape: [], dtype: float32, data: "0.138671875"}
    y_zero_point: *y1
  expect: {shape: [1,7,1,36], digest: "170095603dad9f746b345ec44ce5767bd449628e4c09e24f325fc1e81bab204d"}
- id: qlinear_conv/clamp/one-row-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,2,0,2], clamp_min: -5}
  inputs:
    x: {shape: [1,4,1,36], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,4,1,5], formula: *f2, dtype: int8}
    w_scale: {shape: [7], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [7], dtype: int8, patterns: *p2}
    y_scale: *y10
    y_zero_point: *y1
  expect: {shape: [1,7,1,36], digest: c38ee34e925b014b4a1f1e502111d9da3c70e8493a17682975cbb5f20552b5ba, ties: 97 20 175 57}
- id: qlinear_conv/clamp/pointwise-strided-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,8,5,6], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [11,8,1,1], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: *y7
    y_zero_point: *y1
    b: {shape: [11], dtype: int32, formula: *f3}
  expect: {shape: [2,11,3,3], digest: fbc3f891166a95ec2ff5e40a6ef136c157c54038dd14fd89ae9d6ea844ac525e}
- id: qlinear_conv/clamp/pointwise-strided-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,8,5,6], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [11,8,1,1], formula: *f2, dtype: int8}
    w_scale: {shape: [11], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [11], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0751953125"}
    y_zero_point: *y1
  expect: {shape: [2,11,3,3], digest: "994a15bb96a9473b335551032645129348c1bbd09abbdd86743bfbc5f2629256"}
- id: qlinear_conv/clamp/pointwise-strided-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], clamp_min: -5}
  inputs:
    x: {shape: [2,8,5,6], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [11,8,1,1], formula: *f2, dtype: int8}
    w_scale: {shape: [11], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [11], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1064453125"}
    y_zero_point: *y1
    b: {shape: [11], dtype: int32, formula: *f3}
  expect: {shape: [2,11,3,3], digest: "0076aec69b91959309d6f8577c353d72a4b4a977d9b583924721cbeacbed2192"}
- id: qlinear_conv/clamp/depthwise-7x7-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [3,3,3,3], groups: 9, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,9,5,5], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [9,1,7,7], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: &y11 {shape: [], dtype: float32, data: "0.1220703125"}
    y_zero_point: *y1
  expect: {shape: [1,9,5,5], digest: e3503bb1a22e6b11a77dc0c970e4dd9465f1e087cd3a4ebd0cdb22394e910d02, ties: 56 13}
- id: qlinear_conv/clamp/depthwise-7x7-relu-u8s8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [3,3,3,3], groups: 9, clamp_min: 125}
  inputs:
    x: {shape: [1,9,5,5], formula: *f4}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [9,1,7,7], formula: *f2, dtype: int8}
    w_scale: {shape: [9], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p3}
    y_scale: {shape: [], dtype: float32, data: "0.1123046875"}
    y_zero_point: *y4
  expect: {shape: [1,9,5,5], digest: be9a4decd7da44112ce83d93b9742e2c698c12ad7c361ad12670a4e8ec9302ca}
- id: qlinear_conv/clamp/depthwise-7x7-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [3,3,3,3], groups: 9, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,9,5,5], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [9,1,7,7], formula: *f2, dtype: int8}
    w_scale: {shape: [9], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: *y10
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: *f3}
  expect: {shape: [1,9,5,5], digest: "2851860412cdf36df4ed7334f1d9696fa2b137617ff9d78147f9c167ecc7872a"}
- id: qlinear_conv/clamp/whole-image-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [3,4,3,3], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [21,4,3,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.232421875"}
    y_zero_point: *y1
    b: {shape: [21], dtype: int32, formula: *f3}
  expect: {shape: [3,21,1,1], digest: ee5337ba94f14f87b98a561866106a745614920f517f087c925911b1ff7958ff}
- id: qlinear_conv/clamp/whole-image-relu-u8s8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [3,4,3,3], formula: *f4}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [21,4,3,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.212890625"}
    y_zero_point: *y4
    b: {shape: [21], dtype: int32, formula: *f3}
  expect: {shape: [3,21,1,1], digest: "892cd3d41b5b59f9a89b796426718c5c49305aaf74723f2bcd9797fd120fcba3"}
- id: qlinear_conv/clamp/whole-image-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [3,4,3,3], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [21,4,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [21], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [21], dtype: int8, patterns: *p2}
    y_scale: &y12 {shape: [], dtype: float32, data: "0.173828125"}
    y_zero_point: *y1
  expect: {shape: [3,21,1,1], digest: "221f73253655f327e4c935d15d71038ff394cfd641acd078bfc67c6d5994f86f"}
- id: qlinear_conv/clamp/grouped-dilated-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [2,2], groups: 2, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,8,6,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [10,4,2,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: *y9
    y_zero_point: *y1
    b: {shape: [10], dtype: int32, formula: *f3}
  expect: {shape: [2,10,4,3], digest: a20a4161ca50897d8b12e0d9dee751d99536787b75f6fab065bf9c07e7f11f54}
- id: qlinear_conv/clamp/pointwise-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: &a7 {clamp_min: -5}
  inputs:
    x: {shape: [1,9,5,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,9,1,1], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,5,7], digest: "05bbaa36255e353f3b8e69f1a3b2f3d9403fe867919ab71ca8c6dcbf88c01eb9", ties: 347 1}
- id: qlinear_conv/clamp/pointwise-per-tensor-s8s8
  why: &w15 A routine has an ending for each signedness, and for scales per channel.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -9, clamp_max: 2}
  inputs:
    x: {shape: [1,9,5,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,9,1,1], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,5,7], digest: f9d1e90af6ecdab9827eded9cd03acf446a680c0a6b1bce14e8e0cac3df123de, ties: 347 1}
- id: qlinear_conv/clamp/pointwise-per-tensor-u8u8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {clamp_min: 120, clamp_max: 135}
  inputs:
    x: {shape: [1,9,5,7], formula: *f4}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [19,9,1,1], formula: &f5 {seed: 1352, low: 0, high: 255}, dtype: uint8}
    w_scale: *w11
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.248046875"}
    y_zero_point: *y3
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,5,7], digest: "5ef4ad11547e687ecae8e8b5e246f4217224ee19d7569f6ee9660f76c0004488"}
- id: qlinear_conv/clamp/grouped-dilated-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [2,2], groups: 2, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,8,6,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [10,4,2,3], formula: *f2, dtype: int8}
    w_scale: {shape: [10], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [10], dtype: int8, patterns: *p2}
    y_scale: *y10
    y_zero_point: *y1
  expect: {shape: [2,10,4,3], digest: c06ab423bb42533b22ba11d791308e4d154ba54fe57d7eeb695158033b97484b, ties: 40 -4}
- id: qlinear_conv/clamp/grouped-dilated-relu-u8s8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [2,2], groups: 2, clamp_min: 125}
  inputs:
    x: {shape: [2,8,6,7], formula: *f4}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [10,4,2,3], formula: *f2, dtype: int8}
    w_scale: {shape: [10], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [10], dtype: int8, patterns: *p3}
    y_scale: &y13 {shape: [], dtype: float32, data: "0.142578125"}
    y_zero_point: *y4
  expect: {shape: [2,10,4,3], digest: "2fed2868df92858621254aeda1963620f1d70f283e0a49e1ea886b729047e585"}
- id: qlinear_conv/clamp/pointwise-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,9,5,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,9,1,1], formula: *f2, dtype: int8}
    w_scale: {shape: [19], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [19], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1005859375"}
    y_zero_point: *y1
  expect: {shape: [1,19,5,7], digest: d18c4cbee0344cc1b9d3549cd0f167f97912ab98a4ad1c54dc94f0c2de13e7aa}
- id: qlinear_conv/clamp/pointwise-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,9,5,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,9,1,1], formula: *f2, dtype: int8}
    w_scale: {shape: [19], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [19], dtype: int8, patterns: *p2}
    y_scale: &y14 {shape: [], dtype: float32, data: "0.130859375"}
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,5,7], digest: "3c956f24dd7df16e9a13260e0b92ce18c7667eea49afb0b2168cf3bd491a9a59", ties: 593 4}
- id: qlinear_conv/clamp/stem-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,3,9,21], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [8,3,3,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: &y15 {shape: [], dtype: float32, data: "0.166015625"}
    y_zero_point: *y1
  expect: {shape: [1,8,5,11], digest: "09e35d291a19a544447875803ece44446d740020e960d9a26cb6e9cb0ef9b01c"}
- id: qlinear_conv/clamp/stem-per-tensor-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -9, clamp_max: 2}
  inputs:
    x: {shape: [1,3,9,21], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [8,3,3,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.197265625"}
    y_zero_point: *y1
    b: {shape: [8], dtype: int32, formula: *f3}
  expect: {shape: [1,8,5,11], digest: "37de439d79e127732ad589a1fe296fb7410fe9333fac6a2d4d12155f79d45d25"}
- id: qlinear_conv/clamp/stem-per-tensor-u8u8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: 120, clamp_max: 135}
  inputs:
    x: {shape: [1,3,9,21], formula: *f4}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [8,3,3,3], formula: *f5, dtype: uint8}
    w_scale: *w11
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.33984375"}
    y_zero_point: *y3
    b: {shape: [8], dtype: int32, formula: *f3}
  expect: {shape: [1,8,5,11], digest: "8d97384055950c04f7b868c9af403910853546bac2586b920a489ac35a2074e3"}
- id: qlinear_conv/clamp/stem-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,3,9,21], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [8,3,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [8], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: *y12
    y_zero_point: *y1
    b: {shape: [8], dtype: int32, formula: *f3}
  expect: {shape: [1,8,5,11], digest: d22172d3f0190148afb924b0af3e61a7eb16f34f8872ddc8ad3ac1ddb845821b}
- id: qlinear_conv/clamp/stem-relu-u8s8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: 125}
  inputs:
    x: {shape: [1,3,9,21], formula: *f4}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [8,3,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [8], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p3}
    y_scale: *y15
    y_zero_point: *y4
    b: {shape: [8], dtype: int32, formula: *f3}
  expect: {shape: [1,8,5,11], digest: "60a6448ae8254ed1083f3e9b69b731ccd5524d2d6d8fc85d7af9092e8bed3de4"}
- id: qlinear_conv/clamp/depthwise-3x3-strided-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,19,6,9], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,1,3,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.1142578125"}
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,3,5], digest: "7cf9c97bb847ae7e88b35791def6adaaf5ed8dbe8f26373307c583e47634399c"}
- id: qlinear_conv/clamp/depthwise-3x3-strided-per-tensor-u8s8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 120, clamp_max: 135}
  inputs:
    x: {shape: [1,19,6,9], formula: *f4}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [19,1,3,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w9
    y_scale: *y13
    y_zero_point: *y4
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,3,5], digest: b7e8c9635bf5de6a435dc2a2348a212a6632f49ac943e9a0bcda3dd578e830a6}
- id: qlinear_conv/clamp/depthwise-3x3-strided-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,19,6,9], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,1,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [19], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [19], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: *y1
  expect: {shape: [1,19,3,5], digest: "0876a229f8cbc0a63fdb14f025f6ff3fa5fee3a507c2dc2aedc43604e9efe6ec", ties: 191 -3}
- id: qlinear_conv/clamp/depthwise-3x3-strided-relu-u8s8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 125}
  inputs:
    x: {shape: [1,19,6,9], formula: *f4}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [19,1,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [19], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [19], dtype: int8, patterns: *p3}
    y_scale: *y6
    y_zero_point: *y4
  expect: {shape: [1,19,3,5], digest: "50a98a876417ca85f6a8470bd331ced4e2137e4c8f80fccdb22f03ed8ebf352e", ties: 270 133}
- id: qlinear_conv/clamp/depthwise-3x3-strided-per-channel-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -9, clamp_max: 2}
  inputs:
    x: {shape: [1,19,6,9], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,1,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [19], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [19], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1025390625"}
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,3,5], digest: "5fcd9581e08f8f16235762ca4540db80710062b066f67cd584b93db479762b77"}
- id: qlinear_conv/clamp/depthwise-5x5-strided-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 16, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,16,7,9], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [16,1,5,5], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.169921875"}
    y_zero_point: *y1
  expect: {shape: [1,16,4,5], digest: "63d1bd116dfdd0417afbf08f16f87d4470f2aa7394fad81866a09f3b8d1bc930"}
- id: qlinear_conv/clamp/depthwise-5x5-strided-per-tensor-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 16, clamp_min: -9, clamp_max: 2}
  inputs:
    x: {shape: [1,16,7,9], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [16,1,5,5], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: &y16 {shape: [], dtype: float32, data: "0.205078125"}
    y_zero_point: *y1
    b: {shape: [16], dtype: int32, formula: *f3}
  expect: {shape: [1,16,4,5], digest: "4219e6b17f5f9393a18085b337a44db7259bb36f98b024991abb5aa2850a6323"}
- id: qlinear_conv/clamp/depthwise-5x5-strided-per-tensor-u8u8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 16, clamp_min: 120, clamp_max: 135}
  inputs:
    x: {shape: [1,16,7,9], formula: *f4}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [16,1,5,5], formula: *f5, dtype: uint8}
    w_scale: *w11
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.26953125"}
    y_zero_point: *y3
    b: {shape: [16], dtype: int32, formula: *f3}
  expect: {shape: [1,16,4,5], digest: "77f02c643fbae0d493dfd9ec8e72a95cf49aacf1df16ca61a85bac943b3a965a"}
- id: qlinear_conv/clamp/depthwise-5x5-strided-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 16, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,16,7,9], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [16,1,5,5], formula: *f2, dtype: int8}
    w_scale: {shape: [16], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.181640625"}
    y_zero_point: *y1
    b: {shape: [16], dtype: int32, formula: *f3}
  expect: {shape: [1,16,4,5], digest: "92a4f8853d07cb96ab7678e3214d4b3e9de6481b3e33e6bac9cf851d469dcf55"}
- id: qlinear_conv/clamp/depthwise-5x5-strided-relu-u8u8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 16, clamp_min: 131}
  inputs:
    x: {shape: [1,16,7,9], formula: *f4}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [16,1,5,5], formula: *f5, dtype: uint8}
    w_scale: {shape: [16], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [16], dtype: uint8, patterns: &p4 {first: "0", step: "0", offsets: "85"}}
    y_scale: {shape: [], dtype: float32, data: "0.240234375"}
    y_zero_point: *y3
    b: {shape: [16], dtype: int32, formula: *f3}
  expect: {shape: [1,16,4,5], digest: "2090f76f657c1fd6e24714a8b25528a4f89aac43df9ad1b83e5d7d2ef4713213", ties: 80 156}
- id: qlinear_conv/clamp/depthwise-5x5-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,19,5,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,1,5,5], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: *y9
    y_zero_point: *y1
  expect: {shape: [1,19,5,7], digest: "7753da98c2e702a9c79cbef0372646777e7498cda8915c6014f4b9a75ee5ee96"}
- id: qlinear_conv/clamp/depthwise-5x5-per-tensor-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: -9, clamp_max: 2}
  inputs:
    x: {shape: [1,19,5,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,1,5,5], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.228515625"}
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,5,7], digest: "1cafaf107fae5666aaee4c3ac3152436bb7394b82a51a593b8a4c72117bfefc8"}
- id: qlinear_conv/clamp/depthwise-5x5-per-tensor-u8u8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: 120, clamp_max: 135}
  inputs:
    x: {shape: [1,19,5,7], formula: *f4}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [19,1,5,5], formula: *f5, dtype: uint8}
    w_scale: *w11
    w_zero_point: *w7
    y_scale: &y17 {shape: [], dtype: float32, data: "0.36328125"}
    y_zero_point: *y3
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,5,7], digest: fbc5eae03e17ae0138a3985027410f2336a47e78a097bb3f897d430fcf5a4dfd, ties: 336 122 579 131}
- id: qlinear_conv/clamp/many-channels-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,4,1,3], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [263,4,1,1], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.05029296875"}
    y_zero_point: *y1
  expect: {shape: [1,263,1,3], digest: "04e257e76d92d94d26a3cb1bd02e0b0c3b5bd3513638a8c3aabf86613c6f7597", ties: 161 -4 200 -5 383 -9 597 0 624 -8 707 7 764 13}
- id: qlinear_conv/clamp/many-channels-relu-u8u8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,4,1,3], formula: *f4}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [263,4,1,1], formula: *f5, dtype: uint8}
    w_scale: *w11
    w_zero_point: *w7
    y_scale: *y11
    y_zero_point: *y3
  expect: {shape: [1,263,1,3], digest: a62d12f2f898c3a7272bf4d6b879f4455910e69fa35a3847b53579416e2ef57f}
- id: qlinear_conv/clamp/depthwise-5x5-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,19,5,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,1,5,5], formula: *f2, dtype: int8}
    w_scale: {shape: [19], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [19], dtype: int8, patterns: *p2}
    y_scale: *y16
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,5,7], digest: "669e9eaafb0cdadc252fd763b1d23b22c013dd19091a48fd36eda17c81d696db"}
- id: qlinear_conv/clamp/depthwise-5x5-relu-u8u8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: 131}
  inputs:
    x: {shape: [1,19,5,7], formula: *f4}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [19,1,5,5], formula: *f5, dtype: uint8}
    w_scale: {shape: [19], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [19], dtype: uint8, patterns: *p4}
    y_scale: {shape: [], dtype: float32, data: "0.31640625"}
    y_zero_point: *y3
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,5,7], digest: edd3cce5319e9a8b9ab09f86d64f8641750105f659e1583105449013dba4b700}
- id: qlinear_conv/clamp/pointwise-whole-tiles-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,16,4,8], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [32,16,1,1], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.185546875"}
    y_zero_point: *y1
    b: {shape: [32], dtype: int32, formula: *f3}
  expect: {shape: [1,32,4,8], digest: "3fa645f874105fed2d857a42ead589118edff90dfd771e3b448d8d4d2b412a74"}
- id: qlinear_conv/clamp/pointwise-whole-tiles-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,16,4,8], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [32,16,1,1], formula: *f2, dtype: int8}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: *y10
    y_zero_point: *y1
  expect: {shape: [1,32,4,8], digest: feea1175f993d82968174888b182dd08fdd60c83af2170a1d6956f7fc0d27214, ties: 356 7 377 1 898 9}
- id: qlinear_conv/clamp/pointwise-whole-tiles-relu-u8s8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [1,16,4,8], formula: *f4}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [32,16,1,1], formula: *f2, dtype: int8}
    w_scale: {shape: [32], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p3}
    y_scale: {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: *y4
  expect: {shape: [1,32,4,8], digest: "1318e784c7669a4f614d5202591c428acebd1383a5ab3fad0c009f267f72b8c5", ties: 222 156}
- id: qlinear_conv/clamp/many-channels-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,4,1,3], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [263,4,1,1], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0849609375"}
    y_zero_point: *y1
    b: {shape: [263], dtype: int32, formula: *f3}
  expect: {shape: [1,263,1,3], digest: a04b52b690585e24ba6af14c6bf21eea09d8c77a0b6b4c8c68c6cce0d784d40e}
- id: qlinear_conv/clamp/many-positions-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,2,23,25], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [2,2,2,2], formula: *f2, dtype: int8}
    w_scale: &w16 {shape: [2], dtype: float32, data: 0.00390625 0.009521484375}
    w_zero_point: &w17 {shape: [2], dtype: int8, data: 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.04443359375"}
    y_zero_point: *y1
  expect: {shape: [1,2,22,24], digest: "9b75d3513bf70d6ac7992f4e27e987e1ebe33dd16f12c1d1f1a6e66e9e008ae2"}
- id: qlinear_conv/clamp/many-positions-relu-u8s8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [1,2,23,25], formula: *f4}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [2,2,2,2], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w9
    y_scale: *y14
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,22,24], digest: "53124c775e3b113466a44a6af6c1f8f65e5200de6a689ab233cba4cee9d0908c"}
- id: qlinear_conv/clamp/many-positions-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,2,23,25], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [2,2,2,2], formula: *f2, dtype: int8}
    w_scale: *w16
    w_zero_point: *w17
    y_scale: {shape: [], dtype: float32, data: "0.06103515625"}
    y_zero_point: *y1
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,22,24], digest: "8d2fc51ab0b97b0a4e0d029afe5155054fa912ebb62326a0e37cfb9b9663806c", ties: 327 -12 520 2}
- id: qlinear_conv/clamp/depthwise-3x3-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -5}
  inputs:
    x: {shape: [1,35,4,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [35,1,3,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.1083984375"}
    y_zero_point: *y1
  expect: {shape: [1,35,4,7], digest: a81b6a80dc404fe4ccd22ad4c02e3bdd74548384458dae0db7b61287fc4ecfb1, ties: 286 -2 431 13 593 55 777 0 842 13}
- id: qlinear_conv/clamp/depthwise-3x3-per-tensor-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -9, clamp_max: 2}
  inputs:
    x: {shape: [1,35,4,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [35,1,3,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: *y13
    y_zero_point: *y1
    b: {shape: [35], dtype: int32, formula: *f3}
  expect: {shape: [1,35,4,7], digest: "6a282ac6faf8a61e53755b1ef39c22580b2265bd240a5fec4c1ed9da6d126c37"}
- id: qlinear_conv/clamp/depthwise-3x3-per-tensor-u8s8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: 120, clamp_max: 135}
  inputs:
    x: {shape: [1,35,4,7], formula: *f4}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [35,1,3,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w9
    y_scale: *y5
    y_zero_point: *y4
    b: {shape: [35], dtype: int32, formula: *f3}
  expect: {shape: [1,35,4,7], digest: "91c312fd9a8978fa66802fffbce68cce6c7f9c8a3f706eeff5be7b265b201ba1"}
- id: qlinear_conv/clamp/depthwise-3x3-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,35,4,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [35,1,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [35], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [35], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0986328125"}
    y_zero_point: *y1
  expect: {shape: [1,35,4,7], digest: "7520c32d640681dea078696b40de397eaeb68af5860bf69f83d851627fd4ca3f", ties: 852 9}
- id: qlinear_conv/clamp/depthwise-3x3-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,35,4,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [35,1,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [35], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [35], dtype: int8, patterns: *p2}
    y_scale: *y14
    y_zero_point: *y1
    b: {shape: [35], dtype: int32, formula: *f3}
  expect: {shape: [1,35,4,7], digest: e8bbb6e218dcafd79b945afc62f10c2ad0f75c3abba5648cd852114621682539}
- id: qlinear_conv/clamp/stem-7x7-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,3,3,3], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,3,8,18], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [16,3,7,7], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: &y18 {shape: [], dtype: float32, data: "0.38671875"}
    y_zero_point: *y1
  expect: {shape: [1,16,4,9], digest: db72ba8602f2950cee6e8d672f6d004b4b2ef9f888e353aa709429523f6c7ddd, ties: 555 11}
- id: qlinear_conv/clamp/stem-7x7-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,3,3,3], clamp_min: -5}
  inputs:
    x: {shape: [1,3,8,18], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [16,3,7,7], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: *y18
    y_zero_point: *y1
  expect: {shape: [1,16,4,9], digest: c75326d07d033e9f1cc95f7decffd72581a5f8a7f5efb6e572bae1d9b539ca8d, ties: 555 11}
- id: qlinear_conv/clamp/stem-7x7-per-tensor-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,3,3,3], clamp_min: -9, clamp_max: 2}
  inputs:
    x: {shape: [1,3,8,18], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [16,3,7,7], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.42578125"}
    y_zero_point: *y1
    b: {shape: [16], dtype: int32, formula: *f3}
  expect: {shape: [1,16,4,9], digest: "269b2c205fb40a1bb8f32278b52afe94b5b4d6719aa9a91ac7c034132c3beda2", ties: 119 -9}
- id: qlinear_conv/clamp/stem-7x7-per-tensor-u8s8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [3,3,3,3], clamp_min: 120, clamp_max: 135}
  inputs:
    x: {shape: [1,3,8,18], formula: *f4}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [16,3,7,7], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.43359375"}
    y_zero_point: *y4
    b: {shape: [16], dtype: int32, formula: *f3}
  expect: {shape: [1,16,4,9], digest: a72879e7d20f8ba6110490719b5c2a2e48f07535cd2bb5c96e278f41cade7ecf}
- id: qlinear_conv/clamp/stem-7x7-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,3,3,3], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,3,8,18], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [16,3,7,7], formula: *f2, dtype: int8}
    w_scale: {shape: [16], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: &y19 {shape: [], dtype: float32, data: "0.37109375"}
    y_zero_point: *y1
    b: {shape: [16], dtype: int32, formula: *f3}
  expect: {shape: [1,16,4,9], digest: d809c6f60d085facfa9a8adf27c14226ccabab4e7a5b894356eb86a6230b3087, ties: 347 -3}
- id: qlinear_conv/clamp/three-by-three-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: &a8 {pads: [1,1,1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,16,6,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,16,3,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: *y19
    y_zero_point: *y1
  expect: {shape: [1,19,6,7], digest: "11f3d3cff4c606485f90da22ffd4ff000264f044302d685901e84916408f8ba6"}
- id: qlinear_conv/clamp/three-by-three-relu-u8u8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], clamp_min: 131}
  inputs:
    x: {shape: [1,16,6,7], formula: *f4}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [19,16,3,3], formula: *f5, dtype: uint8}
    w_scale: *w11
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.8359375"}
    y_zero_point: *y3
  expect: {shape: [1,19,6,7], digest: "05424acbf7ad6c2b9556f54c94439ed8b0edab7ed6987abc1bc9091a5e5786fb"}
- id: qlinear_conv/clamp/three-by-three-per-tensor-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -9, clamp_max: 2}
  inputs:
    x: {shape: [1,16,6,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,16,3,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.41015625"}
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,6,7], digest: "8c375de2f32751adfab64ada793395ad1bd45977a53da94e20d244d60711989b"}
- id: qlinear_conv/clamp/three-by-three-per-tensor-u8s8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], clamp_min: 120, clamp_max: 135}
  inputs:
    x: {shape: [1,16,6,7], formula: *f4}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [19,16,3,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.47265625"}
    y_zero_point: *y4
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,6,7], digest: ab8d01c353b280ec430072687ea040617da8df2e1e8f359c58fac0ffe19690e6}
- id: qlinear_conv/clamp/three-by-three-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: &a9 {pads: [1,1,1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,16,6,7], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,16,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [19], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [19], dtype: int8, patterns: *p2}
    y_scale: *y17
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [1,19,6,7], digest: "7d6f75b67fdb1fc4d4bdd6a4b36f462a58ff7bb93703a3761bc54b7728ab7d53"}
- id: qlinear_conv/clamp/long-sum-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,130,3,4], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,130,3,3], formula: *f2, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.234375"}
    y_zero_point: *y1
  expect: {shape: [1,7,3,4], digest: "39de6efff69f0cb64d38fbeef745cceb7f22a12c33c66e23f52e137e5ab66f64"}
- id: qlinear_conv/clamp/long-sum-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,130,3,4], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,130,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [7], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [7], dtype: int8, patterns: *p2}
    y_scale: &y20 {shape: [], dtype: float32, data: "1.109375"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: *f3}
  expect: {shape: [1,7,3,4], digest: "5340ca3bbf0bc827505d78930c08dc3d39d9d20b877ee66be1825f13f755472d"}
- id: qlinear_conv/clamp/long-sum-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,130,3,4], formula: *f1}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,130,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [7], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [7], dtype: int8, patterns: *p2}
    y_scale: *y20
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: *f3}
  expect: {shape: [1,7,3,4], digest: "92add2ffda2dc5660be713ec4006b3cf8a7e3bb03f2dc79ab5c745c7f8ecd49a"}
- id: qlinear_conv/clamp/longer-sum-relu-s8s8
  why: Some sums are negative after many terms and positive at the end, so a ReLU must wait for the last.
  clauses: *c1
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [1,8500,1,3], formula: {seed: 8044, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,8500,1,1], formula: {seed: 9037, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.828125"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: {seed: 1089, low: -9000, high: 9000}}
  expect: {shape: [1,7,1,3], data: -5 115 6 43 42 29 -5 -5 -5 -5 -5 -5 106 -5 -5 -5 -5 8 -5 -5 2}
