# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
tags: [precision]
cases:
- id: conv_transpose_grad_input/precision/subnormal-result-11-bits-1d
  why: Subnormal float16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: -1.1920928955078125e-07 -5.960464477539063e-08 -5.960464477539063e-08}
    w: {shape: [2, 1, 2], data: 4 3 3 2}
  expect:
    shape: [1, 2, 2]
    data: |
      -6.556510925292969e-07 -4.172325134277344e-07 -4.76837158203125e-07 -2.980232238769531e-07
- id: conv_transpose_grad_input/precision/large-11-bits-2d
  why: A step with less range than float16 overflows.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: 256 -256 768}
    w: {shape: [2, 1, 1, 2], data: -4 1 2 4}
  expect: {shape: [1, 2, 1, 2], data: -1280 1792 -512 2560}
- id: conv_transpose_grad_input/precision/subnormal-factor-11-bits-3d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 3], data: -512 1024 -256}
    w:
      shape: [2, 1, 1, 1, 2]
      data: |
        1.7881393432617188e-07 -5.960464477539063e-08 1.7881393432617188e-07 -5.960464477539063e-08
  expect:
    shape: [1, 2, 1, 1, 2]
    data: |
      -0.000152587890625 0.0001983642578125 -0.000152587890625 0.0001983642578125
- id: conv_transpose_grad_input/precision/subnormal-product-11-bits-1d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: -0.000244140625 6.103515625e-05 -6.103515625e-05}
    w: {shape: [2, 1, 2], data: 0.0234375 0.0078125 -0.03125 0.0234375}
  expect:
    shape: [1, 2, 2]
    data: |
      -5.245208740234375e-06 9.5367431640625e-07 9.059906005859375e-06 -3.337860107421875e-06
- id: conv_transpose_grad_input/precision/subnormal-result-8-bits-2d
  why: Subnormal bfloat16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: -3.6734198463196485e-40 9.183549615799121e-41 3.6734198463196485e-40}
    w: {shape: [2, 1, 1, 2], data: -4 -2 -3 3}
  expect:
    shape: [1, 2, 1, 2]
    data: |
      1.285696946211877e-39 -1.1020259538958945e-39 1.3775324423698682e-39 8.265194654219209e-40
- id: conv_transpose_grad_input/precision/large-8-bits-1d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: -3.9876839873547476e+36 -5.316911983139664e+36 -2.658455991569832e+36}
    w: {shape: [2, 1, 2], data: 2 -2 2 -3}
  expect:
    shape: [1, 2, 2]
    data: |
      2.658455991569832e+36 -5.316911983139664e+36 7.975367974709495e+36 -2.658455991569832e+36
- id: conv_transpose_grad_input/precision/large-8-bits-2d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: -5.316911983139664e+36 3.9876839873547476e+36 -5.316911983139664e+36}
    w: {shape: [2, 1, 1, 2], data: 3 3 3 -1}
  expect:
    shape: [1, 2, 1, 2]
    data: |
      -3.9876839873547476e+36 -3.9876839873547476e+36 -1.9938419936773738e+37 1.7279963945203906e+37
- id: conv_transpose_grad_input/precision/large-8-bits-3d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 3], data: 2.658455991569832e+36 1.329227995784916e+36 3.9876839873547476e+36}
    w: {shape: [2, 1, 1, 1, 2], data: 1 -2 -4 1}
  expect:
    shape: [1, 2, 1, 1, 2]
    data: |
      0 -6.646139978924579e+36 -9.304595970494411e+36 -1.329227995784916e+36
- id: conv_transpose_grad_input/precision/subnormal-factor-8-bits-1d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: -5.316911983139664e+36 -5.316911983139664e+36 -3.9876839873547476e+36}
    w:
      shape: [2, 1, 2]
      data: |
        -2.7550648847397363e-40 1.8367099231598242e-40 -9.183549615799121e-41 -9.183549615799121e-41
  expect: {shape: [1, 2, 2], data: 0.00048828125 0.000732421875 0.0009765625 0.0008544921875}
- id: conv_transpose_grad_input/precision/subnormal-product-8-bits-2d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: 3.5264830524668625e-38 -1.1754943508222875e-38 -2.350988701644575e-38}
    w: {shape: [2, 1, 1, 2], data: -0.015625 0.0234375 0.0234375 0.0078125}
  expect:
    shape: [1, 2, 1, 2]
    data: |
      -8.265194654219209e-40 -3.6734198463196485e-40 7.346839692639297e-40 -4.5917748078995606e-40
- id: conv_transpose_grad_input/precision/subnormal-result-24-bits-1d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: 2.802596928649634e-45 1.401298464324817e-45 -5.605193857299268e-45}
    w: {shape: [2, 1, 2], data: 1 -3 4 3}
  expect:
    shape: [1, 2, 2]
    data: |
      -1.401298464324817e-45 1.8216880036222622e-44 1.5414283107572988e-44 -1.1210387714598537e-44
- id: conv_transpose_grad_input/precision/subnormal-result-24-bits-2d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: 4.203895392974451e-45 1.401298464324817e-45 2.802596928649634e-45}
    w: {shape: [2, 1, 1, 2], data: 3 -2 -1 1}
  expect:
    shape: [1, 2, 1, 2]
    data: |
      9.80908925027372e-45 -1.401298464324817e-45 -2.802596928649634e-45 1.401298464324817e-45
- id: conv_transpose_grad_input/precision/subnormal-result-24-bits-3d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 3], data: -4.203895392974451e-45 -4.203895392974451e-45 -1.401298464324817e-45}
    w: {shape: [2, 1, 1, 1, 2], data: -3 3 3 2}
  expect:
    shape: [1, 2, 1, 1, 2]
    data: |
      0 8.407790785948902e-45 -2.1019476964872256e-44 -1.5414283107572988e-44
- id: conv_transpose_grad_input/precision/large-24-bits-1d
  why: A step with less range than float32 overflows.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: -1.329227995784916e+36 2.658455991569832e+36 -2.658455991569832e+36}
    w: {shape: [2, 1, 2], data: 2 4 2 4}
  expect:
    shape: [1, 2, 2]
    data: |
      7.975367974709495e+36 -5.316911983139664e+36 7.975367974709495e+36 -5.316911983139664e+36
- id: conv_transpose_grad_input/precision/subnormal-factor-24-bits-2d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: -2.658455991569832e+36 2.658455991569832e+36 5.316911983139664e+36}
    w:
      shape: [2, 1, 1, 2]
      data: |
        5.605193857299268e-45 5.605193857299268e-45 5.605193857299268e-45 1.401298464324817e-45
  expect: {shape: [1, 2, 1, 2], data: 0 4.470348358154297e-08 -1.1175870895385742e-08 2.2351741790771484e-08}
- id: conv_transpose_grad_input/precision/subnormal-product-24-bits-3d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 3], data: -4.70197740328915e-38 -2.350988701644575e-38 -3.5264830524668625e-38}
    w: {shape: [2, 1, 1, 1, 2], data: 0.015625 -0.015625 0.015625 0.0078125}
  expect:
    shape: [1, 2, 1, 1, 2]
    data: |
      -3.6734198463196485e-40 1.8367099231598242e-40 -9.183549615799121e-40 -6.428484731059385e-40
- id: conv_transpose_grad_input/precision/subnormal-result-53-bits-1d
  why: Subnormal float64 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: -1e-323 -1.5e-323 1e-323}
    w: {shape: [2, 1, 2], data: -1 -1 -3 -3}
  expect: {shape: [1, 2, 2], data: 2.5e-323 5e-324 7.4e-323 1.5e-323}
- id: conv_transpose_grad_input/precision/large-53-bits-2d
  why: A step with less range than float64 overflows.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: -2.1066716424167765e+306 1.4044477616111843e+306 2.8088955232223686e+306}
    w: {shape: [2, 1, 1, 2], data: 4 1 -2 3}
  expect:
    shape: [1, 2, 1, 2]
    data: |
      -7.022238808055922e+306 8.426686569667106e+306 8.426686569667106e+306 5.617791046444737e+306
- id: conv_transpose_grad_input/precision/subnormal-factor-53-bits-3d
  why: A subnormal factor counts in a normal result.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 1, 2]}
  inputs:
    dy:
      shape: [1, 1, 1, 1, 3]
      data: |
        -1.4044477616111843e+306 -2.8088955232223686e+306 1.4044477616111843e+306
    w: {shape: [2, 1, 1, 1, 2], data: 1e-323 -1e-323 -2e-323 1e-323}
  expect:
    shape: [1, 2, 1, 1, 2]
    data: |
      1.3877787807814457e-17 -4.163336342344337e-17 0 6.938893903907228e-17
- id: conv_transpose_grad_input/precision/subnormal-product-53-bits-1d
  why: Normal factors give subnormal products.
  clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: -8.900295434028806e-308 4.450147717014403e-308 8.900295434028806e-308}
    w: {shape: [2, 1, 2], data: -0.0078125 0.03125 -0.0078125 0.0234375}
  expect:
    shape: [1, 2, 2]
    data: |
      2.0860067423505e-309 2.43367453274225e-309 1.73833895195875e-309 1.73833895195875e-309
- id: conv_transpose_grad_input/precision/signed-sums-1d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 2, 5], formula: {seed: 881, low: -2047, high: 2047}}
    w: {shape: [2, 2, 3], formula: {seed: 882, low: -3, high: 3}}
  expect: {shape: [1, 2, 3], data: -6233 4636 -2014 -14545 13779 -6500, bound: 3.05 2.27 0.989 7.11 6.74 3.18}
- id: conv_transpose_grad_input/precision/signed-sums-1d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 2, 5], formula: {seed: 75, low: -255, high: 255}}
    w: {shape: [2, 2, 3], formula: {seed: 76, low: -3, high: 3}}
  expect: {shape: [1, 2, 3], data: -766 -1134 -689 -785 -908 -1481, bound: 3 4.44 2.7 3.07 3.55 5.79}
- id: conv_transpose_grad_input/precision/reals-11-bits-1d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 6]}
  inputs:
    dy:
      shape: [1, 2, 7]
      data: |
        -1.478515625 0.73291015625 -1.3271484375 -3.16015625 1.251953125 -2.923828125
        -0.5009765625 -1.111328125 0.6796875 2.033203125 -0.97119140625 -1.9658203125
        2.650390625 0.650390625
    w:
      shape: [2, 2, 2]
      data: |
        3.76171875 0.8525390625 0.74658203125 1.4326171875
        -0.92626953125 1.8505859375 2.78515625 -3.8359375
  expect:
    shape: [1, 2, 6]
    data: |
      -4.792891025543213 5.04580020904541 -7.559908390045166 -14.361622095108032 4.546166896820068
      -8.515226364135742 -2.9766440391540527 -9.041078805923462 4.769374370574951 10.07984733581543
      -22.21229076385498 6.668046951293945
    bound: |
      0.00235 0.00247 0.0037 0.00702 0.00223 0.00417 0.00146 0.00442 0.00234 0.00493 0.0109 0.00326
- id: conv_transpose_grad_input/precision/reals-11-bits-2d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 6]}
  inputs:
    dy:
      shape: [1, 2, 1, 7]
      data: |
        -0.59765625 1.1533203125 -0.7529296875 1.8154296875 -3.44921875 -0.6611328125
        0.98388671875 0.853515625 -0.87744140625 1.2138671875 -0.67626953125 -3.197265625
        0.7314453125 3.025390625
    w:
      shape: [2, 2, 1, 2]
      data: |
        0.6865234375 -1.2724609375 -0.82421875 1.2275390625
        0.62939453125 -3.70703125 1.21484375 2.625
  expect:
    shape: [1, 2, 1, 6]
    data: |
      -3.6584372520446777 3.963128089904785 -4.657606601715088 2.2679567337036133 2.006420135498047
      1.405073642730713 -5.917951583862305 5.637474536895752 -7.504292964935303 4.714599132537842
      -1.684213638305664 4.766829967498779
    bound: |
      0.00179 0.00194 0.00228 0.00111 0.000982 0.000688
      0.0029 0.00276 0.00367 0.00231 0.000825 0.00234
- id: conv_transpose_grad_input/precision/reals-11-bits-3d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 1, 6]}
  inputs:
    dy:
      shape: [1, 2, 1, 1, 7]
      data: |
        -1.8974609375 -0.6748046875 3.576171875 3.330078125 1.1474609375 -1.125
        -1.306640625 0.712890625 1.796875 1.6259765625 -2.130859375 -0.71826171875
        -3.43359375 0.517578125
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        -0.8388671875 -1.0810546875 -1.4560546875 3.12109375
        -0.92431640625 -3.513671875 -2.787109375 -0.94189453125
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      6.891426086425781 -0.8414888381958008 -15.61805248260498 -3.1730756759643555 -9.417120456695557
      8.971185684204102 0.4455256462097168 -18.48134708404541 -17.53104591369629 -0.4943821430206299
      8.128221035003662 14.71325969696045
    bound: |
      0.00337 0.000414 0.00763 0.00156 0.00461 0.00439
      0.00022 0.00903 0.00857 0.000245 0.00398 0.00719
- id: conv_transpose_grad_input/precision/reals-8-bits-1d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 6]}
  inputs:
    dy:
      shape: [1, 2, 7]
      data: |
        -1.8203125 2.09375 -3.4375 2.921875 -0.93359375 3.8125 -2
        3.59375 3.15625 -1.625 2.078125 1.453125 0.8125 -3.046875
    w: {shape: [2, 2, 2], data: -3.5 0.80859375 -1.6328125 -1.921875 -0.71875 -3.4375 2.03125 1.1171875}
  expect:
    shape: [1, 2, 6]
    data: |
      -3.8697509765625 -12.13818359375 13.05328369140625 -17.167373657226562 2.4161376953125
      -10.431884765625 4.93701171875 14.9072265625 -8.5523681640625 6.9537353515625
      -8.5750732421875 2.3812255859375
    bound: |
      0.0152 0.0475 0.051 0.0671 0.00945 0.0408 0.0193 0.0583 0.0335 0.0272 0.0336 0.00931
- id: conv_transpose_grad_input/precision/reals-8-bits-2d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 6]}
  inputs:
    dy:
      shape: [1, 2, 1, 7]
      data: |
        2.234375 3.671875 -3.5 -3.171875 1.0390625 -1.28125 -1.71875
        -0.62890625 1.2734375 1.140625 -3.203125 1.2421875 -3.21875 -0.9921875
    w: {shape: [2, 2, 1, 2], data: 3.90625 1.2734375 3.109375 -3.890625 -2.53125 0.5 -0.9140625 -0.6484375}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      6.49395751953125 9.4080810546875 -1.7022705078125 -25.85955810546875 18.8126220703125
      -13.3416748046875 -4.070709228515625 -12.94805908203125 8.307861328125 10.67071533203125
      -2.31903076171875 5.96929931640625
    bound: |
      0.0254 0.0368 0.00666 0.102 0.0735 0.0522 0.016 0.0506 0.0325 0.0417 0.00907 0.0234
- id: conv_transpose_grad_input/precision/reals-8-bits-3d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 1, 6]}
  inputs:
    dy:
      shape: [1, 2, 1, 1, 7]
      data: |
        -3.953125 -1.1171875 -0.59765625 -0.78125 0.58984375 -3.640625 1.015625
        -0.8984375 -1.84375 -1.9453125 1.4375 1.7890625 -0.546875 -1.8671875
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        0.640625 2.875 -1.609375 -0.79296875 -1.1796875 0.515625 1.890625 3.78125
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      -2.83642578125 2.075897216796875 -0.63812255859375 -2.536834716796875 -12.5345458984375
      2.948394775390625 -4.5828857421875 -9.831787109375 2.059906005859375 10.70843505859375
      -1.258453369140625 -3.2757568359375
    bound: |
      0.0111 0.00812 0.0025 0.00992 0.049 0.0116 0.018 0.0385 0.00805 0.0419 0.00492 0.0128
- id: conv_transpose_grad_input/precision/reals-24-bits-1d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 6]}
  inputs:
    dy:
      shape: [1, 2, 7]
      data: |
        -0.6861945986747742 2.8476433753967285 -1.9080126285552979 -0.695112407207489 -0.8639958500862122
        -1.5542055368423462 1.5678799152374268 1.2016494274139404 -0.894614577293396 1.410730004310608
        -1.1199780702590942 0.6644465923309326 -3.069315195083618 -1.6283056735992432
    w:
      shape: [2, 2, 2]
      data: |
        -1.0499651432037354 2.8052499294281006 2.527909278869629 1.176309585571289
        2.368959665298462 0.6648027300834656 -0.9243575930595398 -2.1893506050109863
  expect:
    shape: [1, 2, 6]
    data: |
      10.694148822777308 -8.944427840272681 2.3021392497133633 -3.743488559583625 -5.383573625130353
      -3.644185272892088 1.115424957084855 3.2158614819102453 -3.834111909474668 -2.640526371054211
      3.0256094226789756 3.762557437435703
    bound: |
      3.06e-06 2.93e-06 2.11e-06 1.62e-06 2.52e-06 3.75e-06
      1.58e-06 2.85e-06 2.09e-06 1.13e-06 2.49e-06 2.66e-06
- id: conv_transpose_grad_input/precision/reals-24-bits-2d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 6]}
  inputs:
    dy:
      shape: [1, 2, 1, 7]
      data: |
        0.8791279196739197 0.5169703960418701 -1.6333165168762207 -1.1391561031341553 -0.5034312009811401
        2.561995029449463 1.3785555362701416 -0.6194515824317932 -1.2887986898422241 1.429028868675232
        3.9899282455444336 2.257152795791626 -0.8915687799453735 -3.865557909011841
    w:
      shape: [2, 2, 1, 2]
      data: |
        -3.7099785804748535 -1.374488115310669 -3.8292384147644043 1.9217523336410522
        1.3216725587844849 2.2297449111938477 -1.923421859741211 0.9198904633522034
  expect:
    shape: [1, 2, 1, 6]
    data: |
      -4.076839511078063 8.008382060190982 9.820887495184934 -6.022492912225232
      -12.01026332418023 -15.41437039433626 2.320544447640458 0.8348399952765746
      -3.777065565858834 -8.226096395309767 -0.11437847044972926 4.618918742736113
    bound: |
      2.11e-06 2.83e-06 4.96e-06 5.85e-06 3.76e-06 5.31e-06
      1.12e-06 1.94e-06 2.66e-06 2.96e-06 2.76e-06 2.8e-06
- id: conv_transpose_grad_input/precision/reals-24-bits-3d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 6]}
  inputs:
    dy:
      shape: [1, 2, 1, 1, 7]
      data: |
        1.3078727722167969 3.3860392570495605 2.2911148071289062 1.9503093957901 1.703125
        -0.5031954050064087 1.280340313911438 -1.818252444267273 1.6633201837539673 0.6204138994216919
        3.7027339935302734 -2.653771162033081 0.6109819412231445 -0.7064494490623474
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        1.397708535194397 0.5695125460624695 0.9669119715690613 0.9636574983596802
        -0.8836551308631897 1.9171398878097534 -0.6725371479988098 -3.844761848449707
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      3.6011976865763202 8.243665301699316 8.481089394615722 4.718806490434574
      0.11671047537833346 -0.06416019586576738 0.163574764649546 -2.103691681832835
      -12.93892120625565 9.254619925559119 -3.0339914960030114 5.20446452461541
    bound: |
      1.7e-06 1.97e-06 2.03e-06 2.35e-06 1.39e-06 6.45e-07
      3.64e-06 2.6e-06 4.87e-06 4.22e-06 1.58e-06 1.44e-06
- id: conv_transpose_grad_input/precision/reals-53-bits-1d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 6]}
  inputs:
    dy:
      shape: [1, 2, 7]
      data: |
        0.8959880505413069 0.8565116465861872 0.562028212421077 1.6035992408565025 -0.8349870646035417
        0.6211539688920626 -2.5289926339355655 -0.7252823325707428 1.8378055273390304 -2.9177835989072705
        -0.6714318568979796 3.8631373202188377 3.6828195670482398 1.3442720009834166
    w:
      shape: [2, 2, 2]
      data: |
        2.875346720176166 -3.8220515830533968 2.1885268074304487 -0.7768004154430279
        1.7015306915279809 -0.8811432471052884 -1.0298531158509878 3.9158439625795283
  expect:
    shape: [1, 2, 6]
    data: |
      -3.712263317224633 6.603289310028973 -10.377092118976822 3.331934156327318 0.8188039886780405
      18.46769162782413 8.713335662477387 -12.356101548292795 -0.0810262416087576 19.28323568052658
      8.474801018154324 4.7565135164795995
    bound: |
      4.35e-15 5.58e-15 7.66e-15 5.83e-15 7.24e-15 1.12e-14
      5.51e-15 8.16e-15 3.57e-15 1.08e-14 9.99e-15 6.01e-15
- id: conv_transpose_grad_input/precision/reals-53-bits-2d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 6]}
  inputs:
    dy:
      shape: [1, 2, 1, 7]
      data: |
        -1.6971313988563999 0.9295578393344084 -0.9603454188674382 -1.9686807147207173 -1.633277448578586
        -1.4093799960481723 0.8906190564210988 -3.179956736520361 1.270804619067867 -1.7666609762351078
        -3.0366304180496013 3.931541610321036 -3.1055156886641733 -0.8908529998507012
    w:
      shape: [2, 2, 1, 2]
      data: |
        -1.375102532046387 -3.808574476597077 -3.009785274605671 1.667675811328395
        1.5415186268294527 -2.405779268178298 0.5832539983895443 -0.5367061690139523
  expect:
    shape: [1, 2, 1, 6]
    data: |
      10.483716505979073 -4.391757093793292 9.071595635145533 24.62373900089018 -9.398436805079571
      6.407334385022965 -7.389241801904015 5.432689542795446 3.8551870979577827 -2.9866624360014886
      4.832766357843817 -5.648396519741857
    bound: |
      8.97e-15 5.69e-15 9.54e-15 1.37e-14 1.2e-14 7.89e-15
      4.11e-15 3.02e-15 4.38e-15 5.15e-15 4.92e-15 3.57e-15
- id: conv_transpose_grad_input/precision/reals-53-bits-3d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 1, 6]}
  inputs:
    dy:
      shape: [1, 2, 1, 1, 7]
      data: |
        -2.0471142695749616 1.5080593023001292 -0.9171468516714439 0.5417032478921949 -1.6665711346778163
        -1.6923408574995433 0.9891185317450206 0.8949125342769305 3.0770328353331022 -0.6379749558866431
        -2.3230377140396943 0.6818212384738587 0.5934965280840749 -2.2115025047830534
    w:
      shape: [2, 2, 1, 1, 2]
      data: |
        1.9095280218599215 1.0232668719610145 3.9689762139261138 -0.5405193856729269
        -3.3263536400018014 -1.374824814651155 2.4502312667255453 -0.7081930518526542
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      -0.477184272466529 14.498703470467161 -2.4734711323323313 -10.259568528535095 -2.5287447187421837
      1.3314935143564726 4.749718049497133 4.2358291937017185 2.3879806850674656 -5.68549392350606
      9.12058676523424 7.289833927239761
    bound: |
      4.8e-15 8.89e-15 2.99e-15 6.62e-15 3.81e-15 3.61e-15
      6.42e-15 6.81e-15 3.38e-15 5.2e-15 5.44e-15 5.26e-15
- id: conv_transpose_grad_input/precision/24-bit-dy-1d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 6]}
  inputs:
    dy: {shape: [1, 2, 7], formula: {seed: 619, low: -699050, high: 699050}}
    w: {shape: [2, 2, 2], formula: {seed: 620, low: -3, high: 3}}
  expect:
    shape: [1, 2, 6]
    data: |
      -537955 2473223 550467 -1433608 -650897 1754435
      283687 -2281137 -883431 1402740 1024677 -1907091
- id: conv_transpose_grad_input/precision/24-bit-w-1d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 6]}
  inputs:
    dy: {shape: [1, 2, 7], formula: {seed: 350, low: -3, high: 3}}
    w: {shape: [2, 2, 2], formula: {seed: 351, low: -699050, high: 699050}}
  expect:
    shape: [1, 2, 6]
    data: |
      2778091 1966099 145136 1447782 968726 -1043535
      -258924 422172 1345995 -617229 -128614 -1780323
- id: conv_transpose_grad_input/precision/53-bit-dy-1d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 6]}
  inputs:
    dy: {shape: [1, 2, 7], formula: {seed: 825, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2], formula: {seed: 826, low: -524288, high: 524288}}
  expect:
    shape: [1, 2, 6]
    data: |
      99570061244786 413494081039 1553936779153333 547122789602298 68529080983519
      -452964899565395 1386702497001518 161432724523827 -1032783059372920 214907793016473
      212876514155094 -354436959047504
- id: conv_transpose_grad_input/precision/53-bit-w-1d
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 6]}
  inputs:
    dy: {shape: [1, 2, 7], formula: {seed: 658, low: -524288, high: 524288}}
    w: {shape: [2, 2, 2], formula: {seed: 659, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 6]
    data: |
      -282035488223905 221695043583343 413159182598956 -289238446614898 -391853486363173 -207217545111711
      236413657988908 190505844699912 -95845715894863 473955691678968 448514779864528 6985317150998
- id: conv_transpose_grad_input/precision/24-bit-dy-2d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 6]}
  inputs:
    dy: {shape: [1, 2, 1, 7], formula: {seed: 363, low: -699050, high: 699050}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 364, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      2278187 2954361 2053621 1003526 425716 -8530 694792 1167381 1937607 1052702 128719 -397194
- id: conv_transpose_grad_input/precision/24-bit-w-2d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 6]}
  inputs:
    dy: {shape: [1, 2, 1, 7], formula: {seed: 766, low: -3, high: 3}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 767, low: -699050, high: 699050}}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      1103689 229738 97729 2599304 1764662 55211
      -841139 -1257969 -3021072 1606329 2461537 3360971
- id: conv_transpose_grad_input/precision/53-bit-dy-2d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 6]}
  inputs:
    dy: {shape: [1, 2, 1, 7], formula: {seed: 658, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 659, low: -524288, high: 524288}}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      384467593159284 343493566536160 -213403053455594 -39359946944222 522377692455771 888538916543796
      898974723056443 1484570810977980 -328872087617486 -951395704107677 772143269900873 1722762339317158
- id: conv_transpose_grad_input/precision/53-bit-w-2d
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 6]}
  inputs:
    dy: {shape: [1, 2, 1, 7], formula: {seed: 759, low: -524288, high: 524288}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 760, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      666164678056835 411647101894255 -556257446951955 -512914828768481 -623290972975928 -504800943953028
      783061027917429 374539548497770 91243480209109 -530579497970252 -429266886976922 370602190480916
- id: conv_transpose_grad_input/precision/24-bit-dy-3d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 6]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 7], formula: {seed: 624, low: -699050, high: 699050}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 625, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      -452654 -1805311 -1278184 -386304 -578791 -666575
      2475962 1814641 1576240 3116336 2813165 -170439
- id: conv_transpose_grad_input/precision/24-bit-w-3d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 6]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 7], formula: {seed: 180, low: -3, high: 3}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 181, low: -699050, high: 699050}}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      1800653 1772227 -1717554 3872454 2299341 -1777431
      1248134 -1817611 -668571 1435661 -1692818 -1114175
- id: conv_transpose_grad_input/precision/53-bit-dy-3d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 1, 6]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 7], formula: {seed: 180, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 181, low: -524288, high: 524288}}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      169362757080691 349707543477717 -345156689001752 618517993421350 426763706239380
      -828882844019766 782693451219400 74275173644707 -328966689365153 -1084347767281895
      -888613655261782 36381123636458
- id: conv_transpose_grad_input/precision/53-bit-w-3d
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 1, 1, 6]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 7], formula: {seed: 214, low: -524288, high: 524288}}
    w: {shape: [2, 2, 1, 1, 2], formula: {seed: 215, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      262103349102537 -900363351462659 59955003759879 646250413549216 1698805218231382 557833342130660
      -185552535138402 -487940155019774 444680546528653 1014971376221069 1249034005350672 -437226744588838
- id: conv_transpose_grad_input/precision/overflow-11-bits-1d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 3], data: 16384 16384 16384 24576 24576 24576 24576 16384 24576 16384 24576 24576}
    w: {shape: [3, 2, 2], data: 2 2 2 3 2 2 2 2 2 3 3 3}
  expect: {shape: [2, 3, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_transpose_grad_input/precision/overflow-11-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [2, 3, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 3], data: 16384 24576 24576 24576 24576 24576 24576 24576 16384 24576 24576 16384}
    w: {shape: [3, 2, 1, 2], data: 3 2 2 2 2 2 3 3 3 3 3 2}
  expect: {shape: [2, 3, 1, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_transpose_grad_input/precision/overflow-11-bits-3d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [2, 3, 1, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 1, 3]
      data: |
        24576 16384 24576 16384 16384 24576 16384 16384 16384 16384 16384 24576
    w: {shape: [3, 2, 1, 1, 2], data: 3 2 2 3 2 3 2 2 3 2 2 2}
  expect: {shape: [2, 3, 1, 1, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_transpose_grad_input/precision/overflow-24-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 1, 2]}
  inputs:
    dy:
      shape: [2, 2, 1, 3]
      data: |
        1.2760588759535192e+38 1.2760588759535192e+38 1.2760588759535192e+38
        1.2760588759535192e+38 1.2760588759535192e+38 1.2760588759535192e+38
        1.2760588759535192e+38 8.507059173023462e+37 8.507059173023462e+37
        8.507059173023462e+37 8.507059173023462e+37 8.507059173023462e+37
    w: {shape: [3, 2, 1, 2], data: 2 3 3 2 3 2 2 3 3 3 2 2}
  expect: {shape: [2, 3, 1, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: conv_transpose_grad_input/precision/all-11-bits-of-dy
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 3], groups: 8}
  inputs:
    dy: {shape: [1, 8, 3], formula: {seed: 561, low: -2047, high: 2047}}
    w: {shape: [8, 1, 1], formula: {seed: 562, low: -1, high: 1}}
  expect: {shape: [1, 8, 3], digest: cb4ae34bd58d719d7b6d15ceee57a221f22c6156551a1c1a5c2ffe992df4cf1a}
- id: conv_transpose_grad_input/precision/signed-sums-2d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 2, 3]}
  inputs:
    dy: {shape: [1, 2, 3, 5], formula: {seed: 56, low: -2047, high: 2047}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 57, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 3]
    data: |
      1234 -2559 3159 -8094 -6193 10172 -4357 -5828 6199 7208 56 -4971
    bound: |
      0.617 1.27 1.56 3.97 3.05 4.99 2.15 2.87 3.05 3.54 0.0455 2.45
- id: conv_transpose_grad_input/precision/signed-sums-2d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 2, 3]}
  inputs:
    dy: {shape: [1, 2, 3, 5], formula: {seed: 294, low: -255, high: 255}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 295, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 3]
    data: |
      -898 -925 -967 393 406 -897 606 -291 -1448 1273 -592 -327
    bound: |
      3.52 3.62 3.79 1.54 1.59 3.51 2.37 1.14 5.66 4.98 2.32 1.28
- id: conv_transpose_grad_input/precision/signed-sums-3d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 2, 3]}
  inputs:
    dy: {shape: [1, 2, 1, 3, 5], formula: {seed: 261, low: -2047, high: 2047}}
    w: {shape: [2, 2, 1, 2, 3], formula: {seed: 262, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 2, 3]
    data: |
      7052 4454 3544 -219 18690 12630 3038 4855 3226 15726 13556 6581
    bound: |
      3.46 2.2 1.75 0.124 9.15 6.19 1.5 2.39 1.6 7.7 6.64 3.23
- id: conv_transpose_grad_input/precision/signed-sums-3d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 2, 3]}
  inputs:
    dy: {shape: [1, 2, 1, 3, 5], formula: {seed: 466, low: -255, high: 255}}
    w: {shape: [2, 2, 1, 2, 3], formula: {seed: 467, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 2, 3]
    data: |
      -749 -400 444 -1535 1508 1262 234 -228 2303 66 -516 607
    bound: |
      2.93 1.57 1.74 6 5.9 4.94 0.916 0.893 9 0.26 2.02 2.38
- id: conv_transpose_grad_input/precision/all-11-bits-of-w
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 2, 3], groups: 8}
  inputs:
    dy: {shape: [1, 8, 2, 3], formula: {seed: 797, low: -1, high: 1}}
    w: {shape: [8, 1, 1, 1], formula: {seed: 798, low: -2047, high: 2047}}
  expect: {shape: [1, 8, 2, 3], digest: d4e9f51492cb0dee862ffb4064cb8385288d2a1ba7f494dc3617bdbebb6e3fdb}
- id: conv_transpose_grad_input/precision/all-24-bits-of-dy
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 2, 3], groups: 8}
  inputs:
    dy: {shape: [1, 8, 2, 3], formula: {seed: 821, low: -16777215, high: 16777215}}
    w: {shape: [8, 1, 1, 1], formula: {seed: 822, low: -1, high: 1}}
  expect: {shape: [1, 8, 2, 3], digest: "839423e53f1cf28d63442014ba872765a81520637070a4eb0debc3d505b025db"}
- id: conv_transpose_grad_input/precision/all-24-bits-of-w
  why: Each output is one product, which needs every bit of the dtype.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 1, 2, 3], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 2, 3], formula: {seed: 458, low: -1, high: 1}}
    w: {shape: [8, 1, 1, 1, 1], formula: {seed: 459, low: -16777215, high: 16777215}}
  expect: {shape: [1, 8, 1, 2, 3], digest: dec74249eef076fdab32590df9f48dc45bff6cb5586bb2dae9a25e30c5a25c85}
- id: conv_transpose_grad_input/precision/24-bit-w-depthwise
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 4, 5], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 4, 5], formula: {seed: 49, low: -3, high: 3}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 50, low: -310689, high: 310689}}
  expect: {shape: [1, 8, 4, 5], digest: "833dc8705501fa101db95da0688da4a5f2a603afb8c9b9e26c36a16b2bbc9006"}
- id: conv_transpose_grad_input/precision/53-bit-w-depthwise
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 8, 4, 5], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 4, 5], formula: {seed: 297, low: -233016, high: 233016}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 298, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 8, 4, 5], digest: dc519e5b2b7d313c1d4d6ec0bf7587b24038bed1f2afa7bff007ba30223a310d}
- id: conv_transpose_grad_input/precision/24-bit-dy-batched
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [16, 4, 3, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 4, 3, 4], formula: {seed: 120, low: -155344, high: 155344}}
    w: {shape: [4, 4, 3, 3], formula: {seed: 121, low: -3, high: 3}}
  expect: {shape: [16, 4, 3, 4], digest: ad1f1fc5283f61a4d741f04d671bb3bbf98a8e742f1dae3491bd72efd2d6a6d1}
- id: conv_transpose_grad_input/precision/24-bit-w-strided
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 3, 4], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 16, 5, 9], formula: {seed: 278, low: -3, high: 3}}
    w: {shape: [16, 8, 3, 3], formula: {seed: 279, low: -77672, high: 77672}}
  expect: {shape: [1, 16, 3, 4], digest: b360e140b22dd954632e4c7f16bf88860f3dc2b0a189f4214cdd60a135a4f1a4}
- id: conv_transpose_grad_input/precision/rise-and-fall-over-taps-1d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 641], formula: {seed: 551, low: 7, high: 15}}
    w: {shape: [2, 1, 640], formula: {seed: 552, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 2, 2], data: -381 -150 711 752, bound: 4.53 3.61 5.79 5.97}
- id: conv_transpose_grad_input/precision/rise-and-fall-over-taps-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 40, 17], formula: {seed: 321, low: 7, high: 15}}
    w: {shape: [2, 1, 40, 16], formula: {seed: 322, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 2, 1, 2], data: 816 381 -1600 -1177, bound: 3.39 3.17 3.78 3.6}
- id: conv_transpose_grad_input/precision/rise-and-fall-over-taps-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 40, 17], formula: {seed: 859, low: 7, high: 15}}
    w: {shape: [2, 1, 40, 16], formula: {seed: 860, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 2, 1, 2], data: -880 -590 -455 260, bound: 6.37 5.24 4.79 4.04}
- id: conv_transpose_grad_input/precision/rise-and-fall-over-taps-3d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 20, 4, 9], formula: {seed: 373, low: 7, high: 15}}
    w: {shape: [2, 1, 20, 4, 8], formula: {seed: 374, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 2, 1, 1, 2], data: -955 -1135 -911 -711, bound: 3.37 3.49 3.42 3.34}
- id: conv_transpose_grad_input/precision/rise-and-fall-over-channels-1d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 640, 3], formula: {seed: 819, low: 7, high: 15, fall: 1}}
    w: {shape: [2, 640, 1], formula: {seed: 820, low: 7, high: 15}}
  expect: {shape: [1, 2, 3], data: 323 67 747 -438 -394 245, bound: 3.12 2.99 3.28 3.16 3.14 3.04}
- id: conv_transpose_grad_input/precision/rise-and-fall-over-channels-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 640, 1, 3], formula: {seed: 196, low: 7, high: 15, fall: 1}}
    w: {shape: [2, 640, 1, 1], formula: {seed: 197, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 3], data: 336 92 -876 1412 1158 603, bound: 3.17 3.02 3.45 3.66 3.53 3.3}
- id: conv_transpose_grad_input/precision/rise-and-fall-over-channels-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 640, 1, 3], formula: {seed: 200, low: 7, high: 15, fall: 1}}
    w: {shape: [2, 640, 1, 1], formula: {seed: 201, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 3], data: 1391 -579 582 990 -1353 -80, bound: 8.41 5.23 5.25 6.83 8.26 3.3}
- id: conv_transpose_grad_input/precision/rise-and-fall-over-channels-3d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 640, 1, 1, 3], formula: {seed: 275, low: 7, high: 15, fall: 1}}
    w: {shape: [2, 640, 1, 1, 1], formula: {seed: 276, low: 7, high: 15}}
  expect: {shape: [1, 2, 1, 1, 3], data: -1183 -564 -1963 850 1505 -183, bound: 7.61 5.22 10.6 6.36 8.92 3.67}
- id: conv_transpose_grad_input/precision/24-bit-dy-wide-1d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 64, 8]}
  inputs:
    dy: {shape: [2, 64, 10], formula: {seed: 230, low: -29127, high: 29127}}
    w: {shape: [64, 64, 3], formula: {seed: 231, low: -3, high: 3}}
  expect: {shape: [2, 64, 8], digest: "3b47fad97553e2c7d15ed73561e1f182d60645ea56b123e9332df56765e94e5d"}
- id: conv_transpose_grad_input/precision/ones-over-taps-1d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 4609], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [2, 1, 4608], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 2], data: 4608 4608 4608 4608}
- id: conv_transpose_grad_input/precision/ones-over-taps-2d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2, 1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 288, 17], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [2, 1, 288, 16], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 1, 2], data: 4608 4608 4608 4608}
- id: conv_transpose_grad_input/precision/ones-over-taps-3d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2, 1, 1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 144, 4, 9], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [2, 1, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 1, 1, 2], data: 4608 4608 4608 4608}
- id: conv_transpose_grad_input/precision/ones-over-channels-1d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 4608, 3], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [2, 4608, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 3], data: 4608 4608 4608 4608 4608 4608}
- id: conv_transpose_grad_input/precision/ones-over-channels-2d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 4608, 1, 3], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [2, 4608, 1, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 1, 3], data: 4608 4608 4608 4608 4608 4608}
- id: conv_transpose_grad_input/precision/ones-over-channels-3d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 4608, 1, 1, 3], formula: {seed: 0, low: 1, high: 1}}
    w: {shape: [2, 4608, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [1, 2, 1, 1, 3], data: 4608 4608 4608 4608 4608 4608}
- id: conv_transpose_grad_input/precision/24-bit-dy-wide-1x1
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 128, 4, 4]}
  inputs:
    dy: {shape: [2, 128, 4, 4], formula: {seed: 552, low: -43690, high: 43690}}
    w: {shape: [128, 128, 1, 1], formula: {seed: 553, low: -3, high: 3}}
  expect: {shape: [2, 128, 4, 4], digest: "94847e55c53103c33658db7237714c2135c4e74ba3ea5d040b6c32dc9334413e"}
- id: conv_transpose_grad_input/precision/24-bit-dy-wide
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 166, low: -14563, high: 14563}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 167, low: -1, high: 1}}
  expect: {shape: [1, 64, 4, 4], digest: "6b748c24f6ccba32cd607a796e27f660e28d2a5975a267b29d1c6c7f4cf1b25f"}
- id: conv_transpose_grad_input/precision/24-bit-w-wide
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 256, low: -1, high: 1}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 257, low: -14563, high: 14563}}
  expect: {shape: [1, 64, 4, 4], digest: "0bc1859cd6372e2e1f8230f5224f248d3d88d801fbea4c822fcefbe34a4b335c"}
- id: conv_transpose_grad_input/precision/53-bit-dy-wide
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 665, low: -2147483647, high: 2147483647}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 666, low: -3640, high: 3640}}
  expect: {shape: [1, 64, 4, 4], digest: eff331db665b7609345e87aa7183f628815d44b6688b5866c3dbc315d0158d6c}
- id: conv_transpose_grad_input/precision/53-bit-w-wide
  why: Anything narrower than float64 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 92, low: -3640, high: 3640}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 93, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 64, 4, 4], digest: "007762043f6c39213e9305fb3e4ceedaf64dac8c8a86ec8e199f61a444b9cfce"}
- id: conv_transpose_grad_input/precision/24-bit-w-wide-3d
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 64, 2, 2, 8]}
  inputs:
    dy: {shape: [2, 64, 2, 4, 10], formula: {seed: 678, low: -1, high: 1}}
    w: {shape: [64, 64, 1, 3, 3], formula: {seed: 679, low: -29127, high: 29127}}
  expect: {shape: [2, 64, 2, 2, 8], digest: "9ad8716a3cb8f43ec37e8995a214e23bc4cb234758aa36ce23557b4f7b6f284a"}
- id: conv_transpose_grad_input/precision/24-bit-w-wide-352
  why: Anything narrower than float32 rounds the integers in w.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 352, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 16, 2, 2], formula: {seed: 331, low: -3, high: 3}}
    w: {shape: [352, 16, 3, 3], formula: {seed: 332, low: -38836, high: 38836}}
  expect: {shape: [1, 352, 2, 2], digest: "31470ff7cc56f613654ed6d63c07b38c5f840432e5a15911eb2d381615e171e4"}
- id: conv_transpose_grad_input/precision/24-bit-dy-wide-352-out
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 352, 2, 2], formula: {seed: 379, low: -5295, high: 5295}}
    w: {shape: [16, 352, 3, 3], formula: {seed: 380, low: -1, high: 1}}
  expect: {shape: [1, 16, 2, 2], digest: "787a6a6b612ef3c38d6c9c742039a704de2a27bc69b5ffcf430b79f486633d1e"}
