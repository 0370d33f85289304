# Written by `make cases`, from tools/cases.
format: 1
op: im2col
cases:
  - id: im2col/precision/reals-11-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [im2col.copy, im2col.nhwc]
    tags: [precision]
    dtypes: [float16]
    attrs: {kernel_shape: [2], layout: nhwc}
    inputs:
      x:
        shape: [1, 7, 2]
        data: |
          -3.5078125 0.81103515625
          -1.638671875 -1.9228515625
          -0.720703125 -3.447265625
          2.044921875 1.1181640625
          0.7919921875 -0.9208984375
          -1.251953125 -3.953125
          -1.4990234375 1.44921875
    expect:
      shape: [1, 6, 4]
      bits: |
        C304 3A7D BE8E BFB1 BE8E BFB1 B9C4 C2E5 B9C4 C2E5 4017 3C79 4017 3C79 3A56 BB5E 3A56 BB5E BD02 C3E8
        BD02 C3E8 BDFF 3DCC
  - id: im2col/precision/reals-8-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [im2col.copy, im2col.nhwc]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {kernel_shape: [2], layout: nhwc}
    inputs:
      x:
        shape: [1, 7, 2]
        data: |
          1.0078125 1.8203125
          -1.0078125 -1.6640625
          -3.90625 -1.96875
          3.09375 2.03125
          -3.234375 -0.578125
          0.53125 -1.515625
          -1.0703125 0.6328125
    expect:
      shape: [1, 6, 4]
      bits: |
        3F81 3FE9 BF81 BFD5 BF81 BFD5 C07A BFFC C07A BFFC 4046 4002 4046 4002 C04F BF14 C04F BF14 3F08 BFC2
        3F08 BFC2 BF89 3F22
  - id: im2col/precision/reals-24-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [im2col.copy, im2col.nhwc]
    tags: [precision]
    dtypes: [float32]
    attrs: {kernel_shape: [2], layout: nhwc}
    inputs:
      x:
        shape: [1, 7, 2]
        data: |
          -1.9871394634246826 2.613206148147583
          -1.7620688676834106 -3.6371166706085205
          -2.6016228199005127 2.6038715839385986
          -1.7612662315368652 -3.4239091873168945
          2.6736204624176025 0.9046329855918884
          2.446913957595825 -0.5476987957954407
          3.9991812705993652 1.1073638200759888
    expect:
      shape: [1, 6, 4]
      bits: |
        BFFE5A96 40273EC5 BFE18B79 C068C685
        BFE18B79 C068C685 C02680FD 4026A5D5
        C02680FD 4026A5D5 BFE1712C C05B2154
        BFE1712C C05B2154 402B1C99 3F679607
        402B1C99 3F679607 401C9A3D BF0C35FD
        401C9A3D BF0C35FD 407FF296 3F8DBE19
  - id: im2col/precision/reals-53-bits-1d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [im2col.copy, im2col.nhwc]
    tags: [precision]
    dtypes: [float64]
    attrs: {kernel_shape: [2], layout: nhwc}
    inputs:
      x:
        shape: [1, 7, 2]
        data: |
          1.4344473079056839 -1.1296963180939876
          -2.7382251887465596 2.035327378086006
          0.616529882978674 -0.5929389981424605
          3.1772493035837104 3.3602018232956237
          -1.754010174841409 -3.6453787445118864
          -1.037935380296683 3.794267737446679
          1.0242736496924008 -2.3385947500975846
    expect:
      shape: [1, 6, 4]
      bits: |
        3FF6F37F0534A479 BFF2133C724A0130 C005E7E29B95FFCC 40004859B86C4339
        C005E7E29B95FFCC 40004859B86C4339 3FE3BA9CE08CCDB7 BFE2F95B34B16F99
        3FE3BA9CE08CCDB7 BFE2F95B34B16F99 40096B01AED10BE7 400AE1B17E581D3C
        40096B01AED10BE7 400AE1B17E581D3C BFFC106CF91CB8B4 C00D29BC54C9B25D
        BFFC106CF91CB8B4 C00D29BC54C9B25D BFF09B62211BC4EC 400E5AA90B24CFAB
        BFF09B62211BC4EC 400E5AA90B24CFAB 3FF0636CC43955B2 C002B5712A1221A0
  - id: im2col/precision/reals-11-bits-2d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [im2col.copy, im2col.nchw]
    tags: [precision]
    dtypes: [float16]
    attrs: {kernel_shape: [1, 2]}
    inputs:
      x:
        shape: [1, 2, 2, 4]
        data: |
          0.87158203125 1.4921875 0.79150390625 1.9794921875
          2.138671875 -1.6142578125 1.4365234375 -3.76953125
          -2.6953125 -2.615234375 1.427734375 -0.5263671875
          -0.865234375 1.2998046875 2.3984375 -0.79052734375
    expect:
      shape: [1, 4, 6]
      bits: |
        3AF9 3DF8 3A55 4047 BE75 3DBF
        3DF8 3A55 3FEB BE75 3DBF C38A
        C164 C13B 3DB6 BAEC 3D33 40CC
        C13B 3DB6 B836 3D33 40CC BA53
  - id: im2col/precision/reals-11-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [im2col.copy, im2col.nhwc]
    tags: [precision]
    dtypes: [float16]
    attrs: {kernel_shape: [1, 1, 2], layout: nhwc}
    inputs:
      x:
        shape: [1, 1, 2, 4, 2]
        data: |
          3.259765625 -2.28515625
          0.52099609375 0.61865234375
          -2.572265625 -1.6474609375
          -3.3046875 -1.4248046875
          -3.849609375 0.63037109375
          3.208984375 -3.9375
          0.72900390625 1.912109375
          0.8212890625 2.96875
    expect:
      shape: [1, 6, 4]
      bits: |
        4285 C092 382B 38F3 382B 38F3 C125 BE97 C125 BE97 C29C BDB3 C3B3 390B 426B C3E0 426B C3E0 39D5 3FA6
        39D5 3FA6 3A92 41F0
  - id: im2col/precision/reals-8-bits-2d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [im2col.copy, im2col.nchw]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {kernel_shape: [1, 2]}
    inputs:
      x:
        shape: [1, 2, 2, 4]
        data: |
          -2.171875 -0.58984375 0.875 0.6171875 -3.03125 1.671875 0.765625 -1.046875
          1.7734375 -0.5078125 -1.2265625 -0.64453125 -2.484375 0.91796875 1.1796875 -3.453125
    expect:
      shape: [1, 4, 6]
      bits: |
        C00B BF17 3F60 C042 3FD6 3F44
        BF17 3F60 3F1E 3FD6 3F44 BF86
        3FE3 BF02 BF9D C01F 3F6B 3F97
        BF02 BF9D BF25 3F6B 3F97 C05D
  - id: im2col/precision/reals-8-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [im2col.copy, im2col.nhwc]
    tags: [precision]
    dtypes: [bfloat16]
    attrs: {kernel_shape: [1, 1, 2], layout: nhwc}
    inputs:
      x:
        shape: [1, 1, 2, 4, 2]
        data: |
          -0.80078125 1.484375 3.515625 1.6953125 -2.359375 -1.6640625 3.0625 -3.90625
          1.9375 -1.5859375 3.046875 -0.828125 -3.140625 -1.9140625 -2.390625 0.71484375
    expect:
      shape: [1, 6, 4]
      bits: |
        BF4D 3FBE 4061 3FD9 4061 3FD9 C017 BFD5 C017 BFD5 4044 C07A 3FF8 BFCB 4043 BF54 4043 BF54 C049 BFF5
        C049 BFF5 C019 3F37
  - id: im2col/precision/reals-24-bits-2d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [im2col.copy, im2col.nchw]
    tags: [precision]
    dtypes: [float32]
    attrs: {kernel_shape: [1, 2]}
    inputs:
      x:
        shape: [1, 2, 2, 4]
        data: |
          0.6075389981269836 1.2264715433120728 1.9233657121658325 -0.7510347366333008
          -0.7999664545059204 3.529367208480835 -2.9703025817871094 1.6154545545578003
          1.6935652494430542 -1.38425612449646 2.207805871963501 0.7299861907958984
          -1.3762515783309937 -3.410996675491333 2.06911563873291 -1.1729555130004883
    expect:
      shape: [1, 4, 6]
      bits: |
        3F1B87AD 3F9CFD05 3FF630D9 BF4CCA9A 4061E127 C03E1970
        3F9CFD05 3FF630D9 BF4043D0 4061E127 C03E1970 3FCEC737
        3FD8C6BF BFB12F4E 400D4CB1 BFB02903 C05A4DC5 40046C64
        BFB12F4E 400D4CB1 3F3AE060 C05A4DC5 40046C64 BF962368
  - id: im2col/precision/reals-24-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [im2col.copy, im2col.nhwc]
    tags: [precision]
    dtypes: [float32]
    attrs: {kernel_shape: [1, 1, 2], layout: nhwc}
    inputs:
      x:
        shape: [1, 1, 2, 4, 2]
        data: |
          -0.5854486227035522 0.7504339218139648
          1.4117238521575928 -1.624596118927002
          -2.46020245552063 -0.9342993497848511
          -0.6836926937103271 1.1962478160858154
          -2.759685516357422 1.7884280681610107
          -0.6966102123260498 -3.624640703201294
          3.632524013519287 -1.3585227727890015
          1.1171284914016724 -1.6483064889907837
    expect:
      shape: [1, 6, 4]
      bits: |
        BF15DFF6 3F401C70 3FB4B35E BFCFF2C4
        3FB4B35E BFCFF2C4 C01D73F5 BF6F2E3E
        C01D73F5 BF6F2E3E BF2F067C 3F991EA6
        C0309EB0 3FE4EB36 BF32550C C067FA1D
        BF32550C C067FA1D 40687B46 BFADE413
        40687B46 BFADE413 3F8EFE11 BFD2FBB5
  - id: im2col/precision/reals-53-bits-2d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [im2col.copy, im2col.nchw]
    tags: [precision]
    dtypes: [float64]
    attrs: {kernel_shape: [1, 2]}
    inputs:
      x:
        shape: [1, 2, 2, 4]
        data: |
          -0.8940829903319716 -3.8573746463295655 3.13436979309886 -0.8434691448536955
          2.791633149345231 -2.0497507531356485 -0.7382328171632003 -1.3871778704524491
          3.2788934209901015 0.6994083171112407 -1.1516295550318074 -0.9062780212890928
          -0.703771304881075 1.6263307927717057 0.5990428512766847 0.6871077433544062
    expect:
      shape: [1, 4, 6]
      bits: |
        BFEC9C53EE6C57AC C00EDBE73D133D8B 400913307857706A 40065543C2B6F021 C00065E3B90D5A12 BFE79F9A6DD198B9
        C00EDBE73D133D8B 400913307857706A BFEAFDB3010A9D5C C00065E3B90D5A12 BFE79F9A6DD198B9 BFF631E16C354048
        400A3B2C7951C6C0 3FE6618D8D1161B3 BFF26D131CBF7F92 BFE6854B664A7A92 3FFA05736FF6EA69 3FE32B5BE9E459B9
        3FE6618D8D1161B3 BFF26D131CBF7F92 BFED003AC3D0A5DA 3FFA05736FF6EA69 3FE32B5BE9E459B9 3FE5FCC960D1231C
  - id: im2col/precision/reals-53-bits-3d
    why: Every bit of the significand is in use, and the sums are short enough to show it.
    clauses: [im2col.copy, im2col.nhwc]
    tags: [precision]
    dtypes: [float64]
    attrs: {kernel_shape: [1, 1, 2], layout: nhwc}
    inputs:
      x:
        shape: [1, 1, 2, 4, 2]
        data: |
          0.5388732179907816 3.753179038911661
          2.3175350296856534 0.7014518199954808
          3.384184342364205 -0.795133467586251
          -3.9238971269991056 1.5057449594461942
          0.6801884265323114 -1.417616455104367
          0.7890813592053498 0.8547352487808236
          1.1093344723658973 0.7807858797255911
          -1.276166313142988 2.1126452811823135
    expect:
      shape: [1, 6, 4]
      bits: |
        3FE13E730BFEBDF0 400E0682BB614430 40028A4FCE3EAC96 3FE6724B16533567
        40028A4FCE3EAC96 3FE6724B16533567 400B12CF3D90B75A BFE971BBBDE79DE5
        400B12CF3D90B75A BFE971BBBDE79DE5 C00F64242D4AA2DA 3FF8178806CF0313
        3FE5C41A84E25E03 BFF6AE8E978F1D87 3FE940278CF57254 3FEB59FDBC8810E3
        3FE940278CF57254 3FEB59FDBC8810E3 3FF1BFD580F230ED 3FE8FC32AB53333A
        3FF1BFD580F230ED 3FE8FC32AB53333A BFF46B2D5E334BE4 4000E6B291B5D068
