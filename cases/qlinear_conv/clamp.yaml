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
    x: {shape: [1,2,3,4,5], formula: {seed: 1128, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [5,2,2,2,2], formula: {seed: 9609, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: &y5 {shape: [], dtype: float32, data: "0.130859375"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: {seed: 1902, low: -9000, high: 9000}}
  expect: {shape: [1,5,2,3,4], digest: "4a1581a698d5f16297eca489061c5182eb5aa346e4f628840d1f3432c0f9adf7"}
- id: qlinear_conv/clamp/3d-narrow-s8s8
  why: &w13 Nearly every element is clamped.
  clauses: *c1
  dtypes: [int8]
  attrs: &a5 {clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,2,3,4,5], formula: {seed: 3437, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [5,2,2,2,2], formula: {seed: 3612, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: &w14 {shape: [5], dtype: int8, data: 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.1044921875"}
    y_zero_point: *y1
  expect: {shape: [1,5,2,3,4], digest: "98ad3b032c6368bf4b3312f6722d3fb610261c11c2abc01ab141991dae8e135f"}
- id: qlinear_conv/clamp/3d-relu-u8s8
  why: &w15 A ReLU often has code of its own.
  clauses: *c1
  dtypes: [uint8]
  attrs: &a6 {clamp_min: 125}
  inputs:
    x: {shape: [1,2,3,4,5], formula: {seed: 6586, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [5,2,2,2,2], formula: {seed: 7771, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: {shape: [5], dtype: int8, data: 3 3 3 3 3}
    y_scale: {shape: [], dtype: float32, data: "0.1064453125"}
    y_zero_point: *y4
    b: {shape: [5], dtype: int32, formula: {seed: 1479, low: -9000, high: 9000}}
  expect: {shape: [1,5,2,3,4], digest: "9145cf4b50eacdcf05b2e5285866fa6b67cd9f1958f76ec2e61435a711f91ab2", ties: 19 135}
- id: qlinear_conv/clamp/depthwise-multiplier-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {groups: 3, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,3,5,6], formula: {seed: 1071, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [12,1,2,3], formula: {seed: 3086, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.1259765625"}
    y_zero_point: *y1
    b: {shape: [12], dtype: int32, formula: {seed: 1300, low: -9000, high: 9000}}
  expect: {shape: [1,12,4,4], digest: b634ccd127688d6e32c39358010beed853b80a6e615bed4961a09080bc23c1e9}
- id: qlinear_conv/clamp/depthwise-multiplier-relu-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: {groups: 3, clamp_min: -5}
  inputs:
    x: {shape: [1,3,5,6], formula: {seed: 2992, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [12,1,2,3], formula: {seed: 3233, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.1123046875"}
    y_zero_point: *y1
    b: {shape: [12], dtype: int32, formula: {seed: 7239, low: -9000, high: 9000}}
  expect: {shape: [1,12,4,4], digest: "80cb71934414472343537047ff1d4346d9d73cc8edd5d659c2fe52b2d40bd07d"}
- id: qlinear_conv/clamp/depthwise-multiplier-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {groups: 3, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,3,5,6], formula: {seed: 6694, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [12,1,2,3], formula: {seed: 8135, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [12]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
    w_zero_point: {shape: [12], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: &y6 {shape: [], dtype: float32, data: "0.0771484375"}
    y_zero_point: *y1
  expect: {shape: [1,12,4,4], digest: "9eec295e77857188adef7b275f7e234c2b256005cd602a758ef96c6299b127f1"}
- id: qlinear_conv/clamp/1d-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,3,21], formula: {seed: 7262, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [5,3,3], formula: {seed: 5087, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.1162109375"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: {seed: 4444, low: -9000, high: 9000}}
  expect: {shape: [2,5,21], digest: "601c287ffa12ad0cc26bde696a822f24e6cb2274390f37e1b483539eb8d8ccb2", ties: 6 -3}
- id: qlinear_conv/clamp/1d-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,3,21], formula: {seed: 5717, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [5,3,3], formula: {seed: 4532, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: *w14
    y_scale: {shape: [], dtype: float32, data: "0.0732421875"}
    y_zero_point: *y1
  expect: {shape: [2,5,21], digest: "94bb5727b29c6d9a91337ad947a8909877f0070fc8d84e68b0287cee5c8ac0b7", ties: 160 10}
- id: qlinear_conv/clamp/1d-relu-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1], clamp_min: -5}
  inputs:
    x: {shape: [2,3,21], formula: {seed: 7258, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [5,3,3], formula: {seed: 5131, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: *w14
    y_scale: {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: *y1
  expect: {shape: [2,5,21], digest: cfc30363bee84a7b578ff9aff17da4681ec9893e45a97bd01150794a78fa8554}
- id: qlinear_conv/clamp/one-row-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,2,0,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,4,1,36], formula: {seed: 8646, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,4,1,5], formula: {seed: 9031, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.154296875"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: {seed: 4625, low: -9000, high: 9000}}
  expect: {shape: [1,7,1,36], digest: "6ac1992c9406c230575fcd32d1c3ed8d737aa5e0c02efacf85f3288dd855b537"}
- id: qlinear_conv/clamp/one-row-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,2,0,2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,4,1,36], formula: {seed: 7402, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,4,1,5], formula: {seed: 4699, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [7]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125
    w_zero_point: &w16 {shape: [7], dtype: int8, data: 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.1240234375"}
    y_zero_point: *y1
  expect: {shape: [1,7,1,36], digest: "099a8b184b0b9beab9b08db8c6cc748d04c5a9cfd2925c484334bbdaca9fd3a7"}
- id: qlinear_conv/clamp/one-row-relu-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,2,0,2], clamp_min: -5}
  inputs:
    x: {shape: [1,4,1,36], formula: {seed: 4277, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,4,1,5], formula: {seed: 9044, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [7]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125
    w_zero_point: *w16
    y_scale: &y7 {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: *y1
  expect: {shape: [1,7,1,36], digest: "5755983f45fd64c6bd1b3eb5aace9b451f61bc74d9a17a9b6c820cda07f1fe48"}
- id: qlinear_conv/clamp/pointwise-strided-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,8,5,6], formula: {seed: 8838, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [11,8,1,1], formula: {seed: 103, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: &y8 {shape: [], dtype: float32, data: "0.1220703125"}
    y_zero_point: *y1
    b: {shape: [11], dtype: int32, formula: {seed: 2108, low: -9000, high: 9000}}
  expect: {shape: [2,11,3,3], digest: "23bc05d047c06960a73bf9d3ae73531c25fe9a0f63911c918598c353017783c4"}
- id: qlinear_conv/clamp/pointwise-strided-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,8,5,6], formula: {seed: 1629, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [11,8,1,1], formula: {seed: 8236, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [11]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375
    w_zero_point: &w17 {shape: [11], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: *y6
    y_zero_point: *y1
  expect: {shape: [2,11,3,3], digest: "19acbc8153d9d80e95ba13218ca024515b6bce5e5cc17775c540908f7c85eb89"}
- id: qlinear_conv/clamp/pointwise-strided-relu-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], clamp_min: -5}
  inputs:
    x: {shape: [2,8,5,6], formula: {seed: 3913, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [11,8,1,1], formula: {seed: 9864, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [11]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375
    w_zero_point: *w17
    y_scale: {shape: [], dtype: float32, data: "0.1005859375"}
    y_zero_point: *y1
    b: {shape: [11], dtype: int32, formula: {seed: 9039, low: -9000, high: 9000}}
  expect: {shape: [2,11,3,3], digest: "0cb9ecc2e405bfeedb0bb079ff3f31c54f2b2748eee598090a14804f2a45e373"}
- id: qlinear_conv/clamp/depthwise-7x7-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [3,3,3,3], groups: 9, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,9,5,5], formula: {seed: 4003, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [9,1,7,7], formula: {seed: 5266, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.146484375"}
    y_zero_point: *y1
  expect: {shape: [1,9,5,5], digest: a6a739cedea887c57a7081c4300423bd2200b0b3d13a034fb35adf806ac48a3b}
- id: qlinear_conv/clamp/depthwise-7x7-relu-u8s8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [3,3,3,3], groups: 9, clamp_min: 125}
  inputs:
    x: {shape: [1,9,5,5], formula: {seed: 6721, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [9,1,7,7], formula: {seed: 1200, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [9]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    w_zero_point: {shape: [9], dtype: int8, data: 3 3 3 3 3 3 3 3 3}
    y_scale: {shape: [], dtype: float32, data: "0.138671875"}
    y_zero_point: *y4
  expect: {shape: [1,9,5,5], digest: "771fcf22e5476ab235288f7ff513962250799908d7e5375161bd77b6041aa07a"}
- id: qlinear_conv/clamp/depthwise-7x7-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [3,3,3,3], groups: 9, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,9,5,5], formula: {seed: 1387, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [9,1,7,7], formula: {seed: 74, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [9]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    w_zero_point: {shape: [9], dtype: int8, data: 0 0 0 0 0 0 0 0 0}
    y_scale: &y9 {shape: [], dtype: float32, data: "0.142578125"}
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: {seed: 7616, low: -9000, high: 9000}}
  expect: {shape: [1,9,5,5], digest: c1eb3b6564f7941db6b202828ec7e5b0b03b25aa5ac7095a5118603d6c3bd90c}
- id: qlinear_conv/clamp/whole-image-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [3,4,3,3], formula: {seed: 3810, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [21,4,3,3], formula: {seed: 9427, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: &y10 {shape: [], dtype: float32, data: "0.177734375"}
    y_zero_point: *y1
    b: {shape: [21], dtype: int32, formula: {seed: 8423, low: -9000, high: 9000}}
  expect: {shape: [3,21,1,1], digest: "874b128158e5d09162af92c6084d3f726b1cb5f2f269455be38d88fabf2483a9", ties: 22 3}
- id: qlinear_conv/clamp/whole-image-relu-u8s8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [3,4,3,3], formula: {seed: 704, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [21,4,3,3], formula: {seed: 8993, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w9
    y_scale: *y10
    y_zero_point: *y4
    b: {shape: [21], dtype: int32, formula: {seed: 3086, low: -9000, high: 9000}}
  expect: {shape: [3,21,1,1], digest: d1b5f7dcb88eac89207d040ca61f0a3d629cbe4554553661066d4f7fa86ac9e2}
- id: qlinear_conv/clamp/whole-image-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [3,4,3,3], formula: {seed: 8182, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [21,4,3,3], formula: {seed: 2695, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [21]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625
    w_zero_point: {shape: [21], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: &y11 {shape: [], dtype: float32, data: "0.150390625"}
    y_zero_point: *y1
  expect: {shape: [3,21,1,1], digest: "9b181eeac6fd6922f100132afee4e3b47db2500879db06509db9117a4ac2d1b5"}
- id: qlinear_conv/clamp/grouped-dilated-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [2,2], groups: 2, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,8,6,7], formula: {seed: 3174, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [10,4,2,3], formula: {seed: 2247, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: &y12 {shape: [], dtype: float32, data: "0.169921875"}
    y_zero_point: *y1
    b: {shape: [10], dtype: int32, formula: {seed: 5399, low: -9000, high: 9000}}
  expect: {shape: [2,10,4,3], digest: "94c07f4da7b8a73e7416bce8488fe505331d221679c80d89f2626a7d83489da5"}
- id: qlinear_conv/clamp/pointwise-relu-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: &a7 {clamp_min: -5}
  inputs:
    x: {shape: [1,9,5,7], formula: {seed: 7538, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,9,1,1], formula: {seed: 2691, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: *y9
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: {seed: 6544, low: -9000, high: 9000}}
  expect: {shape: [1,19,5,7], digest: "96fdee7d03e50b251f4e036128ad249cfd2215962cab96d226378314539bdb84", ties: 417 6 438 -4}
- id: qlinear_conv/clamp/grouped-dilated-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [2,2], groups: 2, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,8,6,7], formula: {seed: 995, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [10,4,2,3], formula: {seed: 9026, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [10]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625
    w_zero_point: {shape: [10], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.1142578125"}
    y_zero_point: *y1
  expect: {shape: [2,10,4,3], digest: "6f91c25f7eca7901aa5aa882db1d35edf277ade889f74343e85b60a86b7a5d94"}
- id: qlinear_conv/clamp/grouped-dilated-relu-u8s8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [2,2], groups: 2, clamp_min: 125}
  inputs:
    x: {shape: [2,8,6,7], formula: {seed: 6001, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [10,4,2,3], formula: {seed: 3664, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [10]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625
    w_zero_point: {shape: [10], dtype: int8, data: 3 3 3 3 3 3 3 3 3 3}
    y_scale: *y5
    y_zero_point: *y4
  expect: {shape: [2,10,4,3], digest: "040104763cd3c67af0857d93a5de5d6153a7ccfae79f17511fa142faf25598f0", ties: 0 128}
- id: qlinear_conv/clamp/pointwise-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,9,5,7], formula: {seed: 9099, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,9,1,1], formula: {seed: 4810, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [19]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625
    w_zero_point: &w18 {shape: [19], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0830078125"}
    y_zero_point: *y1
  expect: {shape: [1,19,5,7], digest: "9fbe160aa8805989f986116ea32c1e1949d6130cf5ed5e89e27214b6013b372b"}
- id: qlinear_conv/clamp/pointwise-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,9,5,7], formula: {seed: 6061, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,9,1,1], formula: {seed: 2956, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [19]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625
    w_zero_point: *w18
    y_scale: *y12
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: {seed: 2787, low: -9000, high: 9000}}
  expect: {shape: [1,19,5,7], digest: "243a236cae7d327b22740c6a653424fdf49374536840161f9ed719aa83cd02dc", ties: 37 8}
- id: qlinear_conv/clamp/stem-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,3,9,21], formula: {seed: 7565, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [8,3,3,3], formula: {seed: 8892, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: *y12
    y_zero_point: *y1
  expect: {shape: [1,8,5,11], digest: "4f5838905467f6220a944668bb6d32be2b26965153ac659acac4eddace2b9a59"}
- id: qlinear_conv/clamp/stem-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,3,9,21], formula: {seed: 8390, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [8,3,3,3], formula: {seed: 8935, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [8]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375
    w_zero_point: {shape: [8], dtype: int8, data: 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.158203125"}
    y_zero_point: *y1
    b: {shape: [8], dtype: int32, formula: {seed: 9612, low: -9000, high: 9000}}
  expect: {shape: [1,8,5,11], digest: "07a85375d97614cc56c65e1a57dfec4d147971db46b7be632e8d558a38d11a32"}
- id: qlinear_conv/clamp/stem-relu-u8s8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: 125}
  inputs:
    x: {shape: [1,3,9,21], formula: {seed: 3076, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [8,3,3,3], formula: {seed: 2549, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [8]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375
    w_zero_point: {shape: [8], dtype: int8, data: 3 3 3 3 3 3 3 3}
    y_scale: {shape: [], dtype: float32, data: "0.185546875"}
    y_zero_point: *y4
    b: {shape: [8], dtype: int32, formula: {seed: 3845, low: -9000, high: 9000}}
  expect: {shape: [1,8,5,11], digest: a1fd851481ee8884bbb5ad98548feb28e9352c3b1fa68f71492f17c139243d96, ties: 179 134 382 129}
- id: qlinear_conv/clamp/depthwise-5x5-strided-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 16, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,16,7,9], formula: {seed: 3602, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [16,1,5,5], formula: {seed: 2003, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: *y9
    y_zero_point: *y1
  expect: {shape: [1,16,4,5], digest: "4a2a829e5c29595793d413aa33c11a229bfc00df02521e23acf2421a752e282d"}
- id: qlinear_conv/clamp/depthwise-5x5-strided-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 16, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,16,7,9], formula: {seed: 7642, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [16,1,5,5], formula: {seed: 6027, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [16]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875
    w_zero_point: {shape: [16], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: *y11
    y_zero_point: *y1
    b: {shape: [16], dtype: int32, formula: {seed: 8032, low: -9000, high: 9000}}
  expect: {shape: [1,16,4,5], digest: "64213e542d732ee0bfdd5553403b7eed8dff9df9bdeb5e8191a142b0e348a70e", ties: 147 8}
- id: qlinear_conv/clamp/depthwise-5x5-strided-relu-u8u8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 16, clamp_min: 131}
  inputs:
    x: {shape: [1,16,7,9], formula: {seed: 4180, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [16,1,5,5], formula: {seed: 8933, low: 0, high: 255}, dtype: uint8}
    w_scale:
      shape: [16]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875
    w_zero_point:
      shape: [16]
      dtype: uint8
      data: |
        133 133 133 133 133 133 133 133 133 133 133 133 133 133 133 133
    y_scale: {shape: [], dtype: float32, data: "0.41015625"}
    y_zero_point: *y3
    b: {shape: [16], dtype: int32, formula: {seed: 147, low: -9000, high: 9000}}
  expect: {shape: [1,16,4,5], digest: c617799f09ba2335b23a68e0bf2e015b842531150add121ce13a7266e58d505a}
- id: qlinear_conv/clamp/many-channels-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,4,1,3], formula: {seed: 1829, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [263,4,1,1], formula: {seed: 3764, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0693359375"}
    y_zero_point: *y1
  expect: {shape: [1,263,1,3], digest: "9f81e41b7cb6a9f58159217858fd9a5e98c9d8e76c02def25a80da3c80ad81de", ties: 120 13}
- id: qlinear_conv/clamp/many-channels-relu-u8u8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,4,1,3], formula: {seed: 8635, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [263,4,1,1], formula: {seed: 4522, low: 0, high: 255}, dtype: uint8}
    w_scale: *w11
    w_zero_point: *w7
    y_scale: *y5
    y_zero_point: *y3
  expect: {shape: [1,263,1,3], digest: "9acf405d69cc721d7e78df98d2df8aa0741147ebb02339460f391d22ee0d9e46", ties: 550 209 783 150}
- id: qlinear_conv/clamp/pointwise-whole-tiles-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,16,4,8], formula: {seed: 4178, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [32,16,1,1], formula: {seed: 8563, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.173828125"}
    y_zero_point: *y1
    b: {shape: [32], dtype: int32, formula: {seed: 558, low: -9000, high: 9000}}
  expect: {shape: [1,32,4,8], digest: ea4a52f08fd33acb10682fe473c7036888eb98b2280f5378878cc42ffd27bcc1}
- id: qlinear_conv/clamp/pointwise-whole-tiles-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,16,4,8], formula: {seed: 134, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [32,16,1,1], formula: {seed: 3207, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [32]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875 0.01416015625
    w_zero_point:
      shape: [32]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    y_scale: *y7
    y_zero_point: *y1
  expect: {shape: [1,32,4,8], digest: "2f7c524b35a1bc2e1673c44f2a465912189c32b567dcfbc68354b61b31b18fd3"}
- id: qlinear_conv/clamp/pointwise-whole-tiles-relu-u8s8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [1,16,4,8], formula: {seed: 3940, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [32,16,1,1], formula: {seed: 2341, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [32]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875 0.01416015625
    w_zero_point:
      shape: [32]
      dtype: int8
      data: |
        3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    y_scale: *y5
    y_zero_point: *y4
  expect: {shape: [1,32,4,8], digest: "248333313549c80ae25e6bc5554c0a12e2fe464ca7c266bda2ddab80779c95c0", ties: 861 182}
- id: qlinear_conv/clamp/many-channels-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,4,1,3], formula: {seed: 9297, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [263,4,1,1], formula: {seed: 8848, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: &y13 {shape: [], dtype: float32, data: "0.0947265625"}
    y_zero_point: *y1
    b: {shape: [263], dtype: int32, formula: {seed: 7790, low: -9000, high: 9000}}
  expect: {shape: [1,263,1,3], digest: "0cb1fdc6101a699e997293520be535c4cb9346191a5e27cd25f7ebbde29bdb7c"}
- id: qlinear_conv/clamp/many-positions-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,2,23,25], formula: {seed: 864, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [2,2,2,2], formula: {seed: 9441, low: -63, high: 63}, dtype: int8}
    w_scale: &w19 {shape: [2], dtype: float32, data: 0.00390625 0.009521484375}
    w_zero_point: &w20 {shape: [2], dtype: int8, data: 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.05810546875"}
    y_zero_point: *y1
  expect: {shape: [1,2,22,24], digest: "82752757aa33792ddb8afea4686db2440f2dc635a72fa670f27137a5e7022ce8"}
- id: qlinear_conv/clamp/many-positions-relu-u8s8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [1,2,23,25], formula: {seed: 6867, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [2,2,2,2], formula: {seed: 7650, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.1181640625"}
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: {seed: 6968, low: -9000, high: 9000}}
  expect: {shape: [1,2,22,24], digest: d8efccf34432be899b184c2db0ec66714a64c581575dcd40732371d68a53d6b5, ties: 246 144}
- id: qlinear_conv/clamp/many-positions-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,2,23,25], formula: {seed: 6545, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [2,2,2,2], formula: {seed: 8544, low: -63, high: 63}, dtype: int8}
    w_scale: *w19
    w_zero_point: *w20
    y_scale: {shape: [], dtype: float32, data: "0.0634765625"}
    y_zero_point: *y1
    b: {shape: [2], dtype: int32, formula: {seed: 8449, low: -9000, high: 9000}}
  expect: {shape: [1,2,22,24], digest: b9daaabfc59670e4206909a22c26452ab7dec18e280f1410011e22a6824b4594, ties: 783 -11}
- id: qlinear_conv/clamp/depthwise-3x3-relu-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -5}
  inputs:
    x: {shape: [1,35,4,7], formula: {seed: 5209, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [35,1,3,3], formula: {seed: 5960, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: *y13
    y_zero_point: *y1
  expect: {shape: [1,35,4,7], digest: "8d3a02b4c17b697c06ee91c610effdccfe45bb33f1814109ab56e10fba744d12", ties: 196 -4 354 7 914 3}
- id: qlinear_conv/clamp/depthwise-3x3-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,35,4,7], formula: {seed: 4246, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [35,1,3,3], formula: {seed: 4455, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [35]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875 0.01416015625 0.0048828125 0.010498046875 0.01611328125
    w_zero_point:
      shape: [35]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    y_scale: {shape: [], dtype: float32, data: "0.0927734375"}
    y_zero_point: *y1
  expect: {shape: [1,35,4,7], digest: "90198581b24d4dc0f5b7906824e4637802e53e004eebd7a35ee76ddcba90b48c"}
- id: qlinear_conv/clamp/depthwise-3x3-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,35,4,7], formula: {seed: 8055, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [35,1,3,3], formula: {seed: 2966, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [35]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875 0.01416015625 0.0048828125 0.010498046875 0.01611328125
    w_zero_point:
      shape: [35]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    y_scale: *y8
    y_zero_point: *y1
    b: {shape: [35], dtype: int32, formula: {seed: 5631, low: -9000, high: 9000}}
  expect: {shape: [1,35,4,7], digest: "002830338a90c5987c5267b64a47c88dea1917d2b559ad012b88efe741cebcc8"}
- id: qlinear_conv/clamp/three-by-three-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: &a8 {pads: [1,1,1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,16,6,7], formula: {seed: 9200, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,16,3,3], formula: {seed: 385, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.40234375"}
    y_zero_point: *y1
  expect: {shape: [1,19,6,7], digest: "69ef13e5ec32224aa127e1058bcc97ceb49ab3767c13ee83f27a283ee75b4332"}
- id: qlinear_conv/clamp/three-by-three-relu-u8u8
  why: *w15
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], clamp_min: 131}
  inputs:
    x: {shape: [1,16,6,7], formula: {seed: 5406, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [19,16,3,3], formula: {seed: 4831, low: 0, high: 255}, dtype: uint8}
    w_scale: *w11
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.9296875"}
    y_zero_point: *y3
  expect: {shape: [1,19,6,7], digest: "7bbcb8e3c1f24a1ad872578a80d6c774bdbf6393cf7d5b6daaadaa1274ccc782", ties: 84 131 158 188}
- id: qlinear_conv/clamp/three-by-three-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: &a9 {pads: [1,1,1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,16,6,7], formula: {seed: 5386, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,16,3,3], formula: {seed: 7547, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [19]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625
    w_zero_point: *w18
    y_scale: {shape: [], dtype: float32, data: "0.46484375"}
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: {seed: 8308, low: -9000, high: 9000}}
  expect: {shape: [1,19,6,7], digest: d519c82f5fb476ef4d75a80b53e3417fe06d8490b7e0ad75c3cde75c4e9cb6f5}
- id: qlinear_conv/clamp/long-sum-narrow-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,130,3,4], formula: {seed: 8863, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,130,3,3], formula: {seed: 2222, low: -63, high: 63}, dtype: int8}
    w_scale: *w11
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.046875"}
    y_zero_point: *y1
  expect: {shape: [1,7,3,4], digest: "5705f0dc90e26bcb150c051c19a306546e31767ab81fbb8612a5afaad7c0a622"}
- id: qlinear_conv/clamp/long-sum-wide-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,130,3,4], formula: {seed: 5883, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,130,3,3], formula: {seed: 7642, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [7]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125
    w_zero_point: *w16
    y_scale: {shape: [], dtype: float32, data: "1.234375"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: {seed: 5348, low: -9000, high: 9000}}
  expect: {shape: [1,7,3,4], digest: "98af9417723608128e11128ce319d0aa454b0144fb26394d7eeb654912894fb9"}
- id: qlinear_conv/clamp/long-sum-relu-s8s8
  why: *w15
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,130,3,4], formula: {seed: 164, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,130,3,3], formula: {seed: 6757, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [7]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125
    w_zero_point: *w16
    y_scale: {shape: [], dtype: float32, data: "0.5546875"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: {seed: 3495, low: -9000, high: 9000}}
  expect: {shape: [1,7,3,4], digest: e0ddeab6bba67ddd5cfa7c19f4ae5fb0d8b6f3ab93bd6011ebbd5eef969d1f6c}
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
