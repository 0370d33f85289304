# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw_grad
tags: [degenerate]
cases:
- id: bias_chw_grad/degenerate/empty-n0-c2
  why: An empty batch is valid.
  clauses: [tensor.empty, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [0, 2], data: ""}
  expect: {shape: [2], data: 0 0}
- id: bias_chw_grad/degenerate/single-n1-c1
  why: Every extent is 1.
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 1], data: "-8"}
  expect: {shape: [1], data: "-8"}
- id: bias_chw_grad/degenerate/empty-n0-c2-in4
  why: An empty batch is valid.
  clauses: [tensor.empty, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [0, 2, 4], data: ""}
  expect: {shape: [2], data: 0 0}
- id: bias_chw_grad/degenerate/single-n1-c1-in1
  why: Every extent is 1.
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 1, 1], data: "-9"}
  expect: {shape: [1], data: "-9"}
- id: bias_chw_grad/degenerate/empty-n0-c2-in3x4
  why: An empty batch is valid.
  clauses: [tensor.empty, bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [0, 2, 3, 4], data: ""}
  expect: {shape: [2], data: 0 0}
- id: bias_chw_grad/degenerate/single-n1-c1-in1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "7"}
  expect: {shape: [1], data: "7"}
- id: bias_chw_grad/degenerate/empty-n0-c2-in2x3x4
  why: An empty batch is valid.
  clauses: [tensor.empty, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [0, 2, 2, 3, 4], data: ""}
  expect: {shape: [2], data: 0 0}
- id: bias_chw_grad/degenerate/single-n1-c1-in1x1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 1, 1, 1, 1], data: "3"}
  expect: {shape: [1], data: "3"}
