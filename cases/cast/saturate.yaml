# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: cast
tags: [saturate]
since: 2
cases:
- id: cast/saturate/empty-to-float8_e4m3fn
  why: &w1 An empty batch is valid.
  clauses: &c1 [tensor.empty]
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: &a1 {to: float8_e4m3fn, saturate: 1}
  inputs:
    x: &x1 {shape: [0,3], data: ""}
  expect: &e1 {shape: [0,3], bits: ""}
- id: cast/saturate/empty-to-float8_e5m2
  why: *w1
  clauses: *c1
  dtypes: *d1
  attrs: &a2 {to: float8_e5m2, saturate: 1}
  inputs:
    x: *x1
  expect: *e1
- id: cast/saturate/length-1-to-float8_e4m3fn
  why: &w2 "Length 1: a scalar tail must convert as the vectors do."
  clauses: &c2 [tensor.sizes]
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [1], formula: {seed: 3253, low: -250, high: 250}}
  expect: {shape: [1], bits: "6A"}
- id: cast/saturate/length-1-to-float8_e5m2
  why: *w2
  clauses: *c2
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [1], formula: {seed: 6992, low: -250, high: 250}}
  expect: {shape: [1], bits: "56"}
- id: cast/saturate/length-2-to-float8_e4m3fn
  why: &w3 "Length 2: a scalar tail must convert as the vectors do."
  clauses: *c2
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [2], formula: {seed: 5871, low: -250, high: 250}}
  expect: {shape: [2], bits: F6 63}
- id: cast/saturate/length-2-to-float8_e5m2
  why: *w3
  clauses: *c2
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [2], formula: {seed: 4218, low: -250, high: 250}}
  expect: {shape: [2], bits: DA D8}
- id: cast/saturate/ignored-float32-to-float16
  why: &w4 "`saturate` has no effect on a target that is not float8."
  clauses: &c3 [cast.saturate]
  dtypes: [float32]
  attrs: {to: float16, saturate: 1}
  inputs:
    x: &x2 {shape: [4], data: 3.4028234663852886e+38 -inf 61440 -512}
  expect: {shape: [4], bits: 7C00 FC00 7B80 E000}
- id: cast/saturate/ignored-float32-to-bfloat16
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: {to: bfloat16, saturate: 1}
  inputs:
    x: *x2
  expect: {shape: [4], bits: 7F80 FF80 4770 C400}
- id: cast/saturate/ignored-float64-to-float32
  why: *w4
  clauses: *c3
  dtypes: [float64]
  attrs: {to: float32, saturate: 1}
  inputs:
    x: {shape: [4], data: 1.7976931348623157e+308 -inf 61440 -512}
  expect: {shape: [4], bits: 7F800000 FF800000 47700000 C4000000}
- id: cast/saturate/example-float32-to-float8_e4m3fn
  why: An exact value, a tie down and a tie up, both sides of overflow, and the smallest values.
  clauses: [cast.float8, cast.saturate]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8], data: 1 1.0625 1.1875 464 465 -inf 0.0009765625 -0.001953125}
  expect: {shape: [8], bits: 38 38 3A 7E 7E FE 00 81}
- id: cast/saturate/length-12-to-float8_e4m3fn
  why: &w5 "Length 12: a scalar tail must convert as the vectors do."
  clauses: *c2
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [12], formula: {seed: 1143, low: -250, high: 250}}
  expect: {shape: [12], bits: 66 F0 72 D2 F7 EF F1 F3 F0 F3 F5 E3}
- id: cast/saturate/length-12-to-float8_e5m2
  why: *w5
  clauses: *c2
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [12], formula: {seed: 3158, low: -250, high: 250}}
  expect: {shape: [12], bits: 4F D7 DB 58 55 53 5A D9 D8 58 58 D9}
- id: cast/saturate/length-16-to-float8_e4m3fn
  why: &w6 "Length 16: a scalar tail must convert as the vectors do."
  clauses: *c2
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [16], formula: {seed: 3134, low: -250, high: 250}}
  expect: {shape: [16], bits: 74 52 6A F4 F6 D4 F3 75 62 72 F8 73 69 E3 66 F7}
- id: cast/saturate/length-16-to-float8_e5m2
  why: *w6
  clauses: *c2
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [16], formula: {seed: 3375, low: -250, high: 250}}
  expect: {shape: [16], bits: D0 C4 5C D8 5C 5B D7 5A DB D3 D8 D4 D7 5A D2 5C}
- id: cast/saturate/outer-once-float64-to-float8_e5m2
  why: &w7 Rounded to float32 first, these would become ties.
  clauses: &c4 [cast.once, allow.double-rounding, cast.saturate]
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [2,10]
      patterns:
        first: "0000000000000000"
        step: "8000000000000000"
        offsets: 3EDFFFFFFFFFFFFF 3EE0000000000001 3EF7FFFFFFFFFFFF 3EF8000000000001 3F03FFFFFFFFFFFF 3F04000000000001 3F0BFFFFFFFFFFFF 3F0C000000000001 40EDFFFFFFFFFFFF 40EE000000000001
  expect: {shape: [2,10], bits_digest: "46db365823a4d4b95192fc4860a6b16c82557b86a440c983a2fe7380d6865741"}
- id: cast/saturate/x-transposed-to-float8_e4m3fn
  why: &w8 x is transposed and out is stepped.
  clauses: &c5 [memory.views, memory.out, cast.saturate]
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [2,3,4]
      view: transposed
      data: |
        -30 -11 8 504 -15 4 23 -19 0 19 -23 -4
        15 -504 -8 11 30 -12 7 26 -16 3 22 504
  out: &o1 {view: stepped, fill: finite}
  expect: &e2 {shape: [2,3,4], bits_digest: cfb2d8f8d32497cac819289ce35f8cda1ecd9503188ee700ca7185e8fb93d84a}
- id: cast/saturate/x-channels-last-to-float8_e4m3fn
  why: &w9 x is channels-last and out is padded-rows.
  clauses: *c5
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [2,3,4]
      view: channels-last
      data: |
        -30 -11 8 504 -15 4 23 -19 0 19 -23 -4
        15 -504 -8 11 30 -12 7 26 -16 3 22 504
  out: &o2 {view: padded-rows, fill: finite}
  expect: *e2
- id: cast/saturate/x-stepped-to-float8_e4m3fn
  why: &w10 x is stepped and out is offset.
  clauses: *c5
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [2,3,4]
      view: stepped
      data: |
        -30 -11 8 504 -15 4 23 -19 0 19 -23 -4
        15 -504 -8 11 30 -12 7 26 -16 3 22 504
  out: &o3 {view: offset, fill: finite}
  expect: *e2
- id: cast/saturate/x-padded-rows-to-float8_e4m3fn
  why: &w11 x is padded-rows and out is transposed.
  clauses: *c5
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [2,3,4]
      view: padded-rows
      data: |
        -30 -11 8 504 -15 4 23 -19 0 19 -23 -4
        15 -504 -8 11 30 -12 7 26 -16 3 22 504
  out: &o4 {view: transposed, fill: finite}
  expect: *e2
- id: cast/saturate/x-offset-to-float8_e4m3fn
  why: &w12 x is offset and out is channels-last.
  clauses: *c5
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [2,3,4]
      view: offset
      data: |
        -30 -11 8 504 -15 4 23 -19 0 19 -23 -4
        15 -504 -8 11 30 -12 7 26 -16 3 22 504
  out: &o5 {view: channels-last, fill: finite}
  expect: *e2
- id: cast/saturate/x-transposed-to-float8_e5m2
  why: *w8
  clauses: *c5
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [2,3,4]
      view: transposed
      data: |
        -30 -11 8 64512 -15 4 23 -19 0 19 -23 -4
        15 -64512 -8 11 30 -12 7 26 -16 3 22 64512
  out: *o1
  expect: &e3 {shape: [2,3,4], bits_digest: "4fef7fe3d838cf2dbb7e4b7a4bca24cebd109b1b6d04aa45ac1f2edab2304ac5"}
- id: cast/saturate/x-channels-last-to-float8_e5m2
  why: *w9
  clauses: *c5
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [2,3,4]
      view: channels-last
      data: |
        -30 -11 8 64512 -15 4 23 -19 0 19 -23 -4
        15 -64512 -8 11 30 -12 7 26 -16 3 22 64512
  out: *o2
  expect: *e3
- id: cast/saturate/x-stepped-to-float8_e5m2
  why: *w10
  clauses: *c5
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [2,3,4]
      view: stepped
      data: |
        -30 -11 8 64512 -15 4 23 -19 0 19 -23 -4
        15 -64512 -8 11 30 -12 7 26 -16 3 22 64512
  out: *o3
  expect: *e3
- id: cast/saturate/x-padded-rows-to-float8_e5m2
  why: *w11
  clauses: *c5
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [2,3,4]
      view: padded-rows
      data: |
        -30 -11 8 64512 -15 4 23 -19 0 19 -23 -4
        15 -64512 -8 11 30 -12 7 26 -16 3 22 64512
  out: *o4
  expect: *e3
- id: cast/saturate/x-offset-to-float8_e5m2
  why: *w12
  clauses: *c5
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [2,3,4]
      view: offset
      data: |
        -30 -11 8 64512 -15 4 23 -19 0 19 -23 -4
        15 -64512 -8 11 30 -12 7 26 -16 3 22 64512
  out: *o5
  expect: *e3
- id: cast/saturate/outer-midpoints-float64-to-float8_e5m2
  why: &w13 The midpoints between subnormals and the one past the largest value, and their two neighbours.
  clauses: &c6 [cast.subnormal, cast.rounding, cast.saturate]
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [2,15]
      patterns:
        first: "0000000000000000"
        step: "8000000000000000"
        offsets: 3EDFFFFFE0000000 3EE0000000000000 3EE0000020000000 3EF7FFFFE0000000 3EF8000000000000 3EF8000020000000 3F03FFFFE0000000 3F04000000000000 3F04000020000000 3F0BFFFFE0000000 3F0C000000000000 3F0C000020000000 40EDFFFFE0000000 40EE000000000000 40EE000020000000
  expect: {shape: [2,15], bits_digest: db4c09f2c65addffad63cbfb44a016a4c85e56d87c0c71796735aa441511613e}
- id: cast/saturate/length-33-to-float8_e4m3fn
  why: &w14 "Length 33: a scalar tail must convert as the vectors do."
  clauses: *c2
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [33], formula: {seed: 467, low: -250, high: 250}}
  expect: {shape: [33], bits_digest: be39a2b26bae1afaf7960b3d4e9f7bb1d1ff258228a521fadf01fe9a50a7f030}
- id: cast/saturate/length-33-to-float8_e5m2
  why: *w14
  clauses: *c2
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [33], formula: {seed: 5602, low: -250, high: 250}}
  expect: {shape: [33], bits_digest: d850057247350bcc47b59b855ad792a37294d3e6bdecad1ab9774ee9963f0d84}
- id: cast/saturate/sticky-once-float64-to-float8_e4m3fn
  why: &w15 One low bit, wherever it is, lifts a tie or makes a NaN.
  clauses: &c7 [cast.once, allow.double-rounding, cast.nan]
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [2,17]
      patterns:
        first: "0000000000000000"
        step: "8000000000000000"
        offsets: 3FF1000000000001 3FF1000000000008 3FF1000000000040 3FF1000000000200 3FF1000000001000 3FF1000000008000 3FF1000000040000 3FF1000000200000 3FF1000001000000 3FF1000008000000 3FF1000040000000 3FF1000200000000 3FF1001000000000 3FF1008000000000 3FF1040000000000 3FF1200000000000 7FF0000000000001
  expect: {shape: [2,17], bits_digest: "907ad5f4b7c9da8c0712fd5dbac30392791ab6215ab98a8542d27acf8bb28a29"}
- id: cast/saturate/outer-once-float64-to-float8_e4m3fn
  why: *w7
  clauses: *c4
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [2,18]
      patterns:
        first: "0000000000000000"
        step: "8000000000000000"
        offsets: 3F4FFFFFFFFFFFFF 3F50000000000001 3F67FFFFFFFFFFFF 3F68000000000001 3F73FFFFFFFFFFFF 3F74000000000001 3F7BFFFFFFFFFFFF 3F7C000000000001 3F81FFFFFFFFFFFF 3F82000000000001 3F85FFFFFFFFFFFF 3F86000000000001 3F89FFFFFFFFFFFF 3F8A000000000001 3F8DFFFFFFFFFFFF 3F8E000000000001 407CFFFFFFFFFFFF 407D000000000001
  expect: {shape: [2,18], bits_digest: d1e5c79b074959c84d8f78c2f46643a56bf455c026f4b77cb62ecec1575f3833}
- id: cast/saturate/sticky-once-float64-to-float8_e5m2
  why: *w15
  clauses: *c7
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [2,18]
      patterns:
        first: "0000000000000000"
        step: "8000000000000000"
        offsets: 3FF2000000000001 3FF2000000000008 3FF2000000000040 3FF2000000000200 3FF2000000001000 3FF2000000008000 3FF2000000040000 3FF2000000200000 3FF2000001000000 3FF2000008000000 3FF2000040000000 3FF2000200000000 3FF2001000000000 3FF2008000000000 3FF2040000000000 3FF2200000000000 3FF3000000000000 7FF0000000000001
  expect: {shape: [2,18], bits_digest: "4796c1ed7fe7b4e2f4f55a863c750367bad21e2b54f837ded84d9c3ae1f40b7e"}
- id: cast/saturate/sticky-float32-to-float8_e4m3fn
  why: &w16 One low bit, wherever it is, lifts a tie.
  clauses: &c8 [cast.once]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [2,19]
      patterns:
        first: "3F800000"
        step: "80000000"
        offsets: 00080001 00080002 00080004 00080008 00080010 00080020 00080040 00080080 00080100 00080200 00080400 00080800 00081000 00082000 00084000 00088000 00090000 000A0000 000C0000
  expect: {shape: [2,19], bits_digest: "85bf69fcb764ca49bea57d41787b3c8fa64277281611d57f7de9f8ee7dda8ff3"}
- id: cast/saturate/sticky-float32-to-float8_e5m2
  why: *w16
  clauses: *c8
  dtypes: [float32]
  attrs: *a2
  inputs:
    x:
      shape: [2,20]
      patterns:
        first: "3F800000"
        step: "80000000"
        offsets: 00100001 00100002 00100004 00100008 00100010 00100020 00100040 00100080 00100100 00100200 00100400 00100800 00101000 00102000 00104000 00108000 00110000 00120000 00140000 00180000
  expect: {shape: [2,20], bits_digest: "15d4971f521e2e020262bc24e2ed54686181add27ef731cf1dacb69287bb0826"}
- id: cast/saturate/outer-midpoints-float64-to-float8_e4m3fn
  why: *w13
  clauses: *c6
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [2,27]
      patterns:
        first: "0000000000000000"
        step: "8000000000000000"
        offsets: 3F4FFFFFE0000000 3F50000000000000 3F50000020000000 3F67FFFFE0000000 3F68000000000000 3F68000020000000 3F73FFFFE0000000 3F74000000000000 3F74000020000000 3F7BFFFFE0000000 3F7C000000000000 3F7C000020000000 3F81FFFFE0000000 3F82000000000000 3F82000020000000 3F85FFFFE0000000 3F86000000000000 3F86000020000000 3F89FFFFE0000000 3F8A000000000000 3F8A000020000000 3F8DFFFFE0000000 3F8E000000000000 3F8E000020000000 407CFFFFE0000000 407D000000000000 407D000020000000
  expect: {shape: [2,27], bits_digest: ae2e8a2c580fd46d42b6d65124a3beb00c4eac327e88d3a17af980d7a317192e}
- id: cast/saturate/exact-to-float8_e4m3fn
  why: &w17 Values that the target holds are kept, up to the largest.
  clauses: &c9 [cast.exact, cast.float8]
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [71]
      data: |
        448 320 0.75 256 -448 0.015625 -1.75 448 320 0.75 256
        -448 0.015625 -1.75 448 320 0.75 256 -448 0.015625 -1.75 448
        320 0.75 256 -448 0.015625 -1.75 448 320 0.75 256 -448
        0.015625 -1.75 448 320 0.75 256 -448 0.015625 -1.75 448 320
        0.75 256 -448 0.015625 -1.75 448 320 0.75 256 -448 0.015625
        -1.75 448 320 0.75 256 -448 0.015625 -1.75 448 320 0.75
        256 -448 0.015625 -1.75 448
  expect: {shape: [71], bits_digest: "21ca8e9ac0e6649f49c498251ee7975261b36eb3f5abb0a180a33e930137c485"}
- id: cast/saturate/ties-to-float8_e4m3fn
  why: &w18 Ties go to the even neighbour, and a carry enters the exponent.
  clauses: &c10 [cast.rounding]
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [71]
      data: |
        1.0625 19 -17 1.9375 -1.1875 1.0625 19 -17 1.9375 -1.1875 1.0625 19
        -17 1.9375 -1.1875 1.0625 19 -17 1.9375 -1.1875 1.0625 19 -17 1.9375
        -1.1875 1.0625 19 -17 1.9375 -1.1875 1.0625 19 -17 1.9375 -1.1875 1.0625
        19 -17 1.9375 -1.1875 1.0625 19 -17 1.9375 -1.1875 1.0625 19 -17
        1.9375 -1.1875 1.0625 19 -17 1.9375 -1.1875 1.0625 19 -17 1.9375 -1.1875
        1.0625 19 -17 1.9375 -1.1875 1.0625 19 -17 1.9375 -1.1875 1.0625
  expect: {shape: [71], bits_digest: fab041fe23233b0b3a9679f2477fb7d8a59529cd72f9cc1ac69ff8ef133806e2}
- id: cast/saturate/beside-ties-to-float8_e4m3fn
  why: &w19 What is no tie goes to the nearer neighbour. Just under the overflow, that is the largest value.
  clauses: *c10
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [71]
      data: |
        1.0703125 -19 1.9375 462 -1.1796875 1.0703125 -19 1.9375 462
        -1.1796875 1.0703125 -19 1.9375 462 -1.1796875 1.0703125 -19 1.9375
        462 -1.1796875 1.0703125 -19 1.9375 462 -1.1796875 1.0703125 -19
        1.9375 462 -1.1796875 1.0703125 -19 1.9375 462 -1.1796875 1.0703125
        -19 1.9375 462 -1.1796875 1.0703125 -19 1.9375 462 -1.1796875
        1.0703125 -19 1.9375 462 -1.1796875 1.0703125 -19 1.9375 462
        -1.1796875 1.0703125 -19 1.9375 462 -1.1796875 1.0703125 -19 1.9375
        462 -1.1796875 1.0703125 -19 1.9375 462 -1.1796875 1.0703125
  expect: {shape: [71], bits_digest: c29cb6b196998580821e1ddd5ddaea3ab063a093cfbbbf818e1fcf8e61a6f6e7}
- id: cast/saturate/overflow-to-float8_e4m3fn
  why: &w20 Overflow gives the largest value, with its sign.
  clauses: *c3
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [71]
      data: |
        466 -464 928 480 -466 464 -65280 466 -464 928 480 -466 464 -65280
        466 -464 928 480 -466 464 -65280 466 -464 928 480 -466 464 -65280
        466 -464 928 480 -466 464 -65280 466 -464 928 480 -466 464 -65280
        466 -464 928 480 -466 464 -65280 466 -464 928 480 -466 464 -65280
        466 -464 928 480 -466 464 -65280 466 -464 928 480 -466 464 -65280
        466
  expect: {shape: [71], bits_digest: "948c4a032cfe88feb5f563153b87792b3b2dbe5532f502f044aec0a0ff8fdd71"}
- id: cast/saturate/subnormal-to-float8_e4m3fn
  why: &w21 Subnormal results are rounded like any others.
  clauses: &c11 [cast.subnormal, allow.flush-to-zero]
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [71]
      data: |
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375
  expect: {shape: [71], bits_digest: "72294fddb4fe1eccc13753351141a28c9c692cbacafe1e1aa837169358180cfb"}
- id: cast/saturate/zero-to-float8_e4m3fn
  why: &w22 Zero keeps its sign, and so does what underflows.
  clauses: &c12 [cast.zero]
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [71]
      data: |
        -0.00048828125 -0 0 -0.00048828125 -0 0
        -0.00048828125 -0 0 -0.00048828125 -0 0
        -0.00048828125 -0 0 -0.00048828125 -0 0
        -0.00048828125 -0 0 -0.00048828125 -0 0
        -0.00048828125 -0 0 -0.00048828125 -0 0
        -0.00048828125 -0 0 -0.00048828125 -0 0
        -0.00048828125 -0 0 -0.00048828125 -0 0
        -0.00048828125 -0 0 -0.00048828125 -0 0
        -0.00048828125 -0 0 -0.00048828125 -0 0
        -0.00048828125 -0 0 -0.00048828125 -0 0
        -0.00048828125 -0 0 -0.00048828125 -0 0
        -0.00048828125 -0 0 -0.00048828125 -0
  expect: &e4 {shape: [71], bits_digest: "3f5b64e52b9c162893ad76795b55c3012821d1b98fe1139fa1958e7a6ca2466b"}
- id: cast/saturate/infinity-to-float8_e4m3fn
  why: &w23 Infinity saturates too.
  clauses: *c3
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [71]
      data: |
        -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf
        1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf
        inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1
        -inf inf 1 -inf inf 1 -inf inf 1 -inf inf
  expect: {shape: [71], bits_digest: "9703acc0a13d64da93a113650bef2eaf6ff6c42e0468c7b3a7268959e125c0fc"}
- id: cast/saturate/nan-to-float8_e4m3fn
  why: &w24 A clamp must let NaN through.
  clauses: &c13 [cast.nan]
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [71]
      data: |
        2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2
        nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan
        nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan
  expect: {shape: [71], bits_digest: "4109c173fc6e648dac25af55790fedd2969e38ba3be503a9bcde08060505fa4b"}
- id: cast/saturate/nan-payloads-float16-to-float8_e4m3fn
  why: &w25 A NaN stays a NaN, whichever bits of its payload are set, in vectors and in the tail.
  clauses: *c13
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [71], patterns: &p1 {first: "0000", step: "0000", offsets: 7C01 FFFF 7FFF}}
  expect: &e5 {shape: [71], bits_digest: a717730b7d5b42f72f378cf3c0fee30a05fc2e798811eeef218a733184640c51}
- id: cast/saturate/nan-payloads-float32-to-float8_e4m3fn
  why: *w25
  clauses: *c13
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [71], patterns: &p2 {first: "00000000", step: "00000000", offsets: 7F800001 FFFFFFFF 7FFFFFFF}}
  expect: *e5
- id: cast/saturate/exact-to-float8_e5m2
  why: *w17
  clauses: *c9
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [71]
      data: |
        57344 320 0.75 256 -57344 6.103515625e-05
        -1.75 57344 320 0.75 256 -57344
        6.103515625e-05 -1.75 57344 320 0.75 256
        -57344 6.103515625e-05 -1.75 57344 320 0.75
        256 -57344 6.103515625e-05 -1.75 57344 320
        0.75 256 -57344 6.103515625e-05 -1.75 57344
        320 0.75 256 -57344 6.103515625e-05 -1.75
        57344 320 0.75 256 -57344 6.103515625e-05
        -1.75 57344 320 0.75 256 -57344
        6.103515625e-05 -1.75 57344 320 0.75 256
        -57344 6.103515625e-05 -1.75 57344 320 0.75
        256 -57344 6.103515625e-05 -1.75 57344
  expect: {shape: [71], bits_digest: "63b1c9b3a3885f4555aa9ac890770c8080c5af7b73e9380d36bd00f460f62c32"}
- id: cast/saturate/ties-to-float8_e5m2
  why: *w18
  clauses: *c10
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [71]
      data: |
        1.125 22 -18 1.875 -1.375 1.125 22 -18 1.875 -1.375 1.125 22 -18 1.875
        -1.375 1.125 22 -18 1.875 -1.375 1.125 22 -18 1.875 -1.375 1.125 22 -18
        1.875 -1.375 1.125 22 -18 1.875 -1.375 1.125 22 -18 1.875 -1.375 1.125 22
        -18 1.875 -1.375 1.125 22 -18 1.875 -1.375 1.125 22 -18 1.875 -1.375 1.125
        22 -18 1.875 -1.375 1.125 22 -18 1.875 -1.375 1.125 22 -18 1.875 -1.375
        1.125
  expect: {shape: [71], bits_digest: "07ded1c59aa7b6bc4d9f4a6d9c8c537c3c0e61ec0452febc3fd4fc90d81d0bf1"}
- id: cast/saturate/beside-ties-to-float8_e5m2
  why: *w19
  clauses: *c10
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [71]
      data: |
        1.1328125 -19 1.9375 61184 -1.3671875 1.1328125 -19 1.9375 61184
        -1.3671875 1.1328125 -19 1.9375 61184 -1.3671875 1.1328125 -19 1.9375
        61184 -1.3671875 1.1328125 -19 1.9375 61184 -1.3671875 1.1328125 -19
        1.9375 61184 -1.3671875 1.1328125 -19 1.9375 61184 -1.3671875 1.1328125
        -19 1.9375 61184 -1.3671875 1.1328125 -19 1.9375 61184 -1.3671875
        1.1328125 -19 1.9375 61184 -1.3671875 1.1328125 -19 1.9375 61184
        -1.3671875 1.1328125 -19 1.9375 61184 -1.3671875 1.1328125 -19 1.9375
        61184 -1.3671875 1.1328125 -19 1.9375 61184 -1.3671875 1.1328125
  expect: {shape: [71], bits_digest: "0a141bfb44918397a1f87b6f2d44266bb6a1137b9d32ebfbce8d185c27bd7f8c"}
- id: cast/saturate/overflow-to-float8_e5m2
  why: *w20
  clauses: *c3
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [71]
      data: |
        61696 -61440 65024 61440 -61696 61440 -65280 61696 -61440 65024 61440 -61696 61440 -65280
        61696 -61440 65024 61440 -61696 61440 -65280 61696 -61440 65024 61440 -61696 61440 -65280
        61696 -61440 65024 61440 -61696 61440 -65280 61696 -61440 65024 61440 -61696 61440 -65280
        61696 -61440 65024 61440 -61696 61440 -65280 61696 -61440 65024 61440 -61696 61440 -65280
        61696 -61440 65024 61440 -61696 61440 -65280 61696 -61440 65024 61440 -61696 61440 -65280
        61696
  expect: {shape: [71], bits_digest: "997a0cd8e87c862858dce717836fbb66e7f8e2763fff501f670923537ee668f8"}
- id: cast/saturate/subnormal-to-float8_e5m2
  why: *w21
  clauses: *c11
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [71]
      data: |
        1.1444091796875e-05 4.57763671875e-05 -1.52587890625e-05 2.288818359375e-05 7.62939453125e-06
        5.340576171875e-05 -3.814697265625e-05 1.1444091796875e-05 4.57763671875e-05 -1.52587890625e-05
        2.288818359375e-05 7.62939453125e-06 5.340576171875e-05 -3.814697265625e-05 1.1444091796875e-05
        4.57763671875e-05 -1.52587890625e-05 2.288818359375e-05 7.62939453125e-06 5.340576171875e-05
        -3.814697265625e-05 1.1444091796875e-05 4.57763671875e-05 -1.52587890625e-05 2.288818359375e-05
        7.62939453125e-06 5.340576171875e-05 -3.814697265625e-05 1.1444091796875e-05 4.57763671875e-05
        -1.52587890625e-05 2.288818359375e-05 7.62939453125e-06 5.340576171875e-05 -3.814697265625e-05
        1.1444091796875e-05 4.57763671875e-05 -1.52587890625e-05 2.288818359375e-05 7.62939453125e-06
        5.340576171875e-05 -3.814697265625e-05 1.1444091796875e-05 4.57763671875e-05 -1.52587890625e-05
        2.288818359375e-05 7.62939453125e-06 5.340576171875e-05 -3.814697265625e-05 1.1444091796875e-05
        4.57763671875e-05 -1.52587890625e-05 2.288818359375e-05 7.62939453125e-06 5.340576171875e-05
        -3.814697265625e-05 1.1444091796875e-05 4.57763671875e-05 -1.52587890625e-05 2.288818359375e-05
        7.62939453125e-06 5.340576171875e-05 -3.814697265625e-05 1.1444091796875e-05 4.57763671875e-05
        -1.52587890625e-05 2.288818359375e-05 7.62939453125e-06 5.340576171875e-05 -3.814697265625e-05
        1.1444091796875e-05
  expect: {shape: [71], bits_digest: "82c3c4eb26f386d2c26dc86d7d8758d97476794470d3dc5ff76a23e7f391686d"}
- id: cast/saturate/zero-to-float8_e5m2
  why: *w22
  clauses: *c12
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [71]
      data: |
        -3.814697265625e-06 -0 0 -3.814697265625e-06 -0
        0 -3.814697265625e-06 -0 0 -3.814697265625e-06
        -0 0 -3.814697265625e-06 -0 0
        -3.814697265625e-06 -0 0 -3.814697265625e-06 -0
        0 -3.814697265625e-06 -0 0 -3.814697265625e-06
        -0 0 -3.814697265625e-06 -0 0
        -3.814697265625e-06 -0 0 -3.814697265625e-06 -0
        0 -3.814697265625e-06 -0 0 -3.814697265625e-06
        -0 0 -3.814697265625e-06 -0 0
        -3.814697265625e-06 -0 0 -3.814697265625e-06 -0
        0 -3.814697265625e-06 -0 0 -3.814697265625e-06
        -0 0 -3.814697265625e-06 -0 0
        -3.814697265625e-06 -0 0 -3.814697265625e-06 -0
        0 -3.814697265625e-06 -0 0 -3.814697265625e-06
        -0
  expect: *e4
- id: cast/saturate/infinity-to-float8_e5m2
  why: *w23
  clauses: *c3
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [71]
      data: |
        -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf
        1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf
        inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1 -inf inf 1
        -inf inf 1 -inf inf 1 -inf inf 1 -inf inf
  expect: {shape: [71], bits_digest: "2fc751752aaae565bb6f7a7b8f474c5c63e5017788683738fea3a9f4e9d118c9"}
- id: cast/saturate/nan-to-float8_e5m2
  why: *w24
  clauses: *c13
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [71]
      data: |
        2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2
        nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan
        nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan nan 2 nan
  expect: {shape: [71], bits_digest: "492c5bc35b391f9cc9bb6017fc813e393fb99fa2d8377e1c9175a5e9d0123828"}
- id: cast/saturate/nan-payloads-float16-to-float8_e5m2
  why: *w25
  clauses: *c13
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [71], patterns: *p1}
  expect: &e6 {shape: [71], bits_digest: d5d952d614ef11ebd154b162219e7241255c5dc7a3898f7fe384cd9cee3c444d}
- id: cast/saturate/nan-payloads-float32-to-float8_e5m2
  why: *w25
  clauses: *c13
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [71], patterns: *p2}
  expect: *e6
- id: cast/saturate/length-191-to-float8_e4m3fn
  why: &w26 "Length 191: a scalar tail must convert as the vectors do."
  clauses: *c2
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [191], formula: {seed: 5954, low: -250, high: 250}}
  expect: {shape: [191], bits_digest: "141708c9956314ccccc37abd04e230366ae8be8f84fb8572a6c79d30cfc33a4b"}
- id: cast/saturate/length-191-to-float8_e5m2
  why: *w26
  clauses: *c2
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [191], formula: {seed: 8709, low: -250, high: 250}}
  expect: {shape: [191], bits_digest: "8f1c243f1260e8655211d81dd4ab49129ee40d23ad55d07b716cc3aaaa4737fc"}
- id: cast/saturate/all-float8_e4m3fn-to-float8_e4m3fn
  why: &w27 All 256 patterns.
  clauses: [cast.exact, cast.saturate]
  dtypes: [float8_e4m3fn]
  attrs: *a1
  inputs:
    x: {shape: [256], patterns: &p3 {first: "00", step: "01"}}
  expect: {shape: [256], bits_digest: "2a74b503353e33e9b40f979457b0eec99be6e5920e6808fc58a4c5a32488b71b"}
- id: cast/saturate/all-float8_e4m3fn-to-float8_e5m2
  why: *w27
  clauses: &c14 [cast.rounding, cast.saturate]
  dtypes: [float8_e4m3fn]
  attrs: *a2
  inputs:
    x: {shape: [256], patterns: *p3}
  expect: {shape: [256], bits_digest: "55e17950a552278fecb4a40d1a94a2bd8f0928b362b2d24bdc916af104bbbdbe"}
- id: cast/saturate/all-float8_e5m2-to-float8_e4m3fn
  why: *w27
  clauses: *c14
  dtypes: [float8_e5m2]
  attrs: *a1
  inputs:
    x: {shape: [256], patterns: *p3}
  expect: {shape: [256], bits_digest: "9cc492d5fc9debde657c8a9b70582ba77164bf56f9810abc59bddb0a51506da3"}
- id: cast/saturate/midpoints-float16-to-float8_e4m3fn
  why: &w28 Every midpoint between normal values, and its two neighbours.
  clauses: *c10
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [118,6], patterns: {first: "2400", step: "0080", offsets: 003F 0040 0041 803F 8040 8041}}
  expect: &e7 {shape: [118,6], bits_digest: "9f4ba565cdc42a18f4be6d23bc784b7ebf1487765d74cc3ffc49f5d520231cbb"}
- id: cast/saturate/midpoints-bfloat16-to-float8_e4m3fn
  why: *w28
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [118,6], patterns: {first: "3C80", step: "0010", offsets: 0007 0008 0009 8007 8008 8009}}
  expect: *e7
- id: cast/saturate/midpoints-float32-to-float8_e4m3fn
  why: *w28
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [118,6]
      patterns:
        first: "3C800000"
        step: "00100000"
        offsets: 0007FFFF 00080000 00080001 8007FFFF 80080000 80080001
  expect: *e7
- id: cast/saturate/midpoints-float64-to-float8_e4m3fn
  why: *w28
  clauses: *c10
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [118,6]
      patterns:
        first: "3F90000000000000"
        step: "0002000000000000"
        offsets: 0000FFFFE0000000 0001000000000000 0001000020000000 8000FFFFE0000000 8001000000000000 8001000020000000
  expect: *e7
- id: cast/saturate/once-float64-to-float8_e4m3fn
  why: *w7
  clauses: &c15 [cast.once, allow.double-rounding]
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [118,6]
      patterns:
        first: "3F90000000000000"
        step: "0002000000000000"
        offsets: 0000FFFFFFFFFFFF 0001000000000000 0001000000000001 8000FFFFFFFFFFFF 8001000000000000 8001000000000001
  expect: *e7
- id: cast/saturate/midpoints-float16-to-float8_e5m2
  why: *w28
  clauses: *c10
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [119,6], patterns: {first: "0400", step: "0100", offsets: 007F 0080 0081 807F 8080 8081}}
  expect: &e8 {shape: [119,6], bits_digest: "89064545456f0ee981d0a8b2f07a8e7d20b93abd7ae2fc9170dd8a966157b7b8"}
- id: cast/saturate/midpoints-bfloat16-to-float8_e5m2
  why: *w28
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [119,6], patterns: {first: "3880", step: "0020", offsets: 000F 0010 0011 800F 8010 8011}}
  expect: *e8
- id: cast/saturate/midpoints-float32-to-float8_e5m2
  why: *w28
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x:
      shape: [119,6]
      patterns:
        first: "38800000"
        step: "00200000"
        offsets: 000FFFFF 00100000 00100001 800FFFFF 80100000 80100001
  expect: *e8
- id: cast/saturate/midpoints-float64-to-float8_e5m2
  why: *w28
  clauses: *c10
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [119,6]
      patterns:
        first: "3F10000000000000"
        step: "0004000000000000"
        offsets: 0001FFFFE0000000 0002000000000000 0002000020000000 8001FFFFE0000000 8002000000000000 8002000020000000
  expect: *e8
- id: cast/saturate/once-float64-to-float8_e5m2
  why: *w7
  clauses: *c15
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [119,6]
      patterns:
        first: "3F10000000000000"
        step: "0004000000000000"
        offsets: 0001FFFFFFFFFFFF 0002000000000000 0002000000000001 8001FFFFFFFFFFFF 8002000000000000 8002000000000001
  expect: *e8
- id: cast/saturate/subnormal-sticky-float32-to-float8_e4m3fn
  why: &w29 One low bit lifts a tie in every binade, the subnormal ones included.
  clauses: [cast.once, cast.subnormal, cast.saturate]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [20,38]
      patterns:
        first: "3A800000"
        step: "00800000"
        offsets: 00000001 00000002 00000004 00000008 00000010 00000020 00000040 00000080 00000100 00000200 00000400 00000800 00001000 00002000 00004000 00008000 00010000 00020000 00040000 00200001 00200002 00200004 00200008 00200010 00200020 00200040 00200080 00200100 00200200 00200400 00200800 00201000 00202000 00204000 00208000 00210000 00220000 00240000
  expect: {shape: [20,38], bits_digest: "04180daa22dd52c2120f6c0a84126248e5455e007329d61acc71260117058073"}
- id: cast/saturate/subnormal-sticky-float32-to-float8_e5m2
  why: *w29
  clauses: [cast.once, cast.subnormal]
  dtypes: [float32]
  attrs: *a2
  inputs:
    x:
      shape: [20,38]
      patterns:
        first: "37000000"
        step: "00800000"
        offsets: 00000001 00000002 00000004 00000008 00000010 00000020 00000040 00000080 00000100 00000200 00000400 00000800 00001000 00002000 00004000 00008000 00010000 00020000 00040000 00200001 00200002 00200004 00200008 00200010 00200020 00200040 00200080 00200100 00200200 00200400 00200800 00201000 00202000 00204000 00208000 00210000 00220000 00240000
  expect: {shape: [20,38], bits_digest: fc311e93e31ce223173519a2cd8e607244502d1eacc0f0fd7c77fe16dd37fc96}
- id: cast/saturate/length-1029-to-float8_e4m3fn
  why: &w30 "Length 1,029: a scalar tail must convert as the vectors do."
  clauses: *c2
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [1029], formula: {seed: 1321, low: -250, high: 250}}
  expect: {shape: [1029], bits_digest: "886dbe62f0e40a6230342ee9d862472bb494e6fed3da8b1c2ae682e2c0eb2973"}
- id: cast/saturate/length-1029-to-float8_e5m2
  why: *w30
  clauses: *c2
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [1029], formula: {seed: 9402, low: -250, high: 250}}
  expect: {shape: [1029], bits_digest: "95dab4ed26489b05ae135a12377eb34b1d0aa6455719f7bea0c34337e682dea7"}
- id: cast/saturate/every-exponent-float64-to-float8_e4m3fn
  why: &w31 Every exponent of the source, in both signs.
  clauses: *c14
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [4096,3]
      patterns:
        first: "0000000000000000"
        step: "0010000000000000"
        offsets: 0000000000000000 0001000020000000 000FFFFFE0000000
  expect: {shape: [4096,3], bits_digest: "48b31ce0f533f319111a9fc46f8738dc785e2408317ad06a47f42274013f1131"}
- id: cast/saturate/every-exponent-float64-to-float8_e5m2
  why: *w31
  clauses: *c14
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [4096,3]
      patterns:
        first: "0000000000000000"
        step: "0010000000000000"
        offsets: 0000000000000000 0002000020000000 000FFFFFE0000000
  expect: {shape: [4096,3], bits_digest: "25a23bcb30d915e33bd5c1d1f4d1fad7b330a28a76e56a0fca4220d9f354995f"}
- id: cast/saturate/every-prefix-float32-to-float8_e4m3fn
  why: &w32 Every sign, exponent and first 4 fraction bits, with the rest 0 or 1 or all ones.
  clauses: &c16 [cast.rounding, cast.subnormal, cast.nan, cast.saturate]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [8192,3]
      patterns: &p4 {first: "00000000", step: "00080000", offsets: 00000000 00000001 0007FFFF}
  expect: {shape: [8192,3], bits_digest: "8cd453ed0432412b54a85abe46cd20be4969a1eef11c0c22e2d0efb0a71d0090"}
- id: cast/saturate/every-prefix-float32-to-float8_e5m2
  why: *w32
  clauses: *c16
  dtypes: [float32]
  attrs: *a2
  inputs:
    x:
      shape: [8192,3]
      patterns: *p4
  expect: {shape: [8192,3], bits_digest: cf9de1d499c717de0ffe5c8b0adeab8c81cf9db7e9ccbc829cc2d5b6a781a589}
- id: cast/saturate/all-float16-to-float8_e4m3fn
  why: &w33 All 65,536 patterns.
  clauses: *c14
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [65536], patterns: &p5 {first: "0000", step: "0001"}}
  expect: {shape: [65536], bits_digest: "0212e2599adcd3301d3bad890a053b8b41e514049b9988db67e77c2e21e464ce"}
- id: cast/saturate/all-bfloat16-to-float8_e4m3fn
  why: *w33
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [65536], patterns: *p5}
  expect: {shape: [65536], bits_digest: "2f8096b3b00699a86e3e44c61fc0287c5111ab4b4e3d1ad604f6f3a5b3eca0db"}
- id: cast/saturate/all-float16-to-float8_e5m2
  why: *w33
  clauses: *c14
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [65536], patterns: *p5}
  expect: {shape: [65536], bits_digest: "2f041a78e41c9b96bab56c7c4abfc7067c1fcf2ac46374551562ccc51ba9ee4e"}
- id: cast/saturate/all-bfloat16-to-float8_e5m2
  why: *w33
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [65536], patterns: *p5}
  expect: {shape: [65536], bits_digest: "55effcaf686b8cc4412279e31f7cde34605d8b377d96ad8f7bad0f8375d3e1b3"}
- id: cast/saturate/length-65543-float32-to-float8_e4m3fn
  why: &w34 A 16-bit index or launch dimension overflows.
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [65543], formula: {seed: 8849, low: -250, high: 250}}
  expect: {shape: [65543], bits_digest: fff84fae9002f9ec78acacbbb103024a2546d1c5011b449e54a2df3faa1c6746}
- id: cast/saturate/length-65543-float32-to-float8_e5m2
  why: *w34
  clauses: *c2
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [65543], formula: {seed: 9467, low: -250, high: 250}}
  expect: {shape: [65543], bits_digest: a74c508a8363dae6af35c4373a53cd2b1e311a51d57a6c099b9d725547070b12}
