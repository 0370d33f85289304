# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [state]
cases:
- id: im2col/state/arguments-1d-01-first
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2]}
  inputs:
    x: {shape: [1, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect:
    shape: [1, 10, 2]
    bits: |
      40000000 42BA0000
      C0A00000 C29E0000
      42440000 C1B80000
      C1600000 42BC0000
      C21C0000 40400000
      C1A80000 40000000
      41800000 42940000
      429A0000 42840000
      C0A00000 C1A00000
      C1980000 42200000
- id: im2col/state/arguments-1d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [3]}
  inputs:
    x: {shape: [1, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect:
    shape: [1, 10, 2]
    bits: |
      40000000 C29E0000
      C0A00000 C2280000
      42440000 42BC0000
      C1600000 C1F00000
      C21C0000 40000000
      C1A80000 C2700000
      41800000 42840000
      429A0000 C28C0000
      C0A00000 42200000
      C1980000 C2B80000
- id: im2col/state/arguments-1d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2]}
  inputs:
    x: {shape: [1, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect:
    shape: [1, 10, 2]
    bits: |
      40000000 42BA0000
      C0A00000 C29E0000
      42440000 C1B80000
      C1600000 42BC0000
      C21C0000 40400000
      C1A80000 40000000
      41800000 42940000
      429A0000 42840000
      C0A00000 C1A00000
      C1980000 42200000
- id: im2col/state/arguments-1d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2], dilations: [2]}
  inputs:
    x: {shape: [1, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect:
    shape: [1, 10, 2]
    bits: |
      40000000 42BA0000
      42BA0000 C2280000
      42440000 C1B80000
      C1B80000 C1F00000
      C21C0000 40400000
      40400000 C2700000
      41800000 42940000
      42940000 C28C0000
      C0A00000 C1A00000
      C1A00000 C2B80000
- id: im2col/state/arguments-1d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2], pads: [0, 1], dilations: [2]}
  inputs:
    x: {shape: [1, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect:
    shape: [1, 10, 2]
    bits: |
      40000000 42BA0000
      42BA0000 C2280000
      42440000 C1B80000
      C1B80000 C1F00000
      C21C0000 40400000
      40400000 C2700000
      41800000 42940000
      42940000 C28C0000
      C0A00000 C1A00000
      C1A00000 C2B80000
- id: im2col/state/arguments-1d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2], pads: [1, 0], dilations: [2]}
  inputs:
    x: {shape: [1, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect:
    shape: [1, 10, 2]
    bits: |
      00000000 C0A00000
      C0A00000 C29E0000
      00000000 C1600000
      C1600000 42BC0000
      00000000 C1A80000
      C1A80000 40000000
      00000000 429A0000
      429A0000 42840000
      00000000 C1980000
      C1980000 42200000
- id: im2col/state/arguments-1d-07-layout
  why: A cached plan's key leaves out the layout.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2], pads: [1, 0], dilations: [2], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect:
    shape: [1, 2, 10]
    bits: |
      00000000 00000000 00000000 00000000 00000000 42440000 C1600000 C1B80000 42BC0000 C1F00000
      42440000 C1600000 C1B80000 42BC0000 C1F00000 41800000 429A0000 42940000 42840000 C28C0000
- id: im2col/state/arguments-1d-08-channels
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2], pads: [1, 0], dilations: [2], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect:
    shape: [1, 2, 8]
    bits: |
      00000000 00000000 00000000 00000000 C2280000 42440000 C1600000 C1B80000
      C2280000 42440000 C1600000 C1B80000 40400000 40000000 C2700000 41800000
- id: im2col/state/arguments-1d-09-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2], pads: [1, 0], dilations: [2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect:
    shape: [1, 2, 8]
    bits: |
      00000000 00000000 C2280000 42440000 00000000 00000000 C1600000 C1B80000
      C2280000 42440000 40400000 40000000 C1600000 C1B80000 C2700000 41800000
- id: im2col/state/arguments-1d-10-plain-taps
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect:
    shape: [1, 2, 8]
    bits: |
      40000000 C0A00000 C2280000 42440000 42BA0000 C29E0000 C1600000 C1B80000
      42BC0000 C1F00000 40400000 40000000 C21C0000 C1A80000 C2700000 41800000
- id: im2col/state/arguments-1d-11-kernel
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 2, 12], bits_digest: "9ba951bd21122ec8cf98065a71ff3938d9e9d16e6f7a3b46f0238ee1c81cc229"}
- id: im2col/state/arguments-1d-12-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [2, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 2, 12], bits_digest: "98ffd9c8efd6585794c912f497750bfb56177baa9d7587903a9c55ee7c772372"}
- id: im2col/state/values-1d-01-first
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2]}
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 6, 5], bits_digest: "57f45e1f60dac651be8545848fb993f86bdf0a9e8a0d08eaf3489e869480350c"}
- id: im2col/state/values-1d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2]}
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 6, 5], bits_digest: "57f45e1f60dac651be8545848fb993f86bdf0a9e8a0d08eaf3489e869480350c"}
- id: im2col/state/values-1d-03-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2]}
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 16, low: -99, high: 99}}
  expect: {shape: [2, 6, 5], bits_digest: e076bfcaf929033c0c7ee8701461e08e38fe701859ac65c3dde165f3e91b7627}
- id: im2col/state/values-1d-04-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float16]
  attrs: {kernel_shape: [2]}
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 6, 5], bits_digest: a6e2b46e6e86f570c813bf37b962a7fb4904352302429ee0f409047cf859274a}
- id: im2col/state/values-1d-05-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float64]
  attrs: {kernel_shape: [2]}
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 6, 5], bits_digest: "3ecdb01d4beecaffb3914291dfc8ec57858a974c647a5bc660576f093a86d36f"}
- id: im2col/state/scratch-1d-01-nan
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  attrs: {kernel_shape: [1]}
  inputs:
    x: {shape: [1, 4, 6], patterns: {first: "7FC00000", step: "0"}}
  expect: {shape: [1, 4, 6], bits_digest: "138ba82feac6d5f808fdd33f844e82f9700ecb49f5c6e1c1a5ada5c95887473a"}
- id: im2col/state/scratch-1d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [1, 1]}
  inputs:
    x: {shape: [1, 3, 2], data: 2 -5 93 -79 -42 49}
  expect:
    shape: [1, 6, 3]
    bits: |
      00000000 40000000 C0A00000
      40000000 C0A00000 00000000
      00000000 42BA0000 C29E0000
      42BA0000 C29E0000 00000000
      00000000 C2280000 42440000
      C2280000 42440000 00000000
- id: im2col/state/empty-1d-01-empty
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2]}
  inputs:
    x: {shape: [0, 2, 5], data: ""}
  expect: {shape: [0, 4, 4], bits: ""}
- id: im2col/state/empty-1d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  attrs: {kernel_shape: [2]}
  inputs:
    x: {shape: [2, 2, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 4, 4], bits_digest: "2a6acb827bfb254527de66618346cddc8ee19e070273efd751909fb409dc2971"}
- id: im2col/state/arguments-2d-01-first
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    x: {shape: [1, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 20, 4], bits_digest: "087dfa73b48d4b5859a7b1e7c12a8a235ca437ea115268547a3be0fc638f2f62"}
- id: im2col/state/arguments-2d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [3, 3]}
  inputs:
    x: {shape: [1, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 20, 4], bits_digest: "2cba71525a9735ce543a3568eab3bcbe09f84198d85bbc239d5d2c3453e5bb74"}
- id: im2col/state/arguments-2d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    x: {shape: [1, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 20, 4], bits_digest: "087dfa73b48d4b5859a7b1e7c12a8a235ca437ea115268547a3be0fc638f2f62"}
- id: im2col/state/arguments-2d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 20, 4], bits_digest: e7ed98092310cd69297203aee1c0ecc87ac439ecff1632b43e2533fb10a8eac0}
- id: im2col/state/arguments-2d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 20, 4], bits_digest: e7ed98092310cd69297203aee1c0ecc87ac439ecff1632b43e2533fb10a8eac0}
- id: im2col/state/arguments-2d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 20, 4], bits_digest: "7927fbd3f4eb085f10afcacc4777897c766aac5b9982e022bec8381e9cbcadac"}
- id: im2col/state/arguments-2d-07-layout
  why: A cached plan's key leaves out the layout.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 4, 20], bits_digest: "11276fc242b1d10bdd3c08535feb017cc551ae86d2c75d5d8cb27aeadaa2a9d5"}
- id: im2col/state/arguments-2d-08-channels
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 4, 16], bits_digest: "822b2ed6450a1482d9fc087f6b3f9880e7fc5330233e5b81e5baa8abcb30a21f"}
- id: im2col/state/arguments-2d-09-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 4, 16], bits_digest: f211f3c161881571820e4394ffa68c4c63f20fd81011118f921762734baa762b}
- id: im2col/state/arguments-2d-10-plain-taps
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 4, 16], bits_digest: eeef5a3171f55e2917911f983229b6b1351131a8d672e0f1f700a03703538f6e}
- id: im2col/state/arguments-2d-11-kernel
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 4, 24], bits_digest: a295dd41526958528b573fbf55600e0c9e3c24c69b452b88eb53d51a3943c61e}
- id: im2col/state/arguments-2d-12-kernel-turned
  why: A cached plan's key leaves out the kernel's shape.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [3, 2], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 4, 24], bits_digest: "31fbbb245ac73bfc8573be21c88c084314a639387033cedfd922607912e0f587"}
- id: im2col/state/arguments-2d-13-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [3, 2], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [2, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 4, 24], bits_digest: cefa51dde5105c7fcd8a48277bbf85cf135290d31996a773226e9012005ed44e}
- id: im2col/state/arguments-2d-14-batch-back
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [3, 2], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 4, 24], bits_digest: "31fbbb245ac73bfc8573be21c88c084314a639387033cedfd922607912e0f587"}
- id: im2col/state/arguments-2d-15-kernel-turned-back
  why: A cached plan's key leaves out the kernel's shape.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 4, 24], bits_digest: a295dd41526958528b573fbf55600e0c9e3c24c69b452b88eb53d51a3943c61e}
- id: im2col/state/arguments-2d-16-kernel-back
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 4, 16], bits_digest: eeef5a3171f55e2917911f983229b6b1351131a8d672e0f1f700a03703538f6e}
- id: im2col/state/arguments-2d-17-plain-taps-back
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 4, 16], bits_digest: f211f3c161881571820e4394ffa68c4c63f20fd81011118f921762734baa762b}
- id: im2col/state/arguments-2d-18-groups-back
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 4, 16], bits_digest: "822b2ed6450a1482d9fc087f6b3f9880e7fc5330233e5b81e5baa8abcb30a21f"}
- id: im2col/state/arguments-2d-19-channels-back
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 4, 20], bits_digest: "11276fc242b1d10bdd3c08535feb017cc551ae86d2c75d5d8cb27aeadaa2a9d5"}
- id: im2col/state/arguments-2d-20-layout-back
  why: A cached plan's key leaves out the layout.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 20, 4], bits_digest: "7927fbd3f4eb085f10afcacc4777897c766aac5b9982e022bec8381e9cbcadac"}
- id: im2col/state/arguments-2d-21-pads-swapped-back
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], pads: [0, 0, 1, 1], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 20, 4], bits_digest: e7ed98092310cd69297203aee1c0ecc87ac439ecff1632b43e2533fb10a8eac0}
- id: im2col/state/arguments-2d-22-end-pad-back
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 20, 4], bits_digest: e7ed98092310cd69297203aee1c0ecc87ac439ecff1632b43e2533fb10a8eac0}
- id: im2col/state/arguments-2d-23-dilations-back
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    x: {shape: [1, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 20, 4], bits_digest: "087dfa73b48d4b5859a7b1e7c12a8a235ca437ea115268547a3be0fc638f2f62"}
- id: im2col/state/arguments-2d-24-strides-again-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [3, 3]}
  inputs:
    x: {shape: [1, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 20, 4], bits_digest: "2cba71525a9735ce543a3568eab3bcbe09f84198d85bbc239d5d2c3453e5bb74"}
- id: im2col/state/arguments-2d-25-strides-back
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    x: {shape: [1, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 20, 4], bits_digest: "087dfa73b48d4b5859a7b1e7c12a8a235ca437ea115268547a3be0fc638f2f62"}
- id: im2col/state/values-01-first
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 12, 15], bits_digest: da6833d49da414a4c6d6ebc8e605fa4c6a918814036adf5b8093891e24474b2e}
- id: im2col/state/values-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 12, 15], bits_digest: da6833d49da414a4c6d6ebc8e605fa4c6a918814036adf5b8093891e24474b2e}
- id: im2col/state/values-03-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x:
      shape: [2, 3, 4, 6]
      data: |
        2 -5 93 -79 -42 49 -14 -23 94 -30 -39 -21 3 2 -60 16 77 74 66 -70 -5 -19 -20 40
        -92 -39 52 -72 78 -10 78 61 -78 -27 -85 -39 -46 -62 57 -65 35 51 92 99 67 15 -2 72
        26 97 31 -75 79 -46 -10 15 -24 70 95 -74 -45 -81 11 93 70 -28 -68 34 33 -72 -6 -94
        -90 -22 64 -53 35 2 45 95 89 -20 -83 17 55 1 30 94 7 -10 -71 -65 -10 37 -82 -80
        51 -2 47 -85 -90 51 40 87 -59 -87 6 39 4 59 61 85 29 -6 96 38 -68 -8 -83 -2
        53 87 -15 -52 52 -27 -61 47 3 -49 21 11 -7 -78 36 11 63 92 25 -4 90 56 -93 -97
  expect: {shape: [2, 12, 15], bits_digest: "9b0d48a17557124f8b4c1791c844df83d5f4024fdbd6d289fdda551aa8a7b22e"}
- id: im2col/state/values-04-restored
  why: A cache misses that the first values are back.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 12, 15], bits_digest: da6833d49da414a4c6d6ebc8e605fa4c6a918814036adf5b8093891e24474b2e}
- id: im2col/state/values-05-view
  why: A cached plan's key leaves out the operands' strides.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 6], view: transposed, formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 12, 15], bits_digest: da6833d49da414a4c6d6ebc8e605fa4c6a918814036adf5b8093891e24474b2e}
- id: im2col/state/values-06-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values
  dtypes: [float16]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 12, 15], bits_digest: d7933e00f665dee7647c1261a043f3d03ea4b0b5ae48e305c3702a4d3b5a38d4}
- id: im2col/state/values-07-as-bfloat16
  why: A plan for another dtype is used for bfloat16.
  clauses: [state.none]
  sequence: values
  dtypes: [bfloat16]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 12, 15], bits_digest: aa75bdcc9ef6e9b25e19bbc758b8a1dc6dfbfa76ab4e46e64f5b84ed010f7bcb}
- id: im2col/state/values-08-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values
  dtypes: [float64]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 12, 15], bits_digest: e16a2c897739176fa045d1eddd642d3babc27d390ffe12ae38aaeb943e2d91c0}
- id: im2col/state/values-09-as-float32
  why: A plan for another dtype is used for float32.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 12, 15], bits_digest: da6833d49da414a4c6d6ebc8e605fa4c6a918814036adf5b8093891e24474b2e}
- id: im2col/state/scratch-2d-01-nan
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [1, 4, 3, 6], patterns: {first: "7FC00000", step: "0"}}
  expect: {shape: [1, 4, 18], bits_digest: f6a576d319ee1d64b1bc4283ec0dd758268dfab83f9cb74fb0eb23a6f0d3904f}
- id: im2col/state/scratch-2d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 3, 3, 2], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 12, 6], bits_digest: dd509828d6d9b8512332baf15798d3c2ad054e8e372c12457c5f8a0b2c1d4d0b}
- id: im2col/state/empty-2d-01-real
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 12, 15], bits_digest: da6833d49da414a4c6d6ebc8e605fa4c6a918814036adf5b8093891e24474b2e}
- id: im2col/state/empty-2d-02-empty
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [0, 2, 3, 5], data: ""}
  expect: {shape: [0, 8, 8], bits: ""}
- id: im2col/state/empty-2d-03-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 2, 3, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 8, 8], bits_digest: "05cf307997baf09e0777da70e7bb90798fc019b3ee253dd25a46406e5c6d9951"}
- id: im2col/state/arguments-3d-01-first
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 32, 8], bits_digest: a2c379e994e976607eab6ae129a748f81c1490ca3d1ea62d83ab62cdf7d6f791}
- id: im2col/state/arguments-3d-02-strides
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [3, 3, 3]}
  inputs:
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 32, 8], bits_digest: "0ce8b501bd6121a315c1f7f082585aa27f5fe89d6f2e6d7ed0140b69c1073c24"}
- id: im2col/state/arguments-3d-03-strides-again
  why: A cached plan's key leaves out the strides.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 32, 8], bits_digest: a2c379e994e976607eab6ae129a748f81c1490ca3d1ea62d83ab62cdf7d6f791}
- id: im2col/state/arguments-3d-04-dilations
  why: A cached plan's key leaves out the dilations.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 32, 8], bits_digest: "9e97bf062e129c0a7525dfc8f81f7bdf0b47b3bd3a8dc241df25a91fa50c76ff"}
- id: im2col/state/arguments-3d-05-end-pad
  why: A cached plan's key leaves out the end pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 32, 8], bits_digest: "9e97bf062e129c0a7525dfc8f81f7bdf0b47b3bd3a8dc241df25a91fa50c76ff"}
- id: im2col/state/arguments-3d-06-pads-swapped
  why: A cached plan's key leaves out the side of the pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 4, 5, 5, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 32, 8], bits_digest: e849f53a9db2bb175a55d3426fc20ea60c0611fe90476f15fce5cd434fee2640}
- id: im2col/state/arguments-3d-07-layout
  why: A cached plan's key leaves out the layout.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 8, 32], bits_digest: bc71e815e220c80979a1652539cbbfdfe277f7f3490e3c7a100de2535980f96c}
- id: im2col/state/arguments-3d-08-groups
  why: A cached plan's key leaves out the groups.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], dilations: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 8, 32], bits_digest: "28694139dfbdaa654e85e82dcbeba886c521e59bf4bc824d9201ed20ab430f9c"}
- id: im2col/state/arguments-3d-09-plain-taps
  why: A cached plan's key leaves out the dilations and pads.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 8, 32], bits_digest: d4adfa5b8e407a9cd2bef8eb7cedd13ceb0a1804270f8b45325ffb13913cfdc3}
- id: im2col/state/arguments-3d-10-kernel
  why: A cached plan's key leaves out the kernel.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {kernel_shape: [3, 2, 3], strides: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 8, 72], bits_digest: "19dce1baa79f1085501df37f84a23db961a31d26334d5475de5dc8a0bb0e48a0"}
- id: im2col/state/arguments-3d-11-kernel-turned
  why: A cached plan's key leaves out the kernel's shape.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3, 2], strides: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 8, 48], bits_digest: cca5a01de92ac81d0388822ac256cc5a3166deb7ed022aa4f90e538067d40840}
- id: im2col/state/arguments-3d-12-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3, 2], strides: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [2, 5, 5, 5, 4], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 8, 48], bits_digest: "98ea2fbd3ec1538487f27d367d801f5eb5b647d0553740b3b84eeae926b686cc"}
- id: im2col/state/values-3d-01-first
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 2]}
  inputs:
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 12, 15], bits_digest: da6833d49da414a4c6d6ebc8e605fa4c6a918814036adf5b8093891e24474b2e}
- id: im2col/state/values-3d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 2]}
  inputs:
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 12, 15], bits_digest: da6833d49da414a4c6d6ebc8e605fa4c6a918814036adf5b8093891e24474b2e}
- id: im2col/state/values-3d-03-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 2]}
  inputs:
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 16, low: -99, high: 99}}
  expect: {shape: [2, 12, 15], bits_digest: "4af63ffd5fc52b5bbab0204973553eafeea5f3f568d37eb09834223e65e3b144"}
- id: im2col/state/values-3d-04-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float16]
  attrs: {kernel_shape: [1, 2, 2]}
  inputs:
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 12, 15], bits_digest: d7933e00f665dee7647c1261a043f3d03ea4b0b5ae48e305c3702a4d3b5a38d4}
- id: im2col/state/values-3d-05-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float64]
  attrs: {kernel_shape: [1, 2, 2]}
  inputs:
    x: {shape: [2, 3, 1, 4, 6], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 12, 15], bits_digest: e16a2c897739176fa045d1eddd642d3babc27d390ffe12ae38aaeb943e2d91c0}
- id: im2col/state/scratch-3d-01-nan
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 3, 6], patterns: {first: "7FC00000", step: "0"}}
  expect: {shape: [1, 4, 36], bits_digest: "1b6e72e18fcc118a5d142867db0476571dc7e055612df104591f0897272a512d"}
- id: im2col/state/scratch-3d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 3, 2, 3, 2], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [1, 12, 12], bits_digest: "9bd22335882e375e6ed0f5eb02acd42e834ab7e90452dee3cda86c9a2a85ec85"}
- id: im2col/state/empty-3d-01-empty
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2]}
  inputs:
    x: {shape: [0, 2, 4, 3, 5], data: ""}
  expect: {shape: [0, 16, 24], bits: ""}
- id: im2col/state/empty-3d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2]}
  inputs:
    x: {shape: [2, 2, 4, 3, 5], formula: {seed: 11, low: -99, high: 99}}
  expect: {shape: [2, 16, 24], bits_digest: ed3e60734f8406aa7832139e243f672f832cf37fa198a2b31152ecd38ff69231}
