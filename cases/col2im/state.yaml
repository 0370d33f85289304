# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [state]
cases:
- id: col2im/state/arguments-1d-01-first
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], strides: [2]}
  inputs:
    cols: {shape: [1, 10, 2], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5], digest: e90f97c1c8f0e36dde66eb0f04b0b5cc128fc90693cd67a3d83e742f8865b2d6}
- id: col2im/state/arguments-1d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], strides: [3]}
  inputs:
    cols: {shape: [1, 10, 2], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5], digest: "45a45c98e15dce0af023323f81cfaff143fc5673e38aba461ebfba3eb1800bae"}
- id: col2im/state/arguments-1d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], strides: [2]}
  inputs:
    cols: {shape: [1, 10, 2], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5], digest: e90f97c1c8f0e36dde66eb0f04b0b5cc128fc90693cd67a3d83e742f8865b2d6}
- id: col2im/state/arguments-1d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], strides: [2], dilations: [2]}
  inputs:
    cols: {shape: [1, 10, 2], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5], digest: "4d06c30485e2edd4c68799eadf808e5ede4950ad63dcc5af200cfec5c8ead466"}
- id: col2im/state/arguments-1d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], strides: [2], pads: [0, 1], dilations: [2]}
  inputs:
    cols: {shape: [1, 10, 2], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5], digest: "4d06c30485e2edd4c68799eadf808e5ede4950ad63dcc5af200cfec5c8ead466"}
- id: col2im/state/arguments-1d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], strides: [2], pads: [1, 0], dilations: [2]}
  inputs:
    cols: {shape: [1, 10, 2], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5], digest: c8cb70ee1373b81ad66b247ca96826df79a9d722833aef4f12c031eb188fe390}
- id: col2im/state/arguments-1d-07-layout
  why: A cached plan's key leaves out the layout.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], strides: [2], pads: [1, 0], dilations: [2], layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 10], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5], digest: b5515cac572a829824fa28843cd0aff6eef3b5f356f453c26b9e1fbbe9e78f52}
- id: col2im/state/arguments-1d-08-channels
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], strides: [2], pads: [1, 0], dilations: [2], layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 8], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
  expect: {shape: [1, 5, 4], data: 0 0 0 0 -3 -2 0 -1 0 0 0 0 -1 1 2 1 0 0 0 0}
- id: col2im/state/arguments-1d-09-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], strides: [2], pads: [1, 0], dilations: [2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 8], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
  expect: {shape: [1, 5, 4], data: 0 0 0 0 0 -3 -2 2 0 0 0 0 1 -2 2 1 0 0 0 0}
- id: col2im/state/arguments-1d-10-image-size
  why: A cached plan's key leaves out the image size.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [2], strides: [2], pads: [1, 0], dilations: [2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 8], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
  expect: {shape: [1, 4, 4], data: 0 0 0 0 0 -3 -2 2 0 0 0 0 1 -2 2 1}
- id: col2im/state/arguments-1d-11-plain-taps
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [2], strides: [2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 8], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2 1}
  expect: {shape: [1, 4, 4], data: -2 -2 -1 -1 2 -2 -1 1 -2 -1 -1 1 1 -2 2 1}
- id: col2im/state/arguments-1d-12-kernel
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [3], strides: [2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 12], data: -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2}
  expect: {shape: [1, 4, 4], data: -2 -2 -1 1 2 -2 -2 -1 -1 -1 1 -2 0 0 0 0}
- id: col2im/state/arguments-1d-13-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [3], strides: [2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2, 1, 12], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 4, 4], digest: f463c089262641834f26b86b9810497f91be1bc391285edfc5b6cc0b26992ac5}
- id: col2im/state/values-1d-01-first
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [2]}
  inputs:
    cols: {shape: [2, 6, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 6], digest: "0481eb2110ce244ceb00be464d8833f66d9916d4df96cc4d7e11b18b3d6848ca"}
- id: col2im/state/values-1d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [2]}
  inputs:
    cols: {shape: [2, 6, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 6], digest: "0481eb2110ce244ceb00be464d8833f66d9916d4df96cc4d7e11b18b3d6848ca"}
- id: col2im/state/values-1d-03-new-cols
  why: A copy of cols, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [2]}
  inputs:
    cols: {shape: [2, 6, 5], formula: {seed: 16, low: -2, high: 2}}
  expect: {shape: [2, 3, 6], digest: "3791557c0172e46d539a84380aea2c268bfcff15a4bd21a12064d22aad2df9b5"}
- id: col2im/state/values-1d-04-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float16]
  attrs: {image_shape: [6], kernel_shape: [2]}
  inputs:
    cols: {shape: [2, 6, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 6], digest: "0481eb2110ce244ceb00be464d8833f66d9916d4df96cc4d7e11b18b3d6848ca"}
- id: col2im/state/values-1d-05-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float64]
  attrs: {image_shape: [6], kernel_shape: [2]}
  inputs:
    cols: {shape: [2, 6, 5], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 6], digest: "0481eb2110ce244ceb00be464d8833f66d9916d4df96cc4d7e11b18b3d6848ca"}
- id: col2im/state/scratch-1d-01-nan
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [1]}
  inputs:
    cols: {shape: [1, 4, 6], patterns: {first: "7FC00000", step: "0"}}
  expect: {shape: [1, 4, 6], digest: beeded7582474acc1e1d3aaa729750e1984579878ddde0520c667233fc5457b9}
- id: col2im/state/scratch-1d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  attrs: {image_shape: [2], kernel_shape: [2], pads: [1, 1]}
  inputs:
    cols: {shape: [1, 6, 3], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 3, 2], data: -4 1 0 -1 2 4}
- id: col2im/state/empty-1d-01-empty
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2]}
  inputs:
    cols: {shape: [0, 4, 4], data: ""}
  expect: {shape: [0, 2, 5], data: ""}
- id: col2im/state/empty-1d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2]}
  inputs:
    cols: {shape: [2, 4, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 2, 5], data: -2 -3 1 -3 1 -2 -2 2 0 1 2 -1 -1 1 1 2 -1 -3 3 -1}
- id: col2im/state/arguments-2d-01-first
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 20, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5], digest: "37717f79234a99739b7ccd25dbad46cb72b45432048a0cd86f1473aabb9f7cce"}
- id: col2im/state/arguments-2d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [3, 3]}
  inputs:
    cols: {shape: [1, 20, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5], digest: a2244abeab982824a7b3da46aa8f9a6191a0f94cca1f68a3f104b1e379e59c2c}
- id: col2im/state/arguments-2d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 20, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5], digest: "37717f79234a99739b7ccd25dbad46cb72b45432048a0cd86f1473aabb9f7cce"}
- id: col2im/state/arguments-2d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2], dilations: [2, 2]}
  inputs:
    cols: {shape: [1, 20, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5], digest: "917326df52f432e6556a9bd449446164daeff820856ef45c714eda09644d33db"}
- id: col2im/state/arguments-2d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
  inputs:
    cols: {shape: [1, 20, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5], digest: "917326df52f432e6556a9bd449446164daeff820856ef45c714eda09644d33db"}
- id: col2im/state/arguments-2d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    cols: {shape: [1, 20, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5], digest: a0b3350b59fddece59b5c4a0cec43a5451710780f08f918b5a29d85d327ad333}
- id: col2im/state/arguments-2d-07-layout
  why: A cached plan's key leaves out the layout.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 20], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5], digest: "350dd2506d4fb868d2272b602e4b8963e1c17cc89e47f524593e2a060c9978f3"}
- id: col2im/state/arguments-2d-08-channels
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 16], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 4], digest: "341f07f5a014cf8fcde0a3c5476877bd076f186303a9d9462eec589b29e70093"}
- id: col2im/state/arguments-2d-09-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 16], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 4], digest: "88b58d0c8f95619766381fee43be1e71ea6bfc5dc5e3236476631616e3a69a35"}
- id: col2im/state/arguments-2d-10-image-size
  why: A cached plan's key leaves out the image size.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 16], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: e9c541d16ed066fcaecd7824beb866edfad1501a8a24880be772260fe828f0f1}
- id: col2im/state/arguments-2d-11-plain-taps
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 2], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 16], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: "949178eae3c06d6eb3be1fe10774683feb9da1ad254fc818db9f3431d38f1b51"}
- id: col2im/state/arguments-2d-12-kernel
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 3], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 24], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: "003a8097d998566934f1a28bb9606b95dbcf713deb0ba9703851c3bf7117d58e"}
- id: col2im/state/arguments-2d-13-kernel-turned
  why: A cached plan's key leaves out the kernel's shape.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [3, 2], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 24], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: dc4d02f73befc28c0976379ce387b06f1006f1e6edcc88b82341947283dbd483}
- id: col2im/state/arguments-2d-14-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [3, 2], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2, 2, 24], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 4, 4, 4], digest: "8f2053aebe58a12fec882cd48ec123870a24325451034af1ca34ba4294b6f935"}
- id: col2im/state/arguments-2d-15-batch-back
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [3, 2], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 24], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: dc4d02f73befc28c0976379ce387b06f1006f1e6edcc88b82341947283dbd483}
- id: col2im/state/arguments-2d-16-kernel-turned-back
  why: A cached plan's key leaves out the kernel's shape.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 3], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 24], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: "003a8097d998566934f1a28bb9606b95dbcf713deb0ba9703851c3bf7117d58e"}
- id: col2im/state/arguments-2d-17-kernel-back
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 2], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 16], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: "949178eae3c06d6eb3be1fe10774683feb9da1ad254fc818db9f3431d38f1b51"}
- id: col2im/state/arguments-2d-18-plain-taps-back
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 16], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4], digest: e9c541d16ed066fcaecd7824beb866edfad1501a8a24880be772260fe828f0f1}
- id: col2im/state/arguments-2d-19-image-size-back
  why: A cached plan's key leaves out the image size.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 16], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 4], digest: "88b58d0c8f95619766381fee43be1e71ea6bfc5dc5e3236476631616e3a69a35"}
- id: col2im/state/arguments-2d-20-groups-back
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 16], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 4], digest: "341f07f5a014cf8fcde0a3c5476877bd076f186303a9d9462eec589b29e70093"}
- id: col2im/state/arguments-2d-21-channels-back
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 20], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5], digest: "350dd2506d4fb868d2272b602e4b8963e1c17cc89e47f524593e2a060c9978f3"}
- id: col2im/state/arguments-2d-22-layout-back
  why: A cached plan's key leaves out the layout.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    cols: {shape: [1, 20, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5], digest: a0b3350b59fddece59b5c4a0cec43a5451710780f08f918b5a29d85d327ad333}
- id: col2im/state/arguments-2d-23-pads-swapped-back
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
  inputs:
    cols: {shape: [1, 20, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5], digest: "917326df52f432e6556a9bd449446164daeff820856ef45c714eda09644d33db"}
- id: col2im/state/arguments-2d-24-end-pad-back
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2], dilations: [2, 2]}
  inputs:
    cols: {shape: [1, 20, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5], digest: "917326df52f432e6556a9bd449446164daeff820856ef45c714eda09644d33db"}
- id: col2im/state/arguments-2d-25-dilations-back
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 20, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5], digest: "37717f79234a99739b7ccd25dbad46cb72b45432048a0cd86f1473aabb9f7cce"}
- id: col2im/state/arguments-2d-26-strides-again-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [3, 3]}
  inputs:
    cols: {shape: [1, 20, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5], digest: a2244abeab982824a7b3da46aa8f9a6191a0f94cca1f68a3f104b1e379e59c2c}
- id: col2im/state/arguments-2d-27-strides-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 20, 4], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5], digest: "37717f79234a99739b7ccd25dbad46cb72b45432048a0cd86f1473aabb9f7cce"}
- id: col2im/state/values-01-first
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {image_shape: [4, 6], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 15], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "47c7eff90e0f44eb33883910f63e435f38b00f4f04c402a2dc0c7dfd4963a65a"}
- id: col2im/state/values-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {image_shape: [4, 6], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 15], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "47c7eff90e0f44eb33883910f63e435f38b00f4f04c402a2dc0c7dfd4963a65a"}
- id: col2im/state/values-03-new-cols
  why: A copy of cols, cached by its address, is stale.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {image_shape: [4, 6], kernel_shape: [2, 2]}
  inputs:
    cols:
      shape: [2, 12, 15]
      data: |
        -2 -2 2 -2 -1 -1 -1 1 -2 -1 1 -2 -1 1 2
        1 2 -2 1 2 1 -2 -1 1 2 -2 -2 2 1 -1
        1 -1 -1 -2 1 -2 -1 2 -1 1 -1 2 -2 -1 -1
        -1 2 -2 -2 2 -1 1 2 2 2 2 -1 -2 -1 2
        1 1 -1 -1 1 -1 -1 1 2 2 -1 -1 -2 2 1
        -2 -1 1 2 -1 2 -1 -2 2 2 2 -2 1 2 2
        1 -2 2 -1 -1 -1 2 -1 -1 -2 -1 -1 1 2 -2
        1 -2 -1 -2 -1 -1 2 -1 2 -2 -2 -1 -1 -2 2
        2 2 1 2 -2 -2 -2 2 -1 1 2 2 1 -1 -2
        -1 -1 -2 2 2 -2 1 1 -2 -2 -1 -1 1 1 -2
        -2 2 1 1 1 -1 -2 2 -1 -1 2 -1 -2 -1 1
        -1 1 -1 2 2 -2 1 -1 -1 2 2 -2 2 1 -2
        1 -1 -1 -1 -2 -1 1 2 2 -2 2 -2 1 1 -1
        1 -1 -1 -1 1 -1 -2 1 -2 -2 1 -2 -1 2 -1
        -2 2 2 2 1 2 -2 -1 1 -2 -2 1 1 -1 2
        -1 -2 2 1 1 -2 2 1 2 -1 1 -2 1 -2 1
        2 2 -2 -2 -1 -1 2 2 1 1 -1 1 -2 -1 1
        -1 2 1 -1 -2 -1 1 1 2 -2 2 -1 1 -1 2
        1 2 1 -1 -1 -1 1 1 -2 -2 2 2 -2 -1 1
        -1 2 1 -1 -2 -2 -2 -1 -1 -2 1 1 2 2 -1
        2 1 2 -1 1 2 -2 1 1 2 2 -1 -2 -1 -2
        1 -1 1 2 -2 -1 1 1 1 1 -2 -2 -2 -2 1
        -1 -2 2 -2 -2 -2 -1 -2 1 1 1 1 1 -1 1
        -2 -2 1 1 -1 1 -2 1 1 -1 1 -2 -2 -2 -1
  expect: {shape: [2, 3, 4, 6], digest: e0aa0d631fb6bc155ab4988edae3243f53381f2ad3df8ba8729d07f3a00d6013}
- id: col2im/state/values-04-restored
  why: A cache misses that the first values are back.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {image_shape: [4, 6], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 15], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "47c7eff90e0f44eb33883910f63e435f38b00f4f04c402a2dc0c7dfd4963a65a"}
- id: col2im/state/values-05-view
  why: A cached plan's key leaves out the operands' strides.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {image_shape: [4, 6], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 15], view: transposed, formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "47c7eff90e0f44eb33883910f63e435f38b00f4f04c402a2dc0c7dfd4963a65a"}
- id: col2im/state/values-06-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values
  dtypes: [float16]
  attrs: {image_shape: [4, 6], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 15], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "47c7eff90e0f44eb33883910f63e435f38b00f4f04c402a2dc0c7dfd4963a65a"}
- id: col2im/state/values-07-as-bfloat16
  why: A plan for another dtype is used for bfloat16.
  clauses: [state.none]
  sequence: values
  dtypes: [bfloat16]
  attrs: {image_shape: [4, 6], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 15], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "47c7eff90e0f44eb33883910f63e435f38b00f4f04c402a2dc0c7dfd4963a65a"}
- id: col2im/state/values-08-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values
  dtypes: [float64]
  attrs: {image_shape: [4, 6], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 15], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "47c7eff90e0f44eb33883910f63e435f38b00f4f04c402a2dc0c7dfd4963a65a"}
- id: col2im/state/values-09-as-float32
  why: A plan for another dtype is used for float32.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {image_shape: [4, 6], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 15], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "47c7eff90e0f44eb33883910f63e435f38b00f4f04c402a2dc0c7dfd4963a65a"}
- id: col2im/state/scratch-2d-01-nan
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  attrs: {image_shape: [3, 6], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [1, 4, 18], patterns: {first: "7FC00000", step: "0"}}
  expect: {shape: [1, 4, 3, 6], digest: "5bc3e35f1053d21275be22f793d963012e8f740bea70322570014085f8d32089"}
- id: col2im/state/scratch-2d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  attrs: {image_shape: [3, 2], kernel_shape: [2, 2], pads: [0, 1, 0, 1]}
  inputs:
    cols: {shape: [1, 12, 6], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 3, 3, 2], data: -3 3 0 4 0 -3 -1 -3 -1 -2 -2 4 4 1 0 1 3 -2}
- id: col2im/state/empty-2d-01-real
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {image_shape: [4, 6], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 15], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 4, 6], digest: "47c7eff90e0f44eb33883910f63e435f38b00f4f04c402a2dc0c7dfd4963a65a"}
- id: col2im/state/empty-2d-02-empty
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {image_shape: [3, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [0, 8, 8], data: ""}
  expect: {shape: [0, 2, 3, 5], data: ""}
- id: col2im/state/empty-2d-03-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {image_shape: [3, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 8, 8], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 2, 3, 5], digest: "787e90939cbca181ba4b87e4b1b410d2bac6dae2ee2c11fd79c0cfd613eac296"}
- id: col2im/state/arguments-3d-01-first
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {image_shape: [5, 5, 5], kernel_shape: [2, 2, 2], strides: [2, 2, 2]}
  inputs:
    cols: {shape: [1, 32, 8], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: "84e3b2e63211a844fdfa6fe432922ae8909eee1e7ee498a65ee064fbe9c030b8"}
- id: col2im/state/arguments-3d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {image_shape: [5, 5, 5], kernel_shape: [2, 2, 2], strides: [3, 3, 3]}
  inputs:
    cols: {shape: [1, 32, 8], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: "651a799aff5feac38bd2853265a5257a7a79e69521f66a8da0680b5e886e044e"}
- id: col2im/state/arguments-3d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {image_shape: [5, 5, 5], kernel_shape: [2, 2, 2], strides: [2, 2, 2]}
  inputs:
    cols: {shape: [1, 32, 8], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: "84e3b2e63211a844fdfa6fe432922ae8909eee1e7ee498a65ee064fbe9c030b8"}
- id: col2im/state/arguments-3d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {image_shape: [5, 5, 5], kernel_shape: [2, 2, 2], strides: [2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    cols: {shape: [1, 32, 8], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: bd105b2c3592b3c1ab0116434a3f54f626d7e52606b69bd3571ad3c5ef0e9951}
- id: col2im/state/arguments-3d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {image_shape: [5, 5, 5], kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2]}
  inputs:
    cols: {shape: [1, 32, 8], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: bd105b2c3592b3c1ab0116434a3f54f626d7e52606b69bd3571ad3c5ef0e9951}
- id: col2im/state/arguments-3d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {image_shape: [5, 5, 5], kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
  inputs:
    cols: {shape: [1, 32, 8], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 5, 5, 5], digest: "2454196cae444bbe7571c664387234b15f3b77a6a016eca435f75579e3cb0d93"}
- id: col2im/state/arguments-3d-07-layout
  why: A cached plan's key leaves out the layout.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {image_shape: [5, 5, 5], kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 8, 32], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5, 4], digest: e5193576d3334a086b20acf1a466cd8d0435ebe9cf51f57300a4d19a995fe5d0}
- id: col2im/state/arguments-3d-08-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {image_shape: [5, 5, 5], kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 8, 32], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 5, 5, 5, 4], digest: "5d9ea3811a01bb85d0111a989150e0b10b1ed9b0723cc69ac052f46950979ae7"}
- id: col2im/state/arguments-3d-09-image-size
  why: A cached plan's key leaves out the image size.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {image_shape: [4, 4, 4], kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 8, 32], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4, 4], digest: d5f53cf5ce659d64c1555c3936c72f29e538b55c046398ab6d2f331b87fdf423}
- id: col2im/state/arguments-3d-10-plain-taps
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {image_shape: [4, 4, 4], kernel_shape: [2, 2, 2], strides: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 8, 32], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4, 4], digest: f2717ebc6a640426ebe7b10d86ae6886e5bb4e55f0bfc94a2e4bf0473377f85e}
- id: col2im/state/arguments-3d-11-kernel
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {image_shape: [4, 4, 4], kernel_shape: [3, 2, 3], strides: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 72], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4, 4], digest: f656a36660777fd22c715e53b4aefa71908afeb8b6d4075294ce9ef8d12a7100}
- id: col2im/state/arguments-3d-12-kernel-turned
  why: A cached plan's key leaves out the kernel's shape.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {image_shape: [4, 4, 4], kernel_shape: [2, 3, 2], strides: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 48], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 4, 4, 4, 4], digest: "0934429c2c5d9f8186caa8abd78d936fefdfeebe6d5ab1428fb42af4c2ed1191"}
- id: col2im/state/arguments-3d-13-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {image_shape: [4, 4, 4], kernel_shape: [2, 3, 2], strides: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2, 4, 48], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 4, 4, 4, 4], digest: d04c32fa711e65af7d081c2c454339279b9f7a8c63d980241278882e52188dbb}
- id: col2im/state/values-3d-01-first
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {image_shape: [1, 4, 6], kernel_shape: [1, 2, 2]}
  inputs:
    cols: {shape: [2, 12, 15], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 4, 6], digest: "47c7eff90e0f44eb33883910f63e435f38b00f4f04c402a2dc0c7dfd4963a65a"}
- id: col2im/state/values-3d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {image_shape: [1, 4, 6], kernel_shape: [1, 2, 2]}
  inputs:
    cols: {shape: [2, 12, 15], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 4, 6], digest: "47c7eff90e0f44eb33883910f63e435f38b00f4f04c402a2dc0c7dfd4963a65a"}
- id: col2im/state/values-3d-03-new-cols
  why: A copy of cols, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {image_shape: [1, 4, 6], kernel_shape: [1, 2, 2]}
  inputs:
    cols: {shape: [2, 12, 15], formula: {seed: 16, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 4, 6], digest: c0104c324255533ce69129ec87093904469ebaf2ee6092d884a488efeae21399}
- id: col2im/state/values-3d-04-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float16]
  attrs: {image_shape: [1, 4, 6], kernel_shape: [1, 2, 2]}
  inputs:
    cols: {shape: [2, 12, 15], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 4, 6], digest: "47c7eff90e0f44eb33883910f63e435f38b00f4f04c402a2dc0c7dfd4963a65a"}
- id: col2im/state/values-3d-05-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float64]
  attrs: {image_shape: [1, 4, 6], kernel_shape: [1, 2, 2]}
  inputs:
    cols: {shape: [2, 12, 15], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 3, 1, 4, 6], digest: "47c7eff90e0f44eb33883910f63e435f38b00f4f04c402a2dc0c7dfd4963a65a"}
- id: col2im/state/scratch-3d-01-nan
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 6], kernel_shape: [1, 1, 1]}
  inputs:
    cols: {shape: [1, 4, 36], patterns: {first: "7FC00000", step: "0"}}
  expect: {shape: [1, 4, 2, 3, 6], digest: "51e8f3780194cf3f986327f66c2a1f00df8f691015c740807d2f90df3d8fb206"}
- id: col2im/state/scratch-3d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 2], kernel_shape: [1, 2, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    cols: {shape: [1, 12, 12], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [1, 3, 2, 3, 2], digest: e5e38bd92f2fafdf60a2c27d079bfa37c087a4416bfa9b720aec7fdce8e1aed8}
- id: col2im/state/empty-3d-01-empty
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  attrs: {image_shape: [4, 3, 5], kernel_shape: [2, 2, 2]}
  inputs:
    cols: {shape: [0, 16, 24], data: ""}
  expect: {shape: [0, 2, 4, 3, 5], data: ""}
- id: col2im/state/empty-3d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  attrs: {image_shape: [4, 3, 5], kernel_shape: [2, 2, 2]}
  inputs:
    cols: {shape: [2, 16, 24], formula: {seed: 11, low: -2, high: 2}}
  expect: {shape: [2, 2, 4, 3, 5], digest: e19d3de4cc6a6169c8dba6b5ddce7b6d2e5176f933e7f7f24b8f5c2024f29279}
