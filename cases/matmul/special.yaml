# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: matmul
tags: [special]
since: 2
cases:
- id: matmul/special/nan-in-b-5-by-5
  why: With two vectors, a NaN in b reaches the outputs that it is a term of, and no others.
  clauses: &c1 [special.nan, allow.finite-inputs]
  dtypes: [float32]
  inputs:
    a: {shape: [5], formula: &f1 {seed: 200, low: -9, high: 9}}
    b: {shape: [5], data: nan -2 -1 -6 3}
  expect: &e1 {shape: [], data: nan}
- id: matmul/special/nan-in-a-7-by-7
  why: With two vectors, a NaN in a reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [7], data: nan -7 -4 2 -5 -7 -6}
    b: {shape: [7], formula: &f2 {seed: 1, low: -9, high: 9}}
  expect: *e1
- id: matmul/special/infinities-7-by-7
  why: With two vectors, infinities keep their sign, and a tail's filling is not multiplied by them.
  clauses: &c2 [special.infinity, allow.finite-inputs]
  dtypes: [float32]
  inputs:
    a: {shape: [7], data: -9 -7 -4 2 -5 -7 inf}
    b: &b1 {shape: [7], data: 8 6 6 8 -7 -1 inf}
  expect: {shape: [], data: inf}
- id: matmul/special/infinities-5x7-by-7
  why: With a vector on the right, infinities keep their sign, and a tail's filling is not multiplied by them.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a:
      shape: [5,7]
      data: |
        -9 -7 -4 2 -5 -7 -6
        4 1 -4 -1 -5 -3 5
        6 -2 5 -8 -2 6 -6
        6 8 -7 2 -4 -1 -7
        3 7 3 -5 -9 -9 inf
    b: *b1
  expect: {shape: [5], data: -inf inf -inf -inf inf}
- id: matmul/special/infinities-5x7-by-7x1-bias
  why: With one column, infinities keep their sign, and a tail's filling is not multiplied by them.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a:
      shape: [5,7]
      data: |
        5 2 -8 9 -9 -6 -2
        7 -3 -3 -9 8 8 -8
        5 5 -7 7 8 4 8
        -8 2 5 -7 9 -2 7
        6 -5 1 -8 -6 -2 inf
    b: {shape: [7,1], data: -2 -2 -1 -6 3 9 inf}
    bias: {shape: [1], formula: &f3 {seed: 202, low: -64, high: 64}}
  expect: {shape: [5,1], data: -inf -inf inf inf inf}
- id: matmul/special/in-bias
  why: &w1 A special bias fills its own column only.
  clauses: &c3 [special.nan, special.infinity]
  dtypes: &d1 [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [3,4], formula: &f4 {seed: 200, low: -5, high: 5}}
    b: {shape: [4,5], formula: &f5 {seed: 201, low: -5, high: 5}}
    bias: {shape: [5], data: nan 3 inf -inf 8}
  expect: {shape: [3,5], data: nan -11 inf -inf -2 nan -51 inf -inf 38 nan 9 inf -inf -12}
- id: matmul/special/zeros
  why: Zeros of both signs, a whole row of them first; a zero result may have either sign.
  clauses: [special.zero-sign]
  dtypes: *d1
  inputs:
    a: {shape: [3,4], data: -0 -0 -0 -0 -0 0 0 -0 -5 0 -1 -1}
    b: {shape: [4,5], data: -0 -0 -0 -0 -0 -3 0 0 1 -0 5 -0 0 0 3 -1 -1 -0 1 3}
    bias: {shape: [5], data: -0 0 0 -0 0}
  expect: {shape: [3,5], data: 0 0 0 0 0 0 0 0 0 0 -4 1 0 -1 -6}
- id: matmul/special/nan-in-a-7x7-by-7x1
  why: With one column, a NaN in a reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a:
      shape: [7,7]
      data: |
        6 -8 3 -6 3 2 4
        nan -9 -9 6 -7 6 3
        7 2 -8 -7 2 5 5
        8 4 -1 7 -3 -4 4
        -5 5 -9 2 -1 -1 -9
        2 -1 -6 9 6 6 4
        2 -9 -9 -5 -7 -3 -4
    b: {shape: [7,1], formula: &f6 {seed: 101, low: -9, high: 9}}
  expect: {shape: [7,1], data: 55 nan -18 40 -68 -81 -91}
- id: matmul/special/nan-in-a-7x7-by-7
  why: With a vector on the right, a NaN in a reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a:
      shape: [7,7]
      data: |
        6 -8 3 -6 3 2 4
        nan -9 -9 6 -7 6 3
        7 2 -8 -7 2 5 5
        8 4 -1 7 -3 -4 4
        -5 5 -9 2 -1 -1 -9
        2 -1 -6 9 6 6 4
        2 -9 -9 -5 -7 -3 -4
    b: {shape: [7], formula: *f6}
  expect: {shape: [7], data: 55 nan -18 40 -68 -81 -91}
- id: matmul/special/nan-next-matrix
  why: A wide load past the end of one matrix must not count in its product.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3,2,3], data: 6 -8 3 -6 3 2 nan -8 -9 -9 6 -7 6 3 7 2 -8 -7}
    b: {shape: [3,3,3], data: 9 4 9 -3 6 -5 -5 8 -4 -4 -2 -6 8 2 -2 -3 -1 7 nan -2 -1 -5 -7 1 -8 -1 7}
  expect: {shape: [3,2,3], data: 63 0 82 -73 10 -77 nan nan nan 105 37 -7 nan -40 46 nan 59 -59}
- id: matmul/special/opposite-infinities
  why: Infinities of both signs in one sum give NaN.
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [3,5], data: -3 5 1 -2 -2 inf 4 -2 -5 -inf -1 -1 2 3 -4}
    b: {shape: [5,9], formula: &f7 {seed: 101, low: -5, high: 5}}
  expect: {shape: [3,9], digest: "8e057f7fed529a33fb1c6ea0e4629b7d0e7fb0649294093537a5f1d427793f95"}
- id: matmul/special/infinities-1x7-by-7x9-bias
  why: With one row, infinities keep their sign, and a tail's filling is not multiplied by them.
  clauses: *c2
  dtypes: *d1
  inputs:
    a: {shape: [1,7], data: -5 -1 3 -1 -3 2 inf}
    b:
      shape: [7,9]
      data: |
        4 4 4 2 -1 -3 2 4 -2
        -3 1 3 5 -2 -3 1 3 3
        -3 4 1 1 -2 1 -2 3 4
        4 -4 3 -5 3 5 -5 4 4
        5 -2 1 -3 3 -3 -2 1 -5
        3 -2 2 5 1 5 -4 -3 1
        3 -5 1 2 -1 -5 3 -3 inf
    bias: {shape: [9], formula: {seed: 2, low: -16, high: 16}}
  expect: {shape: [1,9], data: inf -inf inf inf -inf -inf inf -inf inf}
- id: matmul/special/infinities-1x7-by-7x9-bias-b-transposed
  why: With one row and a transposed b, infinities keep their sign, and a tail's filling is not multiplied by them.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,7], data: -9 -7 -4 2 -5 -7 inf}
    b:
      shape: [7,9]
      data: |
        8 6 6 8 -7 -1 -9 -7 -6
        8 7 -4 9 7 8 1 -8 -6
        -3 -9 3 1 9 3 -2 7 -7
        -7 -8 -2 -7 -8 -6 -5 2 -1
        7 -6 -2 -7 3 -3 -4 7 -3
        -2 1 -3 3 -8 7 9 8 -2
        -6 2 1 -5 -1 -9 -6 4 inf
      view: transposed-matrices
    bias: {shape: [9], formula: {seed: 2, low: -64, high: 64}}
  expect: {shape: [1,9], data: -inf inf inf -inf -inf -inf -inf inf inf}
- id: matmul/special/infinities-7-by-7x9-bias
  why: With a vector on the left, infinities keep their sign, and a tail's filling is not multiplied by them.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [7], data: 6 -8 3 -6 3 2 inf}
    b:
      shape: [7,9]
      data: |
        9 4 9 -3 6 -5 -5 8 -4
        -4 -2 -6 8 2 -2 -3 -1 7
        1 -2 -1 -5 -7 1 -8 -1 7
        -9 6 -3 4 5 -5 6 5 8
        -2 -6 -8 -4 6 -8 9 -3 8
        3 -2 -6 4 -5 -4 -6 7 -4
        -1 -9 -6 1 -4 1 4 8 inf
    bias: {shape: [9], formula: &f8 {seed: 102, low: -64, high: 64}}
  expect: {shape: [9], data: -inf -inf -inf inf -inf inf inf inf inf}
- id: matmul/special/nan-in-b-1x5-by-5x19
  why: With one row, a NaN in b reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [1,5], formula: {seed: 100, low: -5, high: 5}}
    b:
      shape: [5,19]
      data: |
        5 nan 3 2 2 -3 2 4 1 -4 5 -2 2 2 3 -1 -1 -2 1
        3 4 -1 2 -4 -2 -3 -4 -3 -3 2 2 -2 4 2 -4 4 -2 -4
        3 -2 -3 -2 3 4 -1 -2 -4 -4 2 2 -4 -2 1 -4 -1 -3 -2
        -4 5 -4 4 -3 -2 1 -3 5 2 1 1 4 -5 1 2 3 2 5
        5 1 -4 -5 -5 -4 1 5 -2 -1 -4 -3 1 2 -5 -5 -5 -1 5
  expect: {shape: [1,19], data: 1 nan -1 4 -7 15 -26 -38 -28 -9 3 22 -30 18 10 -15 26 -9 -45}
- id: matmul/special/nan-in-b-1x5-by-5x19-b-transposed
  why: With one row and a transposed b, a NaN in b reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: &f9 {seed: 100, low: -9, high: 9}}
    b:
      shape: [5,19]
      data: |
        9 nan 9 -3 6 -5 -5 8 -4 -4 -2 -6 8 2 -2 -3 -1 7 1
        -2 -1 -5 -7 1 -8 -1 7 -9 6 -3 4 5 -5 6 5 8 -2 -6
        -8 -4 6 -8 9 -3 8 3 -2 -6 4 -5 -4 -6 7 -4 -1 -9 -6
        1 -4 1 4 8 9 9 -5 3 -5 -8 -2 -9 4 9 -3 -8 8 3
        -2 7 3 -9 6 -6 -4 7 7 8 3 -5 9 6 -9 4 -7 -7 7
      view: transposed-matrices
  expect: {shape: [1,19], data: 34 nan 115 -37 25 -47 -64 52 45 -36 81 -86 77 28 -120 -40 -46 -38 39}
- id: matmul/special/nan-in-b-19x5-by-5x1
  why: With one column, a NaN in b reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [19,5], formula: *f9}
    b: {shape: [5,1], data: nan 4 9 -3 6}
  expect: {shape: [19,1], data: nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan}
- id: matmul/special/nan-in-b-5-by-5x19
  why: With a vector on the left, a NaN in b reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [5], formula: *f1}
    b:
      shape: [5,19]
      data: |
        -2 nan -1 -6 3 9 -3 -1 4 8 3 -5 -3 6 -9 -4 9 3 -2
        -1 -5 6 3 -7 -1 -4 -8 1 -4 1 3 9 -4 8 -9 6 7 -1
        2 -4 2 1 -7 -9 -9 7 -5 9 -3 -7 6 8 7 3 -1 -3 -6
        -1 6 -7 -5 4 8 9 6 4 -7 5 -4 6 -8 -2 -2 8 8 9
        2 -1 -1 -8 8 2 -8 -6 9 -6 -6 2 -9 -9 6 6 -1 3 5
  expect: {shape: [19], data: -55 nan -63 -5 21 169 202 31 17 -49 140 -17 90 -33 -157 -134 146 98 72}
- id: matmul/special/nan-in-b-19x5-by-5
  why: With a vector on the right, a NaN in b reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [19,5], formula: *f9}
    b: {shape: [5], data: nan 4 9 -3 6}
  expect: {shape: [19], data: nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan}
- id: matmul/special/zero-in-a-69-by-69
  why: &w2 "A zero is still a factor: zero times NaN or infinity is NaN, so no term may be skipped."
  clauses: *c3
  dtypes: [float32]
  inputs:
    a:
      shape: [69]
      data: |
        0 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8 -8 5 5 -7 7 8 4 8 -8 2 5 -7 9 -2 7 6 -5 1 -8 -6 -2
        5 8 6 -3 1 3 5 -8 -6 -8 -3 -3 -3 9 3 5 -2 -3 -9 -9 6 -4 7 7 -2 4 3 4 -2 9 5 7 -7 3
        1
    b:
      shape: [69]
      data: |
        nan -2 -1 -6 3 9 -3 -1 4 8 3 -5 -3 6 -9 -4 9 3 -2 -1 -5 6 3 -7 -1
        -4 -8 1 -4 1 3 9 -4 8 -9 6 7 -1 2 -4 2 1 -7 -9 -9 7 -5 9 -3 -7
        6 8 7 3 -1 -3 -6 -1 6 -7 -5 4 8 9 6 4 -7 5 -4
  expect: *e1
- id: matmul/special/zero-in-b-69-by-69
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a:
      shape: [69]
      data: |
        nan 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8 -8 5 5 -7 7 8 4 8 -8 2 5 -7
        9 -2 7 6 -5 1 -8 -6 -2 5 8 6 -3 1 3 5 -8 -6 -8 -3 -3 -3 9 3 5
        -2 -3 -9 -9 6 -4 7 7 -2 4 3 4 -2 9 5 7 -7 3 1
    b:
      shape: [69]
      data: |
        0 -2 -1 -6 3 9 -3 -1 4 8 3 -5 -3 6 -9 -4 9 3 -2 -1 -5 6 3 -7 -1 -4 -8 1 -4 1 3 9 -4 8
        -9 6 7 -1 2 -4 2 1 -7 -9 -9 7 -5 9 -3 -7 6 8 7 3 -1 -3 -6 -1 6 -7 -5 4 8 9 6 4 -7 5
        -4
  expect: *e1
- id: matmul/special/infinities-5x7-by-7x9-bias
  why: With the general product, infinities keep their sign, and a tail's filling is not multiplied by them.
  clauses: *c2
  dtypes: *d1
  inputs:
    a:
      shape: [5,7]
      data: |
        3 2 -4 -4 2 3 5
        -2 4 -1 -1 4 4 -2
        5 1 -5 -4 4 2 -5
        -4 -5 -4 -3 3 1 1
        -3 2 3 -4 3 1 inf
    b:
      shape: [7,9]
      data: |
        5 -4 4 -4 -2 5 -5 4 4
        4 -4 -5 4 -3 4 -4 3 1
        5 -1 2 -1 -4 -3 -3 3 -2
        1 5 3 5 1 5 2 4 2
        1 -5 -5 3 -1 -2 4 4 2
        5 4 1 4 -3 -3 -1 5 3
        -1 -5 -2 -1 2 4 -5 -1 inf
    bias: {shape: [9], formula: {seed: 202, low: -16, high: 16}}
  expect: {shape: [5,9], digest: f1775e351cc006bd3c1b17bbcb38ef2f48674e22759384dbdab6c73cad403699}
- id: matmul/special/infinities-5x7-by-7x9-bias-a-transposed
  why: With a transposed a, infinities keep their sign, and a tail's filling is not multiplied by them.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a:
      shape: [5,7]
      data: |
        6 -8 3 -6 3 2 4
        -8 -9 -9 6 -7 6 3
        7 2 -8 -7 2 5 5
        8 4 -1 7 -3 -4 4
        -5 5 -9 2 -1 -1 inf
      view: transposed-matrices
    b:
      shape: [7,9]
      data: |
        9 4 9 -3 6 -5 -5 8 -4
        -4 -2 -6 8 2 -2 -3 -1 7
        1 -2 -1 -5 -7 1 -8 -1 7
        -9 6 -3 4 5 -5 6 5 8
        -2 -6 -8 -4 6 -8 9 -3 8
        3 -2 -6 4 -5 -4 -6 7 -4
        -1 -9 -6 1 -4 1 4 8 inf
    bias: {shape: [9], formula: *f8}
  expect: &e2 {shape: [5,9], digest: "849b51266b48bab201df5b449fadfca9aa0c0b2aa7d30445311814bb9c1f6730"}
- id: matmul/special/infinities-5x7-by-7x9-bias-b-transposed
  why: With a transposed b, infinities keep their sign, and a tail's filling is not multiplied by them.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a:
      shape: [5,7]
      data: |
        6 -8 3 -6 3 2 4
        -8 -9 -9 6 -7 6 3
        7 2 -8 -7 2 5 5
        8 4 -1 7 -3 -4 4
        -5 5 -9 2 -1 -1 inf
    b:
      shape: [7,9]
      data: |
        9 4 9 -3 6 -5 -5 8 -4
        -4 -2 -6 8 2 -2 -3 -1 7
        1 -2 -1 -5 -7 1 -8 -1 7
        -9 6 -3 4 5 -5 6 5 8
        -2 -6 -8 -4 6 -8 9 -3 8
        3 -2 -6 4 -5 -4 -6 7 -4
        -1 -9 -6 1 -4 1 4 8 inf
      view: transposed-matrices
    bias: {shape: [9], formula: *f8}
  expect: *e2
- id: matmul/special/in-bias-1x4-by-4x35-bias
  why: *w1
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,4], formula: {seed: 0, low: -9, high: 9}}
    b: {shape: [4,35], formula: *f2}
    bias:
      shape: [35]
      data: |
        nan 5 inf -inf 25 -1 9 -32 22 -11 27 -18 -6 32 -16 -13 -24 -13 -17 32
        5 5 -20 7 10 -32 12 1 30 25 -14 14 22 -31 6
  expect: {shape: [1,35], digest: "72bdf6babe0a2176a0a06e7455d6b4769bdc4254d4d8f3c97649113252973a8a"}
- id: matmul/special/zero-in-a-5x1-by-1x35
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], data: 0 0 0 0 0}
    b:
      shape: [1,35]
      data: |
        nan 6 6 8 -7 -1 -9 -7 -6 8 7 -4 9 7 8 1 -8 -6 -3 -9 3 1 9 3 -2
        7 -7 -7 -8 -2 -7 -8 -6 -5 inf
  expect: {shape: [5,35], digest: "6935f0c1f171a2d1d77bd13c333c8206e83ae8d8952bb72ff4a6d48e0191cafe"}
- id: matmul/special/zero-in-b-5x1-by-1x35
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], data: nan -7 -4 2 inf}
    b: {shape: [1,35], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
  expect: {shape: [5,35], digest: b17a139de13c655dd93f48c3d0191b555663f24db1e2d39ac5ebf7748f4cec77}
- id: matmul/special/infinities-2x5x7-by-2x7x9-bias
  why: With a batch, infinities keep their sign, and a tail's filling is not multiplied by them.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a:
      shape: [2,5,7]
      data: |
        5 2 -8 9 -9 -6 -2
        7 -3 -3 -9 8 8 -8
        5 5 -7 7 8 4 8
        -8 2 5 -7 9 -2 7
        6 -5 1 -8 -6 -2 5
        8 6 -3 1 3 5 -8
        -6 -8 -3 -3 -3 9 3
        5 -2 -3 -9 -9 6 -4
        7 7 -2 4 3 4 -2
        9 5 7 -7 3 1 inf
    b:
      shape: [2,7,9]
      data: |
        -2 -2 -1 -6 3 9 -3 -1 4
        8 3 -5 -3 6 -9 -4 9 3
        -2 -1 -5 6 3 -7 -1 -4 -8
        1 -4 1 3 9 -4 8 -9 6
        7 -1 2 -4 2 1 -7 -9 -9
        7 -5 9 -3 -7 6 8 7 3
        -1 -3 -6 -1 6 -7 -5 4 8
        9 6 4 -7 5 -4 6 -8 -2
        -2 8 8 9 2 -1 -1 -8 8
        2 -8 -6 9 -6 -6 2 -9 -9
        6 6 -1 3 5 3 7 7 -9
        6 -1 -3 -9 4 3 8 5 -6
        5 7 9 -3 2 -6 -8 -5 5
        6 8 8 -4 -5 6 -3 -6 inf
    bias: {shape: [9], formula: *f3}
  expect: {shape: [2,5,9], digest: "67a00331e22b4907f8bc69e7129a25f8eeae81d7313e37d87a5aed04b595f5a5"}
- id: matmul/special/infinities-3x5x7-by-7x9-bias
  why: With a batch with one b, infinities keep their sign, and a tail's filling is not multiplied by them.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a:
      shape: [3,5,7]
      data: |
        5 2 -8 9 -9 -6 -2
        7 -3 -3 -9 8 8 -8
        5 5 -7 7 8 4 8
        -8 2 5 -7 9 -2 7
        6 -5 1 -8 -6 -2 5
        8 6 -3 1 3 5 -8
        -6 -8 -3 -3 -3 9 3
        5 -2 -3 -9 -9 6 -4
        7 7 -2 4 3 4 -2
        9 5 7 -7 3 1 2
        3 -3 -4 1 5 1 9
        -3 1 7 -9 -2 2 7
        -9 -4 7 1 -6 -5 3
        -1 -1 -1 -1 -3 -1 -7
        7 -5 -2 8 3 -9 inf
    b:
      shape: [7,9]
      data: |
        -2 -2 -1 -6 3 9 -3 -1 4
        8 3 -5 -3 6 -9 -4 9 3
        -2 -1 -5 6 3 -7 -1 -4 -8
        1 -4 1 3 9 -4 8 -9 6
        7 -1 2 -4 2 1 -7 -9 -9
        7 -5 9 -3 -7 6 8 7 3
        -1 -3 -6 -1 6 -7 -5 4 inf
    bias: {shape: [9], formula: *f3}
  expect: {shape: [3,5,9], digest: "900d0ff7be88f47d0d24b49ba1415908f20321e48b28f6a8cff639a13e6123c5"}
- id: matmul/special/zero-in-a-1x17-by-17x17-b-transposed
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,17], data: 0 -7 -4 2 -5 -7 -6 4 1 -4 -1 -5 -3 5 6 -2 5}
    b:
      shape: [17,17]
      data: |
        nan 6 6 8 -7 -1 -9 -7 -6 8 7 -4 9 7 8 1 inf
        -6 -3 -9 3 1 9 3 -2 7 -7 -7 -8 -2 -7 -8 -6 -5
        2 -1 7 -6 -2 -7 3 -3 -4 7 -3 -2 1 -3 3 -8 7
        9 8 -2 -6 2 1 -5 -1 -9 -6 4 7 5 -4 5 -6 9
        -5 -9 8 -6 -2 -2 -9 -8 -4 -8 9 -8 7 2 8 4 5
        5 -2 -3 4 7 -3 4 -4 -7 -1 -2 -4 -8 5 5 -6 -2
        -9 5 3 -7 -2 -7 -3 5 -4 8 -6 6 6 8 3 -6 -9
        -3 -7 7 -6 -2 7 6 2 4 -4 9 9 -1 -1 -7 -5 9
        8 -4 7 -7 2 -5 2 1 9 9 6 3 2 -8 2 6 -1
        3 -5 1 7 8 -9 -5 5 1 6 -5 -6 1 1 2 9 1
        6 7 6 2 4 -1 -5 -4 1 6 6 -6 9 6 -7 -8 3
        1 1 -7 8 7 -6 -1 -8 8 -3 7 6 8 6 3 -2 5
        9 -6 3 -9 3 9 -1 2 -4 -3 1 9 -5 -8 5 6 -3
        1 -4 1 -9 8 -7 -5 9 3 7 8 -7 4 -2 -9 9 9
        -4 5 -2 5 -4 -2 -7 -2 6 -3 -2 -5 3 4 -3 -7 -8
        7 -8 1 -6 -5 -2 5 -4 -6 8 8 6 8 -8 -6 8 7
        4 2 7 -9 -6 8 4 -1 8 5 -5 -3 6 4 5 -1 -2
      view: transposed-matrices
  expect: {shape: [1,17], data: nan 100 71 -87 -112 100 -6 125 137 21 79 30 17 -18 -122 52 nan}
- id: matmul/special/zero-in-b-1x17-by-17x17-b-transposed
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,17], data: nan -7 -4 2 -5 -7 -6 4 1 -4 -1 -5 -3 5 6 -2 5}
    b:
      shape: [17,17]
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        -6 -3 -9 3 1 9 3 -2 7 -7 -7 -8 -2 -7 -8 -6 -5
        2 -1 7 -6 -2 -7 3 -3 -4 7 -3 -2 1 -3 3 -8 7
        9 8 -2 -6 2 1 -5 -1 -9 -6 4 7 5 -4 5 -6 9
        -5 -9 8 -6 -2 -2 -9 -8 -4 -8 9 -8 7 2 8 4 5
        5 -2 -3 4 7 -3 4 -4 -7 -1 -2 -4 -8 5 5 -6 -2
        -9 5 3 -7 -2 -7 -3 5 -4 8 -6 6 6 8 3 -6 -9
        -3 -7 7 -6 -2 7 6 2 4 -4 9 9 -1 -1 -7 -5 9
        8 -4 7 -7 2 -5 2 1 9 9 6 3 2 -8 2 6 -1
        3 -5 1 7 8 -9 -5 5 1 6 -5 -6 1 1 2 9 1
        6 7 6 2 4 -1 -5 -4 1 6 6 -6 9 6 -7 -8 3
        1 1 -7 8 7 -6 -1 -8 8 -3 7 6 8 6 3 -2 5
        9 -6 3 -9 3 9 -1 2 -4 -3 1 9 -5 -8 5 6 -3
        1 -4 1 -9 8 -7 -5 9 3 7 8 -7 4 -2 -9 9 9
        -4 5 -2 5 -4 -2 -7 -2 6 -3 -2 -5 3 4 -3 -7 -8
        7 -8 1 -6 -5 -2 5 -4 -6 8 8 6 8 -8 -6 8 7
        4 2 7 -9 -6 8 4 -1 8 5 -5 -3 6 4 5 -1 -2
      view: transposed-matrices
  expect: {shape: [1,17], data: nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan}
- id: matmul/special/zero-in-a-1x4-by-4x67
  why: *w2
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [1,4], data: 0 5 1 -2}
    b:
      shape: [4,67]
      data: |
        nan -3 3 2 2 -3 2 4 1 -4 5 -2 2 2 3 -1 -1 -2 1 3 4 -1 2 -4 -2
        -3 -4 -3 -3 2 2 -2 4 2 -4 4 -2 -4 3 -2 -3 -2 3 4 -1 -2 -4 -4 2 2
        -4 -2 1 -4 -1 -3 -2 -4 5 -4 4 -3 -2 1 -3 5 inf 1 1 4 -5 1 2 3 2
        5 5 1 -4 -5 -5 -4 1 5 -2 -1 -4 -3 1 2 -5 -5 -5 -1 5 4 -5 5 1 4
        -1 1 3 3 -2 -1 1 2 -1 5 5 -5 2 -3 1 5 -2 3 -2 -5 -5 1 3 4 2
        2 -5 2 3 -4 -5 -3 4 -3 -1 2 5 4 -3 -3 4 5 -2 -2 -4 -4 -1 5 -1 2
        4 3 3 1 3 -1 -3 5 3 3 1 -4 4 1 4 -3 3 -3 5 -1 -4 -3 3 4 3
        -2 -3 3 -5 -4 1 -2 -5 -4 5 3 -3 -5 5 3 3 -5 -4 -1 -1 4 3 3 3 4
        -1 3 -5 2 1 5 1 -3 5 5 -5 2 2 -4 -4 1 -5 4 1 4 -1 -3 -3 4 2
        -3 2 2 3 -3 5 5 -3 5 2 -4 2 -4 3 1 -2 5 4 3 5 5 1 3 -5 -4
        3 1 4 -2 -1 4 -3 3 -1 -4 -2 -3 5 -3 5 -2 -2 -3
  expect: {shape: [1,67], digest: "1f24dce53372981335d873f5b382c9be47be3fc03de7757d38764d067119d51d"}
- id: matmul/special/zero-in-b-1x4-by-4x67
  why: *w2
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [1,4], data: nan -1 3 -1}
    b:
      shape: [4,67]
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        2 4 -5 -2 1 3 -3 1 1 1 5 -4 1 4 -3 -1 3 -2 1 -3 4 -4 2 2 5 -1 -1 -2 -2 -2 -4 5 3 -4
        -5 -2 -2 2 -2 -3 4 5 3 -5 1 -3 2 -5 3 5 -3 -3 2 1 5 -4 -2 -1 -3 -5 3 1 -4 2 -3 -5 4 1
        2 5 1 -1 -1 4 2 3 1 -2 -5 -2 4 3 -3 -5 -1 -2 4 1 3 4 4 -3 -4 1 2 -1 -4 -2 1 2 5 3
        4 -2 -5 -1 2 -1 2 5 5 4 2 5 3 4 -3 5 5 1 3 2 -3 5 -2 4 -4 -5 -1 -4 2 -3 -5 3 5 -2
        3 1 1 2 5 -4 -5 -3 3 -3 -2 5 -5 -4 5 4 -1 3 -4 5 -5 -1 2 -5 -4 -2 -2 -3 2 -3 3 -3 3 1
        -2 1 3 1 3 5 -1 5 -1 -5 -4 2 -4 2 -3 -3 3 1 -2 5 3 4 1 -4 -2 5 -5 -3 -3 -1
  expect: {shape: [1,67], digest: a1380504710c5ad6240b6aa2e8b5b34b3eb13b92f50e7b6d826f915d55e72876}
- id: matmul/special/zero-in-a-9x35-by-35x1
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a:
      shape: [9,35]
      data: |
        0 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 -8 -7 2 5 5 8 4 -1 7 -3 -4 4 -5 5 -9 2 -1 -1
        -9 0 -1 -6 9 6 6 4 2 -9 -9 -5 -7 -3 -4 -1 -3 2 3 -1 -5 7 6 8 -3 -7 -7 5 5 -8 -2 -9 -2 -1
        -8 7 0 -5 -6 -6 6 2 -7 -5 7 3 9 3 -5 -9 9 9 -5 -9 -5 7 -3 -4 -2 2 -7 -4 2 -6 6 7 -4 -7
        6 3 7 0 -1 5 -1 2 -8 -5 8 1 -5 6 7 3 -7 -9 5 -4 -1 -1 4 7 6 5 -6 -1 -9 -6 5 -2 -8 -3
        7 -7 -1 -4 0 6 2 5 -1 1 -8 -2 -9 -9 6 -1 -8 2 3 -8 9 -6 6 1 -4 6 -3 -7 -3 8 -9 6 7 -8
        -2 3 -4 -3 -8 0 7 -3 8 8 -4 -3 -6 9 7 -3 8 2 -8 -3 3 3 -7 -4 -2 -9 5 -9 1 -1 -5 -8 -8 -7
        -7 1 -8 6 6 -4 0 -3 3 2 -2 9 7 -6 -9 7 8 3 -6 -5 5 -7 -9 -4 8 -5 -9 -6 6 3 8 5 -1 -6
        -2 -9 8 5 -6 4 -2 0 -3 -9 -5 -3 3 4 -5 -3 -2 8 -2 8 -8 4 5 -7 -9 -9 1 -1 7 1 -5 -9 7 -9
        -9 -3 -8 -3 -4 8 4 5 0 3 5 -7 2 3 2 8 3 1 6 -4 -1 3 4 2 -6 1 3 3 -6 -4 4 -5 1 -9
        -5 3 8 2 5 -4 -8 1 4
    b:
      shape: [35,1]
      data: |
        nan 4 9 -3 6 -5 -5 8 -4 -4 -2 -6 8 2 -2 -3 -1 7 1 -2 -1 -5 -7 1 -8
        -1 7 -9 6 -3 4 5 -5 6 5
  expect: {shape: [9,1], data: nan nan nan nan nan nan nan nan nan}
- id: matmul/special/zero-in-b-9x35-by-35x1
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a:
      shape: [9,35]
      data: |
        nan -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 -8 -7 2 5 5 8 4 -1 7
        -3 -4 4 -5 5 -9 2 -1 -1 -9 2 -1 -6 9 6 6 4 2 -9 -9 -5 -7 -3 -4 -1
        -3 2 3 -1 -5 7 6 8 -3 -7 -7 5 5 -8 -2 -9 -2 -1 -8 7 -6 -5 -6 -6 6
        2 -7 -5 7 3 9 3 -5 -9 9 9 -5 -9 -5 7 -3 -4 -2 2 -7 -4 2 -6 6 7
        -4 -7 6 3 7 -4 -1 5 -1 2 -8 -5 8 1 -5 6 7 3 -7 -9 5 -4 -1 -1 4
        7 6 5 -6 -1 -9 -6 5 -2 -8 -3 7 -7 -1 -4 1 6 2 5 -1 1 -8 -2 -9 -9
        6 -1 -8 2 3 -8 9 -6 6 1 -4 6 -3 -7 -3 8 -9 6 7 -8 -2 3 -4 -3 -8
        -8 7 -3 8 8 -4 -3 -6 9 7 -3 8 2 -8 -3 3 3 -7 -4 -2 -9 5 -9 1 -1
        -5 -8 -8 -7 -7 1 -8 6 6 -4 3 -3 3 2 -2 9 7 -6 -9 7 8 3 -6 -5 5
        -7 -9 -4 8 -5 -9 -6 6 3 8 5 -1 -6 -2 -9 8 5 -6 4 -2 -4 -3 -9 -5 -3
        3 4 -5 -3 -2 8 -2 8 -8 4 5 -7 -9 -9 1 -1 7 1 -5 -9 7 -9 -9 -3 -8
        -3 -4 8 4 5 inf 3 5 -7 2 3 2 8 3 1 6 -4 -1 3 4 2 -6 1 3 3
        -6 -4 4 -5 1 -9 -5 3 8 2 5 -4 -8 1 4
    b:
      shape: [35,1]
      data: |
        0 4 9 -3 6 -5 -5 8 -4 -4 -2 -6 8 2 -2 -3 -1 7 1 -2 -1 -5 -7 1 -8 -1 7 -9 6 -3 4 5 -5 6
        5
  expect: {shape: [9,1], data: nan -91 -137 44 -61 -143 -111 -177 nan}
- id: matmul/special/zero-in-a-9x9-by-9x17-b-transposed
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a:
      shape: [9,9]
      data: |
        0 2 -8 9 -9 -6 -2 7 -3
        0 -9 8 8 -8 5 5 -7 7
        0 4 8 -8 2 5 -7 9 -2
        0 6 -5 1 -8 -6 -2 5 8
        0 -3 1 3 5 -8 -6 -8 -3
        0 -3 9 3 5 -2 -3 -9 -9
        0 -4 7 7 -2 4 3 4 -2
        0 5 7 -7 3 1 2 3 -3
        0 1 5 1 9 -3 1 7 -9
    b:
      shape: [9,17]
      data: |
        nan -2 -1 -6 3 9 -3 -1 4 8 3 -5 -3 6 -9 -4 inf
        3 -2 -1 -5 6 3 -7 -1 -4 -8 1 -4 1 3 9 -4 8
        -9 6 7 -1 2 -4 2 1 -7 -9 -9 7 -5 9 -3 -7 6
        8 7 3 -1 -3 -6 -1 6 -7 -5 4 8 9 6 4 -7 5
        -4 6 -8 -2 -2 8 8 9 2 -1 -1 -8 8 2 -8 -6 9
        -6 -6 2 -9 -9 6 6 -1 3 5 3 7 7 -9 6 -1 -3
        -9 4 3 8 5 -6 5 7 9 -3 2 -6 -8 -5 5 6 8
        8 -4 -5 6 -3 -6 4 -5 6 -7 -8 -9 3 2 8 -9 9
        -5 -9 -6 -2 9 -9 2 -2 -3 -6 -8 -2 -7 1 2 8 7
      view: transposed-matrices
  expect: {shape: [9,17], digest: "48024f642e6d8715d673fe38410f9902e73af2a12c2806ed8f9708799aa594bc"}
- id: matmul/special/zero-in-b-9x9-by-9x17-b-transposed
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a:
      shape: [9,9]
      data: |
        nan -8 3 -6 3 2 4 -8 -9
        -9 6 -7 6 3 7 2 -8 -7
        2 5 5 8 4 -1 7 -3 -4
        4 -5 5 -9 2 -1 -1 -9 2
        -1 -6 9 6 6 4 2 -9 -9
        -5 -7 -3 -4 -1 -3 2 3 -1
        -5 7 6 8 -3 -7 -7 5 5
        -8 -2 -9 -2 -1 -8 7 -6 -5
        inf -6 6 2 -7 -5 7 3 9
    b:
      shape: [9,17]
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        7 1 -2 -1 -5 -7 1 -8 -1 7 -9 6 -3 4 5 -5 6
        5 8 -2 -6 -8 -4 6 -8 9 -3 8 3 -2 -6 4 -5 -4
        -6 7 -4 -1 -9 -6 1 -4 1 4 8 9 9 -5 3 -5 -8
        -2 -9 4 9 -3 -8 8 3 -2 7 3 -9 6 -6 -4 7 7
        8 3 -5 9 6 -9 4 -7 -7 7 2 -3 -2 3 -9 2 5
        5 -4 -6 2 -2 -7 2 9 1 6 -5 6 3 1 1 -8 -2
        4 8 -4 -6 -7 -7 6 -7 -9 9 5 2 4 -5 2 8 -1
        -2 -3 8 2 4 -6 -4 -4 -6 -2 -7 -2 -5 -5 6 -6 3
      view: transposed-matrices
  expect: {shape: [9,17], digest: "20e4e50094708fa324e2168b4434342131b722d108d714a0ac4d383a002dc286"}
- id: matmul/special/zero-in-a-17x2-by-2x19-a-transposed
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a:
      shape: [17,2]
      data: |
        0 -8 0 -6 0 2 0 -8 0 -9 0 -7 0 3 0 2 0 -7 0 5 0 8 0 -1 0 -3 0 4 0 5 0 2 0 -1
      view: transposed-matrices
    b:
      shape: [2,19]
      data: |
        nan 4 9 -3 6 -5 -5 8 -4 -4 -2 -6 8 2 -2 -3 -1 7 inf
        -2 -1 -5 -7 1 -8 -1 7 -9 6 -3 4 5 -5 6 5 8 -2 -6
  expect: {shape: [17,19], digest: f84e710bf288850585097fc94c69843fa4480a376257eb502f13fe35efdf45f3}
- id: matmul/special/zero-in-b-17x2-by-2x19-a-transposed
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a:
      shape: [17,2]
      data: |
        nan -7 -4 2 -5 -7 -6 4 1 -4 -1 -5 -3 5 6 -2 5 -8 -2 6 -6 6 8 -7
        2 -4 -1 -7 3 7 3 -5 inf -9
      view: transposed-matrices
    b:
      shape: [2,19]
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        -9 3 1 9 3 -2 7 -7 -7 -8 -2 -7 -8 -6 -5 2 -1 7 -6
  expect: {shape: [17,19], digest: "00cda55780f132ad447c1e3d339bd2e60993fd331f655378fdbf1da74391da2a"}
- id: matmul/special/zero-in-a-2x9x2-by-2x2x17
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a:
      shape: [2,9,2]
      data: |
        0 -8 0 -6 0 2 0 -8 0 -9 0 -7 0 3 0 2 0 -7
        0 5 0 8 0 -1 0 -3 0 4 0 5 0 2 0 -1 0 2
    b:
      shape: [2,2,17]
      data: |
        nan 4 9 -3 6 -5 -5 8 -4 -4 -2 -6 8 2 -2 -3 -1
        7 1 -2 -1 -5 -7 1 -8 -1 7 -9 6 -3 4 5 -5 6
        5 8 -2 -6 -8 -4 6 -8 9 -3 8 3 -2 -6 4 -5 inf
        -6 7 -4 -1 -9 -6 1 -4 1 4 8 9 9 -5 3 -5 -8
  expect: {shape: [2,9,17], digest: "43d9a6d7b6ca0c44a0a418ef0a3fb97e99f2c6f658f3c6176b8b500bf212f7e8"}
- id: matmul/special/zero-in-b-2x9x2-by-2x2x17
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a:
      shape: [2,9,2]
      data: |
        nan 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8 -8 5 5 -7 7
        8 4 8 -8 2 5 -7 9 -2 7 6 -5 1 -8 -6 -2 inf 8
    b:
      shape: [2,2,17]
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 3 -2 -1 -5 6 3 -7 -1 -4 -8 1 -4 1 3 9 -4 8
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 8 7 3 -1 -3 -6 -1 6 -7 -5 4 8 9 6 4 -7 5
  expect: {shape: [2,9,17], digest: "64ebffa5713ce1417a61359633ef32cea5a6912387bb0a0d7016664f2963dfc3"}
- id: matmul/special/nan-in-b-19x5-by-5x19
  why: With the general product, a NaN in b reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [19,5], formula: *f4}
    b:
      shape: [5,19]
      data: |
        5 nan 4 -4 -2 5 -5 4 4 4 -4 -5 4 -3 4 -4 3 1 5
        -1 2 -1 -4 -3 -3 3 -2 1 5 3 5 1 5 2 4 2 1 -5
        -5 3 -1 -2 4 4 2 5 4 1 4 -3 -3 -1 5 3 -1 -5 -2
        -1 2 4 -5 -1 -1 3 -1 -3 -3 -2 5 -5 1 -2 -2 2 -5 -4
        4 2 -3 -2 -1 -3 -2 -2 5 -4 -4 -1 -5 -1 4 4 -5 -2 -4
  expect: {shape: [19,19], digest: "631f2343a52bd5d862e4adc612395d6b75c840e3db964968468b9f096e2498ed"}
- id: matmul/special/nan-in-b-19x5-by-5x19-a-transposed
  why: With a transposed a, a NaN in b reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [19,5], formula: *f9, view: transposed-matrices}
    b:
      shape: [5,19]
      data: |
        9 nan 9 -3 6 -5 -5 8 -4 -4 -2 -6 8 2 -2 -3 -1 7 1
        -2 -1 -5 -7 1 -8 -1 7 -9 6 -3 4 5 -5 6 5 8 -2 -6
        -8 -4 6 -8 9 -3 8 3 -2 -6 4 -5 -4 -6 7 -4 -1 -9 -6
        1 -4 1 4 8 9 9 -5 3 -5 -8 -2 -9 4 9 -3 -8 8 3
        -2 7 3 -9 6 -6 -4 7 7 8 3 -5 9 6 -9 4 -7 -7 7
  expect: {shape: [19,19], digest: "7a3da733ce292396fb81aaee41f79f400d473d49fab3390d00b002f1db14bf12"}
- id: matmul/special/nan-in-b-19x5-by-5x19-b-transposed
  why: With a transposed b, a NaN in b reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [19,5], formula: *f1}
    b:
      shape: [5,19]
      data: |
        -2 nan -1 -6 3 9 -3 -1 4 8 3 -5 -3 6 -9 -4 9 3 -2
        -1 -5 6 3 -7 -1 -4 -8 1 -4 1 3 9 -4 8 -9 6 7 -1
        2 -4 2 1 -7 -9 -9 7 -5 9 -3 -7 6 8 7 3 -1 -3 -6
        -1 6 -7 -5 4 8 9 6 4 -7 5 -4 6 -8 -2 -2 8 8 9
        2 -1 -1 -8 8 2 -8 -6 9 -6 -6 2 -9 -9 6 6 -1 3 5
      view: transposed-matrices
  expect: {shape: [19,19], digest: d0c6b99bb941c0f9d2f4fc711b4fa0240236fe60c9277959fae1f51cf85d50f5}
- id: matmul/special/nan-in-a-1x7-by-7x69
  why: With one row, a NaN in a reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [1,7], data: nan 2 -4 -4 2 3 5}
    b: {shape: [7,69], formula: *f5}
  expect: &e3 {shape: [1,69], digest: "65d11b903fbac06c2b54cb6304bcf04a2ece5cad5417ef64a0414d8ece1dfb06"}
- id: matmul/special/nan-in-a-1x7-by-7x69-b-transposed
  why: With one row and a transposed b, a NaN in a reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,7], data: nan 2 -8 9 -9 -6 -2}
    b: {shape: [7,69], formula: &f10 {seed: 201, low: -9, high: 9}, view: transposed-matrices}
  expect: *e3
- id: matmul/special/nan-in-a-7-by-7x69
  why: With a vector on the left, a NaN in a reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [7], data: nan 2 -8 9 -9 -6 -2}
    b: {shape: [7,69], formula: *f10}
  expect: {shape: [69], digest: "65d11b903fbac06c2b54cb6304bcf04a2ece5cad5417ef64a0414d8ece1dfb06"}
- id: matmul/special/nan-in-b-3x7x5-by-5x19
  why: With a batch with one b, a NaN in b reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3,7,5], formula: *f1}
    b:
      shape: [5,19]
      data: |
        -2 nan -1 -6 3 9 -3 -1 4 8 3 -5 -3 6 -9 -4 9 3 -2
        -1 -5 6 3 -7 -1 -4 -8 1 -4 1 3 9 -4 8 -9 6 7 -1
        2 -4 2 1 -7 -9 -9 7 -5 9 -3 -7 6 8 7 3 -1 -3 -6
        -1 6 -7 -5 4 8 9 6 4 -7 5 -4 6 -8 -2 -2 8 8 9
        2 -1 -1 -8 8 2 -8 -6 9 -6 -6 2 -9 -9 6 6 -1 3 5
  expect: {shape: [3,7,19], digest: "89e6c5bff5a24c6c5712d6a86653010c00d894ef5b8e9c27b8c46983ff9ea653"}
- id: matmul/special/in-bias-17x4-by-4x35-bias
  why: *w1
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [17,4], formula: *f1}
    b: {shape: [4,35], formula: *f10}
    bias:
      shape: [35]
      data: |
        nan 19 inf -inf 24 22 6 20 16 -13 13 27 14 32 29 29 22 -6 22 -32
        -30 20 -10 -4 31 -14 15 29 27 21 -2 15 7 -6 -12
  expect: {shape: [17,35], digest: "5de16cc556a2a1596337ede0e076f1e16e4d30c5d639593ba8a3d4dfbfc4a794"}
- id: matmul/special/nan-in-a-7x7-by-7x69
  why: With the general product, a NaN in a reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: *d1
  inputs:
    a:
      shape: [7,7]
      data: |
        -3 5 1 -2 -2 4 4
        nan -5 2 -1 -1 2 3
        -4 4 5 2 -3 -4 5
        -3 -5 -3 -4 4 -2 -1
        -1 5 -3 4 4 4 -3
        -3 2 -4 5 2 -5 -1
        -1 2 -3 -3 4 -3 -2
    b: {shape: [7,69], formula: *f7}
  expect: {shape: [7,69], digest: "1d34517b7b4b0d1d0ce26f3dbddf4b55a24c99c2ceeb20e3dc2ef169f1410384"}
- id: matmul/special/nan-in-a-7x7-by-7x69-a-transposed
  why: With a transposed a, a NaN in a reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a:
      shape: [7,7]
      data: |
        -9 -7 -4 2 -5 -7 -6
        nan 1 -4 -1 -5 -3 5
        6 -2 5 -8 -2 6 -6
        6 8 -7 2 -4 -1 -7
        3 7 3 -5 -9 -9 -3
        8 4 1 -9 2 5 8
        -7 7 4 -4 -5 -2 -8
      view: transposed-matrices
    b: {shape: [7,69], formula: *f2}
  expect: {shape: [7,69], digest: "2a4830ab52cf6a9ff6221defed7f7fd651140a2267d8838e452ce398dccfff1b"}
- id: matmul/special/nan-in-a-7x7-by-7x69-b-transposed
  why: With a transposed b, a NaN in a reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a:
      shape: [7,7]
      data: |
        6 -8 3 -6 3 2 4
        nan -9 -9 6 -7 6 3
        7 2 -8 -7 2 5 5
        8 4 -1 7 -3 -4 4
        -5 5 -9 2 -1 -1 -9
        2 -1 -6 9 6 6 4
        2 -9 -9 -5 -7 -3 -4
    b: {shape: [7,69], formula: *f6, view: transposed-matrices}
  expect: {shape: [7,69], digest: "4d407a529a2245cb85b72166c91c1b9bdca0ded7545b51ef7ece0be2017fefc1"}
- id: matmul/special/nan-in-b-2x19x5-by-2x5x19
  why: With a batch, a NaN in b reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [2,19,5], formula: *f9}
    b:
      shape: [2,5,19]
      data: |
        9 4 9 -3 6 -5 -5 8 -4 -4 -2 -6 8 2 -2 -3 -1 7 1
        -2 -1 -5 -7 1 -8 -1 7 -9 6 -3 4 5 -5 6 5 8 -2 -6
        -8 -4 6 -8 9 -3 8 3 -2 -6 4 -5 -4 -6 7 -4 -1 -9 -6
        1 -4 1 4 8 9 9 -5 3 -5 -8 -2 -9 4 9 -3 -8 8 3
        -2 7 3 -9 6 -6 -4 7 7 8 3 -5 9 6 -9 4 -7 -7 7
        2 nan -2 3 -9 2 5 5 -4 -6 2 -2 -7 2 9 1 6 -5 6
        3 1 1 -8 -2 4 8 -4 -6 -7 -7 6 -7 -9 9 5 2 4 -5
        2 8 -1 -2 -3 8 2 4 -6 -4 -4 -6 -2 -7 -2 -5 -5 6 -6
        3 -8 -4 2 4 5 3 5 -2 1 4 1 -9 8 7 -7 -8 -1 -6
        -9 -2 2 3 -8 4 -2 2 9 7 -2 2 -4 5 7 -3 -7 5 -2
  expect: {shape: [2,19,19], digest: "2f0df5a00786ba9db57be7ff1fe520f552f4aa765687abd9eceaa11df8386db8"}
- id: matmul/special/nan-in-tiles
  why: A NaN stays in its row in whole tiles too, where Strassen's algorithm would spread it.
  clauses: *c1
  dtypes: *d1
  inputs:
    a:
      shape: [16,16]
      data: |
        -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1 -2
        -2 -2 -2 -1 1 -1 2 -1 2 3 -1 -1 3 1 3 2
        -3 -3 -3 2 -3 1 -3 2 -2 2 -1 1 -3 3 2 -2
        -2 2 nan 3 -3 1 2 3 -2 -2 2 3 -3 -3 -2 3
        -3 -1 -2 -3 -2 1 3 -3 3 -2 -2 2 -2 -3 -3 1
        -2 1 1 3 -1 2 3 -3 2 -2 2 1 -1 1 3 1
        2 3 -3 -2 -2 2 -3 2 -3 -1 2 2 2 2 1 3
        1 1 3 2 -3 3 3 -1 -2 -1 -3 3 1 -3 -3 -3
        -3 -1 3 2 2 3 -3 -2 3 3 -1 3 -2 1 -2 1
        2 -2 1 -1 3 1 1 -2 3 -2 -1 3 1 -1 2 2
        -2 -2 -2 -2 1 2 3 -1 -3 1 -3 1 2 -1 -2 3
        -3 1 -1 2 -1 1 1 2 -2 -3 -2 2 2 -2 1 3
        -2 -3 1 -3 -2 -2 3 -3 1 -2 1 1 -2 -2 -2 inf
        -3 2 2 2 2 1 -3 -2 1 -3 1 -1 3 -3 1 3
        -3 1 2 2 -2 -1 1 3 -3 -1 -3 3 1 -1 3 -1
        -3 2 -3 3 2 -3 3 1 -1 -3 2 -2 2 -1 2 -3
    b: {shape: [16,32], formula: {seed: 1, low: -3, high: 3}}
  expect: {shape: [16,32], digest: "096ab9ad61b3dff83af7fe6c3aafcb77743572fc3c858db2ff8666f58e08ad65"}
- id: matmul/special/zero-in-a-17x4-by-4x67
  why: *w2
  clauses: *c3
  dtypes: *d1
  inputs:
    a:
      shape: [17,4]
      data: |
        0 5 1 -2 0 4 4 -2 0 2 -1 -1 0 3 -4 4 0 2 -3 -4 0 -3 -5 -3 0 4 -2 -1 0 5 -3 4
        0 4 -3 -3 0 -4 5 2 0 -1 -1 2 0 -3 4 -3 0 2 4 -1 0 -5 2 5 0 -3 -5 2 0 5 5 3
        0 4 1 2
    b:
      shape: [4,67]
      data: |
        nan -3 3 2 2 -3 2 4 1 -4 5 -2 2 2 3 -1 -1 -2 1 3 4 -1 2 -4 -2
        -3 -4 -3 -3 2 2 -2 4 2 -4 4 -2 -4 3 -2 -3 -2 3 4 -1 -2 -4 -4 2 2
        -4 -2 1 -4 -1 -3 -2 -4 5 -4 4 -3 -2 1 -3 5 inf 1 1 4 -5 1 2 3 2
        5 5 1 -4 -5 -5 -4 1 5 -2 -1 -4 -3 1 2 -5 -5 -5 -1 5 4 -5 5 1 4
        -1 1 3 3 -2 -1 1 2 -1 5 5 -5 2 -3 1 5 -2 3 -2 -5 -5 1 3 4 2
        2 -5 2 3 -4 -5 -3 4 -3 -1 2 5 4 -3 -3 4 5 -2 -2 -4 -4 -1 5 -1 2
        4 3 3 1 3 -1 -3 5 3 3 1 -4 4 1 4 -3 3 -3 5 -1 -4 -3 3 4 3
        -2 -3 3 -5 -4 1 -2 -5 -4 5 3 -3 -5 5 3 3 -5 -4 -1 -1 4 3 3 3 4
        -1 3 -5 2 1 5 1 -3 5 5 -5 2 2 -4 -4 1 -5 4 1 4 -1 -3 -3 4 2
        -3 2 2 3 -3 5 5 -3 5 2 -4 2 -4 3 1 -2 5 4 3 5 5 1 3 -5 -4
        3 1 4 -2 -1 4 -3 3 -1 -4 -2 -3 5 -3 5 -2 -2 -3
  expect: {shape: [17,67], digest: "5bf3ca5e61d75c6a5db023770dab5ac6e30e45d86c416254b3010daeb68c94e4"}
- id: matmul/special/zero-in-b-17x4-by-4x67
  why: *w2
  clauses: *c3
  dtypes: *d1
  inputs:
    a:
      shape: [17,4]
      data: |
        nan 5 1 -2 -2 4 4 -2 -5 2 -1 -1 2 3 -4 4 5 2 -3 -4 5 -3 -5 -3
        -4 4 -2 -1 -1 5 -3 4 4 4 -3 -3 2 -4 5 2 -5 -1 -1 2 -3 -3 4 -3
        -2 2 4 -1 -4 -5 2 5 -1 -3 -5 2 4 5 5 3 inf 4 1 2
    b:
      shape: [4,67]
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 4 -5 1 2 3 2 5 5 1 -4 -5 -5 -4 1 5 -2 -1 -4 -3 1 2 -5 -5 -5 -1 5 4 -5 5 1 4 -1 1
        3 3 -2 -1 1 2 -1 5 5 -5 2 -3 1 5 -2 3 -2 -5 -5 1 3 4 2 2 -5 2 3 -4 -5 -3 4 -3 -1 2
        5 4 -3 -3 4 5 -2 -2 -4 -4 -1 5 -1 2 4 3 3 1 3 -1 -3 5 3 3 1 -4 4 1 4 -3 3 -3 5 -1
        -4 -3 3 4 3 -2 -3 3 -5 -4 1 -2 -5 -4 5 3 -3 -5 5 3 3 -5 -4 -1 -1 4 3 3 3 4 -1 3 -5 2
        1 5 1 -3 5 5 -5 2 2 -4 -4 1 -5 4 1 4 -1 -3 -3 4 2 -3 2 2 3 -3 5 5 -3 5 2 -4 2 -4
        3 1 -2 5 4 3 5 5 1 3 -5 -4 3 1 4 -2 -1 4 -3 3 -1 -4 -2 -3 5 -3 5 -2 -2 -3
  expect: {shape: [17,67], digest: "5ffb4761021c6f316dcb33016905963f0eba65428501fd0bccaac745bc447394"}
- id: matmul/special/nan-in-a-2x7x7-by-2x7x69
  why: With a batch, a NaN in a reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a:
      shape: [2,7,7]
      data: |
        6 -8 3 -6 3 2 4
        -8 -9 -9 6 -7 6 3
        7 2 -8 -7 2 5 5
        8 4 -1 7 -3 -4 4
        -5 5 -9 2 -1 -1 -9
        2 -1 -6 9 6 6 4
        2 -9 -9 -5 -7 -3 -4
        -1 -3 2 3 -1 -5 7
        nan 8 -3 -7 -7 5 5
        -8 -2 -9 -2 -1 -8 7
        -6 -5 -6 -6 6 2 -7
        -5 7 3 9 3 -5 -9
        9 9 -5 -9 -5 7 -3
        -4 -2 2 -7 -4 2 -6
    b: {shape: [2,7,69], formula: *f6}
  expect: {shape: [2,7,69], digest: "848ec1873537a4f462970ff677024b889c6321d5252bd56d809d3a2f5817e4a5"}
- id: matmul/special/nan-in-a-3x7x7-by-7x69
  why: With a batch with one b, a NaN in a reaches the outputs that it is a term of, and no others.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a:
      shape: [3,7,7]
      data: |
        5 2 -8 9 -9 -6 -2
        7 -3 -3 -9 8 8 -8
        5 5 -7 7 8 4 8
        -8 2 5 -7 9 -2 7
        6 -5 1 -8 -6 -2 5
        8 6 -3 1 3 5 -8
        -6 -8 -3 -3 -3 9 3
        5 -2 -3 -9 -9 6 -4
        nan 7 -2 4 3 4 -2
        9 5 7 -7 3 1 2
        3 -3 -4 1 5 1 9
        -3 1 7 -9 -2 2 7
        -9 -4 7 1 -6 -5 3
        -1 -1 -1 -1 -3 -1 -7
        7 -5 -2 8 3 -9 -7
        -5 -7 -5 6 -8 -8 -2
        -2 4 4 4 -9 5 -3
        -1 8 2 4 -5 6 -8
        -9 -1 4 6 -7 -7 -7
        -5 5 2 -3 5 7 -2
        -8 9 -9 1 -3 3 8
    b: {shape: [7,69], formula: *f10}
  expect: {shape: [3,7,69], digest: "07d6a7f4e0267e0a5740fb6e1b7ade3c3ada890759394eed6a91e7ff78766a82"}
- id: matmul/special/infinity-before-the-tail
  why: What one block of a long sum leaves in packed scratch must not count in the short last block.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a:
      shape: [2,517]
      data: |
        1 2 2 2 2 1 1 2 1 1 1 1 1 2 2 1 2 1 1 2 2 1 1 1 2
        1 2 1 1 2 1 1 1 1 1 1 1 2 2 1 1 1 1 1 1 1 1 1 2 1
        1 1 2 1 1 2 1 1 1 1 1 2 2 2 2 1 2 1 2 2 2 1 2 2 1
        1 1 1 2 2 2 2 1 1 2 2 1 1 1 2 1 2 2 1 1 2 1 2 1 2
        2 1 1 2 2 2 1 2 1 1 2 1 1 2 1 1 2 2 1 1 2 2 1 1 1
        2 1 inf 2 1 1 2 2 2 2 1 2 1 1 2 2 1 1 2 1 2 2 2 1 1
        1 1 2 1 2 2 2 2 1 2 2 1 1 1 1 1 1 1 2 2 2 2 2 1 2
        2 2 1 1 1 2 1 2 2 2 1 1 1 2 1 2 2 1 2 2 1 2 1 2 1
        1 2 2 1 1 2 2 1 1 2 2 1 2 1 2 2 2 2 1 2 1 2 2 1 2
        1 1 2 1 1 1 2 1 2 1 2 1 2 2 1 1 2 2 1 2 2 1 1 1 1
        2 1 1 1 2 inf 2 1 2 1 2 1 1 1 2 1 2 2 1 1 2 1 1 1 2
        1 2 1 1 2 1 2 2 1 1 2 1 1 2 2 1 2 1 2 1 1 2 2 2 2
        2 2 1 1 2 1 1 2 1 1 2 2 2 2 1 1 1 2 2 1 2 1 2 2 1
        1 2 1 2 2 1 1 1 2 2 1 2 1 1 2 1 2 2 2 1 2 2 1 1 1
        2 1 2 1 2 1 2 2 1 2 2 2 1 1 2 1 2 1 2 1 1 1 1 1 2
        1 1 1 1 2 2 2 2 2 2 1 2 1 1 2 2 2 1 2 2 1 2 1 2 1
        2 2 2 1 2 1 1 2 2 1 1 2 1 2 1 1 2 1 2 1 2 2 1 1 1
        2 1 1 2 2 1 2 1 2 2 2 2 1 1 1 1 2 1 2 1 2 2 1 2 2
        1 1 1 1 1 2 1 1 1 2 1 2 1 2 1 2 1 2 2 2 1 1 2 2 2
        1 1 2 2 1 2 2 1 2 2 1 1 2 1 1 1 1 2 2 1 1 2 2 2 2
        1 2 2 1 1 1 1 1 1 1 1 inf 1 1 1 1 1 1 2 1 1 1 1 2 1
        1 2 2 2 2 1 2 1 2 1 1 2 1 2 1 1 1 2 2 2 2 1 1 1 1
        2 2 1 1 1 2 1 1 2 2 1 1 2 1 1 1 2 1 1 1 2 2 1 2 2
        1 1 2 1 1 1 2 1 1 1 2 1 2 2 2 2 2 1 2 1 2 1 1 1 2
        2 1 1 1 2 2 2 2 2 2 1 1 2 1 2 1 1 1 2 1 2 2 2 1 1
        1 1 2 2 2 2 2 1 2 1 1 2 2 2 2 2 1 1 1 1 2 2 2 1 1
        2 1 2 2 1 2 1 1 2 2 2 1 2 1 2 2 1 1 2 2 1 1 1 1 1
        1 2 2 1 2 1 1 2 2 2 1 1 1 2 1 2 1 1 1 1 1 1 2 1 2
        1 2 1 2 1 2 2 2 2 1 2 1 1 2 2 2 1 2 1 1 2 1 1 2 2
        2 2 1 2 2 2 2 1 1 1 2 2 2 1 1 1 2 2 2 1 1 2 1 2 2
        1 1 1 1 1 2 2 1 1 1 1 2 1 2 2 1 1 1 1 1 1 2 2 1 1
        2 1 2 1 2 1 1 1 1 1 2 1 1 1 2 2 1 1 2 2 2 1 2 1 1
        2 1 1 1 2 2 2 2 1 2 1 1 2 2 2 1 1 1 1 2 1 2 1 2 2
        1 1 2 2 1 2 2 1 1 2 1 1 2 2 2 2 2 2 2 1 1 2 2 2 2
        2 2 2 2 1 2 2 1 2 1 2 1 2 2 1 2 2 1 2 1 2 2 1 2 2
        2 1 2 1 2 1 1 1 2 2 2 2 2 2 2 1 1 2 1 2 1 2 2 1 2
        2 1 2 2 1 2 2 1 2 1 2 2 2 2 2 1 1 2 1 1 2 2 2 2 1
        1 1 1 2 1 2 2 1 1 1 2 2 1 2 2 2 1 2 1 2 1 2 2 2 1
        1 1 1 1 2 2 1 2 2 1 1 2 2 2 1 1 1 2 1 1 2 1 2 2 2
        1 2 1 1 2 1 1 2 2 1 2 2 1 2 1 1 1 2 1 2 1 2 2 1 2
        2 2 2 1 1 2 2 1 1 1 2 2 2 1 2 1 2 2 1 1 2 2 2 2 2
        1 1 1 2 1 1 2 1 2
    b: {shape: [517,19], formula: {seed: 101, low: 1, high: 2}}
  expect: {shape: [2,19], digest: "8db121d731f68a385fedb41b634a78150bdf3fa3adc387a8241a10057bbd8f0e"}
