# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw_grad
tags: [special]
cases:
- id: bias_chw_grad/special/nan-0d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3], data: -1 -1 1 -1 nan 8}
  expect: {shape: [3], data: -2 nan 9}
- id: bias_chw_grad/special/infinities-0d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3], data: -inf 9 -5 -inf inf inf}
  expect: {shape: [3], data: -inf inf inf}
- id: bias_chw_grad/special/nan-next-sample-0d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3], data: -8 -6 -5 nan -4 -9}
  expect: {shape: [3], data: nan -10 -14}
- id: bias_chw_grad/special/nan-next-sample-1d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3], data: -1 4 4 -6 -7 2 1 -8 -8 nan -3 -5 4 -4 -6 -6 8 -6}
  expect: {shape: [3], data: nan -17 -19}
- id: bias_chw_grad/special/nan-next-sample-2d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 1, 3], data: -6 -7 2 -8 -4 -1 -8 -3 9 nan 8 1 7 -3 4 -6 -8 -8}
  expect: {shape: [3], data: nan -5 -24}
- id: bias_chw_grad/special/nan-next-sample-3d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 1, 1, 3], data: -7 -4 6 -3 1 -9 -5 -2 2 nan -4 7 8 5 8 -6 -6 -5}
  expect: {shape: [3], data: nan 10 -22}
- id: bias_chw_grad/special/nan-1d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 4], data: 1 4 -4 -9 4 -2 5 -3 -6 9 -3 9 -3 1 -1 8 -8 -8 nan -3 -1 -7 -7 -7}
  expect: {shape: [3], data: -3 nan -13}
- id: bias_chw_grad/special/infinities-1d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 4], data: -inf 4 -1 4 -4 -2 9 3 -9 -2 -3 -7 4 -4 8 4 -6 -inf inf 5 -6 6 -6 inf}
  expect: {shape: [3], data: -inf nan inf}
- id: bias_chw_grad/special/nan-batch-17-0d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [17, 2]
      data: |
        8 -6 -9 8 -2 7 4 1 -6 -7 -5 -8 9 3 4 4 -2 nan 6 -8 -2 -2 -6 8
        9 5 3 -8 -2 7 -4 1 -9 5
  expect: {shape: [2], data: -4 nan}
- id: bias_chw_grad/special/nan-2d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy:
      shape: [2, 3, 3, 4]
      data: |
        -4 3 5 5 -9 -7 9 -2 6 8 9 -9
        -5 1 -3 2 1 9 -9 -6 1 -4 -4 -4
        6 2 -1 7 4 1 3 -6 5 6 6 -7
        -4 1 8 9 6 -8 4 7 6 4 7 4
        -1 2 5 5 6 9 nan -1 -3 4 4 6
        6 -7 8 -4 -1 -3 -9 -6 -4 3 -2 -2
  expect: {shape: [3], data: 58 nan 5}
- id: bias_chw_grad/special/infinities-2d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy:
      shape: [2, 3, 3, 4]
      data: |
        -inf 9 9 -5 5 -9 -7 3 3 7 -1 5
        -3 2 -7 -7 -3 -3 3 -6 -6 4 -8 1
        1 7 -6 -1 -5 3 2 -1 2 5 5 -6
        2 1 9 -4 9 5 5 4 3 4 3 -4
        8 6 7 1 5 -inf inf 7 1 -3 -9 5
        4 5 6 -3 3 7 -7 8 2 4 -9 inf
  expect: {shape: [3], data: -inf nan inf}
- id: bias_chw_grad/special/zeros
  why: Zeros of both signs, a whole plane of them first; a zero result may have either sign.
  clauses: [special.zero-sign, bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy:
      shape: [2, 3, 3, 4]
      data: |
        -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0
        7 0 5 -0 5 1 3 5 -7 -5 -1 -0
        0 0 -3 1 -0 0 0 -0 0 3 -9 -0
        9 -0 0 0 1 -0 0 5 -0 1 3 0
        -0 0 -7 5 0 -5 -9 1 -7 3 5 3
        5 7 -0 -0 9 0 -5 -0 -0 0 0 -1
  expect: {shape: [3], data: 19 2 7}
- id: bias_chw_grad/special/nan-3d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [2, 3, 2, 3, 4]
      data: |
        -8 -7 -7 2 5 4 1 1 4 -1 -2 9 6 5 -2 6 -1 6 3 5 7 -5 -2 6
        6 2 -7 -3 -1 -4 -5 -4 5 -6 5 -5 -4 3 -8 -8 -3 2 5 1 3 -5 5 -3
        5 4 -8 -8 -1 -2 -6 1 1 9 3 9 9 -2 9 -3 -4 1 5 -4 5 3 -3 -3
        6 -6 4 -1 5 5 7 1 -6 9 -5 9 2 -6 -6 3 4 -6 4 1 -7 -8 -7 -3
        -1 6 2 2 3 4 -6 -2 5 -6 -3 8 -8 9 6 4 -6 1 nan -9 -4 1 8 7
        8 -4 -2 -8 6 -7 -6 -6 -1 -6 5 -7 -1 4 7 1 -5 9 6 -8 -3 8 -4 -1
  expect: {shape: [3], data: 34 nan 5}
- id: bias_chw_grad/special/infinities-3d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [2, 3, 2, 3, 4]
      data: |
        -inf 3 -9 6 4 -7 -4 -9 2 9 -6 -7
        -5 7 -8 -6 3 3 7 -2 -2 -3 4 -5
        -7 -1 -6 5 5 -3 7 -4 -5 -1 9 -5
        5 -7 -8 6 -6 -3 -8 -3 8 4 -6 4
        -9 9 6 2 2 -5 -2 2 -1 3 -1 1
        4 -3 6 -4 -9 -8 -2 2 5 9 1 6
        -7 6 -2 1 -3 6 9 4 3 5 -1 -3
        2 2 5 7 1 8 8 7 -6 1 4 -5
        -1 3 9 -9 3 -9 -7 5 2 -3 9 -7
        -8 -4 1 6 9 -inf inf 4 6 -9 6 -8
        7 -4 -1 8 -6 -1 -9 -8 -9 -6 -8 -2
        6 -3 6 -3 -6 8 6 -4 -5 -1 2 inf
  expect: {shape: [3], data: -inf nan inf}
- id: bias_chw_grad/special/nan-batch-17-1d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [17, 2, 5]
      data: |
        -7 -9 -9 -3 -9 1 -1 8 7 -8
        4 2 -3 1 -4 -2 -8 3 5 -5
        -6 -2 -5 -5 5 6 4 -9 2 -3
        4 -7 7 -6 1 -8 -3 5 -7 -9
        -7 4 -6 -1 -3 -4 -7 2 -1 4
        -2 -8 8 7 3 2 -8 -9 6 3
        -7 6 8 4 -6 6 3 3 2 8
        3 3 8 -1 -8 -1 -7 1 -1 -5
        -5 -5 -6 1 -2 -7 -6 nan 6 -8
        -6 7 -2 -6 -7 -8 -4 -8 2 9
        8 4 8 -8 4 -5 -7 3 -9 -7
        2 6 4 -1 -4 -6 -8 -4 -5 -6
        4 9 -9 1 -4 -3 -8 6 1 9
        2 6 7 -8 -5 7 8 -4 5 -3
        3 1 5 8 -2 8 -5 2 -6 -8
        4 7 4 9 1 4 -3 3 5 -6
        -1 -5 5 4 2 3 -7 -4 -4 -6
  expect: {shape: [2], data: -6 nan}
- id: bias_chw_grad/special/nan-batch-17-2d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [17, 2, 3, 5]
      data: |
        6 -3 -5 -8 2 -9 -6 7 -1 -2 3 5 -4 -8 6
        5 -4 2 -7 -7 5 -5 5 5 5 5 -2 -8 8 7
        5 1 -5 -5 9 -1 -3 -5 -1 -9 -6 -6 4 -3 -5
        -3 1 3 -6 4 -6 -5 -3 -3 9 -6 1 1 -2 8
        4 -8 -9 -8 9 3 -2 9 7 -2 7 3 8 5 -2
        6 -5 -2 -5 7 -3 -4 -5 8 8 -6 -4 -7 4 -3
        -2 -3 -1 5 1 7 -3 6 2 -2 -6 -3 -3 -5 4
        -7 -5 1 -4 7 -1 -3 -3 3 8 1 -5 9 -8 -5
        9 3 1 -8 9 -6 2 -8 -4 7 -3 6 1 -6 -2
        -4 -3 1 -6 1 -9 -6 -3 -9 -7 -3 -3 4 -9 -1
        7 -4 7 4 1 -1 -8 4 -5 -4 7 5 4 8 1
        -3 3 -8 6 7 -5 5 4 -6 3 2 -7 -6 -7 8
        -9 4 -1 -9 9 2 8 -6 -5 6 4 -4 -9 -7 4
        2 8 9 1 -5 9 -6 -9 -4 2 -7 -2 8 -4 9
        4 -4 7 -5 3 -8 4 -3 -4 8 6 6 -9 -9 -8
        -7 -2 7 8 8 -8 9 1 8 -4 4 6 2 -1 -1
        -8 3 1 1 -2 3 -4 2 -1 7 6 9 6 -4 -2
        7 4 7 -6 -9 -4 2 nan 8 6 7 -7 -4 4 -6
        -7 3 7 2 -2 4 -6 -4 3 8 -3 -8 4 1 3
        -3 1 4 8 -2 7 -8 -4 6 -4 8 -6 4 5 6
        -7 8 -5 -9 -7 -2 3 6 -6 -3 3 -6 6 7 -8
        5 6 6 5 -4 5 -1 7 2 -1 7 7 1 2 9
        -6 -9 -7 -2 9 6 -6 8 9 2 9 8 1 8 7
        3 -4 -2 1 8 -8 5 -3 3 3 2 8 7 9 9
        -1 6 5 2 -2 5 -2 -9 -1 -1 -1 2 -5 1 4
        -1 -6 1 2 7 8 -6 -4 -4 1 3 6 -6 5 -2
        1 -1 -9 1 -9 -3 4 -8 -9 8 2 -8 -1 8 -2
        6 -6 -6 -4 8 -8 1 -3 1 7 -8 1 -8 8 -6
        8 8 4 -5 3 2 -1 -6 8 -6 -8 -1 -3 -2 -1
        5 -2 9 -2 3 -1 3 4 8 2 -4 6 4 -8 -5
        5 -7 1 4 3 -8 6 -3 -1 6 1 -7 9 -5 -4
        -7 -7 -4 -4 -4 -7 7 -5 1 -9 -1 -1 -3 -6 4
        2 -5 9 6 4 -3 2 4 -3 -7 5 6 -2 -8 3
        7 -6 -1 -3 6 7 -2 -1 5 5 8 -4 -2 2 3
  expect: {shape: [2], data: 5 nan}
- id: bias_chw_grad/special/nan-batch-17-3d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [17, 2, 1, 3, 5]
      data: |
        6 -7 -5 9 7 4 -6 3 -7 -5 -4 6 -1 6 5
        3 -3 -4 9 5 5 4 -3 -4 8 8 3 1 9 2
        4 4 -8 -6 7 4 9 4 -8 -3 4 -4 -5 3 4
        -9 -3 4 -7 -9 7 -5 -4 -7 7 -6 1 6 -4 -6
        7 8 -9 6 7 -3 -1 1 9 2 -3 -4 3 -6 7
        8 -9 8 -9 3 7 -2 -6 7 -5 8 -3 9 6 -3
        3 8 3 -5 8 -5 3 -7 -6 9 -8 3 4 -3 -8
        1 1 -5 -8 5 3 -3 -5 3 -4 -1 -2 9 7 -9
        -4 -2 -9 8 -7 5 4 9 -7 -2 5 -8 5 2 -9
        -8 8 5 -7 2 -7 6 -9 6 1 5 7 -6 -7 2
        6 -2 -6 -4 3 9 -2 6 -3 1 2 3 6 9 5
        8 8 2 -3 -5 -5 -3 -3 -6 4 5 -8 2 -9 7
        8 -8 -1 -5 3 3 -1 -8 -2 -8 6 4 -4 -7 9
        -5 -5 2 3 -7 -1 7 -3 -3 7 -9 -3 3 2 4
        -6 -8 3 9 -8 -9 -5 -1 6 -2 -3 -5 -8 7 -5
        -3 7 -8 -8 -3 9 6 -9 2 -5 7 -2 4 3 5
        -7 1 5 -4 -5 -8 3 5 -6 -2 -2 4 -4 -2 -4
        -5 1 2 -3 7 -9 7 nan 2 -9 -2 -3 7 -6 4
        -7 3 -2 7 6 2 6 9 -2 3 2 -2 -1 -7 -6
        -9 -9 1 -7 5 7 -7 -2 9 5 1 5 2 1 -4
        -5 -5 2 7 -2 -3 6 9 7 5 -4 -3 -7 9 4
        -9 -7 -6 -5 5 9 -8 2 -1 -7 -5 7 -1 -4 -2
        7 4 4 5 9 -7 9 -6 -9 -9 -3 9 5 -1 1
        -5 8 9 -6 -9 3 4 -8 1 -6 2 2 7 6 -1
        -5 -4 -8 -7 -4 3 8 -7 -2 6 9 -8 3 4 -9
        -2 -8 -8 -1 -9 -5 -9 6 -3 6 1 -2 -5 3 2
        1 -8 -1 -3 2 -3 4 4 -9 -5 9 -4 -5 -2 3
        3 -6 -2 -8 8 -4 -6 -7 -7 -9 -1 9 -2 3 -1
        -2 -3 -8 -9 -1 -4 -8 -6 -1 -2 -6 -1 -4 -3 3
        -5 -6 9 -9 2 3 4 -7 2 -8 6 -3 -9 -4 5
        1 1 7 8 3 -2 -2 -8 8 -1 -8 6 -2 8 -5
        -1 -2 -9 8 1 6 4 -6 -7 2 6 -7 -7 8 1
        5 -4 6 -3 3 9 3 3 3 5 -9 8 -3 3 6
        -8 -2 -9 4 6 -1 -1 -2 1 6 -1 -5 8 4 6
  expect: {shape: [2], data: -1 nan}
