# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [state]
cases:
- id: conv_transpose/state/arguments-1d-01-first
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5], data: -3 7 5 1 0 -3 -3 1 5 0 7 -4 3 4 0 -3 6 -3 2 0}
- id: conv_transpose/state/arguments-1d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [3], output_padding: [1]}
  inputs:
    x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 6], digest: "5da356d050ea1187d8a4e4867d1b1813db9222809035ef8c87ed8191e0e88b69"}
- id: conv_transpose/state/arguments-1d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5], data: -3 7 5 1 0 -3 -3 1 5 0 7 -4 3 4 0 -3 6 -3 2 0}
- id: conv_transpose/state/arguments-1d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 6], digest: dffd5ed0bcb6356c84a8f49e6b77f94326ee7090c92ec86c29d1b9ae91db220b}
- id: conv_transpose/state/arguments-1d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], pads: [0, 1], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5], data: -3 0 12 0 1 -3 0 -2 0 5 7 0 -1 0 4 -3 0 3 0 2}
- id: conv_transpose/state/arguments-1d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5], data: 0 12 0 1 0 0 -2 0 5 0 0 -1 0 4 0 0 3 0 2 0}
- id: conv_transpose/state/arguments-1d-07-output-padding
  why: A cached plan's key leaves out the output padding.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0], dilations: [2]}
  inputs:
    x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 4], data: 0 12 0 1 0 -2 0 5 0 -1 0 4 0 3 0 2}
- id: conv_transpose/state/arguments-1d-08-groups-and-result
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 8, 4], digest: "6637cc2974431672432b975cb5c6e7d040a734ead82aebc26bf728dea43a5103"}
- id: conv_transpose/state/arguments-1d-09-one-group
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0], dilations: [2]}
  inputs:
    x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 4, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 4], data: 0 12 0 1 0 -2 0 5 0 -1 0 4 0 3 0 2}
- id: conv_transpose/state/arguments-1d-10-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [1, 4, 4], data: 0 10 0 0 0 -4 0 4 0 3 0 -2 0 0 0 3}
- id: conv_transpose/state/arguments-1d-11-bias
  why: A cached plan's key leaves out the bias.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1}
    w: {shape: [4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [1, 4, 4], data: 1 11 1 1 3 -1 3 7 -4 -1 -4 -6 2 2 2 5}
- id: conv_transpose/state/arguments-1d-12-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    x: {shape: [2, 4, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [2, 4, 4], digest: b468a3a1a9ada1a6daef64406f0427282ba0694e5e51f30d8b90d3a8709ba961}
- id: conv_transpose/state/values-1d-01-first
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 6], digest: "4bf234c49260c84cf10e00b910772df0ae893912c62bab5d685455f26eb69e3d"}
- id: conv_transpose/state/values-1d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 6], digest: "4bf234c49260c84cf10e00b910772df0ae893912c62bab5d685455f26eb69e3d"}
- id: conv_transpose/state/values-1d-03-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 6], digest: "59c2783dec14dec13f465372a0b4bc53218e7c6508f879cf6a6ff4338149e5d6"}
- id: conv_transpose/state/values-1d-04-new-w
  why: A copy of w, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: 2 2 -2 1 1 2 -2 2 2 2 2 -1}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 6], digest: b1cf242f7c10209df5042ae0d1a4dc989bd47f8d4f5b772f8d352c1ab52975a7}
- id: conv_transpose/state/values-1d-05-new-bias
  why: A copy of bias, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: 2 2 -2 1 1 2 -2 2 2 2 2 -1}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 6], digest: "4d54e4a6acd6fcd75dffd4a6b6b2424862acfd7069061f16bab9d4efa504c346"}
- id: conv_transpose/state/values-1d-06-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 6], digest: "4bf234c49260c84cf10e00b910772df0ae893912c62bab5d685455f26eb69e3d"}
- id: conv_transpose/state/values-1d-07-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float64]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 6], digest: "4bf234c49260c84cf10e00b910772df0ae893912c62bab5d685455f26eb69e3d"}
- id: conv_transpose/state/scratch-1d-01-nan
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 6], patterns: {first: "7FC00000", step: "0"}}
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
- id: conv_transpose/state/empty-1d-01-empty
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 4], data: ""}
    w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [0, 3, 5], data: ""}
- id: conv_transpose/state/empty-1d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 2, 4], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [2, 3, 2], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 5], digest: fa8d83f31f682085f17429ec421a47c03cf02578739c7857513098d25c2615d1}
- id: conv_transpose/state/arguments-2d-01-first
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
- id: conv_transpose/state/arguments-2d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [3, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 6, 6], digest: "7134c9a6af0324641c398959ddce9aa6c73c9511c492b576445b8b502d5d609c"}
- id: conv_transpose/state/arguments-2d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
- id: conv_transpose/state/arguments-2d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 6, 6], digest: "40fcca09159cdcb86bc95ea6a0d8c47d20c9accea27e0c05b7dcfbc410a823a8"}
- id: conv_transpose/state/arguments-2d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: b6f32c37fcabf548cf4028aa091d37e52884c7c1a0d76bccb1636f618442c226}
- id: conv_transpose/state/arguments-2d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: ace65727c2ef934e49960a3c0323b49e90c471aa3c4ab2b41f48ab28a6085d37}
- id: conv_transpose/state/arguments-2d-07-output-padding
  why: A cached plan's key leaves out the output padding.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: b332c386b37228e1d33079f1ace2ccac14c84f1d2aa8b07139f87e359f165f3f}
- id: conv_transpose/state/arguments-2d-08-groups-and-result
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 8, 4, 4], digest: "97af9799f43b3e9a093327730a00d405298c38c960b5f4c2a3cb8960b98ba3a0"}
- id: conv_transpose/state/arguments-2d-09-one-group
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: b332c386b37228e1d33079f1ace2ccac14c84f1d2aa8b07139f87e359f165f3f}
- id: conv_transpose/state/arguments-2d-10-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: "86122167366e421ac672e979a2887898a6a6ec817d42f6d2e97cd371b24ac4c1"}
- id: conv_transpose/state/arguments-2d-11-bias
  why: A cached plan's key leaves out the bias.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [1, 4, 4, 4], digest: "1192e42cb287b726887a763a7c9b62921997fd21486fb2acc3bdfd02f218dd5d"}
- id: conv_transpose/state/arguments-2d-12-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [2, 4, 4, 4], digest: "59878c121d384f4fff9fc68939ada1e5855c727dddd451c6a63d43eea1505a02"}
- id: conv_transpose/state/arguments-2d-13-batch-back
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [1, 4, 4, 4], digest: "1192e42cb287b726887a763a7c9b62921997fd21486fb2acc3bdfd02f218dd5d"}
- id: conv_transpose/state/arguments-2d-14-bias-back
  why: A cached plan's key leaves out the bias.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: "86122167366e421ac672e979a2887898a6a6ec817d42f6d2e97cd371b24ac4c1"}
- id: conv_transpose/state/arguments-2d-15-groups-back
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: b332c386b37228e1d33079f1ace2ccac14c84f1d2aa8b07139f87e359f165f3f}
- id: conv_transpose/state/arguments-2d-16-one-group-back
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 8, 4, 4], digest: "97af9799f43b3e9a093327730a00d405298c38c960b5f4c2a3cb8960b98ba3a0"}
- id: conv_transpose/state/arguments-2d-17-groups-and-result-back
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: b332c386b37228e1d33079f1ace2ccac14c84f1d2aa8b07139f87e359f165f3f}
- id: conv_transpose/state/arguments-2d-18-output-padding-back
  why: A cached plan's key leaves out the output padding.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: ace65727c2ef934e49960a3c0323b49e90c471aa3c4ab2b41f48ab28a6085d37}
- id: conv_transpose/state/arguments-2d-19-pads-swapped-back
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: b6f32c37fcabf548cf4028aa091d37e52884c7c1a0d76bccb1636f618442c226}
- id: conv_transpose/state/arguments-2d-20-end-pad-back
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 6, 6], digest: "40fcca09159cdcb86bc95ea6a0d8c47d20c9accea27e0c05b7dcfbc410a823a8"}
- id: conv_transpose/state/arguments-2d-21-dilations-back
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
- id: conv_transpose/state/arguments-2d-22-strides-again-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [3, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 6, 6], digest: "7134c9a6af0324641c398959ddce9aa6c73c9511c492b576445b8b502d5d609c"}
- id: conv_transpose/state/arguments-2d-23-strides-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
    w: {shape: [4, 4, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5], digest: fbe56fcee63751d04bb4db85900f98886d4523e41c311d117b3ef71f3c1f9fee}
- id: conv_transpose/state/values-01-first
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
- id: conv_transpose/state/values-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
- id: conv_transpose/state/values-03-new-x
  why: A copy of x, cached by its address, is stale.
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
  why: A copy of w, cached by its address, is stale.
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
  why: A copy of bias, cached by its address, is stale.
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
  why: A cache misses that the first values are back.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
- id: conv_transpose/state/values-07-view
  why: A cached plan's key leaves out the operands' strides.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 5], view: transposed, formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], view: transposed, formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], view: transposed, data: 1 2}
  expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
- id: conv_transpose/state/values-08-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
- id: conv_transpose/state/values-09-as-bfloat16
  why: A plan for another dtype is used for bfloat16.
  clauses: [state.none]
  sequence: values
  dtypes: [bfloat16]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
- id: conv_transpose/state/values-10-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values
  dtypes: [float64]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
- id: conv_transpose/state/values-11-as-float32
  why: A plan for another dtype is used for float32.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
- id: conv_transpose/state/scratch-2d-01-nan
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 3, 6], patterns: {first: "7FC00000", step: "0"}}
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
- id: conv_transpose/state/empty-2d-01-real
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 4, 6], digest: "33c705f56e930d0415216db856a7d6010c0975393186b14d723d3757672f3d97"}
- id: conv_transpose/state/empty-2d-02-empty
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 2, 4], data: ""}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [0, 3, 3, 5], data: ""}
- id: conv_transpose/state/empty-2d-03-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 2, 2, 4], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 3, 5], digest: d4fce03a063af5e33f07323dec9616d30eedaeee36ded6051da2a95278efc577}
- id: conv_transpose/state/arguments-3d-01-first
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: "3835c2f631a2775a7d0ddd7c22a3cea9bbe9564fcd646dd5b3139154a010c4e1"}
- id: conv_transpose/state/arguments-3d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 6, 6, 6], digest: "94a34e09d0fd62bf8be3adcbe1ed7a98df6a2face98f32ce5656adb65b1262fe"}
- id: conv_transpose/state/arguments-3d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: "3835c2f631a2775a7d0ddd7c22a3cea9bbe9564fcd646dd5b3139154a010c4e1"}
- id: conv_transpose/state/arguments-3d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 6, 6, 6], digest: "00376fe07b91be2994f801a43c34f6cd61e9da10876473989842b8a42496c8f6"}
- id: conv_transpose/state/arguments-3d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: e5ac6824718fd5dd19094a906d5ca6cc5f697e8a252e3e2b7f5fff2cf3f66a77}
- id: conv_transpose/state/arguments-3d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: c3170ab17508ab8e43da64e64d88596c56d93c2c3d769940364ddc6bbd8523cf}
- id: conv_transpose/state/arguments-3d-07-output-padding
  why: A cached plan's key leaves out the output padding.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4, 4], digest: "3ff927685824bff7fe95e76d23888f749cff6b195d94e654f851ee84a9c349aa"}
- id: conv_transpose/state/arguments-3d-08-groups-and-result
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 8, 4, 4, 4], digest: e29b8680af500d1c4299130f7dab365a4336368296b3eb338afb16f64c14c62b}
- id: conv_transpose/state/arguments-3d-09-one-group
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4, 4], digest: "3ff927685824bff7fe95e76d23888f749cff6b195d94e654f851ee84a9c349aa"}
- id: conv_transpose/state/arguments-3d-10-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4, 4], digest: "6431a40d6837ef6dcf2622b691ed460e0c15f230b757ab7108e2ec53b875576a"}
- id: conv_transpose/state/arguments-3d-11-bias
  why: A cached plan's key leaves out the bias.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [1, 4, 4, 4, 4], digest: "21a84c353489f7594317eee1b9d91844b8a2d98319d08d317965b369e9effa56"}
- id: conv_transpose/state/arguments-3d-12-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 2, 2, 2], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [2, 4, 4, 4, 4], digest: a43e72f7930a9b4d4225e550425e3b5e139c2438b6c5762bfbc82d2fb4ce08e3}
- id: conv_transpose/state/values-3d-01-first
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 1, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
- id: conv_transpose/state/values-3d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 1, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
- id: conv_transpose/state/values-3d-03-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 1, 4, 6], digest: dd8fee3df168607c8e9c79ef7cf5e0b10d60a8f791a2245f55e886d0a5d5ec4b}
- id: conv_transpose/state/values-3d-04-new-w
  why: A copy of w, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 17, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 1, 4, 6], digest: "7bf1be847d355371aae90a4be7b5ca870eec9202c3a82217cd48ae1293413f8b"}
- id: conv_transpose/state/values-3d-05-new-bias
  why: A copy of bias, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 16, low: -2, high: 2}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 17, low: -2, high: 2}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 1, 4, 6], digest: a2ca516b324e9a98202ebd67365991d36928e8213d4ff8553192764fc1d32a3c}
- id: conv_transpose/state/values-3d-06-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 1, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
- id: conv_transpose/state/values-3d-07-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float64]
  inputs:
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 1, 4, 6], digest: d8cfe5db832f1c344728a5ca0b9ecb84bfad68cde06abcf3a954d209915c7ef3}
- id: conv_transpose/state/scratch-3d-01-nan
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 2, 3, 6], patterns: {first: "7FC00000", step: "0"}}
    w: {shape: [4, 4, 1, 1, 1], data: -1 -1 1 -1 -2 1 1 -1 -1 1 -2 -1 2 -1 -1 2}
  expect: {shape: [1, 4, 2, 3, 6], digest: "51e8f3780194cf3f986327f66c2a1f00df8f691015c740807d2f90df3d8fb206"}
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
- id: conv_transpose/state/empty-3d-01-empty
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 3, 2, 4], data: ""}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [0, 3, 4, 3, 5], data: ""}
- id: conv_transpose/state/empty-3d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 2, 3, 2, 4], formula: {seed: 11, low: -2, high: 2}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 4, 3, 5], digest: "5926639e9bc179341c1c96bccc5a37ebdf58d0bc88523da038e57d20838b0d7f"}
