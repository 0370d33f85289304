# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [precision]
cases:
- id: col2im/precision/subnormal-result-11-bits-1d
  why: Subnormal float16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, col2im.nchw]
  dtypes: [float16]
  attrs: {image_shape: [3], kernel_shape: [2]}
  inputs:
    cols:
      shape: [1, 4, 2]
      data: |
        -1.1920928955078125e-07 1.1920928955078125e-07
        5.960464477539063e-08 -2.384185791015625e-07
        1.7881393432617188e-07 -1.7881393432617188e-07
        -2.384185791015625e-07 -5.960464477539063e-08
  expect:
    shape: [1, 2, 3]
    data: |
      -1.1920928955078125e-07 1.7881393432617188e-07 -2.384185791015625e-07
      1.7881393432617188e-07 -4.172325134277344e-07 -5.960464477539063e-08
- id: col2im/precision/large-11-bits-2d
  why: A step with less range than float16 overflows.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float16]
  attrs: {image_shape: [1, 3], kernel_shape: [1, 2]}
  inputs:
    cols: {shape: [1, 4, 2], data: 256 -768 -1024 -1024 -512 -768 -256 1024}
  expect: {shape: [1, 2, 1, 3], data: 256 -1792 -1024 -512 -1024 1024}
- id: col2im/precision/subnormal-result-8-bits-2d
  why: Subnormal bfloat16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, col2im.nchw]
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 3], kernel_shape: [1, 2]}
  inputs:
    cols:
      shape: [1, 4, 2]
      data: |
        -3.6734198463196485e-40 -3.6734198463196485e-40
        -3.6734198463196485e-40 -1.8367099231598242e-40
        -9.183549615799121e-41 1.8367099231598242e-40
        2.7550648847397363e-40 9.183549615799121e-41
  expect:
    shape: [1, 2, 1, 3]
    data: |
      -3.6734198463196485e-40 -7.346839692639297e-40 -1.8367099231598242e-40
      -9.183549615799121e-41 4.5917748078995606e-40 9.183549615799121e-41
- id: col2im/precision/large-8-bits-1d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [bfloat16]
  attrs: {image_shape: [3], kernel_shape: [2]}
  inputs:
    cols:
      shape: [1, 4, 2]
      data: |
        -1.329227995784916e+36 -5.316911983139664e+36
        -1.329227995784916e+36 2.658455991569832e+36
        5.316911983139664e+36 -1.329227995784916e+36
        2.658455991569832e+36 2.658455991569832e+36
  expect:
    shape: [1, 2, 3]
    data: |
      -1.329227995784916e+36 -6.646139978924579e+36 2.658455991569832e+36
      5.316911983139664e+36 1.329227995784916e+36 2.658455991569832e+36
- id: col2im/precision/large-8-bits-2d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 3], kernel_shape: [1, 2]}
  inputs:
    cols:
      shape: [1, 4, 2]
      data: |
        3.9876839873547476e+36 3.9876839873547476e+36
        3.9876839873547476e+36 2.658455991569832e+36
        -5.316911983139664e+36 -1.329227995784916e+36
        -5.316911983139664e+36 -3.9876839873547476e+36
  expect:
    shape: [1, 2, 1, 3]
    data: |
      3.9876839873547476e+36 7.975367974709495e+36 2.658455991569832e+36
      -5.316911983139664e+36 -6.646139978924579e+36 -3.9876839873547476e+36
- id: col2im/precision/large-8-bits-3d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 1, 3], kernel_shape: [1, 1, 2]}
  inputs:
    cols:
      shape: [1, 4, 2]
      data: |
        -2.658455991569832e+36 5.316911983139664e+36
        2.658455991569832e+36 3.9876839873547476e+36
        1.329227995784916e+36 1.329227995784916e+36
        5.316911983139664e+36 2.658455991569832e+36
  expect:
    shape: [1, 2, 1, 1, 3]
    data: |
      -2.658455991569832e+36 7.975367974709495e+36 3.9876839873547476e+36
      1.329227995784916e+36 6.646139978924579e+36 2.658455991569832e+36
- id: col2im/precision/subnormal-result-24-bits-1d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [2]}
  inputs:
    cols:
      shape: [1, 4, 2]
      data: |
        -2.802596928649634e-45 -4.203895392974451e-45
        4.203895392974451e-45 -5.605193857299268e-45
        4.203895392974451e-45 -1.401298464324817e-45
        4.203895392974451e-45 -1.401298464324817e-45
  expect:
    shape: [1, 2, 3]
    data: |
      -2.802596928649634e-45 0 -5.605193857299268e-45
      4.203895392974451e-45 2.802596928649634e-45 -1.401298464324817e-45
- id: col2im/precision/subnormal-result-24-bits-2d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [1, 3], kernel_shape: [1, 2]}
  inputs:
    cols:
      shape: [1, 4, 2]
      data: |
        -2.802596928649634e-45 1.401298464324817e-45
        -2.802596928649634e-45 -2.802596928649634e-45
        4.203895392974451e-45 4.203895392974451e-45
        4.203895392974451e-45 -2.802596928649634e-45
  expect:
    shape: [1, 2, 1, 3]
    data: |
      -2.802596928649634e-45 -1.401298464324817e-45 -2.802596928649634e-45
      4.203895392974451e-45 8.407790785948902e-45 -2.802596928649634e-45
- id: col2im/precision/subnormal-result-24-bits-3d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 3], kernel_shape: [1, 1, 2]}
  inputs:
    cols:
      shape: [1, 4, 2]
      data: |
        -2.802596928649634e-45 -5.605193857299268e-45
        -2.802596928649634e-45 1.401298464324817e-45
        4.203895392974451e-45 -2.802596928649634e-45
        -2.802596928649634e-45 -5.605193857299268e-45
  expect:
    shape: [1, 2, 1, 1, 3]
    data: |
      -2.802596928649634e-45 -8.407790785948902e-45 1.401298464324817e-45
      4.203895392974451e-45 -5.605193857299268e-45 -5.605193857299268e-45
- id: col2im/precision/large-24-bits-1d
  why: A step with less range than float32 overflows.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [2]}
  inputs:
    cols:
      shape: [1, 4, 2]
      data: |
        -3.9876839873547476e+36 -2.658455991569832e+36
        2.658455991569832e+36 -5.316911983139664e+36
        2.658455991569832e+36 -3.9876839873547476e+36
        1.329227995784916e+36 1.329227995784916e+36
  expect:
    shape: [1, 2, 3]
    data: |
      -3.9876839873547476e+36 0 -5.316911983139664e+36
      2.658455991569832e+36 -2.658455991569832e+36 1.329227995784916e+36
- id: col2im/precision/subnormal-result-53-bits-1d
  why: Subnormal float64 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [3], kernel_shape: [2]}
  inputs:
    cols: {shape: [1, 4, 2], data: -2e-323 -1e-323 -5e-324 1e-323 -2e-323 -5e-324 -2e-323 -1.5e-323}
  expect: {shape: [1, 2, 3], data: -2e-323 -1.5e-323 1e-323 -2e-323 -2.5e-323 -1.5e-323}
- id: col2im/precision/large-53-bits-2d
  why: A step with less range than float64 overflows.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [1, 3], kernel_shape: [1, 2]}
  inputs:
    cols:
      shape: [1, 4, 2]
      data: |
        -2.1066716424167765e+306 -7.022238808055922e+305
        2.1066716424167765e+306 2.1066716424167765e+306
        2.1066716424167765e+306 1.4044477616111843e+306
        2.8088955232223686e+306 -1.4044477616111843e+306
  expect:
    shape: [1, 2, 1, 3]
    data: |
      -2.1066716424167765e+306 1.4044477616111843e+306 2.1066716424167765e+306
      2.1066716424167765e+306 4.213343284833553e+306 -1.4044477616111843e+306
- id: col2im/precision/signed-sums-1d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, col2im.nchw]
  dtypes: [float16]
  attrs: {image_shape: [5], kernel_shape: [3]}
  inputs:
    cols: {shape: [1, 6, 3], formula: {seed: 401, low: -2047, high: 2047}}
  expect:
    shape: [1, 2, 5]
    data: |
      1030 510 -444 -1006 -1206 1115 -613 2561 -1550 -1253
    bound: |
      0.503 0.25 0.218 0.492 0.589 0.545 0.3 1.26 0.758 0.612
- id: col2im/precision/signed-sums-1d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, col2im.nchw]
  dtypes: [bfloat16]
  attrs: {image_shape: [5], kernel_shape: [3]}
  inputs:
    cols: {shape: [1, 6, 3], formula: {seed: 767, low: -255, high: 255}}
  expect:
    shape: [1, 2, 5]
    data: 102 165 249 -294 -252 -36 371 -79 -415 35
    bound: |
      0.399 0.645 0.973 1.15 0.985 0.141 1.45 0.309 1.63 0.137
- id: col2im/precision/reals-11-bits-1d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, col2im.nhwc]
  dtypes: [float16]
  attrs: {image_shape: [7], kernel_shape: [2], layout: nhwc}
  inputs:
    cols:
      shape: [1, 6, 4]
      data: |
        0.83544921875 -1.021484375 0.728515625 -2.03515625
        1.7763671875 1.0361328125 -0.72265625 0.87548828125
        1.68359375 -2.015625 -1.6748046875 -0.63623046875
        0.6083984375 -3.978515625 -1.951171875 1.07421875
        -3.58984375 1.2333984375 -1.625 -2.765625
        1.8798828125 -1.474609375 -2.763671875 1.7333984375
  expect:
    shape: [1, 7, 2]
    data: |
      0.83544921875 -1.021484375
      2.5048828125 -0.9990234375
      0.9609375 -1.14013671875
      -1.06640625 -4.61474609375
      -5.541015625 2.3076171875
      0.2548828125 -4.240234375
      -2.763671875 1.7333984375
    bound: |
      0.000408 0.000499
      0.00123 0.000489
      0.00047 0.000558
      0.000521 0.00226
      0.00271 0.00113
      0.000125 0.00208
      0.00135 0.000847
- id: col2im/precision/reals-11-bits-2d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, col2im.nchw]
  dtypes: [float16]
  attrs: {image_shape: [1, 7], kernel_shape: [1, 2]}
  inputs:
    cols:
      shape: [1, 4, 6]
      data: |
        -2.943359375 -1.751953125 1.28515625 -0.9375 -0.87890625 -1.158203125
        -0.54541015625 1.712890625 1.0732421875 3.08984375 -1.5341796875 0.5234375
        1.3193359375 -0.82080078125 1.31640625 0.9736328125 3.3125 2.45703125
        1.9453125 -0.9541015625 1.6259765625 0.90478515625 1.4990234375 0.99658203125
  expect:
    shape: [1, 2, 1, 7]
    data: |
      -2.943359375 -2.29736328125 2.998046875 0.1357421875 2.2109375 -2.6923828125
      0.5234375 1.3193359375 1.12451171875 0.3623046875 2.599609375 4.21728515625
      3.9560546875 0.99658203125
    bound: |
      0.00144 0.00113 0.00147 6.66e-05 0.00109 0.00132 0.000256
      0.000645 0.00055 0.000178 0.00127 0.00206 0.00194 0.000487
- id: col2im/precision/reals-11-bits-3d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, col2im.nhwc]
  dtypes: [float16]
  attrs: {image_shape: [1, 1, 7], kernel_shape: [1, 1, 2], layout: nhwc}
  inputs:
    cols:
      shape: [1, 6, 4]
      data: |
        0.85205078125 0.603515625 1.1201171875 -0.7568359375
        -1.0009765625 -2.25390625 -3.0703125 3.857421875
        -1.34765625 -1.3779296875 -1.75 2.56640625
        -3.4296875 -0.83447265625 0.93017578125 0.9560546875
        3.970703125 -0.87744140625 -0.5693359375 0.96337890625
        -1.9189453125 0.76123046875 -2.17578125 -3.228515625
  expect:
    shape: [1, 1, 1, 7, 2]
    data: |
      0.85205078125 0.603515625
      0.119140625 -3.0107421875
      -4.41796875 2.4794921875
      -5.1796875 1.73193359375
      4.90087890625 0.07861328125
      -2.48828125 1.724609375
      -2.17578125 -3.228515625
    bound: |
      0.000417 0.000295
      5.85e-05 0.00148
      0.00216 0.00122
      0.00253 0.000847
      0.0024 3.87e-05
      0.00122 0.000843
      0.00107 0.00158
- id: col2im/precision/reals-8-bits-1d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, col2im.nhwc]
  dtypes: [bfloat16]
  attrs: {image_shape: [7], kernel_shape: [2], layout: nhwc}
  inputs:
    cols:
      shape: [1, 6, 4]
      data: |
        -0.8125 -0.83984375 -1.7421875 -2.078125
        -3.625 -3 -1.7734375 -0.828125
        -1.828125 -3.171875 1.578125 3.625
        -2.09375 -0.94140625 -3.984375 -3.453125
        1.9296875 3.65625 -1.2421875 -1.8203125
        1.6328125 -3.25 0.6796875 0.50390625
  expect:
    shape: [1, 7, 2]
    data: |
      -0.8125 -0.83984375
      -5.3671875 -5.078125
      -3.6015625 -4
      -0.515625 2.68359375
      -2.0546875 0.203125
      0.390625 -5.0703125
      0.6796875 0.50390625
    bound: |
      0.00318 0.00329
      0.021 0.0199
      0.0141 0.0157
      0.00202 0.0105
      0.00803 0.000795
      0.00153 0.0199
      0.00266 0.00197
- id: col2im/precision/reals-8-bits-2d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, col2im.nchw]
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 7], kernel_shape: [1, 2]}
  inputs:
    cols:
      shape: [1, 4, 6]
      data: |
        1.4921875 -2 1.3515625 0.65234375 -1.3125 1.9609375
        1.5390625 -1.8828125 -2.546875 -2.6875 -0.6171875 -2.46875
        -2.5 3.375 3.6875 -1.46875 3.734375 -3.796875
        -2 -0.6953125 -1.4296875 -3.34375 -1.203125 -3.015625
  expect:
    shape: [1, 2, 1, 7]
    data: |
      1.4921875 -0.4609375 -0.53125 -1.89453125 -4 1.34375 -2.46875
      -2.5 1.375 2.9921875 -2.8984375 0.390625 -5 -3.015625
    bound: |
      0.00583 0.00181 0.00208 0.00741 0.0157 0.00525 0.00965
      0.00977 0.00538 0.0117 0.0114 0.00153 0.0196 0.0118
- id: col2im/precision/reals-8-bits-3d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, col2im.nhwc]
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 1, 7], kernel_shape: [1, 1, 2], layout: nhwc}
  inputs:
    cols:
      shape: [1, 6, 4]
      data: |
        3.75 -1.8359375 1.7421875 -1.2109375
        -0.88671875 -1.90625 -3.375 -1.6171875
        1.59375 3.84375 -0.85546875 1.5703125
        -0.5234375 0.88671875 -2.28125 -3.34375
        -3.046875 -1.2734375 -0.6953125 -3.734375
        -0.76953125 -1.515625 1.9140625 2.34375
  expect:
    shape: [1, 1, 1, 7, 2]
    data: |
      3.75 -1.8359375
      0.85546875 -3.1171875
      -1.78125 2.2265625
      -1.37890625 2.45703125
      -5.328125 -4.6171875
      -1.46484375 -5.25
      1.9140625 2.34375
    bound: |
      0.0147 0.00718 0.00335 0.0122 0.00696 0.0087 0.00539 0.0096 0.0209 0.0181 0.00573 0.0206
      0.00748 0.00916
- id: col2im/precision/reals-24-bits-1d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [7], kernel_shape: [2], layout: nhwc}
  inputs:
    cols:
      shape: [1, 6, 4]
      data: |
        0.7450937032699585 -0.8765774965286255 3.9264981746673584 -1.6693791151046753
        3.8717141151428223 -0.9779364466667175 1.2133625745773315 1.491100549697876
        -2.361159086227417 0.9492722153663635 1.3499122858047485 2.5047760009765625
        -3.626340627670288 -1.2733557224273682 3.4344022274017334 -3.0393335819244385
        -0.7032967805862427 -0.9027047753334045 -0.6026405096054077 -2.7326202392578125
        2.774703025817871 -0.5219022631645203 -3.2910165786743164 -1.552791953086853
  expect:
    shape: [1, 7, 2]
    data: |
      0.7450937032699585 -0.8765774965286255
      7.798212289810181 -2.647315561771393
      -1.1477965116500854 2.4403727650642395
      -2.2764283418655396 1.2314202785491943
      2.7311054468154907 -3.942038357257843
      2.1720625162124634 -3.2545225024223328
      -3.2910165786743164 -1.552791953086853
    bound: |
      4.45e-08 5.23e-08
      9.3e-07 3.16e-07
      4.27e-07 2.91e-07
      5.94e-07 4.51e-07
      4.94e-07 4.7e-07
      4.03e-07 3.88e-07
      1.97e-07 9.26e-08
- id: col2im/precision/reals-24-bits-2d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [1, 7], kernel_shape: [1, 2]}
  inputs:
    cols:
      shape: [1, 4, 6]
      data: |
        2.6347761154174805 -1.2062726020812988 0.7113329768180847 0.5699729919433594 -0.5715229511260986
        -1.5925586223602295 -0.9081509113311768 -1.0149775743484497 -2.5498881340026855 -0.9171611666679382
        -1.2528859376907349 0.7845799922943115 -1.191064715385437 -1.1132055521011353 -1.3709124326705933
        -1.2505501508712769 3.6210877895355225 -1.076006531715393 1.1595978736877441 3.2622153759002686
        -1.2088371515274048 0.7788313031196594 0.6289823651313782 -2.5611917972564697
  expect:
    shape: [1, 2, 1, 7]
    data: |
      2.6347761154174805 -2.1144235134124756 -0.303644597530365 -1.9799151420593262 -1.4886841177940369
      -2.8454445600509644 0.7845799922943115 -1.191064715385437 0.04639232158660889 1.8913029432296753
      -2.4593873023986816 4.399919092655182 -0.4470241665840149 -2.5611917972564697
    bound: |
      1.58e-07 2.53e-07 2.06e-07 3.72e-07 1.78e-07 3.4e-07 4.68e-08
      7.1e-08 2.71e-07 5.53e-07 2.94e-07 5.25e-07 2.04e-07 1.53e-07
- id: col2im/precision/reals-24-bits-3d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 7], kernel_shape: [1, 1, 2], layout: nhwc}
  inputs:
    cols:
      shape: [1, 6, 4]
      data: |
        3.0148887634277344 -1.6761863231658936 2.9850738048553467 2.8807599544525146
        -1.2306442260742188 3.6781251430511475 3.0362303256988525 1.043967366218567
        0.6023155450820923 -1.3024811744689941 -1.1543844938278198 3.1744816303253174
        0.5250453948974609 0.8220204710960388 1.1715528964996338 -1.7409197092056274
        1.5714707374572754 2.7436113357543945 0.7110006809234619 1.0281975269317627
        -3.0755608081817627 -0.7603275775909424 -2.4997990131378174 -2.4164109230041504
  expect:
    shape: [1, 1, 1, 7, 2]
    data: |
      3.0148887634277344 -1.6761863231658936
      1.754429578781128 6.558885097503662
      3.638545870780945 -0.25851380825042725
      -0.6293390989303589 3.996502101421356
      2.743023633956909 1.002691626548767
      -2.364560127258301 0.2678699493408203
      -2.4997990131378174 -2.4164109230041504
    bound: |
      1.8e-07 1e-07
      5.03e-07 7.82e-07
      4.34e-07 2.8e-07
      2.01e-07 4.77e-07
      3.27e-07 5.35e-07
      4.52e-07 2.14e-07
      1.49e-07 1.45e-07
- id: col2im/precision/reals-53-bits-1d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, col2im.nhwc]
  dtypes: [float64]
  attrs: {image_shape: [7], kernel_shape: [2], layout: nhwc}
  inputs:
    cols:
      shape: [1, 6, 4]
      data: |
        -1.9610663084484867 -3.127743939155433 0.6086566909946738 0.7457909280047866
        0.9284125250159132 -0.8897318795932215 1.3643405971723752 -3.2073467968840306
        0.892468579230668 -1.1212072180987436 0.6284698489660653 1.795162338732768
        -1.765054774838997 -0.9694871047133605 0.7370927312037316 -2.48867946970173
        2.1866751462553458 -3.57477943177637 1.3868800250562445 1.6924913372567898
        -1.1846424166936327 1.0616801227910668 -1.5063480915113778 -1.1720747726802776
  expect:
    shape: [1, 7, 2]
    data: |
      -1.9610663084484867 -3.127743939155433
      1.537069216010587 -0.1439409515884349
      2.2568091764030433 -4.328554014982775
      -1.1365849258729317 0.8256752340194075
      2.9237678774590776 -6.0634589014781
      0.20223760836261184 2.7541714600478566
      -1.5063480915113778 -1.1720747726802776
    bound: |
      4.36e-16 6.95e-16
      5.12e-16 3.8e-16
      7.52e-16 1.45e-15
      6.58e-16 7.06e-16
      9.74e-16 2.02e-15
      5.94e-16 9.18e-16
      3.35e-16 2.61e-16
- id: col2im/precision/reals-53-bits-2d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [1, 7], kernel_shape: [1, 2]}
  inputs:
    cols:
      shape: [1, 4, 6]
      data: |
        -1.8591365432569098 3.603612800495336 2.393700532385585 2.921248882291455 3.3553975734652814
        -1.0778533520957145 -1.6628283406817963 -1.6891955710093267 0.7237411705560554 1.2673964534189188
        -1.8094383145051933 -2.6738982554817055 3.987744766493324 -0.5637358759587268 1.6732178520631962
        1.701675040984151 3.6591975178304135 -3.8428034629553585 -2.1158846687760717 -2.0740259931370457
        -0.6009684899969462 -0.5487223036032877 -0.9980947353768364 -1.592058754260254
  expect:
    shape: [1, 2, 1, 7]
    data: |
      -1.8591365432569098 1.9407844598135395 0.7045049613762582 3.6449900528475103
      4.6227940268842005 -2.887291666600908 -2.6738982554817055 3.987744766493324
      -2.6796205447347985 -0.40080814107384954 1.100706550987205 3.110475214227126
      -4.840898198332194 -1.592058754260254
    bound: |
      4.13e-16 1.39e-15 9.85e-16 1.22e-15 1.54e-15 9.62e-16 5.94e-16
      8.86e-16 8.93e-16 8.77e-16 6.34e-16 1.28e-15 1.62e-15 3.54e-16
- id: col2im/precision/reals-53-bits-3d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, col2im.nhwc]
  dtypes: [float64]
  attrs: {image_shape: [1, 1, 7], kernel_shape: [1, 1, 2], layout: nhwc}
  inputs:
    cols:
      shape: [1, 6, 4]
      data: |
        1.213383417145549 0.9877752148749568 1.825143037133601 1.025248376725651
        2.9124994939519446 1.8461480531318049 1.9835518876686284 -0.9217217780945111
        -3.9208501583845394 -2.4715044467376903 -2.9279097742187328 1.5820555459745218
        -1.9509158238224165 0.8119763347713984 -0.5062345810519882 1.2170980774070734
        -2.282208665143534 -1.5998311741758062 3.790777607494814 1.341535749565637
        1.1062972382491176 -2.165918532192927 -2.426854139603254 1.4382505644608057
  expect:
    shape: [1, 1, 1, 7, 2]
    data: |
      1.213383417145549 0.9877752148749568
      4.7376425310855454 2.871396429857456
      -1.937298270715911 -3.393226224832201
      -4.878825598041149 2.39403188074592
      -2.7884432461955218 -0.3827330967687328
      4.897074845743932 -0.82438278262729
      -2.426854139603254 1.4382505644608057
    bound: |
      2.7e-16 2.2e-16
      1.58e-15 9.57e-16
      1.53e-15 1.14e-15
      1.63e-15 7.98e-16
      9.29e-16 6.68e-16
      1.64e-15 8.71e-16
      5.39e-16 3.2e-16
- id: col2im/precision/24-bit-cols-1d
  why: Anything narrower than float32 rounds the integers in cols.
  clauses: [accuracy.exact, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [7], kernel_shape: [2], layout: nhwc}
  inputs:
    cols: {shape: [1, 6, 4], formula: {seed: 758, low: -4194304, high: 4194304}}
  expect:
    shape: [1, 7, 2]
    data: |
      806192 2944573
      4896114 5711764
      2764869 -1523810
      -1322286 5899201
      -2017129 -5101773
      3001129 -1823149
      3134396 381242
- id: col2im/precision/53-bit-cols-1d
  why: Anything narrower than float64 rounds the integers in cols.
  clauses: [accuracy.exact, col2im.nhwc]
  dtypes: [float64]
  attrs: {image_shape: [7], kernel_shape: [2], layout: nhwc}
  inputs:
    cols: {shape: [1, 6, 4], formula: {seed: 217, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 7, 2]
    data: |
      -1431098732 -260370477
      -3192406009 -521227934
      -840369440 -1583435012
      1538266071 -1917286640
      -2396246370 -183139884
      -2521569129 1317647045
      2144866455 1264045083
- id: col2im/precision/24-bit-cols-2d
  why: Anything narrower than float32 rounds the integers in cols.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [1, 7], kernel_shape: [1, 2]}
  inputs:
    cols: {shape: [1, 4, 6], formula: {seed: 482, low: -4194304, high: 4194304}}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      2275468 -2685983 -3004031 4110493 131810 1075867 -697676
      -3004451 687719 -2556257 1102520 1684785 -6162059 3233817
- id: col2im/precision/53-bit-cols-2d
  why: Anything narrower than float64 rounds the integers in cols.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [1, 7], kernel_shape: [1, 2]}
  inputs:
    cols: {shape: [1, 4, 6], formula: {seed: 38, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      -1677869032 3544940175 2986841655 1214681910 1721353571 -1109730277 848392795
      -510931209 1535849647 -1631231213 -3057709970 -1762033430 946121700 629446435
- id: col2im/precision/24-bit-cols-3d
  why: Anything narrower than float32 rounds the integers in cols.
  clauses: [accuracy.exact, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 7], kernel_shape: [1, 1, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 6, 4], formula: {seed: 829, low: -4194304, high: 4194304}}
  expect:
    shape: [1, 1, 1, 7, 2]
    data: |
      2069719 -2762040
      -1470431 -1912049
      -1667298 -2053738
      -2718497 3578554
      2802389 93336
      4247449 6050988
      3358278 3403010
- id: col2im/precision/53-bit-cols-3d
  why: Anything narrower than float64 rounds the integers in cols.
  clauses: [accuracy.exact, col2im.nhwc]
  dtypes: [float64]
  attrs: {image_shape: [1, 1, 7], kernel_shape: [1, 1, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 6, 4], formula: {seed: 33, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 1, 1, 7, 2]
    data: |
      -1611626073 720310405
      -2403021201 2046643395
      3768959300 -3559737208
      347992339 1301830301
      -1538931519 -816543701
      3594519181 -561028801
      -855183208 322866526
- id: col2im/precision/overflow-11-bits-1d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, col2im.nchw]
  dtypes: [float16]
  attrs: {image_shape: [3], kernel_shape: [2]}
  inputs:
    cols:
      shape: [2, 6, 2]
      data: |
        57344 40960 49152 57344 24576 57344 24576 49152 49152 24576 49152 24576
        49152 32768 32768 49152 32768 24576 49152 24576 57344 24576 32768 32768
  expect:
    shape: [2, 3, 3]
    data: |
      57344 inf 57344 24576 inf 49152 49152 inf 24576
      49152 inf 49152 32768 inf 24576 57344 57344 32768
- id: col2im/precision/overflow-11-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, col2im.nchw]
  dtypes: [float16]
  attrs: {image_shape: [1, 3], kernel_shape: [1, 2]}
  inputs:
    cols:
      shape: [2, 6, 2]
      data: |
        57344 32768 40960 32768 49152 40960 32768 32768 49152 24576 40960 32768
        40960 32768 24576 57344 57344 40960 57344 24576 57344 32768 24576 24576
  expect:
    shape: [2, 3, 1, 3]
    data: |
      57344 inf 32768 49152 inf 32768 49152 inf 32768
      40960 57344 57344 57344 inf 24576 57344 57344 24576
- id: col2im/precision/overflow-11-bits-3d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, col2im.nchw]
  dtypes: [float16]
  attrs: {image_shape: [1, 1, 3], kernel_shape: [1, 1, 2]}
  inputs:
    cols:
      shape: [2, 6, 2]
      data: |
        40960 49152 49152 24576 49152 57344 32768 49152 40960 49152 57344 40960
        40960 32768 49152 49152 24576 49152 24576 57344 49152 57344 57344 24576
  expect:
    shape: [2, 3, 1, 1, 3]
    data: |
      40960 inf 24576 49152 inf 49152 40960 inf 40960
      40960 inf 49152 24576 inf 57344 49152 inf 24576
- id: col2im/precision/overflow-24-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [1, 3], kernel_shape: [1, 2]}
  inputs:
    cols:
      shape: [2, 6, 2]
      data: |
        2.1267647932558654e+38 2.1267647932558654e+38
        2.1267647932558654e+38 1.2760588759535192e+38
        1.2760588759535192e+38 1.7014118346046923e+38
        2.5521177519070385e+38 2.1267647932558654e+38
        2.5521177519070385e+38 2.9774707105582116e+38
        1.2760588759535192e+38 2.1267647932558654e+38
        2.5521177519070385e+38 1.2760588759535192e+38
        1.2760588759535192e+38 2.9774707105582116e+38
        2.5521177519070385e+38 2.1267647932558654e+38
        2.5521177519070385e+38 2.1267647932558654e+38
        2.1267647932558654e+38 1.2760588759535192e+38
        2.5521177519070385e+38 2.5521177519070385e+38
  expect:
    shape: [2, 3, 1, 3]
    data: |
      2.1267647932558654e+38 inf 1.2760588759535192e+38
      1.2760588759535192e+38 inf 2.1267647932558654e+38
      2.5521177519070385e+38 inf 2.1267647932558654e+38
      2.5521177519070385e+38 2.5521177519070385e+38 2.9774707105582116e+38
      2.5521177519070385e+38 inf 2.1267647932558654e+38
      2.1267647932558654e+38 inf 2.5521177519070385e+38
- id: col2im/precision/signed-sums-2d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, col2im.nchw]
  dtypes: [float16]
  attrs: {image_shape: [3, 5], kernel_shape: [2, 3]}
  inputs:
    cols: {shape: [1, 12, 6], formula: {seed: 615, low: -2047, high: 2047}}
  expect:
    shape: [1, 2, 3, 5]
    data: |
      -1177 1462 -1256 -61 -251 1060 1073 -3183 -139 1208 1443 -1541 -1166 -699 -1385
      1964 2157 -81 62 -1531 2946 -1461 778 -2708 1919 -961 -3649 1825 -982 342
    bound: |
      0.575 0.715 0.614 0.03 0.123
      0.518 0.526 1.56 0.0687 0.59
      0.705 0.753 0.57 0.342 0.677
      0.96 1.06 0.04 0.0303 0.748
      1.44 0.714 0.383 1.33 0.938
      0.47 1.79 0.892 0.48 0.168
- id: col2im/precision/signed-sums-2d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, col2im.nchw]
  dtypes: [bfloat16]
  attrs: {image_shape: [3, 5], kernel_shape: [2, 3]}
  inputs:
    cols: {shape: [1, 12, 6], formula: {seed: 183, low: -255, high: 255}}
  expect:
    shape: [1, 2, 3, 5]
    data: |
      -255 23 72 -108 -27 195 -158 435 547 -126 159 264 -639 44 189
      -131 155 472 -27 162 36 -187 375 119 -258 160 -307 -31 105 10
    bound: |
      0.997 0.0899 0.282 0.422 0.106
      0.762 0.618 1.7 2.14 0.493
      0.622 1.04 2.5 0.172 0.739
      0.512 0.606 1.85 0.106 0.633
      0.141 0.731 1.47 0.465 1.01
      0.626 1.2 0.122 0.411 0.0391
- id: col2im/precision/signed-sums-3d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, col2im.nchw]
  dtypes: [float16]
  attrs: {image_shape: [1, 3, 5], kernel_shape: [1, 2, 3]}
  inputs:
    cols: {shape: [1, 12, 6], formula: {seed: 483, low: -2047, high: 2047}}
  expect:
    shape: [1, 2, 1, 3, 5]
    data: |
      -1966 2698 -1279 -1185 1142 -25 4296 -3154 -175 1000 425 -2594 -1035 -606 -1085
      1579 1131 3437 3187 1385 660 -158 736 -2595 -961 -244 -3087 -723 -598 1981
    bound: |
      0.961 1.32 0.625 0.579 0.558
      0.0125 2.1 1.55 0.0867 0.489
      0.208 1.27 0.507 0.297 0.53
      0.772 0.553 1.68 1.56 0.677
      0.323 0.0778 0.362 1.27 0.47
      0.12 1.51 0.354 0.293 0.968
- id: col2im/precision/signed-sums-3d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, col2im.nchw]
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 3, 5], kernel_shape: [1, 2, 3]}
  inputs:
    cols: {shape: [1, 12, 6], formula: {seed: 2, low: -255, high: 255}}
  expect:
    shape: [1, 2, 1, 3, 5]
    data: |
      -124 -136 -19 15 250 395 63 417 264 91 -83 -37 0 -297 206
      -111 244 26 113 -243 -124 269 355 -198 394 -186 -154 -390 -109 -217
    bound: |
      0.485 0.532 0.0744 0.0587 0.977
      1.55 0.247 1.63 1.04 0.356
      0.325 0.145 9.09e-05 1.17 0.805
      0.434 0.954 0.102 0.442 0.95
      0.485 1.06 1.39 0.774 1.54
      0.727 0.602 1.53 0.426 0.848
- id: col2im/precision/24-bit-cols-unpadded
  why: Anything narrower than float32 rounds the integers in cols.
  clauses: [accuracy.exact, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [6, 7], kernel_shape: [3, 3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 20, 36], formula: {seed: 78, low: -1864135, high: 1864135}}
  expect: {shape: [1, 6, 7, 4], digest: "61359a8b0696ffa0a88b6d0b1dc39aaa92856f5d155c1e3c9f12657c2af56b4b"}
- id: col2im/precision/24-bit-cols-wide
  why: Anything narrower than float32 rounds the integers in cols.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 576, 16], formula: {seed: 349, low: -932067, high: 932067}}
  expect: {shape: [1, 64, 4, 4], digest: "12e9fcdc6172b951518d883d8895309c1bed6721225e57a269fb7a14b360d52e"}
- id: col2im/precision/53-bit-cols-wide
  why: Anything narrower than float64 rounds the integers in cols.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [4, 4], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 576, 16], formula: {seed: 876, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 64, 4, 4], digest: "9e8344389a3323366efb4368b8c243b645642f2795378e19e264fac8d39adf8f"}
- id: col2im/precision/rise-and-fall-over-taps-1d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, col2im.nchw]
  dtypes: [float16]
  attrs: {image_shape: [1], kernel_shape: [288], pads: [287, 287]}
  inputs:
    cols: {shape: [1, 288, 288], formula: {seed: 802, low: 127, high: 255, fall: 2}}
  expect: {shape: [1, 1, 1], data: "-733", bound: "1.31"}
- id: col2im/precision/rise-and-fall-over-taps-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, col2im.nchw]
  dtypes: [float16]
  attrs: {image_shape: [1, 1], kernel_shape: [18, 16], pads: [17, 15, 17, 15]}
  inputs:
    cols: {shape: [1, 288, 288], formula: {seed: 879, low: 127, high: 255, fall: 2}}
  expect: {shape: [1, 1, 1, 1], data: "-356", bound: "1.12"}
- id: col2im/precision/rise-and-fall-over-taps-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, col2im.nchw]
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 1], kernel_shape: [18, 16], pads: [17, 15, 17, 15]}
  inputs:
    cols: {shape: [1, 288, 288], formula: {seed: 423, low: 127, high: 255, fall: 2}}
  expect: {shape: [1, 1, 1, 1], data: "-439", bound: "2.65"}
- id: col2im/precision/rise-and-fall-over-taps-3d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, col2im.nchw]
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 1, 1], kernel_shape: [6, 6, 8], pads: [5, 5, 7, 5, 5, 7]}
  inputs:
    cols: {shape: [1, 288, 288], formula: {seed: 709, low: 127, high: 255, fall: 2}}
  expect: {shape: [1, 1, 1, 1, 1], data: "-1410", bound: "6.45"}
