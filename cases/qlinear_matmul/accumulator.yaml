# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_matmul
tags: [accumulator]
cases:
- id: qlinear_matmul/accumulator/large-bias-s8s8
  why: The bias takes up all 32 bits, and the multiplier is under 2^-24.
  clauses: [quant.accumulator, qlinear_matmul.bias]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [2, 1], data: 77 -123}
    a_scale: {shape: [], dtype: float32, data: "15"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [1, 7], data: 60 60 60 60 60 60 60, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "268435456"}
    y_zero_point: {shape: [], dtype: int8, data: "0"}
    bias:
      shape: [7]
      dtype: int32
      data: |
        2146435072 -2146435072 1234567891 -987654321 67108865 -33554435 70001
  expect: {shape: [2, 7], data: 120 -120 69 -55 4 -2 0 120 -120 69 -55 4 -2 0}
- id: qlinear_matmul/accumulator/large-bias-u8u8
  why: The bias takes up all 32 bits, and the multiplier is under 2^-24.
  clauses: [quant.accumulator, qlinear_matmul.bias]
  tags: [extended]
  since: 2
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 1], data: 209 9}
    a_scale: {shape: [], dtype: float32, data: "15"}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b: {shape: [1, 7], data: 193 193 193 193 193 193 193, dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "268435456"}
    y_zero_point: {shape: [], dtype: uint8, data: "128"}
    bias:
      shape: [7]
      dtype: int32
      data: |
        2146435072 -2146435072 1234567891 -987654321 67108865 -33554435 70001
  expect: {shape: [2, 7], data: 248 8 197 73 132 126 128 248 8 197 73 132 126 128}
- id: qlinear_matmul/accumulator/pair-sums-s8s8
  why: The sum of two neighbouring products does not fit 16 bits.
  clauses: [quant.accumulator]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a:
      shape: [2, 16]
      data: |
        -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128
        127 127 127 127 127 127 127 127 127 127 127 127 127 127 127 127
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "0"}
    b:
      shape: [16, 3]
      data: |
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
      dtype: int8
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1.015625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [2, 3], data: 113 -122 -5 -122 111 -5}
- id: qlinear_matmul/accumulator/pair-sums-u8s8
  why: The sum of two neighbouring products does not fit 16 bits.
  clauses: [quant.accumulator]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a:
      shape: [2, 16]
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "0"}
    b:
      shape: [16, 3]
      data: |
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
      dtype: int8
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "2.015625"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
  expect: {shape: [2, 3], data: 125 125 125 6 243 125}
- id: qlinear_matmul/accumulator/pair-sums-u8u8
  why: The sum of two neighbouring products does not fit 16 bits.
  clauses: [quant.accumulator]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a:
      shape: [2, 16]
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "0"}
    b:
      shape: [16, 3]
      data: |
        0 255 0 0 255 255 0 255 0 0 255 255 0 255 0 0 255 255 0 255 0 0 255 255
        0 255 0 0 255 255 0 255 0 0 255 255 0 255 0 0 255 255 0 255 0 0 255 255
      dtype: uint8
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: uint8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "3.96875"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [2, 3], data: 131 131 131 131 251 191}
- id: qlinear_matmul/accumulator/large-corrections-u8u8
  why: The sums are small, but those of the raw products are past 2^24.
  clauses: [quant.accumulator]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 4099], formula: {seed: 6317, low: 253, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "1"}
    a_zero_point: {shape: [], dtype: uint8, data: "254"}
    b: {shape: [4099, 2], formula: {seed: 3436, low: 253, high: 255}, dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: uint8, data: "254"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [2, 2], data: 132 85 168 74}
- id: qlinear_matmul/accumulator/bias-cancels-s8s8
  why: The bias cancels a sum past 2^24, so it must be added as an integer.
  clauses: [quant.accumulator, qlinear_matmul.bias]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [1, 4099], formula: {seed: 8909, low: 100, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "1"}
    a_zero_point: {shape: [], dtype: int8, data: "-128"}
    b: {shape: [4099, 4], dtype: int8, formula: {seed: 8220, low: 50, high: 63}}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [4], dtype: int32, data: -55952776 -55858223 -55923844 -55974448}
  expect: {shape: [1, 4], data: 32 -11 -2 -95}
- id: qlinear_matmul/accumulator/almost-2-to-31-u8u8
  why: The sum is 2,147,450,625, just under 2^31.
  clauses: [quant.accumulator]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [1, 33025], formula: {seed: 0, low: 255, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "0"}
    b: {shape: [33025, 1], formula: {seed: 0, low: 255, high: 255}, dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: uint8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "8256"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [1, 1], data: "250"}
- id: qlinear_matmul/accumulator/rise-and-fall-s8s8
  why: The sum climbs far past 2^24 and comes back to under 100.
  clauses: [quant.accumulator]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [1, 65536], formula: {seed: 0, low: 125, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "1"}
    a_zero_point: {shape: [], dtype: int8, data: "-128"}
    b: {shape: [65536, 1], formula: {seed: 1101, low: 61, high: 63, fall: 0}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1, 1], data: "-18"}
- id: qlinear_matmul/accumulator/clamp-rise-and-fall-s8s8
  why: The sum passes the upper limit by far and comes back, so only the whole sum may be clamped.
  clauses: [epilogue.quantized, quant.accumulator]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -110, clamp_max: 110}
  inputs:
    a: {shape: [1, 65536], formula: {seed: 0, low: 125, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "1"}
    a_zero_point: {shape: [], dtype: int8, data: "-128"}
    b: {shape: [65536, 1], formula: {seed: 1101, low: 61, high: 63, fall: 0}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1, 1], data: "-18"}
- id: qlinear_matmul/accumulator/long-sum-s8s8
  why: The sums are far past 2^24, and have more than 65,536 terms.
  clauses: [quant.accumulator, tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [1, 65537], formula: {seed: 9426, low: 118, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-128"}
    b: {shape: [65537, 2], formula: {seed: 9651, low: 60, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "3872"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1, 2], data: 114 114}
- id: qlinear_matmul/accumulator/long-sum-u8u8
  why: The sums are far past 2^24, and have more than 65,536 terms.
  clauses: [quant.accumulator, tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [1, 65537], formula: {seed: 9426, low: 246, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "0"}
    b: {shape: [65537, 2], formula: {seed: 9651, low: 120, high: 127}, dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: uint8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "7744"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [1, 2], data: 251 251}
