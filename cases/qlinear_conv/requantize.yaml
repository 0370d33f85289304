# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_conv
tags: [requantize]
cases:
- id: qlinear_conv/requantize/saturation-s8s8
  why: Values pass both ends of the range, some by more than 16 bits. The zero point is off centre.
  clauses: [quant.saturation]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x:
      shape: [1, 1, 1, 22]
      data: |
        -22 -21 -20 -16 -15 -14 -13 -7 -6 10 77 -24 -25 -26 -30 -31 -32 -33 -39 -40
        -56 -123
    x_scale: {shape: [], dtype: float32, data: "16"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2, 1, 1, 1], data: 1 63, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "1"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-28"}
  expect:
    shape: [1, 2, 1, 22]
    data: |
      -12 4 20 84 100 116 127 127 127 127 127 -44 -60 -76 -128 -128 -128 -128 -128 -128
      -128 -128 127 127 127 127 127 127 127 127 127 127 127 -128 -128 -128 -128 -128 -128 -128
      -128 -128 -128 -128
- id: qlinear_conv/requantize/saturation-u8u8
  why: Values pass both ends of the range, some by more than 16 bits. The zero point is off centre.
  clauses: [quant.saturation]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x:
      shape: [1, 1, 1, 22]
      data: |
        110 111 112 116 117 118 119 125 126 142 209 108 107 106 102 101 100 99 93 92 76 9
    x_scale: {shape: [], dtype: float32, data: "16"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [2, 1, 1, 1], data: 134 196, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "1"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: uint8, data: "100"}
  expect:
    shape: [1, 2, 1, 22]
    data: |
      116 132 148 212 228 244 255 255 255 255 255 84 68 52 0 0 0 0 0 0 0 0
      255 255 255 255 255 255 255 255 255 255 255 0 0 0 0 0 0 0 0 0 0 0
- id: qlinear_conv/requantize/small-bias-s8s8
  why: Each bias is a fraction of a step of y, and is lost if it is scaled and rounded by itself.
  clauses: [quant.requantize, qlinear_conv.bias]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    x: {shape: [1, 1, 1, 8], data: -27 -26 -25 -24 -23 -22 -21 -20}
    x_scale: {shape: [], dtype: float32, data: "4"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [7, 1, 1, 1], data: 1 1 1 1 1 1 1, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "1"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "7"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [7], dtype: int32, data: -3 -2 -1 0 1 2 3}
  expect:
    shape: [1, 7, 1, 8]
    data: |
      -9 -8 -8 -7 -7 -6 -6 -5
      -8 -8 -7 -7 -6 -6 -5 -4
      -8 -7 -7 -6 -6 -5 -4 -4
      -7 -7 -6 -6 -5 -4 -4 -3
      -7 -6 -6 -5 -4 -4 -3 -3
      -6 -6 -5 -4 -4 -3 -3 -2
      -6 -5 -4 -4 -3 -3 -2 -2
- id: qlinear_conv/requantize/multiplier-one-s8s8
  why: Nothing is rounded.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x:
      shape: [1, 1, 1, 64]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    x_scale: {shape: [], dtype: float32, data: "1"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [1, 1, 1, 1], data: "1", dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "1"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [1, 1, 1, 64]
    data: |
      -37 -36 -35 -34 -33 -32 -31 -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12
      -11 -10 -9 -8 -7 -6 -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14
      15 16 17 18 19 20 21 22 23 24 25 26
- id: qlinear_conv/requantize/multiplier-one-half-s8s8
  why: Every odd sum is a tie, where both neighbours are lawful.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x:
      shape: [1, 1, 1, 64]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    x_scale: {shape: [], dtype: float32, data: "1"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [1, 1, 1, 1], data: "1", dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "1"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "2"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [1, 1, 1, 64]
    data: |
      -21 -20.5 -20 -19.5 -19 -18.5 -18 -17.5 -17 -16.5 -16 -15.5 -15 -14.5 -14 -13.5 -13
      -12.5 -12 -11.5 -11 -10.5 -10 -9.5 -9 -8.5 -8 -7.5 -7 -6.5 -6 -5.5 -5 -4.5
      -4 -3.5 -3 -2.5 -2 -1.5 -1 -0.5 0 0.5 1 1.5 2 2.5 3 3.5 4
      4.5 5 5.5 6 6.5 7 7.5 8 8.5 9 9.5 10 10.5
    bound: |
      0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5
      0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5
      0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5
- id: qlinear_conv/requantize/multiplier-one-eighth-s8s8
  why: Fixed point may round 3/8 up, but not 2/8.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x:
      shape: [1, 1, 1, 64]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    x_scale: {shape: [], dtype: float32, data: "1"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [1, 1, 1, 1], data: "1", dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "1"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "8"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [1, 1, 1, 64]
    data: |
      -9 -9 -9 -8.5 -8.5 -8.5 -8 -8 -8 -8 -8 -7.5 -7.5 -7.5 -7 -7 -7 -7 -7 -6.5
      -6.5 -6.5 -6 -6 -6 -6 -6 -5.5 -5.5 -5.5 -5 -5 -5 -5 -5 -4.5 -4.5 -4.5 -4 -4
      -4 -4 -4 -3.5 -3.5 -3.5 -3 -3 -3 -3 -3 -2.5 -2.5 -2.5 -2 -2 -2 -2 -2 -1.5
      -1.5 -1.5 -1 -1
    bound: |
      0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0
      0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5
      0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0
- id: qlinear_conv/requantize/multiplier-one-eighth-u8u8
  why: Fixed point may round 3/8 up, but not 2/8.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x:
      shape: [1, 1, 1, 64]
      data: |
        77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101
        102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126
        127 128 129 130 131 132 133 134 135 136 137 138 139 140
    x_scale: {shape: [], dtype: float32, data: "1"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [1, 1, 1, 1], data: "134", dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "1"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "8"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [1, 1, 1, 64]
    data: |
      127 127 127 127.5 127.5 127.5 128 128 128 128 128 128.5 128.5 128.5 129 129 129
      129 129 129.5 129.5 129.5 130 130 130 130 130 130.5 130.5 130.5 131 131 131 131
      131 131.5 131.5 131.5 132 132 132 132 132 132.5 132.5 132.5 133 133 133 133 133
      133.5 133.5 133.5 134 134 134 134 134 134.5 134.5 134.5 135 135
    bound: |
      0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0
      0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0 0 0 0 0.5
      0.5 0.5 0 0 0 0 0 0.5 0.5 0.5 0 0
- id: qlinear_conv/requantize/multiplier-just-over-half-s8s8
  why: Fixed point rounds once here, so every element has one value.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x:
      shape: [1, 1, 1, 64]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    x_scale: {shape: [], dtype: float32, data: "33"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [1, 1, 1, 1], data: "1", dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "1"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "65"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [1, 1, 1, 64]
    data: |
      -21 -21 -20 -20 -19 -19 -18 -18 -17 -17 -16 -16 -15 -15 -14 -14 -13 -13 -12 -12 -11 -11 -10 -10 -9 -9
      -8 -8 -7 -7 -6 -6 -5 -4 -4 -3 -3 -2 -2 -1 -1 0 0 1 1 2 2 3 3 4 4 5
      5 6 6 7 7 8 8 9 9 10 10 11
- id: qlinear_conv/requantize/multiplier-just-under-half-s8s8
  why: Fixed point's first rounding moves a value most here.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x:
      shape: [1, 1, 1, 64]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    x_scale: {shape: [], dtype: float32, data: "32"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [1, 1, 1, 1], data: "1", dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "1"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "65"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [1, 1, 1, 64]
    data: |
      -21 -20.5 -20 -19.5 -19 -18.5 -18 -17.5 -17 -16.5 -16 -15.5 -15 -14.5 -14 -13.5 -13
      -12.5 -12 -11.5 -11 -10.5 -10 -9.5 -9 -8.5 -8 -7.5 -7 -6.5 -6 -5.5 -5 -4.5
      -4 -3.5 -3 -2.5 -2 -1.5 -1 -0.5 0 0.5 1 1.5 2 2.5 3 3.5 4
      4.5 5 5.5 6 6.5 7 7.5 8 8.5 9 9.5 10 10.5
    bound: |
      0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5
      0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5
      0 0.5 0 0.5 0 0.5 0 0.5 0 0.5 0 0.5
- id: qlinear_conv/requantize/multiplier-over-one-s8s8
  why: The multiplier needs a left shift.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x:
      shape: [1, 1, 1, 64]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    x_scale: {shape: [], dtype: float32, data: "19"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [1, 1, 1, 1], data: "1", dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "1"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "7"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [1, 1, 1, 64]
    data: |
      -92 -89 -86 -84 -81 -78 -76 -73 -70 -67 -65 -62 -59 -57 -54 -51 -48 -46 -43 -40 -38 -35 -32 -29 -27 -24
      -21 -19 -16 -13 -10 -8 -5 -2 0 3 6 9 11 14 17 19 22 25 28 30 33 36 38 41 44 47
      49 52 55 57 60 63 66 68 71 74 76 79
- id: qlinear_conv/requantize/multiplier-over-one-u8u8
  why: The multiplier needs a left shift.
  clauses: [quant.requantize, quant.gap]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x:
      shape: [1, 1, 1, 64]
      data: |
        77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101
        102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126
        127 128 129 130 131 132 133 134 135 136 137 138 139 140
    x_scale: {shape: [], dtype: float32, data: "19"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [1, 1, 1, 1], data: "134", dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "1"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "7"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [1, 1, 1, 64]
    data: |
      44 47 50 52 55 58 60 63 66 69 71 74 77 79 82 85 88 90 93 96 98 101 104 107 109 112
      115 117 120 123 126 128 131 134 136 139 142 145 147 150 153 155 158 161 164 166 169 172 174 177 180 183
      185 188 191 193 196 199 202 204 207 210 212 215
- id: qlinear_conv/requantize/edges-of-the-gap-positive-s8s8
  why: Each value is just outside the gap around a tie, so a multiplier with too few bits fails.
  clauses: [quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 512, 1, 1], formula: {seed: 6746, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "1"}
    x_zero_point: {shape: [], dtype: int8, data: "-128"}
    w: {shape: [24, 512, 1, 1], dtype: int8, formula: {seed: 9035, low: 20, high: 63}}
    w_scale:
      shape: [24]
      dtype: float32
      data: |
        4.810068276128732e-05 4.655276279663667e-05 4.703277227235958e-05 4.448744221008383e-05
        4.4340675231069326e-05 4.394573988975026e-05 4.136497591389343e-05 4.030705167679116e-05
        4.0097107557812706e-05 3.6562410969054326e-05 3.615785681176931e-05 3.551546251401305e-05
        3.483332329778932e-05 3.344229480717331e-05 3.1221716199070215e-05 3.1077648600330576e-05
        3.0804116249782965e-05 2.8709058824460953e-05 2.729149673541542e-05 2.660185236891266e-05
        2.5173651010845788e-05 2.3684986445005052e-05 2.322360705875326e-05 2.206569115514867e-05
    w_zero_point: {shape: [24], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 24, 1, 1]
    data: |
      127 123 121 117 115 111 109 105 103 99 97 93 91 87 85 81 79 75 73 69 67 63 61 57
- id: qlinear_conv/requantize/edges-of-the-gap-negative-s8s8
  why: Each value is just outside the gap around a tie, so a multiplier with too few bits fails.
  clauses: [quant.gap]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 512, 1, 1], formula: {seed: 6746, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "1"}
    x_zero_point: {shape: [], dtype: int8, data: "-128"}
    w: {shape: [24, 512, 1, 1], dtype: int8, formula: {seed: 9035, low: -63, high: -20}}
    w_scale:
      shape: [24]
      dtype: float32
      data: |
        4.8494257498532534e-05 4.776521018357016e-05 4.502294541453011e-05 4.5239761675475165e-05
        4.310706572141498e-05 4.127721695112996e-05 4.1484032408334315e-05 4.0250892197946087e-05
        3.8215439417399466e-05 3.9529713831143454e-05 3.7554440496023744e-05 3.588132676668465e-05
        3.4275515645276755e-05 3.3371201425325125e-05 3.3372751204296947e-05 3.1154369935393333e-05
        2.9181124773458578e-05 2.894232966355048e-05 2.80795411526924e-05 2.646743814693764e-05
        2.5608393116272055e-05 2.482946729287505e-05 2.2974558305577375e-05 2.1841415218659677e-05
    w_zero_point: {shape: [24], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 24, 1, 1]
    data: |
      -127 -123 -121 -117 -115 -111 -109 -105 -103 -99 -97 -93 -91 -87 -85 -81 -79 -75 -73 -69
      -67 -63 -61 -57
- id: qlinear_conv/requantize/edges-of-the-gap-positive-u8s8
  why: Each value is just outside the gap around a tie, so a multiplier with too few bits fails.
  clauses: [quant.gap]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 512, 1, 1], formula: {seed: 6746, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "1"}
    x_zero_point: {shape: [], dtype: uint8, data: "0"}
    w: {shape: [24, 512, 1, 1], dtype: int8, formula: {seed: 9035, low: 20, high: 63}}
    w_scale:
      shape: [24]
      dtype: float32
      data: |
        4.7886569518595934e-05 4.634635479305871e-05 4.682156941271387e-05 4.428843385539949e-05
        4.414479553815909e-05 4.374973650556058e-05 4.117557909921743e-05 4.013204306829721e-05
        3.9918279071571305e-05 3.640161594375968e-05 3.599382034735754e-05 3.536281656124629e-05
        3.468392606009729e-05 3.329151513753459e-05 3.108774762949906e-05 3.094164640060626e-05
        3.06655747408513e-05 2.8581802325788885e-05 2.7173280614078976e-05 2.648316149134189e-05
        2.506435885152314e-05 2.358150595682673e-05 2.3123518985812552e-05 2.197035246354062e-05
    w_zero_point: {shape: [24], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: uint8, data: "128"}
  expect:
    shape: [1, 24, 1, 1]
    data: |
      255 251 249 245 243 239 237 233 231 227 225 221 219 215 213 209 207 203 201 197 195 191 189 185
