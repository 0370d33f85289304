# Written by `make cases`, from tools/cases.
format: 1
op: is_inf
tags: [values]
cases:
- id: is_inf/values/edges-of-float32
  why: The largest finite value and every kind of NaN lie next to infinity's bit pattern.
  clauses: [is_inf.value]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 8]
      bits: |
        00000000 00000001 47800000 7F7FFFFF 7F800000 7F800001 7FC00000 7FFFFFFF
        80000000 80000001 C7800000 FF7FFFFF FF800000 FF800001 FFC00000 FFFFFFFF
  expect: {shape: [2, 8], data: 0 0 0 0 1 0 0 0 0 0 0 0 1 0 0 0}
- id: is_inf/values/edges-of-float64
  why: The largest finite value and every kind of NaN lie next to infinity's bit pattern.
  clauses: [is_inf.value]
  tags: [extended]
  dtypes: [float64]
  inputs:
    x:
      shape: [2, 8]
      bits: |
        0000000000000000 0000000000000001 40F0000000000000 7FEFFFFFFFFFFFFF 7FF0000000000000 7FF0000000000001
        7FF8000000000000 7FFFFFFFFFFFFFFF 8000000000000000 8000000000000001 C0F0000000000000 FFEFFFFFFFFFFFFF
        FFF0000000000000 FFF0000000000001 FFF8000000000000 FFFFFFFFFFFFFFFF
  expect: {shape: [2, 8], data: 0 0 0 0 1 0 0 0 0 0 0 0 1 0 0 0}
- id: is_inf/values/every-float16
  why: Two of the 65,536 patterns are infinite.
  clauses: [is_inf.value]
  tags: [extended]
  dtypes: [float16]
  inputs:
    x: {shape: [65536], patterns: {first: "0", step: "1"}}
  expect: {shape: [65536], digest: "00def22f0e146d11582ed4cd4a39e48b2d7cc222202eba03d55eff46416fbe89"}
- id: is_inf/values/every-bfloat16
  why: Two of the 65,536 patterns are infinite.
  clauses: [is_inf.value]
  tags: [extended]
  dtypes: [bfloat16]
  inputs:
    x: {shape: [65536], patterns: {first: "0", step: "1"}}
  expect: {shape: [65536], digest: e16539909740eb87b19fab9eafd03917e8c42582c8ca699de4c62231b3cb5e85}
