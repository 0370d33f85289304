# Written by `make cases`, from tools/cases.
format: 1
op: bitcast
tags: [state]
cases:
- id: bitcast/state/01-first-uint16-to-float16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 5], patterns: {first: "3F1C", step: "00FD", offsets: 0000 82DB}}
  expect: {shape: [2, 5], bits: 3F1C C1F7 4019 C2F4 4116 C3F1 4213 C4EE 4310 C5EB}
- id: bitcast/state/02-target-uint16-to-bfloat16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2, 5], patterns: {first: "3F1C", step: "00FD", offsets: 0000 82DB}}
  expect: {shape: [2, 5], bits: 3F1C C1F7 4019 C2F4 4116 C3F1 4213 C4EE 4310 C5EB}
- id: bitcast/state/03-target-back-uint16-to-float16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 5], patterns: {first: "3F1C", step: "00FD", offsets: 0000 82DB}}
  expect: {shape: [2, 5], bits: 3F1C C1F7 4019 C2F4 4116 C3F1 4213 C4EE 4310 C5EB}
- id: bitcast/state/04-values-uint16-to-float16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 5], patterns: {first: "401C", step: "00FD", offsets: 0000 82DB}}
  expect: {shape: [2, 5], bits: 401C C2F7 4119 C3F4 4216 C4F1 4313 C5EE 4410 C6EB}
- id: bitcast/state/05-shape-uint16-to-float16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [5, 2], patterns: {first: "3F1C", step: "00FD", offsets: 0000 82DB}}
  expect: {shape: [5, 2], bits: 3F1C C1F7 4019 C2F4 4116 C3F1 4213 C4EE 4310 C5EB}
- id: bitcast/state/06-source-float16-to-float16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [5, 2], patterns: {first: "3F1C", step: "00FD", offsets: 0000 82DB}}
  expect: {shape: [5, 2], bits: 3F1C C1F7 4019 C2F4 4116 C3F1 4213 C4EE 4310 C5EB}
- id: bitcast/state/07-empty-float16-to-float16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [0, 4], patterns: {first: "3F1C", step: "0279", offsets: 0000 82DB}}
  expect: {shape: [0, 4], bits: ""}
- id: bitcast/state/08-real-after-empty-float16-to-float16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [3, 4], patterns: {first: "3F1C", step: "00D3", offsets: 0000 82DB}}
  expect: {shape: [3, 4], bits: 3F1C C1F7 3FEF C2CA 40C2 C39D 4195 C470 4268 C543 433B C616}
- id: bitcast/state/09-from-half-float16-to-uint16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [3, 4], patterns: {first: "3F1C", step: "00D3", offsets: 0000 82DB}}
  expect: {shape: [3, 4], bits: 3F1C C1F7 3FEF C2CA 40C2 C39D 4195 C470 4268 C543 433B C616}
- id: bitcast/state/10-from-the-other-half-bfloat16-to-uint16
  why: One thing differs from the call before.
  clauses: [state.none]
  sequence: calls
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [3, 4], patterns: {first: "3FE3", step: "001B", offsets: 0000 805B}}
  expect: {shape: [3, 4], bits: 3FE3 C03E 3FFE C059 4019 C074 4034 C08F 404F C0AA 406A C0C5}
