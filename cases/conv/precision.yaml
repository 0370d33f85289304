# Written by `make cases`, from tools/cases.
format: 1
op: conv
tags: [precision]
cases:
- id: conv/precision/large-11-bits-2d
  why: A step with less range than float16 overflows.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 3], data: 256 -1024 -768 -1024 768 -768}
    w: {shape: [1, 2, 1, 2], data: -4 -2 -4 -3}
  expect: {shape: [1, 1, 1, 2], data: 2816 4864}
- id: conv/precision/subnormal-factor-11-bits-3d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv.window]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 1, 3], data: -512 1024 -256 256 256 512}
    w:
      shape: [1, 2, 1, 1, 2]
      data: |
        -1.7881393432617188e-07 1.7881393432617188e-07 1.1920928955078125e-07 1.1920928955078125e-07
  expect: {shape: [1, 1, 1, 1, 2], data: 0.000335693359375 -0.0001373291015625}
- id: conv/precision/subnormal-product-11-bits-1d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv.window]
  dtypes: [float16]
  inputs:
    x:
      shape: [1, 2, 3]
      data: |
        -0.00018310546875 -0.0001220703125 0.0001220703125
        -0.00018310546875 -6.103515625e-05 6.103515625e-05
    w: {shape: [1, 2, 2], data: -0.0078125 -0.0078125 -0.03125 0.0078125}
  expect: {shape: [1, 1, 2], data: 7.62939453125e-06 2.384185791015625e-06}
- id: conv/precision/large-8-bits-1d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv.window]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 3]
      data: |
        -3.9876839873547476e+36 -2.658455991569832e+36 2.658455991569832e+36
        5.316911983139664e+36 5.316911983139664e+36 -5.316911983139664e+36
    w: {shape: [1, 2, 2], data: -3 -2 2 -3}
  expect: {shape: [1, 1, 2], data: 1.1963051962064243e+37 2.924301590726815e+37}
- id: conv/precision/large-8-bits-2d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv.window]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 3]
      data: |
        3.9876839873547476e+36 1.329227995784916e+36 -2.658455991569832e+36
        -2.658455991569832e+36 1.329227995784916e+36 -3.9876839873547476e+36
    w: {shape: [1, 2, 1, 2], data: 4 1 2 -1}
  expect: {shape: [1, 1, 1, 2], data: 1.0633823966279327e+37 9.304595970494411e+36}
- id: conv/precision/large-8-bits-3d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv.window]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 1, 3]
      data: |
        -1.329227995784916e+36 5.316911983139664e+36 -5.316911983139664e+36
        5.316911983139664e+36 5.316911983139664e+36 2.658455991569832e+36
    w: {shape: [1, 2, 1, 1, 2], data: -4 -4 1 -2}
  expect: {shape: [1, 1, 1, 1, 2], data: -2.1267647932558654e+37 0}
- id: conv/precision/subnormal-factor-8-bits-1d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv.window]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 3]
      data: |
        -5.316911983139664e+36 1.329227995784916e+36 5.316911983139664e+36
        -1.329227995784916e+36 -3.9876839873547476e+36 1.329227995784916e+36
    w:
      shape: [1, 2, 2]
      data: |
        2.7550648847397363e-40 3.6734198463196485e-40 -3.6734198463196485e-40 1.8367099231598242e-40
  expect: {shape: [1, 1, 2], data: -0.001220703125 0.0040283203125}
- id: conv/precision/subnormal-product-8-bits-2d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv.window]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 3]
      data: |
        3.5264830524668625e-38 2.350988701644575e-38 1.1754943508222875e-38
        -1.1754943508222875e-38 -1.1754943508222875e-38 -2.350988701644575e-38
    w: {shape: [1, 2, 1, 2], data: -0.03125 0.0234375 -0.0078125 0.015625}
  expect: {shape: [1, 1, 1, 2], data: -6.428484731059385e-40 -7.346839692639297e-40}
- id: conv/precision/large-24-bits-1d
  why: A step with less range than float32 overflows.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 3]
      data: |
        3.9876839873547476e+36 -2.658455991569832e+36 5.316911983139664e+36
        -1.329227995784916e+36 -5.316911983139664e+36 2.658455991569832e+36
    w: {shape: [1, 2, 2], data: -4 4 3 2}
  expect: {shape: [1, 1, 2], data: -4.120606786933239e+37 2.1267647932558654e+37}
- id: conv/precision/subnormal-factor-24-bits-2d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 3]
      data: |
        -3.9876839873547476e+36 1.329227995784916e+36 1.329227995784916e+36
        -5.316911983139664e+36 -1.329227995784916e+36 -1.329227995784916e+36
    w:
      shape: [1, 2, 1, 2]
      data: |
        -1.401298464324817e-45 -2.802596928649634e-45 2.802596928649634e-45 2.802596928649634e-45
  expect: {shape: [1, 1, 1, 2], data: -1.6763806343078613e-08 -1.30385160446167e-08}
- id: conv/precision/subnormal-product-24-bits-3d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 1, 3]
      data: |
        1.1754943508222875e-38 -2.350988701644575e-38 4.70197740328915e-38
        -1.1754943508222875e-38 2.350988701644575e-38 -2.350988701644575e-38
    w: {shape: [1, 2, 1, 1, 2], data: -0.0078125 -0.0078125 -0.0234375 -0.03125}
  expect: {shape: [1, 1, 1, 1, 2], data: -3.6734198463196485e-40 0}
- id: conv/precision/large-53-bits-2d
  why: A step with less range than float64 overflows.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 1, 3]
      data: |
        2.1066716424167765e+306 -1.4044477616111843e+306 -2.1066716424167765e+306
        -2.8088955232223686e+306 -1.4044477616111843e+306 -7.022238808055922e+305
    w: {shape: [1, 2, 1, 2], data: -2 3 2 -4}
  expect: {shape: [1, 1, 1, 2], data: -8.426686569667106e+306 -3.511119404027961e+306}
- id: conv/precision/subnormal-factor-53-bits-3d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv.window]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 1, 1, 3]
      data: |
        -2.8088955232223686e+306 -2.8088955232223686e+306 7.022238808055922e+305
        -1.4044477616111843e+306 -1.4044477616111843e+306 1.4044477616111843e+306
    w: {shape: [1, 2, 1, 1, 2], data: -2e-323 5e-324 2e-323 2e-323}
  expect: {shape: [1, 1, 1, 1, 2], data: -1.3877787807814457e-17 5.898059818321144e-17}
- id: conv/precision/subnormal-product-53-bits-1d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv.window]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 3]
      data: |
        -6.675221575521604e-308 8.900295434028806e-308 6.675221575521604e-308
        -4.450147717014403e-308 2.2250738585072014e-308 4.450147717014403e-308
    w: {shape: [1, 2, 2], data: 0.0078125 0.03125 0.015625 -0.03125}
  expect: {shape: [1, 1, 2], data: 8.69169475979376e-310 1.73833895195875e-309}
- id: conv/precision/subnormal-result-11-bits-1d
  why: Subnormal float16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv.window]
  dtypes: [float16]
  inputs:
    x:
      shape: [1, 2, 3]
      data: |
        -5.960464477539063e-08 1.1920928955078125e-07 -2.384185791015625e-07
        1.7881393432617188e-07 -2.384185791015625e-07 -1.1920928955078125e-07
    w: {shape: [1, 2, 2], data: 1 2 -1 1}
    bias: {shape: [1], data: "-1.7881393432617188e-07"}
  expect: {shape: [1, 1, 2], data: -4.172325134277344e-07 -4.172325134277344e-07}
- id: conv/precision/subnormal-result-8-bits-2d
  why: Subnormal bfloat16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv.window]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 3]
      data: |
        -2.7550648847397363e-40 -1.8367099231598242e-40 2.7550648847397363e-40
        -1.8367099231598242e-40 1.8367099231598242e-40 -1.8367099231598242e-40
    w: {shape: [1, 2, 1, 2], data: -2 -4 1 -4}
    bias: {shape: [1], data: "9.183549615799121e-41"}
  expect: {shape: [1, 1, 1, 2], data: 4.5917748078995606e-40 2.7550648847397363e-40}
- id: conv/precision/subnormal-result-24-bits-1d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 3]
      data: |
        -2.802596928649634e-45 -5.605193857299268e-45 2.802596928649634e-45
        -1.401298464324817e-45 -4.203895392974451e-45 2.802596928649634e-45
    w: {shape: [1, 2, 2], data: 2 4 -1 -1}
    bias: {shape: [1], data: "4.203895392974451e-45"}
  expect: {shape: [1, 1, 2], data: -1.8216880036222622e-44 5.605193857299268e-45}
- id: conv/precision/subnormal-result-24-bits-2d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 3]
      data: |
        -5.605193857299268e-45 5.605193857299268e-45 2.802596928649634e-45
        2.802596928649634e-45 2.802596928649634e-45 -5.605193857299268e-45
    w: {shape: [1, 2, 1, 2], data: 4 1 -1 -3}
    bias: {shape: [1], data: "5.605193857299268e-45"}
  expect: {shape: [1, 1, 1, 2], data: -2.2420775429197073e-44 4.484155085839415e-44}
- id: conv/precision/subnormal-result-24-bits-3d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 1, 3]
      data: |
        -2.802596928649634e-45 -5.605193857299268e-45 1.401298464324817e-45
        -5.605193857299268e-45 -4.203895392974451e-45 -4.203895392974451e-45
    w: {shape: [1, 2, 1, 1, 2], data: 1 4 -1 3}
    bias: {shape: [1], data: "-5.605193857299268e-45"}
  expect: {shape: [1, 1, 1, 1, 2], data: -3.783505853677006e-44 -1.401298464324817e-44}
- id: conv/precision/subnormal-result-53-bits-1d
  why: Subnormal float64 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv.window]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 3], data: -5e-324 -1.5e-323 1e-323 -2e-323 -1e-323 1.5e-323}
    w: {shape: [1, 2, 2], data: -2 3 3 -2}
    bias: {shape: [1], data: "1e-323"}
  expect: {shape: [1, 1, 2], data: -6.4e-323 1e-323}
- id: conv/precision/signed-sums-1d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 5], formula: {seed: 204, low: -2047, high: 2047}}
    w: {shape: [2, 2, 3], formula: {seed: 205, low: -3, high: 3}}
  expect: {shape: [1, 2, 3], data: 1316 -5999 -8145 10240 16770 16236, bound: 0.651 2.94 3.99 5.01 8.2 7.94}
- id: conv/precision/signed-sums-1d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 2, 5], formula: {seed: 717, low: -255, high: 255}}
    w: {shape: [2, 2, 3], formula: {seed: 718, low: -3, high: 3}}
  expect: {shape: [1, 2, 3], data: 1669 -1374 1199 627 -689 -714, bound: 6.53 5.37 4.69 2.45 2.7 2.79}
- id: conv/precision/reals-11-bits-1d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv.window]
  dtypes: [float16]
  inputs:
    x:
      shape: [1, 2, 7]
      data: |
        1.470703125 0.72021484375 3.0078125 -3.97265625 -1.31640625 3.87890625 0.92724609375
        -3.833984375 -1.759765625 1.6005859375 -3.017578125 -1.8134765625 2.275390625 1.9296875
    w:
      shape: [2, 2, 2]
      data: |
        -0.626953125 -1.396484375 -3.7578125 1.2060546875
        2.96875 -0.62451171875 2.009765625 -1.7060546875
  expect:
    shape: [1, 2, 6]
    data: |
      10.357190132141113 3.891359329223633 -5.992071151733398 13.481350898742676 4.967443466186523
      -9.949959754943848 -0.7867863178253174 -6.0076799392700195 19.77536964416504 -13.9424467086792
      -13.857107162475586 12.217276334762573
    bound: |
      0.00507 0.00191 0.00293 0.00659 0.00243 0.00487
      0.000388 0.00294 0.00967 0.00682 0.00677 0.00598
- id: conv/precision/reals-11-bits-2d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv.window]
  dtypes: [float16]
  inputs:
    x:
      shape: [1, 2, 1, 7]
      data: |
        -1.796875 -3.640625 -0.50439453125 1.525390625 0.97802734375 -0.64990234375
        2.349609375 -2.640625 -1.0615234375 0.70166015625 -0.95361328125 -0.78662109375
        0.75 -0.66650390625
    w:
      shape: [2, 2, 1, 2]
      data: |
        -1.669921875 1.0673828125 2.099609375 -3.9765625
        -0.8193359375 0.80810546875 -3.306640625 0.74365234375
  expect:
    shape: [1, 2, 1, 6]
    data: |
      -2.2083663940429688 0.5221972465515137 7.735790252685547 -0.3775210380554199 -6.96094274520874
      7.818320274353027 6.472428798675537 6.607158660888672 -1.3833496570587158 2.10882568359375
      1.8322899341583252 -0.5444071292877197
    bound: |
      0.00109 0.000258 0.00378 0.000187 0.00341 0.00382
      0.00317 0.00323 0.000677 0.00104 0.000896 0.000268
- id: conv/precision/reals-11-bits-3d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv.window]
  dtypes: [float16]
  inputs:
    x:
      shape: [1, 2, 1, 1, 7]
      data: |
        -2.017578125 -0.9287109375 1.77734375 -1.6455078125 -1.009765625 0.5234375 0.7783203125
        0.86572265625 3.546875 1.3427734375 -2.06640625 1.7548828125 3.533203125 1.6865234375
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        2.072265625 -0.82421875 3.26171875 1.681640625
        -2.759765625 -3.21875 1.0390625 0.537109375
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      5.37281608581543 10.437515258789062 5.944183349609375 -6.366615295410156 9.141582489013672
      14.80363655090332 11.361930847167969 1.24884033203125 0.6767654418945312 6.5868377685546875
      4.823051452636719 0.6272830963134766
    bound: |
      0.00263 0.00511 0.00291 0.00312 0.00447 0.00724
      0.00556 0.000613 0.000334 0.00322 0.00236 0.000309
- id: conv/precision/reals-8-bits-1d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv.window]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 7]
      data: |
        -1.5390625 2.96875 -3.21875 -3.984375 -0.56640625 -0.828125 -0.6640625
        -1.890625 -1.71875 1.296875 2.109375 1.953125 -0.58984375 -2.75
    w:
      shape: [2, 2, 2]
      data: |
        -3.09375 3.734375 0.92578125 0.77734375 1.5546875 -0.68359375 0.59375 -0.54296875
  expect:
    shape: [1, 2, 6]
    data: |
      12.76153564453125 -21.78765869140625 -2.080810546875 13.68255615234375 0.0094451904296875
      -2.6016082763671875 -4.61151123046875 5.09112548828125 -2.65576171875 -5.6153106689453125
      1.1654510498046875 0.309417724609375
    bound: |
      0.0499 0.0852 0.00814 0.0535 3.86e-05 0.0102
      0.0181 0.0199 0.0104 0.022 0.00456 0.00121
- id: conv/precision/reals-8-bits-2d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv.window]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 7]
      data: |
        0.51953125 2.59375 1.5078125 0.62890625 0.7890625 1.2265625 -0.84375
        0.76171875 -0.9296875 0.9375 2.75 -3.78125 1.484375 -1.3359375
    w:
      shape: [2, 2, 1, 2]
      data: |
        -1.015625 -1.0546875 -1.1171875 2.234375 -3.765625 0.98828125 -3.3125 -3.828125
  expect:
    shape: [1, 2, 1, 6]
    data: |
      -6.191497802734375 -1.0911865234375 2.902496337890625 -12.991943359375 5.44598388671875
      -4.9991455078125 1.64276123046875 -8.786224365234375 -18.689132690429688 3.777313232421875
      5.083892822265625 -5.2554931640625
    bound: |
      0.0242 0.00427 0.0114 0.0508 0.0213 0.0196 0.00642 0.0344 0.0731 0.0148 0.0199 0.0206
- id: conv/precision/reals-8-bits-3d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv.window]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 1, 7]
      data: |
        3.625 -0.52734375 0.640625 -3.59375 -2.15625 -0.75 -2.46875
        -1.5625 -2.046875 -0.63671875 -3.96875 -0.66796875 0.8671875 0.53125
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        -0.90625 -2.703125 3.46875 -1.3125 0.85546875 1.6328125 1.6171875 -1.171875
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      -4.59307861328125 -7.5181884765625 12.1341552734375 -3.804443359375 0.5262451171875
      9.663818359375 2.111846923828125 -1.9691314697265625 -1.698699951171875 -12.23052978515625
      -5.165679931640625 -3.89276123046875
    bound: |
      0.018 0.0294 0.0475 0.0149 0.00206 0.0378 0.00826 0.0077 0.00664 0.0478 0.0202 0.0153
- id: conv/precision/reals-24-bits-1d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 7]
      data: |
        -2.140920639038086 2.507310628890991 1.3263245820999146 0.6436586380004883 -1.5240981578826904
        0.8903131484985352 -1.408881664276123 1.7189282178878784 0.9588483572006226 -0.7528851628303528
        -1.169586181640625 -2.8841662406921387 3.54978609085083 -1.3366726636886597
    w:
      shape: [2, 2, 2]
      data: |
        -0.8337110280990601 1.0242204666137695 1.218500018119812 -0.8905963897705078
        -1.5764604806900024 1.6541290283203125 0.5579504370689392 1.2699761390686035
  expect:
    shape: [1, 2, 6]
    data: |
      5.5935151887021135 1.106949808734882 -0.32228443403904095 -0.9541505733274107
      -4.493248902993429 3.3305809386559417 9.69928335909237 -2.1799204593047747
      -2.9316229997343406 -7.851150838848184 6.7742951574256836 -3.4509532401324066
    bound: |
      1.75e-06 1.27e-06 8.88e-07 1.46e-06 2.12e-06 1.84e-06
      2.32e-06 1.83e-06 1.21e-06 1.88e-06 2.39e-06 1.77e-06
- id: conv/precision/reals-24-bits-2d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 7]
      data: |
        3.9300622940063477 -1.8264812231063843 1.5027531385421753 -0.6208703517913818 -0.7949973940849304
        -3.7171874046325684 3.489727258682251 -1.6712477207183838 -3.7683701515197754 1.8695166110992432
        2.0084331035614014 -1.6121693849563599 0.6682798266410828 -2.7799296379089355
    w:
      shape: [2, 2, 1, 2]
      data: |
        2.66232967376709 -3.0711469650268555 -2.881970167160034 0.5856657028198242
        1.912644863128662 -0.9567682147026062 -1.4155758619308472 1.1821327209472656
  expect:
    shape: [1, 2, 1, 6]
    data: |
      18.68199464987748 2.477371215996186 1.6959876546324608 -5.943844330193883 14.337096309536577
      -24.16791557845012 7.175396909429573 2.6132342171698255 3.196053990431139 -5.175763854961527
      5.108082591357615 -14.680766092357167
    bound: |
      5.51e-06 5.12e-06 2.98e-06 2.59e-06 4.43e-06 5.77e-06
      3.84e-06 2.98e-06 2.03e-06 1.6e-06 1.95e-06 3.51e-06
- id: conv/precision/reals-24-bits-3d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 1, 7]
      data: |
        1.9873278141021729 2.40016770362854 -0.838794469833374 0.7409169673919678 3.239975690841675
        1.4583323001861572 -1.8453474044799805 -2.670703172683716 -1.3371831178665161 -3.513843059539795
        -1.4938677549362183 1.6325757503509521 1.6296685934066772 -2.015789747238159
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        1.0067867040634155 -1.6364612579345703 2.21276593208313 1.745827317237854
        -0.5843567252159119 -0.7063589692115784 3.931699514389038 -1.0130305290222168
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      -10.171098050221914 -5.3043248652152215 -12.440316379898334 -5.01153367586457 7.3330880869144295
      4.574923442335006 -12.002483404275154 -2.5078360638278525 -12.335239564596947 -10.248833904666611
      1.844485562741653 8.900715174606702
    bound: |
      3.38e-06 3.08e-06 2.97e-06 2.91e-06 2.89e-06 2.77e-06
      3.51e-06 2.58e-06 3.9e-06 2.45e-06 2.63e-06 2.53e-06
- id: conv/precision/reals-53-bits-1d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv.window]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 7]
      data: |
        0.9667903746195785 1.7181524622139894 -0.9063622155498353 -0.5013910293717696 -0.7688864249135194
        2.3768933003465547 -2.2689489271832506 -1.2626404177104344 -0.5792637968165867 -3.2442505458565876
        -2.56605619601475 -3.749743754621271 -2.366519847351266 -1.6318335087306723
    w:
      shape: [2, 2, 2]
      data: |
        3.565520388879502 -0.6698847031999949 0.7907338147059433 1.0308674698329208
        2.788315497120488 -1.2419032002167654 1.3583888786342742 -2.822111539675223
  expect:
    shape: [1, 2, 6]
    data: |
      0.700590061587797 2.9308299954937085 -8.106381246576921 -7.167210944951418 -9.738342198412383
      6.441304356431671 0.4815278871150091 14.285136676522292 0.9301982535482831 6.653339056513608
      -3.510796574311516 10.835905292263737
    bound: |
      2.83e-15 5.01e-15 4.8e-15 4.44e-15 5.41e-15 6.74e-15
      3.69e-15 8.63e-15 6.68e-15 8.04e-15 7.89e-15 8.88e-15
- id: conv/precision/reals-53-bits-2d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv.window]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 1, 7]
      data: |
        -0.9699230502807338 -0.5977286718211486 -1.0948460447701123 -3.6831450580203318 1.3934318718169068
        0.588990083926553 -2.4711298764794876 2.1438693553427886 0.6487104564255247 1.155733062079517
        -0.7413996903596471 1.743686928716983 -0.9476948983856682 -0.7667462567423642
    w:
      shape: [2, 2, 1, 2]
      data: |
        -2.593990423869263 -1.9224134709719 -1.4490851279366876 -0.6883917981347157
        -1.2490704258590326 -1.6786959282051257 2.8211322186722567 -2.1081526981103282
  expect:
    shape: [1, 2, 1, 6]
    data: |
      0.11183659837939931 1.9196154003706125 8.756165704685719 6.749302293877276 -6.621196804415127
      5.123811143069943 6.895465096998078 1.978155000120258 12.373879962505764 -3.5061857001498957
      4.187827133721703 2.3554311453655346
    bound: |
      3.22e-15 2.61e-15 6.35e-15 7.2e-15 4.26e-15 4.21e-15
      5.05e-15 3.27e-15 6.87e-15 6.04e-15 4.75e-15 4.34e-15
- id: conv/precision/reals-53-bits-3d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv.window]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 1, 1, 7]
      data: |
        0.7864474546415879 -0.9398292506821606 0.6984469538618561 0.9488751485541861 -0.9682073395233088
        3.8097248351700466 0.8212888150227167 -0.9157296711874349 -2.4939632449302676 -0.7365797743960133
        -2.3595113068885603 2.644372776870594 -1.8346263681345405 2.520489043937428
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        -1.227029243664962 1.4203346075344812 0.5864241099099767 1.5160762070967684
        1.6161038765650575 -3.663974295665056 -1.0317761707864284 1.8299269525470794
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      -6.61791032972505 -0.434004891911158 -3.5184417171436984 0.08592038428650461 5.368393314407142
      -0.76275452150163 1.0955484900281962 -2.852628716104136 -5.905639200596608 12.354464168968342
      -21.609090561096576 9.652964571242428
    bound: |
      3.68e-15 2.15e-15 3.16e-15 3.54e-15 5.46e-15 4.86e-15
      4.67e-15 3.87e-15 4.96e-15 6.86e-15 1.2e-14 8.04e-15
- id: conv/precision/reals-11-bits-1d-bias
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv.window]
  dtypes: [float16]
  inputs:
    x:
      shape: [1, 2, 7]
      data: |
        0.80126953125 1.603515625 3.28125 -1.87890625 0.5380859375 0.50244140625 2.845703125
        1.9306640625 1.126953125 -1.1796875 -1.341796875 -2.33203125 0.61962890625 -0.58203125
    w:
      shape: [2, 2, 2]
      data: |
        -1.357421875 0.654296875 -0.74658203125 -1.7783203125
        -1.5263671875 -0.9453125 -1.353515625 0.83935546875
    bias: {shape: [2], data: 3.779296875 -3.12890625}
  expect:
    shape: [1, 2, 6]
    data: |
      0.29532861709594727 5.006060600280762 1.362771987915039 11.830693244934082 4.016787052154541
      5.5316407680511475 -7.535030841827393 -11.193792343139648 -5.890664100646973 -0.9109249114990234
      -0.7486574649810791 -7.9131035804748535
    bound: |
      0.00185 0.00305 0.00185 0.00972 0.00208 0.00356 0.00584 0.00941 0.00423 0.00154 0.00154 0.00621
- id: conv/precision/reals-8-bits-2d-bias
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv.window]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 7]
      data: |
        1.734375 -1.7109375 2.109375 1.84375 -2.25 1.65625 -3.8125
        -2 0.609375 2.09375 2.5625 0.50390625 2.953125 0.69140625
    w: {shape: [2, 2, 1, 2], data: 1.78125 0.85546875 3.515625 1.0703125 0.70703125 3.8125 -3.5 3.453125}
    bias: {shape: [2], data: 1 3.21875}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      -3.753326416015625 4.14019775390625 16.4381103515625 11.907501220703125 3.34136962890625
      11.810821533203125 7.02630615234375 15.148223876953125 13.25994873046875 -11.28448486328125
      16.376220703125 -18.09381103515625
    bound: |
      0.0334 0.0285 0.125 0.0893 0.0223 0.0886 0.0424 0.106 0.0912 0.101 0.116 0.155
- id: conv/precision/reals-24-bits-3d-bias
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 1, 7]
      data: |
        2.538088083267212 -1.5949885845184326 -0.7133303880691528 2.5940234661102295 2.523857593536377
        3.4617114067077637 -0.9094402194023132 -1.391977071762085 -1.475245714187622 -3.3340680599212646
        -1.8200418949127197 2.4022057056427 -0.5206511616706848 2.547372341156006
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        -2.9169843196868896 -0.7656592726707458 -0.999157190322876 2.7429046630859375
        1.6274818181991577 -0.654805064201355 -1.0602221488952637 0.8376990556716919
    bias: {shape: [2], data: 1.3337174654006958 0.7332876920700073}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      -7.504282324560492 -1.1385862831568332 -0.23259042366991878 0.24210589815564276
      -12.507104600538668 -0.5603072653158243 6.148379483639218 -2.624292363009218
      -0.11601882074613457 7.244353165625512 -0.4089468044323681 9.64860342567443
    bound: |
      4.59e-06 5.12e-06 4.1e-06 5.74e-06 4.53e-06 5.86e-06
      2.57e-06 2.43e-06 2.58e-06 3.15e-06 3.01e-06 2.88e-06
- id: conv/precision/reals-53-bits-1d-bias
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv.window]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 7]
      data: |
        -0.5581764702094102 1.4790588374825566 -1.6289848557553779 0.802425166448927 -0.6415951777946832
        1.524481166043487 -1.2951511758338832 -1.4493780679241137 -1.7210222366772636 2.605767130190978
        1.882926961470499 0.6930529018645262 2.706495605695128 1.4423072882461068
    w:
      shape: [2, 2, 2]
      data: |
        -1.408420513102824 -1.1492402733366842 -0.8656829098419767 1.151754505364849
        -0.676482252178913 -0.8781156222755592 3.498159765691782 3.4038596862880355
    bias: {shape: [2], data: -1.1987543729186958 1.5215546903158716}
  expect:
    shape: [1, 2, 6]
    data: |
      -2.839894456638366 3.081267391053098 0.08626353535131392 -2.423350308922095 0.4701407394837664
      -2.5392081017402655 -10.32790775858098 4.8006896292258965 17.44352086990722 10.487957226783617
      12.253852773549688 16.00472838597938
    bound: |
      4.16e-15 5.7e-15 4.92e-15 3.32e-15 4.26e-15 5.19e-15
      8.99e-15 1.1e-14 1.25e-14 7.59e-15 9.65e-15 1.19e-14
- id: conv/precision/24-bit-x-1d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 7], formula: {seed: 655, low: -699050, high: 699050}}
    w: {shape: [2, 2, 2], formula: {seed: 656, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 657, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 6]
    data: |
      2453962 -1108852 1486147 -1285268 2719054 -920498
      5332208 1033250 4098019 721945 5979138 1321556
- id: conv/precision/24-bit-w-1d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 7], formula: {seed: 183, low: -3, high: 3}}
    w: {shape: [2, 2, 2], formula: {seed: 184, low: -699050, high: 699050}}
    bias: {shape: [2], formula: {seed: 185, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 6]
    data: |
      -4975531 -5350863 -4783186 -2901243 -3737152 -5731063
      4815157 6346986 4738184 3577453 3852569 6668806
- id: conv/precision/53-bit-x-1d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 7], formula: {seed: 190, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2], formula: {seed: 191, low: -524288, high: 524288}}
    bias: {shape: [2], formula: {seed: 192, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 6]
    data: |
      -756916010684828 1056827442707282 47181900714759 -318072574340372 350126577014472 -521631064242199
      26858740015035 -452682008930993 1127858128381372 933990863916388 1377584107144436 1462404753354974
- id: conv/precision/53-bit-w-1d
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 7], formula: {seed: 774, low: -524288, high: 524288}}
    w: {shape: [2, 2, 2], formula: {seed: 775, low: -2147483647, high: 2147483647}}
    bias: {shape: [2], formula: {seed: 776, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 6]
    data: |
      73956658052313 -40169654761783 154955439015566 679319925328573 -845925080273012
      -377457813486577 654203403204363 -570579777009867 -1001398994206793 -415825911706153
      342401101797923 207367738212341
- id: conv/precision/24-bit-x-2d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 1, 7], formula: {seed: 78, low: -699050, high: 699050}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 79, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 80, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      2911994 4464692 3468391 4538442 4692700 2858760 1806262 -413075 -258480 665873 1028410 1683386
- id: conv/precision/24-bit-w-2d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 1, 7], formula: {seed: 602, low: -3, high: 3}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 603, low: -699050, high: 699050}}
    bias: {shape: [2], formula: {seed: 604, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      1368807 1993542 1325519 1998085 5599438 7721275
      -6509495 -8898737 -7120199 -6164893 -4808372 -5015397
- id: conv/precision/53-bit-x-2d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 1, 7], formula: {seed: 664, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 665, low: -524288, high: 524288}}
    bias: {shape: [2], formula: {seed: 666, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      -1094419122967139 -238109635571289 824819380415477 -750328646783964 54450845123925
      389476434146138 1455699516303841 -712713401252020 295147651611621 -356180494947932
      1108010306936055 -1021886107061521
- id: conv/precision/53-bit-w-2d
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 1, 7], formula: {seed: 534, low: -524288, high: 524288}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 535, low: -2147483647, high: 2147483647}}
    bias: {shape: [2], formula: {seed: 536, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      780515891874218 -460340025991114 1325022161248200 267795214693778 -1401054246453157
      1623972042861433 -10345940553791 945474566267221 137988990820584 223406567003494
      369107736156678 -87708588863619
- id: conv/precision/24-bit-x-3d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 1, 1, 7], formula: {seed: 335, low: -699050, high: 699050}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 336, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 337, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      -6860606 -7952958 -9648446 -7502178 -3807402 -6656859
      5357289 5703547 5331270 11768051 4975471 5813038
- id: conv/precision/24-bit-w-3d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 1, 1, 7], formula: {seed: 409, low: -3, high: 3}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 410, low: -699050, high: 699050}}
    bias: {shape: [2], formula: {seed: 411, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      4244877 3906755 4518093 3741480 3338796 4200321 1793526 3511096 5836300 3701095 3726444 4616809
- id: conv/precision/53-bit-x-3d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 1, 1, 7], formula: {seed: 661, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 662, low: -524288, high: 524288}}
    bias: {shape: [2], formula: {seed: 663, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      329931058347666 227525099194040 133811005369042 -737839644021844 295833212789115 137176394672928
      -272144462312863 34734892598866 188533063500554 276350305043175 240913405854102 -198604887348653
- id: conv/precision/53-bit-w-3d
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 1, 1, 7], formula: {seed: 685, low: -524288, high: 524288}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 686, low: -2147483647, high: 2147483647}}
    bias: {shape: [2], formula: {seed: 687, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      -720997203654291 -273421717724994 1467802124817170 1044584137707152 -465094408537569 -400805494236620
      61874104215128 509523436570696 1637037366198022 1441821697185517 -145997022238773 -648150499606894
- id: conv/precision/overflow-11-bits-1d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv.window]
  dtypes: [float16]
  inputs:
    x:
      shape: [2, 3, 3]
      data: |
        16384 16384 24576 24576 16384 16384 24576 24576 16384
        24576 16384 24576 24576 16384 16384 16384 24576 24576
    w: {shape: [2, 3, 2], data: 3 2 2 2 3 2 2 3 3 2 3 2}
  expect: {shape: [2, 2, 2], data: inf inf inf inf inf inf inf inf}
- id: conv/precision/overflow-11-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv.window]
  dtypes: [float16]
  inputs:
    x:
      shape: [2, 3, 1, 3]
      data: |
        16384 24576 24576 24576 16384 24576 24576 24576 24576
        24576 16384 24576 24576 16384 24576 16384 16384 16384
    w: {shape: [2, 3, 1, 2], data: 2 2 3 2 2 2 3 3 2 2 3 2}
  expect: {shape: [2, 2, 1, 2], data: inf inf inf inf inf inf inf inf}
- id: conv/precision/overflow-11-bits-3d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv.window]
  dtypes: [float16]
  inputs:
    x:
      shape: [2, 3, 1, 1, 3]
      data: |
        24576 24576 24576 16384 16384 16384 24576 24576 16384
        24576 24576 24576 16384 24576 24576 16384 24576 16384
    w: {shape: [2, 3, 1, 1, 2], data: 3 3 2 3 3 2 2 2 3 3 3 2}
  expect: {shape: [2, 2, 1, 1, 2], data: inf inf inf inf inf inf inf inf}
- id: conv/precision/overflow-24-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 1, 3]
      data: |
        1.2760588759535192e+38 1.2760588759535192e+38 8.507059173023462e+37
        1.2760588759535192e+38 1.2760588759535192e+38 1.2760588759535192e+38
        8.507059173023462e+37 1.2760588759535192e+38 1.2760588759535192e+38
        8.507059173023462e+37 1.2760588759535192e+38 8.507059173023462e+37
        1.2760588759535192e+38 1.2760588759535192e+38 8.507059173023462e+37
        1.2760588759535192e+38 8.507059173023462e+37 1.2760588759535192e+38
    w: {shape: [2, 3, 1, 2], data: 3 3 2 3 2 2 3 3 2 3 3 2}
  expect: {shape: [2, 2, 1, 2], data: inf inf inf inf inf inf inf inf}
- id: conv/precision/all-11-bits-of-x
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float16]
  attrs: {groups: 8}
  inputs:
    x: {shape: [1, 8, 3], formula: {seed: 156, low: -2047, high: 2047}}
    w: {shape: [8, 1, 1], formula: {seed: 157, low: -1, high: 1}}
  expect: {shape: [1, 8, 3], digest: c8173e338eae3f1ba15639074aa35a3b0cafa86e4b931c4647bac4543cae8cac}
- id: conv/precision/signed-sums-3d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 3, 5], formula: {seed: 186, low: -2047, high: 2047}}
    w: {shape: [2, 2, 1, 2, 3], formula: {seed: 187, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 2, 3]
    data: |
      -10555 -2099 275 -3665 4634 -11587 -447 -5921 4096 4980 6928 -18215
    bound: |
      5.18 1.05 0.149 1.81 2.28 5.68 0.242 2.91 2.02 2.46 3.41 8.92
- id: conv/precision/signed-sums-3d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 2, 1, 3, 5], formula: {seed: 550, low: -255, high: 255}}
    w: {shape: [2, 2, 1, 2, 3], formula: {seed: 551, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 2, 3]
    data: |
      -1182 -736 -517 -190 -324 -2040 227 1207 2075 222 -570 498
    bound: |
      4.62 2.88 2.03 0.745 1.27 7.98 0.889 4.72 8.11 0.87 2.23 1.95
- id: conv/precision/signed-sums-2d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 3, 5], formula: {seed: 769, low: -2047, high: 2047}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 770, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 771, low: -99, high: 99}}
  expect:
    shape: [1, 2, 2, 3]
    data: |
      -1512 5726 -4371 3742 -3677 -301 -6670 3625 3802 -6054 859 5998
    bound: |
      1.48 5.63 4.27 3.7 3.59 0.29 6.54 3.56 3.73 5.94 0.853 5.88
- id: conv/precision/signed-sums-2d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 2, 3, 5], formula: {seed: 332, low: -255, high: 255}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 333, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 334, low: -99, high: 99}}
  expect:
    shape: [1, 2, 2, 3]
    data: |
      55 305 -65 833 738 501 -621 -441 -1069 -202 -833 -324
    bound: |
      0.806 2.77 0.375 6.9 6.16 4.3 4.59 3.18 8.09 1.31 6.25 2.26
- id: conv/precision/all-11-bits-of-w
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float16]
  attrs: {groups: 8}
  inputs:
    x: {shape: [1, 8, 2, 3], formula: {seed: 491, low: -1, high: 1}}
    w: {shape: [8, 1, 1, 1], formula: {seed: 492, low: -2047, high: 2047}}
  expect: {shape: [1, 8, 2, 3], digest: cea0f6bc4ea1ba729a4ef2ed089e57c4ba20aab9eee3fa6f02dade031cf1185c}
- id: conv/precision/all-24-bits-of-x
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float32]
  attrs: {groups: 8}
  inputs:
    x: {shape: [1, 8, 2, 3], formula: {seed: 481, low: -16777215, high: 16777215}}
    w: {shape: [8, 1, 1, 1], formula: {seed: 482, low: -1, high: 1}}
  expect: {shape: [1, 8, 2, 3], digest: "1af45e400748494cf89a0a02dcbf8d0b98609252b7fc431fdf1a17eba76b32c0"}
- id: conv/precision/all-24-bits-of-w
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float32]
  attrs: {groups: 8}
  inputs:
    x: {shape: [1, 8, 1, 2, 3], formula: {seed: 109, low: -1, high: 1}}
    w: {shape: [8, 1, 1, 1, 1], formula: {seed: 110, low: -16777215, high: 16777215}}
  expect: {shape: [1, 8, 1, 2, 3], digest: "0c7412b9e9c380e43eefbec1bcef12a8a1eec533b804f73c5054722dda802964"}
- id: conv/precision/24-bit-w-depthwise
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 8}
  inputs:
    x: {shape: [1, 8, 4, 5], formula: {seed: 0, low: -3, high: 3}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 1, low: -310689, high: 310689}}
    bias: {shape: [8], formula: {seed: 2, low: -8388608, high: 8388608}}
  expect: {shape: [1, 8, 4, 5], digest: ed4b1e34f5ed528d7a373381ced6ea7a13e4304c3264a661067ce04611a58a63}
- id: conv/precision/53-bit-w-depthwise
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1], groups: 8}
  inputs:
    x: {shape: [1, 8, 4, 5], formula: {seed: 294, low: -233016, high: 233016}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 295, low: -2147483647, high: 2147483647}}
    bias: {shape: [8], formula: {seed: 296, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 8, 4, 5], digest: a9c709c825e13d4967654981a56dd4651844e6f567927dca005a6013d79af7ea}
- id: conv/precision/24-bit-x-batched
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 4, 3, 4], formula: {seed: 515, low: -155344, high: 155344}}
    w: {shape: [4, 4, 3, 3], formula: {seed: 516, low: -3, high: 3}}
  expect: {shape: [16, 4, 3, 4], digest: "4fb3baaa2fd29cf7ea243c6fecd1c3b694e082b87f9d4029592fa4cff2e02573"}
- id: conv/precision/24-bit-w-strided
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], dilations: [1, 2], groups: 2}
  inputs:
    x: {shape: [1, 16, 5, 9], formula: {seed: 617, low: -3, high: 3}}
    w: {shape: [16, 8, 3, 3], formula: {seed: 618, low: -77672, high: 77672}}
  expect: {shape: [1, 16, 3, 4], digest: ed0975b180636df8cdd4442aa44ed6174323802a70cde02f616f017eb10a86f2}
- id: conv/precision/rise-and-fall-over-taps-1d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [bfloat16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 2, 641], formula: {seed: 657, low: 7, high: 15}}
    w: {shape: [2, 1, 640], formula: {seed: 658, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 2, 2], data: -1456 -1424 105 371, bound: 8.65 8.51 3.38 4.42}
- id: conv/precision/rise-and-fall-over-taps-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [float16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 2, 40, 17], formula: {seed: 100, low: 7, high: 15}}
    w: {shape: [2, 1, 40, 16], formula: {seed: 101, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 2, 1, 2], data: 303 432 888 791, bound: 3.07 3.13 3.4 3.35}
- id: conv/precision/rise-and-fall-over-taps-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [bfloat16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 2, 40, 17], formula: {seed: 193, low: 7, high: 15}}
    w: {shape: [2, 1, 40, 16], formula: {seed: 194, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 2, 1, 2], data: 276 -29 1524 1161, bound: 4.07 3.09 8.95 7.54}
- id: conv/precision/rise-and-fall-over-taps-3d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [float16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 2, 20, 4, 9], formula: {seed: 408, low: 7, high: 15}}
    w: {shape: [2, 1, 20, 4, 8], formula: {seed: 409, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 2, 1, 1, 2], data: 2092 1387 601 -48, bound: 4.01 3.65 3.24 2.98}
- id: conv/precision/rise-and-fall-over-channels-1d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 640, 3], formula: {seed: 269, low: 7, high: 15, fall: 1}}
    w: {shape: [2, 640, 1], formula: {seed: 270, low: 7, high: 15}}
  expect: {shape: [1, 2, 3], data: 865 -914 1028 1366 -448 1644, bound: 3.37 3.35 3.48 3.65 3.16 3.83}
- id: conv/precision/rise-and-fall-over-channels-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 640, 1, 3], formula: {seed: 110, low: 7, high: 15, fall: 1}}
    w: {shape: [2, 640, 1, 1], formula: {seed: 111, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 3], data: -841 -2176 -441 -66 -1540 1068, bound: 3.39 4.16 3.18 2.92 3.77 3.42}
- id: conv/precision/rise-and-fall-over-channels-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 640, 1, 3], formula: {seed: 760, low: 7, high: 15, fall: 1}}
    w: {shape: [2, 640, 1, 1], formula: {seed: 761, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 3], data: 145 115 477 -1090 -1213 -480, bound: 3.56 3.37 4.74 7.27 7.68 4.76}
- id: conv/precision/rise-and-fall-over-channels-3d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 640, 1, 1, 3], formula: {seed: 353, low: 7, high: 15, fall: 1}}
    w: {shape: [2, 640, 1, 1, 1], formula: {seed: 354, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 1, 3], data: 156 332 -357 570 268 -152, bound: 3.53 4.2 4.37 5.16 3.98 3.58}
- id: conv/precision/24-bit-x-wide-1d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 64, 10], formula: {seed: 422, low: -29127, high: 29127}}
    w: {shape: [64, 64, 3], formula: {seed: 423, low: -3, high: 3}}
  expect: {shape: [2, 64, 8], digest: "128e94d9661703b8f7d6454f0b94d33b79749834ce9a5149e06f6d5a350bd791"}
- id: conv/precision/ones-over-taps-1d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [float16, bfloat16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 2, 4609], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [2, 1, 4608], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 2], data: 4608 4608 4608 4608}
- id: conv/precision/ones-over-taps-2d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [float16, bfloat16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 2, 288, 17], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [2, 1, 288, 16], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 1, 2], data: 4608 4608 4608 4608}
- id: conv/precision/ones-over-taps-3d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [float16, bfloat16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 2, 144, 4, 9], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [2, 1, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 1, 1, 2], data: 4608 4608 4608 4608}
- id: conv/precision/ones-over-channels-1d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 4608, 3], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [2, 4608, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 3], data: 4608 4608 4608 4608 4608 4608}
- id: conv/precision/ones-over-channels-2d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 4608, 1, 3], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [2, 4608, 1, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 1, 3], data: 4608 4608 4608 4608 4608 4608}
- id: conv/precision/ones-over-channels-3d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv.window]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 4608, 1, 1, 3], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [2, 4608, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 1, 1, 3], data: 4608 4608 4608 4608 4608 4608}
- id: conv/precision/24-bit-x-wide-1x1
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 128, 4, 4], formula: {seed: 234, low: -43690, high: 43690}}
    w: {shape: [128, 128, 1, 1], formula: {seed: 235, low: -3, high: 3}}
  expect: {shape: [2, 128, 4, 4], digest: ca28804e6e1ed608f6fc1c91d0cd405d18d5ed89f96561736535f63e0c1ce46a}
- id: conv/precision/24-bit-x-wide
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 4, 4], formula: {seed: 865, low: -14563, high: 14563}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 866, low: -1, high: 1}}
    bias: {shape: [64], formula: {seed: 867, low: -8388608, high: 8388608}}
  expect: {shape: [1, 64, 4, 4], digest: "6bf51e2e070e48f2ce4faffe8cbf46f51f6e7ce5266bef3cb391eb344321f4fe"}
- id: conv/precision/24-bit-w-wide
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 4, 4], formula: {seed: 11, low: -1, high: 1}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 12, low: -14563, high: 14563}}
    bias: {shape: [64], formula: {seed: 13, low: -8388608, high: 8388608}}
  expect: {shape: [1, 64, 4, 4], digest: "0546b9ffb4324a37d0bc9f32b7d8663c3b6227d2d7ff13289315e1b71daa9adc"}
- id: conv/precision/53-bit-x-wide
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 4, 4], formula: {seed: 321, low: -2147483647, high: 2147483647}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 322, low: -3640, high: 3640}}
    bias: {shape: [64], formula: {seed: 323, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 64, 4, 4], digest: aa39d2e06d757668b552d410d7395aed27c03cf2c3ba2a46fe8bee4c3900e02c}
- id: conv/precision/53-bit-w-wide
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 4, 4], formula: {seed: 592, low: -3640, high: 3640}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 593, low: -2147483647, high: 2147483647}}
    bias: {shape: [64], formula: {seed: 594, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 64, 4, 4], digest: "02d7fdc82fb9ef8deae304dee368ca013dea948fccfe8cbc8f359ccb46823bb4"}
- id: conv/precision/24-bit-w-wide-3d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 64, 2, 4, 10], formula: {seed: 899, low: -1, high: 1}}
    w: {shape: [64, 64, 1, 3, 3], formula: {seed: 900, low: -29127, high: 29127}}
  expect: {shape: [2, 64, 2, 2, 8], digest: cd232c28f439e55802d04905d27a5754369ed403e42ecec3cf898540e66a13da}
- id: conv/precision/24-bit-w-wide-352
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 352, 2, 2], formula: {seed: 254, low: -1, high: 1}}
    w: {shape: [16, 352, 3, 3], formula: {seed: 255, low: -5295, high: 5295}}
  expect: {shape: [1, 16, 2, 2], digest: dafc1b8f341f63c02cf010b9c92a3b4db5a12d8307a5292d93662ba87d533eb7}
- id: conv/precision/24-bit-x-wide-352-out
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 16, 2, 2], formula: {seed: 885, low: -38836, high: 38836}}
    w: {shape: [352, 16, 3, 3], formula: {seed: 886, low: -3, high: 3}}
  expect: {shape: [1, 352, 2, 2], digest: "76410d978eba4000c47b197be341e546f91fbc9326bc1be437b7f21d698ac8b3"}
