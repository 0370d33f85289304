# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [memory]
cases:
- id: col2im/memory/length-1-1d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {image_shape: [2], kernel_shape: [2], strides: [2]}
  inputs:
    cols: {shape: [1, 2, 1], data: 3 7}
  expect: {shape: [1, 1, 2], data: 3 7}
- id: col2im/memory/length-1-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {image_shape: [1, 2], kernel_shape: [1, 2], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 2, 1], data: -7 6}
  expect: {shape: [1, 1, 1, 2], data: -7 6}
- id: col2im/memory/length-2-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {image_shape: [1, 4], kernel_shape: [1, 2], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 2, 2], data: -7 -6 -9 -1}
  expect: {shape: [1, 1, 1, 4], data: -7 -9 -6 -1}
- id: col2im/memory/length-3-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {image_shape: [1, 6], kernel_shape: [1, 2], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 2, 3], data: -3 7 8 2 -6 -2}
  expect: {shape: [1, 1, 1, 6], data: -3 2 7 -6 8 -2}
- id: col2im/memory/length-3-3d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 6], kernel_shape: [1, 1, 2], strides: [2, 2, 2]}
  inputs:
    cols: {shape: [1, 2, 3], data: 4 9 -7 8 -7 -5}
  expect: {shape: [1, 1, 1, 1, 6], data: 4 8 9 -7 -7 -5}
- id: col2im/memory/single-channel-cols-channels-last-1d
  why: With one channel, a guess at the layout of cols fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], layout: nhwc}
  inputs:
    cols: {shape: [2, 4, 2], view: channels-last, data: 3 -9 6 -8 5 8 6 9 8 2 -7 7 -8 -3 -8 3}
  expect: {shape: [2, 5, 1], data: 3 -3 -3 14 9 8 -5 -1 -11 3}
- id: col2im/memory/square-cols-1d
  why: cols is square, so a guess at its layout fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2]}
  inputs:
    cols: {shape: [1, 4, 4], view: channels-last, data: 9 7 7 9 -7 8 7 7 9 1 -8 -1 -1 -9 8 -6}
  expect: {shape: [1, 2, 5], data: 9 0 15 16 7 9 0 -17 7 -6}
- id: col2im/memory/square-cols-2d
  why: cols is square, so a guess at its layout fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [1, 5], kernel_shape: [1, 2]}
  inputs:
    cols: {shape: [1, 4, 4], view: channels-last, data: 9 3 -8 8 -2 -1 -5 -9 -2 -7 5 -8 -3 -1 3 8}
  expect: {shape: [1, 2, 1, 5], data: 9 1 -9 3 -9 -2 -10 4 -5 8}
- id: col2im/memory/square-cols-3d
  why: cols is square, so a guess at its layout fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 5], kernel_shape: [1, 1, 2]}
  inputs:
    cols: {shape: [1, 4, 4], view: channels-last, data: 7 -6 1 -2 -9 -3 -4 -6 -8 -7 -3 9 -7 -2 4 -2}
  expect: {shape: [1, 2, 1, 1, 5], data: 7 -15 -2 -6 -6 -8 -14 -5 13 -2}
- id: col2im/memory/single-cell-cols-channels-last-1d
  why: With one cell, a guess at the layout of cols fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [1], kernel_shape: [3], pads: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 1, 12], view: channels-last, formula: {seed: 529, low: -9, high: 9}}
  expect: {shape: [2, 1, 4], data: -6 6 -7 -7 9 4 4 4}
- id: col2im/memory/single-tap-cols-channels-last-1d
  why: With one tap, a guess at the layout of cols fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [2], kernel_shape: [1]}
  inputs:
    cols: {shape: [2, 4, 2], view: channels-last, data: 7 -3 -1 7 2 -7 1 -7 4 -9 5 8 8 -8 -1 -2}
  expect: {shape: [2, 4, 2], data: 7 -3 -1 7 2 -7 1 -7 4 -9 5 8 8 -8 -1 -2}
- id: col2im/memory/1x1-stepped-1d
  why: The 1x1 shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [2], kernel_shape: [1]}
  inputs:
    cols: {shape: [2, 4, 2], view: stepped, data: -3 -1 6 -4 9 -6 -6 -5 -8 -8 7 5 -2 -6 -5 3}
  expect: {shape: [2, 4, 2], data: -3 -1 6 -4 9 -6 -6 -5 -8 -8 7 5 -2 -6 -5 3}
- id: col2im/memory/cols-transposed-1d
  why: cols is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [2], pads: [1, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 4, 6], view: transposed, formula: {seed: 149, low: -9, high: 9}}
  expect: {shape: [2, 4, 3], digest: fa44fcb0a1ab1d0a6d72612d6456fa1716c0bb486b07576b4e2113302f8ee850}
- id: col2im/memory/cols-stepped-1d
  why: cols is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [2], pads: [1, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 4, 6], view: stepped, formula: {seed: 236, low: -9, high: 9}}
  expect: {shape: [2, 4, 3], digest: "8cfbacd86d81c67c41889ac634211068075917fa0757e645d38a052dd6a412b9"}
- id: col2im/memory/cols-padded-rows-1d
  why: cols is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [2], pads: [1, 0]}
  inputs:
    cols: {shape: [2, 6, 4], view: padded-rows, formula: {seed: 10, low: -9, high: 9}}
  expect: {shape: [2, 3, 4], digest: b65652a1037dd018b6ad54ba0fdee79ec83c43c3a9cb4474cde774f0d4bb278c}
- id: col2im/memory/all-offset-1d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4], kernel_shape: [2], pads: [1, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 4, 6], view: offset, formula: {seed: 491, low: -9, high: 9}}
  expect: {shape: [2, 4, 3], digest: b8000a7649bc18f54fb89bba5aac00baffabfda65cd9eaeaf50affb35621c624}
- id: col2im/memory/cols-channel-slice-1d
  why: cols has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [2], pads: [1, 0]}
  inputs:
    cols: {shape: [2, 6, 4], view: channel-slice, formula: {seed: 777, low: -9, high: 9}}
  expect: {shape: [2, 3, 4], digest: "99f7eb34133472e61346ef9803cc5c2a0e88313b85f069d6071981a710fb59b9"}
- id: col2im/memory/out-channel-slice-1d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [2], pads: [1, 0]}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 364, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 4], digest: e7dc2f5dd01b7edbaecd3265e882ca5da5ba848851900fc935ae7557d14a054a}
- id: col2im/memory/out-transposed-1d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], layout: nhwc}
  inputs:
    cols: {shape: [2, 4, 6], formula: {seed: 247, low: -9, high: 9}}
  out: {view: transposed}
  expect: {shape: [2, 5, 3], digest: "1bf13b2c896dc9ba374d47eb9b64d7a51a011a77b599b39f38ff7f86dc3168fd"}
- id: col2im/memory/out-stepped-1d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], layout: nhwc}
  inputs:
    cols: {shape: [2, 4, 6], formula: {seed: 90, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 5, 3], digest: "8bee56cea812470a7c59e685bab288ff736d72876218c7b38d44272e0ae03f99"}
- id: col2im/memory/out-padded-rows-1d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], layout: nhwc}
  inputs:
    cols: {shape: [2, 4, 6], formula: {seed: 761, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [2, 5, 3], digest: a7f1e055e26865b8922ab3184268e210d7cde885c0641e8a5f6d6e2015ec5abc}
- id: col2im/memory/finite-out-dense-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], layout: nhwc}
  inputs:
    cols: {shape: [2, 4, 6], formula: {seed: 780, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 5, 3], digest: "930dbe2b54713bdeb302a7e4b1ae031e35ac1d7eee6dcfb9e788bdbc6fac7547"}
- id: col2im/memory/single-cell-cols-channels-last-2d
  why: With one cell, a guess at the layout of cols fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [1, 1], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [2, 36, 1], view: channels-last, formula: {seed: 372, low: -9, high: 9}}
  expect: {shape: [2, 4, 1, 1], data: 8 -4 4 -7 4 4 -7 8}
- id: col2im/memory/single-tap-cols-channels-last-2d
  why: With one tap, a guess at the layout of cols fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [3, 2], kernel_shape: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 6, 4], view: channels-last, formula: {seed: 892, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 4], digest: b1bf4914bfcfbce035a8bf58ed2c241daa915d797b794d44289d9fe7729ea767}
- id: col2im/memory/1x1-offset-2d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [3, 2], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [2, 4, 6], view: offset, formula: {seed: 280, low: -9, high: 9}}
  expect: {shape: [2, 4, 3, 2], digest: "46649593d5a407ca0037012606be083d589603aa32d24372b846c614731f5bd8"}
- id: col2im/memory/finite-out-with-gaps-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out, col2im.uncovered]
  dtypes: [float32]
  attrs: {image_shape: [9], kernel_shape: [2], strides: [3], pads: [3, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 4, 6], formula: {seed: 623, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 9, 3], digest: "2b3a418a21c5d60a84712180eebb87be8b820942847fe8eace51e7b559ddf503"}
- id: col2im/memory/equal-extents-cols-channels-last-1d
  why: With equal extents, a guess at the layout of cols fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [3], pads: [1, 1]}
  inputs:
    cols: {shape: [3, 9, 3], view: channels-last, formula: {seed: 162, low: -9, high: 9}}
  expect: {shape: [3, 3, 3], digest: "250cef58bdad1130ef83708506738598b479acbf799748cd0db6ed370210774f"}
- id: col2im/memory/single-channel-cols-channels-last-2d
  why: With one channel, a guess at the layout of cols fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 4, 12], view: channels-last, formula: {seed: 563, low: -9, high: 9}}
  expect: {shape: [2, 1, 4, 5], digest: "9fbd9b67901c3f8b8a36dd845d6aeaca0dec24214f00b69f846bf7915632acc8"}
- id: col2im/memory/cols-channels-last-1d
  why: cols is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [2], pads: [1, 0], groups: 2}
  inputs:
    cols: {shape: [2, 12, 4], view: channels-last, formula: {seed: 423, low: -9, high: 9}}
  expect: {shape: [2, 6, 4], digest: c475620b29d1ed4029ee1b63d372b0cfffb9639d72add3abad37c95d6b2ff271}
- id: col2im/memory/cols-offset-1d
  why: cols is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [2], pads: [1, 0], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2, 4, 12], view: offset, formula: {seed: 174, low: -9, high: 9}}
  expect: {shape: [2, 4, 6], digest: "63f6e62ef03b6749e9890d7cf79e9bbcd39fc63063d82da051ebf957c4cdda97"}
- id: col2im/memory/depthwise-offset-1d
  why: The depthwise shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [9], kernel_shape: [3], pads: [1, 1], groups: 4}
  inputs:
    cols: {shape: [1, 12, 9], view: offset, formula: {seed: 331, low: -9, high: 9}}
  expect: {shape: [1, 4, 9], digest: e38a31a40ea1511716efa8cbc2799cc5b3ab7c14709ecb6ca9051252b23da520}
- id: col2im/memory/single-tap-cols-channels-last-3d
  why: With one tap, a guess at the layout of cols fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 2], kernel_shape: [1, 1, 1]}
  inputs:
    cols: {shape: [2, 4, 12], view: channels-last, formula: {seed: 505, low: -9, high: 9}}
  expect: {shape: [2, 4, 2, 3, 2], digest: a9bf86f9665d5e5768c0f11e63270172d992dc29abe0cb3ea214f4c91ee5616a}
- id: col2im/memory/1x1-offset-3d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 2], kernel_shape: [1, 1, 1]}
  inputs:
    cols: {shape: [2, 4, 12], view: offset, formula: {seed: 79, low: -9, high: 9}}
  expect: {shape: [2, 4, 2, 3, 2], digest: e17359a2a2ac9cac1858cc9544962513621ad7da1af4e57a88fda2d75fe89c7d}
- id: col2im/memory/single-cell-cols-channels-last-3d
  why: With one cell, a guess at the layout of cols fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 1], kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 1, 108], view: channels-last, formula: {seed: 270, low: -9, high: 9}}
  expect: {shape: [2, 1, 1, 1, 4], data: 2 5 -7 -5 -9 -9 -7 7}
- id: col2im/memory/cols-channels-last-2d
  why: cols is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 2], pads: [0, 1, 0, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 12, 12], view: channels-last, formula: {seed: 346, low: -9, high: 9}}
  expect: {shape: [2, 4, 4, 3], digest: "912bdf1742aa06222b277db2d003560f464bb3ce4ba3c7f8abb329152807c6a8"}
- id: col2im/memory/cols-stepped-2d
  why: cols is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 2], pads: [0, 1, 0, 0]}
  inputs:
    cols: {shape: [2, 12, 12], view: stepped, formula: {seed: 800, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4], digest: aa125a0578ef9d79b627b0e7e11850d972c1440309ac4fafc49ee4048ccb63dd}
- id: col2im/memory/cols-offset-2d
  why: cols is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 2], pads: [0, 1, 0, 0]}
  inputs:
    cols: {shape: [2, 12, 12], view: offset, formula: {seed: 252, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4], digest: c8a33ad2a68b6c502e5a4b3c80c88295243a7c173e76a7e388c79b37120abe93}
- id: col2im/memory/all-transposed-2d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 2], pads: [0, 1, 0, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 12, 12], view: transposed, formula: {seed: 219, low: -9, high: 9}}
  expect: {shape: [2, 4, 4, 3], digest: "11af4fa82b1a0221fc47aecb7350ecc7df53a2fea04d2fa75e6307a8ddd409fa"}
- id: col2im/memory/cols-channel-slice-2d
  why: cols has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 2], pads: [0, 1, 0, 0]}
  inputs:
    cols: {shape: [2, 12, 12], view: channel-slice, formula: {seed: 67, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4], digest: "456d32eb76111f9f5799a60b65692c55d4cf9ea61fb123701a1f2c10fed9c739"}
- id: col2im/memory/out-channel-slice-2d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 2], pads: [0, 1, 0, 0]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 452, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 4, 4], digest: c6fb2b123178cd47645b4562832a75387276fef219f019dd8c1598bfb0c5305d}
- id: col2im/memory/out-transposed-2d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 149, low: -9, high: 9}}
  out: {view: transposed}
  expect: {shape: [2, 3, 4, 5], digest: fac5b82e3d09ef690912db21fb711f83ccd11d5e81ef74def8f9d521d79cfc9f}
- id: col2im/memory/out-channels-last-2d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 570, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [2, 3, 4, 5], digest: f8b4087c04559521a2d1afbb784f432eb93a534ba45f2c6da90444b0701400ac}
- id: col2im/memory/out-stepped-2d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 52, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 3, 4, 5], digest: "7f4181f8bc209830beabf5bb9d111cea9c2f755a8bc48984350a8f2c591d3eec"}
- id: col2im/memory/out-padded-rows-2d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 628, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [2, 3, 4, 5], digest: ebc5d4d9a3399d9541b6c4f12238427f4edd82e238d798bc81bde2fc3874f4ac}
- id: col2im/memory/out-offset-2d
  why: out is offset, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 152, low: -9, high: 9}}
  out: {view: offset}
  expect: {shape: [2, 3, 4, 5], digest: bcd840d3890a9a195889571d1f1ffd683d54200aab5d7c4fcdf6d99d11f0e017}
- id: col2im/memory/finite-out-dense-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 298, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 4, 5], digest: "4b1b157e1e559a37a5d0a9419d249f379c6b94b527626956cc48c26cc13160ac"}
- id: col2im/memory/single-channel-cols-channels-last-3d
  why: With one channel, a guess at the layout of cols fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 24, 8], view: channels-last, formula: {seed: 776, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 5, 1], digest: "7b07e2f330ebba048a00e16df83652659e4bad8c27da5a12b2bb75d504d9b9b2"}
- id: col2im/memory/cols-transposed-2d
  why: cols is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 2], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    cols: {shape: [2, 24, 12], view: transposed, formula: {seed: 897, low: -9, high: 9}}
  expect: {shape: [2, 6, 4, 4], digest: "0dff251e65a260c95e0f4da89247bed437f7f7c8e3220552c48595ce656d4779"}
- id: col2im/memory/cols-padded-rows-2d
  why: cols is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 2], pads: [0, 1, 0, 0], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2, 12, 24], view: padded-rows, formula: {seed: 742, low: -9, high: 9}}
  expect: {shape: [2, 4, 4, 6], digest: fb828a3ea2a9c52af4eec1d09dcb389d3190148685f46caf945113b4c8bf5249}
- id: col2im/memory/finite-out-with-gaps-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out, col2im.uncovered]
  dtypes: [float32]
  attrs: {image_shape: [9, 9], kernel_shape: [2, 2], strides: [3, 3], pads: [0, 3, 0, 0]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 806, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 9, 9], digest: d4f014bae45a102d9a3a659aa76f6d1d752394c55c07baedca55c7f66f5863bd}
- id: col2im/memory/equal-extents-cols-channels-last-2d
  why: With equal extents, a guess at the layout of cols fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [3, 3], kernel_shape: [3, 3], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [3, 9, 27], view: channels-last, formula: {seed: 585, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3], digest: "6ffab78a727230bd71d332785240c9482be16970777a65ebc447be472cc1c291"}
- id: col2im/memory/depthwise-stepped-2d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [3, 9], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 4}
  inputs:
    cols: {shape: [1, 36, 27], view: stepped, formula: {seed: 676, low: -9, high: 9}}
  expect: {shape: [1, 4, 3, 9], digest: a73528f0eccf3ebbc59e37332f1c2507cce514a0dce2115902a5a04827dc89f5}
- id: col2im/memory/cols-transposed-3d
  why: cols is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 4], kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 24, 24], view: transposed, formula: {seed: 617, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4, 3], digest: "0fd4df50a54773461a5bad9dae769ac2e57ff68d71b694227f70b5e0b8c69c23"}
- id: col2im/memory/cols-channels-last-3d
  why: cols is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 4], kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    cols: {shape: [2, 24, 24], view: channels-last, formula: {seed: 493, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4, 4], digest: f56614fad435f06eba35e0aec8c97f944ee25b758791bdb5485057ae25e3d00f}
- id: col2im/memory/cols-padded-rows-3d
  why: cols is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 4], kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    cols: {shape: [2, 24, 24], view: padded-rows, formula: {seed: 93, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4, 4], digest: b1f983683de5a89c78d63779a4f97dc4c8ce6288eb357640129f9568b70923b5}
- id: col2im/memory/cols-offset-3d
  why: cols is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 4], kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 24, 24], view: offset, formula: {seed: 44, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4, 3], digest: "49d7d385c8c7cbaf512993adfca26d122ed412e346595ba724483ca88bc26095"}
- id: col2im/memory/all-stepped-3d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 4, 4], kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 24, 24], view: stepped, formula: {seed: 693, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4, 3], digest: fdd42218221af409b124ac53699985d46398d77455a49e6a81850ca4313cb65e}
- id: col2im/memory/cols-channel-slice-3d
  why: cols has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 4], kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    cols: {shape: [2, 24, 24], view: channel-slice, formula: {seed: 112, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4, 4], digest: c56338053dd28109f23d0d02e32a5a316bb25ee9db5f5c3e88deb7f54635a7a1}
- id: col2im/memory/out-channel-slice-3d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 4], kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 505, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 3, 4, 4], digest: "8f1dc18728242b65835382a11d6450082617b77f6d89f00181e49428ac727985"}
- id: col2im/memory/out-channels-last-3d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 815, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [2, 3, 4, 5, 3], digest: "98dbe5b1e7c359f26ca91be6107a189cb12d8b3d7e6bc7c1fe374be33760074b"}
- id: col2im/memory/out-padded-rows-3d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 236, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [2, 3, 4, 5, 3], digest: "7c6712de48a4632966bec85dc1d6ecfe8a056a35cd02888d07f0349c203881ac"}
- id: col2im/memory/finite-out-dense-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 353, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 4, 5, 3], digest: "8438dfd7c1a80b28c165945b5b837eefb3d51f9ab3d9b3f011b8f1f6a36650d4"}
- id: col2im/memory/cols-stepped-3d
  why: cols is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 4], kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2, 24, 48], view: stepped, formula: {seed: 801, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4, 6], digest: dc93a35a06269d18847230348b5276b3d5497e31d30b9e4b49ce906a53dcc311}
- id: col2im/memory/finite-out-with-gaps-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out, col2im.uncovered]
  dtypes: [float32]
  attrs: {image_shape: [6, 9, 9], kernel_shape: [2, 2, 2], strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 443, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 6, 9, 9, 3], digest: c630b399d668c507140866a94e64fd2df3244603b992f3ef86e639f1c14c2cff}
- id: col2im/memory/depthwise-stepped-3d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 9], kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 4}
  inputs:
    cols: {shape: [1, 108, 54], view: stepped, formula: {seed: 197, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 3, 9], digest: "05e730664369c5637d26acb8434e34b3dbda44a29c06f2e6ae0bab63486f7824"}
- id: col2im/memory/equal-extents-cols-channels-last-3d
  why: With equal extents, a guess at the layout of cols fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {image_shape: [3, 3, 3], kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    cols: {shape: [3, 81, 27], view: channels-last, formula: {seed: 636, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3, 3], digest: e3d133cde74e54642c4c76d9294f54a15b1e55c3905c564c91a5cc2ba27ba670}
