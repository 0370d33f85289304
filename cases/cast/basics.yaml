# Written by `make cases`, from tools/cases.
format: 1
op: cast
tags: [basics]
cases:
- id: cast/basics/zero-and-infinity-float16-to-float16
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [4], bits: 0000 8000 7C00 FC00}
  expect: {shape: [4], bits: 0000 8000 7C00 FC00}
- id: cast/basics/zero-and-infinity-float16-to-bfloat16
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [4], bits: 0000 8000 7C00 FC00}
  expect: {shape: [4], bits: 0000 8000 7F80 FF80}
- id: cast/basics/zero-and-infinity-float16-to-float32
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [float16]
  attrs: {to: float32}
  inputs:
    x: {shape: [4], bits: 0000 8000 7C00 FC00}
  expect: {shape: [4], bits: 00000000 80000000 7F800000 FF800000}
- id: cast/basics/zero-and-infinity-float16-to-float64
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [float16]
  attrs: {to: float64}
  inputs:
    x: {shape: [4], bits: 0000 8000 7C00 FC00}
  expect: {shape: [4], bits: 0000000000000000 8000000000000000 7FF0000000000000 FFF0000000000000}
- id: cast/basics/zero-and-infinity-bfloat16-to-float16
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x: {shape: [4], bits: 0000 8000 7F80 FF80}
  expect: {shape: [4], bits: 0000 8000 7C00 FC00}
- id: cast/basics/zero-and-infinity-bfloat16-to-bfloat16
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [4], bits: 0000 8000 7F80 FF80}
  expect: {shape: [4], bits: 0000 8000 7F80 FF80}
- id: cast/basics/zero-and-infinity-bfloat16-to-float32
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [bfloat16]
  attrs: {to: float32}
  inputs:
    x: {shape: [4], bits: 0000 8000 7F80 FF80}
  expect: {shape: [4], bits: 00000000 80000000 7F800000 FF800000}
- id: cast/basics/zero-and-infinity-bfloat16-to-float64
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [bfloat16]
  attrs: {to: float64}
  inputs:
    x: {shape: [4], bits: 0000 8000 7F80 FF80}
  expect: {shape: [4], bits: 0000000000000000 8000000000000000 7FF0000000000000 FFF0000000000000}
- id: cast/basics/zero-and-infinity-float32-to-float16
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x: {shape: [4], bits: 00000000 80000000 7F800000 FF800000}
  expect: {shape: [4], bits: 0000 8000 7C00 FC00}
- id: cast/basics/zero-and-infinity-float32-to-bfloat16
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [float32]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [4], bits: 00000000 80000000 7F800000 FF800000}
  expect: {shape: [4], bits: 0000 8000 7F80 FF80}
- id: cast/basics/zero-and-infinity-float32-to-float32
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x: {shape: [4], bits: 00000000 80000000 7F800000 FF800000}
  expect: {shape: [4], bits: 00000000 80000000 7F800000 FF800000}
- id: cast/basics/zero-and-infinity-float32-to-float64
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [float32]
  attrs: {to: float64}
  inputs:
    x: {shape: [4], bits: 00000000 80000000 7F800000 FF800000}
  expect: {shape: [4], bits: 0000000000000000 8000000000000000 7FF0000000000000 FFF0000000000000}
- id: cast/basics/zero-and-infinity-float64-to-float16
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x: {shape: [4], bits: 0000000000000000 8000000000000000 7FF0000000000000 FFF0000000000000}
  expect: {shape: [4], bits: 0000 8000 7C00 FC00}
- id: cast/basics/zero-and-infinity-float64-to-bfloat16
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [float64]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [4], bits: 0000000000000000 8000000000000000 7FF0000000000000 FFF0000000000000}
  expect: {shape: [4], bits: 0000 8000 7F80 FF80}
- id: cast/basics/zero-and-infinity-float64-to-float32
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [float64]
  attrs: {to: float32}
  inputs:
    x: {shape: [4], bits: 0000000000000000 8000000000000000 7FF0000000000000 FFF0000000000000}
  expect: {shape: [4], bits: 00000000 80000000 7F800000 FF800000}
- id: cast/basics/zero-and-infinity-float64-to-float64
  why: Zeros and infinities keep their signs.
  clauses: [cast.zero, cast.infinity]
  dtypes: [float64]
  attrs: {to: float64}
  inputs:
    x: {shape: [4], bits: 0000000000000000 8000000000000000 7FF0000000000000 FFF0000000000000}
  expect: {shape: [4], bits: 0000000000000000 8000000000000000 7FF0000000000000 FFF0000000000000}
- id: cast/basics/exact-float16-to-float16
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [5], bits: 3C00 C000 3A00 5640 B100}
  expect: {shape: [5], bits: 3C00 C000 3A00 5640 B100}
- id: cast/basics/exact-float16-to-bfloat16
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [5], bits: 3C00 C000 3A00 5640 B100}
  expect: {shape: [5], bits: 3F80 C000 3F40 42C8 BE20}
- id: cast/basics/exact-float16-to-float32
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [float16]
  attrs: {to: float32}
  inputs:
    x: {shape: [5], bits: 3C00 C000 3A00 5640 B100}
  expect: {shape: [5], bits: 3F800000 C0000000 3F400000 42C80000 BE200000}
- id: cast/basics/exact-float16-to-float64
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [float16]
  attrs: {to: float64}
  inputs:
    x: {shape: [5], bits: 3C00 C000 3A00 5640 B100}
  expect:
    shape: [5]
    bits: |
      3FF0000000000000 C000000000000000 3FE8000000000000 4059000000000000 BFC4000000000000
- id: cast/basics/exact-bfloat16-to-float16
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x: {shape: [5], bits: 3F80 C000 3F40 42C8 BE20}
  expect: {shape: [5], bits: 3C00 C000 3A00 5640 B100}
- id: cast/basics/exact-bfloat16-to-bfloat16
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [5], bits: 3F80 C000 3F40 42C8 BE20}
  expect: {shape: [5], bits: 3F80 C000 3F40 42C8 BE20}
- id: cast/basics/exact-bfloat16-to-float32
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [bfloat16]
  attrs: {to: float32}
  inputs:
    x: {shape: [5], bits: 3F80 C000 3F40 42C8 BE20}
  expect: {shape: [5], bits: 3F800000 C0000000 3F400000 42C80000 BE200000}
- id: cast/basics/exact-bfloat16-to-float64
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [bfloat16]
  attrs: {to: float64}
  inputs:
    x: {shape: [5], bits: 3F80 C000 3F40 42C8 BE20}
  expect:
    shape: [5]
    bits: |
      3FF0000000000000 C000000000000000 3FE8000000000000 4059000000000000 BFC4000000000000
- id: cast/basics/exact-float32-to-float16
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x: {shape: [5], bits: 3F800000 C0000000 3F400000 42C80000 BE200000}
  expect: {shape: [5], bits: 3C00 C000 3A00 5640 B100}
- id: cast/basics/exact-float32-to-bfloat16
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [float32]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [5], bits: 3F800000 C0000000 3F400000 42C80000 BE200000}
  expect: {shape: [5], bits: 3F80 C000 3F40 42C8 BE20}
- id: cast/basics/exact-float32-to-float32
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x: {shape: [5], bits: 3F800000 C0000000 3F400000 42C80000 BE200000}
  expect: {shape: [5], bits: 3F800000 C0000000 3F400000 42C80000 BE200000}
- id: cast/basics/exact-float32-to-float64
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [float32]
  attrs: {to: float64}
  inputs:
    x: {shape: [5], bits: 3F800000 C0000000 3F400000 42C80000 BE200000}
  expect:
    shape: [5]
    bits: |
      3FF0000000000000 C000000000000000 3FE8000000000000 4059000000000000 BFC4000000000000
- id: cast/basics/exact-float64-to-float16
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x:
      shape: [5]
      bits: |
        3FF0000000000000 C000000000000000 3FE8000000000000 4059000000000000 BFC4000000000000
  expect: {shape: [5], bits: 3C00 C000 3A00 5640 B100}
- id: cast/basics/exact-float64-to-bfloat16
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [float64]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [5]
      bits: |
        3FF0000000000000 C000000000000000 3FE8000000000000 4059000000000000 BFC4000000000000
  expect: {shape: [5], bits: 3F80 C000 3F40 42C8 BE20}
- id: cast/basics/exact-float64-to-float32
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [float64]
  attrs: {to: float32}
  inputs:
    x:
      shape: [5]
      bits: |
        3FF0000000000000 C000000000000000 3FE8000000000000 4059000000000000 BFC4000000000000
  expect: {shape: [5], bits: 3F800000 C0000000 3F400000 42C80000 BE200000}
- id: cast/basics/exact-float64-to-float64
  why: A value that the target holds is kept.
  clauses: [cast.exact]
  dtypes: [float64]
  attrs: {to: float64}
  inputs:
    x:
      shape: [5]
      bits: |
        3FF0000000000000 C000000000000000 3FE8000000000000 4059000000000000 BFC4000000000000
  expect:
    shape: [5]
    bits: |
      3FF0000000000000 C000000000000000 3FE8000000000000 4059000000000000 BFC4000000000000
- id: cast/basics/worked-example
  why: An exact value, a tie down and a tie up, both sides of overflow, and the smallest values.
  clauses: [cast.rounding]
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x: {shape: [8], bits: 3F800000 3F801000 3F803000 477FEF00 477FF000 33000000 B3800000 80000000}
  expect: {shape: [8], bits: 3C00 3C00 3C02 7BFF 7C00 0000 8001 8000}
- id: cast/basics/subnormal-float16-to-bfloat16
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [12], bits: 0000 0001 0002 03FF 0400 0401 8000 8001 8002 83FF 8400 8401}
  expect: {shape: [12], bits: 0000 3380 3400 3880 3880 3880 8000 B380 B400 B880 B880 B880}
- id: cast/basics/subnormal-float16-to-float32
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [float16]
  attrs: {to: float32}
  inputs:
    x: {shape: [12], bits: 0000 0001 0002 03FF 0400 0401 8000 8001 8002 83FF 8400 8401}
  expect:
    shape: [12]
    bits: |
      00000000 33800000 34000000 387FC000 38800000 38802000 80000000 B3800000 B4000000 B87FC000 B8800000
      B8802000
- id: cast/basics/subnormal-float16-to-float64
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [float16]
  attrs: {to: float64}
  inputs:
    x: {shape: [16], bits: 0000 0001 8000 8001 0000 0001 0002 03FF 0400 0401 8000 8001 8002 83FF 8400 8401}
  expect:
    shape: [16]
    bits: |
      0000000000000000 3E70000000000000 8000000000000000 BE70000000000000 0000000000000000 3E70000000000000
      3E80000000000000 3F0FF80000000000 3F10000000000000 3F10040000000000 8000000000000000 BE70000000000000
      BE80000000000000 BF0FF80000000000 BF10000000000000 BF10040000000000
- id: cast/basics/subnormal-bfloat16-to-float64
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [bfloat16]
  attrs: {to: float64}
  inputs:
    x: {shape: [16], bits: 0000 0001 8000 8001 0000 0001 0002 007F 0080 0081 8000 8001 8002 807F 8080 8081}
  expect:
    shape: [16]
    bits: |
      0000000000000000 37A0000000000000 8000000000000000 B7A0000000000000 0000000000000000 37A0000000000000
      37B0000000000000 380FC00000000000 3810000000000000 3810200000000000 8000000000000000 B7A0000000000000
      B7B0000000000000 B80FC00000000000 B810000000000000 B810200000000000
- id: cast/basics/subnormal-float32-to-float64
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [float32]
  attrs: {to: float64}
  inputs:
    x:
      shape: [16]
      bits: |
        00000000 00000001 80000000 80000001 00000000 00000001 00000002 007FFFFF 00800000 00800001 80000000
        80000001 80000002 807FFFFF 80800000 80800001
  expect:
    shape: [16]
    bits: |
      0000000000000000 36A0000000000000 8000000000000000 B6A0000000000000 0000000000000000 36A0000000000000
      36B0000000000000 380FFFFFC0000000 3810000000000000 3810000020000000 8000000000000000 B6A0000000000000
      B6B0000000000000 B80FFFFFC0000000 B810000000000000 B810000020000000
- id: cast/basics/nan-bfloat16-to-float16
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x:
      shape: [18]
      bits: |
        7F81 7F82 7F84 7F88 7F90 7FA0 7FC0 7FFF 7FC1 FF81 FF82 FF84 FF88 FF90 FFA0 FFC0 FFFF FFC1
  expect:
    shape: [18]
    bits: |
      7E08 7E10 7E20 7E40 7E80 7F00 7E00 7FF8 7E08 FE08 FE10 FE20 FE40 FE80 FF00 FE00 FFF8 FE08
- id: cast/basics/nan-bfloat16-to-bfloat16
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [18]
      bits: |
        7F81 7F82 7F84 7F88 7F90 7FA0 7FC0 7FFF 7FC1 FF81 FF82 FF84 FF88 FF90 FFA0 FFC0 FFFF FFC1
  expect:
    shape: [18]
    bits: |
      7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0
- id: cast/basics/subnormal-bfloat16-to-float32
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [bfloat16]
  attrs: {to: float32}
  inputs:
    x:
      shape: [18]
      bits: |
        007F 0080 0081 807F 8080 8081 0000 0001 0002 007F 0080 0081 8000 8001 8002 807F 8080 8081
  expect:
    shape: [18]
    bits: |
      007F0000 00800000 00810000 807F0000 80800000 80810000 00000000 00010000 00020000 007F0000 00800000
      00810000 80000000 80010000 80020000 807F0000 80800000 80810000
- id: cast/basics/nan-bfloat16-to-float32
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [bfloat16]
  attrs: {to: float32}
  inputs:
    x:
      shape: [18]
      bits: |
        7F81 7F82 7F84 7F88 7F90 7FA0 7FC0 7FFF 7FC1 FF81 FF82 FF84 FF88 FF90 FFA0 FFC0 FFFF FFC1
  expect:
    shape: [18]
    bits: |
      7FC10000 7FC20000 7FC40000 7FC80000 7FD00000 7FE00000 7FC00000 7FFF0000 7FC10000 FFC10000 FFC20000
      FFC40000 FFC80000 FFD00000 FFE00000 FFC00000 FFFF0000 FFC10000
- id: cast/basics/nan-bfloat16-to-float64
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [bfloat16]
  attrs: {to: float64}
  inputs:
    x:
      shape: [18]
      bits: |
        7F81 7F82 7F84 7F88 7F90 7FA0 7FC0 7FFF 7FC1 FF81 FF82 FF84 FF88 FF90 FFA0 FFC0 FFFF FFC1
  expect:
    shape: [18]
    bits: |
      7FF8200000000000 7FF8400000000000 7FF8800000000000 7FF9000000000000 7FFA000000000000 7FFC000000000000
      7FF8000000000000 7FFFE00000000000 7FF8200000000000 FFF8200000000000 FFF8400000000000 FFF8800000000000
      FFF9000000000000 FFFA000000000000 FFFC000000000000 FFF8000000000000 FFFFE00000000000 FFF8200000000000
- id: cast/basics/overflow-float32-to-bfloat16
  why: Overflow starts half a step past the largest finite value, and gives infinity.
  clauses: [cast.overflow]
  dtypes: [float32]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [18]
      bits: |
        7F7EFFFF 7F7F0000 7F7F0001 7F7F7FFF 7F7F8000 7F7F8001 7EFFFFFE 7EFFFFFF 7F000000 FF7EFFFF FF7F0000
        FF7F0001 FF7F7FFF FF7F8000 FF7F8001 FEFFFFFE FEFFFFFF FF000000
  expect:
    shape: [18]
    bits: |
      7F7F 7F7F 7F7F 7F7F 7F80 7F80 7F00 7F00 7F00 FF7F FF7F FF7F FF7F FF80 FF80 FF00 FF00 FF00
- id: cast/basics/subnormal-float16-to-float16
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x:
      shape: [24]
      bits: |
        0000 0001 0002 03FF 0400 0401 8000 8001 8002 83FF 8400 8401 0000 0001 0002 03FF 0400 0401 8000 8001
        8002 83FF 8400 8401
  expect:
    shape: [24]
    bits: |
      0000 0001 0002 03FF 0400 0401 8000 8001 8002 83FF 8400 8401 0000 0001 0002 03FF 0400 0401 8000 8001
      8002 83FF 8400 8401
- id: cast/basics/nan-float16-to-float16
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x:
      shape: [24]
      bits: |
        7C01 7C02 7C04 7C08 7C10 7C20 7C40 7C80 7D00 7E00 7FFF 7E01 FC01 FC02 FC04 FC08 FC10 FC20 FC40 FC80
        FD00 FE00 FFFF FE01
  expect:
    shape: [24]
    bits: |
      7C01 7C02 7C04 7C08 7C10 7C20 7C40 7C80 7D00 7E00 7FFF 7E01 FC01 FC02 FC04 FC08 FC10 FC20 FC40 FC80
      FD00 FE00 FFFF FE01
- id: cast/basics/rounding-float16-to-bfloat16
  why: Ties go to the even neighbour, the rest to the nearer, and a carry enters the exponent.
  clauses: [cast.rounding]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [24]
      bits: |
        3C03 3C04 3C05 3C0B 3C0C 3C0D 3FFB 3FFC 3FFD 37FB 37FC 37FD BC03 BC04 BC05 BC0B BC0C BC0D BFFB BFFC
        BFFD B7FB B7FC B7FD
  expect:
    shape: [24]
    bits: |
      3F80 3F80 3F81 3F81 3F82 3F82 3FFF 4000 4000 3EFF 3F00 3F00 BF80 BF80 BF81 BF81 BF82 BF82 BFFF C000
      C000 BEFF BF00 BF00
- id: cast/basics/nan-float16-to-bfloat16
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [24]
      bits: |
        7C01 7C02 7C04 7C08 7C10 7C20 7C40 7C80 7D00 7E00 7FFF 7E01 FC01 FC02 FC04 FC08 FC10 FC20 FC40 FC80
        FD00 FE00 FFFF FE01
  expect:
    shape: [24]
    bits: |
      7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0
      FFC0 FFC0 FFC0 FFC0
- id: cast/basics/nan-float16-to-float32
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [float16]
  attrs: {to: float32}
  inputs:
    x:
      shape: [24]
      bits: |
        7C01 7C02 7C04 7C08 7C10 7C20 7C40 7C80 7D00 7E00 7FFF 7E01 FC01 FC02 FC04 FC08 FC10 FC20 FC40 FC80
        FD00 FE00 FFFF FE01
  expect:
    shape: [24]
    bits: |
      7FC02000 7FC04000 7FC08000 7FC10000 7FC20000 7FC40000 7FC80000 7FD00000 7FE00000 7FC00000 7FFFE000
      7FC02000 FFC02000 FFC04000 FFC08000 FFC10000 FFC20000 FFC40000 FFC80000 FFD00000 FFE00000 FFC00000
      FFFFE000 FFC02000
- id: cast/basics/nan-float16-to-float64
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [float16]
  attrs: {to: float64}
  inputs:
    x:
      shape: [24]
      bits: |
        7C01 7C02 7C04 7C08 7C10 7C20 7C40 7C80 7D00 7E00 7FFF 7E01 FC01 FC02 FC04 FC08 FC10 FC20 FC40 FC80
        FD00 FE00 FFFF FE01
  expect:
    shape: [24]
    bits: |
      7FF0040000000000 7FF0080000000000 7FF0100000000000 7FF0200000000000 7FF0400000000000 7FF0800000000000
      7FF1000000000000 7FF2000000000000 7FF4000000000000 7FF8000000000000 7FFFFC0000000000 7FF8040000000000
      FFF0040000000000 FFF0080000000000 FFF0100000000000 FFF0200000000000 FFF0400000000000 FFF0800000000000
      FFF1000000000000 FFF2000000000000 FFF4000000000000 FFF8000000000000 FFFFFC0000000000 FFF8040000000000
- id: cast/basics/overflow-bfloat16-to-float16
  why: Overflow starts half a step past the largest finite value, and gives infinity.
  clauses: [cast.overflow]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x:
      shape: [24]
      bits: |
        477F 4780 4781 47BF 47C0 47C1 47FF 4800 4801 7EFE 7EFF 7F00 C77F C780 C781 C7BF C7C0 C7C1 C7FF C800
        C801 FEFE FEFF FF00
  expect:
    shape: [24]
    bits: |
      7BF8 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 FBF8 FC00 FC00 FC00 FC00 FC00 FC00 FC00
      FC00 FC00 FC00 FC00
- id: cast/basics/subnormal-bfloat16-to-bfloat16
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [24]
      bits: |
        0000 0001 0002 007F 0080 0081 8000 8001 8002 807F 8080 8081 0000 0001 0002 007F 0080 0081 8000 8001
        8002 807F 8080 8081
  expect:
    shape: [24]
    bits: |
      0000 0001 0002 007F 0080 0081 8000 8001 8002 807F 8080 8081 0000 0001 0002 007F 0080 0081 8000 8001
      8002 807F 8080 8081
- id: cast/basics/rounding-float32-to-float16
  why: Ties go to the even neighbour, the rest to the nearer, and a carry enters the exponent.
  clauses: [cast.rounding]
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x:
      shape: [24]
      bits: |
        3F800FFF 3F801000 3F801001 3F802FFF 3F803000 3F803001 3FFFEFFF 3FFFF000 3FFFF001 3EFFEFFF 3EFFF000
        3EFFF001 BF800FFF BF801000 BF801001 BF802FFF BF803000 BF803001 BFFFEFFF BFFFF000 BFFFF001 BEFFEFFF
        BEFFF000 BEFFF001
  expect:
    shape: [24]
    bits: |
      3C00 3C00 3C01 3C01 3C02 3C02 3FFF 4000 4000 37FF 3800 3800 BC00 BC00 BC01 BC01 BC02 BC02 BFFF C000
      C000 B7FF B800 B800
- id: cast/basics/rounding-float32-to-bfloat16
  why: Ties go to the even neighbour, the rest to the nearer, and a carry enters the exponent.
  clauses: [cast.rounding]
  dtypes: [float32]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [24]
      bits: |
        3F807FFF 3F808000 3F808001 3F817FFF 3F818000 3F818001 3FFF7FFF 3FFF8000 3FFF8001 3EFF7FFF 3EFF8000
        3EFF8001 BF807FFF BF808000 BF808001 BF817FFF BF818000 BF818001 BFFF7FFF BFFF8000 BFFF8001 BEFF7FFF
        BEFF8000 BEFF8001
  expect:
    shape: [24]
    bits: |
      3F80 3F80 3F81 3F81 3F82 3F82 3FFF 4000 4000 3EFF 3F00 3F00 BF80 BF80 BF81 BF81 BF82 BF82 BFFF C000
      C000 BEFF BF00 BF00
- id: cast/basics/subnormal-float32-to-float32
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x:
      shape: [24]
      bits: |
        00000000 00000001 00000002 007FFFFF 00800000 00800001 80000000 80000001 80000002 807FFFFF 80800000
        80800001 00000000 00000001 00000002 007FFFFF 00800000 00800001 80000000 80000001 80000002 807FFFFF
        80800000 80800001
  expect:
    shape: [24]
    bits: |
      00000000 00000001 00000002 007FFFFF 00800000 00800001 80000000 80000001 80000002 807FFFFF 80800000
      80800001 00000000 00000001 00000002 007FFFFF 00800000 00800001 80000000 80000001 80000002 807FFFFF
      80800000 80800001
- id: cast/basics/rounding-float64-to-float16
  why: Ties go to the even neighbour, the rest to the nearer, and a carry enters the exponent.
  clauses: [cast.rounding]
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x:
      shape: [24]
      bits: |
        3FF001FFE0000000 3FF0020000000000 3FF0020020000000 3FF005FFE0000000 3FF0060000000000 3FF0060020000000
        3FFFFDFFE0000000 3FFFFE0000000000 3FFFFE0020000000 3FDFFDFFE0000000 3FDFFE0000000000 3FDFFE0020000000
        BFF001FFE0000000 BFF0020000000000 BFF0020020000000 BFF005FFE0000000 BFF0060000000000 BFF0060020000000
        BFFFFDFFE0000000 BFFFFE0000000000 BFFFFE0020000000 BFDFFDFFE0000000 BFDFFE0000000000 BFDFFE0020000000
  expect:
    shape: [24]
    bits: |
      3C00 3C00 3C01 3C01 3C02 3C02 3FFF 4000 4000 37FF 3800 3800 BC00 BC00 BC01 BC01 BC02 BC02 BFFF C000
      C000 B7FF B800 B800
- id: cast/basics/rounding-float64-to-bfloat16
  why: Ties go to the even neighbour, the rest to the nearer, and a carry enters the exponent.
  clauses: [cast.rounding]
  dtypes: [float64]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [24]
      bits: |
        3FF00FFFE0000000 3FF0100000000000 3FF0100020000000 3FF02FFFE0000000 3FF0300000000000 3FF0300020000000
        3FFFEFFFE0000000 3FFFF00000000000 3FFFF00020000000 3FDFEFFFE0000000 3FDFF00000000000 3FDFF00020000000
        BFF00FFFE0000000 BFF0100000000000 BFF0100020000000 BFF02FFFE0000000 BFF0300000000000 BFF0300020000000
        BFFFEFFFE0000000 BFFFF00000000000 BFFFF00020000000 BFDFEFFFE0000000 BFDFF00000000000 BFDFF00020000000
  expect:
    shape: [24]
    bits: |
      3F80 3F80 3F81 3F81 3F82 3F82 3FFF 4000 4000 3EFF 3F00 3F00 BF80 BF80 BF81 BF81 BF82 BF82 BFFF C000
      C000 BEFF BF00 BF00
- id: cast/basics/rounding-float64-to-float32
  why: Ties go to the even neighbour, the rest to the nearer, and a carry enters the exponent.
  clauses: [cast.rounding]
  dtypes: [float64]
  attrs: {to: float32}
  inputs:
    x:
      shape: [24]
      bits: |
        3FF000000FFFFFFF 3FF0000010000000 3FF0000010000001 3FF000002FFFFFFF 3FF0000030000000 3FF0000030000001
        3FFFFFFFEFFFFFFF 3FFFFFFFF0000000 3FFFFFFFF0000001 3FDFFFFFEFFFFFFF 3FDFFFFFF0000000 3FDFFFFFF0000001
        BFF000000FFFFFFF BFF0000010000000 BFF0000010000001 BFF000002FFFFFFF BFF0000030000000 BFF0000030000001
        BFFFFFFFEFFFFFFF BFFFFFFFF0000000 BFFFFFFFF0000001 BFDFFFFFEFFFFFFF BFDFFFFFF0000000 BFDFFFFFF0000001
  expect:
    shape: [24]
    bits: |
      3F800000 3F800000 3F800001 3F800001 3F800002 3F800002 3FFFFFFF 40000000 40000000 3EFFFFFF 3F000000
      3F000000 BF800000 BF800000 BF800001 BF800001 BF800002 BF800002 BFFFFFFF C0000000 C0000000 BEFFFFFF
      BF000000 BF000000
- id: cast/basics/overflow-float32-to-float16
  why: Overflow starts half a step past the largest finite value, and gives infinity.
  clauses: [cast.overflow]
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x:
      shape: [36]
      bits: |
        477FDFFF 477FE000 477FE001 477FEFFF 477FF000 477FF001 477FFFFF 47800000 47800001 47BFFFFF 47C00000
        47C00001 47FFFFFF 48000000 48000001 7EFFFFFE 7EFFFFFF 7F000000 C77FDFFF C77FE000 C77FE001 C77FEFFF
        C77FF000 C77FF001 C77FFFFF C7800000 C7800001 C7BFFFFF C7C00000 C7C00001 C7FFFFFF C8000000 C8000001
        FEFFFFFE FEFFFFFF FF000000
  expect:
    shape: [36]
    bits: |
      7BFF 7BFF 7BFF 7BFF 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 FBFF FBFF
      FBFF FBFF FC00 FC00 FC00 FC00 FC00 FC00 FC00 FC00 FC00 FC00 FC00 FC00 FC00 FC00
- id: cast/basics/overflow-float64-to-float16
  why: Overflow starts half a step past the largest finite value, and gives infinity.
  clauses: [cast.overflow]
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x:
      shape: [36]
      bits: |
        40EFFBFFE0000000 40EFFC0000000000 40EFFC0020000000 40EFFDFFE0000000 40EFFE0000000000 40EFFE0020000000
        40EFFFFFE0000000 40F0000000000000 40F0000020000000 40F7FFFFE0000000 40F8000000000000 40F8000020000000
        40FFFFFFE0000000 4100000000000000 4100000020000000 7FDFFFFFDFFFFFFF 7FDFFFFFFFFFFFFF 7FE000001FFFFFFF
        C0EFFBFFE0000000 C0EFFC0000000000 C0EFFC0020000000 C0EFFDFFE0000000 C0EFFE0000000000 C0EFFE0020000000
        C0EFFFFFE0000000 C0F0000000000000 C0F0000020000000 C0F7FFFFE0000000 C0F8000000000000 C0F8000020000000
        C0FFFFFFE0000000 C100000000000000 C100000020000000 FFDFFFFFDFFFFFFF FFDFFFFFFFFFFFFF FFE000001FFFFFFF
  expect:
    shape: [36]
    bits: |
      7BFF 7BFF 7BFF 7BFF 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 7C00 FBFF FBFF
      FBFF FBFF FC00 FC00 FC00 FC00 FC00 FC00 FC00 FC00 FC00 FC00 FC00 FC00 FC00 FC00
- id: cast/basics/overflow-float64-to-bfloat16
  why: Overflow starts half a step past the largest finite value, and gives infinity.
  clauses: [cast.overflow]
  dtypes: [float64]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [36]
      bits: |
        47EFDFFFE0000000 47EFE00000000000 47EFE00020000000 47EFEFFFE0000000 47EFF00000000000 47EFF00020000000
        47EFFFFFE0000000 47F0000000000000 47F0000020000000 47F7FFFFE0000000 47F8000000000000 47F8000020000000
        47FFFFFFE0000000 4800000000000000 4800000020000000 7FDFFFFFDFFFFFFF 7FDFFFFFFFFFFFFF 7FE000001FFFFFFF
        C7EFDFFFE0000000 C7EFE00000000000 C7EFE00020000000 C7EFEFFFE0000000 C7EFF00000000000 C7EFF00020000000
        C7EFFFFFE0000000 C7F0000000000000 C7F0000020000000 C7F7FFFFE0000000 C7F8000000000000 C7F8000020000000
        C7FFFFFFE0000000 C800000000000000 C800000020000000 FFDFFFFFDFFFFFFF FFDFFFFFFFFFFFFF FFE000001FFFFFFF
  expect:
    shape: [36]
    bits: |
      7F7F 7F7F 7F7F 7F7F 7F80 7F80 7F80 7F80 7F80 7F80 7F80 7F80 7F80 7F80 7F80 7F80 7F80 7F80 FF7F FF7F
      FF7F FF7F FF80 FF80 FF80 FF80 FF80 FF80 FF80 FF80 FF80 FF80 FF80 FF80 FF80 FF80
- id: cast/basics/overflow-float64-to-float32
  why: Overflow starts half a step past the largest finite value, and gives infinity.
  clauses: [cast.overflow]
  dtypes: [float64]
  attrs: {to: float32}
  inputs:
    x:
      shape: [36]
      bits: |
        47EFFFFFDFFFFFFF 47EFFFFFE0000000 47EFFFFFE0000001 47EFFFFFEFFFFFFF 47EFFFFFF0000000 47EFFFFFF0000001
        47EFFFFFFFFFFFFF 47F0000000000000 47F0000000000001 47F7FFFFFFFFFFFF 47F8000000000000 47F8000000000001
        47FFFFFFFFFFFFFF 4800000000000000 4800000000000001 7FDFFFFFFFFFFFFE 7FDFFFFFFFFFFFFF 7FE0000000000000
        C7EFFFFFDFFFFFFF C7EFFFFFE0000000 C7EFFFFFE0000001 C7EFFFFFEFFFFFFF C7EFFFFFF0000000 C7EFFFFFF0000001
        C7EFFFFFFFFFFFFF C7F0000000000000 C7F0000000000001 C7F7FFFFFFFFFFFF C7F8000000000000 C7F8000000000001
        C7FFFFFFFFFFFFFF C800000000000000 C800000000000001 FFDFFFFFFFFFFFFE FFDFFFFFFFFFFFFF FFE0000000000000
  expect:
    shape: [36]
    bits: |
      7F7FFFFF 7F7FFFFF 7F7FFFFF 7F7FFFFF 7F800000 7F800000 7F800000 7F800000 7F800000 7F800000 7F800000
      7F800000 7F800000 7F800000 7F800000 7F800000 7F800000 7F800000 FF7FFFFF FF7FFFFF FF7FFFFF FF7FFFFF
      FF800000 FF800000 FF800000 FF800000 FF800000 FF800000 FF800000 FF800000 FF800000 FF800000 FF800000
      FF800000 FF800000 FF800000
- id: cast/basics/subnormal-bfloat16-to-float16
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x:
      shape: [42]
      bits: |
        32FF 3300 3301 337F 3380 3381 33BF 33C0 33C1 341F 3420 3421 387F 3880 3881 B2FF B300 B301 B37F B380
        B381 B3BF B3C0 B3C1 B41F B420 B421 B87F B880 B881 0000 0001 0002 007F 0080 0081 8000 8001 8002 807F
        8080 8081
  expect:
    shape: [42]
    bits: |
      0000 0000 0001 0001 0001 0001 0001 0002 0002 0002 0002 0003 03FC 0400 0408 8000 8000 8001 8001 8001
      8001 8001 8002 8002 8002 8002 8003 83FC 8400 8408 0000 0000 0000 0000 0000 0000 8000 8000 8000 8000
      8000 8000
- id: cast/basics/subnormal-float64-to-float64
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [float64]
  attrs: {to: float64}
  inputs:
    x:
      shape: [46]
      bits: |
        0000000000000000 0000000000000001 0000000000000000 0000000000000001 0000000000000002 0000000000000001
        0000000000000002 0000000000000003 0000000000000001 0000000000000002 0000000000000003 000FFFFFFFFFFFFF
        0010000000000000 0010000000000001 000FFFFFFFFFFFFF 0010000000000000 0010000000000001 8000000000000000
        8000000000000001 8000000000000000 8000000000000001 8000000000000002 8000000000000001 8000000000000002
        8000000000000003 8000000000000001 8000000000000002 8000000000000003 800FFFFFFFFFFFFF 8010000000000000
        8010000000000001 800FFFFFFFFFFFFF 8010000000000000 8010000000000001 0000000000000000 0000000000000001
        0000000000000002 000FFFFFFFFFFFFF 0010000000000000 0010000000000001 8000000000000000 8000000000000001
        8000000000000002 800FFFFFFFFFFFFF 8010000000000000 8010000000000001
  expect:
    shape: [46]
    bits: |
      0000000000000000 0000000000000001 0000000000000000 0000000000000001 0000000000000002 0000000000000001
      0000000000000002 0000000000000003 0000000000000001 0000000000000002 0000000000000003 000FFFFFFFFFFFFF
      0010000000000000 0010000000000001 000FFFFFFFFFFFFF 0010000000000000 0010000000000001 8000000000000000
      8000000000000001 8000000000000000 8000000000000001 8000000000000002 8000000000000001 8000000000000002
      8000000000000003 8000000000000001 8000000000000002 8000000000000003 800FFFFFFFFFFFFF 8010000000000000
      8010000000000001 800FFFFFFFFFFFFF 8010000000000000 8010000000000001 0000000000000000 0000000000000001
      0000000000000002 000FFFFFFFFFFFFF 0010000000000000 0010000000000001 8000000000000000 8000000000000001
      8000000000000002 800FFFFFFFFFFFFF 8010000000000000 8010000000000001
- id: cast/basics/subnormal-float32-to-float16
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x:
      shape: [48]
      bits: |
        32FFFFFF 33000000 33000001 337FFFFF 33800000 33800001 33BFFFFF 33C00000 33C00001 341FFFFF 34200000
        34200001 387FDFFF 387FE000 387FE001 387FFFFF 38800000 38800001 B2FFFFFF B3000000 B3000001 B37FFFFF
        B3800000 B3800001 B3BFFFFF B3C00000 B3C00001 B41FFFFF B4200000 B4200001 B87FDFFF B87FE000 B87FE001
        B87FFFFF B8800000 B8800001 00000000 00000001 00000002 007FFFFF 00800000 00800001 80000000 80000001
        80000002 807FFFFF 80800000 80800001
  expect:
    shape: [48]
    bits: |
      0000 0000 0001 0001 0001 0001 0001 0002 0002 0002 0002 0003 03FF 0400 0400 0400 0400 0400 8000 8000
      8001 8001 8001 8001 8001 8002 8002 8002 8002 8003 83FF 8400 8400 8400 8400 8400 0000 0000 0000 0000
      0000 0000 8000 8000 8000 8000 8000 8000
- id: cast/basics/subnormal-float32-to-bfloat16
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [float32]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [48]
      bits: |
        00007FFF 00008000 00008001 0000FFFF 00010000 00010001 00017FFF 00018000 00018001 00027FFF 00028000
        00028001 007F7FFF 007F8000 007F8001 007FFFFF 00800000 00800001 80007FFF 80008000 80008001 8000FFFF
        80010000 80010001 80017FFF 80018000 80018001 80027FFF 80028000 80028001 807F7FFF 807F8000 807F8001
        807FFFFF 80800000 80800001 00000000 00000001 00000002 007FFFFF 00800000 00800001 80000000 80000001
        80000002 807FFFFF 80800000 80800001
  expect:
    shape: [48]
    bits: |
      0000 0000 0001 0001 0001 0001 0001 0002 0002 0002 0002 0003 007F 0080 0080 0080 0080 0080 8000 8000
      8001 8001 8001 8001 8001 8002 8002 8002 8002 8003 807F 8080 8080 8080 8080 8080 0000 0000 0000 0080
      0080 0080 8000 8000 8000 8080 8080 8080
- id: cast/basics/subnormal-float64-to-float16
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x:
      shape: [48]
      bits: |
        3E5FFFFFE0000000 3E60000000000000 3E60000020000000 3E6FFFFFE0000000 3E70000000000000 3E70000020000000
        3E77FFFFE0000000 3E78000000000000 3E78000020000000 3E83FFFFE0000000 3E84000000000000 3E84000020000000
        3F0FFBFFE0000000 3F0FFC0000000000 3F0FFC0020000000 3F0FFFFFE0000000 3F10000000000000 3F10000020000000
        BE5FFFFFE0000000 BE60000000000000 BE60000020000000 BE6FFFFFE0000000 BE70000000000000 BE70000020000000
        BE77FFFFE0000000 BE78000000000000 BE78000020000000 BE83FFFFE0000000 BE84000000000000 BE84000020000000
        BF0FFBFFE0000000 BF0FFC0000000000 BF0FFC0020000000 BF0FFFFFE0000000 BF10000000000000 BF10000020000000
        0000000000000000 0000000000000001 0000000000000002 000FFFFFFFFFFFFF 0010000000000000 0010000000000001
        8000000000000000 8000000000000001 8000000000000002 800FFFFFFFFFFFFF 8010000000000000 8010000000000001
  expect:
    shape: [48]
    bits: |
      0000 0000 0001 0001 0001 0001 0001 0002 0002 0002 0002 0003 03FF 0400 0400 0400 0400 0400 8000 8000
      8001 8001 8001 8001 8001 8002 8002 8002 8002 8003 83FF 8400 8400 8400 8400 8400 0000 0000 0000 0000
      0000 0000 8000 8000 8000 8000 8000 8000
- id: cast/basics/subnormal-float64-to-bfloat16
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [float64]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [48]
      bits: |
        378FFFFFE0000000 3790000000000000 3790000020000000 379FFFFFE0000000 37A0000000000000 37A0000020000000
        37A7FFFFE0000000 37A8000000000000 37A8000020000000 37B3FFFFE0000000 37B4000000000000 37B4000020000000
        380FDFFFE0000000 380FE00000000000 380FE00020000000 380FFFFFE0000000 3810000000000000 3810000020000000
        B78FFFFFE0000000 B790000000000000 B790000020000000 B79FFFFFE0000000 B7A0000000000000 B7A0000020000000
        B7A7FFFFE0000000 B7A8000000000000 B7A8000020000000 B7B3FFFFE0000000 B7B4000000000000 B7B4000020000000
        B80FDFFFE0000000 B80FE00000000000 B80FE00020000000 B80FFFFFE0000000 B810000000000000 B810000020000000
        0000000000000000 0000000000000001 0000000000000002 000FFFFFFFFFFFFF 0010000000000000 0010000000000001
        8000000000000000 8000000000000001 8000000000000002 800FFFFFFFFFFFFF 8010000000000000 8010000000000001
  expect:
    shape: [48]
    bits: |
      0000 0000 0001 0001 0001 0001 0001 0002 0002 0002 0002 0003 007F 0080 0080 0080 0080 0080 8000 8000
      8001 8001 8001 8001 8001 8002 8002 8002 8002 8003 807F 8080 8080 8080 8080 8080 0000 0000 0000 0000
      0000 0000 8000 8000 8000 8000 8000 8000
- id: cast/basics/subnormal-float64-to-float32
  why: Subnormals are read and written in full, and what underflows keeps its sign.
  clauses: [cast.subnormal, cast.zero, allow.flush-to-zero]
  dtypes: [float64]
  attrs: {to: float32}
  inputs:
    x:
      shape: [48]
      bits: |
        368FFFFFFFFFFFFF 3690000000000000 3690000000000001 369FFFFFFFFFFFFF 36A0000000000000 36A0000000000001
        36A7FFFFFFFFFFFF 36A8000000000000 36A8000000000001 36B3FFFFFFFFFFFF 36B4000000000000 36B4000000000001
        380FFFFFDFFFFFFF 380FFFFFE0000000 380FFFFFE0000001 380FFFFFFFFFFFFF 3810000000000000 3810000000000001
        B68FFFFFFFFFFFFF B690000000000000 B690000000000001 B69FFFFFFFFFFFFF B6A0000000000000 B6A0000000000001
        B6A7FFFFFFFFFFFF B6A8000000000000 B6A8000000000001 B6B3FFFFFFFFFFFF B6B4000000000000 B6B4000000000001
        B80FFFFFDFFFFFFF B80FFFFFE0000000 B80FFFFFE0000001 B80FFFFFFFFFFFFF B810000000000000 B810000000000001
        0000000000000000 0000000000000001 0000000000000002 000FFFFFFFFFFFFF 0010000000000000 0010000000000001
        8000000000000000 8000000000000001 8000000000000002 800FFFFFFFFFFFFF 8010000000000000 8010000000000001
  expect:
    shape: [48]
    bits: |
      00000000 00000000 00000001 00000001 00000001 00000001 00000001 00000002 00000002 00000002 00000002
      00000003 007FFFFF 00800000 00800000 00800000 00800000 00800000 80000000 80000000 80000001 80000001
      80000001 80000001 80000001 80000002 80000002 80000002 80000002 80000003 807FFFFF 80800000 80800000
      80800000 80800000 80800000 00000000 00000000 00000000 00000000 00000000 00000000 80000000 80000000
      80000000 80000000 80000000 80000000
- id: cast/basics/nan-float32-to-float16
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x:
      shape: [50]
      bits: |
        7F800001 7F800002 7F800004 7F800008 7F800010 7F800020 7F800040 7F800080 7F800100 7F800200 7F800400
        7F800800 7F801000 7F802000 7F804000 7F808000 7F810000 7F820000 7F840000 7F880000 7F900000 7FA00000
        7FC00000 7FFFFFFF 7FC00001 FF800001 FF800002 FF800004 FF800008 FF800010 FF800020 FF800040 FF800080
        FF800100 FF800200 FF800400 FF800800 FF801000 FF802000 FF804000 FF808000 FF810000 FF820000 FF840000
        FF880000 FF900000 FFA00000 FFC00000 FFFFFFFF FFC00001
  expect:
    shape: [50]
    bits: |
      7E00 7E00 7E00 7E00 7E00 7E00 7E00 7E00 7E00 7E00 7E00 7E00 7E00 7E01 7E02 7E04 7E08 7E10 7E20 7E40
      7E80 7F00 7E00 7FFF 7E00 FE00 FE00 FE00 FE00 FE00 FE00 FE00 FE00 FE00 FE00 FE00 FE00 FE00 FE01 FE02
      FE04 FE08 FE10 FE20 FE40 FE80 FF00 FE00 FFFF FE00
- id: cast/basics/nan-float32-to-bfloat16
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [float32]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [50]
      bits: |
        7F800001 7F800002 7F800004 7F800008 7F800010 7F800020 7F800040 7F800080 7F800100 7F800200 7F800400
        7F800800 7F801000 7F802000 7F804000 7F808000 7F810000 7F820000 7F840000 7F880000 7F900000 7FA00000
        7FC00000 7FFFFFFF 7FC00001 FF800001 FF800002 FF800004 FF800008 FF800010 FF800020 FF800040 FF800080
        FF800100 FF800200 FF800400 FF800800 FF801000 FF802000 FF804000 FF808000 FF810000 FF820000 FF840000
        FF880000 FF900000 FFA00000 FFC00000 FFFFFFFF FFC00001
  expect:
    shape: [50]
    bits: |
      7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0
      7FC0 7FC0 7FC0 7FC0 7FC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0
      FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0
- id: cast/basics/nan-float32-to-float32
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x:
      shape: [50]
      bits: |
        7F800001 7F800002 7F800004 7F800008 7F800010 7F800020 7F800040 7F800080 7F800100 7F800200 7F800400
        7F800800 7F801000 7F802000 7F804000 7F808000 7F810000 7F820000 7F840000 7F880000 7F900000 7FA00000
        7FC00000 7FFFFFFF 7FC00001 FF800001 FF800002 FF800004 FF800008 FF800010 FF800020 FF800040 FF800080
        FF800100 FF800200 FF800400 FF800800 FF801000 FF802000 FF804000 FF808000 FF810000 FF820000 FF840000
        FF880000 FF900000 FFA00000 FFC00000 FFFFFFFF FFC00001
  expect:
    shape: [50]
    bits: |
      7FC00001 7FC00002 7FC00004 7FC00008 7FC00010 7FC00020 7FC00040 7FC00080 7FC00100 7FC00200 7FC00400
      7FC00800 7FC01000 7FC02000 7FC04000 7FC08000 7FC10000 7FC20000 7FC40000 7FC80000 7FD00000 7FE00000
      7FC00000 7FFFFFFF 7FC00001 FFC00001 FFC00002 FFC00004 FFC00008 FFC00010 FFC00020 FFC00040 FFC00080
      FFC00100 FFC00200 FFC00400 FFC00800 FFC01000 FFC02000 FFC04000 FFC08000 FFC10000 FFC20000 FFC40000
      FFC80000 FFD00000 FFE00000 FFC00000 FFFFFFFF FFC00001
- id: cast/basics/nan-float32-to-float64
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [float32]
  attrs: {to: float64}
  inputs:
    x:
      shape: [50]
      bits: |
        7F800001 7F800002 7F800004 7F800008 7F800010 7F800020 7F800040 7F800080 7F800100 7F800200 7F800400
        7F800800 7F801000 7F802000 7F804000 7F808000 7F810000 7F820000 7F840000 7F880000 7F900000 7FA00000
        7FC00000 7FFFFFFF 7FC00001 FF800001 FF800002 FF800004 FF800008 FF800010 FF800020 FF800040 FF800080
        FF800100 FF800200 FF800400 FF800800 FF801000 FF802000 FF804000 FF808000 FF810000 FF820000 FF840000
        FF880000 FF900000 FFA00000 FFC00000 FFFFFFFF FFC00001
  expect:
    shape: [50]
    bits: |
      7FF8000020000000 7FF8000040000000 7FF8000080000000 7FF8000100000000 7FF8000200000000 7FF8000400000000
      7FF8000800000000 7FF8001000000000 7FF8002000000000 7FF8004000000000 7FF8008000000000 7FF8010000000000
      7FF8020000000000 7FF8040000000000 7FF8080000000000 7FF8100000000000 7FF8200000000000 7FF8400000000000
      7FF8800000000000 7FF9000000000000 7FFA000000000000 7FFC000000000000 7FF8000000000000 7FFFFFFFE0000000
      7FF8000020000000 FFF8000020000000 FFF8000040000000 FFF8000080000000 FFF8000100000000 FFF8000200000000
      FFF8000400000000 FFF8000800000000 FFF8001000000000 FFF8002000000000 FFF8004000000000 FFF8008000000000
      FFF8010000000000 FFF8020000000000 FFF8040000000000 FFF8080000000000 FFF8100000000000 FFF8200000000000
      FFF8400000000000 FFF8800000000000 FFF9000000000000 FFFA000000000000 FFFC000000000000 FFF8000000000000
      FFFFFFFFE0000000 FFF8000020000000
- id: cast/basics/once-float64-to-float16
  why: Rounded to float32 first, these would become ties.
  clauses: [cast.once, allow.double-rounding]
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x:
      shape: [66]
      bits: |
        3FF001FFFFFFFFFF 3FF0020000000000 3FF0020000000001 3FF005FFFFFFFFFF 3FF0060000000000 3FF0060000000001
        3FFFFDFFFFFFFFFF 3FFFFE0000000000 3FFFFE0000000001 3FDFFDFFFFFFFFFF 3FDFFE0000000000 3FDFFE0000000001
        40EFFDFFFFFFFFFF 40EFFE0000000000 40EFFE0000000001 3E5FFFFFFFFFFFFF 3E60000000000000 3E60000000000001
        3E6FFFFFFFFFFFFF 3E70000000000000 3E70000000000001 3E77FFFFFFFFFFFF 3E78000000000000 3E78000000000001
        3E83FFFFFFFFFFFF 3E84000000000000 3E84000000000001 3F0FFBFFFFFFFFFF 3F0FFC0000000000 3F0FFC0000000001
        3F0FFFFFFFFFFFFF 3F10000000000000 3F10000000000001 BFF001FFFFFFFFFF BFF0020000000000 BFF0020000000001
        BFF005FFFFFFFFFF BFF0060000000000 BFF0060000000001 BFFFFDFFFFFFFFFF BFFFFE0000000000 BFFFFE0000000001
        BFDFFDFFFFFFFFFF BFDFFE0000000000 BFDFFE0000000001 C0EFFDFFFFFFFFFF C0EFFE0000000000 C0EFFE0000000001
        BE5FFFFFFFFFFFFF BE60000000000000 BE60000000000001 BE6FFFFFFFFFFFFF BE70000000000000 BE70000000000001
        BE77FFFFFFFFFFFF BE78000000000000 BE78000000000001 BE83FFFFFFFFFFFF BE84000000000000 BE84000000000001
        BF0FFBFFFFFFFFFF BF0FFC0000000000 BF0FFC0000000001 BF0FFFFFFFFFFFFF BF10000000000000 BF10000000000001
  expect:
    shape: [66]
    bits: |
      3C00 3C00 3C01 3C01 3C02 3C02 3FFF 4000 4000 37FF 3800 3800 7BFF 7C00 7C00 0000 0000 0001 0001 0001
      0001 0001 0002 0002 0002 0002 0003 03FF 0400 0400 0400 0400 0400 BC00 BC00 BC01 BC01 BC02 BC02 BFFF
      C000 C000 B7FF B800 B800 FBFF FC00 FC00 8000 8000 8001 8001 8001 8001 8001 8002 8002 8002 8002 8003
      83FF 8400 8400 8400 8400 8400
- id: cast/basics/once-float64-to-bfloat16
  why: Rounded to float32 first, these would become ties.
  clauses: [cast.once, allow.double-rounding]
  dtypes: [float64]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [66]
      bits: |
        3FF00FFFFFFFFFFF 3FF0100000000000 3FF0100000000001 3FF02FFFFFFFFFFF 3FF0300000000000 3FF0300000000001
        3FFFEFFFFFFFFFFF 3FFFF00000000000 3FFFF00000000001 3FDFEFFFFFFFFFFF 3FDFF00000000000 3FDFF00000000001
        47EFEFFFFFFFFFFF 47EFF00000000000 47EFF00000000001 378FFFFFFFFFFFFF 3790000000000000 3790000000000001
        379FFFFFFFFFFFFF 37A0000000000000 37A0000000000001 37A7FFFFFFFFFFFF 37A8000000000000 37A8000000000001
        37B3FFFFFFFFFFFF 37B4000000000000 37B4000000000001 380FDFFFFFFFFFFF 380FE00000000000 380FE00000000001
        380FFFFFFFFFFFFF 3810000000000000 3810000000000001 BFF00FFFFFFFFFFF BFF0100000000000 BFF0100000000001
        BFF02FFFFFFFFFFF BFF0300000000000 BFF0300000000001 BFFFEFFFFFFFFFFF BFFFF00000000000 BFFFF00000000001
        BFDFEFFFFFFFFFFF BFDFF00000000000 BFDFF00000000001 C7EFEFFFFFFFFFFF C7EFF00000000000 C7EFF00000000001
        B78FFFFFFFFFFFFF B790000000000000 B790000000000001 B79FFFFFFFFFFFFF B7A0000000000000 B7A0000000000001
        B7A7FFFFFFFFFFFF B7A8000000000000 B7A8000000000001 B7B3FFFFFFFFFFFF B7B4000000000000 B7B4000000000001
        B80FDFFFFFFFFFFF B80FE00000000000 B80FE00000000001 B80FFFFFFFFFFFFF B810000000000000 B810000000000001
  expect:
    shape: [66]
    bits: |
      3F80 3F80 3F81 3F81 3F82 3F82 3FFF 4000 4000 3EFF 3F00 3F00 7F7F 7F80 7F80 0000 0000 0001 0001 0001
      0001 0001 0002 0002 0002 0002 0003 007F 0080 0080 0080 0080 0080 BF80 BF80 BF81 BF81 BF82 BF82 BFFF
      C000 C000 BEFF BF00 BF00 FF7F FF80 FF80 8000 8000 8001 8001 8001 8001 8001 8002 8002 8002 8002 8003
      807F 8080 8080 8080 8080 8080
- id: cast/basics/nan-float64-to-float16
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x:
      shape: [108]
      bits: |
        7FF0000000000001 7FF0000000000002 7FF0000000000004 7FF0000000000008 7FF0000000000010 7FF0000000000020
        7FF0000000000040 7FF0000000000080 7FF0000000000100 7FF0000000000200 7FF0000000000400 7FF0000000000800
        7FF0000000001000 7FF0000000002000 7FF0000000004000 7FF0000000008000 7FF0000000010000 7FF0000000020000
        7FF0000000040000 7FF0000000080000 7FF0000000100000 7FF0000000200000 7FF0000000400000 7FF0000000800000
        7FF0000001000000 7FF0000002000000 7FF0000004000000 7FF0000008000000 7FF0000010000000 7FF0000020000000
        7FF0000040000000 7FF0000080000000 7FF0000100000000 7FF0000200000000 7FF0000400000000 7FF0000800000000
        7FF0001000000000 7FF0002000000000 7FF0004000000000 7FF0008000000000 7FF0010000000000 7FF0020000000000
        7FF0040000000000 7FF0080000000000 7FF0100000000000 7FF0200000000000 7FF0400000000000 7FF0800000000000
        7FF1000000000000 7FF2000000000000 7FF4000000000000 7FF8000000000000 7FFFFFFFFFFFFFFF 7FF8000000000001
        FFF0000000000001 FFF0000000000002 FFF0000000000004 FFF0000000000008 FFF0000000000010 FFF0000000000020
        FFF0000000000040 FFF0000000000080 FFF0000000000100 FFF0000000000200 FFF0000000000400 FFF0000000000800
        FFF0000000001000 FFF0000000002000 FFF0000000004000 FFF0000000008000 FFF0000000010000 FFF0000000020000
        FFF0000000040000 FFF0000000080000 FFF0000000100000 FFF0000000200000 FFF0000000400000 FFF0000000800000
        FFF0000001000000 FFF0000002000000 FFF0000004000000 FFF0000008000000 FFF0000010000000 FFF0000020000000
        FFF0000040000000 FFF0000080000000 FFF0000100000000 FFF0000200000000 FFF0000400000000 FFF0000800000000
        FFF0001000000000 FFF0002000000000 FFF0004000000000 FFF0008000000000 FFF0010000000000 FFF0020000000000
        FFF0040000000000 FFF0080000000000 FFF0100000000000 FFF0200000000000 FFF0400000000000 FFF0800000000000
        FFF1000000000000 FFF2000000000000 FFF4000000000000 FFF8000000000000 FFFFFFFFFFFFFFFF FFF8000000000001
  expect:
    shape: [108]
    bits: |
      7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01
      7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01 7C01
      7C01 7C01 7C01 7C02 7C04 7C08 7C10 7C20 7C40 7C80 7D00 7E00 7FFF 7E00 FC01 FC01 FC01 FC01 FC01 FC01
      FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01
      FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC01 FC02 FC04 FC08
      FC10 FC20 FC40 FC80 FD00 FE00 FFFF FE00
- id: cast/basics/nan-float64-to-bfloat16
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [float64]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [108]
      bits: |
        7FF0000000000001 7FF0000000000002 7FF0000000000004 7FF0000000000008 7FF0000000000010 7FF0000000000020
        7FF0000000000040 7FF0000000000080 7FF0000000000100 7FF0000000000200 7FF0000000000400 7FF0000000000800
        7FF0000000001000 7FF0000000002000 7FF0000000004000 7FF0000000008000 7FF0000000010000 7FF0000000020000
        7FF0000000040000 7FF0000000080000 7FF0000000100000 7FF0000000200000 7FF0000000400000 7FF0000000800000
        7FF0000001000000 7FF0000002000000 7FF0000004000000 7FF0000008000000 7FF0000010000000 7FF0000020000000
        7FF0000040000000 7FF0000080000000 7FF0000100000000 7FF0000200000000 7FF0000400000000 7FF0000800000000
        7FF0001000000000 7FF0002000000000 7FF0004000000000 7FF0008000000000 7FF0010000000000 7FF0020000000000
        7FF0040000000000 7FF0080000000000 7FF0100000000000 7FF0200000000000 7FF0400000000000 7FF0800000000000
        7FF1000000000000 7FF2000000000000 7FF4000000000000 7FF8000000000000 7FFFFFFFFFFFFFFF 7FF8000000000001
        FFF0000000000001 FFF0000000000002 FFF0000000000004 FFF0000000000008 FFF0000000000010 FFF0000000000020
        FFF0000000000040 FFF0000000000080 FFF0000000000100 FFF0000000000200 FFF0000000000400 FFF0000000000800
        FFF0000000001000 FFF0000000002000 FFF0000000004000 FFF0000000008000 FFF0000000010000 FFF0000000020000
        FFF0000000040000 FFF0000000080000 FFF0000000100000 FFF0000000200000 FFF0000000400000 FFF0000000800000
        FFF0000001000000 FFF0000002000000 FFF0000004000000 FFF0000008000000 FFF0000010000000 FFF0000020000000
        FFF0000040000000 FFF0000080000000 FFF0000100000000 FFF0000200000000 FFF0000400000000 FFF0000800000000
        FFF0001000000000 FFF0002000000000 FFF0004000000000 FFF0008000000000 FFF0010000000000 FFF0020000000000
        FFF0040000000000 FFF0080000000000 FFF0100000000000 FFF0200000000000 FFF0400000000000 FFF0800000000000
        FFF1000000000000 FFF2000000000000 FFF4000000000000 FFF8000000000000 FFFFFFFFFFFFFFFF FFF8000000000001
  expect:
    shape: [108]
    bits: |
      7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0
      7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0
      7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 7FC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0
      FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0
      FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0
      FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0 FFC0
- id: cast/basics/nan-float64-to-float32
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [float64]
  attrs: {to: float32}
  inputs:
    x:
      shape: [108]
      bits: |
        7FF0000000000001 7FF0000000000002 7FF0000000000004 7FF0000000000008 7FF0000000000010 7FF0000000000020
        7FF0000000000040 7FF0000000000080 7FF0000000000100 7FF0000000000200 7FF0000000000400 7FF0000000000800
        7FF0000000001000 7FF0000000002000 7FF0000000004000 7FF0000000008000 7FF0000000010000 7FF0000000020000
        7FF0000000040000 7FF0000000080000 7FF0000000100000 7FF0000000200000 7FF0000000400000 7FF0000000800000
        7FF0000001000000 7FF0000002000000 7FF0000004000000 7FF0000008000000 7FF0000010000000 7FF0000020000000
        7FF0000040000000 7FF0000080000000 7FF0000100000000 7FF0000200000000 7FF0000400000000 7FF0000800000000
        7FF0001000000000 7FF0002000000000 7FF0004000000000 7FF0008000000000 7FF0010000000000 7FF0020000000000
        7FF0040000000000 7FF0080000000000 7FF0100000000000 7FF0200000000000 7FF0400000000000 7FF0800000000000
        7FF1000000000000 7FF2000000000000 7FF4000000000000 7FF8000000000000 7FFFFFFFFFFFFFFF 7FF8000000000001
        FFF0000000000001 FFF0000000000002 FFF0000000000004 FFF0000000000008 FFF0000000000010 FFF0000000000020
        FFF0000000000040 FFF0000000000080 FFF0000000000100 FFF0000000000200 FFF0000000000400 FFF0000000000800
        FFF0000000001000 FFF0000000002000 FFF0000000004000 FFF0000000008000 FFF0000000010000 FFF0000000020000
        FFF0000000040000 FFF0000000080000 FFF0000000100000 FFF0000000200000 FFF0000000400000 FFF0000000800000
        FFF0000001000000 FFF0000002000000 FFF0000004000000 FFF0000008000000 FFF0000010000000 FFF0000020000000
        FFF0000040000000 FFF0000080000000 FFF0000100000000 FFF0000200000000 FFF0000400000000 FFF0000800000000
        FFF0001000000000 FFF0002000000000 FFF0004000000000 FFF0008000000000 FFF0010000000000 FFF0020000000000
        FFF0040000000000 FFF0080000000000 FFF0100000000000 FFF0200000000000 FFF0400000000000 FFF0800000000000
        FFF1000000000000 FFF2000000000000 FFF4000000000000 FFF8000000000000 FFFFFFFFFFFFFFFF FFF8000000000001
  expect:
    shape: [108]
    bits: |
      7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000
      7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000
      7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00001 7FC00002 7FC00004 7FC00008
      7FC00010 7FC00020 7FC00040 7FC00080 7FC00100 7FC00200 7FC00400 7FC00800 7FC01000 7FC02000 7FC04000
      7FC08000 7FC10000 7FC20000 7FC40000 7FC80000 7FD00000 7FE00000 7FC00000 7FFFFFFF 7FC00000 FFC00000
      FFC00000 FFC00000 FFC00000 FFC00000 FFC00000 FFC00000 FFC00000 FFC00000 FFC00000 FFC00000 FFC00000
      FFC00000 FFC00000 FFC00000 FFC00000 FFC00000 FFC00000 FFC00000 FFC00000 FFC00000 FFC00000 FFC00000
      FFC00000 FFC00000 FFC00000 FFC00000 FFC00000 FFC00000 FFC00001 FFC00002 FFC00004 FFC00008 FFC00010
      FFC00020 FFC00040 FFC00080 FFC00100 FFC00200 FFC00400 FFC00800 FFC01000 FFC02000 FFC04000 FFC08000
      FFC10000 FFC20000 FFC40000 FFC80000 FFD00000 FFE00000 FFC00000 FFFFFFFF FFC00000
- id: cast/basics/nan-float64-to-float64
  why: A NaN stays a NaN, whichever bits of its payload are set.
  clauses: [cast.nan]
  dtypes: [float64]
  attrs: {to: float64}
  inputs:
    x:
      shape: [108]
      bits: |
        7FF0000000000001 7FF0000000000002 7FF0000000000004 7FF0000000000008 7FF0000000000010 7FF0000000000020
        7FF0000000000040 7FF0000000000080 7FF0000000000100 7FF0000000000200 7FF0000000000400 7FF0000000000800
        7FF0000000001000 7FF0000000002000 7FF0000000004000 7FF0000000008000 7FF0000000010000 7FF0000000020000
        7FF0000000040000 7FF0000000080000 7FF0000000100000 7FF0000000200000 7FF0000000400000 7FF0000000800000
        7FF0000001000000 7FF0000002000000 7FF0000004000000 7FF0000008000000 7FF0000010000000 7FF0000020000000
        7FF0000040000000 7FF0000080000000 7FF0000100000000 7FF0000200000000 7FF0000400000000 7FF0000800000000
        7FF0001000000000 7FF0002000000000 7FF0004000000000 7FF0008000000000 7FF0010000000000 7FF0020000000000
        7FF0040000000000 7FF0080000000000 7FF0100000000000 7FF0200000000000 7FF0400000000000 7FF0800000000000
        7FF1000000000000 7FF2000000000000 7FF4000000000000 7FF8000000000000 7FFFFFFFFFFFFFFF 7FF8000000000001
        FFF0000000000001 FFF0000000000002 FFF0000000000004 FFF0000000000008 FFF0000000000010 FFF0000000000020
        FFF0000000000040 FFF0000000000080 FFF0000000000100 FFF0000000000200 FFF0000000000400 FFF0000000000800
        FFF0000000001000 FFF0000000002000 FFF0000000004000 FFF0000000008000 FFF0000000010000 FFF0000000020000
        FFF0000000040000 FFF0000000080000 FFF0000000100000 FFF0000000200000 FFF0000000400000 FFF0000000800000
        FFF0000001000000 FFF0000002000000 FFF0000004000000 FFF0000008000000 FFF0000010000000 FFF0000020000000
        FFF0000040000000 FFF0000080000000 FFF0000100000000 FFF0000200000000 FFF0000400000000 FFF0000800000000
        FFF0001000000000 FFF0002000000000 FFF0004000000000 FFF0008000000000 FFF0010000000000 FFF0020000000000
        FFF0040000000000 FFF0080000000000 FFF0100000000000 FFF0200000000000 FFF0400000000000 FFF0800000000000
        FFF1000000000000 FFF2000000000000 FFF4000000000000 FFF8000000000000 FFFFFFFFFFFFFFFF FFF8000000000001
  expect:
    shape: [108]
    bits: |
      7FF0000000000001 7FF0000000000002 7FF0000000000004 7FF0000000000008 7FF0000000000010 7FF0000000000020
      7FF0000000000040 7FF0000000000080 7FF0000000000100 7FF0000000000200 7FF0000000000400 7FF0000000000800
      7FF0000000001000 7FF0000000002000 7FF0000000004000 7FF0000000008000 7FF0000000010000 7FF0000000020000
      7FF0000000040000 7FF0000000080000 7FF0000000100000 7FF0000000200000 7FF0000000400000 7FF0000000800000
      7FF0000001000000 7FF0000002000000 7FF0000004000000 7FF0000008000000 7FF0000010000000 7FF0000020000000
      7FF0000040000000 7FF0000080000000 7FF0000100000000 7FF0000200000000 7FF0000400000000 7FF0000800000000
      7FF0001000000000 7FF0002000000000 7FF0004000000000 7FF0008000000000 7FF0010000000000 7FF0020000000000
      7FF0040000000000 7FF0080000000000 7FF0100000000000 7FF0200000000000 7FF0400000000000 7FF0800000000000
      7FF1000000000000 7FF2000000000000 7FF4000000000000 7FF8000000000000 7FFFFFFFFFFFFFFF 7FF8000000000001
      FFF0000000000001 FFF0000000000002 FFF0000000000004 FFF0000000000008 FFF0000000000010 FFF0000000000020
      FFF0000000000040 FFF0000000000080 FFF0000000000100 FFF0000000000200 FFF0000000000400 FFF0000000000800
      FFF0000000001000 FFF0000000002000 FFF0000000004000 FFF0000000008000 FFF0000000010000 FFF0000000020000
      FFF0000000040000 FFF0000000080000 FFF0000000100000 FFF0000000200000 FFF0000000400000 FFF0000000800000
      FFF0000001000000 FFF0000002000000 FFF0000004000000 FFF0000008000000 FFF0000010000000 FFF0000020000000
      FFF0000040000000 FFF0000080000000 FFF0000100000000 FFF0000200000000 FFF0000400000000 FFF0000800000000
      FFF0001000000000 FFF0002000000000 FFF0004000000000 FFF0008000000000 FFF0010000000000 FFF0020000000000
      FFF0040000000000 FFF0080000000000 FFF0100000000000 FFF0200000000000 FFF0400000000000 FFF0800000000000
      FFF1000000000000 FFF2000000000000 FFF4000000000000 FFF8000000000000 FFFFFFFFFFFFFFFF FFF8000000000001
