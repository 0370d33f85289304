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
    a: {shape: [1,5], formula: &f1 {seed: 100, low: -9, high: 9}}
    b: {shape: [5], formula: &f2 {seed: 101, low: -9, high: 9}}
  expect: {shape: [1], data: "85"}
- id: matmul/shapes/5-by-1x5x1
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [5], formula: *f1}
    b: {shape: [1,5,1], formula: *f2}
  expect: {shape: [1,1], data: "85"}
- id: matmul/shapes/1x1x5-by-5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,5], formula: &f3 {seed: 200, low: -9, high: 9}}
    b: {shape: [5], formula: &f4 {seed: 201, low: -9, high: 9}}
  expect: {shape: [1,1], data: "-87"}
- id: matmul/shapes/5-by-5x1-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [5], formula: *f3}
    b: {shape: [5,1], formula: *f4}
    bias: {shape: [1], formula: &f5 {seed: 202, low: -64, high: 64}}
  expect: {shape: [1], data: "-67"}
- id: matmul/shapes/3x3-by-3
  why: &w2 Every extent is the same, so no wrong axis raises an error.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3,3], formula: *f3}
    b: {shape: [3], formula: *f4}
  expect: {shape: [3], data: -6 6 -7}
- id: matmul/shapes/2x1x5-by-5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,5], formula: &f6 {seed: 0, low: -9, high: 9}}
    b: {shape: [5], formula: &f7 {seed: 1, low: -9, high: 9}}
  expect: {shape: [2,1], data: -87 -32}
- id: matmul/shapes/1x2x1x5-by-5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,2,1,5], formula: *f6}
    b: {shape: [5], formula: *f7}
  expect: {shape: [1,2,1], data: -87 -32}
- id: matmul/shapes/3-by-3x3-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3], formula: *f3}
    b: {shape: [3,3], formula: *f4}
    bias: {shape: [3], formula: &f8 {seed: 202, low: -32, high: 32}}
  expect: {shape: [3], data: -11 23 -43}
- id: matmul/shapes/5-by-2x5x1-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [5], formula: *f3}
    b: {shape: [2,5,1], formula: *f4}
    bias: {shape: [1], formula: *f5}
  expect: {shape: [2,1], data: -67 31}
- id: matmul/shapes/5-by-1x2x5x1-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [5], formula: *f1}
    b: {shape: [1,2,5,1], formula: *f2}
    bias: {shape: [1], formula: &f9 {seed: 102, low: -64, high: 64}}
  expect: {shape: [1,2,1], data: 28 -11}
- id: matmul/shapes/4x5-by-5
  why: *w1
  clauses: *c1
  dtypes: &d1 [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [4,5], formula: &f10 {seed: 0, low: -5, high: 5}}
    b: {shape: [5], formula: &f11 {seed: 1, low: -5, high: 5}}
  expect: {shape: [4], data: -11 13 -11 7}
- id: matmul/shapes/5-by-1x5x4
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [5], formula: *f3}
    b: {shape: [1,5,4], formula: *f4}
  expect: {shape: [1,4], data: -144 -29 -98 -19}
- id: matmul/shapes/1x4x5-by-5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,4,5], formula: *f3}
    b: {shape: [5], formula: *f4}
  expect: {shape: [1,4], data: -87 18 57 -39}
- id: matmul/shapes/4x1x5-by-5x1-bias
  why: &w3 A batch of one-row or one-column products is folded into one matrix, which only one b allows.
  clauses: &c2 [matmul.broadcast, matmul.shape]
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,5], formula: *f3}
    b: {shape: [5,1], formula: *f4}
    bias: {shape: [1], formula: *f5}
  expect: {shape: [4,1,1], data: -67 38 77 -19}
- id: matmul/shapes/1x5-by-4x5x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f6}
    b: {shape: [4,5,1], formula: *f7}
    bias: {shape: [1], formula: &f12 {seed: 2, low: -64, high: 64}}
  expect: {shape: [4,1,1], data: -132 3 -142 65}
- id: matmul/shapes/2x1x1x5-by-3x5x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,1,5], formula: *f3}
    b: {shape: [3,5,1], formula: *f4}
    bias: {shape: [1], formula: *f5}
  expect: {shape: [2,3,1,1], data: -67 31 184 38 -71 0}
- id: matmul/shapes/5-by-5x4-bias
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [5], formula: *f10}
    b: {shape: [5,4], formula: *f11}
    bias: {shape: [4], formula: &f13 {seed: 2, low: -16, high: 16}}
  expect: {shape: [4], data: -35 -45 -23 -24}
- id: matmul/shapes/3x3x3-by-3
  why: *w2
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,3], formula: *f1}
    b: {shape: [3], formula: *f2}
  expect: {shape: [3,3], data: 49 -24 -77 -120 129 -77 83 79 15}
- id: matmul/shapes/5-by-2x3x5x1
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [5], formula: *f6}
    b: {shape: [2,3,5,1], formula: *f7}
  expect: {shape: [2,3,1], data: -87 48 -97 110 -54 8}
- id: matmul/shapes/2x3x1x5-by-5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1,5], formula: *f6}
    b: {shape: [5], formula: *f7}
  expect: {shape: [2,3,1], data: -87 -32 -58 -92 -34 -105}
- id: matmul/shapes/3-by-3x3x3-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3], formula: *f1}
    b: {shape: [3,3,3], formula: *f2}
    bias: {shape: [3], formula: {seed: 102, low: -32, high: 32}}
  expect: {shape: [3,3], data: 38 -13 75 -122 -44 -6 -3 28 0}
- id: matmul/shapes/4x1x5-by-4x5x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,5], formula: *f3}
    b: {shape: [4,5,1], formula: *f4}
    bias: {shape: [1], formula: *f5}
  expect: {shape: [4,1,1], data: -67 -71 -164 -62}
- id: matmul/shapes/2x4x5-by-5
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [2,4,5], formula: &f14 {seed: 200, low: -5, high: 5}}
    b: {shape: [5], formula: &f15 {seed: 201, low: -5, high: 5}}
  expect: {shape: [2,4], data: 3 -27 -7 -11 -7 23 43 16}
- id: matmul/shapes/1x2x4x5-by-5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,2,4,5], formula: *f1}
    b: {shape: [5], formula: *f2}
  expect: {shape: [1,2,4], data: 85 -65 113 -53 158 38 -133 -31}
- id: matmul/shapes/5-by-2x5x4-bias
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [5], formula: *f14}
    b: {shape: [2,5,4], formula: *f15}
    bias: {shape: [4], formula: &f16 {seed: 202, low: -16, high: 16}}
  expect: {shape: [2,4], data: -11 -1 4 40 -34 -24 -70 -3}
- id: matmul/shapes/5-by-1x2x5x4-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [5], formula: *f1}
    b: {shape: [1,2,5,4], formula: *f2}
    bias: {shape: [4], formula: *f9}
  expect: {shape: [1,2,4], data: -114 81 64 -49 43 -65 -179 72}
- id: matmul/shapes/3x3x3-by-3x3-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,3], formula: *f3}
    b: {shape: [3,3], formula: *f4}
    bias: {shape: [3], formula: *f8}
  expect: {shape: [3,3,3], digest: "4415e4e45f9e2be03b1b7d36c79500ef14d30781e25d067371d69a17de831a06"}
- id: matmul/shapes/3x3-by-3x3x3-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,3], formula: *f6}
    b: {shape: [3,3,3], formula: *f7}
    bias: {shape: [3], formula: {seed: 2, low: -32, high: 32}}
  expect: {shape: [3,3,3], digest: "93e3e2af4b9bc3a5b9b324bdc80b4674817011b30ed227ade96aefb1e9a7e556"}
- id: matmul/shapes/4x5-by-1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f6}
    b: {shape: [1,5,6], formula: *f7}
  expect: {shape: [1,4,6], digest: "360aca4b881939cbf4b11518ffdd905ce21ec9033997117a32b4ef624e11729b"}
- id: matmul/shapes/4x5-by-1x1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f1}
    b: {shape: [1,1,5,6], formula: *f2}
  expect: &e1 {shape: [1,1,4,6], digest: f2ba41576d48a62b1fa3a26dc1004b6524926743d83bce32cc4f204dae3e2b63}
- id: matmul/shapes/1x4x5-by-5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,4,5], formula: *f1}
    b: {shape: [5,6], formula: *f2}
  expect: &e2 {shape: [1,4,6], digest: f2ba41576d48a62b1fa3a26dc1004b6524926743d83bce32cc4f204dae3e2b63}
- id: matmul/shapes/1x4x5-by-1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,4,5], formula: *f1}
    b: {shape: [1,5,6], formula: *f2}
  expect: *e2
- id: matmul/shapes/1x4x5-by-1x1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,4,5], formula: *f1}
    b: {shape: [1,1,5,6], formula: *f2}
  expect: *e1
- id: matmul/shapes/1x1x4x5-by-5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,4,5], formula: *f1}
    b: {shape: [5,6], formula: *f2}
  expect: *e1
- id: matmul/shapes/1x1x4x5-by-1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,4,5], formula: *f1}
    b: {shape: [1,5,6], formula: *f2}
  expect: *e1
- id: matmul/shapes/1x1x4x5-by-1x1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,4,5], formula: *f6}
    b: {shape: [1,1,5,6], formula: *f7}
  expect: {shape: [1,1,4,6], digest: "360aca4b881939cbf4b11518ffdd905ce21ec9033997117a32b4ef624e11729b"}
- id: matmul/shapes/6x5-by-4x5x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [6,5], formula: *f3}
    b: {shape: [4,5,1], formula: *f4}
    bias: {shape: [1], formula: *f5}
  expect: {shape: [4,6,1], digest: "697e5c4e7a00b3e0024322988d562a761e931a59a2cdabb4153296321ac19890"}
- id: matmul/shapes/4x1x5-by-5x6-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,5], formula: *f1}
    b: {shape: [5,6], formula: *f2}
    bias: {shape: [6], formula: *f9}
  expect: {shape: [4,1,6], digest: "5c3a1a86b8152ea881ebdee9835f95b6df672760c5e7ee9ec52f1bc5f843ae6b"}
- id: matmul/shapes/3x3x3-by-3x3x3-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,3], formula: *f3}
    b: {shape: [3,3,3], formula: *f4}
    bias: {shape: [3], formula: *f8}
  expect: {shape: [3,3,3], digest: "05a63c8a4edd6b3ae067d9e18755760d151c5e5a77104f878d2604a660814195"}
- id: matmul/shapes/2x1x6x5-by-3x5x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,6,5], formula: *f6}
    b: {shape: [3,5,1], formula: *f7}
    bias: {shape: [1], formula: *f12}
  expect: {shape: [2,3,6,1], digest: "77582078c9741bbdfe04fe53018d4ecdb48ca91d6325cc3ca4a06c01bbd6e0a6"}
- id: matmul/shapes/2x1x4x5-by-5x6
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [2,1,4,5], formula: &f17 {seed: 100, low: -5, high: 5}}
    b: {shape: [5,6], formula: &f18 {seed: 101, low: -5, high: 5}}
  expect: {shape: [2,1,4,6], digest: "5f1aaeea2e83929b7ec78d98973c1ffa68826792fb9acaf68f2e033d70b63f4e"}
- id: matmul/shapes/2x1x4x5-by-1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,4,5], formula: *f1}
    b: {shape: [1,5,6], formula: *f2}
  expect: &e3 {shape: [2,1,4,6], digest: f9678a886093b1da8dc14448e308bf68072a5fc7cfc2d2abb844dbcc1ab2f183}
- id: matmul/shapes/2x1x4x5-by-1x1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,4,5], formula: *f1}
    b: {shape: [1,1,5,6], formula: *f2}
  expect: *e3
- id: matmul/shapes/4x5-by-2x1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f6}
    b: {shape: [2,1,5,6], formula: *f7}
  expect: &e4 {shape: [2,1,4,6], digest: "0b7444ce14ed828b99343f133344bf31e689fb85ababea21f9f36cd03368bd23"}
- id: matmul/shapes/1x4x5-by-2x1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,4,5], formula: *f6}
    b: {shape: [2,1,5,6], formula: *f7}
  expect: *e4
- id: matmul/shapes/1x1x4x5-by-2x1x5x6
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [1,1,4,5], formula: *f14}
    b: {shape: [2,1,5,6], formula: *f15}
  expect: {shape: [2,1,4,6], digest: "75a62b8a50bd34591bedd5abc9c16d87f91bb6b7dcba6bdd23b91224e3c0e879"}
- id: matmul/shapes/2x1x1x5-by-3x5x6-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,1,5], formula: *f6}
    b: {shape: [3,5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: {shape: [2,3,1,6], digest: "99c210141a7992202da995fc2d714d2674ffbc6a0ad027caada7c87f3889d312"}
- id: matmul/shapes/2x1x4x5-by-2x1x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,4,5], formula: *f1}
    b: {shape: [2,1,5,6], formula: *f2}
  expect: {shape: [2,1,4,6], digest: "5af5b472c69b8ae58d5dc8f97316312fcb473a9d8a5b384d440436a562176791"}
- id: matmul/shapes/5-by-2x3x5x4
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [5], formula: *f3}
    b: {shape: [2,3,5,4], formula: *f4}
  expect: {shape: [2,3,4], digest: "1343999bc9dab0f744bcf242e4e968a4d057c96fd28b79b9030adf19db9f944f"}
- id: matmul/shapes/2x3x4x5-by-5
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f6}
    b: {shape: [5], formula: *f7}
  expect: {shape: [2,3,4], digest: b46751621ce60920ea9f0c0a30fed8b368a61ca87d3319b5d73278275d10db32}
- id: matmul/shapes/4x6x5-by-5x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,6,5], formula: *f6}
    b: {shape: [5,1], formula: *f7}
    bias: {shape: [1], formula: *f12}
  expect: {shape: [4,6,1], digest: "3e48b7106f6c0b38a99f144b436ecb1c3d505556c732a4db3c8da50e1a82ce37"}
- id: matmul/shapes/1x5-by-4x5x6-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f6}
    b: {shape: [4,5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: {shape: [4,1,6], digest: ca1d5f9ff96fea6e87d377c6e6d07e3ac835cfa71571c9c226f43387baf54834}
- id: matmul/shapes/4x6x5-by-4x5x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,6,5], formula: *f6}
    b: {shape: [4,5,1], formula: *f7}
    bias: {shape: [1], formula: *f12}
  expect: {shape: [4,6,1], digest: "3dbebe68f3a9b8555e5a9c51c4439ed635a8b97348264a731002bffd6926e200"}
- id: matmul/shapes/3x4x5-by-5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f1}
    b: {shape: [5,6], formula: *f2}
    bias: {shape: [6], formula: *f9}
  expect: {shape: [3,4,6], digest: "705337fce424367eb28249a957ac54dc8a27109d2cef71de1a16b443de07ae39"}
- id: matmul/shapes/3x4x5-by-1x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f6}
    b: {shape: [1,5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: {shape: [3,4,6], digest: "911744c5e11da003ecf56fffbc5d8fc45578f5e0ad7ebdce75e1bdae12523537"}
- id: matmul/shapes/3x4x5-by-1x1x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f3}
    b: {shape: [1,1,5,6], formula: *f4}
    bias: {shape: [6], formula: *f5}
  expect: &e5 {shape: [1,3,4,6], digest: "9caffa0753851616d67b20c08e5fd9675164642ff0a97c7bb473aa2cbf6532fd"}
- id: matmul/shapes/1x3x4x5-by-5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,5], formula: *f6}
    b: {shape: [5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: {shape: [1,3,4,6], digest: "911744c5e11da003ecf56fffbc5d8fc45578f5e0ad7ebdce75e1bdae12523537"}
- id: matmul/shapes/1x3x4x5-by-1x5x6-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [1,3,4,5], formula: *f10}
    b: {shape: [1,5,6], formula: *f11}
    bias: {shape: [6], formula: *f13}
  expect: {shape: [1,3,4,6], digest: dfe85c32b4635716fcb71e7aaba3ba326658e96564cf6f6c2cd6e437631993cf}
- id: matmul/shapes/1x3x4x5-by-1x1x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,5], formula: *f3}
    b: {shape: [1,1,5,6], formula: *f4}
    bias: {shape: [6], formula: *f5}
  expect: *e5
- id: matmul/shapes/4x1x5-by-4x5x6-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,5], formula: *f3}
    b: {shape: [4,5,6], formula: *f4}
    bias: {shape: [6], formula: *f5}
  expect: {shape: [4,1,6], digest: "29cde3ce7aee0761f45b3e8e1b1e353dae48601e7f8bcca9e22a194183415dee"}
- id: matmul/shapes/4x5-by-3x5x6-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [4,5], formula: *f14}
    b: {shape: [3,5,6], formula: *f15}
    bias: {shape: [6], formula: *f16}
  expect: {shape: [3,4,6], digest: b0df3c868511a03c5c8040d40b9380a5d7626f27a67e995d07a0fef785d3e613}
- id: matmul/shapes/4x5-by-1x3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f1}
    b: {shape: [1,3,5,6], formula: *f2}
    bias: {shape: [6], formula: *f9}
  expect: {shape: [1,3,4,6], digest: f39639202d4874e1dcaa053b28a9dafcf18cfbe23b648c90639ed1e8df9b1860}
- id: matmul/shapes/1x4x5-by-3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,4,5], formula: *f3}
    b: {shape: [3,5,6], formula: *f4}
    bias: {shape: [6], formula: *f5}
  expect: {shape: [3,4,6], digest: "70e61b70eb98cf0ce3af3dc3112a653fc9ec6cafdf9743cba22b089822fc9dba"}
- id: matmul/shapes/1x4x5-by-1x3x5x6-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [1,4,5], formula: *f17}
    b: {shape: [1,3,5,6], formula: *f18}
    bias: {shape: [6], formula: {seed: 102, low: -16, high: 16}}
  expect: {shape: [1,3,4,6], digest: "4b6edd0b8a65dd95e70a5e5f24b009180643235063ffc9931ae56d7ccb3444ac"}
- id: matmul/shapes/1x1x4x5-by-3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,4,5], formula: *f6}
    b: {shape: [3,5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: &e6 {shape: [1,3,4,6], digest: ed68151f4c7ce5a2adbfb221097926463b77d3ef5d2ff99dffd4260a25e0a554}
- id: matmul/shapes/1x1x4x5-by-1x3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,4,5], formula: *f6}
    b: {shape: [1,3,5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: *e6
- id: matmul/shapes/3x3x3x3-by-3x3x3-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,3,3], formula: *f3}
    b: {shape: [3,3,3], formula: *f4}
    bias: {shape: [3], formula: *f8}
  expect: {shape: [3,3,3,3], digest: c7a7237b6a87c5ae817c45a9304c05d300adb6c9c9946beed6cefb8ac27277c0}
- id: matmul/shapes/3x4x5-by-3x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f1}
    b: {shape: [3,5,6], formula: *f2}
  expect: {shape: [3,4,6], digest: "618901d5aedf80f568e674a00b60fe17917e1b08bdb6de5b964104d49d6c7f90"}
- id: matmul/shapes/3x4x5-by-1x3x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f1}
    b: {shape: [1,3,5,6], formula: *f2}
  expect: &e7 {shape: [1,3,4,6], digest: "618901d5aedf80f568e674a00b60fe17917e1b08bdb6de5b964104d49d6c7f90"}
- id: matmul/shapes/1x3x4x5-by-3x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,5], formula: *f6}
    b: {shape: [3,5,6], formula: *f7}
  expect: {shape: [1,3,4,6], digest: "9cb8a2bdad8900add133c396b3c7ffaa88cccba0cff5dd7508b2f3c667b39aab"}
- id: matmul/shapes/1x3x4x5-by-1x3x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,5], formula: *f1}
    b: {shape: [1,3,5,6], formula: *f2}
  expect: *e7
- id: matmul/shapes/3x4x5-by-2x1x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f3}
    b: {shape: [2,1,5,6], formula: *f4}
    bias: {shape: [6], formula: *f5}
  expect: {shape: [2,3,4,6], digest: e27e533cd4d10770094b647f37eba167eaed999f9656cac7daeb44339b1a7ad3}
- id: matmul/shapes/1x3x4x5-by-2x1x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,5], formula: *f1}
    b: {shape: [2,1,5,6], formula: *f2}
    bias: {shape: [6], formula: *f9}
  expect: {shape: [2,3,4,6], digest: ea82b60458da97ae4eb9a9330e802dc7037244878ae952a03c9b111fc9c9f192}
- id: matmul/shapes/2x1x4x5-by-3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,4,5], formula: *f6}
    b: {shape: [3,5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: {shape: [2,3,4,6], digest: c93ab636b765480702e89c78ed221c7e6bb5eafc79a4d20089d1cd21535d2991}
- id: matmul/shapes/2x1x4x5-by-1x3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,4,5], formula: *f3}
    b: {shape: [1,3,5,6], formula: *f4}
    bias: {shape: [6], formula: *f5}
  expect: {shape: [2,3,4,6], digest: "942df47282d3f8c7d8c222762883ddec1f53a7e96a5c329c2690bcf048a30a48"}
- id: matmul/shapes/2x3x4x5-by-5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f6}
    b: {shape: [5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: &e8 {shape: [2,3,4,6], digest: aeef6b38d443bdad1a6dd688d901d5196065ce6dc8946c52fd349d070b526af2}
- id: matmul/shapes/2x3x4x5-by-1x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f1}
    b: {shape: [1,5,6], formula: *f2}
    bias: {shape: [6], formula: *f9}
  expect: {shape: [2,3,4,6], digest: b600ac62019901016413c8f7329fb354a48f90585f6f473353a9422984a8d84b}
- id: matmul/shapes/2x3x4x5-by-1x1x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f6}
    b: {shape: [1,1,5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: *e8
- id: matmul/shapes/2x3x4x5-by-2x1x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f6}
    b: {shape: [2,1,5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: {shape: [2,3,4,6], digest: f36ee917d6fc0f4d13a5dc62141055a8ea91905ac7f30d14069d5ff61adb088c}
- id: matmul/shapes/4x5-by-2x3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f3}
    b: {shape: [2,3,5,6], formula: *f4}
    bias: {shape: [6], formula: *f5}
  expect: {shape: [2,3,4,6], digest: "147ee45013773a6887da0e6f8a70e5f709df97d5e3ef5299ed5ae20322426b9f"}
- id: matmul/shapes/1x4x5-by-2x3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,4,5], formula: *f6}
    b: {shape: [2,3,5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: {shape: [2,3,4,6], digest: "7615868bbbe15e297d11b10b2e87ac765910f1f5b565bf13fc6073d28bf00747"}
- id: matmul/shapes/1x1x4x5-by-2x3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,4,5], formula: *f1}
    b: {shape: [2,3,5,6], formula: *f2}
    bias: {shape: [6], formula: *f9}
  expect: {shape: [2,3,4,6], digest: b44e14c4a615fe45cfcafb270795fce76434e42c1002eb4a92103be269fac3de}
- id: matmul/shapes/2x3x4x5-by-3x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f6}
    b: {shape: [3,5,6], formula: *f7}
  expect: {shape: [2,3,4,6], digest: "13e5d41f8d822837220e57d085ec51824d5bf64c74b09062f079dbbb32b6daa3"}
- id: matmul/shapes/2x3x4x5-by-1x3x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f3}
    b: {shape: [1,3,5,6], formula: *f4}
  expect: {shape: [2,3,4,6], digest: c646b6deacba41a27192dba7e704a90d20a1198151a8b9c1ef6bbd234275b6f1}
- id: matmul/shapes/1x3x4x5-by-3x1x5x6
  why: &w4 The batch axes have equal extents, so lining them up from the left raises no error.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,5], formula: *f3}
    b: {shape: [3,1,5,6], formula: *f4}
  expect: {shape: [3,3,4,6], digest: b6040bd7535cb29c1dbbc610e482d986606ed76c60b9055b4107aaf651e3b142}
- id: matmul/shapes/2x1x4x5-by-2x3x5x6-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,4,5], formula: *f6}
    b: {shape: [2,3,5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: {shape: [2,3,4,6], digest: a42ba7c113264fa93a9bd16215fbc878c1fe460b298267e4405786fd7090b3f2}
- id: matmul/shapes/3x1x4x5-by-1x3x5x6-bias
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,4,5], formula: *f1}
    b: {shape: [1,3,5,6], formula: *f2}
    bias: {shape: [6], formula: *f9}
  expect: {shape: [3,3,4,6], digest: "8a3a6b1648a7b3446e613abdb9962e20e792340c626e8019cd3eb98620c18fdb"}
- id: matmul/shapes/3x4x5-by-2x3x5x6
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [3,4,5], formula: *f14}
    b: {shape: [2,3,5,6], formula: *f15}
  expect: {shape: [2,3,4,6], digest: "7e306aa7469e2adffe2d785ef771d5cef5e674c4434a67e9806a0a702bea26d9"}
- id: matmul/shapes/1x3x4x5-by-2x3x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,5], formula: *f3}
    b: {shape: [2,3,5,6], formula: *f4}
  expect: {shape: [2,3,4,6], digest: c542d500233f453ef6f22d57356ac3c414152a48479b11cbe05eecc8cc70a728}
- id: matmul/shapes/2x3x4x5-by-2x3x5x6
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4,5], formula: *f6}
    b: {shape: [2,3,5,6], formula: *f7}
  expect: {shape: [2,3,4,6], digest: "825469578342b47573d7cf2cf7d9ec3b2ccbd7e06d6aa7877639596a22775678"}
- id: matmul/shapes/3x3x4x5-by-3x5x6-bias
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,4,5], formula: *f3}
    b: {shape: [3,5,6], formula: *f4}
    bias: {shape: [6], formula: *f5}
  expect: {shape: [3,3,4,6], digest: "55ae0ad954f2247a6d0f1a35858baee1098596abd9e0741e6c3c24929a7e6424"}
- id: matmul/shapes/3x4x5-by-3x3x5x6
  why: *w4
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,5], formula: *f6}
    b: {shape: [3,3,5,6], formula: *f7}
  expect: {shape: [3,3,4,6], digest: "64d78b9ba20484eb5e16a15e44d078048a2a85bd5e835149d8c286351614cd96"}
- id: matmul/shapes/2x3x2x4x5-by-5x6
  why: &w5 Batch axes are merged into one, although an operand is repeated along some of them.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,2,4,5], formula: *f6}
    b: {shape: [5,6], formula: *f7}
  expect: {shape: [2,3,2,4,6], digest: "245a9c83927f85622a51abf46fb0c6b59ee1f442793700857982f265453ead10"}
- id: matmul/shapes/4x5-by-2x3x2x5x6-bias
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,5], formula: *f6}
    b: {shape: [2,3,2,5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: {shape: [2,3,2,4,6], digest: "3e815316e6f5785efdd8ca75a3dd21b5813effd461065bc7aafa48844dcd4088"}
- id: matmul/shapes/2x1x3x4x5-by-4x1x5x6-bias
  why: *w5
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [2,1,3,4,5], formula: *f14}
    b: {shape: [4,1,5,6], formula: *f15}
    bias: {shape: [6], formula: *f16}
  expect: {shape: [2,4,3,4,6], digest: b895fc2bad7882dddc6d1bd0d00420cf60a49264f4e6db46d010abbc61f4418e}
- id: matmul/shapes/4x1x4x5-by-2x1x3x5x6
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,4,5], formula: *f1}
    b: {shape: [2,1,3,5,6], formula: *f2}
  expect: {shape: [2,4,3,4,6], digest: f8d7b2bdd784820b64d8f46f84aa5e93454b6d125f93adfb180d72acbc754dce}
- id: matmul/shapes/2x1x2x1x4x5-by-3x1x2x5x6
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,2,1,4,5], formula: *f1}
    b: {shape: [3,1,2,5,6], formula: *f2}
  expect: {shape: [2,3,2,2,4,6], digest: e70acb8f52248381ade929b5add1955f63b9bdbc1ae0866d765522c833cd0299}
- id: matmul/shapes/2x3x2x4x5-by-2x3x2x5x6-bias
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,2,4,5], formula: *f3}
    b: {shape: [2,3,2,5,6], formula: *f4}
    bias: {shape: [6], formula: *f5}
  expect: {shape: [2,3,2,4,6], digest: "85a93da8051f43e6d8e29c28ddcafb57ef1950909fb1e5194979b1b42898ffb2"}
- id: matmul/shapes/2x4x3x4x5-by-2x1x3x5x6
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,4,3,4,5], formula: *f1}
    b: {shape: [2,1,3,5,6], formula: *f2}
  expect: {shape: [2,4,3,4,6], digest: "7e904cc108813182e6113c398cee1ab444518cb2b7b6e9020c457f4c60b099cc"}
- id: matmul/shapes/2x1x3x4x5-by-2x4x3x5x6-bias
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,3,4,5], formula: *f6}
    b: {shape: [2,4,3,5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: {shape: [2,4,3,4,6], digest: "9384a6b1b3a562c296f75f16a64e4db952b09e51909760d5ddb9a84f3361aa03"}
- id: matmul/shapes/2x1x2x1x2x1x4x5-by-1x2x1x2x1x2x5x6-bias
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,2,1,2,1,4,5], formula: *f6}
    b: {shape: [1,2,1,2,1,2,5,6], formula: *f7}
    bias: {shape: [6], formula: *f12}
  expect: {shape: [2,2,2,2,2,2,4,6], digest: "41dc61e185911e294f1bebe217792cf4a99536d27abb668582cc4673dc391816"}
