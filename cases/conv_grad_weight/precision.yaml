# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
cases:
  - id: conv_grad_weight/precision/all-11-bits-of-dy
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [8, 1, 1], groups: 8}
    inputs:
      dy: {shape: [1, 8, 1], formula: {seed: 436, low: -2047, high: 2047}}
      x: {shape: [1, 8, 1], formula: {seed: 437, low: -1, high: 1}}
    expect: {shape: [8, 1, 1], data: -1874 -620 -1388 -1274 -750 340 1067 -1462}
  - id: conv_grad_weight/precision/all-11-bits-of-x
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [8, 1, 1, 1], groups: 8}
    inputs:
      dy: {shape: [1, 8, 1, 1], formula: {seed: 285, low: -1, high: 1}}
      x: {shape: [1, 8, 1, 1], formula: {seed: 286, low: -2047, high: 2047}}
    expect: {shape: [8, 1, 1, 1], data: 720 1538 463 721 -748 -1973 -2039 10}
  - id: conv_grad_weight/precision/all-24-bits-of-dy
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [8, 1, 1, 1], groups: 8}
    inputs:
      dy: {shape: [1, 8, 1, 1], formula: {seed: 888, low: -16777215, high: 16777215}}
      x: {shape: [1, 8, 1, 1], formula: {seed: 889, low: -1, high: 1}}
    expect: {shape: [8, 1, 1, 1], data: -4587472 10421110 -9730471 6186703 -4229001 -14078984 5772933 5589589}
  - id: conv_grad_weight/precision/all-24-bits-of-x
    why: Each output is one product, which needs every bit of the dtype.
    clauses: [accuracy.exact, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [8, 1, 1, 1, 1], groups: 8}
    inputs:
      dy: {shape: [1, 8, 1, 1, 1], formula: {seed: 795, low: -1, high: 1}}
      x: {shape: [1, 8, 1, 1, 1], formula: {seed: 796, low: -16777215, high: 16777215}}
    expect: {shape: [8, 1, 1, 1, 1], data: 9734961 32282 2588235 3968141 -5504852 7739991 -646790 -1651613}
  - id: conv_grad_weight/precision/reals-11-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_weight.sum]
    tags: [precision]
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
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_weight.sum]
    tags: [precision]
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
  - id: conv_grad_weight/precision/reals-8-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_weight.sum]
    tags: [precision]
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
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_weight.sum]
    tags: [precision]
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
  - id: conv_grad_weight/precision/reals-24-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, allow.tf32, conv_grad_weight.sum]
    tags: [precision]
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
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, allow.tf32, conv_grad_weight.sum]
    tags: [precision]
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
  - id: conv_grad_weight/precision/reals-53-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_weight.sum]
    tags: [precision]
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
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_weight.sum]
    tags: [precision]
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
  - id: conv_grad_weight/precision/24-bit-dy-1d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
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
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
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
  - id: conv_grad_weight/precision/subnormal-result-11-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 3, 2]}
    inputs:
      dy:
        shape: [2, 2, 2]
        data: |
          5.960464477539063e-08 1.7881393432617188e-07 -2.384185791015625e-07 1.1920928955078125e-07
          -2.384185791015625e-07 -2.384185791015625e-07 -1.1920928955078125e-07 -2.384185791015625e-07
      x: {shape: [2, 3, 3], data: -3 4 -2 -4 -3 -1 2 -4 2 -3 -2 -1 -4 4 1 -4 2 -2}
    expect:
      shape: [2, 3, 2]
      data: |
        1.7285346984863281e-06 5.960464477539062e-07
        -7.748603820800781e-07 -1.5497207641601562e-06
        -1.1920928955078125e-07 1.1920928955078125e-07
        2.0265579223632812e-06 -7.152557373046875e-07
        1.1920928955078125e-07 -1.1920928955078125e-07
        -9.5367431640625e-07 1.430511474609375e-06
  - id: conv_grad_weight/precision/large-11-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 3, 1, 2]}
    inputs:
      dy: {shape: [2, 2, 1, 2], data: -512 256 1024 -256 -256 256 512 256}
      x: {shape: [2, 3, 1, 3], data: 3 1 -2 -1 -2 1 -4 2 3 3 1 -4 1 -4 -1 -1 -1 -4}
    expect: {shape: [2, 3, 1, 2], data: -1792 -2304 -1280 2048 2560 -1024 4608 1024 -1024 -4608 -5376 -256}
  - id: conv_grad_weight/precision/subnormal-product-11-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 3, 2]}
    inputs:
      dy:
        shape: [2, 2, 2]
        data: |
          0.00018310546875 0.00018310546875 0.00018310546875 -6.103515625e-05
          0.00018310546875 -0.0001220703125 0.00018310546875 -0.0001220703125
      x:
        shape: [2, 3, 3]
        data: |
          -0.015625 -0.0078125 0.015625 -0.015625 0.015625 -0.03125 -0.0078125 0.03125 0.03125
          -0.03125 -0.015625 0.015625 -0.015625 -0.0234375 0.03125 -0.0078125 -0.015625 0.015625
    expect:
      shape: [2, 3, 2]
      data: |
        -8.106231689453125e-06 -3.337860107421875e-06
        0 -1.0967254638671875e-05
        4.76837158203125e-06 6.67572021484375e-06
        -6.198883056640625e-06 -7.152557373046875e-06
        -3.814697265625e-06 -3.337860107421875e-06
        -2.86102294921875e-06 -9.5367431640625e-07
  - id: conv_grad_weight/precision/overflow-11-bits
    why: A result past the largest finite value is infinity.
    clauses: [special.infinity, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 3, 1, 2]}
    inputs:
      dy: {shape: [2, 2, 1, 2], data: 16384 16384 8192 8192 8192 8192 8192 8192}
      x: {shape: [2, 3, 1, 3], data: 1 2 2 1 1 1 1 2 1 2 2 2 2 2 1 1 1 2}
    expect: {shape: [2, 3, 1, 2], data: inf inf inf 57344 inf inf 57344 inf 49152 40960 40960 49152}
  - id: conv_grad_weight/precision/subnormal-result-8-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 3, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 2]
        data: |
          1.8367099231598242e-40 1.8367099231598242e-40 3.6734198463196485e-40 9.183549615799121e-41
          -1.8367099231598242e-40 -1.8367099231598242e-40 -1.8367099231598242e-40 3.6734198463196485e-40
      x: {shape: [2, 3, 1, 3], data: -4 1 -1 1 2 4 2 -1 3 4 1 -1 3 -2 -2 1 -3 3}
    expect:
      shape: [2, 3, 1, 2]
      data: |
        -1.4693679385278594e-39 0
        3.6734198463196485e-40 1.8367099231598242e-39
        5.510129769479473e-40 3.6734198463196485e-40
        -1.744874427001833e-39 -2.7550648847397363e-40
        -7.346839692639297e-40 7.346839692639297e-40
        -6.428484731059385e-40 1.5612034346858506e-39
  - id: conv_grad_weight/precision/subnormal-factor-8-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 3, 2]}
    inputs:
      dy:
        shape: [2, 2, 2]
        data: |
          1.329227995784916e+36 3.9876839873547476e+36 5.316911983139664e+36 -3.9876839873547476e+36
          -2.658455991569832e+36 5.316911983139664e+36 3.9876839873547476e+36 2.658455991569832e+36
      x:
        shape: [2, 3, 3]
        data: |
          9.183549615799121e-41 -9.183549615799121e-41 1.8367099231598242e-40
          -2.7550648847397363e-40 -2.7550648847397363e-40 2.7550648847397363e-40
          -1.8367099231598242e-40 2.7550648847397363e-40 -3.6734198463196485e-40
          1.8367099231598242e-40 2.7550648847397363e-40 2.7550648847397363e-40
          -2.7550648847397363e-40 -3.6734198463196485e-40 -3.6734198463196485e-40
          1.8367099231598242e-40 1.8367099231598242e-40 -2.7550648847397363e-40
    expect:
      shape: [2, 3, 2]
      data: |
        0.000732421875 0.0013427734375 -0.002685546875 -0.000244140625 0.0013427734375 -0.0030517578125
        0.0023193359375 0.0006103515625 -0.00244140625 -0.0050048828125 -0.0008544921875 0.0029296875
  - id: conv_grad_weight/precision/subnormal-product-8-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 3, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 2]
        data: |
          3.5264830524668625e-38 -4.70197740328915e-38 -1.1754943508222875e-38 -1.1754943508222875e-38
          2.350988701644575e-38 1.1754943508222875e-38 -3.5264830524668625e-38 3.5264830524668625e-38
      x:
        shape: [2, 3, 1, 3]
        data: |
          -0.0078125 0.0078125 0.03125 -0.03125 -0.0078125 0.0078125 -0.0234375 -0.0078125 -0.0234375
          0.03125 0.0234375 -0.03125 0.0078125 -0.0078125 -0.03125 0.0234375 -0.03125 -0.03125
    expect:
      shape: [2, 3, 1, 2]
      data: |
        3.6734198463196485e-40 -1.0101904577379033e-39
        -6.428484731059385e-40 -1.1938614500538858e-39
        -2.7550648847397363e-40 -2.7550648847397363e-40
        -2.7550648847397363e-40 -2.3877229001077715e-39
        -9.183549615799121e-41 -8.265194654219209e-40
        -1.5612034346858506e-39 3.6734198463196485e-40
  - id: conv_grad_weight/precision/large-24-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2]}
    inputs:
      dy:
        shape: [2, 2, 2]
        data: |
          2.658455991569832e+36 -2.658455991569832e+36 3.9876839873547476e+36 -1.329227995784916e+36
          -1.329227995784916e+36 3.9876839873547476e+36 -1.329227995784916e+36 -5.316911983139664e+36
      x: {shape: [2, 3, 3], data: -3 2 2 -4 -3 4 -3 -2 -4 3 -4 3 1 -2 3 1 1 -2}
    expect:
      shape: [2, 3, 2]
      data: |
        -3.3230699894622897e+37 1.7279963945203906e+37
        -1.1963051962064243e+37 -3.9876839873547476e+36
        0 -3.9876839873547476e+36
        2.658455991569832e+36 -5.316911983139664e+36
        -2.658455991569832e+36 -3.0572243903053065e+37
        -1.595073594941899e+37 6.646139978924579e+36
  - id: conv_grad_weight/precision/subnormal-factor-24-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 2]
        data: |
          -2.658455991569832e+36 -3.9876839873547476e+36 -5.316911983139664e+36 3.9876839873547476e+36
          5.316911983139664e+36 -2.658455991569832e+36 1.329227995784916e+36 -3.9876839873547476e+36
      x:
        shape: [2, 3, 1, 3]
        data: |
          -1.401298464324817e-45 2.802596928649634e-45 1.401298464324817e-45
          5.605193857299268e-45 -2.802596928649634e-45 4.203895392974451e-45
          -1.401298464324817e-45 4.203895392974451e-45 4.203895392974451e-45
          1.401298464324817e-45 -4.203895392974451e-45 5.605193857299268e-45
          -5.605193857299268e-45 1.401298464324817e-45 2.802596928649634e-45
          2.802596928649634e-45 -2.802596928649634e-45 4.203895392974451e-45
    expect:
      shape: [2, 3, 1, 2]
      data: |
        1.1175870895385742e-08 -5.029141902923584e-08
        -3.725290298461914e-08 -9.313225746154785e-09
        9.313225746154785e-09 -5.4016709327697754e-08
        3.725290298461914e-08 -3.725290298461914e-08
        -5.4016709327697754e-08 2.2351741790771484e-08
        3.91155481338501e-08 -2.60770320892334e-08
  - id: conv_grad_weight/precision/overflow-24-bits
    why: A result past the largest finite value is infinity.
    clauses: [special.infinity, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 2]
        data: |
          4.253529586511731e+37 4.253529586511731e+37 8.507059173023462e+37 4.253529586511731e+37
          4.253529586511731e+37 4.253529586511731e+37 8.507059173023462e+37 8.507059173023462e+37
      x: {shape: [2, 3, 1, 3], data: 2 2 2 2 2 2 1 1 2 1 2 1 1 1 1 2 2 1}
    expect:
      shape: [2, 3, 1, 2]
      data: |
        2.9774707105582116e+38 2.9774707105582116e+38
        2.5521177519070385e+38 2.5521177519070385e+38
        2.5521177519070385e+38 2.5521177519070385e+38
        inf inf
        inf inf
        inf inf
  - id: conv_grad_weight/precision/subnormal-result-53-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [2, 3, 2]}
    inputs:
      dy: {shape: [2, 2, 2], data: -1.5e-323 -5e-324 -5e-324 -1.5e-323 2e-323 -2e-323 1.5e-323 1.5e-323}
      x: {shape: [2, 3, 3], data: -3 1 -1 3 3 1 -2 1 1 3 -4 4 -2 -1 -2 3 -1 3}
    expect:
      shape: [2, 3, 2]
      data: |
        1.8e-322 -1.7e-322 -8e-323 -3e-323 1.04e-322 -1e-322
        -1.5e-323 1e-323 -1.04e-322 -7.4e-323 2.5e-323 1e-323
  - id: conv_grad_weight/precision/large-53-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [2, 3, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 2]
        data: |
          2.1066716424167765e+306 2.8088955232223686e+306 2.1066716424167765e+306 2.1066716424167765e+306
          1.4044477616111843e+306 2.8088955232223686e+306 -2.1066716424167765e+306 -2.1066716424167765e+306
      x: {shape: [2, 3, 1, 3], data: -2 1 2 -2 2 -4 1 4 1 1 -2 -4 -4 2 -3 1 4 -4}
    expect:
      shape: [2, 3, 1, 2]
      data: |
        -5.617791046444737e+306 -6.320014927250329e+306
        1.4044477616111843e+306 -1.2640029854500659e+307
        2.598228358980691e+307 5.617791046444737e+306
        0 1.8960044781750988e+307
        4.213343284833553e+306 -2.1066716424167765e+306
        0 1.0533358212083882e+307
  - id: conv_grad_weight/precision/subnormal-product-53-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [2, 3, 2]}
    inputs:
      dy:
        shape: [2, 2, 2]
        data: |
          8.900295434028806e-308 4.450147717014403e-308 -8.900295434028806e-308 2.2250738585072014e-308
          8.900295434028806e-308 8.900295434028806e-308 4.450147717014403e-308 8.900295434028806e-308
      x:
        shape: [2, 3, 3]
        data: |
          0.0078125 0.0078125 0.0078125 -0.03125 0.015625 0.0234375 0.0234375 -0.03125 0.03125
          -0.0234375 0.0234375 0.0234375 -0.0234375 0.0078125 0.015625 -0.03125 0.0234375 0.015625
    expect:
      shape: [2, 3, 2]
      data: |
        1.04300337117525e-309 5.215016855876253e-309
        -3.4766779039175e-309 4.519681275092753e-309
        0 2.0860067423505e-309
        5.21501685587625e-310 2.607508427938127e-309
        2.781342323134e-309 8.69169475979376e-310
        -2.0860067423505e-309 5.910352436659754e-309
  - id: conv_grad_weight/precision/reals-11-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 3, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 1, 2]
        data: |
          -0.6171875 -0.54443359375 -0.8369140625 1.14453125
          -1.1767578125 -3.876953125 -2.0546875 0.75341796875
      x:
        shape: [2, 3, 2, 1, 3]
        data: |
          -1.478515625 0.73291015625 -1.3271484375 -3.16015625 1.251953125 -2.923828125
          -0.5009765625 -1.111328125 0.6796875 2.033203125 -0.97119140625 -1.9658203125
          2.650390625 0.650390625 1.7158203125 1.9462890625 -2.921875 2.47265625
          0.66015625 0.8095703125 -1.5830078125 0.95166015625 1.712890625 1.2353515625
          2.7578125 -1.7080078125 -0.7705078125 -0.93017578125 -2 -2.16796875
          -2.408203125 -1.52734375 -1.328125 0.90673828125 -0.56982421875 1.5625
    expect:
      shape: [2, 3, 2, 1, 2]
      data: |
        -3.4020097255706787 5.454780101776123 -6.491866588592529 -5.985917091369629
        4.290829658508301 5.312987327575684 8.122379541397095 12.428294658660889
        6.765429496765137 5.610828876495361 1.5317120552062988 -4.930046558380127
        1.329759120941162 -4.988426208496094 3.412837028503418 -6.982908725738525
        -7.805962085723877 4.636917591094971 -2.4087905883789062 1.0388493537902832
        2.323619842529297 3.557069778442383 -7.2654335498809814 7.623416900634766
      bound: |
        0.00167 0.00267 0.00318 0.00293
        0.0021 0.0026 0.00397 0.00608
        0.00331 0.00275 0.00075 0.00241
        0.000651 0.00244 0.00167 0.00342
        0.00382 0.00227 0.00118 0.00051
        0.00114 0.00174 0.00355 0.00373
  - id: conv_grad_weight/precision/reals-8-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 3, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 1, 2]
        data: |
          1.90625 -2.765625 0.54296875 -1.8984375 -0.9453125 3.265625 2.78125 1.0078125
      x:
        shape: [2, 3, 2, 1, 3]
        data: |
          -1.53125 -2.546875 2.796875 -0.98046875 3.703125 -3
          -1.6796875 -3 -3.75 3.4375 0.8359375 1.34375
          2.046875 2.375 -1.7890625 -0.77734375 1.421875 1.703125
          2.34375 1.9921875 3.71875 -2.234375 0.66015625 -1.2109375
          -0.9609375 2.90625 1.9765625 1.9765625 0.8046875 2.15625
          3.140625 1.171875 -2.796875 -1.84375 -1.8359375 -1.40625
    expect:
      shape: [2, 3, 2, 1, 2]
      data: |
        8.4149169921875 -2.32928466796875 -7.84246826171875 10.777435302734375
        15.49407958984375 8.3597412109375 5.00018310546875 4.15802001953125
        -1.8084716796875 -0.76611328125 -9.666748046875 -4.85650634765625
        12.52996826171875 2.59600830078125 -13.111557006835938 8.3216552734375
        5.039642333984375 15.56524658203125 6.5877685546875 2.313995361328125
        6.51849365234375 5.12652587890625 -10.099624633789062 -8.98468017578125
      bound: |
        0.0329 0.00911 0.0307 0.0422 0.0606 0.0327 0.0196 0.0163 0.00707 0.003 0.0378 0.019
        0.049 0.0102 0.0513 0.0326 0.0197 0.0609 0.0258 0.00905 0.0255 0.0201 0.0395 0.0351
  - id: conv_grad_weight/precision/reals-24-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, allow.tf32, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 1, 2]
        data: |
          0.7043031454086304 3.012483835220337 -1.9838025569915771 -1.324432134628296
          -2.503448009490967 -2.5775225162506104 -1.6589370965957642 -0.7006387710571289
      x:
        shape: [2, 3, 2, 1, 3]
        data: |
          -3.1310110092163086 0.7506664395332336 -0.9597456455230713
          0.982132077217102 1.3783725500106812 -0.5496378540992737
          1.9397374391555786 2.104250907897949 2.834739923477173
          -3.750570297241211 -0.9199591279029846 3.0965917110443115
          2.842240571975708 0.9986200332641602 -2.3966009616851807
          1.7786921262741089 -1.6161627769470215 -2.6816868782043457
          -1.3559669256210327 -2.7128467559814453 1.9713134765625
          -3.1483781337738037 1.3454474210739136 -1.5158978700637817
          -2.3776051998138428 2.199249267578125 1.4442331790924072
          -1.0890973806381226 2.8452308177948 3.608219861984253
          -2.377242088317871 -1.631656289100647 -2.790491819381714
          3.2937676906585693 -1.6517256498336792 -2.7571535110473633
    expect:
      shape: [2, 3, 2, 1, 2]
      data: |
        10.443205910197335 -0.6521555696577437 9.257923686880915 -0.14597980391832266
        7.988781523753502 0.7933889905704063 -10.020048286390207 -7.7426529988290085
        15.16705848060235 4.760931758937829 -7.604341897179168 2.024827646776089
        9.367290342994067 2.901207441096531 0.5063716277946639 -3.1763767704299823
        -4.2315754504840015 -12.589140933972374 8.47207940037535 -9.52432598149089
        -1.8741518315268308 5.855012257943898 -5.69496645180368 11.42973772743089
      bound: |
        3.55e-06 3.65e-06 3.87e-06 2.37e-06
        4.61e-06 4.59e-06 3.69e-06 6.3e-06
        3.62e-06 4.58e-06 4.45e-06 4.88e-06
        2.71e-06 2.07e-06 2.37e-06 1.62e-06
        2.89e-06 3.01e-06 2.98e-06 3.15e-06
        2.88e-06 2.35e-06 2.94e-06 2.73e-06
  - id: conv_grad_weight/precision/reals-53-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [accuracy.bound, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [2, 3, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 1, 2]
        data: |
          0.5988802713679062 1.763398132699477 -1.5242894773352604 0.5753276540467672
          0.9988875683674177 -0.6576174137386248 -2.330335793751763 -1.6819070657004374
      x:
        shape: [2, 3, 2, 1, 3]
        data: |
          -1.5692851627593918 -2.0425414547049394 -0.8045907831386708
          -1.0770338584157206 0.7919081225628536 3.426382959144194
          -2.9912468980836713 -1.0149127251798205 -1.6295615252305309
          1.1688076519659572 -1.4902208714277458 3.358851388388254
          2.903798249878362 0.8042188452414891 1.3118881614812061
          0.9933373580850827 2.9457668621688904 2.9153227435914926
          -2.5156058982122906 0.7846397509688526 1.8175327595887465
          3.986493096982293 -3.0376192645745843 -2.2742344522076894
          -1.7348656137479899 -2.2800223819189456 -1.2668444173821864
          -0.6687896354886863 0.7715556304705392 1.6753190468630874
          1.4287605146205185 1.433623299510443 3.252547022917074
          -3.028564085740946 1.9430251260433509 1.8010420445549329
    expect:
      shape: [2, 3, 2, 1, 2]
      data: |
        -7.570427933699601 -3.053525965104118 6.731084695846755 4.97767152128624
        -3.814647230785051 -4.925764022511077 -3.1033109292073524 4.699506735215872
        3.6415809635945546 2.088108864872787 1.4864877572180333 7.6615033721233425
        5.759429603497038 -2.234874168680542 -2.0835562319548515 11.667919545766907
        11.853224004791437 8.053421321848624 -2.3781469232905716 -0.4117465619819184
        -9.704252699939918 -9.282402293932446 3.97023106015465 -10.370021975565624
      bound: |
        4.21e-15 2.4e-15 4.31e-15 5.46e-15
        3.45e-15 3.48e-15 2.35e-15 4.38e-15
        2.86e-15 3.06e-15 4.65e-15 5.31e-15
        5.42e-15 4.01e-15 7.56e-15 7.55e-15
        7.1e-15 5.31e-15 2.71e-15 3.97e-15
        5.8e-15 5.83e-15 6.46e-15 7.25e-15
  - id: conv_grad_weight/precision/24-bit-dy-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 1, 2]}
    inputs:
      dy: {shape: [2, 2, 1, 1, 2], formula: {seed: 810, low: -699050, high: 699050}}
      x: {shape: [2, 3, 2, 1, 3], formula: {seed: 811, low: -3, high: 3}}
    expect:
      shape: [2, 3, 2, 1, 2]
      data: |
        -2120458 851817 -2633057 -857408
        1236524 -188220 -354870 -3022869
        -592395 1911957 400537 1096400
        799724 2475220 1092685 2396673
        783982 -1317569 -2874776 -1141960
        -531987 1249167 67739 39742
  - id: conv_grad_weight/precision/24-bit-x-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 1, 2]}
    inputs:
      dy: {shape: [2, 2, 1, 1, 2], formula: {seed: 509, low: -3, high: 3}}
      x: {shape: [2, 3, 2, 1, 3], formula: {seed: 510, low: -699050, high: 699050}}
    expect:
      shape: [2, 3, 2, 1, 2]
      data: |
        -446511 -692466 -1403521 -2432279
        -640529 -1185560 -1466213 954337
        1289931 -3299571 -1351129 613046
        3418123 -789549 1633110 1787611
        -2524168 -1824682 -3121334 -853766
        2502442 -6284 -977087 299316
  - id: conv_grad_weight/precision/53-bit-dy-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [2, 3, 2, 1, 2]}
    inputs:
      dy: {shape: [2, 2, 1, 1, 2], formula: {seed: 724, low: -2147483647, high: 2147483647}}
      x: {shape: [2, 3, 2, 1, 3], formula: {seed: 725, low: -524288, high: 524288}}
    expect:
      shape: [2, 3, 2, 1, 2]
      data: |
        -1281472291143458 -262787808038668 974013333237542 300042999079676
        -1681488508197512 -167834881895518 -78619199814005 -1071653229738346
        1451539471243859 -1231450679112834 -121430934021684 -12526586822755
        -62911084822528 1356279913749373 1303138382936385 -1091570940792350
        -1028479700923401 901114780145999 -314046542927606 798373861835421
        127337079708716 -338525636735358 -1448749645781398 -422304998610322
  - id: conv_grad_weight/precision/53-bit-x-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [2, 3, 2, 1, 2]}
    inputs:
      dy: {shape: [2, 2, 1, 1, 2], formula: {seed: 135, low: -524288, high: 524288}}
      x: {shape: [2, 3, 2, 1, 3], formula: {seed: 136, low: -2147483647, high: 2147483647}}
    expect:
      shape: [2, 3, 2, 1, 2]
      data: |
        -743143659954761 -995384307818 -570131037973949 -738672149023199
        940425710187035 384192895550111 -258045375729098 -461579578232957
        627063531044299 -415452905408768 247855370969451 290962401445192
        -638740653728411 214019645506947 -405526861668774 -1261645646054892
        283189515456533 -1339442417197530 -1784884743508801 6198243234325
        429333619969051 -788376167537641 747086531052746 -110598717856666
  - id: conv_grad_weight/precision/subnormal-factor-11-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 3, 2, 1, 2]}
    inputs:
      dy: {shape: [2, 2, 1, 1, 2], data: 768 -1024 -768 512 256 -768 -768 -1024}
      x:
        shape: [2, 3, 2, 1, 3]
        data: |
          -2.384185791015625e-07 2.384185791015625e-07 1.1920928955078125e-07
          1.1920928955078125e-07 1.1920928955078125e-07 -2.384185791015625e-07
          -1.1920928955078125e-07 5.960464477539063e-08 2.384185791015625e-07
          -5.960464477539063e-08 5.960464477539063e-08 5.960464477539063e-08
          1.1920928955078125e-07 -2.384185791015625e-07 -1.7881393432617188e-07
          -5.960464477539063e-08 -5.960464477539063e-08 1.7881393432617188e-07
          -1.1920928955078125e-07 5.960464477539063e-08 -1.1920928955078125e-07
          5.960464477539063e-08 -1.1920928955078125e-07 5.960464477539063e-08
          2.384185791015625e-07 1.7881393432617188e-07 2.384185791015625e-07
          -5.960464477539063e-08 2.384185791015625e-07 1.1920928955078125e-07
          2.384185791015625e-07 1.1920928955078125e-07 -2.384185791015625e-07
          -1.7881393432617188e-07 -2.384185791015625e-07 1.7881393432617188e-07
    expect:
      shape: [2, 3, 2, 1, 2]
      data: |
        -0.0005035400390625 0.0001678466796875 7.62939453125e-05 0.0002593994140625
        -0.0002288818359375 -0.000335693359375 -0.00030517578125 -4.57763671875e-05
        0.00030517578125 0.000213623046875 0.000152587890625 -0.00042724609375
        0.000335693359375 -4.57763671875e-05 4.57763671875e-05 -0.00018310546875
        -0.000244140625 -0.00030517578125 -0.0001220703125 -0.0003204345703125
        -0.000518798828125 0.000244140625 0.000396728515625 0.0001373291015625
  - id: conv_grad_weight/precision/large-8-bits
    why: Values near the top of the range do not overflow.
    clauses: [accuracy.exact, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 3, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 1, 2]
        data: |
          1.329227995784916e+36 2.658455991569832e+36 -2.658455991569832e+36 2.658455991569832e+36
          1.329227995784916e+36 -5.316911983139664e+36 5.316911983139664e+36 2.658455991569832e+36
      x:
        shape: [2, 3, 2, 1, 3]
        data: |
          3 2 -4 2 -3 -1 3 -3 -2 3 3 -1 -4 4 1 -1 2 4
          -4 -2 3 2 2 -1 -2 -4 -1 -1 4 4 -1 3 4 -3 4 -4
    expect:
      shape: [2, 3, 2, 1, 2]
      data: |
        1.4621507953634075e+37 -2.6584559915698317e+37 -1.3292279957849159e+37 1.329227995784916e+36
        1.4621507953634075e+37 -9.304595970494411e+36 -1.0633823966279327e+37 -1.4621507953634075e+37
        -1.1963051962064243e+37 -9.304595970494411e+36 -2.1267647932558654e+37 3.9876839873547476e+37
        -2.924301590726815e+37 -1.8609191940988822e+37 2.658455991569832e+36 1.3292279957849159e+37
        -3.7218383881977644e+37 -2.1267647932558654e+37 5.316911983139664e+36 2.1267647932558654e+37
        2.3926103924128486e+37 1.8609191940988822e+37 2.658455991569832e+36 1.595073594941899e+37
  - id: conv_grad_weight/precision/subnormal-result-24-bits
    why: Subnormal operands give subnormal results.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 1, 2]
        data: |
          -5.605193857299268e-45 2.802596928649634e-45 5.605193857299268e-45 1.401298464324817e-45
          1.401298464324817e-45 -5.605193857299268e-45 1.401298464324817e-45 -4.203895392974451e-45
      x:
        shape: [2, 3, 2, 1, 3]
        data: |
          4 3 4 4 2 1 2 3 -4 -1 4 -1 4 1 -2 -2 2 2
          -2 -1 -4 -4 -3 4 2 -4 2 -1 -3 -1 -3 4 -4 -4 2 -2
    expect:
      shape: [2, 3, 2, 1, 2]
      data: |
        -1.1210387714598537e-44 1.5414283107572988e-44 -5.605193857299268e-45 -3.5032461608120427e-44
        2.2420775429197073e-44 -4.484155085839415e-44 3.2229864679470793e-44 -2.382207389352189e-44
        -4.624284932271896e-44 1.6815581571897805e-44 0 8.407790785948902e-45
        2.802596928649634e-44 3.783505853677006e-44 3.2229864679470793e-44 -8.407790785948902e-45
        3.5032461608120427e-44 -2.802596928649634e-45 1.1210387714598537e-44 2.1019476964872256e-44
        2.802596928649634e-45 2.5223372357846707e-44 -2.2420775429197073e-44 2.5223372357846707e-44
  - id: conv_grad_weight/precision/subnormal-product-24-bits
    why: Normal factors give subnormal products.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 1, 2]
        data: |
          1.1754943508222875e-38 -2.350988701644575e-38 -3.5264830524668625e-38 -1.1754943508222875e-38
          -1.1754943508222875e-38 -3.5264830524668625e-38 -3.5264830524668625e-38 1.1754943508222875e-38
      x:
        shape: [2, 3, 2, 1, 3]
        data: |
          0.015625 -0.0078125 0.0078125 -0.015625 0.0078125 -0.0234375
          0.0234375 -0.0078125 0.03125 0.0078125 -0.0234375 -0.015625
          -0.03125 0.03125 0.03125 -0.015625 0.0078125 -0.015625
          0.0234375 0.0078125 0.0234375 0.015625 -0.015625 -0.0078125
          0.0234375 0.0078125 -0.0078125 -0.015625 0.03125 -0.0078125
          0.0234375 0.03125 -0.015625 0.0078125 -0.0234375 0.03125
    expect:
      shape: [2, 3, 2, 1, 2]
      data: |
        -1.8367099231598242e-40 -1.1938614500538858e-39 0 1.1020259538958945e-39
        -9.183549615799121e-41 -6.428484731059385e-40 -2.7550648847397363e-40 0
        -2.4795583962657627e-39 -1.8367099231598242e-40 3.6734198463196485e-40 -3.6734198463196485e-40
        -1.1938614500538858e-39 1.8367099231598242e-40 -2.7550648847397363e-40 4.5917748078995606e-40
        -1.4693679385278594e-39 -4.5917748078995606e-40 9.183549615799121e-40 -1.8367099231598242e-40
        2.7550648847397363e-40 -2.7550648847397363e-39 -9.183549615799121e-41 1.1020259538958945e-39
  - id: conv_grad_weight/precision/subnormal-factor-53-bits
    why: A subnormal factor counts in a normal result.
    clauses: [accuracy.subnormal, allow.flush-to-zero, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [2, 3, 2, 1, 2]}
    inputs:
      dy:
        shape: [2, 2, 1, 1, 2]
        data: |
          -1.4044477616111843e+306 -2.1066716424167765e+306 7.022238808055922e+305 -2.8088955232223686e+306
          2.1066716424167765e+306 1.4044477616111843e+306 -1.4044477616111843e+306 1.4044477616111843e+306
      x:
        shape: [2, 3, 2, 1, 3]
        data: |
          -2e-323 -1.5e-323 -2e-323 -1e-323 -1e-323 5e-324
          5e-324 1e-323 1e-323 -2e-323 -1e-323 2e-323
          5e-324 -1e-323 2e-323 -1e-323 -5e-324 -1.5e-323
          5e-324 5e-324 -1.5e-323 -1e-323 1e-323 -1e-323
          2e-323 2e-323 -1e-323 5e-324 -1.5e-323 -5e-324
          2e-323 5e-324 2e-323 5e-324 -1e-323 -1e-323
    expect:
      shape: [2, 3, 2, 1, 2]
      data: |
        7.632783294297951e-17 5.204170427930421e-17 2.7755575615628914e-17 1.0408340855860843e-17
        4.163336342344337e-17 -6.938893903907228e-18 3.8163916471489756e-17 -6.591949208711867e-17
        6.245004513516506e-17 1.0408340855860843e-17 2.0816681711721685e-17 3.469446951953614e-18
        2.7755575615628914e-17 1.734723475976807e-17 4.85722573273506e-17 -4.85722573273506e-17
        -2.42861286636753e-17 -6.245004513516506e-17 -1.3877787807814457e-17 -4.85722573273506e-17
        1.0408340855860843e-17 -4.163336342344337e-17 -1.3877787807814457e-17 3.8163916471489756e-17
  - id: conv_grad_weight/precision/signed-sums-1d-11-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 3, 3]}
    inputs:
      dy: {shape: [3, 2, 3], formula: {seed: 339, low: -2047, high: 2047}}
      x: {shape: [3, 3, 5], formula: {seed: 340, low: -3, high: 3}}
    expect:
      shape: [2, 3, 3]
      data: |
        -2674 2063 -7158 -1175 -6742 -1551 4487 2993 3970
        -14494 14272 -7302 -8570 8838 11348 -10836 -20697 -5655
      bound: |
        1.32 1.02 3.51 0.582 3.31 0.768 2.21 1.48 1.95
        7.09 6.99 3.58 4.2 4.33 5.56 5.31 10.2 2.78
  - id: conv_grad_weight/precision/signed-sums-1d-8-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 3, 3]}
    inputs:
      dy: {shape: [3, 2, 3], formula: {seed: 41, low: -255, high: 255}}
      x: {shape: [3, 3, 5], formula: {seed: 42, low: -3, high: 3}}
    expect:
      shape: [2, 3, 3]
      data: |
        226 -44 -534 -329 -434 -37 -1238 -367 941
        1569 -528 719 -463 -28 -482 1115 1425 1224
      bound: |
        0.885 0.174 2.09 1.29 1.7 0.146 4.84 1.44 3.68
        6.14 2.07 2.82 1.81 0.111 1.89 4.36 5.57 4.79
  - id: conv_grad_weight/precision/signed-sums-2d-11-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 3, 2, 3]}
    inputs:
      dy: {shape: [3, 2, 2, 3], formula: {seed: 344, low: -2047, high: 2047}}
      x: {shape: [3, 3, 3, 5], formula: {seed: 345, low: -3, high: 3}}
    expect:
      shape: [2, 3, 2, 3]
      data: |
        -13305 1616 22646 11115 -10056 10436
        -12405 -2758 16310 -1246 -8183 7642
        -16081 7953 12231 2661 -3626 7942
        13761 15146 8717 8089 8558 -16452
        10115 2138 -15421 -7761 -9353 2490
        1256 4494 9109 -11480 -2311 -12347
      bound: |
        6.54 0.833 11.2 5.47 4.96 5.14
        6.1 1.39 8.01 0.641 4.04 3.78
        7.89 3.92 6.02 1.34 1.81 3.92
        6.77 7.45 4.31 4 4.23 8.08
        4.99 1.1 7.58 3.83 4.61 1.26
        0.658 2.24 4.49 5.65 1.18 6.07
  - id: conv_grad_weight/precision/signed-sums-2d-8-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 3, 2, 3]}
    inputs:
      dy: {shape: [3, 2, 2, 3], formula: {seed: 170, low: -255, high: 255}}
      x: {shape: [3, 3, 3, 5], formula: {seed: 171, low: -3, high: 3}}
    expect:
      shape: [2, 3, 2, 3]
      data: |
        748 -769 -138 1295 -3064 1813
        633 1380 -1485 -443 -611 1984
        425 947 525 -372 1207 -2147
        1300 1187 1467 -1172 263 -1240
        -2839 -2513 443 -2935 2276 -3039
        625 438 -743 -396 -453 658
      bound: |
        2.93 3.01 0.545 5.07 12 7.09
        2.48 5.4 5.81 1.74 2.4 7.76
        1.67 3.71 2.06 1.46 4.73 8.4
        5.09 4.65 5.74 4.59 1.04 4.85
        11.1 9.83 1.74 11.5 8.9 11.9
        2.45 1.72 2.91 1.56 1.78 2.58
  - id: conv_grad_weight/precision/24-bit-x-depthwise
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [8, 1, 3, 3], pads: [1, 1, 1, 1], groups: 8}
    inputs:
      dy: {shape: [1, 8, 4, 5], formula: {seed: 894, low: -3, high: 3}}
      x: {shape: [1, 8, 4, 5], formula: {seed: 895, low: -139810, high: 139810}}
    expect: {shape: [8, 1, 3, 3], digest: "32e58bbd9b34ca5736d57def98c3ed062869c7c6faed5040d33458d5f01cd692"}
  - id: conv_grad_weight/precision/53-bit-x-depthwise
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [8, 1, 3, 3], pads: [1, 1, 1, 1], groups: 8}
    inputs:
      dy: {shape: [1, 8, 4, 5], formula: {seed: 419, low: -104857, high: 104857}}
      x: {shape: [1, 8, 4, 5], formula: {seed: 420, low: -2147483647, high: 2147483647}}
    expect: {shape: [8, 1, 3, 3], digest: "620004e94ec38ccf3983911b12ee1bd5e69ea446fffd350de04038bfd9357f8c"}
  - id: conv_grad_weight/precision/signed-sums-3d-11-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 3, 2, 2, 3]}
    inputs:
      dy: {shape: [3, 2, 2, 2, 3], formula: {seed: 181, low: -2047, high: 2047}}
      x: {shape: [3, 3, 3, 3, 5], formula: {seed: 182, low: -3, high: 3}}
    expect:
      shape: [2, 3, 2, 2, 3]
      data: |
        2509 8622 373 -21882 6233 -1651 -10927 3175 -18617 -13476 13923 -4772
        24854 7931 15236 865 -28454 14811 -20927 -7711 8624 28507 9632 -1039
        -1421 24450 2848 11072 42507 8895 2180 -12148 -1928 -542 -26929 -16723
        -7295 7084 -261 9280 22426 13907 -4369 16295 -8987 -23740 -6371 6055
        16642 -5584 21165 -358 54686 10059 20012 15928 -3756 17834 -28408 25987
        -6017 -8649 -16025 -15228 -2273 5815 27830 10262 -15566 -4210 30846 -4983
      bound: |
        1.37 4.38 0.314 10.9 3.18 0.942 5.48 1.69 9.23 6.72 6.95 2.47
        12.3 4.02 7.56 0.557 14.1 7.39 10.4 3.92 4.34 14.1 4.86 0.644
        0.828 12.1 1.54 5.58 21 4.51 1.23 6.09 1.09 0.439 13.4 8.33
        3.73 3.65 0.296 4.71 11.2 6.96 2.32 8.13 4.56 11.8 3.27 3.11
        8.29 2.91 10.6 0.359 26.9 5.08 9.96 7.96 1.99 8.89 14.1 12.9
        3.12 4.39 8.01 7.63 1.32 3.04 13.8 5.2 7.78 2.27 15.3 2.62
  - id: conv_grad_weight/precision/signed-sums-3d-8-bits
    why: Partial sums over samples, channels and taps all need more than 16 bits.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 3, 2, 2, 3]}
    inputs:
      dy: {shape: [3, 2, 2, 2, 3], formula: {seed: 184, low: -255, high: 255}}
      x: {shape: [3, 3, 3, 3, 5], formula: {seed: 185, low: -3, high: 3}}
    expect:
      shape: [2, 3, 2, 2, 3]
      data: |
        2016 -84 -2318 -1589 -2142 -104 -469 948 349 116 -2689 -3964
        -2027 -207 -82 -2243 3154 2040 2590 -853 1584 744 -1671 -91
        -889 -2147 -1361 776 -2507 728 -2048 -2115 1882 1182 -752 -2540
        1797 372 -5390 3890 678 3374 -812 -1870 1878 3309 -308 2631
        819 2903 2396 3313 -777 1382 -2913 -1119 -3612 3293 -982 347
        176 -290 750 -1440 -1134 1330 -840 4514 990 -686 -3155 -940
      bound: |
        7.9 0.347 9.08 6.23 8.39 0.429 1.86 3.73 1.39 0.476 10.6 15.6
        7.94 0.829 0.34 8.79 12.4 8 10.2 3.36 6.21 2.93 6.55 0.379
        3.5 8.41 5.34 3.05 9.82 2.87 8.02 8.29 7.38 4.64 2.96 9.95
        7.05 1.48 21.1 15.3 2.67 13.3 3.2 7.33 7.36 13 1.23 10.3
        3.23 11.4 9.39 13 3.06 5.43 11.4 4.4 14.2 12.9 3.87 1.38
        0.71 1.16 2.95 5.65 4.45 5.22 3.31 17.7 3.89 2.71 12.4 3.7
  - id: conv_grad_weight/precision/24-bit-dy-batched
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [16, 4, 3, 4], formula: {seed: 638, low: -14563, high: 14563}}
      x: {shape: [16, 4, 3, 4], formula: {seed: 639, low: -3, high: 3}}
    expect: {shape: [4, 4, 3, 3], digest: "2f38c2836453d87bc169f02ec1b8fcd3b941e3d37c54b94522b6b4f411292756"}
  - id: conv_grad_weight/precision/rise-and-fall-over-positions-1d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [1, 2, 2]}
    inputs:
      dy: {shape: [1, 1, 640], formula: {seed: 669, low: 7, high: 15, fall: 2}}
      x: {shape: [1, 2, 641], formula: {seed: 670, low: 7, high: 15}}
    expect: {shape: [1, 2, 2], data: 33 394 -2292 -2306, bound: 3.03 4.44 12 12}
  - id: conv_grad_weight/precision/rise-and-fall-over-positions-2d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [1, 2, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 40, 16], formula: {seed: 100, low: 7, high: 15, fall: 2}}
      x: {shape: [1, 2, 40, 17], formula: {seed: 101, low: 7, high: 15}}
    expect: {shape: [1, 2, 1, 2], data: -89 -313 -680 -546, bound: 2.96 3.06 3.26 3.19}
  - id: conv_grad_weight/precision/rise-and-fall-over-positions-2d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [1, 2, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 40, 16], formula: {seed: 452, low: 7, high: 15, fall: 2}}
      x: {shape: [1, 2, 40, 17], formula: {seed: 453, low: 7, high: 15}}
    expect: {shape: [1, 2, 1, 2], data: 1705 2008 2280 2988, bound: 9.69 10.9 12 14.7}
  - id: conv_grad_weight/precision/24-bit-x-strided
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [16, 8, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [1, 2], groups: 2}
    inputs:
      dy: {shape: [1, 16, 3, 4], formula: {seed: 150, low: -3, high: 3}}
      x: {shape: [1, 16, 5, 9], formula: {seed: 151, low: -233016, high: 233016}}
    expect: {shape: [16, 8, 3, 3], digest: f11f6fa45195b2c92436dc18e350de86f3452ac364348ffd229cf265a97bb95a}
  - id: conv_grad_weight/precision/rise-and-fall-over-positions-3d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [1, 2, 1, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 20, 4, 8], formula: {seed: 354, low: 7, high: 15, fall: 2}}
      x: {shape: [1, 2, 20, 4, 9], formula: {seed: 355, low: 7, high: 15}}
    expect: {shape: [1, 2, 1, 1, 2], data: 523 286 -270 -732, bound: 3.21 3.12 3.01 3.23}
  - id: conv_grad_weight/precision/rise-and-fall-over-batch-1d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 2, 1]}
    inputs:
      dy: {shape: [640, 2, 1], formula: {seed: 542, low: 7, high: 15, fall: 0}}
      x: {shape: [640, 2, 1], formula: {seed: 543, low: 7, high: 15}}
    expect: {shape: [2, 2, 1], data: 1519 156 1544 280, bound: 3.72 3.03 3.67 3.05}
  - id: conv_grad_weight/precision/rise-and-fall-over-batch-2d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [2, 2, 1, 1]}
    inputs:
      dy: {shape: [640, 2, 1, 1], formula: {seed: 54, low: 7, high: 15, fall: 0}}
      x: {shape: [640, 2, 1, 1], formula: {seed: 55, low: 7, high: 15}}
    expect: {shape: [2, 2, 1, 1], data: 1188 195 1634 494, bound: 3.54 3.06 3.75 3.2}
  - id: conv_grad_weight/precision/rise-and-fall-over-batch-2d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 2, 1, 1]}
    inputs:
      dy: {shape: [640, 2, 1, 1], formula: {seed: 798, low: 7, high: 15, fall: 0}}
      x: {shape: [640, 2, 1, 1], formula: {seed: 799, low: 7, high: 15}}
    expect: {shape: [2, 2, 1, 1], data: -404 194 344 1205, bound: 4.51 3.75 4.22 7.64}
  - id: conv_grad_weight/precision/rise-and-fall-over-batch-3d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 2, 1, 1, 1]}
    inputs:
      dy: {shape: [640, 2, 1, 1, 1], formula: {seed: 801, low: 7, high: 15, fall: 0}}
      x: {shape: [640, 2, 1, 1, 1], formula: {seed: 802, low: 7, high: 15}}
    expect: {shape: [2, 2, 1, 1, 1], data: 109 55 288 637, bound: 3.35 3.15 4.09 5.47}
  - id: conv_grad_weight/precision/rise-and-fall-over-depthwise-1d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [3, 1, 1], groups: 3}
    inputs:
      dy: {shape: [1, 3, 640], formula: {seed: 307, low: 7, high: 15, fall: 2}}
      x: {shape: [1, 3, 640], formula: {seed: 308, low: 7, high: 15}}
    expect: {shape: [3, 1, 1], data: -1198 296 1432, bound: 3.49 3.13 3.68}
  - id: conv_grad_weight/precision/rise-and-fall-over-depthwise-2d-11-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16]
    attrs: {w_shape: [3, 1, 1, 1], groups: 3}
    inputs:
      dy: {shape: [1, 3, 40, 16], formula: {seed: 863, low: 7, high: 15, fall: 2}}
      x: {shape: [1, 3, 40, 16], formula: {seed: 864, low: 7, high: 15}}
    expect: {shape: [3, 1, 1, 1], data: 1489 458 -811, bound: 3.61 3.18 3.41}
  - id: conv_grad_weight/precision/rise-and-fall-over-depthwise-2d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [3, 1, 1, 1], groups: 3}
    inputs:
      dy: {shape: [1, 3, 40, 16], formula: {seed: 667, low: 7, high: 15, fall: 2}}
      x: {shape: [1, 3, 40, 16], formula: {seed: 668, low: 7, high: 15}}
    expect: {shape: [3, 1, 1, 1], data: -1451 -1330 -1346, bound: 8.61 8.17 8.22}
  - id: conv_grad_weight/precision/rise-and-fall-over-depthwise-3d-8-bits
    why: The terms rise and then fall, so any partial sum kept in 16 bits shows in the total.
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {w_shape: [3, 1, 1, 1, 1], groups: 3}
    inputs:
      dy: {shape: [1, 3, 20, 4, 8], formula: {seed: 472, low: 7, high: 15, fall: 2}}
      x: {shape: [1, 3, 20, 4, 8], formula: {seed: 473, low: 7, high: 15}}
    expect: {shape: [3, 1, 1, 1, 1], data: -937 872 355, bound: 6.61 6.34 4.36}
  - id: conv_grad_weight/precision/ones-over-positions-1d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [1, 2, 2]}
    inputs:
      dy: {shape: [1, 1, 4608], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [1, 2, 4609], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [1, 2, 2], data: 4608 4608 4608 4608}
  - id: conv_grad_weight/precision/ones-over-positions-2d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [1, 2, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 288, 16], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [1, 2, 288, 17], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [1, 2, 1, 2], data: 4608 4608 4608 4608}
  - id: conv_grad_weight/precision/24-bit-dy-wide-1d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [64, 64, 3]}
    inputs:
      dy: {shape: [2, 64, 8], formula: {seed: 494, low: -174762, high: 174762}}
      x: {shape: [2, 64, 10], formula: {seed: 495, low: -3, high: 3}}
    expect: {shape: [64, 64, 3], digest: af7621ecbd96c76a9328adcd00f764613e494d5f28750e5a84680616086801ac}
  - id: conv_grad_weight/precision/ones-over-positions-3d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [1, 2, 1, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [1, 2, 144, 4, 9], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [1, 2, 1, 1, 2], data: 4608 4608 4608 4608}
  - id: conv_grad_weight/precision/ones-over-batch-1d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [2, 2, 1]}
    inputs:
      dy: {shape: [4608, 2, 1], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [4608, 2, 1], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [2, 2, 1], data: 4608 4608 4608 4608}
  - id: conv_grad_weight/precision/ones-over-batch-2d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [2, 2, 1, 1]}
    inputs:
      dy: {shape: [4608, 2, 1, 1], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [4608, 2, 1, 1], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [2, 2, 1, 1], data: 4608 4608 4608 4608}
  - id: conv_grad_weight/precision/ones-over-batch-3d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [2, 2, 1, 1, 1]}
    inputs:
      dy: {shape: [4608, 2, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [4608, 2, 1, 1, 1], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [2, 2, 1, 1, 1], data: 4608 4608 4608 4608}
  - id: conv_grad_weight/precision/24-bit-dy-wide-1x1
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [128, 128, 1, 1]}
    inputs:
      dy: {shape: [2, 128, 4, 4], formula: {seed: 868, low: -87381, high: 87381}}
      x: {shape: [2, 128, 4, 4], formula: {seed: 869, low: -3, high: 3}}
    expect:
      shape: [128, 128, 1, 1]
      digest: "743235d742340d35d02646b0fdf52d6016bcf40395c7b1091ce0961ed2b528b0"
  - id: conv_grad_weight/precision/ones-over-depthwise-1d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [3, 1, 1], groups: 3}
    inputs:
      dy: {shape: [1, 3, 4608], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [1, 3, 4608], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [3, 1, 1], data: 4608 4608 4608}
  - id: conv_grad_weight/precision/ones-over-depthwise-2d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [3, 1, 1, 1], groups: 3}
    inputs:
      dy: {shape: [1, 3, 288, 16], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [1, 3, 288, 16], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [3, 1, 1, 1], data: 4608 4608 4608}
  - id: conv_grad_weight/precision/ones-over-depthwise-3d
    why: "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    clauses: [accuracy.accumulator, allow.half-accumulate, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float16, bfloat16]
    attrs: {w_shape: [3, 1, 1, 1, 1], groups: 3}
    inputs:
      dy: {shape: [1, 3, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
      x: {shape: [1, 3, 144, 4, 8], formula: {seed: 0, low: 1, high: 1}}
    expect: {shape: [3, 1, 1, 1, 1], data: 4608 4608 4608}
  - id: conv_grad_weight/precision/24-bit-dy-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 338, low: -174762, high: 174762}}
      x: {shape: [1, 64, 4, 4], formula: {seed: 339, low: -3, high: 3}}
    expect: {shape: [64, 64, 3, 3], digest: b7122a0b15ca068508fc9eb8b6e50b9ae0565ed921deed429f183582301074ff}
  - id: conv_grad_weight/precision/24-bit-x-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 356, low: -3, high: 3}}
      x: {shape: [1, 64, 4, 4], formula: {seed: 357, low: -174762, high: 174762}}
    expect: {shape: [64, 64, 3, 3], digest: c2ff8a333870b36af6b18f1be27927d5916657ddeaa56abca5b4d12387cf2f4e}
  - id: conv_grad_weight/precision/53-bit-dy-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 15, low: -2147483647, high: 2147483647}}
      x: {shape: [1, 64, 4, 4], formula: {seed: 16, low: -131072, high: 131072}}
    expect: {shape: [64, 64, 3, 3], digest: d5235c67ee2c578c8232571982cf479f4c2d2e01924534a43e3e3ec3beba96cf}
  - id: conv_grad_weight/precision/53-bit-x-wide
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float64]
    attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 64, 4, 4], formula: {seed: 899, low: -131072, high: 131072}}
      x: {shape: [1, 64, 4, 4], formula: {seed: 900, low: -2147483647, high: 2147483647}}
    expect: {shape: [64, 64, 3, 3], digest: a3503c6f15f00877393e9871bf47901417b56aec914b53e95ffb6ad44f37f1b7}
  - id: conv_grad_weight/precision/24-bit-x-wide-3d
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [64, 64, 1, 3, 3]}
    inputs:
      dy: {shape: [2, 64, 2, 2, 8], formula: {seed: 729, low: -3, high: 3}}
      x: {shape: [2, 64, 2, 4, 10], formula: {seed: 730, low: -43690, high: 43690}}
    expect:
      shape: [64, 64, 1, 3, 3]
      digest: "002a04aa6e603a970e694a0d277fa0fda7cb2415cb23f2604da43922de466dcb"
  - id: conv_grad_weight/precision/24-bit-x-wide-352
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [16, 352, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 16, 2, 2], formula: {seed: 339, low: -3, high: 3}}
      x: {shape: [1, 352, 2, 2], formula: {seed: 340, low: -699050, high: 699050}}
    expect:
      shape: [16, 352, 3, 3]
      digest: "6653dad09ffbd9444334c6ccdde05187de709a3f1da492a8535cc89db21167a1"
  - id: conv_grad_weight/precision/24-bit-dy-wide-352-out
    why: These integers sum exactly in this dtype, but not in a narrower one.
    clauses: [accuracy.exact, allow.transform, conv_grad_weight.sum]
    tags: [precision]
    dtypes: [float32]
    attrs: {w_shape: [352, 16, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [1, 352, 2, 2], formula: {seed: 45, low: -699050, high: 699050}}
      x: {shape: [1, 16, 2, 2], formula: {seed: 46, low: -3, high: 3}}
    expect:
      shape: [352, 16, 3, 3]
      digest: "320bf9c68a512ecfa492e5a5fc8023a0bb2a65c04acf9b1710f4613543eee098"
