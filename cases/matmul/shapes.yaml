# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: matmul
tags: [shapes]
since: 2
cases:
- id: matmul/shapes/1x5-by-5
  why: &w1 The result lacks the vector's axis, and keeps every other axis of extent 1.
  clauses: &c1 [matmul.vectors, matmul.shape]
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], data: 6 -8 3 -6 3}
    b: &b1 {shape: [5], data: 9 4 9 -3 6}
  expect: {shape: [1], data: "85"}
- id: matmul/shapes/5-by-1x5x1
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: &a1 {shape: [5], data: 6 -8 3 -6 3}
    b: {shape: [1,5,1], data: 9 4 9 -3 6}
  expect: {shape: [1,1], data: "85"}
- id: matmul/shapes/1x1x5-by-5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,5], data: 5 2 -8 9 -9}
    b: &b2 {shape: [5], data: -2 -2 -1 -6 3}
  expect: {shape: [1,1], data: "-87"}
- id: matmul/shapes/5-by-5x1-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: &a2 {shape: [5], data: 5 2 -8 9 -9}
    b: &b3 {shape: [5,1], data: -2 -2 -1 -6 3}
    bias: &b4 {shape: [1], data: "20"}
  expect: {shape: [1], data: "-67"}
- id: matmul/shapes/3x3-by-3
  why: &w2 Every extent is the same, so no wrong axis raises an error.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3,3], data: 5 2 -8 9 -9 -6 -2 7 -3}
    b: {shape: [3], data: -2 -2 -1}
  expect: {shape: [3], data: -6 6 -7}
- id: matmul/shapes/2x1x5-by-5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,5], data: -9 -7 -4 2 -5 -7 -6 4 1 -4}
    b: &b5 {shape: [5], data: 8 6 6 8 -7}
  expect: {shape: [2,1], data: -87 -32}
- id: matmul/shapes/1x2x1x5-by-5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,2,1,5], data: -9 -7 -4 2 -5 -7 -6 4 1 -4}
    b: *b5
  expect: {shape: [1,2,1], data: -87 -32}
- id: matmul/shapes/3-by-3x3-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3], data: 5 2 -8}
    b: &b6 {shape: [3,3], data: -2 -2 -1 -6 3 9 -3 -1 4}
    bias: &b7 {shape: [3], data: -13 19 -24}
  expect: {shape: [3], data: -11 23 -43}
- id: matmul/shapes/5-by-2x5x1-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: *a2
    b: {shape: [2,5,1], data: -2 -2 -1 -6 3 9 -3 -1 4 8}
    bias: *b4
  expect: {shape: [2,1], data: -67 31}
- id: matmul/shapes/5-by-1x2x5x1-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: *a1
    b: {shape: [1,2,5,1], data: 9 4 9 -3 6 -5 -5 8 -4 -4}
    bias: {shape: [1], data: "-57"}
  expect: {shape: [1,2,1], data: 28 -11}
- id: matmul/shapes/4x5-by-5
  why: *w1
  clauses: *c1
  dtypes: &d1 [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [4,5], formula: &f1 {seed: 0, low: -5, high: 5}}
    b: {shape: [5], data: 4 4 4 2 -1}
  expect: {shape: [4], data: -11 13 -11 7}
- id: matmul/shapes/5-by-1x5x4
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: *a2
    b: {shape: [1,5,4], formula: &f2 {seed: 201, low: -9, high: 9}}
  expect: {shape: [1,4], data: -144 -29 -98 -19}
- id: matmul/shapes/1x4x5-by-5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,4,5], formula: &f3 {seed: 200, low: -9, high: 9}}
    b: *b2
  expect: {shape: [1,4], data: -87 18 57 -39}
- id: matmul/shapes/4x1x5-by-5x1-bias
  why: &w3 A batch of one-row or one-column products is folded into one matrix, which only one b allows.
  clauses: &c2 [matmul.broadcast, matmul.shape]
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,5], formula: *f3}
    b: *b3
    bias: *b4
  expect: {shape: [4,1,1], data: -67 38 77 -19}
- id: matmul/shapes/1x5-by-4x5x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: &a3 {shape: [1,5], data: -9 -7 -4 2 -5}
    b: {shape: [4,5,1], formula: &f4 {seed: 1, low: -9, high: 9}}
    bias: &b8 {shape: [1], data: "-45"}
  expect: {shape: [4,1,1], data: -132 3 -142 65}
- id: matmul/shapes/2x1x1x5-by-3x5x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,1,5], data: 5 2 -8 9 -9 -6 -2 7 -3 -3}
    b: {shape: [3,5,1], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5 -3 6 -9}
    bias: *b4
  expect: {shape: [2,3,1,1], data: -67 31 184 38 -71 0}
- id: matmul/shapes/5-by-5x4-bias
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [5], data: -5 -1 3 -1 -3}
    b: {shape: [5,4], formula: &f5 {seed: 1, low: -5, high: 5}}
    bias: {shape: [4], data: 4 -12 -16 -6}
  expect: {shape: [4], data: -35 -45 -23 -24}
- id: matmul/shapes/3x3x3-by-3
  why: *w2
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,3], formula: &f6 {seed: 100, low: -9, high: 9}}
    b: {shape: [3], data: 9 4 9}
  expect: {shape: [3,3], data: 49 -24 -77 -120 129 -77 83 79 15}
- id: matmul/shapes/5-by-2x3x5x1
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [5], data: -9 -7 -4 2 -5}
    b: {shape: [2,3,5,1], formula: *f4}
  expect: {shape: [2,3,1], data: -87 48 -97 110 -54 8}
- id: matmul/shapes/2x3x1x5-by-5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1,5], formula: &f7 {seed: 0, low: -9, high: 9}}
    b: *b5
  expect: {shape: [2,3,1], data: -87 -32 -58 -92 -34 -105}
- id: matmul/shapes/3-by-3x3x3-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3], data: 6 -8 3}
    b: {shape: [3,3,3], formula: &f8 {seed: 101, low: -9, high: 9}}
    bias: {shape: [3], data: -25 -13 -7}
  expect: {shape: [3,3], data: 38 -13 75 -122 -44 -6 -3 28 0}
- id: matmul/shapes/4x1x5-by-4x5x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,5], formula: *f3}
    b: {shape: [4,5,1], formula: *f2}
    bias: *b4
  expect: {shape: [4,1,1], data: -67 -71 -164 -62}
- id: matmul/shapes/2x4x5-by-5
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [2,4,5], formula: &f9 {seed: 200, low: -5, high: 5}}
    b: {shape: [5], data: 5 -4 4 -4 -2}
  expect: {shape: [2,4], data: 3 -27 -7 -11 -7 23 43 16}
- id: matmul/shapes/1x2x4x5-by-5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,2,4,5], formula: *f6}
    b: *b1
  expect: {shape: [1,2,4], data: 85 -65 113 -53 158 38 -133 -31}
- id: matmul/shapes/5-by-2x5x4-bias
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [5], data: 3 2 -4 -4 2}
    b: {shape: [2,5,4], formula: &f10 {seed: 201, low: -5, high: 5}}
    bias: {shape: [4], data: 4 3 -8 10}
  expect: {shape: [2,4], data: -11 -1 4 40 -34 -24 -70 -3}
- id: matmul/shapes/5-by-1x2x5x4-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: *a1
    b: {shape: [1,2,5,4], formula: *f8}
    bias: {shape: [4], data: -57 20 -39 39}
  expect: {shape: [1,2,4], data: -114 81 64 -49 43 -65 -179 72}
- id: matmul/shapes/3x3x3-by-3x3-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,3], formula: *f3}
    b: *b6
    bias: *b7
  expect: {shape: [3,3,3], digest: "4415e4e45f9e2be03b1b7d36c79500ef14d30781e25d067371d69a17de831a06"}
- id: matmul/shapes/3x3-by-3x3x3-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,3], data: -9 -7 -4 2 -5 -7 -6 4 1}
    b: {shape: [3,3,3], formula: *f4}
    bias: {shape: [3], data: -13 5 1}
  expect: {shape: [3,3,3], digest: "93e3e2af4b9bc3a5b9b324bdc80b4674817011b30ed227ade96aefb1e9a7e556"}
- id: matmul/shapes/4x5-by-1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f7}
    b: {shape: [1,5,6], formula: *f4}
  expect: {shape: [1,4,6], digest: "360aca4b881939cbf4b11518ffdd905ce21ec9033997117a32b4ef624e11729b"}
- id: matmul/shapes/4x5-by-1x1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f6}
    b: {shape: [1,1,5,6], formula: *f8}
  expect: &e1 {shape: [1,1,4,6], digest: f2ba41576d48a62b1fa3a26dc1004b6524926743d83bce32cc4f204dae3e2b63}
- id: matmul/shapes/1x4x5-by-5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,4,5], formula: *f6}
    b: {shape: [5,6], formula: *f8}
  expect: {shape: [1,4,6], digest: f2ba41576d48a62b1fa3a26dc1004b6524926743d83bce32cc4f204dae3e2b63}
- id: matmul/shapes/1x4x5-by-1x5x6
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [1,4,5], formula: &f11 {seed: 100, low: -5, high: 5}}
    b: {shape: [1,5,6], formula: &f12 {seed: 101, low: -5, high: 5}}
  expect: {shape: [1,4,6], digest: f6bea56545546bad4671fc0c346b687a2ecedfc31ccaa60b84e5fd840ac561f8}
- id: matmul/shapes/1x4x5-by-1x1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,4,5], formula: *f6}
    b: {shape: [1,1,5,6], formula: *f8}
  expect: *e1
- id: matmul/shapes/1x1x4x5-by-5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,4,5], formula: *f6}
    b: {shape: [5,6], formula: *f8}
  expect: *e1
- id: matmul/shapes/1x1x4x5-by-1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,4,5], formula: *f6}
    b: {shape: [1,5,6], formula: *f8}
  expect: *e1
- id: matmul/shapes/1x1x4x5-by-1x1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,4,5], formula: *f7}
    b: {shape: [1,1,5,6], formula: *f4}
  expect: {shape: [1,1,4,6], digest: "360aca4b881939cbf4b11518ffdd905ce21ec9033997117a32b4ef624e11729b"}
- id: matmul/shapes/6x5-by-4x5x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [6,5], formula: *f3}
    b: {shape: [4,5,1], formula: *f2}
    bias: *b4
  expect: {shape: [4,6,1], digest: "697e5c4e7a00b3e0024322988d562a761e931a59a2cdabb4153296321ac19890"}
- id: matmul/shapes/4x1x5-by-5x6-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,5], formula: *f6}
    b: {shape: [5,6], formula: *f8}
    bias: &b9 {shape: [6], data: -57 20 -39 39 -13 19}
  expect: {shape: [4,1,6], digest: "5c3a1a86b8152ea881ebdee9835f95b6df672760c5e7ee9ec52f1bc5f843ae6b"}
- id: matmul/shapes/3x3x3-by-3x3x3-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,3], formula: *f3}
    b: {shape: [3,3,3], formula: *f2}
    bias: *b7
  expect: {shape: [3,3,3], digest: "05a63c8a4edd6b3ae067d9e18755760d151c5e5a77104f878d2604a660814195"}
- id: matmul/shapes/2x1x6x5-by-3x5x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,6,5], formula: *f7}
    b: {shape: [3,5,1], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4 9 7 8}
    bias: *b8
  expect: {shape: [2,3,6,1], digest: "77582078c9741bbdfe04fe53018d4ecdb48ca91d6325cc3ca4a06c01bbd6e0a6"}
- id: matmul/shapes/2x1x4x5-by-5x6
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [2,1,4,5], formula: *f11}
    b: {shape: [5,6], formula: *f12}
  expect: &e2 {shape: [2,1,4,6], digest: "5f1aaeea2e83929b7ec78d98973c1ffa68826792fb9acaf68f2e033d70b63f4e"}
- id: matmul/shapes/2x1x4x5-by-1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,4,5], formula: *f6}
    b: {shape: [1,5,6], formula: *f8}
  expect: {shape: [2,1,4,6], digest: f9678a886093b1da8dc14448e308bf68072a5fc7cfc2d2abb844dbcc1ab2f183}
- id: matmul/shapes/2x1x4x5-by-1x1x5x6
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [2,1,4,5], formula: *f11}
    b: {shape: [1,1,5,6], formula: *f12}
  expect: *e2
- id: matmul/shapes/4x5-by-2x1x5x6
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [4,5], formula: *f1}
    b: {shape: [2,1,5,6], formula: *f5}
  expect: {shape: [2,1,4,6], digest: facf0403fe767a6f2c0727a8e29118a2bc946fdae240bb24d27903d531e4fd39}
- id: matmul/shapes/1x4x5-by-2x1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,4,5], formula: *f7}
    b: {shape: [2,1,5,6], formula: *f4}
  expect: {shape: [2,1,4,6], digest: "0b7444ce14ed828b99343f133344bf31e689fb85ababea21f9f36cd03368bd23"}
- id: matmul/shapes/1x1x4x5-by-2x1x5x6
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [1,1,4,5], formula: *f9}
    b: {shape: [2,1,5,6], formula: *f10}
  expect: {shape: [2,1,4,6], digest: "75a62b8a50bd34591bedd5abc9c16d87f91bb6b7dcba6bdd23b91224e3c0e879"}
- id: matmul/shapes/2x1x1x5-by-3x5x6-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,1,5], data: -9 -7 -4 2 -5 -7 -6 4 1 -4}
    b: {shape: [3,5,6], formula: *f4}
    bias: &b10 {shape: [6], data: -45 -28 33 -22 57 -33}
  expect: {shape: [2,3,1,6], digest: "99c210141a7992202da995fc2d714d2674ffbc6a0ad027caada7c87f3889d312"}
- id: matmul/shapes/2x1x4x5-by-2x1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,4,5], formula: *f6}
    b: {shape: [2,1,5,6], formula: *f8}
  expect: {shape: [2,1,4,6], digest: "5af5b472c69b8ae58d5dc8f97316312fcb473a9d8a5b384d440436a562176791"}
- id: matmul/shapes/5-by-2x3x5x4
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: *a2
    b: {shape: [2,3,5,4], formula: *f2}
  expect: {shape: [2,3,4], digest: "1343999bc9dab0f744bcf242e4e968a4d057c96fd28b79b9030adf19db9f944f"}
- id: matmul/shapes/2x3x4x5-by-5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f7}
    b: *b5
  expect: {shape: [2,3,4], digest: b46751621ce60920ea9f0c0a30fed8b368a61ca87d3319b5d73278275d10db32}
- id: matmul/shapes/4x6x5-by-5x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,6,5], formula: *f7}
    b: {shape: [5,1], data: 8 6 6 8 -7}
    bias: *b8
  expect: {shape: [4,6,1], digest: "3e48b7106f6c0b38a99f144b436ecb1c3d505556c732a4db3c8da50e1a82ce37"}
- id: matmul/shapes/1x5-by-4x5x6-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: *a3
    b: {shape: [4,5,6], formula: *f4}
    bias: *b10
  expect: {shape: [4,1,6], digest: ca1d5f9ff96fea6e87d377c6e6d07e3ac835cfa71571c9c226f43387baf54834}
- id: matmul/shapes/4x6x5-by-4x5x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,6,5], formula: *f7}
    b: {shape: [4,5,1], formula: *f4}
    bias: *b8
  expect: {shape: [4,6,1], digest: "3dbebe68f3a9b8555e5a9c51c4439ed635a8b97348264a731002bffd6926e200"}
- id: matmul/shapes/3x4x5-by-5x6-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [3,4,5], formula: *f11}
    b: {shape: [5,6], formula: *f12}
    bias: &b11 {shape: [6], data: -9 4 10 -10 4 3}
  expect: {shape: [3,4,6], digest: bbf3f239c126e0f41bb159c33f6eea9df16bd55d530e57828762537cc61a1f4a}
- id: matmul/shapes/3x4x5-by-1x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f7}
    b: {shape: [1,5,6], formula: *f4}
    bias: *b10
  expect: {shape: [3,4,6], digest: "911744c5e11da003ecf56fffbc5d8fc45578f5e0ad7ebdce75e1bdae12523537"}
- id: matmul/shapes/3x4x5-by-1x1x5x6-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [3,4,5], formula: *f9}
    b: {shape: [1,1,5,6], formula: *f10}
    bias: &b12 {shape: [6], data: 4 3 -8 10 8 6}
  expect: {shape: [1,3,4,6], digest: e5919d7a196373af97da83ae1182576dbe1d9c9f98010cbe39902222277dd7d0}
- id: matmul/shapes/1x3x4x5-by-5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,5], formula: *f7}
    b: {shape: [5,6], formula: *f4}
    bias: *b10
  expect: {shape: [1,3,4,6], digest: "911744c5e11da003ecf56fffbc5d8fc45578f5e0ad7ebdce75e1bdae12523537"}
- id: matmul/shapes/1x3x4x5-by-1x5x6-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [1,3,4,5], formula: *f1}
    b: {shape: [1,5,6], formula: *f5}
    bias: &b13 {shape: [6], data: 4 -12 -16 -6 9 16}
  expect: {shape: [1,3,4,6], digest: dfe85c32b4635716fcb71e7aaba3ba326658e96564cf6f6c2cd6e437631993cf}
- id: matmul/shapes/1x3x4x5-by-1x1x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,5], formula: *f3}
    b: {shape: [1,1,5,6], formula: *f2}
    bias: &b14 {shape: [6], data: 20 51 9 58 -9 -11}
  expect: {shape: [1,3,4,6], digest: "9caffa0753851616d67b20c08e5fd9675164642ff0a97c7bb473aa2cbf6532fd"}
- id: matmul/shapes/4x1x5-by-4x5x6-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,5], formula: *f3}
    b: {shape: [4,5,6], formula: *f2}
    bias: *b14
  expect: {shape: [4,1,6], digest: "29cde3ce7aee0761f45b3e8e1b1e353dae48601e7f8bcca9e22a194183415dee"}
- id: matmul/shapes/4x5-by-3x5x6-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [4,5], formula: *f9}
    b: {shape: [3,5,6], formula: *f10}
    bias: *b12
  expect: {shape: [3,4,6], digest: b0df3c868511a03c5c8040d40b9380a5d7626f27a67e995d07a0fef785d3e613}
- id: matmul/shapes/4x5-by-1x3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f6}
    b: {shape: [1,3,5,6], formula: *f8}
    bias: *b9
  expect: {shape: [1,3,4,6], digest: f39639202d4874e1dcaa053b28a9dafcf18cfbe23b648c90639ed1e8df9b1860}
- id: matmul/shapes/1x4x5-by-3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,4,5], formula: *f3}
    b: {shape: [3,5,6], formula: *f2}
    bias: *b14
  expect: {shape: [3,4,6], digest: "70e61b70eb98cf0ce3af3dc3112a653fc9ec6cafdf9743cba22b089822fc9dba"}
- id: matmul/shapes/1x4x5-by-1x3x5x6-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [1,4,5], formula: *f11}
    b: {shape: [1,3,5,6], formula: *f12}
    bias: *b11
  expect: {shape: [1,3,4,6], digest: "4b6edd0b8a65dd95e70a5e5f24b009180643235063ffc9931ae56d7ccb3444ac"}
- id: matmul/shapes/1x1x4x5-by-3x5x6-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [1,1,4,5], formula: *f1}
    b: {shape: [3,5,6], formula: *f5}
    bias: *b13
  expect: {shape: [1,3,4,6], digest: a66ca2c63e530e8c6e910f8134ffd939f15317b0446e06c785afe90bea46537f}
- id: matmul/shapes/1x1x4x5-by-1x3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,4,5], formula: *f7}
    b: {shape: [1,3,5,6], formula: *f4}
    bias: *b10
  expect: {shape: [1,3,4,6], digest: ed68151f4c7ce5a2adbfb221097926463b77d3ef5d2ff99dffd4260a25e0a554}
- id: matmul/shapes/3x3x3x3-by-3x3x3-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,3,3], formula: *f3}
    b: {shape: [3,3,3], formula: *f2}
    bias: *b7
  expect: {shape: [3,3,3,3], digest: c7a7237b6a87c5ae817c45a9304c05d300adb6c9c9946beed6cefb8ac27277c0}
- id: matmul/shapes/3x4x5-by-3x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f6}
    b: {shape: [3,5,6], formula: *f8}
  expect: {shape: [3,4,6], digest: "618901d5aedf80f568e674a00b60fe17917e1b08bdb6de5b964104d49d6c7f90"}
- id: matmul/shapes/3x4x5-by-1x3x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f6}
    b: {shape: [1,3,5,6], formula: *f8}
  expect: {shape: [1,3,4,6], digest: "618901d5aedf80f568e674a00b60fe17917e1b08bdb6de5b964104d49d6c7f90"}
- id: matmul/shapes/1x3x4x5-by-3x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,5], formula: *f7}
    b: {shape: [3,5,6], formula: *f4}
  expect: {shape: [1,3,4,6], digest: "9cb8a2bdad8900add133c396b3c7ffaa88cccba0cff5dd7508b2f3c667b39aab"}
- id: matmul/shapes/1x3x4x5-by-1x3x5x6
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [1,3,4,5], formula: *f11}
    b: {shape: [1,3,5,6], formula: *f12}
  expect: {shape: [1,3,4,6], digest: "2bcf97a903d39ba7e97d76ac63cc232d44d8d0123a6dc11b5aeac1ab872d3ca3"}
- id: matmul/shapes/3x4x5-by-2x1x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f3}
    b: {shape: [2,1,5,6], formula: *f2}
    bias: *b14
  expect: {shape: [2,3,4,6], digest: e27e533cd4d10770094b647f37eba167eaed999f9656cac7daeb44339b1a7ad3}
- id: matmul/shapes/1x3x4x5-by-2x1x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,5], formula: *f6}
    b: {shape: [2,1,5,6], formula: *f8}
    bias: *b9
  expect: {shape: [2,3,4,6], digest: ea82b60458da97ae4eb9a9330e802dc7037244878ae952a03c9b111fc9c9f192}
- id: matmul/shapes/2x1x4x5-by-3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,4,5], formula: *f7}
    b: {shape: [3,5,6], formula: *f4}
    bias: *b10
  expect: {shape: [2,3,4,6], digest: c93ab636b765480702e89c78ed221c7e6bb5eafc79a4d20089d1cd21535d2991}
- id: matmul/shapes/2x1x4x5-by-1x3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,4,5], formula: *f3}
    b: {shape: [1,3,5,6], formula: *f2}
    bias: *b14
  expect: {shape: [2,3,4,6], digest: "942df47282d3f8c7d8c222762883ddec1f53a7e96a5c329c2690bcf048a30a48"}
- id: matmul/shapes/2x3x4x5-by-5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f7}
    b: {shape: [5,6], formula: *f4}
    bias: *b10
  expect: &e3 {shape: [2,3,4,6], digest: aeef6b38d443bdad1a6dd688d901d5196065ce6dc8946c52fd349d070b526af2}
- id: matmul/shapes/2x3x4x5-by-1x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f6}
    b: {shape: [1,5,6], formula: *f8}
    bias: *b9
  expect: {shape: [2,3,4,6], digest: b600ac62019901016413c8f7329fb354a48f90585f6f473353a9422984a8d84b}
- id: matmul/shapes/2x3x4x5-by-1x1x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f7}
    b: {shape: [1,1,5,6], formula: *f4}
    bias: *b10
  expect: *e3
- id: matmul/shapes/2x3x4x5-by-2x1x5x6-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [2,3,4,5], formula: *f1}
    b: {shape: [2,1,5,6], formula: *f5}
    bias: *b13
  expect: {shape: [2,3,4,6], digest: "52dac262573b80cd46f1593956e56e89fb420fab364c325c6fe46b4d5568a3d1"}
- id: matmul/shapes/4x5-by-2x3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f3}
    b: {shape: [2,3,5,6], formula: *f2}
    bias: *b14
  expect: {shape: [2,3,4,6], digest: "147ee45013773a6887da0e6f8a70e5f709df97d5e3ef5299ed5ae20322426b9f"}
- id: matmul/shapes/1x4x5-by-2x3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,4,5], formula: *f7}
    b: {shape: [2,3,5,6], formula: *f4}
    bias: *b10
  expect: {shape: [2,3,4,6], digest: "7615868bbbe15e297d11b10b2e87ac765910f1f5b565bf13fc6073d28bf00747"}
- id: matmul/shapes/1x1x4x5-by-2x3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,4,5], formula: *f6}
    b: {shape: [2,3,5,6], formula: *f8}
    bias: *b9
  expect: {shape: [2,3,4,6], digest: b44e14c4a615fe45cfcafb270795fce76434e42c1002eb4a92103be269fac3de}
- id: matmul/shapes/2x3x4x5-by-3x5x6
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [2,3,4,5], formula: *f1}
    b: {shape: [3,5,6], formula: *f5}
  expect: {shape: [2,3,4,6], digest: "61347a69e69c383027d65967e4059def785d8bbc958a27c27048a4508c9315f6"}
- id: matmul/shapes/2x3x4x5-by-1x3x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f3}
    b: {shape: [1,3,5,6], formula: *f2}
  expect: {shape: [2,3,4,6], digest: c646b6deacba41a27192dba7e704a90d20a1198151a8b9c1ef6bbd234275b6f1}
- id: matmul/shapes/1x3x4x5-by-3x1x5x6
  why: &w4 The batch axes have equal extents, so lining them up from the left raises no error.
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [1,3,4,5], formula: *f9}
    b: {shape: [3,1,5,6], formula: *f10}
  expect: {shape: [3,3,4,6], digest: "7d3f6d89cc6c3d1ad6291ffd1563381aee116cf7294fde6e9cd4c1e4f565d716"}
- id: matmul/shapes/2x1x4x5-by-2x3x5x6-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [2,1,4,5], formula: *f1}
    b: {shape: [2,3,5,6], formula: *f5}
    bias: *b13
  expect: {shape: [2,3,4,6], digest: "9f47a7eb2effaa1acf0723a93411459c6b6081be011f62fb754f54a6f5526e84"}
- id: matmul/shapes/3x1x4x5-by-1x3x5x6-bias
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,4,5], formula: *f6}
    b: {shape: [1,3,5,6], formula: *f8}
    bias: *b9
  expect: {shape: [3,3,4,6], digest: "8a3a6b1648a7b3446e613abdb9962e20e792340c626e8019cd3eb98620c18fdb"}
- id: matmul/shapes/3x4x5-by-2x3x5x6
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [3,4,5], formula: *f9}
    b: {shape: [2,3,5,6], formula: *f10}
  expect: {shape: [2,3,4,6], digest: "7e306aa7469e2adffe2d785ef771d5cef5e674c4434a67e9806a0a702bea26d9"}
- id: matmul/shapes/1x3x4x5-by-2x3x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,5], formula: *f3}
    b: {shape: [2,3,5,6], formula: *f2}
  expect: {shape: [2,3,4,6], digest: c542d500233f453ef6f22d57356ac3c414152a48479b11cbe05eecc8cc70a728}
- id: matmul/shapes/2x3x4x5-by-2x3x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f7}
    b: {shape: [2,3,5,6], formula: *f4}
  expect: {shape: [2,3,4,6], digest: "825469578342b47573d7cf2cf7d9ec3b2ccbd7e06d6aa7877639596a22775678"}
- id: matmul/shapes/3x3x4x5-by-3x5x6-bias
  why: *w4
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [3,3,4,5], formula: *f9}
    b: {shape: [3,5,6], formula: *f10}
    bias: *b12
  expect: {shape: [3,3,4,6], digest: "254bf1edb7f7605d8777842b6a01b4b6488ae16d42685d480a18f8fcb4d6c48a"}
- id: matmul/shapes/3x4x5-by-3x3x5x6
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f7}
    b: {shape: [3,3,5,6], formula: *f4}
  expect: {shape: [3,3,4,6], digest: "64d78b9ba20484eb5e16a15e44d078048a2a85bd5e835149d8c286351614cd96"}
- id: matmul/shapes/2x3x2x4x5-by-5x6
  why: &w5 Batch axes are merged into one, although an operand is repeated along some of them.
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [2,3,2,4,5], formula: *f1}
    b: {shape: [5,6], formula: *f5}
  expect: {shape: [2,3,2,4,6], digest: "313df84d301e7ba5a04d1cf3e31f9bd80b189adc5c68b667ff3a4cfb24a44ee6"}
- id: matmul/shapes/4x5-by-2x3x2x5x6-bias
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f7}
    b: {shape: [2,3,2,5,6], formula: *f4}
    bias: *b10
  expect: {shape: [2,3,2,4,6], digest: "3e815316e6f5785efdd8ca75a3dd21b5813effd461065bc7aafa48844dcd4088"}
- id: matmul/shapes/2x1x3x4x5-by-4x1x5x6-bias
  why: *w5
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [2,1,3,4,5], formula: *f9}
    b: {shape: [4,1,5,6], formula: *f10}
    bias: *b12
  expect: {shape: [2,4,3,4,6], digest: b895fc2bad7882dddc6d1bd0d00420cf60a49264f4e6db46d010abbc61f4418e}
- id: matmul/shapes/4x1x4x5-by-2x1x3x5x6
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,4,5], formula: *f6}
    b: {shape: [2,1,3,5,6], formula: *f8}
  expect: {shape: [2,4,3,4,6], digest: f8d7b2bdd784820b64d8f46f84aa5e93454b6d125f93adfb180d72acbc754dce}
- id: matmul/shapes/2x1x2x1x4x5-by-3x1x2x5x6
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,2,1,4,5], formula: *f6}
    b: {shape: [3,1,2,5,6], formula: *f8}
  expect: {shape: [2,3,2,2,4,6], digest: e70acb8f52248381ade929b5add1955f63b9bdbc1ae0866d765522c833cd0299}
- id: matmul/shapes/2x3x2x4x5-by-2x3x2x5x6-bias
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,2,4,5], formula: *f3}
    b: {shape: [2,3,2,5,6], formula: *f2}
    bias: *b14
  expect: {shape: [2,3,2,4,6], digest: "85a93da8051f43e6d8e29c28ddcafb57ef1950909fb1e5194979b1b42898ffb2"}
- id: matmul/shapes/2x4x3x4x5-by-2x1x3x5x6
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,4,3,4,5], formula: *f6}
    b: {shape: [2,1,3,5,6], formula: *f8}
  expect: {shape: [2,4,3,4,6], digest: "7e904cc108813182e6113c398cee1ab444518cb2b7b6e9020c457f4c60b099cc"}
- id: matmul/shapes/2x1x3x4x5-by-2x4x3x5x6-bias
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,3,4,5], formula: *f7}
    b: {shape: [2,4,3,5,6], formula: *f4}
    bias: *b10
  expect: {shape: [2,4,3,4,6], digest: "9384a6b1b3a562c296f75f16a64e4db952b09e51909760d5ddb9a84f3361aa03"}
- id: matmul/shapes/2x1x2x1x2x1x4x5-by-1x2x1x2x1x2x5x6-bias
  why: *w5
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [2,1,2,1,2,1,4,5], formula: *f1}
    b: {shape: [1,2,1,2,1,2,5,6], formula: *f5}
    bias: *b13
  expect: {shape: [2,2,2,2,2,2,4,6], digest: ba8a73b34f1d44b5f818d202f30cc3fa789a78074f27bcac2abdae9185b898f5}
