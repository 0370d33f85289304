# Written by `make cases`, from tools/cases.
format: 1
op: matmul_integer
tags: [shapes]
cases:
- id: matmul_integer/shapes/two-vectors-s8s8
  why: Two vectors give rank 0.
  clauses: [matmul_integer.vectors, matmul_integer.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [7], formula: {seed: 394, low: -128, high: 127}}
    b: {shape: [7], formula: {seed: 4011, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [], data: "5936"}
- id: matmul_integer/shapes/empty-batch-s8s8
  why: An empty batch gives an empty result.
  clauses: [tensor.empty]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [0, 2, 5], formula: {seed: 4792, low: -128, high: 127}}
    b: {shape: [5, 3], formula: {seed: 5449, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [0, 2, 3], data: ""}
- id: matmul_integer/shapes/vector-left-s8s8
  why: A vector on the left is a row.
  clauses: [matmul_integer.vectors, matmul_integer.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [5], formula: {seed: 5861, low: -128, high: 127}}
    b: {shape: [2, 5, 3], formula: {seed: 9044, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [2, 3], data: -2933 3153 -3236 -2334 -4656 -1343}
- id: matmul_integer/shapes/vector-right-s8s8
  why: A vector on the right is a column.
  clauses: [matmul_integer.vectors, matmul_integer.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 3, 5], formula: {seed: 1622, low: -128, high: 127}}
    b: {shape: [5], formula: {seed: 7959, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [2, 3], data: 15574 -7638 -8189 15600 -3419 3408}
- id: matmul_integer/shapes/square-s8s8
  why: With all extents equal, a transposed operand raises no error.
  clauses: [matmul_integer.sum]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [4, 4], formula: {seed: 4558, low: -128, high: 127}}
    b: {shape: [4, 4], formula: {seed: 7039, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [4, 4]
    data: |
      -430 7364 7430 2294 -7045 5881 -6838 90 1779 2127 3113 -1140 -3143 13733 3616 -2352
- id: matmul_integer/shapes/square-u8u8
  why: With all extents equal, a transposed operand raises no error.
  clauses: [matmul_integer.sum]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [4, 4], formula: {seed: 9487, low: 0, high: 255}}
    b: {shape: [4, 4], formula: {seed: 1550, low: 0, high: 255}, dtype: uint8}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [4, 4]
    data: |
      -7439 4864 -9062 20547
      17283 -7941 -7439 -8273
      639 -3881 15153 -24970
      -12179 4734 10105 -1035
- id: matmul_integer/shapes/shared-left-s8s8
  why: One left matrix serves a batch.
  clauses: [matmul_integer.broadcast, matmul_integer.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 5], formula: {seed: 1933, low: -128, high: 127}}
    b: {shape: [3, 5, 4], formula: {seed: 9228, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [3, 2, 4]
    data: |
      1806 -3239 7014 12988 -3399 246 -7479 910
      5814 -385 7402 -2279 -645 5051 7741 7298
      8797 -6087 -3658 3726 -896 -5610 -2016 1173
- id: matmul_integer/shapes/both-broadcast-s8s8
  why: Each operand is repeated along another axis.
  clauses: [matmul_integer.broadcast, matmul_integer.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 1, 2, 5], formula: {seed: 8357, low: -128, high: 127}}
    b: {shape: [3, 5, 3], formula: {seed: 8996, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 3, 2, 3]
    data: |
      -3631 -327 8598 -3497 7829 -3352
      1088 -9012 2171 -3808 -4749 5924
      -4905 9317 -10478 -4263 6488 3607
      6066 -10100 -12878 -3829 3123 6267
      10394 -2657 3641 -1493 -6987 690
      3776 3373 -3641 -1989 -3886 3693
- id: matmul_integer/shapes/both-broadcast-u8u8
  why: Each operand is repeated along another axis.
  clauses: [matmul_integer.broadcast, matmul_integer.shape]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 1, 2, 5], formula: {seed: 6052, low: 0, high: 255}}
    b: {shape: [3, 5, 3], formula: {seed: 5525, low: 0, high: 255}, dtype: uint8}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [2, 3, 2, 3]
    data: |
      -18889 -25899 11716 4812 6999 1155
      5796 13889 3141 -2100 -6342 -2094
      -19447 -22085 -7179 7338 20667 -1614
      -6035 -8113 2088 18057 9375 -21468
      -10574 7875 -5063 -23676 -12714 8604
      -17739 -11945 -15753 10113 -9246 -16254
- id: matmul_integer/shapes/batched-s8s8
  why: Each pair of matrices has its own product.
  clauses: [tensor.batch, matmul_integer.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 2, 5], formula: {seed: 8389, low: -128, high: 127}}
    b: {shape: [3, 5, 4], formula: {seed: 1972, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [3, 2, 4]
    data: |
      -6946 5178 2506 9539 -9294 6386 -481 14068
      -731 -12998 -1910 8336 -1856 -7635 2599 4563
      4949 -2312 -3550 1208 -12538 9003 4716 4498
- id: matmul_integer/shapes/batched-u8s8
  why: Each pair of matrices has its own product.
  clauses: [tensor.batch, matmul_integer.shape]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [3, 2, 5], formula: {seed: 8920, low: 0, high: 255}}
    b: {shape: [3, 5, 4], formula: {seed: 6169, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: uint8, data: "141"}
    b_zero_point: {shape: [], dtype: int8, data: "3"}
  expect:
    shape: [3, 2, 4]
    data: |
      -1760 -9562 4487 -9495 1796 -5676 -4178 4664
      -47 -259 8029 1476 1683 2099 -5877 -126
      9018 158 -2734 6528 -3608 5642 5931 -3266
- id: matmul_integer/shapes/shared-right-s8s8
  why: One right matrix serves a batch.
  clauses: [matmul_integer.broadcast, matmul_integer.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 3, 2, 5], formula: {seed: 8920, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 6249, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 3, 2, 4]
    data: |
      -946 1777 13577 7384 6828 11078 -2248 10790
      267 1938 14955 6018 -4788 -8755 -15714 -319
      3197 2331 -814 10888 -2436 -9545 -4466 -10945
      -310 9465 -9113 1402 2576 7443 3650 13507
      -8107 -4319 -21282 -3434 1635 5014 -6130 10751
      3418 8864 506 1068 -1135 -1426 4650 2433
