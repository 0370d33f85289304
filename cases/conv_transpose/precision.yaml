# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [precision]
cases:
- id: conv_transpose/precision/large-11-bits-2d
  why: A step with less range than float16 overflows.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 2], data: 1024 768 -256 -256}
    w: {shape: [2, 1, 1, 2], data: 3 4 2 -2}
  expect: {shape: [1, 1, 1, 3], data: 2560 6400 3584}
- id: conv_transpose/precision/subnormal-factor-11-bits-3d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 1, 2], data: -1024 1024 256 512}
    w:
      shape: [2, 1, 1, 1, 2]
      data: |
        5.960464477539063e-08 1.7881393432617188e-07 -1.1920928955078125e-07 2.384185791015625e-07
  expect: {shape: [1, 1, 1, 1, 3], data: -9.1552734375e-05 -0.0001220703125 0.00030517578125}
- id: conv_transpose/precision/subnormal-product-11-bits-1d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 2], data: 0.0001220703125 0.000244140625 0.000244140625 0.0001220703125}
    w: {shape: [2, 1, 2], data: -0.0078125 -0.015625 -0.0078125 -0.015625}
  expect: {shape: [1, 1, 3], data: -2.86102294921875e-06 -8.58306884765625e-06 -5.7220458984375e-06}
- id: conv_transpose/precision/large-8-bits-1d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 2]
      data: |
        -1.329227995784916e+36 -1.329227995784916e+36 -3.9876839873547476e+36 3.9876839873547476e+36
    w: {shape: [2, 1, 2], data: -3 3 -1 4}
  expect: {shape: [1, 1, 3], data: 7.975367974709495e+36 -1.9938419936773738e+37 1.1963051962064243e+37}
- id: conv_transpose/precision/large-8-bits-2d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 2]
      data: |
        -1.329227995784916e+36 3.9876839873547476e+36 5.316911983139664e+36 5.316911983139664e+36
    w: {shape: [2, 1, 1, 2], data: -4 2 -3 1}
  expect: {shape: [1, 1, 1, 3], data: -1.0633823966279327e+37 -2.924301590726815e+37 1.3292279957849159e+37}
- id: conv_transpose/precision/large-8-bits-3d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 1, 2]
      data: |
        -5.316911983139664e+36 1.329227995784916e+36 2.658455991569832e+36 5.316911983139664e+36
    w: {shape: [2, 1, 1, 1, 2], data: -1 -2 -4 1}
  expect: {shape: [1, 1, 1, 1, 3], data: -5.316911983139664e+36 -9.304595970494411e+36 2.658455991569832e+36}
- id: conv_transpose/precision/subnormal-factor-8-bits-1d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 2]
      data: |
        1.329227995784916e+36 2.658455991569832e+36 5.316911983139664e+36 -3.9876839873547476e+36
    w:
      shape: [2, 1, 2]
      data: |
        -1.8367099231598242e-40 -2.7550648847397363e-40 9.183549615799121e-41 1.8367099231598242e-40
  expect: {shape: [1, 1, 3], data: 0.000244140625 -0.000244140625 -0.00146484375}
- id: conv_transpose/precision/subnormal-product-8-bits-2d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 2]
      data: |
        1.1754943508222875e-38 3.5264830524668625e-38 4.70197740328915e-38 1.1754943508222875e-38
    w: {shape: [2, 1, 1, 2], data: -0.03125 0.0234375 0.015625 -0.03125}
  expect: {shape: [1, 1, 1, 3], data: 3.6734198463196485e-40 -2.112216411633798e-39 4.5917748078995606e-40}
- id: conv_transpose/precision/large-24-bits-1d
  why: A step with less range than float32 overflows.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 2]
      data: |
        -1.329227995784916e+36 2.658455991569832e+36 -5.316911983139664e+36 3.9876839873547476e+36
    w: {shape: [2, 1, 2], data: 1 2 -1 1}
  expect: {shape: [1, 1, 3], data: 3.9876839873547476e+36 -9.304595970494411e+36 9.304595970494411e+36}
- id: conv_transpose/precision/subnormal-factor-24-bits-2d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 2]
      data: |
        5.316911983139664e+36 -3.9876839873547476e+36 -1.329227995784916e+36 5.316911983139664e+36
    w:
      shape: [2, 1, 1, 2]
      data: |
        -2.802596928649634e-45 5.605193857299268e-45 -2.802596928649634e-45 -1.401298464324817e-45
  expect: {shape: [1, 1, 1, 3], data: -1.1175870895385742e-08 2.7939677238464355e-08 -2.9802322387695312e-08}
- id: conv_transpose/precision/subnormal-product-24-bits-3d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 1, 2]
      data: |
        -1.1754943508222875e-38 2.350988701644575e-38 -4.70197740328915e-38 3.5264830524668625e-38
    w: {shape: [2, 1, 1, 1, 2], data: 0.0078125 0.015625 -0.0078125 0.0078125}
  expect: {shape: [1, 1, 1, 1, 3], data: 2.7550648847397363e-40 -6.428484731059385e-40 6.428484731059385e-40}
- id: conv_transpose/precision/large-53-bits-2d
  why: A step with less range than float64 overflows.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 1, 2]
      data: |
        -2.1066716424167765e+306 -1.4044477616111843e+306 1.4044477616111843e+306 -7.022238808055922e+305
    w: {shape: [2, 1, 1, 2], data: -3 3 -1 -2}
  expect: {shape: [1, 1, 1, 3], data: 4.915567165639145e+306 -4.213343284833553e+306 -2.8088955232223686e+306}
- id: conv_transpose/precision/subnormal-factor-53-bits-3d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose.sum]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 1, 1, 2]
      data: |
        2.8088955232223686e+306 -2.8088955232223686e+306 -1.4044477616111843e+306 -2.1066716424167765e+306
    w: {shape: [2, 1, 1, 1, 2], data: -5e-324 1.5e-323 1.5e-323 -5e-324}
  expect: {shape: [1, 1, 1, 1, 3], data: -3.469446951953614e-17 3.122502256758253e-17 -3.122502256758253e-17}
- id: conv_transpose/precision/subnormal-product-53-bits-1d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose.sum]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 2]
      data: |
        -2.2250738585072014e-308 -8.900295434028806e-308 -6.675221575521604e-308 8.900295434028806e-308
    w: {shape: [2, 1, 2], data: -0.015625 -0.0234375 0.0234375 -0.03125}
  expect: {shape: [1, 1, 3], data: -1.216837266371126e-309 6.08418633185563e-309 -6.953355807835e-310}
- id: conv_transpose/precision/subnormal-result-11-bits-1d
  why: Subnormal float16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x:
      shape: [1, 2, 2]
      data: |
        -5.960464477539063e-08 -1.7881393432617188e-07 -1.1920928955078125e-07 1.7881393432617188e-07
    w: {shape: [2, 1, 2], data: -1 4 4 3}
    bias: {shape: [1], data: "-1.1920928955078125e-07"}
  expect: {shape: [1, 1, 3], data: -5.364418029785156e-07 1.7881393432617188e-07 -2.980232238769531e-07}
- id: conv_transpose/precision/subnormal-result-8-bits-2d
  why: Subnormal bfloat16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 2]
      data: |
        -1.8367099231598242e-40 2.7550648847397363e-40 -1.8367099231598242e-40 1.8367099231598242e-40
    w: {shape: [2, 1, 1, 2], data: -4 -4 -4 -2}
    bias: {shape: [1], data: "-3.6734198463196485e-40"}
  expect: {shape: [1, 1, 1, 3], data: 1.1020259538958945e-39 -1.1020259538958945e-39 -1.8367099231598242e-39}
- id: conv_transpose/precision/subnormal-result-24-bits-1d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 2]
      data: |
        -2.802596928649634e-45 -4.203895392974451e-45 2.802596928649634e-45 2.802596928649634e-45
    w: {shape: [2, 1, 2], data: 4 -3 1 2}
    bias: {shape: [1], data: "5.605193857299268e-45"}
  expect: {shape: [1, 1, 3], data: -2.802596928649634e-45 5.605193857299268e-45 2.382207389352189e-44}
- id: conv_transpose/precision/subnormal-result-24-bits-2d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 2]
      data: |
        4.203895392974451e-45 -5.605193857299268e-45 2.802596928649634e-45 -1.401298464324817e-45
    w: {shape: [2, 1, 1, 2], data: 1 3 1 1}
    bias: {shape: [1], data: "-2.802596928649634e-45"}
  expect: {shape: [1, 1, 1, 3], data: 4.203895392974451e-45 5.605193857299268e-45 -2.1019476964872256e-44}
- id: conv_transpose/precision/subnormal-result-24-bits-3d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 1, 2]
      data: |
        -5.605193857299268e-45 4.203895392974451e-45 5.605193857299268e-45 -1.401298464324817e-45
    w: {shape: [2, 1, 1, 1, 2], data: 4 2 4 4}
    bias: {shape: [1], data: "5.605193857299268e-45"}
  expect: {shape: [1, 1, 1, 1, 3], data: 5.605193857299268e-45 2.802596928649634e-44 8.407790785948902e-45}
- id: conv_transpose/precision/subnormal-result-53-bits-1d
  why: Subnormal float64 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose.sum]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 2], data: 1e-323 -1.5e-323 -1.5e-323 -5e-324}
    w: {shape: [2, 1, 2], data: -4 4 1 4}
    bias: {shape: [1], data: "2e-323"}
  expect: {shape: [1, 1, 3], data: -3.5e-323 5.4e-323 -6e-323}
- id: conv_transpose/precision/signed-sums-1d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 183, low: -2047, high: 2047}}
    w: {shape: [2, 2, 3], formula: {seed: 184, low: -3, high: 3}}
  expect:
    shape: [1, 2, 5]
    data: |
      808 -3524 1086 -2054 410 -1616 -1580 731 -1397 1332
    bound: |
      0.395 1.73 0.533 1.01 0.201 0.79 0.773 0.361 0.684 0.651
- id: conv_transpose/precision/signed-sums-1d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 468, low: -255, high: 255}}
    w: {shape: [2, 2, 3], formula: {seed: 469, low: -3, high: 3}}
  expect:
    shape: [1, 2, 5]
    data: 506 1179 -755 -155 -240 -344 -1271 -96 -772 8
    bound: |
      1.98 4.61 2.95 0.606 0.938 1.35 4.97 0.376 3.02 0.0313
- id: conv_transpose/precision/reals-11-bits-1d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x:
      shape: [1, 2, 6]
      data: |
        -2.361328125 -1.7802734375 2.611328125 0.6181640625 -0.9248046875 0.81396484375
        1.5458984375 2.703125 -1.515625 1.91796875 0.6669921875 -0.73193359375
    w:
      shape: [2, 2, 2]
      data: |
        -3.931640625 2.681640625 -2.12890625 1.853515625
        1.794921875 1.77734375 -3.873046875 1.1572265625
  expect:
    shape: [1, 2, 7]
    data: |
      12.058660507202148 8.266653060913086 -12.956903457641602 5.321062088012695 9.899782180786133
      -5.808500289916992 0.8818635940551758 -0.9602909088134766 -9.267098426818848 0.1391773223876953
      -5.658180236816406 2.7508316040039062 0.15967941284179688 0.6616835594177246
    bound: |
      0.00589 0.00405 0.00634 0.00261 0.00484 0.00284 0.000432
      0.000471 0.00453 7.23e-05 0.00277 0.00135 7.97e-05 0.000324
- id: conv_transpose/precision/reals-11-bits-2d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x:
      shape: [1, 2, 1, 6]
      data: |
        2.1640625 -3.28125 -3.7109375 -1.548828125 -1.703125 -1.62890625
        -1.9296875 -1.388671875 0.8525390625 2.66796875 1.3173828125 0.7548828125
    w:
      shape: [2, 2, 1, 2]
      data: |
        0.958984375 2.2109375 -2.224609375 0.85400390625
        -0.57421875 2.82421875 -0.62841796875 0.75244140625
  expect:
    shape: [1, 2, 1, 7]
    data: |
      3.1833648681640625 -3.0145187377929688 -15.22482681274414 -8.814193725585938 1.7208290100097656
      -2.0404891967773438 -1.4694557189941406 -3.601543426513672 8.568306922912598 3.8725409507751465
      -0.7587313652038574 3.6457056999206543 2.6860761642456055 -0.823087215423584
    bound: |
      0.00156 0.00148 0.00744 0.00431 0.000844 0.000999 0.000719
      0.00176 0.00419 0.0019 0.000373 0.00179 0.00132 0.000403
- id: conv_transpose/precision/reals-11-bits-3d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x:
      shape: [1, 2, 1, 1, 6]
      data: |
        -0.5888671875 1.484375 0.86328125 -2.982421875 -3.107421875 -2.568359375
        -3.806640625 1.2822265625 2.6796875 1.3017578125 -1.2373046875 1.888671875
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        1.56640625 1.5068359375 0.9423828125 -2.6875
        -0.66259765625 1.2294921875 -1.4384765625 2.06640625
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      1.5998659133911133 -4.092027187347412 3.3898916244506836 -0.9387478828430176 -6.941169261932373
      -11.478155136108398 -1.5479888916015625 4.920825004577637 -6.72908878326416 -4.3807830810546875
      -1.465876579284668 9.556672096252441 0.6572341918945312 10.805229187011719
    bound: |
      0.000782 0.00201 0.00166 0.000461 0.0034 0.00561 0.000757
      0.00241 0.00329 0.00215 0.000719 0.00468 0.000325 0.00528
- id: conv_transpose/precision/reals-8-bits-1d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 6]
      data: |
        0.7578125 3.4375 -1.984375 0.51171875 -0.59375 -1.484375
        0.9375 -3.859375 -0.828125 -1.46875 2.25 2.09375
    w:
      shape: [2, 2, 2]
      data: |
        -1.6796875 0.9296875 1.1484375 -1.5546875 -2.859375 -0.9765625 0.859375 -0.8359375
  expect:
    shape: [1, 2, 7]
    data: |
      -3.95355224609375 5.05047607421875 12.665771484375 2.304046630859375 -3.526214599609375
      -6.2427978515625 -3.4246826171875 1.67596435546875 -1.33074951171875 -5.108642578125
      3.102813720703125 1.683929443359375 -0.8631591796875 0.5574951171875
    bound: |
      0.0155 0.0198 0.0495 0.00901 0.0138 0.0244 0.0134
      0.00655 0.00521 0.02 0.0122 0.00658 0.00338 0.00218
- id: conv_transpose/precision/reals-8-bits-2d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 6]
      data: |
        2.796875 1.6953125 -2.09375 0.859375 -0.97265625 -1.7421875
        -3.21875 1.0390625 2.734375 -3.28125 -1.2109375 2.640625
    w: {shape: [2, 2, 1, 2], data: 0.95703125 1.4375 -2.21875 -1.1328125 -2.375 1.890625 -3.78125 1.6484375}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      10.32122802734375 -2.910247802734375 -4.096435546875 10.77532958984375 -3.0231475830078125
      -11.626434326171875 2.488037109375 5.96533203125 -16.1646728515625 -5.9014892578125
      17.3797607421875 0.3544921875 -7.013702392578125 6.32647705078125
    bound: |
      0.0404 0.0114 0.0161 0.0421 0.0119 0.0455 0.00972
      0.0234 0.0632 0.0231 0.0679 0.00139 0.0275 0.0248
- id: conv_transpose/precision/reals-8-bits-3d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 1, 6]
      data: |
        -1.796875 -1.0859375 -2.921875 -1.7421875 1.4609375 -1.40625
        0.8828125 2.828125 1.515625 2.015625 -1.3671875 3.515625
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        0.83203125 -2.390625 0.5078125 1.2578125 0.5546875 2.8125 1.6171875 1.046875
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      -1.00537109375 7.443756103515625 8.95977783203125 10.916290283203125 10.291046142578125
      -6.5577392578125 13.24951171875 0.51519775390625 2.68621826171875 2.56207275390625
      0.28643798828125 -1.55035400390625 5.37762451171875 1.91162109375
    bound: |
      0.00393 0.0291 0.0351 0.0427 0.0403 0.0257 0.0518
      0.00202 0.0105 0.0101 0.00113 0.00606 0.0211 0.00747
- id: conv_transpose/precision/reals-24-bits-1d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 6]
      data: |
        -1.67974853515625 3.413919448852539 0.5260787606239319 3.7587759494781494 -3.4586429595947266
        -0.5743401646614075 0.7981429696083069 1.7198044061660767 -1.612446904182434 -0.594713032245636
        3.869304895401001 0.515468955039978
    w:
      shape: [2, 2, 2]
      data: |
        -1.2052297592163086 3.209853410720825 -1.954254388809204 -0.563581109046936
        0.8011172413825989 3.4853031635284424 -1.0130491256713867 -2.4718379974365234
  expect:
    shape: [1, 2, 7]
    data: |
      2.6638890166118365 -5.346768701539794 15.026415930536125 -8.937854088416675
      17.260590874169907 3.4891266179196165 -0.046982156750843274 2.4740979094024738
      -9.440118993254828 -5.569702188836359 -3.0539114032277794 2.1909313942796587
      -7.0148576159086105 -0.9504684825966407
    bound: |
      3.18e-07 3.26e-06 4.51e-06 2.94e-06 5.11e-06 6.13e-06 4.34e-07
      4.88e-07 2.71e-06 2.11e-06 2.92e-06 3.41e-06 3.14e-06 1.91e-07
- id: conv_transpose/precision/reals-24-bits-2d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 6]
      data: |
        0.5988802313804626 1.7633980512619019 -1.5242893695831299 0.5753276348114014 0.9988875389099121
        -0.6576173901557922 -2.3303356170654297 -1.681907057762146 0.8866880536079407 -0.6636347770690918
        0.9577495455741882 2.1567704677581787
    w:
      shape: [2, 2, 1, 2]
      data: |
        -1.5692851543426514 -2.042541265487671 -0.8045907616615295 -1.0770337581634521
        0.7919080853462219 3.4263827800750732 -2.9912467002868652 -1.014912724494934
  expect:
    shape: [1, 2, 1, 7]
    data: |
      -2.785225473059043 -13.30704959667279 -6.270450550144769 4.723165754227708 -4.258086984478528
      3.981300712037907 8.733131847596596 6.488755223597483 5.3322581993529 -1.6181239256211484
      2.263992157192071 -3.6146767586772057 -7.970187468827763 -1.4806576623895324
    bound: |
      3.33e-07 3.18e-06 2.98e-06 1.81e-06 1.38e-06 1.93e-06 1.05e-06
      8.89e-07 2.26e-06 1.79e-06 1.19e-06 1.19e-06 2.16e-06 3.46e-07
- id: conv_transpose/precision/reals-24-bits-3d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 1, 6]
      data: |
        -0.9053269624710083 -0.5215316414833069 2.4218668937683105 -1.882982850074768 1.5536444187164307
        -0.7027437090873718 -1.0913853645324707 -2.1830897331237793 -1.1527917385101318 -0.8758672475814819
        -1.7097469568252563 -3.091526985168457
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        2.201160430908203 -1.0306384563446045 1.4409050941467285 -3.0495269298553467
        -0.7041992545127869 -2.329082727432251 0.513887345790863 -3.0626399517059326
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      -1.2242171267355673 3.864346934493824 11.7648198141232 -3.3390841092392165 8.604464966371914
      3.0110957727562493 7.924696794086245 -1.8653393603074448 4.229999584953504 11.173717878122403
      -7.018258954702368 9.784709766396738 -2.102824744167151 11.611269922202283
    bound: |
      3.3e-07 1.47e-06 2.81e-06 2.38e-06 2.06e-06 2.22e-06 9.45e-07
      2.23e-07 1.91e-06 2.95e-06 3.36e-06 2.76e-06 3e-06 1.39e-06
- id: conv_transpose/precision/reals-53-bits-1d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose.sum]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 6]
      data: |
        -2.9424099387296994 -0.975555908716669 2.4077803776936064 1.9920753855580429 -1.024422654542842
        -1.9075893423356354 2.5666909817769867 3.9041024814820022 1.516402588763218 1.8322539329204202
        3.2041751023133758 -0.5515074436195997
    w:
      shape: [2, 2, 2]
      data: |
        -0.6583915171214352 -3.182940397656284 1.9503263561656512 -2.1443666344666523
        0.8827148566005103 1.8493619566498218 3.3777467420708365 1.949251207255376
  expect:
    shape: [1, 2, 7]
    data: |
      4.202914005470531 18.20076311349448 10.078523834065402 -4.5536519418853425 0.5506876502551344
      9.955472615217857 5.051806294819392 2.930972447451522 22.597148229268562 19.52000745032339
      7.866772552273325 8.12471671046599 2.859205704423585 3.01554438768289
    bound: |
      1.4e-15 1.02e-14 7.01e-15 6.46e-15 5.94e-15 5.96e-15 2.14e-15
      3.53e-15 1.43e-14 1.09e-14 8.96e-15 1.01e-14 6.55e-15 1.49e-15
- id: conv_transpose/precision/reals-53-bits-2d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose.sum]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 1, 6]
      data: |
        -1.3647147994281132 0.5889205445831317 -3.927367511266598 -3.925083124622711 1.9247268812454523
        0.5231224676614228 1.5203002734682745 0.6363895939612163 -0.9162674606077835 2.512562851980463
        0.8980589239423069 1.2480071803211463
    w:
      shape: [2, 2, 1, 2]
      data: |
        -3.067617033821156 0.6120805264817327 3.489793598785542 0.7957343076908766
        -3.5314924990133068 -0.845798452917076 -2.764047101826367 -3.6548090345489364
  expect:
    shape: [1, 2, 1, 7]
    data: |
      -1.1825066469675878 -6.175170743854852 15.105660602823004 1.5386674138451184 -13.603402038401862
      -5.59355639428413 -0.735369466924401 -8.964754535997942 -6.346157226958941 -13.030353737579322
      -20.418930506715512 -8.071638330502234 -3.3746238472392 -4.1449614231775636
    bound: |
      2.26e-15 3.43e-15 8.87e-15 1.09e-14 7.56e-15 4.16e-15 3.88e-16
      2.99e-15 5.35e-15 9.9e-15 1.44e-14 1.05e-14 4.86e-15 1.57e-15
- id: conv_transpose/precision/reals-53-bits-3d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose.sum]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 1, 1, 6]
      data: |
        0.9025760823293135 -1.4124357727714203 -0.7006243178539193 -0.8856009694891384 -3.9081469902626518
        -0.744286087493098 3.8374365324733706 0.591673495406719 1.510740582349978 -3.8195003174198034
        3.949479648182696 -1.4722493737876698
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        -2.276462121071992 1.9402310109215513 -0.7350136753717014 1.8598413030271823
        -1.517837852390472 -2.1029054442712702 1.0063098125046002 2.0605857900806686
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      -7.879286687942359 -4.001267963955612 -4.682799622324728 3.2771015964126073
      9.21585642724987 -11.959115326837289 1.6519142755114795 3.1982442739161203
      11.21958191898945 0.6275291360173385 -1.382711292548435 -2.6705437328813972
      -0.06477008813374864 -4.417950145870202
    bound: |
      2.63e-15 6.64e-15 4.02e-15 5.85e-15 1.2e-14 1.02e-14 1.2e-15
      1.36e-15 6.23e-15 2.69e-15 4.12e-15 7.57e-15 7.76e-15 1.48e-15
- id: conv_transpose/precision/reals-11-bits-1d-bias
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x:
      shape: [1, 2, 6]
      data: |
        -0.568359375 3.587890625 0.74755859375 2.091796875 1.701171875 -2.896484375
        0.91162109375 0.73388671875 0.81005859375 -1.279296875 1.548828125 0.94970703125
    w:
      shape: [2, 2, 2]
      data: |
        1.93359375 3.275390625 -1.7685546875 -1.84375
        -1.7060546875 1.298828125 -1.9375 3.18359375
    bias: {shape: [2], data: -2.607421875 0.873046875}
  expect:
    shape: [1, 2, 7]
    data: |
      -5.261673450469971 2.4004902839660645 10.160984516143799 7.120487213134766 3.229433059692383
      -2.2446341514587402 -10.86103343963623 0.11195564270019531 -2.9440956115722656 -6.297316074371338
      0.852813720703125 -13.065935134887695 5.949884414672852 9.236921310424805
    bound: |
      0.00387 0.00363 0.0113 0.00824 0.00444 0.00128 0.00934
      0.000428 0.00331 0.00659 0.00043 0.0132 0.0054 0.0086
- id: conv_transpose/precision/reals-8-bits-2d-bias
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 6]
      data: |
        -0.6484375 2.828125 3.8125 0.81640625 3.6875 0.61328125
        0.90234375 0.52734375 -3.40625 -3.796875 -3.515625 -0.95703125
    w:
      shape: [2, 2, 1, 2]
      data: |
        1.1015625 -1.171875 1.484375 2.78125 -3.34375 -3.1875 -1.9296875 -0.58984375
    bias: {shape: [2], data: 2.34375 -2.078125}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      -1.38775634765625 1.5794677734375 12.93798828125 22.328521728515625 29.30694580078125
      13.104156494140625 4.67559814453125 -4.781890869140625 -1.2334442138671875 17.708724975585938
      19.07318115234375 14.68975830078125 13.008514404296875 0.1920623779296875
    bound: |
      0.0201 0.00918 0.0921 0.166 0.221 0.0934 0.0275
      0.0293 0.00814 0.147 0.158 0.124 0.11 0.00966
- id: conv_transpose/precision/reals-24-bits-3d-bias
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 1, 6]
      data: |
        -1.126537799835205 2.278733730316162 -0.8441298007965088 1.2903178930282593 1.364899754524231
        0.9324761629104614 -3.9637391567230225 0.737119734287262 1.1143954992294312 -1.911450743675232
        1.744202971458435 -1.2368236780166626
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        0.7864474058151245 -0.9398292303085327 0.6984469294548035 0.9488751292228699
        -0.9682072997093201 3.809724807739258 0.8212887644767761 -0.9157296419143677
    bias: {shape: [2], data: -1.2270292043685913 1.4203345775604248}
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      1.7247292510812287 -14.190611924557341 -2.303255983346169 6.677296558351905 -10.337137171575314
      6.06597661280076 -6.815355407777176 -2.621866724382514 6.178067048623927 3.2332265853248003
      -1.0697586369366547 6.780861586075751 0.7537313684119411 3.4377341209207444
    bound: |
      1.07e-06 5.93e-06 2.37e-06 2.73e-06 3.73e-06 3.31e-06 1.22e-06
      9.77e-07 2.48e-06 1.72e-06 1.71e-06 2.03e-06 1.79e-06 6.15e-07
- id: conv_transpose/precision/reals-53-bits-1d-bias
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose.sum]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 6]
      data: |
        2.740589120717728 -0.9097523788311981 0.7631348802184704 0.6702163627095854 -1.2085736728568832
        -1.1612117515580238 0.9211800201587593 -2.2335030244315557 -1.4508758594818534 1.6101805785137404
        1.0736079971505237 -2.7662427357052324
    w:
      shape: [2, 2, 2]
      data: |
        -1.8975033674207205 -0.675180458248505 3.5771510789543357 3.3308154906611396
        1.148323372387918 -1.125352124973785 -1.3073643007227662 0.7133516628263153
    bias: {shape: [2], data: -0.8392619240538419 -1.0816534284506127}
  expect:
    shape: [1, 2, 7]
    data: |
      -4.981726462007246 -4.5648315585226085 -0.8256631862296759 0.8555007362864255 0.42232271935678944
      -2.2045816170081936 3.0577626993058336 7.5175300288006826 8.369548983696868 -1.0784717773050185
      0.7175959240624107 -3.427508778610414 -4.878672159802128 -6.922739373774376
    bound: |
      2.92e-15 4.96e-15 4.03e-15 3.49e-15 3.73e-15 4.83e-15 1.92e-15
      4.87e-15 1.04e-14 5.86e-15 5.17e-15 6.04e-15 8.12e-15 3.08e-15
- id: conv_transpose/precision/24-bit-x-1d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 6], formula: {seed: 409, low: -699050, high: 699050}}
    w: {shape: [2, 2, 2], formula: {seed: 410, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 411, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 7]
    data: |
      3937850 6245718 3828786 2748194 724874 3247013 6884486
      4338746 3029425 2289874 777320 1404731 3083591 4409132
- id: conv_transpose/precision/24-bit-w-1d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 6], formula: {seed: 404, low: -3, high: 3}}
    w: {shape: [2, 2, 2], formula: {seed: 405, low: -699050, high: 699050}}
    bias: {shape: [2], formula: {seed: 406, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 7]
    data: |
      2531231 6399089 6500125 2989587 4724647 5391166 4455866
      -4252061 -4177963 -5839675 -3003891 -2720955 -3201616 -2732068
- id: conv_transpose/precision/53-bit-x-1d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 6], formula: {seed: 691, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2], formula: {seed: 692, low: -524288, high: 524288}}
    bias: {shape: [2], formula: {seed: 693, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 7]
    data: |
      815907857486073 181913403449533 402787248849298 1837793616677033 1107583335528476 271863776847315
      304448810996313 318011593696925 825978396815478 -20479088595467 165391710223558 445455338177531
      -294902870561285 51651377017213
- id: conv_transpose/precision/53-bit-w-1d
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 6], formula: {seed: 521, low: -524288, high: 524288}}
    w: {shape: [2, 2, 2], formula: {seed: 522, low: -2147483647, high: 2147483647}}
    bias: {shape: [2], formula: {seed: 523, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 7]
    data: |
      649063091364268 -571266683668272 1273734020814116 -829339648527788 -1044872947507694
      346772524380160 197569303333046 -753599837579948 312893055098381 -1168272724098164
      277733260503387 1708652156590042 139936439843927 -252842210387882
- id: conv_transpose/precision/24-bit-x-2d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 1, 6], formula: {seed: 204, low: -699050, high: 699050}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 205, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 206, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      1201748 -1873626 3198828 643027 4165169 -191311 616988
      -5290385 -4003426 -7592594 -6025165 -7303127 -4681802 -5189548
- id: conv_transpose/precision/24-bit-w-2d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 1, 6], formula: {seed: 370, low: -3, high: 3}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 371, low: -699050, high: 699050}}
    bias: {shape: [2], formula: {seed: 372, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      5972799 5611276 6973777 3551344 8106560 6441569 5904464
      9592922 8849538 8204245 8862941 10256731 10083890 8255533
- id: conv_transpose/precision/53-bit-x-2d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 1, 6], formula: {seed: 518, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 519, low: -524288, high: 524288}}
    bias: {shape: [2], formula: {seed: 520, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      130891136683260 667664558534445 617416984382271 1080370961518714 859019427640214 598581402357259
      -1044817740000 1024026664408512 -61898946832049 516179269737580 -427368502043354 -362442971806019
      -23795860346513 395692020002826
- id: conv_transpose/precision/53-bit-w-2d
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 1, 6], formula: {seed: 449, low: -524288, high: 524288}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 450, low: -2147483647, high: 2147483647}}
    bias: {shape: [2], formula: {seed: 451, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      -196914736609601 -856854858243987 -977459805251094 -399877284478806 -431950078950297
      -615373586695080 -263635455396566 -391081723363989 -1617262080251963 -1320736030052682
      -347444547430655 190476593166738 125083273588476 -152412489037359
- id: conv_transpose/precision/24-bit-x-3d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 1, 1, 6], formula: {seed: 400, low: -699050, high: 699050}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 401, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 402, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      978014 529698 2529976 179202 250016 1672290 2895713
      -1076192 -1258330 -1630218 428012 -2508721 -2031660 -2390325
- id: conv_transpose/precision/24-bit-w-3d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 1, 1, 6], formula: {seed: 753, low: -3, high: 3}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 754, low: -699050, high: 699050}}
    bias: {shape: [2], formula: {seed: 755, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      5353726 7436232 7564355 3258077 3213602 8377795 7996738
      7684878 4201787 5842322 6039795 6641457 6655511 5193504
- id: conv_transpose/precision/53-bit-x-3d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 1, 1, 6], formula: {seed: 828, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 829, low: -524288, high: 524288}}
    bias: {shape: [2], formula: {seed: 830, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      41209800824426 -454629915045639 -554567341505401 -484348669484318 618314706376861 -529197747263235
      -668724880897745 -390032751571128 370110891280083 234268281040709 1164308261326461 -776057286767695
      -51193739634697 795042423783162
- id: conv_transpose/precision/53-bit-w-3d
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 1, 1, 6], formula: {seed: 127, low: -524288, high: 524288}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 128, low: -2147483647, high: 2147483647}}
    bias: {shape: [2], formula: {seed: 129, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      220931387197730 643589838957731 640245036330850 -341738843070517 -1690237979845153
      -1162823781896970 677686347632703 -522499105883304 -1040861589257410 -1370613575418634
      -301270079380915 1347549608418126 1216621128942275 68224390713607
- id: conv_transpose/precision/overflow-11-bits-1d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 2], data: 16384 16384 16384 24576 24576 24576 24576 16384 16384 16384 24576 16384}
    w: {shape: [3, 2, 2], data: 2 2 2 2 3 3 3 3 2 3 3 3}
  expect: {shape: [2, 2, 3], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_transpose/precision/overflow-11-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 1, 2], data: 16384 24576 24576 24576 16384 24576 16384 16384 24576 16384 24576 24576}
    w: {shape: [3, 2, 1, 2], data: 3 3 3 2 2 3 3 2 3 2 2 2}
  expect: {shape: [2, 2, 1, 3], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_transpose/precision/overflow-11-bits-3d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 1, 1, 2], data: 24576 24576 16384 24576 16384 16384 24576 16384 16384 16384 16384 24576}
    w: {shape: [3, 2, 1, 1, 2], data: 3 3 2 3 2 2 3 2 2 2 3 2}
  expect: {shape: [2, 2, 1, 1, 3], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_transpose/precision/overflow-24-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 1, 2]
      data: |
        8.507059173023462e+37 1.2760588759535192e+38
        8.507059173023462e+37 1.2760588759535192e+38
        1.2760588759535192e+38 8.507059173023462e+37
        1.2760588759535192e+38 8.507059173023462e+37
        8.507059173023462e+37 8.507059173023462e+37
        8.507059173023462e+37 8.507059173023462e+37
    w: {shape: [3, 2, 1, 2], data: 3 3 3 3 3 3 3 3 2 3 2 2}
  expect: {shape: [2, 2, 1, 3], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_transpose/precision/all-11-bits-of-x
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float16]
  attrs: {groups: 8}
  inputs:
    x: {shape: [1, 8, 3], formula: {seed: 828, low: -2047, high: 2047}}
    w: {shape: [8, 1, 1], formula: {seed: 829, low: -1, high: 1}}
  expect: {shape: [1, 8, 3], digest: d60eb9a47843dbb59985b7335f10076573440e06f31583a7f525d4a4e8c5e8fc}
- id: conv_transpose/precision/signed-sums-3d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 2, 3], formula: {seed: 449, low: -2047, high: 2047}}
    w: {shape: [2, 2, 1, 2, 3], formula: {seed: 450, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 3, 5]
    data: |
      -1460 -3580 -1973 3010 -349
      -1722 1456 7251 -5184 -1308
      3182 -8844 9020 -1176 754
      -11085 -380 9742 -5490 1094
      3103 -1609 249 -1943 -1467
      706 2555 -1671 409 754
    bound: |
      0.714 1.76 0.969 1.48 0.171 0.844 0.722 3.56 2.54 0.64 1.56 4.33 4.41 0.576 0.369
      5.42 0.189 4.77 2.69 0.535 1.52 0.794 0.135 0.954 0.718 0.345 1.25 0.818 0.201 0.369
- id: conv_transpose/precision/signed-sums-3d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 2, 1, 2, 3], formula: {seed: 326, low: -255, high: 255}}
    w: {shape: [2, 2, 1, 2, 3], formula: {seed: 327, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 3, 5]
    data: |
      -232 845 -728 932 -43 186 -965 873 301 162 -72 480 -956 526 120
      -9 -252 -659 18 219 94 453 -72 -680 347 -21 -43 275 254 -424
    bound: |
      0.907 3.31 2.85 3.65 0.169
      0.727 3.78 3.42 1.18 0.634
      0.282 1.88 3.74 2.06 0.469
      0.0352 0.985 2.58 0.0705 0.856
      0.368 1.77 0.283 2.66 1.36
      0.0821 0.169 1.08 0.993 1.66
- id: conv_transpose/precision/signed-sums-2d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 150, low: -2047, high: 2047}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 151, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 152, low: -99, high: 99}}
  expect:
    shape: [1, 2, 3, 5]
    data: |
      -2705 -6278 1657 5688 -2180 3699 -603 -5422 -2864 3618 155 -1737 7009 704 -3790
      -3192 -256 -8442 -4687 2641 5906 -4231 -2214 -2649 3879 -2029 6554 2970 -1864 -1009
    bound: |
      2.66 6.15 1.62 5.55 2.14 3.61 0.605 5.32 2.82 3.53 0.143 1.71 6.85 0.68 3.72
      3.16 0.289 8.29 4.62 2.55 5.74 4.18 2.22 2.64 3.76 2.02 6.37 2.87 1.86 1.03
- id: conv_transpose/precision/signed-sums-2d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 647, low: -255, high: 255}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 648, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 649, low: -99, high: 99}}
  expect:
    shape: [1, 2, 3, 5]
    data: |
      -253 170 706 674 243 319 1817 -461 -719 -54 451 -1045 -220 -698 -175
      284 -169 -665 283 320 110 269 -1087 -287 253 434 198 736 -344 126
    bound: |
      1.96 1.36 5.56 5.31 1.93 2.53 14.3 3.59 5.61 0.396 3.56 8.16 1.7 5.44 1.35
      1.95 1.6 5.49 1.95 2.24 0.587 1.84 8.79 2.53 1.71 3.13 1.28 5.49 2.97 0.712
- id: conv_transpose/precision/all-11-bits-of-w
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float16]
  attrs: {groups: 8}
  inputs:
    x: {shape: [1, 8, 2, 3], formula: {seed: 465, low: -1, high: 1}}
    w: {shape: [8, 1, 1, 1], formula: {seed: 466, low: -2047, high: 2047}}
  expect: {shape: [1, 8, 2, 3], digest: "44683f455e966c574e547807278590455dc689992edaa7df70d75b9da79fa48c"}
- id: conv_transpose/precision/all-24-bits-of-x
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 8}
  inputs:
    x: {shape: [1, 8, 2, 3], formula: {seed: 141, low: -16777215, high: 16777215}}
    w: {shape: [8, 1, 1, 1], formula: {seed: 142, low: -1, high: 1}}
  expect: {shape: [1, 8, 2, 3], digest: ad4da83a51b2bb7661baf5845a1d675354f9d4a518acd5fbfe2ba09ae6e3567c}
- id: conv_transpose/precision/all-24-bits-of-w
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 8}
  inputs:
    x: {shape: [1, 8, 1, 2, 3], formula: {seed: 224, low: -1, high: 1}}
    w: {shape: [8, 1, 1, 1, 1], formula: {seed: 225, low: -16777215, high: 16777215}}
  expect: {shape: [1, 8, 1, 2, 3], digest: ef8dd45caae2d60a2073e31ca789ca6bae1bdeabb7a2d7b98b72ca8c8836ac6f}
- id: conv_transpose/precision/24-bit-w-depthwise
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 8}
  inputs:
    x: {shape: [1, 8, 4, 5], formula: {seed: 569, low: -3, high: 3}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 570, low: -310689, high: 310689}}
    bias: {shape: [8], formula: {seed: 571, low: -8388608, high: 8388608}}
  expect: {shape: [1, 8, 4, 5], digest: "4076a31ed87a03f659bb3d6ebed49d08016221ca2f91cba3aa4cba1b234da34f"}
- id: conv_transpose/precision/53-bit-w-depthwise
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1], groups: 8}
  inputs:
    x: {shape: [1, 8, 4, 5], formula: {seed: 223, low: -233016, high: 233016}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 224, low: -2147483647, high: 2147483647}}
    bias: {shape: [8], formula: {seed: 225, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 8, 4, 5], digest: "2def0161b7520b557921373298467db1b44e87d1b67320b34e1ff883e308690d"}
- id: conv_transpose/precision/rise-and-fall-over-taps-1d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [bfloat16]
  attrs: {pads: [287, 287]}
  inputs:
    x: {shape: [1, 1, 288], formula: {seed: 875, low: 7, high: 15}}
    w: {shape: [1, 1, 288], formula: {seed: 876, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 1, 1], data: "77", bound: "0.903"}
- id: conv_transpose/precision/rise-and-fall-over-taps-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [float16]
  attrs: {pads: [17, 15, 17, 15]}
  inputs:
    x: {shape: [1, 1, 18, 16], formula: {seed: 718, low: 7, high: 15}}
    w: {shape: [1, 1, 18, 16], formula: {seed: 719, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 1, 1, 1], data: "-271", bound: "0.717"}
- id: conv_transpose/precision/rise-and-fall-over-taps-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [bfloat16]
  attrs: {pads: [17, 15, 17, 15]}
  inputs:
    x: {shape: [1, 1, 18, 16], formula: {seed: 852, low: 7, high: 15}}
    w: {shape: [1, 1, 18, 16], formula: {seed: 853, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 1, 1, 1], data: "364", bound: "2.03"}
- id: conv_transpose/precision/rise-and-fall-over-taps-3d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [float16]
  attrs: {pads: [5, 5, 7, 5, 5, 7]}
  inputs:
    x: {shape: [1, 1, 6, 6, 8], formula: {seed: 372, low: 7, high: 15}}
    w: {shape: [1, 1, 6, 6, 8], formula: {seed: 373, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 1, 1, 1, 1], data: "382", bound: "0.772"}
- id: conv_transpose/precision/24-bit-x-batched
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 4, 3, 4], formula: {seed: 273, low: -155344, high: 155344}}
    w: {shape: [4, 4, 3, 3], formula: {seed: 274, low: -3, high: 3}}
  expect: {shape: [16, 4, 3, 4], digest: "00c62df9a18b82d7387ccff5b610d55684f5fb650277ef724d534782761c8af4"}
- id: conv_transpose/precision/24-bit-w-strided
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], dilations: [1, 2], groups: 2}
  inputs:
    x: {shape: [1, 16, 3, 4], formula: {seed: 430, low: -3, high: 3}}
    w: {shape: [16, 8, 3, 3], formula: {seed: 431, low: -77672, high: 77672}}
  expect: {shape: [1, 16, 5, 9], digest: "2efb3dbd992553063ae2456cef55df88764f6275b974c0f6c95310cc4fbe48b5"}
- id: conv_transpose/precision/rise-and-fall-over-channels-1d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 640, 3], formula: {seed: 707, low: 7, high: 15, fall: 1}}
    w: {shape: [640, 2, 1], formula: {seed: 708, low: 7, high: 15}}
  expect: {shape: [1, 2, 3], data: -1796 -881 -324 -2739 -1991 -1000, bound: 3.85 3.44 3.12 4.31 3.98 3.45}
- id: conv_transpose/precision/rise-and-fall-over-channels-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 640, 1, 3], formula: {seed: 638, low: 7, high: 15, fall: 1}}
    w: {shape: [640, 2, 1, 1], formula: {seed: 639, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 3], data: 671 -1433 -1353 821 -1424 -1012, bound: 3.23 3.63 3.57 3.31 3.61 3.41}
- id: conv_transpose/precision/rise-and-fall-over-channels-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 640, 1, 3], formula: {seed: 233, low: 7, high: 15, fall: 1}}
    w: {shape: [640, 2, 1, 1], formula: {seed: 234, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 3], data: 1021 1779 1808 109 401 690, bound: 6.99 9.91 10.1 3.47 4.55 5.71}
- id: conv_transpose/precision/rise-and-fall-over-channels-3d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 640, 1, 1, 3], formula: {seed: 173, low: 7, high: 15, fall: 1}}
    w: {shape: [640, 2, 1, 1, 1], formula: {seed: 174, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 1, 3], data: 1774 -785 1382 636 -1411 843, bound: 9.91 6 8.34 5.47 8.46 6.25}
- id: conv_transpose/precision/24-bit-x-wide-1d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 64, 8], formula: {seed: 92, low: -29127, high: 29127}}
    w: {shape: [64, 64, 3], formula: {seed: 93, low: -3, high: 3}}
  expect: {shape: [2, 64, 10], digest: e4c8925f2b328d3a340cfc0ed6ee88a6fb3f3f1c7f82a2ef5e3eeb9bed874f57}
- id: conv_transpose/precision/ones-over-channels-1d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 4608, 3], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [4608, 2, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 3], data: 4608 4608 4608 4608 4608 4608}
- id: conv_transpose/precision/ones-over-channels-2d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 4608, 1, 3], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [4608, 2, 1, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 1, 3], data: 4608 4608 4608 4608 4608 4608}
- id: conv_transpose/precision/ones-over-channels-3d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose.sum]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 4608, 1, 1, 3], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [4608, 2, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 1, 1, 3], data: 4608 4608 4608 4608 4608 4608}
- id: conv_transpose/precision/24-bit-x-wide-1x1
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 128, 4, 4], formula: {seed: 114, low: -43690, high: 43690}}
    w: {shape: [128, 128, 1, 1], formula: {seed: 115, low: -3, high: 3}}
  expect: {shape: [2, 128, 4, 4], digest: "5c655dbcc7e59c44311bb7832ae4c8488bd0b60f70a0f6e1143911b925d477e2"}
- id: conv_transpose/precision/24-bit-x-wide
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 4, 4], formula: {seed: 720, low: -14563, high: 14563}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 721, low: -1, high: 1}}
    bias: {shape: [64], formula: {seed: 722, low: -8388608, high: 8388608}}
  expect: {shape: [1, 64, 4, 4], digest: "072cfb81120b75e40a569f53b87ca2b47ba42004c4de0ff608836a8d68605c31"}
- id: conv_transpose/precision/24-bit-w-wide
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 4, 4], formula: {seed: 836, low: -1, high: 1}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 837, low: -14563, high: 14563}}
    bias: {shape: [64], formula: {seed: 838, low: -8388608, high: 8388608}}
  expect: {shape: [1, 64, 4, 4], digest: "5ee90e3ca78218cbf8003c86c820f3acdffe97f586e86f476013b41a0136d0fd"}
- id: conv_transpose/precision/53-bit-x-wide
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 4, 4], formula: {seed: 37, low: -2147483647, high: 2147483647}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 38, low: -3640, high: 3640}}
    bias: {shape: [64], formula: {seed: 39, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 64, 4, 4], digest: "9deaaa2a9652aa6db35d4647ca83fde092eb31fb7db40f697f8c05dcbcb310a5"}
- id: conv_transpose/precision/53-bit-w-wide
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 4, 4], formula: {seed: 727, low: -3640, high: 3640}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 728, low: -2147483647, high: 2147483647}}
    bias: {shape: [64], formula: {seed: 729, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 64, 4, 4], digest: ec5652caef46db724fc0a6603426457645807b602d54af64d14de11ed9b6b4b9}
- id: conv_transpose/precision/24-bit-w-wide-3d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 64, 2, 2, 8], formula: {seed: 472, low: -1, high: 1}}
    w: {shape: [64, 64, 1, 3, 3], formula: {seed: 473, low: -29127, high: 29127}}
  expect: {shape: [2, 64, 2, 4, 10], digest: "19e7af1438961d206f66e8fad7b45b95462ab0f8a65b7ec9dc306bcdc7ff9744"}
- id: conv_transpose/precision/24-bit-w-wide-352
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 352, 2, 2], formula: {seed: 810, low: -1, high: 1}}
    w: {shape: [352, 16, 3, 3], formula: {seed: 811, low: -5295, high: 5295}}
  expect: {shape: [1, 16, 2, 2], digest: dfdd833b4e9fdff3c03c7235e4ae8b9c3b203cd5e304a4dee5cd79b1e8bd82c7}
- id: conv_transpose/precision/24-bit-x-wide-352-out
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 16, 2, 2], formula: {seed: 640, low: -38836, high: 38836}}
    w: {shape: [16, 352, 3, 3], formula: {seed: 641, low: -3, high: 3}}
  expect: {shape: [1, 352, 2, 2], digest: "39c7e6e25b6ea9ffae584fe58cf287fb226a9192a7925ee5743fab082309ba67"}
