# Written by `make cases`, from tools/cases.
format: 1
op: conv_integer
tags: [channels]
cases:
- id: conv_integer/channels/zero-points-s8s8
  why: Each output channel has its own zero point, counted across the groups.
  clauses: [conv_integer.per-channel]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2, pads: [1, 1, 1, 1], strides: [2, 2]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 4862, low: -128, high: 127}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 6271, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [6], dtype: int8, data: -11 -4 3 10 -6 1}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      -5794 -3639 -1961 105 2903 -6899 -3480 9895 -641
      -7468 3673 -4534 -2012 8443 -4984 -8932 6478 -2627
      666 -3547 -2062 3401 -10304 -9388 8892 1857 -1415
      -11091 -4245 -14014 7563 14404 9105 3006 5929 2517
      -2396 8342 9357 8250 2191 -2702 -2987 12762 4181
      -5707 -9599 6478 7274 3066 -6366 6735 -8012 3849
      1737 409 2774 1118 -11135 5089 4562 -7224 10931
      -533 2622 -11934 1055 16562 -6401 -1770 -3492 14225
      3464 -1460 2196 -3504 13126 -3741 -6027 7370 -1258
      -10660 -5438 -4308 16526 14826 27526 -4849 -6502 -7257
      8347 -529 1474 -4929 2284 -2469 5969 2314 1810
      15440 3248 4762 272 6237 -7503 -7779 1074 7620
- id: conv_integer/channels/zero-points-u8u8
  why: Each output channel has its own zero point, counted across the groups.
  clauses: [conv_integer.per-channel]
  tags: [extended]
  dtypes: [uint8]
  attrs: {groups: 2, pads: [1, 1, 1, 1], strides: [2, 2]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 7071, low: 0, high: 255}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 3566, low: 0, high: 255}, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w_zero_point: {shape: [6], dtype: uint8, data: 122 129 136 143 127 134}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      16787 2237 -3741 -1510 -11801 16134 4657 17888 -4419
      -7071 -34581 -3137 27003 15159 15867 -4990 -24565 -6074
      -6462 15002 4991 10679 -22265 11374 -4995 4428 -10245
      -3073 20257 16781 3493 -38295 -27370 -11814 10569 -18311
      -11130 10406 -2874 -13285 5098 -2231 2085 -19594 107
      23753 -3764 15479 1903 15033 7449 490 5933 14541
      7710 -4618 -9887 19210 18432 15521 5215 8549 -903
      -10786 -24703 -19281 28992 11164 7639 7957 -4659 12386
      6038 -3266 10624 4729 -16198 11528 5592 15379 5254
      10326 -31675 -9725 -6016 10734 -39634 -18694 -10072 -2804
      10910 12438 -2948 11803 -4706 1916 -6951 -3261 12625
      -13055 -18366 -8399 524 -32494 -3293 13387 21047 -9455
