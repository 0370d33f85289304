# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [one-feature]
cases:
- id: im2col/one-feature/pads-53-bits-1d
  why: The path for pads alone works in less than float64.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float64]
  attrs: {kernel_shape: [2], pads: [1, 1]}
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 233, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 4, 4], bits_digest: "005c776d9f0855eee183b0619e94496855fc43aadda6dd2f258f4d21e14dacab"}
- id: im2col/one-feature/dilation-53-bits-1d
  why: The path for dilation alone works in less than float64.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float64]
  attrs: {kernel_shape: [2], dilations: [2]}
  inputs:
    x: {shape: [1, 2, 6], formula: {seed: 26, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 4, 4], bits_digest: e5b2184e81fa206abef6b13a1664b85fca638dba677644877d6177b3d89fae4d}
- id: im2col/one-feature/stride-53-bits-1d
  why: The path for stride alone works in less than float64.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float64]
  attrs: {kernel_shape: [2], strides: [2]}
  inputs:
    x: {shape: [1, 2, 8], formula: {seed: 890, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 4, 4], bits_digest: "4d8367cfc0899b15a616337ebdef1ddd65bd42817c618f4a6608968600e19bd4"}
- id: im2col/one-feature/groups-53-bits-1d
  why: The path for groups alone works in less than float64.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float64]
  attrs: {kernel_shape: [2], groups: 2}
  inputs:
    x: {shape: [1, 4, 5], formula: {seed: 447, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 8, 4], bits_digest: "0e31c3735879291d67b8b8d8a1912f82322421792b5517b019e4b4f7c0fa8c8d"}
- id: im2col/one-feature/pads-53-bits-2d
  why: The path for pads alone works in less than float64.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float64]
  attrs: {kernel_shape: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 390, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 8, 12], bits_digest: "7fae8896ac20aa5a727d6c09e3ce9f151623ec38107220d36719c4bc8ea6d0eb"}
- id: im2col/one-feature/pads-24-bits-2d
  why: The path for pads alone works in less than float32.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 581, low: -16777215, high: 16777215}}
  expect: {shape: [1, 8, 12], bits_digest: "74ca197d57022b11b4a8463bf92f9a5843178af9a51c4aa619d18ffd02c21599"}
- id: im2col/one-feature/dilation-53-bits-2d
  why: The path for dilation alone works in less than float64.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float64]
  attrs: {kernel_shape: [2, 2], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 2, 5, 6], formula: {seed: 576, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 8, 12], bits_digest: d6322ac51c2d297090c7f7d7944c8f815ee88d00d3bf108c559a8514d656b83c}
- id: im2col/one-feature/dilation-24-bits-2d
  why: The path for dilation alone works in less than float32.
  clauses: [im2col.copy, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], dilations: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 6, 2], formula: {seed: 892, low: -16777215, high: 16777215}}
  expect: {shape: [1, 12, 8], bits_digest: "0a992f9be2743b628db6f41450261997abe9bbc09818caee7bab2bffb4c239c4"}
- id: im2col/one-feature/stride-53-bits-2d
  why: The path for stride alone works in less than float64.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float64]
  attrs: {kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    x: {shape: [1, 2, 6, 8], formula: {seed: 839, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 8, 12], bits_digest: "0ca453dff3927c8f827a7ed213e8b56898a8a8f3667b4cbfd3ec9724cf1be642"}
- id: im2col/one-feature/stride-24-bits-2d
  why: The path for stride alone works in less than float32.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    x: {shape: [1, 2, 6, 8], formula: {seed: 279, low: -16777215, high: 16777215}}
  expect: {shape: [1, 8, 12], bits_digest: "000e43e4016acd7bd4332f3746725a54e4f6b63386c84ab745347ec80df352bb"}
- id: im2col/one-feature/groups-53-bits-2d
  why: The path for groups alone works in less than float64.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float64]
  attrs: {kernel_shape: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 4, 5], formula: {seed: 888, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 16, 12], bits_digest: "58b6c09de4be0eb06269f9736f58125bc9efdbfe92950c9bb491053fd0552d6e"}
- id: im2col/one-feature/groups-24-bits-2d
  why: The path for groups alone works in less than float32.
  clauses: [im2col.copy, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 4, 5, 4], formula: {seed: 573, low: -16777215, high: 16777215}}
  expect: {shape: [1, 12, 16], bits_digest: "66cd5dfad8a26b895f0a9fd7a24b56290b5903e3fb3981a8bdc19ab7bbce9634"}
- id: im2col/one-feature/dilation-stepped-2d
  why: The path for dilation alone takes stepped tensors as dense.
  clauses: [memory.views, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], dilations: [2, 2]}
  inputs:
    x: {shape: [2, 2, 5, 6], view: stepped, formula: {seed: 534, low: -99, high: 99}}
  out: {view: stepped}
  expect: {shape: [2, 8, 12], bits_digest: "60e816bd08d5e1a7e191c2fe4c09b5738447ff6806dd7298bb428ed1425cb8e9"}
- id: im2col/one-feature/stride-stepped-2d
  why: The path for stride alone takes stepped tensors as dense.
  clauses: [memory.views, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    x: {shape: [2, 2, 6, 8], view: stepped, formula: {seed: 314, low: -99, high: 99}}
  out: {view: stepped}
  expect: {shape: [2, 8, 12], bits_digest: "2c5a493e4429d2b3a26f5904cd550b33d197ba84ea891558659050d01bd18285"}
- id: im2col/one-feature/pads-53-bits-3d
  why: The path for pads alone works in less than float64.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float64]
  attrs: {kernel_shape: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 2, 3], formula: {seed: 115, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 16, 36], bits_digest: bbb8c2ec7076fc6ffe378c8b19cf3a8ffdd24c32bf259cbb6b5cbb4e67976014}
- id: im2col/one-feature/dilation-53-bits-3d
  why: The path for dilation alone works in less than float64.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float64]
  attrs: {kernel_shape: [2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 5, 5, 6], formula: {seed: 827, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 16, 36], bits_digest: "6663432a4c4b93e790ee8dc6187b82a708bce5633d3259188c2e4fe07853472a"}
- id: im2col/one-feature/stride-53-bits-3d
  why: The path for stride alone works in less than float64.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float64]
  attrs: {kernel_shape: [2, 2, 2], strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 6, 6, 8], formula: {seed: 155, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 16, 36], bits_digest: c0e6ae190d47791a0dcb4e78371f3990c72a599e7f36d93b649a4e696cfcd167}
- id: im2col/one-feature/groups-53-bits-3d
  why: The path for groups alone works in less than float64.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float64]
  attrs: {kernel_shape: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 4, 4, 5], formula: {seed: 476, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 32, 36], bits_digest: f8bb3f50cb62cb62c516f767b6f661c7961a92776c56d07e61b6a40a5195401e}
