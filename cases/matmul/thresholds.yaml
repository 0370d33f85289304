# Written by `make cases`, from tools/cases.
format: 1
op: matmul
tags: [thresholds]
cases:
- id: matmul/thresholds/2053x2-by-2x3-bias
  why: Past 2,048, an index no longer fits a 16-bit float.
  clauses: [tensor.sizes, matmul.sum]
  since: 2
  dtypes: [float16, bfloat16]
  inputs:
    a: {shape: [2053, 2], formula: {seed: 200, low: -5, high: 5}}
    b: {shape: [2, 3], formula: {seed: 201, low: -5, high: 5}}
    bias: {shape: [3], formula: {seed: 202, low: -8, high: 8}}
  expect: {shape: [2053, 3], digest: e861256f778bec34f1268885cd1e458c3b36aaa5f8c59870b9a8b75ca7ef6b7e}
- id: matmul/thresholds/2x2053-by-2053x3-bias
  why: Past 2,048, an index no longer fits a 16-bit float.
  clauses: [tensor.sizes, matmul.sum]
  since: 2
  dtypes: [float16, bfloat16]
  inputs:
    a: {shape: [2, 2053], formula: {seed: 200, low: -1, high: 1}}
    b: {shape: [2053, 3], formula: {seed: 201, low: -1, high: 1}}
    bias: {shape: [3], formula: {seed: 202, low: -32, high: 32}}
  expect: {shape: [2, 3], data: -40 -4 -17 8 52 -49}
- id: matmul/thresholds/2x3-by-3x2053-bias
  why: Past 2,048, an index no longer fits a 16-bit float.
  clauses: [tensor.sizes, matmul.sum]
  since: 2
  dtypes: [float16, bfloat16]
  inputs:
    a: {shape: [2, 3], formula: {seed: 100, low: -5, high: 5}}
    b: {shape: [3, 2053], formula: {seed: 101, low: -5, high: 5}}
    bias: {shape: [2053], formula: {seed: 102, low: -16, high: 16}}
  expect: {shape: [2, 2053], digest: "14ed307a63c04da1dced4a26835c63c61f91798ed2a57178713264ed8a55430b"}
- id: matmul/thresholds/2053x1x2-by-2053x2x2-bias
  why: Past 2,048, an index no longer fits a 16-bit float.
  clauses: [tensor.sizes, matmul.sum]
  since: 2
  dtypes: [float16, bfloat16]
  inputs:
    a: {shape: [2053, 1, 2], formula: {seed: 200, low: -5, high: 5}}
    b: {shape: [2053, 2, 2], formula: {seed: 201, low: -5, high: 5}}
    bias: {shape: [2], formula: {seed: 202, low: -8, high: 8}}
  expect: {shape: [2053, 1, 2], digest: "0924ec729055e3af997d1ae04610b3121918693a8547f3ff1d3669b9d5d6a5e3"}
- id: matmul/thresholds/257x1x1x2-by-257x2x1-bias
  why: Past 65,536, 16-bit indices and launch grids end.
  clauses: [tensor.sizes, matmul.sum]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [257, 1, 1, 2], formula: {seed: 200, low: -9, high: 9}}
    b: {shape: [257, 2, 1], formula: {seed: 201, low: -9, high: 9}}
    bias: {shape: [1], formula: {seed: 202, low: -32, high: 32}}
  expect: {shape: [257, 257, 1, 1], digest: ed01901b6bde50be9effc37aee98f34d788ef5736f2965fff6af0e35b43d7b83}
- id: matmul/thresholds/65543-by-65543
  why: Past 65,536, 16-bit indices and launch grids end.
  clauses: [tensor.sizes, matmul.sum]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [65543], formula: {seed: 100, low: -9, high: 9}}
    b: {shape: [65543], formula: {seed: 101, low: -9, high: 9}}
  expect: {shape: [], data: "-1360"}
- id: matmul/thresholds/65543x1-by-1x1-bias
  why: Past 65,536, 16-bit indices and launch grids end.
  clauses: [tensor.sizes, matmul.sum]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [65543, 1], formula: {seed: 200, low: -9, high: 9}}
    b: {shape: [1, 1], formula: {seed: 201, low: -9, high: 9}}
    bias: {shape: [1], formula: {seed: 202, low: -16, high: 16}}
  expect: {shape: [65543, 1], digest: e9ed5af1915798a1aa80db71f7ad6c599ab2a250f738490b4e4c3f133e647fb7}
- id: matmul/thresholds/1x1-by-1x65543-bias
  why: Past 65,536, 16-bit indices and launch grids end.
  clauses: [tensor.sizes, matmul.sum]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [1, 1], formula: {seed: 200, low: -9, high: 9}}
    b: {shape: [1, 65543], formula: {seed: 201, low: -9, high: 9}}
    bias: {shape: [65543], formula: {seed: 202, low: -16, high: 16}}
  expect: {shape: [1, 65543], digest: "06d781706f1a483adf30904fa97a231a522ed54d70741cd20452e301fd266784"}
- id: matmul/thresholds/65543x2-by-2x2-bias
  why: Past 65,536, 16-bit indices and launch grids end.
  clauses: [tensor.sizes, matmul.sum]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [65543, 2], formula: {seed: 100, low: -9, high: 9}}
    b: {shape: [2, 2], formula: {seed: 101, low: -9, high: 9}}
    bias: {shape: [2], formula: {seed: 102, low: -32, high: 32}}
  expect: {shape: [65543, 2], digest: "01cd12eeeb7bd540fbab20b311bce53b04b7e089773da1885b0c3164207546a8"}
- id: matmul/thresholds/2x65543-by-65543x2-bias
  why: Past 65,536, 16-bit indices and launch grids end.
  clauses: [tensor.sizes, matmul.sum]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [2, 65543], formula: {seed: 0, low: -9, high: 9}}
    b: {shape: [65543, 2], formula: {seed: 1, low: -9, high: 9}}
    bias: {shape: [2], formula: {seed: 2, low: -4096, high: 4096}}
  expect: {shape: [2, 2], data: 4096 -404 -9069 4406}
- id: matmul/thresholds/2x65543-by-65543x2-bias-b-transposed
  why: Past 65,536, 16-bit indices and launch grids end.
  clauses: [tensor.sizes, matmul.sum]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [2, 65543], formula: {seed: 0, low: -9, high: 9}}
    b: {shape: [65543, 2], formula: {seed: 1, low: -9, high: 9}, view: transposed-matrices}
    bias: {shape: [2], formula: {seed: 2, low: -4096, high: 4096}}
  expect: {shape: [2, 2], data: 4096 -404 -9069 4406}
- id: matmul/thresholds/65543x1x2-by-65543x2x1-bias
  why: Past 65,536, 16-bit indices and launch grids end.
  clauses: [tensor.sizes, matmul.sum]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [65543, 1, 2], formula: {seed: 0, low: -9, high: 9}}
    b: {shape: [65543, 2, 1], formula: {seed: 1, low: -9, high: 9}}
    bias: {shape: [1], formula: {seed: 2, low: -32, high: 32}}
  expect: {shape: [65543, 1, 1], digest: fe880fdccd65e92841c961451c557ba62bd2ee57adab5d32e74d6e804b9d49b3}
- id: matmul/thresholds/2x2-by-2x65543-bias
  why: Past 65,536, 16-bit indices and launch grids end.
  clauses: [tensor.sizes, matmul.sum]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [2, 2], formula: {seed: 200, low: -9, high: 9}}
    b: {shape: [2, 65543], formula: {seed: 201, low: -9, high: 9}}
    bias: {shape: [65543], formula: {seed: 202, low: -32, high: 32}}
  expect: {shape: [2, 65543], digest: "57c9525dafa5d8b636bb3a51dd2a04a30810142f1d0038e893368ab68f854358"}
