# Written by `make cases`, from tools/cases.
format: 1
op: bitcast
tags: [patterns]
cases:
- id: bitcast/patterns/every-exponent-float32-to-float32
  why: Every exponent of the source, in both signs.
  clauses: [bitcast.bits]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x:
      shape: [512, 7]
      patterns:
        first: "00000000"
        step: "00800000"
        offsets: 00000000 00000001 00000002 00000003 00000004 00400000 007FFFFF
  expect: {shape: [512, 7], bits_digest: "27cf70942baa08a188b552acab6402ab3ef4e8eddb7813af7cd3297303f42961"}
- id: bitcast/patterns/every-exponent-float64-to-float64
  why: Every exponent of the source, in both signs.
  clauses: [bitcast.bits]
  dtypes: [float64]
  attrs: {to: float64}
  inputs:
    x:
      shape: [4096, 7]
      patterns:
        first: "0000000000000000"
        step: "0010000000000000"
        offsets: 0000000000000000 0000000000000001 0000000000000002 0000000000000003 0000000000000004 0008000000000000 000FFFFFFFFFFFFF
  expect: {shape: [4096, 7], bits_digest: "0bcba208d92ee039984cba33a3dfa4b60fc054ae0f8bc7db786b435f86785eaa"}
- id: bitcast/patterns/all-float16-to-float16
  why: All 65,536 patterns.
  clauses: [bitcast.bits]
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [65536], patterns: {first: "0000", step: "0001"}}
  expect: {shape: [65536], bits_digest: "68e419472d25e0b85e9917ccf692fd58245c5e95e9a46f07d1df81d2e9da246b"}
- id: bitcast/patterns/all-float16-to-bfloat16
  why: All 65,536 patterns.
  clauses: [bitcast.bits]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [65536], patterns: {first: "0000", step: "0001"}}
  expect: {shape: [65536], bits_digest: "68e419472d25e0b85e9917ccf692fd58245c5e95e9a46f07d1df81d2e9da246b"}
- id: bitcast/patterns/all-float16-to-uint16
  why: All 65,536 patterns.
  clauses: [bitcast.bits]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [65536], patterns: {first: "0000", step: "0001"}}
  expect: {shape: [65536], bits_digest: "68e419472d25e0b85e9917ccf692fd58245c5e95e9a46f07d1df81d2e9da246b"}
- id: bitcast/patterns/all-bfloat16-to-float16
  why: All 65,536 patterns.
  clauses: [bitcast.bits]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x: {shape: [65536], patterns: {first: "0000", step: "0001"}}
  expect: {shape: [65536], bits_digest: "68e419472d25e0b85e9917ccf692fd58245c5e95e9a46f07d1df81d2e9da246b"}
- id: bitcast/patterns/all-bfloat16-to-bfloat16
  why: All 65,536 patterns.
  clauses: [bitcast.bits]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [65536], patterns: {first: "0000", step: "0001"}}
  expect: {shape: [65536], bits_digest: "68e419472d25e0b85e9917ccf692fd58245c5e95e9a46f07d1df81d2e9da246b"}
- id: bitcast/patterns/all-bfloat16-to-uint16
  why: All 65,536 patterns.
  clauses: [bitcast.bits]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [65536], patterns: {first: "0000", step: "0001"}}
  expect: {shape: [65536], bits_digest: "68e419472d25e0b85e9917ccf692fd58245c5e95e9a46f07d1df81d2e9da246b"}
- id: bitcast/patterns/all-uint16-to-float16
  why: All 65,536 patterns.
  clauses: [bitcast.bits]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [65536], patterns: {first: "0000", step: "0001"}}
  expect: {shape: [65536], bits_digest: "68e419472d25e0b85e9917ccf692fd58245c5e95e9a46f07d1df81d2e9da246b"}
- id: bitcast/patterns/all-uint16-to-bfloat16
  why: All 65,536 patterns.
  clauses: [bitcast.bits]
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [65536], patterns: {first: "0000", step: "0001"}}
  expect: {shape: [65536], bits_digest: "68e419472d25e0b85e9917ccf692fd58245c5e95e9a46f07d1df81d2e9da246b"}
- id: bitcast/patterns/all-uint16-to-uint16
  why: All 65,536 patterns.
  clauses: [bitcast.bits]
  dtypes: [uint16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [65536], patterns: {first: "0000", step: "0001"}}
  expect: {shape: [65536], bits_digest: "68e419472d25e0b85e9917ccf692fd58245c5e95e9a46f07d1df81d2e9da246b"}
