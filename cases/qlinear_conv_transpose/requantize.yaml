# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv_transpose
tags: [extended, requantize]
since: 2
cases:
- id: qlinear_conv_transpose/requantize/saturation-s8s8
  why: &w1 Values pass both ends of the range, some by more than 16 bits. The zero point is off centre.
  clauses: &c1 [quant.saturation]
  dtypes: [int8]
  attrs: &a1 {strides: [2,1], pads: [1,0,1,0]}
  inputs:
    x:
      shape: [1,1,1,22]
      data: |
        -22 -21 -20 -16 -15 -14 -13 -7 -6 10 77 -24 -25 -26 -30 -31 -32 -33 -39 -40
        -56 -123
    x_scale: &x1 {shape: [], dtype: float32, data: "16"}
    x_zero_point: &x2 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [1,2,3,1], data: 0 1 0 0 63 0, dtype: int8}
    w_scale: &w2 {shape: [], dtype: float32, data: "1"}
    w_zero_point: &w3 {shape: [], dtype: int8, data: "0"}
    y_scale: *w2
    y_zero_point: {shape: [], dtype: int8, data: "-28"}
  expect: {shape: [1,2,1,22], digest: "461b1e0c1ee0fb98490c78841cd4e75c46d3324c3b58d7e7ee8fef5cc620cdfc"}
- id: qlinear_conv_transpose/requantize/saturation-u8u8
  why: *w1
  clauses: *c1
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x:
      shape: [1,1,1,22]
      data: |
        110 111 112 116 117 118 119 125 126 142 209 108 107 106 102 101 100 99 93 92 76 9
    x_scale: *x1
    x_zero_point: &x3 {shape: [], dtype: uint8, data: "109"}
    w: {shape: [1,2,3,1], data: 0 134 0 0 196 0, dtype: uint8}
    w_scale: *w2
    w_zero_point: &w4 {shape: [], dtype: uint8, data: "133"}
    y_scale: *w2
    y_zero_point: {shape: [], dtype: uint8, data: "100"}
  expect: {shape: [1,2,1,22], digest: a08946ae80a9ee604d642d4a8a5c7d58f7d346a66668299ca673a633ddb513c6}
- id: qlinear_conv_transpose/requantize/small-bias-s8s8
  why: Each bias is a fraction of a step of y, and is lost if it is scaled and rounded by itself.
  clauses: [quant.requantize, qlinear_conv_transpose.bias]
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,1,1,8], data: -27 -26 -25 -24 -23 -22 -21 -20}
    x_scale: {shape: [], dtype: float32, data: "4"}
    x_zero_point: *x2
    w: {shape: [1,7,3,1], data: 0 1 0 0 1 0 0 1 0 0 1 0 0 1 0 0 1 0 0 1 0, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: &y1 {shape: [], dtype: float32, data: "7"}
    y_zero_point: &y2 {shape: [], dtype: int8, data: "-5"}
    b: {shape: [7], dtype: int32, data: -3 -2 -1 0 1 2 3}
  expect: {shape: [1,7,1,8], digest: d7d2187a0a95d4f511f36b1615f8b3463a4ab187771978a0c36aa1e965de3ecf}
- id: qlinear_conv_transpose/requantize/multiplier-one-s8s8
  why: Nothing is rounded.
  clauses: &c2 [quant.requantize, quant.gap]
  dtypes: [int8]
  attrs: *a1
  inputs:
    x:
      shape: [1,1,1,64]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    x_scale: *w2
    x_zero_point: *x2
    w: &w5 {shape: [1,1,3,1], data: 0 1 0, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *w2
    y_zero_point: *y2
  expect: {shape: [1,1,1,64], digest: d2797bfb268a8b317495be8836feceb2486d14051fa5d79017548c628a78e368}
- id: qlinear_conv_transpose/requantize/multiplier-one-half-s8s8
  why: Every odd sum is a tie, where both neighbours are lawful.
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x:
      shape: [1,1,1,64]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    x_scale: *w2
    x_zero_point: *x2
    w: *w5
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "2"}
    y_zero_point: *y2
  expect: &e1 {shape: [1,1,1,64], digest: "23ddebf04b94430c8ef1310007074b591770410e6148c2aaa43946c84d02a6f0", ties: 1 -21 3 -20 5 -19 7 -18 9 -17 11 -16 13 -15 15 -14 17 -13 19 -12 21 -11 23 -10 25 -9 27 -8 29 -7 31 -6 33 -5 35 -4 37 -3 39 -2 41 -1 43 0 45 1 47 2 49 3 51 4 53 5 55 6 57 7 59 8 61 9 63 10}
- id: qlinear_conv_transpose/requantize/multiplier-one-eighth-s8s8
  why: &w6 Fixed point may round 3/8 up, but not 2/8.
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x:
      shape: [1,1,1,64]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    x_scale: *w2
    x_zero_point: *x2
    w: *w5
    w_scale: *w2
    w_zero_point: *w3
    y_scale: &y3 {shape: [], dtype: float32, data: "8"}
    y_zero_point: *y2
  expect: {shape: [1,1,1,64], digest: "234dc292ce3f71b01d073ad6aeea5f4d08930f0ecdecdae604d6340660b18130", ties: 3 -9 4 -9 5 -9 11 -8 12 -8 13 -8 19 -7 20 -7 21 -7 27 -6 28 -6 29 -6 35 -5 36 -5 37 -5 43 -4 44 -4 45 -4 51 -3 52 -3 53 -3 59 -2 60 -2 61 -2}
- id: qlinear_conv_transpose/requantize/multiplier-one-eighth-u8u8
  why: *w6
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x:
      shape: [1,1,1,64]
      data: |
        77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101
        102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126
        127 128 129 130 131 132 133 134 135 136 137 138 139 140
    x_scale: *w2
    x_zero_point: *x3
    w: &w7 {shape: [1,1,3,1], data: 0 134 0, dtype: uint8}
    w_scale: *w2
    w_zero_point: *w4
    y_scale: *y3
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [1,1,1,64], digest: "8a6dc1ced1479a32b8336e373af27e08be5613abe0e482c025811ea3d3b6ea39", ties: 3 127 4 127 5 127 11 128 12 128 13 128 19 129 20 129 21 129 27 130 28 130 29 130 35 131 36 131 37 131 43 132 44 132 45 132 51 133 52 133 53 133 59 134 60 134 61 134}
- id: qlinear_conv_transpose/requantize/multiplier-just-over-half-s8s8
  why: Fixed point rounds once here, so every element has one value.
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x:
      shape: [1,1,1,64]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    x_scale: {shape: [], dtype: float32, data: "33"}
    x_zero_point: *x2
    w: *w5
    w_scale: *w2
    w_zero_point: *w3
    y_scale: &y5 {shape: [], dtype: float32, data: "65"}
    y_zero_point: *y2
  expect: {shape: [1,1,1,64], digest: "779603dd200b920fd7067cb6e23ebec8dbf3f9ed48822b7c85034c3af3030eb1"}
- id: qlinear_conv_transpose/requantize/multiplier-just-under-half-s8s8
  why: Fixed point's first rounding moves a value most here.
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x:
      shape: [1,1,1,64]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    x_scale: {shape: [], dtype: float32, data: "32"}
    x_zero_point: *x2
    w: *w5
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y5
    y_zero_point: *y2
  expect: *e1
- id: qlinear_conv_transpose/requantize/multiplier-over-one-s8s8
  why: &w8 The multiplier needs a left shift.
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x:
      shape: [1,1,1,64]
      data: |
        -55 -54 -53 -52 -51 -50 -49 -48 -47 -46 -45 -44 -43 -42 -41 -40 -39 -38 -37 -36 -35 -34 -33 -32 -31
        -30 -29 -28 -27 -26 -25 -24 -23 -22 -21 -20 -19 -18 -17 -16 -15 -14 -13 -12 -11 -10 -9 -8 -7 -6
        -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8
    x_scale: &x4 {shape: [], dtype: float32, data: "19"}
    x_zero_point: *x2
    w: *w5
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  expect: {shape: [1,1,1,64], digest: "661677c5960ba40cc94949ad4bd94344601bc509bb7fb8804612dd1111276182"}
- id: qlinear_conv_transpose/requantize/multiplier-over-one-u8u8
  why: *w8
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x:
      shape: [1,1,1,64]
      data: |
        77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101
        102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126
        127 128 129 130 131 132 133 134 135 136 137 138 139 140
    x_scale: *x4
    x_zero_point: *x3
    w: *w7
    w_scale: *w2
    w_zero_point: *w4
    y_scale: *y1
    y_zero_point: *y4
  expect: {shape: [1,1,1,64], digest: a594943d145ffbbe92394c6be11279af2986b700774fcab4060e28224429a530}
- id: qlinear_conv_transpose/requantize/edges-of-the-gap-positive-s8s8
  why: &w9 Each value is just outside the gap around a tie, so a multiplier with too few bits fails.
  clauses: &c3 [quant.gap]
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,512,1,1], formula: &f1 {seed: 6746, low: -128, high: 127}}
    x_scale: *w2
    x_zero_point: &x5 {shape: [], dtype: int8, data: "-128"}
    w: {shape: [512,24,3,1], dtype: int8, formula: &f2 {seed: 9035, low: 20, high: 63}}
    w_scale:
      shape: [24]
      dtype: float32
      data: |
        4.664027437684126e-05 4.6411179937422276e-05 4.636028825188987e-05 4.390883623273112e-05
        4.2756775656016544e-05 4.323518805904314e-05 4.0793722291709855e-05 3.8385715015465394e-05
        3.955746433348395e-05 3.830604691756889e-05 3.6910249036736786e-05 3.615734385675751e-05
        3.5426430258667096e-05 3.415071114432067e-05 3.143104549963027e-05 3.0698378395754844e-05
        3.0365905331564136e-05 2.8645175916608423e-05 2.7281022994429804e-05 2.6752819394459948e-05
        2.5963367079384625e-05 2.4069931896519847e-05 2.3324197172769345e-05 2.342570951441303e-05
    w_zero_point: {shape: [24], dtype: int8, patterns: &p1 {first: "0", step: "0", offsets: "00"}}
    y_scale: *w2
    y_zero_point: *w3
  expect:
    shape: [1,24,1,1]
    data: |
      127 123 121 117 115 111 109 105 103 99 97 93 91 87 85 81 79 75 73 69 67 63 61 57
- id: qlinear_conv_transpose/requantize/edges-of-the-gap-negative-s8s8
  why: *w9
  clauses: *c3
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,512,1,1], formula: *f1}
    x_scale: *w2
    x_zero_point: *x5
    w: {shape: [512,24,3,1], dtype: int8, formula: {seed: 9035, low: -63, high: -20}}
    w_scale:
      shape: [24]
      dtype: float32
      data: |
        5.007504660170525e-05 4.7915189497871324e-05 4.5656925067305565e-05 4.5854216295992956e-05
        4.4717511627823114e-05 4.1924387915059924e-05 4.207492384011857e-05 4.236862878315151e-05
        3.87188556487672e-05 3.767559246625751e-05 3.677583299577236e-05 3.524912244756706e-05
        3.372001810930669e-05 3.269443550379947e-05 3.31368537445087e-05 3.154506703140214e-05
        2.9585575248347595e-05 2.9007547709625214e-05 2.809063698805403e-05 2.6319665266782977e-05
        2.4839802790666e-05 2.4420050976914354e-05 2.287695497216191e-05 2.0654473701142706e-05
    w_zero_point: {shape: [24], dtype: int8, patterns: *p1}
    y_scale: *w2
    y_zero_point: *w3
  expect:
    shape: [1,24,1,1]
    data: |
      -127 -123 -121 -117 -115 -111 -109 -105 -103 -99 -97 -93 -91 -87 -85 -81 -79 -75 -73 -69
      -67 -63 -61 -57
- id: qlinear_conv_transpose/requantize/edges-of-the-gap-positive-u8s8
  why: *w9
  clauses: *c3
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,512,1,1], formula: {seed: 6746, low: 0, high: 255}}
    x_scale: *w2
    x_zero_point: {shape: [], dtype: uint8, data: "0"}
    w: {shape: [512,24,3,1], dtype: int8, formula: *f2}
    w_scale:
      shape: [24]
      dtype: float32
      data: |
        4.644011642085388e-05 4.620902836904861e-05 4.615496072801761e-05 4.372226612758823e-05
        4.2572191887302324e-05 4.30436157330405e-05 4.061634899699129e-05 3.822121652774513e-05
        3.9381044189212844e-05 3.813321018242277e-05 3.674913750728592e-05 3.599706178647466e-05
        3.526993532432243e-05 3.39950347552076e-05 3.129093602183275e-05 3.0565595807274804e-05
        3.022710188815836e-05 2.85205078398576e-05 2.7161717298440635e-05 2.6634557798388414e-05
        2.5844934498309158e-05 2.3963402782101184e-05 2.321948886674363e-05 2.3319087631534785e-05
    w_zero_point: {shape: [24], dtype: int8, patterns: *p1}
    y_scale: *w2
    y_zero_point: {shape: [], dtype: uint8, data: "128"}
  expect:
    shape: [1,24,1,1]
    data: |
      255 251 249 245 243 239 237 233 231 227 225 221 219 215 213 209 207 203 201 197 195 191 189 185
