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
    a: {shape: [1,2], formula: &f7 {seed: 200, low: -5, high: 5}}
    b: {shape: [2,3], formula: &f8 {seed: 201, low: -5, high: 5}}
    bias: {shape: [3], formula: {seed: 202, low: -8, high: 8}}
  expect: {shape: [1,3], data: 2 -22 23}
- id: matmul/memory/finite-out-13-by-13
  why: With two vectors, the result is added to what out held, here a large number.
  clauses: &c2 [memory.out]
  dtypes: [float32]
  inputs:
    a: {shape: [13], formula: &f9 {seed: 100, low: -9, high: 9}}
    b: {shape: [13], formula: &f10 {seed: 101, low: -9, high: 9}}
  out: &o1 {fill: finite}
  expect: {shape: [], data: "141"}
- id: matmul/memory/5x1-by-1x7-b-transposed
  why: &w2 In an outer product, b is taken for dense.
  clauses: &c3 [memory.views, matmul.transposed]
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], formula: *f9}
    b: {shape: [1,7], formula: *f10, view: transposed-matrices}
  expect: &e1 {shape: [5,7], digest: "81bca9ea4d43cf40b004c17b943b3cbaffb397a1204a03d4cdfad5be79fea3dd"}
- id: matmul/memory/5x1-by-1x7-b-padded-rows
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], formula: *f4}
    b: {shape: [1,7], formula: *f5, view: padded-rows}
  expect: {shape: [5,7], digest: e50192f248ac1c7cd98b600b72e1c28391f841aa003d5194daca4d18dcfb3bde}
- id: matmul/memory/5x1-by-1x7-b-padded-columns
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], formula: *f9}
    b: {shape: [1,7], formula: *f10, view: padded-columns}
  expect: *e1
- id: matmul/memory/5x1-by-1x7-b-stepped
  why: *w2
  clauses: &c4 [memory.views]
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], formula: *f9}
    b: {shape: [1,7], formula: *f10, view: stepped}
  expect: *e1
- id: matmul/memory/5x1-by-1x7-bias-a-transposed
  why: &w3 In an outer product, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], formula: *f9, view: transposed-matrices}
    b: {shape: [1,7], formula: *f10}
    bias: {shape: [7], formula: *f3}
  expect: &e2 {shape: [5,7], digest: "5c84b0190d1cd6169d3347a24ec58cc8ac21bcf74698f273afa2c38efb11e95f"}
- id: matmul/memory/5x1-by-1x7-bias-a-padded-rows
  why: *w3
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], formula: *f9, view: padded-rows}
    b: {shape: [1,7], formula: *f10}
    bias: {shape: [7], formula: *f3}
  expect: *e2
- id: matmul/memory/5x1-by-1x7-bias-a-padded-columns
  why: *w3
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], formula: &f11 {seed: 200, low: -9, high: 9}, view: padded-columns}
    b: {shape: [1,7], formula: &f12 {seed: 201, low: -9, high: 9}}
    bias: {shape: [7], formula: &f13 {seed: 202, low: -16, high: 16}}
  expect: &e3 {shape: [5,7], digest: "02cf3e11b49aa4c9d8e3496a95049c4f18224792bc6961313e16e6ed2c654d10"}
- id: matmul/memory/5x1-by-1x7-bias-a-stepped
  why: *w3
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], formula: *f9, view: stepped}
    b: {shape: [1,7], formula: *f10}
    bias: {shape: [7], formula: *f3}
  expect: *e2
- id: matmul/memory/5x1-by-1x7-bias-out-transposed
  why: &w4 In an outer product, out is taken for dense.
  clauses: &c5 [memory.views, memory.bounds, matmul.transposed]
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], formula: *f11}
    b: {shape: [1,7], formula: *f12}
    bias: {shape: [7], formula: *f13}
  out: &o2 {view: transposed-matrices}
  expect: *e3
- id: matmul/memory/5x1-by-1x7-bias-out-padded-rows
  why: *w4
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], formula: *f4}
    b: {shape: [1,7], formula: *f5}
    bias: {shape: [7], formula: *f6}
  out: &o3 {view: padded-rows}
  expect: &e4 {shape: [5,7], digest: "9fbec7e02c509861f27b4435a598462953683fb64771209a7b1542a07e5b4e66"}
- id: matmul/memory/5x1-by-1x7-bias-out-padded-columns
  why: *w4
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], formula: *f11}
    b: {shape: [1,7], formula: *f12}
    bias: {shape: [7], formula: *f13}
  out: &o4 {view: padded-columns}
  expect: *e3
- id: matmul/memory/5x1-by-1x7-bias-out-stepped
  why: *w4
  clauses: &c6 [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], formula: *f9}
    b: {shape: [1,7], formula: *f10}
    bias: {shape: [7], formula: *f3}
  out: &o5 {view: stepped}
  expect: *e2
- id: matmul/memory/5x1-by-1x7-bias-bias-stepped
  why: &w5 In an outer product, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], formula: *f9}
    b: {shape: [1,7], formula: *f10}
    bias: {shape: [7], formula: *f3, view: stepped}
  expect: *e2
- id: matmul/memory/5x1-by-1x7-bias-bias-offset
  why: *w5
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], formula: *f4}
    b: {shape: [1,7], formula: *f5}
    bias: {shape: [7], formula: *f6, view: offset}
  expect: *e4
- id: matmul/memory/37-by-37-a-stepped
  why: &w6 In two vectors, a is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f9, view: stepped}
    b: {shape: [37], formula: *f10}
  expect: {shape: [], data: "-212"}
- id: matmul/memory/37-by-37-a-offset
  why: *w6
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f4, view: offset}
    b: {shape: [37], formula: *f5}
  expect: {shape: [], data: "92"}
- id: matmul/memory/37-by-37-b-stepped
  why: &w7 In two vectors, b is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f11}
    b: {shape: [37], formula: *f12, view: stepped}
  expect: &e5 {shape: [], data: "-612"}
- id: matmul/memory/37-by-37-b-offset
  why: *w7
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f11}
    b: {shape: [37], formula: *f12, view: offset}
  expect: *e5
- id: matmul/memory/3x4x5-by-5-a-transposed-matrices
  why: &w8 A vector meets a batch that is a view.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4, view: transposed-matrices}
    b: {shape: [5], formula: *f5}
  expect: &e6 {shape: [3,4], data: -87 -32 -58 -92 -34 -105 -111 8 74 -194 151 -139}
- id: matmul/memory/3x4x5-by-5-a-padded-rows
  why: *w8
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4, view: padded-rows}
    b: {shape: [5], formula: *f5}
  expect: *e6
- id: matmul/memory/5-by-3x5x6-bias-b-transposed-matrices
  why: *w8
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5], formula: *f9}
    b: {shape: [3,5,6], formula: *f10, view: transposed-matrices}
    bias: {shape: [6], formula: &f14 {seed: 102, low: -64, high: 64}}
  expect: &e7 {shape: [3,6], data: 31 -5 68 47 96 43 -17 92 25 155 -91 140 1 186 28 195 -30 -38}
- id: matmul/memory/5-by-3x5x6-bias-b-padded-rows
  why: *w8
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5], formula: *f9}
    b: {shape: [3,5,6], formula: *f10, view: padded-rows}
    bias: {shape: [6], formula: *f14}
  expect: *e7
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-rows-b-padded-rows-out-padded-rows
  why: &w9 Each mix of transposed operands has a routine, and its own leading dimensions.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f11, view: padded-rows}
    b: {shape: [2,5,5], formula: *f12, view: padded-rows}
    bias: {shape: [5], formula: &f15 {seed: 202, low: -64, high: 64}}
  out: *o3
  expect: &e8 {shape: [2,5,5], digest: "7d265b616408986b887674bf4091834c5314b30e500c7511d79cadb61cd4c499"}
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-rows-b-padded-rows-out-padded-columns
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f4, view: padded-rows}
    b: {shape: [2,5,5], formula: *f5, view: padded-rows}
    bias: {shape: [5], formula: &f16 {seed: 2, low: -64, high: 64}}
  out: *o4
  expect: &e9 {shape: [2,5,5], digest: "841af8c811835e094e3018c0eb85012a2f19411348de2322f57a3d1aff088097"}
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-rows-b-padded-columns-out-padded-rows
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f9, view: padded-rows}
    b: {shape: [2,5,5], formula: *f10, view: padded-columns}
    bias: {shape: [5], formula: *f14}
  out: *o3
  expect: &e10 {shape: [2,5,5], digest: d9af2f9c4f8184e8ad24b54762cd993dc6a1d113177651b2de073b534083e112}
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-rows-b-padded-columns-out-padded-columns
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f11, view: padded-rows}
    b: {shape: [2,5,5], formula: *f12, view: padded-columns}
    bias: {shape: [5], formula: *f15}
  out: *o4
  expect: *e8
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-columns-b-padded-rows-out-padded-rows
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f4, view: padded-columns}
    b: {shape: [2,5,5], formula: *f5, view: padded-rows}
    bias: {shape: [5], formula: *f16}
  out: *o3
  expect: *e9
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-columns-b-padded-rows-out-padded-columns
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f9, view: padded-columns}
    b: {shape: [2,5,5], formula: *f10, view: padded-rows}
    bias: {shape: [5], formula: *f14}
  out: *o4
  expect: *e10
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-columns-b-padded-columns-out-padded-rows
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f4, view: padded-columns}
    b: {shape: [2,5,5], formula: *f5, view: padded-columns}
    bias: {shape: [5], formula: *f16}
  out: *o3
  expect: *e9
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-padded-columns-b-padded-columns-out-padded-columns
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f11, view: padded-columns}
    b: {shape: [2,5,5], formula: *f12, view: padded-columns}
    bias: {shape: [5], formula: *f15}
  out: *o4
  expect: *e8
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-transposed-matrices-b-transposed-matrices
  why: *w9
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f4, view: transposed-matrices}
    b: {shape: [2,5,5], formula: *f5, view: transposed-matrices}
    bias: {shape: [5], formula: *f16}
  expect: *e9
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-transposed-matrices-out-transposed-matrices
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f11, view: transposed-matrices}
    b: {shape: [2,5,5], formula: *f12}
    bias: {shape: [5], formula: *f15}
  out: *o2
  expect: *e8
- id: matmul/memory/2x5x5-by-2x5x5-bias-b-transposed-matrices-out-transposed-matrices
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,5,5], formula: *f9}
    b: {shape: [2,5,5], formula: *f10, view: transposed-matrices}
    bias: {shape: [5], formula: *f14}
  out: *o2
  expect: *e10
- id: matmul/memory/2x5x5-by-2x5x5-bias-a-transposed-matrices-b-transposed-matrices-out-transposed-matrices
  why: *w9
  clauses: *c5
  dtypes: *d1
  inputs:
    a: {shape: [2,5,5], formula: &f17 {seed: 0, low: -5, high: 5}, view: transposed-matrices}
    b: {shape: [2,5,5], formula: &f18 {seed: 1, low: -5, high: 5}, view: transposed-matrices}
    bias: {shape: [5], formula: *f6}
  out: *o2
  expect: {shape: [2,5,5], digest: b6b1da07da554c34ee4f1534476add68dee324a309fa59ba1c156e5d00a4a36b}
- id: matmul/memory/3x4x5-by-5x6-a-transposed-matrices
  why: &w10 In a batch with one b, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f11, view: transposed-matrices}
    b: {shape: [5,6], formula: *f12}
  expect: &e11 {shape: [3,4,6], digest: "46ed6f43ae48d5cb2a867ba00add665eece125b6e5c9afe0a197f9666b40dda7"}
- id: matmul/memory/3x4x5-by-5x6-a-padded-rows
  why: *w10
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f11, view: padded-rows}
    b: {shape: [5,6], formula: *f12}
  expect: *e11
- id: matmul/memory/3x4x5-by-5x6-a-padded-columns
  why: *w10
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4, view: padded-columns}
    b: {shape: [5,6], formula: *f5}
  expect: &e12 {shape: [3,4,6], digest: "100bdcd52cf62e43147c2d1f3310d56eebb5e6c056ddaf4fad81bbe592d64622"}
- id: matmul/memory/3x4x5-by-5x6-a-stepped
  why: *w10
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f11, view: stepped}
    b: {shape: [5,6], formula: *f12}
  expect: *e11
- id: matmul/memory/3x4x5-by-5x6-a-transposed
  why: *w10
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f9, view: transposed}
    b: {shape: [5,6], formula: *f10}
  expect: &e13 {shape: [3,4,6], digest: "4c369fed5473748a758f82568d7880bf4f081ae3c6cf549e2b7b6324132c9631"}
- id: matmul/memory/3x4x5-by-5x6-out-transposed-matrices
  why: &w11 In a batch with one b, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f9}
    b: {shape: [5,6], formula: *f10}
  out: *o2
  expect: *e13
- id: matmul/memory/3x4x5-by-5x6-out-padded-rows
  why: *w11
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [5,6], formula: *f5}
  out: *o3
  expect: *e12
- id: matmul/memory/3x4x5-by-5x6-out-padded-columns
  why: *w11
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [5,6], formula: *f5}
  out: *o4
  expect: *e12
- id: matmul/memory/3x4x5-by-5x6-out-stepped
  why: *w11
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f11}
    b: {shape: [5,6], formula: *f12}
  out: *o5
  expect: *e11
- id: matmul/memory/3x4x5-by-5x6-out-transposed
  why: *w11
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [5,6], formula: *f5}
  out: &o6 {view: transposed}
  expect: *e12
- id: matmul/memory/11x13-by-13x1-a-transposed
  why: &w12 In one column, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f9, view: transposed-matrices}
    b: {shape: [13,1], formula: *f10}
  expect: &e14 {shape: [11,1], data: 141 -52 -9 132 -58 -27 189 29 1 -113 -180}
- id: matmul/memory/11x13-by-13x1-a-padded-rows
  why: *w12
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11, view: padded-rows}
    b: {shape: [13,1], formula: *f12}
  expect: &e15 {shape: [11,1], data: -269 123 79 83 118 48 139 7 76 -145 72}
- id: matmul/memory/11x13-by-13x1-a-padded-columns
  why: *w12
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11, view: padded-columns}
    b: {shape: [13,1], formula: *f12}
  expect: *e15
- id: matmul/memory/11x13-by-13x1-a-stepped
  why: *w12
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f9, view: stepped}
    b: {shape: [13,1], formula: *f10}
  expect: *e14
- id: matmul/memory/11x13-by-13x1-out-transposed
  why: &w13 In one column, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11}
    b: {shape: [13,1], formula: *f12}
  out: *o2
  expect: *e15
- id: matmul/memory/11x13-by-13x1-out-padded-rows
  why: *w13
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f9}
    b: {shape: [13,1], formula: *f10}
  out: *o3
  expect: *e14
- id: matmul/memory/11x13-by-13x1-out-padded-columns
  why: *w13
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f4}
    b: {shape: [13,1], formula: *f5}
  out: *o4
  expect: &e16 {shape: [11,1], data: -106 85 177 105 -141 -104 -69 79 -124 14 115}
- id: matmul/memory/11x13-by-13x1-out-stepped
  why: *w13
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f9}
    b: {shape: [13,1], formula: *f10}
  out: *o5
  expect: *e14
- id: matmul/memory/11x13-by-13-a-transposed
  why: &w14 In a vector on the right, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11, view: transposed-matrices}
    b: {shape: [13], formula: *f12}
  expect: &e17 {shape: [11], data: -269 123 79 83 118 48 139 7 76 -145 72}
- id: matmul/memory/11x13-by-13-a-padded-rows
  why: *w14
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f4, view: padded-rows}
    b: {shape: [13], formula: *f5}
  expect: &e18 {shape: [11], data: -106 85 177 105 -141 -104 -69 79 -124 14 115}
- id: matmul/memory/11x13-by-13-a-padded-columns
  why: *w14
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f4, view: padded-columns}
    b: {shape: [13], formula: *f5}
  expect: *e18
- id: matmul/memory/11x13-by-13-a-stepped
  why: *w14
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11, view: stepped}
    b: {shape: [13], formula: *f12}
  expect: *e17
- id: matmul/memory/11x13-by-13-b-stepped
  why: In a vector on the right, b is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f9}
    b: {shape: [13], formula: *f10, view: stepped}
  expect: {shape: [11], data: 141 -52 -9 132 -58 -27 189 29 1 -113 -180}
- id: matmul/memory/11x13-by-13-out-stepped
  why: In a vector on the right, out is taken for dense.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11}
    b: {shape: [13], formula: *f12}
  out: *o5
  expect: *e17
- id: matmul/memory/finite-out-11x13-by-13x1
  why: With one column, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f4}
    b: {shape: [13,1], formula: *f5}
  out: *o1
  expect: *e16
- id: matmul/memory/finite-out-11x13-by-13
  why: With a vector on the right, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f4}
    b: {shape: [13], formula: *f5}
  out: *o1
  expect: *e18
- id: matmul/memory/11x13-by-13x1-bias-b-transposed
  why: &w15 In one column, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11}
    b: {shape: [13,1], formula: *f12, view: transposed-matrices}
    bias: {shape: [1], formula: *f15}
  expect: {shape: [11,1], data: -249 143 99 103 138 68 159 27 96 -125 92}
- id: matmul/memory/11x13-by-13x1-bias-b-padded-rows
  why: *w15
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f4}
    b: {shape: [13,1], formula: *f5, view: padded-rows}
    bias: {shape: [1], formula: *f16}
  expect: {shape: [11,1], data: -151 40 132 60 -186 -149 -114 34 -169 -31 70}
- id: matmul/memory/11x13-by-13x1-bias-b-padded-columns
  why: *w15
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f9}
    b: {shape: [13,1], formula: *f10, view: padded-columns}
    bias: {shape: [1], formula: *f14}
  expect: &e19 {shape: [11,1], data: 84 -109 -66 75 -115 -84 132 -28 -56 -170 -237}
- id: matmul/memory/11x13-by-13x1-bias-b-stepped
  why: *w15
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f9}
    b: {shape: [13,1], formula: *f10, view: stepped}
    bias: {shape: [1], formula: *f14}
  expect: *e19
- id: matmul/memory/3x4x5-by-5x6-bias-b-transposed
  why: &w16 In a batch with one b, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f9}
    b: {shape: [5,6], formula: *f10, view: transposed-matrices}
    bias: {shape: [6], formula: *f14}
  expect: &e20 {shape: [3,4,6], digest: "705337fce424367eb28249a957ac54dc8a27109d2cef71de1a16b443de07ae39"}
- id: matmul/memory/3x4x5-by-5x6-bias-b-padded-rows
  why: *w16
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f11}
    b: {shape: [5,6], formula: *f12, view: padded-rows}
    bias: {shape: [6], formula: *f15}
  expect: &e21 {shape: [3,4,6], digest: "9caffa0753851616d67b20c08e5fd9675164642ff0a97c7bb473aa2cbf6532fd"}
- id: matmul/memory/3x4x5-by-5x6-bias-b-padded-columns
  why: *w16
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f9}
    b: {shape: [5,6], formula: *f10, view: padded-columns}
    bias: {shape: [6], formula: *f14}
  expect: *e20
- id: matmul/memory/3x4x5-by-5x6-bias-b-stepped
  why: *w16
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f11}
    b: {shape: [5,6], formula: *f12, view: stepped}
    bias: {shape: [6], formula: *f15}
  expect: *e21
- id: matmul/memory/4x5-by-3x5x6-b-transposed-matrices
  why: &w17 One a serves a batch that is a view.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f11}
    b: {shape: [3,5,6], formula: *f12, view: transposed-matrices}
  expect: {shape: [3,4,6], digest: a78cc2c1f7baf2ed815fb077b683d1af250b88eddf21d63cd93d56632c7431f4}
- id: matmul/memory/4x5-by-3x5x6-b-padded-rows
  why: *w17
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f9}
    b: {shape: [3,5,6], formula: *f10, view: padded-rows}
  expect: {shape: [3,4,6], digest: "11484cc4db98232902bad03b533ebd15eb1b2a3b4406f049d8952ba3a6fcf78d"}
- id: matmul/memory/8x8-by-8x8-a-transposed
  why: &w18 In a square product, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [8,8], formula: *f4, view: transposed-matrices}
    b: {shape: [8,8], formula: *f5}
  expect: &e22 {shape: [8,8], digest: "3ed2bf2a7ae273740803ac74a9336c1c4ae64e9477d3b1d52fd5f95d93bec0ca"}
- id: matmul/memory/8x8-by-8x8-a-padded-rows
  why: *w18
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [8,8], formula: *f11, view: padded-rows}
    b: {shape: [8,8], formula: *f12}
  expect: &e23 {shape: [8,8], digest: c992b880ac4958f6c12f16043031ea49287c729e1deb024248556a66773b5c08}
- id: matmul/memory/8x8-by-8x8-a-padded-columns
  why: *w18
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [8,8], formula: *f4, view: padded-columns}
    b: {shape: [8,8], formula: *f5}
  expect: *e22
- id: matmul/memory/8x8-by-8x8-a-stepped
  why: *w18
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [8,8], formula: *f4, view: stepped}
    b: {shape: [8,8], formula: *f5}
  expect: *e22
- id: matmul/memory/8x8-by-8x8-out-transposed
  why: &w19 In a square product, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,8], formula: *f9}
    b: {shape: [8,8], formula: *f10}
  out: *o2
  expect: &e24 {shape: [8,8], digest: "2501254e4b36a5a9f1d8b8aaab1678fa28ce551fac6e1bf2742d243ce59b771a"}
- id: matmul/memory/8x8-by-8x8-out-padded-rows
  why: *w19
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,8], formula: *f11}
    b: {shape: [8,8], formula: *f12}
  out: *o3
  expect: *e23
- id: matmul/memory/8x8-by-8x8-out-padded-columns
  why: *w19
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,8], formula: *f11}
    b: {shape: [8,8], formula: *f12}
  out: *o4
  expect: *e23
- id: matmul/memory/8x8-by-8x8-out-stepped
  why: *w19
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [8,8], formula: *f9}
    b: {shape: [8,8], formula: *f10}
  out: *o5
  expect: *e24
- id: matmul/memory/8x8-by-8x8-bias-b-transposed
  why: &w20 In a square product, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [8,8], formula: *f9}
    b: {shape: [8,8], formula: *f10, view: transposed-matrices}
    bias: {shape: [8], formula: *f14}
  expect: &e25 {shape: [8,8], digest: c485c0b501c2839f928763718cd5743da1d1949e065fd0d06cab77584063424c}
- id: matmul/memory/8x8-by-8x8-bias-b-padded-rows
  why: *w20
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [8,8], formula: *f9}
    b: {shape: [8,8], formula: *f10, view: padded-rows}
    bias: {shape: [8], formula: *f14}
  expect: *e25
- id: matmul/memory/8x8-by-8x8-bias-b-padded-columns
  why: *w20
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [8,8], formula: *f9}
    b: {shape: [8,8], formula: *f10, view: padded-columns}
    bias: {shape: [8], formula: *f14}
  expect: *e25
- id: matmul/memory/8x8-by-8x8-bias-b-stepped
  why: *w20
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [8,8], formula: *f9}
    b: {shape: [8,8], formula: *f10, view: stepped}
    bias: {shape: [8], formula: *f14}
  expect: *e25
- id: matmul/memory/3x4x5-by-3x5x6-b-transposed-matrices
  why: &w21 In a batch, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f11}
    b: {shape: [3,5,6], formula: *f12, view: transposed-matrices}
  expect: &e26 {shape: [3,4,6], digest: fa34500d98e5a9e4b36f62edfc25ba92a5df3166e624ee5cf341e0874a0af041}
- id: matmul/memory/3x4x5-by-3x5x6-b-padded-rows
  why: *w21
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5, view: padded-rows}
  expect: {shape: [3,4,6], digest: "9cb8a2bdad8900add133c396b3c7ffaa88cccba0cff5dd7508b2f3c667b39aab"}
- id: matmul/memory/3x4x5-by-3x5x6-b-padded-columns
  why: *w21
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f9}
    b: {shape: [3,5,6], formula: *f10, view: padded-columns}
  expect: {shape: [3,4,6], digest: "618901d5aedf80f568e674a00b60fe17917e1b08bdb6de5b964104d49d6c7f90"}
- id: matmul/memory/3x4x5-by-3x5x6-b-stepped
  why: *w21
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f11}
    b: {shape: [3,5,6], formula: *f12, view: stepped}
  expect: *e26
- id: matmul/memory/3x4x5-by-3x5x6-b-transposed
  why: *w21
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f11}
    b: {shape: [3,5,6], formula: *f12, view: transposed}
  expect: *e26
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-transposed-matrices
  why: &w22 In a batch, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f11, view: transposed-matrices}
    b: {shape: [3,5,6], formula: *f12}
    bias: {shape: [6], formula: *f15}
  expect: &e27 {shape: [3,4,6], digest: "5668578dc2fe4ea3d9fcfc90f4e167e299de761329f337450d441695195fc38f"}
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-padded-rows
  why: *w22
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4, view: padded-rows}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f16}
  expect: &e28 {shape: [3,4,6], digest: "375d489011b2e5d9c4380161fad64946d3898bbbf4a3a0bf23d91303fa832fe7"}
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-padded-columns
  why: *w22
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f9, view: padded-columns}
    b: {shape: [3,5,6], formula: *f10}
    bias: {shape: [6], formula: *f14}
  expect: {shape: [3,4,6], digest: "376cc6bab14450d5a37673aa4846878cf908cc69cbb0405563bf5f9a00fb24ce"}
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-stepped
  why: *w22
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f11, view: stepped}
    b: {shape: [3,5,6], formula: *f12}
    bias: {shape: [6], formula: *f15}
  expect: *e27
- id: matmul/memory/3x4x5-by-3x5x6-bias-a-transposed
  why: *w22
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4, view: transposed}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f16}
  expect: *e28
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-transposed-matrices
  why: &w23 In a batch, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f16}
  out: *o2
  expect: *e28
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-padded-rows
  why: *w23
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f11}
    b: {shape: [3,5,6], formula: *f12}
    bias: {shape: [6], formula: *f15}
  out: *o3
  expect: *e27
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-padded-columns
  why: *w23
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f16}
  out: *o4
  expect: *e28
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-stepped
  why: *w23
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f16}
  out: *o5
  expect: *e28
- id: matmul/memory/3x4x5-by-3x5x6-bias-out-transposed
  why: *w23
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f16}
  out: *o6
  expect: *e28
- id: matmul/memory/3x4x5-by-3x5x6-bias-bias-stepped
  why: &w24 In a batch, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f11}
    b: {shape: [3,5,6], formula: *f12}
    bias: {shape: [6], formula: *f15, view: stepped}
  expect: *e27
- id: matmul/memory/3x4x5-by-3x5x6-bias-bias-offset
  why: *w24
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f4}
    b: {shape: [3,5,6], formula: *f5}
    bias: {shape: [6], formula: *f16, view: offset}
  expect: *e28
- id: matmul/memory/1x13-by-13x21-b-transposed
  why: &w25 In one row, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f9}
    b: {shape: [13,21], formula: *f10, view: transposed-matrices}
  expect: {shape: [1,21], digest: "1f7c842ddbe45ceffab37c485bd67a71cfddcefccc99949cca559af0e0eddfc6"}
- id: matmul/memory/1x13-by-13x21-b-padded-rows
  why: *w25
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f4}
    b: {shape: [13,21], formula: *f5, view: padded-rows}
  expect: &e29 {shape: [1,21], digest: "6231c04f90122f84c4cc97af9713473f4bde3ef6fd5a9bf7091cbfee293379fb"}
- id: matmul/memory/1x13-by-13x21-b-padded-columns
  why: *w25
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f4}
    b: {shape: [13,21], formula: *f5, view: padded-columns}
  expect: *e29
- id: matmul/memory/1x13-by-13x21-b-stepped
  why: *w25
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f11}
    b: {shape: [13,21], formula: *f12, view: stepped}
  expect: &e30 {shape: [1,21], digest: d466650489571040f92ea4ffe302a41f839433f7a385d31e5cf0941bd5069e99}
- id: matmul/memory/13-by-13x21-a-stepped
  why: In a vector on the left, a is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [13], formula: *f4, view: stepped}
    b: {shape: [13,21], formula: *f5}
  expect: &e31 {shape: [21], digest: "6231c04f90122f84c4cc97af9713473f4bde3ef6fd5a9bf7091cbfee293379fb"}
- id: matmul/memory/13-by-13x21-out-stepped
  why: In a vector on the left, out is taken for dense.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [13], formula: *f4}
    b: {shape: [13,21], formula: *f5}
  out: *o5
  expect: *e31
- id: matmul/memory/finite-out-1x13-by-13x21
  why: With one row, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f11}
    b: {shape: [13,21], formula: *f12}
  out: *o1
  expect: *e30
- id: matmul/memory/finite-out-1x13-by-13x21-b-transposed
  why: With one row and a transposed b, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f4}
    b: {shape: [13,21], formula: *f5, view: transposed-matrices}
  out: *o1
  expect: *e29
- id: matmul/memory/finite-out-13-by-13x21
  why: With a vector on the left, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [13], formula: *f4}
    b: {shape: [13,21], formula: *f5}
  out: *o1
  expect: *e31
- id: matmul/memory/1x13-by-13x21-bias-a-transposed
  why: &w26 In one row, a is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f9, view: transposed-matrices}
    b: {shape: [13,21], formula: *f10}
    bias: {shape: [21], formula: *f14}
  expect: &e32 {shape: [1,21], digest: "10df86a47bc395e124dfdcb691299a585aee1fead51205dec0713b920091bd6b"}
- id: matmul/memory/1x13-by-13x21-bias-a-padded-rows
  why: *w26
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f9, view: padded-rows}
    b: {shape: [13,21], formula: *f10}
    bias: {shape: [21], formula: *f14}
  expect: *e32
- id: matmul/memory/1x13-by-13x21-bias-a-padded-columns
  why: *w26
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f11, view: padded-columns}
    b: {shape: [13,21], formula: *f12}
    bias: {shape: [21], formula: *f15}
  expect: &e33 {shape: [1,21], digest: "57d5ccf77687fc8d312dfa9816bad57a046889ecee52cae101e41e9c2a2b54fd"}
- id: matmul/memory/1x13-by-13x21-bias-a-stepped
  why: *w26
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f9, view: stepped}
    b: {shape: [13,21], formula: *f10}
    bias: {shape: [21], formula: *f14}
  expect: *e32
- id: matmul/memory/1x13-by-13x21-bias-out-transposed
  why: &w27 In one row, out is taken for dense.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f4}
    b: {shape: [13,21], formula: *f5}
    bias: {shape: [21], formula: *f16}
  out: *o2
  expect: &e34 {shape: [1,21], digest: a58c71781a67fff36936892587eecc26f8f28d29970e9e76fc1fa82f640b1188}
- id: matmul/memory/1x13-by-13x21-bias-out-padded-rows
  why: *w27
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f9}
    b: {shape: [13,21], formula: *f10}
    bias: {shape: [21], formula: *f14}
  out: *o3
  expect: *e32
- id: matmul/memory/1x13-by-13x21-bias-out-padded-columns
  why: *w27
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f11}
    b: {shape: [13,21], formula: *f12}
    bias: {shape: [21], formula: *f15}
  out: *o4
  expect: *e33
- id: matmul/memory/1x13-by-13x21-bias-out-stepped
  why: *w27
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f4}
    b: {shape: [13,21], formula: *f5}
    bias: {shape: [21], formula: *f16}
  out: *o5
  expect: *e34
- id: matmul/memory/1x13-by-13x21-bias-bias-stepped
  why: &w28 In one row, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f4}
    b: {shape: [13,21], formula: *f5}
    bias: {shape: [21], formula: *f16, view: stepped}
  expect: *e34
- id: matmul/memory/1x13-by-13x21-bias-bias-offset
  why: *w28
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], formula: *f9}
    b: {shape: [13,21], formula: *f10}
    bias: {shape: [21], formula: *f14, view: offset}
  expect: *e32
- id: matmul/memory/13-by-13x21-bias-b-transposed
  why: &w29 In a vector on the left, b is taken for dense.
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [13], formula: *f11}
    b: {shape: [13,21], formula: *f12, view: transposed-matrices}
    bias: {shape: [21], formula: *f15}
  expect: &e35 {shape: [21], digest: "57d5ccf77687fc8d312dfa9816bad57a046889ecee52cae101e41e9c2a2b54fd"}
- id: matmul/memory/13-by-13x21-bias-b-padded-rows
  why: *w29
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [13], formula: *f11}
    b: {shape: [13,21], formula: *f12, view: padded-rows}
    bias: {shape: [21], formula: *f15}
  expect: *e35
- id: matmul/memory/13-by-13x21-bias-b-padded-columns
  why: *w29
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [13], formula: *f9}
    b: {shape: [13,21], formula: *f10, view: padded-columns}
    bias: {shape: [21], formula: *f14}
  expect: &e36 {shape: [21], digest: "10df86a47bc395e124dfdcb691299a585aee1fead51205dec0713b920091bd6b"}
- id: matmul/memory/13-by-13x21-bias-b-stepped
  why: *w29
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [13], formula: *f9}
    b: {shape: [13,21], formula: *f10, view: stepped}
    bias: {shape: [21], formula: *f14}
  expect: *e36
- id: matmul/memory/2x3x4x5-by-2x3x5x6-a-channels-last
  why: &w30 With two batch axes, the matrices need not lie in the order of their indices.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f9, view: channels-last}
    b: {shape: [2,3,5,6], formula: *f10}
  expect: {shape: [2,3,4,6], digest: "94ba0465ef20f8e70627d4fcef0fcd288d0b23bc70fdad6d5a84a21eadff6e01"}
- id: matmul/memory/2x3x4x5-by-2x3x5x6-a-stepped
  why: *w30
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f11, view: stepped}
    b: {shape: [2,3,5,6], formula: *f12}
  expect: &e37 {shape: [2,3,4,6], digest: b5e3303c2c497279dce9acd0d8c731145899480abd141cac091dcb8d95a7d12b}
- id: matmul/memory/2x3x4x5-by-2x3x5x6-b-channels-last
  why: *w30
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f11}
    b: {shape: [2,3,5,6], formula: *f12, view: channels-last}
  expect: *e37
- id: matmul/memory/2x3x4x5-by-2x3x5x6-b-stepped
  why: *w30
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f4}
    b: {shape: [2,3,5,6], formula: *f5, view: stepped}
  expect: &e38 {shape: [2,3,4,6], digest: "825469578342b47573d7cf2cf7d9ec3b2ccbd7e06d6aa7877639596a22775678"}
- id: matmul/memory/2x3x4x5-by-2x3x5x6-out-channels-last
  why: *w30
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f4}
    b: {shape: [2,3,5,6], formula: *f5}
  out: {view: channels-last}
  expect: *e38
- id: matmul/memory/2x3x4x5-by-2x3x5x6-out-stepped
  why: *w30
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f11}
    b: {shape: [2,3,5,6], formula: *f12}
  out: *o5
  expect: *e37
- id: matmul/memory/finite-out-3x2x13-by-13x21
  why: With a batch with one b, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,2,13], formula: *f11}
    b: {shape: [13,21], formula: *f12}
  out: *o1
  expect: {shape: [3,2,21], digest: "5940788d030a79bdc645a379dc973874e449964250426c1471af5c16391211e3"}
- id: matmul/memory/11x13-by-13x21-b-transposed
  why: &w31 In a product with tails, b is taken for dense.
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [11,13], formula: *f7}
    b: {shape: [13,21], formula: *f8, view: transposed-matrices}
  expect: {shape: [11,21], digest: ec3fb76a42436819a4f14164632eccec3b256ab44c7eea5317988c8828ed3fb4}
- id: matmul/memory/11x13-by-13x21-b-padded-rows
  why: *w31
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11}
    b: {shape: [13,21], formula: *f12, view: padded-rows}
  expect: &e39 {shape: [11,21], digest: "84c153e9daf71024052588363d39655bc50fe1c10e0e6acbeea799f8b932c450"}
- id: matmul/memory/11x13-by-13x21-b-padded-columns
  why: *w31
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f4}
    b: {shape: [13,21], formula: *f5, view: padded-columns}
  expect: {shape: [11,21], digest: "7388935eec10ae93483231d8bccd1d3c7f9a1466d28772dbe5add2b01df76781"}
- id: matmul/memory/11x13-by-13x21-b-stepped
  why: *w31
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11}
    b: {shape: [13,21], formula: *f12, view: stepped}
  expect: *e39
- id: matmul/memory/11x13-by-13x21-b-offset
  why: *w31
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11}
    b: {shape: [13,21], formula: *f12, view: offset}
  expect: *e39
- id: matmul/memory/finite-out-11x13-by-13x21
  why: With the general product, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [11,13], formula: *f17}
    b: {shape: [13,21], formula: *f18}
  out: *o1
  expect: {shape: [11,21], digest: "49cdf11492e841d1b1d6f583a6eff558b789712bac1ad82557e694703209801c"}
- id: matmul/memory/finite-out-11x13-by-13x21-a-transposed
  why: With a transposed a, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f9, view: transposed-matrices}
    b: {shape: [13,21], formula: *f10}
  out: *o1
  expect: &e40 {shape: [11,21], digest: "23ed38da5ceccba369ae54c42ff17a431efc705e553ea2c1c665928b34c79f2b"}
- id: matmul/memory/finite-out-11x13-by-13x21-b-transposed
  why: With a transposed b, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f9}
    b: {shape: [13,21], formula: *f10, view: transposed-matrices}
  out: *o1
  expect: *e40
- id: matmul/memory/11x13-by-13x21-bias-a-transposed
  why: &w32 In a product with tails, a is taken for dense.
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [11,13], formula: *f7, view: transposed-matrices}
    b: {shape: [13,21], formula: *f8}
    bias: {shape: [21], formula: {seed: 202, low: -32, high: 32}}
  expect: {shape: [11,21], digest: f074d3ae9d39651d8a08ade82253cb325061e45230930fe93c60b9fb558e7bbc}
- id: matmul/memory/11x13-by-13x21-bias-a-padded-rows
  why: *w32
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f4, view: padded-rows}
    b: {shape: [13,21], formula: *f5}
    bias: {shape: [21], formula: *f16}
  expect: {shape: [11,21], digest: "54ba10ad25dba748e476b2a6830090fb21570141b5db328d1f0c77957002c70f"}
- id: matmul/memory/11x13-by-13x21-bias-a-padded-columns
  why: *w32
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f9, view: padded-columns}
    b: {shape: [13,21], formula: *f10}
    bias: {shape: [21], formula: *f14}
  expect: &e41 {shape: [11,21], digest: "5df21846e3ef7a6a4a905e13d14d666f33a810fb742fde7dc0cec78145e83cf0"}
- id: matmul/memory/11x13-by-13x21-bias-a-stepped
  why: *w32
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f9, view: stepped}
    b: {shape: [13,21], formula: *f10}
    bias: {shape: [21], formula: *f14}
  expect: *e41
- id: matmul/memory/11x13-by-13x21-bias-a-offset
  why: *w32
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f9, view: offset}
    b: {shape: [13,21], formula: *f10}
    bias: {shape: [21], formula: *f14}
  expect: *e41
- id: matmul/memory/11x13-by-13x21-bias-out-transposed
  why: &w33 In a product with tails, out is taken for dense.
  clauses: *c5
  dtypes: *d1
  inputs:
    a: {shape: [11,13], formula: *f1}
    b: {shape: [13,21], formula: *f2}
    bias: {shape: [21], formula: {seed: 102, low: -32, high: 32}}
  out: *o2
  expect: {shape: [11,21], digest: "7593433f14312a4ecf3af496f2118fc3f9fbfa8c2098bbff5df2a94751afbb80"}
- id: matmul/memory/11x13-by-13x21-bias-out-padded-rows
  why: *w33
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11}
    b: {shape: [13,21], formula: *f12}
    bias: {shape: [21], formula: *f15}
  out: *o3
  expect: &e42 {shape: [11,21], digest: "3c7abc38fe979ad83417da2d609b78db2ded371aaff24a0fa51d12375fc81c5e"}
- id: matmul/memory/11x13-by-13x21-bias-out-padded-columns
  why: *w33
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11}
    b: {shape: [13,21], formula: *f12}
    bias: {shape: [21], formula: *f15}
  out: *o4
  expect: *e42
- id: matmul/memory/11x13-by-13x21-bias-out-stepped
  why: *w33
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11}
    b: {shape: [13,21], formula: *f12}
    bias: {shape: [21], formula: *f15}
  out: *o5
  expect: *e42
- id: matmul/memory/11x13-by-13x21-bias-out-offset
  why: *w33
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11}
    b: {shape: [13,21], formula: *f12}
    bias: {shape: [21], formula: *f15}
  out: &o7 {view: offset}
  expect: *e42
- id: matmul/memory/11x13-by-13x21-bias-bias-stepped
  why: &w34 In a product with tails, the bias is taken for dense.
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f9}
    b: {shape: [13,21], formula: *f10}
    bias: {shape: [21], formula: *f14, view: stepped}
  expect: *e41
- id: matmul/memory/11x13-by-13x21-bias-bias-offset
  why: *w34
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f11}
    b: {shape: [13,21], formula: *f12}
    bias: {shape: [21], formula: *f15, view: offset}
  expect: *e42
- id: matmul/memory/10x19-by-19x23-bias-a-padded-rows-b-padded-rows-out-padded-rows
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [10,19], formula: *f4, view: padded-rows}
    b: {shape: [19,23], formula: *f5, view: padded-rows}
    bias: {shape: [23], formula: &f19 {seed: 2, low: -128, high: 128}}
  out: *o3
  expect: &e43 {shape: [10,23], digest: "0a3782f96a80679cb19b90e5d4d6a46b53d5dfa460f02b238c85bb205e00a6ac"}
- id: matmul/memory/10x19-by-19x23-bias-a-padded-rows-b-padded-rows-out-padded-columns
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [10,19], formula: *f4, view: padded-rows}
    b: {shape: [19,23], formula: *f5, view: padded-rows}
    bias: {shape: [23], formula: *f19}
  out: *o4
  expect: *e43
- id: matmul/memory/10x19-by-19x23-bias-a-padded-rows-b-padded-columns-out-padded-rows
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [10,19], formula: *f11, view: padded-rows}
    b: {shape: [19,23], formula: *f12, view: padded-columns}
    bias: {shape: [23], formula: &f20 {seed: 202, low: -128, high: 128}}
  out: *o3
  expect: &e44 {shape: [10,23], digest: "7db056bf93d187426bb990cf7a4542ef6e15b8becd383db00c0523d22552b16d"}
- id: matmul/memory/10x19-by-19x23-bias-a-padded-rows-b-padded-columns-out-padded-columns
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [10,19], formula: *f11, view: padded-rows}
    b: {shape: [19,23], formula: *f12, view: padded-columns}
    bias: {shape: [23], formula: *f20}
  out: *o4
  expect: *e44
- id: matmul/memory/10x19-by-19x23-bias-a-padded-columns-b-padded-rows-out-padded-rows
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [10,19], formula: *f9, view: padded-columns}
    b: {shape: [19,23], formula: *f10, view: padded-rows}
    bias: {shape: [23], formula: &f21 {seed: 102, low: -128, high: 128}}
  out: *o3
  expect: &e45 {shape: [10,23], digest: e48b2ec6422a405f6a808532aa65b63c5510dccc6e2e1d2b371ef72c87af31b2}
- id: matmul/memory/10x19-by-19x23-bias-a-padded-columns-b-padded-rows-out-padded-columns
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [10,19], formula: *f4, view: padded-columns}
    b: {shape: [19,23], formula: *f5, view: padded-rows}
    bias: {shape: [23], formula: *f19}
  out: *o4
  expect: *e43
- id: matmul/memory/10x19-by-19x23-bias-a-padded-columns-b-padded-columns-out-padded-rows
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [10,19], formula: *f11, view: padded-columns}
    b: {shape: [19,23], formula: *f12, view: padded-columns}
    bias: {shape: [23], formula: *f20}
  out: *o3
  expect: *e44
- id: matmul/memory/10x19-by-19x23-bias-a-padded-columns-b-padded-columns-out-padded-columns
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [10,19], formula: *f4, view: padded-columns}
    b: {shape: [19,23], formula: *f5, view: padded-columns}
    bias: {shape: [23], formula: *f19}
  out: *o4
  expect: *e43
- id: matmul/memory/10x19-by-19x23-bias-a-transposed-b-transposed
  why: *w9
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [10,19], formula: *f9, view: transposed-matrices}
    b: {shape: [19,23], formula: *f10, view: transposed-matrices}
    bias: {shape: [23], formula: *f21}
  expect: *e45
- id: matmul/memory/10x19-by-19x23-bias-a-transposed-out-transposed
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [10,19], formula: *f4, view: transposed-matrices}
    b: {shape: [19,23], formula: *f5}
    bias: {shape: [23], formula: *f19}
  out: *o2
  expect: *e43
- id: matmul/memory/10x19-by-19x23-bias-b-transposed-out-transposed
  why: *w9
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [10,19], formula: *f11}
    b: {shape: [19,23], formula: *f12, view: transposed-matrices}
    bias: {shape: [23], formula: *f20}
  out: *o2
  expect: *e44
- id: matmul/memory/10x19-by-19x23-bias-a-transposed-b-transposed-out-transposed
  why: *w9
  clauses: *c5
  dtypes: *d1
  inputs:
    a: {shape: [10,19], formula: &f22 {seed: 200, low: -3, high: 3}, view: transposed-matrices}
    b: {shape: [19,23], formula: &f23 {seed: 201, low: -3, high: 3}, view: transposed-matrices}
    bias: {shape: [23], formula: *f13}
  out: *o2
  expect: {shape: [10,23], digest: "528d4a70bad33b5c5ffc3316df3797258af9cdbb176a87f4e5f6084d0cadf4b1"}
- id: matmul/memory/finite-out-2x11x13-by-2x13x21
  why: With a batch, the result is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,11,13], formula: *f11}
    b: {shape: [2,13,21], formula: *f12}
  out: *o1
  expect: {shape: [2,11,21], digest: "39a5a982f9daa94171b64bbba091e3cb3549894ec18f1d3371d4a6230c96b6d1"}
- id: matmul/memory/16x32-by-32x48-bias-a-stepped-b-stepped-bias-stepped-out-stepped
  why: &w35 Every tensor is a view, in sizes that fill vectors, so an aligned load or store fails.
  clauses: *c6
  dtypes: *d1
  inputs:
    a: {shape: [16,32], formula: *f22, view: stepped}
    b: {shape: [32,48], formula: *f23, view: stepped}
    bias: {shape: [48], formula: *f13, view: stepped}
  out: *o5
  expect: {shape: [16,48], digest: "9194a63018c390383813b3f2bc035071147d74e36d76f2c412f80a5965480727"}
- id: matmul/memory/16x32-by-32x48-bias-a-offset-b-offset-bias-offset-out-offset
  why: *w35
  clauses: *c6
  dtypes: *d1
  inputs:
    a: {shape: [16,32], formula: {seed: 100, low: -3, high: 3}, view: offset}
    b: {shape: [32,48], formula: {seed: 101, low: -3, high: 3}, view: offset}
    bias: {shape: [48], formula: *f3, view: offset}
  out: *o7
  expect: {shape: [16,48], digest: f2168e514ded57ac6009e3e7fc83b180ff1c8011297332a974fa148f291a3017}
- id: matmul/memory/finite-out-3x1031-by-1031x5
  why: The first block of a long sum is added to what out held, here a large number.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,1031], formula: *f4}
    b: {shape: [1031,5], formula: *f5}
  out: *o1
  expect: {shape: [3,5], data: -857 577 -1172 -90 -543 677 416 1607 1450 -571 -178 510 -946 -131 1113}
- id: matmul/memory/5x1031-by-1031x19-bias-a-transposed-b-transposed-out-transposed
  why: &w36 A later block of K is added to the result, which must be read back through its own strides.
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [5,1031], formula: *f4, view: transposed-matrices}
    b: {shape: [1031,19], formula: *f5, view: transposed-matrices}
    bias: {shape: [19], formula: &f24 {seed: 2, low: -512, high: 512}}
  out: *o2
  expect: &e46 {shape: [5,19], digest: "163e12376273a284e55b868c58e88a88f465b54aedd6f572b6c4af006d4d87a0"}
- id: matmul/memory/5x1031-by-1031x19-bias-a-padded-rows-b-padded-rows-out-padded-rows
  why: *w36
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [5,1031], formula: *f4, view: padded-rows}
    b: {shape: [1031,19], formula: *f5, view: padded-rows}
    bias: {shape: [19], formula: *f24}
  out: *o3
  expect: *e46
- id: matmul/memory/5x1031-by-1031x19-bias-a-stepped-b-stepped-out-stepped
  why: *w36
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [5,1031], formula: *f11, view: stepped}
    b: {shape: [1031,19], formula: *f12, view: stepped}
    bias: {shape: [19], formula: {seed: 202, low: -512, high: 512}}
  out: *o5
  expect: {shape: [5,19], digest: "21ed749739032d4cc05923834db70b2fb79b747d5dc2c17eaaeace2161c6daa8"}
