# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [state]
cases:
  - id: conv_transpose/state/arguments-1d-01-first
    why: The first call of a sequence.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], output_padding: [1]}
    inputs:
      x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5], data: -3 7 5 1 0 -3 -3 1 5 0 7 -4 3 4 0 -3 6 -3 2 0}
  - id: conv_transpose/state/arguments-1d-02-strides
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [3], output_padding: [1]}
    inputs:
      x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 6], digest: "5da356d050ea1187d8a4e4867d1b1813db9222809035ef8c87ed8191e0e88b69"}
  - id: conv_transpose/state/arguments-1d-03-strides-again
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], output_padding: [1]}
    inputs:
      x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5], data: -3 7 5 1 0 -3 -3 1 5 0 7 -4 3 4 0 -3 6 -3 2 0}
  - id: conv_transpose/state/arguments-1d-04-dilations
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], dilations: [2], output_padding: [1]}
    inputs:
      x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 6], digest: dffd5ed0bcb6356c84a8f49e6b77f94326ee7090c92ec86c29d1b9ae91db220b}
  - id: conv_transpose/state/arguments-1d-05-end-pad
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], pads: [0, 1], dilations: [2], output_padding: [1]}
    inputs:
      x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5], data: -3 0 12 0 1 -3 0 -2 0 5 7 0 -1 0 4 -3 0 3 0 2}
  - id: conv_transpose/state/arguments-1d-06-pads-swapped
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], pads: [1, 0], dilations: [2], output_padding: [1]}
    inputs:
      x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5], data: 0 12 0 1 0 0 -2 0 5 0 0 -1 0 4 0 0 3 0 2 0}
  - id: conv_transpose/state/arguments-1d-07-output-padding
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], pads: [1, 0], dilations: [2]}
    inputs:
      x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 4], data: 0 12 0 1 0 -2 0 5 0 -1 0 4 0 3 0 2}
  - id: conv_transpose/state/arguments-1d-08-groups
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], pads: [1, 0], dilations: [2], groups: 2}
    inputs:
      x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 8, 4], digest: "6637cc2974431672432b975cb5c6e7d040a734ead82aebc26bf728dea43a5103"}
  - id: conv_transpose/state/arguments-1d-09-bias
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], pads: [1, 0], dilations: [2], groups: 2}
    inputs:
      x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [8], data: 8 1 -3 4 -6 -2 -5 7}
    expect: {shape: [1, 8, 4], digest: c10f417688e586bdf2525f74bd2f37f6449ac7045cf47ffa65c95bb411b17a0c}
  - id: conv_transpose/state/arguments-1d-10-batch
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {strides: [2], pads: [1, 0], dilations: [2], groups: 2}
    inputs:
      x: {shape: [2, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [8], data: 8 1 -3 4 -6 -2 -5 7}
    expect: {shape: [2, 8, 4], digest: "464b4c12bdb47d4b5e9aa4de5c1434c033e86179c3c322894268ff4095a1c786"}
  - id: conv_transpose/state/arguments-2d-01-first
    why: The first call of a sequence.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], output_padding: [1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
  - id: conv_transpose/state/arguments-2d-02-strides
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [3, 3], output_padding: [1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 6, 6], digest: "7134c9a6af0324641c398959ddce9aa6c73c9511c492b576445b8b502d5d609c"}
  - id: conv_transpose/state/arguments-2d-03-strides-again
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], output_padding: [1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
  - id: conv_transpose/state/arguments-2d-04-dilations
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], dilations: [2, 2], output_padding: [1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 6, 6], digest: "40fcca09159cdcb86bc95ea6a0d8c47d20c9accea27e0c05b7dcfbc410a823a8"}
  - id: conv_transpose/state/arguments-2d-05-end-pad
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2], output_padding: [1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: b6f32c37fcabf548cf4028aa091d37e52884c7c1a0d76bccb1636f618442c226}
  - id: conv_transpose/state/arguments-2d-06-pads-swapped
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], output_padding: [1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: ace65727c2ef934e49960a3c0323b49e90c471aa3c4ab2b41f48ab28a6085d37}
  - id: conv_transpose/state/arguments-2d-07-output-padding
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 4, 4], digest: b332c386b37228e1d33079f1ace2ccac14c84f1d2aa8b07139f87e359f165f3f}
  - id: conv_transpose/state/arguments-2d-08-groups
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 8, 4, 4], digest: "97af9799f43b3e9a093327730a00d405298c38c960b5f4c2a3cb8960b98ba3a0"}
  - id: conv_transpose/state/arguments-2d-09-bias
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [8], data: 8 1 -3 4 -6 -2 -5 7}
    expect: {shape: [1, 8, 4, 4], digest: fce61f98a756d2904abd0709ab42d63728fb8576a8b2f7ad3d5b7d5dc0e8261f}
  - id: conv_transpose/state/arguments-2d-10-batch
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      x: {shape: [2, 4, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [8], data: 8 1 -3 4 -6 -2 -5 7}
    expect: {shape: [2, 8, 4, 4], digest: a619f40de49ffcc63a20de3b5294fd30b84ab057e81f80ebcb7d7c53ed7dd69c}
  - id: conv_transpose/state/arguments-2d-11-batch-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [8], data: 8 1 -3 4 -6 -2 -5 7}
    expect: {shape: [1, 8, 4, 4], digest: fce61f98a756d2904abd0709ab42d63728fb8576a8b2f7ad3d5b7d5dc0e8261f}
  - id: conv_transpose/state/arguments-2d-12-bias-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 8, 4, 4], digest: "97af9799f43b3e9a093327730a00d405298c38c960b5f4c2a3cb8960b98ba3a0"}
  - id: conv_transpose/state/arguments-2d-13-groups-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 4, 4], digest: b332c386b37228e1d33079f1ace2ccac14c84f1d2aa8b07139f87e359f165f3f}
  - id: conv_transpose/state/arguments-2d-14-output-padding-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], output_padding: [1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: ace65727c2ef934e49960a3c0323b49e90c471aa3c4ab2b41f48ab28a6085d37}
  - id: conv_transpose/state/arguments-2d-15-pads-swapped-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2], output_padding: [1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: b6f32c37fcabf548cf4028aa091d37e52884c7c1a0d76bccb1636f618442c226}
  - id: conv_transpose/state/arguments-2d-16-end-pad-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], dilations: [2, 2], output_padding: [1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 6, 6], digest: "40fcca09159cdcb86bc95ea6a0d8c47d20c9accea27e0c05b7dcfbc410a823a8"}
  - id: conv_transpose/state/arguments-2d-17-dilations-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], output_padding: [1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
  - id: conv_transpose/state/arguments-2d-18-strides-again-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [3, 3], output_padding: [1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 6, 6], digest: "7134c9a6af0324641c398959ddce9aa6c73c9511c492b576445b8b502d5d609c"}
  - id: conv_transpose/state/arguments-2d-19-strides-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {strides: [2, 2], output_padding: [1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
  - id: conv_transpose/state/arguments-3d-01-first
    why: The first call of a sequence.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], output_padding: [1, 1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 5, 5, 5]
      digest: "3835c2f631a2775a7d0ddd7c22a3cea9bbe9564fcd646dd5b3139154a010c4e1"
  - id: conv_transpose/state/arguments-3d-02-strides
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [3, 3, 3], output_padding: [1, 1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 6, 6, 6]
      digest: "94a34e09d0fd62bf8be3adcbe1ed7a98df6a2face98f32ce5656adb65b1262fe"
  - id: conv_transpose/state/arguments-3d-03-strides-again
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], output_padding: [1, 1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 5, 5, 5]
      digest: "3835c2f631a2775a7d0ddd7c22a3cea9bbe9564fcd646dd5b3139154a010c4e1"
  - id: conv_transpose/state/arguments-3d-04-dilations
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 6, 6, 6]
      digest: "00376fe07b91be2994f801a43c34f6cd61e9da10876473989842b8a42496c8f6"
  - id: conv_transpose/state/arguments-3d-05-end-pad
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5, 5], digest: e5ac6824718fd5dd19094a906d5ca6cc5f697e8a252e3e2b7f5fff2cf3f66a77}
  - id: conv_transpose/state/arguments-3d-06-pads-swapped
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
    inputs:
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5, 5], digest: c3170ab17508ab8e43da64e64d88596c56d93c2c3d769940364ddc6bbd8523cf}
  - id: conv_transpose/state/arguments-3d-07-output-padding
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
    inputs:
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 4, 4, 4]
      digest: "3ff927685824bff7fe95e76d23888f749cff6b195d94e654f851ee84a9c349aa"
  - id: conv_transpose/state/arguments-3d-08-groups
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
    inputs:
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 8, 4, 4, 4], digest: e29b8680af500d1c4299130f7dab365a4336368296b3eb338afb16f64c14c62b}
  - id: conv_transpose/state/arguments-3d-09-bias
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
    inputs:
      x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [8], data: 8 1 -3 4 -6 -2 -5 7}
    expect:
      shape: [1, 8, 4, 4, 4]
      digest: "258bf6e051aa7ab4bf46e0bda53c5e91b79799ae60af7a64de03a18cd1abce08"
  - id: conv_transpose/state/arguments-3d-10-batch
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
    inputs:
      x: {shape: [2, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [8], data: 8 1 -3 4 -6 -2 -5 7}
    expect:
      shape: [2, 8, 4, 4, 4]
      digest: "2c02f387415873c4344ce5a6aba6e8691e896c1c9143d846ae0aacd4f42ec135"
  - id: conv_transpose/state/values-01-first
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
  - id: conv_transpose/state/values-02-again
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
  - id: conv_transpose/state/values-03-new-x
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    inputs:
      x:
        shape: [2, 3, 3, 5]
        data: |
          -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2
          1 2 -2 1 2 1 -2 -1 1 2 -2 -2 2 1 -1
          1 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1
          2 2 -2 -2 2 -1 1 2 2 2 2 -1 -2 -1 2
          1 1 -1 -1 1 -1 -1 1 2 2 -1 -1 -2 2 1
          -2 -1 1 2 -1 2 -1 -2 2 2 2 -2 1 2 2
      w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 4, 6], digest: "5eb77e96778128b3f2e7b40cc8928adb54bd14fd1a547b4f5fee5ac40ac86113"}
  - id: conv_transpose/state/values-04-new-w
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    inputs:
      x:
        shape: [2, 3, 3, 5]
        data: |
          -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2
          1 2 -2 1 2 1 -2 -1 1 2 -2 -2 2 1 -1
          1 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1
          2 2 -2 -2 2 -1 1 2 2 2 2 -1 -2 -1 2
          1 1 -1 -1 1 -1 -1 1 2 2 -1 -1 -2 2 1
          -2 -1 1 2 -1 2 -1 -2 2 2 2 -2 1 2 2
      w: {shape: [3, 2, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 5 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 4, 6], digest: "4dc4b5a39713d79611323471b6930fa2835ed8c1f27b71ea6b1c5bb918e02a69"}
  - id: conv_transpose/state/values-05-new-bias
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    inputs:
      x:
        shape: [2, 3, 3, 5]
        data: |
          -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2
          1 2 -2 1 2 1 -2 -1 1 2 -2 -2 2 1 -1
          1 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1
          2 2 -2 -2 2 -1 1 2 2 2 2 -1 -2 -1 2
          1 1 -1 -1 1 -1 -1 1 2 2 -1 -1 -2 2 1
          -2 -1 1 2 -1 2 -1 -2 2 2 2 -2 1 2 2
      w: {shape: [3, 2, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 5 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
      bias: {shape: [2], data: 1 5}
    expect: {shape: [2, 2, 4, 6], digest: "64b24f39125737072828c8123a191acc166c079c8a7da30aa3664a8398a9b264"}
  - id: conv_transpose/state/values-06-restored
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
  - id: conv_transpose/state/values-07-view
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 3, 5], view: transposed, formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 2, 2, 2], view: transposed, formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [2], view: transposed, data: 1 2}
    expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
  - id: conv_transpose/state/values-08-as-float16
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float16]
    inputs:
      x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
  - id: conv_transpose/state/values-09-as-bfloat16
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [bfloat16]
    inputs:
      x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
  - id: conv_transpose/state/values-10-as-float64
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float64]
    inputs:
      x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
  - id: conv_transpose/state/values-11-as-float32
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [2], data: 1 2}
    expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
  - id: conv_transpose/state/scratch-1d-01-nan
    why: NaN left in scratch memory must not reach the next call.
    clauses: [state.none]
    sequence: scratch-1d
    dtypes: [float32]
    inputs:
      x:
        shape: [1, 4, 6]
        data: |
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
      w: {shape: [4, 4, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [1, 4, 6], digest: beeded7582474acc1e1d3aaa729750e1984579878ddde0520c667233fc5457b9}
  - id: conv_transpose/state/scratch-1d-02-finite
    why: NaN left in scratch memory must not reach the next call.
    clauses: [state.none]
    sequence: scratch-1d
    dtypes: [float32]
    attrs: {pads: [1, 1]}
    inputs:
      x: {shape: [1, 3, 3], data: -2 -2 2 -2 -1 -1 -1 1 -2}
      w: {shape: [3, 1, 2], data: -1 -1 1 -1 -2 1}
    expect: {shape: [1, 1, 2], data: 2 5}
  - id: conv_transpose/state/scratch-2d-01-nan
    why: NaN left in scratch memory must not reach the next call.
    clauses: [state.none]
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
  - id: conv_transpose/state/scratch-2d-02-finite
    why: NaN left in scratch memory must not reach the next call.
    clauses: [state.none]
    sequence: scratch-2d
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 1]}
    inputs:
      x: {shape: [1, 3, 2, 3], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 1, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    expect: {shape: [1, 1, 3, 2], data: -1 4 0 7 -2 -1}
  - id: conv_transpose/state/scratch-3d-01-nan
    why: NaN left in scratch memory must not reach the next call.
    clauses: [state.none]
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
  - id: conv_transpose/state/scratch-3d-02-finite
    why: NaN left in scratch memory must not reach the next call.
    clauses: [state.none]
    sequence: scratch-3d
    dtypes: [float32]
    attrs: {pads: [0, 0, 1, 0, 0, 1]}
    inputs:
      x: {shape: [1, 3, 2, 2, 3], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 1, 1, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    expect: {shape: [1, 1, 2, 3, 2], data: 5 -3 5 21 -2 -3 -1 1 1 0 3 2}
  - id: conv_transpose/state/empty-1d-01-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none]
    sequence: empty-1d
    dtypes: [float32]
    inputs:
      x: {shape: [0, 2, 4], data: ""}
      w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
      bias: {shape: [3], data: 1 3 -2}
    expect: {shape: [0, 3, 5], data: ""}
  - id: conv_transpose/state/empty-1d-02-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none]
    sequence: empty-1d
    dtypes: [float32]
    inputs:
      x: {shape: [2, 2, 4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
      bias: {shape: [3], data: 1 3 -2}
    expect: {shape: [2, 3, 5], digest: fa8d83f31f682085f17429ec421a47c03cf02578739c7857513098d25c2615d1}
  - id: conv_transpose/state/empty-2d-01-real
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none]
    sequence: empty-2d
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [3], data: 1 3 -2}
    expect: {shape: [2, 3, 4, 6], digest: "33c705f56e930d0415216db856a7d6010c0975393186b14d723d3757672f3d97"}
  - id: conv_transpose/state/empty-2d-02-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none]
    sequence: empty-2d
    dtypes: [float32]
    inputs:
      x: {shape: [0, 2, 2, 4], data: ""}
      w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [3], data: 1 3 -2}
    expect: {shape: [0, 3, 3, 5], data: ""}
  - id: conv_transpose/state/empty-2d-03-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none]
    sequence: empty-2d
    dtypes: [float32]
    inputs:
      x: {shape: [2, 2, 2, 4], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [3], data: 1 3 -2}
    expect: {shape: [2, 3, 3, 5], digest: d4fce03a063af5e33f07323dec9616d30eedaeee36ded6051da2a95278efc577}
  - id: conv_transpose/state/empty-3d-01-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none]
    sequence: empty-3d
    dtypes: [float32]
    inputs:
      x: {shape: [0, 2, 3, 2, 4], data: ""}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [3], data: 1 3 -2}
    expect: {shape: [0, 3, 4, 3, 5], data: ""}
  - id: conv_transpose/state/empty-3d-02-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none]
    sequence: empty-3d
    dtypes: [float32]
    inputs:
      x: {shape: [2, 2, 3, 2, 4], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
      bias: {shape: [3], data: 1 3 -2}
    expect:
      shape: [2, 3, 4, 3, 5]
      digest: "5926639e9bc179341c1c96bccc5a37ebdf58d0bc88523da038e57d20838b0d7f"
