# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: matmul
tags: [memory]
since: 2
cases:
- id: matmul/memory/short-2x3-by-3x1-bias
  why: &w1 A wide load or store would pass the end of so short a tensor.
  clauses: &c1 [memory.bounds, memory.inputs, allow.over-read]
  dtypes: &d1 [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [2,3], formula: &f1 {seed: 100, low: -5, high: 5}}
    b: {shape: [3,1], formula: &f2 {seed: 101, low: -5, high: 5}}
    bias: {shape: [1], formula: &f3 {seed: 102, low: -16, high: 16}}
  expect: {shape: [2,1], data: -36 -1}
- id: matmul/memory/short-3x1-by-1x2-bias
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [3,1], formula: &f4 {seed: 0, low: -9, high: 9}}
    b: {shape: [1,2], formula: &f5 {seed: 1, low: -9, high: 9}}
    bias: {shape: [2], formula: &f6 {seed: 2, low: -16, high: 16}}
  expect: {shape: [3,2], data: -68 -66 -52 -54 -28 -36}
- id: matmul/memory/short-1x2-by-2x3-bias
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [1,2], formula: {seed: 200, low: -5, high: 5}}
    b: {shape: [2,3], formula: {seed: 201, low: -5, high: 5}}
    bias: {shape: [3], formula: {seed: 202, low: -8, high: 8}}
  expect: {shape: [1,3], data: 2 -22 23}
- id: matmul/memory/finite-out-13-by-13
  why: With two vectors, the result is added to what out held, here a large number.
  clauses: &c2 [memory.out]
  dtypes: [float32]
  inputs:
    a: {shape: [13], formula: &f7 {seed: 100, low: -9, high: 9}}
    b: {shape: [13], formula: &f8 {seed: 101, low: -9, high: 9}}
  out: &o1 {fill: finite}
  expect: {shape: [], data: "141"}
- id: matmul/memory/3x4x5-by-5-a-transposed-matrices
  why: &w2 A vector meets a batch that is a view.
  clauses: &c3 [memory.views, matmul.transposed]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4, view: transposed-matrices}
    b: {shape: [5], formula: *f5}
  expect: &e1 {shape: [3,4], data: -87 -32 -58 -92 -34 -105 -111 8 74 -194 151 -139}
- id: matmul/memory/3x4x5-by-5-a-padded-rows
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4, view: padded-rows}
    b: {shape: [5], formula: *f5}
  expect: *e1
- id: matmul/memory/5-by-3x5x6-bias-b-transposed-matrices
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5], formula: *f7}
    b: {shape: [3,5,6], formula: *f8, view: transposed-matrices}
    bias: {shape: [6], formula: &f9 {seed: 102, low: -64, high: 64}}
  expect: &e2 {shape: [3,6], data: 31 -5 68 47 96 43 -17 92 25 155 -91 140 1 186 28 195 -30 -38}
- id: matmul/memory/5-by-3x5x6-bias-b-padded-rows
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5], formula: *f7}
    b: {shape: [3,5,6], formula: *f8, view: padded-rows}
    bias: {shape: [6], formula: *f9}
  expect: *e2
- id: matmul/memory/69-by-69-a-stepped
  why: &w3 In two vectors, a is taken for dense.
  clauses: &c4 [memory.views]
  dtypes: [float32]
  inputs:
    a: {shape: [69], formula: *f7, view: stepped}
    b: {shape: [69], formula: *f8}
  expect: {shape: [], data: "-343"}
- id: matmul/memory/69-by-69-a-offset
  why: *w3
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [69], formula: &f10 {seed: 200, low: -9, high: 9}, view: offset}
    b: {shape: [69], formula: &f11 {seed: 201, low: -9, high: 9}}
  expect: {shape: [], data: "-470"}
- id: matmul/memory/69-by-69-b-stepped
  why: &w4 In two vectors, b is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [69], formula: *f4}
    b: {shape: [69], formula: *f5, view: stepped}
  expect: &e3 {shape: [], data: "128"}
- id: matmul/memory/69-by-69-b-offset
  why: *w4
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [69], formula: *f4}
    b: {shape: [69], formula: *f5, view: offset}
  expect: *e3
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-rows-b-padded-rows-out-padded-rows
  why: &w5 Each mix of transposed operands has a routine, and its own leading dimensions.
  clauses: &c5 [memory.views, memory.bounds, matmul.transposed]
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f10, view: padded-rows}
    b: {shape: [2,5,5], formula: *f11, view: padded-rows}
    bias: {shape: [5], formula: &f12 {seed: 202, low: -64, high: 64}}
  out: &o2 {view: padded-rows}
  expect: &e4 {shape: [2,5,5], digest: "7d265b616408986b887674bf4091834c5314b30e500c7511d79cadb61cd4c499"}
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-rows-b-padded-rows-out-padded-columns
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f4, view: padded-rows}
    b: {shape: [2,5,5], formula: *f5, view: padded-rows}
    bias: {shape: [5], formula: &f13 {seed: 2, low: -64, high: 64}}
  out: &o3 {view: padded-columns}
  expect: &e5 {shape: [2,5,5], digest: "841af8c811835e094e3018c0eb85012a2f19411348de2322f57a3d1aff088097"}
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-rows-b-padded-columns-out-padded-rows
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f7, view: padded-rows}
    b: {shape: [2,5,5], formula: *f8, view: padded-columns}
    bias: {shape: [5], formula: *f9}
  out: *o2
  expect: &e6 {shape: [2,5,5], digest: d9af2f9c4f8184e8ad24b54762cd993dc6a1d113177651b2de073b534083e112}
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-rows-b-padded-columns-out-padded-columns
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f10, view: padded-rows}
    b: {shape: [2,5,5], formula: *f11, view: padded-columns}
    bias: {shape: [5], formula: *f12}
  out: *o3
  expect: *e4
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-columns-b-padded-rows-out-padded-rows
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f4, view: padded-columns}
    b: {shape: [2,5,5], formula: *f5, view: padded-rows}
    bias: {shape: [5], formula: *f13}
  out: *o2
  expect: *e5
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-columns-b-padded-rows-out-padded-columns
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f7, view: padded-columns}
    b: {shape: [2,5,5], formula: *f8, view: padded-rows}
    bias: {shape: [5], formula: *f9}
  out: *o3
  expect: *e6
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-columns-b-padded-columns-out-padded-rows
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f4, view: padded-columns}
    b: {shape: [2,5,5], formula: *f5, view: padded-columns}
    bias: {shape: [5], formula: *f13}
  out: *o2
  expect: *e5
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-columns-b-padded-columns-out-padded-columns
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f10, view: padded-columns}
    b: {shape: [2,5,5], formula: *f11, view: padded-columns}
    bias: {shape: [5], formula: *f12}
  out: *o3
  expect: *e4
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-transposed-matrices-b-transposed-matrices
  why: *w5
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f4, view: transposed-matrices}
    b: {shape: [2,5,5], formula: *f5, view: transposed-matrices}
    bias: {shape: [5], formula: *f13}
  expect: *e5
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-transposed-matrices-out-transposed-matrices
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f10, view: transposed-matrices}
    b: {shape: [2,5,5], formula: *f11}
    bias: {shape: [5], formula: *f12}
  out: &o4 {view: transposed-matrices}
  expect: *e4
- id: matmul/memory/2x5x5-by-2x5x5-bias-b-transposed-matrices-out-transposed-matrices
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f7}
    b: {shape: [2,5,5], formula: *f8, view: transposed-matrices}
    bias: {shape: [5], formula: *f9}
  out: *o4
  expect: *e6
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-transposed-matrices-b-transposed-matrices-out-transposed-matrices
  why: *w5
  clauses: *c5
  dtypes: *d1
  inputs:
    a: {shape: [2,5,5], formula: {seed: 0, low: -5, high: 5}, view: transposed-matrices}
    b: {shape: [2,5,5], formula: {seed: 1, low: -5, high: 5}, view: transposed-matrices}
    bias: {shape: [5], formula: *f6}
  out: *o4
  expect: {shape: [2,5,5], digest: b6b1da07da554c34ee4f1534476add68dee324a309fa59ba1c156e5d00a4a36b}
- id: matmul/memory/4x5-by-3x5x6-b-transposed-matrices
  why: &w6 One a serves a batch that is a view.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f10}
    b: {shape: [3,5,6], formula: *f11, view: transposed-matrices}
  expect: {shape: [3,4,6], digest: a78cc2c1f7baf2ed815fb077b683d1af250b88eddf21d63cd93d56632c7431f4}
- id: matmul/memory/4x5-by-3x5x6-b-padded-rows
  why: *w6
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f7}
    b: {shape: [3,5,6], formula: *f8, view: padded-rows}
  expect: {shape: [3,4,6], digest: "11484cc4db98232902bad03b533ebd15eb1b2a3b4406f049d8952ba3a6fcf78d"}
- id: matmul/memory/3x4x5-by-3x5x6-b-transposed-matrices
  why: &w7 In a batch, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f10}
    b: {shape: [3,5,6], formula: *f11, view: transposed-matrices}
  expect: &e7 {shape: [3,4,6], digest: fa34500d98e5a9e4b36f62edfc25ba92a5df3166e624ee5cf341e0874a0af041}
- id: matmul/memory/3x4x5-by-3x5x6-b-padded-rows
  why: *w7
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5, view: padded-rows}
  expect: &e8 {shape: [3,4,6], digest: "9cb8a2bdad8900add133c396b3c7ffaa88cccba0cff5dd7508b2f3c667b39aab"}
- id: matmul/memory/3x4x5-by-3x5x6-b-padded-columns
  why: *w7
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f7}
    b: {shape: [3,5,6], formula: *f8, view: padded-columns}
  expect: {shape: [3,4,6], digest: "618901d5aedf80f568e674a00b60fe17917e1b08bdb6de5b964104d49d6c7f90"}
- id: matmul/memory/3x4x5-by-3x5x6-b-stepped
  why: *w7
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f10}
    b: {shape: [3,5,6], formula: *f11, view: stepped}
  expect: *e7
- id: matmul/memory/3x4x5-by-3x5x6-b-padded-matrices
  why: *w7
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5, view: padded-matrices}
  expect: *e8
- id: matmul/memory/3x4x5-by-3x5x6-b-interleaved-matrices
  why: *w7
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5, view: interleaved-matrices}
  expect: *e8
- id: matmul/memory/3x4x5-by-3x5x6-b-transposed
  why: *w7
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f10}
    b: {shape: [3,5,6], formula: *f11, view: transposed}
  expect: *e7
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-transposed-matrices
  why: &w8 In a batch, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f10, view: transposed-matrices}
    b: {shape: [3,5,6], formula: *f11}
    bias: {shape: [6], formula: *f12}
  expect: &e9 {shape: [3,4,6], digest: "5668578dc2fe4ea3d9fcfc90f4e167e299de761329f337450d441695195fc38f"}
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-padded-rows
  why: *w8
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4, view: padded-rows}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f13}
  expect: &e10 {shape: [3,4,6], digest: "375d489011b2e5d9c4380161fad64946d3898bbbf4a3a0bf23d91303fa832fe7"}
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-padded-columns
  why: *w8
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f7, view: padded-columns}
    b: {shape: [3,5,6], formula: *f8}
    bias: {shape: [6], formula: *f9}
  expect: &e11 {shape: [3,4,6], digest: "376cc6bab14450d5a37673aa4846878cf908cc69cbb0405563bf5f9a00fb24ce"}
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-stepped
  why: *w8
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f10, view: stepped}
    b: {shape: [3,5,6], formula: *f11}
    bias: {shape: [6], formula: *f12}
  expect: *e9
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-padded-matrices
  why: *w8
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f10, view: padded-matrices}
    b: {shape: [3,5,6], formula: *f11}
    bias: {shape: [6], formula: *f12}
  expect: *e9
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-interleaved-matrices
  why: *w8
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f7, view: interleaved-matrices}
    b: {shape: [3,5,6], formula: *f8}
    bias: {shape: [6], formula: *f9}
  expect: *e11
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-transposed
  why: *w8
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4, view: transposed}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f13}
  expect: *e10
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-transposed-matrices
  why: &w9 In a batch, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f13}
  out: *o4
  expect: *e10
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-padded-rows
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f10}
    b: {shape: [3,5,6], formula: *f11}
    bias: {shape: [6], formula: *f12}
  out: *o2
  expect: *e9
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-padded-columns
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f13}
  out: *o3
  expect: *e10
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-stepped
  why: *w9
  clauses: &c6 [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f13}
  out: &o5 {view: stepped}
  expect: *e10
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-padded-matrices
  why: *w9
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f7}
    b: {shape: [3,5,6], formula: *f8}
    bias: {shape: [6], formula: *f9}
  out: &o6 {view: padded-matrices}
  expect: *e11
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-interleaved-matrices
  why: *w9
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f7}
    b: {shape: [3,5,6], formula: *f8}
    bias: {shape: [6], formula: *f9}
  out: &o7 {view: interleaved-matrices}
  expect: *e11
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-transposed
  why: *w9
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f13}
  out: &o8 {view: transposed}
  expect: *e10
- id: matmul/memory/3x0-by-0x69-bias-bias-stepped
  why: With an empty sum, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,0], formula: *f7}
    b: {shape: [0,69], formula: *f8}
    bias: {shape: [69], formula: *f3, view: stepped}
  expect: {shape: [3,69], digest: d3717a9ae0ce6e6f76bc98a71d410ffbf90515dc9d98472de7cde1c40e588f98}
- id: matmul/memory/finite-out-19x13-by-13x1
  why: With one column, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [19,13], formula: *f7}
    b: {shape: [13,1], formula: *f8}
  out: *o1
  expect: {shape: [19,1], data: 141 -52 -9 132 -58 -27 189 29 1 -113 -180 150 31 41 106 0 200 86 146}
- id: matmul/memory/finite-out-19x13-by-13
  why: With a vector on the right, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [19,13], formula: *f7}
    b: {shape: [13], formula: *f8}
  out: *o1
  expect: {shape: [19], data: 141 -52 -9 132 -58 -27 189 29 1 -113 -180 150 31 41 106 0 200 86 146}
- id: matmul/memory/2x3x4x5-by-2x3x5x6-a-channels-last
  why: &w10 With two batch axes, the matrices need not lie in the order of their indices.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f7, view: channels-last}
    b: {shape: [2,3,5,6], formula: *f8}
  expect: {shape: [2,3,4,6], digest: "94ba0465ef20f8e70627d4fcef0fcd288d0b23bc70fdad6d5a84a21eadff6e01"}
- id: matmul/memory/2x3x4x5-by-2x3x5x6-a-stepped
  why: *w10
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f10, view: stepped}
    b: {shape: [2,3,5,6], formula: *f11}
  expect: &e12 {shape: [2,3,4,6], digest: b5e3303c2c497279dce9acd0d8c731145899480abd141cac091dcb8d95a7d12b}
- id: matmul/memory/2x3x4x5-by-2x3x5x6-b-channels-last
  why: *w10
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f10}
    b: {shape: [2,3,5,6], formula: *f11, view: channels-last}
  expect: *e12
- id: matmul/memory/2x3x4x5-by-2x3x5x6-b-stepped
  why: *w10
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f4}
    b: {shape: [2,3,5,6], formula: *f5, view: stepped}
  expect: &e13 {shape: [2,3,4,6], digest: "825469578342b47573d7cf2cf7d9ec3b2ccbd7e06d6aa7877639596a22775678"}
- id: matmul/memory/2x3x4x5-by-2x3x5x6-out-channels-last
  why: *w10
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f4}
    b: {shape: [2,3,5,6], formula: *f5}
  out: {view: channels-last}
  expect: *e13
- id: matmul/memory/2x3x4x5-by-2x3x5x6-out-stepped
  why: *w10
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f10}
    b: {shape: [2,3,5,6], formula: *f11}
  out: *o5
  expect: *e12
- id: matmul/memory/19x1-by-1x37-b-transposed
  why: &w11 In an outer product, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f7}
    b: {shape: [1,37], formula: *f8, view: transposed-matrices}
  expect: &e14 {shape: [19,37], digest: "0e06a5c71ed70640e904851cf357be9b0dd9ddb44b1f35839d2b7dcc9e5a7730"}
- id: matmul/memory/19x1-by-1x37-b-padded-rows
  why: *w11
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f7}
    b: {shape: [1,37], formula: *f8, view: padded-rows}
  expect: *e14
- id: matmul/memory/19x1-by-1x37-b-padded-columns
  why: *w11
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f4}
    b: {shape: [1,37], formula: *f5, view: padded-columns}
  expect: {shape: [19,37], digest: "5ddb658982258ded1f9609d93b47a10184716a0e7bd5ebcbcbb2a00890d0d44e"}
- id: matmul/memory/19x1-by-1x37-b-stepped
  why: *w11
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f10}
    b: {shape: [1,37], formula: *f11, view: stepped}
  expect: {shape: [19,37], digest: fb5ccaa5658b743d25c3ee3e5788e6be77b621666e5d154c34f4895d2fecf208}
- id: matmul/memory/16x16-by-16x16-a-transposed
  why: &w12 In a square product, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f4, view: transposed-matrices}
    b: {shape: [16,16], formula: *f5}
  expect: &e15 {shape: [16,16], digest: c4a8b83f723ba1b6671c185acf65eced6f7f555889816d612d9497807c575b5e}
- id: matmul/memory/16x16-by-16x16-a-padded-rows
  why: *w12
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f7, view: padded-rows}
    b: {shape: [16,16], formula: *f8}
  expect: &e16 {shape: [16,16], digest: "49e673f138cbf21d47b5e32737460f9be9bb6d9799ea91cdcfc89d7a2cfcf0b6"}
- id: matmul/memory/16x16-by-16x16-a-padded-columns
  why: *w12
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f10, view: padded-columns}
    b: {shape: [16,16], formula: *f11}
  expect: &e17 {shape: [16,16], digest: "53fc6afe2649bf5dbd0d78316c257b58f776ca51f6d67523a5033a94aa64d453"}
- id: matmul/memory/16x16-by-16x16-a-stepped
  why: *w12
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f10, view: stepped}
    b: {shape: [16,16], formula: *f11}
  expect: *e17
- id: matmul/memory/16x16-by-16x16-out-transposed
  why: &w13 In a square product, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f10}
    b: {shape: [16,16], formula: *f11}
  out: *o4
  expect: *e17
- id: matmul/memory/16x16-by-16x16-out-padded-rows
  why: *w13
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f7}
    b: {shape: [16,16], formula: *f8}
  out: *o2
  expect: *e16
- id: matmul/memory/16x16-by-16x16-out-padded-columns
  why: *w13
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f7}
    b: {shape: [16,16], formula: *f8}
  out: *o3
  expect: *e16
- id: matmul/memory/16x16-by-16x16-out-stepped
  why: *w13
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f4}
    b: {shape: [16,16], formula: *f5}
  out: *o5
  expect: *e15
- id: matmul/memory/16x16-by-16x16-bias-b-transposed
  why: &w14 In a square product, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f7}
    b: {shape: [16,16], formula: *f8, view: transposed-matrices}
    bias: {shape: [16], formula: *f9}
  expect: &e18 {shape: [16,16], digest: fcf231445a4beb00d9429d6e8bbd9d97e33e44656e031e7f2c7606bb07f5e014}
- id: matmul/memory/16x16-by-16x16-bias-b-padded-rows
  why: *w14
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f7}
    b: {shape: [16,16], formula: *f8, view: padded-rows}
    bias: {shape: [16], formula: *f9}
  expect: *e18
- id: matmul/memory/16x16-by-16x16-bias-b-padded-columns
  why: *w14
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f7}
    b: {shape: [16,16], formula: *f8, view: padded-columns}
    bias: {shape: [16], formula: *f9}
  expect: *e18
- id: matmul/memory/16x16-by-16x16-bias-b-stepped
  why: *w14
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f4}
    b: {shape: [16,16], formula: *f5, view: stepped}
    bias: {shape: [16], formula: *f13}
  expect: {shape: [16,16], digest: "173443d36d2cf8f019950ed95448ab6db52a76e5794f47f79a5ecc40027feaac"}
- id: matmul/memory/19x1-by-1x37-bias-a-transposed
  why: &w15 In an outer product, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f7, view: transposed-matrices}
    b: {shape: [1,37], formula: *f8}
    bias: {shape: [37], formula: *f3}
  expect: &e19 {shape: [19,37], digest: c0778ecc8613ee30c06f7fb5024708ac358404cf92fb19950e3ca0a5e36869a0}
- id: matmul/memory/19x1-by-1x37-bias-a-padded-rows
  why: *w15
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f10, view: padded-rows}
    b: {shape: [1,37], formula: *f11}
    bias: {shape: [37], formula: &f14 {seed: 202, low: -16, high: 16}}
  expect: &e20 {shape: [19,37], digest: "184d4e0530c595e87e80ebe83bf5011fb679b574ad359f290644c6ec6e4fddbb"}
- id: matmul/memory/19x1-by-1x37-bias-a-padded-columns
  why: *w15
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f10, view: padded-columns}
    b: {shape: [1,37], formula: *f11}
    bias: {shape: [37], formula: *f14}
  expect: *e20
- id: matmul/memory/19x1-by-1x37-bias-a-stepped
  why: *w15
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f10, view: stepped}
    b: {shape: [1,37], formula: *f11}
    bias: {shape: [37], formula: *f14}
  expect: *e20
- id: matmul/memory/19x1-by-1x37-bias-out-transposed
  why: &w16 In an outer product, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f7}
    b: {shape: [1,37], formula: *f8}
    bias: {shape: [37], formula: *f3}
  out: *o4
  expect: *e19
- id: matmul/memory/19x1-by-1x37-bias-out-padded-rows
  why: *w16
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f7}
    b: {shape: [1,37], formula: *f8}
    bias: {shape: [37], formula: *f3}
  out: *o2
  expect: *e19
- id: matmul/memory/19x1-by-1x37-bias-out-padded-columns
  why: *w16
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f7}
    b: {shape: [1,37], formula: *f8}
    bias: {shape: [37], formula: *f3}
  out: *o3
  expect: *e19
- id: matmul/memory/19x1-by-1x37-bias-out-stepped
  why: *w16
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f10}
    b: {shape: [1,37], formula: *f11}
    bias: {shape: [37], formula: *f14}
  out: *o5
  expect: *e20
- id: matmul/memory/finite-out-1x13-by-13x69
  why: With one row, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f4}
    b: {shape: [13,69], formula: *f5}
  out: *o1
  expect: &e21 {shape: [1,69], digest: "235d9052adb580583dc70b7b291bcf48b243ee06582aad1384a9272b2548c813"}
- id: matmul/memory/finite-out-1x13-by-13x69-b-transposed
  why: With one row and a transposed b, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f4}
    b: {shape: [13,69], formula: *f5, view: transposed-matrices}
  out: *o1
  expect: *e21
- id: matmul/memory/finite-out-13-by-13x69
  why: With a vector on the left, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [13], formula: *f4}
    b: {shape: [13,69], formula: *f5}
  out: *o1
  expect: {shape: [69], digest: "235d9052adb580583dc70b7b291bcf48b243ee06582aad1384a9272b2548c813"}
- id: matmul/memory/1x19-by-19x69-bias-bias-stepped
  why: With one row, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,19], formula: *f10}
    b: {shape: [19,69], formula: *f11}
    bias: {shape: [69], formula: &f15 {seed: 202, low: -128, high: 128}, view: stepped}
  expect: {shape: [1,69], digest: f0f1846a5f020a94235f0bfaf4050263d213b7858d368af121004800783a71a2}
- id: matmul/memory/1x19-by-19x69-bias-b-transposed-bias-stepped
  why: With one row and a transposed b, the bias is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,19], formula: *f7}
    b: {shape: [19,69], formula: *f8, view: transposed-matrices}
    bias: {shape: [69], formula: &f16 {seed: 102, low: -128, high: 128}, view: stepped}
  expect: {shape: [1,69], digest: "1706e7daa5b41a71c33cebc3877466dac4903815862fa8933788fcffa6cc57a2"}
- id: matmul/memory/19-by-19x69-bias-bias-stepped
  why: With a vector on the left, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19], formula: *f4}
    b: {shape: [19,69], formula: *f5}
    bias: {shape: [69], formula: &f17 {seed: 2, low: -128, high: 128}, view: stepped}
  expect: {shape: [69], digest: fab69e46418a1bd84880d268e0fb4d78cd71deaac8382de54364317991bb380f}
- id: matmul/memory/19x1-by-1x69-bias-bias-stepped
  why: With an outer product, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f7}
    b: {shape: [1,69], formula: *f8}
    bias: {shape: [69], formula: *f3, view: stepped}
  expect: {shape: [19,69], digest: "5f4fbbc3c1c238deaed4fd4112ac474f5434a05a67164809692738a0bba6b173"}
- id: matmul/memory/5x1x37-by-37x35-a-padded-matrices
  why: &w17 In a batch of single rows with one b, the matrices of a are taken to follow each other.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [5,1,37], formula: *f4, view: padded-matrices}
    b: {shape: [37,35], formula: *f5}
  expect: &e22 {shape: [5,1,35], digest: c5bd8b1661162226b4e6dea391424821b945542b8a7711c9c9662840ecfd2e10}
- id: matmul/memory/5x1x37-by-37x35-a-interleaved-matrices
  why: *w17
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [5,1,37], formula: *f10, view: interleaved-matrices}
    b: {shape: [37,35], formula: *f11}
  expect: &e23 {shape: [5,1,35], digest: "2cba692663429277617b657e5ac4b6db1d1fd05cf85b6e53a4fc53b2bb2a736a"}
- id: matmul/memory/5x1x37-by-37x35-out-padded-matrices
  why: &w18 In a batch of single rows with one b, the matrices of out are taken to follow each other.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [5,1,37], formula: *f4}
    b: {shape: [37,35], formula: *f5}
  out: *o6
  expect: *e22
- id: matmul/memory/5x1x37-by-37x35-out-interleaved-matrices
  why: *w18
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [5,1,37], formula: *f10}
    b: {shape: [37,35], formula: *f11}
  out: *o7
  expect: *e23
- id: matmul/memory/3x17x37-by-37-a-padded-matrices
  why: &w19 In a batch and a vector, the matrices of a are taken to follow each other.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,17,37], formula: *f4, view: padded-matrices}
    b: {shape: [37], formula: *f5}
  expect: &e24 {shape: [3,17], digest: "465b282f88d9e49ea51b2bd1f9c331247313dd63e745ca5b058e2b755666a697"}
- id: matmul/memory/3x17x37-by-37-a-interleaved-matrices
  why: *w19
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,17,37], formula: *f4, view: interleaved-matrices}
    b: {shape: [37], formula: *f5}
  expect: *e24
- id: matmul/memory/3x9x17-by-17x35-a-transposed-matrices
  why: &w20 In a batch with one b, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f4, view: transposed-matrices}
    b: {shape: [17,35], formula: *f5}
  expect: &e25 {shape: [3,9,35], digest: "8e46417dac3a81a87967e73d7a94158640fb2e02e03b92b4fc8aeb7b07b85f68"}
- id: matmul/memory/3x9x17-by-17x35-a-padded-rows
  why: *w20
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f4, view: padded-rows}
    b: {shape: [17,35], formula: *f5}
  expect: *e25
- id: matmul/memory/3x9x17-by-17x35-a-padded-columns
  why: *w20
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f7, view: padded-columns}
    b: {shape: [17,35], formula: *f8}
  expect: &e26 {shape: [3,9,35], digest: f9d09d49482ca8ddfb284e4986227e9986fc42608a4f9ae146fe8a5e6941919f}
- id: matmul/memory/3x9x17-by-17x35-a-stepped
  why: *w20
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f7, view: stepped}
    b: {shape: [17,35], formula: *f8}
  expect: *e26
- id: matmul/memory/3x9x17-by-17x35-a-padded-matrices
  why: *w20
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f7, view: padded-matrices}
    b: {shape: [17,35], formula: *f8}
  expect: *e26
- id: matmul/memory/3x9x17-by-17x35-a-interleaved-matrices
  why: *w20
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f10, view: interleaved-matrices}
    b: {shape: [17,35], formula: *f11}
  expect: &e27 {shape: [3,9,35], digest: e96226bf79838f68a786d64ac12cc2db7263f96979a8534c55241340d0d20d29}
- id: matmul/memory/3x9x17-by-17x35-a-transposed
  why: *w20
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f7, view: transposed}
    b: {shape: [17,35], formula: *f8}
  expect: *e26
- id: matmul/memory/3x9x17-by-17x35-out-transposed-matrices
  why: &w21 In a batch with one b, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f7}
    b: {shape: [17,35], formula: *f8}
  out: *o4
  expect: *e26
- id: matmul/memory/3x9x17-by-17x35-out-padded-rows
  why: *w21
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f7}
    b: {shape: [17,35], formula: *f8}
  out: *o2
  expect: *e26
- id: matmul/memory/3x9x17-by-17x35-out-padded-columns
  why: *w21
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f10}
    b: {shape: [17,35], formula: *f11}
  out: *o3
  expect: *e27
- id: matmul/memory/3x9x17-by-17x35-out-stepped
  why: *w21
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f10}
    b: {shape: [17,35], formula: *f11}
  out: *o5
  expect: *e27
- id: matmul/memory/3x9x17-by-17x35-out-padded-matrices
  why: *w21
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f10}
    b: {shape: [17,35], formula: *f11}
  out: *o6
  expect: *e27
- id: matmul/memory/3x9x17-by-17x35-out-interleaved-matrices
  why: *w21
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f10}
    b: {shape: [17,35], formula: *f11}
  out: *o7
  expect: *e27
- id: matmul/memory/3x9x17-by-17x35-out-transposed
  why: *w21
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f4}
    b: {shape: [17,35], formula: *f5}
  out: *o8
  expect: *e25
- id: matmul/memory/3x9x17-by-17x35-bias-b-transposed
  why: &w22 In a batch with one b, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f10}
    b: {shape: [17,35], formula: *f11, view: transposed-matrices}
    bias: {shape: [35], formula: *f15}
  expect: {shape: [3,9,35], digest: "445169856d211264dc1d0fcc0a2bde55abada3bf3184850346f702d6677833ca"}
- id: matmul/memory/3x9x17-by-17x35-bias-b-padded-rows
  why: *w22
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f4}
    b: {shape: [17,35], formula: *f5, view: padded-rows}
    bias: {shape: [35], formula: *f17}
  expect: &e28 {shape: [3,9,35], digest: "2e23b3f2c37c040fcaaa813ae9c3a4d9359c1ea61cbdf72bff01abefcef35c84"}
- id: matmul/memory/3x9x17-by-17x35-bias-b-padded-columns
  why: *w22
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f4}
    b: {shape: [17,35], formula: *f5, view: padded-columns}
    bias: {shape: [35], formula: *f17}
  expect: *e28
- id: matmul/memory/3x9x17-by-17x35-bias-b-stepped
  why: *w22
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f4}
    b: {shape: [17,35], formula: *f5, view: stepped}
    bias: {shape: [35], formula: *f17}
  expect: *e28
- id: matmul/memory/finite-out-19x13-by-13x69
  why: With the general product, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [19,13], formula: *f1}
    b: {shape: [13,69], formula: *f2}
  out: *o1
  expect: {shape: [19,69], digest: eacc51457fbe4f819975ac6fa2d3ddd51b3b0d35a4e8e0b24b5b5115d16b0fac}
- id: matmul/memory/finite-out-19x13-by-13x69-a-transposed
  why: With a transposed a, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [19,13], formula: *f10, view: transposed-matrices}
    b: {shape: [13,69], formula: *f11}
  out: *o1
  expect: {shape: [19,69], digest: "20d5c4ef7f144541d4a8d782823d4cd73792a036071d9bafd40750cd3ed192d3"}
- id: matmul/memory/finite-out-19x13-by-13x69-b-transposed
  why: With a transposed b, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [19,13], formula: *f4}
    b: {shape: [13,69], formula: *f5, view: transposed-matrices}
  out: *o1
  expect: {shape: [19,69], digest: f760a99ae23863ddc6d0d55084b2cd2f5405b6ccf9a523d92bd4e6545f341452}
- id: matmul/memory/finite-out-3x7x13-by-13x69
  why: With a batch with one b, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,7,13], formula: *f7}
    b: {shape: [13,69], formula: *f8}
  out: *o1
  expect: {shape: [3,7,69], digest: e307602d8deae17a9b8ff36bbbe08655c7391893f9855526b9aedde7dd0af295}
- id: matmul/memory/37-by-37x69-a-stepped
  why: In a vector on the left, a is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f7, view: stepped}
    b: {shape: [37,69], formula: *f8}
  expect: {shape: [69], digest: a7980641a4846788ef8a3505f0a071133654192cd52b620cff6750cb73da6180}
- id: matmul/memory/37-by-37x69-out-stepped
  why: In a vector on the left, out is taken for dense.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f4}
    b: {shape: [37,69], formula: *f5}
  out: *o5
  expect: {shape: [69], digest: "847c191521f6a18b6975cbcbfb9f230b4d2c48571c827ef66be438a08ef79f6d"}
- id: matmul/memory/37x69-by-69-a-transposed
  why: &w23 In a vector on the right, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [37,69], formula: *f10, view: transposed-matrices}
    b: {shape: [69], formula: *f11}
  expect: {shape: [37], digest: "12ba92e57964e0d2029223869ea92d4e32a3299baea772d65344dac81770ef22"}
- id: matmul/memory/37x69-by-69-a-padded-rows
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [37,69], formula: *f4, view: padded-rows}
    b: {shape: [69], formula: *f5}
  expect: &e29 {shape: [37], digest: "5df1e58192cb68111dfb32ce98b5230af1078eb6fb59b941077f6741f4113433"}
- id: matmul/memory/37x69-by-69-a-padded-columns
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [37,69], formula: *f7, view: padded-columns}
    b: {shape: [69], formula: *f8}
  expect: &e30 {shape: [37], digest: "69c88a493c35e37c293c7843d774b23935612be00bce8bf0d39b5255201b369f"}
- id: matmul/memory/37x69-by-69-a-stepped
  why: *w23
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [37,69], formula: *f4, view: stepped}
    b: {shape: [69], formula: *f5}
  expect: *e29
- id: matmul/memory/37x69-by-69-b-stepped
  why: In a vector on the right, b is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [37,69], formula: *f7}
    b: {shape: [69], formula: *f8, view: stepped}
  expect: *e30
- id: matmul/memory/37x69-by-69-out-stepped
  why: In a vector on the right, out is taken for dense.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [37,69], formula: *f4}
    b: {shape: [69], formula: *f5}
  out: *o5
  expect: *e29
- id: matmul/memory/37-by-37x69-bias-b-transposed
  why: &w24 In a vector on the left, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f7}
    b: {shape: [37,69], formula: *f8, view: transposed-matrices}
    bias: {shape: [69], formula: *f16}
  expect: &e31 {shape: [69], digest: cb9b3e2d103052f7dc5c07cf548494014acafa57e374c5e176c375243be36253}
- id: matmul/memory/37-by-37x69-bias-b-padded-rows
  why: *w24
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f10}
    b: {shape: [37,69], formula: *f11, view: padded-rows}
    bias: {shape: [69], formula: *f15}
  expect: {shape: [69], digest: ba0b1edf2049b35b38541ab668a638d1beffc5484bf94b42fd65c7f11898006a}
- id: matmul/memory/37-by-37x69-bias-b-padded-columns
  why: *w24
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f7}
    b: {shape: [37,69], formula: *f8, view: padded-columns}
    bias: {shape: [69], formula: *f16}
  expect: *e31
- id: matmul/memory/37-by-37x69-bias-b-stepped
  why: *w24
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f7}
    b: {shape: [37,69], formula: *f8, view: stepped}
    bias: {shape: [69], formula: *f16}
  expect: *e31
- id: matmul/memory/2x3x8x16-by-16x32-a-padded-matrices
  why: &w25 In a batch of tiles with one b, the matrices of a are taken to follow each other.
  clauses: *c4
  dtypes: *d1
  inputs:
    a: {shape: [2,3,8,16], formula: &f18 {seed: 100, low: -3, high: 3}, view: padded-matrices}
    b: {shape: [16,32], formula: &f19 {seed: 101, low: -3, high: 3}}
  expect: {shape: [2,3,8,32], digest: "1c644e6f1ff3cb60448cb57963db5b4e45b6ca78cba478b41a9e10dc3b4e3427"}
- id: matmul/memory/2x3x8x16-by-16x32-a-interleaved-matrices
  why: *w25
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,8,16], formula: *f10, view: interleaved-matrices}
    b: {shape: [16,32], formula: *f11}
  expect: {shape: [2,3,8,32], digest: "6447a387bf6e1099f6547fad02e94050f1ec7f792586b8fa4f9112aa9be03d52"}
- id: matmul/memory/2x3x8x16-by-16x32-out-padded-matrices
  why: &w26 In a batch of tiles with one b, the matrices of out are taken to follow each other.
  clauses: *c6
  dtypes: *d1
  inputs:
    a: {shape: [2,3,8,16], formula: &f20 {seed: 0, low: -3, high: 3}}
    b: {shape: [16,32], formula: &f21 {seed: 1, low: -3, high: 3}}
  out: *o6
  expect: {shape: [2,3,8,32], digest: "4f55bedc4d28c8e9fd3dcbcaa105e8f1cb5940d6b5bb530949b1d518538a61a9"}
- id: matmul/memory/2x3x8x16-by-16x32-out-interleaved-matrices
  why: *w26
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,8,16], formula: *f7}
    b: {shape: [16,32], formula: *f8}
  out: *o7
  expect: {shape: [2,3,8,32], digest: b7bef5ab8c0135bdd22facf24a8e9d3523e4b3f641b506b1e64425985d616895}
- id: matmul/memory/19x19-by-19x69-bias-bias-stepped
  why: &w27 With the general product, the bias is taken for dense.
  clauses: *c4
  dtypes: *d1
  inputs:
    a: {shape: [19,19], formula: *f18}
    b: {shape: [19,69], formula: *f19}
    bias: {shape: [69], formula: *f3, view: stepped}
  expect: {shape: [19,69], digest: "85df4ff8e1a4b7ad9a182df2389e956644a29ea1d320e77edca388de679dcbf1"}
- id: matmul/memory/19x19-by-19x69-bias-bias-offset
  why: *w27
  clauses: *c4
  dtypes: *d1
  inputs:
    a: {shape: [19,19], formula: *f20}
    b: {shape: [19,69], formula: *f21}
    bias: {shape: [69], formula: *f6, view: offset}
  expect: {shape: [19,69], digest: cc3e92cd7e41cb1964e5c4d853d0e0bd0b09ad4673f9b85adf0a0cc971a22bc4}
- id: matmul/memory/19x19-by-19x69-bias-a-transposed-bias-stepped
  why: With a transposed a, the bias is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f4, view: transposed-matrices}
    b: {shape: [19,69], formula: *f5}
    bias: {shape: [69], formula: *f17, view: stepped}
  expect: {shape: [19,69], digest: "95b9aa4ce3c8910395c1ff3d93e654767ab2d2c1deeea3d1ff70610e7ec48955"}
- id: matmul/memory/19x19-by-19x69-bias-b-transposed-bias-stepped
  why: With a transposed b, the bias is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f7}
    b: {shape: [19,69], formula: *f8, view: transposed-matrices}
    bias: {shape: [69], formula: *f16, view: stepped}
  expect: {shape: [19,69], digest: "0afe12e51789314cc3b04eea9f5e4cba6c227f9e27e45771827668b5ca3e2685"}
- id: matmul/memory/3x7x19-by-19x69-bias-bias-stepped
  why: With a batch with one b, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,7,19], formula: *f4}
    b: {shape: [19,69], formula: *f5}
    bias: {shape: [69], formula: *f17, view: stepped}
  expect: {shape: [3,7,69], digest: "7c8f76ec133905b35c45c236caa900cc56926e946ae26f17b87965ffb8394dac"}
- id: matmul/memory/16x32-by-32x64-bias-a-stepped-b-stepped-bias-stepped-out-stepped
  why: &w28 Every tensor is a view, in sizes that fill vectors, so an aligned load or store fails.
  clauses: *c6
  dtypes: *d1
  inputs:
    a: {shape: [16,32], formula: *f18, view: stepped}
    b: {shape: [32,64], formula: *f19, view: stepped}
    bias: {shape: [64], formula: *f3, view: stepped}
  out: *o5
  expect: &e32 {shape: [16,64], digest: d3c99e21196a69227a6a0e095988e66cf28556a383a8f0b0334582ba5ea23915}
- id: matmul/memory/16x32-by-32x64-bias-a-offset-b-offset-bias-offset-out-offset
  why: *w28
  clauses: *c6
  dtypes: *d1
  inputs:
    a: {shape: [16,32], formula: *f18, view: offset}
    b: {shape: [32,64], formula: *f19, view: offset}
    bias: {shape: [64], formula: *f3, view: offset}
  out: &o9 {view: offset}
  expect: *e32
- id: matmul/memory/18x35-by-35x67-bias-a-padded-rows-b-padded-rows-out-padded-rows
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f4, view: padded-rows}
    b: {shape: [35,67], formula: *f5, view: padded-rows}
    bias: {shape: [67], formula: *f17}
  out: *o2
  expect: &e33 {shape: [18,67], digest: "778c4a8805d1f4cf443f4716dd63d74af93714507e11d8ae93f4496cef29e670"}
- id: matmul/memory/18x35-by-35x67-bias-a-padded-rows-b-padded-rows-out-padded-columns
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f10, view: padded-rows}
    b: {shape: [35,67], formula: *f11, view: padded-rows}
    bias: {shape: [67], formula: *f15}
  out: *o3
  expect: &e34 {shape: [18,67], digest: af8c4f803699562ff2036388b5093721f9d49a4507754f4ac80e58d32d57ebf4}
- id: matmul/memory/18x35-by-35x67-bias-a-padded-rows-b-padded-columns-out-padded-rows
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f10, view: padded-rows}
    b: {shape: [35,67], formula: *f11, view: padded-columns}
    bias: {shape: [67], formula: *f15}
  out: *o2
  expect: *e34
- id: matmul/memory/18x35-by-35x67-bias-a-padded-rows-b-padded-columns-out-padded-columns
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f7, view: padded-rows}
    b: {shape: [35,67], formula: *f8, view: padded-columns}
    bias: {shape: [67], formula: *f16}
  out: *o3
  expect: &e35 {shape: [18,67], digest: "788aab9c1a263f845e285e16ea1f5acf0e31b29ec7c4c1320457a86d268b9057"}
- id: matmul/memory/18x35-by-35x67-bias-a-padded-columns-b-padded-rows-out-padded-rows
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f7, view: padded-columns}
    b: {shape: [35,67], formula: *f8, view: padded-rows}
    bias: {shape: [67], formula: *f16}
  out: *o2
  expect: *e35
- id: matmul/memory/18x35-by-35x67-bias-a-padded-columns-b-padded-rows-out-padded-columns
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f10, view: padded-columns}
    b: {shape: [35,67], formula: *f11, view: padded-rows}
    bias: {shape: [67], formula: *f15}
  out: *o3
  expect: *e34
- id: matmul/memory/18x35-by-35x67-bias-a-padded-columns-b-padded-columns-out-padded-rows
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f4, view: padded-columns}
    b: {shape: [35,67], formula: *f5, view: padded-columns}
    bias: {shape: [67], formula: *f17}
  out: *o2
  expect: *e33
- id: matmul/memory/18x35-by-35x67-bias-a-padded-columns-b-padded-columns-out-padded-columns
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f10, view: padded-columns}
    b: {shape: [35,67], formula: *f11, view: padded-columns}
    bias: {shape: [67], formula: *f15}
  out: *o3
  expect: *e34
- id: matmul/memory/18x35-by-35x67-bias-a-transposed-b-transposed
  why: *w5
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f7, view: transposed-matrices}
    b: {shape: [35,67], formula: *f8, view: transposed-matrices}
    bias: {shape: [67], formula: *f16}
  expect: *e35
- id: matmul/memory/18x35-by-35x67-bias-a-transposed-out-transposed
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f7, view: transposed-matrices}
    b: {shape: [35,67], formula: *f8}
    bias: {shape: [67], formula: *f16}
  out: *o4
  expect: *e35
- id: matmul/memory/18x35-by-35x67-bias-b-transposed-out-transposed
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f10}
    b: {shape: [35,67], formula: *f11, view: transposed-matrices}
    bias: {shape: [67], formula: *f15}
  out: *o4
  expect: *e34
- id: matmul/memory/18x35-by-35x67-bias-a-transposed-b-transposed-out-transposed
  why: *w5
  clauses: *c5
  dtypes: *d1
  inputs:
    a: {shape: [18,35], formula: &f22 {seed: 200, low: -3, high: 3}, view: transposed-matrices}
    b: {shape: [35,67], formula: &f23 {seed: 201, low: -3, high: 3}, view: transposed-matrices}
    bias: {shape: [67], formula: *f14}
  out: *o4
  expect: {shape: [18,67], digest: "78fb88cc669472bdef1841dccd7ef3f025182670516d55a5f4aafb11efa583ba"}
- id: matmul/memory/17x19-by-3x19x37-bias-b-padded-matrices
  why: &w29 In a batch of tiles with one a, the matrices of b are taken to follow each other.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [17,19], formula: *f4}
    b: {shape: [3,19,37], formula: *f5, view: padded-matrices}
    bias: {shape: [37], formula: *f17}
  expect: &e36 {shape: [3,17,37], digest: dca4e4bf63fc39f1f3dc3f22e8183782e1e99e1cb2c9ef4512a1e1aa3d76e2e1}
- id: matmul/memory/17x19-by-3x19x37-bias-b-interleaved-matrices
  why: *w29
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [17,19], formula: *f10}
    b: {shape: [3,19,37], formula: *f11, view: interleaved-matrices}
    bias: {shape: [37], formula: *f15}
  expect: &e37 {shape: [3,17,37], digest: "1926a880f102d251141797bde10313fa14387a8b142e057544cc722ef81fe793"}
- id: matmul/memory/17x19-by-3x19x37-bias-out-padded-matrices
  why: &w30 In a batch of tiles with one a, the matrices of out are taken to follow each other.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [17,19], formula: *f10}
    b: {shape: [3,19,37], formula: *f11}
    bias: {shape: [37], formula: *f15}
  out: *o6
  expect: *e37
- id: matmul/memory/17x19-by-3x19x37-bias-out-interleaved-matrices
  why: *w30
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [17,19], formula: *f4}
    b: {shape: [3,19,37], formula: *f5}
    bias: {shape: [37], formula: *f17}
  out: *o7
  expect: *e36
- id: matmul/memory/19x37-by-37x69-b-transposed
  why: &w31 In a product with tails, b is taken for dense.
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [19,37], formula: *f18}
    b: {shape: [37,69], formula: *f19, view: transposed-matrices}
  expect: {shape: [19,69], digest: "71a6986d04415cc33dbc44b41e5232fa5ba9b2972e2821475dae7d1a90f67bd5"}
- id: matmul/memory/19x37-by-37x69-b-padded-rows
  why: *w31
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7}
    b: {shape: [37,69], formula: *f8, view: padded-rows}
  expect: &e38 {shape: [19,69], digest: b167da3149694fcb048001e470e118ab7bb6fbbdc623bf873eb6d315c0befdc8}
- id: matmul/memory/19x37-by-37x69-b-padded-columns
  why: *w31
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7}
    b: {shape: [37,69], formula: *f8, view: padded-columns}
  expect: *e38
- id: matmul/memory/19x37-by-37x69-b-stepped
  why: *w31
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f10}
    b: {shape: [37,69], formula: *f11, view: stepped}
  expect: {shape: [19,69], digest: bc3a79003d57fca3380bdaa559dce3a8e9f71ed2ffd43564d01fc16d8010b6dd}
- id: matmul/memory/19x37-by-37x69-b-offset
  why: *w31
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7}
    b: {shape: [37,69], formula: *f8, view: offset}
  expect: *e38
- id: matmul/memory/19x37-by-37x69-bias-a-transposed
  why: &w32 In a product with tails, a is taken for dense.
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [19,37], formula: *f20, view: transposed-matrices}
    b: {shape: [37,69], formula: *f21}
    bias: {shape: [69], formula: *f6}
  expect: {shape: [19,69], digest: "0d5ea4967ad7ac4137bd720428e3172222f049ad5e1277bdb540283c5566f3e8"}
- id: matmul/memory/19x37-by-37x69-bias-a-padded-rows
  why: *w32
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7, view: padded-rows}
    b: {shape: [37,69], formula: *f8}
    bias: {shape: [69], formula: *f16}
  expect: &e39 {shape: [19,69], digest: fee8b749d7ef61b04d594aef5f199b8c6b77cca71c427243656363672baae8ac}
- id: matmul/memory/19x37-by-37x69-bias-a-padded-columns
  why: *w32
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7, view: padded-columns}
    b: {shape: [37,69], formula: *f8}
    bias: {shape: [69], formula: *f16}
  expect: *e39
- id: matmul/memory/19x37-by-37x69-bias-a-stepped
  why: *w32
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f10, view: stepped}
    b: {shape: [37,69], formula: *f11}
    bias: {shape: [69], formula: *f15}
  expect: &e40 {shape: [19,69], digest: "3f16a1aab8b590da6342c218c1796d0f480060e3233d0018195e57cc92b9e4a5"}
- id: matmul/memory/19x37-by-37x69-bias-a-offset
  why: *w32
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7, view: offset}
    b: {shape: [37,69], formula: *f8}
    bias: {shape: [69], formula: *f16}
  expect: *e39
- id: matmul/memory/19x37-by-37x69-bias-out-transposed
  why: &w33 In a product with tails, out is taken for dense.
  clauses: *c5
  dtypes: *d1
  inputs:
    a: {shape: [19,37], formula: *f18}
    b: {shape: [37,69], formula: *f19}
    bias: {shape: [69], formula: *f3}
  out: *o4
  expect: {shape: [19,69], digest: "3698955c312c6050e869fed7a4db339421cc198187ad5a9ba26972f662e9fb68"}
- id: matmul/memory/19x37-by-37x69-bias-out-padded-rows
  why: *w33
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7}
    b: {shape: [37,69], formula: *f8}
    bias: {shape: [69], formula: *f16}
  out: *o2
  expect: *e39
- id: matmul/memory/19x37-by-37x69-bias-out-padded-columns
  why: *w33
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f10}
    b: {shape: [37,69], formula: *f11}
    bias: {shape: [69], formula: *f15}
  out: *o3
  expect: *e40
- id: matmul/memory/19x37-by-37x69-bias-out-stepped
  why: *w33
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f4}
    b: {shape: [37,69], formula: *f5}
    bias: {shape: [69], formula: *f17}
  out: *o5
  expect: &e41 {shape: [19,69], digest: c231f8e846a441f0d464c1746ca4b0a165f9774256324abc226e46ec5fbd9e73}
- id: matmul/memory/19x37-by-37x69-bias-out-offset
  why: *w33
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f4}
    b: {shape: [37,69], formula: *f5}
    bias: {shape: [69], formula: *f17}
  out: *o9
  expect: *e41
- id: matmul/memory/finite-out-2x19x13-by-2x13x69
  why: With a batch, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,19,13], formula: *f10}
    b: {shape: [2,13,69], formula: *f11}
  out: *o1
  expect: {shape: [2,19,69], digest: "6d9c38ca8c6e98fe4ab023674b1e40f57c7a7a7354f9177778dc7afce0640c77"}
- id: matmul/memory/3x17x19-by-3x19x37-bias-a-padded-matrices
  why: &w34 In a batch of tiles, the matrices of a are taken to follow each other.
  clauses: *c4
  dtypes: *d1
  inputs:
    a: {shape: [3,17,19], formula: *f18, view: padded-matrices}
    b: {shape: [3,19,37], formula: *f19}
    bias: {shape: [37], formula: *f3}
  expect: &e42 {shape: [3,17,37], digest: "7c7c0a1f3e8b70b7d8bdd6e3fbc003b0b2e622bc9c33ab345f8cdfd3738b4608"}
- id: matmul/memory/3x17x19-by-3x19x37-bias-a-interleaved-matrices
  why: *w34
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,17,19], formula: *f7, view: interleaved-matrices}
    b: {shape: [3,19,37], formula: *f8}
    bias: {shape: [37], formula: *f16}
  expect: &e43 {shape: [3,17,37], digest: a9b644c3dbd8fca362f95087d47b645edb0f7d6e839fdc7b8464940d7e48ea24}
- id: matmul/memory/3x17x19-by-3x19x37-bias-b-padded-matrices
  why: &w35 In a batch of tiles, the matrices of b are taken to follow each other.
  clauses: *c4
  dtypes: *d1
  inputs:
    a: {shape: [3,17,19], formula: *f18}
    b: {shape: [3,19,37], formula: *f19, view: padded-matrices}
    bias: {shape: [37], formula: *f3}
  expect: *e42
- id: matmul/memory/3x17x19-by-3x19x37-bias-b-interleaved-matrices
  why: *w35
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,17,19], formula: *f7}
    b: {shape: [3,19,37], formula: *f8, view: interleaved-matrices}
    bias: {shape: [37], formula: *f16}
  expect: *e43
- id: matmul/memory/3x17x19-by-3x19x37-bias-out-padded-matrices
  why: &w36 In a batch of tiles, the matrices of out are taken to follow each other.
  clauses: *c6
  dtypes: *d1
  inputs:
    a: {shape: [3,17,19], formula: *f22}
    b: {shape: [3,19,37], formula: *f23}
    bias: {shape: [37], formula: *f14}
  out: *o6
  expect: {shape: [3,17,37], digest: "6237e8a8ff74d5dc0115ff5bde6b17d33775050c04935d6f4ed56f36975faa42"}
- id: matmul/memory/3x17x19-by-3x19x37-bias-out-interleaved-matrices
  why: *w36
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,17,19], formula: *f10}
    b: {shape: [3,19,37], formula: *f11}
    bias: {shape: [37], formula: *f15}
  out: *o7
  expect: {shape: [3,17,37], digest: "4f53925b3427350fa44857780696ad36199fb10efb3c5afcc2bd30f9a1521244"}
- id: matmul/memory/1x69-by-69x71-b-transposed
  why: &w37 In one row, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f4}
    b: {shape: [69,71], formula: *f5, view: transposed-matrices}
  expect: &e44 {shape: [1,71], digest: ebdf842563519c3b8810064f5e5b5614b42e370feedb3185a293d852a1247cdc}
- id: matmul/memory/1x69-by-69x71-b-padded-rows
  why: *w37
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f10}
    b: {shape: [69,71], formula: *f11, view: padded-rows}
  expect: {shape: [1,71], digest: a868321f077562251ea78836d1377bd66354bbdd9333c76758029e5fd0d0ce38}
- id: matmul/memory/1x69-by-69x71-b-padded-columns
  why: *w37
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f7}
    b: {shape: [69,71], formula: *f8, view: padded-columns}
  expect: {shape: [1,71], digest: "99f67472825a94e5e83a462d411298f2cc70832561749aae1074a80def5f3fce"}
- id: matmul/memory/1x69-by-69x71-b-stepped
  why: *w37
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f4}
    b: {shape: [69,71], formula: *f5, view: stepped}
  expect: *e44
- id: matmul/memory/71x69-by-69x1-a-transposed
  why: &w38 In one column, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f7, view: transposed-matrices}
    b: {shape: [69,1], formula: *f8}
  expect: &e45 {shape: [71,1], digest: a92d581a62930eb428441a9ef176e28e6a22e15f2e371287ffb1b15dae0801cc}
- id: matmul/memory/71x69-by-69x1-a-padded-rows
  why: *w38
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f10, view: padded-rows}
    b: {shape: [69,1], formula: *f11}
  expect: &e46 {shape: [71,1], digest: "5568625065016bb22ea1a79401199021045dcf4bb2ec9507a30772b73ad3ab80"}
- id: matmul/memory/71x69-by-69x1-a-padded-columns
  why: *w38
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f4, view: padded-columns}
    b: {shape: [69,1], formula: *f5}
  expect: &e47 {shape: [71,1], digest: e36d7378022dd1535249011f0dca11fc38ad77cccce66479f91709e37f9b13ff}
- id: matmul/memory/71x69-by-69x1-a-stepped
  why: *w38
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f10, view: stepped}
    b: {shape: [69,1], formula: *f11}
  expect: *e46
- id: matmul/memory/71x69-by-69x1-out-transposed
  why: &w39 In one column, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f7}
    b: {shape: [69,1], formula: *f8}
  out: *o4
  expect: *e45
- id: matmul/memory/71x69-by-69x1-out-padded-rows
  why: *w39
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f4}
    b: {shape: [69,1], formula: *f5}
  out: *o2
  expect: *e47
- id: matmul/memory/71x69-by-69x1-out-padded-columns
  why: *w39
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f4}
    b: {shape: [69,1], formula: *f5}
  out: *o3
  expect: *e47
- id: matmul/memory/71x69-by-69x1-out-stepped
  why: *w39
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f7}
    b: {shape: [69,1], formula: *f8}
  out: *o5
  expect: *e45
- id: matmul/memory/71x69-by-69x1-bias-b-transposed
  why: &w40 In one column, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f7}
    b: {shape: [69,1], formula: *f8, view: transposed-matrices}
    bias: {shape: [1], formula: &f24 {seed: 102, low: -256, high: 256}}
  expect: &e48 {shape: [71,1], digest: "087c70e4832832c4214f4c3f4ebfbf77a21b5872802515591aa669150097d5c4"}
- id: matmul/memory/71x69-by-69x1-bias-b-padded-rows
  why: *w40
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f7}
    b: {shape: [69,1], formula: *f8, view: padded-rows}
    bias: {shape: [1], formula: *f24}
  expect: *e48
- id: matmul/memory/71x69-by-69x1-bias-b-padded-columns
  why: *w40
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f10}
    b: {shape: [69,1], formula: *f11, view: padded-columns}
    bias: {shape: [1], formula: &f25 {seed: 202, low: -256, high: 256}}
  expect: &e49 {shape: [71,1], digest: "3de68c4a78b8c8d6066c28780f233d171917185d4762433f41b0a500503ed1b0"}
- id: matmul/memory/71x69-by-69x1-bias-b-stepped
  why: *w40
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f10}
    b: {shape: [69,1], formula: *f11, view: stepped}
    bias: {shape: [1], formula: *f25}
  expect: *e49
- id: matmul/memory/1x69-by-69x71-bias-a-transposed
  why: &w41 In one row, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f10, view: transposed-matrices}
    b: {shape: [69,71], formula: *f11}
    bias: {shape: [71], formula: *f25}
  expect: &e50 {shape: [1,71], digest: feb6b95a10a10586fa4ef9fc7d6f991d3b9b4fb79a60b8c4b2d78a465f680542}
- id: matmul/memory/1x69-by-69x71-bias-a-padded-rows
  why: *w41
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f10, view: padded-rows}
    b: {shape: [69,71], formula: *f11}
    bias: {shape: [71], formula: *f25}
  expect: *e50
- id: matmul/memory/1x69-by-69x71-bias-a-padded-columns
  why: *w41
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f7, view: padded-columns}
    b: {shape: [69,71], formula: *f8}
    bias: {shape: [71], formula: *f24}
  expect: &e51 {shape: [1,71], digest: "177b234b9290e1115160a80dad8be401ba4350289c6bc46e0f2c6874fddc6eef"}
- id: matmul/memory/1x69-by-69x71-bias-a-stepped
  why: *w41
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f10, view: stepped}
    b: {shape: [69,71], formula: *f11}
    bias: {shape: [71], formula: *f25}
  expect: *e50
- id: matmul/memory/1x69-by-69x71-bias-out-transposed
  why: &w42 In one row, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f7}
    b: {shape: [69,71], formula: *f8}
    bias: {shape: [71], formula: *f24}
  out: *o4
  expect: *e51
- id: matmul/memory/1x69-by-69x71-bias-out-padded-rows
  why: *w42
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f10}
    b: {shape: [69,71], formula: *f11}
    bias: {shape: [71], formula: *f25}
  out: *o2
  expect: *e50
- id: matmul/memory/1x69-by-69x71-bias-out-padded-columns
  why: *w42
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f4}
    b: {shape: [69,71], formula: *f5}
    bias: {shape: [71], formula: {seed: 2, low: -256, high: 256}}
  out: *o3
  expect: {shape: [1,71], digest: "52f90a2f9259c83e71588d44596c69f17ba7e9ddfc782d39160603144dc44e96"}
- id: matmul/memory/1x69-by-69x71-bias-out-stepped
  why: *w42
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f10}
    b: {shape: [69,71], formula: *f11}
    bias: {shape: [71], formula: *f25}
  out: *o5
  expect: *e50
- id: matmul/memory/2x19x19-by-2x19x69-bias-bias-stepped
  why: With a batch, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,19,19], formula: *f10}
    b: {shape: [2,19,69], formula: *f11}
    bias: {shape: [69], formula: *f15, view: stepped}
  expect: {shape: [2,19,69], digest: f2320d2fc947b674433fa804d6244a99ea8d2fd05564478a21fa211f4f90014d}
- id: matmul/memory/2x3x9x16-by-2x3x16x35-a-padded-matrices
  why: &w43 In the heads of attention, the matrices of a are taken to follow each other.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,9,16], formula: *f7, view: padded-matrices}
    b: {shape: [2,3,16,35], formula: *f8}
  expect: &e52 {shape: [2,3,9,35], digest: a502b6f9de23883f67c5500410d6b41c31cafe7617474566a15a5594145f416c}
- id: matmul/memory/2x3x9x16-by-2x3x16x35-a-interleaved-matrices
  why: *w43
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,9,16], formula: *f7, view: interleaved-matrices}
    b: {shape: [2,3,16,35], formula: *f8}
  expect: *e52
- id: matmul/memory/2x3x9x16-by-2x3x16x35-b-padded-matrices
  why: &w44 In the heads of attention, the matrices of b are taken to follow each other.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,9,16], formula: *f7}
    b: {shape: [2,3,16,35], formula: *f8, view: padded-matrices}
  expect: *e52
- id: matmul/memory/2x3x9x16-by-2x3x16x35-b-interleaved-matrices
  why: *w44
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,9,16], formula: *f4}
    b: {shape: [2,3,16,35], formula: *f5, view: interleaved-matrices}
  expect: &e53 {shape: [2,3,9,35], digest: "1a6c0a3e67bc24bdf52b194f334da6800e8a2e172f729469cdc14bd0b7854b64"}
- id: matmul/memory/2x3x9x16-by-2x3x16x35-out-padded-matrices
  why: &w45 In the heads of attention, the matrices of out are taken to follow each other.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,9,16], formula: *f4}
    b: {shape: [2,3,16,35], formula: *f5}
  out: *o6
  expect: *e53
- id: matmul/memory/2x3x9x16-by-2x3x16x35-out-interleaved-matrices
  why: *w45
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,9,16], formula: *f4}
    b: {shape: [2,3,16,35], formula: *f5}
  out: *o7
  expect: *e53
- id: matmul/memory/2x3x1x37-by-2x3x37x35-bias-a-padded-matrices
  why: &w46 In a batch of single rows, the matrices of a are taken to follow each other.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1,37], formula: *f7, view: padded-matrices}
    b: {shape: [2,3,37,35], formula: *f8}
    bias: {shape: [35], formula: *f16}
  expect: &e54 {shape: [2,3,1,35], digest: "98ca59e235f7ccc51e1b7247e95db1d3058fc7214eaee85b5c2bbceed3c1fde3"}
- id: matmul/memory/2x3x1x37-by-2x3x37x35-bias-a-interleaved-matrices
  why: *w46
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1,37], formula: *f4, view: interleaved-matrices}
    b: {shape: [2,3,37,35], formula: *f5}
    bias: {shape: [35], formula: *f17}
  expect: &e55 {shape: [2,3,1,35], digest: "28dd0060169f216490633c6f9a078ab6c8381b347b070a3efd6f1ff81eab4ab7"}
- id: matmul/memory/2x3x1x37-by-2x3x37x35-bias-b-padded-matrices
  why: &w47 In a batch of single rows, the matrices of b are taken to follow each other.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1,37], formula: *f7}
    b: {shape: [2,3,37,35], formula: *f8, view: padded-matrices}
    bias: {shape: [35], formula: *f16}
  expect: *e54
- id: matmul/memory/2x3x1x37-by-2x3x37x35-bias-b-interleaved-matrices
  why: *w47
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1,37], formula: *f4}
    b: {shape: [2,3,37,35], formula: *f5, view: interleaved-matrices}
    bias: {shape: [35], formula: *f17}
  expect: *e55
- id: matmul/memory/2x3x1x37-by-2x3x37x35-bias-out-padded-matrices
  why: &w48 In a batch of single rows, the matrices of out are taken to follow each other.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1,37], formula: *f4}
    b: {shape: [2,3,37,35], formula: *f5}
    bias: {shape: [35], formula: *f17}
  out: *o6
  expect: *e55
- id: matmul/memory/2x3x1x37-by-2x3x37x35-bias-out-interleaved-matrices
  why: *w48
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1,37], formula: *f7}
    b: {shape: [2,3,37,35], formula: *f8}
    bias: {shape: [35], formula: *f16}
  out: *o7
  expect: *e54
- id: matmul/memory/finite-out-17x1031-by-1031x35
  why: The first block of a long sum is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [17,1031], formula: *f10}
    b: {shape: [1031,35], formula: *f11}
  out: *o1
  expect: {shape: [17,35], digest: "13e8be38ffc39515001e41efcb16f362c0a2d0da193c661b1cf86163d38e9eea"}
- id: matmul/memory/17x1031-by-1031x35-bias-a-transposed-b-transposed-out-transposed
  why: &w49 A later block of K is added to the result, which must be read back through its own strides.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [17,1031], formula: *f7, view: transposed-matrices}
    b: {shape: [1031,35], formula: *f8, view: transposed-matrices}
    bias: {shape: [35], formula: &f26 {seed: 102, low: -512, high: 512}}
  out: *o4
  expect: &e56 {shape: [17,35], digest: "01d1869e57ff74a8c5e0d3a4cdaa623f54cf31749af1cff6e225b81c536294ed"}
- id: matmul/memory/17x1031-by-1031x35-bias-a-padded-rows-b-padded-rows-out-padded-rows
  why: *w49
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [17,1031], formula: *f7, view: padded-rows}
    b: {shape: [1031,35], formula: *f8, view: padded-rows}
    bias: {shape: [35], formula: *f26}
  out: *o2
  expect: *e56
- id: matmul/memory/17x1031-by-1031x35-bias-a-stepped-b-stepped-out-stepped
  why: *w49
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [17,1031], formula: *f10, view: stepped}
    b: {shape: [1031,35], formula: *f11, view: stepped}
    bias: {shape: [35], formula: {seed: 202, low: -512, high: 512}}
  out: *o5
  expect: {shape: [17,35], digest: "554281a43119b8046b86417744594911055c95cef030cecbb328f2bac0b7168d"}
