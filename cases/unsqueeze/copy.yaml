# Written by `make cases`, from tools/cases.
format: 1
op: unsqueeze
tags: [copy]
cases:
- id: unsqueeze/copy/bits-of-float16
  why: Every element keeps its bits.
  clauses: [unsqueeze.copy]
  tags: [extended]
  dtypes: [float16]
  inputs:
    data: {shape: [1, 3], bits: 7C01 8000 0001}
    axes: {shape: [1], dtype: int64, data: "0"}
  expect: {shape: [1, 1, 3], bits: 7C01 8000 0001}
- id: unsqueeze/copy/bits-of-bfloat16
  why: Every element keeps its bits.
  clauses: [unsqueeze.copy]
  tags: [extended]
  dtypes: [bfloat16]
  inputs:
    data: {shape: [1, 3], bits: FF81 8000 0001}
    axes: {shape: [1], dtype: int64, data: "0"}
  expect: {shape: [1, 1, 3], bits: FF81 8000 0001}
- id: unsqueeze/copy/bits-of-float32
  why: Every element keeps its bits.
  clauses: [unsqueeze.copy]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 3], bits: 7F800001 80000000 00000001}
    axes: {shape: [1], dtype: int64, data: "0"}
  expect: {shape: [1, 1, 3], bits: 7F800001 80000000 00000001}
- id: unsqueeze/copy/bits-of-float64
  why: Every element keeps its bits.
  clauses: [unsqueeze.copy]
  tags: [extended]
  dtypes: [float64]
  inputs:
    data: {shape: [1, 3], bits: 7FF0000000000001 8000000000000000 3FF0000000000001}
    axes: {shape: [1], dtype: int64, data: "0"}
  expect: {shape: [1, 1, 3], bits: 7FF0000000000001 8000000000000000 3FF0000000000001}
- id: unsqueeze/copy/bits-of-int8
  why: Every element keeps its bits.
  clauses: [unsqueeze.copy]
  tags: [extended]
  dtypes: [int8]
  inputs:
    data: {shape: [1, 3], bits: 80 FF 7F}
    axes: {shape: [1], dtype: int64, data: "0"}
  expect: {shape: [1, 1, 3], bits: 80 FF 7F}
- id: unsqueeze/copy/bits-of-int64
  why: Every element keeps its bits.
  clauses: [unsqueeze.copy]
  tags: [extended]
  dtypes: [int64]
  inputs:
    data: {shape: [1, 3], bits: 0020000000000001 8000000000000000 7FFFFFFFFFFFFFFF}
    axes: {shape: [1], dtype: int64, data: "0"}
  expect: {shape: [1, 1, 3], bits: 0020000000000001 8000000000000000 7FFFFFFFFFFFFFFF}
- id: unsqueeze/copy/long
  why: A 16-bit extent overflows, or the copy stops at the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 65537], formula: {seed: 5048, low: -99, high: 99}}
    axes: {shape: [1], dtype: int64, data: "0"}
  expect: {shape: [1, 1, 65537], bits_digest: "7f2a9176d3e2fcacf18d314e0450ea0818cf3e2056e9095cd4e18534afb4d8b3"}
