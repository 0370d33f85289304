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
- id: matmul/precision/24-bit-a-37-by-37
  why: With two vectors, anything narrower than float32 rounds the integers in a.
  clauses: &c6 [accuracy.exact, allow.transform]
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: &f1 {seed: 100, low: -226719, high: 226719}}
    b: {shape: [37], formula: &f2 {seed: 101, low: -1, high: 1}}
  expect: {shape: [], data: "594269"}
- id: matmul/precision/24-bit-b-37-by-37
  why: With two vectors, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: &f3 {seed: 0, low: -1, high: 1}}
    b: {shape: [37], formula: &f4 {seed: 1, low: -226719, high: 226719}}
  expect: {shape: [], data: "150872"}
- id: matmul/precision/53-bit-a-37-by-37
  why: With two vectors, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [37], formula: &f5 {seed: 200, low: -1073747200, high: 1073747200}}
    b: {shape: [37], formula: &f6 {seed: 201, low: -113359, high: 113359}}
  expect: {shape: [], data: "-10825439085491"}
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
    b: {shape: [1,17], formula: *f2}
  expect: {shape: [9,17], digest: ff2735ede0742c89847f4cfd44545a6ece290a3720c32d8f1dec7498f3ad31f9}
- id: matmul/precision/all-11-bits-of-b
  why: *w15
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [9,1], formula: &f10 {seed: 100, low: -1, high: 1}}
    b: {shape: [1,17], formula: {seed: 101, low: -2047, high: 2047}}
  expect: {shape: [9,17], digest: "6087cf2366b4f89dfb9412c29e2d26b2940364652bbef3034d9382bc9761c14e"}
- id: matmul/precision/all-8-bits-of-a
  why: *w15
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [9,1], formula: *f8}
    b: {shape: [1,17], formula: &f11 {seed: 201, low: -1, high: 1}}
  expect: {shape: [9,17], digest: beb920302e215c37a5cb3742b8314b46a47beb252c40326372892e387443a7f9}
- id: matmul/precision/all-8-bits-of-b
  why: *w15
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [9,1], formula: *f3}
    b: {shape: [1,17], formula: {seed: 1, low: -255, high: 255}}
  expect: {shape: [9,17], digest: "36698283082be01f6623de44008851de012a8f0505d1289b65e5cfc8b9bd2266"}
- id: matmul/precision/all-24-bits-of-a
  why: *w15
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [9,1], formula: {seed: 100, low: -16777215, high: 16777215}}
    b: {shape: [1,17], formula: *f2}
  expect: {shape: [9,17], digest: a5aca671b4bc61b16885f299f76119bdb21c6fe09e850967ee2fcdfec03ea041}
- id: matmul/precision/all-24-bits-of-b
  why: *w15
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [9,1], formula: &f12 {seed: 200, low: -1, high: 1}}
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
- id: matmul/precision/partial-overflow-3x64-by-64x5
  why: The partial sums pass float16's largest value, and the result does not.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,64], formula: {seed: 200, low: 63, high: 64, fall: 1}}
    b: {shape: [64,5], formula: {seed: 201, low: 63, high: 64}}
  expect: {shape: [3,5], data: -126 131 -254 -762 -61 699 951 573 63 757 -318 -66 -443 -953 -253}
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
    a: {shape: [11,16], formula: &f13 {seed: 116, low: 15, high: 19, fall: 1}}
    b: {shape: [16,21], formula: &f14 {seed: 117, low: 15, high: 19}}
  expect: &e4 {shape: [11,21], digest: "07fd3ef7e7a0f9109ffd693f90679e5de3b7ee6c09f53439b86411d46a1b0c7a"}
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
    a: {shape: [11,16], formula: *f13}
    b: {shape: [16,21], formula: *f14, view: transposed-matrices}
  expect: *e4
- id: matmul/precision/24-bit-b-19x37-by-37x1
  why: With one column, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f12}
    b: {shape: [37,1], formula: &f15 {seed: 201, low: -226719, high: 226719}}
  expect:
    shape: [19,1]
    data: |
      -185974 346440 43218 -221454 227824 -370688 208606 -898412 -1750672 94984 -1108450
      -1058048 669918 -823540 -896300 145096 600032 82738 -6396
- id: matmul/precision/53-bit-b-19x37-by-37x1
  why: With one column, anything narrower than float64 rounds the integers in b.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [19,37], formula: &f16 {seed: 100, low: -113359, high: 113359}}
    b: {shape: [37,1], formula: &f17 {seed: 101, low: -1073747200, high: 1073747200}}
  expect:
    shape: [19,1]
    data: |
      64589988321653 371444526404221 -324785538550457 52707284838084 -448571350869163 497508523354294
      -195124853832958 -269670109727803 -206187553042526 -54398199172489 188986279032144 138495879176850
      596552879154654 125232841501157 -49428863750742 -54622439284797 408677970726882 -369299312458508
      95710542184370
- id: matmul/precision/24-bit-a-19x37-by-37
  why: With a vector on the right, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: &f18 {seed: 0, low: -226719, high: 226719}}
    b: {shape: [37], formula: &f19 {seed: 1, low: -1, high: 1}}
  expect:
    shape: [19]
    data: |
      540510 -253087 811485 142054 -157417 826900 -3482 240477 -1716068 -1422619 994456
      893476 -1205005 1845713 -879359 -736415 973105 -313490 -409491
- id: matmul/precision/24-bit-b-19x37-by-37
  why: With a vector on the right, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f10}
    b: {shape: [37], formula: &f20 {seed: 101, low: -226719, high: 226719}}
  expect:
    shape: [19]
    data: |
      -576420 655728 -207138 -929584 -561452 633874 330386 -1256274 -669664 -200500 686016
      101012 -572322 13178 882374 -195272 1110064 -243410 -618984
- id: matmul/precision/53-bit-a-19x37-by-37
  why: With a vector on the right, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [19,37], formula: &f21 {seed: 100, low: -1073747200, high: 1073747200}}
    b: {shape: [37], formula: &f22 {seed: 101, low: -113359, high: 113359}}
  expect:
    shape: [19]
    data: |
      -538311535728723 -164177266737586 56045209058471 25699110327784 289680458911472 253221511817087
      202777964932440 230334463688311 42416682803412 202135232502404 -386550853579767 34839130856653
      553949375606655 128569629931933 6716845567536 322629778506574 -167692449499200 -61730086741612
      319285986097408
- id: matmul/precision/53-bit-b-19x37-by-37
  why: With a vector on the right, anything narrower than float64 rounds the integers in b.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [19,37], formula: *f16}
    b: {shape: [37], formula: *f17}
  expect:
    shape: [19]
    data: |
      64589988321653 371444526404221 -324785538550457 52707284838084 -448571350869163 497508523354294
      -195124853832958 -269670109727803 -206187553042526 -54398199172489 188986279032144 138495879176850
      596552879154654 125232841501157 -49428863750742 -54622439284797 408677970726882 -369299312458508
      95710542184370
- id: matmul/precision/24-bit-a-19x37-by-37x1-bias
  why: With one column, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: {seed: 200, low: -226719, high: 226719}}
    b: {shape: [37,1], formula: *f11}
    bias: {shape: [1], formula: {seed: 202, low: -8388608, high: 8388608}}
  expect:
    shape: [19,1]
    data: |
      -2279309 -4393610 -5060378 -3470702 -4910218 -4351089 -4617202 -4417046 -6124710 -4302499 -5097941
      -4049909 -3498977 -4691526 -5586426 -4438219 -5669351 -2766804 -4441419
- id: matmul/precision/53-bit-a-19x37-by-37x1-bias
  why: With one column, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [19,37], formula: *f5}
    b: {shape: [37,1], formula: *f6}
    bias: {shape: [1], formula: &f23 {seed: 202, low: -2147483647, high: 2147483647}}
  expect:
    shape: [19,1]
    data: |
      -10825283754590 -203148559262922 -337775046483412 -403160478236634 -384211891122567 -319067273983594
      -58176248835002 31516524844669 116435282429400 -84119137090380 -46617865236668 165978087163842
      191425529793083 -288794087279760 -51636265339797 -187869232005346 108098578738090 -91446984109877
      491994968740764
- id: matmul/precision/rise-and-fall-11-bits-1280-by-1280
  why: With two vectors, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1280], formula: {seed: 200, low: 4, high: 7, fall: 0}}
    b: {shape: [1280], formula: &f24 {seed: 201, low: 4, high: 7}}
  expect: {shape: [], data: "-123"}
- id: matmul/precision/rise-and-fall-8-bits-1280-by-1280
  why: With two vectors, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1280], formula: &f25 {seed: 200, low: 1, high: 2, fall: 0}}
    b: {shape: [1280], formula: &f26 {seed: 201, low: 1, high: 2}}
  expect: {shape: [], data: "-13"}
- id: matmul/precision/24-bit-b-1x37-by-37x69
  why: With one row, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [1,37], formula: *f3}
    b: {shape: [37,69], formula: *f4}
  expect: {shape: [1,69], digest: "2edfdb74415ac8d426d2161a328c28b74696f71263bebb523f41ed14d237c997"}
- id: matmul/precision/53-bit-b-1x37-by-37x69
  why: With one row, anything narrower than float64 rounds the integers in b.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [1,37], formula: {seed: 0, low: -113359, high: 113359}}
    b: {shape: [37,69], formula: {seed: 1, low: -1073747200, high: 1073747200}}
  expect: {shape: [1,69], digest: "393c864935203229756bed81b4b639e5ca8c62aec6947b166aac8101e3d66ea0"}
- id: matmul/precision/24-bit-b-1x37-by-37x69-b-transposed
  why: With one row and a transposed b, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [1,37], formula: *f10}
    b: {shape: [37,69], formula: *f20, view: transposed-matrices}
  expect: {shape: [1,69], digest: "1b31d708c30b6249453f1b991ddc7a26e24d928d6be2d7cd70009a16e137a271"}
- id: matmul/precision/24-bit-b-37-by-37x69
  why: With a vector on the left, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f12}
    b: {shape: [37,69], formula: *f15}
  expect: {shape: [69], digest: "6123364d351ac090a41a669cdc1879a17d70d136bb95ae12c2d86ee9ebd1d4fd"}
- id: matmul/precision/24-bit-a-1x37-by-37x69-bias
  why: With one row, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [1,37], formula: *f18}
    b: {shape: [37,69], formula: *f19}
    bias: {shape: [69], formula: &f27 {seed: 2, low: -8388608, high: 8388608}}
  expect: {shape: [1,69], digest: "1eba84a08faeb719b8940b60e005315bffcf3b65d37fd5f7f65ee76619ce969f"}
- id: matmul/precision/53-bit-a-1x37-by-37x69-bias
  why: With one row, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [1,37], formula: &f28 {seed: 0, low: -1073747200, high: 1073747200}}
    b: {shape: [37,69], formula: &f29 {seed: 1, low: -113359, high: 113359}}
    bias: {shape: [69], formula: &f30 {seed: 2, low: -2147483647, high: 2147483647}}
  expect: {shape: [1,69], digest: "31bd46b097dbc15145c41462040288adc1151a7b94d5da00865a479440b93fb5"}
- id: matmul/precision/24-bit-a-1x37-by-37x69-bias-b-transposed
  why: With one row and a transposed b, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [1,37], formula: *f1}
    b: {shape: [37,69], formula: *f2, view: transposed-matrices}
    bias: {shape: [69], formula: &f31 {seed: 102, low: -8388608, high: 8388608}}
  expect: {shape: [1,69], digest: "6916de3ecf8af6139fd89bbfab69f8b07cebe1c4c62bb2933d58ea09df078d0f"}
- id: matmul/precision/53-bit-a-1x37-by-37x69-bias-b-transposed
  why: With one row and a transposed b, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [1,37], formula: *f5}
    b: {shape: [37,69], formula: *f6, view: transposed-matrices}
    bias: {shape: [69], formula: *f23}
  expect: {shape: [1,69], digest: a2f5fd0f0cb17e4621f5a85964edd0025c3e90e1af1393fb2f30d7887b53007f}
- id: matmul/precision/24-bit-a-37-by-37x69-bias
  why: With a vector on the left, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [37], formula: *f18}
    b: {shape: [37,69], formula: *f19}
    bias: {shape: [69], formula: *f27}
  expect: {shape: [69], digest: "1eba84a08faeb719b8940b60e005315bffcf3b65d37fd5f7f65ee76619ce969f"}
- id: matmul/precision/53-bit-a-37-by-37x69-bias
  why: With a vector on the left, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [37], formula: *f21}
    b: {shape: [37,69], formula: *f22}
    bias: {shape: [69], formula: &f32 {seed: 102, low: -2147483647, high: 2147483647}}
  expect: {shape: [69], digest: "36e495ebcdc6e2616c3859c34200f85df0a9c73ec12fdbc4390e8faec05c8bdc"}
- id: matmul/precision/24-bit-b-19x37-by-37x69
  why: With the general product, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f3}
    b: {shape: [37,69], formula: *f4}
  expect: {shape: [19,69], digest: cd77b97c9bdfe8a1f85b5b517686be56cc8298a67298101ec5efc743e92b962a}
- id: matmul/precision/24-bit-b-19x37-by-37x69-a-transposed
  why: With a transposed a, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f12, view: transposed-matrices}
    b: {shape: [37,69], formula: *f15}
  expect: &e5 {shape: [19,69], digest: "7a69dba3b6c2d355af394ae09be0767d839442d0760949755fa137febf22bc64"}
- id: matmul/precision/53-bit-b-19x37-by-37x69-a-transposed
  why: With a transposed a, anything narrower than float64 rounds the integers in b.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [19,37], formula: *f16, view: transposed-matrices}
    b: {shape: [37,69], formula: *f17}
  expect: {shape: [19,69], digest: aec56f1b76824464b22c7b64d783e6f6c4acf565e04ceaeb1a4d0767c90af257}
- id: matmul/precision/24-bit-b-19x37-by-37x69-b-transposed
  why: With a transposed b, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f12}
    b: {shape: [37,69], formula: *f15, view: transposed-matrices}
  expect: *e5
- id: matmul/precision/24-bit-a-19x37-by-37x69-bias
  why: With the general product, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f1}
    b: {shape: [37,69], formula: *f2}
    bias: {shape: [69], formula: *f31}
  expect: &e6 {shape: [19,69], digest: "93fcbaca6ad2d2e18c568f26514f243d46ebad09d47dc0ca7d1751a565a0c64b"}
- id: matmul/precision/53-bit-a-19x37-by-37x69-bias
  why: With the general product, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [19,37], formula: *f28}
    b: {shape: [37,69], formula: *f29}
    bias: {shape: [69], formula: *f30}
  expect: {shape: [19,69], digest: "6a6ee4aedac5bf4ec399be68110ed9d515760afdd8f16ae9c6ad5804de4745da"}
- id: matmul/precision/24-bit-a-19x37-by-37x69-bias-a-transposed
  why: With a transposed a, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f18, view: transposed-matrices}
    b: {shape: [37,69], formula: *f19}
    bias: {shape: [69], formula: *f27}
  expect: {shape: [19,69], digest: ad0f5b91bda3c52cadbf0a046b42fbfd63f2518c2c50b92f0d09cba0c92a9e39}
- id: matmul/precision/53-bit-a-19x37-by-37x69-bias-a-transposed
  why: With a transposed a, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [19,37], formula: *f21, view: transposed-matrices}
    b: {shape: [37,69], formula: *f22}
    bias: {shape: [69], formula: *f32}
  expect: {shape: [19,69], digest: "80a66c843588e491e817f3d8cdaf5af3babd8354bb3e525d1565e0bbacb774d4"}
- id: matmul/precision/24-bit-a-19x37-by-37x69-bias-b-transposed
  why: With a transposed b, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f1}
    b: {shape: [37,69], formula: *f2, view: transposed-matrices}
    bias: {shape: [69], formula: *f31}
  expect: *e6
- id: matmul/precision/53-bit-a-19x37-by-37x69-bias-b-transposed
  why: With a transposed b, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [19,37], formula: *f5}
    b: {shape: [37,69], formula: *f6, view: transposed-matrices}
    bias: {shape: [69], formula: *f23}
  expect: {shape: [19,69], digest: "6458d8171048122872c9fb2b5fa3b58055ba66f2cc04f085cf9e3f86d9dfc733"}
- id: matmul/precision/24-bit-b-3x7x37-by-37x69
  why: With a batch with one b, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,7,37], formula: *f10}
    b: {shape: [37,69], formula: *f20}
  expect: {shape: [3,7,69], digest: "1859c38cfe09c739ce8ce9a4fbd33a095f120c0cdcf115435a9e2184ea68b80c"}
- id: matmul/precision/24-bit-a-3x7x37-by-37x69-bias
  why: With a batch with one b, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [3,7,37], formula: *f18}
    b: {shape: [37,69], formula: *f19}
    bias: {shape: [69], formula: *f27}
  expect: {shape: [3,7,69], digest: "326db02383d1b3e3093ae4e57ee60e1480c64f594e530b26bad3f1f18404ac2f"}
- id: matmul/precision/53-bit-a-3x7x37-by-37x69-bias
  why: With a batch with one b, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [3,7,37], formula: *f28}
    b: {shape: [37,69], formula: *f29}
    bias: {shape: [69], formula: *f30}
  expect: {shape: [3,7,69], digest: d658961e4ac89beb9d3b355d1c3156f5fa88082d7a0c077d06ec9f71dbbe4d63}
- id: matmul/precision/24-bit-b-2x19x37-by-2x37x69
  why: With a batch, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,19,37], formula: *f10}
    b: {shape: [2,37,69], formula: *f20}
  expect: {shape: [2,19,69], digest: fc47fbf9d1b78db0b35483dd73ee0d668aea5e1c4f9e2fcb2e1fca31964a5719}
- id: matmul/precision/53-bit-b-2x19x37-by-2x37x69
  why: With a batch, anything narrower than float64 rounds the integers in b.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [2,19,37], formula: *f16}
    b: {shape: [2,37,69], formula: *f17}
  expect: {shape: [2,19,69], digest: b6639dfb917b983f534878e71b24edddfd5362e8dd70b76294d9d24723d3f57f}
- id: matmul/precision/24-bit-a-2x19x37-by-2x37x69-bias
  why: With a batch, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,19,37], formula: *f1}
    b: {shape: [2,37,69], formula: *f2}
    bias: {shape: [69], formula: *f31}
  expect: {shape: [2,19,69], digest: "3784294e75c6724fddb6121bc84f4e2e70045bb32589ec1fb91ff17549634dfd"}
- id: matmul/precision/53-bit-a-2x19x37-by-2x37x69-bias
  why: With a batch, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [2,19,37], formula: *f21}
    b: {shape: [2,37,69], formula: *f22}
    bias: {shape: [69], formula: *f32}
  expect: {shape: [2,19,69], digest: a6ac23368b331175d62d5d07af37555c1839519d14961b6a72d210dd9aed657f}
- id: matmul/precision/ones-4608-by-4608
  why: &w18 "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
  clauses: *c7
  dtypes: &d1 [float16, bfloat16]
  inputs:
    a: {shape: [4608], formula: &f33 {seed: 200, low: 1, high: 1}}
    b: {shape: [4608], formula: &f34 {seed: 201, low: 1, high: 1}}
  expect: {shape: [], data: "4608"}
- id: matmul/precision/24-bit-b-64x64-by-64x64
  why: With sizes for matrix units, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [64,64], formula: *f10}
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
    b: {shape: [64,64], formula: *f19}
    bias: {shape: [64], formula: *f27}
  expect: {shape: [64,64], digest: "2ca2de10d73035aa9ba9a8d66a41409cd8f5947b24dc426e1b66da84023eea9e"}
- id: matmul/precision/53-bit-a-64x64-by-64x64-bias
  why: With sizes for matrix units, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [64,64], formula: {seed: 100, low: -1073741824, high: 1073741824}}
    b: {shape: [64,64], formula: {seed: 101, low: -65536, high: 65536}}
    bias: {shape: [64], formula: *f32}
  expect: {shape: [64,64], digest: c4cfb6fd048d5b2d4d3458615fecbae9ba51835fb8888a1c94d8557b2cc7ffc7}
- id: matmul/precision/rise-and-fall-11-bits-9x1280-by-1280
  why: With a vector on the right, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [9,1280], formula: &f35 {seed: 100, low: 4, high: 7, fall: 1}}
    b: {shape: [1280], formula: &f36 {seed: 101, low: 4, high: 7}}
  expect: {shape: [9], data: 78 537 585 102 50 203 104 -146 306}
- id: matmul/precision/rise-and-fall-8-bits-9x1280-by-1280
  why: With a vector on the right, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [9,1280], formula: &f37 {seed: 100, low: 1, high: 2, fall: 1}}
    b: {shape: [1280], formula: &f38 {seed: 101, low: 1, high: 2}}
  expect: {shape: [9], data: -20 46 24 19 9 34 40 5 52}
- id: matmul/precision/rise-and-fall-11-bits-9x1280-by-1280x1-bias
  why: With one column, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [9,1280], formula: *f35}
    b: {shape: [1280,1], formula: *f36}
    bias: {shape: [1], formula: &f39 {seed: 102, low: -9, high: 9}}
  expect: {shape: [9,1], data: 72 531 579 96 44 197 98 -152 300}
- id: matmul/precision/rise-and-fall-8-bits-9x1280-by-1280x1-bias
  why: With one column, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [9,1280], formula: *f37}
    b: {shape: [1280,1], formula: *f38}
    bias: {shape: [1], formula: *f39}
  expect: {shape: [9,1], data: -26 40 18 13 3 28 34 -1 46}
- id: matmul/precision/24-bit-b-48x96-by-96x80-b-transposed
  why: With sizes for matrix units and a transposed b, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [48,96], formula: *f3}
    b: {shape: [96,80], formula: {seed: 1, low: -87381, high: 87381}, view: transposed-matrices}
  expect: {shape: [48,80], digest: b7f12effe7629b47798df1e224934f2e960b5cc59e7bb31b4c6a372808b1c610}
- id: matmul/precision/24-bit-a-48x96-by-96x80-bias-b-transposed
  why: With sizes for matrix units and a transposed b, anything narrower than float32 rounds the integers in a.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [48,96], formula: {seed: 100, low: -87381, high: 87381}}
    b: {shape: [96,80], formula: *f2, view: transposed-matrices}
    bias: {shape: [80], formula: *f31}
  expect: {shape: [48,80], digest: "160e5c68773b5a033dbbe6673ca4731239bc3c5020d95f429dbf0fc23abab10f"}
- id: matmul/precision/53-bit-a-48x96-by-96x80-bias-b-transposed
  why: With sizes for matrix units and a transposed b, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [48,96], formula: {seed: 200, low: -1073758208, high: 1073758208}}
    b: {shape: [96,80], formula: {seed: 201, low: -43690, high: 43690}, view: transposed-matrices}
    bias: {shape: [80], formula: *f23}
  expect: {shape: [48,80], digest: "9f79d7ee700bc850a470620c07a587c0a8268d97e6c6aae31af249769c557157"}
- id: matmul/precision/ones-1x4608-by-4608x3
  why: *w18
  clauses: *c7
  dtypes: *d1
  inputs:
    a: {shape: [1,4608], formula: *f33}
    b: {shape: [4608,3], formula: *f34}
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
    a: {shape: [2,4608], formula: *f33}
    b: {shape: [4608,3], formula: *f34}
  expect: {shape: [2,3], data: 4608 4608 4608 4608 4608 4608}
- id: matmul/precision/rise-and-fall-11-bits-3x4608-by-4608x5
  why: With a K of many blocks, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,4608], formula: &f40 {seed: 0, low: 4, high: 7, fall: 1}}
    b: {shape: [4608,5], formula: &f41 {seed: 1, low: 4, high: 7}}
  expect: {shape: [3,5], data: 626 -679 -331 -46 248 -43 -1154 -796 -568 -554 777 -177 87 398 531}
- id: matmul/precision/rise-and-fall-8-bits-3x4608-by-4608x5
  why: With a K of many blocks, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,4608], formula: *f37}
    b: {shape: [4608,5], formula: *f38}
  expect: {shape: [3,5], data: 50 65 118 22 56 97 93 105 40 34 -37 -12 -30 -97 -115}
- id: matmul/precision/rise-and-fall-11-bits-1x1280-by-1280x35-b-transposed
  why: With one row and a transposed b, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,1280], formula: *f35}
    b: {shape: [1280,35], formula: *f36, view: transposed-matrices}
  expect: {shape: [1,35], digest: "059de01f1af8274093426a3ec55e9dae3024157d61a2d3c26a13f69163f4490f"}
- id: matmul/precision/rise-and-fall-8-bits-1x1280-by-1280x35-b-transposed
  why: With one row and a transposed b, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1280], formula: {seed: 200, low: 1, high: 2, fall: 1}}
    b: {shape: [1280,35], formula: *f26, view: transposed-matrices}
  expect: {shape: [1,35], digest: "23cad3adb7e591bb9e9be4a86ff4c22c42d6bca458f52ea86cedd4431df27498"}
- id: matmul/precision/rise-and-fall-11-bits-1280-by-1280x35
  why: With a vector on the left, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1280], formula: {seed: 100, low: 4, high: 7, fall: 0}}
    b: {shape: [1280,35], formula: *f36}
  expect: {shape: [35], digest: "059de01f1af8274093426a3ec55e9dae3024157d61a2d3c26a13f69163f4490f"}
- id: matmul/precision/rise-and-fall-8-bits-1280-by-1280x35
  why: With a vector on the left, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1280], formula: *f25}
    b: {shape: [1280,35], formula: *f26}
  expect: {shape: [35], digest: "23cad3adb7e591bb9e9be4a86ff4c22c42d6bca458f52ea86cedd4431df27498"}
- id: matmul/precision/rise-and-fall-11-bits-1x1280-by-1280x35-bias
  why: With one row, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,1280], formula: &f42 {seed: 200, low: 4, high: 7, fall: 1}}
    b: {shape: [1280,35], formula: *f24}
    bias: {shape: [35], formula: &f43 {seed: 202, low: -9, high: 9}}
  expect: {shape: [1,35], digest: b2583de6a47e5221df1edffde36b297fa142a1d25a78b3183aa1e1f391ffeab4}
- id: matmul/precision/rise-and-fall-8-bits-1x1280-by-1280x35-bias
  why: With one row, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1280], formula: *f37}
    b: {shape: [1280,35], formula: *f38}
    bias: {shape: [35], formula: *f39}
  expect: {shape: [1,35], digest: "54ea804006baa0e6ee3c974724758d7e6a982fa40270843a63173f5d1c8d0d9a"}
- id: matmul/precision/rise-and-fall-11-bits-9x1280-by-1280x35
  why: With the general product, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [9,1280], formula: *f40}
    b: {shape: [1280,35], formula: *f41}
  expect: {shape: [9,35], digest: "283792a23fb3ed6cc540860dd42c8d98aa4bef2b92da48d4542312e9b5a6d5e8"}
- id: matmul/precision/rise-and-fall-8-bits-9x1280-by-1280x35
  why: With the general product, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [9,1280], formula: &f44 {seed: 0, low: 1, high: 2, fall: 1}}
    b: {shape: [1280,35], formula: &f45 {seed: 1, low: 1, high: 2}}
  expect: {shape: [9,35], digest: "79ede9f3395fe60494f2381239eb1ecdfc3b9d0553fb9ef5339307fb862307b9"}
- id: matmul/precision/rise-and-fall-11-bits-9x1280-by-1280x35-b-transposed
  why: With a transposed b, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [9,1280], formula: *f35}
    b: {shape: [1280,35], formula: *f36, view: transposed-matrices}
  expect: {shape: [9,35], digest: "5d55bbaff6539e647411fb9f2bc4d3d56b3424b0961afb62625e22a91c470de0"}
- id: matmul/precision/rise-and-fall-8-bits-9x1280-by-1280x35-b-transposed
  why: With a transposed b, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [9,1280], formula: *f37}
    b: {shape: [1280,35], formula: *f38, view: transposed-matrices}
  expect: {shape: [9,35], digest: "537fe008287fce9abe9180a94233725f04c580ddecb4408342c7592e7a6063a7"}
- id: matmul/precision/rise-and-fall-11-bits-9x1280-by-1280x35-bias-a-transposed
  why: With a transposed a, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [9,1280], formula: *f42, view: transposed-matrices}
    b: {shape: [1280,35], formula: *f24}
    bias: {shape: [35], formula: *f43}
  expect: {shape: [9,35], digest: a47731319405aff62c78a0843301be2cc86766f2858a7c24dc2f484ab621d992}
- id: matmul/precision/rise-and-fall-8-bits-9x1280-by-1280x35-bias-a-transposed
  why: With a transposed a, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [9,1280], formula: *f37, view: transposed-matrices}
    b: {shape: [1280,35], formula: *f38}
    bias: {shape: [35], formula: *f39}
  expect: {shape: [9,35], digest: "414efe860ee280f99e72f723b98ace2c2abc485257aea7fa39b3094d0c4a7710"}
- id: matmul/precision/rise-and-fall-11-bits-3x7x1280-by-1280x35
  why: With a batch with one b, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,7,1280], formula: {seed: 0, low: 4, high: 7, fall: 2}}
    b: {shape: [1280,35], formula: *f41}
  expect: {shape: [3,7,35], digest: "37fde2e69d75f058e74ccca4a84c9c1e6152e2d4717a07f41220993e54346ea6"}
- id: matmul/precision/rise-and-fall-8-bits-3x7x1280-by-1280x35
  why: With a batch with one b, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,7,1280], formula: {seed: 0, low: 1, high: 2, fall: 2}}
    b: {shape: [1280,35], formula: *f45}
  expect: {shape: [3,7,35], digest: "7905b516ba5b450ec7f5a03af2cd8691b0af02f6558fedc02fa2226ff56654c7"}
- id: matmul/precision/24-bit-b-131x259-by-259x133
  why: With several blocks, anything narrower than float32 rounds the integers in b.
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [131,259], formula: *f10}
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
    b: {shape: [259,133], formula: *f2}
    bias: {shape: [133], formula: *f31}
  expect: {shape: [131,133], digest: becf09266f1d66e8304db918b624cf34295001dd2f42222bfbc252f08003d250}
- id: matmul/precision/53-bit-a-131x259-by-259x133-bias
  why: With several blocks, anything narrower than float64 rounds the integers in a.
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [131,259], formula: {seed: 200, low: -1073756672, high: 1073756672}}
    b: {shape: [259,133], formula: {seed: 201, low: -16194, high: 16194}}
    bias: {shape: [133], formula: *f23}
  expect: {shape: [131,133], digest: "7ce1146940669b0807cbce92405785fa585b1b22129c94051e3793996305e247"}
- id: matmul/precision/rise-and-fall-11-bits-32x1280-by-1280x48-bias
  why: With sizes for matrix units, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [32,1280], formula: *f35}
    b: {shape: [1280,48], formula: *f36}
    bias: {shape: [48], formula: *f39}
  expect: {shape: [32,48], digest: "891951da7072d348a8ef0653ee139fb7470591d1567c0ffcad1d7b5d28f04a99"}
- id: matmul/precision/rise-and-fall-8-bits-32x1280-by-1280x48-bias
  why: With sizes for matrix units, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [32,1280], formula: *f44}
    b: {shape: [1280,48], formula: *f45}
    bias: {shape: [48], formula: {seed: 2, low: -9, high: 9}}
  expect: {shape: [32,48], digest: "8a9dc3cd562e39599e2027d29874483cdd7be538d56c048f2752647f412e90be"}
- id: matmul/precision/rise-and-fall-11-bits-2x9x1280-by-2x1280x35-bias
  why: With a batch, the sum rises and falls, so a partial sum in float16 shows.
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,9,1280], formula: {seed: 200, low: 4, high: 7, fall: 2}}
    b: {shape: [2,1280,35], formula: *f24}
    bias: {shape: [35], formula: *f43}
  expect: {shape: [2,9,35], digest: "7093be1366fa61d7f103751fa2140197d206e7db433ab4e1abfa9e7ef78d72a1"}
- id: matmul/precision/rise-and-fall-8-bits-2x9x1280-by-2x1280x35-bias
  why: With a batch, the sum rises and falls, so a partial sum in bfloat16 shows.
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,9,1280], formula: {seed: 200, low: 1, high: 2, fall: 2}}
    b: {shape: [2,1280,35], formula: *f26}
    bias: {shape: [35], formula: *f43}
  expect: {shape: [2,9,35], digest: e4e78d5086a201b70a290a0525b9552a7a8647f503eaea9f43f63b599242466f}
