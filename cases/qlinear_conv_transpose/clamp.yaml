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
    x: {shape: [1,2,2,2], formula: {seed: 9610, low: -128, high: 127}}
    x_scale: &x3 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: *x2
    w: {shape: [2,3,1,1], formula: {seed: 1115, low: -63, high: 63}, dtype: int8}
    w_scale: &w5 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.027587890625"}
    y_zero_point: *y1
  expect:
    shape: [1,3,3,3]
    data: |
      -9 -9 -24 -9 -9 -9 -18 -9 -21
      -60 -9 -9 -9 -9 -9 -9 -9 -26
      -9 -9 -35 -9 -9 -9 -9 -9 -9
- id: qlinear_conv_transpose/clamp/no-tap-relu-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: &a1 {strides: [2,2], clamp_min: -5}
  inputs:
    x: {shape: [1,2,2,2], formula: {seed: 8082, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [2,3,1,1], formula: {seed: 7219, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0625"}
    y_zero_point: *y1
    b: {shape: [3], dtype: int32, data: -900 700 -2000}
  expect: {shape: [1,3,3,3], data: 0 -5 -5 -5 -5 -5 -5 -5 5 -5 0 16 0 0 0 9 0 -5 -1 -5 -5 -5 -5 -5 -5 -5 1}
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
    x: {shape: [1,9,3,3], formula: {seed: 9099, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [9,11,1,1], formula: {seed: 4810, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: *y1
  expect: {shape: [1,11,3,3], digest: "606078b3f7ae3605785188c8d5e9cd3cc9b90038d3c58d85a41c7817b4e89251"}
- id: qlinear_conv_transpose/clamp/pointwise-wide-s8s8
  why: &w13 Each routine and tail must apply both limits.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,9,3,3], formula: {seed: 6061, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [9,11,1,1], formula: {seed: 2956, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [11]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375
    w_zero_point: {shape: [11], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.1220703125"}
    y_zero_point: *y1
    b: {shape: [11], dtype: int32, formula: {seed: 2787, low: -9000, high: 9000}}
  expect: {shape: [1,11,3,3], digest: "9d9158b7bcc9882f76a22a2cdcc3b5580b95462ba47e3240a405cfa964ef03a2"}
- id: qlinear_conv_transpose/clamp/pointwise-relu-u8s8
  why: &w14 A ReLU often has code of its own.
  clauses: *c1
  dtypes: [uint8]
  attrs: {clamp_min: 125}
  inputs:
    x: {shape: [1,9,3,3], formula: {seed: 8047, low: 0, high: 255}}
    x_scale: *x3
    x_zero_point: *x6
    w: {shape: [9,11,1,1], formula: {seed: 7966, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [11]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375
    w_zero_point: {shape: [11], dtype: int8, data: 3 3 3 3 3 3 3 3 3 3 3}
    y_scale: &y5 {shape: [], dtype: float32, data: "0.138671875"}
    y_zero_point: *y4
    b: {shape: [11], dtype: int32, formula: {seed: 202, low: -9000, high: 9000}}
  expect: {shape: [1,11,3,3], digest: fe56e3154d8fc495d2cd2faa476f1c15af6627da840f4b874471f14a1a8e0377}
- id: qlinear_conv_transpose/clamp/1d-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,3,9], formula: {seed: 5717, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [3,5,4], formula: {seed: 4532, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: *y1
  expect: {shape: [2,5,20], digest: "6c9843dd66094cd50e1be99887472dbe1695ccc755783a956ecc27f745126952"}
- id: qlinear_conv_transpose/clamp/1d-relu-u8s8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], clamp_min: 125}
  inputs:
    x: {shape: [2,3,9], formula: {seed: 6759, low: 0, high: 255}}
    x_scale: *x3
    x_zero_point: *x6
    w: {shape: [3,5,4], formula: {seed: 3670, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: {shape: [5], dtype: int8, data: 3 3 3 3 3}
    y_scale: {shape: [], dtype: float32, data: "0.04931640625"}
    y_zero_point: *y4
  expect: {shape: [2,5,20], digest: "1c8cf673c8da1e324ae66e1f45043944ecf48c4fc3da317b593ad840c051766f"}
- id: qlinear_conv_transpose/clamp/1d-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,3,9], formula: {seed: 7262, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [3,5,4], formula: {seed: 5087, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: &w15 {shape: [5], dtype: int8, data: 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0966796875"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: {seed: 4444, low: -9000, high: 9000}}
  expect: {shape: [2,5,20], digest: "910ffa5ac13ecc2608a93a9b287fe1ecf44acc3b7a42b1b1db1dceedbdf4917b"}
- id: qlinear_conv_transpose/clamp/stride-1-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,4,4,5], formula: {seed: 5205, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [4,7,3,3], formula: {seed: 3796, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: &y6 {shape: [], dtype: float32, data: "0.173828125"}
    y_zero_point: *y1
  expect: {shape: [1,7,4,5], digest: "71023cbbd73a8bd92c65a0de3710cecac365d7d81536322dcaa4561279bc5082"}
- id: qlinear_conv_transpose/clamp/stride-1-relu-u8u8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], clamp_min: 131}
  inputs:
    x: {shape: [1,4,4,5], formula: {seed: 9387, low: 0, high: 255}}
    x_scale: *x3
    x_zero_point: *x5
    w: {shape: [4,7,3,3], formula: {seed: 7322, low: 0, high: 255}, dtype: uint8}
    w_scale: *w5
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.29296875"}
    y_zero_point: *y3
  expect: {shape: [1,7,4,5], digest: "08cf3ec9b03a2e70cd766f86ee7739697052b0fba5e14fb921aad70042b5cf7e"}
- id: qlinear_conv_transpose/clamp/stride-1-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,4,4,5], formula: {seed: 7402, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [4,7,3,3], formula: {seed: 1099, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [7]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125
    w_zero_point: {shape: [7], dtype: int8, data: 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.181640625"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: {seed: 310, low: -9000, high: 9000}}
  expect: {shape: [1,7,4,5], digest: "5a9fa22b6207ece6a3324533c188ea4a5d086a702cb8def30cc9d6f8f371c20d"}
- id: qlinear_conv_transpose/clamp/uncovered-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], output_padding: [1,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,3,2,3], formula: {seed: 286, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [3,9,2,2], formula: {seed: 3583, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0810546875"}
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: {seed: 1122, low: -9000, high: 9000}}
  expect: {shape: [1,9,6,10], digest: "6233b517fa93ca55acf19123943701eb3884c84c3f7960bb9264460f0d69d62c"}
- id: qlinear_conv_transpose/clamp/uncovered-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], output_padding: [1,2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,3,2,3], formula: {seed: 6735, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [3,9,2,2], formula: {seed: 4366, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [9]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    w_zero_point: &w16 {shape: [9], dtype: int8, data: 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.03662109375"}
    y_zero_point: *y1
  expect: {shape: [1,9,6,10], digest: "480ca226a07a1b09be3a1a3cb9327ebb1d8de621c96fd2a2b480701eaca46f85", ties: 480 12}
- id: qlinear_conv_transpose/clamp/uncovered-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], output_padding: [1,2], clamp_min: -5}
  inputs:
    x: {shape: [1,3,2,3], formula: {seed: 4736, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [3,9,2,2], formula: {seed: 2897, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [9]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    w_zero_point: *w16
    y_scale: {shape: [], dtype: float32, data: "0.04248046875"}
    y_zero_point: *y1
  expect: {shape: [1,9,6,10], digest: "7917c8265b03d56581f0496fd4b705d2630379fb49d355d9bc89820947ca0e58", ties: 126 95 137 48}
- id: qlinear_conv_transpose/clamp/3d-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,2,2,2,3], formula: {seed: 1128, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [2,5,2,2,3], formula: {seed: 9609, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: &y7 {shape: [], dtype: float32, data: "0.1064453125"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: {seed: 1902, low: -9000, high: 9000}}
  expect: {shape: [1,5,4,4,7], digest: "14e4a3ebf0edf96d10054aece927240f743e6a3270dc850f44f014286ed3271c"}
- id: qlinear_conv_transpose/clamp/3d-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], clamp_min: -5}
  inputs:
    x: {shape: [1,2,2,2,3], formula: {seed: 3479, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [2,5,2,2,3], formula: {seed: 7366, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.1025390625"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: {seed: 3501, low: -9000, high: 9000}}
  expect: {shape: [1,5,4,4,7], digest: "093a292c44a55bd7e588c27a03290ae783995142298f1b8c39253c1ec9ed93cd"}
- id: qlinear_conv_transpose/clamp/3d-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,2,2,2,3], formula: {seed: 3437, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [2,5,2,2,3], formula: {seed: 3612, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: *w15
    y_scale: {shape: [], dtype: float32, data: "0.0634765625"}
    y_zero_point: *y1
  expect: {shape: [1,5,4,4,7], digest: "75dc9d7a844922a707b44d318450f4325c815bf8de85de9acd354b55622f51f8"}
- id: qlinear_conv_transpose/clamp/kernel-3-doubling-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,5,3,4], formula: {seed: 7569, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [5,9,3,3], formula: {seed: 720, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.154296875"}
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: {seed: 7120, low: -9000, high: 9000}}
  expect: {shape: [1,9,6,8], digest: ad7818c75acd55a35be9056dbf5a1456d19ece810386a3ac5a421252e86dfe41, ties: 250 -4}
- id: qlinear_conv_transpose/clamp/kernel-3-doubling-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,5,3,4], formula: {seed: 7294, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [5,9,3,3], formula: {seed: 2095, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [9]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    w_zero_point: *w16
    y_scale: {shape: [], dtype: float32, data: "0.1201171875"}
    y_zero_point: *y1
  expect: {shape: [1,9,6,8], digest: a164e3c8ffc3cc1f7de14604d77be7550d5755f7a65f0c18bf4df2c39fbb2897}
- id: qlinear_conv_transpose/clamp/kernel-3-doubling-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: -5}
  inputs:
    x: {shape: [1,5,3,4], formula: {seed: 5134, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [5,9,3,3], formula: {seed: 6511, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [9]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    w_zero_point: *w16
    y_scale: *y5
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: {seed: 51, low: -9000, high: 9000}}
  expect: {shape: [1,9,6,8], digest: "76f61663704af9b0aa72f0da48c22790ee3749a1ace58b5e78e65e93c7fcd7dd", ties: 257 25}
- id: qlinear_conv_transpose/clamp/depthwise-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,19,3,3], formula: {seed: 2072, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [19,1,4,4], formula: {seed: 7929, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: &y8 {shape: [], dtype: float32, data: "0.0927734375"}
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: {seed: 7030, low: -9000, high: 9000}}
  expect: {shape: [1,19,6,6], digest: d07be4de2ecb0fd63dbaea56433238bc97025b8ce3d6f93037a87a3a1a3d38d1}
- id: qlinear_conv_transpose/clamp/depthwise-relu-u8s8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 125}
  inputs:
    x: {shape: [1,19,3,3], formula: {seed: 4938, low: 0, high: 255}}
    x_scale: *x3
    x_zero_point: *x6
    w: {shape: [19,1,4,4], formula: {seed: 219, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w11
    y_scale: *y8
    y_zero_point: *y4
    b: {shape: [19], dtype: int32, formula: {seed: 9247, low: -9000, high: 9000}}
  expect: {shape: [1,19,6,6], digest: e06f8391bc87d93e8d3f6e1a44dd3b7a902b0e3e260d76d367e36233be38c1ca, ties: 475 173 658 180}
- id: qlinear_conv_transpose/clamp/depthwise-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,19,3,3], formula: {seed: 6294, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [19,1,4,4], formula: {seed: 3399, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [19]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625
    w_zero_point: &w17 {shape: [19], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0751953125"}
    y_zero_point: *y1
  expect: {shape: [1,19,6,6], digest: "0d9ab7f1b1c45135705f2f853a30ac7aeba80151cb152448b66e36cce4e3293b"}
- id: qlinear_conv_transpose/clamp/grouped-dilated-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [2,3], groups: 2, clamp_min: -5}
  inputs:
    x: {shape: [2,8,3,3], formula: {seed: 2700, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8,5,2,3], formula: {seed: 4877, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: *y7
    y_zero_point: *y1
  expect: {shape: [2,10,7,11], digest: bfa0d21e3f24816fb432854308775c573741d9ed9603ff7605d14a2d3d8d4675, ties: 303 9 387 52 972 12 1207 67}
- id: qlinear_conv_transpose/clamp/grouped-dilated-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [2,3], groups: 2, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,8,3,3], formula: {seed: 995, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8,5,2,3], formula: {seed: 9026, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [10]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625
    w_zero_point: &w18 {shape: [10], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0888671875"}
    y_zero_point: *y1
  expect: {shape: [2,10,7,11], digest: "7c2974df0daf42485d3e8516706432a68e735e33120e4ca67b522faaebe187d3"}
- id: qlinear_conv_transpose/clamp/grouped-dilated-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [2,3], groups: 2, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,8,3,3], formula: {seed: 3174, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8,5,2,3], formula: {seed: 2247, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [10]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625
    w_zero_point: *w18
    y_scale: {shape: [], dtype: float32, data: "0.1123046875"}
    y_zero_point: *y1
    b: {shape: [10], dtype: int32, formula: {seed: 5399, low: -9000, high: 9000}}
  expect: {shape: [2,10,7,11], digest: "099fba2b276b1caae99aa8a621aa5b057b3164f4df8eaef90b310ab311d31b1d"}
- id: qlinear_conv_transpose/clamp/kernel-2-stride-2-relu-s8s8
  why: *w14
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,16,3,5], formula: {seed: 6531, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [16,19,2,2], formula: {seed: 9890, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: &y9 {shape: [], dtype: float32, data: "0.177734375"}
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: {seed: 3427, low: -9000, high: 9000}}
  expect: {shape: [1,19,6,10], digest: "9fc4ac7483265b37de13c8f30b53bc31874601ad50ad47f3989bd228ce5f3b05", ties: 1066 -1}
- id: qlinear_conv_transpose/clamp/kernel-2-stride-2-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: &a3 {strides: [2,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,16,3,5], formula: {seed: 7058, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [16,19,2,2], formula: {seed: 1171, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [19]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625
    w_zero_point: *w17
    y_scale: *y5
    y_zero_point: *y1
  expect: {shape: [1,19,6,10], digest: "81934a2cea3aa67e96fac8e6e224f2ab5976e70b76c06f43c35b768ef3cfdfdf"}
- id: qlinear_conv_transpose/clamp/kernel-2-stride-2-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: &a4 {strides: [2,2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,16,3,5], formula: {seed: 444, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [16,19,2,2], formula: {seed: 3005, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [19]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625
    w_zero_point: *w17
    y_scale: *y6
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: {seed: 6912, low: -9000, high: 9000}}
  expect: {shape: [1,19,6,10], digest: "62edf4a0cc62f22de477f8d8082f111adea59a33c9d80dc701ff85eaf0fe214f", ties: 588 5 879 -11}
- id: qlinear_conv_transpose/clamp/kernel-4-stride-2-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,8,4,4], formula: {seed: 6306, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8,16,4,4], formula: {seed: 6435, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.240234375"}
    y_zero_point: *y1
    b: {shape: [16], dtype: int32, formula: {seed: 8935, low: -9000, high: 9000}}
  expect: {shape: [2,16,8,8], digest: "4a3346e3c36518f6549fd2f6c1572547b4289fbbe94884865f4b403bcf5db73b"}
- id: qlinear_conv_transpose/clamp/kernel-4-stride-2-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,8,4,4], formula: {seed: 5516, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8,16,4,4], formula: {seed: 1757, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [16]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875
    w_zero_point: {shape: [16], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: *y9
    y_zero_point: *y1
  expect: {shape: [2,16,8,8], digest: "5a315e89c27d192365b5a59641a8c5b71f69a4433761bf1d1940b4151678af74", ties: 185 -1 1686 9}
- id: qlinear_conv_transpose/clamp/kernel-4-stride-2-relu-u8s8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: 125}
  inputs:
    x: {shape: [2,8,4,4], formula: {seed: 4622, low: 0, high: 255}}
    x_scale: *x3
    x_zero_point: *x6
    w: {shape: [8,16,4,4], formula: {seed: 2223, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [16]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875
    w_zero_point: {shape: [16], dtype: int8, data: 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3}
    y_scale: {shape: [], dtype: float32, data: "0.193359375"}
    y_zero_point: *y4
  expect: {shape: [2,16,8,8], digest: d947c5eae6b33caad79a19e73f65149b27a0f4535b327a030deb239c0b82bc3a, ties: 504 138 857 156 1351 156 1494 138 1779 148}
- id: qlinear_conv_transpose/clamp/long-sum-narrow-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,300,2,3], formula: {seed: 8863, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [300,5,3,3], formula: {seed: 2222, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.8515625"}
    y_zero_point: *y1
  expect: {shape: [1,5,5,7], digest: "45294820689ad07e6e9ff7be67455e40d4ce8533d6cebbebe9462fa57acb86d0"}
- id: qlinear_conv_transpose/clamp/long-sum-wide-s8s8
  why: *w13
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,300,2,3], formula: {seed: 5883, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [300,5,3,3], formula: {seed: 7642, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: *w15
    y_scale: {shape: [], dtype: float32, data: "0.6328125"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: {seed: 5348, low: -9000, high: 9000}}
  expect: {shape: [1,5,5,7], digest: "43f83734598dd7f51fd19311472cac539336e919803c3fea9b7f567bf4414eac"}
- id: qlinear_conv_transpose/clamp/long-sum-relu-u8u8
  why: *w14
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], clamp_min: 131}
  inputs:
    x: {shape: [1,300,2,3], formula: {seed: 2693, low: 0, high: 255}}
    x_scale: *x3
    x_zero_point: *x5
    w: {shape: [300,5,3,3], formula: {seed: 2276, low: 0, high: 255}, dtype: uint8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: {shape: [5], dtype: uint8, data: 133 133 133 133 133}
    y_scale: {shape: [], dtype: float32, data: "0.9609375"}
    y_zero_point: *y3
    b: {shape: [5], dtype: int32, formula: {seed: 1063, low: -9000, high: 9000}}
  expect: {shape: [1,5,5,7], digest: "4d4f0808d9a5fd53d8f6d955a2c8c75b5cb72cf5ed52efc5dbd788c515ebbce0"}
- id: qlinear_conv_transpose/clamp/longer-sum-relu-s8s8
  why: Some sums are negative after many terms and positive at the end, so a ReLU must wait for the last.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: -5}
  inputs:
    x: {shape: [1,8500,1,3], formula: {seed: 8044, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8500,7,3,1], formula: {seed: 9037, low: -63, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.78125"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: {seed: 1089, low: -9000, high: 9000}}
  expect: {shape: [1,7,1,3], data: 22 -5 -5 -5 2 -5 60 -5 59 -5 111 55 30 -5 82 -5 24 -2 -5 8 -5}
