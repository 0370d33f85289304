# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv_transpose
tags: [extended, accumulator]
since: 2
cases:
- id: qlinear_conv_transpose/accumulator/large-bias-s8s8
  why: &w1 The bias takes up all 32 bits, and the multiplier is under 2^-24.
  clauses: &c1 [quant.accumulator, qlinear_conv_transpose.bias]
  dtypes: [int8]
  attrs: &a1 {strides: [2,1], pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,1,1,2], data: 77 -123}
    x_scale: &x1 {shape: [], dtype: float32, data: "15"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [1,7,3,1], data: 0 60 0 0 60 0 0 60 0 0 60 0 0 60 0 0 60 0 0 60 0, dtype: int8}
    w_scale: &w2 {shape: [], dtype: float32, data: "1"}
    w_zero_point: &w3 {shape: [], dtype: int8, data: "0"}
    y_scale: &y1 {shape: [], dtype: float32, data: "268435456"}
    y_zero_point: *w3
    b: &b1 {shape: [7], dtype: int32, data: 2146435072 -2146435072 1234567891 -987654321 67108865 -33554435 70001}
  expect: {shape: [1,7,1,2], data: 120 120 -120 -120 69 69 -55 -55 4 4 -2 -2 0 0}
- id: qlinear_conv_transpose/accumulator/large-bias-u8u8
  why: *w1
  clauses: *c1
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,1,1,2], data: 209 9}
    x_scale: *x1
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [1,7,3,1], data: 0 193 0 0 193 0 0 193 0 0 193 0 0 193 0 0 193 0 0 193 0, dtype: uint8}
    w_scale: *w2
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: *y1
    y_zero_point: {shape: [], dtype: uint8, data: "128"}
    b: *b1
  expect: {shape: [1,7,1,2], data: 248 248 8 8 197 197 73 73 132 132 126 126 128 128}
- id: qlinear_conv_transpose/accumulator/pair-sums-without-stride-s8s8
  why: &w4 Without a stride too, the products of neighbouring taps or channels add up past 16 bits.
  clauses: &c2 [quant.accumulator]
  dtypes: [int8]
  inputs:
    x: {shape: [1,4,2,3], formula: &f1 {seed: 0, low: -128, high: -128}}
    x_scale: &x2 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: *w3
    w: {shape: [4,2,2,2], formula: *f1, dtype: int8}
    w_scale: &w5 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "1.046875"}
    y_zero_point: &y2 {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: &f2 {seed: 973, low: -9000, high: 9000}}
  expect:
    shape: [1,2,3,4]
    data: |
      22 51 51 22 51 108 108 51 22 51 51 22 21 49 49 21 49 107 107 49 21 49 49 21
- id: qlinear_conv_transpose/accumulator/pair-sums-without-stride-u8s8
  why: *w4
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,4,2,3], formula: &f3 {seed: 0, low: 255, high: 255}}
    x_scale: *x2
    x_zero_point: &x3 {shape: [], dtype: uint8, data: "0"}
    w: {shape: [4,2,2,2], formula: {seed: 0, low: 127, high: 127}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "2.03125"}
    y_zero_point: &y3 {shape: [], dtype: uint8, data: "125"}
    b: {shape: [2], dtype: int32, formula: *f2}
  expect:
    shape: [1,2,3,4]
    data: |
      153 183 183 153 183 241 241 183 153 183 183 153 153 182 182 153 182 240 240 182 153 182 182 153
- id: qlinear_conv_transpose/accumulator/windows-past-16-bits-s8s8
  why: Each window's share is past 2^15, and the four all but cancel.
  clauses: *c2
  dtypes: [int8]
  attrs: &a2 {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,3,2,2], formula: &f4 {seed: 7570, low: 120, high: 127}}
    x_scale: *w2
    x_zero_point: &x4 {shape: [], dtype: int8, data: "-128"}
    w: {shape: [3,4,3,3], dtype: int8, formula: &f5 {seed: 1683, low: 58, high: 63, fall: 3}}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *w2
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, data: -1204 1509 -3002 -96}
  expect: &e1 {shape: [1,4,1,1], data: 32 -11 -2 -95}
- id: qlinear_conv_transpose/accumulator/pair-sums-s8s8
  why: &w6 The sum of two neighbouring products does not fit 16 bits.
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x:
      shape: [1,16,1,2]
      data: |
        -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127
        -128 127 -128 127 -128 127 -128 127 -128 127 -128 127
    x_scale: *x2
    x_zero_point: *w3
    w:
      shape: [16,3,3,1]
      data: |
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
      dtype: int8
    w_scale: *w5
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "1.015625"}
    y_zero_point: *y2
  expect: {shape: [1,3,1,2], data: 113 -122 -122 111 -5 -5}
- id: qlinear_conv_transpose/accumulator/pair-sums-u8s8
  why: *w6
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x:
      shape: [1,16,1,2]
      data: |
        0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255
        0 255 0 255 0 255 0 255
    x_scale: *x2
    x_zero_point: *x3
    w:
      shape: [16,3,3,1]
      data: |
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
        0 -128 0 0 127 0 0 -128 0
        0 -128 0 0 127 0 0 127 0
      dtype: int8
    w_scale: *w5
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "2.015625"}
    y_zero_point: *y3
  expect: {shape: [1,3,1,2], data: 125 6 125 243 125 125}
- id: qlinear_conv_transpose/accumulator/pair-sums-u8u8
  why: *w6
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x:
      shape: [1,16,1,2]
      data: |
        0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255
        0 255 0 255 0 255 0 255
    x_scale: *x2
    x_zero_point: *x3
    w:
      shape: [16,3,3,1]
      data: |
        0 0 0 0 255 0 0 0 0
        0 0 0 0 255 0 0 255 0
        0 0 0 0 255 0 0 0 0
        0 0 0 0 255 0 0 255 0
        0 0 0 0 255 0 0 0 0
        0 0 0 0 255 0 0 255 0
        0 0 0 0 255 0 0 0 0
        0 0 0 0 255 0 0 255 0
        0 0 0 0 255 0 0 0 0
        0 0 0 0 255 0 0 255 0
        0 0 0 0 255 0 0 0 0
        0 0 0 0 255 0 0 255 0
        0 0 0 0 255 0 0 0 0
        0 0 0 0 255 0 0 255 0
        0 0 0 0 255 0 0 0 0
        0 0 0 0 255 0 0 255 0
      dtype: uint8
    w_scale: *w5
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, data: "3.96875"}
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [1,3,1,2], data: 131 131 131 251 131 191}
- id: qlinear_conv_transpose/accumulator/large-corrections-u8u8
  why: The sums are small, but those of the raw products are past 2^24.
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,4099,1,2], formula: {seed: 6317, low: 253, high: 255}}
    x_scale: *w2
    x_zero_point: &x5 {shape: [], dtype: uint8, data: "254"}
    w: {shape: [4099,2,3,1], formula: {seed: 3436, low: 253, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *x5
    y_scale: *w2
    y_zero_point: *y4
  expect: {shape: [1,2,1,2], data: 131 192 189 121}
- id: qlinear_conv_transpose/accumulator/bias-cancels-s8s8
  why: The bias cancels a sum past 2^24, so it must be added as an integer.
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,4099,1,1], formula: {seed: 8909, low: 100, high: 127}}
    x_scale: *w2
    x_zero_point: *x4
    w: {shape: [4099,4,3,1], dtype: int8, formula: {seed: 8220, low: 50, high: 63}}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *w2
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, data: -55884375 -56005759 -55841049 -55951795}
  expect: *e1
- id: qlinear_conv_transpose/accumulator/windows-without-stride-s8s8
  why: Nine windows add up past 2^25, and the bias cancels them.
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,1], pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,1201,3,3], formula: *f4}
    x_scale: *w2
    x_zero_point: *x4
    w: {shape: [1201,4,3,3], dtype: int8, formula: *f5}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *w2
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, data: 54784327 54826812 54879365 54946554}
  expect: *e1
- id: qlinear_conv_transpose/accumulator/windows-past-24-bits-s8s8
  why: Each window's share is past 2^25, and the four all but cancel.
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,2401,2,2], formula: *f4}
    x_scale: *w2
    x_zero_point: *x4
    w: {shape: [2401,4,3,3], dtype: int8, formula: *f5}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *w2
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, data: -21643 -64907 -10273 34620}
  expect: *e1
- id: qlinear_conv_transpose/accumulator/almost-2-to-31-u8u8
  why: The sum is 2,147,450,625, just under 2^31.
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,33025,1,1], formula: *f3}
    x_scale: *x2
    x_zero_point: *x3
    w: {shape: [33025,1,3,1], formula: *f3, dtype: uint8}
    w_scale: *w5
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, data: "8256"}
    y_zero_point: *y4
  expect: {shape: [1,1,1,1], data: "250"}
- id: qlinear_conv_transpose/accumulator/rise-and-fall-s8s8
  why: The sum climbs far past 2^24 and comes back to under 100.
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,65536,1,1], formula: &f6 {seed: 0, low: 125, high: 127}}
    x_scale: *w2
    x_zero_point: *x4
    w: {shape: [65536,1,3,1], formula: &f7 {seed: 3900, low: 61, high: 63, fall: 0}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *w2
    y_zero_point: *y2
  expect: &e2 {shape: [1,1,1,1], data: "83"}
- id: qlinear_conv_transpose/accumulator/clamp-rise-and-fall-s8s8
  why: The sum passes the upper limit by far and comes back, so only the whole sum may be clamped.
  clauses: [epilogue.quantized, quant.accumulator]
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: -110, clamp_max: 110}
  inputs:
    x: {shape: [1,65536,1,1], formula: *f6}
    x_scale: *w2
    x_zero_point: *x4
    w: {shape: [65536,1,3,1], formula: *f7, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *w2
    y_zero_point: *y2
  expect: *e2
- id: qlinear_conv_transpose/accumulator/long-sum-s8s8
  why: &w7 The sums are far past 2^24, and have more than 65,536 terms.
  clauses: &c3 [quant.accumulator, tensor.sizes]
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,65537,1,1], formula: {seed: 9426, low: 118, high: 127}}
    x_scale: *x2
    x_zero_point: *x4
    w: {shape: [65537,2,3,1], formula: {seed: 9651, low: 60, high: 63}, dtype: int8}
    w_scale: *w5
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "3872"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: *f2}
  expect: {shape: [1,2,1,1], data: 114 114}
- id: qlinear_conv_transpose/accumulator/long-sum-u8u8
  why: *w7
  clauses: *c3
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,65537,1,1], formula: {seed: 9426, low: 246, high: 255}}
    x_scale: *x2
    x_zero_point: *x3
    w: {shape: [65537,2,3,1], formula: {seed: 9651, low: 120, high: 127}, dtype: uint8}
    w_scale: *w5
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, data: "7744"}
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: *f2}
  expect: {shape: [1,2,1,1], data: 251 251}
