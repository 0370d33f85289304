# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [precision]
cases:
- id: im2col/precision/reals-11-bits-1d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [im2col.copy, im2col.nhwc]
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
  expect: {shape: [1, 6, 4], bits_digest: b0a0b0d65e160de336abd279241274a4508b2e25864868356c865ca7e3dda717}
- id: im2col/precision/reals-11-bits-2d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float16]
  attrs: {kernel_shape: [1, 2]}
  inputs:
    x:
      shape: [1, 2, 1, 7]
      data: |
        0.87158203125 1.4921875 0.79150390625 1.9794921875 2.138671875 -1.6142578125 1.4365234375
        -3.76953125 -2.6953125 -2.615234375 1.427734375 -0.5263671875 -0.865234375 1.2998046875
  expect: {shape: [1, 4, 6], bits_digest: ef7fe13545266636150f3b4fde5db6d65a2f213c671a688ffeb2732f4cc5ab41}
- id: im2col/precision/reals-11-bits-3d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [im2col.copy, im2col.nhwc]
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1, 2], layout: nhwc}
  inputs:
    x:
      shape: [1, 1, 1, 7, 2]
      data: |
        3.259765625 -2.28515625
        0.52099609375 0.61865234375
        -2.572265625 -1.6474609375
        -3.3046875 -1.4248046875
        -3.849609375 0.63037109375
        3.208984375 -3.9375
        0.72900390625 1.912109375
  expect: {shape: [1, 6, 4], bits_digest: "3322bf7e6470ea6d964fde7698dfbef0fe41d7aa293fb42758e26692693d89f6"}
- id: im2col/precision/reals-8-bits-1d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [im2col.copy, im2col.nhwc]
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
  expect: {shape: [1, 6, 4], bits_digest: "36fe3599759778d9b14173e1c81e505df73daff0f03f9ef953e6f510d9415a79"}
- id: im2col/precision/reals-8-bits-2d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 2]}
  inputs:
    x:
      shape: [1, 2, 1, 7]
      data: |
        -2.171875 -0.58984375 0.875 0.6171875 -3.03125 1.671875 0.765625
        -1.046875 1.7734375 -0.5078125 -1.2265625 -0.64453125 -2.484375 0.91796875
  expect: {shape: [1, 4, 6], bits_digest: ad9b318b8e1e3bd33dce64924f926e10db43c879cc7fd90ef79c4d7390174331}
- id: im2col/precision/reals-8-bits-3d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [im2col.copy, im2col.nhwc]
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1, 2], layout: nhwc}
  inputs:
    x:
      shape: [1, 1, 1, 7, 2]
      data: |
        -0.80078125 1.484375
        3.515625 1.6953125
        -2.359375 -1.6640625
        3.0625 -3.90625
        1.9375 -1.5859375
        3.046875 -0.828125
        -3.140625 -1.9140625
  expect: {shape: [1, 6, 4], bits_digest: "62dec06f743eaca1053ef3424db00b65a583a41cfb2a0f9df27d50e9043d21ba"}
- id: im2col/precision/reals-24-bits-1d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [im2col.copy, im2col.nhwc]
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
  expect: {shape: [1, 6, 4], bits_digest: ba7ae60c7cf16ec7ce9c522ddb1a1c2af0289dff5234ddf50aebed94ae94555a}
- id: im2col/precision/reals-24-bits-2d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2]}
  inputs:
    x:
      shape: [1, 2, 1, 7]
      data: |
        0.6075389981269836 1.2264715433120728 1.9233657121658325 -0.7510347366333008 -0.7999664545059204
        3.529367208480835 -2.9703025817871094 1.6154545545578003 1.6935652494430542 -1.38425612449646
        2.207805871963501 0.7299861907958984 -1.3762515783309937 -3.410996675491333
  expect: {shape: [1, 4, 6], bits_digest: b8b6edd7c9ca25ee8ee6bf04087dd355a216f40fd82cbf58555943017a19f53a}
- id: im2col/precision/reals-24-bits-3d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [im2col.copy, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 2], layout: nhwc}
  inputs:
    x:
      shape: [1, 1, 1, 7, 2]
      data: |
        -0.5854486227035522 0.7504339218139648
        1.4117238521575928 -1.624596118927002
        -2.46020245552063 -0.9342993497848511
        -0.6836926937103271 1.1962478160858154
        -2.759685516357422 1.7884280681610107
        -0.6966102123260498 -3.624640703201294
        3.632524013519287 -1.3585227727890015
  expect: {shape: [1, 6, 4], bits_digest: fc321f15efc98842cea3509cbf15680ab6d2cc65dcf3e523931fa41df0c5bc01}
- id: im2col/precision/reals-53-bits-1d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [im2col.copy, im2col.nhwc]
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
  expect: {shape: [1, 6, 4], bits_digest: cfbcb9e6e75692a72e06e231aba934137406850cb813bef07bc488c8ec82c7e4}
- id: im2col/precision/reals-53-bits-2d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float64]
  attrs: {kernel_shape: [1, 2]}
  inputs:
    x:
      shape: [1, 2, 1, 7]
      data: |
        -0.8940829903319716 -3.8573746463295655 3.13436979309886 -0.8434691448536955 2.791633149345231
        -2.0497507531356485 -0.7382328171632003 -1.3871778704524491 3.2788934209901015 0.6994083171112407
        -1.1516295550318074 -0.9062780212890928 -0.703771304881075 1.6263307927717057
  expect: {shape: [1, 4, 6], bits_digest: e226321c86caa9bc5692fdccc87010f5abb08741983bd156f3959312a6e71a84}
- id: im2col/precision/reals-53-bits-3d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [im2col.copy, im2col.nhwc]
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1, 2], layout: nhwc}
  inputs:
    x:
      shape: [1, 1, 1, 7, 2]
      data: |
        0.5388732179907816 3.753179038911661
        2.3175350296856534 0.7014518199954808
        3.384184342364205 -0.795133467586251
        -3.9238971269991056 1.5057449594461942
        0.6801884265323114 -1.417616455104367
        0.7890813592053498 0.8547352487808236
        1.1093344723658973 0.7807858797255911
  expect: {shape: [1, 6, 4], bits_digest: "746abc834996fff129e600978cd510dc2f8ec565684bfbf786e7d0bc42eddee0"}
