# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
tags: [thresholds]
cases:
- id: conv_transpose_grad_input/thresholds/taps-1029-1d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1030], formula: {seed: 574, low: -9, high: 9}}
    w: {shape: [1, 2, 1029], formula: {seed: 575, low: -9, high: 9}}
  expect: {shape: [1, 1, 2], data: 112 -39}
- id: conv_transpose_grad_input/thresholds/taps-1029-2d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {x_shape: [1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 1030], formula: {seed: 214, low: -9, high: 9}}
    w: {shape: [1, 2, 1, 1029], formula: {seed: 215, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 2], data: -569 -2396}
- id: conv_transpose_grad_input/thresholds/taps-1029-3d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 1030], formula: {seed: 629, low: -9, high: 9}}
    w: {shape: [1, 2, 1, 1, 1029], formula: {seed: 630, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 2], data: -508 -2415}
- id: conv_transpose_grad_input/thresholds/in-channels-1029-2d
  why: "1,029 input channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {x_shape: [1, 1029, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 3], data: -6 -6 -6 3 7 -9}
    w: {shape: [1029, 2, 1, 2], formula: {seed: 237, low: -9, high: 9}}
  expect: {shape: [1, 1029, 1, 2], digest: b885dcc49ba182940ed94b237ad023c3628484cfd37249a0042fe171100efb98}
- id: conv_transpose_grad_input/thresholds/groups-1029-1d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {x_shape: [1, 1029, 2], groups: 1029}
  inputs:
    dy: {shape: [1, 1029, 3], formula: {seed: 633, low: -9, high: 9}}
    w: {shape: [1029, 1, 2], formula: {seed: 634, low: -9, high: 9}}
  expect: {shape: [1, 1029, 2], digest: "9c6ff43a4e0c715ad9180c1ced130d6509352172fad0d9a92fb8e2a1ab1c1a77"}
- id: conv_transpose_grad_input/thresholds/groups-1029-2d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1029, 1, 2], groups: 1029}
  inputs:
    dy: {shape: [1, 1029, 1, 3], formula: {seed: 139, low: -9, high: 9}}
    w: {shape: [1029, 1, 1, 2], formula: {seed: 140, low: -9, high: 9}}
  expect: {shape: [1, 1029, 1, 2], digest: "0e1ee2e041d170d50a285d39a55104a63f0da992c7008e03c9b0ea6945c24ba7"}
- id: conv_transpose_grad_input/thresholds/groups-1029-3d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1029, 1, 1, 2], groups: 1029}
  inputs:
    dy: {shape: [1, 1029, 1, 1, 3], formula: {seed: 213, low: -9, high: 9}}
    w: {shape: [1029, 1, 1, 1, 2], formula: {seed: 214, low: -9, high: 9}}
  expect: {shape: [1, 1029, 1, 1, 2], digest: "00659aa2081cbcd95132df576b9429af4d82ad9e649a3d920676de102d49e96d"}
- id: conv_transpose_grad_input/thresholds/out-channels-1029-3d
  why: "1,029 output channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {x_shape: [1, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1029, 1, 1, 3], formula: {seed: 623, low: -9, high: 9}}
    w: {shape: [2, 1029, 1, 1, 2], formula: {seed: 624, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 1, 2], data: 398 -2467 2069 -171}
- id: conv_transpose_grad_input/thresholds/taps-2053-1d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 2054], formula: {seed: 162, low: -9, high: 9}}
    w: {shape: [1, 2, 2053], formula: {seed: 163, low: -9, high: 9}}
  expect: {shape: [1, 1, 2], data: 1498 2290}
- id: conv_transpose_grad_input/thresholds/taps-2053-2d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 2054], formula: {seed: 403, low: -5, high: 5}}
    w: {shape: [1, 2, 1, 2053], formula: {seed: 404, low: -5, high: 5}}
  expect: {shape: [1, 1, 1, 2], data: 40 -3}
- id: conv_transpose_grad_input/thresholds/taps-2053-3d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 2054], formula: {seed: 509, low: -9, high: 9}}
    w: {shape: [1, 2, 1, 1, 2053], formula: {seed: 510, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 2], data: 17 525}
- id: conv_transpose_grad_input/thresholds/width-2053-1d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 2053]}
  inputs:
    dy: {shape: [1, 2, 2054], formula: {seed: 777, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: 6 -2 -3 3 8 5 2 -6}
  expect: {shape: [1, 2, 2053], digest: "9ea1bc2ff32905263f7665271e0eca431ded41868c9e1b877f346f7d8087db98"}
- id: conv_transpose_grad_input/thresholds/width-2053-2d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 2053]}
  inputs:
    dy: {shape: [1, 2, 1, 2054], formula: {seed: 72, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2], data: 7 -9 -7 -5 -6 6 2 5}
  expect: {shape: [1, 2, 1, 2053], digest: "8dca0818051178e3568ef7f7cec759cd5bad1098821b4ef81004abedba3e7965"}
- id: conv_transpose_grad_input/thresholds/width-2053-3d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 1, 2053]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 2054], formula: {seed: 69, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 1, 2], data: 9 9 -9 9 -6 -8 4 3}
  expect: {shape: [1, 2, 1, 1, 2053], digest: "4141de028546795df863ef9e30b8f1568d1936d4fb85db5bfb95f03694ecdba6"}
- id: conv_transpose_grad_input/thresholds/batch-1029-1d
  why: "1,029 samples: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {x_shape: [1029, 2, 2]}
  inputs:
    dy: {shape: [1029, 2, 3], formula: {seed: 732, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: 1 5 3 1 8 4 9 9}
  expect: {shape: [1029, 2, 2], digest: "3775439eecf8e1220bbce6616d5f9f53cd80f0e5dbc18ebac0cf0de9d101e604"}
- id: conv_transpose_grad_input/thresholds/depth-1029-3d
  why: "1,029 planes: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {x_shape: [1, 2, 1029, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1030, 1, 3], formula: {seed: 493, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 1, 2], data: 4 1 9 2 1 -1 -7 -9 1 -9 2 3 -9 8 -7 2}
  expect: {shape: [1, 2, 1029, 1, 2], digest: ba1512f06acd9da4eaf9624b5ab24714aecc89c801103184db3d47541fbd8270}
- id: conv_transpose_grad_input/thresholds/in-channels-2053-1d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2053, 2]}
  inputs:
    dy: {shape: [1, 2, 3], data: 4 8 1 -3 -8 8}
    w: {shape: [2053, 2, 2], formula: {seed: 305, low: -9, high: 9}}
  expect: {shape: [1, 2053, 2], digest: "3fee2e8afe845605153f739864f77e361217593e866249cc3609bd926b4cb0bf"}
- id: conv_transpose_grad_input/thresholds/in-channels-2053-2d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2053, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 3], data: -9 -5 8 -8 1 3}
    w: {shape: [2053, 2, 1, 2], formula: {seed: 654, low: -9, high: 9}}
  expect: {shape: [1, 2053, 1, 2], digest: "14c5f75af66dd2b69892c98bc5415154ffc9d3e0680282320f7d81e6985ad43d"}
- id: conv_transpose_grad_input/thresholds/in-channels-2053-3d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2053, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 3], data: 6 -2 2 1 5 8}
    w: {shape: [2053, 2, 1, 1, 2], formula: {seed: 399, low: -9, high: 9}}
  expect: {shape: [1, 2053, 1, 1, 2], digest: d497782b3f2a22b4b78a40d2a8aa872d74518f8eeec5de44583780bd167ea22d}
- id: conv_transpose_grad_input/thresholds/groups-2053-1d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2053, 2], groups: 2053}
  inputs:
    dy: {shape: [1, 2053, 3], formula: {seed: 51, low: -9, high: 9}}
    w: {shape: [2053, 1, 2], formula: {seed: 52, low: -9, high: 9}}
  expect: {shape: [1, 2053, 2], digest: "59b339d87bac1f48ac30ca7e93f9d38c94146a3b21c73782707a7ea7d1e08ca5"}
- id: conv_transpose_grad_input/thresholds/groups-2053-2d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2053, 1, 2], groups: 2053}
  inputs:
    dy: {shape: [1, 2053, 1, 3], formula: {seed: 870, low: -9, high: 9}}
    w: {shape: [2053, 1, 1, 2], formula: {seed: 871, low: -9, high: 9}}
  expect: {shape: [1, 2053, 1, 2], digest: f77a774ede1545aaa3e299b8c6a2c15e1fbfbba5c588429670fd092b763e4cc3}
- id: conv_transpose_grad_input/thresholds/groups-2053-3d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2053, 1, 1, 2], groups: 2053}
  inputs:
    dy: {shape: [1, 2053, 1, 1, 3], formula: {seed: 233, low: -9, high: 9}}
    w: {shape: [2053, 1, 1, 1, 2], formula: {seed: 234, low: -9, high: 9}}
  expect: {shape: [1, 2053, 1, 1, 2], digest: "0843e607533776f56ba31e465eb87e334e9ac409b821d95a9ede118db15036af"}
- id: conv_transpose_grad_input/thresholds/out-channels-2053-1d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 2053, 3], formula: {seed: 841, low: -9, high: 9}}
    w: {shape: [2, 2053, 2], formula: {seed: 842, low: -9, high: 9}}
  expect: {shape: [1, 2, 2], data: -1888 -1969 -640 144}
- id: conv_transpose_grad_input/thresholds/out-channels-2053-2d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 2053, 1, 3], formula: {seed: 594, low: -5, high: 5}}
    w: {shape: [2, 2053, 1, 2], formula: {seed: 595, low: -5, high: 5}}
  expect: {shape: [1, 2, 1, 2], data: 80 -868 562 750}
- id: conv_transpose_grad_input/thresholds/out-channels-2053-3d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 2053, 1, 1, 3], formula: {seed: 41, low: -3, high: 3}}
    w: {shape: [2, 2053, 1, 1, 2], formula: {seed: 42, low: -3, high: 3}}
  expect: {shape: [1, 2, 1, 1, 2], data: -110 223 -115 192}
- id: conv_transpose_grad_input/thresholds/batch-2053-1d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [2053, 2, 2]}
  inputs:
    dy: {shape: [2053, 2, 3], formula: {seed: 696, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: 9 -3 -6 -1 -7 -8 9 -5}
  expect: {shape: [2053, 2, 2], digest: "8b8f1b5933218f03b482013baa2c6de6880b83c8e43ba9da10e91537c9d54458"}
- id: conv_transpose_grad_input/thresholds/batch-2053-2d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [2053, 2, 1, 2]}
  inputs:
    dy: {shape: [2053, 2, 1, 3], formula: {seed: 14, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2], data: -7 -8 9 7 -3 -2 -4 5}
  expect: {shape: [2053, 2, 1, 2], digest: e0168a2dce7e23fd0ef120b4931c988a6d7b6e475dbeec63d919f8a39090c0f0}
- id: conv_transpose_grad_input/thresholds/batch-2053-3d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [2053, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [2053, 2, 1, 1, 3], formula: {seed: 164, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 1, 2], data: -3 -9 7 8 -1 4 -8 9}
  expect: {shape: [2053, 2, 1, 1, 2], digest: f2c435f1add34164c452db5f93a7603f22562f3c86ccec44ee487d698734b80a}
- id: conv_transpose_grad_input/thresholds/height-2053-2d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 2053, 2]}
  inputs:
    dy: {shape: [1, 2, 2054, 3], formula: {seed: 50, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2], data: 7 -3 -4 2 6 -9 9 -7 2 3 3 -7 7 4 -9 -5}
  expect: {shape: [1, 2, 2053, 2], digest: "6d1c513034d9f68d836a5dd9ce831a3c8233b4934691aa116159a484464f5b1b"}
- id: conv_transpose_grad_input/thresholds/depth-2053-3d
  why: "2,053 planes: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2, 2053, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 2054, 1, 3], formula: {seed: 572, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 1, 2], data: -8 -8 -2 -5 -4 2 1 1 4 2 8 -2 6 -2 5 -6}
  expect: {shape: [1, 2, 2053, 1, 2], digest: cc08041c2be75f20d7c0f30881f12d649d808d3044e90b17afdc451e40f3d1b9}
- id: conv_transpose_grad_input/thresholds/height-2053-3d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 2053, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 2054, 3], formula: {seed: 842, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2, 2], data: -2 1 -5 -4 -9 6 3 4 -1 8 -3 1 -5 -3 -7 1}
  expect: {shape: [1, 2, 1, 2053, 2], digest: b97aad243ea4db15f6bea4f2ce46f60d7905f7cb0f9f01644bf259706b71b88b}
- id: conv_transpose_grad_input/thresholds/large-filter-1d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 2], pads: [32769, 0]}
  inputs:
    dy: {shape: [1, 1, 3], data: 4 -8 2}
    w: {shape: [1, 1, 32771], formula: {seed: 108, low: -9, high: 9}}
  expect: {shape: [1, 1, 2], data: 28 -38}
- id: conv_transpose_grad_input/thresholds/large-filter-2d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 2, 2], pads: [180, 180, 0, 0]}
  inputs:
    dy: {shape: [1, 1, 3, 3], data: -6 -5 4 7 -8 -5 7 7 6}
    w: {shape: [1, 1, 182, 182], formula: {seed: 575, low: -9, high: 9}}
  expect: {shape: [1, 1, 2, 2], data: 25 147 -48 -29}
- id: conv_transpose_grad_input/thresholds/large-filter-3d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 2, 2, 2], pads: [31, 30, 31, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 1, 3, 3, 3], formula: {seed: 269, low: -9, high: 9}}
    w: {shape: [1, 1, 33, 32, 33], formula: {seed: 270, low: -9, high: 9}}
  expect: {shape: [1, 1, 2, 2, 2], data: -114 -102 21 -45 -91 -66 14 -288}
- id: conv_transpose_grad_input/thresholds/batch-65543-1d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [65543, 1, 1]}
  inputs:
    dy: {shape: [65543, 1, 1], formula: {seed: 113, low: -9, high: 9}}
    w: {shape: [1, 1, 1], data: "2"}
  expect: {shape: [65543, 1, 1], digest: "3cee9fd23dc21fb35bb56f4312bef6f39b0d1c3d7b25202ef13cd7e8a896a543"}
- id: conv_transpose_grad_input/thresholds/in-channels-65543-1d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 65543, 1]}
  inputs:
    dy: {shape: [1, 1, 1], data: "-4"}
    w: {shape: [65543, 1, 1], formula: {seed: 363, low: -9, high: 9}}
  expect: {shape: [1, 65543, 1], digest: f8aec1882358b2955b056c0f90cfbd9e14f99d7cd18ee06fcfdaf2a99ca3480f}
- id: conv_transpose_grad_input/thresholds/out-channels-65543-1d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 65543, 1], formula: {seed: 494, low: -9, high: 9}}
    w: {shape: [1, 65543, 1], formula: {seed: 495, low: -9, high: 9}}
  expect: {shape: [1, 1, 1], data: "4549"}
- id: conv_transpose_grad_input/thresholds/batch-65543-2d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [65543, 1, 1, 1]}
  inputs:
    dy: {shape: [65543, 1, 1, 1], formula: {seed: 281, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1], data: "2"}
  expect: {shape: [65543, 1, 1, 1], digest: "98d5e77078fabdf754ce0f25a116fc985ac8cbfb09c3cef4f3ff8fc72a073fae"}
- id: conv_transpose_grad_input/thresholds/in-channels-65543-2d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 65543, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "-4"}
    w: {shape: [65543, 1, 1, 1], formula: {seed: 486, low: -9, high: 9}}
  expect: {shape: [1, 65543, 1, 1], digest: a57affbb0a9015119c1b4bae429b882fb590b4ce867e9bbeb1397b8c801b44a2}
- id: conv_transpose_grad_input/thresholds/out-channels-65543-2d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 65543, 1, 1], formula: {seed: 846, low: -9, high: 9}}
    w: {shape: [1, 65543, 1, 1], formula: {seed: 847, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1], data: "-5580"}
- id: conv_transpose_grad_input/thresholds/batch-65543-3d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [65543, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [65543, 1, 1, 1, 1], formula: {seed: 613, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1, 1], data: "5"}
  expect: {shape: [65543, 1, 1, 1, 1], digest: cc65edfb9e48f86ce6208c7dd67e9aeb7435037b4ca9d55a75bafa7f8c806d44}
- id: conv_transpose_grad_input/thresholds/in-channels-65543-3d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 65543, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 1], data: "-9"}
    w: {shape: [65543, 1, 1, 1, 1], formula: {seed: 250, low: -9, high: 9}}
  expect: {shape: [1, 65543, 1, 1, 1], digest: "7cb90ab36805e12d5428fd9d30bb64906dc891c1694f3b55133c1d41aede09bd"}
- id: conv_transpose_grad_input/thresholds/out-channels-65543-3d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 65543, 1, 1, 1], formula: {seed: 197, low: -9, high: 9}}
    w: {shape: [1, 65543, 1, 1, 1], formula: {seed: 198, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 1], data: "-1869"}
- id: conv_transpose_grad_input/thresholds/width-65543-1d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float16, float32]
  attrs: {x_shape: [1, 1, 65543]}
  inputs:
    dy: {shape: [1, 1, 65544], formula: {seed: 385, low: -9, high: 9}}
    w: {shape: [1, 1, 2], data: 2 7}
  expect: {shape: [1, 1, 65543], digest: "5cc0bb7f9ffa598124c7583ac47100e6cbbd1c7d92e5a0118d38d8b4997d1296"}
- id: conv_transpose_grad_input/thresholds/height-65543-2d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 65543, 1]}
  inputs:
    dy: {shape: [1, 1, 65544, 1], formula: {seed: 858, low: -9, high: 9}}
    w: {shape: [1, 1, 2, 1], data: 3 -7}
  expect: {shape: [1, 1, 65543, 1], digest: "62fddaa6495ad49aaa5615479be061ecd1e4453f75f951a20c403e99ba84fc85"}
- id: conv_transpose_grad_input/thresholds/width-65543-2d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 65543]}
  inputs:
    dy: {shape: [1, 1, 1, 65544], formula: {seed: 3, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 2], data: -8 5}
  expect: {shape: [1, 1, 1, 65543], digest: "03040bc8320ba18e54681a72fe87dc0359a428b9322174e6c2ca23086deeef79"}
- id: conv_transpose_grad_input/thresholds/depth-65543-3d
  why: "65,543 planes: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 65543, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 65544, 1, 1], formula: {seed: 853, low: -9, high: 9}}
    w: {shape: [1, 1, 2, 1, 1], data: -1 2}
  expect: {shape: [1, 1, 65543, 1, 1], digest: eaea4765b252d6bd4927515214e1e94856e96709ddcdc9d83906b6326188a76f}
- id: conv_transpose_grad_input/thresholds/height-65543-3d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 65543, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 65544, 1], formula: {seed: 854, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 2, 1], data: -4 1}
  expect: {shape: [1, 1, 1, 65543, 1], digest: "804e75ea08e409666ec85d016362e266980828aa022a906b1ea80507dccebf05"}
- id: conv_transpose_grad_input/thresholds/width-65543-3d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1, 65543]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 65544], formula: {seed: 787, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1, 2], data: 3 -4}
  expect: {shape: [1, 1, 1, 1, 65543], digest: "5743b288d340ddc8f69b69eda7737779d5818393314ed3a8ba7bf654749fe87e"}
- id: conv_transpose_grad_input/thresholds/groups-65543-1d
  why: "65,543 groups: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 65543, 1], groups: 65543}
  inputs:
    dy: {shape: [1, 65543, 1], formula: {seed: 156, low: -9, high: 9}}
    w: {shape: [65543, 1, 1], formula: {seed: 157, low: -9, high: 9}}
  expect: {shape: [1, 65543, 1], digest: "996a1e5466b4580838dc94d7c1496bbf85fc6ce56c784da7dc2ce56709e3110d"}
