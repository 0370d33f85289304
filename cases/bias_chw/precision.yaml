# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw
tags: [precision]
cases:
- id: bias_chw/precision/24-bit-x-0d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2], formula: {seed: 615, low: -8388608, high: 8388608}}
    bias: {shape: [2], formula: {seed: 616, low: -8388608, high: 8388608}}
  expect: {shape: [1, 2], data: 1344188 -3106276}
- id: bias_chw/precision/53-bit-x-0d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2], formula: {seed: 69, low: -2147483647, high: 2147483647}}
    bias: {shape: [2], formula: {seed: 70, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2], data: -195297060 -556181401}
- id: bias_chw/precision/subnormal-result-11-bits-0d
  why: Subnormal float16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, bias_chw.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2], data: 5.960464477539063e-08 -1.1920928955078125e-07}
    bias: {shape: [2], data: 1.1920928955078125e-07 -5.960464477539063e-08}
  expect: {shape: [1, 2], data: 1.7881393432617188e-07 -1.7881393432617188e-07}
- id: bias_chw/precision/large-8-bits-0d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 2], data: -3.9876839873547476e+36 3.9876839873547476e+36}
    bias: {shape: [2], data: 5.316911983139664e+36 5.316911983139664e+36}
  expect: {shape: [1, 2], data: 1.329227995784916e+36 9.304595970494411e+36}
- id: bias_chw/precision/subnormal-result-24-bits-0d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2], data: 2.802596928649634e-45 -5.605193857299268e-45}
    bias: {shape: [2], data: 5.605193857299268e-45 -5.605193857299268e-45}
  expect: {shape: [1, 2], data: 8.407790785948902e-45 -1.1210387714598537e-44}
- id: bias_chw/precision/large-53-bits-0d
  why: A step with less range than float64 overflows.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2], data: -2.1066716424167765e+306 7.022238808055922e+305}
    bias: {shape: [2], data: 7.022238808055922e+305 2.1066716424167765e+306}
  expect: {shape: [1, 2], data: -1.4044477616111843e+306 2.8088955232223686e+306}
- id: bias_chw/precision/large-11-bits-1d
  why: A step with less range than float16 overflows.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 2], data: 768 768 -1024 768}
    bias: {shape: [2], data: 512 768}
  expect: {shape: [1, 2, 2], data: 1280 1280 -256 1536}
- id: bias_chw/precision/subnormal-result-8-bits-1d
  why: Subnormal bfloat16 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, bias_chw.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 2]
      data: |
        -1.8367099231598242e-40 -3.6734198463196485e-40 1.8367099231598242e-40 9.183549615799121e-41
    bias: {shape: [2], data: 1.8367099231598242e-40 -1.8367099231598242e-40}
  expect: {shape: [1, 2, 2], data: 0 -1.8367099231598242e-40 0 -9.183549615799121e-41}
- id: bias_chw/precision/large-8-bits-1d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 2]
      data: |
        5.316911983139664e+36 -1.329227995784916e+36 2.658455991569832e+36 1.329227995784916e+36
    bias: {shape: [2], data: 1.329227995784916e+36 3.9876839873547476e+36}
  expect: {shape: [1, 2, 2], data: 6.646139978924579e+36 0 6.646139978924579e+36 5.316911983139664e+36}
- id: bias_chw/precision/large-8-bits-2d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 2]
      data: |
        5.316911983139664e+36 1.329227995784916e+36 -1.329227995784916e+36 -3.9876839873547476e+36
    bias: {shape: [2], data: 5.316911983139664e+36 2.658455991569832e+36}
  expect:
    shape: [1, 2, 1, 2]
    data: |
      1.0633823966279327e+37 6.646139978924579e+36 1.329227995784916e+36 -1.329227995784916e+36
- id: bias_chw/precision/large-8-bits-3d
  why: A step with less range than bfloat16 overflows.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 1, 2]
      data: |
        1.329227995784916e+36 -2.658455991569832e+36 1.329227995784916e+36 2.658455991569832e+36
    bias: {shape: [2], data: 5.316911983139664e+36 1.329227995784916e+36}
  expect:
    shape: [1, 2, 1, 1, 2]
    data: |
      6.646139978924579e+36 2.658455991569832e+36 2.658455991569832e+36 3.9876839873547476e+36
- id: bias_chw/precision/subnormal-result-24-bits-1d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 2]
      data: |
        4.203895392974451e-45 -2.802596928649634e-45 -1.401298464324817e-45 1.401298464324817e-45
    bias: {shape: [2], data: 5.605193857299268e-45 5.605193857299268e-45}
  expect:
    shape: [1, 2, 2]
    data: |
      9.80908925027372e-45 2.802596928649634e-45 4.203895392974451e-45 7.006492321624085e-45
- id: bias_chw/precision/subnormal-result-24-bits-2d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 2]
      data: |
        4.203895392974451e-45 -5.605193857299268e-45 -5.605193857299268e-45 1.401298464324817e-45
    bias: {shape: [2], data: 4.203895392974451e-45 4.203895392974451e-45}
  expect:
    shape: [1, 2, 1, 2]
    data: |
      8.407790785948902e-45 -1.401298464324817e-45 -1.401298464324817e-45 5.605193857299268e-45
- id: bias_chw/precision/subnormal-result-24-bits-3d
  why: Subnormal float32 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 1, 2]
      data: |
        -4.203895392974451e-45 2.802596928649634e-45 5.605193857299268e-45 -2.802596928649634e-45
    bias: {shape: [2], data: 5.605193857299268e-45 1.401298464324817e-45}
  expect:
    shape: [1, 2, 1, 1, 2]
    data: |
      1.401298464324817e-45 8.407790785948902e-45 7.006492321624085e-45 -1.401298464324817e-45
- id: bias_chw/precision/large-24-bits-3d
  why: A step with less range than float32 overflows.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 1, 2]
      data: |
        1.329227995784916e+36 3.9876839873547476e+36 -5.316911983139664e+36 1.329227995784916e+36
    bias: {shape: [2], data: 2.658455991569832e+36 -1.329227995784916e+36}
  expect:
    shape: [1, 2, 1, 1, 2]
    data: |
      3.9876839873547476e+36 6.646139978924579e+36 -6.646139978924579e+36 0
- id: bias_chw/precision/subnormal-result-53-bits-3d
  why: Subnormal float64 values are flushed to zero.
  clauses: [accuracy.subnormal, allow.flush-to-zero, bias_chw.sum]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 1, 1, 2], data: 5e-324 1.5e-323 5e-324 -2e-323}
    bias: {shape: [2], data: 1e-323 -1.5e-323}
  expect: {shape: [1, 2, 1, 1, 2], data: 1.5e-323 2.5e-323 -1e-323 -3.5e-323}
- id: bias_chw/precision/overflow-11-bits-0d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, bias_chw.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3], data: 24576 24576 24576 32768 32768 57344}
    bias: {shape: [3], data: 32768 49152 40960}
  expect: {shape: [2, 3], data: 57344 inf inf inf inf inf}
- id: bias_chw/precision/reals-11-bits-1d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [bias_chw.rounding, bias_chw.sum]
  dtypes: [float16]
  inputs:
    x:
      shape: [1, 2, 6]
      data: |
        2.033203125 0.53564453125 1.0517578125 1.521484375 0.88818359375 1.99609375
        0.68994140625 -2.26953125 -0.93359375 -3.193359375 1.3720703125 2.15625
    bias: {shape: [2], data: -0.9951171875 0.85107421875}
  expect:
    shape: [1, 2, 6]
    data: |
      1.0380859375 -0.45947265625 0.056640625 0.5263671875 -0.10693359375 1.0009765625
      1.541015625 -1.41796875 -0.08251953125 -2.341796875 2.22265625 3.0078125
- id: bias_chw/precision/reals-11-bits-2d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [bias_chw.rounding, bias_chw.sum]
  dtypes: [float16]
  inputs:
    x:
      shape: [1, 2, 1, 6]
      data: |
        -1.90625 -0.9111328125 0.86328125 -1.3984375 2.384765625 -1.134765625
        -0.88818359375 -0.62890625 -2.9609375 3.013671875 -2.966796875 0.802734375
    bias: {shape: [2], data: -3.169921875 -1.6650390625}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      -5.078125 -4.08203125 -2.306640625 -4.5703125 -0.78515625 -4.3046875
      -2.552734375 -2.29296875 -4.625 1.3486328125 -4.6328125 -0.8623046875
- id: bias_chw/precision/reals-11-bits-3d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [bias_chw.rounding, bias_chw.sum]
  dtypes: [float16]
  inputs:
    x:
      shape: [1, 2, 1, 1, 6]
      data: |
        -1.6103515625 1.9580078125 -2.89453125 1.2919921875 -0.91552734375 1.638671875
        -2.21875 -2.099609375 0.515625 -0.89013671875 -0.86669921875 1.4111328125
    bias: {shape: [2], data: -3.20703125 -2.0546875}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      -4.81640625 -1.2490234375 -6.1015625 -1.9150390625 -4.12109375 -1.568359375
      -4.2734375 -4.15625 -1.5390625 -2.9453125 -2.921875 -0.6435546875
- id: bias_chw/precision/reals-8-bits-1d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [bias_chw.rounding, bias_chw.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 6]
      data: |
        1.7890625 -2.484375 -3.1875 2.28125 -1.8203125 -0.62109375
        1.6640625 -2.171875 -2.578125 1.578125 0.81640625 -1.8515625
    bias: {shape: [2], data: -3.40625 -0.57421875}
  expect:
    shape: [1, 2, 6]
    data: |
      -1.6171875 -5.875 -6.59375 -1.125 -5.21875 -4.03125
      1.09375 -2.75 -3.15625 1 0.2421875 -2.421875
- id: bias_chw/precision/reals-8-bits-2d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [bias_chw.rounding, bias_chw.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 6]
      data: |
        1.640625 -1.109375 0.87109375 -2.90625 -0.65234375 0.54296875
        -0.7265625 -1.3671875 -3.0625 -0.5546875 -1.2421875 1.7734375
    bias: {shape: [2], data: 1.96875 0.9609375}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      3.609375 0.859375 2.84375 -0.9375 1.3125 2.515625
      0.234375 -0.40625 -2.09375 0.40625 -0.28125 2.734375
- id: bias_chw/precision/reals-8-bits-3d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [bias_chw.rounding, bias_chw.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1, 2, 1, 1, 6]
      data: |
        3.609375 1.3203125 1.03125 -2.09375 0.55078125 3.84375
        -1.796875 -0.93359375 -0.82421875 -3.78125 1.9609375 3.453125
    bias: {shape: [2], data: 0.5234375 2.0625}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      4.125 1.84375 1.5546875 -1.5703125 1.078125 4.375
      0.265625 1.125 1.234375 -1.71875 4.03125 5.5
- id: bias_chw/precision/reals-24-bits-1d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [bias_chw.rounding, allow.tf32, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 6]
      data: |
        0.9605420231819153 1.4452118873596191 -2.231232166290283 -1.1336666345596313 -2.3846120834350586
        1.8965132236480713 -3.7869327068328857 1.6523113250732422 0.9097716212272644 0.6585448980331421
        1.1103482246398926 2.1680970191955566
    bias: {shape: [2], data: 1.1144108772277832 -2.439769744873047}
  expect:
    shape: [1, 2, 6]
    data: |
      2.0749528408050537 2.5596227645874023 -1.1168212890625 -0.019255757331848145
      -1.2702012062072754 3.0109241008758545 -6.226702690124512 -0.7874584197998047
      -1.5299980640411377 -1.7812248468399048 -1.3294215202331543 -0.27167272567749023
- id: bias_chw/precision/reals-24-bits-2d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [bias_chw.rounding, allow.tf32, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 6]
      data: |
        -0.9862985610961914 -0.5410812497138977 3.6162924766540527 -3.995196580886841 -2.934199094772339
        1.3432276248931885 3.025926113128662 -0.9177712798118591 -2.5496461391448975 0.7880287766456604
        2.314051866531372 2.507059335708618
    bias: {shape: [2], data: -2.140920639038086 2.507310628890991}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      -3.1272192001342773 -2.682001829147339 1.4753718376159668 -6.136116981506348
      -5.075119972229004 -0.7976930141448975 5.533236503601074 1.5895392894744873
      -0.04233551025390625 3.295339345932007 4.821362495422363 5.014369964599609
- id: bias_chw/precision/reals-24-bits-3d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [bias_chw.rounding, allow.tf32, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 1, 6]
      data: |
        0.7219129800796509 -2.5436902046203613 -0.7151243686676025 -1.9852055311203003 -0.5417846441268921
        0.9689980745315552 -1.3371132612228394 1.9529355764389038 0.5314063429832458 -3.9147815704345703
        1.9604772329330444 1.060670256614685
    bias: {shape: [2], data: 0.7411054968833923 1.8212255239486694}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      1.4630184173583984 -1.8025846481323242 0.025981128215789795 -1.2441000938415527
      0.19932085275650024 1.7101035118103027 0.4841122627258301 3.7741611003875732
      2.3526318073272705 -2.0935559272766113 3.781702756881714 2.8818957805633545
- id: bias_chw/precision/reals-53-bits-1d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [bias_chw.rounding, bias_chw.sum]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 6]
      data: |
        -0.983874120511841 2.523900166339871 -0.8039257456353226 -1.553899830958548 1.8357497862666647
        -1.5890485341148894 -0.6463299952736271 0.5948148095515878 3.738689136721119 0.8893605133912129
        -3.628050902245473 -2.247413638575149
    bias: {shape: [2], data: -1.650389186084437 -1.653083093575562}
  expect:
    shape: [1, 2, 6]
    data: |
      -2.634263306596278 0.8735109802554339 -2.4543149317197597 -3.204289017042985 0.18536060018222766
      -3.2394377201993265 -2.2994130888491893 -1.058268284023974 2.0856060431455568 -0.7637225801843491
      -5.281133995821035 -3.900496732150711
- id: bias_chw/precision/reals-53-bits-2d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [bias_chw.rounding, bias_chw.sum]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 1, 6]
      data: |
        0.5108257924640665 -2.387375042209121 -1.9713234414126741 1.4223811174582774 -3.506673505239215
        -0.7886851974208957 -0.7320250627421162 1.1866290011840035 -1.7407696857133876 1.0166215138693648
        -0.6885264470924956 -0.6162660253798175
    bias: {shape: [2], data: -3.251334232598067 -3.75152209144047}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      -2.7405084401340005 -5.638709274807188 -5.222657674010741 -1.8289531151397895 -6.758007737837282
      -4.040019430018963 -4.483547154182586 -2.5648930902564664 -5.4922917771538575 -2.7349005775711053
      -4.440048538532966 -4.367788116820288
- id: bias_chw/precision/reals-53-bits-3d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [bias_chw.rounding, bias_chw.sum]
  dtypes: [float64]
  inputs:
    x:
      shape: [1, 2, 1, 1, 6]
      data: |
        2.017368626976895 1.6174699783940256 0.9355489934343484 -0.937997493197244 -2.1108403912329283
        -0.8890130903939597 1.7371402664169635 -1.2888134849124777 -0.767946616787912 2.5165653647276964
        1.2918566651781436 1.4883372674007178
    bias: {shape: [2], data: -0.6513137462646663 2.830317653930207}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      1.3660548807122288 0.9661562321293593 0.28423524716968207 -1.5893112394619102 -2.7621541374975944
      -1.540326836658626 4.56745792034717 1.5415041690177291 2.0623710371422947 5.346883018657904
      4.122174319108351 4.318654921330925
- id: bias_chw/precision/24-bit-x-1d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 6], formula: {seed: 701, low: -8388608, high: 8388608}}
    bias: {shape: [2], formula: {seed: 702, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 6]
    data: |
      -6072619 -8822644 -6107201 -7085812 -4005637 2410083
      -3094620 -2726734 -8697785 -7780523 -10631331 -1502158
- id: bias_chw/precision/53-bit-x-1d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 6], formula: {seed: 794, low: -2147483647, high: 2147483647}}
    bias: {shape: [2], formula: {seed: 795, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 6]
    data: |
      -903193233 2011808534 570744966 352710716 939396248 -1242581252
      -627344005 11828439 -205521405 -3811233092 -3918318797 -2481987749
- id: bias_chw/precision/24-bit-x-2d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 1, 6], formula: {seed: 77, low: -8388608, high: 8388608}}
    bias: {shape: [2], formula: {seed: 78, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      9087052 12088455 11927151 11935234 6120716 11882355
      -2074095 -3744572 -4080136 -58138 -2003151 3439901
- id: bias_chw/precision/53-bit-x-2d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 1, 6], formula: {seed: 588, low: -2147483647, high: 2147483647}}
    bias: {shape: [2], formula: {seed: 589, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 6]
    data: |
      1760457951 856534475 661482998 -292856286 -68334325 -1430743563
      1867734393 2622281647 80061892 532274716 1630123807 1044082861
- id: bias_chw/precision/24-bit-x-3d
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 1, 1, 6], formula: {seed: 789, low: -8388608, high: 8388608}}
    bias: {shape: [2], formula: {seed: 790, low: -8388608, high: 8388608}}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      5352905 10199558 9804448 7350251 -601856 6079229
      1756976 7971348 6942495 -3400777 5634853 -327120
- id: bias_chw/precision/53-bit-x-3d
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 2, 1, 1, 6], formula: {seed: 60, low: -2147483647, high: 2147483647}}
    bias: {shape: [2], formula: {seed: 61, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1, 2, 1, 1, 6]
    data: |
      2071067543 2727251946 1162519184 2655977021 3560780139 1820929485
      292402200 673833515 3649641246 1633497458 3521271172 809988161
- id: bias_chw/precision/overflow-11-bits-1d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, bias_chw.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 2], data: 24576 32768 40960 57344 32768 32768 32768 24576 32768 57344 32768 49152}
    bias: {shape: [3], data: 49152 40960 40960}
  expect: {shape: [2, 3, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: bias_chw/precision/overflow-11-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, bias_chw.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 1, 2], data: 40960 24576 32768 40960 57344 32768 32768 32768 32768 49152 32768 49152}
    bias: {shape: [3], data: 40960 40960 49152}
  expect: {shape: [2, 3, 1, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: bias_chw/precision/overflow-11-bits-3d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, bias_chw.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 1, 1, 2], data: 40960 24576 57344 24576 40960 32768 49152 40960 24576 32768 49152 40960}
    bias: {shape: [3], data: 57344 40960 32768}
  expect: {shape: [2, 3, 1, 1, 2], data: inf inf inf inf inf inf inf inf inf inf inf inf}
- id: bias_chw/precision/overflow-24-bits-2d
  why: A result past the largest finite value is infinity.
  clauses: [special.infinity, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 1, 2]
      data: |
        1.2760588759535192e+38 2.5521177519070385e+38
        1.2760588759535192e+38 2.1267647932558654e+38
        2.5521177519070385e+38 1.7014118346046923e+38
        1.2760588759535192e+38 2.9774707105582116e+38
        2.1267647932558654e+38 1.2760588759535192e+38
        2.5521177519070385e+38 1.2760588759535192e+38
    bias: {shape: [3], data: 2.9774707105582116e+38 1.2760588759535192e+38 2.1267647932558654e+38}
  expect:
    shape: [2, 3, 1, 2]
    data: |
      inf inf
      2.5521177519070385e+38 inf
      inf inf
      inf inf
      inf 2.5521177519070385e+38
      inf inf
- id: bias_chw/precision/reals-11-bits-0d
  why: The values use every bit of float16, so a coarser step shows.
  clauses: [bias_chw.rounding, bias_chw.sum]
  dtypes: [float16]
  inputs:
    x:
      shape: [3, 4]
      data: |
        2.38671875 -2.5703125 -2.0546875 -3.337890625
        0.65087890625 -0.72216796875 -1.1962890625 -3.697265625
        0.91552734375 -2.30078125 -0.50146484375 2.28125
    bias: {shape: [4], data: -3.392578125 -3.228515625 -0.52294921875 -1.2763671875}
  expect:
    shape: [3, 4]
    data: |
      -1.005859375 -5.796875 -2.578125 -4.61328125
      -2.7421875 -3.951171875 -1.71875 -4.97265625
      -2.4765625 -5.53125 -1.0244140625 1.0048828125
- id: bias_chw/precision/reals-8-bits-0d
  why: The values use every bit of bfloat16, so a coarser step shows.
  clauses: [bias_chw.rounding, bias_chw.sum]
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [3, 4]
      data: |
        1.78125 0.85546875 3.515625 1.0703125
        0.70703125 3.8125 -3.5 3.453125
        1.3125 -1.7890625 1.4921875 -0.98828125
    bias: {shape: [4], data: 1 3.21875 3.59375 1.1875}
  expect:
    shape: [3, 4]
    data: |
      2.78125 4.0625 7.125 2.25
      1.703125 7.03125 0.09375 4.625
      2.3125 1.4296875 5.09375 0.19921875
- id: bias_chw/precision/reals-24-bits-0d
  why: The values use every bit of float32, so a coarser step shows.
  clauses: [bias_chw.rounding, allow.tf32, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [3, 4]
      data: |
        0.5368781685829163 -1.221075177192688 0.6091315746307373 1.3101577758789062
        -0.8837342858314514 -0.5035014748573303 1.6214971542358398 0.5158347487449646
        -1.2103826999664307 -2.0802571773529053 -1.8030815124511719 3.0109498500823975
    bias: {shape: [4], data: 0.8503726124763489 2.2286388874053955 0.6878952980041504 0.803467869758606}
  expect:
    shape: [3, 4]
    data: |
      1.3872507810592651 1.0075637102127075 1.2970268726348877 2.1136255264282227
      -0.03336167335510254 1.72513747215271 2.3093924522399902 1.3193025588989258
      -0.3600100874900818 0.14838171005249023 -1.1151862144470215 3.814417839050293
- id: bias_chw/precision/reals-53-bits-0d
  why: The values use every bit of float64, so a coarser step shows.
  clauses: [bias_chw.rounding, bias_chw.sum]
  dtypes: [float64]
  inputs:
    x:
      shape: [3, 4]
      data: |
        -1.1506698404164697 1.0448703512931339 -1.4514086678551401 -1.3198418675483994
        2.5134705984534196 -1.2088452888324737 1.9596129873978712 -1.4802386542731543
        2.127516786345089 -3.4722464513279396 3.5706462757134636 1.2473748579494026
    bias: {shape: [4], data: -1.8130556148130377 -1.0400967069988585 0.5424445505477399 -3.3468902526722872}
  expect:
    shape: [3, 4]
    data: |
      -2.9637254552295076 0.004773644294275403 -0.9089641173074002 -4.666732120220686
      0.7004149836403819 -2.2489419958313324 2.502057537945611 -4.8271289069454415
      0.31446117153205133 -4.512343158326798 4.113090826261203 -2.099515394722885
- id: bias_chw/precision/24-bit-x-wide
  why: Anything narrower than float32 rounds the integers in x.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 64, 4, 4], formula: {seed: 128, low: -8388608, high: 8388608}}
    bias: {shape: [64], formula: {seed: 129, low: -8388608, high: 8388608}}
  expect: {shape: [1, 64, 4, 4], digest: "5f815804e782b8724f8ce3e322ee02dbc635293013d0c3919aa2736e0e6c6180"}
- id: bias_chw/precision/53-bit-x-wide
  why: Anything narrower than float64 rounds the integers in x.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [float64]
  inputs:
    x: {shape: [1, 64, 4, 4], formula: {seed: 183, low: -2147483647, high: 2147483647}}
    bias: {shape: [64], formula: {seed: 184, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 64, 4, 4], digest: "47556232e0355229b765c02de5f669e03b880d46c0c0beea8f51d9c6fc602e04"}
