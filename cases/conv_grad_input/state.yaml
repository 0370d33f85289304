# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
tags: [state]
cases:
- id: conv_grad_input/state/arguments-1d-01-first
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5], strides: [2]}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5], data: -3 7 5 1 0 -3 -3 1 5 0 7 -4 3 4 0 -3 6 -3 2 0}
- id: conv_grad_input/state/arguments-1d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5], strides: [3]}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5], data: -3 7 0 5 1 -3 -3 0 1 5 7 -4 0 3 4 -3 6 0 -3 2}
- id: conv_grad_input/state/arguments-1d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5], strides: [2]}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5], data: -3 7 5 1 0 -3 -3 1 5 0 7 -4 3 4 0 -3 6 -3 2 0}
- id: conv_grad_input/state/arguments-1d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5], data: -3 0 12 0 1 -3 0 -2 0 5 7 0 -1 0 4 -3 0 3 0 2}
- id: conv_grad_input/state/arguments-1d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5], strides: [2], pads: [0, 1], dilations: [2]}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5], data: -3 0 12 0 1 -3 0 -2 0 5 7 0 -1 0 4 -3 0 3 0 2}
- id: conv_grad_input/state/arguments-1d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5], strides: [2], pads: [1, 0], dilations: [2]}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5], data: 0 12 0 1 0 0 -2 0 5 0 0 -1 0 4 0 0 3 0 2 0}
- id: conv_grad_input/state/arguments-1d-07-groups-and-result
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 5], strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 8, 5], digest: "5d8bc9512aad799cd40b63008fbf08b3d34d43c69ff96fa8e4229bc477344cad"}
- id: conv_grad_input/state/arguments-1d-08-one-group
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5], strides: [2], pads: [1, 0], dilations: [2]}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5], data: 0 12 0 1 0 0 -2 0 5 0 0 -1 0 4 0 0 3 0 2 0}
- id: conv_grad_input/state/arguments-1d-09-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5], strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [1, 4, 5], data: 0 10 0 0 0 0 -4 0 4 0 0 3 0 -2 0 0 0 0 3 0}
- id: conv_grad_input/state/arguments-1d-10-image-size
  why: A cached plan's key leaves out the image size.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 4], strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [1, 4, 4], data: 0 10 0 0 0 -4 0 4 0 3 0 -2 0 0 0 3}
- id: conv_grad_input/state/arguments-1d-11-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 4], strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [2, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [2, 4, 4], digest: d2f8319c8758f7d6909ee47d8cc61def4b46b4b1fdc9abe4edd4756cc9d1e2d8}
- id: conv_grad_input/state/values-1d-01-first
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 6]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [2, 3, 6], digest: "4a1c13e8e8163ca53fe8e3034b03ce6829549d19f31e08d4126b00203e5c195c"}
- id: conv_grad_input/state/values-1d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 6]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [2, 3, 6], digest: "4a1c13e8e8163ca53fe8e3034b03ce6829549d19f31e08d4126b00203e5c195c"}
- id: conv_grad_input/state/values-1d-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 6]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [2, 3, 6], digest: ebbab69cdc9cede67f9301fdf577bd3235d49b9f767d6a120feef8d682d65f94}
- id: conv_grad_input/state/values-1d-04-new-w
  why: A copy of w, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 6]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [2, 3, 2], data: 2 2 -2 1 1 2 -2 2 2 2 2 -1}
  expect: {shape: [2, 3, 6], digest: "0e5ce956c1d74599381ae67d67c2f80a527bfb6cfd221f4af276acad60bb43b0"}
- id: conv_grad_input/state/values-1d-05-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float16]
  attrs: {x_shape: [2, 3, 6]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [2, 3, 6], digest: "4a1c13e8e8163ca53fe8e3034b03ce6829549d19f31e08d4126b00203e5c195c"}
- id: conv_grad_input/state/values-1d-06-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float64]
  attrs: {x_shape: [2, 3, 6]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [2, 3, 6], digest: "4a1c13e8e8163ca53fe8e3034b03ce6829549d19f31e08d4126b00203e5c195c"}
- id: conv_grad_input/state/scratch-1d-01-nan
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 6]}
  inputs:
    dy: {shape: [1, 4, 6], patterns: {first: "7FC00000", step: "0"}}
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
- id: conv_grad_input/state/empty-1d-01-empty
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  attrs: {x_shape: [0, 2, 5]}
  inputs:
    dy: {shape: [0, 3, 4], data: ""}
    w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [0, 2, 5], data: ""}
- id: conv_grad_input/state/empty-1d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 5]}
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [2, 2, 5], data: 6 4 -1 0 1 1 4 3 1 3 -4 9 -8 -8 2 -1 1 8 -1 -4}
- id: conv_grad_input/state/arguments-2d-01-first
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
- id: conv_grad_input/state/arguments-2d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: eacaad4515b8dd42252fb72ae7403ced10c513f67d2f51542d1cbe2d35517197}
- id: conv_grad_input/state/arguments-2d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
- id: conv_grad_input/state/arguments-2d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: b6f32c37fcabf548cf4028aa091d37e52884c7c1a0d76bccb1636f618442c226}
- id: conv_grad_input/state/arguments-2d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: b6f32c37fcabf548cf4028aa091d37e52884c7c1a0d76bccb1636f618442c226}
- id: conv_grad_input/state/arguments-2d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: ace65727c2ef934e49960a3c0323b49e90c471aa3c4ab2b41f48ab28a6085d37}
- id: conv_grad_input/state/arguments-2d-07-groups-and-result
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 5, 5], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 8, 5, 5], digest: "9680f471a3d56f489799c874b0389a056f083ce1e5f2e079a618d6db78f04389"}
- id: conv_grad_input/state/arguments-2d-08-one-group
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: ace65727c2ef934e49960a3c0323b49e90c471aa3c4ab2b41f48ab28a6085d37}
- id: conv_grad_input/state/arguments-2d-09-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: "86031b16c27508068e7ce7b264084de5a2a21d918eee9d3cafc5538791c381af"}
- id: conv_grad_input/state/arguments-2d-10-image-size
  why: A cached plan's key leaves out the image size.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 4, 4], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: "86122167366e421ac672e979a2887898a6a6ec817d42f6d2e97cd371b24ac4c1"}
- id: conv_grad_input/state/arguments-2d-11-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 4, 4], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 4, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 4, 4, 4], digest: "9a163f8a312c695107f66c3a8606c9648ef7c60f71f145e284fec9fc3f2e4471"}
- id: conv_grad_input/state/arguments-2d-12-batch-back
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 4, 4], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: "86122167366e421ac672e979a2887898a6a6ec817d42f6d2e97cd371b24ac4c1"}
- id: conv_grad_input/state/arguments-2d-13-image-size-back
  why: A cached plan's key leaves out the image size.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: "86031b16c27508068e7ce7b264084de5a2a21d918eee9d3cafc5538791c381af"}
- id: conv_grad_input/state/arguments-2d-14-groups-back
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: ace65727c2ef934e49960a3c0323b49e90c471aa3c4ab2b41f48ab28a6085d37}
- id: conv_grad_input/state/arguments-2d-15-one-group-back
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 5, 5], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 8, 5, 5], digest: "9680f471a3d56f489799c874b0389a056f083ce1e5f2e079a618d6db78f04389"}
- id: conv_grad_input/state/arguments-2d-16-groups-and-result-back
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: ace65727c2ef934e49960a3c0323b49e90c471aa3c4ab2b41f48ab28a6085d37}
- id: conv_grad_input/state/arguments-2d-17-pads-swapped-back
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: b6f32c37fcabf548cf4028aa091d37e52884c7c1a0d76bccb1636f618442c226}
- id: conv_grad_input/state/arguments-2d-18-end-pad-back
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: b6f32c37fcabf548cf4028aa091d37e52884c7c1a0d76bccb1636f618442c226}
- id: conv_grad_input/state/arguments-2d-19-dilations-back
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
- id: conv_grad_input/state/arguments-2d-20-strides-again-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: eacaad4515b8dd42252fb72ae7403ced10c513f67d2f51542d1cbe2d35517197}
- id: conv_grad_input/state/arguments-2d-21-strides-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
- id: conv_grad_input/state/values-01-first
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 6]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
- id: conv_grad_input/state/values-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 6]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
- id: conv_grad_input/state/values-03-new-dy
  why: A copy of dy, cached by its address, is stale.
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
  why: A copy of w, cached by its address, is stale.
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
  why: A cache misses that the first values are back.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 6]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
- id: conv_grad_input/state/values-06-view
  why: A cached plan's key leaves out the operands' strides.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 6]}
  inputs:
    dy: {shape: [2, 2, 3, 5], view: transposed, formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], view: transposed, formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
- id: conv_grad_input/state/values-07-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values
  dtypes: [float16]
  attrs: {x_shape: [2, 3, 4, 6]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
- id: conv_grad_input/state/values-08-as-bfloat16
  why: A plan for another dtype is used for bfloat16.
  clauses: [state.none]
  sequence: values
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 3, 4, 6]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
- id: conv_grad_input/state/values-09-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values
  dtypes: [float64]
  attrs: {x_shape: [2, 3, 4, 6]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
- id: conv_grad_input/state/values-10-as-float32
  why: A plan for another dtype is used for float32.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 6]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
- id: conv_grad_input/state/scratch-2d-01-nan
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 3, 6]}
  inputs:
    dy: {shape: [1, 4, 3, 6], patterns: {first: "7FC00000", step: "0"}}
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
- id: conv_grad_input/state/empty-2d-01-real
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 6]}
  inputs:
    dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "33b8c54d3ba5e92296b97785248cc9f1a1fec779565c6a4ac420f1a2491ea148"}
- id: conv_grad_input/state/empty-2d-02-empty
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {x_shape: [0, 2, 3, 5]}
  inputs:
    dy: {shape: [0, 3, 2, 4], data: ""}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [0, 2, 3, 5], data: ""}
- id: conv_grad_input/state/empty-2d-03-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 3, 5]}
  inputs:
    dy: {shape: [2, 3, 2, 4], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 2, 3, 5], digest: "470c1ae96d4e59631e7bc7bc1186c2819cf3f08455a9188b2fee7f66d20e798a"}
- id: conv_grad_input/state/arguments-3d-01-first
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5, 5], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: "3835c2f631a2775a7d0ddd7c22a3cea9bbe9564fcd646dd5b3139154a010c4e1"}
- id: conv_grad_input/state/arguments-3d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5, 5], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: "79cf252bfe889b77e0ccf1080c6ebb05313adf95a55501bdd13fbfb873830092"}
- id: conv_grad_input/state/arguments-3d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5, 5], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: "3835c2f631a2775a7d0ddd7c22a3cea9bbe9564fcd646dd5b3139154a010c4e1"}
- id: conv_grad_input/state/arguments-3d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5, 5], strides: [2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: e5ac6824718fd5dd19094a906d5ca6cc5f697e8a252e3e2b7f5fff2cf3f66a77}
- id: conv_grad_input/state/arguments-3d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5, 5], strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: e5ac6824718fd5dd19094a906d5ca6cc5f697e8a252e3e2b7f5fff2cf3f66a77}
- id: conv_grad_input/state/arguments-3d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5, 5], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: c3170ab17508ab8e43da64e64d88596c56d93c2c3d769940364ddc6bbd8523cf}
- id: conv_grad_input/state/arguments-3d-07-groups-and-result
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 5, 5, 5], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 8, 5, 5, 5], digest: f62bdeec67a700148356396ab3d2217438c344869178b26f6c1a3d289d6de48b}
- id: conv_grad_input/state/arguments-3d-08-one-group
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5, 5], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: c3170ab17508ab8e43da64e64d88596c56d93c2c3d769940364ddc6bbd8523cf}
- id: conv_grad_input/state/arguments-3d-09-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 5, 5], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: "5c438ed28c448a779ee494e881e018a8da1f409bd7ac929ad38bd593a1b7d828"}
- id: conv_grad_input/state/arguments-3d-10-image-size
  why: A cached plan's key leaves out the image size.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 4, 4, 4], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4, 4], digest: "6431a40d6837ef6dcf2622b691ed460e0c15f230b757ab7108e2ec53b875576a"}
- id: conv_grad_input/state/arguments-3d-11-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 4, 4, 4], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 4, 4, 4, 4], digest: "224cd84ce180086624b1e18fa38d9256ca48385b0d785a1a3721c20837103409"}
- id: conv_grad_input/state/values-3d-01-first
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 1, 4, 6]}
  inputs:
    dy: {shape: [2, 2, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
- id: conv_grad_input/state/values-3d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 1, 4, 6]}
  inputs:
    dy: {shape: [2, 2, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
- id: conv_grad_input/state/values-3d-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 1, 4, 6]}
  inputs:
    dy: {shape: [2, 2, 1, 3, 5], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 4, 6], digest: "35afb2edb5f8123da843297d87ab8e1f6bb89995a76bbe2cd832a14d3f8081ee"}
- id: conv_grad_input/state/values-3d-04-new-w
  why: A copy of w, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 1, 4, 6]}
  inputs:
    dy: {shape: [2, 2, 1, 3, 5], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 17, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 4, 6], digest: ecb7a501a7ebc1bfe1423142098a67255ce6d9fadcf5d5450ebd3e1ef3377fd3}
- id: conv_grad_input/state/values-3d-05-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float16]
  attrs: {x_shape: [2, 3, 1, 4, 6]}
  inputs:
    dy: {shape: [2, 2, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
- id: conv_grad_input/state/values-3d-06-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float64]
  attrs: {x_shape: [2, 3, 1, 4, 6]}
  inputs:
    dy: {shape: [2, 2, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 4, 6], digest: "25baca955d59e635e718198b316053bdd8f8603b2d768fed42dfd0993f637f1d"}
- id: conv_grad_input/state/scratch-3d-01-nan
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 3, 6]}
  inputs:
    dy: {shape: [1, 4, 2, 3, 6], patterns: {first: "7FC00000", step: "0"}}
    w: {shape: [4, 4, 1, 1, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [1, 4, 2, 3, 6], digest: "51e8f3780194cf3f986327f66c2a1f00df8f691015c740807d2f90df3d8fb206"}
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
- id: conv_grad_input/state/empty-3d-01-empty
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  attrs: {x_shape: [0, 2, 4, 3, 5]}
  inputs:
    dy: {shape: [0, 3, 3, 2, 4], data: ""}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [0, 2, 4, 3, 5], data: ""}
- id: conv_grad_input/state/empty-3d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 4, 3, 5]}
  inputs:
    dy: {shape: [2, 3, 3, 2, 4], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 2, 4, 3, 5], digest: "1984fdd81d63d8292d7c637d27fac37a5138fda6465f1e8ac7e1e71f1653d24d"}
