# Written by `make cases`, from tools/cases.
format: 1
op: matmul_integer
tags: [accumulator]
cases:
- id: matmul_integer/accumulator/pair-sums-s8s8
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
    b:
      shape: [16, 3]
      data: |
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
      dtype: int8
    a_zero_point: {shape: [], dtype: int8, data: "0"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [2, 3], data: 262144 -260096 1024 -260096 258064 -1016}
- id: matmul_integer/accumulator/pair-sums-u8s8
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
    b:
      shape: [16, 3]
      data: |
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
        -128 127 -128 -128 127 127 -128 127 -128 -128 127 127
      dtype: int8
    a_zero_point: {shape: [], dtype: uint8, data: "0"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [2, 3], data: 0 0 0 -522240 518160 -2040}
- id: matmul_integer/accumulator/pair-sums-u8u8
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
    b:
      shape: [16, 3]
      data: |
        0 255 0 0 255 255 0 255 0 0 255 255 0 255 0 0 255 255 0 255 0 0 255 255
        0 255 0 0 255 255 0 255 0 0 255 255 0 255 0 0 255 255 0 255 0 0 255 255
      dtype: uint8
    a_zero_point: {shape: [], dtype: uint8, data: "0"}
    b_zero_point: {shape: [], dtype: uint8, data: "0"}
  expect: {shape: [2, 3], data: 0 0 0 0 1040400 520200}
- id: matmul_integer/accumulator/large-corrections-u8u8
  why: The sums are small, but those of the raw products are past 2^24.
  clauses: [quant.accumulator]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 4099], formula: {seed: 6317, low: 253, high: 255}}
    b: {shape: [4099, 2], formula: {seed: 3436, low: 253, high: 255}, dtype: uint8}
    a_zero_point: {shape: [], dtype: uint8, data: "254"}
    b_zero_point: {shape: [], dtype: uint8, data: "254"}
  expect: {shape: [2, 2], data: 1 -46 37 -57}
- id: matmul_integer/accumulator/almost-2-to-31-u8u8
  why: The sum is 2,147,450,625, just under 2^31.
  clauses: [quant.accumulator]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [1, 33025], formula: {seed: 0, low: 255, high: 255}}
    b: {shape: [33025, 1], formula: {seed: 0, low: 255, high: 255}, dtype: uint8}
    a_zero_point: {shape: [], dtype: uint8, data: "0"}
    b_zero_point: {shape: [], dtype: uint8, data: "0"}
  expect: {shape: [1, 1], data: "2147450625"}
- id: matmul_integer/accumulator/long-sum-s8s8
  why: The sums are far past 2^24, and have more than 65,536 terms.
  clauses: [quant.accumulator, tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [1, 65537], formula: {seed: 9426, low: 118, high: 127}}
    b: {shape: [65537, 2], formula: {seed: 9651, low: 60, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-128"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 2], data: 1009713257 1009671750}
- id: matmul_integer/accumulator/long-sum-u8u8
  why: The sums are far past 2^24, and have more than 65,536 terms.
  clauses: [quant.accumulator, tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [1, 65537], formula: {seed: 9426, low: 246, high: 255}}
    b: {shape: [65537, 2], formula: {seed: 9651, low: 120, high: 127}, dtype: uint8}
    a_zero_point: {shape: [], dtype: uint8, data: "0"}
    b_zero_point: {shape: [], dtype: uint8, data: "0"}
  expect: {shape: [1, 2], data: 2027588765 2027689658}
