# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [thresholds]
cases:
- id: conv_transpose/thresholds/taps-1029-1d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 2], data: -2 -1}
    w: {shape: [1, 2, 1029], formula: {seed: 665, low: -9, high: 9}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [1, 2, 1030], digest: e7b00a6a1a13768c53a822a35ca2345547b4356c92a1e00169165ab7c45f38a7}
- id: conv_transpose/thresholds/taps-1029-2d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    x: {shape: [1, 1, 1, 2], data: -4 3}
    w: {shape: [1, 2, 1, 1029], formula: {seed: 801, low: -9, high: 9}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1, 2, 1, 1030], digest: f2bd5275d9dad6ef471b8a6a448208aabbe905357b96b282073814ad3f5044f6}
- id: conv_transpose/thresholds/taps-1029-3d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1, 2], data: -2 4}
    w: {shape: [1, 2, 1, 1, 1029], formula: {seed: 478, low: -9, high: 9}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [1, 2, 1, 1, 1030], digest: "1ed458730f62a31a48d4e25f8940bd42ab2b8a9069829fe3dd7516cef8e3f939"}
- id: conv_transpose/thresholds/in-channels-1029-2d
  why: "1,029 input channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    x: {shape: [1, 1029, 1, 2], formula: {seed: 251, low: -9, high: 9}}
    w: {shape: [1029, 2, 1, 2], formula: {seed: 252, low: -9, high: 9}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [1, 2, 1, 3], data: 855 -555 220 -956 1569 -672}
- id: conv_transpose/thresholds/taps-2053-1d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 1, 2], data: 8 6}
    w: {shape: [1, 2, 2053], formula: {seed: 270, low: -9, high: 9}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1, 2, 2054], digest: "428fab346031b70a123090c99d63e9ae24fc72905e05d6c71bd789d3f13a6be5"}
- id: conv_transpose/thresholds/taps-2053-2d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 1, 1, 2], data: -8 -5}
    w: {shape: [1, 2, 1, 2053], formula: {seed: 703, low: -9, high: 9}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [1, 2, 1, 2054], digest: "3c79b6789ed9698d037684c806fcb3c9a37781a14e51a9d802274dc36ba1c114"}
- id: conv_transpose/thresholds/taps-2053-3d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 1, 1, 1, 2], data: 7 -6}
    w: {shape: [1, 2, 1, 1, 2053], formula: {seed: 546, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [1, 2, 1, 1, 2054], digest: "44dccdf98fd31b5e36860329292f6f8563175a40d397d9ebec63427ddf75d66b"}
- id: conv_transpose/thresholds/width-2053-1d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 2053], formula: {seed: 126, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: 9 -2 -1 -2 -2 -7 -8 -6}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [1, 2, 2054], digest: d328f9d168726515587db367916b09c9409e31cdf1090240ff025ada3c986c7f}
- id: conv_transpose/thresholds/width-2053-2d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 2053], formula: {seed: 127, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2], data: 3 3 -8 5 6 5 -4 -7}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [1, 2, 1, 2054], digest: b60d3d8272fa311b242162b0908e92525d723c44dbb3950e3de01a7451555de4}
- id: conv_transpose/thresholds/width-2053-3d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 1, 2053], formula: {seed: 788, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 1, 2], data: -1 -5 4 -8 5 1 -6 2}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [1, 2, 1, 1, 2054], digest: e7e11a617e17c6a0aef0226ce72ea57796859716f592a0ead2cbca1166ca9011}
- id: conv_transpose/thresholds/groups-1029-1d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {groups: 1029}
  inputs:
    x: {shape: [1, 1029, 2], formula: {seed: 533, low: -9, high: 9}}
    w: {shape: [1029, 1, 2], formula: {seed: 534, low: -9, high: 9}}
    bias: {shape: [1029], formula: {seed: 535, low: -30, high: 30}}
  expect: {shape: [1, 1029, 3], digest: "099e013962588d54a7a57cb22c0aada982d48955ddc4edf093afe7a55980ba49"}
- id: conv_transpose/thresholds/groups-1029-2d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {groups: 1029}
  inputs:
    x: {shape: [1, 1029, 1, 2], formula: {seed: 670, low: -9, high: 9}}
    w: {shape: [1029, 1, 1, 2], formula: {seed: 671, low: -9, high: 9}}
    bias: {shape: [1029], formula: {seed: 672, low: -30, high: 30}}
  expect: {shape: [1, 1029, 1, 3], digest: c07a4262037378baf2d4274bc5cffa252b841fad0b0ec1777deee25e76effa58}
- id: conv_transpose/thresholds/groups-1029-3d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {groups: 1029}
  inputs:
    x: {shape: [1, 1029, 1, 1, 2], formula: {seed: 657, low: -9, high: 9}}
    w: {shape: [1029, 1, 1, 1, 2], formula: {seed: 658, low: -9, high: 9}}
    bias: {shape: [1029], formula: {seed: 659, low: -30, high: 30}}
  expect: {shape: [1, 1029, 1, 1, 3], digest: "318682b24ec672dadcf0336802b7475537f5c83b2f4324af8ad337a96599f3b2"}
- id: conv_transpose/thresholds/out-channels-1029-3d
  why: "1,029 output channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    x: {shape: [1, 2, 1, 1, 2], data: 5 9 1 -1}
    w: {shape: [2, 1029, 1, 1, 2], formula: {seed: 420, low: -9, high: 9}}
    bias: {shape: [1029], formula: {seed: 421, low: -30, high: 30}}
  expect: {shape: [1, 1029, 1, 1, 3], digest: a4d89e6a04157996c80de33de518944a50a0f1d750a3aa828decce38ce32b7b7}
- id: conv_transpose/thresholds/batch-1029-1d
  why: "1,029 samples: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    x: {shape: [1029, 2, 2], formula: {seed: 557, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: 6 7 5 6 -9 -4 -6 4}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [1029, 2, 3], digest: "262c4189e25b01060aae90548d6cf5dc74bd40f55726ffde365ea9cafd60d6ad"}
- id: conv_transpose/thresholds/depth-1029-3d
  why: "1,029 planes: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    x: {shape: [1, 2, 1029, 1, 2], formula: {seed: 63, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 1, 2], data: 5 4 8 3 3 8 8 8 -3 2 -6 -8 -7 8 4 3}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1, 2, 1030, 1, 3], digest: d5772a5a1263d23ae7974104181ebbcb2584e0c8db53cf5a6f5ebe7abe3a5b5f}
- id: conv_transpose/thresholds/in-channels-2053-1d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2053, 2], formula: {seed: 602, low: -5, high: 5}}
    w: {shape: [2053, 2, 2], formula: {seed: 603, low: -5, high: 5}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1, 2, 3], data: 423 497 347 -670 456 -47}
- id: conv_transpose/thresholds/in-channels-2053-2d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 2053, 1, 2], formula: {seed: 872, low: -2, high: 2}}
    w: {shape: [2053, 2, 1, 2], formula: {seed: 873, low: -2, high: 2}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [1, 2, 1, 3], data: 16 233 11 -10 -63 -88}
- id: conv_transpose/thresholds/in-channels-2053-3d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2053, 1, 1, 2], formula: {seed: 878, low: -9, high: 9}}
    w: {shape: [2053, 2, 1, 1, 2], formula: {seed: 879, low: -9, high: 9}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [1, 2, 1, 1, 3], data: -1811 -596 -698 -1373 1150 1991}
- id: conv_transpose/thresholds/groups-2053-1d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {groups: 2053}
  inputs:
    x: {shape: [1, 2053, 2], formula: {seed: 800, low: -9, high: 9}}
    w: {shape: [2053, 1, 2], formula: {seed: 801, low: -9, high: 9}}
    bias: {shape: [2053], formula: {seed: 802, low: -30, high: 30}}
  expect: {shape: [1, 2053, 3], digest: "65f93e491e6c254e0906340192b65b910665b184d0f326f815f760e5affca63b"}
- id: conv_transpose/thresholds/groups-2053-2d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {groups: 2053}
  inputs:
    x: {shape: [1, 2053, 1, 2], formula: {seed: 378, low: -9, high: 9}}
    w: {shape: [2053, 1, 1, 2], formula: {seed: 379, low: -9, high: 9}}
    bias: {shape: [2053], formula: {seed: 380, low: -30, high: 30}}
  expect: {shape: [1, 2053, 1, 3], digest: "29b0f2fde93b14ec78be36c6ef89205fed5541ce77ffbcda0757eeee78595447"}
- id: conv_transpose/thresholds/groups-2053-3d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {groups: 2053}
  inputs:
    x: {shape: [1, 2053, 1, 1, 2], formula: {seed: 641, low: -9, high: 9}}
    w: {shape: [2053, 1, 1, 1, 2], formula: {seed: 642, low: -9, high: 9}}
    bias: {shape: [2053], formula: {seed: 643, low: -30, high: 30}}
  expect: {shape: [1, 2053, 1, 1, 3], digest: d880832cb2c7348e39b5a191ae96b99816b345b1e17a5cbb3427969bbcec8075}
- id: conv_transpose/thresholds/out-channels-2053-1d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 2], data: -1 4 -8 7}
    w: {shape: [2, 2053, 2], formula: {seed: 66, low: -9, high: 9}}
    bias: {shape: [2053], formula: {seed: 67, low: -30, high: 30}}
  expect: {shape: [1, 2053, 3], digest: c0c06eb84826de09f7c7dcd545216154993ef60b24d8626d390178880d70e224}
- id: conv_transpose/thresholds/out-channels-2053-2d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 2], data: 3 1 -5 1}
    w: {shape: [2, 2053, 1, 2], formula: {seed: 775, low: -9, high: 9}}
    bias: {shape: [2053], formula: {seed: 776, low: -30, high: 30}}
  expect: {shape: [1, 2053, 1, 3], digest: "78e16d9cfd113942e81d26cb6702f3fe1a61f2143414694cc27d5d855444cea7"}
- id: conv_transpose/thresholds/out-channels-2053-3d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 2, 1, 1, 2], data: -1 -4 4 -5}
    w: {shape: [2, 2053, 1, 1, 2], formula: {seed: 138, low: -9, high: 9}}
    bias: {shape: [2053], formula: {seed: 139, low: -30, high: 30}}
  expect: {shape: [1, 2053, 1, 1, 3], digest: a5b2d4c106c39ab2e9160342a57f0a4e76a34ffd34ee03db18e2943eb6713ebc}
- id: conv_transpose/thresholds/batch-2053-1d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [2053, 2, 2], formula: {seed: 542, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: 7 -1 -1 -3 1 -8 4 2}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [2053, 2, 3], digest: b7e8a6b703a0b348263a003ef668df1fce6bc9b091d856b5b05cb8f036156d24}
- id: conv_transpose/thresholds/batch-2053-2d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [2053, 2, 1, 2], formula: {seed: 646, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2], data: 5 -9 3 -8 9 8 -4 2}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [2053, 2, 1, 3], digest: "775bda7d253cf08b2ea286af7ff5c9f8563b77d25abf5ae1010cd6e8bb098b0a"}
- id: conv_transpose/thresholds/batch-2053-3d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [2053, 2, 1, 1, 2], formula: {seed: 490, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 1, 2], data: 6 9 7 -5 6 -9 3 9}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [2053, 2, 1, 1, 3], digest: e137b39740b2d447e77c83ac7705d880717f600c5ebb3615ae25a0353f2b962e}
- id: conv_transpose/thresholds/height-2053-2d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 2053, 2], formula: {seed: 518, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2], data: -3 6 9 3 9 3 -8 6 -5 -4 1 8 -9 -3 3 -7}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [1, 2, 2054, 3], digest: "49c47f40c7c342e2b5614624edf2282e12e7de461568321d72e0cb1e5fa8d278"}
- id: conv_transpose/thresholds/depth-2053-3d
  why: "2,053 planes: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 2, 2053, 1, 2], formula: {seed: 576, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 1, 2], data: -5 -3 -3 -1 -1 -1 -3 -5 -1 -5 -2 5 4 2 2 4}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [1, 2, 2054, 1, 3], digest: "895b2428fe4aef37ea2c17ad87fd59bd337e3b054c282765023338bde2faaf0f"}
- id: conv_transpose/thresholds/height-2053-3d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 2053, 2], formula: {seed: 557, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2, 2], data: 6 7 5 6 -9 -4 -6 4 -2 -8 1 -5 4 4 -8 -9}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [1, 2, 1, 2054, 3], digest: "92d224fe728a3c425a5b47b9b56cddd14cd1075c62a98d12bdef5c637edd13c4"}
- id: conv_transpose/thresholds/large-filter-1d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {pads: [32769, 0]}
  inputs:
    x: {shape: [1, 1, 2], data: 3 -3}
    w: {shape: [1, 1, 32771], formula: {seed: 11, low: -9, high: 9}}
  expect: {shape: [1, 1, 3], data: -45 18 9}
- id: conv_transpose/thresholds/large-filter-2d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {pads: [180, 180, 0, 0]}
  inputs:
    x: {shape: [1, 1, 2, 2], data: -1 -7 4 -6}
    w: {shape: [1, 1, 182, 182], formula: {seed: 588, low: -9, high: 9}}
  expect: {shape: [1, 1, 3, 3], data: -73 27 60 -34 19 15 -28 36 -18}
- id: conv_transpose/thresholds/large-filter-3d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {pads: [31, 30, 31, 0, 0, 0]}
  inputs:
    x: {shape: [1, 1, 2, 2, 2], data: -4 -2 -8 -1 4 5 9 2}
    w: {shape: [1, 1, 33, 32, 33], formula: {seed: 456, low: -9, high: 9}}
  expect: {shape: [1, 1, 3, 3, 3], digest: "0a32277be8850865450524c86bb14687bd870ba181c275a9bd25f16cf82b2b62"}
- id: conv_transpose/thresholds/batch-65543-1d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [65543, 1, 1], formula: {seed: 96, low: -9, high: 9}}
    w: {shape: [1, 1, 1], data: "5"}
    bias: {shape: [1], data: "21"}
  expect: {shape: [65543, 1, 1], digest: "3da55628b5634ca5d34d2efc4e229084892d018033e79fb9b68a198960d4fda1"}
- id: conv_transpose/thresholds/in-channels-65543-1d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 65543, 1], formula: {seed: 565, low: -9, high: 9}}
    w: {shape: [65543, 1, 1], formula: {seed: 566, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1], data: "6325"}
- id: conv_transpose/thresholds/batch-65543-2d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [65543, 1, 1, 1], formula: {seed: 50, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1], data: "7"}
    bias: {shape: [1], data: "21"}
  expect: {shape: [65543, 1, 1, 1], digest: "40e60253ac38be5b243cc51f32c2aea5cf71ed09e99df69431f5b8facf6117e5"}
- id: conv_transpose/thresholds/in-channels-65543-2d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 65543, 1, 1], formula: {seed: 312, low: -9, high: 9}}
    w: {shape: [65543, 1, 1, 1], formula: {seed: 313, low: -9, high: 9}}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 1, 1], data: "-5692"}
- id: conv_transpose/thresholds/batch-65543-3d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [65543, 1, 1, 1, 1], formula: {seed: 660, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1, 1], data: "-3"}
    bias: {shape: [1], data: "19"}
  expect: {shape: [65543, 1, 1, 1, 1], digest: e2d6196cda7634cfd208eedb05c50211b8cb09a6d7f65d4b24e9ef0f3756a229}
- id: conv_transpose/thresholds/in-channels-65543-3d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 65543, 1, 1, 1], formula: {seed: 58, low: -9, high: 9}}
    w: {shape: [65543, 1, 1, 1, 1], formula: {seed: 59, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1, 1, 1], data: "-8993"}
- id: conv_transpose/thresholds/width-65543-1d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float16, float32]
  inputs:
    x: {shape: [1, 1, 65543], formula: {seed: 208, low: -9, high: 9}}
    w: {shape: [1, 1, 2], data: -8 -5}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 65544], digest: f6f1ea7e37fbf18eab1e2b9af6d804341d0be991bf829a54b8bd51bcd62db2d1}
- id: conv_transpose/thresholds/height-65543-2d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 65543, 1], formula: {seed: 98, low: -9, high: 9}}
    w: {shape: [1, 1, 2, 1], data: 2 8}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 65544, 1], digest: b49958cd5f92f9fd7971b0492dafc969afdca066dc094377a0eb5e183b7f94c3}
- id: conv_transpose/thresholds/width-65543-2d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 65543], formula: {seed: 419, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 2], data: -1 9}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1, 65544], digest: "925f39f421c10ec4f90dfbb8f66fb3a2d24d100a9bf1fe8b801ad54e351af7bb"}
- id: conv_transpose/thresholds/depth-65543-3d
  why: "65,543 planes: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 65543, 1, 1], formula: {seed: 816, low: -9, high: 9}}
    w: {shape: [1, 1, 2, 1, 1], data: 2 -2}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 65544, 1, 1], digest: "2294d16d7bc0f1d1c669b9e49e80c278c7c7f7ce55b24dfeebacca79490875bc"}
- id: conv_transpose/thresholds/height-65543-3d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 65543, 1], formula: {seed: 702, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 2, 1], data: 2 4}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1, 65544, 1], digest: "2d74ad65e36386082e95b60fc54df54f3bf45c9ef2b4aa24f637194778531528"}
- id: conv_transpose/thresholds/width-65543-3d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1, 65543], formula: {seed: 614, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1, 2], data: 8 -3}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1, 1, 65544], digest: "255ad379e027c05cd35fe5a474fac04a532b81ad4051619cbce3f898aa5a94e2"}
- id: conv_transpose/thresholds/out-channels-65543-1d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1], data: "6"}
    w: {shape: [1, 65543, 1], formula: {seed: 678, low: -9, high: 9}}
    bias: {shape: [65543], formula: {seed: 679, low: -30, high: 30}}
  expect: {shape: [1, 65543, 1], digest: cb4f06d8e021e66f5eb6ff07c8e9499171f216a251007ebfb590d17e16a1e32c}
- id: conv_transpose/thresholds/out-channels-65543-2d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1], data: "8"}
    w: {shape: [1, 65543, 1, 1], formula: {seed: 707, low: -9, high: 9}}
    bias: {shape: [65543], formula: {seed: 708, low: -30, high: 30}}
  expect: {shape: [1, 65543, 1, 1], digest: a46ed8738c68a8f1f0ebfe74b13a9521e71ac2baa633c4ab710e204436dee0f7}
- id: conv_transpose/thresholds/out-channels-65543-3d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1, 1], data: "-5"}
    w: {shape: [1, 65543, 1, 1, 1], formula: {seed: 326, low: -9, high: 9}}
    bias: {shape: [65543], formula: {seed: 327, low: -30, high: 30}}
  expect: {shape: [1, 65543, 1, 1, 1], digest: "70a87a47ef2b7d9701d3a63fe931c42b3856c460ab0d7f5a3bc578c2fd56c5e2"}
- id: conv_transpose/thresholds/groups-65543-1d
  why: "65,543 groups: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {groups: 65543}
  inputs:
    x: {shape: [1, 65543, 1], formula: {seed: 561, low: -9, high: 9}}
    w: {shape: [65543, 1, 1], formula: {seed: 562, low: -9, high: 9}}
    bias: {shape: [65543], formula: {seed: 563, low: -30, high: 30}}
  expect: {shape: [1, 65543, 1], digest: "03f87ba1533104d8263927e54ec7ff252ea8fb717115bc49548d41d1a95ad087"}
