# Written by `make cases`, from tools/cases.
format: 1
op: conv_integer
tags: [state]
cases:
- id: conv_integer/state/first-s8s8
  why: Packed weights, their sums, a padded border or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  attrs: {pads: [1, 1, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 4], formula: {seed: 2542, low: -128, high: 127}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 2, 3, 4]
    data: |
      1951 5224 3314 8130 2104 20704 -5249 5956 -10840 6162 13046 -2429
      -5030 761 -8661 5340 -10133 -15257 12689 -11478 5820 -33400 -18385 2834
- id: conv_integer/state/new-zero-point-s8s8
  why: Packed weights, their sums, a padded border or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  attrs: {pads: [1, 1, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 4], formula: {seed: 2542, low: -128, high: 127}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "40"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 2, 3, 4]
    data: |
      -2081 -7124 -9034 -4218 4183 12892 -13061 -1856 -8761 -1650 5234 -10241
      2782 9959 537 14538 -7109 -3665 24281 114 8844 -21808 -6793 14426
- id: conv_integer/state/new-weights-s8s8
  why: Packed weights, their sums, a padded border or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  attrs: {pads: [1, 1, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 4], formula: {seed: 2542, low: -128, high: 127}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "40"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 2, 3, 4]
    data: |
      2854 14004 -5854 14272 -8971 7235 4600 1516 2848 -14045 -5450 1727
      2047 6705 5010 4970 -4077 -9061 1666 -2963 4190 3717 -4599 -2194
- id: conv_integer/state/new-pads-s8s8
  why: Packed weights, their sums, a padded border or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  attrs: {pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [1, 3, 3, 4], formula: {seed: 2542, low: -128, high: 127}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "40"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 2, 3, 4]
    data: |
      7235 4600 1516 -5035 -14045 -5450 1727 -4809 406 -9109 -5136 -1649
      -9061 1666 -2963 -4334 3717 -4599 -2194 9067 1918 -8143 -17038 -2799
- id: conv_integer/state/empty-s8s8
  why: Packed weights, their sums, a padded border or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  attrs: {pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [0, 3, 3, 4], formula: {seed: 2542, low: -128, high: 127}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "40"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [0, 2, 3, 4], data: ""}
- id: conv_integer/state/after-empty-s8s8
  why: Packed weights, their sums, a padded border or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  attrs: {pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [1, 3, 3, 4], formula: {seed: 2542, low: -128, high: 127}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "40"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 2, 3, 4]
    data: |
      7235 4600 1516 -5035 -14045 -5450 1727 -4809 406 -9109 -5136 -1649
      -9061 1666 -2963 -4334 3717 -4599 -2194 9067 1918 -8143 -17038 -2799
