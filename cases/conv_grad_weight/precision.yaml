# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
tags: [precision]
cases:
- id: conv_grad_weight/precision/subnormal-result-11-bits-1d
  why: Subnormal float16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2], data: 1.7881393432617188e-07 1.1920928955078125e-07}
    x: {shape: [1, 2, 3], data: -4 2 -3 -1 -4 -2}
  expect: {shape: [1, 2, 2], data: -4.76837158203125e-07 0 -6.556510925292969e-07 -9.5367431640625e-07}
- id: conv_grad_weight/precision/large-11-bits-2d
  why: A step with less range than float16 overflows.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -1024 1024}
    x: {shape: [1, 2, 1, 3], data: 4 3 -3 3 -1 -1}
  expect: {shape: [1, 2, 1, 2], data: -1024 -6144 -4096 0}
- id: conv_grad_weight/precision/subnormal-factor-11-bits-3d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [1, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 2], data: 1024 -768}
    x:
      shape: [1, 2, 1, 1, 3]
      data: |
        5.960464477539063e-08 2.384185791015625e-07 -5.960464477539063e-08
        5.960464477539063e-08 5.960464477539063e-08 5.960464477539063e-08
  expect:
    shape: [1, 2, 1, 1, 2]
    data: |
      -0.0001220703125 0.0002899169921875 1.52587890625e-05 1.52587890625e-05
- id: conv_grad_weight/precision/subnormal-product-11-bits-1d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2], data: -0.00018310546875 6.103515625e-05}
    x: {shape: [1, 2, 3], data: 0.0078125 0.0234375 -0.0234375 -0.015625 0.015625 -0.015625}
  expect: {shape: [1, 2, 2], data: 0 -5.7220458984375e-06 3.814697265625e-06 -3.814697265625e-06}
- id: conv_grad_weight/precision/subnormal-result-8-bits-2d
  why: Subnormal bfloat16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: 3.6734198463196485e-40 3.6734198463196485e-40}
    x: {shape: [1, 2, 1, 3], data: 1 3 2 -3 1 -2}
  expect:
    shape: [1, 2, 1, 2]
    data: |
      1.4693679385278594e-39 1.8367099231598242e-39 -7.346839692639297e-40 -3.6734198463196485e-40
- id: conv_grad_weight/precision/large-8-bits-1d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2], data: 3.9876839873547476e+36 1.329227995784916e+36}
    x: {shape: [1, 2, 3], data: 2 4 3 -3 -4 -3}
  expect:
    shape: [1, 2, 2]
    data: |
      1.3292279957849159e+37 1.9938419936773738e+37 -1.7279963945203906e+37 -1.9938419936773738e+37
- id: conv_grad_weight/precision/large-8-bits-2d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -5.316911983139664e+36 2.658455991569832e+36}
    x: {shape: [1, 2, 1, 3], data: 4 -4 -2 -3 3 1}
  expect:
    shape: [1, 2, 1, 2]
    data: |
      -3.190147189883798e+37 1.595073594941899e+37 2.3926103924128486e+37 -1.3292279957849159e+37
- id: conv_grad_weight/precision/large-8-bits-3d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 2], data: -3.9876839873547476e+36 -2.658455991569832e+36}
    x: {shape: [1, 2, 1, 1, 3], data: -1 1 4 -4 1 -3}
  expect:
    shape: [1, 2, 1, 1, 2]
    data: |
      1.329227995784916e+36 -1.4621507953634075e+37 1.3292279957849159e+37 3.9876839873547476e+36
- id: conv_grad_weight/precision/subnormal-factor-8-bits-1d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2], data: 5.316911983139664e+36 -1.329227995784916e+36}
    x:
      shape: [1, 2, 3]
      data: |
        -3.6734198463196485e-40 2.7550648847397363e-40 1.8367099231598242e-40
        9.183549615799121e-41 -9.183549615799121e-41 -9.183549615799121e-41
  expect: {shape: [1, 2, 2], data: -0.0023193359375 0.001220703125 0.0006103515625 -0.0003662109375}
- id: conv_grad_weight/precision/subnormal-product-8-bits-2d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: 2.350988701644575e-38 -1.1754943508222875e-38}
    x: {shape: [1, 2, 1, 3], data: 0.015625 -0.015625 0.0234375 -0.0078125 -0.0078125 0.0234375}
  expect:
    shape: [1, 2, 1, 2]
    data: |
      5.510129769479473e-40 -6.428484731059385e-40 -9.183549615799121e-41 -4.5917748078995606e-40
- id: conv_grad_weight/precision/subnormal-result-24-bits-1d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2], data: -1.401298464324817e-45 1.401298464324817e-45}
    x: {shape: [1, 2, 3], data: 3 -3 -2 4 -2 3}
  expect:
    shape: [1, 2, 2]
    data: |
      -8.407790785948902e-45 1.401298464324817e-45 -8.407790785948902e-45 7.006492321624085e-45
- id: conv_grad_weight/precision/subnormal-result-24-bits-2d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -2.802596928649634e-45 1.401298464324817e-45}
    x: {shape: [1, 2, 1, 3], data: -2 -4 3 -4 2 4}
  expect: {shape: [1, 2, 1, 2], data: 0 1.5414283107572988e-44 1.401298464324817e-44 0}
- id: conv_grad_weight/precision/subnormal-result-24-bits-3d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 2], data: 2.802596928649634e-45 5.605193857299268e-45}
    x: {shape: [1, 2, 1, 1, 3], data: -2 3 -1 4 2 -1}
  expect:
    shape: [1, 2, 1, 1, 2]
    data: |
      1.1210387714598537e-44 2.802596928649634e-45 2.2420775429197073e-44 0
- id: conv_grad_weight/precision/large-24-bits-1d
  why: A step with less range than float32 overflows.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2], data: -2.658455991569832e+36 -2.658455991569832e+36}
    x: {shape: [1, 2, 3], data: 2 -4 -1 1 -2 -4}
  expect:
    shape: [1, 2, 2]
    data: |
      5.316911983139664e+36 1.3292279957849159e+37 2.658455991569832e+36 1.595073594941899e+37
- id: conv_grad_weight/precision/subnormal-factor-24-bits-2d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -3.9876839873547476e+36 3.9876839873547476e+36}
    x:
      shape: [1, 2, 1, 3]
      data: |
        5.605193857299268e-45 5.605193857299268e-45 -1.401298464324817e-45
        5.605193857299268e-45 -4.203895392974451e-45 -2.802596928649634e-45
  expect: {shape: [1, 2, 1, 2], data: 0 -2.7939677238464355e-08 -3.91155481338501e-08 5.587935447692871e-09}
- id: conv_grad_weight/precision/subnormal-product-24-bits-3d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 2], data: 1.1754943508222875e-38 3.5264830524668625e-38}
    x: {shape: [1, 2, 1, 1, 3], data: -0.015625 0.0234375 -0.03125 0.0234375 0.03125 0.0078125}
  expect:
    shape: [1, 2, 1, 1, 2]
    data: |
      6.428484731059385e-40 -8.265194654219209e-40 1.3775324423698682e-39 6.428484731059385e-40
- id: conv_grad_weight/precision/subnormal-result-53-bits-1d
  why: Subnormal float64 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2], data: 1e-323 1.5e-323}
    x: {shape: [1, 2, 3], data: 3 -1 1 -3 -3 3}
  expect: {shape: [1, 2, 2], data: 1.5e-323 5e-324 -7.4e-323 1.5e-323}
- id: conv_grad_weight/precision/large-53-bits-2d
  why: A step with less range than float64 overflows.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -1.4044477616111843e+306 -2.8088955232223686e+306}
    x: {shape: [1, 2, 1, 3], data: -1 -1 3 -2 -2 1}
  expect: {shape: [1, 2, 1, 2], data: 4.213343284833553e+306 -7.022238808055922e+306 8.426686569667106e+306 0}
- id: conv_grad_weight/precision/subnormal-factor-53-bits-3d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [1, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 2], data: 2.8088955232223686e+306 -2.8088955232223686e+306}
    x: {shape: [1, 2, 1, 1, 3], data: -2e-323 2e-323 1.5e-323 -1.5e-323 1e-323 1e-323}
  expect:
    shape: [1, 2, 1, 1, 2]
    data: |
      -1.1102230246251565e-16 1.3877787807814457e-17 -6.938893903907228e-17 0
- id: conv_grad_weight/precision/subnormal-product-53-bits-1d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2], data: -2.2250738585072014e-308 -6.675221575521604e-308}
    x: {shape: [1, 2, 3], data: 0.03125 -0.0078125 0.0078125 0.0234375 0.0234375 0.03125}
  expect:
    shape: [1, 2, 2]
    data: |
      -1.73833895195875e-310 -3.4766779039175e-310 -2.0860067423505e-309 -2.607508427938127e-309
- id: conv_grad_weight/precision/all-11-bits-of-dy
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1], formula: {seed: 436, low: -2047, high: 2047}}
    x: {shape: [1, 8, 1], formula: {seed: 437, low: -1, high: 1}}
  expect: {shape: [8, 1, 1], data: -1874 -620 -1388 -1274 -750 340 1067 -1462}
- id: conv_grad_weight/precision/all-11-bits-of-x
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 1], formula: {seed: 285, low: -1, high: 1}}
    x: {shape: [1, 8, 1, 1], formula: {seed: 286, low: -2047, high: 2047}}
  expect: {shape: [8, 1, 1, 1], data: 720 1538 463 721 -748 -1973 -2039 10}
- id: conv_grad_weight/precision/all-24-bits-of-dy
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 1], formula: {seed: 888, low: -16777215, high: 16777215}}
    x: {shape: [1, 8, 1, 1], formula: {seed: 889, low: -1, high: 1}}
  expect: {shape: [8, 1, 1, 1], data: -4587472 10421110 -9730471 6186703 -4229001 -14078984 5772933 5589589}
- id: conv_grad_weight/precision/all-24-bits-of-x
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 1, 1], formula: {seed: 795, low: -1, high: 1}}
    x: {shape: [1, 8, 1, 1, 1], formula: {seed: 796, low: -16777215, high: 16777215}}
  expect: {shape: [8, 1, 1, 1, 1], data: 9734961 32282 2588235 3968141 -5504852 7739991 -646790 -1651613}
- id: conv_grad_weight/precision/reals-11-bits-1d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy:
      shape: [2, 2, 2]
      data: |
        -3.23046875 -2.115234375 -0.9580078125 1.951171875
        2.26953125 3.943359375 1.9775390625 0.642578125
    x:
      shape: [2, 3, 3]
      data: |
        0.87890625 0.5166015625 -1.6328125
        -1.138671875 -0.50341796875 2.560546875
        1.3779296875 -0.619140625 -1.2880859375
        1.4287109375 3.98828125 2.255859375
        -0.89111328125 -3.865234375 0.95654296875
        -2.1484375 -3.453125 1.208984375
  expect:
    shape: [2, 3, 2]
    data: |
      15.037717819213867 19.73210906982422
      -12.521126747131348 -8.79015827178955
      -21.63459014892578 1.655202865600586
      5.554093360900879 5.6557416915893555
      -4.137324810028076 -1.5506529808044434
      -8.995638847351074 -7.971958160400391
    bound: |
      0.00735 0.00965 0.00612 0.0043 0.0106 0.000813
      0.00272 0.00277 0.00203 0.000761 0.0044 0.0039
- id: conv_grad_weight/precision/reals-11-bits-2d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 3, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 2]
      data: |
        2.25 0.7109375 2.345703125 1.1943359375
        1.9873046875 -1.7841796875 -0.62939453125 2.4140625
    x:
      shape: [2, 3, 1, 3]
      data: |
        0.6982421875 3.13671875 -3.23046875
        -1.623046875 -3.974609375 3.423828125
        -0.986328125 1.5302734375 0.8046875
        0.7236328125 2.96484375 2.98828125
        -1.9990234375 -3.375 -1.8984375
        1.76953125 1.0927734375 -3.7734375
  expect:
    shape: [2, 3, 1, 2]
    data: |
      -0.05067920684814453 5.321372985839844
      -4.428616523742676 -9.828742980957031
      0.43558406829833984 12.91936206817627
      12.086032390594482 8.847387313842773
      -15.443491458892822 -7.692792892456055
      1.0383176803588867 -5.24646520614624
    bound: |
      2.73e-05 0.00261 0.00217 0.00481 0.000215 0.00632
      0.00591 0.00433 0.00755 0.00377 0.000509 0.00257
- id: conv_grad_weight/precision/reals-11-bits-3d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 3, 1, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 1, 2]
      data: |
        -0.6171875 -0.54443359375 -0.8369140625 1.14453125
        -1.1767578125 -3.876953125 -2.0546875 0.75341796875
    x:
      shape: [2, 3, 1, 1, 3]
      data: |
        -1.478515625 0.73291015625 -1.3271484375
        -3.16015625 1.251953125 -2.923828125
        -0.5009765625 -1.111328125 0.6796875
        2.033203125 -0.97119140625 -1.9658203125
        2.650390625 0.650390625 1.7158203125
        1.9462890625 -2.921875 2.47265625
  expect:
    shape: [2, 3, 1, 1, 2]
    data: |
      1.886176347732544 9.034451484680176
      -4.371598243713379 -6.598366737365723
      9.951902389526367 -5.832180023193359
      -2.833081007003784 -1.6179351806640625
      -0.8780298233032227 -4.437809467315674
      -7.053084373474121 9.574493408203125
    bound: |
      0.000923 0.00442 0.00214 0.00323 0.00487 0.00286
      0.00139 0.000792 0.000432 0.00217 0.00345 0.00468
- id: conv_grad_weight/precision/reals-8-bits-1d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy:
      shape: [2, 2, 2]
      data: |
        -0.7578125 1.2578125 -2.640625 0.91015625 1.5625 1.0390625 -0.8671875 -1.8203125
    x:
      shape: [2, 3, 3]
      data: |
        -0.56640625 3.578125 0.74609375
        2.078125 1.6953125 -2.890625
        0.91015625 0.73046875 0.80859375
        -1.2734375 1.546875 0.94921875
        -1.4609375 0.8203125 1.3046875
        -3.765625 -2.65625 2.671875
  expect:
    shape: [2, 3, 2]
    data: |
      4.547393798828125 1.63018798828125
      -0.872802734375 -2.283203125
      -8.41473388671875 -0.91064453125
      3.04083251953125 -11.838729858398438
      -4.170867919921875 -10.19390869140625
      6.3621673583984375 -3.7531280517578125
    bound: |
      0.0178 0.00637 0.00342 0.00893 0.0329 0.00356 0.0119 0.0463 0.0163 0.0399 0.0249 0.0147
- id: conv_grad_weight/precision/reals-8-bits-2d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 3, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 2]
      data: |
        -1.484375 -0.50390625 0.59375 -0.6015625 -1.875 3.96875 1.1015625 -0.734375
    x:
      shape: [2, 3, 1, 3]
      data: |
        -1.71875 -0.64453125 0.55859375
        -1.546875 -2.90625 -1.046875
        1.2890625 1.265625 1.2265625
        -2.734375 -3.703125 1.6328125
        2.1875 -1.53125 2.265625
        -1.1328125 0.953125 -0.9375
  expect:
    shape: [2, 3, 1, 2]
    data: |
      -6.6937713623046875 14.098831176757812
      -6.4180908203125 16.70428466796875
      3.35552978515625 -8.004547119140625
      -0.925384521484375 -5.997039794921875
      4.364013671875 -4.4464111328125
      -1.94378662109375 1.75201416015625
    bound: |
      0.0262 0.0551 0.0251 0.0653 0.0132 0.0313 0.00362 0.0235 0.0171 0.0174 0.0076 0.00685
- id: conv_grad_weight/precision/reals-8-bits-3d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 3, 1, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 1, 2]
      data: |
        1.90625 -2.765625 0.54296875 -1.8984375 -0.9453125 3.265625 2.78125 1.0078125
    x:
      shape: [2, 3, 1, 1, 3]
      data: |
        -1.53125 -2.546875 2.796875
        -0.98046875 3.703125 -3
        -1.6796875 -3 -3.75
        3.4375 0.8359375 1.34375
        2.046875 2.375 -1.7890625
        -0.77734375 1.421875 1.703125
  expect:
    shape: [2, 3, 1, 1, 2]
    data: |
      3.6051025390625 -8.99212646484375
      -6.28955078125 7.2684326171875
      10.473114013671875 8.8699951171875
      14.40667724609375 -3.01336669921875
      0.5239105224609375 12.5084228515625
      4.054290771484375 11.1612548828125
    bound: |
      0.0141 0.0352 0.0246 0.0284 0.041 0.0347 0.0563 0.0118 0.00206 0.0489 0.0159 0.0437
- id: conv_grad_weight/precision/reals-24-bits-1d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy:
      shape: [2, 2, 2]
      data: |
        0.9699190855026245 -1.406655192375183 3.677654504776001 3.487994909286499
        3.5759634971618652 0.6760821342468262 0.5148581862449646 -3.1263163089752197
    x:
      shape: [2, 3, 3]
      data: |
        3.4224941730499268 -1.0585554838180542 3.674802303314209
        1.772264003753662 -0.7647858262062073 2.328247547149658
        0.8157069683074951 3.943131446838379 -3.3214895725250244
        -1.7910466194152832 -0.9317340850830078 -0.8166502118110657
        -1.2787761688232422 1.1144272089004517 0.7179967761039734
        0.862474262714386 -0.7315107583999634 0.629331111907959
  expect:
    shape: [2, 3, 2]
    data: |
      -2.22608111534511 -10.079862603180501
      -1.0246699396183843 0.45375394155056625
      -2.1658414412294746 6.306332752013674
      10.885275426202782 10.998086337780009
      -0.2922347086895485 3.6373844936317354
      19.484496768553736 0.5720239869817547
    bound: |
      2.83e-06 2.41e-06 1.94e-06 2.03e-06 2.37e-06 2.76e-06
      4.8e-06 4.71e-06 3.18e-06 3.28e-06 4.65e-06 6.78e-06
- id: conv_grad_weight/precision/reals-24-bits-2d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 2]
      data: |
        3.1408963203430176 1.5464212894439697 2.5744664669036865 1.068949580192566
        3.9557251930236816 -2.7008819580078125 3.861853837966919 -2.570680856704712
    x:
      shape: [2, 3, 1, 3]
      data: |
        -3.618378162384033 -0.7316954731941223 -0.6203433275222778
        -1.3292768001556396 -3.541466474533081 0.7237071394920349
        2.275320529937744 1.363438367843628 0.5495197176933289
        2.9496192932128906 1.4602515697479248 -0.8937938809394836
        1.1054515838623047 -1.0409612655639648 0.870854914188385
        -3.576169729232788 0.8496745824813843 -1.1734061241149902
  expect:
    shape: [2, 3, 1, 2]
    data: |
      -4.77254388387253 4.932893941999453
      -2.4673435812974844 -16.474055919573075
      -7.1862194434961 11.662518124816287
      -2.460380980822457 5.390095749345491
      -0.26275600867026583 -14.602510554871067
      -8.679703700965092 10.395306937020287
    bound: |
      6.71e-06 2.73e-06 4.02e-06 4.47e-06 6.13e-06 2.79e-06
      6.02e-06 2.5e-06 3.38e-06 3.86e-06 5.56e-06 2.48e-06
- id: conv_grad_weight/precision/reals-24-bits-3d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 1, 2]
      data: |
        0.7043031454086304 3.012483835220337 -1.9838025569915771 -1.324432134628296
        -2.503448009490967 -2.5775225162506104 -1.6589370965957642 -0.7006387710571289
    x:
      shape: [2, 3, 1, 1, 3]
      data: |
        -3.1310110092163086 0.7506664395332336 -0.9597456455230713
        0.982132077217102 1.3783725500106812 -0.5496378540992737
        1.9397374391555786 2.104250907897949 2.834739923477173
        -3.750570297241211 -0.9199591279029846 3.0965917110443115
        2.842240571975708 0.9986200332641602 -2.3966009616851807
        1.7786921262741089 -1.6161627769470215 -2.6816868782043457
  expect:
    shape: [2, 3, 1, 1, 2]
    data: |
      11.816762723920846 -8.04098651983535
      -4.84532338631503 2.992316578516636
      7.418017709443333 20.979726526757133
      12.08362012342765 -0.8614939144550888
      -9.188687259969726 -1.983957218897146
      -8.45338566326042 -3.368832796086963
    bound: |
      3.87e-06 3.27e-06 3.47e-06 2.7e-06 3.9e-06 5.01e-06
      3.36e-06 1.54e-06 2.2e-06 1.63e-06 2.56e-06 2.98e-06
- id: conv_grad_weight/precision/reals-53-bits-1d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy:
      shape: [2, 2, 2]
      data: |
        1.5648378992901375 -1.3490779798714183 -0.9413065580808495 -1.7278158568798527
        1.9951317504333819 0.5042813266125402 1.6369594839898878 -0.5229809804299089
    x:
      shape: [2, 3, 3]
      data: |
        3.8816709547532686 -2.8623672284812405 -1.8667713442233325
        3.821352321755433 -0.8986131449500573 -2.125941634182944
        -1.0329256133971871 1.2126919325758574 3.7267628829496218
        -1.4988330242817292 -2.3506496050052528 0.7464881103158371
        0.9223994877503416 -0.5301310785369803 2.9443719624779714
        2.2272054014237876 1.755099643237254 -1.7702541609102391
  expect:
    shape: [2, 3, 2]
    data: |
      5.759984364265411 -6.274136253385961
      8.765069446929415 1.8889875917484542
      2.076255057948968 -0.5210785386395947
      0.06761726061952246 1.68148492526041
      -0.2572468994505161 2.1114524804055415
      1.6049525757673886 -3.781838610029571
    bound: |
      6.91e-15 6.06e-15 5.11e-15 3.24e-15 4.05e-15 5.09e-15
      5.47e-15 4.7e-15 3.11e-15 3.32e-15 3.57e-15 5.48e-15
- id: conv_grad_weight/precision/reals-53-bits-2d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 3, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 2]
      data: |
        2.3528193060105647 -2.079255191064095 -1.040440007196683 -2.6317016994008804
        1.717993705407141 2.7951062446054635 1.185026750376616 1.6737383084579591
    x:
      shape: [2, 3, 1, 3]
      data: |
        -3.7945482789802885 -3.7440449044362665 3.50110544612398
        3.581003482348715 3.246472680910928 -1.9021631915694852
        -3.379021105853457 3.0890564089430796 3.2161875331524374
        0.6427247212551798 3.5595084455719994 1.0038174785196787
        3.659434963350533 -1.7118590288821494 -1.3968961691432553
        0.9710769988682418 -0.8148673876018462 -1.5460559248732284
  expect:
    shape: [2, 3, 1, 2]
    data: |
      9.910339664122336 -7.167763200553471
      3.1772673245995904 4.748010048803329
      -14.982499419143856 -5.140610680189857
      20.52054080877778 0.5798294496625855
      -10.798242672843905 -2.7384713290319027
      -4.82692879987673 -15.231356749737314
    bound: |
      1.35e-14 1.2e-14 1.21e-14 8.72e-15 9.8e-15 9.31e-15
      1.14e-14 8.51e-15 9.85e-15 5.97e-15 6.83e-15 8.46e-15
- id: conv_grad_weight/precision/reals-53-bits-3d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 3, 1, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 1, 2]
      data: |
        0.5988802713679062 1.763398132699477 -1.5242894773352604 0.5753276540467672
        0.9988875683674177 -0.6576174137386248 -2.330335793751763 -1.6819070657004374
    x:
      shape: [2, 3, 1, 1, 3]
      data: |
        -1.5692851627593918 -2.0425414547049394 -0.8045907831386708
        -1.0770338584157206 0.7919081225628536 3.426382959144194
        -2.9912468980836713 -1.0149127251798205 -1.6295615252305309
        1.1688076519659572 -1.4902208714277458 3.358851388388254
        2.903798249878362 0.8042188452414891 1.3118881614812061
        0.9933373580850827 2.9457668621688904 2.9153227435914926
  expect:
    shape: [2, 3, 1, 1, 2]
    data: |
      -2.394125082585797 -6.339453931002942
      3.1231346309594437 6.456939170298004
      -4.526049205678116 -2.4560540639056905
      0.9996129828251942 0.4739602732130633
      -6.022128338214836 -3.3163782777685786
      -3.2936968865837826 -11.158438902234197
    bound: |
      3.24e-15 3.52e-15 2.78e-15 4.36e-15 3.4e-15 3.98e-15
      4.02e-15 5.7e-15 5.21e-15 3.6e-15 5.88e-15 7.57e-15
- id: conv_grad_weight/precision/24-bit-dy-1d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 2], formula: {seed: 695, low: -699050, high: 699050}}
    x: {shape: [2, 3, 3], formula: {seed: 696, low: -3, high: 3}}
  expect:
    shape: [2, 3, 2]
    data: |
      -951371 -1331675 199524 -1405644 1274091 1588783
      -852735 -1987129 -436242 -366147 1891519 1646497
- id: conv_grad_weight/precision/24-bit-x-1d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 2], formula: {seed: 779, low: -3, high: 3}}
    x: {shape: [2, 3, 3], formula: {seed: 780, low: -699050, high: 699050}}
  expect:
    shape: [2, 3, 2]
    data: |
      872612 1118088 -1099600 1694012 633481 925738
      93144 -826215 -2417584 1565221 -3051594 2155435
- id: conv_grad_weight/precision/53-bit-dy-1d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 2], formula: {seed: 383, low: -2147483647, high: 2147483647}}
    x: {shape: [2, 3, 3], formula: {seed: 384, low: -524288, high: 524288}}
  expect:
    shape: [2, 3, 2]
    data: |
      -123485746253756 -491520127978995 300495533420737 -454067275078582 789437788854484 -282303048813346
      745249018704402 443882049960050 -275047198200356 -786647953981404 492467522212755 30993292180706
- id: conv_grad_weight/precision/53-bit-x-1d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 2], formula: {seed: 418, low: -524288, high: 524288}}
    x: {shape: [2, 3, 3], formula: {seed: 419, low: -2147483647, high: 2147483647}}
  expect:
    shape: [2, 3, 2]
    data: |
      486212621020604 162754926648918 -639024111651957 -702879911555260 -231222828318938 -482758439095297
      70826096106105 -244215424584175 -3969523601775 817523108036917 -537263882649136 542177979901878
- id: conv_grad_weight/precision/24-bit-dy-2d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 2], formula: {seed: 837, low: -699050, high: 699050}}
    x: {shape: [2, 3, 1, 3], formula: {seed: 838, low: -3, high: 3}}
  expect:
    shape: [2, 3, 1, 2]
    data: |
      -1034362 -168599 2175004 -373536 -609200 -1725431
      -1120729 -505709 1024131 -2196517 238354 53519
- id: conv_grad_weight/precision/24-bit-x-2d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 2], formula: {seed: 675, low: -3, high: 3}}
    x: {shape: [2, 3, 1, 3], formula: {seed: 676, low: -699050, high: 699050}}
  expect:
    shape: [2, 3, 1, 2]
    data: |
      -24747 -214398 -3149159 -2210973 950941 -3248213
      -1508762 -2071801 398335 2106939 -886432 -869024
- id: conv_grad_weight/precision/53-bit-dy-2d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 3, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 2], formula: {seed: 564, low: -2147483647, high: 2147483647}}
    x: {shape: [2, 3, 1, 3], formula: {seed: 565, low: -524288, high: 524288}}
  expect:
    shape: [2, 3, 1, 2]
    data: |
      -355097488326060 -851662221967957
      330224641017515 -305825139856216
      -456232250463283 -762731773940908
      -700815510184366 841425853535698
      -1176263806572240 -642168400647774
      277797726459947 372817505391981
- id: conv_grad_weight/precision/53-bit-x-2d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 3, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 2], formula: {seed: 392, low: -524288, high: 524288}}
    x: {shape: [2, 3, 1, 3], formula: {seed: 393, low: -2147483647, high: 2147483647}}
  expect:
    shape: [2, 3, 1, 2]
    data: |
      -444154097740050 -155653851448127 -204778549808517 -726231077012872 -780166660837456 79178195258377
      84877672687042 -613269931576412 695125648126089 898697599044312 669748486220636 103790986980118
- id: conv_grad_weight/precision/24-bit-dy-3d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 1, 2], formula: {seed: 810, low: -699050, high: 699050}}
    x: {shape: [2, 3, 1, 1, 3], formula: {seed: 811, low: -3, high: 3}}
  expect:
    shape: [2, 3, 1, 1, 2]
    data: |
      -2424556 253504 -1243582 1231746 1043675 511459
      -956206 2289466 -691293 1383759 2939468 -546505
- id: conv_grad_weight/precision/24-bit-x-3d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 1, 2], formula: {seed: 509, low: -3, high: 3}}
    x: {shape: [2, 3, 1, 1, 3], formula: {seed: 510, low: -699050, high: 699050}}
  expect:
    shape: [2, 3, 1, 1, 2]
    data: |
      3241947 -2250699 -2503699 661569 -1334310 -2401510
      531670 -1923891 404958 2935888 1830323 1842458
- id: conv_grad_weight/precision/53-bit-dy-3d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 3, 1, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 1, 2], formula: {seed: 724, low: -2147483647, high: 2147483647}}
    x: {shape: [2, 3, 1, 1, 3], formula: {seed: 725, low: -524288, high: 524288}}
  expect:
    shape: [2, 3, 1, 1, 2]
    data: |
      -198871275587816 566535226314912
      1702710456245106 624101947348726
      -1918237179841166 -1623750815904682
      -379590461435842 1311875385691019
      -322586773555865 146076112393014
      -513069876685602 -456304886867377
- id: conv_grad_weight/precision/53-bit-x-3d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 3, 1, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 1, 2], formula: {seed: 135, low: -524288, high: 524288}}
    x: {shape: [2, 3, 1, 1, 3], formula: {seed: 136, low: -2147483647, high: 2147483647}}
  expect:
    shape: [2, 3, 1, 1, 2]
    data: |
      -423091930351498 227319199945873
      478682468565812 -90705753323852
      364469580954205 -63522547822645
      193336536940254 -200092047580998
      -766708895760819 -1319666507209657
      -357382902147917 -1014548592725110
- id: conv_grad_weight/precision/overflow-11-bits-1d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 2], data: 16384 24576 16384 24576 16384 24576 24576 16384}
    x: {shape: [2, 3, 3], data: 3 2 2 3 3 2 3 3 3 2 2 3 3 3 3 2 2 2}
  expect: {shape: [2, 3, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_grad_weight/precision/overflow-11-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 3, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 2], data: 16384 16384 16384 24576 24576 24576 24576 16384}
    x: {shape: [2, 3, 1, 3], data: 2 3 3 2 3 2 3 3 3 2 2 2 2 3 2 3 3 2}
  expect: {shape: [2, 3, 1, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_grad_weight/precision/overflow-11-bits-3d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 3, 1, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 1, 2], data: 16384 24576 16384 16384 24576 24576 24576 16384}
    x: {shape: [2, 3, 1, 1, 3], data: 2 2 2 3 2 2 2 2 3 3 2 3 3 3 2 3 2 2}
  expect: {shape: [2, 3, 1, 1, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_grad_weight/precision/overflow-24-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 2]
      data: |
        8.507059173023462e+37 1.2760588759535192e+38 8.507059173023462e+37 8.507059173023462e+37
        1.2760588759535192e+38 1.2760588759535192e+38 8.507059173023462e+37 8.507059173023462e+37
    x: {shape: [2, 3, 1, 3], data: 2 2 3 2 3 2 3 3 2 3 3 3 3 2 3 3 3 3}
  expect: {shape: [2, 3, 1, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_grad_weight/precision/signed-sums-1d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 3]}
  inputs:
    dy: {shape: [3, 2, 3], formula: {seed: 339, low: -2047, high: 2047}}
    x: {shape: [3, 2, 5], formula: {seed: 340, low: -3, high: 3}}
  expect:
    shape: [2, 2, 3]
    data: |
      1059 10726 -7011 1448 -4670 -1366 7393 14381 -7728 -14988 12769 11366
    bound: |
      0.527 5.25 3.44 0.716 2.3 0.677 3.63 7.04 3.79 7.34 6.25 5.57
- id: conv_grad_weight/precision/signed-sums-1d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 2, 3]}
  inputs:
    dy: {shape: [3, 2, 3], formula: {seed: 41, low: -255, high: 255}}
    x: {shape: [3, 2, 5], formula: {seed: 42, low: -3, high: 3}}
  expect:
    shape: [2, 2, 3]
    data: |
      1457 922 -35 922 -119 671 2725 758 2127 670 473 529
    bound: |
      5.7 3.61 0.139 3.61 0.467 2.63 10.7 2.97 8.32 2.62 1.85 2.07
- id: conv_grad_weight/precision/signed-sums-2d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 2, 3]}
  inputs:
    dy: {shape: [3, 2, 2, 3], formula: {seed: 344, low: -2047, high: 2047}}
    x: {shape: [3, 2, 3, 5], formula: {seed: 345, low: -3, high: 3}}
  expect:
    shape: [2, 2, 2, 3]
    data: |
      -15688 1302 1508 1209 -10910 6503 -13091 -11916 12018 -15760 3535 20303
      -6242 27 -10254 -4516 14378 -2367 21074 11298 2951 -9700 -4866 -6557
    bound: |
      7.7 0.676 0.782 0.629 5.37 3.21 6.44 5.86 5.91 7.74 1.77 9.95
      3.09 0.0565 5.06 2.25 7.07 1.2 10.4 5.57 1.49 4.78 2.43 3.24
- id: conv_grad_weight/precision/signed-sums-2d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 2, 2, 3]}
  inputs:
    dy: {shape: [3, 2, 2, 3], formula: {seed: 170, low: -255, high: 255}}
    x: {shape: [3, 2, 3, 5], formula: {seed: 171, low: -3, high: 3}}
  expect:
    shape: [2, 2, 2, 3]
    data: |
      690 1364 2065 3719 -912 -154 451 -1033 -2009 1656 -689 2792
      1394 1399 948 -2115 -1572 -286 -2326 -447 -115 -2398 -842 -2538
    bound: |
      2.7 5.34 8.08 14.6 3.57 0.608 1.77 4.05 7.86 6.48 2.7 11
      5.45 5.47 3.71 8.27 6.15 1.13 9.1 1.76 0.455 9.38 3.3 9.92
- id: conv_grad_weight/precision/signed-sums-3d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1, 2, 3]}
  inputs:
    dy: {shape: [3, 2, 1, 2, 3], formula: {seed: 181, low: -2047, high: 2047}}
    x: {shape: [3, 2, 1, 3, 5], formula: {seed: 182, low: -3, high: 3}}
  expect:
    shape: [2, 2, 1, 2, 3]
    data: |
      -14002 -504 -3052 7533 -5390 -6254 9678 -18792 10163 -14623 21113 -9154
      -1069 1468 6102 3377 633 3801 8457 -15470 14602 -14410 8153 -7973
    bound: |
      6.87 0.278 1.53 3.72 2.66 3.09 4.76 9.22 5.01 7.19 10.4 4.51
      0.56 0.747 3.02 1.69 0.343 1.89 4.17 7.6 7.17 7.08 4.02 3.94
- id: conv_grad_weight/precision/signed-sums-3d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 2, 1, 2, 3]}
  inputs:
    dy: {shape: [3, 2, 1, 2, 3], formula: {seed: 184, low: -255, high: 255}}
    x: {shape: [3, 2, 1, 3, 5], formula: {seed: 185, low: -3, high: 3}}
  expect:
    shape: [2, 2, 1, 2, 3]
    data: |
      -648 -998 312 210 -1971 1366 -512 1977 -1505 441 453 2243
      1867 717 -1633 1603 1956 -276 340 -141 1059 -2787 2578 -1215
    bound: |
      2.54 3.91 1.23 0.826 7.71 5.35 2.01 7.73 5.89 1.73 1.78 8.77
      7.3 2.81 6.39 6.27 7.65 1.09 1.34 0.556 4.15 10.9 10.1 4.76
- id: conv_grad_weight/precision/24-bit-x-depthwise
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 3, 3], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 4, 5], formula: {seed: 894, low: -3, high: 3}}
    x: {shape: [1, 8, 4, 5], formula: {seed: 895, low: -139810, high: 139810}}
  expect: {shape: [8, 1, 3, 3], digest: "32e58bbd9b34ca5736d57def98c3ed062869c7c6faed5040d33458d5f01cd692"}
- id: conv_grad_weight/precision/53-bit-x-depthwise
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [8, 1, 3, 3], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 4, 5], formula: {seed: 419, low: -104857, high: 104857}}
    x: {shape: [1, 8, 4, 5], formula: {seed: 420, low: -2147483647, high: 2147483647}}
  expect: {shape: [8, 1, 3, 3], digest: "620004e94ec38ccf3983911b12ee1bd5e69ea446fffd350de04038bfd9357f8c"}
- id: conv_grad_weight/precision/24-bit-dy-batched
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 4, 3, 4], formula: {seed: 638, low: -29127, high: 29127}}
    x: {shape: [16, 4, 3, 4], formula: {seed: 639, low: -3, high: 3}}
  expect: {shape: [4, 4, 3, 3], digest: "745bcce561966f1e0c19831dc372aa52a3aa7e6d4f0c1dca08b2c58e5346a28f"}
- id: conv_grad_weight/precision/rise-and-fall-over-positions-1d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 640], formula: {seed: 669, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 2, 641], formula: {seed: 670, low: 7, high: 15}}
  expect: {shape: [1, 2, 2], data: 33 394 -2292 -2306, bound: 3.03 4.44 12 12}
- id: conv_grad_weight/precision/rise-and-fall-over-positions-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 40, 16], formula: {seed: 100, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 2, 40, 17], formula: {seed: 101, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 2], data: -89 -313 -680 -546, bound: 2.96 3.06 3.26 3.19}
- id: conv_grad_weight/precision/rise-and-fall-over-positions-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 40, 16], formula: {seed: 452, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 2, 40, 17], formula: {seed: 453, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 2], data: 1705 2008 2280 2988, bound: 9.69 10.9 12 14.7}
- id: conv_grad_weight/precision/24-bit-x-strided
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [16, 8, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 16, 3, 4], formula: {seed: 150, low: -3, high: 3}}
    x: {shape: [1, 16, 5, 9], formula: {seed: 151, low: -466033, high: 466033}}
  expect: {shape: [16, 8, 3, 3], digest: d12903074e6202f845c916fda48d0e1f2c183e388fe58401f9262e1e93624fbc}
- id: conv_grad_weight/precision/rise-and-fall-over-positions-3d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [1, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 20, 4, 8], formula: {seed: 354, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 2, 20, 4, 9], formula: {seed: 355, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 1, 2], data: 523 286 -270 -732, bound: 3.21 3.12 3.01 3.23}
- id: conv_grad_weight/precision/rise-and-fall-over-batch-1d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1]}
  inputs:
    dy: {shape: [640, 2, 1], formula: {seed: 542, low: 7, high: 15, fall: 0}}
    x: {shape: [640, 2, 1], formula: {seed: 543, low: 7, high: 15}}
  expect: {shape: [2, 2, 1], data: 1519 156 1544 280, bound: 3.72 3.03 3.67 3.05}
- id: conv_grad_weight/precision/rise-and-fall-over-batch-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1, 1]}
  inputs:
    dy: {shape: [640, 2, 1, 1], formula: {seed: 54, low: 7, high: 15, fall: 0}}
    x: {shape: [640, 2, 1, 1], formula: {seed: 55, low: 7, high: 15}}
  expect: {shape: [2, 2, 1, 1], data: 1188 195 1634 494, bound: 3.54 3.06 3.75 3.2}
- id: conv_grad_weight/precision/rise-and-fall-over-batch-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 2, 1, 1]}
  inputs:
    dy: {shape: [640, 2, 1, 1], formula: {seed: 798, low: 7, high: 15, fall: 0}}
    x: {shape: [640, 2, 1, 1], formula: {seed: 799, low: 7, high: 15}}
  expect: {shape: [2, 2, 1, 1], data: -404 194 344 1205, bound: 4.51 3.75 4.22 7.64}
- id: conv_grad_weight/precision/rise-and-fall-over-batch-3d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 2, 1, 1, 1]}
  inputs:
    dy: {shape: [640, 2, 1, 1, 1], formula: {seed: 801, low: 7, high: 15, fall: 0}}
    x: {shape: [640, 2, 1, 1, 1], formula: {seed: 802, low: 7, high: 15}}
  expect: {shape: [2, 2, 1, 1, 1], data: 109 55 288 637, bound: 3.35 3.15 4.09 5.47}
- id: conv_grad_weight/precision/rise-and-fall-over-depthwise-1d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [3, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 640], formula: {seed: 307, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 3, 640], formula: {seed: 308, low: 7, high: 15}}
  expect: {shape: [3, 1, 1], data: -1198 296 1432, bound: 3.49 3.13 3.68}
- id: conv_grad_weight/precision/rise-and-fall-over-depthwise-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [3, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 40, 16], formula: {seed: 863, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 3, 40, 16], formula: {seed: 864, low: 7, high: 15}}
  expect: {shape: [3, 1, 1, 1], data: 1489 458 -811, bound: 3.61 3.18 3.41}
- id: conv_grad_weight/precision/rise-and-fall-over-depthwise-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 40, 16], formula: {seed: 667, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 3, 40, 16], formula: {seed: 668, low: 7, high: 15}}
  expect: {shape: [3, 1, 1, 1], data: -1451 -1330 -1346, bound: 8.61 8.17 8.22}
- id: conv_grad_weight/precision/rise-and-fall-over-depthwise-3d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 20, 4, 8], formula: {seed: 472, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 3, 20, 4, 8], formula: {seed: 473, low: 7, high: 15}}
  expect: {shape: [3, 1, 1, 1, 1], data: -937 872 355, bound: 6.61 6.34 4.36}
- id: conv_grad_weight/precision/ones-over-positions-1d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 4608], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [1, 2, 4609], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 2], data: 4608 4608 4608 4608}
- id: conv_grad_weight/precision/ones-over-positions-2d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 288, 16], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [1, 2, 288, 17], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 1, 2], data: 4608 4608 4608 4608}
- id: conv_grad_weight/precision/24-bit-dy-wide-1d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 3]}
  inputs:
    dy: {shape: [2, 64, 8], formula: {seed: 494, low: -349525, high: 349525}}
    x: {shape: [2, 64, 10], formula: {seed: 495, low: -3, high: 3}}
  expect: {shape: [64, 64, 3], digest: "168c2c469584aa57e41a3bda19a0d47b08e14d7f5948b6e75437060b0c02b525"}
- id: conv_grad_weight/precision/ones-over-positions-3d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [1, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [1, 2, 144, 4, 9], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 1, 1, 2], data: 4608 4608 4608 4608}
- id: conv_grad_weight/precision/ones-over-batch-1d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 2, 1]}
  inputs:
    dy: {shape: [4608, 2, 1], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [4608, 2, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2, 2, 1], data: 4608 4608 4608 4608}
- id: conv_grad_weight/precision/ones-over-batch-2d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 2, 1, 1]}
  inputs:
    dy: {shape: [4608, 2, 1, 1], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [4608, 2, 1, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2, 2, 1, 1], data: 4608 4608 4608 4608}
- id: conv_grad_weight/precision/ones-over-batch-3d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 2, 1, 1, 1]}
  inputs:
    dy: {shape: [4608, 2, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [4608, 2, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2, 2, 1, 1, 1], data: 4608 4608 4608 4608}
- id: conv_grad_weight/precision/24-bit-dy-wide-1x1
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [128, 128, 1, 1]}
  inputs:
    dy: {shape: [2, 128, 4, 4], formula: {seed: 868, low: -174762, high: 174762}}
    x: {shape: [2, 128, 4, 4], formula: {seed: 869, low: -3, high: 3}}
  expect: {shape: [128, 128, 1, 1], digest: f79f59a581fa7ee3148dd8c135d4daa88fabb1423de4c97d125487e679f98cec}
- id: conv_grad_weight/precision/ones-over-depthwise-1d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [3, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 4608], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [1, 3, 4608], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [3, 1, 1], data: 4608 4608 4608}
- id: conv_grad_weight/precision/ones-over-depthwise-2d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [3, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 288, 16], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [1, 3, 288, 16], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [3, 1, 1, 1], data: 4608 4608 4608}
- id: conv_grad_weight/precision/ones-over-depthwise-3d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [3, 1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [1, 3, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [3, 1, 1, 1, 1], data: 4608 4608 4608}
- id: conv_grad_weight/precision/24-bit-dy-wide
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 338, low: -174762, high: 174762}}
    x: {shape: [1, 64, 4, 4], formula: {seed: 339, low: -3, high: 3}}
  expect: {shape: [64, 64, 3, 3], digest: b7122a0b15ca068508fc9eb8b6e50b9ae0565ed921deed429f183582301074ff}
- id: conv_grad_weight/precision/24-bit-x-wide
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 356, low: -3, high: 3}}
    x: {shape: [1, 64, 4, 4], formula: {seed: 357, low: -174762, high: 174762}}
  expect: {shape: [64, 64, 3, 3], digest: c2ff8a333870b36af6b18f1be27927d5916657ddeaa56abca5b4d12387cf2f4e}
- id: conv_grad_weight/precision/53-bit-dy-wide
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 15, low: -2147483647, high: 2147483647}}
    x: {shape: [1, 64, 4, 4], formula: {seed: 16, low: -131072, high: 131072}}
  expect: {shape: [64, 64, 3, 3], digest: d5235c67ee2c578c8232571982cf479f4c2d2e01924534a43e3e3ec3beba96cf}
- id: conv_grad_weight/precision/53-bit-x-wide
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 899, low: -131072, high: 131072}}
    x: {shape: [1, 64, 4, 4], formula: {seed: 900, low: -2147483647, high: 2147483647}}
  expect: {shape: [64, 64, 3, 3], digest: a3503c6f15f00877393e9871bf47901417b56aec914b53e95ffb6ad44f37f1b7}
- id: conv_grad_weight/precision/24-bit-x-wide-3d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 1, 3, 3]}
  inputs:
    dy: {shape: [2, 64, 2, 2, 8], formula: {seed: 729, low: -3, high: 3}}
    x: {shape: [2, 64, 2, 4, 10], formula: {seed: 730, low: -87381, high: 87381}}
  expect: {shape: [64, 64, 1, 3, 3], digest: "033d1cbc2f909f2a1971541f0db6436c9c1b8a1d2bbd23e61a6ff36909a4c2cd"}
- id: conv_grad_weight/precision/24-bit-x-wide-352
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [16, 352, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 16, 2, 2], formula: {seed: 339, low: -3, high: 3}}
    x: {shape: [1, 352, 2, 2], formula: {seed: 340, low: -1398101, high: 1398101}}
  expect: {shape: [16, 352, 3, 3], digest: dfdebfd5054abe1099be788835baf2eb911ca21df82953a52ab68a4b6857cf7d}
- id: conv_grad_weight/precision/24-bit-dy-wide-352-out
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [352, 16, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 352, 2, 2], formula: {seed: 45, low: -1398101, high: 1398101}}
    x: {shape: [1, 16, 2, 2], formula: {seed: 46, low: -3, high: 3}}
  expect: {shape: [352, 16, 3, 3], digest: e3995e1fc9d1fa36e7900642ef1e693768fa2ec37b833fe36d7666c4b9583451}
