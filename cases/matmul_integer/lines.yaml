# Written by `make cases`, from tools/cases.
format: 1
op: matmul_integer
tags: [lines]
cases:
- id: matmul_integer/lines/per-column-by-a-vector-s8s8
  why: The result lacks the vector's axis, so the other factor's values must run along the remaining one.
  clauses: [matmul_integer.per-column, matmul_integer.vectors]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [5], formula: {seed: 8911, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 414, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [4], dtype: int8, data: -11 -4 3 10}
  expect: {shape: [4], data: -6153 11349 -8719 -11796}
- id: matmul_integer/lines/per-column-as-a-matrix-by-a-vector-s8s8
  why: The result lacks the vector's axis, so the other factor's values must run along the remaining one.
  clauses: [matmul_integer.per-column, matmul_integer.vectors]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [5], formula: {seed: 6534, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 7303, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [1, 4], dtype: int8, data: -11 -4 3 10}
  expect: {shape: [4], data: -1823 13045 3770 -11490}
- id: matmul_integer/lines/per-row-by-a-vector-s8s8
  why: The result lacks the vector's axis, so the other factor's values must run along the remaining one.
  clauses: [matmul_integer.per-row, matmul_integer.vectors]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [4, 5], formula: {seed: 5622, low: -128, high: 127}}
    b: {shape: [5], formula: {seed: 9703, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [4], dtype: int8, data: -34 -27 -20 -13}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [4], data: 4500 -14087 -3002 -2976}
- id: matmul_integer/lines/per-row-as-a-matrix-by-a-vector-s8s8
  why: The result lacks the vector's axis, so the other factor's values must run along the remaining one.
  clauses: [matmul_integer.per-row, matmul_integer.vectors]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [4, 5], formula: {seed: 3505, low: -128, high: 127}}
    b: {shape: [5], formula: {seed: 9344, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [4, 1], dtype: int8, data: -34 -27 -20 -13}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [4], data: -7385 6558 -1400 -2757}
- id: matmul_integer/lines/per-column-s8s8
  why: There is one set of values per column, and they all differ.
  clauses: [matmul_integer.per-column]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [4, 5], formula: {seed: 7183, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 3902, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [4], dtype: int8, data: -11 -4 3 10}
  expect:
    shape: [4, 4]
    data: |
      -4736 -3751 2367 -3440
      -1137 1189 1799 -4983
      -2000 -10792 7050 -6439
      -923 1434 -2388 750
- id: matmul_integer/lines/per-column-u8u8
  why: There is one set of values per column, and they all differ.
  clauses: [matmul_integer.per-column]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [4, 5], formula: {seed: 9662, low: 0, high: 255}}
    b: {shape: [5, 4], formula: {seed: 6767, low: 0, high: 255}, dtype: uint8}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b_zero_point: {shape: [4], dtype: uint8, data: 122 129 136 143}
  expect:
    shape: [4, 4]
    data: |
      534 -4729 -8244 -13898
      -7485 14159 12036 12530
      6825 5241 -10453 -1548
      -6422 -11313 10708 16972
- id: matmul_integer/lines/per-row-s8s8
  why: There is one set of values per row, and they all differ.
  clauses: [matmul_integer.per-row]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [4, 5], formula: {seed: 5969, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 1248, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [4], dtype: int8, data: -34 -27 -20 -13}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [4, 4]
    data: |
      -5308 4582 3821 5732 3763 5415 3260 2688 4203 6248 11783 -460 -4866 -420 -2890 2096
- id: matmul_integer/lines/per-row-u8u8
  why: There is one set of values per row, and they all differ.
  clauses: [matmul_integer.per-row]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [4, 5], formula: {seed: 2032, low: 0, high: 255}}
    b: {shape: [5, 4], formula: {seed: 5121, low: 0, high: 255}, dtype: uint8}
    a_zero_point: {shape: [4], dtype: uint8, data: 98 105 112 119}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [4, 4]
    data: |
      -9002 -13401 -5994 -16707
      -25319 -22077 -892 588
      -6798 -12664 3359 3257
      7874 23781 -4800 -4999
- id: matmul_integer/lines/per-column-batched-by-a-vector-s8s8
  why: The result lacks the vector's axis, so the other factor's values must run along the remaining one.
  clauses: [matmul_integer.per-column, matmul_integer.vectors]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [5], formula: {seed: 5860, low: -128, high: 127}}
    b: {shape: [3, 5, 3], formula: {seed: 293, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [3, 1, 3], dtype: int8, data: -11 -4 3 10 -6 1 8 -8 -1}
  expect: {shape: [3, 3], data: 1308 -10967 5090 8454 1288 -264 -1709 2298 -14978}
- id: matmul_integer/lines/per-row-batched-by-a-vector-s8s8
  why: The result lacks the vector's axis, so the other factor's values must run along the remaining one.
  clauses: [matmul_integer.per-row, matmul_integer.vectors]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [3, 3, 5], formula: {seed: 5494, low: -128, high: 127}}
    b: {shape: [5], formula: {seed: 6151, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [3, 3, 1], dtype: int8, data: -34 -27 -20 -13 -29 -22 -15 -31 -24}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [3, 3], data: 2760 -8608 -5656 -851 972 3107 -253 244 -179}
- id: matmul_integer/lines/per-row-batched-s8s8
  why: There is one set of values per row, and they all differ.
  clauses: [matmul_integer.per-row]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 3, 5], formula: {seed: 6157, low: -128, high: 127}}
    b: {shape: [2, 5, 4], formula: {seed: 1340, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [2, 3, 1], dtype: int8, data: -34 -27 -20 -13 -29 -22}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 3, 4]
    data: |
      -2383 4412 4339 -3561 -431 -5929 -4688 7946 4442 5353 4035 1029
      6154 3653 -2849 5140 -1870 -4460 1243 984 -1066 -10693 -892 3841
- id: matmul_integer/lines/per-column-batched-s8s8
  why: There is one set of values per column, and they all differ.
  clauses: [matmul_integer.per-column]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 3, 5], formula: {seed: 9956, low: -128, high: 127}}
    b: {shape: [2, 5, 4], formula: {seed: 2869, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [2, 1, 4], dtype: int8, data: -11 -4 3 10 -6 1 8 -8}
  expect:
    shape: [2, 3, 4]
    data: |
      1268 5338 7995 -9040 -2270 4732 5202 -8201 13150 4782 12519 -18809
      7160 -10553 -431 -934 -4020 -6036 328 -8576 -2900 -10208 7548 -6535
