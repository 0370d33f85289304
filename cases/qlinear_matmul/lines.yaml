# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_matmul
tags: [lines]
cases:
- id: qlinear_matmul/lines/per-column-by-a-vector-s8s8
  why: The result lacks the vector's axis, so the other factor's values must run along the remaining one.
  clauses: [qlinear_matmul.per-column, matmul_integer.vectors]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [5], formula: {seed: 8911, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 414, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [4], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875 0.005859375}
    b_zero_point: {shape: [4], dtype: int8, data: -11 -4 3 10}
    y_scale: {shape: [], dtype: float32, data: "0.03466796875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [4], data: -21 68 -94 -52}
- id: qlinear_matmul/lines/per-column-as-a-matrix-by-a-vector-s8s8
  why: The result lacks the vector's axis, so the other factor's values must run along the remaining one.
  clauses: [qlinear_matmul.per-column, matmul_integer.vectors]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [5], formula: {seed: 6534, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 7303, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [1, 4], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875 0.005859375}
    b_zero_point: {shape: [1, 4], dtype: int8, data: -11 -4 3 10}
    y_scale: {shape: [], dtype: float32, data: "0.03857421875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [4], data: -9 70 30 -46}
- id: qlinear_matmul/lines/per-row-by-a-vector-s8s8
  why: The result lacks the vector's axis, so the other factor's values must run along the remaining one.
  clauses: [qlinear_matmul.per-row, matmul_integer.vectors]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [4, 5], formula: {seed: 5622, low: -128, high: 127}}
    a_scale: {shape: [4], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875 0.005859375}
    a_zero_point: {shape: [4], dtype: int8, data: -34 -27 -20 -13}
    b: {shape: [5], formula: {seed: 9703, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.03466796875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [4], data: 5 -81 -31 -15}
- id: qlinear_matmul/lines/per-row-as-a-matrix-by-a-vector-s8s8
  why: The result lacks the vector's axis, so the other factor's values must run along the remaining one.
  clauses: [qlinear_matmul.per-row, matmul_integer.vectors]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [4, 5], formula: {seed: 3505, low: -128, high: 127}}
    a_scale: {shape: [4, 1], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875 0.005859375}
    a_zero_point: {shape: [4, 1], dtype: int8, data: -34 -27 -20 -13}
    b: {shape: [5], formula: {seed: 9344, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.018310546875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [4], data: -36 62 -28 -22}
- id: qlinear_matmul/lines/per-column-s8s8
  why: There is one set of values per column, and they all differ.
  clauses: [qlinear_matmul.per-column]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [4, 5], formula: {seed: 7183, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 3902, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [4], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875 0.005859375}
    b_zero_point: {shape: [4], dtype: int8, data: -11 -4 3 10}
    y_scale: {shape: [], dtype: float32, data: "0.03173828125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [4, 4], data: -19 -31 21 -20 -8 3 15 -27 -11 -81 74 -33 -8 5 -32 -2}
- id: qlinear_matmul/lines/per-column-u8u8
  why: There is one set of values per column, and they all differ.
  clauses: [qlinear_matmul.per-column]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [4, 5], formula: {seed: 9662, low: 0, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b: {shape: [5, 4], formula: {seed: 6767, low: 0, high: 255}, dtype: uint8}
    b_scale: {shape: [4], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875 0.005859375}
    b_zero_point: {shape: [4], dtype: uint8, data: 122 129 136 143}
    y_scale: {shape: [], dtype: float32, data: "0.05029296875"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [4, 4], data: 132 110 73 93 117 194 216 165 143 154 57 127 119 81 207 177}
- id: qlinear_matmul/lines/per-row-s8s8
  why: There is one set of values per row, and they all differ.
  clauses: [qlinear_matmul.per-row]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [4, 5], formula: {seed: 5969, low: -128, high: 127}}
    a_scale: {shape: [4], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875 0.005859375}
    a_zero_point: {shape: [4], dtype: int8, data: -34 -27 -20 -13}
    b: {shape: [5, 4], formula: {seed: 1248, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.029052734375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [4, 4], data: -19 7 5 10 19 30 16 12 38 59 115 -10 -24 -7 -16 3}
- id: qlinear_matmul/lines/per-row-u8u8
  why: There is one set of values per row, and they all differ.
  clauses: [qlinear_matmul.per-row]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [4, 5], formula: {seed: 2032, low: 0, high: 255}}
    a_scale: {shape: [4], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875 0.005859375}
    a_zero_point: {shape: [4], dtype: uint8, data: 98 105 112 119}
    b: {shape: [5, 4], formula: {seed: 5121, low: 0, high: 255}, dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.06298828125"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [4, 4], data: 120 115 124 111 56 66 128 133 99 72 147 146 145 174 122 122}
- id: qlinear_matmul/lines/per-column-batched-by-a-vector-s8s8
  why: The result lacks the vector's axis, so the other factor's values must run along the remaining one.
  clauses: [qlinear_matmul.per-column, matmul_integer.vectors]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [5], formula: {seed: 5860, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [3, 5, 3], formula: {seed: 293, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [3, 1, 3]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875
        0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    b_zero_point: {shape: [3, 1, 3], dtype: int8, data: -11 -4 3 10 -6 1 8 -8 -1}
    y_scale: {shape: [], dtype: float32, data: "0.05029296875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [3, 3], data: -3 -54 31 18 2 -7 -11 9 -34}
- id: qlinear_matmul/lines/per-row-batched-by-a-vector-s8s8
  why: The result lacks the vector's axis, so the other factor's values must run along the remaining one.
  clauses: [qlinear_matmul.per-row, matmul_integer.vectors]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [3, 3, 5], formula: {seed: 5494, low: -128, high: 127}}
    a_scale:
      shape: [3, 3, 1]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875
        0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625
    a_zero_point: {shape: [3, 3, 1], dtype: int8, data: -34 -27 -20 -13 -29 -22 -15 -31 -24}
    b: {shape: [5], formula: {seed: 6151, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.024169921875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [3, 3], data: 4 -71 -74 -9 4 38 -7 -2 -6}
- id: qlinear_matmul/lines/per-row-batched-s8s8
  why: There is one set of values per row, and they all differ.
  clauses: [qlinear_matmul.per-row]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 3, 5], formula: {seed: 6157, low: -128, high: 127}}
    a_scale:
      shape: [2, 3, 1]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    a_zero_point: {shape: [2, 3, 1], dtype: int8, data: -34 -27 -20 -13 -29 -22}
    b: {shape: [2, 5, 4], formula: {seed: 1340, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.030029296875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [2, 3, 4]
    data: |
      -11 6 6 -14 -8 -42 -34 44 39 48 35 5
      18 9 -16 15 -19 -38 4 2 -17 -124 -15 38
- id: qlinear_matmul/lines/per-column-batched-s8s8
  why: There is one set of values per column, and they all differ.
  clauses: [qlinear_matmul.per-column]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 3, 5], formula: {seed: 9956, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [2, 5, 4], formula: {seed: 2869, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [2, 1, 4]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375
        0.011474609375 0.01708984375 0.0078125 0.013427734375
    b_zero_point: {shape: [2, 1, 4], dtype: int8, data: -11 -4 3 10 -6 1 8 -8}
    y_scale: {shape: [], dtype: float32, data: "0.0634765625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [2, 3, 4]
    data: |
      -3 14 40 -25 -8 12 24 -23 14 12 65 -46 25 -72 -6 -10 -22 -43 -4 -48 -17 -69 17 -37
- id: qlinear_matmul/lines/per-column-scales-s8s8
  why: Symmetric weights with a scale per column, as layers are stored.
  clauses: [qlinear_matmul.per-column]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 6], formula: {seed: 8617, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [6, 19], formula: {seed: 9592, low: -63, high: 63}, dtype: int8}
    b_scale:
      shape: [19]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
        0.0078125 0.013427734375 0.004150390625 0.009765625 0.015380859375 0.006103515625
        0.01171875 0.017333984375 0.008056640625 0.013671875 0.00439453125 0.010009765625
        0.015625
    b_zero_point: {shape: [19], dtype: int8, data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.0751953125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [2, 19]
    data: |
      -5 -70 41 -17 -21 12 16 -84 -28 -26 9 -32 -17 -73 -5 3 4 47 52
      7 -39 -20 -11 -28 -18 18 27 -9 7 12 -7 -10 16 38 -46 1 -17 -48
