# Written by `make cases`, from tools/cases.
format: 1
op: quantize_linear
tags: [rounding]
cases:
- id: quantize_linear/rounding/infinite-int8
  why: Infinities saturate.
  clauses: [quant.saturation]
  tags: [extended]
  dtypes: [float32, float16, bfloat16]
  inputs:
    x: {shape: [3], data: inf -inf -0}
    y_scale: {shape: [], data: "0.5"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [3], data: 127 -128 -3}
- id: quantize_linear/rounding/infinite-uint8
  why: Infinities saturate.
  clauses: [quant.saturation]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [3], data: inf -inf -0}
    y_scale: {shape: [], data: "0.5"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [3], data: 255 0 131}
- id: quantize_linear/rounding/tiny-scale-int8
  why: The scale is far from 1.
  clauses: [quantize_linear.formula]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [4], data: -6.093950492832316e-29 0 1.3805065841367707e-30 7.888609052210118e-29}
    y_scale: {shape: [], data: "7.888609052210118e-31"}
    y_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [4], data: -77 0 2 100}
- id: quantize_linear/rounding/vast-scale-int8
  why: The scale is far from 1.
  clauses: [quantize_linear.formula]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [4], data: -9.792600886763072e+31 0 2.2183885503994015e+30 1.2676506002282294e+32}
    y_scale: {shape: [], data: "1.2676506002282294e+30"}
    y_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [4], data: -77 0 2 100}
- id: quantize_linear/rounding/ties-int8
  why: Ties go to the even side, before the odd zero point is added.
  clauses: [quantize_linear.ties]
  tags: [extended]
  dtypes: [float32, float16, bfloat16]
  inputs:
    x: {shape: [10], data: -30.125 -0.875 -0.625 -0.375 -0.125 0.125 0.375 0.625 0.875 29.875}
    y_scale: {shape: [], data: "0.25"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [10], data: -123 -7 -5 -5 -3 -3 -1 -1 1 117}
- id: quantize_linear/rounding/ends-int8
  why: The clamp comes last, and takes in both ends.
  clauses: [quant.saturation, quant.types]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5], data: -126 -125.5 -125 -124.5 -124 129 129.5 130 130.5 131}
    y_scale: {shape: [], data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [2, 5], data: -128 -128 -128 -127 -127 126 127 127 127 127}
- id: quantize_linear/rounding/ties-uint8
  why: Ties go to the even side, before the odd zero point is added.
  clauses: [quantize_linear.ties]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [10], data: -30.125 -0.875 -0.625 -0.375 -0.125 0.125 0.375 0.625 0.875 29.875}
    y_scale: {shape: [], data: "0.25"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [10], data: 11 127 129 129 131 131 133 133 135 251}
- id: quantize_linear/rounding/ends-uint8
  why: The clamp comes last, and takes in both ends.
  clauses: [quant.saturation, quant.types]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5], data: -132 -131.5 -131 -130.5 -130 123 123.5 124 124.5 125}
    y_scale: {shape: [], data: "1"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [2, 5], data: 0 0 0 1 1 254 255 255 255 255}
- id: quantize_linear/rounding/huge-int8
  why: Quotients past 16, 32 and 64 bits saturate.
  clauses: [quant.saturation]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 8]
      data: |
        300 32768 66048 8388608
        2147483648 4294967296 9.223372036854776e+18 1.7014118346046923e+38
        -300 -32768 -66048 -8388608
        -2147483648 -4294967296 -9.223372036854776e+18 -1.7014118346046923e+38
    y_scale: {shape: [], data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [2, 8], data: 127 127 127 127 127 127 127 127 -128 -128 -128 -128 -128 -128 -128 -128}
- id: quantize_linear/rounding/huge-uint8
  why: Quotients past 16, 32 and 64 bits saturate.
  clauses: [quant.saturation]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 8]
      data: |
        300 32768 66048 8388608
        2147483648 4294967296 9.223372036854776e+18 1.7014118346046923e+38
        -300 -32768 -66048 -8388608
        -2147483648 -4294967296 -9.223372036854776e+18 -1.7014118346046923e+38
    y_scale: {shape: [], data: "1"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [2, 8], data: 255 255 255 255 255 255 255 255 0 0 0 0 0 0 0 0}
- id: quantize_linear/rounding/beside-ties-int8
  why: The neighbours of a tie are no ties.
  clauses: [quantize_linear.ties]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [10, 2]
      data: |
        -120.50000762939453 -120.49999237060547
        -3.500000238418579 -3.499999761581421
        -2.500000238418579 -2.499999761581421
        -1.5000001192092896 -1.4999998807907104
        -0.5000000596046448 -0.4999999701976776
        0.4999999701976776 0.5000000596046448
        1.4999998807907104 1.5000001192092896
        2.499999761581421 2.500000238418579
        3.499999761581421 3.500000238418579
        119.49999237060547 119.50000762939453
    y_scale: {shape: [], data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [10, 2], data: -124 -123 -7 -6 -6 -5 -5 -4 -4 -3 -3 -2 -2 -1 -1 0 0 1 116 117}
- id: quantize_linear/rounding/beside-ties-uint8
  why: The neighbours of a tie are no ties.
  clauses: [quantize_linear.ties]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [10, 2]
      data: |
        -120.50000762939453 -120.49999237060547
        -3.500000238418579 -3.499999761581421
        -2.500000238418579 -2.499999761581421
        -1.5000001192092896 -1.4999998807907104
        -0.5000000596046448 -0.4999999701976776
        0.4999999701976776 0.5000000596046448
        1.4999998807907104 1.5000001192092896
        2.499999761581421 2.500000238418579
        3.499999761581421 3.500000238418579
        119.49999237060547 119.50000762939453
    y_scale: {shape: [], data: "1"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [10, 2]
    data: |
      10 11 127 128 128 129 129 130 130 131 131 132 132 133 133 134 134 135 250 251
- id: quantize_linear/rounding/quotients-in-float16-int8
  why: The quotient may be rounded to 16 bits, or not.
  clauses: [quantize_linear.division]
  tags: [extended]
  dtypes: [float16]
  inputs:
    x:
      shape: [24]
      data: |
        -250 -229 -208 -187 -166 -145 -124 -103 -82 -61 -40 -19 2 23 44 65 86 107 128 149
        170 191 212 233
    y_scale: {shape: [], data: "2.75"}
    y_zero_point: {shape: [], dtype: int8, data: "1"}
  expect:
    shape: [24]
    data: |
      -90 -82 -75 -67 -59 -52 -44 -36 -29 -21 -14 -6 2 9 17 25 32 40 48 55 63 70 78 86
- id: quantize_linear/rounding/quotients-in-bfloat16-int8
  why: The quotient may be rounded to 16 bits, or not.
  clauses: [quantize_linear.division]
  tags: [extended]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [24]
      data: |
        -250 -229 -208 -187 -166 -145 -124 -103 -82 -61 -40 -19 2 23 44 65 86 107 128 149
        170 191 212 233
    y_scale: {shape: [], data: "2.75"}
    y_zero_point: {shape: [], dtype: int8, data: "1"}
  expect:
    shape: [24]
    data: |
      -90 -82.5 -74.5 -67 -59.5 -52 -44 -36.5 -29 -21 -13.5 -6 2 9 17 25 32
      40 47.5 55 63 70.5 78 85.5
    bound: |
      0 0.5 0.5 0 0.5 0 0 0.5 0 0 0.5 0 0 0 0 0 0 0 0.5 0 0 0.5 0 0.5
- id: quantize_linear/rounding/inexact-quotients-int8
  why: A reciprocal may decide the middle of each row either way, but not its neighbours.
  clauses: [quantize_linear.division]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [10, 3]
      data: |
        -4.482597827911377 -4.482600212097168 -4.482602119445801
        -0.13019993901252747 -0.13019999861717224 -0.13020005822181702
        -0.09299995750188828 -0.09300000220537186 -0.09300004690885544
        -0.055799972265958786 -0.055799998342990875 -0.05580002814531326
        -0.018599990755319595 -0.01860000006854534 -0.018600009381771088
        0.018599990755319595 0.01860000006854534 0.018600009381771088
        0.055799972265958786 0.055799998342990875 0.05580002814531326
        0.09299995750188828 0.09300000220537186 0.09300004690885544
        0.13019993901252747 0.13019999861717224 0.13020005822181702
        4.445397853851318 4.445400238037109 4.445402145385742
    y_scale: {shape: [], data: "0.03720000013709068"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect:
    shape: [10, 3]
    data: |
      -123 -123.5 -124
      -6 -6.5 -7
      -5 -5.5 -6
      -4 -4.5 -5
      -3 -3.5 -4
      -3 -2.5 -2
      -2 -1.5 -1
      -1 -0.5 0
      0 0.5 1
      116 116.5 117
    bound: |
      0 0.5 0 0 0.5 0 0 0.5 0 0 0.5 0 0 0.5 0 0 0.5 0 0 0.5 0 0 0.5 0
      0 0.5 0 0 0.5 0
- id: quantize_linear/rounding/inexact-quotients-uint8
  why: A reciprocal may decide the middle of each row either way, but not its neighbours.
  clauses: [quantize_linear.division]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [10, 3]
      data: |
        -4.482597827911377 -4.482600212097168 -4.482602119445801
        -0.13019993901252747 -0.13019999861717224 -0.13020005822181702
        -0.09299995750188828 -0.09300000220537186 -0.09300004690885544
        -0.055799972265958786 -0.055799998342990875 -0.05580002814531326
        -0.018599990755319595 -0.01860000006854534 -0.018600009381771088
        0.018599990755319595 0.01860000006854534 0.018600009381771088
        0.055799972265958786 0.055799998342990875 0.05580002814531326
        0.09299995750188828 0.09300000220537186 0.09300004690885544
        0.13019993901252747 0.13019999861717224 0.13020005822181702
        4.445397853851318 4.445400238037109 4.445402145385742
    y_scale: {shape: [], data: "0.03720000013709068"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [10, 3]
    data: |
      11 10.5 10 128 127.5 127 129 128.5 128 130 129.5 129 131 130.5 130
      131 131.5 132 132 132.5 133 133 133.5 134 134 134.5 135 250 250.5 251
    bound: |
      0 0.5 0 0 0.5 0 0 0.5 0 0 0.5 0 0 0.5 0 0 0.5 0 0 0.5 0 0 0.5 0
      0 0.5 0 0 0.5 0
- id: quantize_linear/rounding/ties-in-a-tail-int8
  why: Vector and scalar code round alike.
  clauses: [quantize_linear.ties]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [71]
      data: |
        -120.5 -3.5 -2.5 -1.5 -0.5 0.5 1.5 2.5 3.5 119.5 -120.5 -3.5 -2.5 -1.5
        -0.5 0.5 1.5 2.5 3.5 119.5 -120.5 -3.5 -2.5 -1.5 -0.5 0.5 1.5 2.5
        3.5 119.5 -120.5 -3.5 -2.5 -1.5 -0.5 0.5 1.5 2.5 3.5 119.5 -120.5 -3.5
        -2.5 -1.5 -0.5 0.5 1.5 2.5 3.5 119.5 -120.5 -3.5 -2.5 -1.5 -0.5 0.5
        1.5 2.5 3.5 119.5 -120.5 -3.5 -2.5 -1.5 -0.5 0.5 1.5 2.5 3.5 119.5
        -120.5
    y_scale: {shape: [], data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect:
    shape: [71]
    data: |
      -123 -7 -5 -5 -3 -3 -1 -1 1 117 -123 -7 -5 -5 -3 -3 -1 -1 1 117
      -123 -7 -5 -5 -3 -3 -1 -1 1 117 -123 -7 -5 -5 -3 -3 -1 -1 1 117
      -123 -7 -5 -5 -3 -3 -1 -1 1 117 -123 -7 -5 -5 -3 -3 -1 -1 1 117
      -123 -7 -5 -5 -3 -3 -1 -1 1 117 -123
- id: quantize_linear/rounding/ties-in-a-tail-uint8
  why: Vector and scalar code round alike.
  clauses: [quantize_linear.ties]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [71]
      data: |
        -120.5 -3.5 -2.5 -1.5 -0.5 0.5 1.5 2.5 3.5 119.5 -120.5 -3.5 -2.5 -1.5
        -0.5 0.5 1.5 2.5 3.5 119.5 -120.5 -3.5 -2.5 -1.5 -0.5 0.5 1.5 2.5
        3.5 119.5 -120.5 -3.5 -2.5 -1.5 -0.5 0.5 1.5 2.5 3.5 119.5 -120.5 -3.5
        -2.5 -1.5 -0.5 0.5 1.5 2.5 3.5 119.5 -120.5 -3.5 -2.5 -1.5 -0.5 0.5
        1.5 2.5 3.5 119.5 -120.5 -3.5 -2.5 -1.5 -0.5 0.5 1.5 2.5 3.5 119.5
        -120.5
    y_scale: {shape: [], data: "1"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [71]
    data: |
      11 127 129 129 131 131 133 133 135 251 11 127 129 129 131 131 133 133 135 251 11 127 129 129 131 131
      133 133 135 251 11 127 129 129 131 131 133 133 135 251 11 127 129 129 131 131 133 133 135 251 11 127
      129 129 131 131 133 133 135 251 11 127 129 129 131 131 133 133 135 251 11
