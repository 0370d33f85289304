# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw_grad
tags: [memory]
cases:
- id: bias_chw_grad/memory/length-1-1d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 1, 1], data: "-3"}
  expect: {shape: [1], data: "-3"}
- id: bias_chw_grad/memory/length-1-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "1"}
  expect: {shape: [1], data: "1"}
- id: bias_chw_grad/memory/length-2-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -7 -3}
  expect: {shape: [1], data: "-10"}
- id: bias_chw_grad/memory/length-3-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 1, 1, 3], data: 5 -3 -6}
  expect: {shape: [1], data: "-4"}
- id: bias_chw_grad/memory/length-3-3d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 1, 1, 1, 3], data: -3 6 9}
  expect: {shape: [1], data: "12"}
- id: bias_chw_grad/memory/dy-transposed-0d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3], view: transposed, data: -3 7 -3 2 -2 -1}
  expect: {shape: [3], data: -1 5 -4}
- id: bias_chw_grad/memory/dy-stepped-0d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3], view: stepped, data: -7 -5 5 -9 -1 -9}
  expect: {shape: [3], data: -16 -6 -4}
- id: bias_chw_grad/memory/dy-offset-0d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3], view: offset, data: -7 -3 -3 -7 4 -7}
  expect: {shape: [3], data: -14 1 -10}
- id: bias_chw_grad/memory/all-stepped-0d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [2, 3], view: stepped, data: -1 8 5 -3 -6 8}
  expect: {shape: [3], data: -4 2 13}
- id: bias_chw_grad/memory/out-stepped-0d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3], data: -2 -8 4 -2 5 -8}
  out: {view: stepped}
  expect: {shape: [3], data: -4 -3 -4}
- id: bias_chw_grad/memory/out-offset-0d
  why: out is offset, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3], data: -8 -2 -1 -3 -1 5}
  out: {view: offset}
  expect: {shape: [3], data: -11 -3 4}
- id: bias_chw_grad/memory/finite-out-dense-0d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3], data: -5 -5 -8 -2 -8 -7}
  out: {fill: finite}
  expect: {shape: [3], data: -7 -13 -15}
- id: bias_chw_grad/memory/single-cell-dy-channels-last-2d
  why: With one cell, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 4, 1, 1], view: channels-last, data: 4 1 9 2 1 -1 -7 -9}
  expect: {shape: [4], data: 5 0 2 -7}
- id: bias_chw_grad/memory/dy-padded-rows-0d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 6], view: padded-rows, data: 9 2 5 7 2 3 5 -5 -5 8 -7 -7}
  expect: {shape: [6], data: 14 -3 0 15 -5 -4}
- id: bias_chw_grad/memory/single-channel-dy-channels-last-2d
  why: With one channel, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 1, 3, 4], view: channels-last, formula: {seed: 259, low: -9, high: 9}}
  expect: {shape: [1], data: "39"}
- id: bias_chw_grad/memory/dy-transposed-1d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 4], view: transposed, formula: {seed: 65, low: -9, high: 9}}
  expect: {shape: [3], data: 7 -13 0}
- id: bias_chw_grad/memory/dy-stepped-1d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 4], view: stepped, formula: {seed: 209, low: -9, high: 9}}
  expect: {shape: [3], data: -39 15 5}
- id: bias_chw_grad/memory/dy-padded-rows-1d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 4], view: padded-rows, formula: {seed: 721, low: -9, high: 9}}
  expect: {shape: [3], data: -13 1 -5}
- id: bias_chw_grad/memory/all-offset-1d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [2, 3, 4], view: offset, formula: {seed: 547, low: -9, high: 9}}
  expect: {shape: [3], data: -6 9 -8}
- id: bias_chw_grad/memory/dy-channel-slice-1d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 4], view: channel-slice, formula: {seed: 740, low: -9, high: 9}}
  expect: {shape: [3], data: -2 -9 -17}
- id: bias_chw_grad/memory/out-stepped-1d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 151, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [3], data: -6 13 -9}
- id: bias_chw_grad/memory/out-offset-1d
  why: out is offset, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 148, low: -9, high: 9}}
  out: {view: offset}
  expect: {shape: [3], data: -14 5 -25}
- id: bias_chw_grad/memory/finite-out-dense-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 687, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [3], data: -6 -20 -3}
- id: bias_chw_grad/memory/equal-extents-dy-channels-last-1d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 3, 3], view: channels-last, formula: {seed: 378, low: -9, high: 9}}
  expect: {shape: [3], data: 7 6 -17}
- id: bias_chw_grad/memory/single-tap-dy-channels-last-2d
  why: With one tap, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 746, low: -9, high: 9}}
  expect: {shape: [4], data: 3 14 1 1}
- id: bias_chw_grad/memory/dy-channels-last-1d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 6, 4], view: channels-last, formula: {seed: 194, low: -9, high: 9}}
  expect: {shape: [6], data: 12 -12 7 -8 -20 15}
- id: bias_chw_grad/memory/dy-offset-1d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 6, 4], view: offset, formula: {seed: 327, low: -9, high: 9}}
  expect: {shape: [6], data: 5 9 1 -4 17 8}
- id: bias_chw_grad/memory/dy-channels-last-2d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3, 4], view: channels-last, formula: {seed: 82, low: -9, high: 9}}
  expect: {shape: [3], data: 9 -11 66}
- id: bias_chw_grad/memory/dy-stepped-2d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3, 4], view: stepped, formula: {seed: 238, low: -9, high: 9}}
  expect: {shape: [3], data: -34 14 -14}
- id: bias_chw_grad/memory/dy-offset-2d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3, 4], view: offset, formula: {seed: 854, low: -9, high: 9}}
  expect: {shape: [3], data: -35 -7 -48}
- id: bias_chw_grad/memory/all-transposed-2d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [2, 3, 3, 4], view: transposed, formula: {seed: 824, low: -9, high: 9}}
  expect: {shape: [3], data: -32 -20 39}
- id: bias_chw_grad/memory/dy-channel-slice-2d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3, 4], view: channel-slice, formula: {seed: 169, low: -9, high: 9}}
  expect: {shape: [3], data: -10 11 -10}
- id: bias_chw_grad/memory/out-stepped-2d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3, 4], formula: {seed: 22, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [3], data: 43 -6 2}
- id: bias_chw_grad/memory/out-offset-2d
  why: out is offset, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 3, 4], formula: {seed: 41, low: -9, high: 9}}
  out: {view: offset}
  expect: {shape: [3], data: 17 19 25}
- id: bias_chw_grad/memory/finite-out-dense-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [2, 3, 3, 4], formula: {seed: 197, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [3], data: -41 -4 11}
- id: bias_chw_grad/memory/equal-extents-dy-channels-last-2d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 662, low: -9, high: 9}}
  expect: {shape: [3], data: -51 -9 -30}
- id: bias_chw_grad/memory/dy-transposed-3d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 2, 3, 4], view: transposed, formula: {seed: 358, low: -9, high: 9}}
  expect: {shape: [3], data: 56 31 -12}
- id: bias_chw_grad/memory/dy-channels-last-3d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 2, 3, 4], view: channels-last, formula: {seed: 657, low: -9, high: 9}}
  expect: {shape: [3], data: -10 -12 72}
- id: bias_chw_grad/memory/dy-padded-rows-3d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 2, 3, 4], view: padded-rows, formula: {seed: 252, low: -9, high: 9}}
  expect: {shape: [3], data: 137 -12 16}
- id: bias_chw_grad/memory/dy-offset-3d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 2, 3, 4], view: offset, formula: {seed: 830, low: -9, high: 9}}
  expect: {shape: [3], data: -36 23 69}
- id: bias_chw_grad/memory/all-stepped-3d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [2, 3, 2, 3, 4], view: stepped, formula: {seed: 560, low: -9, high: 9}}
  expect: {shape: [3], data: -39 -13 -11}
- id: bias_chw_grad/memory/dy-channel-slice-3d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 2, 3, 4], view: channel-slice, formula: {seed: 850, low: -9, high: 9}}
  expect: {shape: [3], data: -121 -72 76}
- id: bias_chw_grad/memory/out-stepped-3d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 2, 3, 4], formula: {seed: 115, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [3], data: 15 -13 51}
- id: bias_chw_grad/memory/out-offset-3d
  why: out is offset, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 2, 3, 4], formula: {seed: 682, low: -9, high: 9}}
  out: {view: offset}
  expect: {shape: [3], data: -24 -52 -23}
- id: bias_chw_grad/memory/finite-out-dense-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 2, 3, 4], formula: {seed: 57, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [3], data: -37 57 7}
- id: bias_chw_grad/memory/dy-transposed-2d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 6, 3, 4], view: transposed, formula: {seed: 24, low: -9, high: 9}}
  expect: {shape: [6], data: 24 -41 -40 -24 12 -36}
- id: bias_chw_grad/memory/dy-padded-rows-2d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 6, 3, 4], view: padded-rows, formula: {seed: 822, low: -9, high: 9}}
  expect: {shape: [6], data: 4 -8 30 -14 30 10}
- id: bias_chw_grad/memory/equal-extents-dy-channels-last-3d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 120, low: -9, high: 9}}
  expect: {shape: [3], data: -37 34 -105}
- id: bias_chw_grad/memory/dy-stepped-3d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 6, 2, 3, 4], view: stepped, formula: {seed: 445, low: -9, high: 9}}
  expect: {shape: [6], data: 21 -13 -5 -12 -7 53}
