# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: cast
tags: [tails]
cases:
- id: cast/tails/length-1-float16-to-bfloat16
  why: &w1 "Length 1: a scalar tail must convert as the vectors do."
  clauses: &c1 [tensor.sizes]
  dtypes: [float16]
  attrs: &a1 {to: bfloat16}
  inputs:
    x: {shape: [1], patterns: &p1 {first: "3F1C", step: "0279", offsets: 0000 82DB}}
  expect: &e1 {shape: [1], bits: "3FE4"}
- id: cast/tails/length-1-float16-to-float32
  why: *w1
  clauses: *c1
  dtypes: [float16]
  attrs: &a2 {to: float32}
  inputs:
    x: {shape: [1], patterns: *p1}
  expect: {shape: [1], bits: "3FE38000"}
- id: cast/tails/length-1-float16-to-float64
  why: *w1
  clauses: *c1
  dtypes: [float16]
  attrs: &a3 {to: float64}
  inputs:
    x: {shape: [1], patterns: *p1}
  expect: {shape: [1], bits: "3FFC700000000000"}
- id: cast/tails/length-1-bfloat16-to-float16
  why: *w1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a4 {to: float16}
  inputs:
    x: {shape: [1], patterns: &p2 {first: "3FE3", step: "004F", offsets: 0000 805B}}
  expect: {shape: [1], bits: "3F18"}
- id: cast/tails/length-1-bfloat16-to-float32
  why: *w1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [1], patterns: *p2}
  expect: {shape: [1], bits: "3FE30000"}
- id: cast/tails/length-1-bfloat16-to-float64
  why: *w1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [1], patterns: *p2}
  expect: {shape: [1], bits: "3FFC600000000000"}
- id: cast/tails/length-1-float32-to-float16
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1], patterns: &p3 {first: "3FE38E38", step: "004F1A9F", offsets: 00000000 805B6DB6}}
  expect: &e2 {shape: [1], bits: "3F1C"}
- id: cast/tails/length-1-float32-to-bfloat16
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1], patterns: *p3}
  expect: *e1
- id: cast/tails/length-1-float32-to-float64
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1], patterns: *p3}
  expect: {shape: [1], bits: "3FFC71C700000000"}
- id: cast/tails/length-1-float64-to-float16
  why: *w1
  clauses: *c1
  dtypes: [float64]
  attrs: *a4
  inputs:
    x:
      shape: [1]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0009E353F7CED917"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: *e2
- id: cast/tails/length-1-float64-to-bfloat16
  why: *w1
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [1]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0009E353F7CED917"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: *e1
- id: cast/tails/length-1-float64-to-float32
  why: *w1
  clauses: *c1
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [1]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0009E353F7CED917"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [1], bits: "3FE38E39"}
- id: cast/tails/length-2-float16-to-bfloat16
  why: &w2 "Length 2: a scalar tail must convert as the vectors do."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [2], patterns: *p1}
  expect: &e3 {shape: [2], bits: 3FE4 C03F}
- id: cast/tails/length-2-float16-to-float32
  why: *w2
  clauses: *c1
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [2], patterns: *p1}
  expect: {shape: [2], bits: 3FE38000 C03EE000}
- id: cast/tails/length-2-float16-to-float64
  why: *w2
  clauses: *c1
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [2], patterns: *p1}
  expect: {shape: [2], bits: 3FFC700000000000 C007DC0000000000}
- id: cast/tails/length-2-bfloat16-to-float16
  why: *w2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [2], patterns: *p2}
  expect: {shape: [2], bits: 3F18 C1F0}
- id: cast/tails/length-2-bfloat16-to-float32
  why: *w2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [2], patterns: *p2}
  expect: {shape: [2], bits: 3FE30000 C03E0000}
- id: cast/tails/length-2-bfloat16-to-float64
  why: *w2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [2], patterns: *p2}
  expect: {shape: [2], bits: 3FFC600000000000 C007C00000000000}
- id: cast/tails/length-2-float32-to-float16
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [2], patterns: *p3}
  expect: &e4 {shape: [2], bits: 3F1C C1F8}
- id: cast/tails/length-2-float32-to-bfloat16
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2], patterns: *p3}
  expect: *e3
- id: cast/tails/length-2-float32-to-float64
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [2], patterns: *p3}
  expect: {shape: [2], bits: 3FFC71C700000000 C007DF7DC0000000}
- id: cast/tails/length-2-float64-to-float16
  why: *w2
  clauses: *c1
  dtypes: [float64]
  attrs: *a4
  inputs:
    x:
      shape: [2]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0009E353F7CED917"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: *e4
- id: cast/tails/length-2-float64-to-bfloat16
  why: *w2
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [2]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0009E353F7CED917"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: *e3
- id: cast/tails/length-2-float64-to-float32
  why: *w2
  clauses: *c1
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [2]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0009E353F7CED917"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [2], bits: 3FE38E39 C03EFBF0}
- id: cast/tails/length-3-float16-to-float16
  why: &w3 "Length 3: a scalar tail must convert as the vectors do."
  clauses: *c1
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [3], patterns: *p1}
  expect: {shape: [3], bits: 3F1C C1F7 4195}
- id: cast/tails/length-3-bfloat16-to-bfloat16
  why: *w3
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [3], patterns: *p2}
  expect: {shape: [3], bits: 3FE3 C03E 4032}
- id: cast/tails/length-3-float32-to-float32
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [3], patterns: *p3}
  expect: {shape: [3], bits: 3FE38E38 C03EFBEE 4032A8D7}
- id: cast/tails/length-3-float64-to-float64
  why: *w3
  clauses: *c1
  dtypes: [float64]
  attrs: *a3
  inputs:
    x:
      shape: [3]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0009E353F7CED917"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [3], bits: 3FFC71C71C71C71C C007DF7DF7DF7DF7 4006551B1440A033}
- id: cast/tails/length-7-float16-to-bfloat16
  why: &w4 "Length 7: a scalar tail must convert as the vectors do."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [7], patterns: &p4 {first: "3F1C", step: "0169", offsets: 0000 82DB}}
  expect: &e5 {shape: [7], bits: 3FE4 C03F 4011 C06C 403E C099 406B}
- id: cast/tails/length-7-float16-to-float32
  why: *w4
  clauses: *c1
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [7], patterns: *p4}
  expect: {shape: [7], bits: 3FE38000 C03EE000 4010A000 C06C0000 403DC000 C0992000 406AE000}
- id: cast/tails/length-7-float16-to-float64
  why: *w4
  clauses: *c1
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [7], patterns: *p4}
  expect:
    shape: [7]
    bits: |
      3FFC700000000000 C007DC0000000000 4002140000000000 C00D800000000000 4007B80000000000 C013240000000000
      400D5C0000000000
- id: cast/tails/length-7-bfloat16-to-float16
  why: *w4
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [7], patterns: &p5 {first: "3FE3", step: "002D", offsets: 0000 805B}}
  expect: {shape: [7], bits: 3F18 C1F0 4080 C358 41E8 C4C0 4350}
- id: cast/tails/length-7-bfloat16-to-float32
  why: *w4
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [7], patterns: *p5}
  expect: {shape: [7], bits: 3FE30000 C03E0000 40100000 C06B0000 403D0000 C0980000 406A0000}
- id: cast/tails/length-7-bfloat16-to-float64
  why: *w4
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [7], patterns: *p5}
  expect:
    shape: [7]
    bits: |
      3FFC600000000000 C007C00000000000 4002000000000000 C00D600000000000 4007A00000000000 C013000000000000
      400D400000000000
- id: cast/tails/length-7-float32-to-float16
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [7], patterns: &p6 {first: "3FE38E38", step: "002D33C9", offsets: 00000000 805B6DB6}}
  expect: &e6 {shape: [7], bits: 3F1C C1F8 4086 C361 41F0 C4CB 4359}
- id: cast/tails/length-7-float32-to-bfloat16
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [7], patterns: *p6}
  expect: *e5
- id: cast/tails/length-7-float32-to-float64
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [7], patterns: *p6}
  expect:
    shape: [7]
    bits: |
      3FFC71C700000000 C007DF7DC0000000 4002184020000000 C00D85F6E0000000 4007BEB940000000 C0132C7000000000
      400D653260000000
- id: cast/tails/length-7-float64-to-float16
  why: *w4
  clauses: *c1
  dtypes: [float64]
  attrs: *a4
  inputs:
    x:
      shape: [7]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0005A6791FE3E9C3"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: *e6
- id: cast/tails/length-7-float64-to-bfloat16
  why: *w4
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [7]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0005A6791FE3E9C3"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: *e5
- id: cast/tails/length-7-float64-to-float32
  why: *w4
  clauses: *c1
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [7]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0005A6791FE3E9C3"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [7], bits: 3FE38E39 C03EFBF0 4010C202 C06C2FB9 403DF5CB C0996382 406B2994}
- id: cast/tails/length-16-float16-to-bfloat16
  why: &w5 "Length 16: a scalar tail must convert as the vectors do."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [16], patterns: &p7 {first: "3F1C", step: "009F", offsets: 0000 82DB}}
  expect: {shape: [16], bits: 3FE4 C03F 3FF7 C053 400B C067 401F C07A 4033 C08E 4047 C0A2 405B C0B6 406F C0CA}
- id: cast/tails/length-16-float16-to-float32
  why: *w5
  clauses: *c1
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [16], patterns: *p7}
  expect:
    shape: [16]
    bits: |
      3FE38000 C03EE000 3FF76000 C052C000 400B4000 C066A000 401F2000 C07A8000 40330000 C08E6000 4046E000
      C0A24000 405AC000 C0B62000 406EA000 C0CA0000
- id: cast/tails/length-16-float16-to-float64
  why: *w5
  clauses: *c1
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [16], patterns: *p7}
  expect:
    shape: [16]
    bits: |
      3FFC700000000000 C007DC0000000000 3FFEEC0000000000 C00A580000000000 4001680000000000 C00CD40000000000
      4003E40000000000 C00F500000000000 4006600000000000 C011CC0000000000 4008DC0000000000 C014480000000000
      400B580000000000 C016C40000000000 400DD40000000000 C019400000000000
- id: cast/tails/length-16-bfloat16-to-float16
  why: *w5
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [16], patterns: &p8 {first: "3FE3", step: "0013", offsets: 0000 805B}}
  expect: {shape: [16], bits: 3F18 C1F0 3FB0 C288 4048 C320 40E0 C3B8 4178 C450 4210 C4E8 42A8 C580 4340 C618}
- id: cast/tails/length-16-bfloat16-to-float32
  why: *w5
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [16], patterns: *p8}
  expect:
    shape: [16]
    bits: |
      3FE30000 C03E0000 3FF60000 C0510000 40090000 C0640000 401C0000 C0770000 402F0000 C08A0000 40420000
      C09D0000 40550000 C0B00000 40680000 C0C30000
- id: cast/tails/length-16-bfloat16-to-float64
  why: *w5
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [16], patterns: *p8}
  expect:
    shape: [16]
    bits: |
      3FFC600000000000 C007C00000000000 3FFEC00000000000 C00A200000000000 4001200000000000 C00C800000000000
      4003800000000000 C00EE00000000000 4005E00000000000 C011400000000000 4008400000000000 C013A00000000000
      400AA00000000000 C016000000000000 400D000000000000 C018600000000000
- id: cast/tails/length-16-float32-to-float16
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [16], patterns: &p9 {first: "3FE38E38", step: "0013C6A7", offsets: 00000000 805B6DB6}}
  expect: &e7 {shape: [16], bits: 3F1C C1F8 3FBB C296 4059 C334 40F7 C3D2 4195 C471 4233 C50F 42D2 C5AD 4370 C64B}
- id: cast/tails/length-16-float32-to-bfloat16
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [16], patterns: *p9}
  expect: &e8 {shape: [16], bits: 3FE4 C03F 3FF7 C053 400B C067 401F C07A 4033 C08E 4046 C0A2 405A C0B6 406E C0C9}
- id: cast/tails/length-16-float32-to-float64
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [16], patterns: *p9}
  expect:
    shape: [16]
    bits: |
      3FFC71C700000000 C007DF7DC0000000 3FFEEA9BE0000000 C00A5852A0000000 40016370C0000000 C00CD12780000000
      4003DC45A0000000 C00F49FC60000000 4006551A80000000 C011C2D140000000 4008CDEF60000000 C0143BA620000000
      400B46C440000000 C016B47B00000000 400DBF9920000000 C0192D4FE0000000
- id: cast/tails/length-16-float64-to-float16
  why: *w5
  clauses: *c1
  dtypes: [float64]
  attrs: *a4
  inputs:
    x:
      shape: [16]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "000278D4FDF3B645"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: *e7
- id: cast/tails/length-16-float64-to-bfloat16
  why: *w5
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [16]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "000278D4FDF3B645"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: *e8
- id: cast/tails/length-16-float64-to-float32
  why: *w5
  clauses: *c1
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [16]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "000278D4FDF3B645"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect:
    shape: [16]
    bits: |
      3FE38E39 C03EFBF0 3FF754E1 C052C298 400B1B89 C0668940 401EE231 C07A4FE8 4032A8D9 C08E168F 40466F81
      C0A1DD37 405A3629 C0B5A3DF 406DFCD0 C0C96A87
- id: cast/tails/length-17-float16-to-bfloat16
  why: &w6 "Length 17: a scalar tail must convert as the vectors do."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [17], patterns: &p10 {first: "3F1C", step: "0095", offsets: 0000 82DB}}
  expect:
    shape: [17]
    bits: |
      3FE4 C03F 3FF6 C052 4009 C064 401B C077 402E C089 4041 C09C 4053 C0AF 4066 C0C1 4078
- id: cast/tails/length-17-float16-to-float32
  why: *w6
  clauses: *c1
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [17], patterns: *p10}
  expect:
    shape: [17]
    bits: |
      3FE38000 C03EE000 3FF62000 C0518000 4008C000 C0642000 401B6000 C076C000 402E0000 C0896000 4040A000
      C09C0000 40534000 C0AEA000 4065E000 C0C14000 40788000
- id: cast/tails/length-17-float16-to-float64
  why: *w6
  clauses: *c1
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [17], patterns: *p10}
  expect:
    shape: [17]
    bits: |
      3FFC700000000000 C007DC0000000000 3FFEC40000000000 C00A300000000000 4001180000000000 C00C840000000000
      40036C0000000000 C00ED80000000000 4005C00000000000 C0112C0000000000 4008140000000000 C013800000000000
      400A680000000000 C015D40000000000 400CBC0000000000 C018280000000000 400F100000000000
- id: cast/tails/length-17-bfloat16-to-float16
  why: *w6
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [17], patterns: *p8}
  expect:
    shape: [17]
    bits: |
      3F18 C1F0 3FB0 C288 4048 C320 40E0 C3B8 4178 C450 4210 C4E8 42A8 C580 4340 C618 43D8
- id: cast/tails/length-17-bfloat16-to-float32
  why: *w6
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [17], patterns: *p8}
  expect:
    shape: [17]
    bits: |
      3FE30000 C03E0000 3FF60000 C0510000 40090000 C0640000 401C0000 C0770000 402F0000 C08A0000 40420000
      C09D0000 40550000 C0B00000 40680000 C0C30000 407B0000
- id: cast/tails/length-17-bfloat16-to-float64
  why: *w6
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [17], patterns: *p8}
  expect:
    shape: [17]
    bits: |
      3FFC600000000000 C007C00000000000 3FFEC00000000000 C00A200000000000 4001200000000000 C00C800000000000
      4003800000000000 C00EE00000000000 4005E00000000000 C011400000000000 4008400000000000 C013A00000000000
      400AA00000000000 C016000000000000 400D000000000000 C018600000000000 400F600000000000
- id: cast/tails/length-17-float32-to-float16
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [17], patterns: &p11 {first: "3FE38E38", step: "00129CDB", offsets: 00000000 805B6DB6}}
  expect:
    shape: [17]
    bits: |
      3F1C C1F8 3FB1 C28D 4046 C322 40DB C3B7 4170 C44B 4205 C4E0 429A C575 432F C60A 43C4
- id: cast/tails/length-17-float32-to-bfloat16
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [17], patterns: *p11}
  expect:
    shape: [17]
    bits: |
      3FE4 C03F 3FF6 C052 4009 C064 401B C077 402E C089 4041 C09C 4053 C0AF 4066 C0C1 4078
- id: cast/tails/length-17-float32-to-float64
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [17], patterns: *p11}
  expect:
    shape: [17]
    bits: |
      3FFC71C700000000 C007DF7DC0000000 3FFEC56260000000 C00A331920000000 400118FDC0000000 C00C86B480000000
      40036C9920000000 C00EDA4FE0000000 4005C03480000000 C0112DEB40000000 400813CFE0000000 C0138186A0000000
      400A676B40000000 C015D52200000000 400CBB06A0000000 C01828BD60000000 400F0EA200000000
- id: cast/tails/length-17-float64-to-float16
  why: *w6
  clauses: *c1
  dtypes: [float64]
  attrs: *a4
  inputs:
    x:
      shape: [17]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0002539B495DD8BB"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect:
    shape: [17]
    bits: |
      3F1C C1F8 3FB1 C28D 4046 C322 40DB C3B7 4170 C44B 4205 C4E0 429A C575 432F C60A 43C4
- id: cast/tails/length-17-float64-to-bfloat16
  why: *w6
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [17]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0002539B495DD8BB"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect:
    shape: [17]
    bits: |
      3FE4 C03F 3FF6 C052 4009 C064 401B C077 402E C089 4041 C09C 4053 C0AF 4066 C0C1 4078
- id: cast/tails/length-17-float64-to-float32
  why: *w6
  clauses: *c1
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [17]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0002539B495DD8BB"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect:
    shape: [17]
    bits: |
      3FE38E39 C03EFBF0 3FF62B13 C05198CA 4008C7ED C06435A4 401B64C8 C076D27F 402E01A2 C0896F59 40409E7C
      C09C0C33 40533B57 C0AEA90E 4065D831 C0C145E8 4078750B
- id: cast/tails/hard-values-in-the-tail-float16-to-bfloat16
  why: &w7 Ties and special values, in both paths.
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x:
      shape: [31]
      bits: |
        3C03 3C04 3C05 3C0B 3C0C 3C0D BC03 BC04 BC05 BC0B BC0C BC0D 7E00 7C00 8000 3C03 3C04 3C05 3C0B 3C0C
        3C0D BC03 BC04 BC05 BC0B BC0C BC0D 7E00 7C00 8000 3C03
  expect: {shape: [31], bits_digest: "3abfe7f075ce1042089e8d65f38f2ba781939a7ea0c7fad083b21037256460c0"}
- id: cast/tails/hard-values-in-the-tail-float32-to-float16
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x:
      shape: [31]
      bits: |
        3F800FFF 3F801000 3F801001 3F802FFF 3F803000 3F803001 33BFFFFF 33C00000 33C00001 477FDFFF 477FE000
        477FE001 BF800FFF BF801000 BF801001 BF802FFF BF803000 BF803001 B3BFFFFF B3C00000 B3C00001 C77FDFFF
        C77FE000 C77FE001 7FC00000 7F800000 80000000 3F800FFF 3F801000 3F801001 3F802FFF
  expect: &e9 {shape: [31], bits_digest: "7e97d4d0c8e109f828d36878781d0ef6401ff9d4062d9a24763a6bb082e7e01e"}
- id: cast/tails/hard-values-in-the-tail-float32-to-bfloat16
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [31]
      bits: |
        3F807FFF 3F808000 3F808001 3F817FFF 3F818000 3F818001 00017FFF 00018000 00018001 7F7EFFFF 7F7F0000
        7F7F0001 BF807FFF BF808000 BF808001 BF817FFF BF818000 BF818001 80017FFF 80018000 80018001 FF7EFFFF
        FF7F0000 FF7F0001 7FC00000 7F800000 80000000 3F807FFF 3F808000 3F808001 3F817FFF
  expect: &e10 {shape: [31], bits_digest: "1b37cec9cc1770353eb364c62f538741b3e4b8ead80c5e09bb14d7d400aa2ff8"}
- id: cast/tails/hard-values-in-the-tail-float64-to-float16
  why: *w7
  clauses: *c1
  dtypes: [float64]
  attrs: *a4
  inputs:
    x:
      shape: [31]
      bits: |
        3FF001FFFFFFFFFF 3FF0020000000000 3FF0020000000001 3FF005FFFFFFFFFF 3FF0060000000000 3FF0060000000001
        3E77FFFFFFFFFFFF 3E78000000000000 3E78000000000001 40EFFBFFFFFFFFFF 40EFFC0000000000 40EFFC0000000001
        BFF001FFFFFFFFFF BFF0020000000000 BFF0020000000001 BFF005FFFFFFFFFF BFF0060000000000 BFF0060000000001
        BE77FFFFFFFFFFFF BE78000000000000 BE78000000000001 C0EFFBFFFFFFFFFF C0EFFC0000000000 C0EFFC0000000001
        7FF8000000000000 7FF0000000000000 8000000000000000 3FF001FFFFFFFFFF 3FF0020000000000 3FF0020000000001
        3FF005FFFFFFFFFF
  expect: *e9
- id: cast/tails/hard-values-in-the-tail-float64-to-bfloat16
  why: *w7
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [31]
      bits: |
        3FF00FFFFFFFFFFF 3FF0100000000000 3FF0100000000001 3FF02FFFFFFFFFFF 3FF0300000000000 3FF0300000000001
        37A7FFFFFFFFFFFF 37A8000000000000 37A8000000000001 47EFDFFFFFFFFFFF 47EFE00000000000 47EFE00000000001
        BFF00FFFFFFFFFFF BFF0100000000000 BFF0100000000001 BFF02FFFFFFFFFFF BFF0300000000000 BFF0300000000001
        B7A7FFFFFFFFFFFF B7A8000000000000 B7A8000000000001 C7EFDFFFFFFFFFFF C7EFE00000000000 C7EFE00000000001
        7FF8000000000000 7FF0000000000000 8000000000000000 3FF00FFFFFFFFFFF 3FF0100000000000 3FF0100000000001
        3FF02FFFFFFFFFFF
  expect: *e10
- id: cast/tails/hard-values-in-the-tail-float64-to-float32
  why: *w7
  clauses: *c1
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [31]
      bits: |
        3FF000000FFFFFFF 3FF0000010000000 3FF0000010000001 3FF000002FFFFFFF 3FF0000030000000 3FF0000030000001
        36A7FFFFFFFFFFFF 36A8000000000000 36A8000000000001 47EFFFFFDFFFFFFF 47EFFFFFE0000000 47EFFFFFE0000001
        BFF000000FFFFFFF BFF0000010000000 BFF0000010000001 BFF000002FFFFFFF BFF0000030000000 BFF0000030000001
        B6A7FFFFFFFFFFFF B6A8000000000000 B6A8000000000001 C7EFFFFFDFFFFFFF C7EFFFFFE0000000 C7EFFFFFE0000001
        7FF8000000000000 7FF0000000000000 8000000000000000 3FF000000FFFFFFF 3FF0000010000000 3FF0000010000001
        3FF000002FFFFFFF
  expect: {shape: [31], bits_digest: "098c37fc7b013a4e337ed3b6ff0830750065db2697a0f0d884e8c5d8f5f288ee"}
- id: cast/tails/length-67-float16-to-bfloat16
  why: &w8 "Length 67: a scalar tail must convert as the vectors do."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [67], patterns: &p12 {first: "3F1C", step: "0025", offsets: 0000 82DB}}
  expect: {shape: [67], bits_digest: a83ff7e177de3882a4a6a1ce7737ad564ff77ee946f37be35f00f7193b8a3128}
- id: cast/tails/length-67-float16-to-float32
  why: *w8
  clauses: *c1
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [67], patterns: *p12}
  expect: {shape: [67], bits_digest: "400d62640b3a9e5fb768a46b554874dbb04b41f095727aa9ae058e43ae9db633"}
- id: cast/tails/length-67-float16-to-float64
  why: *w8
  clauses: *c1
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [67], patterns: *p12}
  expect: {shape: [67], bits_digest: "7861f786d63834ddd5762b10294323a9e9cc390b424d000f0f5f61e25ee031f2"}
- id: cast/tails/length-67-bfloat16-to-float16
  why: *w8
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [67], patterns: &p13 {first: "3FE3", step: "0005", offsets: 0000 805B}}
  expect: {shape: [67], bits_digest: c1ba084f09a213a35c00a2fb722c91ece054800e838b18b6f72f18765dbb1837}
- id: cast/tails/length-67-bfloat16-to-float32
  why: *w8
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [67], patterns: *p13}
  expect: {shape: [67], bits_digest: fe663b591c2b1c686c9049ccc6c5b3a5cfc49b898e190ba0a1c83edfcb90368b}
- id: cast/tails/length-67-bfloat16-to-float64
  why: *w8
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [67], patterns: *p13}
  expect: {shape: [67], bits_digest: "4faac8dd09a75e0d598c86e1ab1c39bcd17770c75ae4e02d77ea229c374018a6"}
- id: cast/tails/length-67-float32-to-float16
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [67], patterns: &p14 {first: "3FE38E38", step: "0004B8FF", offsets: 00000000 805B6DB6}}
  expect: &e11 {shape: [67], bits_digest: c0331b9f23aaa51c4c5624647a2dd368e313091a25c753a4ab422e7f7b52edd1}
- id: cast/tails/length-67-float32-to-bfloat16
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [67], patterns: *p14}
  expect: &e12 {shape: [67], bits_digest: "8c5096107b4576787e92ce5fe2ec2c7d85f17778c81ed080841c32fed993cc9c"}
- id: cast/tails/length-67-float32-to-float64
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [67], patterns: *p14}
  expect: {shape: [67], bits_digest: e90150a77a795f02a5e113f59a2105917bc5ed0d7abef24efd265f86d5faa0be}
- id: cast/tails/length-67-float64-to-float16
  why: *w8
  clauses: *c1
  dtypes: [float64]
  attrs: *a4
  inputs:
    x:
      shape: [67]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0000971FC26068A9"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: *e11
- id: cast/tails/length-67-float64-to-bfloat16
  why: *w8
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [67]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0000971FC26068A9"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: *e12
- id: cast/tails/length-67-float64-to-float32
  why: *w8
  clauses: *c1
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [67]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0000971FC26068A9"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [67], bits_digest: "57721749316e96fa095c430ffcac79e5170afc6f7f58cfb10c555570d1d9426a"}
- id: cast/tails/hard-values-in-vectors-float16-to-bfloat16
  why: *w7
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x:
      shape: [128]
      bits: |
        3C03 3C04 3C05 3C0B 3C0C 3C0D BC03 BC04 BC05 BC0B BC0C BC0D 7E00 7C00 8000 3C03 3C04 3C05 3C0B 3C0C
        3C0D BC03 BC04 BC05 BC0B BC0C BC0D 7E00 7C00 8000 3C03 3C04 3C05 3C0B 3C0C 3C0D BC03 BC04 BC05 BC0B
        BC0C BC0D 7E00 7C00 8000 3C03 3C04 3C05 3C0B 3C0C 3C0D BC03 BC04 BC05 BC0B BC0C BC0D 7E00 7C00 8000
        3C03 3C04 3C05 3C0B 3C0C 3C0D BC03 BC04 BC05 BC0B BC0C BC0D 7E00 7C00 8000 3C03 3C04 3C05 3C0B 3C0C
        3C0D BC03 BC04 BC05 BC0B BC0C BC0D 7E00 7C00 8000 3C03 3C04 3C05 3C0B 3C0C 3C0D BC03 BC04 BC05 BC0B
        BC0C BC0D 7E00 7C00 8000 3C03 3C04 3C05 3C0B 3C0C 3C0D BC03 BC04 BC05 BC0B BC0C BC0D 7E00 7C00 8000
        3C03 3C04 3C05 3C0B 3C0C 3C0D BC03 BC04
  expect: {shape: [128], bits_digest: "18d67c929f6db004eafc1723f84022536e6c9c43f9d70b81830f0fe7d9f89a1e"}
- id: cast/tails/hard-values-in-vectors-float32-to-float16
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x:
      shape: [128]
      bits: |
        3F800FFF 3F801000 3F801001 3F802FFF 3F803000 3F803001 33BFFFFF 33C00000 33C00001 477FDFFF 477FE000
        477FE001 BF800FFF BF801000 BF801001 BF802FFF BF803000 BF803001 B3BFFFFF B3C00000 B3C00001 C77FDFFF
        C77FE000 C77FE001 7FC00000 7F800000 80000000 3F800FFF 3F801000 3F801001 3F802FFF 3F803000 3F803001
        33BFFFFF 33C00000 33C00001 477FDFFF 477FE000 477FE001 BF800FFF BF801000 BF801001 BF802FFF BF803000
        BF803001 B3BFFFFF B3C00000 B3C00001 C77FDFFF C77FE000 C77FE001 7FC00000 7F800000 80000000 3F800FFF
        3F801000 3F801001 3F802FFF 3F803000 3F803001 33BFFFFF 33C00000 33C00001 477FDFFF 477FE000 477FE001
        BF800FFF BF801000 BF801001 BF802FFF BF803000 BF803001 B3BFFFFF B3C00000 B3C00001 C77FDFFF C77FE000
        C77FE001 7FC00000 7F800000 80000000 3F800FFF 3F801000 3F801001 3F802FFF 3F803000 3F803001 33BFFFFF
        33C00000 33C00001 477FDFFF 477FE000 477FE001 BF800FFF BF801000 BF801001 BF802FFF BF803000 BF803001
        B3BFFFFF B3C00000 B3C00001 C77FDFFF C77FE000 C77FE001 7FC00000 7F800000 80000000 3F800FFF 3F801000
        3F801001 3F802FFF 3F803000 3F803001 33BFFFFF 33C00000 33C00001 477FDFFF 477FE000 477FE001 BF800FFF
        BF801000 BF801001 BF802FFF BF803000 BF803001 B3BFFFFF B3C00000
  expect: &e13 {shape: [128], bits_digest: "54bd234d54b4a76abf687fd6be9eca6c2a15312bdda767c06aceeb7529bf430d"}
- id: cast/tails/hard-values-in-vectors-float32-to-bfloat16
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [128]
      bits: |
        3F807FFF 3F808000 3F808001 3F817FFF 3F818000 3F818001 00017FFF 00018000 00018001 7F7EFFFF 7F7F0000
        7F7F0001 BF807FFF BF808000 BF808001 BF817FFF BF818000 BF818001 80017FFF 80018000 80018001 FF7EFFFF
        FF7F0000 FF7F0001 7FC00000 7F800000 80000000 3F807FFF 3F808000 3F808001 3F817FFF 3F818000 3F818001
        00017FFF 00018000 00018001 7F7EFFFF 7F7F0000 7F7F0001 BF807FFF BF808000 BF808001 BF817FFF BF818000
        BF818001 80017FFF 80018000 80018001 FF7EFFFF FF7F0000 FF7F0001 7FC00000 7F800000 80000000 3F807FFF
        3F808000 3F808001 3F817FFF 3F818000 3F818001 00017FFF 00018000 00018001 7F7EFFFF 7F7F0000 7F7F0001
        BF807FFF BF808000 BF808001 BF817FFF BF818000 BF818001 80017FFF 80018000 80018001 FF7EFFFF FF7F0000
        FF7F0001 7FC00000 7F800000 80000000 3F807FFF 3F808000 3F808001 3F817FFF 3F818000 3F818001 00017FFF
        00018000 00018001 7F7EFFFF 7F7F0000 7F7F0001 BF807FFF BF808000 BF808001 BF817FFF BF818000 BF818001
        80017FFF 80018000 80018001 FF7EFFFF FF7F0000 FF7F0001 7FC00000 7F800000 80000000 3F807FFF 3F808000
        3F808001 3F817FFF 3F818000 3F818001 00017FFF 00018000 00018001 7F7EFFFF 7F7F0000 7F7F0001 BF807FFF
        BF808000 BF808001 BF817FFF BF818000 BF818001 80017FFF 80018000
  expect: &e14 {shape: [128], bits_digest: "741cfe66f2c755f7b6afa8e9f198a52d40d2946ae8a9c401a7601e4e3c426dc0"}
- id: cast/tails/hard-values-in-vectors-float64-to-float16
  why: *w7
  clauses: *c1
  dtypes: [float64]
  attrs: *a4
  inputs:
    x:
      shape: [128]
      bits: |
        3FF001FFFFFFFFFF 3FF0020000000000 3FF0020000000001 3FF005FFFFFFFFFF 3FF0060000000000 3FF0060000000001
        3E77FFFFFFFFFFFF 3E78000000000000 3E78000000000001 40EFFBFFFFFFFFFF 40EFFC0000000000 40EFFC0000000001
        BFF001FFFFFFFFFF BFF0020000000000 BFF0020000000001 BFF005FFFFFFFFFF BFF0060000000000 BFF0060000000001
        BE77FFFFFFFFFFFF BE78000000000000 BE78000000000001 C0EFFBFFFFFFFFFF C0EFFC0000000000 C0EFFC0000000001
        7FF8000000000000 7FF0000000000000 8000000000000000 3FF001FFFFFFFFFF 3FF0020000000000 3FF0020000000001
        3FF005FFFFFFFFFF 3FF0060000000000 3FF0060000000001 3E77FFFFFFFFFFFF 3E78000000000000 3E78000000000001
        40EFFBFFFFFFFFFF 40EFFC0000000000 40EFFC0000000001 BFF001FFFFFFFFFF BFF0020000000000 BFF0020000000001
        BFF005FFFFFFFFFF BFF0060000000000 BFF0060000000001 BE77FFFFFFFFFFFF BE78000000000000 BE78000000000001
        C0EFFBFFFFFFFFFF C0EFFC0000000000 C0EFFC0000000001 7FF8000000000000 7FF0000000000000 8000000000000000
        3FF001FFFFFFFFFF 3FF0020000000000 3FF0020000000001 3FF005FFFFFFFFFF 3FF0060000000000 3FF0060000000001
        3E77FFFFFFFFFFFF 3E78000000000000 3E78000000000001 40EFFBFFFFFFFFFF 40EFFC0000000000 40EFFC0000000001
        BFF001FFFFFFFFFF BFF0020000000000 BFF0020000000001 BFF005FFFFFFFFFF BFF0060000000000 BFF0060000000001
        BE77FFFFFFFFFFFF BE78000000000000 BE78000000000001 C0EFFBFFFFFFFFFF C0EFFC0000000000 C0EFFC0000000001
        7FF8000000000000 7FF0000000000000 8000000000000000 3FF001FFFFFFFFFF 3FF0020000000000 3FF0020000000001
        3FF005FFFFFFFFFF 3FF0060000000000 3FF0060000000001 3E77FFFFFFFFFFFF 3E78000000000000 3E78000000000001
        40EFFBFFFFFFFFFF 40EFFC0000000000 40EFFC0000000001 BFF001FFFFFFFFFF BFF0020000000000 BFF0020000000001
        BFF005FFFFFFFFFF BFF0060000000000 BFF0060000000001 BE77FFFFFFFFFFFF BE78000000000000 BE78000000000001
        C0EFFBFFFFFFFFFF C0EFFC0000000000 C0EFFC0000000001 7FF8000000000000 7FF0000000000000 8000000000000000
        3FF001FFFFFFFFFF 3FF0020000000000 3FF0020000000001 3FF005FFFFFFFFFF 3FF0060000000000 3FF0060000000001
        3E77FFFFFFFFFFFF 3E78000000000000 3E78000000000001 40EFFBFFFFFFFFFF 40EFFC0000000000 40EFFC0000000001
        BFF001FFFFFFFFFF BFF0020000000000 BFF0020000000001 BFF005FFFFFFFFFF BFF0060000000000 BFF0060000000001
        BE77FFFFFFFFFFFF BE78000000000000
  expect: *e13
- id: cast/tails/hard-values-in-vectors-float64-to-bfloat16
  why: *w7
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [128]
      bits: |
        3FF00FFFFFFFFFFF 3FF0100000000000 3FF0100000000001 3FF02FFFFFFFFFFF 3FF0300000000000 3FF0300000000001
        37A7FFFFFFFFFFFF 37A8000000000000 37A8000000000001 47EFDFFFFFFFFFFF 47EFE00000000000 47EFE00000000001
        BFF00FFFFFFFFFFF BFF0100000000000 BFF0100000000001 BFF02FFFFFFFFFFF BFF0300000000000 BFF0300000000001
        B7A7FFFFFFFFFFFF B7A8000000000000 B7A8000000000001 C7EFDFFFFFFFFFFF C7EFE00000000000 C7EFE00000000001
        7FF8000000000000 7FF0000000000000 8000000000000000 3FF00FFFFFFFFFFF 3FF0100000000000 3FF0100000000001
        3FF02FFFFFFFFFFF 3FF0300000000000 3FF0300000000001 37A7FFFFFFFFFFFF 37A8000000000000 37A8000000000001
        47EFDFFFFFFFFFFF 47EFE00000000000 47EFE00000000001 BFF00FFFFFFFFFFF BFF0100000000000 BFF0100000000001
        BFF02FFFFFFFFFFF BFF0300000000000 BFF0300000000001 B7A7FFFFFFFFFFFF B7A8000000000000 B7A8000000000001
        C7EFDFFFFFFFFFFF C7EFE00000000000 C7EFE00000000001 7FF8000000000000 7FF0000000000000 8000000000000000
        3FF00FFFFFFFFFFF 3FF0100000000000 3FF0100000000001 3FF02FFFFFFFFFFF 3FF0300000000000 3FF0300000000001
        37A7FFFFFFFFFFFF 37A8000000000000 37A8000000000001 47EFDFFFFFFFFFFF 47EFE00000000000 47EFE00000000001
        BFF00FFFFFFFFFFF BFF0100000000000 BFF0100000000001 BFF02FFFFFFFFFFF BFF0300000000000 BFF0300000000001
        B7A7FFFFFFFFFFFF B7A8000000000000 B7A8000000000001 C7EFDFFFFFFFFFFF C7EFE00000000000 C7EFE00000000001
        7FF8000000000000 7FF0000000000000 8000000000000000 3FF00FFFFFFFFFFF 3FF0100000000000 3FF0100000000001
        3FF02FFFFFFFFFFF 3FF0300000000000 3FF0300000000001 37A7FFFFFFFFFFFF 37A8000000000000 37A8000000000001
        47EFDFFFFFFFFFFF 47EFE00000000000 47EFE00000000001 BFF00FFFFFFFFFFF BFF0100000000000 BFF0100000000001
        BFF02FFFFFFFFFFF BFF0300000000000 BFF0300000000001 B7A7FFFFFFFFFFFF B7A8000000000000 B7A8000000000001
        C7EFDFFFFFFFFFFF C7EFE00000000000 C7EFE00000000001 7FF8000000000000 7FF0000000000000 8000000000000000
        3FF00FFFFFFFFFFF 3FF0100000000000 3FF0100000000001 3FF02FFFFFFFFFFF 3FF0300000000000 3FF0300000000001
        37A7FFFFFFFFFFFF 37A8000000000000 37A8000000000001 47EFDFFFFFFFFFFF 47EFE00000000000 47EFE00000000001
        BFF00FFFFFFFFFFF BFF0100000000000 BFF0100000000001 BFF02FFFFFFFFFFF BFF0300000000000 BFF0300000000001
        B7A7FFFFFFFFFFFF B7A8000000000000
  expect: *e14
- id: cast/tails/hard-values-in-vectors-float64-to-float32
  why: *w7
  clauses: *c1
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [128]
      bits: |
        3FF000000FFFFFFF 3FF0000010000000 3FF0000010000001 3FF000002FFFFFFF 3FF0000030000000 3FF0000030000001
        36A7FFFFFFFFFFFF 36A8000000000000 36A8000000000001 47EFFFFFDFFFFFFF 47EFFFFFE0000000 47EFFFFFE0000001
        BFF000000FFFFFFF BFF0000010000000 BFF0000010000001 BFF000002FFFFFFF BFF0000030000000 BFF0000030000001
        B6A7FFFFFFFFFFFF B6A8000000000000 B6A8000000000001 C7EFFFFFDFFFFFFF C7EFFFFFE0000000 C7EFFFFFE0000001
        7FF8000000000000 7FF0000000000000 8000000000000000 3FF000000FFFFFFF 3FF0000010000000 3FF0000010000001
        3FF000002FFFFFFF 3FF0000030000000 3FF0000030000001 36A7FFFFFFFFFFFF 36A8000000000000 36A8000000000001
        47EFFFFFDFFFFFFF 47EFFFFFE0000000 47EFFFFFE0000001 BFF000000FFFFFFF BFF0000010000000 BFF0000010000001
        BFF000002FFFFFFF BFF0000030000000 BFF0000030000001 B6A7FFFFFFFFFFFF B6A8000000000000 B6A8000000000001
        C7EFFFFFDFFFFFFF C7EFFFFFE0000000 C7EFFFFFE0000001 7FF8000000000000 7FF0000000000000 8000000000000000
        3FF000000FFFFFFF 3FF0000010000000 3FF0000010000001 3FF000002FFFFFFF 3FF0000030000000 3FF0000030000001
        36A7FFFFFFFFFFFF 36A8000000000000 36A8000000000001 47EFFFFFDFFFFFFF 47EFFFFFE0000000 47EFFFFFE0000001
        BFF000000FFFFFFF BFF0000010000000 BFF0000010000001 BFF000002FFFFFFF BFF0000030000000 BFF0000030000001
        B6A7FFFFFFFFFFFF B6A8000000000000 B6A8000000000001 C7EFFFFFDFFFFFFF C7EFFFFFE0000000 C7EFFFFFE0000001
        7FF8000000000000 7FF0000000000000 8000000000000000 3FF000000FFFFFFF 3FF0000010000000 3FF0000010000001
        3FF000002FFFFFFF 3FF0000030000000 3FF0000030000001 36A7FFFFFFFFFFFF 36A8000000000000 36A8000000000001
        47EFFFFFDFFFFFFF 47EFFFFFE0000000 47EFFFFFE0000001 BFF000000FFFFFFF BFF0000010000000 BFF0000010000001
        BFF000002FFFFFFF BFF0000030000000 BFF0000030000001 B6A7FFFFFFFFFFFF B6A8000000000000 B6A8000000000001
        C7EFFFFFDFFFFFFF C7EFFFFFE0000000 C7EFFFFFE0000001 7FF8000000000000 7FF0000000000000 8000000000000000
        3FF000000FFFFFFF 3FF0000010000000 3FF0000010000001 3FF000002FFFFFFF 3FF0000030000000 3FF0000030000001
        36A7FFFFFFFFFFFF 36A8000000000000 36A8000000000001 47EFFFFFDFFFFFFF 47EFFFFFE0000000 47EFFFFFE0000001
        BFF000000FFFFFFF BFF0000010000000 BFF0000010000001 BFF000002FFFFFFF BFF0000030000000 BFF0000030000001
        B6A7FFFFFFFFFFFF B6A8000000000000
  expect: {shape: [128], bits_digest: bf7d0b781dd0e9ce88cd8c7ff4aede17bcdede70d9778d72db90f24110dc8957}
- id: cast/tails/length-257-float16-to-float16
  why: &w9 "Length 257: a scalar tail must convert as the vectors do."
  clauses: *c1
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [257], patterns: &p15 {first: "3F1C", step: "0009", offsets: 0000 82DB}}
  expect: {shape: [257], bits_digest: "9de34843c47ad716fe6a79a6f1fcbd4905a64fb7e4e34da7cfe622ee35feef25"}
- id: cast/tails/length-257-float16-to-bfloat16
  why: *w9
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [257], patterns: *p15}
  expect: {shape: [257], bits_digest: "64543bdeb885039c5173efd9ebaba44ee284d24205c3014226a11bcf5b4328aa"}
- id: cast/tails/length-257-float16-to-float32
  why: *w9
  clauses: *c1
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [257], patterns: *p15}
  expect: {shape: [257], bits_digest: "3af79dd2d17c90679f1a16182a240457257c93dd268f973a1f3a5f9afd5e6c2b"}
- id: cast/tails/length-257-float16-to-float64
  why: *w9
  clauses: *c1
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [257], patterns: *p15}
  expect: {shape: [257], bits_digest: "6bec8c62204872191830a4c8b30e6bf39bcf52b93d7c22ee23f7a9f3051705f8"}
- id: cast/tails/length-257-bfloat16-to-float16
  why: *w9
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [257], patterns: &p16 {first: "3FE3", step: "0001", offsets: 0000 805B}}
  expect: {shape: [257], bits_digest: dfb6fd58cc68f0872aa6da5259494f6c81ac5ef40fe3f2eda5c8a1c181c792a4}
- id: cast/tails/length-257-bfloat16-to-bfloat16
  why: *w9
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [257], patterns: *p16}
  expect: {shape: [257], bits_digest: a507e0573e622d36d0437f4119d464e6ec7eda30982e369dbaaaf894792b50b0}
- id: cast/tails/length-257-bfloat16-to-float32
  why: *w9
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [257], patterns: *p16}
  expect: {shape: [257], bits_digest: a089737fa060ff2faffbcb5775b69afe5650beed9791bb3c7f78c286d10641c1}
- id: cast/tails/length-257-bfloat16-to-float64
  why: *w9
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [257], patterns: *p16}
  expect: {shape: [257], bits_digest: e84220db6b7db006aa0a3f2260874471f1bb70eb0daae02a77076a84deda5c47}
- id: cast/tails/length-257-float32-to-float16
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [257], patterns: &p17 {first: "3FE38E38", step: "00013B2F", offsets: 00000000 805B6DB6}}
  expect: &e15 {shape: [257], bits_digest: d00429bb26e2114e1ef945232f06b95b382fa5f47ef2b22a1bfb7c0c41a6f0ba}
- id: cast/tails/length-257-float32-to-bfloat16
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [257], patterns: *p17}
  expect: &e16 {shape: [257], bits_digest: "7c1a7c8a6f5a96c1e1429690a884e8962190c18d45f827cbcb2f560e76206840"}
- id: cast/tails/length-257-float32-to-float32
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [257], patterns: *p17}
  expect: {shape: [257], bits_digest: eb13781292847530653b509fbffdd4c0891026f56a023801d24d1d3252c3e594}
- id: cast/tails/length-257-float32-to-float64
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [257], patterns: *p17}
  expect: {shape: [257], bits_digest: b7532ab49352aad56500f6f4bb7464ec656a820402030ea37b4d0e40c389fc47}
- id: cast/tails/length-257-float64-to-float16
  why: *w9
  clauses: *c1
  dtypes: [float64]
  attrs: *a4
  inputs:
    x:
      shape: [257]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "00002765E9F5461F"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: *e15
- id: cast/tails/length-257-float64-to-bfloat16
  why: *w9
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [257]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "00002765E9F5461F"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: *e16
- id: cast/tails/length-257-float64-to-float32
  why: *w9
  clauses: *c1
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [257]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "00002765E9F5461F"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [257], bits_digest: b69a3f36d007b203bf1bf28bedbe49e17d157690b47c6ff9c7dda19f033f1d09}
- id: cast/tails/length-257-float64-to-float64
  why: *w9
  clauses: *c1
  dtypes: [float64]
  attrs: *a3
  inputs:
    x:
      shape: [257]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "00002765E9F5461F"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [257], bits_digest: "2a79654976d7359987aeb86b7ac3759ed3bfe0454458425b0383f90fbfb3a067"}
- id: cast/tails/length-1029-float16-to-bfloat16
  why: &w10 "Length 1,029: a scalar tail must convert as the vectors do."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1029], patterns: &p18 {first: "3F1C", step: "0003", offsets: 0000 82DB}}
  expect: {shape: [1029], bits_digest: "7b3db38e67520e58d55983d957c4a53a764ad6c482fff4c357c3ff758324ae8f"}
- id: cast/tails/length-1029-float16-to-float32
  why: *w10
  clauses: *c1
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [1029], patterns: *p18}
  expect: {shape: [1029], bits_digest: "10af71402993fcaddc86c6b46bf73b50254d2a4f9579bbbcbf3d29d6a95fea5c"}
- id: cast/tails/length-1029-float16-to-float64
  why: *w10
  clauses: *c1
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1029], patterns: *p18}
  expect: {shape: [1029], bits_digest: a288b1aed3e192d216c32f05282f5c31546b2faa109eb36f8bbd5383a7002678}
- id: cast/tails/length-1029-bfloat16-to-float16
  why: *w10
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [1029], patterns: *p16}
  expect: {shape: [1029], bits_digest: "5fe54d328196a9cd4c8395b2a82794e4afe867a68d4b48d6150d8a66cf435d73"}
- id: cast/tails/length-1029-bfloat16-to-float32
  why: *w10
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [1029], patterns: *p16}
  expect: {shape: [1029], bits_digest: "2e7df4ae1694ffe7667afa23c79cf5362d8c1ab4354a5e3675e1965dd516b92c"}
- id: cast/tails/length-1029-bfloat16-to-float64
  why: *w10
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [1029], patterns: *p16}
  expect: {shape: [1029], bits_digest: "1a650491435077215f10c033cf99fc9c50c390624fd3986097a6b02bc81a3f70"}
- id: cast/tails/length-1029-float32-to-float16
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1029], patterns: &p19 {first: "3FE38E38", step: "00004EB9", offsets: 00000000 805B6DB6}}
  expect: {shape: [1029], bits_digest: "0f7d464d2b838c11924ac11b9b0facf75d8da04fb2ca0357468f9a0eb08f081b"}
- id: cast/tails/length-1029-float32-to-bfloat16
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1029], patterns: *p19}
  expect: {shape: [1029], bits_digest: "87e2ca125c0388be0f2fa56b636d0fce4c3ffffce7d4941945c0fb94732e26b8"}
- id: cast/tails/length-1029-float32-to-float64
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1029], patterns: *p19}
  expect: {shape: [1029], bits_digest: "572dbf096118de2e3a6c8a7ffe7dde28a758dc643a9922f8022b334682267994"}
- id: cast/tails/length-1029-float64-to-float16
  why: *w10
  clauses: *c1
  dtypes: [float64]
  attrs: *a4
  inputs:
    x:
      shape: [1029]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "000009D7072ED44F"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [1029], bits_digest: "72ffafd6dfd9511d39ca6126b3a2b1003e01f793aae9517c052dc8c62a47fee4"}
- id: cast/tails/length-1029-float64-to-bfloat16
  why: *w10
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [1029]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "000009D7072ED44F"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [1029], bits_digest: eac306a7cd980ee42fc29a5474e4ae1965b0bf215b745943b2a8888483d2ea64}
- id: cast/tails/length-1029-float64-to-float32
  why: *w10
  clauses: *c1
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [1029]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "000009D7072ED44F"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [1029], bits_digest: "78726c2719df47f01e696e3e38aee83ada5d6230526eb6da0f96c3b53f58d4bb"}
- id: cast/tails/length-65543-float16-to-bfloat16
  why: &w11 "Length 65,543: a scalar tail must convert as the vectors do."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [65543], patterns: &p20 {first: "3F1C", step: "0001", offsets: 0000 82DB}}
  expect: {shape: [65543], bits_digest: "8213d8de65c3c481c7af053a6944d8054556e48159fe452e621c7ccaf76aaa94"}
- id: cast/tails/length-65543-float16-to-float32
  why: *w11
  clauses: *c1
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [65543], patterns: *p20}
  expect: {shape: [65543], bits_digest: "7dc8016fb3419a354d7838e75a2a4703c4693c5b0a1b548833dc7ed0473296c1"}
- id: cast/tails/length-65543-float16-to-float64
  why: *w11
  clauses: *c1
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [65543], patterns: *p20}
  expect: {shape: [65543], bits_digest: "96550f9ab4cc62c17af0fc2f8de33df5db12a65b80037a82d88747f3d6e55a20"}
- id: cast/tails/length-65543-bfloat16-to-float16
  why: *w11
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [65543], patterns: *p16}
  expect: {shape: [65543], bits_digest: "8948d64fd1b09a7e1894e28d0dea79665f6dd577bb524b67344d0ba44bf9cdd8"}
- id: cast/tails/length-65543-bfloat16-to-float32
  why: *w11
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [65543], patterns: *p16}
  expect: {shape: [65543], bits_digest: ae8573a1f19c3b2d8b84ef6578f618ceb65ce3e376ea69ff3625a9c90e913ddc}
- id: cast/tails/length-65543-bfloat16-to-float64
  why: *w11
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [65543], patterns: *p16}
  expect: {shape: [65543], bits_digest: "3db11cf8dd27c52972ead8cda9053049c5d1208d2bad1bf273d8510ce62f6445"}
- id: cast/tails/length-65543-float32-to-float16
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [65543], patterns: &p21 {first: "3FE38E38", step: "0000013D", offsets: 00000000 805B6DB6}}
  expect: {shape: [65543], bits_digest: "27f41612b4ace7574dadff6f3fc1010d1038d8f296047eeaf111fce560e3bccc"}
- id: cast/tails/length-65543-float32-to-bfloat16
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [65543], patterns: *p21}
  expect: {shape: [65543], bits_digest: "0f18c681ff6e1049228d3a0a75fffb9a5e9fb4182d3783452818901c9f59034e"}
- id: cast/tails/length-65543-float32-to-float64
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [65543], patterns: *p21}
  expect: {shape: [65543], bits_digest: "0aa40295abe118bacda643dce2d2759be284399f5562c95952da43125acd55ab"}
- id: cast/tails/length-65543-float64-to-float16
  why: *w11
  clauses: *c1
  dtypes: [float64]
  attrs: *a4
  inputs:
    x:
      shape: [65543]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "000000278C3B099F"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [65543], bits_digest: e4943ef51f164f6d49be52949fca2944d1e79179dd5822fc9331f53eec147a0b}
- id: cast/tails/length-65543-float64-to-bfloat16
  why: *w11
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [65543]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "000000278C3B099F"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [65543], bits_digest: "3c141251edc2b35fef97afd81953e856c49c261879dd3a0ec73479ff014c2936"}
- id: cast/tails/length-65543-float64-to-float32
  why: *w11
  clauses: *c1
  dtypes: [float64]
  attrs: *a2
  inputs:
    x:
      shape: [65543]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "000000278C3B099F"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [65543], bits_digest: b611d4da5a526fdd891d7dc70d3c90b60e63bdce2752953f49f2059a4ac266e0}
