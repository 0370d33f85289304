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
- id: matmul/special/zero-in-a-1x4-by-4x9
  why: &w1 "A zero is still a factor: zero times NaN or infinity is NaN, so no term may be skipped."
  clauses: &c3 [special.nan, special.infinity]
  dtypes: [float32]
  inputs:
    a: {shape: [1,4], data: 0 -7 -4 0}
    b:
      shape: [4,9]
      data: |
        nan 6 6 8 -7 -1 -9 -7 -6
        8 7 -4 9 7 8 1 -8 -6
        -3 -9 3 1 9 3 -2 7 -7
        -7 -8 -2 -7 -8 -6 -5 2 inf
  expect: {shape: [1,9], data: nan -13 16 -67 -85 -68 1 28 nan}
- id: matmul/special/zero-in-b-1x4-by-4x9
  why: *w1
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,4], data: nan -7 -4 inf}
    b:
      shape: [4,9]
      data: |
        0 6 6 8 -7 -1 -9 -7 -6
        8 7 -4 9 7 8 1 -8 -6
        -3 -9 3 1 9 3 -2 7 -7
        -7 -8 -2 -7 -8 -6 -5 2 0
  expect: {shape: [1,9], data: nan nan nan nan nan nan nan nan nan}
- id: matmul/special/zero-in-a-9x4-by-4x1
  why: *w1
  clauses: *c3
  dtypes: [float32]
  inputs:
    a:
      shape: [9,4]
      data: |
        0 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 -8 -7 2 5 5 8 4 -1 7 -3 -4 4 -5 5 -9 2
        -1 -1 -9 0
    b: {shape: [4,1], data: nan 4 9 inf}
  expect: {shape: [9,1], data: nan nan nan nan nan nan nan nan nan}
- id: matmul/special/zero-in-b-9x4-by-4x1
  why: *w1
  clauses: *c3
  dtypes: [float32]
  inputs:
    a:
      shape: [9,4]
      data: |
        nan -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 -8 -7 2 5 5 8 4 -1
        7 -3 -4 4 -5 5 -9 2 -1 -1 -9 inf
    b: {shape: [4,1], data: 0 4 9 0}
  expect: {shape: [9,1], data: nan 44 18 75 -10 68 -48 -61 nan}
- id: matmul/special/in-bias
  why: A special bias fills its own column only.
  clauses: *c3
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
- id: matmul/special/zero-in-a-5x1-by-1x9
  why: *w1
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], data: 0 -7 -4 2 0}
    b: {shape: [1,9], data: nan 6 6 8 -7 -1 -9 -7 inf}
  expect: {shape: [5,9], digest: "359e2565b15d13ce18656e1228bede3ab6925b91de8108845bf6f781ce7596b5"}
- id: matmul/special/zero-in-b-5x1-by-1x9
  why: *w1
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,1], data: nan 2 -8 9 inf}
    b: {shape: [1,9], data: 0 -2 -1 -6 3 9 -3 -1 0}
  expect: {shape: [5,9], digest: "5eba3a2005da7f0be2804245dd8db028723707e1fa316d56d77669eeb3565cee"}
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
- id: matmul/special/zero-in-a-5x4-by-4x9
  why: *w1
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,4], data: 0 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 -8 -7 2 0}
    b:
      shape: [4,9]
      data: |
        nan 4 9 -3 6 -5 -5 8 -4
        -4 -2 -6 8 2 -2 -3 -1 7
        1 -2 -1 -5 -7 1 -8 -1 7
        -9 6 -3 4 5 -5 6 5 inf
  expect: {shape: [5,9], digest: f971be0d7220829f186f046405e83ebd67906e63d9d956d9e4347de5f23d7794}
- id: matmul/special/zero-in-b-5x4-by-4x9
  why: *w1
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,4], data: nan 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8 -8 5 5 -7 7 8 inf}
    b:
      shape: [4,9]
      data: |
        0 -2 -1 -6 3 9 -3 -1 4
        8 3 -5 -3 6 -9 -4 9 3
        -2 -1 -5 6 3 -7 -1 -4 -8
        1 -4 1 3 9 -4 8 -9 0
  expect: {shape: [5,9], digest: a6f10d1e7af6908d8ac280cde065d5c7a1d4d657bcb3475766963ceda508474f}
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
