# Written by `make cases`, from tools/cases.
format: 1
op: bitcast
tags: [invalid]
cases:
- id: bitcast/invalid/width-float16-to-float32
  why: The widths differ, though the bytes would divide evenly.
  clauses: [bitcast.invalid, allow.unchecked-arguments]
  dtypes: [float16]
  attrs: {to: float32}
  inputs:
    x: {shape: [2, 4], bits: 3C00 3C00 3C00 3C00 3C00 3C00 3C00 3C00}
  expect: {refused: true}
- id: bitcast/invalid/width-float16-to-float64
  why: The widths differ, though the bytes would divide evenly.
  clauses: [bitcast.invalid, allow.unchecked-arguments]
  dtypes: [float16]
  attrs: {to: float64}
  inputs:
    x: {shape: [2, 4], bits: 3C00 3C00 3C00 3C00 3C00 3C00 3C00 3C00}
  expect: {refused: true}
- id: bitcast/invalid/width-bfloat16-to-float32
  why: The widths differ, though the bytes would divide evenly.
  clauses: [bitcast.invalid, allow.unchecked-arguments]
  dtypes: [bfloat16]
  attrs: {to: float32}
  inputs:
    x: {shape: [2, 4], bits: 3F80 3F80 3F80 3F80 3F80 3F80 3F80 3F80}
  expect: {refused: true}
- id: bitcast/invalid/width-bfloat16-to-float64
  why: The widths differ, though the bytes would divide evenly.
  clauses: [bitcast.invalid, allow.unchecked-arguments]
  dtypes: [bfloat16]
  attrs: {to: float64}
  inputs:
    x: {shape: [2, 4], bits: 3F80 3F80 3F80 3F80 3F80 3F80 3F80 3F80}
  expect: {refused: true}
- id: bitcast/invalid/width-float32-to-float16
  why: The widths differ, though the bytes would divide evenly.
  clauses: [bitcast.invalid, allow.unchecked-arguments]
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 4], bits: 3F800000 3F800000 3F800000 3F800000 3F800000 3F800000 3F800000 3F800000}
  expect: {refused: true}
- id: bitcast/invalid/width-float32-to-bfloat16
  why: The widths differ, though the bytes would divide evenly.
  clauses: [bitcast.invalid, allow.unchecked-arguments]
  dtypes: [float32]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2, 4], bits: 3F800000 3F800000 3F800000 3F800000 3F800000 3F800000 3F800000 3F800000}
  expect: {refused: true}
- id: bitcast/invalid/width-float32-to-float64
  why: The widths differ, though the bytes would divide evenly.
  clauses: [bitcast.invalid, allow.unchecked-arguments]
  dtypes: [float32]
  attrs: {to: float64}
  inputs:
    x: {shape: [2, 4], bits: 3F800000 3F800000 3F800000 3F800000 3F800000 3F800000 3F800000 3F800000}
  expect: {refused: true}
- id: bitcast/invalid/width-float32-to-uint16
  why: The widths differ, though the bytes would divide evenly.
  clauses: [bitcast.invalid, allow.unchecked-arguments]
  dtypes: [float32]
  attrs: {to: uint16}
  inputs:
    x: {shape: [2, 4], bits: 3F800000 3F800000 3F800000 3F800000 3F800000 3F800000 3F800000 3F800000}
  expect: {refused: true}
- id: bitcast/invalid/width-float64-to-float16
  why: The widths differ, though the bytes would divide evenly.
  clauses: [bitcast.invalid, allow.unchecked-arguments]
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x:
      shape: [2, 4]
      bits: |
        3FF0000000000000 3FF0000000000000 3FF0000000000000 3FF0000000000000
        3FF0000000000000 3FF0000000000000 3FF0000000000000 3FF0000000000000
  expect: {refused: true}
- id: bitcast/invalid/width-float64-to-bfloat16
  why: The widths differ, though the bytes would divide evenly.
  clauses: [bitcast.invalid, allow.unchecked-arguments]
  dtypes: [float64]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [2, 4]
      bits: |
        3FF0000000000000 3FF0000000000000 3FF0000000000000 3FF0000000000000
        3FF0000000000000 3FF0000000000000 3FF0000000000000 3FF0000000000000
  expect: {refused: true}
- id: bitcast/invalid/width-float64-to-float32
  why: The widths differ, though the bytes would divide evenly.
  clauses: [bitcast.invalid, allow.unchecked-arguments]
  dtypes: [float64]
  attrs: {to: float32}
  inputs:
    x:
      shape: [2, 4]
      bits: |
        3FF0000000000000 3FF0000000000000 3FF0000000000000 3FF0000000000000
        3FF0000000000000 3FF0000000000000 3FF0000000000000 3FF0000000000000
  expect: {refused: true}
- id: bitcast/invalid/width-float64-to-uint16
  why: The widths differ, though the bytes would divide evenly.
  clauses: [bitcast.invalid, allow.unchecked-arguments]
  dtypes: [float64]
  attrs: {to: uint16}
  inputs:
    x:
      shape: [2, 4]
      bits: |
        3FF0000000000000 3FF0000000000000 3FF0000000000000 3FF0000000000000
        3FF0000000000000 3FF0000000000000 3FF0000000000000 3FF0000000000000
  expect: {refused: true}
- id: bitcast/invalid/width-uint16-to-float32
  why: The widths differ, though the bytes would divide evenly.
  clauses: [bitcast.invalid, allow.unchecked-arguments]
  dtypes: [uint16]
  attrs: {to: float32}
  inputs:
    x: {shape: [2, 4], bits: 0001 0001 0001 0001 0001 0001 0001 0001}
  expect: {refused: true}
- id: bitcast/invalid/width-uint16-to-float64
  why: The widths differ, though the bytes would divide evenly.
  clauses: [bitcast.invalid, allow.unchecked-arguments]
  dtypes: [uint16]
  attrs: {to: float64}
  inputs:
    x: {shape: [2, 4], bits: 0001 0001 0001 0001 0001 0001 0001 0001}
  expect: {refused: true}
