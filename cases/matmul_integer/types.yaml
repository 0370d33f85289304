# Written by `make cases`, from tools/cases.
format: 1
op: matmul_integer
tags: [types]
cases:
- id: matmul_integer/types/no-zero-points-s8s8
  why: An absent zero point is 0.
  clauses: [quant.zero-point]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 6012, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 4973, low: -63, high: 63}, dtype: int8}
  expect: {shape: [3, 4], data: -4613 -3822 -9442 12613 7316 4886 7716 -11106 -3017 -67 -2977 4855}
- id: matmul_integer/types/no-left-zero-point-u8u8
  why: An absent zero point is 0.
  clauses: [quant.zero-point]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 6602, low: 0, high: 255}}
    b: {shape: [5, 4], formula: {seed: 5131, low: 0, high: 255}, dtype: uint8}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect: {shape: [3, 4], data: -29487 -13785 6252 27889 -13078 -6550 6772 32771 -35977 -14691 29297 42906}
- id: matmul_integer/types/no-right-zero-point-u8s8
  why: An absent zero point is 0.
  clauses: [quant.zero-point]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 965, low: 0, high: 255}}
    b: {shape: [5, 4], formula: {seed: 8180, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: uint8, data: "141"}
  expect: {shape: [3, 4], data: -3608 -18360 -230 -7936 13129 2910 8707 -10658 743 -4174 -5711 4025}
- id: matmul_integer/types/scalars-of-rank-1-s8s8
  why: Scalars come as vectors of one.
  clauses: [quant.scalar]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 6133, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 4596, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [1], dtype: int8, data: "-23"}
    b_zero_point: {shape: [1], dtype: int8, data: "0"}
  expect: {shape: [3, 4], data: -10530 -6897 -12274 -4356 -4992 3116 2816 2126 -13046 15 7006 5654}
- id: matmul_integer/types/extreme-zero-points-s8s8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [6, 1], data: -128 -127 -1 0 126 127}
    b: {shape: [1, 6], data: -128 -127 -1 0 126 127, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "127"}
    b_zero_point: {shape: [], dtype: int8, data: "-128"}
  expect:
    shape: [6, 6]
    data: |
      0 -255 -32385 -32640 -64770 -65025
      0 -254 -32258 -32512 -64516 -64770
      0 -128 -16256 -16384 -32512 -32640
      0 -127 -16129 -16256 -32258 -32385
      0 -1 -127 -128 -254 -255
      0 0 0 0 0 0
- id: matmul_integer/types/extreme-zero-points-u8s8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [6, 1], data: 0 1 127 128 254 255}
    b: {shape: [1, 6], data: -128 -127 -1 0 126 127, dtype: int8}
    a_zero_point: {shape: [], dtype: uint8, data: "255"}
    b_zero_point: {shape: [], dtype: int8, data: "-128"}
  expect:
    shape: [6, 6]
    data: |
      0 -255 -32385 -32640 -64770 -65025
      0 -254 -32258 -32512 -64516 -64770
      0 -128 -16256 -16384 -32512 -32640
      0 -127 -16129 -16256 -32258 -32385
      0 -1 -127 -128 -254 -255
      0 0 0 0 0 0
- id: matmul_integer/types/extreme-zero-points-u8u8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [6, 1], data: 0 1 127 128 254 255}
    b: {shape: [1, 6], data: 0 1 127 128 254 255, dtype: uint8}
    a_zero_point: {shape: [], dtype: uint8, data: "255"}
    b_zero_point: {shape: [], dtype: uint8, data: "0"}
  expect:
    shape: [6, 6]
    data: |
      0 -255 -32385 -32640 -64770 -65025
      0 -254 -32258 -32512 -64516 -64770
      0 -128 -16256 -16384 -32512 -32640
      0 -127 -16129 -16256 -32258 -32385
      0 -1 -127 -128 -254 -255
      0 0 0 0 0 0
- id: matmul_integer/types/extreme-zero-points-s8u8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [6, 1], data: -128 -127 -1 0 126 127}
    b: {shape: [1, 6], data: 0 1 127 128 254 255, dtype: uint8}
    a_zero_point: {shape: [], dtype: int8, data: "127"}
    b_zero_point: {shape: [], dtype: uint8, data: "0"}
  expect:
    shape: [6, 6]
    data: |
      0 -255 -32385 -32640 -64770 -65025
      0 -254 -32258 -32512 -64516 -64770
      0 -128 -16256 -16384 -32512 -32640
      0 -127 -16129 -16256 -32258 -32385
      0 -1 -127 -128 -254 -255
      0 0 0 0 0 0
