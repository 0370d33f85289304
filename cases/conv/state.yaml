# Written by `make cases`, from tools/cases.
format: 1
op: conv
cases:
  - id: conv/state/arguments-1d-01-first
    why: The first call of a sequence.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2]}
    inputs:
      x: {shape: [1, 4, 5], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2], data: -1 3 10 -3 2 -2 -2 6}
  - id: conv/state/arguments-1d-02-strides
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [3]}
    inputs:
      x: {shape: [1, 4, 5], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2], data: -1 1 10 9 2 -7 -2 7}
  - id: conv/state/arguments-1d-03-strides-again
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2]}
    inputs:
      x: {shape: [1, 4, 5], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2], data: -1 3 10 -3 2 -2 -2 6}
  - id: conv/state/arguments-1d-04-dilations
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], dilations: [2]}
    inputs:
      x: {shape: [1, 4, 5], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2], data: -2 1 3 -2 2 -7 -8 11}
  - id: conv/state/arguments-1d-05-end-pad
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], pads: [0, 1], dilations: [2]}
    inputs:
      x: {shape: [1, 4, 5], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2], data: -2 1 3 -2 2 -7 -8 11}
  - id: conv/state/arguments-1d-06-pads-swapped
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], pads: [1, 0], dilations: [2]}
    inputs:
      x: {shape: [1, 4, 5], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2], data: -1 11 5 -1 3 1 0 -8}
  - id: conv/state/arguments-1d-07-groups
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], pads: [1, 0], dilations: [2], groups: 2}
    inputs:
      x: {shape: [1, 4, 5], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2}
      w: {shape: [4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [1, 4, 2], data: 3 5 -1 3 -4 -2 6 -5}
  - id: conv/state/arguments-1d-08-bias
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], pads: [1, 0], dilations: [2], groups: 2}
    inputs:
      x: {shape: [1, 4, 5], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2}
      w: {shape: [4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
      bias: {shape: [4], data: 1 3 -4 2}
    expect: {shape: [1, 4, 2], data: 4 6 2 6 -8 -6 8 -3}
  - id: conv/state/arguments-1d-09-batch
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], pads: [1, 0], dilations: [2], groups: 2}
    inputs:
      x: {shape: [2, 4, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
      bias: {shape: [4], data: 1 3 -4 2}
    expect: {shape: [2, 4, 2], data: 4 6 2 6 -8 -6 8 -3 5 -1 3 5 -4 -2 1 1}
  - id: conv/state/arguments-2d-01-first
    why: The first call of a sequence.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2, 2], data: 0 12 4 -17 -10 20 0 1 7 -7 11 -9 16 -6 9 19}
  - id: conv/state/arguments-2d-02-strides
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [3, 3]}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2, 2], data: 0 3 13 -16 -10 8 -11 -11 7 1 13 -14 16 15 -26 6}
  - id: conv/state/arguments-2d-03-strides-again
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2, 2], data: 0 12 4 -17 -10 20 0 1 7 -7 11 -9 16 -6 9 19}
  - id: conv/state/arguments-2d-04-dilations
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], dilations: [2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2, 2], data: 1 -1 13 -9 -28 15 9 -5 -6 2 2 -20 -8 -1 1 0}
  - id: conv/state/arguments-2d-05-end-pad
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2, 2], data: 1 -1 13 -9 -28 15 9 -5 -6 2 2 -20 -8 -1 1 0}
  - id: conv/state/arguments-2d-06-pads-swapped
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2, 2], data: 1 10 -7 3 -3 8 -5 20 -1 0 2 4 1 -5 2 10}
  - id: conv/state/arguments-2d-07-groups
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2, 2], data: 2 2 -4 7 -1 1 2 -10 1 -5 7 1 -4 6 -7 9}
  - id: conv/state/arguments-2d-08-bias
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [4], data: 1 3 -4 2}
    expect: {shape: [1, 4, 2, 2], data: 3 3 -3 8 2 4 5 -7 -3 -9 3 -3 -2 8 -5 11}
  - id: conv/state/arguments-2d-09-batch
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      x: {shape: [2, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [4], data: 1 3 -4 2}
    expect:
      shape: [2, 4, 2, 2]
      data: |
        3 3 -3 8 2 4 5 -7 -3 -9 3 -3 -2 8 -5 11 1 4 5 4 9 5 2 7 -4 -2 7 -4 -4 4 0 3
  - id: conv/state/arguments-2d-10-batch-back
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [4], data: 1 3 -4 2}
    expect: {shape: [1, 4, 2, 2], data: 3 3 -3 8 2 4 5 -7 -3 -9 3 -3 -2 8 -5 11}
  - id: conv/state/arguments-2d-11-bias-back
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2, 2], data: 2 2 -4 7 -1 1 2 -10 1 -5 7 1 -4 6 -7 9}
  - id: conv/state/arguments-2d-12-groups-back
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2, 2], data: 1 10 -7 3 -3 8 -5 20 -1 0 2 4 1 -5 2 10}
  - id: conv/state/arguments-2d-13-pads-swapped-back
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2, 2], data: 1 -1 13 -9 -28 15 9 -5 -6 2 2 -20 -8 -1 1 0}
  - id: conv/state/arguments-2d-14-end-pad-back
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], dilations: [2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2, 2], data: 1 -1 13 -9 -28 15 9 -5 -6 2 2 -20 -8 -1 1 0}
  - id: conv/state/arguments-2d-15-dilations-back
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2, 2], data: 0 12 4 -17 -10 20 0 1 7 -7 11 -9 16 -6 9 19}
  - id: conv/state/arguments-2d-16-strides-again-back
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [3, 3]}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2, 2], data: 0 3 13 -16 -10 8 -11 -11 7 1 13 -14 16 15 -26 6}
  - id: conv/state/arguments-2d-17-strides-back
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 2, 2], data: 0 12 4 -17 -10 20 0 1 7 -7 11 -9 16 -6 9 19}
  - id: conv/state/arguments-3d-01-first
    why: The first call of a sequence.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 2, 2, 2]
      data: |
        -22 -21 12 -3 5 35 3 12
        -5 12 5 -20 10 10 -16 2
        -1 -20 -7 -1 -18 9 -7 25
        -21 -8 9 -12 -18 2 3 10
  - id: conv/state/arguments-3d-02-strides
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [3, 3, 3]}
    inputs:
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 2, 2, 2]
      data: |
        -22 -8 22 -1 40 -14 4 -14
        -5 -11 -6 10 10 18 -4 11
        -1 -1 -9 10 -21 -5 11 -12
        -21 20 19 30 31 23 -18 -14
  - id: conv/state/arguments-3d-03-strides-again
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 2, 2, 2]
      data: |
        -22 -21 12 -3 5 35 3 12
        -5 12 5 -20 10 10 -16 2
        -1 -20 -7 -1 -18 9 -7 25
        -21 -8 9 -12 -18 2 3 10
  - id: conv/state/arguments-3d-04-dilations
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], dilations: [2, 2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 2, 2, 2]
      data: |
        18 -19 2 12 -20 -4 23 -16
        -11 -5 4 -7 -17 -10 15 18
        -8 -10 -17 2 27 -6 7 -17
        11 -20 5 11 -8 -2 -8 -6
  - id: conv/state/arguments-3d-05-end-pad
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 2, 2, 2]
      data: |
        18 -19 2 12 -20 -4 23 -16
        -11 -5 4 -7 -17 -10 15 18
        -8 -10 -17 2 27 -6 7 -17
        11 -20 5 11 -8 -2 -8 -6
  - id: conv/state/arguments-3d-06-pads-swapped
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
    inputs:
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 2, 2, 2]
      data: |
        -3 -1 9 5 6 4 -7 9
        -11 -4 6 14 11 8 0 17
        -5 2 2 -10 -8 -5 -6 28
        -6 -11 1 -11 -6 19 -29 4
  - id: conv/state/arguments-3d-07-groups
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
    inputs:
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 2, 2, 2]
      data: |
        -3 1 1 3 0 9 -5 4 -2 5 -4 5 -7 4 6 2 4 4 -6 4 -6 -8 7 12 -8 4 -2 5 14 5 -4 16
  - id: conv/state/arguments-3d-08-bias
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
    inputs:
      x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [4], data: 1 3 -4 2}
    expect:
      shape: [1, 4, 2, 2, 2]
      data: |
        -2 2 2 4 1 10 -4 5
        1 8 -1 8 -4 7 9 5
        0 0 -10 0 -10 -12 3 8
        -6 6 0 7 16 7 -2 18
  - id: conv/state/arguments-3d-09-batch
    why: One thing differs from the call before.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
    inputs:
      x: {shape: [2, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [4], data: 1 3 -4 2}
    expect:
      shape: [2, 4, 2, 2, 2]
      digest: "16411186cb219c14fe3d3cbc2e0037f6928184efd30749b8a42ba38bb557ab74"
  - id: conv/state/values-01-first
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: values
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
  - id: conv/state/values-02-again
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: values
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
  - id: conv/state/values-03-new-x
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: values
    dtypes: [float32]
    inputs:
      x:
        shape: [2, 3, 4, 6]
        data: |
          -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2 1 -2 -1 1
          2 -2 -2 2 1 -1 1 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1 -1 2 -2
          -2 2 -1 1 2 2 2 2 -1 -2 -1 2 1 1 -1 -1 1 -1 -1 1 2 2 -1 -1
          1 2 1 -2 -1 1 2 -1 2 -1 -2 2 2 2 -2 1 2 2 1 -2 2 -1 -1 -1
          2 -1 -1 -2 -1 -1 1 2 -2 1 -2 -1 -2 -1 -1 2 -1 2 -2 -2 -1 -1 -2 2
          2 2 1 2 -2 -2 -2 2 -1 1 2 2 1 -1 -2 -1 -1 -2 2 2 -2 1 1 -2
      w: {shape: [2, 3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 3, 5], digest: "16e9d91b0e6f3771ab2092eff2f64ab818abfbed49518d018ed05139d2d45daa"}
  - id: conv/state/values-04-new-w
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: values
    dtypes: [float32]
    inputs:
      x:
        shape: [2, 3, 4, 6]
        data: |
          -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2 1 -2 -1 1
          2 -2 -2 2 1 -1 1 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1 -1 2 -2
          -2 2 -1 1 2 2 2 2 -1 -2 -1 2 1 1 -1 -1 1 -1 -1 1 2 2 -1 -1
          1 2 1 -2 -1 1 2 -1 2 -1 -2 2 2 2 -2 1 2 2 1 -2 2 -1 -1 -1
          2 -1 -1 -2 -1 -1 1 2 -2 1 -2 -1 -2 -1 -1 2 -1 2 -2 -2 -1 -1 -2 2
          2 2 1 2 -2 -2 -2 2 -1 1 2 2 1 -1 -2 -1 -1 -2 2 2 -2 1 1 -2
      w: {shape: [2, 3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 5 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 3, 5], digest: "9b001b2557f252fd81c315e50c50c97fa61b18f46c77fb8c8b13e904b98c43c9"}
  - id: conv/state/values-05-new-bias
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: values
    dtypes: [float32]
    inputs:
      x:
        shape: [2, 3, 4, 6]
        data: |
          -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2 1 -2 -1 1
          2 -2 -2 2 1 -1 1 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1 -1 2 -2
          -2 2 -1 1 2 2 2 2 -1 -2 -1 2 1 1 -1 -1 1 -1 -1 1 2 2 -1 -1
          1 2 1 -2 -1 1 2 -1 2 -1 -2 2 2 2 -2 1 2 2 1 -2 2 -1 -1 -1
          2 -1 -1 -2 -1 -1 1 2 -2 1 -2 -1 -2 -1 -1 2 -1 2 -2 -2 -1 -1 -2 2
          2 2 1 2 -2 -2 -2 2 -1 1 2 2 1 -1 -2 -1 -1 -2 2 2 -2 1 1 -2
      w: {shape: [2, 3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 5 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
      bias: {shape: [2], data: 1 5}
    expect: {shape: [2, 2, 3, 5], digest: "4e3ff8a02062669516bcc8a7d201a11b97f5b14b70cdf1511f7d658eb195b8e5"}
  - id: conv/state/values-06-restored
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: values
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
  - id: conv/state/values-07-view
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: values
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4, 6], view: transposed, formula: {seed: 11, low: -2, high: 2}}
      w:
        shape: [2, 3, 2, 2]
        view: transposed
        data: |
          -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2
      bias: {shape: [2], view: transposed, data: 1 2}
    expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
  - id: conv/state/values-08-as-float16
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: values
    dtypes: [float16]
    inputs:
      x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
  - id: conv/state/values-09-as-bfloat16
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: values
    dtypes: [bfloat16]
    inputs:
      x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
  - id: conv/state/values-10-as-float64
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: values
    dtypes: [float64]
    inputs:
      x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
  - id: conv/state/values-11-as-float32
    why: The shapes stay, and only the values, strides or dtype change.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: values
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
  - id: conv/state/scratch-1d-01-nan
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: scratch-1d
    dtypes: [float32]
    inputs:
      x:
        shape: [1, 4, 6]
        data: |
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
      w: {shape: [4, 4, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect:
      shape: [1, 4, 6]
      data: |
        nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
  - id: conv/state/scratch-1d-02-finite
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: scratch-1d
    dtypes: [float32]
    attrs: {pads: [1, 1]}
    inputs:
      x: {shape: [1, 3, 2], data: -2 -2 2 -2 -1 -1}
      w: {shape: [1, 3, 2], data: -1 -1 1 -1 -2 1}
    expect: {shape: [1, 1, 3], data: -1 9 2}
  - id: conv/state/scratch-2d-01-nan
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: scratch-2d
    dtypes: [float32]
    inputs:
      x:
        shape: [1, 4, 3, 6]
        data: |
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
      w: {shape: [4, 4, 1, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [1, 4, 3, 6], digest: "5bc3e35f1053d21275be22f793d963012e8f740bea70322570014085f8d32089"}
  - id: conv/state/scratch-2d-02-finite
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: scratch-2d
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 1]}
    inputs:
      x: {shape: [1, 3, 3, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2}
      w: {shape: [1, 3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    expect: {shape: [1, 1, 2, 3], data: -2 7 -6 -4 3 4}
  - id: conv/state/scratch-3d-01-nan
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: scratch-3d
    dtypes: [float32]
    inputs:
      x:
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
      w: {shape: [4, 4, 1, 1, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect:
      shape: [1, 4, 2, 3, 6]
      digest: "51e8f3780194cf3f986327f66c2a1f00df8f691015c740807d2f90df3d8fb206"
  - id: conv/state/scratch-3d-02-finite
    why: A call full of NaN leaves none in scratch memory for the smaller, padded call after it.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: scratch-3d
    dtypes: [float32]
    attrs: {pads: [0, 0, 1, 0, 0, 1]}
    inputs:
      x: {shape: [1, 3, 2, 3, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [1, 3, 1, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    expect: {shape: [1, 1, 2, 2, 3], data: 1 10 -3 -4 4 -3 5 4 -3 1 -1 10}
  - id: conv/state/empty-1d-01-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: empty-1d
    dtypes: [float32]
    inputs:
      x: {shape: [0, 2, 5], data: ""}
      w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
      bias: {shape: [3], data: 1 3 -2}
    expect: {shape: [0, 3, 4], data: ""}
  - id: conv/state/empty-1d-02-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: empty-1d
    dtypes: [float32]
    inputs:
      x: {shape: [2, 2, 5], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2}
      w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
      bias: {shape: [3], data: 1 3 -2}
    expect: {shape: [2, 3, 4], data: 5 -1 4 3 5 7 0 5 1 3 -6 4 1 8 -2 -3 -2 10 3 2 -9 -3 3 -5}
  - id: conv/state/empty-2d-01-real
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: empty-2d
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [3], data: 1 3 -2}
    expect: {shape: [2, 3, 3, 5], digest: f4744ca364257e036a054240249e3bd4867aba47885c855c18272eb9605649fe}
  - id: conv/state/empty-2d-02-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: empty-2d
    dtypes: [float32]
    inputs:
      x: {shape: [0, 2, 3, 5], data: ""}
      w: {shape: [3, 2, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
      bias: {shape: [3], data: 1 3 -2}
    expect: {shape: [0, 3, 2, 4], data: ""}
  - id: conv/state/empty-2d-03-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: empty-2d
    dtypes: [float32]
    inputs:
      x: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 2, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
      bias: {shape: [3], data: 1 3 -2}
    expect:
      shape: [2, 3, 2, 4]
      data: |
        8 -8 7 2 2 -1 4 5 1 14 -3 12 5 13 -2 -3 0 -4 -2 -9 1 -6 4 -3
        2 -7 9 6 7 5 -4 -4 5 12 -1 3 -3 1 7 15 -4 1 2 -8 4 -13 -3 -16
  - id: conv/state/empty-3d-01-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: empty-3d
    dtypes: [float32]
    inputs:
      x: {shape: [0, 2, 4, 3, 5], data: ""}
      w: {shape: [3, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [3], data: 1 3 -2}
    expect: {shape: [0, 3, 3, 2, 4], data: ""}
  - id: conv/state/empty-3d-02-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none, conv.window]
    tags: [state]
    sequence: empty-3d
    dtypes: [float32]
    inputs:
      x: {shape: [2, 2, 4, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [3], data: 1 3 -2}
    expect: {shape: [2, 3, 3, 2, 4], digest: b777de9849fdb09f4ca284b664344f25a493b5dc147479442f1ec8de69724376}
