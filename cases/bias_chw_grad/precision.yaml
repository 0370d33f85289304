# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw_grad
tags: [precision]
cases:
- id: bias_chw_grad/precision/subnormal-result-11-bits-0d
  why: Subnormal float16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy: {shape: [1, 2], data: 1.1920928955078125e-07 -2.384185791015625e-07}
  expect: {shape: [2], data: 1.1920928955078125e-07 -2.384185791015625e-07}
- id: bias_chw_grad/precision/large-8-bits-0d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy: {shape: [1, 2], data: 1.329227995784916e+36 -1.329227995784916e+36}
  expect: {shape: [2], data: 1.329227995784916e+36 -1.329227995784916e+36}
- id: bias_chw_grad/precision/subnormal-result-24-bits-0d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 2], data: 5.605193857299268e-45 1.401298464324817e-45}
  expect: {shape: [2], data: 5.605193857299268e-45 1.401298464324817e-45}
- id: bias_chw_grad/precision/large-53-bits-0d
  why: A step with less range than float64 overflows.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [float64]
  inputs:
    dy: {shape: [1, 2], data: -1.4044477616111843e+306 -2.8088955232223686e+306}
  expect: {shape: [2], data: -1.4044477616111843e+306 -2.8088955232223686e+306}
- id: bias_chw_grad/precision/large-11-bits-1d
  why: A step with less range than float16 overflows.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy: {shape: [1, 2, 2], data: 256 -512 512 1024}
  expect: {shape: [2], data: -256 1536}
- id: bias_chw_grad/precision/subnormal-result-8-bits-1d
  why: Subnormal bfloat16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy:
      shape: [1, 2, 2]
      data: |
        2.7550648847397363e-40 3.6734198463196485e-40 3.6734198463196485e-40 3.6734198463196485e-40
  expect: {shape: [2], data: 6.428484731059385e-40 7.346839692639297e-40}
- id: bias_chw_grad/precision/large-8-bits-1d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy:
      shape: [1, 2, 2]
      data: |
        -5.316911983139664e+36 -3.9876839873547476e+36 1.329227995784916e+36 2.658455991569832e+36
  expect: {shape: [2], data: -9.304595970494411e+36 3.9876839873547476e+36}
- id: bias_chw_grad/precision/large-8-bits-2d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy:
      shape: [1, 2, 1, 2]
      data: |
        -3.9876839873547476e+36 3.9876839873547476e+36 3.9876839873547476e+36 -2.658455991569832e+36
  expect: {shape: [2], data: 0 1.329227995784916e+36}
- id: bias_chw_grad/precision/large-8-bits-3d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy:
      shape: [1, 2, 1, 1, 2]
      data: |
        1.329227995784916e+36 -2.658455991569832e+36 -1.329227995784916e+36 -5.316911983139664e+36
  expect: {shape: [2], data: -1.329227995784916e+36 -6.646139978924579e+36}
- id: bias_chw_grad/precision/subnormal-result-24-bits-1d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [1, 2, 2]
      data: |
        -5.605193857299268e-45 -2.802596928649634e-45 -4.203895392974451e-45 -4.203895392974451e-45
  expect: {shape: [2], data: -8.407790785948902e-45 -8.407790785948902e-45}
- id: bias_chw_grad/precision/subnormal-result-24-bits-2d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [1, 2, 1, 2]
      data: |
        4.203895392974451e-45 4.203895392974451e-45 4.203895392974451e-45 -5.605193857299268e-45
  expect: {shape: [2], data: 8.407790785948902e-45 -1.401298464324817e-45}
- id: bias_chw_grad/precision/subnormal-result-24-bits-3d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [1, 2, 1, 1, 2]
      data: |
        -1.401298464324817e-45 -5.605193857299268e-45 2.802596928649634e-45 -1.401298464324817e-45
  expect: {shape: [2], data: -7.006492321624085e-45 1.401298464324817e-45}
- id: bias_chw_grad/precision/large-24-bits-3d
  why: A step with less range than float32 overflows.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [1, 2, 1, 1, 2]
      data: |
        -2.658455991569832e+36 -1.329227995784916e+36 1.329227995784916e+36 -5.316911983139664e+36
  expect: {shape: [2], data: -3.9876839873547476e+36 -3.9876839873547476e+36}
- id: bias_chw_grad/precision/subnormal-result-53-bits-3d
  why: Subnormal float64 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, bias_chw_grad.sum]
  dtypes: [float64]
  inputs:
    dy: {shape: [1, 2, 1, 1, 2], data: -2e-323 1e-323 1e-323 -5e-324}
  expect: {shape: [2], data: -1e-323 5e-324}
- id: bias_chw_grad/precision/overflow-11-bits-0d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy: {shape: [2, 3], data: 49152 49152 49152 24576 57344 57344}
  expect: {shape: [3], data: inf inf inf}
- id: bias_chw_grad/precision/overflow-11-bits-1d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy: {shape: [2, 3, 2], data: 49152 24576 49152 32768 40960 32768 24576 32768 40960 32768 24576 49152}
  expect: {shape: [3], data: inf inf inf}
- id: bias_chw_grad/precision/overflow-11-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy: {shape: [2, 3, 1, 2], data: 24576 40960 24576 40960 49152 57344 57344 49152 49152 24576 32768 24576}
  expect: {shape: [3], data: inf inf inf}
- id: bias_chw_grad/precision/overflow-11-bits-3d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy:
      shape: [2, 3, 1, 1, 2]
      data: |
        49152 49152 49152 32768 57344 40960 32768 49152 49152 40960 24576 40960
  expect: {shape: [3], data: inf inf inf}
- id: bias_chw_grad/precision/overflow-24-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [2, 3, 1, 2]
      data: |
        2.1267647932558654e+38 2.1267647932558654e+38
        2.5521177519070385e+38 1.2760588759535192e+38
        2.5521177519070385e+38 1.7014118346046923e+38
        2.9774707105582116e+38 2.9774707105582116e+38
        1.2760588759535192e+38 1.2760588759535192e+38
        2.1267647932558654e+38 2.1267647932558654e+38
  expect: {shape: [3], data: inf inf inf}
- id: bias_chw_grad/precision/reals-11-bits-0d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy:
      shape: [2, 8]
      data: |
        2.306640625 1.6572265625 1.2958984375 0.6220703125 3.494140625 1.7314453125
        -0.65478515625 -0.6181640625 3.591796875 -0.9716796875 -0.55029296875 -0.68603515625
        3.19921875 -1.6064453125 -0.974609375 2.91796875
  expect:
    shape: [8]
    data: |
      5.8984375 0.685546875 0.74560546875 -0.06396484375 6.693359375 0.125
      -1.62939453125 2.2998046875
    bound: |
      0.00289 0.000336 0.000365 3.14e-05 0.00327 6.15e-05 0.000796 0.00113
- id: bias_chw_grad/precision/reals-8-bits-0d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy:
      shape: [2, 8]
      data: |
        -3.09375 3.734375 0.92578125 0.77734375 1.5546875 -0.68359375 0.59375 -0.54296875
        0.7265625 -2.15625 0.890625 -0.8828125 -1.0546875 -3.59375 -0.55078125 -2.484375
  expect:
    shape: [8]
    data: |
      -2.3671875 1.578125 1.81640625 -0.10546875 0.5 -4.27734375 0.04296875 -3.02734375
    bound: |
      0.00925 0.00617 0.0071 0.000413 0.00196 0.0168 0.000168 0.0119
- id: bias_chw_grad/precision/reals-24-bits-0d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [2, 8]
      data: |
        -3.3934309482574463 -3.230217933654785 -0.5230897068977356 -1.2770131826400757 -1.916333556175232
        -1.8097251653671265 1.300744891166687 -3.118706226348877 2.8357651233673096 1.8897067308425903
        3.1133275032043457 3.1826863288879395 1.0600804090499878 0.9152758717536926 -0.6852253079414368
        -1.583856463432312
  expect:
    shape: [8]
    data: |
      -0.5576658248901367 -1.3405112028121948 2.59023779630661 1.9056731462478638 -0.8562531471252441
      -0.8944492936134338 0.6155195832252502 -4.702562689781189
    bound: |
      7.43e-07 6.11e-07 4.34e-07 5.32e-07 3.55e-07 3.25e-07 2.37e-07 5.61e-07
- id: bias_chw_grad/precision/reals-53-bits-0d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, bias_chw_grad.sum]
  dtypes: [float64]
  inputs:
    dy:
      shape: [2, 8]
      data: |
        2.6347763425686193 -1.206272669857642 0.7113330013179916 0.56997302298742 -0.5715229868608487
        -1.5925587170641635 -0.9081509461743196 -1.014977622462908 -2.5498883143060236 -0.9171611823145353
        -1.2528859595933375 0.784580002522365 -1.1910647161192656 -1.1132056073357364 -1.370912458107233
        -1.250550235694529
  expect:
    shape: [8]
    data: |
      0.08488802826259567 -2.123433852172177 -0.5415529582753459 1.354553025509785 -1.7625877029801142
      -2.7057643243999 -2.2790634042815525 -2.265527858157437
    bound: |
      1.17e-15 7.08e-16 4.97e-16 4.52e-16 5.88e-16 9.02e-16 7.6e-16 7.55e-16
- id: bias_chw_grad/precision/24-bit-dy-0d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 8], formula: {seed: 764, low: -4194304, high: 4194304}}
  expect: {shape: [8], data: 465114 -1497768 -679528 2476825 1395880 -677045 2670873 -3111261}
- id: bias_chw_grad/precision/53-bit-dy-0d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [float64]
  inputs:
    dy: {shape: [2, 8], formula: {seed: 512, low: -2147483647, high: 2147483647}}
  expect:
    shape: [8]
    data: |
      2081888901 332011238 938711590 357615681 4232634798 1276588025 -3844806904 1837959532
- id: bias_chw_grad/precision/reals-11-bits-1d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy:
      shape: [2, 8, 2]
      data: |
        3.9453125 -0.51953125
        0.61767578125 0.78466796875
        1.931640625 0.89990234375
        -0.8310546875 0.89453125
        1.552734375 2.142578125
        1.0830078125 -3.8828125
        2.900390625 1.61328125
        0.5234375 -2.91015625
        -0.91552734375 -3.52734375
        1.8642578125 2.103515625
        -3.134765625 -1.2236328125
        -3.87890625 -3.80078125
        3.400390625 -0.7333984375
        0.939453125 0.8017578125
        -1.22265625 1.3212890625
        1.54296875 -3.79296875
  expect:
    shape: [8]
    data: |
      -1.01708984375 5.3701171875 -1.52685546875 -7.6162109375 6.3623046875 -1.05859375
      4.6123046875 -4.63671875
    bound: |
      0.000499 0.00263 0.000748 0.00373 0.00311 0.000519 0.00226 0.00227
- id: bias_chw_grad/precision/reals-11-bits-2d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy:
      shape: [2, 8, 1, 2]
      data: |
        3.236328125 -1.0400390625
        -3.25 -1.91796875
        0.56103515625 -0.734375
        1.595703125 -1.1103515625
        1.8125 1.1669921875
        0.66259765625 3.634765625
        -2.009765625 1.0283203125
        1.673828125 2.38671875
        -2.02734375 -1.822265625
        -2.84375 1.90234375
        0.8369140625 -1.6025390625
        -2.109375 -0.88525390625
        2.02734375 -1.7021484375
        -1.5458984375 -0.6787109375
        -2.30078125 3.962890625
        -0.90625 -2.314453125
  expect:
    shape: [8]
    data: |
      -1.6533203125 -6.109375 -0.93896484375 -2.50927734375 3.3046875 2.07275390625
      0.6806640625 0.83984375
    bound: |
      0.00081 0.00299 0.00046 0.00123 0.00162 0.00102 0.000335 0.000412
- id: bias_chw_grad/precision/reals-11-bits-3d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [accuracy.bound, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy:
      shape: [2, 8, 1, 1, 2]
      data: |
        -0.58984375 0.81494140625
        3.638671875 -1.8427734375
        -0.54248046875 -2.224609375
        3.9921875 0.689453125
        -0.97412109375 -0.884765625
        -1.1396484375 2.435546875
        -0.71044921875 1.80078125
        3.625 -1.0205078125
        1.9033203125 -0.7568359375
        1.5458984375 -1.544921875
        2.578125 -0.57275390625
        0.919921875 -0.9521484375
        -0.7861328125 3.943359375
        -2.841796875 -1.6259765625
        1.794921875 1.8271484375
        0.62841796875 -1.52734375
  expect:
    shape: [8]
    data: |
      1.37158203125 1.796875 -0.76171875 4.6494140625 1.29833984375 -3.171875 4.71240234375
      1.70556640625
    bound: |
      0.000671 0.00088 0.000374 0.00228 0.000636 0.00156 0.00231 0.000835
- id: bias_chw_grad/precision/reals-8-bits-1d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy:
      shape: [2, 8, 2]
      data: |
        2.28125 -3.796875
        -0.828125 -1.6328125
        -0.60546875 -1.140625
        3.9375 0.76953125
        0.6875 -0.71484375
        -0.84765625 -0.84765625
        -0.875 1.9921875
        -0.6796875 -0.859375
        -3.796875 -1.8046875
        -1.3828125 1.734375
        3.125 3.359375
        -1.7890625 -3.34375
        -1.6640625 0.66015625
        -2.5 -1.25
        0.703125 -3.75
        3.96875 -1.5625
  expect:
    shape: [8]
    data: |
      -7.1171875 -2.109375 4.73828125 -0.42578125 -1.03125 -5.4453125 -1.9296875 0.8671875
    bound: |
      0.0279 0.00825 0.0186 0.00167 0.00403 0.0213 0.00754 0.00339
- id: bias_chw_grad/precision/reals-8-bits-2d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy:
      shape: [2, 8, 1, 2]
      data: |
        0.84765625 2.21875
        0.6875 0.80078125
        1.578125 -1.6640625
        1.6953125 -1.390625
        -0.77734375 0.71484375
        2.921875 1.7421875
        1.203125 -1.5859375
        2.796875 2.328125
        -1.4765625 -0.8046875
        -1.421875 0.5859375
        1.7890625 2.140625
        2.578125 -0.60546875
        3.171875 -0.89453125
        2.25 -1.3046875
        -0.6328125 -1.7109375
        -2.6875 0.69140625
  expect:
    shape: [8]
    data: |
      0.78515625 0.65234375 3.84375 2.27734375 2.21484375 5.609375 -2.7265625 3.12890625
    bound: |
      0.00307 0.00255 0.0151 0.0089 0.00866 0.022 0.0107 0.0123
- id: bias_chw_grad/precision/reals-8-bits-3d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [accuracy.bound, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy:
      shape: [2, 8, 1, 1, 2]
      data: |
        2.53125 -1.59375
        -0.7109375 2.59375
        2.515625 3.453125
        -0.90625 -1.390625
        -1.46875 -3.328125
        -1.8125 2.390625
        -0.51953125 2.546875
        2.640625 -1.40625
        1.890625 -0.921875
        1.3828125 1.171875
        1.765625 3.234375
        -1.8671875 -3.8125
        3.1875 2.765625
        -0.76171875 3.53125
        -2.5625 3.875
        -0.9453125 2.15625
  expect:
    shape: [8]
    data: |
      1.90625 4.4375 10.96875 -7.9765625 1.15625 3.34765625 3.33984375 2.4453125
    bound: |
      0.00745 0.0174 0.0429 0.0312 0.00452 0.0131 0.0131 0.00956
- id: bias_chw_grad/precision/reals-24-bits-1d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [2, 8, 2]
      data: |
        -1.93065345287323 1.787192463874817
        -1.665705680847168 3.431210994720459
        -1.804321527481079 -3.6008710861206055
        0.571290910243988 1.3413883447647095
        0.8398290276527405 -3.5044355392456055
        -2.4963200092315674 3.8655242919921875
        -0.529922366142273 -2.6036620140075684
        -3.842503070831299 -0.6965235471725464
        -3.1552605628967285 -1.0190898180007935
        0.6032630801200867 1.9403645992279053
        2.5531086921691895 3.01328706741333
        3.203681707382202 0.5032672882080078
        0.7655804753303528 -1.055229663848877
        1.6595808267593384 0.6775009632110596
        1.7790064811706543 -3.989748477935791
        1.9380298852920532 -0.9204099774360657
  expect:
    shape: [8]
    data: |
      -4.317811369895935 4.309132993221283 0.16120314598083496 5.6196282505989075 -2.954255700111389
      3.706286072731018 -5.344326376914978 -3.5214067101478577
    bound: |
      1.89e-06 1.83e-06 2.62e-06 1.34e-06 1.47e-06 2.08e-06 2.13e-06 1.77e-06
- id: bias_chw_grad/precision/reals-24-bits-2d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [2, 8, 1, 2]
      data: |
        -1.42371666431427 0.6736958026885986
        1.9471112489700317 0.708236813545227
        -1.1097489595413208 0.6216636300086975
        -3.8929758071899414 -1.9898464679718018
        0.816963791847229 -1.52994704246521
        -2.8958470821380615 1.8321782350540161
        -2.6322827339172363 3.9480159282684326
        -1.2589308023452759 -1.5279909372329712
        2.3374321460723877 -1.6872342824935913
        0.8569656014442444 1.1960421800613403
        3.8870067596435547 -1.410465121269226
        -1.2667791843414307 -0.9807438850402832
        2.5864384174346924 -3.1582016944885254
        -1.9286224842071533 -0.5153321623802185
        -0.9591188430786133 1.8986645936965942
        1.834463357925415 -1.4339808225631714
  expect:
    shape: [8]
    data: |
      -0.099822998046875 4.7083558440208435 1.9884563088417053 -8.130345344543457 -1.284746527671814
      -3.5076234936714172 2.2552789449691772 -2.3864392042160034
    bound: |
      1.46e-06 1.13e-06 1.68e-06 1.94e-06 1.93e-06 1.71e-06 2.26e-06 1.45e-06
- id: bias_chw_grad/precision/reals-24-bits-3d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [accuracy.bound, allow.tf32, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy:
      shape: [2, 8, 1, 1, 2]
      data: |
        0.6436091065406799 2.662367820739746
        -1.6750589609146118 -3.4365122318267822
        -3.50071382522583 0.5604982972145081
        1.346644401550293 2.1740710735321045
        -1.867611289024353 2.005359649658203
        3.623145341873169 0.7597201466560364
        -2.582157850265503 -1.9664126634597778
        -3.2011783123016357 -1.1200859546661377
        -2.607914924621582 0.6256853938102722
        0.7901939749717712 1.7161623239517212
        -2.9446563720703125 -2.942898988723755
        -2.7211148738861084 0.5548750162124634
        -0.8745625019073486 3.9985239505767822
        -0.5183770060539246 0.6424344778060913
        -2.285640239715576 -0.8180450201034546
        0.7180237174034119 2.5293641090393066
  expect:
    shape: [8]
    data: |
      1.3237473964691162 -2.6052148938179016 -8.82777088880539 1.3544756174087524 3.2617098093032837
      4.506922960281372 -7.6522557735443115 -1.073876440525055
    bound: |
      1.56e-06 1.82e-06 2.38e-06 1.63e-06 2.09e-06 1.33e-06 1.83e-06 1.81e-06
- id: bias_chw_grad/precision/reals-53-bits-1d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, bias_chw_grad.sum]
  dtypes: [float64]
  inputs:
    dy:
      shape: [2, 8, 2]
      data: |
        2.805208947699744 2.966462749772343
        0.899287198537605 0.8861246653481332
        3.0170021339252204 -0.7732560370914322
        0.6247891821516787 3.6903438160276316
        2.535653232259793 3.860673209340936
        0.6176716036446877 1.3156812685681545
        1.3684564262703511 -0.5028879373083788
        -0.649310578716602 2.8807186906313826
        0.8254667411496436 1.3989061376195608
        2.6430698956850005 1.7135423139362136
        1.4481420897882888 1.3180106089303514
        -2.594825049141007 2.4405874504520795
        1.36671676199345 0.6884832725024363
        -0.9231934035499283 0.5290111992736206
        -1.337605427443436 -3.786345587084725
        -0.5827304015791707 2.115521562583917
  expect:
    shape: [8]
    data: |
      7.9960445762412915 6.142024073506953 5.009898795552428 4.160895399490383 8.451526476096616
      1.5391706679365345 -4.258382525566189 3.764199272919527
    bound: |
      4.44e-15 3.41e-15 3.47e-15 4.62e-15 4.7e-15 1.68e-15 3.58e-15 3.19e-15
- id: bias_chw_grad/precision/reals-53-bits-2d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, bias_chw_grad.sum]
  dtypes: [float64]
  inputs:
    dy:
      shape: [2, 8, 1, 2]
      data: |
        2.6317151311199902 2.321474854856261
        -0.9939095545432194 -2.9061746392062604
        3.4426949273540757 2.5239677304910058
        3.2182235607086023 0.8752037196959049
        0.7020566231191979 0.7599364485759168
        -1.3294952888086986 3.4593380997538756
        -1.6086960577545666 -1.9174017582856473
        -1.6466638443276498 0.7015921111150686
        -2.2438919593090283 2.8472811307223838
        0.9026675572379671 0.6000949090000255
        -2.0094432078857585 -0.5639930938731025
        3.9921525702965637 0.7496377441596401
        -1.1378038068972545 3.0418154831799726
        1.7588934637429015 -0.6309747383626281
        1.9490902025230985 -1.3118796607310026
        1.6312869831408048 0.9240400954864172
  expect:
    shape: [8]
    data: |
      5.556579157389606 -2.3973217275114873 3.3932263560862204 8.835217594860712 3.366004747977833
      3.25776153632545 -2.888887274248118 1.6102553454146409
    bound: |
      5.08e-15 2.67e-15 4.17e-15 4.91e-15 2.88e-15 3.55e-15 3.34e-15 2.36e-15
- id: bias_chw_grad/precision/reals-53-bits-3d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [accuracy.bound, bias_chw_grad.sum]
  dtypes: [float64]
  inputs:
    dy:
      shape: [2, 8, 1, 1, 2]
      data: |
        -0.8239260683905211 0.8415025653156648
        2.943988447100448 1.4912279939856041
        0.9319525167575682 2.437767628338867
        1.4347064564376277 1.5533921130704211
        1.2710977292398624 1.2199309440890294
        -2.6354226655290076 2.5914761905074277
        3.6132819250662327 -1.9832033738169403
        3.4482482890360036 -1.7297840067270913
        0.8320500115270629 -3.264662951777593
        1.1110744336927612 -2.495303961047717
        -1.7838758516771207 1.1047382016372345
        3.3684595053533712 -1.5857385204177155
        1.507820556245748 -2.7528233536828495
        -3.0559576075018735 0.907780053181737
        -2.2168723700329385 1.533385974474689
        3.5981985803551995 3.5131890290310657
  expect:
    shape: [8]
    data: |
      -2.4150364433253864 3.050986913731096 2.690582495056549 4.770819554443705 1.2460258758917904
      -2.1921240293417164 0.9465921556910428 8.829851891695178
    bound: |
      2.83e-15 3.91e-15 3.08e-15 4.06e-15 3.14e-15 4.33e-15 4.26e-15 6.44e-15
- id: bias_chw_grad/precision/24-bit-dy-1d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 8, 2], formula: {seed: 39, low: -2097152, high: 2097152}}
  expect: {shape: [8], data: -2701205 4163758 -604637 -1760995 3118518 3147870 -4654925 -588506}
- id: bias_chw_grad/precision/53-bit-dy-1d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [float64]
  inputs:
    dy: {shape: [2, 8, 2], formula: {seed: 175, low: -2147483647, high: 2147483647}}
  expect:
    shape: [8]
    data: |
      263321429 567326137 1029585100 4031137312 -791821336 2321466027 1112427782 532787200
- id: bias_chw_grad/precision/24-bit-dy-2d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 8, 1, 2], formula: {seed: 171, low: -2097152, high: 2097152}}
  expect: {shape: [8], data: 904049 2956525 1646687 517573 257183 2170071 -105330 -468013}
- id: bias_chw_grad/precision/53-bit-dy-2d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [float64]
  inputs:
    dy: {shape: [2, 8, 1, 2], formula: {seed: 433, low: -2147483647, high: 2147483647}}
  expect:
    shape: [8]
    data: |
      781675213 -3271514189 -2208776288 -1486878207 -3884630437 -2355256901 2105480259 -1981628466
- id: bias_chw_grad/precision/24-bit-dy-3d
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 8, 1, 1, 2], formula: {seed: 839, low: -2097152, high: 2097152}}
  expect: {shape: [8], data: 542058 -1461886 1286173 2603635 -3972241 2148747 -192814 -595878}
- id: bias_chw_grad/precision/53-bit-dy-3d
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [float64]
  inputs:
    dy: {shape: [2, 8, 1, 1, 2], formula: {seed: 705, low: -2147483647, high: 2147483647}}
  expect:
    shape: [8]
    data: |
      4219701659 663762033 -2478615820 -3670065430 1033470035 -2756622491 628719176 1222843390
- id: bias_chw_grad/precision/signed-sums-0d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy: {shape: [3, 16], formula: {seed: 585, low: -2047, high: 2047}}
  expect:
    shape: [16]
    data: |
      -1342 3379 -2204 2549 -5566 412 -3278 -2430 -2319 -1528 -242 2967 -2916 1555 3652 -706
    bound: |
      0.656 1.66 1.08 1.25 2.72 0.202 1.61 1.19 1.14 0.747 0.119 1.45 1.43 0.76 1.79 0.346
- id: bias_chw_grad/precision/signed-sums-0d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy: {shape: [3, 16], formula: {seed: 143, low: -255, high: 255}}
  expect:
    shape: [16]
    data: |
      -122 42 -31 -29 70 -270 220 197 286 -392 -47 167 -78 -390 -487 209
    bound: |
      0.477 0.165 0.122 0.114 0.274 1.06 0.86 0.77 1.12 1.54 0.184 0.653 0.305 1.53 1.91 0.817
- id: bias_chw_grad/precision/signed-sums-1d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy: {shape: [3, 16, 3], formula: {seed: 68, low: -2047, high: 2047}}
  expect:
    shape: [16]
    data: |
      -3697 2856 -4123 -2439 -2229 -4861 2144 1979 -4889 -5944 -86 -3863 1552 768 -20 3136
    bound: |
      1.82 1.41 2.02 1.2 1.1 2.38 1.06 0.971 2.4 2.91 0.0484 1.9 0.763 0.38
      0.0135 1.54
- id: bias_chw_grad/precision/signed-sums-1d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy: {shape: [3, 16, 3], formula: {seed: 465, low: -255, high: 255}}
  expect:
    shape: [16]
    data: |
      12 483 3 -84 220 550 518 -271 -266 2 46 738 182 -566 581 29
    bound: |
      0.0475 1.89 0.0125 0.329 0.861 2.15 2.03 1.06 1.04 0.00834 0.181 2.89 0.712
      2.22 2.28 0.114
- id: bias_chw_grad/precision/signed-sums-2d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy: {shape: [3, 16, 2, 3], formula: {seed: 721, low: -2047, high: 2047}}
  expect:
    shape: [16]
    data: |
      1163 604 5953 1333 11368 -6461 3516 1608 1091 7872 2108 -5789 -5594 -513 -2634 6358
    bound: |
      0.588 0.316 2.93 0.668 5.58 3.18 1.74 0.802 0.552 3.87 1.05 2.85 2.76 0.27 1.31 3.13
- id: bias_chw_grad/precision/signed-sums-2d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy: {shape: [3, 16, 2, 3], formula: {seed: 345, low: -255, high: 255}}
  expect:
    shape: [16]
    data: |
      1110 -625 188 1152 44 -496 -423 -402 585 -282 -542 -506 354 -857 507 -193
    bound: |
      4.34 2.45 0.737 4.51 0.175 1.95 1.66 1.58 2.29 1.11 2.12 1.98 1.39 3.36 1.99 0.757
- id: bias_chw_grad/precision/signed-sums-3d-11-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy: {shape: [3, 16, 1, 2, 3], formula: {seed: 118, low: -2047, high: 2047}}
  expect:
    shape: [16]
    data: |
      4382 810 1186 -3494 -4467 930 -2009 -1145 5979 -2642 4754 2621 5079 -7359 1364 -839
    bound: |
      2.17 0.415 0.595 1.73 2.21 0.475 1 0.578 2.95 1.31 2.34 1.3 2.5 3.62 0.691 0.428
- id: bias_chw_grad/precision/signed-sums-3d-8-bits
  why: Partial sums over samples, channels and taps all need more than 16 bits.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy: {shape: [3, 16, 1, 2, 3], formula: {seed: 213, low: -255, high: 255}}
  expect:
    shape: [16]
    data: |
      -376 94 -537 987 -309 -667 -19 -118 -328 -1809 186 744 1293 112 424 -628
    bound: |
      1.48 0.37 2.11 3.86 1.22 2.61 0.0774 0.464 1.29 7.07 0.729 2.91 5.06 0.44
      1.66 2.46
- id: bias_chw_grad/precision/24-bit-dy-wide
  why: Anything narrower than float32 rounds the integers in dy.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 69, low: -524288, high: 524288}}
  expect: {shape: [64], digest: c0197ddad4e517d7f0944acbdd514fb975dd35f97da9491937c2050b9c96afbc}
- id: bias_chw_grad/precision/53-bit-dy-wide
  why: Anything narrower than float64 rounds the integers in dy.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [float64]
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 232, low: -2147483647, high: 2147483647}}
  expect: {shape: [64], digest: "9bd81f6e4b3078fd50711f55853cdac8ebbbd62f922acc3921b2d3493cc4f0a3"}
- id: bias_chw_grad/precision/rise-and-fall-over-batch-0d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy: {shape: [640, 2], formula: {seed: 614, low: 127, high: 255, fall: 0}}
  expect: {shape: [2], data: -285 90, bound: 4.81 4.71}
- id: bias_chw_grad/precision/rise-and-fall-over-batch-1d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy: {shape: [640, 2, 1], formula: {seed: 632, low: 127, high: 255, fall: 0}}
  expect: {shape: [2], data: -971 1705, bound: 5.13 5.48}
- id: bias_chw_grad/precision/rise-and-fall-over-positions-1d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy: {shape: [1, 2, 640], formula: {seed: 584, low: 127, high: 255, fall: 2}}
  expect: {shape: [2], data: -1299 1985, bound: 9.73 12.5}
- id: bias_chw_grad/precision/rise-and-fall-over-batch-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy: {shape: [640, 2, 1, 1], formula: {seed: 420, low: 127, high: 255, fall: 0}}
  expect: {shape: [2], data: -350 -166, bound: 4.85 4.76}
- id: bias_chw_grad/precision/rise-and-fall-over-batch-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy: {shape: [640, 2, 1, 1], formula: {seed: 349, low: 127, high: 255, fall: 0}}
  expect: {shape: [2], data: -463 -1195, bound: 6.46 9.41}
- id: bias_chw_grad/precision/rise-and-fall-over-positions-2d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy: {shape: [1, 2, 40, 16], formula: {seed: 331, low: 127, high: 255, fall: 2}}
  expect: {shape: [2], data: -222 -502, bound: 4.82 4.89}
- id: bias_chw_grad/precision/rise-and-fall-over-positions-2d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy: {shape: [1, 2, 40, 16], formula: {seed: 102, low: 127, high: 255, fall: 2}}
  expect: {shape: [2], data: 1775 567, bound: 11.8 6.82}
- id: bias_chw_grad/precision/rise-and-fall-over-batch-3d-8-bits
  why: The sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [bfloat16]
  inputs:
    dy: {shape: [640, 2, 1, 1, 1], formula: {seed: 128, low: 127, high: 255, fall: 0}}
  expect: {shape: [2], data: -1653 -12, bound: 11.3 4.69}
- id: bias_chw_grad/precision/rise-and-fall-over-positions-3d-11-bits
  why: The sum rises and falls, so a partial sum in float16 shows.
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16]
  inputs:
    dy: {shape: [1, 2, 20, 4, 8], formula: {seed: 492, low: 127, high: 255, fall: 2}}
  expect: {shape: [2], data: -865 -538, bound: 5.08 4.87}
- id: bias_chw_grad/precision/ones-over-batch-0d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16, bfloat16]
  inputs:
    dy: {shape: [4608, 2], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2], data: 4608 4608}
- id: bias_chw_grad/precision/ones-over-batch-1d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16, bfloat16]
  inputs:
    dy: {shape: [4608, 2, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2], data: 4608 4608}
- id: bias_chw_grad/precision/ones-over-positions-1d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16, bfloat16]
  inputs:
    dy: {shape: [1, 2, 4608], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2], data: 4608 4608}
- id: bias_chw_grad/precision/ones-over-batch-2d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16, bfloat16]
  inputs:
    dy: {shape: [4608, 2, 1, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2], data: 4608 4608}
- id: bias_chw_grad/precision/ones-over-positions-2d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16, bfloat16]
  inputs:
    dy: {shape: [1, 2, 288, 16], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2], data: 4608 4608}
- id: bias_chw_grad/precision/ones-over-batch-3d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16, bfloat16]
  inputs:
    dy: {shape: [4608, 2, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2], data: 4608 4608}
- id: bias_chw_grad/precision/ones-over-positions-3d
  why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: [accuracy.accumulator, allow.half-accumulate, bias_chw_grad.sum]
  dtypes: [float16, bfloat16]
  inputs:
    dy: {shape: [1, 2, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
  expect: {shape: [2], data: 4608 4608}
