# Written by `make cases`, from tools/cases.
format: 1
op: conv
tags: [thresholds]
cases:
- id: conv/thresholds/taps-1029-1d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1030], formula: {seed: 688, low: -9, high: 9}}
    w: {shape: [2, 1, 1029], formula: {seed: 689, low: -9, high: 9}}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [1, 2, 2], data: -963 -374 1228 1415}
- id: conv/thresholds/taps-1029-2d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    x: {shape: [1, 1, 1, 1030], formula: {seed: 729, low: -9, high: 9}}
    w: {shape: [2, 1, 1, 1029], formula: {seed: 730, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [1, 2, 1, 2], data: 117 287 -722 -836}
- id: conv/thresholds/taps-1029-3d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1, 1030], formula: {seed: 59, low: -9, high: 9}}
    w: {shape: [2, 1, 1, 1, 1029], formula: {seed: 60, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [1, 2, 1, 1, 2], data: -544 381 716 228}
- id: conv/thresholds/taps-2053-1d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 1, 2054], formula: {seed: 495, low: -9, high: 9}}
    w: {shape: [2, 1, 2053], formula: {seed: 496, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [1, 2, 2], data: 1064 -1010 1639 -837}
- id: conv/thresholds/taps-2053-2d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 1, 1, 2054], formula: {seed: 736, low: -5, high: 5}}
    w: {shape: [2, 1, 1, 2053], formula: {seed: 737, low: -5, high: 5}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [1, 2, 1, 2], data: 314 58 -7 -109}
- id: conv/thresholds/taps-2053-3d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 1, 1, 1, 2054], formula: {seed: 147, low: -9, high: 9}}
    w: {shape: [2, 1, 1, 1, 2053], formula: {seed: 148, low: -9, high: 9}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [1, 2, 1, 1, 2], data: 94 411 99 -125}
- id: conv/thresholds/in-channels-1029-2d
  why: "1,029 input channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    x: {shape: [1, 1029, 1, 3], formula: {seed: 556, low: -9, high: 9}}
    w: {shape: [2, 1029, 1, 2], formula: {seed: 557, low: -9, high: 9}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [1, 2, 1, 2], data: 86 -66 -739 -690}
- id: conv/thresholds/out-channels-1029-3d
  why: "1,029 output channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    x: {shape: [1, 2, 1, 1, 3], data: 9 -2 -1 -2 -2 -7}
    w: {shape: [1029, 2, 1, 1, 2], formula: {seed: 128, low: -9, high: 9}}
    bias: {shape: [1029], formula: {seed: 129, low: -30, high: 30}}
  expect: {shape: [1, 1029, 1, 1, 2], digest: cedbb491ff8ac42416245478065c97a6645dda7cd69e28b25628274ce577e088}
- id: conv/thresholds/width-2053-1d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 2054], formula: {seed: 793, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: -9 2 1 3 -5 -8 8 -7}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [1, 2, 2053], digest: "8562219ed1bad0907f6b2024ecf24340071e472e2f74d7427a24d1688a198f46"}
- id: conv/thresholds/width-2053-2d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 2054], formula: {seed: 763, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2], data: -8 -3 5 -2 -3 6 5 2}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1, 2, 1, 2053], digest: "6ca9f1669d5eb2bdac850ce4d7e3f2ebec27c28d7db9d9e7b42402651680a5a2"}
- id: conv/thresholds/width-2053-3d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 1, 2054], formula: {seed: 897, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 1, 2], data: 9 -5 -2 3 -9 3 1 -4}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1, 2, 1, 1, 2053], digest: a30ec919d0d8cabea18a8882fdfba8b0c27cb06cb4b9567a5315e70a3aab39b6}
- id: conv/thresholds/groups-1029-1d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {groups: 1029}
  inputs:
    x: {shape: [1, 1029, 3], formula: {seed: 571, low: -9, high: 9}}
    w: {shape: [1029, 1, 2], formula: {seed: 572, low: -9, high: 9}}
    bias: {shape: [1029], formula: {seed: 573, low: -30, high: 30}}
  expect: {shape: [1, 1029, 2], digest: "5d630e4c580635295da08fa137d74958548aac7a0541decdf81c12dda1663924"}
- id: conv/thresholds/groups-1029-2d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {groups: 1029}
  inputs:
    x: {shape: [1, 1029, 1, 3], formula: {seed: 418, low: -9, high: 9}}
    w: {shape: [1029, 1, 1, 2], formula: {seed: 419, low: -9, high: 9}}
    bias: {shape: [1029], formula: {seed: 420, low: -30, high: 30}}
  expect: {shape: [1, 1029, 1, 2], digest: c637aa5c6a735e6ed3561c0637b33e27c5e119c9d9e08d651e8ee39359978822}
- id: conv/thresholds/groups-1029-3d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {groups: 1029}
  inputs:
    x: {shape: [1, 1029, 1, 1, 3], formula: {seed: 274, low: -9, high: 9}}
    w: {shape: [1029, 1, 1, 1, 2], formula: {seed: 275, low: -9, high: 9}}
    bias: {shape: [1029], formula: {seed: 276, low: -30, high: 30}}
  expect: {shape: [1, 1029, 1, 1, 2], digest: "3c1ddfde774027372cb92dcaca67017934453ea5493b81f05f48b20dc8c5f95b"}
- id: conv/thresholds/batch-1029-1d
  why: "1,029 samples: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    x: {shape: [1029, 2, 3], formula: {seed: 55, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: 5 -5 8 -8 9 -5 -5 -2}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1029, 2, 2], digest: "7167b1dcc1df56fd2819d490cde59b7ceca8e91925fa33145906cc99d6d2c45a"}
- id: conv/thresholds/depth-1029-3d
  why: "1,029 planes: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    x: {shape: [1, 2, 1030, 1, 3], formula: {seed: 369, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 1, 2], data: 5 6 -6 5 -8 4 -7 -6 5 8 -8 -8 -4 8 -2 2}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [1, 2, 1029, 1, 2], digest: e7914cde93c40e6fe7599d23fa47ea6b608fa4cbab7f163d61197d8a1f3ffb8c}
- id: conv/thresholds/in-channels-2053-1d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2053, 3], formula: {seed: 817, low: -5, high: 5}}
    w: {shape: [2, 2053, 2], formula: {seed: 818, low: -5, high: 5}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [1, 2, 2], data: -1121 507 189 942}
- id: conv/thresholds/out-channels-2053-1d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 3], data: -5 -6 -5 -8 8 -3}
    w: {shape: [2053, 2, 2], formula: {seed: 884, low: -9, high: 9}}
    bias: {shape: [2053], formula: {seed: 885, low: -30, high: 30}}
  expect: {shape: [1, 2053, 2], digest: a5d864dc3048554f169b84e1a4605e91637fc1b35f9b8b37d9d8b2fdec7315cf}
- id: conv/thresholds/in-channels-2053-2d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 2053, 1, 3], formula: {seed: 221, low: -2, high: 2}}
    w: {shape: [2, 2053, 1, 2], formula: {seed: 222, low: -2, high: 2}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [1, 2, 1, 2], data: -104 107 77 -216}
- id: conv/thresholds/out-channels-2053-2d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 3], data: 7 -1 -4 5 -5 -2}
    w: {shape: [2053, 2, 1, 2], formula: {seed: 683, low: -9, high: 9}}
    bias: {shape: [2053], formula: {seed: 684, low: -30, high: 30}}
  expect: {shape: [1, 2053, 1, 2], digest: "22ad759590b9b0246fbdb280e1ff2fca70037d78c3c335dcb7802c00f44f44cf"}
- id: conv/thresholds/in-channels-2053-3d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2053, 1, 1, 3], formula: {seed: 457, low: -5, high: 5}}
    w: {shape: [2, 2053, 1, 1, 2], formula: {seed: 458, low: -5, high: 5}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [1, 2, 1, 1, 2], data: 329 504 1152 720}
- id: conv/thresholds/out-channels-2053-3d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 2, 1, 1, 3], data: 9 -7 5 8 3 -8}
    w: {shape: [2053, 2, 1, 1, 2], formula: {seed: 372, low: -9, high: 9}}
    bias: {shape: [2053], formula: {seed: 373, low: -30, high: 30}}
  expect: {shape: [1, 2053, 1, 1, 2], digest: "793658b89e91089ad0f42546f1fdd646e7ad49e727c63e3c7b74a3a0c22c623c"}
- id: conv/thresholds/groups-2053-1d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {groups: 2053}
  inputs:
    x: {shape: [1, 2053, 3], formula: {seed: 791, low: -9, high: 9}}
    w: {shape: [2053, 1, 2], formula: {seed: 792, low: -9, high: 9}}
    bias: {shape: [2053], formula: {seed: 793, low: -30, high: 30}}
  expect: {shape: [1, 2053, 2], digest: "0b8ca14074a5d0bf4aafcb87fcbf20b2cae564bcf21577c1971f1535176c27cc"}
- id: conv/thresholds/groups-2053-2d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {groups: 2053}
  inputs:
    x: {shape: [1, 2053, 1, 3], formula: {seed: 135, low: -9, high: 9}}
    w: {shape: [2053, 1, 1, 2], formula: {seed: 136, low: -9, high: 9}}
    bias: {shape: [2053], formula: {seed: 137, low: -30, high: 30}}
  expect: {shape: [1, 2053, 1, 2], digest: "5f517e35771f22ea23992ac6ce81fef31b364ec8d14a7f5681675031f6a9f4b7"}
- id: conv/thresholds/groups-2053-3d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {groups: 2053}
  inputs:
    x: {shape: [1, 2053, 1, 1, 3], formula: {seed: 838, low: -9, high: 9}}
    w: {shape: [2053, 1, 1, 1, 2], formula: {seed: 839, low: -9, high: 9}}
    bias: {shape: [2053], formula: {seed: 840, low: -30, high: 30}}
  expect: {shape: [1, 2053, 1, 1, 2], digest: d465723067546a1731fd93ab3ae0da1223f061d0aa8c43a22df7c46132d3c678}
- id: conv/thresholds/batch-2053-1d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [2053, 2, 3], formula: {seed: 382, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: -5 6 -2 -7 6 4 8 -6}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [2053, 2, 2], digest: "0720b2dec49eefa83083afda9ee68b74d82fe3b3a203a8deb61865ee3ca94105"}
- id: conv/thresholds/batch-2053-2d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [2053, 2, 1, 3], formula: {seed: 273, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2], data: 2 5 3 -6 4 1 -3 2}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [2053, 2, 1, 2], digest: "74dceab2e57979fcfd510adaccf31231c1fc62bc2f49bf258470f03b12c2d3a7"}
- id: conv/thresholds/batch-2053-3d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [2053, 2, 1, 1, 3], formula: {seed: 524, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 1, 2], data: -2 -6 1 -3 -5 -7 -8 1}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2053, 2, 1, 1, 2], digest: "59e10ee897f309f11ced0f9fa1fe8ca9686b7c738ff65d5a0c0b2fa0ba75c5c6"}
- id: conv/thresholds/height-2053-2d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 2054, 3], formula: {seed: 18, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2], data: 9 -4 2 7 -5 4 -7 2 2 -5 -6 -1 4 7 -8 -2}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [1, 2, 2053, 2], digest: b752fd1ab9df18a515e9c521f4b6895fe91421abbebca59d63cdb7ff4668c4a2}
- id: conv/thresholds/depth-2053-3d
  why: "2,053 planes: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 2, 2054, 1, 3], formula: {seed: 92, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 1, 2], data: -3 -5 3 3 4 1 5 -1 4 2 -2 -4 -1 -5 5 -2}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [1, 2, 2053, 1, 2], digest: "0658b5a00fc782251afa7b48f2b88a9cf5381a94108552879183bbc8cd29680c"}
- id: conv/thresholds/height-2053-3d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 2054, 3], formula: {seed: 767, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2, 2], data: -6 -1 -2 -1 5 -7 -8 -4 -2 9 2 -9 2 1 -3 2}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [1, 2, 1, 2053, 2], digest: "76940abfa3dcbb2a69ddd39c2d7ad8e7ba3ca9308bf725b042efc26e406a1b65"}
- id: conv/thresholds/large-filter-1d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [1, 1, 32771], formula: {seed: 796, low: -9, high: 9}}
    w: {shape: [1, 1, 32771], formula: {seed: 797, low: -9, high: 9}}
  expect: {shape: [1, 1, 2], data: -7372 -4514}
- id: conv/thresholds/large-filter-2d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [1, 1, 182, 182], formula: {seed: 356, low: -9, high: 9}}
    w: {shape: [1, 1, 182, 182], formula: {seed: 357, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 2], data: 3802 4222}
- id: conv/thresholds/large-filter-3d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 1, 33, 32, 33], formula: {seed: 278, low: -9, high: 9}}
    w: {shape: [1, 1, 33, 32, 33], formula: {seed: 279, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 2], data: -7492 -973}
- id: conv/thresholds/batch-65543-1d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [65543, 1, 1], formula: {seed: 34, low: -9, high: 9}}
    w: {shape: [1, 1, 1], data: "-7"}
    bias: {shape: [1], data: "19"}
  expect: {shape: [65543, 1, 1], digest: "8908ae60e0ea8d7c242173c59f8be16fcda3e09ab1ec433b1c81747e865a6ace"}
- id: conv/thresholds/in-channels-65543-1d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 65543, 1], formula: {seed: 322, low: -9, high: 9}}
    w: {shape: [1, 65543, 1], formula: {seed: 323, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1], data: "353"}
- id: conv/thresholds/batch-65543-2d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [65543, 1, 1, 1], formula: {seed: 171, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1], data: "-5"}
    bias: {shape: [1], data: "19"}
  expect: {shape: [65543, 1, 1, 1], digest: d5b2308fcc98c68c2679d8c634bbcf295e62ef34fed3b5ce6e9d69bcd83d2dd8}
- id: conv/thresholds/in-channels-65543-2d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 65543, 1, 1], formula: {seed: 101, low: -9, high: 9}}
    w: {shape: [1, 65543, 1, 1], formula: {seed: 102, low: -9, high: 9}}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 1, 1], data: "4190"}
- id: conv/thresholds/batch-65543-3d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [65543, 1, 1, 1, 1], formula: {seed: 565, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1, 1], data: "8"}
    bias: {shape: [1], data: "19"}
  expect: {shape: [65543, 1, 1, 1, 1], digest: "2398f4b25acbcc1a50324ec9f97c6830eca91deadbe68ac620f93c11961a8b3a"}
- id: conv/thresholds/in-channels-65543-3d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 65543, 1, 1, 1], formula: {seed: 706, low: -9, high: 9}}
    w: {shape: [1, 65543, 1, 1, 1], formula: {seed: 707, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1, 1, 1], data: "-11545"}
- id: conv/thresholds/width-65543-1d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float16, float32]
  inputs:
    x: {shape: [1, 1, 65544], formula: {seed: 607, low: -9, high: 9}}
    w: {shape: [1, 1, 2], data: -8 4}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 65543], digest: "8f3f2b33bbbe88b5cf7245a686149fa66147374386f0a89328621daa919f6bf8"}
- id: conv/thresholds/taps-65543-2d
  why: "65,543 taps: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 65544], formula: {seed: 529, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 65543], formula: {seed: 530, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1, 2], data: 3876 3235}
- id: conv/thresholds/height-65543-2d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 65544, 1], formula: {seed: 360, low: -9, high: 9}}
    w: {shape: [1, 1, 2, 1], data: 3 -3}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 65543, 1], digest: c8694114de6288d102272477bde47aa82f12e7482afcab0a4f181793a794b486}
- id: conv/thresholds/width-65543-2d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 65544], formula: {seed: 51, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 2], data: 4 7}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1, 65543], digest: "4299c4902efcf5fa032fb73e52ab3f5249c3154929142f8874b85ca2ae011ef8"}
- id: conv/thresholds/depth-65543-3d
  why: "65,543 planes: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 65544, 1, 1], formula: {seed: 202, low: -9, high: 9}}
    w: {shape: [1, 1, 2, 1, 1], data: 9 -5}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 65543, 1, 1], digest: "86e9dc15540b7455898398f6f171e662393853de1fe3a0654cde40711bc880c7"}
- id: conv/thresholds/height-65543-3d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 65544, 1], formula: {seed: 722, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 2, 1], data: 5 -5}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 1, 65543, 1], digest: ca14b292bec5f33b114ed791a887ff8a411301accff0b64a722a83c9bac88382}
- id: conv/thresholds/width-65543-3d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1, 65544], formula: {seed: 83, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1, 2], data: 5 -3}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 1, 1, 65543], digest: d9f67a65d67e10318ccecf6481a80605c7cb33c6ab0fc1818f9c25c3b89bac76}
- id: conv/thresholds/out-channels-65543-1d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1], data: "6"}
    w: {shape: [65543, 1, 1], formula: {seed: 826, low: -9, high: 9}}
    bias: {shape: [65543], formula: {seed: 827, low: -30, high: 30}}
  expect: {shape: [1, 65543, 1], digest: "817e655fa8d0e67fd2384ad5fa36d5d2cd15449cf3f3188b79e1855c1b288f39"}
- id: conv/thresholds/out-channels-65543-2d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1], data: "4"}
    w: {shape: [65543, 1, 1, 1], formula: {seed: 355, low: -9, high: 9}}
    bias: {shape: [65543], formula: {seed: 356, low: -30, high: 30}}
  expect: {shape: [1, 65543, 1, 1], digest: f48870b89ed6d5c0538ec4e30f244ac5dbdfcc0c4578220755ed62c621ac89b1}
- id: conv/thresholds/out-channels-65543-3d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1, 1], data: "9"}
    w: {shape: [65543, 1, 1, 1, 1], formula: {seed: 827, low: -9, high: 9}}
    bias: {shape: [65543], formula: {seed: 828, low: -30, high: 30}}
  expect: {shape: [1, 65543, 1, 1, 1], digest: "81c21a61c2b05daf10e5dd452fdeb97f33069c84d4ec09482bf1f1961a56b8aa"}
- id: conv/thresholds/groups-65543-1d
  why: "65,543 groups: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {groups: 65543}
  inputs:
    x: {shape: [1, 65543, 1], formula: {seed: 334, low: -9, high: 9}}
    w: {shape: [65543, 1, 1], formula: {seed: 335, low: -9, high: 9}}
    bias: {shape: [65543], formula: {seed: 336, low: -30, high: 30}}
  expect: {shape: [1, 65543, 1], digest: "6c3550e89e1bfa002d46641b28e2f552e6e06b2e44de9cbf9b00de0c135328ef"}
