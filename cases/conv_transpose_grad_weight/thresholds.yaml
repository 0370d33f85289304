# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
tags: [thresholds]
cases:
- id: conv_transpose_grad_weight/thresholds/taps-1029-1d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 1029]}
  inputs:
    dy: {shape: [1, 2, 1030], formula: {seed: 457, low: -9, high: 9}}
    x: {shape: [1, 1, 2], data: -8 1}
  expect: {shape: [1, 2, 1029], digest: "4d46ced73c311097fbabebc5550185f034832d2eb1f3018b2fd294158f21d9eb"}
- id: conv_transpose_grad_weight/thresholds/taps-1029-2d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {w_shape: [1, 2, 1, 1029]}
  inputs:
    dy: {shape: [1, 2, 1, 1030], formula: {seed: 888, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 2], data: -2 -8}
  expect: {shape: [1, 2, 1, 1029], digest: "6f9c2291a972bd2c2db53f14e2e21ae8b95e372b2f7706b62eff344e50268b15"}
- id: conv_transpose_grad_weight/thresholds/taps-1029-3d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 1, 1, 1029]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 1030], formula: {seed: 511, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 1, 2], data: 5 -8}
  expect: {shape: [1, 2, 1, 1, 1029], digest: "04f0709535c095cbb9e1607807c25252f227e1fcab027b27611f1219e1f700d4"}
- id: conv_transpose_grad_weight/thresholds/in-channels-1029-2d
  why: "1,029 input channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {w_shape: [1029, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 3], data: 5 -7 -8 -7 -9 -6}
    x: {shape: [1, 1029, 1, 2], formula: {seed: 744, low: -9, high: 9}}
  expect: {shape: [1029, 2, 1, 2], digest: "96feae14cd91cd1e39c3e544cc2aa8d123e612168313d8504b7a37da9464cf0b"}
- id: conv_transpose_grad_weight/thresholds/groups-1029-1d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {w_shape: [1029, 1, 2], groups: 1029}
  inputs:
    dy: {shape: [1, 1029, 3], formula: {seed: 131, low: -9, high: 9}}
    x: {shape: [1, 1029, 2], formula: {seed: 132, low: -9, high: 9}}
  expect: {shape: [1029, 1, 2], digest: "086e77458246cb60218c56393f143bc124d447310dc364cde4378bbcaaf6fd09"}
- id: conv_transpose_grad_weight/thresholds/groups-1029-2d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1029, 1, 1, 2], groups: 1029}
  inputs:
    dy: {shape: [1, 1029, 1, 3], formula: {seed: 589, low: -9, high: 9}}
    x: {shape: [1, 1029, 1, 2], formula: {seed: 590, low: -9, high: 9}}
  expect: {shape: [1029, 1, 1, 2], digest: f09f263c764078863aa5fadc51e8fbbc8e5c2fd9f6476cbf2a03f328b025d15f}
- id: conv_transpose_grad_weight/thresholds/groups-1029-3d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1029, 1, 1, 1, 2], groups: 1029}
  inputs:
    dy: {shape: [1, 1029, 1, 1, 3], formula: {seed: 432, low: -9, high: 9}}
    x: {shape: [1, 1029, 1, 1, 2], formula: {seed: 433, low: -9, high: 9}}
  expect: {shape: [1029, 1, 1, 1, 2], digest: dbebcf9d7c88f888f7c0f986e50047f06fc966467568f99986f2ff4e31f74bbf}
- id: conv_transpose_grad_weight/thresholds/out-channels-1029-3d
  why: "1,029 output channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {w_shape: [2, 1029, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1029, 1, 1, 3], formula: {seed: 549, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 1, 2], data: -7 3 3 -9}
  expect: {shape: [2, 1029, 1, 1, 2], digest: "43594be494dc4b4eef5842924935ef895585f85341c6f90428c2ca3077c4a386"}
- id: conv_transpose_grad_weight/thresholds/taps-2053-1d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [1, 2, 2053]}
  inputs:
    dy: {shape: [1, 2, 2054], formula: {seed: 59, low: -9, high: 9}}
    x: {shape: [1, 1, 2], data: 8 9}
  expect: {shape: [1, 2, 2053], digest: "06748229621f330807f4ce52e1cc11751cbf65d0b9412152e8ca88fcfdca74c2"}
- id: conv_transpose_grad_weight/thresholds/taps-2053-2d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [1, 2, 1, 2053]}
  inputs:
    dy: {shape: [1, 2, 1, 2054], formula: {seed: 60, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 2], data: -8 -8}
  expect: {shape: [1, 2, 1, 2053], digest: dc65bc2a1e2447a51704898ca02c3ec70cad1c4e1194ad9e28e3f27df61857bd}
- id: conv_transpose_grad_weight/thresholds/taps-2053-3d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [1, 2, 1, 1, 2053]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 2054], formula: {seed: 343, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 1, 2], data: 2 -3}
  expect: {shape: [1, 2, 1, 1, 2053], digest: "87d734fde7fcc4992e0e76dbf3421d7ee44c33ddb33175a7f5f08f6716bdb128"}
- id: conv_transpose_grad_weight/thresholds/width-2053-1d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 2054], formula: {seed: 392, low: -9, high: 9}}
    x: {shape: [1, 2, 2053], formula: {seed: 393, low: -9, high: 9}}
  expect: {shape: [2, 2, 2], data: -445 200 -1432 -734 1213 47 -594 590}
- id: conv_transpose_grad_weight/thresholds/width-2053-2d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 2054], formula: {seed: 883, low: -5, high: 5}}
    x: {shape: [1, 2, 1, 2053], formula: {seed: 884, low: -5, high: 5}}
  expect: {shape: [2, 2, 1, 2], data: 309 -256 -216 588 -1963 -26 -482 771}
- id: conv_transpose_grad_weight/thresholds/width-2053-3d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 2054], formula: {seed: 696, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 1, 2053], formula: {seed: 697, low: -9, high: 9}}
  expect: {shape: [2, 2, 1, 1, 2], data: 1551 -462 2096 -590 1442 -488 -1026 -900}
- id: conv_transpose_grad_weight/thresholds/batch-1029-1d
  why: "1,029 samples: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {w_shape: [2, 2, 2]}
  inputs:
    dy: {shape: [1029, 2, 3], formula: {seed: 12, low: -9, high: 9}}
    x: {shape: [1029, 2, 2], formula: {seed: 13, low: -9, high: 9}}
  expect: {shape: [2, 2, 2], data: 349 2027 -10 -1201 2298 924 995 -948}
- id: conv_transpose_grad_weight/thresholds/depth-1029-3d
  why: "1,029 planes: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {w_shape: [2, 2, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1030, 1, 3], formula: {seed: 725, low: -9, high: 9}}
    x: {shape: [1, 2, 1029, 1, 2], formula: {seed: 726, low: -9, high: 9}}
  expect:
    shape: [2, 2, 2, 1, 2]
    data: |
      -427 947 -2440 -447 -187 738 -1450 -285 457 915 -437 -1785 197 244 179 2524
- id: conv_transpose_grad_weight/thresholds/in-channels-2053-1d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2053, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 3], data: -8 -7 -7 2 5 4}
    x: {shape: [1, 2053, 2], formula: {seed: 225, low: -9, high: 9}}
  expect: {shape: [2053, 2, 2], digest: "4b62ab6113e9bd5839ef08bf019e79f21d0eec8ab633b49f4a73f7e7cded0d47"}
- id: conv_transpose_grad_weight/thresholds/in-channels-2053-2d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2053, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 3], data: -2 -1 4 -7 5 9}
    x: {shape: [1, 2053, 1, 2], formula: {seed: 245, low: -9, high: 9}}
  expect: {shape: [2053, 2, 1, 2], digest: b778fc1d2ada66f1850093e164fc41b36ce88238ef298d26bb27e31ac4e5af58}
- id: conv_transpose_grad_weight/thresholds/in-channels-2053-3d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2053, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 3], data: -4 -1 -5 -7 8 2}
    x: {shape: [1, 2053, 1, 1, 2], formula: {seed: 802, low: -9, high: 9}}
  expect: {shape: [2053, 2, 1, 1, 2], digest: d743a2b8df7ce6f05a4ac210294a28acd6018afed3f3130a2a29a337cda7f7b3}
- id: conv_transpose_grad_weight/thresholds/groups-2053-1d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2053, 1, 2], groups: 2053}
  inputs:
    dy: {shape: [1, 2053, 3], formula: {seed: 330, low: -9, high: 9}}
    x: {shape: [1, 2053, 2], formula: {seed: 331, low: -9, high: 9}}
  expect: {shape: [2053, 1, 2], digest: "18d24cb62c633b867e34cfe96ad8145f6b65c1bfd7b1759726d0772942fdfd31"}
- id: conv_transpose_grad_weight/thresholds/groups-2053-2d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2053, 1, 1, 2], groups: 2053}
  inputs:
    dy: {shape: [1, 2053, 1, 3], formula: {seed: 515, low: -9, high: 9}}
    x: {shape: [1, 2053, 1, 2], formula: {seed: 516, low: -9, high: 9}}
  expect: {shape: [2053, 1, 1, 2], digest: "3014ef343e7e8d09d837ede474f91a106f8ab0cf9ad383470bead1eae785988f"}
- id: conv_transpose_grad_weight/thresholds/groups-2053-3d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2053, 1, 1, 1, 2], groups: 2053}
  inputs:
    dy: {shape: [1, 2053, 1, 1, 3], formula: {seed: 519, low: -9, high: 9}}
    x: {shape: [1, 2053, 1, 1, 2], formula: {seed: 520, low: -9, high: 9}}
  expect: {shape: [2053, 1, 1, 1, 2], digest: "8893da8a5ee481b35801b277b6d64b9a7e2fe35f3da3e0fedf543e8a4499c897"}
- id: conv_transpose_grad_weight/thresholds/out-channels-2053-1d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2053, 2]}
  inputs:
    dy: {shape: [1, 2053, 3], formula: {seed: 763, low: -9, high: 9}}
    x: {shape: [1, 2, 2], data: -8 -3 5 -2}
  expect: {shape: [2, 2053, 2], digest: "08507b65f37192aa4edf91e2e8cf6886a4396d4acc143d53aee78e1efa7ad925"}
- id: conv_transpose_grad_weight/thresholds/out-channels-2053-2d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2053, 1, 2]}
  inputs:
    dy: {shape: [1, 2053, 1, 3], formula: {seed: 562, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 2], data: -2 3 1 4}
  expect: {shape: [2, 2053, 1, 2], digest: "84420a52d31ed882699b699cc5968bfe1b480d42e26f72848ecfd539056e0f4a"}
- id: conv_transpose_grad_weight/thresholds/out-channels-2053-3d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 2053, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 2053, 1, 1, 3], formula: {seed: 119, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 1, 2], data: 6 -8 -6 -8}
  expect: {shape: [2, 2053, 1, 1, 2], digest: "49cf51e29a57f76fda1c181479f23c03bb5c15f0c723dad5161f4c8551642283"}
- id: conv_transpose_grad_weight/thresholds/batch-2053-1d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 2, 2]}
  inputs:
    dy: {shape: [2053, 2, 3], formula: {seed: 347, low: -3, high: 3}}
    x: {shape: [2053, 2, 2], formula: {seed: 348, low: -3, high: 3}}
  expect: {shape: [2, 2, 2], data: 84 -61 22 -157 -44 -36 -118 -63}
- id: conv_transpose_grad_weight/thresholds/batch-2053-2d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1, 2]}
  inputs:
    dy: {shape: [2053, 2, 1, 3], formula: {seed: 383, low: -5, high: 5}}
    x: {shape: [2053, 2, 1, 2], formula: {seed: 384, low: -5, high: 5}}
  expect: {shape: [2, 2, 1, 2], data: -811 -992 -587 569 -1567 -17 -1197 -168}
- id: conv_transpose_grad_weight/thresholds/batch-2053-3d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [2053, 2, 1, 1, 3], formula: {seed: 243, low: -5, high: 5}}
    x: {shape: [2053, 2, 1, 1, 2], formula: {seed: 244, low: -5, high: 5}}
  expect: {shape: [2, 2, 1, 1, 2], data: 1026 436 812 1167 -296 58 878 150}
- id: conv_transpose_grad_weight/thresholds/height-2053-2d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 2054, 3], formula: {seed: 441, low: -5, high: 5}}
    x: {shape: [1, 2, 2053, 2], formula: {seed: 442, low: -5, high: 5}}
  expect: {shape: [2, 2, 2, 2], data: 1388 -284 473 372 620 147 569 214 -761 15 -5 -199 -1309 420 -426 -366}
- id: conv_transpose_grad_weight/thresholds/depth-2053-3d
  why: "2,053 planes: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 2, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 2054, 1, 3], formula: {seed: 682, low: -2, high: 2}}
    x: {shape: [1, 2, 2053, 1, 2], formula: {seed: 683, low: -2, high: 2}}
  expect: {shape: [2, 2, 2, 1, 2], data: -19 -128 -78 230 92 -8 -183 133 87 26 255 112 -16 -199 -194 39}
- id: conv_transpose_grad_weight/thresholds/height-2053-3d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 2054, 3], formula: {seed: 721, low: -5, high: 5}}
    x: {shape: [1, 2, 1, 2053, 2], formula: {seed: 722, low: -5, high: 5}}
  expect:
    shape: [2, 2, 1, 2, 2]
    data: |
      1273 252 1232 -498 -12 699 -39 239 -33 -1137 -132 443 -415 762 -579 -988
- id: conv_transpose_grad_weight/thresholds/large-filter-1d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 32771], pads: [32769, 0]}
  inputs:
    dy: {shape: [1, 1, 3], data: -4 3 -9}
    x: {shape: [1, 1, 2], data: 9 9}
  expect: {shape: [1, 1, 32771], digest: "3d5fc174f73fde0e98a93859124e3791add6413b761e14f82d941679dd46cd03"}
- id: conv_transpose_grad_weight/thresholds/large-filter-2d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 182, 182], pads: [180, 180, 0, 0]}
  inputs:
    dy: {shape: [1, 1, 3, 3], data: 1 6 6 -6 -9 -5 -9 -5 -2}
    x: {shape: [1, 1, 2, 2], data: -8 8 -3 5}
  expect: {shape: [1, 1, 182, 182], digest: "99fa4e2feaa81039e651135e46abbc05020c076be948636c684310a51df0883c"}
- id: conv_transpose_grad_weight/thresholds/large-filter-3d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 33, 32, 33], pads: [31, 30, 31, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 1, 3, 3, 3], formula: {seed: 158, low: -9, high: 9}}
    x: {shape: [1, 1, 2, 2, 2], data: 7 -6 8 8 -2 -4 -4 1}
  expect: {shape: [1, 1, 33, 32, 33], digest: "0071096def3fa2126c492e33c8c316ce4d78e04e4a7bc7adae50aeed04aef9cf"}
- id: conv_transpose_grad_weight/thresholds/batch-65543-1d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1]}
  inputs:
    dy: {shape: [65543, 1, 1], formula: {seed: 732, low: -9, high: 9}}
    x: {shape: [65543, 1, 1], formula: {seed: 733, low: -9, high: 9}}
  expect: {shape: [1, 1, 1], data: "14234"}
- id: conv_transpose_grad_weight/thresholds/in-channels-65543-1d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [65543, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1], data: "6"}
    x: {shape: [1, 65543, 1], formula: {seed: 191, low: -9, high: 9}}
  expect: {shape: [65543, 1, 1], digest: a0ee13b7827599e91f2f74291ce5c07b285b4989f0a1d629a30c2a6bdda464e0}
- id: conv_transpose_grad_weight/thresholds/out-channels-65543-1d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 65543, 1]}
  inputs:
    dy: {shape: [1, 65543, 1], formula: {seed: 119, low: -9, high: 9}}
    x: {shape: [1, 1, 1], data: "6"}
  expect: {shape: [1, 65543, 1], digest: f9ebc1e2e19ee900ae9171f9befb0c8e407dc8f7b9b8ed72b69f97685a0c80ae}
- id: conv_transpose_grad_weight/thresholds/batch-65543-2d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [65543, 1, 1, 1], formula: {seed: 472, low: -9, high: 9}}
    x: {shape: [65543, 1, 1, 1], formula: {seed: 473, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1], data: "-5220"}
- id: conv_transpose_grad_weight/thresholds/in-channels-65543-2d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [65543, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "-6"}
    x: {shape: [1, 65543, 1, 1], formula: {seed: 548, low: -9, high: 9}}
  expect: {shape: [65543, 1, 1, 1], digest: "1d343e2c664a294264df83809244635d156ee033c14ed5601b3f9c22230a39ad"}
- id: conv_transpose_grad_weight/thresholds/out-channels-65543-2d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 65543, 1, 1]}
  inputs:
    dy: {shape: [1, 65543, 1, 1], formula: {seed: 419, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 1], data: "-1"}
  expect: {shape: [1, 65543, 1, 1], digest: "4e7658c56b26e190b084915637fced89771c292af71bda242f3646f269056b03"}
- id: conv_transpose_grad_weight/thresholds/batch-65543-3d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [65543, 1, 1, 1, 1], formula: {seed: 403, low: -9, high: 9}}
    x: {shape: [65543, 1, 1, 1, 1], formula: {seed: 404, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 1], data: "-2426"}
- id: conv_transpose_grad_weight/thresholds/in-channels-65543-3d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [65543, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 1], data: "-8"}
    x: {shape: [1, 65543, 1, 1, 1], formula: {seed: 877, low: -9, high: 9}}
  expect: {shape: [65543, 1, 1, 1, 1], digest: "7b6a473d46cb2bf085662f4b3b2bfc4dff62e22233d5bd2b64d9c5e5fe6ba0ba"}
- id: conv_transpose_grad_weight/thresholds/out-channels-65543-3d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 65543, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 65543, 1, 1, 1], formula: {seed: 172, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 1, 1], data: "3"}
  expect: {shape: [1, 65543, 1, 1, 1], digest: "4abd8cb69fc93bfaedcfdaf4662e5190b2d3c9fce8aa5b85efb8bd27cb42061b"}
- id: conv_transpose_grad_weight/thresholds/width-65543-1d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float16, float32]
  attrs: {w_shape: [1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 65544], formula: {seed: 532, low: -3, high: 3}}
    x: {shape: [1, 1, 65543], formula: {seed: 533, low: -3, high: 3}}
  expect: {shape: [1, 1, 2], data: -48 -1279}
- id: conv_transpose_grad_weight/thresholds/height-65543-2d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 1]}
  inputs:
    dy: {shape: [1, 1, 65544, 1], formula: {seed: 721, low: -9, high: 9}}
    x: {shape: [1, 1, 65543, 1], formula: {seed: 722, low: -9, high: 9}}
  expect: {shape: [1, 1, 2, 1], data: -113 -1839}
- id: conv_transpose_grad_weight/thresholds/width-65543-2d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 65544], formula: {seed: 152, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 65543], formula: {seed: 153, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 2], data: -257 7239}
- id: conv_transpose_grad_weight/thresholds/depth-65543-3d
  why: "65,543 planes: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 65544, 1, 1], formula: {seed: 97, low: -9, high: 9}}
    x: {shape: [1, 1, 65543, 1, 1], formula: {seed: 98, low: -9, high: 9}}
  expect: {shape: [1, 1, 2, 1, 1], data: 1759 3606}
- id: conv_transpose_grad_weight/thresholds/height-65543-3d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 2, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 65544, 1], formula: {seed: 477, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 65543, 1], formula: {seed: 478, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 2, 1], data: -5737 3822}
- id: conv_transpose_grad_weight/thresholds/width-65543-3d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 65544], formula: {seed: 868, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 1, 65543], formula: {seed: 869, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 2], data: 1519 -10519}
- id: conv_transpose_grad_weight/thresholds/groups-65543-1d
  why: "65,543 groups: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [65543, 1, 1], groups: 65543}
  inputs:
    dy: {shape: [1, 65543, 1], formula: {seed: 738, low: -9, high: 9}}
    x: {shape: [1, 65543, 1], formula: {seed: 739, low: -9, high: 9}}
  expect: {shape: [65543, 1, 1], digest: "6786d093834bc533e9ab131a90e6c69b89209e787e91d4197f5aa7224b776e8c"}
