# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_conv
tags: [sizes]
cases:
- id: qlinear_conv/sizes/width-7-s8s8
  why: An output row leaves a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 1, 7], formula: {seed: 6400, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2, 2, 1, 3], formula: {seed: 9457, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.1005859375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 8714, low: -9000, high: 9000}}
  expect: {shape: [1, 2, 1, 7], data: -74 -55 -18 -54 6 -25 -46 -38 14 -51 -7 -31 -26 -113}
- id: qlinear_conv/sizes/width-9-s8s8
  why: An output row leaves a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 1, 9], formula: {seed: 4898, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2, 2, 1, 3], formula: {seed: 4211, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.1123046875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 1020, low: -9000, high: 9000}}
  expect: {shape: [1, 2, 1, 9], data: -15 -16 53 28 -70 -6 74 1 -56 -15 8 10 14 -21 54 80 -7 -10}
- id: qlinear_conv/sizes/width-15-u8u8
  why: An output row leaves a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 1, 15], formula: {seed: 939, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [2, 2, 1, 3], formula: {seed: 5978, low: 0, high: 255}, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [2], dtype: int32, formula: {seed: 2157, low: -9000, high: 9000}}
  expect:
    shape: [1, 2, 1, 15]
    data: |
      169 88 99 105 99 129 94 126 207 190 143 49 86 176 128
      50 148 171 150 181 132 91 137 137 91 114 153 167 95 134
- id: qlinear_conv/sizes/width-17-s8s8
  why: An output row leaves a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 1, 17], formula: {seed: 423, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2, 2, 1, 3], formula: {seed: 3238, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0869140625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 1692, low: -9000, high: 9000}}
  expect:
    shape: [1, 2, 1, 17]
    data: |
      -26 -14 2 -8 -41 -4 34 -14 14 49 48 -48 35 -9 23 -31 -22
      -27 1 -22 6 -65 27 -1 -53 -73 5 -10 -42 8 -9 -6 -52 -34
- id: qlinear_conv/sizes/width-31-s8s8
  why: An output row leaves a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 1, 31], formula: {seed: 6, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2, 2, 1, 3], formula: {seed: 8199, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0849609375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 7888, low: -9000, high: 9000}}
  expect:
    shape: [1, 2, 1, 31]
    data: |
      13 11 34 -13 23 10 38 21 42 -7 27 54 16 25 0 15 9 67 -3 50 15 13 -1 42 12 52
      15 5 27 6 39 -25 -20 -25 -4 -49 -15 -65 -2 -45 -42 -71 -36 0 -45 -15 -45 -33 -86 26 -57 5
      -32 -26 -75 -28 -50 12 -29 -56 -24 -56
- id: qlinear_conv/sizes/width-33-u8u8
  why: An output row leaves a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 1, 33], formula: {seed: 4666, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [2, 2, 1, 3], formula: {seed: 5915, low: 0, high: 255}, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.162109375"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [2], dtype: int32, formula: {seed: 9889, low: -9000, high: 9000}}
  expect:
    shape: [1, 2, 1, 33]
    data: |
      112 135 80 114 127 143 93 147 85 126 85 132 148 127 74 175 92
      147 112 118 100 166 99 95 131 122 93 113 99 135 86 128 119 180
      101 127 146 193 133 200 83 175 145 168 158 96 67 244 78 172 171
      167 58 193 114 149 188 142 132 212 114 180.5 123 171 108 144
    bound: |
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0.5 0 0 0 0
- id: qlinear_conv/sizes/depthwise-15-s8s8
  why: Depthwise channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 15}
  inputs:
    x: {shape: [1, 15, 3, 4], formula: {seed: 6101, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [15, 1, 3, 3], formula: {seed: 6276, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [15]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625
    w_zero_point: {shape: [15], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0869140625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [15], dtype: int32, formula: {seed: 1106, low: -9000, high: 9000}}
  expect:
    shape: [1, 15, 1, 2]
    data: |
      -7 4 -16 19 93 27 -5 16 31 59 -29 -5 16 20 -3 20 -7 -17 7.5 48 -28 -23 -10 19 -20 17
      -47 -24 -20 -8
    bound: |
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0.5 0 0 0 0 0 0 0
      0 0 0 0
- id: qlinear_conv/sizes/depthwise-17-u8u8
  why: Depthwise channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  attrs: {groups: 17}
  inputs:
    x: {shape: [1, 17, 3, 4], formula: {seed: 5081, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [17, 1, 3, 3], formula: {seed: 2760, low: 0, high: 255}, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.162109375"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [17], dtype: int32, formula: {seed: 3123, low: -9000, high: 9000}}
  expect:
    shape: [1, 17, 1, 2]
    data: |
      82 45 119 157 91 141 133 166 149 199 82 123 112 116 118 95 134 105 85 114 72 188 116 197 114 121
      234 83 107 90 130 108 152 175
- id: qlinear_conv/sizes/channels-7-to-33-u8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 7, 1, 3], formula: {seed: 4831, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w: {shape: [33, 7, 1, 2], formula: {seed: 4446, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.130859375"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
    b: {shape: [33], dtype: int32, formula: {seed: 6114, low: -9000, high: 9000}}
  expect:
    shape: [1, 33, 1, 2]
    data: |
      54 87 191 167 128 136 159 137.5 100 97 74 99 155 167 120 60
      91 159 70 132 149 124 125 81 118 136 117 156 68 126 145 155
      132 141 79 143 174 154 68 123 92 111 131 148 72 79 105 112
      95 123 124 232 189 92 103 99 71 155 142 183 128 153 95 74
      88 85
    bound: |
      0 0 0 0 0 0 0 0.5 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0
- id: qlinear_conv/sizes/channels-33-to-7-u8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 33, 1, 3], formula: {seed: 8344, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w: {shape: [7, 33, 1, 2], formula: {seed: 8681, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.220703125"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
    b: {shape: [7], dtype: int32, formula: {seed: 9924, low: -9000, high: 9000}}
  expect: {shape: [1, 7, 1, 2], data: 76 209 76 201 180 59 60 91 161 141 201 128 104 180}
- id: qlinear_conv/sizes/channels-33-to-7-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 33, 1, 3], formula: {seed: 8821, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [7, 33, 1, 2], formula: {seed: 6084, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [7]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125
    w_zero_point: {shape: [7], dtype: int8, data: 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.197265625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [7], dtype: int32, formula: {seed: 5486, low: -9000, high: 9000}}
  expect: {shape: [1, 7, 1, 2], data: 1 -2 4 -53 66 20 -31 24 40 42 61 30 6 13}
- id: qlinear_conv/sizes/channels-65-to-3-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 65, 1, 3], formula: {seed: 335, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [3, 65, 1, 2], formula: {seed: 7182, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [3], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875}
    w_zero_point: {shape: [3], dtype: int8, data: 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.166015625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [3], dtype: int32, formula: {seed: 4820, low: -9000, high: 9000}}
  expect: {shape: [1, 3, 1, 2], data: 20 -11 1 -10 8 -42}
- id: qlinear_conv/sizes/channels-17-to-15-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 17, 1, 3], formula: {seed: 8088, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [15, 17, 1, 2], formula: {seed: 393, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [15]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625
    w_zero_point: {shape: [15], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.130859375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [15], dtype: int32, formula: {seed: 6184, low: -9000, high: 9000}}
  expect:
    shape: [1, 15, 1, 2]
    data: |
      -19 -20 -46 -33 39 39 5 -4 -37 -13 -8 -49 1 -26 26 0 -16 -11 56 17 -53 -39 -10 -21 -6 -33
      5 7 -19 15
- id: qlinear_conv/sizes/channels-15-to-17-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 15, 1, 3], formula: {seed: 7496, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [17, 15, 1, 2], formula: {seed: 5529, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [17]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125
    w_zero_point: {shape: [17], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.150390625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [17], dtype: int32, formula: {seed: 6126, low: -9000, high: 9000}}
  expect:
    shape: [1, 17, 1, 2]
    data: |
      -11 2 -33 3 -36 -24 5 -4 -48 -41 62 39 15 -9 61 48 -8 -15 -6 2 1 -28 -4 -19 -22 -11
      -96 24 1 -30 -21 5 7 -6
- id: qlinear_conv/sizes/channels-7-to-33-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 7, 1, 3], formula: {seed: 5938, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [33, 7, 1, 2], formula: {seed: 7475, low: -63, high: 63}, dtype: int8}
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
    y_scale: {shape: [], dtype: float32, data: "0.138671875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [33], dtype: int32, formula: {seed: 488, low: -9000, high: 9000}}
  expect:
    shape: [1, 33, 1, 2]
    data: |
      -9 -4 -11 28 -22 27 1 -14 25 -27 -83 19 -19 4 34 29
      -28 7 -20 47 8 -15 -8 -27 45 15 53 54 7 -12 -5 37
      -18 9 -14 18 1 -46 -7 -28 24 -1 -30 36 15 -14 13 -25
      -13 -7 11 1 -38 -51 25 6 -25.5 -14 -27 -11 0 17 -34 31
      0 -9
    bound: |
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0.5 0 0 0 0 0 0 0 0 0
- id: qlinear_conv/sizes/channels-9-to-31-u8u8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 9, 1, 3], formula: {seed: 7614, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [31, 9, 1, 2], formula: {seed: 8127, low: 0, high: 255}, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.26953125"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [31], dtype: int32, formula: {seed: 2063, low: -9000, high: 9000}}
  expect:
    shape: [1, 31, 1, 2]
    data: |
      116 103 139 143 223 98 91 102 135 148 70 146 53 25 85 72 20 139 93 150 140 108 145 136 67 107
      127 109 130 142 94 154 128 185 53 166 50 62 100 127 141 131 142 168 134 151 130 138 141 88 168 154
      121 170 217 108 84 84 107 84 82 94
- id: qlinear_conv/sizes/channels-31-to-9-u8u8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 31, 1, 3], formula: {seed: 3981, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [9, 31, 1, 2], formula: {seed: 4652, low: 0, high: 255}, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.40234375"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [9], dtype: int32, formula: {seed: 3419, low: -9000, high: 9000}}
  expect: {shape: [1, 9, 1, 2], data: 113 113 139 83 92 62 157 101 40 177 155 106 116 104 138 25 110 82}
- id: qlinear_conv/sizes/channels-31-to-9-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 31, 1, 3], formula: {seed: 524, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [9, 31, 1, 2], formula: {seed: 9805, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [9]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    w_zero_point: {shape: [9], dtype: int8, data: 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.193359375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [9], dtype: int32, formula: {seed: 4139, low: -9000, high: 9000}}
  expect: {shape: [1, 9, 1, 2], data: -19 -28 -36 -51 -70 20 -23 -18 3 -33 -19 -34 -21 -28 27 -17 -9 15}
- id: qlinear_conv/sizes/channels-3-to-65-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 3, 1, 3], formula: {seed: 3249, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [65, 3, 1, 2], formula: {seed: 9392, low: -63, high: 63}, dtype: int8}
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
    y_scale: {shape: [], dtype: float32, data: "0.0830078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [65], dtype: int32, formula: {seed: 7316, low: -9000, high: 9000}}
  expect:
    shape: [1, 65, 1, 2]
    data: |
      -5 4 -10 -25 -18 -18 -9 -18 18 -22.5 -30 -41 14 2 -10 -32
      -2 -7 13 1 -29 -71 -8 -16 -7 1 -14 15 -17 -6 -13 -2
      -4 6 17 8 44 57 -20 -27 14 -6 -49 -48 -1 -41 31 1
      8 9 4 9 26 -13 2 -24 10 -7 -73 -13 -21 -28 52 32
      12 -1 -10 0 1 -18 -17 -24 2 26 -5 29 12 -17 -10 0
      1 -24 17 14 37 -37 -16 -17 -5 23 -98 -2 19 -4 -30 -76
      -5 -12 -8 -47 -25 -10 -14 -14 2 -24 34 26 2 10 -38 -5
      2 -14 47 -21 26 25 3 -10 51 -10 -14 -14 6 28 -20 6
      -12 -1
    bound: |
      0 0 0 0 0 0 0 0 0 0.5 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
- id: qlinear_conv/sizes/channels-9-to-31-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 9, 1, 3], formula: {seed: 5295, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [31, 9, 1, 2], formula: {seed: 6478, low: -63, high: 63}, dtype: int8}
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
    y_scale: {shape: [], dtype: float32, data: "0.142578125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [31], dtype: int32, formula: {seed: 1775, low: -9000, high: 9000}}
  expect:
    shape: [1, 31, 1, 2]
    data: |
      -11 -7 -42 -3 -26 -19 3 -18 -29 16 -22 0 6 8 -21 -60 6 8 0 11 -19 -36 -6 9 14 -14
      -52 -8 -37 -16 20 4 8 1 47 5 -1 12 -17 -16 31 50 -16 -19 -5 6 -16 10 -4 -11 -1 31
      -59 -42 11 -21 -28 -19 -45 -40 -8 -22
- id: qlinear_conv/sizes/channels-63-to-5-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 63, 1, 3], formula: {seed: 5173, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [5, 63, 1, 2], formula: {seed: 5940, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: {shape: [5], dtype: int8, data: 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.1103515625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [5], dtype: int32, formula: {seed: 3171, low: -9000, high: 9000}}
  expect: {shape: [1, 5, 1, 2], data: 6 -32 -3 27 1 92 26 3 -14 -42}
- id: qlinear_conv/sizes/depthwise-33-s8s8
  why: Depthwise channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 33}
  inputs:
    x: {shape: [1, 33, 3, 4], formula: {seed: 2548, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [33, 1, 3, 3], formula: {seed: 7077, low: -63, high: 63}, dtype: int8}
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
    y_scale: {shape: [], dtype: float32, data: "0.1103515625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [33], dtype: int32, formula: {seed: 4670, low: -9000, high: 9000}}
  expect:
    shape: [1, 33, 1, 2]
    data: |
      7 -6 -17 19 -4 15 -10 10 39 23 -14 -35 -23 -5 -21 -67 -13 15 -35 -41 -23 -33 -7 14 22 20
      39 87 3 -2 -5 23 -14 -24 7 -6 30 12 -12 -4 -46 -76 15 6 -23 -40 -84 -1 0 -7 -29 2
      8 -14 -25 -10 -33 -15 14 -12 -6 -16 -3 -44 -15 -5
- id: qlinear_conv/sizes/channels-5-to-63-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 9632, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [63, 5, 1, 2], formula: {seed: 961, low: -63, high: 63}, dtype: int8}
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
    y_scale: {shape: [], dtype: float32, data: "0.0947265625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [63], dtype: int32, formula: {seed: 3343, low: -9000, high: 9000}}
  expect:
    shape: [1, 63, 1, 2]
    data: |
      -14 -11 20 -31 17 15 -19 1 13 26 12 5 18 -2 17 23 -4 -10 -9 -3 30 26 -22 -12 4 -23
      -34 14 2 -5 1 16 9 -6 8 23 -22 -13 -2 -28 -6 -22 20 -57 -26 21 -13 33 6 5 -4 9
      -19 -21 -14 10 20 -14 -41 -75 -1 -30 -8 36 -8 1 7 2 40 -17 21 -23 -12 37 27 19 -24 -5
      2 -32 -14 -1 12 20 34 -47 5 13 13 21 -92 42 -32 -22 -16 -18 -22 -6 16 -16 -57 -8 18 3
      -57 -37 -48 -13 1 -12 -44 -51 -31 -18 14 24 -15 -13 -1 -46 -29 3 9 5 8 13
- id: qlinear_conv/sizes/long-batch-s8s8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [65537, 1, 1, 1], formula: {seed: 1292, low: -28, high: -18}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [1, 1, 1, 1], formula: {seed: 18, low: -3, high: 3}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [1], dtype: int32, formula: {seed: 3208, low: -20, high: 20}}
  expect: {shape: [65537, 1, 1, 1], digest: "95f94984097ec00dc26846d9a005473df26b1706dd26a464fedd3a0c83496978"}
- id: qlinear_conv/sizes/long-width-s8s8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 1, 1, 65538], formula: {seed: 2882, low: -28, high: -18}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [1, 1, 1, 2], formula: {seed: 2593, low: -3, high: 3}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [1], dtype: int32, formula: {seed: 3755, low: -20, high: 20}}
  expect: {shape: [1, 1, 1, 65537], digest: a49149f32880873618d34860a341350a9a1a102ea3753b56e9e9bf79fe33ae28}
- id: qlinear_conv/sizes/long-output-channels-s8s8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 1, 1, 1], formula: {seed: 9332, low: -28, high: -18}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [65537, 1, 1, 1], formula: {seed: 5700, low: -3, high: 3}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [65537], dtype: int32, formula: {seed: 4413, low: -20, high: 20}}
  expect: {shape: [1, 65537, 1, 1], digest: "4558b720271ba689a119f6c52f8933e661d0878bcb3f943e1d04a1b614e66789"}
