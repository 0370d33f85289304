# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_conv
tags: [geometry]
cases:
- id: qlinear_conv/geometry/pads-over-kernel-u8s8
  why: Whole windows lie on padding, where the sum is 0.
  clauses: [conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [3, 0, 0, 4]}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 9046, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w: {shape: [2, 2, 2, 2], formula: {seed: 5559, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.0771484375"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
    b: {shape: [2], dtype: int32, formula: {seed: 8021, low: -9000, high: 9000}}
  expect:
    shape: [1, 2, 4, 6]
    data: |
      132 132 132 132 132 132 132 132 132 132 132 132 128 94 139 132 132 132 67 194 99 132 132 132
      105 105 105 105 105 105 105 105 105 105 105 105 133 86 133 105 105 105 141 150 79 105 105 105
- id: qlinear_conv/geometry/pads-over-kernel-s8s8
  why: Whole windows lie on padding, where the sum is 0.
  clauses: [conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [3, 0, 0, 4]}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 1499, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2, 2, 2, 2], formula: {seed: 394, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [2], dtype: float32, data: 0.00390625 0.009521484375}
    w_zero_point: {shape: [2], dtype: int8, data: 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.03662109375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 9199, low: -9000, high: 9000}}
  expect:
    shape: [1, 2, 4, 6]
    data: |
      -27 -27 -27 -27 -27 -27 -27 -27 -27 -27 -27 -27 -34 -36 -12 -27 -27 -27 -9 -16 -16 -27 -27 -27
      -46 -46 -46 -46 -46 -46 -46 -46 -46 -46 -46 -46 -12 -48 -23 -46 -46 -46 18 -26 -62 -46 -46 -46
- id: qlinear_conv/geometry/pointwise-padded-u8u8
  why: A 1x1 kernel is no plain matrix product when it has pads.
  clauses: [conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [1, 0, 0, 2]}
  inputs:
    x: {shape: [1, 5, 2, 3], formula: {seed: 8143, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [3, 5, 1, 1], formula: {seed: 238, low: 0, high: 255}, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.1064453125"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [3], dtype: int32, formula: {seed: 3041, low: -9000, high: 9000}}
  expect:
    shape: [1, 3, 3, 5]
    data: |
      122 122 122 122 122 103 120 50 122 122 111 146 173 122 122
      120 120 120 120 120 126 80 147 120 120 173 114 98 120 120
      138 138 138 138 138 127 109 109 138 138 116 219 168 138 138
- id: qlinear_conv/geometry/pointwise-padded-s8s8
  why: A 1x1 kernel is no plain matrix product when it has pads.
  clauses: [conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [1, 0, 0, 2]}
  inputs:
    x: {shape: [1, 5, 2, 3], formula: {seed: 9918, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [3, 5, 1, 1], formula: {seed: 6511, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [3], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875}
    w_zero_point: {shape: [3], dtype: int8, data: 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0654296875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [3], dtype: int32, formula: {seed: 2609, low: -9000, high: 9000}}
  expect:
    shape: [1, 3, 3, 5]
    data: |
      -5 -5 -5 -5 -5 5 -9 5 -5 -5 6 -3 -7 -5 -5
      7 7 7 7 7 -6 -1 17 7 7 25 23 -6 7 7
      -39 -39 -39 -39 -39 -81 6 -39 -39 -39 -68 31 -15 -39 -39
- id: qlinear_conv/geometry/one-cell-image-u8u8
  why: The image has no interior.
  clauses: [tensor.sizes, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 1, 1], formula: {seed: 1754, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [4, 3, 3, 3], formula: {seed: 6587, low: 0, high: 255}, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.0771484375"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [4], dtype: int32, formula: {seed: 3098, low: -9000, high: 9000}}
  expect: {shape: [2, 4, 1, 1], data: 184 121 117 147 124 32 198 167}
- id: qlinear_conv/geometry/one-cell-image-s8s8
  why: The image has no interior.
  clauses: [tensor.sizes, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 1, 1], formula: {seed: 795, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [4, 3, 3, 3], formula: {seed: 8362, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [4], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875 0.005859375}
    w_zero_point: {shape: [4], dtype: int8, data: 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.04736328125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [4], dtype: int32, formula: {seed: 8634, low: -9000, high: 9000}}
  expect: {shape: [2, 4, 1, 1], data: -26 3 -50 -19 -14 -24 -80 -19}
- id: qlinear_conv/geometry/everything-1d-u8s8
  why: Stride, dilation, unequal pads and groups at once.
  clauses: [window.relation, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {strides: [3], pads: [2, 1], dilations: [2], groups: 2}
  inputs:
    x: {shape: [2, 4, 14], formula: {seed: 1774, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w: {shape: [6, 2, 3], formula: {seed: 3087, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.1044921875"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
    b: {shape: [6], dtype: int32, formula: {seed: 841, low: -9000, high: 9000}}
  expect:
    shape: [2, 6, 5]
    data: |
      179 155 216 156.5 171
      173 130 138 124 129
      148 176 194 168 165
      124 156 91 91 71
      86 112 161 104 148
      144 160 144 123 119
      176 139 181 159 133
      157 151 109 197 198
      179 155 144 146 168
      191 107 29 141 85
      90 168 161 90 137
      193 156 105 187 132
    bound: |
      0 0 0 0.5 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0
- id: qlinear_conv/geometry/everything-1d-s8s8
  why: Stride, dilation, unequal pads and groups at once.
  clauses: [window.relation, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {strides: [3], pads: [2, 1], dilations: [2], groups: 2}
  inputs:
    x: {shape: [2, 4, 14], formula: {seed: 3123, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 3], formula: {seed: 9266, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: {shape: [6], dtype: int8, data: 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0732421875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 403, low: -9000, high: 9000}}
  expect:
    shape: [2, 6, 5]
    data: |
      -18 -6 -10 -11 -8 -21 -14 -23 -5 -30 -36 -4 -22 -6 2 -15 -28 -22 -4 -18 42 10 40 51 35
      43 82 26 11 48 -5 -17 -12 -9 -15 11 12 -58 -18 -10 -23 -31 -14 -1 -47 -4 0 -29 -4 -26
      -16 6 1 39 29 95 32 44 -8 90
- id: qlinear_conv/geometry/equal-extents-u8s8
  why: With all extents equal, a mixed-up axis raises no error.
  clauses: [tensor.sizes, qlinear_conv.shape]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3], formula: {seed: 5984, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w: {shape: [3, 3, 3, 3], formula: {seed: 6401, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.173828125"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
    b: {shape: [3], dtype: int32, formula: {seed: 8507, low: -9000, high: 9000}}
  expect:
    shape: [3, 3, 3, 3]
    data: |
      119 107 123 91 191 98 140 213 148
      155 125 157 138 212 189 167 106 145
      101 91 82 99 62 60 83 105 83
      122 149 111 141 147 95 144 88 150
      100 175 127 133 168 100 113 142 170
      97 69 89 91 88 115 119 59 94
      144 110 120 139 34 141 136 168 102
      162 111 116 170 96 153 125 193 129
      83 114 123 65 117 63 104 83 106
- id: qlinear_conv/geometry/depthwise-u8s8
  why: A depthwise kernel has its own code for the border.
  clauses: [conv.groups, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [1, 1, 1, 1], groups: 5}
  inputs:
    x: {shape: [1, 5, 4, 5], formula: {seed: 3122, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w: {shape: [5, 1, 3, 3], formula: {seed: 5059, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.1005859375"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
    b: {shape: [5], dtype: int32, formula: {seed: 1702, low: -9000, high: 9000}}
  expect:
    shape: [1, 5, 4, 5]
    data: |
      165 195 133 167 160
      121 137 166 136 177
      154 113 130 133 140
      162 187 154 174 116
      184 176 149 107 122
      184 181 145 166 147
      162 174 128 133 151
      153 126 173 132 154
      139 163.5 176 142 152
      150 163 173 164 183
      166 219 181 221 179.5
      124 164 123 173 117
      108 82 122 49 76
      81 99 46 75 180
      71 133 112 165 101
      112 112 152 80 79
      134 167 80 118 94
      75 115 108 110 84
      110 82 111 74 133
      116 74 110 79 94
    bound: |
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0.5 0 0 0 0 0 0 0 0 0 0 0 0 0.5 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
- id: qlinear_conv/geometry/equal-extents-s8s8
  why: With all extents equal, a mixed-up axis raises no error.
  clauses: [tensor.sizes, qlinear_conv.shape]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3], formula: {seed: 6925, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [3, 3, 3, 3], formula: {seed: 3532, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [3], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875}
    w_zero_point: {shape: [3], dtype: int8, data: 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [3], dtype: int32, formula: {seed: 2193, low: -9000, high: 9000}}
  expect:
    shape: [3, 3, 3, 3]
    data: |
      6 9 -4 -8 12 22 8 -8 2
      4 18 29 14 25 6 -8 29 12
      -34 2 -25 0 -30 35 -10 -22 -30
      5 4 8 5 -9 2 9 -6 -9
      -4 1 19 -13 12 -34 -8 3 -21
      -27 8 -10 25 13 22 5 -15 3
      -9 -2 2 13 -9 0 -7 -6 -10
      12 -16 -18 -1 16 18 8 -24 -11
      -8 -60 -9 -25 -2 7 -30 -18 -36
- id: qlinear_conv/geometry/depthwise-s8s8
  why: A depthwise kernel has its own code for the border.
  clauses: [conv.groups, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [1, 1, 1, 1], groups: 5}
  inputs:
    x: {shape: [1, 5, 4, 5], formula: {seed: 9087, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [5, 1, 3, 3], formula: {seed: 8318, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: {shape: [5], dtype: int8, data: 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0751953125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [5], dtype: int32, formula: {seed: 7676, low: -9000, high: 9000}}
  expect:
    shape: [1, 5, 4, 5]
    data: |
      -1 -7 2 -6 -2 -10 -9 6 1 -16 5 5 -7 -20 -8 -3 -13 7 -8 -9
      -2 -29 1 26 22 8 15 29 19 30 6 -2 -3 34 48 -1 54 51 6 23
      10 56 -3 25 34 -8 83 3 -1 -1 -17 35 30 20 -20 -1 -3 27 28 -2
      -18 -36 -2 -29 -16 1 -15 -27 -13 -7 -27 -7 -8 -22 -10 -5 -4 -13 -10 -3
      -36 -55 -20 -10 -17 -28 -8 -1 -38 -28 -13 -41 -21 -1 -51 -35 -28 -35 -49 -42
- id: qlinear_conv/geometry/depthwise-multiplier-u8u8
  why: Two outputs per input channel, with stride and dilation.
  clauses: [conv.groups, window.dilation]
  tags: [extended]
  dtypes: [uint8]
  attrs: {strides: [2, 2], pads: [0, 1, 1, 0], dilations: [2, 3], groups: 3}
  inputs:
    x: {shape: [1, 3, 8, 9], formula: {seed: 4710, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [6, 1, 3, 2], formula: {seed: 7287, low: 0, high: 255}, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.166015625"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [6], dtype: int32, formula: {seed: 6062, low: -9000, high: 9000}}
  expect:
    shape: [1, 6, 3, 4]
    data: |
      144 101 163 162 131 197 141 87 151 128 140 127
      102 88 117 90 123 89 83 170 101 167 121 107
      110 115 75 92 122 112 88 121 104 138 85 93
      182 86 141 175 109 206 134 74 152 86 148 168
      169 74 101 128 181 46 118 153 148 102 40 203
      147 82 77 162 155 87 130 91 159 88 95 164
- id: qlinear_conv/geometry/depthwise-multiplier-s8s8
  why: Two outputs per input channel, with stride and dilation.
  clauses: [conv.groups, window.dilation]
  tags: [extended]
  dtypes: [int8]
  attrs: {strides: [2, 2], pads: [0, 1, 1, 0], dilations: [2, 3], groups: 3}
  inputs:
    x: {shape: [1, 3, 8, 9], formula: {seed: 3591, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 1, 3, 2], formula: {seed: 1686, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: {shape: [6], dtype: int8, data: 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0947265625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 6014, low: -9000, high: 9000}}
  expect:
    shape: [1, 6, 3, 4]
    data: |
      4 0 -3 -15 1 0 0 -4 -1 1 1 -7
      -17 -12 -2 -39 -1 -1 -17 -29 -12 -24 0 -29
      -30 -17 -57 -100 -39 -21 -39 -86 -47 22 -14 -20
      -4 -4 -6 10 -3 -21 -11 -8 -9 -12 0 -14
      -6 12 -8 21 17 16 0 -12 -1 2 5 -3
      15 31 -5 -22 -3 22 5 9 -5 3 35 20
- id: qlinear_conv/geometry/pointwise-strided-u8s8
  why: A 1x1 kernel is no plain matrix product when it has a stride.
  clauses: [window.stride, window.size]
  tags: [extended]
  dtypes: [uint8]
  attrs: {strides: [2, 3]}
  inputs:
    x: {shape: [2, 5, 4, 8], formula: {seed: 6381, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w: {shape: [3, 5, 1, 1], formula: {seed: 5708, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.0947265625"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
    b: {shape: [3], dtype: int32, formula: {seed: 8767, low: -9000, high: 9000}}
  expect:
    shape: [2, 3, 2, 3]
    data: |
      120 140 112 130 95 196 182 165 151 148 137 131 117 128 108 138 112 211
      147 77 145 165 187 142 188 161 160 155 155 148 146 73 144 166 189 161
- id: qlinear_conv/geometry/pointwise-strided-s8s8
  why: A 1x1 kernel is no plain matrix product when it has a stride.
  clauses: [window.stride, window.size]
  tags: [extended]
  dtypes: [int8]
  attrs: {strides: [2, 3]}
  inputs:
    x: {shape: [2, 5, 4, 8], formula: {seed: 3792, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [3, 5, 1, 1], formula: {seed: 9313, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [3], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875}
    w_zero_point: {shape: [3], dtype: int8, data: 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0751953125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [3], dtype: int32, formula: {seed: 2133, low: -9000, high: 9000}}
  expect:
    shape: [2, 3, 2, 3]
    data: |
      19 -7 -1 -2 -16 0 14 -30 -6 14 -35 -6 15 -22 12 40 -50 -5
      12 -12 0 -2 6 13 -47 23 -26 18 -1 -24 -68 27 -37 25 -4 -33
- id: qlinear_conv/geometry/everything-2d-u8u8
  why: Every attribute differs between the two axes.
  clauses: [window.axes, window.dilation, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {strides: [2, 3], pads: [1, 2, 3, 0], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [2, 6, 7, 11], formula: {seed: 9399, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [4, 3, 2, 3], formula: {seed: 8294, low: 0, high: 255}, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.27734375"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [4], dtype: int32, formula: {seed: 787, low: -9000, high: 9000}}
  expect:
    shape: [2, 4, 4, 3]
    data: |
      123 91 180 125 111 162 80 169 120 150 178 95
      79 96 130 99 90 139 115 168 80 104 85 100
      159 122 135 98 93 177 151 146 147 140 125 158
      93 152 129 135 114 119 125 77 125 114 113 137
      168 136 144 80 117 157 139 172 107 126 158 150
      111 101 115 79 143 154 52 90 107 98 106 150
      172 135 136 157 76 143 109 143 231 135 140 154
      58 119 97 149 215 59 112 112 90 113 159 102
- id: qlinear_conv/geometry/everything-2d-s8s8
  why: Every attribute differs between the two axes.
  clauses: [window.axes, window.dilation, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {strides: [2, 3], pads: [1, 2, 3, 0], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [2, 6, 7, 11], formula: {seed: 9894, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [4, 3, 2, 3], formula: {seed: 3399, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [4], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875 0.005859375}
    w_zero_point: {shape: [4], dtype: int8, data: 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.1181640625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [4], dtype: int32, formula: {seed: 5811, low: -9000, high: 9000}}
  expect:
    shape: [2, 4, 4, 3]
    data: |
      0 -13 6 3 -10 -6 2 -17 -5 -2 -2 1
      -23 18 4 -27 -17 10 -55 12 -10 -7 9 -11
      -26 -38 -14 12 20 -3 -7 -84 78 -14 -31 40
      -3 7 -2 5 3 16 -5 1 18 1 -6 2
      -4 -6 -2 2 5 8 -5 6 -18 -5 -5 -2
      1 16 -8 3 -15 -26 0 -17 19 -1 -34 -21
      -27 -36 -26 6 6 -6 7 30 -6 16 -33 20
      -4 -5 -24 14 7 -7 -5 15 3 6 -12 -4
- id: qlinear_conv/geometry/everything-3d-u8s8
  why: Every attribute differs between the three axes.
  clauses: [window.axes, tensor.batch, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {strides: [1, 2, 3], pads: [0, 2, 1, 1, 0, 3], dilations: [3, 2, 1], groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5, 8], formula: {seed: 1144, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 7609, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.205078125"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
    b: {shape: [2], dtype: int32, formula: {seed: 2326, low: -9000, high: 9000}}
  expect:
    shape: [2, 2, 2, 2, 3]
    data: |
      183 45 138 93 220 130 131 105 93 94 84 125 102 176 160 134 106 102 132 198 145 136 134 91
      126 153 76 164 143 117 93 126 121 143 140 143 183 170 144 157 110 117 131 130 129 144 98 104
- id: qlinear_conv/geometry/everything-3d-s8s8
  why: Every attribute differs between the three axes.
  clauses: [window.axes, tensor.batch, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {strides: [1, 2, 3], pads: [0, 2, 1, 1, 0, 3], dilations: [3, 2, 1], groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5, 8], formula: {seed: 4165, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 9764, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [2], dtype: float32, data: 0.00390625 0.009521484375}
    w_zero_point: {shape: [2], dtype: int8, data: 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.1044921875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 3980, low: -9000, high: 9000}}
  expect:
    shape: [2, 2, 2, 2, 3]
    data: |
      -23 -22 -20 -31 18 -12 -2 -5 -7 -6 11 -9 17 26 -17 -23 -30 49 13 22 21 -20 37 -58
      -6 -10 4 -5 32 20 1 -3 -1 2 -14 -3 -3 12 -8 -5 64 -2 41 24 -19 -15 -91 56
- id: qlinear_conv/geometry/three-by-three-u8u8
  why: The commonest layer, with enough channels for a packed kernel.
  clauses: [qlinear_conv.formula, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 3, 4], formula: {seed: 1967, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [8, 64, 3, 3], formula: {seed: 2798, low: 0, high: 255}, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "1.578125"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [8], dtype: int32, formula: {seed: 2792, low: -9000, high: 9000}}
  expect:
    shape: [1, 8, 3, 4]
    data: |
      119 83 84 154 89 150 148 147 76 130 173 103
      101 151 152 65 112 118 132 174 128 131 112 131
      151 150 91 135 155 14 86 138 102 123 143 110
      105 77 127 138 124 86 138 135 104 125 76 152
      120 183 112 92 185 66 108 110 129 139 101 126
      124 108 129 135 106 134 140 101 121 42 100 44
      115 107 117 126 167 140 101 121 77 126 152 85
      107 135 80 189 122 149 142 88 134 114 150 116
- id: qlinear_conv/geometry/three-by-three-s8s8
  why: The commonest layer, with enough channels for a packed kernel.
  clauses: [qlinear_conv.formula, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 3, 4], formula: {seed: 5198, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [8, 64, 3, 3], formula: {seed: 7423, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [8]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375
    w_zero_point: {shape: [8], dtype: int8, data: 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.5234375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [8], dtype: int32, formula: {seed: 2248, low: -9000, high: 9000}}
  expect:
    shape: [1, 8, 3, 4]
    data: |
      0 3 2 -12 -4 12 -12 3 -5 4 -3 1
      9 -28 16 -2 8 5 25 -13 6 3 -6 -46
      -9 -103 53 -19 -11 20 65 -13 -31 5 59 -27
      0 7 -24 -26 -10 3 -43 -3 9 14 -33 1
      5 -23 8 58 -8 -12 57 18 37 -7 -19 17
      -52 -70 26 -20 60 4 36 -96 0 29 -19 4
      -31 25 -4 3 3 -31 -20 19 -44 9 -4 -26
      37 26 -34 -1 -16 -42 0 -35 16 38 -74 -24
