# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv_transpose
tags: [accumulator]
cases:
- id: qlinear_conv_transpose/accumulator/large-bias-s8s8
  why: The bias takes up all 32 bits, and the multiplier is under 2^-24.
  clauses: &c1 [quant.accumulator, qlinear_conv_transpose.bias]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,1,2], data: 77 -123}
    x_scale: &x1 {shape: [], dtype: float32, data: "15"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [1,7,1,1], data: 60 60 60 60 60 60 60, dtype: int8}
    w_scale: &w1 {shape: [], dtype: float32, data: "1"}
    w_zero_point: &w2 {shape: [], dtype: int8, data: "0"}
    y_scale: &y1 {shape: [], dtype: float32, data: "268435456"}
    y_zero_point: *w2
    b: &b1 {shape: [7], dtype: int32, data: 2146435072 -2146435072 1234567891 -987654321 67108865 -33554435 70001}
  expect: {shape: [1,7,1,2], data: 120 120 -120 -120 69 69 -55 -55 4 4 -2 -2 0 0}
- id: qlinear_conv_transpose/accumulator/large-bias-u8u8
  why: The bias takes up all 32 bits, and the multiplier is under 2^-24.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,1,1,2], data: 209 9}
    x_scale: *x1
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [1,7,1,1], data: 193 193 193 193 193 193 193, dtype: uint8}
    w_scale: *w1
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: *y1
    y_zero_point: {shape: [], dtype: uint8, data: "128"}
    b: *b1
  expect: {shape: [1,7,1,2], data: 248 248 8 8 197 197 73 73 132 132 126 126 128 128}
- id: qlinear_conv_transpose/accumulator/pair-sums-s8s8
  why: The sum of two neighbouring products does not fit 16 bits.
  clauses: &c2 [quant.accumulator]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    x:
      shape: [1,16,1,2]
      data: |
        -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127
        -128 127 -128 127 -128 127 -128 127 -128 127 -128 127
    x_scale: &x2 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: *w2
    w:
      shape: [16,3,1,1]
      data: |
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
      dtype: int8
    w_scale: &w3 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.015625"}
    y_zero_point: &y2 {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1,3,1,2], data: 113 -122 -122 111 -5 -5}
- id: qlinear_conv_transpose/accumulator/pair-sums-u8s8
  why: The sum of two neighbouring products does not fit 16 bits.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [uint8]
  inputs:
    x:
      shape: [1,16,1,2]
      data: |
        0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255
        0 255 0 255 0 255 0 255
    x_scale: *x2
    x_zero_point: &x3 {shape: [], dtype: uint8, data: "0"}
    w:
      shape: [16,3,1,1]
      data: |
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
      dtype: int8
    w_scale: *w3
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.015625"}
    y_zero_point: &y3 {shape: [], dtype: uint8, data: "125"}
  expect: {shape: [1,3,1,2], data: 125 6 125 243 125 125}
- id: qlinear_conv_transpose/accumulator/pair-sums-u8u8
  why: The sum of two neighbouring products does not fit 16 bits.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [uint8]
  inputs:
    x:
      shape: [1,16,1,2]
      data: |
        0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255
        0 255 0 255 0 255 0 255
    x_scale: *x2
    x_zero_point: *x3
    w:
      shape: [16,3,1,1]
      data: |
        0 255 0 0 255 255 0 255 0 0 255 255 0 255 0 0 255 255 0 255 0 0 255 255
        0 255 0 0 255 255 0 255 0 0 255 255 0 255 0 0 255 255 0 255 0 0 255 255
      dtype: uint8
    w_scale: *w3
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, data: "3.96875"}
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [1,3,1,2], data: 131 131 131 251 131 191}
- id: qlinear_conv_transpose/accumulator/windows-cancel-3-s8s8
  why: Each window's share of the cell is past 2^15, and the shares all but cancel.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: &a1 {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,3,2,2], formula: &f1 {seed: 7570, low: 120, high: 127}}
    x_scale: *w1
    x_zero_point: &x4 {shape: [], dtype: int8, data: "-128"}
    w: {shape: [3,4,3,3], dtype: int8, formula: &f2 {seed: 1683, low: 58, high: 63, fall: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *w1
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, data: -1204 1509 -3002 -96}
  expect: &e1 {shape: [1,4,1,1], data: 32 -11 -2 -95}
- id: qlinear_conv_transpose/accumulator/strided-extremes-s8s8
  why: Weights near -128 meet the largest inputs in the code for a stride.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: &a2 {strides: [2,2]}
  inputs:
    x: {shape: [1,16,2,2], formula: {seed: 1208, low: 118, high: 127}}
    x_scale: *x2
    x_zero_point: *w2
    w: {shape: [16,3,3,3], formula: &f3 {seed: 1208, low: -128, high: -120}, dtype: int8}
    w_scale: *w3
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.78125"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 2968, low: -9000, high: 9000}}
  expect: {shape: [1,3,5,5], digest: d939c71671f8fdb2045e006a123acce90ff424f16bc8d6ad3ef24cbc9d8d7fbf}
- id: qlinear_conv_transpose/accumulator/strided-extremes-u8s8
  why: Weights near -128 meet the largest inputs in the code for a stride.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,16,2,2], formula: {seed: 1208, low: 246, high: 255}}
    x_scale: *x2
    x_zero_point: *x3
    w: {shape: [16,3,3,3], formula: *f3, dtype: int8}
    w_scale: *w3
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "7.6875"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: {seed: 9634, low: -9000, high: 9000}}
  expect: {shape: [1,3,5,5], digest: cd716a88f63e5c0db3b3f57ed17e4c098e7c1ca3a6162a99075cdb349d6c4888}
- id: qlinear_conv_transpose/accumulator/large-corrections-u8u8
  why: The sums are small, but those of the raw products are past 2^24.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,4099,1,2], formula: {seed: 6317, low: 253, high: 255}}
    x_scale: *w1
    x_zero_point: &x5 {shape: [], dtype: uint8, data: "254"}
    w: {shape: [4099,2,1,1], formula: {seed: 3436, low: 253, high: 255}, dtype: uint8}
    w_scale: *w1
    w_zero_point: *x5
    y_scale: *w1
    y_zero_point: *y4
  expect: {shape: [1,2,1,2], data: 211 74 162 68}
- id: qlinear_conv_transpose/accumulator/bias-cancels-s8s8
  why: The bias cancels a sum past 2^24, so it must be added as an integer.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    x: {shape: [1,4099,1,1], formula: {seed: 8909, low: 100, high: 127}}
    x_scale: *w1
    x_zero_point: *x4
    w: {shape: [4099,4,1,1], dtype: int8, formula: {seed: 8220, low: 50, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *w1
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, data: -55952776 -55858223 -55923844 -55974448}
  expect: *e1
- id: qlinear_conv_transpose/accumulator/almost-2-to-31-u8u8
  why: The sum is 2,147,450,625, just under 2^31.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,33025,1,1], formula: &f4 {seed: 0, low: 255, high: 255}}
    x_scale: *x2
    x_zero_point: *x3
    w: {shape: [33025,1,1,1], formula: *f4, dtype: uint8}
    w_scale: *w3
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, data: "8256"}
    y_zero_point: *y4
  expect: {shape: [1,1,1,1], data: "250"}
- id: qlinear_conv_transpose/accumulator/windows-cancel-2401-s8s8
  why: Each window's share of the cell is past 2^25, and the shares all but cancel.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,2401,2,2], formula: *f1}
    x_scale: *w1
    x_zero_point: *x4
    w: {shape: [2401,4,3,3], dtype: int8, formula: *f2}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *w1
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, data: -21643 -64907 -10273 34620}
  expect: *e1
- id: qlinear_conv_transpose/accumulator/rise-and-fall-s8s8
  why: The sum climbs far past 2^24 and comes back to under 100.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    x: {shape: [1,65536,1,1], formula: &f5 {seed: 0, low: 125, high: 127}}
    x_scale: *w1
    x_zero_point: *x4
    w: {shape: [65536,1,1,1], formula: &f6 {seed: 1101, low: 61, high: 63, fall: 0}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *w1
    y_zero_point: *y2
  expect: &e2 {shape: [1,1,1,1], data: "-18"}
- id: qlinear_conv_transpose/accumulator/clamp-rise-and-fall-s8s8
  why: The sum passes the upper limit by far and comes back, so only the whole sum may be clamped.
  clauses: [epilogue.quantized, quant.accumulator]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -110, clamp_max: 110}
  inputs:
    x: {shape: [1,65536,1,1], formula: *f5}
    x_scale: *w1
    x_zero_point: *x4
    w: {shape: [65536,1,1,1], formula: *f6, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *w1
    y_zero_point: *y2
  expect: *e2
- id: qlinear_conv_transpose/accumulator/long-sum-s8s8
  why: The sums are far past 2^24, and have more than 65,536 terms.
  clauses: &c3 [quant.accumulator, tensor.sizes]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    x: {shape: [1,65537,1,1], formula: {seed: 9426, low: 118, high: 127}}
    x_scale: *x2
    x_zero_point: *x4
    w: {shape: [65537,2,1,1], formula: {seed: 9651, low: 60, high: 63}, dtype: int8}
    w_scale: *w3
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3872"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 2085, low: -9000, high: 9000}}
  expect: {shape: [1,2,1,1], data: 114 114}
- id: qlinear_conv_transpose/accumulator/long-sum-u8u8
  why: The sums are far past 2^24, and have more than 65,536 terms.
  clauses: *c3
  tags: [extended]
  since: 2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,65537,1,1], formula: {seed: 9426, low: 246, high: 255}}
    x_scale: *x2
    x_zero_point: *x3
    w: {shape: [65537,2,1,1], formula: {seed: 9651, low: 120, high: 127}, dtype: uint8}
    w_scale: *w3
    w_zero_point: *x3
    y_scale: {shape: [], dtype: float32, data: "7744"}
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: {seed: 6309, low: -9000, high: 9000}}
  expect: {shape: [1,2,1,1], data: 251 251}
