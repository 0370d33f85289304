# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
tags: [precision]
cases:
- id: conv_grad_input/precision/subnormal-result-11-bits-1d
  why: Subnormal float16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 1, 2], data: -2.384185791015625e-07 -2.384185791015625e-07}
    w: {shape: [1, 2, 2], data: -3 2 -1 -1}
  expect:
    shape: [1, 2, 3]
    data: |
      7.152557373046875e-07 2.384185791015625e-07 -4.76837158203125e-07
      2.384185791015625e-07 4.76837158203125e-07 2.384185791015625e-07
- id: conv_grad_input/precision/large-11-bits-2d
  why: A step with less range than float16 overflows.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: 512 -256}
    w: {shape: [1, 2, 1, 2], data: 2 4 2 -2}
  expect: {shape: [1, 2, 1, 3], data: 1024 1536 -1024 1024 -1536 512}
- id: conv_grad_input/precision/subnormal-factor-11-bits-3d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 2], data: 1024 -256}
    w:
      shape: [1, 2, 1, 1, 2]
      data: |
        5.960464477539063e-08 -2.384185791015625e-07 -1.1920928955078125e-07 -5.960464477539063e-08
  expect:
    shape: [1, 2, 1, 1, 3]
    data: |
      6.103515625e-05 -0.0002593994140625 6.103515625e-05
      -0.0001220703125 -3.0517578125e-05 1.52587890625e-05
- id: conv_grad_input/precision/subnormal-product-11-bits-1d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 1, 2], data: 0.000244140625 0.000244140625}
    w: {shape: [1, 2, 2], data: 0.015625 -0.015625 -0.03125 0.0234375}
  expect:
    shape: [1, 2, 3]
    data: |
      3.814697265625e-06 0 -3.814697265625e-06
      -7.62939453125e-06 -1.9073486328125e-06 5.7220458984375e-06
- id: conv_grad_input/precision/subnormal-result-8-bits-2d
  why: Subnormal bfloat16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -1.8367099231598242e-40 1.8367099231598242e-40}
    w: {shape: [1, 2, 1, 2], data: -1 -4 -3 3}
  expect:
    shape: [1, 2, 1, 3]
    data: |
      1.8367099231598242e-40 5.510129769479473e-40 -7.346839692639297e-40
      5.510129769479473e-40 -1.1020259538958945e-39 5.510129769479473e-40
- id: conv_grad_input/precision/large-8-bits-1d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 1, 2], data: 2.658455991569832e+36 -5.316911983139664e+36}
    w: {shape: [1, 2, 2], data: -3 -3 4 3}
  expect:
    shape: [1, 2, 3]
    data: |
      -7.975367974709495e+36 7.975367974709495e+36 1.595073594941899e+37
      1.0633823966279327e+37 -1.3292279957849159e+37 -1.595073594941899e+37
- id: conv_grad_input/precision/large-8-bits-2d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -5.316911983139664e+36 3.9876839873547476e+36}
    w: {shape: [1, 2, 1, 2], data: 3 4 4 4}
  expect:
    shape: [1, 2, 1, 3]
    data: |
      -1.595073594941899e+37 -9.304595970494411e+36 1.595073594941899e+37
      -2.1267647932558654e+37 -5.316911983139664e+36 1.595073594941899e+37
- id: conv_grad_input/precision/large-8-bits-3d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 2], data: -5.316911983139664e+36 -2.658455991569832e+36}
    w: {shape: [1, 2, 1, 1, 2], data: -2 4 1 4}
  expect:
    shape: [1, 2, 1, 1, 3]
    data: |
      1.0633823966279327e+37 -1.595073594941899e+37 -1.0633823966279327e+37
      -5.316911983139664e+36 -2.3926103924128486e+37 -1.0633823966279327e+37
- id: conv_grad_input/precision/subnormal-factor-8-bits-1d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 1, 2], data: -2.658455991569832e+36 -5.316911983139664e+36}
    w:
      shape: [1, 2, 2]
      data: |
        9.183549615799121e-41 3.6734198463196485e-40 -9.183549615799121e-41 2.7550648847397363e-40
  expect:
    shape: [1, 2, 3]
    data: |
      -0.000244140625 -0.00146484375 -0.001953125 0.000244140625 -0.000244140625 -0.00146484375
- id: conv_grad_input/precision/subnormal-product-8-bits-2d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -1.1754943508222875e-38 2.350988701644575e-38}
    w: {shape: [1, 2, 1, 2], data: -0.015625 0.015625 -0.03125 0.0234375}
  expect:
    shape: [1, 2, 1, 3]
    data: |
      1.8367099231598242e-40 -5.510129769479473e-40 3.6734198463196485e-40
      3.6734198463196485e-40 -1.0101904577379033e-39 5.510129769479473e-40
- id: conv_grad_input/precision/subnormal-result-24-bits-1d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 1, 2], data: 1.401298464324817e-45 -5.605193857299268e-45}
    w: {shape: [1, 2, 2], data: 4 1 -3 -1}
  expect:
    shape: [1, 2, 3]
    data: |
      5.605193857299268e-45 -2.1019476964872256e-44 -5.605193857299268e-45
      -4.203895392974451e-45 1.5414283107572988e-44 5.605193857299268e-45
- id: conv_grad_input/precision/subnormal-result-24-bits-2d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: 4.203895392974451e-45 2.802596928649634e-45}
    w: {shape: [1, 2, 1, 2], data: 4 4 4 -1}
  expect:
    shape: [1, 2, 1, 3]
    data: |
      1.6815581571897805e-44 2.802596928649634e-44 1.1210387714598537e-44
      1.6815581571897805e-44 7.006492321624085e-45 -2.802596928649634e-45
- id: conv_grad_input/precision/subnormal-result-24-bits-3d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 2], data: -5.605193857299268e-45 4.203895392974451e-45}
    w: {shape: [1, 2, 1, 1, 2], data: 3 4 4 4}
  expect:
    shape: [1, 2, 1, 1, 3]
    data: |
      -1.6815581571897805e-44 -9.80908925027372e-45 1.6815581571897805e-44
      -2.2420775429197073e-44 -5.605193857299268e-45 1.6815581571897805e-44
- id: conv_grad_input/precision/large-24-bits-1d
  why: A step with less range than float32 overflows.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 1, 2], data: -3.9876839873547476e+36 5.316911983139664e+36}
    w: {shape: [1, 2, 2], data: 1 4 2 -2}
  expect:
    shape: [1, 2, 3]
    data: |
      -3.9876839873547476e+36 -1.0633823966279327e+37 2.1267647932558654e+37
      -7.975367974709495e+36 1.8609191940988822e+37 -1.0633823966279327e+37
- id: conv_grad_input/precision/subnormal-factor-24-bits-2d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -3.9876839873547476e+36 -1.329227995784916e+36}
    w:
      shape: [1, 2, 1, 2]
      data: |
        1.401298464324817e-45 -5.605193857299268e-45 1.401298464324817e-45 2.802596928649634e-45
  expect:
    shape: [1, 2, 1, 3]
    data: |
      -5.587935447692871e-09 2.0489096641540527e-08 7.450580596923828e-09
      -5.587935447692871e-09 -1.30385160446167e-08 -3.725290298461914e-09
- id: conv_grad_input/precision/subnormal-product-24-bits-3d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 2], data: -3.5264830524668625e-38 4.70197740328915e-38}
    w: {shape: [1, 2, 1, 1, 2], data: -0.015625 -0.015625 0.015625 -0.03125}
  expect:
    shape: [1, 2, 1, 1, 3]
    data: |
      5.510129769479473e-40 -1.8367099231598242e-40 -7.346839692639297e-40
      -5.510129769479473e-40 1.8367099231598242e-39 -1.4693679385278594e-39
- id: conv_grad_input/precision/subnormal-result-53-bits-1d
  why: Subnormal float64 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 1, 2], data: -1e-323 -1e-323}
    w: {shape: [1, 2, 2], data: 2 1 -4 2}
  expect: {shape: [1, 2, 3], data: -2e-323 -3e-323 -1e-323 4e-323 2e-323 -2e-323}
- id: conv_grad_input/precision/large-53-bits-2d
  why: A step with less range than float64 overflows.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -7.022238808055922e+305 -2.8088955232223686e+306}
    w: {shape: [1, 2, 1, 2], data: 1 4 4 2}
  expect:
    shape: [1, 2, 1, 3]
    data: |
      -7.022238808055922e+305 -5.617791046444737e+306 -1.1235582092889474e+307
      -2.8088955232223686e+306 -1.2640029854500659e+307 -5.617791046444737e+306
- id: conv_grad_input/precision/subnormal-factor-53-bits-3d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 2], data: 7.022238808055922e+305 -2.8088955232223686e+306}
    w: {shape: [1, 2, 1, 1, 2], data: 5e-324 -5e-324 -1.5e-323 1.5e-323}
  expect:
    shape: [1, 2, 1, 1, 3]
    data: |
      3.469446951953614e-18 -1.734723475976807e-17 1.3877787807814457e-17
      -1.0408340855860843e-17 5.204170427930421e-17 -4.163336342344337e-17
- id: conv_grad_input/precision/subnormal-product-53-bits-1d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 1, 2], data: -6.675221575521604e-308 -4.450147717014403e-308}
    w: {shape: [1, 2, 2], data: 0.0234375 0.015625 -0.0234375 0.015625}
  expect:
    shape: [1, 2, 3]
    data: |
      -1.564505056762876e-309 -2.0860067423505e-309 -6.953355807835e-310
      1.564505056762876e-309 0 -6.953355807835e-310
- id: conv_grad_input/precision/signed-sums-1d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 5]}
  inputs:
    dy: {shape: [1, 2, 3], formula: {seed: 387, low: -2047, high: 2047}}
    w: {shape: [2, 2, 3], formula: {seed: 388, low: -3, high: 3}}
  expect:
    shape: [1, 2, 5]
    data: |
      -1603 3266 -354 4265 4824 -697 -3670 4970 3527 4824
    bound: |
      0.783 1.6 0.176 2.09 2.36 0.341 1.8 2.44 1.73 2.36
- id: conv_grad_input/precision/signed-sums-1d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 5]}
  inputs:
    dy: {shape: [1, 2, 3], formula: {seed: 151, low: -255, high: 255}}
    w: {shape: [2, 2, 3], formula: {seed: 152, low: -3, high: 3}}
  expect:
    shape: [1, 2, 5]
    data: -627 513 196 529 105 297 -1825 396 333 65
    bound: |
      2.45 2.01 0.767 2.07 0.411 1.17 7.13 1.55 1.31 0.254
- id: conv_grad_input/precision/reals-11-bits-1d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 7]}
  inputs:
    dy:
      shape: [1, 2, 6]
      data: |
        1.62890625 2.01953125 -0.73388671875 -3.7734375 -3.240234375 -2.00390625
        -3.51171875 -1.8212890625 3.673828125 2.53515625 3.853515625 0.50390625
    w:
      shape: [2, 2, 2]
      data: |
        -3.966796875 -1.1181640625 -0.599609375 -0.7841796875
        0.5927734375 -3.650390625 1.0224609375 -0.90185546875
  expect:
    shape: [1, 2, 7]
    data: |
      -8.543193817138672 1.907078742980957 9.47917652130127 3.8809313774108887 10.102624893188477
      -2.195932388305664 0.4012413024902344 -4.567302703857422 -1.1834192276000977 4.255255222320557
      2.1169238090515137 6.555652618408203 0.7823972702026367 1.1169719696044922
    bound: |
      0.00418 0.000937 0.00464 0.00191 0.00494 0.00108 0.000197
      0.00224 0.00058 0.00208 0.00104 0.00321 0.000384 0.000546
- id: conv_grad_input/precision/reals-11-bits-2d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 7]}
  inputs:
    dy:
      shape: [1, 2, 1, 6]
      data: |
        2.306640625 1.6572265625 1.2958984375 0.6220703125 3.494140625 1.7314453125
        -0.65478515625 -0.6181640625 3.591796875 -0.9716796875 -0.55029296875 -0.68603515625
    w:
      shape: [2, 2, 1, 2]
      data: |
        3.974609375 1.4697265625 2.7890625 -1.2626953125
        -2.888671875 0.72998046875 -1.3125 -3.017578125
  expect:
    shape: [1, 2, 1, 7]
    data: |
      11.059454917907715 11.2846519947052 -3.240410327911377 9.805908203125
      15.68242597579956 13.597277402877808 2.043958902359009 7.2927703857421875
      4.496729850769043 -1.3271055221557617 -9.464529991149902 12.614270210266113
      2.9780473709106445 -0.11612319946289062
    bound: |
      0.00541 0.00552 0.00159 0.0048 0.00767 0.00665 0.000999
      0.00357 0.0022 0.000651 0.00463 0.00617 0.00146 5.73e-05
- id: conv_grad_input/precision/reals-11-bits-3d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 1, 7]}
  inputs:
    dy:
      shape: [1, 2, 1, 1, 6]
      data: |
        1.263671875 0.96728515625 0.85498046875 -1.6611328125 -1.7470703125 0.57373046875
        1.541015625 -2.30078125 0.92138671875 -2.072265625 -0.75830078125 -0.9462890625
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        2.1328125 -1.8037109375 -0.80419921875 -3.060546875
        -0.85888671875 1.400390625 1.44140625 -0.7802734375
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      1.371617317199707 3.9178733825683594 -3.93454909324646 -2.0148797035217285 -2.980656862258911
      4.125707149505615 -2.360018253326416 1.2049856185913086 -9.164191007614136 -0.524665117263794
      -4.986736297607422 7.012881755828857 4.11329197883606 -1.0175647735595703
    bound: |
      0.000671 0.00192 0.00193 0.000986 0.00146 0.00202 0.00116
      0.000589 0.00448 0.000258 0.00244 0.00343 0.00202 0.000498
- id: conv_grad_input/precision/reals-8-bits-1d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 7]}
  inputs:
    dy:
      shape: [1, 2, 6]
      data: |
        0.9609375 -1.4140625 0.7734375 2.015625 3.765625 2.71875
        0.67578125 0.9296875 -3.0625 -0.63671875 2.15625 -0.83203125
    w: {shape: [2, 2, 2], data: -0.890625 -3.84375 3.125 -0.83984375 2.78125 -2.046875 -0.734375 -1.3828125}
  expect:
    shape: [1, 2, 7]
    data: |
      1.023681640625 -1.23175048828125 -5.674072265625 -0.2703857421875 -3.80096435546875
      -23.6231689453125 -8.74713134765625 2.50665283203125 -6.84320068359375 4.568023681640625
      10.351715087890625 9.371734619140625 2.962890625 -1.132781982421875
    bound: |
      0.004 0.00482 0.0222 0.00106 0.0149 0.0923 0.0342
      0.0098 0.0268 0.0179 0.0405 0.0367 0.0116 0.00443
- id: conv_grad_input/precision/reals-8-bits-2d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 7]}
  inputs:
    dy:
      shape: [1, 2, 1, 6]
      data: |
        1.703125 -1.03125 3.203125 -3.96875 -3.734375 -3.359375
        -1.59375 0.78125 3.25 -0.82421875 1.1796875 1.125
    w: {shape: [2, 2, 1, 2], data: -1.1796875 2.5625 0.640625 3.109375 2.0625 -1.8515625 -1.8046875 -2}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      -5.2962646484375 10.14306640625 -1.1646728515625 5.17236328125 -1.805328369140625
      -5.47027587890625 -10.69140625 3.96728515625 6.41259765625 -8.582275390625
      2.404693603515625 -15.21319580078125 -18.1533203125 -12.695556640625
    bound: |
      0.0207 0.0397 0.00456 0.0203 0.00706 0.0214 0.0418
      0.0155 0.0251 0.0336 0.0094 0.0595 0.071 0.0496
- id: conv_grad_input/precision/reals-8-bits-3d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 1, 7]}
  inputs:
    dy:
      shape: [1, 2, 1, 1, 6]
      data: |
        -0.55859375 -1.859375 0.70703125 1.3984375 2.921875 -0.79296875
        0.859375 2.484375 2.84375 0.7578125 -1.7265625 3.125
    w: {shape: [2, 2, 1, 1, 2], data: 3.125 -2.5 2.046875 0.88671875 -0.9375 0.69140625 -1.09375 1.0390625}
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      -2.55126953125 -6.14898681640625 5.90960693359375 3.8582763671875 7.777374267578125
      -13.906158447265625 4.14306640625 -2.08331298828125 -6.1255645751953125 -0.73046875
      5.6153411865234375 9.896575927734375 -4.24420166015625 2.5439300537109375
    bound: |
      0.00997 0.0241 0.0231 0.0151 0.0304 0.0544 0.0162
      0.00814 0.024 0.00286 0.022 0.0387 0.0166 0.00994
- id: conv_grad_input/precision/reals-24-bits-1d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 7]}
  inputs:
    dy:
      shape: [1, 2, 6]
      data: |
        1.1957463026046753 1.0591322183609009 0.5799670219421387 -3.649742841720581 -1.5300294160842896
        0.5134365558624268 1.9912806749343872 0.6084076762199402 -0.941972553730011 -2.7113027572631836
        -2.6894545555114746 -0.9885721206665039
    w:
      shape: [2, 2, 2]
      data: |
        -1.9467377662658691 -0.5889437198638916 -0.6849132776260376 -1.1441737413406372
        -1.044492483139038 -2.906277656555176 -3.864600896835327 2.7384963035583496
  expect:
    shape: [1, 2, 7]
    data: |
      -4.407682182942295 -9.188771742409344 -2.5371313570930596 12.333093427304277 15.816972864104741
      8.75043271401151 2.570679831062705 -8.514487601528472 1.008306676631591 3.6974117615542923
      9.734689005733628 8.192653293011901 -2.145664687708532 -3.2946617233082236
    bound: |
      5.26e-07 2.2e-06 1.08e-06 3.11e-06 3.78e-06 2.57e-06 3.79e-07
      1.02e-06 2.36e-06 1.65e-06 3.87e-06 5.5e-06 3.17e-06 3.93e-07
- id: conv_grad_input/precision/reals-24-bits-2d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 7]}
  inputs:
    dy:
      shape: [1, 2, 1, 6]
      data: |
        1.8332232236862183 3.7705769538879395 1.7887189388275146 1.94522225856781 -1.872819423675537
        -3.334214687347412 2.708920478820801 0.6004610657691956 0.9291384816169739 0.7985050678253174
        2.7252814769744873 -1.9748495817184448
    w:
      shape: [2, 2, 1, 2]
      data: |
        -3.167415142059326 -2.1404647827148438 -1.9236600399017334 2.6865994930267334
        -1.7549893856048584 2.6631076335906982 -0.6184865236282349 -0.740422248840332
  expect:
    shape: [1, 2, 1, 7]
    data: |
      -10.560705684256675 -9.70658827815599 -13.767938357114758 -8.916988466521971 -0.888018261414004
      25.293104067438748 1.8775321200099313 -5.2019290693562255 -4.705293700208223 5.669888625373311
      -0.1181943608547158 6.5519202363370255 0.5859386569077145 -7.495476920252486
    bound: |
      1.26e-06 5.76e-06 4.05e-06 3.31e-06 4.06e-06 6.04e-06 1.48e-06
      6.21e-07 3.48e-06 3.48e-06 2.32e-06 2.65e-06 3.51e-06 1.25e-06
- id: conv_grad_input/precision/reals-24-bits-3d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 7]}
  inputs:
    dy:
      shape: [1, 2, 1, 1, 6]
      data: |
        3.442517042160034 3.6096887588500977 0.6334182024002075 3.6150474548339844 -0.8707062005996704
        3.526533842086792 2.2675390243530273 -0.7657132744789124 -1.5434664487838745 -3.968090534210205
        -0.954136312007904 2.1308605670928955
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        -3.461460828781128 -1.3253414630889893 0.9843574166297913 -1.1943227052688599
        0.5657981038093567 -0.8623161315917969 -1.0563987493515015 -0.5866644382476807
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      -10.633168613555767 -19.4458814146917 -7.189625958053675 -14.267022648851992 1.1046430869832484
      -9.02457172400581 -6.511336963081192 0.9932417928924195 -1.0796383276328427 -1.6078905640952357
      7.899375787360455 -1.8387333513140902 2.8199933328251205 -5.4619195560809715
    bound: |
      1.58e-06 4.64e-06 2.03e-06 4.04e-06 2.81e-06 3.67e-06 7.77e-07
      6.9e-07 2.34e-06 1.68e-06 2.25e-06 2.03e-06 1.75e-06 6.52e-07
- id: conv_grad_input/precision/reals-53-bits-1d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 7]}
  inputs:
    dy:
      shape: [1, 2, 6]
      data: |
        1.0452190752371786 1.263540395588383 1.7607261148197466 1.5435816456938765 -1.0492587675238059
        -2.780767727821145 -1.786552078210624 -1.4789870916343337 -3.24434113765448 -1.1970392867367072
        0.7319565859254976 1.7364301411845253
    w:
      shape: [2, 2, 2]
      data: |
        0.8218392900692203 1.7252508782667997 1.628336626380866 -3.3497665669084062
        2.620012063130104 -2.851090638508203 -0.5154776424067734 0.614173017768434
  expect:
    shape: [1, 2, 7]
    data: |
      -3.8217858935622613 4.060350153316315 -0.6565285887066259 10.419923594243905 7.131346098463095
      -1.6329854387199603 -9.748241684634081 2.62289615611357 -1.7786381104054596 -0.6014791958020894
      -4.76009074120133 -7.991681158128507 -1.458796931310822 10.381391304948494
    bound: |
      1.66e-15 5.7e-15 7.34e-15 8.57e-15 4.73e-15 4.95e-15 3.25e-15
      8.74e-16 3.5e-15 4.37e-15 5.43e-15 4.44e-15 4.34e-15 3.46e-15
- id: conv_grad_input/precision/reals-53-bits-2d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 7]}
  inputs:
    dy:
      shape: [1, 2, 1, 6]
      data: |
        -3.523150517735411 -3.4728049275127484 2.4499282446727295 -3.797139767889117 2.96611521646976
        -3.8599400933477126 0.7474088130350847 -2.049223752891288 1.3062067379123348 3.6951296193224454
        1.0081091785356513 1.8510906120729045
    w:
      shape: [2, 2, 1, 2]
      data: |
        -1.8550200734132944 0.6152012535111218 0.9653616170269022 -2.460365084096821
        2.1197073495838943 1.3132441269653512 1.2109840541624304 1.0195400459970916
  expect:
    shape: [1, 2, 1, 7]
    data: |
      8.119802886189872 0.9124518209804826 -6.603495052789154 18.098931157034045 -0.8487047056944211
      14.232687987771895 0.05629389088008992 -2.4960141263042672 3.596159866869322 10.40196453117915
      -3.886857773426365 17.19386064811992 -7.754515431867213 11.38412284015573
    bound: |
      2.71e-15 6.29e-15 6.13e-15 1.01e-14 6.68e-15 7.91e-15 1.08e-15
      1.24e-15 7.18e-15 7.63e-15 7.32e-15 9.55e-15 7.21e-15 3.8e-15
- id: conv_grad_input/precision/reals-53-bits-3d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 1, 7]}
  inputs:
    dy:
      shape: [1, 2, 1, 1, 6]
      data: |
        -1.069555220717698 2.1350490798454524 1.0157890913033694 -3.201512198187498 -3.8051891040075065
        3.5935358786742193 0.9566538830715687 3.589769892232957 -2.2344148171789042 0.9847873710565253
        -0.8550346386557663 -0.8561568725723305
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        3.1693703980271173 -0.7458153153159909 1.3215297832195583 -2.5164269699035895
        -0.6442339866397249 -3.13394822669284 0.8399299254264603 -0.6784914256193165
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      -4.0061256005236014 2.253696506981191 -8.183607448605073 -4.536262191337315
      -12.20774713677336 17.45841419434323 0.003037218116203651 -0.6099268543091698
      7.879062251798376 -8.3426795115553 -4.443869108470088 1.6413619406626618
      14.18546707044623 -8.461975505386622
    bound: |
      1.34e-15 5.97e-15 8.69e-15 8.74e-15 9.39e-15 9.7e-15 1.2e-15
      5.6e-16 4.96e-15 5.83e-15 4.55e-15 6.61e-15 8.52e-15 3.08e-15
- id: conv_grad_input/precision/24-bit-dy-1d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 7]}
  inputs:
    dy: {shape: [1, 2, 6], formula: {seed: 257, low: -699050, high: 699050}}
    w: {shape: [2, 2, 2], formula: {seed: 258, low: -3, high: 3}}
  expect:
    shape: [1, 2, 7]
    data: |
      -658808 -1731248 -30788 1609355 -1017183 1612898 -687003
      918302 1479130 -765577 -1924437 -39010 811529 985342
- id: conv_grad_input/precision/24-bit-w-1d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 7]}
  inputs:
    dy: {shape: [1, 2, 6], formula: {seed: 464, low: -3, high: 3}}
    w: {shape: [2, 2, 2], formula: {seed: 465, low: -699050, high: 699050}}
  expect:
    shape: [1, 2, 7]
    data: |
      1541305 -2833106 -764879 -1750308 2025457 1512661 -632517
      -643547 -183880 -593346 625986 -412984 -944301 -561750
- id: conv_grad_input/precision/53-bit-dy-1d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 7]}
  inputs:
    dy: {shape: [1, 2, 6], formula: {seed: 362, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2], formula: {seed: 363, low: -524288, high: 524288}}
  expect:
    shape: [1, 2, 7]
    data: |
      -251181128819395 122702058666634 175451694170089 1325049332645405 332710626190395
      1100109347955966 505120654534376 671141372054753 -1681253516352153 1094896408105785
      654256471789994 -220625242309922 -1178801792006677 -26051710116804
- id: conv_grad_input/precision/53-bit-w-1d
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 7]}
  inputs:
    dy: {shape: [1, 2, 6], formula: {seed: 739, low: -524288, high: 524288}}
    w: {shape: [2, 2, 2], formula: {seed: 740, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 7]
    data: |
      -176492040237693 -144325056501100 40388274434310 855453239747753 -1404817063637932
      1489994672402707 -231871143367237 35604847753370 84833447316942 143573243071761
      -63585598978519 66445143754180 83245593333675 -70060861652086
- id: conv_grad_input/precision/24-bit-dy-2d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 7]}
  inputs:
    dy: {shape: [1, 2, 1, 6], formula: {seed: 153, low: -699050, high: 699050}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 154, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      111134 1731593 -929004 -2814251 1852590 620907 -735736
      -1381817 -1232075 958388 1147094 1875079 -3289810 869790
- id: conv_grad_input/precision/24-bit-w-2d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 7]}
  inputs:
    dy: {shape: [1, 2, 1, 6], formula: {seed: 735, low: -3, high: 3}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 736, low: -699050, high: 699050}}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      -1684992 -2542126 -292262 3199809 1020630 -332902 -1160416
      -574839 -1783338 1790774 -871226 -255394 758628 1087131
- id: conv_grad_input/precision/53-bit-dy-2d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 7]}
  inputs:
    dy: {shape: [1, 2, 1, 6], formula: {seed: 534, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 535, low: -524288, high: 524288}}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      -306544867331298 847446087639621 1336109953846611 221480610003993 -83423543538726
      -366989539576908 -27694938708516 -573350036281790 -450331872375774 930174591544710
      -1008009743073111 829957974883047 370716019848417 -27655745184285
- id: conv_grad_input/precision/53-bit-w-2d
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 7]}
  inputs:
    dy: {shape: [1, 2, 1, 6], formula: {seed: 848, low: -524288, high: 524288}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 849, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      -869386723621510 252363606053953 -1485401589549395 -43919690211600 432700649270734
      -559183579519565 651001074992963 957419858532731 -97533151430235 680172338086712
      603082394480144 223756531912587 957897232203500 13990924376994
- id: conv_grad_input/precision/24-bit-dy-3d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 7]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 6], formula: {seed: 492, low: -699050, high: 699050}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 493, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      -1510079 1441225 503026 -1875855 -282149 -1936425 -168155
      47175 702879 313557 1315744 2820671 1865955 77164
- id: conv_grad_input/precision/24-bit-w-3d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 7]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 6], formula: {seed: 576, low: -3, high: 3}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 577, low: -699050, high: 699050}}
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      -195637 1287390 -1084601 -821140 -69638 75320 758654
      56652 -1195037 852920 663199 471828 426458 -476836
- id: conv_grad_input/precision/53-bit-dy-3d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 1, 7]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 6], formula: {seed: 642, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 643, low: -524288, high: 524288}}
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      -429385449172646 -1731449559411683 -406480549620480 -129163928388435 1978878602606202
      -831782694127865 -575530746767696 722195700469918 1742921307736061 730551722555179
      -695992880539719 -1576889251625548 1029978169459321 400817391901832
- id: conv_grad_input/precision/53-bit-w-3d
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 1, 7]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 6], formula: {seed: 628, low: -524288, high: 524288}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 629, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 1, 7]
    data: |
      23406138477061 -173583132047400 -184647331013880 540628990225564 469028788307836 447860517883853
      378616751176275 105712477801643 251236405770751 -565478911084400 -825821268615037 901465625458366
      -337608200850132 1215894166455123
- id: conv_grad_input/precision/overflow-11-bits-1d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [2, 3, 3]}
  inputs:
    dy: {shape: [2, 2, 2], data: 24576 16384 16384 24576 24576 16384 16384 16384}
    w: {shape: [2, 3, 2], data: 2 3 2 3 3 2 3 2 2 2 2 2}
  expect: {shape: [2, 3, 3], data: inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_grad_input/precision/overflow-11-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [2, 3, 1, 3]}
  inputs:
    dy: {shape: [2, 2, 1, 2], data: 24576 16384 16384 16384 16384 24576 24576 16384}
    w: {shape: [2, 3, 1, 2], data: 2 2 3 2 2 3 2 2 2 3 3 2}
  expect: {shape: [2, 3, 1, 3], data: inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_grad_input/precision/overflow-11-bits-3d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [2, 3, 1, 1, 3]}
  inputs:
    dy: {shape: [2, 2, 1, 1, 2], data: 24576 24576 16384 24576 24576 24576 24576 24576}
    w: {shape: [2, 3, 1, 1, 2], data: 2 2 2 3 2 3 3 3 2 2 3 2}
  expect:
    shape: [2, 3, 1, 1, 3]
    data: |
      inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf
- id: conv_grad_input/precision/overflow-24-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 1, 3]}
  inputs:
    dy:
      shape: [2, 2, 1, 2]
      data: |
        1.2760588759535192e+38 1.2760588759535192e+38 8.507059173023462e+37 1.2760588759535192e+38
        1.2760588759535192e+38 8.507059173023462e+37 1.2760588759535192e+38 8.507059173023462e+37
    w: {shape: [2, 3, 1, 2], data: 2 3 3 2 2 2 2 2 3 3 3 2}
  expect: {shape: [2, 3, 1, 3], data: inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_grad_input/precision/all-11-bits-of-dy
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 3], groups: 8}
  inputs:
    dy: {shape: [1, 8, 3], formula: {seed: 221, low: -2047, high: 2047}}
    w: {shape: [8, 1, 1], formula: {seed: 222, low: -1, high: 1}}
  expect: {shape: [1, 8, 3], digest: ebe2059263daf3d90f91f4b48324d6df8e42a5f39bec5a3e159bf5a8ee7bf6e7}
- id: conv_grad_input/precision/signed-sums-2d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 3, 5]}
  inputs:
    dy: {shape: [1, 2, 2, 3], formula: {seed: 252, low: -2047, high: 2047}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 253, low: -3, high: 3}}
  expect:
    shape: [1, 2, 3, 5]
    data: |
      5416 3382 -10116 -1203 2571
      4312 -13902 -421 5588 -296
      -4898 -565 15188 72 -2275
      -5746 -5611 8533 4182 -3517
      -6314 2845 3428 -8347 1860
      -2430 713 -3946 4657 3402
    bound: |
      2.65 1.66 4.95 0.59 1.26
      2.11 6.8 0.225 2.74 0.146
      2.4 0.28 7.43 0.0375 1.12
      2.81 2.75 4.18 2.05 1.72
      3.09 1.4 1.7 4.09 0.911
      1.19 0.351 1.94 2.28 1.67
- id: conv_grad_input/precision/signed-sums-2d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 3, 5]}
  inputs:
    dy: {shape: [1, 2, 2, 3], formula: {seed: 637, low: -255, high: 255}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 638, low: -3, high: 3}}
  expect:
    shape: [1, 2, 3, 5]
    data: |
      -125 622 -2 -982 494 126 95 -444 -367 117 43 -371 264 -408 -812
      539 -650 -300 827 -302 865 -136 -399 234 430 146 146 14 434 -128
    bound: |
      0.489 2.43 0.00823 3.84 1.93
      0.493 0.372 1.74 1.44 0.458
      0.168 1.45 1.04 1.6 3.18
      2.11 2.54 1.18 3.24 1.18
      3.38 0.532 1.57 0.915 1.68
      0.571 0.571 0.0551 1.7 0.501
- id: conv_grad_input/precision/signed-sums-3d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 3, 5]}
  inputs:
    dy: {shape: [1, 2, 1, 2, 3], formula: {seed: 790, low: -2047, high: 2047}}
    w: {shape: [2, 2, 1, 2, 3], formula: {seed: 791, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 3, 5]
    data: |
      -1200 -3252 5263 -5054 -3274
      -2036 5121 -6133 11289 -4812
      -2104 -3345 9601 -12647 8116
      1200 5538 2117 382 5088
      5294 2891 -10588 7037 -7715
      1654 -2749 12157 -9799 1476
    bound: |
      0.587 1.59 2.58 2.47 1.6 0.996 2.51 3.02 5.53 2.36 1.03 1.64 4.7 6.18 3.97
      0.587 2.71 1.04 0.189 2.49 2.59 1.42 5.19 3.45 3.78 0.808 1.35 5.95 4.79 0.722
- id: conv_grad_input/precision/signed-sums-3d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 3, 5]}
  inputs:
    dy: {shape: [1, 2, 1, 2, 3], formula: {seed: 91, low: -255, high: 255}}
    w: {shape: [2, 2, 1, 2, 3], formula: {seed: 92, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 3, 5]
    data: |
      -46 838 -684 -544 382 -726 -1083 1933 -30 -346 630 1236 -1379 393 -184
      662 793 -1640 -973 1146 -941 -706 1011 522 -368 172 551 -1505 973 -386
    bound: |
      0.18 3.28 2.68 2.13 1.5 2.84 4.24 7.56 0.118 1.36 2.47 4.83 5.39 1.54 0.719
      2.59 3.1 6.41 3.81 4.48 3.68 2.76 3.96 2.05 1.44 0.672 2.16 5.88 3.81 1.51
- id: conv_grad_input/precision/all-11-bits-of-w
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 2, 3], groups: 8}
  inputs:
    dy: {shape: [1, 8, 2, 3], formula: {seed: 5, low: -1, high: 1}}
    w: {shape: [8, 1, 1, 1], formula: {seed: 6, low: -2047, high: 2047}}
  expect: {shape: [1, 8, 2, 3], digest: "573e698c89a3b5b3187767c7d27fd5d5b7b21fb9a394b131ba198f5400250141"}
- id: conv_grad_input/precision/all-24-bits-of-dy
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 2, 3], groups: 8}
  inputs:
    dy: {shape: [1, 8, 2, 3], formula: {seed: 393, low: -16777215, high: 16777215}}
    w: {shape: [8, 1, 1, 1], formula: {seed: 394, low: -1, high: 1}}
  expect: {shape: [1, 8, 2, 3], digest: "53ac5af1f65113c2bcb83c6fd728a36041ddd06e848daff9f199bdf8935e0bb8"}
- id: conv_grad_input/precision/all-24-bits-of-w
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 1, 2, 3], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 2, 3], formula: {seed: 225, low: -1, high: 1}}
    w: {shape: [8, 1, 1, 1, 1], formula: {seed: 226, low: -16777215, high: 16777215}}
  expect: {shape: [1, 8, 1, 2, 3], digest: "86d391090947f03a0c431a0a896444639f10c4488192f1a0bf78a720efedbd62"}
- id: conv_grad_input/precision/24-bit-w-depthwise
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 4, 5], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 4, 5], formula: {seed: 762, low: -3, high: 3}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 763, low: -310689, high: 310689}}
  expect: {shape: [1, 8, 4, 5], digest: "28bfe066cb6f62e2da8acef1aaa7941c74145cae108d2664f191b577dbbb628a"}
- id: conv_grad_input/precision/53-bit-w-depthwise
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 8, 4, 5], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 4, 5], formula: {seed: 706, low: -233016, high: 233016}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 707, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 8, 4, 5], digest: ebfb3ba93b38a9500134ac5587b0b0e20903fa4d6a3d2663d4bcacac4c0cc92d}
- id: conv_grad_input/precision/rise-and-fall-over-taps-1d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 1], pads: [287, 287]}
  inputs:
    dy: {shape: [1, 1, 288], formula: {seed: 48, low: 7, high: 15}}
    w: {shape: [1, 1, 288], formula: {seed: 49, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 1, 1], data: "-175", bound: "1.27"}
- id: conv_grad_input/precision/rise-and-fall-over-taps-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 1, 1], pads: [17, 15, 17, 15]}
  inputs:
    dy: {shape: [1, 1, 18, 16], formula: {seed: 395, low: 7, high: 15}}
    w: {shape: [1, 1, 18, 16], formula: {seed: 396, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 1, 1, 1], data: "892", bound: "1.04"}
- id: conv_grad_input/precision/rise-and-fall-over-taps-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 1, 1], pads: [17, 15, 17, 15]}
  inputs:
    dy: {shape: [1, 1, 18, 16], formula: {seed: 714, low: 7, high: 15}}
    w: {shape: [1, 1, 18, 16], formula: {seed: 715, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 1, 1, 1], data: "-4", bound: "0.64"}
- id: conv_grad_input/precision/rise-and-fall-over-taps-3d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 1, 1, 1], pads: [5, 5, 7, 5, 5, 7]}
  inputs:
    dy: {shape: [1, 1, 6, 6, 8], formula: {seed: 730, low: 7, high: 15}}
    w: {shape: [1, 1, 6, 6, 8], formula: {seed: 731, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 1, 1, 1, 1], data: "-579", bound: "0.876"}
- id: conv_grad_input/precision/24-bit-dy-batched
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [16, 4, 3, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 4, 3, 4], formula: {seed: 472, low: -155344, high: 155344}}
    w: {shape: [4, 4, 3, 3], formula: {seed: 473, low: -3, high: 3}}
  expect: {shape: [16, 4, 3, 4], digest: ba44b1da198102c8426f576c67013c1f0c4e1b3eead4c242ecb495740c8382a1}
- id: conv_grad_input/precision/24-bit-w-strided
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 5, 9], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 16, 3, 4], formula: {seed: 648, low: -3, high: 3}}
    w: {shape: [16, 8, 3, 3], formula: {seed: 649, low: -77672, high: 77672}}
  expect: {shape: [1, 16, 5, 9], digest: "075b6522b36a08bb57520692915632d09a847d7246441de938cf03132acd8cdf"}
- id: conv_grad_input/precision/rise-and-fall-over-channels-1d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 640, 3], formula: {seed: 543, low: 7, high: 15, fall: 1}}
    w: {shape: [640, 2, 1], formula: {seed: 544, low: 7, high: 15}}
  expect: {shape: [1, 2, 3], data: 2238 102 1423 2014 -670 412, bound: 3.98 2.94 3.58 3.88 3.24 3.11}
- id: conv_grad_input/precision/rise-and-fall-over-channels-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 640, 1, 3], formula: {seed: 371, low: 7, high: 15, fall: 1}}
    w: {shape: [640, 2, 1, 1], formula: {seed: 372, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 3], data: 152 -529 180 120 -1327 -816, bound: 3.03 3.21 3.05 3.03 3.59 3.36}
- id: conv_grad_input/precision/rise-and-fall-over-channels-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 640, 1, 3], formula: {seed: 685, low: 7, high: 15, fall: 1}}
    w: {shape: [640, 2, 1, 1], formula: {seed: 686, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 3], data: -1479 -1565 -1028 154 -241 1109, bound: 8.75 9.08 7 3.57 3.88 7.29}
- id: conv_grad_input/precision/rise-and-fall-over-channels-3d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 640, 1, 1, 3], formula: {seed: 490, low: 7, high: 15, fall: 1}}
    w: {shape: [640, 2, 1, 1, 1], formula: {seed: 491, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 1, 3], data: -244 -363 -664 -377 -640 -906, bound: 3.9 4.37 5.55 4.48 5.5 6.54}
- id: conv_grad_input/precision/24-bit-dy-wide-1d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 64, 10]}
  inputs:
    dy: {shape: [2, 64, 8], formula: {seed: 194, low: -29127, high: 29127}}
    w: {shape: [64, 64, 3], formula: {seed: 195, low: -3, high: 3}}
  expect: {shape: [2, 64, 10], digest: "60132bc6e55c18fc8235bb9be87a10bd16d42f51d9f3db4d7d32faed5eb66771"}
- id: conv_grad_input/precision/ones-over-channels-1d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 4608, 3], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [4608, 2, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 3], data: 4608 4608 4608 4608 4608 4608}
- id: conv_grad_input/precision/ones-over-channels-2d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 4608, 1, 3], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [4608, 2, 1, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 1, 3], data: 4608 4608 4608 4608 4608 4608}
- id: conv_grad_input/precision/ones-over-channels-3d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 4608, 1, 1, 3], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [4608, 2, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 1, 1, 3], data: 4608 4608 4608 4608 4608 4608}
- id: conv_grad_input/precision/24-bit-dy-wide-1x1
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 128, 4, 4]}
  inputs:
    dy: {shape: [2, 128, 4, 4], formula: {seed: 813, low: -43690, high: 43690}}
    w: {shape: [128, 128, 1, 1], formula: {seed: 814, low: -3, high: 3}}
  expect: {shape: [2, 128, 4, 4], digest: "91944ae74dbca3fb5d26bbefc6fab7ba62295adbcac79689f1cd38a04cce4180"}
- id: conv_grad_input/precision/24-bit-dy-wide
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 510, low: -14563, high: 14563}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 511, low: -1, high: 1}}
  expect: {shape: [1, 64, 4, 4], digest: c3c0293d9df5697e642a58ff6e78c721f46254c63908e8a840382be159f25af6}
- id: conv_grad_input/precision/24-bit-w-wide
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 347, low: -1, high: 1}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 348, low: -14563, high: 14563}}
  expect: {shape: [1, 64, 4, 4], digest: e47bd3de9bc25914898be22bdd30c8b14ecdba9395f959c257f0622c659dbefe}
- id: conv_grad_input/precision/53-bit-dy-wide
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 808, low: -2147483647, high: 2147483647}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 809, low: -3640, high: 3640}}
  expect: {shape: [1, 64, 4, 4], digest: b4f716888882d4c141f4bf008d21555ea608d0c1128bb9f74d3ef4d047ec3c77}
- id: conv_grad_input/precision/53-bit-w-wide
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 320, low: -3640, high: 3640}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 321, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 64, 4, 4], digest: cd2515056c49ce85e201d57423def357c0f1031ab636b2c982de5dee44a78483}
- id: conv_grad_input/precision/24-bit-w-wide-3d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 64, 2, 4, 10]}
  inputs:
    dy: {shape: [2, 64, 2, 2, 8], formula: {seed: 562, low: -1, high: 1}}
    w: {shape: [64, 64, 1, 3, 3], formula: {seed: 563, low: -29127, high: 29127}}
  expect: {shape: [2, 64, 2, 4, 10], digest: b8cb9d83c01830db8e1493d2a2d7d4611820d7800253d06719edadf5646d536a}
- id: conv_grad_input/precision/24-bit-w-wide-352
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 352, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 16, 2, 2], formula: {seed: 520, low: -3, high: 3}}
    w: {shape: [16, 352, 3, 3], formula: {seed: 521, low: -38836, high: 38836}}
  expect: {shape: [1, 352, 2, 2], digest: bc20840bb900051f98c66c3bde1a36cc6934a378c25f3fc7e737f4cbcaf53712}
- id: conv_grad_input/precision/24-bit-dy-wide-352-out
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 352, 2, 2], formula: {seed: 695, low: -5295, high: 5295}}
    w: {shape: [352, 16, 3, 3], formula: {seed: 696, low: -1, high: 1}}
  expect: {shape: [1, 16, 2, 2], digest: "19a643e433f31906fc9954c6c45482c848a16f9ad3a5526a41d45f63c65c281c"}
