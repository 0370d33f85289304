# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_matmul
tags: [sizes]
cases:
- id: qlinear_matmul/sizes/rows-5-s8s8
  why: The rows leave a tail after the last full tile.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [5, 6], formula: {seed: 5119, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [6, 3], formula: {seed: 7982, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.05615234375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [5, 3], data: -99 -19 -93 59 -52 66 11 -63 -125 -36 17 35 -6 -36 63}
- id: qlinear_matmul/sizes/rows-7-s8s8
  why: The rows leave a tail after the last full tile.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [7, 6], formula: {seed: 962, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [6, 3], formula: {seed: 3411, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.05029296875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [7, 3], data: -3 31 -41 52 31 88 22 -123 78 -44 -72 -19 14 -34 50 -113 48 102 -49 -22 -59}
- id: qlinear_matmul/sizes/rows-9-u8u8
  why: The rows leave a tail after the last full tile.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [9, 6], formula: {seed: 1393, low: 0, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b: {shape: [6, 3], formula: {seed: 5664, low: 0, high: 255}, dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [9, 3]
    data: |
      102 151 95 206 12 158.5 174 41 117 134 124 119 173 81 120
      170 120 238 60 116 185 201 80 118 91 156 75
    bound: |
      0 0 0 0 0 0.5 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0
- id: qlinear_matmul/sizes/rows-15-s8s8
  why: The rows leave a tail after the last full tile.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [15, 6], formula: {seed: 2659, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [6, 3], formula: {seed: 5554, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.05029296875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [15, 3]
    data: |
      -75 -77 2 -22 -1 -78 -35 -54 14 -80 15 50 19 20 61 -14 109 44 25 0 5 22 -25 -54
      -62 37 56 -72 26 2 -43 35 71 -29 -29 -5 15 -22 22 -49 113 -10 -46 27 -76
- id: qlinear_matmul/sizes/rows-17-s8s8
  why: The rows leave a tail after the last full tile.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [17, 6], formula: {seed: 3582, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [6, 3], formula: {seed: 8383, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0693359375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [17, 3]
    data: |
      5 -50 -2 -20 10 -44 -15 29 114 -88 -17 75 -42 14 2 -67 -16 40
      -69 -34 -59 -61 45 -89 50 -16 96 -15 -40 37 -42 27 -21 -26 66 33
      -58 19 -100 10 3 73 -41 -78 -1 -59 29 47 16 -9 -41
- id: qlinear_matmul/sizes/depth-3-columns-65-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [1, 3], formula: {seed: 7838, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [3, 65], formula: {seed: 7327, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [1, 65]
    data: |
      -2 31 -34 -17 -62 44 -23 -49 3 -18 69 -47 20 20 -17 -18 -15 65 36 -6
      6 61 -124 -41 0 6 -72 -69 -97 6 -120 91 -62 13 18 56 -34 80 -20 -119
      -40 68 -15 -26 65 54 65 21 56 57 -62 -61 -4 -16 3 59 11 -19 -2 47
      51 59 -16 -21 66
- id: qlinear_matmul/sizes/depth-7-columns-33-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 7], formula: {seed: 2356, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [7, 33], formula: {seed: 6965, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.04248046875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [2, 33]
    data: |
      -67 102 -93 -10 84 -49 19 -27 -7 113 -11 -25 72 -123 21 13 -72 96 25 41
      -110 -23 -18 -44 34 34 -43 -60 43 -42 -12 -31 -29 63 4 71 -71 -29 58 -17
      -72 37 -36 89 -38 58 26 -66 44 72 53 30 -10 109 37 8 76 -48 5 -14
      90 75 38 -106 -17 90
- id: qlinear_matmul/sizes/depth-7-columns-33-u8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 7], formula: {seed: 4329, low: 0, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "141"}
    b: {shape: [7, 33], formula: {seed: 2680, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.0986328125"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
  expect:
    shape: [2, 33]
    data: |
      134 18 129 98 149 118 177 80 167 167 117 122 187 170 156 101 82 177 138 95 88 83 124 104 179 36
      154 163 215 164 103 112 187 72 187 79 126 129 108 54 168 114 102 134 137 69 82 94 165 243 110 183
      167 84 153 164 155 129 157 116 123 97 131 182 159 41
- id: qlinear_matmul/sizes/depth-33-columns-7-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 33], formula: {seed: 6241, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [33, 7], formula: {seed: 4496, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.130859375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [2, 7], data: 60 102 -9 -59 -15 -18 51 -125 -27 -43 -11 -59 -17 -44}
- id: qlinear_matmul/sizes/depth-33-columns-7-u8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 33], formula: {seed: 9084, low: 0, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "141"}
    b: {shape: [33, 7], formula: {seed: 5757, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.1181640625"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
  expect: {shape: [2, 7], data: 137 164 245 82 191 178 91 188 90 102 186 24 33 66}
- id: qlinear_matmul/sizes/rows-33-u8u8
  why: The rows leave a tail after the last full tile.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [33, 6], formula: {seed: 2403, low: 0, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b: {shape: [6, 3], formula: {seed: 9314, low: 0, high: 255}, dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.146484375"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [33, 3]
    data: |
      128 131 179 41 127 153 140 179 149 164 150 184 204 144 146 100 166 74 185 191 153 111 124 110
      128 64 158 156 178 143 60 99 117 171 132 177 151 85 142 124 105 92 149 71 90 93 77 141
      64 106 142 83 97 88 78 189 129 62 161 130 113 162 182 171 192 157 163 151 208 139 99 213
      128 100 138 169 178 139 170 195 98 12 100 96 158 96 205 193 143 106 77 89 148 47 174 132
      179 207 123
- id: qlinear_matmul/sizes/depth-15-columns-17-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 15], formula: {seed: 6507, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [15, 17], formula: {seed: 2394, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.1005859375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [2, 17]
    data: |
      -94 -71 36 -1 58 56 42 1 49 1 -26 -8 76 0 -115 18 -28
      87 -109 -7 76 -14 -73 -51 28 -76 27 -8 6 59 115 -21 -96 23
- id: qlinear_matmul/sizes/depth-17-columns-15-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 17], formula: {seed: 71, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [17, 15], formula: {seed: 8134, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.1142578125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [2, 15]
    data: |
      -15 2 -10 -44 -39 -36 -91 -102 -124 27 2 -64 15 49 50
      -17 -15 28 -18 32 -2 27 7 75 22 5 11 -73 -27 -32
- id: qlinear_matmul/sizes/depth-65-columns-3-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 65], formula: {seed: 5540, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [65, 3], formula: {seed: 8389, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.130859375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [2, 3], data: -67 116 22 -45 3 -8}
- id: qlinear_matmul/sizes/depth-9-columns-31-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 9], formula: {seed: 2031, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [9, 31], formula: {seed: 894, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0732421875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [2, 31]
    data: |
      88 32 -67 -39 -3 -5 34 -3 -45 38 -41 -4 -18 -73 1 -7 -11
      -99 11 -57 -17 -61 -120 114 -50 49 10 2 -7 1 -67.5 -48 -21 -90
      -124 -102 -37 89 33 42 -125 -65 59 -107 56 -39 54 -49 -54 68 39
      50 -24 -95 -45 -8 -15 15 -17 18 -38 -93
    bound: |
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0.5 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0
- id: qlinear_matmul/sizes/depth-9-columns-31-u8u8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 9], formula: {seed: 222, low: 0, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b: {shape: [9, 31], formula: {seed: 751, low: 0, high: 255}, dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.240234375"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [2, 31]
    data: |
      134 162 128 129 133 156 155 86 78 120 155 157 127 83 162 92 98 90 129 143 130 147 124 175 69 140
      136 164 152 107 162 157 152 155 96 97 153 169 56 89 123 83 151 141 91 82 12 143 133 104 198 127
      81 101 163 80 181 70 177 170 161 187
- id: qlinear_matmul/sizes/depth-31-columns-9-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 31], formula: {seed: 6336, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [31, 9], formula: {seed: 9345, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.1044921875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [2, 9]
    data: |
      -31 18 -66 80 -93 50 13 10 26 -33 -84 79.5 6 -106 -79 -50 -125 -34
    bound: 0 0 0 0 0 0 0 0 0 0 0 0.5 0 0 0 0 0 0
- id: qlinear_matmul/sizes/depth-31-columns-9-u8u8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 31], formula: {seed: 9681, low: 0, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b: {shape: [31, 9], formula: {seed: 3552, low: 0, high: 255}, dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.244140625"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [2, 9], data: 14 55 81 143 56 128 34 131 153 12 89 38 188 134 124 211 137 29}
- id: qlinear_matmul/sizes/depth-5-columns-63-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [1, 5], formula: {seed: 2858, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 63], formula: {seed: 7515, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0634765625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [1, 63]
    data: |
      -56 -9 -13 -123 33 -25 10 -24 31 40 10 -25 -34 -38 -35 -4 23 67 22 14
      1 -54 57 27 -40 -24 82 -24 -1 -13 -45 -14 27 46 -19 -7 -8 5 38 -43
      -11 9 -23 14 10 44 -70 33 53 -49 22 -46 -1 -36 30 28 75 33 -19 76
      58.5 -7 -28
    bound: |
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0.5 0 0
- id: qlinear_matmul/sizes/depth-63-columns-5-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 63], formula: {seed: 9654, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [63, 5], formula: {seed: 2535, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.208984375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [2, 5], data: -124 36 1 -61 -1 -38 -21 31 -31 -66}
- id: qlinear_matmul/sizes/long-rows-s8s8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [65537, 1], formula: {seed: 1137, low: -28, high: -18}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [1, 1], formula: {seed: 3555, low: -3, high: 3}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [65537, 1], digest: "28446f24b7b60ab0c33906415940600f556a28c639e9fe9db2e26df6541ae613"}
- id: qlinear_matmul/sizes/long-columns-s8s8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [1, 1], formula: {seed: 9423, low: -28, high: -18}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [1, 65537], formula: {seed: 3065, low: -3, high: 3}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1, 65537], digest: "3e0b099c7ccb0cf2ac9cdd96e6fdd58fa57e032a874512fe03700ee23ef74067"}
- id: qlinear_matmul/sizes/long-batch-s8s8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [65537, 1, 1], formula: {seed: 3894, low: -28, high: -18}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [65537, 1, 1], formula: {seed: 7483, low: -3, high: 3}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [65537, 1, 1], digest: "8897e21d24b5bd44a273c3928a7db6bdc3e276ec10100fbbc2562cc15dd862ed"}
