# Written by `make cases`, from tools/cases.
format: 1
op: is_inf
tags: [signs]
cases:
- id: is_inf/signs/positive-only
  why: Each sign has its own switch.
  clauses: [is_inf.signs, state.none]
  tags: [extended]
  sequence: switches
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {detect_negative: 0, detect_positive: 1}
  inputs:
    x: {shape: [5], data: -inf -1 0 nan inf}
  expect: {shape: [5], data: 0 0 0 0 1}
- id: is_inf/signs/negative-only
  why: Each sign has its own switch.
  clauses: [is_inf.signs, state.none]
  tags: [extended]
  sequence: switches
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {detect_negative: 1, detect_positive: 0}
  inputs:
    x: {shape: [5], data: -inf -1 0 nan inf}
  expect: {shape: [5], data: 1 0 0 0 0}
- id: is_inf/signs/neither
  why: Each sign has its own switch.
  clauses: [is_inf.signs, state.none]
  tags: [extended]
  sequence: switches
  dtypes: [float32]
  attrs: {detect_negative: 0, detect_positive: 0}
  inputs:
    x: {shape: [5], data: -inf -1 0 nan inf}
  expect: {shape: [5], data: 0 0 0 0 0}
