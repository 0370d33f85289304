# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: matmul
tags: [state]
since: 2
cases:
- id: matmul/state/arguments-01-first
  clauses: &c1 [state.none]
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [3,6], formula: &f1 {seed: 11, low: -2, high: 2}}
    b: {shape: [6,4], formula: &f2 {seed: 12, low: -2, high: 2}}
  expect: &e1 {shape: [3,4], data: 0 8 -6 -1 2 3 2 5 3 3 -9 6}
- id: matmul/state/arguments-02-rows
  why: &w1 A cached plan's key leaves out the rows.
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,4], formula: *f2}
  expect: &e2 {shape: [5,4], data: 0 8 -6 -1 2 3 2 5 3 3 -9 6 -12 4 5 -11 10 -8 0 9}
- id: matmul/state/arguments-03-columns
  why: &w2 A cached plan's key leaves out the columns.
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,6], formula: *f2}
  expect: &e3 {shape: [5,6], digest: "18f127be8b360e1876d4c143ffeaaa1ae7eee42512e91fd26366431ff9102ae5"}
- id: matmul/state/arguments-04-terms
  why: &w3 A cached plan's key leaves out the terms.
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [5,4], formula: *f1}
    b: {shape: [4,6], formula: *f2}
  expect: &e4 {shape: [5,6], digest: "5a5e5e09ed83ea37fab5e14ac3f0943b19aeba7c30310dae3f5306d7754aae14"}
- id: matmul/state/arguments-05-bias
  why: &w4 A cached plan's key leaves out the bias.
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [5,4], formula: *f1}
    b: {shape: [4,6], formula: *f2}
    bias: {shape: [6], formula: &f3 {seed: 13, low: -4, high: 4}}
  expect: &e5 {shape: [5,6], digest: "55d1614b7d799c729df286091858e6521e002385a6150b4704b5accd1ae4f2fb"}
- id: matmul/state/arguments-06-strides-of-b
  why: &w5 A cached plan's key leaves out the strides of b.
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [5,4], formula: *f1}
    b: {shape: [4,6], formula: *f2, view: transposed-matrices}
    bias: {shape: [6], formula: *f3}
  expect: *e5
- id: matmul/state/arguments-07-strides-of-a
  why: &w6 A cached plan's key leaves out the strides of a.
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [5,4], formula: *f1, view: padded-rows}
    b: {shape: [4,6], formula: *f2, view: transposed-matrices}
    bias: {shape: [6], formula: *f3}
  expect: *e5
- id: matmul/state/arguments-08-strides-of-out
  why: &w7 A cached plan's key leaves out the strides of out.
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [5,4], formula: *f1, view: padded-rows}
    b: {shape: [4,6], formula: *f2, view: transposed-matrices}
    bias: {shape: [6], formula: *f3}
  out: &o1 {view: padded-rows}
  expect: *e5
- id: matmul/state/arguments-09-layout
  why: &w8 A cached plan's key leaves out the layout.
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [6,4], formula: *f1}
    b: {shape: [4,6], formula: *f2}
    bias: {shape: [6], formula: *f3}
  expect: &e6 {shape: [6,6], digest: "7d4a0a70597061775d8a48e55d759c6f98d6c7ea7dd51019bf8309bbda1b21cd"}
- id: matmul/state/arguments-10-batch-of-a
  why: &w9 A cached plan's key leaves out the batch of a.
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [2,6,4], formula: *f1}
    b: {shape: [4,6], formula: *f2}
    bias: {shape: [6], formula: *f3}
  expect: &e7 {shape: [2,6,6], digest: "7ee1161e2e6acf519c2438ec359cc823a9d4107f51413ea4b3f0a8917f3a7ac8"}
- id: matmul/state/arguments-11-batch-of-b
  why: &w10 A cached plan's key leaves out the batch of b.
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [2,6,4], formula: *f1}
    b: {shape: [2,4,6], formula: *f2}
    bias: {shape: [6], formula: *f3}
  expect: &e8 {shape: [2,6,6], digest: "375b96ed3c3eb3738d537f3463068b8cb2877e0357ad3c05271fbd2efd488b75"}
- id: matmul/state/arguments-12-broadcasting
  why: &w11 A cached plan's key leaves out the broadcasting.
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [1,6,4], formula: *f1}
    b: {shape: [2,4,6], formula: *f2}
    bias: {shape: [6], formula: *f3}
  expect: &e9 {shape: [2,6,6], digest: "96fadaa15b54cfb19223a6d368c721b216e4862ed1bcd5233cec2e8ee05aafb6"}
- id: matmul/state/arguments-13-size-of-the-batch
  why: &w12 A cached plan's key leaves out the size of the batch.
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [1,6,4], formula: *f1}
    b: {shape: [3,4,6], formula: *f2}
    bias: {shape: [6], formula: *f3}
  expect: {shape: [3,6,6], digest: "2ee03756719ff77bb8a0559e56511044b729b67edfc9d7fdc18bf3c9ff8582e5"}
- id: matmul/state/arguments-14-size-of-the-batch
  why: *w12
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [1,6,4], formula: *f1}
    b: {shape: [2,4,6], formula: *f2}
    bias: {shape: [6], formula: *f3}
  expect: *e9
- id: matmul/state/arguments-15-broadcasting
  why: *w11
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [2,6,4], formula: *f1}
    b: {shape: [2,4,6], formula: *f2}
    bias: {shape: [6], formula: *f3}
  expect: *e8
- id: matmul/state/arguments-16-batch-of-b
  why: *w10
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [2,6,4], formula: *f1}
    b: {shape: [4,6], formula: *f2}
    bias: {shape: [6], formula: *f3}
  expect: *e7
- id: matmul/state/arguments-17-batch-of-a
  why: *w9
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [6,4], formula: *f1}
    b: {shape: [4,6], formula: *f2}
    bias: {shape: [6], formula: *f3}
  expect: *e6
- id: matmul/state/arguments-18-layout
  why: *w8
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [5,4], formula: *f1, view: padded-rows}
    b: {shape: [4,6], formula: *f2, view: transposed-matrices}
    bias: {shape: [6], formula: *f3}
  out: *o1
  expect: *e5
- id: matmul/state/arguments-19-strides-of-out
  why: *w7
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [5,4], formula: *f1, view: padded-rows}
    b: {shape: [4,6], formula: *f2, view: transposed-matrices}
    bias: {shape: [6], formula: *f3}
  expect: *e5
- id: matmul/state/arguments-20-strides-of-a
  why: *w6
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [5,4], formula: *f1}
    b: {shape: [4,6], formula: *f2, view: transposed-matrices}
    bias: {shape: [6], formula: *f3}
  expect: *e5
- id: matmul/state/arguments-21-strides-of-b
  why: *w5
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [5,4], formula: *f1}
    b: {shape: [4,6], formula: *f2}
    bias: {shape: [6], formula: *f3}
  expect: *e5
- id: matmul/state/arguments-22-bias
  why: *w4
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [5,4], formula: *f1}
    b: {shape: [4,6], formula: *f2}
  expect: *e4
- id: matmul/state/arguments-23-terms
  why: *w3
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,6], formula: *f2}
  expect: *e3
- id: matmul/state/arguments-24-columns
  why: *w2
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,4], formula: *f2}
  expect: *e2
- id: matmul/state/arguments-25-rows
  why: *w1
  clauses: *c1
  sequence: arguments
  dtypes: [float32]
  inputs:
    a: {shape: [3,6], formula: *f1}
    b: {shape: [6,4], formula: *f2}
  expect: *e1
- id: matmul/state/values-01-first
  clauses: *c1
  sequence: values
  dtypes: [float32]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: &e10 {shape: [5,7], digest: "1a7e277ee4c11bc54b8368567e92deabffc3a08ccf03371018757fd7a34f6f2f"}
- id: matmul/state/values-02-again
  why: &w13 A repeated call builds on what the first left.
  clauses: *c1
  sequence: values
  dtypes: [float32]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: *e10
- id: matmul/state/values-03-new-a
  why: &w14 A copy of a, cached by its address, is stale.
  clauses: *c1
  sequence: values
  dtypes: [float32]
  inputs:
    a: &a1 {shape: [5,6], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 9 2 -2 1 2 1 -2 -1 1 2 -2 -2 2 1 -1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: {shape: [5,7], digest: "08e6887a593295b6a7cc35b81cf0ef1b9ae1cc046f1ae64a006d605962a3a4ad"}
- id: matmul/state/values-04-new-b
  why: &w15 A copy of b, cached by its address, is stale.
  clauses: *c1
  sequence: values
  dtypes: [float32]
  inputs:
    a: *a1
    b:
      shape: [6,7]
      data: |
        -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2 9 -1 -2 2
        2 2 -2 2 2 -2 1 -2 -2 -1 1 1 -2 -2
    bias: {shape: [7], formula: *f3}
  expect: {shape: [5,7], digest: f493cf2cbb306016550b07c8c7c1e40126a04e46006477c58fed69f1be1a02be}
- id: matmul/state/values-05-new-bias
  why: &w16 A copy of bias, cached by its address, is stale.
  clauses: *c1
  sequence: values
  dtypes: [float32]
  inputs:
    a: *a1
    b:
      shape: [6,7]
      data: |
        -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2 9 -1 -2 2
        2 2 -2 2 2 -2 1 -2 -2 -1 1 1 -2 -2
    bias: &b1 {shape: [7], data: 4 4 3 9 -4 -2 -4}
  expect: {shape: [5,7], digest: "22e86d272f6c212c9c8f6c09d043d1cdb4ba07eb7414496b3c2b7c7ff453a98a"}
- id: matmul/state/values-06-restored
  why: A cache misses that the first values are back.
  clauses: *c1
  sequence: values
  dtypes: [float32]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: *e10
- id: matmul/state/values-07-as-float16
  why: A plan for another dtype is used for float16.
  clauses: *c1
  sequence: values
  dtypes: [float16]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: *e10
- id: matmul/state/values-08-as-bfloat16
  why: A plan for another dtype is used for bfloat16.
  clauses: *c1
  sequence: values
  dtypes: [bfloat16]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: *e10
- id: matmul/state/values-09-as-float64
  why: A plan for another dtype is used for float64.
  clauses: *c1
  sequence: values
  dtypes: [float64]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: *e10
- id: matmul/state/values-10-as-float32
  why: A plan for another dtype is used for float32.
  clauses: *c1
  sequence: values
  dtypes: [float32]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: *e10
- id: matmul/state/values-of-a-row-01-first
  clauses: *c1
  sequence: values-of-a-row
  dtypes: [float32]
  inputs:
    a: {shape: [1,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: &e11 {shape: [1,7], data: 10 10 8 -9 -1 2 -9}
- id: matmul/state/values-of-a-row-02-again
  why: *w13
  clauses: *c1
  sequence: values-of-a-row
  dtypes: [float32]
  inputs:
    a: {shape: [1,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: *e11
- id: matmul/state/values-of-a-row-03-new-a
  why: *w14
  clauses: *c1
  sequence: values-of-a-row
  dtypes: [float32]
  inputs:
    a: &a2 {shape: [1,6], data: -2 -2 2 9 -1 -1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: {shape: [1,7], data: -12 21 -14 13 -12 -20 13}
- id: matmul/state/values-of-a-row-04-new-b
  why: *w15
  clauses: *c1
  sequence: values-of-a-row
  dtypes: [float32]
  inputs:
    a: *a2
    b:
      shape: [6,7]
      data: |
        -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2 9 -1 -2 2
        2 2 -2 2 2 -2 1 -2 -2 -1 1 1 -2 -2
    bias: {shape: [7], formula: *f3}
  expect: {shape: [1,7], data: -12 21 -14 76 -12 -20 13}
- id: matmul/state/values-of-a-row-05-new-bias
  why: *w16
  clauses: *c1
  sequence: values-of-a-row
  dtypes: [float32]
  inputs:
    a: *a2
    b:
      shape: [6,7]
      data: |
        -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2 9 -1 -2 2
        2 2 -2 2 2 -2 1 -2 -2 -1 1 1 -2 -2
    bias: *b1
  expect: {shape: [1,7], data: -12 21 -14 89 -12 -20 13}
- id: matmul/state/values-of-a-batch-01-first
  clauses: *c1
  sequence: values-of-a-batch
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f1}
    b: {shape: [2,4,5], formula: *f2}
    bias: {shape: [5], formula: *f3}
  expect: &e12 {shape: [2,3,5], digest: "8dd5ae5222d627b6acdc87c6757091bb9c27b1b8150d857e9b7c4d3726413fa6"}
- id: matmul/state/values-of-a-batch-02-again
  why: *w13
  clauses: *c1
  sequence: values-of-a-batch
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f1}
    b: {shape: [2,4,5], formula: *f2}
    bias: {shape: [5], formula: *f3}
  expect: *e12
- id: matmul/state/values-of-a-batch-03-new-a
  why: *w14
  clauses: *c1
  sequence: values-of-a-batch
  dtypes: [float32]
  inputs:
    a: &a3 {shape: [2,3,4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 9 2 1 -2 -1 1}
    b: {shape: [2,4,5], formula: *f2}
    bias: {shape: [5], formula: *f3}
  expect: {shape: [2,3,5], digest: "2638bd8f14c6bbd81667a45f71bdbf75da11dc20ee58bd6c1253d85283b917f3"}
- id: matmul/state/values-of-a-batch-04-new-b
  why: *w15
  clauses: *c1
  sequence: values-of-a-batch
  dtypes: [float32]
  inputs:
    a: *a3
    b:
      shape: [2,4,5]
      data: |
        -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1
        -1 -2 1 -2 2 -1 -2 2 2 2 -2 2 9 -2 1 -2 -2 -1 1 1
    bias: {shape: [5], formula: *f3}
  expect: {shape: [2,3,5], digest: "5887a643b35371e807f7147252d625524eab8f71a4bbbad4c0f858035d17b535"}
- id: matmul/state/values-of-a-batch-05-new-bias
  why: *w16
  clauses: *c1
  sequence: values-of-a-batch
  dtypes: [float32]
  inputs:
    a: *a3
    b:
      shape: [2,4,5]
      data: |
        -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1
        -1 -2 1 -2 2 -1 -2 2 2 2 -2 2 9 -2 1 -2 -2 -1 1 1
    bias: {shape: [5], data: 4 4 9 -4 -4}
  expect: {shape: [2,3,5], digest: "4627a8a6812926d302339ffab55147c9fbdd538bcd6eda17a46adf52e65f2cbe"}
- id: matmul/state/no-rows-01-empty
  clauses: *c1
  sequence: no-rows
  dtypes: [float32]
  inputs:
    a: {shape: [0,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: {shape: [0,7], data: ""}
- id: matmul/state/no-rows-02-real
  why: &w17 A plan made for an empty product is used again.
  clauses: *c1
  sequence: no-rows
  dtypes: [float32]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: *e10
- id: matmul/state/no-terms-01-empty
  clauses: *c1
  sequence: no-terms
  dtypes: [float32]
  inputs:
    a: {shape: [5,0], formula: *f1}
    b: {shape: [0,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: {shape: [5,7], digest: c0e44ee13efcbdf3c3c217e3cfaa737ce5b53a72070ce79e370f6ec700b6eda9}
- id: matmul/state/no-terms-02-real
  why: *w17
  clauses: *c1
  sequence: no-terms
  dtypes: [float32]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: *e10
- id: matmul/state/scratch-01-nan
  clauses: *c1
  sequence: scratch
  dtypes: [float32]
  inputs:
    a: {shape: [32,32], patterns: &p1 {first: "7FC00000", step: "0"}}
    b: {shape: [32,64], patterns: *p1}
  expect: {shape: [32,64], digest: e39a6be5f9aa175e1ecf242a23759199455996b4ded2715e1454019bfd8b098a}
- id: matmul/state/scratch-02-finite
  why: NaN left in packed scratch must not reach the next call's tails.
  clauses: *c1
  sequence: scratch
  dtypes: [float32]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: *e10
- id: matmul/state/refusal-01-invalid
  clauses: [state.none, matmul.invalid]
  sequence: refusal
  dtypes: [float32]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [2], data: 1 2}
  out: {shape: [5,7]}
  expect: {refused: true}
- id: matmul/state/refusal-02-valid
  why: A refused call leaves a plan half made.
  clauses: *c1
  sequence: refusal
  dtypes: [float32]
  inputs:
    a: {shape: [5,6], formula: *f1}
    b: {shape: [6,7], formula: *f2}
    bias: {shape: [7], formula: *f3}
  expect: *e10
