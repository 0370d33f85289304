# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv
tags: [clamp]
cases:
- id: qlinear_conv/clamp/far-past-s8s8
  why: Values pass the limits by more than 16 bits, and must not wrap first.
  clauses: &c1 [epilogue.quantized]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -40, clamp_max: 50}
  inputs:
    x: {shape: [1,1,1,10], data: -123 -88 -56 -39 -24 -22 -7 10 42 77}
    x_scale: &x1 {shape: [], dtype: float32, data: "16"}
    x_zero_point: &x2 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2,1,1,1], data: 1 63, dtype: int8}
    w_scale: &w1 {shape: [], dtype: float32, data: "1"}
    w_zero_point: &w2 {shape: [], dtype: int8, data: "0"}
    y_scale: *w1
    y_zero_point: &y1 {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1,2,1,10], data: -40 -40 -40 -40 -21 11 50 50 50 50 -40 -40 -40 -40 -40 50 50 50 50 50}
- id: qlinear_conv/clamp/ties-s8s8
  why: A tie next to a limit has two lawful values inside the limits, and one outside them.
  clauses: [epilogue.quantized, quant.gap]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -7, clamp_max: -3}
  inputs:
    x: {shape: [1,1,1,17], data: -31 -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15}
    x_scale: *w1
    x_zero_point: *x2
    w: &w3 {shape: [1,1,1,1], data: "1", dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2"}
    y_zero_point: *y1
  expect:
    shape: [1,1,1,17]
    data: |
      -7 -7 -7 -7 -7 -6.5 -6 -5.5 -5 -4.5 -4 -3.5 -3 -3 -3 -3 -3
    bound: 0 0 0 0 0 0.5 0 0.5 0 0.5 0 0.5 0 0 0 0 0
- id: qlinear_conv/clamp/relu-s8s8
  why: A ReLU's limit is the zero point of y, and not 0.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -37}
  inputs:
    x: &x3 {shape: [1,1,1,21], data: -73 -68 -63 -58 -53 -48 -43 -38 -33 -28 -23 -18 -13 -8 -3 2 7 12 17 22 27}
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y2 {shape: [], dtype: float32, data: "3"}
    y_zero_point: {shape: [], dtype: int8, data: "-37"}
  expect:
    shape: [1,1,1,21]
    data: |
      -37 -37 -37 -37 -37 -37 -37 -37 -37 -37 -37 -10 16 43 70 96 123 127 127 127 127
- id: qlinear_conv/clamp/relu6-s8s8
  why: The zero point and the lower limit are both -128, as converters make them.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -128, clamp_max: 22}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "-128"}
  expect:
    shape: [1,1,1,21]
    data: |
      -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -101 -75 -48 -21 5 22 22 22 22
      22
- id: qlinear_conv/clamp/max-alone-s8s8
  why: The lower end still saturates.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_max: 60}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "11"}
  expect:
    shape: [1,1,1,21]
    data: |
      -128 -128 -128 -128 -128 -122 -96 -69 -42 -16 11 38 60 60 60 60 60 60 60 60
      60
- id: qlinear_conv/clamp/min-0-s8s8
  why: A limit of 0 is not an absent one.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 0}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "20"}
  expect: {shape: [1,1,1,21], data: 0 0 0 0 0 0 0 0 0 0 20 47 73 100 127 127 127 127 127 127 127}
- id: qlinear_conv/clamp/max-0-s8s8
  why: A limit of 0 is not an absent one.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: &a1 {clamp_max: 0}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "-20"}
  expect:
    shape: [1,1,1,21]
    data: |
      -128 -128 -128 -128 -128 -128 -127 -100 -73 -47 -20 0 0 0 0 0 0 0 0 0
      0
- id: qlinear_conv/clamp/both-0-s8s8
  why: Two limits of 0 are not absent ones.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 0, clamp_max: 0}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "9"}
  expect: &e1 {shape: [1,1,1,21], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
- id: qlinear_conv/clamp/under-the-zero-point-s8s8
  why: Both limits are negative, and the real value 0 is outside them.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -90, clamp_max: -17}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "30"}
  expect:
    shape: [1,1,1,21]
    data: |
      -90 -90 -90 -90 -90 -90 -77 -50 -23 -17 -17 -17 -17 -17 -17 -17 -17 -17 -17 -17 -17
- id: qlinear_conv/clamp/over-the-zero-point-s8s8
  why: Less the zero point, neither limit fits int8.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 35, clamp_max: 66}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "-100"}
  expect: {shape: [1,1,1,21], data: 35 35 35 35 35 35 35 35 35 35 35 35 35 35 35 35 60 66 66 66 66}
- id: qlinear_conv/clamp/equal-s8s8
  why: Equal limits are valid, and give a constant.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 17, clamp_max: 17}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
  expect: {shape: [1,1,1,21], data: 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17 17}
- id: qlinear_conv/clamp/one-short-s8s8
  why: Each limit is one step inside the dtype's range.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -127, clamp_max: 126}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
  expect:
    shape: [1,1,1,21]
    data: |
      -127 -127 -127 -127 -127 -127 -112 -85 -58 -32 -5 22 48 75 102 126 126 126 126 126
      126
- id: qlinear_conv/clamp/whole-range-s8s8
  why: The limits are the dtype's own, and change nothing.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -128, clamp_max: 127}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
  expect:
    shape: [1,1,1,21]
    data: |
      -128 -128 -128 -128 -128 -128 -112 -85 -58 -32 -5 22 48 75 102 127 127 127 127 127
      127
- id: qlinear_conv/clamp/relu-u8u8
  why: Read as int8, the limit would be negative.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: &a2 {clamp_min: 131}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        59 64 69 74 79 84 89 94 99 104 109 114 119 124 129 134 139 144 149 154 159
    x_scale: *x1
    x_zero_point: &x4 {shape: [], dtype: uint8, data: "109"}
    w: &w4 {shape: [1,1,1,1], data: "134", dtype: uint8}
    w_scale: *w1
    w_zero_point: &w5 {shape: [], dtype: uint8, data: "133"}
    y_scale: *y2
    y_zero_point: &y3 {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [1,1,1,21]
    data: |
      131 131 131 131 131 131 131 131 131 131 131 158 184 211 238 255 255 255 255 255 255
- id: qlinear_conv/clamp/around-128-u8s8
  why: A signed comparison puts these limits in the wrong order.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {clamp_min: 100, clamp_max: 200}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    x_scale: *x1
    x_zero_point: &x5 {shape: [], dtype: uint8, data: "141"}
    w: &w6 {shape: [1,1,1,1], data: "4", dtype: int8}
    w_scale: *w1
    w_zero_point: &w7 {shape: [], dtype: int8, data: "3"}
    y_scale: *y2
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "125"}
  expect:
    shape: [1,1,1,21]
    data: |
      100 100 100 100 100 100 100 100 100 100 125 152 178 200 200 200 200 200 200 200 200
- id: qlinear_conv/clamp/under-128-u8u8
  why: A signed comparison takes results over 127 for small ones.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {clamp_min: 3, clamp_max: 90}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        59 64 69 74 79 84 89 94 99 104 109 114 119 124 129 134 139 144 149 154 159
    x_scale: *x1
    x_zero_point: *x4
    w: *w4
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y2
    y_zero_point: {shape: [], dtype: uint8, data: "60"}
  expect: {shape: [1,1,1,21], data: 3 3 3 3 3 3 3 3 7 33 60 87 90 90 90 90 90 90 90 90 90}
- id: qlinear_conv/clamp/max-0-u8u8
  why: A limit of 0 is not an absent one.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        59 64 69 74 79 84 89 94 99 104 109 114 119 124 129 134 139 144 149 154 159
    x_scale: *x1
    x_zero_point: *x4
    w: *w4
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y2
    y_zero_point: {shape: [], dtype: uint8, data: "40"}
  expect: *e1
- id: qlinear_conv/clamp/whole-range-u8s8
  why: The limits are the dtype's own, and change nothing.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {clamp_min: 0, clamp_max: 255}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    x_scale: *x1
    x_zero_point: *x5
    w: *w6
    w_scale: *w1
    w_zero_point: *w7
    y_scale: *y2
    y_zero_point: *y4
  expect: {shape: [1,1,1,21], data: 0 0 0 0 0 0 18 45 72 98 125 152 178 205 232 255 255 255 255 255 255}
- id: qlinear_conv/clamp/to-uint8-s8s8
  why: The limits are values of y, which is unsigned though x is not.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 140, clamp_max: 250}
  inputs:
    x: *x3
    x_scale: *x1
    x_zero_point: *x2
    w: *w3
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: {shape: [], dtype: uint8, data: "120"}
  expect:
    shape: [1,1,1,21]
    data: |
      140 140 140 140 140 140 140 140 140 140 140 147 173 200 227 250 250 250 250 250 250
- id: qlinear_conv/clamp/to-int8-u8s8
  why: The limits are values of y, which is signed though x is not.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {clamp_min: -70, clamp_max: 40}
  inputs:
    x:
      shape: [1,1,1,21]
      data: |
        91 96 101 106 111 116 121 126 131 136 141 146 151 156 161 166 171 176 181 186 191
    x_scale: *x1
    x_zero_point: *x5
    w: *w6
    w_scale: *w1
    w_zero_point: *w7
    y_scale: *y2
    y_zero_point: {shape: [], dtype: int8, data: "-9"}
  expect:
    shape: [1,1,1,21]
    data: |
      -70 -70 -70 -70 -70 -70 -70 -70 -62 -36 -9 18 40 40 40 40 40 40 40 40 40
- id: qlinear_conv/clamp/no-tap-s8s8
  why: A cell that no tap reaches is clamped too.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], clamp_min: -60, clamp_max: -9}
  inputs:
    x: {shape: [1,2,2,2], formula: {seed: 5009, low: -128, high: 127}}
    x_scale: &x6 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: *x2
    w: {shape: [3,2,1,1], formula: {seed: 4096, low: -63, high: 63}, dtype: int8}
    w_scale: &w8 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.03173828125"}
    y_zero_point: *y1
  expect:
    shape: [1,3,4,4]
    data: |
      -9 -9 -9 -9 -9 -60 -60 -9 -9 -9 -9 -9 -9 -9 -9 -9
      -9 -9 -9 -9 -9 -9 -9 -9 -9 -20 -21 -9 -9 -9 -9 -9
      -9 -9 -9 -9 -9 -60 -60 -9 -9 -9 -9 -9 -9 -9 -9 -9
- id: qlinear_conv/clamp/pads-over-kernel-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: pads over kernel."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {pads: [3,0,0,4], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,2,2,3], formula: {seed: 3370, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [9,2,2,2], formula: {seed: 7755, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.06103515625"}
    y_zero_point: *y1
  expect: {shape: [1,9,4,6], digest: "8e97e9b21cd1f418dace0a4cbb55ac6957f79d83eaabf9381cdd0661cd140543"}
- id: qlinear_conv/clamp/pads-over-kernel-relu-u8s8
  why: "The ReLU clamp of a call that has its own routine or tail: pads over kernel."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {pads: [3,0,0,4], clamp_min: 125}
  inputs:
    x: {shape: [1,2,2,3], formula: {seed: 7219, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [9,2,2,2], formula: {seed: 4050, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: *y4
  expect: {shape: [1,9,4,6], digest: "381b15f274d9455eec73c22db1cbf80e7399ca439a9ab6db87fa710ebecbda4e"}
- id: qlinear_conv/clamp/3d-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: 3d."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: &a3 {clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,2,3,4,5], formula: {seed: 3437, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [5,2,2,2,2], formula: {seed: 3612, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: &y5 {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: *y1
  expect: {shape: [1,5,2,3,4], digest: a45850780992b65dcf5e249ebda3b7bf71266d04f8ee079779456ee754f83ca6}
- id: qlinear_conv/clamp/pads-over-kernel-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: pads over kernel."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {pads: [3,0,0,4], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,2,2,3], formula: {seed: 2721, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [9,2,2,2], formula: {seed: 4560, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [9]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    w_zero_point: &w9 {shape: [9], dtype: int8, data: 0 0 0 0 0 0 0 0 0}
    y_scale: &y6 {shape: [], dtype: float32, data: "0.0888671875"}
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: {seed: 2153, low: -9000, high: 9000}}
  expect: {shape: [1,9,4,6], digest: dbc66be85b6f07894f580fccaaa157019ce6118435c1833ebd78c27705453729}
- id: qlinear_conv/clamp/3d-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: 3d."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: &a4 {clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,2,3,4,5], formula: {seed: 1128, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [5,2,2,2,2], formula: {seed: 9609, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: &w10 {shape: [5], dtype: int8, data: 0 0 0 0 0}
    y_scale: &y7 {shape: [], dtype: float32, data: "0.1005859375"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: {seed: 1902, low: -9000, high: 9000}}
  expect: {shape: [1,5,2,3,4], digest: "92cf6574979474cd37918b69dac71e20cc2caac7276893d9f0020200652815c5"}
- id: qlinear_conv/clamp/depthwise-multiplier-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: depthwise multiplier."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 3, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,3,5,6], formula: {seed: 6694, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [12,1,2,3], formula: {seed: 8135, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0869140625"}
    y_zero_point: *y1
  expect: {shape: [1,12,4,4], digest: "94530b43c7b8c2fc7525bca0729d03cb74817a94d657f1cc639276fc0294bfcd"}
- id: qlinear_conv/clamp/depthwise-multiplier-relu-u8u8
  why: "The ReLU clamp of a call that has its own routine or tail: depthwise multiplier."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {groups: 3, clamp_min: 131}
  inputs:
    x: {shape: [1,3,5,6], formula: {seed: 3073, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [12,1,2,3], formula: {seed: 1520, low: 0, high: 255}, dtype: uint8}
    w_scale: *w8
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.193359375"}
    y_zero_point: *y3
    b: {shape: [12], dtype: int32, formula: {seed: 3911, low: -9000, high: 9000}}
  expect: {shape: [1,12,4,4], digest: a54c2ed3c020879c531f73324e0d573d1febfeb1404db167d9c4b6c3e39bef54}
- id: qlinear_conv/clamp/1d-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: 1d."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {pads: [1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,3,21], formula: {seed: 7262, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [5,3,3], formula: {seed: 5087, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0830078125"}
    y_zero_point: *y1
  expect: {shape: [2,5,21], digest: f20045e799f200ce4c2060ae4b3a989a7e4cd11bf0919635bc35880b9b8aec5f}
- id: qlinear_conv/clamp/1d-relu-u8s8
  why: "The ReLU clamp of a call that has its own routine or tail: 1d."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {pads: [1,1], clamp_min: 125}
  inputs:
    x: {shape: [2,3,21], formula: {seed: 6759, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [5,3,3], formula: {seed: 3670, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w7
    y_scale: &y8 {shape: [], dtype: float32, data: "0.138671875"}
    y_zero_point: *y4
    b: {shape: [5], dtype: int32, formula: {seed: 9104, low: -9000, high: 9000}}
  expect: {shape: [2,5,21], digest: "51bdcab884cabe1ca9fce1672143a5a17276437a72813614c887f7872106410b"}
- id: qlinear_conv/clamp/depthwise-multiplier-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: depthwise multiplier."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 3, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,3,5,6], formula: {seed: 1071, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [12,1,2,3], formula: {seed: 3086, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [12]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
    w_zero_point: {shape: [12], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.1103515625"}
    y_zero_point: *y1
    b: {shape: [12], dtype: int32, formula: {seed: 1300, low: -9000, high: 9000}}
  expect: {shape: [1,12,4,4], digest: ef0b306e873226d5597009962d478d483c4bed457ca2e75a1d56642bf7292f40, ties: 34 12 49 2}
- id: qlinear_conv/clamp/1d-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: 1d."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {pads: [1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,3,21], formula: {seed: 5717, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [5,3,3], formula: {seed: 4532, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    w_zero_point: *w10
    y_scale: *y7
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: {seed: 5385, low: -9000, high: 9000}}
  expect: {shape: [2,5,21], digest: "101eba184ba13571111a1aefc5058808cd8e299b119312de44621b5be53211a6"}
- id: qlinear_conv/clamp/one-row-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: one row."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {pads: [0,2,0,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,4,1,36], formula: {seed: 8646, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,4,1,5], formula: {seed: 9031, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.1201171875"}
    y_zero_point: *y1
  expect: {shape: [1,7,1,36], digest: "54513d21186f1c8f835e27fc6ea72602dc45564b7ae27edc3533d5300c0b6873"}
- id: qlinear_conv/clamp/one-row-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: one row."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {pads: [0,2,0,2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,4,1,36], formula: {seed: 7402, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,4,1,5], formula: {seed: 4699, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [7]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125
    w_zero_point: &w11 {shape: [7], dtype: int8, data: 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.154296875"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: {seed: 119, low: -9000, high: 9000}}
  expect: {shape: [1,7,1,36], digest: "191df6ff635437160b3b9b0ce4b052b764381a7565e1434fd63789427aea536c", ties: 160 -13}
- id: qlinear_conv/clamp/pointwise-strided-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: pointwise strided."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,8,5,6], formula: {seed: 1629, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [11,8,1,1], formula: {seed: 8236, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: *y6
    y_zero_point: *y1
  expect: {shape: [2,11,3,3], digest: b86c27ae3573dd96d66ee3d423a35f4d54709dce62fb3dcae6a49bf305ab3a4f}
- id: qlinear_conv/clamp/pointwise-strided-relu-u8u8
  why: "The ReLU clamp of a call that has its own routine or tail: pointwise strided."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2,2], clamp_min: 131}
  inputs:
    x: {shape: [2,8,5,6], formula: {seed: 3592, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [11,8,1,1], formula: {seed: 7033, low: 0, high: 255}, dtype: uint8}
    w_scale: *w8
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.228515625"}
    y_zero_point: *y3
    b: {shape: [11], dtype: int32, formula: {seed: 1471, low: -9000, high: 9000}}
  expect: {shape: [2,11,3,3], digest: a16310311af56c2d515107b0782cd623cbc8bdce73d2727766135f0ffd1371be}
- id: qlinear_conv/clamp/pointwise-strided-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: pointwise strided."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,8,5,6], formula: {seed: 8838, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [11,8,1,1], formula: {seed: 103, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [11]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375
    w_zero_point: {shape: [11], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.1064453125"}
    y_zero_point: *y1
    b: {shape: [11], dtype: int32, formula: {seed: 2108, low: -9000, high: 9000}}
  expect: {shape: [2,11,3,3], digest: "5d0f4655f1a98af73eb71637b15ab0317f1a43455b8b174237cb071a02ca53a0"}
- id: qlinear_conv/clamp/depthwise-7x7-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: depthwise 7x7."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {pads: [3,3,3,3], groups: 9, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,9,5,5], formula: {seed: 1387, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [9,1,7,7], formula: {seed: 74, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.126953125"}
    y_zero_point: *y1
  expect: {shape: [1,9,5,5], digest: "7cd8a934bb9dbee8b014220a148f2a2368803b307d2b7e00a86fa0535c36d958"}
- id: qlinear_conv/clamp/depthwise-7x7-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: depthwise 7x7."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {pads: [3,3,3,3], groups: 9, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,9,5,5], formula: {seed: 4003, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [9,1,7,7], formula: {seed: 5266, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [9]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    w_zero_point: *w9
    y_scale: &y9 {shape: [], dtype: float32, data: "0.158203125"}
    y_zero_point: *y1
    b: {shape: [9], dtype: int32, formula: {seed: 9898, low: -9000, high: 9000}}
  expect: {shape: [1,9,5,5], digest: e7369c0f8701ab98832071aebba9f7fcf1420815e95c14b5302fd64a2e896af0}
- id: qlinear_conv/clamp/whole-image-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: whole image."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [3,4,3,3], formula: {seed: 8182, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [21,4,3,3], formula: {seed: 2695, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: &y10 {shape: [], dtype: float32, data: "0.169921875"}
    y_zero_point: *y1
  expect: {shape: [3,21,1,1], digest: "1e6fe681f7adecbb7e931d46d47e07ccfe1dc20f8c3cfadd3600b8e0d83ef0de"}
- id: qlinear_conv/clamp/whole-image-relu-u8u8
  why: "The ReLU clamp of a call that has its own routine or tail: whole image."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [3,4,3,3], formula: {seed: 3740, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [21,4,3,3], formula: {seed: 8989, low: 0, high: 255}, dtype: uint8}
    w_scale: *w8
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.30078125"}
    y_zero_point: *y3
  expect: {shape: [3,21,1,1], digest: "7784e7830b48ff8d9199dfcd8e1f732972a3d68a9d4250d5eda9713e9c577db3"}
- id: qlinear_conv/clamp/whole-image-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: whole image."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [3,4,3,3], formula: {seed: 3810, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [21,4,3,3], formula: {seed: 9427, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [21]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625
    w_zero_point: {shape: [21], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: *y9
    y_zero_point: *y1
    b: {shape: [21], dtype: int32, formula: {seed: 8423, low: -9000, high: 9000}}
  expect: {shape: [3,21,1,1], digest: df8ec2479e996cd7fccfaf51b107fdb1ef878bddc3b9f8716f81e190ddad91fc}
- id: qlinear_conv/clamp/pointwise-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: pointwise."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,9,5,7], formula: {seed: 9099, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,9,1,1], formula: {seed: 4810, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0947265625"}
    y_zero_point: *y1
  expect: {shape: [1,19,5,7], digest: "02a0cba3f9e546d94723967d00ec70ba48ba86a7656dfb42dc266bf1ca4062c1"}
- id: qlinear_conv/clamp/pointwise-relu-u8s8
  why: "The ReLU clamp of a call that has its own routine or tail: pointwise."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {clamp_min: 125}
  inputs:
    x: {shape: [1,9,5,7], formula: {seed: 8047, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [19,9,1,1], formula: {seed: 7966, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.1162109375"}
    y_zero_point: *y4
  expect: {shape: [1,19,5,7], digest: edc53b464fb35940a3dc0e57e448ba3243ac4dd065d29892caad4047e5aa89d4, ties: 268 145 640 154}
- id: qlinear_conv/clamp/grouped-dilated-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: grouped dilated."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {dilations: [2,2], groups: 2, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [2,8,6,7], formula: {seed: 3174, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [10,4,2,3], formula: {seed: 2247, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y1
  expect: {shape: [2,10,4,3], digest: a51fe6303b123ff975302ebf781d8ee8f2aac8c75612956d6e507f694a6bb626}
- id: qlinear_conv/clamp/grouped-dilated-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: grouped dilated."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {dilations: [2,2], groups: 2, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [2,8,6,7], formula: {seed: 995, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [10,4,2,3], formula: {seed: 9026, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [10]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625
    w_zero_point: {shape: [10], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.146484375"}
    y_zero_point: *y1
    b: {shape: [10], dtype: int32, formula: {seed: 1488, low: -9000, high: 9000}}
  expect: {shape: [2,10,4,3], digest: "1263713da1583a3fb02c22651e1ea3d1201a2592109f87b13b69571f36ac10c7"}
- id: qlinear_conv/clamp/pointwise-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: pointwise."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,9,5,7], formula: {seed: 6061, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,9,1,1], formula: {seed: 2956, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [19]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625
    w_zero_point: &w12 {shape: [19], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: *y10
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: {seed: 2787, low: -9000, high: 9000}}
  expect: {shape: [1,19,5,7], digest: "243a236cae7d327b22740c6a653424fdf49374536840161f9ed719aa83cd02dc", ties: 37 8}
- id: qlinear_conv/clamp/stem-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: stem."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,3,9,21], formula: {seed: 7565, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [8,3,3,3], formula: {seed: 8892, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: *y10
    y_zero_point: *y1
  expect: {shape: [1,8,5,11], digest: "4f5838905467f6220a944668bb6d32be2b26965153ac659acac4eddace2b9a59"}
- id: qlinear_conv/clamp/stem-relu-u8s8
  why: "The ReLU clamp of a call that has its own routine or tail: stem."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: 125}
  inputs:
    x: {shape: [1,3,9,21], formula: {seed: 3076, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [8,3,3,3], formula: {seed: 2549, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.208984375"}
    y_zero_point: *y4
    b: {shape: [8], dtype: int32, formula: {seed: 3845, low: -9000, high: 9000}}
  expect: {shape: [1,8,5,11], digest: "404801b039edac8caf1d16a6f8318b2316bf7a002f7b9bc2426236c9fa563451", ties: 285 133}
- id: qlinear_conv/clamp/stem-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: stem."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,3,9,21], formula: {seed: 8390, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [8,3,3,3], formula: {seed: 8935, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [8]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375
    w_zero_point: {shape: [8], dtype: int8, data: 0 0 0 0 0 0 0 0}
    y_scale: *y9
    y_zero_point: *y1
    b: {shape: [8], dtype: int32, formula: {seed: 9612, low: -9000, high: 9000}}
  expect: {shape: [1,8,5,11], digest: "07a85375d97614cc56c65e1a57dfec4d147971db46b7be632e8d558a38d11a32"}
- id: qlinear_conv/clamp/depthwise-5x5-strided-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: depthwise 5x5 strided."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 16, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,16,7,9], formula: {seed: 3602, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [16,1,5,5], formula: {seed: 2003, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.142578125"}
    y_zero_point: *y1
  expect: {shape: [1,16,4,5], digest: "4a2a829e5c29595793d413aa33c11a229bfc00df02521e23acf2421a752e282d"}
- id: qlinear_conv/clamp/depthwise-5x5-strided-relu-u8s8
  why: "The ReLU clamp of a call that has its own routine or tail: depthwise 5x5 strided."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 16, clamp_min: 125}
  inputs:
    x: {shape: [1,16,7,9], formula: {seed: 6808, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x5
    w: {shape: [16,1,5,5], formula: {seed: 4617, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.185546875"}
    y_zero_point: *y4
    b: {shape: [16], dtype: int32, formula: {seed: 2793, low: -9000, high: 9000}}
  expect: {shape: [1,16,4,5], digest: "81d502ad57e9049344b5fd619b5e54ed4e3d28338a56424049e0e09c81521841", ties: 308 178}
- id: qlinear_conv/clamp/depthwise-5x5-strided-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: depthwise 5x5 strided."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 16, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,16,7,9], formula: {seed: 7642, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [16,1,5,5], formula: {seed: 6027, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [16]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875
    w_zero_point: {shape: [16], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.150390625"}
    y_zero_point: *y1
    b: {shape: [16], dtype: int32, formula: {seed: 8032, low: -9000, high: 9000}}
  expect: {shape: [1,16,4,5], digest: "64213e542d732ee0bfdd5553403b7eed8dff9df9bdeb5e8191a142b0e348a70e", ties: 147 8}
- id: qlinear_conv/clamp/many-channels-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: many channels."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,4,1,3], formula: {seed: 9297, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [263,4,1,1], formula: {seed: 8848, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.05908203125"}
    y_zero_point: *y1
  expect: {shape: [1,263,1,3], digest: c4960fb5a2f5293fbfc627bf71f3a8a73f2b3fb7313417e3db66cd10d46c4c6c}
- id: qlinear_conv/clamp/pointwise-whole-tiles-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: pointwise whole tiles."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,16,4,8], formula: {seed: 4178, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [32,16,1,1], formula: {seed: 8563, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: *y8
    y_zero_point: *y1
  expect: {shape: [1,32,4,8], digest: b7885a6327b311e1b4a36c579aebb3c2621e8ffab19558c4f7808afabd9f7cb5}
- id: qlinear_conv/clamp/many-channels-relu-u8u8
  why: "The ReLU clamp of a call that has its own routine or tail: many channels."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,4,1,3], formula: {seed: 8635, low: 0, high: 255}}
    x_scale: *x6
    x_zero_point: *x4
    w: {shape: [263,4,1,1], formula: {seed: 4522, low: 0, high: 255}, dtype: uint8}
    w_scale: *w8
    w_zero_point: *w5
    y_scale: &y11 {shape: [], dtype: float32, data: "0.166015625"}
    y_zero_point: *y3
    b: {shape: [263], dtype: int32, formula: {seed: 6928, low: -9000, high: 9000}}
  expect: {shape: [1,263,1,3], digest: c39f888ffe605b66d0199527ddc4c59bc6cf5529ef814d418d50eafd8546cf6e, ties: 157 131 254 132 267 143}
- id: qlinear_conv/clamp/pointwise-whole-tiles-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: pointwise whole tiles."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,16,4,8], formula: {seed: 134, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [32,16,1,1], formula: {seed: 3207, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [32]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875 0.01416015625
    w_zero_point:
      shape: [32]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    y_scale: *y11
    y_zero_point: *y1
    b: {shape: [32], dtype: int32, formula: {seed: 7816, low: -9000, high: 9000}}
  expect: {shape: [1,32,4,8], digest: "13ff8a81f917657261858d8bca13d5acacb2d316fb53bbb9f288f696d578e785", ties: 684 3 838 -2}
- id: qlinear_conv/clamp/many-positions-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: many positions."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,2,23,25], formula: {seed: 864, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [2,2,2,2], formula: {seed: 9441, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.1181640625"}
    y_zero_point: *y1
  expect: {shape: [1,2,22,24], digest: f154318be74a10dabc31b8b552677bd6866bcbb86b9750ef42c0fcd01d1491d1}
- id: qlinear_conv/clamp/many-positions-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: many positions."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,2,23,25], formula: {seed: 6545, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [2,2,2,2], formula: {seed: 8544, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [2], dtype: float32, data: 0.00390625 0.009521484375}
    w_zero_point: {shape: [2], dtype: int8, data: 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0634765625"}
    y_zero_point: *y1
    b: {shape: [2], dtype: int32, formula: {seed: 8449, low: -9000, high: 9000}}
  expect: {shape: [1,2,22,24], digest: b9daaabfc59670e4206909a22c26452ab7dec18e280f1410011e22a6824b4594, ties: 783 -11}
- id: qlinear_conv/clamp/depthwise-3x3-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: depthwise 3x3."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,35,4,7], formula: {seed: 8055, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [35,1,3,3], formula: {seed: 2966, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: &y12 {shape: [], dtype: float32, data: "0.0986328125"}
    y_zero_point: *y1
  expect: {shape: [1,35,4,7], digest: "682df2fbf029dc0ab6e832853eeb5e5a4d5f269b2d480ed424bb1933ea4d9ede"}
- id: qlinear_conv/clamp/depthwise-3x3-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: depthwise 3x3."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,35,4,7], formula: {seed: 4246, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [35,1,3,3], formula: {seed: 4455, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [35]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125 0.013916015625
        0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125 0.017822265625
        0.008544921875 0.01416015625 0.0048828125 0.010498046875 0.01611328125
    w_zero_point:
      shape: [35]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    y_scale: {shape: [], dtype: float32, data: "0.1240234375"}
    y_zero_point: *y1
    b: {shape: [35], dtype: int32, formula: {seed: 9291, low: -9000, high: 9000}}
  expect: {shape: [1,35,4,7], digest: "2b292efb00b76195bc2f0ea34a6076751aab0fdc61ba23dd9db317cd242f3eb0", ties: 219 6 629 -6}
- id: qlinear_conv/clamp/many-channels-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: many channels."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,4,1,3], formula: {seed: 1829, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [263,4,1,1], formula: {seed: 3764, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [263]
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
        0.01318359375 0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
        0.01708984375 0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375
        0.006103515625 0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125
        0.010009765625 0.015625 0.00634765625 0.011962890625 0.017578125 0.00830078125
        0.013916015625 0.004638671875 0.01025390625 0.015869140625 0.006591796875 0.01220703125
        0.017822265625 0.008544921875 0.01416015625 0.0048828125 0.010498046875 0.01611328125
        0.0068359375 0.012451171875 0.01806640625 0.0087890625 0.014404296875 0.005126953125
        0.0107421875 0.016357421875 0.007080078125 0.0126953125 0.018310546875 0.009033203125
        0.0146484375 0.00537109375 0.010986328125 0.0166015625 0.00732421875 0.012939453125
        0.0185546875 0.00927734375 0.014892578125 0.005615234375 0.01123046875 0.016845703125
        0.007568359375 0.01318359375 0.00390625 0.009521484375 0.01513671875 0.005859375
        0.011474609375 0.01708984375 0.0078125 0.013427734375 0.004150390625 0.009765625
        0.015380859375 0.006103515625 0.01171875 0.017333984375 0.008056640625 0.013671875
        0.00439453125 0.010009765625 0.015625 0.00634765625 0.011962890625 0.017578125
        0.00830078125 0.013916015625 0.004638671875 0.01025390625 0.015869140625 0.006591796875
        0.01220703125 0.017822265625 0.008544921875 0.01416015625 0.0048828125 0.010498046875
        0.01611328125 0.0068359375 0.012451171875 0.01806640625 0.0087890625 0.014404296875
        0.005126953125 0.0107421875 0.016357421875 0.007080078125 0.0126953125 0.018310546875
        0.009033203125 0.0146484375 0.00537109375 0.010986328125 0.0166015625 0.00732421875
        0.012939453125 0.0185546875 0.00927734375 0.014892578125 0.005615234375 0.01123046875
        0.016845703125 0.007568359375 0.01318359375 0.00390625 0.009521484375 0.01513671875
        0.005859375 0.011474609375 0.01708984375 0.0078125 0.013427734375 0.004150390625
        0.009765625 0.015380859375 0.006103515625 0.01171875 0.017333984375 0.008056640625
        0.013671875 0.00439453125 0.010009765625 0.015625 0.00634765625 0.011962890625
        0.017578125 0.00830078125 0.013916015625 0.004638671875 0.01025390625 0.015869140625
        0.006591796875 0.01220703125 0.017822265625 0.008544921875 0.01416015625 0.0048828125
        0.010498046875 0.01611328125 0.0068359375 0.012451171875 0.01806640625 0.0087890625
        0.014404296875 0.005126953125 0.0107421875 0.016357421875 0.007080078125 0.0126953125
        0.018310546875 0.009033203125 0.0146484375 0.00537109375 0.010986328125 0.0166015625
        0.00732421875 0.012939453125 0.0185546875 0.00927734375 0.014892578125 0.005615234375
        0.01123046875 0.016845703125 0.007568359375 0.01318359375 0.00390625 0.009521484375
        0.01513671875 0.005859375 0.011474609375 0.01708984375 0.0078125 0.013427734375
        0.004150390625 0.009765625 0.015380859375 0.006103515625 0.01171875 0.017333984375
        0.008056640625 0.013671875 0.00439453125 0.010009765625 0.015625
    w_zero_point:
      shape: [263]
      dtype: int8
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
    y_scale: *y12
    y_zero_point: *y1
    b: {shape: [263], dtype: int32, formula: {seed: 7715, low: -9000, high: 9000}}
  expect: {shape: [1,263,1,3], digest: "4194392045cb5b9277ce6a9d611fa2f2a381d3250e2032d4b6daf2a29654959a", ties: 269 9 637 -1}
- id: qlinear_conv/clamp/three-by-three-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: three by three."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: &a5 {pads: [1,1,1,1], clamp_min: -3, clamp_max: -1}
  inputs:
    x: {shape: [1,16,6,7], formula: {seed: 5386, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,16,3,3], formula: {seed: 7547, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.48828125"}
    y_zero_point: *y1
  expect: {shape: [1,19,6,7], digest: af84e6433f9840e771247074b2b4076025121958b0854f021b14bb02e333bbee}
- id: qlinear_conv/clamp/three-by-three-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: three by three."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: &a6 {pads: [1,1,1,1], clamp_min: -17, clamp_max: 14}
  inputs:
    x: {shape: [1,16,6,7], formula: {seed: 9200, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [19,16,3,3], formula: {seed: 385, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [19]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, data: "0.38671875"}
    y_zero_point: *y1
    b: {shape: [19], dtype: int32, formula: {seed: 2439, low: -9000, high: 9000}}
  expect: {shape: [1,19,6,7], digest: "9176c7e899e7579a691ec91767c90556e3a9815634a99b6798c47e744e54198d", ties: 172 -16}
- id: qlinear_conv/clamp/long-sum-narrow-s8s8
  why: "The narrow clamp of a call that has its own routine or tail: long sum."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,130,3,4], formula: {seed: 8863, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,130,3,3], formula: {seed: 2222, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.046875"}
    y_zero_point: *y1
  expect: {shape: [1,7,3,4], digest: "5705f0dc90e26bcb150c051c19a306546e31767ab81fbb8612a5afaad7c0a622"}
- id: qlinear_conv/clamp/long-sum-wide-s8s8
  why: "The wide clamp of a call that has its own routine or tail: long sum."
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a6
  inputs:
    x: {shape: [1,130,3,4], formula: {seed: 5883, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,130,3,3], formula: {seed: 7642, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [7]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, data: "1.234375"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: {seed: 5348, low: -9000, high: 9000}}
  expect: {shape: [1,7,3,4], digest: "98af9417723608128e11128ce319d0aa454b0144fb26394d7eeb654912894fb9"}
- id: qlinear_conv/clamp/longer-sum-relu-s8s8
  why: Some sums are negative after many terms and positive at the end, so a ReLU must wait for the last.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: -5}
  inputs:
    x: {shape: [1,8500,1,3], formula: {seed: 8044, low: -128, high: 127}}
    x_scale: *x6
    x_zero_point: *x2
    w: {shape: [7,8500,1,1], formula: {seed: 9037, low: -63, high: 63}, dtype: int8}
    w_scale: *w8
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.828125"}
    y_zero_point: *y1
    b: {shape: [7], dtype: int32, formula: {seed: 1089, low: -9000, high: 9000}}
  expect: {shape: [1,7,1,3], data: -5 115 6 43 42 29 -5 -5 -5 -5 -5 -5 106 -5 -5 -5 -5 8 -5 -5 2}
