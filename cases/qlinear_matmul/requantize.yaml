# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_matmul
tags: [requantize]
cases:
- id: qlinear_matmul/requantize/saturation-s8s8
  why: Values pass both ends of the range, some by more than 16 bits. The zero point is off centre.
  clauses: [quant.saturation]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a:
      shape: [22, 1]
      data: |
        -22 -21 -20 -16 -15 -14 -13 -7 -6 10 77 -24 -25 -26 -30 -31 -32 -33 -39 -40
        -56 -123
    a_scale: {shape: [], dtype: float32, data: "16"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [1, 2], data: 1 63, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-28"}
  expect:
    shape: [22, 2]
    data: |
      -12 127 4 127 20 127 84 127 100 127 116 127 127 127 127 127 127 127 127 127
      127 127 -44 -128 -60 -128 -76 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128 -128
      -128 -128 -128 -128
- id: qlinear_matmul/requantize/saturation-u8u8
  why: Values pass both ends of the range, some by more than 16 bits. The zero point is off centre.
  clauses: [quant.saturation]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a:
      shape: [22, 1]
      data: |
        110 111 112 116 117 118 119 125 126 142 209 108 107 106 102 101 100 99 93 92 76 9
    a_scale: {shape: [], dtype: float32, data: "16"}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b: {shape: [1, 2], data: 134 196, dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: uint8, data: "100"}
  expect:
    shape: [22, 2]
    data: |
      116 255 132 255 148 255 212 255 228 255 244 255 255 255 255 255 255 255 255 255 255 255 84 0 68 0
      52 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
- id: qlinear_matmul/requantize/small-bias-s8s8
  why: Each bias is a fraction of a step of y, and is lost if it is scaled and rounded by itself.
  clauses: [quant.requantize, qlinear_matmul.bias]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [8, 1], data: -27 -26 -25 -24 -23 -22 -21 -20}
    a_scale: {shape: [], dtype: float32, data: "4"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [1, 7], data: 1 1 1 1 1 1 1, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "7"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [7], dtype: int32, data: -3 -2 -1 0 1 2 3}
  expect: {shape: [8, 7], digest: c0955e952080fb47ae38d31853a0cfe43b473f0b2483e6d53485b1300b25d598}
- id: qlinear_matmul/requantize/multiplier-one-s8s8
  why: Nothing is rounded.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a:
      shape: [64, 1]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    a_scale: {shape: [], dtype: float32, data: "1"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [1, 1], data: "1", dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [64, 1]
    data: |
      -37 -36 -35 -34 -33 -32 -31 -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12
      -11 -10 -9 -8 -7 -6 -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14
      15 16 17 18 19 20 21 22 23 24 25 26
- id: qlinear_matmul/requantize/multiplier-one-half-s8s8
  why: Every odd sum is a tie, where both neighbours are lawful.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a:
      shape: [64, 1]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    a_scale: {shape: [], dtype: float32, data: "1"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [1, 1], data: "1", dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "2"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [64, 1]
    data: |
      -21 -20.5 -20 -19.5 -19 -18.5 -18 -17.5 -17 -16.5 -16 -15.5 -15 -14.5 -14 -13.5 -13
      -12.5 -12 -11.5 -11 -10.5 -10 -9.5 -9 -8.5 -8 -7.5 -7 -6.5 -6 -5.5 -5 -4.5
      -4 -3.5 -3 -2.5 -2 -1.5 -1 -0.5 0 0.5 1 1.5 2 2.5 3 3.5 4
      4.5 5 5.5 6 6.5 7 7.5 8 8.5 9 9.5 10 10.5
    bound: |
      0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5
      0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5
      0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5
- id: qlinear_matmul/requantize/multiplier-one-eighth-s8s8
  why: Fixed point may round 3/8 up, but not 2/8.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a:
      shape: [64, 1]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    a_scale: {shape: [], dtype: float32, data: "1"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [1, 1], data: "1", dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "8"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [64, 1]
    data: |
      -9 -9 -9 -8.5 -8.5 -8.5 -8 -8 -8 -8 -8 -7.5 -7.5 -7.5 -7 -7 -7 -7 -7 -6.5
      -6.5 -6.5 -6 -6 -6 -6 -6 -5.5 -5.5 -5.5 -5 -5 -5 -5 -5 -4.5 -4.5 -4.5 -4 -4
      -4 -4 -4 -3.5 -3.5 -3.5 -3 -3 -3 -3 -3 -2.5 -2.5 -2.5 -2 -2 -2 -2 -2 -1.5
      -1.5 -1.5 -1 -1
    bound: |
      0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0
      0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5
      0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0
- id: qlinear_matmul/requantize/multiplier-one-eighth-u8u8
  why: Fixed point may round 3/8 up, but not 2/8.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a:
      shape: [64, 1]
      data: |
        77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101
        102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126
        127 128 129 130 131 132 133 134 135 136 137 138 139 140
    a_scale: {shape: [], dtype: float32, data: "1"}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b: {shape: [1, 1], data: "134", dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "8"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [64, 1]
    data: |
      127 127 127 127.5 127.5 127.5 128 128 128 128 128 128.5 128.5 128.5 129 129 129
      129 129 129.5 129.5 129.5 130 130 130 130 130 130.5 130.5 130.5 131 131 131 131
      131 131.5 131.5 131.5 132 132 132 132 132 132.5 132.5 132.5 133 133 133 133 133
      133.5 133.5 133.5 134 134 134 134 134 134.5 134.5 134.5 135 135
    bound: |
      0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0
      0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5
      0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0
- id: qlinear_matmul/requantize/multiplier-just-over-half-s8s8
  why: Fixed point rounds once here, so every element has one value.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a:
      shape: [64, 1]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    a_scale: {shape: [], dtype: float32, data: "33"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [1, 1], data: "1", dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "65"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [64, 1]
    data: |
      -21 -21 -20 -20 -19 -19 -18 -18 -17 -17 -16 -16 -15 -15 -14 -14 -13 -13 -12 -12 -11 -11 -10 -10 -9 -9
      -8 -8 -7 -7 -6 -6 -5 -4 -4 -3 -3 -2 -2 -1 -1 0 0 1 1 2 2 3 3 4 4 5
      5 6 6 7 7 8 8 9 9 10 10 11
- id: qlinear_matmul/requantize/multiplier-just-under-half-s8s8
  why: Fixed point's first rounding moves a value most here.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a:
      shape: [64, 1]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    a_scale: {shape: [], dtype: float32, data: "32"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [1, 1], data: "1", dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "65"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [64, 1]
    data: |
      -21 -20.5 -20 -19.5 -19 -18.5 -18 -17.5 -17 -16.5 -16 -15.5 -15 -14.5 -14 -13.5 -13
      -12.5 -12 -11.5 -11 -10.5 -10 -9.5 -9 -8.5 -8 -7.5 -7 -6.5 -6 -5.5 -5 -4.5
      -4 -3.5 -3 -2.5 -2 -1.5 -1 -0.5 0 0.5 1 1.5 2 2.5 3 3.5 4
      4.5 5 5.5 6 6.5 7 7.5 8 8.5 9 9.5 10 10.5
    bound: |
      0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5
      0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5
      0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5
- id: qlinear_matmul/requantize/multiplier-over-one-s8s8
  why: The multiplier needs a left shift.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a:
      shape: [64, 1]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    a_scale: {shape: [], dtype: float32, data: "19"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [1, 1], data: "1", dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "7"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [64, 1]
    data: |
      -92 -89 -86 -84 -81 -78 -76 -73 -70 -67 -65 -62 -59 -57 -54 -51 -48 -46 -43 -40 -38 -35 -32 -29 -27 -24
      -21 -19 -16 -13 -10 -8 -5 -2 0 3 6 9 11 14 17 19 22 25 28 30 33 36 38 41 44 47
      49 52 55 57 60 63 66 68 71 74 76 79
- id: qlinear_matmul/requantize/multiplier-over-one-u8u8
  why: The multiplier needs a left shift.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a:
      shape: [64, 1]
      data: |
        77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101
        102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126
        127 128 129 130 131 132 133 134 135 136 137 138 139 140
    a_scale: {shape: [], dtype: float32, data: "19"}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b: {shape: [1, 1], data: "134", dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "7"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [64, 1]
    data: |
      44 47 50 52 55 58 60 63 66 69 71 74 77 79 82 85 88 90 93 96 98 101 104 107 109 112
      115 117 120 123 126 128 131 134 136 139 142 145 147 150 153 155 158 161 164 166 169 172 174 177 180 183
      185 188 191 193 196 199 202 204 207 210 212 215
- id: qlinear_matmul/requantize/edges-of-the-gap-positive-s8s8
  why: Each value is just outside the gap around a tie, so a multiplier with too few bits fails.
  clauses: [quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [1, 512], formula: {seed: 6746, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "1"}
    a_zero_point: {shape: [], dtype: int8, data: "-128"}
    b: {shape: [512, 24], dtype: int8, formula: {seed: 9035, low: 20, high: 63}}
    b_scale:
      shape: [24]
      dtype: float32
      data: |
        4.789541708305478e-05 4.6243858378147706e-05 4.665551023208536e-05 4.4260155846131966e-05
        4.316806007409468e-05 4.168015584582463e-05 4.2110685171792284e-05 4.020718552055769e-05
        4.0184084355132654e-05 3.7718782550655305e-05 3.686183481477201e-05 3.512529656291008e-05
        3.380742418812588e-05 3.349147300468758e-05 3.306219878140837e-05 3.117181404377334e-05
        3.0589111702283844e-05 2.8752026992151514e-05 2.6554491341812536e-05 2.6266638087690808e-05
        2.5497802198515274e-05 2.380278419877868e-05 2.3122405764297582e-05 2.1881318389205262e-05
    b_zero_point: {shape: [24], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 24]
    data: |
      127 123 121 117 115 111 109 105 103 99 97 93 91 87 85 81 79 75 73 69 67 63 61 57
- id: qlinear_matmul/requantize/edges-of-the-gap-negative-s8s8
  why: Each value is just outside the gap around a tie, so a multiplier with too few bits fails.
  clauses: [quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [1, 512], formula: {seed: 6746, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "1"}
    a_zero_point: {shape: [], dtype: int8, data: "-128"}
    b: {shape: [512, 24], dtype: int8, formula: {seed: 9035, low: -63, high: -20}}
    b_scale:
      shape: [24]
      dtype: float32
      data: |
        4.870470002060756e-05 4.809484744328074e-05 4.537416680250317e-05 4.5477245294023305e-05
        4.427632302395068e-05 4.349803930381313e-05 4.076015829923563e-05 4.035097299492918e-05
        3.813676812569611e-05 3.826150350505486e-05 3.68240216630511e-05 3.6288565752329305e-05
        3.5330464015714824e-05 3.332237611175515e-05 3.149850817862898e-05 3.106030999333598e-05
        2.937672979896888e-05 2.889879215217661e-05 2.890494761231821e-05 2.6807831090991385e-05
        2.5281442503910512e-05 2.4701317670405842e-05 2.307446629856713e-05 2.202511313953437e-05
    b_zero_point: {shape: [24], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 24]
    data: |
      -127 -123 -121 -117 -115 -111 -109 -105 -103 -99 -97 -93 -91 -87 -85 -81 -79 -75 -73 -69
      -67 -63 -61 -57
- id: qlinear_matmul/requantize/edges-of-the-gap-positive-u8s8
  why: Each value is just outside the gap around a tie, so a multiplier with too few bits fails.
  clauses: [quant.gap]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [1, 512], formula: {seed: 6746, low: 0, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "1"}
    a_zero_point: {shape: [], dtype: uint8, data: "0"}
    b: {shape: [512, 24], dtype: int8, formula: {seed: 9035, low: 20, high: 63}}
    b_scale:
      shape: [24]
      dtype: float32
      data: |
        4.768918006448075e-05 4.603840716299601e-05 4.644838918466121e-05 4.40673393313773e-05
        4.2974141251761466e-05 4.1501469240756705e-05 4.192332562524825e-05 4.00302633352112e-05
        4.000660192104988e-05 3.755452416953631e-05 3.669779471238144e-05 3.497477518976666e-05
        3.365832890267484e-05 3.334393477416597e-05 3.2915599149418995e-05 3.1032705010147765e-05
        3.0453147701337002e-05 2.8625170671148226e-05 2.6438770873937756e-05 2.6152132704737596e-05
        2.538619446568191e-05 2.3700271412963048e-05 2.3019367290544324e-05 2.1788478989037685e-05
    b_zero_point: {shape: [24], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: uint8, data: "128"}
  expect:
    shape: [1, 24]
    data: |
      255 251 249 245 243 239 237 233 231 227 225 221 219 215 213 209 207 203 201 197 195 191 189 185
