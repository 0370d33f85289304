# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_matmul
tags: [extended, clamp]
since: 2
cases:
- id: qlinear_matmul/clamp/two-vectors-s8s8
  why: &w1 A product with a vector has its own code, which must clamp too.
  clauses: &c1 [epilogue.quantized]
  dtypes: [int8]
  attrs: &a1 {clamp_min: -20, clamp_max: 12}
  inputs:
    a: {shape: [7], formula: {seed: 4327, low: -128, high: 127}}
    a_scale: &a2 {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: &a3 {shape: [], dtype: int8, data: "-23"}
    b: {shape: [7], formula: {seed: 4358, low: -63, high: 63}, dtype: int8}
    b_scale: &b1 {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: &b2 {shape: [], dtype: int8, data: "0"}
    y_scale: &y1 {shape: [], dtype: float32, data: "0.04541015625"}
    y_zero_point: &y2 {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [], data: "-20"}
- id: qlinear_matmul/clamp/far-past-s8s8
  why: Values pass the limits by more than 16 bits, and must not wrap first.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -40, clamp_max: 50}
  inputs:
    a: {shape: [10,1], data: -123 -88 -56 -39 -24 -22 -7 10 42 77}
    a_scale: &a4 {shape: [], dtype: float32, data: "16"}
    a_zero_point: *a3
    b: {shape: [1,2], data: 1 63, dtype: int8}
    b_scale: &b3 {shape: [], dtype: float32, data: "1"}
    b_zero_point: *b2
    y_scale: *b3
    y_zero_point: *y2
  expect: {shape: [10,2], data: -40 -40 -40 -40 -40 -40 -40 -40 -21 -40 11 50 50 50 50 50 50 50 50 50}
- id: qlinear_matmul/clamp/ties-s8s8
  why: A tie next to a limit has two lawful values inside the limits, and one outside them.
  clauses: [epilogue.quantized, quant.gap]
  dtypes: [int8]
  attrs: {clamp_min: -7, clamp_max: -3}
  inputs:
    a: {shape: [17,1], data: -31 -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15}
    a_scale: *b3
    a_zero_point: *a3
    b: &b4 {shape: [1,1], data: "1", dtype: int8}
    b_scale: *b3
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "2"}
    y_zero_point: *y2
  expect:
    shape: [17,1]
    data: |
      -7 -7 -7 -7 -7 -6.5 -6 -5.5 -5 -4.5 -4 -3.5 -3 -3 -3 -3 -3
    bound: 0 0 0 0 0 0.5 0 0.5 0 0.5 0 0.5 0 0 0 0 0
- id: qlinear_matmul/clamp/relu-s8s8
  why: A ReLU's limit is the zero point of y, and not 0.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -37}
  inputs:
    a: &a5 {shape: [21,1], data: -73 -68 -63 -58 -53 -48 -43 -38 -33 -28 -23 -18 -13 -8 -3 2 7 12 17 22 27}
    a_scale: *a4
    a_zero_point: *a3
    b: *b4
    b_scale: *b3
    b_zero_point: *b2
    y_scale: &y3 {shape: [], dtype: float32, data: "3"}
    y_zero_point: {shape: [], dtype: int8, data: "-37"}
  expect:
    shape: [21,1]
    data: |
      -37 -37 -37 -37 -37 -37 -37 -37 -37 -37 -37 -10 16 43 70 96 123 127 127 127 127
- id: qlinear_matmul/clamp/relu6-s8s8
  why: The zero point and the lower limit are both -128, as converters make them.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -128, clamp_max: 22}
  inputs:
    a: *a5
    a_scale: *a4
    a_zero_point: *a3
    b: *b4
    b_scale: *b3
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "-128"}
  expect:
    shape: [21,1]
    data: |
      -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -101 -75 -48 -21 5 22 22 22 22
      22
- id: qlinear_matmul/clamp/max-alone-s8s8
  why: The lower end still saturates.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_max: 60}
  inputs:
    a: *a5
    a_scale: *a4
    a_zero_point: *a3
    b: *b4
    b_scale: *b3
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "11"}
  expect:
    shape: [21,1]
    data: |
      -128 -128 -128 -128 -128 -122 -96 -69 -42 -16 11 38 60 60 60 60 60 60 60 60
      60
- id: qlinear_matmul/clamp/min-0-s8s8
  why: &w2 A limit of 0 is not an absent one.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: 0}
  inputs:
    a: *a5
    a_scale: *a4
    a_zero_point: *a3
    b: *b4
    b_scale: *b3
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "20"}
  expect: {shape: [21,1], data: 0 0 0 0 0 0 0 0 0 0 20 47 73 100 127 127 127 127 127 127 127}
- id: qlinear_matmul/clamp/max-0-s8s8
  why: *w2
  clauses: *c1
  dtypes: [int8]
  attrs: &a6 {clamp_max: 0}
  inputs:
    a: *a5
    a_scale: *a4
    a_zero_point: *a3
    b: *b4
    b_scale: *b3
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "-20"}
  expect: {shape: [21,1], data: -128 -128 -128 -128 -128 -128 -127 -100 -73 -47 -20 0 0 0 0 0 0 0 0 0 0}
- id: qlinear_matmul/clamp/both-0-s8s8
  why: Two limits of 0 are not absent ones.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: 0, clamp_max: 0}
  inputs:
    a: *a5
    a_scale: *a4
    a_zero_point: *a3
    b: *b4
    b_scale: *b3
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "9"}
  expect: &e1 {shape: [21,1], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
- id: qlinear_matmul/clamp/under-the-zero-point-s8s8
  why: Both limits are negative, and the real value 0 is outside them.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -90, clamp_max: -17}
  inputs:
    a: *a5
    a_scale: *a4
    a_zero_point: *a3
    b: *b4
    b_scale: *b3
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "30"}
  expect:
    shape: [21,1]
    data: |
      -90 -90 -90 -90 -90 -90 -77 -50 -23 -17 -17 -17 -17 -17 -17 -17 -17 -17 -17 -17 -17
- id: qlinear_matmul/clamp/over-the-zero-point-s8s8
  why: Less the zero point, neither limit fits int8.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: 35, clamp_max: 66}
  inputs:
    a: *a5
    a_scale: *a4
    a_zero_point: *a3
    b: *b4
    b_scale: *b3
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "-100"}
  expect: {shape: [21,1], data: 35 35 35 35 35 35 35 35 35 35 35 35 35 35 35 35 60 66 66 66 66}
- id: qlinear_matmul/clamp/equal-s8s8
  why: Equal limits are valid, and give a constant.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: 17, clamp_max: 17}
  inputs:
    a: *a5
    a_scale: *a4
    a_zero_point: *a3
    b: *b4
    b_scale: *b3
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: *y2
  expect: {shape: [21,1], data: 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17}
- id: qlinear_matmul/clamp/one-short-s8s8
  why: Each limit is one step inside the dtype's range.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -127, clamp_max: 126}
  inputs:
    a: *a5
    a_scale: *a4
    a_zero_point: *a3
    b: *b4
    b_scale: *b3
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: *y2
  expect:
    shape: [21,1]
    data: |
      -127 -127 -127 -127 -127 -127 -112 -85 -58 -32 -5 22 48 75 102 126 126 126 126 126
      126
- id: qlinear_matmul/clamp/whole-range-s8s8
  why: &w3 The limits are the dtype's own, and change nothing.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -128, clamp_max: 127}
  inputs:
    a: *a5
    a_scale: *a4
    a_zero_point: *a3
    b: *b4
    b_scale: *b3
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: *y2
  expect:
    shape: [21,1]
    data: |
      -128 -128 -128 -128 -128 -128 -112 -85 -58 -32 -5 22 48 75 102 127 127 127 127 127
      127
- id: qlinear_matmul/clamp/relu-u8u8
  why: Read as int8, the limit would be negative.
  clauses: *c1
  dtypes: [uint8]
  attrs: &a7 {clamp_min: 131}
  inputs:
    a: &a8 {shape: [21,1], data: 59 64 69 74 79 84 89 94 99 104 109 114 119 124 129 134 139 144 149 154 159}
    a_scale: *a4
    a_zero_point: &a9 {shape: [], dtype: uint8, data: "109"}
    b: &b5 {shape: [1,1], data: "134", dtype: uint8}
    b_scale: *b3
    b_zero_point: &b6 {shape: [], dtype: uint8, data: "133"}
    y_scale: *y3
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [21,1]
    data: |
      131 131 131 131 131 131 131 131 131 131 131 158 184 211 238 255 255 255 255 255 255
- id: qlinear_matmul/clamp/around-128-u8s8
  why: A signed comparison puts these limits in the wrong order.
  clauses: *c1
  dtypes: [uint8]
  attrs: {clamp_min: 100, clamp_max: 200}
  inputs:
    a:
      shape: [21,1]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    a_scale: *a4
    a_zero_point: &a10 {shape: [], dtype: uint8, data: "141"}
    b: &b7 {shape: [1,1], data: "4", dtype: int8}
    b_scale: *b3
    b_zero_point: &b8 {shape: [], dtype: int8, data: "3"}
    y_scale: *y3
    y_zero_point: &y5 {shape: [], dtype: uint8, data: "125"}
  expect:
    shape: [21,1]
    data: |
      100 100 100 100 100 100 100 100 100 100 125 152 178 200 200 200 200 200 200 200 200
- id: qlinear_matmul/clamp/under-128-u8u8
  why: A signed comparison takes results over 127 for small ones.
  clauses: *c1
  dtypes: [uint8]
  attrs: {clamp_min: 3, clamp_max: 90}
  inputs:
    a: *a8
    a_scale: *a4
    a_zero_point: *a9
    b: *b5
    b_scale: *b3
    b_zero_point: *b6
    y_scale: *y3
    y_zero_point: {shape: [], dtype: uint8, data: "60"}
  expect: {shape: [21,1], data: 3 3 3 3 3 3 3 3 7 33 60 87 90 90 90 90 90 90 90 90 90}
- id: qlinear_matmul/clamp/max-0-u8u8
  why: *w2
  clauses: *c1
  dtypes: [uint8]
  attrs: *a6
  inputs:
    a: *a8
    a_scale: *a4
    a_zero_point: *a9
    b: *b5
    b_scale: *b3
    b_zero_point: *b6
    y_scale: *y3
    y_zero_point: {shape: [], dtype: uint8, data: "40"}
  expect: *e1
- id: qlinear_matmul/clamp/whole-range-u8s8
  why: *w3
  clauses: *c1
  dtypes: [uint8]
  attrs: {clamp_min: 0, clamp_max: 255}
  inputs:
    a:
      shape: [21,1]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    a_scale: *a4
    a_zero_point: *a10
    b: *b7
    b_scale: *b3
    b_zero_point: *b8
    y_scale: *y3
    y_zero_point: *y5
  expect: {shape: [21,1], data: 0 0 0 0 0 0 18 45 72 98 125 152 178 205 232 255 255 255 255 255 255}
- id: qlinear_matmul/clamp/to-uint8-s8s8
  why: The limits are values of y, which is unsigned though x is not.
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: 140, clamp_max: 250}
  inputs:
    a: *a5
    a_scale: *a4
    a_zero_point: *a3
    b: *b4
    b_scale: *b3
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: {shape: [], dtype: uint8, data: "120"}
  expect:
    shape: [21,1]
    data: |
      140 140 140 140 140 140 140 140 140 140 140 147 173 200 227 250 250 250 250 250 250
- id: qlinear_matmul/clamp/to-int8-u8s8
  why: The limits are values of y, which is signed though x is not.
  clauses: *c1
  dtypes: [uint8]
  attrs: {clamp_min: -70, clamp_max: 40}
  inputs:
    a:
      shape: [21,1]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    a_scale: *a4
    a_zero_point: *a10
    b: *b7
    b_scale: *b3
    b_zero_point: *b8
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "-9"}
  expect: {shape: [21,1], data: -70 -70 -70 -70 -70 -70 -70 -70 -62 -36 -9 18 40 40 40 40 40 40 40 40 40}
- id: qlinear_matmul/clamp/vector-right-s8s8
  why: *w1
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    a: {shape: [2,9,5], formula: {seed: 560, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [5], formula: {seed: 7745, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.04052734375"}
    y_zero_point: *y2
  expect: {shape: [2,9], data: -20 -20 2 -20 12 -17 -6 -20 12 -20 -8 -16 -20 -20 -20 6 -20 -20}
- id: qlinear_matmul/clamp/vector-left-wide-s8s8
  why: &w4 Each routine and tail must apply both limits.
  clauses: &c2 [epilogue.quantized, qlinear_matmul.bias]
  dtypes: [int8]
  attrs: &a11 {clamp_min: -17, clamp_max: 14}
  inputs:
    a: {shape: [7], formula: &f1 {seed: 9769, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [7,21], formula: &f2 {seed: 1352, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.0810546875"}
    y_zero_point: *y2
    bias: {shape: [21], dtype: int32, formula: &f3 {seed: 8767, low: -8000, high: 8000}}
  expect: {shape: [21], data: -17 0 -9 -17 14 14 -17 -17 -16 14 14 14 -17 -17 6 14 3 3 14 14 14}
- id: qlinear_matmul/clamp/shared-right-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [2,3,2,6], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [6,7], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.0908203125"}
    y_zero_point: *y2
  expect: {shape: [2,3,2,7], digest: "3b4b3fade667708265ddff604286880b01f1f8ac1d2c0e76bc17841edd322071"}
- id: qlinear_matmul/clamp/shared-right-relu-u8s8
  why: &w5 A ReLU often has code of its own.
  clauses: *c1
  dtypes: [uint8]
  attrs: &a12 {clamp_min: 125}
  inputs:
    a: {shape: [2,3,2,6], formula: &f4 {seed: 9769, low: 0, high: 255}}
    a_scale: *a2
    a_zero_point: *a10
    b: {shape: [6,7], formula: *f2, dtype: int8}
    b_scale: {shape: [7], dtype: float32, patterns: &p1 {first: "0", step: "0", offsets: 3B800000 3C1C0000 3C780000 3BC00000 3C3C0000 3C8C0000 3C000000 3C5C0000 3B880000 3C200000 3C7C0000 3BC80000 3C400000 3C8E0000 3C040000 3C600000 3B900000 3C240000 3C800000 3BD00000 3C440000 3C900000 3C080000 3C640000 3B980000 3C280000 3C820000 3BD80000 3C480000 3C920000 3C0C0000 3C680000 3BA00000 3C2C0000 3C840000 3BE00000 3C4C0000 3C940000 3C100000 3C6C0000 3BA80000 3C300000 3C860000 3BE80000 3C500000 3C960000 3C140000 3C700000 3BB00000 3C340000 3C880000 3BF00000 3C540000 3C980000 3C180000 3C740000 3BB80000 3C380000 3C8A0000 3BF80000 3C580000}}
    b_zero_point: {shape: [7], dtype: int8, patterns: &p2 {first: "0", step: "0", offsets: "03"}}
    y_scale: {shape: [], dtype: float32, data: "0.0654296875"}
    y_zero_point: *y5
  expect: {shape: [2,3,2,7], digest: a345abede55fe4bdd6743919d6777e8560a4b9415051ade78ec3adae11d5cff8}
- id: qlinear_matmul/clamp/vector-left-narrow-s8s8
  why: &w6 Nearly every element is clamped.
  clauses: *c1
  dtypes: [int8]
  attrs: &a13 {clamp_min: -3, clamp_max: -1}
  inputs:
    a: {shape: [7], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [7,21], formula: *f2, dtype: int8}
    b_scale: {shape: [21], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [21], dtype: int8, patterns: &p3 {first: "0", step: "0", offsets: "00"}}
    y_scale: *y1
    y_zero_point: *y2
  expect: {shape: [21], data: -3 -3 -1 -3 -3 -1 -1 -3 -1 -3 -1 -3 -3 -3 -3 -1 -3 -1 -1 -1 -1}
- id: qlinear_matmul/clamp/shared-right-narrow-s8s8
  why: *w6
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [2,3,2,6], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [6,7], formula: *f2, dtype: int8}
    b_scale: {shape: [7], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [7], dtype: int8, patterns: *p3}
    y_scale: &y6 {shape: [], dtype: float32, data: "0.1064453125"}
    y_zero_point: *y2
    bias: {shape: [7], dtype: int32, formula: {seed: 421, low: -8000, high: 8000}}
  expect: {shape: [2,3,2,7], digest: b72837d25127ffe3fb1b175e75a3e64ce1ed63882f6e1951196d8ea319cdfd74}
- id: qlinear_matmul/clamp/batched-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [3,4,5], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [3,5,6], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.0751953125"}
    y_zero_point: *y2
  expect: {shape: [3,4,6], digest: c2e9f598712e51f4c0ec034dc9ebc8a8c53d13935ce56daf324f24ba3f66ac7a}
- id: qlinear_matmul/clamp/batched-wide-s8s8
  why: *w4
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [3,4,5], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [3,5,6], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y6
    y_zero_point: *y2
    bias: {shape: [6], dtype: int32, formula: &f5 {seed: 1888, low: -8000, high: 8000}}
  expect: {shape: [3,4,6], digest: f4629298e75328b623f86a22142624609c0ddd0f94d587802d3b1e5bb76920fd}
- id: qlinear_matmul/clamp/batched-relu-u8u8
  why: *w5
  clauses: *c2
  dtypes: [uint8]
  attrs: *a7
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    a_scale: *a2
    a_zero_point: *a9
    b: {shape: [3,5,6], formula: &f6 {seed: 1352, low: 0, high: 255}, dtype: uint8}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, data: "0.32421875"}
    y_zero_point: *y4
    bias: {shape: [6], dtype: int32, formula: *f5}
  expect: {shape: [3,4,6], digest: "3c41e5b84e78919bb17e6d516ed06f5b22c3f774576e3bde5871141131da375a"}
- id: qlinear_matmul/clamp/vector-left-relu-s8s8
  why: *w5
  clauses: *c2
  dtypes: [int8]
  attrs: &a14 {clamp_min: -5}
  inputs:
    a: {shape: [7], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [7,21], formula: *f2, dtype: int8}
    b_scale: {shape: [21], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [21], dtype: int8, patterns: *p3}
    y_scale: {shape: [], dtype: float32, data: "0.0732421875"}
    y_zero_point: *y2
    bias: {shape: [21], dtype: int32, formula: *f3}
  expect: {shape: [21], data: -5 -2 -5 -5 11 14 -5 -5 -5 17 44 4 -5 -5 0 20 -3 0 48 14 44}
- id: qlinear_matmul/clamp/one-column-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [19,12], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [12,1], formula: *f2, dtype: int8}
    b_scale: &b9 {shape: [1], dtype: float32, data: "0.00390625"}
    b_zero_point: {shape: [1], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.019287109375"}
    y_zero_point: *y2
  expect: {shape: [19,1], data: -17 -16 -11 -17 14 14 -17 -11 -17 0 -17 -17 -17 -17 -17 -17 -17 14 -17}
- id: qlinear_matmul/clamp/one-column-relu-u8s8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: *a12
  inputs:
    a: {shape: [19,12], formula: *f4}
    a_scale: *a2
    a_zero_point: *a10
    b: {shape: [12,1], formula: *f2, dtype: int8}
    b_scale: *b9
    b_zero_point: {shape: [1], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.022216796875"}
    y_zero_point: *y5
  expect: {shape: [19,1], data: 125 140 134 125 180 245 125 140 125 147 125 125 125 125 125 125 130 168 125}
- id: qlinear_matmul/clamp/one-column-per-tensor-s8s8
  why: &w7 A routine has an ending for each signedness, and for scales per channel.
  clauses: *c1
  dtypes: [int8]
  attrs: &a15 {clamp_min: -9, clamp_max: 2}
  inputs:
    a: {shape: [19,12], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [12,1], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.0966796875"}
    y_zero_point: *y2
  expect: {shape: [19,1], data: -9 -9 -9 -9 2 2 -9 -9 -9 0 -9 -9 -9 -9 -9 -9 -9 2 -9}
- id: qlinear_matmul/clamp/one-column-per-tensor-u8s8
  why: *w7
  clauses: *c1
  dtypes: [uint8]
  attrs: &a16 {clamp_min: 120, clamp_max: 135}
  inputs:
    a: {shape: [19,12], formula: *f4}
    a_scale: *a2
    a_zero_point: *a10
    b: {shape: [12,1], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, data: "0.1123046875"}
    y_zero_point: *y5
  expect: {shape: [19,1], data: 120 135 134 120 135 135 120 135 120 135 120 120 120 120 120 120 130 135 120}
- id: qlinear_matmul/clamp/one-column-narrow-s8s8
  why: *w6
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [19,12], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [12,1], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.142578125"}
    y_zero_point: *y2
    bias: {shape: [1], dtype: int32, formula: {seed: 1031, low: -12000, high: 12000}}
  expect: {shape: [19,1], data: -1 -1 -1 -1 -1 -1 -3 -1 -1 -1 -3 -3 -3 -1 -3 -3 -1 -1 -3}
- id: qlinear_matmul/clamp/tails-7-by-19-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [7,9], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [9,19], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: *y2
  expect: {shape: [7,19], digest: "5c3146bdcd3cecfb72853ab5b9d58144f8b86b29bc4f9d67ed2bc740849a1a21"}
- id: qlinear_matmul/clamp/tails-7-by-19-per-tensor-u8u8
  why: *w7
  clauses: *c1
  dtypes: [uint8]
  attrs: *a16
  inputs:
    a: {shape: [7,9], formula: *f4}
    a_scale: *a2
    a_zero_point: *a9
    b: {shape: [9,19], formula: *f6, dtype: uint8}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, data: "0.185546875"}
    y_zero_point: *y4
  expect: {shape: [7,19], digest: "52cbab84431cb9e070b9ff0e624e723c6260597aa1b81055e2e36f0b760a8f3b"}
- id: qlinear_matmul/clamp/per-row-s8s8
  why: &w8 Scales per row have their own code, which must clamp too.
  clauses: &c3 [epilogue.quantized, qlinear_matmul.per-row]
  dtypes: [int8]
  attrs: *a15
  inputs:
    a: {shape: [7,9], formula: {seed: 2446, low: -128, high: 127}}
    a_scale: {shape: [7], dtype: float32, patterns: *p1}
    a_zero_point: {shape: [7], dtype: int8, patterns: &p4 {first: "0", step: "0", offsets: E9}}
    b: {shape: [9,19], formula: {seed: 1087, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.05908203125"}
    y_zero_point: *y2
  expect: {shape: [7,19], digest: f6ca8e733fc61afc2f4c0e61cf78015d7946862b4b312b4828d5f8269d4368d9}
- id: qlinear_matmul/clamp/tails-7-by-19-per-channel-s8s8
  why: *w7
  clauses: *c1
  dtypes: [int8]
  attrs: *a15
  inputs:
    a: {shape: [7,9], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [9,19], formula: *f2, dtype: int8}
    b_scale: {shape: [19], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [19], dtype: int8, patterns: *p3}
    y_scale: {shape: [], dtype: float32, data: "0.0634765625"}
    y_zero_point: *y2
  expect: {shape: [7,19], digest: "16a067169f40a165a18fa21a40a09e06ea70ed1bb49d96a0fb0bebbf98086804"}
- id: qlinear_matmul/clamp/per-row-and-column-s8s8
  why: *w8
  clauses: *c3
  dtypes: [int8]
  attrs: *a15
  inputs:
    a: {shape: [7,9], formula: {seed: 1684, low: -128, high: 127}}
    a_scale: {shape: [7], dtype: float32, patterns: *p1}
    a_zero_point: {shape: [7], dtype: int8, patterns: *p4}
    b: {shape: [9,19], formula: {seed: 3045, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [19], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [19], dtype: int8, patterns: *p3}
    y_scale: {shape: [], dtype: float32, data: "0.0693359375"}
    y_zero_point: *y2
  expect: {shape: [7,19], digest: "2fdadb53dbafa28ecead48a0163845125527d07ecae5c09e0761cc3b723f2419"}
- id: qlinear_matmul/clamp/tails-7-by-19-wide-s8s8
  why: *w4
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [7,9], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [9,19], formula: *f2, dtype: int8}
    b_scale: {shape: [19], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [19], dtype: int8, patterns: *p3}
    y_scale: &y7 {shape: [], dtype: float32, data: "0.1044921875"}
    y_zero_point: *y2
    bias: {shape: [19], dtype: int32, formula: &f7 {seed: 7770, low: -12000, high: 12000}}
  expect: {shape: [7,19], digest: "21452497f0e18497eeb4a4a4e3c77e684418f6ef4e93ecc98ed0c31d8f77329b"}
- id: qlinear_matmul/clamp/tails-7-by-19-relu-u8s8
  why: *w5
  clauses: *c2
  dtypes: [uint8]
  attrs: *a12
  inputs:
    a: {shape: [7,9], formula: *f4}
    a_scale: *a2
    a_zero_point: *a10
    b: {shape: [9,19], formula: *f2, dtype: int8}
    b_scale: {shape: [19], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [19], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1025390625"}
    y_zero_point: *y5
    bias: {shape: [19], dtype: int32, formula: *f7}
  expect: {shape: [7,19], digest: "04be3d3466630aac82ff4a1e499f4cec7d425e1296732db184a8cb409630c5e3"}
- id: qlinear_matmul/clamp/one-row-per-tensor-s8s8
  why: *w7
  clauses: *c1
  dtypes: [int8]
  attrs: *a15
  inputs:
    a: {shape: [1,40], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [40,35], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: &y8 {shape: [], dtype: float32, data: "0.216796875"}
    y_zero_point: *y2
  expect: {shape: [1,35], digest: "2109b3551d0191c0faa81e0390431b2f3612c9a0dea5e359084b3427647f0ddc"}
- id: qlinear_matmul/clamp/one-row-per-tensor-u8u8
  why: *w7
  clauses: *c1
  dtypes: [uint8]
  attrs: *a16
  inputs:
    a: {shape: [1,40], formula: *f4}
    a_scale: *a2
    a_zero_point: *a9
    b: {shape: [40,35], formula: *f6, dtype: uint8}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: &y9 {shape: [], dtype: float32, data: "0.232421875"}
    y_zero_point: *y4
  expect: {shape: [1,35], digest: "213475099d659af2607e67f6b4938e31ce0d97f71435d8c1546ca2696fe803fa"}
- id: qlinear_matmul/clamp/one-row-relu-s8s8
  why: *w5
  clauses: *c2
  dtypes: [int8]
  attrs: *a14
  inputs:
    a: {shape: [1,40], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [40,35], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.30859375"}
    y_zero_point: *y2
    bias: {shape: [35], dtype: int32, formula: &f8 {seed: 8403, low: -24000, high: 24000}}
  expect: {shape: [1,35], digest: ae4c29e60af85bb31f6da50451411f62d07a97b55c52494a84d7abda5d172536}
- id: qlinear_matmul/clamp/one-row-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [1,40], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [40,35], formula: *f2, dtype: int8}
    b_scale: {shape: [35], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [35], dtype: int8, patterns: *p3}
    y_scale: {shape: [], dtype: float32, data: "0.201171875"}
    y_zero_point: *y2
  expect: {shape: [1,35], digest: "0fd9a52177a48d93fc6c2912d13b3760008aa4bc068b19ff14dc49279ddf337d"}
- id: qlinear_matmul/clamp/one-row-wide-s8s8
  why: *w4
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [1,40], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [40,35], formula: *f2, dtype: int8}
    b_scale: {shape: [35], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [35], dtype: int8, patterns: *p3}
    y_scale: {shape: [], dtype: float32, data: "0.28515625"}
    y_zero_point: *y2
    bias: {shape: [35], dtype: int32, formula: *f8}
  expect: {shape: [1,35], digest: "50c2f0546323c924f2d9b7f331039cc08f175e42bea45b0d020c7b34aa2848e7"}
- id: qlinear_matmul/clamp/many-columns-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [2,4], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [4,263], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: &y10 {shape: [], dtype: float32, data: "0.05126953125"}
    y_zero_point: *y2
  expect: {shape: [2,263], digest: a898d7e9f164733bbf143340c7764d4ef85d2101c07de8f7554ec63e6554050a}
- id: qlinear_matmul/clamp/many-columns-relu-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a14
  inputs:
    a: {shape: [2,4], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [4,263], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y10
    y_zero_point: *y2
  expect: {shape: [2,263], digest: "31f6c71082e7d8c2dddf0a2e27d356001ad39588f37c1a5da653d2b7ed73569e", ties: 219 45}
- id: qlinear_matmul/clamp/many-columns-narrow-s8s8
  why: *w6
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [2,4], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [4,263], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.0830078125"}
    y_zero_point: *y2
    bias: {shape: [263], dtype: int32, formula: {seed: 6883, low: -8000, high: 8000}}
  expect: {shape: [2,263], digest: "008b81dfc0003ec9f4e6d9ec491fefbdb580bd4dedd6f04c7d6bc9ccb85e588b"}
- id: qlinear_matmul/clamp/many-rows-wide-s8s8
  why: *w4
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [263,4], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [4,3], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.1181640625"}
    y_zero_point: *y2
    bias: {shape: [3], dtype: int32, formula: &f9 {seed: 5699, low: -8000, high: 8000}}
  expect: {shape: [263,3], digest: "5b904d3ebbe7cae1a5043a64810c6c494a33f9c41bd631fb0df404648d42b973", ties: 108 -1 126 -8 618 -9}
- id: qlinear_matmul/clamp/many-rows-relu-u8s8
  why: *w5
  clauses: *c2
  dtypes: [uint8]
  attrs: *a12
  inputs:
    a: {shape: [263,4], formula: *f4}
    a_scale: *a2
    a_zero_point: *a10
    b: {shape: [4,3], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: *y7
    y_zero_point: *y5
    bias: {shape: [3], dtype: int32, formula: *f9}
  expect: {shape: [263,3], digest: "76f7a9d234023023dd7727ff6d26b55f14a92a20ca760d0b4ff8fbe2e1dde99a", ties: 105 133 118 142 247 155 403 181 718 176 731 135}
- id: qlinear_matmul/clamp/many-rows-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [263,4], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [4,3], formula: *f2, dtype: int8}
    b_scale: {shape: [3], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875}
    b_zero_point: {shape: [3], dtype: int8, data: 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: *y2
  expect: {shape: [263,3], digest: c1ce26e1ad0aa02060b87013e368d1b8396651dbe85721cc565feae76ca20509}
- id: qlinear_matmul/clamp/whole-tiles-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [16,32], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [32,32], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.177734375"}
    y_zero_point: *y2
  expect: {shape: [16,32], digest: c347adba0336297f036a19630a4b75d928dbc6b291bf9cf21037c78313afc295, ties: 248 12}
- id: qlinear_matmul/clamp/whole-tiles-relu-u8u8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: *a7
  inputs:
    a: {shape: [16,32], formula: *f4}
    a_scale: *a2
    a_zero_point: *a9
    b: {shape: [32,32], formula: *f6, dtype: uint8}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, data: "0.44921875"}
    y_zero_point: *y4
  expect: {shape: [16,32], digest: "05f146d982560b7fa32790924965f78e8e5bdc86a4cb90c911f3ceae15668bc6", ties: 247 149}
- id: qlinear_matmul/clamp/whole-tiles-narrow-s8s8
  why: *w6
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [16,32], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [32,32], formula: *f2, dtype: int8}
    b_scale: {shape: [32], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [32], dtype: int8, patterns: *p3}
    y_scale: *y9
    y_zero_point: *y2
    bias: {shape: [32], dtype: int32, formula: {seed: 8520, low: -20000, high: 20000}}
  expect: {shape: [16,32], digest: "6e7c8f3da622f81218dfddbf9167051a2e6cdd99f3128a4c8592d4c35c0786d3"}
- id: qlinear_matmul/clamp/tails-17-by-71-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [17,33], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [33,71], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y8
    y_zero_point: *y2
  expect: {shape: [17,71], digest: "7a15e88ae2ccde35c243f4a40837e21f859879419d725769bb1c4ad1756b7549"}
- id: qlinear_matmul/clamp/tails-17-by-71-relu-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a14
  inputs:
    a: {shape: [17,33], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [33,71], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y8
    y_zero_point: *y2
  expect: {shape: [17,71], digest: "203f9a051b2ae8c23897b12404c425bbe6add2946698dd8a3d303ca887e731f0", ties: 917 41}
- id: qlinear_matmul/clamp/tails-17-by-71-narrow-s8s8
  why: *w6
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [17,33], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [33,71], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.29296875"}
    y_zero_point: *y2
    bias: {shape: [71], dtype: int32, formula: {seed: 6786, low: -20000, high: 20000}}
  expect: {shape: [17,71], digest: fc809cdeb4f57cb0351a79a4865cf4aeabf887adaea77eb0c6679aaf9eaa0d2d}
- id: qlinear_matmul/clamp/long-sum-per-tensor-s8s8
  why: *w7
  clauses: *c1
  dtypes: [int8]
  attrs: *a15
  inputs:
    a: {shape: [5,1100], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [1100,9], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.6328125"}
    y_zero_point: *y2
  expect: {shape: [5,9], digest: cc2bc2afd6c6f00cb302e71f6aa99e284e7e45905a620ebabf65259191b23f9e}
- id: qlinear_matmul/clamp/long-sum-per-tensor-u8s8
  why: *w7
  clauses: *c1
  dtypes: [uint8]
  attrs: *a16
  inputs:
    a: {shape: [5,1100], formula: *f4}
    a_scale: *a2
    a_zero_point: *a10
    b: {shape: [1100,9], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, data: "0.8671875"}
    y_zero_point: *y5
  expect: {shape: [5,9], digest: bcd2968e071e291d9b5d0b835741d736c8fc5c371118959b0563a9375f784c72}
- id: qlinear_matmul/clamp/long-sum-wide-s8s8
  why: *w4
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [5,1100], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [1100,9], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: &y11 {shape: [], dtype: float32, data: "1.140625"}
    y_zero_point: *y2
    bias: {shape: [9], dtype: int32, formula: &f10 {seed: 6757, low: -132000, high: 132000}}
  expect: {shape: [5,9], digest: d4f4548c0eb3d0837125807dae04bd36c7e3c00c1e62d7f2f9989f7d0b4e0a75}
- id: qlinear_matmul/clamp/long-sum-relu-s8s8
  why: *w5
  clauses: *c2
  dtypes: [int8]
  attrs: *a14
  inputs:
    a: {shape: [5,1100], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [1100,9], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y11
    y_zero_point: *y2
    bias: {shape: [9], dtype: int32, formula: *f10}
  expect: {shape: [5,9], digest: f0b1231e5d698c6c388756708c85919f0fbb17ec288d3d18460a0e5434b0db88}
- id: qlinear_matmul/clamp/long-sum-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [5,1100], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [1100,9], formula: *f2, dtype: int8}
    b_scale: {shape: [9], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [9], dtype: int8, patterns: *p3}
    y_scale: {shape: [], dtype: float32, data: "0.5546875"}
    y_zero_point: *y2
  expect: {shape: [5,9], digest: "1aaa230c0cf86f802928667e520fb60c7a8551c113f2bafa88db524f5d54ec96"}
- id: qlinear_matmul/clamp/one-row-long-sum-per-tensor-s8s8
  why: *w7
  clauses: *c1
  dtypes: [int8]
  attrs: *a15
  inputs:
    a: {shape: [1,1100], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [1100,31], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.7578125"}
    y_zero_point: *y2
  expect:
    shape: [1,31]
    data: |
      2 -9 2 -9 -4 0 -9 -9 2 -9 -9 -9 2 2 2 -8 -9 -9 -9 -9 -9 2 -9 -9 2 2 -9 -9 -9 -9 2
- id: qlinear_matmul/clamp/one-row-long-sum-per-tensor-u8u8
  why: *w7
  clauses: *c1
  dtypes: [uint8]
  attrs: *a16
  inputs:
    a: {shape: [1,1100], formula: *f4}
    a_scale: *a2
    a_zero_point: *a9
    b: {shape: [1100,31], formula: *f6, dtype: uint8}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, data: "1.984375"}
    y_zero_point: *y4
  expect:
    shape: [1,31]
    data: |
      120 121 135 120 120 135 120 120 120 120 120 135 120 124 120 120 120 120 120 120 120 120 120 120 120 120
      120 129 135 120 120
- id: qlinear_matmul/clamp/one-row-long-sum-narrow-s8s8
  why: *w6
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [1,1100], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [1100,31], formula: *f2, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "1.265625"}
    y_zero_point: *y2
    bias: {shape: [31], dtype: int32, formula: {seed: 6928, low: -132000, high: 132000}}
  expect:
    shape: [1,31]
    data: |
      -1 -3 -1 -3 -3 -3 -3 -3 -3 -3 -3 -3 -1 -1 -3 -1 -3 -1 -3 -1 -3 -1 -1 -3 -1 -3 -3 -3 -3 -3 -3
- id: qlinear_matmul/clamp/one-row-long-sum-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [1,1100], formula: *f1}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [1100,31], formula: *f2, dtype: int8}
    b_scale: {shape: [31], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [31], dtype: int8, patterns: *p3}
    y_scale: {shape: [], dtype: float32, data: "0.6953125"}
    y_zero_point: *y2
  expect:
    shape: [1,31]
    data: |
      3 -17 14 -17 -5 0 -17 -17 3 -17 -17 -14 14 14 9 -7 -15 -11 -17 -13 -17 14 -17 -17 14 14
      -17 -15 -9 -17 8
- id: qlinear_matmul/clamp/one-row-long-sum-relu-u8s8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: *a12
  inputs:
    a: {shape: [1,1100], formula: *f4}
    a_scale: *a2
    a_zero_point: *a10
    b: {shape: [1100,31], formula: *f2, dtype: int8}
    b_scale: {shape: [31], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [31], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.7265625"}
    y_zero_point: *y5
  expect:
    shape: [1,31]
    data: |
      151 125 207 134 125 167 125 134 138 139 125 125 204 192 134 144 133 143 125 125 125 178 138 125 145 167
      158 145 125 125 148
- id: qlinear_matmul/clamp/longer-sum-relu-s8s8
  why: Some sums are negative after many terms and positive at the end, so a ReLU must wait for the last.
  clauses: *c1
  dtypes: [int8]
  attrs: *a14
  inputs:
    a: {shape: [3,8500], formula: {seed: 8044, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [8500,7], formula: {seed: 9037, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "2.53125"}
    y_zero_point: *y2
  expect: {shape: [3,7], data: -5 -5 -5 62 -5 -5 113 0 -5 -5 1 -5 -5 89 20 -5 31 8 72 -5 12}
