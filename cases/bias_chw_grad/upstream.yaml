# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw_grad
tags: [upstream]
cases:
- id: bias_chw_grad/upstream/plane-of-1
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 5, 1, 1], data: 7 -7 6 -4 6 9 9 -1 5 2}
  expect: {shape: [5], data: 16 2 5 1 8}
- id: bias_chw_grad/upstream/plane-of-2
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 5, 1, 2], formula: {seed: 462, low: -9, high: 9}}
  expect: {shape: [5], data: -5 -17 13 3 0}
- id: bias_chw_grad/upstream/plane-of-3
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 5, 1, 3], formula: {seed: 350, low: -9, high: 9}}
  expect: {shape: [5], data: 3 -11 34 28 15}
- id: bias_chw_grad/upstream/plane-of-4
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 5, 1, 4], formula: {seed: 90, low: -9, high: 9}}
  expect: {shape: [5], data: -32 18 -3 -27 40}
- id: bias_chw_grad/upstream/plane-of-32
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 5, 1, 32], formula: {seed: 237, low: -9, high: 9}}
  expect: {shape: [5], data: 4 5 -34 -48 -17}
- id: bias_chw_grad/upstream/plane-of-33
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 5, 1, 33], formula: {seed: 516, low: -9, high: 9}}
  expect: {shape: [5], data: 49 -30 19 58 -41}
- id: bias_chw_grad/upstream/plane-of-34
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 5, 1, 34], formula: {seed: 202, low: -9, high: 9}}
  expect: {shape: [5], data: -27 9 -1 116 -52}
- id: bias_chw_grad/upstream/plane-of-35
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 5, 1, 35], formula: {seed: 33, low: -9, high: 9}}
  expect: {shape: [5], data: 1 -1 -26 2 9}
- id: bias_chw_grad/upstream/plane-of-36
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 5, 1, 36], formula: {seed: 438, low: -9, high: 9}}
  expect: {shape: [5], data: -21 3 -102 -51 -2}
- id: bias_chw_grad/upstream/plane-of-37
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 5, 1, 37], formula: {seed: 35, low: -9, high: 9}}
  expect: {shape: [5], data: -61 -33 34 31 45}
