# Written by `make cases`, from tools/cases.
format: 1
op: conv_integer
tags: [accumulator]
cases:
- id: conv_integer/accumulator/pair-sums-s8s8
  why: The sum of two neighbouring products does not fit 16 bits.
  clauses: [quant.accumulator]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x:
      shape: [1, 16, 1, 2]
      data: |
        -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127
        -128 127 -128 127 -128 127 -128 127 -128 127 -128 127
    w:
      shape: [3, 16, 1, 1]
      data: |
        -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128
        127 127 127 127 127 127 127 127 127 127 127 127 127 127 127 127
        -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127
      dtype: int8
    x_zero_point: {shape: [], dtype: int8, data: "0"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 3, 1, 2], data: 262144 -260096 -260096 258064 1024 -1016}
- id: conv_integer/accumulator/pair-sums-u8s8
  why: The sum of two neighbouring products does not fit 16 bits.
  clauses: [quant.accumulator]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x:
      shape: [1, 16, 1, 2]
      data: |
        0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255
        0 255 0 255 0 255 0 255
    w:
      shape: [3, 16, 1, 1]
      data: |
        -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128
        127 127 127 127 127 127 127 127 127 127 127 127 127 127 127 127
        -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127 -128 127
      dtype: int8
    x_zero_point: {shape: [], dtype: uint8, data: "0"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 3, 1, 2], data: 0 -522240 0 518160 0 -2040}
- id: conv_integer/accumulator/pair-sums-u8u8
  why: The sum of two neighbouring products does not fit 16 bits.
  clauses: [quant.accumulator]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x:
      shape: [1, 16, 1, 2]
      data: |
        0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255
        0 255 0 255 0 255 0 255
    w:
      shape: [3, 16, 1, 1]
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255
        0 255 0 255 0 255 0 255 0 255 0 255 0 255 0 255
      dtype: uint8
    x_zero_point: {shape: [], dtype: uint8, data: "0"}
    w_zero_point: {shape: [], dtype: uint8, data: "0"}
  expect: {shape: [1, 3, 1, 2], data: 0 0 0 1040400 0 520200}
- id: conv_integer/accumulator/large-corrections-u8u8
  why: The sums are small, but those of the raw products are past 2^24.
  clauses: [quant.accumulator]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 4099, 1, 2], formula: {seed: 6317, low: 253, high: 255}}
    w: {shape: [2, 4099, 1, 1], formula: {seed: 3436, low: 253, high: 255}, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "254"}
    w_zero_point: {shape: [], dtype: uint8, data: "254"}
  expect: {shape: [1, 2, 1, 2], data: -17 2 5 34}
- id: conv_integer/accumulator/almost-2-to-31-u8u8
  why: The sum is 2,147,450,625, just under 2^31.
  clauses: [quant.accumulator]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 33025, 1, 1], formula: {seed: 0, low: 255, high: 255}}
    w: {shape: [1, 33025, 1, 1], formula: {seed: 0, low: 255, high: 255}, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "0"}
    w_zero_point: {shape: [], dtype: uint8, data: "0"}
  expect: {shape: [1, 1, 1, 1], data: "2147450625"}
- id: conv_integer/accumulator/long-sum-s8s8
  why: The sums are far past 2^24, and have more than 65,536 terms.
  clauses: [quant.accumulator, tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 65537, 1, 1], formula: {seed: 9426, low: 118, high: 127}}
    w: {shape: [2, 65537, 1, 1], formula: {seed: 9651, low: 60, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-128"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 2, 1, 1], data: 1009625986 1009759223}
- id: conv_integer/accumulator/long-sum-u8u8
  why: The sums are far past 2^24, and have more than 65,536 terms.
  clauses: [quant.accumulator, tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 65537, 1, 1], formula: {seed: 9426, low: 246, high: 255}}
    w: {shape: [2, 65537, 1, 1], formula: {seed: 9651, low: 120, high: 127}, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "0"}
    w_zero_point: {shape: [], dtype: uint8, data: "0"}
  expect: {shape: [1, 2, 1, 1], data: 2027607418 2027665871}
