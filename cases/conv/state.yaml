# Written by `make cases`, from tools/cases.
format: 1
op: conv
tags: [state]
cases:
- id: conv/state/arguments-1d-01-first
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2], data: -1 3 10 -3 2 -2 -2 6}
- id: conv/state/arguments-1d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [3]}
  inputs:
    x: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2], data: -1 1 10 9 2 -7 -2 7}
- id: conv/state/arguments-1d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2], data: -1 3 10 -3 2 -2 -2 6}
- id: conv/state/arguments-1d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], dilations: [2]}
  inputs:
    x: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2], data: -2 1 3 -2 2 -7 -8 11}
- id: conv/state/arguments-1d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], pads: [0, 1], dilations: [2]}
  inputs:
    x: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2], data: -2 1 3 -2 2 -7 -8 11}
- id: conv/state/arguments-1d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0], dilations: [2]}
  inputs:
    x: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2], data: -1 11 5 -1 3 1 0 -8}
- id: conv/state/arguments-1d-07-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [1, 4, 2], data: 3 5 -1 3 -4 -2 6 -5}
- id: conv/state/arguments-1d-08-bias
  why: A cached plan's key leaves out the bias.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [1, 4, 2], data: 4 6 2 6 -8 -6 8 -3}
- id: conv/state/arguments-1d-09-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    x: {shape: [2, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [2, 4, 2], data: 4 6 2 6 -8 -6 8 -3 5 -1 3 5 -4 -2 1 1}
- id: conv/state/values-1d-01-first
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 5], data: 6 4 -3 2 0 5 -9 2 -1 -3 -1 -1 -2 10 -1 -4 6 13 3 -2}
- id: conv/state/values-1d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 5], data: 6 4 -3 2 0 5 -9 2 -1 -3 -1 -1 -2 10 -1 -4 6 13 3 -2}
- id: conv/state/values-1d-03-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 5], data: 0 3 3 5 -2 9 4 8 4 11 11 -3 -3 1 3 -2 0 -6 10 -2}
- id: conv/state/values-1d-04-new-w
  why: A copy of w, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [2, 3, 2], data: 2 2 -2 1 1 2 -2 2 2 2 2 -1}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 5], data: -3 -2 -7 -7 7 0 9 -6 0 -1 -10 12 1 7 0 1 6 9 -11 10}
- id: conv/state/values-1d-05-new-bias
  why: A copy of bias, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [2, 3, 2], data: 2 2 -2 1 1 2 -2 2 2 2 2 -1}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 5], data: -2 -1 -6 -6 8 -1 8 -7 -1 -2 -9 13 2 8 1 0 5 8 -12 9}
- id: conv/state/values-1d-06-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 5], data: 6 4 -3 2 0 5 -9 2 -1 -3 -1 -1 -2 10 -1 -4 6 13 3 -2}
- id: conv/state/values-1d-07-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float64]
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 5], data: 6 4 -3 2 0 5 -9 2 -1 -3 -1 -1 -2 10 -1 -4 6 13 3 -2}
- id: conv/state/scratch-1d-01-nan
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 6], patterns: {first: "7FC00000", step: "0"}}
    w: {shape: [4, 4, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [1, 4, 6], digest: beeded7582474acc1e1d3aaa729750e1984579878ddde0520c667233fc5457b9}
- id: conv/state/scratch-1d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [1, 3, 2], data: -2 -2 2 -2 -1 -1}
    w: {shape: [1, 3, 2], data: -1 -1 1 -1 -2 1}
  expect: {shape: [1, 1, 3], data: -1 9 2}
- id: conv/state/empty-1d-01-empty
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 5], data: ""}
    w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [0, 3, 4], data: ""}
- id: conv/state/empty-1d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 2, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 4], digest: "149ae9e9df8ea1cf6654f731327b27b4af76b1369fbdd434bad4870a5a37dcfe"}
- id: conv/state/arguments-2d-01-first
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 0 12 4 -17 -10 20 0 1 7 -7 11 -9 16 -6 9 19}
- id: conv/state/arguments-2d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 0 3 13 -16 -10 8 -11 -11 7 1 13 -14 16 15 -26 6}
- id: conv/state/arguments-2d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 0 12 4 -17 -10 20 0 1 7 -7 11 -9 16 -6 9 19}
- id: conv/state/arguments-2d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 1 -1 13 -9 -28 15 9 -5 -6 2 2 -20 -8 -1 1 0}
- id: conv/state/arguments-2d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 1 -1 13 -9 -28 15 9 -5 -6 2 2 -20 -8 -1 1 0}
- id: conv/state/arguments-2d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 1 10 -7 3 -3 8 -5 20 -1 0 2 4 1 -5 2 10}
- id: conv/state/arguments-2d-07-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 2 2 -4 7 -1 1 2 -10 1 -5 7 1 -4 6 -7 9}
- id: conv/state/arguments-2d-08-bias
  why: A cached plan's key leaves out the bias.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [1, 4, 2, 2], data: 3 3 -3 8 2 4 5 -7 -3 -9 3 -3 -2 8 -5 11}
- id: conv/state/arguments-2d-09-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [2, 4, 2, 2], digest: f52032addfb565e90806329f384cd75432ec607cc8a54d909b8e118f1bb69d60}
- id: conv/state/arguments-2d-10-batch-back
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [1, 4, 2, 2], data: 3 3 -3 8 2 4 5 -7 -3 -9 3 -3 -2 8 -5 11}
- id: conv/state/arguments-2d-11-bias-back
  why: A cached plan's key leaves out the bias.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 2 2 -4 7 -1 1 2 -10 1 -5 7 1 -4 6 -7 9}
- id: conv/state/arguments-2d-12-groups-back
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 1 10 -7 3 -3 8 -5 20 -1 0 2 4 1 -5 2 10}
- id: conv/state/arguments-2d-13-pads-swapped-back
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 1 -1 13 -9 -28 15 9 -5 -6 2 2 -20 -8 -1 1 0}
- id: conv/state/arguments-2d-14-end-pad-back
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 1 -1 13 -9 -28 15 9 -5 -6 2 2 -20 -8 -1 1 0}
- id: conv/state/arguments-2d-15-dilations-back
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 0 12 4 -17 -10 20 0 1 7 -7 11 -9 16 -6 9 19}
- id: conv/state/arguments-2d-16-strides-again-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 0 3 13 -16 -10 8 -11 -11 7 1 13 -14 16 15 -26 6}
- id: conv/state/arguments-2d-17-strides-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 0 12 4 -17 -10 20 0 1 7 -7 11 -9 16 -6 9 19}
- id: conv/state/values-01-first
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
- id: conv/state/values-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
- id: conv/state/values-03-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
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
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 3, 5], digest: "16e9d91b0e6f3771ab2092eff2f64ab818abfbed49518d018ed05139d2d45daa"}
- id: conv/state/values-04-new-w
  why: A copy of w, cached by its address, is stale.
  clauses: [state.none]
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
  why: A copy of bias, cached by its address, is stale.
  clauses: [state.none]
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
  why: A cache misses that the first values are back.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
- id: conv/state/values-07-view
  why: A cached plan's key leaves out the operands' strides.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 6], view: transposed, formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], view: transposed, formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], view: transposed, data: 1 2}
  expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
- id: conv/state/values-08-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
- id: conv/state/values-09-as-bfloat16
  why: A plan for another dtype is used for bfloat16.
  clauses: [state.none]
  sequence: values
  dtypes: [bfloat16]
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
- id: conv/state/values-10-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values
  dtypes: [float64]
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
- id: conv/state/values-11-as-float32
  why: A plan for another dtype is used for float32.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
- id: conv/state/scratch-2d-01-nan
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 3, 6], patterns: {first: "7FC00000", step: "0"}}
    w: {shape: [4, 4, 1, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [1, 4, 3, 6], digest: "5bc3e35f1053d21275be22f793d963012e8f740bea70322570014085f8d32089"}
- id: conv/state/scratch-2d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 3, 3, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [1, 3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [1, 1, 2, 3], data: -2 7 -6 -4 3 4}
- id: conv/state/empty-2d-01-real
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 3, 5], digest: f4744ca364257e036a054240249e3bd4867aba47885c855c18272eb9605649fe}
- id: conv/state/empty-2d-02-empty
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 3, 5], data: ""}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [0, 3, 2, 4], data: ""}
- id: conv/state/empty-2d-03-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 2, 4], digest: "8270160b057dc49faa07df24e8de12fa86cc73844a94a177fa8b1b910bea1c4c"}
- id: conv/state/arguments-3d-01-first
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: "7f3935fa3c7a803193caeae74c37de439ed8ed361379664808be46011be3e5a6"}
- id: conv/state/arguments-3d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [3, 3, 3]}
  inputs:
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: c30c0ca4aad2b7df2fe79d8c2ae0744b4eae1333bb5599b14eca9c0ad3219f98}
- id: conv/state/arguments-3d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: "7f3935fa3c7a803193caeae74c37de439ed8ed361379664808be46011be3e5a6"}
- id: conv/state/arguments-3d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: "83237a162684cc9024566ca0b5e729f7b7c7c2c6d3a1fbed3b1a3398bfd02606"}
- id: conv/state/arguments-3d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: "83237a162684cc9024566ca0b5e729f7b7c7c2c6d3a1fbed3b1a3398bfd02606"}
- id: conv/state/arguments-3d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: e132381fa274dfa2cd10b4037525388bca7e1186cd31455dcdb6db4e7b3ee562}
- id: conv/state/arguments-3d-07-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: "50c8302e3ef418bc1722c72179ee814467473daeeb0b168b2aa7c1e2246978fd"}
- id: conv/state/arguments-3d-08-bias
  why: A cached plan's key leaves out the bias.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [1, 4, 2, 2, 2], digest: fa491d04ea72ad286022ab00f1f708a5672161c30efa852a4343ea7df2adf3e4}
- id: conv/state/arguments-3d-09-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [2, 4, 2, 2, 2], digest: "16411186cb219c14fe3d3cbc2e0037f6928184efd30749b8a42ba38bb557ab74"}
- id: conv/state/values-3d-01-first
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 1, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
- id: conv/state/values-3d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 1, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
- id: conv/state/values-3d-03-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 1, 3, 5], digest: "70a2c27eeb4f79c9d3410062e754837d5fd66aca5c2f28af193917543e18288f"}
- id: conv/state/values-3d-04-new-w
  why: A copy of w, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 17, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 1, 3, 5], digest: "1930aaae44defea89e644eb0a0c0641e0ba04e7177ebdb2107121a3312c7a7e6"}
- id: conv/state/values-3d-05-new-bias
  why: A copy of bias, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 17, low: -2, high: 2}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 1, 3, 5], digest: "03e3d6b10ac220fb4ac98b1c864b6613623e9b5058462d3e0d8e59faea20bdd8"}
- id: conv/state/values-3d-06-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 1, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
- id: conv/state/values-3d-07-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float64]
  inputs:
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 1, 3, 5], digest: "2812697448fb85c05696251afc9b4bb5fe36f16498f54a69a6efcf16efe757a1"}
- id: conv/state/scratch-3d-01-nan
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 2, 3, 6], patterns: {first: "7FC00000", step: "0"}}
    w: {shape: [4, 4, 1, 1, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [1, 4, 2, 3, 6], digest: "51e8f3780194cf3f986327f66c2a1f00df8f691015c740807d2f90df3d8fb206"}
- id: conv/state/scratch-3d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 3, 2, 3, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [1, 3, 1, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [1, 1, 2, 2, 3], data: 1 10 -3 -4 4 -3 5 4 -3 1 -1 10}
- id: conv/state/empty-3d-01-empty
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 4, 3, 5], data: ""}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [0, 3, 3, 2, 4], data: ""}
- id: conv/state/empty-3d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 2, 4, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 3, 2, 4], digest: b777de9849fdb09f4ca284b664344f25a493b5dc147479442f1ec8de69724376}
