# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: matmul
tags: [blocking]
since: 2
cases:
- id: matmul/blocking/9x5-by-5x512-bias
  why: &w1 The rows or the columns fill several blocks, and the bias must follow them.
  clauses: &c1 [tensor.sizes, matmul.sum]
  dtypes: &d1 [float16, float32]
  inputs:
    a: {shape: [9,5], formula: &f1 {seed: 0, low: -9, high: 9}}
    b: {shape: [5,512], formula: &f2 {seed: 1, low: -9, high: 9}}
    bias: {shape: [512], formula: &f3 {seed: 2, low: -64, high: 64}}
  expect: {shape: [9,512], digest: "654caa6cd3f907bbdd4e54c6bfb0e3d2398cb7abe9e104788df89759a1ef02a1"}
- id: matmul/blocking/9x384-by-384x19-bias
  why: &w2 The last block of K is full, short or a single term, and is added to those before it.
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [9,384], formula: &f4 {seed: 0, low: -5, high: 5}}
    b: {shape: [384,19], formula: &f5 {seed: 1, low: -5, high: 5}}
    bias: {shape: [19], formula: {seed: 2, low: -128, high: 128}}
  expect: {shape: [9,19], digest: fbe126cb975c971473650ebd3edbd0d4fc58375e821c96d139b528d7f7342caf}
- id: matmul/blocking/9x385-by-385x19-bias-b-transposed
  why: *w2
  clauses: *c1
  dtypes: &d2 [float32, float64]
  inputs:
    a: {shape: [9,385], formula: *f1}
    b: {shape: [385,19], formula: *f2, view: transposed-matrices}
    bias: {shape: [19], formula: &f6 {seed: 2, low: -512, high: 512}}
  expect: {shape: [9,19], digest: fc7e9aee4a3ab330dea9fcdc75cb76d27e29063d19e89d754224f7892c4354fc}
- id: matmul/blocking/512x5-by-5x17-bias
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [512,5], formula: *f1}
    b: {shape: [5,17], formula: *f2}
    bias: {shape: [17], formula: *f3}
  expect: {shape: [512,17], digest: "85ad2a9bb603543b78b00b3e20057f6008e434e7cc2a78ec24b3091201a92284"}
- id: matmul/blocking/9x5-by-5x771-bias-b-transposed
  why: *w1
  clauses: *c1
  dtypes: &d3 [bfloat16, float32]
  inputs:
    a: {shape: [9,5], formula: &f7 {seed: 200, low: -5, high: 5}}
    b: {shape: [5,771], formula: &f8 {seed: 201, low: -5, high: 5}, view: transposed-matrices}
    bias: {shape: [771], formula: &f9 {seed: 202, low: -16, high: 16}}
  expect: {shape: [9,771], digest: "99a837dce92e3be0848c87ad908b9dd07e21af2a2ff078e07276773d584f0396"}
- id: matmul/blocking/9x512-by-512x19-bias-a-transposed
  why: *w2
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [9,512], formula: &f10 {seed: 100, low: -5, high: 5}, view: transposed-matrices}
    b: {shape: [512,19], formula: &f11 {seed: 101, low: -5, high: 5}}
    bias: {shape: [19], formula: {seed: 102, low: -128, high: 128}}
  expect: {shape: [9,19], digest: "751c08da16676a3cb9daebf6b7867f68ced1d84cf7122b802679a56ddf9da714"}
- id: matmul/blocking/9x513-by-513x19-bias-a-transposed-b-transposed
  why: *w2
  clauses: *c1
  dtypes: &d4 [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [9,513], formula: &f12 {seed: 100, low: -1, high: 1}, view: transposed-matrices}
    b: {shape: [513,19], formula: &f13 {seed: 101, low: -1, high: 1}, view: transposed-matrices}
    bias: {shape: [19], formula: &f14 {seed: 102, low: -16, high: 16}}
  expect: {shape: [9,19], digest: "8f2f7b8338287787e5088575a5a3e52260fc9e51ed9cd2e4689aac358859f00b"}
- id: matmul/blocking/9x5-by-5x1024-bias-a-transposed
  why: *w1
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [9,5], formula: &f15 {seed: 100, low: -9, high: 9}, view: transposed-matrices}
    b: {shape: [5,1024], formula: &f16 {seed: 101, low: -9, high: 9}}
    bias: {shape: [1024], formula: &f17 {seed: 102, low: -64, high: 64}}
  expect: {shape: [9,1024], digest: "1ed7848fadcd7a3e63e23eca43d6277479d8e98b261e149734fcbc50d313ff6c"}
- id: matmul/blocking/771x5-by-5x17-bias-b-transposed
  why: *w1
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [771,5], formula: *f10}
    b: {shape: [5,17], formula: *f11, view: transposed-matrices}
    bias: {shape: [17], formula: *f14}
  expect: {shape: [771,17], digest: "5d5b69d5b2ab8e14acd87ba382744d08a059fecc0939bce34af864ab799ccf77"}
- id: matmul/blocking/9x768-by-768x19-bias
  why: *w2
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [9,768], formula: *f10}
    b: {shape: [768,19], formula: *f11}
    bias: {shape: [19], formula: &f18 {seed: 102, low: -256, high: 256}}
  expect: {shape: [9,19], digest: d20fd47b2f8f205c291ddccb0259307b8f5ad41664d87c8eedd107ee667174e9}
- id: matmul/blocking/1024x5-by-5x17-bias-a-transposed
  why: *w1
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [1024,5], formula: &f19 {seed: 200, low: -9, high: 9}, view: transposed-matrices}
    b: {shape: [5,17], formula: &f20 {seed: 201, low: -9, high: 9}}
    bias: {shape: [17], formula: &f21 {seed: 202, low: -64, high: 64}}
  expect: {shape: [1024,17], digest: "8459cf88a31b9a79792da50756efa79cdb9a1bc77795058a3fd52119b8570c8a"}
- id: matmul/blocking/9x1023-by-1023x19-bias-b-transposed
  why: *w2
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [9,1023], formula: *f1}
    b: {shape: [1023,19], formula: *f2, view: transposed-matrices}
    bias: {shape: [19], formula: *f6}
  expect: {shape: [9,19], digest: "237232a76bddf9d895ecb555d6daf71083e9d3d7ac2eb52279c2bdac6be4fa75"}
- id: matmul/blocking/9x1024-by-1024x19-bias-a-transposed
  why: *w2
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [9,1024], formula: *f12, view: transposed-matrices}
    b: {shape: [1024,19], formula: *f13}
    bias: {shape: [19], formula: &f22 {seed: 102, low: -32, high: 32}}
  expect: {shape: [9,19], digest: "0c0dc51de8aa212c0197cd6ebcc4b4d6790678555599dd662f3dcd9540255bab"}
- id: matmul/blocking/9x1025-by-1025x19-bias-a-transposed-b-transposed
  why: *w2
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [9,1025], formula: *f1, view: transposed-matrices}
    b: {shape: [1025,19], formula: *f2, view: transposed-matrices}
    bias: {shape: [19], formula: *f6}
  expect: {shape: [9,19], digest: f304589ec9218413f6dae14248a130aa7d0855f842606afdd84306661de27a5e}
- id: matmul/blocking/9x5-by-5x2051-bias-a-transposed-b-transposed
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [9,5], formula: *f15, view: transposed-matrices}
    b: {shape: [5,2051], formula: *f16, view: transposed-matrices}
    bias: {shape: [2051], formula: *f17}
  expect: {shape: [9,2051], digest: "49aa8d3ef228bf0d62fb37e9aae142c57d79accd1b090c268a9139b3ce29e949"}
- id: matmul/blocking/2051x5-by-5x17-bias-a-transposed-b-transposed
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [2051,5], formula: *f15, view: transposed-matrices}
    b: {shape: [5,17], formula: *f16, view: transposed-matrices}
    bias: {shape: [17], formula: *f17}
  expect: {shape: [2051,17], digest: f641c62a97cc10c9a353f41e95b23e987ea240dd53b496d0893f233cf3905c69}
- id: matmul/blocking/9x1920-by-1920x19-bias
  why: *w2
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [9,1920], formula: &f23 {seed: 200, low: -3, high: 3}}
    b: {shape: [1920,19], formula: &f24 {seed: 201, low: -3, high: 3}}
    bias: {shape: [19], formula: {seed: 202, low: -128, high: 128}}
  expect: {shape: [9,19], digest: "836dfa929835f6093683e16a80435dc8fd9835bb4325d91c3e83d13722fc7338"}
- id: matmul/blocking/9x2049-by-2049x19-bias-b-transposed
  why: *w2
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [9,2049], formula: *f1}
    b: {shape: [2049,19], formula: *f2, view: transposed-matrices}
    bias: {shape: [19], formula: {seed: 2, low: -1024, high: 1024}}
  expect: {shape: [9,19], digest: "217391866d34b4b848af65e9be3c5efe7573bbcf3054361ebd89219ca30536aa"}
- id: matmul/blocking/9x5-by-5x4096-bias
  why: *w1
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [9,5], formula: *f7}
    b: {shape: [5,4096], formula: *f8}
    bias: {shape: [4096], formula: *f9}
  expect: {shape: [9,4096], digest: c8c429502bf568ce3547ad02acb9d128ea714894da43b56fcb34701ee9f237b4}
- id: matmul/blocking/9x5-by-5x4103-bias-b-transposed
  why: *w1
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [9,5], formula: *f19}
    b: {shape: [5,4103], formula: *f20, view: transposed-matrices}
    bias: {shape: [4103], formula: *f21}
  expect: {shape: [9,4103], digest: e90b1d57d32f2fedf11940357e2469ade15d4b18e169fcef559f6e1e55fac39e}
- id: matmul/blocking/2x67x261-by-261x69-bias
  why: &w3 Each matrix of a batch passes a block, so what was packed for one must not serve the next.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [2,67,261], formula: *f15}
    b: {shape: [261,69], formula: *f16}
    bias: {shape: [69], formula: *f18}
  expect: {shape: [2,67,69], digest: "8710282e2032bbf484463b782ecc73123b6f27819c5ee02a684afa576653e1c2"}
- id: matmul/blocking/67x261-by-2x261x69-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [67,261], formula: *f1}
    b: {shape: [2,261,69], formula: *f2}
    bias: {shape: [69], formula: &f25 {seed: 2, low: -256, high: 256}}
  expect: {shape: [2,67,69], digest: f4edc387ed19a69e443d297f9a36236d1586d749bf85b30a704837218185d3ae}
- id: matmul/blocking/2x67x261-by-2x261x69-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [2,67,261], formula: *f1}
    b: {shape: [2,261,69], formula: *f2}
    bias: {shape: [69], formula: *f25}
  expect: {shape: [2,67,69], digest: "50e53bdfa818213104de1ed1c593dcc654c9024764cee2c04f825534ab3ed9b0"}
- id: matmul/blocking/139x259-by-259x131-b-transposed
  why: &w4 All three axes pass a block, so each loop resumes inside the others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [139,259], formula: *f19}
    b: {shape: [259,131], formula: *f20, view: transposed-matrices}
  expect: {shape: [139,131], digest: "0545d32ed647670075939b8334f86273c3df61fe310f0bd992474f32840dc6e8"}
- id: matmul/blocking/139x259-by-259x131-a-transposed
  why: *w4
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [139,259], formula: *f1, view: transposed-matrices}
    b: {shape: [259,131], formula: *f2}
  expect: {shape: [139,131], digest: d2677e135b3218fc50ddca40e565e5612a810c7f198622b52d912b6478069574}
- id: matmul/blocking/139x259-by-259x131-a-transposed-b-transposed
  why: *w4
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [139,259], formula: *f15, view: transposed-matrices}
    b: {shape: [259,131], formula: *f16, view: transposed-matrices}
  expect: {shape: [139,131], digest: "73577116ab2aa9b53aab8eab577d4531cea1ba8275532dc67b05ae269ff36111"}
- id: matmul/blocking/131x261-by-261x139-bias
  why: *w4
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [131,261], formula: {seed: 100, low: -2, high: 2}}
    b: {shape: [261,139], formula: {seed: 101, low: -2, high: 2}}
    bias: {shape: [139], formula: *f22}
  expect: {shape: [131,139], digest: b4f0833f40ad3f7f48da01f646a9a4029e36e70ca2106e4cb4d20b999a0004bf}
- id: matmul/blocking/133x263-by-263x137-a-padded-rows-b-padded-rows-out-padded-rows
  why: *w4
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [133,263], formula: *f19, view: padded-rows}
    b: {shape: [263,137], formula: *f20, view: padded-rows}
  out: {view: padded-rows}
  expect: {shape: [133,137], digest: e8f8c0d206b0d508dda55de6d6e607a2413e1460e5ee38fc9f111c461fd4862a}
- id: matmul/blocking/2x1x67x261-by-2x261x69-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,67,261], formula: *f1}
    b: {shape: [2,261,69], formula: *f2}
    bias: {shape: [69], formula: *f25}
  expect: {shape: [2,2,67,69], digest: "86d48f390bf6667854bd1d024637de01cfd7168d8dd02392970b93dd4bba8dc1"}
- id: matmul/blocking/4096x5-by-5x17-bias
  why: *w1
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [4096,5], formula: *f4}
    b: {shape: [5,17], formula: *f5}
    bias: {shape: [17], formula: {seed: 2, low: -16, high: 16}}
  expect: {shape: [4096,17], digest: "136f40f1e01566f47d8f9ae86a9e975a495e9769a0668f4efe76b47da08f2a53"}
- id: matmul/blocking/4103x5-by-5x17-bias-b-transposed
  why: *w1
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [4103,5], formula: *f1}
    b: {shape: [5,17], formula: *f2, view: transposed-matrices}
    bias: {shape: [17], formula: *f3}
  expect: {shape: [4103,17], digest: caca1f8e9b5b4e46865963de285f93e218b5a4104eb8ea5f053ba36fbee450c9}
- id: matmul/blocking/9x4096-by-4096x19-bias-a-transposed
  why: *w2
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [9,4096], formula: *f23, view: transposed-matrices}
    b: {shape: [4096,19], formula: *f24}
    bias: {shape: [19], formula: {seed: 202, low: -256, high: 256}}
  expect: {shape: [9,19], digest: "6adde1b18ce890b9260404b2ff6059612e37f35e0f10da2d20b6a4c179da3aae"}
- id: matmul/blocking/9x4103-by-4103x19-bias-a-transposed-b-transposed
  why: *w2
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [9,4103], formula: *f15, view: transposed-matrices}
    b: {shape: [4103,19], formula: *f16, view: transposed-matrices}
    bias: {shape: [19], formula: {seed: 102, low: -1024, high: 1024}}
  expect: {shape: [9,19], digest: "7ddee12a4a8b874b6ec27a935279fd221b26a970b5730275ea011bf9c97e08f8"}
- id: matmul/blocking/127x511-by-511x255-bias
  why: The last blocks are all but full, so a tail that is rounded up reaches the end of the scratch.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [127,511], formula: *f15}
    b: {shape: [511,255], formula: *f16}
    bias: {shape: [255], formula: &f26 {seed: 102, low: -512, high: 512}}
  expect: {shape: [127,255], digest: "5708f2321eb52a9141dd6fd34665dc8d602128c3d436ccefda82fc3d6d5ed393"}
- id: matmul/blocking/263x1031-by-1031x5-bias-a-transposed
  why: &w5 Two axes pass their blocks at once, so packed scratch fills and an offset needs both indices.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [263,1031], formula: *f1, view: transposed-matrices}
    b: {shape: [1031,5], formula: *f2}
    bias: {shape: [5], formula: *f6}
  expect: {shape: [263,5], digest: "46e1fc4ed31c92a50320beb99e6f92b60092184f5a4a85fcf8b91a7a83051c9e"}
- id: matmul/blocking/521x531-by-531x1-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [521,531], formula: *f15}
    b: {shape: [531,1], formula: *f16}
    bias: {shape: [1], formula: *f26}
  expect: {shape: [521,1], digest: "577aed59742394c89d1ffc1bf076ce87073ee2267a29beb162cdc1957168ec88"}
- id: matmul/blocking/1x531-by-531x521-bias-b-transposed
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,531], formula: *f1}
    b: {shape: [531,521], formula: *f2, view: transposed-matrices}
    bias: {shape: [521], formula: *f6}
  expect: {shape: [1,521], digest: "9c9164ede712f51b5fed8f700115d775269e4951b122413b4114f96421df60c6"}
- id: matmul/blocking/1x521-by-521x531-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,521], formula: *f19}
    b: {shape: [521,531], formula: *f20}
    bias: {shape: [531], formula: &f27 {seed: 202, low: -512, high: 512}}
  expect: {shape: [1,531], digest: "6d1e958b702913297a4c5fbbe5976a89741bc92dcb2a15d0e65ca68a7452a1a4"}
- id: matmul/blocking/521x3-by-3x531-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [521,3], formula: *f1}
    b: {shape: [3,531], formula: *f2}
    bias: {shape: [531], formula: {seed: 2, low: -32, high: 32}}
  expect: {shape: [521,531], digest: "83e058c24a92efb509615261cc9f77871cc14e494dd3f3cfc75fb7431a361666"}
- id: matmul/blocking/7x1031-by-1031x263-bias-b-transposed
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [7,1031], formula: *f15}
    b: {shape: [1031,263], formula: *f16, view: transposed-matrices}
    bias: {shape: [263], formula: *f26}
  expect: {shape: [7,263], digest: "43afe26c71f42e0ffd3a09df77a299a2e49f08e75552030e7a019803cd86c51f"}
- id: matmul/blocking/267x523-by-523x277-bias
  why: *w4
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [267,523], formula: *f19}
    b: {shape: [523,277], formula: *f20}
    bias: {shape: [277], formula: *f27}
  expect: {shape: [267,277], digest: "00f5f5e893c8cfe2744b2a6c90a699ac772420044d3b16a9c8b69714d1910efc"}
- id: matmul/blocking/771x521-by-521x9-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [771,521], formula: *f19}
    b: {shape: [521,9], formula: *f20}
    bias: {shape: [9], formula: *f27}
  expect: {shape: [771,9], digest: "7d5398a61337e0f61be5b6e48fb7725e45c6bffff821a321fe0ecd6d6cb17a2b"}
- id: matmul/blocking/7x521-by-521x1031-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [7,521], formula: *f19}
    b: {shape: [521,1031], formula: *f20}
    bias: {shape: [1031], formula: *f27}
  expect: {shape: [7,1031], digest: fd31c81c54af6ee0d98110cc32c1f977f23536d60f4363805e21d639cfb8066b}
- id: matmul/blocking/131x2-by-2x4103-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [131,2], formula: *f19}
    b: {shape: [2,4103], formula: *f20}
    bias: {shape: [4103], formula: {seed: 202, low: -32, high: 32}}
  expect: {shape: [131,4103], digest: "7b4b0eaf536fb81744f90354e25a58bb6fbd6a6c60991e88913914c3e49b0312"}
- id: matmul/blocking/2x261-by-261x4103-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [2,261], formula: *f15}
    b: {shape: [261,4103], formula: *f16}
    bias: {shape: [4103], formula: *f18}
  expect: {shape: [2,4103], digest: "6797847bdcf20f3f72c6fadc21912edf75fe2768f04de1b08c5851279f2ca928"}
