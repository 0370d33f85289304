# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
cases:
  - id: conv_transpose_grad_weight/memory/length-1-1d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 1, 2], strides: [2]}
    inputs:
      dy: {shape: [1, 1, 2], data: -6 -8}
      x: {shape: [1, 1, 1], data: "-1"}
    expect: {shape: [1, 1, 2], data: 6 8}
  - id: conv_transpose_grad_weight/memory/length-1-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 1, 1, 2], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 2], data: -9 -7}
      x: {shape: [1, 1, 1, 1], data: "-1"}
    expect: {shape: [1, 1, 1, 2], data: 9 7}
  - id: conv_transpose_grad_weight/memory/length-2-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 1, 1, 2], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 4], data: 9 9 -9 9}
      x: {shape: [1, 1, 1, 2], data: -3 9}
    expect: {shape: [1, 1, 1, 2], data: -108 54}
  - id: conv_transpose_grad_weight/memory/length-3-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 1, 1, 2], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 6], data: 3 1 -4 -7 9 -8}
      x: {shape: [1, 1, 1, 3], data: -5 3 5}
    expect: {shape: [1, 1, 1, 2], data: 18 -66}
  - id: conv_transpose_grad_weight/memory/length-3-3d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 1, 1, 1, 2], strides: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 1, 6], data: 9 5 -6 3 9 6}
      x: {shape: [1, 1, 1, 1, 3], data: -2 2 -2}
    expect: {shape: [1, 1, 1, 1, 2], data: -48 -16}
  - id: conv_transpose_grad_weight/memory/single-channel-x-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 5], data: 8 -1 -7 -6 6 4 4 -6 -4 4 2 9 3 -4 -7 -1 -8 -4 -3 5}
      x: {shape: [2, 1, 4], view: channels-last, data: 5 -7 9 -4 -2 -6 5 5}
    expect: {shape: [1, 2, 2], data: -55 -125 -31 60}
  - id: conv_transpose_grad_weight/memory/single-tap-dy-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 1]}
    inputs:
      dy: {shape: [2, 3, 2], view: channels-last, data: 9 6 1 3 -6 -2 -9 1 2 -1 -1 5}
      x: {shape: [2, 4, 2], data: 7 4 5 -9 3 7 -1 -6 7 4 6 -3 -6 8 -1 -6}
    expect: {shape: [4, 3, 1], data: 28 29 -37 -66 -7 -33 131 4 14 -42 -15 -11}
  - id: conv_transpose_grad_weight/memory/1x1-stepped-1d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 1]}
    inputs:
      dy: {shape: [2, 3, 2], view: stepped, data: -2 -9 5 -6 -2 -5 9 1 -1 9 3 3}
      x: {shape: [2, 4, 2], view: stepped, data: 3 -3 1 8 -2 3 6 -3 7 -9 7 -3 -3 -3 -5 -8}
    expect: {shape: [4, 3, 1], data: 75 -55 3 -14 -77 -30 -53 -52 -29 -38 -19 -36}
  - id: conv_transpose_grad_weight/memory/dy-transposed-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], view: transposed, data: 1 -1 3 1 4 9 -7 6 9 5 3 8 -1 -8 -8 4}
      x: {shape: [2, 3, 4], data: -4 -5 -5 3 -6 -6 5 -4 4 -4 2 1 -2 -6 -5 6 -4 2 9 -2 -4 -5 -4 -6}
    expect: {shape: [3, 2, 2], data: -52 -26 -88 106 34 -4 -9 -229 -86 -106 80 24}
  - id: conv_transpose_grad_weight/memory/dy-stepped-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], view: stepped, data: -8 -8 -5 -4 -7 3 5 7 2 9 9 -4 -4 -4 6 9}
      x: {shape: [2, 3, 4], data: 2 -5 -9 8 -9 -8 -1 1 -5 -2 4 7 2 -6 -1 5 -4 -2 -5 8 -2 2 -8 -5}
    expect: {shape: [3, 2, 2], data: 96 -42 106 37 90 34 134 107 -164 -30 55 5}
  - id: conv_transpose_grad_weight/memory/x-channels-last-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], data: 4 7 -9 -1 4 1 5 6 1 -6 8 8 -4 2 -9 -2}
      x:
        shape: [2, 3, 4]
        view: channels-last
        data: |
          9 -3 1 -9 1 2 -9 -1 3 -9 3 9 -8 -2 5 6 -4 2 -9 5 6 2 -2 1
    expect: {shape: [3, 2, 2], data: 92 107 -92 -45 50 52 -77 46 -74 -101 -9 68}
  - id: conv_transpose_grad_weight/memory/x-stepped-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], data: 6 -8 -6 -8 2 -4 6 -7 1 8 -7 -1 -3 6 -1 2}
      x: {shape: [2, 3, 4], view: stepped, data: 6 -6 6 -3 -4 7 -4 -1 -4 9 -4 -1 -2 9 4 -3 3 1 5 5 3 9 8 -3}
    expect: {shape: [3, 2, 2], data: -4 117 -54 143 86 -77 46 -51 186 -42 52 -30}
  - id: conv_transpose_grad_weight/memory/x-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], data: 9 -3 9 5 -5 8 7 -4 -6 -4 -9 -5 5 -9 4 -8}
      x: {shape: [2, 3, 4], view: offset, data: -8 5 1 -5 1 -6 6 -1 -3 6 3 7 9 5 8 7 -8 5 -4 -2 1 8 -3 -5}
    expect: {shape: [3, 2, 2], data: -128 -284 -71 83 -77 150 124 -92 117 31 90 17}
  - id: conv_transpose_grad_weight/memory/all-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [3, 2, 2], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], view: offset, data: 2 -4 9 -2 2 1 -2 -8 -5 7 6 6 -6 -3 6 3}
      x: {shape: [2, 3, 4], view: offset, data: 8 -3 -7 -4 -4 8 4 -8 -5 7 -3 7 -3 7 1 5 -8 -6 -9 -7 5 7 3 1}
    expect: {shape: [3, 2, 2], data: -12 73 -20 77 -147 -86 57 47 81 -31 -48 -83}
  - id: conv_transpose_grad_weight/memory/out-transposed-1d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 5], data: -3 2 1 3 -6 6 4 -7 -1 2 1 4 -1 5 6 -1 -9 6 -4 -8}
      x: {shape: [2, 3, 4], data: -7 6 3 -4 3 4 3 -9 -6 7 -1 -4 5 -5 5 7 -5 5 2 2 8 -5 4 -8}
    out: {view: transposed}
    expect: {shape: [3, 2, 2], data: 39 117 7 -232 -2 70 -14 14 -37 25 96 -134}
  - id: conv_transpose_grad_weight/memory/out-stepped-1d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 5], data: 1 -9 -9 9 -4 -9 -9 -1 -4 7 9 -1 1 9 7 6 2 -1 4 5}
      x: {shape: [2, 3, 4], data: 9 -4 2 7 -5 4 -7 2 2 -5 -6 -1 4 7 -8 -2 -8 -4 4 1 7 -2 -4 -7}
    out: {view: stepped}
    expect: {shape: [3, 2, 2], data: 93 -138 -37 -77 -15 -15 -48 92 90 -117 51 -31}
  - id: conv_transpose_grad_weight/memory/finite-out-dense-1d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 5], data: -9 3 -3 -5 5 5 7 -6 -1 7 -4 9 1 4 -6 -6 4 8 2 1}
      x: {shape: [2, 3, 4], data: 8 5 2 -1 -4 5 -4 -4 8 -9 2 -2 8 -5 -6 -5 2 -1 -7 -1 -8 3 -3 -3}
    out: {fill: finite}
    expect: {shape: [3, 2, 2], data: -161 67 -62 -8 55 -32 -31 -97 -51 -32 -3 77}
  - id: conv_transpose_grad_weight/memory/single-cell-dy-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3], pads: [1, 1]}
    inputs:
      dy: {shape: [2, 4, 1], view: channels-last, data: -1 8 5 -3 -6 8 -3 8}
      x: {shape: [2, 4, 1], data: 4 8 1 -3 -8 8 -2 -6}
    expect:
      shape: [4, 4, 3]
      data: |
        0 44 0 0 -32 0 0 44 0 0 -76 0
        0 -56 0 0 128 0 0 16 0 0 40 0
        0 11 0 0 -8 0 0 11 0 0 -19 0
        0 39 0 0 -72 0 0 3 0 0 -39 0
  - id: conv_transpose_grad_weight/memory/single-cell-x-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3], pads: [1, 1]}
    inputs:
      dy: {shape: [2, 4, 1], data: -5 -5 8 9 7 8 -1 -8}
      x: {shape: [2, 4, 1], view: channels-last, data: 9 -3 7 1 -1 1 2 -3}
    expect:
      shape: [4, 4, 3]
      data: |
        0 -52 0 0 -53 0 0 73 0 0 89 0
        0 22 0 0 23 0 0 -25 0 0 -35 0
        0 -21 0 0 -19 0 0 54 0 0 47 0
        0 -26 0 0 -29 0 0 11 0 0 33 0
  - id: conv_transpose_grad_weight/memory/finite-out-with-gaps-1d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2], strides: [3], pads: [3, 0], output_padding: [1]}
    inputs:
      dy: {shape: [2, 2, 9], formula: {seed: 522, low: -9, high: 9}}
      x: {shape: [2, 3, 4], data: 5 -9 -6 -9 -1 -8 7 9 -7 -1 1 8 -1 1 9 -3 3 6 -1 -5 -9 -7 7 1}
    out: {fill: finite}
    expect: {shape: [3, 2, 2], data: -149 -65 -54 151 -70 13 -73 49 -65 -24 3 12}
  - id: conv_transpose_grad_weight/memory/equal-extents-dy-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 3], pads: [1, 1]}
    inputs:
      dy: {shape: [3, 3, 3], view: channels-last, formula: {seed: 277, low: -9, high: 9}}
      x: {shape: [3, 3, 3], formula: {seed: 278, low: -9, high: 9}}
    expect:
      shape: [3, 3, 3]
      data: |
        37 128 28 -138 90 36 -93 -108 -70
        129 -19 -135 60 105 38 -28 21 129
        143 89 -49 22 122 56 -87 -193 -7
  - id: conv_transpose_grad_weight/memory/equal-extents-x-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 3], pads: [1, 1]}
    inputs:
      dy: {shape: [3, 3, 3], formula: {seed: 826, low: -9, high: 9}}
      x: {shape: [3, 3, 3], view: channels-last, formula: {seed: 827, low: -9, high: 9}}
    expect:
      shape: [3, 3, 3]
      data: |
        -56 -154 42 80 -27 -41 16 -52 -98
        -45 -134 165 -36 -31 86 38 -82 -16
        176 -30 34 58 73 -98 3 -61 -60
  - id: conv_transpose_grad_weight/memory/depthwise-offset-1d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 1, 3], pads: [1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 9], view: offset, formula: {seed: 296, low: -9, high: 9}}
      x: {shape: [1, 4, 9], view: offset, formula: {seed: 297, low: -9, high: 9}}
    expect: {shape: [4, 1, 3], data: 47 21 -51 -60 3 100 69 25 108 -33 43 239}
  - id: conv_transpose_grad_weight/memory/single-tap-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 1, 1]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 102, low: -9, high: 9}}
      x: {shape: [2, 4, 3, 2], formula: {seed: 103, low: -9, high: 9}}
    expect: {shape: [4, 3, 1, 1], data: -174 -160 103 61 -121 14 -264 -127 283 -276 23 181}
  - id: conv_transpose_grad_weight/memory/single-tap-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 1, 1]}
    inputs:
      dy: {shape: [2, 3, 3, 2], formula: {seed: 55, low: -9, high: 9}}
      x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 56, low: -9, high: 9}}
    expect: {shape: [4, 3, 1, 1], data: 133 -85 -6 -1 -186 -203 -8 180 148 -39 25 130}
  - id: conv_transpose_grad_weight/memory/single-tap-dy-and-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 1, 1]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 510, low: -9, high: 9}}
      x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 511, low: -9, high: 9}}
    expect: {shape: [4, 3, 1, 1], data: -95 -181 64 61 37 -240 -36 -64 43 -150 22 -23}
  - id: conv_transpose_grad_weight/memory/1x1-stepped-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 1, 1]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: stepped, formula: {seed: 361, low: -9, high: 9}}
      x: {shape: [2, 4, 3, 2], view: stepped, formula: {seed: 362, low: -9, high: 9}}
    expect: {shape: [4, 3, 1, 1], data: 88 -110 164 108 -106 7 127 -103 21 151 -66 97}
  - id: conv_transpose_grad_weight/memory/1x1-offset-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 1, 1]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: offset, formula: {seed: 758, low: -9, high: 9}}
      x: {shape: [2, 4, 3, 2], view: offset, formula: {seed: 759, low: -9, high: 9}}
    expect: {shape: [4, 3, 1, 1], data: 18 -4 311 48 -65 93 -145 91 146 -39 -34 -44}
  - id: conv_transpose_grad_weight/memory/dy-channels-last-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [6, 2, 2], pads: [1, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4], view: channels-last, formula: {seed: 711, low: -9, high: 9}}
      x: {shape: [2, 6, 4], formula: {seed: 712, low: -9, high: 9}}
    expect:
      shape: [6, 2, 2]
      data: |
        18 -44 103 51 -6 -81 -49 106 42 -6 -73 117 54 176 97 -5 -71 29 62 -116
        -38 140 31 -25
  - id: conv_transpose_grad_weight/memory/dy-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [6, 2, 2], pads: [1, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4], view: offset, formula: {seed: 454, low: -9, high: 9}}
      x: {shape: [2, 6, 4], formula: {seed: 455, low: -9, high: 9}}
    expect:
      shape: [6, 2, 2]
      data: |
        -68 18 -139 38 8 -68 -83 -2 -100 0 -133 48 46 -160 98 -110 1 -59 -117 -58
        1 -182 78 -84
  - id: conv_transpose_grad_weight/memory/x-transposed-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [6, 2, 2], pads: [1, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4], formula: {seed: 561, low: -9, high: 9}}
      x: {shape: [2, 6, 4], view: transposed, formula: {seed: 562, low: -9, high: 9}}
    expect:
      shape: [6, 2, 2]
      data: |
        57 7 -64 -22 55 52 -81 -65 105 -96 -42 14 31 -14 59 -105 -42 -61 5 62
        -23 94 72 137
  - id: conv_transpose_grad_weight/memory/single-channel-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 5], view: channels-last, formula: {seed: 784, low: -9, high: 9}}
      x: {shape: [2, 1, 3, 4], data: 6 4 8 -9 -4 -2 2 9 6 9 -5 3 -8 5 8 6 -5 1 1 -6 4 -1 -7 1}
    expect: {shape: [1, 2, 2, 2], data: 253 162 137 -110 -129 173 -60 125}
  - id: conv_transpose_grad_weight/memory/single-channel-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 5], formula: {seed: 101, low: -9, high: 9}}
      x:
        shape: [2, 1, 3, 4]
        view: channels-last
        data: |
          -6 5 -8 6 9 -5 -1 -7 2 5 4 -7 5 6 7 -7 -8 7 -2 -8 1 3 -1 -8
    expect: {shape: [1, 2, 2, 2], data: -129 48 -138 170 76 232 171 -239}
  - id: conv_transpose_grad_weight/memory/single-channel-dy-and-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 5], view: channels-last, formula: {seed: 505, low: -9, high: 9}}
      x:
        shape: [2, 1, 3, 4]
        view: channels-last
        data: |
          -3 4 8 -3 2 1 1 9 -2 -1 7 4 8 6 -6 3 9 -5 4 -4 -2 -1 3 -7
    expect: {shape: [1, 2, 2, 2], data: 186 39 -145 -20 -14 -63 152 -90}
  - id: conv_transpose_grad_weight/memory/dy-channels-last-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], view: channels-last, formula: {seed: 596, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], formula: {seed: 597, low: -9, high: 9}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        -212 59 32 -3 -184 -202 56 -109
        24 3 307 -242 -85 -45 -96 -71
        -34 -29 -90 33 -25 60 43 183
  - id: conv_transpose_grad_weight/memory/dy-stepped-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], view: stepped, formula: {seed: 234, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], formula: {seed: 235, low: -9, high: 9}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        -206 56 -123 -170 98 237 109 -440
        99 66 -244 -59 217 -51 -100 -68
        -72 165 -106 -23 63 138 -76 19
  - id: conv_transpose_grad_weight/memory/dy-offset-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], view: offset, formula: {seed: 228, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], formula: {seed: 229, low: -9, high: 9}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        24 -256 -147 127 95 -182 25 180
        232 -257 -172 23 282 -412 -193 126
        18 115 -18 -57 20 65 -104 110
  - id: conv_transpose_grad_weight/memory/x-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], formula: {seed: 776, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], view: transposed, formula: {seed: 777, low: -9, high: 9}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        9 -132 0 -226 -199 -26 -143 125
        26 -33 -116 67 -142 66 14 46
        184 -31 -231 -218 -185 355 54 -57
  - id: conv_transpose_grad_weight/memory/x-channels-last-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], formula: {seed: 448, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], view: channels-last, formula: {seed: 449, low: -9, high: 9}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        52 -64 -83 -163 -66 63 -123 -152
        290 -165 138 -21 35 25 22 141
        80 -46 -55 44 -145 -62 -220 58
  - id: conv_transpose_grad_weight/memory/x-padded-rows-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], formula: {seed: 214, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], view: padded-rows, formula: {seed: 215, low: -9, high: 9}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        -97 63 111 -104 -74 -178 235 -73
        -176 -23 -11 -200 257 -118 -61 155
        -30 88 -45 -63 0 -140 100 161
  - id: conv_transpose_grad_weight/memory/x-offset-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], formula: {seed: 641, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], view: offset, formula: {seed: 642, low: -9, high: 9}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        -47 -224 -43 299 31 -76 114 177
        87 101 -82 -159 173 164 -78 5
        -121 158 105 7 -194 152 8 109
  - id: conv_transpose_grad_weight/memory/all-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [3, 2, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], view: transposed, formula: {seed: 247, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], view: transposed, formula: {seed: 248, low: -9, high: 9}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        -61 20 116 -31 -95 53 -68 234
        146 -300 207 -118 -38 -93 160 -280
        -122 -72 -214 187 -85 -127 -171 13
  - id: conv_transpose_grad_weight/memory/single-cell-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1], view: channels-last, data: 6 -6 -3 9 9 8 -5 -8}
      x: {shape: [2, 4, 1, 1], data: 5 -4 -5 -6 2 8 -8 -3}
    expect: {shape: [4, 4, 3, 3], digest: ffa38f414770eb533ea6bbb31b257ead26a7eb97d562fef3d021fbd908f1217c}
  - id: conv_transpose_grad_weight/memory/single-cell-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1], data: -9 8 7 -2 -9 -7 5 7}
      x: {shape: [2, 4, 1, 1], view: channels-last, data: -5 3 6 2 -6 -2 -3 8}
    expect: {shape: [4, 4, 3, 3], digest: ecf5db81fa9832a9b8fee46d411dd307203c85e8c5d0a0a6499f0b71eebf9a6d}
  - id: conv_transpose_grad_weight/memory/single-cell-dy-and-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1], view: channels-last, data: -8 -2 -1 -3 -1 5 -9 -9}
      x: {shape: [2, 4, 1, 1], view: channels-last, data: 6 -8 -2 6 3 3 -1 4}
    expect: {shape: [4, 4, 3, 3], digest: "91d30c874affd9086a7a24664502e4adda330e4ddbc2325f5b7cdfbe703ee651"}
  - id: conv_transpose_grad_weight/memory/out-transposed-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 5], formula: {seed: 204, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], formula: {seed: 205, low: -9, high: 9}}
    out: {view: transposed}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        48 344 -1 39 -81 3 289 -180
        32 -44 -172 234 -206 199 177 -47
        -10 -119 -108 15 210 16 53 157
  - id: conv_transpose_grad_weight/memory/out-channels-last-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 5], formula: {seed: 729, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], formula: {seed: 730, low: -9, high: 9}}
    out: {view: channels-last}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        48 -130 49 178 279 -88 -33 213
        -8 126 -122 27 -108 76 344 119
        207 -213 -140 32 -209 -105 54 -117
  - id: conv_transpose_grad_weight/memory/out-stepped-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 5], formula: {seed: 557, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], formula: {seed: 558, low: -9, high: 9}}
    out: {view: stepped}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        16 3 16 241 -69 -164 -223 180
        24 -51 -174 -104 257 169 -29 164
        95 -187 -166 97 310 113 -97 50
  - id: conv_transpose_grad_weight/memory/out-padded-rows-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 5], formula: {seed: 361, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], formula: {seed: 362, low: -9, high: 9}}
    out: {view: padded-rows}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        109 -31 -91 244 -74 178 162 56
        -81 8 -7 -187 -29 4 -235 251
        -81 28 -31 -222 -16 17 -13 237
  - id: conv_transpose_grad_weight/memory/out-offset-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 5], formula: {seed: 215, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], formula: {seed: 216, low: -9, high: 9}}
    out: {view: offset}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        -248 -108 -150 -56 160 336 -62 105
        96 95 110 -52 -88 181 55 72
        -104 -79 -270 5 131 -80 58 177
  - id: conv_transpose_grad_weight/memory/finite-out-dense-2d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 4, 5], formula: {seed: 492, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], formula: {seed: 493, low: -9, high: 9}}
    out: {fill: finite}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        -125 -179 -54 -24 34 274 -27 122
        120 71 25 242 133 75 177 -154
        27 192 94 24 -46 -115 -134 -98
  - id: conv_transpose_grad_weight/memory/single-tap-x-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 3, 2, 3, 2], formula: {seed: 186, low: -9, high: 9}}
      x: {shape: [2, 4, 2, 3, 2], view: channels-last, formula: {seed: 187, low: -9, high: 9}}
    expect: {shape: [4, 3, 1, 1, 1], data: -18 197 86 -50 37 -20 -252 -238 365 300 -91 43}
  - id: conv_transpose_grad_weight/memory/1x1-offset-3d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 3, 2, 3, 2], view: offset, formula: {seed: 849, low: -9, high: 9}}
      x: {shape: [2, 4, 2, 3, 2], view: offset, formula: {seed: 850, low: -9, high: 9}}
    expect: {shape: [4, 3, 1, 1, 1], data: 122 142 1 -148 -117 -14 -274 110 -4 -102 -76 -115}
  - id: conv_transpose_grad_weight/memory/equal-extents-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 805, low: -9, high: 9}}
      x: {shape: [3, 3, 3, 3], formula: {seed: 806, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3], digest: "55b9e9a104042f616b4364a13c48f1f7762b60e5517c17dbb2e8db2a44add4d9"}
  - id: conv_transpose_grad_weight/memory/equal-extents-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3], formula: {seed: 175, low: -9, high: 9}}
      x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 176, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3], digest: "412f1524a08f1be0290310c9bacc0bf8ac48aed225e5710fe38c2ab6c45e8d19"}
  - id: conv_transpose_grad_weight/memory/equal-extents-dy-and-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 431, low: -9, high: 9}}
      x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 432, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3], digest: "3f877e8de94d65bae8f515541d97fbd88d0a6fd73a63a6246a3aafde7f86afaa"}
  - id: conv_transpose_grad_weight/memory/depthwise-stepped-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 1, 3, 3], pads: [1, 1, 1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 536, low: -9, high: 9}}
      x: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 537, low: -9, high: 9}}
    expect:
      shape: [4, 1, 3, 3]
      data: |
        73 44 -152 46 56 -107 76 128 -31
        193 -50 -14 -3 -22 -162 -141 144 238
        -290 40 -292 89 142 143 -144 -150 211
        67 -235 129 -37 376 36 -17 -110 -132
  - id: conv_transpose_grad_weight/memory/depthwise-offset-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 1, 3, 3], pads: [1, 1, 1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 388, low: -9, high: 9}}
      x: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 389, low: -9, high: 9}}
    expect:
      shape: [4, 1, 3, 3]
      data: |
        35 -248 -73 13 -55 -85 265 110 91
        60 -150 155 209 -321 -42 105 73 -254
        68 -68 -305 -202 -210 252 -13 -16 -74
        -112 277 91 -161 211 264 -127 111 32
  - id: conv_transpose_grad_weight/memory/single-channel-dy-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 2, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 5], view: channels-last, formula: {seed: 7, low: -9, high: 9}}
      x: {shape: [2, 1, 2, 3, 4], formula: {seed: 8, low: -9, high: 9}}
    expect: {shape: [1, 2, 2, 2, 2], data: 109 -247 -45 55 -154 367 14 572 250 117 -120 -51 -56 -243 -26 -91}
  - id: conv_transpose_grad_weight/memory/dy-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [6, 2, 2, 2], pads: [0, 1, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4, 4], view: transposed, formula: {seed: 444, low: -9, high: 9}}
      x: {shape: [2, 6, 3, 4], formula: {seed: 445, low: -9, high: 9}}
    expect:
      shape: [6, 2, 2, 2]
      data: |
        -41 72 -71 18 -115 58 20 115
        -107 -126 18 -131 -48 -63 -78 51
        111 165 -170 386 -173 21 79 252
        88 116 39 61 274 321 -51 259
        -148 -72 33 142 111 202 85 -198
        47 43 -85 218 -64 -113 101 68
  - id: conv_transpose_grad_weight/memory/dy-padded-rows-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [6, 2, 2, 2], pads: [0, 1, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4, 4], view: padded-rows, formula: {seed: 382, low: -9, high: 9}}
      x: {shape: [2, 6, 3, 4], formula: {seed: 383, low: -9, high: 9}}
    expect:
      shape: [6, 2, 2, 2]
      data: |
        -30 -74 -36 -34 -153 86 98 37
        214 -65 -75 -107 63 121 126 -89
        -8 -146 -44 233 -50 230 29 -77
        64 123 -78 -17 29 15 107 225
        43 10 -32 52 -149 245 -86 118
        55 -234 -84 226 -3 -41 89 -96
  - id: conv_transpose_grad_weight/memory/x-stepped-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [6, 2, 2, 2], pads: [0, 1, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4, 4], formula: {seed: 752, low: -9, high: 9}}
      x: {shape: [2, 6, 3, 4], view: stepped, formula: {seed: 753, low: -9, high: 9}}
    expect:
      shape: [6, 2, 2, 2]
      data: |
        8 63 -99 -214 55 -65 -220 23
        3 -277 -281 -104 28 54 75 -9
        90 130 -47 120 103 -234 120 100
        62 0 77 146 -224 -67 38 184
        -179 139 -179 -211 151 -43 -32 -28
        32 -327 35 -48 -159 157 -32 -132
  - id: conv_transpose_grad_weight/memory/dy-transposed-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 4], view: transposed, formula: {seed: 307, low: -9, high: 9}}
      x: {shape: [2, 3, 2, 3, 4], formula: {seed: 308, low: -9, high: 9}}
    expect:
      shape: [3, 2, 2, 2, 2]
      data: |
        1 -255 23 130 -114 128 11 -159 -73 -60 -157 139 -118 -25 -187 -53
        166 -4 176 -62 269 44 -70 -152 -122 234 48 30 -81 -72 -198 -197
        -112 220 241 -15 -1 -275 83 -298 -259 372 281 -66 -109 -419 -97 3
  - id: conv_transpose_grad_weight/memory/dy-channels-last-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 4], view: channels-last, formula: {seed: 590, low: -9, high: 9}}
      x: {shape: [2, 3, 2, 3, 4], formula: {seed: 591, low: -9, high: 9}}
    expect:
      shape: [3, 2, 2, 2, 2]
      data: |
        21 -150 67 7 -31 285 61 -245 10 170 -107 -129 341 -23 -173 -225
        -149 -99 127 394 -114 22 -292 -129 -23 216 -120 -253 141 73 166 -251
        208 -3 -301 143 -65 -81 -22 421 -203 98 216 -72 -15 130 6 298
  - id: conv_transpose_grad_weight/memory/dy-offset-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 4], view: offset, formula: {seed: 359, low: -9, high: 9}}
      x: {shape: [2, 3, 2, 3, 4], formula: {seed: 360, low: -9, high: 9}}
    expect:
      shape: [3, 2, 2, 2, 2]
      data: |
        -169 -267 -336 152 221 154 174 250 -99 -211 264 -283 525 -69 415 -119
        -138 -133 125 -247 -79 -37 62 249 -193 -346 80 -191 335 498 -313 -34
        -224 -124 -324 80 148 305 118 151 255 620 -274 -236 -25 29 163 -44
  - id: conv_transpose_grad_weight/memory/x-transposed-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 4], formula: {seed: 765, low: -9, high: 9}}
      x: {shape: [2, 3, 2, 3, 4], view: transposed, formula: {seed: 766, low: -9, high: 9}}
    expect:
      shape: [3, 2, 2, 2, 2]
      data: |
        -150 87 -48 55 -228 -49 -264 242 -9 48 410 -161 482 -467 98 -215
        -97 114 -38 6 13 194 219 -261 9 69 82 359 0 -13 -390 2
        -144 524 208 -32 160 -63 -255 -448 -135 195 -117 -17 -137 -242 198 -16
  - id: conv_transpose_grad_weight/memory/x-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 4], formula: {seed: 243, low: -9, high: 9}}
      x: {shape: [2, 3, 2, 3, 4], view: stepped, formula: {seed: 244, low: -9, high: 9}}
    expect:
      shape: [3, 2, 2, 2, 2]
      data: |
        -115 -216 275 -248 277 272 -302 155 148 40 -219 -12 76 -291 -92 -185
        36 -22 157 161 36 -79 440 -190 99 304 -82 -117 70 44 -24 -51
        -197 256 -409 513 227 59 -5 -178 220 -187 213 163 195 -183 207 -26
  - id: conv_transpose_grad_weight/memory/all-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [3, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 4], view: stepped, formula: {seed: 485, low: -5, high: 5}}
      x: {shape: [2, 3, 2, 3, 4], view: stepped, formula: {seed: 486, low: -5, high: 5}}
    expect:
      shape: [3, 2, 2, 2, 2]
      data: |
        26 -11 20 39 -115 92 15 -5 104 -79 69 15 -30 -88 -68 -53
        65 -53 89 55 -33 -34 -31 25 -6 45 19 44 -52 -111 -2 -99
        38 37 -41 -12 -30 -63 -70 -47 -28 -15 103 26 -35 -131 50 19
  - id: conv_transpose_grad_weight/memory/finite-out-with-gaps-2d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2], strides: [3, 3], pads: [0, 3, 0, 0], output_padding: [1, 1]}
    inputs:
      dy: {shape: [2, 2, 9, 9], formula: {seed: 523, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4], formula: {seed: 524, low: -9, high: 9}}
    out: {fill: finite}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        -126 114 -15 4 -129 203 142 46
        24 35 -70 -50 -25 -12 62 -21
        34 -81 83 -194 -92 -88 -93 -24
  - id: conv_transpose_grad_weight/memory/out-channels-last-3d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 780, low: -9, high: 9}}
      x: {shape: [2, 3, 2, 3, 4], formula: {seed: 781, low: -9, high: 9}}
    out: {view: channels-last}
    expect:
      shape: [3, 2, 2, 2, 2]
      data: |
        78 160 33 -331 34 -93 -263 126 174 -156 99 302 -68 -630 -339 -1
        -119 -148 78 208 143 -110 -18 160 207 -198 -259 -286 122 -211 42 224
        78 132 -52 88 -145 -360 -170 130 206 -90 -302 249 -155 -156 -119 302
  - id: conv_transpose_grad_weight/memory/out-padded-rows-3d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 546, low: -9, high: 9}}
      x: {shape: [2, 3, 2, 3, 4], formula: {seed: 547, low: -9, high: 9}}
    out: {view: padded-rows}
    expect:
      shape: [3, 2, 2, 2, 2]
      data: |
        105 -111 -306 -227 135 361 166 -269 -103 -2 192 -136 -22 -70 3 -390
        -665 -222 117 85 267 58 402 181 118 2 -211 121 339 518 -44 407
        -91 156 -246 -84 82 263 53 -26 -66 -107 88 138 -124 -9 -56 20
  - id: conv_transpose_grad_weight/memory/finite-out-dense-3d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 394, low: -9, high: 9}}
      x: {shape: [2, 3, 2, 3, 4], formula: {seed: 395, low: -9, high: 9}}
    out: {fill: finite}
    expect:
      shape: [3, 2, 2, 2, 2]
      data: |
        32 -141 -119 -362 23 -154 232 -298 -1 105 -58 -294 -31 180 30 -128
        164 57 -110 112 216 349 40 -150 432 -285 299 177 -94 -211 384 520
        210 96 -198 -97 272 -133 94 70 12 -356 -25 -110 -234 294 -283 222
  - id: conv_transpose_grad_weight/memory/single-cell-dy-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1, 1], view: channels-last, data: -9 -3 2 1 2 3 -8 8}
      x: {shape: [2, 4, 1, 1, 1], data: 6 6 -1 -8 2 -5 -4 -2}
    expect:
      shape: [4, 4, 3, 3, 3]
      digest: "99986c92b2b7e6639c261da49878c0dc9b44135da327256935be709f8ce3a1f5"
  - id: conv_transpose_grad_weight/memory/single-cell-x-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1, 1], data: 4 -4 -5 7 6 -3 -6 -7}
      x: {shape: [2, 4, 1, 1, 1], view: channels-last, data: 8 -5 9 2 5 6 6 -3}
    expect:
      shape: [4, 4, 3, 3, 3]
      digest: "88c39b60da962107457da775bb2acf07625b7f5a8a058a1d9aea1064a7e30c6e"
  - id: conv_transpose_grad_weight/memory/depthwise-stepped-3d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 1, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 457, low: -9, high: 9}}
      x: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 458, low: -9, high: 9}}
    expect:
      shape: [4, 1, 3, 3, 3]
      digest: "34cb0b36087633b44a748141ffde880795635e50340c126b45ebbbf675b69b59"
  - id: conv_transpose_grad_weight/memory/equal-extents-dy-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 18, low: -9, high: 9}}
      x: {shape: [3, 3, 3, 3, 3], formula: {seed: 19, low: -9, high: 9}}
    expect:
      shape: [3, 3, 3, 3, 3]
      digest: "0a0ecd2f7eca53afed2e74c25f0c00c247c0983185c56087d1643afeabfdbe4e"
  - id: conv_transpose_grad_weight/memory/equal-extents-x-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3, 3], formula: {seed: 777, low: -9, high: 9}}
      x: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 778, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3, 3], digest: ad50d4cc61e0f69fbddf278c8910a813514757bb96260b8c63734e4c88cf1231}
  - id: conv_transpose_grad_weight/memory/dy-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [6, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 3, 4, 4], view: stepped, formula: {seed: 126, low: -9, high: 9}}
      x: {shape: [2, 6, 2, 3, 4], formula: {seed: 127, low: -9, high: 9}}
    expect:
      shape: [6, 2, 2, 2, 2]
      digest: "608c7e51d38efe223d83f12a000d3a7109f650a9febd07b263917053f1ae410b"
  - id: conv_transpose_grad_weight/memory/x-channels-last-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [6, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 3, 4, 4], formula: {seed: 806, low: -9, high: 9}}
      x: {shape: [2, 6, 2, 3, 4], view: channels-last, formula: {seed: 807, low: -9, high: 9}}
    expect:
      shape: [6, 2, 2, 2, 2]
      digest: "37d3f73c404ebc75c2f9cde731434d06e6c5852033c1ad125b61b95bf81e2bec"
  - id: conv_transpose_grad_weight/memory/x-offset-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [6, 2, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 3, 4, 4], formula: {seed: 786, low: -9, high: 9}}
      x: {shape: [2, 6, 2, 3, 4], view: offset, formula: {seed: 787, low: -9, high: 9}}
    expect: {shape: [6, 2, 2, 2, 2], digest: cc71876d0796dfd4850430cd27a4d50265d0be51dd72fd15aa895eb075be053a}
  - id: conv_transpose_grad_weight/memory/finite-out-with-gaps-3d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_transpose_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2, 2], strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 0], output_padding: [1, 1, 1]}
    inputs:
      dy: {shape: [2, 2, 6, 9, 9], formula: {seed: 554, low: -9, high: 9}}
      x: {shape: [2, 3, 2, 3, 4], formula: {seed: 555, low: -9, high: 9}}
    out: {fill: finite}
    expect:
      shape: [3, 2, 2, 2, 2]
      data: |
        84 -164 -84 62 -51 -62 -125 225 -39 -2 -214 -27 -108 -47 -77 19
        230 -101 -85 -181 47 8 56 47 -261 -287 -233 285 -227 -217 -7 -207
        -280 40 -14 99 -108 50 44 -38 190 -171 -41 -153 261 -78 -319 -149
