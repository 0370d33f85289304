# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_matmul
tags: [extended, bias]
since: 2
cases:
- id: qlinear_matmul/bias/small-numbers-u8s8
  why: The sums 11 -4 -2 12 become 17 -7 4 9. They are multiplied by 2/3 and rounded, and 100 is added.
  clauses: &c1 [qlinear_matmul.bias]
  dtypes: [uint8]
  inputs:
    a: {shape: [2,3], data: 12 9 15 10 16 8}
    a_scale: {shape: [], dtype: float32, data: "0.5"}
    a_zero_point: {shape: [], dtype: uint8, data: "10"}
    b: {shape: [3,2], data: 3 -1 0 2 1 0, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: &b1 {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.75"}
    y_zero_point: {shape: [], dtype: uint8, data: "100"}
    bias: {shape: [2], dtype: int32, data: 6 -3}
  expect: {shape: [2,2], data: 111 95 103 106}
- id: qlinear_matmul/bias/empty-batch-s8s8
  why: An empty batch gives an empty result.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [0,2,5], formula: &f1 {seed: 9769, low: -128, high: 127}}
    a_scale: &a1 {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: &a2 {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5,3], formula: &f2 {seed: 1352, low: -63, high: 63}, dtype: int8}
    b_scale: &b2 {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: *b1
    y_scale: &y1 {shape: [], dtype: float32, data: "0.030517578125"}
    y_zero_point: &y2 {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [3], dtype: int32, formula: {seed: 2901, low: -8000, high: 8000}}
  expect: {shape: [0,2,3], data: ""}
- id: qlinear_matmul/bias/one-term-s8s8
  why: With K of 1, the loop that starts from the bias may never run.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,1], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [1,9], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.03173828125"}
    y_zero_point: *y2
    bias: {shape: [9], dtype: int32, formula: {seed: 438, low: -4000, high: 4000}}
  expect:
    shape: [3,9]
    data: |
      -32 -30 41 -43 -41 -27 30 23 -37
      21 -76 54 -25 20 -34 -67 -83 -8
      -24 -36 43 -41 -32 -28 16 8 -32
- id: qlinear_matmul/bias/no-zero-points-s8s8
  why: &w1 With no zero point there is no correction, and a bias that is folded into it is lost.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,5], formula: {seed: 9958, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *b1
    b: {shape: [5,4], formula: {seed: 9751, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.0693359375"}
    y_zero_point: *y2
    bias: {shape: [4], dtype: int32, formula: &f3 {seed: 8628, low: -8000, high: 8000}}
  expect: {shape: [3,4], data: 18 11 4 -25 -50 -60 -62 -52 -63 -20 -48 -85}
- id: qlinear_matmul/bias/no-zero-points-u8s8
  why: *w1
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,5], formula: {seed: 7003, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: {shape: [], dtype: uint8, data: "0"}
    b: {shape: [5,4], formula: {seed: 6234, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.0908203125"}
    y_zero_point: &y3 {shape: [], dtype: uint8, data: "125"}
    bias: {shape: [4], dtype: int32, formula: *f3}
  expect: {shape: [3,4], data: 117 80 33 79 142 154 82 49 177 122 27 97}
- id: qlinear_matmul/bias/alone-s8s8
  why: A kernel that skips inputs at their zero point still owes the bias.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,5], formula: {seed: 3173, low: -23, high: -23}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [5,4], formula: {seed: 1207, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: *y1
    y_zero_point: *y2
    bias: {shape: [4], dtype: int32, formula: {seed: 7531, low: -8000, high: 8000}}
  expect: {shape: [3,4], data: -68 -74 -33 7 -68 -74 -33 7 -68 -74 -33 7}
- id: qlinear_matmul/bias/vector-left-s8s8
  why: A vector on the left is a row.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [7], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [7,5], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: *y2
    bias: {shape: [5], dtype: int32, formula: {seed: 8767, low: -8000, high: 8000}}
  expect: {shape: [5], data: -15 -66 -40 -14 31}
- id: qlinear_matmul/bias/per-column-u8u8
  why: &w2 The bias is scaled with its sum, by each element's own multiplier.
  clauses: &c2 [qlinear_matmul.bias, qlinear_matmul.per-column]
  dtypes: [uint8]
  inputs:
    a: {shape: [4,5], formula: {seed: 8454, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: &a3 {shape: [], dtype: uint8, data: "109"}
    b: {shape: [5,4], formula: {seed: 3751, low: 0, high: 255}, dtype: uint8}
    b_scale: &b3 {shape: [4], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875 0.005859375}
    b_zero_point: {shape: [4], dtype: uint8, data: 122 129 136 143}
    y_scale: {shape: [], dtype: float32, data: "0.0869140625"}
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "131"}
    bias: {shape: [4], dtype: int32, formula: {seed: 4842, low: -8000, high: 8000}}
  expect: {shape: [4,4], data: 138 146 67 116 111 90 227 125 136 85 104 101 130 149 114 116}
- id: qlinear_matmul/bias/per-row-s8s8
  why: *w2
  clauses: [qlinear_matmul.bias, qlinear_matmul.per-row]
  dtypes: [int8]
  inputs:
    a: {shape: [4,5], formula: {seed: 5138, low: -128, high: 127}}
    a_scale: *b3
    a_zero_point: {shape: [4], dtype: int8, data: -34 -27 -20 -13}
    b: {shape: [5,4], formula: {seed: 4035, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.04052734375"}
    y_zero_point: *y2
    bias: {shape: [4], dtype: int32, formula: {seed: 9483, low: -8000, high: 8000}}
  expect: {shape: [4,4], data: 5 7 -12 -15 -1 -24 25 -1 80 61 47 -42 40 1 4 -26}
- id: qlinear_matmul/bias/square-s8s8
  why: &w3 With all extents equal, a bias that runs down the rows raises no error.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [5,5], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [5,5], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.0849609375"}
    y_zero_point: *y2
    bias: {shape: [5], dtype: int32, formula: &f4 {seed: 3503, low: -8000, high: 8000}}
  expect:
    shape: [5,5]
    data: |
      7 -50 -57 -13 2 19 -27 -47 -22 68 -45 18 -71 -33 46 -29 43 37 -31 18 -1 -31 -79 -7 63
- id: qlinear_matmul/bias/square-u8u8
  why: *w3
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [5,5], formula: &f5 {seed: 9769, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [5,5], formula: &f6 {seed: 1352, low: 0, high: 255}, dtype: uint8}
    b_scale: *b2
    b_zero_point: &b4 {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.150390625"}
    y_zero_point: *y4
    bias: {shape: [5], dtype: int32, formula: *f4}
  expect:
    shape: [5,5]
    data: |
      107 120 120 156 172 90 77 59 155 154 103 111 77 106 193 139 191 205 179 89 55 64 39 146 207
- id: qlinear_matmul/bias/batched-s8s8
  why: &w4 Every matrix of a batch gets the same bias.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,5], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [3,5,3], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.0966796875"}
    y_zero_point: *y2
    bias: {shape: [3], dtype: int32, formula: &f7 {seed: 1888, low: -8000, high: 8000}}
  expect: {shape: [3,2,3], data: -26 64 12 -52 11 36 -49 -10 28 -20 11 23 -36 -9 8 -11 32 109}
- id: qlinear_matmul/bias/batched-u8u8
  why: *w4
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,5], formula: *f5}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [3,5,3], formula: *f6, dtype: uint8}
    b_scale: *b2
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "0.130859375"}
    y_zero_point: *y4
    bias: {shape: [3], dtype: int32, formula: *f7}
  expect: {shape: [3,2,3], data: 41 147 207 63 113 187 41 86 197 127 198 170 49 183 198 122 234 181}
- id: qlinear_matmul/bias/shared-left-s8s8
  why: The batch may be folded into the columns, and the bias then repeats.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,5], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [3,5,4], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.0732421875"}
    y_zero_point: *y2
    bias: {shape: [4], dtype: int32, formula: {seed: 5052, low: -8000, high: 8000}}
  expect:
    shape: [3,2,4]
    data: |
      53 5 -67 -5 56 -38 -58 58 14 33 -26 70 61 30 -33 62 59 10 -48 -10 93 -7 -29 40
- id: qlinear_matmul/bias/per-column-batched-s8s8
  why: *w2
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,5], formula: {seed: 7310, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [2,5,4], formula: {seed: 2735, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [2,1,4], dtype: float32, patterns: &p1 {first: "0", step: "0", offsets: 3B800000 3C1C0000 3C780000 3BC00000 3C3C0000 3C8C0000 3C000000 3C5C0000 3B880000 3C200000 3C7C0000 3BC80000 3C400000 3C8E0000 3C040000 3C600000 3B900000 3C240000 3C800000 3BD00000 3C440000 3C900000 3C080000 3C640000 3B980000 3C280000 3C820000 3BD80000 3C480000 3C920000 3C0C0000 3C680000 3BA00000 3C2C0000 3C840000 3BE00000 3C4C0000 3C940000 3C100000 3C6C0000 3BA80000 3C300000 3C860000 3BE80000 3C500000 3C960000 3C140000 3C700000 3BB00000 3C340000 3C880000 3BF00000 3C540000 3C980000 3C180000 3C740000 3BB80000 3C380000 3C8A0000 3BF80000 3C580000}}
    b_zero_point: {shape: [2,1,4], dtype: int8, data: -11 -4 3 10 -6 1 8 -8}
    y_scale: {shape: [], dtype: float32, data: "0.05908203125"}
    y_zero_point: *y2
    bias: {shape: [4], dtype: int32, formula: {seed: 5813, low: -8000, high: 8000}}
  expect:
    shape: [2,3,4]
    data: |
      -16 15 -11 25 -11 -8 33 15 -23 3 7 17 -20 14 -22 5 -35 37 23 52 -57 -11 20 26
- id: qlinear_matmul/bias/shared-right-s8s8
  why: The batch may be folded into the rows.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,2,6], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [6,4], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: &y5 {shape: [], dtype: float32, data: "0.1025390625"}
    y_zero_point: *y2
    bias: {shape: [4], dtype: int32, formula: {seed: 421, low: -8000, high: 8000}}
  expect: {shape: [2,3,2,4], digest: ca5c50a07300a0442d84f9d07df9bd1350a188fae1d7282ec0415c83b0703d53}
- id: qlinear_matmul/bias/one-column-s8s8
  why: &w5 A single column has its own code, and one bias for all its rows.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [19,12], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [12,1], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.142578125"}
    y_zero_point: *y2
    bias: {shape: [1], dtype: int32, formula: &f8 {seed: 1031, low: -12000, high: 12000}}
  expect: {shape: [19,1], data: 4 20 23 11 57 108 -8 24 6 31 -21 -23 -7 5 -32 -4 19 46 -14}
- id: qlinear_matmul/bias/one-column-u8s8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [19,12], formula: *f5}
    a_scale: *a1
    a_zero_point: &a4 {shape: [], dtype: uint8, data: "141"}
    b: {shape: [12,1], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: &b5 {shape: [], dtype: int8, data: "3"}
    y_scale: &y6 {shape: [], dtype: float32, data: "0.158203125"}
    y_zero_point: *y3
    bias: {shape: [1], dtype: int32, formula: *f8}
  expect: {shape: [19,1], data: 149 165 161 149 193 239 138 164 146 170 123 120 134 148 112 141 158 185 127}
- id: qlinear_matmul/bias/one-column-wide-s8s8
  why: &w6 Each routine and tail must add all 32 bits of the bias once, with one scale or one per column.
  clauses: &c3 [qlinear_matmul.bias, quant.accumulator]
  dtypes: [int8]
  inputs:
    a: {shape: [19,12], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [12,1], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: &y7 {shape: [], dtype: float32, data: "4160"}
    y_zero_point: *y2
    bias: {shape: [1], dtype: int32, formula: &f9 {seed: 9854, low: -1073741824, high: 1073741824}}
  expect: {shape: [19,1], data: -24 -24 -24 -24 -24 -24 -24 -24 -24 -24 -24 -24 -24 -24 -24 -24 -24 -24 -24}
- id: qlinear_matmul/bias/one-column-wide-u8u8
  why: *w6
  clauses: *c3
  dtypes: [uint8]
  inputs:
    a: {shape: [19,12], formula: *f5}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [12,1], formula: *f6, dtype: uint8}
    b_scale: *b2
    b_zero_point: *b4
    y_scale: *y7
    y_zero_point: *y4
    bias: {shape: [1], dtype: int32, formula: *f9}
  expect: {shape: [19,1], data: 112 112 112 112 112 112 112 112 112 112 112 112 112 112 112 112 112 112 112}
- id: qlinear_matmul/bias/shared-right-wide-s8s8
  why: *w6
  clauses: *c3
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,6], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [6,19], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: *y7
    y_zero_point: *y2
    bias: {shape: [19], dtype: int32, formula: *f9}
  expect: {shape: [2,3,19], digest: eca45c2cc6b09b726d0307e8ecc9a8c9ec8003b4a41cf022440e75359710f293}
- id: qlinear_matmul/bias/shared-right-wide-u8s8
  why: *w6
  clauses: *c3
  dtypes: [uint8]
  inputs:
    a: {shape: [2,3,6], formula: *f5}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [6,19], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b5
    y_scale: *y7
    y_zero_point: *y3
    bias: {shape: [19], dtype: int32, formula: *f9}
  expect: {shape: [2,3,19], digest: "752920af16cd6afe8bffed64706efa2e407c2d10ad9d145d26b3ebdddcdafcb4"}
- id: qlinear_matmul/bias/per-column-scales-s8s8
  why: *w2
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [5,6], formula: {seed: 5518, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [6,19], formula: {seed: 8591, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [19], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [19], dtype: int8, patterns: &p2 {first: "0", step: "0", offsets: "00"}}
    y_scale: &y8 {shape: [], dtype: float32, data: "0.0771484375"}
    y_zero_point: *y2
    bias: {shape: [19], dtype: int32, formula: {seed: 4529, low: -8000, high: 8000}}
  expect: {shape: [5,19], digest: b89b3c90f78c8deec7ea0b2dac11d653863a33b500ba6779c65c8fb4beb4857f, ties: 6 10}
- id: qlinear_matmul/bias/shared-right-wide-per-column-s8s8
  why: *w6
  clauses: &c4 [qlinear_matmul.bias, quant.accumulator, qlinear_matmul.per-column]
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,6], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [6,19], formula: *f2, dtype: int8}
    b_scale: {shape: [19], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [19], dtype: int8, patterns: *p2}
    y_scale: &y9 {shape: [], dtype: float32, data: "3680"}
    y_zero_point: *y2
    bias: {shape: [19], dtype: int32, formula: *f9}
  expect: {shape: [2,3,19], digest: "94a99aed7cfd634e36a9856f311343604389268e2e2a3b0a6582bc07c82f1022"}
- id: qlinear_matmul/bias/tails-7-by-19-s8s8
  why: &w7 The rows and the columns leave tails after the last full tile.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [7,9], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [9,19], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.1181640625"}
    y_zero_point: *y2
    bias: {shape: [19], dtype: int32, formula: &f10 {seed: 7770, low: -12000, high: 12000}}
  expect: {shape: [7,19], digest: c1a1822837ef8cae773c2e7cac57ff4752a06eef0e98d892cf5e704b856bb9fe, ties: 72 -91}
- id: qlinear_matmul/bias/tails-7-by-19-u8u8
  why: *w7
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [7,9], formula: *f5}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [9,19], formula: *f6, dtype: uint8}
    b_scale: *b2
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "0.232421875"}
    y_zero_point: *y4
    bias: {shape: [19], dtype: int32, formula: *f10}
  expect: {shape: [7,19], digest: "156c533aa19c9e03c577fc0aef646f5950d8c6813615a61c977690a06d0298dc"}
- id: qlinear_matmul/bias/tails-7-by-19-s8u8
  why: *w7
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [7,9], formula: *f1}
    a_scale: *a1
    a_zero_point: {shape: [], dtype: int8, data: "11"}
    b: {shape: [9,19], formula: *f6, dtype: uint8}
    b_scale: *b2
    b_zero_point: {shape: [], dtype: uint8, data: "121"}
    y_scale: {shape: [], dtype: float32, data: "0.244140625"}
    y_zero_point: {shape: [], dtype: int8, data: "7"}
    bias: {shape: [19], dtype: int32, formula: *f10}
  expect: {shape: [7,19], digest: "152354d35a75a1e630926fc93d732fbf011628ab1e78b531f4d2db3a594373c5"}
- id: qlinear_matmul/bias/per-column-scales-u8s8
  why: *w2
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [4,16], formula: {seed: 5715, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [16,16], formula: {seed: 1858, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [16], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [16], dtype: int8, patterns: {first: "0", step: "0", offsets: "03"}}
    y_scale: *y6
    y_zero_point: *y3
    bias: {shape: [16], dtype: int32, formula: {seed: 4529, low: -16000, high: 16000}}
  expect: {shape: [4,16], digest: f196f8c6f84756fccf3bf37ad03b93d22a4cde3577155db93c26ca1891840426, ties: 7 98}
- id: qlinear_matmul/bias/one-row-wide-s8s8
  why: *w6
  clauses: *c3
  dtypes: [int8]
  inputs:
    a: {shape: [1,40], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [40,31], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: *y7
    y_zero_point: *y2
    bias: {shape: [31], dtype: int32, formula: *f9}
  expect:
    shape: [1,31]
    data: |
      -24 -87 -104 -78 -118 44 42 26 17 91 71 -123 -18 28 -84 -51 -59 -1 66 102
      -42 92 88 -25 -66 26 -8 -109 13 34 9
- id: qlinear_matmul/bias/one-row-wide-u8s8
  why: *w6
  clauses: *c3
  dtypes: [uint8]
  inputs:
    a: {shape: [1,40], formula: *f5}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [40,31], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b5
    y_scale: *y7
    y_zero_point: *y3
    bias: {shape: [31], dtype: int32, formula: *f9}
  expect:
    shape: [1,31]
    data: |
      106 43 26 52 12 174 172 156 147 221 201 7 112 158 46 79 71 129 196 232 88 222 218 105 64 156
      122 21 143 164 139
- id: qlinear_matmul/bias/one-row-wide-per-column-s8s8
  why: *w6
  clauses: *c4
  dtypes: [int8]
  inputs:
    a: {shape: [1,40], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [40,31], formula: *f2, dtype: int8}
    b_scale: {shape: [31], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [31], dtype: int8, patterns: *p2}
    y_scale: &y10 {shape: [], dtype: float32, data: "3744"}
    y_zero_point: *y2
    bias: {shape: [31], dtype: int32, formula: *f9}
  expect:
    shape: [1,31]
    data: |
      -9 -50 -91 -29 -79 43 16 19 0 49 61 -46 -13 28 -41 -41 -19 -3 58 34 -30 92 39 -21 -21 13
      -7 -44 8 35 2
- id: qlinear_matmul/bias/one-row-s8s8
  why: &w8 A single row has its own code, as in a classifier at batch 1.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [1,40], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [40,35], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.30859375"}
    y_zero_point: *y2
    bias: {shape: [35], dtype: int32, formula: &f11 {seed: 8403, low: -24000, high: 24000}}
  expect: {shape: [1,35], digest: cbbbf9cfe1ce3dab90c6d3a8556d60aa18e328c1d26b249ced4098193a61d36a}
- id: qlinear_matmul/bias/one-row-u8s8
  why: *w8
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [1,40], formula: *f5}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [40,35], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "0.31640625"}
    y_zero_point: *y3
    bias: {shape: [35], dtype: int32, formula: *f11}
  expect: {shape: [1,35], digest: "28fb8aa9140a530b2da51b47ef7be62c7c7f85dfbb6e42b767fc70f8356d6b1b"}
- id: qlinear_matmul/bias/whole-tiles-s8s8
  why: &w9 No tile is partial.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,32], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [32,32], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.25390625"}
    y_zero_point: *y2
    bias: {shape: [32], dtype: int32, formula: &f12 {seed: 8520, low: -20000, high: 20000}}
  expect: {shape: [16,32], digest: c65822d4db109a76c73c2a711b0b24f356b6da7dea3e496dda4cbbe0b8090a87, ties: 501 -69}
- id: qlinear_matmul/bias/whole-tiles-u8s8
  why: *w9
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,32], formula: *f5}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [32,32], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "0.26953125"}
    y_zero_point: *y3
    bias: {shape: [32], dtype: int32, formula: *f12}
  expect: {shape: [16,32], digest: "0941b95e58479feb0bc2dce696bdd744e4cbd81d11d5827dc4ff470f179bb589"}
- id: qlinear_matmul/bias/whole-tiles-wide-s8s8
  why: *w6
  clauses: *c3
  dtypes: [int8]
  inputs:
    a: {shape: [16,32], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [32,32], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: *y7
    y_zero_point: *y2
    bias: {shape: [32], dtype: int32, formula: *f9}
  expect: {shape: [16,32], digest: e98c75e92529ab8af476617b173407c5e24fa5ac640282ff45511fbb0847f347}
- id: qlinear_matmul/bias/whole-tiles-wide-u8u8
  why: *w6
  clauses: *c3
  dtypes: [uint8]
  inputs:
    a: {shape: [16,32], formula: *f5}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [32,32], formula: *f6, dtype: uint8}
    b_scale: *b2
    b_zero_point: *b4
    y_scale: *y7
    y_zero_point: *y4
    bias: {shape: [32], dtype: int32, formula: *f9}
  expect: {shape: [16,32], digest: e50918bb69e11ac2ab1551be7407d49f659743244f3d0fdb3ccb79e698c101c4}
- id: qlinear_matmul/bias/whole-tiles-wide-per-column-s8s8
  why: *w6
  clauses: *c4
  dtypes: [int8]
  inputs:
    a: {shape: [16,32], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [32,32], formula: *f2, dtype: int8}
    b_scale: {shape: [32], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: *y10
    y_zero_point: *y2
    bias: {shape: [32], dtype: int32, formula: *f9}
  expect: {shape: [16,32], digest: "963742b5fe508bd54b31d3d6d65bd27612fed29e90d5d7f5def6471b414540a2"}
- id: qlinear_matmul/bias/tails-wide-s8s8
  why: *w6
  clauses: *c3
  dtypes: [int8]
  inputs:
    a: {shape: [17,33], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [33,31], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: *y7
    y_zero_point: *y2
    bias: {shape: [31], dtype: int32, formula: *f9}
  expect: {shape: [17,31], digest: "47716754a9aec9c6f98ea45ef647b943e7010017c4c0e920c4d017ae3475c32c"}
- id: qlinear_matmul/bias/tails-wide-u8s8
  why: *w6
  clauses: *c3
  dtypes: [uint8]
  inputs:
    a: {shape: [17,33], formula: *f5}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [33,31], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b5
    y_scale: *y7
    y_zero_point: *y3
    bias: {shape: [31], dtype: int32, formula: *f9}
  expect: {shape: [17,31], digest: d4bd5d6891321bbbe748fe4f349be86b9289a997cdf9a7e3991cd3794965240f}
- id: qlinear_matmul/bias/one-row-whole-tiles-wide-s8s8
  why: *w6
  clauses: *c3
  dtypes: [int8]
  inputs:
    a: {shape: [1,64], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [64,32], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: *y7
    y_zero_point: *y2
    bias: {shape: [32], dtype: int32, formula: *f9}
  expect:
    shape: [1,32]
    data: |
      -24 -87 -104 -78 -118 44 42 26 17 91 71 -123 -18 28 -84 -51 -59 -1 66 102
      -42 92 88 -25 -66 26 -8 -109 13 34 9 99
- id: qlinear_matmul/bias/one-row-whole-tiles-wide-u8u8
  why: *w6
  clauses: *c3
  dtypes: [uint8]
  inputs:
    a: {shape: [1,64], formula: *f5}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [64,32], formula: *f6, dtype: uint8}
    b_scale: *b2
    b_zero_point: *b4
    y_scale: *y7
    y_zero_point: *y4
    bias: {shape: [32], dtype: int32, formula: *f9}
  expect:
    shape: [1,32]
    data: |
      112 49 32 58 18 180 178 162 153 227 207 13 118 164 52 85 77 135 202 238 94 228 224 111 70 162
      128 27 149 170 145 235
- id: qlinear_matmul/bias/tails-wide-per-column-s8s8
  why: *w6
  clauses: *c4
  dtypes: [int8]
  inputs:
    a: {shape: [17,33], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [33,31], formula: *f2, dtype: int8}
    b_scale: {shape: [31], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [31], dtype: int8, patterns: *p2}
    y_scale: *y10
    y_zero_point: *y2
    bias: {shape: [31], dtype: int32, formula: *f9}
  expect: {shape: [17,31], digest: "327ec7a72400a095166dd371e6f8bd84806d7661d9f8dd289722b714dc71d73a"}
- id: qlinear_matmul/bias/one-row-whole-tiles-wide-per-column-s8s8
  why: *w6
  clauses: *c4
  dtypes: [int8]
  inputs:
    a: {shape: [1,64], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [64,32], formula: *f2, dtype: int8}
    b_scale: {shape: [32], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: *y10
    y_zero_point: *y2
    bias: {shape: [32], dtype: int32, formula: *f9}
  expect:
    shape: [1,32]
    data: |
      -9 -50 -91 -29 -79 43 16 19 0 49 61 -46 -13 28 -41 -41 -19 -3 58 34 -30 92 39 -21 -21 13
      -7 -44 8 35 2 79
- id: qlinear_matmul/bias/rows-261-s8s8
  why: Each block of rows starts from the bias again.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [261,4], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [4,5], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: *y5
    y_zero_point: *y2
    bias: {shape: [5], dtype: int32, formula: {seed: 8472, low: -8000, high: 8000}}
  expect: {shape: [261,5], digest: c8a0ef3085564895a7081096e2353921fe91b0bf8f66ced6c158f05ad91d59f9, ties: 52 -37 119 21 129 -5 404 30 431 -8 514 5 535 -3 741 -26 767 -22 1033 -7 1064 39 1169 -27 1191 -16}
- id: qlinear_matmul/bias/per-column-scales-one-row-s8s8
  why: *w2
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [1,33], formula: {seed: 9113, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [33,67], formula: {seed: 2456, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [67], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [67], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.224609375"}
    y_zero_point: *y2
    bias: {shape: [67], dtype: int32, formula: {seed: 181, low: -20000, high: 20000}}
  expect: {shape: [1,67], digest: "6ce314ea251428409f01241c4bc2c3f794b5b19e91e1ce133524120ea92e360f"}
- id: qlinear_matmul/bias/depth-259-s8s8
  why: &w10 A sum that is made in blocks gets its bias once.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [5,259], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [259,9], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.6640625"}
    y_zero_point: *y2
    bias: {shape: [9], dtype: int32, formula: &f13 {seed: 2094, low: -64000, high: 64000}}
  expect: {shape: [5,9], digest: af402dd9d27c9110f95ad6e9bb5f61ab59238b910cab579e8aa86b28e42c1055}
- id: qlinear_matmul/bias/depth-259-u8s8
  why: *w10
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [5,259], formula: *f5}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [259,9], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "0.8046875"}
    y_zero_point: *y3
    bias: {shape: [9], dtype: int32, formula: *f13}
  expect: {shape: [5,9], digest: bd267916183bcb90c4e9eb67b6bb6bb2ef33bc5e141a1ff18170d51310a087f4}
- id: qlinear_matmul/bias/tails-17-by-71-s8s8
  why: *w7
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [17,33], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [33,71], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.29296875"}
    y_zero_point: *y2
    bias: {shape: [71], dtype: int32, formula: &f14 {seed: 6786, low: -20000, high: 20000}}
  expect: {shape: [17,71], digest: ab1a82128330f48c8a9c0a787af973f300fa87199641100ea33653e01e4fa26e}
- id: qlinear_matmul/bias/tails-17-by-71-u8s8
  why: *w7
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [17,33], formula: *f5}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [33,71], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "0.27734375"}
    y_zero_point: *y3
    bias: {shape: [71], dtype: int32, formula: *f14}
  expect: {shape: [17,71], digest: b33a57951ea2e13c206d04f71a680522df126c713e98dfee6d994cff3871c39c, ties: 559 128}
- id: qlinear_matmul/bias/columns-1031-s8s8
  why: Each block of columns has its own part of the bias.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,4], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [4,1031], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: *y8
    y_zero_point: *y2
    bias: {shape: [1031], dtype: int32, formula: {seed: 6633, low: -8000, high: 8000}}
  expect: {shape: [2,1031], digest: e4422700e258795a3b480c965b348cf00a9f57fe537c207ecd1f4f5261bafcc7, ties: 13 63 79 -3 264 41 355 40 862 33 879 13 1031 18 1533 -8 1549 7 1702 -3 1733 6 1755 -44 1759 49 1792 -78 1868 -21 2015 -28}
- id: qlinear_matmul/bias/depth-1031-s8s8
  why: *w10
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [1,1031], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [1031,17], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "1.421875"}
    y_zero_point: *y2
    bias: {shape: [17], dtype: int32, formula: &f15 {seed: 3529, low: -128000, high: 128000}}
  expect: {shape: [1,17], data: -9 -11 -6 4 28 18 -51 -10 18 -55 -17 -62 -34 14 46 4 -14}
- id: qlinear_matmul/bias/depth-1031-u8u8
  why: *w10
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [1,1031], formula: *f5}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [1031,17], formula: *f6, dtype: uint8}
    b_scale: *b2
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "1.859375"}
    y_zero_point: *y4
    bias: {shape: [17], dtype: int32, formula: *f15}
  expect: {shape: [1,17], data: 72 99 121 53 155 169 65 118 120 153 99 26 63 120 105 91 81}
- id: qlinear_matmul/bias/one-column-long-sum-wide-s8s8
  why: *w6
  clauses: *c3
  dtypes: [int8]
  inputs:
    a: {shape: [5,4100], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [4100,1], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: *y7
    y_zero_point: *y2
    bias: {shape: [1], dtype: int32, formula: *f9}
  expect: {shape: [5,1], data: -24 -24 -24 -24 -24}
- id: qlinear_matmul/bias/one-column-long-sum-wide-u8s8
  why: *w6
  clauses: *c3
  dtypes: [uint8]
  inputs:
    a: {shape: [5,4100], formula: *f5}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [4100,1], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b5
    y_scale: *y7
    y_zero_point: *y3
    bias: {shape: [1], dtype: int32, formula: *f9}
  expect: {shape: [5,1], data: 106 106 106 106 106}
- id: qlinear_matmul/bias/depth-8200-s8s8
  why: *w10
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,8200], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [8200,3], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "2.71875"}
    y_zero_point: *y2
    bias: {shape: [3], dtype: int32, formula: {seed: 8199, low: -360000, high: 360000}}
  expect: {shape: [2,3], data: -11 -35 -49 -28 16 -77}
- id: qlinear_matmul/bias/blocks-on-all-axes-s8s8
  why: *w10
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [67,530], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [530,70], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "1.359375"}
    y_zero_point: *y2
    bias: {shape: [70], dtype: int32, formula: {seed: 7754, low: -92000, high: 92000}}
  expect: {shape: [67,70], digest: "98ce2276a1888cecb198eee5e4a3eaf3e5a52eaca8b051becdf396c928807eeb", ties: 752 16 2198 35 2462 -32}
- id: qlinear_matmul/bias/one-row-long-sum-wide-s8s8
  why: *w6
  clauses: *c3
  dtypes: [int8]
  inputs:
    a: {shape: [1,4100], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [4100,19], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: *y7
    y_zero_point: *y2
    bias: {shape: [19], dtype: int32, formula: *f9}
  expect: {shape: [1,19], data: -24 -87 -104 -78 -118 44 42 26 17 91 71 -123 -18 28 -84 -51 -59 -1 66}
- id: qlinear_matmul/bias/one-row-long-sum-wide-u8s8
  why: *w6
  clauses: *c3
  dtypes: [uint8]
  inputs:
    a: {shape: [1,4100], formula: *f5}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [4100,19], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b5
    y_scale: *y7
    y_zero_point: *y3
    bias: {shape: [19], dtype: int32, formula: *f9}
  expect: {shape: [1,19], data: 106 43 26 52 12 174 172 156 147 222 201 7 112 158 46 79 71 129 196}
- id: qlinear_matmul/bias/one-row-long-sum-wide-per-column-s8s8
  why: *w6
  clauses: *c4
  dtypes: [int8]
  inputs:
    a: {shape: [1,4100], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [4100,19], formula: *f2, dtype: int8}
    b_scale: {shape: [19], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [19], dtype: int8, patterns: *p2}
    y_scale: *y9
    y_zero_point: *y2
    bias: {shape: [19], dtype: int32, formula: *f9}
  expect: {shape: [1,19], data: -9 -50 -92 -30 -80 44 16 19 0 50 63 -47 -14 28 -42 -41 -19 -3 59}
- id: qlinear_matmul/bias/long-sum-wide-s8s8
  why: *w6
  clauses: *c3
  dtypes: [int8]
  inputs:
    a: {shape: [5,4100], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [4100,19], formula: *f2, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: *y7
    y_zero_point: *y2
    bias: {shape: [19], dtype: int32, formula: *f9}
  expect: {shape: [5,19], digest: e0bf718dd0724c6ebd3ae179f23d2c5c90ef02349410f40b6a217de0715c8e9a}
- id: qlinear_matmul/bias/long-sum-wide-u8u8
  why: *w6
  clauses: *c3
  dtypes: [uint8]
  inputs:
    a: {shape: [5,4100], formula: *f5}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [4100,19], formula: *f6, dtype: uint8}
    b_scale: *b2
    b_zero_point: *b4
    y_scale: *y7
    y_zero_point: *y4
    bias: {shape: [19], dtype: int32, formula: *f9}
  expect: {shape: [5,19], digest: "7d4d7644dd5fec475f57554e25a560b65489338329a5d6e7c8d26ef7ebb1e089"}
- id: qlinear_matmul/bias/long-sum-wide-per-column-s8s8
  why: *w6
  clauses: *c4
  dtypes: [int8]
  inputs:
    a: {shape: [5,4100], formula: *f1}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [4100,19], formula: *f2, dtype: int8}
    b_scale: {shape: [19], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [19], dtype: int8, patterns: *p2}
    y_scale: *y9
    y_zero_point: *y2
    bias: {shape: [19], dtype: int32, formula: *f9}
  expect: {shape: [5,19], digest: d7587ebf5a5697fc940d630848665d65d11017e6318a6eb66cf633ce8ae8c5ea}
- id: qlinear_matmul/bias/long-columns-s8s8
  why: A 16-bit index into the bias overflows.
  clauses: [qlinear_matmul.bias, tensor.sizes]
  dtypes: [int8]
  inputs:
    a: {shape: [1,1], formula: {seed: 9423, low: -28, high: -18}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [1,65537], formula: {seed: 3065, low: -3, high: 3}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: *y2
    bias: {shape: [65537], dtype: int32, formula: {seed: 2352, low: -20, high: 20}}
  expect: {shape: [1,65537], digest: "927f3823717c5a981f1b10b90d1cce5c14d9e52b98927cf363629fd779e17ef3"}
