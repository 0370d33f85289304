# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [one-feature]
cases:
- id: conv_transpose/one-feature/pads-53-bits-1d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float64]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 590, low: -1048576, high: 1048576}}
    w: {shape: [2, 2, 2], formula: {seed: 591, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 3], digest: "55b2c83294a0b12d08204ac9bfadfdcba900285dc95ac18bfe37eb73a9d1a7ad"}
- id: conv_transpose/one-feature/dilation-53-bits-1d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float64]
  attrs: {dilations: [2]}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 326, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2], formula: {seed: 327, low: -1048576, high: 1048576}}
  expect: {shape: [1, 2, 6], digest: "886ece495a24199f245608bc1a215cd3fc54b1fb56eb9bff1aa71401a7e2c8da"}
- id: conv_transpose/one-feature/stride-53-bits-1d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float64]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 798, low: -1048576, high: 1048576}}
    w: {shape: [2, 2, 2], formula: {seed: 799, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 8], digest: "6159588c88f1adcecdf76ed9197a4b9d82a9c6214b8c513ede47324d4215ac5f"}
- id: conv_transpose/one-feature/pads-53-bits-2d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 3, 4], formula: {seed: 739, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 740, low: -524288, high: 524288}}
  expect: {shape: [1, 2, 2, 3], digest: d14d822f8d2e4baa0814790aac7166086ab866a1a9961d71637fd000022978bf}
- id: conv_transpose/one-feature/pads-24-bits-2d
  why: The path for pads alone works in less than float32.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 3, 4], formula: {seed: 35, low: -699049, high: 699049}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 36, low: -3, high: 3}}
  expect: {shape: [1, 2, 2, 3], digest: "60429e8719f9ba148ac780365c2a4622c6604490001daf73070a76b4f888578c"}
- id: conv_transpose/one-feature/groups-53-bits-1d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 4, 4], formula: {seed: 514, low: -2147483647, high: 2147483647}}
    w: {shape: [4, 2, 2], formula: {seed: 515, low: -1048576, high: 1048576}}
  expect: {shape: [1, 4, 5], digest: "7f1546b49267c3ef690705c4ddc523823cf6c7292f96b81aac428911d2b88aef"}
- id: conv_transpose/one-feature/dilation-53-bits-2d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float64]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [1, 2, 3, 4], formula: {seed: 174, low: -524288, high: 524288}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 175, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 5, 6], digest: "793e33671d05053bc3e0fd313f7200caa79b7cab5c25c164c52ea5e16b29458c"}
- id: conv_transpose/one-feature/dilation-24-bits-2d
  why: The path for dilation alone works in less than float32.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float32]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [1, 2, 3, 4], formula: {seed: 705, low: -3, high: 3}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 706, low: -699049, high: 699049}}
  expect: {shape: [1, 2, 5, 6], digest: a8a199f8b1cba32c4d4c5ea760508b0f032954a0cac68880c6de0e5faabbec8d}
- id: conv_transpose/one-feature/pads-53-bits-3d
  why: The path for pads alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 3, 3, 4], formula: {seed: 55, low: -262144, high: 262144}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 56, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 2, 2, 3], digest: "24a9abc21a10f3a6ffa199a38bd76c13853a93856e4e15dc1ffe7e92e3dd1982"}
- id: conv_transpose/one-feature/stride-53-bits-2d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float64]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 2, 3, 4], formula: {seed: 673, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 674, low: -524288, high: 524288}}
  expect: {shape: [1, 2, 6, 8], digest: "6f27b6bdb95d1c99ca0f45d9efa33fc3841be9b6844e7548c4188d907f2384cd"}
- id: conv_transpose/one-feature/stride-24-bits-2d
  why: The path for stride alone works in less than float32.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 2, 3, 4], formula: {seed: 534, low: -699049, high: 699049}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 535, low: -3, high: 3}}
  expect: {shape: [1, 2, 6, 8], digest: bd2e3e101b4fa20573aa17090e5903bf7fe7fefa0974cee27a0e99e1dbdd98f0}
- id: conv_transpose/one-feature/groups-53-bits-2d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 4, 3, 4], formula: {seed: 610, low: -524288, high: 524288}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 611, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 4, 4, 5], digest: "0578025959680ab4efd572102dfe861bcc61ddcdebe777d6500b3e4d50da38c8"}
- id: conv_transpose/one-feature/groups-24-bits-2d
  why: The path for groups alone works in less than float32.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 4, 3, 4], formula: {seed: 415, low: -3, high: 3}}
    w: {shape: [4, 2, 2, 2], formula: {seed: 416, low: -699049, high: 699049}}
  expect: {shape: [1, 4, 4, 5], digest: bea23c6adf2578ffa422cb9234829657d55e3a0e5b292a7b13bcc5cbde1f57dc}
- id: conv_transpose/one-feature/dilation-stepped-2d
  why: The path for dilation alone takes stepped tensors as dense.
  clauses: [memory.views, conv_transpose.sum]
  dtypes: [float32]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [2, 2, 3, 4], view: stepped, formula: {seed: 705, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: stepped, formula: {seed: 706, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 3, 5, 6], digest: "2026ae8094bc0dd75e3b38b07fdfbbbf9859bfb81a61d04e90823d9221070642"}
- id: conv_transpose/one-feature/stride-stepped-2d
  why: The path for stride alone takes stepped tensors as dense.
  clauses: [memory.views, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [2, 2, 3, 4], view: stepped, formula: {seed: 442, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: stepped, formula: {seed: 443, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 3, 6, 8], digest: bc9daa29fbd6b0917d6073096b9eebd536284ccdcbb0a28441263e31547cb445}
- id: conv_transpose/one-feature/dilation-53-bits-3d
  why: The path for dilation alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float64]
  attrs: {dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 3, 3, 4], formula: {seed: 689, low: -2147483647, high: 2147483647}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 690, low: -262144, high: 262144}}
  expect: {shape: [1, 2, 5, 5, 6], digest: "7f6210dddaae0356e10d6eaab7c8137839ac6da227f1823fee0d223a5123506e"}
- id: conv_transpose/one-feature/groups-53-bits-3d
  why: The path for groups alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 4, 3, 3, 4], formula: {seed: 486, low: -2147483647, high: 2147483647}}
    w: {shape: [4, 2, 2, 2, 2], formula: {seed: 487, low: -262144, high: 262144}}
  expect: {shape: [1, 4, 4, 4, 5], digest: d5d052a0c760f69d034e32fa8177e39a61c6bc5814dee5dd6d890e080775275a}
- id: conv_transpose/one-feature/stride-53-bits-3d
  why: The path for stride alone works in less than float64.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float64]
  attrs: {strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 3, 3, 4], formula: {seed: 57, low: -262144, high: 262144}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 58, low: -2147483647, high: 2147483647}}
  expect: {shape: [1, 2, 6, 6, 8], digest: e651acc0d89c3d65dceb69c9921b8caad3d010945452e524cd383e9d76f31291}
- id: conv_transpose/one-feature/groups-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose.sum]
  dtypes: [float16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 128, 2, 2], formula: {seed: 705, low: 7, high: 15, fall: 1}}
    w: {shape: [128, 1, 2, 2], formula: {seed: 706, low: 7, high: 15}}
  expect:
    shape: [1, 2, 3, 3]
    data: |
      8277 15668 7307 16069 32005 15895 7673 16196 8643
      -7812 -15752 -7854 -15734 -30991 -15260 -7666 -15182 -7316
    bound: |
      4.08 7.77 3.6 7.97 16.2 7.89 3.78 8.04 4.26 3.85 7.82 3.87 7.81 15.7 7.57 3.78 7.53 3.61
- id: conv_transpose/one-feature/groups-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose.sum]
  dtypes: [bfloat16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 128, 2, 2], formula: {seed: 779, low: 7, high: 15, fall: 1}}
    w: {shape: [128, 1, 2, 2], formula: {seed: 780, low: 7, high: 15}}
  expect:
    shape: [1, 2, 3, 3]
    data: |
      7575 15407 7857 15309 30818 15451 7932 15416 7539
      -7507 -15314 -7808 -15005 -30274 -15219 -7406 -14830 -7705
    bound: |
      29.7 60.4 30.8 60 121 60.5 31.1 60.4 29.5 29.4 60 30.6 58.8 119 59.6 29 58.1 30.2
- id: conv_transpose/one-feature/pads-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose.sum]
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 256, 2, 2], formula: {seed: 891, low: 7, high: 15, fall: 1}}
    w: {shape: [256, 1, 2, 2], formula: {seed: 892, low: 7, high: 15}}
  expect: {shape: [1, 1, 1, 1], data: "-1070", bound: "8.2"}
- id: conv_transpose/one-feature/pads-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose.sum]
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 256, 2, 2], formula: {seed: 755, low: 7, high: 15, fall: 1}}
    w: {shape: [256, 1, 2, 2], formula: {seed: 756, low: 7, high: 15}}
  expect: {shape: [1, 1, 1, 1], data: "-221", bound: "8.59"}
- id: conv_transpose/one-feature/stride-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose.sum]
  dtypes: [float16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 256, 2, 2], formula: {seed: 240, low: 7, high: 15, fall: 1}}
    w: {shape: [256, 1, 2, 2], formula: {seed: 241, low: 7, high: 15}}
  expect:
    shape: [1, 1, 4, 4]
    data: |
      -473 328 -20 933 967 -488 1342 -160 -373 -1 -183 542 663 -735 1158 -315
    bound: |
      0.699 0.632 0.48 0.93 0.951 0.698 1.14 0.539 0.645 0.469 0.566 0.749 0.79 0.813 1.05 0.621
- id: conv_transpose/one-feature/stride-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose.sum]
  dtypes: [bfloat16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 256, 2, 2], formula: {seed: 396, low: 7, high: 15, fall: 1}}
    w: {shape: [256, 1, 2, 2], formula: {seed: 397, low: 7, high: 15}}
  expect:
    shape: [1, 1, 4, 4]
    data: |
      875 140 1427 516 39 -148 336 364 637 -343 1363 345 -583 -580 279 -38
    bound: |
      3.88 1.01 6.05 2.49 0.614 1.04 1.79 1.89 2.97 1.81 5.81 1.83 2.76 2.73 1.58 0.624
- id: conv_transpose/one-feature/dilation-11-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose.sum]
  dtypes: [float16]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [1, 256, 2, 2], formula: {seed: 623, low: 7, high: 15, fall: 1}}
    w: {shape: [256, 1, 2, 2], formula: {seed: 624, low: 7, high: 15}}
  expect:
    shape: [1, 1, 4, 4]
    data: |
      -864 -26 -1572 -430 205 59 -443 -578 -1330 -359 -1520 -409 -279 -342 -460 -616
    bound: |
      0.894 0.482 1.23 0.666 0.579 0.502 0.677 0.74 1.12 0.64 1.21 0.659 0.604 0.63 0.691 0.759
- id: conv_transpose/one-feature/dilation-8-bits-2d
  why: Partial sums need more than 16 bits.
  clauses: [accuracy.accumulator, conv_transpose.sum]
  dtypes: [bfloat16]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [1, 256, 2, 2], formula: {seed: 551, low: 7, high: 15, fall: 1}}
    w: {shape: [256, 1, 2, 2], formula: {seed: 552, low: 7, high: 15}}
  expect:
    shape: [1, 1, 4, 4]
    data: |
      145 -211 1271 1029 -68 264 1050 928 926 425 -396 -746 564 901 -539 -574
    bound: |
      1.04 1.3 5.45 4.51 0.738 1.51 4.59 4.12 4.1 2.15 2.05 3.42 2.69 4 2.61 2.75
