# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [crossed]
cases:
- id: im2col/crossed/1x1-empty
  why: The 1x1 path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [0, 16, 2, 3], data: ""}
  expect: {shape: [0, 16, 6], bits: ""}
- id: im2col/crossed/wide-empty
  why: The wide path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [0, 64, 2, 3], data: ""}
  expect: {shape: [0, 576, 6], bits: ""}
- id: im2col/crossed/depthwise-empty
  why: The depthwise path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [0, 2, 3, 16], data: ""}
  expect: {shape: [0, 6, 144], bits: ""}
- id: im2col/crossed/1x1-channels-last
  why: The 1x1 path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 431, low: -99, high: 99}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 16, 6], digest: a5d04db02e28b74279635920c719ca7ac1ba5891edc7800c56891a5c2bc57a10}
- id: im2col/crossed/1x1-24-bits
  why: The 1x1 path copies through less than float32.
  clauses: [im2col.copy]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [2, 16, 2, 3], formula: {seed: 691, low: -16777215, high: 16777215}}
  expect: {shape: [2, 16, 6], bits_digest: a5f5dcbd9b7782ce7a4681005130d831088055bcb838bd500306895d49c251a6}
- id: im2col/crossed/1x1-53-bits
  why: The 1x1 path copies through less than float64.
  clauses: [im2col.copy]
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [2, 16, 2, 3], formula: {seed: 193, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 16, 6], bits_digest: "0af936d6220d36eed1d15b843d88f7ce977c2ea2a6bb5b7e924051f481f9208a"}
- id: im2col/crossed/1x1-width-37
  why: The 1x1 path loses the tail of 37 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [1, 3, 2, 37], formula: {seed: 845, low: -99, high: 99}}
  expect: {shape: [1, 3, 74], bits_digest: "36e88da23c8228e2e414572a9015d0f619b4df1e735db1675639835d841acb51"}
- id: im2col/crossed/strided-channels-last
  why: The strided path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 7, 8], view: channels-last, formula: {seed: 334, low: -99, high: 99}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 24, 6], digest: "3cfa68f9b3f6e3006ab72c6750306c64bd085abd87833abd969f2e5417d1b67a"}
- id: im2col/crossed/strided-stepped
  why: The strided path takes stepped tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 7, 8], view: stepped, formula: {seed: 332, low: -99, high: 99}}
  out: {view: stepped, fill: finite}
  expect: {shape: [2, 24, 6], digest: "7eb80802a62e290ad8550cf92dadc547ff3c32f7999fbdaa695b7bc5a754dfc9"}
- id: im2col/crossed/strided-24-bits
  why: The strided path copies through less than float32.
  clauses: [im2col.copy]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 7, 8], formula: {seed: 578, low: -16777215, high: 16777215}}
  expect: {shape: [2, 24, 6], bits_digest: "564c2f4f8761448217d5d109cbd0f16f51bcfd9e49602751a3a029d859246201"}
- id: im2col/crossed/strided-53-bits
  why: The strided path copies through less than float64.
  clauses: [im2col.copy]
  dtypes: [float64]
  attrs: {kernel_shape: [2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 7, 8], formula: {seed: 479, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 24, 6], bits_digest: "68c488aaa1f6f92d2379db1d075214397141d89511c737280b0276fc6b16340f"}
- id: im2col/crossed/depthwise-channels-last
  why: The depthwise path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [2, 2, 3, 16], view: channels-last, formula: {seed: 448, low: -99, high: 99}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 6, 144], digest: "9c3b599314fa0bd025309f244703cb5fcb1a0a721130941aae288dbd1d5aa763"}
- id: im2col/crossed/depthwise-24-bits
  why: The depthwise path copies through less than float32.
  clauses: [im2col.copy]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [2, 2, 3, 16], formula: {seed: 181, low: -16777215, high: 16777215}}
  expect: {shape: [2, 6, 144], bits_digest: "93b3de09236e46465cf2b12510baf7afdb5e25d929f38f86ec89a79ae10edb22"}
- id: im2col/crossed/depthwise-53-bits
  why: The depthwise path copies through less than float64.
  clauses: [im2col.copy]
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [2, 2, 3, 16], formula: {seed: 834, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 6, 144], bits_digest: "4ed877233a9954bbaf36fd4e1d57b1a9c88b4438ecd3d4d715bd0888f6c64823"}
- id: im2col/crossed/wide-channels-last
  why: The wide path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 3], view: channels-last, formula: {seed: 721, low: -99, high: 99}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 576, 6], digest: b5b095c7220d9bd296befd45db31d1cd5df5c20148bcfb268f0db3e98101148d}
- id: im2col/crossed/wide-24-bits
  why: The wide path copies through less than float32.
  clauses: [im2col.copy]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 3], formula: {seed: 335, low: -16777215, high: 16777215}}
  expect: {shape: [1, 576, 6], bits_digest: "8a987ebeaffe53cb6e44d22bfaef04196af98b9bf7becf73abfb7190c5bd16d4"}
- id: im2col/crossed/wide-53-bits
  why: The wide path copies through less than float64.
  clauses: [im2col.copy]
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 3], formula: {seed: 828, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 576, 6], bits_digest: ed37a74fc0000b841e3f6e91ef3cd2e9cce5b95e16568834378c96e6aed10b0a}
- id: im2col/crossed/depthwise-width-261
  why: The depthwise path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 2, 261, 3], formula: {seed: 250, low: -99, high: 99}}
  expect: {shape: [1, 522, 27], bits_digest: "32f0f62b0cedd5345c33c5ffc189ba8047ace1a80487538e61cdbe0ca9f94d0c"}
- id: im2col/crossed/strided-width-261
  why: The strided path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 7, 524], formula: {seed: 221, low: -99, high: 99}}
  expect: {shape: [1, 24, 522], bits_digest: "05adbe8fd62818c8d6ad649086c7175b867a27ce839c2d5661860b27caecb63a"}
