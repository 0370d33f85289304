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
    a: {shape: [0,2,5], formula: {seed: 4173, low: -128, high: 127}}
    a_scale: &a1 {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: &a2 {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5,3], formula: {seed: 6412, low: -63, high: 63}, dtype: int8}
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
    a: {shape: [3,1], formula: {seed: 2638, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [1,9], formula: {seed: 3647, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.04541015625"}
    y_zero_point: *y2
    bias: {shape: [9], dtype: int32, formula: {seed: 438, low: -4000, high: 4000}}
  expect:
    shape: [3,9]
    data: |
      30 -108 -40 -87 63 56 -84 -5 61
      29 -107 -39 -86 62 55 -83 -5 59.5
      -36 16 81 16 -66 -78 45 -24 -75
    bound: |
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0.5
      0 0 0 0 0 0 0 0 0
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
    y_scale: &y3 {shape: [], dtype: float32, data: "0.0693359375"}
    y_zero_point: *y2
    bias: {shape: [4], dtype: int32, formula: &f1 {seed: 8628, low: -8000, high: 8000}}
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
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "125"}
    bias: {shape: [4], dtype: int32, formula: *f1}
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
    a: {shape: [7], formula: {seed: 5216, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [7,5], formula: {seed: 4881, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.0751953125"}
    y_zero_point: *y2
    bias: {shape: [5], dtype: int32, formula: {seed: 8767, low: -8000, high: 8000}}
  expect: {shape: [5], data: -8 -69 -73 -38 34}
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
    y_zero_point: &y5 {shape: [], dtype: uint8, data: "131"}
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
    a: {shape: [5,5], formula: {seed: 2400, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [5,5], formula: {seed: 7233, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: *y3
    y_zero_point: *y2
    bias: {shape: [5], dtype: int32, formula: &f2 {seed: 3503, low: -8000, high: 8000}}
  expect:
    shape: [5,5]
    data: |
      -58 60 -12 -19 19
      -38 1 -54 -66 57
      -26 -26 -26 -33 27.5
      -48 -14 -97 -96 -1
      -30 24 -20 -8 16
    bound: |
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0.5 0 0 0 0 0 0 0 0 0 0
- id: qlinear_matmul/bias/square-u8u8
  why: *w3
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [5,5], formula: {seed: 9393, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [5,5], formula: {seed: 800, low: 0, high: 255}, dtype: uint8}
    b_scale: *b2
    b_zero_point: &b4 {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.169921875"}
    y_zero_point: *y5
    bias: {shape: [5], dtype: int32, formula: *f2}
  expect:
    shape: [5,5]
    data: |
      165 122 103 173 171 39 162 102 21 123 127 64 167 116 187 125 162 63 111 93 136 105 168 110 178
- id: qlinear_matmul/bias/batched-s8s8
  why: &w4 Every matrix of a batch gets the same bias.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,5], formula: {seed: 2635, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [3,5,3], formula: {seed: 6586, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: &y6 {shape: [], dtype: float32, data: "0.0791015625"}
    y_zero_point: *y2
    bias: {shape: [3], dtype: int32, formula: &f3 {seed: 1888, low: -8000, high: 8000}}
  expect: {shape: [3,2,3], data: -4 -5 40 -119 64 31 -53 -21 -6 -24 50 107 -96 54 39 -79 44 53}
- id: qlinear_matmul/bias/batched-u8u8
  why: *w4
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,5], formula: {seed: 8954, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [3,5,3], formula: {seed: 4491, low: 0, high: 255}, dtype: uint8}
    b_scale: *b2
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "0.1123046875"}
    y_zero_point: *y5
    bias: {shape: [3], dtype: int32, formula: *f3}
  expect: {shape: [3,2,3], data: 32 135 120 44 146 112 46 188 219 80 146 137 160 59 99 93 62 114}
- id: qlinear_matmul/bias/shared-left-s8s8
  why: The batch may be folded into the columns, and the bias then repeats.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,5], formula: {seed: 6616, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [3,5,4], formula: {seed: 4153, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: *y6
    y_zero_point: *y2
    bias: {shape: [4], dtype: int32, formula: {seed: 5052, low: -8000, high: 8000}}
  expect:
    shape: [3,2,4]
    data: |
      33 12 16 35 8 -25 -14 96
      -22 42 -22 -2 26 -6 0 -17
      -11 18 -4 55 -34 27.5 -67 48
    bound: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0.5 0 0
- id: qlinear_matmul/bias/per-column-batched-s8s8
  why: *w2
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,5], formula: {seed: 7310, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [2,5,4], formula: {seed: 2735, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [2,1,4]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375
        0.011474609375 0.01708984375 0.0078125 0.013427734375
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
    a: {shape: [2,3,2,6], formula: {seed: 2572, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [6,4], formula: {seed: 3437, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.126953125"}
    y_zero_point: *y2
    bias: {shape: [4], dtype: int32, formula: {seed: 421, low: -8000, high: 8000}}
  expect: {shape: [2,3,2,4], digest: "25cb954ea3ab36b7668a63f91d101c62d8f788562b173bc6a59a4e0d4de8a1fe"}
- id: qlinear_matmul/bias/one-column-s8s8
  why: &w5 A single column has its own code, and one bias for all its rows.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [19,12], formula: {seed: 9559, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [12,1], formula: {seed: 2038, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.1142578125"}
    y_zero_point: *y2
    bias: {shape: [1], dtype: int32, formula: &f4 {seed: 1031, low: -12000, high: 12000}}
  expect: {shape: [19,1], data: 53 34 45 48 24 67 45 35 74 7 63 -32 52 101 70 87 70 61 106}
- id: qlinear_matmul/bias/one-column-u8s8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [19,12], formula: {seed: 6666, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: &a4 {shape: [], dtype: uint8, data: "141"}
    b: {shape: [12,1], formula: {seed: 4683, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: &b5 {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.1220703125"}
    y_zero_point: *y4
    bias: {shape: [1], dtype: int32, formula: *f4}
  expect: {shape: [19,1], data: 151 211 153 146 150 200 210 215 179 206 204 159 169 195 160 215 202 238 183}
- id: qlinear_matmul/bias/per-column-scales-s8s8
  why: *w2
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [5,6], formula: {seed: 5518, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [6,19], formula: {seed: 8591, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [19]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625
    b_zero_point: {shape: [19], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0771484375"}
    y_zero_point: *y2
    bias: {shape: [19], dtype: int32, formula: {seed: 4529, low: -8000, high: 8000}}
  expect: {shape: [5,19], digest: b89b3c90f78c8deec7ea0b2dac11d653863a33b500ba6779c65c8fb4beb4857f, ties: 6 10}
- id: qlinear_matmul/bias/tails-7-by-19-s8s8
  why: &w6 The rows and the columns leave tails after the last full tile.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [7,9], formula: {seed: 1451, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [9,19], formula: {seed: 2426, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: *y2
    bias: {shape: [19], dtype: int32, formula: &f5 {seed: 7770, low: -12000, high: 12000}}
  expect: {shape: [7,19], digest: "709295a502b5c09067016f74fb0a67ab96f55b91efede50c7479e41bb57af11c", ties: 108 26}
- id: qlinear_matmul/bias/tails-7-by-19-u8u8
  why: *w6
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [7,9], formula: {seed: 4906, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [9,19], formula: {seed: 171, low: 0, high: 255}, dtype: uint8}
    b_scale: *b2
    b_zero_point: *b4
    y_scale: &y7 {shape: [], dtype: float32, data: "0.25390625"}
    y_zero_point: *y5
    bias: {shape: [19], dtype: int32, formula: *f5}
  expect: {shape: [7,19], digest: "6fcf34ea9377ff576457d81310e5eb2ba1b93d7edf918c998edd2a7fac91cd5b"}
- id: qlinear_matmul/bias/tails-7-by-19-s8u8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [7,9], formula: {seed: 2055, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: {shape: [], dtype: int8, data: "11"}
    b: {shape: [9,19], formula: {seed: 9206, low: 0, high: 255}, dtype: uint8}
    b_scale: *b2
    b_zero_point: {shape: [], dtype: uint8, data: "121"}
    y_scale: {shape: [], dtype: float32, data: "0.220703125"}
    y_zero_point: {shape: [], dtype: int8, data: "7"}
    bias: {shape: [19], dtype: int32, formula: *f5}
  expect: {shape: [7,19], digest: fc1a9c5e51fb35b0785c41c91a90eca76d7c11a5cf97a85dee8169f171b20dd9}
- id: qlinear_matmul/bias/per-column-scales-u8s8
  why: *w2
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [4,16], formula: {seed: 5715, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [16,16], formula: {seed: 1858, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [16]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875
    b_zero_point: {shape: [16], dtype: int8, data: 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3}
    y_scale: {shape: [], dtype: float32, data: "0.158203125"}
    y_zero_point: *y4
    bias: {shape: [16], dtype: int32, formula: {seed: 4529, low: -16000, high: 16000}}
  expect: {shape: [4,16], digest: f196f8c6f84756fccf3bf37ad03b93d22a4cde3577155db93c26ca1891840426, ties: 7 98}
- id: qlinear_matmul/bias/one-row-s8s8
  why: &w7 A single row has its own code, as in a classifier at batch 1.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [1,40], formula: {seed: 920, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [40,35], formula: {seed: 841, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.30859375"}
    y_zero_point: *y2
    bias: {shape: [35], dtype: int32, formula: &f6 {seed: 8403, low: -24000, high: 24000}}
  expect: {shape: [1,35], digest: "560916c4154bb16cdae1db01d27ae58e8e7054e269cebae081934f757a9ef79b"}
- id: qlinear_matmul/bias/one-row-u8s8
  why: *w7
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [1,40], formula: {seed: 2021, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [40,35], formula: {seed: 8932, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "0.216796875"}
    y_zero_point: *y4
    bias: {shape: [35], dtype: int32, formula: *f6}
  expect: {shape: [1,35], digest: "926139f8317e15649f0fa4a27bfaa46aba6145247743d4ac014d348b5c0667cd"}
- id: qlinear_matmul/bias/whole-tiles-s8s8
  why: &w8 No tile is partial.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,32], formula: {seed: 1301, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [32,32], formula: {seed: 516, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.248046875"}
    y_zero_point: *y2
    bias: {shape: [32], dtype: int32, formula: &f7 {seed: 8520, low: -20000, high: 20000}}
  expect: {shape: [16,32], digest: "0f905712dee93803dbe233a2d4483baf970b73ef9019f8e33582a6f1ae68afb0", ties: 182 0 258 16}
- id: qlinear_matmul/bias/whole-tiles-u8s8
  why: *w8
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,32], formula: {seed: 2216, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [32,32], formula: {seed: 8649, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b5
    y_scale: *y7
    y_zero_point: *y4
    bias: {shape: [32], dtype: int32, formula: *f7}
  expect: {shape: [16,32], digest: ea7baccb3c885336204e447a5d768a3a5014850f2d7aac2cf02fe2f02303b868, ties: 221 105}
- id: qlinear_matmul/bias/rows-261-s8s8
  why: Each block of rows starts from the bias again.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [261,4], formula: {seed: 3082, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [4,5], formula: {seed: 2667, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.1083984375"}
    y_zero_point: *y2
    bias: {shape: [5], dtype: int32, formula: {seed: 8472, low: -8000, high: 8000}}
  expect: {shape: [261,5], digest: "6d8e3c2335bd0464bb21fa05f2eb84607afea8ba91d4a1dfbc65cc82356c75df", ties: 53 46 438 19 464 24 467 -13 488 38 631 -17 682 56 692 -31 831 -10 1174 -19 1182 5}
- id: qlinear_matmul/bias/per-column-scales-one-row-s8s8
  why: *w2
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [1,33], formula: {seed: 9113, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [33,67], formula: {seed: 2456, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [67]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875 0.01416015625 0.0048828125 0.010498046875 0.01611328125 0.0068359375
        0.012451171875 0.01806640625 0.0087890625 0.014404296875 0.005126953125 0.0107421875
        0.016357421875 0.007080078125 0.0126953125 0.018310546875 0.009033203125 0.0146484375
        0.00537109375 0.010986328125 0.0166015625 0.00732421875 0.012939453125 0.0185546875
        0.00927734375 0.014892578125 0.005615234375 0.01123046875 0.016845703125 0.007568359375
        0.01318359375 0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
        0.01708984375
    b_zero_point:
      shape: [67]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    y_scale: {shape: [], dtype: float32, data: "0.224609375"}
    y_zero_point: *y2
    bias: {shape: [67], dtype: int32, formula: {seed: 181, low: -20000, high: 20000}}
  expect: {shape: [1,67], digest: "6ce314ea251428409f01241c4bc2c3f794b5b19e91e1ce133524120ea92e360f"}
- id: qlinear_matmul/bias/depth-259-s8s8
  why: &w9 A sum that is made in blocks gets its bias once.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [5,259], formula: {seed: 9666, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [259,9], formula: {seed: 2851, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.7265625"}
    y_zero_point: *y2
    bias: {shape: [9], dtype: int32, formula: &f8 {seed: 2094, low: -64000, high: 64000}}
  expect: {shape: [5,9], digest: c6119134f186611c5aa0707b2aa1588671ac1360ac3f2e77ca612b7f149c09f8}
- id: qlinear_matmul/bias/depth-259-u8s8
  why: *w9
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [5,259], formula: {seed: 1391, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [259,9], formula: {seed: 9038, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "0.7578125"}
    y_zero_point: *y4
    bias: {shape: [9], dtype: int32, formula: *f8}
  expect: {shape: [5,9], digest: "3fd7a42a68544b59b17e2f9a3c79cbb412ef6889bbfa9d75724dbed6110b599b"}
- id: qlinear_matmul/bias/tails-17-by-71-s8s8
  why: *w6
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [17,33], formula: {seed: 5153, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [33,71], formula: {seed: 3216, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.28515625"}
    y_zero_point: *y2
    bias: {shape: [71], dtype: int32, formula: &f9 {seed: 6786, low: -20000, high: 20000}}
  expect: {shape: [17,71], digest: cb06d52a01d3ebd3bc1eded8289217f2065d9cde5780f97516f910be56f37522, ties: 704 9}
- id: qlinear_matmul/bias/tails-17-by-71-u8s8
  why: *w6
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [17,33], formula: {seed: 9228, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [33,71], formula: {seed: 7853, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "0.26953125"}
    y_zero_point: *y4
    bias: {shape: [71], dtype: int32, formula: *f9}
  expect: {shape: [17,71], digest: d6cd1cda0372f00ae3634c86fd8fec4af0fa0451d130f98e2fe12e8fbf0783c6, ties: 142 90 568 149 651 116}
- id: qlinear_matmul/bias/columns-1031-s8s8
  why: Each block of columns has its own part of the bias.
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,4], formula: {seed: 8791, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [4,1031], formula: {seed: 2006, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "0.0732421875"}
    y_zero_point: *y2
    bias: {shape: [1031], dtype: int32, formula: {seed: 6633, low: -8000, high: 8000}}
  expect: {shape: [2,1031], digest: "3032befc647af1e172cb066d395f6d4f5426064445b03e87a0b8836df08df661", ties: 247 12 446 -67 647 -68 734 -19 738 9 794 6 871 -40 992 16 1036 -35 1076 -29 1150 -15 1226 37 1287 34 1407 17 1733 -53 1830 38 1893 26 1973 -4 2023 -47 2025 38}
- id: qlinear_matmul/bias/depth-1031-s8s8
  why: *w9
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [1,1031], formula: {seed: 2076, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [1031,17], formula: {seed: 7389, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "1.109375"}
    y_zero_point: *y2
    bias: {shape: [17], dtype: int32, formula: &f10 {seed: 3529, low: -128000, high: 128000}}
  expect: {shape: [1,17], data: 61 31 -24 -81 88 28 -46 15 21 38 18 -46 55 19 66 0 50}
- id: qlinear_matmul/bias/depth-1031-u8u8
  why: *w9
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [1,1031], formula: {seed: 4029, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [1031,17], formula: {seed: 8268, low: 0, high: 255}, dtype: uint8}
    b_scale: *b2
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "2.84375"}
    y_zero_point: *y5
    bias: {shape: [17], dtype: int32, formula: *f10}
  expect: {shape: [1,17], data: 48 85 72 138 168 60 131 135 104 68 161 65 146 30 149 129 89}
- id: qlinear_matmul/bias/depth-8200-s8s8
  why: *w9
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,8200], formula: {seed: 1727, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [8200,3], formula: {seed: 2398, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "4.0625"}
    y_zero_point: *y2
    bias: {shape: [3], dtype: int32, formula: {seed: 8199, low: -360000, high: 360000}}
  expect: {shape: [2,3], data: -12 72 -7 -20 -22 10}
- id: qlinear_matmul/bias/blocks-on-all-axes-s8s8
  why: *w9
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [67,530], formula: {seed: 3196, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [530,70], formula: {seed: 6109, low: -63, high: 63}, dtype: int8}
    b_scale: *b2
    b_zero_point: *b1
    y_scale: {shape: [], dtype: float32, data: "1.234375"}
    y_zero_point: *y2
    bias: {shape: [70], dtype: int32, formula: {seed: 7754, low: -92000, high: 92000}}
  expect: {shape: [67,70], digest: "82c395a6cd8c3a2b45d0ce857a19e60da780cae90eeba79f5015f1954878aaa1", ties: 815 20 1468 -46 3622 27}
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
