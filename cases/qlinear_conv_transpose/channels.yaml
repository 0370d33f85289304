# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_conv_transpose
tags: [channels]
cases:
- id: qlinear_conv_transpose/channels/square-grouped-s8s8
  why: There are as many inputs as outputs, so vectors that run along axis 0 of w raise no error.
  clauses: [qlinear_conv_transpose.per-channel]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 6, 2, 2], formula: {seed: 9670, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 3, 2, 3], formula: {seed: 3463, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: {shape: [6], dtype: int8, data: 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0791015625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 3127, low: -9000, high: 9000}}
  expect: {shape: [1, 6, 4, 5], digest: d87c1734d269e4ae0acb010abec0df08943be47858274e3d5241bb11ab9ba23b, ties: 106 -10}
- id: qlinear_conv_transpose/channels/square-grouped-u8u8
  why: There are as many inputs as outputs, so vectors that run along axis 0 of w raise no error.
  clauses: [qlinear_conv_transpose.per-channel]
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 6, 2, 2], formula: {seed: 1095, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [6, 3, 2, 3], formula: {seed: 2422, low: 0, high: 255}, dtype: uint8}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: {shape: [6], dtype: uint8, data: 122 129 136 143 127 134}
    y_scale: {shape: [], dtype: float32, data: "0.1025390625"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [6], dtype: int32, formula: {seed: 7607, low: -9000, high: 9000}}
  expect: {shape: [1, 6, 4, 5], digest: e47d95783f8a977fadf491bcca7d75e6112788afc5800b0d3236f561d2e30e30, ties: 113 149}
- id: qlinear_conv_transpose/channels/square-s8s8
  why: There are as many inputs as outputs, so vectors that run along axis 0 of w raise no error.
  clauses: [qlinear_conv_transpose.per-channel]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 2], groups: 1}
  inputs:
    x: {shape: [1, 5, 2, 2], formula: {seed: 4213, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [5, 5, 2, 3], formula: {seed: 9604, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: {shape: [5], dtype: int8, data: 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0966796875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [5], dtype: int32, formula: {seed: 933, low: -9000, high: 9000}}
  expect: {shape: [1, 5, 4, 5], digest: bd942e441c2770e2d424141101161a1d02767dd3f1c9a12a008dff2bf1d5435d}
- id: qlinear_conv_transpose/channels/square-u8u8
  why: There are as many inputs as outputs, so vectors that run along axis 0 of w raise no error.
  clauses: [qlinear_conv_transpose.per-channel]
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2, 2], groups: 1}
  inputs:
    x: {shape: [1, 5, 2, 2], formula: {seed: 4084, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [5, 5, 2, 3], formula: {seed: 6661, low: 0, high: 255}, dtype: uint8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: {shape: [5], dtype: uint8, data: 122 129 136 143 127}
    y_scale: {shape: [], dtype: float32, data: "0.177734375"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [5], dtype: int32, formula: {seed: 7941, low: -9000, high: 9000}}
  expect: {shape: [1, 5, 4, 5], digest: "159788661cbe11d48564d46860fe282efcea6fab40e600fd4949e210fcf5db44"}
- id: qlinear_conv_transpose/channels/scales-u8s8
  why: Each output channel has its own scale, counted across the groups.
  clauses: [qlinear_conv_transpose.per-channel, qlinear_conv_transpose.bias]
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 4630, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w: {shape: [4, 3, 2, 3], formula: {seed: 6823, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: {shape: [6], dtype: int8, data: 3 3 3 3 3 3}
    y_scale: {shape: [], dtype: float32, data: "0.1103515625"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
    b: {shape: [6], dtype: int32, formula: {seed: 8483, low: -9000, high: 9000}}
  expect: {shape: [2, 6, 5, 7], digest: "2cc594ede7f824fda20218eb976f48c26917d4e17db1d1468d32fd014f7d2d12", ties: 86 145 242 128}
- id: qlinear_conv_transpose/channels/scales-s8s8
  why: Each output channel has its own scale and bias, counted across the groups.
  clauses: [qlinear_conv_transpose.per-channel, qlinear_conv_transpose.bias]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 2], groups: 3}
  inputs:
    x: {shape: [1, 6, 2, 2], formula: {seed: 5211, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 5, 3, 3], formula: {seed: 9674, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [15]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625
    w_zero_point: {shape: [15], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0830078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [15], dtype: int32, formula: {seed: 6537, low: -9000, high: 9000}}
  expect: {shape: [1, 15, 5, 5], digest: a81844fee3f64c89153d569c80ec3230e2b321a16363990b1ea86781d587d027, ties: 60 64 109 -3}
- id: qlinear_conv_transpose/channels/zero-points-s8s8
  why: Each output channel has its own zero point, counted across the groups.
  clauses: [qlinear_conv_transpose.per-channel]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, pads: [1, 1, 1, 1], strides: [2, 2]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 4862, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [4, 3, 2, 3], formula: {seed: 6271, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: {shape: [6], dtype: int8, data: -11 -4 3 10 -6 1}
    y_scale: {shape: [], dtype: float32, data: "0.0869140625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 581, low: -9000, high: 9000}}
  expect: {shape: [2, 6, 6, 9], digest: c39faf9086af60d7b7c4b26d9974d9b426076484fe7936bf5a44603ce875230d, ties: 179 -6}
- id: qlinear_conv_transpose/channels/zero-points-u8u8
  why: Each output channel has its own zero point, counted across the groups.
  clauses: [qlinear_conv_transpose.per-channel]
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {groups: 2, pads: [1, 1, 1, 1], strides: [2, 2]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 7071, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [4, 3, 2, 3], formula: {seed: 3566, low: 0, high: 255}, dtype: uint8}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: {shape: [6], dtype: uint8, data: 122 129 136 143 127 134}
    y_scale: {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [6], dtype: int32, formula: {seed: 8837, low: -9000, high: 9000}}
  expect: {shape: [2, 6, 6, 9], digest: a71538669c1dc8f41ec7c0af944f9938c1f7dec31c747d4743e69ba236fd3e85, ties: 608 170}
