# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
tags: [state]
cases:
- id: conv_transpose_grad_weight/state/arguments-1d-01-first
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
  expect: {shape: [4, 4, 2], digest: f89a7d0c8f8914e543e25e3db68ac5c9a7aee90cdfd61252d926e16dba7977b3}
- id: conv_transpose_grad_weight/state/arguments-1d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2], strides: [3], output_padding: [1]}
  inputs:
    dy: {shape: [1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
  expect: {shape: [4, 4, 2], digest: ec665fd7bcb6c760f425e4e89877214cb567aa2aa767acc913e5ac41d03c5f15}
- id: conv_transpose_grad_weight/state/arguments-1d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
  expect: {shape: [4, 4, 2], digest: f89a7d0c8f8914e543e25e3db68ac5c9a7aee90cdfd61252d926e16dba7977b3}
- id: conv_transpose_grad_weight/state/arguments-1d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2], strides: [2], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
  expect: {shape: [4, 4, 2], digest: aae3c87ad26926851dbce57b00da7eaf070d9c8e9d19efe6741f3df00a792e46}
- id: conv_transpose_grad_weight/state/arguments-1d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2], strides: [2], pads: [0, 1], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
  expect: {shape: [4, 4, 2], digest: "2112bd70285b708614a74d34214cbc37f89bed21889e68288989f322f5c6a96b"}
- id: conv_transpose_grad_weight/state/arguments-1d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2], strides: [2], pads: [1, 0], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 4, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
  expect: {shape: [4, 4, 2], digest: d62c360cdbeaf2a49b982f328accd56b2131ae866bf398982389c4b340f22c2c}
- id: conv_transpose_grad_weight/state/arguments-1d-07-output-padding
  why: A cached plan's key leaves out the output padding.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2], strides: [2], pads: [1, 0], dilations: [2]}
  inputs:
    dy: {shape: [1, 4, 4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
  expect: {shape: [4, 4, 2], digest: "76a7e65b5fd242c6bc43acdd26f87e56a40b8711229542115925ce083a4b63e8"}
- id: conv_transpose_grad_weight/state/arguments-1d-08-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2], strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
  expect: {shape: [4, 2, 2], data: 2 4 1 0 2 0 1 -2 -1 0 1 -1 1 1 -1 0}
- id: conv_transpose_grad_weight/state/arguments-1d-09-plain-taps
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 2], data: -1 -1 1 -1 -2 1 1 -1}
  expect: {shape: [4, 2, 2], data: 0 4 2 0 -4 0 0 -2 5 0 4 -1 -3 1 -3 0}
- id: conv_transpose_grad_weight/state/arguments-1d-10-kernel
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 3], strides: [2], groups: 2, output_padding: [1]}
  inputs:
    dy: {shape: [1, 4, 4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    x: {shape: [1, 4, 1], data: -1 -1 1 -1}
  expect: {shape: [4, 2, 3], digest: "2dc1490231212eb1fa3bafc18b58b054709237fbbd474fcb655e0bfa210e734b"}
- id: conv_transpose_grad_weight/state/arguments-1d-11-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 3], strides: [2], groups: 2, output_padding: [1]}
  inputs:
    dy: {shape: [2, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 4, 1], data: -1 -1 1 -1 -2 1 1 -1}
  expect: {shape: [4, 2, 3], digest: "31ba71d88a4006e6f2c7ca90650653ec5bf873645f485d2ac7f569a37a052063"}
- id: conv_transpose_grad_weight/state/values-1d-01-first
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2], data: 6 -1 0 14 -2 -10 2 -5 22 -3 -12 -9}
- id: conv_transpose_grad_weight/state/values-1d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2], data: 6 -1 0 14 -2 -10 2 -5 22 -3 -12 -9}
- id: conv_transpose_grad_weight/state/values-1d-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 16, low: -2, high: 2}}
    x: {shape: [2, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2], data: -1 -6 -7 -9 6 7 -3 10 -3 -12 8 -8}
- id: conv_transpose_grad_weight/state/values-1d-04-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 16, low: -2, high: 2}}
    x: {shape: [2, 3, 5], formula: {seed: 17, low: -2, high: 2}}
  expect: {shape: [3, 2, 2], data: 0 12 -9 -1 11 -2 -2 2 -1 -25 4 -2}
- id: conv_transpose_grad_weight/state/values-1d-05-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float16]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2], data: 6 -1 0 14 -2 -10 2 -5 22 -3 -12 -9}
- id: conv_transpose_grad_weight/state/values-1d-06-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float64]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2], data: 6 -1 0 14 -2 -10 2 -5 22 -3 -12 -9}
- id: conv_transpose_grad_weight/state/scratch-1d-01-nan
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 1]}
  inputs:
    dy: {shape: [1, 4, 6], patterns: {first: "7FC00000", step: "0"}}
    x: {shape: [1, 4, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 1], data: nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan}
- id: conv_transpose_grad_weight/state/scratch-1d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 1, 2], data: -2 -2}
    x: {shape: [1, 3, 3], data: -1 -1 1 -1 -2 1 1 -1 -1}
  expect: {shape: [3, 1, 2], data: 0 4 2 6 4 0}
- id: conv_transpose_grad_weight/state/empty-1d-01-empty
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [0, 3, 5], data: ""}
    x: {shape: [0, 2, 4], data: ""}
  expect: {shape: [2, 3, 2], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_transpose_grad_weight/state/empty-1d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 2, 4], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [2, 3, 2], data: 12 -9 3 -4 -6 5 10 14 11 2 -8 -7}
- id: conv_transpose_grad_weight/state/arguments-2d-01-first
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 4, 2, 2], digest: "003acbb35adabcc40527a1055d980b6a1358584bead1cb35d2469c8f158a3f25"}
- id: conv_transpose_grad_weight/state/arguments-2d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [3, 3], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 6, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 4, 2, 2], digest: "523c0e13fcc6b87789eed397eab1218d57282ccf12dacf94f239ebefac8ea47d"}
- id: conv_transpose_grad_weight/state/arguments-2d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 4, 2, 2], digest: "003acbb35adabcc40527a1055d980b6a1358584bead1cb35d2469c8f158a3f25"}
- id: conv_transpose_grad_weight/state/arguments-2d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 6, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 4, 2, 2], digest: b789549fa079d6f4df8fe456d369f3c53ea7dd7ef9e287ad8505990b40a5567b}
- id: conv_transpose_grad_weight/state/arguments-2d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 4, 2, 2], digest: fdeee7986a75a753fec41f0327d8b721ac05bedb5d400c884aa9031f256e8e1e}
- id: conv_transpose_grad_weight/state/arguments-2d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 4, 2, 2], digest: "32280440adbcb4c9f39297d73c3ba744862ccaffc11efeafff4ca5c6c3c28f0e"}
- id: conv_transpose_grad_weight/state/arguments-2d-07-output-padding
  why: A cached plan's key leaves out the output padding.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 4, 2, 2], digest: b7724f2e82d9ab0618745193d198a24247dc8eca99f9c160b501435cd3e17c14}
- id: conv_transpose_grad_weight/state/arguments-2d-08-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 2, 2, 2], digest: "082fe03465cebe106866a0a5f671ebc32f9f8c3b5f2f46b65aa825d062f28faa"}
- id: conv_transpose_grad_weight/state/arguments-2d-09-plain-taps
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 2, 2, 2], digest: dd6ced169c934043bd81efb525c035f72360f929f555480881f4db80a1d9d8a0}
- id: conv_transpose_grad_weight/state/arguments-2d-10-kernel
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 3], strides: [2, 2], groups: 2, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 1], data: -1 -1 1 -1 -2 1 1 -1}
  expect: {shape: [4, 2, 2, 3], digest: "5d5c1b1a5402f6100ae18d4ff3ef5c4554c575a7823839f90c093377d9b2b3d6"}
- id: conv_transpose_grad_weight/state/arguments-2d-11-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 3], strides: [2, 2], groups: 2, output_padding: [0, 1]}
  inputs:
    dy: {shape: [2, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 4, 2, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 2, 2, 3], digest: "7a145a0f9a5d0c04bda310adfe5c9075d2f046c5020a7780a64d5d11255472e4"}
- id: conv_transpose_grad_weight/state/arguments-2d-12-batch-back
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 3], strides: [2, 2], groups: 2, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 1], data: -1 -1 1 -1 -2 1 1 -1}
  expect: {shape: [4, 2, 2, 3], digest: "5d5c1b1a5402f6100ae18d4ff3ef5c4554c575a7823839f90c093377d9b2b3d6"}
- id: conv_transpose_grad_weight/state/arguments-2d-13-kernel-back
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 2, 2, 2], digest: dd6ced169c934043bd81efb525c035f72360f929f555480881f4db80a1d9d8a0}
- id: conv_transpose_grad_weight/state/arguments-2d-14-plain-taps-back
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 2, 2, 2], digest: "082fe03465cebe106866a0a5f671ebc32f9f8c3b5f2f46b65aa825d062f28faa"}
- id: conv_transpose_grad_weight/state/arguments-2d-15-groups-back
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 4, 2, 2], digest: b7724f2e82d9ab0618745193d198a24247dc8eca99f9c160b501435cd3e17c14}
- id: conv_transpose_grad_weight/state/arguments-2d-16-output-padding-back
  why: A cached plan's key leaves out the output padding.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 4, 2, 2], digest: "32280440adbcb4c9f39297d73c3ba744862ccaffc11efeafff4ca5c6c3c28f0e"}
- id: conv_transpose_grad_weight/state/arguments-2d-17-pads-swapped-back
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 4, 2, 2], digest: fdeee7986a75a753fec41f0327d8b721ac05bedb5d400c884aa9031f256e8e1e}
- id: conv_transpose_grad_weight/state/arguments-2d-18-end-pad-back
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 6, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 4, 2, 2], digest: b789549fa079d6f4df8fe456d369f3c53ea7dd7ef9e287ad8505990b40a5567b}
- id: conv_transpose_grad_weight/state/arguments-2d-19-dilations-back
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 4, 2, 2], digest: "003acbb35adabcc40527a1055d980b6a1358584bead1cb35d2469c8f158a3f25"}
- id: conv_transpose_grad_weight/state/arguments-2d-20-strides-again-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [3, 3], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 6, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 4, 2, 2], digest: "523c0e13fcc6b87789eed397eab1218d57282ccf12dacf94f239ebefac8ea47d"}
- id: conv_transpose_grad_weight/state/arguments-2d-21-strides-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 4, 2, 2], digest: "003acbb35adabcc40527a1055d980b6a1358584bead1cb35d2469c8f158a3f25"}
- id: conv_transpose_grad_weight/state/values-01-first
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2, 2], digest: f57a7554f7e0ed90e09a12d2534377d1bee8a6583a8da8b54ed694dbac440d6c}
- id: conv_transpose_grad_weight/state/values-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2, 2], digest: f57a7554f7e0ed90e09a12d2534377d1bee8a6583a8da8b54ed694dbac440d6c}
- id: conv_transpose_grad_weight/state/values-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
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
  expect: {shape: [3, 2, 2, 2], digest: bee9f3811f114e64cbded613ee23a14ef3cfc2fbe7b3b322cc1e42af0510aaf6}
- id: conv_transpose_grad_weight/state/values-04-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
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
  expect: {shape: [3, 2, 2, 2], digest: "2a2793b1608a4660ac1476427b225d29f869616604ada57131b4bae7b974301d"}
- id: conv_transpose_grad_weight/state/values-05-restored
  why: A cache misses that the first values are back.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2, 2], digest: f57a7554f7e0ed90e09a12d2534377d1bee8a6583a8da8b54ed694dbac440d6c}
- id: conv_transpose_grad_weight/state/values-06-view
  why: A cached plan's key leaves out the operands' strides.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 6], view: transposed, formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 3, 5], view: transposed, formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2, 2], digest: f57a7554f7e0ed90e09a12d2534377d1bee8a6583a8da8b54ed694dbac440d6c}
- id: conv_transpose_grad_weight/state/values-07-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values
  dtypes: [float16]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2, 2], digest: f57a7554f7e0ed90e09a12d2534377d1bee8a6583a8da8b54ed694dbac440d6c}
- id: conv_transpose_grad_weight/state/values-08-as-bfloat16
  why: A plan for another dtype is used for bfloat16.
  clauses: [state.none]
  sequence: values
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2, 2], digest: f57a7554f7e0ed90e09a12d2534377d1bee8a6583a8da8b54ed694dbac440d6c}
- id: conv_transpose_grad_weight/state/values-09-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values
  dtypes: [float64]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2, 2], digest: f57a7554f7e0ed90e09a12d2534377d1bee8a6583a8da8b54ed694dbac440d6c}
- id: conv_transpose_grad_weight/state/values-10-as-float32
  why: A plan for another dtype is used for float32.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 2, 2], digest: f57a7554f7e0ed90e09a12d2534377d1bee8a6583a8da8b54ed694dbac440d6c}
- id: conv_transpose_grad_weight/state/scratch-2d-01-nan
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 3, 6], patterns: {first: "7FC00000", step: "0"}}
    x: {shape: [1, 4, 3, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 1, 1], data: nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan}
- id: conv_transpose_grad_weight/state/scratch-2d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 2, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 3, 2], data: -2 -2 2 -2 -1 -1}
    x: {shape: [1, 3, 2, 3], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 1, 2, 2], data: -6 6 -3 3 2 6 3 5 10 0 1 3}
- id: conv_transpose_grad_weight/state/empty-2d-01-real
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 3, 2, 2], digest: f41a9d0fd74ddea55e52c517776e9a3830cb81afe99999ac7efd973aad89ca48}
- id: conv_transpose_grad_weight/state/empty-2d-02-empty
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [0, 3, 3, 5], data: ""}
    x: {shape: [0, 2, 2, 4], data: ""}
  expect: {shape: [2, 3, 2, 2], digest: "5d89f056865052bcb89c910d2d62872e029fb273c3db03f8968a52a41593c1b5"}
- id: conv_transpose_grad_weight/state/empty-2d-03-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 2, 2, 4], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2, 2], digest: dd46c169d307f74ebad0e370cda57b0263741b742b72041518fb4f49e7380b1b}
- id: conv_transpose_grad_weight/state/arguments-3d-01-first
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2, 2], digest: "5fab61d1f7879e3491584273c4cc8917e1c7fd221b542bb754342e47d4b172a5"}
- id: conv_transpose_grad_weight/state/arguments-3d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2, 2], strides: [3, 3, 3], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 6, 6, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2, 2], digest: "112b7e7b9ca58613634946266f30da90d6aa60ead350b5753b5f37634a4139ca"}
- id: conv_transpose_grad_weight/state/arguments-3d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2, 2], digest: "5fab61d1f7879e3491584273c4cc8917e1c7fd221b542bb754342e47d4b172a5"}
- id: conv_transpose_grad_weight/state/arguments-3d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 6, 6, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2, 2], digest: "538394c66d4184c3fb45c809acc552a90cdc3a013b5c573285b8fdbcb55e96cb"}
- id: conv_transpose_grad_weight/state/arguments-3d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2, 2], digest: abd23f0ed41bc7315fa0af72d5f632575978ab697a70cf116587259c4b82d1d9}
- id: conv_transpose_grad_weight/state/arguments-3d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2, 2], digest: c68f245f1849abc46d767f77f52838eeb4c84aba5ff0f2962fda550224e9980a}
- id: conv_transpose_grad_weight/state/arguments-3d-07-output-padding
  why: A cached plan's key leaves out the output padding.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 2, 2, 2], digest: "0418ca1a3009edf7418644993d57ecf30effff0f82d1a7012c0db3b2160c102c"}
- id: conv_transpose_grad_weight/state/arguments-3d-08-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 2, 2, 2], digest: "3eba2521a03467e91a096340406414cb81ffed323bb2d9e8f5a6004961c02723"}
- id: conv_transpose_grad_weight/state/arguments-3d-09-plain-taps
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2, 2], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 2, 2, 2, 2], digest: "4a674e26dc024398b9dc809c5f0033383790ab3a76d395df15e253fd364b81e5"}
- id: conv_transpose_grad_weight/state/arguments-3d-10-kernel
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 3, 2, 3], strides: [2, 2, 2], groups: 2, output_padding: [1, 0, 1]}
  inputs:
    dy: {shape: [1, 4, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [1, 4, 1, 2, 1], data: -1 -1 1 -1 -2 1 1 -1}
  expect: {shape: [4, 2, 3, 2, 3], digest: "6900eba6b2941c847099d9aa17f113eef3f7884a76cb8ab68c47decdd46055c8"}
- id: conv_transpose_grad_weight/state/arguments-3d-11-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 3, 2, 3], strides: [2, 2, 2], groups: 2, output_padding: [1, 0, 1]}
  inputs:
    dy: {shape: [2, 4, 4, 4, 4], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 4, 1, 2, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [4, 2, 3, 2, 3], digest: "99d003a2dd7dfba321867feae63f35c7c425ba1cb1c7fccc41c980156e14f007"}
- id: conv_transpose_grad_weight/state/values-3d-01-first
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 1, 2, 2], digest: f57a7554f7e0ed90e09a12d2534377d1bee8a6583a8da8b54ed694dbac440d6c}
- id: conv_transpose_grad_weight/state/values-3d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 1, 2, 2], digest: f57a7554f7e0ed90e09a12d2534377d1bee8a6583a8da8b54ed694dbac440d6c}
- id: conv_transpose_grad_weight/state/values-3d-03-new-dy
  why: A copy of dy, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 4, 6], formula: {seed: 16, low: -2, high: 2}}
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 1, 2, 2], digest: dda1f061639a756b680bcfcc0c2f4b06c35acdc46efa1c17a3f5180f7d8d8856}
- id: conv_transpose_grad_weight/state/values-3d-04-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 4, 6], formula: {seed: 16, low: -2, high: 2}}
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 17, low: -2, high: 2}}
  expect: {shape: [3, 2, 1, 2, 2], digest: de3c0ec30102f6080ab4546ed7a5a110ce87733d051e26abb788a6f52283775c}
- id: conv_transpose_grad_weight/state/values-3d-05-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float16]
  attrs: {w_shape: [3, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 1, 2, 2], digest: f57a7554f7e0ed90e09a12d2534377d1bee8a6583a8da8b54ed694dbac440d6c}
- id: conv_transpose_grad_weight/state/values-3d-06-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float64]
  attrs: {w_shape: [3, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 4, 6], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 2, 1, 2, 2], digest: f57a7554f7e0ed90e09a12d2534377d1bee8a6583a8da8b54ed694dbac440d6c}
- id: conv_transpose_grad_weight/state/scratch-3d-01-nan
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 2, 3, 6], patterns: {first: "7FC00000", step: "0"}}
    x: {shape: [1, 4, 2, 3, 6], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [4, 4, 1, 1, 1], data: nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan}
- id: conv_transpose_grad_weight/state/scratch-3d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 1, 2, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 2, 3, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2}
    x: {shape: [1, 3, 2, 2, 3], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [3, 1, 1, 2, 2], data: -1 4 0 7 8 5 5 0 6 5 -3 0}
- id: conv_transpose_grad_weight/state/empty-3d-01-empty
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2]}
  inputs:
    dy: {shape: [0, 3, 4, 3, 5], data: ""}
    x: {shape: [0, 2, 3, 2, 4], data: ""}
  expect: {shape: [2, 3, 2, 2, 2], digest: a1a4f5721c1c4610af7f71078f3a68c330536d679803b0e0507ee8dc10c5dfca}
- id: conv_transpose_grad_weight/state/empty-3d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 3, 4, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    x: {shape: [2, 2, 3, 2, 4], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [2, 3, 2, 2, 2], digest: "30f2d4d679c3388097f291662c08476d2bfd3a3353400620541ec75383af7687"}
