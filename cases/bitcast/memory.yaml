# Written by `make cases`, from tools/cases.
format: 1
op: bitcast
tags: [memory]
cases:
- id: bitcast/memory/empty-float16-to-uint16
  why: An empty batch is valid.
  clauses: [tensor.empty, bitcast.shape]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [0, 3], bits: ""}
  expect: {shape: [0, 3], bits: ""}
- id: bitcast/memory/empty-bfloat16-to-uint16
  why: An empty batch is valid.
  clauses: [tensor.empty, bitcast.shape]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [0, 3], bits: ""}
  expect: {shape: [0, 3], bits: ""}
- id: bitcast/memory/empty-uint16-to-uint16
  why: An empty batch is valid.
  clauses: [tensor.empty, bitcast.shape]
  dtypes: [uint16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [0, 3], bits: ""}
  expect: {shape: [0, 3], bits: ""}
- id: bitcast/memory/x-transposed-float16-to-float16
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [3, 5], view: transposed, patterns: {first: "3F1C", step: "00A9", offsets: 0000 82DB}}
  expect: {shape: [3, 5], bits: 3F1C C1F7 3FC5 C2A0 406E C349 4117 C3F2 41C0 C49B 4269 C544 4312 C5ED 43BB}
- id: bitcast/memory/x-stepped-bfloat16-to-float16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x: {shape: [3, 5], view: stepped, patterns: {first: "3FE3", step: "0015", offsets: 0000 805B}}
  expect: {shape: [3, 5], bits: 3FE3 C03E 3FF8 C053 400D C068 4022 C07D 4037 C092 404C C0A7 4061 C0BC 4076}
- id: bitcast/memory/x-offset-uint16-to-float16
  why: x is offset, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [3, 5], view: offset, patterns: {first: "3F1C", step: "00A9", offsets: 0000 82DB}}
  expect: {shape: [3, 5], bits: 3F1C C1F7 3FC5 C2A0 406E C349 4117 C3F2 41C0 C49B 4269 C544 4312 C5ED 43BB}
- id: bitcast/memory/x-padded-rows-uint16-to-bfloat16
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [3, 5], view: padded-rows, patterns: {first: "3F1C", step: "00A9", offsets: 0000 82DB}}
  expect: {shape: [3, 5], bits: 3F1C C1F7 3FC5 C2A0 406E C349 4117 C3F2 41C0 C49B 4269 C544 4312 C5ED 43BB}
- id: bitcast/memory/x-stepped-uint16-to-uint16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [uint16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [3, 5], view: stepped, patterns: {first: "3F1C", step: "00A9", offsets: 0000 82DB}}
  expect: {shape: [3, 5], bits: 3F1C C1F7 3FC5 C2A0 406E C349 4117 C3F2 41C0 C49B 4269 C544 4312 C5ED 43BB}
- id: bitcast/memory/x-transposed-float64-to-float64
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [float64]
  attrs: {to: float64}
  inputs:
    x:
      shape: [3, 5]
      view: transposed
      patterns:
        first: "3FFC71C71C71C71C"
        step: "0002A305532617C1"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect:
    shape: [3, 5]
    bits: |
      3FFC71C71C71C71C C007DF7DF7DF7DF7 3FFF14CC6F97DEDD C00A82834B0595B8 4001B7D1C2BDF69E
      C00D25889E2BAD79 40045AD715E40E5F C00FC88DF151C53A 4006FDDC690A2620 C0126B934477DCFB
      4009A0E1BC303DE1 C0150E98979DF4BC 400C43E70F5655A2 C017B19DEAC40C7D 400EE6EC627C6D63
- id: bitcast/memory/out-transposed-float16-to-float16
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
- id: bitcast/memory/out-channels-last-float16-to-bfloat16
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
      3F1C C1F7 3F85 C260 3FEE C2C9 4057 C332 40C0 C39B 4129 C404
      4192 C46D 41FB C4D6 4264 C53F 42CD C5A8 4336 C611 439F C67A
- id: bitcast/memory/x-offset-float16-to-uint16
  why: x is offset, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [2, 3, 4], view: offset, patterns: {first: "3F1C", step: "0069", offsets: 0000 82DB}}
  expect:
    shape: [2, 3, 4]
    bits: |
      3F1C C1F7 3F85 C260 3FEE C2C9 4057 C332 40C0 C39B 4129 C404
      4192 C46D 41FB C4D6 4264 C53F 42CD C5A8 4336 C611 439F C67A
- id: bitcast/memory/out-stepped-float16-to-uint16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3F1C", step: "0069", offsets: 0000 82DB}}
  out: {view: stepped, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3F1C C1F7 3F85 C260 3FEE C2C9 4057 C332 40C0 C39B 4129 C404
      4192 C46D 41FB C4D6 4264 C53F 42CD C5A8 4336 C611 439F C67A
- id: bitcast/memory/x-channels-last-bfloat16-to-float16
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 3, 4], view: channels-last, patterns: {first: "3FE3", step: "000D", offsets: 0000 805B}}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE3 C03E 3FF0 C04B 3FFD C058 400A C065 4017 C072 4024 C07F
      4031 C08C 403E C099 404B C0A6 4058 C0B3 4065 C0C0 4072 C0CD
- id: bitcast/memory/x-padded-rows-bfloat16-to-float16
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 3, 4], view: padded-rows, patterns: {first: "3FE3", step: "000D", offsets: 0000 805B}}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE3 C03E 3FF0 C04B 3FFD C058 400A C065 4017 C072 4024 C07F
      4031 C08C 403E C099 404B C0A6 4058 C0B3 4065 C0C0 4072 C0CD
- id: bitcast/memory/out-padded-rows-bfloat16-to-float16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [bfloat16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3FE3", step: "000D", offsets: 0000 805B}}
  out: {view: padded-rows, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE3 C03E 3FF0 C04B 3FFD C058 400A C065 4017 C072 4024 C07F
      4031 C08C 403E C099 404B C0A6 4058 C0B3 4065 C0C0 4072 C0CD
- id: bitcast/memory/x-stepped-bfloat16-to-bfloat16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2, 3, 4], view: stepped, patterns: {first: "3FE3", step: "000D", offsets: 0000 805B}}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE3 C03E 3FF0 C04B 3FFD C058 400A C065 4017 C072 4024 C07F
      4031 C08C 403E C099 404B C0A6 4058 C0B3 4065 C0C0 4072 C0CD
- id: bitcast/memory/out-offset-bfloat16-to-bfloat16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3FE3", step: "000D", offsets: 0000 805B}}
  out: {view: offset, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE3 C03E 3FF0 C04B 3FFD C058 400A C065 4017 C072 4024 C07F
      4031 C08C 403E C099 404B C0A6 4058 C0B3 4065 C0C0 4072 C0CD
- id: bitcast/memory/out-transposed-bfloat16-to-uint16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3FE3", step: "000D", offsets: 0000 805B}}
  out: {view: transposed, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE3 C03E 3FF0 C04B 3FFD C058 400A C065 4017 C072 4024 C07F
      4031 C08C 403E C099 404B C0A6 4058 C0B3 4065 C0C0 4072 C0CD
- id: bitcast/memory/x-transposed-uint16-to-float16
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 3, 4], view: transposed, patterns: {first: "3F1C", step: "0069", offsets: 0000 82DB}}
  expect:
    shape: [2, 3, 4]
    bits: |
      3F1C C1F7 3F85 C260 3FEE C2C9 4057 C332 40C0 C39B 4129 C404
      4192 C46D 41FB C4D6 4264 C53F 42CD C5A8 4336 C611 439F C67A
- id: bitcast/memory/out-channels-last-uint16-to-float16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3F1C", step: "0069", offsets: 0000 82DB}}
  out: {view: channels-last, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3F1C C1F7 3F85 C260 3FEE C2C9 4057 C332 40C0 C39B 4129 C404
      4192 C46D 41FB C4D6 4264 C53F 42CD C5A8 4336 C611 439F C67A
- id: bitcast/memory/x-channels-last-uint16-to-bfloat16
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2, 3, 4], view: channels-last, patterns: {first: "3F1C", step: "0069", offsets: 0000 82DB}}
  expect:
    shape: [2, 3, 4]
    bits: |
      3F1C C1F7 3F85 C260 3FEE C2C9 4057 C332 40C0 C39B 4129 C404
      4192 C46D 41FB C4D6 4264 C53F 42CD C5A8 4336 C611 439F C67A
- id: bitcast/memory/out-stepped-uint16-to-bfloat16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3F1C", step: "0069", offsets: 0000 82DB}}
  out: {view: stepped, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3F1C C1F7 3F85 C260 3FEE C2C9 4057 C332 40C0 C39B 4129 C404
      4192 C46D 41FB C4D6 4264 C53F 42CD C5A8 4336 C611 439F C67A
- id: bitcast/memory/out-padded-rows-uint16-to-uint16
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [uint16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3F1C", step: "0069", offsets: 0000 82DB}}
  out: {view: padded-rows, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3F1C C1F7 3F85 C260 3FEE C2C9 4057 C332 40C0 C39B 4129 C404
      4192 C46D 41FB C4D6 4264 C53F 42CD C5A8 4336 C611 439F C67A
- id: bitcast/memory/x-stepped-float32-to-float32
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x:
      shape: [2, 3, 4]
      view: stepped
      patterns: {first: "3FE38E38", step: "000D2F1B", offsets: 00000000 805B6DB6}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE38E38 C03EFBEE 3FF0BD53 C04C2B09
      3FFDEC6E C0595A24 400B1B89 C066893F
      40184AA4 C073B85A 402579BF C080E775
      4032A8DA C08E1690 403FD7F5 C09B45AB
      404D0710 C0A874C6 405A362B C0B5A3E1
      40676546 C0C2D2FC 40749461 C0D00217
- id: bitcast/memory/out-offset-float32-to-float32
  why: "A function that fills `out` obeys its strides, and overwrites what it held."
  clauses: [memory.views, memory.out]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x: {shape: [2, 3, 4], patterns: {first: "3FE38E38", step: "000D2F1B", offsets: 00000000 805B6DB6}}
  out: {view: offset, fill: finite}
  expect:
    shape: [2, 3, 4]
    bits: |
      3FE38E38 C03EFBEE 3FF0BD53 C04C2B09
      3FFDEC6E C0595A24 400B1B89 C066893F
      40184AA4 C073B85A 402579BF C080E775
      4032A8DA C08E1690 403FD7F5 C09B45AB
      404D0710 C0A874C6 405A362B C0B5A3E1
      40676546 C0C2D2FC 40749461 C0D00217
- id: bitcast/memory/out-transposed-float64-to-float64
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
- id: bitcast/memory/x-channels-last-float16-to-bfloat16
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x:
      shape: [2, 3, 2, 2, 3]
      view: channels-last
      patterns: {first: "3F1C", step: "0023", offsets: 0000 82DB}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: af71e0f132bc1f70d566c87107c8f84c76ac052cf530cb839f4cc500fbafe021}
- id: bitcast/memory/x-stepped-float16-to-bfloat16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2, 3, 2, 2, 3], view: stepped, patterns: {first: "3F1C", step: "0023", offsets: 0000 82DB}}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: af71e0f132bc1f70d566c87107c8f84c76ac052cf530cb839f4cc500fbafe021}
- id: bitcast/memory/x-offset-bfloat16-to-bfloat16
  why: x is offset, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [2, 3, 2, 2, 3], view: offset, patterns: {first: "3FE3", step: "0005", offsets: 0000 805B}}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: b196fe79f653b55dde58084a56c486892677ef8b6299610a1c89fa60fe372c47}
- id: bitcast/memory/x-channels-last-bfloat16-to-uint16
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x:
      shape: [2, 3, 2, 2, 3]
      view: channels-last
      patterns: {first: "3FE3", step: "0005", offsets: 0000 805B}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: b196fe79f653b55dde58084a56c486892677ef8b6299610a1c89fa60fe372c47}
- id: bitcast/memory/x-padded-rows-bfloat16-to-uint16
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x:
      shape: [2, 3, 2, 2, 3]
      view: padded-rows
      patterns: {first: "3FE3", step: "0005", offsets: 0000 805B}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: b196fe79f653b55dde58084a56c486892677ef8b6299610a1c89fa60fe372c47}
- id: bitcast/memory/x-stepped-uint16-to-float16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [uint16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 3, 2, 2, 3], view: stepped, patterns: {first: "3F1C", step: "0023", offsets: 0000 82DB}}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: af71e0f132bc1f70d566c87107c8f84c76ac052cf530cb839f4cc500fbafe021}
- id: bitcast/memory/x-transposed-uint16-to-uint16
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [uint16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [2, 3, 2, 2, 3], view: transposed, patterns: {first: "3F1C", step: "0023", offsets: 0000 82DB}}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: af71e0f132bc1f70d566c87107c8f84c76ac052cf530cb839f4cc500fbafe021}
- id: bitcast/memory/x-channels-last-float32-to-float32
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x:
      shape: [2, 3, 2, 2, 3]
      view: channels-last
      patterns: {first: "3FE38E38", step: "00046509", offsets: 00000000 805B6DB6}
  expect: {shape: [2, 3, 2, 2, 3], bits_digest: "8abd6f45dc28374619ba7649ca1ad7361e297be2a06e95d67e36aac9984613b6"}
- id: bitcast/memory/x-offset-float16-to-float16
  why: x is offset, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [3, 3, 3, 3], view: offset, patterns: {first: "3F1C", step: "001F", offsets: 0000 82DB}}
  expect: {shape: [3, 3, 3, 3], bits_digest: "9a154a8a3f5e8a7e6c806c71d9e525de7fd310c0b400eb2707fae933e3e13a82"}
- id: bitcast/memory/x-padded-rows-float16-to-bfloat16
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [float16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [3, 3, 3, 3], view: padded-rows, patterns: {first: "3F1C", step: "001F", offsets: 0000 82DB}}
  expect: {shape: [3, 3, 3, 3], bits_digest: "9a154a8a3f5e8a7e6c806c71d9e525de7fd310c0b400eb2707fae933e3e13a82"}
- id: bitcast/memory/x-stepped-float16-to-uint16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [3, 3, 3, 3], view: stepped, patterns: {first: "3F1C", step: "001F", offsets: 0000 82DB}}
  expect: {shape: [3, 3, 3, 3], bits_digest: "9a154a8a3f5e8a7e6c806c71d9e525de7fd310c0b400eb2707fae933e3e13a82"}
- id: bitcast/memory/x-transposed-bfloat16-to-bfloat16
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [bfloat16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [3, 3, 3, 3], view: transposed, patterns: {first: "3FE3", step: "0003", offsets: 0000 805B}}
  expect: {shape: [3, 3, 3, 3], bits_digest: "96a046ccf1f4141566fbaec915073e6d02a2eda0bf484f54bde198ef9cd3c041"}
- id: bitcast/memory/x-stepped-uint16-to-bfloat16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [uint16]
  attrs: {to: bfloat16}
  inputs:
    x: {shape: [3, 3, 3, 3], view: stepped, patterns: {first: "3F1C", step: "001F", offsets: 0000 82DB}}
  expect: {shape: [3, 3, 3, 3], bits_digest: "9a154a8a3f5e8a7e6c806c71d9e525de7fd310c0b400eb2707fae933e3e13a82"}
- id: bitcast/memory/x-offset-float64-to-float64
  why: x is offset, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [float64]
  attrs: {to: float64}
  inputs:
    x:
      shape: [3, 3, 3, 3]
      view: offset
      patterns:
        first: "3FFC71C71C71C71C"
        step: "00007D00FC6F59BB"
        offsets: 0000000000000000 800B6DB6DB6DB6DB
  expect: {shape: [3, 3, 3, 3], bits_digest: "4aa56e0db52567b62c6ebdf5125640c8a5d64efe3287426d95adc5889e03ed6e"}
- id: bitcast/memory/x-stepped-float16-to-float16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [float16]
  attrs: {to: float16}
  inputs:
    x: {shape: [2, 3, 4, 5], view: stepped, patterns: {first: "3F1C", step: "0015", offsets: 0000 82DB}}
  expect: {shape: [2, 3, 4, 5], bits_digest: "69b2e51f1cc9015d13dd9bbd87dc13caa9d21ced1f266db7f1f9de7ee4487eb0"}
- id: bitcast/memory/x-transposed-float16-to-uint16
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [float16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [2, 3, 4, 5], view: transposed, patterns: {first: "3F1C", step: "0015", offsets: 0000 82DB}}
  expect: {shape: [2, 3, 4, 5], bits_digest: "69b2e51f1cc9015d13dd9bbd87dc13caa9d21ced1f266db7f1f9de7ee4487eb0"}
- id: bitcast/memory/x-stepped-bfloat16-to-uint16
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [bfloat16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [2, 3, 4, 5], view: stepped, patterns: {first: "3FE3", step: "0003", offsets: 0000 805B}}
  expect: {shape: [2, 3, 4, 5], bits_digest: "6003b700add5a716cf9f11f33588b9230e23bd8ec76cd075ce9a3530ef2b7a80"}
- id: bitcast/memory/x-offset-uint16-to-uint16
  why: x is offset, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [uint16]
  attrs: {to: uint16}
  inputs:
    x: {shape: [2, 3, 4, 5], view: offset, patterns: {first: "3F1C", step: "0015", offsets: 0000 82DB}}
  expect: {shape: [2, 3, 4, 5], bits_digest: "69b2e51f1cc9015d13dd9bbd87dc13caa9d21ced1f266db7f1f9de7ee4487eb0"}
- id: bitcast/memory/x-padded-rows-float32-to-float32
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
  dtypes: [float32]
  attrs: {to: float32}
  inputs:
    x:
      shape: [2, 3, 4, 5]
      view: padded-rows
      patterns: {first: "3FE38E38", step: "0002A305", offsets: 00000000 805B6DB6}
  expect: {shape: [2, 3, 4, 5], bits_digest: "9ba5ac43f411bbe7f04e17f88f8f5ce618fea6ad94996146f25634a65db76237"}
- id: bitcast/memory/x-stepped-float64-to-float64
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views, bitcast.shape]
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
