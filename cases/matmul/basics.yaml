# Written by `make cases`, from tools/cases.
format: 1
op: matmul
tags: [basics]
cases:
- id: matmul/basics/two-vectors
  why: Two vectors give rank 0.
  clauses: [matmul.vectors, matmul.shape]
  since: 2
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [5], data: -3 5 1 -2 -2}
    b: {shape: [5], data: 5 -3 3 2 2}
  expect: {shape: [], data: "-35"}
- id: matmul/basics/worked-example
  why: The first output is 1*2 + 2*0 + 3*1, plus the bias 10 of its column.
  clauses: [matmul.sum, matmul.bias, accuracy.exact]
  since: 2
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [2, 3], data: 1 2 3 4 -5 6}
    b: {shape: [3, 2], data: 2 -1 0 3 1 2}
    bias: {shape: [2], data: 10 20}
  expect: {shape: [2, 2], data: 15 31 24 13}
- id: matmul/basics/vector-right
  why: A vector on the right is a column.
  clauses: [matmul.vectors, matmul.shape]
  since: 2
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [4, 3], data: -5 -1 3 -1 -3 2 -2 4 1 5 -1 2}
    b: {shape: [3], data: 4 4 4}
  expect: {shape: [4], data: -12 -8 12 24}
- id: matmul/basics/vector-left
  why: A vector on the left is a row.
  clauses: [matmul.vectors, matmul.shape]
  since: 2
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [3], data: -3 5 1}
    b: {shape: [3, 4], data: 5 -3 3 2 2 -3 2 4 1 -4 5 -2}
    bias: {shape: [4], data: -9 4 10 -10}
  expect: {shape: [4], data: -13 -6 16 2}
- id: matmul/basics/bias
  why: M equals N, so a bias along the rows raises no error.
  clauses: [matmul.bias]
  since: 2
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [3, 2], data: 3 2 -4 -4 2 3}
    b: {shape: [2, 3], data: 5 -4 4 -4 -2 5}
    bias: {shape: [3], data: -5 -6 1}
  expect: {shape: [3, 3], data: 2 -22 23 -9 18 -35 -7 -20 24}
- id: matmul/basics/oblong
  why: M, K and N all differ.
  clauses: [matmul.sum, matmul.shape]
  since: 2
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [2, 3], data: -3 5 1 -2 -2 4}
    b: {shape: [3, 4], data: 5 -3 3 2 2 -3 2 4 1 -4 5 -2}
  expect: {shape: [2, 4], data: -4 -10 6 12 -10 -4 10 -20}
- id: matmul/basics/a-transposed
  why: a is stored by columns.
  clauses: [matmul.transposed]
  since: 2
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [2, 3], data: -5 -1 3 -1 -3 2, view: transposed-matrices}
    b: {shape: [3, 4], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3}
  expect: {shape: [2, 4], data: -25 -26 -19 -5 -5 -1 -8 -8}
- id: matmul/basics/b-transposed
  why: b is stored as a linear layer has it.
  clauses: [matmul.transposed]
  since: 2
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [2, 3], data: -5 -1 3 -1 -3 2}
    b: {shape: [3, 4], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3, view: transposed-matrices}
  expect: {shape: [2, 4], data: -25 -26 -19 -5 -5 -1 -8 -8}
- id: matmul/basics/square
  why: With equal extents, a transposed or swapped operand raises no error.
  clauses: [matmul.sum]
  since: 2
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [3, 3], data: -5 -1 3 -1 -3 2 -2 4 1}
    b: {shape: [3, 3], data: 4 4 4 2 -1 -3 2 4 -2}
  expect: {shape: [3, 3], data: -16 -7 -23 -6 7 1 2 -8 -22}
- id: matmul/basics/batch-bias
  why: Every matrix gets the same bias.
  clauses: [matmul.bias]
  since: 2
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [2, 2, 3], data: -5 -1 3 -1 -3 2 -2 4 1 5 -1 2}
    b: {shape: [2, 3, 2], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3}
    bias: {shape: [2], data: 4 -12}
  expect: {shape: [2, 2, 2], data: -23 -43 -14 -28 -7 -29 18 17}
- id: matmul/basics/shared-b
  why: One b serves a whole batch.
  clauses: [matmul.broadcast, matmul.shape]
  since: 2
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [2, 2, 3], data: -5 -1 3 -1 -3 2 -2 4 1 5 -1 2}
    b: {shape: [3, 4], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3}
    bias: {shape: [4], data: 4 -12 -16 -6}
  expect: {shape: [2, 2, 4], data: -21 -38 -35 -11 -1 -13 -24 -14 -10 -35 -15 9 21 5 4 6}
- id: matmul/basics/batch
  why: Each pair of matrices has its own product.
  clauses: [matmul.sum, matmul.shape]
  since: 2
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [3, 2, 2], data: -3 5 1 -2 -2 4 4 -2 -5 2 -1 -1}
    b: {shape: [3, 2, 3], data: 5 -3 3 2 2 -3 2 4 1 -4 5 -2 2 2 3 -1 -1 -2}
  expect: {shape: [3, 2, 3], data: -5 19 -24 1 -7 9 -20 12 -10 16 6 8 -12 -12 -19 -1 -1 -1}
