# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
cases:
  - id: conv_grad_weight/state/arguments-1d-01-first
    why: The first call of a sequence.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2], strides: [2]}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      x: {shape: [1, 4, 5], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1}
    expect: {shape: [4, 4, 2], data: 0 4 0 0 0 4 0 0 -4 0 4 4 -8 0 8 4 0 2 0 0 0 2 0 0 2 0 -2 -2 4 0 -4 -2}
  - id: conv_grad_weight/state/arguments-1d-02-strides
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2], strides: [3]}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      x: {shape: [1, 4, 5], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1}
    expect:
      shape: [4, 4, 2]
      data: |
        4 6 0 -4 6 4 -2 -4 0 2 4 0 -2 0 6 0 2 3 0 -2 3 2 -1 -2 0 -1 -2 0 1 0 -3 0
  - id: conv_grad_weight/state/arguments-1d-03-strides-again
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2], strides: [2]}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      x: {shape: [1, 4, 5], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1}
    expect: {shape: [4, 4, 2], data: 0 4 0 0 0 4 0 0 -4 0 4 4 -8 0 8 4 0 2 0 0 0 2 0 0 2 0 -2 -2 4 0 -4 -2}
  - id: conv_grad_weight/state/arguments-1d-04-dilations
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2], strides: [2], dilations: [2]}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      x: {shape: [1, 4, 5], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1}
    expect:
      shape: [4, 4, 2]
      data: |
        0 2 0 0 0 -2 0 2 -4 6 4 -4 -8 6 8 -6 0 1 0 0 0 -1 0 1 2 -3 -2 2 4 -3 -4 3
  - id: conv_grad_weight/state/arguments-1d-05-end-pad
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2], strides: [2], pads: [0, 1], dilations: [2]}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      x: {shape: [1, 4, 5], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1}
    expect:
      shape: [4, 4, 2]
      data: |
        0 2 0 0 0 -2 0 2 -4 6 4 -4 -8 6 8 -6 0 1 0 0 0 -1 0 1 2 -3 -2 2 4 -3 -4 3
  - id: conv_grad_weight/state/arguments-1d-06-pads-swapped
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2], strides: [2], pads: [1, 0], dilations: [2]}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      x: {shape: [1, 4, 5], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1}
    expect:
      shape: [4, 4, 2]
      data: |
        2 4 -2 0 2 4 -2 0 2 0 -2 4 2 0 -2 4 1 2 -1 0 1 2 -1 0 -1 0 1 -2 -1 0 1 -2
  - id: conv_grad_weight/state/arguments-1d-07-groups
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2], strides: [2], pads: [1, 0], dilations: [2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      x: {shape: [1, 4, 5], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1}
    expect: {shape: [4, 2, 2], data: 2 4 -2 0 2 0 -2 4 1 2 -1 0 -1 0 1 -2}
  - id: conv_grad_weight/state/arguments-1d-08-plain-taps
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2], strides: [2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      x: {shape: [1, 4, 5], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1}
    expect: {shape: [4, 2, 2], data: 0 4 0 0 -4 0 4 4 0 2 0 0 4 0 -4 -2}
  - id: conv_grad_weight/state/arguments-1d-09-kernel
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 3], strides: [2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      x: {shape: [1, 4, 5], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1}
    expect: {shape: [4, 2, 3], data: 0 4 2 0 0 0 -4 0 6 4 4 -4 0 2 -1 0 0 1 4 0 -3 -4 -2 3}
  - id: conv_grad_weight/state/arguments-1d-10-batch
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 3], strides: [2], groups: 2}
    inputs:
      dy: {shape: [2, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [2, 4, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 2, 3], data: 1 10 -2 0 2 -6 -7 2 3 -1 -2 -6 4 -2 -2 1 3 3 2 2 2 -9 -5 2}
  - id: conv_grad_weight/state/arguments-2d-01-first
    why: The first call of a sequence.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2], digest: "3c8d7e2b5ab0c9bc544c9d544cfd0c59a9e30a7b68d8c7336edb8999f4dbf6a3"}
  - id: conv_grad_weight/state/arguments-2d-02-strides
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [3, 3]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2], digest: "5e8b88f0b7be664b2a18991a541e897a174e9f518748f8e8dd1cd3096f3451a1"}
  - id: conv_grad_weight/state/arguments-2d-03-strides-again
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2], digest: "3c8d7e2b5ab0c9bc544c9d544cfd0c59a9e30a7b68d8c7336edb8999f4dbf6a3"}
  - id: conv_grad_weight/state/arguments-2d-04-dilations
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], dilations: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2], digest: ca11a895c9f2a4d5f1c33ba5e697254d56dda3469ac2b32c87cf2b5fbb0acdd5}
  - id: conv_grad_weight/state/arguments-2d-05-end-pad
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2], digest: ca11a895c9f2a4d5f1c33ba5e697254d56dda3469ac2b32c87cf2b5fbb0acdd5}
  - id: conv_grad_weight/state/arguments-2d-06-pads-swapped
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2], digest: "5bb04676dfee95a2fddedf3b817b323a13064a10a3be1e4c07a4ba95b659549d"}
  - id: conv_grad_weight/state/arguments-2d-07-groups
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 2, 2, 2]
      data: |
        -2 4 -4 4 -4 8 0 -6 1 -2 0 -2 2 -4 -4 3 -2 -3 -3 -1 -4 4 -4 -4 1 4 2 2 2 3 3 0
  - id: conv_grad_weight/state/arguments-2d-08-plain-taps
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 2, 2, 2]
      data: |
        -8 4 8 4 -4 -6 -2 -6 4 2 -4 -2 0 3 1 3 3 5 -1 -1 -3 -1 -3 -4 5 -3 0 2 5 8 4 0
  - id: conv_grad_weight/state/arguments-2d-09-kernel
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 3], strides: [2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 2, 2, 3]
      data: |
        -8 4 8 8 4 -6 -4 -6 -12 -2 -6 -10
        4 2 -2 -4 -2 3 0 3 -2 1 3 -1
        3 5 8 -1 -1 -7 -3 -1 -5 -3 -4 4
        5 -3 0 0 2 5 5 8 4 4 0 4
  - id: conv_grad_weight/state/arguments-2d-10-batch
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 3], strides: [2, 2], groups: 2}
    inputs:
      dy: {shape: [2, 4, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 2, 2, 3]
      data: |
        -9 0 4 9 -1 -11 0 -11 -19 -2 0 -8
        6 -5 0 0 -4 -3 6 3 -9 5 11 5
        3 7 10 -3 -3 -9 3 -3 -5 -11 -2 20
        7 -6 -1 -5 9 8 10 5 -2 6 1 4
  - id: conv_grad_weight/state/arguments-2d-11-batch-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 3], strides: [2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 2, 2, 3]
      data: |
        -8 4 8 8 4 -6 -4 -6 -12 -2 -6 -10
        4 2 -2 -4 -2 3 0 3 -2 1 3 -1
        3 5 8 -1 -1 -7 -3 -1 -5 -3 -4 4
        5 -3 0 0 2 5 5 8 4 4 0 4
  - id: conv_grad_weight/state/arguments-2d-12-kernel-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 2, 2, 2]
      data: |
        -8 4 8 4 -4 -6 -2 -6 4 2 -4 -2 0 3 1 3 3 5 -1 -1 -3 -1 -3 -4 5 -3 0 2 5 8 4 0
  - id: conv_grad_weight/state/arguments-2d-13-plain-taps-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 2, 2, 2]
      data: |
        -2 4 -4 4 -4 8 0 -6 1 -2 0 -2 2 -4 -4 3 -2 -3 -3 -1 -4 4 -4 -4 1 4 2 2 2 3 3 0
  - id: conv_grad_weight/state/arguments-2d-14-groups-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2], digest: "5bb04676dfee95a2fddedf3b817b323a13064a10a3be1e4c07a4ba95b659549d"}
  - id: conv_grad_weight/state/arguments-2d-15-pads-swapped-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2], digest: ca11a895c9f2a4d5f1c33ba5e697254d56dda3469ac2b32c87cf2b5fbb0acdd5}
  - id: conv_grad_weight/state/arguments-2d-16-end-pad-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], dilations: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2], digest: ca11a895c9f2a4d5f1c33ba5e697254d56dda3469ac2b32c87cf2b5fbb0acdd5}
  - id: conv_grad_weight/state/arguments-2d-17-dilations-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2], digest: "3c8d7e2b5ab0c9bc544c9d544cfd0c59a9e30a7b68d8c7336edb8999f4dbf6a3"}
  - id: conv_grad_weight/state/arguments-2d-18-strides-again-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [3, 3]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2], digest: "5e8b88f0b7be664b2a18991a541e897a174e9f518748f8e8dd1cd3096f3451a1"}
  - id: conv_grad_weight/state/arguments-2d-19-strides-back
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2], digest: "3c8d7e2b5ab0c9bc544c9d544cfd0c59a9e30a7b68d8c7336edb8999f4dbf6a3"}
  - id: conv_grad_weight/state/arguments-3d-01-first
    why: The first call of a sequence.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 4, 2, 2, 2]
      digest: "4965255aff8f0e0eb1485337276044f2e8796b9eadc9615f738656d2e57a7af8"
  - id: conv_grad_weight/state/arguments-3d-02-strides
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2, 2], strides: [3, 3, 3]}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 4, 2, 2, 2]
      digest: "1a87db8041c679507b7931679cf98a0b346ce08865981c2955e72b33e27c1976"
  - id: conv_grad_weight/state/arguments-3d-03-strides-again
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 4, 2, 2, 2]
      digest: "4965255aff8f0e0eb1485337276044f2e8796b9eadc9615f738656d2e57a7af8"
  - id: conv_grad_weight/state/arguments-3d-04-dilations
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], dilations: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2, 2], digest: c78000e10b1d810810df0a2c2ff206b3d5ab9133341445042443dee65664c930}
  - id: conv_grad_weight/state/arguments-3d-05-end-pad
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [4, 4, 2, 2, 2], digest: c78000e10b1d810810df0a2c2ff206b3d5ab9133341445042443dee65664c930}
  - id: conv_grad_weight/state/arguments-3d-06-pads-swapped
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 4, 2, 2, 2]
      digest: "16506c751c21a343265cbd5914d0ad3631bc62889a96848db1e23201d82f6c50"
  - id: conv_grad_weight/state/arguments-3d-07-groups
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 2, 2, 2, 2]
      digest: "6ef4f555e3b5bf2227dd15b821bf8194fb1526a6287a7a43fbf30ac56e0b1e00"
  - id: conv_grad_weight/state/arguments-3d-08-plain-taps
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 2, 2, 2], strides: [2, 2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 2, 2, 2, 2]
      digest: "7ea77818db05a76cc55e9627cb1d70c44b1c621b1898729813a63842caacad3f"
  - id: conv_grad_weight/state/arguments-3d-09-kernel
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 3, 2, 3], strides: [2, 2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 2, 3, 2, 3]
      digest: "8462e42309d682b96268bd98130bda0fc1421d0b8a7b02eb3b0d1f58922aad74"
  - id: conv_grad_weight/state/arguments-3d-10-batch
    why: One thing differs from the call before.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {w_shape: [4, 2, 3, 2, 3], strides: [2, 2, 2], groups: 2}
    inputs:
      dy: {shape: [2, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [4, 2, 3, 2, 3]
      digest: "4722969c42fd9430d43bdd13b983abd0e7d21be1ec0b936ffcf48bfb04491ab3"
  - id: conv_grad_weight/state/values-01-first
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        8 4 -17 13 -5 -26 4 0 15 10 12 2 -18 11 11 -15 14 -7 0 -22 15 -2 -19 -3
  - id: conv_grad_weight/state/values-02-again
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        8 4 -17 13 -5 -26 4 0 15 10 12 2 -18 11 11 -15 14 -7 0 -22 15 -2 -19 -3
  - id: conv_grad_weight/state/values-03-new-dy
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy:
        shape: [2, 2, 3, 5]
        data: |
          -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2 1 -2 -1 1 2 -2 -2 2 1 -1
          4 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1 -1 2 -2 -2 2 -1 1 2 2 2 2 -1 -2 -1 2
      x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        14 10 -14 19 -11 -23 1 6 21 7 6 -1 -18 11 11 -15 14 -7 0 -22 15 -2 -19 -3
  - id: conv_grad_weight/state/values-04-new-x
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy:
        shape: [2, 2, 3, 5]
        data: |
          -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2 1 -2 -1 1 2 -2 -2 2 1 -1
          4 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1 -1 2 -2 -2 2 -1 1 2 2 2 2 -1 -2 -1 2
      x:
        shape: [2, 3, 4, 6]
        data: |
          -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2
          2 -1 -2 2 2 2 -2 2 2 -2 1 -2 -2 -1 1 1 -2 -2 -1 1 1 -2 2 1
          -2 -2 -1 1 -1 -2 -1 -2 1 1 2 2 2 1 1 -2 -2 -2 1 1 -1 2 -2 1
          5 2 1 1 -1 1 1 2 1 2 -1 -1 -2 2 2 1 2 1 2 1 2 1 1 -1
          -2 1 2 -2 1 1 -1 2 -1 -2 1 -2 1 2 -1 2 -2 -2 -1 -1 -1 1 -2 1
          2 -1 -1 -2 2 1 -2 -1 -1 2 2 1 -1 -2 -2 -2 -1 1 -1 -1 -2 -2 -2 1
    expect:
      shape: [2, 3, 2, 2]
      data: |
        26 10 -14 19 -11 -23 1 6 21 7 6 -1 -21 11 11 -15 14 -7 0 -22 15 -2 -19 -3
  - id: conv_grad_weight/state/values-05-restored
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        8 4 -17 13 -5 -26 4 0 15 10 12 2 -18 11 11 -15 14 -7 0 -22 15 -2 -19 -3
  - id: conv_grad_weight/state/values-06-view
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 5], view: transposed, formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 4, 6], view: transposed, formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        8 4 -17 13 -5 -26 4 0 15 10 12 2 -18 11 11 -15 14 -7 0 -22 15 -2 -19 -3
  - id: conv_grad_weight/state/values-07-as-float16
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float16]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        8 4 -17 13 -5 -26 4 0 15 10 12 2 -18 11 11 -15 14 -7 0 -22 15 -2 -19 -3
  - id: conv_grad_weight/state/values-08-as-bfloat16
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [bfloat16]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        8 4 -17 13 -5 -26 4 0 15 10 12 2 -18 11 11 -15 14 -7 0 -22 15 -2 -19 -3
  - id: conv_grad_weight/state/values-09-as-float64
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float64]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        8 4 -17 13 -5 -26 4 0 15 10 12 2 -18 11 11 -15 14 -7 0 -22 15 -2 -19 -3
  - id: conv_grad_weight/state/values-10-as-float32
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: values
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        8 4 -17 13 -5 -26 4 0 15 10 12 2 -18 11 11 -15 14 -7 0 -22 15 -2 -19 -3
  - id: conv_grad_weight/state/scratch-1d-01-nan
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv_grad_weight.sum]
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
  - id: conv_grad_weight/state/scratch-1d-02-finite
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: scratch-1d
    dtypes: [float32]
    attrs: {w_shape: [1, 3, 2], pads: [1, 1]}
    inputs:
      dy: {shape: [1, 1, 3], data: -2 -2 2}
      x: {shape: [1, 3, 2], data: -1 -1 1 -1 -2 1}
    expect: {shape: [1, 3, 2], data: 0 4 -4 0 6 2}
  - id: conv_grad_weight/state/scratch-2d-01-nan
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv_grad_weight.sum]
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
  - id: conv_grad_weight/state/scratch-2d-02-finite
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: scratch-2d
    dtypes: [float32]
    attrs: {w_shape: [1, 3, 2, 2], pads: [0, 1, 0, 1]}
    inputs:
      dy: {shape: [1, 1, 2, 3], data: -2 -2 2 -2 -1 -1}
      x: {shape: [1, 3, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2}
    expect: {shape: [1, 3, 2, 2], data: 0 3 -3 3 -4 1 7 5 -7 -2 7 -2}
  - id: conv_grad_weight/state/scratch-3d-01-nan
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv_grad_weight.sum]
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
  - id: conv_grad_weight/state/scratch-3d-02-finite
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: scratch-3d
    dtypes: [float32]
    attrs: {w_shape: [1, 3, 1, 2, 2], pads: [0, 0, 1, 0, 0, 1]}
    inputs:
      dy: {shape: [1, 1, 2, 2, 3], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2}
      x: {shape: [1, 3, 2, 3, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 3, 1, 2, 2], data: 0 3 -6 6 -7 -1 15 -6 -6 0 15 -13}
  - id: conv_grad_weight/state/empty-1d-01-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: empty-1d
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2]}
    inputs:
      dy: {shape: [0, 3, 4], data: ""}
      x: {shape: [0, 2, 5], data: ""}
    expect: {shape: [3, 2, 2], data: 0 0 0 0 0 0 0 0 0 0 0 0}
  - id: conv_grad_weight/state/empty-1d-02-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: empty-1d
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2]}
    inputs:
      dy: {shape: [2, 3, 4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2 1 -2 -1 1}
      x: {shape: [2, 2, 5], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1}
    expect: {shape: [3, 2, 2], data: 12 2 -10 -8 -2 -10 -4 9 3 -1 -1 3}
  - id: conv_grad_weight/state/empty-2d-01-real
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: empty-2d
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [3, 3, 2, 2]
      data: |
        12 6 -2 16 -10 -15 17 -12 15 19 -2 -2
        -11 8 5 -14 10 -15 -3 -20 16 -2 -18 1
        -14 1 5 9 4 -9 -3 -6 -2 15 -6 -11
  - id: conv_grad_weight/state/empty-2d-02-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: empty-2d
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [0, 3, 2, 4], data: ""}
      x: {shape: [0, 2, 3, 5], data: ""}
    expect: {shape: [3, 2, 2, 2], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
  - id: conv_grad_weight/state/empty-2d-03-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: empty-2d
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 3, 2, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 2, 3, 5], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [3, 2, 2, 2], data: -12 9 -2 -8 -23 6 5 0 7 -9 5 -1 -1 -6 21 9 2 4 -7 0 6 11 8 -10}
  - id: conv_grad_weight/state/empty-3d-01-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: empty-3d
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2, 2]}
    inputs:
      dy: {shape: [0, 3, 3, 2, 4], data: ""}
      x: {shape: [0, 2, 4, 3, 5], data: ""}
    expect:
      shape: [3, 2, 2, 2, 2]
      data: |
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  - id: conv_grad_weight/state/empty-3d-02-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv_grad_weight.sum]
    tags: [state]
    sequence: empty-3d
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 3, 3, 2, 4], formula: {seed: 11, low: -2, high: 2}}
      x: {shape: [2, 2, 4, 3, 5], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [3, 2, 2, 2, 2]
      data: |
        -34 -22 17 -9 -16 16 -11 1 5 -20 9 -7 -38 11 -17 -11
        6 30 17 6 37 11 10 -1 -35 16 -46 10 -19 -7 24 -4
        -14 3 -35 -17 -36 -22 -10 28 25 21 16 8 9 -3 9 5
