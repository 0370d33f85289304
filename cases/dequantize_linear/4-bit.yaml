# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: dequantize_linear
tags: [extended, "4-bit"]
since: 2
cases:
- id: dequantize_linear/4-bit/pairs-int4
  why: &w1 "All 256 bytes: each value beside each other, in the low nibble and in the high one."
  clauses: &c1 [tensor.packing, quant.types]
  dtypes: &d1 [float32, float16, bfloat16]
  inputs:
    x:
      shape: [256,2]
      patterns:
        first: "00"
        step: "01"
        offsets: 00 00 00 01 00 02 00 03 00 04 00 05 00 06 00 07 00 08 00 09 00 0A 00 0B 00 0C 00 0D 00 0E 00 0F
      dtype: int4
    x_scale: &x1 {shape: [], data: "1"}
  expect: {shape: [256,2], digest: adaa19e69f9a959367f405c67753c5e577f906ebc5b72cf54733a305aca1eae5}
- id: dequantize_linear/4-bit/lowest-zero-point-int4
  why: &w2 Differences reach 15.
  clauses: &c2 [quant.zero-point]
  dtypes: *d1
  inputs:
    x: {shape: [71], patterns: &p1 {first: "00", step: "01"}, dtype: int4}
    x_scale: &x2 {shape: [], data: "0.25"}
    x_zero_point: {shape: [], dtype: int4, data: "-8"}
  expect: {shape: [71], digest: "27c86d37b8b551620c4d860d5166d992ea14547e1b08135f02b5cfb830f8521f"}
- id: dequantize_linear/4-bit/highest-zero-point-int4
  why: &w3 Differences reach -15.
  clauses: *c2
  dtypes: *d1
  inputs:
    x: {shape: [71], patterns: *p1, dtype: int4}
    x_scale: *x2
    x_zero_point: {shape: [], dtype: int4, data: "7"}
  expect: {shape: [71], digest: f821c967a5600fc9355e50b1a42dd286e9d91e76dbe01945a832f03f81a1d881}
- id: dequantize_linear/4-bit/rounding-to-float32-from-int4
  why: &w4 Every finite value, times a scale that fills its significand, is rounded once.
  clauses: &c3 [dequantize_linear.rounding]
  dtypes: [float32]
  inputs:
    x: {shape: [71], patterns: *p1, dtype: int4}
    x_scale: &x3 {shape: [], data: "0.03720000013709068"}
    x_zero_point: &x4 {shape: [], dtype: int4, data: "5"}
  expect: {shape: [71], digest: "4fee22140d370ca613b5bcc73ff5dc302bc13bd290eee432dd81a6c68c44891a"}
- id: dequantize_linear/4-bit/rounding-to-float16-from-int4
  why: *w4
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [71], patterns: *p1, dtype: int4}
    x_scale: &x5 {shape: [], data: "0.037200927734375"}
    x_zero_point: *x4
  expect: {shape: [71], digest: d62a9d497aed45cdb6eb4adce757033a6bc9ac9c13d8cb5710e7d268b575f93f}
- id: dequantize_linear/4-bit/rounding-to-bfloat16-from-int4
  why: *w4
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [71], patterns: *p1, dtype: int4}
    x_scale: &x6 {shape: [], data: "0.037109375"}
    x_zero_point: *x4
  expect: {shape: [71], digest: "630dd5eff366391b60940a76fc8230b332a19b87ac7c1ba1cfa47c82277e4584"}
- id: dequantize_linear/4-bit/length-1-int4
  clauses: &c4 [tensor.sizes, tensor.packing]
  dtypes: *d1
  inputs:
    x: {shape: [1], formula: &f1 {seed: 3923, low: -8, high: 7}, dtype: int4}
    x_scale: &x7 {shape: [], data: "3"}
    x_zero_point: &x8 {shape: [], dtype: int4, data: "-7"}
  expect: {shape: [1], data: "36"}
- id: dequantize_linear/4-bit/length-7-int4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [7], formula: *f1, dtype: int4}
    x_scale: *x7
    x_zero_point: *x8
  expect: {shape: [7], data: 36 -3 33 27 39 3 15}
- id: dequantize_linear/4-bit/length-16-int4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [16], formula: *f1, dtype: int4}
    x_scale: *x7
    x_zero_point: *x8
  expect: {shape: [16], data: 36 -3 33 27 39 3 15 27 0 36 0 42 33 27 30 33}
- id: dequantize_linear/4-bit/length-34-int4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [34], formula: *f1, dtype: int4}
    x_scale: *x7
    x_zero_point: *x8
  expect: {shape: [34], digest: "5e683d89bc942680788f4d303d3cd4e75b145ea6ef605aab6dd248d016df6fca"}
- id: dequantize_linear/4-bit/length-191-int4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [191], formula: *f1, dtype: int4}
    x_scale: *x7
    x_zero_point: *x8
  expect: {shape: [191], digest: "480cb1f9282ee9eefffbb4b488fee66fbd83f7f03c42611afe56aff239727a03"}
- id: dequantize_linear/4-bit/length-65543-int4
  clauses: *c4
  dtypes: &d2 [float32, float16]
  inputs:
    x: {shape: [65543], formula: *f1, dtype: int4}
    x_scale: *x7
    x_zero_point: *x8
  expect: {shape: [65543], digest: ecb397e7fa89c4a496eec3d1bddd5ccd82c6d0a254906051a25b57251fb125e7}
- id: dequantize_linear/4-bit/length-2-int4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [2], formula: *f1, dtype: int4}
    x_scale: *x7
    x_zero_point: *x8
  expect: {shape: [2], data: 36 -3}
- id: dequantize_linear/4-bit/length-3-int4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [3], formula: *f1, dtype: int4}
    x_scale: *x7
    x_zero_point: *x8
  expect: {shape: [3], data: 36 -3 33}
- id: dequantize_linear/4-bit/length-64-int4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [64], formula: *f1, dtype: int4}
    x_scale: *x7
    x_zero_point: *x8
  expect: {shape: [64], digest: "7dc6d2a3008f493aba6170c954f8f5bbd7b44b1f6f43ff99582efbc63247ed89"}
- id: dequantize_linear/4-bit/length-1029-int4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [1029], formula: *f1, dtype: int4}
    x_scale: *x7
    x_zero_point: *x8
  expect: {shape: [1029], digest: "8ea2fb0ba724c7420c9648c10fe7aa9627c55a4f7989fa0982409a09d0f254b6"}
- id: dequantize_linear/4-bit/rank-0-int4
  why: &w5 A scalar gives a scalar.
  clauses: &c5 [dequantize_linear.shape]
  dtypes: *d1
  inputs:
    x: {shape: [], formula: *f1, dtype: int4}
    x_scale: *x7
    x_zero_point: *x8
  expect: {shape: [], data: "36"}
- id: dequantize_linear/4-bit/empty-batch-int4
  clauses: &c6 [tensor.empty]
  dtypes: *d1
  inputs:
    x: {shape: [0,3], formula: *f1, dtype: int4}
    x_scale: &x9 {shape: [3], data: 3 7 5}
    x_zero_point: {shape: [3], dtype: int4, formula: &f2 {seed: 5714, low: -8, high: 7}}
  expect: &e1 {shape: [0,3], data: ""}
- id: dequantize_linear/4-bit/5x3-axis-0-int4
  clauses: &c7 [dequantize_linear.axis]
  dtypes: *d1
  attrs: &a1 {axis: 0}
  inputs:
    x: {shape: [5,3], formula: *f1, dtype: int4}
    x_scale: &x10 {shape: [5], data: 3 7 5 3 5}
    x_zero_point: {shape: [5], dtype: int4, formula: *f2}
  expect: {shape: [5,3], data: -6 -45 -9 56 84 0 25 45 0 24 -12 30 10 0 5}
- id: dequantize_linear/4-bit/3x3x3-axis-minus-1-int4
  clauses: *c7
  dtypes: *d1
  attrs: &a2 {axis: -1}
  inputs:
    x: {shape: [3,3,3], formula: *f1, dtype: int4}
    x_scale: *x9
    x_zero_point: {shape: [3], dtype: int4, formula: *f2}
  expect:
    shape: [3,3,3]
    data: |
      -6 -14 55 -15 84 5 -27 56 0
      -6 -7 70 -9 56 50 -9 56 -5
      -18 -7 60 -30 28 70 -3 84 10
- id: dequantize_linear/4-bit/3x4x5x4-axis-minus-3-int4
  clauses: *c7
  dtypes: *d1
  attrs: &a3 {axis: -3}
  inputs:
    x: {shape: [3,4,5,4], formula: *f1, dtype: int4}
    x_scale: &x11 {shape: [4], data: 3 7 5 3}
    x_zero_point: {shape: [4], dtype: int4, formula: *f2}
  expect: {shape: [3,4,5,4], digest: "1a0a31e3bb6d531d67757a736038a42c12c7a90a111533a4a232dc6ff8d8cf4f"}
- id: dequantize_linear/4-bit/2x3x4x64-axis-2-int4
  clauses: *c7
  dtypes: *d1
  attrs: &a4 {axis: 2}
  inputs:
    x: {shape: [2,3,4,64], formula: *f1, dtype: int4}
    x_scale: *x11
    x_zero_point: {shape: [4], dtype: int4, formula: *f2}
  expect: {shape: [2,3,4,64], digest: d82429ec4a49a4fea7982940a4911f2476e0584422e264be7fc4274fc3784b02}
- id: dequantize_linear/4-bit/3x67-axis-1-int4
  clauses: *c7
  dtypes: *d1
  attrs: &a5 {axis: 1}
  inputs:
    x: {shape: [3,67], formula: *f1, dtype: int4}
    x_scale: {shape: [67], formula: &f3 {seed: 100, low: 1, high: 8}}
    x_zero_point: {shape: [67], dtype: int4, formula: *f2}
  expect: {shape: [3,67], digest: c7892e39614c20974f05376d20ba047be364bd793abefd80df3a33cf6084be0d}
- id: dequantize_linear/4-bit/301x37-axis-0-int4
  clauses: *c7
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [301,37], formula: *f1, dtype: int4}
    x_scale: {shape: [301], formula: *f3}
    x_zero_point: {shape: [301], dtype: int4, formula: *f2}
  expect: {shape: [301,37], digest: b30ae5d0d40fadc41b0192035d6d658a516f06f19ce741f8e958eea07eec7786}
- id: dequantize_linear/4-bit/3x21851-axis-0-int4
  clauses: *c7
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [3,21851], formula: *f1, dtype: int4}
    x_scale: *x9
    x_zero_point: {shape: [3], dtype: int4, formula: *f2}
  expect: {shape: [3,21851], digest: "9284f68e056fb3460fad357a68b236687f64a2b8f1f6822e30cbec631c2214dd"}
- id: dequantize_linear/4-bit/5-axis-0-int4
  clauses: *c7
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [5], formula: *f1, dtype: int4}
    x_scale: *x10
    x_zero_point: {shape: [5], dtype: int4, formula: *f2}
  expect: {shape: [5], data: -6 -14 55 15 20}
- id: dequantize_linear/4-bit/3x5x1-axis-1-int4
  clauses: *c7
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,5,1], formula: *f1, dtype: int4}
    x_scale: *x10
    x_zero_point: {shape: [5], dtype: int4, formula: *f2}
  expect: {shape: [3,5,1], data: -6 -14 55 15 20 -39 28 45 -12 15 -42 91 55 15 5}
- id: dequantize_linear/4-bit/4x64-axis-1-int4
  clauses: *c7
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [4,64], formula: *f1, dtype: int4}
    x_scale: {shape: [64], formula: *f3}
    x_zero_point: {shape: [64], dtype: int4, formula: *f2}
  expect: {shape: [4,64], digest: "36d2c0faab4cb8af0d016a2af108cc1cc262d7476106233c78b78fb9183f1ad7"}
- id: dequantize_linear/4-bit/per-axis-no-zero-point-int4
  clauses: *c2
  dtypes: *d1
  inputs:
    x: {shape: [5,19], formula: *f1, dtype: int4}
    x_scale: {shape: [19], formula: *f3}
  expect: {shape: [5,19], digest: ddfac43e7e62efb6234edbe7f08f6847572acf9360e1ab5bfc838ecbed8e36e5}
- id: dequantize_linear/4-bit/transposed-int4
  clauses: &c8 [memory.views, memory.out]
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, dtype: int4, view: transposed}
    x_scale: &x12 {shape: [3], data: 3 7 5, view: transposed}
    x_zero_point: {shape: [3], dtype: int4, formula: *f2, view: transposed}
  out: &o1 {view: padded-rows, fill: finite}
  expect:
    shape: [2,3,5]
    data: |
      -6 -45 -9 -15 -3 0 28 56 -7 77 0 70 55 45 50
      -9 -15 -45 -18 -42 77 21 28 91 84 65 10 20 0 25
- id: dequantize_linear/4-bit/stepped-int4
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, dtype: int4, view: stepped}
    x_scale: &x13 {shape: [3], data: 3 7 5, view: stepped}
    x_zero_point: {shape: [3], dtype: int4, formula: *f2, view: stepped}
  out: &o2 {view: transposed}
  expect:
    shape: [2,3,5]
    data: |
      -6 -45 -9 -15 -3 0 28 56 -7 77 0 70 55 45 50
      -9 -15 -45 -18 -42 77 21 28 91 84 65 10 20 0 25
- id: dequantize_linear/4-bit/padded-rows-int4
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, dtype: int4, view: padded-rows}
    x_scale: &x14 {shape: [3], data: 3 7 5, view: padded-rows}
    x_zero_point: {shape: [3], dtype: int4, formula: *f2, view: padded-rows}
  out: &o3 {view: stepped}
  expect:
    shape: [2,3,5]
    data: |
      -6 -45 -9 -15 -3 0 28 56 -7 77 0 70 55 45 50
      -9 -15 -45 -18 -42 77 21 28 91 84 65 10 20 0 25
- id: dequantize_linear/4-bit/unaligned-int4
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, dtype: int4, view: offset}
    x_scale: &x15 {shape: [3], data: 3 7 5, view: offset}
    x_zero_point: {shape: [3], dtype: int4, formula: *f2, view: offset}
  out: &o4 {view: offset}
  expect:
    shape: [2,3,5]
    data: |
      -6 -45 -9 -15 -3 0 28 56 -7 77 0 70 55 45 50
      -9 -15 -45 -18 -42 77 21 28 91 84 65 10 20 0 25
- id: dequantize_linear/4-bit/first-int4
  why: &w6 A reciprocal or a table must not outlive its call.
  clauses: &c9 [state.none]
  sequence: int4
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f1, dtype: int4}
    x_scale: *x7
    x_zero_point: *x8
  expect: {shape: [3,3], data: 36 -3 33 27 39 3 15 27 0}
- id: dequantize_linear/4-bit/new-scale-int4
  why: *w6
  clauses: *c9
  sequence: int4
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f1, dtype: int4}
    x_scale: &x16 {shape: [], data: "5"}
    x_zero_point: *x8
  expect: {shape: [3,3], data: 60 -5 55 45 65 5 25 45 0}
- id: dequantize_linear/4-bit/new-zero-point-int4
  why: *w6
  clauses: *c9
  sequence: int4
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f1, dtype: int4}
    x_scale: *x16
    x_zero_point: {shape: [], dtype: int4, data: "4"}
  expect: {shape: [3,3], data: 5 -60 0 -10 10 -50 -30 -10 -55}
- id: dequantize_linear/4-bit/pairs-uint4
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [256,2]
      patterns:
        first: "00"
        step: "01"
        offsets: 00 00 00 01 00 02 00 03 00 04 00 05 00 06 00 07 00 08 00 09 00 0A 00 0B 00 0C 00 0D 00 0E 00 0F
      dtype: uint4
    x_scale: *x1
  expect: {shape: [256,2], digest: "4c65379ce186ec051be0b26eeb033d0610bb5af2e919eb8adff3b2bc88239e1b"}
- id: dequantize_linear/4-bit/lowest-zero-point-uint4
  why: *w2
  clauses: *c2
  dtypes: *d1
  inputs:
    x: {shape: [71], patterns: *p1, dtype: uint4}
    x_scale: *x2
    x_zero_point: {shape: [], dtype: uint4, data: "0"}
  expect: {shape: [71], digest: dc9008b91f3ffae6463151504100d4974547cac0c2dbf37b9c080c8085fcc53f}
- id: dequantize_linear/4-bit/highest-zero-point-uint4
  why: *w3
  clauses: *c2
  dtypes: *d1
  inputs:
    x: {shape: [71], patterns: *p1, dtype: uint4}
    x_scale: *x2
    x_zero_point: {shape: [], dtype: uint4, data: "15"}
  expect: {shape: [71], digest: bb820720debc614c845aa55150e6120960fd8742e61bb565e43101fdb5c2d9eb}
- id: dequantize_linear/4-bit/rounding-to-float32-from-uint4
  why: *w4
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [71], patterns: *p1, dtype: uint4}
    x_scale: *x3
    x_zero_point: &x17 {shape: [], dtype: uint4, data: "5"}
  expect: {shape: [71], digest: c2cc83b22d9898d181d5e117eaec14f275c8a1f0eb58b040a219b8d06d0704ff}
- id: dequantize_linear/4-bit/rounding-to-float16-from-uint4
  why: *w4
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [71], patterns: *p1, dtype: uint4}
    x_scale: *x5
    x_zero_point: *x17
  expect: {shape: [71], digest: "5f9a06119aecef74803eb99b2f50b9cad18943a51944802743fe879e69022e31"}
- id: dequantize_linear/4-bit/rounding-to-bfloat16-from-uint4
  why: *w4
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [71], patterns: *p1, dtype: uint4}
    x_scale: *x6
    x_zero_point: *x17
  expect: {shape: [71], digest: "38f4944a18c0d4d282997cb037b4ee71d6d7566835462bd4defa721c6989ef1c"}
- id: dequantize_linear/4-bit/length-1-uint4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [1], formula: &f4 {seed: 3923, low: 0, high: 15}, dtype: uint4}
    x_scale: *x7
    x_zero_point: &x18 {shape: [], dtype: uint4, data: "13"}
  expect: {shape: [1], data: "0"}
- id: dequantize_linear/4-bit/length-7-uint4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [7], formula: *f4, dtype: uint4}
    x_scale: *x7
    x_zero_point: *x18
  expect: {shape: [7], data: 0 -36 -3 -9 3 -30 -18}
- id: dequantize_linear/4-bit/length-16-uint4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [16], formula: *f4, dtype: uint4}
    x_scale: *x7
    x_zero_point: *x18
  expect: {shape: [16], data: 0 -36 -3 -9 3 -30 -18 -9 -33 0 -33 6 -3 -9 -6 -3}
- id: dequantize_linear/4-bit/length-34-uint4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [34], formula: *f4, dtype: uint4}
    x_scale: *x7
    x_zero_point: *x18
  expect: {shape: [34], digest: fe7c0cb8221d2d6024b2ba7cfefb5d3c66e2b8ad33caa8bdf29e58d3efc4315c}
- id: dequantize_linear/4-bit/length-191-uint4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [191], formula: *f4, dtype: uint4}
    x_scale: *x7
    x_zero_point: *x18
  expect: {shape: [191], digest: "49ad7ec16cc9b1257cb91e1542f624630895e8d8c02581b6030329b86d9ebe4a"}
- id: dequantize_linear/4-bit/length-65543-uint4
  clauses: *c4
  dtypes: *d2
  inputs:
    x: {shape: [65543], formula: *f4, dtype: uint4}
    x_scale: *x7
    x_zero_point: *x18
  expect: {shape: [65543], digest: "6b13867fa3525ded2537479972f098693570fefcdac07b3cd09cc4a06fb7ea1c"}
- id: dequantize_linear/4-bit/length-2-uint4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [2], formula: *f4, dtype: uint4}
    x_scale: *x7
    x_zero_point: *x18
  expect: {shape: [2], data: 0 -36}
- id: dequantize_linear/4-bit/length-3-uint4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [3], formula: *f4, dtype: uint4}
    x_scale: *x7
    x_zero_point: *x18
  expect: {shape: [3], data: 0 -36 -3}
- id: dequantize_linear/4-bit/length-64-uint4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [64], formula: *f4, dtype: uint4}
    x_scale: *x7
    x_zero_point: *x18
  expect: {shape: [64], digest: ea87bd696acce9dcbcd1946a4c09be60930e510c87e686e514163986f5505ad7}
- id: dequantize_linear/4-bit/length-1029-uint4
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [1029], formula: *f4, dtype: uint4}
    x_scale: *x7
    x_zero_point: *x18
  expect: {shape: [1029], digest: "5227fd41d4b96cd71c96df66d7f61b4c44ac5cbd4c89800f65eea03847f25cca"}
- id: dequantize_linear/4-bit/rank-0-uint4
  why: *w5
  clauses: *c5
  dtypes: *d1
  inputs:
    x: {shape: [], formula: *f4, dtype: uint4}
    x_scale: *x7
    x_zero_point: *x18
  expect: {shape: [], data: "0"}
- id: dequantize_linear/4-bit/empty-batch-uint4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [0,3], formula: *f4, dtype: uint4}
    x_scale: *x9
    x_zero_point: {shape: [3], dtype: uint4, formula: &f5 {seed: 5714, low: 0, high: 15}}
  expect: *e1
- id: dequantize_linear/4-bit/5x3-axis-0-uint4
  clauses: *c7
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [5,3], formula: *f4, dtype: uint4}
    x_scale: *x10
    x_zero_point: {shape: [5], dtype: uint4, formula: *f5}
  expect: {shape: [5,3], data: -6 -42 -9 49 77 0 25 40 0 21 -12 27 10 0 5}
- id: dequantize_linear/4-bit/3x3x3-axis-minus-1-uint4
  clauses: *c7
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [3,3,3], formula: *f4, dtype: uint4}
    x_scale: *x9
    x_zero_point: {shape: [3], dtype: uint4, formula: *f5}
  expect:
    shape: [3,3,3]
    data: |
      -6 -14 50 -15 77 5 -24 49 0
      -6 -7 65 -9 49 45 -9 49 -5
      -18 -7 55 -27 28 65 -3 77 10
- id: dequantize_linear/4-bit/3x4x5x4-axis-minus-3-uint4
  clauses: *c7
  dtypes: *d1
  attrs: *a3
  inputs:
    x: {shape: [3,4,5,4], formula: *f4, dtype: uint4}
    x_scale: *x11
    x_zero_point: {shape: [4], dtype: uint4, formula: *f5}
  expect: {shape: [3,4,5,4], digest: "544bff704f18e6925c0c4f4ffb4e4210f03ac00337d9e1490ccb59be7cd77c35"}
- id: dequantize_linear/4-bit/2x3x4x64-axis-2-uint4
  clauses: *c7
  dtypes: *d1
  attrs: *a4
  inputs:
    x: {shape: [2,3,4,64], formula: *f4, dtype: uint4}
    x_scale: *x11
    x_zero_point: {shape: [4], dtype: uint4, formula: *f5}
  expect: {shape: [2,3,4,64], digest: af10f5950609943fae8c1d33fb1cd4d4b332e0aadf7549fb9644d4c5c5b3e281}
- id: dequantize_linear/4-bit/3x67-axis-1-uint4
  clauses: *c7
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,67], formula: *f4, dtype: uint4}
    x_scale: {shape: [67], formula: *f3}
    x_zero_point: {shape: [67], dtype: uint4, formula: *f5}
  expect: {shape: [3,67], digest: "6789b6af50cce230366e6c81429fb8c7d3647497333ecb978f19e46d1251a354"}
- id: dequantize_linear/4-bit/301x37-axis-0-uint4
  clauses: *c7
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [301,37], formula: *f4, dtype: uint4}
    x_scale: {shape: [301], formula: *f3}
    x_zero_point: {shape: [301], dtype: uint4, formula: *f5}
  expect: {shape: [301,37], digest: "4a5ec71e411549946f9e30fd03af61d986075e5861845ce5209557037359e636"}
- id: dequantize_linear/4-bit/3x21851-axis-0-uint4
  clauses: *c7
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [3,21851], formula: *f4, dtype: uint4}
    x_scale: *x9
    x_zero_point: {shape: [3], dtype: uint4, formula: *f5}
  expect: {shape: [3,21851], digest: "9788c2b10ece4d57e92104375e6ee176a735460483d4eb455b202203f5558e44"}
- id: dequantize_linear/4-bit/5-axis-0-uint4
  clauses: *c7
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [5], formula: *f4, dtype: uint4}
    x_scale: *x10
    x_zero_point: {shape: [5], dtype: uint4, formula: *f5}
  expect: {shape: [5], data: -6 -14 50 12 20}
- id: dequantize_linear/4-bit/3x5x1-axis-1-uint4
  clauses: *c7
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,5,1], formula: *f4, dtype: uint4}
    x_scale: *x10
    x_zero_point: {shape: [5], dtype: uint4, formula: *f5}
  expect: {shape: [3,5,1], data: -6 -14 50 12 20 -36 28 40 -12 15 -39 84 50 12 5}
- id: dequantize_linear/4-bit/4x64-axis-1-uint4
  clauses: *c7
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [4,64], formula: *f4, dtype: uint4}
    x_scale: {shape: [64], formula: *f3}
    x_zero_point: {shape: [64], dtype: uint4, formula: *f5}
  expect: {shape: [4,64], digest: ecd554512fce9ed598e6ce2be92de542b0229de0d985380e94e14d082be2e57c}
- id: dequantize_linear/4-bit/per-axis-no-zero-point-uint4
  clauses: *c2
  dtypes: *d1
  inputs:
    x: {shape: [5,19], formula: *f4, dtype: uint4}
    x_scale: {shape: [19], formula: *f3}
  expect: {shape: [5,19], digest: e0a601552dbec370435dd699649d1f8d47c3a0a22c8140459090580ff399f99b}
- id: dequantize_linear/4-bit/transposed-uint4
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f4, dtype: uint4, view: transposed}
    x_scale: *x12
    x_zero_point: {shape: [3], dtype: uint4, formula: *f5, view: transposed}
  out: *o1
  expect:
    shape: [2,3,5]
    data: |
      -6 -42 -9 -15 -3 0 28 49 -7 70 0 65 50 40 45
      -9 -15 -42 -18 -39 70 21 28 84 77 60 10 20 0 25
- id: dequantize_linear/4-bit/stepped-uint4
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f4, dtype: uint4, view: stepped}
    x_scale: *x13
    x_zero_point: {shape: [3], dtype: uint4, formula: *f5, view: stepped}
  out: *o2
  expect:
    shape: [2,3,5]
    data: |
      -6 -42 -9 -15 -3 0 28 49 -7 70 0 65 50 40 45
      -9 -15 -42 -18 -39 70 21 28 84 77 60 10 20 0 25
- id: dequantize_linear/4-bit/padded-rows-uint4
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f4, dtype: uint4, view: padded-rows}
    x_scale: *x14
    x_zero_point: {shape: [3], dtype: uint4, formula: *f5, view: padded-rows}
  out: *o3
  expect:
    shape: [2,3,5]
    data: |
      -6 -42 -9 -15 -3 0 28 49 -7 70 0 65 50 40 45
      -9 -15 -42 -18 -39 70 21 28 84 77 60 10 20 0 25
- id: dequantize_linear/4-bit/unaligned-uint4
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f4, dtype: uint4, view: offset}
    x_scale: *x15
    x_zero_point: {shape: [3], dtype: uint4, formula: *f5, view: offset}
  out: *o4
  expect:
    shape: [2,3,5]
    data: |
      -6 -42 -9 -15 -3 0 28 49 -7 70 0 65 50 40 45
      -9 -15 -42 -18 -39 70 21 28 84 77 60 10 20 0 25
- id: dequantize_linear/4-bit/first-uint4
  why: *w6
  clauses: *c9
  sequence: uint4
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f4, dtype: uint4}
    x_scale: *x7
    x_zero_point: *x18
  expect: {shape: [3,3], data: 0 -36 -3 -9 3 -30 -18 -9 -33}
- id: dequantize_linear/4-bit/new-scale-uint4
  why: *w6
  clauses: *c9
  sequence: uint4
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f4, dtype: uint4}
    x_scale: *x16
    x_zero_point: *x18
  expect: {shape: [3,3], data: 0 -60 -5 -15 5 -50 -30 -15 -55}
- id: dequantize_linear/4-bit/new-zero-point-uint4
  why: *w6
  clauses: *c9
  sequence: uint4
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f4, dtype: uint4}
    x_scale: *x16
    x_zero_point: {shape: [], dtype: uint4, data: "4"}
  expect: {shape: [3,3], data: 45 -15 40 30 50 -5 15 30 -10}
- id: dequantize_linear/4-bit/rounding-to-float32-7x71-axis-0-int4
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [7,71], patterns: &p2 {first: "00", step: "01", offsets: 00 05 0B}, dtype: int4}
    x_scale: {shape: [7], patterns: &p3 {first: "3D185F07", step: "00000003"}}
    x_zero_point: {shape: [7], dtype: int4, formula: *f2}
  expect: {shape: [7,71], digest: "8a6fefd2d690a11918ca5fd6a51c766aaf2e1b972531b625430d3e9bff9ee30b"}
- id: dequantize_linear/4-bit/rounding-to-bfloat16-7x71-axis-0-int4
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [7,71], patterns: *p2, dtype: int4}
    x_scale: {shape: [7], patterns: &p4 {first: "3D18", step: "0003"}}
    x_zero_point: {shape: [7], dtype: int4, formula: *f2}
  expect: {shape: [7,71], digest: "24fa1a301b09a48fe1a7633d878e3eb9e980a74faf3681e4d8b8a820732582a9"}
- id: dequantize_linear/4-bit/rounding-to-float32-7x71-axis-1-int4
  clauses: *c3
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [7,71], patterns: *p2, dtype: int4}
    x_scale: {shape: [71], patterns: *p3}
    x_zero_point: {shape: [71], dtype: int4, formula: *f2}
  expect: {shape: [7,71], digest: "98640abe848a5847d18dfee9041162accf0c5cb6f2647afec9b2cb917ecdf686"}
- id: dequantize_linear/4-bit/rounding-to-float16-7x71-axis-1-int4
  clauses: *c3
  dtypes: [float16]
  attrs: *a5
  inputs:
    x: {shape: [7,71], patterns: *p2, dtype: int4}
    x_scale: {shape: [71], patterns: &p5 {first: "28C3", step: "0003"}}
    x_zero_point: {shape: [71], dtype: int4, formula: *f2}
  expect: {shape: [7,71], digest: "7020229ad815a7a2141268ddb7c13afc555f4b36e3d8a988cfd6e2bf764f7224"}
- id: dequantize_linear/4-bit/rounding-to-float32-7x71-axis-0-uint4
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [7,71], patterns: *p2, dtype: uint4}
    x_scale: {shape: [7], patterns: *p3}
    x_zero_point: {shape: [7], dtype: uint4, formula: *f5}
  expect: {shape: [7,71], digest: "6546edb3221aacea110679bf7c3edc676f1e95f55c76fd054da79a3a70835b8d"}
- id: dequantize_linear/4-bit/rounding-to-float16-7x71-axis-0-uint4
  clauses: *c3
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [7,71], patterns: *p2, dtype: uint4}
    x_scale: {shape: [7], patterns: *p5}
    x_zero_point: {shape: [7], dtype: uint4, formula: *f5}
  expect: {shape: [7,71], digest: ed38359c2caf89ef05044d0b0e5ef9fabbb4268703bc6995da6c9735b29fe74d}
- id: dequantize_linear/4-bit/rounding-to-float32-7x71-axis-1-uint4
  clauses: *c3
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [7,71], patterns: *p2, dtype: uint4}
    x_scale: {shape: [71], patterns: *p3}
    x_zero_point: {shape: [71], dtype: uint4, formula: *f5}
  expect: {shape: [7,71], digest: cd2517a13df8cbda0a4b641372525961ca887c91a2afb2024b14b3c1ee7fc7f6}
- id: dequantize_linear/4-bit/rounding-to-bfloat16-7x71-axis-1-uint4
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a5
  inputs:
    x: {shape: [7,71], patterns: *p2, dtype: uint4}
    x_scale: {shape: [71], patterns: *p4}
    x_zero_point: {shape: [71], dtype: uint4, formula: *f5}
  expect: {shape: [7,71], digest: "0fbcb200c2be1b75df3fd761c6ef2a66f5cf50d9fd7c91b3ef31176c07cb4401"}
