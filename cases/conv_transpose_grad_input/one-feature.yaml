# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
tags: [one-feature]
cases:
- id: conv_transpose_grad_input/one-feature/pads-53-bits-1d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 4], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 2, 3], formula: {seed: 185, low: -1048576, high: 1048576}}
    w: {shape: [2, 2, 2], formula: {seed: 186, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 4], digest: "7a187d7b38f55d1005af78b89f1992e9f99083fb814260af01e191409b45f42d"}
- id: conv_transpose_grad_input/one-feature/dilation-53-bits-1d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 4], dilations: [2]}
  inputs:
    dy: {shape: [1, 2, 6], formula: {seed: 454, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2], formula: {seed: 455, low: -1048576, high: 1048576}}
  expect: {shape: [1, 2, 4], digest: "3b2165de8a0a12205c6998dcbfca74cd80515404e75b91166d807153ff3e768b"}
- id: conv_transpose_grad_input/one-feature/stride-53-bits-1d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 4], strides: [2]}
  inputs:
    dy: {shape: [1, 2, 8], formula: {seed: 43, low: -1048576, high: 1048576}}
    w: {shape: [2, 2, 2], formula: {seed: 44, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 4], digest: "3516f1fe6aa56e9268c578a2100e8129ddd1d2c73357bb8b9b801dbd73080636"}
- id: conv_transpose_grad_input/one-feature/pads-53-bits-2d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 3, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 2, 3], formula: {seed: 368, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 369, low: -524288, high: 524288}}
  expect: {shape: [1, 2, 3, 4], digest: d6b29ade5d82a5112913ad5782fa602cd0eb49ae06c3da6cfdb3cf67f7b1fdc5}
- id: conv_transpose_grad_input/one-feature/pads-24-bits-2d
  why: The path for pads alone works in less than float32.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 2, 3], formula: {seed: 446, low: -699049, high: 699049}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 447, low: -3, high: 3}}
  expect: {shape: [1, 2, 3, 4], digest: "895a6e9657b9144c68c235c2863f307e549a16b5482239855e3c01c2620d2bfb"}
- id: conv_transpose_grad_input/one-feature/groups-53-bits-1d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 4, 5], formula: {seed: 528, low: -2147483647, high: 2147483647}}
    w: {shape: [4, 2, 2], formula: {seed: 529, low: -1048576, high: 1048576}}
  expect: {shape: [1, 4, 4], digest: "08357541001f32008778896aa023aa987bda26e17ffe02201aab2225d3e203d7"}
- id: conv_transpose_grad_input/one-feature/dilation-53-bits-2d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 3, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 5, 6], formula: {seed: 586, low: -524288, high: 524288}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 587, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 3, 4], digest: "054d86fc275576ddd5fb645736d30565ece4afcd495047c58be93b787ebf0078"}
- id: conv_transpose_grad_input/one-feature/dilation-24-bits-2d
  why: The path for dilation alone works in less than float32.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 5, 6], formula: {seed: 262, low: -3, high: 3}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 263, low: -699049, high: 699049}}
  expect: {shape: [1, 2, 3, 4], digest: "574be3553f70053a190cd21c91018bd6b34bbe25f629418a02a0b2cc8d706c37"}
- id: conv_transpose_grad_input/one-feature/pads-53-bits-3d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 3, 3, 4], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 2, 2, 3], formula: {seed: 51, low: -262144, high: 262144}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 52, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 3, 3, 4], digest: "5be8dc5403a9196a3442de0135466cddb66d8bf0ab25b5e8c8a1d113bd757e99"}
- id: conv_transpose_grad_input/one-feature/stride-53-bits-2d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 3, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 6, 8], formula: {seed: 800, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 801, low: -524288, high: 524288}}
  expect: {shape: [1, 2, 3, 4], digest: "8794237f81ee9d4899fdaa71746e63c425a91890f9092d9d0bc97a0352937e73"}
- id: conv_transpose_grad_input/one-feature/stride-24-bits-2d
  why: The path for stride alone works in less than float32.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 6, 8], formula: {seed: 824, low: -699049, high: 699049}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 825, low: -3, high: 3}}
  expect: {shape: [1, 2, 3, 4], digest: "1f48b68def3836f65ee5449f950ca4d3b0a6e62ee2cdf34e2dd2b9ba74a619e6"}
- id: conv_transpose_grad_input/one-feature/groups-53-bits-2d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 3, 4], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 5], formula: {seed: 507, low: -524288, high: 524288}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 508, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 4, 3, 4], digest: "38bfc5302a705a255902451c574cfb46a635a1a657abd78278055558e1941010"}
- id: conv_transpose_grad_input/one-feature/groups-24-bits-2d
  why: The path for groups alone works in less than float32.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 3, 4], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 5], formula: {seed: 711, low: -3, high: 3}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 712, low: -699049, high: 699049}}
  expect: {shape: [1, 4, 3, 4], digest: fee78c929d81601a15d877b9cbf99f0ca316ec51c5a30333e251a2267d734e78}
- id: conv_transpose_grad_input/one-feature/dilation-stepped-2d
  why: The path for dilation alone takes stepped tensors as dense.
  clauses: [memory.views, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 3, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [2, 3, 5, 6], view: stepped, formula: {seed: 539, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: stepped, formula: {seed: 540, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 2, 3, 4], digest: "108fe4c0b03a070c08ad02b54168f16df241c7060453afcccbf2175095f5f3ab"}
- id: conv_transpose_grad_input/one-feature/stride-stepped-2d
  why: The path for stride alone takes stepped tensors as dense.
  clauses: [memory.views, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 3, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 3, 6, 8], view: stepped, formula: {seed: 391, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: stepped, formula: {seed: 392, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 2, 3, 4], digest: "5273957dece4b469125c565597952a90480f654218ef4b09fc2b3f71329b91a2"}
- id: conv_transpose_grad_input/one-feature/dilation-53-bits-3d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 3, 3, 4], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 5, 5, 6], formula: {seed: 131, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 132, low: -262144, high: 262144}}
  expect: {shape: [1, 2, 3, 3, 4], digest: "95c18f4f477aea8cb525722d13904f2a2bbda134fbae9c8561e4d4f7ae2c8180"}
- id: conv_transpose_grad_input/one-feature/groups-53-bits-3d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 3, 3, 4], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 4, 5], formula: {seed: 792, low: -2147483647, high: 2147483647}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 793, low: -262144, high: 262144}}
  expect: {shape: [1, 4, 3, 3, 4], digest: a44a5c3262529adca98e0c56f2ec85b00042ca27aa7dcfc6c0ae5eaa0bd0cf80}
- id: conv_transpose_grad_input/one-feature/stride-53-bits-3d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 3, 3, 4], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 6, 6, 8], formula: {seed: 356, low: -262144, high: 262144}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 357, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 3, 3, 4], digest: "4c12b3cd496724d2c938954da4d0732251499cd4d971fe6c86190dfc27b09d7b"}
- id: conv_transpose_grad_input/one-feature/pads-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 256, 1, 1], formula: {seed: 374, low: 7, high: 15, fall: 1}}
    w: {shape: [1, 256, 2, 2], formula: {seed: 375, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: -354 -1063 -220 -857, bound: 0.644 0.986 0.568 0.884}
- id: conv_transpose_grad_input/one-feature/pads-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 256, 1, 1], formula: {seed: 725, low: 7, high: 15, fall: 1}}
    w: {shape: [1, 256, 2, 2], formula: {seed: 726, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: -809 -812 85 -57, bound: 3.65 3.65 0.798 0.692}
- id: conv_transpose_grad_input/one-feature/groups-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 3, 3], formula: {seed: 279, low: 7, high: 15, fall: 1}}
    w: {shape: [2, 64, 2, 2], formula: {seed: 280, low: 7, high: 15}}
  expect:
    shape: [1, 2, 2, 2]
    data: |
      31141 31409 30717 31663 -31141 -31301 -30741 -31446
    bound: 15.7 15.9 15.5 16 15.7 15.8 15.5 15.9
- id: conv_transpose_grad_input/one-feature/groups-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 3, 3], formula: {seed: 543, low: 7, high: 15, fall: 1}}
    w: {shape: [2, 64, 2, 2], formula: {seed: 544, low: 7, high: 15}}
  expect:
    shape: [1, 2, 2, 2]
    data: |
      30607 30726 30314 30899 -30323 -29965 -30703 -30592
    bound: 121 121 119 122 119 118 121 120
- id: conv_transpose_grad_input/one-feature/stride-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 256, 4, 4], formula: {seed: 262, low: 7, high: 15, fall: 1}}
    w: {shape: [1, 256, 2, 2], formula: {seed: 263, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: 637 -487 1435 333, bound: 7.71 7.76 8.18 7.68}
- id: conv_transpose_grad_input/one-feature/stride-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 256, 4, 4], formula: {seed: 697, low: 7, high: 15, fall: 1}}
    w: {shape: [1, 256, 2, 2], formula: {seed: 698, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: 457 1125 494 1412, bound: 9.31 11.9 9.42 13.1}
- id: conv_transpose_grad_input/one-feature/dilation-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 256, 4, 4], formula: {seed: 647, low: 7, high: 15, fall: 1}}
    w: {shape: [1, 256, 2, 2], formula: {seed: 648, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: 867 689 -909 470, bound: 8.08 7.94 8.06 7.9}
- id: conv_transpose_grad_input/one-feature/dilation-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_input.sum]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 256, 4, 4], formula: {seed: 785, low: 7, high: 15, fall: 1}}
    w: {shape: [1, 256, 2, 2], formula: {seed: 786, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: 1119 -839 1143 -1398, bound: 12 10.9 12.1 13.1}
