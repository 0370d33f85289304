# Written by `make cases`, from tools/cases.
format: 1
op: cast
tags: [upstream]
cases:
- id: cast/upstream/round-trip-float32-to-float16
  why: "The three values that Caffe2 tested at pytorch#9663."
  clauses: [cast.exact]
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x: {shape: [3], bits: 3F800000 3FE00000 43002000}
  expect: {shape: [3], bits: 3C00 3F00 5801}
- id: cast/upstream/round-trip-float16-to-float32
  why: "The three values that Caffe2 tested at pytorch#9663."
  clauses: [cast.exact]
  dtypes: [float16]
  attrs: {to: float32}
  inputs:
    x: {shape: [3], bits: 3C00 3F00 5801}
  expect: {shape: [3], bits: 3F800000 3FE00000 43002000}
