# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: cast
tags: [float8]
since: 2
cases:
- id: cast/float8/example-float32-to-float8_e4m3fn
  why: An exact value, a tie down and a tie up, both sides of overflow, and the smallest values.
  clauses: [cast.float8, cast.saturate, cast.float8-overflow]
  dtypes: [float32]
  attrs: &a1 {to: float8_e4m3fn}
  inputs:
    x: {shape: [8], data: 1 1.0625 1.1875 464 465 -inf 0.0009765625 -0.001953125}
  expect: {shape: [8], bits: 38 38 3A 7E 7F FF 00 81}
- id: cast/float8/exact-to-float8_e4m3fn
  why: &w1 Values that the target holds are kept, up to the largest.
  clauses: &c1 [cast.exact, cast.float8]
  dtypes: &d1 [float16, bfloat16, float32, float64]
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
- id: cast/float8/ties-to-float8_e4m3fn
  why: &w2 Ties go to the even neighbour, and a carry enters the exponent.
  clauses: &c2 [cast.rounding]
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
- id: cast/float8/beside-ties-to-float8_e4m3fn
  why: &w3 What is no tie goes to the nearer neighbour. Just under the overflow, that is the largest value.
  clauses: *c2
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
- id: cast/float8/overflow-to-float8_e4m3fn
  why: &w4 Overflow does not saturate.
  clauses: &c3 [cast.float8-overflow]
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
  expect: {shape: [71], bits_digest: fa70a4a999582493b325f1f33547f0a3ca48814845fb159773e398898671b210}
- id: cast/float8/subnormal-to-float8_e4m3fn
  why: &w5 Subnormal results are rounded like any others.
  clauses: &c4 [cast.subnormal, allow.flush-to-zero]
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
- id: cast/float8/zero-to-float8_e4m3fn
  why: &w6 Zero keeps its sign, and so does what underflows.
  clauses: &c5 [cast.zero]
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
  expect: &e1 {shape: [71], bits_digest: "3f5b64e52b9c162893ad76795b55c3012821d1b98fe1139fa1958e7a6ca2466b"}
- id: cast/float8/infinity-to-float8_e4m3fn
  why: &w7 Infinity stays, or is NaN in a type that has none.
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
  expect: {shape: [71], bits_digest: "57a331d63c1747806b9b8dde805b1523e26c9597d5f51c24899c0ab793568172"}
- id: cast/float8/nan-to-float8_e4m3fn
  why: &w8 A NaN stays a NaN, and spares its neighbours.
  clauses: &c6 [cast.nan]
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
- id: cast/float8/midpoints-float16-to-float8_e4m3fn
  why: &w9 Every midpoint between normal values, and its two neighbours.
  clauses: *c2
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [118,6], patterns: {first: "2400", step: "0080", offsets: 003F 0040 0041 803F 8040 8041}}
  expect: &e2 {shape: [118,6], bits_digest: "9f4ba565cdc42a18f4be6d23bc784b7ebf1487765d74cc3ffc49f5d520231cbb"}
- id: cast/float8/nan-payloads-float16-to-float8_e4m3fn
  why: &w10 A NaN stays a NaN, whichever bits of its payload are set, in vectors and in the tail.
  clauses: *c6
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [71], patterns: &p1 {first: "0000", step: "0000", offsets: 7C01 FFFF 7FFF}}
  expect: &e3 {shape: [71], bits_digest: a717730b7d5b42f72f378cf3c0fee30a05fc2e798811eeef218a733184640c51}
- id: cast/float8/all-float16-to-float8_e4m3fn
  why: &w11 All 65,536 patterns.
  clauses: &c7 [cast.rounding, cast.float8-overflow]
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [65536], patterns: &p2 {first: "0000", step: "0001"}}
  expect: {shape: [65536], bits_digest: "599cc92935125fb291f4555156f5ae231ac7fd659b5a0450184d12b2880d72eb"}
- id: cast/float8/midpoints-bfloat16-to-float8_e4m3fn
  why: *w9
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [118,6], patterns: {first: "3C80", step: "0010", offsets: 0007 0008 0009 8007 8008 8009}}
  expect: *e2
- id: cast/float8/all-bfloat16-to-float8_e4m3fn
  why: *w11
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [65536], patterns: *p2}
  expect: {shape: [65536], bits_digest: "07019b0fcab9f47fb1ee1d1a337086a1510f87469b07d2916225f596c3cc963a"}
- id: cast/float8/midpoints-float32-to-float8_e4m3fn
  why: *w9
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [118,6]
      patterns:
        first: "3C800000"
        step: "00100000"
        offsets: 0007FFFF 00080000 00080001 8007FFFF 80080000 80080001
  expect: *e2
- id: cast/float8/nan-payloads-float32-to-float8_e4m3fn
  why: *w10
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [71], patterns: &p3 {first: "00000000", step: "00000000", offsets: 7F800001 FFFFFFFF 7FFFFFFF}}
  expect: *e3
- id: cast/float8/every-prefix-float32-to-float8_e4m3fn
  why: &w12 Every sign, exponent and first 4 fraction bits, with the rest 0 or 1 or all ones.
  clauses: &c8 [cast.rounding, cast.subnormal, cast.nan, cast.float8-overflow]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [8192,3]
      patterns: &p4 {first: "00000000", step: "00080000", offsets: 00000000 00000001 0007FFFF}
  expect: {shape: [8192,3], bits_digest: c0fcf67747a61bcc8550ccd9f48d34f7aa3123465ad96b12870f1026d7f476a2}
- id: cast/float8/sticky-float32-to-float8_e4m3fn
  why: &w13 One low bit, wherever it is, lifts a tie.
  clauses: &c9 [cast.once]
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
- id: cast/float8/subnormal-sticky-float32-to-float8_e4m3fn
  why: &w14 One low bit lifts a tie in every binade, the subnormal ones included.
  clauses: [cast.once, cast.subnormal, cast.float8-overflow]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [20,38]
      patterns:
        first: "3A800000"
        step: "00800000"
        offsets: 00000001 00000002 00000004 00000008 00000010 00000020 00000040 00000080 00000100 00000200 00000400 00000800 00001000 00002000 00004000 00008000 00010000 00020000 00040000 00200001 00200002 00200004 00200008 00200010 00200020 00200040 00200080 00200100 00200200 00200400 00200800 00201000 00202000 00204000 00208000 00210000 00220000 00240000
  expect: {shape: [20,38], bits_digest: "4cd0a7bb8e9e54859ae384d41c24d19700276e339fe0ec20b47aedbe6b300814"}
- id: cast/float8/midpoints-float64-to-float8_e4m3fn
  why: *w9
  clauses: *c2
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [118,6]
      patterns:
        first: "3F90000000000000"
        step: "0002000000000000"
        offsets: 0000FFFFE0000000 0001000000000000 0001000020000000 8000FFFFE0000000 8001000000000000 8001000020000000
  expect: *e2
- id: cast/float8/every-exponent-float64-to-float8_e4m3fn
  why: &w15 Every exponent of the source, in both signs.
  clauses: *c7
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [4096,3]
      patterns:
        first: "0000000000000000"
        step: "0010000000000000"
        offsets: 0000000000000000 0001000020000000 000FFFFFE0000000
  expect: {shape: [4096,3], bits_digest: "7bbb46af34097a337aa46cc92cf2ce62f0c91ce94be8aa1f4c5da9bebdd1b95d"}
- id: cast/float8/outer-midpoints-float64-to-float8_e4m3fn
  why: &w16 The midpoints between subnormals and the one past the largest value, and their two neighbours.
  clauses: &c10 [cast.subnormal, cast.rounding, cast.float8-overflow]
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [2,27]
      patterns:
        first: "0000000000000000"
        step: "8000000000000000"
        offsets: 3F4FFFFFE0000000 3F50000000000000 3F50000020000000 3F67FFFFE0000000 3F68000000000000 3F68000020000000 3F73FFFFE0000000 3F74000000000000 3F74000020000000 3F7BFFFFE0000000 3F7C000000000000 3F7C000020000000 3F81FFFFE0000000 3F82000000000000 3F82000020000000 3F85FFFFE0000000 3F86000000000000 3F86000020000000 3F89FFFFE0000000 3F8A000000000000 3F8A000020000000 3F8DFFFFE0000000 3F8E000000000000 3F8E000020000000 407CFFFFE0000000 407D000000000000 407D000020000000
  expect: {shape: [2,27], bits_digest: "941d7a5c48b31bc6284257035ba1d9c7e9c1600022609ce99c4bcb254450b6ec"}
- id: cast/float8/once-float64-to-float8_e4m3fn
  why: &w17 Rounded to float32 first, these would become ties.
  clauses: &c11 [cast.once, allow.double-rounding]
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [118,6]
      patterns:
        first: "3F90000000000000"
        step: "0002000000000000"
        offsets: 0000FFFFFFFFFFFF 0001000000000000 0001000000000001 8000FFFFFFFFFFFF 8001000000000000 8001000000000001
  expect: *e2
- id: cast/float8/outer-once-float64-to-float8_e4m3fn
  why: *w17
  clauses: &c12 [cast.once, allow.double-rounding, cast.float8-overflow]
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [2,18]
      patterns:
        first: "0000000000000000"
        step: "8000000000000000"
        offsets: 3F4FFFFFFFFFFFFF 3F50000000000001 3F67FFFFFFFFFFFF 3F68000000000001 3F73FFFFFFFFFFFF 3F74000000000001 3F7BFFFFFFFFFFFF 3F7C000000000001 3F81FFFFFFFFFFFF 3F82000000000001 3F85FFFFFFFFFFFF 3F86000000000001 3F89FFFFFFFFFFFF 3F8A000000000001 3F8DFFFFFFFFFFFF 3F8E000000000001 407CFFFFFFFFFFFF 407D000000000001
  expect: {shape: [2,18], bits_digest: "70d144b400a6def7054fdec47c826ed5ea702a32f8959ffe4742fed88320e831"}
- id: cast/float8/sticky-once-float64-to-float8_e4m3fn
  why: &w18 One low bit, wherever it is, lifts a tie or makes a NaN.
  clauses: &c13 [cast.once, allow.double-rounding, cast.nan]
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
- id: cast/float8/exact-to-float8_e5m2
  why: *w1
  clauses: *c1
  dtypes: *d1
  attrs: &a2 {to: float8_e5m2}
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
- id: cast/float8/ties-to-float8_e5m2
  why: *w2
  clauses: *c2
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
- id: cast/float8/beside-ties-to-float8_e5m2
  why: *w3
  clauses: *c2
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
- id: cast/float8/overflow-to-float8_e5m2
  why: *w4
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
  expect: {shape: [71], bits_digest: "7055b4e1d7319588d792939e643e275ff3d011049a6c14b09e13384c157b054e"}
- id: cast/float8/subnormal-to-float8_e5m2
  why: *w5
  clauses: *c4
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
- id: cast/float8/zero-to-float8_e5m2
  why: *w6
  clauses: *c5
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
  expect: *e1
- id: cast/float8/infinity-to-float8_e5m2
  why: *w7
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
  expect: {shape: [71], bits_digest: bf79fdf619037ba309452f7ebcbee3601b72b178f1d5ba1feeb0100e1e8229e3}
- id: cast/float8/nan-to-float8_e5m2
  why: *w8
  clauses: *c6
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
- id: cast/float8/midpoints-float16-to-float8_e5m2
  why: *w9
  clauses: *c2
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [119,6], patterns: {first: "0400", step: "0100", offsets: 007F 0080 0081 807F 8080 8081}}
  expect: &e4 {shape: [119,6], bits_digest: "89064545456f0ee981d0a8b2f07a8e7d20b93abd7ae2fc9170dd8a966157b7b8"}
- id: cast/float8/nan-payloads-float16-to-float8_e5m2
  why: *w10
  clauses: *c6
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [71], patterns: *p1}
  expect: &e5 {shape: [71], bits_digest: d5d952d614ef11ebd154b162219e7241255c5dc7a3898f7fe384cd9cee3c444d}
- id: cast/float8/all-float16-to-float8_e5m2
  why: *w11
  clauses: *c7
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [65536], patterns: *p2}
  expect: {shape: [65536], bits_digest: dc50f3390851b335f55ee2693c2351219cb0d64c97addeb9518304de7404cc1b}
- id: cast/float8/midpoints-bfloat16-to-float8_e5m2
  why: *w9
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [119,6], patterns: {first: "3880", step: "0020", offsets: 000F 0010 0011 800F 8010 8011}}
  expect: *e4
- id: cast/float8/all-bfloat16-to-float8_e5m2
  why: *w11
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [65536], patterns: *p2}
  expect: {shape: [65536], bits_digest: "892a964f4b5814883473eba0b84b79a354c23afb4fb4f719fb6516c2079669cc"}
- id: cast/float8/midpoints-float32-to-float8_e5m2
  why: *w9
  clauses: *c2
  dtypes: [float32]
  attrs: *a2
  inputs:
    x:
      shape: [119,6]
      patterns:
        first: "38800000"
        step: "00200000"
        offsets: 000FFFFF 00100000 00100001 800FFFFF 80100000 80100001
  expect: *e4
- id: cast/float8/nan-payloads-float32-to-float8_e5m2
  why: *w10
  clauses: *c6
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [71], patterns: *p3}
  expect: *e5
- id: cast/float8/every-prefix-float32-to-float8_e5m2
  why: *w12
  clauses: *c8
  dtypes: [float32]
  attrs: *a2
  inputs:
    x:
      shape: [8192,3]
      patterns: *p4
  expect: {shape: [8192,3], bits_digest: "05a8248547ab5834b4a96c88a9bce5fce48f53deb2dff113182de32de632a91c"}
- id: cast/float8/sticky-float32-to-float8_e5m2
  why: *w13
  clauses: *c9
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
- id: cast/float8/subnormal-sticky-float32-to-float8_e5m2
  why: *w14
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
- id: cast/float8/midpoints-float64-to-float8_e5m2
  why: *w9
  clauses: *c2
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [119,6]
      patterns:
        first: "3F10000000000000"
        step: "0004000000000000"
        offsets: 0001FFFFE0000000 0002000000000000 0002000020000000 8001FFFFE0000000 8002000000000000 8002000020000000
  expect: *e4
- id: cast/float8/every-exponent-float64-to-float8_e5m2
  why: *w15
  clauses: *c7
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [4096,3]
      patterns:
        first: "0000000000000000"
        step: "0010000000000000"
        offsets: 0000000000000000 0002000020000000 000FFFFFE0000000
  expect: {shape: [4096,3], bits_digest: fb0386a38572cf068da7a3bcb5b81ac5fde85f890b724446827509ac2e2ddb23}
- id: cast/float8/outer-midpoints-float64-to-float8_e5m2
  why: *w16
  clauses: *c10
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [2,15]
      patterns:
        first: "0000000000000000"
        step: "8000000000000000"
        offsets: 3EDFFFFFE0000000 3EE0000000000000 3EE0000020000000 3EF7FFFFE0000000 3EF8000000000000 3EF8000020000000 3F03FFFFE0000000 3F04000000000000 3F04000020000000 3F0BFFFFE0000000 3F0C000000000000 3F0C000020000000 40EDFFFFE0000000 40EE000000000000 40EE000020000000
  expect: {shape: [2,15], bits_digest: c765a6a10868c27933676e49d56e728badb51152fdea381c3721d528c9ddb400}
- id: cast/float8/once-float64-to-float8_e5m2
  why: *w17
  clauses: *c11
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [119,6]
      patterns:
        first: "3F10000000000000"
        step: "0004000000000000"
        offsets: 0001FFFFFFFFFFFF 0002000000000000 0002000000000001 8001FFFFFFFFFFFF 8002000000000000 8002000000000001
  expect: *e4
- id: cast/float8/outer-once-float64-to-float8_e5m2
  why: *w17
  clauses: *c12
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [2,10]
      patterns:
        first: "0000000000000000"
        step: "8000000000000000"
        offsets: 3EDFFFFFFFFFFFFF 3EE0000000000001 3EF7FFFFFFFFFFFF 3EF8000000000001 3F03FFFFFFFFFFFF 3F04000000000001 3F0BFFFFFFFFFFFF 3F0C000000000001 40EDFFFFFFFFFFFF 40EE000000000001
  expect: {shape: [2,10], bits_digest: "46d84a0378b5dbc715e45a872ded19bc495b051cc7d420dc898cd6716c32a8fe"}
- id: cast/float8/sticky-once-float64-to-float8_e5m2
  why: *w18
  clauses: *c13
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
- id: cast/float8/all-float8_e4m3fn-to-float16
  why: &w19 All 256 patterns.
  clauses: *c1
  dtypes: [float8_e4m3fn]
  attrs: &a3 {to: float16}
  inputs:
    x: {shape: [256], patterns: &p5 {first: "00", step: "01"}}
  expect: {shape: [256], bits_digest: "7cb230f4a456ffdd669842a257b4ffdb30f3ffa9179f0ecca10a831a3a907a84"}
- id: cast/float8/normal-float8_e4m3fn-to-float16
  why: &w20 Every normal value in the target's range.
  clauses: &c14 [cast.exact]
  dtypes: [float8_e4m3fn]
  attrs: *a3
  inputs:
    x: {shape: [119,2], patterns: &p6 {first: "08", step: "01", offsets: 00 80}}
  expect: {shape: [119,2], bits_digest: "8182597329e97b2f9d12347a8d742b9909cca8c5889f0416cc22031b259f3a47"}
- id: cast/float8/subnormal-float8_e4m3fn-to-float16
  why: &w21 Subnormals have their full value, and -0 its sign, in vectors and in the tail.
  clauses: &c15 [cast.subnormal, cast.zero]
  dtypes: [float8_e4m3fn]
  attrs: *a3
  inputs:
    x: {shape: [71], patterns: &p7 {first: "00", step: "00", offsets: 01 80 87}}
  expect: {shape: [71], bits_digest: cece00a8a1b03563457cbb07404aa8bea552f3c1942f35186cb5797e3d79edf0}
- id: cast/float8/highest-exponent-float8_e4m3fn-to-float16
  why: &w22 Of the highest exponent, only some patterns are NaN, in vectors and in the tail.
  clauses: &c16 [cast.float8, cast.nan]
  dtypes: [float8_e4m3fn]
  attrs: *a3
  inputs:
    x: {shape: [71], patterns: &p8 {first: "00", step: "00", offsets: FF FC 7D}}
  expect: {shape: [71], bits_digest: "1831209195025614bf4928e111c07067d3dce9afe34346117839cbb3b955179c"}
- id: cast/float8/all-float8_e4m3fn-to-bfloat16
  why: *w19
  clauses: *c1
  dtypes: [float8_e4m3fn]
  attrs: &a4 {to: bfloat16}
  inputs:
    x: {shape: [256], patterns: *p5}
  expect: {shape: [256], bits_digest: "15e7e4f7f07a1a04e832bfcea81d297a794c9e60824e4f72ab5537c9050f26c7"}
- id: cast/float8/normal-float8_e4m3fn-to-bfloat16
  why: *w20
  clauses: *c14
  dtypes: [float8_e4m3fn]
  attrs: *a4
  inputs:
    x: {shape: [119,2], patterns: *p6}
  expect: {shape: [119,2], bits_digest: "3dc9689954da692c96c2ab10320fd73bf59aafb9b88a8442ff055978bd1b3aa5"}
- id: cast/float8/subnormal-float8_e4m3fn-to-bfloat16
  why: *w21
  clauses: *c15
  dtypes: [float8_e4m3fn]
  attrs: *a4
  inputs:
    x: {shape: [71], patterns: *p7}
  expect: {shape: [71], bits_digest: "770b54040bfa0940b3277bf3104b500165f13dd91d704ee48addb2294552c8ab"}
- id: cast/float8/highest-exponent-float8_e4m3fn-to-bfloat16
  why: *w22
  clauses: *c16
  dtypes: [float8_e4m3fn]
  attrs: *a4
  inputs:
    x: {shape: [71], patterns: *p8}
  expect: {shape: [71], bits_digest: f213fa1aaa92fc68ff8f2b30bf4e7da27563ac569c2f28f5d24aaa5ce026b162}
- id: cast/float8/all-float8_e4m3fn-to-float32
  why: *w19
  clauses: *c1
  dtypes: [float8_e4m3fn]
  attrs: &a5 {to: float32}
  inputs:
    x: {shape: [256], patterns: *p5}
  expect: {shape: [256], bits_digest: "422eccfaa21e72a6b26855bb10cdcfead6c1ce3262ecd813c99d8cbf9677f2e2"}
- id: cast/float8/normal-float8_e4m3fn-to-float32
  why: *w20
  clauses: *c14
  dtypes: [float8_e4m3fn]
  attrs: *a5
  inputs:
    x: {shape: [119,2], patterns: *p6}
  expect: {shape: [119,2], bits_digest: "2f7c2144785f9afad051ab9f8977138ebe10af68289c51ad63d3572ee7c5ac38"}
- id: cast/float8/subnormal-float8_e4m3fn-to-float32
  why: *w21
  clauses: *c15
  dtypes: [float8_e4m3fn]
  attrs: *a5
  inputs:
    x: {shape: [71], patterns: *p7}
  expect: {shape: [71], bits_digest: "6cd9b0bc4d3760058da6f70cde18e18fe31575f5a8c3cde3eb4faa7ca6dfde3c"}
- id: cast/float8/highest-exponent-float8_e4m3fn-to-float32
  why: *w22
  clauses: *c16
  dtypes: [float8_e4m3fn]
  attrs: *a5
  inputs:
    x: {shape: [71], patterns: *p8}
  expect: {shape: [71], bits_digest: "20f08bad579cac1251c7fd81179732dca67b99101f952f66e8936a20742d3eb6"}
- id: cast/float8/all-float8_e4m3fn-to-float64
  why: *w19
  clauses: *c1
  dtypes: [float8_e4m3fn]
  attrs: &a6 {to: float64}
  inputs:
    x: {shape: [256], patterns: *p5}
  expect: {shape: [256], bits_digest: "98959cdf4be234fd2c6642943d11510f6dd8cbf68b437ddcb4bf4ca7a004e444"}
- id: cast/float8/normal-float8_e4m3fn-to-float64
  why: *w20
  clauses: *c14
  dtypes: [float8_e4m3fn]
  attrs: *a6
  inputs:
    x: {shape: [119,2], patterns: *p6}
  expect: {shape: [119,2], bits_digest: e97df2dabc1dc3771a0f5bd9589417b4898bacc568f756cb32701d311f177765}
- id: cast/float8/subnormal-float8_e4m3fn-to-float64
  why: *w21
  clauses: *c15
  dtypes: [float8_e4m3fn]
  attrs: *a6
  inputs:
    x: {shape: [71], patterns: *p7}
  expect: {shape: [71], bits_digest: d91f6a88e9d2f25507b826760f4ed7966d7ae2e3f8a3b8c6aeefbcdd4eeb6d19}
- id: cast/float8/highest-exponent-float8_e4m3fn-to-float64
  why: *w22
  clauses: *c16
  dtypes: [float8_e4m3fn]
  attrs: *a6
  inputs:
    x: {shape: [71], patterns: *p8}
  expect: {shape: [71], bits_digest: "5936af7fcfff5d1f92603bd1fc9eff8d56012f378ef9860adcfcf6b4b11860e5"}
- id: cast/float8/all-float8_e4m3fn-to-float8_e4m3fn
  why: *w19
  clauses: *c1
  dtypes: [float8_e4m3fn]
  attrs: *a1
  inputs:
    x: {shape: [256], patterns: *p5}
  expect: {shape: [256], bits_digest: "2a74b503353e33e9b40f979457b0eec99be6e5920e6808fc58a4c5a32488b71b"}
- id: cast/float8/all-float8_e4m3fn-to-float8_e5m2
  why: *w19
  clauses: [cast.rounding, cast.float8]
  dtypes: [float8_e4m3fn]
  attrs: *a2
  inputs:
    x: {shape: [256], patterns: *p5}
  expect: {shape: [256], bits_digest: "55e17950a552278fecb4a40d1a94a2bd8f0928b362b2d24bdc916af104bbbdbe"}
- id: cast/float8/normal-float8_e4m3fn-to-float8_e5m2
  why: *w20
  clauses: *c2
  dtypes: [float8_e4m3fn]
  attrs: *a2
  inputs:
    x: {shape: [119,2], patterns: *p6}
  expect: {shape: [119,2], bits_digest: "183b493e19d19f577572483ef45741bb623178b7794c5fcdef37a2b0bf3beb94"}
- id: cast/float8/subnormal-float8_e4m3fn-to-float8_e5m2
  why: *w21
  clauses: *c15
  dtypes: [float8_e4m3fn]
  attrs: *a2
  inputs:
    x: {shape: [71], patterns: *p7}
  expect: {shape: [71], bits_digest: d71f26aa2c599c22b7e5dc7adbbdc1d962525e35f2286d5ba7ee10e04f91b4d9}
- id: cast/float8/highest-exponent-float8_e4m3fn-to-float8_e5m2
  why: *w22
  clauses: *c16
  dtypes: [float8_e4m3fn]
  attrs: *a2
  inputs:
    x: {shape: [71], patterns: *p8}
  expect: {shape: [71], bits_digest: a039f8e22db70531c941b9429b8f3160fcc06dc6a0e42f4dbc4e76bf4eda8e82}
- id: cast/float8/all-float8_e5m2-to-float16
  why: *w19
  clauses: *c1
  dtypes: [float8_e5m2]
  attrs: *a3
  inputs:
    x: {shape: [256], patterns: *p5}
  expect: {shape: [256], bits_digest: "7a20b929b76bca7f1f3d54b365bbfb6eea474c0d3fd2b8724287a01fb2a7bece"}
- id: cast/float8/normal-float8_e5m2-to-float16
  why: *w20
  clauses: *c14
  dtypes: [float8_e5m2]
  attrs: *a3
  inputs:
    x: {shape: [120,2], patterns: &p9 {first: "04", step: "01", offsets: 00 80}}
  expect: {shape: [120,2], bits_digest: "5cedf4a5bdf1871ed0c1f30e5576a350a8b1619e4e024b9f54818457e4abd844"}
- id: cast/float8/subnormal-float8_e5m2-to-float16
  why: *w21
  clauses: *c15
  dtypes: [float8_e5m2]
  attrs: *a3
  inputs:
    x: {shape: [71], patterns: &p10 {first: "00", step: "00", offsets: 01 80 83}}
  expect: {shape: [71], bits_digest: "7f5bb6d91342870593fa4233cb20ffa04518de2f2c3b880e6fead1fdbe5c79cd"}
- id: cast/float8/highest-exponent-float8_e5m2-to-float16
  why: *w22
  clauses: *c16
  dtypes: [float8_e5m2]
  attrs: *a3
  inputs:
    x: {shape: [71], patterns: *p8}
  expect: {shape: [71], bits_digest: "36b116d7ecabbf2ab2cd09c6b94dcaab9f3c0afcbd8610e7ee3013948fe867b6"}
- id: cast/float8/all-float8_e5m2-to-bfloat16
  why: *w19
  clauses: *c1
  dtypes: [float8_e5m2]
  attrs: *a4
  inputs:
    x: {shape: [256], patterns: *p5}
  expect: {shape: [256], bits_digest: d6e0c4cfe40a633142ae7efca8a782ba24232c4ef2197ddd57df87ea1894ef90}
- id: cast/float8/normal-float8_e5m2-to-bfloat16
  why: *w20
  clauses: *c14
  dtypes: [float8_e5m2]
  attrs: *a4
  inputs:
    x: {shape: [120,2], patterns: *p9}
  expect: {shape: [120,2], bits_digest: "689b344c458c9f20bf014bf29c82b30205b8be2dbaf166f038e9c05769235fa7"}
- id: cast/float8/subnormal-float8_e5m2-to-bfloat16
  why: *w21
  clauses: *c15
  dtypes: [float8_e5m2]
  attrs: *a4
  inputs:
    x: {shape: [71], patterns: *p10}
  expect: {shape: [71], bits_digest: c48a8a42d6a59bba6afce1822436c30addb6b3ca0c3787b01b124aac01a39752}
- id: cast/float8/highest-exponent-float8_e5m2-to-bfloat16
  why: *w22
  clauses: *c16
  dtypes: [float8_e5m2]
  attrs: *a4
  inputs:
    x: {shape: [71], patterns: *p8}
  expect: {shape: [71], bits_digest: "6e40d33b6156dbab19fca2b628b3c05d18b8f76b0037ab9f2fbccc61107f6dbc"}
- id: cast/float8/all-float8_e5m2-to-float32
  why: *w19
  clauses: *c1
  dtypes: [float8_e5m2]
  attrs: *a5
  inputs:
    x: {shape: [256], patterns: *p5}
  expect: {shape: [256], bits_digest: "229a94c5f728edf2259da970a0e1dfb45cc1d69cce2b30e37659f3212ec4b8b9"}
- id: cast/float8/normal-float8_e5m2-to-float32
  why: *w20
  clauses: *c14
  dtypes: [float8_e5m2]
  attrs: *a5
  inputs:
    x: {shape: [120,2], patterns: *p9}
  expect: {shape: [120,2], bits_digest: bdf5571a7a59872507c99f0acf843e6407feedf0891e6575f43afc7e03c08377}
- id: cast/float8/subnormal-float8_e5m2-to-float32
  why: *w21
  clauses: *c15
  dtypes: [float8_e5m2]
  attrs: *a5
  inputs:
    x: {shape: [71], patterns: *p10}
  expect: {shape: [71], bits_digest: d8fddc5f8087fb98bf9a29ed6a9a0149a73ee98d414ac952cc7a8604a8fe2590}
- id: cast/float8/highest-exponent-float8_e5m2-to-float32
  why: *w22
  clauses: *c16
  dtypes: [float8_e5m2]
  attrs: *a5
  inputs:
    x: {shape: [71], patterns: *p8}
  expect: {shape: [71], bits_digest: e5a95e18315d969b5955dfb1b85ec045220e379094963489a6f85febf845a3cb}
- id: cast/float8/all-float8_e5m2-to-float64
  why: *w19
  clauses: *c1
  dtypes: [float8_e5m2]
  attrs: *a6
  inputs:
    x: {shape: [256], patterns: *p5}
  expect: {shape: [256], bits_digest: "0ebeb4cd681ba45cb07e8f6b4ab91af1056631d20f320d9f24715be364b12fc9"}
- id: cast/float8/normal-float8_e5m2-to-float64
  why: *w20
  clauses: *c14
  dtypes: [float8_e5m2]
  attrs: *a6
  inputs:
    x: {shape: [120,2], patterns: *p9}
  expect: {shape: [120,2], bits_digest: "7d9db249ac40a0ae0451b839876c5ad3d07b13934bd7573bacee6b6b4d429c2a"}
- id: cast/float8/subnormal-float8_e5m2-to-float64
  why: *w21
  clauses: *c15
  dtypes: [float8_e5m2]
  attrs: *a6
  inputs:
    x: {shape: [71], patterns: *p10}
  expect: {shape: [71], bits_digest: "5069a39edd1d33ae5fde6f823edfc6ac10875a0ff1b458e41574636d1feb5651"}
- id: cast/float8/highest-exponent-float8_e5m2-to-float64
  why: *w22
  clauses: *c16
  dtypes: [float8_e5m2]
  attrs: *a6
  inputs:
    x: {shape: [71], patterns: *p8}
  expect: {shape: [71], bits_digest: "10ff856483fab7d3815137e0cb3b7a0fcf454db263062d7ff3f93e6fefc8fa0e"}
- id: cast/float8/all-float8_e5m2-to-float8_e4m3fn
  why: *w19
  clauses: [cast.rounding, cast.float8, cast.float8-overflow]
  dtypes: [float8_e5m2]
  attrs: *a1
  inputs:
    x: {shape: [256], patterns: *p5}
  expect: {shape: [256], bits_digest: dfc574188b932fc8dd28f710b2107f9c3c1218ba759fe80f67f38ab08fe47a7a}
- id: cast/float8/normal-float8_e5m2-to-float8_e4m3fn
  why: *w20
  clauses: *c2
  dtypes: [float8_e5m2]
  attrs: *a1
  inputs:
    x: {shape: [92,2], patterns: *p9}
  expect: {shape: [92,2], bits_digest: "620810ff79ea67f8497d91e467e5eacff907bfd85dd6390a18f41535752f9394"}
- id: cast/float8/subnormal-float8_e5m2-to-float8_e4m3fn
  why: *w21
  clauses: *c15
  dtypes: [float8_e5m2]
  attrs: *a1
  inputs:
    x: {shape: [71], patterns: *p10}
  expect: {shape: [71], bits_digest: "74e009e6eca695c37e20b47bba8d8902dda5882cf9459274a040a70bbc2d8c7c"}
- id: cast/float8/highest-exponent-float8_e5m2-to-float8_e4m3fn
  why: *w22
  clauses: [cast.float8, cast.nan, cast.float8-overflow]
  dtypes: [float8_e5m2]
  attrs: *a1
  inputs:
    x: {shape: [71], patterns: *p8}
  expect: *e3
- id: cast/float8/all-float8_e5m2-to-float8_e5m2
  why: *w19
  clauses: [cast.exact, cast.float8, cast.float8-overflow]
  dtypes: [float8_e5m2]
  attrs: *a2
  inputs:
    x: {shape: [256], patterns: *p5}
  expect: {shape: [256], bits_digest: "0c21a6c17df0055732363da547c2806ea98dbf2a9b62e6346717e9f58e6de8d1"}
- id: cast/float8/length-1-to-float8_e4m3fn
  why: &w23 "Length 1: a scalar tail must convert as the vectors do."
  clauses: &c17 [tensor.sizes]
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [1], formula: {seed: 3253, low: -250, high: 250}}
  expect: {shape: [1], bits: "6A"}
- id: cast/float8/length-2-to-float8_e4m3fn
  why: &w24 "Length 2: a scalar tail must convert as the vectors do."
  clauses: *c17
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [2], formula: {seed: 5871, low: -250, high: 250}}
  expect: {shape: [2], bits: F6 63}
- id: cast/float8/length-12-to-float8_e4m3fn
  why: &w25 "Length 12: a scalar tail must convert as the vectors do."
  clauses: *c17
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [12], formula: {seed: 1143, low: -250, high: 250}}
  expect: {shape: [12], bits: 66 F0 72 D2 F7 EF F1 F3 F0 F3 F5 E3}
- id: cast/float8/length-16-to-float8_e4m3fn
  why: &w26 "Length 16: a scalar tail must convert as the vectors do."
  clauses: *c17
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [16], formula: {seed: 3134, low: -250, high: 250}}
  expect: {shape: [16], bits: 74 52 6A F4 F6 D4 F3 75 62 72 F8 73 69 E3 66 F7}
- id: cast/float8/length-33-to-float8_e4m3fn
  why: &w27 "Length 33: a scalar tail must convert as the vectors do."
  clauses: *c17
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [33], formula: {seed: 467, low: -250, high: 250}}
  expect: {shape: [33], bits_digest: be39a2b26bae1afaf7960b3d4e9f7bb1d1ff258228a521fadf01fe9a50a7f030}
- id: cast/float8/length-191-to-float8_e4m3fn
  why: &w28 "Length 191: a scalar tail must convert as the vectors do."
  clauses: *c17
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [191], formula: {seed: 5954, low: -250, high: 250}}
  expect: {shape: [191], bits_digest: "141708c9956314ccccc37abd04e230366ae8be8f84fb8572a6c79d30cfc33a4b"}
- id: cast/float8/length-1029-to-float8_e4m3fn
  why: &w29 "Length 1,029: a scalar tail must convert as the vectors do."
  clauses: *c17
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [1029], formula: {seed: 1321, low: -250, high: 250}}
  expect: {shape: [1029], bits_digest: "886dbe62f0e40a6230342ee9d862472bb494e6fed3da8b1c2ae682e2c0eb2973"}
- id: cast/float8/x-transposed-to-float8_e4m3fn
  why: &w30 x is transposed and out is stepped.
  clauses: &c18 [memory.views, memory.out]
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [2,3,4]
      view: transposed
      data: |
        -30 -11 8 27 -15 4 23 -19 0 19 -23 -4 15 -27 -8 11 30 -12 7 26 -16 3 22 -20
  out: &o1 {view: stepped, fill: finite}
  expect: &e6 {shape: [2,3,4], bits_digest: ee0a09d0fdc142bdee9c6cef5fad68249b33c56f617952e68422dce4c4490fb8}
- id: cast/float8/x-channels-last-to-float8_e4m3fn
  why: &w31 x is channels-last and out is padded-rows.
  clauses: *c18
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [2,3,4]
      view: channels-last
      data: |
        -30 -11 8 27 -15 4 23 -19 0 19 -23 -4 15 -27 -8 11 30 -12 7 26 -16 3 22 -20
  out: &o2 {view: padded-rows, fill: finite}
  expect: *e6
- id: cast/float8/x-stepped-to-float8_e4m3fn
  why: &w32 x is stepped and out is offset.
  clauses: *c18
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [2,3,4]
      view: stepped
      data: |
        -30 -11 8 27 -15 4 23 -19 0 19 -23 -4 15 -27 -8 11 30 -12 7 26 -16 3 22 -20
  out: &o3 {view: offset, fill: finite}
  expect: *e6
- id: cast/float8/x-padded-rows-to-float8_e4m3fn
  why: &w33 x is padded-rows and out is transposed.
  clauses: *c18
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [2,3,4]
      view: padded-rows
      data: |
        -30 -11 8 27 -15 4 23 -19 0 19 -23 -4 15 -27 -8 11 30 -12 7 26 -16 3 22 -20
  out: &o4 {view: transposed, fill: finite}
  expect: *e6
- id: cast/float8/x-offset-to-float8_e4m3fn
  why: &w34 x is offset and out is channels-last.
  clauses: *c18
  dtypes: *d1
  attrs: *a1
  inputs:
    x:
      shape: [2,3,4]
      view: offset
      data: |
        -30 -11 8 27 -15 4 23 -19 0 19 -23 -4 15 -27 -8 11 30 -12 7 26 -16 3 22 -20
  out: &o5 {view: channels-last, fill: finite}
  expect: *e6
- id: cast/float8/empty-to-float8_e4m3fn
  why: &w35 An empty batch is valid.
  clauses: &c19 [tensor.empty]
  dtypes: *d1
  attrs: *a1
  inputs:
    x: &x1 {shape: [0,3], data: ""}
  expect: &e7 {shape: [0,3], bits: ""}
- id: cast/float8/length-65543-float32-to-float8_e4m3fn
  why: &w36 A 16-bit index or launch dimension overflows.
  clauses: *c17
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [65543], formula: {seed: 8849, low: -250, high: 250}}
  expect: {shape: [65543], bits_digest: fff84fae9002f9ec78acacbbb103024a2546d1c5011b449e54a2df3faa1c6746}
- id: cast/float8/length-1-to-float8_e5m2
  why: *w23
  clauses: *c17
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [1], formula: {seed: 6992, low: -250, high: 250}}
  expect: {shape: [1], bits: "56"}
- id: cast/float8/length-2-to-float8_e5m2
  why: *w24
  clauses: *c17
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [2], formula: {seed: 4218, low: -250, high: 250}}
  expect: {shape: [2], bits: DA D8}
- id: cast/float8/length-12-to-float8_e5m2
  why: *w25
  clauses: *c17
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [12], formula: {seed: 3158, low: -250, high: 250}}
  expect: {shape: [12], bits: 4F D7 DB 58 55 53 5A D9 D8 58 58 D9}
- id: cast/float8/length-16-to-float8_e5m2
  why: *w26
  clauses: *c17
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [16], formula: {seed: 3375, low: -250, high: 250}}
  expect: {shape: [16], bits: D0 C4 5C D8 5C 5B D7 5A DB D3 D8 D4 D7 5A D2 5C}
- id: cast/float8/length-33-to-float8_e5m2
  why: *w27
  clauses: *c17
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [33], formula: {seed: 5602, low: -250, high: 250}}
  expect: {shape: [33], bits_digest: d850057247350bcc47b59b855ad792a37294d3e6bdecad1ab9774ee9963f0d84}
- id: cast/float8/length-191-to-float8_e5m2
  why: *w28
  clauses: *c17
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [191], formula: {seed: 8709, low: -250, high: 250}}
  expect: {shape: [191], bits_digest: "8f1c243f1260e8655211d81dd4ab49129ee40d23ad55d07b716cc3aaaa4737fc"}
- id: cast/float8/length-1029-to-float8_e5m2
  why: *w29
  clauses: *c17
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [1029], formula: {seed: 9402, low: -250, high: 250}}
  expect: {shape: [1029], bits_digest: "95dab4ed26489b05ae135a12377eb34b1d0aa6455719f7bea0c34337e682dea7"}
- id: cast/float8/x-transposed-to-float8_e5m2
  why: *w30
  clauses: *c18
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [2,3,4]
      view: transposed
      data: |
        -30 -11 8 27 -15 4 23 -19 0 19 -23 -4 15 -27 -8 11 30 -12 7 26 -16 3 22 -20
  out: *o1
  expect: &e8 {shape: [2,3,4], bits_digest: bdcb0444a1e8ad3b9012f2b4dfd70e12859dff87ad70f58b8881689a5f122ff0}
- id: cast/float8/x-channels-last-to-float8_e5m2
  why: *w31
  clauses: *c18
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [2,3,4]
      view: channels-last
      data: |
        -30 -11 8 27 -15 4 23 -19 0 19 -23 -4 15 -27 -8 11 30 -12 7 26 -16 3 22 -20
  out: *o2
  expect: *e8
- id: cast/float8/x-stepped-to-float8_e5m2
  why: *w32
  clauses: *c18
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [2,3,4]
      view: stepped
      data: |
        -30 -11 8 27 -15 4 23 -19 0 19 -23 -4 15 -27 -8 11 30 -12 7 26 -16 3 22 -20
  out: *o3
  expect: *e8
- id: cast/float8/x-padded-rows-to-float8_e5m2
  why: *w33
  clauses: *c18
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [2,3,4]
      view: padded-rows
      data: |
        -30 -11 8 27 -15 4 23 -19 0 19 -23 -4 15 -27 -8 11 30 -12 7 26 -16 3 22 -20
  out: *o4
  expect: *e8
- id: cast/float8/x-offset-to-float8_e5m2
  why: *w34
  clauses: *c18
  dtypes: *d1
  attrs: *a2
  inputs:
    x:
      shape: [2,3,4]
      view: offset
      data: |
        -30 -11 8 27 -15 4 23 -19 0 19 -23 -4 15 -27 -8 11 30 -12 7 26 -16 3 22 -20
  out: *o5
  expect: *e8
- id: cast/float8/empty-to-float8_e5m2
  why: *w35
  clauses: *c19
  dtypes: *d1
  attrs: *a2
  inputs:
    x: *x1
  expect: *e7
- id: cast/float8/length-65543-float32-to-float8_e5m2
  why: *w36
  clauses: *c17
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [65543], formula: {seed: 9467, low: -250, high: 250}}
  expect: {shape: [65543], bits_digest: a74c508a8363dae6af35c4373a53cd2b1e311a51d57a6c099b9d725547070b12}
- id: cast/float8/length-1-from-float8-to-float16
  why: *w23
  clauses: *c17
  dtypes: &d2 [float8_e4m3fn, float8_e5m2]
  attrs: *a3
  inputs:
    x: {shape: [1], formula: {seed: 3574, low: -8, high: 8}}
  expect: {shape: [1], bits: C500}
- id: cast/float8/length-18-from-float8-to-float16
  why: &w37 "Length 18: a scalar tail must convert as the vectors do."
  clauses: *c17
  dtypes: *d2
  attrs: *a3
  inputs:
    x: {shape: [18], formula: {seed: 8839, low: -8, high: 8}}
  expect: {shape: [18], bits_digest: "0d356d940c831edc9b177361b4733e0471d63f304db1029de91ba86d6285e104"}
- id: cast/float8/length-1029-from-float8-to-float16
  why: *w29
  clauses: *c17
  dtypes: *d2
  attrs: *a3
  inputs:
    x: {shape: [1029], formula: {seed: 4087, low: -8, high: 8}}
  expect: {shape: [1029], bits_digest: "149eb23d6a36dd7834a47cb5ebaf5b17d3437054c505285ef9ad56a729d690ef"}
- id: cast/float8/x-transposed-from-float8-to-float16
  why: *w30
  clauses: *c18
  dtypes: *d2
  attrs: *a3
  inputs:
    x: &x2 {shape: [2,3,4], view: transposed, data: -8 -3 2 7 -5 0 5 -7 -2 3 8 -4 1 6 -6 -1 4 -8 -3 2 7 -5 0 5}
  out: *o1
  expect: &e9 {shape: [2,3,4], bits_digest: babfea7917869207cb157c61ab24e0fa7940ae36b02ad90ad48f98f416812cd4}
- id: cast/float8/x-stepped-from-float8-to-float16
  why: *w32
  clauses: *c18
  dtypes: *d2
  attrs: *a3
  inputs:
    x: &x3 {shape: [2,3,4], view: stepped, data: -8 -3 2 7 -5 0 5 -7 -2 3 8 -4 1 6 -6 -1 4 -8 -3 2 7 -5 0 5}
  out: *o3
  expect: *e9
- id: cast/float8/length-1-from-float8-to-bfloat16
  why: *w23
  clauses: *c17
  dtypes: *d2
  attrs: *a4
  inputs:
    x: {shape: [1], formula: {seed: 7667, low: -8, high: 8}}
  expect: {shape: [1], bits: "4100"}
- id: cast/float8/length-18-from-float8-to-bfloat16
  why: *w37
  clauses: *c17
  dtypes: *d2
  attrs: *a4
  inputs:
    x: {shape: [18], formula: {seed: 9364, low: -8, high: 8}}
  expect: {shape: [18], bits_digest: a3c0d24432940d70a0fb5821f5654dc43d282c47d212efa4b192177df9acf574}
- id: cast/float8/length-1029-from-float8-to-bfloat16
  why: *w29
  clauses: *c17
  dtypes: *d2
  attrs: *a4
  inputs:
    x: {shape: [1029], formula: {seed: 5071, low: -8, high: 8}}
  expect: {shape: [1029], bits_digest: bccb1131a2b6e8010c59f4e94e14ce821cb8dd9ed8437c16fb61e259feea2efe}
- id: cast/float8/x-transposed-from-float8-to-bfloat16
  why: *w30
  clauses: *c18
  dtypes: *d2
  attrs: *a4
  inputs:
    x: *x2
  out: *o1
  expect: &e10 {shape: [2,3,4], bits_digest: "0db3d505eea178d3c9cb1d3656fd7c4a901333140f40979595b50e989547f030"}
- id: cast/float8/x-stepped-from-float8-to-bfloat16
  why: *w32
  clauses: *c18
  dtypes: *d2
  attrs: *a4
  inputs:
    x: *x3
  out: *o3
  expect: *e10
- id: cast/float8/length-1-from-float8-to-float32
  why: *w23
  clauses: *c17
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [1], formula: {seed: 3665, low: -8, high: 8}}
  expect: {shape: [1], bits: "40C00000"}
- id: cast/float8/length-2-from-float8-to-float32
  why: *w24
  clauses: *c17
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [2], formula: {seed: 1691, low: -8, high: 8}}
  expect: {shape: [2], bits: C0A00000 40800000}
- id: cast/float8/length-12-from-float8-to-float32
  why: *w25
  clauses: *c17
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [12], formula: {seed: 1886, low: -8, high: 8}}
  expect:
    shape: [12]
    bits: |
      BF800000 C1000000 C0C00000 3F800000 C0E00000 C0000000 40400000 BF800000 40E00000 40E00000 40A00000
      C0400000
- id: cast/float8/length-16-from-float8-to-float32
  why: *w26
  clauses: *c17
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [16], formula: {seed: 8103, low: -8, high: 8}}
  expect:
    shape: [16]
    bits: |
      C0C00000 C1000000 C0400000 C0E00000 BF800000 C0E00000 C0E00000 40800000 40C00000 C0800000 C0800000
      40400000 40400000 BF800000 41000000 C0C00000
- id: cast/float8/length-33-from-float8-to-float32
  why: *w27
  clauses: *c17
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [33], formula: {seed: 5882, low: -8, high: 8}}
  expect: {shape: [33], bits_digest: "0e047ed4fd57c8d108af5441aa3f75d56c1fed5c1e00582eaf9732af5714a324"}
- id: cast/float8/length-191-from-float8-to-float32
  why: *w28
  clauses: *c17
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [191], formula: {seed: 7837, low: -8, high: 8}}
  expect: {shape: [191], bits_digest: "8ba4bc939915ccecd171662dc6806489a84de6736c9227b2a72e1b1be249fbaf"}
- id: cast/float8/length-1029-from-float8-to-float32
  why: *w29
  clauses: *c17
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [1029], formula: {seed: 8664, low: -8, high: 8}}
  expect: {shape: [1029], bits_digest: "7645d033ee8433966e64738e89fe8195f016d6e2257edd981fd5c373684d0aae"}
- id: cast/float8/length-65543-from-float8-to-float32
  why: "Length 65,543: a scalar tail must convert as the vectors do."
  clauses: *c17
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [65543], formula: {seed: 6093, low: -8, high: 8}}
  expect: {shape: [65543], bits_digest: f8833f1a5f5cc1f7fbef57a0a5285deb3cba2d64edee877e40762cc1fb025f0a}
- id: cast/float8/x-transposed-from-float8-to-float32
  why: *w30
  clauses: *c18
  dtypes: *d2
  attrs: *a5
  inputs:
    x: *x2
  out: *o1
  expect: &e11 {shape: [2,3,4], bits_digest: "2eef916d55be194ee9c4abdbc5b2d405f93bfd41f47153fcbe06cf9564433efe"}
- id: cast/float8/x-channels-last-from-float8-to-float32
  why: *w31
  clauses: *c18
  dtypes: *d2
  attrs: *a5
  inputs:
    x:
      shape: [2,3,4]
      view: channels-last
      data: |
        -8 -3 2 7 -5 0 5 -7 -2 3 8 -4 1 6 -6 -1 4 -8 -3 2 7 -5 0 5
  out: *o2
  expect: *e11
- id: cast/float8/x-stepped-from-float8-to-float32
  why: *w32
  clauses: *c18
  dtypes: *d2
  attrs: *a5
  inputs:
    x: *x3
  out: *o3
  expect: *e11
- id: cast/float8/x-padded-rows-from-float8-to-float32
  why: *w33
  clauses: *c18
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [2,3,4], view: padded-rows, data: -8 -3 2 7 -5 0 5 -7 -2 3 8 -4 1 6 -6 -1 4 -8 -3 2 7 -5 0 5}
  out: *o4
  expect: *e11
- id: cast/float8/x-offset-from-float8-to-float32
  why: *w34
  clauses: *c18
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [2,3,4], view: offset, data: -8 -3 2 7 -5 0 5 -7 -2 3 8 -4 1 6 -6 -1 4 -8 -3 2 7 -5 0 5}
  out: *o5
  expect: *e11
- id: cast/float8/empty-from-float8-to-float32
  why: *w35
  clauses: *c19
  dtypes: *d2
  attrs: *a5
  inputs:
    x: *x1
  expect: *e7
- id: cast/float8/length-1-from-float8-to-float64
  why: *w23
  clauses: *c17
  dtypes: *d2
  attrs: *a6
  inputs:
    x: {shape: [1], formula: {seed: 7665, low: -8, high: 8}}
  expect: {shape: [1], bits: "3FF0000000000000"}
- id: cast/float8/length-18-from-float8-to-float64
  why: *w37
  clauses: *c17
  dtypes: *d2
  attrs: *a6
  inputs:
    x: {shape: [18], formula: {seed: 1788, low: -8, high: 8}}
  expect: {shape: [18], bits_digest: c4aaf2cae36c83a25914d15d9379736078831fdd36c9697e9c9cf73817d5d42a}
- id: cast/float8/length-1029-from-float8-to-float64
  why: *w29
  clauses: *c17
  dtypes: *d2
  attrs: *a6
  inputs:
    x: {shape: [1029], formula: {seed: 2130, low: -8, high: 8}}
  expect: {shape: [1029], bits_digest: "85d399118d368c142c21aeb8e6ef8f1afc8d335da3714d2cd0c1c8b14fa07f2a"}
- id: cast/float8/x-transposed-from-float8-to-float64
  why: *w30
  clauses: *c18
  dtypes: *d2
  attrs: *a6
  inputs:
    x: *x2
  out: *o1
  expect: &e12 {shape: [2,3,4], bits_digest: f40169bcb9f829fd6fb17be63f91db53a73a97b246c46ffe949285b337c246f9}
- id: cast/float8/x-stepped-from-float8-to-float64
  why: *w32
  clauses: *c18
  dtypes: *d2
  attrs: *a6
  inputs:
    x: *x3
  out: *o3
  expect: *e12
- id: cast/float8/length-1-from-float8-to-float8_e4m3fn
  why: *w23
  clauses: *c17
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [1], formula: {seed: 3253, low: -8, high: 8}}
  expect: {shape: [1], bits: CE}
- id: cast/float8/length-18-from-float8-to-float8_e4m3fn
  why: *w37
  clauses: *c17
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [18], formula: {seed: 3817, low: -8, high: 8}}
  expect: {shape: [18], bits_digest: c2f00be110bf01e5330fa93e6232371e99d338b17a717442d84488e323aaba66}
- id: cast/float8/length-1029-from-float8-to-float8_e4m3fn
  why: *w29
  clauses: *c17
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [1029], formula: {seed: 1321, low: -8, high: 8}}
  expect: {shape: [1029], bits_digest: "135d22ee86afded0730a43e58f01819bcba22cb28f6780cb6a6b818b69e31901"}
- id: cast/float8/x-transposed-from-float8-to-float8_e4m3fn
  why: *w30
  clauses: *c18
  dtypes: *d2
  attrs: *a1
  inputs:
    x: *x2
  out: *o1
  expect: &e13 {shape: [2,3,4], bits_digest: "4eb2724ae1a3ce59b926c29ef6a6119f517059916846b61704d1415cbdb57916"}
- id: cast/float8/x-stepped-from-float8-to-float8_e4m3fn
  why: *w32
  clauses: *c18
  dtypes: *d2
  attrs: *a1
  inputs:
    x: *x3
  out: *o3
  expect: *e13
- id: cast/float8/length-1-from-float8-to-float8_e5m2
  why: *w23
  clauses: *c17
  dtypes: *d2
  attrs: *a2
  inputs:
    x: {shape: [1], formula: {seed: 6992, low: -8, high: 8}}
  expect: {shape: [1], bits: C0}
- id: cast/float8/length-18-from-float8-to-float8_e5m2
  why: *w37
  clauses: *c17
  dtypes: *d2
  attrs: *a2
  inputs:
    x: {shape: [18], formula: {seed: 552, low: -8, high: 8}}
  expect: {shape: [18], bits_digest: "1ec85034131cc1712f889123db4c5825cba87750e73c46a133d30c891672a886"}
- id: cast/float8/length-1029-from-float8-to-float8_e5m2
  why: *w29
  clauses: *c17
  dtypes: *d2
  attrs: *a2
  inputs:
    x: {shape: [1029], formula: {seed: 9402, low: -8, high: 8}}
  expect: {shape: [1029], bits_digest: fc274050d6606c76184a8ce27431567823c44bb96c3bf4bc4713bcfd327e90ff}
- id: cast/float8/x-transposed-from-float8-to-float8_e5m2
  why: *w30
  clauses: *c18
  dtypes: *d2
  attrs: *a2
  inputs:
    x: *x2
  out: *o1
  expect: &e14 {shape: [2,3,4], bits_digest: cbb9239dce6387a5e25a78743dd989f91d3a7ba44f31fda024170f6397ac1e11}
- id: cast/float8/x-stepped-from-float8-to-float8_e5m2
  why: *w32
  clauses: *c18
  dtypes: *d2
  attrs: *a2
  inputs:
    x: *x3
  out: *o3
  expect: *e14
- id: cast/float8/state-1-first-float32-to-float8_e4m3fn
  why: &w38 A plan or a table from the call before does not fit this one.
  clauses: &c20 [state.none, cast.float8-overflow]
  sequence: float8_e4m3fn
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: &x4 {shape: [4], data: 3 -1048576 21 0.375}
  expect: &e15 {shape: [4], bits: 44 FF 5A 2C}
- id: cast/float8/state-2-saturating-float32-to-float8_e4m3fn
  why: *w38
  clauses: &c21 [state.none, cast.saturate]
  sequence: float8_e4m3fn
  dtypes: [float32]
  attrs: {to: float8_e4m3fn, saturate: 1}
  inputs:
    x: *x4
  expect: {shape: [4], bits: 44 FE 5A 2C}
- id: cast/float8/state-3-not-saturating-float32-to-float8_e4m3fn
  why: *w38
  clauses: *c20
  sequence: float8_e4m3fn
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: *x4
  expect: *e15
- id: cast/float8/state-4-values-float32-to-float8_e4m3fn
  why: *w38
  clauses: &c22 [state.none]
  sequence: float8_e4m3fn
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: &x5 {shape: [4], data: -5 0.25 7 1.5}
  expect: &e16 {shape: [4], bits: CA 28 4E 3C}
- id: cast/float8/state-5-target-float32-to-float8_e5m2
  why: *w38
  clauses: *c22
  sequence: float8_e4m3fn
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: *x5
  expect: &e17 {shape: [4], bits: C5 34 47 3E}
- id: cast/float8/state-6-widening-float8_e4m3fn-to-float32
  why: *w38
  clauses: *c22
  sequence: float8_e4m3fn
  dtypes: [float8_e4m3fn]
  attrs: *a5
  inputs:
    x: *x5
  expect: &e18 {shape: [4], bits: C0A00000 3E800000 40E00000 3FC00000}
- id: cast/float8/state-7-other-target-float8_e4m3fn-to-float16
  why: *w38
  clauses: *c22
  sequence: float8_e4m3fn
  dtypes: [float8_e4m3fn]
  attrs: *a3
  inputs:
    x: *x5
  expect: &e19 {shape: [4], bits: C500 3400 4700 3E00}
- id: cast/float8/state-8-other-source-float8_e5m2-to-float16
  why: *w38
  clauses: *c22
  sequence: float8_e4m3fn
  dtypes: [float8_e5m2]
  attrs: *a3
  inputs:
    x: *x5
  expect: *e19
- id: cast/float8/state-1-first-float32-to-float8_e5m2
  why: *w38
  clauses: *c20
  sequence: float8_e5m2
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: *x4
  expect: &e20 {shape: [4], bits: 42 FC 4D 36}
- id: cast/float8/state-2-saturating-float32-to-float8_e5m2
  why: *w38
  clauses: *c21
  sequence: float8_e5m2
  dtypes: [float32]
  attrs: {to: float8_e5m2, saturate: 1}
  inputs:
    x: *x4
  expect: {shape: [4], bits: 42 FB 4D 36}
- id: cast/float8/state-3-not-saturating-float32-to-float8_e5m2
  why: *w38
  clauses: *c20
  sequence: float8_e5m2
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: *x4
  expect: *e20
- id: cast/float8/state-4-values-float32-to-float8_e5m2
  why: *w38
  clauses: *c22
  sequence: float8_e5m2
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: *x5
  expect: *e17
- id: cast/float8/state-5-target-float32-to-float8_e4m3fn
  why: *w38
  clauses: *c22
  sequence: float8_e5m2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: *x5
  expect: *e16
- id: cast/float8/state-6-widening-float8_e5m2-to-float32
  why: *w38
  clauses: *c22
  sequence: float8_e5m2
  dtypes: [float8_e5m2]
  attrs: *a5
  inputs:
    x: *x5
  expect: *e18
- id: cast/float8/state-7-other-target-float8_e5m2-to-float16
  why: *w38
  clauses: *c22
  sequence: float8_e5m2
  dtypes: [float8_e5m2]
  attrs: *a3
  inputs:
    x: *x5
  expect: *e19
- id: cast/float8/state-8-other-source-float8_e4m3fn-to-float16
  why: *w38
  clauses: *c22
  sequence: float8_e5m2
  dtypes: [float8_e4m3fn]
  attrs: *a3
  inputs:
    x: *x5
  expect: *e19
