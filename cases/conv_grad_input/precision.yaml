# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
cases:
  - id: conv_grad_input/precision/reals-11-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_input.sum]
    tags: [precision]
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
  - id: conv_grad_input/precision/reals-8-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_input.sum]
    tags: [precision]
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
  - id: conv_grad_input/precision/reals-24-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, allow.tf32, conv_grad_input.sum]
    tags: [precision]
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
  - id: conv_grad_input/precision/reals-53-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_input.sum]
    tags: [precision]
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
  - id: conv_grad_input/precision/24-bit-dy-1d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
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
  - id: conv_grad_input/precision/subnormal-result-11-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 7]}
    inputs:
      dy:
        shape: [1, 2, 6]
        data: |
          -5.960464477539063e-08 -1.1920928955078125e-07 1.1920928955078125e-07 -1.1920928955078125e-07
          5.960464477539063e-08 1.7881393432617188e-07 -2.384185791015625e-07 -1.7881393432617188e-07
          -2.384185791015625e-07 -1.7881393432617188e-07 5.960464477539063e-08 5.960464477539063e-08
      w: {shape: [2, 2, 2], data: -4 2 4 1 1 -4 1 -3}
    expect:
      shape: [1, 2, 7]
      data: |
        0 1.1324882507324219e-06 -2.384185791015625e-07 1.4901161193847656e-06
        2.980232238769531e-07 -7.748603820800781e-07 1.1920928955078125e-07 -4.76837158203125e-07
        0 6.556510925292969e-07 1.7881393432617188e-07 7.152557373046875e-07
        6.556510925292969e-07 0
  - id: conv_grad_input/precision/subnormal-product-11-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 7]}
    inputs:
      dy:
        shape: [1, 2, 6]
        data: |
          -0.00018310546875 -6.103515625e-05 0.0001220703125 -6.103515625e-05 0.000244140625
          -0.000244140625 0.0001220703125 -0.000244140625 0.0001220703125 0.0001220703125
          -0.00018310546875 0.00018310546875
      w:
        shape: [2, 2, 2]
        data: |
          -0.0078125 -0.0078125 -0.03125 -0.0234375 0.0078125 -0.0234375 -0.0078125 0.03125
    expect:
      shape: [1, 2, 7]
      data: |
        2.384185791015625e-06 -2.86102294921875e-06 6.198883056640625e-06 -2.384185791015625e-06
        -5.7220458984375e-06 5.7220458984375e-06 -2.384185791015625e-06 4.76837158203125e-06
        1.1920928955078125e-05 -1.0967254638671875e-05 1.9073486328125e-06 -9.5367431640625e-07
        -5.245208740234375e-06 1.1444091796875e-05
  - id: conv_grad_input/precision/subnormal-factor-8-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 7]}
    inputs:
      dy:
        shape: [1, 2, 6]
        data: |
          -3.9876839873547476e+36 5.316911983139664e+36 2.658455991569832e+36 3.9876839873547476e+36
          3.9876839873547476e+36 1.329227995784916e+36 1.329227995784916e+36 -3.9876839873547476e+36
          3.9876839873547476e+36 -2.658455991569832e+36 -1.329227995784916e+36 -3.9876839873547476e+36
      w:
        shape: [2, 2, 2]
        data: |
          -2.7550648847397363e-40 -1.8367099231598242e-40 1.8367099231598242e-40 3.6734198463196485e-40
          3.6734198463196485e-40 -3.6734198463196485e-40 -1.8367099231598242e-40 -9.183549615799121e-41
    expect:
      shape: [1, 2, 7]
      data: |
        0.0015869140625 -0.002685546875 0.001220703125 -0.0040283203125 -0.0013427734375 -0.0020751953125
        0.001220703125 -0.0009765625 0.0001220703125 0.0020751953125 0.0018310546875 0.002685546875
        0.0025634765625 0.0008544921875
  - id: conv_grad_input/precision/large-24-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 7]}
    inputs:
      dy:
        shape: [1, 2, 6]
        data: |
          5.316911983139664e+36 -1.329227995784916e+36 -1.329227995784916e+36 5.316911983139664e+36
          -2.658455991569832e+36 -5.316911983139664e+36 3.9876839873547476e+36 2.658455991569832e+36
          -2.658455991569832e+36 3.9876839873547476e+36 2.658455991569832e+36 -3.9876839873547476e+36
      w: {shape: [2, 2, 2], data: 4 -1 -3 4 -3 -3 -1 3}
    expect:
      shape: [1, 2, 7]
      data: |
        9.304595970494411e+36 -3.0572243903053065e+37 -3.9876839873547476e+36 1.8609191940988822e+37
        -3.588915588619273e+37 -1.4621507953634075e+37 1.7279963945203906e+37 -1.9938419936773738e+37
        3.4559927890407813e+37 9.304595970494411e+36 -3.3230699894622897e+37 3.854761187776256e+37
        1.7279963945203906e+37 -3.3230699894622897e+37
  - id: conv_grad_input/precision/subnormal-result-53-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 7]}
    inputs:
      dy:
        shape: [1, 2, 6]
        data: |
          -1.5e-323 2e-323 5e-324 -2e-323 -5e-324 1.5e-323
          1e-323 5e-324 -1e-323 -1.5e-323 1e-323 1e-323
      w: {shape: [2, 2, 2], data: -1 -4 -3 2 4 -2 -4 -1}
    expect:
      shape: [1, 2, 7]
      data: |
        5.4e-323 4e-323 -1.33e-322 -4e-323 1.53e-322 2.5e-323 -8e-323
        5e-324 -1.2e-322 6e-323 1.4e-322 -5e-323 -1.04e-322 2e-323
  - id: conv_grad_input/precision/subnormal-product-53-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 7]}
    inputs:
      dy:
        shape: [1, 2, 6]
        data: |
          6.675221575521604e-308 8.900295434028806e-308 -2.2250738585072014e-308 -4.450147717014403e-308
          4.450147717014403e-308 4.450147717014403e-308 2.2250738585072014e-308 -6.675221575521604e-308
          2.2250738585072014e-308 -6.675221575521604e-308 -8.900295434028806e-308 8.900295434028806e-308
      w:
        shape: [2, 2, 2]
        data: |
          0.0078125 0.03125 -0.015625 -0.015625 -0.0078125 -0.03125 -0.03125 -0.0078125
    expect:
      shape: [1, 2, 7]
      data: |
        3.4766779039175e-310 2.607508427938127e-309 4.519681275092753e-309 -1.216837266371126e-309
        1.73833895195875e-309 3.82434569430925e-309 -1.390671161567e-309 -1.73833895195875e-309
        -5.21501685587625e-310 -1.216837266371126e-309 2.955176218329877e-309 3.302844008721627e-309
        -3.4766779039175e-309 -1.390671161567e-309
  - id: conv_grad_input/precision/reals-11-bits-2d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 2, 3]
        data: |
          2.306640625 1.6572265625 1.2958984375 0.6220703125 3.494140625 1.7314453125
          -0.65478515625 -0.6181640625 3.591796875 -0.9716796875 -0.55029296875 -0.68603515625
      w:
        shape: [2, 2, 1, 2]
        data: |
          3.974609375 1.4697265625 2.7890625 -1.2626953125
          -2.888671875 0.72998046875 -1.3125 -3.017578125
    expect:
      shape: [1, 2, 2, 4]
      data: |
        11.059454917907715 11.2846519947052 -3.240410327911377 4.526557922363281
        5.279350280761719 15.68242597579956 13.597277402877808 2.043958902359009
        7.2927703857421875 4.496729850769043 -1.3271055221557617 -12.474852561950684
        3.0103225708007812 12.614270210266113 2.9780473709106445 -0.11612319946289062
      bound: |
        0.00541 0.00552 0.00159 0.00222 0.00258 0.00767 0.00665 0.000999
        0.00357 0.0022 0.000651 0.0061 0.00148 0.00617 0.00146 5.73e-05
  - id: conv_grad_input/precision/reals-11-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 1, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 3]
        data: |
          1.263671875 0.96728515625 0.85498046875 -1.6611328125 -1.7470703125 0.57373046875
          1.541015625 -2.30078125 0.92138671875 -2.072265625 -0.75830078125 -0.9462890625
      w:
        shape: [2, 2, 1, 1, 2]
        data: |
          2.1328125 -1.8037109375 -0.80419921875 -3.060546875
          -0.85888671875 1.400390625 1.44140625 -0.7802734375
    expect:
      shape: [1, 2, 1, 2, 4]
      data: |
        1.371617317199707 3.9178733825683594 -3.93454909324646 -0.25183629989624023
        -1.7630434036254883 -2.980656862258911 4.125707149505615 -2.360018253326416
        1.2049856185913086 -9.164191007614136 -0.524665117263794 -3.335641384124756
        -1.651094913482666 7.012881755828857 4.11329197883606 -1.0175647735595703
      bound: |
        0.000671 0.00192 0.00193 0.000124 0.000862 0.00146 0.00202 0.00116
        0.000589 0.00448 0.000258 0.00163 0.000807 0.00343 0.00202 0.000498
  - id: conv_grad_input/precision/reals-8-bits-2d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 2, 3]
        data: |
          1.703125 -1.03125 3.203125 -3.96875 -3.734375 -3.359375
          -1.59375 0.78125 3.25 -0.82421875 1.1796875 1.125
      w: {shape: [2, 2, 1, 2], data: -1.1796875 2.5625 0.640625 3.109375 2.0625 -1.8515625 -1.8046875 -2}
    expect:
      shape: [1, 2, 2, 4]
      data: |
        -5.2962646484375 10.14306640625 -1.1646728515625 2.1904296875
        2.98193359375 -1.805328369140625 -5.47027587890625 -10.69140625
        3.96728515625 6.41259765625 -8.582275390625 3.459716796875
        -1.055023193359375 -15.21319580078125 -18.1533203125 -12.695556640625
      bound: |
        0.0207 0.0397 0.00456 0.00856 0.0117 0.00706 0.0214 0.0418
        0.0155 0.0251 0.0336 0.0136 0.00413 0.0595 0.071 0.0496
  - id: conv_grad_input/precision/reals-8-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 1, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 3]
        data: |
          -0.55859375 -1.859375 0.70703125 1.3984375 2.921875 -0.79296875
          0.859375 2.484375 2.84375 0.7578125 -1.7265625 3.125
      w: {shape: [2, 2, 1, 1, 2], data: 3.125 -2.5 2.046875 0.88671875 -0.9375 0.69140625 -1.09375 1.0390625}
    expect:
      shape: [1, 2, 1, 2, 4]
      data: |
        -2.55126953125 -6.14898681640625 5.90960693359375 0.1986083984375
        3.65966796875 7.777374267578125 -13.906158447265625 4.14306640625
        -2.08331298828125 -6.1255645751953125 -0.73046875 3.5817718505859375
        2.0335693359375 9.896575927734375 -4.24420166015625 2.5439300537109375
      bound: |
        0.00997 0.0241 0.0231 0.000777 0.0143 0.0304 0.0544 0.0162
        0.00814 0.024 0.00286 0.014 0.00795 0.0387 0.0166 0.00994
  - id: conv_grad_input/precision/reals-24-bits-2d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, allow.tf32, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 2, 3]
        data: |
          1.8332232236862183 3.7705769538879395 1.7887189388275146
          1.94522225856781 -1.872819423675537 -3.334214687347412
          2.708920478820801 0.6004610657691956 0.9291384816169739
          0.7985050678253174 2.7252814769744873 -1.9748495817184448
      w:
        shape: [2, 2, 1, 2]
        data: |
          -3.167415142059326 -2.1404647827148438 -1.9236600399017334 2.6865994930267334
          -1.7549893856048584 2.6631076335906982 -0.6184865236282349 -0.740422248840332
    expect:
      shape: [1, 2, 2, 4]
      data: |
        -10.560705684256675 -9.70658827815599 -13.767938357114758 -1.3542941116783282
        -7.562694354843643 -0.888018261414004 25.293104067438748 1.8775321200099313
        -5.2019290693562255 -4.705293700208223 5.669888625373311 4.117616590178386
        -4.235810951033102 6.5519202363370255 0.5859386569077145 -7.495476920252486
      bound: |
        1.26e-06 5.76e-06 4.05e-06 7.52e-07 9.02e-07 4.06e-06 6.04e-06 1.48e-06
        6.21e-07 3.48e-06 3.48e-06 6.55e-07 5.05e-07 2.65e-06 3.51e-06 1.25e-06
  - id: conv_grad_input/precision/reals-24-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, allow.tf32, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 1, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 3]
        data: |
          3.442517042160034 3.6096887588500977 0.6334182024002075
          3.6150474548339844 -0.8707062005996704 3.526533842086792
          2.2675390243530273 -0.7657132744789124 -1.5434664487838745
          -3.968090534210205 -0.954136312007904 2.1308605670928955
      w:
        shape: [2, 2, 1, 1, 2]
        data: |
          -3.461460828781128 -1.3253414630889893 0.9843574166297913 -1.1943227052688599
          0.5657981038093567 -0.8623161315917969 -1.0563987493515015 -0.5866644382476807
    expect:
      shape: [1, 2, 1, 2, 4]
      data: |
        -10.633168613555767 -19.4458814146917 -7.189625958053675 0.4914606102407504
        -14.758483259092742 1.1046430869832484 -9.02457172400581 -6.511336963081192
        0.9932417928924195 -1.0796383276328427 -1.6078905640952357 0.14899113607278025
        7.750384651287675 -1.8387333513140902 2.8199933328251205 -5.4619195560809715
      bound: |
        1.58e-06 4.64e-06 2.03e-06 2.59e-07 1.76e-06 2.81e-06 3.67e-06 7.77e-07
        6.9e-07 2.34e-06 1.68e-06 1.99e-07 9.24e-07 2.03e-06 1.75e-06 6.52e-07
  - id: conv_grad_input/precision/reals-53-bits-2d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 2, 3]
        data: |
          -3.523150517735411 -3.4728049275127484 2.4499282446727295
          -3.797139767889117 2.96611521646976 -3.8599400933477126
          0.7474088130350847 -2.049223752891288 1.3062067379123348
          3.6951296193224454 1.0081091785356513 1.8510906120729045
      w:
        shape: [2, 2, 1, 2]
        data: |
          -1.8550200734132944 0.6152012535111218 0.9653616170269022 -2.460365084096821
          2.1197073495838943 1.3132441269653512 1.2109840541624304 1.0195400459970916
    expect:
      shape: [1, 2, 2, 4]
      data: |
        8.119802886189872 0.9124518209804826 -6.603495052789154 3.222567254300909
        14.876363902733134 -0.8487047056944211 14.232687987771895 0.05629389088008992
        -2.4960141263042672 3.596159866869322 10.40196453117915 -4.695987834082544
        0.8091300606561793 17.19386064811992 -7.754515431867213 11.38412284015573
      bound: |
        2.71e-15 6.29e-15 6.13e-15 1.08e-15 4.96e-15 6.68e-15 7.91e-15 1.08e-15
        1.24e-15 7.18e-15 7.63e-15 2.16e-15 1.9e-15 9.55e-15 7.21e-15 3.8e-15
  - id: conv_grad_input/precision/reals-53-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 1, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 3]
        data: |
          -1.069555220717698 2.1350490798454524 1.0157890913033694
          -3.201512198187498 -3.8051891040075065 3.5935358786742193
          0.9566538830715687 3.589769892232957 -2.2344148171789042
          0.9847873710565253 -0.8550346386557663 -0.8561568725723305
      w:
        shape: [2, 2, 1, 1, 2]
        data: |
          3.1693703980271173 -0.7458153153159909 1.3215297832195583 -2.5164269699035895
          -0.6442339866397249 -3.13394822669284 0.8399299254264603 -0.6784914256193165
    expect:
      shape: [1, 2, 1, 2, 4]
      data: |
        -4.0061256005236014 2.253696506981191 -8.183607448605073 6.244949292569067
        -10.78121148390638 -12.20774713677336 17.45841419434323 0.003037218116203651
        -0.6099268543091698 7.879062251798376 -8.3426795115553 -1.040127770357019
        -3.403741338113069 1.6413619406626618 14.18546707044623 -8.461975505386622
      bound: |
        1.34e-15 5.97e-15 8.69e-15 2.42e-15 3.6e-15 9.39e-15 9.7e-15 1.2e-15
        5.6e-16 4.96e-15 5.83e-15 1.02e-15 1.51e-15 6.61e-15 8.52e-15 3.08e-15
  - id: conv_grad_input/precision/24-bit-dy-2d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy: {shape: [1, 2, 2, 3], formula: {seed: 153, low: -699050, high: 699050}}
      w: {shape: [2, 2, 1, 2], formula: {seed: 154, low: -3, high: 3}}
    expect:
      shape: [1, 2, 2, 4]
      data: |
        111134 1731593 -929004 -1100302 -1713949 1852590 620907 -735736
        -1381817 -1232075 958388 -268833 1415927 1875079 -3289810 869790
  - id: conv_grad_input/precision/24-bit-w-2d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy: {shape: [1, 2, 2, 3], formula: {seed: 735, low: -3, high: 3}}
      w: {shape: [2, 2, 1, 2], formula: {seed: 736, low: -699050, high: 699050}}
    expect:
      shape: [1, 2, 2, 4]
      data: |
        -1684992 -2542126 -292262 1933568 1266241 1020630 -332902 -1160416
        -574839 -1783338 1790774 -1405009 533783 -255394 758628 1087131
  - id: conv_grad_input/precision/53-bit-dy-2d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy: {shape: [1, 2, 2, 3], formula: {seed: 534, low: -2147483647, high: 2147483647}}
      w: {shape: [2, 2, 1, 2], formula: {seed: 535, low: -524288, high: 524288}}
    expect:
      shape: [1, 2, 2, 4]
      data: |
        -306544867331298 847446087639621 1336109953846611 -340363930854558
        561844540858551 -83423543538726 -366989539576908 -27694938708516
        -573350036281790 -450331872375774 930174591544710 -73260129912306
        -934749613160805 829957974883047 370716019848417 -27655745184285
  - id: conv_grad_input/precision/53-bit-w-2d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy: {shape: [1, 2, 2, 3], formula: {seed: 848, low: -524288, high: 524288}}
      w: {shape: [2, 2, 1, 2], formula: {seed: 849, low: -2147483647, high: 2147483647}}
    expect:
      shape: [1, 2, 2, 4]
      data: |
        -869386723621510 252363606053953 -1485401589549395 647156394764116
        -691076084975716 432700649270734 -559183579519565 651001074992963
        957419858532731 -97533151430235 680172338086712 25897676232688
        577184718247456 223756531912587 957897232203500 13990924376994
  - id: conv_grad_input/precision/24-bit-dy-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 1, 2, 4]}
    inputs:
      dy: {shape: [1, 2, 1, 2, 3], formula: {seed: 492, low: -699050, high: 699050}}
      w: {shape: [2, 2, 1, 1, 2], formula: {seed: 493, low: -3, high: 3}}
    expect:
      shape: [1, 2, 1, 2, 4]
      data: |
        -1510079 1441225 503026 -802664 -1073191 -282149 -1936425 -168155
        47175 702879 313557 568130 747614 2820671 1865955 77164
  - id: conv_grad_input/precision/24-bit-w-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 1, 2, 4]}
    inputs:
      dy: {shape: [1, 2, 1, 2, 3], formula: {seed: 576, low: -3, high: 3}}
      w: {shape: [2, 2, 1, 1, 2], formula: {seed: 577, low: -699050, high: 699050}}
    expect:
      shape: [1, 2, 1, 2, 4]
      data: |
        -195637 1287390 -1084601 731878 -1553018 -69638 75320 758654
        56652 -1195037 852920 -756917 1420116 471828 426458 -476836
  - id: conv_grad_input/precision/53-bit-dy-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 1, 2, 4]}
    inputs:
      dy: {shape: [1, 2, 1, 2, 3], formula: {seed: 642, low: -2147483647, high: 2147483647}}
      w: {shape: [2, 2, 1, 1, 2], formula: {seed: 643, low: -524288, high: 524288}}
    expect:
      shape: [1, 2, 1, 2, 4]
      data: |
        -429385449172646 -1731449559411683 -406480549620480 -847212031078080
        718048102689645 1978878602606202 -831782694127865 -575530746767696
        722195700469918 1742921307736061 730551722555179 592033566095564
        -1288026446635283 -1576889251625548 1029978169459321 400817391901832
  - id: conv_grad_input/precision/53-bit-w-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 1, 2, 4]}
    inputs:
      dy: {shape: [1, 2, 1, 2, 3], formula: {seed: 628, low: -524288, high: 524288}}
      w: {shape: [2, 2, 1, 1, 2], formula: {seed: 629, low: -2147483647, high: 2147483647}}
    expect:
      shape: [1, 2, 1, 2, 4]
      data: |
        23406138477061 -173583132047400 -184647331013880 -12825874488312
        553454864713876 469028788307836 447860517883853 378616751176275
        105712477801643 251236405770751 -565478911084400 -23281909587732
        -802539359027305 901465625458366 -337608200850132 1215894166455123
  - id: conv_grad_input/precision/large-11-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy: {shape: [1, 2, 2, 3], data: -256 -768 512 256 -256 -768 768 512 -768 -768 256 256}
      w: {shape: [2, 2, 1, 2], data: -2 -4 2 -1 4 -3 4 -4}
    expect:
      shape: [1, 2, 2, 4]
      data: |
        3584 2304 -2560 256 -3584 2816 2816 2304 2560 -2304 -3328 2560 -2560 3328 -1280 -256
  - id: conv_grad_input/precision/subnormal-factor-11-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 1, 2, 4]}
    inputs:
      dy: {shape: [1, 2, 1, 2, 3], data: -768 -1024 768 1024 256 -1024 512 1024 768 512 -768 -256}
      w:
        shape: [2, 2, 1, 1, 2]
        data: |
          1.1920928955078125e-07 1.1920928955078125e-07 -1.1920928955078125e-07 -5.960464477539063e-08
          -1.1920928955078125e-07 -1.7881393432617188e-07 -2.384185791015625e-07 -5.960464477539063e-08
    expect:
      shape: [1, 2, 1, 2, 4]
      data: |
        -0.000152587890625 -0.00042724609375 -0.00030517578125 -4.57763671875e-05
        6.103515625e-05 0.000152587890625 7.62939453125e-05 -7.62939453125e-05
        -3.0517578125e-05 -0.0001068115234375 -0.000274658203125 -9.1552734375e-05
        -0.000244140625 6.103515625e-05 0.000213623046875 7.62939453125e-05
  - id: conv_grad_input/precision/overflow-11-bits
    why: A result past the largest finite value is infinity.
    clauses: [special.infinity, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy: {shape: [1, 2, 2, 3], data: 8192 16384 16384 8192 16384 16384 8192 8192 8192 8192 16384 8192}
      w: {shape: [2, 2, 1, 2], data: 2 2 1 2 1 1 1 1}
    expect:
      shape: [1, 2, 2, 4]
      data: |
        24576 inf inf 40960 24576 inf inf 40960 16384 49152 inf 40960 16384 57344 inf 40960
  - id: conv_grad_input/precision/subnormal-result-8-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 2, 3]
        data: |
          3.6734198463196485e-40 2.7550648847397363e-40 -2.7550648847397363e-40
          2.7550648847397363e-40 -9.183549615799121e-41 -9.183549615799121e-41
          -3.6734198463196485e-40 -9.183549615799121e-41 -1.8367099231598242e-40
          -2.7550648847397363e-40 -1.8367099231598242e-40 3.6734198463196485e-40
      w: {shape: [2, 2, 1, 2], data: -4 -2 1 4 2 4 -1 4}
    expect:
      shape: [1, 2, 2, 4]
      data: |
        -2.204051907791789e-39 -3.489748854003666e-39 -1.8367099231598242e-40 -1.8367099231598242e-40
        -1.6530389308438418e-39 -1.6530389308438418e-39 5.510129769479473e-40 1.6530389308438418e-39
        7.346839692639297e-40 3.6734198463196485e-40 6.428484731059385e-40 -1.8367099231598242e-39
        5.510129769479473e-40 9.183549615799121e-41 -1.5612034346858506e-39 1.1020259538958945e-39
  - id: conv_grad_input/precision/large-8-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 1, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 3]
        data: |
          -5.316911983139664e+36 -3.9876839873547476e+36 2.658455991569832e+36
          3.9876839873547476e+36 1.329227995784916e+36 -3.9876839873547476e+36
          -5.316911983139664e+36 -1.329227995784916e+36 3.9876839873547476e+36
          2.658455991569832e+36 -1.329227995784916e+36 3.9876839873547476e+36
      w: {shape: [2, 2, 1, 1, 2], data: -4 4 -1 4 1 -2 -4 2}
    expect:
      shape: [1, 2, 1, 2, 4]
      data: |
        1.595073594941899e+37 3.9876839873547476e+36 -1.9938419936773738e+37 2.658455991569832e+36
        -1.3292279957849159e+37 3.9876839873547476e+36 2.7913787911483233e+37 -2.3926103924128486e+37
        2.6584559915698317e+37 -2.259687592834357e+37 -3.7218383881977644e+37 1.8609191940988822e+37
        -1.4621507953634075e+37 2.52553319199134e+37 -9.304595970494411e+36 -7.975367974709495e+36
  - id: conv_grad_input/precision/subnormal-product-8-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 2, 3]
        data: |
          -2.350988701644575e-38 2.350988701644575e-38 -2.350988701644575e-38
          -4.70197740328915e-38 4.70197740328915e-38 3.5264830524668625e-38
          -4.70197740328915e-38 -4.70197740328915e-38 -3.5264830524668625e-38
          4.70197740328915e-38 1.1754943508222875e-38 -2.350988701644575e-38
      w:
        shape: [2, 2, 1, 2]
        data: |
          0.0078125 0.0078125 -0.03125 0.0234375 -0.0078125 0.03125 -0.0234375 0.03125
    expect:
      shape: [1, 2, 2, 4]
      data: |
        1.8367099231598242e-40 -1.1020259538958945e-39 -1.1938614500538858e-39 -1.285696946211877e-39
        -7.346839692639297e-40 1.3775324423698682e-39 1.1938614500538858e-39 -4.5917748078995606e-40
        1.8367099231598242e-39 -1.6530389308438418e-39 6.428484731059385e-40 -1.6530389308438418e-39
        3.6734198463196485e-40 -1.3775324423698682e-39 9.183549615799121e-40 9.183549615799121e-41
  - id: conv_grad_input/precision/subnormal-result-24-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 1, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 3]
        data: |
          4.203895392974451e-45 -4.203895392974451e-45 5.605193857299268e-45
          -1.401298464324817e-45 -4.203895392974451e-45 5.605193857299268e-45
          -4.203895392974451e-45 1.401298464324817e-45 -1.401298464324817e-45
          4.203895392974451e-45 -5.605193857299268e-45 4.203895392974451e-45
      w: {shape: [2, 2, 1, 1, 2], data: 3 3 4 -4 -1 -2 -3 4}
    expect:
      shape: [1, 2, 1, 2, 4]
      data: |
        1.6815581571897805e-44 7.006492321624085e-45 2.802596928649634e-45 1.961817850054744e-44
        -8.407790785948902e-45 -1.961817850054744e-44 1.1210387714598537e-44 8.407790785948902e-45
        2.942726775082116e-44 -5.465064010866787e-44 4.90454462513686e-44 -2.802596928649634e-44
        -1.8216880036222622e-44 2.2420775429197073e-44 4.203895392974451e-45 -5.605193857299268e-45
  - id: conv_grad_input/precision/subnormal-factor-24-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 2, 3]
        data: |
          1.329227995784916e+36 3.9876839873547476e+36 2.658455991569832e+36
          -1.329227995784916e+36 1.329227995784916e+36 1.329227995784916e+36
          2.658455991569832e+36 5.316911983139664e+36 1.329227995784916e+36
          -1.329227995784916e+36 2.658455991569832e+36 5.316911983139664e+36
      w:
        shape: [2, 2, 1, 2]
        data: |
          1.401298464324817e-45 4.203895392974451e-45 -5.605193857299268e-45 2.802596928649634e-45
          1.401298464324817e-45 -1.401298464324817e-45 1.401298464324817e-45 -2.802596928649634e-45
    expect:
      shape: [1, 2, 2, 4]
      data: |
        5.587935447692871e-09 1.4901161193847656e-08 1.4901161193847656e-08 9.313225746154785e-09
        -3.725290298461914e-09 1.862645149230957e-09 1.1175870895385742e-08 -1.862645149230957e-09
        -3.725290298461914e-09 -1.862645149230957e-08 -1.6763806343078613e-08 3.725290298461914e-09
        5.587935447692871e-09 -3.725290298461914e-09 -3.725290298461914e-09 -1.1175870895385742e-08
  - id: conv_grad_input/precision/subnormal-product-24-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 1, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 3]
        data: |
          -2.350988701644575e-38 4.70197740328915e-38 3.5264830524668625e-38
          -1.1754943508222875e-38 3.5264830524668625e-38 1.1754943508222875e-38
          4.70197740328915e-38 -4.70197740328915e-38 -3.5264830524668625e-38
          1.1754943508222875e-38 -4.70197740328915e-38 -2.350988701644575e-38
      w:
        shape: [2, 2, 1, 1, 2]
        data: |
          0.0234375 0.0234375 0.015625 -0.015625 -0.0234375 0.03125 -0.03125 0.015625
    expect:
      shape: [1, 2, 1, 2, 4]
      data: |
        -1.6530389308438418e-39 3.122406869371701e-39 1.285696946211877e-39 -2.7550648847397363e-40
        -5.510129769479473e-40 2.0203809154758067e-39 1.8367099231598242e-40 -4.5917748078995606e-40
        -1.8367099231598242e-39 3.3060778616876836e-39 1.8367099231598242e-40 -1.1020259538958945e-39
        -5.510129769479473e-40 2.3877229001077715e-39 -3.6734198463196485e-40 -5.510129769479473e-40
  - id: conv_grad_input/precision/overflow-24-bits
    why: A result past the largest finite value is infinity.
    clauses: [special.infinity, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 2, 3]
        data: |
          4.253529586511731e+37 4.253529586511731e+37 8.507059173023462e+37
          4.253529586511731e+37 8.507059173023462e+37 4.253529586511731e+37
          8.507059173023462e+37 4.253529586511731e+37 4.253529586511731e+37
          4.253529586511731e+37 8.507059173023462e+37 8.507059173023462e+37
      w: {shape: [2, 2, 1, 2], data: 1 1 2 2 1 1 2 2}
    expect:
      shape: [1, 2, 2, 4]
      data: |
        1.2760588759535192e+38 2.1267647932558654e+38 2.1267647932558654e+38 1.2760588759535192e+38
        8.507059173023462e+37 2.5521177519070385e+38 2.9774707105582116e+38 1.2760588759535192e+38
        2.5521177519070385e+38 inf inf 2.5521177519070385e+38
        1.7014118346046923e+38 inf inf 2.5521177519070385e+38
  - id: conv_grad_input/precision/large-53-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 2, 3]
        data: |
          -2.8088955232223686e+306 7.022238808055922e+305 2.1066716424167765e+306
          -2.1066716424167765e+306 2.8088955232223686e+306 -7.022238808055922e+305
          2.8088955232223686e+306 -1.4044477616111843e+306 1.4044477616111843e+306
          2.1066716424167765e+306 -7.022238808055922e+305 2.8088955232223686e+306
      w: {shape: [2, 2, 1, 2], data: -4 -4 -4 -3 -2 -4 -4 3}
    expect:
      shape: [1, 2, 2, 4]
      data: |
        5.617791046444737e+306 0 -8.426686569667106e+306 -1.4044477616111843e+307
        4.213343284833553e+306 -9.83113433127829e+306 -1.1235582092889474e+307 -8.426686569667106e+306
        0 1.966226866255658e+307 -2.0364492543362172e+307 -2.1066716424167765e+306
        0 4.213343284833553e+306 -1.8960044781750988e+307 1.0533358212083882e+307
  - id: conv_grad_input/precision/subnormal-factor-53-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 1, 2, 4]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 3]
        data: |
          2.1066716424167765e+306 -2.1066716424167765e+306 2.1066716424167765e+306
          -7.022238808055922e+305 -2.1066716424167765e+306 -2.1066716424167765e+306
          7.022238808055922e+305 1.4044477616111843e+306 1.4044477616111843e+306
          2.8088955232223686e+306 -7.022238808055922e+305 -1.4044477616111843e+306
      w: {shape: [2, 2, 1, 1, 2], data: 2e-323 1.5e-323 -1.5e-323 -2e-323 -2e-323 -1e-323 1e-323 1.5e-323}
    expect:
      shape: [1, 2, 1, 2, 4]
      data: |
        2.7755575615628914e-17 -4.5102810375396984e-17 -3.122502256758253e-17 1.734723475976807e-17
        -6.938893903907228e-17 -6.591949208711867e-17 -3.8163916471489756e-17 -1.734723475976807e-17
        -2.42861286636753e-17 1.3877787807814457e-17 4.5102810375396984e-17 -2.0816681711721685e-17
        3.8163916471489756e-17 7.979727989493313e-17 4.85722573273506e-17 2.0816681711721685e-17
  - id: conv_grad_input/precision/signed-sums-1d-11-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 3, 5]}
    inputs:
      dy: {shape: [1, 2, 3], formula: {seed: 387, low: -2047, high: 2047}}
      w: {shape: [2, 3, 3], formula: {seed: 388, low: -3, high: 3}}
    expect:
      shape: [1, 3, 5]
      data: |
        -697 -1370 4468 5917 4824 -1603 1419 1001 -5598 2759 697 464 2538 1875 4824
      bound: |
        0.341 0.67 2.19 2.9 2.36 0.783 0.694 0.493 2.74 1.35 0.341 0.228 1.25 0.918 2.36
  - id: conv_grad_input/precision/signed-sums-1d-8-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 3, 5]}
    inputs:
      dy: {shape: [1, 2, 3], formula: {seed: 151, low: -255, high: 255}}
      w: {shape: [2, 3, 3], formula: {seed: 152, low: -3, high: 3}}
    expect:
      shape: [1, 3, 5]
      data: |
        -483 -37 -907 913 915 297 -1537 448 63 65 441 -1409 -642 1357 375
      bound: |
        1.89 0.145 3.55 3.57 3.58 1.17 6.01 1.76 0.247 0.254 1.73 5.51 2.51 5.31 1.47
  - id: conv_grad_input/precision/all-11-bits-of-dy
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 8, 3], groups: 8}
    inputs:
      dy: {shape: [1, 8, 3], formula: {seed: 221, low: -2047, high: 2047}}
      w: {shape: [8, 1, 1], formula: {seed: 222, low: -1, high: 1}}
    expect:
      shape: [1, 8, 3]
      data: |
        1425 886 -1331 -145 1590 -298 1644 1283 505 302 1940 -514 -1294 -579 283
        -874 1893 -912 -1792 -1418 1589 -1170 -947 -415
  - id: conv_grad_input/precision/signed-sums-2d-11-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 3, 3, 5]}
    inputs:
      dy: {shape: [1, 2, 2, 3], formula: {seed: 252, low: -2047, high: 2047}}
      w: {shape: [2, 3, 2, 3], formula: {seed: 253, low: -3, high: 3}}
    expect:
      shape: [1, 3, 3, 5]
      data: |
        -5636 -6710 8373 5231 -3517
        -7736 -4588 12044 -10026 -238
        -7686 4961 10522 1925 1106
        -3904 1904 3768 -10329 4093
        4290 11919 -18522 150 5973
        4540 -8920 -5449 5542 2275
        5196 13498 -11569 -8122 5615
        15074 10303 -21634 446 5002
        2430 -6685 -10494 2936 -21
      bound: |
        2.76 3.28 4.1 2.56 1.72
        3.79 2.25 5.91 4.91 0.119
        3.76 2.43 5.15 0.943 0.541
        1.91 0.933 1.85 5.05 2
        2.1 5.84 9.07 0.0822 2.92
        2.22 4.36 2.67 2.71 1.12
        2.54 6.6 5.66 3.97 2.75
        7.37 5.05 10.6 0.228 2.45
        1.19 3.27 5.13 1.44 0.0106
  - id: conv_grad_input/precision/signed-sums-2d-8-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 3, 3, 5]}
    inputs:
      dy: {shape: [1, 2, 2, 3], formula: {seed: 637, low: -255, high: 255}}
      w: {shape: [2, 3, 2, 3], formula: {seed: 638, low: -3, high: 3}}
    expect:
      shape: [1, 3, 3, 5]
      data: |
        703 152 0 -790 274 745 128 1148 -1379 367 146 -154 429 113 -342
        -289 -180 -302 635 -82 -168 687 -999 750 -260 -163 525 -577 485 342
        -125 -120 -762 499 138 -38 358 -309 240 -1278 163 -216 181 434 -556
      bound: |
        2.75 0.594 0.000493 3.09 1.08
        2.92 0.501 4.49 5.39 1.44
        0.571 0.602 1.68 0.442 1.34
        1.13 0.704 1.19 2.49 0.321
        0.657 2.69 3.91 2.94 1.02
        0.637 2.06 2.26 1.9 1.34
        0.489 0.469 2.98 1.95 0.54
        0.149 1.4 1.21 0.939 5
        0.637 0.844 0.708 1.7 2.18
  - id: conv_grad_input/precision/all-11-bits-of-w
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 8, 2, 3], groups: 8}
    inputs:
      dy: {shape: [1, 8, 2, 3], formula: {seed: 5, low: -1, high: 1}}
      w: {shape: [8, 1, 1, 1], formula: {seed: 6, low: -2047, high: 2047}}
    expect:
      shape: [1, 8, 2, 3]
      data: |
        -689 -689 689 -689 689 -689
        -50 50 -50 -50 -50 -50
        1525 1525 -1525 -1525 -1525 1525
        -1005 1005 -1005 -1005 -1005 1005
        98 -98 98 -98 -98 98
        976 -976 -976 976 976 -976
        165 -165 165 -165 165 -165
        428 -428 -428 428 -428 -428
  - id: conv_grad_input/precision/all-24-bits-of-dy
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 8, 2, 3], groups: 8}
    inputs:
      dy: {shape: [1, 8, 2, 3], formula: {seed: 393, low: -16777215, high: 16777215}}
      w: {shape: [8, 1, 1, 1], formula: {seed: 394, low: -1, high: 1}}
    expect:
      shape: [1, 8, 2, 3]
      data: |
        8350639 -16487265 4947777 513397 -5568013 -14588686
        980661 15531341 14650741 8245433 11326007 -2814692
        547611 -13222492 -14826972 -5538741 919859 -6397810
        -745505 919267 -3578406 6683265 -6423657 -15437298
        13629591 -8803623 -8768951 -3079082 11825806 11128387
        15717244 432952 16185789 1337211 14269893 -13657133
        -2378344 3553566 -196676 -10962058 2492624 -15838994
        3601180 -5205953 14409535 2325053 -3787212 14918149
  - id: conv_grad_input/precision/all-24-bits-of-w
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 8, 1, 2, 3], groups: 8}
    inputs:
      dy: {shape: [1, 8, 1, 2, 3], formula: {seed: 225, low: -1, high: 1}}
      w: {shape: [8, 1, 1, 1, 1], formula: {seed: 226, low: -16777215, high: 16777215}}
    expect:
      shape: [1, 8, 1, 2, 3]
      data: |
        5327037 -5327037 -5327037 5327037 5327037 -5327037
        12221484 -12221484 12221484 -12221484 -12221484 12221484
        -13384136 13384136 13384136 13384136 -13384136 13384136
        16023027 -16023027 16023027 -16023027 -16023027 -16023027
        -7422309 7422309 -7422309 -7422309 -7422309 -7422309
        -8974891 -8974891 -8974891 8974891 -8974891 8974891
        6436813 6436813 -6436813 -6436813 6436813 6436813
        -15948219 -15948219 15948219 15948219 15948219 15948219
  - id: conv_grad_input/precision/signed-sums-3d-11-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 3, 3, 3, 5]}
    inputs:
      dy: {shape: [1, 2, 2, 2, 3], formula: {seed: 790, low: -2047, high: 2047}}
      w: {shape: [2, 3, 2, 2, 3], formula: {seed: 791, low: -3, high: 3}}
    expect:
      shape: [1, 3, 3, 3, 5]
      data: |
        -2004 -5946 11689 -12403 3984
        4929 -5289 -7275 7568 -3793
        -3861 6269 3878 -4543 1357
        1471 9725 4620 -3003 1735
        9987 -15051 22613 -13009 7939
        -6246 2104 -4650 12023 -4795
        863 -1493 367 -4439 5579
        -4570 -5207 -2896 -5910 -12753
        -2165 708 -4017 -5046 4998
        2004 6920 -11329 -574 -1461
        -3037 14337 5307 -13414 989
        -2624 372 9757 3874 -5283
        -1639 -5643 -2739 3421 -4295
        -12017 2830 -2686 -12133 8579
        -2816 -14269 13439 -12558 -2190
        -1190 -821 -6076 -4678 7393
        154 -2136 -3939 8694 -4818
        5440 -6439 14372 -6470 6153
        3146 5190 -6419 2895 -5622
        390 9956 13329 11844 2879
        787 623 834 5393 5283
        2438 -1889 12301 -10577 1052
        -8603 -1632 1677 6120 4828
        -1195 -5111 -6933 219 -6932
        704 2306 6102 8245 9481
        292 1527 3733 -1688 6534
        9348 -10025 8242 2495 -2947
      bound: |
        0.979 2.91 5.72 6.06 1.95
        2.41 2.6 3.58 3.71 1.86
        1.89 3.07 1.9 2.22 0.664
        0.72 4.76 2.28 1.48 0.85
        4.89 7.38 11.2 6.39 3.89
        3.06 1.04 2.29 5.88 2.35
        0.422 0.73 0.183 2.17 2.73
        2.24 2.55 1.43 2.9 6.24
        1.06 0.349 1.97 2.47 2.45
        0.979 3.39 5.54 0.283 0.714
        1.49 7.01 2.61 6.56 0.485
        1.29 0.184 4.77 1.9 2.59
        0.802 2.77 1.36 1.68 2.1
        5.88 1.41 1.38 5.96 4.2
        1.38 6.98 6.59 6.15 1.08
        0.582 0.402 2.98 2.29 3.62
        0.0772 1.05 1.94 4.26 2.36
        2.66 3.15 7.03 3.17 3.01
        1.54 2.54 3.14 1.42 2.75
        0.192 4.87 6.53 5.8 1.41
        0.385 0.306 0.411 2.64 2.59
        1.2 0.929 6.03 5.18 0.517
        4.21 0.83 0.894 3.03 2.37
        0.587 2.51 3.41 0.117 3.39
        0.344 1.13 2.99 4.03 4.64
        0.145 0.753 1.85 0.834 3.2
        4.57 4.9 4.04 1.22 1.44
  - id: conv_grad_input/precision/signed-sums-3d-8-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 3, 3, 3, 5]}
    inputs:
      dy: {shape: [1, 2, 2, 2, 3], formula: {seed: 91, low: -255, high: 255}}
      w: {shape: [2, 3, 2, 2, 3], formula: {seed: 92, low: -3, high: 3}}
    expect:
      shape: [1, 3, 3, 3, 5]
      data: |
        624 -126 -765 87 180 -216 -95 1127 -576 105 -181 614 -491 998 -278
        1390 834 -1394 -796 620 -1439 480 2132 695 541 926 571 -1307 1524 -541
        766 1314 -866 -517 584 -1363 -610 387 739 814 515 -297 -219 88 -186
        122 -1 49 -533 180 -831 -310 258 863 -540 -429 13 -3 -111 318
        535 1870 -263 -1526 520 -1552 -459 2162 2308 -758 812 1370 -876 -924 228
        766 1225 4 683 972 -1479 -1439 187 -213 -510 745 -169 -667 62 62
        -366 234 84 471 -360 -776 -1198 2064 -582 -75 -334 -1159 -364 461 318
        796 -754 -285 590 -80 968 915 -589 -1061 -607 468 366 -135 -159 407
        530 758 -260 -286 130 340 471 1230 593 -211 -974 -1501 -1433 -603 89
      bound: |
        2.44 0.493 2.99 0.34 0.704
        0.844 0.372 4.41 2.26 0.411
        0.708 2.4 1.92 3.9 1.09
        5.44 3.26 5.45 3.12 2.43
        5.63 1.88 8.34 2.72 2.12
        3.62 2.24 5.11 5.96 2.12
        3 5.14 3.39 2.02 2.29
        5.33 2.39 1.52 2.89 3.18
        2.02 1.17 0.857 0.344 0.727
        0.477 0.00405 0.192 2.09 0.704
        3.25 1.22 1.01 3.38 2.11
        1.68 0.0511 0.0122 0.434 1.25
        2.1 7.31 1.03 5.97 2.04
        6.07 1.8 8.46 9.02 2.97
        3.18 5.36 3.43 3.61 0.891
        3 4.79 0.0166 2.67 3.8
        5.78 5.63 0.734 0.833 2
        2.92 0.661 2.61 0.243 0.243
        1.43 0.915 0.329 1.84 1.41
        3.04 4.69 8.07 2.28 0.294
        1.31 4.53 1.43 1.81 1.25
        3.11 2.95 1.12 2.31 0.313
        3.79 3.58 2.31 4.15 2.38
        1.83 1.44 0.53 0.623 1.59
        2.08 2.97 1.02 1.12 0.508
        1.33 1.85 4.81 2.32 0.825
        3.81 5.87 5.6 2.36 0.348
  - id: conv_grad_input/precision/24-bit-w-depthwise
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 8, 4, 5], pads: [1, 1, 1, 1], groups: 8}
    inputs:
      dy: {shape: [1, 8, 4, 5], formula: {seed: 762, low: -3, high: 3}}
      w: {shape: [8, 1, 3, 3], formula: {seed: 763, low: -310689, high: 310689}}
    expect: {shape: [1, 8, 4, 5], digest: "28bfe066cb6f62e2da8acef1aaa7941c74145cae108d2664f191b577dbbb628a"}
  - id: conv_grad_input/precision/53-bit-w-depthwise
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 8, 4, 5], pads: [1, 1, 1, 1], groups: 8}
    inputs:
      dy: {shape: [1, 8, 4, 5], formula: {seed: 706, low: -233016, high: 233016}}
      w: {shape: [8, 1, 3, 3], formula: {seed: 707, low: -2147483647, high: 2147483647}}
    expect: {shape: [1, 8, 4, 5], digest: ebfb3ba93b38a9500134ac5587b0b0e20903fa4d6a3d2663d4bcacac4c0cc92d}
  - id: conv_grad_input/precision/rise-and-fall-over-taps-1d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 1, 1], pads: [287, 287]}
    inputs:
      dy: {shape: [1, 1, 288], formula: {seed: 48, low: 7, high: 15}}
      w: {shape: [1, 1, 288], formula: {seed: 49, low: 7, high: 15, fall: 2}}
    expect: {shape: [1, 1, 1], data: "-175", bound: "1.27"}
  - id: conv_grad_input/precision/rise-and-fall-over-taps-2d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 1, 1, 1], pads: [17, 15, 17, 15]}
    inputs:
      dy: {shape: [1, 1, 18, 16], formula: {seed: 395, low: 7, high: 15}}
      w: {shape: [1, 1, 18, 16], formula: {seed: 396, low: 7, high: 15, fall: 2}}
    expect: {shape: [1, 1, 1, 1], data: "892", bound: "1.04"}
  - id: conv_grad_input/precision/rise-and-fall-over-taps-2d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 1, 1, 1], pads: [17, 15, 17, 15]}
    inputs:
      dy: {shape: [1, 1, 18, 16], formula: {seed: 714, low: 7, high: 15}}
      w: {shape: [1, 1, 18, 16], formula: {seed: 715, low: 7, high: 15, fall: 2}}
    expect: {shape: [1, 1, 1, 1], data: "-4", bound: "0.64"}
  - id: conv_grad_input/precision/rise-and-fall-over-taps-3d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 1, 1, 1, 1], pads: [5, 5, 7, 5, 5, 7]}
    inputs:
      dy: {shape: [1, 1, 6, 6, 8], formula: {seed: 730, low: 7, high: 15}}
      w: {shape: [1, 1, 6, 6, 8], formula: {seed: 731, low: 7, high: 15, fall: 2}}
    expect: {shape: [1, 1, 1, 1, 1], data: "-579", bound: "0.876"}
  - id: conv_grad_input/precision/24-bit-dy-batched
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [16, 4, 3, 4], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [16, 4, 3, 4], formula: {seed: 472, low: -77672, high: 77672}}
      w: {shape: [4, 4, 3, 3], formula: {seed: 473, low: -3, high: 3}}
    expect: {shape: [16, 4, 3, 4], digest: "2361d63fee879df6c9222f12bdf0496b62854901e143d633642325eb10f75ace"}
  - id: conv_grad_input/precision/24-bit-w-strided
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 16, 5, 9], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [1, 2], groups: 2}
    inputs:
      dy: {shape: [1, 16, 3, 4], formula: {seed: 648, low: -3, high: 3}}
      w: {shape: [16, 8, 3, 3], formula: {seed: 649, low: -38836, high: 38836}}
    expect: {shape: [1, 16, 5, 9], digest: "7b004fe73ae1e0057c27836c255bd20c0078d5c4dd679ce9a2115bd8b1ba8f20"}
  - id: conv_grad_input/precision/rise-and-fall-over-channels-1d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 3]}
    inputs:
      dy: {shape: [1, 640, 3], formula: {seed: 543, low: 7, high: 15, fall: 1}}
      w: {shape: [640, 2, 1], formula: {seed: 544, low: 7, high: 15}}
    expect: {shape: [1, 2, 3], data: 2238 102 1423 2014 -670 412, bound: 3.98 2.94 3.58 3.88 3.24 3.11}
  - id: conv_grad_input/precision/rise-and-fall-over-channels-2d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 1, 3]}
    inputs:
      dy: {shape: [1, 640, 1, 3], formula: {seed: 371, low: 7, high: 15, fall: 1}}
      w: {shape: [640, 2, 1, 1], formula: {seed: 372, low: 7, high: 15}}
    expect: {shape: [1, 2, 1, 3], data: 152 -529 180 120 -1327 -816, bound: 3.03 3.21 3.05 3.03 3.59 3.36}
  - id: conv_grad_input/precision/rise-and-fall-over-channels-2d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 1, 3]}
    inputs:
      dy: {shape: [1, 640, 1, 3], formula: {seed: 685, low: 7, high: 15, fall: 1}}
      w: {shape: [640, 2, 1, 1], formula: {seed: 686, low: 7, high: 15}}
    expect: {shape: [1, 2, 1, 3], data: -1479 -1565 -1028 154 -241 1109, bound: 8.75 9.08 7 3.57 3.88 7.29}
  - id: conv_grad_input/precision/rise-and-fall-over-channels-3d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 1, 1, 3]}
    inputs:
      dy: {shape: [1, 640, 1, 1, 3], formula: {seed: 490, low: 7, high: 15, fall: 1}}
      w: {shape: [640, 2, 1, 1, 1], formula: {seed: 491, low: 7, high: 15}}
    expect: {shape: [1, 2, 1, 1, 3], data: -244 -363 -664 -377 -640 -906, bound: 3.9 4.37 5.55 4.48 5.5 6.54}
  - id: conv_grad_input/precision/24-bit-dy-wide-1d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [2, 64, 10]}
    inputs:
      dy: {shape: [2, 64, 8], formula: {seed: 194, low: -14563, high: 14563}}
      w: {shape: [64, 64, 3], formula: {seed: 195, low: -3, high: 3}}
    expect: {shape: [2, 64, 10], digest: cfca6bbc8fcfb5cd0317c8138ccfd7272938f845786610b38ffed27ee32b1c2e}
  - id: conv_grad_input/precision/ones-over-channels-1d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {x_shape: [1, 2, 3]}
    inputs:
      dy: {shape: [1, 4608, 3], formula: {seed: 0, low: 1, high: 1}}
      w: {shape: [4608, 2, 1], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [1, 2, 3], data: 4608 4608 4608 4608 4608 4608}
  - id: conv_grad_input/precision/ones-over-channels-2d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {x_shape: [1, 2, 1, 3]}
    inputs:
      dy: {shape: [1, 4608, 1, 3], formula: {seed: 0, low: 1, high: 1}}
      w: {shape: [4608, 2, 1, 1], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [1, 2, 1, 3], data: 4608 4608 4608 4608 4608 4608}
  - id: conv_grad_input/precision/ones-over-channels-3d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {x_shape: [1, 2, 1, 1, 3]}
    inputs:
      dy: {shape: [1, 4608, 1, 1, 3], formula: {seed: 0, low: 1, high: 1}}
      w: {shape: [4608, 2, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [1, 2, 1, 1, 3], data: 4608 4608 4608 4608 4608 4608}
  - id: conv_grad_input/precision/24-bit-dy-wide-1x1
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [2, 128, 4, 4]}
    inputs:
      dy: {shape: [2, 128, 4, 4], formula: {seed: 813, low: -21845, high: 21845}}
      w: {shape: [128, 128, 1, 1], formula: {seed: 814, low: -3, high: 3}}
    expect:
      shape: [2, 128, 4, 4]
      digest: "7b6185b80df49ec8c2213efbd89616a63cca0528069e01abd7ccf19f6edcad9f"
  - id: conv_grad_input/precision/24-bit-dy-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 510, low: -4854, high: 4854}}
      w: {shape: [64, 64, 3, 3], formula: {seed: 511, low: -3, high: 3}}
    expect: {shape: [1, 64, 4, 4], digest: "03f561d897c8556355330cc3ab6c35ba5d2a1aac97b734f014595302b818b319"}
  - id: conv_grad_input/precision/24-bit-w-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 347, low: -3, high: 3}}
      w: {shape: [64, 64, 3, 3], formula: {seed: 348, low: -4854, high: 4854}}
    expect: {shape: [1, 64, 4, 4], digest: ed297890961ea5f4158ff1cea0a526156c43f57c8442d7fce5560cc528f73daa}
  - id: conv_grad_input/precision/53-bit-dy-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 808, low: -2147483647, high: 2147483647}}
      w: {shape: [64, 64, 3, 3], formula: {seed: 809, low: -3640, high: 3640}}
    expect: {shape: [1, 64, 4, 4], digest: b4f716888882d4c141f4bf008d21555ea608d0c1128bb9f74d3ef4d047ec3c77}
  - id: conv_grad_input/precision/53-bit-w-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 320, low: -3640, high: 3640}}
      w: {shape: [64, 64, 3, 3], formula: {seed: 321, low: -2147483647, high: 2147483647}}
    expect: {shape: [1, 64, 4, 4], digest: cd2515056c49ce85e201d57423def357c0f1031ab636b2c982de5dee44a78483}
  - id: conv_grad_input/precision/24-bit-w-wide-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [2, 64, 2, 4, 10]}
    inputs:
      dy: {shape: [2, 64, 2, 2, 8], formula: {seed: 562, low: -3, high: 3}}
      w: {shape: [64, 64, 1, 3, 3], formula: {seed: 563, low: -4854, high: 4854}}
    expect:
      shape: [2, 64, 2, 4, 10]
      digest: "4d140fbd43ff228f1bc14af6697d26e6bf7fb646f56e5ba84ed440d18990a54f"
  - id: conv_grad_input/precision/24-bit-w-wide-352
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 352, 2, 2], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 16, 2, 2], formula: {seed: 520, low: -3, high: 3}}
      w: {shape: [16, 352, 3, 3], formula: {seed: 521, low: -882, high: 882}}
    expect: {shape: [1, 352, 2, 2], digest: ea1d174fa1f694fcf8c35d34a9443e8bcc70368b272b3e90b9eb119bc2b54d0b}
  - id: conv_grad_input/precision/24-bit-dy-wide-352-out
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 16, 2, 2], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 352, 2, 2], formula: {seed: 695, low: -882, high: 882}}
      w: {shape: [352, 16, 3, 3], formula: {seed: 696, low: -3, high: 3}}
    expect: {shape: [1, 16, 2, 2], digest: fa1cf4c01d0eb47f596a0ad2e39a7f4e79e7ea5515a2c5ab79f6e37bbf258b0d}
