# Written by `make cases`, from tools/cases.
format: 1
op: cast
tags: [memory]
cases:
- id: cast/memory/empty-float16-to-float32
  why: An empty batch is valid.
  clauses: [tensor.empty, cast.shape]
  dtypes: [float16]
  attrs: {to: float32}
  inputs:
    x: {shape: [0, 3], bits: ""}
  expect: {shape: [0, 3], bits: ""}
- id: cast/memory/empty-bfloat16-to-bfloat16
  why: An empty batch is valid.
  clauses: [tensor.empty, cast.shape]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [0, 3], bits: ""}
  expect: {shape: [0, 3], bits: ""}
- id: cast/memory/empty-float32-to-float16
  why: An empty batch is valid.
  clauses: [tensor.empty, cast.shape]
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x: {shape: [0, 3], bits: ""}
  expect: {shape: [0, 3], bits: ""}
- id: cast/memory/empty-float32-to-float64
  why: An empty batch is valid.
  clauses: [tensor.empty, cast.shape]
  dtypes: [float32]
  attrs: {to: float64}
  inputs:
    x: {shape: [0, 3], bits: ""}
  expect: {shape: [0, 3], bits: ""}
- id: cast/memory/empty-float64-to-float32
  why: An empty batch is valid.
  clauses: [tensor.empty, cast.shape]
  dtypes: [float64]
  attrs: {to: float32}
  inputs:
    x: {shape: [0, 3], bits: ""}
  expect: {shape: [0, 3], bits: ""}
- id: cast/memory/x-transposed-float16-to-float16
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [3, 5], view: transposed, patterns: {first: "3F1C", step: "00A9", offsets: 0000 82DB}}
  expect: {shape: [3, 5], bits: 3F1C C1F7 3FC5 C2A0 406E C349 4117 C3F2 41C0 C49B 4269 C544 4312 C5ED 43BB}
- id: cast/memory/x-stepped-float16-to-float64
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float16]
  attrs: {to: float64}
  inputs:
    x: {shape: [3, 5], view: stepped, patterns: {first: "3F1C", step: "00A9", offsets: 0000 82DB}}
  expect:
    shape: [3, 5]
    bits: |
      3FFC700000000000 C007DC0000000000 3FFF140000000000 C00A800000000000 4001B80000000000
      C00D240000000000 40045C0000000000 C00FC80000000000 4007000000000000 C0126C0000000000
      4009A40000000000 C015100000000000 400C480000000000 C017B40000000000 400EEC0000000000
- id: cast/memory/x-offset-bfloat16-to-float32
  why: x is offset, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [bfloat16]
  attrs: {to: float32}
  inputs:
    x: {shape: [3, 5], view: offset, patterns: {first: "3FE3", step: "0015", offsets: 0000 805B}}
  expect:
    shape: [3, 5]
    bits: |
      3FE30000 C03E0000 3FF80000 C0530000 400D0000
      C0680000 40220000 C07D0000 40370000 C0920000
      404C0000 C0A70000 40610000 C0BC0000 40760000
- id: cast/memory/x-padded-rows-bfloat16-to-float64
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [bfloat16]
  attrs: {to: float64}
  inputs:
    x: {shape: [3, 5], view: padded-rows, patterns: {first: "3FE3", step: "0015", offsets: 0000 805B}}
  expect:
    shape: [3, 5]
    bits: |
      3FFC600000000000 C007C00000000000 3FFF000000000000 C00A600000000000 4001A00000000000
      C00D000000000000 4004400000000000 C00FA00000000000 4006E00000000000 C012400000000000
      4009800000000000 C014E00000000000 400C200000000000 C017800000000000 400EC00000000000
- id: cast/memory/x-stepped-float32-to-float16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x:
      shape: [3, 5]
      view: stepped
      patterns: {first: "3FE38E38", step: "0015182B", offsets: 00000000 805B6DB6}
  expect: {shape: [3, 5], bits: 3F1C C1F8 3FC5 C2A1 406E C349 4117 C3F2 41BF C49B 4268 C544 4311 C5EC 43BA}
- id: cast/memory/x-transposed-float32-to-float32
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x:
      shape: [3, 5]
      view: transposed
      patterns: {first: "3FE38E38", step: "0015182B", offsets: 00000000 805B6DB6}
  expect:
    shape: [3, 5]
    bits: |
      3FE38E38 C03EFBEE 3FF8A663 C0541419 400DBE8E
      C0692C44 4022D6B9 C07E446F 4037EEE4 C0935C9A
      404D070F C0A874C5 40621F3A C0BD8CF0 40773765
- id: cast/memory/x-stepped-float64-to-bfloat16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float64]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [3, 5]
      view: stepped
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0002A305532617C1"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [3, 5], bits: 3FE4 C03F 3FF9 C054 400E C069 4023 C07E 4038 C093 404D C0A8 4062 C0BE 4077}
- id: cast/memory/out-transposed-float16-to-float16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3F1C", step: "0069", offsets: 0000 82DB}}
  out: {view: transposed, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3F1C C1F7 3F85 C260 3FEE C2C9 4057 C332 40C0 C39B 4129 C404
      4192 C46D 41FB C4D6 4264 C53F 42CD C5A8 4336 C611 439F C67A
- id: cast/memory/out-channels-last-float16-to-bfloat16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3F1C", step: "0069", offsets: 0000 82DB}}
  out: {view: channels-last, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE4 C03F 3FF1 C04C 3FFE C059 400B C066 4018 C073 4025 C080
      4032 C08E 403F C09B 404C C0A8 405A C0B5 4067 C0C2 4074 C0CF
- id: cast/memory/x-offset-float16-to-float32
  why: x is offset, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float16]
  attrs: {to: float32}
  inputs:
    x: {shape: [2, 3, 4], view: offset, patterns: {first: "3F1C", step: "0069", offsets: 0000 82DB}}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE38000 C03EE000 3FF0A000 C04C0000
      3FFDC000 C0592000 400AE000 C0664000
      40180000 C0736000 40252000 C0808000
      40324000 C08DA000 403F6000 C09AC000
      404C8000 C0A7E000 4059A000 C0B50000
      4066C000 C0C22000 4073E000 C0CF4000
- id: cast/memory/out-stepped-float16-to-float32
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [float16]
  attrs: {to: float32}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3F1C", step: "0069", offsets: 0000 82DB}}
  out: {view: stepped, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE38000 C03EE000 3FF0A000 C04C0000
      3FFDC000 C0592000 400AE000 C0664000
      40180000 C0736000 40252000 C0808000
      40324000 C08DA000 403F6000 C09AC000
      404C8000 C0A7E000 4059A000 C0B50000
      4066C000 C0C22000 4073E000 C0CF4000
- id: cast/memory/x-channels-last-float16-to-float64
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float16]
  attrs: {to: float64}
  inputs:
    x: {shape: [2, 3, 4], view: channels-last, patterns: {first: "3F1C", step: "0069", offsets: 0000 82DB}}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FFC700000000000 C007DC0000000000 3FFE140000000000 C009800000000000
      3FFFB80000000000 C00B240000000000 40015C0000000000 C00CC80000000000
      4003000000000000 C00E6C0000000000 4004A40000000000 C010100000000000
      4006480000000000 C011B40000000000 4007EC0000000000 C013580000000000
      4009900000000000 C014FC0000000000 400B340000000000 C016A00000000000
      400CD80000000000 C018440000000000 400E7C0000000000 C019E80000000000
- id: cast/memory/x-padded-rows-float16-to-float64
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float16]
  attrs: {to: float64}
  inputs:
    x: {shape: [2, 3, 4], view: padded-rows, patterns: {first: "3F1C", step: "0069", offsets: 0000 82DB}}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FFC700000000000 C007DC0000000000 3FFE140000000000 C009800000000000
      3FFFB80000000000 C00B240000000000 40015C0000000000 C00CC80000000000
      4003000000000000 C00E6C0000000000 4004A40000000000 C010100000000000
      4006480000000000 C011B40000000000 4007EC0000000000 C013580000000000
      4009900000000000 C014FC0000000000 400B340000000000 C016A00000000000
      400CD80000000000 C018440000000000 400E7C0000000000 C019E80000000000
- id: cast/memory/out-padded-rows-float16-to-float64
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [float16]
  attrs: {to: float64}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3F1C", step: "0069", offsets: 0000 82DB}}
  out: {view: padded-rows, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FFC700000000000 C007DC0000000000 3FFE140000000000 C009800000000000
      3FFFB80000000000 C00B240000000000 40015C0000000000 C00CC80000000000
      4003000000000000 C00E6C0000000000 4004A40000000000 C010100000000000
      4006480000000000 C011B40000000000 4007EC0000000000 C013580000000000
      4009900000000000 C014FC0000000000 400B340000000000 C016A00000000000
      400CD80000000000 C018440000000000 400E7C0000000000 C019E80000000000
- id: cast/memory/x-stepped-bfloat16-to-float16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 3, 4], view: stepped, patterns: {first: "3FE3", step: "000D", offsets: 0000 805B}}
  expect:
    shape: [2, 3, 4]
    bits: |
      3F18 C1F0 3F80 C258 3FE8 C2C0 4050 C328 40B8 C390 4120 C3F8
      4188 C460 41F0 C4C8 4258 C530 42C0 C598 4328 C600 4390 C668
- id: cast/memory/out-offset-bfloat16-to-float16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3FE3", step: "000D", offsets: 0000 805B}}
  out: {view: offset, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3F18 C1F0 3F80 C258 3FE8 C2C0 4050 C328 40B8 C390 4120 C3F8
      4188 C460 41F0 C4C8 4258 C530 42C0 C598 4328 C600 4390 C668
- id: cast/memory/out-transposed-bfloat16-to-bfloat16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3FE3", step: "000D", offsets: 0000 805B}}
  out: {view: transposed, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE3 C03E 3FF0 C04B 3FFD C058 400A C065 4017 C072 4024 C07F
      4031 C08C 403E C099 404B C0A6 4058 C0B3 4065 C0C0 4072 C0CD
- id: cast/memory/x-transposed-bfloat16-to-float32
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [bfloat16]
  attrs: {to: float32}
  inputs:
    x: {shape: [2, 3, 4], view: transposed, patterns: {first: "3FE3", step: "000D", offsets: 0000 805B}}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE30000 C03E0000 3FF00000 C04B0000
      3FFD0000 C0580000 400A0000 C0650000
      40170000 C0720000 40240000 C07F0000
      40310000 C08C0000 403E0000 C0990000
      404B0000 C0A60000 40580000 C0B30000
      40650000 C0C00000 40720000 C0CD0000
- id: cast/memory/out-channels-last-bfloat16-to-float32
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [bfloat16]
  attrs: {to: float32}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3FE3", step: "000D", offsets: 0000 805B}}
  out: {view: channels-last, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE30000 C03E0000 3FF00000 C04B0000
      3FFD0000 C0580000 400A0000 C0650000
      40170000 C0720000 40240000 C07F0000
      40310000 C08C0000 403E0000 C0990000
      404B0000 C0A60000 40580000 C0B30000
      40650000 C0C00000 40720000 C0CD0000
- id: cast/memory/x-channels-last-bfloat16-to-float64
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [bfloat16]
  attrs: {to: float64}
  inputs:
    x: {shape: [2, 3, 4], view: channels-last, patterns: {first: "3FE3", step: "000D", offsets: 0000 805B}}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FFC600000000000 C007C00000000000 3FFE000000000000 C009600000000000
      3FFFA00000000000 C00B000000000000 4001400000000000 C00CA00000000000
      4002E00000000000 C00E400000000000 4004800000000000 C00FE00000000000
      4006200000000000 C011800000000000 4007C00000000000 C013200000000000
      4009600000000000 C014C00000000000 400B000000000000 C016600000000000
      400CA00000000000 C018000000000000 400E400000000000 C019A00000000000
- id: cast/memory/out-stepped-bfloat16-to-float64
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [bfloat16]
  attrs: {to: float64}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3FE3", step: "000D", offsets: 0000 805B}}
  out: {view: stepped, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FFC600000000000 C007C00000000000 3FFE000000000000 C009600000000000
      3FFFA00000000000 C00B000000000000 4001400000000000 C00CA00000000000
      4002E00000000000 C00E400000000000 4004800000000000 C00FE00000000000
      4006200000000000 C011800000000000 4007C00000000000 C013200000000000
      4009600000000000 C014C00000000000 400B000000000000 C016600000000000
      400CA00000000000 C018000000000000 400E400000000000 C019A00000000000
- id: cast/memory/out-padded-rows-float32-to-float16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3FE38E38", step: "000D2F1B", offsets: 00000000 805B6DB6}}
  out: {view: padded-rows, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3F1C C1F8 3F86 C261 3FEF C2CB 4059 C334 40C2 C39E 412C C407
      4195 C471 41FF C4DA 4268 C544 42D2 C5AD 433B C617 43A5 C680
- id: cast/memory/x-stepped-float32-to-bfloat16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float32]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [2, 3, 4]
      view: stepped
      patterns: {first: "3FE38E38", step: "000D2F1B", offsets: 00000000 805B6DB6}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE4 C03F 3FF1 C04C 3FFE C059 400B C067 4018 C074 4025 C081
      4033 C08E 4040 C09B 404D C0A8 405A C0B6 4067 C0C3 4075 C0D0
- id: cast/memory/out-offset-float32-to-bfloat16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [float32]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3FE38E38", step: "000D2F1B", offsets: 00000000 805B6DB6}}
  out: {view: offset, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE4 C03F 3FF1 C04C 3FFE C059 400B C067 4018 C074 4025 C081
      4033 C08E 4040 C09B 404D C0A8 405A C0B6 4067 C0C3 4075 C0D0
- id: cast/memory/out-transposed-float32-to-float32
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3FE38E38", step: "000D2F1B", offsets: 00000000 805B6DB6}}
  out: {view: transposed, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE38E38 C03EFBEE 3FF0BD53 C04C2B09
      3FFDEC6E C0595A24 400B1B89 C066893F
      40184AA4 C073B85A 402579BF C080E775
      4032A8DA C08E1690 403FD7F5 C09B45AB
      404D0710 C0A874C6 405A362B C0B5A3E1
      40676546 C0C2D2FC 40749461 C0D00217
- id: cast/memory/x-channels-last-float32-to-float64
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float32]
  attrs: {to: float64}
  inputs:
    x:
      shape: [2, 3, 4]
      view: channels-last
      patterns: {first: "3FE38E38", step: "000D2F1B", offsets: 00000000 805B6DB6}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FFC71C700000000 C007DF7DC0000000 3FFE17AA60000000 C009856120000000
      3FFFBD8DC0000000 C00B2B4480000000 4001637120000000 C00CD127E0000000
      4003095480000000 C00E770B40000000 4004AF37E0000000 C0101CEEA0000000
      4006551B40000000 C011C2D200000000 4007FAFEA0000000 C01368B560000000
      4009A0E200000000 C0150E98C0000000 400B46C560000000 C016B47C20000000
      400CECA8C0000000 C0185A5F80000000 400E928C20000000 C01A0042E0000000
- id: cast/memory/out-channels-last-float32-to-float64
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [float32]
  attrs: {to: float64}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3FE38E38", step: "000D2F1B", offsets: 00000000 805B6DB6}}
  out: {view: channels-last, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FFC71C700000000 C007DF7DC0000000 3FFE17AA60000000 C009856120000000
      3FFFBD8DC0000000 C00B2B4480000000 4001637120000000 C00CD127E0000000
      4003095480000000 C00E770B40000000 4004AF37E0000000 C0101CEEA0000000
      4006551B40000000 C011C2D200000000 4007FAFEA0000000 C01368B560000000
      4009A0E200000000 C0150E98C0000000 400B46C560000000 C016B47C20000000
      400CECA8C0000000 C0185A5F80000000 400E928C20000000 C01A0042E0000000
- id: cast/memory/x-offset-float64-to-float16
  why: x is offset, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x:
      shape: [2, 3, 4]
      view: offset
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0001A5E353F7CED9"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect:
    shape: [2, 3, 4]
    bits: |
      3F1C C1F8 3F86 C261 3FEF C2CB 4059 C334 40C2 C39E 412C C407
      4195 C471 41FF C4DA 4268 C544 42D2 C5AD 433B C617 43A5 C680
- id: cast/memory/out-stepped-float64-to-float16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x:
      shape: [2, 3, 4]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0001A5E353F7CED9"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  out: {view: stepped, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3F1C C1F8 3F86 C261 3FEF C2CB 4059 C334 40C2 C39E 412C C407
      4195 C471 41FF C4DA 4268 C544 42D2 C5AD 433B C617 43A5 C680
- id: cast/memory/x-padded-rows-float64-to-bfloat16
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float64]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [2, 3, 4]
      view: padded-rows
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0001A5E353F7CED9"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE4 C03F 3FF1 C04C 3FFE C059 400B C067 4018 C074 4025 C081
      4033 C08E 4040 C09B 404D C0A8 405A C0B6 4067 C0C3 4075 C0D0
- id: cast/memory/out-padded-rows-float64-to-bfloat16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [float64]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [2, 3, 4]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0001A5E353F7CED9"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  out: {view: padded-rows, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE4 C03F 3FF1 C04C 3FFE C059 400B C067 4018 C074 4025 C081
      4033 C08E 4040 C09B 404D C0A8 405A C0B6 4067 C0C3 4075 C0D0
- id: cast/memory/x-stepped-float64-to-float32
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float64]
  attrs: {to: float32}
  inputs:
    x:
      shape: [2, 3, 4]
      view: stepped
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0001A5E353F7CED9"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE38E39 C03EFBF0 3FF0BD54 C04C2B0A
      3FFDEC6E C0595A25 400B1B89 C0668940
      40184AA3 C073B85A 402579BE C080E775
      4032A8D9 C08E168F 403FD7F3 C09B45AA
      404D070E C0A874C5 405A3629 C0B5A3DF
      40676543 C0C2D2FA 4074945E C0D00215
- id: cast/memory/out-offset-float64-to-float32
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [float64]
  attrs: {to: float32}
  inputs:
    x:
      shape: [2, 3, 4]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0001A5E353F7CED9"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  out: {view: offset, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE38E39 C03EFBF0 3FF0BD54 C04C2B0A
      3FFDEC6E C0595A25 400B1B89 C0668940
      40184AA3 C073B85A 402579BE C080E775
      4032A8D9 C08E168F 403FD7F3 C09B45AA
      404D070E C0A874C5 405A3629 C0B5A3DF
      40676543 C0C2D2FA 4074945E C0D00215
- id: cast/memory/x-channels-last-float64-to-float64
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float64]
  attrs: {to: float64}
  inputs:
    x:
      shape: [2, 3, 4]
      view: channels-last
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0001A5E353F7CED9"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect:
    shape: [2, 3, 4]
    bits: |
      3FFC71C71C71C71C C007DF7DF7DF7DF7 3FFE17AA706995F5 C00985614BD74CD0
      3FFFBD8DC46164CE C00B2B449FCF1BA9 40016371185933A7 C00CD127F3C6EA82
      400309546C510280 C00E770B47BEB95B 4004AF37C048D159 C0101CEE9BB68834
      4006551B1440A032 C011C2D1EFAE570D 4007FAFE68386F0B C01368B543A625E6
      4009A0E1BC303DE4 C0150E98979DF4BF 400B46C510280CBD C016B47BEB95C398
      400CECA8641FDB96 C0185A5F3F8D9271 400E928BB817AA6F C01A00429385614A
- id: cast/memory/out-transposed-float64-to-float64
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [float64]
  attrs: {to: float64}
  inputs:
    x:
      shape: [2, 3, 4]
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0001A5E353F7CED9"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  out: {view: transposed, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FFC71C71C71C71C C007DF7DF7DF7DF7 3FFE17AA706995F5 C00985614BD74CD0
      3FFFBD8DC46164CE C00B2B449FCF1BA9 40016371185933A7 C00CD127F3C6EA82
      400309546C510280 C00E770B47BEB95B 4004AF37C048D159 C0101CEE9BB68834
      4006551B1440A032 C011C2D1EFAE570D 4007FAFE68386F0B C01368B543A625E6
      4009A0E1BC303DE4 C0150E98979DF4BF 400B46C510280CBD C016B47BEB95C398
      400CECA8641FDB96 C0185A5F3F8D9271 400E928BB817AA6F C01A00429385614A
- id: cast/memory/x-channels-last-float16-to-bfloat16
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [2, 3, 2, 2, 3]
      view: channels-last
      patterns: {first: "3F1C", step: "0023", offsets: 0000 82DB}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: cd59918bcdd386cfe228695c5f494aed27bf2e7f151282e7df89153e6ddf8554}
- id: cast/memory/x-stepped-float16-to-bfloat16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2, 3, 2, 2, 3], view: stepped, patterns: {first: "3F1C", step: "0023", offsets: 0000 82DB}}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: cd59918bcdd386cfe228695c5f494aed27bf2e7f151282e7df89153e6ddf8554}
- id: cast/memory/x-offset-bfloat16-to-float16
  why: x is offset, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 3, 2, 2, 3], view: offset, patterns: {first: "3FE3", step: "0005", offsets: 0000 805B}}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: aa72e6ce070b7f56226779ee5fafdd613e29b06493411247896e45f822a7d660}
- id: cast/memory/x-channels-last-bfloat16-to-bfloat16
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [2, 3, 2, 2, 3]
      view: channels-last
      patterns: {first: "3FE3", step: "0005", offsets: 0000 805B}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: b196fe79f653b55dde58084a56c486892677ef8b6299610a1c89fa60fe372c47}
- id: cast/memory/x-padded-rows-bfloat16-to-bfloat16
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [2, 3, 2, 2, 3]
      view: padded-rows
      patterns: {first: "3FE3", step: "0005", offsets: 0000 805B}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: b196fe79f653b55dde58084a56c486892677ef8b6299610a1c89fa60fe372c47}
- id: cast/memory/x-stepped-bfloat16-to-float32
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [bfloat16]
  attrs: {to: float32}
  inputs:
    x: {shape: [2, 3, 2, 2, 3], view: stepped, patterns: {first: "3FE3", step: "0005", offsets: 0000 805B}}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: c6543cd05980b24d9f5e92a17bdf4f10191c52b914df593025c4d0f05562ea9b}
- id: cast/memory/x-transposed-float32-to-float16
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x:
      shape: [2, 3, 2, 2, 3]
      view: transposed
      patterns: {first: "3FE38E38", step: "00046509", offsets: 00000000 805B6DB6}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: "8c57aea7382d9f2bd4fdd7db53e12d03f8ad762d32eed2bb0130745b32e40199"}
- id: cast/memory/x-channels-last-float32-to-bfloat16
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float32]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [2, 3, 2, 2, 3]
      view: channels-last
      patterns: {first: "3FE38E38", step: "00046509", offsets: 00000000 805B6DB6}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: f279997b14957c52f763a63be7f8c54b97d55c1696fdb7ea04aa155e3645b5e6}
- id: cast/memory/x-stepped-float32-to-float64
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float32]
  attrs: {to: float64}
  inputs:
    x:
      shape: [2, 3, 2, 2, 3]
      view: stepped
      patterns: {first: "3FE38E38", step: "00046509", offsets: 00000000 805B6DB6}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: f756e4d1eefa25bcefd485eeb99e108bfa940fca09e7b5dd7ea4707e62544800}
- id: cast/memory/x-channels-last-float64-to-bfloat16
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float64]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [2, 3, 2, 2, 3]
      view: channels-last
      patterns:
        first: "3FFC71C71C71C71C"
        step: "00008CA11BFD44F3"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: f279997b14957c52f763a63be7f8c54b97d55c1696fdb7ea04aa155e3645b5e6}
- id: cast/memory/x-offset-float64-to-float32
  why: x is offset, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float64]
  attrs: {to: float32}
  inputs:
    x:
      shape: [2, 3, 2, 2, 3]
      view: offset
      patterns:
        first: "3FFC71C71C71C71C"
        step: "00008CA11BFD44F3"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: fde4d5d36e2483d5855d605ec06c88de177de307e4208a51c8993e4e6866376f}
- id: cast/memory/x-padded-rows-float64-to-float64
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float64]
  attrs: {to: float64}
  inputs:
    x:
      shape: [2, 3, 2, 2, 3]
      view: padded-rows
      patterns:
        first: "3FFC71C71C71C71C"
        step: "00008CA11BFD44F3"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: ebeb7437f6e0c933a2d1722e5a6dbc28bb481ba8fa45e3d440fc45235d954ca7}
- id: cast/memory/x-offset-float16-to-float16
  why: x is offset, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [3, 3, 3, 3], view: offset, patterns: {first: "3F1C", step: "001F", offsets: 0000 82DB}}
  expect: {shape: [3, 3, 3, 3], bits_digest: "9a154a8a3f5e8a7e6c806c71d9e525de7fd310c0b400eb2707fae933e3e13a82"}
- id: cast/memory/x-padded-rows-float16-to-bfloat16
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [3, 3, 3, 3], view: padded-rows, patterns: {first: "3F1C", step: "001F", offsets: 0000 82DB}}
  expect: {shape: [3, 3, 3, 3], bits_digest: "7596060dd5ebc5543a88f8985325075f23f8e8d03da53ef99e35e1326288064c"}
- id: cast/memory/x-stepped-float16-to-float32
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float16]
  attrs: {to: float32}
  inputs:
    x: {shape: [3, 3, 3, 3], view: stepped, patterns: {first: "3F1C", step: "001F", offsets: 0000 82DB}}
  expect: {shape: [3, 3, 3, 3], bits_digest: "3bc228230c628007d9e4e7af66aae2f2f442bf520c671d243cdb71e35490ab27"}
- id: cast/memory/x-transposed-bfloat16-to-float16
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x: {shape: [3, 3, 3, 3], view: transposed, patterns: {first: "3FE3", step: "0003", offsets: 0000 805B}}
  expect: {shape: [3, 3, 3, 3], bits_digest: "4b43f181bbc6f2092349ede3921cda44cc53b54945ae3541f7b4843a19704471"}
- id: cast/memory/x-stepped-bfloat16-to-float64
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [bfloat16]
  attrs: {to: float64}
  inputs:
    x: {shape: [3, 3, 3, 3], view: stepped, patterns: {first: "3FE3", step: "0003", offsets: 0000 805B}}
  expect: {shape: [3, 3, 3, 3], bits_digest: "0a055b2321afa26ed644dbf345cf1482dcefecf580a82fa2294276fcd35c36ae"}
- id: cast/memory/x-offset-float32-to-float32
  why: x is offset, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x:
      shape: [3, 3, 3, 3]
      view: offset
      patterns: {first: "3FE38E38", step: "0003E807", offsets: 00000000 805B6DB6}
  expect: {shape: [3, 3, 3, 3], bits_digest: c483fe5886fcbcfadca6e8a78534425e55594cf1e74cd764adc765a6eafb544a}
- id: cast/memory/x-padded-rows-float32-to-float64
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float32]
  attrs: {to: float64}
  inputs:
    x:
      shape: [3, 3, 3, 3]
      view: padded-rows
      patterns: {first: "3FE38E38", step: "0003E807", offsets: 00000000 805B6DB6}
  expect: {shape: [3, 3, 3, 3], bits_digest: e14e2306fe3dbe8d0d03f3a25b72324baf6df36d77102c37a7c3416434d7748a}
- id: cast/memory/x-stepped-float64-to-float16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x:
      shape: [3, 3, 3, 3]
      view: stepped
      patterns:
        first: "3FFC71C71C71C71C"
        step: "00007D00FC6F59BB"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [3, 3, 3, 3], bits_digest: "3c950797157ec7bc5925882afead2c3f2f1cb0a62e9c93ca9d17dbcfcb7cdfcf"}
- id: cast/memory/x-transposed-float64-to-float32
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float64]
  attrs: {to: float32}
  inputs:
    x:
      shape: [3, 3, 3, 3]
      view: transposed
      patterns:
        first: "3FFC71C71C71C71C"
        step: "00007D00FC6F59BB"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [3, 3, 3, 3], bits_digest: "3f4663ca3dafd4ec6735aab6e0a7d0bb3f9069001460398f93e900d143875880"}
- id: cast/memory/x-stepped-float16-to-float16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 3, 4, 5], view: stepped, patterns: {first: "3F1C", step: "0015", offsets: 0000 82DB}}
  expect: {shape: [2, 3, 4, 5], bits_digest: "69b2e51f1cc9015d13dd9bbd87dc13caa9d21ced1f266db7f1f9de7ee4487eb0"}
- id: cast/memory/x-transposed-float16-to-float32
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float16]
  attrs: {to: float32}
  inputs:
    x: {shape: [2, 3, 4, 5], view: transposed, patterns: {first: "3F1C", step: "0015", offsets: 0000 82DB}}
  expect: {shape: [2, 3, 4, 5], bits_digest: "543fe36d7cf380c6416550524e7d768a7ed5ec659c6f202ad0e2dd701123ab44"}
- id: cast/memory/x-stepped-bfloat16-to-bfloat16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2, 3, 4, 5], view: stepped, patterns: {first: "3FE3", step: "0003", offsets: 0000 805B}}
  expect: {shape: [2, 3, 4, 5], bits_digest: "6003b700add5a716cf9f11f33588b9230e23bd8ec76cd075ce9a3530ef2b7a80"}
- id: cast/memory/x-offset-float32-to-float16
  why: x is offset, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float32]
  attrs: {to: float16}
  inputs:
    x:
      shape: [2, 3, 4, 5]
      view: offset
      patterns: {first: "3FE38E38", step: "0002A305", offsets: 00000000 805B6DB6}
  expect: {shape: [2, 3, 4, 5], bits_digest: "27d2501210654eedfbe8867085155bcb97ac5d73b683211335cb8b85dbfdb561"}
- id: cast/memory/x-padded-rows-float32-to-bfloat16
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float32]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [2, 3, 4, 5]
      view: padded-rows
      patterns: {first: "3FE38E38", step: "0002A305", offsets: 00000000 805B6DB6}
  expect: {shape: [2, 3, 4, 5], bits_digest: "3627ff6709f6e8e82ee92a3d1e747aeede0ddc1125f68f4d483496003552bae2"}
- id: cast/memory/x-stepped-float32-to-float32
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x:
      shape: [2, 3, 4, 5]
      view: stepped
      patterns: {first: "3FE38E38", step: "0002A305", offsets: 00000000 805B6DB6}
  expect: {shape: [2, 3, 4, 5], bits_digest: "9ba5ac43f411bbe7f04e17f88f8f5ce618fea6ad94996146f25634a65db76237"}
- id: cast/memory/x-transposed-float64-to-float16
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float64]
  attrs: {to: float16}
  inputs:
    x:
      shape: [2, 3, 4, 5]
      view: transposed
      patterns:
        first: "3FFC71C71C71C71C"
        step: "00005460AA64C2F9"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [2, 3, 4, 5], bits_digest: "27d2501210654eedfbe8867085155bcb97ac5d73b683211335cb8b85dbfdb561"}
- id: cast/memory/x-stepped-float64-to-float64
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, cast.shape]
  dtypes: [float64]
  attrs: {to: float64}
  inputs:
    x:
      shape: [2, 3, 4, 5]
      view: stepped
      patterns:
        first: "3FFC71C71C71C71C"
        step: "00005460AA64C2F9"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [2, 3, 4, 5], bits_digest: d5b59d1d7a780e2d22ae7e5ad52f251860d0fc809de3481eb83bfeb35382eae7}
