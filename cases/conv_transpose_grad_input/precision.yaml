# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
cases:
  - id: conv_transpose_grad_input/precision/reals-11-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_input.sum]
    tags: [precision]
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
  - id: conv_transpose_grad_input/precision/reals-8-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_input.sum]
    tags: [precision]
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
  - id: conv_transpose_grad_input/precision/reals-24-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, allow.tf32, conv_transpose_grad_input.sum]
    tags: [precision]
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
  - id: conv_transpose_grad_input/precision/reals-53-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_input.sum]
    tags: [precision]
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
  - id: conv_transpose_grad_input/precision/24-bit-dy-1d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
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
  - id: conv_transpose_grad_input/precision/subnormal-result-11-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 6]}
    inputs:
      dy:
        shape: [1, 2, 7]
        data: |
          1.1920928955078125e-07 -1.1920928955078125e-07 2.384185791015625e-07 1.7881393432617188e-07
          1.1920928955078125e-07 1.7881393432617188e-07 2.384185791015625e-07 -1.1920928955078125e-07
          -1.7881393432617188e-07 -1.1920928955078125e-07 2.384185791015625e-07 -5.960464477539063e-08
          2.384185791015625e-07 -5.960464477539063e-08
      w: {shape: [2, 2, 2], data: 1 2 -1 -2 2 -1 1 2}
    expect:
      shape: [1, 2, 6]
      data: |
        3.5762786865234375e-07 7.748603820800781e-07 2.384185791015625e-07 2.980232238769531e-07
        5.960464477539063e-08 5.364418029785156e-07 -1.1920928955078125e-07 -8.940696716308594e-07
        6.556510925292969e-07 3.5762786865234375e-07 4.76837158203125e-07 2.384185791015625e-07
  - id: conv_transpose_grad_input/precision/subnormal-product-11-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 6]}
    inputs:
      dy:
        shape: [1, 2, 7]
        data: |
          0.0001220703125 0.000244140625 -0.0001220703125 0.000244140625 0.0001220703125
          -0.000244140625 -0.00018310546875 -6.103515625e-05 0.00018310546875 0.0001220703125
          -0.0001220703125 0.0001220703125 -6.103515625e-05 -0.000244140625
      w:
        shape: [2, 2, 2]
        data: |
          -0.03125 -0.0234375 0.03125 -0.015625 0.0078125 -0.03125 -0.0078125 0.0234375
    expect:
      shape: [1, 2, 6]
      data: |
        -1.430511474609375e-05 -9.5367431640625e-07 3.814697265625e-06 -1.621246337890625e-05
        6.67572021484375e-06 1.3828277587890625e-05 -1.9073486328125e-06 7.152557373046875e-06
        -1.239776611328125e-05 1.9073486328125e-06 6.198883056640625e-06 -1.430511474609375e-06
  - id: conv_transpose_grad_input/precision/subnormal-factor-8-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 6]}
    inputs:
      dy:
        shape: [1, 2, 7]
        data: |
          3.9876839873547476e+36 2.658455991569832e+36 -1.329227995784916e+36 5.316911983139664e+36
          3.9876839873547476e+36 -3.9876839873547476e+36 3.9876839873547476e+36 -3.9876839873547476e+36
          2.658455991569832e+36 1.329227995784916e+36 1.329227995784916e+36 1.329227995784916e+36
          -2.658455991569832e+36 2.658455991569832e+36
      w:
        shape: [2, 2, 2]
        data: |
          1.8367099231598242e-40 -3.6734198463196485e-40 9.183549615799121e-41 9.183549615799121e-41
          -1.8367099231598242e-40 1.8367099231598242e-40 -1.8367099231598242e-40 -9.183549615799121e-41
    expect:
      shape: [1, 2, 6]
      data: |
        -0.0003662109375 0.0013427734375 -0.001953125 -0.000244140625 0.0020751953125 -0.002197265625
        0.000244140625 -0.0013427734375 0.0008544921875 -0.0006103515625 -0.00146484375 0.001708984375
  - id: conv_transpose_grad_input/precision/large-24-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 6]}
    inputs:
      dy:
        shape: [1, 2, 7]
        data: |
          2.658455991569832e+36 -5.316911983139664e+36 -3.9876839873547476e+36 -2.658455991569832e+36
          2.658455991569832e+36 -2.658455991569832e+36 5.316911983139664e+36 2.658455991569832e+36
          -2.658455991569832e+36 2.658455991569832e+36 5.316911983139664e+36 2.658455991569832e+36
          3.9876839873547476e+36 3.9876839873547476e+36
      w: {shape: [2, 2, 2], data: 1 2 -4 -2 3 -3 -2 -1}
    expect:
      shape: [1, 2, 6]
      data: |
        -1.3292279957849159e+37 -7.975367974709495e+36 -3.0572243903053065e+37 -2.3926103924128486e+37
        -2.1267647932558654e+37 -1.595073594941899e+37 2.1267647932558654e+37 -1.329227995784916e+36
        -1.4621507953634075e+37 -2.924301590726815e+37 6.646139978924579e+36 -3.588915588619273e+37
  - id: conv_transpose_grad_input/precision/subnormal-result-53-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 6]}
    inputs:
      dy:
        shape: [1, 2, 7]
        data: |
          -2e-323 -2e-323 -2e-323 -5e-324 1.5e-323 1e-323 5e-324
          5e-324 -5e-324 5e-324 2e-323 5e-324 1e-323 1e-323
      w: {shape: [2, 2, 2], data: 2 3 -2 2 -2 -4 -1 -4}
    expect:
      shape: [1, 2, 6]
      data: |
        -1.2e-322 -8e-323 -2.5e-323 5e-324 7e-323 3.5e-323
        1.33e-322 1.04e-322 -2.5e-323 -9e-323 -1.14e-322 -9e-323
  - id: conv_transpose_grad_input/precision/subnormal-product-53-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 6]}
    inputs:
      dy:
        shape: [1, 2, 7]
        data: |
          -4.450147717014403e-308 -6.675221575521604e-308 6.675221575521604e-308 8.900295434028806e-308
          -6.675221575521604e-308 8.900295434028806e-308 4.450147717014403e-308 2.2250738585072014e-308
          8.900295434028806e-308 8.900295434028806e-308 -8.900295434028806e-308 -6.675221575521604e-308
          8.900295434028806e-308 -6.675221575521604e-308
      w:
        shape: [2, 2, 2]
        data: |
          0.0078125 0.015625 -0.0078125 0.015625 -0.03125 -0.0234375 -0.0078125 0.03125
    expect:
      shape: [1, 2, 6]
      data: |
        -1.73833895195875e-310 1.216837266371126e-309 -1.73833895195875e-310 -6.953355807835e-310
        2.781342323134e-309 -3.4766779039175e-310 5.562684646268003e-309 2.607508427938127e-309
        -7.648691388618505e-309 -2.607508427938127e-309 3.302844008721627e-309 -6.605688017443254e-309
  - id: conv_transpose_grad_input/precision/reals-11-bits-2d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 2, 4]
        data: |
          -0.59765625 1.1533203125 -0.7529296875 1.8154296875
          -3.44921875 -0.6611328125 0.98388671875 0.853515625
          -0.87744140625 1.2138671875 -0.67626953125 -3.197265625
          0.7314453125 3.025390625 1.7646484375 -0.99169921875
      w:
        shape: [2, 2, 1, 2]
        data: |
          0.6865234375 -1.2724609375 -0.82421875 1.2275390625
          0.62939453125 -3.70703125 1.21484375 2.625
    expect:
      shape: [1, 2, 2, 3]
      data: |
        0.33541297912597656 -0.08078432083129883 -6.194341659545898
        1.5842103958129883 -2.0332493782043457 -3.0824098587036133
        -2.531108856201172 3.2164788246154785 -16.418128490447998
        9.110162734985352 4.244166851043701 -3.004194498062134
      bound: |
        0.000165 4.03e-05 0.00303 0.000776 0.000995 0.00151
        0.00124 0.00158 0.00803 0.00446 0.00208 0.00147
  - id: conv_transpose_grad_input/precision/reals-11-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 1, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 4]
        data: |
          -1.8974609375 -0.6748046875 3.576171875 3.330078125
          1.1474609375 -1.125 -1.306640625 0.712890625
          1.796875 1.6259765625 -2.130859375 -0.71826171875
          -3.43359375 0.517578125 1.3115234375 -1.90234375
      w:
        shape: [2, 2, 1, 1, 2]
        data: |
          -0.8388671875 -1.0810546875 -1.4560546875 3.12109375
          -0.92431640625 -3.513671875 -2.787109375 -0.94189453125
    expect:
      shape: [1, 2, 1, 2, 3]
      data: |
        4.779695510864258 -12.31808853149414 -5.739044189453125
        6.868529319763184 5.696041107177734 -7.521618843078613
        -2.414689064025879 -14.466491222381592 -8.390851259231567
        11.974561214447021 2.953098773956299 -3.1606664657592773
      bound: |
        0.00234 0.00602 0.00281 0.00336 0.00279 0.00368 0.00119 0.00707 0.00411 0.00586 0.00145 0.00155
  - id: conv_transpose_grad_input/precision/reals-8-bits-2d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 2, 4]
        data: |
          2.234375 3.671875 -3.5 -3.171875 1.0390625 -1.28125 -1.71875 -0.62890625
          1.2734375 1.140625 -3.203125 1.2421875 -3.21875 -0.9921875 1.9609375 1.3203125
      w: {shape: [2, 2, 1, 2], data: 3.90625 1.2734375 3.109375 -3.890625 -2.53125 0.5 -0.9140625 -0.6484375}
    expect:
      shape: [1, 2, 2, 3]
      data: |
        12.92578125 25.89501953125 -32.503662109375
        -3.7208251953125 -17.907958984375 -6.554290771484375
        -5.72344970703125 -10.010009765625 9.39581298828125
        0.31475830078125 2.0191650390625 1.3875732421875
      bound: |
        0.0505 0.102 0.127 0.0146 0.07 0.0257 0.0224 0.0392 0.0368 0.00124 0.00789 0.00543
  - id: conv_transpose_grad_input/precision/reals-8-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 1, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 4]
        data: |
          -3.953125 -1.1171875 -0.59765625 -0.78125 0.58984375 -3.640625 1.015625 -0.8984375
          -1.84375 -1.9453125 1.4375 1.7890625 -0.546875 -1.8671875 -1.0234375 0.7734375
      w:
        shape: [2, 2, 1, 1, 2]
        data: |
          0.640625 2.875 -1.609375 -0.79296875 -1.1796875 0.515625 1.890625 3.78125
    expect:
      shape: [1, 2, 1, 2, 3]
      data: |
        -1.234527587890625 -0.443115234375 -6.361114501953125
        -7.728179931640625 4.404205322265625 -0.898590087890625
        -6.754150390625 2.7674560546875 9.784881591796875
        -10.667266845703125 -2.58154296875 -0.6717529296875
      bound: |
        0.00483 0.00174 0.0249 0.0302 0.0173 0.00352 0.0264 0.0109 0.0383 0.0417 0.0101 0.00263
  - id: conv_transpose_grad_input/precision/reals-24-bits-2d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, allow.tf32, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 2, 4]
        data: |
          0.8791279196739197 0.5169703960418701 -1.6333165168762207 -1.1391561031341553
          -0.5034312009811401 2.561995029449463 1.3785555362701416 -0.6194515824317932
          -1.2887986898422241 1.429028868675232 3.9899282455444336 2.257152795791626
          -0.8915687799453735 -3.865557909011841 0.9567099809646606 -2.149458169937134
      w:
        shape: [2, 2, 1, 2]
        data: |
          -3.7099785804748535 -1.374488115310669 -3.8292384147644043 1.9217523336410522
          1.3216725587844849 2.2297449111938477 -1.923421859741211 0.9198904633522034
    expect:
      shape: [1, 2, 2, 3]
      data: |
        3.7092415984442795 2.5225867221288922 -3.3153720393072206
        -5.668328257977208 5.240947594781446 -12.057179538533276
        6.108084957904239 -2.0369420273964067 -10.296719019285135
        3.206197200620238 14.775112687934218 -3.3766429533292666
      bound: |
        2.78e-06 4.13e-06 6.5e-06 3.87e-06 6.69e-06 3.29e-06
        1.46e-06 2.57e-06 3.45e-06 2.78e-06 3.53e-06 1.68e-06
  - id: conv_transpose_grad_input/precision/reals-24-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, allow.tf32, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 1, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 4]
        data: |
          1.3078727722167969 3.3860392570495605 2.2911148071289062 1.9503093957901
          1.703125 -0.5031954050064087 1.280340313911438 -1.818252444267273
          1.6633201837539673 0.6204138994216919 3.7027339935302734 -2.653771162033081
          0.6109819412231445 -0.7064494490623474 2.028280735015869 3.373384952545166
      w:
        shape: [2, 2, 1, 1, 2]
        data: |
          1.397708535194397 0.5695125460624695 0.9669119715690613 0.9636574983596802
          -0.8836551308631897 1.9171398878097534 -0.6725371479988098 -3.844761848449707
    expect:
      shape: [1, 2, 1, 2, 3]
      data: |
        5.962567479513986 10.205567601186281 5.335927737296593
        2.003886697310989 1.29734286902384 5.965981634552129
        1.8318141323585948 -13.253085166276556 9.427352540016997
        -0.16444928966750183 -4.423900203025649 -18.95117948119968
      bound: |
        1.43e-06 2.44e-06 2.5e-06 9.4e-07 9.71e-07 1.92e-06
        2.66e-06 5.26e-06 4.41e-06 1.34e-06 2.67e-06 4.52e-06
  - id: conv_transpose_grad_input/precision/reals-53-bits-2d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 2, 4]
        data: |
          -1.6971313988563999 0.9295578393344084 -0.9603454188674382 -1.9686807147207173
          -1.633277448578586 -1.4093799960481723 0.8906190564210988 -3.179956736520361
          1.270804619067867 -1.7666609762351078 -3.0366304180496013 3.931541610321036
          -3.1055156886641733 -0.8908529998507012 -0.7240310756133821 1.7497891646762658
      w:
        shape: [2, 2, 1, 2]
        data: |
          -1.375102532046387 -3.808574476597077 -3.009785274605671 1.667675811328395
          1.5415186268294527 -2.405779268178298 0.5832539983895443 -0.5367061690139523
    expect:
      shape: [1, 2, 2, 3]
      data: |
        -7.977627383883325 2.6324648078306954 24.514582901206808
        15.4749340263482 0.01988012386341062 15.983668678414155
        -3.16309092221277 4.342676023245352 -0.6253885711900443
        -0.4602485760568505 -4.446220007272208 7.661763196341688
      bound: |
        6.51e-15 7.1e-15 1.37e-14 9.91e-15 4.1e-15 9.97e-15
        3.26e-15 3.33e-15 4.56e-15 3.7e-15 2.82e-15 5.47e-15
  - id: conv_transpose_grad_input/precision/reals-53-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 1, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 4]
        data: |
          -2.0471142695749616 1.5080593023001292 -0.9171468516714439 0.5417032478921949
          -1.6665711346778163 -1.6923408574995433 0.9891185317450206 0.8949125342769305
          3.0770328353331022 -0.6379749558866431 -2.3230377140396943 0.6818212384738587
          0.5934965280840749 -2.2115025047830534 1.4603955323469668 -1.868478360897553
      w:
        shape: [2, 2, 1, 1, 2]
        data: |
          1.9095280218599215 1.0232668719610145 3.9689762139261138 -0.5405193856729269
          -3.3263536400018014 -1.374824814651155 2.4502312667255453 -0.7081930518526542
    expect:
      shape: [1, 2, 1, 2, 3]
      data: |
        10.19163302743094 0.664734999423016 -10.785629653460942
        -1.3631470393226537 -11.786212998462059 9.610707809520896
        12.727360144221825 -3.6734493152142473 -3.868833003321269
        10.89065162374263 -2.183475083233072 0.3810442003379556
      bound: |
        9.13e-15 3.46e-15 6.48e-15 3.92e-15 7.45e-15 5.34e-15
        8.91e-15 4.63e-15 4.86e-15 6.05e-15 6.22e-15 4.23e-15
  - id: conv_transpose_grad_input/precision/24-bit-dy-2d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy: {shape: [1, 2, 2, 4], formula: {seed: 363, low: -699050, high: 699050}}
      w: {shape: [2, 2, 1, 2], formula: {seed: 364, low: -3, high: 3}}
    expect:
      shape: [1, 2, 2, 3]
      data: |
        2798559 1894385 846466 1343157 -1073879 -3178765
        1371543 1394227 1631094 1446779 -1050524 -592455
  - id: conv_transpose_grad_input/precision/24-bit-w-2d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy: {shape: [1, 2, 2, 4], formula: {seed: 766, low: -3, high: 3}}
      w: {shape: [2, 2, 1, 2], formula: {seed: 767, low: -699050, high: 699050}}
    expect:
      shape: [1, 2, 2, 3]
      data: |
        -688760 -506408 2932204 1473059 -97729 -209372
        -2836307 -1568384 -35691 2476279 3021072 1053895
  - id: conv_transpose_grad_input/precision/53-bit-dy-2d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy: {shape: [1, 2, 2, 4], formula: {seed: 658, low: -2147483647, high: 2147483647}}
      w: {shape: [2, 2, 1, 2], formula: {seed: 659, low: -524288, high: 524288}}
    expect:
      shape: [1, 2, 2, 3]
      data: |
        243212291330924 597525034707152 481344657956818
        225533130574291 1485333230250264 -247013150407093
        1120132304174800 1209501053490344 -1467991192601373
        1372418537240871 639781180037059 890640019855697
  - id: conv_transpose_grad_input/precision/53-bit-w-2d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy: {shape: [1, 2, 2, 4], formula: {seed: 759, low: -524288, high: 524288}}
      w: {shape: [2, 2, 1, 2], formula: {seed: 760, low: -2147483647, high: 2147483647}}
    expect:
      shape: [1, 2, 2, 3]
      data: |
        872871242109320 448130737923340 34014265394994 -984623006540033 296811247937280 101229600488311
        620997964649559 378135285766352 -484118549917805 -71194926884653 -450112429032847 284903957531310
  - id: conv_transpose_grad_input/precision/24-bit-dy-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 1, 2, 3]}
    inputs:
      dy: {shape: [1, 2, 1, 2, 4], formula: {seed: 624, low: -699050, high: 699050}}
      w: {shape: [2, 2, 1, 1, 2], formula: {seed: 625, low: -3, high: 3}}
    expect:
      shape: [1, 2, 1, 2, 3]
      data: |
        -1682324 -259897 -181350 -2258747 176261 3015124
        750088 404511 2808358 1960393 -1860331 -2042920
  - id: conv_transpose_grad_input/precision/24-bit-w-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 1, 2, 3]}
    inputs:
      dy: {shape: [1, 2, 1, 2, 4], formula: {seed: 180, low: -3, high: 3}}
      w: {shape: [2, 2, 1, 1, 2], formula: {seed: 181, low: -699050, high: 699050}}
    expect:
      shape: [1, 2, 1, 2, 3]
      data: |
        3352671 2292010 -1717554 1772227 -1257648 2356902
        1373197 -1755147 -668571 -1817611 -1051711 1845125
  - id: conv_transpose_grad_input/precision/53-bit-dy-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 1, 2, 3]}
    inputs:
      dy: {shape: [1, 2, 1, 2, 4], formula: {seed: 180, low: -2147483647, high: 2147483647}}
      w: {shape: [2, 2, 1, 1, 2], formula: {seed: 181, low: -524288, high: 524288}}
    expect:
      shape: [1, 2, 1, 2, 3]
      data: |
        1146954526113606 -323119666028090 -1008909100090757
        675305848349045 -605403044452173 -474199063514907
        -95090069954483 -660710445119174 -186497085925934
        -590992321135123 -131029652502985 -305460302821234
  - id: conv_transpose_grad_input/precision/53-bit-w-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 1, 2, 3]}
    inputs:
      dy: {shape: [1, 2, 1, 2, 4], formula: {seed: 214, low: -524288, high: 524288}}
      w: {shape: [2, 2, 1, 1, 2], formula: {seed: 215, low: -2147483647, high: 2147483647}}
    expect:
      shape: [1, 2, 1, 2, 3]
      data: |
        -570558675631095 -112167229266167 -410033587854867
        1876875821206501 -1548253825791643 339111975680111
        -158435574706050 205077403187774 197048473236763
        645868073616523 -1005178888490841 -12681383842955
  - id: conv_transpose_grad_input/precision/large-11-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 2, 4]
        data: |
          -256 256 256 -256 1024 -768 768 -768 -768 -256 -1024 -1024 -768 256 1024 -768
      w: {shape: [2, 2, 1, 2], data: 3 -2 -1 1 2 -4 2 -3}
    expect: {shape: [1, 2, 2, 3], data: -768 -512 1280 5632 -3072 2048 -2304 2048 2560 2816 -7168 8960}
  - id: conv_transpose_grad_input/precision/subnormal-factor-11-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 1, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 4]
        data: |
          512 256 512 -256 -512 512 -512 -1024 -256 -256 -256 256 -1024 512 -768 -1024
      w:
        shape: [2, 2, 1, 1, 2]
        data: |
          -1.7881393432617188e-07 -1.1920928955078125e-07 -2.384185791015625e-07 -1.7881393432617188e-07
          1.1920928955078125e-07 2.384185791015625e-07 1.1920928955078125e-07 -1.7881393432617188e-07
    expect:
      shape: [1, 2, 1, 2, 3]
      data: |
        -1.52587890625e-05 0 -4.57763671875e-05
        0.00018310546875 -1.52587890625e-05 0.000579833984375
        0.0001373291015625 0.0001678466796875 -7.62939453125e-05
        -0.000152587890625 0.0001373291015625 -0.000213623046875
  - id: conv_transpose_grad_input/precision/overflow-11-bits
    why: A result past the largest finite value is infinity.
    clauses: [special.infinity, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 2, 4]
        data: |
          8192 8192 16384 8192 8192 16384 8192 16384 8192 16384 16384 8192 16384 16384 16384 16384
      w: {shape: [2, 2, 1, 2], data: 1 2 1 1 2 2 2 1}
    expect: {shape: [1, 2, 2, 3], data: 49152 inf 57344 inf inf inf inf inf inf inf inf inf}
  - id: conv_transpose_grad_input/precision/subnormal-result-8-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 2, 4]
        data: |
          -2.7550648847397363e-40 2.7550648847397363e-40 -3.6734198463196485e-40 -1.8367099231598242e-40
          -3.6734198463196485e-40 3.6734198463196485e-40 9.183549615799121e-41 -2.7550648847397363e-40
          2.7550648847397363e-40 -3.6734198463196485e-40 2.7550648847397363e-40 1.8367099231598242e-40
          9.183549615799121e-41 2.7550648847397363e-40 -2.7550648847397363e-40 9.183549615799121e-41
      w: {shape: [2, 2, 1, 2], data: 4 4 -1 4 -3 -2 2 -2}
    expect:
      shape: [1, 2, 2, 3]
      data: |
        -1.744874427001833e-39 1.1020259538958945e-39 -1.744874427001833e-39
        1.0101904577379033e-39 4.5917748078995606e-40 -9.183549615799121e-41
        1.5612034346858506e-39 -1.3775324423698682e-39 1.6530389308438418e-39
        0 -1.8367099231598242e-40 -4.5917748078995606e-40
  - id: conv_transpose_grad_input/precision/large-8-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 1, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 4]
        data: |
          -2.658455991569832e+36 -3.9876839873547476e+36 2.658455991569832e+36 2.658455991569832e+36
          1.329227995784916e+36 -2.658455991569832e+36 -1.329227995784916e+36 -3.9876839873547476e+36
          -2.658455991569832e+36 1.329227995784916e+36 -1.329227995784916e+36 -1.329227995784916e+36
          -2.658455991569832e+36 1.329227995784916e+36 -2.658455991569832e+36 3.9876839873547476e+36
      w: {shape: [2, 2, 1, 1, 2], data: 4 -3 1 2 1 -1 -2 -2}
    expect:
      shape: [1, 2, 1, 2, 3]
      data: |
        1.329227995784916e+36 -2.52553319199134e+37 -1.329227995784916e+36
        1.3292279957849159e+37 -1.0633823966279327e+37 1.1963051962064243e+37
        3.9876839873547476e+36 -6.646139978924579e+36 5.316911983139664e+36
        6.646139978924579e+36 1.329227995784916e+36 0
  - id: conv_transpose_grad_input/precision/subnormal-product-8-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 2, 4]
        data: |
          -1.1754943508222875e-38 1.1754943508222875e-38 2.350988701644575e-38 -2.350988701644575e-38
          -3.5264830524668625e-38 3.5264830524668625e-38 1.1754943508222875e-38 1.1754943508222875e-38
          2.350988701644575e-38 1.1754943508222875e-38 2.350988701644575e-38 -1.1754943508222875e-38
          -1.1754943508222875e-38 2.350988701644575e-38 4.70197740328915e-38 3.5264830524668625e-38
      w:
        shape: [2, 2, 1, 2]
        data: |
          0.015625 -0.0078125 0.015625 0.0234375 0.0234375 0.0234375 0.03125 -0.0234375
    expect:
      shape: [1, 2, 2, 3]
      data: |
        3.6734198463196485e-40 7.346839692639297e-40 6.428484731059385e-40
        -4.5917748078995606e-40 1.9285454193178154e-39 1.6530389308438418e-39
        4.5917748078995606e-40 6.428484731059385e-40 1.0101904577379033e-39
        -9.183549615799121e-40 7.346839692639297e-40 1.1938614500538858e-39
  - id: conv_transpose_grad_input/precision/subnormal-result-24-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 1, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 4]
        data: |
          1.401298464324817e-45 -1.401298464324817e-45 1.401298464324817e-45 1.401298464324817e-45
          -2.802596928649634e-45 2.802596928649634e-45 5.605193857299268e-45 -2.802596928649634e-45
          -5.605193857299268e-45 2.802596928649634e-45 -1.401298464324817e-45 1.401298464324817e-45
          1.401298464324817e-45 -2.802596928649634e-45 -4.203895392974451e-45 4.203895392974451e-45
      w: {shape: [2, 2, 1, 1, 2], data: 1 -4 1 -2 -3 -2 3 -3}
    expect:
      shape: [1, 2, 1, 2, 3]
      data: |
        -4.203895392974451e-45 -1.401298464324817e-45 -8.407790785948902e-45
        -7.006492321624085e-45 -1.401298464324817e-44 4.203895392974451e-45
        -2.6624670822171524e-44 1.401298464324817e-44 -1.5414283107572988e-44
        1.5414283107572988e-44 -1.5414283107572988e-44 -3.6433760072445244e-44
  - id: conv_transpose_grad_input/precision/subnormal-factor-24-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 2, 4]
        data: |
          1.329227995784916e+36 3.9876839873547476e+36 -5.316911983139664e+36 2.658455991569832e+36
          1.329227995784916e+36 -1.329227995784916e+36 1.329227995784916e+36 -2.658455991569832e+36
          -1.329227995784916e+36 2.658455991569832e+36 -5.316911983139664e+36 5.316911983139664e+36
          2.658455991569832e+36 -5.316911983139664e+36 -1.329227995784916e+36 -2.658455991569832e+36
      w:
        shape: [2, 2, 1, 2]
        data: |
          1.401298464324817e-45 -4.203895392974451e-45 2.802596928649634e-45 -5.605193857299268e-45
          4.203895392974451e-45 5.605193857299268e-45 5.605193857299268e-45 1.401298464324817e-45
    expect:
      shape: [1, 2, 2, 3]
      data: |
        -3.3527612686157227e-08 6.51925802230835e-08 -6.332993507385254e-08
        4.470348358154297e-08 -1.4901161193847656e-08 2.421438694000244e-08
        2.421438694000244e-08 -5.587935447692871e-09 -2.9802322387695312e-08
        5.587935447692871e-09 -2.9802322387695312e-08 -2.0489096641540527e-08
  - id: conv_transpose_grad_input/precision/subnormal-product-24-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 1, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 4]
        data: |
          -4.70197740328915e-38 4.70197740328915e-38 3.5264830524668625e-38 -3.5264830524668625e-38
          2.350988701644575e-38 2.350988701644575e-38 -4.70197740328915e-38 3.5264830524668625e-38
          -3.5264830524668625e-38 4.70197740328915e-38 -2.350988701644575e-38 -1.1754943508222875e-38
          -1.1754943508222875e-38 4.70197740328915e-38 -1.1754943508222875e-38 4.70197740328915e-38
      w:
        shape: [2, 2, 1, 1, 2]
        data: |
          -0.0078125 0.03125 -0.015625 0.03125 0.0234375 -0.015625 0.03125 -0.0078125
    expect:
      shape: [1, 2, 1, 2, 3]
      data: |
        3.857090838635631e-39 -7.346839692639297e-40 -1.3775324423698682e-39
        2.204051907791789e-39 -2.7550648847397363e-39 3.122406869371701e-39
        -3.3060778616876836e-39 2.204051907791789e-39 7.346839692639297e-40
        -5.510129769479473e-40 2.8469003808977276e-39 -2.3877229001077715e-39
  - id: conv_transpose_grad_input/precision/overflow-24-bits
    why: A result past the largest finite value is infinity.
    clauses: [special.infinity, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 2, 4]
        data: |
          8.507059173023462e+37 8.507059173023462e+37 8.507059173023462e+37 8.507059173023462e+37
          8.507059173023462e+37 4.253529586511731e+37 4.253529586511731e+37 8.507059173023462e+37
          8.507059173023462e+37 4.253529586511731e+37 8.507059173023462e+37 8.507059173023462e+37
          8.507059173023462e+37 8.507059173023462e+37 4.253529586511731e+37 8.507059173023462e+37
      w: {shape: [2, 2, 1, 2], data: 2 1 1 2 2 1 1 2}
    expect:
      shape: [1, 2, 2, 3]
      data: |
        inf inf inf
        inf 2.9774707105582116e+38 inf
        inf inf inf
        inf 2.9774707105582116e+38 inf
  - id: conv_transpose_grad_input/precision/large-53-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 2, 4]
        data: |
          -1.4044477616111843e+306 2.8088955232223686e+306 7.022238808055922e+305 2.8088955232223686e+306
          -1.4044477616111843e+306 -2.8088955232223686e+306 -2.1066716424167765e+306 7.022238808055922e+305
          7.022238808055922e+305 1.4044477616111843e+306 1.4044477616111843e+306 -7.022238808055922e+305
          1.4044477616111843e+306 1.4044477616111843e+306 2.8088955232223686e+306 -2.1066716424167765e+306
      w: {shape: [2, 2, 1, 2], data: -4 4 -4 1 -2 2 2 -1}
    expect:
      shape: [1, 2, 2, 3]
      data: |
        1.5448925377723027e+307 -1.2640029854500659e+307 2.1066716424167765e+306
        -9.83113433127829e+306 0 -2.1066716424167765e+306
        8.426686569667106e+306 -2.8088955232223686e+306 7.724462688861514e+306
        -1.4044477616111843e+306 1.4044477616111843e+306 1.334225373530625e+307
  - id: conv_transpose_grad_input/precision/subnormal-factor-53-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 2, 1, 2, 3]}
    inputs:
      dy:
        shape: [1, 2, 1, 2, 4]
        data: |
          -7.022238808055922e+305 2.8088955232223686e+306 2.1066716424167765e+306 7.022238808055922e+305
          7.022238808055922e+305 -7.022238808055922e+305 2.1066716424167765e+306 7.022238808055922e+305
          -7.022238808055922e+305 -7.022238808055922e+305 7.022238808055922e+305 2.1066716424167765e+306
          2.1066716424167765e+306 -1.4044477616111843e+306 2.1066716424167765e+306 -2.1066716424167765e+306
      w: {shape: [2, 2, 1, 1, 2], data: -1e-323 -5e-324 -5e-324 -2e-323 1e-323 2e-323 1.5e-323 1.5e-323}
    expect:
      shape: [1, 2, 1, 2, 3]
      data: |
        1.0408340855860843e-17 -4.85722573273506e-17 -6.938893903907228e-17
        1.3877787807814457e-17 -3.8163916471489756e-17 6.938893903907228e-18
        2.7755575615628914e-17 6.938893903907228e-17 7.632783294297951e-17
        3.469446951953614e-18 4.5102810375396984e-17 3.469446951953614e-17
  - id: conv_transpose_grad_input/precision/signed-sums-1d-11-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 3, 3]}
    inputs:
      dy: {shape: [1, 2, 5], formula: {seed: 881, low: -2047, high: 2047}}
      w: {shape: [3, 2, 3], formula: {seed: 882, low: -3, high: 3}}
    expect:
      shape: [1, 3, 3]
      data: |
        -6233 4636 -2014 -14545 13779 -6500 10483 5521 -1327
      bound: 3.05 2.27 0.989 7.11 6.74 3.18 5.13 2.7 0.653
  - id: conv_transpose_grad_input/precision/signed-sums-1d-8-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 3, 3]}
    inputs:
      dy: {shape: [1, 2, 5], formula: {seed: 75, low: -255, high: 255}}
      w: {shape: [3, 2, 3], formula: {seed: 76, low: -3, high: 3}}
    expect:
      shape: [1, 3, 3]
      data: -766 -1134 -689 -785 -908 -1481 -370 78 -383
      bound: 3 4.44 2.7 3.07 3.55 5.79 1.45 0.306 1.5
  - id: conv_transpose_grad_input/precision/all-11-bits-of-dy
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 8, 3], groups: 8}
    inputs:
      dy: {shape: [1, 8, 3], formula: {seed: 561, low: -2047, high: 2047}}
      w: {shape: [8, 1, 1], formula: {seed: 562, low: -1, high: 1}}
    expect:
      shape: [1, 8, 3]
      data: |
        -726 881 1206 -1837 1927 -1603 474 1027 715 -1109 1838 1120 -646 1624 389
        1649 -148 -1610 1505 1605 1454 -1456 1142 1661
  - id: conv_transpose_grad_input/precision/signed-sums-2d-11-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 3, 2, 3]}
    inputs:
      dy: {shape: [1, 2, 3, 5], formula: {seed: 56, low: -2047, high: 2047}}
      w: {shape: [3, 2, 2, 3], formula: {seed: 57, low: -3, high: 3}}
    expect:
      shape: [1, 3, 2, 3]
      data: |
        1234 -2559 3159 -8094 -6193 10172
        -4357 -5828 6199 7208 56 -4971
        7147 -14740 3661 -10832 7309 2391
      bound: |
        0.617 1.27 1.56 3.97 3.05 4.99
        2.15 2.87 3.05 3.54 0.0455 2.45
        3.51 7.22 1.81 5.31 3.59 1.19
  - id: conv_transpose_grad_input/precision/signed-sums-2d-8-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 3, 2, 3]}
    inputs:
      dy: {shape: [1, 2, 3, 5], formula: {seed: 294, low: -255, high: 255}}
      w: {shape: [3, 2, 2, 3], formula: {seed: 295, low: -3, high: 3}}
    expect:
      shape: [1, 3, 2, 3]
      data: |
        -898 -925 -967 393 406 -897
        606 -291 -1448 1273 -592 -327
        1668 268 1675 -1714 -104 68
      bound: |
        3.52 3.62 3.79 1.54 1.59 3.51
        2.37 1.14 5.66 4.98 2.32 1.28
        6.52 1.05 6.55 6.7 0.408 0.268
  - id: conv_transpose_grad_input/precision/all-11-bits-of-w
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 8, 2, 3], groups: 8}
    inputs:
      dy: {shape: [1, 8, 2, 3], formula: {seed: 797, low: -1, high: 1}}
      w: {shape: [8, 1, 1, 1], formula: {seed: 798, low: -2047, high: 2047}}
    expect:
      shape: [1, 8, 2, 3]
      data: |
        353 -353 -353 -353 -353 353
        992 -992 992 -992 992 -992
        -1974 -1974 -1974 -1974 1974 1974
        196 196 196 196 -196 196
        1468 1468 -1468 1468 -1468 -1468
        1296 -1296 -1296 -1296 -1296 -1296
        -580 580 580 -580 580 580
        262 262 262 -262 262 262
  - id: conv_transpose_grad_input/precision/all-24-bits-of-dy
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 8, 2, 3], groups: 8}
    inputs:
      dy: {shape: [1, 8, 2, 3], formula: {seed: 821, low: -16777215, high: 16777215}}
      w: {shape: [8, 1, 1, 1], formula: {seed: 822, low: -1, high: 1}}
    expect:
      shape: [1, 8, 2, 3]
      data: |
        12048653 -245353 -5122204 -2504353 15159963 -2055383
        -10662399 2085059 -11254118 16389833 5396297 -12890638
        1670654 5816524 54973 11046703 6740019 12343793
        -11680676 -16341182 15945829 -12709687 12807252 -3700682
        -14541630 3894368 16325422 -13531608 6000657 255887
        -4006824 12497413 2632141 -145059 408930 1788650
        -14902712 -13050318 -2687407 5603279 -10311021 8874199
        -9797878 7495743 -3451144 -6120532 5100341 -6024501
  - id: conv_transpose_grad_input/precision/all-24-bits-of-w
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 8, 1, 2, 3], groups: 8}
    inputs:
      dy: {shape: [1, 8, 1, 2, 3], formula: {seed: 458, low: -1, high: 1}}
      w: {shape: [8, 1, 1, 1, 1], formula: {seed: 459, low: -16777215, high: 16777215}}
    expect:
      shape: [1, 8, 1, 2, 3]
      data: |
        1392222 1392222 -1392222 -1392222 -1392222 -1392222
        14295174 -14295174 -14295174 -14295174 14295174 -14295174
        10639737 -10639737 -10639737 10639737 10639737 -10639737
        12690148 -12690148 -12690148 12690148 12690148 12690148
        6200020 -6200020 6200020 6200020 6200020 -6200020
        -1574286 1574286 1574286 1574286 1574286 -1574286
        -11284779 -11284779 -11284779 -11284779 11284779 -11284779
        -9920459 9920459 -9920459 -9920459 -9920459 9920459
  - id: conv_transpose_grad_input/precision/signed-sums-3d-11-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 3, 2, 2, 3]}
    inputs:
      dy: {shape: [1, 2, 3, 3, 5], formula: {seed: 261, low: -2047, high: 2047}}
      w: {shape: [3, 2, 2, 2, 3], formula: {seed: 262, low: -3, high: 3}}
    expect:
      shape: [1, 3, 2, 2, 3]
      data: |
        2070 2887 -3451 -9703 8000 23771 5064 9546 17159 565 -10662 18762
        -223 2351 -8368 19047 19351 -14705 -2926 -15380 8048 -23690 17768 457
        -3587 -17866 -4418 -516 12941 14173 3537 -6794 -9861 25200 -17834 20605
      bound: |
        1.07 1.48 1.75 4.81 3.98 11.7 2.53 4.72 8.44 0.336 5.27 9.23
        0.173 1.22 4.15 9.38 9.53 7.26 1.5 7.58 4 11.7 8.75 0.296
        1.81 8.79 2.22 0.32 6.38 7 1.79 3.38 4.87 12.4 8.78 10.2
  - id: conv_transpose_grad_input/precision/signed-sums-3d-8-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 3, 2, 2, 3]}
    inputs:
      dy: {shape: [1, 2, 3, 3, 5], formula: {seed: 466, low: -255, high: 255}}
      w: {shape: [3, 2, 2, 2, 3], formula: {seed: 467, low: -3, high: 3}}
    expect:
      shape: [1, 3, 2, 2, 3]
      data: |
        433 639 -68 -1662 1815 140 -40 1079 2590 2560 1876 887
        2356 1994 -426 -484 979 812 1048 -48 -210 3486 1335 -361
        -105 -2629 1809 -2652 2234 -508 1951 1084 -3202 -956 -2108 -755
      bound: |
        1.71 2.51 0.275 6.51 7.11 0.559 0.165 4.23 10.2 10.1 7.34 3.48
        9.22 7.8 1.68 1.91 3.84 3.19 4.11 0.199 0.83 13.7 5.23 1.43
        0.419 10.3 7.08 10.4 8.74 2 7.63 4.25 12.6 3.75 8.25 2.96
  - id: conv_transpose_grad_input/precision/24-bit-w-depthwise
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 8, 4, 5], pads: [1, 1, 1, 1], groups: 8}
    inputs:
      dy: {shape: [1, 8, 4, 5], formula: {seed: 49, low: -3, high: 3}}
      w: {shape: [8, 1, 3, 3], formula: {seed: 50, low: -310689, high: 310689}}
    expect: {shape: [1, 8, 4, 5], digest: "833dc8705501fa101db95da0688da4a5f2a603afb8c9b9e26c36a16b2bbc9006"}
  - id: conv_transpose_grad_input/precision/53-bit-w-depthwise
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 8, 4, 5], pads: [1, 1, 1, 1], groups: 8}
    inputs:
      dy: {shape: [1, 8, 4, 5], formula: {seed: 297, low: -233016, high: 233016}}
      w: {shape: [8, 1, 3, 3], formula: {seed: 298, low: -2147483647, high: 2147483647}}
    expect: {shape: [1, 8, 4, 5], digest: dc519e5b2b7d313c1d4d6ec0bf7587b24038bed1f2afa7bff007ba30223a310d}
  - id: conv_transpose_grad_input/precision/24-bit-dy-batched
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [16, 4, 3, 4], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [16, 4, 3, 4], formula: {seed: 120, low: -77672, high: 77672}}
      w: {shape: [4, 4, 3, 3], formula: {seed: 121, low: -3, high: 3}}
    expect: {shape: [16, 4, 3, 4], digest: b5da011fa460d21aba9a1c2290e3f078708107d0069627a9fdf5b4912db3c998}
  - id: conv_transpose_grad_input/precision/24-bit-w-strided
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 16, 3, 4], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [1, 2], groups: 2}
    inputs:
      dy: {shape: [1, 16, 5, 9], formula: {seed: 278, low: -3, high: 3}}
      w: {shape: [16, 8, 3, 3], formula: {seed: 279, low: -38836, high: 38836}}
    expect: {shape: [1, 16, 3, 4], digest: "30bc967cd25e236c8f78c7b5ceb9a603452e1265f0c069465ee2de2685c98618"}
  - id: conv_transpose_grad_input/precision/rise-and-fall-over-taps-1d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 2, 641], formula: {seed: 551, low: 7, high: 15}}
      w: {shape: [2, 1, 640], formula: {seed: 552, low: 7, high: 15, fall: 2}}
    expect: {shape: [1, 2, 2], data: -381 -150 711 752, bound: 4.53 3.61 5.79 5.97}
  - id: conv_transpose_grad_input/precision/rise-and-fall-over-taps-2d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 1, 2], groups: 2}
    inputs:
      dy: {shape: [1, 2, 40, 17], formula: {seed: 321, low: 7, high: 15}}
      w: {shape: [2, 1, 40, 16], formula: {seed: 322, low: 7, high: 15, fall: 2}}
    expect: {shape: [1, 2, 1, 2], data: 816 381 -1600 -1177, bound: 3.39 3.17 3.78 3.6}
  - id: conv_transpose_grad_input/precision/rise-and-fall-over-taps-2d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 1, 2], groups: 2}
    inputs:
      dy: {shape: [1, 2, 40, 17], formula: {seed: 859, low: 7, high: 15}}
      w: {shape: [2, 1, 40, 16], formula: {seed: 860, low: 7, high: 15, fall: 2}}
    expect: {shape: [1, 2, 1, 2], data: -880 -590 -455 260, bound: 6.37 5.24 4.79 4.04}
  - id: conv_transpose_grad_input/precision/rise-and-fall-over-taps-3d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 1, 1, 2], groups: 2}
    inputs:
      dy: {shape: [1, 2, 20, 4, 9], formula: {seed: 373, low: 7, high: 15}}
      w: {shape: [2, 1, 20, 4, 8], formula: {seed: 374, low: 7, high: 15, fall: 2}}
    expect: {shape: [1, 2, 1, 1, 2], data: -955 -1135 -911 -711, bound: 3.37 3.49 3.42 3.34}
  - id: conv_transpose_grad_input/precision/rise-and-fall-over-channels-1d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 3]}
    inputs:
      dy: {shape: [1, 640, 3], formula: {seed: 819, low: 7, high: 15, fall: 1}}
      w: {shape: [2, 640, 1], formula: {seed: 820, low: 7, high: 15}}
    expect: {shape: [1, 2, 3], data: 323 67 747 -438 -394 245, bound: 3.12 2.99 3.28 3.16 3.14 3.04}
  - id: conv_transpose_grad_input/precision/rise-and-fall-over-channels-2d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {x_shape: [1, 2, 1, 3]}
    inputs:
      dy: {shape: [1, 640, 1, 3], formula: {seed: 196, low: 7, high: 15, fall: 1}}
      w: {shape: [2, 640, 1, 1], formula: {seed: 197, low: 7, high: 15}}
    expect: {shape: [1, 2, 1, 3], data: 336 92 -876 1412 1158 603, bound: 3.17 3.02 3.45 3.66 3.53 3.3}
  - id: conv_transpose_grad_input/precision/rise-and-fall-over-channels-2d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 1, 3]}
    inputs:
      dy: {shape: [1, 640, 1, 3], formula: {seed: 200, low: 7, high: 15, fall: 1}}
      w: {shape: [2, 640, 1, 1], formula: {seed: 201, low: 7, high: 15}}
    expect: {shape: [1, 2, 1, 3], data: 1391 -579 582 990 -1353 -80, bound: 8.41 5.23 5.25 6.83 8.26 3.3}
  - id: conv_transpose_grad_input/precision/rise-and-fall-over-channels-3d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {x_shape: [1, 2, 1, 1, 3]}
    inputs:
      dy: {shape: [1, 640, 1, 1, 3], formula: {seed: 275, low: 7, high: 15, fall: 1}}
      w: {shape: [2, 640, 1, 1, 1], formula: {seed: 276, low: 7, high: 15}}
    expect:
      shape: [1, 2, 1, 1, 3]
      data: -1183 -564 -1963 850 1505 -183
      bound: 7.61 5.22 10.6 6.36 8.92 3.67
  - id: conv_transpose_grad_input/precision/24-bit-dy-wide-1d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [2, 64, 8]}
    inputs:
      dy: {shape: [2, 64, 10], formula: {seed: 230, low: -14563, high: 14563}}
      w: {shape: [64, 64, 3], formula: {seed: 231, low: -3, high: 3}}
    expect: {shape: [2, 64, 8], digest: "84eb83831ad8677341052f414ed9baf2be802444afb4def2b7c04dad94bbb642"}
  - id: conv_transpose_grad_input/precision/ones-over-taps-1d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {x_shape: [1, 2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 2, 4609], formula: {seed: 0, low: 1, high: 1}}
      w: {shape: [2, 1, 4608], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [1, 2, 2], data: 4608 4608 4608 4608}
  - id: conv_transpose_grad_input/precision/ones-over-taps-2d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {x_shape: [1, 2, 1, 2], groups: 2}
    inputs:
      dy: {shape: [1, 2, 288, 17], formula: {seed: 0, low: 1, high: 1}}
      w: {shape: [2, 1, 288, 16], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [1, 2, 1, 2], data: 4608 4608 4608 4608}
  - id: conv_transpose_grad_input/precision/ones-over-taps-3d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {x_shape: [1, 2, 1, 1, 2], groups: 2}
    inputs:
      dy: {shape: [1, 2, 144, 4, 9], formula: {seed: 0, low: 1, high: 1}}
      w: {shape: [2, 1, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [1, 2, 1, 1, 2], data: 4608 4608 4608 4608}
  - id: conv_transpose_grad_input/precision/ones-over-channels-1d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {x_shape: [1, 2, 3]}
    inputs:
      dy: {shape: [1, 4608, 3], formula: {seed: 0, low: 1, high: 1}}
      w: {shape: [2, 4608, 1], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [1, 2, 3], data: 4608 4608 4608 4608 4608 4608}
  - id: conv_transpose_grad_input/precision/ones-over-channels-2d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {x_shape: [1, 2, 1, 3]}
    inputs:
      dy: {shape: [1, 4608, 1, 3], formula: {seed: 0, low: 1, high: 1}}
      w: {shape: [2, 4608, 1, 1], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [1, 2, 1, 3], data: 4608 4608 4608 4608 4608 4608}
  - id: conv_transpose_grad_input/precision/ones-over-channels-3d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {x_shape: [1, 2, 1, 1, 3]}
    inputs:
      dy: {shape: [1, 4608, 1, 1, 3], formula: {seed: 0, low: 1, high: 1}}
      w: {shape: [2, 4608, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [1, 2, 1, 1, 3], data: 4608 4608 4608 4608 4608 4608}
  - id: conv_transpose_grad_input/precision/24-bit-dy-wide-1x1
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [2, 128, 4, 4]}
    inputs:
      dy: {shape: [2, 128, 4, 4], formula: {seed: 552, low: -21845, high: 21845}}
      w: {shape: [128, 128, 1, 1], formula: {seed: 553, low: -3, high: 3}}
    expect: {shape: [2, 128, 4, 4], digest: f3b208f8f0ebad1967bfd758dc19c1b3d574cb582dcf93bf9b686ece257ced1e}
  - id: conv_transpose_grad_input/precision/24-bit-dy-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 166, low: -4854, high: 4854}}
      w: {shape: [64, 64, 3, 3], formula: {seed: 167, low: -3, high: 3}}
    expect: {shape: [1, 64, 4, 4], digest: "6ff337641f943fd5d83fc2e5f7af5345011ec65420c1c25835aa9996a483ec22"}
  - id: conv_transpose_grad_input/precision/24-bit-w-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 256, low: -3, high: 3}}
      w: {shape: [64, 64, 3, 3], formula: {seed: 257, low: -4854, high: 4854}}
    expect: {shape: [1, 64, 4, 4], digest: "45243c6af69107c469762b2d738385404941935e9cfc08e33b6d14a2325ed086"}
  - id: conv_transpose_grad_input/precision/53-bit-dy-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 665, low: -2147483647, high: 2147483647}}
      w: {shape: [64, 64, 3, 3], formula: {seed: 666, low: -3640, high: 3640}}
    expect: {shape: [1, 64, 4, 4], digest: eff331db665b7609345e87aa7183f628815d44b6688b5866c3dbc315d0158d6c}
  - id: conv_transpose_grad_input/precision/53-bit-w-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {x_shape: [1, 64, 4, 4], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 92, low: -3640, high: 3640}}
      w: {shape: [64, 64, 3, 3], formula: {seed: 93, low: -2147483647, high: 2147483647}}
    expect: {shape: [1, 64, 4, 4], digest: "007762043f6c39213e9305fb3e4ceedaf64dac8c8a86ec8e199f61a444b9cfce"}
  - id: conv_transpose_grad_input/precision/24-bit-w-wide-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [2, 64, 2, 2, 8]}
    inputs:
      dy: {shape: [2, 64, 2, 4, 10], formula: {seed: 678, low: -3, high: 3}}
      w: {shape: [64, 64, 1, 3, 3], formula: {seed: 679, low: -4854, high: 4854}}
    expect:
      shape: [2, 64, 2, 2, 8]
      digest: ece5e51c93dfefe2bf010d75db7dba88d7a1dc5fa8b21f91c4e75286326c9e8f
  - id: conv_transpose_grad_input/precision/24-bit-w-wide-352
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 352, 2, 2], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 16, 2, 2], formula: {seed: 331, low: -3, high: 3}}
      w: {shape: [352, 16, 3, 3], formula: {seed: 332, low: -882, high: 882}}
    expect: {shape: [1, 352, 2, 2], digest: e3ad75f291ebfdf58e849a31c4f5720b96f9593412173df4f47f9fd2dd59a521}
  - id: conv_transpose_grad_input/precision/24-bit-dy-wide-352-out
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_transpose_grad_input.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {x_shape: [1, 16, 2, 2], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 352, 2, 2], formula: {seed: 379, low: -882, high: 882}}
      w: {shape: [16, 352, 3, 3], formula: {seed: 380, low: -3, high: 3}}
    expect: {shape: [1, 16, 2, 2], digest: "8cbdb9bdac48fca81876bee23c12b5696bbfafaab897dd1107efb5e24c0540f2"}
