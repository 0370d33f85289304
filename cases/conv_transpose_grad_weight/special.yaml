# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
cases:
  - id: conv_transpose_grad_weight/special/holes-in-depth-3d
    why: A NaN under a hole of the dilated kernel does not spread.
    clauses: [special.holes, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [1, 1, 2, 1, 1], dilations: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 1, 6, 1, 2], data: -9 9 -9 9 -6 6 3 6 2 -1 -9 -5}
      x: {shape: [1, 1, 4, 1, 2], data: 1 -6 5 9 1 nan 1 -2}
    expect: {shape: [1, 1, 2, 1, 1], data: nan nan}
  - id: conv_transpose_grad_weight/special/holes-1d
    why: A NaN under a hole of the dilated kernel does not spread.
    clauses: [special.holes, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [1, 2, 2], dilations: [3]}
    inputs:
      dy: {shape: [1, 2, 8], data: 6 3 -8 -1 -8 -4 5 -8 -5 -8 8 1 -1 -4 1 5}
      x: {shape: [1, 1, 5], data: -9 -3 nan 8 -6}
    expect: {shape: [1, 2, 2], data: nan nan nan nan}
  - id: conv_transpose_grad_weight/special/nan-groups-1d
    why: A NaN stays in its group.
    clauses: [special.nan, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 5], data: -2 4 -3 7 -1 7 4 3 -3 6 9 -9 -4 2 -8 5 4 6 1 2}
      x: {shape: [1, 4, 4], data: 8 7 3 -2 -7 -3 -6 -2 -7 -5 nan 5 8 4 -9 8}
    expect: {shape: [4, 2, 2], data: -11 34 99 32 6 -59 -73 -31 nan nan nan nan 88 -170 10 63}
  - id: conv_transpose_grad_weight/special/nan-1d
    why: One NaN reaches the outputs that it is a term of, and no others.
    clauses: [special.nan, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 5], data: -8 -2 8 7 2 8 2 5 6 6 3 2 -1 -8 -4 6 -8 7 -4 -1}
      x: {shape: [2, 3, 4], data: -6 -9 -6 -3 1 -3 2 1 3 -8 -4 1 -3 7 6 8 8 3 nan -7 -9 -6 7 8}
    expect: {shape: [3, 2, 2], data: -68 -201 -178 -70 nan nan nan nan -143 -196 5 -58}
  - id: conv_transpose_grad_weight/special/infinities-1d
    why: Infinities keep their sign, and opposite ones give NaN.
    clauses: [special.infinity, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 5], data: 7 8 -2 3 5 3 5 -3 -3 3 -4 -2 7 -6 -5 -7 -6 -4 -4 9}
      x: {shape: [2, 3, 4], data: -inf 1 -9 8 2 4 -8 6 4 -1 1 4 -4 -9 2 -8 -8 -inf inf 8 4 7 -2 inf}
    expect: {shape: [3, 2, 2], data: -inf -inf -inf -inf inf -inf nan nan -inf -inf -inf inf}
  - id: conv_transpose_grad_weight/special/times-zero-1d
    why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
    clauses: [special.nan, special.infinity, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 5], data: -9 -9 -3 -0 5 -9 7 0 0 5 -0 5 0 1 0 3 3 -0 0 0}
      x: {shape: [2, 3, 4], data: inf -7 9 -1 4 6 -5 9 9 -4 -5 6 3 -6 6 -5 -2 -5 nan 2 -4 4 8 -7}
    expect: {shape: [3, 2, 2], data: -inf -inf -inf inf nan nan nan nan -17 -51 -109 81}
  - id: conv_transpose_grad_weight/special/in-dy-1d
    why: A special value in the other factor reaches its own channels only.
    clauses: [special.nan, special.infinity, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 1]}
    inputs:
      dy: {shape: [2, 3, 4], data: nan 6 1 -3 6 -3 3 9 -5 -3 -2 4 1 -6 6 -8 -3 -2 -9 -4 4 3 -2 inf}
      x: {shape: [2, 3, 4], data: 0 -5 -7 -5 7 -9 0 -9 9 9 -9 -3 -9 -0 -1 -0 5 0 1 7 0 -0 -9 9}
    expect: {shape: [3, 3, 1], data: nan -15 nan nan -64 inf nan 18 inf}
  - id: conv_transpose_grad_weight/special/in-dy-2d
    why: A special value in the other factor reaches its own channels only.
    clauses: [special.nan, special.infinity, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 1, 1]}
    inputs:
      dy:
        shape: [2, 3, 2, 4]
        data: |
          nan 7 -8 -1 -9 2 5 -7 -8 5 -1 4 1 8 3 -1 3 -1 5 -7 5 -8 2 8
          1 -8 -2 -8 8 9 -6 -4 3 2 6 -6 9 8 6 2 -2 7 7 -8 -7 5 8 inf
      x: {shape: [2, 3, 2, 4], formula: {seed: 653, low: -9, high: 9}}
    expect: {shape: [3, 3, 1, 1], data: nan 66 inf nan -214 -inf nan -84 inf}
  - id: conv_transpose_grad_weight/special/holes-2d
    why: A NaN under a hole of the dilated kernel does not spread.
    clauses: [special.holes, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [1, 2, 2, 2], dilations: [2, 3]}
    inputs:
      dy: {shape: [1, 2, 6, 8], formula: {seed: 299, low: -9, high: 9}}
      x: {shape: [1, 1, 4, 5], data: -5 7 -5 -8 -5 5 2 -3 1 -2 -9 4 nan 9 -2 2 4 -9 2 -2}
    expect: {shape: [1, 2, 2, 2], data: nan nan nan nan nan nan nan nan}
  - id: conv_transpose_grad_weight/special/nan-groups-2d
    why: A NaN stays in its group.
    clauses: [special.nan, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 3, 5], formula: {seed: 800, low: -9, high: 9}}
      x:
        shape: [1, 4, 2, 4]
        data: |
          -4 -1 -5 -7 8 2 -2 7
          -1 8 -7 9 -9 -5 8 -1
          4 4 6 -1 -7 -1 nan 6
          8 -8 -2 8 -9 2 -9 5
    expect:
      shape: [4, 2, 2, 2]
      data: |
        56 139 -57 -162 6 -43 -82 79
        -15 49 90 15 -33 141 207 -205
        nan nan nan nan nan nan nan nan
        -188 -13 119 48 80 -150 138 -41
  - id: conv_transpose_grad_weight/special/holes-3d
    why: A NaN under a hole of the dilated kernel does not spread.
    clauses: [special.holes, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [1, 2, 1, 2, 2], dilations: [1, 2, 3]}
    inputs:
      dy: {shape: [1, 2, 1, 6, 8], formula: {seed: 92, low: -9, high: 9}}
      x: {shape: [1, 1, 1, 4, 5], data: -1 -7 1 9 -7 5 -6 -7 4 6 1 5 nan -3 1 5 -5 1 -1 -8}
    expect: {shape: [1, 2, 1, 2, 2], data: nan nan nan nan nan nan nan nan}
  - id: conv_transpose_grad_weight/special/nan-2d
    why: One NaN reaches the outputs that it is a term of, and no others.
    clauses: [special.nan, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 332, low: -9, high: 9}}
      x:
        shape: [2, 3, 2, 4]
        data: |
          -3 -2 -9 2 4 -2 -4 -8 -5 -1 -4 -8 9 8 5 -7 6 -8 8 -9 -5 -4 5 1
          2 -8 -5 2 5 -7 -2 6 6 -1 -9 2 -1 3 nan -1 3 4 -8 5 6 -6 -6 2
    expect:
      shape: [3, 2, 2, 2]
      data: |
        198 27 53 35 114 37 -67 -39 nan nan nan nan nan nan nan nan 8 -36 79 79 -68 -87 -93 32
  - id: conv_transpose_grad_weight/special/infinities-2d
    why: Infinities keep their sign, and opposite ones give NaN.
    clauses: [special.infinity, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 34, low: -9, high: 9}}
      x:
        shape: [2, 3, 2, 4]
        data: |
          -inf -3 8 5 8 -4 -3 -5
          3 -7 9 -3 -4 5 -7 -1
          -8 -4 6 -2 -6 2 6 -7
          -1 -1 -4 3 5 -6 -7 3
          2 8 1 -7 9 -inf inf -2
          -3 8 -2 -3 2 -8 9 inf
    expect:
      shape: [3, 2, 2, 2]
      data: |
        inf inf -inf inf -inf -inf -inf inf
        inf nan inf -inf -inf nan inf -inf
        inf inf -inf -inf -inf -inf -inf inf
  - id: conv_transpose_grad_weight/special/times-zero-2d
    why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
    clauses: [special.nan, special.infinity, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy:
        shape: [2, 2, 3, 5]
        data: |
          -3 -0 -3 -0 9 0 -5 -0 0 -0 -7 0 -0 -0 0 -5 0 7 -0 0 -3 0 -7 -1 -0 0 0 -5 9 -7
          -0 7 -9 -1 0 1 1 -0 3 0 1 7 -3 1 -0 -0 -0 5 -1 -0 -5 -7 5 0 0 -7 5 7 -0 -0
      x:
        shape: [2, 3, 2, 4]
        data: |
          inf 5 -7 -8 6 6 1 5 -8 -7 8 3 3 4 5 4 -6 8 4 5 5 -1 6 5
          7 6 -6 -6 -8 -8 -4 -8 8 -7 -7 4 9 -9 nan -6 2 3 -7 6 1 3 -4 9
    expect:
      shape: [3, 2, 2, 2]
      data: |
        -inf nan nan -inf -inf nan -inf nan
        nan nan nan nan nan nan nan nan
        120 -21 -9 5 -91 87 -86 -9
  - id: conv_transpose_grad_weight/special/zeros
    why: Zeros of both signs, a whole plane of them first; a zero result may have either sign.
    clauses: [special.zero-sign, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy:
        shape: [2, 2, 4, 5]
        data: |
          -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0
          0 7 0 9 5 0 0 -0 0 1 -5 0 -0 -0 -0 -9 0 -0 0 0
          7 0 7 0 9 0 -0 -1 -0 7 -0 -0 -9 -3 1 3 0 1 9 0
          -0 -0 -0 -5 -0 -0 -0 -0 -1 0 -3 -0 -3 9 5 7 -0 -0 1 -3
      x:
        shape: [2, 3, 3, 4]
        data: |
          -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0
          -5 -0 -0 -7 -7 -7 -0 7 5 -1 -0 -5
          -9 -3 -0 -9 3 9 -0 -0 -3 0 -5 -0
          0 9 1 7 1 -0 -3 1 -3 0 -3 1
          -0 0 -0 -0 -9 5 -0 -0 5 5 0 -5
          -7 9 -3 -0 5 0 0 -0 7 0 0 0
    expect:
      shape: [3, 2, 2, 2]
      data: |
        34 143 20 23 -9 -24 -12 -29
        15 -55 -30 -40 -148 -103 47 -7
        -70 63 24 -9 -108 -93 46 -6
  - id: conv_transpose_grad_weight/special/in-dy-3d
    why: A special value in the other factor reaches its own channels only.
    clauses: [special.nan, special.infinity, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 1, 1, 1]}
    inputs:
      dy:
        shape: [2, 3, 2, 2, 4]
        data: |
          nan -1 6 -2 -4 7 -3 -8 -6 6 9 1 7 -3 -9 2
          -4 1 -2 3 2 -3 2 -9 -9 -9 -7 -8 -3 3 -7 6
          3 -6 4 5 -8 -8 -5 4 -5 4 5 -8 5 -8 4 6
          -5 2 3 4 -5 1 5 6 1 4 9 -4 -7 -6 -3 -2
          -1 4 2 -1 6 5 4 -8 3 -2 6 1 -6 6 -9 -3
          -7 -4 3 1 -3 7 9 -3 -3 9 -4 -7 -2 6 -4 inf
      x: {shape: [2, 3, 2, 2, 4], formula: {seed: 865, low: -9, high: 9}}
    expect: {shape: [3, 3, 1, 1, 1], data: nan -2 -inf nan 256 -inf nan 213 -inf}
  - id: conv_transpose_grad_weight/special/nan-batch-17-1d
    why: A NaN stays in its own window, in a large batch too.
    clauses: [special.nan, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [1, 1, 3]}
    inputs:
      dy: {shape: [17, 1, 7], formula: {seed: 341, low: -9, high: 9}}
      x:
        shape: [17, 1, 5]
        data: |
          7 2 -1 -3 -8 -8 -7 9 1 -2 8 -1 3 2 -6 8 8 -1 4 9 1 1 -7 -1 -7
          5 8 -6 -9 2 3 6 6 1 7 5 3 4 6 8 -5 -4 nan -2 -9 5 3 3 -9 7
          2 5 -3 -6 -9 -2 -6 7 -4 -9 3 -3 -9 1 1 7 -9 3 7 6 7 2 2 -2 4
          -6 7 -4 -4 9 7 8 -6 -7 -3
    expect: {shape: [1, 1, 3], data: nan nan nan}
  - id: conv_transpose_grad_weight/special/nan-groups-3d
    why: A NaN stays in its group.
    clauses: [special.nan, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 1, 2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 3, 5], formula: {seed: 539, low: -9, high: 9}}
      x:
        shape: [1, 4, 2, 2, 4]
        data: |
          8 9 2 8 -5 -1 2 5 -8 2 -4 -3 -7 8 -9 -5
          -6 -2 -5 6 3 7 8 -1 7 9 1 6 7 -6 -3 7
          5 -2 -9 1 4 -2 -4 3 -5 -3 -9 -8 5 -7 nan -5
          9 4 6 -5 -6 -3 -9 -4 -1 8 8 -3 -7 -5 6 -7
    expect:
      shape: [4, 2, 1, 2, 2]
      data: |
        91 -123 -65 91 -105 -97 148 181
        -15 -57 162 45 33 -59 -240 -82
        nan nan nan nan nan nan nan nan
        -56 -101 -170 73 -48 247 -154 -185
  - id: conv_transpose_grad_weight/special/nan-3d
    why: One NaN reaches the outputs that it is a term of, and no others.
    clauses: [special.nan, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 1, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 5], formula: {seed: 691, low: -9, high: 9}}
      x:
        shape: [2, 3, 2, 2, 4]
        data: |
          2 -6 -5 -5 -1 9 -8 -3 -7 -8 -2 8 -9 8 -8 -3
          -2 -6 -6 9 -7 8 4 7 -7 2 7 7 5 1 -4 4
          -1 -3 -4 -5 -9 8 5 3 -5 3 -1 -4 -2 -5 2 2
          -2 -2 -3 3 7 -5 8 -1 -9 8 -2 -2 -4 -8 -2 -6
          4 -1 -5 8 1 6 9 4 4 -8 5 5 5 2 nan -9
          2 -6 -8 -5 3 -1 -1 -3 6 4 2 6 7 -3 -6 -7
    expect:
      shape: [3, 2, 1, 2, 2]
      data: |
        191 5 -378 181 168 37 32 -118
        nan nan nan nan nan nan nan nan
        270 -58 -158 114 -2 -165 -170 -164
  - id: conv_transpose_grad_weight/special/infinities-3d
    why: Infinities keep their sign, and opposite ones give NaN.
    clauses: [special.infinity, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 1, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 5], formula: {seed: 666, low: -9, high: 9}}
      x:
        shape: [2, 3, 2, 2, 4]
        data: |
          -inf 4 4 2 1 -9 -7 -1 -3 4 9 -1 5 2 2 5
          5 8 9 6 -8 8 -5 2 -7 1 6 1 1 4 -4 4
          6 -6 -3 8 6 6 -7 -3 -4 -2 -7 1 6 4 1 5
          6 -7 -6 -3 1 -9 5 -8 1 9 -5 2 5 2 2 3
          -9 5 4 -7 9 6 -3 5 2 -9 -8 -9 -8 -inf inf 6
          4 7 -1 8 1 8 9 5 -8 3 5 -9 -1 9 -8 inf
    expect:
      shape: [3, 2, 1, 2, 2]
      data: |
        -inf -inf -inf inf -inf -inf -inf inf
        inf -inf nan inf inf nan -inf inf
        -inf inf inf inf inf -inf inf inf
  - id: conv_transpose_grad_weight/special/times-zero-3d
    why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
    clauses: [special.nan, special.infinity, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 1, 2, 2]}
    inputs:
      dy:
        shape: [2, 2, 2, 3, 5]
        data: |
          9 -3 1 -9 1 0 -9 -1 3 -9 3 9 -0 -0 5 0 -0 0 -9 5 0 0 -0 1 9 -0 7 -5 0 -5
          3 -0 -0 -1 7 0 0 9 -0 -0 -0 -0 5 -7 -1 0 -0 -3 0 -0 7 -1 -0 0 -0 -7 -3 0 -0 -0
          -7 5 0 7 -0 -5 9 -1 9 -3 -0 -3 3 1 -7 -0 -5 0 -5 -9 5 -5 -0 0 0 -0 -1 9 0 5
          -1 0 7 0 -0 9 -0 -3 -7 -0 0 0 0 -0 -0 0 -9 0 3 0 -5 -0 0 -9 -5 -9 -5 9 5 0
      x:
        shape: [2, 3, 2, 2, 4]
        data: |
          inf 5 1 6 -1 -1 -6 5 8 9 -5 -1 4 6 -4 -2
          8 4 -5 5 -8 -4 2 -1 9 6 -6 9 9 6 -6 9
          -9 4 9 -8 7 6 5 6 -7 5 -2 -2 -1 3 -4 3
          -2 -7 1 -6 7 -2 -6 1 7 7 -5 -7 4 -4 -9 -7
          9 -5 4 -2 -2 -6 -2 9 -1 8 2 5 -8 -5 nan -4
          -3 -1 -7 -9 -5 5 -5 -5 -5 5 -3 -6 -1 4 -7 5
    expect:
      shape: [3, 2, 1, 2, 2]
      data: |
        inf -inf nan -inf inf nan nan nan
        nan nan nan nan nan nan nan nan
        -69 -180 -175 297 -122 62 95 150
  - id: conv_transpose_grad_weight/special/nan-depthwise-2d
    why: A NaN stays in its group.
    clauses: [special.nan, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [5, 1, 3, 3], groups: 5}
    inputs:
      dy: {shape: [1, 5, 5, 6], formula: {seed: 241, low: -9, high: 9}}
      x:
        shape: [1, 5, 3, 4]
        data: |
          -3 -6 2 3 5 -8 -9 -3 1 7 -1 4
          4 7 -8 -5 8 5 -8 -5 -8 5 6 -8
          9 -2 -8 2 3 -3 nan -8 -6 1 -4 -1
          3 -9 9 -8 4 6 6 2 9 -7 -4 6
          9 2 -9 -8 -7 1 5 6 2 -8 9 2
    expect:
      shape: [5, 1, 3, 3]
      data: |
        12 51 42 153 7 56 129 22 -115
        184 -15 -25 52 99 -31 -63 93 83
        nan nan nan nan nan nan nan nan nan
        -102 -7 -204 73 32 -23 -64 215 42
        -119 -80 48 -34 -194 47 3 231 110
  - id: conv_transpose_grad_weight/special/nan-batch-17-2d
    why: A NaN stays in its own window, in a large batch too.
    clauses: [special.nan, conv_transpose_grad_weight.sum]
    tags: [special]
    dtypes: [float32]
    attrs: {w_shape: [1, 1, 1, 3]}
    inputs:
      dy: {shape: [17, 1, 3, 7], formula: {seed: 217, low: -9, high: 9}}
      x:
        shape: [17, 1, 3, 5]
        data: |
          -5 -2 4 9 -3 2 -4 -2 -5 -1 9 8 4 -2 -4
          -5 9 1 7 1 4 -3 -2 2 -3 -2 -9 1 -2 5
          -1 9 -2 -3 -1 8 3 4 5 -5 -2 -8 3 -8 -6
          -3 -7 6 -2 4 1 -2 1 -1 9 -4 -1 -8 -2 9
          -9 -5 5 4 -1 8 -1 -3 -1 -3 -3 -1 -1 3 5
          4 -5 8 -7 -4 5 -2 7 5 5 9 4 -9 3 -7
          -3 7 -4 2 -6 8 2 -9 -9 5 6 -2 1 4 -1
          5 7 -5 -6 -7 6 5 -6 7 -3 5 -5 -4 7 3
          -6 1 5 8 4 -8 -4 nan -8 3 3 5 3 5 1
          -1 -4 7 -5 -5 9 6 9 -1 -8 -4 1 2 6 2
          7 -6 7 4 1 2 5 -4 -6 7 3 -9 3 5 -1
          -5 -3 8 9 4 8 3 -2 5 1 5 -6 5 6 -1
          -1 4 -9 -6 3 7 8 -3 -5 3 -1 1 1 8 8
          7 4 -3 3 -8 9 -6 -7 1 -3 -5 -6 -9 -8 9
          8 -1 5 -5 3 -8 -9 6 -5 -5 -8 -8 -6 7 5
          6 6 9 4 -2 -5 -7 5 4 -2 6 3 -2 -4 2
          -6 7 7 -7 2 3 3 3 5 9 -2 -6 6 -8 1
    expect: {shape: [1, 1, 1, 3], data: nan nan nan}
