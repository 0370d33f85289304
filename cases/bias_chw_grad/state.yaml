# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw_grad
tags: [state]
cases:
- id: bias_chw_grad/state/arguments-0d-01-first
  clauses: [state.none]
  sequence: arguments-0d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3], data: -2 -2 2 -2 -1 -1}
  expect: {shape: [3], data: -4 -3 1}
- id: bias_chw_grad/state/arguments-0d-02-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-0d
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 3], data: -2 -2 2 -2 -1 -1 -1 1 -2}
  expect: {shape: [3], data: -5 -2 -1}
- id: bias_chw_grad/state/arguments-0d-03-channels
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-0d
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 2], data: -2 -2 2 -2 -1 -1}
  expect: {shape: [2], data: -1 -5}
- id: bias_chw_grad/state/arguments-0d-04-plane
  why: A cached plan's key leaves out the plane.
  clauses: [state.none]
  sequence: arguments-0d
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 2], data: -2 -2 2 -2 -1 -1}
  expect: {shape: [2], data: -1 -5}
- id: bias_chw_grad/state/values-0d-01-first
  clauses: [state.none]
  sequence: values-0d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3], data: -2 -2 2 -2 -1 -1}
  expect: {shape: [3], data: -4 -3 1}
- id: bias_chw_grad/state/values-0d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-0d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3], data: -2 -2 2 -2 -1 -1}
  expect: {shape: [3], data: -4 -3 1}
- id: bias_chw_grad/state/values-0d-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-0d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3], data: 2 -1 2 -2 1 1}
  expect: {shape: [3], data: 0 0 3}
- id: bias_chw_grad/state/values-0d-04-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-0d
  dtypes: [float16]
  inputs:
    dy: {shape: [2, 3], data: -2 -2 2 -2 -1 -1}
  expect: {shape: [3], data: -4 -3 1}
- id: bias_chw_grad/state/values-0d-05-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-0d
  dtypes: [float64]
  inputs:
    dy: {shape: [2, 3], data: -2 -2 2 -2 -1 -1}
  expect: {shape: [3], data: -4 -3 1}
- id: bias_chw_grad/state/scratch-0d-01-nan
  clauses: [state.none]
  sequence: scratch-0d
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 4], patterns: {first: "7FC00000", step: "0"}}
  expect: {shape: [4], data: nan nan nan nan}
- id: bias_chw_grad/state/scratch-0d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-0d
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 3], data: -2 -2 2}
  expect: {shape: [3], data: -2 -2 2}
- id: bias_chw_grad/state/empty-0d-01-empty
  clauses: [state.none]
  sequence: empty-0d
  dtypes: [float32]
  inputs:
    dy: {shape: [0, 2], data: ""}
  expect: {shape: [2], data: 0 0}
- id: bias_chw_grad/state/empty-0d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-0d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 2], data: -2 -2 2 -2}
  expect: {shape: [2], data: 0 -4}
- id: bias_chw_grad/state/arguments-1d-01-first
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -1 1 -5}
- id: bias_chw_grad/state/arguments-1d-02-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 3, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -1 1 -9}
- id: bias_chw_grad/state/arguments-1d-03-channels
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 2, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2], data: -5 0}
- id: bias_chw_grad/state/arguments-1d-04-plane
  why: A cached plan's key leaves out the plane.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 2, 3], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2], data: -2 -5}
- id: bias_chw_grad/state/values-1d-01-first
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -1 -3 -1}
- id: bias_chw_grad/state/values-1d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -1 -3 -1}
- id: bias_chw_grad/state/values-1d-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 5], formula: {seed: 16, low: -2, high: 2}}
  expect: {shape: [3], data: -6 5 -3}
- id: bias_chw_grad/state/values-1d-04-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float16]
  inputs:
    dy: {shape: [2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -1 -3 -1}
- id: bias_chw_grad/state/values-1d-05-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float64]
  inputs:
    dy: {shape: [2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -1 -3 -1}
- id: bias_chw_grad/state/scratch-1d-01-nan
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 4, 6], patterns: {first: "7FC00000", step: "0"}}
  expect: {shape: [4], data: nan nan nan nan}
- id: bias_chw_grad/state/scratch-1d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 3, 3], data: -2 -2 2 -2 -1 -1 -1 1 -2}
  expect: {shape: [3], data: -2 -4 -2}
- id: bias_chw_grad/state/empty-1d-01-empty
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  inputs:
    dy: {shape: [0, 2, 4], data: ""}
  expect: {shape: [2], data: 0 0}
- id: bias_chw_grad/state/empty-1d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 2, 4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
  expect: {shape: [2], data: -8 1}
- id: bias_chw_grad/state/arguments-2d-01-first
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -13 11 -2}
- id: bias_chw_grad/state/arguments-2d-02-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 3, 3, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -12 16 -7}
- id: bias_chw_grad/state/arguments-2d-03-channels
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 2, 3, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2], data: -8 4}
- id: bias_chw_grad/state/arguments-2d-04-plane
  why: A cached plan's key leaves out the plane.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 2, 2, 3], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2], data: -3 -6}
- id: bias_chw_grad/state/arguments-2d-05-plane-back
  why: A cached plan's key leaves out the plane.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 2, 3, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2], data: -8 4}
- id: bias_chw_grad/state/arguments-2d-06-channels-back
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 3, 3, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -12 16 -7}
- id: bias_chw_grad/state/arguments-2d-07-batch-back
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -13 11 -2}
- id: bias_chw_grad/state/values-01-first
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -3 6 1}
- id: bias_chw_grad/state/values-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -3 6 1}
- id: bias_chw_grad/state/values-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    dy:
      shape: [2, 3, 3, 5]
      data: |
        -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2
        1 2 -2 1 2 1 -2 -1 1 2 -2 -2 2 1 -1
        1 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1
        2 2 -2 -2 2 -1 1 2 2 2 2 -1 -2 -1 2
        1 1 -1 -1 1 -1 -1 1 2 2 -1 -1 -2 2 1
        -2 -1 1 2 -1 2 -1 -2 2 2 2 -2 1 2 2
  expect: {shape: [3], data: 0 6 1}
- id: bias_chw_grad/state/values-04-restored
  why: A cache misses that the first values are back.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -3 6 1}
- id: bias_chw_grad/state/values-05-view
  why: A cached plan's key leaves out the operands' strides.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3, 5], view: transposed, formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -3 6 1}
- id: bias_chw_grad/state/values-06-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values
  dtypes: [float16]
  inputs:
    dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -3 6 1}
- id: bias_chw_grad/state/values-07-as-bfloat16
  why: A plan for another dtype is used for bfloat16.
  clauses: [state.none]
  sequence: values
  dtypes: [bfloat16]
  inputs:
    dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -3 6 1}
- id: bias_chw_grad/state/values-08-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values
  dtypes: [float64]
  inputs:
    dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -3 6 1}
- id: bias_chw_grad/state/values-09-as-float32
  why: A plan for another dtype is used for float32.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -3 6 1}
- id: bias_chw_grad/state/scratch-2d-01-nan
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 4, 3, 6], patterns: {first: "7FC00000", step: "0"}}
  expect: {shape: [4], data: nan nan nan nan}
- id: bias_chw_grad/state/scratch-2d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 3, 2, 3], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -6 -4 3}
- id: bias_chw_grad/state/empty-2d-01-real
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -3 6 1}
- id: bias_chw_grad/state/empty-2d-02-empty
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  inputs:
    dy: {shape: [0, 2, 2, 4], data: ""}
  expect: {shape: [2], data: 0 0}
- id: bias_chw_grad/state/empty-2d-03-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 2, 2, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2], data: -4 -1}
- id: bias_chw_grad/state/arguments-3d-01-first
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 2, 3, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: 1 -19 11}
- id: bias_chw_grad/state/arguments-3d-02-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 3, 2, 3, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -5 -20 11}
- id: bias_chw_grad/state/arguments-3d-03-channels
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 2, 2, 3, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2], data: -9 2}
- id: bias_chw_grad/state/arguments-3d-04-plane
  why: A cached plan's key leaves out the plane.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 2, 4, 2, 3], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2], data: -9 2}
- id: bias_chw_grad/state/values-3d-01-first
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -3 6 1}
- id: bias_chw_grad/state/values-3d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -3 6 1}
- id: bias_chw_grad/state/values-3d-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 1, 3, 5], formula: {seed: 16, low: -2, high: 2}}
  expect: {shape: [3], data: -10 11 11}
- id: bias_chw_grad/state/values-3d-04-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float16]
  inputs:
    dy: {shape: [2, 3, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -3 6 1}
- id: bias_chw_grad/state/values-3d-05-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float64]
  inputs:
    dy: {shape: [2, 3, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -3 6 1}
- id: bias_chw_grad/state/scratch-3d-01-nan
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 4, 2, 3, 6], patterns: {first: "7FC00000", step: "0"}}
  expect: {shape: [4], data: nan nan nan nan}
- id: bias_chw_grad/state/scratch-3d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 3, 2, 2, 3], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [3], data: -10 5 -4}
- id: bias_chw_grad/state/empty-3d-01-empty
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  inputs:
    dy: {shape: [0, 2, 3, 2, 4], data: ""}
  expect: {shape: [2], data: 0 0}
- id: bias_chw_grad/state/empty-3d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 2, 3, 2, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2], data: 3 -1}
