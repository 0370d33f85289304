# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv_transpose
tags: [extended, sizes]
since: 2
cases:
- id: qlinear_conv_transpose/sizes/width-7-s8s8
  why: &w1 An output row leaves a tail after the last full vector.
  clauses: &c1 [tensor.sizes]
  dtypes: [int8]
  attrs: &a1 {strides: [1,2], pads: [0,1,0,1]}
  inputs:
    x: {shape: [1,2,1,7], formula: {seed: 6400, low: -128, high: 127}}
    x_scale: &x1 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: &x2 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2,2,1,3], formula: {seed: 9457, low: -63, high: 63}, dtype: int8}
    w_scale: &w2 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: &w3 {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0810546875"}
    y_zero_point: &y1 {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 8714, low: -9000, high: 9000}}
  expect:
    shape: [1,2,1,13]
    data: |
      -29.5 -73 -37 -8 -74 -63 -41 0 -52 1 -100 -66 6
      -70 -54 -65 -103 -29 23 -69 -111 -6 -23 -56 13 -32
    bound: |
      0.5 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
- id: qlinear_conv_transpose/sizes/width-9-s8s8
  why: *w1
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,2,1,9], formula: {seed: 4898, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,2,1,3], formula: {seed: 4211, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: &y2 {shape: [], dtype: float32, data: "0.1044921875"}
    y_zero_point: *y1
    b: {shape: [2], dtype: int32, formula: {seed: 1020, low: -9000, high: 9000}}
  expect: {shape: [1,2,1,17], digest: f6bea7011440ff17bf112df3f6816baaa064b215952e2117de972282990f3dab}
- id: qlinear_conv_transpose/sizes/width-15-u8u8
  why: *w1
  clauses: *c1
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,2,1,15], formula: {seed: 939, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x3 {shape: [], dtype: uint8, data: "109"}
    w: {shape: [2,2,1,3], formula: {seed: 5978, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: &w4 {shape: [], dtype: uint8, data: "133"}
    y_scale: *y2
    y_zero_point: &y3 {shape: [], dtype: uint8, data: "131"}
    b: {shape: [2], dtype: int32, formula: {seed: 2157, low: -9000, high: 9000}}
  expect: {shape: [1,2,1,29], digest: "6e4b3490788654b964c766696291fd8814cf6edd48baaf394015a7aeef12d0cb", ties: 26 144}
- id: qlinear_conv_transpose/sizes/width-17-s8s8
  why: *w1
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,2,1,17], formula: {seed: 423, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,2,1,3], formula: {seed: 3238, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.0732421875"}
    y_zero_point: *y1
    b: {shape: [2], dtype: int32, formula: {seed: 1692, low: -9000, high: 9000}}
  expect: {shape: [1,2,1,33], digest: cd4d90036a1683a953731df702adf7f9b0f547a19ccf40d8ff07171d9fdaf9e0}
- id: qlinear_conv_transpose/sizes/width-31-s8s8
  why: *w1
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,2,1,31], formula: {seed: 6, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,2,1,3], formula: {seed: 8199, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: *y1
    b: {shape: [2], dtype: int32, formula: {seed: 7888, low: -9000, high: 9000}}
  expect: {shape: [1,2,1,61], digest: a52718484b20e28073421eb3daafdf64514ce9a7bbf22239d50e2d0d8993d800}
- id: qlinear_conv_transpose/sizes/width-33-u8u8
  why: *w1
  clauses: *c1
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,2,1,33], formula: {seed: 4666, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,2,1,3], formula: {seed: 5915, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.138671875"}
    y_zero_point: *y3
    b: {shape: [2], dtype: int32, formula: {seed: 9889, low: -9000, high: 9000}}
  expect: {shape: [1,2,1,65], digest: "9dd93ed2812c7eef8c3869880c528817f6d6c786699571662555c298a7b54c87"}
- id: qlinear_conv_transpose/sizes/channels-33-to-7-u8s8
  why: &w5 Input and output channels leave a tail after the last full vector.
  clauses: *c1
  dtypes: [uint8]
  attrs: &a2 {strides: [1,2]}
  inputs:
    x: {shape: [1,33,1,3], formula: {seed: 8344, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x4 {shape: [], dtype: uint8, data: "141"}
    w: {shape: [33,7,1,2], formula: {seed: 8681, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: &w6 {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.197265625"}
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "125"}
    b: {shape: [7], dtype: int32, formula: {seed: 9924, low: -9000, high: 9000}}
  expect: {shape: [1,7,1,6], digest: ba8195654ee824aba13bb0ff14b51230229bec660cd7ead50754bd983a522e3d}
- id: qlinear_conv_transpose/sizes/channels-65-to-3-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,65,1,3], formula: {seed: 335, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [65,3,1,2], formula: {seed: 7182, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [3], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875}
    w_zero_point: {shape: [3], dtype: int8, data: 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.162109375"}
    y_zero_point: *y1
    b: {shape: [3], dtype: int32, formula: {seed: 4820, low: -9000, high: 9000}}
  expect: {shape: [1,3,1,6], data: -10 10 5 -7 -18 9 11 23 -32 -3 23 -14 107 2 -22 -1 29 -84}
- id: qlinear_conv_transpose/sizes/channels-33-to-7-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,33,1,3], formula: {seed: 8821, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,7,1,2], formula: {seed: 6084, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [7]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125
    w_zero_point: {shape: [7], dtype: int8, data: 0 0 0 0 0 0 0}
    y_scale: &y5 {shape: [], dtype: float32, data: "0.173828125"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: {seed: 5486, low: -9000, high: 9000}}
  expect: {shape: [1,7,1,6], digest: "12ec9bd6bcfc00054a0abcf8e153e0d2bc32419b52f13ede86b6e54e64f3af16"}
- id: qlinear_conv_transpose/sizes/channels-17-to-15-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,17,1,3], formula: {seed: 8088, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [17,15,1,2], formula: {seed: 393, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [15]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625
    w_zero_point: &w7 {shape: [15], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: *y1
    b: {shape: [15], dtype: int32, formula: {seed: 6184, low: -9000, high: 9000}}
  expect: {shape: [1,15,1,6], digest: "06a0b245915cfa9ade01159977c24047a22c79e1dc085efe582ca6cdb09e349f"}
- id: qlinear_conv_transpose/sizes/channels-15-to-17-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,15,1,3], formula: {seed: 7496, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [15,17,1,2], formula: {seed: 5529, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [17]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125
    w_zero_point: {shape: [17], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: &y6 {shape: [], dtype: float32, data: "0.126953125"}
    y_zero_point: *y1
    b: {shape: [17], dtype: int32, formula: {seed: 6126, low: -9000, high: 9000}}
  expect: {shape: [1,17,1,6], digest: be6d5c134aa786b829cb3440a37ed8c236b67bf4010773ed9be2896ed7ead25f}
- id: qlinear_conv_transpose/sizes/channels-7-to-33-u8s8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,7,1,3], formula: {seed: 4831, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [7,33,1,2], formula: {seed: 4446, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.1005859375"}
    y_zero_point: *y4
    b: {shape: [33], dtype: int32, formula: {seed: 6114, low: -9000, high: 9000}}
  expect: {shape: [1,33,1,6], digest: c3a531d4a8b0a8c018121def966322fa94ce6d1c81556f6b3f5b9187e4323a92, ties: 95 215}
- id: qlinear_conv_transpose/sizes/channels-31-to-9-u8u8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,31,1,3], formula: {seed: 3981, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [31,9,1,2], formula: {seed: 4652, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.39453125"}
    y_zero_point: *y3
    b: {shape: [9], dtype: int32, formula: {seed: 3419, low: -9000, high: 9000}}
  expect: {shape: [1,9,1,6], digest: ac950eac56685425296ba133b668a98885f9384304925df9c845ec3ca8d39265}
- id: qlinear_conv_transpose/sizes/channels-31-to-9-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,31,1,3], formula: {seed: 524, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,9,1,2], formula: {seed: 9805, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [9]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    w_zero_point: {shape: [9], dtype: int8, data: 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.248046875"}
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: {seed: 4139, low: -9000, high: 9000}}
  expect: {shape: [1,9,1,6], digest: "45e8663cf15c68075268ab5d96156bca3ae95f83d1095c5a3a7db7db1db4001c"}
- id: qlinear_conv_transpose/sizes/channels-7-to-33-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,7,1,3], formula: {seed: 5938, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [7,33,1,2], formula: {seed: 7475, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [33]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875 0.01416015625 0.0048828125
    w_zero_point:
      shape: [33]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    y_scale: *y6
    y_zero_point: *y1
    b: {shape: [33], dtype: int32, formula: {seed: 488, low: -9000, high: 9000}}
  expect: {shape: [1,33,1,6], digest: "56b758e130b6ee294282f5b8dc1094849da019c6ab5def879ff85b376c07d4f6"}
- id: qlinear_conv_transpose/sizes/channels-9-to-31-u8u8
  why: *w5
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,9,1,3], formula: {seed: 7614, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [9,31,1,2], formula: {seed: 8127, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.232421875"}
    y_zero_point: *y3
    b: {shape: [31], dtype: int32, formula: {seed: 2063, low: -9000, high: 9000}}
  expect: {shape: [1,31,1,6], digest: "3ddff82af85037d93a9c65f3c574774e6cc9645962dee05126c3b86b6129de45", ties: 36 130}
- id: qlinear_conv_transpose/sizes/channels-9-to-31-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,9,1,3], formula: {seed: 5295, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,31,1,2], formula: {seed: 6478, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [31]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875
    w_zero_point:
      shape: [31]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    y_scale: {shape: [], dtype: float32, data: "0.1240234375"}
    y_zero_point: *y1
    b: {shape: [31], dtype: int32, formula: {seed: 1775, low: -9000, high: 9000}}
  expect: {shape: [1,31,1,6], digest: a7831a59b4f6739ab745392f32f82db2477853a47446e8100cd84214df25fa06, ties: 88 -5}
- id: qlinear_conv_transpose/sizes/channels-63-to-5-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,63,1,3], formula: {seed: 5173, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [63,5,1,2], formula: {seed: 5940, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: {shape: [5], dtype: int8, data: 0 0 0 0 0}
    y_scale: *y5
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: {seed: 3171, low: -9000, high: 9000}}
  expect:
    shape: [1,5,1,6]
    data: |
      9 -12 -16 -10 -10 -19
      -39 10 0 65 31 -23
      95 14 26 60 -24 -19
      -31 -2 -25 -18 -16 -14
      35 -40 33 61 25 -19
- id: qlinear_conv_transpose/sizes/channels-3-to-65-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,3,1,3], formula: {seed: 3249, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,65,1,2], formula: {seed: 9392, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [65]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875 0.01416015625 0.0048828125 0.010498046875 0.01611328125 0.0068359375
        0.012451171875 0.01806640625 0.0087890625 0.014404296875 0.005126953125 0.0107421875
        0.016357421875 0.007080078125 0.0126953125 0.018310546875 0.009033203125 0.0146484375
        0.00537109375 0.010986328125 0.0166015625 0.00732421875 0.012939453125 0.0185546875
        0.00927734375 0.014892578125 0.005615234375 0.01123046875 0.016845703125 0.007568359375
        0.01318359375 0.00390625 0.009521484375 0.01513671875 0.005859375
    w_zero_point:
      shape: [65]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0 0 0
    y_scale: {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: *y1
    b: {shape: [65], dtype: int32, formula: {seed: 7316, low: -9000, high: 9000}}
  expect: {shape: [1,65,1,6], digest: cff50e88bf6ce1e8521880b1b7c5adc9a830a37f0b4b522ec20b4c30794eec8e, ties: 15 49 143 5}
- id: qlinear_conv_transpose/sizes/depthwise-15-s8s8
  why: &w8 Depthwise channels leave a tail after the last full vector.
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,2], groups: 15}
  inputs:
    x: {shape: [1,15,3,4], formula: {seed: 6101, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [15,1,3,3], formula: {seed: 6276, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [15]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.0908203125"}
    y_zero_point: *y1
    b: {shape: [15], dtype: int32, formula: {seed: 1106, low: -9000, high: 9000}}
  expect: {shape: [1,15,5,9], digest: "210ae462d8634670ed23d400baaae87042ad2e86741fc12a4860bb894d838359", ties: 426 -10}
- id: qlinear_conv_transpose/sizes/depthwise-17-u8u8
  why: *w8
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [1,2], groups: 17}
  inputs:
    x: {shape: [1,17,3,4], formula: {seed: 5081, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [17,1,3,3], formula: {seed: 2760, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.158203125"}
    y_zero_point: *y3
    b: {shape: [17], dtype: int32, formula: {seed: 3123, low: -9000, high: 9000}}
  expect: {shape: [1,17,5,9], digest: "6cfc054ffd5a9b1c4df732ea3665f0fcf57a9694892535cc098be0f9e34c74f5", ties: 184 142 195 158}
- id: qlinear_conv_transpose/sizes/channels-5-to-63-s8s8
  why: *w5
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,5,1,3], formula: {seed: 9632, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,63,1,2], formula: {seed: 961, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [63]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875 0.01416015625 0.0048828125 0.010498046875 0.01611328125 0.0068359375
        0.012451171875 0.01806640625 0.0087890625 0.014404296875 0.005126953125 0.0107421875
        0.016357421875 0.007080078125 0.0126953125 0.018310546875 0.009033203125 0.0146484375
        0.00537109375 0.010986328125 0.0166015625 0.00732421875 0.012939453125 0.0185546875
        0.00927734375 0.014892578125 0.005615234375 0.01123046875 0.016845703125 0.007568359375
        0.01318359375 0.00390625 0.009521484375
    w_zero_point:
      shape: [63]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
    y_scale: {shape: [], dtype: float32, data: "0.0830078125"}
    y_zero_point: *y1
    b: {shape: [63], dtype: int32, formula: {seed: 3343, low: -9000, high: 9000}}
  expect: {shape: [1,63,1,6], digest: "7f4451f3f5adde262302a15b2162e09232128088918acf2a0e21e14713bc969d", ties: 227 19}
- id: qlinear_conv_transpose/sizes/depthwise-33-s8s8
  why: *w8
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,2], groups: 33}
  inputs:
    x: {shape: [1,33,3,4], formula: {seed: 2548, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,3,3], formula: {seed: 7077, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [33]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875 0.01416015625 0.0048828125
    w_zero_point:
      shape: [33]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    y_scale: {shape: [], dtype: float32, data: "0.1181640625"}
    y_zero_point: *y1
    b: {shape: [33], dtype: int32, formula: {seed: 4670, low: -9000, high: 9000}}
  expect: {shape: [1,33,5,9], digest: "469216eb1edc461866e0237fec88ff6613b0daaaa65c8f564c952bb1451bd67f", ties: 152 1 468 -11 1068 -51}
- id: qlinear_conv_transpose/sizes/long-batch-s8s8
  why: &w9 A 16-bit index or launch dimension overflows.
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [65537,1,1,1], formula: {seed: 1292, low: -28, high: -18}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,1,1], formula: {seed: 18, low: -3, high: 3}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: &y7 {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: *y1
    b: {shape: [1], dtype: int32, formula: {seed: 3208, low: -20, high: 20}}
  expect: {shape: [65537,1,1,1], digest: "95f94984097ec00dc26846d9a005473df26b1706dd26a464fedd3a0c83496978"}
- id: qlinear_conv_transpose/sizes/long-width-s8s8
  why: *w9
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,1,65538], formula: {seed: 2882, low: -28, high: -18}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,1,2], formula: {seed: 2593, low: -3, high: 3}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y7
    y_zero_point: *y1
    b: {shape: [1], dtype: int32, formula: {seed: 3755, low: -20, high: 20}}
  expect: {shape: [1,1,1,65539], digest: fd217fea2beafeb715a3057b12d635cafe9cd2e2bc151433edec34151c560bb1}
- id: qlinear_conv_transpose/sizes/long-output-channels-s8s8
  why: *w9
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,1,1], formula: {seed: 9332, low: -28, high: -18}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,65537,1,1], formula: {seed: 7707, low: -3, high: 3}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y7
    y_zero_point: *y1
    b: {shape: [65537], dtype: int32, formula: {seed: 1426, low: -20, high: 20}}
  expect: {shape: [1,65537,1,1], digest: "0b3a28eba8b3cb4ddbba00a19363eef554c95fc6a1de434e9514c07a8ff2386e"}
