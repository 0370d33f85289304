# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
tags: [tails]
cases:
- id: conv_transpose_grad_input/tails/groups-5-1d
  why: "5 groups: one past a vector of 4."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 5, 8], groups: 5}
  inputs:
    dy: {shape: [1, 5, 10], formula: {seed: 537, low: -9, high: 9}}
    w: {shape: [5, 1, 3], data: -7 3 5 5 2 -1 -6 -9 5 8 5 4 -5 -7 6}
  expect: {shape: [1, 5, 8], digest: "4c4784d2102fd199642cd4ee63c904f48697c0b3b90b2334f79c6f7f88113074"}
- id: conv_transpose_grad_input/tails/groups-9-2d
  why: "9 groups: one past a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 2, 4], groups: 9}
  inputs:
    dy: {shape: [1, 9, 2, 6], formula: {seed: 629, low: -9, high: 9}}
    w: {shape: [9, 1, 1, 3], formula: {seed: 630, low: -9, high: 9}}
  expect: {shape: [1, 9, 2, 4], digest: "41f1eb78c848d4426ade6019ebf7c8d7deeda6c4912d0e511556ea9db1419733"}
- id: conv_transpose_grad_input/tails/width-32-1d
  why: "32 columns: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 32], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 31], formula: {seed: 196, low: -9, high: 9}}
    w: {shape: [3, 3, 2], formula: {seed: 197, low: -9, high: 9}}
  expect: {shape: [1, 3, 32], digest: "9b019c6e98802937d2e44fff15bdbb69a3f74df1449bab01bfcafc277937a298"}
- id: conv_transpose_grad_input/tails/taps-17-1d
  why: "17 taps: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 3, 17], formula: {seed: 719, low: -9, high: 9}}
    w: {shape: [2, 3, 17], formula: {seed: 720, low: -9, high: 9}}
  expect: {shape: [2, 2, 3], data: 3 120 -8 -202 -216 -149 -7 237 59 158 315 150}
- id: conv_transpose_grad_input/tails/groups-17-1d
  why: "17 groups: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 17, 6], pads: [1, 1], groups: 17}
  inputs:
    dy: {shape: [1, 17, 5], formula: {seed: 540, low: -9, high: 9}}
    w: {shape: [17, 1, 2], formula: {seed: 541, low: -9, high: 9}}
  expect: {shape: [1, 17, 6], digest: d75dafeebcdb69772f3bc50a237fc78d4a3d64a0d371c852bd044f17a28f6462}
- id: conv_transpose_grad_input/tails/width-17-1d
  why: "17 columns: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 5, 17], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 6, 17], formula: {seed: 21, low: -9, high: 9}}
    w: {shape: [5, 6, 3], formula: {seed: 22, low: -9, high: 9}}
  expect: {shape: [1, 5, 17], digest: "55ef5d5ae9cdf1c351a924d31fe3af6ddb8c13622fdac76b5f2e825b2c166e31"}
- id: conv_transpose_grad_input/tails/out-channels-16-1d
  why: "16 output channels: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 5], groups: 2}
  inputs:
    dy: {shape: [1, 32, 5], formula: {seed: 603, low: -9, high: 9}}
    w: {shape: [6, 16, 1], formula: {seed: 604, low: -9, high: 9}}
  expect: {shape: [1, 6, 5], digest: f6eaf010390ead8b5d4dd789405dcaacbb8aa8e8b5df56df0cd83dfb658c8528}
- id: conv_transpose_grad_input/tails/taps-8-1d
  why: "8 taps: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 7, 6], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 3, 11], formula: {seed: 810, low: -9, high: 9}}
    w: {shape: [7, 3, 8], formula: {seed: 811, low: -9, high: 9}}
  expect: {shape: [2, 7, 6], digest: a4a6e298a1bcddad5f45f20ef3a3660eef9a72fce46b6f9688cdeccc3f3ce83b}
- id: conv_transpose_grad_input/tails/taps-7-3d
  why: "7 taps: one short of a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 2, 5], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 3, 9], formula: {seed: 562, low: -9, high: 9}}
    w: {shape: [3, 3, 1, 2, 7], formula: {seed: 563, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 2, 5], digest: "225d88d96a5ebc6d847600555ba2967e9c74203b62f91af3669d7b9ae505596d"}
- id: conv_transpose_grad_input/tails/groups-7-2d
  why: "7 groups: one short of a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 7, 2, 7], pads: [0, 1, 0, 1], groups: 7}
  inputs:
    dy: {shape: [1, 7, 4, 7], formula: {seed: 622, low: -9, high: 9}}
    w: {shape: [7, 1, 3, 3], formula: {seed: 623, low: -9, high: 9}}
  expect: {shape: [1, 7, 2, 7], digest: "912787a12b1ac1e5a76c6d5645db072a192788fa5e09ac9f52b8c57da894ac40"}
- id: conv_transpose_grad_input/tails/in-channels-17-1d
  why: "17 input channels: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 17, 7], strides: [2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 13], formula: {seed: 26, low: -9, high: 9}}
    w: {shape: [17, 4, 3], formula: {seed: 27, low: -9, high: 9}}
  expect: {shape: [1, 17, 7], digest: f3947e4b40415b24f7351ab14441c0dc2873adc9f282c2d2f95b1bc11e795800}
- id: conv_transpose_grad_input/tails/groups-32-1d
  why: "32 groups: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 4], strides: [2], pads: [1, 1], groups: 32}
  inputs:
    dy: {shape: [1, 32, 7], formula: {seed: 813, low: -9, high: 9}}
    w: {shape: [32, 1, 3], formula: {seed: 814, low: -9, high: 9}}
  expect: {shape: [1, 32, 4], digest: db5b8f37f49aed37dd0ced359b2c2deeff5e48364a29f5a90dbad1744ac19aea}
- id: conv_transpose_grad_input/tails/batch-17-1d
  why: "17 samples: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 2, 8], pads: [1, 1]}
  inputs:
    dy: {shape: [17, 3, 8], formula: {seed: 57, low: -9, high: 9}}
    w: {shape: [2, 3, 3], formula: {seed: 58, low: -9, high: 9}}
  expect: {shape: [17, 2, 8], digest: a4ecb748fd27243b32496a698d365350cf03646ca77ca09aa44dddde967ae506}
- id: conv_transpose_grad_input/tails/batch-15-1d
  why: "15 samples: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [15, 2, 9]}
  inputs:
    dy: {shape: [15, 3, 10], formula: {seed: 544, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: 7 -6 1 -2 -9 -3 -4 -6 -8 -7 -3 9}
  expect: {shape: [15, 2, 9], digest: "0411949be2467d42d0caf941a2e7e0113b32aad5942202ed56828e07e5f8356e"}
- id: conv_transpose_grad_input/tails/groups-15-3d
  why: "15 groups: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 15, 2, 2, 6], groups: 15}
  inputs:
    dy: {shape: [1, 15, 2, 2, 6], formula: {seed: 219, low: -9, high: 9}}
    w: {shape: [15, 1, 1, 1, 1], data: 8 -5 -1 -2 3 8 -4 6 4 3 6 4 -4 4 -4}
  expect: {shape: [1, 15, 2, 2, 6], digest: d1cf6c64879819b4ab58999c9415d51a2a9cfd96bcb9d5ab07e832e9ff323e4b}
- id: conv_transpose_grad_input/tails/out-channels-15-3d
  why: "15 output channels: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 14, 2, 2, 3], groups: 2}
  inputs:
    dy: {shape: [1, 30, 2, 2, 3], formula: {seed: 847, low: -9, high: 9}}
    w: {shape: [14, 15, 1, 1, 1], formula: {seed: 848, low: -9, high: 9}}
  expect: {shape: [1, 14, 2, 2, 3], digest: "422570d61bc3235ca4c76049242a75b2078eee2768d2eec3f2a04c92513c3a61"}
- id: conv_transpose_grad_input/tails/batch-4-1d
  why: "4 samples: no tail after a vector of 4."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [4, 8, 8], strides: [2], pads: [1, 1]}
  inputs:
    dy: {shape: [4, 6, 15], formula: {seed: 565, low: -9, high: 9}}
    w: {shape: [8, 6, 3], formula: {seed: 566, low: -9, high: 9}}
  expect: {shape: [4, 8, 8], digest: "3f9383fccbdb24f6bac8339f4ae709675c9dae5f04424ade23cb384de78ec9dc"}
- id: conv_transpose_grad_input/tails/taps-31-2d
  why: "31 taps: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 2, 2, 7], strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 3, 3, 41], formula: {seed: 752, low: -5, high: 5}}
    w: {shape: [2, 3, 2, 31], formula: {seed: 753, low: -5, high: 5}}
  expect: {shape: [1, 2, 2, 7], digest: "88f308856a1d57d009034bfe1a29a7b024b5617baa2de87a42c3c01b2aa93c24"}
- id: conv_transpose_grad_input/tails/batch-32-1d
  why: "32 samples: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [32, 2, 3], strides: [2]}
  inputs:
    dy: {shape: [32, 3, 6], formula: {seed: 200, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5}
  expect: {shape: [32, 2, 3], digest: b72246819a0d8de0139daea9ad8d2fe357fa7cb4d4ca7bf4860ca346061e1900}
- id: conv_transpose_grad_input/tails/in-channels-32-1d
  why: "32 input channels: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 32, 6], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 4, 6], formula: {seed: 801, low: -9, high: 9}}
    w: {shape: [32, 4, 3], formula: {seed: 802, low: -9, high: 9}}
  expect: {shape: [2, 32, 6], digest: "5e452adca869ba5fde52d14d61223462e06ec13c50cbc634fcf896ba3901ed2f"}
- id: conv_transpose_grad_input/tails/out-channels-33-3d
  why: "33 output channels: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 2, 2, 4]}
  inputs:
    dy: {shape: [1, 33, 2, 2, 4], formula: {seed: 527, low: -9, high: 9}}
    w: {shape: [6, 33, 1, 1, 1], formula: {seed: 528, low: -9, high: 9}}
  expect: {shape: [1, 6, 2, 2, 4], digest: "8bc2d58c410fc668ff7d65d1180829db498aa774ed909c96c46eaa300ecd71a4"}
- id: conv_transpose_grad_input/tails/groups-65-1d
  why: "65 groups: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 65, 3], groups: 65}
  inputs:
    dy: {shape: [2, 65, 3], formula: {seed: 723, low: -9, high: 9}}
    w: {shape: [65, 1, 1], formula: {seed: 724, low: -9, high: 9}}
  expect: {shape: [2, 65, 3], digest: "2d5560d9d49542e1cb5ccd0320e7ce762774e1ae373171d247a255e999c7dc56"}
- id: conv_transpose_grad_input/tails/in-channels-16-3d
  why: "16 input channels: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 2, 2, 5], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 8, 2, 3, 4], formula: {seed: 296, low: -9, high: 9}}
    w: {shape: [16, 8, 1, 2, 2], formula: {seed: 297, low: -9, high: 9}}
  expect: {shape: [1, 16, 2, 2, 5], digest: "39cd19826c88200bb59d1ffa16adc007614be0dd192c2d34f4654fb9be2bd023"}
- id: conv_transpose_grad_input/tails/width-15-2d
  why: "15 columns: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 15]}
  inputs:
    dy: {shape: [2, 8, 3, 16], formula: {seed: 632, low: -9, high: 9}}
    w: {shape: [3, 8, 2, 2], formula: {seed: 633, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 15], digest: "6e79cf9d5f33bf7d63b732f10f1deb6d2b218c531c20d64d091ef625a83bb971"}
- id: conv_transpose_grad_input/tails/taps-9-2d
  why: "9 taps: one past a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 2, 5], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 7, 3, 11], formula: {seed: 475, low: -9, high: 9}}
    w: {shape: [6, 7, 2, 9], formula: {seed: 476, low: -9, high: 9}}
  expect: {shape: [1, 6, 2, 5], digest: "7e682ad4bea01f1ced025dd718585a7d222176b1ff7a52bd8a262fbd37e8e687"}
- id: conv_transpose_grad_input/tails/batch-5-2d
  why: "5 samples: one past a vector of 4."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [5, 8, 2, 4], strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [5, 6, 3, 6], formula: {seed: 844, low: -9, high: 9}}
    w: {shape: [8, 6, 2, 2], formula: {seed: 845, low: -9, high: 9}}
  expect: {shape: [5, 8, 2, 4], digest: "94176630d937bb01f21134020f2fd72ae94b34cb24b2b8b805ee652c9bd4cb3a"}
- id: conv_transpose_grad_input/tails/taps-33-3d
  why: "33 taps: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 2, 7]}
  inputs:
    dy: {shape: [1, 3, 2, 3, 39], formula: {seed: 850, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 2, 33], formula: {seed: 851, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2, 7], digest: "8545adbc92b786b02e25f8f41b349921ca8971759272ae9bae5c722f91e2e7b9"}
- id: conv_transpose_grad_input/tails/width-63-1d
  why: "63 columns: one short of a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 63], strides: [2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 6, 124], formula: {seed: 880, low: -9, high: 9}}
    w: {shape: [8, 6, 2], formula: {seed: 881, low: -9, high: 9}}
  expect: {shape: [1, 8, 63], digest: "8b60272d387187d564dec98d29a28f16e05980e401abd40146896b3186938810"}
- id: conv_transpose_grad_input/tails/in-channels-33-2d
  why: "33 input channels: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 66, 2, 4], groups: 2}
  inputs:
    dy: {shape: [2, 6, 2, 4], formula: {seed: 543, low: -9, high: 9}}
    w: {shape: [66, 3, 1, 1], formula: {seed: 544, low: -9, high: 9}}
  expect: {shape: [2, 66, 2, 4], digest: c7669a834609e622e091ed3e65271756c0697005bd4b2fd99d7d885ae2a6fe90}
- id: conv_transpose_grad_input/tails/groups-33-2d
  why: "33 groups: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 33, 2, 8], pads: [0, 1, 0, 1], groups: 33}
  inputs:
    dy: {shape: [1, 33, 3, 7], formula: {seed: 708, low: -9, high: 9}}
    w: {shape: [33, 1, 2, 2], formula: {seed: 709, low: -9, high: 9}}
  expect: {shape: [1, 33, 2, 8], digest: "3b5178c52f53a9a601a0713c35d8044440cf8bb2010ac94b543c4b57ceb62b97"}
- id: conv_transpose_grad_input/tails/batch-8-2d
  why: "8 samples: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [8, 8, 2, 7]}
  inputs:
    dy: {shape: [8, 3, 2, 9], formula: {seed: 381, low: -9, high: 9}}
    w: {shape: [8, 3, 1, 3], formula: {seed: 382, low: -9, high: 9}}
  expect: {shape: [8, 8, 2, 7], digest: "8596083113c4ceeecafa2acf9be249ee83255a463f3779de2798d863421d5c28"}
- id: conv_transpose_grad_input/tails/tiles-c2to2-in17x19-k3x3
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 17, 19]}
  inputs:
    dy: {shape: [1, 2, 19, 21], formula: {seed: 720, low: -9, high: 9}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 721, low: -9, high: 9}}
  expect: {shape: [1, 2, 17, 19], digest: "13336613f9cfacf90f054630a247bc19e6aa1ffd8a35047b9d5b862f65591cce"}
- id: conv_transpose_grad_input/tails/batch-31-2d
  why: "31 samples: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [31, 2, 2, 5]}
  inputs:
    dy: {shape: [31, 3, 2, 5], formula: {seed: 179, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 1], data: 4 7 -4 4 -6 3}
  expect: {shape: [31, 2, 2, 5], digest: "20567062399c5f701073477aa73b25a1f4278fcf6cee9d89a5edba5eab67d2a4"}
- id: conv_transpose_grad_input/tails/out-channels-31-1d
  why: "31 output channels: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 18, 7], groups: 2}
  inputs:
    dy: {shape: [2, 62, 7], formula: {seed: 377, low: -5, high: 5}}
    w: {shape: [18, 31, 1], formula: {seed: 378, low: -5, high: 5}}
  expect: {shape: [2, 18, 7], digest: e2d555f1378cca7680ff13f7f80c725a1a1804f2491de29942b5f3568c31c284}
- id: conv_transpose_grad_input/tails/in-channels-15-2d
  why: "15 input channels: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 30, 2, 4], strides: [1, 2], pads: [0, 1, 0, 1], groups: 2}
  inputs:
    dy: {shape: [2, 18, 2, 7], formula: {seed: 305, low: -9, high: 9}}
    w: {shape: [30, 9, 1, 3], formula: {seed: 306, low: -9, high: 9}}
  expect: {shape: [2, 30, 2, 4], digest: "06cc911d96aa188cd44c4da68fe4d9de8fdddd77779c8a77aa5f437f9de5dc24"}
- id: conv_transpose_grad_input/tails/in-channels-129-1d
  why: "129 input channels: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 129, 5]}
  inputs:
    dy: {shape: [1, 3, 7], formula: {seed: 446, low: -9, high: 9}}
    w: {shape: [129, 3, 3], formula: {seed: 447, low: -9, high: 9}}
  expect: {shape: [1, 129, 5], digest: bffb856b50069e2471d10ffb711111e57bbec0f62bb57319e5099d47ad02d348}
- id: conv_transpose_grad_input/tails/width-16-3d
  why: "16 columns: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 7, 2, 2, 16], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 4, 2, 2, 31], formula: {seed: 615, low: -9, high: 9}}
    w: {shape: [7, 4, 1, 1, 1], formula: {seed: 616, low: -9, high: 9}}
  expect: {shape: [2, 7, 2, 2, 16], digest: "1380709f072054d36e35c5615073dc06d53de1a0b20eedb648ed60e2d3e40573"}
- id: conv_transpose_grad_input/tails/groups-129-2d
  why: "129 groups: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 129, 2, 3], pads: [0, 1, 0, 1], groups: 129}
  inputs:
    dy: {shape: [1, 129, 2, 3], formula: {seed: 465, low: -9, high: 9}}
    w: {shape: [129, 1, 1, 3], formula: {seed: 466, low: -9, high: 9}}
  expect: {shape: [1, 129, 2, 3], digest: "2e1eb633561c06621f18649a5640ef7827794578d80384487c65af34538d6cc4"}
- id: conv_transpose_grad_input/tails/taps-64-2d
  why: "64 taps: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 2, 5], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [2, 3, 3, 66], formula: {seed: 740, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 64], formula: {seed: 741, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 5], digest: "1c54c15484a7edc5a53dfa1a2ac68742d33ed4f2f63be769c49bc08dc85e64d0"}
- id: conv_transpose_grad_input/tails/batch-7-3d
  why: "7 samples: one short of a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [7, 7, 2, 2, 5], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [7, 4, 2, 2, 9], formula: {seed: 275, low: -9, high: 9}}
    w: {shape: [7, 4, 1, 1, 1], formula: {seed: 276, low: -9, high: 9}}
  expect: {shape: [7, 7, 2, 2, 5], digest: e3ee2a8ed567ca919e20b83f29f3a14f2d2c879c201f8529388a1f0a843e47ab}
- id: conv_transpose_grad_input/tails/out-channels-64-3d
  why: "64 output channels: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2, 4], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [1, 64, 2, 2, 7], formula: {seed: 751, low: -9, high: 9}}
    w: {shape: [4, 64, 1, 1, 1], formula: {seed: 752, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 2, 4], digest: b4c047467bb243da1c94651dbd47b8cae3376e46653c8360c684f4c1875ab371}
- id: conv_transpose_grad_input/tails/groups-8-3d
  why: "8 groups: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 8, 2, 2, 8], strides: [1, 1, 2], groups: 8}
  inputs:
    dy: {shape: [2, 8, 3, 2, 17], formula: {seed: 629, low: -9, high: 9}}
    w: {shape: [8, 1, 2, 1, 3], formula: {seed: 630, low: -9, high: 9}}
  expect: {shape: [2, 8, 2, 2, 8], digest: a814421d743305c7851c57cc0d803d5e1e87a4021d72a72b4e678d0d82a09abd}
- id: conv_transpose_grad_input/tails/out-channels-128-1d
  why: "128 output channels: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 4]}
  inputs:
    dy: {shape: [1, 128, 6], formula: {seed: 581, low: -9, high: 9}}
    w: {shape: [4, 128, 3], formula: {seed: 582, low: -9, high: 9}}
  expect: {shape: [1, 4, 4], data: 94 90 -156 -206 1169 -219 -585 -137 -33 924 -126 -606 -428 379 -594 -401}
- id: conv_transpose_grad_input/tails/taps-257-1d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 2, 5], strides: [2]}
  inputs:
    dy: {shape: [1, 3, 265], formula: {seed: 45, low: -3, high: 3}}
    w: {shape: [2, 3, 257], formula: {seed: 46, low: -3, high: 3}}
  expect: {shape: [1, 2, 5], data: 67 -54 136 164 34 153 308 -14 110 -70}
- id: conv_transpose_grad_input/tails/width-129-1d
  why: "129 columns: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 5, 129], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 4, 129], formula: {seed: 698, low: -9, high: 9}}
    w: {shape: [5, 4, 3], formula: {seed: 699, low: -9, high: 9}}
  expect: {shape: [2, 5, 129], digest: e31de984b893dbd250b8d17a36e636dfc9c3cbc4a33f464e06c73cba7541fc0c}
- id: conv_transpose_grad_input/tails/out-channels-17-2d
  why: "17 output channels: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 7, 2, 8], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [2, 17, 4, 8], formula: {seed: 266, low: -9, high: 9}}
    w: {shape: [7, 17, 3, 3], formula: {seed: 267, low: -9, high: 9}}
  expect: {shape: [2, 7, 2, 8], digest: "611f6ece624d09fd6ec81b4231428f818512f48e024b52a116d675a206d43019"}
- id: conv_transpose_grad_input/tails/width-64-2d
  why: "64 columns: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 2, 64], strides: [1, 2]}
  inputs:
    dy: {shape: [1, 6, 2, 129], formula: {seed: 853, low: -9, high: 9}}
    w: {shape: [6, 6, 1, 3], formula: {seed: 854, low: -9, high: 9}}
  expect: {shape: [1, 6, 2, 64], digest: f092d32c4797b4a7ea65ed20bdba29ebf7c7db7ea1f96db999f8c7eda91b56ae}
- id: conv_transpose_grad_input/tails/width-257-1d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 5, 257]}
  inputs:
    dy: {shape: [1, 5, 259], formula: {seed: 177, low: -9, high: 9}}
    w: {shape: [5, 5, 3], formula: {seed: 178, low: -9, high: 9}}
  expect: {shape: [1, 5, 257], digest: "95802e16e6311f1fffb65ecb2c7cd7ca9a39c185ba8549cbcb669f7b3863779d"}
- id: conv_transpose_grad_input/tails/out-channels-65-1d
  why: "65 output channels: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 9], strides: [2], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 130, 16], formula: {seed: 464, low: -9, high: 9}}
    w: {shape: [6, 65, 2], formula: {seed: 465, low: -9, high: 9}}
  expect: {shape: [1, 6, 9], digest: "4535b1a9f23e5c68f0c91eb90cb0cee136ad9668e9c3329ba2934c73a93e68f4"}
- id: conv_transpose_grad_input/tails/batch-33-2d
  why: "33 samples: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [33, 2, 2, 4]}
  inputs:
    dy: {shape: [33, 3, 4, 6], formula: {seed: 366, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 3], formula: {seed: 367, low: -9, high: 9}}
  expect: {shape: [33, 2, 2, 4], digest: "7d0e222c5545c18adb8625e3e9b8318469c3112a1a77dca692815d2087da6fa5"}
- id: conv_transpose_grad_input/tails/in-channels-65-3d
  why: "65 input channels: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 65, 2, 2, 5], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 6, 2, 3, 4], formula: {seed: 488, low: -9, high: 9}}
    w: {shape: [65, 6, 1, 2, 2], formula: {seed: 489, low: -9, high: 9}}
  expect: {shape: [1, 65, 2, 2, 5], digest: "8e29cd4d740e58f0936027f8b4177fa1941d1bf7e0ea86de9a6ff2c2efb317ee"}
- id: conv_transpose_grad_input/tails/groups-31-3d
  why: "31 groups: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 31, 2, 2, 6], groups: 31}
  inputs:
    dy: {shape: [1, 31, 2, 4, 8], formula: {seed: 584, low: -5, high: 5}}
    w: {shape: [31, 1, 1, 3, 3], formula: {seed: 585, low: -5, high: 5}}
  expect: {shape: [1, 31, 2, 2, 6], digest: db5ebe9e18beedc3c77e144af8ab39080c551b29ff097f4fa2f99f954b53d286}
- id: conv_transpose_grad_input/tails/groups-257-1d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 257, 3], pads: [1, 1], groups: 257}
  inputs:
    dy: {shape: [2, 257, 2], formula: {seed: 456, low: -9, high: 9}}
    w: {shape: [257, 1, 2], formula: {seed: 457, low: -9, high: 9}}
  expect: {shape: [2, 257, 3], digest: cce082e4130991d0b06a35966e569194960f479941241b35afd8300d4f0c2961}
- id: conv_transpose_grad_input/tails/in-channels-257-1d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 257, 3]}
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 828, low: -9, high: 9}}
    w: {shape: [257, 3, 2], formula: {seed: 829, low: -9, high: 9}}
  expect: {shape: [2, 257, 3], digest: "17b126046636f590150182572c7f699623a652fc8c8f805e22973df58f1ccffd"}
- id: conv_transpose_grad_input/tails/in-channels-31-3d
  why: "31 input channels: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 62, 2, 2, 3], pads: [0, 0, 1, 0, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 12, 3, 2, 3], formula: {seed: 743, low: -5, high: 5}}
    w: {shape: [62, 6, 2, 1, 3], formula: {seed: 744, low: -5, high: 5}}
  expect: {shape: [1, 62, 2, 2, 3], digest: db9c9e9a8abbacf51d88b3791c67841742b9a11838e5cdeb627a95e9206f16f6}
- id: conv_transpose_grad_input/tails/width-127-2d
  why: "127 columns: one short of a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 127], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 4, 4, 127], formula: {seed: 450, low: -9, high: 9}}
    w: {shape: [4, 4, 3, 3], formula: {seed: 451, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 127], digest: "0baef55887e8eb023a2a97624ba5ad933b4eac33d80eb3c0238228b18e535336"}
- id: conv_transpose_grad_input/tails/in-channels-127-2d
  why: "127 input channels: one short of a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 127, 2, 5]}
  inputs:
    dy: {shape: [2, 5, 2, 5], formula: {seed: 611, low: -9, high: 9}}
    w: {shape: [127, 5, 1, 1], formula: {seed: 612, low: -9, high: 9}}
  expect: {shape: [2, 127, 2, 5], digest: e8f9da6aa9f10fd25fcf6f2921e0968f5ae506c3a82d557262c901f293a458e9}
- id: conv_transpose_grad_input/tails/tiles-c2to2-in9x10x11-k2x2x2-p1x1x1
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 9, 10, 11], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 8, 9, 10], formula: {seed: 324, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 325, low: -9, high: 9}}
  expect: {shape: [1, 2, 9, 10, 11], digest: "0412b028f6909184b07417121600a6095087fe57719d3eb7e85cf25f1ae88aaf"}
- id: conv_transpose_grad_input/tails/out-channels-129-2d
  why: "129 output channels: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 5], strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 129, 2, 9], formula: {seed: 133, low: -9, high: 9}}
    w: {shape: [3, 129, 1, 3], formula: {seed: 134, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 5], digest: "2270bb57173239838c1cd63778323139130bd64fa13ce60ead011539a5792bbf"}
- id: conv_transpose_grad_input/tails/in-channels-256-1d
  why: "256 input channels: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 256, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 4, 2], data: -6 1 6 6 6 1 2 9 -9 -3 3 -2 -5 -6 1 -4}
    w: {shape: [256, 4, 2], formula: {seed: 737, low: -9, high: 9}}
  expect: {shape: [2, 256, 3], digest: "08b8e32032723852bc33069aff659c1ecac20e6739cf9c1a3be046f2f39f95ec"}
- id: conv_transpose_grad_input/tails/width-128-3d
  why: "128 columns: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 2, 128]}
  inputs:
    dy: {shape: [1, 5, 2, 2, 128], formula: {seed: 667, low: -9, high: 9}}
    w: {shape: [3, 5, 1, 1, 1], data: -1 4 -2 7 7 -5 9 1 -3 8 5 -3 -8 9 -6}
  expect: {shape: [1, 3, 2, 2, 128], digest: bad3c67249d721ec16f1ec1439f974520802e85abba0e3602a8254b9ac9b9311}
- id: conv_transpose_grad_input/tails/width-31-3d
  why: "31 columns: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 2, 2, 31], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 7, 2, 2, 61], formula: {seed: 447, low: -9, high: 9}}
    w: {shape: [3, 7, 1, 1, 1], formula: {seed: 448, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2, 31], digest: "37a52c129776a85e8d62392ddd167ad63953753ed24ab6d7b762a7ef8e1752a7"}
- id: conv_transpose_grad_input/tails/in-channels-128-3d
  why: "128 input channels: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 128, 2, 2, 4]}
  inputs:
    dy: {shape: [1, 4, 2, 3, 5], formula: {seed: 196, low: -9, high: 9}}
    w: {shape: [128, 4, 1, 2, 2], formula: {seed: 197, low: -9, high: 9}}
  expect: {shape: [1, 128, 2, 2, 4], digest: "663e8644c00816ddef9b69bf9357891bfed122c8484093422887187b9f94701c"}
- id: conv_transpose_grad_input/tails/in-channels-64-2d
  why: "64 input channels: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 128, 2, 5], pads: [0, 1, 0, 1], groups: 2}
  inputs:
    dy: {shape: [2, 6, 3, 4], formula: {seed: 32, low: -9, high: 9}}
    w: {shape: [128, 3, 2, 2], formula: {seed: 33, low: -9, high: 9}}
  expect: {shape: [2, 128, 2, 5], digest: "7fac09abe1034e9614a04bdd7ee16f88f25f7f0a45f49349b4e1b024f34adb75"}
- id: conv_transpose_grad_input/tails/in-channels-63-1d
  why: "63 input channels: one short of a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 126, 6], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [2, 14, 6], formula: {seed: 450, low: -9, high: 9}}
    w: {shape: [126, 7, 3], formula: {seed: 451, low: -9, high: 9}}
  expect: {shape: [2, 126, 6], digest: "66592afdd0f7ad7be55a470950629b6c6751eeb63f60162539594b9374ff0cb1"}
- id: conv_transpose_grad_input/tails/width-33-2d
  why: "33 columns: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 33], strides: [1, 2]}
  inputs:
    dy: {shape: [2, 7, 4, 67], formula: {seed: 778, low: -9, high: 9}}
    w: {shape: [3, 7, 3, 3], formula: {seed: 779, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 33], digest: "0611b7aa65b230613ee91e033901fd7a0aca61b31d2ef86ea08fcc2a3a1d8356"}
- id: conv_transpose_grad_input/tails/groups-257-2d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 257, 2, 4], groups: 257}
  inputs:
    dy: {shape: [1, 257, 2, 4], formula: {seed: 695, low: -9, high: 9}}
    w: {shape: [257, 1, 1, 1], formula: {seed: 696, low: -9, high: 9}}
  expect: {shape: [1, 257, 2, 4], digest: "294737de5ccbabf71df98d60dae1739b1c1bb74c08b395c628c03d603fd4df3f"}
- id: conv_transpose_grad_input/tails/batch-127-1d
  why: "127 samples: one short of a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [127, 2, 4], strides: [2]}
  inputs:
    dy: {shape: [127, 3, 9], formula: {seed: 646, low: -9, high: 9}}
    w: {shape: [2, 3, 3], formula: {seed: 647, low: -9, high: 9}}
  expect: {shape: [127, 2, 4], digest: "9c5e883372dd3190eb5f4b08119e41805179f1e2e855264a3cdb95f82b03c3a4"}
- id: conv_transpose_grad_input/tails/batch-129-1d
  why: "129 samples: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [129, 2, 4], strides: [2]}
  inputs:
    dy: {shape: [129, 3, 9], formula: {seed: 394, low: -9, high: 9}}
    w: {shape: [2, 3, 3], formula: {seed: 395, low: -9, high: 9}}
  expect: {shape: [129, 2, 4], digest: "267bd664323e0c729e6bafae901cc2812a815e96d6f03028c7af73bbb5eff24b"}
- id: conv_transpose_grad_input/tails/batch-16-3d
  why: "16 samples: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [16, 2, 2, 2, 6], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [16, 3, 3, 2, 13], formula: {seed: 365, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 1, 3], formula: {seed: 366, low: -9, high: 9}}
  expect: {shape: [16, 2, 2, 2, 6], digest: bd586890fbb3de4b9969c4fbd8a79addc12762bdb61622d3fab0b5cc8b20673d}
- id: conv_transpose_grad_input/tails/out-channels-255-1d
  why: "255 output channels: one short of a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 4]}
  inputs:
    dy: {shape: [1, 255, 6], formula: {seed: 450, low: -9, high: 9}}
    w: {shape: [4, 255, 3], formula: {seed: 451, low: -9, high: 9}}
  expect: {shape: [1, 4, 4], data: -1526 1161 -58 783 847 69 493 975 -2248 998 674 1437 1054 1560 329 43}
- id: conv_transpose_grad_input/tails/out-channels-257-1d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 257, 3], formula: {seed: 786, low: -9, high: 9}}
    w: {shape: [4, 257, 3], formula: {seed: 787, low: -9, high: 9}}
  expect: {shape: [2, 4, 3], digest: d6290056309bd4a8e00d5fd8a2a71e41a27300dc1b339acacebb6d7e2d7e5e7e}
- id: conv_transpose_grad_input/tails/tiles-c2to2-in35x33-k3x3-p1x1
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 35, 33], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 35, 33], formula: {seed: 854, low: -9, high: 9}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 855, low: -9, high: 9}}
  expect: {shape: [1, 2, 35, 33], digest: f4acb26e8d4416004b7336c85e925e17c095f6d3855c9007d348411d4d60a573}
- id: conv_transpose_grad_input/tails/out-channels-32-2d
  why: "32 output channels: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 2, 5], strides: [1, 2]}
  inputs:
    dy: {shape: [2, 32, 4, 11], formula: {seed: 550, low: -9, high: 9}}
    w: {shape: [6, 32, 3, 3], formula: {seed: 551, low: -9, high: 9}}
  expect: {shape: [2, 6, 2, 5], digest: "828d142ae69817ed57a63e55b9da1cfeffc2e66e6bc59731aa50810109a57ae9"}
- id: conv_transpose_grad_input/tails/out-channels-127-3d
  why: "127 output channels: one short of a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2, 2, 4]}
  inputs:
    dy: {shape: [2, 127, 2, 2, 4], formula: {seed: 327, low: -9, high: 9}}
    w: {shape: [4, 127, 1, 1, 1], formula: {seed: 328, low: -9, high: 9}}
  expect: {shape: [2, 4, 2, 2, 4], digest: e792a2342c1c7bda2bf3b5abf4306e10177c0c03537d259ee95de2c3f145f804}
- id: conv_transpose_grad_input/tails/out-channels-63-2d
  why: "63 output channels: one short of a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 2, 9], strides: [1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 126, 2, 17], formula: {seed: 43, low: -9, high: 9}}
    w: {shape: [8, 63, 1, 1], formula: {seed: 44, low: -9, high: 9}}
  expect: {shape: [1, 8, 2, 9], digest: "0d0566efeb55f8a88cba71ebe7a83e79f8e471279594e59baad71c87d2935477"}
- id: conv_transpose_grad_input/tails/batch-9-3d
  why: "9 samples: one past a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [9, 5, 2, 2, 8]}
  inputs:
    dy: {shape: [9, 7, 2, 3, 9], formula: {seed: 724, low: -9, high: 9}}
    w: {shape: [5, 7, 1, 2, 2], formula: {seed: 725, low: -9, high: 9}}
  expect: {shape: [9, 5, 2, 2, 8], digest: "1ea986be6a722386217b8aa7256b04a80a9c831db29f49ced71e66a8135d3670"}
- id: conv_transpose_grad_input/tails/batch-256-1d
  why: "256 samples: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [256, 2, 4]}
  inputs:
    dy: {shape: [256, 3, 4], formula: {seed: 703, low: -9, high: 9}}
    w: {shape: [2, 3, 1], data: 4 -3 -7 -8 -6 1}
  expect: {shape: [256, 2, 4], digest: f6f28c2fa9da1b4e2daf39562839e28b97ec678c3d3eb39293b27e500129d025}
- id: conv_transpose_grad_input/tails/batch-257-1d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [257, 2, 4], pads: [1, 1]}
  inputs:
    dy: {shape: [257, 3, 4], formula: {seed: 798, low: -9, high: 9}}
    w: {shape: [2, 3, 3], formula: {seed: 799, low: -9, high: 9}}
  expect: {shape: [257, 2, 4], digest: a0273a8fbac4d59c4d870905ebcfafc08dd7798ee9f297dd7afdd8941241b5c1}
- id: conv_transpose_grad_input/tails/in-channels-257-2d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 257, 2, 4]}
  inputs:
    dy: {shape: [2, 5, 2, 4], formula: {seed: 754, low: -9, high: 9}}
    w: {shape: [257, 5, 1, 1], formula: {seed: 755, low: -9, high: 9}}
  expect: {shape: [2, 257, 2, 4], digest: "690fac913463e10f06492c8d6751fb609db20aa433ca0f5e21913a01d1a1b712"}
- id: conv_transpose_grad_input/tails/width-256-1d
  why: "256 columns: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 256], strides: [2]}
  inputs:
    dy: {shape: [2, 4, 511], formula: {seed: 435, low: -9, high: 9}}
    w: {shape: [4, 4, 1], data: 2 8 3 -5 -5 -8 -9 -1 -5 -4 -8 6 9 1 -8 7}
  expect: {shape: [2, 4, 256], digest: "76bffd972e9fda0ce2fdd002ed2de2d3c3b25c6cff4b0b1d1e876ffb12fab260"}
- id: conv_transpose_grad_input/tails/taps-129-3d
  why: "129 taps: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 2, 2, 5], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 131], formula: {seed: 695, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 2, 129], formula: {seed: 696, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 2, 5], digest: "4ee9f32339dab8ef1a89e0fc615d2faeb22763eab184773467c800d2e3c8d8cf"}
- id: conv_transpose_grad_input/tails/width-257-2d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 5, 2, 257], strides: [1, 2]}
  inputs:
    dy: {shape: [1, 5, 2, 513], formula: {seed: 735, low: -9, high: 9}}
    w: {shape: [5, 5, 1, 1], formula: {seed: 736, low: -9, high: 9}}
  expect: {shape: [1, 5, 2, 257], digest: "74c964f0ced3a158d1df695db77b636bffb7fc9372c313fcd9d48b3c755ee37d"}
- id: conv_transpose_grad_input/tails/taps-257-2d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 2, 4]}
  inputs:
    dy: {shape: [2, 3, 3, 260], formula: {seed: 538, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 257], formula: {seed: 539, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 4], digest: "29d5b4c9341e9e64957d0f1d6a8c80f66f2a1e8556b0729d5aee7fdcd9f2eea9"}
- id: conv_transpose_grad_input/tails/taps-257-3d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 2, 5]}
  inputs:
    dy: {shape: [1, 3, 2, 3, 261], formula: {seed: 410, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 2, 257], formula: {seed: 411, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2, 5], digest: cb5c6a12700ca16b3cce14976fcad6934e58894736892b7540ad10477c1fc4b5}
- id: conv_transpose_grad_input/tails/width-65-3d
  why: "65 columns: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 2, 2, 65], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 7, 2, 3, 64], formula: {seed: 628, low: -9, high: 9}}
    w: {shape: [6, 7, 1, 2, 2], formula: {seed: 629, low: -9, high: 9}}
  expect: {shape: [2, 6, 2, 2, 65], digest: "23cce6226c64c24ab8b3a771f13bbdd4e4f5f6ced95d7fd5e564f5af0faf1bf2"}
- id: conv_transpose_grad_input/tails/batch-63-3d
  why: "63 samples: one short of a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [63, 2, 2, 2, 6], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [63, 3, 3, 2, 6], formula: {seed: 649, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 1, 3], formula: {seed: 650, low: -9, high: 9}}
  expect: {shape: [63, 2, 2, 2, 6], digest: "45712df892d4aa6bd9879a898a3187b35cafcbc6ad1fe62a3117ab58182656b5"}
- id: conv_transpose_grad_input/tails/batch-64-2d
  why: "64 samples: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [64, 2, 2, 7], strides: [1, 2]}
  inputs:
    dy: {shape: [64, 3, 3, 14], formula: {seed: 832, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 833, low: -9, high: 9}}
  expect: {shape: [64, 2, 2, 7], digest: bbb69c1ffc6afa6be9f37946558f7cf761cd8a592b0cc219c92358868f887280}
- id: conv_transpose_grad_input/tails/batch-257-2d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [257, 2, 2, 4], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [257, 3, 2, 4], formula: {seed: 215, low: -5, high: 5}}
    w: {shape: [2, 3, 1, 3], formula: {seed: 216, low: -5, high: 5}}
  expect: {shape: [257, 2, 2, 4], digest: "0190dc52244ca929e1082f0763f40b4754ca88aae454e855bec0c417546067ff"}
- id: conv_transpose_grad_input/tails/out-channels-257-3d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 2, 2, 3], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 257, 2, 2, 5], formula: {seed: 882, low: -3, high: 3}}
    w: {shape: [3, 257, 1, 1, 1], formula: {seed: 883, low: -3, high: 3}}
  expect: {shape: [2, 3, 2, 2, 3], digest: "873b5c858aab154ad8f3a64ce305fb3e242c4ac6c90358568aecbd232688b319"}
- id: conv_transpose_grad_input/tails/out-channels-257-2d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 4]}
  inputs:
    dy: {shape: [1, 257, 4, 6], formula: {seed: 378, low: -9, high: 9}}
    w: {shape: [3, 257, 3, 3], formula: {seed: 379, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 4], digest: "9925b60d84770f423296168e4dc09c8293b8ef107fff3dddf18dce0ae0626bf0"}
- id: conv_transpose_grad_input/tails/out-channels-256-2d
  why: "256 output channels: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 4], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 256, 4, 4], formula: {seed: 678, low: -9, high: 9}}
    w: {shape: [4, 256, 3, 3], formula: {seed: 679, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 4], digest: d8b16e7729cf197f23068c1064519969dfdd003b425eaa4a437a1e86b574fe90}
- id: conv_transpose_grad_input/tails/in-channels-257-3d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 257, 2, 2, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 5, 2, 4, 3], formula: {seed: 34, low: -9, high: 9}}
    w: {shape: [257, 5, 1, 3, 3], formula: {seed: 35, low: -9, high: 9}}
  expect: {shape: [1, 257, 2, 2, 3], digest: "0c32105f97915670d450abb48e6f35f0665e7ab6f4ebcab656b0cdefdf868476"}
- id: conv_transpose_grad_input/tails/batch-128-3d
  why: "128 samples: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [128, 2, 2, 2, 4]}
  inputs:
    dy: {shape: [128, 3, 2, 3, 5], formula: {seed: 356, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 357, low: -9, high: 9}}
  expect: {shape: [128, 2, 2, 2, 4], digest: dea08253308a7b5f99bc98299c7236a197920d75d97a162351e632fc8480f63d}
- id: conv_transpose_grad_input/tails/in-channels-255-3d
  why: "255 input channels: one short of a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 255, 2, 2, 5], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 3, 2, 4, 5], formula: {seed: 642, low: -9, high: 9}}
    w: {shape: [255, 3, 1, 3, 3], formula: {seed: 643, low: -9, high: 9}}
  expect: {shape: [2, 255, 2, 2, 5], digest: "6b4222a756c1a18b0b03031d8dc8a7ff0ce60d863d548dab1cc0c4c403198978"}
- id: conv_transpose_grad_input/tails/tiles-c2to2-in67x66-k3x3
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 67, 66]}
  inputs:
    dy: {shape: [1, 2, 69, 68], formula: {seed: 233, low: -9, high: 9}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 234, low: -9, high: 9}}
  expect: {shape: [1, 2, 67, 66], digest: "1451fa1eeed8fa8c9aa016e5c864f5887f3b6549fdf1f8c1bbb44cb528099465"}
- id: conv_transpose_grad_input/tails/batch-65-3d
  why: "65 samples: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [65, 2, 2, 2, 9], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [65, 3, 2, 4, 9], formula: {seed: 162, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 3, 3], formula: {seed: 163, low: -9, high: 9}}
  expect: {shape: [65, 2, 2, 2, 9], digest: df00e7090a37c1e8de6f1696f20e3292863e336a2453c85ab58ac49950ce1d3b}
- id: conv_transpose_grad_input/tails/width-257-3d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 5, 2, 2, 257], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 3, 3, 2, 257], formula: {seed: 533, low: -9, high: 9}}
    w: {shape: [5, 3, 2, 1, 3], formula: {seed: 534, low: -9, high: 9}}
  expect: {shape: [2, 5, 2, 2, 257], digest: "50a572c58f620354f6f23c4de53015c2c8a57610004f4e1b50823031d7263f3f"}
- id: conv_transpose_grad_input/tails/groups-257-3d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 257, 2, 2, 4], strides: [1, 1, 2], groups: 257}
  inputs:
    dy: {shape: [2, 257, 2, 2, 7], formula: {seed: 815, low: -9, high: 9}}
    w: {shape: [257, 1, 1, 1, 1], formula: {seed: 816, low: -9, high: 9}}
  expect: {shape: [2, 257, 2, 2, 4], digest: ac9f40db985dd747f21088c15a9a4d85db8b2ee2c676bdeab48d2c4da4436746}
- id: conv_transpose_grad_input/tails/tiles-c2to2-in17x18x19-k2x2x2
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 17, 18, 19]}
  inputs:
    dy: {shape: [1, 2, 18, 19, 20], formula: {seed: 648, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 649, low: -9, high: 9}}
  expect: {shape: [1, 2, 17, 18, 19], digest: "0ad2d8c9a4fed0d24219f40b5f0253d02e80c2b4d4e5027cee213da1e8302830"}
- id: conv_transpose_grad_input/tails/batch-255-2d
  why: "255 samples: one short of a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [255, 2, 2, 5], strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [255, 3, 4, 9], formula: {seed: 334, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 3], formula: {seed: 335, low: -9, high: 9}}
  expect: {shape: [255, 2, 2, 5], digest: b8fb86a68efcc58757b1bdc11b403607431ca61a4cdf75990c0ac447f4113862}
- id: conv_transpose_grad_input/tails/width-255-3d
  why: "255 columns: one short of a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 5, 2, 2, 255], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 3, 2, 4, 511], formula: {seed: 682, low: -9, high: 9}}
    w: {shape: [5, 3, 1, 3, 3], formula: {seed: 683, low: -9, high: 9}}
  expect: {shape: [2, 5, 2, 2, 255], digest: "342cf806d591d4753a26f3ff26c2fec118b4baeec9ec2de89eda68dc3f0cc73b"}
- id: conv_transpose_grad_input/tails/batch-257-3d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [257, 2, 2, 2, 3]}
  inputs:
    dy: {shape: [257, 3, 2, 4, 5], formula: {seed: 14, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 3, 3], formula: {seed: 15, low: -9, high: 9}}
  expect: {shape: [257, 2, 2, 2, 3], digest: "875627bd4ddd9d20d97d5e58bc0228d3bfe14901f081fcc7f37d52fb35d1da15"}
