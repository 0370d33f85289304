# Written by `make cases`, from tools/cases.
format: 1
op: cast
tags: [state]
cases:
- id: cast/state/01-first-float32-to-float16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 5], patterns: {first: "3FE38E38", step: "001FA43F", offsets: 00000000 805B6DB6}}
  expect: {shape: [2, 5], bits: 3F1C C1F8 401A C2F5 4117 C3F2 4214 C4EF 4311 C5EC}
- id: cast/state/02-target-float32-to-bfloat16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [float32]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2, 5], patterns: {first: "3FE38E38", step: "001FA43F", offsets: 00000000 805B6DB6}}
  expect: {shape: [2, 5], bits: 3FE4 C03F 4003 C05F 4023 C07E 4042 C09E 4062 C0BE}
- id: cast/state/03-target-back-float32-to-float16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 5], patterns: {first: "3FE38E38", step: "001FA43F", offsets: 00000000 805B6DB6}}
  expect: {shape: [2, 5], bits: 3F1C C1F8 401A C2F5 4117 C3F2 4214 C4EF 4311 C5EC}
- id: cast/state/04-values-float32-to-float16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 5], patterns: {first: "40038E38", step: "001FA43F", offsets: 00000000 805B6DB6}}
  expect: {shape: [2, 5], bits: 401C C2F8 411A C3F5 4217 C4F2 4314 C5EF 4411 C6EC}
- id: cast/state/05-shape-float32-to-float16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x: {shape: [5, 2], patterns: {first: "3FE38E38", step: "001FA43F", offsets: 00000000 805B6DB6}}
  expect: {shape: [5, 2], bits: 3F1C C1F8 401A C2F5 4117 C3F2 4214 C4EF 4311 C5EC}
- id: cast/state/06-source-float64-to-float16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x:
      shape: [5, 2]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0003F487FCB923A3"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [5, 2], bits: 3F1C C1F8 401A C2F5 4117 C3F2 4214 C4EF 4311 C5EC}
- id: cast/state/07-empty-float64-to-float16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x:
      shape: [0, 4]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0009E353F7CED917"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [0, 4], bits: ""}
- id: cast/state/08-real-after-empty-float64-to-float16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x:
      shape: [3, 4]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "00034BC6A7EF9DB3"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [3, 4], bits: 3F1C C1F8 3FEF C2CB 40C2 C39E 4195 C471 4268 C544 433B C617}
- id: cast/state/09-from-half-float16-to-float32
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [float16]
  attrs: {to: float32}
  inputs:
    x: {shape: [3, 4], patterns: {first: "3F1C", step: "00D3", offsets: 0000 82DB}}
  expect:
    shape: [3, 4]
    bits: |
      3FE38000 C03EE000 3FFDE000 C0594000
      40184000 C073A000 4032A000 C08E0000
      404D0000 C0A86000 40676000 C0C2C000
- id: cast/state/10-from-the-other-half-bfloat16-to-float32
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [bfloat16]
  attrs: {to: float32}
  inputs:
    x: {shape: [3, 4], patterns: {first: "3FE3", step: "001B", offsets: 0000 805B}}
  expect:
    shape: [3, 4]
    bits: |
      3FE30000 C03E0000 3FFE0000 C0590000
      40190000 C0740000 40340000 C08F0000
      404F0000 C0AA0000 406A0000 C0C50000
