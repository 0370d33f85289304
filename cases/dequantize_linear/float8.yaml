# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: dequantize_linear
tags: [extended, float8]
since: 2
cases:
- id: dequantize_linear/float8/all-float8_e4m3fn
  why: &w1 All 256 patterns.
  clauses: &c1 [dequantize_linear.float8]
  dtypes: &d1 [float32, float16, bfloat16]
  inputs:
    x: {shape: [256], patterns: &p1 {first: "00", step: "01"}, dtype: float8_e4m3fn}
    x_scale: &x1 {shape: [], data: "1"}
  expect: {shape: [256], digest: "5755a06a416df361b8a5513dc8b6015e508356d5da8ce749afbda274e8ac8f61"}
- id: dequantize_linear/float8/subnormal-float8_e4m3fn
  why: &w2 Subnormals have their full value, in vectors and in the tail.
  clauses: *c1
  dtypes: *d1
  inputs:
    x: {shape: [71], patterns: &p2 {first: "00", step: "00", offsets: 01 83 02}, dtype: float8_e4m3fn}
    x_scale: &x2 {shape: [], data: "2"}
    x_zero_point: &x3 {shape: [], dtype: float8_e4m3fn, data: "0"}
  expect: {shape: [71], digest: "75185e4e1c4fe531b4a52af17b081f8da2f241ecde592c243dec6fcef22be491"}
- id: dequantize_linear/float8/highest-exponent-float8_e4m3fn
  why: &w3 Of the highest exponent, only some patterns are NaN.
  clauses: *c1
  dtypes: *d1
  inputs:
    x: {shape: [71], patterns: &p3 {first: "00", step: "00", offsets: FF FC 7D}, dtype: float8_e4m3fn}
    x_scale: *x2
    x_zero_point: *x3
  expect: {shape: [71], digest: fab09b9e1f82ad911d6416fd9c8b471cea409706c1f251aeeb38acbdba95fd7b}
- id: dequantize_linear/float8/overflow-float8_e4m3fn
  why: &w4 A product past the result's range is infinity.
  clauses: *c1
  dtypes: [float16]
  inputs:
    x: {shape: [3], data: 448 -448 0.5, dtype: float8_e4m3fn}
    x_scale: &x4 {shape: [], data: "256"}
    x_zero_point: *x3
  expect: &e1 {shape: [3], data: inf -inf 128}
- id: dequantize_linear/float8/rounding-to-float32-from-float8_e4m3fn
  why: &w5 Every finite value, times a scale that fills its significand, is rounded once.
  clauses: &c2 [dequantize_linear.rounding]
  dtypes: [float32]
  inputs:
    x: {shape: [254], patterns: &p4 {first: "00", step: "01", offsets: 00 80}, dtype: float8_e4m3fn}
    x_scale: &x5 {shape: [], data: "0.03720000013709068"}
    x_zero_point: *x3
  expect: {shape: [254], digest: bbd850de8effddf656907b44c5b9d8b4c06454db656fa77f7e2712712d2c05a0}
- id: dequantize_linear/float8/rounding-to-float16-from-float8_e4m3fn
  why: *w5
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [254], patterns: *p4, dtype: float8_e4m3fn}
    x_scale: &x6 {shape: [], data: "0.037200927734375"}
    x_zero_point: *x3
  expect: {shape: [254], digest: e7a80db15d46cc711a45a29bc9eeb9e0f1cd83139a2ca71505fa914a748426da}
- id: dequantize_linear/float8/rounding-to-bfloat16-from-float8_e4m3fn
  why: *w5
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [254], patterns: *p4, dtype: float8_e4m3fn}
    x_scale: &x7 {shape: [], data: "0.037109375"}
    x_zero_point: *x3
  expect: {shape: [254], digest: "3bfdb28ef6e1ab2424aa2a0aba7416090ad5247e5d1b6264c5480eb18b25acac"}
- id: dequantize_linear/float8/length-1-float8_e4m3fn
  clauses: &c3 [tensor.sizes]
  dtypes: *d1
  inputs:
    x: {shape: [1], formula: &f1 {seed: 3923, low: -16, high: 16}, dtype: float8_e4m3fn}
    x_scale: &x8 {shape: [], data: "3"}
    x_zero_point: *x3
  expect: {shape: [1], data: "-33"}
- id: dequantize_linear/float8/length-7-float8_e4m3fn
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [7], formula: *f1, dtype: float8_e4m3fn}
    x_scale: *x8
    x_zero_point: *x3
  expect: {shape: [7], data: -33 -45 30 45 -21 9 21}
- id: dequantize_linear/float8/length-16-float8_e4m3fn
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [16], formula: *f1, dtype: float8_e4m3fn}
    x_scale: *x8
    x_zero_point: *x3
  expect: {shape: [16], data: -33 -45 30 45 -21 9 21 -39 -15 -21 -15 12 12 -36 -24 36}
- id: dequantize_linear/float8/length-34-float8_e4m3fn
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [34], formula: *f1, dtype: float8_e4m3fn}
    x_scale: *x8
    x_zero_point: *x3
  expect: {shape: [34], digest: ed30aed62825779b4ceeb8affda9764581802630d28a373166d708d389956e20}
- id: dequantize_linear/float8/length-191-float8_e4m3fn
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [191], formula: *f1, dtype: float8_e4m3fn}
    x_scale: *x8
    x_zero_point: *x3
  expect: {shape: [191], digest: "14a0485ed8562ba9a85f5850996e3eba7483c3ecb65c858196721f9ae10a9763"}
- id: dequantize_linear/float8/length-65543-float8_e4m3fn
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [65543], formula: *f1, dtype: float8_e4m3fn}
    x_scale: *x8
    x_zero_point: *x3
  expect: {shape: [65543], digest: "9960f41ab02603ed4fb7a9c650d32cd60934a377a5edebdff2ab8c539c462932"}
- id: dequantize_linear/float8/rank-0-float8_e4m3fn
  why: &w6 A scalar gives a scalar.
  clauses: &c4 [dequantize_linear.shape]
  dtypes: *d1
  inputs:
    x: {shape: [], formula: *f1, dtype: float8_e4m3fn}
    x_scale: *x8
    x_zero_point: *x3
  expect: {shape: [], data: "-33"}
- id: dequantize_linear/float8/empty-batch-float8_e4m3fn
  clauses: &c5 [tensor.empty]
  dtypes: *d1
  inputs:
    x: {shape: [0,3], formula: *f1, dtype: float8_e4m3fn}
    x_scale: &x9 {shape: [3], data: 3 7 5}
    x_zero_point: {shape: [3], patterns: &p5 {first: "00", step: "00"}, dtype: float8_e4m3fn}
  expect: &e2 {shape: [0,3], data: ""}
- id: dequantize_linear/float8/5x3-axis-0-float8_e4m3fn
  clauses: &c6 [dequantize_linear.axis]
  dtypes: *d1
  attrs: &a1 {axis: 0}
  inputs:
    x: {shape: [5,3], formula: *f1, dtype: float8_e4m3fn}
    x_scale: &x10 {shape: [5], data: 3 7 5 3 5}
    x_zero_point: {shape: [5], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [5,3], data: -33 -45 30 105 -49 21 35 -65 -25 -21 -15 12 20 -60 -40}
- id: dequantize_linear/float8/3x3x3-axis-minus-1-float8_e4m3fn
  clauses: *c6
  dtypes: *d1
  attrs: &a2 {axis: -1}
  inputs:
    x: {shape: [3,3,3], formula: *f1, dtype: float8_e4m3fn}
    x_scale: *x9
    x_zero_point: {shape: [3], patterns: *p5, dtype: float8_e4m3fn}
  expect:
    shape: [3,3,3]
    data: |
      -33 -105 50 45 -49 15 21 -91 -25
      -21 -35 20 12 -84 -40 36 112 35
      36 14 15 -18 -42 -20 -36 -35 40
- id: dequantize_linear/float8/3x4x5x4-axis-minus-3-float8_e4m3fn
  clauses: *c6
  dtypes: *d1
  attrs: &a3 {axis: -3}
  inputs:
    x: {shape: [3,4,5,4], formula: *f1, dtype: float8_e4m3fn}
    x_scale: &x11 {shape: [4], data: 3 7 5 3}
    x_zero_point: {shape: [4], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [3,4,5,4], digest: e611413a23703462a99c01be0b89918471af5b48233882732a936f8281b2c9c5}
- id: dequantize_linear/float8/2x3x4x64-axis-2-float8_e4m3fn
  clauses: *c6
  dtypes: *d1
  attrs: &a4 {axis: 2}
  inputs:
    x: {shape: [2,3,4,64], formula: *f1, dtype: float8_e4m3fn}
    x_scale: *x11
    x_zero_point: {shape: [4], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [2,3,4,64], digest: "72cb347fad7bcca2d5b7f7a93a474de2fd128ef954b3be674c6bf66ac0ecf430"}
- id: dequantize_linear/float8/3x67-axis-1-float8_e4m3fn
  clauses: *c6
  dtypes: *d1
  attrs: &a5 {axis: 1}
  inputs:
    x: {shape: [3,67], formula: *f1, dtype: float8_e4m3fn}
    x_scale: {shape: [67], formula: &f2 {seed: 100, low: 1, high: 8}}
    x_zero_point: {shape: [67], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [3,67], digest: c822e66aef0d6654ecec85c2da2818ccb4e2e7e7d6c3b85693832a76a0c3e65d}
- id: dequantize_linear/float8/301x37-axis-0-float8_e4m3fn
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [301,37], formula: *f1, dtype: float8_e4m3fn}
    x_scale: {shape: [301], formula: *f2}
    x_zero_point: {shape: [301], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [301,37], digest: "7bf573bf271ef2fef90cc59a56aa0ce308eb553c135a028458026e71496d03cb"}
- id: dequantize_linear/float8/3x21851-axis-0-float8_e4m3fn
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [3,21851], formula: *f1, dtype: float8_e4m3fn}
    x_scale: *x9
    x_zero_point: {shape: [3], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [3,21851], digest: "7cb4ad29fd0e13288cf2fa26d11e75b356353487d4b5fedfa4de9fcc24d12563"}
- id: dequantize_linear/float8/per-axis-no-zero-point-float8_e4m3fn
  clauses: &c7 [quant.zero-point]
  dtypes: *d1
  inputs:
    x: {shape: [5,19], formula: *f1, dtype: float8_e4m3fn}
    x_scale: {shape: [19], formula: *f2}
  expect: {shape: [5,19], digest: ee7062c6a79dfc2546c1f7768822d60661fd0ca53a0bf22a277c1d1424305d06}
- id: dequantize_linear/float8/transposed-float8_e4m3fn
  clauses: &c8 [memory.views, memory.out]
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, dtype: float8_e4m3fn, view: transposed}
    x_scale: &x12 {shape: [3], data: 3 7 5, view: transposed}
    x_zero_point: {shape: [3], patterns: *p5, dtype: float8_e4m3fn, view: transposed}
  out: &o1 {view: padded-rows, fill: finite}
  expect:
    shape: [2,3,5]
    data: |
      -33 -45 30 45 -21 21 49 -91 -35 -49 -25 20 20 -60 -40
      36 48 21 36 6 21 -42 -42 -28 -84 -25 40 30 -45 -55
- id: dequantize_linear/float8/stepped-float8_e4m3fn
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, dtype: float8_e4m3fn, view: stepped}
    x_scale: &x13 {shape: [3], data: 3 7 5, view: stepped}
    x_zero_point: {shape: [3], patterns: *p5, dtype: float8_e4m3fn, view: stepped}
  out: &o2 {view: transposed}
  expect:
    shape: [2,3,5]
    data: |
      -33 -45 30 45 -21 21 49 -91 -35 -49 -25 20 20 -60 -40
      36 48 21 36 6 21 -42 -42 -28 -84 -25 40 30 -45 -55
- id: dequantize_linear/float8/padded-rows-float8_e4m3fn
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, dtype: float8_e4m3fn, view: padded-rows}
    x_scale: &x14 {shape: [3], data: 3 7 5, view: padded-rows}
    x_zero_point: {shape: [3], patterns: *p5, dtype: float8_e4m3fn, view: padded-rows}
  out: &o3 {view: stepped}
  expect:
    shape: [2,3,5]
    data: |
      -33 -45 30 45 -21 21 49 -91 -35 -49 -25 20 20 -60 -40
      36 48 21 36 6 21 -42 -42 -28 -84 -25 40 30 -45 -55
- id: dequantize_linear/float8/unaligned-float8_e4m3fn
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, dtype: float8_e4m3fn, view: offset}
    x_scale: &x15 {shape: [3], data: 3 7 5, view: offset}
    x_zero_point: {shape: [3], patterns: *p5, dtype: float8_e4m3fn, view: offset}
  out: &o4 {view: offset}
  expect:
    shape: [2,3,5]
    data: |
      -33 -45 30 45 -21 21 49 -91 -35 -49 -25 20 20 -60 -40
      36 48 21 36 6 21 -42 -42 -28 -84 -25 40 30 -45 -55
- id: dequantize_linear/float8/first-float8_e4m3fn
  why: &w7 A reciprocal or a table must not outlive its call.
  clauses: &c9 [state.none]
  sequence: float8_e4m3fn
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f1, dtype: float8_e4m3fn}
    x_scale: *x8
    x_zero_point: *x3
  expect: {shape: [3,3], data: -33 -45 30 45 -21 9 21 -39 -15}
- id: dequantize_linear/float8/new-scale-float8_e4m3fn
  why: *w7
  clauses: *c9
  sequence: float8_e4m3fn
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f1, dtype: float8_e4m3fn}
    x_scale: &x16 {shape: [], data: "5"}
    x_zero_point: *x3
  expect: {shape: [3,3], data: -55 -75 50 75 -35 15 35 -65 -25}
- id: dequantize_linear/float8/all-float8_e5m2
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    x: {shape: [256], patterns: *p1, dtype: float8_e5m2}
    x_scale: *x1
  expect: {shape: [256], digest: "7a208e816b9c02a937ba36ad585f3b41fd5f11a222364695427836610d2b4ab7"}
- id: dequantize_linear/float8/subnormal-float8_e5m2
  why: *w2
  clauses: *c1
  dtypes: *d1
  inputs:
    x: {shape: [71], patterns: *p2, dtype: float8_e5m2}
    x_scale: *x2
    x_zero_point: &x17 {shape: [], dtype: float8_e5m2, data: "0"}
  expect: {shape: [71], digest: cda08898fcabc7ab5290793131ace81d4fdfef24d0f52ad956dec5f8b2c7c7f0}
- id: dequantize_linear/float8/highest-exponent-float8_e5m2
  why: *w3
  clauses: *c1
  dtypes: *d1
  inputs:
    x: {shape: [71], patterns: *p3, dtype: float8_e5m2}
    x_scale: *x2
    x_zero_point: *x17
  expect: {shape: [71], digest: "10ff856483fab7d3815137e0cb3b7a0fcf454db263062d7ff3f93e6fefc8fa0e"}
- id: dequantize_linear/float8/overflow-float8_e5m2
  why: *w4
  clauses: *c1
  dtypes: [float16]
  inputs:
    x: {shape: [3], data: 448 -448 0.5, dtype: float8_e5m2}
    x_scale: *x4
    x_zero_point: *x17
  expect: *e1
- id: dequantize_linear/float8/rounding-to-float32-from-float8_e5m2
  why: *w5
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [248], patterns: *p4, dtype: float8_e5m2}
    x_scale: *x5
    x_zero_point: *x17
  expect: {shape: [248], digest: "80f8d6b85d6d1d08e765f8da36b400a517f4b6057deedefe9c7bee49bec49625"}
- id: dequantize_linear/float8/rounding-to-float16-from-float8_e5m2
  why: *w5
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [248], patterns: *p4, dtype: float8_e5m2}
    x_scale: *x6
    x_zero_point: *x17
  expect: {shape: [248], digest: a6775407a7e6022fd9ca5702d7f77524fd9e31c68acad7a6a32fbf8a56ddeb2f}
- id: dequantize_linear/float8/rounding-to-bfloat16-from-float8_e5m2
  why: *w5
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [248], patterns: *p4, dtype: float8_e5m2}
    x_scale: *x7
    x_zero_point: *x17
  expect: {shape: [248], digest: "365d22e898dbd9b1298b8e5bebb7cff5cc9879ff54322109308ce6bed86b8895"}
- id: dequantize_linear/float8/length-1-float8_e5m2
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [1], formula: &f3 {seed: 3923, low: -8, high: 8}, dtype: float8_e5m2}
    x_scale: *x8
    x_zero_point: *x17
  expect: {shape: [1], data: "-9"}
- id: dequantize_linear/float8/length-7-float8_e5m2
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [7], formula: *f3, dtype: float8_e5m2}
    x_scale: *x8
    x_zero_point: *x17
  expect: {shape: [7], data: -9 -21 6 21 6 -18 -6}
- id: dequantize_linear/float8/length-16-float8_e5m2
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [16], formula: *f3, dtype: float8_e5m2}
    x_scale: *x8
    x_zero_point: *x17
  expect: {shape: [16], data: -9 -21 6 21 6 -18 -6 -15 12 6 12 -15 -15 -12 3 12}
- id: dequantize_linear/float8/length-34-float8_e5m2
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [34], formula: *f3, dtype: float8_e5m2}
    x_scale: *x8
    x_zero_point: *x17
  expect: {shape: [34], digest: b4f473ed08fddc99ca56f8ce7fa4c62e673edb79d73acaf33e3cd8269adba308}
- id: dequantize_linear/float8/length-191-float8_e5m2
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [191], formula: *f3, dtype: float8_e5m2}
    x_scale: *x8
    x_zero_point: *x17
  expect: {shape: [191], digest: f773eb055d3229685065f487fc39c41a1d2431995ba688bbb2c882e0e5dd9207}
- id: dequantize_linear/float8/length-65543-float8_e5m2
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [65543], formula: *f3, dtype: float8_e5m2}
    x_scale: *x8
    x_zero_point: *x17
  expect: {shape: [65543], digest: e6036df255af015200711c390000d15bc3d2f98d268f4e07e7811eb63c69f2bc}
- id: dequantize_linear/float8/rank-0-float8_e5m2
  why: *w6
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [], formula: *f3, dtype: float8_e5m2}
    x_scale: *x8
    x_zero_point: *x17
  expect: {shape: [], data: "-9"}
- id: dequantize_linear/float8/empty-batch-float8_e5m2
  clauses: *c5
  dtypes: *d1
  inputs:
    x: {shape: [0,3], formula: *f3, dtype: float8_e5m2}
    x_scale: *x9
    x_zero_point: {shape: [3], patterns: *p5, dtype: float8_e5m2}
  expect: *e2
- id: dequantize_linear/float8/5x3-axis-0-float8_e5m2
  clauses: *c6
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [5,3], formula: *f3, dtype: float8_e5m2}
    x_scale: *x10
    x_zero_point: {shape: [5], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [5,3], data: -9 -21 6 49 14 -42 -10 -25 20 6 12 -15 -25 -20 5}
- id: dequantize_linear/float8/3x3x3-axis-minus-1-float8_e5m2
  clauses: *c6
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [3,3,3], formula: *f3, dtype: float8_e5m2}
    x_scale: *x9
    x_zero_point: {shape: [3], patterns: *p5, dtype: float8_e5m2}
  expect:
    shape: [3,3,3]
    data: |
      -9 -49 10 21 14 -30 -6 -35 20
      6 28 -25 -15 -28 5 12 56 -10
      12 -49 -30 9 21 25 -12 28 -5
- id: dequantize_linear/float8/3x4x5x4-axis-minus-3-float8_e5m2
  clauses: *c6
  dtypes: *d1
  attrs: *a3
  inputs:
    x: {shape: [3,4,5,4], formula: *f3, dtype: float8_e5m2}
    x_scale: *x11
    x_zero_point: {shape: [4], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [3,4,5,4], digest: abd42dc52afff00bc1ef0512a18456dd0810af48413d9c956c81a793a1e83f90}
- id: dequantize_linear/float8/2x3x4x64-axis-2-float8_e5m2
  clauses: *c6
  dtypes: *d1
  attrs: *a4
  inputs:
    x: {shape: [2,3,4,64], formula: *f3, dtype: float8_e5m2}
    x_scale: *x11
    x_zero_point: {shape: [4], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [2,3,4,64], digest: bd7bb94c80cb0ce993df8dfa7ca2a64f9e0b16ea7709164e467fa6897bf98717}
- id: dequantize_linear/float8/3x67-axis-1-float8_e5m2
  clauses: *c6
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,67], formula: *f3, dtype: float8_e5m2}
    x_scale: {shape: [67], formula: *f2}
    x_zero_point: {shape: [67], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [3,67], digest: ca9d0b13911c592d2fa2f202fbc101c9a0510fb678e10b4f13a4a48cc0aa5fe3}
- id: dequantize_linear/float8/301x37-axis-0-float8_e5m2
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [301,37], formula: *f3, dtype: float8_e5m2}
    x_scale: {shape: [301], formula: *f2}
    x_zero_point: {shape: [301], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [301,37], digest: "6b234b50426b525a7f33ea205616c00e473d2caa8d16b165d2143d0bcf6c848f"}
- id: dequantize_linear/float8/3x21851-axis-0-float8_e5m2
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [3,21851], formula: *f3, dtype: float8_e5m2}
    x_scale: *x9
    x_zero_point: {shape: [3], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [3,21851], digest: "0b2453db1fc3dc6af72a116f94c500fdfe97ce571af1591be8582234f0d9bf87"}
- id: dequantize_linear/float8/per-axis-no-zero-point-float8_e5m2
  clauses: *c7
  dtypes: *d1
  inputs:
    x: {shape: [5,19], formula: *f3, dtype: float8_e5m2}
    x_scale: {shape: [19], formula: *f2}
  expect: {shape: [5,19], digest: c006c7187782d2e4c6899b0eb0fe211bcf63155a4d48ef8e396587472a729585}
- id: dequantize_linear/float8/transposed-float8_e5m2
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f3, dtype: float8_e5m2, view: transposed}
    x_scale: *x12
    x_zero_point: {shape: [3], patterns: *p5, dtype: float8_e5m2, view: transposed}
  out: *o1
  expect:
    shape: [2,3,5]
    data: |
      -9 -21 6 21 6 -42 -14 -35 28 14 20 -25 -25 -20 5
      12 24 -6 12 -21 -42 21 21 35 -28 20 -5 -15 -5 -15
- id: dequantize_linear/float8/stepped-float8_e5m2
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f3, dtype: float8_e5m2, view: stepped}
    x_scale: *x13
    x_zero_point: {shape: [3], patterns: *p5, dtype: float8_e5m2, view: stepped}
  out: *o2
  expect:
    shape: [2,3,5]
    data: |
      -9 -21 6 21 6 -42 -14 -35 28 14 20 -25 -25 -20 5
      12 24 -6 12 -21 -42 21 21 35 -28 20 -5 -15 -5 -15
- id: dequantize_linear/float8/padded-rows-float8_e5m2
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f3, dtype: float8_e5m2, view: padded-rows}
    x_scale: *x14
    x_zero_point: {shape: [3], patterns: *p5, dtype: float8_e5m2, view: padded-rows}
  out: *o3
  expect:
    shape: [2,3,5]
    data: |
      -9 -21 6 21 6 -42 -14 -35 28 14 20 -25 -25 -20 5
      12 24 -6 12 -21 -42 21 21 35 -28 20 -5 -15 -5 -15
- id: dequantize_linear/float8/unaligned-float8_e5m2
  clauses: *c8
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f3, dtype: float8_e5m2, view: offset}
    x_scale: *x15
    x_zero_point: {shape: [3], patterns: *p5, dtype: float8_e5m2, view: offset}
  out: *o4
  expect:
    shape: [2,3,5]
    data: |
      -9 -21 6 21 6 -42 -14 -35 28 14 20 -25 -25 -20 5
      12 24 -6 12 -21 -42 21 21 35 -28 20 -5 -15 -5 -15
- id: dequantize_linear/float8/first-float8_e5m2
  why: *w7
  clauses: *c9
  sequence: float8_e5m2
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f3, dtype: float8_e5m2}
    x_scale: *x8
    x_zero_point: *x17
  expect: {shape: [3,3], data: -9 -21 6 21 6 -18 -6 -15 12}
- id: dequantize_linear/float8/new-scale-float8_e5m2
  why: *w7
  clauses: *c9
  sequence: float8_e5m2
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f3, dtype: float8_e5m2}
    x_scale: *x16
    x_zero_point: *x17
  expect: {shape: [3,3], data: -15 -35 10 35 10 -30 -10 -25 20}
- id: dequantize_linear/float8/rounding-to-float32-7x71-axis-0-float8_e4m3fn
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [7,71]
      patterns: &p6 {first: "00", step: "00", offsets: 01 0E 1B 28 35 42 4F 5C 69 76 FE 80 C5}
      dtype: float8_e4m3fn
    x_scale: {shape: [7], patterns: &p7 {first: "3D185F07", step: "00000003"}}
    x_zero_point: {shape: [7], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: "5c387fbd76aec09d03d4ec92f33ba2774a1b9bb29f9fdd402d34e2a54cc0485b"}
- id: dequantize_linear/float8/rounding-to-bfloat16-7x71-axis-0-float8_e4m3fn
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x:
      shape: [7,71]
      patterns: *p6
      dtype: float8_e4m3fn
    x_scale: {shape: [7], patterns: &p8 {first: "3D18", step: "0003"}}
    x_zero_point: {shape: [7], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: a0491cb203523d9e1bbcd567cb40c0ed87e3f036583a8187bdae68c476bf7068}
- id: dequantize_linear/float8/nan-7x71-axis-0-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7,71], patterns: &p9 {first: "00", step: "00", offsets: FF 7C 38 7D FC}, dtype: float8_e4m3fn}
    x_scale: {shape: [7], formula: &f4 {seed: 4945, low: 1, high: 2}}
    x_zero_point: {shape: [7], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: eff42817ae436f3ef8fdfa38f3ac058c37bcef4b20ed76ad1a3c2ae616f858d3}
- id: dequantize_linear/float8/rounding-to-float32-7x71-axis-1-float8_e4m3fn
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x:
      shape: [7,71]
      patterns: *p6
      dtype: float8_e4m3fn
    x_scale: {shape: [71], patterns: *p7}
    x_zero_point: {shape: [71], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: "0a69952168877b6bc47465a5aba9a08c3133a2e90ba6bad679669e48a53ee402"}
- id: dequantize_linear/float8/rounding-to-float16-7x71-axis-1-float8_e4m3fn
  clauses: *c2
  dtypes: [float16]
  attrs: *a5
  inputs:
    x:
      shape: [7,71]
      patterns: *p6
      dtype: float8_e4m3fn
    x_scale: {shape: [71], patterns: &p10 {first: "28C3", step: "0003"}}
    x_zero_point: {shape: [71], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: "48e994bc7b9795f810b38628dc7b454af878b1c71e1bfcafa8cc239792229cb4"}
- id: dequantize_linear/float8/nan-7x71-axis-1-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [7,71], patterns: *p9, dtype: float8_e4m3fn}
    x_scale: {shape: [71], formula: *f4}
    x_zero_point: {shape: [71], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: "06099b3e6122af746c61e144d5c6c90e3bf19ffb9e66c2d912282ec924913571"}
- id: dequantize_linear/float8/rounding-to-float32-7x71-axis-0-float8_e5m2
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [7,71]
      patterns: &p11 {first: "00", step: "00", offsets: 01 0E 1B 28 35 42 4F 5C 69 76 FB 80 C5}
      dtype: float8_e5m2
    x_scale: {shape: [7], patterns: *p7}
    x_zero_point: {shape: [7], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: ffc5daa99c4f1cdf52dafe447c65b205ae708ea83d368f9553134ac9e023cc96}
- id: dequantize_linear/float8/rounding-to-bfloat16-7x71-axis-0-float8_e5m2
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x:
      shape: [7,71]
      patterns: *p11
      dtype: float8_e5m2
    x_scale: {shape: [7], patterns: *p8}
    x_zero_point: {shape: [7], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: e1efe705a8501ca79b95867806699eb724902e7792210ca9c1025802a5586089}
- id: dequantize_linear/float8/nan-7x71-axis-0-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7,71], patterns: *p9, dtype: float8_e5m2}
    x_scale: {shape: [7], formula: *f4}
    x_zero_point: {shape: [7], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: "0f2efcb50f76f5dde76f99c944121dbfa2f5fd8c4d2b701f5c39c01875950824"}
- id: dequantize_linear/float8/rounding-to-float32-7x71-axis-1-float8_e5m2
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x:
      shape: [7,71]
      patterns: *p11
      dtype: float8_e5m2
    x_scale: {shape: [71], patterns: *p7}
    x_zero_point: {shape: [71], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: "1a87180f61099066cb84ed0608f9f773b1fd298fd6e1128334fdfda2fda640ec"}
- id: dequantize_linear/float8/rounding-to-float16-7x71-axis-1-float8_e5m2
  clauses: *c2
  dtypes: [float16]
  attrs: *a5
  inputs:
    x:
      shape: [7,71]
      patterns: *p11
      dtype: float8_e5m2
    x_scale: {shape: [71], patterns: *p10}
    x_zero_point: {shape: [71], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: ae442af052934ec61b73ac5550ec98f1f7ff5dd9f3c25c914bd4fa71cd1cee25}
- id: dequantize_linear/float8/nan-7x71-axis-1-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [7,71], patterns: *p9, dtype: float8_e5m2}
    x_scale: {shape: [71], formula: *f4}
    x_zero_point: {shape: [71], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: "1ce4c145667ce6d2b4c64f3d84821a7560db91e08a3e7c4437417969aab147d3"}
