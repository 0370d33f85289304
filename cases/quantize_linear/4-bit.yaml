# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: quantize_linear
tags: [extended, "4-bit"]
since: 2
cases:
- id: quantize_linear/4-bit/pairs-int4
  why: &w1 Values with and without their highest bit, beside each other in the low nibble and the high one.
  clauses: &c1 [tensor.packing, quant.types]
  dtypes: &d1 [float32, float16, bfloat16]
  inputs:
    x:
      shape: [72]
      data: |
        -7 -7 0 -7 1 -7 8 -7 -5 -7 6 -7 -7 0 0 0 1 0 8 0 -5 0 6 0 -7 1 0 1 1 1 8 1 -5 1
        6 1 -7 8 0 8 1 8 8 8 -5 8 6 8 -7 -5 0 -5 1 -5 8 -5 -5 -5 6 -5 -7 6 0 6 1 6 8 6
        -5 6 6 6
    y_scale: &y1 {shape: [], data: "1"}
    y_zero_point: &y2 {shape: [], dtype: int4, data: "-1"}
  expect: {shape: [72], digest: afaec75fb12714674d8504de916ec45a28e45662f4ef40207a27ef6e4545797f}
- id: quantize_linear/4-bit/ties-int4
  why: &w2 Ties go to the even side, before the odd zero point is added.
  clauses: &c2 [quantize_linear.ties]
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        0.25 -2.75 3.25 1.25 -0.25 0.75 -1.25 0.25 -2.75 3.25 1.25 -0.25 0.75 -1.25 0.25 -2.75 3.25
        1.25 -0.25 0.75 -1.25 0.25 -2.75 3.25 1.25 -0.25 0.75 -1.25 0.25 -2.75 3.25 1.25 -0.25 0.75
        -1.25 0.25 -2.75 3.25 1.25 -0.25 0.75 -1.25 0.25 -2.75 3.25 1.25 -0.25 0.75 -1.25 0.25 -2.75
        3.25 1.25 -0.25 0.75 -1.25 0.25 -2.75 3.25 1.25 -0.25 0.75 -1.25 0.25 -2.75 3.25 1.25 -0.25
        0.75 -1.25 0.25
    y_scale: &y3 {shape: [], data: "0.5"}
    y_zero_point: *y2
  expect: {shape: [71], digest: "2202bb7a11f215d3b61e96ab65750b952463056d385ff72efe20c40e2256c8f6"}
- id: quantize_linear/4-bit/ends-int4
  why: &w3 The clamp comes last, and takes in both ends.
  clauses: &c3 [quant.saturation]
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        4.25 8 -3.5 4 -4 4.5 -3.75 4.25 8 -3.5 4 -4 4.5 -3.75 4.25 8 -3.5
        4 -4 4.5 -3.75 4.25 8 -3.5 4 -4 4.5 -3.75 4.25 8 -3.5 4 -4 4.5
        -3.75 4.25 8 -3.5 4 -4 4.5 -3.75 4.25 8 -3.5 4 -4 4.5 -3.75 4.25 8
        -3.5 4 -4 4.5 -3.75 4.25 8 -3.5 4 -4 4.5 -3.75 4.25 8 -3.5 4 -4
        4.5 -3.75 4.25
    y_scale: *y3
    y_zero_point: *y2
  expect: {shape: [71], digest: c6abe951bd3e103dc8267f50af1f614e487b0a1de0f367a213676c76456c27b0}
- id: quantize_linear/4-bit/huge-int4
  why: &w4 Quotients past 8 and 16 bits saturate, and so do infinities.
  clauses: *c3
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        inf -24576 24576 128 -inf 64.5 -128 inf -24576 24576 128 -inf 64.5 -128
        inf -24576 24576 128 -inf 64.5 -128 inf -24576 24576 128 -inf 64.5 -128
        inf -24576 24576 128 -inf 64.5 -128 inf -24576 24576 128 -inf 64.5 -128
        inf -24576 24576 128 -inf 64.5 -128 inf -24576 24576 128 -inf 64.5 -128
        inf -24576 24576 128 -inf 64.5 -128 inf -24576 24576 128 -inf 64.5 -128
        inf
    y_scale: *y3
    y_zero_point: *y2
  expect: {shape: [71], digest: "9b494800295d98fe8424a9db47c70594b58bd9a4ba5c0cbcf6067df5edb104cd"}
- id: quantize_linear/4-bit/beside-ties-int4
  why: &w5 The neighbours of a tie are no ties.
  clauses: *c2
  dtypes: [float32]
  inputs:
    x:
      shape: [15,2]
      bits: |
        C0D00001 C0CFFFFF
        C0B00001 C0AFFFFF
        C0900001 C08FFFFF
        C0600001 C05FFFFF
        C0200001 C01FFFFF
        BFC00001 BFBFFFFF
        BF000001 BEFFFFFF
        3EFFFFFF 3F000001
        3FBFFFFF 3FC00001
        401FFFFF 40200001
        405FFFFF 40600001
        408FFFFF 40900001
        40AFFFFF 40B00001
        40CFFFFF 40D00001
        40EFFFFF 40F00001
    y_scale: *y1
    y_zero_point: *y2
  expect: {shape: [15,2], data: -8 -7 -7 -6 -6 -5 -5 -4 -4 -3 -3 -2 -2 -1 -1 0 0 1 1 2 2 3 3 4 4 5 5 6 6 7}
- id: quantize_linear/4-bit/lowest-zero-point-int4
  why: &w6 Every result, from a zero point at one end.
  clauses: &c4 [quant.zero-point]
  dtypes: *d1
  inputs:
    x: &x1 {shape: [18], data: -1 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16}
    y_scale: *y1
    y_zero_point: {shape: [], dtype: int4, data: "-8"}
  expect: &e1 {shape: [18], data: -8 -8 -7 -6 -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 7}
- id: quantize_linear/4-bit/highest-zero-point-int4
  why: *w6
  clauses: *c4
  dtypes: *d1
  inputs:
    x: &x2 {shape: [18], data: -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6 -5 -4 -3 -2 -1 0 1}
    y_scale: *y1
    y_zero_point: {shape: [], dtype: int4, data: "7"}
  expect: *e1
- id: quantize_linear/4-bit/inexact-quotients-int4
  why: &w7 A reciprocal may decide the middle of each row either way, but not its neighbours.
  clauses: &c5 [quantize_linear.division]
  dtypes: [float32]
  inputs:
    x:
      shape: [4,3]
      bits: |
        BC985F02 BC985F07 BC985F0C
        3DBE76C3 3DBE76C9 3DBE76CF
        BE055322 BE055326 BE05532A
        3D648E83 3D648E8A 3D648E92
    y_scale: &y4 {shape: [], data: "0.03720000013709068"}
    y_zero_point: *y2
  expect: {shape: [4,3], data: -1 -1.5 -2 1 1.5 2 -4 -4.5 -5 0 0.5 1, bound: 0 0.5 0 0 0.5 0 0 0.5 0 0 0.5 0}
- id: quantize_linear/4-bit/length-1-int4
  clauses: &c6 [tensor.sizes, tensor.packing]
  dtypes: *d1
  inputs:
    x: {shape: [1], formula: &f1 {seed: 3923, low: -30, high: 30}}
    y_scale: &y5 {shape: [], data: "3"}
    y_zero_point: &y6 {shape: [], dtype: int4, data: "-3"}
  expect: {shape: [1], data: "6"}
- id: quantize_linear/4-bit/length-7-int4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [7], formula: *f1}
    y_scale: *y5
    y_zero_point: *y6
  expect: {shape: [7], data: 6 2 1 5 -8 -8 -8}
- id: quantize_linear/4-bit/length-16-int4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [16], formula: *f1}
    y_scale: *y5
    y_zero_point: *y6
  expect: {shape: [16], data: 6 2 1 5 -8 -8 -8 0 -2 6 -2 7 -8 -5 1 -8}
- id: quantize_linear/4-bit/length-34-int4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [34], formula: *f1}
    y_scale: *y5
    y_zero_point: *y6
  expect: {shape: [34], digest: "9d6325729af8918404badfe510b00df07673cfab40faa38d178aba6e4d249710"}
- id: quantize_linear/4-bit/length-191-int4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [191], formula: *f1}
    y_scale: *y5
    y_zero_point: *y6
  expect: {shape: [191], digest: "068795af35fc43578667e643b66b90fbddc51ddd623d9d67dbf2ce8a5487ba33"}
- id: quantize_linear/4-bit/length-65543-int4
  clauses: *c6
  dtypes: &d2 [float32, float16]
  inputs:
    x: {shape: [65543], formula: *f1}
    y_scale: *y5
    y_zero_point: *y6
  expect: {shape: [65543], digest: "5e78187f1a780602d3780572312f2995771c8aad3047e137349a97230a8ca078"}
- id: quantize_linear/4-bit/length-2-int4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [2], formula: *f1}
    y_scale: *y5
    y_zero_point: *y6
  expect: {shape: [2], data: 6 2}
- id: quantize_linear/4-bit/length-3-int4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [3], formula: *f1}
    y_scale: *y5
    y_zero_point: *y6
  expect: {shape: [3], data: 6 2 1}
- id: quantize_linear/4-bit/length-64-int4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [64], formula: *f1}
    y_scale: *y5
    y_zero_point: *y6
  expect: {shape: [64], digest: "2f789c19cba00e3cab4fa2187f024f0059b98cf764fa1fbb40208fcd7041510d"}
- id: quantize_linear/4-bit/length-1029-int4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [1029], formula: *f1}
    y_scale: *y5
    y_zero_point: *y6
  expect: {shape: [1029], digest: "434f6a1b74fe96911acc0de9ab4c3639813bf852df029fc89518f83db60bfe96"}
- id: quantize_linear/4-bit/rank-0-int4
  why: &w8 A scalar gives a scalar.
  clauses: &c7 [quantize_linear.shape]
  dtypes: *d1
  inputs:
    x: {shape: [], formula: *f1}
    y_scale: *y5
    y_zero_point: *y6
  expect: {shape: [], data: "6"}
- id: quantize_linear/4-bit/empty-batch-int4
  clauses: &c8 [tensor.empty]
  dtypes: *d1
  inputs:
    x: {shape: [0,3], formula: *f1}
    y_scale: &y7 {shape: [3], data: 3 7 5}
    y_zero_point: {shape: [3], dtype: int4, formula: &f2 {seed: 5714, low: -4, high: 3}}
  expect: &e2 {shape: [0,3], data: ""}
- id: quantize_linear/4-bit/5x3-axis-0-int4
  clauses: &c9 [quantize_linear.axis]
  dtypes: *d1
  attrs: &a1 {axis: 0}
  inputs:
    x: {shape: [5,3], formula: *f1}
    y_scale: &y8 {shape: [5], data: 3 7 5 3 5}
    y_zero_point: {shape: [5], dtype: int4, formula: *f2}
  expect: {shape: [5,3], data: 7 6 5 7 1 -1 -4 3 1 7 -1 7 -8 -5 -2}
- id: quantize_linear/4-bit/3x3x3-axis-minus-1-int4
  clauses: *c9
  dtypes: *d1
  attrs: &a2 {axis: -1}
  inputs:
    x: {shape: [3,3,3], formula: *f1}
    y_scale: *y7
    y_zero_point: {shape: [3], dtype: int4, formula: *f2}
  expect: {shape: [3,3,3], data: 7 5 3 7 1 -5 -7 4 1 7 3 7 -5 2 3 -5 4 1 -1 -1 4 7 0 4 0 5 -4}
- id: quantize_linear/4-bit/3x4x5x4-axis-minus-3-int4
  clauses: *c9
  dtypes: *d1
  attrs: &a3 {axis: -3}
  inputs:
    x: {shape: [3,4,5,4], formula: *f1}
    y_scale: &y9 {shape: [4], data: 3 7 5 3}
    y_zero_point: {shape: [4], dtype: int4, formula: *f2}
  expect: {shape: [3,4,5,4], digest: "42d4af8f4c8387d37c1b57e3fe330ac23729ede897e9c7b15ebb215551700dd5"}
- id: quantize_linear/4-bit/2x3x4x64-axis-2-int4
  clauses: *c9
  dtypes: *d1
  attrs: &a4 {axis: 2}
  inputs:
    x: {shape: [2,3,4,64], formula: *f1}
    y_scale: *y9
    y_zero_point: {shape: [4], dtype: int4, formula: *f2}
  expect: {shape: [2,3,4,64], digest: bc8b3af46c12bd2e1f3c0bb93122e8e1fd0000b4553b9e45084c45d6aa013632}
- id: quantize_linear/4-bit/3x67-axis-1-int4
  clauses: *c9
  dtypes: *d1
  attrs: &a5 {axis: 1}
  inputs:
    x: {shape: [3,67], formula: *f1}
    y_scale: {shape: [67], formula: &f3 {seed: 100, low: 1, high: 5}}
    y_zero_point: {shape: [67], dtype: int4, formula: *f2}
  expect: {shape: [3,67], digest: e46a3a0dd84594eff92f5f2ccd479897ebe3ed4e0bd8ac03d6c9329806f1315d}
- id: quantize_linear/4-bit/301x37-axis-0-int4
  clauses: *c9
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [301,37], formula: *f1}
    y_scale: {shape: [301], formula: *f3}
    y_zero_point: {shape: [301], dtype: int4, formula: *f2}
  expect: {shape: [301,37], digest: "1aba402035bb8292f96b4bd4aa65ad010541daa24d10a054a6985da363f268b9"}
- id: quantize_linear/4-bit/3x21851-axis-0-int4
  clauses: *c9
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [3,21851], formula: *f1}
    y_scale: *y7
    y_zero_point: {shape: [3], dtype: int4, formula: *f2}
  expect: {shape: [3,21851], digest: aba7b7939609686b9c801d63781f8bbd409fee409dd590135ecf112ab90808e4}
- id: quantize_linear/4-bit/5-axis-0-int4
  clauses: *c9
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [5], formula: *f1}
    y_scale: *y8
    y_zero_point: {shape: [5], dtype: int4, formula: *f2}
  expect: {shape: [5], data: 7 5 3 6 -7}
- id: quantize_linear/4-bit/3x5x1-axis-1-int4
  clauses: *c9
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,5,1], formula: *f1}
    y_scale: *y8
    y_zero_point: {shape: [5], dtype: int4, formula: *f2}
  expect: {shape: [3,5,1], data: 7 5 3 6 -7 -8 0 3 -1 2 2 7 -3 -4 -2}
- id: quantize_linear/4-bit/4x64-axis-1-int4
  clauses: *c9
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [4,64], formula: *f1}
    y_scale: {shape: [64], formula: *f3}
    y_zero_point: {shape: [64], dtype: int4, formula: *f2}
  expect: {shape: [4,64], digest: "6251e18d83eb83ed04ff17189506fba90c692104060a54fd6e5e42b5b5fc1c0d"}
- id: quantize_linear/4-bit/transposed-int4
  clauses: &c10 [memory.views, memory.out]
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, view: transposed}
    y_scale: &y10 {shape: [3], data: 3 7 5, view: transposed}
    y_zero_point: {shape: [3], dtype: int4, formula: *f2, view: transposed}
  out: &o1 {view: padded-rows, fill: finite}
  expect: &e3 {shape: [2,3,5], data: 7 6 5 7 -5 -1 0 4 3 7 1 7 -3 0 3 -5 4 1 -1 -8 5 6 0 5 3 4 -4 -4 1 -1}
- id: quantize_linear/4-bit/stepped-int4
  clauses: *c10
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, view: stepped}
    y_scale: &y11 {shape: [3], data: 3 7 5, view: stepped}
    y_zero_point: {shape: [3], dtype: int4, formula: *f2, view: stepped}
  out: &o2 {view: transposed}
  expect: *e3
- id: quantize_linear/4-bit/padded-rows-int4
  clauses: *c10
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, view: padded-rows}
    y_scale: &y12 {shape: [3], data: 3 7 5, view: padded-rows}
    y_zero_point: {shape: [3], dtype: int4, formula: *f2, view: padded-rows}
  out: &o3 {view: stepped}
  expect: *e3
- id: quantize_linear/4-bit/unaligned-int4
  clauses: *c10
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, view: offset}
    y_scale: &y13 {shape: [3], data: 3 7 5, view: offset}
    y_zero_point: {shape: [3], dtype: int4, formula: *f2, view: offset}
  out: &o4 {view: offset}
  expect: *e3
- id: quantize_linear/4-bit/first-int4
  why: &w9 A reciprocal or a table must not outlive its call.
  clauses: &c11 [state.none]
  sequence: int4
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f1}
    y_scale: *y5
    y_zero_point: *y6
  expect: {shape: [3,3], data: 6 2 1 5 -8 -8 -8 0 -2}
- id: quantize_linear/4-bit/new-scale-int4
  why: *w9
  clauses: *c11
  sequence: int4
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f1}
    y_scale: &y14 {shape: [], data: "5"}
    y_zero_point: *y6
  expect: {shape: [3,3], data: 3 0 -1 2 -6 -8 -8 -1 -3}
- id: quantize_linear/4-bit/new-zero-point-int4
  why: *w9
  clauses: *c11
  sequence: int4
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f1}
    y_scale: *y14
    y_zero_point: {shape: [], dtype: int4, data: "4"}
  expect: {shape: [3,3], data: 7 7 6 7 1 -2 -1 6 4}
- id: quantize_linear/4-bit/pairs-uint4
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [72]
      data: |
        -7 -7 0 -7 1 -7 8 -7 -5 -7 6 -7 -7 0 0 0 1 0 8 0 -5 0 6 0 -7 1 0 1 1 1 8 1 -5 1
        6 1 -7 8 0 8 1 8 8 8 -5 8 6 8 -7 -5 0 -5 1 -5 8 -5 -5 -5 6 -5 -7 6 0 6 1 6 8 6
        -5 6 6 6
    y_scale: *y1
    y_zero_point: &y15 {shape: [], dtype: uint4, data: "7"}
  expect: {shape: [72], digest: "0951587be12c7f50f0d2f8d9f461395330cfd8fd289c67df68204d21157536ff"}
- id: quantize_linear/4-bit/ties-uint4
  why: *w2
  clauses: *c2
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        0.25 -2.75 3.25 1.25 -0.25 0.75 -1.25 0.25 -2.75 3.25 1.25 -0.25 0.75 -1.25 0.25 -2.75 3.25
        1.25 -0.25 0.75 -1.25 0.25 -2.75 3.25 1.25 -0.25 0.75 -1.25 0.25 -2.75 3.25 1.25 -0.25 0.75
        -1.25 0.25 -2.75 3.25 1.25 -0.25 0.75 -1.25 0.25 -2.75 3.25 1.25 -0.25 0.75 -1.25 0.25 -2.75
        3.25 1.25 -0.25 0.75 -1.25 0.25 -2.75 3.25 1.25 -0.25 0.75 -1.25 0.25 -2.75 3.25 1.25 -0.25
        0.75 -1.25 0.25
    y_scale: *y3
    y_zero_point: *y15
  expect: {shape: [71], digest: "7b2251f17378cb31f4ea59eb389554f0ab726759402cee5cde98192493154e60"}
- id: quantize_linear/4-bit/ends-uint4
  why: *w3
  clauses: *c3
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        4.25 8 -3.5 4 -4 4.5 -3.75 4.25 8 -3.5 4 -4 4.5 -3.75 4.25 8 -3.5
        4 -4 4.5 -3.75 4.25 8 -3.5 4 -4 4.5 -3.75 4.25 8 -3.5 4 -4 4.5
        -3.75 4.25 8 -3.5 4 -4 4.5 -3.75 4.25 8 -3.5 4 -4 4.5 -3.75 4.25 8
        -3.5 4 -4 4.5 -3.75 4.25 8 -3.5 4 -4 4.5 -3.75 4.25 8 -3.5 4 -4
        4.5 -3.75 4.25
    y_scale: *y3
    y_zero_point: *y15
  expect: {shape: [71], digest: f5efaf721843efcfa48f3ec82c8ce97e583d0bfb6c29231298104ff5bb0ef710}
- id: quantize_linear/4-bit/huge-uint4
  why: *w4
  clauses: *c3
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        inf -24576 24576 128 -inf 64.5 -128 inf -24576 24576 128 -inf 64.5 -128
        inf -24576 24576 128 -inf 64.5 -128 inf -24576 24576 128 -inf 64.5 -128
        inf -24576 24576 128 -inf 64.5 -128 inf -24576 24576 128 -inf 64.5 -128
        inf -24576 24576 128 -inf 64.5 -128 inf -24576 24576 128 -inf 64.5 -128
        inf -24576 24576 128 -inf 64.5 -128 inf -24576 24576 128 -inf 64.5 -128
        inf
    y_scale: *y3
    y_zero_point: *y15
  expect: {shape: [71], digest: "2b84c44afcc150d255cc147dd61ddce7d5e141d81ad3880826139638d80bdd4f"}
- id: quantize_linear/4-bit/beside-ties-uint4
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    x:
      shape: [15,2]
      bits: |
        C0D00001 C0CFFFFF
        C0B00001 C0AFFFFF
        C0900001 C08FFFFF
        C0600001 C05FFFFF
        C0200001 C01FFFFF
        BFC00001 BFBFFFFF
        BF000001 BEFFFFFF
        3EFFFFFF 3F000001
        3FBFFFFF 3FC00001
        401FFFFF 40200001
        405FFFFF 40600001
        408FFFFF 40900001
        40AFFFFF 40B00001
        40CFFFFF 40D00001
        40EFFFFF 40F00001
    y_scale: *y1
    y_zero_point: *y15
  expect: {shape: [15,2], data: 0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 11 11 12 12 13 13 14 14 15}
- id: quantize_linear/4-bit/lowest-zero-point-uint4
  why: *w6
  clauses: *c4
  dtypes: *d1
  inputs:
    x: *x1
    y_scale: *y1
    y_zero_point: {shape: [], dtype: uint4, data: "0"}
  expect: &e4 {shape: [18], data: 0 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 15}
- id: quantize_linear/4-bit/highest-zero-point-uint4
  why: *w6
  clauses: *c4
  dtypes: *d1
  inputs:
    x: *x2
    y_scale: *y1
    y_zero_point: {shape: [], dtype: uint4, data: "15"}
  expect: *e4
- id: quantize_linear/4-bit/inexact-quotients-uint4
  why: *w7
  clauses: *c5
  dtypes: [float32]
  inputs:
    x:
      shape: [4,3]
      bits: |
        BC985F02 BC985F07 BC985F0C
        3DBE76C3 3DBE76C9 3DBE76CF
        BE055322 BE055326 BE05532A
        3D648E83 3D648E8A 3D648E92
    y_scale: *y4
    y_zero_point: *y15
  expect: {shape: [4,3], data: 7 6.5 6 9 9.5 10 4 3.5 3 8 8.5 9, bound: 0 0.5 0 0 0.5 0 0 0.5 0 0 0.5 0}
- id: quantize_linear/4-bit/length-1-uint4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [1], formula: *f1}
    y_scale: *y5
    y_zero_point: &y16 {shape: [], dtype: uint4, data: "9"}
  expect: {shape: [1], data: "15"}
- id: quantize_linear/4-bit/length-7-uint4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [7], formula: *f1}
    y_scale: *y5
    y_zero_point: *y16
  expect: {shape: [7], data: 15 14 13 15 3 0 1}
- id: quantize_linear/4-bit/length-16-uint4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [16], formula: *f1}
    y_scale: *y5
    y_zero_point: *y16
  expect: {shape: [16], data: 15 14 13 15 3 0 1 12 10 15 10 15 3 7 13 3}
- id: quantize_linear/4-bit/length-34-uint4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [34], formula: *f1}
    y_scale: *y5
    y_zero_point: *y16
  expect: {shape: [34], digest: "2ab47bb7ad490fdad34650599d9624e90b92414c89b0f9fcd7ff6f43b03f7fbe"}
- id: quantize_linear/4-bit/length-191-uint4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [191], formula: *f1}
    y_scale: *y5
    y_zero_point: *y16
  expect: {shape: [191], digest: "0a659d4e70482753aaadf2338812e4d2c33bc44cde30b94186987704a81ea11b"}
- id: quantize_linear/4-bit/length-65543-uint4
  clauses: *c6
  dtypes: *d2
  inputs:
    x: {shape: [65543], formula: *f1}
    y_scale: *y5
    y_zero_point: *y16
  expect: {shape: [65543], digest: "04733d0e33309580d8a445b222863d4b9504c518b532bab0d3901239e2e6f434"}
- id: quantize_linear/4-bit/length-2-uint4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [2], formula: *f1}
    y_scale: *y5
    y_zero_point: *y16
  expect: {shape: [2], data: 15 14}
- id: quantize_linear/4-bit/length-3-uint4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [3], formula: *f1}
    y_scale: *y5
    y_zero_point: *y16
  expect: {shape: [3], data: 15 14 13}
- id: quantize_linear/4-bit/length-64-uint4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [64], formula: *f1}
    y_scale: *y5
    y_zero_point: *y16
  expect: {shape: [64], digest: "67e4effe79af42999bb170dfb671b0bc638e55b59762a353db2595452163d3b7"}
- id: quantize_linear/4-bit/length-1029-uint4
  clauses: *c6
  dtypes: *d1
  inputs:
    x: {shape: [1029], formula: *f1}
    y_scale: *y5
    y_zero_point: *y16
  expect: {shape: [1029], digest: "7db7d169adb7174c518fafb41ffe436970d8a1ff1da73b591292ac43e91662ca"}
- id: quantize_linear/4-bit/rank-0-uint4
  why: *w8
  clauses: *c7
  dtypes: *d1
  inputs:
    x: {shape: [], formula: *f1}
    y_scale: *y5
    y_zero_point: *y16
  expect: {shape: [], data: "15"}
- id: quantize_linear/4-bit/empty-batch-uint4
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [0,3], formula: *f1}
    y_scale: *y7
    y_zero_point: {shape: [3], dtype: uint4, formula: &f4 {seed: 5714, low: 4, high: 11}}
  expect: *e2
- id: quantize_linear/4-bit/5x3-axis-0-uint4
  clauses: *c9
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [5,3], formula: *f1}
    y_scale: *y8
    y_zero_point: {shape: [5], dtype: uint4, formula: *f4}
  expect: {shape: [5,3], data: 13 9 8 11 5 3 1 8 6 15 7 15 7 10 13}
- id: quantize_linear/4-bit/3x3x3-axis-minus-1-uint4
  clauses: *c9
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [3,3,3], formula: *f1}
    y_scale: *y7
    y_zero_point: {shape: [3], dtype: uint4, formula: *f4}
  expect: {shape: [3,3,3], data: 13 9 8 12 5 0 0 8 6 13 7 12 0 6 8 0 8 6 2 3 9 11 4 9 3 9 1}
- id: quantize_linear/4-bit/3x4x5x4-axis-minus-3-uint4
  clauses: *c9
  dtypes: *d1
  attrs: *a3
  inputs:
    x: {shape: [3,4,5,4], formula: *f1}
    y_scale: *y9
    y_zero_point: {shape: [4], dtype: uint4, formula: *f4}
  expect: {shape: [3,4,5,4], digest: "76925bf83d2b653d76e0ccd5c4cd8537c2a2707696ac7c02b53d9ae69b164b89"}
- id: quantize_linear/4-bit/2x3x4x64-axis-2-uint4
  clauses: *c9
  dtypes: *d1
  attrs: *a4
  inputs:
    x: {shape: [2,3,4,64], formula: *f1}
    y_scale: *y9
    y_zero_point: {shape: [4], dtype: uint4, formula: *f4}
  expect: {shape: [2,3,4,64], digest: c2eb995af8f084b3c5f309b4543a348487c4d782f8807454abecdcf66be87ee5}
- id: quantize_linear/4-bit/3x67-axis-1-uint4
  clauses: *c9
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,67], formula: *f1}
    y_scale: {shape: [67], formula: *f3}
    y_zero_point: {shape: [67], dtype: uint4, formula: *f4}
  expect: {shape: [3,67], digest: "2ca4b731703c6eb3e1d474c98e40a156235c15aa4097787a095eeb621a1cd976"}
- id: quantize_linear/4-bit/301x37-axis-0-uint4
  clauses: *c9
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [301,37], formula: *f1}
    y_scale: {shape: [301], formula: *f3}
    y_zero_point: {shape: [301], dtype: uint4, formula: *f4}
  expect: {shape: [301,37], digest: "851ebabfc5f970fb68175d6b391b32fd61859f1c8f50414d2f03aa83f021de85"}
- id: quantize_linear/4-bit/3x21851-axis-0-uint4
  clauses: *c9
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [3,21851], formula: *f1}
    y_scale: *y7
    y_zero_point: {shape: [3], dtype: uint4, formula: *f4}
  expect: {shape: [3,21851], digest: "860ce3e01f976d5bfe8fa5374176a03853709839164bf5be61e170ba9926342f"}
- id: quantize_linear/4-bit/5-axis-0-uint4
  clauses: *c9
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [5], formula: *f1}
    y_scale: *y8
    y_zero_point: {shape: [5], dtype: uint4, formula: *f4}
  expect: {shape: [5], data: 13 9 8 14 8}
- id: quantize_linear/4-bit/3x5x1-axis-1-uint4
  clauses: *c9
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,5,1], formula: *f1}
    y_scale: *y8
    y_zero_point: {shape: [5], dtype: uint4, formula: *f4}
  expect: {shape: [3,5,1], data: 13 9 8 14 8 0 4 8 7 15 5 11 2 4 13}
- id: quantize_linear/4-bit/4x64-axis-1-uint4
  clauses: *c9
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [4,64], formula: *f1}
    y_scale: {shape: [64], formula: *f3}
    y_zero_point: {shape: [64], dtype: uint4, formula: *f4}
  expect: {shape: [4,64], digest: "0686db03fc95a1a8e9a1f8215cdac64d8f6421fe4012dd157b8b568486643aba"}
- id: quantize_linear/4-bit/transposed-uint4
  clauses: *c10
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, view: transposed}
    y_scale: *y10
    y_zero_point: {shape: [3], dtype: uint4, formula: *f4, view: transposed}
  out: *o1
  expect: &e5 {shape: [2,3,5], data: 13 9 8 12 0 3 4 8 7 11 6 12 2 5 8 0 7 4 2 0 9 10 4 9 7 9 1 1 6 4}
- id: quantize_linear/4-bit/stepped-uint4
  clauses: *c10
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, view: stepped}
    y_scale: *y11
    y_zero_point: {shape: [3], dtype: uint4, formula: *f4, view: stepped}
  out: *o2
  expect: *e5
- id: quantize_linear/4-bit/padded-rows-uint4
  clauses: *c10
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, view: padded-rows}
    y_scale: *y12
    y_zero_point: {shape: [3], dtype: uint4, formula: *f4, view: padded-rows}
  out: *o3
  expect: *e5
- id: quantize_linear/4-bit/unaligned-uint4
  clauses: *c10
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, view: offset}
    y_scale: *y13
    y_zero_point: {shape: [3], dtype: uint4, formula: *f4, view: offset}
  out: *o4
  expect: *e5
- id: quantize_linear/4-bit/first-uint4
  why: *w9
  clauses: *c11
  sequence: uint4
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f1}
    y_scale: *y5
    y_zero_point: *y16
  expect: {shape: [3,3], data: 15 14 13 15 3 0 1 12 10}
- id: quantize_linear/4-bit/new-scale-uint4
  why: *w9
  clauses: *c11
  sequence: uint4
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f1}
    y_scale: *y14
    y_zero_point: *y16
  expect: {shape: [3,3], data: 15 12 11 14 6 3 4 11 9}
- id: quantize_linear/4-bit/new-zero-point-uint4
  why: *w9
  clauses: *c11
  sequence: uint4
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f1}
    y_scale: *y14
    y_zero_point: {shape: [], dtype: uint4, data: "4"}
  expect: {shape: [3,3], data: 10 7 6 9 1 0 0 6 4}
- id: quantize_linear/4-bit/ties-7x71-axis-0-int4
  clauses: *c2
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7,71], formula: &f5 {seed: 3923, low: -15, high: 15}}
    y_scale: {shape: [7], formula: &f6 {seed: 8716, low: 1, high: 2}}
    y_zero_point: {shape: [7], dtype: int4, formula: *f2}
  expect: {shape: [7,71], digest: "0b476dc807e70ccc4a505fa404be5f67b47e2ea86f3fad8aa6b0e5d8ba22f7f7"}
- id: quantize_linear/4-bit/beside-ties-7x71-axis-0-int4
  clauses: *c5
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C
    y_scale: {shape: [7], patterns: &p1 {first: "3D185F07", step: "00000000"}}
    y_zero_point: {shape: [7], dtype: int4, formula: *f2}
  expect: {shape: [7,71], digest: "74b52a064147f59983131fec0c514d7dc24570ba9814c87908de7f0eb856b8b5"}
- id: quantize_linear/4-bit/extremes-in-float32-7x71-axis-0-int4
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [7,71]
      patterns: &p2 {first: "00000000", step: "00000000", offsets: 7F800000 F1800000 3F800000 71800000 FF800000}
    y_scale: {shape: [7], formula: *f6}
    y_zero_point: {shape: [7], dtype: int4, formula: *f2}
  expect: &e6 {shape: [7,71], digest: "36c92a25d145a8978790d48b8c72dba5f58fa87f3c1150458d4e6fc469663ccb"}
- id: quantize_linear/4-bit/extremes-in-bfloat16-7x71-axis-0-int4
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [7,71], patterns: &p3 {first: "0000", step: "0000", offsets: 7F80 F180 3F80 7180 FF80}}
    y_scale: {shape: [7], formula: *f6}
    y_zero_point: {shape: [7], dtype: int4, formula: *f2}
  expect: *e6
- id: quantize_linear/4-bit/ties-7x71-axis-1-int4
  clauses: *c2
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [7,71], formula: *f5}
    y_scale: {shape: [71], formula: *f6}
    y_zero_point: {shape: [71], dtype: int4, formula: *f2}
  expect: {shape: [7,71], digest: "81ab58627dc94a79f845205768eec3c0a7bacf45bdf7614f9aed0bddf9087044"}
- id: quantize_linear/4-bit/beside-ties-7x71-axis-1-int4
  clauses: *c5
  dtypes: [float32]
  attrs: *a5
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C
    y_scale: {shape: [71], patterns: *p1}
    y_zero_point: {shape: [71], dtype: int4, formula: *f2}
  expect: {shape: [7,71], digest: "6f659892386c2ccbb0b8f8c37dda62043381e208121d2d026137ea8730fd7789"}
- id: quantize_linear/4-bit/extremes-in-float32-7x71-axis-1-int4
  clauses: *c3
  dtypes: [float32]
  attrs: *a5
  inputs:
    x:
      shape: [7,71]
      patterns: *p2
    y_scale: {shape: [71], formula: *f6}
    y_zero_point: {shape: [71], dtype: int4, formula: *f2}
  expect: &e7 {shape: [7,71], digest: bd37c4597b43758b6c1914446978d7363ef71e292324f80ab498e00f55bddabc}
- id: quantize_linear/4-bit/extremes-in-float16-7x71-axis-1-int4
  clauses: *c3
  dtypes: [float16]
  attrs: *a5
  inputs:
    x: {shape: [7,71], patterns: &p4 {first: "0000", step: "0000", offsets: 7C00 FBFF 3C00 7BFF FC00}}
    y_scale: {shape: [71], formula: *f6}
    y_zero_point: {shape: [71], dtype: int4, formula: *f2}
  expect: *e7
- id: quantize_linear/4-bit/ties-7x71-axis-0-uint4
  clauses: *c2
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7,71], formula: *f5}
    y_scale: {shape: [7], formula: *f6}
    y_zero_point: {shape: [7], dtype: uint4, formula: *f4}
  expect: {shape: [7,71], digest: fef3be4fffafc2fb8da64a8fc22c2816b9200078974399eb4970f9cb15454774}
- id: quantize_linear/4-bit/beside-ties-7x71-axis-0-uint4
  clauses: *c5
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C
    y_scale: {shape: [7], patterns: *p1}
    y_zero_point: {shape: [7], dtype: uint4, formula: *f4}
  expect: {shape: [7,71], digest: "90305ad7afaaa7b88ca54600537ffd60631501e750b62e493a00410e32d761de"}
- id: quantize_linear/4-bit/extremes-in-float32-7x71-axis-0-uint4
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [7,71]
      patterns: *p2
    y_scale: {shape: [7], formula: *f6}
    y_zero_point: {shape: [7], dtype: uint4, formula: *f4}
  expect: &e8 {shape: [7,71], digest: "3389875b9dcb88419453cd9e97e4bb45da5e92566480b3591bcf24a562eef3f4"}
- id: quantize_linear/4-bit/extremes-in-float16-7x71-axis-0-uint4
  clauses: *c3
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [7,71], patterns: *p4}
    y_scale: {shape: [7], formula: *f6}
    y_zero_point: {shape: [7], dtype: uint4, formula: *f4}
  expect: *e8
- id: quantize_linear/4-bit/ties-7x71-axis-1-uint4
  clauses: *c2
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [7,71], formula: *f5}
    y_scale: {shape: [71], formula: *f6}
    y_zero_point: {shape: [71], dtype: uint4, formula: *f4}
  expect: {shape: [7,71], digest: b46164d726df45b844687a0f49fb32f4ffab3bbe6788f5c2be58fb4d83c4bbf7}
- id: quantize_linear/4-bit/beside-ties-7x71-axis-1-uint4
  clauses: *c5
  dtypes: [float32]
  attrs: *a5
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C
    y_scale: {shape: [71], patterns: *p1}
    y_zero_point: {shape: [71], dtype: uint4, formula: *f4}
  expect: {shape: [7,71], digest: c4517714c59485717f07398f429b19a1a8ab0c61e8474f482ce80c07aacf9466}
- id: quantize_linear/4-bit/extremes-in-float32-7x71-axis-1-uint4
  clauses: *c3
  dtypes: [float32]
  attrs: *a5
  inputs:
    x:
      shape: [7,71]
      patterns: *p2
    y_scale: {shape: [71], formula: *f6}
    y_zero_point: {shape: [71], dtype: uint4, formula: *f4}
  expect: &e9 {shape: [7,71], digest: "7e656ece2061eca9a7c64160aa2ecc51b2aeeb9a02e1fc00901a8780d7b83796"}
- id: quantize_linear/4-bit/extremes-in-bfloat16-7x71-axis-1-uint4
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a5
  inputs:
    x: {shape: [7,71], patterns: *p3}
    y_scale: {shape: [71], formula: *f6}
    y_zero_point: {shape: [71], dtype: uint4, formula: *f4}
  expect: *e9
