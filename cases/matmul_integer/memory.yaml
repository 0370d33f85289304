# Written by `make cases`, from tools/cases.
format: 1
op: matmul_integer
tags: [memory]
cases:
- id: matmul_integer/memory/a-transposed-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 102, low: -128, high: 127}, view: transposed}
    b: {shape: [5, 4], formula: {seed: 7559, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [3, 4], data: -6413 5128 -2606 -6067 -7993 -677 1482 -6105 -4079 -528 5860 -585}
- id: matmul_integer/memory/b-transposed-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 9663, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 302, low: -63, high: 63}, dtype: int8, view: transposed}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [3, 4], data: -4894 10954 -2020 -1242 -2067 -2791 -8136 6485 -5617 2288 -14000 9607}
- id: matmul_integer/memory/padded-rows-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 3905, low: -128, high: 127}, view: padded-rows}
    b: {shape: [5, 4], formula: {seed: 4928, low: -63, high: 63}, dtype: int8, view: padded-rows}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {view: padded-rows}
  expect: {shape: [3, 4], data: -1620 -6810 1915 7535 -963 -3981 5683 6013 1928 33 -1926 4389}
- id: matmul_integer/memory/unaligned-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 5624, low: -128, high: 127}, view: offset}
    b: {shape: [5, 4], formula: {seed: 8185, low: -63, high: 63}, dtype: int8, view: offset}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0", view: offset}
  out: {view: offset}
  expect: {shape: [3, 4], data: 12825 -7624 815 3887 2037 9865 6071 -58 1646 267 1236 13642}
- id: matmul_integer/memory/dirty-out-s8s8
  why: The result replaces what the buffer held.
  clauses: [memory.out]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 4126, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 2943, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {fill: finite}
  expect: {shape: [3, 4], data: 4747 6112 10770 2404 -5196 -6985 -13090 -269 8992 2666 -8329 -3753}
- id: matmul_integer/memory/stepped-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 31, low: -128, high: 127}, view: stepped}
    b: {shape: [5, 4], formula: {seed: 4750, low: -63, high: 63}, dtype: int8, view: stepped}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [4], dtype: int8, data: 0 0 0 0, view: stepped}
  expect: {shape: [3, 4], data: -13280 3247 -2675 -3047 5517 4663 -6096 -6756 2742 10819 -2857 -12580}
