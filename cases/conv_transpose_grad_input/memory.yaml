# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
tags: [memory]
cases:
- id: conv_transpose_grad_input/memory/length-1-1d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1], strides: [2]}
  inputs:
    dy: {shape: [1, 1, 2], data: -4 4}
    w: {shape: [1, 1, 2], data: 1 -8}
  expect: {shape: [1, 1, 1], data: "-36"}
- id: conv_transpose_grad_input/memory/length-1-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -9 6}
    w: {shape: [1, 1, 1, 2], data: -5 2}
  expect: {shape: [1, 1, 1, 1], data: "57"}
- id: conv_transpose_grad_input/memory/length-2-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 4], data: 1 3 -9 -3}
    w: {shape: [1, 1, 1, 2], data: 4 -8}
  expect: {shape: [1, 1, 1, 2], data: -20 -12}
- id: conv_transpose_grad_input/memory/length-3-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 6], data: 1 5 3 1 8 4}
    w: {shape: [1, 1, 1, 2], data: -7 -2}
  expect: {shape: [1, 1, 1, 3], data: -17 -23 -64}
- id: conv_transpose_grad_input/memory/length-3-3d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1, 3], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 6], data: -3 -5 6 -5 -5 2}
    w: {shape: [1, 1, 1, 1, 2], data: -4 -8}
  expect: {shape: [1, 1, 1, 1, 3], data: 52 16 4}
- id: conv_transpose_grad_input/memory/single-channel-w-channels-last-1d
  why: With one channel, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 1, 4]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 158, low: -9, high: 9}}
    w: {shape: [1, 2, 2], view: channels-last, data: 7 -6 8 8}
  expect: {shape: [2, 1, 4], data: 21 68 -32 58 21 8 9 15}
- id: conv_transpose_grad_input/memory/single-tap-dy-channels-last-1d
  why: With one tap, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2]}
  inputs:
    dy: {shape: [2, 3, 2], view: channels-last, data: 1 -8 4 -1 4 7 4 -1 -3 -9 -7 -9}
    w: {shape: [4, 3, 1], data: -8 -6 -8 4 3 -7 -5 5 9 2 -6 -3}
  expect: {shape: [2, 4, 2], data: -64 14 -12 -84 51 98 -34 -31 42 134 56 32 -98 -121 47 79}
- id: conv_transpose_grad_input/memory/1x1-stepped-1d
  why: The 1x1 shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2]}
  inputs:
    dy: {shape: [2, 3, 2], view: stepped, data: -5 -2 4 9 -3 2 -4 -2 -5 -1 9 8}
    w: {shape: [4, 3, 1], view: stepped, data: -3 -8 -5 1 8 5 -7 1 1 3 9 -5}
  expect: {shape: [2, 4, 2], data: -2 -76 12 80 36 25 36 65 7 -26 1 30 32 21 -102 -55}
- id: conv_transpose_grad_input/memory/dy-transposed-1d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: transposed, data: 7 6 8 -7 -4 3 -1 -6 9 4 -3 6 -7 -2 6 -7}
    w: {shape: [3, 2, 2], data: 6 -5 -5 -4 -4 6 -7 9 5 6 9 -2}
  expect: {shape: [2, 3, 4], digest: dfe4978883992b57b47f824428f8a1726e06fa0858e312c0ee083e58e3256f41}
- id: conv_transpose_grad_input/memory/dy-stepped-1d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: stepped, data: 9 -4 -2 -9 -1 8 2 -5 6 -1 3 8 -7 1 6 -6}
    w: {shape: [3, 2, 2], data: -1 2 -7 6 7 -9 -8 -5 1 -8 1 -7}
  expect: {shape: [2, 3, 4], digest: "3c6518981417ab79717f4ad78e920cff331475b8ef20a88065f90ef5b8676eb6"}
- id: conv_transpose_grad_input/memory/dy-padded-rows-1d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: padded-rows, data: 6 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2}
    w: {shape: [3, 2, 2], data: 9 4 9 -3 6 -5 -5 8 -4 -4 -2 -6}
  expect: {shape: [2, 3, 4], digest: "23e0b2823db4682eca98bf6cbfef1f4802b9ff366fba8efd27b85f0ca08eb5e7"}
- id: conv_transpose_grad_input/memory/w-channels-last-1d
  why: w is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 9 9 -9 -5 -1 -1 -5 -3 -9 -9 -9 -1 -5 4 -7 7}
    w: {shape: [3, 2, 2], view: channels-last, data: 4 1 1 -3 2 2 8 5 6 -2 -2 5}
  expect: {shape: [2, 3, 4], digest: c5d2e1f004d17837ec1f9e21088a6a8365b0b47c27138e3ab981b9a68b66c201}
- id: conv_transpose_grad_input/memory/w-stepped-1d
  why: w is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: -6 -6 -4 4 -4 4 4 -2 1 -7 5 -9 -4 3 5 -5}
    w: {shape: [3, 2, 2], view: stepped, data: 3 -3 7 7 4 -3 5 4 3 -4 3 -3}
  expect: {shape: [2, 3, 4], digest: efbe8fb5692f01bb0756894005fa44ea250fd5619829302833a05ea56c15c524}
- id: conv_transpose_grad_input/memory/w-offset-1d
  why: w is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 9 -5 3 8 7 9 1 -4 -1 -5 7 -6 -5 2 -3 -3}
    w: {shape: [3, 2, 2], view: offset, data: -7 5 -8 -2 9 3 -6 9 6 7 -5 -7}
  expect: {shape: [2, 3, 4], digest: "7b4477a03ce509d8a3e10b4f480bf2be76db1eb37aee5edbd80a72704e3c4c58"}
- id: conv_transpose_grad_input/memory/all-offset-1d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: offset, data: -4 3 5 5 -9 -7 9 -2 6 8 9 -9 -5 1 -3 2}
    w: {shape: [3, 2, 2], view: offset, data: 9 -3 1 -1 -9 1 -9 -2 7 1 -1 -3}
  expect: {shape: [2, 3, 4], digest: "4f36a530002a7c1df0591bbfd71822771d3cd643e9c5d2863aecee8424529259"}
- id: conv_transpose_grad_input/memory/dy-channel-slice-1d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: channel-slice, data: 7 -8 9 -8 -9 -5 9 6 9 -4 2 4 -2 -6 -1 -4}
    w: {shape: [3, 2, 2], data: 1 -1 3 -6 4 -7 2 2 -6 9 5 -5}
  expect: {shape: [2, 3, 4], digest: b076543e7448cb898a142629f90c7daf48627498dc59a489cb26304de781341b}
- id: conv_transpose_grad_input/memory/w-channel-slice-1d
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: -9 4 5 5 -5 5 3 -7 7 -9 8 6 4 1 7 -9}
    w: {shape: [3, 2, 2], view: channel-slice, data: 4 -2 7 -2 9 8 -3 2 -2 9 6 2}
  expect: {shape: [2, 3, 4], digest: "881da7cf8f065fe7d12db848ed8dcbb846eddd47933ac9a9eb1b60ff64dcab9d"}
- id: conv_transpose_grad_input/memory/out-channel-slice-1d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: -8 -7 -9 -6 2 -3 -4 7 4 6 6 2 7 8 -7 -4}
    w: {shape: [3, 2, 2], data: 1 -8 4 -1 4 7 4 -1 -3 -9 -7 -9}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 4], digest: "66996278b21a773e295ca6291c1b0f2919d2d66b4e3f7eae518c26ca14aebc0b"}
- id: conv_transpose_grad_input/memory/out-transposed-1d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 869, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: 2 4 1 -1 8 -2 -2 3 3 7 2 3}
  out: {view: transposed}
  expect: {shape: [2, 3, 4], digest: bed3fdf7358e0cbd97dccd01ec1e3fbafa8d91066ff838409dce142144abd15d}
- id: conv_transpose_grad_input/memory/out-stepped-1d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 205, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: -6 3 7 -2 2 -4 9 -8 -8 3 3 2}
  out: {view: stepped}
  expect: {shape: [2, 3, 4], digest: "174ea03c85b44671dd5b64c767b0c280b5702629ec4216233a846b85bfc51e60"}
- id: conv_transpose_grad_input/memory/out-padded-rows-1d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 784, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: 6 4 8 -9 -4 -2 2 9 6 9 -5 3}
  out: {view: padded-rows}
  expect: {shape: [2, 3, 4], digest: d4b8518c751dcdff0e5c59f69fca84d6612d4ea341f5ad9ca24fe3a5fc624253}
- id: conv_transpose_grad_input/memory/finite-out-dense-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 754, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: 6 -6 5 -5 3 -6 2 -5 6 6 7 2}
  out: {fill: finite}
  expect: {shape: [2, 3, 4], digest: "726b9926a92eb1e67eefe49850ecbfd9da283dd2229c79ad00a522ac0e783b5e"}
- id: conv_transpose_grad_input/memory/single-cell-dy-channels-last-1d
  why: With one cell, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 1], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 4, 1], view: channels-last, data: 2 -4 -6 -7 1 3 -9 -4}
    w: {shape: [4, 4, 3], formula: {seed: 324, low: -9, high: 9}}
  expect: {shape: [2, 4, 1], data: 6 3 55 31 52 17 9 -60}
- id: conv_transpose_grad_input/memory/single-cell-w-channels-last-1d
  why: With one cell, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 1], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 4, 1], data: -2 1 -8 -6 7 -1 -2 6}
    w: {shape: [4, 4, 3], view: channels-last, formula: {seed: 552, low: -9, high: 9}}
  expect: {shape: [2, 4, 1], data: -44 77 33 69 -36 8 -68 -39}
- id: conv_transpose_grad_input/memory/finite-out-with-gaps-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], strides: [3], pads: [3, 0], output_padding: [1]}
  inputs:
    dy: {shape: [2, 2, 9], formula: {seed: 866, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: -8 -6 7 -8 -4 7 9 -5 8 -9 -1 -8}
  out: {fill: finite}
  expect: {shape: [2, 3, 4], digest: b92466953821eb39f0499cfd66b9fe8435a001a1c7633709f44f668e8404c3c7}
- id: conv_transpose_grad_input/memory/equal-extents-dy-channels-last-1d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [3, 3, 3], view: channels-last, formula: {seed: 355, low: -9, high: 9}}
    w: {shape: [3, 3, 3], formula: {seed: 356, low: -9, high: 9}}
  expect: {shape: [3, 3, 3], digest: "09b41acbb1f5615982f58e6b4a304edfaad360cd849db4a35fafb90edc82b5c4"}
- id: conv_transpose_grad_input/memory/equal-extents-w-channels-last-1d
  why: With equal extents, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [3, 3, 3], formula: {seed: 368, low: -9, high: 9}}
    w: {shape: [3, 3, 3], view: channels-last, formula: {seed: 369, low: -9, high: 9}}
  expect: {shape: [3, 3, 3], digest: "4d46a9f02d87b3c7fc8c024201197c6207af3a9745142e97a22d5764aa8e621f"}
- id: conv_transpose_grad_input/memory/depthwise-offset-1d
  why: The depthwise shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 9], pads: [1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 9], view: offset, formula: {seed: 870, low: -9, high: 9}}
    w: {shape: [4, 1, 3], view: offset, data: 4 2 -5 -9 -3 -2 5 -2 5 3 -8 4}
  expect: {shape: [1, 4, 9], digest: f42029c701b37ca2ddcd83541f54639e2f5655a0ee43aa0ad03bc87664000c28}
- id: conv_transpose_grad_input/memory/single-tap-dy-channels-last-2d
  why: With one tap, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 709, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1], data: 7 6 4 4 -5 -3 -4 -2 -1 2 4 -4}
  expect: {shape: [2, 4, 3, 2], digest: b976e6e05a519cf1ecb276054985fd171ee240e26b0d51c39b080c392cfd1347}
- id: conv_transpose_grad_input/memory/single-tap-w-channels-last-2d
  why: With one tap, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 2], formula: {seed: 803, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1], view: channels-last, data: -6 2 -4 -2 -4 6 5 -1 6 7 1 7}
  expect: {shape: [2, 4, 3, 2], digest: a414e9015069d6deedc87315abbd0e660e546e94afe384d2d47210feb4279073}
- id: conv_transpose_grad_input/memory/single-tap-dy-and-w-channels-last-2d
  why: With one tap, a guess at the layout of dy and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 132, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1], view: channels-last, data: 6 -7 7 2 7 4 6 8 -3 -3 -1 8}
  expect: {shape: [2, 4, 3, 2], digest: cbe2e11526eb4b79ff7f02c5f3679b52aeb1fb30525ff6aa6a42ab863272457c}
- id: conv_transpose_grad_input/memory/1x1-stepped-2d
  why: The 1x1 shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: stepped, formula: {seed: 502, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1], view: stepped, data: 3 -9 6 -8 5 8 6 9 8 2 -7 7}
  expect: {shape: [2, 4, 3, 2], digest: "062db41708dac8163b734c5e050e2c61a9cb23adbe677c2a659820364c148536"}
- id: conv_transpose_grad_input/memory/1x1-offset-2d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: offset, formula: {seed: 730, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1], view: offset, data: 4 3 1 -5 5 1 3 -6 -8 8 -9 -3}
  expect: {shape: [2, 4, 3, 2], digest: "6a1c461a0c56ef44694835e87794659ebbe75a541032471889391f0eba7b9a61"}
- id: conv_transpose_grad_input/memory/dy-channels-last-1d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 4], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4], view: channels-last, formula: {seed: 356, low: -9, high: 9}}
    w: {shape: [6, 2, 2], formula: {seed: 357, low: -9, high: 9}}
  expect: {shape: [2, 6, 4], digest: "07dbdba7aa3bd16ea19975f7cca8c6723c484ba1ab82efa0fcb9bab50e7d28c4"}
- id: conv_transpose_grad_input/memory/dy-offset-1d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 4], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4], view: offset, formula: {seed: 92, low: -9, high: 9}}
    w: {shape: [6, 2, 2], formula: {seed: 93, low: -9, high: 9}}
  expect: {shape: [2, 6, 4], digest: "8a65ef8b33986c536caa2f866843fde607e5e394d2cc1545676f5f1781011672"}
- id: conv_transpose_grad_input/memory/w-transposed-1d
  why: w is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 4], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4], formula: {seed: 715, low: -9, high: 9}}
    w: {shape: [6, 2, 2], view: transposed, formula: {seed: 716, low: -9, high: 9}}
  expect: {shape: [2, 6, 4], digest: "9a1188b58d75dd920f625fd853f6976460d7ab3d7721aa9064249060391e37ba"}
- id: conv_transpose_grad_input/memory/single-channel-dy-channels-last-2d
  why: With one channel, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 1, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 5], view: channels-last, formula: {seed: 504, low: -9, high: 9}}
    w: {shape: [1, 2, 2, 2], data: -3 6 9 4 -4 7 9 -8}
  expect: {shape: [2, 1, 3, 4], digest: "1848e4ece2d0ba7e75c8590239aefbbfaf4070eea952f7b91a01ae92008e523a"}
- id: conv_transpose_grad_input/memory/single-channel-w-channels-last-2d
  why: With one channel, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 1, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 409, low: -9, high: 9}}
    w: {shape: [1, 2, 2, 2], view: channels-last, data: 7 -1 -7 7 -6 3 2 3}
  expect: {shape: [2, 1, 3, 4], digest: "0f9927c437a0587013da5d7c8673a7e7c5f61120d1807dd5c6be3cd15702c4fb"}
- id: conv_transpose_grad_input/memory/single-channel-dy-and-w-channels-last-2d
  why: With one channel, a guess at the layout of dy and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 1, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 5], view: channels-last, formula: {seed: 481, low: -9, high: 9}}
    w: {shape: [1, 2, 2, 2], view: channels-last, data: -6 -5 -5 2 -2 3 3 6}
  expect: {shape: [2, 1, 3, 4], digest: "35062953db65a4445c3b521b0ef2ae45bc490b8755605ca970635d9c6219b5c9"}
- id: conv_transpose_grad_input/memory/dy-channels-last-2d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], view: channels-last, formula: {seed: 346, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 347, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4], digest: c71eff93e6bcd6a7080178f1e958669531e7b87e59ac254fdb8fb70e6a65e8e2}
- id: conv_transpose_grad_input/memory/dy-stepped-2d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], view: stepped, formula: {seed: 600, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 601, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4], digest: de3177cb8d0fa30fb0aa9f514ad1e8ffaed410c15d4d9b4de6b90b8efb1ef732}
- id: conv_transpose_grad_input/memory/dy-offset-2d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], view: offset, formula: {seed: 80, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 81, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4], digest: "4963f4e8fbca423e3383f483d89885386a935ce14dc2ccaf8cb6f841432305a1"}
- id: conv_transpose_grad_input/memory/w-transposed-2d
  why: w is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], formula: {seed: 890, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: transposed, formula: {seed: 891, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4], digest: "0fa36ce1f2814e48a7aadd5595bf068f8464c311f647225bc26c2bdf96d93a4e"}
- id: conv_transpose_grad_input/memory/w-channels-last-2d
  why: w is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], formula: {seed: 899, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: channels-last, formula: {seed: 900, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4], digest: b57ede763c19723be9c8f15b9eb0d6aceb41781bc74a9496506f54d767eb4d23}
- id: conv_transpose_grad_input/memory/w-padded-rows-2d
  why: w is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], formula: {seed: 623, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: padded-rows, formula: {seed: 624, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4], digest: "827fac1cd24cf4d706bb6790be86173d2c3d2b16f63d200e02c10e8e97c9d251"}
- id: conv_transpose_grad_input/memory/w-offset-2d
  why: w is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], formula: {seed: 225, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: offset, formula: {seed: 226, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4], digest: "1d472de45869c312c30a0e63202a3b233e64bee261dadad9a9da878e9ff258d2"}
- id: conv_transpose_grad_input/memory/all-transposed-2d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], view: transposed, formula: {seed: 620, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: transposed, formula: {seed: 621, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4], digest: "46b0fbd6e2e1285ddae12abe368e8853f7ff1e240b01b42143a02eda24034461"}
- id: conv_transpose_grad_input/memory/single-cell-dy-channels-last-2d
  why: With one cell, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1], view: channels-last, data: 4 -5 -3 -5 -2 3 -5 8}
    w: {shape: [4, 4, 3, 3], formula: {seed: 857, low: -9, high: 9}}
  expect: {shape: [2, 4, 1, 1], data: 73 32 -58 25 -7 -87 87 -15}
- id: conv_transpose_grad_input/memory/single-cell-w-channels-last-2d
  why: With one cell, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1], data: 1 -6 -3 8 4 -5 -8 1}
    w: {shape: [4, 4, 3, 3], view: channels-last, formula: {seed: 167, low: -9, high: 9}}
  expect: {shape: [2, 4, 1, 1], data: 45 49 -6 62 4 82 21 -13}
- id: conv_transpose_grad_input/memory/single-cell-dy-and-w-channels-last-2d
  why: With one cell, a guess at the layout of dy and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1], view: channels-last, data: -9 2 -3 -1 2 5 -6 -3}
    w: {shape: [4, 4, 3, 3], view: channels-last, formula: {seed: 607, low: -9, high: 9}}
  expect: {shape: [2, 4, 1, 1], data: 41 0 -41 106 54 38 -20 66}
- id: conv_transpose_grad_input/memory/dy-channel-slice-2d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], view: channel-slice, formula: {seed: 714, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 715, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4], digest: "8faabda0274daba8bfa25e10a79751abe17b78b0b523d79abc0f80a49d29d632"}
- id: conv_transpose_grad_input/memory/w-channel-slice-2d
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], formula: {seed: 605, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], view: channel-slice, formula: {seed: 606, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4], digest: "0e7fc916b404764b5d2c5a2ea5bf4f6ddc8053cca3f44d5a4d5a394ad4213255"}
- id: conv_transpose_grad_input/memory/out-channel-slice-2d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4], formula: {seed: 485, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 486, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 3, 4], digest: "7212f48105b26aea49b75577a06cfee86f9467339b81bfdbb11111bacaf834c3"}
- id: conv_transpose_grad_input/memory/out-transposed-2d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 852, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 853, low: -9, high: 9}}
  out: {view: transposed}
  expect: {shape: [2, 3, 3, 4], digest: cd3a65bee03958c00bb4bd43b7dfd5bcbf41b5887dec27f996c204d07619c98e}
- id: conv_transpose_grad_input/memory/out-channels-last-2d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 880, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 881, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [2, 3, 3, 4], digest: e947a9cbdb266d8d81b9298ca0bc6ac20ed92ebb3953de139259d69c7e3be1db}
- id: conv_transpose_grad_input/memory/out-stepped-2d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 167, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 168, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 3, 3, 4], digest: e450eaad50ab58dffd8ea98500e0ef92c4aed509cebdee3eb3b132f92a7bfc16}
- id: conv_transpose_grad_input/memory/out-padded-rows-2d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 674, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 675, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [2, 3, 3, 4], digest: "23fc58316f893c028685b728c3bbe5ed1b09789f7fe0a2c621d9b8c31944cad4"}
- id: conv_transpose_grad_input/memory/out-offset-2d
  why: out is offset, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 206, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 207, low: -9, high: 9}}
  out: {view: offset}
  expect: {shape: [2, 3, 3, 4], digest: dbcafea40d55e007c1b584d51ec9e241d5f8ed6a7bd77e79572105158dde62ff}
- id: conv_transpose_grad_input/memory/finite-out-dense-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 340, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 341, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 3, 4], digest: "78ef1e293b69606146028724cccf496678df8f73c7489e1454f5d958cf247d1c"}
- id: conv_transpose_grad_input/memory/single-tap-w-channels-last-3d
  why: With one tap, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 2], formula: {seed: 665, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1, 1], view: channels-last, data: 2 7 3 -3 -2 4 -8 7 4 1 -9 -5}
  expect: {shape: [2, 4, 2, 3, 2], digest: de662786349f49d3db5dbf84a7cdfdb01af0d995fa613a2e01a4078cffc46d03}
- id: conv_transpose_grad_input/memory/1x1-offset-3d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 2], view: offset, formula: {seed: 772, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1, 1], view: offset, data: -4 2 -3 -6 4 -6 7 4 -9 -9 4 -6}
  expect: {shape: [2, 4, 2, 3, 2], digest: e68da39ad6fc4526dbe5a756f791aa5b9cb8958c00a0527438c276cd5340b7d3}
- id: conv_transpose_grad_input/memory/equal-extents-dy-channels-last-2d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 514, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3], formula: {seed: 515, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3], digest: cd605e1db3338950d2f210b021c7e0df1f19b4f490cc907943abd5f22221ee37}
- id: conv_transpose_grad_input/memory/equal-extents-w-channels-last-2d
  why: With equal extents, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3], formula: {seed: 824, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 825, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3], digest: "1cf3c7c93a157cafe6e8d2cdddb313d0311ad5be09a9ac547e46125790560074"}
- id: conv_transpose_grad_input/memory/equal-extents-dy-and-w-channels-last-2d
  why: With equal extents, a guess at the layout of dy and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 95, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 96, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3], digest: "7e0f5577ce388bf2cdd6657c370f4b975fb9a48acd1938e99674a41673c7c95a"}
- id: conv_transpose_grad_input/memory/depthwise-stepped-2d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 3, 9], pads: [1, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 61, low: -9, high: 9}}
    w: {shape: [4, 1, 3, 3], view: stepped, formula: {seed: 62, low: -9, high: 9}}
  expect: {shape: [1, 4, 3, 9], digest: caf0dc21d0aa92d040294e522728ea4f5f620379ccc03ea5c4a3a1a722c6b980}
- id: conv_transpose_grad_input/memory/depthwise-offset-2d
  why: The depthwise shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 3, 9], pads: [1, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 66, low: -9, high: 9}}
    w: {shape: [4, 1, 3, 3], view: offset, formula: {seed: 67, low: -9, high: 9}}
  expect: {shape: [1, 4, 3, 9], digest: e4c9ab74b6e001660b0f02c5e9720eeb3dbeebb0b70b43420d2c7016654fd67b}
- id: conv_transpose_grad_input/memory/single-channel-dy-channels-last-3d
  why: With one channel, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 1, 2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], view: channels-last, formula: {seed: 816, low: -9, high: 9}}
    w: {shape: [1, 2, 2, 2, 2], data: 2 -2 -1 -4 2 -6 8 -3 -2 -7 2 -4 5 2 2 2}
  expect: {shape: [2, 1, 2, 3, 4], digest: "41573060005d1630cff768b2f7962b907bb3dd92db404546f0bbe8ffa774f6e1"}
- id: conv_transpose_grad_input/memory/dy-transposed-2d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 3, 4], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4, 4], view: transposed, formula: {seed: 717, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 2], formula: {seed: 718, low: -9, high: 9}}
  expect: {shape: [2, 6, 3, 4], digest: d206938d4b9f5ceb823e78b3143bc6b163a36ddd454657d4690c467b1520594b}
- id: conv_transpose_grad_input/memory/dy-padded-rows-2d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 3, 4], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4, 4], view: padded-rows, formula: {seed: 444, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 2], formula: {seed: 445, low: -9, high: 9}}
  expect: {shape: [2, 6, 3, 4], digest: "51fe22f42fd9839f77309d1bace94ff56c51710f1b5c623c9c118527d82c7f7a"}
- id: conv_transpose_grad_input/memory/w-stepped-2d
  why: w is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 3, 4], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4, 4], formula: {seed: 298, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 2], view: stepped, formula: {seed: 299, low: -9, high: 9}}
  expect: {shape: [2, 6, 3, 4], digest: "4987d4ddb728e2e62e63c1fc37f4fc7075a0570e5714623b1b092d41f0d2fc25"}
- id: conv_transpose_grad_input/memory/dy-transposed-3d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], view: transposed, formula: {seed: 127, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 128, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 4], digest: df75e81d66ef8a367bbcb8cd9914b8e0f48a7a8c45e45698808cfed096285b7b}
- id: conv_transpose_grad_input/memory/dy-channels-last-3d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], view: channels-last, formula: {seed: 595, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 596, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 4], digest: f51e0f67cab95588931b7574ffd7a6326bbb95e44c71083868dc139092046fc2}
- id: conv_transpose_grad_input/memory/dy-padded-rows-3d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], view: padded-rows, formula: {seed: 704, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 705, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 4], digest: "9e49b12e74a7575ce460555f8114a5fad85861e81efc9e3d68c67e6a900b97c0"}
- id: conv_transpose_grad_input/memory/dy-offset-3d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], view: offset, formula: {seed: 576, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 577, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 4], digest: "00972f0943fd7ce4613aa8b8a86298e13fef1bbbe2f3d623876d095f3ebd7a4d"}
- id: conv_transpose_grad_input/memory/w-transposed-3d
  why: w is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], formula: {seed: 44, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], view: transposed, formula: {seed: 45, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 4], digest: "1d76a78bd1ce7af018c7a087358eedb3b22818c94f489432631bc13b5a4df516"}
- id: conv_transpose_grad_input/memory/w-stepped-3d
  why: w is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], formula: {seed: 773, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], view: stepped, formula: {seed: 774, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 4], digest: "52f9fbd49a7dd34685747b33267ce3625a01346ea392ba9eb5bdcbb0ef7a1915"}
- id: conv_transpose_grad_input/memory/all-stepped-3d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], view: stepped, formula: {seed: 245, low: -5, high: 5}}
    w: {shape: [3, 2, 2, 2, 2], view: stepped, formula: {seed: 246, low: -5, high: 5}}
  expect: {shape: [2, 3, 2, 3, 4], digest: "0fac3173d84a2f58ff22e713bba8908b306a30e827b482a1e7a3083c5453f501"}
- id: conv_transpose_grad_input/memory/dy-channel-slice-3d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], view: channel-slice, formula: {seed: 337, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 338, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 4], digest: d87cb352cd91dc946b09d7bd3f104c71a54a0e8caba07a53044e444ccbc07021}
- id: conv_transpose_grad_input/memory/w-channel-slice-3d
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], formula: {seed: 422, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], view: channel-slice, formula: {seed: 423, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 4], digest: "4ae6e01df0d3afcaf74f518ed73052ada4e844c01f5bfabc69e00fc1726401bc"}
- id: conv_transpose_grad_input/memory/out-channel-slice-3d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 4], formula: {seed: 424, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 425, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 2, 3, 4], digest: ed3c1b15ed0ee9e4c5866fd983603a876af7e8e2191e5882e253ebc59361215b}
- id: conv_transpose_grad_input/memory/finite-out-with-gaps-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], strides: [3, 3], pads: [0, 3, 0, 0], output_padding: [1, 1]}
  inputs:
    dy: {shape: [2, 2, 9, 9], formula: {seed: 484, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 485, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 3, 4], digest: "219c42fa7c7e669676dbc52dcaeaea90a7ec661af0069fd454035d61fabf317f"}
- id: conv_transpose_grad_input/memory/out-channels-last-3d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 237, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 238, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [2, 3, 2, 3, 4], digest: efef327cf69b1a1f7199a5bb809aa3c12a61c1873200af6964b37030805ed451}
- id: conv_transpose_grad_input/memory/out-padded-rows-3d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 765, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 766, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [2, 3, 2, 3, 4], digest: e6df81964fd502bdde766f76f3526fc40ab44d939f9bf0053a68370234b00e55}
- id: conv_transpose_grad_input/memory/finite-out-dense-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 431, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 432, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 2, 3, 4], digest: "81e7806e9572b392dd982b0e1a32db955edcfa23d29c9dafad37c693e6fe20cd"}
- id: conv_transpose_grad_input/memory/single-cell-dy-channels-last-3d
  why: With one cell, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 1, 1, 1], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1, 1], view: channels-last, data: 2 7 -8 -4 9 9 1 3}
    w: {shape: [4, 4, 3, 3, 3], formula: {seed: 387, low: -9, high: 9}}
  expect: {shape: [2, 4, 1, 1, 1], data: 7 72 -21 86 -66 -90 -1 36}
- id: conv_transpose_grad_input/memory/single-cell-w-channels-last-3d
  why: With one cell, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 1, 1, 1], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1, 1], data: 9 4 -5 -6 -5 -5 5 2}
    w: {shape: [4, 4, 3, 3, 3], view: channels-last, formula: {seed: 785, low: -9, high: 9}}
  expect: {shape: [2, 4, 1, 1, 1], data: 12 94 -135 -145 7 -62 103 93}
- id: conv_transpose_grad_input/memory/depthwise-stepped-3d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 3, 9], pads: [1, 1, 1, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 670, low: -9, high: 9}}
    w: {shape: [4, 1, 3, 3, 3], view: stepped, formula: {seed: 671, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 3, 9], digest: "86431d5dad236b9b290ecf6815b0720af3d0f2241918011a65d07f16356a5a2b"}
- id: conv_transpose_grad_input/memory/equal-extents-dy-channels-last-3d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 362, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3, 3], formula: {seed: 363, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3, 3], digest: c2ed520b97d23fc040b504100ca49e31295d2fd23d72f513c63b9b4b57260dde}
- id: conv_transpose_grad_input/memory/equal-extents-w-channels-last-3d
  why: With equal extents, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3, 3], formula: {seed: 735, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 736, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3, 3], digest: "25ed29b68423be1f05132434dfd07461fd84d60b600bab43dfeb5960089ec2fa"}
- id: conv_transpose_grad_input/memory/dy-stepped-3d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4, 4], view: stepped, formula: {seed: 297, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 2, 2], formula: {seed: 298, low: -9, high: 9}}
  expect: {shape: [2, 6, 2, 3, 4], digest: "1d42ef481061709c837aa674cf50ebb7b70a8797d10eeb7160f22b09ef90766b"}
- id: conv_transpose_grad_input/memory/w-channels-last-3d
  why: w is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4, 4], formula: {seed: 261, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 2, 2], view: channels-last, formula: {seed: 262, low: -9, high: 9}}
  expect: {shape: [2, 6, 2, 3, 4], digest: e49b31cccb3c0f93e858a3717d7185dbc494d2db89d1046d8c64579640eee30f}
- id: conv_transpose_grad_input/memory/w-offset-3d
  why: w is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4, 4], formula: {seed: 121, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 2, 2], view: offset, formula: {seed: 122, low: -9, high: 9}}
  expect: {shape: [2, 6, 2, 3, 4], digest: d99192351b888c4d6e86c1f888992f7cb3c068de16af01fc80b51a625cde2bfe}
- id: conv_transpose_grad_input/memory/finite-out-with-gaps-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 0], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 6, 9, 9], formula: {seed: 243, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 244, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 2, 3, 4], digest: e07026d4fda6a12631ef2d9d512a01e5b355ea793b59a2ad11ac3575df23a302}
