# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
tags: [tails]
cases:
- id: conv_grad_input/tails/groups-5-1d
  why: "5 groups: one past a vector of 4."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 5, 9], groups: 5}
  inputs:
    dy: {shape: [1, 5, 7], formula: {seed: 749, low: -9, high: 9}}
    w: {shape: [5, 1, 3], data: 8 7 6 9 6 5 2 2 -8 3 -3 4 -5 3 -1}
  expect: {shape: [1, 5, 9], digest: f6c595ccb09399d67c3c18f501ed5684905461b8449f3d27dad8ad1dac3e8c8a}
- id: conv_grad_input/tails/taps-17-1d
  why: "17 taps: one past a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 18], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 307, low: -9, high: 9}}
    w: {shape: [3, 2, 17], formula: {seed: 308, low: -9, high: 9}}
  expect: {shape: [2, 2, 18], digest: b17ee6420e939ba195fb01ec2cfd43e5e71917ac454fcae540eb7078a05f051b}
- id: conv_grad_input/tails/in-channels-17-1d
  why: "17 input channels: one past a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 17, 7]}
  inputs:
    dy: {shape: [1, 6, 7], formula: {seed: 203, low: -9, high: 9}}
    w: {shape: [6, 17, 1], formula: {seed: 204, low: -9, high: 9}}
  expect: {shape: [1, 17, 7], digest: bc0954701be926edbf857d46e973853f976ed9847284354ab4f72f31f2d57608}
- id: conv_grad_input/tails/batch-4-1d
  why: "4 samples: no tail after a vector of 4."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [4, 4, 8]}
  inputs:
    dy: {shape: [4, 4, 8], formula: {seed: 643, low: -9, high: 9}}
    w: {shape: [4, 4, 1], data: -6 -7 5 -8 -7 -2 -3 5 -2 5 -2 -6 4 -9 -3 -5}
  expect: {shape: [4, 4, 8], digest: "82dedffc7ff624f083736f6268228cc64e1a7cfe6cb2cac307d73e470730b89a"}
- id: conv_grad_input/tails/width-32-1d
  why: "32 columns: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 32]}
  inputs:
    dy: {shape: [1, 4, 32], formula: {seed: 751, low: -9, high: 9}}
    w: {shape: [4, 6, 1], formula: {seed: 752, low: -9, high: 9}}
  expect: {shape: [1, 6, 32], digest: "428544ff9dc5c17a48fd4166f26b4efb9f29e4882b4b262c1efe062f2d797a3b"}
- id: conv_grad_input/tails/groups-15-3d
  why: "15 groups: one short of a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 15, 2, 2, 3], groups: 15}
  inputs:
    dy: {shape: [1, 15, 2, 2, 3], formula: {seed: 463, low: -9, high: 9}}
    w: {shape: [15, 1, 1, 1, 1], data: 4 8 4 2 -9 -9 8 -9 -8 -1 2 -4 2 -4 -5}
  expect: {shape: [1, 15, 2, 2, 3], digest: d4bbd8fa384a44eb76fbe895590d861ef75754ba3ff8a7c7298563cc35b4e545}
- id: conv_grad_input/tails/batch-15-1d
  why: "15 samples: one short of a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [15, 2, 6]}
  inputs:
    dy: {shape: [15, 3, 4], formula: {seed: 889, low: -9, high: 9}}
    w: {shape: [3, 2, 3], formula: {seed: 890, low: -9, high: 9}}
  expect: {shape: [15, 2, 6], digest: "4e302febb86391776e6a35e6787615a06841a65ea6467c1e0386358424236394"}
- id: conv_grad_input/tails/width-17-1d
  why: "17 columns: one past a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 8, 17], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 3, 17], formula: {seed: 394, low: -9, high: 9}}
    w: {shape: [3, 8, 3], formula: {seed: 395, low: -9, high: 9}}
  expect: {shape: [2, 8, 17], digest: "28fc8cebe38ec9064ede77688dcd080a8d246b39338c6cd5588a5954b995fed2"}
- id: conv_grad_input/tails/taps-8-1d
  why: "8 taps: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 20], strides: [2]}
  inputs:
    dy: {shape: [1, 6, 7], formula: {seed: 834, low: -9, high: 9}}
    w: {shape: [6, 6, 8], formula: {seed: 835, low: -9, high: 9}}
  expect: {shape: [1, 6, 20], digest: "88868f80ed6a09d5055ae2ce4644bfe514a78684a70cc2c5499a3673b1672677"}
- id: conv_grad_input/tails/out-channels-16-1d
  why: "16 output channels: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 5, 9]}
  inputs:
    dy: {shape: [2, 16, 9], formula: {seed: 599, low: -9, high: 9}}
    w: {shape: [16, 5, 1], formula: {seed: 600, low: -9, high: 9}}
  expect: {shape: [2, 5, 9], digest: df0b0ae9e780bf1a3772bf56a23a0172bf69683c58f977a57cb4ebd1fe0c2d29}
- id: conv_grad_input/tails/groups-32-1d
  why: "32 groups: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 11], strides: [2], groups: 32}
  inputs:
    dy: {shape: [1, 32, 5], formula: {seed: 90, low: -9, high: 9}}
    w: {shape: [32, 1, 3], formula: {seed: 91, low: -9, high: 9}}
  expect: {shape: [1, 32, 11], digest: "817beaf05a3d838043c0ea5181eccd3d87d138ed65a270945dbf9d3500f32aab"}
- id: conv_grad_input/tails/groups-9-2d
  why: "9 groups: one past a vector of 8."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 9, 3, 10], strides: [1, 2], groups: 9}
  inputs:
    dy: {shape: [2, 9, 2, 5], formula: {seed: 196, low: -9, high: 9}}
    w: {shape: [9, 1, 2, 2], formula: {seed: 197, low: -9, high: 9}}
  expect: {shape: [2, 9, 3, 10], digest: "6f07008cfe620efc3dc4819eff00858e7a118f0dfa62c1dbc599382bd64af7c2"}
- id: conv_grad_input/tails/batch-17-1d
  why: "17 samples: one past a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 2, 9], pads: [1, 1]}
  inputs:
    dy: {shape: [17, 3, 9], formula: {seed: 53, low: -9, high: 9}}
    w: {shape: [3, 2, 3], formula: {seed: 54, low: -9, high: 9}}
  expect: {shape: [17, 2, 9], digest: aef905c03c5cfd52b013f297aa8b56347df88e3a0a0d0c97adee0ef16907c924}
- id: conv_grad_input/tails/width-15-2d
  why: "15 columns: one short of a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 29], strides: [1, 2]}
  inputs:
    dy: {shape: [2, 7, 2, 15], formula: {seed: 539, low: -9, high: 9}}
    w: {shape: [7, 3, 1, 1], formula: {seed: 540, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 29], digest: a5619f01fb1c6d8f1716d9fcd0ff38a5bf739d996846e60c395ab64eef3f3101}
- id: conv_grad_input/tails/groups-17-1d
  why: "17 groups: one past a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 17, 15], strides: [2], groups: 17}
  inputs:
    dy: {shape: [2, 17, 7], formula: {seed: 185, low: -9, high: 9}}
    w: {shape: [17, 1, 3], formula: {seed: 186, low: -9, high: 9}}
  expect: {shape: [2, 17, 15], digest: a83f2397c2d16af115b1b6b4677217d60c93210185678a29e1de954cf435261b}
- id: conv_grad_input/tails/width-33-2d
  why: "33 columns: one past a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 33]}
  inputs:
    dy: {shape: [1, 8, 2, 33], formula: {seed: 147, low: -9, high: 9}}
    w: {shape: [8, 4, 1, 1], formula: {seed: 148, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 33], digest: "33bd34d6836f06f17b887395696d615d721ffb272d846395abf06ef3fe1dceaf"}
- id: conv_grad_input/tails/batch-5-2d
  why: "5 samples: one past a vector of 4."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [5, 4, 2, 9]}
  inputs:
    dy: {shape: [5, 6, 2, 7], formula: {seed: 761, low: -9, high: 9}}
    w: {shape: [6, 4, 1, 3], formula: {seed: 762, low: -9, high: 9}}
  expect: {shape: [5, 4, 2, 9], digest: d1408d2d608fe5e80fe17c54a5f4f7b153004b67a42cb69d7126d42c675fb237}
- id: conv_grad_input/tails/taps-31-2d
  why: "31 taps: one short of a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 2, 3, 35], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [2, 3, 2, 7], formula: {seed: 194, low: -5, high: 5}}
    w: {shape: [3, 2, 2, 31], formula: {seed: 195, low: -5, high: 5}}
  expect: {shape: [2, 2, 3, 35], digest: d3985bbcfd0a0b2253b364ff8f5ce38be58dd479564dcf32dc5bd0ec8d36e432}
- id: conv_grad_input/tails/taps-33-3d
  why: "33 taps: one past a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 3, 41], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 2, 6], formula: {seed: 770, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 2, 33], formula: {seed: 771, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 3, 41], digest: "0ea4e7fd10a8bff350df1d1dcabb7e3e30db0fdd3358d5debdb9fe5384ca4d5b"}
- id: conv_grad_input/tails/in-channels-15-2d
  why: "15 input channels: one short of a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 15, 4, 9], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 9], formula: {seed: 630, low: -9, high: 9}}
    w: {shape: [3, 15, 3, 3], formula: {seed: 631, low: -9, high: 9}}
  expect: {shape: [1, 15, 4, 9], digest: a87149a6ec8c5bfe6af6d4fce28b2e2189c37944b9ebd3a2e2c6cf0f5988e440}
- id: conv_grad_input/tails/width-129-1d
  why: "129 columns: one past a vector of 128."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 129]}
  inputs:
    dy: {shape: [1, 4, 129], formula: {seed: 879, low: -9, high: 9}}
    w: {shape: [4, 4, 1], data: -3 -4 9 -8 -4 -1 4 8 -9 -3 -7 6 -8 6 5 -8}
  expect: {shape: [1, 4, 129], digest: f32ceaabfccf5606e2666312ca80a7135c160e25ebb0d5f8ff06a5d23a07049f}
- id: conv_grad_input/tails/in-channels-32-1d
  why: "32 input channels: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 32, 7]}
  inputs:
    dy: {shape: [2, 8, 6], formula: {seed: 320, low: -9, high: 9}}
    w: {shape: [8, 32, 2], formula: {seed: 321, low: -9, high: 9}}
  expect: {shape: [2, 32, 7], digest: "3353e3068441c03dcc6a8ed0be8c990e7df878bf8161006da5f0a5bb39a8c802"}
- id: conv_grad_input/tails/width-16-3d
  why: "16 columns: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 7, 2, 3, 17]}
  inputs:
    dy: {shape: [1, 5, 2, 2, 16], formula: {seed: 340, low: -9, high: 9}}
    w: {shape: [5, 7, 1, 2, 2], formula: {seed: 341, low: -9, high: 9}}
  expect: {shape: [1, 7, 2, 3, 17], digest: a7c2f08a16563691986c5a532c4a732c8fb6853df150cba5dd041655a709d17f}
- id: conv_grad_input/tails/out-channels-31-1d
  why: "31 output channels: one short of a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 8, 19], strides: [2]}
  inputs:
    dy: {shape: [1, 31, 9], formula: {seed: 651, low: -5, high: 5}}
    w: {shape: [31, 8, 3], formula: {seed: 652, low: -5, high: 5}}
  expect: {shape: [1, 8, 19], digest: "0ba40605c42578827c0057fb01448a165e8945f022c0d3a15f5b141cc998aaed"}
- id: conv_grad_input/tails/groups-31-3d
  why: "31 groups: one short of a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 31, 2, 2, 5], groups: 31}
  inputs:
    dy: {shape: [1, 31, 2, 2, 5], formula: {seed: 191, low: -9, high: 9}}
    w: {shape: [31, 1, 1, 1, 1], formula: {seed: 192, low: -9, high: 9}}
  expect: {shape: [1, 31, 2, 2, 5], digest: b9c1491baecad4d366a6adcc5d6dcc8c745d4ed3937bee5d6caa89266cbb9be8}
- id: conv_grad_input/tails/batch-8-2d
  why: "8 samples: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [8, 8, 2, 7]}
  inputs:
    dy: {shape: [8, 4, 2, 5], formula: {seed: 653, low: -9, high: 9}}
    w: {shape: [4, 8, 1, 3], formula: {seed: 654, low: -9, high: 9}}
  expect: {shape: [8, 8, 2, 7], digest: "878e7687e31bf356941c229a9cca95ace20d733c5d6dda658d672d4053fb37ad"}
- id: conv_grad_input/tails/groups-7-2d
  why: "7 groups: one short of a vector of 8."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 7, 4, 19], strides: [1, 2], groups: 7}
  inputs:
    dy: {shape: [2, 7, 2, 9], formula: {seed: 346, low: -9, high: 9}}
    w: {shape: [7, 1, 3, 3], formula: {seed: 347, low: -9, high: 9}}
  expect: {shape: [2, 7, 4, 19], digest: b48328636d078977f316fb9cf4572755d0628b576fb2472e02989f2138b367fa}
- id: conv_grad_input/tails/out-channels-33-3d
  why: "33 output channels: one past a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 2, 2, 11], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [1, 33, 2, 2, 6], formula: {seed: 719, low: -9, high: 9}}
    w: {shape: [33, 8, 1, 1, 1], formula: {seed: 720, low: -9, high: 9}}
  expect: {shape: [1, 8, 2, 2, 11], digest: "8c8ba954d4d56af977d44ee2fb1727cc55a3338afdbe6e1bfc86550a78f8f86c"}
- id: conv_grad_input/tails/in-channels-63-1d
  why: "63 input channels: one short of a vector of 64."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 63, 7]}
  inputs:
    dy: {shape: [2, 7, 7], formula: {seed: 323, low: -9, high: 9}}
    w: {shape: [7, 63, 1], formula: {seed: 324, low: -9, high: 9}}
  expect: {shape: [2, 63, 7], digest: "9ef2e40a00f841ade40489cdc986aa5d58370f87796b2abba8407afabfc46912"}
- id: conv_grad_input/tails/out-channels-65-1d
  why: "65 output channels: one past a vector of 64."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 9, 6]}
  inputs:
    dy: {shape: [2, 65, 6], formula: {seed: 847, low: -9, high: 9}}
    w: {shape: [65, 9, 1], formula: {seed: 848, low: -9, high: 9}}
  expect: {shape: [2, 9, 6], digest: df009b6563356025c26dcaf3b5b8c699af6bd5e0fb3aac7ed6e2139238bfd838}
- id: conv_grad_input/tails/tiles-c2to2-in19x21-k3x3
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 19, 21]}
  inputs:
    dy: {shape: [1, 2, 17, 19], formula: {seed: 742, low: -9, high: 9}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 743, low: -9, high: 9}}
  expect: {shape: [1, 2, 19, 21], digest: "9661cb09ff7206b49f4e21adbe41cde66ab3ecb52334c8c2b9b4510ec90d0145"}
- id: conv_grad_input/tails/width-63-1d
  why: "63 columns: one short of a vector of 64."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 65]}
  inputs:
    dy: {shape: [2, 5, 63], formula: {seed: 193, low: -9, high: 9}}
    w: {shape: [5, 6, 3], formula: {seed: 194, low: -9, high: 9}}
  expect: {shape: [2, 6, 65], digest: "1a1f37b357eb7fcf4c48e051a6c0edcfff5ccac58d9e2025faaca40d3f3c2a23"}
- id: conv_grad_input/tails/groups-33-2d
  why: "33 groups: one past a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 33, 3, 9], groups: 33}
  inputs:
    dy: {shape: [1, 33, 2, 8], formula: {seed: 636, low: -9, high: 9}}
    w: {shape: [33, 1, 2, 2], formula: {seed: 637, low: -9, high: 9}}
  expect: {shape: [1, 33, 3, 9], digest: "903a608e0c3ffb6e19167444d7f169920844131b22c556b5deab551aff94dcfc"}
- id: conv_grad_input/tails/batch-32-1d
  why: "32 samples: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [32, 2, 11]}
  inputs:
    dy: {shape: [32, 3, 9], formula: {seed: 869, low: -9, high: 9}}
    w: {shape: [3, 2, 3], formula: {seed: 870, low: -9, high: 9}}
  expect: {shape: [32, 2, 11], digest: "31ef06c4a0c9804e1ef96a8ed9209539d9e65448152fdea45eb883c83e7413b5"}
- id: conv_grad_input/tails/taps-64-2d
  why: "64 taps: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 3, 68], strides: [1, 2]}
  inputs:
    dy: {shape: [2, 3, 2, 3], formula: {seed: 274, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 64], formula: {seed: 275, low: -9, high: 9}}
  expect: {shape: [2, 2, 3, 68], digest: b56398fe4a0b104f4ce6c5f26463868fa33ff760b44361a582931d445993cb56}
- id: conv_grad_input/tails/out-channels-32-2d
  why: "32 output channels: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 4, 6], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 32, 2, 6], formula: {seed: 182, low: -9, high: 9}}
    w: {shape: [32, 4, 3, 3], formula: {seed: 183, low: -9, high: 9}}
  expect: {shape: [1, 4, 4, 6], digest: aa06d0107826f87f7cc64bb4718dcef429591addbf125d150c519b9b1d25e798}
- id: conv_grad_input/tails/groups-8-3d
  why: "8 groups: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 8, 2, 4, 9], groups: 8}
  inputs:
    dy: {shape: [2, 8, 2, 2, 7], formula: {seed: 690, low: -9, high: 9}}
    w: {shape: [8, 1, 1, 3, 3], formula: {seed: 691, low: -9, high: 9}}
  expect: {shape: [2, 8, 2, 4, 9], digest: dace763607dcb2248802e4b3971aebab9dc5ffc7dbcde463fb5beca05941232f}
- id: conv_grad_input/tails/out-channels-15-3d
  why: "15 output channels: one short of a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 5, 2, 3, 7], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 15, 2, 2, 8], formula: {seed: 876, low: -9, high: 9}}
    w: {shape: [15, 5, 1, 2, 2], formula: {seed: 877, low: -9, high: 9}}
  expect: {shape: [2, 5, 2, 3, 7], digest: "48362bea0548473199c77c55e60c2ff136eb2db42e61578871ed6cb24b8535b2"}
- id: conv_grad_input/tails/out-channels-128-1d
  why: "128 output channels: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 6]}
  inputs:
    dy: {shape: [1, 128, 5], formula: {seed: 0, low: -9, high: 9}}
    w: {shape: [128, 4, 2], formula: {seed: 1, low: -9, high: 9}}
  expect: {shape: [1, 4, 6], digest: "6878270d70223c5610d9c7d511b285ddb15f65e00fed951f8480f6420f178dd9"}
- id: conv_grad_input/tails/batch-16-3d
  why: "16 samples: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [16, 2, 2, 3, 4], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [16, 3, 2, 2, 5], formula: {seed: 260, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 261, low: -9, high: 9}}
  expect: {shape: [16, 2, 2, 3, 4], digest: bc7cb3f70e14fe5c88d83c4aa6b9696e625ed12c9a1fbc0c0a7a4e1fc2a4eb53}
- id: conv_grad_input/tails/taps-9-2d
  why: "9 taps: one past a vector of 8."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 9, 3, 14]}
  inputs:
    dy: {shape: [2, 6, 2, 6], formula: {seed: 68, low: -9, high: 9}}
    w: {shape: [6, 9, 2, 9], formula: {seed: 69, low: -9, high: 9}}
  expect: {shape: [2, 9, 3, 14], digest: "0802ada45135f8409c57da6438d9399fca5a78598009abfdf905924a82b13b9b"}
- id: conv_grad_input/tails/width-31-3d
  why: "31 columns: one short of a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 6, 2, 2, 31]}
  inputs:
    dy: {shape: [1, 9, 2, 2, 31], formula: {seed: 643, low: -9, high: 9}}
    w: {shape: [9, 6, 1, 1, 1], formula: {seed: 644, low: -9, high: 9}}
  expect: {shape: [1, 6, 2, 2, 31], digest: "3a33c11f370fc06e5319271cc7159db54f23c87ff9f01529ff145ba4e4211bcc"}
- id: conv_grad_input/tails/batch-129-1d
  why: "129 samples: one past a vector of 128."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [129, 2, 3]}
  inputs:
    dy: {shape: [129, 3, 3], formula: {seed: 483, low: -9, high: 9}}
    w: {shape: [3, 2, 1], data: -2 -3 -7 3 9 -7}
  expect: {shape: [129, 2, 3], digest: "7377c570186ca327ec84cd239478b04b764709b37aa3d95e490b88d924186918"}
- id: conv_grad_input/tails/taps-7-3d
  why: "7 taps: one short of a vector of 8."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 2, 3, 13], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 8, 2, 2, 9], formula: {seed: 852, low: -9, high: 9}}
    w: {shape: [8, 6, 1, 2, 7], formula: {seed: 853, low: -9, high: 9}}
  expect: {shape: [2, 6, 2, 3, 13], digest: "3f48de052afca29bf14f2bd511590067a1b483170cf1a30408f52f1a8b923240"}
- id: conv_grad_input/tails/batch-7-3d
  why: "7 samples: one short of a vector of 8."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [7, 5, 2, 3, 8]}
  inputs:
    dy: {shape: [7, 3, 2, 2, 7], formula: {seed: 448, low: -9, high: 9}}
    w: {shape: [3, 5, 1, 2, 2], formula: {seed: 449, low: -9, high: 9}}
  expect: {shape: [7, 5, 2, 3, 8], digest: e641380b28f0182487cf7bdfe8ad2bdee81bdb843bdfed9efecea9335af3f25a}
- id: conv_grad_input/tails/in-channels-257-1d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 257, 5]}
  inputs:
    dy: {shape: [1, 4, 5], formula: {seed: 447, low: -9, high: 9}}
    w: {shape: [4, 257, 1], formula: {seed: 448, low: -9, high: 9}}
  expect: {shape: [1, 257, 5], digest: "1a66ed7e4da5c6af1bdcd671e198e26fd8a058bd3ee0c8990b8d665a53647a05"}
- id: conv_grad_input/tails/width-64-2d
  why: "64 columns: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 5, 4, 66]}
  inputs:
    dy: {shape: [1, 6, 2, 64], formula: {seed: 506, low: -9, high: 9}}
    w: {shape: [6, 5, 3, 3], formula: {seed: 507, low: -9, high: 9}}
  expect: {shape: [1, 5, 4, 66], digest: "9a9e909258f588b12aff37b57fef545e27f9b2f8e021668f1da781b7b5920689"}
- id: conv_grad_input/tails/out-channels-17-2d
  why: "17 output channels: one past a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 10, 4, 4], pads: [0, 1, 0, 1], groups: 2}
  inputs:
    dy: {shape: [2, 34, 2, 4], formula: {seed: 466, low: -9, high: 9}}
    w: {shape: [34, 5, 3, 3], formula: {seed: 467, low: -9, high: 9}}
  expect: {shape: [2, 10, 4, 4], digest: "3bfd667fc80b42af32bfd25fc185d0eb1ef3d6e28dae72c8933a964340147be9"}
- id: conv_grad_input/tails/in-channels-64-2d
  why: "64 input channels: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 64, 2, 8]}
  inputs:
    dy: {shape: [2, 5, 2, 8], formula: {seed: 147, low: -9, high: 9}}
    w: {shape: [5, 64, 1, 1], formula: {seed: 148, low: -9, high: 9}}
  expect: {shape: [2, 64, 2, 8], digest: "6e73b03065902a83e22316e37f4a907a1406c2693d6a415618a5404a1c8230be"}
- id: conv_grad_input/tails/batch-127-1d
  why: "127 samples: one short of a vector of 128."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [127, 2, 4]}
  inputs:
    dy: {shape: [127, 3, 4], formula: {seed: 839, low: -9, high: 9}}
    w: {shape: [3, 2, 1], data: -7 8 -1 -8 8 6}
  expect: {shape: [127, 2, 4], digest: "2274e7a01baca109e208726c8bcc835f36c8a79d0cb0f101134c894166d1cf47"}
- id: conv_grad_input/tails/taps-257-1d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 2, 260]}
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 807, low: -5, high: 5}}
    w: {shape: [3, 2, 257], formula: {seed: 808, low: -5, high: 5}}
  expect: {shape: [2, 2, 260], digest: "731d465a76412f9dbdbd9c11cba30aee66f580da49e9b0e76558a81c71ec3231"}
- id: conv_grad_input/tails/out-channels-63-2d
  why: "63 output channels: one short of a vector of 64."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 4, 5]}
  inputs:
    dy: {shape: [1, 63, 2, 3], formula: {seed: 834, low: -9, high: 9}}
    w: {shape: [63, 4, 3, 3], formula: {seed: 835, low: -9, high: 9}}
  expect: {shape: [1, 4, 4, 5], digest: "20625f42d25154194e28c9b70b2b95d397a69114c0d78116e7107f155ec028e6"}
- id: conv_grad_input/tails/out-channels-129-2d
  why: "129 output channels: one past a vector of 128."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 5, 2, 7], strides: [1, 2]}
  inputs:
    dy: {shape: [2, 129, 2, 4], formula: {seed: 831, low: -9, high: 9}}
    w: {shape: [129, 5, 1, 1], formula: {seed: 832, low: -9, high: 9}}
  expect: {shape: [2, 5, 2, 7], digest: "0fecfc7d29667cd3414f72b6888639dfdeeb3156cdf896a9de9ec2d78a8865e6"}
- id: conv_grad_input/tails/groups-65-1d
  why: "65 groups: one past a vector of 64."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 65, 14], strides: [2], groups: 65}
  inputs:
    dy: {shape: [2, 65, 7], formula: {seed: 204, low: -9, high: 9}}
    w: {shape: [65, 1, 2], formula: {seed: 205, low: -9, high: 9}}
  expect: {shape: [2, 65, 14], digest: "032c3ea454b85509ae068b18a3f717095070ec9b29b12eaeb8e9184866f1553a"}
- id: conv_grad_input/tails/batch-31-2d
  why: "31 samples: one short of a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [31, 2, 4, 7], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [31, 3, 2, 7], formula: {seed: 532, low: -5, high: 5}}
    w: {shape: [3, 2, 3, 3], formula: {seed: 533, low: -5, high: 5}}
  expect: {shape: [31, 2, 4, 7], digest: d8089eefeef1507efa6c0d32ddd9f11e08f6a1376e6bade89f663541545ac3cb}
- id: conv_grad_input/tails/in-channels-128-3d
  why: "128 input channels: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 128, 2, 2, 5], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 3], formula: {seed: 799, low: -9, high: 9}}
    w: {shape: [4, 128, 1, 1, 1], formula: {seed: 800, low: -9, high: 9}}
  expect: {shape: [1, 128, 2, 2, 5], digest: "7337d0b3bc1a3c8c93f8734439223cfb9cd196eedbe2f3bcd56899448ecc56f7"}
- id: conv_grad_input/tails/taps-129-3d
  why: "129 taps: one past a vector of 128."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 3, 133]}
  inputs:
    dy: {shape: [1, 3, 2, 2, 5], formula: {seed: 812, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 2, 129], formula: {seed: 813, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 3, 133], digest: "074db8db400fad051698d2dd8d70d2273f2194d26adc9649a643ee4716f9cc46"}
- id: conv_grad_input/tails/batch-33-2d
  why: "33 samples: one past a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [33, 2, 2, 15], strides: [1, 2]}
  inputs:
    dy: {shape: [33, 3, 2, 7], formula: {seed: 45, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 3], formula: {seed: 46, low: -9, high: 9}}
  expect: {shape: [33, 2, 2, 15], digest: "5fc60058a74a273cc935483e5b8a9e343e4eb09e80c4547b5fa3d8f753e5bfcb"}
- id: conv_grad_input/tails/tiles-c2to2-in8x9x10-k2x2x2-p1x1x1
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 8, 9, 10], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 9, 10, 11], formula: {seed: 488, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 489, low: -9, high: 9}}
  expect: {shape: [1, 2, 8, 9, 10], digest: "4ead78e61a38df761df056ecfe235136fca61d4f614552e8248123cb7f305800"}
- id: conv_grad_input/tails/batch-9-3d
  why: "9 samples: one past a vector of 8."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [9, 5, 3, 2, 6], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [9, 8, 2, 2, 6], formula: {seed: 565, low: -9, high: 9}}
    w: {shape: [8, 5, 2, 1, 3], formula: {seed: 566, low: -9, high: 9}}
  expect: {shape: [9, 5, 3, 2, 6], digest: cdc6dce995abded279e84494c5a929decc3b25391129561a6d77897466b72171}
- id: conv_grad_input/tails/groups-129-2d
  why: "129 groups: one past a vector of 128."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 129, 3, 2], pads: [0, 1, 0, 1], groups: 129}
  inputs:
    dy: {shape: [2, 129, 2, 3], formula: {seed: 448, low: -9, high: 9}}
    w: {shape: [129, 1, 2, 2], formula: {seed: 449, low: -9, high: 9}}
  expect: {shape: [2, 129, 3, 2], digest: "8c46da323a6d952797034088ba536a75ca3979d6390cc57fa48409ce6235b297"}
- id: conv_grad_input/tails/in-channels-256-1d
  why: "256 input channels: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 256, 5]}
  inputs:
    dy: {shape: [2, 4, 5], formula: {seed: 551, low: -9, high: 9}}
    w: {shape: [4, 256, 1], formula: {seed: 552, low: -9, high: 9}}
  expect: {shape: [2, 256, 5], digest: "15ce51805bf6d2f13c235bc66fb4c385610359c55776577a58251b3fbbd22aea"}
- id: conv_grad_input/tails/in-channels-257-2d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 257, 2, 5]}
  inputs:
    dy: {shape: [1, 4, 2, 5], formula: {seed: 87, low: -9, high: 9}}
    w: {shape: [4, 257, 1, 1], formula: {seed: 88, low: -9, high: 9}}
  expect: {shape: [1, 257, 2, 5], digest: c8d7444dd00fecba4c50cb7d5209b17131bc23bcdd2d65217299bd2cca2e2dc7}
- id: conv_grad_input/tails/in-channels-16-3d
  why: "16 input channels: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 16, 3, 2, 17], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 3, 2, 2, 8], formula: {seed: 605, low: -9, high: 9}}
    w: {shape: [3, 16, 2, 1, 3], formula: {seed: 606, low: -9, high: 9}}
  expect: {shape: [2, 16, 3, 2, 17], digest: "92365135913be83416384a2de866e9c1d7bd7d945d40306f6a27b6016b4fc454"}
- id: conv_grad_input/tails/in-channels-31-3d
  why: "31 input channels: one short of a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 62, 2, 3, 7], pads: [0, 0, 1, 0, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 8, 2, 2, 8], formula: {seed: 910, low: -5, high: 5}}
    w: {shape: [8, 31, 1, 2, 2], formula: {seed: 911, low: -5, high: 5}}
  expect: {shape: [1, 62, 2, 3, 7], digest: "12e756f9c8dd0bd22933ca58665b01f74854d1d1cc9dd22a6489a82f3ddb2775"}
- id: conv_grad_input/tails/batch-256-1d
  why: "256 samples: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [256, 2, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [256, 3, 3], formula: {seed: 758, low: -9, high: 9}}
    w: {shape: [3, 2, 3], formula: {seed: 759, low: -9, high: 9}}
  expect: {shape: [256, 2, 3], digest: a7e82e383f870ea70d3b2943779568956dde7ef217c0fdf80b617e615e56682d}
- id: conv_grad_input/tails/width-256-1d
  why: "256 columns: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 255], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 5, 256], formula: {seed: 652, low: -9, high: 9}}
    w: {shape: [5, 3, 2], formula: {seed: 653, low: -9, high: 9}}
  expect: {shape: [2, 3, 255], digest: a3117c73ba2142e29c4c26422a57f4fbd45174753db8be997e347aa64d1f1601}
- id: conv_grad_input/tails/in-channels-33-2d
  why: "33 input channels: one past a vector of 32."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 33, 4, 7], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [2, 7, 2, 7], formula: {seed: 634, low: -9, high: 9}}
    w: {shape: [7, 33, 3, 3], formula: {seed: 635, low: -9, high: 9}}
  expect: {shape: [2, 33, 4, 7], digest: "2801c927495d8559c52049d9cc8d2e8411220217eec68ddb7da8c38492703021"}
- id: conv_grad_input/tails/in-channels-129-1d
  why: "129 input channels: one past a vector of 128."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 129, 9], strides: [2], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 5, 5], formula: {seed: 190, low: -9, high: 9}}
    w: {shape: [5, 129, 3], formula: {seed: 191, low: -9, high: 9}}
  expect: {shape: [2, 129, 9], digest: "15c0a1091573b616dc041a8fcbd514c91f712351d2042b73974b94a9f369655e"}
- id: conv_grad_input/tails/batch-257-1d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [257, 2, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [257, 3, 4], formula: {seed: 760, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: -1 -3 -7 -7 -2 6 -6 5 5 -6 -5 -3}
  expect: {shape: [257, 2, 3], digest: bc6fbcd444d6fbb5e0a03b321c90d83c1a5bae6ff5fababe529aabfb0d4b29b4}
- id: conv_grad_input/tails/width-257-1d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 514], strides: [2]}
  inputs:
    dy: {shape: [2, 3, 257], formula: {seed: 284, low: -9, high: 9}}
    w: {shape: [3, 3, 2], formula: {seed: 285, low: -9, high: 9}}
  expect: {shape: [2, 3, 514], digest: "3772eabcf7f2e463e0d8b5f437b71243e07f17bd70e689cb3365a13d5f0a02b2"}
- id: conv_grad_input/tails/tiles-c2to2-in35x33-k3x3-p1x1
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 35, 33], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 35, 33], formula: {seed: 291, low: -9, high: 9}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 292, low: -9, high: 9}}
  expect: {shape: [1, 2, 35, 33], digest: d550674acaed276ba3dc466d7c2c8c22a97908eecbf6c280d4f9d8c2eabdfed3}
- id: conv_grad_input/tails/out-channels-257-1d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 7], strides: [2]}
  inputs:
    dy: {shape: [2, 257, 3], formula: {seed: 729, low: -9, high: 9}}
    w: {shape: [257, 4, 3], formula: {seed: 730, low: -9, high: 9}}
  expect: {shape: [2, 4, 7], digest: cce9a107a3ac20b4a7e6e5e6e63d8ff41ef8f4369d9250519cfa4bf5b08e9d80}
- id: conv_grad_input/tails/groups-257-1d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 257, 4], pads: [1, 1], groups: 257}
  inputs:
    dy: {shape: [2, 257, 5], formula: {seed: 440, low: -9, high: 9}}
    w: {shape: [257, 1, 2], formula: {seed: 441, low: -9, high: 9}}
  expect: {shape: [2, 257, 4], digest: d16fd04194f3307aba010390b4ce33a107f504e3cb133c3bc1e021521cf084cc}
- id: conv_grad_input/tails/out-channels-255-1d
  why: "255 output channels: one short of a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 6]}
  inputs:
    dy: {shape: [2, 255, 4], formula: {seed: 765, low: -9, high: 9}}
    w: {shape: [255, 4, 3], formula: {seed: 766, low: -9, high: 9}}
  expect: {shape: [2, 4, 6], digest: b72cfebf4f6f18742a6d9502372b1c36333fe3be004738441c92577e2c5e3a1d}
- id: conv_grad_input/tails/in-channels-127-2d
  why: "127 input channels: one short of a vector of 128."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 127, 3, 5]}
  inputs:
    dy: {shape: [2, 3, 2, 4], formula: {seed: 8, low: -9, high: 9}}
    w: {shape: [3, 127, 2, 2], formula: {seed: 9, low: -9, high: 9}}
  expect: {shape: [2, 127, 3, 5], digest: "47a5b465ad5950f33273e0250cfac7c6bb10e02c919d7ad36084997e775a6632"}
- id: conv_grad_input/tails/width-65-3d
  why: "65 columns: one past a vector of 64."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2, 2, 65]}
  inputs:
    dy: {shape: [2, 7, 2, 2, 65], formula: {seed: 787, low: -9, high: 9}}
    w: {shape: [7, 4, 1, 1, 1], formula: {seed: 788, low: -9, high: 9}}
  expect: {shape: [2, 4, 2, 2, 65], digest: be36daaa77a91ac9046a37596b034fd5d9394c4087d3f184662d04437005742e}
- id: conv_grad_input/tails/taps-257-2d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 3, 257], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [2, 3, 2, 3], formula: {seed: 348, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 257], formula: {seed: 349, low: -9, high: 9}}
  expect: {shape: [2, 2, 3, 257], digest: c50ac28be6f9a6c2cb7789972b630a581dcab0ad35ec2ee0b7e2d17a03506c99}
- id: conv_grad_input/tails/out-channels-257-2d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2, 5]}
  inputs:
    dy: {shape: [2, 257, 2, 5], formula: {seed: 51, low: -9, high: 9}}
    w: {shape: [257, 4, 1, 1], formula: {seed: 52, low: -9, high: 9}}
  expect: {shape: [2, 4, 2, 5], digest: "8d43dbac6942d412205a1815947a9b870ad72e38fe13503586ce0e6a20887407"}
- id: conv_grad_input/tails/taps-257-3d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 3, 259], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 2, 5], formula: {seed: 404, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 2, 257], formula: {seed: 405, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 3, 259], digest: db9202633505bec93c6eadbf6f6c52df9767fc319bc6a4e73a97372d1e8a3039}
- id: conv_grad_input/tails/batch-65-3d
  why: "65 samples: one past a vector of 64."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [65, 2, 3, 2, 5], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [65, 3, 2, 2, 3], formula: {seed: 261, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 1, 3], formula: {seed: 262, low: -9, high: 9}}
  expect: {shape: [65, 2, 3, 2, 5], digest: "0ff899f8cf3e1d1e553d065983de690bf0ead844673eca3264a76dd3b39dd162"}
- id: conv_grad_input/tails/batch-64-2d
  why: "64 samples: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [64, 2, 4, 7], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [64, 3, 2, 7], formula: {seed: 6, low: -9, high: 9}}
    w: {shape: [3, 2, 3, 3], formula: {seed: 7, low: -9, high: 9}}
  expect: {shape: [64, 2, 4, 7], digest: "1a33bbc53e1e1d39568ecab744bd8ec5bbbb435c34902f9d9b17fab6d53cb10a"}
- id: conv_grad_input/tails/out-channels-64-3d
  why: "64 output channels: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2, 4, 9]}
  inputs:
    dy: {shape: [2, 64, 2, 2, 7], formula: {seed: 850, low: -9, high: 9}}
    w: {shape: [64, 4, 1, 3, 3], formula: {seed: 851, low: -9, high: 9}}
  expect: {shape: [2, 4, 2, 4, 9], digest: "9df77f921f67fa8b1dfe49d1b077e6404cd04275af05d6e9114863ba71a2f989"}
- id: conv_grad_input/tails/width-127-2d
  why: "127 columns: one short of a vector of 128."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 254], strides: [1, 2]}
  inputs:
    dy: {shape: [2, 3, 2, 127], formula: {seed: 520, low: -9, high: 9}}
    w: {shape: [3, 4, 2, 2], formula: {seed: 521, low: -9, high: 9}}
  expect: {shape: [2, 4, 3, 254], digest: "8996f6c529bdb8166904ea7fd4783ba5ce5f65d8befa05affb2fa7428a74d457"}
- id: conv_grad_input/tails/batch-128-3d
  why: "128 samples: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [128, 2, 2, 3, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [128, 3, 2, 2, 3], formula: {seed: 80, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 81, low: -9, high: 9}}
  expect: {shape: [128, 2, 2, 3, 2], digest: "338296a259963a7e52790704fee2c615dae0bce60150f25652746092dd144618"}
- id: conv_grad_input/tails/out-channels-257-3d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 3, 2, 3, 6]}
  inputs:
    dy: {shape: [1, 257, 2, 2, 5], formula: {seed: 761, low: -2, high: 2}}
    w: {shape: [257, 3, 1, 2, 2], formula: {seed: 762, low: -2, high: 2}}
  expect: {shape: [1, 3, 2, 3, 6], digest: "7b2e03af921e7b5c19a813678cca6290af20e50156ba25a1c848748f054abcdc"}
- id: conv_grad_input/tails/out-channels-127-3d
  why: "127 output channels: one short of a vector of 128."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 2, 5], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 127, 2, 2, 5], formula: {seed: 613, low: -9, high: 9}}
    w: {shape: [127, 4, 2, 1, 3], formula: {seed: 614, low: -9, high: 9}}
  expect: {shape: [2, 4, 3, 2, 5], digest: b192d8af3732ba9a80c70b0f16f8f8bf8bd7304196cd08809d0bfb5883fb91dd}
- id: conv_grad_input/tails/out-channels-256-2d
  why: "256 output channels: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 4, 9], strides: [1, 2]}
  inputs:
    dy: {shape: [1, 256, 2, 4], formula: {seed: 50, low: -9, high: 9}}
    w: {shape: [256, 3, 3, 3], formula: {seed: 51, low: -9, high: 9}}
  expect: {shape: [1, 3, 4, 9], digest: cdd6512d4099b722ab7497b6fc89c2123773a767032e2e5266f57320dc9699c4}
- id: conv_grad_input/tails/width-128-3d
  why: "128 columns: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 5, 2, 2, 128]}
  inputs:
    dy: {shape: [2, 4, 2, 2, 128], formula: {seed: 851, low: -9, high: 9}}
    w: {shape: [4, 5, 1, 1, 1], formula: {seed: 852, low: -9, high: 9}}
  expect: {shape: [2, 5, 2, 2, 128], digest: "903845354239bb8e5c3b968312d1ccd4b5a8be49a28e97e0f2f4ef854f740dae"}
- id: conv_grad_input/tails/in-channels-255-3d
  why: "255 input channels: one short of a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 255, 2, 2, 4]}
  inputs:
    dy: {shape: [2, 5, 2, 2, 4], formula: {seed: 211, low: -9, high: 9}}
    w: {shape: [5, 255, 1, 1, 1], formula: {seed: 212, low: -9, high: 9}}
  expect: {shape: [2, 255, 2, 2, 4], digest: "45e50ab77c9ebb5e567b6303ea7a6ef4b69895c93525d71cfb5e213b148688fe"}
- id: conv_grad_input/tails/in-channels-65-3d
  why: "65 input channels: one past a vector of 64."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 65, 2, 4, 8], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 9, 2, 2, 8], formula: {seed: 718, low: -9, high: 9}}
    w: {shape: [9, 65, 1, 3, 3], formula: {seed: 719, low: -9, high: 9}}
  expect: {shape: [1, 65, 2, 4, 8], digest: "7245fac1d27868f69260e6ce1ed6d37e69582b1ee5c66a09977ffc79b9a922b6"}
- id: conv_grad_input/tails/batch-255-2d
  why: "255 samples: one short of a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [255, 2, 2, 4], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [255, 3, 2, 4], formula: {seed: 553, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 3], formula: {seed: 554, low: -9, high: 9}}
  expect: {shape: [255, 2, 2, 4], digest: c0acaf5e3c374873e17b5efeb68ad634234f53d5e63338b97db418c773f74870}
- id: conv_grad_input/tails/batch-257-2d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [257, 2, 2, 4], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [257, 3, 2, 4], formula: {seed: 767, low: -5, high: 5}}
    w: {shape: [3, 2, 1, 3], formula: {seed: 768, low: -5, high: 5}}
  expect: {shape: [257, 2, 2, 4], digest: "2c5d45b9ddb416bfd93156bf4d42f260abedb940ad1bc35df1bb6e830a90391e"}
- id: conv_grad_input/tails/width-257-2d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 5, 3, 258]}
  inputs:
    dy: {shape: [2, 3, 2, 257], formula: {seed: 514, low: -5, high: 5}}
    w: {shape: [3, 5, 2, 2], formula: {seed: 515, low: -5, high: 5}}
  expect: {shape: [2, 5, 3, 258], digest: "65f068420a5da65d892c29f86b53f241f28f6c31ef8589b9d1fb31d6db2d0457"}
- id: conv_grad_input/tails/batch-63-3d
  why: "63 samples: one short of a vector of 64."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [63, 2, 2, 4, 9], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [63, 3, 2, 2, 5], formula: {seed: 394, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 3, 3], formula: {seed: 395, low: -9, high: 9}}
  expect: {shape: [63, 2, 2, 4, 9], digest: "51e6abe496fca3f9afe2ca24ba725a6d1db4d4955bfc287566497505dee0d7a3"}
- id: conv_grad_input/tails/groups-257-2d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 257, 2, 9], strides: [1, 2], groups: 257}
  inputs:
    dy: {shape: [2, 257, 2, 5], formula: {seed: 587, low: -9, high: 9}}
    w: {shape: [257, 1, 1, 1], formula: {seed: 588, low: -9, high: 9}}
  expect: {shape: [2, 257, 2, 9], digest: "447689c897e8a5e633c3878c755ebf9a1177e6113f6976856e649f08ed115b7b"}
- id: conv_grad_input/tails/groups-257-3d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 257, 2, 4, 5], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1], groups: 257}
  inputs:
    dy: {shape: [1, 257, 2, 2, 3], formula: {seed: 758, low: -9, high: 9}}
    w: {shape: [257, 1, 1, 3, 3], formula: {seed: 759, low: -9, high: 9}}
  expect: {shape: [1, 257, 2, 4, 5], digest: "91bc7f7eafd3d5a2d3be2e7e637698a2e8f480eb3ad4471260283d71a8741c5c"}
- id: conv_grad_input/tails/width-255-3d
  why: "255 columns: one short of a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2, 2, 255]}
  inputs:
    dy: {shape: [2, 4, 2, 2, 255], formula: {seed: 475, low: -9, high: 9}}
    w: {shape: [4, 4, 1, 1, 1], data: 3 2 -4 6 6 -8 4 -9 -1 8 -1 -8 1 3 -9 3}
  expect: {shape: [2, 4, 2, 2, 255], digest: c337679555fd14890f2c6e763ab38388202c610a56038e521ddf8818a0e486be}
- id: conv_grad_input/tails/tiles-c2to2-in69x68-k3x3
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 69, 68]}
  inputs:
    dy: {shape: [1, 2, 67, 66], formula: {seed: 541, low: -9, high: 9}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 542, low: -9, high: 9}}
  expect: {shape: [1, 2, 69, 68], digest: a4debfa6e492a2fc46c0fd581d5c235c1c4c5c4e676a303c0eede03b71407656}
- id: conv_grad_input/tails/tiles-c2to2-in18x19x20-k2x2x2
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 18, 19, 20]}
  inputs:
    dy: {shape: [1, 2, 17, 18, 19], formula: {seed: 853, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 854, low: -9, high: 9}}
  expect: {shape: [1, 2, 18, 19, 20], digest: "39d925e7093c0df8eb3ea9da1dd393a0307b7c00018913f15a4167281ca78ac7"}
- id: conv_grad_input/tails/in-channels-257-3d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 257, 3, 2, 9], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 4, 2, 2, 4], formula: {seed: 753, low: -9, high: 9}}
    w: {shape: [4, 257, 2, 1, 3], formula: {seed: 754, low: -9, high: 9}}
  expect: {shape: [2, 257, 3, 2, 9], digest: "3339ba599412556ccc5e60e77ac1412f2d8e48d2c6a77b20abe43fd364141312"}
- id: conv_grad_input/tails/batch-257-3d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [257, 2, 2, 4, 5], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [257, 3, 2, 2, 5], formula: {seed: 54, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 3, 3], formula: {seed: 55, low: -9, high: 9}}
  expect: {shape: [257, 2, 2, 4, 5], digest: d561474fcbcf6f9bdecf23131186f678ea74a84061b177e00f9567d55f883048}
- id: conv_grad_input/tails/width-257-3d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 5, 2, 4, 513], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 3, 2, 2, 257], formula: {seed: 858, low: -9, high: 9}}
    w: {shape: [3, 5, 1, 3, 3], formula: {seed: 859, low: -9, high: 9}}
  expect: {shape: [2, 5, 2, 4, 513], digest: "9d4c4e99028e52f9ac96de8b91bbcd824845376853574c69aa4a7cf24b69f2bc"}
