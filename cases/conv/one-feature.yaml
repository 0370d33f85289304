# Written by `make cases`, from tools/cases.
format: 1
op: conv
tags: [one-feature]
cases:
- id: conv/one-feature/pads-53-bits-1d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float64]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 273, low: -1048576, high: 1048576}}
    w: {shape: [2, 2, 2], formula: {seed: 274, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 4], digest: "65f009e7c35825d7025a4679b8f823d677b1c0fdcb219338a9e8d29aa2a21e19"}
- id: conv/one-feature/dilation-53-bits-1d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float64]
  attrs: {dilations: [2]}
  inputs:
    x: {shape: [1, 2, 6], formula: {seed: 565, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2], formula: {seed: 566, low: -1048576, high: 1048576}}
  expect: {shape: [1, 2, 4], digest: "104582a2256acf975b287d4b968fbeb2e0f1080332f629880f676118c06ffe01"}
- id: conv/one-feature/stride-53-bits-1d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float64]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [1, 2, 8], formula: {seed: 652, low: -1048576, high: 1048576}}
    w: {shape: [2, 2, 2], formula: {seed: 653, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 4], digest: e1bc1ed5daf257560ccb9441c41d8d1e10e145bbfea11882f88ef9b9da893c2c}
- id: conv/one-feature/pads-53-bits-2d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 213, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 214, low: -524288, high: 524288}}
  expect: {shape: [1, 2, 3, 4], digest: faf717a192186c951bbb5eacc154169d6968569d168ce311becda0e872967350}
- id: conv/one-feature/pads-24-bits-2d
  why: The path for pads alone works in less than float32.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 639, low: -699049, high: 699049}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 640, low: -3, high: 3}}
  expect: {shape: [1, 2, 3, 4], digest: c02b8254aaf348d6032158780f3e1e98ffbb6766db2fb272f6333a317ea315f3}
- id: conv/one-feature/groups-53-bits-1d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 4, 5], formula: {seed: 845, low: -2147483647, high: 2147483647}}
    w: {shape: [4, 2, 2], formula: {seed: 846, low: -1048576, high: 1048576}}
  expect: {shape: [1, 4, 4], digest: "803c7200d7b8980a81812f36d46bdc63c6f2b81ed34d0efcea8c65554db127b5"}
- id: conv/one-feature/dilation-53-bits-2d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float64]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [1, 2, 5, 6], formula: {seed: 18, low: -524288, high: 524288}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 19, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 3, 4], digest: e942f99280d3f4bf45eca15231afc595792897e03b9df84b58df1ce24a2abe13}
- id: conv/one-feature/dilation-24-bits-2d
  why: The path for dilation alone works in less than float32.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float32]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [1, 2, 5, 6], formula: {seed: 598, low: -3, high: 3}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 599, low: -699049, high: 699049}}
  expect: {shape: [1, 2, 3, 4], digest: e5465dae236ee7f4f14b3833cf3fc452015611548c21c6f25f391b240c7cb401}
- id: conv/one-feature/pads-53-bits-3d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 2, 3], formula: {seed: 357, low: -262144, high: 262144}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 358, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 3, 3, 4], digest: a226cb8d5d8da0fc2f7b18e87d0b4d7acae0249c112b1b503fd35261e53ec300}
- id: conv/one-feature/stride-53-bits-2d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float64]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 2, 6, 8], formula: {seed: 386, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 387, low: -524288, high: 524288}}
  expect: {shape: [1, 2, 3, 4], digest: a4d580c55c18d9cb8101afa03430d7d0c8ecadf438dcde631b2d980f04b25b95}
- id: conv/one-feature/stride-24-bits-2d
  why: The path for stride alone works in less than float32.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 2, 6, 8], formula: {seed: 544, low: -699049, high: 699049}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 545, low: -3, high: 3}}
  expect: {shape: [1, 2, 3, 4], digest: "98174df63ae7d77ccdf732e6e6d757bde57441b09a6976edb3b6ccbf8a621c13"}
- id: conv/one-feature/groups-53-bits-2d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 4, 4, 5], formula: {seed: 734, low: -524288, high: 524288}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 735, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 4, 3, 4], digest: e036d4f8d169aff3f1f70fe0e80bacf84006ab0e0bf6b74e52b3b275be2f18bf}
- id: conv/one-feature/groups-24-bits-2d
  why: The path for groups alone works in less than float32.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 4, 4, 5], formula: {seed: 550, low: -3, high: 3}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 551, low: -699049, high: 699049}}
  expect: {shape: [1, 4, 3, 4], digest: "2b9a9beeb7ef51531d69159df1ec3acedbbd3896dd4594a9bec3b66fc477938d"}
- id: conv/one-feature/dilation-stepped-2d
  why: The path for dilation alone takes stepped tensors as dense.
  clauses: [memory.views, conv.window]
  dtypes: [float32]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [2, 2, 5, 6], view: stepped, formula: {seed: 688, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: stepped, formula: {seed: 689, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 3, 3, 4], digest: b4a9234b6de42a8e24fdd69db79f65a8c18eba3bb9227532d999e4ba018e110f}
- id: conv/one-feature/stride-stepped-2d
  why: The path for stride alone takes stepped tensors as dense.
  clauses: [memory.views, conv.window]
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [2, 2, 6, 8], view: stepped, formula: {seed: 329, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: stepped, formula: {seed: 330, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 3, 3, 4], digest: cf2d07f35ce855cd38ed7c25aae08ff7d96c09b99b6d6ea954b65610f3822c8d}
- id: conv/one-feature/dilation-53-bits-3d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float64]
  attrs: {dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 5, 5, 6], formula: {seed: 148, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 149, low: -262144, high: 262144}}
  expect: {shape: [1, 2, 3, 3, 4], digest: f86b5d24311ca12fce53654883110e8b2c1ffb301afd823de2fc39c4d9e2c373}
- id: conv/one-feature/groups-53-bits-3d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 4, 4, 4, 5], formula: {seed: 740, low: -2147483647, high: 2147483647}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 741, low: -262144, high: 262144}}
  expect: {shape: [1, 4, 3, 3, 4], digest: a4fbc600353f727faec9a23ecba91ad31a2246897a4c0616b475a3609b3b5ab4}
- id: conv/one-feature/stride-53-bits-3d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float64]
  attrs: {strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 6, 6, 8], formula: {seed: 32, low: -262144, high: 262144}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 33, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 3, 3, 4], digest: c9763630dc538e2fce8fb2af06e14e91c2f420d409cb2204f82bb4cb09c0bc0f}
- id: conv/one-feature/pads-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv.window]
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 256, 1, 1], formula: {seed: 621, low: 7, high: 15, fall: 1}}
    w: {shape: [1, 256, 2, 2], formula: {seed: 622, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: 760 133 -60 -20, bound: 0.844 0.534 0.506 0.489}
- id: conv/one-feature/pads-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv.window]
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 256, 1, 1], formula: {seed: 542, low: 7, high: 15, fall: 1}}
    w: {shape: [1, 256, 2, 2], formula: {seed: 543, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: -559 -46 201 451, bound: 2.67 0.666 1.26 2.25}
- id: conv/one-feature/groups-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv.window]
  dtypes: [float16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 128, 3, 3], formula: {seed: 491, low: 7, high: 15, fall: 1}}
    w: {shape: [2, 64, 2, 2], formula: {seed: 492, low: 7, high: 15}}
  expect:
    shape: [1, 2, 2, 2]
    data: |
      31552 31515 31129 31579 -30991 -30647 -30332 -29864
    bound: 15.9 15.9 15.7 16 15.7 15.5 15.3 15.1
- id: conv/one-feature/groups-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv.window]
  dtypes: [bfloat16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 128, 3, 3], formula: {seed: 318, low: 7, high: 15, fall: 1}}
    w: {shape: [2, 64, 2, 2], formula: {seed: 319, low: 7, high: 15}}
  expect:
    shape: [1, 2, 2, 2]
    data: |
      31645 30852 30958 30313 -31081 -30471 -30904 -31087
    bound: 125 121 122 119 122 120 122 122
- id: conv/one-feature/stride-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv.window]
  dtypes: [float16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 256, 4, 4], formula: {seed: 344, low: 7, high: 15, fall: 1}}
    w: {shape: [1, 256, 2, 2], formula: {seed: 345, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: -1444 -782 -2696 -1739, bound: 8.02 7.99 8.87 8.28}
- id: conv/one-feature/stride-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv.window]
  dtypes: [bfloat16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 256, 4, 4], formula: {seed: 286, low: 7, high: 15, fall: 1}}
    w: {shape: [1, 256, 2, 2], formula: {seed: 287, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: -337 -987 360 -1404, bound: 8.85 11.5 8.77 13}
- id: conv/one-feature/dilation-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv.window]
  dtypes: [float16]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [1, 256, 4, 4], formula: {seed: 2, low: 7, high: 15, fall: 1}}
    w: {shape: [1, 256, 2, 2], formula: {seed: 3, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: 318 -581 -963 663, bound: 7.74 7.84 8.04 7.99}
- id: conv/one-feature/dilation-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv.window]
  dtypes: [bfloat16]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [1, 256, 4, 4], formula: {seed: 645, low: 7, high: 15, fall: 1}}
    w: {shape: [1, 256, 2, 2], formula: {seed: 646, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: -2115 144 -495 -3130, bound: 16 8.08 9.52 19.9}
