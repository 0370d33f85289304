# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
tags: [state]
cases:
- id: conv_transpose_grad_input/state/arguments-1d-01-first
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2], data: -1 3 10 -3 2 -2 -2 6}
- id: conv_transpose_grad_input/state/arguments-1d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2], strides: [3], output_padding: [1]}
  inputs:
    dy: {shape: [1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2], data: 4 0 1 2 0 -3 4 9}
- id: conv_transpose_grad_input/state/arguments-1d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2], data: -1 3 10 -3 2 -2 -2 6}
- id: conv_transpose_grad_input/state/arguments-1d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2], strides: [2], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2], data: 5 -4 5 -1 -11 4 -6 15}
- id: conv_transpose_grad_input/state/arguments-1d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2], strides: [2], pads: [0, 1], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2], data: -2 1 3 -2 2 -7 -8 11}
- id: conv_transpose_grad_input/state/arguments-1d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2], strides: [2], pads: [1, 0], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2], data: -1 11 5 -1 3 1 0 -8}
- id: conv_transpose_grad_input/state/arguments-1d-07-output-padding
  why: A cached plan's key leaves out the output padding.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2], strides: [2], pads: [1, 0], dilations: [2]}
  inputs:
    dy: {shape: [1, 4, 4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2], data: 1 2 2 2 3 8 0 -4}
- id: conv_transpose_grad_input/state/arguments-1d-08-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2], strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [1, 4, 2], data: 3 2 -1 0 -2 -4 3 1}
- id: conv_transpose_grad_input/state/arguments-1d-09-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2], strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [2, 4, 2], data: 3 2 -1 0 -2 -4 3 1 4 -3 0 3 -1 7 0 -7}
- id: conv_transpose_grad_input/state/values-1d-01-first
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [2, 3, 5], digest: "50a7e9567a7f52bb9d2e85c57a7cdb5178809573d0c790734faa775a4d3c57a9"}
- id: conv_transpose_grad_input/state/values-1d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [2, 3, 5], digest: "50a7e9567a7f52bb9d2e85c57a7cdb5178809573d0c790734faa775a4d3c57a9"}
- id: conv_transpose_grad_input/state/values-1d-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [2, 3, 5], digest: dadd530fda98795584fe1b770cee7025acb844be43bd394568a0e5bb8b7ddd81}
- id: conv_transpose_grad_input/state/values-1d-04-new-w
  why: A copy of w, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: 2 2 -2 1 1 2 -2 2 2 2 2 -1}
  expect: {shape: [2, 3, 5], digest: abd1cf1f6347d7142120ebf0553e1b0cd0b247a7b397fa8f8621ae4ae17731fe}
- id: conv_transpose_grad_input/state/values-1d-05-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float16]
  attrs: {x_shape: [2, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [2, 3, 5], digest: "50a7e9567a7f52bb9d2e85c57a7cdb5178809573d0c790734faa775a4d3c57a9"}
- id: conv_transpose_grad_input/state/values-1d-06-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float64]
  attrs: {x_shape: [2, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [2, 3, 5], digest: "50a7e9567a7f52bb9d2e85c57a7cdb5178809573d0c790734faa775a4d3c57a9"}
- id: conv_transpose_grad_input/state/scratch-1d-01-nan
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 6]}
  inputs:
    dy: {shape: [1, 4, 6], patterns: {first: "7FC00000", step: "0"}}
    w: {shape: [4, 4, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [1, 4, 6], digest: beeded7582474acc1e1d3aaa729750e1984579878ddde0520c667233fc5457b9}
- id: conv_transpose_grad_input/state/scratch-1d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 1, 2], data: -2 -2}
    w: {shape: [3, 1, 2], data: -1 -1 1 -1 -2 1}
  expect: {shape: [1, 3, 3], data: 2 4 2 2 0 -2 -2 2 4}
- id: conv_transpose_grad_input/state/empty-1d-01-empty
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  attrs: {x_shape: [0, 2, 4]}
  inputs:
    dy: {shape: [0, 3, 5], data: ""}
    w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [0, 2, 4], data: ""}
- id: conv_transpose_grad_input/state/empty-1d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 4]}
  inputs:
    dy: {shape: [2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [2, 2, 4], data: 0 1 6 2 0 3 2 -4 2 5 -4 -7 2 7 -6 -1}
- id: conv_transpose_grad_input/state/arguments-2d-01-first
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 0 12 4 -17 -10 20 0 1 7 -7 11 -9 16 -6 9 19}
- id: conv_transpose_grad_input/state/arguments-2d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [3, 3], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 6, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 1 2 -16 9 -17 -7 -20 7 -15 0 -6 2 10 3 -17 5}
- id: conv_transpose_grad_input/state/arguments-2d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 0 12 4 -17 -10 20 0 1 7 -7 11 -9 16 -6 9 19}
- id: conv_transpose_grad_input/state/arguments-2d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [2, 2], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 6, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: -5 -9 -1 6 -21 3 -2 -11 -10 13 2 -4 4 0 11 -13}
- id: conv_transpose_grad_input/state/arguments-2d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 1 -1 13 -9 -28 15 9 -5 -6 2 2 -20 -8 -1 1 0}
- id: conv_transpose_grad_input/state/arguments-2d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 1 10 -7 3 -3 8 -5 20 -1 0 2 4 1 -5 2 10}
- id: conv_transpose_grad_input/state/arguments-2d-07-output-padding
  why: A cached plan's key leaves out the output padding.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 5 -8 2 7 11 -4 11 3 4 1 -7 -12 3 6 9 9}
- id: conv_transpose_grad_input/state/arguments-2d-08-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 3 -5 -1 5 -3 5 -2 -7 -2 -3 -11 -4 8 -2 2 5}
- id: conv_transpose_grad_input/state/arguments-2d-09-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 4, 2, 2], digest: aabe8e5cd6cd686629f0ad939bcbae236f11c8df05aafa9c79cfcc6b87c5afe8}
- id: conv_transpose_grad_input/state/arguments-2d-10-batch-back
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 3 -5 -1 5 -3 5 -2 -7 -2 -3 -11 -4 8 -2 2 5}
- id: conv_transpose_grad_input/state/arguments-2d-11-groups-back
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 5 -8 2 7 11 -4 11 3 4 1 -7 -12 3 6 9 9}
- id: conv_transpose_grad_input/state/arguments-2d-12-output-padding-back
  why: A cached plan's key leaves out the output padding.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 1 10 -7 3 -3 8 -5 20 -1 0 2 4 1 -5 2 10}
- id: conv_transpose_grad_input/state/arguments-2d-13-pads-swapped-back
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 1 -1 13 -9 -28 15 9 -5 -6 2 2 -20 -8 -1 1 0}
- id: conv_transpose_grad_input/state/arguments-2d-14-end-pad-back
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [2, 2], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 6, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: -5 -9 -1 6 -21 3 -2 -11 -10 13 2 -4 4 0 11 -13}
- id: conv_transpose_grad_input/state/arguments-2d-15-dilations-back
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 0 12 4 -17 -10 20 0 1 7 -7 11 -9 16 -6 9 19}
- id: conv_transpose_grad_input/state/arguments-2d-16-strides-again-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [3, 3], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 6, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 1 2 -16 9 -17 -7 -20 7 -15 0 -6 2 10 3 -17 5}
- id: conv_transpose_grad_input/state/arguments-2d-17-strides-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2], data: 0 12 4 -17 -10 20 0 1 7 -7 11 -9 16 -6 9 19}
- id: conv_transpose_grad_input/state/values-01-first
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 3, 5], digest: "70bbdaea7835d572fe07d1dddcbaa4d480d6f7b96375300ae30a7ba26a185755"}
- id: conv_transpose_grad_input/state/values-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 3, 5], digest: "70bbdaea7835d572fe07d1dddcbaa4d480d6f7b96375300ae30a7ba26a185755"}
- id: conv_transpose_grad_input/state/values-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 5]}
  inputs:
    dy:
      shape: [2, 2, 4, 6]
      data: |
        -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2 1 -2 -1 1
        2 -2 -2 2 1 -1 1 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1 -1 2 -2
        1 2 -1 1 2 2 2 2 -1 -2 -1 2 1 1 -1 -1 1 -1 -1 1 2 2 -1 -1
        -2 2 1 -2 -1 1 2 -1 2 -1 -2 2 2 2 -2 1 2 2 1 -2 2 -1 -1 -1
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 3, 5], digest: "4357183a11a30dde41dbb372337fcd56a3132629b69f52715f472213839c58a6"}
- id: conv_transpose_grad_input/state/values-04-new-w
  why: A copy of w, cached by its address, is stale.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 5]}
  inputs:
    dy:
      shape: [2, 2, 4, 6]
      data: |
        -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1 2 -2 1 2 1 -2 -1 1
        2 -2 -2 2 1 -1 1 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1 -1 2 -2
        1 2 -1 1 2 2 2 2 -1 -2 -1 2 1 1 -1 -1 1 -1 -1 1 2 2 -1 -1
        -2 2 1 -2 -1 1 2 -1 2 -1 -2 2 2 2 -2 1 2 2 1 -2 2 -1 -1 -1
    w: {shape: [3, 2, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 5 -1 -1 2 1 -2 -1 1 -1 -2 1 -2}
  expect: {shape: [2, 3, 3, 5], digest: "406911ac83149e87cc649466cae0753ad13e882afecbfdf15dacdd39729e87fe"}
- id: conv_transpose_grad_input/state/values-05-restored
  why: A cache misses that the first values are back.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 3, 5], digest: "70bbdaea7835d572fe07d1dddcbaa4d480d6f7b96375300ae30a7ba26a185755"}
- id: conv_transpose_grad_input/state/values-06-view
  why: A cached plan's key leaves out the operands' strides.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 4, 6], view: transposed, formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], view: transposed, formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 3, 5], digest: "70bbdaea7835d572fe07d1dddcbaa4d480d6f7b96375300ae30a7ba26a185755"}
- id: conv_transpose_grad_input/state/values-07-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values
  dtypes: [float16]
  attrs: {x_shape: [2, 3, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 3, 5], digest: "70bbdaea7835d572fe07d1dddcbaa4d480d6f7b96375300ae30a7ba26a185755"}
- id: conv_transpose_grad_input/state/values-08-as-bfloat16
  why: A plan for another dtype is used for bfloat16.
  clauses: [state.none]
  sequence: values
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 3, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 3, 5], digest: "70bbdaea7835d572fe07d1dddcbaa4d480d6f7b96375300ae30a7ba26a185755"}
- id: conv_transpose_grad_input/state/values-09-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values
  dtypes: [float64]
  attrs: {x_shape: [2, 3, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 3, 5], digest: "70bbdaea7835d572fe07d1dddcbaa4d480d6f7b96375300ae30a7ba26a185755"}
- id: conv_transpose_grad_input/state/values-10-as-float32
  why: A plan for another dtype is used for float32.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 3, 5], digest: "70bbdaea7835d572fe07d1dddcbaa4d480d6f7b96375300ae30a7ba26a185755"}
- id: conv_transpose_grad_input/state/scratch-2d-01-nan
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 3, 6]}
  inputs:
    dy: {shape: [1, 4, 3, 6], patterns: {first: "7FC00000", step: "0"}}
    w: {shape: [4, 4, 1, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [1, 4, 3, 6], digest: "5bc3e35f1053d21275be22f793d963012e8f740bea70322570014085f8d32089"}
- id: conv_transpose_grad_input/state/scratch-2d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 3], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 3, 2], data: -2 -2 2 -2 -1 -1}
    w: {shape: [3, 1, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [1, 3, 2, 3], data: 0 8 0 -1 0 1 -4 6 2 3 -6 3 -4 -2 6 3 -1 4}
- id: conv_transpose_grad_input/state/empty-2d-01-real
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 5]}
  inputs:
    dy: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 3, 5], digest: "566f0e57bd89a213f433b036547b7bdebe5764adeb531bc105cd40a809331d0b"}
- id: conv_transpose_grad_input/state/empty-2d-02-empty
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {x_shape: [0, 2, 2, 4]}
  inputs:
    dy: {shape: [0, 3, 3, 5], data: ""}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [0, 2, 2, 4], data: ""}
- id: conv_transpose_grad_input/state/empty-2d-03-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 2, 4]}
  inputs:
    dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 2, 2, 4], digest: c1f88230f5721b2b388cc602861de7b92ba183bf9123034e01681a9e6fa82fb3}
- id: conv_transpose_grad_input/state/arguments-3d-01-first
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2, 2], strides: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: "7f3935fa3c7a803193caeae74c37de439ed8ed361379664808be46011be3e5a6"}
- id: conv_transpose_grad_input/state/arguments-3d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2, 2], strides: [3, 3, 3], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 6, 6, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: "633fd33507080ab1734866b35bc2eecdfb60ef2a2e4dda0cf25f08f17f8d9c7a"}
- id: conv_transpose_grad_input/state/arguments-3d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2, 2], strides: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: "7f3935fa3c7a803193caeae74c37de439ed8ed361379664808be46011be3e5a6"}
- id: conv_transpose_grad_input/state/arguments-3d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2, 2], strides: [2, 2, 2], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 6, 6, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: "34a1ec22c09c0e4c95f3f420ded660b9a9427ddb150cea3d74b0fa5692a05c5c"}
- id: conv_transpose_grad_input/state/arguments-3d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2, 2], strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: "83237a162684cc9024566ca0b5e729f7b7c7c2c6d3a1fbed3b1a3398bfd02606"}
- id: conv_transpose_grad_input/state/arguments-3d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: e132381fa274dfa2cd10b4037525388bca7e1186cd31455dcdb6db4e7b3ee562}
- id: conv_transpose_grad_input/state/arguments-3d-07-output-padding
  why: A cached plan's key leaves out the output padding.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: "00f6d2b2e6709b2e5b8721fb5ff76666a7a3eefb483ac67175c2068b772a0206"}
- id: conv_transpose_grad_input/state/arguments-3d-08-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 2, 2, 2], digest: a710a26ee46b3dc07c58434e80dabb11a04894cce278428b133f1d425d7d2f89}
- id: conv_transpose_grad_input/state/arguments-3d-09-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 4, 2, 2, 2], digest: "551e731f2d3b4378ad0352fd87cb118c92ef73c5eefed49ae706f28d5294bbbc"}
- id: conv_transpose_grad_input/state/values-3d-01-first
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 1, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 3, 5], digest: "70bbdaea7835d572fe07d1dddcbaa4d480d6f7b96375300ae30a7ba26a185755"}
- id: conv_transpose_grad_input/state/values-3d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 1, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 3, 5], digest: "70bbdaea7835d572fe07d1dddcbaa4d480d6f7b96375300ae30a7ba26a185755"}
- id: conv_transpose_grad_input/state/values-3d-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 1, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 1, 4, 6], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 3, 5], digest: "5fb925fd4bad0883624352e96347bbdd39f6feb54691670165e0d141ba67bd7c"}
- id: conv_transpose_grad_input/state/values-3d-04-new-w
  why: A copy of w, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 1, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 1, 4, 6], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 17, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 3, 5], digest: a7a816401ac798fd1391a38f5434d1a523f6f6024fa44616d631cac03f0e0d7c}
- id: conv_transpose_grad_input/state/values-3d-05-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float16]
  attrs: {x_shape: [2, 3, 1, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 3, 5], digest: "70bbdaea7835d572fe07d1dddcbaa4d480d6f7b96375300ae30a7ba26a185755"}
- id: conv_transpose_grad_input/state/values-3d-06-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float64]
  attrs: {x_shape: [2, 3, 1, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 3, 5], digest: "70bbdaea7835d572fe07d1dddcbaa4d480d6f7b96375300ae30a7ba26a185755"}
- id: conv_transpose_grad_input/state/scratch-3d-01-nan
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 3, 6]}
  inputs:
    dy: {shape: [1, 4, 2, 3, 6], patterns: {first: "7FC00000", step: "0"}}
    w: {shape: [4, 4, 1, 1, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [1, 4, 2, 3, 6], digest: "51e8f3780194cf3f986327f66c2a1f00df8f691015c740807d2f90df3d8fb206"}
- id: conv_transpose_grad_input/state/scratch-3d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 2, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 2, 3, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2}
    w: {shape: [3, 1, 1, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
  expect: {shape: [1, 3, 2, 2, 3], digest: ba26d628dce0204e6359113430d4e5cbd1444fb48c970cbb4dcab18151e7effe}
- id: conv_transpose_grad_input/state/empty-3d-01-empty
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  attrs: {x_shape: [0, 2, 3, 2, 4]}
  inputs:
    dy: {shape: [0, 3, 4, 3, 5], data: ""}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [0, 2, 3, 2, 4], data: ""}
- id: conv_transpose_grad_input/state/empty-3d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 3, 2, 4]}
  inputs:
    dy: {shape: [2, 3, 4, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 2, 3, 2, 4], digest: cf6d2aa773bc6c88a24b47fd5d21ce04e695a523a457b914534256f8a95324b8}
