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
    y_scale: {shape: [], dtype: float32, data: "0.04541015625"}
    y_zero_point: &y1 {shape: [], dtype: int8, data: "-5"}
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
    y_zero_point: *y1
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
    y_zero_point: *y1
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
    y_scale: &y2 {shape: [], dtype: float32, data: "3"}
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
    y_scale: *y2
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
    y_scale: *y2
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
    y_scale: *y2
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
    y_scale: *y2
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
    y_scale: *y2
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
    y_scale: *y2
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
    y_scale: *y2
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
    y_scale: *y2
    y_zero_point: *y1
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
    y_scale: *y2
    y_zero_point: *y1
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
    y_scale: *y2
    y_zero_point: *y1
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
    y_scale: *y2
    y_zero_point: &y3 {shape: [], dtype: uint8, data: "131"}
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
    y_scale: *y2
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "125"}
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
    y_scale: *y2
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
    y_scale: *y2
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
    y_scale: *y2
    y_zero_point: *y4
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
    y_scale: *y2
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
    y_scale: *y2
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
    y_zero_point: *y1
  expect: {shape: [2,9], data: -20 -20 2 -20 12 -17 -6 -20 12 -20 -8 -16 -20 -20 -20 6 -20 -20}
- id: qlinear_matmul/clamp/vector-left-wide-s8s8
  why: &w4 Each routine and tail must apply both limits.
  clauses: *c1
  dtypes: [int8]
  attrs: &a11 {clamp_min: -17, clamp_max: 14}
  inputs:
    a: {shape: [7], formula: {seed: 6440, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [7,21], formula: {seed: 8345, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: *y1
    bias: {shape: [21], dtype: int32, formula: &f1 {seed: 8767, low: -8000, high: 8000}}
  expect: {shape: [21], data: 14 8 -8 -17 -17 -17 -4 -17 -17 12 14 -13 -17 -17 14 -17 14 14 14 -17 -1}
- id: qlinear_matmul/clamp/shared-right-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [2,3,2,6], formula: {seed: 1109, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [6,7], formula: {seed: 2548, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.0888671875"}
    y_zero_point: *y1
  expect: {shape: [2,3,2,7], digest: "35d9a66bfe5ba4e89286a0ac67cab22bccabcdbc6f72a4fd912247e142356278"}
- id: qlinear_matmul/clamp/shared-right-relu-u8s8
  why: &w5 A ReLU often has code of its own.
  clauses: *c1
  dtypes: [uint8]
  attrs: &a12 {clamp_min: 125}
  inputs:
    a: {shape: [2,3,2,6], formula: {seed: 967, low: 0, high: 255}}
    a_scale: *a2
    a_zero_point: *a10
    b: {shape: [6,7], formula: {seed: 9382, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [7]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125
    b_zero_point: {shape: [7], dtype: int8, data: 3 3 3 3 3 3 3}
    y_scale: &y5 {shape: [], dtype: float32, data: "0.05322265625"}
    y_zero_point: *y4
  expect: {shape: [2,3,2,7], digest: "5232fcaf1789eb62de2ad425cf55476649ab3e2a813b3b758e15db374e2bd50e"}
- id: qlinear_matmul/clamp/vector-left-narrow-s8s8
  why: &w6 Nearly every element is clamped.
  clauses: *c1
  dtypes: [int8]
  attrs: &a13 {clamp_min: -3, clamp_max: -1}
  inputs:
    a: {shape: [7], formula: {seed: 9681, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [7,21], formula: {seed: 0, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [21]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625
    b_zero_point: &b9 {shape: [21], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0654296875"}
    y_zero_point: *y1
  expect: {shape: [21], data: -3 -3 -3 -3 -3 -1 -3 -3 -1 -3 -1 -3 -3 -3 -1 -3 -1 -1 -1 -3 -3}
- id: qlinear_matmul/clamp/shared-right-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [2,3,2,6], formula: {seed: 9933, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [6,7], formula: {seed: 8604, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [7]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125
    b_zero_point: {shape: [7], dtype: int8, data: 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0869140625"}
    y_zero_point: *y1
    bias: {shape: [7], dtype: int32, formula: {seed: 421, low: -8000, high: 8000}}
  expect: {shape: [2,3,2,7], digest: "244dee0dd882fc261cd280c0b9bb081ce76bfa936812c2a82098fafa56559f07"}
- id: qlinear_matmul/clamp/batched-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [3,4,5], formula: {seed: 4705, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [3,5,6], formula: {seed: 9008, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.0751953125"}
    y_zero_point: *y1
  expect: {shape: [3,4,6], digest: f187f517948031dba465c6e6c7bff7b8b6f4e6c37f753a9041b536b2f9636077}
- id: qlinear_matmul/clamp/batched-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [3,4,5], formula: {seed: 324, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [3,5,6], formula: {seed: 3237, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.0908203125"}
    y_zero_point: *y1
    bias: {shape: [6], dtype: int32, formula: &f2 {seed: 1888, low: -8000, high: 8000}}
  expect: {shape: [3,4,6], digest: a1415305dc1b74a33b7fa14cb6ad14bdc26699680abb7bccadc661c3f55e68a6}
- id: qlinear_matmul/clamp/batched-relu-u8u8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: *a7
  inputs:
    a: {shape: [3,4,5], formula: {seed: 2522, low: 0, high: 255}}
    a_scale: *a2
    a_zero_point: *a9
    b: {shape: [3,5,6], formula: {seed: 4347, low: 0, high: 255}, dtype: uint8}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, data: "0.142578125"}
    y_zero_point: *y3
    bias: {shape: [6], dtype: int32, formula: *f2}
  expect: {shape: [3,4,6], digest: "199fccd207c5fd09d00afccf360947ec7360d1c2408ae76dacaaf76854f2f0fb", ties: 44 194}
- id: qlinear_matmul/clamp/vector-left-relu-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: &a14 {clamp_min: -5}
  inputs:
    a: {shape: [7], formula: {seed: 6071, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [7,21], formula: {seed: 5670, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [21]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625
    b_zero_point: *b9
    y_scale: {shape: [], dtype: float32, data: "0.05810546875"}
    y_zero_point: *y1
    bias: {shape: [21], dtype: int32, formula: *f1}
  expect: {shape: [21], data: -5 33 -5 -5 10 20 -5 -5 -5 5 1 -4 7 -1 23 -5 -5 17 8 -5 6}
- id: qlinear_matmul/clamp/one-column-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [19,12], formula: {seed: 78, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [12,1], formula: {seed: 9023, low: -63, high: 63}, dtype: int8}
    b_scale: &b10 {shape: [1], dtype: float32, data: "0.00390625"}
    b_zero_point: {shape: [1], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0155029296875"}
    y_zero_point: *y1
  expect: {shape: [19,1], data: -4 -17 12 14 -17 -17 14 14 7 -17 -17 14 -17 -17 14 14 14 -17 12}
- id: qlinear_matmul/clamp/one-column-relu-u8s8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: *a12
  inputs:
    a: {shape: [19,12], formula: {seed: 2908, low: 0, high: 255}}
    a_scale: *a2
    a_zero_point: *a10
    b: {shape: [12,1], formula: {seed: 8637, low: -63, high: 63}, dtype: int8}
    b_scale: *b10
    b_zero_point: {shape: [1], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.016357421875"}
    y_zero_point: *y4
  expect: {shape: [19,1], data: 125 219 204 125 125 125 125 125 158 125 125 125 196 149 194 136 158 125 125}
- id: qlinear_matmul/clamp/one-column-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [19,12], formula: {seed: 2860, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [12,1], formula: {seed: 2525, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: &y6 {shape: [], dtype: float32, data: "0.1201171875"}
    y_zero_point: *y1
    bias: {shape: [1], dtype: int32, formula: {seed: 1031, low: -12000, high: 12000}}
  expect: {shape: [19,1], data: -1 -1 -1 -1 -1 -1 -1 -1 -1 -3 -1 -1 -1 -1 -3 -3 -1 -1 -1}
- id: qlinear_matmul/clamp/tails-7-by-19-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [7,9], formula: {seed: 1756, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [9,19], formula: {seed: 3613, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.1044921875"}
    y_zero_point: *y1
  expect: {shape: [7,19], digest: c70f8eeead4b1c23f2ffc22186d6daa40c4e7fef45d668111e951cf1544752a7}
- id: qlinear_matmul/clamp/tails-7-by-19-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [7,9], formula: {seed: 6876, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [9,19], formula: {seed: 1405, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [19]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625
    b_zero_point: {shape: [19], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: *y6
    y_zero_point: *y1
    bias: {shape: [19], dtype: int32, formula: &f3 {seed: 7770, low: -12000, high: 12000}}
  expect: {shape: [7,19], digest: affc63b15e3165280d0196887ea3aa4abe82be195c0e197054b6a373affd2588, ties: 99 1}
- id: qlinear_matmul/clamp/tails-7-by-19-relu-u8s8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: *a12
  inputs:
    a: {shape: [7,9], formula: {seed: 6286, low: 0, high: 255}}
    a_scale: *a2
    a_zero_point: *a10
    b: {shape: [9,19], formula: {seed: 1535, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [19]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625
    b_zero_point: {shape: [19], dtype: int8, data: 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3}
    y_scale: {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: *y4
    bias: {shape: [19], dtype: int32, formula: *f3}
  expect: {shape: [7,19], digest: "8f919d0d949dc741e8ec34bc73655c70e9d47cad31a6220424796e2349528fe2"}
- id: qlinear_matmul/clamp/one-row-relu-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a14
  inputs:
    a: {shape: [1,40], formula: {seed: 4277, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [40,35], formula: {seed: 9044, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.30078125"}
    y_zero_point: *y1
    bias: {shape: [35], dtype: int32, formula: &f4 {seed: 8403, low: -24000, high: 24000}}
  expect: {shape: [1,35], digest: bee49427243cf5b63544e04c1a02111246d54c32c430ef0d87bf39820a529fde}
- id: qlinear_matmul/clamp/one-row-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [1,40], formula: {seed: 8646, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [40,35], formula: {seed: 9031, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [35]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875 0.01416015625 0.0048828125 0.010498046875 0.01611328125
    b_zero_point:
      shape: [35]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    y_scale: {shape: [], dtype: float32, data: "0.205078125"}
    y_zero_point: *y1
  expect: {shape: [1,35], digest: aafd52e89164f500ddb870a77c93f7b961e1035c5ffc0875304d8ef67970d927}
- id: qlinear_matmul/clamp/one-row-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [1,40], formula: {seed: 7402, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [40,35], formula: {seed: 4699, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [35]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875 0.01416015625 0.0048828125 0.010498046875 0.01611328125
    b_zero_point:
      shape: [35]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    y_scale: {shape: [], dtype: float32, data: "0.251953125"}
    y_zero_point: *y1
    bias: {shape: [35], dtype: int32, formula: *f4}
  expect: {shape: [1,35], digest: ae61baeab017e97f32e9d0ff82f71f8b79c060b4c998b75f108189d7dc9ede82}
- id: qlinear_matmul/clamp/many-columns-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [2,4], formula: {seed: 3208, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [4,263], formula: {seed: 2297, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.05419921875"}
    y_zero_point: *y1
  expect: {shape: [2,263], digest: "53bc71a6e53b8cdacdb40b74ef30033db95a7b07cf3f427575f2d5186229040b", ties: 159 10 246 7}
- id: qlinear_matmul/clamp/many-columns-relu-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a14
  inputs:
    a: {shape: [2,4], formula: {seed: 6839, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [4,263], formula: {seed: 9238, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.05712890625"}
    y_zero_point: *y1
  expect: {shape: [2,263], digest: "3cc2df88e5ad981b8b47ca975cca5e6bb2fc8ba159c762ee22c6a31e89c6509b", ties: 93 84}
- id: qlinear_matmul/clamp/many-columns-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [2,4], formula: {seed: 2287, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [4,263], formula: {seed: 2878, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.0732421875"}
    y_zero_point: *y1
    bias: {shape: [263], dtype: int32, formula: {seed: 6883, low: -8000, high: 8000}}
  expect: {shape: [2,263], digest: "5c8a013b469986e1a3617556429c727c9c7d512b4918cdd2db93710f49efd230"}
- id: qlinear_matmul/clamp/many-rows-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [263,4], formula: {seed: 3182, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [4,3], formula: {seed: 6815, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.1103515625"}
    y_zero_point: *y1
    bias: {shape: [3], dtype: int32, formula: &f5 {seed: 5699, low: -8000, high: 8000}}
  expect: {shape: [263,3], digest: "9ab7d53d1ffbfc1c28efe74541cfc7418ea7371521e91f02cf3f6bb2a6c1fe5a", ties: 180 13 364 -12}
- id: qlinear_matmul/clamp/many-rows-relu-u8s8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: *a12
  inputs:
    a: {shape: [263,4], formula: {seed: 6092, low: 0, high: 255}}
    a_scale: *a2
    a_zero_point: *a10
    b: {shape: [4,3], formula: {seed: 1149, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, data: "0.0830078125"}
    y_zero_point: *y4
    bias: {shape: [3], dtype: int32, formula: *f5}
  expect: {shape: [263,3], digest: f5f0db7720740765707947f1ba47b751aaeff515b94cd5d62f52bee9ceee9820, ties: 127 190 317 164 360 152 392 137 405 179 431 161 547 175 746 131 753 158}
- id: qlinear_matmul/clamp/many-rows-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [263,4], formula: {seed: 1938, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [4,3], formula: {seed: 1587, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [3], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875}
    b_zero_point: {shape: [3], dtype: int8, data: 0 0 0}
    y_scale: *y5
    y_zero_point: *y1
  expect: {shape: [263,3], digest: "443fa5ced96a6f4d2d222eea69b38ed40dba2539ef352d7e94d97f66bd94be79", ties: 575 -2}
- id: qlinear_matmul/clamp/whole-tiles-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [16,32], formula: {seed: 5948, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [32,32], formula: {seed: 8685, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.193359375"}
    y_zero_point: *y1
  expect: {shape: [16,32], digest: "42d83d12f3c7307627dfe31b3013f3dfff87ee754d381fa4246fa7012c3e8198", ties: 398 -1}
- id: qlinear_matmul/clamp/whole-tiles-relu-u8u8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: *a7
  inputs:
    a: {shape: [16,32], formula: {seed: 3106, low: 0, high: 255}}
    a_scale: *a2
    a_zero_point: *a9
    b: {shape: [32,32], formula: {seed: 1827, low: 0, high: 255}, dtype: uint8}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, data: "0.41796875"}
    y_zero_point: *y3
  expect: {shape: [16,32], digest: cb8d6f46c47f7662f6f6371be71ee6351c7e2f902ed8aef65842ea7e8926782e}
- id: qlinear_matmul/clamp/whole-tiles-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [16,32], formula: {seed: 5721, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [32,32], formula: {seed: 5992, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [32]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875 0.01416015625
    b_zero_point:
      shape: [32]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    y_scale: {shape: [], dtype: float32, data: "0.26953125"}
    y_zero_point: *y1
    bias: {shape: [32], dtype: int32, formula: {seed: 8520, low: -20000, high: 20000}}
  expect: {shape: [16,32], digest: "692f8a242781530052d2d128a6b60755d0ea52622067d60b8da5ffab321f9533"}
- id: qlinear_matmul/clamp/tails-17-by-71-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [17,33], formula: {seed: 7748, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [33,71], formula: {seed: 4613, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.220703125"}
    y_zero_point: *y1
  expect: {shape: [17,71], digest: "2d13ca4d27b51d10b4b172471048d834434dcdd546bc8f71dd4884c8e9479731", ties: 123 -3}
- id: qlinear_matmul/clamp/tails-17-by-71-relu-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a14
  inputs:
    a: {shape: [17,33], formula: {seed: 939, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [33,71], formula: {seed: 8282, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.208984375"}
    y_zero_point: *y1
  expect: {shape: [17,71], digest: "255e2672e20109f94982762583430a25bad5510e528d2d8b4d5d4da2d92f3aa6", ties: 301 25 565 36}
- id: qlinear_matmul/clamp/tails-17-by-71-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [17,33], formula: {seed: 2308, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [33,71], formula: {seed: 3749, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.33203125"}
    y_zero_point: *y1
    bias: {shape: [71], dtype: int32, formula: {seed: 6786, low: -20000, high: 20000}}
  expect: {shape: [17,71], digest: e3206a1ae6f3f808ed74bf876c57765630fcda71e505383f89e35024bffb16c7, ties: 1132 -2}
- id: qlinear_matmul/clamp/long-sum-wide-s8s8
  why: *w4
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    a: {shape: [5,1100], formula: {seed: 5883, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [1100,9], formula: {seed: 7642, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "1.484375"}
    y_zero_point: *y1
    bias: {shape: [9], dtype: int32, formula: &f6 {seed: 6757, low: -132000, high: 132000}}
  expect: {shape: [5,9], digest: "7901af3af8002bf1ed270e00b143b70670e622a1edb299137307622edd36a4a6"}
- id: qlinear_matmul/clamp/long-sum-relu-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a14
  inputs:
    a: {shape: [5,1100], formula: {seed: 164, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [1100,9], formula: {seed: 6757, low: -63, high: 63}, dtype: int8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "1.234375"}
    y_zero_point: *y1
    bias: {shape: [9], dtype: int32, formula: *f6}
  expect: {shape: [5,9], digest: e6f7742132ea03143df277a7290cc220111e3e5e84eea19020f39c8743cfbd75}
- id: qlinear_matmul/clamp/long-sum-narrow-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    a: {shape: [5,1100], formula: {seed: 8863, low: -128, high: 127}}
    a_scale: *a2
    a_zero_point: *a3
    b: {shape: [1100,9], formula: {seed: 2222, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [9]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    b_zero_point: {shape: [9], dtype: int8, data: 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.9140625"}
    y_zero_point: *y1
  expect: {shape: [5,9], digest: b67b0b1c8ebc78c8480f412904d5eb386e2029bcb783728e078e6df5b4388090}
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
    y_zero_point: *y1
  expect: {shape: [3,7], data: -5 -5 -5 62 -5 -5 113 0 -5 -5 1 -5 -5 89 20 -5 31 8 72 -5 12}
