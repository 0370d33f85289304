# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
tags: [precision]
cases:
- id: conv_transpose_grad_weight/precision/subnormal-result-11-bits-1d
  why: Subnormal float16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: 5.960464477539063e-08 -1.1920928955078125e-07 -5.960464477539063e-08}
    x: {shape: [1, 2, 2], data: -2 3 -1 2}
  expect: {shape: [2, 1, 2], data: -4.76837158203125e-07 5.960464477539063e-08 -2.980232238769531e-07 0}
- id: conv_transpose_grad_weight/precision/large-11-bits-2d
  why: A step with less range than float16 overflows.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: -768 -1024 512}
    x: {shape: [1, 2, 1, 2], data: -4 1 -2 -2}
  expect: {shape: [2, 1, 1, 2], data: 2048 4608 3584 1024}
- id: conv_transpose_grad_weight/precision/subnormal-factor-11-bits-3d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 3], data: 768 -1024 -768}
    x:
      shape: [1, 2, 1, 1, 2]
      data: |
        -2.384185791015625e-07 2.384185791015625e-07 1.1920928955078125e-07 1.1920928955078125e-07
  expect:
    shape: [2, 1, 1, 1, 2]
    data: |
      -0.00042724609375 6.103515625e-05 -3.0517578125e-05 -0.000213623046875
- id: conv_transpose_grad_weight/precision/subnormal-product-11-bits-1d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: 0.0001220703125 -0.000244140625 -6.103515625e-05}
    x: {shape: [1, 2, 2], data: 0.0234375 0.0234375 -0.0234375 -0.03125}
  expect:
    shape: [2, 1, 2]
    data: |
      -2.86102294921875e-06 -7.152557373046875e-06 4.76837158203125e-06 7.62939453125e-06
- id: conv_transpose_grad_weight/precision/subnormal-result-8-bits-2d
  why: Subnormal bfloat16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: -2.7550648847397363e-40 -3.6734198463196485e-40 -9.183549615799121e-41}
    x: {shape: [1, 2, 1, 2], data: -3 -4 2 2}
  expect:
    shape: [2, 1, 1, 2]
    data: |
      2.2958874039497803e-39 1.4693679385278594e-39 -1.285696946211877e-39 -9.183549615799121e-40
- id: conv_transpose_grad_weight/precision/large-8-bits-1d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: -3.9876839873547476e+36 -3.9876839873547476e+36 3.9876839873547476e+36}
    x: {shape: [1, 2, 2], data: -2 4 2 3}
  expect:
    shape: [2, 1, 2]
    data: |
      -7.975367974709495e+36 2.3926103924128486e+37 -1.9938419936773738e+37 3.9876839873547476e+36
- id: conv_transpose_grad_weight/precision/large-8-bits-2d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: 2.658455991569832e+36 1.329227995784916e+36 1.329227995784916e+36}
    x: {shape: [1, 2, 1, 2], data: 3 -1 1 2}
  expect:
    shape: [2, 1, 1, 2]
    data: |
      6.646139978924579e+36 2.658455991569832e+36 5.316911983139664e+36 3.9876839873547476e+36
- id: conv_transpose_grad_weight/precision/large-8-bits-3d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 3], data: 5.316911983139664e+36 -3.9876839873547476e+36 2.658455991569832e+36}
    x: {shape: [1, 2, 1, 1, 2], data: 4 -4 3 3}
  expect:
    shape: [2, 1, 1, 1, 2]
    data: |
      3.7218383881977644e+37 -2.6584559915698317e+37 3.9876839873547476e+36 -3.9876839873547476e+36
- id: conv_transpose_grad_weight/precision/subnormal-factor-8-bits-1d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: -2.658455991569832e+36 -3.9876839873547476e+36 2.658455991569832e+36}
    x:
      shape: [1, 2, 2]
      data: |
        -9.183549615799121e-41 -9.183549615799121e-41 -2.7550648847397363e-40 -2.7550648847397363e-40
  expect: {shape: [2, 1, 2], data: 0.0006103515625 0.0001220703125 0.0018310546875 0.0003662109375}
- id: conv_transpose_grad_weight/precision/subnormal-product-8-bits-2d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: 1.1754943508222875e-38 1.1754943508222875e-38 -1.1754943508222875e-38}
    x: {shape: [1, 2, 1, 2], data: 0.0078125 0.03125 0.0234375 0.015625}
  expect:
    shape: [2, 1, 1, 2]
    data: |
      4.5917748078995606e-40 -2.7550648847397363e-40 4.5917748078995606e-40 9.183549615799121e-41
- id: conv_transpose_grad_weight/precision/subnormal-result-24-bits-1d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: -2.802596928649634e-45 -2.802596928649634e-45 5.605193857299268e-45}
    x: {shape: [1, 2, 2], data: 2 1 -4 2}
  expect: {shape: [2, 1, 2], data: -8.407790785948902e-45 0 5.605193857299268e-45 2.2420775429197073e-44}
- id: conv_transpose_grad_weight/precision/subnormal-result-24-bits-2d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: 1.401298464324817e-45 -1.401298464324817e-45 -1.401298464324817e-45}
    x: {shape: [1, 2, 1, 2], data: 1 -2 4 -2}
  expect:
    shape: [2, 1, 1, 2]
    data: |
      4.203895392974451e-45 1.401298464324817e-45 8.407790785948902e-45 -2.802596928649634e-45
- id: conv_transpose_grad_weight/precision/subnormal-result-24-bits-3d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 3], data: -4.203895392974451e-45 -2.802596928649634e-45 4.203895392974451e-45}
    x: {shape: [1, 2, 1, 1, 2], data: 3 2 -3 2}
  expect:
    shape: [2, 1, 1, 1, 2]
    data: |
      -1.8216880036222622e-44 0 7.006492321624085e-45 1.6815581571897805e-44
- id: conv_transpose_grad_weight/precision/large-24-bits-1d
  why: A step with less range than float32 overflows.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: 5.316911983139664e+36 -2.658455991569832e+36 5.316911983139664e+36}
    x: {shape: [1, 2, 2], data: 4 1 4 -1}
  expect:
    shape: [2, 1, 2]
    data: |
      1.8609191940988822e+37 -5.316911983139664e+36 2.3926103924128486e+37 -1.595073594941899e+37
- id: conv_transpose_grad_weight/precision/subnormal-factor-24-bits-2d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: -3.9876839873547476e+36 -2.658455991569832e+36 -1.329227995784916e+36}
    x:
      shape: [1, 2, 1, 2]
      data: |
        5.605193857299268e-45 5.605193857299268e-45 -1.401298464324817e-45 -1.401298464324817e-45
  expect:
    shape: [2, 1, 1, 2]
    data: |
      -3.725290298461914e-08 -2.2351741790771484e-08 9.313225746154785e-09 5.587935447692871e-09
- id: conv_transpose_grad_weight/precision/subnormal-product-24-bits-3d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 3], data: -2.350988701644575e-38 -3.5264830524668625e-38 2.350988701644575e-38}
    x: {shape: [1, 2, 1, 1, 2], data: -0.0078125 -0.0078125 -0.0234375 -0.0234375}
  expect:
    shape: [2, 1, 1, 1, 2]
    data: |
      4.5917748078995606e-40 9.183549615799121e-41 1.3775324423698682e-39 2.7550648847397363e-40
- id: conv_transpose_grad_weight/precision/subnormal-result-53-bits-1d
  why: Subnormal float64 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: 2e-323 1e-323 -2e-323}
    x: {shape: [1, 2, 2], data: 1 1 1 -4}
  expect: {shape: [2, 1, 2], data: 3e-323 -1e-323 -2e-323 9e-323}
- id: conv_transpose_grad_weight/precision/large-53-bits-2d
  why: A step with less range than float64 overflows.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: -7.022238808055922e+305 2.8088955232223686e+306 7.022238808055922e+305}
    x: {shape: [1, 2, 1, 2], data: 2 4 -2 1}
  expect:
    shape: [2, 1, 1, 2]
    data: |
      9.83113433127829e+306 8.426686569667106e+306 4.213343284833553e+306 -4.915567165639145e+306
- id: conv_transpose_grad_weight/precision/subnormal-factor-53-bits-3d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 3], data: 7.022238808055922e+305 1.4044477616111843e+306 2.8088955232223686e+306}
    x: {shape: [1, 2, 1, 1, 2], data: -1e-323 -1.5e-323 5e-324 1e-323}
  expect:
    shape: [2, 1, 1, 1, 2]
    data: |
      -2.7755575615628914e-17 -5.551115123125783e-17 1.734723475976807e-17 3.469446951953614e-17
- id: conv_transpose_grad_weight/precision/subnormal-product-53-bits-1d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: 6.675221575521604e-308 -2.2250738585072014e-308 6.675221575521604e-308}
    x: {shape: [1, 2, 2], data: 0.0078125 0.0234375 0.03125 0.03125}
  expect: {shape: [2, 1, 2], data: 0 1.390671161567e-309 1.390671161567e-309 1.390671161567e-309}
- id: conv_transpose_grad_weight/precision/all-11-bits-of-dy
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1], formula: {seed: 638, low: -2047, high: 2047}}
    x: {shape: [1, 8, 1], formula: {seed: 639, low: -1, high: 1}}
  expect: {shape: [8, 1, 1], data: -931 719 -1761 -722 -863 363 161 -669}
- id: conv_transpose_grad_weight/precision/all-11-bits-of-x
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 1], formula: {seed: 684, low: -1, high: 1}}
    x: {shape: [1, 8, 1, 1], formula: {seed: 685, low: -2047, high: 2047}}
  expect: {shape: [8, 1, 1, 1], data: -139 -1879 1348 -199 -1155 1002 1548 -1708}
- id: conv_transpose_grad_weight/precision/all-24-bits-of-dy
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 1], formula: {seed: 110, low: -16777215, high: 16777215}}
    x: {shape: [1, 8, 1, 1], formula: {seed: 111, low: -1, high: 1}}
  expect:
    shape: [8, 1, 1, 1]
    data: |
      -5056447 4447634 -12388163 3126885 -10408306 -10078062 10646418 -6805234
- id: conv_transpose_grad_weight/precision/all-24-bits-of-x
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 1, 1], formula: {seed: 20, low: -1, high: 1}}
    x: {shape: [1, 8, 1, 1, 1], formula: {seed: 21, low: -16777215, high: 16777215}}
  expect:
    shape: [8, 1, 1, 1, 1]
    data: |
      4181702 4406137 -11753776 -12699364 13587482 2362606 15006115 4566402
- id: conv_transpose_grad_weight/precision/reals-11-bits-1d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy:
      shape: [2, 2, 3]
      data: |
        -0.65576171875 0.9560546875 -0.57421875 -1.87109375 2.623046875 1.9267578125
        -0.7255859375 0.50146484375 0.90673828125 -3.837890625 -2.3203125 2.634765625
    x:
      shape: [2, 3, 2]
      data: |
        -1.654296875 -1.33984375 -1.826171875 -2.78515625 0.5859375 -1.6796875
        -1.4697265625 3.09765625 -1.8212890625 -0.8193359375 2.71875 -0.6650390625
  expect:
    shape: [3, 2, 2]
    data: |
      2.4236392974853516 1.2595124244689941 -1.9660091400146484 4.650970458984375
      -0.5545945167541504 -1.8028669357299805 5.00236701965332 -8.089254379272461
      -4.296288967132568 2.2850375175476074 -14.393409729003906 -9.759981155395508
    bound: |
      0.00119 0.000617 0.000965 0.00228
      0.000273 0.000882 0.00245 0.00396
      0.0021 0.00112 0.00704 0.00477
- id: conv_transpose_grad_weight/precision/reals-11-bits-2d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [3, 2, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 3]
      data: |
        -3.142578125 1.7490234375 -1.0498046875 -2.17578125 -2.51171875 2.703125
        -2.462890625 3.279296875 1.689453125 3.921875 -3.89453125 1.08984375
    x:
      shape: [2, 3, 1, 2]
      data: |
        -3.4609375 0.71484375 -0.9140625 1.4052734375 -1.9853515625 -0.927734375
        -3.212890625 0.88720703125 0.72021484375 -2.791015625 2.18359375 -3.9609375
  expect:
    shape: [3, 2, 1, 2]
    data: |
      22.94895839691162 -15.840834617614746 -10.321054458618164 24.104833602905273
      -5.596010208129883 -5.427471160888672 12.153438568115234 0.24782752990722656
      -13.75054931640625 -2.0296525955200195 30.63967514038086 -10.34201431274414
    bound: |
      0.0113 0.00774 0.00505 0.0118
      0.00274 0.00266 0.00594 0.000124
      0.00673 0.000996 0.015 0.00506
- id: conv_transpose_grad_weight/precision/reals-11-bits-3d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [3, 2, 1, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 1, 3]
      data: |
        -1.890625 1.06640625 1.359375 -0.53271484375 0.5673828125 1.974609375
        -2.3671875 2.669921875 -2.693359375 0.9482421875 -0.92724609375 1.2470703125
    x:
      shape: [2, 3, 1, 1, 2]
      data: |
        -3.74609375 0.73291015625 -2.19140625 -0.8994140625 3.01953125 2.150390625
        2.58203125 1.423828125 -0.9013671875 -2.724609375 -1.380859375 2.26953125
  expect:
    shape: [3, 2, 1, 1, 2]
    data: |
      5.553396224975586 0.060382843017578125 3.5395922660827637 -1.2968225479125977
      -1.9568023681640625 1.372201919555664 2.328751564025879 -5.581347942352295
      5.9126129150390625 -3.6562156677246094 -3.802257537841797 10.070073127746582
    bound: |
      0.00272 3.33e-05 0.00173 0.000636
      0.000959 0.000674 0.00114 0.00273
      0.0029 0.00179 0.00186 0.00492
- id: conv_transpose_grad_weight/precision/reals-8-bits-1d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy:
      shape: [2, 2, 3]
      data: |
        -1.984375 2.609375 -1.7578125 -3.625 -2.59375 2.59375
        -1.7578125 -3.421875 2.671875 0.90234375 2.4375 -0.546875
    x:
      shape: [2, 3, 2]
      data: |
        -2.84375 -0.88671875 -0.6171875 -2.703125 -1.6171875 2.8125
        -2.5625 -1.03125 -1.0859375 -3.8125 -2.484375 -1.84375
  expect:
    shape: [3, 2, 2]
    data: |
      11.36248779296875 0.151458740234375 7.7825927734375 -0.6060791015625
      9.12603759765625 -3.3294677734375 -1.024322509765625 -5.972412109375
      21.22412109375 -5.5887451171875 -8.16851806640625 6.442138671875
    bound: |
      0.0444 0.000597 0.0305 0.00238
      0.0357 0.0131 0.00401 0.0234
      0.083 0.0219 0.032 0.0252
- id: conv_transpose_grad_weight/precision/reals-8-bits-2d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 2, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 3]
      data: |
        -1.015625 -1.0546875 -1.1171875 2.234375 -3.765625 0.98828125
        -3.3125 -3.828125 -1.484375 -1.5 0.67578125 -0.8046875
    x:
      shape: [2, 3, 1, 2]
      data: |
        3.84375 -0.828125 -1.96875 0.78515625 -2.9375 -1.2265625
        -1.171875 -2.921875 3.6875 -2.78125 1.1171875 2.265625
  expect:
    shape: [3, 2, 1, 2]
    data: |
      12.0367431640625 5.6944580078125 11.49005126953125 -13.7332763671875
      -0.396453857421875 -8.788543701171875 -14.76629638671875 12.919509887695312
      -8.09674072265625 -3.17132568359375 -2.08941650390625 8.78118896484375
    bound: |
      0.0471 0.0223 0.0449 0.0537 0.00156 0.0344 0.0577 0.0505 0.0317 0.0124 0.00817 0.0344
- id: conv_transpose_grad_weight/precision/reals-8-bits-3d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 2, 1, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 1, 3]
      data: |
        3.96875 3.953125 2.96875 3.6875 -3.875 0.92578125
        -1.375 -3.890625 -1.6171875 0.53125 -0.57421875 -1.8203125
    x:
      shape: [2, 3, 1, 1, 2]
      data: |
        -3.5 2.015625 -3.359375 -0.71875 -3.640625 -1.859375
        3.375 -0.54296875 2.71875 3.859375 1.9140625 3.65625
  expect:
    shape: [3, 2, 1, 1, 2]
    data: |
      -8.45074462890625 -20.104827880859375 -18.612045288085938 14.478912353515625
      -34.927490234375 -32.2327880859375 -10.37432861328125 3.7657470703125
      -38.656005859375 -33.2716064453125 -7.3023681640625 4.631439208984375
    bound: |
      0.0331 0.0786 0.0728 0.0566 0.137 0.126 0.0406 0.0148 0.152 0.13 0.0286 0.0181
- id: conv_transpose_grad_weight/precision/reals-24-bits-1d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy:
      shape: [2, 2, 3]
      data: |
        -2.1369729042053223 -2.8893253803253174 -0.7283266186714172
        1.6673269271850586 2.186668872833252 -0.7831658720970154
        0.8898872137069702 0.5829340219497681 -1.5083214044570923
        0.8085063695907593 1.0685993432998657 -3.777602195739746
    x:
      shape: [2, 3, 2]
      data: |
        -1.2062537670135498 2.2615180015563965
        2.5058774948120117 1.640386700630188
        -2.198131561279297 1.7185935974121094
        -1.052780270576477 -2.543325424194336
        3.5071539878845215 -2.455453872680664
        0.8629975914955139 0.5224342942237854
  expect:
    shape: [3, 2, 2]
    data: |
      -6.375976364537607 5.06058660346288 -0.6350038000371541 4.073850118121769
      -8.40499934674412 -2.6869797311539187 7.976759503495373 17.218299825344452
      0.8042867333331287 4.814491674168153 1.3490031762857484 -7.203879994387442
    bound: |
      2.75e-06 2.29e-06 2.51e-06 3.62e-06
      3.5e-06 3.39e-06 3.16e-06 4.72e-06
      2.56e-06 2.13e-06 2.07e-06 2.16e-06
- id: conv_transpose_grad_weight/precision/reals-24-bits-2d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 3]
      data: |
        2.0173685550689697 1.6174699068069458 0.9355489611625671
        -0.9379974603652954 -2.110840320587158 -0.8890130519866943
        1.73714017868042 -1.2888134717941284 -0.7679466009140015
        2.5165653228759766 1.2918566465377808 1.4883371591567993
    x:
      shape: [2, 3, 1, 2]
      data: |
        -0.6513137221336365 2.830317497253418
        3.817664623260498 0.8180913329124451
        3.695563316345215 0.6140916347503662
        0.9029310941696167 0.5304075479507446
        -3.419036865234375 -3.812206268310547
        -3.5211243629455566 -0.9571222066879272
  expect:
    shape: [3, 2, 1, 2]
    data: |
      4.148935044920933 0.023385817058574787 -2.405922079275733 0.8145128681877623
      7.998751161638886 14.274393757254632 -18.836873510952643 -18.876528036541586
      3.5654533560213366 11.825066503949444 -14.860282542098574 -14.31998799145832
    bound: |
      1.95e-06 1.26e-06 2.28e-06 1.4e-06
      4.74e-06 3.41e-06 4.5e-06 4.51e-06
      3.77e-06 2.82e-06 3.55e-06 3.42e-06
- id: conv_transpose_grad_weight/precision/reals-24-bits-3d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 1, 3]
      data: |
        -1.0746201276779175 -2.924196481704712 1.5409176349639893
        -1.850964903831482 -2.4537806510925293 1.9606739282608032
        -1.7093311548233032 -0.7894004583358765 -1.3479869365692139
        1.3679970502853394 0.6885217428207397 -0.9018046259880066
    x:
      shape: [2, 3, 1, 1, 2]
      data: |
        -3.6116867065429688 -3.203946352005005
        -1.38718843460083 2.4344992637634277
        -0.8260529637336731 -1.5825531482696533
        -2.94972825050354 3.44730544090271
        -3.9741199016571045 -1.2560863494873047
        -0.5814180374145508 -1.6165093183517456
  expect:
    shape: [3, 2, 1, 1, 2]
    data: |
      15.570917781597302 3.305858257222525 12.885212107507698 -2.559355151283242
      2.1563885317948746 12.638134449922774 -9.70751714650416 6.573591894814427
      7.785298651777033 2.614962225015617 3.5038533658033444 -0.018461297897793827
    bound: |
      5.02e-06 5.36e-06 5e-06 4.84e-06
      3.91e-06 3.02e-06 3.54e-06 2.88e-06
      1.86e-06 1.79e-06 1.75e-06 1.67e-06
- id: conv_transpose_grad_weight/precision/reals-53-bits-1d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy:
      shape: [2, 2, 3]
      data: |
        -2.809231338195407 -0.710820973866703 0.588363548672861
        -0.6612659568998672 -1.8602451365454027 1.1940831380332162
        -1.6136088541786702 3.2248576746556306 -0.8421985102092115
        -3.167068583391858 -1.466870007753908 0.6809350813251744
    x:
      shape: [2, 3, 2]
      data: |
        1.8125627222462057 0.756109715322949
        -1.4023665117661674 0.6732044425541821
        -0.8679609491415009 -1.6507565001339293
        3.7739789136963426 -2.0673946026158396
        -1.60355080676217 -2.1408452909175866
        3.214563079657254 -0.873801727260831
  expect:
    shape: [3, 2, 2]
    data: |
      -18.386145787386088 13.068161314031702 -11.524986358772944 -9.412651117432054
      -0.8553734717276172 -1.9752859268728222 7.893909073622542 4.30703147854358
      -4.393238212235112 10.748142825748081 -5.254223413890771 -5.666868787253538
    bound: |
      1.03e-14 8.4e-15 9.1e-15 6.03e-15
      6.28e-15 3.94e-15 5.5e-15 3.69e-15
      5.65e-15 6.83e-15 7.3e-15 4.58e-15
- id: conv_transpose_grad_weight/precision/reals-53-bits-2d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [3, 2, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 3]
      data: |
        3.934338061687976 -0.6518998322344334 -1.567201983449552
        0.8603200056436173 1.9644285394729493 0.6533797228301276
        -2.545778536640225 -0.6091244980341749 -1.6734580757290258
        1.1122140680200236 0.872706428215097 2.3181421666519735
    x:
      shape: [2, 3, 1, 2]
      data: |
        -2.2548646941183814 2.5514063314726414
        -0.8355872056382914 -3.427170313889492
        -0.8877458796148403 1.0631849976344523
        -0.6189949755132856 -2.0269197701166983
        -3.262963913197161 0.5523418262927617
        -0.7439696943686569 -2.3889915349421367
  expect:
    shape: [3, 2, 1, 2]
    data: |
      -7.724190738997506 1.2403871144392666 0.6147893743106213 -8.001372477782798
      6.917027764026236 6.979017638677184 -10.598385669031243 -5.447897647901309
      -0.8366071755033672 3.3635430965533493 -1.587536417820571 -7.2365389702400975
    bound: |
      6.79e-15 4.24e-15 4.25e-15 5.93e-15
      7.06e-15 4.7e-15 6.32e-15 4.17e-15
      3.44e-15 3.35e-15 2.74e-15 4.64e-15
- id: conv_transpose_grad_weight/precision/reals-53-bits-3d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [3, 2, 1, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 1, 3]
      data: |
        0.6178890706105784 2.532510995136214 1.3898543540409658
        -0.5969817863795784 -2.743981583602719 -0.5485804963569942
        -1.2447883186273556 -1.6484437114513448 1.928556367165224
        3.17604357706762 2.191456540344801 3.512391703786121
    x:
      shape: [2, 3, 1, 1, 2]
      data: |
        -0.5771468369668861 -2.426347691738806
        -1.4341842207217783 -1.6225162572086713
        1.8737921727463058 1.1236815916482572
        -0.8574733808358519 -1.7117124107371255
        -1.7225676469296265 1.191320818212024
        1.0729560574843222 -0.7260543496751858
  expect:
    shape: [3, 2, 1, 1, 2]
    data: |
      -2.612330522759994 -6.721537880314188 0.5278833498746608 -4.9765928066047
      -4.814800242553626 -0.7500634381825234 2.448114474584833 5.234909085266325
      3.8647882501539743 3.1382086281904646 -2.3853427502989692 -5.956931723428766
    bound: |
      4.91e-15 4.99e-15 6.05e-15 5.36e-15
      4.58e-15 4.98e-15 6.22e-15 6.26e-15
      3.34e-15 4.56e-15 4.36e-15 5.4e-15
- id: conv_transpose_grad_weight/precision/24-bit-dy-1d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3], formula: {seed: 531, low: -699050, high: 699050}}
    x: {shape: [2, 3, 2], formula: {seed: 532, low: -3, high: 3}}
  expect:
    shape: [3, 2, 2]
    data: |
      -3133910 1856395 -1800345 -3740340
      -1608632 -3659343 3409547 -2542036
      3238943 -393477 -897037 5331863
- id: conv_transpose_grad_weight/precision/24-bit-x-1d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3], formula: {seed: 384, low: -3, high: 3}}
    x: {shape: [2, 3, 2], formula: {seed: 385, low: -699050, high: 699050}}
  expect:
    shape: [3, 2, 2]
    data: |
      1050348 800538 -720039 948882
      577861 -3408681 210343 -4439488
      2139751 -3827573 1685815 -4385492
- id: conv_transpose_grad_weight/precision/53-bit-dy-1d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3], formula: {seed: 524, low: -2147483647, high: 2147483647}}
    x: {shape: [2, 3, 2], formula: {seed: 525, low: -524288, high: 524288}}
  expect:
    shape: [3, 2, 2]
    data: |
      -105633274020201 -804424335189049 91017424736510 159236489107376
      1267337824453028 -510815367291807 598241971716371 -70098554660248
      -766803840491407 954248890700243 -799353289710013 -134967520883455
- id: conv_transpose_grad_weight/precision/53-bit-x-1d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3], formula: {seed: 598, low: -524288, high: 524288}}
    x: {shape: [2, 3, 2], formula: {seed: 599, low: -2147483647, high: 2147483647}}
  expect:
    shape: [3, 2, 2]
    data: |
      698160865422426 -262550705906940 102076781272184 120222744531294
      360119219098323 -857822242996172 893839391774947 -696219475862975
      -1374438559852149 -683397716411600 -220038166473395 -448170461316674
- id: conv_transpose_grad_weight/precision/24-bit-dy-2d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 3], formula: {seed: 487, low: -699050, high: 699050}}
    x: {shape: [2, 3, 1, 2], formula: {seed: 488, low: -3, high: 3}}
  expect:
    shape: [3, 2, 1, 2]
    data: |
      -156128 -448157 770704 -3718457
      -1272053 1060655 -1664411 653715
      -3721179 -797952 -4611075 2089926
- id: conv_transpose_grad_weight/precision/24-bit-x-2d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 3], formula: {seed: 457, low: -3, high: 3}}
    x: {shape: [2, 3, 1, 2], formula: {seed: 458, low: -699050, high: 699050}}
  expect:
    shape: [3, 2, 1, 2]
    data: |
      145668 -2459180 -2936447 2340343
      3006015 905895 -1460760 2708510
      -894629 1511772 2541947 -417798
- id: conv_transpose_grad_weight/precision/53-bit-dy-2d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [3, 2, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 3], formula: {seed: 860, low: -2147483647, high: 2147483647}}
    x: {shape: [2, 3, 1, 2], formula: {seed: 861, low: -524288, high: 524288}}
  expect:
    shape: [3, 2, 1, 2]
    data: |
      347291244789304 796200459948966 -745458252412599 550703059656734
      311676723619772 -773509966507959 482888915094676 -346118524236982
      961962099066095 -631840718201714 -550246526267115 228858631487291
- id: conv_transpose_grad_weight/precision/53-bit-x-2d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [3, 2, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 3], formula: {seed: 664, low: -524288, high: 524288}}
    x: {shape: [2, 3, 1, 2], formula: {seed: 665, low: -2147483647, high: 2147483647}}
  expect:
    shape: [3, 2, 1, 2]
    data: |
      773972550809581 22867591837901 -83819318295544 1202467523902158
      -1927303720185231 215527683134289 1207927465562920 -2265454511964608
      203452692253934 -756579898158783 824464486494613 -159575338300862
- id: conv_transpose_grad_weight/precision/24-bit-dy-3d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 1, 3], formula: {seed: 207, low: -699050, high: 699050}}
    x: {shape: [2, 3, 1, 1, 2], formula: {seed: 208, low: -3, high: 3}}
  expect:
    shape: [3, 2, 1, 1, 2]
    data: |
      -877663 1098336 412659 -2547674
      -1773686 -232740 427158 -18304
      -2729802 1288619 517275 1469491
- id: conv_transpose_grad_weight/precision/24-bit-x-3d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 1, 3], formula: {seed: 777, low: -3, high: 3}}
    x: {shape: [2, 3, 1, 1, 2], formula: {seed: 778, low: -699050, high: 699050}}
  expect:
    shape: [3, 2, 1, 1, 2]
    data: |
      -2717391 429998 1399159 68639
      -2925172 -2096547 -1851957 814307
      1502994 -970674 -1016779 286501
- id: conv_transpose_grad_weight/precision/53-bit-dy-3d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [3, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 1, 3], formula: {seed: 202, low: -2147483647, high: 2147483647}}
    x: {shape: [2, 3, 1, 1, 2], formula: {seed: 203, low: -524288, high: 524288}}
  expect:
    shape: [3, 2, 1, 1, 2]
    data: |
      -191780864450760 -838587024914126 -644666787839071 -1690733234264662
      -144857985200744 -410103798267930 -1238860016140293 -731023849208894
      383460744238810 -72084314639140 1190714942124103 -820605253496742
- id: conv_transpose_grad_weight/precision/53-bit-x-3d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [3, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 1, 3], formula: {seed: 210, low: -524288, high: 524288}}
    x: {shape: [2, 3, 1, 1, 2], formula: {seed: 211, low: -2147483647, high: 2147483647}}
  expect:
    shape: [3, 2, 1, 1, 2]
    data: |
      256126372389504 88801328532710 1080414865785676 1427863257149414
      -1235122318375041 1213117440277466 -247370546168369 -1325426230968543
      965460814583743 -800222413963122 1071277956138939 1475359202703361
- id: conv_transpose_grad_weight/precision/overflow-11-bits-1d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3], data: 16384 16384 24576 24576 16384 24576 24576 16384 16384 16384 24576 24576}
    x: {shape: [2, 3, 2], data: 2 2 3 2 2 2 3 3 3 3 2 3}
  expect: {shape: [3, 2, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_transpose_grad_weight/precision/overflow-11-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [3, 2, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 3], data: 16384 16384 24576 24576 24576 24576 24576 16384 16384 16384 24576 16384}
    x: {shape: [2, 3, 1, 2], data: 3 3 3 2 3 2 2 3 3 2 3 2}
  expect: {shape: [3, 2, 1, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_transpose_grad_weight/precision/overflow-11-bits-3d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [3, 2, 1, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 1, 3]
      data: |
        16384 24576 16384 16384 16384 16384 16384 16384 16384 24576 24576 24576
    x: {shape: [2, 3, 1, 1, 2], data: 3 3 2 3 2 3 3 3 2 3 3 2}
  expect: {shape: [3, 2, 1, 1, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_transpose_grad_weight/precision/overflow-24-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 3]
      data: |
        1.2760588759535192e+38 1.2760588759535192e+38 1.2760588759535192e+38
        8.507059173023462e+37 1.2760588759535192e+38 8.507059173023462e+37
        8.507059173023462e+37 1.2760588759535192e+38 1.2760588759535192e+38
        8.507059173023462e+37 1.2760588759535192e+38 8.507059173023462e+37
    x: {shape: [2, 3, 1, 2], data: 3 2 3 3 2 3 2 3 3 3 3 3}
  expect: {shape: [3, 2, 1, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_transpose_grad_weight/precision/signed-sums-1d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 3]}
  inputs:
    dy: {shape: [3, 2, 5], formula: {seed: 358, low: -2047, high: 2047}}
    x: {shape: [3, 2, 3], formula: {seed: 359, low: -3, high: 3}}
  expect:
    shape: [2, 2, 3]
    data: |
      6410 -10535 -1138 -419 4531 -213 -5566 -1114 -2413 6987 -8651 -5174
    bound: |
      3.14 5.16 0.562 0.214 2.23 0.114 2.73 0.55 1.19 3.42 4.24 2.54
- id: conv_transpose_grad_weight/precision/signed-sums-1d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 2, 3]}
  inputs:
    dy: {shape: [3, 2, 5], formula: {seed: 34, low: -255, high: 255}}
    x: {shape: [3, 2, 3], formula: {seed: 35, low: -3, high: 3}}
  expect:
    shape: [2, 2, 3]
    data: |
      615 704 254 -740 -1472 -1440 -1264 -89 469 1871 302 -530
    bound: |
      2.41 2.76 0.993 2.9 5.76 5.63 4.94 0.349 1.84 7.32 1.19 2.08
- id: conv_transpose_grad_weight/precision/signed-sums-2d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 2, 3]}
  inputs:
    dy: {shape: [3, 2, 3, 5], formula: {seed: 588, low: -2047, high: 2047}}
    x: {shape: [3, 2, 2, 3], formula: {seed: 589, low: -3, high: 3}}
  expect:
    shape: [2, 2, 2, 3]
    data: |
      6853 -1582 5129 2228 6293 -3322 -5227 -10253 2034 -5255 -6513 -3398
      -12348 333 -8334 2144 8658 -18424 -11255 6402 -15755 -7792 9985 9758
    bound: |
      3.39 0.801 2.54 1.13 3.1 1.66 2.59 5.05 1.04 2.61 3.23 1.71
      6.07 0.191 4.11 1.09 4.26 9.03 5.54 3.17 7.75 3.84 4.92 4.81
- id: conv_transpose_grad_weight/precision/signed-sums-2d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 2, 2, 3]}
  inputs:
    dy: {shape: [3, 2, 3, 5], formula: {seed: 356, low: -255, high: 255}}
    x: {shape: [3, 2, 2, 3], formula: {seed: 357, low: -3, high: 3}}
  expect:
    shape: [2, 2, 2, 3]
    data: |
      1806 721 -493 -273 -1119 463 1054 2638 2732 835 1063 -2577
      -513 -24 -2660 664 1359 -344 -243 1239 -554 1194 2112 -554
    bound: |
      7.07 2.83 1.94 1.08 4.38 1.82 4.13 10.4 10.7 3.27 4.16 10.1
      2.01 0.0988 10.4 2.6 5.32 1.35 0.955 4.85 2.17 4.67 8.26 2.17
- id: conv_transpose_grad_weight/precision/signed-sums-3d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1, 2, 3]}
  inputs:
    dy: {shape: [3, 2, 1, 3, 5], formula: {seed: 496, low: -2047, high: 2047}}
    x: {shape: [3, 2, 1, 2, 3], formula: {seed: 497, low: -3, high: 3}}
  expect:
    shape: [2, 2, 1, 2, 3]
    data: |
      6623 6387 -11896 2365 -11132 435 -4915 -2259 9174 7687 3527 -4640
      1978 -12880 5882 5538 19229 -1714 7673 5354 -7104 -9989 -11260 -3551
    bound: |
      3.28 3.16 5.85 1.21 5.48 0.259 2.45 1.15 4.52 3.8 1.77 2.31
      1.01 6.33 2.92 2.75 9.44 0.882 3.8 2.66 3.51 4.93 5.55 1.79
- id: conv_transpose_grad_weight/precision/signed-sums-3d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 2, 1, 2, 3]}
  inputs:
    dy: {shape: [3, 2, 1, 3, 5], formula: {seed: 302, low: -255, high: 255}}
    x: {shape: [3, 2, 1, 2, 3], formula: {seed: 303, low: -3, high: 3}}
  expect:
    shape: [2, 2, 1, 2, 3]
    data: |
      899 2740 -1229 713 466 -1180 -2131 -547 -273 2983 763 -1859
      2274 1622 -2321 462 1110 637 -2268 139 -67 1142 3139 -41
    bound: |
      3.52 10.8 4.81 2.79 1.83 4.62 8.33 2.15 1.08 11.7 2.99 7.27
      8.89 6.35 9.08 1.81 4.35 2.5 8.87 0.549 0.267 4.47 12.3 0.166
- id: conv_transpose_grad_weight/precision/24-bit-x-depthwise
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 3, 3], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 4, 5], formula: {seed: 884, low: -3, high: 3}}
    x: {shape: [1, 8, 4, 5], formula: {seed: 885, low: -139810, high: 139810}}
  expect: {shape: [8, 1, 3, 3], digest: b161f641a08b6786542a61fef691467fa02204ef163885da3d2e8cccef8551ca}
- id: conv_transpose_grad_weight/precision/53-bit-x-depthwise
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [8, 1, 3, 3], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 4, 5], formula: {seed: 479, low: -104857, high: 104857}}
    x: {shape: [1, 8, 4, 5], formula: {seed: 480, low: -2147483647, high: 2147483647}}
  expect: {shape: [8, 1, 3, 3], digest: "065c4b7ec093e7894d540caec366f267b925d894364fc1089ca365cde1e98f19"}
- id: conv_transpose_grad_weight/precision/24-bit-dy-batched
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 4, 3, 4], formula: {seed: 752, low: -29127, high: 29127}}
    x: {shape: [16, 4, 3, 4], formula: {seed: 753, low: -3, high: 3}}
  expect: {shape: [4, 4, 3, 3], digest: b3e1869eeea45b0e24436e59cd962c0acf4fe9b05d0996d6493daf143dd0a750}
- id: conv_transpose_grad_weight/precision/rise-and-fall-over-positions-1d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 641], formula: {seed: 866, low: 7, high: 15}}
    x: {shape: [1, 2, 640], formula: {seed: 867, low: 7, high: 15, fall: 2}}
  expect: {shape: [2, 1, 2], data: -535 -58 65 200, bound: 5.07 3.21 3.29 3.8}
- id: conv_transpose_grad_weight/precision/rise-and-fall-over-positions-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 40, 17], formula: {seed: 28, low: 7, high: 15}}
    x: {shape: [1, 2, 40, 16], formula: {seed: 29, low: 7, high: 15, fall: 2}}
  expect: {shape: [2, 1, 1, 2], data: 367 59 545 -341, bound: 3.2 3.05 3.27 3.16}
- id: conv_transpose_grad_weight/precision/rise-and-fall-over-positions-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 40, 17], formula: {seed: 625, low: 7, high: 15}}
    x: {shape: [1, 2, 40, 16], formula: {seed: 626, low: 7, high: 15, fall: 2}}
  expect: {shape: [2, 1, 1, 2], data: -519 -450 -1771 -1764, bound: 4.99 4.71 9.88 9.83}
- id: conv_transpose_grad_weight/precision/rise-and-fall-over-positions-3d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 20, 4, 9], formula: {seed: 742, low: 7, high: 15}}
    x: {shape: [1, 2, 20, 4, 8], formula: {seed: 743, low: 7, high: 15, fall: 2}}
  expect: {shape: [2, 1, 1, 1, 2], data: -593 -712 354 682, bound: 3.22 3.3 3.08 3.25}
- id: conv_transpose_grad_weight/precision/24-bit-x-strided
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [16, 8, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 16, 5, 9], formula: {seed: 56, low: -3, high: 3}}
    x: {shape: [1, 16, 3, 4], formula: {seed: 57, low: -466033, high: 466033}}
  expect: {shape: [16, 8, 3, 3], digest: "71116c6cea5220f4b7c1871f1c66502534baf3f43cf7cd39f157ac0dd8476aa4"}
- id: conv_transpose_grad_weight/precision/rise-and-fall-over-batch-1d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1]}
  inputs:
    dy: {shape: [640, 2, 1], formula: {seed: 615, low: 7, high: 15}}
    x: {shape: [640, 2, 1], formula: {seed: 616, low: 7, high: 15, fall: 0}}
  expect: {shape: [2, 2, 1], data: -250 -970 335 -530, bound: 3.07 3.5 3.04 3.2}
- id: conv_transpose_grad_weight/precision/rise-and-fall-over-batch-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1, 1]}
  inputs:
    dy: {shape: [640, 2, 1, 1], formula: {seed: 72, low: 7, high: 15}}
    x: {shape: [640, 2, 1, 1], formula: {seed: 73, low: 7, high: 15, fall: 0}}
  expect: {shape: [2, 2, 1, 1], data: 1 -746 214 -342, bound: 2.99 3.32 3.11 3.14}
- id: conv_transpose_grad_weight/precision/rise-and-fall-over-batch-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 2, 1, 1]}
  inputs:
    dy: {shape: [640, 2, 1, 1], formula: {seed: 348, low: 7, high: 15}}
    x: {shape: [640, 2, 1, 1], formula: {seed: 349, low: 7, high: 15, fall: 0}}
  expect: {shape: [2, 2, 1, 1], data: 11 972 330 1408, bound: 3.03 6.84 4.25 8.5}
- id: conv_transpose_grad_weight/precision/rise-and-fall-over-batch-3d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 2, 1, 1, 1]}
  inputs:
    dy: {shape: [640, 2, 1, 1, 1], formula: {seed: 366, low: 7, high: 15}}
    x: {shape: [640, 2, 1, 1, 1], formula: {seed: 367, low: 7, high: 15, fall: 0}}
  expect: {shape: [2, 2, 1, 1, 1], data: 1444 940 -95 -420, bound: 8.65 6.65 3.35 4.6}
- id: conv_transpose_grad_weight/precision/rise-and-fall-over-depthwise-1d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [3, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 640], formula: {seed: 477, low: 7, high: 15}}
    x: {shape: [1, 3, 640], formula: {seed: 478, low: 7, high: 15, fall: 2}}
  expect: {shape: [3, 1, 1], data: 879 827 123, bound: 3.39 3.3 2.98}
- id: conv_transpose_grad_weight/precision/rise-and-fall-over-depthwise-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [3, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 40, 16], formula: {seed: 842, low: 7, high: 15}}
    x: {shape: [1, 3, 40, 16], formula: {seed: 843, low: 7, high: 15, fall: 2}}
  expect: {shape: [3, 1, 1, 1], data: -55 -80 1412, bound: 2.98 2.95 3.66}
- id: conv_transpose_grad_weight/precision/rise-and-fall-over-depthwise-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 40, 16], formula: {seed: 688, low: 7, high: 15}}
    x: {shape: [1, 3, 40, 16], formula: {seed: 689, low: 7, high: 15, fall: 2}}
  expect: {shape: [3, 1, 1, 1], data: -464 675 729, bound: 4.77 5.62 5.81}
- id: conv_transpose_grad_weight/precision/rise-and-fall-over-depthwise-3d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 20, 4, 8], formula: {seed: 737, low: 7, high: 15}}
    x: {shape: [1, 3, 20, 4, 8], formula: {seed: 738, low: 7, high: 15, fall: 2}}
  expect: {shape: [3, 1, 1, 1, 1], data: -1539 -473 898, bound: 8.96 4.83 6.5}
- id: conv_transpose_grad_weight/precision/ones-over-positions-1d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 4609], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [1, 2, 4608], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2, 1, 2], data: 4608 4608 4608 4608}
- id: conv_transpose_grad_weight/precision/ones-over-positions-2d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 288, 17], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [1, 2, 288, 16], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2, 1, 1, 2], data: 4608 4608 4608 4608}
- id: conv_transpose_grad_weight/precision/ones-over-positions-3d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 144, 4, 9], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [1, 2, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2, 1, 1, 1, 2], data: 4608 4608 4608 4608}
- id: conv_transpose_grad_weight/precision/24-bit-dy-wide-1d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 3]}
  inputs:
    dy: {shape: [2, 64, 10], formula: {seed: 424, low: -349525, high: 349525}}
    x: {shape: [2, 64, 8], formula: {seed: 425, low: -3, high: 3}}
  expect: {shape: [64, 64, 3], digest: b3dd1fd34d0b6ab6029b50ac9ede747432dd94ca765c32c8af561d7ded52de32}
- id: conv_transpose_grad_weight/precision/ones-over-batch-1d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 2, 1]}
  inputs:
    dy: {shape: [4608, 2, 1], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [4608, 2, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2, 2, 1], data: 4608 4608 4608 4608}
- id: conv_transpose_grad_weight/precision/ones-over-batch-2d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 2, 1, 1]}
  inputs:
    dy: {shape: [4608, 2, 1, 1], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [4608, 2, 1, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2, 2, 1, 1], data: 4608 4608 4608 4608}
- id: conv_transpose_grad_weight/precision/ones-over-batch-3d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 2, 1, 1, 1]}
  inputs:
    dy: {shape: [4608, 2, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [4608, 2, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2, 2, 1, 1, 1], data: 4608 4608 4608 4608}
- id: conv_transpose_grad_weight/precision/24-bit-dy-wide-1x1
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [128, 128, 1, 1]}
  inputs:
    dy: {shape: [2, 128, 4, 4], formula: {seed: 411, low: -174762, high: 174762}}
    x: {shape: [2, 128, 4, 4], formula: {seed: 412, low: -3, high: 3}}
  expect: {shape: [128, 128, 1, 1], digest: "1ad0c063df03381bec513fa2f135bc175a3c5ab9b60a13e1673e140acb4e4aea"}
- id: conv_transpose_grad_weight/precision/ones-over-depthwise-1d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [3, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 4608], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [1, 3, 4608], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [3, 1, 1], data: 4608 4608 4608}
- id: conv_transpose_grad_weight/precision/ones-over-depthwise-2d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [3, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 288, 16], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [1, 3, 288, 16], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [3, 1, 1, 1], data: 4608 4608 4608}
- id: conv_transpose_grad_weight/precision/ones-over-depthwise-3d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [3, 1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
    x: {shape: [1, 3, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [3, 1, 1, 1, 1], data: 4608 4608 4608}
- id: conv_transpose_grad_weight/precision/24-bit-dy-wide
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 149, low: -174762, high: 174762}}
    x: {shape: [1, 64, 4, 4], formula: {seed: 150, low: -3, high: 3}}
  expect: {shape: [64, 64, 3, 3], digest: e24c63623eb750233e45999069b8bd5bef6795bf9e6d2cfe0ec514a4c2ed6d3d}
- id: conv_transpose_grad_weight/precision/24-bit-x-wide
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 340, low: -3, high: 3}}
    x: {shape: [1, 64, 4, 4], formula: {seed: 341, low: -174762, high: 174762}}
  expect: {shape: [64, 64, 3, 3], digest: "48fff7d80792319ca72d34f3df45e2ff5fe64bb259b6d2fd94f29ba3ca173cfb"}
- id: conv_transpose_grad_weight/precision/53-bit-dy-wide
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 396, low: -2147483647, high: 2147483647}}
    x: {shape: [1, 64, 4, 4], formula: {seed: 397, low: -131072, high: 131072}}
  expect: {shape: [64, 64, 3, 3], digest: "3532ac8247aee9953347fee25ce9f173897922f87fb155e11becd7d6e551b068"}
- id: conv_transpose_grad_weight/precision/53-bit-x-wide
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 268, low: -131072, high: 131072}}
    x: {shape: [1, 64, 4, 4], formula: {seed: 269, low: -2147483647, high: 2147483647}}
  expect: {shape: [64, 64, 3, 3], digest: eacdcc0800321fd99564e5b8ec88e521f93dc01ba0151d076fdfaffcd5c9a65a}
- id: conv_transpose_grad_weight/precision/24-bit-x-wide-3d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 1, 3, 3]}
  inputs:
    dy: {shape: [2, 64, 2, 4, 10], formula: {seed: 183, low: -3, high: 3}}
    x: {shape: [2, 64, 2, 2, 8], formula: {seed: 184, low: -87381, high: 87381}}
  expect: {shape: [64, 64, 1, 3, 3], digest: "08b8e1b2fb61e20072014a2f8ba5a8c4dee1171464d9ef208c061832c18915ab"}
- id: conv_transpose_grad_weight/precision/24-bit-x-wide-352
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [352, 16, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 16, 2, 2], formula: {seed: 805, low: -3, high: 3}}
    x: {shape: [1, 352, 2, 2], formula: {seed: 806, low: -1398101, high: 1398101}}
  expect: {shape: [352, 16, 3, 3], digest: cb66720aefba29968a6e689415e75a40c93cc11cd2ccca33991f4b789e38e1d2}
- id: conv_transpose_grad_weight/precision/24-bit-dy-wide-352-out
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [16, 352, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 352, 2, 2], formula: {seed: 96, low: -1398101, high: 1398101}}
    x: {shape: [1, 16, 2, 2], formula: {seed: 97, low: -3, high: 3}}
  expect: {shape: [16, 352, 3, 3], digest: "2e8be98298d5ae620665d6cb996f1acc4780e09d1282bb8fea94e760f0fadb00"}
