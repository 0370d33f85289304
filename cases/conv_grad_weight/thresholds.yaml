# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
tags: [thresholds]
cases:
- id: conv_grad_weight/thresholds/taps-1029-1d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 1029]}
  inputs:
    dy: {shape: [1, 2, 2], data: 8 -1 7 6}
    x: {shape: [1, 1, 1030], formula: {seed: 763, low: -9, high: 9}}
  expect: {shape: [2, 1, 1029], digest: "8959083707a4a4b7470ca9f349911e36161a1485598df22530e1ece630ec9dcd"}
- id: conv_grad_weight/thresholds/taps-1029-2d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {w_shape: [2, 1, 1, 1029]}
  inputs:
    dy: {shape: [1, 2, 1, 2], data: 8 -1 -7 -6}
    x: {shape: [1, 1, 1, 1030], formula: {seed: 25, low: -9, high: 9}}
  expect: {shape: [2, 1, 1, 1029], digest: edd1ce843a34ac27508a3d869e9bdb11a90abdc6bf804d014ffaffec58d32b49}
- id: conv_grad_weight/thresholds/taps-1029-3d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 1, 1, 1029]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 2], data: -1 -5 -9 -7}
    x: {shape: [1, 1, 1, 1, 1030], formula: {seed: 586, low: -9, high: 9}}
  expect: {shape: [2, 1, 1, 1, 1029], digest: "8a22023bb5f07497c8b3894d6129c0284a7bb34cb0ea779b8e852e3747ef8bc5"}
- id: conv_grad_weight/thresholds/taps-2053-1d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 2053]}
  inputs:
    dy: {shape: [1, 2, 2], data: -6 5 8 -3}
    x: {shape: [1, 1, 2054], formula: {seed: 446, low: -9, high: 9}}
  expect: {shape: [2, 1, 2053], digest: f896e6ddf09a905c7ee8efc30ebf043caba6b721f89c832720d02804477afbcd}
- id: conv_grad_weight/thresholds/taps-2053-2d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 1, 1, 2053]}
  inputs:
    dy: {shape: [1, 2, 1, 2], data: 6 -6 5 -5}
    x: {shape: [1, 1, 1, 2054], formula: {seed: 756, low: -9, high: 9}}
  expect: {shape: [2, 1, 1, 2053], digest: "1092f077c1737cdc783e32ea1e675529a469ff704ac3a0f858ef3e446df1c716"}
- id: conv_grad_weight/thresholds/taps-2053-3d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 1, 1, 2053]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 2], data: -3 2 1 3}
    x: {shape: [1, 1, 1, 1, 2054], formula: {seed: 767, low: -9, high: 9}}
  expect: {shape: [2, 1, 1, 1, 2053], digest: "2a425bdcfb2cc86568cdd5d48075c0c5df45406f3f2d29c0d75b56f02edd7248"}
- id: conv_grad_weight/thresholds/out-channels-1029-3d
  why: "1,029 output channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {w_shape: [1029, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1029, 1, 1, 2], formula: {seed: 523, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 1, 3], data: -5 -1 8 -7 -9 -9}
  expect: {shape: [1029, 2, 1, 1, 2], digest: d8fa7bcce158b9aa6bc87af30a9c23030505fe9256a83ae804ce3e88480d2061}
- id: conv_grad_weight/thresholds/groups-1029-1d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {w_shape: [1029, 1, 2], groups: 1029}
  inputs:
    dy: {shape: [1, 1029, 2], formula: {seed: 644, low: -9, high: 9}}
    x: {shape: [1, 1029, 3], formula: {seed: 645, low: -9, high: 9}}
  expect: {shape: [1029, 1, 2], digest: f08539da6baddbb673ae00c8ae11c6589a4f47e2946636378ee5d3d2f1659265}
- id: conv_grad_weight/thresholds/groups-1029-2d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1029, 1, 1, 2], groups: 1029}
  inputs:
    dy: {shape: [1, 1029, 1, 2], formula: {seed: 864, low: -9, high: 9}}
    x: {shape: [1, 1029, 1, 3], formula: {seed: 865, low: -9, high: 9}}
  expect: {shape: [1029, 1, 1, 2], digest: "0516e1a6328e33dc75cc9df97e46a591bed88c2abc93ec864c989885d9162d6a"}
- id: conv_grad_weight/thresholds/groups-1029-3d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1029, 1, 1, 1, 2], groups: 1029}
  inputs:
    dy: {shape: [1, 1029, 1, 1, 2], formula: {seed: 600, low: -9, high: 9}}
    x: {shape: [1, 1029, 1, 1, 3], formula: {seed: 601, low: -9, high: 9}}
  expect: {shape: [1029, 1, 1, 1, 2], digest: f345fe9aa43907beef241b386512a6b081e3a8edbed2fc37bb214fc3fc7534d6}
- id: conv_grad_weight/thresholds/in-channels-1029-2d
  why: "1,029 input channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {w_shape: [2, 1029, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 2], data: -8 -2 -1 -3}
    x: {shape: [1, 1029, 1, 3], formula: {seed: 806, low: -9, high: 9}}
  expect: {shape: [2, 1029, 1, 2], digest: e4c9e70d71a52f277ee0ac5a27595bf8a556c739ddca7e4d8e57c06e2c9115ed}
- id: conv_grad_weight/thresholds/width-2053-1d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 2053], formula: {seed: 786, low: -5, high: 5}}
    x: {shape: [1, 2, 2054], formula: {seed: 787, low: -5, high: 5}}
  expect: {shape: [2, 2, 2], data: 149 341 177 400 273 233 418 332}
- id: conv_grad_weight/thresholds/width-2053-2d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 2053], formula: {seed: 862, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 2054], formula: {seed: 863, low: -9, high: 9}}
  expect: {shape: [2, 2, 1, 2], data: -147 -201 -942 -1007 -781 -1411 -135 -332}
- id: conv_grad_weight/thresholds/width-2053-3d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 2053], formula: {seed: 738, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 1, 2054], formula: {seed: 739, low: -9, high: 9}}
  expect: {shape: [2, 2, 1, 1, 2], data: 1238 1238 280 1134 1494 1498 1663 561}
- id: conv_grad_weight/thresholds/batch-1029-1d
  why: "1,029 samples: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {w_shape: [2, 2, 2]}
  inputs:
    dy: {shape: [1029, 2, 2], formula: {seed: 852, low: -9, high: 9}}
    x: {shape: [1029, 2, 3], formula: {seed: 853, low: -9, high: 9}}
  expect: {shape: [2, 2, 2], data: -2782 -308 -70 623 1378 -1308 -1054 1006}
- id: conv_grad_weight/thresholds/depth-1029-3d
  why: "1,029 planes: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {w_shape: [2, 2, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1029, 1, 2], formula: {seed: 88, low: -9, high: 9}}
    x: {shape: [1, 2, 1030, 1, 3], formula: {seed: 89, low: -9, high: 9}}
  expect:
    shape: [2, 2, 2, 1, 2]
    data: |
      -2225 -1216 156 -2239 -125 717 502 3696 1047 -1994 684 -1498 1921 -2215 -621 -28
- id: conv_grad_weight/thresholds/out-channels-2053-1d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2053, 2, 2]}
  inputs:
    dy: {shape: [1, 2053, 2], formula: {seed: 90, low: -9, high: 9}}
    x: {shape: [1, 2, 3], data: -2 9 -5 7 -8 -4}
  expect: {shape: [2053, 2, 2], digest: "94923d92abd1a5c3acab87fc50eb5bb8dce25cbcba258815e216a93f59df8191"}
- id: conv_grad_weight/thresholds/out-channels-2053-2d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2053, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 2053, 1, 2], formula: {seed: 622, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 3], data: -6 4 1 -9 -5 6}
  expect: {shape: [2053, 2, 1, 2], digest: f70498762e906c0bdff782841755a3db35181d4571a00583b5895236a60b762a}
- id: conv_grad_weight/thresholds/out-channels-2053-3d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2053, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 2053, 1, 1, 2], formula: {seed: 178, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 1, 3], data: 9 -3 7 1 -1 1}
  expect: {shape: [2053, 2, 1, 1, 2], digest: "9e6282f772ac3a8ac85128b80707544cc5f4b150ff3e9c4e370c3f8203590510"}
- id: conv_grad_weight/thresholds/groups-2053-1d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2053, 1, 2], groups: 2053}
  inputs:
    dy: {shape: [1, 2053, 2], formula: {seed: 449, low: -9, high: 9}}
    x: {shape: [1, 2053, 3], formula: {seed: 450, low: -9, high: 9}}
  expect: {shape: [2053, 1, 2], digest: "1a803186578bbf52926669089765407cb90f12e22a3f60a28c72f11112398013"}
- id: conv_grad_weight/thresholds/groups-2053-2d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2053, 1, 1, 2], groups: 2053}
  inputs:
    dy: {shape: [1, 2053, 1, 2], formula: {seed: 743, low: -9, high: 9}}
    x: {shape: [1, 2053, 1, 3], formula: {seed: 744, low: -9, high: 9}}
  expect: {shape: [2053, 1, 1, 2], digest: "1c21fb62a94b94ab213151f156ec2779bc31da340a21501bfb75f93d4226e2a0"}
- id: conv_grad_weight/thresholds/groups-2053-3d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2053, 1, 1, 1, 2], groups: 2053}
  inputs:
    dy: {shape: [1, 2053, 1, 1, 2], formula: {seed: 161, low: -9, high: 9}}
    x: {shape: [1, 2053, 1, 1, 3], formula: {seed: 162, low: -9, high: 9}}
  expect: {shape: [2053, 1, 1, 1, 2], digest: e77f112e6f7dbfae905158c38e6324474e8a495aec8c613cb2027b57d64ef864}
- id: conv_grad_weight/thresholds/in-channels-2053-1d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2053, 2]}
  inputs:
    dy: {shape: [1, 2, 2], data: 8 -7 3 -4}
    x: {shape: [1, 2053, 3], formula: {seed: 402, low: -9, high: 9}}
  expect: {shape: [2, 2053, 2], digest: "11acfd154e6e04a30d07584685bb66796f2caf3adf544414253f1e619b795c6f"}
- id: conv_grad_weight/thresholds/in-channels-2053-2d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 2053, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 2], data: -1 8 8 -7}
    x: {shape: [1, 2053, 1, 3], formula: {seed: 898, low: -9, high: 9}}
  expect: {shape: [2, 2053, 1, 2], digest: "04b3a00dee80128d4c2119e598453e4aa39e461c3307f3b79535bc62cd776c67"}
- id: conv_grad_weight/thresholds/in-channels-2053-3d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2053, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 2], data: 5 4 5 9}
    x: {shape: [1, 2053, 1, 1, 3], formula: {seed: 97, low: -9, high: 9}}
  expect: {shape: [2, 2053, 1, 1, 2], digest: be5e30ebfdf860d0dc93ab99e7672db9ceb9c2da4f251e16a9a82bce48b4d58e}
- id: conv_grad_weight/thresholds/batch-2053-1d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 2, 2]}
  inputs:
    dy: {shape: [2053, 2, 2], formula: {seed: 876, low: -1, high: 1}}
    x: {shape: [2053, 2, 3], formula: {seed: 877, low: -1, high: 1}}
  expect: {shape: [2, 2, 2], data: -40 30 0 -134 -30 108 50 0}
- id: conv_grad_weight/thresholds/batch-2053-2d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1, 2]}
  inputs:
    dy: {shape: [2053, 2, 1, 2], formula: {seed: 844, low: -5, high: 5}}
    x: {shape: [2053, 2, 1, 3], formula: {seed: 845, low: -5, high: 5}}
  expect: {shape: [2, 2, 1, 2], data: 336 -719 324 -678 -534 -374 116 -268}
- id: conv_grad_weight/thresholds/batch-2053-3d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1, 1, 2]}
  inputs:
    dy: {shape: [2053, 2, 1, 1, 2], formula: {seed: 418, low: -9, high: 9}}
    x: {shape: [2053, 2, 1, 1, 3], formula: {seed: 419, low: -9, high: 9}}
  expect: {shape: [2, 2, 1, 1, 2], data: 2474 55 1137 1312 2990 620 -990 864}
- id: conv_grad_weight/thresholds/height-2053-2d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 2053, 2], formula: {seed: 544, low: -5, high: 5}}
    x: {shape: [1, 2, 2054, 3], formula: {seed: 545, low: -5, high: 5}}
  expect:
    shape: [2, 2, 2, 2]
    data: |
      -741 -330 584 1216 86 -79 50 589 -120 -394 251 -1366 -519 -397 243 -1101
- id: conv_grad_weight/thresholds/depth-2053-3d
  why: "2,053 planes: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {w_shape: [2, 2, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 2, 2053, 1, 2], formula: {seed: 437, low: -2, high: 2}}
    x: {shape: [1, 2, 2054, 1, 3], formula: {seed: 438, low: -2, high: 2}}
  expect: {shape: [2, 2, 2, 1, 2], data: 45 -7 46 35 38 77 -139 -210 -103 244 156 68 24 -240 26 -255}
- id: conv_grad_weight/thresholds/height-2053-3d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {w_shape: [2, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 2053, 2], formula: {seed: 736, low: -5, high: 5}}
    x: {shape: [1, 2, 1, 2054, 3], formula: {seed: 737, low: -5, high: 5}}
  expect:
    shape: [2, 2, 1, 2, 2]
    data: |
      111 -948 -506 120 -340 709 1339 -257 -336 991 -295 623 509 -1359 584 1118
- id: conv_grad_weight/thresholds/large-filter-1d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 32771], pads: [1, 0]}
  inputs:
    dy: {shape: [1, 1, 2], data: -4 -1}
    x: {shape: [1, 1, 32771], formula: {seed: 802, low: -9, high: 9}}
  expect: {shape: [1, 1, 32771], digest: d74003587e3bcd68f6705404e16f114b2629f90140973bec380d928ea973349d}
- id: conv_grad_weight/thresholds/large-filter-2d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 182, 182], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: 8 5}
    x: {shape: [1, 1, 182, 182], formula: {seed: 329, low: -9, high: 9}}
  expect: {shape: [1, 1, 182, 182], digest: "58575c496c1009fbda25b5e7ff95a4dd64ee0f2470e568e2d1d787db38373214"}
- id: conv_grad_weight/thresholds/large-filter-3d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 33, 32, 33], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 2], data: 2 -1}
    x: {shape: [1, 1, 33, 32, 33], formula: {seed: 500, low: -9, high: 9}}
  expect: {shape: [1, 1, 33, 32, 33], digest: "5bf33eec88af2a530f1fac7b98269f46ab5e9d37ed1bb94aeb5e97fa985ecdd2"}
- id: conv_grad_weight/thresholds/batch-65543-1d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1]}
  inputs:
    dy: {shape: [65543, 1, 1], formula: {seed: 744, low: -9, high: 9}}
    x: {shape: [65543, 1, 1], formula: {seed: 745, low: -9, high: 9}}
  expect: {shape: [1, 1, 1], data: "10687"}
- id: conv_grad_weight/thresholds/in-channels-65543-1d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 65543, 1]}
  inputs:
    dy: {shape: [1, 1, 1], data: "1"}
    x: {shape: [1, 65543, 1], formula: {seed: 392, low: -9, high: 9}}
  expect: {shape: [1, 65543, 1], digest: bb521bf3221e5fb4dca961e8a0ab1b84ca8e3fd5c896e58ae43eb2f9b5c92786}
- id: conv_grad_weight/thresholds/out-channels-65543-1d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [65543, 1, 1]}
  inputs:
    dy: {shape: [1, 65543, 1], formula: {seed: 760, low: -9, high: 9}}
    x: {shape: [1, 1, 1], data: "-1"}
  expect: {shape: [65543, 1, 1], digest: "266759d6b67c4398002544c783e91c2d79cb2065899155de3d839e4cc5170973"}
- id: conv_grad_weight/thresholds/batch-65543-2d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [65543, 1, 1, 1], formula: {seed: 197, low: -9, high: 9}}
    x: {shape: [65543, 1, 1, 1], formula: {seed: 198, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1], data: "-1869"}
- id: conv_grad_weight/thresholds/in-channels-65543-2d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 65543, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "6"}
    x: {shape: [1, 65543, 1, 1], formula: {seed: 261, low: -9, high: 9}}
  expect: {shape: [1, 65543, 1, 1], digest: c30fb101a6505f4f962f275b71828be8d0fe967a19773b360fb878419790afbb}
- id: conv_grad_weight/thresholds/out-channels-65543-2d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [65543, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 65543, 1, 1], formula: {seed: 448, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 1], data: "2"}
  expect: {shape: [65543, 1, 1, 1], digest: d3ce2813a40ec541c87cf85396352aa5e6f6ba94b63b0aceafc9391705fceb8c}
- id: conv_grad_weight/thresholds/batch-65543-3d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [65543, 1, 1, 1, 1], formula: {seed: 818, low: -9, high: 9}}
    x: {shape: [65543, 1, 1, 1, 1], formula: {seed: 819, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 1], data: "-3744"}
- id: conv_grad_weight/thresholds/in-channels-65543-3d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 65543, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 1], data: "7"}
    x: {shape: [1, 65543, 1, 1, 1], formula: {seed: 404, low: -9, high: 9}}
  expect: {shape: [1, 65543, 1, 1, 1], digest: "7847cea98ac50d1b91b4611cdc7840aa0a299f8155ee15f055cb534582814d4e"}
- id: conv_grad_weight/thresholds/out-channels-65543-3d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [65543, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 65543, 1, 1, 1], formula: {seed: 95, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 1, 1], data: "5"}
  expect: {shape: [65543, 1, 1, 1, 1], digest: "4f11fcd4814219b4816f416814b68294a0e365f43ef6b3411421dbe6963a9b21"}
- id: conv_grad_weight/thresholds/width-65543-1d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float16, float32]
  attrs: {w_shape: [1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 65543], formula: {seed: 605, low: -3, high: 3}}
    x: {shape: [1, 1, 65544], formula: {seed: 606, low: -3, high: 3}}
  expect: {shape: [1, 1, 2], data: 395 1028}
- id: conv_grad_weight/thresholds/taps-65543-2d
  why: "65,543 taps: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 65543]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: 8 -1}
    x: {shape: [1, 1, 1, 65544], formula: {seed: 763, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 65543], digest: cae1f8e1b4b96656a3b66f5fc25dc461ac7e22d8d6f6645deea434a1f1d66607}
- id: conv_grad_weight/thresholds/height-65543-2d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 1]}
  inputs:
    dy: {shape: [1, 1, 65543, 1], formula: {seed: 641, low: -9, high: 9}}
    x: {shape: [1, 1, 65544, 1], formula: {seed: 642, low: -9, high: 9}}
  expect: {shape: [1, 1, 2, 1], data: 21836 -9230}
- id: conv_grad_weight/thresholds/width-65543-2d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 65543], formula: {seed: 860, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 65544], formula: {seed: 861, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 2], data: 13370 -7097}
- id: conv_grad_weight/thresholds/depth-65543-3d
  why: "65,543 planes: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 65543, 1, 1], formula: {seed: 153, low: -9, high: 9}}
    x: {shape: [1, 1, 65544, 1, 1], formula: {seed: 154, low: -9, high: 9}}
  expect: {shape: [1, 1, 2, 1, 1], data: 4660 -4438}
- id: conv_grad_weight/thresholds/height-65543-3d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 2, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 65543, 1], formula: {seed: 422, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 65544, 1], formula: {seed: 423, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 2, 1], data: -6159 3313}
- id: conv_grad_weight/thresholds/width-65543-3d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 65543], formula: {seed: 207, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 1, 65544], formula: {seed: 208, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 2], data: 3200 -1542}
- id: conv_grad_weight/thresholds/groups-65543-1d
  why: "65,543 groups: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [65543, 1, 1], groups: 65543}
  inputs:
    dy: {shape: [1, 65543, 1], formula: {seed: 299, low: -9, high: 9}}
    x: {shape: [1, 65543, 1], formula: {seed: 300, low: -9, high: 9}}
  expect: {shape: [65543, 1, 1], digest: "1b6c72827ace0a71b94dfa5a91221d278ef7527349532d5fb9b7fb81d75342bb"}
