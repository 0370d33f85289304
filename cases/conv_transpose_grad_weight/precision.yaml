# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
cases:
  - id: conv_transpose_grad_weight/precision/all-11-bits-of-dy
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [8, 1, 1], groups: 8}
    inputs:
      dy: {shape: [1, 8, 1], formula: {seed: 638, low: -2047, high: 2047}}
      x: {shape: [1, 8, 1], formula: {seed: 639, low: -1, high: 1}}
    expect: {shape: [8, 1, 1], data: -931 719 -1761 -722 -863 363 161 -669}
  - id: conv_transpose_grad_weight/precision/all-11-bits-of-x
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [8, 1, 1, 1], groups: 8}
    inputs:
      dy: {shape: [1, 8, 1, 1], formula: {seed: 684, low: -1, high: 1}}
      x: {shape: [1, 8, 1, 1], formula: {seed: 685, low: -2047, high: 2047}}
    expect: {shape: [8, 1, 1, 1], data: -139 -1879 1348 -199 -1155 1002 1548 -1708}
  - id: conv_transpose_grad_weight/precision/all-24-bits-of-dy
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
    tags: [precision]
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
    tags: [precision]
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
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
    tags: [precision]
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
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
    tags: [precision]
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
  - id: conv_transpose_grad_weight/precision/reals-8-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
    tags: [precision]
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
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
    tags: [precision]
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
  - id: conv_transpose_grad_weight/precision/reals-24-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, allow.tf32, conv_transpose_grad_weight.sum]
    tags: [precision]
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
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, allow.tf32, conv_transpose_grad_weight.sum]
    tags: [precision]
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
  - id: conv_transpose_grad_weight/precision/reals-53-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
    tags: [precision]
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
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
    tags: [precision]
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
  - id: conv_transpose_grad_weight/precision/24-bit-dy-1d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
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
  - id: conv_transpose_grad_weight/precision/subnormal-result-11-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [3, 2, 2]}
    inputs:
      dy:
        shape: [2, 2, 3]
        data: |
          1.7881393432617188e-07 1.7881393432617188e-07 1.7881393432617188e-07
          -5.960464477539063e-08 1.7881393432617188e-07 -1.1920928955078125e-07
          1.7881393432617188e-07 -1.1920928955078125e-07 -1.7881393432617188e-07
          1.7881393432617188e-07 -5.960464477539063e-08 -1.1920928955078125e-07
      x: {shape: [2, 3, 2], data: -2 -1 2 -2 2 -4 -1 4 4 -4 -2 2}
    expect:
      shape: [3, 2, 2]
      data: |
        -1.1920928955078125e-06 -1.1324882507324219e-06 -4.76837158203125e-07 -6.556510925292969e-07
        1.1920928955078125e-06 2.384185791015625e-07 4.76837158203125e-07 8.344650268554688e-07
        -9.5367431640625e-07 -4.76837158203125e-07 -1.3113021850585938e-06 7.152557373046875e-07
  - id: conv_transpose_grad_weight/precision/large-11-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [3, 2, 1, 2]}
    inputs:
      dy: {shape: [2, 2, 1, 3], data: -256 -256 512 768 -768 -768 256 -768 -256 512 -1024 -768}
      x: {shape: [2, 3, 1, 2], data: -4 3 1 -4 -2 3 3 -3 -3 -2 3 1}
    expect: {shape: [3, 2, 1, 2], data: 3328 1024 -768 0 1536 512 4352 6912 -256 -512 -3328 -4608}
  - id: conv_transpose_grad_weight/precision/subnormal-product-11-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [3, 2, 2]}
    inputs:
      dy:
        shape: [2, 2, 3]
        data: |
          0.00018310546875 -0.00018310546875 0.000244140625
          -0.00018310546875 -0.00018310546875 -0.00018310546875
          6.103515625e-05 0.00018310546875 -0.000244140625
          -0.0001220703125 -0.000244140625 -6.103515625e-05
      x:
        shape: [2, 3, 2]
        data: |
          0.03125 -0.0078125 0.0078125 0.0234375 -0.03125 0.0234375
          -0.015625 0.0234375 0.03125 -0.0234375 -0.0234375 0.03125
    expect:
      shape: [3, 2, 2]
      data: |
        1.049041748046875e-05 -1.621246337890625e-05 -8.106231689453125e-06 -1.9073486328125e-06
        -5.245208740234375e-06 1.5735626220703125e-05 -3.814697265625e-06 -1.1920928955078125e-05
        -5.7220458984375e-06 -4.76837158203125e-07 -3.337860107421875e-06 5.245208740234375e-06
  - id: conv_transpose_grad_weight/precision/overflow-11-bits
    why: A result past the largest finite value is infinity.
    clauses: [special.infinity, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [3, 2, 1, 2]}
    inputs:
      dy: {shape: [2, 2, 1, 3], data: 16384 16384 16384 8192 8192 16384 8192 8192 16384 16384 16384 8192}
      x: {shape: [2, 3, 1, 2], data: 1 1 2 2 1 2 1 2 2 1 1 2}
    expect: {shape: [3, 2, 1, 2], data: 57344 inf inf 57344 inf inf inf inf inf inf inf inf}
  - id: conv_transpose_grad_weight/precision/subnormal-result-8-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [3, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 3]
        data: |
          -9.183549615799121e-41 -2.7550648847397363e-40 -3.6734198463196485e-40
          -1.8367099231598242e-40 2.7550648847397363e-40 1.8367099231598242e-40
          2.7550648847397363e-40 3.6734198463196485e-40 3.6734198463196485e-40
          9.183549615799121e-41 -1.8367099231598242e-40 2.7550648847397363e-40
      x: {shape: [2, 3, 1, 2], data: 2 -3 1 4 -1 4 3 -2 -4 2 -3 -4}
    expect:
      shape: [3, 2, 1, 2]
      data: |
        7.346839692639297e-40 9.183549615799121e-40 -5.510129769479473e-40 -1.1020259538958945e-39
        -1.5612034346858506e-39 -2.4795583962657627e-39 1.8367099231598242e-40 2.2958874039497803e-39
        -3.3060778616876836e-39 -3.76525534247764e-39 1.744874427001833e-39 -9.183549615799121e-41
  - id: conv_transpose_grad_weight/precision/subnormal-factor-8-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [3, 2, 2]}
    inputs:
      dy:
        shape: [2, 2, 3]
        data: |
          3.9876839873547476e+36 -2.658455991569832e+36 2.658455991569832e+36
          -1.329227995784916e+36 -3.9876839873547476e+36 -2.658455991569832e+36
          -2.658455991569832e+36 -3.9876839873547476e+36 -1.329227995784916e+36
          -1.329227995784916e+36 -3.9876839873547476e+36 -3.9876839873547476e+36
      x:
        shape: [2, 3, 2]
        data: |
          -9.183549615799121e-41 2.7550648847397363e-40
          2.7550648847397363e-40 9.183549615799121e-41
          3.6734198463196485e-40 -3.6734198463196485e-40
          3.6734198463196485e-40 -9.183549615799121e-41
          2.7550648847397363e-40 -9.183549615799121e-41
          -1.8367099231598242e-40 9.183549615799121e-41
    expect:
      shape: [3, 2, 2]
      data: |
        -0.001708984375 -0.0003662109375 -0.0010986328125 -0.00146484375
        0.00048828125 -0.00146484375 -0.000732421875 -0.0020751953125
        0.0025634765625 -0.0013427734375 0.0008544921875 -0.0001220703125
  - id: conv_transpose_grad_weight/precision/subnormal-product-8-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [3, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 3]
        data: |
          -4.70197740328915e-38 1.1754943508222875e-38 -2.350988701644575e-38
          -2.350988701644575e-38 -2.350988701644575e-38 1.1754943508222875e-38
          3.5264830524668625e-38 3.5264830524668625e-38 2.350988701644575e-38
          -1.1754943508222875e-38 4.70197740328915e-38 -1.1754943508222875e-38
      x:
        shape: [2, 3, 1, 2]
        data: |
          -0.015625 0.0234375 0.03125 0.015625 0.015625 0.0234375
          0.03125 0.03125 0.0234375 0.0234375 -0.03125 0.0234375
    expect:
      shape: [3, 2, 1, 2]
      data: |
        3.2142423655296924e-39 1.1020259538958945e-39 9.183549615799121e-40 1.744874427001833e-39
        3.6734198463196485e-40 1.3775324423698682e-39 -2.7550648847397363e-40 2.7550648847397363e-40
        -7.346839692639297e-40 -9.183549615799121e-40 5.510129769479473e-40 -1.8367099231598242e-39
  - id: conv_transpose_grad_weight/precision/large-24-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2]}
    inputs:
      dy:
        shape: [2, 2, 3]
        data: |
          -1.329227995784916e+36 -5.316911983139664e+36 -5.316911983139664e+36
          -1.329227995784916e+36 -3.9876839873547476e+36 1.329227995784916e+36
          -2.658455991569832e+36 -1.329227995784916e+36 -5.316911983139664e+36
          1.329227995784916e+36 1.329227995784916e+36 5.316911983139664e+36
      x: {shape: [2, 3, 2], data: 2 2 4 1 -2 -2 -2 4 4 -4 4 -3}
    expect:
      shape: [3, 2, 2]
      data: |
        -1.3292279957849159e+37 -3.9876839873547476e+37 -7.975367974709495e+36 1.3292279957849159e+37
        -1.595073594941899e+37 -1.0633823966279327e+37 -9.304595970494411e+36 -3.0572243903053065e+37
        6.646139978924579e+36 3.190147189883798e+37 1.1963051962064243e+37 -5.316911983139664e+36
  - id: conv_transpose_grad_weight/precision/subnormal-factor-24-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 3]
        data: |
          5.316911983139664e+36 3.9876839873547476e+36 2.658455991569832e+36
          -3.9876839873547476e+36 1.329227995784916e+36 -3.9876839873547476e+36
          -1.329227995784916e+36 -2.658455991569832e+36 -5.316911983139664e+36
          1.329227995784916e+36 1.329227995784916e+36 3.9876839873547476e+36
      x:
        shape: [2, 3, 1, 2]
        data: |
          -2.802596928649634e-45 -4.203895392974451e-45
          2.802596928649634e-45 5.605193857299268e-45
          1.401298464324817e-45 1.401298464324817e-45
          5.605193857299268e-45 4.203895392974451e-45
          -4.203895392974451e-45 4.203895392974451e-45
          -1.401298464324817e-45 -2.802596928649634e-45
    expect:
      shape: [3, 2, 1, 2]
      data: |
        -5.029141902923584e-08 -5.960464477539063e-08 1.862645149230957e-08 3.725290298461914e-08
        3.166496753692627e-08 1.4901161193847656e-08 -3.725290298461914e-09 -7.450580596923828e-09
        2.2351741790771484e-08 2.7939677238464355e-08 -9.313225746154785e-09 -1.6763806343078613e-08
  - id: conv_transpose_grad_weight/precision/overflow-24-bits
    why: A result past the largest finite value is infinity.
    clauses: [special.infinity, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 3]
        data: |
          4.253529586511731e+37 8.507059173023462e+37 8.507059173023462e+37
          8.507059173023462e+37 8.507059173023462e+37 4.253529586511731e+37
          8.507059173023462e+37 4.253529586511731e+37 8.507059173023462e+37
          4.253529586511731e+37 8.507059173023462e+37 4.253529586511731e+37
      x: {shape: [2, 3, 1, 2], data: 1 1 1 2 2 1 2 2 1 1 2 1}
    expect: {shape: [3, 2, 1, 2], data: inf inf inf inf inf inf inf 2.9774707105582116e+38 inf inf inf inf}
  - id: conv_transpose_grad_weight/precision/subnormal-result-53-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [3, 2, 2]}
    inputs:
      dy:
        shape: [2, 2, 3]
        data: |
          2e-323 -2e-323 -2e-323 -1.5e-323 -1e-323 -1.5e-323
          2e-323 -2e-323 1e-323 -2e-323 -1e-323 2e-323
      x: {shape: [2, 3, 2], data: 3 4 4 4 -4 -3 -4 -4 1 2 -2 1}
    expect:
      shape: [3, 2, 2]
      data: |
        -2e-323 -1e-322 3.5e-323 -1.3e-322
        -2e-323 -1.6e-322 -1.4e-322 -7e-323
        -8e-323 1.9e-322 1.2e-322 1.24e-322
  - id: conv_transpose_grad_weight/precision/large-53-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [3, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 3]
        data: |
          -2.1066716424167765e+306 -2.8088955232223686e+306 -7.022238808055922e+305
          -2.8088955232223686e+306 -2.1066716424167765e+306 1.4044477616111843e+306
          -2.8088955232223686e+306 2.1066716424167765e+306 -1.4044477616111843e+306
          2.8088955232223686e+306 7.022238808055922e+305 -2.8088955232223686e+306
      x: {shape: [2, 3, 1, 2], data: -3 -3 2 4 -2 -4 2 2 -3 -3 -3 -2}
    expect:
      shape: [3, 2, 1, 2]
      data: |
        1.334225373530625e+307 1.1937805973695067e+307 2.1768940304973357e+307 -2.1066716424167765e+306
        -1.334225373530625e+307 -1.0533358212083882e+307 -2.4577835828195725e+307 7.724462688861514e+306
        1.966226866255658e+307 4.915567165639145e+306 4.213343284833553e+306 2.1066716424167765e+306
  - id: conv_transpose_grad_weight/precision/subnormal-product-53-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [3, 2, 2]}
    inputs:
      dy:
        shape: [2, 2, 3]
        data: |
          -6.675221575521604e-308 8.900295434028806e-308 8.900295434028806e-308
          -8.900295434028806e-308 6.675221575521604e-308 4.450147717014403e-308
          4.450147717014403e-308 -8.900295434028806e-308 -6.675221575521604e-308
          -8.900295434028806e-308 -4.450147717014403e-308 -8.900295434028806e-308
      x:
        shape: [2, 3, 2]
        data: |
          -0.015625 -0.015625 0.015625 -0.03125 0.0234375 0.03125
          0.03125 -0.03125 -0.015625 -0.0078125 -0.015625 0.0234375
    expect:
      shape: [3, 2, 2]
      data: |
        3.82434569430925e-309 -3.4766779039175e-309 -1.04300337117525e-309 -3.4766779039175e-310
        -3.82434569430925e-309 5.21501685587625e-310 -1.73833895195875e-309 1.04300337117525e-309
        -1.564505056762876e-309 4.69351517028863e-309 3.4766779039175e-310 1.564505056762876e-309
  - id: conv_transpose_grad_weight/precision/reals-11-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [3, 2, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 2, 1, 3]
        data: |
          -1.890625 1.06640625 1.359375 -0.53271484375 0.5673828125 1.974609375
          -2.3671875 2.669921875 -2.693359375 0.9482421875 -0.92724609375 1.2470703125
          -2.8515625 -1.8681640625 -2.671875 2.728515625 2.64453125 2.08984375
          -1.8212890625 2.001953125 0.6767578125 -1.5947265625 -2.76953125 -0.81982421875
      x:
        shape: [2, 3, 1, 1, 2]
        data: |
          -3.74609375 0.73291015625 -2.19140625 -0.8994140625 3.01953125 2.150390625
          2.58203125 1.423828125 -0.9013671875 -2.724609375 -1.380859375 2.26953125
    expect:
      shape: [3, 2, 2, 1, 2]
      data: |
        -2.1587295532226562 -11.626506805419922 13.221910953521729 9.125582695007324
        8.972331047058105 -5.843075752258301 -12.292762517929077 -3.9307637214660645
        10.844308853149414 5.404147148132324 -9.0076265335083 -11.09705924987793
        -1.0267858505249023 -7.076833724975586 7.739319324493408 5.640405654907227
        -3.7178611755371094 2.6590023040771484 1.8456954956054688 7.050651550292969
        5.652017593383789 1.0416450500488281 -3.214138984680176 1.8455562591552734
      bound: |
        0.00106 0.00569 0.00646 0.00446 0.00439 0.00286 0.00601 0.00193
        0.0053 0.00265 0.00441 0.00543 0.000505 0.00346 0.00379 0.00276
        0.00182 0.00131 0.000905 0.00345 0.00277 0.000513 0.00158 0.000904
  - id: conv_transpose_grad_weight/precision/reals-8-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [3, 2, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 2, 1, 3]
        data: |
          3.96875 3.953125 2.96875 3.6875 -3.875 0.92578125
          -1.375 -3.890625 -1.6171875 0.53125 -0.57421875 -1.8203125
          0.83984375 3.78125 0.7734375 -3.015625 2.328125 1.65625
          -0.50390625 -0.8125 -1.4921875 -3.78125 -0.7578125 -1.1796875
      x:
        shape: [2, 3, 1, 1, 2]
        data: |
          -3.5 2.015625 -3.359375 -0.71875 -3.640625 -1.859375
          3.375 -0.54296875 2.71875 3.859375 1.9140625 3.65625
    expect:
      shape: [3, 2, 2, 1, 2]
      data: |
        -5.1412353515625 4.489715576171875 -32.15863037109375 22.38665771484375
        -4.2890625 8.425567626953125 -15.367034912109375 -3.576385498046875
        0.7027587890625 -2.1485595703125 -8.816162109375 25.0738525390625
        2.9097900390625 6.2645263671875 -14.576904296875 -3.37579345703125
        -6.366363525390625 -9.846435546875 -3.4796142578125 22.89788818359375
        8.304779052734375 10.1602783203125 -10.87469482421875 -0.28857421875
      bound: |
        0.0201 0.0176 0.126 0.0875 0.0168 0.033 0.0601 0.014
        0.00276 0.0084 0.0345 0.098 0.0114 0.0245 0.057 0.0132
        0.0249 0.0385 0.0137 0.0895 0.0325 0.0397 0.0425 0.00113
  - id: conv_transpose_grad_weight/precision/reals-24-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, allow.tf32, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 2, 1, 3]
        data: |
          -1.0746201276779175 -2.924196481704712 1.5409176349639893
          -1.850964903831482 -2.4537806510925293 1.9606739282608032
          -1.7093311548233032 -0.7894004583358765 -1.3479869365692139
          1.3679970502853394 0.6885217428207397 -0.9018046259880066
          3.291938543319702 0.6437898874282837 1.5762548446655273
          0.7144839763641357 1.319733738899231 -1.4426990747451782
          0.729671835899353 3.0267295837402344 -3.146430015563965
          -1.3104835748672485 -3.73764705657959 -1.051963448524475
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
      shape: [3, 2, 2, 1, 2]
      data: |
        5.7591761413995926 9.1590908089386 16.988878632170923 -6.285887384327367
        16.984493061931175 -12.604790102384698 -16.166004099006216 7.801212609419068
        -19.519467738681215 3.2693639899491984 -7.90323460534762 4.744489872631533
        -6.252267504211233 -10.263024502077712 9.681362291904037 13.024662384135837
        2.560704690402339 -2.9453845815395283 2.8634575811510743 0.4889015788104274
        -2.6557146960032227 6.111785823813015 4.584219814314004 4.73204245701934
      bound: |
        6.01e-06 5.45e-06 5.06e-06 5.73e-06 5.08e-06 6.43e-06 5.7e-06 4.78e-06
        5.37e-06 2.95e-06 3.11e-06 3.64e-06 2.63e-06 4.86e-06 3.22e-06 4.61e-06
        2.02e-06 1.86e-06 1.9e-06 1.97e-06 1.91e-06 2.3e-06 2.16e-06 1.4e-06
  - id: conv_transpose_grad_weight/precision/reals-53-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [3, 2, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 2, 1, 3]
        data: |
          0.6178890706105784 2.532510995136214 1.3898543540409658
          -0.5969817863795784 -2.743981583602719 -0.5485804963569942
          -1.2447883186273556 -1.6484437114513448 1.928556367165224
          3.17604357706762 2.191456540344801 3.512391703786121
          1.2214058481293293 -3.415943670986672 -0.9705126882528451
          -1.6496624233886312 -0.695166514375093 -0.8067890673863229
          1.2769209726957798 -3.9764725667695924 -0.7838920884303542
          -3.2341898108410616 1.5762893589351634 -0.8753722864259076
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
      shape: [3, 2, 2, 1, 2]
      data: |
        -1.7015747560125185 -0.2435812326411353 9.606866296889695 4.8918049535577035
        10.429774935007996 1.0235629761964011 -7.075201410020526 -9.640316272665537
        -11.168646023238605 -1.1591465110913586 7.32182536514634 5.061782597889186
        -2.476954821455924 5.1509339292844185 -0.6617283852210366 -12.599979312044095
        7.794207253979399 3.3466405376987622 -5.4672680103748945 -5.9181914297211975
        0.07241483445364176 -4.619189702945642 3.799129674295537 10.380001084576515
      bound: |
        6.14e-15 4.22e-15 5.34e-15 2.72e-15 6.77e-15 4.73e-15 6.4e-15 6.69e-15
        6.2e-15 5.87e-15 4.8e-15 3.67e-15 5.34e-15 6.47e-15 6.99e-15 7e-15
        4.33e-15 5.12e-15 3.49e-15 3.81e-15 3.76e-15 5e-15 6.21e-15 5.77e-15
  - id: conv_transpose_grad_weight/precision/24-bit-dy-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 1, 2]}
    inputs:
      dy: {shape: [2, 2, 2, 1, 3], formula: {seed: 207, low: -699050, high: 699050}}
      x: {shape: [2, 3, 1, 1, 2], formula: {seed: 208, low: -3, high: 3}}
    expect:
      shape: [3, 2, 2, 1, 2]
      data: |
        -569752 1089698 -162148 -1294748 -1305351 -850618 270612 266542
        -1835480 -399787 -352840 -389353 -1047777 635876 225112 1680499
        -2360803 884446 -2260732 2691920 133956 1360843 210757 1532162
  - id: conv_transpose_grad_weight/precision/24-bit-x-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 1, 2]}
    inputs:
      dy: {shape: [2, 2, 2, 1, 3], formula: {seed: 777, low: -3, high: 3}}
      x: {shape: [2, 3, 1, 1, 2], formula: {seed: 778, low: -699050, high: 699050}}
    expect:
      shape: [3, 2, 2, 1, 2]
      data: |
        -3309300 -106598 -1031205 -2188371 -1367863 -1782458 1721030 2876187
        -2694082 -1654752 490693 2160077 2390601 1639258 -339193 195126
        2559666 -957759 -2348185 2425675 1022908 -268031 -1735373 -144444
  - id: conv_transpose_grad_weight/precision/53-bit-dy-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [3, 2, 2, 1, 2]}
    inputs:
      dy: {shape: [2, 2, 2, 1, 3], formula: {seed: 202, low: -2147483647, high: 2147483647}}
      x: {shape: [2, 3, 1, 1, 2], formula: {seed: 203, low: -524288, high: 524288}}
    expect:
      shape: [3, 2, 2, 1, 2]
      data: |
        -282585467420481 -548732222708090 -1484534981109130 -588111351850939
        1155396211833926 1005269137754812 188132504828660 -420152757043498
        -14746465488623 -394328250379446 -954141792972354 -1024682604270697
        620094194246170 645272829503864 461327598049600 -22566735028592
        447236359294543 423356986592012 290930536362730 490612474991859
        601591739658060 -267639228337482 1926344525229586 -2045319885261000
  - id: conv_transpose_grad_weight/precision/53-bit-x-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [3, 2, 2, 1, 2]}
    inputs:
      dy: {shape: [2, 2, 2, 1, 3], formula: {seed: 210, low: -524288, high: 524288}}
      x: {shape: [2, 3, 1, 1, 2], formula: {seed: 211, low: -2147483647, high: 2147483647}}
    expect:
      shape: [3, 2, 2, 1, 2]
      data: |
        578863858656718 184944952106456 645363769359628 1201450161100304
        272509366107366 -105411519241802 -1805958639998336 -613816545842090
        -393042664837744 -1066817956554026 -628194055796498 604426789920402
        -734941869891747 -83161067078061 517882423690684 759191615938998
        1087704176042007 546637361667356 515915850466173 84431582504653
        1445979243169727 -490276232624022 -1626432620477051 -496040479196377
  - id: conv_transpose_grad_weight/precision/subnormal-factor-11-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [3, 2, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 2, 1, 3]
        data: |
          -768 1024 768 -512 256 512 512 768 1024 -1024 512 1024
          1024 -768 512 768 256 -256 -1024 -256 768 256 -256 256
      x:
        shape: [2, 3, 1, 1, 2]
        data: |
          5.960464477539063e-08 2.384185791015625e-07
          1.1920928955078125e-07 -2.384185791015625e-07
          2.384185791015625e-07 1.1920928955078125e-07
          -1.7881393432617188e-07 -5.960464477539063e-08
          -2.384185791015625e-07 -2.384185791015625e-07
          -5.960464477539063e-08 1.7881393432617188e-07
    expect:
      shape: [3, 2, 2, 1, 2]
      data: |
        6.103515625e-05 0.0003509521484375 -0.0001220703125 0.0001068115234375
        0.0004119873046875 0.0002899169921875 3.0517578125e-05 0.00030517578125
        -0.000396728515625 0 -0.0003662109375 -9.1552734375e-05
        0.00018310546875 -0.000274658203125 -0.000244140625 -0.00018310546875
        -0.0002593994140625 0.0004730224609375 -9.1552734375e-05 6.103515625e-05
        0.0002288818359375 0.000457763671875 -0.000244140625 0.00030517578125
  - id: conv_transpose_grad_weight/precision/large-8-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [3, 2, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 2, 1, 3]
        data: |
          -5.316911983139664e+36 -5.316911983139664e+36 -3.9876839873547476e+36
          -5.316911983139664e+36 -5.316911983139664e+36 5.316911983139664e+36
          -1.329227995784916e+36 -3.9876839873547476e+36 -1.329227995784916e+36
          -3.9876839873547476e+36 -5.316911983139664e+36 5.316911983139664e+36
          5.316911983139664e+36 -3.9876839873547476e+36 -3.9876839873547476e+36
          -2.658455991569832e+36 -3.9876839873547476e+36 2.658455991569832e+36
          -3.9876839873547476e+36 -1.329227995784916e+36 -2.658455991569832e+36
          3.9876839873547476e+36 1.329227995784916e+36 -5.316911983139664e+36
      x: {shape: [2, 3, 1, 1, 2], data: 1 3 1 -4 1 -1 -1 -3 4 2 4 3}
    expect:
      shape: [3, 2, 2, 1, 2]
      data: |
        -1.4621507953634075e+37 -1.329227995784916e+36 -6.646139978924579e+36 6.646139978924579e+36
        -5.316911983139664e+36 1.329227995784916e+36 -2.7913787911483233e+37 2.52553319199134e+37
        2.924301590726815e+37 -1.3292279957849159e+37 -2.658455991569832e+36 -3.7218383881977644e+37
        -3.9876839873547476e+36 -9.304595970494411e+36 3.588915588619273e+37 -3.190147189883798e+37
        9.304595970494411e+36 -2.924301590726815e+37 -2.259687592834357e+37 -1.8609191940988822e+37
        -1.7279963945203906e+37 -1.595073594941899e+37 2.1267647932558654e+37 -2.1267647932558654e+37
  - id: conv_transpose_grad_weight/precision/subnormal-result-24-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 2, 1, 3]
        data: |
          5.605193857299268e-45 -2.802596928649634e-45 5.605193857299268e-45
          -2.802596928649634e-45 -5.605193857299268e-45 4.203895392974451e-45
          5.605193857299268e-45 -4.203895392974451e-45 -4.203895392974451e-45
          5.605193857299268e-45 1.401298464324817e-45 1.401298464324817e-45
          5.605193857299268e-45 -5.605193857299268e-45 -4.203895392974451e-45
          -2.802596928649634e-45 1.401298464324817e-45 -4.203895392974451e-45
          5.605193857299268e-45 -2.802596928649634e-45 4.203895392974451e-45
          4.203895392974451e-45 5.605193857299268e-45 -2.802596928649634e-45
      x: {shape: [2, 3, 1, 1, 2], data: -4 3 3 -2 -4 1 -2 1 3 1 4 2}
    expect:
      shape: [3, 2, 2, 1, 2]
      data: |
        -4.764414778704378e-44 3.5032461608120427e-44 1.401298464324817e-45 2.802596928649634e-44
        -4.90454462513686e-44 1.401298464324817e-44 -2.1019476964872256e-44 -1.5414283107572988e-44
        3.363116314379561e-44 -4.0637655465419695e-44 -4.203895392974451e-45 -2.5223372357846707e-44
        3.923635700109488e-44 -8.407790785948902e-45 3.2229864679470793e-44 1.5414283107572988e-44
        -1.401298464324817e-44 -1.401298464324817e-44 -2.802596928649634e-45 2.382207389352189e-44
        -9.80908925027372e-45 9.80908925027372e-45 7.006492321624085e-45 1.2611686178923354e-44
  - id: conv_transpose_grad_weight/precision/subnormal-product-24-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 2, 1, 3]
        data: |
          2.350988701644575e-38 4.70197740328915e-38 4.70197740328915e-38
          1.1754943508222875e-38 -1.1754943508222875e-38 -4.70197740328915e-38
          3.5264830524668625e-38 4.70197740328915e-38 4.70197740328915e-38
          1.1754943508222875e-38 4.70197740328915e-38 -4.70197740328915e-38
          4.70197740328915e-38 1.1754943508222875e-38 2.350988701644575e-38
          3.5264830524668625e-38 -1.1754943508222875e-38 -2.350988701644575e-38
          1.1754943508222875e-38 2.350988701644575e-38 -2.350988701644575e-38
          -3.5264830524668625e-38 -3.5264830524668625e-38 -3.5264830524668625e-38
      x:
        shape: [2, 3, 1, 1, 2]
        data: |
          -0.0078125 -0.015625 0.03125 -0.0234375 0.0078125 -0.0234375
          0.0078125 -0.0234375 0.015625 -0.0078125 0.015625 -0.0234375
    expect:
      shape: [3, 2, 2, 1, 2]
      data: |
        -8.265194654219209e-40 -1.5612034346858506e-39 6.428484731059385e-40 1.285696946211877e-39
        -1.4693679385278594e-39 -3.6734198463196485e-40 -2.7550648847397363e-40 9.183549615799121e-40
        2.7550648847397363e-40 3.6734198463196485e-40 1.285696946211877e-39 7.346839692639297e-40
        0 9.183549615799121e-40 -1.0101904577379033e-39 2.2958874039497803e-39
        -4.5917748078995606e-40 -1.1020259538958945e-39 1.1938614500538858e-39 1.3775324423698682e-39
        -1.1938614500538858e-39 1.8367099231598242e-40 -7.346839692639297e-40 1.744874427001833e-39
  - id: conv_transpose_grad_weight/precision/subnormal-factor-53-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [3, 2, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 2, 1, 3]
        data: |
          -1.4044477616111843e+306 -2.1066716424167765e+306 7.022238808055922e+305
          2.8088955232223686e+306 -2.8088955232223686e+306 -2.8088955232223686e+306
          -2.8088955232223686e+306 -7.022238808055922e+305 -7.022238808055922e+305
          -2.8088955232223686e+306 1.4044477616111843e+306 -7.022238808055922e+305
          2.1066716424167765e+306 -2.8088955232223686e+306 7.022238808055922e+305
          -2.1066716424167765e+306 2.1066716424167765e+306 7.022238808055922e+305
          -2.8088955232223686e+306 -2.8088955232223686e+306 -7.022238808055922e+305
          7.022238808055922e+305 -7.022238808055922e+305 -2.1066716424167765e+306
      x:
        shape: [2, 3, 1, 1, 2]
        data: |
          1e-323 -2e-323 1e-323 -1.5e-323 -1.5e-323 5e-324
          1e-323 -1e-323 -5e-324 -1.5e-323 1.5e-323 1.5e-323
    expect:
      shape: [3, 2, 2, 1, 2]
      data: |
        7.632783294297951e-17 -6.938893903907228e-17 4.163336342344337e-17 4.163336342344337e-17
        -1.3877787807814457e-17 -1.3877787807814457e-17 -4.163336342344337e-17 4.163336342344337e-17
        4.85722573273506e-17 -2.7755575615628914e-17 4.85722573273506e-17 -6.938893903907228e-18
        3.8163916471489756e-17 2.7755575615628914e-17 -4.163336342344337e-17 5.898059818321144e-17
        0 3.469446951953614e-18 -5.551115123125783e-17 6.938893903907228e-17
        -4.5102810375396984e-17 -4.5102810375396984e-17 4.85722573273506e-17 -6.591949208711867e-17
  - id: conv_transpose_grad_weight/precision/signed-sums-1d-11-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [3, 2, 3]}
    inputs:
      dy: {shape: [3, 2, 5], formula: {seed: 358, low: -2047, high: 2047}}
      x: {shape: [3, 3, 3], formula: {seed: 359, low: -3, high: 3}}
    expect:
      shape: [3, 2, 3]
      data: |
        -3850 -5203 5543 5248 358 -1929
        -1091 -3001 10424 11792 -12679 6078
        6684 -5051 -9828 -2385 5248 -1437
      bound: |
        1.89 2.55 2.72 2.58 0.183 0.951
        0.542 1.48 5.1 5.77 6.2 2.98
        3.28 2.48 4.81 1.18 2.57 0.711
  - id: conv_transpose_grad_weight/precision/signed-sums-1d-8-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [3, 2, 3]}
    inputs:
      dy: {shape: [3, 2, 5], formula: {seed: 34, low: -255, high: 255}}
      x: {shape: [3, 3, 3], formula: {seed: 35, low: -3, high: 3}}
    expect:
      shape: [3, 2, 3]
      data: |
        -202 1119 806 404 -174 -385
        158 -1377 247 1831 -128 -527
        -470 18 227 1072 190 -1846
      bound: |
        0.791 4.38 3.15 1.58 0.681 1.51
        0.619 5.39 0.966 7.16 0.502 2.06
        1.84 0.0715 0.888 4.19 0.744 7.22
  - id: conv_transpose_grad_weight/precision/signed-sums-2d-11-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [3, 2, 2, 3]}
    inputs:
      dy: {shape: [3, 2, 3, 5], formula: {seed: 588, low: -2047, high: 2047}}
      x: {shape: [3, 3, 2, 3], formula: {seed: 589, low: -3, high: 3}}
    expect:
      shape: [3, 2, 2, 3]
      data: |
        -6200 1494 -8753 -8203 -1343 -17128 6588 14979 -21052 -5174 9296 8694
        -10519 -4765 -1544 -8716 -5690 4512 -9751 -10856 -25378 -2426 4403 852
        -4294 3525 5677 711 2917 -4495 -5859 -2637 8873 -16814 -7918 15016
      bound: |
        3.07 0.756 4.31 4.04 0.68 8.4 3.26 7.36 10.4 2.57 4.59 4.29
        5.18 2.36 0.79 4.3 2.81 2.24 4.8 5.35 12.5 1.22 2.2 0.467
        2.14 1.75 2.81 0.384 1.46 2.23 2.91 1.34 4.39 8.25 3.92 7.38
  - id: conv_transpose_grad_weight/precision/signed-sums-2d-8-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [3, 2, 2, 3]}
    inputs:
      dy: {shape: [3, 2, 3, 5], formula: {seed: 356, low: -255, high: 255}}
      x: {shape: [3, 3, 2, 3], formula: {seed: 357, low: -3, high: 3}}
    expect:
      shape: [3, 2, 2, 3]
      data: |
        -484 -663 91 -976 -1736 997 313 1754 3045 -318 -1307 -1481
        2373 -764 924 -133 -1264 1887 -1191 -1561 3158 1558 783 274
        -1647 -721 1513 1165 -2059 1602 134 -1775 2 -1347 171 809
      bound: |
        1.9 2.6 0.362 3.82 6.79 3.9 1.23 6.86 12 1.25 5.12 5.8
        9.28 3 3.62 0.526 4.95 7.38 4.66 6.11 12.4 6.1 3.07 1.08
        6.44 2.83 5.92 4.56 8.05 6.27 0.528 6.94 0.0125 5.27 0.673 3.17
  - id: conv_transpose_grad_weight/precision/24-bit-x-depthwise
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [8, 1, 3, 3], pads: [1, 1, 1, 1], groups: 8}
    inputs:
      dy: {shape: [1, 8, 4, 5], formula: {seed: 884, low: -3, high: 3}}
      x: {shape: [1, 8, 4, 5], formula: {seed: 885, low: -139810, high: 139810}}
    expect: {shape: [8, 1, 3, 3], digest: b161f641a08b6786542a61fef691467fa02204ef163885da3d2e8cccef8551ca}
  - id: conv_transpose_grad_weight/precision/53-bit-x-depthwise
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [8, 1, 3, 3], pads: [1, 1, 1, 1], groups: 8}
    inputs:
      dy: {shape: [1, 8, 4, 5], formula: {seed: 479, low: -104857, high: 104857}}
      x: {shape: [1, 8, 4, 5], formula: {seed: 480, low: -2147483647, high: 2147483647}}
    expect: {shape: [8, 1, 3, 3], digest: "065c4b7ec093e7894d540caec366f267b925d894364fc1089ca365cde1e98f19"}
  - id: conv_transpose_grad_weight/precision/signed-sums-3d-11-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [3, 2, 2, 2, 3]}
    inputs:
      dy: {shape: [3, 2, 3, 3, 5], formula: {seed: 496, low: -2047, high: 2047}}
      x: {shape: [3, 3, 2, 2, 3], formula: {seed: 497, low: -3, high: 3}}
    expect:
      shape: [3, 2, 2, 2, 3]
      data: |
        1198 -7447 10095 19568 18461 -9087 -3274 -20907 -9578 3089 -18480 -16620
        -5279 -2785 -27150 -1840 369 -2231 -4327 13770 35105 4128 4050 -7565
        -694 -16495 -10822 -5146 -1868 7872 -4474 9803 7395 5771 -5499 2269
        32394 318 -10741 -1683 14432 6145 -1982 -6384 -14373 18254 32002 22198
        -10050 -13057 13758 8614 11886 -4227 -3247 -20462 24845 14466 -30803 -32270
        -7138 10480 -1380 11282 14941 -9376 3248 15569 3983 860 6361 14577
      bound: |
        0.746 3.79 5.08 9.73 9.16 4.6 1.75 10.4 4.82 1.69 9.18 8.26
        2.76 1.49 13.5 1.08 0.343 1.29 2.29 6.88 17.4 2.2 2.15 3.88
        0.481 8.2 5.41 2.66 1.06 3.99 2.32 4.92 3.73 2.98 2.83 1.24
        16 0.284 5.4 0.978 7.2 3.19 1.13 3.27 7.18 9.07 15.8 11.1
        5.07 6.53 6.86 4.37 5.95 2.21 1.75 10.2 12.3 7.24 15.2 16
        3.65 5.26 0.831 5.69 7.46 4.77 1.77 7.75 2.13 0.584 3.29 7.31
  - id: conv_transpose_grad_weight/precision/signed-sums-3d-8-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [3, 2, 2, 2, 3]}
    inputs:
      dy: {shape: [3, 2, 3, 3, 5], formula: {seed: 302, low: -255, high: 255}}
      x: {shape: [3, 3, 2, 2, 3], formula: {seed: 303, low: -3, high: 3}}
    expect:
      shape: [3, 2, 2, 2, 3]
      data: |
        -2967 738 -1658 -1603 5105 1772 1933 -773 -1043 816 881 -565
        -1623 1293 -3228 2739 2307 -2841 2080 -991 -945 2084 -1902 228
        2125 -386 1839 641 2270 3346 439 1056 -2168 217 -334 1043
        -3485 -1986 -212 1937 -563 -2598 -876 -3886 -865 -1977 -991 137
        -2680 -1296 -1076 962 1312 -2306 -2983 1518 1085 -694 50 -836
        1927 2281 2581 -628 2395 -79 503 2000 -309 660 219 -3535
      bound: |
        11.7 2.91 6.5 6.29 20 6.95 7.58 3.04 4.1 3.21 3.47 2.23
        6.37 5.08 12.7 10.8 9.04 11.2 8.15 3.9 3.72 8.17 7.46 0.91
        8.32 1.53 7.21 2.53 8.89 13.1 1.74 4.15 8.49 0.864 1.33 4.1
        13.7 7.78 0.848 7.59 2.23 10.2 3.45 15.2 3.4 7.74 3.89 0.553
        10.5 5.08 4.23 3.78 5.15 9.03 11.7 5.95 4.26 2.73 0.21 3.29
        7.55 8.93 10.2 2.48 9.38 0.33 1.99 7.83 1.23 2.6 0.873 13.9
  - id: conv_transpose_grad_weight/precision/24-bit-dy-batched
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [16, 4, 3, 4], formula: {seed: 752, low: -14563, high: 14563}}
      x: {shape: [16, 4, 3, 4], formula: {seed: 753, low: -3, high: 3}}
    expect: {shape: [4, 4, 3, 3], digest: e0f6d9a07d1c9269881da343b6d634f05a2b799e5372aed396c5eb374bb47480}
  - id: conv_transpose_grad_weight/precision/rise-and-fall-over-positions-1d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 641], formula: {seed: 866, low: 7, high: 15}}
      x: {shape: [1, 2, 640], formula: {seed: 867, low: 7, high: 15, fall: 2}}
    expect: {shape: [2, 1, 2], data: -535 -58 65 200, bound: 5.07 3.21 3.29 3.8}
  - id: conv_transpose_grad_weight/precision/rise-and-fall-over-positions-2d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 1, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 40, 17], formula: {seed: 28, low: 7, high: 15}}
      x: {shape: [1, 2, 40, 16], formula: {seed: 29, low: 7, high: 15, fall: 2}}
    expect: {shape: [2, 1, 1, 2], data: 367 59 545 -341, bound: 3.2 3.05 3.27 3.16}
  - id: conv_transpose_grad_weight/precision/rise-and-fall-over-positions-2d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 1, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 40, 17], formula: {seed: 625, low: 7, high: 15}}
      x: {shape: [1, 2, 40, 16], formula: {seed: 626, low: 7, high: 15, fall: 2}}
    expect: {shape: [2, 1, 1, 2], data: -519 -450 -1771 -1764, bound: 4.99 4.71 9.88 9.83}
  - id: conv_transpose_grad_weight/precision/rise-and-fall-over-positions-3d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 1, 1, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 20, 4, 9], formula: {seed: 742, low: 7, high: 15}}
      x: {shape: [1, 2, 20, 4, 8], formula: {seed: 743, low: 7, high: 15, fall: 2}}
    expect: {shape: [2, 1, 1, 1, 2], data: -593 -712 354 682, bound: 3.22 3.3 3.08 3.25}
  - id: conv_transpose_grad_weight/precision/24-bit-x-strided
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [16, 8, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [1, 2], groups: 2}
    inputs:
      dy: {shape: [1, 16, 5, 9], formula: {seed: 56, low: -3, high: 3}}
      x: {shape: [1, 16, 3, 4], formula: {seed: 57, low: -233016, high: 233016}}
    expect: {shape: [16, 8, 3, 3], digest: "9f66fb29488636fc638f3951423a74f15a8c58393a1882ef3553e593b89ef21d"}
  - id: conv_transpose_grad_weight/precision/rise-and-fall-over-batch-1d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 2, 1]}
    inputs:
      dy: {shape: [640, 2, 1], formula: {seed: 615, low: 7, high: 15}}
      x: {shape: [640, 2, 1], formula: {seed: 616, low: 7, high: 15, fall: 0}}
    expect: {shape: [2, 2, 1], data: -250 -970 335 -530, bound: 3.07 3.5 3.04 3.2}
  - id: conv_transpose_grad_weight/precision/rise-and-fall-over-batch-2d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 2, 1, 1]}
    inputs:
      dy: {shape: [640, 2, 1, 1], formula: {seed: 72, low: 7, high: 15}}
      x: {shape: [640, 2, 1, 1], formula: {seed: 73, low: 7, high: 15, fall: 0}}
    expect: {shape: [2, 2, 1, 1], data: 1 -746 214 -342, bound: 2.99 3.32 3.11 3.14}
  - id: conv_transpose_grad_weight/precision/rise-and-fall-over-batch-2d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 2, 1, 1]}
    inputs:
      dy: {shape: [640, 2, 1, 1], formula: {seed: 348, low: 7, high: 15}}
      x: {shape: [640, 2, 1, 1], formula: {seed: 349, low: 7, high: 15, fall: 0}}
    expect: {shape: [2, 2, 1, 1], data: 11 972 330 1408, bound: 3.03 6.84 4.25 8.5}
  - id: conv_transpose_grad_weight/precision/rise-and-fall-over-batch-3d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 2, 1, 1, 1]}
    inputs:
      dy: {shape: [640, 2, 1, 1, 1], formula: {seed: 366, low: 7, high: 15}}
      x: {shape: [640, 2, 1, 1, 1], formula: {seed: 367, low: 7, high: 15, fall: 0}}
    expect: {shape: [2, 2, 1, 1, 1], data: 1444 940 -95 -420, bound: 8.65 6.65 3.35 4.6}
  - id: conv_transpose_grad_weight/precision/rise-and-fall-over-depthwise-1d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [3, 1, 1], groups: 3}
    inputs:
      dy: {shape: [1, 3, 640], formula: {seed: 477, low: 7, high: 15}}
      x: {shape: [1, 3, 640], formula: {seed: 478, low: 7, high: 15, fall: 2}}
    expect: {shape: [3, 1, 1], data: 879 827 123, bound: 3.39 3.3 2.98}
  - id: conv_transpose_grad_weight/precision/rise-and-fall-over-depthwise-2d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [3, 1, 1, 1], groups: 3}
    inputs:
      dy: {shape: [1, 3, 40, 16], formula: {seed: 842, low: 7, high: 15}}
      x: {shape: [1, 3, 40, 16], formula: {seed: 843, low: 7, high: 15, fall: 2}}
    expect: {shape: [3, 1, 1, 1], data: -55 -80 1412, bound: 2.98 2.95 3.66}
  - id: conv_transpose_grad_weight/precision/rise-and-fall-over-depthwise-2d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [3, 1, 1, 1], groups: 3}
    inputs:
      dy: {shape: [1, 3, 40, 16], formula: {seed: 688, low: 7, high: 15}}
      x: {shape: [1, 3, 40, 16], formula: {seed: 689, low: 7, high: 15, fall: 2}}
    expect: {shape: [3, 1, 1, 1], data: -464 675 729, bound: 4.77 5.62 5.81}
  - id: conv_transpose_grad_weight/precision/rise-and-fall-over-depthwise-3d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [3, 1, 1, 1, 1], groups: 3}
    inputs:
      dy: {shape: [1, 3, 20, 4, 8], formula: {seed: 737, low: 7, high: 15}}
      x: {shape: [1, 3, 20, 4, 8], formula: {seed: 738, low: 7, high: 15, fall: 2}}
    expect: {shape: [3, 1, 1, 1, 1], data: -1539 -473 898, bound: 8.96 4.83 6.5}
  - id: conv_transpose_grad_weight/precision/ones-over-positions-1d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [2, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 4609], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [1, 2, 4608], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [2, 1, 2], data: 4608 4608 4608 4608}
  - id: conv_transpose_grad_weight/precision/ones-over-positions-2d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [2, 1, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 288, 17], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [1, 2, 288, 16], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [2, 1, 1, 2], data: 4608 4608 4608 4608}
  - id: conv_transpose_grad_weight/precision/ones-over-positions-3d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [2, 1, 1, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 144, 4, 9], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [1, 2, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [2, 1, 1, 1, 2], data: 4608 4608 4608 4608}
  - id: conv_transpose_grad_weight/precision/24-bit-dy-wide-1d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [64, 64, 3]}
    inputs:
      dy: {shape: [2, 64, 10], formula: {seed: 424, low: -174762, high: 174762}}
      x: {shape: [2, 64, 8], formula: {seed: 425, low: -3, high: 3}}
    expect: {shape: [64, 64, 3], digest: "8a9ee3d5d7f55cde18c62410ac9c674ae4a8b452cbc015029e691a8c06a5cf0a"}
  - id: conv_transpose_grad_weight/precision/ones-over-batch-1d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [2, 2, 1]}
    inputs:
      dy: {shape: [4608, 2, 1], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [4608, 2, 1], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [2, 2, 1], data: 4608 4608 4608 4608}
  - id: conv_transpose_grad_weight/precision/ones-over-batch-2d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [2, 2, 1, 1]}
    inputs:
      dy: {shape: [4608, 2, 1, 1], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [4608, 2, 1, 1], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [2, 2, 1, 1], data: 4608 4608 4608 4608}
  - id: conv_transpose_grad_weight/precision/ones-over-batch-3d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [2, 2, 1, 1, 1]}
    inputs:
      dy: {shape: [4608, 2, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [4608, 2, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [2, 2, 1, 1, 1], data: 4608 4608 4608 4608}
  - id: conv_transpose_grad_weight/precision/24-bit-dy-wide-1x1
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [128, 128, 1, 1]}
    inputs:
      dy: {shape: [2, 128, 4, 4], formula: {seed: 411, low: -87381, high: 87381}}
      x: {shape: [2, 128, 4, 4], formula: {seed: 412, low: -3, high: 3}}
    expect:
      shape: [128, 128, 1, 1]
      digest: "57cb49821fb8d3e77edf52029a91c857e0a76a067208e28e0dfe2e51486fe2b1"
  - id: conv_transpose_grad_weight/precision/ones-over-depthwise-1d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [3, 1, 1], groups: 3}
    inputs:
      dy: {shape: [1, 3, 4608], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [1, 3, 4608], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [3, 1, 1], data: 4608 4608 4608}
  - id: conv_transpose_grad_weight/precision/ones-over-depthwise-2d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [3, 1, 1, 1], groups: 3}
    inputs:
      dy: {shape: [1, 3, 288, 16], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [1, 3, 288, 16], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [3, 1, 1, 1], data: 4608 4608 4608}
  - id: conv_transpose_grad_weight/precision/ones-over-depthwise-3d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [3, 1, 1, 1, 1], groups: 3}
    inputs:
      dy: {shape: [1, 3, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [1, 3, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [3, 1, 1, 1, 1], data: 4608 4608 4608}
  - id: conv_transpose_grad_weight/precision/24-bit-dy-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 149, low: -174762, high: 174762}}
      x: {shape: [1, 64, 4, 4], formula: {seed: 150, low: -3, high: 3}}
    expect: {shape: [64, 64, 3, 3], digest: e24c63623eb750233e45999069b8bd5bef6795bf9e6d2cfe0ec514a4c2ed6d3d}
  - id: conv_transpose_grad_weight/precision/24-bit-x-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 340, low: -3, high: 3}}
      x: {shape: [1, 64, 4, 4], formula: {seed: 341, low: -174762, high: 174762}}
    expect:
      shape: [64, 64, 3, 3]
      digest: "48fff7d80792319ca72d34f3df45e2ff5fe64bb259b6d2fd94f29ba3ca173cfb"
  - id: conv_transpose_grad_weight/precision/53-bit-dy-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 396, low: -2147483647, high: 2147483647}}
      x: {shape: [1, 64, 4, 4], formula: {seed: 397, low: -131072, high: 131072}}
    expect:
      shape: [64, 64, 3, 3]
      digest: "3532ac8247aee9953347fee25ce9f173897922f87fb155e11becd7d6e551b068"
  - id: conv_transpose_grad_weight/precision/53-bit-x-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 268, low: -131072, high: 131072}}
      x: {shape: [1, 64, 4, 4], formula: {seed: 269, low: -2147483647, high: 2147483647}}
    expect: {shape: [64, 64, 3, 3], digest: eacdcc0800321fd99564e5b8ec88e521f93dc01ba0151d076fdfaffcd5c9a65a}
  - id: conv_transpose_grad_weight/precision/24-bit-x-wide-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [64, 64, 1, 3, 3]}
    inputs:
      dy: {shape: [2, 64, 2, 4, 10], formula: {seed: 183, low: -3, high: 3}}
      x: {shape: [2, 64, 2, 2, 8], formula: {seed: 184, low: -43690, high: 43690}}
    expect:
      shape: [64, 64, 1, 3, 3]
      digest: "3289cf7a72dfba78cea5541d095fc8a72de478fc91ce53ab143c2a5aa1242f36"
  - id: conv_transpose_grad_weight/precision/24-bit-x-wide-352
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [352, 16, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 16, 2, 2], formula: {seed: 805, low: -3, high: 3}}
      x: {shape: [1, 352, 2, 2], formula: {seed: 806, low: -699050, high: 699050}}
    expect: {shape: [352, 16, 3, 3], digest: c7422a0b02fc945449f07b77390c1487173276347ccfe42730da5867e9093f89}
  - id: conv_transpose_grad_weight/precision/24-bit-dy-wide-352-out
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [16, 352, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 352, 2, 2], formula: {seed: 96, low: -699050, high: 699050}}
      x: {shape: [1, 16, 2, 2], formula: {seed: 97, low: -3, high: 3}}
    expect:
      shape: [16, 352, 3, 3]
      digest: "3857d54d3d2a233ce9964085fe441d6063bbb26a8a3923677b8ff2cb5bd3e911"
