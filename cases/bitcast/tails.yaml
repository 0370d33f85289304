# Written by `make cases`, from tools/cases.
format: 1
op: bitcast
tags: [tails]
cases:
- id: bitcast/tails/length-1-float16-to-uint16
  why: "Length 1: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [1], patterns: {first: "3F1C", step: "0279", offsets: 0000 82DB}}
  expect: {shape: [1], bits: "3F1C"}
- id: bitcast/tails/length-1-bfloat16-to-uint16
  why: "Length 1: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [1], patterns: {first: "3FE3", step: "004F", offsets: 0000 805B}}
  expect: {shape: [1], bits: "3FE3"}
- id: bitcast/tails/length-1-uint16-to-float16
  why: "Length 1: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [1], patterns: {first: "3F1C", step: "0279", offsets: 0000 82DB}}
  expect: {shape: [1], bits: "3F1C"}
- id: bitcast/tails/length-1-uint16-to-bfloat16
  why: "Length 1: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [1], patterns: {first: "3F1C", step: "0279", offsets: 0000 82DB}}
  expect: {shape: [1], bits: "3F1C"}
- id: bitcast/tails/length-2-float16-to-uint16
  why: "Length 2: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [2], patterns: {first: "3F1C", step: "0279", offsets: 0000 82DB}}
  expect: {shape: [2], bits: 3F1C C1F7}
- id: bitcast/tails/length-2-bfloat16-to-uint16
  why: "Length 2: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [2], patterns: {first: "3FE3", step: "004F", offsets: 0000 805B}}
  expect: {shape: [2], bits: 3FE3 C03E}
- id: bitcast/tails/length-2-uint16-to-float16
  why: "Length 2: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2], patterns: {first: "3F1C", step: "0279", offsets: 0000 82DB}}
  expect: {shape: [2], bits: 3F1C C1F7}
- id: bitcast/tails/length-2-uint16-to-bfloat16
  why: "Length 2: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2], patterns: {first: "3F1C", step: "0279", offsets: 0000 82DB}}
  expect: {shape: [2], bits: 3F1C C1F7}
- id: bitcast/tails/length-3-float16-to-float16
  why: "Length 3: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [3], patterns: {first: "3F1C", step: "0279", offsets: 0000 82DB}}
  expect: {shape: [3], bits: 3F1C C1F7 4195}
- id: bitcast/tails/length-3-float16-to-bfloat16
  why: "Length 3: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [3], patterns: {first: "3F1C", step: "0279", offsets: 0000 82DB}}
  expect: {shape: [3], bits: 3F1C C1F7 4195}
- id: bitcast/tails/length-3-bfloat16-to-float16
  why: "Length 3: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x: {shape: [3], patterns: {first: "3FE3", step: "004F", offsets: 0000 805B}}
  expect: {shape: [3], bits: 3FE3 C03E 4032}
- id: bitcast/tails/length-3-bfloat16-to-bfloat16
  why: "Length 3: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [3], patterns: {first: "3FE3", step: "004F", offsets: 0000 805B}}
  expect: {shape: [3], bits: 3FE3 C03E 4032}
- id: bitcast/tails/length-3-uint16-to-uint16
  why: "Length 3: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [3], patterns: {first: "3F1C", step: "0279", offsets: 0000 82DB}}
  expect: {shape: [3], bits: 3F1C C1F7 4195}
- id: bitcast/tails/length-3-float32-to-float32
  why: "Length 3: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x: {shape: [3], patterns: {first: "3FE38E38", step: "004F1A9F", offsets: 00000000 805B6DB6}}
  expect: {shape: [3], bits: 3FE38E38 C03EFBEE 4032A8D7}
- id: bitcast/tails/length-3-float64-to-float64
  why: "Length 3: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float64]
  attrs: {to: float64}
  inputs:
    x:
      shape: [3]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0009E353F7CED917"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [3], bits: 3FFC71C71C71C71C C007DF7DF7DF7DF7 4006551B1440A033}
- id: bitcast/tails/length-7-float16-to-uint16
  why: "Length 7: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [7], patterns: {first: "3F1C", step: "0169", offsets: 0000 82DB}}
  expect: {shape: [7], bits: 3F1C C1F7 4085 C360 41EE C4C9 4357}
- id: bitcast/tails/length-7-bfloat16-to-uint16
  why: "Length 7: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [7], patterns: {first: "3FE3", step: "002D", offsets: 0000 805B}}
  expect: {shape: [7], bits: 3FE3 C03E 4010 C06B 403D C098 406A}
- id: bitcast/tails/length-7-uint16-to-float16
  why: "Length 7: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [7], patterns: {first: "3F1C", step: "0169", offsets: 0000 82DB}}
  expect: {shape: [7], bits: 3F1C C1F7 4085 C360 41EE C4C9 4357}
- id: bitcast/tails/length-7-uint16-to-bfloat16
  why: "Length 7: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [7], patterns: {first: "3F1C", step: "0169", offsets: 0000 82DB}}
  expect: {shape: [7], bits: 3F1C C1F7 4085 C360 41EE C4C9 4357}
- id: bitcast/tails/length-16-float16-to-uint16
  why: "Length 16: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [16], patterns: {first: "3F1C", step: "009F", offsets: 0000 82DB}}
  expect: {shape: [16], bits: 3F1C C1F7 3FBB C296 405A C335 40F9 C3D4 4198 C473 4237 C512 42D6 C5B1 4375 C650}
- id: bitcast/tails/length-16-bfloat16-to-uint16
  why: "Length 16: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [16], patterns: {first: "3FE3", step: "0013", offsets: 0000 805B}}
  expect: {shape: [16], bits: 3FE3 C03E 3FF6 C051 4009 C064 401C C077 402F C08A 4042 C09D 4055 C0B0 4068 C0C3}
- id: bitcast/tails/length-16-uint16-to-float16
  why: "Length 16: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [16], patterns: {first: "3F1C", step: "009F", offsets: 0000 82DB}}
  expect: {shape: [16], bits: 3F1C C1F7 3FBB C296 405A C335 40F9 C3D4 4198 C473 4237 C512 42D6 C5B1 4375 C650}
- id: bitcast/tails/length-16-uint16-to-bfloat16
  why: "Length 16: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [16], patterns: {first: "3F1C", step: "009F", offsets: 0000 82DB}}
  expect: {shape: [16], bits: 3F1C C1F7 3FBB C296 405A C335 40F9 C3D4 4198 C473 4237 C512 42D6 C5B1 4375 C650}
- id: bitcast/tails/length-17-float16-to-uint16
  why: "Length 17: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [17], patterns: {first: "3F1C", step: "0095", offsets: 0000 82DB}}
  expect:
    shape: [17]
    bits: |
      3F1C C1F7 3FB1 C28C 4046 C321 40DB C3B6 4170 C44B 4205 C4E0 429A C575 432F C60A 43C4
- id: bitcast/tails/length-17-bfloat16-to-uint16
  why: "Length 17: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [17], patterns: {first: "3FE3", step: "0013", offsets: 0000 805B}}
  expect:
    shape: [17]
    bits: |
      3FE3 C03E 3FF6 C051 4009 C064 401C C077 402F C08A 4042 C09D 4055 C0B0 4068 C0C3 407B
- id: bitcast/tails/length-17-uint16-to-float16
  why: "Length 17: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [17], patterns: {first: "3F1C", step: "0095", offsets: 0000 82DB}}
  expect:
    shape: [17]
    bits: |
      3F1C C1F7 3FB1 C28C 4046 C321 40DB C3B6 4170 C44B 4205 C4E0 429A C575 432F C60A 43C4
- id: bitcast/tails/length-17-uint16-to-bfloat16
  why: "Length 17: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [17], patterns: {first: "3F1C", step: "0095", offsets: 0000 82DB}}
  expect:
    shape: [17]
    bits: |
      3F1C C1F7 3FB1 C28C 4046 C321 40DB C3B6 4170 C44B 4205 C4E0 429A C575 432F C60A 43C4
- id: bitcast/tails/length-67-float16-to-uint16
  why: "Length 67: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [67], patterns: {first: "3F1C", step: "0025", offsets: 0000 82DB}}
  expect: {shape: [67], bits_digest: "65aecbb4beadf9e25e8ac0b14a3cee1bcd1dc7f7de333a5eae57c9c0e986ff69"}
- id: bitcast/tails/length-67-bfloat16-to-uint16
  why: "Length 67: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [67], patterns: {first: "3FE3", step: "0005", offsets: 0000 805B}}
  expect: {shape: [67], bits_digest: f55ebbd80ee4509f01cce465b30bc11b67d022d4cda55b37732bca96436518a2}
- id: bitcast/tails/length-67-uint16-to-float16
  why: "Length 67: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [67], patterns: {first: "3F1C", step: "0025", offsets: 0000 82DB}}
  expect: {shape: [67], bits_digest: "65aecbb4beadf9e25e8ac0b14a3cee1bcd1dc7f7de333a5eae57c9c0e986ff69"}
- id: bitcast/tails/length-67-uint16-to-bfloat16
  why: "Length 67: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [67], patterns: {first: "3F1C", step: "0025", offsets: 0000 82DB}}
  expect: {shape: [67], bits_digest: "65aecbb4beadf9e25e8ac0b14a3cee1bcd1dc7f7de333a5eae57c9c0e986ff69"}
- id: bitcast/tails/length-257-float16-to-float16
  why: "Length 257: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [257], patterns: {first: "3F1C", step: "0009", offsets: 0000 82DB}}
  expect: {shape: [257], bits_digest: "9de34843c47ad716fe6a79a6f1fcbd4905a64fb7e4e34da7cfe622ee35feef25"}
- id: bitcast/tails/length-257-float16-to-bfloat16
  why: "Length 257: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [257], patterns: {first: "3F1C", step: "0009", offsets: 0000 82DB}}
  expect: {shape: [257], bits_digest: "9de34843c47ad716fe6a79a6f1fcbd4905a64fb7e4e34da7cfe622ee35feef25"}
- id: bitcast/tails/length-257-float16-to-uint16
  why: "Length 257: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [257], patterns: {first: "3F1C", step: "0009", offsets: 0000 82DB}}
  expect: {shape: [257], bits_digest: "9de34843c47ad716fe6a79a6f1fcbd4905a64fb7e4e34da7cfe622ee35feef25"}
- id: bitcast/tails/length-257-bfloat16-to-float16
  why: "Length 257: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x: {shape: [257], patterns: {first: "3FE3", step: "0001", offsets: 0000 805B}}
  expect: {shape: [257], bits_digest: a507e0573e622d36d0437f4119d464e6ec7eda30982e369dbaaaf894792b50b0}
- id: bitcast/tails/length-257-bfloat16-to-bfloat16
  why: "Length 257: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [257], patterns: {first: "3FE3", step: "0001", offsets: 0000 805B}}
  expect: {shape: [257], bits_digest: a507e0573e622d36d0437f4119d464e6ec7eda30982e369dbaaaf894792b50b0}
- id: bitcast/tails/length-257-bfloat16-to-uint16
  why: "Length 257: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [257], patterns: {first: "3FE3", step: "0001", offsets: 0000 805B}}
  expect: {shape: [257], bits_digest: a507e0573e622d36d0437f4119d464e6ec7eda30982e369dbaaaf894792b50b0}
- id: bitcast/tails/length-257-uint16-to-float16
  why: "Length 257: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [257], patterns: {first: "3F1C", step: "0009", offsets: 0000 82DB}}
  expect: {shape: [257], bits_digest: "9de34843c47ad716fe6a79a6f1fcbd4905a64fb7e4e34da7cfe622ee35feef25"}
- id: bitcast/tails/length-257-uint16-to-bfloat16
  why: "Length 257: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [257], patterns: {first: "3F1C", step: "0009", offsets: 0000 82DB}}
  expect: {shape: [257], bits_digest: "9de34843c47ad716fe6a79a6f1fcbd4905a64fb7e4e34da7cfe622ee35feef25"}
- id: bitcast/tails/length-257-uint16-to-uint16
  why: "Length 257: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [257], patterns: {first: "3F1C", step: "0009", offsets: 0000 82DB}}
  expect: {shape: [257], bits_digest: "9de34843c47ad716fe6a79a6f1fcbd4905a64fb7e4e34da7cfe622ee35feef25"}
- id: bitcast/tails/length-257-float32-to-float32
  why: "Length 257: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x: {shape: [257], patterns: {first: "3FE38E38", step: "00013B2F", offsets: 00000000 805B6DB6}}
  expect: {shape: [257], bits_digest: eb13781292847530653b509fbffdd4c0891026f56a023801d24d1d3252c3e594}
- id: bitcast/tails/length-257-float64-to-float64
  why: "Length 257: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float64]
  attrs: {to: float64}
  inputs:
    x:
      shape: [257]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "00002765E9F5461F"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [257], bits_digest: "2a79654976d7359987aeb86b7ac3759ed3bfe0454458425b0383f90fbfb3a067"}
- id: bitcast/tails/length-1029-float16-to-uint16
  why: "Length 1,029: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [1029], patterns: {first: "3F1C", step: "0003", offsets: 0000 82DB}}
  expect: {shape: [1029], bits_digest: ca5ec6babeafffb26a379a1375ca91cd610e9fddeba31a3edb4350c04041f538}
- id: bitcast/tails/length-1029-bfloat16-to-uint16
  why: "Length 1,029: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [1029], patterns: {first: "3FE3", step: "0001", offsets: 0000 805B}}
  expect: {shape: [1029], bits_digest: dc80bfba9c792ef2d79260f8047abc5ba05aab0d2d4919452176fcb01e0334bc}
- id: bitcast/tails/length-1029-uint16-to-float16
  why: "Length 1,029: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [1029], patterns: {first: "3F1C", step: "0003", offsets: 0000 82DB}}
  expect: {shape: [1029], bits_digest: ca5ec6babeafffb26a379a1375ca91cd610e9fddeba31a3edb4350c04041f538}
- id: bitcast/tails/length-1029-uint16-to-bfloat16
  why: "Length 1,029: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [1029], patterns: {first: "3F1C", step: "0003", offsets: 0000 82DB}}
  expect: {shape: [1029], bits_digest: ca5ec6babeafffb26a379a1375ca91cd610e9fddeba31a3edb4350c04041f538}
- id: bitcast/tails/length-65543-float16-to-uint16
  why: "Length 65,543: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [65543], patterns: {first: "3F1C", step: "0001", offsets: 0000 82DB}}
  expect: {shape: [65543], bits_digest: e9155806cb4bbfba09a14c0a15b087106b20c4dd7a88a6ba6dadcc3c93eb488e}
- id: bitcast/tails/length-65543-bfloat16-to-uint16
  why: "Length 65,543: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [65543], patterns: {first: "3FE3", step: "0001", offsets: 0000 805B}}
  expect: {shape: [65543], bits_digest: "9a7935b6f825d14e924b2f06d905763ef82054925100556b8d0ac97e8417f301"}
- id: bitcast/tails/length-65543-uint16-to-float16
  why: "Length 65,543: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [65543], patterns: {first: "3F1C", step: "0001", offsets: 0000 82DB}}
  expect: {shape: [65543], bits_digest: e9155806cb4bbfba09a14c0a15b087106b20c4dd7a88a6ba6dadcc3c93eb488e}
- id: bitcast/tails/length-65543-uint16-to-bfloat16
  why: "Length 65,543: a scalar tail must convert as the vectors do."
  clauses: [tensor.sizes]
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [65543], patterns: {first: "3F1C", step: "0001", offsets: 0000 82DB}}
  expect: {shape: [65543], bits_digest: e9155806cb4bbfba09a14c0a15b087106b20c4dd7a88a6ba6dadcc3c93eb488e}
