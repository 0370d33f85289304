# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
tags: [one-feature]
cases:
- id: conv_transpose_grad_weight/one-feature/pads-53-bits-1d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 2, 3], formula: {seed: 162, low: -1048576, high: 1048576}}
    x: {shape: [1, 2, 4], formula: {seed: 163, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 2, 2], digest: "152f0c1c60e9485308a68448f164e86bca2900b22ff8b56791c1ad601e800660"}
- id: conv_transpose_grad_weight/one-feature/dilation-53-bits-1d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2], dilations: [2]}
  inputs:
    dy: {shape: [1, 2, 6], formula: {seed: 397, low: -2147483647, high: 2147483647}}
    x: {shape: [1, 2, 4], formula: {seed: 398, low: -1048576, high: 1048576}}
  expect: {shape: [2, 2, 2], digest: "6b357491a4b03f9f407b43f04b1559b07b3f6f56869fbfad6d0ec5e715976695"}
- id: conv_transpose_grad_weight/one-feature/stride-53-bits-1d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2], strides: [2]}
  inputs:
    dy: {shape: [1, 2, 8], formula: {seed: 236, low: -1048576, high: 1048576}}
    x: {shape: [1, 2, 4], formula: {seed: 237, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 2, 2], digest: bc1b1155b53eb5ade045b3ce8349727c369a80be3724d6b3f782a77db7c33b1b}
- id: conv_transpose_grad_weight/one-feature/pads-53-bits-2d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 2, 3], formula: {seed: 789, low: -2147483647, high: 2147483647}}
    x: {shape: [1, 2, 3, 4], formula: {seed: 790, low: -349525, high: 349525}}
  expect: {shape: [2, 2, 2, 2], digest: b53dea4f52274d2186fa5f5d0ea6d928ed45f6817ad59d9ac261e5851deb297b}
- id: conv_transpose_grad_weight/one-feature/pads-24-bits-2d
  why: The path for pads alone works in less than float32.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 2, 3], formula: {seed: 793, low: -466032, high: 466032}}
    x: {shape: [1, 2, 3, 4], formula: {seed: 794, low: -3, high: 3}}
  expect: {shape: [2, 2, 2, 2], digest: eee04f965798ea572e743936ba44e34f93ac616910fc2823828a42ca1bd42354}
- id: conv_transpose_grad_weight/one-feature/groups-53-bits-1d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [4, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 5], formula: {seed: 556, low: -2147483647, high: 2147483647}}
    x: {shape: [1, 4, 4], formula: {seed: 557, low: -1048576, high: 1048576}}
  expect: {shape: [4, 2, 2], digest: "63b992b54fd325a474d82d8d1d366bc1a0ce701c3bbe27e65279b6edaf55a752"}
- id: conv_transpose_grad_weight/one-feature/dilation-53-bits-2d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 5, 6], formula: {seed: 213, low: -349525, high: 349525}}
    x: {shape: [1, 2, 3, 4], formula: {seed: 214, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 2, 2, 2], digest: b5b1d5bbbee965918b9f88985b6c820348d20c10d950e8befb175d27ebc9ec2f}
- id: conv_transpose_grad_weight/one-feature/dilation-24-bits-2d
  why: The path for dilation alone works in less than float32.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 5, 6], formula: {seed: 513, low: -3, high: 3}}
    x: {shape: [1, 2, 3, 4], formula: {seed: 514, low: -466032, high: 466032}}
  expect: {shape: [2, 2, 2, 2], digest: "7cb9ae744252e0282475c049ccc32faa2a67064cf5bc4f2cb398f0be7753e937"}
- id: conv_transpose_grad_weight/one-feature/pads-53-bits-3d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2, 2, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 2, 2, 3], formula: {seed: 757, low: -116508, high: 116508}}
    x: {shape: [1, 2, 3, 3, 4], formula: {seed: 758, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 2, 2, 2, 2], digest: "999083636d5e92f9b90c3d0606133b5aed0f792c278c4d515f6c37b115b56d66"}
- id: conv_transpose_grad_weight/one-feature/stride-53-bits-2d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 6, 8], formula: {seed: 883, low: -2147483647, high: 2147483647}}
    x: {shape: [1, 2, 3, 4], formula: {seed: 884, low: -349525, high: 349525}}
  expect: {shape: [2, 2, 2, 2], digest: "6c8fffd997d06df82c5c55ba735deac635c2d866db6d31ce9ecf7580c263bd9d"}
- id: conv_transpose_grad_weight/one-feature/stride-24-bits-2d
  why: The path for stride alone works in less than float32.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 6, 8], formula: {seed: 136, low: -466032, high: 466032}}
    x: {shape: [1, 2, 3, 4], formula: {seed: 137, low: -3, high: 3}}
  expect: {shape: [2, 2, 2, 2], digest: "14bb204511cfed969292246232b5410d0497bbbd1485c7521463b30b182d3a76"}
- id: conv_transpose_grad_weight/one-feature/groups-53-bits-2d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [4, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 5], formula: {seed: 583, low: -349525, high: 349525}}
    x: {shape: [1, 4, 3, 4], formula: {seed: 584, low: -2147483647, high: 2147483647}}
  expect: {shape: [4, 2, 2, 2], digest: "6b43a339a66cb26feefc8efaf77a7c8a76788cd393cbcc0b141b97d43a10eff1"}
- id: conv_transpose_grad_weight/one-feature/groups-24-bits-2d
  why: The path for groups alone works in less than float32.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 5], formula: {seed: 46, low: -3, high: 3}}
    x: {shape: [1, 4, 3, 4], formula: {seed: 47, low: -466032, high: 466032}}
  expect: {shape: [4, 2, 2, 2], digest: "32d917586e4bb535ae9bbac9e493490f9f719bf9e79f01af0a9f0462967a8eeb"}
- id: conv_transpose_grad_weight/one-feature/dilation-stepped-2d
  why: The path for dilation alone takes stepped tensors as dense.
  clauses: [memory.views, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [2, 3, 5, 6], view: stepped, formula: {seed: 753, low: -9, high: 9}}
    x: {shape: [2, 2, 3, 4], view: stepped, formula: {seed: 754, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 3, 2, 2], digest: "14db45c734433ac17f1391de72659612ce6ec37b27009af0efa9c3ed9b2f7a00"}
- id: conv_transpose_grad_weight/one-feature/stride-stepped-2d
  why: The path for stride alone takes stepped tensors as dense.
  clauses: [memory.views, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 3, 6, 8], view: stepped, formula: {seed: 682, low: -9, high: 9}}
    x: {shape: [2, 2, 3, 4], view: stepped, formula: {seed: 683, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 3, 2, 2], digest: "920009034826673947135909179232091c97398dd0db534849782715849900f4"}
- id: conv_transpose_grad_weight/one-feature/dilation-53-bits-3d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 5, 5, 6], formula: {seed: 80, low: -2147483647, high: 2147483647}}
    x: {shape: [1, 2, 3, 3, 4], formula: {seed: 81, low: -116508, high: 116508}}
  expect: {shape: [2, 2, 2, 2, 2], digest: "0f0563ce2c3fab3cba1a00b536b88eb70292e0c2fbcd4b6f6e34d0b84f93d1c8"}
- id: conv_transpose_grad_weight/one-feature/pads-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 15, 15], formula: {seed: 89, low: 7, high: 15}}
    x: {shape: [1, 1, 16, 16], formula: {seed: 90, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 1, 2, 2], data: -1389 -1664 1964 2026, bound: 1.05 1.19 1.33 1.36}
- id: conv_transpose_grad_weight/one-feature/pads-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 15, 15], formula: {seed: 714, low: 7, high: 15}}
    x: {shape: [1, 1, 16, 16], formula: {seed: 715, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 1, 2, 2], data: -2008 -1647 1790 2127, bound: 8.23 6.82 7.38 8.69}
- id: conv_transpose_grad_weight/one-feature/groups-53-bits-3d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [4, 2, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4, 4, 5], formula: {seed: 282, low: -2147483647, high: 2147483647}}
    x: {shape: [1, 4, 3, 3, 4], formula: {seed: 283, low: -116508, high: 116508}}
  expect: {shape: [4, 2, 2, 2, 2], digest: fad15566065e927fe1daa367aa14a44da0ae1aad74655e7e9963697a1e4777fe}
- id: conv_transpose_grad_weight/one-feature/dilation-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 18, 18], formula: {seed: 314, low: 7, high: 15}}
    x: {shape: [1, 1, 16, 16], formula: {seed: 315, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 1, 2, 2], data: 713 574 33 -69, bound: 0.835 0.766 0.503 0.521}
- id: conv_transpose_grad_weight/one-feature/dilation-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 18, 18], formula: {seed: 816, low: 7, high: 15}}
    x: {shape: [1, 1, 16, 16], formula: {seed: 817, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 1, 2, 2], data: 39 284 750 284, bound: 0.623 1.59 3.41 1.6}
- id: conv_transpose_grad_weight/one-feature/stride-53-bits-3d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float64]
  attrs: {w_shape: [2, 2, 2, 2, 2], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 6, 6, 8], formula: {seed: 755, low: -116508, high: 116508}}
    x: {shape: [1, 2, 3, 3, 4], formula: {seed: 756, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 2, 2, 2, 2], digest: "861cf06cdd35ac533dfcd0b20396d12023f05ffa000f08f7fc18447809d3bffc"}
- id: conv_transpose_grad_weight/one-feature/groups-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 17, 17], formula: {seed: 545, low: 7, high: 15}}
    x: {shape: [1, 2, 16, 16], formula: {seed: 546, low: 7, high: 15, fall: 2}}
  expect:
    shape: [2, 1, 2, 2]
    data: -133 -191 -190 -604 599 312 575 258
    bound: 0.53 0.565 0.556 0.762 0.776 0.637 0.763 0.609
- id: conv_transpose_grad_weight/one-feature/groups-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 17, 17], formula: {seed: 285, low: 7, high: 15}}
    x: {shape: [1, 2, 16, 16], formula: {seed: 286, low: 7, high: 15, fall: 2}}
  expect:
    shape: [2, 1, 2, 2]
    data: 426 813 842 1057 -510 -314 417 492
    bound: 2.14 3.65 3.76 4.6 2.47 1.7 2.11 2.4
- id: conv_transpose_grad_weight/one-feature/stride-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_weight.sum]
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 32, 32], formula: {seed: 45, low: 7, high: 15}}
    x: {shape: [1, 1, 16, 16], formula: {seed: 46, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 1, 2, 2], data: 430 632 254 371, bound: 0.675 0.757 0.598 0.647}
- id: conv_transpose_grad_weight/one-feature/stride-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 32, 32], formula: {seed: 233, low: 7, high: 15}}
    x: {shape: [1, 1, 16, 16], formula: {seed: 234, low: 7, high: 15, fall: 2}}
  expect: {shape: [1, 1, 2, 2], data: -371 -362 -519 307, bound: 1.95 1.91 2.51 1.67}
