# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: matmul
tags: [fast-paths]
since: 2
cases:
- id: matmul/fast-paths/3-by-3
  why: &w1 A dot product has an unrolled loop and a tail.
  clauses: &c1 [tensor.sizes, matmul.sum, matmul.vectors]
  dtypes: [float32]
  inputs:
    a: {shape: [3], formula: &f1 {seed: 100, low: -9, high: 9}}
    b: {shape: [3], formula: &f2 {seed: 101, low: -9, high: 9}}
  expect: {shape: [], data: "49"}
- id: matmul/fast-paths/2x2-by-2x2
  why: &w2 Small square matrices have unrolled routines.
  clauses: &c2 [tensor.sizes, matmul.sum]
  dtypes: &d1 [float16, float32]
  inputs:
    a: {shape: [2,2], formula: &f3 {seed: 200, low: -9, high: 9}}
    b: {shape: [2,2], formula: &f4 {seed: 201, low: -9, high: 9}}
  expect: &e1 {shape: [2,2], data: -12 -22 7 -38}
- id: matmul/fast-paths/2x2-by-2x2-b-transposed
  why: *w2
  clauses: *c2
  dtypes: &d2 [bfloat16, float32]
  inputs:
    a: {shape: [2,2], formula: &f5 {seed: 200, low: -5, high: 5}}
    b: {shape: [2,2], formula: &f6 {seed: 201, low: -5, high: 5}, view: transposed-matrices}
  expect: {shape: [2,2], data: 23 -20 -36 32}
- id: matmul/fast-paths/2x2-by-2x2-a-transposed-b-transposed
  why: *w2
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [2,2], formula: *f3, view: transposed-matrices}
    b: {shape: [2,2], formula: *f4, view: transposed-matrices}
  expect: *e1
- id: matmul/fast-paths/8-by-8
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [8], formula: *f3}
    b: {shape: [8], formula: *f4}
  expect: {shape: [], data: "-142"}
- id: matmul/fast-paths/3x3-by-3x3
  why: *w2
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [3,3], formula: *f1}
    b: {shape: [3,3], formula: *f2}
  expect: {shape: [3,3], data: 63 0 82 -73 10 -77 105 -104 112}
- id: matmul/fast-paths/3x3-by-3x3-b-transposed
  why: *w2
  clauses: *c2
  dtypes: *d2
  inputs:
    a: {shape: [3,3], formula: &f7 {seed: 100, low: -5, high: 5}}
    b: {shape: [3,3], formula: &f8 {seed: 101, low: -5, high: 5}, view: transposed-matrices}
  expect: {shape: [3,3], data: -3 23 -23 -6 18 4 6 -36 13}
- id: matmul/fast-paths/3x3-by-3x3-a-transposed
  why: *w2
  clauses: *c2
  dtypes: &d3 [float32, float64]
  inputs:
    a: {shape: [3,3], formula: &f9 {seed: 0, low: -9, high: 9}, view: transposed-matrices}
    b: {shape: [3,3], formula: &f10 {seed: 1, low: -9, high: 9}}
  expect: {shape: [3,3], data: -92 23 -23 39 96 59 -25 -71 -46}
- id: matmul/fast-paths/17-by-17
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [17], formula: *f1}
    b: {shape: [17], formula: *f2}
  expect: {shape: [], data: "135"}
- id: matmul/fast-paths/21-by-21
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [21], formula: *f1}
    b: {shape: [21], formula: *f2}
  expect: {shape: [], data: "73"}
- id: matmul/fast-paths/4x4-by-4x4-b-transposed
  why: *w2
  clauses: *c2
  dtypes: *d2
  inputs:
    a: {shape: [4,4], formula: {seed: 0, low: -5, high: 5}}
    b: {shape: [4,4], formula: {seed: 1, low: -5, high: 5}, view: transposed-matrices}
  expect: {shape: [4,4], data: -30 -24 -16 -6 10 -20 -22 0 11 -12 7 21 -3 -5 -20 -16}
- id: matmul/fast-paths/4x4-by-4x4-a-transposed
  why: *w2
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [4,4], formula: *f9, view: transposed-matrices}
    b: {shape: [4,4], formula: *f10}
  expect: &e2 {shape: [4,4], data: 19 -65 -3 -5 81 -43 23 37 -3 -33 -5 35 -113 11 -37 -85}
- id: matmul/fast-paths/4x4-by-4x4-a-transposed-b-transposed
  why: *w2
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [4,4], formula: *f9, view: transposed-matrices}
    b: {shape: [4,4], formula: *f10, view: transposed-matrices}
  expect: *e2
- id: matmul/fast-paths/5x2x2-by-5x2x2-a-transposed-matrices
  why: *w2
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [5,2,2], formula: *f3, view: transposed-matrices}
    b: {shape: [5,2,2], formula: *f4}
  expect: {shape: [5,2,2], data: -12 -22 7 -38 -9 -75 -27 -25 -21 -9 -12 -112 48 80 -60 10 -77 -28 64 20}
- id: matmul/fast-paths/31-by-31
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [31], formula: *f1}
    b: {shape: [31], formula: *f2}
  expect: {shape: [], data: "-194"}
- id: matmul/fast-paths/1x3-by-3x33
  why: &w3 The shortcut for one row has vectors and blocks of its own.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3], formula: *f1}
    b: {shape: [3,33], formula: *f2}
  expect: {shape: [1,33], digest: "4158d08aff6c859881f5c06bab5342179b8b300c6e4113f5a76c9dd116d6830b"}
- id: matmul/fast-paths/33x3-by-3x1
  why: &w4 The shortcut for one column has vectors and blocks of its own.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [33,3], formula: *f9}
    b: {shape: [3,1], formula: *f10}
  expect: {shape: [33,1], digest: e92c7caa38c00a052994ee7a10924a3aa18b42d97813bf4affc90a762256b63d}
- id: matmul/fast-paths/33x3-by-3
  why: &w5 A vector operand enters the shortcut for one row or one column.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [33,3], formula: *f3}
    b: {shape: [3], formula: *f4}
  expect: {shape: [33], digest: "2469e8b621690c0d106c05409131fab51761a93ba17f7fb46d036eea233249a9"}
- id: matmul/fast-paths/67-by-67
  why: *w1
  clauses: *c1
  dtypes: &d4 [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [67], formula: &f11 {seed: 0, low: -3, high: 3}}
    b: {shape: [67], formula: &f12 {seed: 1, low: -3, high: 3}}
  expect: {shape: [], data: "-50"}
- id: matmul/fast-paths/5x3x3-by-5x3x3-a-transposed-matrices-b-transposed-matrices
  why: *w2
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [5,3,3], formula: *f3, view: transposed-matrices}
    b: {shape: [5,3,3], formula: *f4, view: transposed-matrices}
  expect: {shape: [5,3,3], digest: "4c6994a6231597c2a681ca1786c6e8ecd1669f6509a8f557d6acade0c87c4d4b"}
- id: matmul/fast-paths/33x3-by-3x1-bias-a-transposed
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [33,3], formula: *f1, view: transposed-matrices}
    b: {shape: [3,1], formula: *f2}
    bias: {shape: [1], formula: &f13 {seed: 102, low: -32, high: 32}}
  expect: {shape: [33,1], digest: "9d43c4f87ac28a2ca194663ff083b55cfc8ab63a2aef71ec46e3fc6c2ba2874a"}
- id: matmul/fast-paths/1x17-by-17x7-b-transposed
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,17], formula: *f1}
    b: {shape: [17,7], formula: *f2, view: transposed-matrices}
  expect: {shape: [1,7], data: 191 77 184 -10 325 -71 -43}
- id: matmul/fast-paths/7x17-by-17x1-a-transposed
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [7,17], formula: *f1, view: transposed-matrices}
    b: {shape: [17,1], formula: *f2}
  expect: {shape: [7,1], data: 135 136 -10 -43 19 41 117}
- id: matmul/fast-paths/7x17-by-17
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [7,17], formula: *f9}
    b: {shape: [17], formula: *f10}
  expect: {shape: [7], data: -65 -27 -29 -35 39 -60 -184}
- id: matmul/fast-paths/7x17-by-17x1-bias
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [7,17], formula: *f1}
    b: {shape: [17,1], formula: *f2}
    bias: {shape: [1], formula: &f14 {seed: 102, low: -128, high: 128}}
  expect: {shape: [7,1], data: 14 15 -131 -164 -102 -80 -4}
- id: matmul/fast-paths/1x17-by-17x7-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,17], formula: *f1}
    b: {shape: [17,7], formula: *f2}
    bias: {shape: [7], formula: *f14}
  expect: {shape: [1,7], data: 70 161 81 -36 377 12 -45}
- id: matmul/fast-paths/17-by-17x7-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [17], formula: *f3}
    b: {shape: [17,7], formula: *f4}
    bias: {shape: [7], formula: &f15 {seed: 202, low: -128, high: 128}}
  expect: {shape: [7], data: 94 104 -125 62 -65 -459 36}
- id: matmul/fast-paths/16x8-by-8
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [16,8], formula: *f9}
    b: {shape: [8], formula: *f10}
  expect: {shape: [16], data: -54 -86 41 -90 -42 137 203 137 -37 274 91 -59 68 -88 251 -7}
- id: matmul/fast-paths/16x8-by-8x1-bias
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [16,8], formula: *f1}
    b: {shape: [8,1], formula: *f2}
    bias: {shape: [1], formula: &f16 {seed: 102, low: -64, high: 64}}
  expect: &e3 {shape: [16,1], data: -66 -97 -192 -48 -130 40 -26 -133 -219 -115 -20 -108 -25 -50 -54 -35}
- id: matmul/fast-paths/16x8-by-8x1-bias-a-transposed
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [16,8], formula: *f1, view: transposed-matrices}
    b: {shape: [8,1], formula: *f2}
    bias: {shape: [1], formula: *f16}
  expect: *e3
- id: matmul/fast-paths/1x3-by-3x33-bias-b-transposed
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3], formula: *f9}
    b: {shape: [3,33], formula: *f10, view: transposed-matrices}
    bias: {shape: [33], formula: &f17 {seed: 2, low: -32, high: 32}}
  expect: {shape: [1,33], digest: "2eddef4c5468a7863c675b3241e1e9ebda1c417cde69f0004631f63d1a641c5b"}
- id: matmul/fast-paths/3-by-3x33-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3], formula: *f9}
    b: {shape: [3,33], formula: *f10}
    bias: {shape: [33], formula: *f17}
  expect: {shape: [33], digest: "2eddef4c5468a7863c675b3241e1e9ebda1c417cde69f0004631f63d1a641c5b"}
- id: matmul/fast-paths/1x8-by-8x16-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,8], formula: *f9}
    b: {shape: [8,16], formula: *f10}
    bias: {shape: [16], formula: {seed: 2, low: -64, high: 64}}
  expect: {shape: [1,16], data: -60 -3 -26 -80 125 -13 -18 84 48 -66 48 35 96 49 -2 111}
- id: matmul/fast-paths/1x8-by-8x16-bias-b-transposed
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,8], formula: *f3}
    b: {shape: [8,16], formula: *f4, view: transposed-matrices}
    bias: {shape: [16], formula: {seed: 202, low: -64, high: 64}}
  expect: {shape: [1,16], data: -69 -184 199 -6 22 111 186 27 -31 -99 13 -146 -14 81 60 170}
- id: matmul/fast-paths/8-by-8x16-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [8], formula: *f1}
    b: {shape: [8,16], formula: *f2}
    bias: {shape: [16], formula: *f16}
  expect: {shape: [16], data: -9 -23 11 43 -9 108 125 27 26 38 -7 16 13 53 -56 -99}
- id: matmul/fast-paths/5x4x4-by-5x4x4
  why: *w2
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [5,4,4], formula: *f9}
    b: {shape: [5,4,4], formula: *f10}
  expect: {shape: [5,4,4], digest: "38e612a6921da55bc0ed88258cc587ad4b4ba091a539926c4587e1ff708b1aba"}
- id: matmul/fast-paths/7x3x4-by-7x4x5-bias
  why: &w6 A batch is shared out between threads or vector lanes, with a rest.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [7,3,4], formula: *f1}
    b: {shape: [7,4,5], formula: *f2}
    bias: {shape: [5], formula: *f13}
  expect: {shape: [7,3,5], digest: c56ac7ee2985ba2fecd2a3dc81f2d18e34598c70dbd48b63629727a1367b032f}
- id: matmul/fast-paths/8x3x4-by-8x4x5
  why: *w6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,3,4], formula: *f3}
    b: {shape: [8,4,5], formula: *f4}
  expect: {shape: [8,3,5], digest: "4b50a966661b4058921a16cfefe3dc85acd0f07cd66ad2312e0532f350e1241b"}
- id: matmul/fast-paths/259-by-259
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [259], formula: *f9}
    b: {shape: [259], formula: *f10}
  expect: {shape: [], data: "-303"}
- id: matmul/fast-paths/17x3x4-by-17x4x5-bias
  why: *w6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [17,3,4], formula: *f3}
    b: {shape: [17,4,5], formula: *f4}
    bias: {shape: [5], formula: &f18 {seed: 202, low: -32, high: 32}}
  expect: {shape: [17,3,5], digest: "4638cef397e5eed9fec8fed81a664df9707607d9084fba25dbc52812829da0ec"}
- id: matmul/fast-paths/33x3x4-by-33x4x5-bias
  why: *w6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [33,3,4], formula: *f9}
    b: {shape: [33,4,5], formula: *f10}
    bias: {shape: [5], formula: *f17}
  expect: {shape: [33,3,5], digest: fd0c0322de981786467a00bbb9966b1069887f38ec8244928e60eac98d0126aa}
- id: matmul/fast-paths/1031-by-1031
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1031], formula: *f9}
    b: {shape: [1031], formula: *f10}
  expect: {shape: [], data: "-911"}
- id: matmul/fast-paths/1x31-by-31x65
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,31], formula: *f9}
    b: {shape: [31,65], formula: *f10}
  expect: {shape: [1,65], digest: "144ab552f40e780a125dfd30fb986f53f73d24e720492441d6d8933a7b03eb56"}
- id: matmul/fast-paths/65x31-by-31x1
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [65,31], formula: *f3}
    b: {shape: [31,1], formula: *f4}
  expect: {shape: [65,1], digest: c80eda59897afa55bcb25594417ebb327b1dc831ab27e9a412b1d113918328f7}
- id: matmul/fast-paths/65x31-by-31
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [65,31], formula: *f9}
    b: {shape: [31], formula: *f10}
  expect: {shape: [65], digest: b60a2a6c5bd721fab307ca6b074bd2ea9d43e1285ae841fe2babd63d617306e5}
- id: matmul/fast-paths/65x31-by-31x1-bias-a-transposed
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [65,31], formula: *f3, view: transposed-matrices}
    b: {shape: [31,1], formula: *f4}
    bias: {shape: [1], formula: *f15}
  expect: {shape: [65,1], digest: "86513b8b788e292325185c1dca68ed630ee2791903d1b201ea4d4666db32c14c"}
- id: matmul/fast-paths/1x31-by-31x65-bias-b-transposed
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,31], formula: *f3}
    b: {shape: [31,65], formula: *f4, view: transposed-matrices}
    bias: {shape: [65], formula: *f15}
  expect: {shape: [1,65], digest: bd8bbe760a5b5d73533206d77f26511a3c43f85326b24e942d70b36eadfe678c}
- id: matmul/fast-paths/31-by-31x65-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [31], formula: *f9}
    b: {shape: [31,65], formula: *f10}
    bias: {shape: [65], formula: &f19 {seed: 2, low: -128, high: 128}}
  expect: {shape: [65], digest: aa93edea0e89c96d931c736fa2341a3eef8ecdd1ac095f4c1c965d71a93b0521}
- id: matmul/fast-paths/37x1-by-1x67-bias
  why: &w7 A few rows, columns or terms enter a routine that does not pack its operands.
  clauses: *c2
  dtypes: *d2
  inputs:
    a: {shape: [37,1], formula: *f1}
    b: {shape: [1,67], formula: *f2}
    bias: {shape: [67], formula: {seed: 102, low: -16, high: 16}}
  expect: {shape: [37,67], digest: "8fe6b6c90c6df9e4491856772f00dc3375880cf41b2af42384f3fe12c0eb1a51"}
- id: matmul/fast-paths/37x2-by-2x67
  why: *w7
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [37,2], formula: *f3}
    b: {shape: [2,67], formula: *f4}
  expect: {shape: [37,67], digest: "3c9c0dab23e703dd5ccdbbbba9fceb62f5afdb91d13b057bfcf3428c106e5556"}
- id: matmul/fast-paths/37x3-by-3x67-bias
  why: *w7
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [37,3], formula: *f9}
    b: {shape: [3,67], formula: *f10}
    bias: {shape: [67], formula: *f17}
  expect: {shape: [37,67], digest: f73004e7b8a653fb647fcf29537eaa2559d7865b095d169250e6929507b19b5e}
- id: matmul/fast-paths/37x4-by-4x67
  why: *w7
  clauses: *c2
  dtypes: *d2
  inputs:
    a: {shape: [37,4], formula: *f5}
    b: {shape: [4,67], formula: *f6}
  expect: {shape: [37,67], digest: "325c3501bbdad2be42f0dee5a4b325e19db312ef750132c85e066cdbe94de99d"}
- id: matmul/fast-paths/65x3x4-by-65x4x5-bias
  why: *w6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [65,3,4], formula: *f3}
    b: {shape: [65,4,5], formula: *f4}
    bias: {shape: [5], formula: *f18}
  expect: {shape: [65,3,5], digest: e77e22f91eac08ec16580c2fd73905bbe2328dc47c69b8f71c141900d792be9f}
- id: matmul/fast-paths/129x67-by-67
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [129,67], formula: *f3}
    b: {shape: [67], formula: *f4}
  expect: {shape: [129], digest: "28596f89c3a42d1b5988581271c548c61f2304cfca22c8bccfc7c22c164673dc"}
- id: matmul/fast-paths/129x67-by-67x1-bias
  why: *w4
  clauses: *c2
  dtypes: *d4
  inputs:
    a: {shape: [129,67], formula: &f20 {seed: 200, low: -3, high: 3}}
    b: {shape: [67,1], formula: &f21 {seed: 201, low: -3, high: 3}}
    bias: {shape: [1], formula: *f18}
  expect: &e4 {shape: [129,1], digest: d0a798719a8d5cbd1418b18ea0f8367efd17766aedb1fb70f4b515a94229ab6a}
- id: matmul/fast-paths/129x67-by-67x1-bias-a-transposed
  why: *w4
  clauses: *c2
  dtypes: *d4
  inputs:
    a: {shape: [129,67], formula: *f20, view: transposed-matrices}
    b: {shape: [67,1], formula: *f21}
    bias: {shape: [1], formula: *f18}
  expect: *e4
- id: matmul/fast-paths/1x67-by-67x129-bias
  why: *w3
  clauses: *c2
  dtypes: *d4
  inputs:
    a: {shape: [1,67], formula: *f11}
    b: {shape: [67,129], formula: *f12}
    bias: {shape: [129], formula: *f17}
  expect: &e5 {shape: [1,129], digest: f23e41021cf579c58e39b66ef90bd61325e1edfd5dd1fe4cfc72bccf34e100fd}
- id: matmul/fast-paths/1x67-by-67x129-bias-b-transposed
  why: *w3
  clauses: *c2
  dtypes: *d4
  inputs:
    a: {shape: [1,67], formula: *f11}
    b: {shape: [67,129], formula: *f12, view: transposed-matrices}
    bias: {shape: [129], formula: *f17}
  expect: *e5
- id: matmul/fast-paths/67-by-67x129-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [67], formula: *f9}
    b: {shape: [67,129], formula: *f10}
    bias: {shape: [129], formula: &f22 {seed: 2, low: -256, high: 256}}
  expect: {shape: [129], digest: "3c812c959d30996c62158e7c40176e63e6a9248654d38568e23c98c64b40946d"}
- id: matmul/fast-paths/67x131-by-131x2-bias
  why: *w7
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [67,131], formula: *f3}
    b: {shape: [131,2], formula: *f4}
    bias: {shape: [2], formula: &f23 {seed: 202, low: -256, high: 256}}
  expect: {shape: [67,2], digest: e058b9a5854e48067f3a44acd0191d6b1bab7039bd3ea4eb3f04880d2c3a39e8}
- id: matmul/fast-paths/2x131-by-131x67-bias
  why: *w7
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [2,131], formula: *f9}
    b: {shape: [131,67], formula: *f10}
    bias: {shape: [67], formula: *f22}
  expect: {shape: [2,67], digest: "8b50e3177f1cc5aa8fa361c803b793f0c1f4f5a49ff7f4f4a3fccbea9474e4f3"}
- id: matmul/fast-paths/2x131-by-131x67-bias-b-transposed
  why: *w7
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [2,131], formula: *f3}
    b: {shape: [131,67], formula: *f4, view: transposed-matrices}
    bias: {shape: [67], formula: *f23}
  expect: {shape: [2,67], digest: cf7017293a8ef166b167a227887ff719d8d1369f33698b352509dd32b009d6ca}
- id: matmul/fast-paths/1x259-by-259x35-b-transposed
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,259], formula: *f1}
    b: {shape: [259,35], formula: *f2, view: transposed-matrices}
  expect: {shape: [1,35], digest: "81194bfba85ea1304d57370946593fa609df1f8c5b5cff6a153058e5a91de970"}
- id: matmul/fast-paths/35x259-by-259x1-a-transposed
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [35,259], formula: *f1, view: transposed-matrices}
    b: {shape: [259,1], formula: *f2}
  expect: {shape: [35,1], digest: e591077b46973dd066e610d21bfc8820a5a1ee8f91ba4408fb4cf00e48878bc1}
- id: matmul/fast-paths/35x259-by-259
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [35,259], formula: *f3}
    b: {shape: [259], formula: *f4}
  expect: {shape: [35], digest: "7a2dbe595cd035d5d50c9a8b97668782db0f9f64d5e69af4f56916c0205012b4"}
- id: matmul/fast-paths/35x259-by-259x1-bias
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [35,259], formula: *f1}
    b: {shape: [259,1], formula: *f2}
    bias: {shape: [1], formula: &f24 {seed: 102, low: -256, high: 256}}
  expect: {shape: [35,1], digest: "08a9f0296e60cb568ed3338ef30c3d0ddf02c3f43d73f454940e8c5e0a7d53f1"}
- id: matmul/fast-paths/3x131-by-131x67
  why: *w7
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [3,131], formula: *f5}
    b: {shape: [131,67], formula: *f6}
  expect: &e6 {shape: [3,67], digest: "7a83b0dc5f816eb83df541941d2e276b3277127b299820d823d9f69572a3460e"}
- id: matmul/fast-paths/3x131-by-131x67-b-transposed
  why: *w7
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [3,131], formula: *f5}
    b: {shape: [131,67], formula: *f6, view: transposed-matrices}
  expect: *e6
- id: matmul/fast-paths/67x131-by-131x3
  why: *w7
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [67,131], formula: *f7}
    b: {shape: [131,3], formula: *f8}
  expect: {shape: [67,3], digest: "138b78588e8d9cdbd7a475c8de1514e74b7cdf7236b4fdd0eb73558d1b2c515e"}
- id: matmul/fast-paths/1x259-by-259x35-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,259], formula: *f1}
    b: {shape: [259,35], formula: *f2}
    bias: {shape: [35], formula: *f24}
  expect: {shape: [1,35], digest: "10456392147a57ee792975cdec1d6a378a2d7d9e3f70994c69f2a47ba1104be8"}
- id: matmul/fast-paths/259-by-259x35-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [259], formula: *f3}
    b: {shape: [259,35], formula: *f4}
    bias: {shape: [35], formula: *f23}
  expect: {shape: [35], digest: afbdac2a848e0ab93b20ff796849cea77cc68a05384cc41a1390f7b1acdb2a2a}
- id: matmul/fast-paths/2x3x19x32-by-2x3x32x19-b-transposed-matrices
  why: &w8 The products of attention, whose matrices fill whole tiles inside a batch.
  clauses: &c3 [tensor.sizes, matmul.sum, matmul.broadcast]
  dtypes: *d4
  inputs:
    a: {shape: [2,3,19,32], formula: *f11}
    b: {shape: [2,3,32,19], formula: *f12, view: transposed-matrices}
  expect: {shape: [2,3,19,19], digest: "91d8c9ab040089bd76402b374d074a2e04169f8a4a031c5111b3aa8d3875b04f"}
- id: matmul/fast-paths/2x3x19x19-by-2x3x19x32
  why: *w8
  clauses: *c3
  dtypes: *d4
  inputs:
    a: {shape: [2,3,19,19], formula: {seed: 100, low: -3, high: 3}}
    b: {shape: [2,3,19,32], formula: {seed: 101, low: -3, high: 3}}
  expect: {shape: [2,3,19,32], digest: "2249b56456ad58ca02411db6a4da29a773feabf6e96ea92fbb391db002d97797"}
- id: matmul/fast-paths/67x131-by-131x4-bias
  why: *w7
  clauses: *c2
  dtypes: *d2
  inputs:
    a: {shape: [67,131], formula: {seed: 0, low: -2, high: 2}}
    b: {shape: [131,4], formula: {seed: 1, low: -2, high: 2}}
    bias: {shape: [4], formula: {seed: 2, low: -16, high: 16}}
  expect: {shape: [67,4], digest: "30f94f0c9777a72f563a6387da8878b7785a7ae3fbff3c48eb111379c596b919"}
- id: matmul/fast-paths/4x131-by-131x67-bias
  why: *w7
  clauses: *c2
  dtypes: *d2
  inputs:
    a: {shape: [4,131], formula: &f25 {seed: 200, low: -2, high: 2}}
    b: {shape: [131,67], formula: &f26 {seed: 201, low: -2, high: 2}}
    bias: {shape: [67], formula: &f27 {seed: 202, low: -16, high: 16}}
  expect: &e7 {shape: [4,67], digest: c98c10d548297b07da29fc2aa15a774d6eaf7918138a14e283609f4207458f92}
- id: matmul/fast-paths/4x131-by-131x67-bias-b-transposed
  why: *w7
  clauses: *c2
  dtypes: *d2
  inputs:
    a: {shape: [4,131], formula: *f25}
    b: {shape: [131,67], formula: *f26, view: transposed-matrices}
    bias: {shape: [67], formula: *f27}
  expect: *e7
- id: matmul/fast-paths/67x131-by-131x5-bias
  why: *w7
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [67,131], formula: *f3}
    b: {shape: [131,5], formula: *f4}
    bias: {shape: [5], formula: *f23}
  expect: {shape: [67,5], digest: "91dedbf9c903e80d3674c4bf619307e46c024fd626fd6cc3f10708d5d7b7ff2d"}
- id: matmul/fast-paths/5x131-by-131x67-bias
  why: *w7
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [5,131], formula: *f3}
    b: {shape: [131,67], formula: *f4}
    bias: {shape: [67], formula: *f23}
  expect: &e8 {shape: [5,67], digest: "74cd4761526feb098bf55f3f46562600b92de2cf7a82b75cf9446232b133a5c5"}
- id: matmul/fast-paths/5x131-by-131x67-bias-b-transposed
  why: *w7
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [5,131], formula: *f3}
    b: {shape: [131,67], formula: *f4, view: transposed-matrices}
    bias: {shape: [67], formula: *f23}
  expect: *e8
- id: matmul/fast-paths/67x131-by-131x8-bias
  why: *w7
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [67,131], formula: *f3}
    b: {shape: [131,8], formula: *f4}
    bias: {shape: [8], formula: *f23}
  expect: {shape: [67,8], digest: "3651ddda78460798a71b69faab7c712a870391f49ebb6b85a4f74f07c4915137"}
- id: matmul/fast-paths/8x131-by-131x67-bias
  why: *w7
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [8,131], formula: *f1}
    b: {shape: [131,67], formula: *f2}
    bias: {shape: [67], formula: *f24}
  expect: {shape: [8,67], digest: "69a0179009b1d87e1cbff4c61580a1088b68aaf872e9c0c6804c8137ca14a7fd"}
- id: matmul/fast-paths/8x131-by-131x67-bias-b-transposed
  why: *w7
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [8,131], formula: *f3}
    b: {shape: [131,67], formula: *f4, view: transposed-matrices}
    bias: {shape: [67], formula: *f23}
  expect: {shape: [8,67], digest: "7889b0ba1e10b41b105e2e973d0b82f7844343fe423e2c73fdd4bbdc4cccb9f6"}
- id: matmul/fast-paths/257x3x4-by-257x4x5-bias
  why: *w6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [257,3,4], formula: *f1}
    b: {shape: [257,4,5], formula: *f2}
    bias: {shape: [5], formula: *f13}
  expect: {shape: [257,3,5], digest: "392696568b61038669a326634ee19dea7c1231a2521b4f629c68b293495e39bd"}
- id: matmul/fast-paths/2x2x3x17x16-by-2x2x1x16x33-b-transposed-matrices
  why: *w8
  clauses: *c3
  dtypes: *d4
  inputs:
    a: {shape: [2,2,3,17,16], formula: *f20}
    b: {shape: [2,2,1,16,33], formula: *f21, view: transposed-matrices}
  expect: {shape: [2,2,3,17,33], digest: dbfc6cbe38f71e35e76151b4c20559565e757945908afcaf94590e11e9c321d3}
- id: matmul/fast-paths/2x4x1x64-by-2x4x64x37-b-transposed-matrices
  why: *w8
  clauses: *c3
  dtypes: *d4
  inputs:
    a: {shape: [2,4,1,64], formula: *f11}
    b: {shape: [2,4,64,37], formula: *f12, view: transposed-matrices}
  expect: {shape: [2,4,1,37], digest: "5886d90615a3f0a455b9b6cef32c888c3066f4db4345bc0086169491862478b0"}
- id: matmul/fast-paths/1x1031-by-1031x19
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1031], formula: *f1}
    b: {shape: [1031,19], formula: *f2}
  expect:
    shape: [1,19]
    data: |
      255 -85 398 -121 1504 -1152 1084 148 256 -106 615 1520 1455 324 -1139 -5 -64
      288 476
- id: matmul/fast-paths/19x1031-by-1031x1
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [19,1031], formula: *f9}
    b: {shape: [1031,1], formula: *f10}
  expect:
    shape: [19,1]
    data: |
      -911 210 -64 -595 952 -1152 -1718 1222 -44 -244 -135 -1668 -768 -30 -383 -318 2427
      2296 550
- id: matmul/fast-paths/19x1031-by-1031
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [19,1031], formula: *f3}
    b: {shape: [1031], formula: *f4}
  expect:
    shape: [19]
    data: |
      85 -192 1731 473 -965 -361 192 1009 892 90 -802 -924 23 55 132 -586 351
      -1440 -200
- id: matmul/fast-paths/19x1031-by-1031x1-bias-a-transposed
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [19,1031], formula: *f9, view: transposed-matrices}
    b: {shape: [1031,1], formula: *f10}
    bias: {shape: [1], formula: &f28 {seed: 2, low: -512, high: 512}}
  expect:
    shape: [19,1]
    data: |
      -763 358 84 -447 1100 -1004 -1570 1370 104 -96 13 -1520 -620 118 -235 -170 2575
      2444 698
- id: matmul/fast-paths/1x1031-by-1031x19-bias-b-transposed
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1031], formula: *f9}
    b: {shape: [1031,19], formula: *f10, view: transposed-matrices}
    bias: {shape: [19], formula: *f28}
  expect:
    shape: [1,19]
    data: |
      -346 -207 -1766 -2042 -979 -947 -797 -30 -679 2082 -111 -128 -14 1054 1149 -992 -767
      1371 -1039
- id: matmul/fast-paths/1031-by-1031x19-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1031], formula: *f3}
    b: {shape: [1031,19], formula: *f4}
    bias: {shape: [19], formula: {seed: 202, low: -512, high: 512}}
  expect:
    shape: [19]
    data: |
      945 -1636 577 -952 620 -2734 -438 -160 1196 327 704 150 -1385 -708 -1904 477 -1209
      500 -1054
- id: matmul/fast-paths/1031x21-by-21
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1031,21], formula: *f9}
    b: {shape: [21], formula: *f10}
  expect: {shape: [1031], digest: "25ceaebbe3e9331a11525cc8936cc6d747170d373e0594bf27fcb4008f8c3ac8"}
- id: matmul/fast-paths/1031x21-by-21x1-bias
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1031,21], formula: *f1}
    b: {shape: [21,1], formula: *f2}
    bias: {shape: [1], formula: *f14}
  expect: {shape: [1031,1], digest: "4038cd79ec70f130ce18ee6066438cb8bd1d82bdc12d5abe4061b90690512bf9"}
- id: matmul/fast-paths/1031x21-by-21x1-bias-a-transposed
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1031,21], formula: *f3, view: transposed-matrices}
    b: {shape: [21,1], formula: *f4}
    bias: {shape: [1], formula: *f15}
  expect: {shape: [1031,1], digest: f6c1e85c0daeb4da32b193aec6ce9f94b98d6480e041b67e3b9707c956598664}
- id: matmul/fast-paths/1x21-by-21x1031-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,21], formula: *f9}
    b: {shape: [21,1031], formula: *f10}
    bias: {shape: [1031], formula: *f19}
  expect: {shape: [1,1031], digest: "08a254206184f20d9c5173127869de45140f608f3969f62ee5c51c24d933939d"}
- id: matmul/fast-paths/1x21-by-21x1031-bias-b-transposed
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,21], formula: *f3}
    b: {shape: [21,1031], formula: *f4, view: transposed-matrices}
    bias: {shape: [1031], formula: *f15}
  expect: {shape: [1,1031], digest: "3552d5f76b8b24fbbd9ed0d9b9056d0e3e7caa5d16bc76eee1e886b9d43c2af7"}
- id: matmul/fast-paths/21-by-21x1031-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [21], formula: *f1}
    b: {shape: [21,1031], formula: *f2}
    bias: {shape: [1031], formula: *f14}
  expect: {shape: [1031], digest: "5f833140e76deb9882f10a4852f92b5fc65e885dc9e07c8287f3d893514d7960"}
