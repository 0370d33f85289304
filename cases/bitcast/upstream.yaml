# Written by `make cases`, from tools/cases.
format: 1
op: bitcast
tags: [upstream]
cases:
- id: bitcast/upstream/one-float16-to-uint16
  why: "As in pytorch#9663: converting the value would store 1.0 as 0x0001, and read 0x3C00 as 15360."
  clauses: [bitcast.bits]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [1], bits: "3C00"}
  expect: {shape: [1], bits: "3C00"}
- id: bitcast/upstream/one-uint16-to-float16
  why: "As in pytorch#9663: converting the value would store 1.0 as 0x0001, and read 0x3C00 as 15360."
  clauses: [bitcast.bits]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [1], bits: "3C00"}
  expect: {shape: [1], bits: "3C00"}
