# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
tags: [state]
cases:
  - id: conv_grad_input/state/arguments-1d-01-first
    why: The first call of a sequence.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5], strides: [2]}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5], data: -3 7 5 1 0 -3 -3 1 5 0 7 -4 3 4 0 -3 6 -3 2 0}
  - id: conv_grad_input/state/arguments-1d-02-strides
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5], strides: [3]}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5], data: -3 7 0 5 1 -3 -3 0 1 5 7 -4 0 3 4 -3 6 0 -3 2}
  - id: conv_grad_input/state/arguments-1d-03-strides-again
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5], strides: [2]}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5], data: -3 7 5 1 0 -3 -3 1 5 0 7 -4 3 4 0 -3 6 -3 2 0}
  - id: conv_grad_input/state/arguments-1d-04-dilations
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5], strides: [2], dilations: [2]}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5], data: -3 0 12 0 1 -3 0 -2 0 5 7 0 -1 0 4 -3 0 3 0 2}
  - id: conv_grad_input/state/arguments-1d-05-end-pad
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5], strides: [2], pads: [0, 1], dilations: [2]}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5], data: -3 0 12 0 1 -3 0 -2 0 5 7 0 -1 0 4 -3 0 3 0 2}
  - id: conv_grad_input/state/arguments-1d-06-pads-swapped
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5], strides: [2], pads: [1, 0], dilations: [2]}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5], data: 0 12 0 1 0 0 -2 0 5 0 0 -1 0 4 0 0 3 0 2 0}
  - id: conv_grad_input/state/arguments-1d-07-groups
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {x_shape: [1, 8, 5], strides: [2], pads: [1, 0], dilations: [2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 8, 5], digest: "5d8bc9512aad799cd40b63008fbf08b3d34d43c69ff96fa8e4229bc477344cad"}
  - id: conv_grad_input/state/arguments-1d-08-image-size
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {x_shape: [1, 8, 4], strides: [2], pads: [1, 0], dilations: [2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 8, 4], digest: "6637cc2974431672432b975cb5c6e7d040a734ead82aebc26bf728dea43a5103"}
  - id: conv_grad_input/state/arguments-1d-09-batch
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-1d
    dtypes: [float32]
    attrs: {x_shape: [2, 8, 4], strides: [2], pads: [1, 0], dilations: [2], groups: 2}
    inputs:
      dy: {shape: [2, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [2, 8, 4], digest: d83c2cb1fb5d96c4196fbe1e90c974ededa7cc552d97b228672d5a71a376f72f}
  - id: conv_grad_input/state/arguments-2d-01-first
    why: The first call of a sequence.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
  - id: conv_grad_input/state/arguments-2d-02-strides
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5], strides: [3, 3]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: eacaad4515b8dd42252fb72ae7403ced10c513f67d2f51542d1cbe2d35517197}
  - id: conv_grad_input/state/arguments-2d-03-strides-again
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
  - id: conv_grad_input/state/arguments-2d-04-dilations
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], dilations: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: b6f32c37fcabf548cf4028aa091d37e52884c7c1a0d76bccb1636f618442c226}
  - id: conv_grad_input/state/arguments-2d-05-end-pad
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: b6f32c37fcabf548cf4028aa091d37e52884c7c1a0d76bccb1636f618442c226}
  - id: conv_grad_input/state/arguments-2d-06-pads-swapped
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: ace65727c2ef934e49960a3c0323b49e90c471aa3c4ab2b41f48ab28a6085d37}
  - id: conv_grad_input/state/arguments-2d-07-groups
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 8, 5, 5], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 8, 5, 5], digest: "9680f471a3d56f489799c874b0389a056f083ce1e5f2e079a618d6db78f04389"}
  - id: conv_grad_input/state/arguments-2d-08-image-size
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 8, 4, 4], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 8, 4, 4], digest: "97af9799f43b3e9a093327730a00d405298c38c960b5f4c2a3cb8960b98ba3a0"}
  - id: conv_grad_input/state/arguments-2d-09-batch
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [2, 8, 4, 4], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      dy: {shape: [2, 4, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [2, 8, 4, 4], digest: "675d756ba333c38ea4319c04225f646eaf938014ae5aa59b5972d36d908c3e40"}
  - id: conv_grad_input/state/arguments-2d-10-batch-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 8, 4, 4], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 8, 4, 4], digest: "97af9799f43b3e9a093327730a00d405298c38c960b5f4c2a3cb8960b98ba3a0"}
  - id: conv_grad_input/state/arguments-2d-11-image-size-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 8, 5, 5], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 8, 5, 5], digest: "9680f471a3d56f489799c874b0389a056f083ce1e5f2e079a618d6db78f04389"}
  - id: conv_grad_input/state/arguments-2d-12-groups-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: ace65727c2ef934e49960a3c0323b49e90c471aa3c4ab2b41f48ab28a6085d37}
  - id: conv_grad_input/state/arguments-2d-13-pads-swapped-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: b6f32c37fcabf548cf4028aa091d37e52884c7c1a0d76bccb1636f618442c226}
  - id: conv_grad_input/state/arguments-2d-14-end-pad-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], dilations: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: b6f32c37fcabf548cf4028aa091d37e52884c7c1a0d76bccb1636f618442c226}
  - id: conv_grad_input/state/arguments-2d-15-dilations-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
  - id: conv_grad_input/state/arguments-2d-16-strides-again-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5], strides: [3, 3]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: eacaad4515b8dd42252fb72ae7403ced10c513f67d2f51542d1cbe2d35517197}
  - id: conv_grad_input/state/arguments-2d-17-strides-back
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
      w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
  - id: conv_grad_input/state/arguments-3d-01-first
    why: The first call of a sequence.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5, 5], strides: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 5, 5, 5]
      digest: "3835c2f631a2775a7d0ddd7c22a3cea9bbe9564fcd646dd5b3139154a010c4e1"
  - id: conv_grad_input/state/arguments-3d-02-strides
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5, 5], strides: [3, 3, 3]}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 5, 5, 5]
      digest: "79cf252bfe889b77e0ccf1080c6ebb05313adf95a55501bdd13fbfb873830092"
  - id: conv_grad_input/state/arguments-3d-03-strides-again
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5, 5], strides: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [1, 4, 5, 5, 5]
      digest: "3835c2f631a2775a7d0ddd7c22a3cea9bbe9564fcd646dd5b3139154a010c4e1"
  - id: conv_grad_input/state/arguments-3d-04-dilations
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5, 5], strides: [2, 2, 2], dilations: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5, 5], digest: e5ac6824718fd5dd19094a906d5ca6cc5f697e8a252e3e2b7f5fff2cf3f66a77}
  - id: conv_grad_input/state/arguments-3d-05-end-pad
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5, 5], strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5, 5], digest: e5ac6824718fd5dd19094a906d5ca6cc5f697e8a252e3e2b7f5fff2cf3f66a77}
  - id: conv_grad_input/state/arguments-3d-06-pads-swapped
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 5, 5, 5], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 4, 5, 5, 5], digest: c3170ab17508ab8e43da64e64d88596c56d93c2c3d769940364ddc6bbd8523cf}
  - id: conv_grad_input/state/arguments-3d-07-groups
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {x_shape: [1, 8, 5, 5, 5], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 8, 5, 5, 5], digest: f62bdeec67a700148356396ab3d2217438c344869178b26f6c1a3d289d6de48b}
  - id: conv_grad_input/state/arguments-3d-08-image-size
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {x_shape: [1, 8, 4, 4, 4], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [1, 8, 4, 4, 4], digest: e29b8680af500d1c4299130f7dab365a4336368296b3eb338afb16f64c14c62b}
  - id: conv_grad_input/state/arguments-3d-09-batch
    why: One change from the call before.
    clauses: [state.none]
    sequence: arguments-3d
    dtypes: [float32]
    attrs: {x_shape: [2, 8, 4, 4, 4], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
    inputs:
      dy: {shape: [2, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [2, 8, 4, 4, 4]
      digest: "35eb618cca49a91c43d7db175c2db07e402f0ae75437ff05b5ddf450ed2b5b57"
  - id: conv_grad_input/state/values-01-first
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 6]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
  - id: conv_grad_input/state/values-02-again
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 6]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
  - id: conv_grad_input/state/values-03-new-dy
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 6]}
    inputs:
      dy:
        shape: [2, 2, 3, 5]
        data: |
          -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2 1 -2 -1 1 2 -2 -2 2 1 -1
          4 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1 -1 2 -2 -2 2 -1 1 2 2 2 2 -1 -2 -1 2
      w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [2, 3, 4, 6], digest: e1ea37e346f405c2ad6b3bfd585f6e89edd7cd611ea67d5cad73ae2fde92761a}
  - id: conv_grad_input/state/values-04-new-w
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 6]}
    inputs:
      dy:
        shape: [2, 2, 3, 5]
        data: |
          -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2 1 -2 -1 1 2 -2 -2 2 1 -1
          4 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1 -1 2 -2 -2 2 -1 1 2 2 2 2 -1 -2 -1 2
      w: {shape: [2, 3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 5 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
    expect: {shape: [2, 3, 4, 6], digest: "23a58d6f6f2d82d606e8ee4a4cc867ba882758a6beb6660327738d35376e03f5"}
  - id: conv_grad_input/state/values-05-restored
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 6]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
  - id: conv_grad_input/state/values-06-view
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 6]}
    inputs:
      dy: {shape: [2, 2, 3, 5], view: transposed, formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], view: transposed, formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
  - id: conv_grad_input/state/values-07-as-float16
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float16]
    attrs: {x_shape: [2, 3, 4, 6]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
  - id: conv_grad_input/state/values-08-as-bfloat16
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [bfloat16]
    attrs: {x_shape: [2, 3, 4, 6]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
  - id: conv_grad_input/state/values-09-as-float64
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float64]
    attrs: {x_shape: [2, 3, 4, 6]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
  - id: conv_grad_input/state/values-10-as-float32
    why: Only values, strides or the dtype change.
    clauses: [state.none]
    sequence: values
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 6]}
    inputs:
      dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
  - id: conv_grad_input/state/scratch-1d-01-nan
    why: NaN left in scratch memory must not reach the next call.
    clauses: [state.none]
    sequence: scratch-1d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 6]}
    inputs:
      dy:
        shape: [1, 4, 6]
        data: |
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
      w: {shape: [4, 4, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [1, 4, 6], digest: beeded7582474acc1e1d3aaa729750e1984579878ddde0520c667233fc5457b9}
  - id: conv_grad_input/state/scratch-1d-02-finite
    why: NaN left in scratch memory must not reach the next call.
    clauses: [state.none]
    sequence: scratch-1d
    dtypes: [float32]
    attrs: {x_shape: [1, 3, 2], pads: [1, 1]}
    inputs:
      dy: {shape: [1, 1, 3], data: -2 -2 2}
      w: {shape: [1, 3, 2], data: -1 -1 1 -1 -2 1}
    expect: {shape: [1, 3, 2], data: 4 0 0 4 2 -6}
  - id: conv_grad_input/state/scratch-2d-01-nan
    why: NaN left in scratch memory must not reach the next call.
    clauses: [state.none]
    sequence: scratch-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 3, 6]}
    inputs:
      dy:
        shape: [1, 4, 3, 6]
        data: |
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
          nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
      w: {shape: [4, 4, 1, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect: {shape: [1, 4, 3, 6], digest: "5bc3e35f1053d21275be22f793d963012e8f740bea70322570014085f8d32089"}
  - id: conv_grad_input/state/scratch-2d-02-finite
    why: NaN left in scratch memory must not reach the next call.
    clauses: [state.none]
    sequence: scratch-2d
    dtypes: [float32]
    attrs: {x_shape: [1, 3, 3, 2], pads: [0, 1, 0, 1]}
    inputs:
      dy: {shape: [1, 1, 2, 3], data: -2 -2 2 -2 -1 -1}
      w: {shape: [1, 3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    expect: {shape: [1, 3, 3, 2], data: 4 0 3 6 1 0 2 -6 0 5 1 0 0 -4 5 -2 4 3}
  - id: conv_grad_input/state/scratch-3d-01-nan
    why: NaN left in scratch memory must not reach the next call.
    clauses: [state.none]
    sequence: scratch-3d
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 2, 3, 6]}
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
      w: {shape: [4, 4, 1, 1, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    expect:
      shape: [1, 4, 2, 3, 6]
      digest: "51e8f3780194cf3f986327f66c2a1f00df8f691015c740807d2f90df3d8fb206"
  - id: conv_grad_input/state/scratch-3d-02-finite
    why: NaN left in scratch memory must not reach the next call.
    clauses: [state.none]
    sequence: scratch-3d
    dtypes: [float32]
    attrs: {x_shape: [1, 3, 2, 3, 2], pads: [0, 0, 1, 0, 0, 1]}
    inputs:
      dy: {shape: [1, 1, 2, 2, 3], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2}
      w: {shape: [1, 3, 1, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    expect: {shape: [1, 3, 2, 3, 2], digest: bf6600a27847520f867ac17227cf5de5b007c874817bbeafcfe04bb5c087231a}
  - id: conv_grad_input/state/empty-1d-01-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none]
    sequence: empty-1d
    dtypes: [float32]
    attrs: {x_shape: [0, 2, 5]}
    inputs:
      dy: {shape: [0, 3, 4], data: ""}
      w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    expect: {shape: [0, 2, 5], data: ""}
  - id: conv_grad_input/state/empty-1d-02-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none]
    sequence: empty-1d
    dtypes: [float32]
    attrs: {x_shape: [2, 2, 5]}
    inputs:
      dy: {shape: [2, 3, 4], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    expect: {shape: [2, 2, 5], data: 6 4 -1 0 1 1 4 3 1 3 -4 9 -8 -8 2 -1 1 8 -1 -4}
  - id: conv_grad_input/state/empty-2d-01-real
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none]
    sequence: empty-2d
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 6]}
    inputs:
      dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [2, 3, 4, 6], digest: "33b8c54d3ba5e92296b97785248cc9f1a1fec779565c6a4ac420f1a2491ea148"}
  - id: conv_grad_input/state/empty-2d-02-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none]
    sequence: empty-2d
    dtypes: [float32]
    attrs: {x_shape: [0, 2, 3, 5]}
    inputs:
      dy: {shape: [0, 3, 2, 4], data: ""}
      w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [0, 2, 3, 5], data: ""}
  - id: conv_grad_input/state/empty-2d-03-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none]
    sequence: empty-2d
    dtypes: [float32]
    attrs: {x_shape: [2, 2, 3, 5]}
    inputs:
      dy: {shape: [2, 3, 2, 4], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [2, 2, 3, 5], digest: "470c1ae96d4e59631e7bc7bc1186c2819cf3f08455a9188b2fee7f66d20e798a"}
  - id: conv_grad_input/state/empty-3d-01-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none]
    sequence: empty-3d
    dtypes: [float32]
    attrs: {x_shape: [0, 2, 4, 3, 5]}
    inputs:
      dy: {shape: [0, 3, 3, 2, 4], data: ""}
      w: {shape: [3, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect: {shape: [0, 2, 4, 3, 5], data: ""}
  - id: conv_grad_input/state/empty-3d-02-real-after-empty
    why: An early exit on an empty batch leaves no state behind.
    clauses: [state.none]
    sequence: empty-3d
    dtypes: [float32]
    attrs: {x_shape: [2, 2, 4, 3, 5]}
    inputs:
      dy: {shape: [2, 3, 3, 2, 4], formula: {seed: 11, low: -2, high: 2}}
      w: {shape: [3, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    expect:
      shape: [2, 2, 4, 3, 5]
      digest: "1984fdd81d63d8292d7c637d27fac37a5138fda6465f1e8ac7e1e71f1653d24d"
