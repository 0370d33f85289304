# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [memory]
cases:
- id: conv_transpose/memory/length-1-1d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [1, 1, 1], data: "-9"}
    w: {shape: [1, 1, 2], data: 4 4}
  expect: {shape: [1, 1, 2], data: -36 -36}
- id: conv_transpose/memory/length-1-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 1, 1, 1], data: "-2"}
    w: {shape: [1, 1, 1, 2], data: 2 -4}
  expect: {shape: [1, 1, 1, 2], data: -4 8}
- id: conv_transpose/memory/length-2-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 1, 1, 2], data: 3 5}
    w: {shape: [1, 1, 1, 2], data: 6 2}
  expect: {shape: [1, 1, 1, 4], data: 18 6 30 10}
- id: conv_transpose/memory/length-3-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 1, 1, 3], data: 1 -6 -3}
    w: {shape: [1, 1, 1, 2], data: 7 7}
  expect: {shape: [1, 1, 1, 6], data: 7 7 -42 -42 -21 -21}
- id: conv_transpose/memory/length-3-3d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 1, 1, 1, 3], data: 4 1 9}
    w: {shape: [1, 1, 1, 1, 2], data: -2 4}
  expect: {shape: [1, 1, 1, 1, 6], data: -8 16 -2 4 -18 36}
- id: conv_transpose/memory/single-channel-w-channels-last-1d
  why: With one channel, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 1, 4], data: -8 5 1 -5 1 -6 6 -1}
    w: {shape: [1, 2, 2], view: channels-last, data: 1 1 6 2}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 5], data: -7 -2 7 -3 -4 -46 16 18 -26 -8 2 -4 1 6 0 8 -32 26 8 0}
- id: conv_transpose/memory/1x1-stepped-1d
  why: The 1x1 shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 2], view: stepped, data: -4 6 -2 2 -4 -1 -4 -9 7 -3 5 3 9 -4 -4 3}
    w: {shape: [4, 3, 1], view: stepped, data: -1 9 -4 4 5 1 6 9 8 5 4 7}
  expect: {shape: [2, 3, 2], data: -48 -49 -98 19 -46 -93 47 6 153 -36 21 4}
- id: conv_transpose/memory/single-tap-x-channels-last-1d
  why: With one tap, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 2], view: channels-last, data: 9 -7 -8 2 -1 -9 9 2 -2 4 3 4 -3 7 -9 -7}
    w: {shape: [4, 3, 1], data: -8 -3 8 4 -7 8 -5 6 -2 -7 -2 2}
    bias: {shape: [3], data: 2 -1 -3}
  expect: {shape: [2, 3, 2], data: -160 97 4 -52 25 -21 108 0 -16 15 -7 33}
- id: conv_transpose/memory/x-transposed-1d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], view: transposed, formula: {seed: 361, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: -4 -8 7 1 -8 -1 -4 5 -6 7 7 -8}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 4], data: 54 -86 -81 -80 -36 66 22 53 -59 -73 -59 -57 -124 54 139 -8}
- id: conv_transpose/memory/x-stepped-1d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], view: stepped, formula: {seed: 754, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: 6 -6 5 -5 3 -6 2 -5 6 6 7 2}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [2, 2, 4], data: -91 104 -85 -67 -44 76 -88 -38 -19 56 104 -7 -6 18 109 -24}
- id: conv_transpose/memory/x-padded-rows-1d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], view: padded-rows, formula: {seed: 393, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: -8 -8 -5 -4 -7 3 5 7 2 9 9 -4}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 4], data: -103 -128 -166 54 -50 6 83 12 -36 148 97 118 55 37 145 38}
- id: conv_transpose/memory/w-channels-last-1d
  why: w is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 855, low: -9, high: 9}}
    w: {shape: [3, 2, 2], view: channels-last, data: 4 -5 -3 -5 -2 3 -5 8 4 9 6 -6}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [2, 2, 4], data: 22 50 -86 -93 153 -186 25 6 -96 -154 -79 -16 -101 -35 -23 38}
- id: conv_transpose/memory/w-stepped-1d
  why: w is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 867, low: -9, high: 9}}
    w: {shape: [3, 2, 2], view: stepped, data: -3 -6 4 1 -7 5 -1 6 -3 -2 -8 5}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 4], data: 6 6 86 37 50 19 94 -77 -39 22 27 -25 63 40 148 -44}
- id: conv_transpose/memory/w-offset-1d
  why: w is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 335, low: -9, high: 9}}
    w: {shape: [3, 2, 2], view: offset, data: 7 -8 -3 -2 8 2 3 -9 2 8 5 7}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 4], data: -59 -4 -63 1 9 25 -140 65 163 18 14 -83 50 -61 25 -15}
- id: conv_transpose/memory/bias-stepped-1d
  why: bias is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 254, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: -5 3 5 5 8 -8 -5 -1 6 6 8 1}
    bias: {shape: [2], view: stepped, data: -1 2}
  expect: {shape: [2, 2, 4], data: -31 190 22 -24 133 55 -61 -34 -131 76 -167 4 10 -94 -22 25}
- id: conv_transpose/memory/bias-offset-1d
  why: bias is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 176, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: 8 -3 7 -6 9 -2 8 9 9 -7 3 -4}
    bias: {shape: [2], view: offset, data: -1 -2}
  expect: {shape: [2, 2, 4], data: 69 32 -42 -34 -76 -80 -143 15 -173 -5 109 -71 -108 -91 30 13}
- id: conv_transpose/memory/all-offset-1d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], view: offset, formula: {seed: 206, low: -9, high: 9}}
    w: {shape: [3, 2, 2], view: offset, data: -2 -8 4 -2 5 -8 -2 6 -9 -7 4 8}
    bias: {shape: [2], view: stepped, data: 1 2}
  expect: {shape: [2, 2, 4], data: 36 -8 -202 67 -6 18 82 -26 27 -56 -130 -39 42 64 144 62}
- id: conv_transpose/memory/x-channel-slice-1d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], view: channel-slice, formula: {seed: 844, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: -9 -8 -9 -3 -7 -9 -4 -2 -1 -8 -4 3}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 4], data: 3 8 185 165 28 50 92 0 38 50 70 51 50 27 -35 -34}
- id: conv_transpose/memory/w-channel-slice-1d
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 781, low: -9, high: 9}}
    w: {shape: [3, 2, 2], view: channel-slice, data: 1 6 6 -6 -9 -5 -9 -5 -2 2 -2 9}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [2, 2, 4], data: -12 -97 -50 -93 -17 -24 -212 -42 -165 -40 68 21 -75 -49 25 92}
- id: conv_transpose/memory/out-channel-slice-1d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 537, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: -7 3 5 5 2 -1 -6 -9 5 8 5 4}
    bias: {shape: [2], data: -2 1}
  out: {view: channel-slice}
  expect: {shape: [2, 2, 4], data: 21 82 52 -1 -12 3 -63 -18 35 84 46 -82 170 39 -131 -111}
- id: conv_transpose/memory/out-transposed-1d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 475, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: 3 2 -4 6 6 -8 4 -9 -1 8 -1 -8}
    bias: {shape: [2], data: 2 -1}
  out: {view: transposed}
  expect: {shape: [2, 2, 5], data: 3 -31 93 -44 48 12 -42 65 -227 128 16 -58 47 -72 -88 36 -153 175 -31 -70}
- id: conv_transpose/memory/out-stepped-1d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 279, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: -3 9 -2 4 -2 2 5 2 2 4 -7 5}
    bias: {shape: [2], data: -1 2}
  out: {view: stepped}
  expect: {shape: [2, 2, 5], data: 15 -62 -42 -9 -9 40 -36 -16 -20 18 -16 -47 15 134 -61 29 -24 15 -23 -11}
- id: conv_transpose/memory/out-padded-rows-1d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 413, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: 7 9 2 2 9 7 7 6 -6 -4 2 5}
    bias: {shape: [2], data: 2 1}
  out: {view: padded-rows}
  expect:
    shape: [2, 2, 5]
    data: |
      -41 -80 -22 -40 -71 45 20 -57 -54 -58 101 126 -105 -148 -46 64 59 -44 -50 -51
- id: conv_transpose/memory/finite-out-dense-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 457, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: -8 1 -9 8 2 4 -8 6 4 -1 1 4}
    bias: {shape: [2], data: 2 1}
  out: {fill: finite}
  expect: {shape: [2, 2, 5], data: -56 -14 29 -14 -5 -105 -18 69 -6 -1 -70 22 21 37 35 -15 102 4 -68 -17}
- id: conv_transpose/memory/single-cell-x-channels-last-1d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 4, 1], view: channels-last, data: -2 -2 -1 -6 3 9 -3 -1}
    w: {shape: [4, 4, 3], formula: {seed: 202, low: -9, high: 9}}
    bias: {shape: [4], data: 4 -3 -2 1}
  expect: {shape: [2, 4, 1], data: 34 64 -35 -69 -94 -31 0 25}
- id: conv_transpose/memory/single-cell-w-channels-last-1d
  why: With one cell, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 4, 1], data: 5 2 3 9 -7 -2 -1 -6}
    w: {shape: [4, 4, 3], view: channels-last, formula: {seed: 32, low: -9, high: 9}}
    bias: {shape: [4], data: -2 4 3 -1}
  expect: {shape: [2, 4, 1], data: 80 -63 -10 119 -82 72 36 -94}
- id: conv_transpose/memory/finite-out-with-gaps-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out, conv_transpose.uncovered]
  dtypes: [float32]
  attrs: {strides: [3], pads: [3, 0], output_padding: [1]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 642, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: -8 -6 -8 4 3 -7 -5 5 9 2 -6 -3}
  out: {fill: finite}
  expect: {shape: [2, 2, 9], digest: f42cd9ebafb831e126ead28ea43c302cf2b704f00a815eb8744e56741e9a1f7c}
- id: conv_transpose/memory/equal-extents-x-channels-last-1d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [3, 3, 3], view: channels-last, formula: {seed: 443, low: -9, high: 9}}
    w: {shape: [3, 3, 3], formula: {seed: 444, low: -9, high: 9}}
    bias: {shape: [3], data: -1 -2 3}
  expect: {shape: [3, 3, 3], digest: "60505b2dd3422439e82a1b785a734260ac7659d4205a84d6634927ce9e3209ff"}
- id: conv_transpose/memory/equal-extents-w-channels-last-1d
  why: With equal extents, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [3, 3, 3], formula: {seed: 876, low: -9, high: 9}}
    w: {shape: [3, 3, 3], view: channels-last, formula: {seed: 877, low: -9, high: 9}}
    bias: {shape: [3], data: 1 2 -3}
  expect: {shape: [3, 3, 3], digest: "76aab8f679a01cc6265ac7455c2f7660db27a6bd35df89ce592bff2711e3537c"}
- id: conv_transpose/memory/depthwise-offset-1d
  why: The depthwise shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1], groups: 4}
  inputs:
    x: {shape: [1, 4, 9], view: offset, formula: {seed: 892, low: -9, high: 9}}
    w: {shape: [4, 1, 3], view: offset, data: -9 -6 -7 -2 -2 1 -8 -1 -2 -3 -2 9}
  expect: {shape: [1, 4, 9], digest: b503bc447f72215def5acd65b571cfb06818bb78fb80f67b85a30172fcf21ea1}
- id: conv_transpose/memory/1x1-stepped-2d
  why: The 1x1 shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 3, 2], view: stepped, formula: {seed: 699, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1], view: stepped, data: 2 2 -2 1 -1 1 -6 1 -3 3 7 4}
  expect: {shape: [2, 3, 3, 2], digest: "2812fd372264566c7983d309e91a12d619c627588723b90a2eb6f1fd18456507"}
- id: conv_transpose/memory/1x1-offset-2d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 3, 2], view: offset, formula: {seed: 403, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1], view: offset, data: -1 -4 9 -1 3 2 6 9 -7 -9 -1 -8}
  expect: {shape: [2, 3, 3, 2], digest: "6704ec011c8922df478a1c262129150e9527f4f1e7e6ecf034b15ab46bed00cb"}
- id: conv_transpose/memory/single-tap-x-channels-last-2d
  why: With one tap, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 45, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1], data: -3 -7 9 -1 4 6 -5 9 9 -4 -5 6}
    bias: {shape: [3], data: -3 -1 2}
  expect: {shape: [2, 3, 3, 2], digest: c29bcd35516d2158488b5af1131e842eb14ab7d7bb93a3996d99a3bd01afcf39}
- id: conv_transpose/memory/single-tap-w-channels-last-2d
  why: With one tap, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 3, 2], formula: {seed: 207, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1], view: channels-last, data: 2 9 -6 -6 7 -7 5 -1 1 8 -7 3}
    bias: {shape: [3], data: -1 2 3}
  expect: {shape: [2, 3, 3, 2], digest: "1d2190bd473d6ba537a7413288cd4d725d395e69024a7de83881b89289bba248"}
- id: conv_transpose/memory/single-tap-x-and-w-channels-last-2d
  why: With one tap, a guess at the layout of x and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 575, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1], view: channels-last, data: -8 -5 5 -3 6 -7 9 5 3 -6 4 -7}
    bias: {shape: [3], data: 2 -3 1}
  expect: {shape: [2, 3, 3, 2], digest: "11adf934137c62778b5d44dc203e9f449d4b60907bfb7c89a289d0d8f1b73788"}
- id: conv_transpose/memory/x-channels-last-1d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 4], view: channels-last, formula: {seed: 21, low: -9, high: 9}}
    w: {shape: [6, 2, 2], formula: {seed: 22, low: -9, high: 9}}
    bias: {shape: [4], data: 1 -3 4 2}
  expect: {shape: [2, 4, 4], digest: b587e60b0ef095f14eb34ad524abae7263aca427f52fdd5df350105bb134938a}
- id: conv_transpose/memory/x-offset-1d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 4], view: offset, formula: {seed: 329, low: -9, high: 9}}
    w: {shape: [6, 2, 2], formula: {seed: 330, low: -9, high: 9}}
    bias: {shape: [4], data: -3 -2 1 4}
  expect: {shape: [2, 4, 4], digest: "5b795065e7112b5b0eb5b6a48e648726d4304679333eb52a01a498f490e9aa49"}
- id: conv_transpose/memory/w-transposed-1d
  why: w is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 4], formula: {seed: 814, low: -9, high: 9}}
    w: {shape: [6, 2, 2], view: transposed, formula: {seed: 815, low: -9, high: 9}}
    bias: {shape: [4], data: -4 -2 3 -1}
  expect: {shape: [2, 4, 4], digest: "8dde29bde8d435d404775cac8833b725cd47adc4fa886d9de38e0a7ee06a16da"}
- id: conv_transpose/memory/single-channel-x-channels-last-2d
  why: With one channel, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 1, 3, 4], view: channels-last, formula: {seed: 135, low: -9, high: 9}}
    w: {shape: [1, 2, 2, 2], data: 3 -5 -3 5 4 -9 2 -6}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [2, 2, 4, 5], digest: "4b90f0585ff6de56a1962a060e66cea6798199f4714342ad83625f6b41554571"}
- id: conv_transpose/memory/single-channel-w-channels-last-2d
  why: With one channel, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 1, 3, 4], formula: {seed: 333, low: -9, high: 9}}
    w: {shape: [1, 2, 2, 2], view: channels-last, data: -5 1 4 4 5 9 -1 8}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 4, 5], digest: "284aab41db02ad96a314469f759635c1c65256dbc9156ce4b956def77a981eb2"}
- id: conv_transpose/memory/single-channel-x-and-w-channels-last-2d
  why: With one channel, a guess at the layout of x and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 1, 3, 4], view: channels-last, formula: {seed: 255, low: -9, high: 9}}
    w: {shape: [1, 2, 2, 2], view: channels-last, data: -6 6 -4 9 -4 6 7 4}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [2, 2, 4, 5], digest: "30f8b1eced94bb445c82537d430db51efef634ea429c6b5673296d89a0cde75a"}
- id: conv_transpose/memory/x-channels-last-2d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], view: channels-last, formula: {seed: 380, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 381, low: -9, high: 9}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 4, 4], digest: "5cc03ffdb597e107069513a98ef59c6780d55e2ca0b5f6272d72fdd24bfec093"}
- id: conv_transpose/memory/x-stepped-2d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], view: stepped, formula: {seed: 550, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 551, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 4, 4], digest: "054b9336b5b05a8e80ba8b28207224ad8155cd4db515d58508e644e93f3221cf"}
- id: conv_transpose/memory/x-offset-2d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], view: offset, formula: {seed: 741, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 742, low: -9, high: 9}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [2, 2, 4, 4], digest: a6aa2e2dc53179890748e738371d3c5b2498a0b50fad96fe8dda94f0d8d23355}
- id: conv_transpose/memory/w-transposed-2d
  why: w is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 311, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: transposed, formula: {seed: 312, low: -9, high: 9}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 4, 4], digest: fb16396f7e798ab8a74684978ed1c504d63c1e5d9e44dc2180c56d0d73c048b0}
- id: conv_transpose/memory/w-channels-last-2d
  why: w is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 56, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: channels-last, formula: {seed: 57, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 4, 4], digest: "3108d7bd1b37616bd74ffcf7ed17b045561e93a25b2af3f8eb9f72bbfec3e7fa"}
- id: conv_transpose/memory/w-padded-rows-2d
  why: w is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 323, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: padded-rows, formula: {seed: 324, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 4, 4], digest: "8ddd75c6cd86abeb15a25905227517ba289fc509dcf3683a43f983a73fe60195"}
- id: conv_transpose/memory/w-offset-2d
  why: w is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 718, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: offset, formula: {seed: 719, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 4, 4], digest: "5e382197fdfdea0ff154abf415c32dd6220a4ca01085750f621b3c4a5cde5ab8"}
- id: conv_transpose/memory/bias-stepped-2d
  why: bias is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 56, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 57, low: -9, high: 9}}
    bias: {shape: [2], view: stepped, data: -2 1}
  expect: {shape: [2, 2, 4, 4], digest: "3108d7bd1b37616bd74ffcf7ed17b045561e93a25b2af3f8eb9f72bbfec3e7fa"}
- id: conv_transpose/memory/all-transposed-2d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], view: transposed, formula: {seed: 381, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: transposed, formula: {seed: 382, low: -9, high: 9}}
    bias: {shape: [2], view: stepped, data: 2 -1}
  expect: {shape: [2, 2, 4, 4], digest: b976e91b1267b5a9862181611dbe153aaef74acbd2dfd5c96f1318e760f4d3ff}
- id: conv_transpose/memory/x-channel-slice-2d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], view: channel-slice, formula: {seed: 238, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 239, low: -9, high: 9}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [2, 2, 4, 4], digest: "5087602868d9f629f3c62f092385033d3d72d29e33ff66e8459e34a983b17fd1"}
- id: conv_transpose/memory/w-channel-slice-2d
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 414, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: channel-slice, formula: {seed: 415, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 4, 4], digest: "7a63e0bafe539cf20cb3caecf4523fb714358f8d2a8d98c31914eff9bbd7e03c"}
- id: conv_transpose/memory/out-channel-slice-2d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 414, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 415, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  out: {view: channel-slice}
  expect: {shape: [2, 2, 4, 4], digest: "7a63e0bafe539cf20cb3caecf4523fb714358f8d2a8d98c31914eff9bbd7e03c"}
- id: conv_transpose/memory/single-cell-x-channels-last-2d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 4, 1, 1], view: channels-last, data: -2 6 5 -6 2 2 5 5}
    w: {shape: [4, 4, 3, 3], formula: {seed: 200, low: -9, high: 9}}
    bias: {shape: [4], data: 4 -2 3 1}
  expect: {shape: [2, 4, 1, 1], data: 109 12 24 2 31 -18 -37 -64}
- id: conv_transpose/memory/single-cell-w-channels-last-2d
  why: With one cell, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 4, 1, 1], data: 4 9 6 3 -4 -2 -9 -8}
    w: {shape: [4, 4, 3, 3], view: channels-last, formula: {seed: 885, low: -9, high: 9}}
    bias: {shape: [4], data: -2 4 1 3}
  expect: {shape: [2, 4, 1, 1], data: 36 -164 127 -79 52 152 -145 11}
- id: conv_transpose/memory/single-cell-x-and-w-channels-last-2d
  why: With one cell, a guess at the layout of x and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 4, 1, 1], view: channels-last, data: -9 6 -5 7 -7 5 4 2}
    w: {shape: [4, 4, 3, 3], view: channels-last, formula: {seed: 447, low: -9, high: 9}}
    bias: {shape: [4], data: -3 -4 -2 -1}
  expect: {shape: [2, 4, 1, 1], data: 134 -113 -53 34 62 -73 -102 33}
- id: conv_transpose/memory/out-transposed-2d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 157, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 158, low: -9, high: 9}}
    bias: {shape: [2], data: -2 -1}
  out: {view: transposed}
  expect: {shape: [2, 2, 4, 5], digest: c1fac4ab94374c74fde1829e36db224cbd64ca2a37bc98db9a51af000c8543d4}
- id: conv_transpose/memory/out-channels-last-2d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 545, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 546, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  out: {view: channels-last}
  expect: {shape: [2, 2, 4, 5], digest: "4792947f59440a1ffeb09ed7265ca0f5bbeee6235228f669211cc1b07d894893"}
- id: conv_transpose/memory/out-stepped-2d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 68, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 69, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  out: {view: stepped}
  expect: {shape: [2, 2, 4, 5], digest: "53d16823f3f29f29583faa076423949d49bd77e834cf2ddcef4b7a1533f0af6a"}
- id: conv_transpose/memory/out-padded-rows-2d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 425, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 426, low: -9, high: 9}}
    bias: {shape: [2], data: 2 1}
  out: {view: padded-rows}
  expect: {shape: [2, 2, 4, 5], digest: "3ae95db379225f031a53247fb45e49ddb7d2dc9f7ce607f97c69c15fdfdef69b"}
- id: conv_transpose/memory/out-offset-2d
  why: out is offset, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 826, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 827, low: -9, high: 9}}
    bias: {shape: [2], data: 2 -1}
  out: {view: offset}
  expect: {shape: [2, 2, 4, 5], digest: bf754ffea2380f25aa35aacf2c99160b58014b9cb9d6c0b27efa5a3e315c4cba}
- id: conv_transpose/memory/finite-out-dense-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 863, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 864, low: -9, high: 9}}
    bias: {shape: [2], data: -1 -2}
  out: {fill: finite}
  expect: {shape: [2, 2, 4, 5], digest: "7f637e2c913b40a8bedc859edb226ddc9cf3922d560bbeb2478175558cae3037"}
- id: conv_transpose/memory/1x1-offset-3d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 2, 3, 2], view: offset, formula: {seed: 417, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1, 1], view: offset, data: -2 -3 -9 -8 -1 -6 1 2 -2 2 6 -2}
  expect: {shape: [2, 3, 2, 3, 2], digest: "9a984ed12b5f8e9aa3e01e2a936745d4535a97a1a29cb65f33e5f633c442f93f"}
- id: conv_transpose/memory/single-tap-w-channels-last-3d
  why: With one tap, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 2, 3, 2], formula: {seed: 605, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1, 1], view: channels-last, data: -9 2 -3 -1 2 5 -6 -3 -5 -4 5 -6}
    bias: {shape: [3], data: -1 -3 -2}
  expect: {shape: [2, 3, 2, 3, 2], digest: b7abb7b96b942f700adbde8daeb4a7c44bcb752fde05e0447ae20156cfe50c7b}
- id: conv_transpose/memory/equal-extents-x-channels-last-2d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 804, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3], formula: {seed: 805, low: -9, high: 9}}
    bias: {shape: [3], data: 2 1 -3}
  expect: {shape: [3, 3, 3, 3], digest: a7feeb51d927c9fd811892bf33cd7ea012a5e4da67fb4a0029de80e6570ea9db}
- id: conv_transpose/memory/equal-extents-w-channels-last-2d
  why: With equal extents, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3], formula: {seed: 488, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 489, low: -9, high: 9}}
    bias: {shape: [3], data: 1 -3 -2}
  expect: {shape: [3, 3, 3, 3], digest: "183b36bd61ce1d44a80bf52c9754fbc91db43d657b310daa60cff6b0b7686711"}
- id: conv_transpose/memory/equal-extents-x-and-w-channels-last-2d
  why: With equal extents, a guess at the layout of x and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 362, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 363, low: -9, high: 9}}
    bias: {shape: [3], data: 1 3 2}
  expect: {shape: [3, 3, 3, 3], digest: d309ddbdfaa699f31c679aa4e0393a1a0f2f296d9762cd9c9ad590acfe281478}
- id: conv_transpose/memory/depthwise-stepped-2d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 4}
  inputs:
    x: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 540, low: -9, high: 9}}
    w: {shape: [4, 1, 3, 3], view: stepped, formula: {seed: 541, low: -9, high: 9}}
  expect: {shape: [1, 4, 3, 9], digest: "5f7c5b5dec399dd2695ab752893bdafa06595260b6bcf6700a93cac7cb8b863e"}
- id: conv_transpose/memory/depthwise-offset-2d
  why: The depthwise shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 4}
  inputs:
    x: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 763, low: -9, high: 9}}
    w: {shape: [4, 1, 3, 3], view: offset, formula: {seed: 764, low: -9, high: 9}}
  expect: {shape: [1, 4, 3, 9], digest: b3498b30b310d885c7cee52cb9c6dece4da89a58ff9cbfee4ce36e9bb79b1600}
- id: conv_transpose/memory/single-channel-x-channels-last-3d
  why: With one channel, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 1, 2, 3, 4], view: channels-last, formula: {seed: 341, low: -9, high: 9}}
    w: {shape: [1, 2, 2, 2, 2], data: 7 2 -1 -3 -8 -8 -7 9 1 -2 8 -1 3 2 -6 8}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [2, 2, 3, 4, 5], digest: "308103af7ed10b8967042a03518bf501a0cda3d2f4b10091768f80d889122209"}
- id: conv_transpose/memory/x-transposed-2d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 3, 4], view: transposed, formula: {seed: 4, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 2], formula: {seed: 5, low: -9, high: 9}}
    bias: {shape: [4], data: 4 3 -2 1}
  expect: {shape: [2, 4, 4, 4], digest: cedffb984e811138d94461b8d9892345da732f3f85d61c25163f1a3c2bda4c68}
- id: conv_transpose/memory/x-padded-rows-2d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 3, 4], view: padded-rows, formula: {seed: 668, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 2], formula: {seed: 669, low: -9, high: 9}}
    bias: {shape: [4], data: -4 1 -2 3}
  expect: {shape: [2, 4, 4, 4], digest: "3c425f48caaf315535d9c65e0d05444cb9d0ad9702482f3f7ba689c8d99b1084"}
- id: conv_transpose/memory/w-stepped-2d
  why: w is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 3, 4], formula: {seed: 724, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 2], view: stepped, formula: {seed: 725, low: -9, high: 9}}
    bias: {shape: [4], data: 4 3 1 -2}
  expect: {shape: [2, 4, 4, 4], digest: "3af353d34c67089c1e70ae36141ccfc96997338eadb328cef1b2e45b13da206e"}
- id: conv_transpose/memory/bias-offset-2d
  why: bias is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 3, 4], formula: {seed: 308, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 2], formula: {seed: 309, low: -9, high: 9}}
    bias: {shape: [4], view: offset, data: 3 -2 -1 4}
  expect: {shape: [2, 4, 4, 4], digest: fba2e5b17c334e47b06e557d5e1c24ea558eea299fde876093010428983db6f7}
- id: conv_transpose/memory/x-transposed-3d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], view: transposed, formula: {seed: 143, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 144, low: -9, high: 9}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [2, 2, 3, 4, 4], digest: e0932fe9e1e55c5661745507df8036ac8e1a7bdcedd003d119a6475c73a5f047}
- id: conv_transpose/memory/x-channels-last-3d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], view: channels-last, formula: {seed: 545, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 546, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 3, 4, 4], digest: "9b4926c1dc211a23108bb1ad333e6372971946f104e78386ef365e96adb2f727"}
- id: conv_transpose/memory/x-padded-rows-3d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], view: padded-rows, formula: {seed: 84, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 85, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 3, 4, 4], digest: "03c9009c16f11adaad5f0c4c7264962da2d7b1efc0970fe2b79a27dc6eea2aab"}
- id: conv_transpose/memory/x-offset-3d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], view: offset, formula: {seed: 325, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 326, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 3, 4, 4], digest: b7d3f4a0932899adb18389af5005b9a0d65747f7202f193fe28a122b64a05f18}
- id: conv_transpose/memory/w-transposed-3d
  why: w is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 578, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], view: transposed, formula: {seed: 579, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 3, 4, 4], digest: "3234627ec19189d6b98fcb9170b95dbd98502c81fecb2926d2d24a83c1eaafd6"}
- id: conv_transpose/memory/w-stepped-3d
  why: w is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 122, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], view: stepped, formula: {seed: 123, low: -9, high: 9}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [2, 2, 3, 4, 4], digest: "143342d2a95ae96edf9bbf709192ab502bf41d0625b9ae940df4f7212eed0374"}
- id: conv_transpose/memory/bias-offset-3d
  why: bias is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 805, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 806, low: -9, high: 9}}
    bias: {shape: [2], view: offset, data: -2 1}
  expect: {shape: [2, 2, 3, 4, 4], digest: "500426b71dd5b769c0798195255aec7c3bf5a9f5d39137bb83f6188bf1d813f8"}
- id: conv_transpose/memory/all-stepped-3d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], view: stepped, formula: {seed: 90, low: -5, high: 5}}
    w: {shape: [3, 2, 2, 2, 2], view: stepped, formula: {seed: 91, low: -5, high: 5}}
    bias: {shape: [2], view: stepped, data: 2 1}
  expect: {shape: [2, 2, 3, 4, 4], digest: "4e27aa5a3d2a7e77e66261b85b94982fa08c314c7b4a8d5737ee86ea1e30a457"}
- id: conv_transpose/memory/x-channel-slice-3d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], view: channel-slice, formula: {seed: 653, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 654, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 3, 4, 4], digest: e9110b63f6e8f5246d7cb79d6eda372d1a89b7d7b54fe2855dcc5c0cee8f32b6}
- id: conv_transpose/memory/w-channel-slice-3d
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 41, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], view: channel-slice, formula: {seed: 42, low: -9, high: 9}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [2, 2, 3, 4, 4], digest: "98c5f7495a384c222660d97b8edd71a9ac013d1125e1eb14d99e79de3894a5b2"}
- id: conv_transpose/memory/out-channel-slice-3d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 810, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 811, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  out: {view: channel-slice}
  expect: {shape: [2, 2, 3, 4, 4], digest: "1934de6a6fb1f640ac7dc6f13f7de8f6aebe8de9fc7d352525c5f314d3c6234e"}
- id: conv_transpose/memory/finite-out-with-gaps-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out, conv_transpose.uncovered]
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [0, 3, 0, 0], output_padding: [1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 693, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 694, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 2, 9, 9], digest: d3f20bc264b6ef51142a0f08447529158afd5357a17ee8316fcf588473ff3894}
- id: conv_transpose/memory/out-channels-last-3d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 768, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 769, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  out: {view: channels-last}
  expect: {shape: [2, 2, 3, 4, 5], digest: "90c93f2619674c8cc39f0f5adc7c956a3a02571bbc383f7784f015d18fd2d237"}
- id: conv_transpose/memory/out-padded-rows-3d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 800, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 801, low: -9, high: 9}}
    bias: {shape: [2], data: 1 -2}
  out: {view: padded-rows}
  expect: {shape: [2, 2, 3, 4, 5], digest: ed3afde21b03258914bc23ed4f862860c9fb9b3fa0c1ed72042082e3f497f7a4}
- id: conv_transpose/memory/finite-out-dense-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 251, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 252, low: -9, high: 9}}
    bias: {shape: [2], data: 2 1}
  out: {fill: finite}
  expect: {shape: [2, 2, 3, 4, 5], digest: "6cfb42cbc0b7fc0b4e367e57519939e2e105670298fa3e7c0f101ed823270647"}
- id: conv_transpose/memory/single-cell-x-channels-last-3d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 4, 1, 1, 1], view: channels-last, data: 8 -6 -2 -3 -3 7 -8 -7}
    w: {shape: [4, 4, 3, 3, 3], formula: {seed: 536, low: -9, high: 9}}
    bias: {shape: [4], data: 4 -1 2 3}
  expect: {shape: [2, 4, 1, 1, 1], data: -60 -65 49 10 96 131 -16 -157}
- id: conv_transpose/memory/single-cell-w-channels-last-3d
  why: With one cell, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 4, 1, 1, 1], data: 7 7 5 2 -1 4 -2 -9}
    w: {shape: [4, 4, 3, 3, 3], view: channels-last, formula: {seed: 297, low: -9, high: 9}}
    bias: {shape: [4], data: -4 2 -3 1}
  expect: {shape: [2, 4, 1, 1, 1], data: -94 -16 -17 90 25 61 35 -27}
- id: conv_transpose/memory/depthwise-stepped-3d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1], groups: 4}
  inputs:
    x: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 44, low: -9, high: 9}}
    w: {shape: [4, 1, 3, 3, 3], view: stepped, formula: {seed: 45, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 3, 9], digest: e941d60c562aedde16a8fca0ac851dcbd7a27b393530d25db2a516e37cb2d628}
- id: conv_transpose/memory/equal-extents-x-channels-last-3d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 546, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3, 3], formula: {seed: 547, low: -9, high: 9}}
    bias: {shape: [3], data: 1 -3 2}
  expect: {shape: [3, 3, 3, 3, 3], digest: "392cba6fc6c5c97baba4da95056539449c439e1f003929500f9d6e1f35c88094"}
- id: conv_transpose/memory/equal-extents-w-channels-last-3d
  why: With equal extents, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3, 3], formula: {seed: 131, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 132, low: -9, high: 9}}
    bias: {shape: [3], data: 2 3 1}
  expect: {shape: [3, 3, 3, 3, 3], digest: "6b829700d7b48a067841e59470c2e3bc171083dbb24f55d83ceec8dc4c22425d"}
- id: conv_transpose/memory/x-stepped-3d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 2, 3, 4], view: stepped, formula: {seed: 373, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 2, 2], formula: {seed: 374, low: -9, high: 9}}
    bias: {shape: [4], data: -1 2 -4 3}
  expect: {shape: [2, 4, 3, 4, 4], digest: "984c20215a4eda541acecab7f2634fa018b810c7735ca4d0b985a65650e9853b"}
- id: conv_transpose/memory/w-channels-last-3d
  why: w is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 2, 3, 4], formula: {seed: 104, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 2, 2], view: channels-last, formula: {seed: 105, low: -9, high: 9}}
    bias: {shape: [4], data: 4 2 -1 3}
  expect: {shape: [2, 4, 3, 4, 4], digest: dd931a044749abb9f069813bd2fa6756c3222e670a619f35d3e39ee39102549a}
- id: conv_transpose/memory/w-offset-3d
  why: w is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 2, 3, 4], formula: {seed: 23, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 2, 2], view: offset, formula: {seed: 24, low: -9, high: 9}}
    bias: {shape: [4], data: -2 -3 -4 1}
  expect: {shape: [2, 4, 3, 4, 4], digest: "31d2c78be614e75e0305a0b808cbb76249065123d8e34cae4ba36c7d0cfe668b"}
- id: conv_transpose/memory/bias-stepped-3d
  why: bias is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 2, 3, 4], formula: {seed: 817, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 2, 2], formula: {seed: 818, low: -9, high: 9}}
    bias: {shape: [4], view: stepped, data: -3 2 -1 -4}
  expect: {shape: [2, 4, 3, 4, 4], digest: "8180d2077b96cd7ae9c8183384e26af8c0c1daeda3235d3daf67dc3081ef79b8"}
- id: conv_transpose/memory/finite-out-with-gaps-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out, conv_transpose.uncovered]
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 0], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 284, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 285, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 2, 6, 9, 9], digest: "247b11c80d85b7dd8a4a7b8fcda52c2764b3753f82fade53b5ddd2f0fadf39a6"}
