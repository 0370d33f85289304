# Written by `make cases`, from tools/cases.
format: 1
op: conv_integer
tags: [basics]
cases:
- id: conv_integer/basics/worked-example
  why: Less its zero point 10, x is 2 -1 5 0. The first window has one tap on padding, which adds nothing.
  clauses: [conv_integer.sum, conv_integer.shape, conv_integer.padding]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [1, 1, 1, 4], data: 12 9 15 10}
    w: {shape: [1, 1, 1, 2], data: 3 -1, dtype: int8}
    x_zero_point: {shape: [], dtype: uint8, data: "10"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 1, 1, 4], data: -2 7 -8 15}
- id: conv_integer/basics/empty-batch-s8s8
  why: An empty batch gives an empty result.
  clauses: [tensor.empty]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [0, 4, 4, 5], formula: {seed: 5459, low: -128, high: 127}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 5586, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [0, 6, 3, 3], data: ""}
