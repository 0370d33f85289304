# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: matmul
tags: [degenerate]
since: 2
cases:
- id: matmul/degenerate/0x0-by-0x0
  why: &w1 An empty result still has its shape, and nothing is written.
  clauses: &c1 [matmul.empty, matmul.shape, tensor.empty]
  dtypes: [float32]
  inputs:
    a: {shape: [0,0], formula: &f1 {seed: 0, low: -9, high: 9}}
    b: {shape: [0,0], formula: &f2 {seed: 1, low: -9, high: 9}}
  expect: {shape: [0,0], data: ""}
- id: matmul/degenerate/0-by-0
  why: &w2 "With K = 0 each output is still written: its bias, or 0."
  clauses: &c2 [matmul.empty, matmul.shape, memory.out]
  dtypes: [float32]
  inputs:
    a: {shape: [0], formula: &f3 {seed: 200, low: -9, high: 9}}
    b: {shape: [0], formula: &f4 {seed: 201, low: -9, high: 9}}
  expect: {shape: [], data: "0"}
- id: matmul/degenerate/1-by-1
  why: &w3 A vector of one value is no scalar.
  clauses: &c3 [matmul.vectors, matmul.shape]
  dtypes: [float32]
  inputs:
    a: {shape: [1], formula: *f3}
    b: {shape: [1], formula: *f4}
  expect: {shape: [], data: "-10"}
- id: matmul/degenerate/1x1-by-1x1
  why: &w4 "An extent of 1 enters a shortcut: a dot, an outer product, one row or one column."
  clauses: &c4 [tensor.sizes, matmul.sum]
  dtypes: [float32]
  inputs:
    a: {shape: [1,1], formula: *f3}
    b: {shape: [1,1], formula: *f4}
  expect: {shape: [1,1], data: "-10"}
- id: matmul/degenerate/3x0-by-0x1
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,0], formula: *f3}
    b: {shape: [0,1], formula: *f4}
  expect: {shape: [3,1], data: 0 0 0}
- id: matmul/degenerate/3x0-by-0
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,0], formula: *f3}
    b: {shape: [0], formula: *f4}
  expect: {shape: [3], data: 0 0 0}
- id: matmul/degenerate/1x1-by-1x1-bias
  why: *w4
  clauses: *c4
  dtypes: &d1 [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [1,1], formula: &f5 {seed: 100, low: -9, high: 9}}
    b: {shape: [1,1], formula: &f6 {seed: 101, low: -9, high: 9}}
    bias: {shape: [1], formula: &f7 {seed: 102, low: -16, high: 16}}
  expect: {shape: [1,1], data: "45"}
- id: matmul/degenerate/3x0-by-0x1-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,0], formula: *f5}
    b: {shape: [0,1], formula: *f6}
    bias: {shape: [1], formula: *f7}
  expect: {shape: [3,1], data: -9 -9 -9}
- id: matmul/degenerate/4-by-4x0-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [4], formula: *f5}
    b: {shape: [4,0], formula: *f6}
    bias: {shape: [0], formula: &f8 {seed: 102, low: -32, high: 32}}
  expect: &e1 {shape: [0], data: ""}
- id: matmul/degenerate/0x4-by-4
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [0,4], formula: *f1}
    b: {shape: [4], formula: *f2}
  expect: *e1
- id: matmul/degenerate/4-by-0x4x5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [4], formula: *f5}
    b: {shape: [0,4,5], formula: *f6}
  expect: &e2 {shape: [0,5], data: ""}
- id: matmul/degenerate/1x0-by-0x5
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,0], formula: *f5}
    b: {shape: [0,5], formula: *f6}
  expect: {shape: [1,5], data: 0 0 0 0 0}
- id: matmul/degenerate/0-by-0x5
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [0], formula: *f3}
    b: {shape: [0,5], formula: *f4}
  expect: {shape: [5], data: 0 0 0 0 0}
- id: matmul/degenerate/0x0-by-0x5-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [0,0], formula: *f1}
    b: {shape: [0,5], formula: *f2}
    bias: {shape: [5], formula: &f9 {seed: 2, low: -16, high: 16}}
  expect: *e2
- id: matmul/degenerate/0x3x4-by-0x4x5-bias
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [0,3,4], formula: &f10 {seed: 0, low: -5, high: 5}}
    b: {shape: [0,4,5], formula: &f11 {seed: 1, low: -5, high: 5}}
    bias: {shape: [5], formula: *f9}
  expect: &e3 {shape: [0,3,5], data: ""}
- id: matmul/degenerate/2x3x0-by-0
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,0], formula: *f1}
    b: {shape: [0], formula: *f2}
  expect: {shape: [2,3], data: 0 0 0 0 0 0}
- id: matmul/degenerate/1-by-1x4
  why: *w3
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1], formula: *f3}
    b: {shape: [1,4], formula: *f4}
  expect: {shape: [4], data: -10 -10 -5 -30}
- id: matmul/degenerate/4x1-by-1
  why: *w3
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [4,1], formula: *f1}
    b: {shape: [1], formula: *f2}
  expect: {shape: [4], data: -72 -56 -32 16}
- id: matmul/degenerate/3x1x1-by-3x1x1-bias
  why: *w4
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,1], formula: *f5}
    b: {shape: [3,1,1], formula: *f6}
    bias: {shape: [1], formula: *f7}
  expect: {shape: [3,1,1], data: 45 -41 18}
- id: matmul/degenerate/1x0-by-0x5-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,0], formula: *f3}
    b: {shape: [0,5], formula: *f4}
    bias: {shape: [5], formula: &f12 {seed: 202, low: -16, high: 16}}
  out: &o1 {fill: finite}
  expect: {shape: [1,5], data: 4 3 -8 10 8}
- id: matmul/degenerate/0-by-0x5-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [0], formula: *f5}
    b: {shape: [0,5], formula: *f6}
    bias: {shape: [5], formula: *f7}
  expect: {shape: [5], data: -9 4 10 -10 4}
- id: matmul/degenerate/1x1-by-1x5
  why: *w4
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,1], formula: *f3}
    b: {shape: [1,5], formula: *f4}
  expect: {shape: [1,5], data: -10 -10 -5 -30 15}
- id: matmul/degenerate/3x4-by-4x0-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f5}
    b: {shape: [4,0], formula: *f6}
    bias: {shape: [0], formula: *f8}
  expect: {shape: [3,0], data: ""}
- id: matmul/degenerate/1x3x4-by-0x4x5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4], formula: *f1}
    b: {shape: [0,4,5], formula: *f2}
  expect: *e3
- id: matmul/degenerate/6x1-by-1x1
  why: *w4
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [6,1], formula: *f5}
    b: {shape: [1,1], formula: *f6}
  expect: {shape: [6,1], data: 54 -72 27 -54 27 18}
- id: matmul/degenerate/6x1-by-1x1-bias
  why: *w4
  clauses: *c4
  dtypes: *d1
  inputs:
    a: {shape: [6,1], formula: *f3}
    b: {shape: [1,1], formula: *f4}
    bias: {shape: [1], formula: *f12}
  expect: {shape: [6,1], data: -6 0 20 -14 22 16}
- id: matmul/degenerate/1x7-by-7x1
  why: *w4
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,7], formula: *f1}
    b: {shape: [7,1], formula: *f2}
  expect: {shape: [1,1], data: "-26"}
- id: matmul/degenerate/3x0-by-0x5
  why: *w2
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [3,0], formula: *f1}
    b: {shape: [0,5], formula: *f2}
  expect: &e4 {shape: [3,5], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
- id: matmul/degenerate/3x0-by-0x5-out-padded-rows
  why: &w5 With K = 0 the result is cleared as if it were dense.
  clauses: &c5 [matmul.empty, matmul.shape, memory.bounds]
  dtypes: [float32]
  inputs:
    a: {shape: [3,0], formula: *f5}
    b: {shape: [0,5], formula: *f6}
  out: {view: padded-rows}
  expect: *e4
- id: matmul/degenerate/1x1-by-1x5-bias
  why: *w4
  clauses: *c4
  dtypes: *d1
  inputs:
    a: {shape: [1,1], formula: *f3}
    b: {shape: [1,5], formula: *f4}
    bias: {shape: [5], formula: *f12}
  expect: {shape: [1,5], data: -6 -7 -13 -20 23}
- id: matmul/degenerate/1x7-by-7x1-bias
  why: *w4
  clauses: *c4
  dtypes: *d1
  inputs:
    a: {shape: [1,7], formula: {seed: 100, low: -5, high: 5}}
    b: {shape: [7,1], formula: {seed: 101, low: -5, high: 5}}
    bias: {shape: [1], formula: *f7}
  expect: {shape: [1,1], data: "-48"}
- id: matmul/degenerate/3x4-by-0x4x5-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f5}
    b: {shape: [0,4,5], formula: *f6}
    bias: {shape: [5], formula: *f8}
  expect: *e3
- id: matmul/degenerate/3x0-by-0x5-bias
  why: *w2
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [3,0], formula: *f5}
    b: {shape: [0,5], formula: *f6}
    bias: {shape: [5], formula: *f7}
  out: *o1
  expect: {shape: [3,5], data: -9 4 10 -10 4 -9 4 10 -10 4 -9 4 10 -10 4}
- id: matmul/degenerate/3x0-by-0x5-bias-out-transposed
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,0], formula: *f3}
    b: {shape: [0,5], formula: *f4}
    bias: {shape: [5], formula: *f12}
  out: {view: transposed-matrices}
  expect: {shape: [3,5], data: 4 3 -8 10 8 4 3 -8 10 8 4 3 -8 10 8}
- id: matmul/degenerate/0x3x4-by-4x5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [0,3,4], formula: *f5}
    b: {shape: [4,5], formula: *f6}
  expect: *e3
- id: matmul/degenerate/2x3x4-by-2x4x0-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f1}
    b: {shape: [2,4,0], formula: *f2}
    bias: {shape: [0], formula: &f13 {seed: 2, low: -32, high: 32}}
  expect: {shape: [2,3,0], data: ""}
- id: matmul/degenerate/0x4-by-4x5-bias
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [0,4], formula: *f10}
    b: {shape: [4,5], formula: *f11}
    bias: {shape: [5], formula: *f9}
  expect: *e2
- id: matmul/degenerate/0x3x4-by-1x4x5-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [0,3,4], formula: *f3}
    b: {shape: [1,4,5], formula: *f4}
    bias: {shape: [5], formula: {seed: 202, low: -32, high: 32}}
  expect: *e3
- id: matmul/degenerate/2x3x0-by-2x0x5
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,0], formula: *f1}
    b: {shape: [2,0,5], formula: *f2}
  expect: &e5 {shape: [2,3,5], digest: "2dfba633817046c7f559ed4b93076048435f7e1a90f14eb8035c04b9ebae2537"}
- id: matmul/degenerate/2x3x0-by-0x5
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,0], formula: *f5}
    b: {shape: [0,5], formula: *f6}
  expect: *e5
- id: matmul/degenerate/3x0-by-2x0x5
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,0], formula: *f1}
    b: {shape: [2,0,5], formula: *f2}
  expect: *e5
- id: matmul/degenerate/2x3x0-by-2x0x5-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,0], formula: *f1}
    b: {shape: [2,0,5], formula: *f2}
    bias: {shape: [5], formula: *f9}
  out: *o1
  expect: {shape: [2,3,5], digest: "912fe85cbfd249504539563f4b529c62eae476055b6822d4baaf0e24db42ab17"}
- id: matmul/degenerate/2x3x0-by-0x5-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,0], formula: *f3}
    b: {shape: [0,5], formula: *f4}
    bias: {shape: [5], formula: *f12}
  expect: &e6 {shape: [2,3,5], digest: "4c1f86a055fe6f587dd15551c570b8ad382b17fc916742813fbccde292d7e30c"}
- id: matmul/degenerate/3x0-by-2x0x5-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,0], formula: *f3}
    b: {shape: [2,0,5], formula: *f4}
    bias: {shape: [5], formula: *f12}
  out: *o1
  expect: *e6
- id: matmul/degenerate/3x1x1-by-3x1x5-bias
  why: *w4
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,1], formula: *f5}
    b: {shape: [3,1,5], formula: *f6}
    bias: {shape: [5], formula: *f7}
  expect: {shape: [3,1,5], data: 45 28 64 -28 40 31 44 -54 22 36 -15 -14 34 -4 -2}
- id: matmul/degenerate/3x6x1-by-3x1x1-bias
  why: *w4
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,6,1], formula: *f5}
    b: {shape: [3,1,1], formula: *f6}
    bias: {shape: [1], formula: *f7}
  expect: {shape: [3,6,1], data: 45 -81 18 -63 18 9 7 -41 -45 -45 15 -37 45 18 54 9 -81 -72}
- id: matmul/degenerate/2x0x3x4-by-2x1x4x5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [2,0,3,4], formula: *f5}
    b: {shape: [2,1,4,5], formula: *f6}
  expect: {shape: [2,0,3,5], data: ""}
- id: matmul/degenerate/6x1-by-1x5
  why: *w4
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [6,1], formula: *f1}
    b: {shape: [1,5], formula: *f2}
  expect: {shape: [6,5], digest: cd05051a0cd5badb2a826fd1988a78878ee7eeda3e1d8d804eeba6a90cfc4a68}
- id: matmul/degenerate/2x0x4-by-2x4x5-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [2,0,4], formula: *f1}
    b: {shape: [2,4,5], formula: *f2}
    bias: {shape: [5], formula: *f13}
  expect: {shape: [2,0,5], data: ""}
- id: matmul/degenerate/3x1x7-by-3x7x1-bias
  why: *w4
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,7], formula: *f5}
    b: {shape: [3,7,1], formula: *f6}
    bias: {shape: [1], formula: {seed: 102, low: -64, high: 64}}
  expect: {shape: [3,1,1], data: -2 35 -131}
- id: matmul/degenerate/6x1-by-1x5-bias
  why: *w4
  clauses: *c4
  dtypes: *d1
  inputs:
    a: {shape: [6,1], formula: *f5}
    b: {shape: [1,5], formula: *f6}
    bias: {shape: [5], formula: *f7}
  expect: {shape: [6,5], digest: d330d6d4164d275440a7dcb32b478895298d67cb44e4733c6c72f754c8be723c}
- id: matmul/degenerate/1x7-by-7x5
  why: *w4
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,7], formula: *f5}
    b: {shape: [7,5], formula: *f6}
  expect: {shape: [1,5], data: 117 71 -87 53 64}
- id: matmul/degenerate/1x7-by-7x5-bias
  why: *w4
  clauses: *c4
  dtypes: *d1
  inputs:
    a: {shape: [1,7], formula: *f10}
    b: {shape: [7,5], formula: *f11}
    bias: {shape: [5], formula: *f9}
  expect: {shape: [1,5], data: 2 -29 -24 -18 8}
- id: matmul/degenerate/6x7-by-7x1
  why: *w4
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [6,7], formula: *f3}
    b: {shape: [7,1], formula: *f4}
  expect: {shape: [6,1], data: -135 169 -19 37 -6 47}
- id: matmul/degenerate/6x7-by-7x1-bias
  why: *w4
  clauses: *c4
  dtypes: *d1
  inputs:
    a: {shape: [6,7], formula: *f10}
    b: {shape: [7,1], formula: *f11}
    bias: {shape: [1], formula: *f9}
  expect: {shape: [6,1], data: -17 45 -4 13 63 -17}
- id: matmul/degenerate/3x6x1-by-3x1x5-bias
  why: *w4
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,6,1], formula: *f3}
    b: {shape: [3,1,5], formula: *f4}
    bias: {shape: [5], formula: *f12}
  expect: {shape: [3,6,5], digest: "0c22ec6be3d11f3d4f55a888f1ea3801b89fa47051d4e70940ad49525d41c120"}
- id: matmul/degenerate/3x1x7-by-3x7x5-bias
  why: *w4
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,7], formula: *f3}
    b: {shape: [3,7,5], formula: *f4}
    bias: {shape: [5], formula: {seed: 202, low: -64, high: 64}}
  expect: {shape: [3,1,5], data: 31 132 28 41 106 -115 80 -51 233 -36 -21 47 12 92 -47}
- id: matmul/degenerate/3x6x7-by-3x7x1-bias
  why: *w4
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,6,7], formula: *f1}
    b: {shape: [3,7,1], formula: *f2}
    bias: {shape: [1], formula: {seed: 2, low: -64, high: 64}}
  expect: {shape: [3,6,1], data: -71 -46 19 117 98 -114 -88 -181 49 -187 -146 24 -157 -180 19 -205 -12 -151}
- id: matmul/degenerate/19x0-by-0x37
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [19,0], formula: *f5}
    b: {shape: [0,37], formula: *f6}
  expect: {shape: [19,37], digest: f1e54026a1efbb56a3c5795e9642ce50445b2694fe7bc32057112b5dd5c80f1f}
- id: matmul/degenerate/19x0-by-0x37-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [19,0], formula: *f5}
    b: {shape: [0,37], formula: *f6}
    bias: {shape: [37], formula: *f7}
  expect: {shape: [19,37], digest: d4186dfbbe624696b9b90babba314865dca4ef0cd36d82b3dcac254b1c9fb90e}
