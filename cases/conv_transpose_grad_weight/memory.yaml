# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
tags: [memory]
cases:
- id: conv_transpose_grad_weight/memory/length-1-1d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2], strides: [2]}
  inputs:
    dy: {shape: [1, 1, 2], data: -6 -8}
    x: {shape: [1, 1, 1], data: "-1"}
  expect: {shape: [1, 1, 2], data: 6 8}
- id: conv_transpose_grad_weight/memory/length-1-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -9 -7}
    x: {shape: [1, 1, 1, 1], data: "-1"}
  expect: {shape: [1, 1, 1, 2], data: 9 7}
- id: conv_transpose_grad_weight/memory/length-2-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 4], data: 9 9 -9 9}
    x: {shape: [1, 1, 1, 2], data: -3 9}
  expect: {shape: [1, 1, 1, 2], data: -108 54}
- id: conv_transpose_grad_weight/memory/length-3-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 6], data: 3 1 -4 -7 9 -8}
    x: {shape: [1, 1, 1, 3], data: -5 3 5}
  expect: {shape: [1, 1, 1, 2], data: 18 -66}
- id: conv_transpose_grad_weight/memory/length-3-3d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1, 2], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 6], data: 9 5 -6 3 9 6}
    x: {shape: [1, 1, 1, 1, 3], data: -2 2 -2}
  expect: {shape: [1, 1, 1, 1, 2], data: -48 -16}
- id: conv_transpose_grad_weight/memory/single-channel-dy-channels-last-1d
  why: With one channel, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 5], view: channels-last, formula: {seed: 540, low: -9, high: 9}}
    x: {shape: [2, 1, 4], data: -6 -8 6 8 3 5 -1 -1}
  expect: {shape: [1, 2, 2], data: -72 -105 -82 -113}
- id: conv_transpose_grad_weight/memory/single-channel-x-channels-last-1d
  why: With one channel, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 24, low: -9, high: 9}}
    x: {shape: [2, 1, 4], view: channels-last, data: 5 -7 9 -4 -2 -6 5 5}
  expect: {shape: [1, 2, 2], data: -55 -125 -31 60}
- id: conv_transpose_grad_weight/memory/single-tap-dy-channels-last-1d
  why: With one tap, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 1]}
  inputs:
    dy: {shape: [2, 3, 2], view: channels-last, data: 9 6 1 3 -6 -2 -9 1 2 -1 -1 5}
    x: {shape: [2, 4, 2], data: 7 4 5 -9 3 7 -1 -6 7 4 6 -3 -6 8 -1 -6}
  expect: {shape: [4, 3, 1], data: 28 29 -37 -66 -7 -33 131 4 14 -42 -15 -11}
- id: conv_transpose_grad_weight/memory/single-tap-x-channels-last-1d
  why: With one tap, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 1]}
  inputs:
    dy: {shape: [2, 3, 2], data: -5 7 -5 -8 -5 5 2 -3 1 -2 -9 4}
    x: {shape: [2, 4, 2], view: channels-last, data: 1 -2 -6 9 6 6 -9 -6 -1 -9 9 1 6 -6 -4 6}
  expect: {shape: [4, 3, 1], data: 6 28 -42 108 -35 -2 42 -60 -78 -23 77 75}
- id: conv_transpose_grad_weight/memory/1x1-stepped-1d
  why: The 1x1 shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 1]}
  inputs:
    dy: {shape: [2, 3, 2], view: stepped, data: -2 -9 5 -6 -2 -5 9 1 -1 9 3 3}
    x: {shape: [2, 4, 2], view: stepped, data: 3 -3 1 8 -2 3 6 -3 7 -9 7 -3 -3 -3 -5 -8}
  expect: {shape: [4, 3, 1], data: 75 -55 3 -14 -77 -30 -53 -52 -29 -38 -19 -36}
- id: conv_transpose_grad_weight/memory/dy-transposed-1d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: transposed, data: 1 -1 3 1 4 9 -7 6 9 5 3 8 -1 -8 -8 4}
    x: {shape: [2, 3, 4], formula: {seed: 23, low: -9, high: 9}}
  expect: {shape: [3, 2, 2], data: -52 -26 -88 106 34 -4 -9 -229 -86 -106 80 24}
- id: conv_transpose_grad_weight/memory/dy-stepped-1d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: stepped, data: -8 -8 -5 -4 -7 3 5 7 2 9 9 -4 -4 -4 6 9}
    x: {shape: [2, 3, 4], formula: {seed: 395, low: -9, high: 9}}
  expect: {shape: [3, 2, 2], data: 96 -42 106 37 90 34 134 107 -164 -30 55 5}
- id: conv_transpose_grad_weight/memory/dy-padded-rows-1d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: padded-rows, data: -1 3 -7 4 5 -3 -2 -2 -6 -9 8 -9 -9 4 4 4}
    x: {shape: [2, 3, 4], formula: {seed: 215, low: -9, high: 9}}
  expect: {shape: [3, 2, 2], data: 67 105 145 1 -72 -112 -65 -72 -20 -32 -14 82}
- id: conv_transpose_grad_weight/memory/x-channels-last-1d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 4 7 -9 -1 4 1 5 6 1 -6 8 8 -4 2 -9 -2}
    x: {shape: [2, 3, 4], view: channels-last, formula: {seed: 311, low: -9, high: 9}}
  expect: {shape: [3, 2, 2], data: 92 107 -92 -45 50 52 -77 46 -74 -101 -9 68}
- id: conv_transpose_grad_weight/memory/x-stepped-1d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 6 -8 -6 -8 2 -4 6 -7 1 8 -7 -1 -3 6 -1 2}
    x: {shape: [2, 3, 4], view: stepped, formula: {seed: 121, low: -9, high: 9}}
  expect: {shape: [3, 2, 2], data: -4 117 -54 143 86 -77 46 -51 186 -42 52 -30}
- id: conv_transpose_grad_weight/memory/x-offset-1d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 9 -3 9 5 -5 8 7 -4 -6 -4 -9 -5 5 -9 4 -8}
    x: {shape: [2, 3, 4], view: offset, formula: {seed: 876, low: -9, high: 9}}
  expect: {shape: [3, 2, 2], data: -128 -284 -71 83 -77 150 124 -92 117 31 90 17}
- id: conv_transpose_grad_weight/memory/all-offset-1d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: offset, data: 2 -4 9 -2 2 1 -2 -8 -5 7 6 6 -6 -3 6 3}
    x: {shape: [2, 3, 4], view: offset, formula: {seed: 188, low: -9, high: 9}}
  expect: {shape: [3, 2, 2], data: -12 73 -20 77 -147 -86 57 47 81 -31 -48 -83}
- id: conv_transpose_grad_weight/memory/dy-channel-slice-1d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: channel-slice, data: 1 5 -7 6 4 -7 9 -5 -2 -3 -9 -8 -7 2 -3 -8}
    x: {shape: [2, 3, 4], formula: {seed: 154, low: -9, high: 9}}
  expect: {shape: [3, 2, 2], data: 43 39 -29 22 20 17 -52 39 8 -51 -12 -47}
- id: conv_transpose_grad_weight/memory/x-channel-slice-1d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 3 -4 -2 8 6 7 3 -6 -9 4 8 -5 -1 8 4 8}
    x: {shape: [2, 3, 4], view: channel-slice, formula: {seed: 428, low: -9, high: 9}}
  expect: {shape: [3, 2, 2], data: 100 -10 10 80 125 -159 -77 -2 -8 -143 -13 -30}
- id: conv_transpose_grad_weight/memory/out-channel-slice-1d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 6 9 4 -4 -2 4 7 -6 5 2 8 -6 -2 -2 -9}
    x: {shape: [2, 3, 4], formula: {seed: 708, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [3, 2, 2], data: -12 99 -42 -26 -120 -101 22 -30 118 25 16 41}
- id: conv_transpose_grad_weight/memory/out-transposed-1d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 766, low: -9, high: 9}}
    x: {shape: [2, 3, 4], formula: {seed: 767, low: -9, high: 9}}
  out: {view: transposed}
  expect: {shape: [3, 2, 2], data: 39 117 7 -232 -2 70 -14 14 -37 25 96 -134}
- id: conv_transpose_grad_weight/memory/out-stepped-1d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 18, low: -9, high: 9}}
    x: {shape: [2, 3, 4], formula: {seed: 19, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [3, 2, 2], data: 93 -138 -37 -77 -15 -15 -48 92 90 -117 51 -31}
- id: conv_transpose_grad_weight/memory/out-padded-rows-1d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 558, low: -9, high: 9}}
    x: {shape: [2, 3, 4], formula: {seed: 559, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [3, 2, 2], data: 80 133 163 -109 -42 -123 -41 -67 -38 -236 -53 12}
- id: conv_transpose_grad_weight/memory/finite-out-dense-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 327, low: -9, high: 9}}
    x: {shape: [2, 3, 4], formula: {seed: 328, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [3, 2, 2], data: -161 67 -62 -8 55 -32 -31 -97 -51 -32 -3 77}
- id: conv_transpose_grad_weight/memory/single-cell-dy-channels-last-1d
  why: With one cell, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 4, 1], view: channels-last, data: -1 8 5 -3 -6 8 -3 8}
    x: {shape: [2, 4, 1], data: 4 8 1 -3 -8 8 -2 -6}
  expect: {shape: [4, 4, 3], digest: "69362c2b1809bcef6fd123b28296b4ef857d540ef6e064a0a203f01ccff04065"}
- id: conv_transpose_grad_weight/memory/single-cell-x-channels-last-1d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 4, 1], data: -5 -5 8 9 7 8 -1 -8}
    x: {shape: [2, 4, 1], view: channels-last, data: 9 -3 7 1 -1 1 2 -3}
  expect: {shape: [4, 4, 3], digest: "511eb09b9de9e20c2b134cb2793f52618979bc638473a731e5a8148df7dfe928"}
- id: conv_transpose_grad_weight/memory/finite-out-with-gaps-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2], strides: [3], pads: [3, 0], output_padding: [1]}
  inputs:
    dy: {shape: [2, 2, 9], formula: {seed: 522, low: -9, high: 9}}
    x: {shape: [2, 3, 4], formula: {seed: 523, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [3, 2, 2], data: -149 -65 -54 151 -70 13 -73 49 -65 -24 3 12}
- id: conv_transpose_grad_weight/memory/equal-extents-dy-channels-last-1d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [3, 3, 3], view: channels-last, formula: {seed: 277, low: -9, high: 9}}
    x: {shape: [3, 3, 3], formula: {seed: 278, low: -9, high: 9}}
  expect: {shape: [3, 3, 3], digest: "3f7ed8c06fb2f7f76534ce48e64f073c0fce5b423460963d2ea703134496e260"}
- id: conv_transpose_grad_weight/memory/equal-extents-x-channels-last-1d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [3, 3, 3], formula: {seed: 826, low: -9, high: 9}}
    x: {shape: [3, 3, 3], view: channels-last, formula: {seed: 827, low: -9, high: 9}}
  expect: {shape: [3, 3, 3], digest: "7e195d386d457c3a2c679442c86087cf2e43224793549178eea0058756d56fc4"}
- id: conv_transpose_grad_weight/memory/depthwise-offset-1d
  why: The depthwise shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 3], pads: [1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 9], view: offset, formula: {seed: 296, low: -9, high: 9}}
    x: {shape: [1, 4, 9], view: offset, formula: {seed: 297, low: -9, high: 9}}
  expect: {shape: [4, 1, 3], data: 47 21 -51 -60 3 100 69 25 108 -33 43 239}
- id: conv_transpose_grad_weight/memory/single-tap-dy-channels-last-2d
  why: With one tap, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 102, low: -9, high: 9}}
    x: {shape: [2, 4, 3, 2], formula: {seed: 103, low: -9, high: 9}}
  expect: {shape: [4, 3, 1, 1], data: -174 -160 103 61 -121 14 -264 -127 283 -276 23 181}
- id: conv_transpose_grad_weight/memory/single-tap-x-channels-last-2d
  why: With one tap, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 3, 2], formula: {seed: 55, low: -9, high: 9}}
    x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 56, low: -9, high: 9}}
  expect: {shape: [4, 3, 1, 1], data: 133 -85 -6 -1 -186 -203 -8 180 148 -39 25 130}
- id: conv_transpose_grad_weight/memory/single-tap-dy-and-x-channels-last-2d
  why: With one tap, a guess at the layout of dy and x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 510, low: -9, high: 9}}
    x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 511, low: -9, high: 9}}
  expect: {shape: [4, 3, 1, 1], data: -95 -181 64 61 37 -240 -36 -64 43 -150 22 -23}
- id: conv_transpose_grad_weight/memory/1x1-stepped-2d
  why: The 1x1 shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: stepped, formula: {seed: 361, low: -9, high: 9}}
    x: {shape: [2, 4, 3, 2], view: stepped, formula: {seed: 362, low: -9, high: 9}}
  expect: {shape: [4, 3, 1, 1], data: 88 -110 164 108 -106 7 127 -103 21 151 -66 97}
- id: conv_transpose_grad_weight/memory/1x1-offset-2d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: offset, formula: {seed: 758, low: -9, high: 9}}
    x: {shape: [2, 4, 3, 2], view: offset, formula: {seed: 759, low: -9, high: 9}}
  expect: {shape: [4, 3, 1, 1], data: 18 -4 311 48 -65 93 -145 91 146 -39 -34 -44}
- id: conv_transpose_grad_weight/memory/dy-channels-last-1d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4], view: channels-last, formula: {seed: 711, low: -9, high: 9}}
    x: {shape: [2, 6, 4], formula: {seed: 712, low: -9, high: 9}}
  expect: {shape: [6, 2, 2], digest: "3974fe3b302c9ed9a5e9c285aaa3377e6410dcb9aa22641672bd4c385353a01e"}
- id: conv_transpose_grad_weight/memory/dy-offset-1d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4], view: offset, formula: {seed: 454, low: -9, high: 9}}
    x: {shape: [2, 6, 4], formula: {seed: 455, low: -9, high: 9}}
  expect: {shape: [6, 2, 2], digest: c752564df02cd22bc28064ddf70ad1da446f06ae04b016ad2114475bb1f8590f}
- id: conv_transpose_grad_weight/memory/x-transposed-1d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4], formula: {seed: 561, low: -9, high: 9}}
    x: {shape: [2, 6, 4], view: transposed, formula: {seed: 562, low: -9, high: 9}}
  expect: {shape: [6, 2, 2], digest: bf6807e02b31e905844de5acefefce7eaa01f130f8f2585e434f7885e4c38ec1}
- id: conv_transpose_grad_weight/memory/single-channel-dy-channels-last-2d
  why: With one channel, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 5], view: channels-last, formula: {seed: 784, low: -9, high: 9}}
    x: {shape: [2, 1, 3, 4], formula: {seed: 785, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2], data: 253 162 137 -110 -129 173 -60 125}
- id: conv_transpose_grad_weight/memory/single-channel-x-channels-last-2d
  why: With one channel, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 101, low: -9, high: 9}}
    x: {shape: [2, 1, 3, 4], view: channels-last, formula: {seed: 102, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2], data: -129 48 -138 170 76 232 171 -239}
- id: conv_transpose_grad_weight/memory/single-channel-dy-and-x-channels-last-2d
  why: With one channel, a guess at the layout of dy and x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 5], view: channels-last, formula: {seed: 505, low: -9, high: 9}}
    x: {shape: [2, 1, 3, 4], view: channels-last, formula: {seed: 506, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2], data: 186 39 -145 -20 -14 -63 152 -90}
- id: conv_transpose_grad_weight/memory/dy-channels-last-2d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], view: channels-last, formula: {seed: 596, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], formula: {seed: 597, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2], digest: "79749e8c684bed86db098bdfd59ce2d217e82c6fccc5824c2bc3c2d95c146273"}
- id: conv_transpose_grad_weight/memory/dy-stepped-2d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], view: stepped, formula: {seed: 234, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], formula: {seed: 235, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2], digest: "43e6cbf1434f818a4e8b1b7022c19617b078d7b6cda3db14ebb9b629f8d7ddf9"}
- id: conv_transpose_grad_weight/memory/dy-offset-2d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], view: offset, formula: {seed: 228, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], formula: {seed: 229, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2], digest: "35ba6253041185118ecce2fa03e683dc70013488977b5684af141f52734d69ed"}
- id: conv_transpose_grad_weight/memory/x-transposed-2d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], formula: {seed: 776, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], view: transposed, formula: {seed: 777, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2], digest: "14e91b8aec55f0e51f5fd40b760ffde733bf67bf65fef8d0dea3d3ed66fbb93f"}
- id: conv_transpose_grad_weight/memory/x-channels-last-2d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], formula: {seed: 448, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], view: channels-last, formula: {seed: 449, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2], digest: eab37ad20a29f62375b17e3f20d837e0198932948f98c947d8fd4fb5ff754945}
- id: conv_transpose_grad_weight/memory/x-padded-rows-2d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], formula: {seed: 214, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], view: padded-rows, formula: {seed: 215, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2], digest: "732ef500a8ac9a5e283effb50039057342c222c010004baae462301d1ed5b6b1"}
- id: conv_transpose_grad_weight/memory/x-offset-2d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], formula: {seed: 641, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], view: offset, formula: {seed: 642, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2], digest: "6718354a9da042db3f52ea421810411a21ea20a835daa474b9448c6a97c7e37e"}
- id: conv_transpose_grad_weight/memory/all-transposed-2d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], view: transposed, formula: {seed: 247, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], view: transposed, formula: {seed: 248, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2], digest: "7792eb5d99823e5b4cffccd05e0bf9f779007c56c504b52a3d758fc145c94209"}
- id: conv_transpose_grad_weight/memory/single-cell-dy-channels-last-2d
  why: With one cell, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1], view: channels-last, data: 6 -6 -3 9 9 8 -5 -8}
    x: {shape: [2, 4, 1, 1], data: 5 -4 -5 -6 2 8 -8 -3}
  expect: {shape: [4, 4, 3, 3], digest: ffa38f414770eb533ea6bbb31b257ead26a7eb97d562fef3d021fbd908f1217c}
- id: conv_transpose_grad_weight/memory/single-cell-x-channels-last-2d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1], data: -9 8 7 -2 -9 -7 5 7}
    x: {shape: [2, 4, 1, 1], view: channels-last, data: -5 3 6 2 -6 -2 -3 8}
  expect: {shape: [4, 4, 3, 3], digest: ecf5db81fa9832a9b8fee46d411dd307203c85e8c5d0a0a6499f0b71eebf9a6d}
- id: conv_transpose_grad_weight/memory/single-cell-dy-and-x-channels-last-2d
  why: With one cell, a guess at the layout of dy and x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1], view: channels-last, data: -8 -2 -1 -3 -1 5 -9 -9}
    x: {shape: [2, 4, 1, 1], view: channels-last, data: 6 -8 -2 6 3 3 -1 4}
  expect: {shape: [4, 4, 3, 3], digest: "91d30c874affd9086a7a24664502e4adda330e4ddbc2325f5b7cdfbe703ee651"}
- id: conv_transpose_grad_weight/memory/dy-channel-slice-2d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], view: channel-slice, formula: {seed: 815, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], formula: {seed: 816, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2], digest: d8230d8202bd365a9e4d78d963d1d07ffffc5b41001347a2cd2a822e0e1ebc4c}
- id: conv_transpose_grad_weight/memory/x-channel-slice-2d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], formula: {seed: 338, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], view: channel-slice, formula: {seed: 339, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2], digest: "1bb338397f269035dc2e245d262b455f9cd47b99364b2e8fca72ffc6f8bc0267"}
- id: conv_transpose_grad_weight/memory/out-channel-slice-2d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], formula: {seed: 416, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], formula: {seed: 417, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [3, 2, 2, 2], digest: "10d0a6931f1b054ed06a4fac2e0d41622d858e8bd122184dcdba1ab9dff5ead0"}
- id: conv_transpose_grad_weight/memory/out-transposed-2d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 204, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], formula: {seed: 205, low: -9, high: 9}}
  out: {view: transposed}
  expect: {shape: [3, 2, 2, 2], digest: "3fd31bcfcaee13a68c6e1c4a0016f161f6ed14e159fc75a599c12d9fd7216096"}
- id: conv_transpose_grad_weight/memory/out-channels-last-2d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 729, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], formula: {seed: 730, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [3, 2, 2, 2], digest: "3b9ca24871ebf82710d34456a14aaf0b5703271098ce5547ec97f58a34140f35"}
- id: conv_transpose_grad_weight/memory/out-stepped-2d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 557, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], formula: {seed: 558, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [3, 2, 2, 2], digest: e312bb8eaa45fda2bf37a46e66afee9535355211d1ab6b9d80766cd77bc949ee}
- id: conv_transpose_grad_weight/memory/out-padded-rows-2d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 361, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], formula: {seed: 362, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [3, 2, 2, 2], digest: "912e5f37ee822718ed77d8e177002418b3af6843277f16840331a1c3bed6336a"}
- id: conv_transpose_grad_weight/memory/out-offset-2d
  why: out is offset, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 215, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], formula: {seed: 216, low: -9, high: 9}}
  out: {view: offset}
  expect: {shape: [3, 2, 2, 2], digest: "2d4bc8e04e558303904f34f6a74f9bedc1c053d5c996bf5f7de572a4784788e4"}
- id: conv_transpose_grad_weight/memory/finite-out-dense-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 492, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], formula: {seed: 493, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [3, 2, 2, 2], digest: cfbd1e5c42ec30516bb81b26fcd894a5b1789266a28cd17b7b149a079c04a0d4}
- id: conv_transpose_grad_weight/memory/single-tap-x-channels-last-3d
  why: With one tap, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 2], formula: {seed: 186, low: -9, high: 9}}
    x: {shape: [2, 4, 2, 3, 2], view: channels-last, formula: {seed: 187, low: -9, high: 9}}
  expect: {shape: [4, 3, 1, 1, 1], data: -18 197 86 -50 37 -20 -252 -238 365 300 -91 43}
- id: conv_transpose_grad_weight/memory/1x1-offset-3d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 2], view: offset, formula: {seed: 849, low: -9, high: 9}}
    x: {shape: [2, 4, 2, 3, 2], view: offset, formula: {seed: 850, low: -9, high: 9}}
  expect: {shape: [4, 3, 1, 1, 1], data: 122 142 1 -148 -117 -14 -274 110 -4 -102 -76 -115}
- id: conv_transpose_grad_weight/memory/equal-extents-dy-channels-last-2d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 805, low: -9, high: 9}}
    x: {shape: [3, 3, 3, 3], formula: {seed: 806, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3], digest: "55b9e9a104042f616b4364a13c48f1f7762b60e5517c17dbb2e8db2a44add4d9"}
- id: conv_transpose_grad_weight/memory/equal-extents-x-channels-last-2d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3], formula: {seed: 175, low: -9, high: 9}}
    x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 176, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3], digest: "412f1524a08f1be0290310c9bacc0bf8ac48aed225e5710fe38c2ab6c45e8d19"}
- id: conv_transpose_grad_weight/memory/equal-extents-dy-and-x-channels-last-2d
  why: With equal extents, a guess at the layout of dy and x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 431, low: -9, high: 9}}
    x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 432, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3], digest: "3f877e8de94d65bae8f515541d97fbd88d0a6fd73a63a6246a3aafde7f86afaa"}
- id: conv_transpose_grad_weight/memory/depthwise-stepped-2d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 3, 3], pads: [1, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 536, low: -9, high: 9}}
    x: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 537, low: -9, high: 9}}
  expect: {shape: [4, 1, 3, 3], digest: f9341b0c5aefa45c6b11b677daf371454aff2680ff98d2e16058e07dfd13be95}
- id: conv_transpose_grad_weight/memory/depthwise-offset-2d
  why: The depthwise shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 3, 3], pads: [1, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 388, low: -9, high: 9}}
    x: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 389, low: -9, high: 9}}
  expect: {shape: [4, 1, 3, 3], digest: "1c3d871ccbe11de0fe3eba9cf58d459665840fca866eaa2460ac030eb46950dd"}
- id: conv_transpose_grad_weight/memory/single-channel-dy-channels-last-3d
  why: With one channel, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], view: channels-last, formula: {seed: 7, low: -9, high: 9}}
    x: {shape: [2, 1, 2, 3, 4], formula: {seed: 8, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2, 2], data: 109 -247 -45 55 -154 367 14 572 250 117 -120 -51 -56 -243 -26 -91}
- id: conv_transpose_grad_weight/memory/dy-transposed-2d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2, 2], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4, 4], view: transposed, formula: {seed: 444, low: -9, high: 9}}
    x: {shape: [2, 6, 3, 4], formula: {seed: 445, low: -9, high: 9}}
  expect: {shape: [6, 2, 2, 2], digest: "8dfbcacf3b5f476d28a3a0356fed96eba8edf75892ca623f03e6584304a974c1"}
- id: conv_transpose_grad_weight/memory/dy-padded-rows-2d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2, 2], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4, 4], view: padded-rows, formula: {seed: 382, low: -9, high: 9}}
    x: {shape: [2, 6, 3, 4], formula: {seed: 383, low: -9, high: 9}}
  expect: {shape: [6, 2, 2, 2], digest: d540ee15324cf5b40bcec85ca8df4dac645c3790b6bcf618eb25a23de2774ccf}
- id: conv_transpose_grad_weight/memory/x-stepped-2d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2, 2], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4, 4], formula: {seed: 752, low: -9, high: 9}}
    x: {shape: [2, 6, 3, 4], view: stepped, formula: {seed: 753, low: -9, high: 9}}
  expect: {shape: [6, 2, 2, 2], digest: "61af41b97783779a9188ff2f8ce44fe249e9b4bee1321b16cc44e3d9a355c3e1"}
- id: conv_transpose_grad_weight/memory/dy-transposed-3d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], view: transposed, formula: {seed: 307, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 308, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2, 2], digest: "6f6ec0742e09fa025027007221e19cbaa1ef955d90e2ffb5e7a8ead5f8f83f23"}
- id: conv_transpose_grad_weight/memory/dy-channels-last-3d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], view: channels-last, formula: {seed: 590, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 591, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2, 2], digest: "5394fd39d6cb8d808318c01ac0f9d6e73b76dec59403088f2386a7d4ce21b930"}
- id: conv_transpose_grad_weight/memory/dy-padded-rows-3d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], view: padded-rows, formula: {seed: 170, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 171, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2, 2], digest: "0cfdded4e418dbda4047d8b5f5e6715df16f1215020205d1a74d075f168c0d64"}
- id: conv_transpose_grad_weight/memory/dy-offset-3d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], view: offset, formula: {seed: 359, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 360, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2, 2], digest: d347b36bb1c5188660bf21912e0b479cd4ed7541b23c258de98a78a9ea6d4032}
- id: conv_transpose_grad_weight/memory/x-transposed-3d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], formula: {seed: 765, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 3, 4], view: transposed, formula: {seed: 766, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2, 2], digest: "68f99711b16b15054f304d13831cd21275e9928a05668128a0adcc36e90e5753"}
- id: conv_transpose_grad_weight/memory/x-stepped-3d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], formula: {seed: 243, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 3, 4], view: stepped, formula: {seed: 244, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2, 2], digest: "81d40a6db283aa350196ac488f195fd0c98cf83d078756424b50b5a00ebf80f2"}
- id: conv_transpose_grad_weight/memory/all-stepped-3d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], view: stepped, formula: {seed: 485, low: -5, high: 5}}
    x: {shape: [2, 3, 2, 3, 4], view: stepped, formula: {seed: 486, low: -5, high: 5}}
  expect: {shape: [3, 2, 2, 2, 2], digest: "09e8197fde8ef92aab09b9171f2dd2a85b11b6198d2cd6db297ef794e3490e87"}
- id: conv_transpose_grad_weight/memory/dy-channel-slice-3d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], view: channel-slice, formula: {seed: 454, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 455, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2, 2], digest: "918ba860bd28f3434201a424c8622bdb1a726a233219d6cf4b565466e485e497"}
- id: conv_transpose_grad_weight/memory/x-channel-slice-3d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], formula: {seed: 820, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 3, 4], view: channel-slice, formula: {seed: 821, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2, 2], digest: afd5a106963ed1a6caa8ade26b798d6d083b5d6a95a920c2f6344218520a2699}
- id: conv_transpose_grad_weight/memory/out-channel-slice-3d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], formula: {seed: 573, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 574, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [3, 2, 2, 2, 2], digest: "0c352b33aeb57a01a2bad6b97aad36e1a091a0f8df546fcc9e35f7693201c7b1"}
- id: conv_transpose_grad_weight/memory/finite-out-with-gaps-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2], strides: [3, 3], pads: [0, 3, 0, 0], output_padding: [1, 1]}
  inputs:
    dy: {shape: [2, 2, 9, 9], formula: {seed: 523, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 4], formula: {seed: 524, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [3, 2, 2, 2], digest: "3159d96240dbb92e725c1486c94c4e9fdc2b3b22666920c69e56875a21e6e783"}
- id: conv_transpose_grad_weight/memory/out-channels-last-3d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 780, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 781, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [3, 2, 2, 2, 2], digest: "77e15db2e50b64d4633450f4bda92d169ae57f058624307f68804a1991872adc"}
- id: conv_transpose_grad_weight/memory/out-padded-rows-3d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 546, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 547, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [3, 2, 2, 2, 2], digest: "90be19ecca4d7c1e430aff43b536020d26a292a1fe6b2c102dfa22e22b4ab2b6"}
- id: conv_transpose_grad_weight/memory/finite-out-dense-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 394, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 395, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [3, 2, 2, 2, 2], digest: d90b14ad8ba2141c2c35f55d365034888e11a0220abdad71e8f946f927f1aca2}
- id: conv_transpose_grad_weight/memory/single-cell-dy-channels-last-3d
  why: With one cell, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1, 1], view: channels-last, data: -9 -3 2 1 2 3 -8 8}
    x: {shape: [2, 4, 1, 1, 1], data: 6 6 -1 -8 2 -5 -4 -2}
  expect: {shape: [4, 4, 3, 3, 3], digest: "99986c92b2b7e6639c261da49878c0dc9b44135da327256935be709f8ce3a1f5"}
- id: conv_transpose_grad_weight/memory/single-cell-x-channels-last-3d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1, 1], data: 4 -4 -5 7 6 -3 -6 -7}
    x: {shape: [2, 4, 1, 1, 1], view: channels-last, data: 8 -5 9 2 5 6 6 -3}
  expect: {shape: [4, 4, 3, 3, 3], digest: "88c39b60da962107457da775bb2acf07625b7f5a8a058a1d9aea1064a7e30c6e"}
- id: conv_transpose_grad_weight/memory/depthwise-stepped-3d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 457, low: -9, high: 9}}
    x: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 458, low: -9, high: 9}}
  expect: {shape: [4, 1, 3, 3, 3], digest: "34cb0b36087633b44a748141ffde880795635e50340c126b45ebbbf675b69b59"}
- id: conv_transpose_grad_weight/memory/equal-extents-dy-channels-last-3d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 18, low: -9, high: 9}}
    x: {shape: [3, 3, 3, 3, 3], formula: {seed: 19, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3, 3], digest: "0a0ecd2f7eca53afed2e74c25f0c00c247c0983185c56087d1643afeabfdbe4e"}
- id: conv_transpose_grad_weight/memory/equal-extents-x-channels-last-3d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3, 3], formula: {seed: 777, low: -9, high: 9}}
    x: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 778, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3, 3], digest: ad50d4cc61e0f69fbddf278c8910a813514757bb96260b8c63734e4c88cf1231}
- id: conv_transpose_grad_weight/memory/dy-stepped-3d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4, 4], view: stepped, formula: {seed: 126, low: -9, high: 9}}
    x: {shape: [2, 6, 2, 3, 4], formula: {seed: 127, low: -9, high: 9}}
  expect: {shape: [6, 2, 2, 2, 2], digest: "608c7e51d38efe223d83f12a000d3a7109f650a9febd07b263917053f1ae410b"}
- id: conv_transpose_grad_weight/memory/x-channels-last-3d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4, 4], formula: {seed: 806, low: -9, high: 9}}
    x: {shape: [2, 6, 2, 3, 4], view: channels-last, formula: {seed: 807, low: -9, high: 9}}
  expect: {shape: [6, 2, 2, 2, 2], digest: "37d3f73c404ebc75c2f9cde731434d06e6c5852033c1ad125b61b95bf81e2bec"}
- id: conv_transpose_grad_weight/memory/x-offset-3d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4, 4], formula: {seed: 786, low: -9, high: 9}}
    x: {shape: [2, 6, 2, 3, 4], view: offset, formula: {seed: 787, low: -9, high: 9}}
  expect: {shape: [6, 2, 2, 2, 2], digest: cc71876d0796dfd4850430cd27a4d50265d0be51dd72fd15aa895eb075be053a}
- id: conv_transpose_grad_weight/memory/finite-out-with-gaps-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2], strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 0], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 6, 9, 9], formula: {seed: 554, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 555, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [3, 2, 2, 2, 2], digest: "38b6eb6754975b3235264c6a832b9385c70eae34c3ceabedd5168927526e7f52"}
