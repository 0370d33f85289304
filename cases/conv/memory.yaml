# Written by `make cases`, from tools/cases.
format: 1
op: conv
tags: [memory]
cases:
- id: conv/memory/length-1-1d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [1, 1, 2], data: -2 4}
    w: {shape: [1, 1, 2], data: -6 -5}
  expect: {shape: [1, 1, 1], data: "-8"}
- id: conv/memory/length-1-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 1, 1, 2], data: 9 -3}
    w: {shape: [1, 1, 1, 2], data: -3 -7}
  expect: {shape: [1, 1, 1, 1], data: "-6"}
- id: conv/memory/length-2-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 1, 1, 4], data: 8 -5 9 2}
    w: {shape: [1, 1, 1, 2], data: 1 -3}
  expect: {shape: [1, 1, 1, 2], data: 23 3}
- id: conv/memory/length-3-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 1, 1, 6], data: 6 5 -1 6 -2 1}
    w: {shape: [1, 1, 1, 2], data: -7 8}
  expect: {shape: [1, 1, 1, 3], data: -2 55 22}
- id: conv/memory/length-3-3d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 1, 1, 1, 6], data: 6 3 -8 -1 -8 -4}
    w: {shape: [1, 1, 1, 1, 2], data: -9 -3}
  expect: {shape: [1, 1, 1, 1, 3], data: -63 75 84}
- id: conv/memory/single-channel-w-channels-last-1d
  why: With one channel, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 1, 5], data: 6 -8 4 -6 8 -3 -7 -3 -7 -7}
    w: {shape: [2, 1, 2], view: channels-last, data: 6 -2 9 -2}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [2, 2, 4], data: 51 -57 35 -53 72 -78 50 -68 -5 -37 -5 -29 -11 -55 -11 -47}
- id: conv/memory/1x1-stepped-1d
  why: The 1x1 shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 2], view: stepped, data: 6 5 -1 6 -2 1 -2 -1 1 -8 7 -2 2 -5 -3 6}
    w: {shape: [3, 4, 1], view: stepped, data: -7 8 -9 7 -5 -1 -9 -9 4 1 -1 -6}
  expect: {shape: [2, 3, 2], data: -46 -3 7 -31 37 31 10 127 -3 33 27 -65}
- id: conv/memory/single-tap-x-channels-last-1d
  why: With one tap, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 2], view: channels-last, data: 3 -9 6 -8 5 8 6 9 8 2 -7 7 -8 -3 -8 3}
    w: {shape: [3, 4, 1], data: -8 9 -8 -9 -3 -7 8 3 -2 -9 5 7}
    bias: {shape: [3], data: 2 3 1}
  expect: {shape: [2, 3, 2], data: -62 -143 10 177 8 194 11 46 -60 -67 -48 -60}
- id: conv/memory/x-transposed-1d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], view: transposed, formula: {seed: 168, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: -9 2 1 1 -1 -8 -5 7 9 4 -3 -4}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [2, 2, 4], data: -55 84 -14 -24 -67 -9 -8 44 61 -49 27 -16 24 -31 7 -58}
- id: conv/memory/x-stepped-1d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], view: stepped, formula: {seed: 6, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: 4 -6 -5 -4 8 9 3 -1 3 4 -2 7}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [2, 2, 4], data: 94 1 -76 -103 100 -15 -22 -26 -99 85 40 28 12 121 12 -50}
- id: conv/memory/x-padded-rows-1d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], view: padded-rows, formula: {seed: 570, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: -1 -2 -4 -4 -5 2 5 -4 -6 -7 -6 1}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [2, 2, 4], data: -31 56 -75 -20 -30 93 -143 -10 -9 5 -25 -13 -7 32 -12 -21}
- id: conv/memory/w-channels-last-1d
  why: w is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 808, low: -9, high: 9}}
    w: {shape: [2, 3, 2], view: channels-last, data: -2 1 7 -2 2 9 -6 -5 -1 -5 7 3}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 4], data: 27 51 -11 22 50 48 -44 -81 -56 -92 2 87 -48 -165 -66 30}
- id: conv/memory/w-stepped-1d
  why: w is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 267, low: -9, high: 9}}
    w: {shape: [2, 3, 2], view: stepped, data: -5 9 9 2 7 -3 -3 6 4 -5 7 4}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 4], data: 13 -85 165 -101 6 -102 81 -88 -72 45 -49 -67 59 149 80 -29}
- id: conv/memory/w-offset-1d
  why: w is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 829, low: -9, high: 9}}
    w: {shape: [2, 3, 2], view: offset, data: -3 -4 -1 -6 -9 -9 -7 2 1 -6 8 -6}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 4], data: 27 45 117 70 45 -10 -4 -29 99 -1 -38 -52 87 -153 115 -162}
- id: conv/memory/bias-stepped-1d
  why: bias is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 867, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: -3 -6 4 1 -7 5 -1 6 -3 -2 -8 5}
    bias: {shape: [2], view: stepped, data: -2 1}
  expect: {shape: [2, 2, 4], data: 82 -52 69 23 1 -138 77 -103 1 -17 51 -52 64 -166 37 -23}
- id: conv/memory/bias-offset-1d
  why: bias is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 822, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: -4 -1 2 7 5 4 8 -5 4 1 5 9}
    bias: {shape: [2], view: offset, data: 2 -1}
  expect: {shape: [2, 2, 4], data: -2 87 36 -42 59 -67 -112 -108 -77 -44 -63 -61 -80 -20 -12 -79}
- id: conv/memory/all-offset-1d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], view: offset, formula: {seed: 618, low: -9, high: 9}}
    w: {shape: [2, 3, 2], view: offset, data: 2 -7 -5 6 -7 8 2 2 -7 1 -2 -2}
    bias: {shape: [2], view: stepped, data: -2 -1}
  expect: {shape: [2, 2, 4], data: 81 -41 35 76 -6 -58 -33 9 -51 69 -142 142 20 6 -43 25}
- id: conv/memory/x-channel-slice-1d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], view: channel-slice, formula: {seed: 31, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: 2 7 -2 -1 -5 -7 -9 -5 -3 6 4 5}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 4], data: 68 -5 -73 91 -86 -16 44 -112 -10 -38 11 49 12 -59 -11 -28}
- id: conv/memory/w-channel-slice-1d
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 259, low: -9, high: 9}}
    w: {shape: [2, 3, 2], view: channel-slice, data: 6 4 7 -1 4 2 8 -8 1 -1 8 7}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [2, 2, 4], data: 18 130 57 -88 23 113 123 -141 -9 35 23 6 26 -121 131 57}
- id: conv/memory/out-channel-slice-1d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 41, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: -3 -4 4 -2 7 -6 2 5 7 -7 -2 -8}
    bias: {shape: [2], data: -1 2}
  out: {view: channel-slice}
  expect: {shape: [2, 2, 4], data: 67 -12 34 52 -35 -24 -82 -111 73 -43 -93 -36 31 -3 56 -108}
- id: conv/memory/out-transposed-1d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 598, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: -6 8 9 8 3 -5 -2 -4 6 -3 1 5}
    bias: {shape: [2], data: 1 -2}
  out: {view: transposed}
  expect: {shape: [2, 2, 4], data: 132 91 63 116 -51 -8 38 -76 4 -109 -35 18 -51 -77 -64 -11}
- id: conv/memory/out-stepped-1d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 791, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: -7 -6 -7 4 8 6 -1 8 4 7 -8 -6}
    bias: {shape: [2], data: -1 2}
  out: {view: stepped}
  expect: {shape: [2, 2, 4], data: 52 6 32 90 -11 19 -103 6 22 -78 -12 69 90 56 -111 30}
- id: conv/memory/out-padded-rows-1d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 314, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: -3 -6 -7 9 -5 3 6 -6 -3 -2 9 6}
    bias: {shape: [2], data: -1 2}
  out: {view: padded-rows}
  expect: {shape: [2, 2, 4], data: -56 152 33 -36 -25 22 -26 -67 56 21 24 -9 141 11 -206 12}
- id: conv/memory/finite-out-dense-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 208, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: -8 -5 -7 -8 -4 -2 -7 9 -8 5 4 7}
    bias: {shape: [2], data: 1 -2}
  out: {fill: finite}
  expect: {shape: [2, 2, 4], data: -29 -72 90 -59 139 -180 -3 122 5 -51 -36 -79 28 -74 -13 27}
- id: conv/memory/single-cell-x-channels-last-1d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 4, 1], view: channels-last, data: 8 -4 2 7 6 -1 -5 -6}
    w: {shape: [4, 4, 3], formula: {seed: 475, low: -9, high: 9}}
    bias: {shape: [4], data: 1 2 4 3}
  expect: {shape: [2, 4, 1], data: 56 -61 28 7 11 -45 -54 24}
- id: conv/memory/single-cell-w-channels-last-1d
  why: With one cell, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 4, 1], data: 8 -7 5 -1 1 4 -1 -5}
    w: {shape: [4, 4, 3], view: channels-last, formula: {seed: 264, low: -9, high: 9}}
    bias: {shape: [4], data: -2 -4 1 -3}
  expect: {shape: [2, 4, 1], data: -155 -62 -11 114 13 44 -7 -16}
- id: conv/memory/finite-out-with-gaps-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {strides: [3], pads: [3, 0]}
  inputs:
    x: {shape: [2, 3, 9], formula: {seed: 458, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: -7 6 9 4 9 -6 -3 -8 8 -4 3 -6}
  out: {fill: finite}
  expect: {shape: [2, 2, 4], data: 0 36 -41 0 0 -35 -3 -56 0 140 -266 -11 0 127 -142 3}
- id: conv/memory/equal-extents-x-channels-last-1d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [3, 3, 3], view: channels-last, formula: {seed: 819, low: -9, high: 9}}
    w: {shape: [3, 3, 3], formula: {seed: 820, low: -9, high: 9}}
    bias: {shape: [3], data: -3 1 2}
  expect: {shape: [3, 3, 3], digest: "717d5a58af01223fc3b37375e5d5e8b49161aaac4ee07648e22304ee1f99d55b"}
- id: conv/memory/equal-extents-w-channels-last-1d
  why: With equal extents, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [3, 3, 3], formula: {seed: 330, low: -9, high: 9}}
    w: {shape: [3, 3, 3], view: channels-last, formula: {seed: 331, low: -9, high: 9}}
    bias: {shape: [3], data: 3 -2 -1}
  expect: {shape: [3, 3, 3], digest: "97854940d60c9cde05bed01b62ec88bc8174434a48aec9ca66b11bd60fd09406"}
- id: conv/memory/depthwise-offset-1d
  why: The depthwise shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1], groups: 4}
  inputs:
    x: {shape: [1, 4, 9], view: offset, formula: {seed: 656, low: -9, high: 9}}
    w: {shape: [4, 1, 3], view: offset, data: 3 1 4 7 7 -6 -6 -2 3 1 -9 9}
  expect: {shape: [1, 4, 9], digest: "8c47d8c221e4c0b7bf1c88fc2e5e691df5c9df58c7df24df969868f824d428a1"}
- id: conv/memory/1x1-stepped-2d
  why: The 1x1 shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 3, 2], view: stepped, formula: {seed: 232, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 1], view: stepped, data: -5 1 -5 -7 -2 -6 -4 8 -1 -3 4 7}
  expect: {shape: [2, 3, 3, 2], digest: c5d2c9d71efb0f6a2012ff13c07ea821fbec8b27a7d41ac7a1cf216004f3dde6}
- id: conv/memory/1x1-offset-2d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 3, 2], view: offset, formula: {seed: 546, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 1], view: offset, data: -6 -9 -6 -3 1 -3 2 1 3 -8 -4 1}
  expect: {shape: [2, 3, 3, 2], digest: "02fe4b1ce78e3c45f6596059862454bcb0e4607889956c12e81067e038c60fbb"}
- id: conv/memory/single-channel-x-channels-last-2d
  why: With one channel, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 1, 4, 5], view: channels-last, formula: {seed: 706, low: -9, high: 9}}
    w: {shape: [2, 1, 2, 2], data: 2 6 9 4 -4 -2 4 7}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [2, 2, 3, 4], digest: "3469a705f5caf9cdea4a30b53efbc54c67051672415980f16b268fb024b2312f"}
- id: conv/memory/single-channel-w-channels-last-2d
  why: With one channel, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 1, 4, 5], formula: {seed: 710, low: -9, high: 9}}
    w: {shape: [2, 1, 2, 2], view: channels-last, data: -9 4 5 5 -5 5 3 -7}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [2, 2, 3, 4], digest: "80142ebbd51fa0b43490436908490fa2a9e609f0af795f81c903b01db7b37f42"}
- id: conv/memory/single-channel-x-and-w-channels-last-2d
  why: With one channel, a guess at the layout of x and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 1, 4, 5], view: channels-last, formula: {seed: 230, low: -9, high: 9}}
    w: {shape: [2, 1, 2, 2], view: channels-last, data: 2 -3 8 -8 -9 2 -6 7}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [2, 2, 3, 4], digest: "3dd51ec65f3ed52683c998ded0ffc779a54dc9ad5b9e9fdd0e221f653d0aee8d"}
- id: conv/memory/single-tap-x-channels-last-2d
  why: With one tap, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 303, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 1], data: 4 8 1 -3 -8 8 -2 -6 -2 6 8 2}
    bias: {shape: [3], data: -3 -2 1}
  expect: {shape: [2, 3, 3, 2], digest: cb06de2e0311439b727bed4042c190e900121ab6fa2c4b7c28fb02bd38e83c60}
- id: conv/memory/single-tap-w-channels-last-2d
  why: With one tap, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 3, 2], formula: {seed: 250, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 1], view: channels-last, data: 6 -4 -3 4 -3 9 4 3 -3 -3 3 8}
    bias: {shape: [3], data: -3 1 -2}
  expect: {shape: [2, 3, 3, 2], digest: "6134978a4b2ba8d898b44c76be4b688bcdd4c7dcf94333ff33c9b306c3158c76"}
- id: conv/memory/single-tap-x-and-w-channels-last-2d
  why: With one tap, a guess at the layout of x and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 153, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 1], view: channels-last, data: 6 8 5 1 -2 2 9 6 -5 -5 -8 -4}
    bias: {shape: [3], data: -1 -3 2}
  expect: {shape: [2, 3, 3, 2], digest: "4652d126280a2d34db9881c8d338f7406deac437320a86da5ed8674f8dac5440"}
- id: conv/memory/x-channels-last-1d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 4], view: channels-last, formula: {seed: 103, low: -9, high: 9}}
    w: {shape: [4, 3, 2], formula: {seed: 104, low: -9, high: 9}}
    bias: {shape: [4], data: 4 3 -2 1}
  expect: {shape: [2, 4, 4], digest: abb3bc71241e7aa9fa50868f1b271347767487e5796dc70dbad8dc076941c619}
- id: conv/memory/x-offset-1d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 4], view: offset, formula: {seed: 299, low: -9, high: 9}}
    w: {shape: [4, 3, 2], formula: {seed: 300, low: -9, high: 9}}
    bias: {shape: [4], data: -1 4 -3 2}
  expect: {shape: [2, 4, 4], digest: bcbbe73ce563008929bd1656ff66bb0694d401a2a0576003a9c02f73c09958d7}
- id: conv/memory/w-transposed-1d
  why: w is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 4], formula: {seed: 708, low: -9, high: 9}}
    w: {shape: [4, 3, 2], view: transposed, formula: {seed: 709, low: -9, high: 9}}
    bias: {shape: [4], data: 1 2 -4 -3}
  expect: {shape: [2, 4, 4], digest: c07058c27d7fcf4eb570adaf1ecdb21f3eabf1b1f2fd50c759b75b807148c8f6}
- id: conv/memory/single-cell-x-channels-last-2d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 4, 1, 1], view: channels-last, data: -7 1 -1 7 3 3 -5 7}
    w: {shape: [4, 4, 3, 3], formula: {seed: 555, low: -9, high: 9}}
    bias: {shape: [4], data: 1 -3 2 -4}
  expect: {shape: [2, 4, 1, 1], data: 16 -49 -3 12 -6 11 -23 42}
- id: conv/memory/single-cell-w-channels-last-2d
  why: With one cell, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 4, 1, 1], data: -5 -1 -3 -4 -9 5 7 5}
    w: {shape: [4, 4, 3, 3], view: channels-last, formula: {seed: 521, low: -9, high: 9}}
    bias: {shape: [4], data: -2 -1 -4 -3}
  expect: {shape: [2, 4, 1, 1], data: 73 69 -12 -39 -5 -99 -141 26}
- id: conv/memory/single-cell-x-and-w-channels-last-2d
  why: With one cell, a guess at the layout of x and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 4, 1, 1], view: channels-last, data: 4 -1 7 -8 -2 -3 7 -5}
    w: {shape: [4, 4, 3, 3], view: channels-last, formula: {seed: 595, low: -9, high: 9}}
    bias: {shape: [4], data: 3 2 4 1}
  expect: {shape: [2, 4, 1, 1], data: 116 6 -51 41 78 62 -24 6}
- id: conv/memory/x-channels-last-2d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], view: channels-last, formula: {seed: 185, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 186, low: -9, high: 9}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [2, 2, 3, 4], digest: a182c2ccfef9a8b9a852fa1cca8092b409a804d549d78e0467d607868e21a049}
- id: conv/memory/x-stepped-2d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], view: stepped, formula: {seed: 164, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 165, low: -9, high: 9}}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [2, 2, 3, 4], digest: "21a29aec853d037abdf17c1d0259de35099bb9c40822cd6eaf2c89f0b917d0d8"}
- id: conv/memory/x-offset-2d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], view: offset, formula: {seed: 786, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 787, low: -9, high: 9}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [2, 2, 3, 4], digest: "185bda7643e5d6d3aa6e68aea3df3a83e4dff0146e7bcff2082c1af433e7d9eb"}
- id: conv/memory/w-transposed-2d
  why: w is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], formula: {seed: 535, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: transposed, formula: {seed: 536, low: -9, high: 9}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [2, 2, 3, 4], digest: b1a95dbd9efc5c4887bbee9fd8bf183ad499f470a339b9dc08ae184eab355f76}
- id: conv/memory/w-channels-last-2d
  why: w is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], formula: {seed: 269, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: channels-last, formula: {seed: 270, low: -9, high: 9}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [2, 2, 3, 4], digest: "0be45efb7f505dc541ebf957d8775c3f813a28015ea0ffc5c2950edf1e65a0fe"}
- id: conv/memory/w-padded-rows-2d
  why: w is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], formula: {seed: 303, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: padded-rows, formula: {seed: 304, low: -9, high: 9}}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [2, 2, 3, 4], digest: a092b8d89372c8235c257c6ef82090250c9d0d3b4efd562c7ea0306c986fd52a}
- id: conv/memory/w-offset-2d
  why: w is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], formula: {seed: 594, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: offset, formula: {seed: 595, low: -9, high: 9}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 3, 4], digest: "30b9790f72787cb5ee53391540fdb7c30873ca033dd33d9489fcbe13126eedc6"}
- id: conv/memory/bias-stepped-2d
  why: bias is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], formula: {seed: 590, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 591, low: -9, high: 9}}
    bias: {shape: [2], view: stepped, data: -1 2}
  expect: {shape: [2, 2, 3, 4], digest: f1f4bfd1e76671bf640d910b512b785aee0b734333e305f5902025559ce4d7d5}
- id: conv/memory/all-transposed-2d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], view: transposed, formula: {seed: 581, low: -5, high: 5}}
    w: {shape: [2, 3, 2, 2], view: transposed, formula: {seed: 582, low: -5, high: 5}}
    bias: {shape: [2], view: stepped, data: -1 2}
  expect: {shape: [2, 2, 3, 4], digest: "6e1e88ea9a6e17dc066ff9f74c7bf12654b430ad151a73102351baa923b46e20"}
- id: conv/memory/x-channel-slice-2d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], view: channel-slice, formula: {seed: 698, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 699, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 3, 4], digest: a55b74f4d940915c042309b1d3165326be1339e5e53266b93ab5f0ac55d299b1}
- id: conv/memory/w-channel-slice-2d
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], formula: {seed: 67, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: channel-slice, formula: {seed: 68, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 3, 4], digest: "27cbfd8d6d0c4e185e1b1458c3d483e81b14b7c41218f74e930675949322028c"}
- id: conv/memory/out-channel-slice-2d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], formula: {seed: 274, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 275, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  out: {view: channel-slice}
  expect: {shape: [2, 2, 3, 4], digest: "7588723b62ecb1beccddc7aaa70c6b36b43b5b4fe0a9087deb3c143a0a9c3091"}
- id: conv/memory/1x1-offset-3d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 2, 3, 2], view: offset, formula: {seed: 849, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 1, 1], view: offset, data: -7 -9 -9 -3 -9 1 -1 8 7 -8 4 2}
  expect: {shape: [2, 3, 2, 3, 2], digest: "945eee5727acb93e7eedeb5744928e30fe2bf5b3ea4c7883f368bcb37d78a1df"}
- id: conv/memory/single-tap-w-channels-last-3d
  why: With one tap, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 2, 3, 2], formula: {seed: 700, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 1, 1], view: channels-last, data: -7 -2 2 1 8 3 9 -4 -4 5 5 3}
    bias: {shape: [3], data: -1 3 -2}
  expect: {shape: [2, 3, 2, 3, 2], digest: "10a536a2cd6be8c68c1162c789ee037bb8674fcf6a62d38854c43a5e8ccdaeee"}
- id: conv/memory/out-transposed-2d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 111, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 112, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  out: {view: transposed}
  expect: {shape: [2, 2, 3, 4], digest: "239204847135a6d052bff95d7f9dc80c5cc28bcfcc4dcf7fe546d9ebf249e7eb"}
- id: conv/memory/out-channels-last-2d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 446, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 447, low: -9, high: 9}}
    bias: {shape: [2], data: -2 -1}
  out: {view: channels-last}
  expect: {shape: [2, 2, 3, 4], digest: a1493927856f7babe1a1f4df81cd9be73cf485555c61559e155e315ecd2969cb}
- id: conv/memory/out-stepped-2d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 474, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 475, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  out: {view: stepped}
  expect: {shape: [2, 2, 3, 4], digest: "7eafa9cc900c6ae41c75a64f1ae65c64d58799557e546e5fe39312c5274dce27"}
- id: conv/memory/out-padded-rows-2d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 273, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 274, low: -9, high: 9}}
    bias: {shape: [2], data: -1 2}
  out: {view: padded-rows}
  expect: {shape: [2, 2, 3, 4], digest: "58f582c3b37fece4a365bc186772c7b345c13283ceaf3aceb54449feb43356e5"}
- id: conv/memory/out-offset-2d
  why: out is offset, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 876, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 877, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  out: {view: offset}
  expect: {shape: [2, 2, 3, 4], digest: "9f0b355aa7dcb1503bea619a445db1b3aa706a2db4d34d6e3b59264af32914cb"}
- id: conv/memory/finite-out-dense-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 155, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 156, low: -9, high: 9}}
    bias: {shape: [2], data: -2 -1}
  out: {fill: finite}
  expect: {shape: [2, 2, 3, 4], digest: a87dc933a1f12b52a6bc445b9162e9d1fe9bc725cb867d70c1705a44aed67a65}
- id: conv/memory/single-channel-x-channels-last-3d
  why: With one channel, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 1, 3, 4, 5], view: channels-last, formula: {seed: 381, low: -9, high: 9}}
    w: {shape: [2, 1, 2, 2, 2], data: 5 -9 6 6 8 -4 1 -4 -8 -5 6 5 -7 5 2 1}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [2, 2, 2, 3, 4], digest: "1b012470b6418f8cfb3107df2021b5331a57827fea9fe97308b96d46e140d426"}
- id: conv/memory/equal-extents-x-channels-last-2d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 543, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3], formula: {seed: 544, low: -9, high: 9}}
    bias: {shape: [3], data: 2 -1 3}
  expect: {shape: [3, 3, 3, 3], digest: "6b2643d97b71955ab33a2ad236a9de18e206f90ca0098e40db830229699651ae"}
- id: conv/memory/equal-extents-w-channels-last-2d
  why: With equal extents, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3], formula: {seed: 199, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 200, low: -9, high: 9}}
    bias: {shape: [3], data: 2 -3 1}
  expect: {shape: [3, 3, 3, 3], digest: "47b97f64108b65ab0389eb5c3ebef61f3f114c274dd700c1a2b8902c6e2e66a4"}
- id: conv/memory/equal-extents-x-and-w-channels-last-2d
  why: With equal extents, a guess at the layout of x and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 679, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 680, low: -9, high: 9}}
    bias: {shape: [3], data: -3 -1 2}
  expect: {shape: [3, 3, 3, 3], digest: "5bc13e5cb4fde3bb6aabf4bd89e6eec1796f68f37704e072e46507f8a7692936"}
- id: conv/memory/depthwise-stepped-2d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 4}
  inputs:
    x: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 7, low: -9, high: 9}}
    w: {shape: [4, 1, 3, 3], view: stepped, formula: {seed: 8, low: -9, high: 9}}
  expect: {shape: [1, 4, 3, 9], digest: "67ad3aa6b96decc654d71dffa9902a126a1a4bb349bcdf7a48ec2f22fa872fd4"}
- id: conv/memory/depthwise-offset-2d
  why: The depthwise shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 4}
  inputs:
    x: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 852, low: -9, high: 9}}
    w: {shape: [4, 1, 3, 3], view: offset, formula: {seed: 853, low: -9, high: 9}}
  expect: {shape: [1, 4, 3, 9], digest: "0ce155f0fbaf7da939075743c87c782eefdcfa7435e357eff16d0cba6319d206"}
- id: conv/memory/x-transposed-2d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 4, 4], view: transposed, formula: {seed: 508, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 2], formula: {seed: 509, low: -9, high: 9}}
    bias: {shape: [4], data: 1 4 3 -2}
  expect: {shape: [2, 4, 3, 4], digest: bfd7306a00b45ba0cbff52b3a17cd91357fa72a268874079d2dd3557038fd50b}
- id: conv/memory/x-padded-rows-2d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 4, 4], view: padded-rows, formula: {seed: 872, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 2], formula: {seed: 873, low: -9, high: 9}}
    bias: {shape: [4], data: -3 -1 -2 4}
  expect: {shape: [2, 4, 3, 4], digest: ba7b1bc39a08929ab5b5106ce9174469e403eb734bf1f6004bf078e80eb9c90f}
- id: conv/memory/w-stepped-2d
  why: w is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 4, 4], formula: {seed: 472, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 2], view: stepped, formula: {seed: 473, low: -9, high: 9}}
    bias: {shape: [4], data: -4 -2 -3 1}
  expect: {shape: [2, 4, 3, 4], digest: cd8036ab468adea037aa2185a6473a92b4d034b8ab56713e71f688b356b0833c}
- id: conv/memory/bias-offset-2d
  why: bias is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 4, 4], formula: {seed: 734, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 2], formula: {seed: 735, low: -9, high: 9}}
    bias: {shape: [4], view: offset, data: 1 3 2 4}
  expect: {shape: [2, 4, 3, 4], digest: "73c007cfa173f1addadbf2843a4aa419be16ff1fa1ee8fa94968c73a15b7fa32"}
- id: conv/memory/x-transposed-3d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], view: transposed, formula: {seed: 228, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 229, low: -9, high: 9}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [2, 2, 2, 3, 4], digest: "9137ca5257327ce67765e62f8c8adfa710adbefb0fbfbd9bd1c954ca3502c485"}
- id: conv/memory/x-channels-last-3d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], view: channels-last, formula: {seed: 806, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 807, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 2, 3, 4], digest: "7c16df24c9bcbbea362192bfcd5383db70ae17bb5a1b79c6344a1042d4b638a6"}
- id: conv/memory/x-padded-rows-3d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], view: padded-rows, formula: {seed: 280, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 281, low: -9, high: 9}}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [2, 2, 2, 3, 4], digest: f4d226e5267f34ce4f7dffb1e465cdb28017777cc0f2f0f27eb522fd8fb491f4}
- id: conv/memory/x-offset-3d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], view: offset, formula: {seed: 477, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 478, low: -9, high: 9}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [2, 2, 2, 3, 4], digest: "5424658ba14665e8833f225582c4afee918e90eeb7f2c3b502d3475e50470ddd"}
- id: conv/memory/w-transposed-3d
  why: w is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 734, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], view: transposed, formula: {seed: 735, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 2, 3, 4], digest: "1bb499f6af4464aa44a4718c6a9476faa9efc04153f26b9fa2227a6c80506059"}
- id: conv/memory/w-stepped-3d
  why: w is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 81, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], view: stepped, formula: {seed: 82, low: -9, high: 9}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 2, 3, 4], digest: d670ca99f34ec31040508ee1a39a0ee57efbd06cfe6908c5ac7c0736298cd5fd}
- id: conv/memory/bias-offset-3d
  why: bias is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 865, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 866, low: -9, high: 9}}
    bias: {shape: [2], view: offset, data: 2 1}
  expect: {shape: [2, 2, 2, 3, 4], digest: "03a567a3c638924ab584e4769c8437ee06dc5bb786ab4d7bf1f1cc5c014aa6d9"}
- id: conv/memory/all-stepped-3d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], view: stepped, formula: {seed: 344, low: -5, high: 5}}
    w: {shape: [2, 3, 2, 2, 2], view: stepped, formula: {seed: 345, low: -5, high: 5}}
    bias: {shape: [2], view: stepped, data: 2 1}
  expect: {shape: [2, 2, 2, 3, 4], digest: cac729700228b1b774ed465bb09d9bc1d7bcba6669c002fb29b39df74c8871ec}
- id: conv/memory/x-channel-slice-3d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], view: channel-slice, formula: {seed: 687, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 688, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 2, 3, 4], digest: "63a05d47b450357fd026b6e23bfd09f92fedbd80cbf33c1427a82b5f7e701b50"}
- id: conv/memory/w-channel-slice-3d
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 625, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], view: channel-slice, formula: {seed: 626, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 2, 3, 4], digest: "17b036c56bb695f66ab396eb805200b1662b461c9a51e46dd884177a75246c71"}
- id: conv/memory/out-channel-slice-3d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 348, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 349, low: -9, high: 9}}
    bias: {shape: [2], data: -1 -2}
  out: {view: channel-slice}
  expect: {shape: [2, 2, 2, 3, 4], digest: b2669d0cada70bb0d90a6be1f7c012bbb7e441ab2022c8aa322e43d5b37f2465}
- id: conv/memory/single-cell-x-channels-last-3d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 4, 1, 1, 1], view: channels-last, data: 3 1 8 -8 -7 -6 7 1}
    w: {shape: [4, 4, 3, 3, 3], formula: {seed: 700, low: -9, high: 9}}
    bias: {shape: [4], data: -4 -3 1 2}
  expect: {shape: [2, 4, 1, 1, 1], data: 2 34 111 -123 66 -31 -1 -9}
- id: conv/memory/single-cell-w-channels-last-3d
  why: With one cell, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 4, 1, 1, 1], data: -2 -6 1 -3 -5 -7 -8 1}
    w: {shape: [4, 4, 3, 3, 3], view: channels-last, formula: {seed: 526, low: -9, high: 9}}
    bias: {shape: [4], data: -3 2 -1 -4}
  expect: {shape: [2, 4, 1, 1, 1], data: 48 10 -10 -12 143 -32 60 -8}
- id: conv/memory/out-channels-last-3d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 401, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 402, low: -9, high: 9}}
    bias: {shape: [2], data: 1 -2}
  out: {view: channels-last}
  expect: {shape: [2, 2, 2, 3, 4], digest: "4161909b56d8457e956210c6b0cc91a2ba60ea270efbaafcef9eb376ddd12761"}
- id: conv/memory/out-padded-rows-3d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 488, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 489, low: -9, high: 9}}
    bias: {shape: [2], data: 1 -2}
  out: {view: padded-rows}
  expect: {shape: [2, 2, 2, 3, 4], digest: f8849c58df20807e648674863ff28c76fc7e8dfab8e0e48c69cf0fe4032cc958}
- id: conv/memory/finite-out-dense-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 813, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 814, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  out: {fill: finite}
  expect: {shape: [2, 2, 2, 3, 4], digest: "4ed0bb46736dfdb4f3cab69c08325578f3669ae339d35c913c71ac0bb77502d0"}
- id: conv/memory/depthwise-stepped-3d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1], groups: 4}
  inputs:
    x: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 277, low: -9, high: 9}}
    w: {shape: [4, 1, 3, 3, 3], view: stepped, formula: {seed: 278, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 3, 9], digest: dc82ddfc9c6d470a8c4d2e03864f416bb279673cec53a9906bb5eee490e1b176}
- id: conv/memory/finite-out-with-gaps-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [0, 3, 0, 0]}
  inputs:
    x: {shape: [2, 3, 9, 9], formula: {seed: 422, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 423, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 2, 3, 4], digest: "8ce31c011d89b35b0622673c7cb52a5f94acaf1dd503f7a153f9523cba2e8d40"}
- id: conv/memory/equal-extents-x-channels-last-3d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 291, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3, 3], formula: {seed: 292, low: -9, high: 9}}
    bias: {shape: [3], data: 2 1 3}
  expect: {shape: [3, 3, 3, 3, 3], digest: aad9bfcd48d8e780dba2a48556cf253b384038aec828d12a09b8c00d270e1500}
- id: conv/memory/equal-extents-w-channels-last-3d
  why: With equal extents, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3, 3], formula: {seed: 101, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 102, low: -9, high: 9}}
    bias: {shape: [3], data: 3 1 2}
  expect: {shape: [3, 3, 3, 3, 3], digest: "6182eed809141eb39eb87a97ca411dab725f60d613f590e355095b49903e5c21"}
- id: conv/memory/x-stepped-3d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 3, 4, 4], view: stepped, formula: {seed: 326, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 2, 2], formula: {seed: 327, low: -9, high: 9}}
    bias: {shape: [4], data: -4 3 -2 -1}
  expect: {shape: [2, 4, 2, 3, 4], digest: c79bc4c429f59d6038e44dd9c7c74614fbd8077e2148fed4419c492e2edc17fe}
- id: conv/memory/w-channels-last-3d
  why: w is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 3, 4, 4], formula: {seed: 430, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 2, 2], view: channels-last, formula: {seed: 431, low: -9, high: 9}}
    bias: {shape: [4], data: 4 2 3 -1}
  expect: {shape: [2, 4, 2, 3, 4], digest: "4edfac297b94a2aac8e7bbdfee37cd55bba3a18ba79db0ecbdc8934f1515d831"}
- id: conv/memory/w-offset-3d
  why: w is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 3, 4, 4], formula: {seed: 193, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 2, 2], view: offset, formula: {seed: 194, low: -9, high: 9}}
    bias: {shape: [4], data: -1 -4 -3 -2}
  expect: {shape: [2, 4, 2, 3, 4], digest: "857e59d8f0dccb7b2850340ae896b1ff7150c72351d5c85344fdd3459c5ac6c1"}
- id: conv/memory/bias-stepped-3d
  why: bias is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 3, 4, 4], formula: {seed: 200, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 2, 2], formula: {seed: 201, low: -9, high: 9}}
    bias: {shape: [4], view: stepped, data: 4 3 -1 2}
  expect: {shape: [2, 4, 2, 3, 4], digest: "0779780c0715ada7d6399c0be0f8a8f19aca9bfed33ce3b82c36db7febbae2c9"}
- id: conv/memory/finite-out-with-gaps-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 6, 9, 9], formula: {seed: 728, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 729, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 2, 2, 3, 4], digest: "328f5041c79572424eae88bd7a10faf80e8135defdfd4cc6eb379ade26de435a"}
