# Written by `make cases`, from tools/cases.
format: 1
op: bitcast
tags: [basics]
cases:
  - id: bitcast/basics/worked-example
    why: The bits stay, so 1.0 becomes 0x3C00, which is 15360.
    clauses: [bitcast.bits]
    dtypes: [float16]
    attrs: {to: uint16}
    inputs:
      x: {shape: [6], bits: 3C00 C000 3800 8000 7BFF 7C00}
    expect: {shape: [6], bits: 3C00 C000 3800 8000 7BFF 7C00}
  - id: bitcast/basics/plain-float16-to-float16
    why: The bits and the shape stay.
    clauses: [bitcast.bits, bitcast.shape]
    dtypes: [float16]
    attrs: {to: float16}
    inputs:
      x: {shape: [2, 3], patterns: {first: "4001", step: "2AAA"}}
    expect: {shape: [2, 3], bits: 4001 6AAB 9555 BFFF EAA9 1553}
  - id: bitcast/basics/plain-float16-to-bfloat16
    why: The bits and the shape stay.
    clauses: [bitcast.bits, bitcast.shape]
    dtypes: [float16]
    attrs: {to: bfloat16}
    inputs:
      x: {shape: [2, 3], patterns: {first: "4001", step: "2AAA"}}
    expect: {shape: [2, 3], bits: 4001 6AAB 9555 BFFF EAA9 1553}
  - id: bitcast/basics/plain-float16-to-uint16
    why: The bits and the shape stay.
    clauses: [bitcast.bits, bitcast.shape]
    dtypes: [float16]
    attrs: {to: uint16}
    inputs:
      x: {shape: [2, 3], patterns: {first: "4001", step: "2AAA"}}
    expect: {shape: [2, 3], bits: 4001 6AAB 9555 BFFF EAA9 1553}
  - id: bitcast/basics/plain-bfloat16-to-float16
    why: The bits and the shape stay.
    clauses: [bitcast.bits, bitcast.shape]
    dtypes: [bfloat16]
    attrs: {to: float16}
    inputs:
      x: {shape: [2, 3], patterns: {first: "4001", step: "2AAA"}}
    expect: {shape: [2, 3], bits: 4001 6AAB 9555 BFFF EAA9 1553}
  - id: bitcast/basics/plain-bfloat16-to-bfloat16
    why: The bits and the shape stay.
    clauses: [bitcast.bits, bitcast.shape]
    dtypes: [bfloat16]
    attrs: {to: bfloat16}
    inputs:
      x: {shape: [2, 3], patterns: {first: "4001", step: "2AAA"}}
    expect: {shape: [2, 3], bits: 4001 6AAB 9555 BFFF EAA9 1553}
  - id: bitcast/basics/plain-bfloat16-to-uint16
    why: The bits and the shape stay.
    clauses: [bitcast.bits, bitcast.shape]
    dtypes: [bfloat16]
    attrs: {to: uint16}
    inputs:
      x: {shape: [2, 3], patterns: {first: "4001", step: "2AAA"}}
    expect: {shape: [2, 3], bits: 4001 6AAB 9555 BFFF EAA9 1553}
  - id: bitcast/basics/plain-uint16-to-float16
    why: The bits and the shape stay.
    clauses: [bitcast.bits, bitcast.shape]
    dtypes: [uint16]
    attrs: {to: float16}
    inputs:
      x: {shape: [2, 3], patterns: {first: "4001", step: "2AAA"}}
    expect: {shape: [2, 3], bits: 4001 6AAB 9555 BFFF EAA9 1553}
  - id: bitcast/basics/plain-uint16-to-bfloat16
    why: The bits and the shape stay.
    clauses: [bitcast.bits, bitcast.shape]
    dtypes: [uint16]
    attrs: {to: bfloat16}
    inputs:
      x: {shape: [2, 3], patterns: {first: "4001", step: "2AAA"}}
    expect: {shape: [2, 3], bits: 4001 6AAB 9555 BFFF EAA9 1553}
  - id: bitcast/basics/plain-uint16-to-uint16
    why: The bits and the shape stay.
    clauses: [bitcast.bits, bitcast.shape]
    dtypes: [uint16]
    attrs: {to: uint16}
    inputs:
      x: {shape: [2, 3], patterns: {first: "4001", step: "2AAA"}}
    expect: {shape: [2, 3], bits: 4001 6AAB 9555 BFFF EAA9 1553}
  - id: bitcast/basics/plain-float32-to-float32
    why: The bits and the shape stay.
    clauses: [bitcast.bits, bitcast.shape]
    dtypes: [float32]
    attrs: {to: float32}
    inputs:
      x: {shape: [2, 3], patterns: {first: "40000001", step: "2AAAAAAA"}}
    expect: {shape: [2, 3], bits: 40000001 6AAAAAAB 95555555 BFFFFFFF EAAAAAA9 15555553}
  - id: bitcast/basics/plain-float64-to-float64
    why: The bits and the shape stay.
    clauses: [bitcast.bits, bitcast.shape]
    dtypes: [float64]
    attrs: {to: float64}
    inputs:
      x: {shape: [2, 3], patterns: {first: "4000000000000001", step: "2AAAAAAAAAAAAAAA"}}
    expect:
      shape: [2, 3]
      bits: |
        4000000000000001 6AAAAAAAAAAAAAAB 9555555555555555 BFFFFFFFFFFFFFFF EAAAAAAAAAAAAAA9 1555555555555553
  - id: bitcast/basics/nan-bfloat16-to-float16
    why: Even a signalling NaN keeps its bits.
    clauses: [bitcast.bits]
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
        7F81 7F82 7F84 7F88 7F90 7FA0 7FC0 7FFF 7FC1 FF81 FF82 FF84 FF88 FF90 FFA0 FFC0 FFFF FFC1
  - id: bitcast/basics/nan-bfloat16-to-bfloat16
    why: Even a signalling NaN keeps its bits.
    clauses: [bitcast.bits]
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
        7F81 7F82 7F84 7F88 7F90 7FA0 7FC0 7FFF 7FC1 FF81 FF82 FF84 FF88 FF90 FFA0 FFC0 FFFF FFC1
  - id: bitcast/basics/nan-bfloat16-to-uint16
    why: Even a signalling NaN keeps its bits.
    clauses: [bitcast.bits]
    dtypes: [bfloat16]
    attrs: {to: uint16}
    inputs:
      x:
        shape: [18]
        bits: |
          7F81 7F82 7F84 7F88 7F90 7FA0 7FC0 7FFF 7FC1 FF81 FF82 FF84 FF88 FF90 FFA0 FFC0 FFFF FFC1
    expect:
      shape: [18]
      bits: |
        7F81 7F82 7F84 7F88 7F90 7FA0 7FC0 7FFF 7FC1 FF81 FF82 FF84 FF88 FF90 FFA0 FFC0 FFFF FFC1
  - id: bitcast/basics/nan-float16-to-float16
    why: Even a signalling NaN keeps its bits.
    clauses: [bitcast.bits]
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
  - id: bitcast/basics/nan-float16-to-bfloat16
    why: Even a signalling NaN keeps its bits.
    clauses: [bitcast.bits]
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
        7C01 7C02 7C04 7C08 7C10 7C20 7C40 7C80 7D00 7E00 7FFF 7E01 FC01 FC02 FC04 FC08 FC10 FC20 FC40 FC80
        FD00 FE00 FFFF FE01
  - id: bitcast/basics/nan-float16-to-uint16
    why: Even a signalling NaN keeps its bits.
    clauses: [bitcast.bits]
    dtypes: [float16]
    attrs: {to: uint16}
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
  - id: bitcast/basics/nan-float32-to-float32
    why: Even a signalling NaN keeps its bits.
    clauses: [bitcast.bits]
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
        7F800001 7F800002 7F800004 7F800008 7F800010 7F800020 7F800040 7F800080 7F800100 7F800200 7F800400
        7F800800 7F801000 7F802000 7F804000 7F808000 7F810000 7F820000 7F840000 7F880000 7F900000 7FA00000
        7FC00000 7FFFFFFF 7FC00001 FF800001 FF800002 FF800004 FF800008 FF800010 FF800020 FF800040 FF800080
        FF800100 FF800200 FF800400 FF800800 FF801000 FF802000 FF804000 FF808000 FF810000 FF820000 FF840000
        FF880000 FF900000 FFA00000 FFC00000 FFFFFFFF FFC00001
  - id: bitcast/basics/nan-float64-to-float64
    why: Even a signalling NaN keeps its bits.
    clauses: [bitcast.bits]
    dtypes: [float64]
    attrs: {to: float64}
    inputs:
      x:
        shape: [108]
        bits: |
          7FF0000000000001 7FF0000000000002 7FF0000000000004 7FF0000000000008 7FF0000000000010
          7FF0000000000020 7FF0000000000040 7FF0000000000080 7FF0000000000100 7FF0000000000200
          7FF0000000000400 7FF0000000000800 7FF0000000001000 7FF0000000002000 7FF0000000004000
          7FF0000000008000 7FF0000000010000 7FF0000000020000 7FF0000000040000 7FF0000000080000
          7FF0000000100000 7FF0000000200000 7FF0000000400000 7FF0000000800000 7FF0000001000000
          7FF0000002000000 7FF0000004000000 7FF0000008000000 7FF0000010000000 7FF0000020000000
          7FF0000040000000 7FF0000080000000 7FF0000100000000 7FF0000200000000 7FF0000400000000
          7FF0000800000000 7FF0001000000000 7FF0002000000000 7FF0004000000000 7FF0008000000000
          7FF0010000000000 7FF0020000000000 7FF0040000000000 7FF0080000000000 7FF0100000000000
          7FF0200000000000 7FF0400000000000 7FF0800000000000 7FF1000000000000 7FF2000000000000
          7FF4000000000000 7FF8000000000000 7FFFFFFFFFFFFFFF 7FF8000000000001 FFF0000000000001
          FFF0000000000002 FFF0000000000004 FFF0000000000008 FFF0000000000010 FFF0000000000020
          FFF0000000000040 FFF0000000000080 FFF0000000000100 FFF0000000000200 FFF0000000000400
          FFF0000000000800 FFF0000000001000 FFF0000000002000 FFF0000000004000 FFF0000000008000
          FFF0000000010000 FFF0000000020000 FFF0000000040000 FFF0000000080000 FFF0000000100000
          FFF0000000200000 FFF0000000400000 FFF0000000800000 FFF0000001000000 FFF0000002000000
          FFF0000004000000 FFF0000008000000 FFF0000010000000 FFF0000020000000 FFF0000040000000
          FFF0000080000000 FFF0000100000000 FFF0000200000000 FFF0000400000000 FFF0000800000000
          FFF0001000000000 FFF0002000000000 FFF0004000000000 FFF0008000000000 FFF0010000000000
          FFF0020000000000 FFF0040000000000 FFF0080000000000 FFF0100000000000 FFF0200000000000
          FFF0400000000000 FFF0800000000000 FFF1000000000000 FFF2000000000000 FFF4000000000000
          FFF8000000000000 FFFFFFFFFFFFFFFF FFF8000000000001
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
