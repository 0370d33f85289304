# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
cases:
  - id: conv_transpose_grad_weight/state/arguments-1d-01-first
    why: The first call of a sequence.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2], strides: [2], output_padding: [1]}
    inputs:
      dy: {shape: [1, 4, 5], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2}
      x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
    expect:
      shape: [4, 4, 2]
      data: |
        0 4 0 3 0 1 1 -3 -4 0 -2 1 2 -3 3 1 6 2 3 0 -3 5 -4 -3 -4 0 -2 1 2 -3 3 1
  - id: conv_transpose_grad_weight/state/arguments-1d-02-strides
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2], strides: [3], output_padding: [1]}
    inputs:
      dy: {shape: [1, 4, 6], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2 1 -2 -1 1}
      x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
    expect:
      shape: [4, 4, 2]
      data: |
        4 3 2 -2 0 -3 1 -1 0 -1 0 0 -2 -1 3 3 2 3 1 -1 3 0 -4 -5 0 -1 0 0 -2 -1 3 3
  - id: conv_transpose_grad_weight/state/arguments-1d-03-strides-again
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2], strides: [2], output_padding: [1]}
    inputs:
      dy: {shape: [1, 4, 5], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2}
      x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
    expect:
      shape: [4, 4, 2]
      data: |
        0 4 0 3 0 1 1 -3 -4 0 -2 1 2 -3 3 1 6 2 3 0 -3 5 -4 -3 -4 0 -2 1 2 -3 3 1
  - id: conv_transpose_grad_weight/state/arguments-1d-04-dilations
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2], strides: [2], dilations: [2], output_padding: [1]}
    inputs:
      dy: {shape: [1, 4, 6], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2 1 -2 -1 1}
      x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
    expect:
      shape: [4, 4, 2]
      data: |
        0 -1 3 1 -1 -4 -2 0 -4 3 1 -3 -3 0 0 2 6 -5 0 5 4 -2 -1 -3 -4 3 1 -3 -3 0 0 2
  - id: conv_transpose_grad_weight/state/arguments-1d-05-end-pad
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2], strides: [2], pads: [0, 1], dilations: [2], output_padding: [1]}
    inputs:
      dy: {shape: [1, 4, 5], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2}
      x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
    expect:
      shape: [4, 4, 2]
      data: |
        0 -1 0 0 0 -1 1 0 -4 3 -2 2 2 -3 3 -4 6 -5 3 -3 -3 4 -4 6 -4 3 -2 2 2 -3 3 -4
  - id: conv_transpose_grad_weight/state/arguments-1d-06-pads-swapped
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2], strides: [2], pads: [1, 0], dilations: [2], output_padding: [1]}
    inputs:
      dy: {shape: [1, 4, 5], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2}
      x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
    expect:
      shape: [4, 4, 2]
      data: |
        2 4 1 3 2 1 -2 -3 2 0 1 1 2 -3 -2 1 -2 2 -1 0 -2 5 2 -3 2 0 1 1 2 -3 -2 1
  - id: conv_transpose_grad_weight/state/arguments-1d-07-output-padding
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2], strides: [2], pads: [1, 0], dilations: [2]}
    inputs:
      dy: {shape: [1, 4, 4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
    expect:
      shape: [4, 4, 2]
      data: |
        2 4 1 0 1 3 -1 -2 2 0 1 -2 1 1 -1 0 -2 2 -1 3 -1 0 1 -1 2 0 1 -2 1 1 -1 0
  - id: conv_transpose_grad_weight/state/arguments-1d-08-groups
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2], strides: [2], pads: [1, 0], dilations: [2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
    expect: {shape: [4, 2, 2], data: 2 4 1 0 2 0 1 -2 -1 0 1 -1 1 1 -1 0}
  - id: conv_transpose_grad_weight/state/arguments-1d-09-plain-taps
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2], strides: [2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
    expect: {shape: [4, 2, 2], data: 0 4 2 0 -4 0 0 -2 5 0 4 -1 -3 1 -3 0}
  - id: conv_transpose_grad_weight/state/arguments-1d-10-kernel
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 3], strides: [2], groups: 2, output_padding: [1]}
    inputs:
      dy: {shape: [1, 4, 4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 1], data: -1 -1 1 -1}
    expect: {shape: [4, 2, 3], data: 2 2 -2 1 1 1 2 2 -2 1 1 1 -2 -1 1 -1 1 2 2 1 -1 1 -1 -2}
  - id: conv_transpose_grad_weight/state/arguments-1d-11-batch
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 3], strides: [2], groups: 2, output_padding: [1]}
    inputs:
      dy: {shape: [2, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 4, 1], data: -1 -1 1 -1 -2 1 1 -1}
    expect: {shape: [4, 2, 3], data: -2 6 -4 -1 5 3 4 0 -1 2 -1 0 0 -3 -1 0 0 3 0 3 1 0 0 -3}
  - id: conv_transpose_grad_weight/state/arguments-2d-01-first
    why: The first call of a sequence.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], output_padding: [1, 1]}
    inputs:
      dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [4, 4, 2, 2], digest: "003acbb35adabcc40527a1055d980b6a1358584bead1cb35d2469c8f158a3f25"}
  - id: conv_transpose_grad_weight/state/arguments-2d-02-strides
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [3, 3], output_padding: [1, 1]}
    inputs:
      dy: {shape: [1, 4, 6, 6], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [4, 4, 2, 2], digest: "523c0e13fcc6b87789eed397eab1218d57282ccf12dacf94f239ebefac8ea47d"}
  - id: conv_transpose_grad_weight/state/arguments-2d-03-strides-again
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], output_padding: [1, 1]}
    inputs:
      dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [4, 4, 2, 2], digest: "003acbb35adabcc40527a1055d980b6a1358584bead1cb35d2469c8f158a3f25"}
  - id: conv_transpose_grad_weight/state/arguments-2d-04-dilations
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], dilations: [2, 2], output_padding: [1, 1]}
    inputs:
      dy: {shape: [1, 4, 6, 6], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [4, 4, 2, 2], digest: b789549fa079d6f4df8fe456d369f3c53ea7dd7ef9e287ad8505990b40a5567b}
  - id: conv_transpose_grad_weight/state/arguments-2d-05-end-pad
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2], output_padding: [1, 1]}
    inputs:
      dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [4, 4, 2, 2], digest: fdeee7986a75a753fec41f0327d8b721ac05bedb5d400c884aa9031f256e8e1e}
  - id: conv_transpose_grad_weight/state/arguments-2d-06-pads-swapped
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], output_padding: [1, 1]}
    inputs:
      dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [4, 4, 2, 2], digest: "32280440adbcb4c9f39297d73c3ba744862ccaffc11efeafff4ca5c6c3c28f0e"}
  - id: conv_transpose_grad_weight/state/arguments-2d-07-output-padding
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [4, 4, 2, 2], digest: b7724f2e82d9ab0618745193d198a24247dc8eca99f9c160b501435cd3e17c14}
  - id: conv_transpose_grad_weight/state/arguments-2d-08-groups
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect:
      shape: [4, 2, 2, 2]
      data: |
        1 -2 0 0 2 -3 3 1 1 -2 -2 3 2 -3 -1 5 -2 -5 3 3 -2 -6 1 -1 4 0 -4 0 4 2 0 -1
  - id: conv_transpose_grad_weight/state/arguments-2d-09-plain-taps
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect:
      shape: [4, 2, 2, 2]
      data: |
        -3 5 -1 0 1 -4 0 1 3 3 -2 3 1 2 -3 5 6 -3 0 3 4 1 -1 -1 -6 -6 4 0 -4 9 -1 -1
  - id: conv_transpose_grad_weight/state/arguments-2d-10-kernel
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 3], strides: [2, 2], groups: 2, output_padding: [0, 1]}
    inputs:
      dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 1], data: -1 -1 1 -1 -2 1 1 -1}
    expect:
      shape: [4, 2, 2, 3]
      data: |
        4 3 -3 2 0 -1 -4 4 1 -2 3 0
        0 -1 1 0 -2 -3 0 0 3 0 -1 -2
        1 6 -4 1 -5 4 3 -6 1 -3 -3 -5
        0 -4 3 0 3 -3 -1 4 0 1 1 3
  - id: conv_transpose_grad_weight/state/arguments-2d-11-batch
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 3], strides: [2, 2], groups: 2, output_padding: [0, 1]}
    inputs:
      dy: {shape: [2, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 4, 2, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect:
      shape: [4, 2, 2, 3]
      data: |
        1 6 -1 -1 -1 2 -4 7 4 -2 0 1
        0 -1 2 -3 -7 -3 -6 0 6 -6 -4 3
        7 3 -4 1 -6 7 -1 -4 -4 -3 -3 -7
        -6 -1 0 -3 2 -6 4 6 4 -2 -2 1
  - id: conv_transpose_grad_weight/state/arguments-2d-12-batch-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 3], strides: [2, 2], groups: 2, output_padding: [0, 1]}
    inputs:
      dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 1], data: -1 -1 1 -1 -2 1 1 -1}
    expect:
      shape: [4, 2, 2, 3]
      data: |
        4 3 -3 2 0 -1 -4 4 1 -2 3 0
        0 -1 1 0 -2 -3 0 0 3 0 -1 -2
        1 6 -4 1 -5 4 3 -6 1 -3 -3 -5
        0 -4 3 0 3 -3 -1 4 0 1 1 3
  - id: conv_transpose_grad_weight/state/arguments-2d-13-kernel-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect:
      shape: [4, 2, 2, 2]
      data: |
        -3 5 -1 0 1 -4 0 1 3 3 -2 3 1 2 -3 5 6 -3 0 3 4 1 -1 -1 -6 -6 4 0 -4 9 -1 -1
  - id: conv_transpose_grad_weight/state/arguments-2d-14-plain-taps-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect:
      shape: [4, 2, 2, 2]
      data: |
        1 -2 0 0 2 -3 3 1 1 -2 -2 3 2 -3 -1 5 -2 -5 3 3 -2 -6 1 -1 4 0 -4 0 4 2 0 -1
  - id: conv_transpose_grad_weight/state/arguments-2d-15-groups-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [4, 4, 2, 2], digest: b7724f2e82d9ab0618745193d198a24247dc8eca99f9c160b501435cd3e17c14}
  - id: conv_transpose_grad_weight/state/arguments-2d-16-output-padding-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], output_padding: [1, 1]}
    inputs:
      dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [4, 4, 2, 2], digest: "32280440adbcb4c9f39297d73c3ba744862ccaffc11efeafff4ca5c6c3c28f0e"}
  - id: conv_transpose_grad_weight/state/arguments-2d-17-pads-swapped-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2], output_padding: [1, 1]}
    inputs:
      dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [4, 4, 2, 2], digest: fdeee7986a75a753fec41f0327d8b721ac05bedb5d400c884aa9031f256e8e1e}
  - id: conv_transpose_grad_weight/state/arguments-2d-18-end-pad-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], dilations: [2, 2], output_padding: [1, 1]}
    inputs:
      dy: {shape: [1, 4, 6, 6], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [4, 4, 2, 2], digest: b789549fa079d6f4df8fe456d369f3c53ea7dd7ef9e287ad8505990b40a5567b}
  - id: conv_transpose_grad_weight/state/arguments-2d-19-dilations-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], output_padding: [1, 1]}
    inputs:
      dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [4, 4, 2, 2], digest: "003acbb35adabcc40527a1055d980b6a1358584bead1cb35d2469c8f158a3f25"}
  - id: conv_transpose_grad_weight/state/arguments-2d-20-strides-again-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [3, 3], output_padding: [1, 1]}
    inputs:
      dy: {shape: [1, 4, 6, 6], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [4, 4, 2, 2], digest: "523c0e13fcc6b87789eed397eab1218d57282ccf12dacf94f239ebefac8ea47d"}
  - id: conv_transpose_grad_weight/state/arguments-2d-21-strides-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], output_padding: [1, 1]}
    inputs:
      dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [4, 4, 2, 2], digest: "003acbb35adabcc40527a1055d980b6a1358584bead1cb35d2469c8f158a3f25"}
  - id: conv_transpose_grad_weight/state/arguments-3d-01-first
    why: The first call of a sequence.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], output_padding: [1, 1, 1]}
    inputs:
      dy: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 4, 2, 2, 2]
      digest: "5fab61d1f7879e3491584273c4cc8917e1c7fd221b542bb754342e47d4b172a5"
  - id: conv_transpose_grad_weight/state/arguments-3d-02-strides
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2, 2], strides: [3, 3, 3], output_padding: [1, 1, 1]}
    inputs:
      dy: {shape: [1, 4, 6, 6, 6], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 4, 2, 2, 2]
      digest: "112b7e7b9ca58613634946266f30da90d6aa60ead350b5753b5f37634a4139ca"
  - id: conv_transpose_grad_weight/state/arguments-3d-03-strides-again
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], output_padding: [1, 1, 1]}
    inputs:
      dy: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 4, 2, 2, 2]
      digest: "5fab61d1f7879e3491584273c4cc8917e1c7fd221b542bb754342e47d4b172a5"
  - id: conv_transpose_grad_weight/state/arguments-3d-04-dilations
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
    inputs:
      dy: {shape: [1, 4, 6, 6, 6], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 4, 2, 2, 2]
      digest: "538394c66d4184c3fb45c809acc552a90cdc3a013b5c573285b8fdbcb55e96cb"
  - id: conv_transpose_grad_weight/state/arguments-3d-05-end-pad
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
    inputs:
      dy: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2, 2], digest: abd23f0ed41bc7315fa0af72d5f632575978ab697a70cf116587259c4b82d1d9}
  - id: conv_transpose_grad_weight/state/arguments-3d-06-pads-swapped
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
    inputs:
      dy: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2, 2], digest: c68f245f1849abc46d767f77f52838eeb4c84aba5ff0f2962fda550224e9980a}
  - id: conv_transpose_grad_weight/state/arguments-3d-07-output-padding
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 4, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 4, 2, 2, 2]
      digest: "0418ca1a3009edf7418644993d57ecf30effff0f82d1a7012c0db3b2160c102c"
  - id: conv_transpose_grad_weight/state/arguments-3d-08-groups
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 2, 2, 2, 2]
      digest: "3eba2521a03467e91a096340406414cb81ffed323bb2d9e8f5a6004961c02723"
  - id: conv_transpose_grad_weight/state/arguments-3d-09-plain-taps
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 2, 2], strides: [2, 2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 2, 2, 2, 2]
      digest: "4a674e26dc024398b9dc809c5f0033383790ab3a76d395df15e253fd364b81e5"
  - id: conv_transpose_grad_weight/state/arguments-3d-10-kernel
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 3, 2, 3], strides: [2, 2, 2], groups: 2, output_padding: [1, 0, 1]}
    inputs:
      dy: {shape: [1, 4, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 1, 2, 1], data: -1 -1 1 -1 -2 1 1 -1}
    expect:
      shape: [4, 2, 3, 2, 3]
      digest: "6900eba6b2941c847099d9aa17f113eef3f7884a76cb8ab68c47decdd46055c8"
  - id: conv_transpose_grad_weight/state/arguments-3d-11-batch
    why: One thing differs from the call before.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 3, 2, 3], strides: [2, 2, 2], groups: 2, output_padding: [1, 0, 1]}
    inputs:
      dy: {shape: [2, 4, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 4, 1, 2, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect:
      shape: [4, 2, 3, 2, 3]
      digest: "99d003a2dd7dfba321867feae63f35c7c425ba1cb1c7fccc41c980156e14f007"
  - id: conv_transpose_grad_weight/state/values-01-first
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        21 -22 11 -22 12 7 -5 2 -15 -15 21 -28 3 1 9 3 23 9 -3 -13 -10 13 6 -20
  - id: conv_transpose_grad_weight/state/values-02-again
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        21 -22 11 -22 12 7 -5 2 -15 -15 21 -28 3 1 9 3 23 9 -3 -13 -10 13 6 -20
  - id: conv_transpose_grad_weight/state/values-03-new-dy
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy:
        shape: [2, 2, 4, 6]
        data: |
          -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2 1 -2 -1 1
          2 -2 -2 2 1 -1 1 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1 -1 2 -2
          1 2 -1 1 2 2 2 2 -1 -2 -1 2 1 1 -1 -1 1 -1 -1 1 2 2 -1 -1
          -2 2 1 -2 -1 1 2 -1 2 -1 -2 2 2 2 -2 1 2 2 1 -2 2 -1 -1 -1
      x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        15 -22 11 -22 12 7 -5 2 -9 -15 21 -28 3 1 9 3 26 9 -3 -13 -10 13 6 -20
  - id: conv_transpose_grad_weight/state/values-04-new-x
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy:
        shape: [2, 2, 4, 6]
        data: |
          -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2 1 -2 -1 1
          2 -2 -2 2 1 -1 1 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1 -1 2 -2
          1 2 -1 1 2 2 2 2 -1 -2 -1 2 1 1 -1 -1 1 -1 -1 1 2 2 -1 -1
          -2 2 1 -2 -1 1 2 -1 2 -1 -2 2 2 2 -2 1 2 2 1 -2 2 -1 -1 -1
      x:
        shape: [2, 3, 3, 5]
        data: |
          -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1
          2 1 -2 -1 1 -1 -2 1 -2 2 -1 -2 2 2 2
          -2 2 2 -2 1 -2 -2 -1 1 1 -2 -2 -1 1 1
          1 2 1 -2 -2 -1 1 -1 -2 -1 -2 1 1 2 2
          2 1 1 -2 -2 -2 1 1 -1 2 -2 1 2 2 1
          1 -1 1 1 2 1 2 -1 -1 -2 2 2 1 2 1
    expect:
      shape: [3, 2, 2, 2]
      data: |
        18 -16 17 -16 6 13 1 -1 -9 -15 21 -28 3 1 9 3 26 9 -3 -13 -10 13 6 -20
  - id: conv_transpose_grad_weight/state/values-05-restored
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        21 -22 11 -22 12 7 -5 2 -15 -15 21 -28 3 1 9 3 23 9 -3 -13 -10 13 6 -20
  - id: conv_transpose_grad_weight/state/values-06-view
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 6], view: transposed, formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 3, 5], view: transposed, formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        21 -22 11 -22 12 7 -5 2 -15 -15 21 -28 3 1 9 3 23 9 -3 -13 -10 13 6 -20
  - id: conv_transpose_grad_weight/state/values-07-as-float16
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float16]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        21 -22 11 -22 12 7 -5 2 -15 -15 21 -28 3 1 9 3 23 9 -3 -13 -10 13 6 -20
  - id: conv_transpose_grad_weight/state/values-08-as-bfloat16
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [bfloat16]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        21 -22 11 -22 12 7 -5 2 -15 -15 21 -28 3 1 9 3 23 9 -3 -13 -10 13 6 -20
  - id: conv_transpose_grad_weight/state/values-09-as-float64
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float64]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        21 -22 11 -22 12 7 -5 2 -15 -15 21 -28 3 1 9 3 23 9 -3 -13 -10 13 6 -20
  - id: conv_transpose_grad_weight/state/values-10-as-float32
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        21 -22 11 -22 12 7 -5 2 -15 -15 21 -28 3 1 9 3 23 9 -3 -13 -10 13 6 -20
  - id: conv_transpose_grad_weight/state/scratch-1d-01-nan
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: scratch-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 1]}
    inputs:
      dy:
        shape: [1, 4, 6]
        data: |
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
      x: {shape: [1, 4, 6], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
    expect: {shape: [4, 4, 1], data: nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan}
  - id: conv_transpose_grad_weight/state/scratch-1d-02-finite
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: scratch-1d
    dtypes: [float32]
    attrs: {w_shape: [3, 1, 2], pads: [1, 1]}
    inputs:
      dy: {shape: [1, 1, 2], data: -2 -2}
      x: {shape: [1, 3, 3], data: -1 -1 1 -1 -2 1 1 -1 -1}
    expect: {shape: [3, 1, 2], data: 0 4 2 6 4 0}
  - id: conv_transpose_grad_weight/state/scratch-2d-01-nan
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: scratch-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 1, 1]}
    inputs:
      dy:
        shape: [1, 4, 3, 6]
        data: |
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
      x: {shape: [1, 4, 3, 6], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 1, 1], data: nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan}
  - id: conv_transpose_grad_weight/state/scratch-2d-02-finite
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: scratch-2d
    dtypes: [float32]
    attrs: {w_shape: [3, 1, 2, 2], pads: [0, 1, 0, 1]}
    inputs:
      dy: {shape: [1, 1, 3, 2], data: -2 -2 2 -2 -1 -1}
      x: {shape: [1, 3, 2, 3], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2}
    expect: {shape: [3, 1, 2, 2], data: -6 6 -3 3 2 6 3 5 10 0 1 3}
  - id: conv_transpose_grad_weight/state/scratch-3d-01-nan
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: scratch-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 1, 1, 1]}
    inputs:
      dy:
        shape: [1, 4, 2, 3, 6]
        data: |
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
      x: {shape: [1, 4, 2, 3, 6], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 1, 1, 1], data: nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan}
  - id: conv_transpose_grad_weight/state/scratch-3d-02-finite
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: scratch-3d
    dtypes: [float32]
    attrs: {w_shape: [3, 1, 1, 2, 2], pads: [0, 0, 1, 0, 0, 1]}
    inputs:
      dy: {shape: [1, 1, 2, 3, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2}
      x: {shape: [1, 3, 2, 2, 3], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [3, 1, 1, 2, 2], data: -1 4 0 7 8 5 5 0 6 5 -3 0}
  - id: conv_transpose_grad_weight/state/empty-1d-01-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: empty-1d
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2]}
    inputs:
      dy: {shape: [0, 3, 5], data: ""}
      x: {shape: [0, 2, 4], data: ""}
    expect: {shape: [2, 3, 2], data: 0 0 0 0 0 0 0 0 0 0 0 0}
  - id: conv_transpose_grad_weight/state/empty-1d-02-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: empty-1d
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 2, 4], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [2, 3, 2], data: 12 -9 3 -4 -6 5 10 14 11 2 -8 -7}
  - id: conv_transpose_grad_weight/state/empty-2d-01-real
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: empty-2d
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [3, 3, 2, 2]
      data: |
        32 1 -9 -13 2 9 -3 6 -12 -12 12 -21
        -2 9 6 -24 11 -14 0 22 -4 11 -4 -11
        16 9 -6 -38 -12 -2 -16 -21 -15 -25 10 -3
  - id: conv_transpose_grad_weight/state/empty-2d-02-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: empty-2d
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [0, 3, 3, 5], data: ""}
      x: {shape: [0, 2, 2, 4], data: ""}
    expect: {shape: [2, 3, 2, 2], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
  - id: conv_transpose_grad_weight/state/empty-2d-03-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: empty-2d
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 2, 2, 4], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [2, 3, 2, 2], data: 4 4 -4 -2 -13 3 1 12 2 -2 16 -8 -12 26 8 7 10 -1 1 -23 4 -13 9 7}
  - id: conv_transpose_grad_weight/state/empty-3d-01-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: empty-3d
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2, 2]}
    inputs:
      dy: {shape: [0, 3, 4, 3, 5], data: ""}
      x: {shape: [0, 2, 3, 2, 4], data: ""}
    expect:
      shape: [2, 3, 2, 2, 2]
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  - id: conv_transpose_grad_weight/state/empty-3d-02-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv_transpose_grad_weight.sum]
    tags: [state]
    sequence: empty-3d
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 3, 4, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 2, 3, 2, 4], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [2, 3, 2, 2, 2]
      data: |
        30 -21 -21 -20 5 25 -10 19 -19 -8 17 -22 -28 6 12 -21 0 -19 17 11 -7 -30 18 29
        -21 10 -7 7 3 14 -1 -27 11 29 9 4 26 -17 3 6 -9 -17 -13 -1 -10 15 -5 -22
