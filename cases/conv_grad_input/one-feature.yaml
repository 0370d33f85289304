# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
tags: [one-feature]
cases:
- id: conv_grad_input/one-feature/pads-53-bits-1d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 2, 4], formula: {seed: 583, low: -1048576, high: 1048576}}
    w: {shape: [2, 2, 2], formula: {seed: 584, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 3], digest: "0a333f844d713d08e9f96409652f6dc1bc47502c1ab3908753431776119e5b86"}
- id: conv_grad_input/one-feature/dilation-53-bits-1d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 6], dilations: [2]}
  inputs:
    dy: {shape: [1, 2, 4], formula: {seed: 572, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2], formula: {seed: 573, low: -1048576, high: 1048576}}
  expect: {shape: [1, 2, 6], digest: "2a70b5f0ee2994f540a793c1f8055c6dbf7162c8e53bb984a6636e3d40f07395"}
- id: conv_grad_input/one-feature/stride-53-bits-1d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 8], strides: [2]}
  inputs:
    dy: {shape: [1, 2, 4], formula: {seed: 111, low: -1048576, high: 1048576}}
    w: {shape: [2, 2, 2], formula: {seed: 112, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 8], digest: "1ae113ce630e9964cfc540db639f1d2281f0209322051bb46d9e4a898db68829"}
- id: conv_grad_input/one-feature/pads-53-bits-2d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 2, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 3, 4], formula: {seed: 478, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 479, low: -524288, high: 524288}}
  expect: {shape: [1, 2, 2, 3], digest: "0bbe78c44d54433cf50baf705c7dba2769c9efff2c2d51975a17df9a71cfac16"}
- id: conv_grad_input/one-feature/pads-24-bits-2d
  why: The path for pads alone works in less than float32.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 3, 4], formula: {seed: 680, low: -699049, high: 699049}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 681, low: -3, high: 3}}
  expect: {shape: [1, 2, 2, 3], digest: e1d6a2d0479f0a7cb24b1ac69c69ab06c93655e5d764cea0ea08abd940d03e35}
- id: conv_grad_input/one-feature/groups-53-bits-1d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 5], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4], formula: {seed: 548, low: -2147483647, high: 2147483647}}
    w: {shape: [4, 2, 2], formula: {seed: 549, low: -1048576, high: 1048576}}
  expect: {shape: [1, 4, 5], digest: "28be31c526989728d545498f55a0edb6c963d420b12d3381a471f08ddd30ec28"}
- id: conv_grad_input/one-feature/dilation-53-bits-2d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 5, 6], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 4], formula: {seed: 699, low: -524288, high: 524288}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 700, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 5, 6], digest: "5ef75f5d90bdf86a2b36bf3c779146c365805cff35f8a0016a92ae055c4989e9"}
- id: conv_grad_input/one-feature/dilation-24-bits-2d
  why: The path for dilation alone works in less than float32.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 5, 6], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 4], formula: {seed: 217, low: -3, high: 3}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 218, low: -699049, high: 699049}}
  expect: {shape: [1, 2, 5, 6], digest: "2df151f459f97eebd9580fe59644339b1b7669c2e90e616437a732a4bd0dd34e"}
- id: conv_grad_input/one-feature/pads-53-bits-3d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 2, 2, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 3, 3, 4], formula: {seed: 0, low: -262144, high: 262144}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 1, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 2, 2, 3], digest: "149e5c139ac96808f362b8886a65e605baabb99c906a19eddeb08f4a662a8cad"}
- id: conv_grad_input/one-feature/stride-53-bits-2d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 6, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 4], formula: {seed: 158, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 159, low: -524288, high: 524288}}
  expect: {shape: [1, 2, 6, 8], digest: "17d924ec4cc15bada23a1c7908f71a4b75ac0db180811271aa9849fbd0c8b3b8"}
- id: conv_grad_input/one-feature/stride-24-bits-2d
  why: The path for stride alone works in less than float32.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 6, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 4], formula: {seed: 272, low: -699049, high: 699049}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 273, low: -3, high: 3}}
  expect: {shape: [1, 2, 6, 8], digest: "72fefbedcc73d5ee7d93a6230632200c4551fda7e6164d3c979c9106fb33186b"}
- id: conv_grad_input/one-feature/groups-53-bits-2d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 4, 5], groups: 2}
  inputs:
    dy: {shape: [1, 4, 3, 4], formula: {seed: 254, low: -524288, high: 524288}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 255, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 4, 4, 5], digest: "7a954e6b8b648c9f2abef6ed000fde73119b968dcd429d3258100c374610838c"}
- id: conv_grad_input/one-feature/groups-24-bits-2d
  why: The path for groups alone works in less than float32.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 4, 5], groups: 2}
  inputs:
    dy: {shape: [1, 4, 3, 4], formula: {seed: 375, low: -3, high: 3}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 376, low: -699049, high: 699049}}
  expect: {shape: [1, 4, 4, 5], digest: f6fede22fb990bde103cbe58267ae5ae231432c506728da53c5b8fa7e0202e44}
- id: conv_grad_input/one-feature/dilation-stepped-2d
  why: The path for dilation alone takes stepped tensors as dense.
  clauses: [memory.views, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 5, 6], dilations: [2, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 4], view: stepped, formula: {seed: 307, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: stepped, formula: {seed: 308, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 2, 5, 6], digest: ef9393440be1b9999c2c45161cee10f5c2fc6778add456734bc318557f5c3622}
- id: conv_grad_input/one-feature/stride-stepped-2d
  why: The path for stride alone takes stepped tensors as dense.
  clauses: [memory.views, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 6, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 4], view: stepped, formula: {seed: 460, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: stepped, formula: {seed: 461, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 2, 6, 8], digest: "6cdc53ca50e68e95ec646620b011199368aa60947a60c94cf4bb9592a7ac5cc6"}
- id: conv_grad_input/one-feature/dilation-53-bits-3d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 5, 5, 6], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 3, 4], formula: {seed: 80, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 81, low: -262144, high: 262144}}
  expect: {shape: [1, 2, 5, 5, 6], digest: "2d72a6a3f79e75f712ae3d1b22b128203e26e48e29b8676faf0f0c7ed2bc8794"}
- id: conv_grad_input/one-feature/groups-53-bits-3d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 4, 4, 5], groups: 2}
  inputs:
    dy: {shape: [1, 4, 3, 3, 4], formula: {seed: 84, low: -2147483647, high: 2147483647}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 85, low: -262144, high: 262144}}
  expect: {shape: [1, 4, 4, 4, 5], digest: "59d9aafcada5ae3d5c71daf759dc9f68a4ede0669a0df0e69fdbc853d7e4c85b"}
- id: conv_grad_input/one-feature/stride-53-bits-3d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 6, 6, 8], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 3, 4], formula: {seed: 302, low: -262144, high: 262144}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 303, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 6, 6, 8], digest: c856fb3dddaf63d83fb46859bc205debdab4e4cb2b9968cbbe2540a01d93bf23}
- id: conv_grad_input/one-feature/groups-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 128, 2, 2], formula: {seed: 892, low: 7, high: 15, fall: 1}}
    w: {shape: [128, 1, 2, 2], formula: {seed: 893, low: 7, high: 15}}
  expect:
    shape: [1, 2, 3, 3]
    data: |
      7388 14593 7380 15050 29961 14955 7631 15383 7700
      -7525 -15228 -7632 -15223 -31155 -15749 -7712 -15933 -8129
    bound: |
      3.64 7.24 3.64 7.47 15.1 7.42 3.76 7.63 3.79 3.71 7.56 3.76 7.55 15.7 7.82 3.8 7.91 4.01
- id: conv_grad_input/one-feature/groups-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 128, 2, 2], formula: {seed: 495, low: 7, high: 15, fall: 1}}
    w: {shape: [128, 1, 2, 2], formula: {seed: 496, low: 7, high: 15}}
  expect:
    shape: [1, 2, 3, 3]
    data: |
      8491 16344 8042 16180 31842 15663 7752 15542 7684
      -7347 -16148 -8714 -14929 -32234 -16982 -7618 -15833 -8238
    bound: |
      33.3 64 31.5 63.4 125 61.4 30.4 60.9 30.1 28.8 63.3 34.1 58.5 127 66.5 29.8 62 32.3
- id: conv_grad_input/one-feature/pads-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 256, 2, 2], formula: {seed: 166, low: 7, high: 15, fall: 1}}
    w: {shape: [256, 1, 2, 2], formula: {seed: 167, low: 7, high: 15}}
  expect: {shape: [1, 1, 1, 1], data: "-2563", bound: "8.78"}
- id: conv_grad_input/one-feature/pads-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 256, 2, 2], formula: {seed: 860, low: 7, high: 15, fall: 1}}
    w: {shape: [256, 1, 2, 2], formula: {seed: 861, low: 7, high: 15}}
  expect: {shape: [1, 1, 1, 1], data: "-2485", bound: "17.4"}
- id: conv_grad_input/one-feature/stride-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 4, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 256, 2, 2], formula: {seed: 761, low: 7, high: 15, fall: 1}}
    w: {shape: [256, 1, 2, 2], formula: {seed: 762, low: 7, high: 15}}
  expect:
    shape: [1, 1, 4, 4]
    data: |
      179 345 -718 -605 439 739 -655 -213 -293 -414 -417 -345 -186 -47 -328 -257
    bound: |
      0.566 0.651 0.818 0.765 0.695 0.844 0.791 0.578 0.611 0.669 0.667 0.632 0.56 0.495 0.625 0.593
- id: conv_grad_input/one-feature/stride-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 4, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 256, 2, 2], formula: {seed: 894, low: 7, high: 15, fall: 1}}
    w: {shape: [256, 1, 2, 2], formula: {seed: 895, low: 7, high: 15}}
  expect:
    shape: [1, 1, 4, 4]
    data: |
      310 -160 323 -296 613 364 745 407 1147 580 1553 701 1468 1137 1463 1230
    bound: |
      1.69 1.1 1.75 1.64 2.87 1.89 3.39 2.06 4.96 2.74 6.55 3.22 6.21 4.9 6.19 5.26
- id: conv_grad_input/one-feature/dilation-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 256, 2, 2], formula: {seed: 93, low: 7, high: 15, fall: 1}}
    w: {shape: [256, 1, 2, 2], formula: {seed: 94, low: 7, high: 15}}
  expect:
    shape: [1, 1, 4, 4]
    data: |
      979 -212 1241 266 627 220 712 607 1610 763 1043 60 1241 991 529 396
    bound: |
      0.953 0.577 1.09 0.607 0.795 0.595 0.838 0.787 1.27 0.849 0.982 0.501 1.1 0.975 0.747 0.679
- id: conv_grad_input/one-feature/dilation-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 256, 2, 2], formula: {seed: 502, low: 7, high: 15, fall: 1}}
    w: {shape: [256, 1, 2, 2], formula: {seed: 503, low: 7, high: 15}}
  expect:
    shape: [1, 1, 4, 4]
    data: |
      297 -795 362 -529 -660 -111 -212 134 1201 96 906 -14 350 664 312 626
    bound: |
      1.63 3.58 1.88 2.52 3.06 0.909 1.3 0.984 5.16 0.833 4 0.502 1.84 3.06 1.68 2.9
