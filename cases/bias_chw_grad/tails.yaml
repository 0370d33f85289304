# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw_grad
tags: [tails]
cases:
- id: bias_chw_grad/tails/width-16-rank-3
  why: "16 columns: no tail after a vector of 16."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 5, 16], formula: {seed: 330, low: -9, high: 9}}
  expect: {shape: [5], data: -4 6 12 -20 -31}
- id: bias_chw_grad/tails/batch-4-rank-3
  why: "4 samples: no tail after a vector of 4."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [4, 5, 5], formula: {seed: 241, low: -9, high: 9}}
  expect: {shape: [5], data: -33 7 -11 7 -20}
- id: bias_chw_grad/tails/width-17-rank-4
  why: "17 columns: one past a vector of 16."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 3, 2, 17], formula: {seed: 206, low: -9, high: 9}}
  expect: {shape: [3], data: 1 29 -7}
- id: bias_chw_grad/tails/width-31-rank-3
  why: "31 columns: one short of a vector of 32."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [1, 4, 31], formula: {seed: 253, low: -9, high: 9}}
  expect: {shape: [4], data: -10 6 36 7}
- id: bias_chw_grad/tails/batch-15-rank-3
  why: "15 samples: one short of a vector of 16."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [15, 2, 5], formula: {seed: 418, low: -9, high: 9}}
  expect: {shape: [2], data: -3 33}
- id: bias_chw_grad/tails/channels-17-rank-3
  why: "17 channels: one past a vector of 16."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 17, 8], formula: {seed: 275, low: -9, high: 9}}
  expect: {shape: [17], data: -12 16 13 11 -6 2 0 20 13 -2 -4 -1 19 6 13 -2 -2}
- id: bias_chw_grad/tails/width-15-rank-5
  why: "15 columns: one short of a vector of 16."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 3, 2, 2, 15], formula: {seed: 397, low: -9, high: 9}}
  expect: {shape: [3], data: 22 -34 -1}
- id: bias_chw_grad/tails/batch-17-rank-3
  why: "17 samples: one past a vector of 16."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [17, 2, 6], formula: {seed: 385, low: -9, high: 9}}
  expect: {shape: [2], data: -79 68}
- id: bias_chw_grad/tails/batch-32-rank-3
  why: "32 samples: no tail after a vector of 32."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [32, 2, 4], formula: {seed: 391, low: -9, high: 9}}
  expect: {shape: [2], data: -17 18}
- id: bias_chw_grad/tails/batch-8-rank-4
  why: "8 samples: no tail after a vector of 8."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [8, 3, 2, 7], formula: {seed: 300, low: -9, high: 9}}
  expect: {shape: [3], data: -63 -15 -75}
- id: bias_chw_grad/tails/channels-15-rank-4
  why: "15 channels: one short of a vector of 16."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 15, 2, 6], formula: {seed: 183, low: -9, high: 9}}
  expect: {shape: [15], data: -31 3 -5 15 0 11 -26 15 -8 33 -10 45 -8 1 7}
- id: bias_chw_grad/tails/width-128-rank-3
  why: "128 columns: no tail after a vector of 128."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 3, 128], formula: {seed: 419, low: -9, high: 9}}
  expect: {shape: [3], data: 54 124 51}
- id: bias_chw_grad/tails/width-65-rank-3
  why: "65 columns: one past a vector of 64."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 6, 65], formula: {seed: 524, low: -9, high: 9}}
  expect: {shape: [6], data: -59 -64 -30 78 -9 -15}
- id: bias_chw_grad/tails/batch-5-rank-4
  why: "5 samples: one past a vector of 4."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [5, 5, 2, 8], formula: {seed: 143, low: -9, high: 9}}
  expect: {shape: [5], data: 8 -23 -32 68 14}
- id: bias_chw_grad/tails/channels-32-rank-3
  why: "32 channels: no tail after a vector of 32."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 32, 6], formula: {seed: 689, low: -9, high: 9}}
  expect: {shape: [32], digest: a11fd9bef1c1d74ca6d2af47345fb53b9bcfdcb96ff0f831ac94c4c7d0008f5f}
- id: bias_chw_grad/tails/channels-33-rank-4
  why: "33 channels: one past a vector of 32."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 33, 2, 7], formula: {seed: 620, low: -9, high: 9}}
  expect: {shape: [33], digest: "70e97c45d690349002075925b42e5235202c706baad541d6ee978c19ba79c0f7"}
- id: bias_chw_grad/tails/channels-63-rank-3
  why: "63 channels: one short of a vector of 64."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 63, 7], formula: {seed: 890, low: -9, high: 9}}
  expect: {shape: [63], digest: "2503bb7bf96d57f7bcb948dc2b8c4e82e2cdd807cb9994b955e36267b222a013"}
- id: bias_chw_grad/tails/channels-257-rank-2
  why: "257 channels: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 257], formula: {seed: 857, low: -9, high: 9}}
  expect: {shape: [257], digest: "7b36579d7c260f546e2e72c1c812d1d30d166ca5a1fa0239891b160515691931"}
- id: bias_chw_grad/tails/batch-257-rank-2
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [257, 2], formula: {seed: 855, low: -9, high: 9}}
  expect: {shape: [2], data: -9 -160}
- id: bias_chw_grad/tails/channels-16-rank-5
  why: "16 channels: no tail after a vector of 16."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 32, 2, 2, 4], formula: {seed: 61, low: -9, high: 9}}
  expect: {shape: [32], digest: "66b4b37de18b9d19bb55741d7b005c78a49a7e130c56360a365ac5f9c1102269"}
- id: bias_chw_grad/tails/tiles-n1-c2-in17x19
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 2, 17, 19], formula: {seed: 101, low: -9, high: 9}}
  expect: {shape: [2], data: 56 -118}
- id: bias_chw_grad/tails/batch-33-rank-4
  why: "33 samples: one past a vector of 32."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [33, 2, 2, 5], formula: {seed: 877, low: -9, high: 9}}
  expect: {shape: [2], data: -113 -23}
- id: bias_chw_grad/tails/batch-7-rank-5
  why: "7 samples: one short of a vector of 8."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [7, 4, 2, 2, 6], formula: {seed: 752, low: -9, high: 9}}
  expect: {shape: [4], data: 41 76 -27 -18}
- id: bias_chw_grad/tails/batch-127-rank-3
  why: "127 samples: one short of a vector of 128."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [127, 2, 3], formula: {seed: 776, low: -9, high: 9}}
  expect: {shape: [2], data: -148 36}
- id: bias_chw_grad/tails/batch-16-rank-5
  why: "16 samples: no tail after a vector of 16."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [16, 2, 2, 2, 6], formula: {seed: 249, low: -9, high: 9}}
  expect: {shape: [2], data: 118 -31}
- id: bias_chw_grad/tails/width-32-rank-4
  why: "32 columns: no tail after a vector of 32."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 6, 2, 32], formula: {seed: 120, low: -9, high: 9}}
  expect: {shape: [6], data: -8 15 -39 2 110 -11}
- id: bias_chw_grad/tails/batch-129-rank-3
  why: "129 samples: one past a vector of 128."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [129, 2, 3], formula: {seed: 100, low: -9, high: 9}}
  expect: {shape: [2], data: -162 -71}
- id: bias_chw_grad/tails/batch-31-rank-4
  why: "31 samples: one short of a vector of 32."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [31, 2, 2, 8], formula: {seed: 116, low: -9, high: 9}}
  expect: {shape: [2], data: 101 -54}
- id: bias_chw_grad/tails/channels-31-rank-5
  why: "31 channels: one short of a vector of 32."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [2, 31, 2, 2, 4], formula: {seed: 264, low: -9, high: 9}}
  expect: {shape: [31], digest: "1c021d8e1e77896892f7d11f9c4f2506244ee126445149549b3fb548556f891a"}
- id: bias_chw_grad/tails/batch-9-rank-5
  why: "9 samples: one past a vector of 8."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [9, 6, 2, 2, 5], formula: {seed: 122, low: -9, high: 9}}
  expect: {shape: [6], data: -128 149 178 70 -62 -17}
- id: bias_chw_grad/tails/width-63-rank-4
  why: "63 columns: one short of a vector of 64."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 9, 2, 63], formula: {seed: 6, low: -9, high: 9}}
  expect: {shape: [9], data: -55 71 -58 2 34 46 -43 61 165}
- id: bias_chw_grad/tails/width-33-rank-5
  why: "33 columns: one past a vector of 32."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 9, 2, 2, 33], formula: {seed: 218, low: -9, high: 9}}
  expect: {shape: [9], data: 38 110 41 78 -103 -115 -38 -108 -49}
- id: bias_chw_grad/tails/channels-127-rank-4
  why: "127 channels: one short of a vector of 128."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 127, 2, 5], formula: {seed: 699, low: -9, high: 9}}
  expect: {shape: [127], digest: "3a72ca0dd261c2bee619eaee1649ddaf8aca413aa16c77da23c44475e5570532"}
- id: bias_chw_grad/tails/channels-129-rank-3
  why: "129 channels: one past a vector of 128."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 129, 5], formula: {seed: 820, low: -9, high: 9}}
  expect: {shape: [129], digest: "62babb53b5860bc3d77496439f1ae7290eee73dae1947392ae1148ef5abae18d"}
- id: bias_chw_grad/tails/width-127-rank-5
  why: "127 columns: one short of a vector of 128."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 3, 2, 2, 127], formula: {seed: 795, low: -9, high: 9}}
  expect: {shape: [3], data: -54 102 305}
- id: bias_chw_grad/tails/width-64-rank-5
  why: "64 columns: no tail after a vector of 64."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 2, 2, 64], formula: {seed: 666, low: -9, high: 9}}
  expect: {shape: [3], data: 0 -64 -189}
- id: bias_chw_grad/tails/width-129-rank-4
  why: "129 columns: one past a vector of 128."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 2, 129], formula: {seed: 679, low: -9, high: 9}}
  expect: {shape: [3], data: -44 -14 -180}
- id: bias_chw_grad/tails/batch-64-rank-4
  why: "64 samples: no tail after a vector of 64."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [64, 2, 2, 7], formula: {seed: 44, low: -9, high: 9}}
  expect: {shape: [2], data: -333 -73}
- id: bias_chw_grad/tails/channels-64-rank-4
  why: "64 channels: no tail after a vector of 64."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 64, 2, 7], formula: {seed: 872, low: -9, high: 9}}
  expect: {shape: [64], digest: cee32e890f2d94cebc8ae3a27b1312fdc43cf91a77feff6e422447a449d5ff5b}
- id: bias_chw_grad/tails/tiles-n1-c2-in9x10x11
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 2, 9, 10, 11], formula: {seed: 225, low: -9, high: 9}}
  expect: {shape: [2], data: -17 -20}
- id: bias_chw_grad/tails/width-255-rank-3
  why: "255 columns: one short of a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 4, 255], formula: {seed: 459, low: -9, high: 9}}
  expect: {shape: [4], data: -44 184 237 222}
- id: bias_chw_grad/tails/width-257-rank-3
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 4, 257], formula: {seed: 142, low: -9, high: 9}}
  expect: {shape: [4], data: -126 -170 166 55}
- id: bias_chw_grad/tails/channels-256-rank-3
  why: "256 channels: no tail after a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 256, 4], formula: {seed: 6, low: -9, high: 9}}
  expect: {shape: [256], digest: ddbcc7a672157df2ec55acdcb0ea1bc32393c4fbd807eb13bff5c36c9d3f2830}
- id: bias_chw_grad/tails/tiles-n1-c2-in35x33
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 2, 35, 33], formula: {seed: 416, low: -9, high: 9}}
  expect: {shape: [2], data: 184 -83}
- id: bias_chw_grad/tails/batch-256-rank-3
  why: "256 samples: no tail after a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [256, 2, 5], formula: {seed: 240, low: -9, high: 9}}
  expect: {shape: [2], data: -16 -483}
- id: bias_chw_grad/tails/batch-257-rank-3
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [257, 2, 5], formula: {seed: 701, low: -9, high: 9}}
  expect: {shape: [2], data: 346 51}
- id: bias_chw_grad/tails/width-257-rank-4
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 5, 2, 257], formula: {seed: 126, low: -9, high: 9}}
  expect: {shape: [5], data: -155 -91 -94 144 146}
- id: bias_chw_grad/tails/channels-257-rank-3
  why: "257 channels: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 257, 5], formula: {seed: 346, low: -9, high: 9}}
  expect: {shape: [257], digest: "7864e6312147f1b63fa7e7fcafa7bb53050e084aaa5a0be2597cbfe7abb45b99"}
- id: bias_chw_grad/tails/channels-257-rank-4
  why: "257 channels: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [1, 257, 2, 5], formula: {seed: 633, low: -9, high: 9}}
  expect: {shape: [257], digest: "9fc6c3723409106e14ce92ca09c8fd65556245c81d5c2b3408e91663a5f39cd5"}
- id: bias_chw_grad/tails/batch-65-rank-5
  why: "65 samples: one past a vector of 64."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [65, 2, 2, 2, 6], formula: {seed: 659, low: -9, high: 9}}
  expect: {shape: [2], data: 35 242}
- id: bias_chw_grad/tails/channels-255-rank-5
  why: "255 channels: one short of a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 255, 2, 2, 3], formula: {seed: 163, low: -9, high: 9}}
  expect: {shape: [255], digest: f96a205c73e3fda3ae59cb1febc8fdf8c781cbbf250e126aceadbc43a682c4a4}
- id: bias_chw_grad/tails/batch-63-rank-5
  why: "63 samples: one short of a vector of 64."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [63, 2, 2, 2, 7], formula: {seed: 849, low: -9, high: 9}}
  expect: {shape: [2], data: 53 178}
- id: bias_chw_grad/tails/batch-128-rank-5
  why: "128 samples: no tail after a vector of 128."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [128, 2, 2, 2, 4], formula: {seed: 555, low: -9, high: 9}}
  expect: {shape: [2], data: -148 114}
- id: bias_chw_grad/tails/batch-257-rank-4
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [257, 2, 2, 4], formula: {seed: 302, low: -9, high: 9}}
  expect: {shape: [2], data: 326 282}
- id: bias_chw_grad/tails/batch-255-rank-4
  why: "255 samples: one short of a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [255, 2, 2, 5], formula: {seed: 534, low: -9, high: 9}}
  expect: {shape: [2], data: -143 -78}
- id: bias_chw_grad/tails/width-256-rank-4
  why: "256 columns: no tail after a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 5, 2, 256], formula: {seed: 746, low: -9, high: 9}}
  expect: {shape: [5], data: -100 265 -50 181 -193}
- id: bias_chw_grad/tails/channels-128-rank-5
  why: "128 channels: no tail after a vector of 128."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 128, 2, 2, 5], formula: {seed: 22, low: -9, high: 9}}
  expect: {shape: [128], digest: e40f3ba22612caf04452e99b5070bbb42ac62a6d712b0fe9bf9a7c18d0e31acb}
- id: bias_chw_grad/tails/channels-65-rank-5
  why: "65 channels: one past a vector of 64."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 130, 2, 2, 7], formula: {seed: 756, low: -9, high: 9}}
  expect: {shape: [130], digest: "2fc108ffd570cfb7f61e17bf3436663b1953fde08745436098ae7122502a1a78"}
- id: bias_chw_grad/tails/batch-257-rank-5
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [257, 2, 2, 2, 4], formula: {seed: 57, low: -9, high: 9}}
  expect: {shape: [2], data: 676 492}
- id: bias_chw_grad/tails/channels-257-rank-5
  why: "257 channels: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 257, 2, 2, 4], formula: {seed: 465, low: -9, high: 9}}
  expect: {shape: [257], digest: d0bed436f983bd6492b8fc210b20788aba1f83005adde18384e5d530e6925de6}
- id: bias_chw_grad/tails/tiles-n1-c2-in67x66
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 2, 67, 66], formula: {seed: 702, low: -9, high: 9}}
  expect: {shape: [2], data: 1 -165}
- id: bias_chw_grad/tails/width-257-rank-5
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [2, 5, 2, 2, 257], formula: {seed: 106, low: -9, high: 9}}
  expect: {shape: [5], data: 164 404 -68 334 -39}
- id: bias_chw_grad/tails/tiles-n1-c2-in17x18x19
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 2, 17, 18, 19], formula: {seed: 206, low: -9, high: 9}}
  expect: {shape: [2], data: -77 -90}
