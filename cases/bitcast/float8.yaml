# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: bitcast
tags: [float8]
since: 2
cases:
- id: bitcast/float8/length-1-to-float8_e4m3fn
  why: &w1 "Length 1: a copy in wider words must not lose the tail."
  clauses: &c1 [tensor.sizes]
  dtypes: &d1 [float8_e4m3fn, float8_e5m2, uint8, int8]
  attrs: &a1 {to: float8_e4m3fn}
  inputs:
    x: {shape: [1], patterns: &p1 {first: "7D", step: "25", offsets: 00 82 35}}
  expect: &e1 {shape: [1], bits: "7D"}
- id: bitcast/float8/length-1-to-float8_e5m2
  why: *w1
  clauses: *c1
  dtypes: *d1
  attrs: &a2 {to: float8_e5m2}
  inputs:
    x: {shape: [1], patterns: *p1}
  expect: *e1
- id: bitcast/float8/length-1-to-uint8
  why: *w1
  clauses: *c1
  dtypes: &d2 [float8_e4m3fn, float8_e5m2]
  attrs: &a3 {to: uint8}
  inputs:
    x: {shape: [1], patterns: *p1}
  expect: *e1
- id: bitcast/float8/length-1-to-int8
  why: *w1
  clauses: *c1
  dtypes: *d2
  attrs: &a4 {to: int8}
  inputs:
    x: {shape: [1], patterns: *p1}
  expect: *e1
- id: bitcast/float8/invalid-width-to-float16
  why: &w2 The widths differ, though the bytes would divide evenly.
  clauses: &c2 [bitcast.invalid]
  dtypes: *d2
  attrs: {to: float16}
  inputs:
    x: &x1 {shape: [2,4], data: 1 1 1 1 1 1 1 1}
  expect: &e2 {refused: true}
- id: bitcast/float8/invalid-width-to-uint16
  why: *w2
  clauses: *c2
  dtypes: *d2
  attrs: {to: uint16}
  inputs:
    x: *x1
  expect: *e2
- id: bitcast/float8/invalid-width-to-float32
  why: *w2
  clauses: *c2
  dtypes: *d2
  attrs: {to: float32}
  inputs:
    x: *x1
  expect: *e2
- id: bitcast/float8/invalid-width-to-float8_e4m3fn
  why: *w2
  clauses: *c2
  dtypes: &d3 [float16, uint16, float32]
  attrs: *a1
  inputs:
    x: *x1
  expect: *e2
- id: bitcast/float8/invalid-width-to-float8_e5m2
  why: *w2
  clauses: *c2
  dtypes: *d3
  attrs: *a2
  inputs:
    x: *x1
  expect: *e2
- id: bitcast/float8/length-6-to-float8_e4m3fn
  why: &w3 "Length 6: a copy in wider words must not lose the tail."
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [6], patterns: *p1}
  expect: &e3 {shape: [6], bits: 7D FF B2 A2 24 D7}
- id: bitcast/float8/length-6-to-float8_e5m2
  why: *w3
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [6], patterns: *p1}
  expect: *e3
- id: bitcast/float8/length-6-to-uint8
  why: *w3
  clauses: *c1
  dtypes: *d2
  attrs: *a3
  inputs:
    x: {shape: [6], patterns: *p1}
  expect: *e3
- id: bitcast/float8/length-6-to-int8
  why: *w3
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    x: {shape: [6], patterns: *p1}
  expect: *e3
- id: bitcast/float8/x-transposed-to-float8_e4m3fn
  why: &w4 x is transposed and out is offset.
  clauses: &c3 [memory.views]
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [2,3,4], view: transposed, patterns: *p1}
  out: &o1 {view: offset}
  expect: &e4 {shape: [2,3,4], bits_digest: b920cb61601b8b3253de3647b4267fcf0f7e461c1cd934633525b619e3116509}
- id: bitcast/float8/x-stepped-to-float8_e4m3fn
  why: &w5 x is stepped and out is padded-rows.
  clauses: *c3
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [2,3,4], view: stepped, patterns: *p1}
  out: &o2 {view: padded-rows}
  expect: *e4
- id: bitcast/float8/x-padded-rows-to-float8_e4m3fn
  why: &w6 x is padded-rows and out is stepped.
  clauses: *c3
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [2,3,4], view: padded-rows, patterns: *p1}
  out: &o3 {view: stepped}
  expect: *e4
- id: bitcast/float8/x-transposed-to-float8_e5m2
  why: *w4
  clauses: *c3
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [2,3,4], view: transposed, patterns: *p1}
  out: *o1
  expect: *e4
- id: bitcast/float8/x-stepped-to-float8_e5m2
  why: *w5
  clauses: *c3
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [2,3,4], view: stepped, patterns: *p1}
  out: *o2
  expect: *e4
- id: bitcast/float8/x-padded-rows-to-float8_e5m2
  why: *w6
  clauses: *c3
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [2,3,4], view: padded-rows, patterns: *p1}
  out: *o3
  expect: *e4
- id: bitcast/float8/x-transposed-to-uint8
  why: *w4
  clauses: *c3
  dtypes: *d2
  attrs: *a3
  inputs:
    x: {shape: [2,3,4], view: transposed, patterns: *p1}
  out: *o1
  expect: *e4
- id: bitcast/float8/x-stepped-to-uint8
  why: *w5
  clauses: *c3
  dtypes: *d2
  attrs: *a3
  inputs:
    x: {shape: [2,3,4], view: stepped, patterns: *p1}
  out: *o2
  expect: *e4
- id: bitcast/float8/x-padded-rows-to-uint8
  why: *w6
  clauses: *c3
  dtypes: *d2
  attrs: *a3
  inputs:
    x: {shape: [2,3,4], view: padded-rows, patterns: *p1}
  out: *o3
  expect: *e4
- id: bitcast/float8/x-transposed-to-int8
  why: *w4
  clauses: *c3
  dtypes: *d2
  attrs: *a4
  inputs:
    x: {shape: [2,3,4], view: transposed, patterns: *p1}
  out: *o1
  expect: *e4
- id: bitcast/float8/x-stepped-to-int8
  why: *w5
  clauses: *c3
  dtypes: *d2
  attrs: *a4
  inputs:
    x: {shape: [2,3,4], view: stepped, patterns: *p1}
  out: *o2
  expect: *e4
- id: bitcast/float8/x-padded-rows-to-int8
  why: *w6
  clauses: *c3
  dtypes: *d2
  attrs: *a4
  inputs:
    x: {shape: [2,3,4], view: padded-rows, patterns: *p1}
  out: *o3
  expect: *e4
- id: bitcast/float8/length-191-to-float8_e4m3fn
  why: &w7 "Length 191: a copy in wider words must not lose the tail."
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [191], patterns: *p1}
  expect: &e5 {shape: [191], bits_digest: eef110c03972c941162be0cce2ce0f73a8d0b433ea052da775ea8b88bbeb67c3}
- id: bitcast/float8/length-191-to-float8_e5m2
  why: *w7
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [191], patterns: *p1}
  expect: *e5
- id: bitcast/float8/length-191-to-uint8
  why: *w7
  clauses: *c1
  dtypes: *d2
  attrs: *a3
  inputs:
    x: {shape: [191], patterns: *p1}
  expect: *e5
- id: bitcast/float8/length-191-to-int8
  why: *w7
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    x: {shape: [191], patterns: *p1}
  expect: *e5
- id: bitcast/float8/all-to-float8_e4m3fn
  why: &w8 All 256 patterns, each NaN among them.
  clauses: &c4 [bitcast.bits, bitcast.shape]
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [256], patterns: &p2 {first: "00", step: "01"}}
  expect: &e6 {shape: [256], bits_digest: "40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880"}
- id: bitcast/float8/all-to-float8_e5m2
  why: *w8
  clauses: *c4
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [256], patterns: *p2}
  expect: *e6
- id: bitcast/float8/all-to-uint8
  why: *w8
  clauses: *c4
  dtypes: *d2
  attrs: *a3
  inputs:
    x: {shape: [256], patterns: *p2}
  expect: *e6
- id: bitcast/float8/all-to-int8
  why: *w8
  clauses: *c4
  dtypes: *d2
  attrs: *a4
  inputs:
    x: {shape: [256], patterns: *p2}
  expect: *e6
- id: bitcast/float8/length-65543-to-float8_e4m3fn
  why: &w9 "Length 65,543: a copy in wider words must not lose the tail."
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [65543], patterns: *p1}
  expect: &e7 {shape: [65543], bits_digest: "62a106ce4986048d8f2fa84a62fce9d5810c6323b9de05ef14f4890d1341f393"}
- id: bitcast/float8/length-65543-to-float8_e5m2
  why: *w9
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [65543], patterns: *p1}
  expect: *e7
- id: bitcast/float8/length-65543-to-uint8
  why: *w9
  clauses: *c1
  dtypes: *d2
  attrs: *a3
  inputs:
    x: {shape: [65543], patterns: *p1}
  expect: *e7
- id: bitcast/float8/length-65543-to-int8
  why: *w9
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    x: {shape: [65543], patterns: *p1}
  expect: *e7
