# Written by `make cases`, from tools/cases.
format: 1
op: conv_integer
tags: [types]
cases:
- id: conv_integer/types/no-zero-points-s8s8
  why: An absent zero point is 0.
  clauses: [quant.zero-point]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 6012, low: -128, high: 127}}
    w: {shape: [4, 5, 1, 1], formula: {seed: 4973, low: -63, high: 63}, dtype: int8}
  expect: {shape: [1, 4, 1, 3], data: 4266 -8355 948 -248 -7534 -9055 -2792 -1154 -9810 -5660 -4074 -2305}
- id: conv_integer/types/no-left-zero-point-u8u8
  why: An absent zero point is 0.
  clauses: [quant.zero-point]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 6602, low: 0, high: 255}}
    w: {shape: [4, 5, 1, 1], formula: {seed: 5131, low: 0, high: 255}, dtype: uint8}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [1, 4, 1, 3]
    data: |
      15731 17216 18253 18888 3503 5302 -36069 -42725 -39537 32299 34928 39198
- id: conv_integer/types/no-right-zero-point-u8s8
  why: An absent zero point is 0.
  clauses: [quant.zero-point]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 965, low: 0, high: 255}}
    w: {shape: [4, 5, 1, 1], formula: {seed: 8180, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
  expect: {shape: [1, 4, 1, 3], data: -6528 -4739 190 -714 3600 -15294 -1196 -2039 -5579 -12013 1121 -2228}
- id: conv_integer/types/scalars-of-rank-1-s8s8
  why: Scalars come as vectors of one.
  clauses: [quant.scalar]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 6133, low: -128, high: 127}}
    w: {shape: [4, 5, 1, 1], formula: {seed: 4596, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [1], dtype: int8, data: "-23"}
    w_zero_point: {shape: [1], dtype: int8, data: "0"}
  expect: {shape: [1, 4, 1, 3], data: -10008 -8332 6594 -2924 -14151 -3382 2772 7081 -356 -839 5076 8565}
- id: conv_integer/types/extreme-zero-points-s8s8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 1, 1, 6], data: -128 -127 -1 0 126 127}
    w: {shape: [6, 1, 1, 1], data: -128 -127 -1 0 126 127, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "127"}
    w_zero_point: {shape: [], dtype: int8, data: "-128"}
  expect:
    shape: [1, 6, 1, 6]
    data: |
      0 0 0 0 0 0
      -255 -254 -128 -127 -1 0
      -32385 -32258 -16256 -16129 -127 0
      -32640 -32512 -16384 -16256 -128 0
      -64770 -64516 -32512 -32258 -254 0
      -65025 -64770 -32640 -32385 -255 0
- id: conv_integer/types/extreme-zero-points-u8s8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 1, 1, 6], data: 0 1 127 128 254 255}
    w: {shape: [6, 1, 1, 1], data: -128 -127 -1 0 126 127, dtype: int8}
    x_zero_point: {shape: [], dtype: uint8, data: "255"}
    w_zero_point: {shape: [], dtype: int8, data: "-128"}
  expect:
    shape: [1, 6, 1, 6]
    data: |
      0 0 0 0 0 0
      -255 -254 -128 -127 -1 0
      -32385 -32258 -16256 -16129 -127 0
      -32640 -32512 -16384 -16256 -128 0
      -64770 -64516 -32512 -32258 -254 0
      -65025 -64770 -32640 -32385 -255 0
- id: conv_integer/types/extreme-zero-points-u8u8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 1, 1, 6], data: 0 1 127 128 254 255}
    w: {shape: [6, 1, 1, 1], data: 0 1 127 128 254 255, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "255"}
    w_zero_point: {shape: [], dtype: uint8, data: "0"}
  expect:
    shape: [1, 6, 1, 6]
    data: |
      0 0 0 0 0 0
      -255 -254 -128 -127 -1 0
      -32385 -32258 -16256 -16129 -127 0
      -32640 -32512 -16384 -16256 -128 0
      -64770 -64516 -32512 -32258 -254 0
      -65025 -64770 -32640 -32385 -255 0
- id: conv_integer/types/extreme-zero-points-s8u8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 1, 1, 6], data: -128 -127 -1 0 126 127}
    w: {shape: [6, 1, 1, 1], data: 0 1 127 128 254 255, dtype: uint8}
    x_zero_point: {shape: [], dtype: int8, data: "127"}
    w_zero_point: {shape: [], dtype: uint8, data: "0"}
  expect:
    shape: [1, 6, 1, 6]
    data: |
      0 0 0 0 0 0
      -255 -254 -128 -127 -1 0
      -32385 -32258 -16256 -16129 -127 0
      -32640 -32512 -16384 -16256 -128 0
      -64770 -64516 -32512 -32258 -254 0
      -65025 -64770 -32640 -32385 -255 0
