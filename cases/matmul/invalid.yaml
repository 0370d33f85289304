# Written by `make cases`, from tools/cases.
format: 1
op: matmul
tags: [invalid]
cases:
- id: matmul/invalid/two-scalars
  why: A scalar is no vector.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [], data: "-3"}
    b: {shape: [], data: "2"}
  out: {shape: []}
  expect: {refused: true}
- id: matmul/invalid/scalar-b
  why: A scalar is no vector.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 1], data: -3 -1 3}
    b: {shape: [], data: "2"}
  out: {shape: [3]}
  expect: {refused: true}
- id: matmul/invalid/scalar-a
  why: A scalar is no vector.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [], data: "-3"}
    b: {shape: [1, 4], data: 2 -1 -1 2}
  out: {shape: [4]}
  expect: {refused: true}
- id: matmul/invalid/k-of-0
  why: An early return for K = 0 comes before the check.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 0], data: ""}
    b: {shape: [2, 4], data: 2 -1 -1 2 -1 -1 -3 -1}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/k-of-two-vectors
  why: The operands disagree on K.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [5], data: -3 -1 3 2 2}
    b: {shape: [6], data: 2 -1 -1 2 -1 -1}
  out: {shape: []}
  expect: {refused: true}
- id: matmul/invalid/k-of-1-in-b
  why: A K of 1 is not broadcast.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [1, 4], data: 2 -1 -1 2}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/k-of-vector-b
  why: The operands disagree on K.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [6], data: 2 -1 -1 2 -1 -1}
  out: {shape: [3]}
  expect: {refused: true}
- id: matmul/invalid/bias-of-1-with-vector-b
  why: The result has no columns for a bias to follow.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [5], data: 2 -1 -1 2 -1}
    bias: {shape: [1], data: "3"}
  out: {shape: [3]}
  expect: {refused: true}
- id: matmul/invalid/k-of-1-in-a
  why: A K of 1 is not broadcast.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 1], data: -3 -1 3}
    b: {shape: [5, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/bias-with-vector-b
  why: The result has no columns for a bias to follow.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [5], data: 2 -1 -1 2 -1}
    bias: {shape: [3], data: 3 -3 2}
  out: {shape: [3]}
  expect: {refused: true}
- id: matmul/invalid/k-without-rows
  why: An early return for an empty result comes before the check.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [0, 5], data: ""}
    b: {shape: [6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [0, 4]}
  expect: {refused: true}
- id: matmul/invalid/k-of-one-row
  why: The operands disagree on K.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [1, 5], data: -3 -1 3 2 2}
    b: {shape: [6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [1, 4]}
  expect: {refused: true}
- id: matmul/invalid/k-of-vector-a
  why: The operands disagree on K.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [5], data: -3 -1 3 2 2}
    b: {shape: [6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [4]}
  expect: {refused: true}
- id: matmul/invalid/b-too-short
  why: The operands disagree on K.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [4, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/b-as-n-by-k
  why: b would fit if it were transposed.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/b-in-float16
  why: Nothing is promoted.
  clauses: [tensor.dtype]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [5, 4], formula: {seed: 1, low: -3, high: 3}, dtype: float16}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/b-in-float64
  why: Nothing is promoted.
  clauses: [tensor.dtype]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [5, 4], formula: {seed: 1, low: -3, high: 3}, dtype: float64}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/bias-of-1
  why: A single value is not broadcast.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [5, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [1], data: "3"}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/bias-scalar
  why: A single value is not broadcast.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [5, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [], data: "3"}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/bias-per-row
  why: The bias has one value per column, and one axis.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [5, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [3], data: 3 -3 2}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/b-too-long
  why: The operands disagree on K.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/bias-as-a-row
  why: The bias has one value per column, and one axis.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [5, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [1, 4], data: 3 -3 2 -1}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/bias-in-float16
  why: Nothing is promoted.
  clauses: [tensor.dtype]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [5, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [4], data: 3 -3 2 -1, dtype: float16}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/bias-in-float64
  why: Nothing is promoted.
  clauses: [tensor.dtype]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [5, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [4], data: 3 -3 2 -1, dtype: float64}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/batch-of-0
  why: Only an extent of 1 broadcasts to 0.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [0, 3, 5], data: ""}
    b: {shape: [2, 5, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [0, 3, 4]}
  expect: {refused: true}
- id: matmul/invalid/bias-too-long
  why: The bias has one value per column, and one axis.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [5, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [5], data: 3 -3 2 -1 -3}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/bias-as-a-matrix
  why: The bias has one value per column, and one axis.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 5], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1}
    b: {shape: [5, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [3, 4], data: 3 -3 2 -1 -3 3 -1 -3 3 3 -1 2}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul/invalid/k-in-a-batch
  why: The operands disagree on K.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [2, 3, 5], formula: {seed: 0, low: -3, high: 3}}
    b: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: matmul/invalid/bias-in-a-batch
  why: The bias has one value per column, and one axis.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [2, 3, 5], formula: {seed: 0, low: -3, high: 3}}
    b: {shape: [2, 5, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [8], data: 3 -3 2 -1 -3 3 -1 -3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: matmul/invalid/more-of-a
  why: The batch axes do not broadcast.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [3, 3, 5], formula: {seed: 0, low: -3, high: 3}}
    b: {shape: [2, 5, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [3, 3, 4]}
  expect: {refused: true}
- id: matmul/invalid/more-of-b
  why: The batch axes do not broadcast.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [2, 3, 5], formula: {seed: 0, low: -3, high: 3}}
    b: {shape: [3, 5, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: matmul/invalid/batch-multiple
  why: A batch is not repeated to fill a multiple of it.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [4, 3, 5], formula: {seed: 0, low: -3, high: 3}}
    b: {shape: [2, 5, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [4, 3, 4]}
  expect: {refused: true}
- id: matmul/invalid/batch-from-the-left
  why: Batch axes line up from the right.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [2, 3, 2, 5], formula: {seed: 0, low: -3, high: 3}}
    b: {shape: [2, 5, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 4]}
  expect: {refused: true}
- id: matmul/invalid/batch-same-count
  why: The batches have equally many matrices.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [2, 3, 2, 5], formula: {seed: 0, low: -3, high: 3}}
    b: {shape: [3, 2, 5, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 4]}
  expect: {refused: true}
- id: matmul/invalid/outer-batch-axis
  why: The batch axes do not broadcast.
  clauses: [matmul.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    a: {shape: [2, 2, 3, 5], formula: {seed: 0, low: -3, high: 3}}
    b: {shape: [3, 2, 5, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
