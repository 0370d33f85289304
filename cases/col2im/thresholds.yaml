# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [thresholds]
cases:
- id: col2im/thresholds/taps-1029-1d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {image_shape: [1030], kernel_shape: [1029]}
  inputs:
    cols: {shape: [1, 1029, 2], formula: {seed: 311, low: -9, high: 9}}
  expect: {shape: [1, 1, 1030], digest: c0496d7a50f4f2b3b7f70c6edbf7802d0d7e925aca43e2f85521387b6d7a68a0}
- id: col2im/thresholds/taps-1029-2d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [1, 1030], kernel_shape: [1, 1029], layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 1029], formula: {seed: 181, low: -9, high: 9}}
  expect: {shape: [1, 1, 1030, 1], digest: "84fae13b092f72fa8a45f17f5dd98cb8367e0bb732d184947be304b9470a69f0"}
- id: col2im/thresholds/taps-1029-3d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 1030], kernel_shape: [1, 1, 1029]}
  inputs:
    cols: {shape: [1, 1029, 2], formula: {seed: 415, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 1030], digest: "74f198c0d4ccfb8b81261b8edb0fff5a72be8a7046ca4387075f479541d87786"}
- id: col2im/thresholds/taps-2053-1d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {image_shape: [2054], kernel_shape: [2053]}
  inputs:
    cols: {shape: [1, 2053, 2], formula: {seed: 813, low: -9, high: 9}}
  expect: {shape: [1, 1, 2054], digest: a104178d2d5d36866676169ab07bf2a7291636a5fc17bbd219ed5cd2c58638b7}
- id: col2im/thresholds/taps-2053-2d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {image_shape: [1, 2054], kernel_shape: [1, 2053], layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 2053], formula: {seed: 752, low: -9, high: 9}}
  expect: {shape: [1, 1, 2054, 1], digest: "30e1a470030bbb5cd7a38e7890d555f54b8a0deb763575887eaa076dfd0030cd"}
- id: col2im/thresholds/taps-2053-3d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {image_shape: [1, 1, 2054], kernel_shape: [1, 1, 2053]}
  inputs:
    cols: {shape: [1, 2053, 2], formula: {seed: 276, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 2054], digest: "66b97e6a7d751d64cc0e0d333727d62f9933773601a1ee52de6d45a746013905"}
- id: col2im/thresholds/groups-1029-1d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [2], groups: 1029, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 2058], formula: {seed: 450, low: -9, high: 9}}
  expect: {shape: [1, 3, 1029], digest: de3212dad47f222504782876391004284b4f56ec0e9e8456333204f5d7a50e23}
- id: col2im/thresholds/channels-1029-2d
  why: "1,029 channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {image_shape: [1, 3], kernel_shape: [1, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 2058], formula: {seed: 193, low: -9, high: 9}}
  expect: {shape: [1, 1, 3, 1029], digest: aa6f9c6e18518edd34e8fc4ebf3209dae6f33ca9465346e9475e583afce901e1}
- id: col2im/thresholds/groups-1029-2d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [1, 3], kernel_shape: [1, 2], groups: 1029}
  inputs:
    cols: {shape: [1, 2058, 2], formula: {seed: 317, low: -9, high: 9}}
  expect: {shape: [1, 1029, 1, 3], digest: e8db807862cc986c7042bb682e8422bdc76b7c71ae231b4deed6e261f2c099b8}
- id: col2im/thresholds/groups-1029-3d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {image_shape: [1, 1, 3], kernel_shape: [1, 1, 2], groups: 1029, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 2058], formula: {seed: 741, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 3, 1029], digest: "4d91a6235a4a6b91cb4d645ec8ed945ff5ddb0d2e3d33ad11c7d1e70a5dfc0ce"}
- id: col2im/thresholds/width-2053-1d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {image_shape: [2054], kernel_shape: [2], layout: nhwc}
  inputs:
    cols: {shape: [1, 2053, 4], formula: {seed: 343, low: -9, high: 9}}
  expect: {shape: [1, 2054, 2], digest: ecb19531a928d56b07abed46fb0612f2cb22a6d11e997b389423fc85bb27b88b}
- id: col2im/thresholds/width-2053-2d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {image_shape: [1, 2054], kernel_shape: [1, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 2053, 4], formula: {seed: 76, low: -9, high: 9}}
  expect: {shape: [1, 1, 2054, 2], digest: "8a493b3dd4b23275ce77e79287fd70340d46d15e9c638e04dcd95a4f9aa69e89"}
- id: col2im/thresholds/width-2053-3d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {image_shape: [1, 1, 2054], kernel_shape: [1, 1, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 2053, 4], formula: {seed: 295, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 2054, 2], digest: "3b57f5c9018677418e89123c67e23d11d453b05805b6da660f8ab51095b582f0"}
- id: col2im/thresholds/channels-2053-1d
  why: "2,053 channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {image_shape: [3], kernel_shape: [2]}
  inputs:
    cols: {shape: [1, 4106, 2], formula: {seed: 635, low: -9, high: 9}}
  expect: {shape: [1, 2053, 3], digest: c8e9c1c86dd3189b74fc58a92450563e482d49d47114b3b1b9fb17f4bb8b9b92}
- id: col2im/thresholds/groups-2053-1d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {image_shape: [3], kernel_shape: [2], groups: 2053, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 4106], formula: {seed: 420, low: -9, high: 9}}
  expect: {shape: [1, 3, 2053], digest: "540360363e8e848931e7cb7d80344e782a6e815f8688c0112c864b00784e6d64"}
- id: col2im/thresholds/channels-2053-2d
  why: "2,053 channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {image_shape: [1, 3], kernel_shape: [1, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 4106], formula: {seed: 690, low: -9, high: 9}}
  expect: {shape: [1, 1, 3, 2053], digest: "6e728ac12e594a9e02a3fb4d8341fd12fbf1c143e16487b27aaa1054125c37b2"}
- id: col2im/thresholds/groups-2053-2d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {image_shape: [1, 3], kernel_shape: [1, 2], groups: 2053}
  inputs:
    cols: {shape: [1, 4106, 2], formula: {seed: 248, low: -9, high: 9}}
  expect: {shape: [1, 2053, 1, 3], digest: "1b7d83fb35574b05146a6db7576d08659db2d61598c0e1a40bc0fecbec8af410"}
- id: col2im/thresholds/channels-2053-3d
  why: "2,053 channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {image_shape: [1, 1, 3], kernel_shape: [1, 1, 2]}
  inputs:
    cols: {shape: [1, 4106, 2], formula: {seed: 872, low: -9, high: 9}}
  expect: {shape: [1, 2053, 1, 1, 3], digest: "3a48f103e2094f4387a9e5be7c43731cbe11c8bc8e75c310a202f3b2c84b9e19"}
- id: col2im/thresholds/groups-2053-3d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {image_shape: [1, 1, 3], kernel_shape: [1, 1, 2], groups: 2053, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 4106], formula: {seed: 621, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 3, 2053], digest: a47553bc2d8f33344070a6e1b4e29014d882f7b66a78759406e4b806704744d7}
- id: col2im/thresholds/batch-1029-1d
  why: "1,029 samples: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {image_shape: [3], kernel_shape: [2], layout: nhwc}
  inputs:
    cols: {shape: [1029, 2, 4], formula: {seed: 79, low: -9, high: 9}}
  expect: {shape: [1029, 3, 2], digest: "167cd1a8fa0ac3633286a71088d3a3de1037370b9f30fbcf30af33dc7da1bd6f"}
- id: col2im/thresholds/height-1029-2d
  why: "1,029 rows: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {image_shape: [1030, 3], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [1, 8, 2058], formula: {seed: 310, low: -9, high: 9}}
  expect: {shape: [1, 2, 1030, 3], digest: "5d426588206207a9631161f7d05bdc3cd2b987ca0f625ebe90595ebed8fa63db"}
- id: col2im/thresholds/depth-1029-3d
  why: "1,029 planes: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {image_shape: [1030, 1, 3], kernel_shape: [2, 1, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 2058, 8], formula: {seed: 734, low: -9, high: 9}}
  expect: {shape: [1, 1030, 1, 3, 2], digest: "00d4e60f64c89e974f09e39ee512526994f7403f608862b693666d10cd0a96fd"}
- id: col2im/thresholds/height-1029-3d
  why: "1,029 rows: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {image_shape: [1, 1030, 3], kernel_shape: [1, 2, 2]}
  inputs:
    cols: {shape: [1, 8, 2058], formula: {seed: 701, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 1030, 3], digest: "5dbf6a9052ea1e20ea606715aa341a4ccc3fa0adc24d5ab2c1c7fefa8ddcfd05"}
- id: col2im/thresholds/batch-2053-1d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {image_shape: [3], kernel_shape: [2], layout: nhwc}
  inputs:
    cols: {shape: [2053, 2, 4], formula: {seed: 74, low: -9, high: 9}}
  expect: {shape: [2053, 3, 2], digest: "1904b33311b2b632d62357e531625a5c31602066a11cd8fca0f86d3f6974c17c"}
- id: col2im/thresholds/batch-2053-2d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {image_shape: [1, 3], kernel_shape: [1, 2]}
  inputs:
    cols: {shape: [2053, 4, 2], formula: {seed: 366, low: -9, high: 9}}
  expect: {shape: [2053, 2, 1, 3], digest: "71e84b62f125c2fa2f829bc7080bd52fe73470c0f5adc8351ac305478d4ef2fd"}
- id: col2im/thresholds/batch-2053-3d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {image_shape: [1, 1, 3], kernel_shape: [1, 1, 2], layout: nhwc}
  inputs:
    cols: {shape: [2053, 2, 4], formula: {seed: 206, low: -9, high: 9}}
  expect: {shape: [2053, 1, 1, 3, 2], digest: "80ddcde067681ed65f01309961d0e2da0170cb5be3358c65a85c4424d27470eb"}
- id: col2im/thresholds/height-2053-2d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {image_shape: [2054, 3], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [1, 8, 4106], formula: {seed: 657, low: -9, high: 9}}
  expect: {shape: [1, 2, 2054, 3], digest: "4e3e954f73ea71153de2ce6d59b21d7e672c4854fa8caf6368162dfe22956f16"}
- id: col2im/thresholds/depth-2053-3d
  why: "2,053 planes: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {image_shape: [2054, 1, 3], kernel_shape: [2, 1, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 4106, 8], formula: {seed: 516, low: -9, high: 9}}
  expect: {shape: [1, 2054, 1, 3, 2], digest: "4c5196fcc20b32cd6ae4875ac6fdc6bcc190f851b264cc8141e4b29cad6c4ddc"}
- id: col2im/thresholds/height-2053-3d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {image_shape: [1, 2054, 3], kernel_shape: [1, 2, 2]}
  inputs:
    cols: {shape: [1, 8, 4106], formula: {seed: 507, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 2054, 3], digest: "2fb3b0d42f8c03874f8969760d7c3d1d304445d18cf8ad44751c9f1684ecc36e"}
- id: col2im/thresholds/large-filter-1d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [32771], pads: [32769, 0]}
  inputs:
    cols: {shape: [1, 32771, 2], formula: {seed: 537, low: -9, high: 9}}
  expect: {shape: [1, 1, 3], data: 4 11 6}
- id: col2im/thresholds/batch-65543-1d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [1], kernel_shape: [1]}
  inputs:
    cols: {shape: [65543, 1, 1], formula: {seed: 566, low: -9, high: 9}}
  expect: {shape: [65543, 1, 1], digest: "9d7e9354e908f7be7d2539463ea6611c1eeca230e192ed05265286d6fb22bc9b"}
- id: col2im/thresholds/channels-65543-1d
  why: "65,543 channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [1], kernel_shape: [1], layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 65543], formula: {seed: 474, low: -9, high: 9}}
  expect: {shape: [1, 1, 65543], digest: a676fea2b6a5f52d99591a1be8c3d9180efa18469856377c9f416a1a82b042e9}
- id: col2im/thresholds/batch-65543-2d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [1, 1], kernel_shape: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [65543, 1, 1], formula: {seed: 31, low: -9, high: 9}}
  expect: {shape: [65543, 1, 1, 1], digest: e48cdf3ec50e0f09edc81c31428cf9f799622befda1d33850d88e643757d7309}
- id: col2im/thresholds/channels-65543-2d
  why: "65,543 channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [1, 1], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [1, 65543, 1], formula: {seed: 700, low: -9, high: 9}}
  expect: {shape: [1, 65543, 1, 1], digest: "5609a6b72fde0a1910c828ee3f733d9a6a72cccd333b06ea862eb120690a20f4"}
- id: col2im/thresholds/batch-65543-3d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 1], kernel_shape: [1, 1, 1]}
  inputs:
    cols: {shape: [65543, 1, 1], formula: {seed: 486, low: -9, high: 9}}
  expect: {shape: [65543, 1, 1, 1, 1], digest: "004cc1c2a12eb5699e5b42b8f5eb9093a002a603baf029a6c25330f7fe3f6bb7"}
- id: col2im/thresholds/channels-65543-3d
  why: "65,543 channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 1], kernel_shape: [1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 65543], formula: {seed: 66, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 65543], digest: "30ae4e22b8a61896bf8123e4a83c9cf431cbc1fa38a30426b00aa964eea242ab"}
- id: col2im/thresholds/groups-65543-3d
  why: "65,543 groups: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 1], kernel_shape: [1, 1, 1], groups: 65543}
  inputs:
    cols: {shape: [1, 65543, 1], formula: {seed: 506, low: -9, high: 9}}
  expect: {shape: [1, 65543, 1, 1, 1], digest: "7b814b262ea0d85e65d6bc57203deb2301a9ff5f885f901757a90e7840a59b4f"}
- id: col2im/thresholds/large-filter-2d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [3, 3], kernel_shape: [182, 182], pads: [180, 180, 0, 0]}
  inputs:
    cols: {shape: [1, 33124, 4], formula: {seed: 659, low: -9, high: 9}}
  expect: {shape: [1, 1, 3, 3], data: 20 -4 1 9 11 -5 5 -7 -6}
- id: col2im/thresholds/width-65543-1d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float16, float32]
  attrs: {image_shape: [65544], kernel_shape: [2]}
  inputs:
    cols: {shape: [1, 2, 65543], formula: {seed: 616, low: -9, high: 9}}
  expect: {shape: [1, 1, 65544], digest: "3b4aa5efe11909ec0783e388d870a93532c1a794e54d4d798ba56c243d2d5fc7"}
- id: col2im/thresholds/height-65543-2d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [65544, 1], kernel_shape: [2, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 65543, 2], formula: {seed: 193, low: -9, high: 9}}
  expect: {shape: [1, 65544, 1, 1], digest: f9399c91a592cdb3e393d18ae8e68c9da92f12b147e60f8e5033ef57bc4d6ca2}
- id: col2im/thresholds/width-65543-2d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [1, 65544], kernel_shape: [1, 2]}
  inputs:
    cols: {shape: [1, 2, 65543], formula: {seed: 228, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 65544], digest: eae8c8ab18c06f316ad87f7d1cf38085ada0e71469faa920c060948fb1c01cef}
- id: col2im/thresholds/depth-65543-3d
  why: "65,543 planes: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [65544, 1, 1], kernel_shape: [2, 1, 1]}
  inputs:
    cols: {shape: [1, 2, 65543], formula: {seed: 400, low: -9, high: 9}}
  expect: {shape: [1, 1, 65544, 1, 1], digest: c24ef2dd0b2416f5a1cf1a994b2131bcafdddc2b3db03742391de6d6fd227139}
- id: col2im/thresholds/height-65543-3d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [1, 65544, 1], kernel_shape: [1, 2, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 65543, 2], formula: {seed: 486, low: -9, high: 9}}
  expect: {shape: [1, 1, 65544, 1, 1], digest: b7cfb1bd8dcad53f22c3433da1dd6c11b64bfbafee5a309611afba7ceab0575a}
- id: col2im/thresholds/width-65543-3d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 65544], kernel_shape: [1, 1, 2]}
  inputs:
    cols: {shape: [1, 2, 65543], formula: {seed: 163, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 65544], digest: f89c52d762db678e2bed0b19c7ccd2fa4a7a4bc3c62c2d3707a415071ea1b963}
- id: col2im/thresholds/large-filter-3d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [3, 3, 3], kernel_shape: [33, 32, 33], pads: [31, 30, 31, 0, 0, 0]}
  inputs:
    cols: {shape: [1, 34848, 8], formula: {seed: 880, low: -9, high: 9}}
  expect: {shape: [1, 1, 3, 3, 3], digest: dcc08987fc226bed57494d08b63d7c93576ba8314e4b86cfd6f244db48277905}
