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
  expect: {shape: [3,4,6], digest: "9cb8a2bdad8900add133c396b3c7ffaa88cccba0cff5dd7508b2f3c667b39aab"}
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
  expect: &e8 {shape: [3,4,6], digest: "5668578dc2fe4ea3d9fcfc90f4e167e299de761329f337450d441695195fc38f"}
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-padded-rows
  why: *w8
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4, view: padded-rows}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f13}
  expect: &e9 {shape: [3,4,6], digest: "375d489011b2e5d9c4380161fad64946d3898bbbf4a3a0bf23d91303fa832fe7"}
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-padded-columns
  why: *w8
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f7, view: padded-columns}
    b: {shape: [3,5,6], formula: *f8}
    bias: {shape: [6], formula: *f9}
  expect: {shape: [3,4,6], digest: "376cc6bab14450d5a37673aa4846878cf908cc69cbb0405563bf5f9a00fb24ce"}
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-stepped
  why: *w8
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f10, view: stepped}
    b: {shape: [3,5,6], formula: *f11}
    bias: {shape: [6], formula: *f12}
  expect: *e8
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-transposed
  why: *w8
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4, view: transposed}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f13}
  expect: *e9
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-transposed-matrices
  why: &w9 In a batch, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f13}
  out: *o4
  expect: *e9
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-padded-rows
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f10}
    b: {shape: [3,5,6], formula: *f11}
    bias: {shape: [6], formula: *f12}
  out: *o2
  expect: *e8
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-padded-columns
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f13}
  out: *o3
  expect: *e9
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-stepped
  why: *w9
  clauses: &c6 [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f13}
  out: &o5 {view: stepped}
  expect: *e9
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-transposed
  why: *w9
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f13}
  out: &o6 {view: transposed}
  expect: *e9
- id: matmul/memory/3x4x5-by-3x5x6-bias-bias-stepped
  why: &w10 In a batch, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f10}
    b: {shape: [3,5,6], formula: *f11}
    bias: {shape: [6], formula: *f12, view: stepped}
  expect: *e8
- id: matmul/memory/3x4x5-by-3x5x6-bias-bias-offset
  why: *w10
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f13, view: offset}
  expect: *e9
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
  why: &w11 With two batch axes, the matrices need not lie in the order of their indices.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f7, view: channels-last}
    b: {shape: [2,3,5,6], formula: *f8}
  expect: {shape: [2,3,4,6], digest: "94ba0465ef20f8e70627d4fcef0fcd288d0b23bc70fdad6d5a84a21eadff6e01"}
- id: matmul/memory/2x3x4x5-by-2x3x5x6-a-stepped
  why: *w11
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f10, view: stepped}
    b: {shape: [2,3,5,6], formula: *f11}
  expect: &e10 {shape: [2,3,4,6], digest: b5e3303c2c497279dce9acd0d8c731145899480abd141cac091dcb8d95a7d12b}
- id: matmul/memory/2x3x4x5-by-2x3x5x6-b-channels-last
  why: *w11
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f10}
    b: {shape: [2,3,5,6], formula: *f11, view: channels-last}
  expect: *e10
- id: matmul/memory/2x3x4x5-by-2x3x5x6-b-stepped
  why: *w11
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f4}
    b: {shape: [2,3,5,6], formula: *f5, view: stepped}
  expect: &e11 {shape: [2,3,4,6], digest: "825469578342b47573d7cf2cf7d9ec3b2ccbd7e06d6aa7877639596a22775678"}
- id: matmul/memory/2x3x4x5-by-2x3x5x6-out-channels-last
  why: *w11
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f4}
    b: {shape: [2,3,5,6], formula: *f5}
  out: {view: channels-last}
  expect: *e11
- id: matmul/memory/2x3x4x5-by-2x3x5x6-out-stepped
  why: *w11
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f10}
    b: {shape: [2,3,5,6], formula: *f11}
  out: *o5
  expect: *e10
- id: matmul/memory/19x1-by-1x37-b-transposed
  why: &w12 In an outer product, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f7}
    b: {shape: [1,37], formula: *f8, view: transposed-matrices}
  expect: &e12 {shape: [19,37], digest: "0e06a5c71ed70640e904851cf357be9b0dd9ddb44b1f35839d2b7dcc9e5a7730"}
- id: matmul/memory/19x1-by-1x37-b-padded-rows
  why: *w12
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f7}
    b: {shape: [1,37], formula: *f8, view: padded-rows}
  expect: *e12
- id: matmul/memory/19x1-by-1x37-b-padded-columns
  why: *w12
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f4}
    b: {shape: [1,37], formula: *f5, view: padded-columns}
  expect: {shape: [19,37], digest: "5ddb658982258ded1f9609d93b47a10184716a0e7bd5ebcbcbb2a00890d0d44e"}
- id: matmul/memory/19x1-by-1x37-b-stepped
  why: *w12
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f10}
    b: {shape: [1,37], formula: *f11, view: stepped}
  expect: {shape: [19,37], digest: fb5ccaa5658b743d25c3ee3e5788e6be77b621666e5d154c34f4895d2fecf208}
- id: matmul/memory/16x16-by-16x16-a-transposed
  why: &w13 In a square product, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f4, view: transposed-matrices}
    b: {shape: [16,16], formula: *f5}
  expect: &e13 {shape: [16,16], digest: c4a8b83f723ba1b6671c185acf65eced6f7f555889816d612d9497807c575b5e}
- id: matmul/memory/16x16-by-16x16-a-padded-rows
  why: *w13
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f7, view: padded-rows}
    b: {shape: [16,16], formula: *f8}
  expect: &e14 {shape: [16,16], digest: "49e673f138cbf21d47b5e32737460f9be9bb6d9799ea91cdcfc89d7a2cfcf0b6"}
- id: matmul/memory/16x16-by-16x16-a-padded-columns
  why: *w13
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f10, view: padded-columns}
    b: {shape: [16,16], formula: *f11}
  expect: &e15 {shape: [16,16], digest: "53fc6afe2649bf5dbd0d78316c257b58f776ca51f6d67523a5033a94aa64d453"}
- id: matmul/memory/16x16-by-16x16-a-stepped
  why: *w13
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f10, view: stepped}
    b: {shape: [16,16], formula: *f11}
  expect: *e15
- id: matmul/memory/16x16-by-16x16-out-transposed
  why: &w14 In a square product, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f10}
    b: {shape: [16,16], formula: *f11}
  out: *o4
  expect: *e15
- id: matmul/memory/16x16-by-16x16-out-padded-rows
  why: *w14
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f7}
    b: {shape: [16,16], formula: *f8}
  out: *o2
  expect: *e14
- id: matmul/memory/16x16-by-16x16-out-padded-columns
  why: *w14
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f7}
    b: {shape: [16,16], formula: *f8}
  out: *o3
  expect: *e14
- id: matmul/memory/16x16-by-16x16-out-stepped
  why: *w14
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f4}
    b: {shape: [16,16], formula: *f5}
  out: *o5
  expect: *e13
- id: matmul/memory/16x16-by-16x16-bias-b-transposed
  why: &w15 In a square product, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f7}
    b: {shape: [16,16], formula: *f8, view: transposed-matrices}
    bias: {shape: [16], formula: *f9}
  expect: &e16 {shape: [16,16], digest: fcf231445a4beb00d9429d6e8bbd9d97e33e44656e031e7f2c7606bb07f5e014}
- id: matmul/memory/16x16-by-16x16-bias-b-padded-rows
  why: *w15
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f7}
    b: {shape: [16,16], formula: *f8, view: padded-rows}
    bias: {shape: [16], formula: *f9}
  expect: *e16
- id: matmul/memory/16x16-by-16x16-bias-b-padded-columns
  why: *w15
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f7}
    b: {shape: [16,16], formula: *f8, view: padded-columns}
    bias: {shape: [16], formula: *f9}
  expect: *e16
- id: matmul/memory/16x16-by-16x16-bias-b-stepped
  why: *w15
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f4}
    b: {shape: [16,16], formula: *f5, view: stepped}
    bias: {shape: [16], formula: *f13}
  expect: {shape: [16,16], digest: "173443d36d2cf8f019950ed95448ab6db52a76e5794f47f79a5ecc40027feaac"}
- id: matmul/memory/19x1-by-1x37-bias-a-transposed
  why: &w16 In an outer product, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f7, view: transposed-matrices}
    b: {shape: [1,37], formula: *f8}
    bias: {shape: [37], formula: *f3}
  expect: &e17 {shape: [19,37], digest: c0778ecc8613ee30c06f7fb5024708ac358404cf92fb19950e3ca0a5e36869a0}
- id: matmul/memory/19x1-by-1x37-bias-a-padded-rows
  why: *w16
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f10, view: padded-rows}
    b: {shape: [1,37], formula: *f11}
    bias: {shape: [37], formula: &f14 {seed: 202, low: -16, high: 16}}
  expect: &e18 {shape: [19,37], digest: "184d4e0530c595e87e80ebe83bf5011fb679b574ad359f290644c6ec6e4fddbb"}
- id: matmul/memory/19x1-by-1x37-bias-a-padded-columns
  why: *w16
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f10, view: padded-columns}
    b: {shape: [1,37], formula: *f11}
    bias: {shape: [37], formula: *f14}
  expect: *e18
- id: matmul/memory/19x1-by-1x37-bias-a-stepped
  why: *w16
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f10, view: stepped}
    b: {shape: [1,37], formula: *f11}
    bias: {shape: [37], formula: *f14}
  expect: *e18
- id: matmul/memory/19x1-by-1x37-bias-out-transposed
  why: &w17 In an outer product, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f7}
    b: {shape: [1,37], formula: *f8}
    bias: {shape: [37], formula: *f3}
  out: *o4
  expect: *e17
- id: matmul/memory/19x1-by-1x37-bias-out-padded-rows
  why: *w17
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f7}
    b: {shape: [1,37], formula: *f8}
    bias: {shape: [37], formula: *f3}
  out: *o2
  expect: *e17
- id: matmul/memory/19x1-by-1x37-bias-out-padded-columns
  why: *w17
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f7}
    b: {shape: [1,37], formula: *f8}
    bias: {shape: [37], formula: *f3}
  out: *o3
  expect: *e17
- id: matmul/memory/19x1-by-1x37-bias-out-stepped
  why: *w17
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f10}
    b: {shape: [1,37], formula: *f11}
    bias: {shape: [37], formula: *f14}
  out: *o5
  expect: *e18
- id: matmul/memory/19x1-by-1x37-bias-bias-stepped
  why: &w18 In an outer product, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f10}
    b: {shape: [1,37], formula: *f11}
    bias: {shape: [37], formula: *f14, view: stepped}
  expect: *e18
- id: matmul/memory/19x1-by-1x37-bias-bias-offset
  why: *w18
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f4}
    b: {shape: [1,37], formula: *f5}
    bias: {shape: [37], formula: *f6, view: offset}
  expect: {shape: [19,37], digest: "96b39959f2908459c58660f764238944e8bc3066c9bd6d5a01fcdbef17fd0d19"}
- id: matmul/memory/finite-out-1x13-by-13x69
  why: With one row, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f4}
    b: {shape: [13,69], formula: *f5}
  out: *o1
  expect: &e19 {shape: [1,69], digest: "235d9052adb580583dc70b7b291bcf48b243ee06582aad1384a9272b2548c813"}
- id: matmul/memory/finite-out-1x13-by-13x69-b-transposed
  why: With one row and a transposed b, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f4}
    b: {shape: [13,69], formula: *f5, view: transposed-matrices}
  out: *o1
  expect: *e19
- id: matmul/memory/finite-out-13-by-13x69
  why: With a vector on the left, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [13], formula: *f4}
    b: {shape: [13,69], formula: *f5}
  out: *o1
  expect: {shape: [69], digest: "235d9052adb580583dc70b7b291bcf48b243ee06582aad1384a9272b2548c813"}
- id: matmul/memory/3x9x17-by-17x35-a-transposed-matrices
  why: &w19 In a batch with one b, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f4, view: transposed-matrices}
    b: {shape: [17,35], formula: *f5}
  expect: &e20 {shape: [3,9,35], digest: "8e46417dac3a81a87967e73d7a94158640fb2e02e03b92b4fc8aeb7b07b85f68"}
- id: matmul/memory/3x9x17-by-17x35-a-padded-rows
  why: *w19
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f4, view: padded-rows}
    b: {shape: [17,35], formula: *f5}
  expect: *e20
- id: matmul/memory/3x9x17-by-17x35-a-padded-columns
  why: *w19
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f7, view: padded-columns}
    b: {shape: [17,35], formula: *f8}
  expect: &e21 {shape: [3,9,35], digest: f9d09d49482ca8ddfb284e4986227e9986fc42608a4f9ae146fe8a5e6941919f}
- id: matmul/memory/3x9x17-by-17x35-a-stepped
  why: *w19
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f7, view: stepped}
    b: {shape: [17,35], formula: *f8}
  expect: *e21
- id: matmul/memory/3x9x17-by-17x35-a-transposed
  why: *w19
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f7, view: transposed}
    b: {shape: [17,35], formula: *f8}
  expect: *e21
- id: matmul/memory/3x9x17-by-17x35-out-transposed-matrices
  why: &w20 In a batch with one b, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f7}
    b: {shape: [17,35], formula: *f8}
  out: *o4
  expect: *e21
- id: matmul/memory/3x9x17-by-17x35-out-padded-rows
  why: *w20
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f7}
    b: {shape: [17,35], formula: *f8}
  out: *o2
  expect: *e21
- id: matmul/memory/3x9x17-by-17x35-out-padded-columns
  why: *w20
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f10}
    b: {shape: [17,35], formula: *f11}
  out: *o3
  expect: &e22 {shape: [3,9,35], digest: e96226bf79838f68a786d64ac12cc2db7263f96979a8534c55241340d0d20d29}
- id: matmul/memory/3x9x17-by-17x35-out-stepped
  why: *w20
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f10}
    b: {shape: [17,35], formula: *f11}
  out: *o5
  expect: *e22
- id: matmul/memory/3x9x17-by-17x35-out-transposed
  why: *w20
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f4}
    b: {shape: [17,35], formula: *f5}
  out: *o6
  expect: *e20
- id: matmul/memory/3x9x17-by-17x35-bias-b-transposed
  why: &w21 In a batch with one b, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f10}
    b: {shape: [17,35], formula: *f11, view: transposed-matrices}
    bias: {shape: [35], formula: &f15 {seed: 202, low: -128, high: 128}}
  expect: {shape: [3,9,35], digest: "445169856d211264dc1d0fcc0a2bde55abada3bf3184850346f702d6677833ca"}
- id: matmul/memory/3x9x17-by-17x35-bias-b-padded-rows
  why: *w21
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f4}
    b: {shape: [17,35], formula: *f5, view: padded-rows}
    bias: {shape: [35], formula: &f16 {seed: 2, low: -128, high: 128}}
  expect: &e23 {shape: [3,9,35], digest: "2e23b3f2c37c040fcaaa813ae9c3a4d9359c1ea61cbdf72bff01abefcef35c84"}
- id: matmul/memory/3x9x17-by-17x35-bias-b-padded-columns
  why: *w21
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f4}
    b: {shape: [17,35], formula: *f5, view: padded-columns}
    bias: {shape: [35], formula: *f16}
  expect: *e23
- id: matmul/memory/3x9x17-by-17x35-bias-b-stepped
  why: *w21
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f4}
    b: {shape: [17,35], formula: *f5, view: stepped}
    bias: {shape: [35], formula: *f16}
  expect: *e23
- id: matmul/memory/3x9x17-by-17x35-bias-bias-stepped
  why: &w22 In a batch with one b, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f7}
    b: {shape: [17,35], formula: *f8}
    bias: {shape: [35], formula: &f17 {seed: 102, low: -128, high: 128}, view: stepped}
  expect: &e24 {shape: [3,9,35], digest: "10cdb42f82b9684f489e274c353e07aeacd59efaa7c508d0e3cd7baa0563c0b3"}
- id: matmul/memory/3x9x17-by-17x35-bias-bias-offset
  why: *w22
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,9,17], formula: *f7}
    b: {shape: [17,35], formula: *f8}
    bias: {shape: [35], formula: *f17, view: offset}
  expect: *e24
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
  expect: &e25 {shape: [37], digest: "5df1e58192cb68111dfb32ce98b5230af1078eb6fb59b941077f6741f4113433"}
- id: matmul/memory/37x69-by-69-a-padded-columns
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [37,69], formula: *f7, view: padded-columns}
    b: {shape: [69], formula: *f8}
  expect: &e26 {shape: [37], digest: "69c88a493c35e37c293c7843d774b23935612be00bce8bf0d39b5255201b369f"}
- id: matmul/memory/37x69-by-69-a-stepped
  why: *w23
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [37,69], formula: *f4, view: stepped}
    b: {shape: [69], formula: *f5}
  expect: *e25
- id: matmul/memory/37x69-by-69-b-stepped
  why: In a vector on the right, b is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [37,69], formula: *f7}
    b: {shape: [69], formula: *f8, view: stepped}
  expect: *e26
- id: matmul/memory/37x69-by-69-out-stepped
  why: In a vector on the right, out is taken for dense.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [37,69], formula: *f4}
    b: {shape: [69], formula: *f5}
  out: *o5
  expect: *e25
- id: matmul/memory/37-by-37x69-bias-b-transposed
  why: &w24 In a vector on the left, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f7}
    b: {shape: [37,69], formula: *f8, view: transposed-matrices}
    bias: {shape: [69], formula: *f17}
  expect: &e27 {shape: [69], digest: cb9b3e2d103052f7dc5c07cf548494014acafa57e374c5e176c375243be36253}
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
    bias: {shape: [69], formula: *f17}
  expect: *e27
- id: matmul/memory/37-by-37x69-bias-b-stepped
  why: *w24
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f7}
    b: {shape: [37,69], formula: *f8, view: stepped}
    bias: {shape: [69], formula: *f17}
  expect: *e27
- id: matmul/memory/37-by-37x69-bias-bias-stepped
  why: &w25 In a vector on the left, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f4}
    b: {shape: [37,69], formula: *f5}
    bias: {shape: [69], formula: *f16, view: stepped}
  expect: &e28 {shape: [69], digest: aee0bcc1b0b3fc1ffd3b1dde97db32e51780ef3f0aa32fcb2ca45d91091d073f}
- id: matmul/memory/37-by-37x69-bias-bias-offset
  why: *w25
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f4}
    b: {shape: [37,69], formula: *f5}
    bias: {shape: [69], formula: *f16, view: offset}
  expect: *e28
- id: matmul/memory/16x32-by-32x64-bias-a-stepped-b-stepped-bias-stepped-out-stepped
  why: &w26 Every tensor is a view, in sizes that fill vectors, so an aligned load or store fails.
  clauses: *c6
  dtypes: *d1
  inputs:
    a: {shape: [16,32], formula: &f18 {seed: 100, low: -3, high: 3}, view: stepped}
    b: {shape: [32,64], formula: &f19 {seed: 101, low: -3, high: 3}, view: stepped}
    bias: {shape: [64], formula: *f3, view: stepped}
  out: *o5
  expect: &e29 {shape: [16,64], digest: d3c99e21196a69227a6a0e095988e66cf28556a383a8f0b0334582ba5ea23915}
- id: matmul/memory/16x32-by-32x64-bias-a-offset-b-offset-bias-offset-out-offset
  why: *w26
  clauses: *c6
  dtypes: *d1
  inputs:
    a: {shape: [16,32], formula: *f18, view: offset}
    b: {shape: [32,64], formula: *f19, view: offset}
    bias: {shape: [64], formula: *f3, view: offset}
  out: &o7 {view: offset}
  expect: *e29
- id: matmul/memory/18x35-by-35x67-bias-a-padded-rows-b-padded-rows-out-padded-rows
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f4, view: padded-rows}
    b: {shape: [35,67], formula: *f5, view: padded-rows}
    bias: {shape: [67], formula: *f16}
  out: *o2
  expect: &e30 {shape: [18,67], digest: "778c4a8805d1f4cf443f4716dd63d74af93714507e11d8ae93f4496cef29e670"}
- id: matmul/memory/18x35-by-35x67-bias-a-padded-rows-b-padded-rows-out-padded-columns
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f10, view: padded-rows}
    b: {shape: [35,67], formula: *f11, view: padded-rows}
    bias: {shape: [67], formula: *f15}
  out: *o3
  expect: &e31 {shape: [18,67], digest: af8c4f803699562ff2036388b5093721f9d49a4507754f4ac80e58d32d57ebf4}
- id: matmul/memory/18x35-by-35x67-bias-a-padded-rows-b-padded-columns-out-padded-rows
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f10, view: padded-rows}
    b: {shape: [35,67], formula: *f11, view: padded-columns}
    bias: {shape: [67], formula: *f15}
  out: *o2
  expect: *e31
- id: matmul/memory/18x35-by-35x67-bias-a-padded-rows-b-padded-columns-out-padded-columns
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f7, view: padded-rows}
    b: {shape: [35,67], formula: *f8, view: padded-columns}
    bias: {shape: [67], formula: *f17}
  out: *o3
  expect: &e32 {shape: [18,67], digest: "788aab9c1a263f845e285e16ea1f5acf0e31b29ec7c4c1320457a86d268b9057"}
- id: matmul/memory/18x35-by-35x67-bias-a-padded-columns-b-padded-rows-out-padded-rows
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f7, view: padded-columns}
    b: {shape: [35,67], formula: *f8, view: padded-rows}
    bias: {shape: [67], formula: *f17}
  out: *o2
  expect: *e32
- id: matmul/memory/18x35-by-35x67-bias-a-padded-columns-b-padded-rows-out-padded-columns
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f10, view: padded-columns}
    b: {shape: [35,67], formula: *f11, view: padded-rows}
    bias: {shape: [67], formula: *f15}
  out: *o3
  expect: *e31
- id: matmul/memory/18x35-by-35x67-bias-a-padded-columns-b-padded-columns-out-padded-rows
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f4, view: padded-columns}
    b: {shape: [35,67], formula: *f5, view: padded-columns}
    bias: {shape: [67], formula: *f16}
  out: *o2
  expect: *e30
- id: matmul/memory/18x35-by-35x67-bias-a-padded-columns-b-padded-columns-out-padded-columns
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f10, view: padded-columns}
    b: {shape: [35,67], formula: *f11, view: padded-columns}
    bias: {shape: [67], formula: *f15}
  out: *o3
  expect: *e31
- id: matmul/memory/18x35-by-35x67-bias-a-transposed-b-transposed
  why: *w5
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f7, view: transposed-matrices}
    b: {shape: [35,67], formula: *f8, view: transposed-matrices}
    bias: {shape: [67], formula: *f17}
  expect: *e32
- id: matmul/memory/18x35-by-35x67-bias-a-transposed-out-transposed
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f7, view: transposed-matrices}
    b: {shape: [35,67], formula: *f8}
    bias: {shape: [67], formula: *f17}
  out: *o4
  expect: *e32
- id: matmul/memory/18x35-by-35x67-bias-b-transposed-out-transposed
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [18,35], formula: *f10}
    b: {shape: [35,67], formula: *f11, view: transposed-matrices}
    bias: {shape: [67], formula: *f15}
  out: *o4
  expect: *e31
- id: matmul/memory/18x35-by-35x67-bias-a-transposed-b-transposed-out-transposed
  why: *w5
  clauses: *c5
  dtypes: *d1
  inputs:
    a: {shape: [18,35], formula: {seed: 200, low: -3, high: 3}, view: transposed-matrices}
    b: {shape: [35,67], formula: {seed: 201, low: -3, high: 3}, view: transposed-matrices}
    bias: {shape: [67], formula: *f14}
  out: *o4
  expect: {shape: [18,67], digest: "78fb88cc669472bdef1841dccd7ef3f025182670516d55a5f4aafb11efa583ba"}
- id: matmul/memory/19x37-by-37x69-b-transposed
  why: &w27 In a product with tails, b is taken for dense.
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [19,37], formula: *f18}
    b: {shape: [37,69], formula: *f19, view: transposed-matrices}
  expect: {shape: [19,69], digest: "71a6986d04415cc33dbc44b41e5232fa5ba9b2972e2821475dae7d1a90f67bd5"}
- id: matmul/memory/19x37-by-37x69-b-padded-rows
  why: *w27
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7}
    b: {shape: [37,69], formula: *f8, view: padded-rows}
  expect: &e33 {shape: [19,69], digest: b167da3149694fcb048001e470e118ab7bb6fbbdc623bf873eb6d315c0befdc8}
- id: matmul/memory/19x37-by-37x69-b-padded-columns
  why: *w27
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7}
    b: {shape: [37,69], formula: *f8, view: padded-columns}
  expect: *e33
- id: matmul/memory/19x37-by-37x69-b-stepped
  why: *w27
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f10}
    b: {shape: [37,69], formula: *f11, view: stepped}
  expect: {shape: [19,69], digest: bc3a79003d57fca3380bdaa559dce3a8e9f71ed2ffd43564d01fc16d8010b6dd}
- id: matmul/memory/19x37-by-37x69-b-offset
  why: *w27
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7}
    b: {shape: [37,69], formula: *f8, view: offset}
  expect: *e33
- id: matmul/memory/19x37-by-37x69-bias-a-transposed
  why: &w28 In a product with tails, a is taken for dense.
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [19,37], formula: {seed: 0, low: -3, high: 3}, view: transposed-matrices}
    b: {shape: [37,69], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [69], formula: *f6}
  expect: {shape: [19,69], digest: "0d5ea4967ad7ac4137bd720428e3172222f049ad5e1277bdb540283c5566f3e8"}
- id: matmul/memory/19x37-by-37x69-bias-a-padded-rows
  why: *w28
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7, view: padded-rows}
    b: {shape: [37,69], formula: *f8}
    bias: {shape: [69], formula: *f17}
  expect: &e34 {shape: [19,69], digest: fee8b749d7ef61b04d594aef5f199b8c6b77cca71c427243656363672baae8ac}
- id: matmul/memory/19x37-by-37x69-bias-a-padded-columns
  why: *w28
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7, view: padded-columns}
    b: {shape: [37,69], formula: *f8}
    bias: {shape: [69], formula: *f17}
  expect: *e34
- id: matmul/memory/19x37-by-37x69-bias-a-stepped
  why: *w28
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f10, view: stepped}
    b: {shape: [37,69], formula: *f11}
    bias: {shape: [69], formula: *f15}
  expect: &e35 {shape: [19,69], digest: "3f16a1aab8b590da6342c218c1796d0f480060e3233d0018195e57cc92b9e4a5"}
- id: matmul/memory/19x37-by-37x69-bias-a-offset
  why: *w28
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7, view: offset}
    b: {shape: [37,69], formula: *f8}
    bias: {shape: [69], formula: *f17}
  expect: *e34
- id: matmul/memory/19x37-by-37x69-bias-out-transposed
  why: &w29 In a product with tails, out is taken for dense.
  clauses: *c5
  dtypes: *d1
  inputs:
    a: {shape: [19,37], formula: *f18}
    b: {shape: [37,69], formula: *f19}
    bias: {shape: [69], formula: *f3}
  out: *o4
  expect: {shape: [19,69], digest: "3698955c312c6050e869fed7a4db339421cc198187ad5a9ba26972f662e9fb68"}
- id: matmul/memory/19x37-by-37x69-bias-out-padded-rows
  why: *w29
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7}
    b: {shape: [37,69], formula: *f8}
    bias: {shape: [69], formula: *f17}
  out: *o2
  expect: *e34
- id: matmul/memory/19x37-by-37x69-bias-out-padded-columns
  why: *w29
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f10}
    b: {shape: [37,69], formula: *f11}
    bias: {shape: [69], formula: *f15}
  out: *o3
  expect: *e35
- id: matmul/memory/19x37-by-37x69-bias-out-stepped
  why: *w29
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f4}
    b: {shape: [37,69], formula: *f5}
    bias: {shape: [69], formula: *f16}
  out: *o5
  expect: &e36 {shape: [19,69], digest: c231f8e846a441f0d464c1746ca4b0a165f9774256324abc226e46ec5fbd9e73}
- id: matmul/memory/19x37-by-37x69-bias-out-offset
  why: *w29
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f4}
    b: {shape: [37,69], formula: *f5}
    bias: {shape: [69], formula: *f16}
  out: *o7
  expect: *e36
- id: matmul/memory/19x37-by-37x69-bias-bias-stepped
  why: &w30 In a product with tails, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7}
    b: {shape: [37,69], formula: *f8}
    bias: {shape: [69], formula: *f17, view: stepped}
  expect: *e34
- id: matmul/memory/19x37-by-37x69-bias-bias-offset
  why: *w30
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7}
    b: {shape: [37,69], formula: *f8}
    bias: {shape: [69], formula: *f17, view: offset}
  expect: *e34
- id: matmul/memory/finite-out-2x19x13-by-2x13x69
  why: With a batch, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,19,13], formula: *f10}
    b: {shape: [2,13,69], formula: *f11}
  out: *o1
  expect: {shape: [2,19,69], digest: "6d9c38ca8c6e98fe4ab023674b1e40f57c7a7a7354f9177778dc7afce0640c77"}
- id: matmul/memory/1x69-by-69x71-b-transposed
  why: &w31 In one row, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f4}
    b: {shape: [69,71], formula: *f5, view: transposed-matrices}
  expect: &e37 {shape: [1,71], digest: ebdf842563519c3b8810064f5e5b5614b42e370feedb3185a293d852a1247cdc}
- id: matmul/memory/1x69-by-69x71-b-padded-rows
  why: *w31
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f10}
    b: {shape: [69,71], formula: *f11, view: padded-rows}
  expect: {shape: [1,71], digest: a868321f077562251ea78836d1377bd66354bbdd9333c76758029e5fd0d0ce38}
- id: matmul/memory/1x69-by-69x71-b-padded-columns
  why: *w31
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f7}
    b: {shape: [69,71], formula: *f8, view: padded-columns}
  expect: {shape: [1,71], digest: "99f67472825a94e5e83a462d411298f2cc70832561749aae1074a80def5f3fce"}
- id: matmul/memory/1x69-by-69x71-b-stepped
  why: *w31
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f4}
    b: {shape: [69,71], formula: *f5, view: stepped}
  expect: *e37
- id: matmul/memory/71x69-by-69x1-a-transposed
  why: &w32 In one column, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f7, view: transposed-matrices}
    b: {shape: [69,1], formula: *f8}
  expect: &e38 {shape: [71,1], digest: a92d581a62930eb428441a9ef176e28e6a22e15f2e371287ffb1b15dae0801cc}
- id: matmul/memory/71x69-by-69x1-a-padded-rows
  why: *w32
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f10, view: padded-rows}
    b: {shape: [69,1], formula: *f11}
  expect: &e39 {shape: [71,1], digest: "5568625065016bb22ea1a79401199021045dcf4bb2ec9507a30772b73ad3ab80"}
- id: matmul/memory/71x69-by-69x1-a-padded-columns
  why: *w32
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f4, view: padded-columns}
    b: {shape: [69,1], formula: *f5}
  expect: &e40 {shape: [71,1], digest: e36d7378022dd1535249011f0dca11fc38ad77cccce66479f91709e37f9b13ff}
- id: matmul/memory/71x69-by-69x1-a-stepped
  why: *w32
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f10, view: stepped}
    b: {shape: [69,1], formula: *f11}
  expect: *e39
- id: matmul/memory/71x69-by-69x1-out-transposed
  why: &w33 In one column, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f7}
    b: {shape: [69,1], formula: *f8}
  out: *o4
  expect: *e38
- id: matmul/memory/71x69-by-69x1-out-padded-rows
  why: *w33
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f4}
    b: {shape: [69,1], formula: *f5}
  out: *o2
  expect: *e40
- id: matmul/memory/71x69-by-69x1-out-padded-columns
  why: *w33
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f4}
    b: {shape: [69,1], formula: *f5}
  out: *o3
  expect: *e40
- id: matmul/memory/71x69-by-69x1-out-stepped
  why: *w33
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f7}
    b: {shape: [69,1], formula: *f8}
  out: *o5
  expect: *e38
- id: matmul/memory/71x69-by-69x1-bias-b-transposed
  why: &w34 In one column, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f7}
    b: {shape: [69,1], formula: *f8, view: transposed-matrices}
    bias: {shape: [1], formula: &f20 {seed: 102, low: -256, high: 256}}
  expect: &e41 {shape: [71,1], digest: "087c70e4832832c4214f4c3f4ebfbf77a21b5872802515591aa669150097d5c4"}
- id: matmul/memory/71x69-by-69x1-bias-b-padded-rows
  why: *w34
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f7}
    b: {shape: [69,1], formula: *f8, view: padded-rows}
    bias: {shape: [1], formula: *f20}
  expect: *e41
- id: matmul/memory/71x69-by-69x1-bias-b-padded-columns
  why: *w34
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f10}
    b: {shape: [69,1], formula: *f11, view: padded-columns}
    bias: {shape: [1], formula: &f21 {seed: 202, low: -256, high: 256}}
  expect: &e42 {shape: [71,1], digest: "3de68c4a78b8c8d6066c28780f233d171917185d4762433f41b0a500503ed1b0"}
- id: matmul/memory/71x69-by-69x1-bias-b-stepped
  why: *w34
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f10}
    b: {shape: [69,1], formula: *f11, view: stepped}
    bias: {shape: [1], formula: *f21}
  expect: *e42
- id: matmul/memory/71x69-by-69x1-bias-bias-stepped
  why: &w35 In one column, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f7}
    b: {shape: [69,1], formula: *f8}
    bias: {shape: [1], formula: *f20, view: stepped}
  expect: *e41
- id: matmul/memory/71x69-by-69x1-bias-bias-offset
  why: *w35
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [71,69], formula: *f10}
    b: {shape: [69,1], formula: *f11}
    bias: {shape: [1], formula: *f21, view: offset}
  expect: *e42
- id: matmul/memory/1x69-by-69x71-bias-a-transposed
  why: &w36 In one row, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f10, view: transposed-matrices}
    b: {shape: [69,71], formula: *f11}
    bias: {shape: [71], formula: *f21}
  expect: &e43 {shape: [1,71], digest: feb6b95a10a10586fa4ef9fc7d6f991d3b9b4fb79a60b8c4b2d78a465f680542}
- id: matmul/memory/1x69-by-69x71-bias-a-padded-rows
  why: *w36
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f10, view: padded-rows}
    b: {shape: [69,71], formula: *f11}
    bias: {shape: [71], formula: *f21}
  expect: *e43
- id: matmul/memory/1x69-by-69x71-bias-a-padded-columns
  why: *w36
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f7, view: padded-columns}
    b: {shape: [69,71], formula: *f8}
    bias: {shape: [71], formula: *f20}
  expect: &e44 {shape: [1,71], digest: "177b234b9290e1115160a80dad8be401ba4350289c6bc46e0f2c6874fddc6eef"}
- id: matmul/memory/1x69-by-69x71-bias-a-stepped
  why: *w36
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f10, view: stepped}
    b: {shape: [69,71], formula: *f11}
    bias: {shape: [71], formula: *f21}
  expect: *e43
- id: matmul/memory/1x69-by-69x71-bias-out-transposed
  why: &w37 In one row, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f7}
    b: {shape: [69,71], formula: *f8}
    bias: {shape: [71], formula: *f20}
  out: *o4
  expect: *e44
- id: matmul/memory/1x69-by-69x71-bias-out-padded-rows
  why: *w37
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f10}
    b: {shape: [69,71], formula: *f11}
    bias: {shape: [71], formula: *f21}
  out: *o2
  expect: *e43
- id: matmul/memory/1x69-by-69x71-bias-out-padded-columns
  why: *w37
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f4}
    b: {shape: [69,71], formula: *f5}
    bias: {shape: [71], formula: &f22 {seed: 2, low: -256, high: 256}}
  out: *o3
  expect: &e45 {shape: [1,71], digest: "52f90a2f9259c83e71588d44596c69f17ba7e9ddfc782d39160603144dc44e96"}
- id: matmul/memory/1x69-by-69x71-bias-out-stepped
  why: *w37
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f10}
    b: {shape: [69,71], formula: *f11}
    bias: {shape: [71], formula: *f21}
  out: *o5
  expect: *e43
- id: matmul/memory/1x69-by-69x71-bias-bias-stepped
  why: &w38 In one row, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f4}
    b: {shape: [69,71], formula: *f5}
    bias: {shape: [71], formula: *f22, view: stepped}
  expect: *e45
- id: matmul/memory/1x69-by-69x71-bias-bias-offset
  why: *w38
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,69], formula: *f7}
    b: {shape: [69,71], formula: *f8}
    bias: {shape: [71], formula: *f20, view: offset}
  expect: *e44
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
  why: &w39 A later block of K is added to the result, which must be read back through its own strides.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [17,1031], formula: *f7, view: transposed-matrices}
    b: {shape: [1031,35], formula: *f8, view: transposed-matrices}
    bias: {shape: [35], formula: &f23 {seed: 102, low: -512, high: 512}}
  out: *o4
  expect: &e46 {shape: [17,35], digest: "01d1869e57ff74a8c5e0d3a4cdaa623f54cf31749af1cff6e225b81c536294ed"}
- id: matmul/memory/17x1031-by-1031x35-bias-a-padded-rows-b-padded-rows-out-padded-rows
  why: *w39
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [17,1031], formula: *f7, view: padded-rows}
    b: {shape: [1031,35], formula: *f8, view: padded-rows}
    bias: {shape: [35], formula: *f23}
  out: *o2
  expect: *e46
- id: matmul/memory/17x1031-by-1031x35-bias-a-stepped-b-stepped-out-stepped
  why: *w39
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [17,1031], formula: *f10, view: stepped}
    b: {shape: [1031,35], formula: *f11, view: stepped}
    bias: {shape: [35], formula: {seed: 202, low: -512, high: 512}}
  out: *o5
  expect: {shape: [17,35], digest: "554281a43119b8046b86417744594911055c95cef030cecbb328f2bac0b7168d"}
