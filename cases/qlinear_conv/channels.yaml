# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_conv
tags: [channels]
cases:
- id: qlinear_conv/channels/zero-points-s8s8
  why: Each output channel has its own zero point, counted across the groups.
  clauses: [qlinear_conv.per-channel]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2, pads: [1, 1, 1, 1], strides: [2, 2]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 4862, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 6271, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: {shape: [6], dtype: int8, data: -11 -4 3 10 -6 1}
    y_scale: {shape: [], dtype: float32, data: "0.1220703125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 581, low: -9000, high: 9000}}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      -15 -13 -12 -11 -9 -16 -13 -3 -11
      -8 12 -3 2 21 -4 -11 17 1
      -8 -20 -16 0 -40 -37 16 -5 -14
      -16 -9 -20 5 12 6 0 3 -1
      -3 21 23 20 7 -4 -4 30 11
      -34 -47 6 9 -5 -36 7 -42 -3
      -9 -10 -9 -10 -19 -7 -7 -16 -3
      4 10 -16 7 36 -6 2 -1 31
      0 -14 -4 -20 28 -21 -28 11 -14
      -16 -10 -9 15 13 27 -9 -11 -12
      21 1 5 -9 7 -3 15 7 6
      35 -5 0 -14 5 -40 -41 -12 10
- id: qlinear_conv/channels/zero-points-u8u8
  why: Each output channel has its own zero point, counted across the groups.
  clauses: [qlinear_conv.per-channel]
  tags: [extended]
  dtypes: [uint8]
  attrs: {groups: 2, pads: [1, 1, 1, 1], strides: [2, 2]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 7071, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 3566, low: 0, high: 255}, dtype: uint8}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: {shape: [6], dtype: uint8, data: 122 129 136 143 127 134}
    y_scale: {shape: [], dtype: float32, data: "0.162109375"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [6], dtype: int32, formula: {seed: 8837, low: -9000, high: 9000}}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      138 130 127 128 122 138 132 139 126
      112 74 117 159 143 144 115 88 113
      118 165 143 155 83 157 121 142 110
      132 152 149 137 102 111 124 143 119
      127 163 141 124 154 142 149 113 146
      207 139 187 153 186 167 150 163 185
      133 126 123 140 139 138 132 134 128
      107 88 95 162 137 132 133 115 139
      145 125 155 142 97 157 144 166 144
      143 108 126 129 144 101 119 126 132
      164 166 141 165 138 149 134 140 167
      116 103 128 150 68 141 182 201 125
- id: qlinear_conv/channels/scales-u8s8
  why: Each output channel has its own scale, counted across the groups.
  clauses: [qlinear_conv.per-channel, qlinear_conv.bias]
  tags: [extended]
  dtypes: [uint8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 4630, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 6823, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: {shape: [6], dtype: int8, data: 3 3 3 3 3 3}
    y_scale: {shape: [], dtype: float32, data: "0.1005859375"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
    b: {shape: [6], dtype: int32, formula: {seed: 8483, low: -9000, high: 9000}}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      129 120 136 125 124 130 133 124 126
      132 145 129 127 123 109 123 102 109
      152 119 77 146 101 100 69 150 121
      114 133 123 129 134 135 120 131 138
      126 80 89 124 62 117 116 106 138
      84 43 73 133 69 93 105 113 133
      119 112 128 122 105 126 127 129 129
      125 110 158 105 108 107 118 125 105
      178 124 138 138 136 113 121 137 91
      140 147 107 120 146 143 127 112 111
      105 104 106 89 104 114 151 86 106
      113 117 76 67 101 142 168 37 105
