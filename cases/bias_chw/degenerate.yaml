# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw
tags: [degenerate]
cases:
- id: bias_chw/degenerate/empty-n0-c2
  why: An empty batch is valid.
  clauses: [tensor.empty, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2], data: ""}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [0, 2], data: ""}
- id: bias_chw/degenerate/empty-n0-c2-in4
  why: An empty batch is valid.
  clauses: [tensor.empty, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 4], data: ""}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [0, 2, 4], data: ""}
- id: bias_chw/degenerate/empty-n0-c2-in3x4
  why: An empty batch is valid.
  clauses: [tensor.empty, bias_chw.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [0, 2, 3, 4], data: ""}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [0, 2, 3, 4], data: ""}
- id: bias_chw/degenerate/empty-n0-c2-in2x3x4
  why: An empty batch is valid.
  clauses: [tensor.empty, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 2, 3, 4], data: ""}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [0, 2, 2, 3, 4], data: ""}
- id: bias_chw/degenerate/single-n1-c1
  why: Every extent is 1.
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1], data: "10"}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1], data: "29"}
- id: bias_chw/degenerate/single-n1-c1-in1
  why: Every extent is 1.
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1], data: "27"}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 1], data: "48"}
- id: bias_chw/degenerate/single-n1-c1-in1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1], data: "-41"}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 1, 1], data: "-20"}
- id: bias_chw/degenerate/single-n1-c1-in1x1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1, 1], data: "-2"}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 1, 1, 1], data: "19"}
