# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
tags: [one-feature]
cases:
- id: conv_grad_weight/one-feature/pads-53-bits-1d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 2, 4], formula: {seed: 48, low: -1048576, high: 1048576}}
    x: {shape: [1, 2, 3], formula: {seed: 49, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 2, 2], digest: "09adaf92bd8319237c70a21ee35bc6d45e22b6993fb058d2149b1030477d2017"}
- id: conv_grad_weight/one-feature/dilation-53-bits-1d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2], dilations: [2]}
  inputs:
    dy: {shape: [1, 2, 4], formula: {seed: 152, low: -2147483647, high: 2147483647}}
    x: {shape: [1, 2, 6], formula: {seed: 153, low: -1048576, high: 1048576}}
  expect: {shape: [2, 2, 2], digest: c6c60520db23cb1f1255dc0f4aa8058b9e066b2a8074d34eab91a70076ad8766}
- id: conv_grad_weight/one-feature/stride-53-bits-1d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2], strides: [2]}
  inputs:
    dy: {shape: [1, 2, 4], formula: {seed: 167, low: -1048576, high: 1048576}}
    x: {shape: [1, 2, 8], formula: {seed: 168, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 2, 2], digest: dac898edc95030223187b33f961907edfaef48a2c0a1c33cac92c59a986b6eb1}
- id: conv_grad_weight/one-feature/pads-53-bits-2d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 3, 4], formula: {seed: 741, low: -2147483647, high: 2147483647}}
    x: {shape: [1, 2, 2, 3], formula: {seed: 742, low: -349525, high: 349525}}
  expect: {shape: [2, 2, 2, 2], digest: "4da6e6c661dda68262f7becf048a52d97277919d1874f4cfc7def3a332991882"}
- id: conv_grad_weight/one-feature/pads-24-bits-2d
  why: The path for pads alone works in less than float32.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 3, 4], formula: {seed: 123, low: -466032, high: 466032}}
    x: {shape: [1, 2, 2, 3], formula: {seed: 124, low: -3, high: 3}}
  expect: {shape: [2, 2, 2, 2], digest: c968e5b540007aea289f518732847b682b4f776852c20e0766a4ef9888025637}
- id: conv_grad_weight/one-feature/groups-53-bits-1d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [4, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4], formula: {seed: 473, low: -2147483647, high: 2147483647}}
    x: {shape: [1, 4, 5], formula: {seed: 474, low: -1048576, high: 1048576}}
  expect: {shape: [4, 2, 2], digest: "2345e3e274110101fa58d0447eaf79c40b5d5e7911641f6d98c58139ad5e82de"}
- id: conv_grad_weight/one-feature/dilation-53-bits-2d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 4], formula: {seed: 123, low: -349525, high: 349525}}
    x: {shape: [1, 2, 5, 6], formula: {seed: 124, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 2, 2, 2], digest: "69618e22531e8cd62ea663c626e05bdd085dcd77c46feb9f0c19b415a2d07b02"}
- id: conv_grad_weight/one-feature/dilation-24-bits-2d
  why: The path for dilation alone works in less than float32.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 4], formula: {seed: 658, low: -3, high: 3}}
    x: {shape: [1, 2, 5, 6], formula: {seed: 659, low: -466032, high: 466032}}
  expect: {shape: [2, 2, 2, 2], digest: d510dae315c2afbc8a0cd704f789185b281ad33b290677e23b9c93aabd97f1c7}
- id: conv_grad_weight/one-feature/pads-53-bits-3d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2, 2, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 3, 3, 4], formula: {seed: 582, low: -116508, high: 116508}}
    x: {shape: [1, 2, 2, 2, 3], formula: {seed: 583, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 2, 2, 2, 2], digest: "77ac2bc1307dafb7d5019a4e51e5f9a8a2848c727aed3ea14c7c0359730992bf"}
- id: conv_grad_weight/one-feature/stride-53-bits-2d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 4], formula: {seed: 862, low: -2147483647, high: 2147483647}}
    x: {shape: [1, 2, 6, 8], formula: {seed: 863, low: -349525, high: 349525}}
  expect: {shape: [2, 2, 2, 2], digest: d08bc50ea86679d9127d90a2ce074079ccb98a16cf428b572f7ba76cfbdab699}
- id: conv_grad_weight/one-feature/stride-24-bits-2d
  why: The path for stride alone works in less than float32.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 4], formula: {seed: 620, low: -466032, high: 466032}}
    x: {shape: [1, 2, 6, 8], formula: {seed: 621, low: -3, high: 3}}
  expect: {shape: [2, 2, 2, 2], digest: "70f9b9d7c4f4f9e7fb649d166133c71709a43781b60b8000bb102e68d93993cb"}
- id: conv_grad_weight/one-feature/groups-53-bits-2d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [4, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 3, 4], formula: {seed: 113, low: -349525, high: 349525}}
    x: {shape: [1, 4, 4, 5], formula: {seed: 114, low: -2147483647, high: 2147483647}}
  expect: {shape: [4, 2, 2, 2], digest: "3826431945fe8f3aff86fcb94d87ae0e5deb18caaebf638755603c86101ad9a3"}
- id: conv_grad_weight/one-feature/groups-24-bits-2d
  why: The path for groups alone works in less than float32.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 3, 4], formula: {seed: 26, low: -3, high: 3}}
    x: {shape: [1, 4, 4, 5], formula: {seed: 27, low: -466032, high: 466032}}
  expect: {shape: [4, 2, 2, 2], digest: "8ad8f91995e9347bb8aba0f8553a0dbf4ad159bd6625f1e752b1c45512fd3f48"}
- id: conv_grad_weight/one-feature/dilation-stepped-2d
  why: The path for dilation alone takes stepped tensors as dense.
  clauses: [memory.views, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 4], view: stepped, formula: {seed: 336, low: -9, high: 9}}
    x: {shape: [2, 2, 5, 6], view: stepped, formula: {seed: 337, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [3, 2, 2, 2], digest: "8d9a89336480d222dfbbb6b5b35f6bac8d0d447fdcc7cdd4a0b3279ae8de3a8b"}
- id: conv_grad_weight/one-feature/stride-stepped-2d
  why: The path for stride alone takes stepped tensors as dense.
  clauses: [memory.views, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 4], view: stepped, formula: {seed: 258, low: -9, high: 9}}
    x: {shape: [2, 2, 6, 8], view: stepped, formula: {seed: 259, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [3, 2, 2, 2], digest: ea0a79abe3552067e211197f8965963c9576af9389cfc2b91581e6828f3c6594}
- id: conv_grad_weight/one-feature/dilation-53-bits-3d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 3, 4], formula: {seed: 311, low: -2147483647, high: 2147483647}}
    x: {shape: [1, 2, 5, 5, 6], formula: {seed: 312, low: -116508, high: 116508}}
  expect: {shape: [2, 2, 2, 2, 2], digest: "7746edb710054f322fc898f222986708d4fb94766e565bd19ba8366ba5cd563a"}
- id: conv_grad_weight/one-feature/pads-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 16, 16], formula: {seed: 332, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 1, 15, 15], formula: {seed: 333, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: -1537 -1739 2521 2280, bound: 1.12 1.22 1.6 1.48}
- id: conv_grad_weight/one-feature/pads-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 16, 16], formula: {seed: 275, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 1, 15, 15], formula: {seed: 276, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: -1137 -1364 2176 2431, bound: 4.81 5.7 8.87 9.87}
- id: conv_grad_weight/one-feature/groups-53-bits-3d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [4, 2, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 3, 3, 4], formula: {seed: 791, low: -2147483647, high: 2147483647}}
    x: {shape: [1, 4, 4, 4, 5], formula: {seed: 792, low: -116508, high: 116508}}
  expect: {shape: [4, 2, 2, 2, 2], digest: "29aa46b66bfac73e30ce76479271f7fff7a167d557cb9588e0e80c3ba70e8ded"}
- id: conv_grad_weight/one-feature/dilation-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 16, 16], formula: {seed: 89, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 1, 18, 18], formula: {seed: 90, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: 83 -14 202 -33, bound: 0.517 0.479 0.577 0.491}
- id: conv_grad_weight/one-feature/dilation-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 16, 16], formula: {seed: 154, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 1, 18, 18], formula: {seed: 155, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: -561 -491 -236 -199, bound: 2.69 2.41 1.42 1.27}
- id: conv_grad_weight/one-feature/stride-53-bits-3d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2, 2, 2], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 3, 4], formula: {seed: 130, low: -116508, high: 116508}}
    x: {shape: [1, 2, 6, 6, 8], formula: {seed: 131, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 2, 2, 2, 2], digest: "728a36cbe2d4231d956b83c388c94e784849f16d9d01b783d9cccf9dd39699a1"}
- id: conv_grad_weight/one-feature/groups-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 16, 16], formula: {seed: 657, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 2, 17, 17], formula: {seed: 658, low: 7, high: 15}}
  expect:
    shape: [2, 1, 2, 2]
    data: 81 301 -359 -224 73 -75 -293 -87
    bound: 0.494 0.605 0.629 0.564 0.519 0.522 0.626 0.525
- id: conv_grad_weight/one-feature/groups-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 16, 16], formula: {seed: 25, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 2, 17, 17], formula: {seed: 26, low: 7, high: 15}}
  expect:
    shape: [2, 1, 2, 2]
    data: -117 -5 -116 -86 -137 -148 -162 -460
    bound: 0.924 0.486 0.921 0.808 1.01 1.05 1.11 2.27
- id: conv_grad_weight/one-feature/stride-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 16, 16], formula: {seed: 599, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 1, 32, 32], formula: {seed: 600, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: 595 11 411 1085, bound: 0.761 0.465 0.694 0.999}
- id: conv_grad_weight/one-feature/stride-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 16, 16], formula: {seed: 578, low: 7, high: 15, fall: 2}}
    x: {shape: [1, 1, 32, 32], formula: {seed: 579, low: 7, high: 15}}
  expect: {shape: [1, 1, 2, 2], data: 946 504 704 272, bound: 4.18 2.46 3.24 1.55}
