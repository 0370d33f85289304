# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
tags: [memory]
cases:
- id: conv_grad_weight/memory/length-1-1d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2], strides: [2]}
  inputs:
    dy: {shape: [1, 1, 1], data: "7"}
    x: {shape: [1, 1, 2], data: 4 1}
  expect: {shape: [1, 1, 2], data: 28 7}
- id: conv_grad_weight/memory/length-1-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "5"}
    x: {shape: [1, 1, 1, 2], data: 1 -1}
  expect: {shape: [1, 1, 1, 2], data: 5 -5}
- id: conv_grad_weight/memory/length-2-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -1 5}
    x: {shape: [1, 1, 1, 4], data: -6 9 8 2}
  expect: {shape: [1, 1, 1, 2], data: 46 1}
- id: conv_grad_weight/memory/length-3-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: -3 -4 4}
    x: {shape: [1, 1, 1, 6], data: 5 -9 4 -2 8 8}
  expect: {shape: [1, 1, 1, 2], data: 1 67}
- id: conv_grad_weight/memory/length-3-3d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1, 2], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 3], data: -7 -6 -7}
    x: {shape: [1, 1, 1, 1, 6], data: 4 -6 -5 -4 8 9}
  expect: {shape: [1, 1, 1, 1, 2], data: -54 3}
- id: conv_grad_weight/memory/single-channel-dy-channels-last-1d
  why: With one channel, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 4], view: channels-last, data: -8 8 -2 -6 5 -5 -5 7 -5 2 6 -3 2 6 -2 -6}
    x: {shape: [2, 1, 5], data: -7 -6 -7 4 8 6 -1 8 4 7}
  expect: {shape: [2, 1, 2], data: 2 -40 24 37}
- id: conv_grad_weight/memory/single-channel-x-channels-last-1d
  why: With one channel, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 4], data: 4 7 -8 -1 -9 2 5 -7 -8 5 -1 4 1 8 3 -1}
    x: {shape: [2, 1, 5], view: channels-last, data: -9 -5 8 -8 1 3 -2 4 5 -8}
  expect: {shape: [2, 1, 2], data: -145 98 161 67}
- id: conv_grad_weight/memory/single-tap-dy-channels-last-1d
  why: With one tap, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 1]}
  inputs:
    dy: {shape: [2, 3, 2], view: channels-last, data: -4 -2 -8 -1 4 5 9 2 -6 8 2 -1}
    x: {shape: [2, 4, 2], data: -1 -7 -8 -7 -9 -4 -2 -5 -1 -2 -1 4 -9 -3 6 3}
  expect: {shape: [3, 4, 1], data: 5 45 -43 78 5 109 106 9 -39 -73 -71 -24}
- id: conv_grad_weight/memory/single-tap-x-channels-last-1d
  why: With one tap, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 1]}
  inputs:
    dy: {shape: [2, 3, 2], data: -3 6 9 4 -4 7 9 -8 4 5 4 1}
    x: {shape: [2, 4, 2], view: channels-last, data: -3 4 8 -3 2 1 1 9 -2 -1 7 4 8 6 -6 3}
  expect: {shape: [3, 4, 1], data: 23 -11 24 -27 -24 108 84 36 31 -21 37 38}
- id: conv_grad_weight/memory/1x1-stepped-1d
  why: The 1x1 shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 1]}
  inputs:
    dy: {shape: [2, 3, 2], view: stepped, data: 2 -4 7 -8 -9 9 5 7 6 -1 -5 -6}
    x: {shape: [2, 4, 2], view: stepped, data: 1 6 6 -6 -9 -5 -9 -5 -2 2 -2 9 7 -8 -4 6}
  expect: {shape: [3, 4, 1], data: -18 89 -19 24 -55 69 27 -53 43 -152 49 20}
- id: conv_grad_weight/memory/dy-transposed-1d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: transposed, data: 5 8 5 -8 -5 8 2 -5 -9 -7 3 3 -3 8 4 4}
    x: {shape: [2, 3, 4], formula: {seed: 406, low: -9, high: 9}}
  expect: {shape: [2, 3, 2], data: -28 29 -187 -79 -30 -74 21 -202 -28 -90 44 2}
- id: conv_grad_weight/memory/dy-stepped-1d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: stepped, data: -1 4 4 -6 -7 2 1 -8 -8 8 -3 -5 4 -4 -6 -6}
    x: {shape: [2, 3, 4], formula: {seed: 677, low: -9, high: 9}}
  expect: {shape: [2, 3, 2], data: 165 -79 33 -189 17 -31 51 55 56 -118 -35 106}
- id: conv_grad_weight/memory/dy-padded-rows-1d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: padded-rows, data: 5 7 -3 -7 -7 -7 -6 5 -9 -9 -6 -3 8 -4 -8 7}
    x: {shape: [2, 3, 4], formula: {seed: 15, low: -9, high: 9}}
  expect: {shape: [2, 3, 2], data: 44 -20 -5 -58 61 56 169 139 -102 133 -86 78}
- id: conv_grad_weight/memory/x-channels-last-1d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: -1 7 1 -7 2 7 3 -6 7 -5 2 7 2 7 -2 5}
    x: {shape: [2, 3, 4], view: channels-last, formula: {seed: 374, low: -9, high: 9}}
  expect: {shape: [2, 3, 2], data: 60 -76 69 1 -47 88 -19 -22 -13 6 -65 -42}
- id: conv_grad_weight/memory/x-stepped-1d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: -7 1 -9 -3 5 -1 2 5 -8 5 -9 -3 -9 6 -5 -7}
    x: {shape: [2, 3, 4], view: stepped, formula: {seed: 689, low: -9, high: 9}}
  expect: {shape: [2, 3, 2], data: 14 56 -45 38 -74 -5 45 -80 -40 36 -93 -5}
- id: conv_grad_weight/memory/x-offset-1d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -7 -1 -9 8 -8 -5 9 -9 -9 -4 -3 -7 9 -7 -9}
    x: {shape: [2, 3, 4], view: offset, formula: {seed: 93, low: -9, high: 9}}
  expect: {shape: [2, 3, 2], data: -22 -63 142 84 44 69 100 17 -66 -6 -125 22}
- id: conv_grad_weight/memory/all-offset-1d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: offset, data: -2 1 -8 -6 7 -1 -2 6 -3 2 2 -5 -6 7 -6 2}
    x: {shape: [2, 3, 4], view: offset, formula: {seed: 552, low: -9, high: 9}}
  expect: {shape: [2, 3, 2], data: 25 -76 13 7 4 -62 -15 111 -19 30 17 75}
- id: conv_grad_weight/memory/dy-channel-slice-1d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: channel-slice, data: -1 7 -2 -2 5 5 6 -8 -3 -6 8 3 3 2 4 -1}
    x: {shape: [2, 3, 4], formula: {seed: 682, low: -9, high: 9}}
  expect: {shape: [2, 3, 2], data: 54 -143 -56 3 -51 64 116 -7 -140 27 -57 -20}
- id: conv_grad_weight/memory/x-channel-slice-1d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: -2 -1 -1 9 -5 -1 -1 -2 9 -3 -5 -8 1 2 -6 7}
    x: {shape: [2, 3, 4], view: channel-slice, formula: {seed: 454, low: -9, high: 9}}
  expect: {shape: [2, 3, 2], data: -157 60 136 48 69 2 32 -10 -43 84 11 53}
- id: conv_grad_weight/memory/out-channel-slice-1d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 8 -4 -8 3 7 -1 -2 6 3 -7 -6 -7 2 2 8 -5}
    x: {shape: [2, 3, 4], formula: {seed: 798, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 2], data: -47 47 -96 27 18 47 -1 148 -134 108 50 14}
- id: conv_grad_weight/memory/out-transposed-1d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 4], data: -5 -8 7 3 -4 -6 5 8 1 4 -1 -9 5 -2 -2 3}
    x: {shape: [2, 3, 5], formula: {seed: 142, low: -9, high: 9}}
  out: {view: transposed}
  expect: {shape: [2, 3, 2], data: 103 -136 -162 45 -13 153 35 47 -34 -97 -21 56}
- id: conv_grad_weight/memory/out-stepped-1d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 4], data: -5 3 7 -1 1 -2 3 7 -3 -5 -4 4 -6 -7 1 4}
    x: {shape: [2, 3, 5], formula: {seed: 813, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 3, 2], data: -145 -54 11 98 -67 32 -122 -68 33 82 -15 -43}
- id: conv_grad_weight/memory/out-padded-rows-1d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 4], data: -5 3 -5 6 -7 3 2 -7 3 -6 -7 -6 -7 -5 -1 -4}
    x: {shape: [2, 3, 5], formula: {seed: 568, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [2, 3, 2], data: 93 -107 30 97 65 -27 -160 163 22 -18 61 122}
- id: conv_grad_weight/memory/finite-out-dense-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 4], data: 1 -9 4 3 3 -6 -2 3 5 5 -1 6 9 -6 6 -7}
    x: {shape: [2, 3, 5], formula: {seed: 203, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 2], data: 131 -36 13 22 87 -9 -47 123 -2 105 -48 164}
- id: conv_grad_weight/memory/single-cell-dy-channels-last-1d
  why: With one cell, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 4, 1], view: channels-last, data: -5 5 -3 -7 9 5 2 1}
    x: {shape: [2, 4, 1], data: -6 -8 1 1 -7 5 -2 6}
  expect: {shape: [4, 4, 3], digest: "2fc04c4a2613b3af55b5dbf39c1df4f340772b2f5abba14f78ba5575dd8ec897"}
- id: conv_grad_weight/memory/single-cell-x-channels-last-1d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 4, 1], data: -6 -7 8 3 1 2 9 -8}
    x: {shape: [2, 4, 1], view: channels-last, data: 5 5 3 6 -9 2 3 9}
  expect: {shape: [4, 4, 3], digest: "0ea1e6f404bf14567fd13f1f25677ba6cf9e7217ac09158ed8088db7b19b7d9c"}
- id: conv_grad_weight/memory/equal-extents-dy-channels-last-1d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [3, 3, 3], view: channels-last, formula: {seed: 710, low: -9, high: 9}}
    x: {shape: [3, 3, 3], formula: {seed: 711, low: -9, high: 9}}
  expect: {shape: [3, 3, 3], digest: "3c50b4ae5cc1f3dc82071d99e6d705d90fef11b4617604cbb6558e86e369c9b8"}
- id: conv_grad_weight/memory/equal-extents-x-channels-last-1d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [3, 3, 3], formula: {seed: 73, low: -9, high: 9}}
    x: {shape: [3, 3, 3], view: channels-last, formula: {seed: 74, low: -9, high: 9}}
  expect: {shape: [3, 3, 3], digest: dce0d1b3bbfffedc26e0da5bbb03daedefd3df434c742cb4e8f0ee284fbaef51}
- id: conv_grad_weight/memory/finite-out-with-gaps-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], strides: [3], pads: [3, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 1 -1 3 -9 -4 -8 4 -6 9 5 -9 -3 -2 6 4 -1}
    x: {shape: [2, 3, 9], formula: {seed: 153, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 2], data: -102 177 115 -116 -56 61 -20 2 64 84 -149 -60}
- id: conv_grad_weight/memory/depthwise-offset-1d
  why: The depthwise shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 3], pads: [1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 9], view: offset, formula: {seed: 45, low: -9, high: 9}}
    x: {shape: [1, 4, 9], view: offset, formula: {seed: 46, low: -9, high: 9}}
  expect: {shape: [4, 1, 3], data: 29 70 143 -11 43 -81 -102 -43 101 -37 120 84}
- id: conv_grad_weight/memory/single-tap-dy-channels-last-2d
  why: With one tap, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 715, low: -9, high: 9}}
    x: {shape: [2, 4, 3, 2], formula: {seed: 716, low: -9, high: 9}}
  expect: {shape: [3, 4, 1, 1], data: 100 44 114 -5 -31 -17 38 86 -252 98 -59 205}
- id: conv_grad_weight/memory/single-tap-x-channels-last-2d
  why: With one tap, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 3, 2], formula: {seed: 754, low: -9, high: 9}}
    x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 755, low: -9, high: 9}}
  expect: {shape: [3, 4, 1, 1], data: 278 47 80 -25 -43 -10 22 151 153 136 182 17}
- id: conv_grad_weight/memory/single-tap-dy-and-x-channels-last-2d
  why: With one tap, a guess at the layout of dy and x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 367, low: -9, high: 9}}
    x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 368, low: -9, high: 9}}
  expect: {shape: [3, 4, 1, 1], data: -50 42 -144 -272 112 -106 119 -110 105 -82 93 -5}
- id: conv_grad_weight/memory/single-channel-dy-channels-last-2d
  why: With one channel, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4], view: channels-last, formula: {seed: 410, low: -9, high: 9}}
    x: {shape: [2, 1, 4, 5], formula: {seed: 411, low: -9, high: 9}}
  expect: {shape: [2, 1, 2, 2], data: -246 110 -146 -8 -40 -21 -126 -157}
- id: conv_grad_weight/memory/single-channel-x-channels-last-2d
  why: With one channel, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 619, low: -9, high: 9}}
    x: {shape: [2, 1, 4, 5], view: channels-last, formula: {seed: 620, low: -9, high: 9}}
  expect: {shape: [2, 1, 2, 2], data: -317 -30 -60 52 -24 -31 -16 205}
- id: conv_grad_weight/memory/single-channel-dy-and-x-channels-last-2d
  why: With one channel, a guess at the layout of dy and x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4], view: channels-last, formula: {seed: 796, low: -9, high: 9}}
    x: {shape: [2, 1, 4, 5], view: channels-last, formula: {seed: 797, low: -9, high: 9}}
  expect: {shape: [2, 1, 2, 2], data: 70 7 -131 -114 130 -87 -132 -232}
- id: conv_grad_weight/memory/1x1-stepped-2d
  why: The 1x1 shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: stepped, formula: {seed: 386, low: -9, high: 9}}
    x: {shape: [2, 4, 3, 2], view: stepped, formula: {seed: 387, low: -9, high: 9}}
  expect: {shape: [3, 4, 1, 1], data: -137 134 254 178 -77 1 -193 -165 182 -297 -113 108}
- id: conv_grad_weight/memory/1x1-offset-2d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: offset, formula: {seed: 700, low: -9, high: 9}}
    x: {shape: [2, 4, 3, 2], view: offset, formula: {seed: 701, low: -9, high: 9}}
  expect: {shape: [3, 4, 1, 1], data: 196 -60 11 -92 174 -28 87 -128 -16 84 99 -69}
- id: conv_grad_weight/memory/dy-channels-last-1d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4], view: channels-last, formula: {seed: 626, low: -9, high: 9}}
    x: {shape: [2, 6, 4], formula: {seed: 627, low: -9, high: 9}}
  expect: {shape: [4, 3, 2], digest: "544dec97fe432a9a5e74b0e7650703476d527e05e9bf7a1829412409a8a54c44"}
- id: conv_grad_weight/memory/dy-offset-1d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4], view: offset, formula: {seed: 476, low: -9, high: 9}}
    x: {shape: [2, 6, 4], formula: {seed: 477, low: -9, high: 9}}
  expect: {shape: [4, 3, 2], digest: f56b6c4e6e2b0b980dbe18890ccae267d84d1e377ed1ce9d5acbb12a46766c57}
- id: conv_grad_weight/memory/x-transposed-1d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4], formula: {seed: 292, low: -9, high: 9}}
    x: {shape: [2, 6, 4], view: transposed, formula: {seed: 293, low: -9, high: 9}}
  expect: {shape: [4, 3, 2], digest: "968f35e17f22d53c82c98d566125b3ff663c0e40e17cb078e2f9c5ddfd9f9de5"}
- id: conv_grad_weight/memory/single-cell-dy-channels-last-2d
  why: With one cell, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1], view: channels-last, data: 3 -8 -8 8 -1 -5 -7 -8}
    x: {shape: [2, 4, 1, 1], data: -4 9 6 6 2 7 -8 3}
  expect: {shape: [4, 4, 3, 3], digest: a5180cd89a667a52844e65a1b7956c2d71dbb61294efd1a916645d980824869a}
- id: conv_grad_weight/memory/single-cell-x-channels-last-2d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1], data: -2 5 5 8 -2 -4 -5 -2}
    x: {shape: [2, 4, 1, 1], view: channels-last, data: 8 4 9 9 9 5 -8 -9}
  expect: {shape: [4, 4, 3, 3], digest: e27f91fcfc673ee4ab428e2490beb82f75167e5dac3765804caa3526be927866}
- id: conv_grad_weight/memory/single-cell-dy-and-x-channels-last-2d
  why: With one cell, a guess at the layout of dy and x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1], view: channels-last, data: -7 -2 -4 -3 -7 4 3 8}
    x: {shape: [2, 4, 1, 1], view: channels-last, data: 7 2 -1 -3 -8 -8 -7 9}
  expect: {shape: [4, 4, 3, 3], digest: "7c429a1877a9afdebaee91b98982462b3b45d6a83d27e753a487ac071ae1a71e"}
- id: conv_grad_weight/memory/dy-channels-last-2d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], view: channels-last, formula: {seed: 292, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 4], formula: {seed: 293, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2], digest: dba4e22d355790641ac3b400818ef26bc093d6a2c5d3c7c9f8d8935fdfb50964}
- id: conv_grad_weight/memory/dy-stepped-2d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], view: stepped, formula: {seed: 299, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 4], formula: {seed: 300, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2], digest: "62170ad00298ca15bf21b26914b5c418d489d72a54944ce3e4beaca9ae48df47"}
- id: conv_grad_weight/memory/dy-offset-2d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], view: offset, formula: {seed: 619, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 4], formula: {seed: 620, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2], digest: "453111ef8603520b316e06d9694080a4184cfca3f4a26c2f04227acad09e768c"}
- id: conv_grad_weight/memory/x-transposed-2d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 207, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 4], view: transposed, formula: {seed: 208, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2], digest: a7fc1ae26247ed2c60812a199b90648e28256f7ff94cac825f293f0ecb744ce3}
- id: conv_grad_weight/memory/x-channels-last-2d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 482, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 4], view: channels-last, formula: {seed: 483, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2], digest: c24ba4662fb79fe6391af23d3e60f656655432a5d6da23f48b1e52d843849681}
- id: conv_grad_weight/memory/x-padded-rows-2d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 266, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 4], view: padded-rows, formula: {seed: 267, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2], digest: "5c1efff3e787d6c96f92fea56cad5c75cadcc8c72ac95caea113bf5f44731876"}
- id: conv_grad_weight/memory/x-offset-2d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 518, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 4], view: offset, formula: {seed: 519, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2], digest: "4665f2a34f5ef5af54bbabb3d1ad762f40ebfd51018e7cd5a8c49bda247cc061"}
- id: conv_grad_weight/memory/all-transposed-2d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], view: transposed, formula: {seed: 626, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 4], view: transposed, formula: {seed: 627, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2], digest: "2b88f10e9aee916a0656633650230ad5bcfece9dcd1c188bfa11641024818c04"}
- id: conv_grad_weight/memory/dy-channel-slice-2d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], view: channel-slice, formula: {seed: 163, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 4], formula: {seed: 164, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2], digest: b5436c58d3317f0cc5df185ca5d9cf2c2d81a0bcbde8752632899a2293fd966a}
- id: conv_grad_weight/memory/x-channel-slice-2d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 423, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 4], view: channel-slice, formula: {seed: 424, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2], digest: "1be02c322d08dd1adb96d2ceccd919cc210232b9077f80ea6e539da9834b9299"}
- id: conv_grad_weight/memory/out-channel-slice-2d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 664, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 4], formula: {seed: 665, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 2, 2], digest: "4714351a43e947da95aa1d689e9ab0ebe5d95553bf2df5ffb26fae2e7b073d30"}
- id: conv_grad_weight/memory/single-tap-x-channels-last-3d
  why: With one tap, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 2], formula: {seed: 26, low: -9, high: 9}}
    x: {shape: [2, 4, 2, 3, 2], view: channels-last, formula: {seed: 27, low: -9, high: 9}}
  expect: {shape: [3, 4, 1, 1, 1], data: 40 186 -25 -122 127 36 -37 90 177 213 43 -86}
- id: conv_grad_weight/memory/1x1-offset-3d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 2], view: offset, formula: {seed: 375, low: -9, high: 9}}
    x: {shape: [2, 4, 2, 3, 2], view: offset, formula: {seed: 376, low: -9, high: 9}}
  expect: {shape: [3, 4, 1, 1, 1], data: 2 217 -120 242 -76 156 12 -245 -100 228 -37 -118}
- id: conv_grad_weight/memory/out-transposed-2d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 379, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 380, low: -9, high: 9}}
  out: {view: transposed}
  expect: {shape: [2, 3, 2, 2], digest: d651f0defc3425b21e5414c555d17c6e2e10630ee4c01863bf619fed34aeb9c0}
- id: conv_grad_weight/memory/out-channels-last-2d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 857, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 858, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [2, 3, 2, 2], digest: "1d3661d00e8e050440f59fa1718659476a4e998cf5bd2a71b8382b3e8df7615b"}
- id: conv_grad_weight/memory/out-stepped-2d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 620, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 621, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 3, 2, 2], digest: "53b2fbc72717650ecb7b3fe94c9ee937219b9c69047554509783f29020999980"}
- id: conv_grad_weight/memory/out-padded-rows-2d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 34, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 35, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [2, 3, 2, 2], digest: "05e29ec802f4dc47503a0e9185f10947d32d43d3de0b754f969d11aee3276c0f"}
- id: conv_grad_weight/memory/out-offset-2d
  why: out is offset, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 181, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 182, low: -9, high: 9}}
  out: {view: offset}
  expect: {shape: [2, 3, 2, 2], digest: e0363e18639b81b8fae7d54abbfaf95d5ae9ac1d39133b5df17bd26f5d0d9ee2}
- id: conv_grad_weight/memory/finite-out-dense-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 215, low: -9, high: 9}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 216, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 2, 2], digest: "4ba06d74afeef0b30313f04724c1b55a05e8eeccf149df8b18fbfc62acebe2bd"}
- id: conv_grad_weight/memory/single-channel-dy-channels-last-3d
  why: With one channel, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], view: channels-last, formula: {seed: 269, low: -9, high: 9}}
    x: {shape: [2, 1, 3, 4, 5], formula: {seed: 270, low: -9, high: 9}}
  expect:
    shape: [2, 1, 2, 2, 2]
    data: |
      -209 -265 308 -117 -443 -222 -35 1 48 -311 -129 261 193 -243 -324 239
- id: conv_grad_weight/memory/equal-extents-dy-channels-last-2d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 385, low: -9, high: 9}}
    x: {shape: [3, 3, 3, 3], formula: {seed: 386, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3], digest: "00cb468df0998c215e8bfd91b334fdee61d2276a54ab51848bcc01d8227ebc5c"}
- id: conv_grad_weight/memory/equal-extents-x-channels-last-2d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3], formula: {seed: 708, low: -9, high: 9}}
    x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 709, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3], digest: "1a16e4f62dfbcad08a8459c4bf3ed87181096d7f9b4113870bcb048c0b2dd59e"}
- id: conv_grad_weight/memory/equal-extents-dy-and-x-channels-last-2d
  why: With equal extents, a guess at the layout of dy and x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 252, low: -9, high: 9}}
    x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 253, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3], digest: "593df5b7dc03f397904b2906851fef1965748123793bb7a01afa10dec4e5800c"}
- id: conv_grad_weight/memory/depthwise-stepped-2d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 3, 3], pads: [1, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 817, low: -9, high: 9}}
    x: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 818, low: -9, high: 9}}
  expect: {shape: [4, 1, 3, 3], digest: "6eb8a2d6076848c1d018dbf65e2c824ed95ac23f27f423856d0a538a23fdf98b"}
- id: conv_grad_weight/memory/depthwise-offset-2d
  why: The depthwise shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 3, 3], pads: [1, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 319, low: -9, high: 9}}
    x: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 320, low: -9, high: 9}}
  expect: {shape: [4, 1, 3, 3], digest: "6ed818884519ff231a0d44db8ece9f349141ed1fdcf2eb522ab6c1cfedd6cc2e"}
- id: conv_grad_weight/memory/dy-transposed-2d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 2], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4], view: transposed, formula: {seed: 227, low: -9, high: 9}}
    x: {shape: [2, 6, 4, 4], formula: {seed: 228, low: -9, high: 9}}
  expect: {shape: [4, 3, 2, 2], digest: "0b4bc3768e37dcd91ad1985c2bebfd334c045af4ed620cb40b6d1f5eb9ab4039"}
- id: conv_grad_weight/memory/dy-padded-rows-2d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 2], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4], view: padded-rows, formula: {seed: 610, low: -9, high: 9}}
    x: {shape: [2, 6, 4, 4], formula: {seed: 611, low: -9, high: 9}}
  expect: {shape: [4, 3, 2, 2], digest: dad725bbb23f89a9ef5962e4dcee3ecd8bc2bb640002f705b74cf9701b859b82}
- id: conv_grad_weight/memory/x-stepped-2d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 2], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4], formula: {seed: 538, low: -9, high: 9}}
    x: {shape: [2, 6, 4, 4], view: stepped, formula: {seed: 539, low: -9, high: 9}}
  expect: {shape: [4, 3, 2, 2], digest: dcdc2eff8657648c4b8b3ed577602d6990519967d7546bddb52bc9da04c0b3c9}
- id: conv_grad_weight/memory/dy-transposed-3d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], view: transposed, formula: {seed: 884, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 885, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2, 2], digest: e5b0cfeeca970c7826418faccf45d179377df887296a0b6bee8cc37794660d4b}
- id: conv_grad_weight/memory/dy-channels-last-3d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], view: channels-last, formula: {seed: 293, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 294, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2, 2], digest: "21e54312b07c77f516f81ca41af3e90ac5e7a06c2a8233eecc40af19db10626f"}
- id: conv_grad_weight/memory/dy-padded-rows-3d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], view: padded-rows, formula: {seed: 584, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 585, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2, 2], digest: "1fb65d7e5cf40f161bb8a0e984a3d898ed5efdd8723262a83b56900fc45c85c1"}
- id: conv_grad_weight/memory/dy-offset-3d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], view: offset, formula: {seed: 723, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 724, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2, 2], digest: dad3a2aeb89e393c141f155bff815798c7184adbcdf42840855ef470a4562136}
- id: conv_grad_weight/memory/x-transposed-3d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 356, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4, 4], view: transposed, formula: {seed: 357, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2, 2], digest: "739b0de034271b806b26aaa7aa705f65385bba73a6fe9015ca374bdb677b2de1"}
- id: conv_grad_weight/memory/x-stepped-3d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 836, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4, 4], view: stepped, formula: {seed: 837, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2, 2], digest: f456f69c1a2334b5de55171a0da7f4e8de1fc915e395ef7e9b0bf8455d6db151}
- id: conv_grad_weight/memory/all-stepped-3d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], view: stepped, formula: {seed: 254, low: -5, high: 5}}
    x: {shape: [2, 3, 3, 4, 4], view: stepped, formula: {seed: 255, low: -5, high: 5}}
  expect: {shape: [2, 3, 2, 2, 2], digest: "0b19b41a460ca814bae5df1e3bc9729e03fe691c7276ec1aeca0e7b9dec48fc0"}
- id: conv_grad_weight/memory/dy-channel-slice-3d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], view: channel-slice, formula: {seed: 21, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 22, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2, 2], digest: c0d08fd349d1c3d4c7dbe40c21008fad065e6fbda14046893bdab561f22a1014}
- id: conv_grad_weight/memory/x-channel-slice-3d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 61, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4, 4], view: channel-slice, formula: {seed: 62, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2, 2], digest: e80ba219ecffaaf45c0248728fb976a62b33eb53a4d28ff38928fa80f6813035}
- id: conv_grad_weight/memory/out-channel-slice-3d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 122, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 123, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 2, 2, 2], digest: c25cbcecb6056378b6fe54330de3f3d30fb8619fd49fe348b04cbfc1870ebd14}
- id: conv_grad_weight/memory/single-cell-dy-channels-last-3d
  why: With one cell, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1, 1], view: channels-last, data: 8 9 -7 8 6 -6 4 -4}
    x: {shape: [2, 4, 1, 1, 1], data: -8 -8 7 -7 -6 8 1 9}
  expect: {shape: [4, 4, 3, 3, 3], digest: e3d6a528e7c48aa0bd3046c22869269474124db07ebf7f2ba8ac8c302b4d551c}
- id: conv_grad_weight/memory/single-cell-x-channels-last-3d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1, 1], data: -3 -3 3 7 -2 -1 -2 8}
    x: {shape: [2, 4, 1, 1, 1], view: channels-last, data: -7 -9 -9 -3 -9 1 -1 8}
  expect: {shape: [4, 4, 3, 3, 3], digest: f3d2ffd6ad17d3bc93690def72c63fda8fa1de921899252e2c08d1d051e7da01}
- id: conv_grad_weight/memory/out-channels-last-3d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 755, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 756, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [2, 3, 2, 2, 2], digest: "73f5f08001d04def1d9e9aacc5641a8a19616ee6e626efecdb72d35f6ff25ade"}
- id: conv_grad_weight/memory/out-padded-rows-3d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 382, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 383, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [2, 3, 2, 2, 2], digest: b4f3519f5eacea4bddc2c07a167f427f457aa42e0097d84a5d9a01b42f87e678}
- id: conv_grad_weight/memory/finite-out-dense-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 774, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 775, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 2, 2, 2], digest: df9a5f8c6c30433affde669dea88f2582b148f0248c781b970fa00fedfb4f00f}
- id: conv_grad_weight/memory/depthwise-stepped-3d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 273, low: -9, high: 9}}
    x: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 274, low: -9, high: 9}}
  expect: {shape: [4, 1, 3, 3, 3], digest: c4312273d646b3d78d04e5715510d21f28990d03a6b616721169aac9ee6e9e28}
- id: conv_grad_weight/memory/finite-out-with-gaps-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], strides: [3, 3], pads: [0, 3, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 163, low: -9, high: 9}}
    x: {shape: [2, 3, 9, 9], formula: {seed: 164, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 2, 2], digest: "332f2df3499b6a95af097bda97f50309b06c25f85031ff81784075612f9fdf86"}
- id: conv_grad_weight/memory/equal-extents-dy-channels-last-3d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 840, low: -9, high: 9}}
    x: {shape: [3, 3, 3, 3, 3], formula: {seed: 841, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3, 3], digest: eb4572f97e689d188b2c23a1d02afe6a65e245135db439411cf2cd6a173053ed}
- id: conv_grad_weight/memory/equal-extents-x-channels-last-3d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3, 3], formula: {seed: 503, low: -9, high: 9}}
    x: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 504, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3, 3], digest: "8ef8ddf46b971c781b1660d8c5faf1614a19e6188ec09d6c0f948aa36525f0c8"}
- id: conv_grad_weight/memory/dy-stepped-3d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 2, 3, 4], view: stepped, formula: {seed: 662, low: -9, high: 9}}
    x: {shape: [2, 6, 3, 4, 4], formula: {seed: 663, low: -9, high: 9}}
  expect: {shape: [4, 3, 2, 2, 2], digest: b30ae215daf8f64e58d7ec607f5163b8ba1d1390f338b0665335c88d6e457621}
- id: conv_grad_weight/memory/x-channels-last-3d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 2, 3, 4], formula: {seed: 14, low: -9, high: 9}}
    x: {shape: [2, 6, 3, 4, 4], view: channels-last, formula: {seed: 15, low: -9, high: 9}}
  expect: {shape: [4, 3, 2, 2, 2], digest: "588f295cc9fead84264187ba1d2e7ebae003c1e5f125a8c41d7aa6fe50da81b8"}
- id: conv_grad_weight/memory/x-offset-3d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 2, 3, 4], formula: {seed: 544, low: -9, high: 9}}
    x: {shape: [2, 6, 3, 4, 4], view: offset, formula: {seed: 545, low: -9, high: 9}}
  expect: {shape: [4, 3, 2, 2, 2], digest: eb0b706198aa97f3281465ce1f64363ad01d6a6e7e95eb3cd146a866c4a742eb}
- id: conv_grad_weight/memory/finite-out-with-gaps-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 352, low: -9, high: 9}}
    x: {shape: [2, 3, 6, 9, 9], formula: {seed: 353, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 2, 2, 2], digest: a620deadc75c700414ae9b2574ac1f67d0a6ebee8a2ebee054e2220ce76c0a7c}
