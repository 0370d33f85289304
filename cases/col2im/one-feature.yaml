# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [one-feature]
cases:
- id: col2im/one-feature/pads-53-bits-1d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [3], kernel_shape: [2], pads: [1, 1]}
  inputs:
    cols: {shape: [1, 4, 4], formula: {seed: 867, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 3], digest: "9426f76081a5f20840ada5dab3b68ba9cd67f05009000e62a261379a318ab39e"}
- id: col2im/one-feature/dilation-53-bits-1d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [6], kernel_shape: [2], dilations: [2]}
  inputs:
    cols: {shape: [1, 4, 4], formula: {seed: 290, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 6], digest: d92aa58f72fc7c055ca0574eae7a16ee14536c84de1c00153d592e8b7cc218e1}
- id: col2im/one-feature/stride-53-bits-1d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [8], kernel_shape: [2], strides: [2]}
  inputs:
    cols: {shape: [1, 4, 4], formula: {seed: 67, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 8], digest: "295f4be833b42aaf5185531517fdcc810cab21dc08e9fe2381753a4037533346"}
- id: col2im/one-feature/groups-53-bits-1d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [5], kernel_shape: [2], groups: 2}
  inputs:
    cols: {shape: [1, 8, 4], formula: {seed: 875, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 4, 5], digest: "6a5ce91e9fbc6c276b3c987b84fabd612f8f1d5c7e171f986d1da65cb282deb0"}
- id: col2im/one-feature/pads-53-bits-2d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [2, 3], kernel_shape: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 8, 12], formula: {seed: 175, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 2, 3], digest: "08e8b62b97eceb3f9bcd868a240df315380b5ad8a7d2aa1a871d27ab71791112"}
- id: col2im/one-feature/pads-24-bits-2d
  why: The path for pads alone works in less than float32.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 3], kernel_shape: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 8, 12], formula: {seed: 12, low: -4194303, high: 4194303}}
  expect: {shape: [1, 2, 2, 3], digest: "816a2b377abec8447022fa0cddd00dab8778122514db6e39cd87096b8d85dcaf"}
- id: col2im/one-feature/dilation-53-bits-2d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [5, 6], kernel_shape: [2, 2], dilations: [2, 2]}
  inputs:
    cols: {shape: [1, 8, 12], formula: {seed: 398, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 5, 6], digest: f35dbaa6da1747838e2f26de1ce49a5aa7e54265f173d46bbf0a8a45fe36d9aa}
- id: col2im/one-feature/dilation-24-bits-2d
  why: The path for dilation alone works in less than float32.
  clauses: [accuracy.exact, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5, 6], kernel_shape: [2, 2], dilations: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 12, 8], formula: {seed: 644, low: -4194303, high: 4194303}}
  expect: {shape: [1, 5, 6, 2], digest: af4ee4108259ed74caf931d2c45507609f03e7866f34607699441786880a5008}
- id: col2im/one-feature/stride-53-bits-2d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [6, 8], kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 8, 12], formula: {seed: 789, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 6, 8], digest: e87cb50b76dc71b1f859c356f0982170488a0c8234470a4bd40580d9ba22ba82}
- id: col2im/one-feature/stride-24-bits-2d
  why: The path for stride alone works in less than float32.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [6, 8], kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 8, 12], formula: {seed: 421, low: -4194303, high: 4194303}}
  expect: {shape: [1, 2, 6, 8], digest: "0ae6e093b192b55b1d3376fd988e9c4443e59b7b4bfa920e2ba9cf92f47032b3"}
- id: col2im/one-feature/groups-53-bits-2d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], groups: 2}
  inputs:
    cols: {shape: [1, 16, 12], formula: {seed: 325, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 4, 4, 5], digest: "30e680048117dd513c1e706d40bdf3d3e9a1cfdb5e141879724a2c95d9e9093d"}
- id: col2im/one-feature/groups-24-bits-2d
  why: The path for groups alone works in less than float32.
  clauses: [accuracy.exact, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 12, 16], formula: {seed: 529, low: -4194303, high: 4194303}}
  expect: {shape: [1, 4, 5, 4], digest: f5ea9fdc1ab8fc068278feee52aca24420fccedbac104dcc7f50e3c9c0952d1e}
- id: col2im/one-feature/dilation-stepped-2d
  why: The path for dilation alone takes stepped tensors as dense.
  clauses: [memory.views, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5, 6], kernel_shape: [2, 2], dilations: [2, 2]}
  inputs:
    cols: {shape: [2, 8, 12], view: stepped, formula: {seed: 862, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 2, 5, 6], digest: e9e0a0426b27e6b733adcc83d0ad2793e5239dee19b806cc5f6a2e4f97c9c97d}
- id: col2im/one-feature/stride-stepped-2d
  why: The path for stride alone takes stepped tensors as dense.
  clauses: [memory.views, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [6, 8], kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    cols: {shape: [2, 8, 12], view: stepped, formula: {seed: 626, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 2, 6, 8], digest: "69d250375d8d38614bcea6891e777c37234aed5e4343a41ec7753de3bc9302c4"}
- id: col2im/one-feature/pads-53-bits-3d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [2, 2, 3], kernel_shape: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 16, 36], formula: {seed: 711, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 2, 2, 3], digest: a6e743ae3565721b80e6dade4b9e4e42569f62d0b9df9af95fb84e96c15423bd}
- id: col2im/one-feature/dilation-53-bits-3d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [5, 5, 6], kernel_shape: [2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    cols: {shape: [1, 16, 36], formula: {seed: 793, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 5, 5, 6], digest: d56aacf37e7b1905dd8aed7e22c62617580e93474e2179deda1661a6711d52cd}
- id: col2im/one-feature/stride-53-bits-3d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [6, 6, 8], kernel_shape: [2, 2, 2], strides: [2, 2, 2]}
  inputs:
    cols: {shape: [1, 16, 36], formula: {seed: 855, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 6, 6, 8], digest: "73386993707f63729def70ebd6fbc95c0860b7eda1d80c420643e7ba2275608c"}
- id: col2im/one-feature/groups-53-bits-3d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, col2im.nchw]
  dtypes: [float64]
  attrs: {image_shape: [4, 4, 5], kernel_shape: [2, 2, 2], groups: 2}
  inputs:
    cols: {shape: [1, 32, 36], formula: {seed: 705, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 4, 4, 4, 5], digest: "04b673d1e5b0481d4936e014c6849e1933544ca0ef83ae22f8ad29c5bb6ef857"}
