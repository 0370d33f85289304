# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv_transpose
tags: [clamp]
cases:
- id: qlinear_conv_transpose/clamp/far-past-s8s8
  why: Values pass the limits by more than 16 bits, and must not wrap first.
  clauses: &c1 [epilogue.quantized]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -40, clamp_max: 50}
  inputs:
    x: {shape: [1,1,1,10], data: -123 -88 -56 -39 -24 -22 -7 10 42 77}
    x_scale: &x1 {shape: [], dtype: float32, data: "16"}
    x_zero_point: &x2 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [1,2,1,1], data: 1 63, dtype: int8}
    w_scale: &w1 {shape: [], dtype: float32, data: "1"}
    w_zero_point: &w2 {shape: [], dtype: int8, data: "0"}
    y_scale: *w1
    y_zero_point: &y1 {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1,2,1,10], data: -40 -40 -40 -40 -21 11 50 50 50 50 -40 -40 -40 -40 -40 50 50 50 50 50}
- id: qlinear_conv_transpose/clamp/ties-s8s8
  why: A tie next to a limit has two lawful values inside the limits, and one outside them.
  clauses: [epilogue.quantized, quant.gap]
  tags: [extended]
  since: 2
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
- id: qlinear_conv_transpose/clamp/no-tap-s8s8
  why: A cell that no tap reaches is clamped too.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2], clamp_min: -60, clamp_max: -9}
  inputs:
    x: {shape: [1,2,2,2], formula: {seed: 5009, low: -128, high: 127}}
    x_scale: &x3 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: *x2
    w: {shape: [2,3,1,1], formula: {seed: 4096, low: -63, high: 63}, dtype: int8}
    w_scale: &w4 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.025146484375"}
    y_zero_point: *y1
  expect:
    shape: [1,3,3,3]
    data: |
      -9.5 -9 -9 -9 -9 -9 -9 -9 -53
      -60 -9 -60 -9 -9 -9 -23 -9 -9
      -60 -9 -60 -9 -9 -9 -60 -9 -9
    bound: |
      0.5 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
- id: qlinear_conv_transpose/clamp/relu-s8s8
  why: A ReLU's limit is the zero point of y, and not 0.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -37}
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
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -128, clamp_max: 22}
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
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_max: 60}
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
  why: A limit of 0 is not an absent one.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 0}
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
  why: A limit of 0 is not an absent one.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: &a1 {clamp_max: 0}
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
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 0, clamp_max: 0}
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
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -90, clamp_max: -17}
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
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 35, clamp_max: 66}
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
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 17, clamp_max: 17}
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
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -127, clamp_max: 126}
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
  why: The limits are the dtype's own, and change nothing.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -128, clamp_max: 127}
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
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {clamp_min: 131}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        59 64 69 74 79 84 89 94 99 104 109 114 119 124 129 134 139 144 149 154 159
    x_scale: *x1
    x_zero_point: &x5 {shape: [], dtype: uint8, data: "109"}
    w: &w5 {shape: [1,1,1,1], data: "134", dtype: uint8}
    w_scale: *w1
    w_zero_point: &w6 {shape: [], dtype: uint8, data: "133"}
    y_scale: *y2
    y_zero_point: &y3 {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [1,1,1,21]
    data: |
      131 131 131 131 131 131 131 131 131 131 131 158 184 211 238 255 255 255 255 255 255
- id: qlinear_conv_transpose/clamp/around-128-u8s8
  why: A signed comparison puts these limits in the wrong order.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {clamp_min: 100, clamp_max: 200}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    x_scale: *x1
    x_zero_point: &x6 {shape: [], dtype: uint8, data: "141"}
    w: &w7 {shape: [1,1,1,1], data: "4", dtype: int8}
    w_scale: *w1
    w_zero_point: &w8 {shape: [], dtype: int8, data: "3"}
    y_scale: *y2
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "125"}
  expect:
    shape: [1,1,1,21]
    data: |
      100 100 100 100 100 100 100 100 100 100 125 152 178 200 200 200 200 200 200 200 200
- id: qlinear_conv_transpose/clamp/under-128-u8u8
  why: A signed comparison takes results over 127 for small ones.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {clamp_min: 3, clamp_max: 90}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        59 64 69 74 79 84 89 94 99 104 109 114 119 124 129 134 139 144 149 154 159
    x_scale: *x1
    x_zero_point: *x5
    w: *w5
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y2
    y_zero_point: {shape: [], dtype: uint8, data: "60"}
  expect: {shape: [1,1,1,21], data: 3 3 3 3 3 3 3 3 7 33 60 87 90 90 90 90 90 90 90 90 90}
- id: qlinear_conv_transpose/clamp/max-0-u8u8
  why: A limit of 0 is not an absent one.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        59 64 69 74 79 84 89 94 99 104 109 114 119 124 129 134 139 144 149 154 159
    x_scale: *x1
    x_zero_point: *x5
    w: *w5
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y2
    y_zero_point: {shape: [], dtype: uint8, data: "40"}
  expect: *e1
- id: qlinear_conv_transpose/clamp/whole-range-u8s8
  why: The limits are the dtype's own, and change nothing.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {clamp_min: 0, clamp_max: 255}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    x_scale: *x1
    x_zero_point: *x6
    w: *w7
    w_scale: *w1
    w_zero_point: *w8
    y_scale: *y2
    y_zero_point: *y4
  expect: {shape: [1,1,1,21], data: 0 0 0 0 0 0 18 45 72 98 125 152 178 205 232 255 255 255 255 255 255}
- id: qlinear_conv_transpose/clamp/to-uint8-s8s8
  why: The limits are values of y, which is unsigned though x is not.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 140, clamp_max: 250}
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
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {clamp_min: -70, clamp_max: 40}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    x_scale: *x1
    x_zero_point: *x6
    w: *w7
    w_scale: *w1
    w_zero_point: *w8
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "-9"}
  expect:
    shape: [1,1,1,21]
    data: |
      -70 -70 -70 -70 -70 -70 -70 -70 -62 -36 -9 18 40 40 40 40 40 40 40 40 40
- id: qlinear_conv_transpose/clamp/pointwise-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: pointwise."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,9,3,3], formula: {seed: 9099, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [9,11,1,1], formula: {seed: 4810, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: *y1
  expect: {shape: [1,11,3,3], digest: "606078b3f7ae3605785188c8d5e9cd3cc9b90038d3c58d85a41c7817b4e89251"}
- id: qlinear_conv_transpose/clamp/pointwise-relu-u8s8
  why: "The ReLU clamp of a call that has its own routine or tail: pointwise."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {clamp_min: 125}
  inputs:
    x: {shape: [1,9,3,3], formula: {seed: 8047, low: 0, high: 255}}
    x_scale: *x3
    x_zero_point: *x6
    w: {shape: [9,11,1,1], formula: {seed: 7966, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w8
    y_scale: &y5 {shape: [], dtype: float32, data: "0.158203125"}
    y_zero_point: *y4
    b: {shape: [11], dtype: int32, formula: {seed: 202, low: -9000, high: 9000}}
  expect: {shape: [1,11,3,3], digest: ad9cad54b8aef983d7b183c49cf43972342b8310915a8f1d04b882cd90dcbbd7}
- id: qlinear_conv_transpose/clamp/pointwise-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: pointwise."
  clauses: *c1
  tags: [extended]
  since: 2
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
- id: qlinear_conv_transpose/clamp/1d-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: 1d."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,3,9], formula: {seed: 7262, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [3,5,4], formula: {seed: 5087, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0908203125"}
    y_zero_point: *y1
  expect: {shape: [2,5,20], digest: f910f4edf950d155b7d618b9d6563eb86a178e5cc90b6274b38b439c9f744651}
- id: qlinear_conv_transpose/clamp/1d-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: 1d."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,3,9], formula: {seed: 5717, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [3,5,4], formula: {seed: 4532, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: &w9 {shape: [5], dtype: int8, data: 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0791015625"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: {seed: 5385, low: -9000, high: 9000}}
  expect: {shape: [2,5,20], digest: "76f498566fcc5d7c610a1cd346b92d13b7fec9ec7fe2a4b69c12b3438a3a48b8", ties: 143 3}
- id: qlinear_conv_transpose/clamp/stride-1-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: stride 1."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,4,4,5], formula: {seed: 7402, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [4,7,3,3], formula: {seed: 1099, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w2
    y_scale: &y6 {shape: [], dtype: float32, data: "0.173828125"}
    y_zero_point: *y1
  expect: {shape: [1,7,4,5], digest: d753e4941011aba448d29588952216afdcbc3ce9d9f3800236435610c812e5ab}
- id: qlinear_conv_transpose/clamp/stride-1-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: stride 1."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,4,4,5], formula: {seed: 5205, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [4,7,3,3], formula: {seed: 3796, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [7]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125
    w_zero_point: {shape: [7], dtype: int8, data: 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.181640625"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: {seed: 3108, low: -9000, high: 9000}}
  expect: {shape: [1,7,4,5], digest: "09133589837cde21578e20651c22183c21e0cc04aa87dd09c17480341988ca25"}
- id: qlinear_conv_transpose/clamp/uncovered-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: uncovered."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [3,3], output_padding: [1,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,3,2,3], formula: {seed: 286, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [3,9,2,2], formula: {seed: 3583, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.04638671875"}
    y_zero_point: *y1
  expect: {shape: [1,9,6,10], digest: "07d3eda668a30350b4648075aaabc0bd2717196daade303ea080bd4694c3ba8a"}
- id: qlinear_conv_transpose/clamp/uncovered-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: uncovered."
  clauses: *c1
  tags: [extended]
  since: 2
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
    w_zero_point: &w10 {shape: [9], dtype: int8, data: 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: {seed: 9444, low: -9000, high: 9000}}
  expect: {shape: [1,9,6,10], digest: b31e59faa4f16e523437901183b6da29e4f8ca83b42f207b3696a875d56f1ebf}
- id: qlinear_conv_transpose/clamp/3d-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: 3d."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,2,2,2,3], formula: {seed: 3437, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [2,5,2,2,3], formula: {seed: 3612, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w2
    y_scale: &y7 {shape: [], dtype: float32, data: "0.0830078125"}
    y_zero_point: *y1
  expect: {shape: [1,5,4,4,7], digest: "2102b2b6c770679239657b90a65c681163bddbe60d035b7a307e787b6e765cc8"}
- id: qlinear_conv_transpose/clamp/3d-relu-u8u8
  why: "The ReLU clamp of a call that has its own routine or tail: 3d."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], clamp_min: 131}
  inputs:
    x: {shape: [1,2,2,2,3], formula: {seed: 6150, low: 0, high: 255}}
    x_scale: *x3
    x_zero_point: *x5
    w: {shape: [2,5,2,2,3], formula: {seed: 2935, low: 0, high: 255}, dtype: uint8}
    w_scale: *w4
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.185546875"}
    y_zero_point: *y3
    b: {shape: [5], dtype: int32, formula: {seed: 6381, low: -9000, high: 9000}}
  expect: {shape: [1,5,4,4,7], digest: "61554542d3460e9cdf3912be62df0d1a4ae05f4fe53811b96fcd85f84e06fdc0", ties: 163 180 341 137 422 167}
- id: qlinear_conv_transpose/clamp/3d-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: 3d."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2,2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,2,2,2,3], formula: {seed: 1128, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [2,5,2,2,3], formula: {seed: 9609, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: *w9
    y_scale: *y7
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: {seed: 1902, low: -9000, high: 9000}}
  expect: {shape: [1,5,4,4,7], digest: e42963d0d386c7417d1acf03781ce0bad801affc6f15178d16ee65f62fa062ce}
- id: qlinear_conv_transpose/clamp/kernel-3-doubling-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: kernel 3 doubling."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,5,3,4], formula: {seed: 7294, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [5,9,3,3], formula: {seed: 2095, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w2
    y_scale: &y8 {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: *y1
  expect: {shape: [1,9,6,8], digest: "3af91ba309a85e17844937b3f17e6ba2e7c94f7f1ac42dd9880d3623a9663220"}
- id: qlinear_conv_transpose/clamp/kernel-3-doubling-relu-u8u8
  why: "The ReLU clamp of a call that has its own routine or tail: kernel 3 doubling."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: 131}
  inputs:
    x: {shape: [1,5,3,4], formula: {seed: 159, low: 0, high: 255}}
    x_scale: *x3
    x_zero_point: *x5
    w: {shape: [5,9,3,3], formula: {seed: 8334, low: 0, high: 255}, dtype: uint8}
    w_scale: *w4
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.32421875"}
    y_zero_point: *y3
    b: {shape: [9], dtype: int32, formula: {seed: 1315, low: -9000, high: 9000}}
  expect: {shape: [1,9,6,8], digest: "1f22c9c490d7928106a97fd6efc2ed1551cdd2c03f0c558a5becb9610112fb70"}
- id: qlinear_conv_transpose/clamp/kernel-3-doubling-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: kernel 3 doubling."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,5,3,4], formula: {seed: 7569, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [5,9,3,3], formula: {seed: 720, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [9]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    w_zero_point: *w10
    y_scale: *y8
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: {seed: 7120, low: -9000, high: 9000}}
  expect: {shape: [1,9,6,8], digest: fd775a1d602873ae5abeb99ce5487641a281ed7aad36fe152cda0f3390694dcd}
- id: qlinear_conv_transpose/clamp/depthwise-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: depthwise."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,19,3,3], formula: {seed: 6294, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [19,1,4,4], formula: {seed: 3399, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0849609375"}
    y_zero_point: *y1
  expect: {shape: [1,19,6,6], digest: "1da397365de1d2ce5c03b4b0012557e1f9f68441a7cef475700852685338de11"}
- id: qlinear_conv_transpose/clamp/depthwise-relu-u8u8
  why: "The ReLU clamp of a call that has its own routine or tail: depthwise."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 131}
  inputs:
    x: {shape: [1,19,3,3], formula: {seed: 7750, low: 0, high: 255}}
    x_scale: *x3
    x_zero_point: *x5
    w: {shape: [19,1,4,4], formula: {seed: 1863, low: 0, high: 255}, dtype: uint8}
    w_scale: *w4
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.130859375"}
    y_zero_point: *y3
  expect: {shape: [1,19,6,6], digest: "79d80b992ce1e87677f1342db07f7c474914cee548eabea9ee6ca42f6804d136", ties: 262 174 285 145}
- id: qlinear_conv_transpose/clamp/depthwise-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: depthwise."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,19,3,3], formula: {seed: 2072, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [19,1,4,4], formula: {seed: 7929, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [19]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625
    w_zero_point: &w11 {shape: [19], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: *y7
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: {seed: 7030, low: -9000, high: 9000}}
  expect: {shape: [1,19,6,6], digest: df1a569538c14b40534ffa290c97a2780c484859d30671bbee6c665492b42f68}
- id: qlinear_conv_transpose/clamp/grouped-dilated-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: grouped dilated."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [2,3], groups: 2, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,8,3,3], formula: {seed: 3174, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8,5,2,3], formula: {seed: 2247, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0927734375"}
    y_zero_point: *y1
  expect: {shape: [2,10,7,11], digest: de5475e4f0e7ba7d846d47259d4673888085ef5913396ff7e54b82e35d5de084}
- id: qlinear_conv_transpose/clamp/grouped-dilated-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: grouped dilated."
  clauses: *c1
  tags: [extended]
  since: 2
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
    w_zero_point: {shape: [10], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.1181640625"}
    y_zero_point: *y1
    b: {shape: [10], dtype: int32, formula: {seed: 1488, low: -9000, high: 9000}}
  expect: {shape: [2,10,7,11], digest: "0c32965a2d817f1e1d2dbf740da7a3261e8e459db37ac9b400487a13acffa920", ties: 924 -5}
- id: qlinear_conv_transpose/clamp/kernel-2-stride-2-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: kernel 2 stride 2."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: &a2 {strides: [2,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,16,3,5], formula: {seed: 7058, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [16,19,2,2], formula: {seed: 1171, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y1
  expect: {shape: [1,19,6,10], digest: "43ee025be69e864d1eb5da4c829a4b1928157b7104d2543cbd4a77a59fdfcda0"}
- id: qlinear_conv_transpose/clamp/kernel-2-stride-2-relu-u8s8
  why: "The ReLU clamp of a call that has its own routine or tail: kernel 2 stride 2."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: &a3 {strides: [2,2], clamp_min: 125}
  inputs:
    x: {shape: [1,16,3,5], formula: {seed: 5038, low: 0, high: 255}}
    x_scale: *x3
    x_zero_point: *x6
    w: {shape: [16,19,2,2], formula: {seed: 2143, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, data: "0.162109375"}
    y_zero_point: *y4
  expect: {shape: [1,19,6,10], digest: f140437a89b1dcee6d7bfc449f93430dc09b5455f1f4849d91a7e0388c925458, ties: 450 159}
- id: qlinear_conv_transpose/clamp/kernel-2-stride-2-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: kernel 2 stride 2."
  clauses: *c1
  tags: [extended]
  since: 2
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
    w_zero_point: *w11
    y_scale: *y6
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: {seed: 6912, low: -9000, high: 9000}}
  expect: {shape: [1,19,6,10], digest: "62edf4a0cc62f22de477f8d8082f111adea59a33c9d80dc701ff85eaf0fe214f", ties: 588 5 879 -11}
- id: qlinear_conv_transpose/clamp/kernel-4-stride-2-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: kernel 4 stride 2."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,8,4,4], formula: {seed: 6306, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8,16,4,4], formula: {seed: 6435, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.205078125"}
    y_zero_point: *y1
  expect: {shape: [2,16,8,8], digest: c04812b1131aeb9840293d2237ff7d88eeda52047756f31a7f6daea2a421b7f8, ties: 634 -2}
- id: qlinear_conv_transpose/clamp/kernel-4-stride-2-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: kernel 4 stride 2."
  clauses: *c1
  tags: [extended]
  since: 2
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
    y_scale: {shape: [], dtype: float32, data: "0.208984375"}
    y_zero_point: *y1
    b: {shape: [16], dtype: int32, formula: {seed: 8902, low: -9000, high: 9000}}
  expect: {shape: [2,16,8,8], digest: "34797d64b714b647f04db3d64000ae6aa6226f7b69f6134951d50c8eb95bd92f", ties: 587 -17 1271 -6 1885 -9}
- id: qlinear_conv_transpose/clamp/long-sum-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: long sum."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,300,2,3], formula: {seed: 8863, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [300,5,3,3], formula: {seed: 2222, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.8515625"}
    y_zero_point: *y1
  expect: {shape: [1,5,5,7], digest: "45294820689ad07e6e9ff7be67455e40d4ce8533d6cebbebe9462fa57acb86d0"}
- id: qlinear_conv_transpose/clamp/long-sum-relu-u8s8
  why: "The ReLU clamp of a call that has its own routine or tail: long sum."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,300,2,3], formula: {seed: 2073, low: 0, high: 255}}
    x_scale: *x3
    x_zero_point: *x6
    w: {shape: [300,5,3,3], formula: {seed: 8504, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, data: "0.9453125"}
    y_zero_point: *y4
    b: {shape: [5], dtype: int32, formula: {seed: 9085, low: -9000, high: 9000}}
  expect: {shape: [1,5,5,7], digest: cb643c6daeccfcd307cdc11d011a8f2796078f34e6ae00f49770598674f3b35c}
- id: qlinear_conv_transpose/clamp/long-sum-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: long sum."
  clauses: *c1
  tags: [extended]
  since: 2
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
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.6328125"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: {seed: 5348, low: -9000, high: 9000}}
  expect: {shape: [1,5,5,7], digest: "43f83734598dd7f51fd19311472cac539336e919803c3fea9b7f567bf4414eac"}
- id: qlinear_conv_transpose/clamp/longer-sum-relu-s8s8
  why: Some sums are negative after many terms and positive at the end, so a ReLU must wait for the last.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -5}
  inputs:
    x: {shape: [1,8500,1,3], formula: {seed: 8044, low: -128, high: 127}}
    x_scale: *x3
    x_zero_point: *x2
    w: {shape: [8500,7,1,1], formula: {seed: 9037, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.59375"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: {seed: 1089, low: -9000, high: 9000}}
  expect: {shape: [1,7,1,3], data: 45 108 -5 25 -5 37 -5 -5 5 -5 -4 -5 -5 -5 37 -5 11 -5 72 112 3}
