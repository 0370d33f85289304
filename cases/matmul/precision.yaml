# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: matmul
tags: [precision]
since: 2
cases:
- id: matmul/precision/subnormal-result-11-bits-1x3-by-3x2-bias
  why: &w1 Subnormal float16 values are flushed to zero.
  clauses: &c1 [accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  inputs:
    a: {shape: [1,3], data: -1.1920928955078125e-07 -5.960464477539063e-08 1.1920928955078125e-07}
    b: &b1 {shape: [3,2], data: -3 3 -1 -2 1 3}
    bias: {shape: [2], data: 2.384185791015625e-07 -5.960464477539063e-08}
  expect: {shape: [1,2], data: 7.748603820800781e-07 5.960464477539063e-08}
- id: matmul/precision/subnormal-result-8-bits-1x3-by-3x2-bias
  why: &w2 Subnormal bfloat16 values are flushed to zero.
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3], data: -2.7550648847397363e-40 -3.6734198463196485e-40 1.8367099231598242e-40}
    b: &b2 {shape: [3,2], data: -3 -1 -2 -3 -1 -3}
    bias: {shape: [2], data: -9.183549615799121e-41 -1.8367099231598242e-40}
  expect: {shape: [1,2], data: 1.285696946211877e-39 6.428484731059385e-40}
- id: matmul/precision/subnormal-result-24-bits-1x3-by-3x2-bias
  why: &w3 Subnormal float32 values are flushed to zero.
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,3], data: -2.802596928649634e-45 -1.401298464324817e-45 2.802596928649634e-45}
    b: *b1
    bias: {shape: [2], data: 5.605193857299268e-45 -1.401298464324817e-45}
  expect: {shape: [1,2], data: 1.8216880036222622e-44 1.401298464324817e-45}
- id: matmul/precision/subnormal-result-53-bits-1x3-by-3x2-bias
  why: &w4 Subnormal float64 values are flushed to zero.
  clauses: *c1
  dtypes: [float64]
  inputs:
    a: {shape: [1,3], data: -2e-323 -2e-323 1e-323}
    b: &b3 {shape: [3,2], data: 3 3 3 3 -2 1}
    bias: {shape: [2], data: -5e-324 5e-324}
  expect: {shape: [1,2], data: -1.43e-322 -1.04e-322}
- id: matmul/precision/subnormal-a-11-bits-2x3-by-3x2
  why: &w5 A subnormal in a counts in a normal result.
  clauses: *c1
  dtypes: [float16]
  inputs:
    a:
      shape: [2,3]
      data: |
        -1.1920928955078125e-07 -5.960464477539063e-08 1.1920928955078125e-07
        1.1920928955078125e-07 1.1920928955078125e-07 -2.384185791015625e-07
    b: {shape: [3,2], data: -768 768 -256 -512 256 768}
  expect: {shape: [2,2], data: 0.0001373291015625 3.0517578125e-05 -0.00018310546875 -0.000152587890625}
- id: matmul/precision/subnormal-b-11-bits-2x3-by-3x2
  why: &w6 A subnormal in b counts in a normal result.
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: &a1 {shape: [2,3], data: -768 -1024 512 512 256 512}
    b:
      shape: [3,2]
      data: |
        -1.7881393432617188e-07 -5.960464477539063e-08
        -1.1920928955078125e-07 -1.7881393432617188e-07
        -5.960464477539063e-08 -1.7881393432617188e-07
  expect: {shape: [2,2], data: 0.0002288818359375 0.0001373291015625 -0.000152587890625 -0.0001678466796875}
- id: matmul/precision/subnormal-product-11-bits-2x3-by-3x2
  why: &w7 Normal factors give subnormal products.
  clauses: *c1
  dtypes: [float16]
  inputs:
    a:
      shape: [2,3]
      data: |
        -0.00018310546875 -0.000244140625 0.0001220703125
        0.0001220703125 6.103515625e-05 0.0001220703125
    b: &b4 {shape: [3,2], data: -0.0234375 -0.0078125 -0.015625 -0.0234375 -0.0078125 -0.0234375}
  expect:
    shape: [2,2]
    data: |
      7.152557373046875e-06 4.291534423828125e-06 -4.76837158203125e-06 -5.245208740234375e-06
- id: matmul/precision/large-11-bits-2x3-by-3x2
  why: A step with less range than float16 overflows.
  clauses: &c2 [accuracy.exact]
  dtypes: [float16]
  inputs:
    a: *a1
    b: *b2
  expect: {shape: [2,2], data: 3840 2304 -2560 -2816}
- id: matmul/precision/subnormal-a-8-bits-2x3-by-3x2
  why: *w5
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [2,3]
      data: |
        -1.8367099231598242e-40 -9.183549615799121e-41 1.8367099231598242e-40
        1.8367099231598242e-40 1.8367099231598242e-40 -3.6734198463196485e-40
    b:
      shape: [3,2]
      data: |
        -3.9876839873547476e+36 3.9876839873547476e+36
        -1.329227995784916e+36 -2.658455991569832e+36
        1.329227995784916e+36 3.9876839873547476e+36
  expect: &e1 {shape: [2,2], data: 0.0010986328125 0.000244140625 -0.00146484375 -0.001220703125}
- id: matmul/precision/subnormal-b-8-bits-2x3-by-3x2
  why: *w6
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [2,3]
      data: |
        -2.658455991569832e+36 -1.329227995784916e+36 2.658455991569832e+36
        2.658455991569832e+36 2.658455991569832e+36 -5.316911983139664e+36
    b:
      shape: [3,2]
      data: |
        -2.7550648847397363e-40 2.7550648847397363e-40
        -9.183549615799121e-41 -1.8367099231598242e-40
        9.183549615799121e-41 2.7550648847397363e-40
  expect: *e1
- id: matmul/precision/subnormal-product-8-bits-2x3-by-3x2
  why: *w7
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [2,3]
      data: |
        -3.5264830524668625e-38 -4.70197740328915e-38 2.350988701644575e-38
        2.350988701644575e-38 1.1754943508222875e-38 2.350988701644575e-38
    b: *b4
  expect:
    shape: [2,2]
    data: |
      1.3775324423698682e-39 8.265194654219209e-40 -9.183549615799121e-40 -1.0101904577379033e-39
- id: matmul/precision/large-8-bits-2x3-by-3x2
  why: A step with less range than bfloat16 overflows.
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [2,3]
      data: |
        -3.9876839873547476e+36 -5.316911983139664e+36 2.658455991569832e+36
        2.658455991569832e+36 1.329227995784916e+36 2.658455991569832e+36
    b: *b2
  expect:
    shape: [2,2]
    data: |
      1.9938419936773738e+37 1.1963051962064243e+37 -1.3292279957849159e+37 -1.4621507953634075e+37
- id: matmul/precision/subnormal-a-24-bits-2x3-by-3x2
  why: *w5
  clauses: *c1
  dtypes: [float32]
  inputs:
    a:
      shape: [2,3]
      data: |
        -4.203895392974451e-45 -5.605193857299268e-45 2.802596928649634e-45
        2.802596928649634e-45 1.401298464324817e-45 2.802596928649634e-45
    b:
      shape: [3,2]
      data: |
        -3.9876839873547476e+36 -1.329227995784916e+36
        -2.658455991569832e+36 -3.9876839873547476e+36
        -1.329227995784916e+36 -3.9876839873547476e+36
  expect:
    shape: [2,2]
    data: |
      2.7939677238464355e-08 1.6763806343078613e-08 -1.862645149230957e-08 -2.0489096641540527e-08
- id: matmul/precision/subnormal-b-24-bits-2x3-by-3x2
  why: *w6
  clauses: *c1
  dtypes: [float32]
  inputs:
    a:
      shape: [2,3]
      data: |
        -5.316911983139664e+36 -5.316911983139664e+36 2.658455991569832e+36
        -5.316911983139664e+36 1.329227995784916e+36 3.9876839873547476e+36
    b:
      shape: [3,2]
      data: |
        4.203895392974451e-45 4.203895392974451e-45
        4.203895392974451e-45 4.203895392974451e-45
        -2.802596928649634e-45 1.401298464324817e-45
  expect:
    shape: [2,2]
    data: |
      -5.21540641784668e-08 -4.0978193283081055e-08 -2.7939677238464355e-08 -1.1175870895385742e-08
- id: matmul/precision/subnormal-product-24-bits-2x3-by-3x2
  why: *w7
  clauses: *c1
  dtypes: [float32]
  inputs:
    a:
      shape: [2,3]
      data: |
        -3.5264830524668625e-38 -4.70197740328915e-38 2.350988701644575e-38
        2.350988701644575e-38 1.1754943508222875e-38 2.350988701644575e-38
    b: *b4
  expect:
    shape: [2,2]
    data: |
      1.3775324423698682e-39 8.265194654219209e-40 -9.183549615799121e-40 -1.0101904577379033e-39
- id: matmul/precision/large-24-bits-2x3-by-3x2
  why: A step with less range than float32 overflows.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a:
      shape: [2,3]
      data: |
        -5.316911983139664e+36 -5.316911983139664e+36 2.658455991569832e+36
        -5.316911983139664e+36 1.329227995784916e+36 3.9876839873547476e+36
    b: *b3
  expect:
    shape: [2,2]
    data: |
      -3.7218383881977644e+37 -2.924301590726815e+37 -1.9938419936773738e+37 -7.975367974709495e+36
- id: matmul/precision/subnormal-a-53-bits-2x3-by-3x2
  why: *w5
  clauses: *c1
  dtypes: [float64]
  inputs:
    a: {shape: [2,3], data: -1e-323 -5e-324 1e-323 1e-323 1e-323 -2e-323}
    b:
      shape: [3,2]
      data: |
        -2.1066716424167765e+306 2.1066716424167765e+306
        -7.022238808055922e+305 -1.4044477616111843e+306
        7.022238808055922e+305 2.1066716424167765e+306
  expect:
    shape: [2,2]
    data: |
      3.122502256758253e-17 6.938893903907228e-18 -4.163336342344337e-17 -3.469446951953614e-17
- id: matmul/precision/subnormal-b-53-bits-2x3-by-3x2
  why: *w6
  clauses: *c1
  dtypes: [float64]
  inputs:
    a:
      shape: [2,3]
      data: |
        -2.8088955232223686e+306 -2.8088955232223686e+306 1.4044477616111843e+306
        -2.8088955232223686e+306 7.022238808055922e+305 2.1066716424167765e+306
    b: {shape: [3,2], data: 1.5e-323 1.5e-323 1.5e-323 1.5e-323 -1e-323 5e-324}
  expect:
    shape: [2,2]
    data: |
      -9.71445146547012e-17 -7.632783294297951e-17 -5.204170427930421e-17 -2.0816681711721685e-17
- id: matmul/precision/subnormal-product-53-bits-2x3-by-3x2
  why: *w7
  clauses: *c1
  dtypes: [float64]
  inputs:
    a:
      shape: [2,3]
      data: |
        -8.900295434028806e-308 -8.900295434028806e-308 4.450147717014403e-308
        -8.900295434028806e-308 2.2250738585072014e-308 6.675221575521604e-308
    b: {shape: [3,2], data: 0.0234375 0.0234375 0.0234375 0.0234375 -0.015625 0.0078125}
  expect:
    shape: [2,2]
    data: |
      -4.867349065484503e-309 -3.82434569430925e-309 -2.607508427938127e-309 -1.04300337117525e-309
- id: matmul/precision/large-53-bits-2x3-by-3x2
  why: A step with less range than float64 overflows.
  clauses: *c2
  dtypes: [float64]
  inputs:
    a:
      shape: [2,3]
      data: |
        -2.8088955232223686e+306 -2.8088955232223686e+306 1.4044477616111843e+306
        -2.8088955232223686e+306 7.022238808055922e+305 2.1066716424167765e+306
    b: *b3
  expect:
    shape: [2,2]
    data: |
      -1.966226866255658e+307 -1.5448925377723027e+307 -1.0533358212083882e+307 -4.213343284833553e+306
- id: matmul/precision/subnormal-result-11-bits-2x3-by-3x2-bias
  why: *w1
  clauses: *c1
  dtypes: [float16]
  inputs:
    a:
      shape: [2,3]
      data: |
        -1.7881393432617188e-07 -2.384185791015625e-07 1.1920928955078125e-07
        1.1920928955078125e-07 5.960464477539063e-08 1.1920928955078125e-07
    b: *b2
    bias: {shape: [2], data: -5.960464477539063e-08 -1.1920928955078125e-07}
  expect:
    shape: [2,2]
    data: |
      8.344650268554688e-07 4.172325134277344e-07 -6.556510925292969e-07 -7.748603820800781e-07
- id: matmul/precision/subnormal-result-8-bits-2x3-by-3x2-bias
  why: *w2
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [2,3]
      data: |
        -1.8367099231598242e-40 -9.183549615799121e-41 1.8367099231598242e-40
        1.8367099231598242e-40 1.8367099231598242e-40 -3.6734198463196485e-40
    b: *b1
    bias: {shape: [2], data: 3.6734198463196485e-40 -9.183549615799121e-41}
  expect:
    shape: [2,2]
    data: |
      1.1938614500538858e-39 9.183549615799121e-41 -7.346839692639297e-40 -1.0101904577379033e-39
- id: matmul/precision/subnormal-result-24-bits-2x3-by-3x2-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  inputs:
    a:
      shape: [2,3]
      data: |
        -5.605193857299268e-45 -5.605193857299268e-45 2.802596928649634e-45
        -5.605193857299268e-45 1.401298464324817e-45 4.203895392974451e-45
    b: *b3
    bias: {shape: [2], data: -1.401298464324817e-45 1.401298464324817e-45}
  expect:
    shape: [2,2]
    data: |
      -4.0637655465419695e-44 -2.942726775082116e-44 -2.2420775429197073e-44 -7.006492321624085e-45
- id: matmul/precision/subnormal-result-53-bits-2x3-by-3x2-bias
  why: *w4
  clauses: *c1
  dtypes: [float64]
  inputs:
    a: {shape: [2,3], data: -1.5e-323 -2e-323 1e-323 1e-323 5e-324 1e-323}
    b: *b2
    bias: {shape: [2], data: -5e-324 -1e-323}
  expect: {shape: [2,2], data: 7e-323 3.5e-323 -5.4e-323 -6.4e-323}
- id: matmul/precision/overflow-11-bits
  why: &w8 A result past the largest finite value is infinity.
  clauses: &c3 [special.infinity]
  dtypes: [float16]
  inputs:
    a: &a2 {shape: [2,4], data: 16384 24576 24576 24576 24576 16384 16384 24576}
    b: &b5 {shape: [4,2], data: 3 2 3 2 2 2 2 2}
  expect: &e2 {shape: [2,2], data: inf inf inf inf}
- id: matmul/precision/negative-overflow-11-bits
  why: *w8
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: *a2
    b: &b6 {shape: [4,2], data: -3 -2 -3 -2 -2 -2 -2 -2}
  expect: &e3 {shape: [2,2], data: -inf -inf -inf -inf}
- id: matmul/precision/overflow-8-bits
  why: *w8
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [2,4]
      data: |
        8.507059173023462e+37 8.507059173023462e+37 1.2760588759535192e+38 8.507059173023462e+37
        8.507059173023462e+37 8.507059173023462e+37 1.2760588759535192e+38 8.507059173023462e+37
    b: {shape: [4,2], data: 2 2 2 2 2 2 2 2}
  expect: *e2
- id: matmul/precision/negative-overflow-8-bits
  why: *w8
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [2,4]
      data: |
        8.507059173023462e+37 8.507059173023462e+37 1.2760588759535192e+38 8.507059173023462e+37
        8.507059173023462e+37 8.507059173023462e+37 1.2760588759535192e+38 8.507059173023462e+37
    b: &b7 {shape: [4,2], data: -2 -2 -2 -2 -2 -2 -2 -2}
  expect: *e3
- id: matmul/precision/overflow-24-bits
  why: *w8
  clauses: *c3
  dtypes: [float32]
  inputs:
    a:
      shape: [2,4]
      data: |
        8.507059173023462e+37 1.2760588759535192e+38 1.2760588759535192e+38 1.2760588759535192e+38
        1.2760588759535192e+38 8.507059173023462e+37 8.507059173023462e+37 1.2760588759535192e+38
    b: *b5
  expect: *e2
- id: matmul/precision/negative-overflow-24-bits
  why: *w8
  clauses: *c3
  dtypes: [float32]
  inputs:
    a:
      shape: [2,4]
      data: |
        8.507059173023462e+37 1.2760588759535192e+38 1.2760588759535192e+38 1.2760588759535192e+38
        1.2760588759535192e+38 8.507059173023462e+37 8.507059173023462e+37 1.2760588759535192e+38
    b: *b6
  expect: *e3
- id: matmul/precision/overflow-53-bits
  why: *w8
  clauses: *c3
  dtypes: [float64]
  inputs:
    a:
      shape: [2,4]
      data: |
        4.49423283715579e+307 6.741349255733685e+307 6.741349255733685e+307 6.741349255733685e+307
        6.741349255733685e+307 4.49423283715579e+307 4.49423283715579e+307 6.741349255733685e+307
    b: *b5
  expect: *e2
- id: matmul/precision/negative-overflow-53-bits
  why: *w8
  clauses: *c3
  dtypes: [float64]
  inputs:
    a:
      shape: [2,4]
      data: |
        4.49423283715579e+307 4.49423283715579e+307 6.741349255733685e+307 4.49423283715579e+307
        4.49423283715579e+307 4.49423283715579e+307 6.741349255733685e+307 4.49423283715579e+307
    b: *b7
  expect: *e3
- id: matmul/precision/reals-11-bits-5x3-by-3x1
  why: &w9 The values use every bit of float16, so a coarser step shows.
  clauses: &c4 [accuracy.bound]
  dtypes: [float16]
  inputs:
    a:
      shape: [5,3]
      data: |
        3.421875 -1.0576171875 3.673828125
        1.771484375 -0.7646484375 2.328125
        0.8154296875 3.94140625 -3.3203125
        -1.791015625 -0.931640625 -0.81640625
        -1.2783203125 1.1142578125 0.7177734375
    b: {shape: [3,1], data: 1.11328125 3.119140625 -0.8232421875}
  expect:
    shape: [5,1]
    data: |
      -2.5137977600097656 -2.329496383666992 15.93502426147461 -4.22772216796875 1.4614953994750977
    bound: 0.00123 0.00114 0.00779 0.00207 0.000715
- id: matmul/precision/reals-8-bits-5x3-by-3x1
  why: &w10 The values use every bit of bfloat16, so a coarser step shows.
  clauses: *c4
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [5,3]
      data: |
        -3.625 3.421875 0.66796875
        0.984375 1.15625 -1.9765625
        -3.25 0.5390625 -1.71875
        -1.8125 -1.984375 -0.984375
        -3.671875 1.3671875 3.921875
    b: {shape: [3,1], data: 1.0390625 0.8984375 -0.83984375}
  expect:
    shape: [5,1]
    data: |
      -1.2532501220703125 3.721649169921875 -1.44915771484375 -2.83941650390625 -5.8807373046875
    bound: 0.0049 0.0146 0.00567 0.0111 0.023
- id: matmul/precision/reals-24-bits-5x3-by-3x1
  why: &w11 The values use every bit of float32, so a coarser step shows.
  clauses: &c5 [accuracy.bound, allow.tf32]
  dtypes: [float32]
  inputs:
    a:
      shape: [5,3]
      data: |
        -0.7841155529022217 -0.58976811170578 3.9149508476257324
        -0.7583872675895691 -1.4325183629989624 -0.99684739112854
        2.908423662185669 -0.8889663219451904 3.9796721935272217
        1.3526290655136108 -1.7885228395462036 -1.1294517517089844
        -3.002312421798706 1.4155298471450806 -0.9840115308761597
    b: {shape: [3,1], data: 3.0673677921295166 0.650783121585846 -1.76250422000885}
  expect:
    shape: [5,1]
    data: |
      -9.689099315095358 -1.5015637169979996 1.3284917539319139 4.975733832390709 -6.553669016206108
    bound: 1.74e-06 8.97e-07 2.96e-06 1.31e-06 2.13e-06
- id: matmul/precision/reals-53-bits-5x3-by-3x1
  why: &w12 The values use every bit of float64, so a coarser step shows.
  clauses: *c4
  dtypes: [float64]
  inputs:
    a:
      shape: [5,3]
      data: |
        -0.7841156013839377 -0.5897681535794499 3.914951062393753
        -0.7583873194796473 -1.432518461334046 -0.9968473946928875
        2.908423751586125 -0.8889663315500729 3.9796723486880548
        1.3526290658678042 -1.7885228519854086 -1.129451779848986
        -3.0023126524499126 1.4155299389756506 -0.9840115449538589
    b: {shape: [3,1], data: 3.0673678471615804 0.6507831387753777 -1.7625043306733963}
  expect:
    shape: [5,1]
    data: |
      -9.689100356122454 -1.5015638899208659 1.3284914528006866 4.975734043663165 -6.553669671120375
    bound: 4.31e-15 1.84e-15 5.65e-15 2.99e-15 4.68e-15
- id: matmul/precision/reals-11-bits-2x3-by-3x3-bias
  why: *w9
  clauses: *c4
  dtypes: [float16]
  inputs:
    a: {shape: [2,3], data: -3.638671875 3.431640625 0.6708984375 0.9873046875 1.1630859375 -1.9765625}
    b:
      shape: [3,3]
      data: |
        1.04296875 0.90185546875 -0.84228515625
        0.68115234375 -0.5615234375 -3.064453125
        2.26953125 1.0224609375 -0.95263671875
    bias: {shape: [3], data: -0.8525390625 -3.9375 -0.57666015625}
  expect:
    shape: [2,3]
    data: |
      -0.7874650955200195 -8.46003532409668 -8.66708517074585
      -3.5164427757263184 -5.721151828765869 -3.0895285606384277
    bound: 0.000419 0.00635 0.00819 0.00303 0.00367 0.00274
- id: matmul/precision/reals-8-bits-2x3-by-3x3-bias
  why: *w10
  clauses: *c4
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,3], data: 3.421875 -1.0546875 3.671875 1.765625 -0.76171875 2.328125}
    b:
      shape: [3,3]
      data: |
        1.109375 3.109375 -0.8203125 -0.7421875 0.62109375 3.203125 -1.3984375 -2.125 0.75
    bias: {shape: [3], data: 3.53125 1.7578125 -1.4765625}
  expect:
    shape: [2,3]
    data: |
      2.97528076171875 3.939910888671875 -4.907958984375
      2.799591064453125 1.8274383544921875 -3.61871337890625
    bound: 0.0139 0.024 0.0327 0.0139 0.00742 0.0226
- id: matmul/precision/reals-24-bits-2x3-by-3x3-bias
  why: *w11
  clauses: *c5
  dtypes: [float32]
  inputs:
    a:
      shape: [2,3]
      data: |
        3.4224941730499268 -1.0585554838180542 3.674802303314209
        1.772264003753662 -0.7647858262062073 2.328247547149658
    b:
      shape: [3,3]
      data: |
        1.1137346029281616 3.120818853378296 -0.8234444260597229
        -0.7438686490058899 0.6242727041244507 3.204253673553467
        -1.4057600498199463 -2.1326520442962646 0.7510600090026855
    bias: {shape: [3], data: 3.5369372367858887 1.7619915008544922 -1.4803870916366577}
  expect:
    shape: [2,3]
    data: |
      2.970223394291672 3.945073902789531 -4.930504088330409
      2.806711794734941 1.8501296100743403 -3.6416621764140586
    bound: 3.18e-06 5e-06 2.5e-06 2.23e-06 3.04e-06 1.71e-06
- id: matmul/precision/reals-53-bits-2x3-by-3x3-bias
  why: *w12
  clauses: *c4
  dtypes: [float64]
  inputs:
    a:
      shape: [2,3]
      data: |
        -0.7841156013839377 -0.5897681535794499 3.914951062393753
        -0.7583873194796473 -1.432518461334046 -0.9968473946928875
    b:
      shape: [3,3]
      data: |
        3.0673678471615804 0.6507831387753777 -1.7625043306733963
        2.6802202186874977 -0.9190900297593207 0.6194675423399646
        1.1016003947977928 -3.3478885222860337 1.5055848259421774
    bias: {shape: [3], data: 1.4541758976806305 -0.8943214242863565 0.8436346971406826}
  expect:
    shape: [2,3]
    data: |
      1.7810080199231357 -13.969380333792863 7.754590525526448
      -5.809669409043748 3.266080281956572 -0.20794136977748354
    bound: |
      4.53e-15 8.24e-15 4.63e-15 4.52e-15 3.05e-15 2.06e-15
- id: matmul/precision/reals-11-bits-2x4-by-4x3
  why: *w9
  clauses: *c4
  dtypes: [float16]
  inputs:
    a:
      shape: [2,4]
      data: |
        -3.638671875 3.431640625 0.6708984375 0.9873046875
        1.1630859375 -1.9765625 -3.259765625 0.54052734375
    b:
      shape: [4,3]
      data: |
        1.04296875 0.90185546875 -0.84228515625
        0.68115234375 -0.5615234375 -3.064453125
        2.26953125 1.0224609375 -0.95263671875
        1.7587890625 1.548828125 -3.083984375
  expect:
    shape: [2,3]
    data: |
      1.801534652709961 -2.9933700561523438 -11.135257244110107
      -6.58074426651001 -0.336977481842041 6.515827655792236
    bound: 0.000882 0.00147 0.00545 0.00322 0.000167 0.00319
- id: matmul/precision/reals-8-bits-2x4-by-4x3
  why: *w10
  clauses: *c4
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [2,4]
      data: |
        -0.78125 -0.5859375 3.90625 -0.7578125 -1.4296875 -0.99609375 2.90625 -0.88671875
    b:
      shape: [4,3]
      data: |
        3.0625 0.6484375 -1.7578125
        2.671875 -0.91796875 0.6171875
        1.1015625 -3.34375 1.5
        0.578125 1.9375 2.0625
  expect:
    shape: [2,3]
    data: |
      -0.09326171875 -14.498504638671875 5.30804443359375
      -4.35107421875 -11.448471069335938 4.428863525390625
    bound: 0.000367 0.0567 0.0208 0.017 0.0448 0.0174
- id: matmul/precision/reals-24-bits-2x4-by-4x3
  why: *w11
  clauses: *c5
  dtypes: [float32]
  inputs:
    a:
      shape: [2,4]
      data: |
        -3.639860153198242 3.432826042175293 0.6709975600242615 0.9873574376106262
        1.1632195711135864 -1.976721167564392 -3.261418581008911 0.5407090187072754
    b:
      shape: [4,3]
      data: |
        1.043681025505066 0.9019178748130798 -0.8425622582435608
        0.6815217733383179 -0.5615593791007996 -3.064545154571533
        2.27020525932312 1.0228207111358643 -0.9529533386230469
        1.7595241069793701 1.5493574142456055 -3.084143877029419
  expect:
    shape: [2,3]
    data: |
      1.8012741178816327 -2.994510826807371 -11.137823384345111
      -6.585847382830451 -0.33892011022305724 6.518021683446925
    bound: |
      2.25e-06 1.78e-06 4.12e-06 2.61e-06 1.51e-06 2.82e-06
- id: matmul/precision/reals-53-bits-2x4-by-4x3
  why: *w12
  clauses: *c4
  dtypes: [float64]
  inputs:
    a:
      shape: [2,4]
      data: |
        -3.639860230029413 3.432826093867445 0.6709976004900153 0.9873574820371842
        1.163219668332991 -1.9767212148717552 -3.2614186632674387 0.5407090690330363
    b:
      shape: [4,3]
      data: |
        1.0436811312008079 0.901917886347761 -0.8425623030984488
        0.6815218187211878 -0.5615593874259831 -3.0645452923667227
        2.2702052921045786 1.0228208058016717 -0.9529533705972736
        1.759524114603108 1.5493574374398007 -3.084144071392537
  expect:
    shape: [2,3]
    data: |
      1.8012740435562986 -2.9945107990512048 -11.137824176724779
      -6.585847481353506 -0.3389202684659643 6.518021889079751
    bound: |
      4.38e-15 3.64e-15 8.91e-15 5.58e-15 2.85e-15 5.97e-15
- id: matmul/precision/reals-11-bits-1x3-by-3x5-bias
  why: *w9
  clauses: *c4
  dtypes: [float16]
  inputs:
    a: {shape: [1,3], data: -0.78369140625 -0.58935546875 3.9140625}
    b:
      shape: [3,5]
      data: |
        3.06640625 0.650390625 -1.76171875 2.6796875 -0.9189453125
        0.619140625 1.1015625 -3.34765625 1.5048828125 0.57958984375
        1.9423828125 2.064453125 -1.7578125 -2.314453125 1.478515625
    bias: {shape: [5], data: 1.4541015625 -0.89404296875 0.84326171875 -2.119140625 2.607421875}
  expect:
    shape: [1,5]
    data: |
      6.288699150085449 6.027438163757324 -2.6833229064941406 -14.165013790130615 8.773009538650513
    bound: 0.00544 0.00633 0.00304 0.0129 0.0073
- id: matmul/precision/reals-8-bits-1x3-by-3x5-bias
  why: *w10
  clauses: *c4
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3], data: -0.78125 -0.5859375 3.90625}
    b:
      shape: [3,5]
      data: |
        3.0625 0.6484375 -1.7578125 2.671875 -0.91796875
        0.6171875 1.1015625 -3.34375 1.5 0.578125
        1.9375 2.0625 -1.7578125 -2.3125 1.4765625
    bias: {shape: [5], data: 1.453125 -0.890625 0.83984375 -2.109375 2.59375}
  expect:
    shape: [1,5]
    data: |
      6.26727294921875 6.01397705078125 -2.694091796875 -14.10888671875 8.739990234375
    bound: 0.0434 0.0506 0.0244 0.103 0.0583
- id: matmul/precision/reals-24-bits-1x3-by-3x5-bias
  why: *w11
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,3], data: -0.7841155529022217 -0.58976811170578 3.9149508476257324}
    b:
      shape: [3,5]
      data: |
        3.0673677921295166 0.650783121585846 -1.76250422000885 2.680220127105713 -0.9190899729728699
        0.6194674968719482 1.1016002893447876 -3.347888469696045 1.505584716796875 0.5796417593955994
        1.943271517753601 2.064887762069702 -1.75784170627594 -2.3153457641601562 1.4785168170928955
    bias:
      shape: [5]
      data: |
        1.4541758298873901 -0.8943213820457458 0.8436346650123596 -2.1206696033477783 2.6090571880340576
  expect:
    shape: [1,5]
    data: |
      6.291475337310416 6.029634822617901 -2.681744381025567 -14.174682607596765 8.77619637076074
    bound: 2.83e-06 2.42e-06 2.65e-06 3.38e-06 2.26e-06
- id: matmul/precision/reals-53-bits-1x3-by-3x5-bias
  why: *w12
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,3], data: 3.4224942420307185 -1.0585555157286157 3.6748023527861564}
    b:
      shape: [3,5]
      data: |
        1.113734619089667 3.1208190765841497 -0.8234444646317518 -0.7438687004871793 0.6242727513899248
        3.2042537399888404 -1.4057601558682964 -2.13265220015521 0.7510600339390077 1.872676338222583
        -2.6598700182934203 2.9868513697780643 3.7746538255833553 -1.4103689991789048 0.7962533064137245
    bias:
      shape: [5]
      data: |
        3.5369374570069603 1.7619916042330301 -1.480387206344447 -0.5058309901228092 -0.8494292888685516
  expect:
    shape: [1,5]
    data: |
      -5.817689293597629 24.907140532130796 11.83001636363336 -9.029583392415807 2.230882265043069
    bound: 9.76e-15 1.39e-14 1.04e-14 5.02e-15 3.76e-15
- id: matmul/precision/24-bit-a-19-by-19
  why: With two vectors, anything narrower than float32 rounds the integers in a.
  clauses: &c6 [accuracy.exact, allow.transform]
  dtypes: [float32]
  inputs:
    a: {shape: [19], formula: &f1 {seed: 0, low: -441505, high: 441505}}
    b: {shape: [19], formula: &f2 {seed: 1, low: -1, high: 1}}
  expect: {shape: [], data: "1516534"}
- id: matmul/precision/24-bit-b-19-by-19
  why: With two vectors, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19], formula: &f3 {seed: 200, low: -1, high: 1}}
    b: {shape: [19], formula: &f4 {seed: 201, low: -441505, high: 441505}}
  expect: {shape: [], data: "2025276"}
- id: matmul/precision/53-bit-a-19-by-19
  why: With two vectors, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [19], formula: &f5 {seed: 100, low: -1073745920, high: 1073745920}}
    b: {shape: [19], formula: &f6 {seed: 101, low: -220752, high: 220752}}
  expect: {shape: [], data: "249493634252920"}
- id: matmul/precision/rounding-11-bits-5x4-by-4x17
  why: &w13 The sums need more bits than float16 has, in a full tile and its tails, and round to nearest.
  clauses: *c4
  dtypes: [float16]
  inputs:
    a: {shape: [5,4], formula: {seed: 0, low: -2047, high: 2047}}
    b: {shape: [4,17], formula: &f7 {seed: 1, low: -3, high: 3}}
  expect:
    shape: [5,17]
    data: |
      -833 9667 5053 -7580 2134 -2337 4931 2864 -6605 -496 -5757 -2119 -4906 2511
      -1961 -3338 5135 -2313 -5076 -4392 3201 1944 4517 -1240 793 629 -2711 4321
      -565 -1714 -29 -4230 3269 -927 204 8579 821 -4909 4710 369 3103 3311
      -9051 -573 -4081 464 -6055 6155 -5541 108 5379 -10103 -2335 2215 -4508 1326
      3301 1577 5220 649 -7176 5273 -6805 -4882 -4531 -4927 -922 -679 -5232 3368
      1512 -4992 3352 2096 2712 4520 -4608 -4192 496 -3480 -6048 928 -5776 -400
      2712
    bound: |
      0.41 4.73 2.47 3.71 1.05 1.15 2.42 1.41 3.23 0.245 2.82 1.04 2.4 1.23
      0.961 1.64 2.52 1.14 2.49 2.15 1.57 0.951 2.21 0.608 0.389 0.309 1.33 2.12
      0.278 0.839 0.0159 2.07 1.6 0.455 0.103 4.2 0.403 2.4 2.31 0.182 1.52 1.62
      4.43 0.282 2 0.229 2.96 3.01 2.71 0.054 2.63 4.94 1.15 1.09 2.21 0.65
      1.62 0.774 2.56 0.32 3.51 2.58 3.33 2.39 2.22 2.41 0.452 0.335 2.56 1.65
      0.74 2.44 1.64 1.03 1.33 2.21 2.26 2.05 0.244 1.71 2.96 0.455 2.83 0.197
      1.33
- id: matmul/precision/rounding-8-bits-5x4-by-4x17
  why: &w14 The sums need more bits than bfloat16 has, in a full tile and its tails, and round to nearest.
  clauses: *c4
  dtypes: [bfloat16]
  inputs:
    a: {shape: [5,4], formula: &f8 {seed: 200, low: -255, high: 255}}
    b: {shape: [4,17], formula: {seed: 201, low: -3, high: 3}}
  expect:
    shape: [5,17]
    data: |
      -217 -100 523 -227 -10 723 -34 -65 -437 -15 -691 543 558 217 -1005 -119 -268
      -615 247 146 -428 187 -348 1117 554 250 -981 -894 -631 553 612 84 -884 -704
      -912 -1075 -715 511 1423 1435 -375 -47 -335 -586 883 704 -783 793 -321 1129 1166
      -417 372 716 -516 -99 -28 -161 -48 -994 789 -638 19 239 -706 -1446 -550 -559
      582 -198 -447 466 -116 -51 -590 -291 299 361 913 178 -552 -237 711 695 637
    bound: |
      0.848 0.391 2.05 0.887 0.0393 2.83 0.133 0.254 1.71 0.0588 2.7 2.13 2.18 0.848
      3.93 0.465 1.05 2.41 0.966 0.571 1.68 0.731 1.36 4.37 2.17 0.977 3.84 3.5
      2.47 2.17 2.4 0.329 3.46 2.76 3.57 4.2 2.8 2 5.56 5.61 1.47 0.184
      1.31 2.29 3.45 2.76 3.06 3.1 1.26 4.42 4.56 1.63 1.46 2.8 2.02 0.387
      0.11 0.63 0.188 3.89 3.09 2.5 0.0745 0.934 2.76 5.65 2.15 2.19 2.28 0.774
      1.75 1.83 0.454 0.2 2.31 1.14 1.17 1.42 3.57 0.696 2.16 0.926 2.78 2.72
      2.49
- id: matmul/precision/rounding-11-bits-1x4-by-4x35-b-transposed
  why: *w13
  clauses: *c4
  dtypes: [float16]
  inputs:
    a: {shape: [1,4], formula: &f9 {seed: 100, low: -2047, high: 2047}}
    b: {shape: [4,35], formula: {seed: 101, low: -3, high: 3}, view: transposed-matrices}
  expect:
    shape: [1,35]
    data: |
      -4073 4073 -1059 -6660 -2438 6709 1336 213 10739 -4855 -6567 3205 7719 7349
      271 -3916 419 2722 4471 -2331 -2907 -2189 -973 -4741 157 2352 -2423 -10000
      -135 -10853 -1570 -5074 2900 3205 -299
    bound: |
      2 2 0.52 3.26 1.2 3.28 0.655 0.106 5.25 2.38 3.21 1.57 3.78 3.6
      0.135 1.92 0.207 1.34 2.19 1.14 1.43 1.08 0.477 2.32 0.0781 1.16 1.19 4.89
      0.0682 5.31 0.769 2.48 1.42 1.57 0.148
- id: matmul/precision/rounding-8-bits-1x4-by-4x35-b-transposed
  why: *w14
  clauses: *c4
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,4], formula: {seed: 0, low: -255, high: 255}}
    b: {shape: [4,35], formula: *f7, view: transposed-matrices}
  expect:
    shape: [1,35]
    data: |
      -826 67 291 -1114 -61 1091 601 811 -359 -954 -243 -281 -1041 -231 -1114 -219 1066
      209 329 997 -581 229 -1029 -437 598 341 -329 291 186 1206 407 966 609 -74
      -1094
    bound: |
      3.23 0.262 1.14 4.36 0.239 4.27 2.35 3.17 1.41 3.73 0.95 1.1 4.07 0.903 4.36 0.856 4.17
      0.817 1.29 3.9 2.27 0.895 4.02 1.71 2.34 1.34 1.29 1.14 0.727 4.72 1.6 3.78 2.38 0.29
      4.28
- id: matmul/precision/all-11-bits-of-a
  why: &w15 Each output is one product, which needs every bit of the dtype.
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [9,1], formula: *f9}
    b: {shape: [1,17], formula: &f10 {seed: 101, low: -1, high: 1}}
  expect: {shape: [9,17], digest: ff2735ede0742c89847f4cfd44545a6ece290a3720c32d8f1dec7498f3ad31f9}
- id: matmul/precision/all-11-bits-of-b
  why: *w15
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [9,1], formula: &f11 {seed: 100, low: -1, high: 1}}
    b: {shape: [1,17], formula: {seed: 101, low: -2047, high: 2047}}
  expect: {shape: [9,17], digest: "6087cf2366b4f89dfb9412c29e2d26b2940364652bbef3034d9382bc9761c14e"}
- id: matmul/precision/all-8-bits-of-a
  why: *w15
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [9,1], formula: *f8}
    b: {shape: [1,17], formula: &f12 {seed: 201, low: -1, high: 1}}
  expect: {shape: [9,17], digest: beb920302e215c37a5cb3742b8314b46a47beb252c40326372892e387443a7f9}
- id: matmul/precision/all-8-bits-of-b
  why: *w15
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [9,1], formula: &f13 {seed: 0, low: -1, high: 1}}
    b: {shape: [1,17], formula: {seed: 1, low: -255, high: 255}}
  expect: {shape: [9,17], digest: "36698283082be01f6623de44008851de012a8f0505d1289b65e5cfc8b9bd2266"}
- id: matmul/precision/all-24-bits-of-a
  why: *w15
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [9,1], formula: {seed: 100, low: -16777215, high: 16777215}}
    b: {shape: [1,17], formula: *f10}
  expect: {shape: [9,17], digest: a5aca671b4bc61b16885f299f76119bdb21c6fe09e850967ee2fcdfec03ea041}
- id: matmul/precision/all-24-bits-of-b
  why: *w15
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [9,1], formula: *f3}
    b: {shape: [1,17], formula: {seed: 201, low: -16777215, high: 16777215}}
  expect: {shape: [9,17], digest: "3a1512b296a8f9eb11aeaf67c97dc8049d040878f3d975b12beced2cfcbfa615"}
- id: matmul/precision/wide-products-11-bits-11x16-by-16x1
  why: &w16 A short sum whose products need more bits than float16 has, though its result does not.
  clauses: &c7 [accuracy.accumulator, allow.half-accumulate]
  dtypes: [float16]
  inputs:
    a: {shape: [11,16], formula: {seed: 200, low: 45, high: 55, fall: 1}}
    b: {shape: [16,1], formula: {seed: 201, low: 45, high: 55}}
  expect: {shape: [11,1], data: -1626 -1012 -498 96 -399 -1027 228 -271 -377 -579 -500}
- id: matmul/precision/wide-products-8-bits-11x16-by-16x1
  why: &w17 A short sum whose products need more bits than bfloat16 has, though its result does not.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [11,16], formula: {seed: 200, low: 15, high: 19, fall: 1}}
    b: {shape: [16,1], formula: {seed: 201, low: 15, high: 19}}
  expect: {shape: [11,1], data: -109 -9 77 -31 60 -63 19 131 149 -35 -1}
- id: matmul/precision/24-bit-b-11x19-by-19x1
  why: With one column, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [11,19], formula: *f13}
    b: {shape: [19,1], formula: &f14 {seed: 1, low: -441505, high: 441505}}
  expect:
    shape: [11,1]
    data: |
      598259 2197583 1181287 -307937 675967 520287 -411415 -278297 908717 1046325 -188981
- id: matmul/precision/53-bit-b-11x19-by-19x1
  why: With one column, anything narrower than float64 rounds the integers in b.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [11,19], formula: &f15 {seed: 0, low: -220752, high: 220752}}
    b: {shape: [19,1], formula: &f16 {seed: 1, low: -1073745920, high: 1073745920}}
  expect:
    shape: [11,1]
    data: |
      -246342760595227 33966901882951 -4247797918373 283658314415972 -46640940997321 262083022243947
      356889115856798 -43770299037860 208217215606890 65046577750785 -477413944202271
- id: matmul/precision/24-bit-a-11x19-by-19
  why: With a vector on the right, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [11,19], formula: &f17 {seed: 200, low: -441505, high: 441505}}
    b: {shape: [19], formula: *f12}
  expect:
    shape: [11]
    data: |
      -832914 -1268327 261944 -399329 -1790060 924939 1549778 790686 -198869 391498 -2291047
- id: matmul/precision/24-bit-b-11x19-by-19
  why: With a vector on the right, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [11,19], formula: *f11}
    b: {shape: [19], formula: &f18 {seed: 101, low: -441505, high: 441505}}
  expect:
    shape: [11]
    data: |
      -1368506 -2170210 -1805486 679740 1354540 862436 214938 -3310272 -613584 -1953590 958570
- id: matmul/precision/53-bit-b-11x19-by-19
  why: With a vector on the right, anything narrower than float64 rounds the integers in b.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [11,19], formula: &f19 {seed: 100, low: -220752, high: 220752}}
    b: {shape: [19], formula: &f20 {seed: 101, low: -1073745920, high: 1073745920}}
  expect:
    shape: [11]
    data: |
      347518452677954 -259538979353054 -153850137554762 -171477499603731 -255656684646990 -240189721525005
      28644406586227 308855680109646 -383103826313801 -424689456955923 -486258021449329
- id: matmul/precision/24-bit-a-11x19-by-19x1-bias
  why: With one column, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [11,19], formula: &f21 {seed: 100, low: -441505, high: 441505}}
    b: {shape: [19,1], formula: *f10}
    bias: {shape: [1], formula: &f22 {seed: 102, low: -8388608, high: 8388608}}
  expect:
    shape: [11,1]
    data: |
      -2956996 -3599118 -4077114 -3438966 -4103702 -2407955 -4190513 -4641346 -4491275 -6461128 -1687928
- id: matmul/precision/wide-products-11-bits-1x16-by-16x21
  why: *w16
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,16], formula: {seed: 4, low: 45, high: 55, fall: 1}}
    b: {shape: [16,21], formula: {seed: 5, low: 45, high: 55}}
  expect: {shape: [1,21], digest: b86eb8ce50fcd34c3ef0597d0cb311a99cf90e7c9af3af39e83000e433b9c390}
- id: matmul/precision/wide-products-8-bits-1x16-by-16x21
  why: *w17
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,16], formula: {seed: 100, low: 15, high: 19, fall: 1}}
    b: {shape: [16,21], formula: {seed: 101, low: 15, high: 19}}
  expect: {shape: [1,21], digest: "0fb44933b96ef7eed0f11ff40cb321fffa9e7358417e3849a2ea999ddbd032f4"}
- id: matmul/precision/24-bit-b-1x19-by-19x21
  why: With one row, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [1,19], formula: *f11}
    b: {shape: [19,21], formula: *f18}
  expect: &e4 {shape: [1,21], digest: "5f8a1d2f25a2f8c192edea8d9735a24c5196b164e743935d243faaa77d162dca"}
- id: matmul/precision/53-bit-b-1x19-by-19x21
  why: With one row, anything narrower than float64 rounds the integers in b.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [1,19], formula: *f19}
    b: {shape: [19,21], formula: *f20}
  expect: {shape: [1,21], digest: ef9436d909dcc857adde5f116451ba9a53f016cfafe5c565cc25c0ae5cf7276d}
- id: matmul/precision/24-bit-b-1x19-by-19x21-b-transposed
  why: With one row and a transposed b, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [1,19], formula: *f11}
    b: {shape: [19,21], formula: *f18, view: transposed-matrices}
  expect: *e4
- id: matmul/precision/24-bit-b-19-by-19x21
  why: With a vector on the left, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19], formula: *f3}
    b: {shape: [19,21], formula: *f4}
  expect: {shape: [21], digest: "2a52701ac381e867040d1aafa37085e267bb9534552c55d4e6cfd8880b0434f2"}
- id: matmul/precision/24-bit-a-1x19-by-19x21-bias
  why: With one row, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [1,19], formula: *f17}
    b: {shape: [19,21], formula: *f12}
    bias: {shape: [21], formula: &f23 {seed: 202, low: -8388608, high: 8388608}}
  expect: &e5 {shape: [1,21], digest: db28a145d118763c0ef35bac6677369751679b4be91005518e9c14a26f9b209f}
- id: matmul/precision/24-bit-a-1x19-by-19x21-bias-b-transposed
  why: With one row and a transposed b, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [1,19], formula: *f17}
    b: {shape: [19,21], formula: *f12, view: transposed-matrices}
    bias: {shape: [21], formula: *f23}
  expect: *e5
- id: matmul/precision/53-bit-a-1x19-by-19x21-bias-b-transposed
  why: With one row and a transposed b, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [1,19], formula: &f24 {seed: 200, low: -1073745920, high: 1073745920}}
    b: {shape: [19,21], formula: &f25 {seed: 201, low: -220752, high: 220752}, view: transposed-matrices}
    bias: {shape: [21], formula: &f26 {seed: 202, low: -2147483647, high: 2147483647}}
  expect: {shape: [1,21], digest: "2b6b02b29db5cef72d9948018d3bb8648a2612137c8454dff9cf7c1fdbed4e79"}
- id: matmul/precision/24-bit-a-19-by-19x21-bias
  why: With a vector on the left, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19], formula: *f1}
    b: {shape: [19,21], formula: *f2}
    bias: {shape: [21], formula: &f27 {seed: 2, low: -8388608, high: 8388608}}
  expect: {shape: [21], digest: "9d4fb0af225ce6216c35c64b1beef416d8f3b3a79206dbdb5d7f60afedf15798"}
- id: matmul/precision/53-bit-a-19-by-19x21-bias
  why: With a vector on the left, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [19], formula: &f28 {seed: 0, low: -1073745920, high: 1073745920}}
    b: {shape: [19,21], formula: &f29 {seed: 1, low: -220752, high: 220752}}
    bias: {shape: [21], formula: &f30 {seed: 2, low: -2147483647, high: 2147483647}}
  expect: {shape: [21], digest: "1d1d92f8a4ed771577614c388155b75758da7c3554724d7c0c0e5b71d279e32d"}
- id: matmul/precision/partial-overflow-3x64-by-64x5
  why: The partial sums pass float16's largest value, and the result does not.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,64], formula: {seed: 200, low: 63, high: 64, fall: 1}}
    b: {shape: [64,5], formula: {seed: 201, low: 63, high: 64}}
  expect: {shape: [3,5], data: -126 131 -254 -762 -61 699 951 573 63 757 -318 -66 -443 -953 -253}
- id: matmul/precision/24-bit-b-3x2x19-by-19x21
  why: With a batch with one b, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,2,19], formula: *f13}
    b: {shape: [19,21], formula: *f14}
  expect: {shape: [3,2,21], digest: fd6ade70664fa6778ad7fdcd3f4a4bec670f574959f1768676f5d35c906d6511}
- id: matmul/precision/24-bit-a-3x2x19-by-19x21-bias
  why: With a batch with one b, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,2,19], formula: *f1}
    b: {shape: [19,21], formula: *f2}
    bias: {shape: [21], formula: *f27}
  expect: {shape: [3,2,21], digest: "9c8394b535c19e66461c368003803ba5dec72ed58405ad214f0ca26abef6941f"}
- id: matmul/precision/53-bit-a-3x2x19-by-19x21-bias
  why: With a batch with one b, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [3,2,19], formula: *f24}
    b: {shape: [19,21], formula: *f25}
    bias: {shape: [21], formula: *f26}
  expect: {shape: [3,2,21], digest: "84e24a7aa91ff8b3f090a9d277227ba86418c710b1386dee2554097425585239"}
- id: matmul/precision/wide-products-11-bits-11x16-by-16x21
  why: *w16
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [11,16], formula: {seed: 232, low: 45, high: 55, fall: 1}}
    b: {shape: [16,21], formula: {seed: 233, low: 45, high: 55}}
  expect: {shape: [11,21], digest: "95ac6beff531e3c866651371c30b0f1223c761072cad60e91afdf5798a47dbf8"}
- id: matmul/precision/wide-products-8-bits-11x16-by-16x21
  why: *w17
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [11,16], formula: &f31 {seed: 116, low: 15, high: 19, fall: 1}}
    b: {shape: [16,21], formula: &f32 {seed: 117, low: 15, high: 19}}
  expect: &e6 {shape: [11,21], digest: "07fd3ef7e7a0f9109ffd693f90679e5de3b7ee6c09f53439b86411d46a1b0c7a"}
- id: matmul/precision/wide-products-11-bits-11x16-by-16x21-b-transposed
  why: *w16
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [11,16], formula: {seed: 16, low: 45, high: 55, fall: 1}}
    b: {shape: [16,21], formula: {seed: 17, low: 45, high: 55}, view: transposed-matrices}
  expect: {shape: [11,21], digest: f22a715003cf8bead29fec0cfbf10d7d25c933d69eb852f393c56f6dc5083c06}
- id: matmul/precision/wide-products-8-bits-11x16-by-16x21-b-transposed
  why: *w17
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [11,16], formula: *f31}
    b: {shape: [16,21], formula: *f32, view: transposed-matrices}
  expect: *e6
- id: matmul/precision/24-bit-b-11x19-by-19x21
  why: With the general product, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [11,19], formula: *f3}
    b: {shape: [19,21], formula: *f4}
  expect: &e7 {shape: [11,21], digest: "7261b36692ecf7deb03c9a72f502e2241b9e76539b7f3ac58c7ef99241c1b006"}
- id: matmul/precision/24-bit-b-11x19-by-19x21-a-transposed
  why: With a transposed a, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [11,19], formula: *f13, view: transposed-matrices}
    b: {shape: [19,21], formula: *f14}
  expect: {shape: [11,21], digest: "61a8518aeda027dcdeff1d8744b9d7d438cc0ad7c2be108eb782896f80884058"}
- id: matmul/precision/53-bit-b-11x19-by-19x21-a-transposed
  why: With a transposed a, anything narrower than float64 rounds the integers in b.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [11,19], formula: *f15, view: transposed-matrices}
    b: {shape: [19,21], formula: *f16}
  expect: {shape: [11,21], digest: f1189f50acbd2dc70459b19df22247b98237685e3fab62fb82219dba07a48dbb}
- id: matmul/precision/24-bit-b-11x19-by-19x21-b-transposed
  why: With a transposed b, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [11,19], formula: *f3}
    b: {shape: [19,21], formula: *f4, view: transposed-matrices}
  expect: *e7
- id: matmul/precision/24-bit-a-11x19-by-19x21-bias
  why: With the general product, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [11,19], formula: *f21}
    b: {shape: [19,21], formula: *f10}
    bias: {shape: [21], formula: *f22}
  expect: &e8 {shape: [11,21], digest: "75ee8e675a32eb0e33418e41b020a0b8ae1324fa9bd690619a67058a5d6b53a4"}
- id: matmul/precision/53-bit-a-11x19-by-19x21-bias
  why: With the general product, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [11,19], formula: *f5}
    b: {shape: [19,21], formula: *f6}
    bias: {shape: [21], formula: {seed: 102, low: -2147483647, high: 2147483647}}
  expect: {shape: [11,21], digest: "765a3dd4129900ae034f2b5e9489a12ffa46a2f764b87c4429eae8d7c9552b7e"}
- id: matmul/precision/24-bit-a-11x19-by-19x21-bias-a-transposed
  why: With a transposed a, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [11,19], formula: *f21, view: transposed-matrices}
    b: {shape: [19,21], formula: *f10}
    bias: {shape: [21], formula: *f22}
  expect: *e8
- id: matmul/precision/24-bit-a-11x19-by-19x21-bias-b-transposed
  why: With a transposed b, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [11,19], formula: *f21}
    b: {shape: [19,21], formula: *f10, view: transposed-matrices}
    bias: {shape: [21], formula: *f22}
  expect: *e8
- id: matmul/precision/53-bit-a-11x19-by-19x21-bias-b-transposed
  why: With a transposed b, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [11,19], formula: *f28}
    b: {shape: [19,21], formula: *f29, view: transposed-matrices}
    bias: {shape: [21], formula: *f30}
  expect: {shape: [11,21], digest: "2388a59cf99f2f4c3219daedba3433532f7778df0e8c1912f08cc35f3469a799"}
- id: matmul/precision/24-bit-b-2x11x19-by-2x19x21
  why: With a batch, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,11,19], formula: *f13}
    b: {shape: [2,19,21], formula: *f14}
  expect: {shape: [2,11,21], digest: "442937d85ebdb003efef69ea8932d578eca485c7a007683f8a56b89670524cf5"}
- id: matmul/precision/53-bit-b-2x11x19-by-2x19x21
  why: With a batch, anything narrower than float64 rounds the integers in b.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [2,11,19], formula: {seed: 200, low: -220752, high: 220752}}
    b: {shape: [2,19,21], formula: {seed: 201, low: -1073745920, high: 1073745920}}
  expect: {shape: [2,11,21], digest: "573417e87a2d556ea131e23b8d25665bfef4d2279c94f65efbca3ef8479a05e1"}
- id: matmul/precision/24-bit-a-2x11x19-by-2x19x21-bias
  why: With a batch, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,11,19], formula: *f1}
    b: {shape: [2,19,21], formula: *f2}
    bias: {shape: [21], formula: *f27}
  expect: {shape: [2,11,21], digest: "8e4dee09be6db9287381ad0fb45c9c63905d8918abc92b54bf2507208260e158"}
- id: matmul/precision/rise-and-fall-11-bits-1280-by-1280
  why: With two vectors, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1280], formula: {seed: 200, low: 4, high: 7, fall: 0}}
    b: {shape: [1280], formula: &f33 {seed: 201, low: 4, high: 7}}
  expect: {shape: [], data: "-123"}
- id: matmul/precision/rise-and-fall-8-bits-1280-by-1280
  why: With two vectors, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1280], formula: {seed: 200, low: 1, high: 2, fall: 0}}
    b: {shape: [1280], formula: &f34 {seed: 201, low: 1, high: 2}}
  expect: {shape: [], data: "-13"}
- id: matmul/precision/ones-4608-by-4608
  why: &w18 "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: *c7
  dtypes: &d1 [float16, bfloat16]
  inputs:
    a: {shape: [4608], formula: &f35 {seed: 200, low: 1, high: 1}}
    b: {shape: [4608], formula: &f36 {seed: 201, low: 1, high: 1}}
  expect: {shape: [], data: "4608"}
- id: matmul/precision/24-bit-b-64x64-by-64x64
  why: With sizes for matrix units, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [64,64], formula: *f11}
    b: {shape: [64,64], formula: {seed: 101, low: -131072, high: 131072}}
  expect: {shape: [64,64], digest: "907473c7ac774ec1cc4a127b9ff0fa4054255456c167acd0ca891e071e32c913"}
- id: matmul/precision/53-bit-b-64x64-by-64x64
  why: With sizes for matrix units, anything narrower than float64 rounds the integers in b.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [64,64], formula: {seed: 100, low: -65536, high: 65536}}
    b: {shape: [64,64], formula: {seed: 101, low: -1073741824, high: 1073741824}}
  expect: {shape: [64,64], digest: e61a100a257e6edc27bf4d4bf0fa5441ebb25f79edba74e98767123043b99d42}
- id: matmul/precision/24-bit-a-64x64-by-64x64-bias
  why: With sizes for matrix units, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [64,64], formula: {seed: 0, low: -131072, high: 131072}}
    b: {shape: [64,64], formula: *f2}
    bias: {shape: [64], formula: *f27}
  expect: {shape: [64,64], digest: "2ca2de10d73035aa9ba9a8d66a41409cd8f5947b24dc426e1b66da84023eea9e"}
- id: matmul/precision/rise-and-fall-11-bits-11x1280-by-1280
  why: With a vector on the right, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [11,1280], formula: &f37 {seed: 0, low: 4, high: 7, fall: 1}}
    b: {shape: [1280], formula: &f38 {seed: 1, low: 4, high: 7}}
  expect: {shape: [11], data: 104 -166 64 130 -183 -368 -129 149 -260 149 -144}
- id: matmul/precision/rise-and-fall-8-bits-11x1280-by-1280
  why: With a vector on the right, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [11,1280], formula: &f39 {seed: 0, low: 1, high: 2, fall: 1}}
    b: {shape: [1280], formula: &f40 {seed: 1, low: 1, high: 2}}
  expect: {shape: [11], data: -28 -22 -46 -54 -76 -93 -73 -16 -7 2 -3}
- id: matmul/precision/rise-and-fall-11-bits-11x1280-by-1280x1-bias
  why: With one column, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [11,1280], formula: *f37}
    b: {shape: [1280,1], formula: *f38}
    bias: {shape: [1], formula: &f41 {seed: 2, low: -9, high: 9}}
  expect: {shape: [11,1], data: 113 -157 73 139 -174 -359 -120 158 -251 158 -135}
- id: matmul/precision/rise-and-fall-8-bits-11x1280-by-1280x1-bias
  why: With one column, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [11,1280], formula: &f42 {seed: 100, low: 1, high: 2, fall: 1}}
    b: {shape: [1280,1], formula: &f43 {seed: 101, low: 1, high: 2}}
    bias: {shape: [1], formula: &f44 {seed: 102, low: -9, high: 9}}
  expect: {shape: [11,1], data: -26 40 18 13 3 28 34 -1 46 31 16}
- id: matmul/precision/24-bit-b-48x96-by-96x80-b-transposed
  why: With sizes for matrix units and a transposed b, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [48,96], formula: *f13}
    b: {shape: [96,80], formula: {seed: 1, low: -87381, high: 87381}, view: transposed-matrices}
  expect: {shape: [48,80], digest: b7f12effe7629b47798df1e224934f2e960b5cc59e7bb31b4c6a372808b1c610}
- id: matmul/precision/24-bit-a-48x96-by-96x80-bias-b-transposed
  why: With sizes for matrix units and a transposed b, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [48,96], formula: {seed: 100, low: -87381, high: 87381}}
    b: {shape: [96,80], formula: *f10, view: transposed-matrices}
    bias: {shape: [80], formula: *f22}
  expect: {shape: [48,80], digest: "160e5c68773b5a033dbbe6673ca4731239bc3c5020d95f429dbf0fc23abab10f"}
- id: matmul/precision/53-bit-a-48x96-by-96x80-bias-b-transposed
  why: With sizes for matrix units and a transposed b, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [48,96], formula: {seed: 200, low: -1073758208, high: 1073758208}}
    b: {shape: [96,80], formula: {seed: 201, low: -43690, high: 43690}, view: transposed-matrices}
    bias: {shape: [80], formula: *f26}
  expect: {shape: [48,80], digest: "9f79d7ee700bc850a470620c07a587c0a8268d97e6c6aae31af249769c557157"}
- id: matmul/precision/ones-1x4608-by-4608x3
  why: *w18
  clauses: *c7
  dtypes: *d1
  inputs:
    a: {shape: [1,4608], formula: *f35}
    b: {shape: [4608,3], formula: *f36}
  expect: {shape: [1,3], data: 4608 4608 4608}
- id: matmul/precision/ones-3x4608-by-4608x1
  why: *w18
  clauses: *c7
  dtypes: *d1
  inputs:
    a: {shape: [3,4608], formula: {seed: 100, low: 1, high: 1}}
    b: {shape: [4608,1], formula: {seed: 101, low: 1, high: 1}}
  expect: {shape: [3,1], data: 4608 4608 4608}
- id: matmul/precision/ones-2x4608-by-4608x3
  why: *w18
  clauses: *c7
  dtypes: *d1
  inputs:
    a: {shape: [2,4608], formula: *f35}
    b: {shape: [4608,3], formula: *f36}
  expect: {shape: [2,3], data: 4608 4608 4608 4608 4608 4608}
- id: matmul/precision/rise-and-fall-11-bits-1x1280-by-1280x21-b-transposed
  why: With one row and a transposed b, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,1280], formula: &f45 {seed: 100, low: 4, high: 7, fall: 1}}
    b: {shape: [1280,21], formula: &f46 {seed: 101, low: 4, high: 7}, view: transposed-matrices}
  expect: {shape: [1,21], digest: "67085c88571b308f6d67a7dfbd4a3ab534ee5600fbd3488a0e50537d5a200c0a"}
- id: matmul/precision/rise-and-fall-8-bits-1x1280-by-1280x21-b-transposed
  why: With one row and a transposed b, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1280], formula: *f39}
    b: {shape: [1280,21], formula: *f40, view: transposed-matrices}
  expect: {shape: [1,21], digest: e3b3301be9c07fd7cf87a7c6ba0b3423f8226cd5709f92a834399aab203acb35}
- id: matmul/precision/rise-and-fall-11-bits-1280-by-1280x21
  why: With a vector on the left, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1280], formula: {seed: 100, low: 4, high: 7, fall: 0}}
    b: {shape: [1280,21], formula: *f46}
  expect: {shape: [21], digest: "67085c88571b308f6d67a7dfbd4a3ab534ee5600fbd3488a0e50537d5a200c0a"}
- id: matmul/precision/rise-and-fall-8-bits-1280-by-1280x21
  why: With a vector on the left, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1280], formula: {seed: 0, low: 1, high: 2, fall: 0}}
    b: {shape: [1280,21], formula: *f40}
  expect: {shape: [21], digest: e3b3301be9c07fd7cf87a7c6ba0b3423f8226cd5709f92a834399aab203acb35}
- id: matmul/precision/rise-and-fall-11-bits-1x1280-by-1280x21-bias
  why: With one row, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,1280], formula: *f45}
    b: {shape: [1280,21], formula: *f46}
    bias: {shape: [21], formula: *f44}
  expect: {shape: [1,21], digest: "045609339a149fbb2c09edba37d54a3e5a4a4ff84db00fb1a3daf96b0a356646"}
- id: matmul/precision/rise-and-fall-8-bits-1x1280-by-1280x21-bias
  why: With one row, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1280], formula: *f42}
    b: {shape: [1280,21], formula: *f43}
    bias: {shape: [21], formula: *f44}
  expect: {shape: [1,21], digest: b4fa58eb76d301a87459de02043e5a6c99fc29bf0a0c7d972828099c3eecc71c}
- id: matmul/precision/rise-and-fall-11-bits-3x2x1280-by-1280x21
  why: With a batch with one b, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,2,1280], formula: {seed: 200, low: 4, high: 7, fall: 2}}
    b: {shape: [1280,21], formula: *f33}
  expect: {shape: [3,2,21], digest: f0ee6f80d489085eae655cb45a3f3d23aaf56e6c075e3ee88c5333a7dbbb0a78}
- id: matmul/precision/rise-and-fall-8-bits-3x2x1280-by-1280x21
  why: With a batch with one b, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,2,1280], formula: {seed: 200, low: 1, high: 2, fall: 2}}
    b: {shape: [1280,21], formula: *f34}
  expect: {shape: [3,2,21], digest: e21b92170dbcd6603dfc9bd3481522ff99efb0ebe61bded0e40e59263a02561c}
- id: matmul/precision/rise-and-fall-11-bits-3x4608-by-4608x5
  why: With a K of many blocks, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,4608], formula: *f37}
    b: {shape: [4608,5], formula: *f38}
  expect: {shape: [3,5], data: 626 -679 -331 -46 248 -43 -1154 -796 -568 -554 777 -177 87 398 531}
- id: matmul/precision/rise-and-fall-8-bits-3x4608-by-4608x5
  why: With a K of many blocks, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,4608], formula: *f42}
    b: {shape: [4608,5], formula: *f43}
  expect: {shape: [3,5], data: 50 65 118 22 56 97 93 105 40 34 -37 -12 -30 -97 -115}
- id: matmul/precision/rise-and-fall-11-bits-11x1280-by-1280x21
  why: With the general product, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [11,1280], formula: &f47 {seed: 200, low: 4, high: 7, fall: 1}}
    b: {shape: [1280,21], formula: *f33}
  expect: &e9 {shape: [11,21], digest: fa875870917f570d38a2245e7ee23c3e4eceaab066d1787f09a796e64a7b8e9d}
- id: matmul/precision/rise-and-fall-8-bits-11x1280-by-1280x21
  why: With the general product, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [11,1280], formula: *f42}
    b: {shape: [1280,21], formula: *f43}
  expect: {shape: [11,21], digest: "13562caf70758721677e4737312756ec5db30baa0adb6d14d5841714abd7ba38"}
- id: matmul/precision/rise-and-fall-11-bits-11x1280-by-1280x21-b-transposed
  why: With a transposed b, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [11,1280], formula: *f47}
    b: {shape: [1280,21], formula: *f33, view: transposed-matrices}
  expect: *e9
- id: matmul/precision/rise-and-fall-8-bits-11x1280-by-1280x21-b-transposed
  why: With a transposed b, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [11,1280], formula: *f39}
    b: {shape: [1280,21], formula: *f40, view: transposed-matrices}
  expect: {shape: [11,21], digest: e79af1fab7400e524bb0f0a6f81542771fb534876b6132965c793f96e24183a3}
- id: matmul/precision/rise-and-fall-11-bits-11x1280-by-1280x21-bias-a-transposed
  why: With a transposed a, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [11,1280], formula: *f47, view: transposed-matrices}
    b: {shape: [1280,21], formula: *f33}
    bias: {shape: [21], formula: {seed: 202, low: -9, high: 9}}
  expect: {shape: [11,21], digest: be386dd076bcdf5a225c33e01805b0f8faf82fcc2232e025f8bf0243482755b9}
- id: matmul/precision/rise-and-fall-8-bits-11x1280-by-1280x21-bias-a-transposed
  why: With a transposed a, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [11,1280], formula: *f42, view: transposed-matrices}
    b: {shape: [1280,21], formula: *f43}
    bias: {shape: [21], formula: *f44}
  expect: {shape: [11,21], digest: "43a352581e9819e5b6d1300d5968ff0f950c0665e1992f882a610cae53f334ae"}
- id: matmul/precision/rise-and-fall-11-bits-2x11x1280-by-2x1280x21-bias
  why: With a batch, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,11,1280], formula: {seed: 0, low: 4, high: 7, fall: 2}}
    b: {shape: [2,1280,21], formula: *f38}
    bias: {shape: [21], formula: *f41}
  expect: {shape: [2,11,21], digest: "166c5598d374d57d9331afab54d2c57c530b4b55ee10119fb724c8da7d0f0c2e"}
- id: matmul/precision/rise-and-fall-8-bits-2x11x1280-by-2x1280x21-bias
  why: With a batch, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,11,1280], formula: {seed: 0, low: 1, high: 2, fall: 2}}
    b: {shape: [2,1280,21], formula: *f40}
    bias: {shape: [21], formula: *f41}
  expect: {shape: [2,11,21], digest: "0085408c4e63e80522e569e7613724271dcff38cb8f97b6ecaeaa1f0c6f383b2"}
- id: matmul/precision/24-bit-b-131x259-by-259x133
  why: With several blocks, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [131,259], formula: *f11}
    b: {shape: [259,133], formula: {seed: 101, low: -32388, high: 32388}}
  expect: {shape: [131,133], digest: "891c7999af059df44961b8b6be514c4eeacdb029b8fac54f03c658603079c87d"}
- id: matmul/precision/53-bit-b-131x259-by-259x133
  why: With several blocks, anything narrower than float64 rounds the integers in b.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [131,259], formula: {seed: 200, low: -16194, high: 16194}}
    b: {shape: [259,133], formula: {seed: 201, low: -1073756672, high: 1073756672}}
  expect: {shape: [131,133], digest: c69c140eef8d7bebf330736e6491c05047664abdcc0969f68b8350d13b9b79ca}
- id: matmul/precision/24-bit-a-131x259-by-259x133-bias
  why: With several blocks, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [131,259], formula: {seed: 100, low: -32388, high: 32388}}
    b: {shape: [259,133], formula: *f10}
    bias: {shape: [133], formula: *f22}
  expect: {shape: [131,133], digest: becf09266f1d66e8304db918b624cf34295001dd2f42222bfbc252f08003d250}
- id: matmul/precision/rise-and-fall-11-bits-32x1280-by-1280x48-bias
  why: With sizes for matrix units, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [32,1280], formula: *f45}
    b: {shape: [1280,48], formula: *f46}
    bias: {shape: [48], formula: *f44}
  expect: {shape: [32,48], digest: "891951da7072d348a8ef0653ee139fb7470591d1567c0ffcad1d7b5d28f04a99"}
- id: matmul/precision/rise-and-fall-8-bits-32x1280-by-1280x48-bias
  why: With sizes for matrix units, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [32,1280], formula: *f39}
    b: {shape: [1280,48], formula: *f40}
    bias: {shape: [48], formula: *f41}
  expect: {shape: [32,48], digest: "8a9dc3cd562e39599e2027d29874483cdd7be538d56c048f2752647f412e90be"}
