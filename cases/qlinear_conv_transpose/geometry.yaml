# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv_transpose
tags: [extended, geometry]
since: 2
cases:
- id: qlinear_conv_transpose/geometry/pointwise-padded-u8u8
  why: &w1 A 1x1 kernel is no plain matrix product when pads crop its result.
  clauses: &c1 [window.pads]
  dtypes: [uint8]
  attrs: &a1 {pads: [1,0,0,2]}
  inputs:
    x: {shape: [1,5,3,5], formula: {seed: 8143, low: 0, high: 255}}
    x_scale: &x1 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: &x2 {shape: [], dtype: uint8, data: "109"}
    w: {shape: [5,3,1,1], formula: {seed: 238, low: 0, high: 255}, dtype: uint8}
    w_scale: &w2 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: &w3 {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: &y1 {shape: [], dtype: uint8, data: "131"}
    b: {shape: [3], dtype: int32, formula: {seed: 3041, low: -9000, high: 9000}}
  expect: {shape: [1,3,2,3], data: 213 148 194 55 185 147 80 178 92 140 134 125 69 85 53 153 128 101}
- id: qlinear_conv_transpose/geometry/pointwise-padded-s8s8
  why: *w1
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,5,3,5], formula: {seed: 9918, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x3 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [5,3,1,1], formula: {seed: 6511, low: -63, high: 63}, dtype: int8}
    w_scale: &w4 {shape: [3], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875}
    w_zero_point: &w5 {shape: [3], dtype: int8, data: 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.06103515625"}
    y_zero_point: &y2 {shape: [], dtype: int8, data: "-5"}
    b: {shape: [3], dtype: int32, formula: {seed: 2609, low: -9000, high: 9000}}
  expect:
    shape: [1,3,2,3]
    data: |
      4 -6 3 -7 -22 8 2.5 -10 33 21 44 -7 -7 -42 -78 -44 -75 -52
    bound: 0 0 0 0 0 0 0.5 0 0 0 0 0 0 0 0 0 0 0
- id: qlinear_conv_transpose/geometry/output-padding-past-the-taps-u8s8
  why: &w6 No tap reaches the last row, nor the last two columns.
  clauses: &c2 [qlinear_conv_transpose.uncovered, conv_transpose.output-padding, qlinear_conv_transpose.shape]
  dtypes: [uint8]
  attrs: &a2 {strides: [2,3], output_padding: [1,2]}
  inputs:
    x: {shape: [1,3,2,2], formula: {seed: 1024, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x4 {shape: [], dtype: uint8, data: "141"}
    w: {shape: [3,2,3,3], formula: {seed: 8401, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: &w7 {shape: [], dtype: int8, data: "3"}
    y_scale: &y3 {shape: [], dtype: float32, data: "0.0908203125"}
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "125"}
    b: {shape: [2], dtype: int32, formula: {seed: 6853, low: -9000, high: 9000}}
  expect: {shape: [1,2,6,8], digest: "2618560777a534f7e8d557a44dbc0c8122a2965d95099dc08acd16bded28274c"}
- id: qlinear_conv_transpose/geometry/output-padding-past-the-taps-s8s8
  why: *w6
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,3,2,2], formula: {seed: 2557, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,2,3,3], formula: {seed: 4380, low: -63, high: 63}, dtype: int8}
    w_scale: &w8 {shape: [2], dtype: float32, data: 0.00390625 0.009521484375}
    w_zero_point: &w9 {shape: [2], dtype: int8, data: 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.04443359375"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 8511, low: -9000, high: 9000}}
  expect: {shape: [1,2,6,8], digest: "033eb438e286e60cec0a616ac72cb77be28f2481215b5ea67dbc77314779ca36"}
- id: qlinear_conv_transpose/geometry/output-padding-over-stride-u8s8
  why: &w10 With dilation, output_padding may reach the stride.
  clauses: &c3 [conv_transpose.output-padding, qlinear_conv_transpose.shape, window.dilation]
  dtypes: [uint8]
  attrs: &a3 {dilations: [3,2], pads: [0,0,1,0], output_padding: [2,1]}
  inputs:
    x: {shape: [1,2,2,4], formula: {seed: 9930, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [2,3,2,2], formula: {seed: 9851, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.0966796875"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 2522, low: -9000, high: 9000}}
  expect: {shape: [1,3,6,7], digest: "75f32992c9fbf941b014df66578b669e1c669b1d51d0f4bb42225844d569b4ab", ties: 51 77}
- id: qlinear_conv_transpose/geometry/output-padding-over-stride-s8s8
  why: *w10
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,2,2,4], formula: {seed: 7511, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,3,2,2], formula: {seed: 6566, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.05517578125"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 5056, low: -9000, high: 9000}}
  expect: {shape: [1,3,6,7], digest: a18e3308027af3826894a75086e6d8065db8e5fbb2a7e3651ea037512e4518ef}
- id: qlinear_conv_transpose/geometry/pointwise-strided-u8s8
  why: &w11 A 1x1 kernel is no plain matrix product when it has a stride.
  clauses: *c2
  dtypes: [uint8]
  attrs: &a4 {strides: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [2,5,2,3], formula: {seed: 6381, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [5,3,1,1], formula: {seed: 5708, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.0947265625"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 8767, low: -9000, high: 9000}}
  expect: {shape: [2,3,3,6], digest: "4c2514047b7baa3d5444ebbc74436e1fa6e3662df3ca85dc1bda288968587b3b"}
- id: qlinear_conv_transpose/geometry/pads-over-kernel-u8u8
  why: &w12 The pads crop all that the outer inputs give.
  clauses: *c1
  dtypes: [uint8]
  attrs: &a5 {strides: [2,2], pads: [3,4,2,3]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 2970, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,3,2,3], formula: {seed: 8171, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.1259765625"}
    y_zero_point: *y1
    b: {shape: [3], dtype: int32, formula: {seed: 5727, low: -9000, high: 9000}}
  expect: {shape: [1,3,5,6], digest: a25e506d899182f3b53499273d546d0df0b790f8bd10632ad8bd9c4fe7e815fa}
- id: qlinear_conv_transpose/geometry/pointwise-strided-s8s8
  why: *w11
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [2,5,2,3], formula: {seed: 3792, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [5,3,1,1], formula: {seed: 9313, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.0751953125"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 2133, low: -9000, high: 9000}}
  expect: {shape: [2,3,3,6], digest: da5ee274ce5732c0ae6bce09d9b442e582743125fc3e0269ca347f458e43ce6d, ties: 16 -3}
- id: qlinear_conv_transpose/geometry/pads-over-kernel-s8s8
  why: *w12
  clauses: *c1
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 1499, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,3,2,3], formula: {seed: 394, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: &y5 {shape: [], dtype: float32, data: "0.0634765625"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 9199, low: -9000, high: 9000}}
  expect: {shape: [1,3,5,6], digest: "058ab79dc0c07284b26a80fa58f6ff0186e84a02730a830d750e8785bb19edce"}
- id: qlinear_conv_transpose/geometry/doubling-1d-u8u8
  why: &w13 One phase of the stride has a tap more than the other.
  clauses: &c4 [qlinear_conv_transpose.zero-point]
  dtypes: [uint8]
  attrs: &a6 {strides: [2], pads: [1,2]}
  inputs:
    x: {shape: [2,3,6], formula: {seed: 5738, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,5], formula: {seed: 4107, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.177734375"}
    y_zero_point: *y1
    b: {shape: [4], dtype: int32, formula: {seed: 3615, low: -9000, high: 9000}}
  expect: {shape: [2,4,12], digest: "25a2e0c8fd729356fbdf088bdce7bfb5b611212029412ba142ad61ca2a872d36"}
- id: qlinear_conv_transpose/geometry/doubling-1d-s8s8
  why: *w13
  clauses: *c4
  dtypes: [int8]
  attrs: *a6
  inputs:
    x: {shape: [2,3,6], formula: {seed: 715, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,4,5], formula: {seed: 6106, low: -63, high: 63}, dtype: int8}
    w_scale: &w14 {shape: [4], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875 0.005859375}
    w_zero_point: &w15 {shape: [4], dtype: int8, data: 0 0 0 0}
    y_scale: &y6 {shape: [], dtype: float32, data: "0.0849609375"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 8095, low: -9000, high: 9000}}
  expect: {shape: [2,4,12], digest: e13e1525f955859d55dcc3591104fc15178a0fafa980230a5ae5d92cfc1fb569}
- id: qlinear_conv_transpose/geometry/dilation-as-stride-u8u8
  why: &w16 All taps fall on one phase of the stride.
  clauses: &c5 [qlinear_conv_transpose.uncovered, window.dilation]
  dtypes: [uint8]
  attrs: &a7 {strides: [2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,2,3,3], formula: {seed: 7678, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,3,2,3], formula: {seed: 8271, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.208984375"}
    y_zero_point: *y1
    b: {shape: [3], dtype: int32, formula: {seed: 880, low: -9000, high: 9000}}
  expect: {shape: [1,3,7,9], digest: d3540a9d5f6551d5673090f9851e040fa8f0599192f1043b5177fc477e20d8b2}
- id: qlinear_conv_transpose/geometry/dilation-as-stride-s8s8
  why: *w16
  clauses: *c5
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [1,2,3,3], formula: {seed: 4991, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,3,2,3], formula: {seed: 3790, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: &y7 {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 608, low: -9000, high: 9000}}
  expect: {shape: [1,3,7,9], digest: ce9299e6985f1e8ab3e6a810bca47e47f78ae5345505c841b3628576193ddbf8, ties: 105 -23}
- id: qlinear_conv_transpose/geometry/stride-over-kernel-u8u8
  why: &w17 Whole phases of the stride have no tap.
  clauses: &c6 [qlinear_conv_transpose.uncovered]
  dtypes: [uint8]
  attrs: &a8 {strides: [3,4]}
  inputs:
    x: {shape: [1,3,3,2], formula: {seed: 9909, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,2,2], formula: {seed: 6340, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: &y8 {shape: [], dtype: float32, data: "0.138671875"}
    y_zero_point: *y1
    b: {shape: [4], dtype: int32, formula: {seed: 4567, low: -9000, high: 9000}}
  expect: {shape: [1,4,8,6], digest: "5f4173d42ecfc21f74fbd87b1698b756a885b3b2d5259fd55e00756692b6715d"}
- id: qlinear_conv_transpose/geometry/stride-over-kernel-s8s8
  why: *w17
  clauses: *c6
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,3,3,2], formula: {seed: 9108, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,4,2,2], formula: {seed: 9157, low: -63, high: 63}, dtype: int8}
    w_scale: *w14
    w_zero_point: *w15
    y_scale: {shape: [], dtype: float32, data: "0.0732421875"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 4647, low: -9000, high: 9000}}
  expect: {shape: [1,4,8,6], digest: dbf23dc16ed18340b347a15fab71f97cabcf929b5b5a767c67762e70733d952c}
- id: qlinear_conv_transpose/geometry/stride-1-u8u8
  why: &w18 Without a stride it is a forward convolution with the kernel flipped.
  clauses: &c7 [qlinear_conv_transpose.formula]
  dtypes: [uint8]
  attrs: &a9 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,5,4,5], formula: {seed: 9834, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,3,3,3], formula: {seed: 411, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.31640625"}
    y_zero_point: *y1
    b: {shape: [3], dtype: int32, formula: {seed: 6750, low: -9000, high: 9000}}
  expect: {shape: [1,3,4,5], digest: "40bf73f3b3af3e83ac92c4810f6e9687728dea0419ffd512e20f08dbb997689c"}
- id: qlinear_conv_transpose/geometry/stride-1-s8s8
  why: *w18
  clauses: *c7
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,5,4,5], formula: {seed: 2043, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [5,3,3,3], formula: {seed: 4922, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: &y9 {shape: [], dtype: float32, data: "0.1005859375"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 4190, low: -9000, high: 9000}}
  expect: {shape: [1,3,4,5], digest: "70db2cd64999a43fbb7f9e2289cc1adf2b0621f6d03cd825093f513b851461ee"}
- id: qlinear_conv_transpose/geometry/everything-1d-u8s8
  why: &w19 Stride, dilation, unequal pads, output_padding and groups at once.
  clauses: &c8 [qlinear_conv_transpose.formula, conv_transpose.output-padding, qlinear_conv_transpose.shape]
  dtypes: [uint8]
  attrs: &a10 {strides: [3], pads: [2,1], dilations: [2], groups: 2, output_padding: [2]}
  inputs:
    x: {shape: [2,4,6], formula: {seed: 1774, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [4,3,3], formula: {seed: 3087, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: *y7
    y_zero_point: *y4
    b: {shape: [6], dtype: int32, formula: {seed: 841, low: -9000, high: 9000}}
  expect: {shape: [2,6,19], digest: "4939e07e50e743119aba9b76c382de44b091d59075fdacfa74a007c794518884", ties: 44 158 138 120 158 194}
- id: qlinear_conv_transpose/geometry/everything-1d-s8s8
  why: *w19
  clauses: *c8
  dtypes: [int8]
  attrs: *a10
  inputs:
    x: {shape: [2,4,6], formula: {seed: 3123, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,3,3], formula: {seed: 9266, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: &w20 {shape: [6], dtype: int8, data: 0 0 0 0 0 0}
    y_scale: *y5
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 403, low: -9000, high: 9000}}
  expect: {shape: [2,6,19], digest: "173affa49a7dd95c28d539b20debfa73bc8eaf5e0d7ebc69a61a9cf0185cd90b", ties: 211 16}
- id: qlinear_conv_transpose/geometry/depthwise-multiplier-u8u8
  why: &w21 Two outputs per input channel.
  clauses: &c9 [conv_transpose.groups]
  dtypes: [uint8]
  attrs: &a11 {strides: [2,2], pads: [0,1,1,0], groups: 3}
  inputs:
    x: {shape: [1,3,3,4], formula: {seed: 4710, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,2,3,2], formula: {seed: 7287, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.1044921875"}
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: {seed: 6062, low: -9000, high: 9000}}
  expect: {shape: [1,6,6,7], digest: "10fc909640dc7eea6405b53f0f50d7a1a3c7404b8363878dd594e8747fe17c30", ties: 25 126 182 161}
- id: qlinear_conv_transpose/geometry/wide-stride-1d-u8s8
  why: &w22 A kernel of twice the stride, as in audio decoders.
  clauses: &c10 [qlinear_conv_transpose.zero-point, window.stride]
  dtypes: [uint8]
  attrs: &a12 {strides: [8], pads: [4,4]}
  inputs:
    x: {shape: [1,4,5], formula: {seed: 4525, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [4,3,16], formula: {seed: 3116, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.0986328125"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 1030, low: -9000, high: 9000}}
  expect: {shape: [1,3,40], digest: cc9ee76ec652765de0d4e46e70dea451cf25776f65b196bcbf1c1cf2175bb0bb, ties: 76 100}
- id: qlinear_conv_transpose/geometry/wide-stride-1d-s8s8
  why: *w22
  clauses: *c10
  dtypes: [int8]
  attrs: *a12
  inputs:
    x: {shape: [1,4,5], formula: {seed: 9584, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,3,16], formula: {seed: 4449, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.0693359375"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 412, low: -9000, high: 9000}}
  expect: {shape: [1,3,40], digest: "9d2b18c3788cf6180804c7600203faf003e55c4b680f55a196305f70423df776"}
- id: qlinear_conv_transpose/geometry/depthwise-multiplier-s8s8
  why: *w21
  clauses: *c9
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,3,3,4], formula: {seed: 3591, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,2,3,2], formula: {seed: 1686, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: *w20
    y_scale: *y5
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 6014, low: -9000, high: 9000}}
  expect: {shape: [1,6,6,7], digest: "9486c046cbd1c5c8348f095f60e423d838776516666cd617dbdbb9230669a5c9", ties: 122 -84}
- id: qlinear_conv_transpose/geometry/kernel-5-stride-3-u8s8
  why: &w23 The stride does not divide the kernel, and the pads start on different phases.
  clauses: *c10
  dtypes: [uint8]
  attrs: &a13 {strides: [3,3], pads: [2,1,0,1]}
  inputs:
    x: {shape: [1,3,3,4], formula: {seed: 4403, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [3,2,5,4], formula: {seed: 5666, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.1064453125"}
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: {seed: 4975, low: -9000, high: 9000}}
  expect: {shape: [1,2,9,11], digest: ebc828254ae593f599c84c19264dc6920a862c87e075ba6bc6573259bdd27531}
- id: qlinear_conv_transpose/geometry/kernel-5-stride-3-s8s8
  why: *w23
  clauses: *c10
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,3,3,4], formula: {seed: 7598, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,2,5,4], formula: {seed: 8703, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.05908203125"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 1237, low: -9000, high: 9000}}
  expect: {shape: [1,2,9,11], digest: "259fb081676f90f978de4315e1cfc8881f2ca6f6f8d629874e5b2bc0bd428a80", ties: 172 17}
- id: qlinear_conv_transpose/geometry/depthwise-u8s8
  why: &w24 A depthwise kernel has its own code, as for bilinear upsampling.
  clauses: &c11 [conv_transpose.groups, qlinear_conv_transpose.zero-point]
  dtypes: [uint8]
  attrs: &a14 {strides: [2,2], pads: [1,1,1,1], groups: 5}
  inputs:
    x: {shape: [1,5,3,4], formula: {seed: 3122, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [5,1,4,4], formula: {seed: 5059, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.0869140625"}
    y_zero_point: *y4
    b: {shape: [5], dtype: int32, formula: {seed: 1702, low: -9000, high: 9000}}
  expect: {shape: [1,5,6,8], digest: "148bdbec4504ed8ea1dd9719252449ab96276904229b2f65baae056b254ef3bf", ties: 37 135 54 134 100 144 124 92 180 82 198 75 218 82}
- id: qlinear_conv_transpose/geometry/kernel-3-stride-2-u8u8
  why: &w25 The four phases of the stride have 4, 2, 2 and 1 taps.
  clauses: *c4
  dtypes: [uint8]
  attrs: &a15 {strides: [2,2]}
  inputs:
    x: {shape: [1,5,3,4], formula: {seed: 3433, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,3,3,3], formula: {seed: 6248, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.244140625"}
    y_zero_point: *y1
    b: {shape: [3], dtype: int32, formula: {seed: 6080, low: -9000, high: 9000}}
  expect: {shape: [1,3,7,9], digest: affadc5e35111ec14c9fe96c25cf3dca269bd9170270672984a3b3ba788517b7}
- id: qlinear_conv_transpose/geometry/kernel-3-stride-2-s8s8
  why: *w25
  clauses: *c4
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [1,5,3,4], formula: {seed: 4520, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [5,3,3,3], formula: {seed: 5737, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: *y6
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 2768, low: -9000, high: 9000}}
  expect: {shape: [1,3,7,9], digest: "8b9fb7e4ea3d0be4c3a02db9c3bc1e47ac7690b64fed4fbe77fe6d0e50a6c0f1"}
- id: qlinear_conv_transpose/geometry/doubling-3d-u8s8
  why: &w26 The stride has eight phases.
  clauses: *c4
  dtypes: [uint8]
  attrs: &a16 {strides: [2,2,2], pads: [1,1,1,1,1,1], output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,3,2,3,2], formula: {seed: 3504, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [3,2,3,3,3], formula: {seed: 5025, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.1162109375"}
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: {seed: 9642, low: -9000, high: 9000}}
  expect: {shape: [1,2,4,6,4], digest: fdbc9cba7f5e6e559adac021ee027efa48b1fbd66f013fd00a8cf03d652ed85a, ties: 27 151}
- id: qlinear_conv_transpose/geometry/depthwise-s8s8
  why: *w24
  clauses: *c11
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [1,5,3,4], formula: {seed: 9087, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [5,1,4,4], formula: {seed: 8318, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: &w27 {shape: [5], dtype: int8, data: 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: *y2
    b: {shape: [5], dtype: int32, formula: {seed: 7676, low: -9000, high: 9000}}
  expect: {shape: [1,5,6,8], digest: a55c18157c25b0136e7cc5208fa5d6970429501939dd0111ffa148f57d2e0f55, ties: 11 5}
- id: qlinear_conv_transpose/geometry/doubling-3d-s8s8
  why: *w26
  clauses: *c4
  dtypes: [int8]
  attrs: *a16
  inputs:
    x: {shape: [1,3,2,3,2], formula: {seed: 3661, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,2,3,3,3], formula: {seed: 652, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.05712890625"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 1952, low: -9000, high: 9000}}
  expect: {shape: [1,2,4,6,4], digest: f1ef5f186168484381414b2bd2eaf596195cf7de747fa2ce295997024a53dd6e, ties: 120 -7 179 -11}
- id: qlinear_conv_transpose/geometry/stride-down-only-u8s8
  why: &w28 One axis has phases and the other has none.
  clauses: &c12 [window.axes, window.stride]
  dtypes: [uint8]
  attrs: &a17 {strides: [2,1], pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,3,4,5], formula: {seed: 8563, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [3,4,4,3], formula: {seed: 4818, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: *y8
    y_zero_point: *y4
    b: {shape: [4], dtype: int32, formula: {seed: 3319, low: -9000, high: 9000}}
  expect: {shape: [1,4,8,7], digest: "1edb448a835eaf5338eb932c2aee1006dd4ddd16ddf910e3e33543a20df7e93f"}
- id: qlinear_conv_transpose/geometry/stride-down-only-s8s8
  why: *w28
  clauses: *c12
  dtypes: [int8]
  attrs: *a17
  inputs:
    x: {shape: [1,3,4,5], formula: {seed: 5342, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,4,4,3], formula: {seed: 8527, low: -63, high: 63}, dtype: int8}
    w_scale: *w14
    w_zero_point: *w15
    y_scale: *y9
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 8733, low: -9000, high: 9000}}
  expect: {shape: [1,4,8,7], digest: "2a3765c60837fcc60e174a6ca2dd3da71479244119d917274028c44d9af0e5c6"}
- id: qlinear_conv_transpose/geometry/one-cell-image-u8s8
  why: &w29 The result is the kernel, scaled, as in a generator's first layer.
  clauses: &c13 [tensor.sizes]
  dtypes: [uint8]
  inputs:
    x: {shape: [2,7,1,1], formula: {seed: 8566, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [7,3,4,4], formula: {seed: 8775, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: &y10 {shape: [], dtype: float32, data: "0.1025390625"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 3584, low: -9000, high: 9000}}
  expect: {shape: [2,3,4,4], digest: "235068700f2da2e246d15c01a0bb16fd6b7f1e261c04f71f90f65f92f7eaae7d", ties: 95 122}
- id: qlinear_conv_transpose/geometry/one-cell-image-s8s8
  why: *w29
  clauses: *c13
  dtypes: [int8]
  inputs:
    x: {shape: [2,7,1,1], formula: {seed: 795, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [7,3,4,4], formula: {seed: 8362, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: *y3
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 8634, low: -9000, high: 9000}}
  expect: {shape: [2,3,4,4], digest: "18d65b2c44167be5226d9a8ecde625efefc4fbd87cb51597a8d0a570e0988576"}
- id: qlinear_conv_transpose/geometry/kernel-5-same-u8u8
  why: &w30 The begin pads are odd and the end pads even.
  clauses: &c14 [qlinear_conv_transpose.zero-point, window.pads]
  dtypes: [uint8]
  attrs: &a18 {strides: [2,2], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,3,4,3], formula: {seed: 8741, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,5,5], formula: {seed: 804, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.25390625"}
    y_zero_point: *y1
    b: {shape: [4], dtype: int32, formula: {seed: 5671, low: -9000, high: 9000}}
  expect: {shape: [1,4,8,6], digest: e4adf2da72f8697b36bc0ebd2f21b0f6464620d32959a337cd7021d060d5b543}
- id: qlinear_conv_transpose/geometry/kernel-5-same-s8s8
  why: *w30
  clauses: *c14
  dtypes: [int8]
  attrs: *a18
  inputs:
    x: {shape: [1,3,4,3], formula: {seed: 6708, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,4,5,5], formula: {seed: 885, low: -63, high: 63}, dtype: int8}
    w_scale: *w14
    w_zero_point: *w15
    y_scale: {shape: [], dtype: float32, data: "0.1083984375"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 951, low: -9000, high: 9000}}
  expect: {shape: [1,4,8,6], digest: "17dbd5a7cb939e1a27279f581dbf386df7db1377fa270d42e6186a5da93640a6", ties: 49 15}
- id: qlinear_conv_transpose/geometry/equal-extents-u8u8
  why: &w31 With all extents equal, a mixed-up axis raises no error.
  clauses: &c15 [tensor.sizes, qlinear_conv_transpose.shape, qlinear_conv_transpose.per-channel]
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [3,3,3,3], formula: {seed: 7916, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,3,3], formula: {seed: 9213, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.224609375"}
    y_zero_point: *y1
    b: {shape: [3], dtype: int32, formula: {seed: 3169, low: -9000, high: 9000}}
  expect: {shape: [3,3,7,7], digest: "9226ef6efbb5c68024947446c3bc6546434ef8f08c00e4894544a3d07b60d881", ties: 18 145 144 179 210 138 335 95}
- id: qlinear_conv_transpose/geometry/equal-extents-s8s8
  why: *w31
  clauses: *c15
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [3,3,3,3], formula: {seed: 6925, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,3,3,3], formula: {seed: 3532, low: -63, high: 63}, dtype: int8}
    w_scale: *w4
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.0888671875"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 2193, low: -9000, high: 9000}}
  expect: {shape: [3,3,7,7], digest: ba4f58cdb68e8bcff1e796763d3bbbdf22c0d644b7ce0642696c51a179a05ef2, ties: 264 -86 380 -8}
- id: qlinear_conv_transpose/geometry/everything-2d-u8u8
  why: &w32 Every attribute differs between the two axes.
  clauses: &c16 [window.axes, window.dilation]
  dtypes: [uint8]
  attrs: &a19 {strides: [2,3], pads: [1,2,3,0], dilations: [3,2], groups: 2, output_padding: [1,2]}
  inputs:
    x: {shape: [2,6,3,4], formula: {seed: 9399, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 8294, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.169921875"}
    y_zero_point: *y1
    b: {shape: [4], dtype: int32, formula: {seed: 787, low: -9000, high: 9000}}
  expect: {shape: [2,4,5,14], digest: "6cad6e626b6dbe491e394fd965f54b95924824d4e41e742c61226cca29c9f73b", ties: 117 110 443 136 479 124}
- id: qlinear_conv_transpose/geometry/everything-2d-s8s8
  why: *w32
  clauses: *c16
  dtypes: [int8]
  attrs: *a19
  inputs:
    x: {shape: [2,6,3,4], formula: {seed: 9894, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [6,2,2,3], formula: {seed: 3399, low: -63, high: 63}, dtype: int8}
    w_scale: *w14
    w_zero_point: *w15
    y_scale: *y7
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 5811, low: -9000, high: 9000}}
  expect: {shape: [2,4,5,14], digest: "67e16466e29de2272c9fde8a0664e2544361532e62cb910e366d25b6608938c2"}
- id: qlinear_conv_transpose/geometry/everything-3d-u8s8
  why: &w33 Every attribute differs between the three axes.
  clauses: &c17 [window.axes, tensor.batch]
  dtypes: [uint8]
  attrs: &a20 {strides: [1,2,3], pads: [0,2,1,1,0,3], dilations: [3,2,1], groups: 2, output_padding: [0,1,2]}
  inputs:
    x: {shape: [2,4,3,2,3], formula: {seed: 1144, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [4,1,2,3,4], formula: {seed: 7609, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: *y10
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: {seed: 2326, low: -9000, high: 9000}}
  expect: {shape: [2,2,5,6,8], digest: "3eac2db399d1aad036546067ca94cbeef55b019e94c2496cc37bbc633e05fd48"}
- id: qlinear_conv_transpose/geometry/everything-3d-s8s8
  why: *w33
  clauses: *c17
  dtypes: [int8]
  attrs: *a20
  inputs:
    x: {shape: [2,4,3,2,3], formula: {seed: 4165, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,1,2,3,4], formula: {seed: 9764, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.04931640625"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 3980, low: -9000, high: 9000}}
  expect: {shape: [2,2,5,6,8], digest: fc8be5f4083b15b1ea115ea27064c0d759aabdebb1db79b751d89bca1208041d, ties: 114 -6 736 78 898 58}
- id: qlinear_conv_transpose/geometry/kernel-4-stride-2-u8s8
  why: &w34 Four taps reach an inner cell, two an edge and one a corner.
  clauses: *c4
  dtypes: [uint8]
  attrs: &a21 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,8,4,5], formula: {seed: 5838, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [8,5,4,4], formula: {seed: 7711, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.189453125"}
    y_zero_point: *y4
    b: {shape: [5], dtype: int32, formula: {seed: 6745, low: -9000, high: 9000}}
  expect: {shape: [1,5,8,10], digest: "444e2d9da979092baabbe51eede88b6699fa04241aeddc20d647a9ad8fb09e29", ties: 278 78 391 120}
- id: qlinear_conv_transpose/geometry/kernel-4-stride-2-s8s8
  why: *w34
  clauses: *c4
  dtypes: [int8]
  attrs: *a21
  inputs:
    x: {shape: [1,8,4,5], formula: {seed: 7507, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,5,4,4], formula: {seed: 5282, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: *w27
    y_scale: {shape: [], dtype: float32, data: "0.158203125"}
    y_zero_point: *y2
    b: {shape: [5], dtype: int32, formula: {seed: 131, low: -9000, high: 9000}}
  expect: {shape: [1,5,8,10], digest: "92561b1a1c7510a28c05a36691623b9e30d01407796bae1399dfd606ea84b6cc"}
- id: qlinear_conv_transpose/geometry/kernel-2-stride-2-u8u8
  why: &w35 One tap reaches each cell, so its correction is that tap's alone.
  clauses: *c4
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [2,16,3,5], formula: {seed: 4938, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,9,2,2], formula: {seed: 7643, low: 0, high: 255}, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.33203125"}
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: {seed: 8838, low: -9000, high: 9000}}
  expect: {shape: [2,9,6,10], digest: e3ce0cc81d48e846280a9da4378a93d09beab67a2e9a68c6d013c874e2466ccf, ties: 465 150 1073 177}
- id: qlinear_conv_transpose/geometry/kernel-2-stride-2-s8s8
  why: *w35
  clauses: *c4
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [2,16,3,5], formula: {seed: 107, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,9,2,2], formula: {seed: 8314, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [9]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    w_zero_point: {shape: [9], dtype: int8, data: 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.162109375"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 8870, low: -9000, high: 9000}}
  expect: {shape: [2,9,6,10], digest: "3fb63f1d190ad052e7093b54d9b5d3063cf5e4e381794aea9755cf8340858dad", ties: 209 17 277 0 947 -12}
- id: qlinear_conv_transpose/geometry/kernel-3-doubling-u8s8
  why: &w36 An odd pad moves the phases, and output_padding brings back a cropped cell.
  clauses: &c18 [qlinear_conv_transpose.zero-point, conv_transpose.output-padding, qlinear_conv_transpose.shape]
  dtypes: [uint8]
  attrs: &a22 {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [1,64,3,4], formula: {seed: 4620, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [64,8,3,3], formula: {seed: 3629, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.45703125"}
    y_zero_point: *y4
    b: {shape: [8], dtype: int32, formula: {seed: 4577, low: -9000, high: 9000}}
  expect: {shape: [1,8,6,8], digest: "351c014b99a85539dcc19cd209f4373a02ed924fb522c295a0afb3b93e8ff549", ties: 134 119 309 122}
- id: qlinear_conv_transpose/geometry/kernel-3-doubling-s8s8
  why: *w36
  clauses: *c18
  dtypes: [int8]
  attrs: *a22
  inputs:
    x: {shape: [1,64,3,4], formula: {seed: 209, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,8,3,3], formula: {seed: 8256, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [8]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375
    w_zero_point: {shape: [8], dtype: int8, data: 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.43359375"}
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 8139, low: -9000, high: 9000}}
  expect: {shape: [1,8,6,8], digest: "21a96f6d431a629dbb1186f239fef3d50299f376f02c430d21da0f68b41bd66f", ties: 176 -17 244 3}
