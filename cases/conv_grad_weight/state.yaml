# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
tags: [state]
cases:
- id: conv_grad_weight/state/arguments-1d-01-first
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2], strides: [2]}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    x: {shape: [1, 4, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2], digest: ccc367919b4e13d4936a8e0ec788c565ae17dc019cf7bf65af87742a7396ccb7}
- id: conv_grad_weight/state/arguments-1d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2], strides: [3]}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    x: {shape: [1, 4, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2], digest: abc9f6d67cf2977c9cde219aad494c83b6a7f73abc31f17a09f5c72e91973efe}
- id: conv_grad_weight/state/arguments-1d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2], strides: [2]}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    x: {shape: [1, 4, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2], digest: ccc367919b4e13d4936a8e0ec788c565ae17dc019cf7bf65af87742a7396ccb7}
- id: conv_grad_weight/state/arguments-1d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    x: {shape: [1, 4, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2], digest: a27a54d487be80b35aa0b80819e70eac84c0134d06068629343d2f6ba7be1b99}
- id: conv_grad_weight/state/arguments-1d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2], strides: [2], pads: [0, 1], dilations: [2]}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    x: {shape: [1, 4, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2], digest: a27a54d487be80b35aa0b80819e70eac84c0134d06068629343d2f6ba7be1b99}
- id: conv_grad_weight/state/arguments-1d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2], strides: [2], pads: [1, 0], dilations: [2]}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    x: {shape: [1, 4, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2], digest: "49f496e92ceee2696a49a64cc30197352c21232893472ebdc201e4fea5a4687d"}
- id: conv_grad_weight/state/arguments-1d-07-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2], strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    x: {shape: [1, 4, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 2], data: 2 4 -2 0 2 0 -2 4 1 2 -1 0 -1 0 1 -2}
- id: conv_grad_weight/state/arguments-1d-08-plain-taps
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    x: {shape: [1, 4, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 2], data: 0 4 0 0 -4 0 4 4 0 2 0 0 4 0 -4 -2}
- id: conv_grad_weight/state/arguments-1d-09-kernel
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 3], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    x: {shape: [1, 4, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 3], digest: "9dd9cc038ae9b26f51883845b584aab6db31e7da967e6f7e3672e1654021d2cc"}
- id: conv_grad_weight/state/arguments-1d-10-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 3], strides: [2], groups: 2}
  inputs:
    dy: {shape: [2, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [2, 4, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 3], digest: "66e7689823c0012f09bea47d38e9fcc36753e96da4241c98e704d6fa3ba73475"}
- id: conv_grad_weight/state/values-1d-01-first
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2], data: 8 3 10 18 -17 5 10 2 9 5 -9 11}
- id: conv_grad_weight/state/values-1d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2], data: 8 3 10 18 -17 5 10 2 9 5 -9 11}
- id: conv_grad_weight/state/values-1d-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 16, low: -2, high: 2}}
    x: {shape: [2, 3, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2], data: 9 -2 -13 -6 9 1 4 -2 -4 -4 2 -3}
- id: conv_grad_weight/state/values-1d-04-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 16, low: -2, high: 2}}
    x: {shape: [2, 3, 6], formula: {seed: 17, low: -2, high: 2}}
  expect: {shape: [2, 3, 2], data: 6 0 -8 -7 11 4 3 0 -10 -3 6 3}
- id: conv_grad_weight/state/values-1d-05-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float16]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2], data: 8 3 10 18 -17 5 10 2 9 5 -9 11}
- id: conv_grad_weight/state/values-1d-06-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float64]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2], data: 8 3 10 18 -17 5 10 2 9 5 -9 11}
- id: conv_grad_weight/state/scratch-1d-01-nan
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 1]}
  inputs:
    dy: {shape: [1, 4, 6], patterns: {first: "7FC00000", step: "0"}}
    x: {shape: [1, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 1], data: nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan}
- id: conv_grad_weight/state/scratch-1d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  attrs: {w_shape: [1, 3, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 1, 3], data: -2 -2 2}
    x: {shape: [1, 3, 2], data: -1 -1 1 -1 -2 1}
  expect: {shape: [1, 3, 2], data: 0 4 -4 0 6 2}
- id: conv_grad_weight/state/empty-1d-01-empty
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [0, 3, 4], data: ""}
    x: {shape: [0, 2, 5], data: ""}
  expect: {shape: [3, 2, 2], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_grad_weight/state/empty-1d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 2, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2], data: 12 2 -10 -8 -2 -10 -4 9 3 -1 -1 3}
- id: conv_grad_weight/state/arguments-2d-01-first
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2], digest: "3c8d7e2b5ab0c9bc544c9d544cfd0c59a9e30a7b68d8c7336edb8999f4dbf6a3"}
- id: conv_grad_weight/state/arguments-2d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2], digest: "5e8b88f0b7be664b2a18991a541e897a174e9f518748f8e8dd1cd3096f3451a1"}
- id: conv_grad_weight/state/arguments-2d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2], digest: "3c8d7e2b5ab0c9bc544c9d544cfd0c59a9e30a7b68d8c7336edb8999f4dbf6a3"}
- id: conv_grad_weight/state/arguments-2d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2], digest: ca11a895c9f2a4d5f1c33ba5e697254d56dda3469ac2b32c87cf2b5fbb0acdd5}
- id: conv_grad_weight/state/arguments-2d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2], digest: ca11a895c9f2a4d5f1c33ba5e697254d56dda3469ac2b32c87cf2b5fbb0acdd5}
- id: conv_grad_weight/state/arguments-2d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2], digest: "5bb04676dfee95a2fddedf3b817b323a13064a10a3be1e4c07a4ba95b659549d"}
- id: conv_grad_weight/state/arguments-2d-07-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 2, 2], digest: c8351fe22cf38dbdf00f3934f3c91a544edc0bdebc81885e0758262d731a523d}
- id: conv_grad_weight/state/arguments-2d-08-plain-taps
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 2, 2], digest: "18b85d19351ae5504f9c73aeabb319201e2483fb85edc10f69ff4e1d60e99715"}
- id: conv_grad_weight/state/arguments-2d-09-kernel
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 3], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 2, 3], digest: "7abccbe2eec0c20a28a83e4eb21434f48c810f6d71e9a48b589dc3f3732f6d1c"}
- id: conv_grad_weight/state/arguments-2d-10-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 3], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 4, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 2, 3], digest: "99d2c3347e113a781ef251efc205a1abc3cf33ec2afd462355b97cacce0e1504"}
- id: conv_grad_weight/state/arguments-2d-11-batch-back
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 3], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 2, 3], digest: "7abccbe2eec0c20a28a83e4eb21434f48c810f6d71e9a48b589dc3f3732f6d1c"}
- id: conv_grad_weight/state/arguments-2d-12-kernel-back
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 2, 2], digest: "18b85d19351ae5504f9c73aeabb319201e2483fb85edc10f69ff4e1d60e99715"}
- id: conv_grad_weight/state/arguments-2d-13-plain-taps-back
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 2, 2], digest: c8351fe22cf38dbdf00f3934f3c91a544edc0bdebc81885e0758262d731a523d}
- id: conv_grad_weight/state/arguments-2d-14-groups-back
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2], digest: "5bb04676dfee95a2fddedf3b817b323a13064a10a3be1e4c07a4ba95b659549d"}
- id: conv_grad_weight/state/arguments-2d-15-pads-swapped-back
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2], digest: ca11a895c9f2a4d5f1c33ba5e697254d56dda3469ac2b32c87cf2b5fbb0acdd5}
- id: conv_grad_weight/state/arguments-2d-16-end-pad-back
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2], digest: ca11a895c9f2a4d5f1c33ba5e697254d56dda3469ac2b32c87cf2b5fbb0acdd5}
- id: conv_grad_weight/state/arguments-2d-17-dilations-back
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2], digest: "3c8d7e2b5ab0c9bc544c9d544cfd0c59a9e30a7b68d8c7336edb8999f4dbf6a3"}
- id: conv_grad_weight/state/arguments-2d-18-strides-again-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2], digest: "5e8b88f0b7be664b2a18991a541e897a174e9f518748f8e8dd1cd3096f3451a1"}
- id: conv_grad_weight/state/arguments-2d-19-strides-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2], digest: "3c8d7e2b5ab0c9bc544c9d544cfd0c59a9e30a7b68d8c7336edb8999f4dbf6a3"}
- id: conv_grad_weight/state/values-01-first
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2, 2], digest: "82506de933f821e5ec50b21aa53b0f51e369507e7a3a7970c6c66e845ed08c99"}
- id: conv_grad_weight/state/values-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2, 2], digest: "82506de933f821e5ec50b21aa53b0f51e369507e7a3a7970c6c66e845ed08c99"}
- id: conv_grad_weight/state/values-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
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
  expect: {shape: [2, 3, 2, 2], digest: "19c0d4d083078f5e61a9eb926e6fe55c6dc8b35d8b08d73068b3a40c02e42dec"}
- id: conv_grad_weight/state/values-04-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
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
  expect: {shape: [2, 3, 2, 2], digest: "5574f14bc32b515e93b10cc63cd420eff2fc6aca01fcc7f3e26b7cd08524d6ab"}
- id: conv_grad_weight/state/values-05-restored
  why: A cache misses that the first values are back.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2, 2], digest: "82506de933f821e5ec50b21aa53b0f51e369507e7a3a7970c6c66e845ed08c99"}
- id: conv_grad_weight/state/values-06-view
  why: A cached plan's key leaves out the operands' strides.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 5], view: transposed, formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 4, 6], view: transposed, formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2, 2], digest: "82506de933f821e5ec50b21aa53b0f51e369507e7a3a7970c6c66e845ed08c99"}
- id: conv_grad_weight/state/values-07-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values
  dtypes: [float16]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2, 2], digest: "82506de933f821e5ec50b21aa53b0f51e369507e7a3a7970c6c66e845ed08c99"}
- id: conv_grad_weight/state/values-08-as-bfloat16
  why: A plan for another dtype is used for bfloat16.
  clauses: [state.none]
  sequence: values
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2, 2], digest: "82506de933f821e5ec50b21aa53b0f51e369507e7a3a7970c6c66e845ed08c99"}
- id: conv_grad_weight/state/values-09-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values
  dtypes: [float64]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2, 2], digest: "82506de933f821e5ec50b21aa53b0f51e369507e7a3a7970c6c66e845ed08c99"}
- id: conv_grad_weight/state/values-10-as-float32
  why: A plan for another dtype is used for float32.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2, 2], digest: "82506de933f821e5ec50b21aa53b0f51e369507e7a3a7970c6c66e845ed08c99"}
- id: conv_grad_weight/state/scratch-2d-01-nan
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 3, 6], patterns: {first: "7FC00000", step: "0"}}
    x: {shape: [1, 4, 3, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 1, 1], data: nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan}
- id: conv_grad_weight/state/scratch-2d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  attrs: {w_shape: [1, 3, 2, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 2, 3], data: -2 -2 2 -2 -1 -1}
    x: {shape: [1, 3, 3, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 3, 2, 2], data: 0 3 -3 3 -4 1 7 5 -7 -2 7 -2}
- id: conv_grad_weight/state/empty-2d-01-real
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 3, 2, 2], digest: d58d4fdca1b29086a71b07c0dbcab05438112a3ca14f1de5ad863fd916a2eb76}
- id: conv_grad_weight/state/empty-2d-02-empty
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [0, 3, 2, 4], data: ""}
    x: {shape: [0, 2, 3, 5], data: ""}
  expect: {shape: [3, 2, 2, 2], digest: "5d89f056865052bcb89c910d2d62872e029fb273c3db03f8968a52a41593c1b5"}
- id: conv_grad_weight/state/empty-2d-03-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 3, 2, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 2, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2, 2], digest: cbeb75ae45e037bc715ec7ff0dbfe5e5163690a74af634f5c42004a1ed6a82e6}
- id: conv_grad_weight/state/arguments-3d-01-first
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2, 2], digest: "4965255aff8f0e0eb1485337276044f2e8796b9eadc9615f738656d2e57a7af8"}
- id: conv_grad_weight/state/arguments-3d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2, 2], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2, 2], digest: "1a87db8041c679507b7931679cf98a0b346ce08865981c2955e72b33e27c1976"}
- id: conv_grad_weight/state/arguments-3d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2, 2], digest: "4965255aff8f0e0eb1485337276044f2e8796b9eadc9615f738656d2e57a7af8"}
- id: conv_grad_weight/state/arguments-3d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2, 2], digest: c78000e10b1d810810df0a2c2ff206b3d5ab9133341445042443dee65664c930}
- id: conv_grad_weight/state/arguments-3d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2, 2], digest: c78000e10b1d810810df0a2c2ff206b3d5ab9133341445042443dee65664c930}
- id: conv_grad_weight/state/arguments-3d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2, 2], digest: "16506c751c21a343265cbd5914d0ad3631bc62889a96848db1e23201d82f6c50"}
- id: conv_grad_weight/state/arguments-3d-07-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 2, 2, 2], digest: "6ef4f555e3b5bf2227dd15b821bf8194fb1526a6287a7a43fbf30ac56e0b1e00"}
- id: conv_grad_weight/state/arguments-3d-08-plain-taps
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2, 2], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 2, 2, 2], digest: "7ea77818db05a76cc55e9627cb1d70c44b1c621b1898729813a63842caacad3f"}
- id: conv_grad_weight/state/arguments-3d-09-kernel
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 3, 2, 3], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 3, 2, 3], digest: "8462e42309d682b96268bd98130bda0fc1421d0b8a7b02eb3b0d1f58922aad74"}
- id: conv_grad_weight/state/arguments-3d-10-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 3, 2, 3], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 4, 5, 5, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 3, 2, 3], digest: "4722969c42fd9430d43bdd13b983abd0e7d21be1ec0b936ffcf48bfb04491ab3"}
- id: conv_grad_weight/state/values-3d-01-first
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 2, 2], digest: "82506de933f821e5ec50b21aa53b0f51e369507e7a3a7970c6c66e845ed08c99"}
- id: conv_grad_weight/state/values-3d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 2, 2], digest: "82506de933f821e5ec50b21aa53b0f51e369507e7a3a7970c6c66e845ed08c99"}
- id: conv_grad_weight/state/values-3d-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 3, 5], formula: {seed: 16, low: -2, high: 2}}
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 2, 2], digest: c4bfa21689f1b4744079a4e1c8faf49ad44a1b6b4f95e91e657fcb2a3b60a109}
- id: conv_grad_weight/state/values-3d-04-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 3, 5], formula: {seed: 16, low: -2, high: 2}}
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 17, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 2, 2], digest: "658b25b03e4f64c0002c3b3648f6e663f351b89ea9a1628d2a459e6cee997c6a"}
- id: conv_grad_weight/state/values-3d-05-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float16]
  attrs: {w_shape: [2, 3, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 2, 2], digest: "82506de933f821e5ec50b21aa53b0f51e369507e7a3a7970c6c66e845ed08c99"}
- id: conv_grad_weight/state/values-3d-06-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float64]
  attrs: {w_shape: [2, 3, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 2, 2], digest: "82506de933f821e5ec50b21aa53b0f51e369507e7a3a7970c6c66e845ed08c99"}
- id: conv_grad_weight/state/scratch-3d-01-nan
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 2, 3, 6], patterns: {first: "7FC00000", step: "0"}}
    x: {shape: [1, 4, 2, 3, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 1, 1, 1], data: nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan}
- id: conv_grad_weight/state/scratch-3d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  attrs: {w_shape: [1, 3, 1, 2, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 2, 2, 3], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2}
    x: {shape: [1, 3, 2, 3, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 3, 1, 2, 2], data: 0 3 -6 6 -7 -1 15 -6 -6 0 15 -13}
- id: conv_grad_weight/state/empty-3d-01-empty
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [0, 3, 3, 2, 4], data: ""}
    x: {shape: [0, 2, 4, 3, 5], data: ""}
  expect: {shape: [3, 2, 2, 2, 2], digest: a1a4f5721c1c4610af7f71078f3a68c330536d679803b0e0507ee8dc10c5dfca}
- id: conv_grad_weight/state/empty-3d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 2, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 2, 4, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2, 2, 2], digest: "1fb45b3036f33d440cdf396cc492e446a569af04cb3fe2f438d4843295c2529a"}
